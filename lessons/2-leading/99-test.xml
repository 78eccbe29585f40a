<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-leading" title="Test: leading" principles="lead-long-suit fourth-best lead-top-of-sequence lead-conventional-card return-partners-suit keep-to-your-suit lead-up-to-weakness avoid-singleton-lead singleton-for-ruff" pass="70">
  <say>
    Eight problems from the whole unit, in no special order. Nothing tells you which idea each one
    needs.

    Choose the suit first, and then the card. When the hands are hidden, remember that partner reads
    every lead.
  </say>

  <play id="problem-1" lead="S" turn-up="C5" revisit="singleton">
    <deal south="AK5.J9742.8.Q863"/>
    <say>Clubs are trumps. Make the first lead of the deal.</say>
    <line>
      <expect card="H4" principle="avoid-singleton-lead" exact="yes">
        <hint>What do you want partner to believe about your hand?</hint>
        <why>Jack, nine, seven, <em>four</em>: the <term>fourth best</term> of your long suit. The top spades can win you the lead later.</why>
        <mistake card="D8">Partner would take your first lead for a long suit. Let the <term>singleton</term> wait.</mistake>
        <mistake card="SA SK S5">You have only three spades. Keep the top two as ways back to your long suit.</mistake>
        <mistake card="HJ H9 H7 H2">The right suit, but partner will expect exactly three higher hearts.</mistake>
        <mistake card="CQ C8 C6 C3">With only four trumps, establish a plain suit first.</mistake>
      </expect>
    </line>
    <why>Length comes before high cards, and before the hope of a ruff.</why>
  </play>

  <play id="problem-2" lead="N" turn-up="H4" played="D2 D3 DQ DK C6 C4 CJ CA" revisit="returning">
    <deal north="K853.J73.AT62.84" east="AT4.KT62.J83.QJ5" south="J762.Q85.Q94.A73" west="Q9.A94.K75.KT962"/>
    <say>Hearts are trumps. Watch two tricks, and then lead.</say>
    <line>
      <expect card="D9" principle="return-partners-suit" exact="yes">
        <hint>Who began each of the two suits played so far?</hint>
        <why>Partner opened diamonds, and your queen drove out the king. You <term>return</term> the higher of your two.</why>
        <mistake card="D4">The right suit, but the lowest would tell partner that you had three or more left.</mistake>
        <mistake card="C7 C3">Clubs are West's suit. Your side has one of its own under way.</mistake>
        <mistake card="SJ S7 S6 S2">Your four spades are too weak to be worth opening a new suit. Partner has shown you one.</mistake>
        <mistake card="HQ H8 H5">Three trumps are no reason to lead them. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>Remember partner's first lead, even when other tricks come between.</why>
  </play>

  <play id="problem-3" trump="H" lead="S" open="yes" learner="S" goal="5" revisit="long-suit">
    <deal north="6543..65." east="T987.9.T." south=".A4.KQJ2." west="KQJ..A98."/>
    <say>Hearts are trumps, and every hand is face up. Take five of the last six tricks.</say>
    <line>
      <expect card="HA" principle="lead-long-suit">
        <hint>Look at East's hand. What could go wrong?</hint>
        <why>That draws East's only trump, and your small one is left to win the lead back.</why>
        <mistake card="DK DQ DJ">West takes the ace and leads another diamond, which East ruffs.</mistake>
        <mistake card="D2">They win that cheaply, and West still has the ace.</mistake>
        <mistake card="H4">East wins with <card>H9</card>, and West still has the ace of diamonds.</mistake>
      </expect>
      <auto card="SJ S3 H9"/>
      <expect card="DK" principle="lead-top-of-sequence">
        <hint>You must lose one trick. What will you need after that?</hint>
        <why>That goes after the ace while you still have a trump to get back in.</why>
        <mistake card="H4">That was your way back in. After winning with the ace, West can take a spade as well.</mistake>
        <mistake card="D2">They win that cheaply, and West still has the ace.</mistake>
      </expect>
      <auto card="DA D5 DT"/>
    </line>
    <why>To <term>bring in</term> a long suit, get their trumps out, drive out their high card, and keep a way to win the lead back.</why>
  </play>

  <play id="problem-4" lead="S" turn-up="D6" revisit="which-card">
    <deal south="94.KQ3.J72.A8653"/>
    <say>Diamonds are trumps. Make the first lead of the deal.</say>
    <line>
      <expect card="CA" principle="lead-conventional-card" exact="yes">
        <hint>Count the suit that you mean to lead, and look at its top card.</hint>
        <why>From five or more with the ace but no king, lead the ace before it can be ruffed.</why>
        <mistake card="C8 C6 C5 C3">The right suit, but with five of them the second round may be ruffed. The table of leads has a card for this.</mistake>
        <mistake card="HK HQ H3">Your hearts are good, but there are only three. Length comes first.</mistake>
        <mistake card="S9 S4 DJ D7 D2">That is a short suit. Open your long one.</mistake>
      </expect>
    </line>
    <why>With the ace and only three small cards, you would lead fourth best. The fifth card changes the lead.</why>
  </play>

  <play id="problem-5" trump="C" lead="S" revisit="up-to-weakness">
    <deal north="KJ..76." east="3..AQJ." south="94..K5." west="QT..98."/>
    <say>Four tricks are left, and the trumps are gone. East's first lead was a small diamond. When West opened with a small spade, East played the five and you won with the eight. Your lead.</say>
    <line>
      <expect card="S9 S4" principle="lead-up-to-weakness">
        <hint>What has each of those two tricks told you about East?</hint>
        <why>East's best try was a five, so East is weak in spades. Partner plays after West, and may win cheaply.</why>
        <mistake card="DK D5">That is East's long suit, and East plays last. You would be leading up to strength.</mistake>
      </expect>
    </line>
    <why>With nothing of your own to establish, lead up to the weakness on your right.</why>
  </play>

  <play id="problem-6" lead="N" turn-up="S6" played="H5 H3 HK H2" revisit="returning">
    <deal north="K73.Q965.A85.J72" east="Q92.J83.KJ73.AT8" south="J84.AK74.962.Q53" west="AT65.T2.QT4.K964"/>
    <say>Spades are trumps. You win the first trick. What next?</say>
    <line>
      <expect card="HA" principle="return-partners-suit">
        <hint>What is the best card left in the suit just played, and who has it?</hint>
        <why>You return partner's suit, and since you hold the <term>master</term>, that is the card.</why>
        <mistake card="H7 H4">The right suit, but a small one could lose, and your ace might be ruffed later. Lead the master when you hold it.</mistake>
        <mistake card="D9 D6 D2 CQ C5 C3">That opens a new suit from three cards. You and partner have at least eight hearts.</mistake>
        <mistake card="SJ S8 S4">Three trumps are no reason to lead them. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>The master comes before the rule about the lowest of three.</why>
  </play>

  <play id="problem-7" trump="H" lead="S" open="yes" learner="S" goal="3" revisit="singleton">
    <deal north="76..A6." east="QJ..KQ." south="A.3.54." west="KT.A.J."/>
    <say>Hearts are trumps, and every hand is face up. Take three of the last four tricks.</say>
    <line>
      <expect card="SA" principle="singleton-for-ruff">
        <hint>Your side has two aces. Where is the third trick, and what must happen first?</hint>
        <why>Your singleton wins, and leaves you void while partner still has a way to get the lead.</why>
        <mistake card="D5 D4">Partner wins, but you still have a spade and cannot ruff. Partner never gets the lead again.</mistake>
        <mistake card="H3">West's ace takes it. With no ruff to come, your side wins only its two aces.</mistake>
      </expect>
      <auto card="ST S6 SJ"/>
      <expect card="D4">
        <hint>Who has to lead the next spade?</hint>
        <why>Partner wins, and can lead the suit that you have run out of.</why>
        <mistake card="H3">West's ace takes it, and the ruff is gone.</mistake>
      </expect>
      <auto card="DJ DA DQ S7 SQ"/>
      <expect card="H3">
        <hint>You need this trick.</hint>
        <why>West must follow suit, so your three wins.</why>
        <mistake card="D5">West wins with <card>SK</card>, and draws your trump.</mistake>
      </expect>
      <auto card="SK"/>
    </line>
    <why>Make the void first, and then give partner the lead.</why>
  </play>

  <play id="problem-8" lead="S" turn-up="H8" revisit="sequences">
    <deal south="A863.K4.QJT52.97"/>
    <say>Hearts are trumps. Make the first lead of the deal.</say>
    <line>
      <expect card="DQ" principle="lead-top-of-sequence" exact="yes">
        <hint>You have two suits to think about. Compare them, and then look at the top cards.</hint>
        <why>Diamonds are your longest suit, and the queen heads a <term>sequence</term> of three.</why>
        <mistake card="DJ DT">It is as strong as the queen, but partner would not know that you hold her.</mistake>
        <mistake card="D5 D2">The right suit, but a small card could lose cheaply. Make them spend the ace or king.</mistake>
        <mistake card="SA S8 S6 S3">Your diamonds are longer, and the ace of spades is your way back to them.</mistake>
        <mistake card="HK H4 C9 C7">You have only two cards there. Open your long suit.</mistake>
      </expect>
    </line>
    <why>The top of a sequence lets nothing win cheaply, and tells partner what lies below it.</why>
  </play>

  <say>
    That is the end of the unit. You can choose a suit, pick the card that describes it, and help
    partner with theirs.

    Here are two puzzles on establishing a long suit to finish with.
  </say>

  <practice id="puzzles" theme="long-suit" count="2"/>
</lesson>
