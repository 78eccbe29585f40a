<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="doubtful-card" title="The doubtful card" principles="doubtful-card"
        recap="When you are second hand to a card that partner may beat, ruff with three trumps or fewer, and discard with four or more. A sure winner is not doubtful: usually ruff it.">
  <say>
    East leads a suit in which you are void. The card is not a sure winner: partner, who plays last,
    may beat it or may not. That is a <term>doubtful card</term>.

    Should you ruff it, or leave it to partner? The answer depends on what else your trumps could
    do.
  </say>

  <play id="use-it-or-lose-it" trump="C" lead="E" played="H8" goal="2" open="yes" learner="S">
    <deal north="9.Q5.." east="K.8.J." south="A..7.3" west="5.K..A"/>
    <say>Clubs are trumps, and you have just one. East leads a heart. Take two of the three tricks.</say>
    <line>
      <expect card="C3" principle="doubtful-card">
        <hint>What will happen to your trump if West gets the lead?</hint>
        <why>West has to follow suit, so your little trump wins.</why>
        <mistake card="D7">West wins with <card>HK</card> and leads <card>CA</card>. Your trump falls without taking a trick.</mistake>
        <mistake card="SA">That throws away a winner, and West can still win the heart and draw your trump.</mistake>
      </expect>
      <auto card="HK H5"/>
    </line>
    <why>Weak trumps will be drawn if you keep them. A ruff is their best chance of a trick.</why>
  </play>

  <play id="work-to-do" trump="S" lead="E" played="H9" goal="6" open="yes" learner="S">
    <deal north="3.K5.86.7" east=".9.KQJ.QJ" south="AKQJ..A.6" west="9876.J..K"/>
    <say>Spades are trumps. Now you have four, and so has West. East leads a heart. Take all six tricks.</say>
    <line>
      <expect card="C6" principle="doubtful-card">
        <hint>How many trumps will you need to draw all West's?</hint>
        <hint>Can partner win this trick?</hint>
        <why>Partner can win this trick. You throw a useless club, and keep four trumps to draw West's four.</why>
        <mistake card="SA SK SQ SJ">That leaves you three trumps to West's four, and you still have a losing club.</mistake>
        <mistake card="DA">Leaving the trick to partner is right, but you have thrown a winner and kept a loser.</mistake>
      </expect>
      <auto card="HJ HK S3 DJ"/>
    </line>
    <why>Strong trumps have work to do. Yours drew West's, and so kept your ace of diamonds safe.</why>
  </play>

  <say>
    With hidden hands you cannot tell whether partner will win. So when you are <term>second
    hand</term> to a doubtful card, count your trumps.

    With <em>three or fewer</em>, ruff. With <em>four or more</em>, discard from your weakest suit.

    Partner learns from it too. A ruff says that your trumps are weak, and a discard that they are
    probably strong.

    Even with few trumps, leave the trick to partner if your lowest trump will win later anyway, or
    if the suit is so nearly gone that partner may ruff it too.
  </say>

  <play id="three-small" lead="W" turn-up="H3" played="S4 S3 SA S6 S9">
    <deal north="QT53.T75.AQ5.J83" east="A98.AQ96.962.AT7" south="6.843.KJ74.Q9652" west="KJ742.KJ2.T83.K4"/>
    <say>A full deal, with hearts as trumps. West opens a spade. East wins and leads one back. The king has not appeared.</say>
    <line>
      <expect card="H3 H4" principle="doubtful-card">
        <hint>Are your trumps strong enough to draw anyone else's?</hint>
        <why>Partner may have the king, but so may West. Three small trumps are not worth saving, so make sure of using one.</why>
        <mistake card="H8">A ruff is right, but West led from a long suit and should have more spades. A lower trump will do.</mistake>
        <mistake card="DK DJ D7 D4 CQ C9 C6 C5 C2">That leaves the trick to chance, to save trumps that will probably be drawn. With only three, ruff.</mistake>
      </expect>
      <auto card="S2 S5"/>
    </line>
    <why>West had the king, so your ruff won a trick that partner could not. It also told partner that your trumps are weak.</why>
  </play>

  <play id="four-good" lead="E" turn-up="S2" played="H5">
    <deal north="K962.AT63.832.A5" east="73.KJ854.A96.QT9" south="AQ84..KQJ75.6432" west="JT5.Q972.T4.KJ87"/>
    <say>Spades are trumps. East opens with a small heart, and you have none at all.</say>
    <line>
      <expect card="C2 C3 C4" principle="doubtful-card">
        <hint>Could partner beat that card? How many trumps have you?</hint>
        <hint>If you do not ruff, which suit can best spare a card?</hint>
        <why>Partner may win the heart. You keep four trumps to help <term>bring in</term> your diamonds, and a small club costs nothing.</why>
        <mistake card="SA SQ S8 S4">That breaks up four good trumps for a trick that partner may win anyway.</mistake>
        <mistake card="DK DQ DJ D7 D5">A discard is right, but every diamond may become a trick. Throw from your weakest suit.</mistake>
        <mistake card="C6">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="HQ HA"/>
    </line>
    <why>Partner won with the ace, and now knows that you are strong in trumps.</why>
  </play>

  <play id="keep-to-the-plan" lead="S" turn-up="D4" played="D6 D2 DQ DA C5">
    <deal north="J52.AJ74.Q5.J863" east="83.KT8.A74.QT752" south="KQT64.952.KJ863." west="A97.Q63.T92.AK94"/>
    <say>Diamonds are trumps, and you open with one from your five. East wins, and tries a small club.</say>
    <line>
      <expect card="H2" principle="doubtful-card">
        <hint>Why did you lead trumps? Would a ruff help that plan?</hint>
        <hint>Which of your plain suits is worth least?</hint>
        <why>You have four trumps left, and want them for drawing the rest. Partner may win the club, and a small heart is no loss.</why>
        <mistake card="DK DJ D8 D3">You set out to draw trumps. Ruffing a card that partner may beat gives up the length that you need for it.</mistake>
        <mistake card="SK SQ ST S6 S4">A discard is right, but spades are the suit that you hope to bring in.</mistake>
        <mistake card="H9 H5">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="CK C3"/>
    </line>
    <why>West won this time. That is a risk you take: you gave up one trick to keep four trumps against their two each.</why>
  </play>

  <play id="no-doubt" lead="E" turn-up="C2" played="DK D7 D2 D4 DA">
    <deal north="K72.Q63.QT94.A52" east="J63.T7.AK853.T94" south="Q84.AJ852.7.KJ63" west="AT95.K94.J62.Q87"/>
    <say>Clubs are trumps, and you have four. East wins the first diamond, and leads another. Look at the card before you count your trumps.</say>
    <line>
      <expect card="C3" principle="doubtful-card">
        <hint>Is there any diamond that partner could win with?</hint>
        <why>Partner cannot beat the ace with a diamond, so there is no doubt about it. Take the trick with your lowest trump.</why>
        <mistake card="CK CJ C6">A ruff is right, but West will probably follow suit. Use your lowest trump.</mistake>
        <mistake card="SQ S8 S4 HA HJ H8 H5 H2">An ace is not a doubtful card. Discard, and East almost surely wins this trick and can lead again.</mistake>
      </expect>
      <auto card="D6 D9"/>
    </line>
    <why>The rule is for doubtful cards only. When an opponent leads a sure winner, you should usually ruff it, even with strong trumps.</why>
  </play>

  <quiz id="read-partner">
    <ask>West opens with a small club, a plain suit. Partner, playing second, discards a diamond. What should partner hold in trumps?</ask>
    <hint>When would you pass a doubtful card yourself?</hint>
    <choice>
      <text>None at all</text>
      <why>That is possible, but very rare at the first trick. There is a far likelier reason.</why>
    </choice>
    <choice>
      <text>Two or three</text>
      <why>With so few, partner would have ruffed.</why>
    </choice>
    <choice right="yes">
      <text>Four or more</text>
      <why>Partner left the trick to you, to keep strong trumps whole.</why>
    </choice>
  </quiz>

  <practice id="fresh-deals" principle="doubtful-card" count="2"/>
</lesson>
