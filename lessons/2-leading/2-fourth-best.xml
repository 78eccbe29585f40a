<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="fourth-best" title="Fourth best" principles="fourth-best lead-long-suit"
        recap="Open your long suit with the fourth card from the top, unless strong cards head it. On the second round, lead the master if you hold it.">
  <say>
    You know which suit to open. Now for the card.

    Unless the suit has strong cards at the top, such as king and queen together, lead your <term>fourth
    best</term>: the fourth card counting down from the highest. It does two jobs. It keeps your high
    cards for later, and it tells partner about your suit.

    A suit takes time to work on. Each trick in which it is led is called a <em>round</em> of that suit.
  </say>

  <play id="keep-the-king" trump="H" lead="S" open="yes" learner="S" goal="4">
    <deal north="32...A5" east="QJ...J8" south="...K742" west="AK...Q9"/>
    <say>First job: keeping your high card. The trumps are gone, and every hand is face up. Take all four tricks.</say>
    <line>
      <expect card="C2 C4 C7" principle="fourth-best">
        <hint>Two rounds will take all their clubs. Who needs to win the second?</hint>
        <why>Partner can win this one, and your king waits for the second round.</why>
        <mistake card="CK">Then partner's ace must win the second round. Partner has only spades left, and your last two clubs are stranded.</mistake>
        <branch card="CK">
          <auto card="C9 C5 C8 C2 CQ CA CJ S2 SJ C4 SK"/>
          <say>Your small clubs were the only ones left, but partner had no club to lead to them.</say>
        </branch>
      </expect>
      <auto card="C9 CA C8 C5 CJ"/>
      <expect card="CK">
        <hint>West still has a club, and plays after you.</hint>
        <why>Their last clubs fall, and you are on lead with two more.</why>
        <mistake card="C7 C4">West wins with <card>CQ</card>. This is the moment for the card that you kept.</mistake>
      </expect>
      <auto card="CQ"/>
    </line>
    <why>A small card first left your king to win the lead just when the suit was <term>established</term>.</why>
  </play>

  <play id="tell-partner" lead="S" turn-up="H4" open="yes" learner="S">
    <deal north="Q752.AK5.J863.A6" east="AT6.Q974.KT2.J92" south="84.J62.A97.KT853" west="KJ93.T83.Q54.Q74"/>
    <say>Second job: telling partner. Hearts are trumps. Any small club would reach partner's ace here, but at a real table partner cannot see your hand. Lead the club that says: I have exactly three higher.</say>
    <line>
      <expect card="C5" principle="fourth-best" exact="yes">
        <hint>Start at the king, and count down.</hint>
        <why>King, ten, eight, <em>five</em>. When your three appears later, partner will know that you began with at least five clubs.</why>
        <mistake card="CK CT C8">You have fewer than three clubs above that one. Count the king as first, and go down to the fourth.</mistake>
        <mistake card="C3">That has four clubs above it. Partner would count only three, and think your suit shorter than it is.</mistake>
        <mistake card="S8 S4 HJ H6 H2 DA D9 D7">Partner will take your first lead for your <term>long suit</term>, and that is clubs.</mistake>
      </expect>
      <auto card="C4 CA C2"/>
    </line>
    <why>A choice of card with an agreed meaning is a <term>convention</term>. It is no secret: the opponents may read it too.</why>
  </play>

  <play id="six-cards" lead="S" turn-up="D7">
    <deal south="A5.Q97642.J83.K6"/>
    <say>Now the other hands are hidden. Diamonds are trumps, and it is your lead.</say>
    <line>
      <expect card="H6" principle="fourth-best" exact="yes">
        <hint>Find your longest plain suit.</hint>
        <hint>Count from the top, not from the bottom.</hint>
        <why>Queen, nine, seven, <em>six</em>. The two hearts below it make no difference to the count.</why>
        <mistake card="H7">That is fourth from the bottom, but only third from the top. Partner would expect three higher hearts.</mistake>
        <mistake card="H4 H2">The right suit, but too low. Partner would count just three hearts above it, and you have more.</mistake>
        <mistake card="HQ H9">The right suit, but keep your best hearts for later. Count down four.</mistake>
        <mistake card="SA S5 CK C6">Keep that suit: its high card may win you the lead when your six hearts are ready.</mistake>
        <mistake card="DJ D8 D3">Three trumps are no reason to lead them. You have a suit of six to establish.</mistake>
      </expect>
    </line>
    <why>However long the suit, the fourth best has exactly three cards above it.</why>
  </play>

  <quiz id="read-the-two">
    <ask>Partner makes the first lead of the deal: <card>D2</card>, a fourth best. How many diamonds was partner dealt?</ask>
    <hint>How many are above the two? How many can be below it?</hint>
    <choice>
      <text>Two</text>
      <why>The number on the card is not the length. A fourth best has three cards above it.</why>
    </choice>
    <choice>
      <text>Five or more</text>
      <why>A fifth diamond would have to be lower than the two.</why>
    </choice>
    <choice right="yes">
      <text>Exactly four</text>
      <why>Three are higher, and nothing is lower than a two. One small card has told you the length of the suit.</why>
    </choice>
  </quiz>

  <play id="two-long-suits" lead="S" turn-up="C5">
    <deal south="9642.K7.KJ85.T83"/>
    <say>Clubs are trumps, and you have two plain suits of the same length. Choose the suit, and then the card.</say>
    <line>
      <expect card="D5" principle="fourth-best" exact="yes">
        <hint>When the lengths are the same, let the high cards decide.</hint>
        <why>The king and jack give diamonds the better chance. With exactly four cards, your fourth best is your lowest.</why>
        <mistake card="S9 S6 S4 S2">Spades are as long as diamonds, but five spades beat your best. Open the stronger suit.</mistake>
        <mistake card="DK DJ">The right suit, but without the queen those two are better kept for later. Count down four.</mistake>
        <mistake card="D8">That is your third best. Partner would expect three higher diamonds.</mistake>
        <mistake card="HK H7">Partner would take that for a long suit, and you have only two.</mistake>
        <mistake card="CT C8 C3">Three small trumps are no reason to lead them. Open a long plain suit.</mistake>
      </expect>
    </line>
    <why>Between two suits of the same length, open the stronger.</why>
  </play>

  <play id="your-first-turn" lead="W" turn-up="D2" played="S4 S3 SK SA">
    <deal north="T83.AQ5.Q964.J42" east="KJ5.T72.AT3.AT86" south="A7.J9643.K82.K75" west="Q9642.K8.J75.Q93"/>
    <say>Diamonds are trumps. West opens, and you win the trick. Now comes your own first lead, and partner is watching.</say>
    <line>
      <expect card="H4" principle="fourth-best" exact="yes">
        <hint>It is the second trick, but you have not yet shown partner a suit.</hint>
        <hint>Two of your cards are next to each other. Which has exactly three above it?</hint>
        <why>Jack, nine, six, <em>four</em>. Your four and three would do the same in the trick, but they tell different stories.</why>
        <mistake card="H3">It is as strong as the four, but it is your fifth best. Partner would count one heart too few above it.</mistake>
        <mistake card="HJ H9 H6">The right suit. Go on counting down until there are three hearts above your card.</mistake>
        <mistake card="S7">Spades are West's long suit. Leading them does West's work.</mistake>
        <mistake card="CK C7 C5 DK D8 D2">You have only three cards there. Show partner your long suit.</mistake>
      </expect>
    </line>
    <why>The convention holds whenever you open your long suit, and not only at the first trick.</why>
  </play>

  <play id="second-round" lead="S" turn-up="C5" played="S6 S2 SQ SA HK HA H5 H2">
    <deal north="Q8.J82.KT42.AT63" east="AT4.KQ963.Q7.J85" south="K9763.A4.J85.Q72" west="J52.T75.A963.K94"/>
    <say>Clubs are trumps. You open your fourth-best spade, and soon win the lead back. Go on with spades, but think about which have gone.</say>
    <line>
      <expect card="SK" principle="lead-long-suit">
        <hint>Which card beat partner's queen? What is the best spade now?</hint>
        <why>The ace has gone, so your king is the <term>master</term>. Lead it now, while the others are still likely to have spades.</why>
        <mistake card="S9 S7 S3">Partner has had your message already. A small spade could lose to the jack or ten, and your king might be ruffed on the third round.</mistake>
        <mistake card="H4">Hearts are East's long suit. Go on with your own.</mistake>
        <mistake card="DJ D8 D5 CQ C7 C2">You have begun to establish your spades. Do not leave them for a suit of three.</mistake>
      </expect>
    </line>
    <why>Fourth best is for <em>opening</em> a suit. On the second round of your own suit, lead the master if you hold it.</why>
  </play>

  <practice id="fresh-deals" principle="fourth-best" count="2"/>
</lesson>
