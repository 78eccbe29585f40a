<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="manners" title="Manners, revokes and the last trick"
        recap="Only your cards may speak to partner. Failing to follow suit when you can is a revoke. You may look back at the last trick, but no further.">
  <say>
    Whist is a quiet game. Keep your cards hidden, wait for your turn, and give partner no clues
    by word, look or sigh. Only the cards that you play may speak.

    Nobody else can see your hand, so you are trusted to follow suit. Failing to follow when you
    could is a <term>revoke</term>. This program will stop you, but at a real table it is up to you.
  </say>

  <play id="tempting-ruff" trump="S" lead="W" played="DK D5 D7">
    <deal north="7.Q8.95.4" east="9.J.T7.K8" south="Q4.96.2.7" west=".K.AKJ.QT"/>
    <say>Spades are trumps. West is about to take a trick, and your two trumps look very tempting. What do you play?</say>
    <line>
      <expect card="D2">
        <hint>Look through your whole hand. Are you really void in the suit led?</hint>
        <why>One tiny diamond is enough: you must play it. A ruff would have been a revoke.</why>
      </expect>
      <auto card="DA"/>
      <auto card="D9"/>
      <auto card="DT"/>
      <say>Diamonds again. Win this one cheaply, if the rules allow it.</say>
      <expect card="S4">
        <hint>What has changed in your hand since the first diamond was led?</hint>
        <why>Your diamond has gone, so this time you may ruff.</why>
        <mistake card="SQ">That is allowed now, and it wins. But your smaller trump would win too.</mistake>
        <mistake card="H9 H6 C7">That is allowed, but West's ace would win. You have no diamonds now, so you are free to ruff.</mistake>
      </expect>
    </line>
    <why>At a real table a revoke costs your side three tricks or three points. Look twice before you ruff or discard.</why>
  </play>

  <play id="trumps-are-led" trump="H" lead="W" played="HA H3 H8">
    <deal north="J.3.Q.9" east="T.8.K.J" south="2.K5.4." west="8.AQ..6"/>
    <say>Hearts are trumps, and West leads the best of them. It would be nice to keep both of yours. Lose as little as the rules allow.</say>
    <line>
      <expect card="H5">
        <hint>Trumps are a suit like any other when they are led. Do you have any?</hint>
        <why>You must follow suit, so one trump has to go. You keep the better one.</why>
        <mistake card="HK">That follows suit, but the ace beats it. When you cannot win, play your lowest.</mistake>
      </expect>
    </line>
    <why>Throwing a small spade or diamond would have been a revoke. You must follow to trumps too, even when it hurts.</why>
  </play>

  <quiz id="no-clues">
    <ask>Partner is about to lead. You have no clubs, and you long to ruff one. What may you do?</ask>
    <hint>What is the only thing at the table that may give partner a clue?</hint>
    <choice>
      <text>Say "I have no clubs"</text>
      <why>It may be true, but partner must find it out from the play.</why>
    </choice>
    <choice>
      <text>Cough when partner touches a card</text>
      <why>A cough, a wink or a frown is as unfair as speaking.</why>
    </choice>
    <choice right="yes">
      <text>Sit still and wait</text>
      <why>A good partner watches every card, and will notice when you fail to follow a club.</why>
    </choice>
  </quiz>

  <play id="the-cards-speak" trump="D" lead="W" learner="S" played="S6 H2 ST SA">
    <deal north=".92.5.7" east="JT.K..Q" south="A3.7..4" west="Q6.A..K"/>
    <say>Now partner is the one who may not speak. Diamonds are trumps, and partner has the last of them. Watch this trick, which your ace wins. Then lead a suit that you know partner can ruff.</say>
    <line>
      <expect card="S3">
        <hint>Which suit did West lead, and which did partner play?</hint>
        <why>Partner played a heart when a spade was led, so partner has no spades.</why>
        <mistake card="H7">Partner threw a heart, but may have more. Which suit did partner fail to follow?</mistake>
        <mistake card="C4">You have seen nothing to say that partner is void in clubs. Which suit did partner fail to follow?</mistake>
      </expect>
      <auto card="SQ D5 SJ"/>
    </line>
    <why>Nobody said a word, yet you knew. That is how partners talk in Whist.</why>
  </play>

  <say>
    Each finished trick is gathered up and turned face down. If you missed a card, you may ask to
    see the <term>last trick</term>: the one just finished. Earlier tricks stay hidden, so those
    you must remember.

    You can ask here too: press the letter l, or type "last". Try it in the next exercise.
  </say>

  <play id="look-back" trump="H" lead="E" learner="S" played="C4 C7 CK CA CQ C5">
    <deal north="9.4.8.AQ" east="Q.7..J54" south="A.96.3.7" west="J..K.K83"/>
    <say>Hearts are trumps. Watch partner win a trick and then lead <card>CQ</card>. Could West still hold a higher club? If so, ruff. If not, discard your poorest card. Look at the last trick to be sure.</say>
    <line>
      <expect card="D3">
        <hint>Only two clubs beat the queen. Look for them in the last trick.</hint>
        <why><card>CA</card> and <card>CK</card> both fell in the last trick, so no club can beat partner's queen. You keep your trumps.</why>
        <mistake card="H9 H6">Look at the last trick. Can anyone still hold a club above the queen?</mistake>
        <mistake card="SA">A discard is the right idea, but keep your ace. It may win a trick of its own.</mistake>
      </expect>
      <auto card="C3"/>
    </line>
    <why>Watch the high cards as they fall. Once the ace and king have gone, the queen is the best of her suit.</why>
  </play>

  <play id="which-queen" trump="C" lead="W" learner="S" played="D4 D6 DK DA">
    <deal north="7.96.6." east="K8.J.K." south="Q.Q.AQ." west=".A.J94."/>
    <say>The trumps have all gone. You win this trick, and are left with three queens. Lead the one that you can be sure will win. Look at the last trick if you need to.</say>
    <line>
      <expect card="DQ">
        <hint>A queen is sure to win once two other cards have gone. Have you seen them played?</hint>
        <why>Your ace took East's <card>DK</card>, so no diamond can beat your queen.</why>
        <mistake card="SQ HQ">You have not seen the ace and king of that suit played. Which high cards were in the last trick?</mistake>
      </expect>
      <auto card="D9 H6 S8"/>
    </line>
    <why>One trick later, you could not have looked. Try to notice each ace and king as it is played.</why>
  </play>

  <quiz id="how-far-back">
    <ask>Five tricks are finished, and you are about to play to the sixth. Which may you ask to see?</ask>
    <hint>Only one finished trick is ever open to view.</hint>
    <choice>
      <text>Any of the five</text>
      <why>That would be handy, but four of them must now stay face down.</why>
    </choice>
    <choice right="yes">
      <text>Only the fifth</text>
      <why>It is the last trick, whoever won it. Some tables forbid even that, so ask before you start.</why>
    </choice>
    <choice>
      <text>Only those that my side won</text>
      <why>It does not matter who won a trick, only how lately it was played.</why>
    </choice>
  </quiz>

  <say>
    Now try remembering for yourself. Watch a few tricks from two deals, with your cards played
    for you. Keep your eye on the high cards of the suit that is named, and then say whether one
    of them has gone.
  </say>

  <drill id="has-it-gone" kind="gone" level="1" count="2"/>
</lesson>
