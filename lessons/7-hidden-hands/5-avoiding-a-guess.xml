<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="avoiding-a-guess" title="A throw-in to avoid a guess" themes="sure-throw-in"
        recap="Before you guess a finesse, look for a throw-in. Draw trumps, take away the safe leads, and exit. If you keep a trump in each hand, an opponent must open your suit or give you a ruff and a discard.">
  <say>
    A <term>finesse</term> needs a hidden card to lie well. But if the right opponent leads the suit
    for you, it may not matter where that card is.

    You have used the <term>throw-in</term> when you knew that a finesse would lose. It is just as
    useful when you have no idea.
  </say>

  <play id="no-need-to-know" trump="H" lead="N" goal="2" hide="E W" facts="W:CK">
    <deal north="32...4" east="987..." south="AQ...5" west="K6...K"/>
    <say>The trumps are gone, and partner's hand is on lead. Either opponent may have the king of spades. Make sure of two tricks.</say>
    <line>
      <expect card="C4">
        <hint>Who would win a club, and what would that player have left?</hint>
        <why>West must win, and has only spades left.</why>
        <mistake card="S2 S3">That leaves you to guess. If West has the king and a small spade, neither the queen nor the ace will bring you two tricks.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="C5"/>
      <auto card="CK S6"/>
      <expect card="S2 S3"/>
      <auto card="S8">
        <branch card="SK">
          <expect card="SA">
            <why>This time East has the king. Your ace takes it, and the queen is good.</why>
            <mistake card="SQ">East's king beats the queen.</mistake>
          </expect>
        </branch>
      </auto>
      <expect card="SQ">
        <hint>You are last to play.</hint>
        <why>East has played low, so the queen is enough.</why>
        <mistake card="SA">That leaves your queen to lose to the king.</mistake>
      </expect>
    </line>
    <why>A finesse loses when West has the king. The throw-in works whoever has it.</why>
  </play>

  <play id="two-way" trump="D" lead="S" goal="4" hide="E W" facts="W:H=1 W:C=1 E:H=1 E:C=1">
    <deal north="KT2.3..4" east="Q98.Q..Q" south="AJ3.A..5" west="765.J..K"/>
    <say>The trumps are gone. You could finesse either way for the queen of spades, and might guess wrong. Make sure of four tricks.</say>
    <line>
      <expect card="HA">
        <hint>You would like an opponent to lead spades. What else could the winner of a club lead?</hint>
        <why>That takes away the one safe lead that each of them had.</why>
        <mistake card="C5">Too soon. The winner gives you back the lead with a heart, and you must guess the spades after all.</mistake>
        <mistake card="SA SJ S3">If you open the spades, you must guess who has the queen. Let an opponent open them.</mistake>
      </expect>
      <auto card="HJ"/>
      <expect card="H3"/>
      <auto card="HQ"/>
      <expect card="C5">
        <hint>Each opponent now has three spades and a club.</hint>
        <why>It does not matter who wins this. Either will have to lead a spade.</why>
        <mistake card="SA SJ S3">That is still a guess, and you have a loser that will make them lead spades for you.</mistake>
      </expect>
      <auto card="CK">
        <branch card="CQ">
          <expect card="C4"/>
          <auto card="CK S8"/>
          <expect card="S3 SJ">
            <hint>Which of your hands plays last?</hint>
            <why>This time East is thrown in, and West must play before partner's king and ten.</why>
            <mistake card="SA">That wastes East's lead. If the queen does not fall, you may still lose to her.</mistake>
          </expect>
          <auto card="S5"/>
        </branch>
      </auto>
      <expect card="C4"/>
      <auto card="CQ S5"/>
      <expect card="S2 ST">
        <hint>You play last, with the ace and jack.</hint>
        <why>Now East must play before your ace and jack.</why>
        <mistake card="SK">That wastes West's lead. If the queen does not fall, you may still lose to her.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>Whichever opponent leads the suit, one of your tenaces plays last, and the queen cannot make a trick.</why>
  </play>

  <say>
    You cannot always take away every other suit. With a trump in each hand, and none left against
    you, there is no need.

    If an opponent leads a suit that neither you nor partner holds, one hand can <term>ruff</term> while
    the other throws away a loser. This is a <em>ruff and a discard</em>, and it can be worth as much
    as a lead into your <term>tenace</term>.
  </say>

  <play id="ruff-and-discard" trump="H" lead="S" goal="4" hide="E W">
    <deal north=".9.KT2.4" east="Q..Q98.Q" south=".8.AJ3.5" west="J..76.KJ"/>
    <say>Hearts are trumps, and your side has the last two. Take four tricks, without guessing who has the queen of diamonds.</say>
    <line>
      <expect card="C5">
        <hint>After a round of clubs, which suits could they lead? What would you do about each?</hint>
        <why>The winner must lead a diamond for you, or a black card for a ruff and a discard.</why>
        <mistake card="H8">That spends both your trumps on one trick. You need them to make a black lead costly.</mistake>
        <mistake card="DA DJ D3">If you open the diamonds, you may have to guess. The club must be lost anyway, so lose it first.</mistake>
      </expect>
      <auto card="CK"/>
      <expect card="C4"/>
      <auto card="CQ SJ"/>
      <expect card="H9">
        <hint>Neither of your hands has a spade. Ruff in one, and discard in the other.</hint>
        <why>Partner ruffs, so you are free to discard.</why>
        <mistake card="DK">That throws away a winner. It is the third round of diamonds that you want to be rid of.</mistake>
      </expect>
      <auto card="SQ"/>
      <expect card="D3 DJ">
        <hint>Partner has won the trick. Which suit would you like to be shorter in?</hint>
        <why>Now the ace and king take two diamonds, and your trump takes the third.</why>
        <mistake card="H8">Both trumps on one trick, and you still have to find the queen.</mistake>
        <mistake card="DA">Keep the ace. Either of your other diamonds can be spared.</mistake>
      </expect>
    </line>
    <why>Your two trumps made a trick each, and you never had to find the queen.</why>
  </play>

  <quiz id="safe-lead">
    <ask>You have thrown in an opponent. You and partner each have a trump, they have none, and you have a two-way guess for a queen. Which lead leaves you still guessing?</ask>
    <choice><text>The queen's suit</text><why>Then one of your tenaces plays last, and the guess is over.</why></choice>
    <choice><text>A suit that both your hands lack</text><why>You ruff in one hand, and throw the doubtful card from the other.</why></choice>
    <choice right="yes"><text>A suit in which one of your hands has a small card</text><why>One hand can ruff, but the other must follow, so there is no discard. Ruff such a card yourself before you exit.</why></choice>
  </quiz>

  <play id="clear-the-way" trump="H" lead="S" goal="6" hide="E W">
    <deal north="KT2.976..4" east="Q98..KQ.QJ" south="AJ3.AK.5.5" west="76.T.JT.AK"/>
    <say>Hearts are trumps, and one is still out. Take six tricks. Take away every safe lead before you give up the seventh.</say>
    <line>
      <expect card="HA HK">
        <hint>Two suits would give an opponent a safe lead. Which must you deal with first?</hint>
        <why>That draws their trump, and leaves you at least one in each hand.</why>
        <mistake card="D5">East may have the ten of trumps and no diamond, and would overtrump partner.</mistake>
        <mistake card="C5">Too soon. The winner may lead a trump or a diamond, and leave the spades to you.</mistake>
        <mistake card="SA SJ S3">A spade might be ruffed, and this is the suit that you want them to open.</mistake>
      </expect>
      <auto card="HT"/>
      <expect card="H6 H7 H9"/>
      <auto card="CJ"/>
      <expect card="D5">
        <hint>If they led a diamond now, would you get a discard?</hint>
        <why>Once this is ruffed, neither of your hands has a diamond.</why>
        <mistake card="C5">The winner may lead a diamond. Partner ruffs, but you must follow, and the spade guess remains.</mistake>
        <mistake card="HK">That is your last trump. A ruff and a discard needs one in each hand.</mistake>
      </expect>
      <auto card="DT"/>
      <expect card="H7 H9"><why>That leaves one trump in each hand.</why></expect>
      <auto card="DQ"/>
      <expect card="C4">
        <hint>Is any lead still safe for them?</hint>
        <why>Now every lead helps you: a spade finds the queen, and anything else gives a ruff and a discard.</why>
        <mistake card="H9">That spends the last trump in each hand, and then nothing stops their winners.</mistake>
        <mistake card="SK ST S2">All is ready, so there is no need to guess. Give them their club.</mistake>
      </expect>
      <auto card="CQ"/>
      <expect card="C5"/>
      <auto card="CK"/>
    </line>
    <why>Draw trumps, clear the side suit from both hands, and only then exit.</why>
  </play>

  <play id="exit-in-the-suit" trump="H" lead="S" goal="4" hide="E W">
    <deal north="432.98.." east="87..KQ.Q" south="AQ9.T.5." west="KJT..J.K"/>
    <say>Hearts are trumps, and your side has all that are left. Take four tricks. This time, the trick that you give up must be a spade.</say>
    <line>
      <expect card="D5">
        <hint>Take away their safe lead, and get to the hand that should lead spades.</hint>
        <why>The ruff will clear the diamonds and put partner on lead, with a trump still in each hand.</why>
        <mistake card="HT">That is your only trump. A ruff and a discard needs one in each hand.</mistake>
        <mistake card="SA SQ S9">Led from your own hand, the spades may lose two tricks. Lead towards them.</mistake>
      </expect>
      <auto card="DJ"/>
      <expect card="H8 H9"><why>Now neither of your hands has a diamond or a club.</why></expect>
      <auto card="DQ"/>
      <expect card="S2 S3 S4">
        <hint>Keep a trump in each hand.</hint>
        <why>East must play before you, and West after.</why>
        <mistake card="H9">That spends the last trump in each hand, and leaves you to lead the spades yourself.</mistake>
      </expect>
      <auto card="S7">
        <branch card="SJ">
          <expect card="SQ">
            <hint>Beat the jack as cheaply as you can.</hint>
            <why>If West takes her with the king, your ace and nine are a tenace over the ten.</why>
            <mistake card="SA">If West has the king and the ten, both your other spades may now lose.</mistake>
            <mistake card="S9">The jack wins, and East can lead another spade through your ace and queen.</mistake>
          </expect>
          <auto card="SK"/>
        </branch>
      </auto>
      <expect card="S9">
        <hint>You do not mind West winning this. Which two spades would you like to have left?</hint>
        <why>If West wins, West must lead into your ace and queen, or give a ruff and a discard.</why>
        <mistake card="SQ">If West takes her with the king, you have only the ace and nine, and West may be able to lead a spade safely.</mistake>
        <mistake card="SA">If West has the king and the jack, both your other spades may now lose.</mistake>
      </expect>
      <auto card="ST"/>
    </line>
    <why>West won one spade, and then had no safe lead. Beat East's card as cheaply as you can, and the exit card comes from the suit itself.</why>
  </play>

  <practice id="problems" theme="sure-throw-in" count="2"/>
</lesson>
