<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="call-for-trumps" title="The call for trumps" principles="call-for-trumps"
        recap="A needlessly high card and then a lower one asks for trumps, so call only when strong. Answer with the highest of two or three, or the lowest of four unless you have the ace.">
  <say>
    You are strong in trumps and want them led, but someone else has the lead. You may not say a
    word. Your small cards can say it for you.

    When you are not trying to win a trick, you normally play your lowest card. Play a <em>needlessly
    high</em> one instead, and a lower one on the next round of that suit. This is the <term>call for
    trumps</term>, or <term>Blue Peter</term>. It tells partner: lead a trump as soon as you can.
  </say>

  <play id="first-call" lead="W" turn-up="H3" open="yes" learner="S" played="CK C4 C3">
    <deal north="9753.T5.A863.Q64" east="JT64.K96.T72.953" south="AQ.AQJ83.KQ4.J72" west="K82.742.J95.AKT8"/>
    <say>Hearts are trumps, and you have five good ones. You can see every hand, but partner cannot. West is about to win two clubs. Use those tricks to call, as cheaply as you can.</say>
    <line>
      <expect card="C7" principle="call-for-trumps" exact="yes">
        <hint>You need a lower club left over for the next round.</hint>
        <why>You could have played the two. Partner does not know that yet, but soon will.</why>
        <mistake card="C2">That is your lowest, so no lower club can follow it. Start higher.</mistake>
        <mistake card="CJ">That would begin a call, but there is no need to spend an honour. Use your two lowest clubs.</mistake>
      </expect>
      <auto card="CA C6 C5"/>
      <expect card="C2" principle="call-for-trumps" exact="yes">
        <hint>So far partner has seen just one small club. What makes it a message?</hint>
        <why>Seven, then two. Now partner knows that the seven was played on purpose.</why>
        <mistake card="CJ">Seven and then jack is the ordinary upward order. It asks for nothing.</mistake>
      </expect>
      <auto card="C8 CQ C9"/>
      <expect card="CJ">
        <why>Your last club. Partner has the lead, and has seen your call.</why>
      </expect>
      <auto card="HT H6"/>
      <expect card="H3 H8">
        <hint>Can West beat partner's ten?</hint>
        <why>West cannot beat the ten, so partner keeps the lead and can play another trump through East's king.</why>
        <mistake card="HA HQ HJ">Partner's ten is winning already. Leave partner on lead, to play another trump through East's king.</mistake>
      </expect>
      <auto card="H2"/>
    </line>
    <why>You called in clubs, and partner led a heart. The call never asks for the suit that it is made in. It always asks for trumps.</why>
  </play>

  <play id="first-answer" trump="S" lead="S" open="yes" learner="S" goal="4">
    <deal north="AQT.A.." east="65.7.Q." south="J4.3.8." west="K87.9.."/>
    <say>Now partner has called, and you have the lead at last. Spades are trumps. From two or three trumps, answer with your highest. See why, by taking all four tricks.</say>
    <line>
      <expect card="SJ" principle="call-for-trumps" exact="yes">
        <hint>West's king has two <term>guards</term>. You may need to lead through it twice.</hint>
        <why>West is caught. If the king <term>covers</term>, partner's ace takes it. If not, your jack can win and you can lead again.</why>
        <mistake card="S4">Partner has to win that trick, and you cannot lead through West again. The king will make a trick.</mistake>
        <mistake card="H3">Partner wins, and must lead trumps towards West's king. Partner wanted the lead to come from you.</mistake>
        <mistake card="D8">Partner asked for a trump. After this lead, West's guarded king will make a trick.</mistake>
      </expect>
      <auto card="S7 ST S5"/>
      <expect card="S4" principle="call-for-trumps">
        <hint>West's king still has a guard.</hint>
        <why>Once more through the king, with partner's ace and queen waiting behind it.</why>
        <mistake card="H3">That puts partner on lead while West's king still has a guard.</mistake>
        <mistake card="D8">West's king still has a guard. Only another trump from you will catch it.</mistake>
      </expect>
      <auto card="S8 SQ S6"/>
    </line>
    <why>Your highest trump is little use to you, but it can be a great help to the strong hand.</why>
  </play>

  <say>
    A call is an order, so make it only with a strong hand: <em>five trumps with an honour, or four
    with two honours</em>, and some good cards in the other suits.

    When partner calls, drop your own plans and lead a trump. From two or three, lead the highest.
    From four, lead the lowest, unless you have the ace: then lead that.
  </say>

  <play id="on-partners-lead" lead="N" turn-up="D5" played="HK H5">
    <deal north="T85.AKJ62.J4.T83" east="QJ73.T95.K83.Q97" south="A64.83.AQ972.KJ5" west="K92.Q74.T65.A642"/>
    <say>Diamonds are trumps, and the other hands are hidden. Partner opens with the king of hearts. Look at your whole hand before you follow.</say>
    <line>
      <expect card="H8" principle="call-for-trumps" exact="yes">
        <hint>How good are your trumps? What would you like partner to lead?</hint>
        <why>Five trumps with two honours, and good cards outside: you are strong enough to call. The three will finish the message.</why>
        <mistake card="H3">That says nothing. With five good trumps and strength outside, you want partner to lead trumps.</mistake>
      </expect>
      <auto card="H4 HA H9"/>
      <expect card="H3">
        <why>Eight, then three. The call is complete.</why>
      </expect>
      <auto card="H7 DJ D3"/>
      <expect card="D2">
        <hint>Only one trump that you cannot see beats partner's jack.</hint>
        <why>Let the jack run. It wins unless West has the king, and you keep your ace and queen.</why>
        <mistake card="DA">That spends your ace and partner's jack on one trick, and leaves the king as the best trump.</mistake>
        <mistake card="DQ">Partner's jack is as good as your queen. Do not spend both on one trick.</mistake>
        <mistake card="D7 D9">You are right to let the jack run, but play your lowest. Your higher trumps may win later rounds.</mistake>
      </expect>
      <auto card="D5"/>
    </line>
    <why>Partner left a good heart suit at once, and led the higher of two trumps.</why>
  </play>

  <play id="watch-the-small-cards" lead="S" turn-up="S3" played="CK C4 C8 C5 CA C7 C2 C9">
    <deal north="AQJ84.K92.AQ6.82" east="73.AT83.J974.T95" south="T62.J74.85.AKJ63" west="K95.Q65.KT32.Q74"/>
    <say>Spades are trumps. You win two tricks with the king and ace of clubs. Watch partner's cards, and then choose your next lead.</say>
    <line>
      <expect card="ST" principle="call-for-trumps" exact="yes">
        <hint>In what order did partner's two clubs come?</hint>
        <hint>The card that you choose depends on how many trumps you hold.</hint>
        <why>Partner played the eight and then the two: a <term>call</term>. From three trumps you answer with the highest.</why>
        <mistake card="CJ C6 C3">Partner's eight and two do not ask for more clubs. High and then low asks for trumps.</mistake>
        <mistake card="S6 S2">The right suit. From two or three trumps, answer with the highest.</mistake>
        <mistake card="HJ H7 H4 D8 D5">Partner played a needlessly high club and then a low one. That is an order to lead trumps.</mistake>
      </expect>
      <auto card="S5 S4 S3"/>
    </line>
    <why>Partner had five trumps with three honours. Your ten held the trick, so you can lead through West's king again.</why>
  </play>

  <play id="answer-with-four" lead="E" turn-up="C4" played="DK D3 D4 D7 DA D6 D9 D2 D5 DQ DT D8">
    <deal north="AQ.AJ4.872.AQ974" east="J963.T87.AKJ5.T3" south="K84.Q95.Q63.J852" west="T752.K632.T94.K6"/>
    <say>Clubs are trumps. East leads three rounds of diamonds, and your queen wins the third. What has partner been telling you?</say>
    <line>
      <expect card="C2" principle="call-for-trumps" exact="yes">
        <hint>Look back at partner's first two diamonds.</hint>
        <hint>Count your trumps. The top card is the answer from two or three.</hint>
        <why>Partner's seven and two were a call. From four trumps without the ace, you answer with the lowest.</why>
        <mistake card="CJ">The right suit, but the top card would show three trumps at most. From four without the ace, lead the lowest.</mistake>
        <mistake card="C8 C5">The right suit. From four trumps without the ace, lead the very lowest.</mistake>
        <mistake card="SK S8 S4 HQ H9 H5">Partner played the seven of diamonds and then the two. That calls for trumps.</mistake>
      </expect>
      <auto card="C6 CQ C3"/>
    </line>
    <why>A call can be made on anyone's lead. Watch partner's small cards even when the trick is not yours.</why>
  </play>

  <quiz id="needless-or-not">
    <ask>You lead a small heart. Partner plays the king, and loses to the ace. On the next round of hearts partner plays the four. Is that a call?</ask>
    <hint>Why did partner play the king?</hint>
    <choice>
      <text>It is: a high card, then a low one</text>
      <why>The high card must be needless. Third hand plays high to try to win the trick.</why>
    </choice>
    <choice right="yes">
      <text>It is not: the king was trying to win</text>
      <why>A card played to win the trick, or to cover an honour, has its own reason. Only a needlessly high card begins a call.</why>
    </choice>
    <choice>
      <text>It asks for more hearts</text>
      <why>In Whist, high and then low never asks for the same suit.</why>
    </choice>
  </quiz>

  <play id="too-weak" lead="N" turn-up="H2" played="SK S4">
    <deal north="AKQ65.83.K74.Q94" east="T84.AQ95.J96.K85" south="92.T64.Q853.J762" west="J73.KJ72.AT2.AT3"/>
    <say>Hearts are trumps. Partner opens with a king again, and again you have two small cards. You would be glad to ruff the third round.</say>
    <line>
      <expect card="S2" principle="call-for-trumps" exact="yes">
        <hint>What would partner lead after seeing high and then low?</hint>
        <why>With three small trumps you have no wish to see them led. Your lowest card asks for nothing.</why>
        <mistake card="S9">Nine and then two would not ask for a ruff. It would order a trump lead, and you have only three small ones.</mistake>
      </expect>
      <auto card="S3"/>
    </line>
    <why>The opponents had eight trumps, with all four honours. Without the strength to call, take care to play your small cards from the bottom.</why>
  </play>

  <practice id="fresh-deals" principle="call-for-trumps" count="2"/>
</lesson>
