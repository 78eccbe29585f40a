<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="returning-trumps" title="Returning trumps" principles="return-trumps"
        recap="When partner leads trumps, return them at your first chance. Once an opponent shows out it is usually time to stop, because each round costs two trumps for one.">
  <say>
    When partner chooses to lead trumps, it tells you a lot: partner is strong in them, and wants
    the opponents' trumps out.

    A plain suit can sometimes wait for its <term>return</term>. Trumps should not. Lead them back
    at your first chance.
  </say>

  <play id="finish-the-job" trump="S" lead="N" played="S3 S7 SA S8" goal="4" open="yes" learner="S">
    <deal north="K43..AK." east="97.K.87." south="A5.A6.3." west="J8...KJ9"/>
    <say>Spades are trumps. Partner leads one, and your ace wins. Now take the last four tricks.</say>
    <line>
      <expect card="S5" principle="return-trumps">
        <hint>Which of your plain cards could West ruff?</hint>
        <why>Partner's king will take the last trump from each opponent.</why>
        <mistake card="HA H6">West ruffs with the jack. If partner spends the king to beat it, East's nine becomes the best trump.</mistake>
        <mistake card="D3">West has no diamonds, and ruffs partner's winner.</mistake>
      </expect>
      <auto card="SJ SK S9"/>
    </line>
    <why>One round of trumps was not enough. Your return let partner finish the job before West could ruff.</why>
  </play>

  <say>
    Choose the card as you would in a plain suit. Lead the <term>master</term> if you have it.
    Otherwise return the <em>higher of two</em> that remain, or the <em>lowest of three</em> or
    more.

    That helps partner to count your trumps, and so to work out how many the opponents have left.
  </say>

  <play id="own-suit-can-wait" lead="N" turn-up="C6" played="C5 C4">
    <deal north="A5.K94.Q72.KJ752" east="9762.AJ7.KT86.T4" south="KQJ4.862.J53.A93" west="T83.QT53.A94.Q86"/>
    <say>A full deal. Clubs are trumps, and partner opens with one. Play to this trick, and then lead to the next.</say>
    <line>
      <expect card="CA" principle="third-hand-high">
        <hint>Partner led low, and West is still to play.</hint>
        <why><term>Third hand</term> plays high, in trumps too.</why>
        <mistake card="C9 C3">West could win cheaply. Play your best card, and you will have the lead as well.</mistake>
      </expect>
      <auto card="C6"/>
      <expect card="C9" principle="return-trumps">
        <hint>What did partner's lead ask for?</hint>
        <hint>You have two cards left in that suit.</hint>
        <why>Straight back, with the higher of your two. Your spades will be all the better when trumps are out.</why>
        <mistake card="C3">The right suit, but the lowest would suggest that you had three left. Return the higher of two.</mistake>
        <mistake card="SK SQ SJ S4">Good spades, but they can wait. Partner wants trumps out, and that will protect your spades too.</mistake>
        <mistake card="H8 H6 H2 DJ D5 D3">You have nothing to gain in that suit, and partner is waiting for a trump.</mistake>
      </expect>
      <auto card="C8 CJ CT"/>
    </line>
    <why>Only West's queen is left against you, and partner has the king to draw it.</why>
  </play>

  <play id="three-left" lead="N" turn-up="D9" played="D5 D6 DK D9">
    <deal north="K83.A7.AT853.Q94" east="AJ94.T62.J6.KT82" south="Q6.KJ853.K742.73" west="T752.Q94.Q9.AJ65"/>
    <say>Diamonds are trumps. Partner opens with one, and your king wins. Choose your card with care.</say>
    <line>
      <expect card="D2" principle="return-trumps">
        <hint>Which suit does partner want?</hint>
        <hint>Count how many you have left in it.</hint>
        <why>The lowest of three. It helps partner to see that you began with four, and that the opponents have few.</why>
        <mistake card="D7 D4">The right suit, but you have three left. Return the lowest, so that partner can count them.</mistake>
        <mistake card="HK HJ H8 H5 H3">Your hearts will run better with trumps out. Do as partner asks first.</mistake>
        <mistake card="SQ S6 C7 C3">You may hope to ruff that suit later, but partner has asked for trumps now.</mistake>
      </expect>
      <auto card="DQ DA DJ"/>
    </line>
    <why>Two rounds have drawn all four of their trumps, and your side still has five.</why>
  </play>

  <play id="first-chance" lead="N" turn-up="S7" played="S6 S3 SQ SA H4 H5 HK HA">
    <deal north="KJ964.Q5.AJ3.K82" east="T53.KT7.T52.AT96" south="Q2.A83.K9764.Q75" west="A87.J9642.Q8.J43"/>
    <say>Spades are trumps. Watch two tricks, and note who leads what. You win the second.</say>
    <line>
      <expect card="S2" principle="return-trumps">
        <hint>Think back to the first card of the deal.</hint>
        <why>Partner opened trumps, and this is your first chance to lead them back. Even the two draws a round.</why>
        <mistake card="DK D9 D7 D6 D4">That is your long suit, but partner opened trumps. Losing the first round has not changed the plan.</mistake>
        <mistake card="H8 H3">That is West's suit. Help with partner's plan instead.</mistake>
        <mistake card="CQ C7 C5">There is no reason to open clubs. Partner began with a trump, and wants another.</mistake>
      </expect>
      <auto card="S7 SJ S5"/>
    </line>
    <why>The request stands even after the opponents have had the lead. Return a trump when you get in, however small it is.</why>
  </play>

  <say>
    A round of trumps is a fair trade while both opponents follow: two of yours for two of theirs.
    Once one opponent <term>shows out</term>, it costs <em>two for one</em>. Then it is usually time
    to stop.

    Nor need you return a trump that partner plainly led from weakness, late in the deal, for want
    of anything safer.
  </say>

  <play id="two-for-one" trump="H" lead="S" goal="3" open="yes" learner="S">
    <deal north=".8.432." east="9..97.K" south=".5.AKQ." west="AKQ.J.."/>
    <say>Hearts are trumps, and partner led them earlier. East has none now, and West has the best one. Take three of the four tricks.</say>
    <line>
      <expect card="DA DK DQ" principle="return-trumps">
        <hint>If you lead a trump, what will stop West's spades?</hint>
        <why>West can ruff, but then has no trump left. You and partner still have one each.</why>
        <mistake card="H5">West's jack takes your trump and partner's together. Then nothing stops three spades.</mistake>
      </expect>
      <auto card="HJ D2 D7"/>
    </line>
    <why>West's jack was always worth a trick. There was no need to let it take two of your side's trumps as well.</why>
  </play>

  <play id="west-shows-out" lead="N" turn-up="H8" played="H5 H2 HK H8 HA D2 H3 H7">
    <deal north="A7.Q9653.K84.J92" east="K95.JT72.A6.T863" south="863.AK4.QJT5.Q74" west="QJT42.8.9732.AK5"/>
    <say>Hearts are trumps. Partner opens with one, and you win and return the suit. Watch both opponents, then lead to the third trick.</say>
    <line>
      <expect card="DQ" principle="return-trumps" exact="yes">
        <hint>Did everyone follow to the second trump?</hint>
        <hint>Which is your best plain suit?</hint>
        <why>West has no trumps, so another round would cost two for one. Turn to your own suit, with the top of its <term>sequence</term>.</why>
        <mistake card="H4">West is out of trumps. You and partner would each spend one to draw, at best, one from East.</mistake>
        <mistake card="DJ DT D5">The right suit. From queen, jack and ten, lead the top card.</mistake>
        <mistake card="S8 S6 S3 CQ C7 C4">It is right to leave trumps, but you have a longer and stronger suit to open.</mistake>
      </expect>
      <auto card="D3 D4 DA"/>
    </line>
    <why>Partner saw West show out too, and can still go on with trumps later if the hand calls for it.</why>
  </play>

  <practice id="fresh-deals" principle="return-trumps" count="2"/>
</lesson>
