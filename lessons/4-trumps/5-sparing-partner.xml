<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sparing-partner" title="Sparing partner's trumps" principles="do-not-force-partner"
        recap="With three trumps or fewer, do not make partner ruff. The exceptions: partner has shown weak trumps, the opponents will draw them anyway, one trick decides the game, or you can both ruff.">
  <say>
    Partner has run out of a suit. It looks friendly to lead it again, and let partner ruff.

    But that is a <term>force</term>, and it hurts partner just as it hurts an opponent. The fewer
    trumps you hold, the more partner is likely to have, and to need.
  </say>

  <play id="three-for-three" trump="C" lead="S" goal="5" open="yes" learner="S">
    <deal north=".AK..AKQ" east="A98.76.." south="Q76.54.." west="K.8..JT9"/>
    <say>Clubs are trumps, and you have none. Partner has no spades. Lead so that your side takes all five tricks.</say>
    <line>
      <expect card="H4 H5" principle="do-not-force-partner">
        <hint>Compare partner's trumps with West's. Can partner spare one?</hint>
        <why>Partner wins with a heart, and still has three trumps to draw West's three.</why>
        <mistake card="SQ S7 S6">Partner has to ruff to win it, and is left with two trumps to West's three. West must then take a trick.</mistake>
      </expect>
      <auto card="H8 HK H6 CA S8"/>
    </line>
    <why>A ruff would have gained nothing. Partner's trumps were winners anyway, and all three were needed to draw West's.</why>
  </play>

  <say>
    So when you are weak in trumps, with <em>three or fewer</em>, do not force partner. Lead
    something else.

    With four or more you may force, because your own trumps can do the drawing. But spare a partner
    who has shown strength, by leading trumps or by passing a <term>doubtful card</term>.
  </say>

  <play id="switch-suits" lead="S" turn-up="S2" played="HK H5 H9 H3 HA H8 C2 H6">
    <deal north="AJ84.9.AK83.9652" east="QT52.JT63.62.AT7" south="63.AK742.QJT5.84" west="K97.Q85.974.KQJ3"/>
    <say>A full deal, with spades as trumps. You win two rounds of hearts. Watch partner's cards, then lead again.</say>
    <line>
      <expect card="DQ" principle="do-not-force-partner" exact="yes">
        <hint>What would partner have to do on a third heart? How strong are your own trumps?</hint>
        <hint>Look for another suit of four.</hint>
        <why>With two small trumps, you must leave partner's alone. Your diamond <term>sequence</term> is a sound new start.</why>
        <mistake card="H7 H4 H2">The queen is still out, so partner could win only by ruffing. With only two trumps yourself, do not weaken partner's.</mistake>
        <mistake card="DJ DT D5">The right suit. From queen, jack and ten, lead the top card.</mistake>
        <mistake card="S6 S3">Partner has not led trumps, and you have only two. Open your other long suit.</mistake>
        <mistake card="C8 C4">You have only two clubs, and partner's discard showed weakness there.</mistake>
      </expect>
      <auto card="D4 D3 D2"/>
    </line>
    <why>Partner has four trumps, and so has East. One ruff would have left East the longest.</why>
  </play>

  <play id="partner-led-trumps" lead="W" turn-up="D7" played="CK C7 C6 C2 CA D2 CJ C4 D6 D3 DA D4">
    <deal north="AJ4.KQ83.KJ962.7" east="KT6.A754.853.QJ6" south="9853.T62.A7.T942" west="Q72.J9.QT4.AK853"/>
    <say>Diamonds are trumps. Partner ruffs West's second club, and then chooses a lead. You win that trick. What does partner want?</say>
    <line>
      <expect card="D7" principle="do-not-force-partner">
        <hint>Which tells you more: the ruff of an ace, or the lead that came next?</hint>
        <why>Partner ruffed because an ace had to be stopped, but then led trumps. That shows strength, so <term>return</term> them.</why>
        <mistake card="CT C9">Partner has already spent one trump on a ruff, and is trying to draw theirs. Another ruff may wreck that plan.</mistake>
        <mistake card="S9 S8 S5 S3 HT H6 H2">That spares partner's trumps, but partner led them and wants them back.</mistake>
      </expect>
      <auto card="DT DJ D5"/>
    </line>
    <why>Partner has the king and nine left, and each opponent has one trump. The king will draw both.</why>
  </play>

  <play id="partner-passed" lead="W" turn-up="H2" played="D4 S2 DK DA">
    <deal north="8642.AQ93..AT853" east="KJT5.J86.KJ96.42" south="973.742.A85.KQJ6" west="AQ.KT5.QT7432.97"/>
    <say>Hearts are trumps. West opens with a small diamond, and you win the trick. Think about what partner did.</say>
    <line>
      <expect card="CK" principle="do-not-force-partner" exact="yes">
        <hint>Partner could have ruffed. Why discard?</hint>
        <hint>Which is your best suit?</hint>
        <why>Partner passed a doubtful card, so should have four trumps or more. Leave them whole, and open your own suit.</why>
        <mistake card="D8 D5">Partner has just chosen not to ruff a diamond. Another diamond asks for the very trump that partner wants to keep.</mistake>
        <mistake card="CQ CJ C6">The right suit. From king, queen, jack and one more, lead the king.</mistake>
        <mistake card="H7 H4 H2">That is better than a force, but partner may have only four trumps. Get your clubs <term>established</term> first.</mistake>
        <mistake card="S9 S7 S3">Partner's discard showed weakness in spades, and you have nothing there.</mistake>
      </expect>
      <auto card="C7 C3 C2"/>
    </line>
    <why>Partner kept four good trumps, which can help to <term>bring in</term> the clubs.</why>
  </play>

  <say>
    Even with weak trumps, you may force partner in four cases.

    Partner has shown weak trumps, for instance by ruffing a doubtful card. Or the opponents are so
    strong that partner's trumps will be drawn anyway. Or one trick wins the game, or stops them from
    winning it. Or you can both ruff, which is the next lesson.
  </say>

  <play id="partner-ruffed" lead="W" turn-up="S4" played="C7 S2 CT C3 H4 H5 HA HT">
    <deal north="752.KJ642.QT863." east="KT93.985.K72.AQT" south="J84.A73.J94.8653" west="AQ6.QT.A5.KJ9742"/>
    <say>Spades are trumps. West opens with a small club, and again partner has none. You win the second trick. What now?</say>
    <line>
      <expect card="C5 C6 C8" principle="do-not-force-partner">
        <hint>Partner did not pass the small club. What does that say about partner's trumps?</hint>
        <why>Partner ruffed a doubtful card, which shows weak trumps. Another ruff is the best use for them.</why>
        <mistake card="H7 H3">Partner's suit can wait. Partner has shown weak trumps, and can win with one now, before they are drawn.</mistake>
        <mistake card="SJ S8 S4">You are both weak in trumps. That would draw the very cards that partner can ruff with.</mistake>
        <mistake card="DJ D9 D4">There is no need to open a new suit. Partner has shown weak trumps, and would welcome a ruff.</mistake>
      </expect>
      <auto card="C2 S5 CQ"/>
    </line>
    <why>Partner has won two tricks with tiny trumps. Spare a strong partner, but force a weak one.</why>
  </play>

  <play id="ruff-for-game" trump="C" lead="S" goal="1" score="4-4" won="6-4">
    <deal north="9.6..4" east="A..K.J" south="7.8.5." west="K.A.Q."/>
    <say>Clubs are trumps. It is four all, and one more trick wins the game. Only two trumps are left: partner has one, and East a higher one. Partner has no diamonds, and both opponents have some. None of your cards is a <term>master</term>.</say>
    <line>
      <expect card="D5" principle="play-to-the-score" exception="Partner may be forced from weak trumps when one trick wins the game.">
        <hint>Is there a lead that makes one trick certain?</hint>
        <why>Both opponents must follow, so partner's ruff is certain to win.</why>
        <mistake card="S7 H8">If East gets the lead, partner's trump is drawn. Do not take that chance when a sure trick wins the game.</mistake>
      </expect>
      <auto card="DQ C4 DK"/>
    </line>
    <why>When one trick wins the game, there is nothing to save partner's trumps for.</why>
  </play>

  <practice id="fresh-deals" principle="do-not-force-partner" count="2"/>
</lesson>
