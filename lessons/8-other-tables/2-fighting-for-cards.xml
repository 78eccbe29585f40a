<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="fighting-for-cards" title="Which cards to fight for" principles="gw-price-the-card gw-win-trumps gw-duck-cheaply gw-win-cheaply gw-build gw-track"
        recap="Win a faced trump or ace as cheaply as you can, and lose on purpose when the faced card is poor. Keep trumps, masters and one long suit.">
  <say>
    While the <term>stock</term> lasts, you are shopping for the hand that will score. You want trumps,
    <term>master</term> cards and one long suit.

    So put a price on each <term>faced card</term>. The hidden card is a middling one on average, and
    you get it just by losing. Pay only for something better: a trump, an ace, or a king that comes
    cheaply.
  </say>

  <play id="pay-with-a-plain-ace" trump="H" lead="S" open="yes" stock="HQ D3 C5" stock-size="26">
    <deal north="KJ5.K96.AQ7.AK62" south="A84.A73.J962.Q84"/>
    <say>Hearts are trumps, and <card>HQ</card> is faced. It is your lead. Win her, and pay as little as you can.</say>
    <line>
      <expect card="SA" principle="gw-win-cheaply">
        <hint>Which of your cards can North not beat?</hint>
        <hint>Two cards would win. Which will you miss less?</hint>
        <why>North must follow suit and cannot beat it. You gain a trump without spending one.</why>
        <mistake card="HA">That wins, but you swap the ace of trumps for the queen. A plain ace would add a trump to your hand.</mistake>
        <mistake card="S8 S4 DJ D9 D6 D2 CQ C8 C4">North has a higher card of that suit, and will gladly spend it on the queen of trumps.</mistake>
        <mistake card="H7 H3">North can beat that. You would lose a trump, and the queen as well.</mistake>
      </expect>
      <auto card="S5"/>
    </line>
    <why>To win on lead, use a plain master before a trump.</why>
  </play>

  <play id="lead-to-lose" trump="H" lead="S" open="yes" stock="S3 DT C9" stock-size="24">
    <deal north="QJ64.K96.J74.K84" south="K9.AQ7.AQ865.J72"/>
    <say>Hearts are trumps, and <card>S3</card> is faced. Neither of you wants it, so North will try to <term>duck</term> under your lead. Make sure that you lose this trick.</say>
    <line>
      <expect card="C2" principle="gw-duck-cheaply">
        <hint>Compare your lowest card in each suit with North's lowest.</hint>
        <why>North must follow suit, and has no club lower than the two. You part with the worst card of a weak suit.</why>
        <mistake card="CJ C7">North slips under it with <card>C4</card>, and you win the three.</mistake>
        <mistake card="DA DQ D8 D6 D5">North plays <card>D4</card>, and you win the three. You have shortened your long suit too.</mistake>
        <mistake card="SK S9">North plays <card>S4</card>, and you have spent a better spade than the one you win.</mistake>
        <mistake card="HA HQ H7">North plays <card>H6</card>, and you have spent a trump to win a plain three.</mistake>
      </expect>
      <auto card="C4"/>
    </line>
    <why>To lose on lead, play your lowest card in a weak suit. The lower it is, the harder it is to duck.</why>
  </play>

  <play id="a-middling-card" trump="S" lead="N" stock="C9 H4 D2" stock-size="22" played="DQ">
    <deal north="AJ6.K972.QJ8.853" south="K83.QJ5.A74.KT62"/>
    <say>North's hand is hidden from here on. Spades are trumps, and <card>C9</card> is faced. You can win it if you wish.</say>
    <line>
      <expect card="D4" principle="gw-price-the-card">
        <hint>Compare the card that you would spend with the card that you would get.</hint>
        <why>The hidden card may well be as good as a nine, and you still have your ace.</why>
        <mistake card="DA">You swap an ace for a nine. Keep it to buy a trump, or to win a trick that counts.</mistake>
        <mistake card="D7">You are right to lose this trick, but play your lowest. Keep the better card for the tricks that count.</mistake>
      </expect>
    </line>
    <why>You drew only a four, but you kept an ace and North spent a queen. Never pay a high card for a middling one.</why>
  </play>

  <play id="a-small-trump" trump="D" lead="N" stock="D3 S6 H8" stock-size="20" played="C8">
    <deal north="KJ3.AT6.K974.Q85" south="A95.Q74.J86.KT42"/>
    <say>Diamonds are trumps, and the faced card is only <card>D3</card>. North leads a club.</say>
    <line>
      <expect card="CT" principle="gw-win-trumps">
        <hint>The faced card is small, but look at its suit.</hint>
        <hint>You play last. What is the least that wins?</hint>
        <why>Even the three of trumps can ruff an ace later, and the ten is all that it costs you.</why>
        <mistake card="CK">The ten wins the same trump, and lets you keep your king.</mistake>
        <mistake card="C4 C2">North gets a trump that you could have had for a ten.</mistake>
      </expect>
    </line>
    <why>Each faced trump that you win is one more for you, and one fewer for North.</why>
  </play>

  <play id="what-to-keep" trump="C" lead="N" stock="H5 D9 S2" stock-size="12" played="H8">
    <deal north="KJ6.KJ83.Q5.AJ84" south="83..AKJ764.QT652"/>
    <say>Clubs are trumps, and <card>H5</card> is faced. North leads a heart, and you have none. Think about the hand that you want when the stock runs out.</say>
    <line>
      <expect card="S3" principle="gw-build">
        <hint>Is the faced card worth a trump?</hint>
        <hint>Small cards win tricks at the end of a long suit. Which of yours have no such future?</hint>
        <why>Your small spades are the cards least likely to win a trick later. You keep every trump and all your long suit.</why>
        <mistake card="CQ CT C6 C5 C2">You spend a trump to win a plain five.</mistake>
        <mistake card="D7 D6 D4">That is small, but it belongs to your long suit. It may win a trick once the high diamonds have been played.</mistake>
        <mistake card="DA DK DJ">That throws away a high card of your best suit, and gets nothing that a small spade would not.</mistake>
        <mistake card="S8">The right suit, but play your lowest. The eight has the better chance of winning a trick later.</mistake>
      </expect>
    </line>
    <why>Keep trumps, masters and one long suit. Lose your tricks with the rest.</why>
  </play>

  <play id="two-kings" trump="H" lead="N" stock="HT C2 SA D4 H4 S5 HJ C3 D2" stock-size="26" played="DA D3 CK C2 C8 CJ">
    <deal north="QT4.K96.A87.KT86" south="K86.Q73.K953.J75"/>
    <say>Hearts are trumps. Watch three tricks: note what North plays, and what North takes from the stock. Then lead to win the next faced card.</say>
    <line>
      <expect card="DK" principle="gw-track" exception="North was seen to take the ace of spades and to play the ace of diamonds, so only this king is a master.">
        <hint>You have two kings. What became of the ace above each?</hint>
        <hint>One ace was played. The other was a faced card.</hint>
        <why>North spent <card>DA</card> on the first trick, so your king is the master diamond.</why>
        <mistake card="SK">You saw North take <card>SA</card> from the stock, and it has not been played.</mistake>
        <mistake card="HQ H7 H4 H3">That spends a trump, and the ace and king of trumps are both unseen. You have a plain master to use.</mistake>
        <mistake card="S8 S6 D9 D5 D4 C7 C5">North can probably beat that cheaply. The jack of trumps is worth a real try.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>A faced card that North wins stays in North's hand until you see it played. Remember the trumps and aces first.</why>
  </play>

  <play id="when-all-tricks-count" trump="S" lead="N" stock="C8 H3 D2" stock-size="20" played="D6">
    <deal north="Q75.KT84.J65.AT4" south="K94.AJ6.K83.Q752"/>
    <say>Some players count all 26 tricks, with a point for each over thirteen. Suppose that you have agreed to that. Spades are trumps, and <card>C8</card> is faced.</say>
    <line>
      <expect card="D8" exception="All 26 tricks count here, so a cheap trick is worth taking.">
        <hint>Under this rule, what do you win besides the faced card?</hint>
        <why>The faced card is nothing special, but now the trick itself counts, and it costs only an eight.</why>
        <mistake card="D3">That suits the usual game. Here you give away a trick that counts, and that an eight would win.</mistake>
        <mistake card="DK">The eight wins the same trick. Keep the king to win another.</mistake>
      </expect>
    </line>
    <why>When every trick counts, take the cheap ones even for a dull card. To play this way, change "Two-handed: tricks that count" in Settings.</why>
  </play>

  <quiz id="a-void-does-not-last">
    <ask>The stock is half gone. North discards on your spade lead, and so draws the hidden card. What do you now know about North's spades?</ask>
    <hint>What do you know about the card that North drew?</hint>
    <choice>
      <text>North still has none</text>
      <why>That would be certain with four players, where nobody draws. Here the new card may be a spade.</why>
    </choice>
    <choice>
      <text>North now has at least one</text>
      <why>You did not see the card. It could be of any suit.</why>
    </choice>
    <choice right="yes">
      <text>North has one at most</text>
      <why>North had none, and has drawn one unseen card. A void is certain only until the next hidden draw.</why>
    </choice>
  </quiz>
</lesson>
