<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="underplay" title="Underplay" principles="underplay"
        recap="With the master, and the second-best card guarded on your left, lead low so that partner may win. Keep this for trumps, or for when nobody can ruff.">
  <say>
    On the second round of a suit, a player with the <term>master</term> usually leads it. But suppose that the
    second-best card is on your left, with a <term>guard</term>. Leading your master just makes that card good.

    Lead a small card instead. Partner may win the trick, and you still have the master. This is
    <term>underplay</term>.
  </say>

  <play id="through-the-king" trump="S" lead="S" open="yes" learner="S" goal="2">
    <deal north="Q6..7." east="T..K9." south="A54..." west="K98..."/>
    <say>Spades are trumps, and one round has been played. Your ace is sure of a trick whenever you like. Take two of the last three.</say>
    <line>
      <expect card="S4 S5" principle="underplay">
        <hint>If you lead the ace, what will partner have left for the next round?</hint>
        <why>West must choose before partner does. If the king goes up, partner keeps the queen. If not, the queen wins now.</why>
        <mistake card="SA">That takes away partner's small trump. West's king then catches the queen, and West wins the last trick too.</mistake>
      </expect>
      <auto card="S8">
        <branch card="SK">
          <auto card="S6 ST S9 SQ D9"/>
          <expect card="S5">
            <hint>The king has gone. Who is winning this trick?</hint>
            <why>Partner's queen wins this trick, and your ace will win the last.</why>
            <mistake card="SA">That spends your ace and partner's queen on one trick, and West's eight wins the last.</mistake>
          </expect>
        </branch>
      </auto>
      <auto card="SQ ST"/>
    </line>
    <why>Your ace and partner's queen won separate tricks. Underplay is safest in trumps, where your master cannot be ruffed.</why>
  </play>

  <play id="west-cannot-see" trump="H" lead="S" open="yes" learner="S">
    <deal north="..Q5.43" east="..T9.K8" south="..A43.A" west="..K7.QJ"/>
    <say>The trumps are gone, and diamonds have been played once. You can see every hand, but West cannot. Three tricks are sure. Which lead tries for all four without risking them?</say>
    <line>
      <expect card="D3 D4" principle="underplay">
        <hint>West's king will not fall under your ace yet. What if West plays low on this trick first?</hint>
        <why>You did not lead the ace, so West may well think that your partner has it, and keep the king back.</why>
        <mistake card="DA">West plays the seven, and the king is then sure of a trick.</mistake>
        <mistake card="CA">That is your <term>entry</term>. If you underplay after this and West puts up the king, the opponents take a club too.</mistake>
      </expect>
      <auto card="D7">
        <branch card="DK">
          <auto card="D5 D9 CQ C3 C8"/>
          <expect card="CA"><why>West put up the king this time, but you still have your entry.</why></expect>
          <expect card="DA">
            <hint>If partner's queen wins the next trick, what must partner lead?</hint>
            <why>Each opponent has one diamond left. The ace draws them, and partner's queen falls out of your way.</why>
            <mistake card="D4">Partner's queen wins, and partner has only a losing club to lead.</mistake>
          </expect>
          <auto card="D7 DQ DT"/>
        </branch>
      </auto>
      <auto card="DQ D9 D5 DT"/>
      <expect card="DA">
        <hint>What has West left in diamonds?</hint>
        <why>West's king is alone now, and falls.</why>
        <mistake card="D4">West's lone king would win. Your ace can catch it.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>If West keeps the king back, you make all four tricks. If West puts it up, you still make your three.</why>
  </play>

  <play id="both-or-nothing" trump="H" lead="S" goal="2">
    <deal north=".J..5" east="..8.9" south=".A3.." west=".K6.."/>
    <say>Hearts are trumps, and you need both tricks. West's two cards are the king and six of trumps. Partner has the only other trump, and it is higher than the six.</say>
    <line>
      <expect card="H3" principle="underplay" exception="Leading the ace makes West's king good; underplay is the only chance of both tricks">
        <hint>Can you take both if you begin with the ace?</hint>
        <hint>West does not know who has the ace.</hint>
        <why>Your ace cannot run away. If West plays the six, partner wins, and you have both tricks.</why>
        <mistake card="HA">West plays the six, partner's trump falls, and the king wins the last trick for certain.</mistake>
      </expect>
      <auto card="H6 HJ D8 C5 C9"/>
      <expect card="HA">
        <why>And the ace takes the king.</why>
      </expect>
      <auto card="HK"/>
    </line>
    <why>West feared a lone ace in your partner's hand, and played low. The king would have won, but you gave West the chance to go wrong.</why>
  </play>

  <play id="their-own-suit" trump="D" lead="S" goal="2">
    <deal north=".7..Q8" east=".KT..2" south="...A63" west="...KJ7"/>
    <say>The trumps are gone, and partner has no winners outside clubs. West opened clubs with a low card from four, and East's nine lost to your ten. Now it is your lead. Try for two tricks.</say>
    <line>
      <expect card="C3 C6" principle="underplay">
        <hint>East could do no better than the nine. Where are the king and queen?</hint>
        <hint>Would West have led low with both?</hint>
        <why>East has no club honour, and West would have led the king from king and queen. So partner should have one of them, and plays after West.</why>
        <mistake card="CA">If partner has the queen and one small club, this takes the small one, and West's king then catches the queen.</mistake>
      </expect>
      <auto card="C7 CQ C2 C8 HT"/>
      <expect card="CA">
        <hint>West is still to play, and has two clubs left.</hint>
        <why>Your ace makes its trick after all.</why>
        <mistake card="C6">West would win this trick. The underplay has done its work, so take your second trick now.</mistake>
      </expect>
      <auto card="CJ"/>
    </line>
    <why>The best moment for underplay is after you have won cheaply as fourth hand. The strength is on your left, and the weakness on your right.</why>
  </play>

  <play id="partner-tries-it" trump="C" lead="N" goal="2" played="S3 S6">
    <deal north="A93..." east="K76..." south="Q4..6." west="8..AK."/>
    <say>The trumps are gone, and the opponents have the best diamonds. East opened spades, West played the ten, and partner won with the jack. Now partner leads a small one. Try for two tricks.</say>
    <line>
      <expect card="SQ" principle="underplay">
        <hint>West played third to the first round. How high can West's spades be?</hint>
        <why>The ten should have been West's best, so your queen ought to win. Partner may be underplaying.</why>
        <mistake card="S4">West could win with a middling spade. Partner led low to give your high card its chance.</mistake>
      </expect>
      <auto card="S8"/>
      <expect card="S4" principle="underplay">
        <hint>Who might be keeping the ace back?</hint>
        <why>East let your queen win, so partner probably has the ace. This is the way back to it.</why>
        <mistake card="D6">The opponents win that. Partner may still have the best spade.</mistake>
      </expect>
      <auto card="DK SA S7"/>
    </line>
    <why>When partner leads low in an opponent's suit, do not give up on the ace. Play your best card, and lead the suit back.</why>
  </play>

  <play id="ruff-waiting" trump="H" lead="S" goal="1">
    <deal north="6..Q4." east=".98.6." south="..A75." west="..KJ8."/>
    <say>Hearts are trumps. East holds the last two trumps and one diamond. Diamonds have been played once, and West has the king. Make sure of a trick.</say>
    <line>
      <expect card="DA" principle="underplay">
        <hint>What will East do on the next round of diamonds?</hint>
        <why>East has to follow suit this time. It is the only round that your ace can win.</why>
        <mistake card="D7 D5">If West puts up the king, East's trumps take the other two tricks. Your ace never wins.</mistake>
      </expect>
      <auto card="D8 D4 D6"/>
    </line>
    <why>In a plain suit, underplay risks a ruff. Keep it for trumps, or for when the opponents' trumps are gone.</why>
  </play>

  <drill id="best-card" kind="masters" count="3"/>
</lesson>
