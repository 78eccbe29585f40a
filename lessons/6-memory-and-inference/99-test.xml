<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-memory" title="Test: Memory and inference" principles="draw-inferences rule-of-eleven" pass="70">
  <say>
    Seven deals, with the hands hidden. Nobody will tell you what to watch.

    Follow each trick as it is played. Everything that you need will have been on the table.
  </say>

  <play id="deal-1" lead="W" turn-up="S3" played="H2 H5 HK H3  H8 C5 HQ HA  HJ H6" revisit="masters">
    <deal north=".AJ975.K7.QJT932" east="AKJ9.K86.Q52.764" south="87432.3.JT8643.5" west="QT65.QT42.A9.AK8"/>
    <say>Spades are trumps. Watch the play, and then choose your card.</say>
    <line>
      <expect card="D3 D4" principle="draw-inferences">
        <hint>Go over the first two tricks. Who is likely to win this one?</hint>
        <why>The ace, king and queen have gone, so partner's jack is the <term>master</term>. West opened hearts, and should have more.</why>
        <mistake card="S8 S7 S4 S3 S2">The ace, king and queen of hearts have gone. Partner's jack is winning without your trump.</mistake>
        <mistake card="DJ DT">There is no need to ruff, but keep your best diamonds and play your lowest.</mistake>
        <mistake card="D6 D8">The right suit, but play your lowest. A higher card and then a lower one would be a call for trumps.</mistake>
      </expect>
      <auto card="H4"/>
    </line>
    <why>Partner's master won, and you kept all five trumps.</why>
  </play>

  <play id="deal-2" lead="E" turn-up="C5" played="D8" revisit="rule-of-eleven">
    <deal north="K642.JT6.63.T985" east="QT8.K94.QJ98.AQ4" south="973.Q85.AKT4.J62" west="AJ5.A732.752.K73"/>
    <say>Clubs are trumps. East makes the usual opening lead from a long suit. Win the trick if you think it right, and spend no more than you must.</say>
    <line>
      <expect card="DT" principle="rule-of-eleven">
        <hint>What does East's card tell you about the other hands?</hint>
        <why>Eleven less eight is three, and you hold all three. West has no diamond to beat your ten.</why>
        <mistake card="DA DK">By the <term>rule of eleven</term>, West has no diamond above the eight. The ten would do, and you would keep both top cards.</mistake>
        <mistake card="D4">By the rule of eleven, partner has no diamond above the eight. East would win very cheaply.</mistake>
      </expect>
      <auto card="D2 D3"/>
    </line>
    <why>The ten won, and you still have the ace and king.</why>
  </play>

  <play id="deal-3" lead="W" turn-up="C3" played="HK H5 H2 H6  HA C2 H3 H9  D5 D2 DQ D3  CJ C5 C7 C8  CQ C6 S2 CT" revisit="counting-trumps">
    <deal north="KQ732.5.T9854.72" east="J65.JT32.J762.T8" south="84.96.AKQ.AKQJ43" west="AT9.AKQ874.3.965"/>
    <say>Clubs are trumps. Watch five tricks, and then lead.</say>
    <line>
      <expect card="CK" principle="draw-inferences">
        <hint>Go over every trick. Is anything left that could spoil your winners?</hint>
        <why>Partner's ruff and rounds of four and three make eight trumps. You hold four, so one is out, and partner has none.</why>
        <mistake card="DA DK">One trump is still out, and an opponent has it. Draw it before a diamond can be ruffed.</mistake>
        <mistake card="C4 C3">One trump is out, and it beats that card. Draw it with a winner.</mistake>
        <mistake card="S8 S4">That may give up the lead with a trump still out. You can draw it now.</mistake>
      </expect>
      <auto card="C9 S3 S5"/>
    </line>
    <why>West had the last trump, and no more diamonds. The count saved a winner from being ruffed.</why>
  </play>

  <play id="deal-4" lead="E" turn-up="D4" played="SK S3 S2 S5  SQ S4 S9 S8  SA S6 ST SJ  S7" revisit="shapes">
    <deal north="J85.AJ6.864.K742" east="AKQ7.QT43.53.QJ3" south="643.K7.AKQJT2.95" west="T92.9852.97.AT86"/>
    <say>Diamonds are trumps. Watch the play, and then make sure of winning the fourth trick.</say>
    <line>
      <expect card="DT" principle="draw-inferences">
        <hint>Nobody has failed to follow yet. Will that be true of this trick?</hint>
        <why>Twelve spades have gone, so West has none and could overtrump a small card. You can spare a high one.</why>
        <mistake card="D2">Three full rounds took twelve spades. West has none either, and could overtrump.</mistake>
        <mistake card="HK H7 C9 C5">East's seven is the <term>thirteenth</term>. If you discard, you must rely on partner to ruff it, and West may ruff higher. You can spare a high trump.</mistake>
      </expect>
      <auto card="H2 C2"/>
    </line>
    <why>West had never shown out, but the count of the suit warned you all the same.</why>
  </play>

  <play id="deal-5" lead="N" turn-up="C4" played="SK H2 S2 S3  H4 H5 HQ H3  HA H7 D4 H9" revisit="voids">
    <deal north="KQT86.4.K94.A863" east=".KJ952.QT85.J975" south="AJ752.AQ6.762.K2" west="943.T873.AJ3.QT4"/>
    <say>Clubs are trumps. Watch three tricks, and then lead. Try to win the next trick for your side without using a trump of your own.</say>
    <line>
      <expect card="H6" principle="draw-inferences">
        <hint>Go over the tricks. What do you know for certain about each hand?</hint>
        <why>Partner led a lone heart and then showed out, while both opponents followed. Partner is hoping for a ruff.</why>
        <mistake card="SA SJ S7 S5">East showed out of spades on the first trick, and may ruff this time.</mistake>
        <mistake card="D7 D6 D2">Nothing says that partner can win a diamond. But partner showed out of hearts.</mistake>
        <mistake card="CK C2">That takes a trump from you and one from partner, who could be ruffing a heart.</mistake>
      </expect>
      <auto card="H8 C3 HJ"/>
    </line>
    <why>Two players had shown out: East in spades, and partner in hearts. You remembered which was which.</why>
  </play>

  <play id="deal-6" lead="S" turn-up="C2" played="S6 S3 SK SJ  SA C2 S7 D3  DK D7 D4 D5  DA D8 DJ C5  HT H5 H6 HQ  H2 HA H7 H8  HJ H9 C4 H3  DQ C6 CT D2  ST C3 S8 H4  C9 CK C7 S2  CA CJ S4 D6" revisit="counting-trumps">
    <deal north="AKT9542.AJT.5.T5" east="J.975.AKT962.932" south="Q876.86.Q87.AK84" west="3.KQ432.J43.QJ76"/>
    <say>Clubs are trumps. Watch eleven tricks, and then take one of the last two.</say>
    <line>
      <expect card="SQ" principle="draw-inferences">
        <hint>Which cards are left that can beat yours, and who has them?</hint>
        <why>West has the last trump, <card>CQ</card>. If it ruffs your spade, your eight wins the last trick. If not, the spade wins.</why>
        <mistake card="C8"><card>CQ</card> is still out, and only West can have it. West wins, and has no spade to lead to your queen.</mistake>
      </expect>
      <auto card="CQ S5 D9 HK S9 DT"/>
      <expect card="C8">
        <why>Your eight is now the only trump left.</why>
      </expect>
    </line>
    <why>You remembered that the last trump against you was better than yours, and made West spend it.</why>
  </play>

  <play id="deal-7" lead="N" turn-up="SQ" played="D5 D4 DA D2  CK C8 C2 C4  CA CQ C7 C5  DT D9 D3 DJ  S8 S5 SJ S2  SQ S4 S6 SA  D7 S3 D6 DK  HA H3 HK H9  H2 H4 S9 HJ  SK S7 H5 HT  C9 C3 H6 CJ  D8 ST" revisit="last-cards">
    <deal north="42.T43.Q8653.J72" east="KT986.K.KJ4.9654" south="A75.QJ9.AT7.AKT3" west="QJ3.A87652.92.Q8"/>
    <say>Spades are trumps. Watch the play, and then choose your card. The last trick depends on it.</say>
    <line>
      <expect card="HQ" principle="draw-inferences">
        <hint>Who will lead to the last trick? What can that card be?</hint>
        <why>East has shown out of hearts and diamonds, and has just played the last trump. So East must lead a club, and your ten is the best.</why>
        <mistake card="CT">East ruffed a heart earlier, and cannot lead one. East's last card is <card>C6</card>.</mistake>
      </expect>
      <auto card="H7 C6"/>
      <expect card="CT">
        <why>Your ten takes it.</why>
      </expect>
      <auto card="H8 DQ"/>
    </line>
    <why>You kept the card for the suit that had to be led.</why>
  </play>

  <say>
    You have counted trumps, suits and hands, and named cards that you never saw. It grows easy with
    use, and a few minutes of drills each day will do it.

    Here are two puzzles on choosing what to keep.
  </say>

  <practice id="puzzles" theme="discard" count="2"/>
</lesson>
