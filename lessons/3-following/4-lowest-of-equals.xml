<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="lowest-of-equals" title="The lowest of equals" principles="lowest-of-sequence"
        recap="Lead from the top of a sequence, but follow with the lowest of equals. Your card then tells partner that you lack the one just below it.">
  <say>
    The queen and jack in one hand are <term>equals</term>: whatever one can beat, so can the other.
    The choice makes no difference to the trick, so you can use it to tell partner something.

    You usually lead from the top of a <term>sequence</term>. But when somebody else has led, play the
    <em>lowest</em> of your equals. Your card then says: "I do not have the one just below this, but
    I may have the one above."
  </say>

  <play id="jack-fetches-the-ace" trump="H" lead="N" open="yes" learner="S" played="S4 S2">
    <deal north="KT84..5." east="962..T8." south="QJ3..74." west="A75..J9."/>
    <say>The trumps are gone. Partner leads a small spade, and as <term>third hand</term> you must play high. Choose as if partner could not see your cards.</say>
    <line>
      <expect card="SJ" principle="lowest-of-sequence" exact="yes">
        <hint>Two of your spades would drive out the ace. What would each one tell partner?</hint>
        <why>The jack does the queen's work, and leaves partner free to hope that you have her too.</why>
        <mistake card="SQ">That drives out the ace, but it says that you have no jack. Partner will fear that an opponent has it.</mistake>
        <mistake card="S3">West wins with a small spade and keeps the ace. Third hand plays high.</mistake>
      </expect>
      <auto card="SA"/>
    </line>
    <why>Think as partner does. West needed the ace to beat a mere jack, so West has no queen. It may well be yours.</why>
  </play>

  <play id="king-shows-the-ace" trump="S" lead="W" open="yes" learner="S" played="D5 D2 DJ">
    <deal north="..872.64" east="..J64.Q9" south="..AK3.85" west="..QT95.J"/>
    <say>No trumps are left. You are <term>fourth hand</term>, with two ways to win. Pick the one that tells partner the truth.</say>
    <line>
      <expect card="DK" principle="lowest-of-sequence" exact="yes">
        <hint>Partner expects you to win as cheaply as you can. What would each high card say about the other?</hint>
        <why>The king says that you have no queen, which is true. It does not deny the ace.</why>
        <mistake card="DA">Partner will reason that you had nothing cheaper, and will place the king with an opponent.</mistake>
        <mistake card="D3">That lets East's jack win the trick.</mistake>
      </expect>
    </line>
    <why>Win with the ace, and you deny the king. Win with the king, and you may have both.</why>
  </play>

  <play id="three-equals" lead="N" turn-up="S8" played="C5 C2">
    <deal north="AQT.Q964.84.A975" east="J52.KJT3.K52.862" south="K64.872.A93.QJT3" west="9873.A5.QJT76.K4"/>
    <say>A full deal, with spades as trumps. Partner opens with a small club.</say>
    <line>
      <expect card="CT" principle="lowest-of-sequence" exact="yes">
        <hint>You want to play high. How many of your clubs are as good as your best?</hint>
        <why>Queen, jack and ten are all equals, so the ten is as high as you need go.</why>
        <mistake card="CQ">As strong as any, but it tells partner that you have no jack.</mistake>
        <mistake card="CJ">That denies the ten. Go to the very bottom of the sequence.</mistake>
        <mistake card="C3">The three is not one of the equals. West could win with a small club.</mistake>
      </expect>
      <auto card="CK"/>
    </line>
    <why>West paid the king for a ten, so partner knows that West has neither the queen nor the jack.</why>
  </play>

  <say>
    Equals also change the rule for <term>second hand</term>. With two high equals you can spare one
    at once, so that third hand cannot win cheaply, and still keep the other.

    When a small card of a plain suit is led, play the king from ace and king, and the queen from
    king and queen. With queen, jack and one small card, play the jack. With jack, ten and one small
    card, play the ten.
  </say>

  <play id="second-with-two" lead="E" turn-up="C7" played="H5">
    <deal north="KQ7.842.K72.AJ76" east="AJ.T975.AQT.KT85" south="T52.KQ3.J864.Q93" west="98643.AJ6.953.42"/>
    <say>Clubs are trumps. East opens with a small heart.</say>
    <line>
      <expect card="HQ" principle="lowest-of-sequence" exact="yes">
        <hint>Can you stop West from winning cheaply, and still keep a high heart?</hint>
        <why>Only the ace can beat her, and if it does, your king is the best heart.</why>
        <mistake card="HK">The right idea, but the king tells partner that you have no queen.</mistake>
        <mistake card="H3">West might win with the jack or ten. With two high equals, you can afford one to prevent that.</mistake>
      </expect>
      <auto card="HA H2"/>
    </line>
    <why>The ace has gone, and your king is the <term>master</term>.</why>
  </play>

  <play id="a-gap" lead="N" turn-up="H9" played="D5 D3">
    <deal north="A96.82.K875.QT63" east="KQT5.AQ4.A63.AJ4" south="J74.K63.QT2.9852" west="832.JT975.J94.K7"/>
    <say>Hearts are trumps. Partner opens with a small diamond. Look closely at your two best.</say>
    <line>
      <expect card="DQ" principle="third-hand-high">
        <hint>Is there a card that would beat one of them and not the other?</hint>
        <why>Without the jack, your queen and ten are not equals. So it is simply third hand high.</why>
        <mistake card="DT">You do not hold the jack. If West does, it beats your ten, where it could not beat the queen.</mistake>
        <mistake card="D2">West could win very cheaply. Third hand plays high.</mistake>
      </expect>
      <auto card="D4"/>
    </line>
    <why>West had the jack, and would have won with it. Cards are equals only if no card between them is still out.</why>
  </play>

  <play id="on-lead" lead="S" turn-up="D7">
    <deal north="A63.AJ975.J84.J3" east="K95.T4.KQ753.QT9" south="QJT4.K83.962.A75" west="872.Q62.AT.K8642"/>
    <say>Diamonds are trumps. You have a sequence again, but this time the opening lead is yours.</say>
    <line>
      <expect card="SQ" principle="lead-top-of-sequence" exact="yes">
        <hint>The lowest of equals is for following suit. What did you learn about leading?</hint>
        <why>On lead, the queen promises the jack and ten, so partner need not waste a high card.</why>
        <mistake card="ST SJ">You are leading, not following. From this sequence partner expects the top card.</mistake>
        <mistake card="S4">The right suit, but that might let them win with a nine or less. Lead from your sequence.</mistake>
        <mistake card="HK H8 H3 CA C7 C5">Open your longest suit, which has a good sequence too.</mistake>
        <mistake card="D9 D6 D2">Three small trumps are no suit to open. Lead your longest.</mistake>
      </expect>
      <auto card="S2 S3 SK"/>
    </line>
    <why>Your queen drove out the king, and partner kept the ace. Lead from the top of a sequence, and follow from the bottom.</why>
  </play>

  <quiz id="read-partner" trump="C">
    <ask>You lead a small diamond. West plays low, partner plays <card>DQ</card>, and East wins with <card>DA</card>. You do not hold the jack. Who does?</ask>
    <hint>What would partner have played from queen and jack?</hint>
    <choice>
      <text>Partner, most likely</text>
      <why>With both, partner would have played the jack.</why>
    </choice>
    <choice>
      <text>It could be any of the three</text>
      <why>You can rule one out. A card played in following suit denies the one just below it.</why>
    </choice>
    <choice right="yes">
      <text>One of the opponents</text>
      <why>With queen and jack, partner would have played the jack. So the queen tells you that partner has not got it.</why>
    </choice>
  </quiz>

  <practice id="fresh-deals" principle="lowest-of-sequence" count="2"/>
</lesson>
