<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="vienna-coup" title="The Vienna coup" principles="vienna-coup"
        recap="When your side's master blocks a threat, cash it before you play the squeezing card. If an opponent must get the lead first, keep the master.">
  <say>
    Sometimes a <term>squeeze</term> fails because one of your own aces is in the way. Partner's queen
    is a <term>threat</term>, but your lone ace blocks the suit. So the opponent can safely leave the
    king unguarded.

    The cure looks like a blunder. <term>Cash</term> the ace first, making the opponent's king the best
    card. Then squeeze. This is the <term>Vienna coup</term>.
  </say>

  <play id="ace-first" trump="S" lead="S" open="yes" goal="4">
    <deal north=".Q4.5.K" east=".97.86." south=".A.AJ.3" west=".K8.KQ."/>
    <say>The trumps are gone. West guards the hearts against North's queen, and the diamonds against your jack. North's club will be the squeezing card. Play both hands, and take all four tricks.</say>
    <line>
      <expect card="HA" principle="vienna-coup">
        <hint>Try the club first in your head. If West throws a small heart, can you ever reach North's queen?</hint>
        <why>West's king is now the best heart, but West will not be able to keep it and the diamonds too.</why>
        <mistake card="C3">West throws <card>H8</card>. Your ace will catch the king, but North has no <term>entry</term> left for the queen.</mistake>
        <mistake card="DA">That is the entry to your jack. Without it there is no squeeze.</mistake>
        <mistake card="DJ">West wins it.</mistake>
        <branch card="C3">
          <auto card="H8 CK H7 H4 H9 HA HK DA DQ D5 D6 DJ DK HQ D8"/>
          <say>North's queen became the best heart, but your ace won the trick that made her so, and North never led again.</say>
        </branch>
      </expect>
      <auto card="H8"/>
      <expect card="H4">
        <hint>Which heart makes West keep the king?</hint>
        <why>The queen stays as a threat.</why>
        <mistake card="HQ">Then West has no need to keep the king.</mistake>
      </expect>
      <auto card="H7"/>
      <expect card="C3">
        <hint>West now needs all three cards.</hint>
        <why>West must discard from <card>HK</card> and two diamonds.</why>
        <mistake card="DA">That spends your entry before the squeeze.</mistake>
        <mistake card="DJ">West wins it.</mistake>
      </expect>
      <auto card="DQ">
        <branch card="HK">
          <expect card="CK"><why>North wins, and West has thrown the king of hearts.</why></expect>
          <auto card="H9"/>
          <expect card="HQ">
            <hint>Which threat has come good?</hint>
            <why>The queen is the best heart now, and you can throw your jack on her.</why>
            <mistake card="D5">West kept both diamonds. Your ace wins, but your jack loses.</mistake>
          </expect>
          <auto card="D6"/>
        </branch>
      </auto>
      <expect card="CK">
        <why>North wins, and West has only one diamond left.</why>
      </expect>
      <auto card="H9"/>
      <expect card="D5">
        <hint>West kept the heart. What did West let go?</hint>
        <why>Your ace will catch the king, and the jack is good.</why>
        <mistake card="HQ">West still has <card>HK</card>.</mistake>
      </expect>
      <auto card="D6"/>
    </line>
    <why>With the ace out of the way, North's queen was a real threat. West could not guard both suits.</why>
  </play>

  <play id="back-by-a-ruff" trump="D" lead="S" open="yes" goal="5">
    <deal north="AK5.A..6" east="QJT.K8.." south="4.Q32.9." west="8.97..KQ"/>
    <say>Diamonds are trumps, and you have the last one. East guards the spades against North's five, and the hearts against your queen. This time the ace in the way is North's. Play both hands, and take all five tricks.</say>
    <line>
      <expect card="H2" principle="vienna-coup">
        <hint>Which of your two threats is <term>blocked</term>, and by which card?</hint>
        <hint>If North wins a trick now, how do you get back?</hint>
        <why>North's ace comes out of the way, and you can get back by ruffing the club.</why>
        <mistake card="D9">East throws <card>H8</card>. North's ace will catch the king, but you have no entry left for the queen.</mistake>
        <mistake card="S4">That is your only way to reach North after the squeeze.</mistake>
        <mistake card="HQ">The queen is your threat. If it falls under the ace, West can guard the hearts.</mistake>
      </expect>
      <auto card="H7"/>
      <expect card="HA">
        <why>East's king is now the best heart.</why>
      </expect>
      <auto card="H8"/>
      <expect card="C6">
        <hint>East needs all four cards now. Which suit does East not have?</hint>
        <why>East must discard on this, while you win it with your trump.</why>
        <mistake card="SA SK">East can follow to that, and you lose your only spade, the way back to North.</mistake>
        <mistake card="S5">East wins it.</mistake>
      </expect>
      <auto card="HK"/>
      <expect card="D9">
        <hint>You need every trick.</hint>
        <why>You are back, and East has thrown the king of hearts.</why>
        <mistake card="HQ H3 S4">West wins the club.</mistake>
      </expect>
      <auto card="CQ"/>
      <expect card="HQ">
        <hint>Which of your cards has just come good?</hint>
        <why>Your queen is the best heart now, and North can throw the small spade.</why>
        <mistake card="S4">North takes two spades, but loses the third.</mistake>
        <mistake card="H3">West wins with <card>H9</card>.</mistake>
      </expect>
    </line>
    <why>Take the blocking ace first, whichever hand holds it. The squeezing card comes afterwards.</why>
  </play>

  <play id="by-the-count" trump="C" lead="S">
    <deal north="Q4.KQ.5." east="T98..87." south="A7.3.AJ." west="K65..KQ."/>
    <say>The trumps are gone. Partner has two winning hearts, <card>SQ</card>, a small spade and a small diamond. West has <card>SK</card>, two small spades, <card>DK</card> and <card>DQ</card>. Take all five tricks.</say>
    <line>
      <expect card="SA" principle="vienna-coup">
        <hint>Partner's hearts will squeeze West. Will partner get the lead again after that?</hint>
        <hint>Which of your cards stands in the way of partner's queen?</hint>
        <why>Now partner's queen is a threat that can be cashed. West will have to find two discards on the hearts.</why>
        <mistake card="H3">West throws both small spades. Your ace will catch the king, but partner has no entry left for the queen.</mistake>
        <mistake card="S7">West wins with the king.</mistake>
        <mistake card="DA">That is the entry to your jack. Keep it until West has been squeezed.</mistake>
        <mistake card="DJ">West wins it.</mistake>
      </expect>
      <auto card="S5 S4 S8"/>
      <expect card="H3" exception="Partner's hearts squeeze West, and the ace of diamonds must be kept as the entry">
        <hint>Which suit will make West discard?</hint>
        <why>Now let partner's hearts do their work.</why>
        <mistake card="S7">West wins with the king.</mistake>
        <mistake card="DA">That spends your entry before the squeeze.</mistake>
        <mistake card="DJ">West wins it.</mistake>
      </expect>
      <auto card="S6 HQ D7 HK D8"/>
      <expect card="S7">
        <hint>Which of your cards has no work left to do?</hint>
        <why>Partner's queen looks after the spades. You keep the entry and the other threat.</why>
        <mistake card="DJ">The jack is your threat. Without it West can throw a diamond safely.</mistake>
        <mistake card="DA">That is a winner, and your only entry.</mistake>
      </expect>
      <auto card="DQ">
        <branch card="SK">
          <auto card="SQ S9"/>
          <expect card="DJ">
            <hint>You need only one more trick after this.</hint>
            <why>West threw the king, so partner's queen is good. Your ace will take the last trick.</why>
            <mistake card="DA">West has kept both diamonds, and will beat your jack.</mistake>
          </expect>
          <auto card="DQ"/>
        </branch>
      </auto>
      <auto card="D5 S9"/>
      <expect card="DA">
        <hint>How many diamonds has West now?</hint>
        <why>West has only one diamond left, so it must fall.</why>
        <mistake card="DJ">West wins with the king.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>If West throws a diamond, your jack makes the fifth trick. If West throws the king of spades, partner's queen does.</why>
  </play>

  <play id="a-king-in-the-way" trump="H" lead="S">
    <deal north="3..K.AJ" east="..Q8.KQ" south="T..J4.5" west="..97.86"/>
    <say>The trumps and the ace of diamonds have gone. Partner holds <card>DK</card>, <card>CA</card>, <card>CJ</card> and the only other spade, a low one. East has <card>DQ</card>, a small diamond, <card>CK</card> and <card>CQ</card>. Take all four tricks.</say>
    <line>
      <expect card="D4" principle="vienna-coup" exception="The small diamond clears partner's blocking king, and keeps the jack as a threat">
        <hint>Your spade will squeeze East. Which card blocks one of your threats?</hint>
        <hint>Partner can give you the lead back in spades.</hint>
        <why>Partner's king comes out of the way, and a spade will bring you back. Your jack stays as a threat.</why>
        <mistake card="ST">East throws the small diamond. Partner's king will catch the queen, but you cannot get back for your jack.</mistake>
        <mistake card="DJ">The jack is your threat. Do not spend it under partner's king.</mistake>
        <mistake card="C5">That spends the entry to partner's <card>CJ</card> before East has been squeezed.</mistake>
      </expect>
      <auto card="D7 DK D8 S3 DQ">
        <branch card="CQ">
          <expect card="ST"><why>You are back on lead, and East has had to let something go.</why></expect>
          <auto card="C6"/>
          <expect card="C5" exception="East kept the best diamond, so has only one club left">
            <hint>Has <card>DQ</card> appeared?</hint>
            <why>East has only one club left. Partner's ace will catch it, and the jack of clubs is good.</why>
            <mistake card="DJ">East still has <card>DQ</card>.</mistake>
          </expect>
          <auto card="C8 CA CK"/>
        </branch>
      </auto>
      <expect card="ST">
        <why>You are back on lead, and East has had to let something go.</why>
      </expect>
      <auto card="C6"/>
      <expect card="DJ">
        <hint>Did you see East's discard?</hint>
        <why>East threw the queen, so your jack is the best diamond.</why>
        <mistake card="C5">Partner wins the ace but loses the jack, and your good diamond is stranded.</mistake>
      </expect>
      <auto card="D9 CJ CQ"/>
    </line>
    <why>Partner takes the last trick with a club. The card in the way need not be an ace: any master can block a threat.</why>
  </play>

  <play id="too-soon" trump="D" lead="S">
    <deal north=".Q5..43" east=".KJ8..A" south=".A4..KQ" west="98...76"/>
    <say>The trumps are gone. Partner has <card>HQ</card>, a small heart and two small clubs. East has <card>CA</card> and three hearts, headed by the king and jack. Is it time for the coup? Find three tricks.</say>
    <line>
      <expect card="CK" principle="throw-in">
        <hint>Can you stop East from getting the lead?</hint>
        <hint>What will East have to lead after winning a trick?</hint>
        <why>East must win, and then lead away from <card>HK</card>. You keep your ace to deal with it.</why>
        <mistake card="HA">That makes East's king good, and East has <card>CA</card> to get in with. There is no squeeze, and you have set up the hearts for East.</mistake>
        <mistake card="H4">East plays after partner's queen, and wins this trick as well as <card>CA</card>.</mistake>
      </expect>
      <auto card="C6 C3 CA H8"/>
      <expect card="H4">
        <hint>Who has the king, and has that player already played?</hint>
        <why>Partner's queen will win this, and you have the rest.</why>
        <mistake card="HA">Then East's king takes partner's queen. Play low, and the queen wins now.</mistake>
      </expect>
      <auto card="S8 HQ"/>
    </line>
    <why>The Vienna coup is for when you can keep the lead until the squeeze. If an opponent must get in first, keep your ace.</why>
  </play>

  <practice id="puzzles" theme="squeeze" count="2"/>
</lesson>
