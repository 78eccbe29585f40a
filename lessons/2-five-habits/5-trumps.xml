<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="habit-trumps" title="Habit 5: lead trumps from five" principles="lead-trumps-from-five" themes="draw-trumps"
        recap="With five trumps or more, lead them, so that the opponents cannot ruff your side's winners. With fewer, lead a plain suit.">
  <say>
    Your side's best plain card is no winner if an opponent can <term>ruff</term> it. The cure is to
    <term>draw trumps</term>: lead them until the opponents have none.

    Do that when you are dealt <em>five trumps or more</em>, before you lead any plain suit. The other
    three players have eight at most between them, so you will probably outlast them all. With fewer
    than five, an opponent may well outlast you, so lead a plain suit instead.

    If you hold the ace, king and queen of trumps, start with one of those. Otherwise, as a rule, start
    with a small one.
  </say>

  <play id="from-the-top" lead="S" turn-up="S6">
    <deal south="AKQ742.K5.Q83.J6"/>
    <say>Spades are trumps, and the first lead is yours. Count your trumps, then choose.</say>
    <line>
      <expect card="SQ SK SA" principle="lead-trumps-from-five">
        <hint>You have more than enough trumps to lead them. Which of them are sure to win?</hint>
        <why>You have six trumps, with the top three. This one is sure to win, and then you can lead another.</why>
        <mistake card="S7 S4 S2">The right suit, but an opponent could win that cheaply. Your top three are sure to win, so start with one of them.</mistake>
        <mistake card="HK H5 DQ D8 D3 CJ C6">That leaves the opponents their trumps to ruff with. You have six, so draw theirs first.</mistake>
      </expect>
    </line>
    <why>The others have seven trumps between them. Three rounds will probably draw them all, and leave you three.</why>
  </play>

  <play id="three-good-ones" lead="S" turn-up="D4">
    <deal south="T7.Q8653.AK6.J92"/>
    <say>Diamonds are trumps. What do you lead?</say>
    <line>
      <expect card="H5 H3 H6 H8" principle="lead-long-suit">
        <hint>Go by how many trumps you have, not by how high they are.</hint>
        <why>Three trumps are too few to lead, so you open your longest plain suit.</why>
        <mistake card="DA DK D6">You have only three trumps. The others have ten, so one of them has at least four, and it may be an opponent.</mistake>
        <mistake card="HQ">The right suit, but the ace or king may take your queen. Start with a small one.</mistake>
        <mistake card="ST S7 CJ C9 C2">A plain suit is right, but you will soon run out of that one. Look for your longest.</mistake>
      </expect>
    </line>
    <why>Your ace and king of trumps cannot be beaten or ruffed, so they lose nothing by waiting.</why>
  </play>

  <play id="five-modest-ones" lead="S" turn-up="C9">
    <deal south="A5.KJ73.K8.Q7642"/>
    <say>East has turned up <card>C9</card>. Choose the first lead.</say>
    <line>
      <expect card="C4 C2 C6 C7" principle="lead-trumps-from-five">
        <hint>Which suit is trumps, and how many of them have you?</hint>
        <why>Five trumps are enough, even without the top ones. Once theirs are gone, nobody can ruff your ace and kings.</why>
        <mistake card="CQ">The right suit, but the ace or king may take your queen. Start with a small one.</mistake>
        <mistake card="HK HJ H7 H3">Hearts are your longest plain suit, but an opponent may ruff them later. With five trumps, lead those first.</mistake>
        <mistake card="SA S5 DK D8">That suit is short, and can wait. Count your trumps.</mistake>
      </expect>
    </line>
    <why>You may lose this trick. It still takes a trump from each opponent who has one.</why>
  </play>

  <play id="mixed-west-leads" lead="W" turn-up="H3" played="D5 D2 DT">
    <deal south="KJ62.K8653.AQ4.7"/>
    <say>Now any of the five habits may be needed. You dealt, and hearts are trumps. Play to this trick. If you win it, lead to the next.</say>
    <line>
      <expect card="DQ" principle="fourth-hand-cheaply">
        <hint>Does anyone play after you?</hint>
        <why>You play last, so the queen is enough, and you keep the ace.</why>
        <mistake card="DA">That wins, but nobody plays after you, so a lower card would win too.</mistake>
        <mistake card="D4">East's ten would take a trick that you can win.</mistake>
      </expect>
      <expect card="H5 H3 H6 H8" principle="lead-trumps-from-five">
        <hint>Before you look for a plain suit, count your trumps.</hint>
        <why>You have five trumps, so you start to draw theirs, and keep the king for a later round.</why>
        <mistake card="HK">The right suit, but an opponent may take your king with the ace. Start with a small one.</mistake>
        <mistake card="SK SJ S6 S2">Spades are your longest plain suit, but with five trumps you should draw theirs first.</mistake>
        <mistake card="DA D4">West opened diamonds, so leading them would help West. Count your trumps.</mistake>
        <mistake card="C7">You could ruff clubs later, but five trumps have a better use: drawing theirs.</mistake>
      </expect>
    </line>
    <why>West is probably long in diamonds, so East may be short. Drawing trumps can save your ace from a ruff.</why>
  </play>

  <play id="mixed-partner-leads" lead="N" turn-up="C4" played="S2 S7">
    <deal south="K94.T763.J85.AQ3"/>
    <say>One more. Clubs are trumps. Play to this trick. If you win it, lead to the next.</say>
    <line>
      <expect card="SK" principle="third-hand-high">
        <hint>Who led, and who is still to play?</hint>
        <why>You are third hand, so you play high. West needs the ace to win with a spade.</why>
        <mistake card="S9">That beats East's seven, but West could win with as little as the ten. Play your highest.</mistake>
        <mistake card="S4">East's seven is winning, and partner cannot play again. Play your highest.</mistake>
      </expect>
      <auto card="S5"/>
      <expect card="S9 S4" principle="return-partners-suit">
        <hint>Have you enough trumps to lead them? If not, has partner shown you a suit?</hint>
        <why>Three trumps are too few to lead, so you return partner's spades. From two cards left, the higher is the usual choice.</why>
        <mistake card="CA CQ C3">You have only three trumps, so an opponent may well outlast you. Lead a plain suit.</mistake>
        <mistake card="HT H7 H6 H3">Your hearts are weak, and nobody has started them. Partner's suit has already had a round.</mistake>
        <mistake card="DJ D8 D5">You have only three diamonds, and partner has not led them. Go back to partner's suit.</mistake>
      </expect>
    </line>
    <why>On lead, ask in this order. Have I five trumps? Has partner opened a suit? Which is my longest?</why>
  </play>

  <say>
    Those are the five habits. Open your long suit. Play low as second hand, and high as third. Return
    partner's suit. Lead trumps from five.

    Your first <term>game</term> comes next, at the gentlest of five tables. The first side to five
    points wins.

    You can ask for a hint at any turn. A coach watches your cards, and stops you only for what you have
    learnt.
  </say>
</lesson>
