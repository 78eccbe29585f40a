<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="cross-ruff" title="The cross-ruff" principles="do-not-force-partner singleton-for-ruff" themes="cross-ruff"
        recap="When you and partner are void in different suits, cash your plain winners and then ruff in turn. When the opponents are cross-ruffing, lead trumps.">
  <say>
    When you lead trumps, yours and partner's fall on the same trick. When you ruff, each can win a
    trick of its own.

    If you and partner are void in different suits, you can take turns to ruff. That is a
    <term>cross-ruff</term>, and it is worth a <term>force</term> on partner however weak your own
    trumps are.
  </say>

  <play id="see-saw" trump="H" lead="S" open="yes" goal="4">
    <deal north=".65.987." east="QJ.K.AK." south="543.43.." west="AK.A.QJ."/>
    <say>Hearts are trumps, and the opponents have the best cards in every suit. Play both South and North, and take four of the five tricks.</say>
    <line>
      <expect card="S3 S4 S5" principle="do-not-force-partner">
        <hint>Which suit does North lack? Which do you lack?</hint>
        <why>North has no spades, and both opponents must follow.</why>
        <mistake card="H4 H3">That spends two of your four trumps on a trick that you lose.</mistake>
      </expect>
      <auto card="SK"/>
      <expect card="H5 H6">
        <hint>North can win this trick.</hint>
        <why>The first ruff, and North has the lead.</why>
        <mistake card="D9 D8 D7">That lets West win, and lead a trump.</mistake>
      </expect>
      <auto card="SJ"/>
      <expect card="D7 D8 D9">
        <hint>Which suit does South lack?</hint>
        <why>Now it is South's turn to ruff.</why>
        <mistake card="H6">That ends the cross-ruff. One trump from each hand falls, and you lose the trick.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>Four small trumps took four tricks. Each ruff put the lead where it was needed for the next.</why>
  </play>

  <play id="cash-first" trump="S" lead="S" open="yes" goal="5">
    <deal north="KJ..76.4" east=".KQ.QJ.K" south="AQ.54..A" west="432..K.9"/>
    <say>Spades are trumps, and you have the top four. Play both South and North, and take all five tricks. The order matters.</say>
    <line>
      <expect card="CA">
        <hint>You need four trump tricks and one other.</hint>
        <hint>What could West throw away on a heart?</hint>
        <why>West still has a club and must follow. Now you can cross-ruff with trumps too high to beat.</why>
        <mistake card="H5 H4">West throws <card>C9</card> on it, and can then ruff your ace of clubs.</mistake>
        <mistake card="SA SQ">Two of your winners fall on one trick. You need all four trumps to win separately.</mistake>
        <branch card="H5">
          <auto card="C9 SJ HQ D6 DJ SQ DK CA S2 C4 CK"/>
          <say>One discard was all that West needed. Your ace of clubs waited too long.</say>
        </branch>
      </expect>
      <auto card="C9"/>
      <expect card="C4">
        <why>North follows suit, and the ace is safely home.</why>
      </expect>
      <auto card="CK"/>
    </line>
    <why><term>Cash</term> your plain winners before you cross-ruff. The opponents keep their trumps, and may soon discard their way to a void.</why>
  </play>

  <play id="spot-it" lead="W" turn-up="D4" played="S4 D3 S7 S2 H6 H3 HA H7">
    <deal north=".QT9642.853.J762" east="AQT7.J53.KJT2.A8" south="86532.A.974.QT53" west="KJ94.K87.AQ6.K94"/>
    <say>A full deal, with diamonds as trumps. Watch two tricks, and note which suits you and partner no longer hold.</say>
    <line>
      <expect card="S3 S5 S6 S8" principle="do-not-force-partner">
        <hint>What did partner do on the first trick?</hint>
        <why>Partner can ruff spades, and you are now void in partner's hearts.</why>
        <mistake card="D9 D7 D4">That would draw your own side's small trumps, just when they can win by ruffing.</mistake>
        <mistake card="CQ CT C5 C3">That may lose the lead, and the opponents can then draw trumps. Partner has a ruff waiting.</mistake>
      </expect>
      <auto card="S9 D5 ST H2 H5"/>
      <expect card="D4">
        <hint>Partner has led hearts again, and the king is still out.</hint>
        <why>West followed to one heart and will probably have another, so a small trump should do.</why>
        <mistake card="D9 D7">A ruff is right, but start with your lowest. You may need the higher ones later.</mistake>
        <mistake card="S8 S6 S5 CQ CT C5 C3">That leaves the trick to the opponents. Ruff, and you can lead another spade.</mistake>
      </expect>
      <auto card="H8"/>
      <expect card="S5 S6 S8">
        <hint>Could partner have another trump?</hint>
        <why>Back to partner. Keep it going for as long as you can.</why>
        <mistake card="D9 D7">That stops your own cross-ruff.</mistake>
        <mistake card="CQ CT C5 C3">Partner may have another trump to ruff with. Use it while you have the lead.</mistake>
      </expect>
      <auto card="SJ D8 SQ"/>
    </line>
    <why>Five tricks out of five, and the opponents hold every trump above the nine.</why>
  </play>

  <play id="weak-but-void" lead="N" turn-up="C5" played="SA S9 S5 S3 S4 SK C3 S7 HK H2 H7 H4 HA H9 D3 H6">
    <deal north="A8642.7.J953.J74" east="KJ9.QT64.AT.KT92" south="5.AK853.Q742.863" west="QT73.J92.K86.AQ5"/>
    <say>Clubs are trumps. You ruff the second spade, and cash two hearts. Your trumps are weak. Should you spare partner's?</say>
    <line>
      <expect card="H3 H5 H8" principle="do-not-force-partner">
        <hint>Partner is void in one suit. Are you void in another?</hint>
        <why>Partner can ruff a heart and lead a spade for you to ruff. That is worth the force.</why>
        <mistake card="DQ D7 D4 D2">With weak trumps you would usually switch. But here you can both ruff, and that is too good to miss.</mistake>
        <mistake card="C8 C6">That spends a trump from each hand, when both could win by ruffing.</mistake>
      </expect>
      <auto card="HJ C4 HT S2 SJ"/>
      <expect card="C6 C8">
        <hint>Partner has led the suit that you lack.</hint>
        <why>Your second ruff, and you have the lead again.</why>
        <mistake card="H8 H5 DQ D7 D4 D2">That leaves the trick to the opponents. Partner led a spade for you to ruff.</mistake>
      </expect>
      <auto card="ST"/>
    </line>
    <why>With no void of your own you would have spared partner. With one, the ruffs go back and forth.</why>
  </play>

  <play id="make-a-void" trump="C" lead="N" played="HA HK">
    <deal north=".A.65.32" east="A.K.KQ.A" south="76..4.54" west="KQ.Q.JT."/>
    <say>Clubs are trumps. You and partner have two small ones each, and East has the only other, the ace. Partner has no spades and two small diamonds, and now leads the best heart. Which card can you best do without?</say>
    <line>
      <expect card="D4" principle="singleton-for-ruff">
        <hint>Partner can already ruff one suit. What would let you ruff another?</hint>
        <why>Your <term>singleton</term> is gone. Now you can ruff diamonds, and partner can ruff spades.</why>
        <mistake card="S7 S6">You need spades to lead for partner's ruffs. And while you hold a diamond, you cannot ruff that suit.</mistake>
        <mistake card="C5 C4">Partner's ace is winning already. Keep your trumps for tricks of their own.</mistake>
      </expect>
      <auto card="HQ D5 DQ"/>
      <expect card="C4 C5">
        <hint>East is winning this trick so far.</hint>
        <why>The void pays at once.</why>
        <mistake card="S7 S6">That gives up the trick, and East may get in to lead the ace of trumps.</mistake>
      </expect>
      <auto card="DT"/>
      <expect card="S6 S7">
        <hint>Which suit does partner lack?</hint>
        <why>Partner has no spades, so it is partner's turn to ruff.</why>
        <mistake card="C5">East's ace would take your trump and one of partner's together.</mistake>
      </expect>
      <auto card="SQ C2 SA"/>
    </line>
    <why>One discard made the second void. When partner can ruff a suit, look for a lone card that you can get rid of.</why>
  </play>

  <play id="stop-theirs" lead="E" turn-up="H2" played="DA D7 D5 D3 D4 DK H4 DT SA S6 S9 S5 S4 SJ H3 HT">
    <deal north="KQJ76.J752.QT3.8" east="9.863.A8642.T642" south="5.AKT.KJ97.KQJ73" west="AT8432.Q94.5.A95"/>
    <say>Hearts are trumps, and this time both opponents are ruffing. You overtrump East at the fourth trick. What would spoil a cross-ruff if it were yours?</say>
    <line>
      <expect card="HA HK" principle="lead-trumps-from-five">
        <hint>West ruffs diamonds and East ruffs spades. What do they both need for that?</hint>
        <why>You have few trumps, but each round that you lead can take away two of their ruffs.</why>
        <mistake card="CK CQ CJ C7 C3">If they have the ace, they can win it and start ruffing again. Your clubs can wait.</mistake>
        <mistake card="DJ D9">West can ruff that, and lead a spade for East. You would be starting it for them.</mistake>
      </expect>
      <auto card="H9 H2 H6"/>
      <expect card="HK">
        <hint>How many trumps have you seen them play? Could the ruffing start again?</hint>
        <why>Both opponents followed, so take two more of their trumps if you can.</why>
        <mistake card="CK CQ CJ C7 C3 DJ D9">They may still have a trump each to ruff with. Draw another round while you have the lead.</mistake>
      </expect>
      <auto card="HQ H5 H8"/>
    </line>
    <why>Their trumps are all gone. When the cross-ruff is yours, keep off trumps. When it is theirs, lead trumps, however few you hold.</why>
  </play>

  <practice id="puzzles" theme="cross-ruff" count="2"/>
</lesson>
