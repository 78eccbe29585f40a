<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="pack" title="The pack and its ranks"
        recap="Each suit ranks ace, king, queen, jack, then ten down to two. When you cannot win a trick, play your lowest card.">
  <say>
    Welcome to Whist, a card game for four. It uses a <term>pack</term> of 52 cards, thirteen in each
    <term>suit</term>: spades, hearts, diamonds and clubs.

    To read a card, look for its suit and its number or name. Here are the four fives:
    <card>S5</card> is a spade, <card>H5</card> a heart, <card>D5</card> a diamond and <card>C5</card> a club.

    You will learn by playing, and a wrong card can be tried again. Whenever you are unsure, ask for a hint.
    The table will say "No trumps" until lesson four, which explains it.
  </say>

  <play id="first-card" trump="N" lead="S" allow="gives-away">
    <deal north="9.8.4.3" east="2.6.6.J" south="7.3.7.9" west="Q.T.2.5"/>
    <say>
      The four seats are named like the points of a compass, and you are South.
      The cards that you hold are your <term>hand</term>.

      Find the seven of diamonds and play it.
    </say>
    <line>
      <expect card="D7">
        <hint>You have two sevens. Look at the suit of each.</hint>
        <why>That is the one. Now each of the others plays a card.</why>
        <mistake card="S7">That is a seven, but it is a spade. Look for your other seven.</mistake>
        <mistake card="H3">That is a heart, and its number is three. Look for a seven.</mistake>
        <mistake card="C9">That is a club, and its number is nine. Look for a seven.</mistake>
      </expect>
      <auto card="D2 D4 D6"/>
    </line>
    <why>Four cards, one from each player, make a <term>trick</term>. These were all diamonds, so the highest won: your seven.</why>
  </play>

  <play id="beat-the-ten" trump="N" lead="W" played="C6 C3 CT">
    <deal north="8.5..3" east="4..9.T" south="...J92" west=".7.Q.6"/>
    <say>
      A card's place in its suit is its <term>rank</term>. The numbers rise from two to ten (10 or T).
      Above them come the jack (J), queen (Q), king (K) and, at the top, the ace (A).

      The aim of Whist is to win tricks. You play last: win this one.
    </say>
    <line>
      <expect card="CJ">
        <hint>East's ten is the card to beat. What comes next above a ten?</hint>
        <why>The jack is one step above the ten.</why>
        <mistake card="C9">The nine is your highest number, but East's ten is higher still.</mistake>
        <mistake card="C2">The two is the lowest card of its suit. You need to beat East's ten.</mistake>
      </expect>
    </line>
    <why>Jack, queen, king and ace beat every number in their suit. In old books the jack is called the <term>knave</term>.</why>
  </play>

  <play id="beat-the-king" trump="N" lead="W" played="HK H4 H8">
    <deal north="6.4..7" east=".8.53." south=".AQT.." west="J.K..4"/>
    <say>Each exercise gives you new cards, and only a few for now. This time West starts with a king. Can you still win the trick?</say>
    <line>
      <expect card="HA">
        <hint>Only one card in each suit ranks above the king.</hint>
        <why>The ace is the one heart that beats the king.</why>
        <mistake card="HQ">The queen ranks just below the king, so West would win.</mistake>
        <mistake card="HT">The ten is the highest number, but jack, queen and king all beat it.</mistake>
      </expect>
    </line>
    <why>In play, the ace is the highest card of its suit.</why>
  </play>

  <quiz id="above-the-jack">
    <ask>You hold <card>DJ</card>. How many diamonds in the pack rank above it?</ask>
    <hint>Start at the top of the suit and count down until you reach the jack.</hint>
    <choice>
      <text>Two</text>
      <why>The queen and king do, and so does one card above the king.</why>
    </choice>
    <choice right="yes">
      <text>Three</text>
      <why>The queen, the king and the ace.</why>
    </choice>
    <choice>
      <text>Four</text>
      <why>That is one too many. The ten ranks below the jack.</why>
    </choice>
  </quiz>

  <play id="cannot-win" trump="N" lead="W" played="DA D2 D6">
    <deal north="8.4.2." east="3..6.9" south="..KQT." west=".7.AJ."/>
    <say>You cannot win every trick, but you must still play a card to it. Nothing of yours beats West's ace, so give up your <em>lowest</em> card.</say>
    <line>
      <expect card="DT">
        <hint>Which ranks lower, a number or a card with a name?</hint>
        <why>The ten ranks below every card with a name. You keep your two higher cards for later tricks.</why>
        <mistake card="DQ">The queen is lower than your king, but you have a card that is lower still. Play your lowest.</mistake>
        <mistake card="DK">That is your highest card, and it would still lose to the ace. Play your lowest.</mistake>
      </expect>
    </line>
    <why>A card is played only once. When you cannot win, save your high ones.</why>
  </play>

  <play id="just-high-enough" trump="N" lead="W" played="S5 S2 SJ">
    <deal north="2.9.8.6" east="J.63..Q" south="KQ94..." west="5..T7.8"/>
    <say>One more, and you play last again. Win this trick with the <em>lowest</em> card that will do it.</say>
    <line>
      <expect card="SQ" exact="yes">
        <hint>Two of your cards beat East's jack. Which of them ranks lower?</hint>
        <why>The queen is one step above the jack, and you still have your king.</why>
        <mistake card="SK">The king would win, but you have a lower card that also beats the jack.</mistake>
        <mistake card="S9 S4">Every number ranks below the jack, so East would win.</mistake>
      </expect>
    </line>
    <why>You know the ranks: ace, king, queen, jack, then ten down to two. They are the same in all four suits.</why>
  </play>
</lesson>
