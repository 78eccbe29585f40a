<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="no-finesse" title="When not to finesse" principles="no-finesse-in-partners-suit finesse"
        recap="Do not finesse on partner's low lead, except with ace and queen. Nor when the missing card cannot be on your right, or when one sure trick wins or saves the game.">
  <say>
    A <term>finesse</term> risks one trick in the hope of two. Once you know how, it is tempting to
    try it everywhere. Ask three questions first.

    Is this partner's suit? Can the missing card really be on my right? And do I need the extra trick?
  </say>

  <play id="partner-has-the-rest" trump="H" lead="N" open="yes" learner="S" goal="4" played="C3 C5">
    <deal north="...KT63" east="..98.75" south="..43.AJ" west="..AK.Q8"/>
    <say>The trumps are gone. Partner leads a small card from a <term>long suit</term>. Take all four tricks.</say>
    <line>
      <expect card="CA" principle="no-finesse-in-partners-suit">
        <hint>If West wins a trick, what will West lead?</hint>
        <why>West's small club goes, and the queen is left alone for partner's king to catch.</why>
        <mistake card="CJ">West wins with the queen, and takes two diamonds as well.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="CJ">
        <hint>Partner has three clubs left, and needs the lead.</hint>
        <why>The queen must fall, and partner has the rest.</why>
        <mistake card="D4 D3">West wins that, and another diamond too.</mistake>
      </expect>
      <auto card="CQ CK C7"/>
    </line>
    <why>In partner's suit, spend your high cards first. Partner has the length, and needs to keep high cards for the later rounds.</why>
  </play>

  <play id="nothing-on-the-right" trump="S" lead="N" open="yes" learner="S" goal="2" played="H4 C3">
    <deal north=".74.6.5" east="..AKQ.3" south=".AQ.4.A" west=".K9.53."/>
    <say>No trumps are left. Partner leads a heart towards your <term>tenace</term>, and East <term>shows out</term>: that is, fails to follow suit. Take two tricks.</say>
    <line>
      <expect card="HA" principle="finesse">
        <hint>A finesse needs the king to have had its turn already. Has it?</hint>
        <why>The king plays after you, so there is nothing to trap. Win while you can.</why>
        <mistake card="HQ">West wins with the king and leads a diamond. East takes the rest, and neither of your aces makes a trick.</mistake>
      </expect>
      <auto card="H9"/>
      <expect card="CA">
        <hint>If you lose the lead, will you ever get it back?</hint>
        <why>That is your second trick.</why>
        <mistake card="HQ D4">They win that, and East's diamonds take the rest.</mistake>
      </expect>
    </line>
    <why>When the player on your right shows out, the missing card cannot be there. You would know that even with the hands hidden.</why>
  </play>

  <play id="just-over-east" lead="N" turn-up="C4" played="S5 S8">
    <deal north="A965.K93.T75.JT5" east="Q8.JT862.K63.Q72" south="KT3.Q75.J942.K86" west="J742.A4.AQ8.A943"/>
    <say>A full deal, with clubs as trumps. Partner opens with a small spade, and you have two cards that beat East's.</say>
    <line>
      <expect card="SK" principle="no-finesse-in-partners-suit">
        <hint>Whose suit is it? And how many spades could beat your second-best card?</hint>
        <why>The king wins or drives out the ace. Either way, partner's suit is nearer to being <term>established</term>.</why>
        <mistake card="ST">That loses cheaply if West has the queen or the jack. When partner leads low, finesse only with ace and queen.</mistake>
        <mistake card="S3">That does not even beat East's eight.</mistake>
      </expect>
      <auto card="S2"/>
    </line>
    <why>West had the jack, and would have been glad to see your ten.</why>
  </play>

  <play id="watch-the-return" lead="S" turn-up="D6" played="C4 C2 CA C5 C8 H4">
    <deal north="9862.873.T54.A83" east="AJT3.QJT4.Q976.5" south="Q5.962.AJ83.KJ74" west="K74.AK5.K2.QT962"/>
    <say>Diamonds are trumps, and you have four. You open clubs, and partner wins and <term>returns</term> them. It looks like the moment for a finesse. Watch every card.</say>
    <line>
      <expect card="CK" principle="finesse">
        <hint>What did East play to this trick? So who cannot have the queen?</hint>
        <why>East has shown out, so the queen is not on your right. Take your king now, as East may ruff the next club.</why>
        <mistake card="CJ">East has no clubs. If an opponent has the queen it is West, who plays after you. And East may ruff your king later.</mistake>
        <mistake card="C7">That leaves partner's eight for West to beat. And East may ruff your king later.</mistake>
      </expect>
      <auto card="C6"/>
    </line>
    <why>West had the queen. Your own suit and good trumps are not enough, if the finesse cannot work.</why>
  </play>

  <play id="seen-on-the-left" lead="N" turn-up="HK" played="H5 H2">
    <deal north="9854.J9753.K7.92" east="K72.T862.Q93.Q83" south="J63.AQ4.T852.K74" west="AQT.K.AJ64.AJT65"/>
    <say>West dealt, and turned up the king of hearts. Partner opens with a small trump, and East follows. With these cards you would usually finesse.</say>
    <line>
      <expect card="HA" principle="finesse">
        <hint>You are not guessing where the king is. Does it play before you or after you?</hint>
        <why>The king is on your left, so a finesse cannot trap it. The ace is sure to win, and the king might even be alone.</why>
        <mistake card="HQ">You have seen the king in West's hand, and West plays after you. It can simply take your queen.</mistake>
        <mistake card="H4">That leaves the trick to West, who could win it with quite a small trump.</mistake>
      </expect>
      <auto card="HK"/>
    </line>
    <why>The king was alone, and fell. That was lucky, but you knew that a finesse would fail. It pays to remember the turn-up.</why>
  </play>

  <play id="save-the-game" trump="S" lead="N" goal="1" score="1-4" won="6-4" played="D4 D7">
    <deal north=".5.4.6" east=".9.87." south=".4.KJ." west=".KJ.Q."/>
    <say>They have four points, so the odd trick would give them the game. Your side has six tricks. The trumps and the ace of diamonds have gone, but the queen of diamonds has not. Your heart cannot win.</say>
    <line>
      <expect card="DK" principle="play-to-the-score">
        <hint>How many tricks do you need to stop them winning the game? Is there a sure way?</hint>
        <why>The king cannot lose. It is your seventh trick, so they cannot win the game on this deal.</why>
        <mistake card="DJ">If West has the queen, they may take all three tricks and the game. That is too much to risk for one more point.</mistake>
      </expect>
      <auto card="DQ"/>
    </line>
    <why>West had the queen and two winning hearts. Do not finesse when a sure trick gives you the odd trick.</why>
  </play>

  <play id="need-them-all" trump="D" lead="N" goal="3" score="4-4" won="4-6" played="S3 S6">
    <deal north="3...54" east="J6...9" south="QT...A" west="87...K"/>
    <say>The score is four all, and they have six tricks, so you need all three. The trumps have gone, and so have the top two spades. When this trick began, the opponents had four spades, the jack among them.</say>
    <line>
      <expect card="ST" principle="finesse">
        <hint>East has followed suit. Is one sure spade trick enough this time?</hint>
        <hint>Which is likelier: that East has the jack, or that it is West's only spade?</hint>
        <why>You need two spade tricks, and the best chance is that East has the jack.</why>
        <mistake card="SQ">The queen wins, but your ten will win too only if West has to drop the jack now. It is much more likely that East has it.</mistake>
      </expect>
      <auto card="S7"/>
    </line>
    <why>This time the finesse could work, and you could not do without it. Then the risk is worth taking.</why>
  </play>

  <practice id="fresh-deals" principle="no-finesse-in-partners-suit" count="2"/>
</lesson>
