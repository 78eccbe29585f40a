<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="deschapelles-coup" title="Deschapelles' coup" principles="deschapelles-coup"
        recap="To make partner's queen an entry, lead your king and draw the ace that sits behind her. If the ace sits in front of the queen, just lead low.">
  <say>
    Partner has winners, and you have no card of that suit to lead. Partner's only hope of an
    <term>entry</term> is a queen. But the ace is behind it, with the opponent who plays after partner.

    If you hold the king, you can give it up to draw the ace. Leading a high card with no equal beside it, to make an
    entry for partner, is <term>Deschapelles' coup</term>.
  </say>

  <play id="give-up-the-king" trump="S" lead="S" open="yes" goal="3">
    <deal north=".Q4.AK." east=".A6.43." south=".K532.." west=".JT9..9"/>
    <say>The trumps are gone. North has two good diamonds, and you have none to lead. Play both hands, and take three tricks.</say>
    <line>
      <expect card="HK" principle="deschapelles-coup">
        <hint>North needs the queen as an entry. What is in its way?</hint>
        <hint>Which lead can draw the ace without costing the queen?</hint>
        <why>If East takes it, North's queen is the best heart. If not, you have won a trick, and still have the lead.</why>
        <mistake card="H5 H3 H2">If North plays the queen, East takes it and returns a heart. If not, West wins cheaply. You make only one trick.</mistake>
      </expect>
      <auto card="H9"/>
      <expect card="H4">
        <hint>Which heart is to be North's entry?</hint>
        <why>The queen is the card to keep.</why>
        <mistake card="HQ">Now East's ace takes both your honours at once.</mistake>
      </expect>
      <auto card="HA">
        <branch card="H6">
          <expect card="H2">
            <hint>East let your king win. What will East have left after the ace?</hint>
            <why>East's ace is alone now. It must win, and East has only diamonds to lead.</why>
          </expect>
          <auto card="HT"/>
          <expect card="HQ"/>
          <auto card="HA D3"/>
        </branch>
      </auto>
      <auto card="H6"/>
    </line>
    <why>You offered a king to reach two winners. Whether East takes it or not, North gets the lead.</why>
  </play>

  <play id="the-ace-waits" trump="H" lead="S" open="yes" goal="3">
    <deal north="AK..Q4." east="7..A6.8" south="..K3.A2" west="..JT.KQ"/>
    <say>The trumps are gone, and North has two good spades. East is a careful player, who may not take what you offer. Take three tricks.</say>
    <line>
      <expect card="DK CA" principle="deschapelles-coup">
        <hint>North's spades need an entry, or else a spade lead from East.</hint>
        <why>The plan is to offer your king, and to leave East with no safe lead if the ace holds back.</why>
        <mistake card="D3">If North plays the queen, East takes it and returns a diamond, and North never gets in. If not, West wins cheaply and East keeps the ace.</mistake>
        <mistake card="C2">West wins a trick, and East still has <card>DA</card> to come. That is one too many.</mistake>
        <branch card="CA">
          <why>That takes away East's safe lead first. You can offer your king next.</why>
          <auto card="CQ"/>
          <expect card="SK">
            <hint>North needs the queen, and a small diamond to play under your king.</hint>
            <why>North can spare one spade, and keeps both diamonds.</why>
          </expect>
          <auto card="C8"/>
          <expect card="DK">
            <hint>Which lead can draw the ace without costing the queen?</hint>
            <why>If East takes it, North's queen is an entry. If not, another diamond makes East win and lead a spade.</why>
          </expect>
          <auto card="DT"/>
          <expect card="D4"><why>North keeps the queen.</why></expect>
          <auto card="D6"/>
          <expect card="D3">
            <hint>Which opponent has a spade?</hint>
            <why>East must win, and has only a spade to lead.</why>
            <mistake card="C2">West wins, and has no spade to lead.</mistake>
          </expect>
        </branch>
      </expect>
      <auto card="DT"/>
      <expect card="D4">
        <hint>Which diamond could be an entry?</hint>
        <why>North keeps the queen.</why>
        <mistake card="DQ">East's ace would take both your honours.</mistake>
      </expect>
      <auto card="D6">
        <branch card="DA">
          <auto card="C8"/>
          <expect card="CA">
            <hint>You can spare no more tricks.</hint>
            <why>East took the king this time, so North's queen is the best diamond.</why>
            <mistake card="C2">West wins, and that is a second trick lost.</mistake>
          </expect>
          <auto card="CQ"/>
          <expect card="SK">
            <hint>Which card is the way to North?</hint>
            <why>North keeps the queen as an entry, and one spade will be enough.</why>
            <mistake card="DQ">That was North's only entry.</mistake>
          </expect>
          <expect card="D3">
            <why>Over to the queen, and North has a spade for the last trick.</why>
            <mistake card="C2">West wins with <card>CK</card>.</mistake>
          </expect>
        </branch>
      </auto>
      <expect card="CA" principle="throw-in">
        <hint>Another diamond will put East on lead. What would you like East to have left?</hint>
        <why>East let the king win. So take away East's club before you give East the lead.</why>
        <mistake card="D3">East wins and leads the club. You make the ace, but lose the last trick to West.</mistake>
        <mistake card="C2">West wins, and East still has <card>DA</card> to come.</mistake>
      </expect>
      <auto card="CQ"/>
      <expect card="SK DQ">
        <why>North can spare that, as one spade trick will be enough.</why>
        <branch card="DQ">
          <why>North will not need the queen as an entry, for East will have to lead a spade.</why>
          <auto card="C8"/>
          <expect card="D3">
            <hint>Which opponent has a spade?</hint>
            <why>East must win, and has only a spade to lead.</why>
            <mistake card="C2">West wins, and has no spade to lead.</mistake>
          </expect>
        </branch>
      </expect>
      <auto card="C8"/>
      <expect card="D3" principle="throw-in">
        <hint>Which opponent has a spade?</hint>
        <why>East must win, and has only a spade to lead.</why>
        <mistake card="C2">West wins, and has no spade to lead.</mistake>
      </expect>
    </line>
    <why>If the ace takes your king, the queen is an entry. If East holds the ace back, use it for a <term>throw-in</term>: East must win, and lead to North.</why>
  </play>

  <play id="a-queen-will-do" trump="D" lead="S">
    <deal north=".AKQ..J3" east=".876..K5" south="984...Q2" west="KQJ...T9"/>
    <say>The trumps and the ace of clubs have gone. Partner has the three best hearts, <card>CJ</card> and a small club. East has <card>CK</card>, a small club and three hearts. West has winning spades, <card>CT</card> and <card>C9</card>. Find four tricks.</say>
    <line>
      <expect card="CQ" principle="deschapelles-coup" exception="Giving up the queen draws the king, and makes partner's jack an entry to the hearts">
        <hint>With the ace gone, East's king is the best club. What could be partner's entry?</hint>
        <why>If East takes it, either suit gives partner the lead. If not, you have won a trick, and still have the lead.</why>
        <mistake card="C2">If partner plays the jack, East takes it and returns a club to your queen. If not, West wins. Either way West's spades come in.</mistake>
        <mistake card="S9 S8 S4">West wins, and takes two more spades.</mistake>
      </expect>
      <auto card="C9 C3 CK">
        <branch card="C5">
          <expect card="C2">
            <hint>East let your queen win. What will East have left after the king?</hint>
            <why>East's king is alone now. It must win, and East has only hearts to lead.</why>
            <mistake card="S9 S8 S4">West wins, and takes two more spades.</mistake>
          </expect>
          <auto card="CT CJ CK H6"/>
          <expect card="S4"><why>Your spades are no use. Partner will win this.</why></expect>
          <auto card="SJ HQ"/>
        </branch>
      </auto>
      <auto card="C5"/>
      <expect card="C2">
        <why>Your queen is out of the way, and partner's jack wins.</why>
      </expect>
      <auto card="CT CJ"/>
    </line>
    <why>Partner's hearts take the rest. It need not be a king: give up whichever honour will draw the <term>master</term> and leave partner's card the best.</why>
  </play>

  <play id="from-the-other-side" trump="H" lead="N" played="SK S9">
    <deal north="K532..." east="JT9..9." south="Q6...AK" west="A7...43"/>
    <say>The trumps are gone. Partner has nothing but spades, and suddenly leads the king. West holds <card>SA</card>, a small spade and two small clubs. What is partner doing for you?</say>
    <line>
      <expect card="S6" principle="deschapelles-coup">
        <hint>Partner has no club to lead. How can you get in?</hint>
        <why>If West takes the king, your queen is the entry to your clubs.</why>
        <mistake card="SQ">This is no time to <term>unblock</term>. West's ace would take king and queen together, and you would have no entry left.</mistake>
      </expect>
      <auto card="SA S7 S2 ST"/>
      <expect card="SQ">
        <why>You are in, and both your clubs are good.</why>
      </expect>
    </line>
    <why>When partner gives up a king to make you an entry, keep the queen.</why>
  </play>

  <play id="ace-on-the-left" trump="S" lead="S">
    <deal north=".AK.Q5." east=".98..J9" south="..K432." west="..AJT9."/>
    <say>The trumps are gone. Partner has the two best hearts, <card>DQ</card> and a small diamond. This time <em>West</em> has <card>DA</card>, with the jack, ten and nine. Find three tricks.</say>
    <line>
      <expect card="D2" principle="draw-inferences">
        <hint>Is the ace behind the queen, or in front of it?</hint>
        <hint>What would West do if you offered the king?</hint>
        <why>West plays before partner. Either the queen wins now, or the ace goes up and the queen wins next time.</why>
        <mistake card="DK">West can let it win. The ace then catches the queen on the next round, and partner never gets in.</mistake>
      </expect>
      <auto card="D9">
        <branch card="DA">
          <auto card="D5 C9 DJ DQ CJ"/>
          <expect card="D3">
            <hint>Which hand do you want on lead?</hint>
            <why>The ace has gone, and partner's queen wins.</why>
            <mistake card="DK">That takes the lead from partner, who will never get it back for the hearts.</mistake>
          </expect>
        </branch>
      </auto>
      <auto card="DQ C9"/>
    </line>
    <why>Partner is in, with two hearts to take. The coup is for an ace that sits <em>behind</em> partner's queen. When it sits in front, just lead a small card towards the queen.</why>
  </play>

  <practice id="puzzles" theme="entry" count="2"/>
</lesson>
