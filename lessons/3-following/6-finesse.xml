<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="finesse" title="The finesse" principles="finesse" themes="finesse"
        recap="To finesse, have the suit led towards your tenace and play the lower card. It wins when the card between is on your right. When partner opens low, finesse only with ace and queen.">
  <say>
    A <term>tenace</term> such as ace and queen makes two tricks when you play last. But often you
    play third, with an opponent still to come. Can the queen win then?

    She can, if the player with the king has to choose a card <em>before</em> you do.
  </say>

  <play id="queen-first" trump="H" lead="N" open="yes" learner="S" goal="3" played="S3 S7">
    <deal north="43..8." east="K7..J." south="AQ..A." west="J9..K."/>
    <say>The trumps are gone, and every hand is face up. Partner leads a spade, and East plays low. Take all three tricks.</say>
    <line>
      <expect card="SQ" principle="finesse">
        <hint>Only West is still to play. What is West's best spade?</hint>
        <why>East has already played, so the king cannot touch your queen. Your ace is still there for the next spade.</why>
        <mistake card="SA">The ace wins, but it would have won later too. Now East's <card>SK</card> will beat your queen.</mistake>
      </expect>
      <auto card="S9"/>
    </line>
    <why>That is a <term>finesse</term>: you play a lower card than your best, and it wins because the card between them is on your right.</why>
  </play>

  <play id="lead-from-the-other-side" trump="S" lead="S" open="yes" goal="3">
    <deal north="..A.63" east="..J.Q8" south="..4.KJ" west="..K.T7"/>
    <say>The trumps and the ace of clubs have gone. That makes your king and jack a tenace. Play both South and North, and take all three tricks.</say>
    <line>
      <expect card="D4" principle="finesse">
        <hint>If you lead a club yourself, East sees your card before choosing.</hint>
        <hint>The club lead must come from North. How can North win a trick?</hint>
        <why>North will win and can lead a club, so that East has to play before you.</why>
        <mistake card="CK">East plays the eight, and keeps <card>CQ</card> to beat your jack.</mistake>
        <mistake card="CJ">East plays after you, and wins with <card>CQ</card>.</mistake>
      </expect>
      <auto card="DK"/>
      <expect card="DA">
        <why>Now North has the lead, just as you planned.</why>
      </expect>
      <auto card="DJ"/>
      <expect card="C3 C6">
        <why>East is caught. If the queen comes, your king takes her.</why>
      </expect>
      <auto card="C8">
        <branch card="CQ">
          <expect card="CK">
            <hint>East has played the queen. Is there anything left to finesse against?</hint>
            <why>The king takes the queen, and your jack is now the best club.</why>
            <mistake card="CJ">The queen beats your jack. Finesse only when East plays low.</mistake>
          </expect>
          <auto card="C7"/>
        </branch>
      </auto>
      <expect card="CJ" principle="finesse">
        <hint>East kept the queen back. How high must you go to beat West?</hint>
        <why>The jack is enough to beat West, and your king will take the queen next.</why>
        <mistake card="CK">That leaves your jack to lose the last trick to <card>CQ</card>.</mistake>
      </expect>
      <auto card="C7"/>
    </line>
    <why>To finesse, have the suit led <em>towards</em> your tenace.</why>
  </play>

  <say>
    With hidden hands a finesse is a chance, and it will often lose. So it matters whose suit it is.

    In <em>partner's</em> <term>long suit</term>, your job is to clear the way. When partner leads low, play your
    best card. There is one finesse to take: with ace and queen, play the queen. (Keeping
    your ace when partner leads the queen is a kind of finesse too.)

    In <em>your own</em> long suit you are freer. When partner leads it back, a finesse is worth trying,
    above all if you have four or more trumps to help you regain the lead.
  </say>

  <play id="ace-queen-unseen" lead="N" turn-up="D6" played="C4 C2">
    <deal north="K83.Q95.J42.J874" east="QT6.J843.A97.K92" south="J75.K762.Q83.AQ5" west="A942.AT.KT65.T63"/>
    <say>A full deal, with diamonds as trumps. Partner opens with a small club, and East plays low. You cannot see the king.</say>
    <line>
      <expect card="CQ" principle="finesse">
        <hint>Three players could have the king. Which of them can still play it on this trick?</hint>
        <why>If partner or East has the king, West has no club to beat your queen. And you keep the ace, whoever has it.</why>
        <mistake card="CA">If East has the king, that makes it the best club. With ace and queen, give yourself the chance of winning with both.</mistake>
        <mistake card="C5">West could win with quite a small club. Partner needs a high card from you.</mistake>
      </expect>
      <auto card="C3">
        <branch card="CK">
          <say>This time West has the king, and the finesse loses. Your ace and partner's jack are now the two best clubs.</say>
        </branch>
      </auto>
    </line>
    <why>The queen wins when East has the king, and loses when West has it. You cannot see which, so she is the right card both times.</why>
  </play>

  <play id="own-suit-returned" lead="S" turn-up="S5">
    <deal north="K82.Q974.A96.J83" east="Q95.AT6.Q73.QT74" south="AJ74.832.KJ85.A6" west="T63.KJ5.T42.K952"/>
    <say>Spades are trumps, and you have four good ones. Make your usual opening lead, then watch which high cards appear.</say>
    <line>
      <expect card="D5" principle="fourth-best" exact="yes">
        <hint>Take your longest plain suit, and count down from the top.</hint>
        <why>The <term>fourth best</term> of your long suit.</why>
        <mistake card="DK DJ">The right suit, but king and jack are not a <term>sequence</term>. Keep them, and lead your fourth best.</mistake>
        <mistake card="D8">The right suit. Count again: the king is first and the jack second.</mistake>
        <mistake card="CA C6 H8 H3 H2">Start on your long suit, not on a short one.</mistake>
        <mistake card="SA SJ S7 S4">With only four trumps, establish your long suit first.</mistake>
      </expect>
      <auto card="D2 DA D3 D9 D7"/>
      <expect card="DJ" principle="finesse">
        <hint>The ace has gone. Which are the three best diamonds left, and which do you hold?</hint>
        <hint>This is your own suit, and you are strong in trumps. You can afford a chance.</hint>
        <why>With the ace gone, your king and jack are a tenace. If East has the queen, this is how to catch her.</why>
        <mistake card="DK">Unless the queen falls, that leaves her as the best diamond. In your own suit, with good trumps, try the finesse.</mistake>
        <mistake card="D8">That leaves it to partner's nine, which loses if West has either the ten or the queen.</mistake>
      </expect>
      <auto card="D4"/>
    </line>
    <why>East had the queen. She and the ten are now alone, and your king can take both, so your suit is <term>established</term>.</why>
  </play>

  <play id="king-in-partners-suit" lead="N" turn-up="C7" played="H3 H2">
    <deal north="Q62.A973.K84.J53" east="AJ9.862.QT73.K84" south="T853.KJ4.A62.Q62" west="K74.QT5.J95.AT97"/>
    <say>Clubs are trumps. Partner opens with a small heart, and you have a king and jack again.</say>
    <line>
      <expect card="HK" principle="no-finesse-in-partners-suit">
        <hint>Whose long suit is this?</hint>
        <hint>Only one pair of cards allows a finesse when partner leads low. Do you hold it?</hint>
        <why>Your king either wins or drives out the ace. Both help to clear the way for partner's hearts.</why>
        <mistake card="HJ">This is partner's suit. If West has the queen, you give away a trick that your king might have won.</mistake>
        <mistake card="H4">West could win with quite a small heart. Partner needs your help.</mistake>
      </expect>
      <auto card="H5"/>
    </line>
    <why>West had the queen, ready for your jack. When partner leads low, finesse with ace and queen, but not with king and jack.</why>
  </play>

  <quiz id="east-shows-out" trump="H">
    <ask>Partner leads a small diamond, and East discards a club. You hold <card>DA</card> and <card>DQ</card>. What is the chance that a finesse will trap the king?</ask>
    <hint>Which opponent needs to have the king for a finesse to work?</hint>
    <choice>
      <text>About even, as usual</text>
      <why>A finesse needs the king on your right. Look again at what East played.</why>
    </choice>
    <choice>
      <text>Better than usual</text>
      <why>East cannot beat your queen, but West still plays after you.</why>
    </choice>
    <choice right="yes">
      <text>None at all</text>
      <why>East has no diamonds. If an opponent has the king it is West, who plays after you. Take your ace.</why>
    </choice>
  </quiz>

  <play id="one-trick-for-game" trump="C" lead="N" goal="1" score="4-4" won="6-5" played="D5 D8">
    <deal north=".6.5." east="9..8." south="..AQ." west="J..K."/>
    <say>The score is four all, and the trumps are gone. Your side took six of the earlier tricks, so one more gives you the game. Partner leads a diamond. The king has not appeared.</say>
    <line>
      <expect card="DA" principle="play-to-the-score">
        <hint>How many tricks do you need? Would a second be worth anything?</hint>
        <hint>If the queen loses, are you sure that anyone will lead diamonds again?</hint>
        <why>With no trumps left, nothing can beat the ace. One sure trick is all that you need.</why>
        <mistake card="DQ">If West has the king and then leads another suit, your ace never wins a trick. You are risking the game for nothing.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>West had the king and a winning spade, so a finesse would have lost both tricks. Never finesse when a sure trick wins the game.</why>
  </play>

  <practice id="fresh-deals" principle="finesse" count="2"/>
</lesson>
