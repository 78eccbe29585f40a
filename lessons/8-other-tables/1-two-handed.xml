<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="two-handed" title="Whist for two" principles="gw-win-trumps gw-price-the-card"
        recap="The winner of a trick takes the faced card, and the loser takes the hidden one. Only the thirteen tricks after the stock is gone count for the score.">
  <say>
    Only two of you? Then play two-handed Whist, often called German Whist. You sit South, and North is
    now your <em>opponent</em>.

    You have thirteen cards each. The other 26 make a pile, the <term>stock</term>. Its top card is
    turned over, and that suit is trumps for the whole deal.

    A trick is just two cards, and you must follow suit if you can. The winner takes the <term>faced
    card</term> from the stock, and the loser takes the hidden card beneath it.
  </say>

  <play id="win-the-faced-card" trump="H" lead="N" open="yes" stock="HA C3 D4" stock-size="26" played="SK">
    <deal north="KQ95.J62.K87.K62" south="A73.K85.Q962.J84"/>
    <say>The first faced card is <card>HA</card>, so hearts are trumps. You dealt, so North leads. Both hands are face up for now. Win that ace.</say>
    <line>
      <expect card="SA" principle="gw-win-trumps">
        <hint>The faced card goes to whoever wins this trick.</hint>
        <why>You give up a plain ace and get the ace of trumps in its place.</why>
        <mistake card="S7 S3">North's king wins the trick, and the best trump with it.</mistake>
      </expect>
    </line>
    <why>You have both drawn, so you have thirteen cards each again. The next card of the stock is faced, and the winner of the trick leads.</why>
  </play>

  <play id="lose-on-purpose" trump="S" lead="N" open="yes" stock="C2 HK D7" stock-size="24" played="D5">
    <deal north="KJ5.Q94.T65.AJ86" south="Q84.AJ6.K93.T753"/>
    <say>Tricks won while the stock lasts score <em>nothing</em>. They only decide who gets which card. Spades are trumps, and this time the faced card is <card>C2</card>. Would you rather have that, or the card beneath it?</say>
    <line>
      <expect card="D3" principle="gw-price-the-card">
        <hint>Could the hidden card be much worse than a plain two?</hint>
        <hint>To get the hidden card you must lose the trick.</hint>
        <why>Your three goes under North's five. North is left with the two of clubs, and you draw the hidden card.</why>
        <mistake card="DK">You spend a king to get a two, and the trick itself scores nothing.</mistake>
        <mistake card="D9">The nine wins, and your prize is a two. You can do better by losing.</mistake>
      </expect>
    </line>
    <why>A king! You will not always be so lucky, but there was nothing to lose. In a real game, the loser does not show the card drawn.</why>
  </play>

  <play id="ruff-for-it" trump="D" lead="N" stock="DK S4 H2" stock-size="18" played="CA">
    <deal north="AJ6.K84.T65.AQ95" south="K9752.QT63.A843."/>
    <say>Now North's hand is hidden. Diamonds are trumps, and <card>DK</card> is faced. North leads an ace to win it, but you have no clubs.</say>
    <line>
      <expect card="D3 D4" principle="gw-win-trumps">
        <hint>Trumps work just as they do with four players.</hint>
        <hint>Nobody plays after you. How big a trump do you need?</hint>
        <why>Any trump beats the ace of clubs. You swap a small trump for the king.</why>
        <mistake card="DA D8">That wins, but a smaller trump wins the same king.</mistake>
        <mistake card="SK S9 S7 S5 S2 HQ HT H6 H3">A discard cannot win, so North gets the king of trumps.</mistake>
      </expect>
    </line>
    <why>With no card of the suit led, you may ruff or discard as usual.</why>
  </play>

  <play id="two-prizes" trump="C" lead="N" stock="H3 S8 CQ D6 S2" stock-size="22" played="H8">
    <deal north="Q963.QT8.KJ5.K74" south="KJ4.A75.AT82.J96"/>
    <say>Clubs are trumps. Play two tricks, and look at the faced card before each. The first is <card>H3</card>.</say>
    <line>
      <expect card="H5" principle="gw-price-the-card">
        <hint>What would winning cost you, and what would you get?</hint>
        <why>A plain three is not worth an ace. Let North have it.</why>
        <mistake card="HA">You give up an ace to get the three of the same suit.</mistake>
        <mistake card="H7">You are right to lose this trick, but play your lowest. Keep the better card for the tricks that count.</mistake>
      </expect>
      <auto card="DK"/>
      <expect card="DA" principle="gw-win-trumps">
        <hint>There is a new faced card. Is this one worth having?</hint>
        <why>The queen of trumps is a real prize, and only your ace beats the king.</why>
        <mistake card="DT D8 D2">North wins and takes <card>CQ</card>. A high trump is worth more than your plain ace.</mistake>
      </expect>
    </line>
    <why>Each trick is a small bargain. Look at the faced card first, and at your own hand second.</why>
  </play>

  <play id="try-the-stock" trump="S" lead="S" stock="SQ C5 D2 H8 HA C9 C4 DT S7 H3" stock-size="26">
    <deal north="K84.QT5.J963.A72" south="AJ5.K962.A74.J83"/>
    <say>Spades are trumps, and you lead. Play five tricks in any way you like: nothing is marked here. Try to win the good faced cards, and to lose the poor ones.</say>
    <line>
      <free tricks="5"/>
    </line>
    <why>Eight more tricks like those would empty the stock. The hand that you then hold is the one that scores.</why>
  </play>

  <say>
    After thirteen tricks the stock is gone, and you each still hold thirteen cards. Now you play them
    out, with no more drawing.

    These last thirteen tricks are the ones that count. Each trick over six scores one point, and five
    points make a game. You take turns to deal.
  </say>

  <play id="now-tricks-count" trump="H" lead="N" open="yes" goal="2" won="5-5" played="D5">
    <deal north="KQ..5." east="..." south="4..93." west="..."/>
    <say>The stock and the trumps are gone. You have five tricks each of the last thirteen, and North leads a small diamond. Take two of these three.</say>
    <line>
      <expect card="D9">
        <hint>If North keeps the lead, what comes next?</hint>
        <why>There is no hidden card to hope for now. The trick itself is the prize, and North's last diamond has gone.</why>
        <mistake card="D3">Losing earns you nothing now. North goes on to win both spades as well.</mistake>
      </expect>
      <expect card="D3">
        <hint>Which suit can North not follow?</hint>
        <why>North has no diamond and no trump, so even the three wins.</why>
        <mistake card="S4">North wins both spades, and your diamond never takes a trick.</mistake>
      </expect>
    </line>
    <why>Seven tricks score one point. Once the stock is gone, stop losing tricks for the sake of a card.</why>
  </play>

  <quiz id="what-scores">
    <ask>You win three tricks while the stock lasts, and nine of the thirteen after it. What do you score?</ask>
    <hint>Which tricks count? Take six from those.</hint>
    <choice>
      <text>Nothing</text>
      <why>North won more tricks in all, but the first thirteen do not count.</why>
    </choice>
    <choice right="yes">
      <text>Three points</text>
      <why>Nine tricks are three over six. The early tricks only won you cards.</why>
    </choice>
    <choice>
      <text>Six points</text>
      <why>That counts the three early tricks too. They score nothing.</why>
    </choice>
  </quiz>

  <say>
    For a whole game, choose Play on the home screen and then Two-handed Whist.

    The next two lessons show you how to win it.
  </say>
</lesson>
