<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="rule-of-eleven" title="The rule of eleven" principles="rule-of-eleven draw-inferences"
        recap="Take a fourth-best lead from eleven: that many higher cards lie outside the leader's hand. The sum does not work on a return or the top of a sequence.">
  <say>
    A <term>fourth-best</term> lead says that the leader has exactly three higher cards of the suit. A little
    sum tells you about the rest.

    Take the number on the card from eleven. The answer is how many higher cards lie in the <em>other
    three</em> hands. That is the <term>rule of eleven</term>.
  </say>

  <play id="three-above-the-eight" trump="H" lead="E" open="yes" learner="S" goal="5" played="S8">
    <deal north="543...AK" east="KJ98..2." south="AQT2...2" west="76..AKQ."/>
    <say>The trumps are gone, and every hand is face up. East leads a fourth-best eight. Eleven less eight is three: find those three higher spades, and take all five tricks.</say>
    <line>
      <expect card="ST" principle="rule-of-eleven">
        <hint>Look at West's spades, and at partner's. Can either of them beat the eight?</hint>
        <why>All three are yours: ace, queen and ten. West has nothing above the eight, so the ten is enough.</why>
        <mistake card="S2">Partner cannot beat the eight, so East wins the trick.</mistake>
        <mistake card="SA SQ">That wins, but so would the ten. You need both higher cards to deal with East's king and jack.</mistake>
      </expect>
      <auto card="S6 S3"/>
      <say>Now get partner to lead a spade through East, so that you can <term>finesse</term>.</say>
    </line>
    <why>The sum would have told you to play the ten, even with the other hands face down.</why>
  </play>

  <say>
    Why eleven? Count the ace as fourteen. Then fourteen less the card led is the number of higher
    cards in the suit, and the leader has three of them.

    So use it in two steps. Take the card from eleven. Then take away the higher cards that you were
    dealt. The rest lie with the other two players, so tick them off as they appear. When none is
    left, neither of those players can beat the card that was led, except by ruffing.
  </say>

  <play id="none-left-over" lead="E" turn-up="H5" played="C8">
    <deal north="T962.QT5.AJ9.654" east="KJ3.874.QT4.AQ98" south="Q74.A62.853.KJT3" west="A85.KJ93.K762.72"/>
    <say>Hearts are trumps, and the hands are hidden. East opens with a fourth-best club. Do the sum before you play.</say>
    <line>
      <recall kind="leads"/>
      <expect card="CT" principle="rule-of-eleven">
        <hint>How many of your clubs are higher than the eight?</hint>
        <hint>Second hand plays low in the hope that partner can win. Can partner?</hint>
        <why>Eleven less eight is three, and you hold all three. Neither West nor partner can beat the eight with a club.</why>
        <mistake card="C3">You hold all three higher clubs outside East's hand. Partner has none, so the eight would win.</mistake>
        <mistake card="CK">West has no club above the eight. A lower card wins, and keeps your king.</mistake>
      </expect>
      <auto card="C2 C4"/>
    </line>
    <why>Second hand usually plays low. Here the sum showed you a cheap trick instead.</why>
  </play>

  <play id="is-it-established" lead="N" turn-up="S8" played="H7 H2 HQ HT">
    <deal north="T3.KJ873.K93.K54" east="974.652.QT74.QJ9" south="AKQ5.AQ94.J6.872" west="J862.T.A852.AT63"/>
    <say>Spades are trumps. Partner opens with a fourth-best heart. If the first trick proves that the suit is <term>established</term>, lead trumps to protect it. If not, return it.</say>
    <line>
      <recall kind="leads"/>
      <expect card="SQ" principle="rule-of-eleven">
        <hint>Eleven less seven is four. Can you account for all four?</hint>
        <hint>You were dealt three of them. Look at West's card.</hint>
        <why>Four higher hearts lay outside partner's hand. You had three, and West played the other. The opponents have no heart left above the seven.</why>
        <mistake card="HA H9 H4">The ten was their only heart above the seven, so the suit is established. What it has to fear now is a ruff.</mistake>
        <mistake card="S5">Trumps are the suit. But with ace, king and queen, draw them with a winner.</mistake>
        <mistake card="DJ D6 C8 C7 C2">The hearts are established, and only a ruff can spoil them. Draw trumps.</mistake>
      </expect>
      <auto card="S2 S3 S4"/>
    </line>
    <why>After one trick you knew that partner had <card>HK</card>, <card>HJ</card> and <card>H8</card>. West had no more hearts, and could have ruffed the next.</why>
  </play>

  <play id="second-round" lead="E" turn-up="C2" learner="S" played="D7 D3 D9 DQ">
    <deal north="K83.942.Q65.AJ72" east="AT9.AT8.KJ872.Q3" south="Q52.K763.AT3.854" west="J764.QJ5.94.KT96"/>
    <say>Clubs are trumps. East opens with a fourth-best diamond. Do the sum, and tick off the higher cards as they appear. You will need it on the next round.</say>
    <line>
      <recall kind="leads"/>
      <auto card="D6 D8"/>
      <expect card="DT" principle="rule-of-eleven">
        <hint>Eleven less seven is four. You were dealt two of them. Have you seen the others?</hint>
        <why>The four cards above the seven were West's nine, partner's queen and your two. West has no diamond that can beat your ten.</why>
        <mistake card="DA">East has both king and jack, and has already played. The ten would do, and you would keep your ace.</mistake>
      </expect>
      <auto card="D4"/>
    </line>
    <why>That finesse was no guess. East's own lead had told you where the king and jack were.</why>
  </play>

  <play id="two-left-over" lead="N" turn-up="D7" played="S7 S3">
    <deal north="Q987.K63.A96.843" east="A63.T85.JT2.KJ97" south="KT2.J74.Q853.A62" west="J54.AQ92.K74.QT5"/>
    <say>Diamonds are trumps. Partner opens with a fourth-best spade. Does the sum make a cheap card safe this time?</say>
    <line>
      <recall kind="leads"/>
      <expect card="SK" principle="rule-of-eleven">
        <hint>Eleven less seven is four, and you have only two of them.</hint>
        <hint>Could West have one of the others?</hint>
        <why>Two higher spades are in the opponents' hands, and the sum cannot say whose. So third hand plays high, as usual.</why>
        <mistake card="ST S2">Two spades above the seven are with the opponents. West may have one, and win the trick cheaply.</mistake>
      </expect>
      <auto card="S4"/>
    </line>
    <why>West had the jack, ready for your ten. When cards are left over, the rule does not tell you which hidden hand has them.</why>
  </play>

  <play id="not-fourth-best" lead="W" turn-up="S4" played="H4 H3 HA H2  H8">
    <deal north="KJ53.63.KJ9.J973" east="AQT.A85.T842.AT6" south="964.KJ92.A73.Q85" west="872.QT74.Q65.K42"/>
    <say>Spades are trumps. West opens hearts, and East wins and returns the eight. You hold three higher hearts. Can you trust the sum?</say>
    <line>
      <expect card="HK" principle="rule-of-eleven">
        <hint>Whose long suit is this? Which card does a player return from two?</hint>
        <why>East is returning West's suit, so the eight is not a fourth best. On the second round, play your <term>master</term>.</why>
        <mistake card="H9 HJ">The rule works only on a fourth-best lead. This is West's long suit, and West may well have the queen.</mistake>
      </expect>
      <auto card="H7 H6"/>
    </line>
    <why>West had the queen and the ten. Use the rule on a small card that opens a long suit, never on a return or the top of a <term>sequence</term>.</why>
  </play>

  <drill id="fresh-deals" kind="leads" count="3"/>
</lesson>
