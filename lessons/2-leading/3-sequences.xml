<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="sequences" title="Leading from a sequence" principles="lead-top-of-sequence fourth-best"
        recap="When king and queen, or three in a row from the queen or jack, head your long suit, lead the top one. Queen and jack alone are not enough: lead fourth best.">
  <say>
    Cards next to each other in rank, such as queen, jack and ten, are a <term>sequence</term>. In one
    hand they are <term>equals</term>: whatever one can beat, so can the others.

    When a strong sequence heads your long suit, do not lead a small card. Make the other side pay a
    high price for the trick.
  </say>

  <play id="make-them-pay" trump="H" lead="S" open="yes" learner="S" goal="4">
    <deal north="543..643." east="876..A87." south="AK..QJT2." west="QJT..K95."/>
    <say>The trumps are gone, and every hand is face up. They have the ace and king of diamonds. Let them have those two tricks, and take the other four.</say>
    <line>
      <expect card="DQ" principle="lead-top-of-sequence">
        <hint>What would West need to beat your smallest diamond? And to beat one of the others?</hint>
        <why>Only the ace or king can beat that, and you have two more just as good.</why>
        <mistake card="D2">West wins with <card>D9</card>, and they still have the ace and king. That is three tricks for them.</mistake>
        <mistake card="SA SK">You must lose the lead twice in diamonds, so you need both top spades to win it back.</mistake>
      </expect>
      <auto card="DK D3 D7 SQ S3 S6"/>
      <expect card="SA">
        <why>You are back on lead, with one top spade still in reserve.</why>
      </expect>
      <expect card="DJ">
        <hint>One high diamond is still against you. Keep your way back in until it has gone.</hint>
        <why>That goes after the ace, the last diamond that can stop you.</why>
        <mistake card="D2">They win that cheaply, and still have <card>DA</card> to come.</mistake>
        <mistake card="SK">That was your last way back in. After <card>DA</card>, they will take a spade too.</mistake>
      </expect>
      <auto card="D5 D4 DA"/>
    </line>
    <why>Their ace and king were the only diamonds that won for them. A sequence lets nothing win cheaply.</why>
  </play>

  <play id="from-partners-chair" trump="D" lead="N" open="yes" learner="S" goal="3" played="SQ S4">
    <deal north="QJT..." east="K54..." south="A32..." west="876..."/>
    <say>From equals, the <term>convention</term> is to lead the <em>top</em> one. See why from the other chair. Partner leads the queen, which promises the jack and ten. The trumps are gone. Take all three tricks.</say>
    <line>
      <expect card="S2" principle="lead-top-of-sequence">
        <hint>Can West beat the queen?</hint>
        <why>Partner's queen is doing the work. Your ace waits for East's king.</why>
        <mistake card="SA">That spends two high cards on one trick, and East's <card>SK</card> will win a later one.</mistake>
      </expect>
      <auto card="S6"/>
    </line>
    <why>The top card told you what partner held below it, so you wasted nothing. Your own leads can do the same for partner.</why>
  </play>

  <say>
    These are the sequences to lead from. With king and queen, lead the king. With queen, jack and ten,
    lead the queen. With jack, ten and nine, lead the jack, though some players prefer the <term>fourth
    best</term>.

    So below the king it takes <em>three</em> cards in a row, and they must be the top cards of your
    suit. Otherwise lead fourth best as usual.
  </say>

  <play id="queen-jack-ten" lead="S" turn-up="S6">
    <deal north="AJ92.974.63.AQ53" east="QT6.QJ5.K972.T84" south="853.A62.QJT4.K97" west="K74.KT83.A85.J62"/>
    <say>Now the other hands are hidden. Spades are trumps, and it is your lead.</say>
    <line>
      <expect card="DQ" principle="lead-top-of-sequence" exact="yes">
        <hint>Look at the top three cards of your long suit.</hint>
        <hint>They are equals. Which one tells partner about the other two?</hint>
        <why>The queen heads three in a row, and promises partner the jack and ten.</why>
        <mistake card="DJ DT">It is as strong as the queen, but partner would not know that you hold her. Lead the top of the sequence.</mistake>
        <mistake card="D4">That is your fourth best, but it could lose to the nine or eight. Make them spend the ace or king.</mistake>
        <mistake card="HA H6 H2 CK C9 C7">You have only three cards there. Keep that suit's high card to win the lead back.</mistake>
        <mistake card="S8 S5 S3">Three small trumps are no reason to lead them. You have a good long suit.</mistake>
      </expect>
      <auto card="DA D3 D2 H3 H4 HJ"/>
      <expect card="HA">
        <hint>You play last to this trick, and you have work to do.</hint>
        <why>You win the lead back, and can get on with your diamonds.</why>
        <mistake card="H6 H2">That lets East's jack win. Take the trick, and go on with your suit.</mistake>
      </expect>
      <expect card="DJ" principle="lead-top-of-sequence">
        <hint>The ace has gone. How many diamonds can still beat your best?</hint>
        <why>Your jack and ten are still equals. One of them can drive out the king, and leave the other as the <term>master</term>.</why>
        <mistake card="D4">That could lose to a middling diamond, with the king still to come. Keep using the sequence.</mistake>
        <mistake card="H6 H2">Hearts are West's long suit. Go on with your own.</mistake>
        <mistake card="S8 S5 S3 CK C9 C7">Only the king stands above your diamonds now. Finish the job.</mistake>
      </expect>
    </line>
    <why>A sequence goes on working after the first round. Lead from it until their high cards are gone.</why>
  </play>

  <play id="which-long-suit" lead="S" turn-up="D8">
    <deal south="K853.J6.972.KQ74"/>
    <say>Diamonds are trumps. You have two suits of four, each headed by a king.</say>
    <line>
      <expect card="CK" principle="lead-top-of-sequence" exact="yes">
        <hint>Which king has an equal beside it?</hint>
        <why>The king either wins or drives out the ace, unless it is ruffed. If the ace takes it, your queen is the master.</why>
        <mistake card="CQ">It is as strong as the king, but partner would read it as queen, jack and ten, with no king.</mistake>
        <mistake card="C7 C4">The right suit, but that could lose to the jack or ten, with the ace still to come.</mistake>
        <mistake card="SK S8 S5 S3">Your spades are as long, but the king stands alone there. Open the stronger suit.</mistake>
        <mistake card="HJ H6 D9 D7 D2">You have two long plain suits. Open one of those.</mistake>
      </expect>
    </line>
    <why>King and queen are enough for a high lead. Two cards in a row will do only when they are that high.</why>
  </play>

  <play id="only-two-in-a-row" lead="S" turn-up="C4">
    <deal south="A4.QJ632.K95.873"/>
    <say>Clubs are trumps. Look closely at the top of your long suit.</say>
    <line>
      <expect card="H3" principle="fourth-best" exact="yes">
        <hint>What would the queen promise partner? Do you hold it all?</hint>
        <why>Without the ten, queen and jack are not enough. Queen, jack, six, <em>three</em>: you lead fourth best, and keep both honours.</why>
        <mistake card="HQ">That promises the jack <em>and</em> ten. If the ace and king take your two honours, you have only small hearts left.</mistake>
        <mistake card="HJ">That would tell partner of jack, ten and nine. With just queen and jack, start low.</mistake>
        <mistake card="H6 H2">A small heart is the idea, but partner will read it as your fourth best. Count down again.</mistake>
        <mistake card="SA S4 DK D9 D5">Keep that suit's high card to win the lead back. Open your suit of five.</mistake>
        <mistake card="C8 C7 C3">Three small trumps are no reason to lead them. Open your suit of five.</mistake>
      </expect>
    </line>
    <why>Two honours below the king do not make a high lead.</why>
  </play>

  <play id="sequence-lower-down" lead="S" turn-up="H9">
    <deal south="K9873.T4.A62.J53"/>
    <say>Hearts are trumps. This time you do have three cards in a row.</say>
    <line>
      <expect card="S7" principle="fourth-best" exact="yes">
        <hint>Are the three in a row the top cards of the suit?</hint>
        <why>King, nine, eight, <em>seven</em>. Your sequence is not at the top of the suit, so fourth best is the lead.</why>
        <mistake card="S9 S8">It is an equal of your fourth best, but partner would expect three higher spades. The sequence does not head your suit.</mistake>
        <mistake card="SK">That would tell partner of a second top honour, and you have none. Keep the king for later.</mistake>
        <mistake card="S3">That is your fifth best. Count down four from the king.</mistake>
        <mistake card="HT H4 DA D6 D2 CJ C5 C3">You have five spades. Start on those, not on a short suit.</mistake>
      </expect>
    </line>
    <why>Lead the top of a sequence only when it is strong and heads the suit.</why>
  </play>

  <practice id="fresh-deals" principle="lead-top-of-sequence" count="2"/>
</lesson>
