<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="dummy-whist" title="Dummy Whist" principles="lead-up-to-weakness third-hand-high"
        recap="With the dummy, plan both hands before you play a card. Against it, lead through its strength and up to its weakness, and when it plays last, go only just high enough.">
  <say>
    <em>Dummy Whist</em> is Whist for three. Four hands are dealt as usual, but one is the
    <term>dummy</term>: it is turned face up before the first lead, and its partner plays both hands.
    The other two are partners against them.

    Dummy deals first in each <term>rubber</term>, so an opponent has the first lead. The players take the
    dummy in turn, for a rubber each.

    When it is yours, plan the two hands as one. Count your winners, see what can be done with your
    losers, and ask which hand must lead next.
  </say>

  <play id="short-hand-first" trump="S" lead="S" hide="E W" goal="3">
    <deal north=".KQ2.." east=".9..AK" south=".A3..2" west=".JT8.."/>
    <say>You have the dummy, and the trumps are gone. You have three winners. Take them all.</say>
    <line>
      <expect card="HA">
        <hint>Which hand must have the lead for the third heart?</hint>
        <why>Your small heart is left to reach dummy's king and queen.</why>
        <mistake card="H3">That leaves your ace alone. When it wins, you will have no heart to lead to dummy's last winner.</mistake>
        <mistake card="C2">The opponents have the best clubs, and you have no trick to spare.</mistake>
      </expect>
      <auto card="H8"/>
      <expect card="H2">
        <hint>One winner is enough for one trick.</hint>
        <why>Dummy keeps both its winners.</why>
        <mistake card="HK HQ">That spends two winners on one trick.</mistake>
      </expect>
      <auto card="H9"/>
    </line>
    <why>Play the high cards of the short hand first, and finish in the long one.</why>
  </play>

  <play id="ruff-in-dummy" trump="H" lead="S" hide="E W" goal="4">
    <deal north=".Q.432." east="KQ..AK." south="2.AKJ.." west="A.T9.Q."/>
    <say>Hearts are trumps, and two are out. You have three winners and a loser. Take all four tricks.</say>
    <line>
      <expect card="S2">
        <hint>Dummy has no spades. What happens to its trump if you draw trumps now?</hint>
        <why>Dummy can <term>ruff</term> this, too high to be beaten. Your own three trumps will win the rest.</why>
        <mistake card="HA HK HJ">That draws dummy's only trump too, and leaves nothing to ruff your spade with.</mistake>
      </expect>
      <auto card="SA"/>
      <expect card="HQ">
        <hint>You need this trick.</hint>
        <why>That is a trick which your own trumps could not have made.</why>
        <mistake card="D2 D3 D4">That lets West's ace win. Dummy's trump was kept for this.</mistake>
      </expect>
      <auto card="SQ"/>
    </line>
    <why>A ruff in the hand with fewer trumps is an extra trick. Take it before you draw that hand's last trump.</why>
  </play>

  <say>
    Now change sides. You see your own hand and the dummy, but not partner's. In these exercises your
    line must work even if partner is no help.

    With dummy on your <em>left</em>, it plays last when partner leads. <term>Third hand</term> plays
    high only for fear of the unseen fourth hand, and now you can see it. So go just high enough to beat
    dummy, or to force out its top card.
  </say>

  <play id="just-enough" trump="C" lead="N" learner="S" hide="N E" goal="2" played="S2 S5">
    <deal north="J2.8.." east="KQ5..." south="A94..." west="873..."/>
    <say>West is dummy, and the trumps are gone. Partner leads a spade, and East plays low. Take two of the three tricks.</say>
    <line>
      <expect card="S9">
        <hint>Only dummy is still to play. What is its best spade?</hint>
        <why>Dummy cannot beat the nine, and you still have the ace.</why>
        <mistake card="SA">The nine would have won. Now East may have higher spades waiting for it.</mistake>
        <mistake card="S4">That lets them win cheaply, and your nine may never have another chance.</mistake>
      </expect>
      <auto card="S3"/>
    </line>
    <why>With the last hand in view, your nine was as good as an ace.</why>
  </play>

  <play id="force-the-ace" trump="H" lead="N" learner="S" hide="N E" goal="1" played="D3 D5">
    <deal north="..3.43" east="..QJ5." south="..KT2." west="..A9.A"/>
    <say>West is dummy, and the trumps are gone. Partner leads a diamond, and this time dummy has the ace. Make sure of one trick.</say>
    <line>
      <expect card="DT">
        <hint>What is the cheapest card that dummy cannot beat without the ace?</hint>
        <why>Either the ten wins, or it drives out the ace and your king is the best diamond.</why>
        <mistake card="DK">Dummy's ace takes the king, and East may have the queen or jack for your ten.</mistake>
        <mistake card="D2">Dummy wins with the nine, and has two aces for the last two tricks.</mistake>
      </expect>
      <auto card="DA"/>
    </line>
    <why>The ten did all that the king could have done, and saved the king for a trick of his own.</why>
  </play>

  <say>
    Dummy also tells you what to lead.

    With dummy on your <em>left</em>, lead <em>through its strength</em>. Dummy must choose its card
    before partner does, so any honour that partner has is well placed.

    With dummy on your <em>right</em>, lead <em>up to its weakness</em>. Dummy plays last, and if it
    has only small cards, partner can win cheaply.
  </say>

  <play id="through-strength" trump="C" lead="S" learner="S" hide="N E" goal="1" facts="N:S=2 E:S=2">
    <deal north="98..76." east="KJ..AQ." south="32..K3." west="AQ..54."/>
    <say>West is dummy, and the trumps are gone. Partner and East have two spades each. Make sure of one trick for your side.</say>
    <line>
      <expect card="S2 S3">
        <hint>Dummy is weak in diamonds, so who may be strong in them?</hint>
        <why>If partner has <card>SK</card>, it sits behind dummy's queen. If not, you have given nothing away, and your own king keeps its guard.</why>
        <mistake card="D3">East plays last. With the ace and queen, East wins cheaply, and the ace then catches your king.</mistake>
        <mistake card="DK">East may have the ace and queen. Your king is safe from them only if someone else leads the suit.</mistake>
      </expect>
    </line>
    <why>Leading through dummy's strength cost nothing. Leading through its weakness would have run into East's strength.</why>
  </play>

  <play id="up-to-weakness" trump="D" lead="S" learner="S" hide="N W" goal="4" facts="N:CK N:H=3">
    <deal north=".432..K" east=".K9..54" south=".AQJ..2" west="KQ...QJ"/>
    <say>Now East is dummy. The trumps are gone. Partner has three hearts and <card>CK</card>, the best club. Take all four tricks.</say>
    <line>
      <expect card="C2">
        <hint>In which suit can dummy do no harm by playing last?</hint>
        <hint>Who should lead hearts, if you are to catch dummy's king?</hint>
        <why>You lead up to dummy's weakness. Partner wins, and must lead a heart through dummy's king.</why>
        <mistake card="HA">Dummy plays the nine, and its king is then the best heart. Let partner lead this suit.</mistake>
        <mistake card="HQ HJ">That is up to strength. Dummy plays last, and wins with the king.</mistake>
      </expect>
      <auto card="CJ CK C4 H2 H9"/>
      <expect card="HJ HQ">
        <hint>Dummy has played. Can West have a heart?</hint>
        <why>West has no heart, so this wins. Your ace will catch the king next.</why>
        <mistake card="HA">Dummy has played low, so a lower card would win. Now its king is the best heart.</mistake>
      </expect>
    </line>
    <why>A dummy on your right is on partner's left. You led up to its weakness, and partner led through its strength.</why>
  </play>

  <quiz id="which-lead">
    <ask>Dummy, on your right, has the ace and queen of spades and three small diamonds. You have only small cards in both suits, and neither is trumps. Which is the better lead?</ask>
    <hint>Dummy will play last, after seeing partner's card.</hint>
    <choice><text>A spade</text><why>If partner has the king, dummy's ace and queen sit behind it. A spade would suit a dummy on your left.</why></choice>
    <choice right="yes"><text>A diamond</text><why>That is up to weakness. Partner plays after the hidden hand, and has little to fear from dummy.</why></choice>
  </quiz>

  <say>
    You will find Dummy Whist under <em>Play</em> on the home screen. You can hold the dummy yourself,
    or play against it with dummy on your left or on your right. Try all three.
  </say>
</lesson>
