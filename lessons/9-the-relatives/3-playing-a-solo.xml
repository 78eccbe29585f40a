<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="playing-a-solo" title="Solo: playing alone" optional="yes"
        recap="In a solo, take your plain winners early and ruff with your small trumps. In an abundance, draw trumps first. Make sure of your call before you try for more.">
  <say>
    In a <term>solo</term>, three players are against you, and they usually hold most of the trumps.
    You often cannot <term>draw trumps</term>.

    But you need only five tricks, and can afford to lose eight. Decide which five you mean to take.

    Winners in a <term>plain suit</term> do not keep. Each time an opponent throws a card of that suit
    away, a <term>ruff</term> comes nearer.
  </say>

  <play id="take-it-now" trump="C" lead="S" open="yes" alone="S" goal="2" won="3-7">
    <deal north="8.95.." east="6.KQ.." south="A.4..A" west="9...KQ"/>
    <say>Clubs are trumps, and West has more than you. Your solo needs two more tricks.</say>
    <line>
      <expect card="SA CA">
        <hint>Everyone has a spade now. Will that be true after a round of hearts?</hint>
        <why>All three must follow suit. The ace of trumps can wait, since nothing can beat it.</why>
        <mistake card="H4">West throws <card>S9</card> on the heart, and can then ruff your ace of spades.</mistake>
        <branch card="CA">
          <why>That is safe, since you keep the lead and West must follow with a trump. But do not delay the spade any longer.</why>
          <auto card="CQ H5 HQ"/>
          <expect card="SA">
            <hint>West still has a spade.</hint>
            <why>West must follow suit, and that is your fifth trick.</why>
            <mistake card="H4">You give up the lead, and your ace of spades never wins.</mistake>
          </expect>
        </branch>
      </expect>
      <auto card="S9 S8 S6"/>
    </line>
    <why>When you cannot draw their trumps, take your plain winners while everyone can follow.</why>
  </play>

  <say>
    A small trump will seldom win if you lead it while others have trumps. It can win by ruffing.

    So a short suit is useful. Once you have none left, each lead of it offers you a trick. Ruff with a
    small trump if it will win, and keep the high ones, which win anyway.

    Your best chance is when the players after you must follow suit, or when you play last.
  </say>

  <play id="small-one-first" trump="D" lead="E" played="CK" open="yes" alone="S" learner="S" goal="2" won="3-7">
    <deal north=".J.9.6" east="Q..J.K" south="5..A3." west="..KQ.8"/>
    <say>Diamonds are trumps, and East leads a club. You have none. Your solo needs two more tricks.</say>
    <line>
      <expect card="D3">
        <hint>Can West or North ruff this trick?</hint>
        <why>West and North must follow with clubs, so the lowest trump left wins. Your ace is the fifth trick.</why>
        <mistake card="DA">The three would have won this trick. Now West's king and queen are both waiting for it.</mistake>
        <mistake card="S5">East keeps the lead, and you will not get another safe ruff. You make only the ace.</mistake>
      </expect>
      <auto card="C8 C6"/>
    </line>
    <why>They held four trumps above your three, and it still took a trick.</why>
  </play>

  <play id="make-a-void" trump="H" lead="S" open="yes" alone="S" goal="1" won="4-6">
    <deal north="9..6.4" east="A.K..3" south="7.5..7" west="..KQ.A"/>
    <say>Hearts are trumps. You need one more trick, but East has a higher trump than yours. Give the lead to the right player.</say>
    <line>
      <expect card="C7">
        <hint>What will East lead, given the chance?</hint>
        <hint>Which opponent would have to lead a suit that you can ruff?</hint>
        <why>West must win, and has only diamonds left. You have none.</why>
        <mistake card="S7">East wins with the ace, and leads <card>HK</card> to draw your trump.</mistake>
        <mistake card="H5">East's king takes it, and you have nothing else that can win.</mistake>
      </expect>
      <auto card="CA C4 C3 DK D6 SA"/>
      <expect card="H5">
        <hint>You play last, and East has not ruffed.</hint>
        <why>East had to choose before you. Had East ruffed with the king, you would have thrown your spade and kept the last trump.</why>
        <mistake card="S7">That was your chance. Both trumps now go on the last trick, and East's is higher.</mistake>
      </expect>
    </line>
    <why>You kept the lead away from the player who could draw your trump, and made it by ruffing.</why>
  </play>

  <say>
    An <term>abundance</term> is different. You need nine tricks, so you can lose only four. You called
    it because your trumps are long and strong.

    Usually you should draw their trumps first, and take your plain winners afterwards. Count as you
    go: a round can draw three of theirs for one of yours.
  </say>

  <play id="draw-them-all" trump="S" lead="S" open="yes" alone="S" goal="5" won="4-3">
    <deal north="96.Q8.8.7" east="T.J96.A.9" south="AKQ.AK.4." west="J85..K9.Q"/>
    <say>You called abundance and named spades. You have four tricks, and need five of the last six.</say>
    <line>
      <expect card="SA SK SQ">
        <hint>Who has no hearts? Can you draw all that player's trumps?</hint>
        <why>West has no hearts, so they must wait. Your three trumps can draw all six of theirs.</why>
        <mistake card="HA HK">West ruffs it, and you still have a diamond to lose.</mistake>
        <mistake card="D4">East wins and leads a heart for West to ruff.</mistake>
      </expect>
      <auto card="S5 S6 ST"/>
      <expect card="SK SQ">
        <hint>West still has two trumps.</hint>
        <why>That takes North's last trump, and leaves West with one.</why>
        <mistake card="HA HK">West still has two trumps, and ruffs it.</mistake>
        <mistake card="D4">East wins and leads a heart for West to ruff.</mistake>
      </expect>
      <auto card="S8 S9 C9"/>
      <expect card="SQ">
        <hint>They began this ending with six trumps. How many have you seen?</hint>
        <why>That draws the jack. You have no trumps left, but you have the lead and two top hearts.</why>
        <mistake card="HA HK">West ruffs with the jack, which your queen could have drawn.</mistake>
        <mistake card="D4">East wins and leads a heart, and West ruffs with the jack.</mistake>
      </expect>
      <auto card="SJ C7 H6"/>
    </line>
    <why>Three trumps and two hearts bring you to nine. The diamond was the one trick that you could spare.</why>
  </play>

  <quiz id="price-of-greed">
    <ask>You can make your solo with exactly five tricks. A <term>finesse</term> would give you six if it won, and four if it lost. It is an even chance. Should you try it?</ask>
    <hint>With each opponent, five tricks win 6 points, six win 7, and four lose 7.</hint>
    <choice>
      <text>Yes: it is a trick either way</text>
      <why>The tricks are not worth the same. The sixth adds 3 points in all. Losing the fifth turns a gain of 18 into a loss of 21.</why>
    </choice>
    <choice right="yes">
      <text>No: take the five</text>
      <why>Five tricks win 18 points in all. The finesse would raise that to 21, or turn it into a loss of 21. You would risk 39 to gain 3.</why>
    </choice>
  </quiz>

  <play id="five-first" trump="D" lead="E" played="H5" alone="S" learner="S" goal="1" won="4-6">
    <deal north="J9.8.." east="8.75.." south="3.AQ.." west="KQ.K.."/>
    <say>The other hands are hidden now. Your solo has four tricks, and trumps are gone. East leads a heart, and the king has not appeared. Make sure of your call.</say>
    <line>
      <expect card="HA">
        <hint>If the queen loses, are you sure of another chance to make the ace?</hint>
        <why>With no trumps out, the ace is certain to win. That is your fifth trick.</why>
        <mistake card="HQ">That tries for six. But West may win with the king and take two spades, and then your ace never wins.</mistake>
      </expect>
      <auto card="HK H8"/>
    </line>
    <why>West had the king and two winning spades, so the finesse would have lost your solo. Make five first, and then look for more.</why>
  </play>
</lesson>
