<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="habit-returning" title="Habit 4: return partner's suit" principles="return-partners-suit"
        recap="When you win a trick, lead back the suit that partner opened. Lead its best card if you hold it; otherwise the higher of two, or the lowest of more.">
  <say>
    Partner has the same habits as you, so partner's first lead shows a long suit. It will take several
    rounds to make winners of its small cards. When you win a trick, help: <term>return</term> the suit,
    by leading it back.

    Which card? If you hold the best card left in the suit, lead that. If not, count what you have left
    in it. With two, lead the higher. With more, lead the lowest.

    The suit matters more than the card, so notice what partner leads first, and remember it.
  </say>

  <play id="lead-it-back" lead="N" learner="S" turn-up="C6" played="H3 H6 HA H2">
    <deal south="K74.A85.J963.T82"/>
    <say>Clubs are trumps. Watch partner lead to the first trick, which your ace wins. Now it is your lead.</say>
    <line>
      <expect card="H8 H5" principle="return-partners-suit">
        <hint>Which suit did partner choose?</hint>
        <why>Partner opened hearts, so you lead them back. From two cards left, the higher is the usual choice.</why>
        <mistake card="DJ D9 D6 D3">That is your own long suit, but it is a weak one, and partner's is already started. Go on with partner's.</mistake>
        <mistake card="SK S7 S4">Nothing tells you that your side is long in spades. Partner has shown you a suit.</mistake>
        <mistake card="CT C8 C2">Clubs are trumps, and you have only three. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>After a second round, the opponents will have few hearts left to stop partner's.</why>
  </play>

  <play id="the-best-card-left" lead="N" learner="S" turn-up="H8" played="S4 S7 SK S2">
    <deal south="AK65.J73.Q84.962"/>
    <say>Hearts are trumps. Partner leads, and your king wins the trick. Choose your suit, then look at what you hold in it.</say>
    <line>
      <expect card="SA" principle="return-partners-suit">
        <hint>Partner opened spades. Who holds the best one left?</hint>
        <why>It is partner's suit, and you hold its best card. No spade can beat it.</why>
        <mistake card="S6 S5">The right suit, but an opponent might win with the queen or jack. You hold the best spade, so lead that.</mistake>
        <mistake card="DQ D8 D4 C9 C6 C2">You have only three of that suit, and partner has not led it. Go back to partner's suit.</mistake>
        <mistake card="HJ H7 H3">Hearts are trumps, and you have only three. Go back to partner's suit.</mistake>
      </expect>
    </line>
    <why>Once your top cards are out of the way, partner's can take over.</why>
  </play>

  <play id="whose-suit" lead="W" learner="S" turn-up="S6" played="H4 H7 HQ HK">
    <deal south="T62.K93.J5.Q8743"/>
    <say>Spades are trumps. Watch the first trick, and notice who leads to it. Your king wins. What do you lead?</say>
    <line>
      <expect card="C4 C3 C7 C8" principle="lead-long-suit">
        <hint>Has partner opened a suit yet? If not, go back to the first habit.</hint>
        <why>Hearts were West's choice. Partner has not led yet, so you open your own long suit.</why>
        <mistake card="H9 H3">West opened hearts, and partner only followed. Leading them back would help West's long suit.</mistake>
        <mistake card="CQ">The right suit, but the ace or king may take your queen. Start with a small one.</mistake>
        <mistake card="DJ D5">You have only two diamonds, and partner has not led them. Look for your longest plain suit.</mistake>
        <mistake card="ST S6 S2">Spades are trumps, and you have only three. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>Return partner's suit, not an opponent's.</why>
  </play>

  <play id="win-and-return" lead="N" turn-up="D5" played="C4 C7">
    <deal south="Q95.J84.T73.AJ62"/>
    <say>Diamonds are trumps, and partner leads. Play to this trick. If you win it, lead to the next.</say>
    <line>
      <expect card="CA" principle="third-hand-high">
        <hint>You are third to play, and West is still to come.</hint>
        <why>Third hand plays high, so that West cannot win cheaply.</why>
        <mistake card="CJ">That beats East's seven, but West may hold the queen or king. Play your highest.</mistake>
        <mistake card="C6 C2">East's seven is winning, and partner cannot play again. Play your highest.</mistake>
      </expect>
      <auto card="C3"/>
      <expect card="C2 C6" principle="return-partners-suit">
        <hint>Which suit did partner open? Do you hold the best card left in it?</hint>
        <why>You return partner's clubs with a small one. From three cards left, the lowest is the usual choice.</why>
        <mistake card="CJ">The right suit, but the king and queen are both above your jack. With three cards left, lead the lowest.</mistake>
        <mistake card="SQ S9 S5 HJ H8 H4">You have only three of that suit, and partner has not led it. Go back to partner's suit.</mistake>
        <mistake card="DT D7 D3">Diamonds are trumps, and you have only three. Go back to partner's suit.</mistake>
      </expect>
    </line>
    <why>Partner probably began with four clubs or more, and you had four. That leaves the opponents five at most.</why>
  </play>

  <play id="a-trick-later" lead="N" learner="S" turn-up="H6" played="D3 D6 DQ DA S4 S6 SK SA">
    <deal south="A83.T74.Q92.J752"/>
    <say>Hearts are trumps. Watch two tricks, and notice who leads to each. You win the second. What do you lead now?</say>
    <line>
      <expect card="D9 D2" principle="return-partners-suit">
        <hint>West led to the second trick. Who led to the first, and in which suit?</hint>
        <hint>Your queen went to the first trick, on partner's lead.</hint>
        <why>Partner opened diamonds, and your queen drove out the ace. From two cards left, the higher is the usual choice.</why>
        <mistake card="S8 S3">West opened spades, so leading them would help West. Think back to the first trick.</mistake>
        <mistake card="CJ C7 C5 C2">Your clubs are weak, and nobody has started them. Partner's suit has already had a round.</mistake>
        <mistake card="HT H7 H4">Hearts are trumps, and you have only three. Think back to the first trick.</mistake>
      </expect>
    </line>
    <why>Your chance to return a suit may come several tricks later. That is why you remember partner's first lead.</why>
  </play>
</lesson>
