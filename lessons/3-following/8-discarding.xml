<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="discarding" title="What to throw away" principles="discard-from-weakness" themes="discard"
        recap="Throw the lowest card of your weakest suit, and keep the guards to your honours. When the opponents lead trumps, throw from your best-protected suit instead.">
  <say>
    When you cannot follow suit and do not ruff, you must <term>discard</term>. The card cannot win
    this trick, but the wrong one can lose you a later trick.

    Throw the lowest card of your weakest suit, the one that you do not want. Small cards in your
    other suits often have work to do.
  </say>

  <play id="keep-the-long-card" trump="H" lead="N" open="yes" learner="S" goal="4" played="ST S8">
    <deal north="T..4.65" east="8..A.Q9" south="..J.AK3" west="..KQ.JT"/>
    <say>The trumps are gone. Partner leads the best spade, and you have none. Take all four tricks.</say>
    <line>
      <expect card="DJ" principle="discard-from-weakness">
        <hint>Your lowest card need not be your least useful. Who will have a club after two rounds?</hint>
        <why>The jack could never beat their diamonds. Your little club will win once the ace and king have drawn theirs.</why>
        <mistake card="C3">That was going to be a winner: each opponent has only two clubs. Now you are left with a losing diamond.</mistake>
        <mistake card="CA CK">That throws away a sure trick, and keeps a losing diamond.</mistake>
      </expect>
    </line>
    <why>A three in your strong suit was worth more than a jack in your weak one.</why>
  </play>

  <play id="keep-the-guard" trump="C" lead="W" open="yes" learner="S" goal="1" played="S9 S5 S7">
    <deal north="5.6.8." east="7.8.K." south=".K4.T." west="9.AQ.."/>
    <say>No trumps are left. West leads the best spade, and will have to lead hearts next. Find one trick.</say>
    <line>
      <expect card="DT" principle="discard-from-weakness">
        <hint>When West leads the ace of hearts, what would you like to play to it?</hint>
        <why>The diamond was no use. You keep a small heart to give to the ace, so that your king survives.</why>
        <mistake card="H4">Now your king is alone. West's ace catches it, and the queen wins the last trick.</mistake>
        <mistake card="HK">That was your only hope of a trick. West's ace and queen take the rest.</mistake>
      </expect>
    </line>
    <why>The four was a <term>guard</term>: a small card that keeps an honour from falling. A king needs one guard, a queen two and a jack three.</why>
  </play>

  <play id="first-discard" lead="N" turn-up="C9" played="SK S3 S6 S2 SA S5">
    <deal north="AK94.KT76.QT5.AQ" east="JT53.J4.AK82.K43" south="6.AQ853.643.J752" west="Q872.92.J97.T986"/>
    <say>A full deal, with clubs as trumps. Partner opens with the king of spades, and goes on with the ace.</say>
    <line>
      <expect card="D3 D4" principle="discard-from-weakness">
        <hint>Does this trick need a trump? If not, which suit is least likely to bring you a trick?</hint>
        <why>Your diamonds are worthless. Throwing the lowest keeps your hearts whole, and tells partner not to look to you for diamonds.</why>
        <mistake card="H3 H5 H8">Your fifth heart may win a trick one day. And partner would take hearts for your weak suit.</mistake>
        <mistake card="HA HQ">That is one of your best cards, in your best suit. Look for a suit with no future.</mistake>
        <mistake card="CJ C7 C5 C2">Partner's ace is winning. Save your trumps for tricks that need them.</mistake>
        <mistake card="D6">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="S7"/>
    </line>
    <why>Your first discard is also a message: "This is my weak suit." Later ones only show what you could spare.</why>
  </play>

  <play id="weakest-not-shortest" lead="N" turn-up="D4" played="DQ D2 D6 D3 DA D7">
    <deal north="97.AK.AKQ85.K732" east="T62.QT986.972.QT" south="Q53.7542.6.AJ964" west="AKJ84.J3.JT43.85"/>
    <say>Diamonds are trumps, and partner is drawing them. You have only one, so you must soon choose among three suits.</say>
    <line>
      <expect card="H2" principle="discard-from-weakness">
        <hint>Weakest does not always mean shortest. What job does each of your small cards have?</hint>
        <why>Your hearts protect no honour, and are too small to hope for much.</why>
        <mistake card="S3 S5">Your queen needs both her guards. With only one, she can fall under the ace and king.</mistake>
        <mistake card="SQ">With two guards she may well win a trick. You have a suit with no honour at all.</mistake>
        <mistake card="CA CJ C9 C6 C4">Clubs are your best suit. With partner drawing trumps, even the small ones may win tricks.</mistake>
        <mistake card="H4 H5 H7">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="D4"/>
    </line>
    <why>You kept your <term>long suit</term> and your guarded queen, and partner knows not to count on you in hearts.</why>
  </play>

  <quiz id="read-the-discard" trump="H">
    <ask>Hearts are trumps, and nobody has led them. You lead winning spades, and partner's first discard is a small club. Where should you look for partner's strength?</ask>
    <hint>Partner has no spades, and has just told you about another suit.</hint>
    <choice right="yes">
      <text>In diamonds</text>
      <why>Partner is out of spades and weak in clubs. That leaves one plain suit.</why>
    </choice>
    <choice>
      <text>In clubs</text>
      <why>A first discard comes from the suit that partner does <em>not</em> want.</why>
    </choice>
  </quiz>

  <say>
    All this supposes that your long suit has a future. When the <em>opponents</em> lead trumps, it
    probably has not. They mean to draw yours and <term>bring in</term> a suit of their own.

    Then your guards matter most. Keep them, and throw from your best-protected suit, which can spare
    a card. Partner has seen the trump lead too, and will read that discard as strength.
  </say>

  <play id="against-strong-trumps" lead="W" turn-up="S5" played="SQ S2 S3 S5 SA S7 S8">
    <deal north="T72.T6543.Q4.KT8" east="J983.AJ8.JT72.A9" south="5.Q72.AK853.J643" west="AKQ64.K9.96.Q752"/>
    <say>Spades are trumps, and this time it is West who draws them.</say>
    <line>
      <expect card="D3" principle="discard-from-weakness">
        <hint>Count the guards that each of your honours needs. Which suit has a card to spare?</hint>
        <why>Your ace and king need no help, and a fifth diamond is unlikely to win against such trumps. Both your other honours stay guarded.</why>
        <mistake card="C3 C4 C6">Your jack needs all three guards. If clubs are their suit, you may be the only one who can stop it.</mistake>
        <mistake card="H2 H7">That leaves your queen with one guard, so the ace and king can catch her.</mistake>
        <mistake card="HQ CJ">That honour may be all that stops one of their suits. Keep it, with its guards.</mistake>
        <mistake card="DA DK">The right suit, but keep its winners. Play your lowest.</mistake>
        <mistake card="D5 D8">The right suit, but play your lowest. A higher diamond has a better chance of winning a late round.</mistake>
      </expect>
    </line>
    <why>When they are strong in trumps, guard your weak suits and throw from your strong one.</why>
  </play>

  <practice id="fresh-deals" principle="discard-from-weakness" count="2"/>
</lesson>
