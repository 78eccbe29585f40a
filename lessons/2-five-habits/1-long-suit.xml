<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="habit-long-suit" title="Habit 1: open your long suit" principles="lead-long-suit"
        recap="Open your longest plain suit, with a small card. Keep your high cards to win the lead back.">
  <say>
    You know which cards you may play. Five habits will help you to choose among them.

    The first is for your own lead. To <em>open</em> a suit is to be the first to lead it. Open your
    longest <term>plain suit</term>, leaving trumps aside. If it has four cards or more, it is a
    <term>long suit</term>, and the others may run out of it before you do. Once their trumps are gone
    too, even your two can win a trick.

    Start with a small card: one below the ten. Your high cards can win the lead back later.
  </say>

  <play id="six-cards" lead="S" turn-up="S4">
    <deal south="Q7.84.K86532.J83"/>
    <say>Spades are trumps, and the first lead is yours. Count the cards in each of your suits, then choose.</say>
    <line>
      <expect card="D5 D2 D3 D6 D8" principle="lead-long-suit">
        <hint>One suit is twice as long as any other. Start it with a small card.</hint>
        <why>You have six diamonds, so the other three players have only seven between them.</why>
        <mistake card="DK">The right suit, but an opponent may take your king with the ace. Start with a small one.</mistake>
        <mistake card="CJ C8 C3 H8 H4">You will soon run out of that suit yourself. Look for a longer one.</mistake>
        <mistake card="SQ S7">Spades are trumps, and you have only two. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>Your small card may well lose this trick. But each round takes diamonds out of the other hands.</why>
  </play>

  <play id="high-cards-can-wait" lead="S" turn-up="D9">
    <deal south="J8642.AK5.73.Q94"/>
    <say>A new deal, and diamonds are trumps. What do you lead?</say>
    <line>
      <expect card="S4 S2 S6 S8" principle="lead-long-suit">
        <hint>Go by the number of cards in each suit, not by how high they are.</hint>
        <why>Spades are your longest suit. Your two top hearts can win the lead back, so that you can lead spades again.</why>
        <mistake card="HA HK">That will probably win, but it does nothing for your long suit. Keep it to win the lead back later.</mistake>
        <mistake card="SJ">The right suit, but three spades can beat your jack. Keep it, and start with a small one.</mistake>
        <mistake card="H5 CQ C9 C4">You have only three of that suit, so an opponent may well outlast you in it. You have a longer one.</mistake>
        <mistake card="D7 D3">Diamonds are trumps, and you have only two. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>An ace can usually wait. A long suit needs several rounds, so it needs an early start.</why>
  </play>

  <play id="two-of-a-length" lead="S" turn-up="H7">
    <deal south="A5.J862.T94.K753"/>
    <say>East has turned up <card>H7</card>. Choose the first lead.</say>
    <line>
      <expect card="C3 C5 C7" principle="lead-long-suit">
        <hint>Two of your suits are the same length. Are they both plain?</hint>
        <why>You have four hearts and four clubs. Hearts are trumps, so clubs are your longest plain suit.</why>
        <mistake card="HJ H8 H6 H2">You have four hearts, but the turn-up made them trumps. Keep them for now, and open a plain suit.</mistake>
        <mistake card="CK">The right suit, but an opponent may take your king with the ace. Start with a small one.</mistake>
        <mistake card="SA">That will probably win, but it is your best way to get the lead back. Start on a long suit.</mistake>
        <mistake card="S5 DT D9 D4">That suit is short, so its small cards are unlikely ever to win. You have a plain suit of four.</mistake>
      </expect>
    </line>
    <why>Look at the turn-up before you count. Leading trumps has a habit of its own, the fifth.</why>
  </play>

  <play id="headed-by-the-ace" lead="S" turn-up="C5">
    <deal south="K83.A762.Q75.T84"/>
    <say>Clubs are trumps. Find your suit, and then your card.</say>
    <line>
      <expect card="H2 H6 H7" principle="lead-long-suit">
        <hint>Only one suit has more than three cards. Which of them do you want to keep for later?</hint>
        <why>Hearts are your only long suit. Partner may win this trick, and you still have the ace.</why>
        <mistake card="HA">The right suit, but the others would play small hearts under your ace and keep their high ones. Start low.</mistake>
        <mistake card="SK S8 S3 DQ D7 D5">You have only three of that suit, and it may be an opponent's long one. You have a suit of four.</mistake>
        <mistake card="CT C8 C4">Clubs are trumps, and you have only three. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>Kept for a later round, your ace may catch a king or queen.</why>
  </play>

  <play id="win-then-open" lead="W" turn-up="S3" played="C4 C7 CK">
    <deal south="J53.K8.Q8642.A63"/>
    <say>You dealt, and spades are trumps. West has the first lead this time. Win the trick, then choose a lead of your own.</say>
    <line>
      <expect card="CA">
        <hint>You play last. Which card beats East's?</hint>
        <why>Your ace takes East's king, and the lead is yours.</why>
        <mistake card="C6 C3">East's king would win, and you have a card that beats it.</mistake>
      </expect>
      <expect card="D4 D2 D6 D8" principle="lead-long-suit">
        <hint>You need not lead the suit that West chose. Which is your own longest?</hint>
        <why>You have five diamonds, and this is your first chance to start on them.</why>
        <mistake card="C6 C3">West opened clubs, so they are probably West's long suit. Leading them would help West.</mistake>
        <mistake card="DQ">The right suit, but the ace or king may take your queen. Start with a small one.</mistake>
        <mistake card="HK H8">You have only two hearts, so you will soon run out. Look for a longer suit.</mistake>
        <mistake card="SJ S5 S3">Spades are trumps, and you have only three. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>The others have this habit too. So the first suit that a player leads is probably that player's longest.</why>
  </play>
</lesson>
