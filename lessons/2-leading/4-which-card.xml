<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="which-card" title="The table of leads" principles="lead-conventional-card fourth-best"
        recap="In plain suits, lead the king from ace and king. Lead any other ace from five or more, or with queen and jack. From five headed by king, queen and jack, lead the jack.">
  <say>
    <term>Fourth best</term> and the top of a <term>sequence</term> settle most leads. A few strong
    holdings have a card of their own, and Whist players learn them as a <em>table of leads</em>.

    It is easier than it sounds, because each has a reason. Start with the ace.
  </say>

  <play id="ace-before-the-ruff" trump="H" lead="S" open="yes" learner="S" goal="1">
    <deal north="765..64.8" east=".543.T.QJ" south="..A7532.3" west="..KQJ.AK9"/>
    <say>Hearts are trumps, and East has the last three. Every hand is face up. Your side can take just one more trick. Make sure of it.</say>
    <line>
      <expect card="DA" principle="lead-conventional-card">
        <hint>You have five diamonds. How many has East?</hint>
        <why>East has one diamond and must follow suit. This was your ace's only chance.</why>
        <mistake card="D7 D5 D3 D2">West wins, and East has no diamonds left. East can ruff the next round, so your ace never takes a trick.</mistake>
        <mistake card="C3">West wins three clubs, and East discards the diamond on the third. After that East has only trumps.</mistake>
      </expect>
      <auto card="DJ D4 DT"/>
    </line>
    <why>The more cards you hold in a suit, the sooner someone ruffs it. From five or more with the ace but no king, lead the ace.</why>
  </play>

  <play id="ace-and-king" lead="S" turn-up="S3" open="yes" learner="S">
    <deal north="A86.KQ93.T7.T952" east="QT32.A74.Q63.KJ4" south="974.J6.AK852.Q73" west="KJ5.T852.J94.A86"/>
    <say>Spades are trumps. Your two top diamonds are <term>equals</term>, and either will win. Pretend that partner cannot see your hand. Which one, by winning, gives away where the other is?</say>
    <line>
      <expect card="DK" principle="lead-conventional-card" exact="yes">
        <hint>An ace wins whoever has the king. When does a king win?</hint>
        <why>An opponent with the ace would usually take your king. When nobody does, partner can place the ace with you.</why>
        <mistake card="DA">An ace wins anyway, so partner learns nothing about the king. Partner would think that you lacked it.</mistake>
        <mistake card="D8 D5 D2">With the two best diamonds you need not lose the first round. Take your tricks before the suit is ruffed.</mistake>
        <mistake card="S9 S7 S4 HJ H6 CQ C7 C3">Diamonds are your long suit, and your strongest. Choose one of the top two.</mistake>
      </expect>
      <auto card="D4 D7 D3"/>
    </line>
    <why>From ace and king, lead the king and then the ace. Only when you have no other card in the suit does the ace go first.</why>
  </play>

  <say>
    Here is the table for a long plain suit <em>headed by the ace</em>. With ace and king, lead the
    king, as you have just done.

    With ace, queen and jack, lead the ace, and then go after the king. Use the queen for that if you
    were dealt four cards in the suit, and the jack if you were dealt more.

    With any other suit headed by the ace, count your cards. From five or more, lead the ace. From
    just four, lead fourth best.
  </say>

  <play id="ace-queen-jack" lead="S" turn-up="H5">
    <deal north="K94.T63.QJ85.952" east="QT6.K95.A743.K87" south="J83.Q42.K96.AQJ4" west="A752.AJ87.T2.T63"/>
    <say>Now the other hands are hidden. Hearts are trumps. Open your long suit, and then go on with it.</say>
    <line>
      <expect card="CA" principle="lead-conventional-card" exact="yes">
        <hint>You have three honours in the suit, and only the king is missing.</hint>
        <hint>Start with the one that the king cannot beat.</hint>
        <why>From ace, queen and jack, the ace goes first. You still have two equals with which to drive out the king.</why>
        <mistake card="CQ CJ">Partner would read that as a suit without the ace. From these three honours, start at the very top.</mistake>
        <mistake card="C4">That could lose to the ten or nine, with the king still out. Your honours are too good for fourth best.</mistake>
        <mistake card="SJ S8 S3 HQ H4 H2 DK D9 D6">You have only three cards there. Open your long suit.</mistake>
      </expect>
      <auto card="C3 C2 C7"/>
      <expect card="CQ" principle="lead-conventional-card" exact="yes">
        <hint>Your queen and jack are equals, so the choice is a message. How many clubs were you dealt?</hint>
        <why>Ace and then queen shows the jack as well, in a suit of four. No club but the king can beat her.</why>
        <mistake card="CJ">It is as strong as the queen, but ace and then jack tells partner of five clubs or more. You were dealt four.</mistake>
        <mistake card="C4">That could lose to the ten or nine. Make them spend the king.</mistake>
        <mistake card="SJ S8 S3 HQ H4 H2 DK D9 D6">Only the king stands above your clubs. Go on with them.</mistake>
      </expect>
      <auto card="C6 C5 CK"/>
    </line>
    <why>The king has gone, and your jack is the <term>master</term>. Two leads have told partner your honours and your length.</why>
  </play>

  <say>
    Now for a long plain suit <em>headed by the king</em>. With king and queen, you usually lead the king.

    Two holdings are so strong that partner's ace would only get in your way. From king, queen, jack
    and ten, lead the ten. From king, queen and jack in any other suit of five or more, lead the jack.
    The lower card invites partner to play the ace.

    With king, jack and ten but no queen, lead the ten, or the nine if you have that too.
  </say>

  <play id="five-with-three-honours" lead="S" turn-up="D4">
    <deal south="KQJ63.A8.T52.974"/>
    <say>Diamonds are trumps. Count your long suit before you choose among its honours.</say>
    <line>
      <expect card="SJ" principle="lead-conventional-card" exact="yes">
        <hint>Your honours are equals, so the choice is a message.</hint>
        <hint>With five cards, you do not want partner's ace in your way later. Which honour might coax it out?</hint>
        <why>The jack drives out the ace as well as the king would. If partner has the ace, it invites partner to play it and clear your way.</why>
        <mistake card="SK">That would be the lead from four. With five, you want partner to play the ace if it is there, and partner would not put it on a king.</mistake>
        <mistake card="SQ">Partner would read that as queen, jack and ten, with no king.</mistake>
        <mistake card="S6 S3">That could lose to the ten or nine. With three honours in a row, make them spend the ace.</mistake>
        <mistake card="HA H8">Keep your hearts: the ace is your way back to the spades.</mistake>
        <mistake card="DT D5 D2 C9 C7 C4">You have five fine spades. Start on those.</mistake>
      </expect>
    </line>
    <why>From king, queen and jack: the king with four cards, the jack with five or more.</why>
  </play>

  <say>
    Sometimes you must open a suit of three. Then lead the top card. But from an ace, king or queen with
    no equal beside it, lead the lowest, and keep the honour.

    Trumps cannot be ruffed, so there is less hurry with them. From a trump suit headed by the ace, by
    ace and king, or by king and queen, the usual lead is fourth best.
  </say>

  <play id="only-three" lead="S" turn-up="D9">
    <deal south="753.JT4.Q862.642"/>
    <say>Diamonds are trumps, and they are your only long suit. With so poor a hand, four trumps are too few to lead. Open the best of your other suits.</say>
    <line>
      <expect card="HJ" principle="lead-conventional-card" exact="yes">
        <hint>Which plain suit has cards that could push out a high one?</hint>
        <hint>You have no ace, king or queen there to keep back.</hint>
        <why>From three cards headed by the jack, lead the top. It may drive out a high card and so help partner's hearts.</why>
        <mistake card="H4">Partner would take that for the fourth best of a long suit. From three headed by the jack, lead the top.</mistake>
        <mistake card="HT">The right suit, but a ten would suggest the king and jack above it. Lead the top.</mistake>
        <mistake card="S7 S5 S3 C6 C4 C2">Those three small cards can do little for partner. You have a better suit of three.</mistake>
        <mistake card="DQ D8 D6 D2">You have no good plain suit to protect by drawing trumps. Keep them.</mistake>
      </expect>
    </line>
    <why>With no long plain suit of your own, lead a card that may help partner's.</why>
  </play>

  <play id="ace-and-three" lead="S" turn-up="C8">
    <deal south="Q7.K85.A962.JT53"/>
    <say>Clubs are trumps. Your long plain suit has an ace at its head. Does the table call for it?</say>
    <line>
      <expect card="D2" principle="fourth-best" exact="yes">
        <hint>In the first exercise you led the ace for fear of a ruff. Is this suit as long as that one?</hint>
        <why>With only four diamonds, an early ruff is less likely. Lead fourth best, and keep the ace to win the lead later.</why>
        <mistake card="DA">That would tell partner of five or more diamonds, or of the queen and jack. From these four, keep the ace.</mistake>
        <mistake card="D9 D6">A small diamond is the idea, but partner will read it as your fourth best. Count down again.</mistake>
        <mistake card="SQ S7 HK H8 H5">That is a short suit. Open your long one.</mistake>
        <mistake card="CJ CT C5 C3">Clubs are trumps. With only four of them, establish a plain suit first.</mistake>
      </expect>
    </line>
    <why>When the table has no special card for your long suit, fourth best is still the lead.</why>
  </play>

  <practice id="fresh-deals" principle="lead-conventional-card" count="2"/>
</lesson>
