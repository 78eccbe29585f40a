<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="splits" title="The odds of a split" principles="draw-inferences"
        recap="An odd number of missing cards tends to split as evenly as it can. An even number, from four up, usually does not. Allow for the bad split whenever you can afford to.">
  <say>
    In this unit the opponents' hands are hidden. Partner's usually lies face up, as a
    <term>dummy</term>, and you play it as well as your own. A panel shows which cards are still out,
    but not who holds them.

    So a lucky guess no longer counts. A line of play is right only if it works <em>however</em> the
    hidden cards lie.

    Begin by asking how a suit may <term>split</term>: how its missing cards are shared between the
    opponents. Three cards can split 2-1 or 3-0.
  </say>

  <play id="three-out" trump="H" lead="S" hide="E W" goal="4">
    <deal north="2.432.." east="KQJT..." south="A.AKQ.." west=".JT9.A."/>
    <say>Hearts are trumps, and three are out. Take all four tricks, however they split.</say>
    <line>
      <expect card="HA">
        <hint>Which of your four winners could an opponent beat?</hint>
        <why>You have a top trump for each of theirs, so even 3-0 cannot hurt you.</why>
        <mistake card="SA">An opponent with a trump and no spade would ruff it. Draw the trumps first.</mistake>
      </expect>
      <auto card="H9"/>
      <expect card="H2"><why>You play dummy's cards too. Now watch East.</why></expect>
      <auto card="ST"/>
      <expect card="HK">
        <hint>East had no trump. How many has West still got?</hint>
        <why>East showed out, so the split was 3-0. This draws the second of West's trumps.</why>
        <mistake card="SA">West still has two trumps, and may have no spade. Draw them first.</mistake>
      </expect>
      <auto card="HT"/>
      <expect card="H3"><why>Dummy follows suit.</why></expect>
      <auto card="SJ"/>
      <expect card="HQ">
        <hint>Count the trumps that have fallen, not the rounds.</hint>
        <why>That draws the last one.</why>
        <mistake card="SA">Two rounds are enough for a 2-1 split, but this was 3-0. West has a trump left, and may have no spade.</mistake>
      </expect>
    </line>
    <why>Three cards usually split 2-1. Allowing for 3-0 cost you nothing.</why>
  </play>

  <say>
    An <em>odd</em> number of missing cards tends to split as evenly as it can. At the start of a
    deal, three split 2-1 in 78% of cases, and five split 3-2 in 68%.

    An <em>even</em> number usually does not. Four split 3-1 in 50% of cases, 2-2 in only 41%, and 4-0 about
    one time in ten. Six split 4-2 in 48%, and 3-3 in only 36%.

    Two cards are the exception, and only just: they split 1-1 in 52% of cases.

    The figures shift as cards are played and you learn more about the hands.
  </say>

  <quiz id="which-suit">
    <deal north="AKQ2.AKQ32.." south="543.654.."/>
    <ask>Early in a deal, which suit is likelier to win every round?</ask>
    <hint>Count the missing cards in each.</hint>
    <choice><text>Spades</text><why>Six are out, and you need 3-3: only 36%.</why></choice>
    <choice right="yes"><text>Hearts</text><why>Five are out, and 3-2 will do: 68%. Spades need 3-3: 36%.</why></choice>
    <choice><text>They are alike</text><why>One has five cards out and the other six. Odd numbers are kinder.</why></choice>
  </quiz>

  <play id="lose-one-first" trump="C" lead="S" hide="E W" goal="4" facts="E:S>=1 W:S>=1">
    <deal north="AK432..." east="9.KQJT.." south="65.A32.." west="QJT.98.."/>
    <say>The trumps are gone. Four spades are out, and each opponent has at least one. Take four of the five tricks.</say>
    <line>
      <expect card="S5">
        <hint>Most of your tricks must come from dummy's suit.</hint>
        <why>Start on the long suit while you can still stop the hearts.</why>
        <mistake card="HA">That gives up your only stop in hearts. If spades are 3-1 you must lose one, and its winner may have hearts to cash.</mistake>
        <mistake card="H2 H3">That spends the one trick that you can spare. If spades are 3-1, you must lose another.</mistake>
      </expect>
      <auto card="ST"/>
      <expect card="S2">
        <hint>If spades are 3-1, you must lose one. How will you reach dummy afterwards?</hint>
        <why>You <term>duck</term>, and keep a spade in your hand to reach dummy. The ace and king will then draw the rest, even from a 3-1 split.</why>
        <mistake card="SA SK">That relies on 2-2. If they are 3-1, you cannot lose a spade later and still have one to lead to dummy.</mistake>
      </expect>
    </line>
    <why>You could spare one trick, so you spent it on allowing for 3-1.</why>
  </play>

  <quiz id="none-to-spare">
    <deal north="AKQ32..." south="54..."/>
    <ask>Dummy has no other entry. You need all five spades. What now?</ask>
    <hint>Can you spare a trick?</hint>
    <choice><text>Duck one round</text><why>That makes four tricks 84% of the time, but never five.</why></choice>
    <choice right="yes"><text>Play from the top</text><why>Only 3-3 will do. It is 36%, but you have no trick to spare.</why></choice>
  </quiz>

  <play id="ruff-it-good" trump="H" lead="S" hide="E W" goal="6">
    <deal north="A432..AK." east="..QJ8.AKJ" south="5.32.432." west="KQJ..T9.Q"/>
    <say>Hearts are trumps, and you have the last two. Three spades are out. Take all six tricks, by ruffing spades until dummy's last one is a winner.</say>
    <line>
      <expect card="S5">
        <hint>If spades are 3-0, you must ruff two. How often must dummy get the lead?</hint>
        <why>Against 3-0, dummy needs the lead three times: for two ruffs, and for the last spade. Its ace of spades must be the first of those <term>entries</term>.</why>
        <mistake card="D2 D3 D4">That uses an entry before you can ruff anything. If spades are 3-0, dummy will be one entry short.</mistake>
        <mistake card="H2 H3">There are no trumps to draw. Against a 3-0 split, your plan needs both of yours for ruffing.</mistake>
      </expect>
      <auto card="SJ"/>
      <expect card="SA">
        <hint>You need every trick.</hint>
        <why>Now you have no spades, and can ruff.</why>
        <mistake card="S2 S3 S4">That lets West's jack win, and you have no trick to spare.</mistake>
      </expect>
      <auto card="CJ"/>
      <expect card="S2">
        <hint>East showed out. West has two spades left, and each needs a ruff.</hint>
        <why>Ruff this, cross with a diamond and ruff again. The other diamond reaches the last spade.</why>
        <mistake card="DA DK">Dummy has the lead already, so that wastes an entry. You need one for the second ruff, and one to reach the last spade.</mistake>
      </expect>
    </line>
    <why>A 2-1 split would have forgiven a wasted entry. The right order allowed for 3-0 as well, at no cost.</why>
  </play>

  <play id="either-side" trump="S" lead="N" hide="E W" goal="4">
    <deal north="..AQ92." east="..J876." south="..KT43." west=".KQ..KQ"/>
    <say>The trumps are gone. Four diamonds are out, and one of them is the jack. Take all four tricks, even if one opponent has every diamond.</say>
    <line>
      <expect card="DA DQ">
        <hint>If they are 4-0, you will need a finesse, and the first round will tell you which way.</hint>
        <hint>Keep a top card in each hand for the second round.</hint>
        <why>Each hand still has a card above the jack, with the nine or ten beside it. You can <term>finesse</term> against either opponent.</why>
        <mistake card="D2">If East plays low, you must risk the ten or spend your king. Without the king, you cannot catch the jack if East has all four.</mistake>
        <mistake card="D9">If East plays low, you must risk the nine or spend your king. Without the king, you cannot catch the jack if East has all four.</mistake>
      </expect>
      <auto card="D6"/>
      <expect card="D3">
        <hint>Keep your tenace.</hint>
        <why>Your king and ten stay behind East.</why>
      </expect>
      <auto card="CQ"/>
    </line>
    <why>Begin in the hand with two top cards. If someone shows out, you can still finesse either way.</why>
  </play>

  <play id="jack-and-ten" trump="D" lead="S" hide="E W" goal="5" facts="W:C>=1">
    <deal north=".2..KQ92" east="KQ.KQJ.." south=".A..A543" west=".T..JT87"/>
    <say>The trumps are gone. This time the jack and ten are both out. West has at least one club. Take all five tricks.</say>
    <line>
      <expect card="CA">
        <hint>Only one bad split is possible. Who would have all four?</hint>
        <hint>Dummy would need a top card for the jack and another for the ten.</hint>
        <why>If East shows out, dummy's king, queen and nine are still behind West. You can lead through West twice, coming back with the heart.</why>
        <mistake card="C3 C4 C5">If West plays low, dummy must risk the nine or spend a top card. If West has all four, dummy needs both top cards for the jack and ten.</mistake>
        <mistake card="HA">If the first round of clubs shows that West has all four, you must then lead through West twice. Keep the heart as your way back.</mistake>
      </expect>
      <auto card="C7"/>
      <expect card="C2">
        <hint>Dummy needs its three best clubs.</hint>
        <why>Now watch East's card.</why>
      </expect>
      <auto card="SQ"/>
    </line>
    <why>Name the split that could beat you, and keep the cards that deal with it. Here that meant spending the lone top card first.</why>
  </play>
</lesson>
