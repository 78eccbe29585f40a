<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="scoring" title="Scoring, markers and the game">
  <say>
    A deal has thirteen tricks, so one side always takes seven or more. Only that side scores.

    Its first six tricks, the <term>book</term>, count for nothing. Each trick after that is worth
    one point. The seventh is called the <term>odd trick</term>.

    Each side shows its points on a <term>marker</term>, and keeps them from deal to deal. The
    first to reach five wins the <term>game</term>.
  </say>

  <play id="the-odd-trick" trump="D" lead="W" open="yes" learner="S" goal="2" score="0-0" won="5-5" played="S5 S3 S9">
    <deal north="63.7.." east="9.A..K" south="AT.4.." west="Q5.K.."/>
    <say>Ten tricks have gone, five to each side, and no trumps are left. Take two of the last three to win the odd trick.</say>
    <line>
      <expect card="ST">
        <hint>You play last. Both your spades win now, but which is sure to win later?</hint>
        <why>The ten is enough to beat East's nine. That makes six tricks: your book.</why>
        <mistake card="SA">That is six tricks, but West's <card>SQ</card> now beats your ten, and there is no seventh.</mistake>
      </expect>
      <expect card="SA">
        <hint>One more trick will score. Which card can nobody beat?</hint>
        <why>Nobody can beat it or ruff it. Here comes your seventh trick.</why>
        <mistake card="H4">East wins with <card>HA</card> and leads <card>CK</card>. Your ace would end up as a discard.</mistake>
      </expect>
      <auto card="SQ"/>
      <auto card="S6"/>
      <auto card="CK"/>
    </line>
    <why>Five and two make seven tricks: one point to you. Their six tricks score nothing.</why>
  </play>

  <quiz id="count-the-points" score="1-0">
    <ask>Your marker now shows one point. In the next deal your side takes nine tricks. What will it show then?</ask>
    <hint>Take away the book, then add what you had before.</hint>
    <choice>
      <text>Three points</text>
      <why>This deal is worth three, but you also keep the point that you had.</why>
    </choice>
    <choice right="yes">
      <text>Four points</text>
      <why>Nine tricks are three over the book, or three <term>by cards</term>. One and three make four.</why>
    </choice>
    <choice>
      <text>Five points, and the game</text>
      <why>That would take ten tricks. Only the tricks after your sixth count.</why>
    </choice>
  </quiz>

  <quiz id="tricks-for-game" score="3-4">
    <ask>In another game, you have three points and they have four. How many tricks are just enough to win you the game in this deal?</ask>
    <hint>How many points are you short of five? Add the book to that.</hint>
    <choice>
      <text>Two</text>
      <why>You need two points, but your first six tricks score nothing.</why>
    </choice>
    <choice>
      <text>Seven</text>
      <why>The odd trick is one point. That would only make it four each.</why>
    </choice>
    <choice right="yes">
      <text>Eight</text>
      <why>Six for the book, and two more for the two points that you need.</why>
    </choice>
  </quiz>

  <play id="win-the-game" trump="D" lead="E" open="yes" learner="S" goal="3" score="3-4" won="5-5" played="CK">
    <deal north="5.6..3" east="K.T..K" south="A..Q4." west=".8.J.9"/>
    <say>Here is the end of that deal. Diamonds are trumps, and each side already has five tricks. You need eight for game, so take all of the last three.</say>
    <line>
      <expect card="D4">
        <hint>West must follow to this club. Which trump will you need later to beat West's?</hint>
        <why>West has a club and must play it, so your small trump is enough.</why>
        <mistake card="DQ">That wins, but West's <card>DJ</card> is then the best trump and must take a trick.</mistake>
        <mistake card="SA">A discard gives East the trick, and you need all three.</mistake>
      </expect>
      <auto card="C9"/>
      <auto card="C3"/>
      <expect card="DQ">
        <hint>West has no spades. What would West do if you led one now?</hint>
        <why>West must follow with <card>DJ</card>, and then nobody can ruff your ace.</why>
        <mistake card="SA">West has no spades, and ruffs it with <card>DJ</card>. Seven tricks would leave you a point short.</mistake>
      </expect>
      <auto card="DJ"/>
      <auto card="H6"/>
      <auto card="HT"/>
      <expect card="SA">
        <why>The trumps are gone, so your ace is safe.</why>
      </expect>
    </line>
    <why>Eight tricks score two points. Three and two make five: the game is yours.</why>
  </play>

  <say>
    That is all the scoring you need. Some tables play to seven, nine or ten points, and there are
    two other options that you may meet.

    The <term>honours</term> are the ace, king, queen and jack of trumps. Where they are counted,
    a side dealt three of them scores two points, and a side dealt all four scores four.

    A <term>rubber</term> is the best of three games. These lessons keep it simple: one game, to
    five points, with tricks alone counting.
  </say>
</lesson>
