<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="finesse-or-drop" title="Finesse or drop" principles="finesse draw-inferences"
        recap="Missing the queen, cash a top card; then finesse with eight cards, and play for the drop with nine. Missing the king, finesse with ten or fewer. A show-out or a count overrules the odds.">
  <say>
    There are two ways to catch a missing queen. You can <term>finesse</term>, which works if the
    right opponent has her. Or you can cash the ace and king, and hope that she <em>drops</em> under them.

    Often you must go by the odds. But watch every card, for an opponent who <term>shows out</term>
    turns the guess into a certainty.
  </say>

  <play id="shown-out" trump="C" lead="S" hide="E W" goal="3" played="S2 S8 SA D9">
    <deal north="AKJ.2.." east=".KQ.T9." south="432.A.." west="Q98.J.."/>
    <say>The trumps are gone. Dummy's ace won the first spade. Did you see East's card? Take the last three tricks.</say>
    <line>
      <expect card="H2">
        <hint>Who has the queen? Which hand must lead, for her to play before dummy?</hint>
        <why>East showed out, so West has the queen. Cross to your hand, to lead through her.</why>
        <mistake card="SK">East has no spades, so West has both that are left. The queen will not drop.</mistake>
        <mistake card="SJ">West has the queen, and takes the jack. The lead must come from your hand.</mistake>
      </expect>
      <auto card="HQ"/>
      <expect card="HA"><why>Now you are in the right hand.</why></expect>
      <auto card="HJ"/>
      <expect card="S3"><why>West must play before dummy.</why></expect>
      <auto card="S9"/>
      <expect card="SJ">
        <hint>Can East beat anything?</hint>
        <why>East has no spade, so the jack is sure to win.</why>
        <mistake card="SK">That leaves the jack to lose to West's queen.</mistake>
      </expect>
    </line>
    <why>Once the last player has shown out, and cannot ruff, a finesse is no risk at all.</why>
  </play>

  <play id="top-card-first" trump="S" lead="S" hide="E W" goal="4" facts="E:D=1">
    <deal north="..AKJ.3" east="..Q.KQJ" south="..432.A" west="..T987."/>
    <say>The trumps are gone. You have counted East for just one diamond, so West probably has the queen. Make sure of all four tricks.</say>
    <line>
      <expect card="D2">
        <hint>You may need to lead diamonds from your hand twice.</hint>
        <why>Keep the club, as your way back.</why>
        <mistake card="CA">That is your only way back. With just one diamond lead from your hand, you must guess whether East has the queen alone.</mistake>
      </expect>
      <auto card="D7"/>
      <expect card="DA DK">
        <hint>East has one diamond. Which one would hurt?</hint>
        <why>If East has the queen, she drops now. If she does not, West has her, and you can come back with the club and finesse.</why>
        <mistake card="DJ">East's one diamond could be the queen. The finesse can wait until the second round.</mistake>
      </expect>
      <auto card="DQ">
        <branch card="D8">
          <expect card="C3">
            <hint>Who has the queen now? Which hand must lead?</hint>
            <why>East's one diamond was not the queen, so West has her. Go back to your hand.</why>
            <mistake card="DK">West began with four diamonds, so the queen will not drop.</mistake>
            <mistake card="DJ">West takes the jack with the queen. The lead must come from your hand.</mistake>
          </expect>
          <auto card="CJ"/>
          <expect card="CA"><why>Now you can lead through West.</why></expect>
          <auto card="D9"/>
          <expect card="D3"><why>West must play before dummy.</why></expect>
          <auto card="DT"/>
          <expect card="DJ">
            <hint>Can East beat anything?</hint>
            <why>East has no diamond left, so the jack is sure to win.</why>
            <mistake card="DK">That leaves the jack to lose to West's queen.</mistake>
          </expect>
        </branch>
      </auto>
    </line>
    <why>Cash a top card before you finesse, if you have one to spare and a way back. It catches a lone queen, and otherwise the finesse is still there.</why>
  </play>

  <say>
    With nothing else to go on, count the cards of the suit in your two hands. Suppose that dummy has
    the ace, king and jack, the rest of your cards in the suit are small, and you want every trick in it. Cash one top card first. What next?

    With <em>eight</em> cards, finesse. Five are out, and the queen is more often with the longer
    holding, where she will not drop. The finesse brings in the whole suit 34% of the time, the drop 27%.

    With <em>nine</em>, play for the drop. It is close, 53% against 51%, so any real clue about the
    hands counts for more.
  </say>

  <quiz id="count-your-cards">
    <deal north=".AKJ32.." south=".654.."/>
    <ask>You need five hearts, and have entries. Which line is best?</ask>
    <hint>Count your hearts.</hint>
    <choice right="yes"><text>Ace, then finesse</text><why>With eight cards it is the best: 34%.</why></choice>
    <choice><text>Ace, then king</text><why>That suits nine cards. With eight it is 27%.</why></choice>
  </quiz>

  <play id="counted-drop" trump="D" lead="S" hide="E W" goal="4" facts="E:S=0 W:C=0">
    <deal north=".AKJ2.." east=".Q8..KQ" south=".6543.." west="KQ.T9.."/>
    <say>The trumps are gone. East has shown out of spades, and West out of clubs. Take all four tricks.</say>
    <line>
      <expect card="H3"><why>Count the hidden hands before dummy plays.</why></expect>
      <auto card="H9"/>
      <expect card="HA HK">
        <hint>Who has the spades, and who the clubs? How much room does that leave for hearts?</hint>
        <why>West has both spades and East both clubs, so they began with two hearts each. The queen must drop in two rounds.</why>
        <mistake card="HJ">East may have the queen. Each opponent has two black cards, so hearts are 2-2, and you need no finesse.</mistake>
        <mistake card="H2">That gives away a trick. Each opponent has two black cards, so hearts are 2-2, and the ace and king will draw them all.</mistake>
      </expect>
      <auto card="H8"/>
    </line>
    <why>A show-out in one suit can tell you the <term>split</term> of another. Here it made the drop certain.</why>
  </play>

  <say>
    A missing <em>king</em> is harder to drop. Only the ace can catch him, so he must be alone.

    So if dummy has the ace and queen, finesse with ten cards or fewer. Only with eleven is the ace better, and barely: 52%
    against 50%.

    Do not cash a top card first this time, for the ace is the only one you have. And plan ahead, since you may
    need to finesse more than once.
  </say>

  <quiz id="missing-the-king">
    <deal north="...AQJ32" south="...87654"/>
    <ask>You need five clubs, and have entries. Which line is best?</ask>
    <hint>How many clubs are out?</hint>
    <choice right="yes"><text>Finesse the queen</text><why>With ten cards it is the best: 50%.</why></choice>
    <choice><text>Cash the ace</text><why>With three out, the king is alone only 26% of the time.</why></choice>
  </quiz>

  <play id="stay-in-hand" trump="H" lead="S" hide="E W" goal="3" facts="E:S=0">
    <deal north="AQT..." east="..KQ.K" south="J32..." west="K98..."/>
    <say>The trumps are gone, and East has shown out of spades. Take all three tricks.</say>
    <line>
      <expect card="SJ">
        <hint>West's king has two guards, so you must finesse twice. Where will the lead be after the first time?</hint>
        <why>If West plays low, the jack can win the trick, and you are still in your hand to finesse again.</why>
        <mistake card="S2 S3">The finesse wins, but in dummy. Dummy must then lead the suit itself, and West's king still has a guard.</mistake>
      </expect>
      <auto card="S8">
        <branch card="SK">
          <expect card="SA">
            <hint>West has covered. Do you still need to stay in your hand?</hint>
            <why>The ace takes the king, and dummy's queen and ten are both good.</why>
            <mistake card="SQ ST">West's king wins the trick.</mistake>
          </expect>
          <auto card="DQ"/>
        </branch>
      </auto>
      <expect card="ST" exact="yes">
        <hint>Which hand do you want to lead next?</hint>
        <why>The jack holds the trick, and you can lead through West again.</why>
        <mistake card="SQ">That puts the lead in dummy, with no way back for the second finesse.</mistake>
        <mistake card="SA">West's king will not drop, and is now the best spade.</mistake>
      </expect>
      <auto card="DQ"/>
    </line>
    <why>To repeat a finesse with no way back, lead a card that can hold the trick.</why>
  </play>

  <play id="find-out" trump="D" lead="S" hide="E W" goal="4" facts="W:C=1 E:C=1">
    <deal north="AJ2.3.." east=".KQJ..Q" south="KT3.A.." west="Q98...K"/>
    <say>The trumps are gone, and each opponent has one club. You could finesse against either of them, or play for the drop. Take all four tricks without a guess.</say>
    <line>
      <expect card="HA">
        <hint>An opponent with all three spades has one club too. What else?</hint>
        <hint>Is there a trick that you can take before you touch spades?</hint>
        <why>If both follow, nobody has room for three spades, and the queen drops. If one shows out, that player has all three.</why>
        <mistake card="SK">If East has all three spades, you have spent the card that sat behind the queen. Find out first.</mistake>
        <mistake card="S3 ST">If West plays low, you must choose blind. Dummy's ace fails if West has all three, and anything lower fails if East has the queen. Find out first.</mistake>
      </expect>
      <auto card="CK"/>
      <expect card="H3"><why>West had no heart, and has thrown that one club.</why></expect>
      <auto card="HJ"/>
    </line>
    <why>West had no heart and one club, and so three spades. Take your other winners first, if you can spare them: someone may show out.</why>
  </play>

  <drill id="better-line" kind="odds" level="1" count="3"/>
</lesson>
