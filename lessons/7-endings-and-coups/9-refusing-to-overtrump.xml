<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="refusing-to-overtrump" title="Refusing to overtrump" principles="refuse-overtrump" themes="refuse-overtrump trump-promotion"
        recap="When your high trump will win later anyway, a discard may gain more than an overtrump. If that trump would otherwise be drawn, overtrump at once.">
  <say>
    East ruffs partner's winner, and you can <term>overtrump</term>. It is hard to resist. But if your
    high trump will win a trick anyway, spending it now may gain nothing.

    Try a <term>discard</term> instead. East has used up a trump, and one of your lower ones may move up
    to be a winner. That is <term>trump promotion</term>.
  </say>

  <play id="keep-the-tenace" trump="H" lead="N" open="yes" learner="S" goal="2" played="SA HQ">
    <deal north="A..65." east=".KQ..9" south=".AJ..4" west="9...87"/>
    <say>Hearts are trumps. Partner leads <card>SA</card>, and East ruffs with the queen. Take two of the last three tricks.</say>
    <line>
      <expect card="C4" principle="refuse-overtrump">
        <hint>Your ace will win a trick whenever you like. What does your jack need?</hint>
        <why>With the queen gone, your ace and jack are a <term>tenace</term> over East's king. And East has to lead.</why>
        <mistake card="HA">East's king is now the best trump, and your jack and your club both lose.</mistake>
        <mistake card="HJ">That wastes the jack under the queen. Only your ace will win.</mistake>
      </expect>
      <auto card="S9 C9"/>
      <expect card="HJ">
        <hint>Nobody after you has a trump.</hint>
        <why>The jack wins, and your ace will take the king.</why>
        <mistake card="HA">That leaves your jack to lose to the king.</mistake>
      </expect>
      <auto card="C7 D5"/>
    </line>
    <why>You lost a club that was a loser anyway, and your jack was promoted.</why>
  </play>

  <play id="keep-the-length" trump="S" lead="N" open="yes" learner="S" goal="4" played="DA S9">
    <deal north=".43.A.43" east="9...9876" south="AK.5..AK" west="87.K.Q.5"/>
    <say>Spades are trumps. East ruffs partner's <card>DA</card>. You have two trumps, and so has West. Take four tricks.</say>
    <line>
      <expect card="H5" principle="refuse-overtrump">
        <hint>Your clubs are safe only when West's trumps are gone. How many rounds will that take?</hint>
        <why>You lose one trick now, and keep two trumps to draw West's two.</why>
        <mistake card="SA SK">Now West has more trumps than you, and will make one. You also have a losing heart.</mistake>
        <mistake card="CA CK">That is a winner. You have a loser to throw.</mistake>
      </expect>
      <auto card="DQ C6"/>
      <expect card="CK">
        <why>West still has one club, and must follow suit.</why>
      </expect>
      <auto card="C5 C3"/>
      <expect card="SA">
        <hint>West has no more clubs.</hint>
        <why>Draw both trumps, and the last club is safe.</why>
        <mistake card="CA">West ruffs it.</mistake>
      </expect>
      <auto card="S7 H3 C7"/>
    </line>
    <why>Overtrumping shortens your trumps, just as being <term>forced</term> does. Keep them when you need them all to draw the other side's.</why>
  </play>

  <play id="throw-the-loser" trump="D" lead="N" played="CA DQ">
    <deal north="86...A" east=".98.Q." south=".7.AJ." west=".3.K.9"/>
    <say>Diamonds are trumps. East ruffs with the queen, and has only two winning hearts left. West still has to follow to this club, and also holds one heart and <card>DK</card>, the only other trump. Find two tricks.</say>
    <line>
      <expect card="H7" principle="refuse-overtrump">
        <hint>If you let East win, what must East lead?</hint>
        <hint>When could your jack win without West being able to beat it?</hint>
        <why>Now you have no hearts. East must lead one, and you can ruff with the jack while West has to follow.</why>
        <mistake card="DA">That leaves West's king as the best trump, and you still have a losing heart. You make only one trick.</mistake>
        <mistake card="DJ">That wastes the jack under the queen. Only your ace will win.</mistake>
      </expect>
      <auto card="C9 H9"/>
      <expect card="DJ">
        <hint>What must West play to this trick?</hint>
        <why>West has a heart, and cannot overtrump.</why>
        <mistake card="DA">That leaves your jack to lose to the king.</mistake>
      </expect>
      <auto card="H3 S6"/>
    </line>
    <why>Your ace takes the last trick. By throwing a loser you made a void, and the void made a trick for your jack.</why>
  </play>

  <play id="leave-east-on-lead" trump="C" lead="N" played="HK CJ">
    <deal north="AQ.K.." east="K7...J" south="..85.A" west=".9.KQ."/>
    <say>Clubs are trumps, and only East's jack and your ace are left. East ruffs, and has <card>SK</card> and a small spade besides. Partner still holds <card>SA</card> and <card>SQ</card>. West has the two best diamonds. Find two tricks.</say>
    <line>
      <expect card="D5" principle="refuse-overtrump" exception="Discarding leaves East to lead into partner's tenace, and the ace of trumps wins later">
        <hint>If you win this trick, what will you lead?</hint>
        <hint>Who would you like to lead spades?</hint>
        <why>East must now lead a spade to partner's tenace, and your ace of trumps cannot run away.</why>
        <mistake card="CA">Then you must lead a diamond. West takes two, and partner's spades never win.</mistake>
      </expect>
      <auto card="H9 S7"/>
      <expect card="D8">
        <hint>Who is going to win this trick if you do not?</hint>
        <why>Partner will win this. Keep your trump for the last trick.</why>
        <mistake card="CA">That ruffs a trick that partner would win, and leaves you to lead a losing diamond.</mistake>
      </expect>
      <auto card="DQ SQ"/>
    </line>
    <why>Refusing can also leave the lead where you want it. East was <term>thrown in</term> by that very ruff.</why>
  </play>

  <play id="now-or-never" trump="S" lead="N" played="DA S9">
    <deal north="..A.86" east="AK9..." south="J5...4" west="..7.KQ"/>
    <say>Spades are trumps. East ruffs with the nine, and still has <card>SA</card> and <card>SK</card>. Nobody else has a trump but you. Find a trick.</say>
    <line>
      <expect card="SJ" principle="refuse-overtrump">
        <hint>If you keep both trumps, what will East lead next?</hint>
        <why>Your jack could never win later, so take the trick while you can.</why>
        <mistake card="C4">East leads the ace and king, and draws both your trumps.</mistake>
        <mistake card="S5">That loses this trick, and East's ace and king take the rest.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>Refuse only when your trump is sure to win later. One that would otherwise fall should overtrump at once.</why>
  </play>

  <practice id="puzzles" theme="refuse-overtrump" count="2"/>
</lesson>
