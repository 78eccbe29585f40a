<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="trumps" title="Trumps and the turn-up"
        recap="The turn-up names the trump suit. Any trump beats any plain card, but you must still follow suit if you can.">
  <say>
    So far, only the suit led could win a trick. One big rule is still missing: in every real deal,
    one suit outranks the other three. Its cards are called <term>trumps</term>, and any trump beats
    any card of another suit.

    Chance picks the suit. The last card dealt, which is the dealer's own, is laid face up for all to see.
    This is the <term>turn-up</term>, and its suit is trumps for all thirteen tricks. The next deal has a new turn-up.
  </say>

  <play id="lead-a-trump" lead="S" turn-up="D8">
    <deal north="K92.J74.A64.QT52" east="QT64.K95.82.KJ86" south="A7.Q83.KJ753.974" west="J853.AT62.QT9.A3"/>
    <say>
      East has dealt and turned up <card>D8</card>. It is your lead.

      You may lead trumps like any other suit. Try it: lead any trump.
    </say>
    <line>
      <expect card="DK DJ D7 D5 D3" exception="The task is to recognise a trump, so any will do; which one to lead is taught later">
        <hint>Only the suit of the turn-up matters, not its rank.</hint>
        <why>The turn-up is a diamond, so all five of your diamonds are trumps.</why>
        <mistake card="SA">An ace is high, but this one is not a trump. Look at the suit of the turn-up.</mistake>
        <mistake card="H8">That has the rank of the turn-up, but it is the suit that makes a trump.</mistake>
        <mistake card="S7 HQ H3 C9 C7 C4">That is not a trump. Find a card of the same suit as the turn-up.</mistake>
      </expect>
      <auto card="D9 DA D2"/>
    </line>
    <why>When a trump is led, everyone must follow suit if they can, and the highest trump wins.</why>
  </play>

  <play id="two-beats-ace" trump="C" lead="W" played="HA H4 H9">
    <deal north="8.64.." east=".J9.7." south="K..A.2" west="5.AK.."/>
    <say>
      Near the end of another deal, clubs are trumps. West leads an ace, but you have no hearts, so you may play any card.

      Win the trick.
    </say>
    <line>
      <expect card="C2">
        <hint>Only one suit can beat the suit that was led.</hint>
        <why>The two is the lowest trump, and it still beats <card>HA</card>.</why>
        <mistake card="DA">Your ace is neither a heart nor a trump, so it cannot win this trick.</mistake>
        <mistake card="SK">A spade cannot win here: hearts were led, and clubs are trumps.</mistake>
      </expect>
    </line>
    <why>The three suits that are not trumps are called <term>plain</term> suits. The smallest trump beats the best plain card.</why>
  </play>

  <play id="follow-suit-first" trump="S" lead="W" played="DJ D5 D7">
    <deal north=".8.5.96" east="4.T.7.J" south="A9..Q4." west="6.3.JT."/>
    <say>Now spades are trumps, and you hold the best of them. West leads a diamond. Win the trick, but remember the rule about following suit.</say>
    <line>
      <expect card="DQ">
        <hint>Have you any cards of the suit led? Then you must play one.</hint>
        <why>You have diamonds, so you must follow suit. Nobody has played a trump, so the queen wins.</why>
        <mistake card="D4">That follows suit, but it lets West's jack win.</mistake>
      </expect>
    </line>
    <why>Following suit comes first. When a plain suit is led, you may play a trump only if you have none of that suit.</why>
  </play>

  <play id="read-the-turn-up" lead="N" turn-up="H7" played="C3 CK">
    <deal north="J6.Q84.K95.QT832" east="T93.J5.JT6.AK974" south="AK852.963.AQ743." west="Q74.AKT72.82.J65"/>
    <say>A new deal has new trumps. West dealt this one, and turned up <card>H7</card>. Partner leads a club, and East plays the king. Play any card that beats it.</say>
    <line>
      <expect card="H3 H6 H9">
        <hint>You have no clubs, so you may play any suit. Which one did the turn-up make trumps?</hint>
        <why>The turn-up made hearts trumps, so even your small hearts beat the king.</why>
        <mistake card="SA SK S8 S5 S2">Spades were trumps in the last exercise, but not in this deal. Look at the turn-up.</mistake>
        <mistake card="D7">That has the rank of the turn-up, but it is the suit that makes a trump.</mistake>
        <mistake card="DA DQ D4 D3">Diamonds were not led and are not trumps, so no diamond can win this trick.</mistake>
      </expect>
      <auto card="C5"/>
    </line>
    <why>West had higher trumps, but also had clubs, and so had to follow suit.</why>
  </play>

  <quiz id="who-wins" trump="H">
    <ask>Hearts are trumps. You led <card>CA</card> to this trick, and neither West nor North had a club. Who wins?</ask>
    <deal north=".7.." east="...K" south="...A" west=".4.."/>
    <hint>Look for trumps first. How many are in the trick?</hint>
    <choice>
      <text>You, with the ace</text>
      <why>The ace is the best club, but any trump beats it.</why>
    </choice>
    <choice>
      <text>West, with the four</text>
      <why>West's trump beats your ace, but it is not the highest trump in the trick.</why>
    </choice>
    <choice right="yes">
      <text>North, with the seven</text>
      <why>There are two trumps in the trick, and partner's is the higher.</why>
    </choice>
  </quiz>

  <play id="your-own-turn-up" lead="W" turn-up="SQ" played="S6 S3 SJ">
    <deal north="93.QT62.K874.J85" east="J74.A953.QT5.Q96" south="Q82.K84.J963.AT4" west="AKT65.J7.A2.K732"/>
    <say>
      This time you dealt, and turned up <card>SQ</card>. The turn-up stays on show until your first turn to play.
      Then it is a card in your hand like any other.

      West leads a trump. Win the trick.
    </say>
    <line>
      <expect card="SQ">
        <hint>East's jack is the card to beat. Remember who owns the turn-up.</hint>
        <why>The turn-up is your highest trump, and it beats East's jack.</why>
        <mistake card="S8 S2">That is a trump, but so is East's jack, and the jack is higher.</mistake>
      </expect>
    </line>
    <why>One rule settles every trick: the highest trump wins or, if there is no trump in it, the highest card of the suit led.</why>
  </play>

  <say>
    Since trumps beat everything else, good players count them. There are thirteen. Take away the
    ones that you were dealt, then one more each time <em>another</em> player plays a trump. If you
    were dealt four and the others have played three, they still hold six.

    Try it on two deals. Your cards are played for you, so just watch and count. A wrong answer
    can be tried again.
  </say>

  <drill id="count-trumps" kind="trumps" level="1" count="2"/>
</lesson>
