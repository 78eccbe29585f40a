<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-trumps" title="Test: trumps" principles="lead-trumps-from-five return-trumps doubtful-card force-the-strong-hand do-not-force-partner" pass="70">
  <say>
    Eight positions, in no special order. This time nobody tells you which idea you need.

    Count your trumps, and watch what the other players do with theirs.
  </say>

  <play id="deal-1" lead="W" turn-up="C4" played="H5 H2 HA H8 H4" revisit="doubtful-card">
    <deal north="K85.K72.AT93.K62" east="T72.AJ94.Q86.T95" south="AQJ63.8.752.AJ84" west="94.QT653.KJ4.Q73"/>
    <say>Clubs are trumps. East wins West's opening lead, and leads the suit back. Your play.</say>
    <line>
      <expect card="D2" principle="doubtful-card">
        <hint>Who might win this trick? What are your plans for the rest of the deal?</hint>
        <why>That is a <term>doubtful card</term>, and you have four trumps. Keep them for your spades, and throw from your weakest suit.</why>
        <mistake card="CA CJ C8 C4">Partner may have the king of hearts. With four trumps, leave a doubtful card alone.</mistake>
        <mistake card="SA SQ SJ S6 S3">A discard is right, but spades are your best suit.</mistake>
        <mistake card="D5 D7">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="HQ HK"/>
    </line>
    <why>Partner won the trick, and your trumps are still whole.</why>
  </play>

  <play id="deal-2" lead="S" turn-up="D8" revisit="leading-trumps">
    <deal north="K62.A74.K7.QJ953" east="A97.QT5.J83.KT62" south="QJT4.K83.A9642.7" west="853.J962.QT5.A84"/>
    <say>Diamonds are trumps. Make the opening lead.</say>
    <line>
      <expect card="D4" principle="lead-trumps-from-five">
        <hint>Look at the length of all four suits before you choose.</hint>
        <why>With five trumps, lead them. The <term>fourth best</term> keeps your ace for a later round.</why>
        <mistake card="DA">The right suit, but the ace of trumps cannot be ruffed. Keep it, and lead your fourth best.</mistake>
        <mistake card="D9 D6 D2">The right suit. Lead the fourth from the top.</mistake>
        <mistake card="SQ SJ ST S4">A good suit, but with five trumps you should draw theirs first.</mistake>
        <mistake card="C7">Partner would take a <term>singleton</term> for length, and your trumps have better work than ruffing.</mistake>
        <mistake card="HK H8 H3">That is a suit of only three. You have five trumps.</mistake>
      </expect>
      <auto card="D5 DK D3"/>
    </line>
    <why>Partner's king won, and a trump should come straight back.</why>
  </play>

  <play id="deal-3" trump="H" lead="S" goal="1" open="yes" learner="S" revisit="forcing">
    <deal north="3.Q5..4" east="T4...87" south="J8...65" west=".AK..AK"/>
    <say>Hearts are trumps. Take one trick.</say>
    <line>
      <expect card="SJ" principle="force-the-strong-hand">
        <hint>What will West do on getting the lead? Can you upset that?</hint>
        <why>West must let that win, or ruff with the ace or king. Then the other cannot catch partner's queen.</why>
        <mistake card="S8">West need not ruff. East wins with the ten and leads a club, and West takes the rest.</mistake>
        <mistake card="C6 C5">West wins, draws partner's trumps, and has a club left to <term>cash</term>.</mistake>
      </expect>
      <auto card="HK S3 S4"/>
    </line>
    <why>You <term>forced</term> the strong hand, and did it with a <term>master</term>, so that East could not help.</why>
  </play>

  <play id="deal-4" lead="W" turn-up="C4" played="DA D9 D6 D3 D5 S2 DJ DK" revisit="sparing-partner">
    <deal north="8752.AQ74.9.AQ95" east="AQT4.T3.QJ6.T832" south="963.KJ852.K73.64" west="KJ.96.AT8542.KJ7"/>
    <say>Clubs are trumps. Watch two tricks, then lead to the third.</say>
    <line>
      <expect card="H5" principle="do-not-force-partner">
        <hint>What have you learned about partner's hand?</hint>
        <why>Partner passed a doubtful card, and you have only two trumps. Spare partner's, and open your long suit.</why>
        <mistake card="D7">Partner has just declined to ruff a diamond, which shows strong trumps. Do not force them away.</mistake>
        <mistake card="HK HJ H8 H2">The right suit. Lead the fourth from the top.</mistake>
        <mistake card="S9 S6 S3">Partner's discard showed weakness in spades, and you have nothing there.</mistake>
        <mistake card="C6 C4">That is better than a force, but partner may have only four trumps. Work on your long suit first.</mistake>
      </expect>
      <auto card="H6 HQ H3"/>
    </line>
    <why>Partner still has four trumps, to match East's four.</why>
  </play>

  <play id="deal-5" trump="S" lead="S" open="yes" goal="4" revisit="cross-ruff">
    <deal north="A2..76." east="9.K.KQ." south="K3.54.." west="8.AQ.J."/>
    <say>Spades are trumps. Play both South and North, and take all four tricks.</say>
    <line>
      <expect card="H4 H5" principle="do-not-force-partner">
        <hint>You have no plain winners. Where can four tricks come from?</hint>
        <why>North can ruff this, and lead a diamond for you to ruff.</why>
        <mistake card="SK S3">Two of your trumps fall together, and you need a trick from each of the four.</mistake>
      </expect>
      <auto card="HQ"/>
      <expect card="S2">
        <hint>What must East play to this trick? And next time?</hint>
        <why>East still has a heart, so the two is enough.</why>
        <mistake card="SA">Then East can overtrump the two on the next heart.</mistake>
        <mistake card="D7 D6">That gives up the trick.</mistake>
      </expect>
      <auto card="HK"/>
    </line>
    <why>A <term>cross-ruff</term>. The small trumps ruffed while the opponents had to follow, and the high ones could not be beaten.</why>
  </play>

  <play id="deal-6" lead="N" turn-up="S2" played="S5 S7 SQ S2" revisit="returning-trumps">
    <deal north="AT853.K4.KQ6.Q85" east="97.QT7.AJ83.T964" south="KQ4.AJ86.952.J72" west="J62.9532.T74.AK3"/>
    <say>Spades are trumps. You win the first trick. Lead to the second.</say>
    <line>
      <expect card="SK" principle="return-trumps">
        <hint>What do you know so far about the other hands?</hint>
        <why>Partner led trumps, so <term>return</term> them at once, with the higher of your two.</why>
        <mistake card="S4">The right suit, but return the higher of two. Your king could be in partner's way later.</mistake>
        <mistake card="HA HJ H8 H6">Your hearts can wait. Partner led trumps, and wants them back at once.</mistake>
        <mistake card="D9 D5 D2 CJ C7 C2">There is no reason to open a short suit. Partner wants trumps out.</mistake>
      </expect>
      <auto card="S6 S3 S9"/>
    </line>
    <why>Only West's jack is left against you, and partner has the ace for it.</why>
  </play>

  <play id="deal-7" lead="E" turn-up="H3" played="C5" revisit="doubtful-card">
    <deal north="T83.Q863.A4.Q762" east="A4.K92.K95.KJ853" south="KJ752.J74.QT863." west="Q96.AT5.J72.AT94"/>
    <say>Hearts are trumps, and East makes the opening lead. Your play.</say>
    <line>
      <expect card="H4" principle="doubtful-card">
        <hint>What is each of your suits likely to be worth later?</hint>
        <why>A doubtful card, and you have only three trumps. Use the lowest before it is drawn.</why>
        <mistake card="HJ H7">A ruff is right, but West will almost surely follow suit. Your lowest trump will do.</mistake>
        <mistake card="SK SJ S7 S5 S2 DQ DT D8 D6 D3">With only three trumps, ruff a doubtful card. A discard would also tell partner that you had four or more.</mistake>
      </expect>
      <auto card="C4 C2"/>
    </line>
    <why>West had the ace, so partner could not have won that trick.</why>
  </play>

  <play id="deal-8" trump="D" lead="S" open="yes" goal="5" revisit="leading-trumps">
    <deal north=".8.432.5" east=".K.T9.98" south="6..AK.AK" west="AK.Q.87."/>
    <say>Diamonds are trumps. Play both South and North, and take all five tricks.</say>
    <line>
      <expect card="DA DK" principle="lead-trumps-from-five">
        <hint>Try each of your suits in your head. What does each opponent play?</hint>
        <why>Two rounds will draw all their trumps, and North will still have one for your spade.</why>
        <mistake card="S6">North can ruff, but East has no spades either, and overtrumps.</mistake>
        <mistake card="CA CK">West has no clubs, and ruffs.</mistake>
      </expect>
      <auto card="D7"/>
      <expect card="D2 D3 D4">
        <why>North follows with a small one.</why>
      </expect>
      <auto card="D9"/>
    </line>
    <why>You and North were void in different suits, but the opponents could ruff too. Drawing trumps made every trick safe.</why>
  </play>

  <say>
    That is the end of the unit. Here are two puzzles on drawing trumps to finish with.
  </say>

  <practice id="puzzles" theme="draw-trumps" count="2"/>
</lesson>
