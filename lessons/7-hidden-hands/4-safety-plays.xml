<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="safety-plays" title="Safety plays" themes="safety-play avoid-a-ruff sure-line"
        recap="When your goal looks easy, ask what could go wrong: a bad split, a ruff, or the wrong opponent on lead. Guard against it, and give up a trick that you do not need if that is the price.">
  <say>
    When your goal looks hard, you hope that the cards lie well. When it looks easy, do the opposite.
    Ask what could go wrong, suppose that it has, and look for a line that still works.

    Sometimes the precaution is free. Sometimes it costs the chance of an extra trick, and then it is
    called a <term>safety play</term>. The free ones come first.
  </say>

  <play id="ruff-high" trump="H" lead="E" played="DK" goal="4" hide="E W">
    <deal north="43...43" east="QJ..KQ." south="A.AK2.." west=".T..QJ9"/>
    <say>Hearts are trumps, and one is still out. East leads a diamond. Take all four tricks.</say>
    <line>
      <expect card="HK HA">
        <hint>West plays after you. What if West has no diamonds either?</hint>
        <why>You can spare a high trump: the other one is enough to draw the ten.</why>
        <mistake card="H2">If West has the ten and no diamond, West will <term>overtrump</term> you.</mistake>
        <mistake card="SA">That throws away a winner, and gives up the trick.</mistake>
      </expect>
      <auto card="C9"/>
      <expect card="C3 C4 S3 S4"/>
      <expect card="HA">
        <hint>What could still go wrong?</hint>
        <why>That draws the ten, and nothing can harm your last two cards.</why>
        <mistake card="SA">Whoever has the ten of trumps may have no spade, and would ruff your ace.</mistake>
        <mistake card="H2">The ten beats it.</mistake>
      </expect>
    </line>
    <why>West was ready to overtrump the two, or to ruff your ace of spades. Neither precaution cost you anything.</why>
  </play>

  <play id="either-side" trump="S" lead="S" goal="4" hide="E W">
    <deal north="AQT3..." east="J876..." south="K942..." west=".QJ.QJ."/>
    <say>Spades are trumps. Take all four tricks. It is easy unless one opponent has all four trumps, and that could be either of them.</say>
    <line>
      <expect card="S2 S4">
        <hint>To catch West's jack you need a top card and the ten in partner's hand. What do you need to catch East's?</hint>
        <hint>Win the first trick in the hand that has two top cards.</hint>
        <why>Partner can spare one top card. That leaves a <term>tenace</term> over each opponent.</why>
        <mistake card="SK">If East has all four, you need the king and nine to catch the jack. Partner has a top card to spare, and you do not.</mistake>
        <mistake card="S9">If East has all four, you need that nine for the finesse.</mistake>
      </expect>
      <auto card="HJ"/>
      <expect card="SA SQ">
        <hint>West has shown out, and East is still to play.</hint>
        <why>Now you know where the jack is, and your king and nine sit over it.</why>
        <mistake card="ST S3">East has all four trumps, and can win this with the jack.</mistake>
      </expect>
      <auto card="S6"/>
      <expect card="S3">
        <hint>Lead through East.</hint>
        <why>East must play before you do.</why>
      </expect>
      <auto card="S7"/>
      <expect card="S9">
        <hint>West has no trumps.</hint>
        <why>The nine is enough. The two top trumps take the rest.</why>
        <mistake card="SK">That leaves East's jack guarded, with no high card of yours to play after it.</mistake>
        <mistake card="S4">That lets East's seven win.</mistake>
      </expect>
    </line>
    <why>Spend first a high card that you can spare, and keep those that can deal with either opponent.</why>
  </play>

  <say>
    Now for the plays that have a price. Every trick counts towards the score, so do not pay it from
    habit. Pay it when one number of tricks matters most: the number that wins the game, or saves it.

    Count the tricks that you need, and see how many you can afford to lose. Then lose one in the way
    that does you most good.
  </say>

  <play id="lose-it-early" trump="H" lead="S" goal="4" hide="E W">
    <deal north="AK432..." east="..KQJT9." south="65..A32." west="QJT..87."/>
    <say>The trumps are gone. If the spades split 2-1, you can take all five tricks. You need only four: make sure of them.</say>
    <line>
      <expect card="S5 S6">
        <hint>Where will the tricks come from? Keep your guard in the other suit.</hint>
        <why>Start on the long suit while you can still stop the diamonds.</why>
        <mistake card="DA">That is your only guard in diamonds. If you have to lose a spade, they can then cash diamonds.</mistake>
        <mistake card="D2 D3">That spends the one trick that you can afford to lose, and you may still have to lose a spade.</mistake>
      </expect>
      <auto card="ST"/>
      <expect card="S2 S3 S4">
        <hint>Suppose that West has all three. You must lose a spade, and then get back to partner's hand.</hint>
        <hint>Lose it while you still have a spade to lead.</hint>
        <why>You <term>duck</term>. Only two spades at most are now out, and you have one left to lead to the ace and king.</why>
        <mistake card="SA SK">If West has all three, you must lose a spade later. By then you will have none left to lead, and partner has no other entry.</mistake>
      </expect>
      <auto card="D9 D8"/>
      <expect card="S3 S4"><why>Partner can spare one small spade.</why></expect>
      <auto card="DT"/>
      <expect card="DA">
        <hint>You have lost the one trick that you could spare.</hint>
        <why>Now your last spade reaches partner's winners.</why>
        <mistake card="D2 D3">That is a second trick lost.</mistake>
      </expect>
    </line>
    <why>You gave up the chance of five tricks, and made four although West had all three spades.</why>
  </play>

  <quiz id="four-wanted">
    <deal north="AQ432..." south="8765..."/>
    <ask>One suit of a full deal, with entries to spare. You need four tricks from it. How do you begin?</ask>
    <choice><text>Low to the queen</text><why>That makes four 66% of the time. It loses needlessly to a lone king in East's hand.</why></choice>
    <choice right="yes"><text>Cash the ace</text><why>Then lead towards the queen: 72%, against 66%. You give up five tricks to catch East's lone king.</why></choice>
  </quiz>

  <quiz id="five-wanted">
    <deal north="AQ432..." south="8765..."/>
    <ask>The same suit, but now only five tricks from it will save the game. How do you begin?</ask>
    <choice right="yes"><text>Low to the queen</text><why>West must have the king and just one other: 20%. With no trick to spare, you cannot pay for safety.</why></choice>
    <choice><text>Cash the ace</text><why>That never makes five. If the king falls, the other opponent has three, and wins the third round.</why></choice>
  </quiz>

  <play id="refuse-the-finesse" trump="H" lead="S" goal="4" hide="E W" facts="W:H>=1 E:H>=1">
    <deal north="32.AQJ.." east="QJT.K..Q" south="AK.432.." west=".98..JT9"/>
    <say>Hearts are trumps. A winning finesse could give you all five tricks, but you need four. What could cost you two?</say>
    <line>
      <expect card="H2 H3 H4">
        <hint>You can afford to lose to the king of trumps. Can you afford a ruff as well?</hint>
        <why>Trumps first, before anyone can ruff a spade.</why>
        <mistake card="SA SK">That may be ruffed with a small trump, and you could still lose to the king.</mistake>
      </expect>
      <auto card="H8"/>
      <expect card="HA">
        <hint>Suppose that the finesse loses, and West still has a trump. What might East lead?</hint>
        <why>The ace leaves just one trump out, and one trump can take only one trick.</why>
        <mistake card="HQ HJ">If East wins with a lone king, West still has a trump. East may then lead a spade for West to ruff, and that is two tricks lost.</mistake>
        <branch card="HQ">
          <auto card="HK SQ SK H9 S2"/>
          <say>The king and the ruff make two tricks for them. The ace would have left them only one trump.</say>
        </branch>
      </expect>
      <auto card="HK"/>
      <expect card="HQ HJ">
        <hint>One trump is still out.</hint>
        <why>That draws the last one.</why>
      </expect>
    </line>
    <why>The finesse would have lost to the king, and West would have ruffed a spade. Had West held the king, your ace would have cost only the trick that you did not need.</why>
  </play>

  <play id="the-safe-opponent" trump="H" lead="S" goal="4" hide="E W" facts="E:C=0">
    <deal north="AJ432..." east="6..QJT9." south="KT9..A2." west="Q87...AK"/>
    <say>The trumps are gone. Take four tricks. You can afford to lose one to the queen of spades, but does it matter who wins it?</say>
    <line>
      <expect card="SK">
        <hint>West has two winning clubs, and East has none. Play the spades so that West cannot win one.</hint>
        <why>Partner keeps the ace and jack, to play after West.</why>
        <mistake card="DA">Keep that. If East wins a spade, you need the ace to stop the diamonds.</mistake>
        <mistake card="D2">That spends the one trick that you can afford to lose, with the queen of spades still to find.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="S2 S3 S4"><why>Your king is enough for this trick.</why></expect>
      <auto card="S6"/>
      <expect card="ST S9">
        <hint>Make West play before partner does.</hint>
        <why>Now West must play before you choose.</why>
        <mistake card="DA">Keep that. If East wins a spade, you need the ace to stop the diamonds.</mistake>
      </expect>
      <auto card="S8"/>
      <expect card="S3 S4 SJ">
        <hint>Only the queen is out. What happens if East wins with her? What if West does, a trick later?</hint>
        <why>If East has the queen, East must lead a diamond to your ace, and you have the rest. If West has her, this wins.</why>
        <mistake card="SA">That takes all five tricks if East has the queen. But if West has her, she wins the third round, and West has clubs to cash.</mistake>
      </expect>
    </line>
    <why>The finesse was safe even if it lost. When one opponent is dangerous, arrange to lose your trick to the other.</why>
  </play>

  <practice id="problems" theme="safety-play" count="2"/>
</lesson>
