<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-rules" title="Test: the rules" pass="70">
  <play id="one" revisit="tricks" lead="W" turn-up="C9" played="H8 H2 HT">
    <deal north="QT63.42.K852.J73" east="J975.T75.QJ4.AT5" south="A4.AQ3.T963.K962" west="K82.KJ986.A7.Q84"/>
    <say>Seven problems, from the whole unit. Here you dealt, and turned up <card>C9</card>. Win the trick for your side if you can, and spend no more than you need.</say>
    <line>
      <expect card="HQ">
        <hint>Who is winning so far, and with which card?</hint>
        <why>You must follow suit, and the queen is your lowest heart above East's ten.</why>
        <mistake card="HA">That wins, but you play last, and a lower heart would win too.</mistake>
        <mistake card="H3">East's ten would take a trick that you could have won.</mistake>
      </expect>
    </line>
    <why>With no trump in the trick, the highest card of the suit led wins.</why>
  </play>

  <play id="two" revisit="tricks" trump="H" lead="W" played="D8 D3 SK">
    <deal north="7.5.3.J" east="KQJ...A" south=".7.Q92." west="4..J8.6"/>
    <say>Hearts are trumps. Win the trick for your side if you can, and spend no more than you need.</say>
    <line>
      <expect card="D9">
        <hint>Look at the suit of each card on the table. Who is really winning?</hint>
        <why>East's king is only a discard, so West's eight is the card to beat.</why>
        <mistake card="DQ">That wins, but so would a lower diamond. East's king is neither a diamond nor a trump.</mistake>
        <mistake card="D2">You can win this one. East's king is neither a diamond nor a trump.</mistake>
      </expect>
    </line>
    <why>A discard never wins, however high it is.</why>
  </play>

  <play id="three" revisit="manners" trump="S" lead="W" played="CQ C5 S6">
    <deal north=".J8.7.5" east="6.Q.J9." south="K9...A3" west="4.T..QJ"/>
    <say>Spades are trumps. Win the trick for your side if you can, and spend no more than you need.</say>
    <line>
      <expect card="C3">
        <hint>Which of your cards do the rules allow? Can any of those win?</hint>
        <why>East has ruffed, and you must follow suit. No club can win, so you play your lowest.</why>
        <mistake card="CA">That beats West's queen, but not East's trump. When you cannot win, play your lowest.</mistake>
      </expect>
    </line>
    <why>You had higher trumps than East, but to play one while you held a club would have been a revoke.</why>
  </play>

  <play id="four" revisit="ruffing" trump="D" lead="W" played="SA D5 S3">
    <deal north=".Q8.5.T6" east="3.J9..K8" south=".A.Q7.A2" west="AQJ.6..9"/>
    <say>Diamonds are trumps. Win the trick for your side if you can, and spend no more than you need.</say>
    <line>
      <expect card="C2">
        <hint>Work out which card is winning. Whose is it?</hint>
        <why>Partner has ruffed West's ace, so you discard your poorest card.</why>
        <mistake card="DQ D7">Partner's five is a trump, and is already winning. Keep your trumps.</mistake>
        <mistake card="HA">The trick is partner's, so a discard is enough. But an ace might win a trick later.</mistake>
        <mistake card="CA">A discard is enough, but that ace might win a trick later. Play the lowest of the suit.</mistake>
      </expect>
    </line>
    <why>A trick that partner wins counts for you both.</why>
  </play>

  <play id="five" revisit="ruffing" lead="W" turn-up="H3" played="SK SA H7">
    <deal north="AJT872.54.Q94.J8" east=".K87.JT762.QT952" south=".AQ963.AK85.K763" west="KQ96543.JT2.3.A4"/>
    <say>You dealt, and turned up <card>H3</card>. Win the trick for your side if you can, and spend no more than you need.</say>
    <line>
      <expect card="H9">
        <hint>What did the turn-up tell you? Now look again at East's card.</hint>
        <why>East has ruffed partner's ace. The nine is your lowest trump above the seven.</why>
        <mistake card="HA HQ">That wins, but a smaller trump would too.</mistake>
        <mistake card="H6 H3">That is a trump, but East's <card>H7</card> is a higher one.</mistake>
        <mistake card="DA DK D8 D5 CK C7 C6 C3">Partner's ace is not winning. Hearts are trumps, so a discard leaves the trick to East.</mistake>
      </expect>
    </line>
    <why>When East ruffs and you are void too, you may overtrump.</why>
  </play>

  <play id="six" revisit="ruffing" trump="S" lead="S" open="yes" learner="S" goal="3" score="0-0" won="4-6">
    <deal north="4..65." east=".A.K.Q" south=".5.A.3" west=".K.Q.A"/>
    <say>Spades are trumps, and every hand is face up. Your side has four tricks, so it needs all of the last three to score.</say>
    <line>
      <expect card="DA">
        <hint>Partner can ruff only once, so you need two tricks from one of the plain suits.</hint>
        <hint>Count the diamonds that East and West hold.</hint>
        <why>The king and queen both fall under your ace, so partner's other diamond will be a winner.</why>
        <mistake card="H5 C3">Partner can ruff that, and lead a diamond to your ace. But then you must lead your other small card, and it loses.</mistake>
      </expect>
      <auto card="DQ D5 DK"/>
      <expect card="H5 C3">
        <why>Partner is void, and can ruff it.</why>
      </expect>
    </line>
    <why>An ace, a ruff and the last diamond make seven tricks. That is the odd trick, and one point.</why>
  </play>

  <play id="seven" revisit="scoring" trump="D" lead="S" open="yes" learner="S" goal="3" score="3-4" won="5-5">
    <deal north=".86..5" east=".QJ.8." south="A2..Q." west="K...KQ"/>
    <say>Diamonds are trumps. Your side has three points and five tricks. Win the game.</say>
    <line>
      <expect card="DQ">
        <hint>For each of your cards, work out what West and East could play on it.</hint>
        <why>East must follow suit with the only other trump. Now nobody can ruff your spades.</why>
        <mistake card="SA">East has no spades, and would ruff it with <card>D8</card>.</mistake>
        <mistake card="S2">West's <card>SK</card> beats that, and you need all three tricks.</mistake>
      </expect>
      <auto card="CQ C5 D8"/>
      <expect card="SA">
        <hint>Does anyone else still hold a spade?</hint>
        <why>West must follow suit with the king. Your two is then the only spade left.</why>
        <mistake card="S2">Too soon: West would win with <card>SK</card>.</mistake>
      </expect>
      <auto card="SK H6 HJ"/>
      <expect card="S2">
        <why>Nobody can follow suit, and nobody can ruff.</why>
      </expect>
      <auto card="CK H8 HQ"/>
    </line>
    <why>You drew the last trump first. Eight tricks are two by cards, and that makes five points.</why>
  </play>

  <say>
    Here are two puzzles to finish with. Every hand is face up, and you play both North and South.

    Before you lead, look for a suit that one of your two hands can ruff.
  </say>

  <practice id="puzzles" theme="ruff" count="2"/>
</lesson>
