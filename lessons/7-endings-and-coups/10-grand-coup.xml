<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="grand-coup" title="The grand coup" principles="grand-coup" themes="grand-coup"
        recap="With a trump tenace over East and a trump too many, shed the spare one, even on partner's winner. Then have partner on lead when two tricks are left.">
  <say>
    You can have too many trumps. Say that you hold a <term>tenace</term> in trumps over East, and
    partner has none to lead. Both your trumps still win if <em>partner</em> is on lead when two tricks are
    left, because East must ruff before you play.

    But with a spare trump, you will have to ruff too soon, and lead from the tenace yourself. So get
    rid of it, even on partner's winner. That is the <term>grand coup</term>.
  </say>

  <play id="ruff-a-winner" trump="H" lead="N" open="yes" learner="S N" goal="4" played="DA D9">
    <deal north="..AK.A5" east=".K7.9.9" south=".AQ3..2" west="..87.K8"/>
    <say>Hearts are trumps. You have three and East has two. Partner leads a winning diamond. Play both hands from here, and take all four tricks.</say>
    <line>
      <expect card="H3" principle="grand-coup">
        <hint>If you discard, you will have only trumps. Who wins the next trick, and what must be led then?</hint>
        <hint>North has an <term>entry</term> in clubs.</hint>
        <why>Now you have the same number of trumps as East, and a club to put North back on lead.</why>
        <mistake card="C2">You will have to ruff the next trick, and then lead from ace and queen. East makes the king.</mistake>
        <mistake card="HA HQ">The right idea, but you need both of those to beat East's king and seven.</mistake>
        <branch card="C2">
          <auto card="D7 CA C9 H3 C8 HA CK C5 H7 HQ D8 DK HK"/>
          <say>You had one trump too many, so you had to win a trick just when you wanted North on lead.</say>
        </branch>
      </expect>
      <auto card="D7"/>
      <expect card="C2">
        <hint>Who should be on lead when two tricks are left?</hint>
        <why>North wins, and will lead with two tricks left.</why>
        <mistake card="HA">East plays the seven, and the king will win a trick.</mistake>
        <mistake card="HQ">East wins with the king.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="CA">
        <hint>North must win this.</hint>
        <why>North has the lead, and East has only trumps.</why>
        <mistake card="C5">East's nine wins.</mistake>
      </expect>
      <auto card="C9"/>
    </line>
    <why>East had to ruff in front of your ace and queen. It was a finesse in trumps, without a trump to lead.</why>
  </play>

  <play id="under-partner" trump="C" lead="W" open="yes" learner="S N" goal="4" played="SK CJ S9">
    <deal north=".A6.5.J" east="9.8..K7" south=".2..AQ3" west="K.KQ.8."/>
    <say>Clubs are trumps. West leads a spade, and partner ruffs with the jack. You have no spades either. Play both hands from here, and take all four tricks.</say>
    <line>
      <expect card="C3" principle="grand-coup">
        <hint>Count your trumps and East's.</hint>
        <hint>North will <term>cash</term> the ace of hearts next. You must not win that trick.</hint>
        <why>You <term>undertrump</term>. North stays on lead, and you keep a heart to follow to the ace.</why>
        <mistake card="H2">You will have only trumps, and must ruff North's next card. Then you lead from ace and queen, and East makes the king.</mistake>
        <mistake card="CA CQ">You need both of those to beat East's king and seven.</mistake>
      </expect>
      <expect card="HA">
        <hint>North needs to win one more trick.</hint>
        <why>East and you both follow, and North is still on lead.</why>
        <mistake card="H6">You have to follow, and West wins it.</mistake>
        <mistake card="D5">East throws the heart. You must ruff or let West win, and you cannot then catch the king.</mistake>
      </expect>
      <auto card="H8"/>
      <expect card="H2">
        <why>Now you and East have two trumps each.</why>
      </expect>
      <auto card="HQ"/>
    </line>
    <why>Playing a trump under partner's looks like pure waste. But it let partner keep the lead until East had to ruff in front of you.</why>
  </play>

  <play id="save-the-king" trump="D" lead="N" played="HA H8">
    <deal north="A5.AK.." east="9.8.AQ." south="4..K43." west="K8.97.."/>
    <say>Diamonds are trumps. East has the ace and queen of them, and one spade. Nobody else has a trump but you. Partner leads a winning heart, and also holds <card>SA</card>. Your side needs three tricks.</say>
    <line>
      <expect card="D3" principle="grand-coup" exception="Ruffing partner's winner sheds the spare trump, so that the king need not be led from">
        <hint>Your king wins only if you do not have to lead trumps yourself.</hint>
        <hint>If you discard now, who will win the next trick?</hint>
        <why>You come down to two trumps, like East, and keep the spade to give partner the lead again.</why>
        <mistake card="S4">You will have to ruff the next trick, and lead from your king into the ace and queen. That makes only two tricks.</mistake>
        <mistake card="DK">The king is the card that you are trying to save. Spend a small one.</mistake>
      </expect>
      <auto card="H7"/>
      <expect card="S4">
        <hint>Who should lead when two tricks are left?</hint>
        <why>Partner wins, and can lead through East.</why>
        <mistake card="DK D4">East wins it, and makes both trumps.</mistake>
      </expect>
      <auto card="S8 SA S9 HK DQ">
        <branch card="DA">
          <expect card="D4">
            <hint>Can you win this trick?</hint>
            <why>The ace takes only a small trump, and your king is now the best.</why>
            <mistake card="DK">The ace takes your king, and the queen takes your four.</mistake>
          </expect>
          <auto card="H9 DQ"/>
          <expect card="DK"><why>There is your third trick.</why></expect>
          <auto card="SK S5"/>
        </branch>
      </auto>
      <expect card="DK">
        <hint>East has played the queen.</hint>
        <why>There is your third trick.</why>
        <mistake card="D4">Then the ace takes your king.</mistake>
      </expect>
      <auto card="H9"/>
    </line>
    <why>East had to ruff in front of you, so your king won a trick either way. The coup saves a guarded king as well as a tenace.</why>
  </play>

  <play id="twice-over" trump="S" lead="N" played="CA C8">
    <deal north=".AK5..AK4" east="Q8.98..98" south="KJ43.32.." west=".QJT..QJT"/>
    <say>Spades are trumps, and the ace has gone. Only you and East have any. East follows, and has <card>SQ</card>, <card>S8</card>, two hearts and a club left. Partner still holds <card>CK</card>, <card>HA</card> and <card>HK</card>. Take all six tricks.</say>
    <line>
      <expect card="S3" principle="grand-coup" exception="Ruffing partner's winner sheds the first of two spare trumps">
        <hint>How many more trumps than East do you have?</hint>
        <hint>Each time that you ruff, you need a way back to partner.</hint>
        <why>One spare trump has gone. You have another to get rid of, and two hearts to reach partner with.</why>
        <mistake card="H3 H2">You need to ruff twice and return to partner twice. That takes both your hearts.</mistake>
        <mistake card="SK SJ">You need both of those to beat East's queen and eight.</mistake>
      </expect>
      <auto card="CT"/>
      <expect card="H2" exception="Leading a trump would give East's queen a trick; partner must have the lead again">
        <hint>Leave the trumps alone.</hint>
        <why>Back to partner, for another club.</why>
        <mistake card="SK SJ S4">If you lead a trump, East's queen will make a trick.</mistake>
      </expect>
      <auto card="HT HK H8 CK C9"/>
      <expect card="S4" principle="grand-coup" exception="Ruffing partner's winner sheds the last spare trump, so that the tenace need not be led from">
        <hint>Count the trumps again.</hint>
        <why>Now you have two trumps, like East.</why>
        <mistake card="H3">You would have to ruff the next trick, and lead from your king and jack.</mistake>
        <mistake card="SK SJ">Keep your tenace. Spend the small one.</mistake>
      </expect>
      <auto card="CJ"/>
      <expect card="H3">
        <hint>Who must lead to the last trick but one?</hint>
        <why>Partner will be on lead with two tricks left.</why>
        <mistake card="SK">East plays the eight, and keeps the queen to beat your jack.</mistake>
        <mistake card="SJ">East wins with the queen.</mistake>
      </expect>
      <auto card="HJ HA H9 C4 S8"/>
      <expect card="SJ">
        <hint>East has had to ruff first.</hint>
        <why>The jack is enough, and your king takes the queen.</why>
        <mistake card="SK">That leaves your jack to lose to the queen.</mistake>
      </expect>
      <auto card="CQ"/>
    </line>
    <why>A double grand coup: you ruffed two of partner's winners. You need one entry to partner for each trump that you shed.</why>
  </play>

  <play id="none-to-spare" trump="C" lead="N" played="DA D9">
    <deal north="65..A." east="..9.Q8" south=".7..KJ" west=".KQ.8."/>
    <say>Clubs are trumps, and the ace has gone. East follows to partner's winning diamond, and has <card>CQ</card> and <card>C8</card> left. Nobody else has a trump but you. Take all three tricks.</say>
    <line>
      <expect card="H7" principle="grand-coup">
        <hint>Count your trumps and East's. Have you one to spare?</hint>
        <why>You have two trumps, and so has East. Partner is on lead at just the right moment.</why>
        <mistake card="CJ CK">That breaks up your tenace and takes the lead from partner. East will make a trump.</mistake>
      </expect>
      <auto card="D8 S6 C8"/>
      <expect card="CJ">
        <hint>East has had to ruff first.</hint>
        <why>The jack wins, and the king takes the queen.</why>
        <mistake card="CK">That leaves your jack to lose to the queen.</mistake>
      </expect>
      <auto card="HQ"/>
    </line>
    <why>The grand coup is only for a trump too many. When you have the same number as East, leave partner's winner alone.</why>
  </play>

  <practice id="puzzles" theme="grand-coup" count="2"/>
</lesson>
