<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="entries" title="Entries" principles="unblock draw-inferences" themes="entry"
        recap="Establish and unblock a suit before you spend the entry to it. Keep a small card to reach partner, and overtake only when you need the lead.">
  <say>
    A winner is worth nothing if its owner never gets the lead. A card that wins the lead for a hand is
    an <term>entry</term>.

    Late in a deal, entries are scarce. Before you spend one, ask: will this hand be ready to take its
    tricks when it gets there?
  </say>

  <play id="clear-the-way" trump="H" lead="S" open="yes" goal="4">
    <deal north="KQ2..A." east="87..K.A" south="A..32.4" west="9..QJ.K"/>
    <say>The trumps are gone. Play both South and North, and take all four tricks. North has two good spades, but your ace is in their way.</say>
    <line>
      <expect card="SA" principle="unblock">
        <hint>North can win the lead only once. What must be done before then?</hint>
        <why>The spades are no longer <term>blocked</term>, and North still has <card>DA</card> as an entry.</why>
        <mistake card="D3 D2">That spends North's only entry too soon. A spade will put you back on lead, with no way to return to North.</mistake>
        <mistake card="C4">East wins with <card>CA</card>, and you needed every trick.</mistake>
      </expect>
    </line>
    <why>First clear your own high card out of the way. Then use the entry.</why>
  </play>

  <play id="make-an-entry" trump="S" lead="S" open="yes" goal="4">
    <deal north="..AQJ.4" east=".K.87.A" south=".A.K.63" west=".Q.T9.K"/>
    <say>The trumps are gone. North has three fine diamonds, but no <term>entry</term> outside that suit. Play both hands, and take all four tricks.</say>
    <line>
      <expect card="HA">
        <hint>North will get the lead only in diamonds.</hint>
        <hint>Once North is on lead, can you ever win a trick again?</hint>
        <why>Take your own winner now. Once North has the lead, you will not get it back.</why>
        <mistake card="DK">Too soon. If North overtakes, your <card>HA</card> is stranded. If not, North's diamonds are.</mistake>
        <mistake card="C6 C3">East wins with <card>CA</card>, and you needed every trick.</mistake>
      </expect>
      <auto card="HQ"/>
      <expect card="C4">
        <hint>Which of North's cards can never win?</hint>
        <why>North keeps all three diamonds.</why>
        <mistake card="DA DQ DJ">North needs three diamond tricks, and so all three diamonds.</mistake>
      </expect>
      <auto card="HK"/>
      <expect card="DK">
        <hint>Which suit leads to North?</hint>
        <why>This is the only way to reach North.</why>
        <mistake card="C6 C3">East wins with <card>CA</card>.</mistake>
      </expect>
      <auto card="D9"/>
      <expect card="DA">
        <hint>Which hand should lead to the next trick?</hint>
        <why>You <term>overtake</term> your own king, and North's queen and jack are both good.</why>
        <mistake card="DQ DJ">Your king wins, and you have only losing clubs to lead.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>Two high cards fell on one trick, and it was worth it. Overtaking can make an entry where there seemed to be none.</why>
  </play>

  <play id="keep-the-ace" trump="H" lead="S">
    <deal north="..2.543" east="..A.KQ9" south="..KQJ.A" west="..6.JT8"/>
    <say>Now the other hands are hidden. Only diamonds and clubs are left. The opponents have <card>DA</card>, and all the high clubs except your ace. Find the sure way to three tricks.</say>
    <line>
      <expect card="DK">
        <hint>You must lose the lead once. How will you get it back?</hint>
        <why>You drive out the ace while you still have an entry. Whichever suit comes back, you can win it.</why>
        <mistake card="CA">That is your only entry. When an opponent wins <card>DA</card>, they can <term>cash</term> clubs, and your diamonds may never be led again.</mistake>
      </expect>
      <auto card="D6 D2 DA CK"/>
      <expect card="CA">
        <why>Here is your entry, and both your diamonds are good.</why>
      </expect>
      <auto card="C8 C3"/>
    </line>
    <why><term>Establish</term> the suit first and spend the entry afterwards. The ace of clubs could wait, but the diamonds could not.</why>
  </play>

  <play id="keep-the-link" trump="H" lead="E" played="H9">
    <deal north="..AKQJ." east=".9..KQJ" south="K..3.A8" west="A98...5"/>
    <say>East leads the last trump, and has only clubs left, all higher than your eight. Partner's cards are the four best diamonds. <card>SA</card> is still out. Choose a <term>discard</term> that lets your side take the other three tricks.</say>
    <line>
      <expect card="SK C8">
        <hint>East must lead a club next. Suppose that you win it. What then?</hint>
        <hint>Partner cannot win a trick until somebody leads a diamond.</hint>
        <why>You can win the club that is coming, and you still have a diamond to lead to partner.</why>
        <mistake card="D3">That little diamond is your only way to reach partner. Without it, all those winners may go to waste.</mistake>
        <mistake card="CA">Then East wins every club, and nobody leads a diamond.</mistake>
        <branch card="C8">
          <why>Your ace is enough for the club that is coming, and you still have a diamond to lead to partner.</why>
          <auto card="C5 DJ CK"/>
          <expect card="CA"><why>Now you have the lead.</why></expect>
          <auto card="S8 DQ"/>
          <expect card="D3" exception="Partner is known to hold the best diamonds">
            <hint>Where are your side's winners?</hint>
            <why>Over to partner, who has the rest.</why>
            <mistake card="SK"><card>SA</card> is still out, and beats your king. Partner's diamonds are sure.</mistake>
          </expect>
          <auto card="S9 DK CJ"/>
        </branch>
      </expect>
      <auto card="C5 DJ CK"/>
      <expect card="CA">
        <hint>Who must lead next, if partner is to get in?</hint>
        <why>Now you have the lead.</why>
        <mistake card="C8">East stays on lead. You needed all three tricks.</mistake>
      </expect>
      <auto card="S8 DQ"/>
      <expect card="D3">
        <hint>Where are your side's winners?</hint>
        <why>Over to partner, who has the rest.</why>
        <mistake card="C8">That card loses, and partner's diamonds go to waste.</mistake>
      </expect>
      <auto card="S9 DK CJ"/>
    </line>
    <why>An entry takes two cards: a winner in one hand, and a card of that suit in the other. Your three was worth more than your king.</why>
  </play>

  <play id="no-need-to-overtake" trump="H" lead="N" played="SK S7">
    <deal north="K...654" east="J97..Q." south="AQ4...A" west="8..KJ.K"/>
    <say>The trumps are gone. Partner leads <card>SK</card>, and has only small clubs besides. East started this trick with three spades, headed by the jack. Take all four tricks.</say>
    <line>
      <expect card="S4">
        <hint>What will partner lead next, if the king wins?</hint>
        <why>There is no need to overtake. Partner must lead a club next, and <card>CA</card> is your entry.</why>
        <mistake card="SA">That spends two winners on one trick, and East's jack will beat your four. You already have an entry in clubs.</mistake>
        <mistake card="SQ">That throws away a winner, and East's jack will beat your four.</mistake>
      </expect>
      <auto card="S8 C4 DQ"/>
      <expect card="CA">
        <why>You are in, and your ace and queen of spades take the rest.</why>
      </expect>
      <auto card="CK"/>
    </line>
    <why>Overtake only when you need the entry. Here you had one already, and overtaking would have cost a trick.</why>
  </play>

  <practice id="puzzles" theme="entry" count="2"/>
</lesson>
