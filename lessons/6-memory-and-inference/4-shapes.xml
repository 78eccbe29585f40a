<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="shapes" title="Counting suits and hands" principles="draw-inferences"
        recap="Every suit has thirteen cards, and so has every hand. Count the discards too. A thirteenth card wins if you can lead it once their trumps are gone.">
  <say>
    Every suit has thirteen cards, and so has every hand. Count up to either thirteen, and you know
    about cards that you have never seen.

    Start with a suit. When twelve have been played, the one left is called the <term>thirteenth</term>.
    Lead it, and however small it is, only a trump can beat it.
  </say>

  <play id="the-two-wins" trump="D" lead="S" open="yes" learner="S" goal="1">
    <deal north="6.7.." east="8.5.." south=".Q..2" west="9.K.."/>
    <say>The trumps are gone, and every hand is face up. Take one of the two tricks.</say>
    <line>
      <expect card="C2" principle="draw-inferences">
        <hint>Who can follow suit to each of your cards?</hint>
        <why>Nobody else has a club, so nobody can beat it.</why>
        <mistake card="HQ">West wins with the king and takes a spade. Nobody will ever lead a club for you.</mistake>
      </expect>
      <auto card="S9 S6 S8"/>
    </line>
    <why>A thirteenth of a plain suit wins only when it is led. Take it while you have the lead.</why>
  </play>

  <play id="which-three" trump="H" lead="N" open="yes" learner="S" goal="4" played="H9 D6">
    <deal north="5.9.2.5" east="7..J86." south="A3...A3" west="K..9.KQ"/>
    <say>Hearts are trumps, and partner leads the last one. You must discard. Count the other players' spades and clubs, and take all four tricks.</say>
    <line>
      <expect card="C3" principle="draw-inferences">
        <hint>Suppose that you have played both aces. Which of your threes would be a winner?</hint>
        <why>Nobody else has more than one spade. After your ace, <card>S3</card> will be the thirteenth.</why>
        <mistake card="S3">West has two clubs, so your small club will lose. The spade would have outlasted them all.</mistake>
        <mistake card="SA CA">That throws away a sure winner. One of the threes can go.</mistake>
      </expect>
      <auto card="D9"/>
    </line>
    <why>The two threes looked alike. Only the lengths of the other hands told them apart.</why>
  </play>

  <play id="count-in-rounds" lead="S" turn-up="H8" played="HJ H2 H3 H4  HQ H5 H6 H7  HK H9 HT H8  CK C3 C4 C5  CQ C6 C7 C8  CA CJ C9 CT">
    <deal north="AQT6.T63.J82.974" east="K983.874.AK6.T85" south="J7.AKQJ.T73.AKQ2" west="542.952.Q954.J63"/>
    <say>Hearts are trumps. Count each suit in rounds, just as you count trumps. After six tricks, find a sure trick that leaves your last trump in your hand.</say>
    <line>
      <recall kind="lengths"/>
      <expect card="C2" principle="draw-inferences">
        <hint>Did everyone follow to all six tricks?</hint>
        <hint>How many clubs does that leave, and how many trumps?</hint>
        <why>Three full rounds took twelve clubs, and three more took twelve trumps. Nobody can follow to your two, or ruff it.</why>
        <mistake card="HA">That wins, but it is the last trump and can win at any time. Your thirteenth club needs the lead.</mistake>
        <mistake card="SJ S7 DT D7 D3">Higher cards of that suit are still out. Twelve clubs have gone: look at the one that is left.</mistake>
      </expect>
      <auto card="S2 D2 S3"/>
    </line>
    <why>Four, eight, twelve. Your two was as good as an ace.</why>
  </play>

  <play id="count-the-discard" lead="S" turn-up="S4" learner="S" played="SJ S2 S3 S4  SQ S6 S7 S8  SK D5 ST S9  C4 C2 CA C3  DK D9 D2 D6  DQ DT D4 D7  DA DJ H3 D8">
    <deal north="T73.QT7.AKQ3.A96" east="984.AJ2.JT9.JT83" south="AKQJ5.863.42.Q74" west="62.K954.8765.K52"/>
    <say>Spades are trumps. Count the diamonds, including any that are discarded. When partner leads a small one, will you need to ruff it?</say>
    <line>
      <auto card="D3 H2"/>
      <expect card="H6" principle="draw-inferences">
        <hint>The rounds of diamonds took four, four and three. Did you see any other diamond?</hint>
        <hint>Think back to the third round of trumps.</hint>
        <why>Three rounds took eleven diamonds, and West threw one earlier. Partner's three is the thirteenth, and only you have trumps.</why>
        <mistake card="SA S5">West discarded a diamond on your trumps. That makes twelve gone, so partner's three is already winning.</mistake>
        <mistake card="CQ C7">There is no need to ruff. But keep your queen and her <term>guard</term>, and throw a worthless heart.</mistake>
        <mistake card="H8">The right suit, but play your lowest. The eight has the better chance of winning a trick later.</mistake>
      </expect>
      <auto card="H4"/>
    </line>
    <why>A discard counts towards thirteen too, and it is easily forgotten.</why>
  </play>

  <say>
    Now count a hand. The number of cards that it has in each suit is its <term>shape</term>.

    When two of the other players <term>show out</term> of a suit, the third has all that is still out. Each
    suit that you count tells you about the rest. A player dealt three spades, five hearts and four
    clubs had room for just one diamond.

    The best suit to count is often not the one that you are worried about.
  </say>

  <play id="no-room-for-the-king" lead="S" turn-up="C9" played="CJ C2 C4 C3  CQ C8 C7 C6  CK D2 CT C9  S3 S2 ST SA  HJ H6 H2 H5  HQ H9 H3 H8  HK HT D3 D4  HA C5 D7 D5  CA S4 D9 H4  SK S7 SJ S5  S6 S8 SQ D6  DJ D8">
    <deal north="QJT.85.JT954.T74" east="A5.AKQJ74.86.963" south="K63.T96.AQ.AKQJ5" west="98742.32.K732.82"/>
    <say>Clubs are trumps. At the end you must choose whether to <term>finesse</term> in diamonds. Watch the whole deal, and work out how many hearts East was dealt.</say>
    <line>
      <expect card="DA" principle="draw-inferences">
        <hint>West and partner had two hearts each, and you had three. How many had East?</hint>
        <hint>East has one card left. Did you see all of those hearts played?</hint>
        <why>East was dealt six hearts and has played five. So East's last card is a heart, not the king, and a finesse cannot gain.</why>
        <mistake card="DQ">East's last card must be the sixth heart, so East has no king. If West has it, you may lose both tricks.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>East's shape was two spades, six hearts, two diamonds and three clubs. Counting hearts caught the king of diamonds.</why>
  </play>

  <play id="not-yet" lead="W" turn-up="D3" played="HK H6 H3 H2  HQ H9 H7 H4  HA HT HJ H5  C3 C2 CQ CA  DJ D2 D7 D5  DQ D6 S2 D8">
    <deal north="T8632.T96.7.KJ72" east="KQ54.J73.T85.QT9" south="7.8542.AKQJ43.A6" west="AJ9.AKQ.962.8543"/>
    <say>Diamonds are trumps. You will be left with a thirteenth heart. Count the trumps as well, and decide whether it is ready to lead.</say>
    <line>
      <recall kind="trumps"/>
      <expect card="DK" principle="draw-inferences">
        <hint>Only a trump can beat a thirteenth. Do the opponents have any?</hint>
        <why>Two trumps are out, and partner has neither. Draw them, and your heart will be safe.</why>
        <mistake card="H8">It is the thirteenth, so neither opponent can follow. They still have two trumps, and can ruff it.</mistake>
        <mistake card="D4 D3">Two trumps are out, and both beat that card. Draw them from the top.</mistake>
        <mistake card="S7 C6">That may give up the lead with two trumps out. Draw them while you can.</mistake>
      </expect>
      <auto card="D9 S3 DT"/>
    </line>
    <why>Now the trumps are gone, and your heart is a sure winner. A thirteenth has to wait for that.</why>
  </play>

  <drill id="fresh-deals" kind="lengths" count="3"/>
</lesson>
