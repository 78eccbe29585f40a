<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="echo" title="The echo" principles="echo"
        recap="When partner has led trumps or called for them, play high and then low to show four or more. Use your two lowest cards, in any suit.">
  <say>
    Partner has led trumps, or made a <term>call</term> for them. Now partner would dearly like to know how
    many you have, because that shows how many the opponents have.

    With <em>four or more</em>, play a needlessly high card and then a lower one, at your first chance. Any
    suit will do, trumps included. This is the <term>echo</term>. Use your two lowest cards, so that it costs
    nothing.
  </say>

  <play id="first-echo" lead="N" turn-up="S3" open="yes" learner="S" played="SQ S6">
    <deal north="AKQ74.K5.AQ83.62" east="T6.AJ74.T95.K983" south="J952.Q83.K64.J74" west="83.T962.J72.AQT5"/>
    <say>Spades are trumps, and partner starts drawing them from the top. You can see every hand, but partner cannot. Show that you have four.</say>
    <line>
      <expect card="S5" principle="echo" exact="yes">
        <hint>Which are your two lowest trumps? Which of them goes first?</hint>
        <why>The five now, with the two kept for the next round.</why>
        <mistake card="S2">No lower trump can follow that, so you could not echo in trumps.</mistake>
        <mistake card="SJ S9">That would begin an echo, but with a card that might win a trick. Use your two lowest.</mistake>
      </expect>
      <auto card="S3 SA ST"/>
      <expect card="S2" principle="echo" exact="yes">
        <hint>An echo is a high card and then a lower one.</hint>
        <why>Five, then two: you began with at least four trumps.</why>
        <mistake card="SJ S9">That is the ordinary upward order. Partner would place you with three trumps at most.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>Partner began with five trumps, you have shown four, and the opponents have played four. That is thirteen, so there is no need for a third round.</why>
  </play>

  <play id="what-it-is-worth" trump="H" lead="S" open="yes" goal="4">
    <deal north="74.T9.." east="KQ..KQ." south=".QJ.85." west="AJ..AJ."/>
    <say>Here is what that news is worth. You led hearts, which are trumps, from five. Partner echoed, and both opponents followed twice. You have ruffed once since. Play South and North, and take the last four tricks.</say>
    <line>
      <expect card="D5 D8" principle="echo">
        <hint>Whose trumps would another round draw?</hint>
        <why>The opponents have no trumps left, so North can ruff in safety.</why>
        <mistake card="HQ HJ">That draws only partner's trump. Two trumps fall on one trick, and you need a trick from each.</mistake>
      </expect>
      <auto card="DJ"/>
      <expect card="H9 HT">
        <hint>Only a trump can win this trick.</hint>
        <why>One trump, one trick. Now you can ruff a spade in return.</why>
        <mistake card="S7 S4">That gives up the trick, and you need all four.</mistake>
      </expect>
      <auto card="DQ"/>
    </line>
    <why>Four trumps made four tricks. The echo tells you when to stop drawing trumps, even when you cannot see the other hands.</why>
  </play>

  <play id="in-a-plain-suit" lead="N" turn-up="H9" played="H6 H5 HQ HA CK C5 C4">
    <deal north="AQ4.KJ863.KQ7.95" east="T975.T5.J86.QT64" south="J86.Q742.T953.83" west="K32.A9.A42.AKJ72"/>
    <say>Hearts are trumps, and partner leads one. Your queen loses to the ace, and West turns to clubs. You have had no chance to give a message yet.</say>
    <line>
      <expect card="C8" principle="echo" exact="yes">
        <hint>How many trumps were you dealt? Count the queen too.</hint>
        <hint>An echo need not be made in trumps.</hint>
        <why>Partner led trumps and you were dealt four. The eight begins an echo.</why>
        <mistake card="C3">That passes up your first chance to show four trumps. You can echo in a plain suit too.</mistake>
      </expect>
      <auto card="CA C9 C6"/>
      <expect card="C3">
        <why>Eight, then three. The echo is complete.</why>
      </expect>
    </line>
    <why>It is the number of trumps that you were dealt that counts. They need not be high ones, and you need no strength outside.</why>
  </play>

  <play id="after-a-call" lead="E" turn-up="C4" played="SK S3 S9 S7 SA S6 SJ S2 HK">
    <deal north="872.T9.AKQ.AQ974" east="AK54.AK43.T74.T3" south="T63.J62.985.K852" west="QJ9.Q875.J632.J6"/>
    <say>Clubs are trumps. East wins two spades and turns to hearts. Nobody has led a trump, but keep an eye on partner.</say>
    <line>
      <expect card="H6" principle="echo" exact="yes">
        <hint>In what order did partner play those spades?</hint>
        <hint>You cannot lead a trump yet. What can you tell partner meanwhile?</hint>
        <why>Partner called with the seven and two of spades. You have four trumps, so you begin an echo.</why>
        <mistake card="H2">Partner has called, and you have four trumps. Your lowest heart cannot begin an echo.</mistake>
        <mistake card="HJ">That would begin an echo, but it throws away an honour. Use your two lowest hearts.</mistake>
      </expect>
      <auto card="H5 H9 HA"/>
      <expect card="H2" principle="echo" exact="yes">
        <hint>Finish what you began.</hint>
        <why>Six, then two. Partner knows of your four trumps before one has been led.</why>
        <mistake card="HJ">Six and then jack is the ordinary order, and shows nothing.</mistake>
      </expect>
      <auto card="H7 HT"/>
    </line>
    <why>Once partner has called, a high card and then a low one from you is not a second call. It says: I have four or more.</why>
  </play>

  <play id="count-to-thirteen" lead="S" turn-up="D5" played="DQ D4 D6 D5 DA D9 D2 DT">
    <deal north="AJ853.62.J762.K4" east="QT2.T83.T5.AJ762" south="74.KQJ4.AKQ83.95" west="K96.A975.94.QT83"/>
    <say>Diamonds are trumps, and you lead two rounds of them. Watch every card. Two trumps will still be unseen: who has them, and what should you lead next?</say>
    <line>
      <expect card="HK" principle="echo" exact="yes">
        <hint>Did partner play upwards or downwards?</hint>
        <hint>Add up your trumps, partner's, and those that the opponents have played. How many are left to draw?</hint>
        <why>Partner's six and two showed four trumps, so the last two are partner's. It is time to <term>establish</term> your hearts.</why>
        <mistake card="DK D8 D3">Partner echoed. Your five, partner's four and the opponents' four make thirteen, so you would draw only partner's trump.</mistake>
        <mistake card="HQ HJ H4">The right suit. From king, queen, jack and one more, lead the king.</mistake>
        <mistake card="S7 S4 C9 C5">You can leave trumps now, but lead your strong suit, not a suit of two.</mistake>
      </expect>
      <auto card="HA H2 H3"/>
    </line>
    <why>Partner still has two trumps to ruff with, and the opponents have none.</why>
  </play>

  <play id="only-three" lead="N" turn-up="C6" played="CQ C3">
    <deal north="K7.AJ4.Q86.AKQ95" east="A952.K83.JT4.JT3" south="QJ84.965.K73.842" west="T63.QT72.A952.76"/>
    <say>Clubs are trumps, and partner opens with the queen of them. You have small cards to spare. What should partner learn from you?</say>
    <line>
      <expect card="C2" principle="echo" exact="yes">
        <hint>How many trumps does an echo promise?</hint>
        <why>You have only three trumps, so you play upwards. The lack of an echo is news too.</why>
        <mistake card="C8 C4">Followed by a lower trump, that would show four. Partner might stop drawing trumps while an opponent still had one.</mistake>
      </expect>
      <auto card="C6"/>
    </line>
    <why>East has three trumps, so a third round is needed. A false echo would have told partner to stop after two.</why>
  </play>

  <quiz id="nothing-to-echo">
    <ask>You have four small trumps. Partner has neither led trumps nor called. You play the seven and then the three of a plain suit. What does partner understand?</ask>
    <hint>An echo needs something to answer.</hint>
    <choice>
      <text>That you have four trumps, of any size</text>
      <why>It means that only after partner has led trumps or called for them.</why>
    </choice>
    <choice>
      <text>That you want that suit led again</text>
      <why>In Whist, high and then low never asks for the same suit.</why>
    </choice>
    <choice right="yes">
      <text>That you are strong and want trumps led</text>
      <why>With nothing to answer, it is a call. Four small trumps are not enough for that, so play the three first.</why>
    </choice>
  </quiz>

  <practice id="fresh-deals" principle="echo" count="2"/>
</lesson>
