<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="two-chances" title="Two chances"
        recap="With two chances of a trick, try first the one that keeps the lead if it fails. End in the hand that the second chance needs, and count what the first has shown you.">
  <say>
    You often have two chances of the trick that you need. One suit may <term>split</term> evenly, or
    a <term>finesse</term> in another may win.

    You need not choose. A finesse that fails loses the lead, but a split can be tested by cashing
    winners. So try the split first, and keep the finesse in reserve.
  </say>

  <play id="test-the-split" trump="D" lead="S" goal="3" hide="E W" facts="W:H&lt;=1 E:C>=2">
    <deal north="AQ.43.." east="K.9..QJ" south="32.A5.." west="98.J..T"/>
    <say>The trumps are gone. You have two aces, and need three tricks. The third may come from either suit.</say>
    <line>
      <expect card="HA">
        <hint>Which suit can you try without any risk of losing the lead?</hint>
        <why>If both opponents follow, your five is a winner. If not, you are still on lead for the finesse.</why>
        <mistake card="S2 S3">That makes you decide about the spades too soon. If the queen loses to East's king, you may never get to try the hearts.</mistake>
        <mistake card="H5">Both their hearts beat the five. You give up the lead, and have nothing to stop the clubs.</mistake>
      </expect>
      <auto card="HJ"/>
      <expect card="H3 H4"/>
      <auto card="H9"/>
      <expect card="H5">
        <hint>How many hearts do the opponents have now?</hint>
        <why>Their hearts have gone, so the five wins. With <card>SA</card>, that makes three.</why>
      </expect>
    </line>
    <why>The hearts split, and you never needed the finesse. It would have lost to East's king.</why>
  </play>

  <play id="fall-back" trump="D" lead="S" goal="3" hide="E W" facts="W:H&lt;=1 E:C>=2">
    <deal north="AQ.43.." east=".J9..QJ" south="32.A5.." west="K98...T"/>
    <say>You have the same cards, but theirs have been dealt again. The trumps are gone. Take three tricks.</say>
    <line>
      <expect card="HA">
        <hint>Begin with the chance that costs nothing.</hint>
        <why>Watch whether both opponents follow.</why>
        <mistake card="S2 S3">You do not yet know whether you need the finesse, or whether it will win. The hearts can tell you.</mistake>
        <mistake card="H5">Both their hearts beat the five. You give up the lead, and have nothing to stop the clubs.</mistake>
      </expect>
      <auto card="CT"/>
      <expect card="H3 H4"/>
      <auto card="H9"/>
      <expect card="S2 S3">
        <hint>West has shown out of hearts. What is left to try?</hint>
        <why>The first chance has failed, and it cost you nothing. Now for the second.</why>
        <mistake card="H5">West showed out, so East has the jack, and two clubs to cash after it.</mistake>
      </expect>
      <auto card="S8"/>
      <expect card="SQ">
        <hint>East began with two hearts and two clubs. Is there room for a spade?</hint>
        <why>East's four cards were two hearts and two clubs, so the finesse is certain.</why>
        <mistake card="SA">East has no room for a spade. West's king will not fall, and it will beat the queen.</mistake>
      </expect>
    </line>
    <why>A chance that fails still tells you something. East's length in hearts left no room for <card>SK</card>.</why>
  </play>

  <quiz id="add-them-up">
    <ask>Early in a deal you know less, and two chances are seldom a certainty. Suppose that a 3-3 split (36%) or a finesse (50%) would give you your trick. You test the split, and finesse if it fails. How often do you succeed?</ask>
    <hint>The split fails 64 times in 100. How many of those does the finesse rescue?</hint>
    <choice><text>50%</text><why>That is the finesse alone. You also succeed when the finesse would lose but the suit splits.</why></choice>
    <choice right="yes"><text>68%</text><why>The split wins 36 times in 100, and the finesse rescues half of the other 64.</why></choice>
    <choice><text>86%</text><why>Adding them counts twice the deals in which both would work. The finesse helps only when the split has failed.</why></choice>
  </quiz>

  <play id="end-in-the-right-hand" trump="D" lead="S" goal="4" hide="E W" facts="W:H&lt;=2 E:C>=2">
    <deal north="AQ.A42.." east=".QJ9..QJ" south="32.K53.." west="K98.T..T"/>
    <say>The trumps are gone. Take four tricks. It needs two rounds to test the hearts, so think about where they will leave you.</say>
    <line>
      <expect card="H3 H5">
        <hint>If the hearts do not split, which hand must lead the spade?</hint>
        <hint>Win the second heart in that hand.</hint>
        <why>Partner's ace first, and your king second. Then you will be on lead for the finesse.</why>
        <mistake card="HK">The king is your only <term>entry</term>. If the hearts do not split, the second round leaves partner on lead, and the finesse cannot be taken from there.</mistake>
        <mistake card="S2 S3">Too soon. The queen may lose to East's king when the hearts were splitting all along, and playing the ace gives up the finesse.</mistake>
      </expect>
      <auto card="HT"/>
      <expect card="HA">
        <hint>Can you afford to lose the lead?</hint>
        <why>So far, the test has cost nothing.</why>
        <mistake card="H2 H4">That gives up the lead, and you have nothing to stop the clubs.</mistake>
      </expect>
      <auto card="H9"/>
      <expect card="H2 H4">
        <hint>Finish the test.</hint>
        <why>This tries the hearts and puts the lead in your hand, both at once.</why>
        <mistake card="SA">That gives up the finesse before you know whether you need it.</mistake>
        <mistake card="SQ">The king takes her, whoever has it.</mistake>
      </expect>
      <auto card="HJ"/>
      <expect card="HK"><why>Now watch whether West follows.</why></expect>
      <auto card="CT"/>
      <expect card="S2 S3">
        <hint>Who has the last of their hearts?</hint>
        <why>East began with three hearts and two clubs, so West has every spade that is out.</why>
      </expect>
      <auto card="S8"/>
      <expect card="SQ">
        <hint>You have counted all five of East's cards.</hint>
        <why>East has no spade to beat her with.</why>
        <mistake card="SA">West's king is guarded, and will beat the queen.</mistake>
      </expect>
    </line>
    <why>Either order would have tested the hearts. Only one kept the finesse alive.</why>
  </play>

  <play id="test-by-ruffing" trump="H" lead="S" goal="5" hide="E W" facts="W:D&lt;=2 E:C>=2">
    <deal north="AQ..A65." east="K..QJ.QJ" south="32.98.4." west="98..T9.T"/>
    <say>Hearts are trumps, and you have the last two. Take all five tricks. The finesse is one chance. Find the other.</say>
    <line>
      <expect card="D4">
        <hint>Four diamonds are out. What if each opponent has two?</hint>
        <hint>A ruff can test a suit without losing the lead.</hint>
        <why>The ace and a ruff will show whether partner's third diamond can be a winner.</why>
        <mistake card="H8 H9">Partner must discard, and has no card to spare. A spade gives up the finesse, and a diamond gives up the split.</mistake>
        <mistake card="S2 S3">The queen may lose to East's king. And if you play the ace, you have spent the entry to partner's diamonds.</mistake>
      </expect>
      <auto card="D9"/>
      <expect card="DA"><why>That is the first round of the test.</why></expect>
      <auto card="DJ"/>
      <expect card="D5 D6">
        <hint>How can you play a second round, and win it?</hint>
        <why>The ruff will also put the lead in your hand, in case you need the finesse.</why>
        <mistake card="SA">That gives up the finesse, and the only entry to the third diamond as well.</mistake>
        <mistake card="SQ">The king takes her, whoever has it.</mistake>
      </expect>
      <auto card="DQ"/>
      <expect card="H8 H9"><why>Now watch whether West follows.</why></expect>
      <auto card="DT"/>
      <expect card="S2 S3">
        <hint>Both opponents followed twice. How do you reach partner's last diamond?</hint>
        <why>Partner's diamond is a winner now, and a spade takes you there.</why>
      </expect>
      <auto card="S8"/>
      <expect card="SA">
        <hint>Count your winners. Do you still need the finesse?</hint>
        <why>Your other spade can go on the diamond.</why>
        <mistake card="SQ">East may have the king. The first chance has worked, so there is no need to risk the second.</mistake>
      </expect>
    </line>
    <why>Had East held three diamonds, there would have been no room for a spade, and the finesse would have been certain.</why>
  </play>

  <quiz id="two-queens">
    <deal north="AKJ2.AKJ.." south="6543.432.."/>
    <ask>Two suits of a full deal. You need a jack to win, without losing the lead. Where do you try for the drop, before finessing in the other?</ask>
    <choice right="yes"><text>Spades</text><why>The queen falls in two rounds 33% of the time; in hearts, 10%. Either finesse is 50%.</why></choice>
    <choice><text>Hearts</text><why>With seven hearts out, the queen falls in two rounds only 10% of the time.</why></choice>
  </quiz>

  <play id="which-way" trump="D" lead="S" goal="5" hide="E W" facts="W:C=2 E:C=2">
    <deal north="KT2.A42.." east="6.QJ9..QJ" south="AJ3.K53.." west="Q87.T..T9"/>
    <say>The trumps are gone. Take five tricks. You could finesse against either opponent for the queen of spades, but there is no need to guess.</say>
    <line>
      <expect card="HK">
        <hint>If the hearts split, you need no finesse. If they do not, what will you have learnt?</hint>
        <why>Hearts first. Whoever is long in hearts must be short in spades.</why>
        <mistake card="SA">If East is long in spades, you need that ace to catch the queen. Find out about the hearts first.</mistake>
        <mistake card="S3 SJ">That commits you in spades before the hearts have told you who is long in them.</mistake>
      </expect>
      <auto card="HT"/>
      <expect card="H2 H4"><why>Your king is enough for this trick.</why></expect>
      <auto card="H9"/>
      <expect card="H3 H5">
        <hint>Finish the test.</hint>
        <why>One more round will give you the count.</why>
      </expect>
      <auto card="C9"/>
      <expect card="HA"><why>West has shown out, so the hearts have not split.</why></expect>
      <auto card="HJ"/>
      <expect card="S2">
        <hint>East began with three hearts and two clubs. How many spades?</hint>
        <hint>East's one spade might be the queen. Draw it, and keep the cards that can finesse against West.</hint>
        <why>East has just one spade. Your ace will draw it, and partner keeps the king and ten over West.</why>
        <mistake card="SK">West has three spades. If the queen is one of them, you need partner's king to catch her.</mistake>
        <mistake card="ST">West has three spades, and you need both the king and the ten over them.</mistake>
      </expect>
      <auto card="S6"/>
      <expect card="SA">
        <hint>That was East's only spade. Who has the queen?</hint>
        <why>The queen is West's, and you are on lead to finesse.</why>
        <mistake card="SJ S3">East's only spade was the six, so West has the queen, and can win this trick.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="S3 SJ"><why>Now partner need only beat the spade that West plays.</why></expect>
    </line>
    <why>The hearts gave you no extra trick, but they told you which way to finesse.</why>
  </play>
</lesson>
