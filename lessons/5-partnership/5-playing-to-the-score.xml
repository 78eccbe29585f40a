<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="playing-to-the-score" title="Playing to the score" principles="play-to-the-score"
        recap="Count the tricks that win or save the game, and make sure of those first. When only a risk can save the game, take it.">
  <say>
    The usual rules aim at as many tricks as possible. But some tricks matter more than others: the
    one that wins the game, and the one that saves it.

    Look at the score before you play. A side with no points is at <term>love</term>, and needs eleven tricks
    for game. On one point it needs ten, on two nine, on three eight, and on four just seven. Make
    sure of the game first, and only then try for more.
  </say>

  <play id="save-the-game" trump="D" lead="E" open="yes" learner="S" goal="1" score="0-3" won="5-5" played="S3">
    <deal north="76...5" east="Q93..." south="A4...6" west="K...AK"/>
    <say>You are at love and they have three points, so eight tricks give them the game. Each side has five tricks, and the trumps are gone. You need one more trick to save the game. Should <term>second hand</term> play low this time?</say>
    <line>
      <expect card="SA" principle="play-to-the-score">
        <hint>If West wins this trick, will spades ever be led again?</hint>
        <why>That is your sixth trick, so they cannot reach eight.</why>
        <mistake card="S4">West wins with <card>SK</card> and has two winning clubs. That is eight tricks and the game, and your ace never wins.</mistake>
      </expect>
      <auto card="SK S6"/>
    </line>
    <why>They can take only seven tricks, for one point. The game goes on.</why>
  </play>

  <play id="win-the-game" trump="H" lead="S" open="yes" learner="S" goal="2" score="4-2" won="5-4">
    <deal north="764...A" east="AKQJ..." south="8..A.65" west="..KQ.KQ"/>
    <say>You have four points and five tricks, so two more tricks are game. The trumps are gone. Partner opened spades earlier, and you would usually <term>return</term> them. Look for two sure tricks first.</say>
    <line>
      <expect card="DA" principle="play-to-the-score">
        <hint>Your side has two winners. Once partner has the lead, can you get it back?</hint>
        <why>Your sixth trick, and you still have the lead.</why>
        <mistake card="S8">East takes four spades, and neither of your side's aces wins a trick.</mistake>
        <mistake card="C6 C5">Partner wins, but has only spades to lead. East takes the rest, and your ace of diamonds never wins.</mistake>
      </expect>
      <auto card="DQ S4 SJ"/>
      <expect card="C5 C6" principle="play-to-the-score">
        <hint>One more trick is game. Who can win it?</hint>
        <why>Partner's ace is the seventh trick.</why>
        <mistake card="S8">East takes the last three tricks, and partner's ace never wins.</mistake>
      </expect>
      <auto card="CQ CA SQ"/>
    </line>
    <why>Seven tricks, and the game. When the tricks that you need are there to be taken, the usual rules can wait.</why>
  </play>

  <play id="two-for-game" trump="H" lead="S" goal="2" score="4-0" won="5-4">
    <deal north="43..53." east="QJ..87." south="AK..KQ." west="..A.QJT"/>
    <say>You have four points and five tricks, and they are at love. The trumps are gone. West has three winning clubs and one card that you do not know. An opponent has the ace of diamonds.</say>
    <line>
      <expect card="SA" principle="play-to-the-score">
        <hint>How many more tricks give you the game?</hint>
        <hint>What if West's unknown card is the ace of diamonds?</hint>
        <why>You need seven tricks, and your two spades make them certain.</why>
        <mistake card="DK DQ">That tries for a third trick, which you do not need. If West has the ace, the clubs follow and you take none.</mistake>
      </expect>
      <auto card="CT S3 SJ"/>
      <expect card="SK" principle="play-to-the-score">
        <hint>One more trick is game.</hint>
        <why>Your seventh trick, and your fifth point.</why>
        <mistake card="DK DQ">If West has the ace, West takes the rest. Win the game while you can.</mistake>
      </expect>
      <auto card="CJ S4 SQ"/>
    </line>
    <why>West did have the ace. Once you can count enough sure tricks for game, <term>cash</term> them.</why>
  </play>

  <play id="one-to-save" trump="H" lead="N" goal="1" score="1-2" won="4-6" played="SQ S4">
    <deal north="Q8..5." east="64..K." south=".3.74." west="K.9.A."/>
    <say>They have two points and six tricks. Hearts are trumps. Only two are left: yours, and a higher one with West. West still has a spade. Partner leads the queen of spades, and the king has not appeared.</say>
    <line>
      <expect card="H3" principle="play-to-the-score">
        <hint>How many tricks do they need for game? How many must you take?</hint>
        <hint>If West wins this trick, what happens to your trump?</hint>
        <why>West must follow suit, so your ruff is certain to win. They needed all three tricks for game.</why>
        <mistake card="D7 D4">Partner's queen might win. But if West has the king, West wins and draws your trump, and the game may be gone.</mistake>
      </expect>
      <auto card="SK"/>
    </line>
    <why>West had the king, and would have taken all three. When one trick saves the game, do not leave it to chance.</why>
  </play>

  <quiz id="against-honours">
    <ask>You have agreed to count honours. The opponents are at love, but hold three trump honours, which will score two. How many tricks do you need to save the game?</ask>
    <hint>How many points do they still need, and how many tricks would give them those?</hint>
    <choice>
      <text>Three</text>
      <why>That would do without honours. Here their ten tricks would score four, and honours would finish the game.</why>
    </choice>
    <choice right="yes">
      <text>Five</text>
      <why>That holds them to eight tricks. Two for tricks and two for honours make only four.</why>
    </choice>
    <choice>
      <text>Seven</text>
      <why>That would save it, but you can manage with fewer. They need nine tricks.</why>
    </choice>
  </quiz>

  <play id="enough-is-enough" trump="D" lead="N" goal="2" score="3-2" won="6-4" played="C3 C4">
    <deal north=".6..53" east=".98..4" south=".A..AQ" west="J...K7"/>
    <say>You have three points and six tricks, and the trumps are gone. West has two clubs and a winning spade. An opponent has the king of clubs. Partner leads a club.</say>
    <line>
      <expect card="CA" principle="play-to-the-score">
        <hint>How many more tricks do you need for game?</hint>
        <hint>Count your tricks if the queen loses and West leads the spade.</hint>
        <why>You need eight tricks, and your two aces make eight. A ninth would add nothing.</why>
        <mistake card="CQ">If West has the king, West wins and leads the spade. You then make one of your aces at most, and miss the game.</mistake>
      </expect>
      <auto card="C7"/>
      <expect card="HA" principle="play-to-the-score">
        <hint>Which card is sure to win?</hint>
        <why>Eight tricks, for two points and the game.</why>
        <mistake card="CQ">The king is still out. Take your sure trick.</mistake>
      </expect>
      <auto card="SJ H6 H8"/>
    </line>
    <why>West had the king, so a <term>finesse</term> would have cost the game. Remember these cards: you are about to hold them again.</why>
  </play>

  <play id="nothing-to-lose" trump="D" lead="N" goal="3" score="2-4" won="4-6" played="C3 C4">
    <deal north=".6..53" east=".9..K4" south=".A..AQ" west="J...87"/>
    <say>A new deal, and you hold the same cards. Now they have four points and six tricks. The trumps are gone. West has two clubs and a winning spade. Either opponent may have the king of clubs. Partner leads a club.</say>
    <line>
      <expect card="CQ" principle="play-to-the-score">
        <hint>Would two sure tricks save the game this time?</hint>
        <hint>Where must the king be for you to take all three?</hint>
        <why>One more trick gives them the game, so you need all three. That is possible only if East has the king, so assume that East has it.</why>
        <mistake card="CA">That makes sure of two tricks, but the king will take the third, and with it the game.</mistake>
      </expect>
      <auto card="C7"/>
    </line>
    <why>The safe play would have lost the game for certain. When only a risk can save it, take the risk.</why>
  </play>

  <say>
    With no game in sight, the odd trick is the one to watch. It scores a point for you instead of a
    point for them, so it is worth two.

    All this depends on knowing which of your cards are sure to win. Finish with a little practice
    at that.
  </say>

  <drill id="sure-tricks" kind="masters" count="3"/>
</lesson>
