<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="returning" title="Returning partner's suit" principles="return-partners-suit keep-to-your-suit"
        recap="Return partner's suit with the master if you hold it, or else the higher of two and the lowest of three or more. Show a very strong suit of your own first.">
  <say>
    Partner's first lead names a <term>long suit</term>, and one round will seldom
    <term>establish</term> it. When you win a trick, you can help: <term>return</term> the suit by
    leading it back.

    Every new suit that you open may give away a trick. So stay with the suits that your side has begun.
  </say>

  <play id="lead-it-back" trump="H" lead="N" open="yes" learner="S" goal="4" played="S3 S8">
    <deal north="K743..4." east="Q8..AJT." south="A5..K32." west="J9..Q98."/>
    <say>The trumps are gone, and every hand is face up. Partner opens a small spade. Take four of the last five tricks.</say>
    <line>
      <expect card="SA">
        <hint>West plays after you. Which of your spades can West beat?</hint>
        <why>You win, and each opponent has only one spade left.</why>
        <mistake card="S5">West wins cheaply, and they have diamonds to take as well. Win the trick.</mistake>
      </expect>
      <auto card="S9"/>
      <expect card="S5" principle="return-partners-suit">
        <hint>Whose suit is nearly established: yours or partner's?</hint>
        <why>Partner's king will take their last two spades, and the small ones are then winners.</why>
        <mistake card="DK D3 D2">They can take at least two diamonds, and you can afford only one. Partner's suit was ready.</mistake>
      </expect>
      <auto card="SJ SK SQ"/>
    </line>
    <why>Partner's two small spades took tricks. Partner had no other way to get the lead, and needed you to return the suit.</why>
  </play>

  <play id="higher-of-two" trump="H" lead="S" open="yes" learner="S" goal="3">
    <deal north="..KT9." east="5..7.4" south="..J3.2" west="..Q86."/>
    <say>Partner opened diamonds, and you won with the ace. Now the trumps are gone, and you have two diamonds left. It matters which you return. Take all three tricks.</say>
    <line>
      <expect card="DJ" principle="return-partners-suit">
        <hint>West must play before partner. You would like that to happen twice.</hint>
        <hint>Which card could leave you still on lead?</hint>
        <why>If West plays the queen, partner's king takes her. If not, your jack wins, and you can lead another.</why>
        <mistake card="D3">Partner has to win that, and must then lead the suit. West's queen will take a trick.</mistake>
        <mistake card="C2">East wins with <card>C4</card>. The tricks are in partner's suit.</mistake>
        <branch card="D3">
          <auto card="D6 D9 D7 DK S5 DJ D8 DT C4 C2 DQ"/>
          <say>Your jack fell under partner's king, and West's queen took the last trick.</say>
        </branch>
      </expect>
      <auto card="D6 D9 D7"/>
      <expect card="D3">
        <hint>Do it once more.</hint>
        <why>Again West must play first, and partner can beat either card.</why>
        <mistake card="C2">East wins with <card>C4</card>. Lead partner's suit again.</mistake>
      </expect>
      <auto card="D8 DT S5"/>
    </line>
    <why>With two cards left, return the higher. It helps partner's cards, and does not get in their way later.</why>
  </play>

  <say>
    The card that you return is a <term>convention</term> too. Count what you have <em>left</em> in
    partner's suit. With two, return the higher. With three or more, return the lowest. Partner can then
    work out your length. But if you hold the <term>master</term>, lead it, however many you have.

    Have you opened a suit of your own? Then keep to it rather than try a third, unless partner has
    proved weak in it. If you have each opened one, prefer yours when you have four or more trumps, and
    partner's when you have fewer.
  </say>

  <play id="two-left" lead="N" turn-up="C5" played="H2 H5 HA H4">
    <deal north="Q74.KJ62.T85.A93" east="KT2.T75.AJ93.J74" south="J953.A83.Q74.Q62" west="A86.Q94.K62.KT85"/>
    <say>Now the other hands are hidden, and clubs are trumps. Partner opens, and your ace wins. What next?</say>
    <line>
      <expect card="H8" principle="return-partners-suit" exact="yes">
        <hint>Partner has shown a long suit. Is yours good enough to come first?</hint>
        <hint>Count the cards that you have left in partner's suit.</hint>
        <why>You have two hearts left, so you return the higher. When the three follows, partner will know that you have no more.</why>
        <mistake card="H3">The right suit, but the lowest says that you had three or more left. You have two.</mistake>
        <mistake card="SJ S9 S5 S3">Your four spades are too weak to be worth opening a new suit. Partner has already started one.</mistake>
        <mistake card="DQ D7 D4">That opens a new suit from three cards, and may give away a trick. Help with partner's.</mistake>
        <mistake card="CQ C6 C2">Partner has shown hearts, and three trumps are no reason to lead them.</mistake>
      </expect>
    </line>
    <why>High and then low on your return: partner learns that you began with three.</why>
  </play>

  <play id="three-left" lead="N" turn-up="H6" played="C4 C7 CK C2">
    <deal north="K73.Q85.J64.AJ64" east="AJ84.K93.Q975.T7" south="Q96.J74.T82.K853" west="T52.AT62.AK3.Q92"/>
    <say>Hearts are trumps. Partner opens, and your king wins. Choose your lead with care: partner will count from it.</say>
    <line>
      <expect card="C3" principle="return-partners-suit" exact="yes">
        <hint>You have no long suit but the one that partner opened.</hint>
        <hint>How many of them are left in your hand: two, or more?</hint>
        <why>With three clubs left, you return the lowest. It tells partner that you began with at least four.</why>
        <mistake card="C8 C5">The right suit, but when a lower club follows, partner will think it your last. From three, return the lowest.</mistake>
        <mistake card="SQ S9 S6 DT D8 D2">That opens a new suit from three cards. You and partner have at least eight clubs between you.</mistake>
        <mistake card="HJ H7 H4">Three trumps are no reason to lead them. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>Higher of two, lowest of three or more. Knowing your length, partner can tell how many the opponents hold.</why>
  </play>

  <play id="your-own-suit" lead="S" turn-up="D4" played="H4 H3 HJ HK SQ SA S2 S4">
    <deal north="974.J7.AJ62.AT42" east="QJT63.K85.K74.95" south="A5.QT642.83.KJ73" west="K82.A93.QT95.Q86"/>
    <say>Diamonds are trumps. This time you open, and the trick is lost. Soon you have the lead again. Is it time to try something else?</say>
    <line>
      <expect card="HQ HT" principle="keep-to-your-suit">
        <hint>Partner's jack drove out the king. How many hearts can still beat your best?</hint>
        <hint>Is there still a card between your two best hearts?</hint>
        <why>With the jack and king gone, your queen and ten are <term>equals</term>. One can drive out the ace, and the other is then the master.</why>
        <mistake card="H6 H2">The right suit, but a small heart could lose to the nine or eight. You have two cards that only the ace can beat.</mistake>
        <mistake card="CK CJ C7 C3">A new suit may cost a trick, and it leaves your hearts half done. Only the ace is above them now.</mistake>
        <mistake card="S5">Spades are East's suit. Go on with your own.</mistake>
        <mistake card="D8 D3">Two small trumps are no reason to lead them. Go on with your suit.</mistake>
      </expect>
    </line>
    <why>Losing the first round is part of establishing a suit. Keep to it.</why>
  </play>

  <play id="strong-suit-first" lead="N" turn-up="C4" played="D3 D8 DA D5">
    <deal north="84.K95.Q9632.Q75" east="JT63.AJ4.J8.K862" south="AKQ5.862.A74.J93" west="972.QT73.KT5.AT4"/>
    <say>Clubs are trumps. Partner opens, and your ace wins. A return tells partner that you have nothing much better of your own. Is that true of this hand?</say>
    <line>
      <expect card="SK" principle="return-partners-suit" exact="yes">
        <hint>Can you show partner a suit without giving up the lead?</hint>
        <hint>Remember the table of leads.</hint>
        <why>The king, from ace and king, shows your suit and should keep the lead. You can still return a diamond afterwards.</why>
        <mistake card="D7 D4">Partner would never guess that you hold the three best spades. Show a very strong suit first.</mistake>
        <mistake card="SA SQ">The right suit, but that card tells partner that you lack the king. Remember the lead from ace and king.</mistake>
        <mistake card="S5">The right suit, but that could lose the lead for nothing. You hold the three best spades.</mistake>
        <mistake card="H8 H6 H2 CJ C9 C3">You have three poor cards there. Your choice is between partner's suit and your own.</mistake>
      </expect>
    </line>
    <why>Show a very strong suit of your own before you return partner's. Then partner knows what to lead to you.</why>
  </play>

  <practice id="fresh-deals" principle="return-partners-suit" count="2"/>
</lesson>
