<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="placement" title="Placement test" optional="yes" adaptive="yes">
  <say>
    Have you played Whist, bridge or Spades? This test lets you skip what you know. It gets harder
    as it goes, and stops when it is too hard. How far you get sets your puzzle rating. A lesson is
    ticked off if you answer all its questions right first time, with no hint.

    In Whist you and North play against East and West, and you see only your own hand. Nobody
    chooses trumps: the dealer's last card, the <term>turn-up</term>, is shown, and its suit is
    trumps. The player on the dealer's left leads any card, even a trump. Follow suit if you can.
    You never have to win or to trump.
  </say>

  <play id="one" lead="W" turn-up="C8" played="H5 HQ H6" skips="pack partners tricks trumps ruffing manners whole-deal test-rules">
    <deal north="J4.KQ4.QT7643.T7" east="AT6.J6.AK952.Q64" south="Q9753.A83..KJ852" west="K82.T9752.J8.A93"/>
    <say>You dealt, and turned up <card>C8</card>. Play two tricks. Each time, use the lowest card that leaves your side winning the trick so far.</say>
    <line>
      <expect card="H3" exception="The task asks for the lowest card; a call for trumps with the eight is taught later">
        <hint>Whose card is the highest so far?</hint>
        <why>Partner's queen has the trick, and it counts for you both.</why>
        <mistake card="HA">Partner's queen is already winning. Keep your ace.</mistake>
        <mistake card="H8">Partner is winning, so play your lowest heart.</mistake>
      </expect>
      <auto card="D6 DK"/>
      <expect card="C2">
        <hint>You have no diamonds. What did the turn-up make trumps?</hint>
        <why>Clubs are trumps, and the smallest beats East's king. To trump a trick like this is to <term>ruff</term>.</why>
        <mistake card="CK CJ C8 C5">That beats the king, but so does a smaller trump.</mistake>
        <mistake card="SQ S9 S7 S5 S3">Spades are not trumps here. The turn-up was a club.</mistake>
        <mistake card="HA H8">Hearts were not led and are not trumps, so East's king would still be winning.</mistake>
      </expect>
      <auto card="D8"/>
    </line>
    <why>Partners and the first dealer are settled by drawing cards: the <term>cut</term>. The two lowest play together and the lowest deals. There, and only there, the ace is low.</why>
  </play>

  <play id="two" trump="S" lead="S" open="yes" learner="S" goal="4" score="3-2" won="4-5" skips="pack partners tricks trumps ruffing scoring whole-deal test-rules">
    <deal north="..AK.32" east=".KQ.QJ." south="Q.A.3.5" west="J...KQJ"/>
    <say>An ending, with every hand face up. Spades are trumps. Take all four tricks for your side. Partner will play to help you.</say>
    <line>
      <expect card="SQ">
        <hint>What could West do if you led a red card?</hint>
        <why>That draws West's last trump, so your side's red winners are safe.</why>
        <mistake card="HA D3">West has none of that suit, and ruffs with <card>SJ</card>.</mistake>
        <mistake card="C5">West has higher clubs, and wins the trick.</mistake>
      </expect>
      <auto card="SJ C2 HQ"/>
      <expect card="HA">
        <hint>Once partner has the lead, will you ever get it back?</hint>
        <why>You take your ace while you have the lead, and partner throws the other losing club.</why>
        <mistake card="D3">Partner wins two diamonds, but must then lead a club to West. Your ace never wins.</mistake>
        <mistake card="C5">West has higher clubs, and wins the trick.</mistake>
      </expect>
      <auto card="CJ C3 HK"/>
      <expect card="D3">
        <hint>Look at partner's last two cards.</hint>
        <why>Partner's diamonds take the last two tricks.</why>
        <mistake card="C5">Partner has no trump for that, so West wins it.</mistake>
      </expect>
      <auto card="CQ DK DJ DA DQ"/>
      <expect card="C5">
        <why>The trick is partner's.</why>
      </expect>
      <auto card="CK"/>
    </line>
    <why>That makes eight tricks. Each trick after your side's sixth scores one point, and five points win the <term>game</term>.</why>
  </play>

  <quiz id="three" score="1-3" skips="scoring">
    <ask>Each trick over six scores a point, and game is five. You have one point and they have three. Your side now takes nine tricks. What is the new score?</ask>
    <hint>Work out each side's tricks over six, if it has any. Points are kept from deal to deal.</hint>
    <choice>
      <text>We have three, they have three</text>
      <why>This deal is worth three, but you also keep the point that you had.</why>
    </choice>
    <choice>
      <text>We have five or more, and the game</text>
      <why>That would take ten tricks. Your first six score nothing.</why>
    </choice>
    <choice right="yes">
      <text>We have four, they have three</text>
      <why>Nine tricks are three <term>by cards</term>. The seventh, the first to score, is the <term>odd trick</term>. Some tables also score for <term>honours</term>, the top four trumps.</why>
    </choice>
    <choice>
      <text>We have four, they have one</text>
      <why>Their four tricks score nothing, but they lose no points for falling short.</why>
    </choice>
  </quiz>

  <quiz id="four" skips="manners">
    <ask>Of the finished tricks, Whist lets you look back at only the last. Four are finished, and you are about to lead to the fifth. Which of these is allowed?</ask>
    <hint>The last trick is the one most recently finished.</hint>
    <choice>
      <text>Looking at the third trick</text>
      <why>That was the last trick only until the fourth was finished.</why>
    </choice>
    <choice right="yes">
      <text>Looking at the fourth trick</text>
      <why>It is the <term>last trick</term>. All the earlier ones you must remember.</why>
    </choice>
    <choice>
      <text>Asking partner which suit to lead</text>
      <why>Only the cards that partner plays may tell you that.</why>
    </choice>
    <choice>
      <text>Ruffing later, when you could follow suit</text>
      <why>Failing to follow suit when you can is a <term>revoke</term>. It costs three tricks or three points.</why>
    </choice>
  </quiz>

  <play id="five" lead="S" turn-up="C6" skips="habit-long-suit long-suit fourth-best">
    <deal south="AQ74.JT9.K62.853"/>
    <say>Now for good play. Whist has its own habits, and if you miss one, its lesson simply stays on your list. Clubs are trumps. Make the first lead.</say>
    <line>
      <expect card="S4" principle="lead-long-suit" exact="yes">
        <hint>Which suit might you still hold when the others have run out?</hint>
        <why>In Whist you open your <term>long suit</term> with the <term>fourth best</term>, even from ace and queen.</why>
        <mistake card="HJ HT H9">That looks safe, but partner would take it for your long suit. In Whist, length comes first.</mistake>
        <mistake card="SA SQ">The right suit, but keep your high cards for later. Lead low.</mistake>
        <mistake card="S7">The right suit, but partner will expect three cards above the one that you lead.</mistake>
        <mistake card="DK D6 D2">You have only three diamonds, and a longer and better suit to start on.</mistake>
        <mistake card="C8 C5 C3">Three small trumps are no reason to lead them. Start on your longest suit.</mistake>
      </expect>
    </line>
    <why>The first lead is partner's first news of your hand, so it shows your long suit.</why>
  </play>

  <play id="eight" lead="E" turn-up="S6" played="D3" skips="habit-second-hand habit-third-hand second-hand third-hand">
    <deal north="K62.Q974.A95.J83" east="Q95.T62.QT63.Q74" south="J74.KJ5.K84.9652" west="AT83.A83.J72.AKT"/>
    <say>Spades are trumps, and East leads. Play to two tricks.</say>
    <line>
      <expect card="D4" principle="second-hand-low">
        <hint>Who is still to play after you?</hint>
        <why><term>Second hand</term> plays low. Partner plays last, and you keep your king.</why>
        <mistake card="DK">West may have the ace, and partner has yet to play. Keep your king.</mistake>
        <mistake card="D8">The eight is unlikely to win or to force out anything big. Play your lowest.</mistake>
      </expect>
      <auto card="DJ DA H4 H2"/>
      <expect card="HK" principle="third-hand-high">
        <hint>Whose long suit is this, and what does that player need from you?</hint>
        <why><term>Third hand</term> plays high. Your king either wins or drives out the ace, and both help partner's suit.</why>
        <mistake card="HJ">Do not <term>finesse</term> with king and jack in partner's suit. If West has the queen, she wins cheaply.</mistake>
        <mistake card="H5">West could win with quite a small heart. Partner needs your help.</mistake>
      </expect>
      <auto card="HA"/>
    </line>
    <why>West had to spend the ace, and partner's queen is now the best heart.</why>
  </play>

  <play id="twelve" lead="N" turn-up="S5" played="D3 D5 DJ DQ C4 C2 CT CK" skips="habit-returning returning">
    <deal north="K84.A92.KT73.J62" east="AJ92.QJ8.965.T73" south="Q73.T643.J82.K95" west="T65.K75.AQ4.AQ84"/>
    <say>Spades are trumps. Watch two tricks, and then lead.</say>
    <line>
      <expect card="D8" principle="return-partners-suit" exact="yes">
        <hint>Who opened each suit? How many cards have you left in it?</hint>
        <why>Partner opened diamonds, so you lead them back. With two left, you return the higher.</why>
        <mistake card="D2">The right suit, but the lowest would tell partner that you had three or more left.</mistake>
        <mistake card="C9 C5">Clubs are West's long suit. Help with partner's.</mistake>
        <mistake card="HT H6 H4 H3">Your four hearts are too weak to be worth opening. Partner has shown you a suit.</mistake>
        <mistake card="SQ S7 S3">Three trumps are no reason to lead them. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>One round seldom establishes a suit, so partner needs you to lead it again.</why>
  </play>

  <play id="ten" lead="N" turn-up="H7" played="D4 D3" skips="third-hand fourth-hand lowest-of-equals">
    <deal north="983.T65.KT84.QJ5" east="KJ74.Q92.953.T72" south="QT2.K843.QJ6.A84" west="A65.AJ7.A72.K963"/>
    <say>Hearts are trumps, and partner leads. Play to two tricks.</say>
    <line>
      <expect card="DJ" principle="lowest-of-sequence" exact="yes">
        <hint>How high must you go to help partner? Which card tells the truth about your hand?</hint>
        <why>Third hand plays high, but with the lower of two equal cards.</why>
        <mistake card="DQ">That is high enough, but it tells partner that you do not hold the jack.</mistake>
        <mistake card="D6">West could win with quite a small diamond. Partner needs a high card from you.</mistake>
      </expect>
      <auto card="DA C3 CJ C2"/>
      <expect card="C4" principle="fourth-hand-cheaply">
        <hint>You play last. Who is winning?</hint>
        <why>Partner's jack has the trick, so you keep your ace for a later one.</why>
        <mistake card="CA">That spends your ace on a trick that is already partner's.</mistake>
        <mistake card="C8">Leave the trick to partner, but play your lowest. A needlessly high card is a signal in Whist.</mistake>
      </expect>
    </line>
    <why>Your jack cost West the ace, so partner can work out that you probably hold the queen.</why>
  </play>

  <play id="thirteen" lead="S" turn-up="C4" skips="habit-trumps leading-trumps">
    <deal south="KQJ85.6.93.AJ863"/>
    <say>Clubs are trumps. Make the first lead.</say>
    <line>
      <expect card="C6" principle="lead-trumps-from-five">
        <hint>What could stop your good spades from winning tricks?</hint>
        <why>With five trumps you lead them, so that your spades cannot be ruffed later. The card is the fourth best.</why>
        <mistake card="CA CJ">The right suit, but high trumps cannot be ruffed, so they can wait. Lead your fourth best.</mistake>
        <mistake card="C8 C3">The right suit, but partner will expect exactly three cards above the one that you lead.</mistake>
        <mistake card="SK SQ SJ S8 S5">Those spades may be ruffed. You have five trumps, so draw the opponents' first.</mistake>
        <mistake card="H6 D9 D3">Partner would take that for a long suit. Five trumps have better work to do than ruffing.</mistake>
      </expect>
    </line>
    <why>The other three players share eight trumps, so your five will usually outlast them all.</why>
  </play>

  <play id="eleven" trump="C" lead="S" open="yes" goal="4" skips="tenaces finesse">
    <deal north="32..AQ." east="K9..87." south="AQ..32." west="87..K9."/>
    <say>The trumps are gone, and every hand is face up. Play both South and North, and take all four tricks.</say>
    <line>
      <expect card="D2 D3" principle="finesse">
        <hint>Each king can be caught only if its owner has to play before the ace and queen.</hint>
        <why>You lead towards North's <term>tenace</term>, so West must choose first.</why>
        <mistake card="SA">East plays low, and keeps <card>SK</card> to beat your queen.</mistake>
        <mistake card="SQ">East plays after you, and wins with <card>SK</card>.</mistake>
      </expect>
      <auto card="D9"/>
      <expect card="DQ" principle="finesse">
        <hint>Only East is still to play. What is East's best diamond?</hint>
        <why>West kept the king back, so the queen is enough.</why>
        <mistake card="DA">That leaves West's <card>DK</card> to beat the queen.</mistake>
      </expect>
      <auto card="D7"/>
      <expect card="S2 S3" principle="finesse">
        <why>Now it is East who must choose first.</why>
      </expect>
      <auto card="S9"/>
      <expect card="SQ" principle="finesse">
        <hint>How high must you go to beat West?</hint>
        <why>A second <term>finesse</term>, and your side's two aces will take the rest.</why>
        <mistake card="SA">That leaves East's <card>SK</card> to beat your queen.</mistake>
      </expect>
      <auto card="S7"/>
    </line>
    <why>Each suit was led towards its ace and queen, and neither king won a trick.</why>
  </play>

  <play id="fourteen" lead="N" turn-up="H6" played="HQ H3 H5 H2 HA H8" skips="discarding">
    <deal north="Q83.AKQ74.KJ2.K8" east="AT72.983.AT5.J94" south="K4.5.9864.AQ7532" west="J965.JT62.Q73.T6"/>
    <say>Hearts are trumps, and partner leads them twice. Choose your card.</say>
    <line>
      <expect card="D4" principle="discard-from-weakness">
        <hint>What work might each of your small cards do later?</hint>
        <why>You throw the lowest card of your weakest suit. Your diamonds guard no honour, and are too small to hope for much.</why>
        <mistake card="D9 D8 D6">The right suit, but play your lowest. A needlessly high card is a signal in Whist.</mistake>
        <mistake card="SK S4">Your king may win a trick, but needs the four as a guard against the ace.</mistake>
        <mistake card="CA CQ C7 C5 C3 C2">Once trumps are drawn, even your small clubs may win. And partner would take clubs for your weak suit.</mistake>
      </expect>
      <auto card="H6"/>
    </line>
    <why>Your first discard also tells partner which suit you do not want.</why>
  </play>

  <play id="seven" lead="W" turn-up="C2" played="H4 H2 H9" skips="sequences fourth-hand lowest-of-equals">
    <deal north="A74.K62.T962.KT5" east="K952.975.A73.Q83" south="QJT6.JT3.K84.A72" west="83.AQ84.QJ5.J964"/>
    <say>Clubs are trumps. Play to two tricks, and remember that partner is reading every card.</say>
    <line>
      <expect card="HT" principle="lowest-of-sequence" exact="yes">
        <hint>Two of your cards would win. Which tells partner the truth about the other?</hint>
        <why>You win as cheaply as you can. When following suit, play the lowest of <term>equals</term>.</why>
        <mistake card="HJ">That wins, but it tells partner that you do not hold the ten.</mistake>
        <mistake card="H3">That lets East's nine take a trick that you could win cheaply.</mistake>
      </expect>
      <expect card="SQ" principle="lead-top-of-sequence" exact="yes">
        <hint>Choose your suit, then look at its top three cards.</hint>
        <why>Your long suit is headed by a <term>sequence</term> of queen, jack and ten, so you lead the top of it.</why>
        <mistake card="SJ ST">The right suit, but partner would not expect you to hold the queen.</mistake>
        <mistake card="S6">The right suit, but that could lose to the nine. Make them spend the ace or king.</mistake>
        <mistake card="HJ H3">Hearts are West's long suit. Start on your own.</mistake>
        <mistake card="DK D8 D4 CA C7 C2">You have only three cards there, and a good suit of four to start on.</mistake>
      </expect>
      <auto card="S3 S4 SK"/>
    </line>
    <why>You followed with the lowest of touching cards, and led the highest.</why>
  </play>

  <play id="six" lead="S" turn-up="S7" skips="long-suit fourth-best sequences">
    <deal south="K5.A94.QJ742.T63"/>
    <say>Spades are trumps. Make the first lead.</say>
    <line>
      <expect card="D4" principle="fourth-best" exact="yes">
        <hint>Choose your suit. Are its top cards strong enough to lead one of them?</hint>
        <why>Queen and jack without the ten are not enough for a high lead, so you lead the fourth from the top.</why>
        <mistake card="DQ DJ">The right suit, but without the ten you should start low. The queen would promise both jack and ten.</mistake>
        <mistake card="D7 D2">The right suit, but partner will expect exactly three cards above the one that you lead.</mistake>
        <mistake card="HA H9 H4 CT C6 C3">You have only three cards there. Start on your longest suit.</mistake>
        <mistake card="SK S5">Two trumps are too few to lead them. Start on your longest suit.</mistake>
      </expect>
    </line>
    <why>When your two appears later, partner will know that you began with at least five diamonds.</why>
  </play>

  <play id="fifteen" lead="E" turn-up="D4" played="HK H4 H2 H3 HQ D3 H6 H7 DJ D2 D4 D5 DQ D6 S3 D7 DK D8 S6 D9" skips="counting-trumps">
    <deal north="763.J973.4.QJ862" east="T984.AKQ85.975.K" south="AKQJ5.4.AKQJ3.74" west="2.T62.T862.AT953"/>
    <say>Diamonds are trumps. Watch five tricks with care, and then lead.</say>
    <line>
      <recall kind="trumps"/>
      <expect card="DA" principle="draw-inferences">
        <hint>Did everyone follow to each round of trumps?</hint>
        <why>Your ruff and rounds of four, three and three make eleven. You hold one, so one is out, and partner has none.</why>
        <mistake card="SA SK SQ SJ S5">Partner discarded twice, so an opponent still has a trump, and may ruff a spade.</mistake>
        <mistake card="C7 C4">That may give up the lead with a trump still out. Draw it, and then take your spades.</mistake>
      </expect>
      <auto card="DT C2 H5"/>
    </line>
    <why>West had the last trump, and would have ruffed your second spade.</why>
  </play>

  <play id="nine" lead="E" turn-up="H4" played="CQ" skips="second-hand">
    <deal north="QJ73.AQ4.JT63.A8" east="K4.T95.K872.QJT5" south="A85.J62.Q94.K742" west="T962.K873.A5.963"/>
    <say>Hearts are trumps, and East makes the first lead.</say>
    <line>
      <expect card="C2" principle="second-hand-low">
        <hint>Which other clubs does that lead show? And who is still to play after you?</hint>
        <why>The queen shows the jack and ten, so putting your king on her gains little. In Whist you seldom <term>cover</term>, except with the ace.</why>
        <mistake card="CK">East has the jack and ten too. If West takes your king with the ace, East's clubs are the best left.</mistake>
        <mistake card="C7 C4">Keep the king, but play your lowest. A needlessly high card is a signal in Whist.</mistake>
      </expect>
      <auto card="C3 CA"/>
    </line>
    <why>Partner's ace took the queen, and your king is now the best club.</why>
  </play>

  <play id="sixteen" trump="C" lead="S" open="yes" learner="S" skips="forcing">
    <deal north="64.43.3." east="7.AK..KQ" south="AK..9.65" west=".98.54.3"/>
    <say>Clubs are trumps, and every hand is face up. Start on a line that takes two tricks against any play.</say>
    <line>
      <expect card="D9" principle="force-the-strong-hand">
        <hint>East can draw both your trumps. Can you make East spend one first?</hint>
        <why>East must let that win, or ruff with a trump that was meant for drawing yours.</why>
        <mistake card="SA SK">West ruffs with a small trump that had no other use, and East still has both top trumps.</mistake>
        <mistake card="C6 C5">That does East's work. East draws your trumps and takes two hearts.</mistake>
      </expect>
      <auto card="D4 D3 CQ"/>
    </line>
    <why>To <term>force</term> is to make a player ruff. Force the hand that is strong in trumps, never the weak one.</why>
  </play>

  <play id="seventeen" trump="C" lead="N" open="yes" learner="S" played="DA D7" skips="unblocking">
    <deal north="..AK653." east="AK..JT7." south="4..Q984." west="Q.KQJ.2."/>
    <say>The trumps are gone, and every hand is face up. Your side needs all five tricks. Play to the first two.</say>
    <line>
      <expect card="D8" principle="unblock">
        <hint>Who must win the fourth round of diamonds?</hint>
        <why>That is one card out of partner's way, and you keep the queen for East's last diamond.</why>
        <mistake card="D4">Then you must win the fourth round, and lead your spade. Partner's last diamond never wins.</mistake>
        <mistake card="DQ">Then East wins the third round. You need the queen for that.</mistake>
      </expect>
      <auto card="D2 DK DT"/>
      <expect card="D9" principle="unblock">
        <hint>Which of your diamonds can go under partner's small ones?</hint>
        <why>Your queen will take East's jack, and your four will lead to partner's last two.</why>
        <mistake card="D4">That was your only diamond below partner's six. Now you must win the fourth round, and lead your spade.</mistake>
        <mistake card="DQ">Then East's jack wins the third round.</mistake>
      </expect>
      <auto card="HJ"/>
    </line>
    <why>To <term>unblock</term> is to get your higher cards out of the way of partner's long suit.</why>
  </play>

  <play id="eighteen" lead="W" turn-up="S4" played="DK D9 D3 D4 DA D2 D6 D7 D5 DT DJ DQ" skips="call-for-trumps">
    <deal north="AKT85.A6.T92.KQ7" east="96.9843.J63.JT95" south="J74.KQJ5.Q74.862" west="Q32.T72.AK85.A43"/>
    <say>Spades are trumps. Watch three tricks, and then lead.</say>
    <line>
      <expect card="SJ" principle="call-for-trumps" exact="yes">
        <hint>Look at the order of partner's first two cards.</hint>
        <why>Partner's needless nine and then the two were a call for trumps. From three, you answer with the highest.</why>
        <mistake card="S7 S4">The right suit, but from two or three trumps you answer with the highest. It helps partner's honours most.</mistake>
        <mistake card="HK HQ HJ H5 C8 C6 C2">Partner played the nine and then the two. In Whist, that is an order to lead trumps.</mistake>
      </expect>
    </line>
    <why>In Whist, high and then low asks for trumps, whatever suit it is played in.</why>
  </play>

  <play id="nineteen" lead="E" turn-up="H5" played="S7" skips="rule-of-eleven">
    <deal north="64.KJ52.T94.AQ73" east="KJ97.Q96.A72.J84" south="AQT82.74.K83.952" west="53.AT83.QJ65.KT6"/>
    <say>Hearts are trumps. East opens with the fourth best of a long suit. What does that card tell you?</say>
    <line>
      <recall kind="leads"/>
      <expect card="S8" principle="rule-of-eleven">
        <hint>East has exactly three spades above the seven. Who has the others?</hint>
        <why>Seven spades beat the seven. East has three and you have the other four, so your eight is high enough.</why>
        <mistake card="SA SQ ST">West has no spade above the seven, so a lower card does the same work.</mistake>
        <mistake card="S2">Partner has no spade above the seven, so East would win very cheaply.</mistake>
      </expect>
      <auto card="S3 S4"/>
    </line>
    <why>Take a fourth-best card from eleven. That many higher cards lie outside the leader's hand.</why>
  </play>

  <play id="twenty" lead="S" turn-up="D6" skips="which-card">
    <deal north="94.KJ63.AT5.Q742" east="K86.AT5.8763.K98" south="AQJ73.84.K92.T65" west="T52.Q972.QJ4.AJ3"/>
    <say>Diamonds are trumps. Lead twice, so as to tell partner as much as you can.</say>
    <line>
      <expect card="SA" principle="lead-conventional-card" exact="yes">
        <hint>Your long suit has a lead of its own, and it is not the fourth best.</hint>
        <why>From ace, queen and jack, the ace goes first, before it can be ruffed.</why>
        <mistake card="SQ SJ">The right suit, but partner would not expect you to hold the ace.</mistake>
        <mistake card="S7 S3">The right suit, but that could lose to the ten or nine, with the king still out.</mistake>
        <mistake card="H8 H4 CT C6 C5 DK D9 D2">That is a short suit. Open your long one.</mistake>
      </expect>
      <auto card="S2 S4 S6"/>
      <expect card="SJ" principle="lead-conventional-card" exact="yes">
        <hint>Your two honours are equals, so the choice can show your length.</hint>
        <why>Ace and then jack shows the queen as well, in a suit of five or more.</why>
        <mistake card="SQ">That is as strong as the jack, but it tells partner that you were dealt only four.</mistake>
        <mistake card="S7 S3">That could lose to the ten or nine. Make them spend the king.</mistake>
        <mistake card="H8 H4 CT C6 C5 DK D9 D2">Only the king stands above your spades. Go on with them.</mistake>
      </expect>
      <auto card="S5 S9 SK"/>
    </line>
    <why>The king has gone, and partner knows that you have the queen and at least two more.</why>
  </play>

  <play id="twenty-one" trump="S" lead="N" stock="D4 C7 S3 H2 C9" stock-size="22" played="H6" skips="two-handed fighting-for-cards">
    <deal north="Q96.QT6.KJ8.K852" south="KJ4.K93.AT72.AJ4"/>
    <say>Now two-handed Whist, also called German Whist. North is your opponent, and only the last thirteen tricks count. Spades are trumps. Play two tricks.</say>
    <line>
      <expect card="H3" principle="gw-price-the-card">
        <hint>The winner takes the faced card, and the loser takes the hidden one. Which would you rather have?</hint>
        <why>This trick scores nothing, and the hidden card is likely to be better than a plain four.</why>
        <mistake card="HK H9">That wins a trick that scores nothing, and your prize is a plain four.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="CJ" principle="gw-win-trumps">
        <hint>Look at the suit of the new faced card.</hint>
        <why>Even a small trump is worth winning, and the jack is your cheapest way.</why>
        <mistake card="CA">The jack wins the same trump, and lets you keep your ace.</mistake>
        <mistake card="C7 C4">North gets a trump that you could have had for a jack.</mistake>
      </expect>
    </line>
    <why>While the stock lasts, you play for cards and not for tricks.</why>
  </play>

  <play id="twenty-two" trump="H" lead="S" open="yes" learner="S" skips="throw-in">
    <deal north="53..432." east="6...KQJ9" south="AQ..K6.5" west="K87..T9."/>
    <say>The trumps are gone, and every hand is face up. Your side needs three of the five tricks. Make your first two leads.</say>
    <line>
      <expect card="DK" principle="throw-in">
        <hint>You want West to lead a spade. What else could West lead?</hint>
        <why>That leaves West just one diamond, which must win the next round.</why>
        <mistake card="D6">West wins and leads the other diamond. You are back on lead, and your queen never wins.</mistake>
        <mistake card="SA SQ">West's king plays after you, so if you lead spades yourself you make only one of them.</mistake>
        <mistake card="C5">East wins, and takes three more clubs.</mistake>
      </expect>
      <auto card="D9 D2 C9"/>
      <expect card="D6" principle="throw-in">
        <hint>Which opponent should have the lead?</hint>
        <why>West must win, and has only spades to lead into your ace and queen.</why>
        <mistake card="C5">That is the wrong opponent. East wins, and takes two more clubs.</mistake>
        <mistake card="SA SQ">West's king plays after you, so if you lead spades yourself you make only one of them.</mistake>
      </expect>
      <auto card="DT D3 CJ"/>
    </line>
    <why>That is a <term>throw-in</term>. You took away West's safe lead, and then gave West a trick.</why>
  </play>

  <play id="twenty-five" trump="S" lead="N" hide="E W" goal="5" skips="safety-plays">
    <deal north="...AKQ653" east=".KQJT98.." south=".A432..42" west=".76..JT98"/>
    <say>The trumps are gone. You play partner's hand as well as your own, and partner is on lead. Make sure of five of the six tricks, however the hidden cards lie.</say>
    <line>
      <expect card="C3 C5 C6">
        <hint>Four clubs are out. What if one opponent has them all?</hint>
        <why>You give up a trick while you still have a club to lead to partner. Partner's top three will then draw all the rest.</why>
        <mistake card="CA CK CQ">If one opponent has all four clubs, you must lose one. By then you will have no club to lead, and partner's long ones never win.</mistake>
      </expect>
      <auto card="H8"/>
    </line>
    <why>That is a safety play. You gave up the chance of six tricks to make sure of five.</why>
  </play>

  <quiz id="twenty-three" skips="long-whist">
    <ask>You are playing Long Whist, with honours, and the opponents have five points. Which of these deals wins you the game?</ask>
    <hint>Game is ten. Three honours score two, and four score four, but not at every score.</hint>
    <choice>
      <text>On nine points, six tricks and four honours</text>
      <why>A side that begins the deal one point from game cannot count honours.</why>
    </choice>
    <choice>
      <text>On seven points, eight tricks and two honours</text>
      <why>Two honours score nothing, so your two by cards make only nine.</why>
    </choice>
    <choice>
      <text>On six points, seven tricks and three honours</text>
      <why>Three honours score two. With the odd trick, that makes only nine.</why>
    </choice>
    <choice right="yes">
      <text>On five points, seven tricks and four honours</text>
      <why>The odd trick scores one and four honours score four, which makes ten.</why>
    </choice>
    <choice>
      <text>On four points, nine tricks and three honours</text>
      <why>Nine tricks score three and three honours score two, which makes only nine.</why>
    </choice>
  </quiz>

  <play id="twenty-four" trump="H" lead="N" open="yes" learner="S" played="CA C9" skips="grand-coup">
    <deal north="A654...A" east="9.K8.9.9" south="3.AQ5.A." west="KQ..KQ.8"/>
    <say>Hearts are trumps, and every hand is face up. Your side needs all five tricks. Play to the first three.</say>
    <line>
      <expect card="H5" principle="grand-coup">
        <hint>To catch the king, partner must be on lead when two tricks are left.</hint>
        <why>You ruff partner's winner, and come down to two trumps, like East.</why>
        <mistake card="S3 DA">That keeps a trump too many. You will have to ruff later and lead from ace and queen, so East makes the king.</mistake>
        <mistake card="HA HQ">You need both of those to beat East's king and eight.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="DA" principle="grand-coup">
        <hint>Partner can win only one more trick. When should that be?</hint>
        <why>East has to follow, and you still have the spade to put partner on lead.</why>
        <mistake card="S3">Too soon. East throws the diamond on the next spade, and then makes a trump.</mistake>
        <mistake card="HA HQ">If you lead a trump, East's king makes a trick.</mistake>
      </expect>
      <auto card="DQ S4 D9"/>
      <expect card="S3" principle="grand-coup">
        <hint>Who must lead to the last trick but one?</hint>
        <why>Partner wins, and East must then ruff in front of your ace and queen.</why>
        <mistake card="HA HQ">If you lead a trump, East's king makes a trick.</mistake>
      </expect>
      <auto card="SQ SA S9"/>
    </line>
    <why>That is the <term>grand coup</term>: you shed a spare trump so as not to be left on lead.</why>
  </play>
</lesson>
