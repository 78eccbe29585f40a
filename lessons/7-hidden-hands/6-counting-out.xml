<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="counting-out" title="Counting out a hand" themes="marked-card count-trumps count-a-suit"
        recap="When you know three suits of a hand, you know the fourth. Put off a guess while a safe winner can tell you more. When a player shows out, ask who is left to hold that suit.">
  <say>
    The odds are for when you do not know. Late in a deal you often can know, because every hand has
    the same number of cards. Learn how many an opponent has in three suits, and the rest must be in
    the fourth. That is counting out a hand.

    Count just one opponent, whichever you know more about. The other has what is left over. A card
    that the count places in one hand is said to be marked.
  </say>

  <play id="no-room" trump="S" lead="S" hide="E W" goal="3" facts="W:H=1 W:C=2">
    <deal north="..KT5." east="..Q97." south="..AJ4." west=".8..96"/>
    <say>The trumps are gone. West has one heart and two clubs. You could <term>finesse</term> against either opponent for the queen of diamonds. Take all three tricks.</say>
    <line>
      <expect card="D4" principle="draw-inferences">
        <hint>West has three cards. How many of them are diamonds?</hint>
        <hint>Keep two high cards in the hand that plays after the queen.</hint>
        <why>West has no room for a diamond, so the queen is marked with East. Go over to dummy, to lead through East.</why>
        <mistake card="DA">West has no room for a diamond, so East has all three. You needed your ace to catch East's queen.</mistake>
        <mistake card="DJ">East has all three diamonds. Dummy's king must win this, and East can then cover the ten with the queen, which sets up the nine.</mistake>
      </expect>
      <auto card="C6"/>
      <expect card="DK">
        <hint>East has still to play.</hint>
        <why>Now dummy has the lead, and your ace and jack play after East.</why>
        <mistake card="DT D5">East plays last to this trick, and wins it with the queen.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>That finesse could not lose. You knew three of West's suits, and they told you the fourth.</why>
  </play>

  <quiz id="the-fourth-suit">
    <ask>You and partner were dealt seven hearts between you. East follows to one round of hearts, and then shows out. West is known to have begun with four spades and three clubs. How many diamonds was West dealt?</ask>
    <hint>Count the hearts up to thirteen first, and then West's hand.</hint>
    <choice right="yes"><text>One</text><why>Six hearts were out and East had one, so West had five. With four spades and three clubs, that makes twelve.</why></choice>
    <choice><text>Two</text><why>That would leave West four hearts. But six were out, and East had only one.</why></choice>
    <choice><text>Three</text><why>That would be so if the six hearts had split 3-3, but East had only one.</why></choice>
    <choice><text>You cannot tell</text><why>You can. When East shows out, every missing heart is West's, and that is a third suit counted.</why></choice>
  </quiz>

  <say>
    Often the count is one card short. Then do not guess yet. Cash a winner in another suit, and
    watch the hand that you are counting.

    If that player follows, you have placed one more card. If that player <term>shows out</term>, you
    have placed a whole suit. Either way, count again before you go on.
  </say>

  <play id="one-card-unknown" trump="S" lead="S" hide="E W" goal="3" facts="E:H=2">
    <deal north="..QT.4" east=".97.J." south=".3.5.A" west="..8.96"/>
    <say>The trumps are gone, and East has two hearts. Dummy's queen is the best diamond, but the jack is still out. Take all three tricks.</say>
    <line>
      <expect card="CA" principle="draw-inferences">
        <hint>East's third card is a diamond or a club. How can you find out which?</hint>
        <why>You keep the lead, and East's card will complete the count.</why>
        <mistake card="D5">Too soon. If West plays the eight, you must guess who has the jack. You can find out first.</mistake>
        <mistake card="H3">East has the two best hearts, and takes them both.</mistake>
      </expect>
      <auto card="C6"/>
      <expect card="C4"><why>Now watch East.</why></expect>
      <auto card="H7"/>
      <expect card="D5">
        <hint>Where are your other two tricks?</hint>
        <why>East had no club, so East's unknown card is a diamond.</why>
        <mistake card="H3">East still has the best heart.</mistake>
      </expect>
      <auto card="D8"/>
      <expect card="DQ" principle="draw-inferences">
        <hint>East had two hearts and no club. What was the third card?</hint>
        <why>East has a diamond, and the only one left is the jack. It must fall.</why>
        <mistake card="DT">East showed out of clubs, so has a diamond. It can only be the jack, and it beats your ten.</mistake>
      </expect>
      <auto card="DJ"/>
    </line>
    <why>Had East followed to the club, there would have been no room for a diamond, and the finesse would have been sure.</why>
  </play>

  <play id="watch-west" trump="D" lead="S" hide="E W" goal="3" facts="W:SK E:C=0">
    <deal north="43.3..2" east="J9.T9.." south="AQ.A..5" west="K8...KQ"/>
    <say>The trumps are gone, and East has no clubs. West has the king of spades, but does it have a <term>guard</term>? Take three tricks.</say>
    <line>
      <expect card="HA" principle="draw-inferences">
        <hint>West has a king and both the missing clubs. What could the fourth card be?</hint>
        <why>West's fourth card is a spade or a heart, and this will tell you which.</why>
        <mistake card="SA">That is a guess. If West's fourth card is a spade, the king does not fall.</mistake>
        <mistake card="SQ">West wins with the king, and has two clubs to cash.</mistake>
        <mistake card="C5">East has no clubs, so West has both. West can take two tricks at once.</mistake>
      </expect>
      <auto card="CQ">
        <branch card="S8">
          <expect card="H3"><why>West has shown out, and thrown a spade. Count again.</why></expect>
          <auto card="H9"/>
          <expect card="SA">
            <hint>West has three cards left. How many of them are clubs?</hint>
            <why>West has both clubs, and so only one spade. The king must fall.</why>
            <mistake card="C5">West kept both clubs, and takes two tricks with them.</mistake>
            <mistake card="SQ">West wins with the lone king, and has two clubs to cash.</mistake>
          </expect>
          <auto card="SK"/>
        </branch>
      </auto>
      <expect card="H3"><why>West has shown out, and thrown a club. Count again.</why></expect>
      <auto card="H9"/>
      <expect card="C5" principle="throw-in">
        <hint>West has no heart, and only one club now. Name the other two cards.</hint>
        <why>West has one club and two spades. After winning this, West must lead into your <term>tenace</term>.</why>
        <mistake card="SA">West has no heart and one club, so two spades. The king is guarded, and does not fall.</mistake>
        <mistake card="SQ">West wins with the king, and still has the best club.</mistake>
      </expect>
      <auto card="CK"/>
    </line>
    <why>West's discard told you what to do. With a club gone, throw West in. With the king's guard gone, cash your ace.</why>
  </play>

  <say>
    In an ordinary game there is no dummy, and nobody tells you the count. You gather it as the
    tricks go by.

    You need not remember everything. Count one or two suits, and notice who shows out of them. The
    rest of such a suit lies in the other two hidden hands. If two players show out, you can place
    every card of it.

    In the next two deals you see only your own hand. Watch the early tricks, and then find a line
    that is sure even if partner is no help.
  </say>

  <play id="nothing-behind-you" lead="W" turn-up="C8" hide="N E W" goal="4" played="HK H4 H2 HA  C7 C2 CK C6  CT C9 CJ CQ  HQ HT H3 HJ  H9 C3 H6 S6  S3 S5 SA S4  CA C4 D3 D5  D4 D2 DK DA  DQ D7 S7 DT  D6">
    <deal north="KT832.T4.KT3.KT3" east="Q5.7632.AQ965.96" south="A6.AJ.J874.AJ875" west="J974.KQ985.2.Q42"/>
    <say>Clubs are trumps, and you will be left with the last two. Watch the diamonds, and who follows to them. Then take the last four tricks.</say>
    <line>
      <expect card="D8" principle="draw-inferences">
        <hint>One diamond is still out, the nine. Who cannot have it?</hint>
        <hint>What did West play to the last trick?</hint>
        <why>West showed out on the last trick, and has no trump. So your eight wins, unless partner beats it, and you still have the jack.</why>
        <mistake card="DJ">West showed out of diamonds, so the jack is not needed here. If East has the nine, it will beat your eight later.</mistake>
      </expect>
      <auto card="H5 S2"/>
    </line>
    <why>West's one discard told you that the nine could not be on your left. That made the finesse sure.</why>
  </play>

  <play id="where-the-trumps-are" lead="N" turn-up="S6" hide="N E W" goal="2" played="CK C6 C4 C2  CQ C8 C5 S6  D3 D8 DQ D6  CT C9 SJ C3  DK DA D5 DT  HT HK H4 H2  CJ H5 SA C7  DJ S4 D7 H8  HA S2 H9 H3  S3 S8 H6 S5">
    <deal north="54.AJT7.A8.AKQ73" east="Q9732.K.Q75.JT86" south="KT8.Q9854.T6.954" west="AJ6.632.KJ9432.2"/>
    <say>Spades are trumps. Count them, ruffs included, and notice who runs out. Then make sure of two of the last three tricks.</say>
    <line>
      <expect card="HQ" principle="draw-inferences">
        <hint>Three trumps are out: the queen, nine and seven. Who showed out on the last trick?</hint>
        <hint>At worst, East has all three. Who should lead trumps then?</hint>
        <why>Your queen is the best heart, and West cannot ruff it. If East wins by ruffing, East must lead, and your king and ten play after East.</why>
        <mistake card="SK">West has no trumps, so East may have all three that are out. Then East's queen and nine take the last two tricks.</mistake>
        <mistake card="ST">If East has all three missing trumps, the queen wins this, and East has one to spare for your heart. Only your king wins.</mistake>
      </expect>
      <auto card="D2 H7 S7"/>
    </line>
    <why>West had shown out of trumps, so no opponent could beat your ten from behind. You only had to make East play first.</why>
  </play>

  <practice id="problems" theme="counting" count="2"/>
</lesson>
