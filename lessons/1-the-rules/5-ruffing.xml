<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="ruffing" title="Ruffing and discarding" themes="ruff"
        recap="When you cannot follow suit, you may ruff or discard. Ruff with the smallest trump that wins, and discard when the trick is safely partner's.">
  <say>
    When you have no cards of a suit, you are <term>void</term> in it. If that suit is led,
    you may play any card you like.

    Play a trump, and you <term>ruff</term>: that may win the trick. Play anything else, and you
    <term>discard</term>: that never wins. The choice is always yours.
  </say>

  <play id="ruff-low" trump="H" lead="W" played="SA S4 S6">
    <deal north="94.7.J.5" east="J6.9.K.T" south=".K3.A7.9" west="AQ8..4.Q"/>
    <say>Hearts are trumps, and you have no spades. You play last. Win the trick cheaply: use the lowest card that will do it.</say>
    <line>
      <expect card="H3">
        <hint>Only one of your suits can beat a spade. How big a card do you need?</hint>
        <why>Even your little trump beats West's ace, and you still have <card>HK</card> for later.</why>
        <mistake card="HK">That wins, but nobody else has played a trump. A smaller one will do.</mistake>
        <mistake card="DA">Spades were led, and diamonds are not trumps. Your ace would only be a discard.</mistake>
        <mistake card="D7 C9">That is a discard. It is allowed, but West's ace would win the trick.</mistake>
      </expect>
    </line>
    <why>When you play last, ruff with the smallest trump that wins.</why>
  </play>

  <play id="discard-on-partners-trick" trump="C" lead="W" played="D5 DA D9">
    <deal north="8.J6.A3." east="K7.9.9.4" south="A.K2..J8" west="Q.T.Q85."/>
    <say>Now clubs are trumps, and you have no diamonds. You play last again. See who is winning before you choose.</say>
    <line>
      <expect card="H2">
        <hint>North is your partner. Does this trick need any help from you?</hint>
        <hint>Which of your cards is least likely ever to win a trick?</hint>
        <why>Partner's ace has the trick already, so you throw away your worst card.</why>
        <mistake card="CJ C8">Partner's ace is already winning. Save your trumps for tricks that the other side would take.</mistake>
        <mistake card="SA">A discard is the right idea, but that ace might win a trick later. Throw a poorer card.</mistake>
        <mistake card="HK">A discard is the right idea, but that king might win a trick later. Play the lowest of the suit.</mistake>
      </expect>
    </line>
    <why>When the trick is safely partner's, keep your trumps and discard.</why>
  </play>

  <play id="overtrump" trump="S" lead="W" played="HQ HA S8">
    <deal north="J.A5.8.7" east="8..KT.J4" south="KT5..6.2" west=".QJT.9.K"/>
    <say>Spades are trumps. Neither you nor East has any hearts, and East plays before you. Win the trick as cheaply as you can.</say>
    <line>
      <expect card="ST">
        <hint>Partner's ace is no longer winning. Which card must you beat?</hint>
        <why>It is just high enough to beat East's <card>S8</card>. To beat a ruff with a higher trump is to <term>overtrump</term>.</why>
        <mistake card="S5">That is a trump, but East's <card>S8</card> is a higher one.</mistake>
        <mistake card="SK">That wins, but a smaller trump would too. Keep the king for another trick.</mistake>
        <mistake card="D6 C2">East has ruffed partner's ace. If you discard, East takes the trick.</mistake>
      </expect>
    </line>
    <why>When two players ruff, the higher trump wins.</why>
  </play>

  <play id="cannot-overtrump" trump="D" lead="W" played="C7 CK DJ">
    <deal north="9.8..K5" east="6.QT.J." south="A.3.84." west="J..6.T7"/>
    <say>Diamonds are trumps. You have no clubs, and again East ruffs before your turn. Win the trick if you can. If not, give up the card that you will miss least.</say>
    <line>
      <expect card="H3">
        <hint>Is either of your trumps higher than East's?</hint>
        <hint>No rule makes you play a trump here. Which card is least likely to win later?</hint>
        <why>You cannot beat East's jack, so you throw a small heart and keep both your trumps.</why>
        <mistake card="D8 D4">That is lower than East's <card>DJ</card>, so you would lose the trick and a trump as well.</mistake>
        <mistake card="SA">A discard is the right idea, but that ace might win a trick later.</mistake>
      </expect>
    </line>
    <why>Being void never obliges you to ruff. If your trump cannot win the trick, save it for one that it can.</why>
  </play>

  <quiz id="who-wins" trump="D">
    <deal north="A..." east="...9" south=".K.." west="...4"/>
    <ask>Diamonds are trumps. West led <card>C4</card>. You and North had no clubs. Who wins the trick?</ask>
    <hint>Is there a trump in this trick?</hint>
    <choice>
      <text>North, with <card>SA</card></text>
      <why>Spades were not led and are not trumps, so the ace is a discard.</why>
    </choice>
    <choice right="yes">
      <text>East, with <card>C9</card></text>
      <why>Nobody ruffed, so the highest club wins. The ace and king are only discards.</why>
    </choice>
    <choice>
      <text>You, with <card>HK</card></text>
      <why>Hearts are not trumps this time, so your king is a discard.</why>
    </choice>
  </quiz>

  <play id="ruff-in-turn" trump="C" lead="S" open="yes" learner="S" goal="2">
    <deal north=".6.43.8" east="K.A.KQ." south="4..72.5" west="A.K.A.Q"/>
    <say>Clubs are trumps, and every hand is face up. East and West have all the high cards, yet your side can take two tricks. It is your lead, and partner will play to help you.</say>
    <line>
      <expect card="S4">
        <hint>Partner can ruff too. Which suit is North void in?</hint>
        <why>North has no spades and can ruff, while West and East must follow suit.</why>
        <mistake card="D7 D2">West wins with <card>DA</card> and leads <card>CQ</card>. You and North must both follow, and your trumps are gone.</mistake>
        <mistake card="C5">North must follow suit, so West's <card>CQ</card> takes both your side's trumps at once.</mistake>
      </expect>
      <auto card="SA"/>
      <auto card="C8"/>
      <auto card="SK"/>
      <auto card="H6"/>
      <auto card="HA"/>
      <expect card="C5">
        <hint>You have no hearts. Can West overtrump, or must West follow suit?</hint>
        <why>West has a higher trump, but still holds a heart and must play it.</why>
        <mistake card="D7 D2">East's ace wins this trick, and West's <card>CQ</card> can beat your trump later.</mistake>
      </expect>
      <auto card="HK"/>
    </line>
    <why>Two small trumps beat two aces. When partners ruff in turn, it is called a <term>cross-ruff</term>.</why>
  </play>

  <say>
    Partner played that one for you. In a <em>puzzle</em>, you play both North and South.

    Why? With every hand face up, partners have nothing to guess about each other, so they can plan as
    one. A puzzle is about finding that plan, and so you choose the cards for both.

    Each hand still plays in its own turn, and must follow suit. Look to see whose turn it is.
  </say>

  <play id="both-hands" trump="D" lead="S" open="yes" goal="2">
    <deal north="..9.3" east=".Q..A" south=".7.6." west=".A..K"/>
    <say>Diamonds are trumps, and you play both South and North. South leads. Take both tricks.</say>
    <line>
      <expect card="H7">
        <hint>Your side has two trumps. Can each win a trick of its own?</hint>
        <why>North has no hearts, and can ruff this one.</why>
        <mistake card="D6">North must follow suit, so both your trumps go on one trick. North's club then loses.</mistake>
      </expect>
      <auto card="HA"/>
      <say>Now choose North's card.</say>
      <expect card="D9">
        <hint>West's ace is winning, and North has no hearts.</hint>
        <why>North ruffs the ace, so North leads next.</why>
        <mistake card="C3">That is a discard, so West's ace would win. You need both tricks.</mistake>
      </expect>
      <auto card="HQ"/>
      <expect card="C3">
        <why>South has no clubs, and still has a trump.</why>
      </expect>
      <auto card="CA"/>
      <expect card="D6">
        <why>South ruffs the other ace.</why>
      </expect>
      <auto card="CK"/>
    </line>
    <why>One plan, two hands: each led a suit that the other could ruff.</why>
  </play>

  <say>
    In a real deal you cannot see the other hands. But a player who fails to follow suit has told you
    something: that suit is gone from their hand for the rest of the deal. Lead it, and they may ruff.

    Watch two deals, and keep your eye on the suit that is named. Does anyone <term>show out</term>,
    by playing a different suit when it is led? The answer may be nobody: then type "none".
  </say>

  <drill id="spot-voids" kind="voids" level="1" count="2"/>
</lesson>
