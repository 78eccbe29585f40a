<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-partnership" title="Test: partnership" principles="call-for-trumps echo unblock play-true-cards play-to-the-score" pass="70">
  <say>
    Here are seven problems from the whole unit, in no special order. Nothing tells you which idea
    each one needs.

    Look at your whole hand, at partner's small cards, and at the score if one is shown.
  </say>

  <play id="problem-1" lead="E" turn-up="S6" played="DK" revisit="call-for-trumps">
    <deal north="T6.9753.J84.QT62" east="84.QT2.AKT6.J953" south="AQJ75.AJ4.73.K87" west="K932.K86.Q952.A4"/>
    <say>Spades are trumps, and East opens with the king of diamonds. You cannot win this trick.</say>
    <line>
      <expect card="D7" principle="call-for-trumps" exact="yes">
        <hint>What would you like partner to lead, when the chance comes?</hint>
        <why>You have five good trumps and strength outside. The seven, with the three to follow, is a <term>call</term> for trumps.</why>
        <mistake card="D3">That asks for nothing. With this hand, you want partner to lead trumps.</mistake>
      </expect>
      <auto card="D2 D4 DA"/>
      <expect card="D3">
        <why>That completes the message.</why>
      </expect>
      <auto card="D5 D8"/>
    </line>
    <why>You can call on an opponent's lead, and it cost you nothing.</why>
  </play>

  <play id="problem-2" trump="D" lead="N" open="yes" learner="S" goal="4" played="CA C5" revisit="unblocking">
    <deal north="...AQJT" east="K.A..95" south="7.6..K3" west="A.K..84"/>
    <say>The trumps are gone, and every hand is face up. Take all four tricks.</say>
    <line>
      <expect card="CK" principle="unblock">
        <hint>Who will win the next trick, and what will that player lead?</hint>
        <why>Partner's other clubs are all as good as your king, and now it cannot get in their way.</why>
        <mistake card="C3">Your king must then win the second round, and you have no club to lead back.</mistake>
      </expect>
      <auto card="C4"/>
    </line>
    <why>You had to <term>unblock</term>, even though it meant throwing a king under partner's ace.</why>
  </play>

  <play id="problem-3" lead="W" turn-up="H2" played="SK S8 S3 S4 SA S2 S6 S7 S5 S9 SJ SQ" revisit="call-for-trumps">
    <deal north="982.KQJ74.AQ.KJ4" east="J63.T6.T9732.Q85" south="Q74.A852.J86.T63" west="AKT5.93.K54.A972"/>
    <say>Hearts are trumps. West leads three rounds of spades, and you win the third. Choose your lead.</say>
    <line>
      <expect card="HA" principle="call-for-trumps" exact="yes">
        <hint>Think back over partner's cards.</hint>
        <hint>You have four hearts. Does it matter what the top one is?</hint>
        <why>Partner called with the eight and two of spades. From four trumps you answer with the lowest, unless you have the ace.</why>
        <mistake card="H8 H5 H2">The right suit. But when your four trumps include the ace, lead the ace.</mistake>
        <mistake card="DJ D8 D6 CT C6 C3">Partner played the eight of spades and then the two. That is an order to lead trumps.</mistake>
      </expect>
      <auto card="H3 H4 H6"/>
    </line>
    <why>Partner had five trumps to the king, queen and jack. One more round will draw the rest.</why>
  </play>

  <play id="problem-4" trump="S" lead="N" goal="1" score="4-3" won="6-4" played="HQ H3" revisit="playing-to-the-score">
    <deal north=".QJ.4." east=".83.9." south=".A5.7." west=".K..KQ"/>
    <say>You have four points and six tricks, and the trumps are gone. West has one heart and two winning clubs. Partner leads the queen of hearts. The king has not appeared.</say>
    <line>
      <expect card="HA" principle="play-to-the-score">
        <hint>How many more tricks do you really need?</hint>
        <why>One trick is game, and nothing can beat the ace.</why>
        <mistake card="H5">If West has the king, the clubs follow and your ace never wins. You are risking the game for a trick that you do not need.</mistake>
      </expect>
      <auto card="HK"/>
    </line>
    <why>You would usually let the queen run. The score said otherwise, and West did have the king.</why>
  </play>

  <play id="problem-5" lead="N" turn-up="D5" played="DK D3" revisit="echo">
    <deal north="A5.KQ84.AKJ76.93" east="QJ83.J96.Q3.KJ72" south="K76.T53.T942.Q86" west="T942.A72.85.AT54"/>
    <say>Diamonds are trumps, and partner opens with the king of them.</say>
    <line>
      <expect card="D4" principle="echo" exact="yes">
        <hint>What would partner most like to know about your hand?</hint>
        <why>Partner has led trumps and you have four. The four, with the two to follow, is an <term>echo</term>.</why>
        <mistake card="D2">Playing upwards suggests three trumps at most. You have four, and can show it at no cost.</mistake>
        <mistake card="DT D9">That would begin the right message, but use your two lowest trumps for it.</mistake>
      </expect>
      <auto card="D5 DA DQ"/>
      <expect card="D2" principle="echo" exact="yes">
        <hint>Partner has seen only half of your message.</hint>
        <why>High and then low: four trumps or more.</why>
        <mistake card="DT D9">That is the upward order, and partner would place you with three at most.</mistake>
      </expect>
      <auto card="D8"/>
    </line>
    <why>Partner can now count all thirteen trumps, and knows that the opponents have none.</why>
  </play>

  <play id="problem-6" lead="N" turn-up="S4" played="C4 C2" revisit="true-cards">
    <deal north="Q83.K75.J62.QT64" east="KT5.QJ93.A94.J82" south="J76.T84.KT85.AK5" west="A942.A62.Q73.973"/>
    <say>Spades are trumps, and partner opens with a small club.</say>
    <line>
      <expect card="CK" principle="play-true-cards" exact="yes">
        <hint>Two of your cards would do the same work. What does each say?</hint>
        <why>The lower of your two <term>equals</term>. It does the same work as the ace, and lets partner hope that you have both.</why>
        <mistake card="CA">That denies the king. Partner would believe that an opponent holds it.</mistake>
        <mistake card="C5">West could win cheaply. Third hand plays high.</mistake>
      </expect>
      <auto card="C3"/>
    </line>
    <why>A <term>true card</term> costs nothing, and partner can plan the rest of the suit by it.</why>
  </play>

  <play id="problem-7" lead="S" turn-up="H5" played="D5 D2 DK DA CK CA C2 C3 DQ D6 D3 D7" revisit="call-for-trumps">
    <deal north="KT63.Q8.K43.9753" east="Q85.AJ5.A97.KQJ8" south="J74.T643.QJ85.A6" west="A92.K972.T62.T42"/>
    <say>Hearts are trumps. You open diamonds, regain the lead with the ace of clubs, and win a second diamond. What now?</say>
    <line>
      <expect card="DJ" principle="call-for-trumps">
        <hint>Think back over partner's two diamonds. Why was each one played?</hint>
        <why>Partner's king was trying to win the trick, so king and then three was no call. Go on with the best card of your own suit.</why>
        <mistake card="HT H6 H4 H3">Partner has not asked for trumps. The king was not needlessly high: third hand was trying to win.</mistake>
        <mistake card="D8">The right suit, but the ten is still out. Lead the best diamond.</mistake>
        <mistake card="SJ S7 S4">There is no need to open a weak suit while you hold the best card of your own.</mistake>
        <mistake card="C6">That is East's suit, and you hold the best card of your own.</mistake>
      </expect>
      <auto card="DT D4 D9"/>
    </line>
    <why>Only a needlessly high card begins a call. Partner had just two trumps.</why>
  </play>

  <say>
    That is the end of the unit. Here are two puzzles on unblocking to finish with.
  </say>

  <practice id="puzzles" theme="unblock" count="2"/>
</lesson>
