<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="drive-night" title="A whist drive: on the night" optional="yes"
        recap="At a drive, check the trumps before each deal, and write down every trick that your side takes. There is no turn-up, and honours do not count. Rooms differ, so ask who moves.">
  <say>
    Most Whist in Britain is now played at a <term>Whist drive</term>: an evening at several tables, often
    in a village hall. You can go alone, as you have a new partner for each deal.

    At the door you are given a score card, with a line for each deal. Twenty-four deals is usual. After
    each one, write down <em>every trick that your side took</em>. The highest total wins the prize.

    There is no single set of rules. This lesson gives the ones that the program uses. Real rooms differ,
    so say that you are new, and ask.
  </say>

  <play id="seven-is-not-the-end" trump="H" lead="S" open="yes" learner="S" goal="3" won="7-3">
    <deal north=".5.63." east="K..K9." south="7.A.A." west="QJ..J."/>
    <say>The first deal, with hearts as trumps. Your side has seven tricks already, but each one more goes on your card. Take the last three.</say>
    <line>
      <expect card="S7 DA">
        <hint>Your two aces will win. What can be done with your third card?</hint>
        <hint>Partner has no spades, and one trump.</hint>
        <why>Partner can <term>ruff</term> your losing spade, and you still have both aces.</why>
        <mistake card="HA">They have no trumps to draw. You draw only partner's, and then nobody can ruff your losing spade.</mistake>
        <branch card="DA">
          <why>Everyone must follow, and partner keeps the trump for your losing spade.</why>
          <auto card="DJ D3 D9"/>
          <expect card="S7">
            <hint>Partner's trump can win a trick of its own.</hint>
            <why>Partner ruffs this, and your ace of trumps takes the last trick.</why>
            <mistake card="HA">Partner's trump falls under it, and your spade then loses to East or West.</mistake>
          </expect>
          <auto card="SJ H5 SK"/>
        </branch>
      </expect>
      <auto card="SJ H5 SK"/>
    </line>
    <why>Ten tricks. You and partner each write 10, and each opponent writes 3. Have an opponent initial your card.</why>
  </play>

  <say>
    There is no <term>turn-up</term> at a drive. Trumps go round in a fixed order, the same at every
    table. In this program it is <em>hearts, clubs, diamonds, spades</em>, and then hearts again.

    Some rooms use another order, or add a deal with no trumps. The suit is usually printed on your card
    or called out. Check it before every deal.

    Nothing is scored for holding an <term>honour</term>. There are no games or rubbers either: only
    tricks.
  </say>

  <play id="trumps-have-changed" trump="C" lead="W" open="yes" learner="S" goal="2" won="4-6" played="DK D4 D7">
    <deal north="76..4." east=".K9.7." south=".A2..3" west=".5.K.9"/>
    <say>The second deal, so trumps have moved on from hearts. West leads a diamond, and you have none. Take two of the last three tricks.</say>
    <line>
      <expect card="C3">
        <hint>Which suit comes after hearts?</hint>
        <hint>Clubs are trumps. What will West do to yours if you keep it?</hint>
        <why>Clubs are trumps now, and you play last. Your three wins before West's nine can draw it.</why>
        <mistake card="H2">Hearts were trumps in the last deal. Now that is only a discard. West wins, and draws your trump with <card>C9</card>.</mistake>
        <mistake card="HA">Hearts are no longer trumps. You have thrown away an ace, and West's king takes the trick.</mistake>
      </expect>
      <expect card="HA">
        <hint>West has a trump, and just one heart.</hint>
        <why>West still has a heart and must follow, so your ace is safe.</why>
        <mistake card="H2">East wins, and West's only heart has gone. West ruffs your ace at the last trick.</mistake>
      </expect>
      <auto card="H5 S6 H9"/>
    </line>
    <why>Six tricks for your card. It is easy to play on with the last deal's trumps, so name the new suit to yourself as you sort your hand.</why>
  </play>

  <quiz id="what-to-write">
    <ask>Your side takes eight tricks, and held all four honours. What do you write on your card?</ask>
    <hint>What is counted at a drive, and what is not?</hint>
    <choice>
      <text>Two</text>
      <why>That is your score by cards in Short Whist. At a drive the first six tricks count too.</why>
    </choice>
    <choice>
      <text>Four</text>
      <why>You do not share the tricks with partner. Each of you writes them all.</why>
    </choice>
    <choice right="yes">
      <text>Eight</text>
      <why>You write every trick, and nothing else. Partner writes 8 too, and each opponent writes 5.</why>
    </choice>
    <choice>
      <text>Twelve</text>
      <why>Honours score nothing at a drive.</why>
    </choice>
  </quiz>

  <say>
    The pair with seven tricks or more wins the deal, and <em>the winners move</em>. One goes up a table
    and the other goes down. The tables form a ring, so up from the last one is table 1.

    <em>The losers stay</em>, and one of them shifts a seat, so that they become opponents. Each partners
    one of the two newcomers.

    That is the way at the program's four tables. In some rooms the losers move instead, so ask. Wherever
    you go, take your card: the total is yours alone.
  </say>

  <play id="who-moves" trump="D" lead="S" open="yes" learner="S" goal="1" won="6-5">
    <deal north="..Q.3" east="J...9" south="7...5" west="..K.A"/>
    <say>The third deal, so diamonds are trumps. You have six tricks, and they have five. Find one more, and it is your side that moves.</say>
    <line>
      <expect card="S7">
        <hint>If West gets the lead, the king of trumps will draw partner's queen.</hint>
        <hint>Which suit can partner ruff? Who must play first?</hint>
        <why>West must choose before partner. If West ruffs, the queen is the last trump. If West discards, partner ruffs.</why>
        <mistake card="C5">Partner must follow suit. West wins with the ace, and <card>DK</card> then takes partner's queen.</mistake>
      </expect>
      <auto card="DK C3 SJ"/>
    </line>
    <why>Seven tricks to six. You write 7, and you and partner leave for different tables. East and West stay, and play against each other.</why>
  </play>

  <say>
    The whole room waits for the slowest table, and most people have come for the company. So:

    <list>
      <item>Greet your new partner, and play at a steady pace.</item>
      <item>Say nothing about your hand during the play. Give no hints by look or sigh.</item>
      <item>Agree the number of tricks before the cards are gathered up.</item>
      <item>If someone may have made a <term>revoke</term>, ask the organiser. Penalties differ.</item>
      <item>Thank your partner, and give no advice unless you are asked.</item>
    </list>
  </say>

  <play id="poor-cards" trump="S" lead="W" open="yes" learner="S" goal="1" won="2-8" played="S9 C6 C5">
    <deal north="...876" east=".87..5" south=".Q5.A." west="9.K3.."/>
    <say>The fourth deal, with spades as trumps. Your cards were poor, and the deal is lost. West leads the last trump. Save one more trick for your card.</say>
    <line>
      <expect card="DA">
        <hint>What has West left to lead?</hint>
        <hint>Which of your high cards will have a chance to win?</hint>
        <why>Nobody has a diamond to lead to your ace. You keep the five of hearts to play under the king, and then your queen wins.</why>
        <mistake card="H5">West's king then drops your queen, and East wins the last heart. Your ace of diamonds never makes.</mistake>
        <mistake card="HQ">Your five cannot win a heart, and nobody has a diamond to lead to your ace.</mistake>
      </expect>
      <auto card="HK C7 H7"/>
      <expect card="H5">
        <hint>Can you beat the king?</hint>
        <why>The king has gone, and West must lead a heart to your queen.</why>
        <mistake card="HQ">The king takes your queen, and East's eight then beats your five.</mistake>
      </expect>
      <auto card="H3 C8 H8"/>
    </line>
    <why>You write 3 and not 2. That adds as much to your total as turning nine tricks into ten.</why>
  </play>

  <say>
    The prize goes to the highest total, and there is often a booby prize for the lowest. One evening is
    mostly luck, as good cards win tricks for anybody.

    So the program gives you two places. One is by tricks, as in a real room. The other is by
    <em>skill</em>. Its four tables all play the same deal, and your skill is your tricks above the average
    of the other three pairs who held your side's cards. Partner's play is in that figure too.

    To try it, choose Play on the home screen, and then the drive.
  </say>

  <quiz id="luck-or-skill">
    <ask>In one deal you take nine tricks, and with your cards the other tables take 10, 10 and 10. In the next you take four, and they take 3, 3 and 3. Which deal does more for your skill?</ask>
    <hint>Compare each result with what the same cards made elsewhere.</hint>
    <choice>
      <text>The first</text>
      <why>Nine helps you towards the prize, but the others made ten with those cards. That is one below them.</why>
    </choice>
    <choice right="yes">
      <text>The second</text>
      <why>Four is one above the other tables, and nine was one below. Poor cards can be played well.</why>
    </choice>
    <choice>
      <text>They are worth the same</text>
      <why>Both differ from the other tables by one trick, but one is below them and the other above.</why>
    </choice>
  </quiz>
</lesson>
