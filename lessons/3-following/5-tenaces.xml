<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="tenaces" title="Tenaces" principles="fourth-hand-cheaply lead-long-suit"
        recap="A tenace is the best and third-best cards left in a suit, and makes two tricks if you play last. Wait with a short tenace, but open a long suit even if it has one.">
  <say>
    Ace and king are worth two tricks whoever leads. Ace and queen are different, because an
    opponent's king may fit in the gap.

    The best and third-best cards left in a suit are a <term>tenace</term>. What a tenace is worth
    depends on <em>who leads</em>. It likes to play last.
  </say>

  <play id="led-up-to" trump="H" lead="W" open="yes" learner="S" goal="2" played="S6 S3 SJ">
    <deal north="43..." east="J9..." south="AQ..." west="K6..."/>
    <say>The trumps are gone. If you had to lead these spades, West's king would take a trick. But West has had to lead them. Take both tricks.</say>
    <line>
      <expect card="SQ" principle="fourth-hand-cheaply">
        <hint>West has chosen already. Can the king still be played to this trick?</hint>
        <why>West kept the king, so the queen is enough. Had West led it, you would have used the ace.</why>
        <mistake card="SA">That leaves your queen to lose the last trick to the king.</mistake>
      </expect>
    </line>
    <why>When you play last, a tenace is as good as the two top cards.</why>
  </play>

  <play id="minor-tenace" trump="S" lead="S" open="yes" learner="S" goal="1">
    <deal north=".5.64." east=".8.98." south=".3.KJ." west=".Q.AQ."/>
    <say>No trumps are left. West has the tenace in diamonds. You have the second and fourth best, called a minor tenace. It is your lead. Find one trick.</say>
    <line>
      <expect card="H3">
        <hint>Whoever leads diamonds first will regret it. Must it be you?</hint>
        <why>West has to win this, and then has only diamonds to lead. You will play last.</why>
        <mistake card="DK">West takes it with the ace, and both queens are winners.</mistake>
        <mistake card="DJ">West takes it with the queen, and the ace will catch your king.</mistake>
      </expect>
      <auto card="HQ H5 H8 DA">
        <branch card="DQ">
          <auto card="D4 D8"/>
          <expect card="DK">
            <hint>Which diamond has West kept?</hint>
            <why>West kept the ace back, so your king wins now.</why>
            <mistake card="DJ">The queen wins, and the ace then takes your king.</mistake>
          </expect>
        </branch>
      </auto>
      <auto card="D4 D8"/>
      <expect card="DJ">
        <hint>One of your diamonds must fall under the ace. Which can beat West's last card?</hint>
        <why>The king is left to beat the queen.</why>
        <mistake card="DK">The ace takes your king, and the queen takes your jack.</mistake>
      </expect>
    </line>
    <why>West had to lead diamonds first, so the ace and queen made one trick instead of two.</why>
  </play>

  <play id="a-new-tenace" lead="W" turn-up="C8" played="HA H2 H5 H3 H6 H7 HT">
    <deal north="KJ6.972.K96.Q742" east="A752.T5.J83.KJ65" south="Q94.KJ3.T752.A83" west="T83.AQ864.AQ4.T9"/>
    <say>A full deal, with clubs as trumps. West opens with the ace of hearts, and goes on with the suit. Tenaces can appear as high cards fall.</say>
    <line>
      <expect card="HJ" principle="fourth-hand-cheaply">
        <hint>Which are the three best hearts now? And who is still to play after you?</hint>
        <why>With the ace gone, king and jack are a tenace, and you play last. The jack wins, and the king is still the best heart.</why>
        <mistake card="HK">The jack would win as surely. Spending the king makes the queen the best heart.</mistake>
      </expect>
    </line>
    <why>West has the queen, but had to play before you. A tenace is the best and third best of the cards that are <em>left</em>.</why>
  </play>

  <play id="leave-it-alone" lead="S" turn-up="S9">
    <deal north="KQ5.QJ76.K93.762" east="AJ94.K53.AT.KJ94" south="863.T4.Q8642.AQ5" west="T72.A982.J75.T83"/>
    <say>Spades are trumps, and the opening lead is yours. Your best cards are clubs. Is that the suit to start on?</say>
    <line>
      <expect card="D4" principle="lead-long-suit" exact="yes">
        <hint>Would you rather lead clubs yourself, or have somebody else lead them?</hint>
        <hint>Which is your longest suit, and which card do you lead from it?</hint>
        <why>The <term>fourth best</term> of your <term>long suit</term>. Your short tenace can wait for someone else to lead clubs.</why>
        <mistake card="CA CQ C5">If you lead clubs, the king plays after you, whichever opponent has it. With only three, there is no long suit to gain either.</mistake>
        <mistake card="DQ D8 D6 D2">The right suit. Lead the fourth card from the top.</mistake>
        <mistake card="HT H4 S8 S6 S3">That spares your tenace, but builds nothing. You have a suit of five.</mistake>
      </expect>
      <auto card="D5 DK DA"/>
    </line>
    <why>East has the king of clubs. If anyone else leads that suit, East must play before you.</why>
  </play>

  <play id="trump-tenace" trump="S" lead="S" goal="2" won="5-5">
    <deal north=".7.6.4" east="J7..9." south="QT..2." west=".J.K.8"/>
    <say>Spades are trumps, and three tricks are left. East has the only trumps besides yours: the jack and the seven. Your diamond cannot win. It is your lead, and you need two tricks.</say>
    <line>
      <expect card="D2">
        <hint>Your trumps are the best and third best. When do they play after East's?</hint>
        <hint>You have one trick to lose in any case. Is it better lost now or later?</hint>
        <why>Somebody else must win this and lead next. Whoever it is, East will have to play before you.</why>
        <mistake card="SQ">East plays the seven, and keeps the jack to beat your ten.</mistake>
        <mistake card="ST">East wins with the jack, and you still have a diamond to lose.</mistake>
      </expect>
      <auto card="DK D6 D9 HJ H7 S7"/>
      <expect card="ST" principle="fourth-hand-cheaply">
        <hint>Which trump has East kept?</hint>
        <why>The ten beats the seven, and the queen is left for the jack.</why>
        <mistake card="SQ">Then your ten loses the last trick to the jack.</mistake>
      </expect>
    </line>
    <why>You gave up the lead, and your tenace took both of East's trumps.</why>
  </play>

  <play id="long-tenace" lead="S" turn-up="C5">
    <deal north="QT9.J94.K93.QJT7" east="AK85.K85.AQJ7.52" south="J73.AQ63.852.K94" west="642.T72.T64.A863"/>
    <say>Clubs are trumps, and you have the opening lead again. This time your tenace is in your only long suit.</say>
    <line>
      <expect card="H3" principle="lead-long-suit">
        <hint>With thirteen tricks to play, which matters more: waiting, or setting up a long suit?</hint>
        <why>Length comes first. The fourth best starts your suit, and you keep both high cards for later rounds.</why>
        <mistake card="HA HQ">The right suit, but that breaks up your tenace. Start with the fourth best.</mistake>
        <mistake card="H6">The right suit. The six is your third best, so go one lower.</mistake>
        <mistake card="SJ S7 S3 D8 D5 D2">Partner would take that for your long suit, and it may well be theirs. A tenace is no reason to hide your real one.</mistake>
        <mistake card="CK C9 C4">Three trumps are too few to open. Lead your long suit.</mistake>
      </expect>
      <auto card="H2 HJ HK"/>
    </line>
    <why>The king won a trick, but your ace and queen are now the two best hearts. Wait with a short tenace, but open a long suit even if it has one.</why>
  </play>

  <quiz id="spot-it" trump="H">
    <ask>The ace and queen of clubs have been played, and no other high club. Which pair is now a tenace?</ask>
    <hint>List the clubs that are left, from the top. Take the first and the third.</hint>
    <choice>
      <text>King and jack</text>
      <why>With the queen gone there is no gap between them. They are the two best.</why>
    </choice>
    <choice right="yes">
      <text>King and ten</text>
      <why>The king is best, the jack second and the ten third.</why>
    </choice>
    <choice>
      <text>Jack and ten</text>
      <why>They are second and third best, with no gap between them.</why>
    </choice>
  </quiz>

  <drill id="best-card-left" kind="masters" level="1" count="3"/>
</lesson>
