<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="counting-trumps" title="Counting trumps" principles="draw-inferences force-the-strong-hand"
        recap="Count trumps in rounds, allow for discards and ruffs, and add your own. Draw an opponent's last trump if you can beat it. If it is the best, force it out instead.">
  <say>
    Your long suit is ready, you lead its ace, and somebody ruffs. One forgotten trump has spoilt it.

    Nobody needs to remember all fifty-two cards. Start with just one number: how many trumps are
    still out? First, see why it matters.
  </say>

  <play id="one-in-sight" trump="S" lead="S" open="yes" learner="S" goal="3">
    <deal north=".74..5" east=".J9..Q" south="J.AK.." west="6...AK"/>
    <say>Spades are trumps, and every hand is face up. Take all three tricks.</say>
    <line>
      <expect card="SJ" principle="draw-inferences">
        <hint>Look at West's hand. What happens if you lead a heart?</hint>
        <why>West must follow suit with the last trump against you. Then nobody can ruff your hearts.</why>
        <mistake card="HA HK">West has no hearts, and ruffs with <card>S6</card>.</mistake>
      </expect>
      <auto card="S6 C5 CQ"/>
    </line>
    <why>When you hold the <term>master</term> trump, <term>draw</term> their last one before you lead your winners.</why>
  </play>

  <say>
    With hidden hands, you find that trump by counting. There are thirteen.

    Count in <em>rounds</em>. When trumps are led and everyone follows, four have gone. Count one fewer
    for each player who discards, and remember who it was: that player has no more. Add one for every ruff.

    Then add the trumps still in your hand. Whatever is missing from thirteen is still out.
  </say>

  <quiz id="do-the-sum" trump="D">
    <ask>Everyone follows to one round of trumps. On the second, East discards and the rest follow. You now hold 3 trumps. How many are still out?</ask>
    <hint>Add the first round, the second round and your own. Take that from thirteen.</hint>
    <choice>
      <text>Two</text>
      <why>East discarded, so the second round took only three trumps.</why>
    </choice>
    <choice right="yes">
      <text>Three</text>
      <why>Four and three have gone, and you hold three: ten. West and North have the other three between them.</why>
    </choice>
    <choice>
      <text>Six</text>
      <why>Six have not been played, but three of those are in your own hand.</why>
    </choice>
  </quiz>

  <play id="three-rounds" lead="S" turn-up="H7" played="HJ H2 H6 H3  HQ H5 D2 H7  HK H8 C2 HT">
    <deal north="QT62.6.8652.K952" east="A95.T73.T974.QT3" south="84.AKQJ4.AKQJ3.6" west="KJ73.9852..AJ874"/>
    <say>Hearts are trumps. Watch three tricks, and count the trumps as they fall. Then take over: draw again if an opponent still has one, or start on your diamonds if not.</say>
    <line>
      <recall kind="trumps"/>
      <expect card="HA" principle="draw-inferences">
        <hint>Did all four players follow suit each time?</hint>
        <hint>The rounds took four, three and three trumps. Now add your own.</hint>
        <why>Ten have gone and you hold two, so one is out. Partner has none, so it must be an opponent's.</why>
        <mistake card="DA DK DQ DJ D3">Partner discarded twice, so only ten trumps have gone. You hold two. An opponent has the other, and may ruff a diamond.</mistake>
        <mistake card="H4">One trump is out, but it is <card>H9</card>, which beats your four. Draw it with a sure winner.</mistake>
        <mistake card="S8 S4 C6">That may give up the lead with a trump still out. Ten have gone, and you hold only two.</mistake>
      </expect>
      <auto card="H9 S2 C3"/>
    </line>
    <why>There it was, and West had no diamonds at all. Now your five diamonds are safe to lead from the top.</why>
  </play>

  <play id="count-the-ruff" lead="W" turn-up="S3" played="CK C2 C3 C8  CQ C6 C5 S3  SJ S2 S6 S4  SQ S5 S7 S8  SK S9 D2 ST">
    <deal north="76.964.KT862.T62" east="T84.T72.AQJ.J953" south="AKQJ3.KQJ5.743.8" west="952.A83.95.AKQ74"/>
    <say>Spades are trumps. Watch five tricks, and count every trump. Then draw again if an opponent still has one, or start on your hearts if not.</say>
    <line>
      <recall kind="trumps"/>
      <expect card="HK" principle="draw-inferences">
        <hint>Trumps were led three times. Was a trump played on any other trick?</hint>
        <hint>One ruff, then rounds of four, four and three. Now add your own.</hint>
        <why>Your ruff and three rounds make twelve, so your ace is the last trump. Keep it to win back the lead after you drive out <card>HA</card>.</why>
        <mistake card="SA">Did you count your own ruff? Twelve have gone, so this draws nothing. Without it, you cannot stop their clubs.</mistake>
        <mistake card="H5">The trumps are drawn, and this is the suit. But lead from the <term>sequence</term> at the top, to make them spend the ace.</mistake>
        <mistake card="D7 D4 D3">The trumps are drawn, but your diamonds have no future. <term>Establish</term> your hearts while your trump can still win back the lead.</mistake>
      </expect>
      <auto card="HA H4 H2 CA CT C9"/>
      <expect card="SA">
        <hint>This is what you kept it for.</hint>
        <why>You stop the clubs and win the lead back, with the two best hearts ready.</why>
        <mistake card="HQ HJ H5 D7 D4 D3">That leaves West's ace winning, and more clubs may follow. Win the trick, and you can take your hearts.</mistake>
      </expect>
    </line>
    <why>One round too many can cost as much as one too few. When their trumps are gone, stop.</why>
  </play>

  <say>
    The count says how many trumps are out, but not who has them. A discard is one clue.

    The turn-up is another. It belongs to the dealer, so until you see it played, you know exactly
    where one trump is. If the last one out is an opponent's, draw it if you can. If it is partner's, leave it alone.
  </say>

  <play id="their-turn-up" lead="S" turn-up="CT" played="CJ C2 C5 CA  HK HA H2 H4  CQ C9 C7 C4">
    <deal north="T752.J64.KJ82.75" east=".KQT73.A9643.AT4" south="AKQ4.A5.7.KQJ863" west="J9863.982.QT5.92"/>
    <say>East dealt and turned up <card>CT</card>. Watch three tricks. Then draw again if an opponent still has a trump, or start on your spades if not.</say>
    <line>
      <recall kind="trumps"/>
      <expect card="CK" principle="draw-inferences">
        <hint>Add two full rounds to the trumps in your hand.</hint>
        <hint>Have you seen the turn-up played? Which of your trumps can beat it?</hint>
        <why>Eight have gone and you hold four. The one left is the turn-up, so East has it, and your king beats it.</why>
        <mistake card="SA SK SQ S4">Eight have gone and you hold four: only twelve. East still has <card>CT</card>, and may ruff a spade.</mistake>
        <mistake card="C8 C6 C3">One trump is out, but it is East's <card>CT</card>, which beats that card.</mistake>
        <mistake card="H5 D7">That may give up the lead while East still has <card>CT</card>. You can draw it now.</mistake>
      </expect>
      <auto card="D5 H6 CT"/>
    </line>
    <why>You knew both the card and who held it, without seeing East's hand.</why>
  </play>

  <play id="partners-turn-up" lead="E" turn-up="D9" played="SK SA S2 C2  DQ D8 D3 D5  DK DJ D6 DT">
    <deal north=".K9742.963.Q9652" east="KQT94.AJ6.T5.KJ8" south="A63.85.AKQ742.74" west="J8752.QT3.J8.AT3"/>
    <say>Partner dealt and turned up <card>D9</card>. Watch three tricks. Then draw again if an opponent still has a trump. If not, find a suit for partner to ruff.</say>
    <line>
      <expect card="S6 S3" principle="draw-inferences" exception="With the opponents out of trumps, partner's last one wins a separate trick only by ruffing">
        <hint>How many trumps are out? Has the turn-up been played?</hint>
        <hint>Partner did not follow suit to the first trick. What was led?</hint>
        <why>Eight have gone and you hold four. The one left is partner's turn-up, and partner has no spades.</why>
        <mistake card="DA">One trump is out, but it is partner's <card>D9</card>. You would spend two of your side's trumps on one trick.</mistake>
        <mistake card="D7 D4 D2">The only trump out is partner's <card>D9</card>. It can win a trick by ruffing, without costing one of yours.</mistake>
        <mistake card="H8 H5 C7 C4">You are right to stop drawing, but nothing says that partner can ruff this suit. Think back to the first trick.</mistake>
      </expect>
      <auto card="S5 D9 S4"/>
    </line>
    <why>The same count as before, but the opposite play. Partner's trump took a trick of its own, and you still have all four of yours.</why>
  </play>

  <play id="leave-the-best-trump" trump="H" lead="S" open="yes" learner="S" goal="3">
    <deal north="53..7.4" east="T8..9.6" south=".8..AKQ" west="AK.Q.J."/>
    <say>Face up again, with hearts as trumps. Just one is out against you, but notice which one. Take three of the four tricks.</say>
    <line>
      <expect card="CA" principle="force-the-strong-hand">
        <hint>Can your trump draw West's?</hint>
        <hint>West will win one trick whatever you do. What gets you the lead back afterwards?</hint>
        <why>West can stop your clubs only by ruffing. Then your eight is the last trump.</why>
        <mistake card="H8">West wins with <card>HQ</card> and takes the rest. You have no trump left to get back in.</mistake>
      </expect>
      <auto card="HQ C4 C6 SA S3 S8"/>
      <expect card="H8">
        <hint>You need the lead to take your clubs.</hint>
        <why>Your small trump wins the lead back, and your clubs do the rest.</why>
        <mistake card="CK CQ">West has had one trick already. You cannot spare another.</mistake>
      </expect>
    </line>
    <why>When their last trump beats yours, it is usually best left out: <term>force</term> it with your winners instead. So count the trumps, and watch the high ones fall.</why>
  </play>

  <drill id="fresh-deals" kind="trumps" count="3"/>
</lesson>
