<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="manners" title="Table manners, the revoke and the last trick">
  <say>
    Whist is a quiet game. Keep your cards hidden, wait for your turn, and give partner no clues
    by word, look or sigh. Only the cards that you play may speak.

    Nobody else can see your hand, so you are trusted to follow suit. Failing to follow when you
    could is a <term>revoke</term>. This program will stop you. A real table will not.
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

  <quiz id="no-clues">
    <ask>Partner is about to lead. You have no clubs, and you long to ruff one. What may you do?</ask>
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

  <say>
    Each finished trick is gathered up and turned face down. If you missed a card, you may ask to
    see the <term>last trick</term>: the one just finished. Earlier tricks stay hidden, so those
    you must remember.

    You can ask for the last trick here too. Try it in the next exercise.
  </say>

  <play id="look-back" trump="H" lead="E" learner="S" played="C4 C7 CK CA CQ C5">
    <deal north="9.4.8.AQ" east="Q.7..J54" south="A.96.3.7" west="J..K.K83"/>
    <say>Hearts are trumps. Partner wins a trick, then leads <card>CQ</card>. Ruff if West might still hold a higher club; if not, discard. Ask for the last trick to be sure.</say>
    <line>
      <expect card="D3">
        <hint>Only two clubs beat the queen. Look for them in the last trick.</hint>
        <why><card>CA</card> and <card>CK</card> both fell in the last trick, so no club can beat partner's queen. You keep your trumps.</why>
        <mistake card="H9 H6">Look at the last trick. Which clubs higher than the queen are left?</mistake>
        <mistake card="SA">A discard is the right idea, but keep your ace. It may win a trick of its own.</mistake>
      </expect>
      <auto card="C3"/>
    </line>
    <why>Watch the high cards as they fall. Once the ace and king have gone, the queen is the best of her suit.</why>
  </play>

  <quiz id="how-far-back">
    <ask>Five tricks are finished, and you are about to play to the sixth. Which may you ask to see?</ask>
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
</lesson>
