<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="true-cards" title="True cards and false cards" principles="play-true-cards"
        recap="Play the card that the conventions call for, because partner plans by it. Play a false card only when partner is too weak to be hurt.">
  <say>
    Every <term>convention</term> that informs partner informs the opponents too. So why not mix your cards up,
    and keep them guessing?

    Because partner is building a plan on what you play, and has nothing else to go on. A <term>true
    card</term> is the one that the conventions call for. A <term>false card</term> is chosen to mislead, and it
    misleads partner as well.
  </say>

  <play id="tell-partner" lead="N" turn-up="H4" open="yes" learner="S" played="S3 S2">
    <deal north="K643.Q95.K82.J74" east="T92.K83.J974.A85" south="QJ5.T72.A65.Q963" west="A87.AJ64.QT3.KT2"/>
    <say>Hearts are trumps, and partner opens with a small spade. You can see that your queen and jack are <term>equals</term>: either will drive out the ace. But partner sees only the one that you play.</say>
    <line>
      <expect card="SJ" principle="play-true-cards" exact="yes">
        <hint>Your card tells partner that you do not hold the one just below it.</hint>
        <why>If West needs the ace to beat a jack, West has no queen. Partner can hope that you have it.</why>
        <mistake card="SQ">That is a false card. It denies the jack, so partner will believe that an opponent has it.</mistake>
        <mistake card="S5">West would win with the seven, and keep the ace.</mistake>
      </expect>
      <auto card="SA"/>
    </line>
    <why>The trick was lost either way. What the true card gained is a partner who knows more about the suit.</why>
  </play>

  <play id="trust-partner" trump="S" lead="S" open="yes" goal="3">
    <deal north=".7.Q5." east=".A.T9." south="..K64." west=".K.87."/>
    <say>Now you are the one who relies on a true card. Earlier, partner's jack of diamonds drove out the ace, so you placed partner with the queen. The trumps are gone. Play South and North, and take all three tricks.</say>
    <line>
      <expect card="D4 D6" principle="play-true-cards">
        <hint>North has two diamonds and you have three. Whose high card should go first?</hint>
        <why>Low to the queen, so that the short hand's high card goes first.</why>
        <mistake card="DK">If North plays low, the queen <term>blocks</term> the suit. If North throws the queen, East's ten wins the next round.</mistake>
      </expect>
      <auto card="D7"/>
      <expect card="DQ">
        <hint>East is still to play, with the ten and nine.</hint>
        <why>The queen is just where partner's jack told you to expect it.</why>
        <mistake card="D5">That loses the trick, and you need all three.</mistake>
      </expect>
      <auto card="D9"/>
    </line>
    <why>With hidden hands you would dare to lead away from that king only if you could trust partner's cards.</why>
  </play>

  <play id="tempted-to-fool" lead="W" turn-up="C5" played="H4 H2 HT">
    <deal north="K962.632.AJ8.Q73" east="QJ4.T85.K972.K94" south="875.KQJ.T653.A85" west="AT3.A974.Q4.JT62"/>
    <say>Clubs are trumps, and West opens with a heart. Three of your cards would win this trick, and you might fool West with one of them. It is early, and partner may have a good hand.</say>
    <line>
      <expect card="HJ" principle="play-true-cards" exact="yes">
        <hint>What would partner conclude if you needed a high honour to beat a ten?</hint>
        <why>The jack denies nothing higher. Partner can still count on you for more in West's suit.</why>
        <mistake card="HK">That denies the queen and jack. Partner would fear West's hearts, when you hold them firmly.</mistake>
        <mistake card="HQ">That denies the jack. You might fool West, but you would fool partner too.</mistake>
      </expect>
    </line>
    <why>Early in a deal, informing partner is worth more than hiding your cards from the opponents.</why>
  </play>

  <play id="true-length" lead="N" turn-up="S6" played="D3 D2 DA D4">
    <deal north="K84.Q7.KJ53.J952" east="QJ5.KT94.QT2.K83" south="T72.J853.A87.T64" west="A963.A62.964.AQ7"/>
    <say>Spades are trumps. You win partner's diamond lead with the ace. You have no good suit of your own, so <term>return</term> partner's. Your two diamonds are equals: does it matter which?</say>
    <line>
      <expect card="D8" principle="play-true-cards" exact="yes">
        <hint>A returned card tells partner how many you have left.</hint>
        <why>The higher of two. When the seven follows, partner will know that you have no more.</why>
        <mistake card="D7">Seven and then eight would show that you still had another. Partner would count the whole suit wrongly.</mistake>
        <mistake card="HJ H8 H5 H3 CT C6 C4">That suit is too weak to open. Return partner's diamonds.</mistake>
        <mistake card="ST S7 S2">A trump lead would claim strength in trumps, and you have three small ones.</mistake>
      </expect>
      <auto card="D6 DK DT"/>
    </line>
    <why>Small cards can be true or false too. Partner counts your hand by them.</why>
  </play>

  <play id="keep-the-turn-up" lead="W" turn-up="H7" played="CK C3 C2 C6 CA C5 C8">
    <deal north="AJ4.KT5.Q84.J953" east="KT6.QJ63.K97.T82" south="Q8532.87.JT652.6" west="97.A942.A3.AKQ74"/>
    <say>You dealt, and everyone saw you turn up the seven of hearts. Now you can ruff West's second club. Your two trumps are equals. Choose the one that leaves partner knowing more.</say>
    <line>
      <expect card="H8" principle="play-true-cards" exact="yes">
        <hint>Which of your trumps does partner know about already?</hint>
        <why>Partner saw the seven, and has not seen it played. So partner knows for certain that you can ruff again.</why>
        <mistake card="H7">That wins too, but it spends the one trump that partner knew about. Now partner cannot tell whether you have another.</mistake>
        <mistake card="SQ S8 S5 S3 S2 DJ DT D6 D5 D2">West's ace is winning, and you play last. Take the trick with a trump.</mistake>
      </expect>
    </line>
    <why>Among equals, keep the turn-up, because partner knows of it. But if the opponents are drawing trumps, let it go: they know of it too.</why>
  </play>

  <play id="partner-is-helpless" trump="C" lead="W" played="D4 D2 DT">
    <deal north="74..32." east="6..AJT." south="98..KQ." west="A5..64."/>
    <say>The trumps are gone, and you know that partner cannot win another trick. East has the ace and jack of diamonds, and tries a <term>finesse</term> with the ten. You would love East to finesse again, and not play the ace next time.</say>
    <line>
      <expect card="DK" principle="play-true-cards" exact="yes" exception="A false card, when partner is helpless.">
        <hint>After this trick your other honour is alone. Where should East think it is?</hint>
        <hint>Which card would tell East that you cannot have the other?</hint>
        <why>The king denies the queen, so East will think that your partner has it. Partner is fooled too, but has no plan to spoil.</why>
        <mistake card="DQ">That is the true card, and it leaves East free to suspect your king. Here the truth can help only the opponents.</mistake>
      </expect>
      <expect card="S9 S8">
        <hint>East holds the ace of diamonds.</hint>
        <why>You keep your queen hidden. If West wins and leads a diamond, East may finesse again.</why>
        <mistake card="DQ">East's ace would take your queen at once. Wait for the finesse.</mistake>
      </expect>
      <auto card="SA S4 S6 D6 D3 DJ"/>
      <expect card="DQ">
        <why>East believed you, and your lone queen wins.</why>
      </expect>
    </line>
    <why>Play a false card when partner is too weak to be hurt by it. The rest of the time, tell the truth.</why>
  </play>

  <practice id="fresh-deals" principle="lowest-of-sequence" count="2"/>
</lesson>
