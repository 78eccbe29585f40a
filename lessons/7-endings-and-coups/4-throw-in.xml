<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="throw-in" title="The throw-in" principles="throw-in" themes="throw-in"
        recap="Take away an opponent's safe leads, then give that player a trick, so that the next lead comes into your side's tenace. Count first: do not throw in a player with winners to cash.">
  <say>
    Near the end of a deal, the lead can be a burden. If you lead from a <term>tenace</term>, it makes
    one trick. If the opponent on your left leads that suit, you play last and make two.

    So give that opponent a trick, at a moment when there is nothing safe left to lead. This is a
    <term>throw-in</term>, and the loser that you lead is your <term>exit card</term>.
  </say>

  <play id="let-west-lead" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="..43.8" east="J..98." south="..AQ.5" west="..K7.K"/>
    <say>The trumps are gone. West's king sits behind your ace and queen: West plays after you, so a <term>finesse</term> cannot work. Take two of the last three tricks all the same.</say>
    <line>
      <expect card="C5" principle="throw-in">
        <hint>You will lose a club whatever you do. When would it suit you to lose it?</hint>
        <why>West must win this, and has only diamonds left.</why>
        <mistake card="DA">West plays the seven, and then has two winners.</mistake>
        <mistake card="DQ">West wins with the king, and you make only your ace.</mistake>
      </expect>
      <auto card="CK C8 SJ D7 D3 D8"/>
      <expect card="DQ">
        <hint>How high must you go to beat East's eight?</hint>
        <why>You play last, so the queen is enough.</why>
        <mistake card="DA">That leaves your queen to lose to the king.</mistake>
      </expect>
    </line>
    <why>You gave up a trick that you could not win anyway, and West had to lead into your tenace.</why>
  </play>

  <play id="close-the-door" trump="S" lead="S" open="yes" learner="S" goal="3">
    <deal north=".43..43" east="..T9.98" south="8.A..KJ" west="T.9..Q7"/>
    <say>Spades are trumps, and West has the best one. The ace of clubs has gone, so your king and jack are a tenace. Take three tricks.</say>
    <line>
      <expect card="HA" principle="throw-in">
        <hint>You would like West to lead a club. If West won a trick now, what else could West lead?</hint>
        <why>West has to follow, and that takes away West's one safe lead.</why>
        <mistake card="S8">Too soon. West wins, and gives you back the lead with the heart. Then you must lead the clubs yourself.</mistake>
        <mistake card="CK">That leaves West with the best club as well as the best trump.</mistake>
        <mistake card="CJ">West wins with the queen, and still has the best trump.</mistake>
        <branch card="S8">
          <auto card="ST H3 D9 H9 H4 DT HA CK C7 C3 C8 CJ CQ C4 C9"/>
          <say>The heart was West's way out. You had to lead from your own tenace, and made only two tricks.</say>
        </branch>
      </expect>
      <auto card="H9 H3 D9"/>
      <expect card="S8" principle="throw-in">
        <hint>Now West has a trump and two clubs.</hint>
        <why>A losing trump makes a good exit card. West wins, and has only clubs.</why>
        <mistake card="CK">West plays the seven, and has the last two tricks.</mistake>
        <mistake card="CJ">West wins with the queen, and makes the trump too.</mistake>
      </expect>
      <auto card="ST H4 DT C7 C3 C8"/>
      <expect card="CJ">
        <hint>You are last to play.</hint>
        <why>The jack is enough, and the king comes last.</why>
        <mistake card="CK">That leaves your jack to lose to the queen.</mistake>
      </expect>
    </line>
    <why>First take away the opponent's safe leads. Then give up the lead.</why>
  </play>

  <play id="a-trick-for-the-king" trump="C" lead="S">
    <deal north="65.3.." east="98.7.." south=".K4.7." west=".AQ.J."/>
    <say>Now you must count. The trumps are gone. West has <term>shown out</term> of spades and clubs. The only diamond besides yours is the jack, and West has it. West's hearts are the ace and queen. Find one trick.</say>
    <line>
      <expect card="D7" principle="throw-in">
        <hint>Name West's three cards.</hint>
        <hint>Your king can win only if West leads the suit.</hint>
        <why>West must win, and then lead hearts. Your king has a <term>guard</term>, so the ace cannot catch it.</why>
        <mistake card="H4">West wins with the queen, and the ace then catches your king.</mistake>
        <mistake card="HK">West takes it with the ace, and has two more winners.</mistake>
      </expect>
      <auto card="DJ S5 S8 HA">
        <branch card="HQ">
          <auto card="H3 H7"/>
          <expect card="HK">
            <hint>Which heart has West kept?</hint>
            <why>West kept the ace back, so your king wins now.</why>
            <mistake card="H4">The queen wins, and the ace then catches your king.</mistake>
          </expect>
        </branch>
      </auto>
      <auto card="H3 H7"/>
      <expect card="H4">
        <hint>Keep the card that can win the last trick.</hint>
        <why>The ace takes only small cards. Your king will beat the queen.</why>
        <mistake card="HK">The ace takes your king, and the queen takes your four.</mistake>
      </expect>
    </line>
    <why>A throw-in helps a guarded king just as it helps a tenace.</why>
  </play>

  <play id="which-opponent" trump="H" lead="S">
    <deal north="AQ..3." east="K8..J." south="5..7.6" west="...KT9"/>
    <say>The trumps are gone. Partner holds <card>SA</card>, <card>SQ</card> and a small diamond. East has <card>SK</card>, a small spade and the best diamond. West has three winning clubs. Your side needs two tricks.</say>
    <line>
      <expect card="D7" principle="throw-in">
        <hint>Partner's tenace makes two tricks if partner plays last. Who must lead for that?</hint>
        <why>East wins and must lead a spade. Partner will be last to play.</why>
        <mistake card="S5">East plays after partner, so the queen cannot win. Your side makes only the ace.</mistake>
        <mistake card="C6">That is the wrong opponent. West wins, and takes the rest with clubs.</mistake>
      </expect>
      <auto card="C9 D3 DJ S8"/>
      <expect card="S5">
        <why>Partner will do the rest.</why>
      </expect>
      <auto card="CT SQ"/>
    </line>
    <why>For your own tenace, throw in the opponent on your left. For partner's, throw in the one on your right.</why>
  </play>

  <play id="count-first" trump="C" lead="S">
    <deal north=".65.9." east=".98.T." south="4.AQ.." west="QJ.K.."/>
    <say>The trumps are gone. West has <card>HK</card>. There are two spades left besides yours, both higher, and West has those too. Take two tricks.</say>
    <line>
      <expect card="HA" principle="draw-inferences">
        <hint>West has three cards. How many of them can be hearts?</hint>
        <why>Two of West's three cards are spades, so the king has no guard. It must fall.</why>
        <mistake card="S4">West wins and takes another spade, on which you must throw a heart. You make only one trick.</mistake>
        <mistake card="HQ">West wins with the king and takes two spades. You make nothing.</mistake>
      </expect>
      <auto card="HK H5 H8"/>
      <expect card="HQ">
        <hint>What has just fallen?</hint>
        <why>Your queen is now the best heart.</why>
        <mistake card="S4">West takes both the last tricks with spades.</mistake>
      </expect>
      <auto card="SJ H6 H9"/>
    </line>
    <why>Count before you exit. An opponent with winners to take is glad to be given the lead.</why>
  </play>

  <practice id="puzzles" theme="throw-in" count="2"/>
</lesson>
