<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-other-tables" title="Test: Other tables" pass="70">
  <say>
    Seven problems from five different games. Check which game you are in before you play.
  </say>

  <play id="one" trump="C" lead="N" stock="SA H2 D5" stock-size="20" played="D7" revisit="fighting-for-cards">
    <deal north="KT6.Q85.J74.AJ93" south="J84.K763.Q92.K75"/>
    <say>Two-handed Whist, with the last thirteen tricks counting. Clubs are trumps, and <card>SA</card> is the <term>faced card</term>.</say>
    <line>
      <expect card="D9" principle="gw-win-cheaply">
        <hint>What is on offer, and what would it cost?</hint>
        <why>An ace is far better than the hidden card is likely to be, and the nine is enough to win it.</why>
        <mistake card="DQ">The nine wins the same ace, and lets you keep your queen.</mistake>
        <mistake card="D2">That hands North an ace which you could have had for a nine.</mistake>
      </expect>
    </line>
    <why>Fight for a good faced card, and pay no more than you must.</why>
  </play>

  <play id="two" trump="H" lead="S" stock="D5 SJ C4" stock-size="18" revisit="fighting-for-cards">
    <deal north="QT8.KJ6.Q74.AT96" south="AK975.Q43.K9.K72"/>
    <say>The same game. Hearts are trumps, <card>D5</card> is faced, and it is your lead.</say>
    <line>
      <expect card="C2" principle="gw-duck-cheaply">
        <hint>Do you want this trick? Which card can you best spare?</hint>
        <why>You do not want the five. No club can go under the two, and it is the card that you will miss least.</why>
        <mistake card="SA SK DK CK">That is a high price for a plain five. Keep it for a better card, or a trick that counts.</mistake>
        <mistake card="HQ H4 H3">That spends a trump when only a plain five is at stake.</mistake>
        <mistake card="S9 S7 S5">That shortens your long suit, and North may duck under it.</mistake>
        <mistake card="C7 D9">North may duck under that and leave you the five. You have a lower card to lose with.</mistake>
      </expect>
      <auto card="C6"/>
    </line>
    <why>When the faced card is poor, lead your lowest card in a weak suit.</why>
  </play>

  <play id="three" trump="H" lead="S" goal="2" revisit="two-handed-endgame">
    <deal north="A9..8.J" east="..." south="K5..A.6" west="..."/>
    <say>Two-handed Whist. The <term>stock</term> and the trumps are gone. The cards that you have not seen are <card>SA</card>, <card>S9</card>, <card>D8</card> and <card>CJ</card>. Take two tricks.</say>
    <line>
      <expect card="DA" principle="gw-endgame">
        <hint>Work out what North could lead after winning a trick.</hint>
        <why>One trick, and North's only diamond has gone.</why>
        <mistake card="C6">North wins and puts you back on lead with the diamond. You must then lead spades, and lose both.</mistake>
        <mistake card="SK S5">North wins as cheaply as possible, and the other spade is a winner too.</mistake>
      </expect>
      <auto card="D8"/>
      <expect card="C6" principle="gw-endgame">
        <hint>Who should lead the spades?</hint>
        <why>North must win and lead spades, so your king will play after the ace or the nine.</why>
        <mistake card="SK">North takes it with the ace, and the nine beats your five.</mistake>
        <mistake card="S5">North wins with the nine, and the ace takes your king.</mistake>
      </expect>
      <auto card="CJ"/>
    </line>
    <why>Take away North's safe lead, then <term>exit</term>. A guarded king makes a trick if North has to open the suit.</why>
  </play>

  <play id="four" trump="C" lead="N" score="5-6" to="10" honours="yes" won="6-5" played="H5 H8" revisit="long-whist">
    <deal north=".5.4." east=".8.9." south=".KJ.." west="T.Q.."/>
    <say><term>Long Whist</term>. You have five points and six tricks, and your side had all four honours. The trumps and the ace of hearts have gone, but not the queen. Partner returns your hearts.</say>
    <line>
      <expect card="HK" principle="play-to-the-score" exception="With four honours to come, one sure trick is game.">
        <hint>How many more tricks would give you the game?</hint>
        <why>Five points, the odd trick and four for honours make ten. The king is a sure trick.</why>
        <mistake card="HJ">If West has the queen and another suit to lead, you take neither trick, and honours bring you only to nine.</mistake>
      </expect>
      <auto card="HQ"/>
    </line>
    <why>West had the queen and a winning spade. Count your honours before you decide whether to finesse.</why>
  </play>

  <play id="five" trump="C" lead="S" learner="NS" goal="4" revisit="entries">
    <deal north="AQJ.6.." east="98.AK.." south="K.54.A." west="7.QJ.8."/>
    <say>Dummy Whist: you play South and North. The trumps are gone, and their hearts are all winners. Take all four tricks.</say>
    <line>
      <expect card="DA">
        <hint>Count your winners. In what order can you reach them all?</hint>
        <why>Cash it while you are here. It also lets dummy throw the losing heart.</why>
        <mistake card="SK">If the king wins, you cannot reach dummy. If dummy overtakes, you cannot get back to the ace of diamonds.</mistake>
        <mistake card="H5 H4">They win that, and you need every trick.</mistake>
      </expect>
      <auto card="D8"/>
      <expect card="H6">
        <hint>Which of dummy's cards cannot win a trick?</hint>
        <why>Dummy keeps three winning spades.</why>
        <mistake card="SA SQ SJ">That throws away a winner and keeps a loser.</mistake>
      </expect>
      <auto card="HK"/>
      <expect card="SK" exception="The dummy is in view, so its spades are known.">
        <hint>Which suit can your side still win?</hint>
        <why>Now for the spades.</why>
        <mistake card="H5 H4">They win that, and you need every trick.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="SA" exact="yes">
        <hint>Which hand should lead to the next trick?</hint>
        <why>Dummy takes the lead, and the queen and jack are both good.</why>
        <mistake card="SQ SJ">Your king wins, and South has only losing hearts to lead.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>Cash your own winner first, then <term>overtake</term>. The ace of spades was dummy's only <term>entry</term>.</why>
  </play>

  <play id="six" trump="N" lead="W" open="yes" learner="S" won="0-11" played="DT D4 D6" revisit="phileas-fogg">
    <deal north=".7.4." east=".K.6." south="..83." west="..T5."/>
    <say>Solo Whist. You have called misère, so there are no trumps and you must not win a trick. Two tricks are left.</say>
    <line>
      <expect card="D8">
        <hint>Look at what West will lead next.</hint>
        <why>The eight goes safely under the ten, and your three will go under the five.</why>
        <mistake card="D3">That loses this trick, but West then leads the five, and your eight must win.</mistake>
      </expect>
      <auto card="D5 H7 HK"/>
      <expect card="D3">
        <why>Under the five, and you are home.</why>
      </expect>
    </line>
    <why>At misère, get rid of a dangerous card while there is a higher one to play it under.</why>
  </play>

  <play id="seven" trump="S" lead="S" played="DA D5 D9 D2 DK D6 D3 D8" revisit="on-to-bridge">
    <deal north="864.J9752.93.J85" east="AKQJ5.A4.T82.KQ3" south="93.Q86.AK74.T972" west="T72.KT3.QJ65.A64"/>
    <say>You are defending at bridge, with spades as trumps and the dummy not shown. You cash two top diamonds. Watch partner's cards, and then find the bridge lead.</say>
    <line>
      <expect card="D4 D7" exception="At bridge, high then low asks for the same suit.">
        <hint>What did partner's two cards say, in this game?</hint>
        <why>Partner played the nine and then the three. At bridge that asks for another diamond.</why>
        <mistake card="S9 S3">At Whist, high then low would call for trumps. At bridge it asks for the same suit again.</mistake>
        <mistake card="HQ H8 H6 CT C9 C7 C2">Partner played high and then low, asking you to go on with diamonds.</mistake>
      </expect>
      <auto card="DJ S4 DT"/>
    </line>
    <why>Partner had only two diamonds, and ruffs the third. A trump lead would have let declarer draw trumps first.</why>
  </play>

  <say>
    Congratulations: that is the end of the main course. You began by following suit. Now you can read a
    lead, count a hand, bring off a coup, and sit down at several other tables besides.

    Keep it fresh with Practice and Play on the home screen. Here are two last puzzles, on
    making the most of your entries.
  </say>

  <practice id="puzzles" theme="entry" count="2"/>
</lesson>
