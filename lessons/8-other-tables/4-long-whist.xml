<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="long-whist" title="Long Whist, honours and rubbers" principles="play-to-the-score"
        recap="Three trump honours score two points and all four score four, after the tricks. A side that begins the deal one point from game cannot count them.">
  <say>
    The older form of the game, <term>Long Whist</term>, is played to ten points. <term>Short
    Whist</term> is played to five. Both score for the <term>honour</term> cards: the ace, king, queen
    and jack of trumps.

    A side dealt three of them scores two points, and a side dealt all four scores four. It does not
    matter whether they win tricks.

    Tricks are scored first, and honours afterwards. If you know that honours are coming, allow for them
    when you work out how many tricks you need.
  </say>

  <play id="tricks-and-honours" trump="H" lead="S" open="yes" goal="3" score="6-7" to="10" honours="yes" won="5-5">
    <deal north=".J.A.5" east=".K7.9." south=".AQ.4." west="8..K.7"/>
    <say>Long Whist, with hearts as trumps. You have six points, and your side holds three honours, worth two more. For game you need two by cards. Play South and North, and take all three tricks.</say>
    <line>
      <expect card="D4">
        <hint>You hold a <term>tenace</term> in trumps. Which hand should be on lead?</hint>
        <why>North will win, and the next lead will come through East's king.</why>
        <mistake card="HA">East plays low and North's jack falls. The king then beats your queen.</mistake>
        <mistake card="HQ">East wins with the king. The odd trick and honours bring you only to nine.</mistake>
      </expect>
      <auto card="DK"/>
      <expect card="DA">
        <why>Now East must play to the next trick before you do.</why>
      </expect>
      <auto card="D9"/>
    </line>
    <why>Six points, two by cards and two for honours make ten: game.</why>
  </play>

  <play id="honours-make-it-enough" trump="H" lead="S" score="7-8" to="10" honours="yes" won="6-4">
    <deal north="...432" east="K7...8" south="AQ..4." west="..9.JT"/>
    <say>Long Whist. Your side has seven points and six tricks, and had three honours. Trumps are gone. One diamond is out, a winner, and West has it. Two spades are out, the king and a small one, both with the same opponent. Partner has only losing clubs.</say>
    <line>
      <expect card="SA" principle="play-to-the-score">
        <hint>Add your honours to your score. How many more tricks do you need?</hint>
        <hint>If you give West the lead, are you sure of ever making a spade?</hint>
        <why>That is the odd trick. Seven points, one by cards and two for honours make ten.</why>
        <mistake card="D4">That wins two tricks if West has the spades, but none if East has. One sure trick is game.</mistake>
        <mistake card="SQ">The king wins, and they may take the rest with their other winners. One sure trick is game.</mistake>
      </expect>
      <auto card="CT C2 S7"/>
    </line>
    <why>East had the spades, so West would have won a diamond and two clubs. With honours to come, you had no need to take that risk.</why>
  </play>

  <say>
    There is a catch. A side that begins the deal <em>one point from game</em> cannot count honours. At
    nine in Long Whist, or four in Short, you must win by tricks.

    At eight in Long Whist, honours are at their best. A player with two may ask whether partner has a
    third. If so, they win the game before a card is played. This program makes that call for you.
  </say>

  <play id="no-honours-at-nine" trump="H" lead="S" goal="2" score="9-9" to="10" honours="yes" won="5-5">
    <deal north="...432" east="...JT8" south="AQ..4." west="K7..9."/>
    <say>The same cards, but now it is nine all, with five tricks each. Your side had four honours. As before, trumps are gone, West has the winning diamond, and one opponent has both the king and the small spade. Partner has only losing clubs.</say>
    <line>
      <expect card="D4" principle="play-to-the-score" exception="Only the throw-in can bring the two tricks needed for game.">
        <hint>What are your honours worth at this score?</hint>
        <hint>One trick is no better than none. What could bring you two?</hint>
        <why>Honours do not count at nine, so you need two tricks. If West has the spades, this <term>throw-in</term> brings both.</why>
        <mistake card="SA">The king is guarded, so the ace is your only trick. They take the odd trick and the game.</mistake>
        <mistake card="SQ">The king wins, and you can make only your ace. They take the odd trick and the game.</mistake>
      </expect>
      <auto card="D9 C2 C8 S7 C3 CT"/>
      <expect card="SQ">
        <hint>You need this trick and the next.</hint>
        <why>You play last, and the queen is enough.</why>
        <mistake card="SA">That leaves your queen to lose to West's king.</mistake>
      </expect>
    </line>
    <why>The score changed the card. When the safe play loses the game, take the chance that can win it.</why>
  </play>

  <quiz id="tricks-come-first" score="3-3" honours="yes">
    <ask>Short Whist, three all. Your side takes eight tricks, but they held all four honours. Who wins the game?</ask>
    <hint>Which are scored first, tricks or honours?</hint>
    <choice right="yes">
      <text>You do</text>
      <why>Two by cards takes you to five, and the game is over before their honours are counted.</why>
    </choice>
    <choice>
      <text>They do</text>
      <why>Their honours would be enough, but tricks are scored first.</why>
    </choice>
    <choice>
      <text>Both reach five, so it is drawn</text>
      <why>The first side to reach five wins, and tricks are scored first.</why>
    </choice>
  </quiz>

  <say>
    In a <term>rubber</term>, the best of three games, it matters how badly you lose. A game of Short
    Whist is a <term>treble</term>, worth three, if the losers have no points. It is a
    <term>double</term>, worth two, if they have one or two, and otherwise a <term>single</term>, worth
    one.

    The winners of the rubber add two to the value of their games, and take off the value of any game
    that they lost. Two straight trebles make eight: a <term>bumper</term>.

    In Long Whist this program counts a game as two if the losers are under five, and otherwise as one.
  </say>

  <play id="save-the-treble" trump="H" lead="N" score="0-3" honours="yes" won="6-5" played="DQ D7">
    <deal north="..QJ." east="..7.9" south="..A4." west="T..K."/>
    <say>Short Whist, and you are at <term>love</term>. They have three points and had three honours, so this game is lost. You have six tricks, and trumps are gone. Partner leads <card>DQ</card>, and the king has not appeared.</say>
    <line>
      <expect card="DA" principle="play-to-the-score" exception="One sure trick saves the treble, and a second would save nothing more.">
        <hint>What is their game worth if you have no points, one point, or two?</hint>
        <hint>Letting the queen run may win both tricks, or neither.</hint>
        <why>The odd trick is scored before their honours. One point turns their treble into a double.</why>
        <mistake card="D4">If West has the king and another suit to lead, you lose both tricks and a treble. Two by cards would save no more than one does.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>West had the king and a winning spade. Even in a lost game, reaching one point or three makes the loss smaller.</why>
  </play>

  <quiz id="value-of-the-rubber">
    <ask>You win a treble, lose a single, and then win a double. What is the rubber worth to you?</ask>
    <hint>Add your games, add two for the rubber, and take off theirs.</hint>
    <choice>
      <text>Four</text>
      <why>You have left out the two points for winning the rubber.</why>
    </choice>
    <choice right="yes">
      <text>Six</text>
      <why>Three and two for your games, and two for the rubber, less one for their single.</why>
    </choice>
    <choice>
      <text>Seven</text>
      <why>Their single comes off your total.</why>
    </choice>
    <choice>
      <text>Eight</text>
      <why>That is a bumper, and takes two trebles with no game lost.</why>
    </choice>
  </quiz>

  <say>
    To try these games, choose Play on the home screen, and then Long Whist or A rubber of Short Whist.

    You will find American Whist there too. It is played to seven, with no honours.
  </say>
</lesson>
