<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="partners" title="Partners, cutting and dealing"
        recap="You and the player opposite are partners, and your tricks count together. Play goes clockwise, and the player on the dealer's left leads first.">
  <play id="partner-is-winning" trump="N" lead="W" played="D6 DQ D9">
    <deal north="7..Q." east=".5.9." south="..K3." west="..6.8"/>
    <say>
      Whist is two against two. North, opposite you, is your <term>partner</term>, against East and West.
      A trick won by either of you counts for both.

      See who is winning this trick, and spend no more than you need.
    </say>
    <line>
      <expect card="D3">
        <hint>Whose card is the highest so far? Do you need to beat it?</hint>
        <why>Partner's queen is already winning, so you can keep your king.</why>
        <mistake card="DK">The king would win a trick that partner's queen is already winning for you both. Play your lowest.</mistake>
      </expect>
    </line>
    <why>North won the trick, and it counts for your <term>side</term> just as if you had won it yourself.</why>
  </play>

  <say>
    How are partners chosen? Before sitting down, the players <term>cut</term>: each takes one card from the
    face-down pack. The two lowest play against the two highest, and the lowest of all is the <term>dealer</term>,
    who gives out the cards. If a tie leaves this in doubt, the tied players cut again.

    Take care: in the cut, and only there, <em>the ace is the lowest card</em>.
  </say>

  <quiz id="who-deals">
    <ask>The four of you have cut these cards, and you are South. Who deals?</ask>
    <deal north="...K" east=".A.." south="..9." west="3..."/>
    <hint>The lowest card deals. Where does the ace rank in the cut?</hint>
    <choice>
      <text>West, with the three</text>
      <why>The three would be the lowest of these in play, but in the cut the ace is lower.</why>
    </choice>
    <choice>
      <text>North, with the king</text>
      <why>The king is the highest card in the cut, and it is the lowest that deals.</why>
    </choice>
    <choice right="yes">
      <text>East, with the ace</text>
      <why>The ace is lowest, so East deals. West's three is next lowest, so East and West play against you and North.</why>
    </choice>
    <choice>
      <text>You, with the nine</text>
      <why>The lowest card deals, and two of these are below your nine.</why>
    </choice>
  </quiz>

  <play id="first-lead" trump="N" lead="S">
    <deal north="Q94.K86.J753.T62" east="KT62.A97.Q84.J84" south="J73.Q42.92.AK753" west="A85.JT53.AKT6.Q9"/>
    <say>
      East deals clockwise, one card at a time, until everyone has thirteen.

      The player on the dealer's left is you, so you play the first card, called the <term>lead</term>.
      Find the suit in which you have most cards, and lead its highest.
    </say>
    <line>
      <expect card="CA" exact="yes" exception="The task is to find the highest card of the longest suit; the king from ace and king is taught later">
        <hint>Count your cards in each suit. One suit has five.</hint>
        <why>You have five clubs, and the ace is the highest.</why>
        <mistake card="CK">Clubs is the suit, but you have one above the king. The cut is over, so the ace is high again.</mistake>
        <mistake card="C7 C5 C3">Clubs is the suit, but that is a low one. Look for your highest.</mistake>
        <mistake card="SJ S7 S3 HQ H4 H2">The rules allow any lead, but you have only three of that suit. Look for a suit with more.</mistake>
        <mistake card="D9 D2">The rules allow any lead, but you have only two diamonds. Look for a suit with more.</mistake>
      </expect>
      <auto card="C9 C2 C4"/>
    </line>
    <why>Play goes clockwise too: you, West, North, East. Thirteen cards each make thirteen tricks, and those are called a <term>deal</term>.</why>
  </play>

  <quiz id="next-deal">
    <ask>After thirteen tricks the cards are shuffled, and the next player clockwise deals. That is you. Who leads first this time?</ask>
    <hint>The player on the dealer's left leads. Clockwise, the seats run North, East, South, West.</hint>
    <choice right="yes">
      <text>West</text>
      <why>West sits on your left, so West gets the first card and makes the first lead.</why>
    </choice>
    <choice>
      <text>North</text>
      <why>Your partner sits opposite you. The lead belongs to the player on your left.</why>
    </choice>
    <choice>
      <text>East</text>
      <why>East sits on your right. Go round the other way.</why>
    </choice>
    <choice>
      <text>I do</text>
      <why>The dealer plays last to the first trick. The player on the dealer's left leads.</why>
    </choice>
  </quiz>

  <play id="partner-is-beaten" trump="N" lead="W" played="H7 HJ HQ">
    <deal north="5.J..4" east="8.Q.6." south=".K83.." west=".7.9.T"/>
    <say>West leads, and partner plays a high card. You play last. Make sure that your side wins this trick.</say>
    <line>
      <expect card="HK">
        <hint>Look at all three cards. Is the highest one partner's, or an opponent's?</hint>
        <why>East's queen has beaten partner's jack, so this time your king is needed.</why>
        <mistake card="H8 H3">That would do if partner were winning. But East's queen is above partner's jack.</mistake>
      </expect>
    </line>
    <why>Before you choose a card, ask who is winning the trick so far.</why>
  </play>

  <say>
    Some exercises show all four hands face up. A large window draws them as cards. A small one has no
    room for that, so it gives each hand a line for each suit: spades, hearts, diamonds, then clubs.

    A line starts with its suit, and then lists the ranks. So "A J 3" on the spade line is three cards:
    <card>SA</card>, <card>SJ</card> and <card>S3</card>. A dash, "-", means no cards of that suit.

    Later you will see a * before one line. It marks the trump suit, which lesson four explains.
  </say>

  <quiz id="read-a-hand">
    <ask>Each player has four cards left, all face up. What does East hold?</ask>
    <deal north="AJ3...8" east=".K94.7." south="6.2.Q5." west="9..T.K6"/>
    <hint>Find East's hand, and read it one suit at a time. Each number or letter is a card.</hint>
    <choice>
      <text>Three spades and a club</text>
      <why>That is North's hand. East has no spades and no clubs.</why>
    </choice>
    <choice right="yes">
      <text>Three hearts and a diamond</text>
      <why>East has <card>HK</card>, <card>H9</card>, <card>H4</card> and <card>D7</card>, and no spades or clubs.</why>
    </choice>
    <choice>
      <text>One card of each suit</text>
      <why>East has no spades and no clubs. The king, nine and four are all of one suit.</why>
    </choice>
  </quiz>

  <play id="one-still-to-play" trump="N" lead="N" open="yes" learner="S" played="C4 C7">
    <deal north="3...4" east=".5..7" south="...Q9" west="..8.J"/>
    <say>In a real game you see only your own hand, but here all four are face up. Partner leads, so West will play <em>after</em> you. Win the trick.</say>
    <line>
      <expect card="CQ">
        <hint>Beating East is not enough. Which club does West hold?</hint>
        <why>The queen beats East's seven, and West's jack as well.</why>
        <mistake card="C9">The nine is the best card so far, but West would beat it with <card>CJ</card>.</mistake>
      </expect>
      <auto card="CJ"/>
    </line>
    <why>Whoever leads, play goes round clockwise. A trick is not won until all four have played.</why>
  </play>

  <play id="lead-to-partner" trump="N" lead="S" open="yes" learner="S">
    <deal north="6.A.5." east="A.9.8." south="Q.4.J." west="7.K.K."/>
    <say>
      All four hands are face up again, and it is your lead.

      The others will play the suit that you lead. Choose a lead that wins this trick for your side.
    </say>
    <line>
      <expect card="H4">
        <hint>None of your own cards can win this trick. Look at partner's.</hint>
        <why>Your four is small, but partner holds the highest heart.</why>
        <mistake card="SQ">The queen is your highest card, but East would beat it with <card>SA</card>.</mistake>
        <mistake card="DJ">West would beat the jack with <card>DK</card>, and partner's five cannot help.</mistake>
      </expect>
      <auto card="HK HA H9"/>
    </line>
    <why>Your lowest card brought your side a trick. In Whist, partner's high cards work for you too.</why>
  </play>
</lesson>
