<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="two-handed-endgame" title="The two-handed endgame" principles="gw-count gw-endgame gw-track"
        recap="Once the stock is gone, every unplayed card that is not yours is North's. Draw trumps if you have more, force if you have fewer, and make North open your tenaces.">
  <say>
    When the <term>stock</term> runs out, there is only one hidden hand. Every card that has not been
    played, and is not yours, belongs to North.

    So a perfect memory would let you play the last thirteen tricks with open hands. We start that way.
    First compare your trumps with North's.
  </say>

  <play id="longer-in-trumps" trump="H" lead="S" open="yes" goal="4">
    <deal north=".K5.98.7" east="..." south="AK.QJ4.." west="..."/>
    <say>Hearts are trumps. You have three to North's two, though North has the best. Take four of the last five tricks.</say>
    <line>
      <expect card="HQ HJ" principle="gw-endgame">
        <hint>What will North do to a spade?</hint>
        <hint>You must lose to the king. Need you lose to the five as well?</hint>
        <why>That drives out the king, or draws the five. North can make only one trump now.</why>
        <mistake card="SA SK">North ruffs with <card>H5</card>, and still has the king for a second trick.</mistake>
        <mistake card="H4">North wins cheaply with <card>H5</card>, and still has the king.</mistake>
      </expect>
      <auto card="HK D9"/>
      <expect card="H4">
        <hint>Which trump will you need to beat the five?</hint>
        <why>A small trump is enough. Keep the high one to draw the five.</why>
        <mistake card="HJ">That leaves your four, and North's <card>H5</card> is then the best trump.</mistake>
        <mistake card="SA SK">That gives North a second trick, and you can spare only one.</mistake>
      </expect>
      <expect card="HJ" principle="gw-endgame">
        <hint>North still has a trump.</hint>
        <why>That draws North's last trump, and your spades are safe.</why>
        <mistake card="SA SK">North ruffs it with <card>H5</card>.</mistake>
      </expect>
      <auto card="H5"/>
    </line>
    <why>When you have more trumps than North, draw them before you cash your plain winners.</why>
  </play>

  <play id="shorter-in-trumps" trump="D" lead="S" open="yes" goal="3">
    <deal north="..K5.KQ3" east="..." south="AKQ..9.A" west="..."/>
    <say>Diamonds are trumps, and this time North has more than you. Take three of the last five tricks.</say>
    <line>
      <expect card="SA SK SQ" principle="gw-endgame">
        <hint>You cannot draw North's trumps. Can you make North spend one?</hint>
        <hint>Keep the card that will get you the lead back.</hint>
        <why>North must ruff or let you win. After a ruff you have one trump each, and you still hold the ace of clubs.</why>
        <mistake card="CA">That was your way back in. North ruffs a spade, draws your trump and wins the last two clubs.</mistake>
        <mistake card="D9">North wins and drives out your ace of clubs, with a trump still left to ruff a spade.</mistake>
      </expect>
      <auto card="D5 DK"/>
      <expect card="D9">
        <why>You must follow. But that was the last of North's trumps.</why>
      </expect>
      <auto card="CK"/>
      <expect card="CA">
        <why>You have the lead again, and nothing can stop your spades.</why>
      </expect>
    </line>
    <why>When you have fewer trumps, <term>force</term> North with your long suit, and keep an <term>entry</term> to bring it in.</why>
  </play>

  <play id="let-north-lead" trump="C" lead="S" goal="2">
    <deal north="K7..9." east="..." south="AQ..4." west="..."/>
    <say>Now North's hand is hidden, but you have counted. The trumps are gone, and the three cards that you have not seen are <card>SK</card>, <card>S7</card> and <card>D9</card>. Take two tricks.</say>
    <line>
      <expect card="D4" principle="gw-endgame">
        <hint>If you lead a spade, North plays after you.</hint>
        <hint>How can you make North lead a spade?</hint>
        <why>North must win, and has only spades left to lead into your <term>tenace</term>.</why>
        <mistake card="SA">North plays the seven, and keeps the king to beat your queen.</mistake>
        <mistake card="SQ">North wins with the king and cashes the diamond. You make only your ace.</mistake>
      </expect>
      <auto card="D9 S7"/>
      <expect card="SQ">
        <hint>What is the least card that wins?</hint>
        <why>You play last, so the queen is enough.</why>
        <mistake card="SA">That leaves your queen to lose to the king.</mistake>
      </expect>
    </line>
    <why>Your ace and queen both win if North has to lead the suit. So <term>exit</term> with a loser, and let North open your tenaces.</why>
  </play>

  <play id="the-last-card" trump="H" lead="N" goal="1" played="HJ">
    <deal north=".J.6." east="..." south="A..8." west="..."/>
    <say>North leads the last trump, and you must discard. Of the other suits, all the clubs, twelve spades and eleven diamonds have been played. Those included every diamond above your eight.</say>
    <line>
      <expect card="SA" principle="gw-count">
        <hint>Which suit will North lead to the last trick?</hint>
        <hint>Add your own card to those played in each suit. Which suit is one short?</hint>
        <why>Twelve spades and yours make thirteen. North's last card must be the missing diamond, and your eight beats it.</why>
        <mistake card="D8">North has no spade to lead, so your ace will never win. North takes the last trick with a small diamond.</mistake>
      </expect>
      <auto card="D6"/>
      <expect card="D8">
        <why>Just the card that you counted on.</why>
      </expect>
    </line>
    <why>Count a suit to thirteen, and you know exactly how many North holds. An ace is no use when North leads to the last trick and has none of its suit.</why>
  </play>

  <play id="the-bare-king" trump="S" lead="S" goal="2">
    <deal north="..98.K" east="..." south="..4.AQ" west="..."/>
    <say>The trumps are gone. You saw North take <card>CK</card> from the stock, and it has not appeared. Ten clubs have been played. North's cards outside clubs are all winning diamonds. Take two tricks.</say>
    <line>
      <expect card="CA" principle="gw-track">
        <hint>How many clubs does North hold?</hint>
        <hint>If you give up the lead, how many diamonds will North cash?</hint>
        <why>Ten clubs and your two make twelve. North's king is alone, and must fall.</why>
        <mistake card="D4">North has two diamonds and cashes both. You make just one club.</mistake>
        <mistake card="CQ">North wins with the bare king, and takes the rest with diamonds.</mistake>
      </expect>
      <auto card="CK"/>
      <expect card="CQ">
        <hint>Which is the best club now?</hint>
        <why>The king has gone, so your queen is the master.</why>
        <mistake card="D4">North takes both diamonds, and your queen never wins.</mistake>
      </expect>
    </line>
    <why>A tenace is no reason to exit when the missing card will drop. Count first.</why>
  </play>

  <play id="the-thirteenth-trick" trump="H" lead="N" open="yes" stock="C2 C5" played="C9">
    <deal north=".AKJ.AQT8643.984" south="KQJ9752.864..Q63"/>
    <say>One more thing: the winner of the last stock trick leads to the first trick that counts. Hearts are trumps, and the faced card is just <card>C2</card>. Look at both long suits. What will North do with the lead?</say>
    <line>
      <expect card="CQ" principle="gw-endgame">
        <hint>You have three trumps each, and North has the top ones.</hint>
        <hint>Only your trumps can stop those diamonds. Who needs to strike first?</hint>
        <why>The two is worthless, but the lead is not. You can <term>force</term> North with a spade before your trumps are drawn.</why>
        <mistake card="C6 C3">North keeps the lead, draws your three trumps and runs seven diamonds.</mistake>
      </expect>
    </line>
    <why>The thirteenth trick buys the lead as well as a card. Ask whether you want the lead before you put a price on it.</why>
  </play>

  <drill id="name-the-cards" kind="opponent" level="1" count="1"/>
</lesson>
