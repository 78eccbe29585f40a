<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="tricks" title="Tricks and following suit"
        recap="Follow suit if you can. The highest card of the suit led wins the trick, and the winner leads to the next.">
  <play id="follow-suit" trump="N" lead="E" played="H9">
    <deal north="8.Q.6.4" east="5.9.T.7" south="A.5.K.Q" west="J.7.3.9"/>
    <say>
      The player who leads to a trick may choose any card. Everyone else must <term>follow suit</term>:
      if you have a card of the suit led, you must play one.

      East leads, and you are next. Follow suit.
    </say>
    <line>
      <expect card="H5">
        <hint>Look at the suit of East's card, not its rank.</hint>
        <why>It is your only heart, so you must play it even though it cannot win.</why>
      </expect>
      <auto card="H7 HQ"/>
    </line>
    <why>The highest card of the suit led wins the trick. Here that was partner's queen.</why>
  </play>

  <quiz id="which-may-you-play">
    <ask>East leads <card>CJ</card>, and this is your hand. Which cards do the rules let you play?</ask>
    <deal south="K.8..Q4"/>
    <hint>The rule is about the suit that you play. Does it say anything about winning?</hint>
    <choice>
      <text>Only <card>CQ</card></text>
      <why>You may play the queen, but no rule says that you must try to win.</why>
    </choice>
    <choice right="yes">
      <text>Either club</text>
      <why>You must follow suit, but high or low is up to you.</why>
    </choice>
    <choice>
      <text>Any of the four</text>
      <why>A club was led and you have clubs, so you must play one.</why>
    </choice>
  </quiz>

  <play id="cannot-follow" trump="N" lead="W" played="C8 C3 C6">
    <deal north="7.9..3" east="J..Q.6" south="A.K.3." west="4..9.8"/>
    <say>
      If you have none of the suit led, you may play any card. But a card of another suit cannot win this trick, however high it is.

      West leads a club. Give up the card that you will miss least.
    </say>
    <line>
      <expect card="D3">
        <hint>None of your cards can win now. Which two might win a later trick?</hint>
        <why>You lose only a three, and keep your ace and king for when their suits are led.</why>
        <mistake card="SA">That is allowed, but a spade cannot win when clubs are led. Your ace would be wasted.</mistake>
        <mistake card="HK">That is allowed, but a heart cannot win when clubs are led. Your king would be wasted.</mistake>
      </expect>
    </line>
    <why>West's eight was the highest club, so it won the trick.</why>
  </play>

  <quiz id="who-wins">
    <ask>West led <card>D8</card> to this trick, and East had no diamonds. Who wins?</ask>
    <deal north="..3." east="A..." south="..T." west="..8."/>
    <hint>Which suit was led? Compare only the cards of that suit.</hint>
    <choice>
      <text>West, with the eight</text>
      <why>West's lead set the suit, but there is a higher diamond in the trick.</why>
    </choice>
    <choice>
      <text>East, with the ace</text>
      <why>East's ace is a spade. Diamonds were led, so its rank counts for nothing here.</why>
    </choice>
    <choice right="yes">
      <text>You, with the ten</text>
      <why>Your ten is the highest card of the suit led. East's ace is in the wrong suit.</why>
    </choice>
  </quiz>

  <play id="winner-leads" trump="N" lead="W" played="ST S3 SQ" open="yes" learner="S" goal="2">
    <deal north="3.64.." east="Q..A8." south="K6.A.." west="T9..5."/>
    <say>
      Whoever wins a trick leads to the next one.

      West leads a spade. Win this trick, then choose a lead that wins another.
    </say>
    <line>
      <expect card="SK">
        <hint>You must play a spade. Which one beats East's queen?</hint>
        <why>The king beats the queen, so the next lead is yours.</why>
        <mistake card="S6">East's queen would win. East would then lead diamonds, and you have none to win with.</mistake>
      </expect>
      <expect card="HA">
        <hint>You may lead any suit. Which of your cards can nobody beat?</hint>
        <why>Your lead makes hearts the suit, and no heart beats the ace.</why>
        <mistake card="S6">West would win with <card>S9</card> and lead a diamond. Your ace of hearts would never win a trick.</mistake>
      </expect>
      <auto card="D5 H4 D8"/>
    </line>
    <why>Winning a trick gives you the lead, and the lead lets you choose the suit.</why>
  </play>

  <play id="a-two-can-win" trump="N" lead="S" open="yes" learner="S" goal="2">
    <deal north=".75..6" east=".AK..9" south="..J.A2" west="..AQ.K"/>
    <say>
      You have only one ace, yet you can win two of these three tricks.

      Count the clubs in the other hands before you lead.
    </say>
    <line>
      <expect card="CA">
        <hint>The others have one club each, and they must follow suit.</hint>
        <why>Everyone must follow suit, so West's king falls under your ace.</why>
        <mistake card="C2">Too soon. West would win with <card>CK</card> and take the last two tricks with diamonds.</mistake>
        <mistake card="DJ">West would beat the jack and win a second diamond, leaving you one trick at most.</mistake>
      </expect>
      <auto card="CK C6 C9"/>
      <expect card="C2">
        <hint>Is there a suit in which nobody else has a card left?</hint>
        <why>Nobody else has a club, so your two will be the highest card of the suit led.</why>
        <mistake card="DJ">West has two diamonds above your jack and would win both of the last tricks.</mistake>
      </expect>
      <auto card="DQ H5 HK"/>
    </line>
    <why>Even a two can win a trick, when you lead it and nobody can follow suit.</why>
  </play>

  <play id="a-full-hand" trump="N" lead="W" played="D4 D2 DT">
    <deal north="QT4.J853.952.K96" east="J9762.Q6.T76.QT4" south="A85.K92.KJ3.J853" west="K3.AT74.AQ84.A72"/>
    <say>Now a full hand of thirteen, with the others hidden. It looks a lot, but only the suit led matters. Win this trick with the lowest card that will do it, then lead a card that nobody can beat.</say>
    <line>
      <expect card="DJ">
        <hint>Look only at your diamonds. Which of them beat East's ten?</hint>
        <why>You play last, so the jack is enough. The next lead is yours.</why>
        <mistake card="DK">That wins, but you have a lower diamond that also beats the ten.</mistake>
        <mistake card="D3">That follows suit, but East's ten would win.</mistake>
      </expect>
      <expect card="SA" exception="The task is to lead a sure winner; opening the long suit is taught later">
        <hint>You may lead any suit now. In which do you hold the very top card?</hint>
        <why>Spades are now the suit led, and no spade is higher.</why>
        <mistake card="DK HK">The ace of that suit has not been played, and an opponent may have it.</mistake>
        <mistake card="S8 S5 H9 H2 D3 CJ C8 C5 C3">You may lead that, but the other players hold higher cards of that suit.</mistake>
      </expect>
      <auto card="S3 S4 S2"/>
    </line>
    <why>Every trick goes the same way: one player leads, the others follow suit if they can, and the winner leads next.</why>
  </play>
</lesson>
