<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="bath-coup" title="The Bath coup" principles="coups bath-coup"
        recap="When the king is led on your left and you hold ace, jack and a small card, ducking leaves you a tenace. Take the king if the next round may be ruffed.">
  <say>
    A <term>coup</term> is a stroke that breaks a rule of good play, because you can see that this time
    the rule is wrong. The famous ones have names.

    The simplest is the <term>Bath coup</term>. West leads a king, which shows the queen when the ace is
    in your hand. You hold ace, jack and a small card. The rule says to take the king. What if you let
    it win?
  </say>

  <play id="let-the-king-win" trump="H" lead="W" open="yes" learner="S" goal="2" played="SK S5 S7">
    <deal north="65..8." east="87..9." south="AJ4..." west="KQT..."/>
    <say>The trumps are gone, and West leads <card>SK</card>. Take two of the last three tricks.</say>
    <line>
      <expect card="S4" principle="bath-coup">
        <hint>If you win, who has to lead the next spade?</hint>
        <why>West stays on lead, and must now lead into your ace and jack.</why>
        <mistake card="SA">Now you must lead from jack and four, and West's queen and ten take both.</mistake>
        <mistake card="SJ">The right idea, but the wrong card. Without the jack, you have only the ace to win with.</mistake>
      </expect>
      <auto card="ST S6 S8"/>
      <expect card="SJ">
        <hint>You are last to play.</hint>
        <why>The jack wins, and the ace will catch the queen.</why>
        <mistake card="SA">That leaves your jack to lose to the queen.</mistake>
      </expect>
    </line>
    <why>With the king gone, your ace and jack became a <term>tenace</term>. By losing one trick you won two.</why>
  </play>

  <play id="gain-time" trump="H" lead="W" open="yes" learner="S" goal="2" played="DK D2 D3">
    <deal north="54..2.43" east="..8763.A" south="..AJ4.KQ" west="..KQT9.5"/>
    <say>The trumps are gone. West leads <card>DK</card> from a long suit, and East is waiting with <card>CA</card>. Take two tricks.</say>
    <line>
      <expect card="D4" principle="bath-coup">
        <hint>Suppose that you win, and East gets in with the club. What will East lead?</hint>
        <why>You keep the ace to stop the suit, and West cannot go on without giving your jack a trick.</why>
        <mistake card="DA">When East wins <card>CA</card>, a diamond comes through your jack, and West takes three of them.</mistake>
        <mistake card="DJ">Now West can go on with diamonds at no cost, and drive out your ace before your clubs are good.</mistake>
        <branch card="DA">
          <auto card="CK C5 C3 CA D8 D4 D9 S4 DQ S5 D6 DJ DT C4 D7 CQ"/>
          <say>Your jack alone could not stop the diamonds, and your good club never won a trick.</say>
        </branch>
      </expect>
      <auto card="C5 C3 CA"/>
      <expect card="CQ">
        <why>Your other club is now the best.</why>
      </expect>
      <auto card="D7"/>
    </line>
    <why>West may change suits, and then your jack may never win. But you have gained time: your ace still stops the diamonds while your own suit comes good.</why>
  </play>

  <play id="king-of-trumps" turn-up="H3" lead="W" played="HK H4 H5">
    <deal north="J52.874.AT93.964" east="K974.65.74.JT753" south="AQ8.AJ3.KJ6.AQ82" west="T63.KQT92.Q852.K"/>
    <say>A full deal, with hearts as trumps. West opens with the king of them, meaning to draw yours. Look at all four of your suits, and think about the next trick before you play to this one.</say>
    <line>
      <expect card="H3" principle="bath-coup">
        <hint>You have the ace, so which other card does West's lead show?</hint>
        <hint>Which two cards would you like to hold over it?</hint>
        <why>West's lead shows the queen. If West leads another trump, you play last with ace and jack. You will be just as glad to play last in any other suit.</why>
        <mistake card="HA">That leaves West with the best trump, and you must lead from one of your own tenaces. It is better to leave West on lead.</mistake>
        <mistake card="HJ">That gives up the jack for nothing. Play your lowest.</mistake>
      </expect>
    </line>
    <why>West must stop drawing trumps, or pay for it. The coup is safest in trumps, where nobody can ruff the ace that you kept.</why>
  </play>

  <play id="one-step-down" trump="D" lead="E" played="CQ">
    <deal north="65.4..4" east="...QJ98" south=".6..KT3" west="9.KQJ.."/>
    <say>The trumps have gone, and so has the ace of clubs. East leads <card>CQ</card>, and you know that East's other cards are the jack, nine and eight. West has only winning spades and hearts. Take two tricks.</say>
    <line>
      <expect card="C3" principle="bath-coup" exception="Ducking leaves East to lead into the king and ten; winning would mean leading from them">
        <hint>With the ace gone, your king is the best club. Once the queen has gone too, where will your ten rank?</hint>
        <why>East must lead another club, and your king and ten are a tenace over the jack.</why>
        <mistake card="CK">Then you must lead. East's jack and nine beat your ten and three, and a heart gives West the rest.</mistake>
        <mistake card="CT">You need the ten to make a tenace with your king. Play your lowest.</mistake>
      </expect>
      <auto card="S9 C4 C8"/>
      <expect card="CT">
        <hint>East has kept the jack back.</hint>
        <why>The ten is enough, since West has no clubs.</why>
        <mistake card="CK">That leaves East's jack to beat your ten.</mistake>
      </expect>
      <auto card="HJ H4"/>
      <expect card="CK">
        <hint>Who wins if you lead the heart?</hint>
        <why>Take it now, while you have the lead.</why>
        <mistake card="H6">West wins, and takes the last trick too.</mistake>
      </expect>
      <auto card="HQ S5 C9"/>
    </line>
    <why>Holding king and ten against a led queen is the same coup, one step down. Look at what your cards are worth now, not at their names.</why>
  </play>

  <play id="take-it-now" trump="S" lead="W" played="HK H6 H8">
    <deal north=".6..54" east="7.8.K." south=".AJ4.." west=".KQT.."/>
    <say>Spades are trumps. West leads <card>HK</card>, and holds the queen and ten too. East follows suit, and is left with the last trump and a winning diamond. Find a trick.</say>
    <line>
      <expect card="HA" principle="coups">
        <hint>What will East do on the next round of hearts?</hint>
        <why>East can ruff the next heart, so it is now or never.</why>
        <mistake card="H4 HJ">East ruffs the next heart and leads the diamond. Your ace never wins a trick.</mistake>
      </expect>
    </line>
    <why>Do not try the Bath coup when the next round may be ruffed. A coup needs a reason: played as a habit, this one does no better than taking the king.</why>
  </play>

  <quiz id="which-holding">
    <ask>West leads the king of a suit, and has the queen too. You play last. With which cards does a <term>duck</term> leave you a tenace over West?</ask>
    <hint>A tenace is the best and third-best cards left.</hint>
    <choice>
      <text>Ace, seven and two</text>
      <why>Ducking is a plain <term>hold-up</term>. It may be useful, but West can go on safely.</why>
    </choice>
    <choice>
      <text>Ace and jack alone</text>
      <why>You would have to play the jack, leaving only the ace.</why>
    </choice>
    <choice right="yes">
      <text>Ace, jack and two</text>
      <why>The two goes under the king, and your ace and jack wait for the queen.</why>
    </choice>
  </quiz>

  <practice id="puzzles" theme="hold-up" count="2"/>
</lesson>
