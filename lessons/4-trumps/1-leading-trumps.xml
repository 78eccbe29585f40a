<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="leading-trumps" title="Leading trumps" principles="lead-trumps-from-five" themes="draw-trumps"
        recap="With five trumps or more, lead them, unless they have no honour and the rest of your hand is worthless. With four, establish your long suit first.">
  <say>
    It is tempting to save every trump for ruffing. But the opponents can ruff too, and their
    smallest trump beats your best plain card.

    So when you are strong in trumps, lead them. Once theirs are gone, your side's <term>long
    suit</term> is safe.
  </say>

  <play id="protect-partner" trump="H" lead="S" goal="5" open="yes" learner="S">
    <deal north="7.3.AKQ." east="K.98.76." south="5.AK.32." west="AQ.JT..8"/>
    <say>Hearts are trumps, and every hand is face up. Partner has three fine diamonds. Take all five tricks.</say>
    <line>
      <expect card="HA HK" principle="lead-trumps-from-five">
        <hint>What would West do on a diamond?</hint>
        <why>Each opponent has to give up a trump. That leaves them one each.</why>
        <mistake card="D3 D2">West has no diamonds, and ruffs partner's winner.</mistake>
        <mistake card="S5">The opponents have all the top spades.</mistake>
      </expect>
      <auto card="HT H3 H8"/>
      <expect card="HK">
        <hint>Does West still have a trump?</hint>
        <why>That takes their last two trumps, and partner can throw the losing spade.</why>
        <mistake card="D3 D2">West still has a trump, and one is enough to ruff a diamond.</mistake>
        <mistake card="S5">That loses to a top spade. Finish the job that you began.</mistake>
      </expect>
      <auto card="HJ S7 H9"/>
    </line>
    <why>You drew trumps for partner's sake. With none left against them, all three diamonds won.</why>
  </play>

  <play id="one-trump-more" trump="S" lead="S" goal="5" open="yes" learner="S">
    <deal north="6.764.85." east="97.QT.QJ." south="KQ4...AKQ" west="A8.AKJ.K."/>
    <say>Spades are trumps. This time West has the best one, but you have one more than either opponent. Take five of the six tricks.</say>
    <line>
      <expect card="SK SQ" principle="lead-trumps-from-five">
        <hint>The ace of trumps must win a trick. Need their small trumps win any?</hint>
        <why>West can take the ace, but this round costs each opponent a trump.</why>
        <mistake card="CA CK CQ">Neither opponent has a club, so a small trump takes it. The ace of trumps is still to come.</mistake>
        <mistake card="S4">A small trump wins that, and West still has the ace.</mistake>
      </expect>
      <auto card="SA S6 S7 HA H4 HT"/>
      <expect card="S4">
        <hint>You need the lead, and a high trump to draw their last two.</hint>
        <why>Your extra trump wins back the lead.</why>
        <mistake card="SQ">Then your last trump is too small to draw theirs.</mistake>
        <mistake card="CA CK CQ">That gives up a second trick. You can ruff.</mistake>
      </expect>
      <expect card="SQ">
        <hint>How many trumps do the opponents still hold?</hint>
        <why>Both their trumps fall, and your clubs are safe.</why>
        <mistake card="CA CK CQ">They have a trump each, and no clubs.</mistake>
      </expect>
      <auto card="S8 D5 S9"/>
    </line>
    <why>Length did the work. You could lose a round of trumps, ruff to get back in, and still draw the rest.</why>
  </play>

  <say>
    With hidden hands, go by length. If you have <em>five trumps or more</em>, lead them. The other
    three players share eight at most, so you will usually outlast them all. You need no good suit
    of your own, since partner may have one.

    From a <term>sequence</term> such as queen, jack, ten, lead the top. Otherwise lead your
    <term>fourth best</term>. With five or six trumps, lead that small card even if you hold the ace,
    or the ace and king. Top trumps cannot be ruffed, so they can wait.
  </say>

  <play id="poor-side-suits" lead="S" turn-up="H4">
    <deal north="A93.Q52.K4.AQJ73" east="KT62.A4.JT7.T862" south="J74.KJ863.Q952.4" west="Q85.T97.A863.K95"/>
    <say>A full deal, with hearts as trumps. Your plain suits are nothing much. Choose your opening lead.</say>
    <line>
      <expect card="H6" principle="lead-trumps-from-five">
        <hint>Count your trumps before you look at the other suits.</hint>
        <hint>With no sequence, count down from the top.</hint>
        <why>Five trumps, so you lead one. With no sequence at the top, it is the fourth best.</why>
        <mistake card="HK HJ">The right suit, but you have no sequence at the top. Lead your fourth best.</mistake>
        <mistake card="H8 H3">The right suit. Count down again: the king is first and the jack second.</mistake>
        <mistake card="DQ D9 D5 D2">That is your longest plain suit, but five trumps come first. They can protect whatever partner has.</mistake>
        <mistake card="C4">Partner would take that <term>singleton</term> for a long suit. Your trumps are too good to keep just for ruffing.</mistake>
        <mistake card="SJ S7 S4">Three spades to the jack offer little. You have a suit of five.</mistake>
      </expect>
      <auto card="H7 HQ HA"/>
    </line>
    <why>Partner has five good clubs. You could not know that, but drawing trumps helps whichever suit partner holds.</why>
  </play>

  <play id="ace-and-king" lead="S" turn-up="C8">
    <deal north="863.AQJ62.K85.J6" east="A94.T97.JT42.Q83" south="KQJ5.84.Q7.AK742" west="T72.K53.A963.T95"/>
    <say>Clubs are trumps, and you have two good suits. Choose the suit, and then take care over the card.</say>
    <line>
      <expect card="C4" principle="lead-trumps-from-five">
        <hint>Your spades will be worth more when nobody can ruff them.</hint>
        <hint>Is there any hurry to win with top trumps?</hint>
        <why>Partner gets a chance to win the first round. Your ace and king stay ready to draw the second and third.</why>
        <mistake card="CA CK">In a plain suit you would start high, before a ruff could come. Top trumps are safe, so keep them and lead your fourth best.</mistake>
        <mistake card="C7 C2">The right suit, and a small card is right too. Make it the fourth from the top.</mistake>
        <mistake card="SK SQ SJ S5">Those spades are worth protecting. With five trumps, start on the trumps.</mistake>
        <mistake card="H8 H4 DQ D7">That is a suit of two. You have five trumps, and good spades for them to protect.</mistake>
      </expect>
      <auto card="C5 CJ CQ"/>
    </line>
    <why>East won that round. Now each opponent has two trumps left, and your ace and king can draw them all.</why>
  </play>

  <play id="before-partners-suit" lead="N" turn-up="D5" played="S5 S3 SA S4">
    <deal north="K9752.A64.83.Q72" east="J63.QT95.K72.K84" south="A8.K7.QJT64.J953" west="QT4.J832.A95.AT6"/>
    <say>Diamonds are trumps. Partner opens a spade, and your ace wins. What now?</say>
    <line>
      <expect card="DQ" principle="lead-trumps-from-five" exact="yes">
        <hint>Partner has a long suit. What could stop it from winning tricks?</hint>
        <hint>Look at the top three cards of your longest suit.</hint>
        <why>Trumps first, with the top of your sequence. Partner's spades can come later, when they are safe from a ruff.</why>
        <mistake card="DJ DT">The right suit, and just as strong. But lead the top of a sequence, so that partner can read it.</mistake>
        <mistake card="D6 D4">The right suit, but a small trump may lose cheaply. Lead from the top of your sequence.</mistake>
        <mistake card="S8">You would often <term>return</term> partner's suit. With five trumps you can help it more by drawing theirs.</mistake>
        <mistake card="HK H7 CJ C9 C5 C3">There is no need to open another plain suit. You have five trumps, and partner has a suit to protect.</mistake>
      </expect>
      <auto card="DA D3 D2"/>
    </line>
    <why>Five trumps are worth leading whenever you first get the chance, not just at the first trick.</why>
  </play>

  <say>
    With <em>four</em> trumps, an opponent may well have as many. Get your long suit
    <term>established</term> first, and think about trumps afterwards. With fewer, seldom lead them
    unless all your plain suits are strong.

    Even five can be too weak. With no <term>honour</term> in trumps and nothing of value elsewhere,
    open a plain suit.
  </say>

  <play id="only-four" lead="S" turn-up="S2">
    <deal north="974.K53.QJ5.A863" east="K82.AT94.T6.JT72" south="AQ63.J8.K9742.Q5" west="JT5.Q762.A83.K94"/>
    <say>Spades are trumps, and yours include the ace and queen. Choose your opening lead.</say>
    <line>
      <expect card="D4" principle="lead-long-suit">
        <hint>How many trumps have you? Is your long suit established yet?</hint>
        <why>With only four trumps, start on your long suit, and keep the trumps to help you <term>bring in</term> its small cards.</why>
        <mistake card="SA SQ S6 S3">You have only four, and no suit ready to run. Work on your long suit first.</mistake>
        <mistake card="DK D9 D7 D2">The right suit. With no sequence, lead the fourth from the top.</mistake>
        <mistake card="HJ H8 CQ C5">Start on your long suit, not on a suit of two.</mistake>
      </expect>
      <auto card="D3 DJ D6"/>
    </line>
    <why>With four trumps, the long suit comes first and the trumps second.</why>
  </play>

  <play id="five-and-nothing" lead="S" turn-up="H7">
    <deal north="KQ4.K9.AJ52.K763" east="A97.AJ7.QT6.QT84" south="J853.86432.74.92" west="T62.QT5.K983.AJ5"/>
    <say>Hearts are trumps, and you have five again. Look at the whole hand before you lead.</say>
    <line>
      <expect card="S3" principle="lead-long-suit">
        <hint>Have you a trump honour, or a plain suit worth protecting?</hint>
        <why>The fourth best of your longest plain suit. These little trumps are more likely to win by ruffing.</why>
        <mistake card="H8 H6 H4 H3 H2">With no trump honour and no good suit, you may only be clearing the way for the opponents' winners.</mistake>
        <mistake card="SJ S8 S5">The right suit. Lead the fourth from the top.</mistake>
        <mistake card="D7 D4 C9 C2">A plain suit is right, but partner will expect length. Open your suit of four.</mistake>
      </expect>
      <auto card="S2 SQ SA"/>
    </line>
    <why>Five small trumps in a worthless hand are the exception. Add a trump honour or a good suit, and you would lead them.</why>
  </play>

  <practice id="fresh-deals" principle="lead-trumps-from-five" count="2"/>
</lesson>
