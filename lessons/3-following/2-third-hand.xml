<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="third-hand" title="Third hand plays high" principles="third-hand-high"
        recap="When partner leads low, play your best card. Play your lowest if you cannot beat second hand, or if partner's high card can do the work itself.">
  <say>
    When partner leads, you are <term>third hand</term>: the last of your side to play. If you hold
    back, nobody can put it right.

    So when partner leads a small card, play your best. Even if it loses, it drives out a card that
    stood in the way of partner's <term>long suit</term>.
  </say>

  <play id="give-up-the-king" trump="H" lead="N" open="yes" learner="S" goal="3" played="S3 S5">
    <deal north="QJ63..." east="85..54." south="K42..A." west="A9..KQ."/>
    <say>The trumps are gone. Partner leads a small spade, and you can see the ace waiting in West's hand. Take three of the four tricks.</say>
    <line>
      <expect card="SK" principle="third-hand-high">
        <hint>West will take one trick with the ace. Must the nine win one as well?</hint>
        <why>West needs the ace to beat your king. Once it has gone, partner's spades will all take tricks.</why>
        <mistake card="S2 S4">West wins with the nine, and still has the ace. That is two tricks lost.</mistake>
      </expect>
      <auto card="SA"/>
    </line>
    <why>Your king took no trick, but it <term>established</term> partner's suit.</why>
  </play>

  <play id="win-and-return" trump="S" lead="N" open="yes" learner="S" goal="3" played="C3 C5">
    <deal north="...K83" east=".9..75" south=".4..A6" west=".K..QJ"/>
    <say>No trumps are left. As <term>second hand</term> you would keep an ace back from such small cards. Now you are third. Take all three tricks.</say>
    <line>
      <expect card="CA" principle="third-hand-high">
        <hint>Your six beats East's five. Who is still to play?</hint>
        <why>The ace wins, and West has to drop one of those honours under it.</why>
        <mistake card="C6">West wins with an honour, and takes <card>HK</card> as well.</mistake>
      </expect>
      <auto card="CJ"/>
      <expect card="C6">
        <hint>Whose suit has winners in it?</hint>
        <why>You <term>return</term> the suit. Partner's king will catch West's last club.</why>
        <mistake card="H4">West wins that with <card>HK</card>.</mistake>
      </expect>
      <auto card="CQ CK C7"/>
    </line>
    <why>Your ace and partner's king cleared the suit, and the eight won the last trick.</why>
  </play>

  <play id="queen-unseen" lead="N" turn-up="C6" played="D4 D2">
    <deal north="A54.T832.KJ74.Q9" east="T986.A5.962.AKJ7" south="K72.J964.Q83.T54" west="QJ3.KQ7.AT5.8632"/>
    <say>A full deal, with clubs as trumps. Partner opens with a small diamond.</say>
    <line>
      <expect card="DQ" principle="third-hand-high">
        <hint>West plays last, and will win as cheaply as you allow.</hint>
        <why>Either the queen wins, or West must pay the ace or king for her.</why>
        <mistake card="D8">The eight beats East, but West could win with a nine or ten and keep the big cards.</mistake>
        <mistake card="D3">That leaves partner's four to fight alone. West could win with almost anything.</mistake>
      </expect>
      <auto card="DA"/>
    </line>
    <why>Your queen drove out the ace. Partner has the king and jack, which are now the two best diamonds.</why>
  </play>

  <play id="only-a-ten" lead="N" turn-up="D8" played="H4 H3">
    <deal north="Q976.QJ84.62.T54" east="T42.K73.AKJ.AQ87" south="A853.T62.Q74.J92" west="KJ.A95.T9853.K63"/>
    <say>Diamonds are trumps. Partner opens with a small heart, and you have no honour in the suit. Does your card matter?</say>
    <line>
      <expect card="HT" principle="third-hand-high">
        <hint>You may not win. How expensive can you make the trick for West?</hint>
        <why>It takes an honour to beat the ten. That would be one fewer in partner's way.</why>
        <mistake card="H6">West might win with a seven, eight or nine. Your best card would cost West an honour.</mistake>
        <mistake card="H2">That does not even beat partner's four. West could win very cheaply.</mistake>
      </expect>
      <auto card="HA"/>
    </line>
    <why>West had the nine ready for anything smaller, but your ten fetched the ace.</why>
  </play>

  <play id="ace-unseen" lead="N" turn-up="H7" played="S5 S3">
    <deal north="KT752.K96.J5.T62" east="J83.84.Q972.J985" south="A94.J52.K863.Q74" west="Q6.AQT73.AT4.AK3"/>
    <say>Hearts are trumps. Partner opens with a small spade, and East plays a smaller one.</say>
    <line>
      <expect card="SA" principle="third-hand-high">
        <hint>Is there anyone left on your side to win this trick if you do not?</hint>
        <why>You are the last of your side to play, so play your best. Any high spades that partner has are saved for later rounds.</why>
        <mistake card="S9">West could win with the ten or any honour. Partner's suit is long, so your ace may be ruffed if it waits.</mistake>
        <mistake card="S4">Low is for second hand, whose partner is still to play. Yours has played already.</mistake>
      </expect>
      <auto card="S6"/>
    </line>
    <why>West had only the queen and one small spade. She would have beaten your nine, but now partner's king can catch her.</why>
  </play>

  <say>
    A high card must have work to do. If you cannot beat second hand's card, play your lowest.

    And when partner leads a high card, it may do the work itself. If partner leads the queen and
    you have the ace, play low and let the queen try to win. In the same way, keep your king when partner
    leads the jack, and your queen when partner leads the ten.

    Ace and queen together are a special case, with a lesson of their own later in this unit.
  </say>

  <play id="already-beaten" lead="N" turn-up="S6" played="C5 CK">
    <deal north="QT74.KJ9.62.JT75" east="K5.QT8.AQJ73.AK8" south="J93.A742.T85.Q32" west="A862.653.K94.964"/>
    <say>Spades are trumps. Partner opens with a small club. Look at East's card before you choose.</say>
    <line>
      <expect card="C2 C3" principle="third-hand-high">
        <hint>Could your best club win this trick, or make West spend anything?</hint>
        <why>You cannot beat the king, so keep the queen for a later round.</why>
        <mistake card="CQ">She falls under East's king, and drives out nothing.</mistake>
      </expect>
      <auto card="C4"/>
    </line>
    <why>With the king gone, only the ace is higher than your queen.</why>
  </play>

  <play id="let-it-run" lead="N" turn-up="C8" played="HQ H5">
    <deal north="JT94.QJT7.Q8.A94" east="K7.K95.KT953.J76" south="Q862.A43.J74.K53" west="A53.862.A62.QT82"/>
    <say>Clubs are trumps. Partner opens with the queen of hearts, and East plays low.</say>
    <line>
      <expect card="H3 H4" principle="third-hand-high">
        <hint>Partner's lead shows the jack and ten too. Which heart could beat the queen, and who could still play it?</hint>
        <why>The queen wins unless West has the king. Either way you keep the ace.</why>
        <mistake card="HA">That spends two of your side's honours on one trick, and makes their king the best heart.</mistake>
      </expect>
      <auto card="H2">
        <branch card="HK">
          <say>This time West has the king, and the queen loses. But your ace and partner's jack and ten are now the three best hearts.</say>
        </branch>
      </auto>
    </line>
    <why>If East has the king, the queen wins. If West has it, the queen drives it out. Either way, your ace is still there for a later round.</why>
  </play>

  <practice id="fresh-deals" principle="third-hand-high" count="2"/>
</lesson>
