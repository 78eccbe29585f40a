<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="scoring" title="Scoring, markers and the game"
        recap="A side scores one point for each trick after its sixth. The first side to five points wins the game.">
  <say>
    A deal has thirteen tricks, so one side always takes seven or more. Only that side scores.

    Its first six tricks, the <term>book</term>, count for nothing. Each trick after that is worth
    one point. The seventh is called the <term>odd trick</term>.

    Each side shows its points on a little scoreboard, its <term>marker</term>, and keeps them from
    deal to deal. The first to reach five wins the <term>game</term>.
  </say>

  <play id="the-odd-trick" trump="D" lead="W" open="yes" learner="S" goal="2" score="0-0" won="5-5" played="S5 S3 S9">
    <deal north="63.7.." east="9.A..K" south="AT.4.." west="Q5.K.."/>
    <say>Ten tricks have gone, five to each side, and no trumps are left. Take two of the last three to win the odd trick.</say>
    <line>
      <expect card="ST">
        <hint>You play last. Either spade would win now. Which of them could also win the next trick?</hint>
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

  <play id="every-trick-counts" trump="C" lead="W" learner="S" score="0-0" won="7-4" played="HK H5 H8">
    <deal north="6.5.." east=".8.9." south="..A.3" west=".KQ.."/>
    <say>In another game your side has seven tricks already, but do not relax: each one more is another point. Clubs are trumps, and yours is the last. Take both these tricks.</say>
    <line>
      <expect card="C3">
        <hint>You have no hearts. Which of your cards can beat West's king?</hint>
        <why>That is eight tricks, and you have the lead.</why>
        <mistake card="DA">That is a discard. West would win this trick, and your ace would be wasted.</mistake>
      </expect>
      <expect card="DA">
        <why>The trumps are gone, so nothing can beat it.</why>
      </expect>
      <auto card="HQ S6 D9"/>
    </line>
    <why>Nine tricks are three more than the book. Players call that three <term>by cards</term>, and it scores three points.</why>
  </play>

  <quiz id="count-the-points" score="1-0">
    <ask>Suppose that your marker shows one point, and in the next deal your side takes ten tricks. What will it show then?</ask>
    <hint>Take away the book, then add what you had before.</hint>
    <choice>
      <text>Four points</text>
      <why>This deal is worth four, but you also keep the point that you had.</why>
    </choice>
    <choice right="yes">
      <text>Five points, and the game</text>
      <why>Ten tricks are four by cards. One and four make five.</why>
    </choice>
    <choice>
      <text>Eleven points</text>
      <why>Only the tricks after your sixth count.</why>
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

  <play id="save-the-game" trump="S" lead="S" open="yes" learner="S" goal="2" score="2-3" won="4-7">
    <deal north="..5.A" east=".K..Q" south=".A..4" west="..A.K"/>
    <say>This time they have three points and seven tricks. An eighth trick would give them the game. The trumps are gone. Stop them by taking both of the last two.</say>
    <line>
      <expect card="HA">
        <hint>Your side has two aces. If partner wins first, what must partner lead next?</hint>
        <why>You take your own ace while you have the lead. Partner can throw the diamond.</why>
        <mistake card="C4">Partner wins, but must then lead <card>D5</card> to West's ace. Your own ace would be a discard.</mistake>
      </expect>
      <auto card="DA D5 HK"/>
      <expect card="C4">
        <why>Partner's ace takes the last trick.</why>
      </expect>
      <auto card="CK CA CQ"/>
    </line>
    <why>They score only the odd trick, and reach four. A trick matters even in a deal that you are losing.</why>
  </play>

  <say>
    That is all the scoring you need. You can choose other rules when you start a game: seven,
    nine or ten points to win, or a <term>rubber</term>, which is the best of three games.

    You can also score for <term>honours</term>: the aces, kings, queens and jacks. Only the four
    in trumps count. If you and partner were dealt three of them between you, that is two points,
    and all four are four points. They do not count for a side that began the deal one point
    short of game.
  </say>

  <play id="find-the-honour" lead="S" turn-up="H6" honours="yes" score="0-0">
    <deal north="Q94.AQ3.8752.J63" east="T752.K76.QJ4.T85" south="A83.JT4.K96.Q974" west="KJ6.9852.AT3.AK2"/>
    <say>Honours are being counted, and East has turned up <card>H6</card>. Just one card in your hand is an honour that can score. Find it, and lead it.</say>
    <line>
      <expect card="HJ" exact="yes" exception="The task is to pick out the trump honour, not to choose a good lead">
        <hint>Which suit is trumps? Which four of its cards are honours?</hint>
        <why>The jack of trumps is the lowest of the four that count.</why>
        <mistake card="HT H4">That is a trump, but the honours stop at the jack.</mistake>
        <mistake card="SA DK CQ">That is an honour, but only those in trumps can score.</mistake>
        <mistake card="S8 S3 D9 D6 C9 C7 C4">That is neither a trump nor an honour. Look among your hearts.</mistake>
      </expect>
      <auto card="H2 H3 HK"/>
    </line>
    <why>Partner was dealt the ace and queen, so your side had three: two points at the end of the deal. It does not matter whether they win tricks.</why>
  </play>

  <say>
    These lessons count tricks alone unless they say otherwise. But the ace, king, queen and jack
    of trumps are the best cards in any deal, so it always pays to know which have gone.

    Watch two deals. Note the turn-up and your own trump honours, then tick off the others as
    they are played.
  </say>

  <drill id="watch-honours" kind="honours" level="1" count="2"/>
</lesson>
