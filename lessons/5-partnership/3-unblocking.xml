<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="unblocking" title="Unblocking" principles="unblock" themes="unblock"
        recap="Get your high cards out of the way of partner's long suit, and keep a small one to lead back. But do not waste a high card that still has work to do.">
  <say>
    A high card in partner's long suit is usually welcome. But if it is the last one that you hold,
    it can win a trick and leave you with no way back to partner. The suit is <term>blocked</term>.

    The cure is to <term>unblock</term>: play your high card early, and keep a small one.
  </say>

  <play id="ace-in-the-way" trump="C" lead="N" open="yes" learner="S" goal="5" played="DJ D8">
    <deal north="..KQJ64." east="KQ.A.T8." south="83.7.A5." west="A.KQ.97."/>
    <say>The trumps are gone. Partner has nothing but diamonds, and leads the jack. It would win without your help. Take all five tricks.</say>
    <line>
      <expect card="DA" principle="unblock">
        <hint>Picture the second round of diamonds. Who wins it, and what is led next?</hint>
        <why>You <term>overtake</term> a winner, but you keep the five to lead back.</why>
        <mistake card="D5">Your ace must then win the second round, and you have no diamond to lead back. Partner's last three never win.</mistake>
        <branch card="D5">
          <auto card="D7 D4 DT DA D9 S3 SA D6 SQ"/>
          <say>Partner still has winning diamonds, but will never have the lead again.</say>
        </branch>
      </expect>
      <auto card="D7"/>
      <expect card="D5">
        <hint>How can partner get the lead back?</hint>
        <why>Partner takes over, with nothing in the way.</why>
        <mistake card="S8 S3 H7">The opponents have the best spades and hearts. Go back to partner's suit.</mistake>
      </expect>
      <auto card="D9 DK DT"/>
    </line>
    <why>Five tricks instead of two. Play the high card from the short hand first.</why>
  </play>

  <play id="small-cards-block-too" trump="C" lead="N" open="yes" learner="S" goal="5" played="HK H6">
    <deal north=".AKQ53.." east="AK.J76.." south="4.T982.." west="Q.4.KQJ."/>
    <say>The trumps are gone again. Partner needs three top hearts to catch East's jack, and then has only the five and three. Middling cards can be in the way too. Take all five tricks.</say>
    <line>
      <expect card="H8" principle="unblock">
        <hint>Which heart do you want to hold on the fourth round?</hint>
        <why>One of your three high hearts has gone. The other two can go under partner's ace and queen.</why>
        <mistake card="H2">Now your last heart will beat partner's five on the fourth round, and you will have to lead your spade.</mistake>
      </expect>
      <auto card="H4 HA H7"/>
      <expect card="H9" principle="unblock">
        <hint>Only one of your hearts is lower than partner's five.</hint>
        <why>Another one out of the way.</why>
        <mistake card="H2">That was the only heart that could go under partner's five.</mistake>
      </expect>
      <auto card="DJ HQ HJ"/>
      <expect card="HT" principle="unblock">
        <hint>One last card stands in partner's way.</hint>
        <why>Now your two fits under partner's next heart.</why>
        <mistake card="H2">Your last heart would win the fourth round, and you would have to lead your spade.</mistake>
      </expect>
      <auto card="SQ"/>
    </line>
    <why>You kept the two for the fourth round, so partner stayed on lead for the fifth.</why>
  </play>

  <play id="jack-led" lead="N" turn-up="H2" played="SJ S2">
    <deal north="KQJ83.74.K62.953" east="952.A96.QJ5.QJ74" south="A6.QJ53.T874.K82" west="T74.KT82.A93.AT6"/>
    <say>A full deal, with hearts as trumps. Partner opens with the jack of spades. Think which long suits that card is led from.</say>
    <line>
      <expect card="SA" principle="unblock">
        <hint>The jack is not always the top of partner's suit.</hint>
        <hint>If you play low, what will your only spade be?</hint>
        <why>The jack may be from king, queen, jack and two more. Your ace goes now, and the six is left to lead back.</why>
        <mistake card="S6">Your ace is then your only spade. It must win the second round, and you will have none to lead back to partner.</mistake>
      </expect>
      <auto card="S4"/>
    </line>
    <why>Partner had five spades to the king, queen and jack. The jack is led from that suit just so that you will put on the ace.</why>
  </play>

  <play id="king-on-the-jack" lead="N" turn-up="S4" played="DA D2 D4 D5 DJ D9">
    <deal north="K85.96.AQJ63.J74" east="J7.KJ83.T92.QT85" south="AQ62.T75.K74.963" west="T943.AQ42.85.AK2"/>
    <say>Spades are trumps. Partner leads the ace of diamonds and then the jack. That shows the queen as well, and at least five diamonds. Look one round ahead.</say>
    <line>
      <expect card="DK" principle="unblock">
        <hint>Which of you should win the third round of diamonds?</hint>
        <why>Partner's queen is as good as your king. Now the queen can win the third round, with the small ones to follow.</why>
        <mistake card="D7">Your king would then win the third round, and you would have no diamond left to reach partner's long ones.</mistake>
      </expect>
      <auto card="D8"/>
    </line>
    <why>Once trumps are drawn, your seven will lead to three diamond winners.</why>
  </play>

  <play id="throw-it-away" trump="H" lead="N" goal="4" played="S9 D3">
    <deal north="9...KQJ" east="..KQ3.7" south="..854.A" west="..AJT.8"/>
    <say>The trumps are gone, and the opponents have the best diamonds. Partner leads the last spade. You know that partner's other cards are the king, queen and jack of clubs. Take all four tricks.</say>
    <line>
      <expect card="CA" principle="unblock" exception="The lone ace would block partner's three known club winners.">
        <hint>Partner leads a club next. What happens then?</hint>
        <why>Your ace was the only card that could stop partner's clubs. Now all three will win.</why>
        <mistake card="D8 D5 D4">Your ace must then win the next trick, and you have only diamonds to lead. Partner's last two clubs are wasted.</mistake>
      </expect>
      <auto card="DT"/>
    </line>
    <why>You can unblock with a discard. Throwing away one winner made room for three.</why>
  </play>

  <play id="no-hurry" lead="N" turn-up="D3" played="CQ C5">
    <deal north="K6.953.K84.QJT64" east="J973.AJ6.J95.K85" south="Q854.K87.T62.A73" west="AT2.QT42.AQ73.92"/>
    <say>Diamonds are trumps. Partner opens with the queen of clubs, and you have the ace again. Is it in the way yet?</say>
    <line>
      <expect card="C3" principle="unblock">
        <hint>How many clubs will you have left after this trick?</hint>
        <hint>Partner's queen denies the king. What if East has it?</hint>
        <why>You will still have the ace and a small club, so nothing is blocked yet. Meanwhile the queen wins unless West has the king.</why>
        <mistake card="CA">That spends two honours on one trick, and makes an opponent's king the best club. With three clubs, you can unblock later.</mistake>
        <mistake card="C7">Playing low is sound, but seven and then three would be a <term>call</term> for trumps. Play your lowest.</mistake>
      </expect>
      <auto card="C2"/>
    </line>
    <why>East had the king, and your ace still sits over it. Unblock in time, but do not waste a high card that still has work to do.</why>
  </play>

  <practice id="fresh-deals" principle="unblock" count="2"/>
</lesson>
