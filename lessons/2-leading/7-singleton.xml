<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="singleton" title="The singleton and its price" principles="singleton-for-ruff avoid-singleton-lead"
        recap="Do not open a deal with a singleton, because partner will take it for length. Lead it later, if you have small trumps to ruff with and no suit worth establishing.">
  <say>
    A <term>singleton</term> is the only card that you hold in a suit. Lead it and you are void, ready
    to ruff the next round.

    That can win a trick with a trump that was good for nothing else. But the lead has a price. First
    see it work, and then see what it can cost.
  </say>

  <play id="make-a-void" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="A5..76." east="98..KQ." south="4.3.54." west="KQ.A.A."/>
    <say>Hearts are trumps, and every hand is face up. If West gets the lead, the ace of trumps will draw your three. Take two tricks.</say>
    <line>
      <expect card="S4" principle="singleton-for-ruff">
        <hint>Your trump can win only by ruffing. Which suit can you run out of at once?</hint>
        <why>Partner can win that, and you have no spades left.</why>
        <mistake card="D5 D4">West wins and draws your trump. Partner's ace will be your only trick, at best.</mistake>
        <mistake card="H3">West's ace takes it, and there is no ruff to be had.</mistake>
      </expect>
      <auto card="SQ SA S8 S5 S9"/>
      <expect card="H3">
        <hint>This is what you made the void for.</hint>
        <why>West still has a spade and must follow suit, so your three wins.</why>
        <mistake card="D5 D4">West wins with <card>SK</card>, and then draws your trump.</mistake>
      </expect>
      <auto card="SK"/>
    </line>
    <why>The ruff needed three things: a small trump, a partner who could win at once, and a lead back before trumps were drawn.</why>
  </play>

  <play id="the-price" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="K5..65.2" east="AQ.9.A8." south="4.3.KQ2." west="98..J9.3"/>
    <say>Hearts are trumps again, and again you have a lone spade and a small trump. Look at who would win the spade this time. Take two tricks.</say>
    <line>
      <expect card="DK" principle="avoid-singleton-lead">
        <hint>If you lead your singleton, East plays after partner. What will East lead next?</hint>
        <hint>Where can you make two tricks without a ruff?</hint>
        <why>You work on your own suit, and leave East's spades alone.</why>
        <mistake card="S4">East wins, draws your trump, and takes a second spade too. You get no ruff, and partner's king is lost.</mistake>
        <mistake card="D2">West wins cheaply, and they still have the ace. Make them spend it.</mistake>
      </expect>
      <auto card="D9 D5 DA"/>
    </line>
    <why>A spade lead would have cost partner's king, and brought no ruff. That is the price of a singleton: it may only help the other side's suit.</why>
  </play>

  <say>
    There is one more cost. Partner takes your first lead for a <term>long suit</term>, and will plan
    the whole deal around it. So do not <em>open</em> a deal with a singleton. Someone else will usually
    lead that suit, and your ruff will come anyway.

    The singleton's time is later: when you have a few small trumps, and no suit worth
    <term>establishing</term>. Some players of the 1890s liked short-suit leads far more than that, but
    your partner here expects length.
  </say>

  <play id="first-lead" lead="S" turn-up="S9">
    <deal south="752.4.KJ863.Q974"/>
    <say>Now the other hands are hidden. Spades are trumps, and you make the first lead of the deal.</say>
    <line>
      <expect card="D6" principle="avoid-singleton-lead" exact="yes">
        <hint>What will partner believe about the suit that you open?</hint>
        <why>King, jack, eight, <em>six</em>: the <term>fourth best</term> of your longest suit. Partner gets a true picture, and a heart ruff may still come.</why>
        <mistake card="H4">Partner would take that for a long suit. The others hold twelve hearts, and you may be helping an opponent to establish them.</mistake>
        <mistake card="DK DJ D8 D3">The right suit. Count down four from the top, so that partner can read it.</mistake>
        <mistake card="CQ C9 C7 C4">Your diamonds are both longer and stronger.</mistake>
        <mistake card="S7 S5 S2">Three small trumps are no reason to lead them. Open your long suit.</mistake>
      </expect>
    </line>
    <why>With a suit worth establishing, open it and let the singleton wait.</why>
  </play>

  <play id="nothing-to-establish" lead="W" turn-up="H5" played="C4 CT CK C2 DK DA D7 D2">
    <deal north="A9742.AJ8.962.QT" east="QJ5.KT63.KQJ4.K7" south="6.752.A853.86532" west="KT83.Q94.T7.AJ94"/>
    <say>Hearts are trumps. Each opponent shows a suit, and then you are on lead. You have no high cards left. Where could another trick come from?</say>
    <line>
      <expect card="S6" principle="singleton-for-ruff">
        <hint>Who opened clubs? Who opened diamonds?</hint>
        <hint>How might one of your small trumps take a trick?</hint>
        <why>The opponents have opened both your long suits, and your trumps can hardly win except by ruffing. Now the singleton is worth its price.</why>
        <mistake card="C8 C6 C5 C3">Clubs are West's suit, and yours are all small. Even if you established them, you have no high card to get the lead with.</mistake>
        <mistake card="D8 D5 D3">East has shown high diamonds, and plays last. You would be leading up to strength.</mistake>
        <mistake card="H7 H5 H2">That spends a trump for nothing. A ruff is your best hope of another trick.</mistake>
      </expect>
      <auto card="S3 SA S5 S2 SJ"/>
      <expect card="H2 H5 H7">
        <hint>East is winning the trick, and you have no spades.</hint>
        <why>Partner led the suit back, and your small trump has its chance.</why>
        <mistake card="C8 C6 C5 C3 D8 D5 D3">That lets the ruff go by. It is what you led the singleton for.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>Partner had the ace this time. It will not always be so, but you had little to lose.</why>
  </play>

  <play id="throw-the-lone-card" trump="H" lead="N" played="CA C7">
    <deal north="83..6.A" east="KQ..K.7" south="5.3.74." west="A9.9..5"/>
    <say>Hearts are trumps. West holds the only other trump, a higher one, but must follow to this club. Partner will lead a spade next. Your spade and diamonds cannot win a trick. How can your trump win an extra one?</say>
    <line>
      <expect card="S5" principle="singleton-for-ruff">
        <hint>Partner's club will win without your help.</hint>
        <hint>What must be true of your hand before you can ruff a spade?</hint>
        <why>Partner is winning this trick, so you use it to get rid of your singleton. Now you can ruff a spade.</why>
        <mistake card="D7 D4">Then you must follow to the spade and lose it, and West may get the lead and draw your trump.</mistake>
        <mistake card="H3">Partner was winning already. That spends your trump on a trick that was yours.</mistake>
      </expect>
      <auto card="C5 S3 SQ"/>
      <expect card="H3">
        <hint>You have no spades now.</hint>
        <why>You ruff. Your three will win if West has to follow suit.</why>
        <mistake card="D7 D4">That gives up the ruff that you prepared.</mistake>
      </expect>
      <auto card="S9"/>
    </line>
    <why>Discarding a singleton makes a void too, and you need not open the suit yourself.</why>
  </play>

  <play id="no-trumps-left" lead="E" turn-up="C5" played="C4 C6 CA C5 C9 C7 CQ CK">
    <deal north="T962.A6.A952.J75" east="AQ4.Q7.KJ3.QT842" south="7.KJ8532.T764.K6" west="KJ853.T94.Q8.A93"/>
    <say>Clubs are trumps, and the opponents lead them twice. You win the second round. The opening is over: is this the time for your singleton?</say>
    <line>
      <expect card="H5" principle="avoid-singleton-lead" exact="yes">
        <hint>Suppose that partner wins a spade and leads one back. What would you ruff with?</hint>
        <why>You have no trumps left, so a void is no use to you. Open your six hearts with the fourth best.</why>
        <mistake card="S7">Both your trumps have gone, so you can never ruff. You would pay the price of the lead for nothing.</mistake>
        <mistake card="HK HJ H8 H3 H2">The right suit. Count down four from the top, so that partner can read it.</mistake>
        <mistake card="DT D7 D6 D4">Your hearts are both longer and stronger.</mistake>
      </expect>
    </line>
    <why>Before you lead a singleton, ask two things. Have I a trump to ruff with? Have I really nothing better to do?</why>
  </play>

  <practice id="fresh-deals" principle="singleton-for-ruff" count="2"/>
</lesson>
