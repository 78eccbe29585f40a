<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="against-a-misere" title="Solo: against a misère" optional="yes"
        recap="Lead low, and stay under the caller's card. When the caller is safe on a trick, be rid of a high card. Do not lead a suit on which the caller can discard.">
  <say>
    To beat a <term>misère</term>, you must make the caller win one trick. The tricks that you and your two
    partners take do not matter.

    It needs all three of you. Each must play under the caller's card, or have none of the suit. One high
    card from any of you lets the caller off.

    So lead low. It is best to lead through the caller, who then has to play before seeing your partners'
    cards.
  </say>

  <play id="lead-low" title="Lead low" trump="N" lead="S" misere="W" open="yes">
    <deal north="6..Q.9" east="5..J.T" south="T84..." west="7..2.3"/>
    <say>West has called misère, so North and East are your partners. Make West win a trick.</say>
    <line>
      <expect card="S4">
        <hint>West has only one spade. Can all three of you stay under it?</hint>
        <why>West must play the seven, and both your partners are under it.</why>
        <mistake card="ST S8">West's seven goes under that. The two cards that West has left are the lowest in their suits.</mistake>
      </expect>
    </line>
    <why>You may get only one chance at the caller's weak card. Lead under it.</why>
  </play>

  <play id="stay-under" title="Stay under the caller" trump="N" lead="W" misere="N" learner="S" played="C3 C7 C5">
    <deal north="6432.7532.6432.7" east="Q95.AJ8.KT.AQT54" south="KT8.QT6.AJ85.K96" west="AJ7.K94.Q97.J832"/>
    <say>A full deal, and North has called misère. West leads a small club, and you play last.</say>
    <line>
      <expect card="C6">
        <hint>Who is winning the trick so far?</hint>
        <why>North's seven is the highest card so far. Your six stays under it, so North wins the trick.</why>
        <mistake card="CK C9">That beats North's seven, and lets the caller off. West and East have both stayed under it.</mistake>
      </expect>
    </line>
    <why>The misère is beaten at the first trick. Always look at the caller's card before you choose your own.</why>
  </play>

  <say>
    Often the caller has played, and is already under a partner's card. The caller cannot win that trick,
    whatever you play. A low card would be wasted on it.

    Use the chance to be rid of a high card, even if it wins. Keep your low ones for a round on which the
    caller may be caught.

    Do the same when you cannot follow suit. <term>Discard</term> a high card that would have to beat the
    caller's.
  </say>

  <play id="shed-high" title="Play high when the caller is safe" trump="N" lead="N" misere="E" learner="S" open="yes" played="H4 H2">
    <deal north=".74.Q." east=".82.3." south=".K3.J." west=".65.9."/>
    <say>East has called misère, and ducks North's heart with the two. Make East win a later trick.</say>
    <line>
      <expect card="HK">
        <hint>East is safe on this trick. Which heart will you want when East has to play the eight?</hint>
        <why>The king does no harm now. You keep the three, which is under East's eight.</why>
        <mistake card="H3">That leaves you only the king. On the next heart it must beat East's eight.</mistake>
      </expect>
      <auto card="H6"/>
      <expect card="H3">
        <hint>East's two has gone. What is left?</hint>
        <why>West's five and North's seven are under the eight too.</why>
      </expect>
    </line>
    <why>The first round took away East's guard and your king. The second caught the eight.</why>
  </play>

  <play id="throw-the-jack" title="Throw the card that is in the way" trump="N" lead="W" misere="E" learner="S" open="yes" played="CK C5 C2">
    <deal north="6..Q.5" east="9..2.2" south="J..A7." west="4..8.K"/>
    <say>East has called misère. West is winning a club, and you have none. Choose your discard.</say>
    <line>
      <expect card="SJ">
        <hint>Which of East's cards can be caught? What stands in the way?</hint>
        <why>Now no spade of your side's can beat East's nine. West can lead the four and catch it.</why>
        <mistake card="DA D7">East's diamond is the two, so your diamonds are in nobody's way. Your jack of spades will have to beat the nine.</mistake>
      </expect>
      <auto card="S4 S6 S9"/>
    </line>
    <why>Discard from the suit in which the caller is weak, if your card there is too high.</why>
  </play>

  <quiz id="caller-shows-out">
    <ask>Partner leads a club, and the caller throws the queen of hearts. You win the trick. Which suit should you be most careful not to lead?</ask>
    <hint>What does the discard tell you about the suit that was led?</hint>
    <choice right="yes">
      <text>Clubs</text>
      <why>The caller has none, so cannot win a club. Each round gives the caller another discard.</why>
    </choice>
    <choice>
      <text>Hearts</text>
      <why>The caller was worried about hearts, and may have another high one. A low heart could well catch it.</why>
    </choice>
    <choice>
      <text>Spades</text>
      <why>You have learnt nothing about spades. In another suit you know that the caller cannot be caught.</why>
    </choice>
  </quiz>

  <play id="no-discard" title="A discard for partner, not the caller" trump="N" lead="S" misere="W" open="yes">
    <deal north="K.9..8" east="5..7.J" south="3..A.2" west="9.2.4."/>
    <say>West has called misère, and has one card that might be caught. Make West win a trick.</say>
    <line>
      <expect card="DA">
        <hint>North's king is in the way of a spade lead. Can North be rid of it?</hint>
        <hint>Find a suit that West must follow, and North cannot.</hint>
        <why>West must follow suit, while North can throw the king of spades. You also keep the lead.</why>
        <mistake card="S3">Too soon. North's only spade is the king, and it must beat West's nine.</mistake>
        <mistake card="C2">A low card, but West has no clubs. West throws the nine of spades, and is safe.</mistake>
      </expect>
      <auto card="D4 SK D7"/>
      <expect card="S3">
        <hint>The king has gone.</hint>
        <why>North has no spade now, and East's five is under the nine.</why>
        <mistake card="C2">West has no clubs, and throws the nine of spades.</mistake>
      </expect>
    </line>
    <why>A discard for a partner can beat a misère. A discard for the caller can save it.</why>
  </play>

  <play id="right-partner" title="Find the partner with the low card" trump="N" lead="S" misere="W" open="yes">
    <deal north="4.9.K." east=".QJ..K" south=".3.5.5" west="8..2.3"/>
    <say>West has called misère, and holds <card>S8</card>. You have no spade to lead. Make West win a trick.</say>
    <line>
      <expect card="D5">
        <hint>Who has a spade lower than the eight?</hint>
        <hint>Give that partner the lead, in a suit that West must follow.</hint>
        <why>West must follow suit. North wins with the king, and has the four of spades to lead.</why>
        <mistake card="C5">East wins, and has only hearts to lead. West throws the eight of spades on the first.</mistake>
        <mistake card="H3">West has no hearts, and throws the eight of spades.</mistake>
      </expect>
      <auto card="D2 DK HQ S4 HJ"/>
    </line>
    <why>A low card catches nothing until it can be led. If you do not hold it, give the lead to the partner who does.</why>
  </play>
</lesson>
