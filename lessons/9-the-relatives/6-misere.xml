<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="misere" title="Solo: playing a misère" optional="yes"
        recap="Play the highest card that will lose the trick, and keep your low cards as guards. Discard the card that can be caught, which is not always the highest.">
  <say>
    In a <term>misère</term> you must take no trick at all. There are no trumps, and the other three work
    together to make you win one.

    They do it by leading low and staying under your card. A card that they can make you win with is
    <em>caught</em>.

    So your low cards are the precious ones. When you <term>duck</term>, play the highest card that will
    still lose the trick.
  </say>

  <play id="duck-high" title="Duck as high as you can" trump="N" lead="W" misere="S" open="yes" played="S6 S4 SQ">
    <deal north="4.98.." east="QT3..." south="J82..." west="6..97."/>
    <say>You have called misère, and three tricks are left. Any of your spades will lose this one. Lose the other two as well.</say>
    <line>
      <expect card="SJ">
        <hint>East will lead the ten and the three. Which two cards do you need for those?</hint>
        <why>The jack goes under the queen. You keep the eight for East's ten, and the two for the three.</why>
        <mistake card="S8">That leaves the jack and two. Your two can duck only one of East's spades, and the jack beats the other.</mistake>
        <mistake card="S2">East leads the three next, and you have nothing to go under it.</mistake>
      </expect>
      <auto card="ST"/>
      <expect card="S8">
        <hint>East has one more spade to come.</hint>
        <why>The eight is low enough, and the two is kept for the three.</why>
        <mistake card="S2">Then your eight must beat East's three.</mistake>
      </expect>
    </line>
    <why>Each high card of theirs is a chance to be rid of one of yours. It may not come twice.</why>
  </play>

  <play id="first-trick" title="Look at the whole trick" trump="N" lead="W" misere="S" learner="S" played="S5 SQ S8">
    <deal north="AQ4.KJ5.QJ8.KT75" east="K98.AT7.AT6.QJ86" south="J732.8642.532.42" west="T65.Q93.K974.A93"/>
    <say>A full deal. You have called misère, and West opens with a small spade. You play last.</say>
    <line>
      <expect card="SJ">
        <hint>You need not go under the card that was led. Which card is winning the trick?</hint>
        <why>North's queen is winning, so your jack is safe now. It was the one high card in your hand.</why>
        <mistake card="S7">That loses the trick, but so would the jack. Next time there may be no higher card to hide it under.</mistake>
        <mistake card="S3 S2">That spends a low card that you may need, and keeps the jack. The queen lets you be rid of it now.</mistake>
      </expect>
    </line>
    <why>You still have the seven, three and two for later rounds of spades.</why>
  </play>

  <say>
    In a misère a low card is a <term>guard</term> for the high ones above it. Each guard lets you duck one
    round of the suit.

    An ace with four low cards is seldom in danger. The others usually run out of the suit first, and then
    nobody can lead it. A seven on its own has no guard, and may be caught on the first round.

    When you cannot follow suit, you get a <term>discard</term>. Do not just throw your highest card. Throw
    the one that is easiest to catch.
  </say>

  <play id="seven-not-ace" title="Discard the card in danger" trump="N" lead="W" misere="S" open="yes" played="CK C5 C8">
    <deal north="8.6.9.5" east="9.5.J.8" south="A32.7.." west="65.4..K"/>
    <say>West is winning a club, and you have none. Choose your discard, and take no trick.</say>
    <line>
      <expect card="H7">
        <hint>How many times can spades be led? What happens if West leads a heart?</hint>
        <why>All three of their hearts are under your seven. The ace is safe: spades can be led only twice, and you have two guards.</why>
        <mistake card="SA">The ace was in no danger. West leads <card>H4</card>, the six and five follow, and your seven wins.</mistake>
        <mistake card="S3 S2">That throws a guard, and keeps the seven of hearts. West leads <card>H4</card> and catches it.</mistake>
      </expect>
      <auto card="S6 S8 S9"/>
    </line>
    <why>A card is not dangerous because it is high. It is dangerous when it has too few guards.</why>
  </play>

  <play id="count-guards" title="Count the guards" trump="N" lead="W" misere="S" open="yes" played="CK C5 C8">
    <deal north="9.8.6.J5" east=".T.75.Q8" south=".K32.82." west=".65.43.K"/>
    <say>Another discard. This time both your high cards have guards. Take no trick.</say>
    <line>
      <expect card="D8">
        <hint>Each red suit can be led twice. How many rounds of each can you duck?</hint>
        <why>One guard is not enough for two rounds of diamonds. The king has two guards, and nobody has a third heart.</why>
        <mistake card="HK">They lead diamonds twice. Your two ducks the first round, and your eight wins the second.</mistake>
        <mistake card="D2">That leaves the eight alone, and every diamond of theirs is lower.</mistake>
        <mistake card="H3 H2">That throws a guard and cures nothing. Two rounds of diamonds still catch your eight.</mistake>
      </expect>
      <auto card="H6 H8 HT"/>
    </line>
    <why>Count your guards against the number of times that the suit can be led.</why>
  </play>

  <quiz id="safe-suit">
    <ask>The others will be leading. Which of these suits can never be caught, however the cards lie?</ask>
    <hint>Suppose they lead the lowest card that they have, and then the next. Can you always go under?</hint>
    <choice>
      <text>A four on its own</text>
      <why>One leads the two, another plays the three, and the third may have none of the suit.</why>
    </choice>
    <choice right="yes">
      <text>Eight, six, four and two</text>
      <why>The two goes under the three, the four under the five, the six under the seven, and the eight under anything higher.</why>
    </choice>
    <choice>
      <text>Nine, eight and two</text>
      <why>The two ducks one round. On the next they may all be under your eight.</why>
    </choice>
  </quiz>

  <say>
    You lead only once in a misère, and only if you are <term>eldest hand</term>. To lead again you would
    have to win a trick.

    Choose a card that somebody will have to beat, and that you can spare. A low card on its own is often
    best. It guards nothing, and once it has gone you can discard on that suit.

    A two is sure to lose if anyone can follow suit. But do not lead it if a high card needs it as a guard.
  </say>

  <play id="the-lead" title="The only lead" trump="N" lead="S" misere="S" open="yes">
    <deal north="5.8..9" east="4.6..J" south="7.T2.." west="9.Q5.."/>
    <say>Here is the first lead in a deal cut down to three cards each. Take no trick.</say>
    <line>
      <expect card="S7">
        <hint>Two of your cards are sure to lose this trick. Which of them will you need later?</hint>
        <why>West's only spade is the nine, so it must beat your seven. You keep the two of hearts to guard the ten.</why>
        <mistake card="H2">West wins with the queen and leads the five. Your ten has lost its guard, and is caught.</mistake>
        <mistake card="HT">West need not play the queen. The five goes under, and your ten wins.</mistake>
      </expect>
      <auto card="S9 S5 S4 HQ H8 H6"/>
      <expect card="HT">
        <hint>West still has the five.</hint>
        <why>The ten goes under the queen, and the two will go under the five.</why>
        <mistake card="H2">Then West leads the five, and your ten wins the last trick.</mistake>
      </expect>
    </line>
    <why>Your lowest card was not your safest lead. It had work to do later.</why>
  </play>

  <say>
    <em>Misère ouverte</em> is a misère for twice the stake. After the first trick you lay your cards face up,
    and play on with the others looking at them.

    You play it in just the same way. But in a plain misère they must guess where you are weak, and may
    guess wrong. Now they can see it, and will lead that suit.

    So call it only when every suit is safe, or very nearly. Each long suit should have its two.
  </say>
</lesson>
