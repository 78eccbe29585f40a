<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="prop-and-cop" title="Solo: prop and cop" optional="yes"
        recap="With partner beside you, see who plays last. Lead through both opponents, do not spend two winners on one trick, and stop drawing trumps when only partner has any.">
  <say>
    In <term>prop and cop</term>, you and your partner need eight tricks between you. Nobody changes
    seats. If partner sits opposite, the play is much like Whist.

    But partner may sit beside you. Then your two cards often come one after the other, and so do
    theirs. Before each card, ask who is still to play, and on which side.

    In these endings the computer plays your partner's cards.
  </say>

  <play id="partner-has-it" trump="H" lead="N" played="DQ DA" open="yes" partners="S E" learner="S" goal="2" won="6-4">
    <deal north="K..QJ." east="4..A.5" south="7.5..6" west="..8.KQ"/>
    <say>East is your partner. Hearts are trumps, and you have the last one. North has led a diamond. Your side needs two more tricks.</say>
    <line>
      <expect card="C6 S7">
        <hint>Who is winning this trick? Can West beat that card?</hint>
        <why>Partner's ace is winning, and West must follow suit. Your trump will take another trick later.</why>
        <mistake card="H5">That ruffs your partner's ace. Your side's only two winners go on one trick.</mistake>
      </expect>
      <auto card="D8"/>
    </line>
    <why>In Whist, the player on your right is an opponent. Here it was partner, so the ace and the trump had to win separately.</why>
  </play>

  <play id="partner-plays-last" trump="C" lead="N" played="H5 HJ" open="yes" partners="S W" learner="S" goal="3" won="5-5">
    <deal north="K.95.." east=".QJ.8." south="A.K3.." west="6.A.7."/>
    <say>Now West is your partner, and plays last to this trick. Trumps are gone. Your side needs all three tricks.</say>
    <line>
      <expect card="H3">
        <hint>Which heart must West play?</hint>
        <why>Partner's only heart is the ace, so the trick is yours already. Your king is saved for later.</why>
        <mistake card="HK">Partner must play the ace on your king. East's queen is then the best heart, and your three is a loser.</mistake>
      </expect>
      <auto card="HA"/>
    </line>
    <why>Third hand plays high in Whist because an opponent plays last. Here the last player was partner, who could win without your help.</why>
  </play>

  <say>
    The player on the leader's right plays last, and can win as cheaply as possible.

    So of two partners side by side, one has the better lead. If partner is on your <em>right</em>, your
    lead goes through both opponents, and partner plays last.

    If partner is on your <em>left</em>, your lead makes partner play second, with both opponents still
    to come. It is better for partner to lead, and for you to play last.
  </say>

  <play id="through-them-both" trump="H" lead="S" open="yes" partners="S E" learner="S" goal="3" won="5-5">
    <deal north="..9.K8" east="..A.AQ" south="..4.53" west="..T.97"/>
    <say>East is your partner, and trumps are gone. You have the lead for the last time. Your side needs all three tricks.</say>
    <line>
      <expect card="C3 C5">
        <hint>Partner has a <term>tenace</term> in clubs. Who should lead that suit?</hint>
        <why>North must play before partner. The ace takes the king, or else the queen wins.</why>
        <mistake card="D4">Partner wins, and must then lead clubs from the ace and queen. North's king takes a trick.</mistake>
      </expect>
      <auto card="C7 C8 CQ"/>
    </line>
    <why>Partner played after both opponents, so it did not matter which of them had the king.</why>
  </play>

  <play id="hand-over-the-lead" trump="C" lead="S" open="yes" partners="S W" learner="S" goal="3" won="5-5">
    <deal north="87..9." east="K9..T." south="AQ..4." west="53..A."/>
    <say>West is your partner, and trumps are gone. This time the tenace is yours. Your side needs all three tricks.</say>
    <line>
      <expect card="D4">
        <hint>Who must lead, for you to play last?</hint>
        <why>Partner wins with the ace, and leads a spade through both opponents.</why>
        <mistake card="SA">East plays the nine, and keeps the king to beat your queen.</mistake>
        <mistake card="SQ">East plays after you, and wins with the king.</mistake>
      </expect>
      <auto card="DA D9 DT S3 S7 S9"/>
      <expect card="SQ">
        <hint>Nobody plays after you. What is the cheapest card that wins?</hint>
        <why>The queen is enough, and your ace will take the king.</why>
        <mistake card="SA">That leaves your queen to lose to East's king.</mistake>
      </expect>
    </line>
    <why>With partner on your left, give partner the lead when you want to play last.</why>
  </play>

  <quiz id="who-is-last">
    <ask>West is your partner. You want West to have the last card of the trick. Who must lead?</ask>
    <hint>Play goes clockwise: South, West, North, East.</hint>
    <choice>
      <text>You</text>
      <why>West would play second, before both opponents.</why>
    </choice>
    <choice>
      <text>East</text>
      <why>You would play second and West third, with North still to come.</why>
    </choice>
    <choice right="yes">
      <text>North</text>
      <why>East plays second, you third and West last. Your side sees both their cards before it plays.</why>
    </choice>
  </quiz>

  <say>
    A proposer and an acceptor often hold most of the trumps between them. If you do, it usually pays
    to <term>draw trumps</term>, so that your plain winners cannot be ruffed.

    But watch <em>who</em> follows. Once both opponents are out of trumps, stop. Another round would
    spend one of yours and one of partner's on the same trick.
  </say>

  <play id="draw-and-stop" trump="S" lead="S" open="yes" partners="S W" learner="S" goal="4" won="4-5">
    <deal north="9.KQ..Q" east="T..J.K9" south="AK.4.A." west="65...73"/>
    <say>West is your partner, and spades are trumps. Your side needs all four tricks.</say>
    <line>
      <expect card="SA SK">
        <hint>Partner can ruff either red suit. But who plays after partner?</hint>
        <why>Each opponent has one trump, so one round draws them both.</why>
        <mistake card="DA">North has no diamonds, and ruffs with the nine. Partner's trumps are too low to stop it.</mistake>
        <mistake card="H4">Partner can ruff, but East has no hearts either, and overtrumps with the ten.</mistake>
      </expect>
      <auto card="S5 S9 ST"/>
      <expect card="H4 DA">
        <hint>Who has a trump now, apart from you?</hint>
        <hint>Your small heart is a loser. What could partner do with it?</hint>
        <why>Partner ruffs it, and nobody can overtrump. You still have a trump and <card>DA</card>.</why>
        <mistake card="SK">That draws only partner's last trump. Then nothing can ruff your losing heart.</mistake>
        <branch card="DA">
          <why>Neither opponent can ruff it now, and partner keeps a trump for your heart.</why>
          <auto card="C3 CQ DJ"/>
          <expect card="H4">
            <hint>Your trump and partner's must win separate tricks.</hint>
            <why>Partner ruffs, and your trump takes the last trick.</why>
            <mistake card="SK">Partner's trump falls under yours, and North wins the last heart.</mistake>
          </expect>
        </branch>
      </expect>
      <auto card="S6 HQ C9"/>
    </line>
    <why>One round of trumps made your side safe from ruffs. Stopping there let partner's last trump take a trick of its own.</why>
  </play>
</lesson>
