<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-endings" title="Test: Endings and coups" pass="70">
  <say>
    Here are eight endings, in no special order. Nothing tells you which idea each one needs, and one of
    them needs no cleverness at all.

    Read the count with care, and picture the last trick before you play to the first.
  </say>

  <play id="one" trump="S" lead="N" played="HQ H7" revisit="entries">
    <deal north=".Q.65.4" east=".87.9.K" south=".AKJ..3" west=".9.KQ.A"/>
    <say>The trumps are gone. Partner leads <card>HQ</card>, and has nothing else but losing diamonds and clubs. West has the best cards in both those suits. Find three tricks.</say>
    <line>
      <expect card="HK">
        <hint>Who will lead to the next trick, and what?</hint>
        <why>You <term>overtake</term>, and are on lead with two more good hearts.</why>
        <mistake card="HJ">Partner's queen wins, but partner has no heart to lead. West takes the rest.</mistake>
      </expect>
      <auto card="H9"/>
      <expect card="HA">
        <hint>Which of your cards are winners?</hint>
        <why>Take your hearts while you have the lead.</why>
        <mistake card="C3">West wins, and takes the rest.</mistake>
      </expect>
      <auto card="DQ D5 H8"/>
    </line>
    <why>Your last heart makes three. Partner could not lead the suit again, so overtaking was your only <term>entry</term>.</why>
  </play>

  <play id="two" trump="S" lead="S" revisit="throw-in">
    <deal north=".65.43." east=".98.T.7" south=".K4.A.5" west=".AQ.9.J"/>
    <say>The trumps are gone. West holds <card>HA</card>, <card>HQ</card>, one small diamond and the best club. Find two tricks.</say>
    <line>
      <expect card="DA">
        <hint>Name West's four cards. Which of them would West be glad to lead?</hint>
        <why>That takes away West's only safe way to give you back the lead.</why>
        <mistake card="C5">West wins, and gives you back the lead with the diamond. Then you must lead hearts, and make only <card>DA</card>.</mistake>
        <mistake card="HK H4">West wins it, and your king never makes a trick.</mistake>
      </expect>
      <auto card="D9 D3 DT"/>
      <expect card="C5" principle="throw-in">
        <hint>Who should lead the hearts?</hint>
        <why>West must win, and lead hearts to you.</why>
        <mistake card="HK H4">West takes all the rest.</mistake>
      </expect>
      <auto card="CJ D4 C7 HA H5 H8"/>
      <expect card="H4">
        <hint>Which heart can win the last trick?</hint>
        <why>Your king will take the last trick.</why>
        <mistake card="HK">The ace takes it, and the queen wins the last trick.</mistake>
      </expect>
    </line>
    <why>A <term>throw-in</term>, prepared by taking away the safe lead first.</why>
  </play>

  <play id="three" trump="D" lead="W" played="SK S6 S5" revisit="hold-up">
    <deal north="6.32..32" east="85...A76" south="A3...KQJ" west="KQJT...4"/>
    <say>The trumps are gone. West leads from <card>SK</card>, <card>SQ</card>, <card>SJ</card> and <card>ST</card>, and has one small club. East began this trick with two spades and three clubs, including <card>CA</card>. Find three tricks.</say>
    <line>
      <expect card="S3" principle="hold-up" exception="The hold-up cuts East off from the long spades">
        <hint>East must win a club sooner or later. What will East lead then?</hint>
        <why>You will win the second spade, and that is East's last. East will then have no way to reach West.</why>
        <mistake card="SA">East wins <card>CA</card> and still has a spade to lead. West takes three more of them.</mistake>
      </expect>
      <auto card="SQ H2 S8"/>
      <expect card="SA">
        <why>East has no more spades.</why>
      </expect>
      <expect card="CK">
        <why>You drive out the ace, and East has only clubs to lead back.</why>
      </expect>
      <auto card="C4 C2 CA"/>
    </line>
    <why>Your other two clubs will win. The <term>hold-up</term> left West with two good spades and no way to get in.</why>
  </play>

  <play id="four" trump="S" lead="N" open="yes" learner="S" goal="2" played="CA SJ" revisit="refusing-to-overtrump">
    <deal north="..7.A4" east="QJ.7.." south="AT..5." west="K.K..9"/>
    <say>Spades are trumps. Take two of the last three tricks.</say>
    <line>
      <expect card="D5" principle="refuse-overtrump">
        <hint>Suppose that East wins this trick. Try each of East's leads in turn.</hint>
        <why>East must lead. You can ruff a heart with the ten while West follows, or let your ace take the queen and king together.</why>
        <mistake card="SA">Your ten is left below the queen and king, and they can ruff your diamond. You make only one trick.</mistake>
        <mistake card="ST">That wastes the ten under the jack. Only your ace will win.</mistake>
      </expect>
      <auto card="C9 H7"/>
      <expect card="ST">
        <hint>What must West play to this trick?</hint>
        <why>West has to follow suit.</why>
        <mistake card="SA">Then your ten loses the last trick.</mistake>
      </expect>
      <auto card="HK D7"/>
    </line>
    <why>By refusing to <term>overtrump</term>, you made a trick with the ten.</why>
  </play>

  <play id="five" trump="H" lead="S" open="yes" goal="4" revisit="deschapelles-coup">
    <deal north="..AKQ.Q6" east="..765.A9" south="87...K32" west="AK...JT8"/>
    <say>The trumps are gone. Play both hands, and take four tricks.</say>
    <line>
      <expect card="CK" principle="deschapelles-coup">
        <hint>Where are your side's winners, and how might that hand get the lead?</hint>
        <why>If East takes it, North's queen is an entry. If not, another club makes East lead a diamond.</why>
        <mistake card="C3 C2">If North plays the queen, East takes it and returns a club. If not, West wins. Either way West gets in for the spades.</mistake>
        <mistake card="S8 S7">West takes two spades, and East has an ace.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="C6">
        <hint>Which club does North need later?</hint>
        <why>North keeps the queen.</why>
        <mistake card="CQ">East's ace would take both your honours.</mistake>
      </expect>
      <auto card="CA"/>
    </line>
    <why><term>Deschapelles' coup</term>: you offered the king so that North could get the lead.</why>
  </play>

  <play id="six" trump="S" lead="W" score="4-4" won="6-3" played="DK D2 D8" revisit="bath-coup">
    <deal north=".65.2.4" east="9.K.8.K" south="..AJ4.3" west="..KQT9."/>
    <say>Spades are trumps, and one is still out. The score is four all, and your side has six tricks. West leads <card>DK</card>, and partner and East both follow. Choose your card.</say>
    <line>
      <expect card="DA" principle="play-to-the-score">
        <hint>How many tricks do you need?</hint>
        <why>You are last to play, so the ace is sure to win. That is the odd trick, and the game.</why>
        <mistake card="D4 DJ">The next diamond may be ruffed, and your ace may never win. You are risking the game for a trick that you do not need.</mistake>
      </expect>
    </line>
    <why>East had the trump, and no more diamonds. A <term>Bath coup</term> would have lost every trick.</why>
  </play>

  <play id="seven" trump="S" lead="S" open="yes" goal="5" revisit="vienna-coup">
    <deal north=".4.Q5.KQ" east=".98.987." south=".AT2.A.3" west=".KQ.KJ6."/>
    <say>The trumps are gone. Play both hands, and take all five tricks.</say>
    <line>
      <expect card="DA" principle="vienna-coup">
        <hint>You have four sure tricks. Which opponent is guarding against a fifth?</hint>
        <hint>Play the clubs in your head. What does West throw, and what is then in your way?</hint>
        <why>Now North's queen is a <term>threat</term> that can be cashed. North's clubs will do the rest.</why>
        <mistake card="C3">If North takes both clubs, West throws two diamonds. Your ace can catch the king, but North's queen is stranded.</mistake>
        <mistake card="HA">That is the entry to your ten. You need it later.</mistake>
        <mistake card="HT H2">West wins it.</mistake>
      </expect>
      <auto card="D6"/>
      <expect card="D5">
        <hint>Which diamond makes West keep the king?</hint>
        <why>North keeps the queen.</why>
        <mistake card="DQ">Then West has no need to keep the king.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>The <term>Vienna coup</term>: the ace first, and then the clubs <term>squeeze</term> West.</why>
  </play>

  <play id="eight" trump="H" lead="N" played="SK S9" revisit="grand-coup">
    <deal north="K..Q.A7" east="9.J7..9" south=".QT2..4" west="8..J.KQ"/>
    <say>Hearts are trumps, and the ace and king have gone. Only you and East have any. East follows to partner's winning spade, and has <card>HJ</card>, <card>H7</card> and a club left. Partner holds <card>CA</card>. Take all four tricks.</say>
    <line>
      <expect card="H2" principle="grand-coup" exception="Ruffing partner's winner sheds the spare trump, so that the tenace need not be led from">
        <hint>Picture the last two tricks. Who should be on lead?</hint>
        <why>You shed your spare trump, and keep the club to put partner back on lead.</why>
        <mistake card="C4">You will have to ruff the next trick, and lead from queen and ten. East makes the jack.</mistake>
        <mistake card="HQ HT">You need both of those to beat East's jack and seven.</mistake>
      </expect>
      <auto card="S8"/>
      <expect card="C4">
        <hint>Who should lead next?</hint>
        <why>Partner wins, and leads through East.</why>
        <mistake card="HQ">East plays the seven, and the jack will win a trick.</mistake>
        <mistake card="HT">East wins with the jack.</mistake>
      </expect>
      <auto card="CQ CA C9 DQ H7"/>
      <expect card="HT">
        <hint>East has had to ruff first.</hint>
        <why>The ten is enough, and your queen takes the jack.</why>
        <mistake card="HQ">That leaves your ten to lose to the jack.</mistake>
      </expect>
      <auto card="DJ"/>
    </line>
    <why>The <term>grand coup</term>: you ruffed partner's winner so as not to be left on lead.</why>
  </play>

  <say>
    That is the end of the unit. The best way to keep these ideas is to meet them when you are not
    expecting them.

    Puzzles, on the home screen, will give you that. First, here are two on the throw-in.
  </say>

  <practice id="puzzles" theme="throw-in" count="2"/>
</lesson>
