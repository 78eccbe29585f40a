<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="last-cards" title="The last cards" principles="draw-inferences"
        recap="Near the end, name the cards that are still out, and who cannot have them. Keep the card that wins in the suit that will be led, even if it is not your highest.">
  <say>
    Near the end of a deal, so few cards are left that you can stop counting them and name them:
    "One diamond out, the three."

    Add what you know of who has <term>shown out</term>, and you can often say who holds each. Then you are
    playing with the hands face up. First, see what that is worth.
  </say>

  <play id="keep-the-five" trump="S" lead="W" open="yes" learner="S" goal="1" played="S9 H4 C5">
    <deal north=".74.." east=".K..5" south=".A.5." west="9..3."/>
    <say>Spades are trumps, and every hand is face up. West leads the last trump, and you must discard. Take the last trick.</say>
    <line>
      <expect card="HA" principle="draw-inferences">
        <hint>Who will lead to the last trick, and with what card?</hint>
        <why>West will win this trick, and must lead <card>D3</card>. Your five beats it.</why>
        <mistake card="D5">West has no heart to lead. Your ace would fall on <card>D3</card>.</mistake>
      </expect>
    </line>
    <why>Your highest card may be the wrong one to keep. Keep the one that wins in the suit that will be led.</why>
  </play>

  <play id="find-partner" trump="C" lead="S" open="yes" learner="S" goal="2">
    <deal north="..87." east="87..." south="6..6." west="9..4."/>
    <say>The trumps are gone, and neither of your sixes is a winner. Take both tricks all the same.</say>
    <line>
      <expect card="D6" principle="draw-inferences">
        <hint>Who holds the best card left in each of your suits?</hint>
        <why>Partner has the two best diamonds, and needs only the lead.</why>
        <mistake card="S6">West wins that with <card>S9</card>. Partner's winners are in the other suit.</mistake>
      </expect>
      <auto card="D4 D7 S7"/>
    </line>
    <why>The last cards that matter may be partner's. Name those too.</why>
  </play>

  <say>
    Nobody follows every suit at first. In each of these deals you are told what to watch. Take your
    time over the tricks.

    At the end, ask three things. Which cards are still out? Who cannot have them? Who will lead to
    the last trick?
  </say>

  <play id="one-diamond-out" lead="W" turn-up="SA" played="C5 C4 S2 C8  S7 S5 S9 SJ  CA S6 CT C2  SK SA S3 S4  H2 H4 HQ HA  SQ ST D4 C7  DK D3 D9 DA  HK H8 H6 H5  H3 HJ H7 H9  DQ D5 C3 D6  D8 DT C6 DJ  CQ S8">
    <deal north="J4.KQ3.AJ6.AQJ74" east="KQ8762.AJ8.KQ82." south="AT5.T762.T753.T8" west="93.954.94.K96532"/>
    <say>Spades are trumps. Count the hearts and the diamonds, and note who shows out of clubs. At the twelfth trick you must choose which card to keep.</say>
    <line>
      <recall kind="last-cards"/>
      <expect card="HT" principle="draw-inferences">
        <hint>East is winning this trick. Is there any heart left for East to lead?</hint>
        <why>Only clubs and <card>D2</card> are still out. East has no clubs, so must lead the diamond, and your seven beats it.</why>
        <mistake card="D7">Your ten is the last heart, so nobody can lead one. East's last card is <card>D2</card>.</mistake>
      </expect>
      <auto card="C9 D2"/>
      <expect card="D7">
        <why>There is the diamond that you named.</why>
      </expect>
      <auto card="CK CJ"/>
    </line>
    <why>Both your cards were the best of their suits, but only one of those suits could be led.</why>
  </play>

  <play id="who-has-the-heart" lead="E" turn-up="S7" played="C4 C3 CQ C5  CK CT C2 CA  HA H5 H7 H9  H2 HJ HT HK  D7 D4 DJ DQ  CJ C6 H3 C8  S3 ST SQ SK  HQ S4 S6 H4  D5 DA D2 D6  S8 S2 SA SJ  DK D3 D9 S5  S9 S7 C7">
    <deal north="A743.T7.KQ86.JT5" east="JT6.K9.753.97642" south="Q8.A8432.AT94.A3" west="K952.QJ65.J2.KQ8"/>
    <say>Spades are trumps. Count the hearts, and note who shows out of them. One heart will be enough to tell you what to keep.</say>
    <line>
      <expect card="DT" principle="draw-inferences">
        <hint>West has won this trick. How many hearts are still out?</hint>
        <hint>Two players ruffed the same round of hearts. Who is left?</hint>
        <why>One heart is out, <card>H6</card>. Partner and East both ruffed hearts, so it is West's last card, and West is on lead.</why>
        <mistake card="H8">Your ten is the best diamond, but West cannot lead one. West's last card must be <card>H6</card>, since the others have no hearts.</mistake>
      </expect>
      <auto card="H6 D8 C9"/>
      <expect card="H8">
        <why>Your eight beats West's six.</why>
      </expect>
    </line>
    <why>You named a hidden card and its owner. That was worth the last trick.</why>
  </play>

  <play id="who-has-the-trump" lead="W" turn-up="D8" played="H5 H4 HQ H9  H7 HT HJ HA  C3 C2 CQ C5  D8 D4 DK D2  DA D5 D6 DT  D7 C4 D9 C6  CK CJ C7 CT  C9 S8 C8 S3  SK SA ST S4  HK H8 S5 DJ  SQ H2 SJ S6">
    <deal north="JT.A84.AK73.A873" east="976543.Q7.52.T42" south="KQ2.T9.QJ986.KQ9" west="A8.KJ6532.T4.J65"/>
    <say>Diamonds are trumps. Count the trumps and the clubs, and note who shows out of each suit. You will have the lead with two tricks to go, and can take both.</say>
    <line>
      <recall kind="last-cards"/>
      <expect card="S2" principle="draw-inferences">
        <hint>One trump is out. Who failed to follow when trumps were led?</hint>
        <hint>Can your side's two trumps win separate tricks?</hint>
        <why>Both opponents showed out of trumps, so partner has the last one. Let it ruff, and your queen takes the other trick.</why>
        <mistake card="DQ">That draws partner's <card>D3</card>, and leaves you to lead a losing spade. The opponents have no trumps.</mistake>
      </expect>
      <auto card="H3 D3 S7"/>
    </line>
    <why>East had shown out of three suits, and so held both the other spades. That made partner's ruff certain.</why>
  </play>

  <play id="cannot-be-named" lead="N" turn-up="S8" played="S4 S5 S7 S8  CQ C6 C3 CA  S3 SK S2 ST  CJ C7 C8 C2  H2 H3 HJ HQ  DK D5 D8 D2  DA D7 D9 D4  C5 C4 S6 C9  SJ SQ H4 H5  DQ D3 DT S9  HA SA H6 H8  CK">
    <deal north="J9642.AT73.98.76" east="AQT5.J.Q642.K983" south="73.KQ64.AKJ3.A52" west="K8.9852.T75.QJT4"/>
    <say>Spades are trumps. Note who shows out of hearts. This time you cannot be sure which card will be led to the last trick. Keep the card that has a chance.</say>
    <line>
      <expect card="HK" principle="draw-inferences">
        <hint>East is winning with the best club, and will lead next. Which suit can East not have?</hint>
        <why>East has no hearts, so your king can never win. East's last card is a diamond or a club, and your jack beats the diamond.</why>
        <mistake card="DJ">East ruffed a heart at trick eleven, so cannot lead one. Only the diamond has a chance.</mistake>
      </expect>
      <auto card="CT H7 D6"/>
      <expect card="DJ">
        <why>The chance has come off.</why>
      </expect>
      <auto card="H9 HT"/>
    </line>
    <why>East had the diamond, though you could not be sure when you chose. When you cannot name the card, rule out what you can.</why>
  </play>

  <drill id="fresh-deals" kind="last-cards" count="3"/>
</lesson>
