<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="habit-third-hand" title="Habit 3: third hand high" principles="third-hand-high fourth-hand-cheaply"
        recap="Third to play, play high, unless you cannot win or partner's card is as good as yours. Last to play, win as cheaply as you can.">
  <say>
    When partner leads, you are <term>third hand</term>. Yours is your side's last card in the trick,
    and West is still to come. So play your <em>highest</em> card of the suit. It wins, or it makes West
    spend a higher one.

    Do not waste it, though. If you cannot beat East's card, or partner's is already as good as your
    best, play your lowest.

    When West leads, you are <term>fourth hand</term>, and have nothing to guess. If the trick is not
    already partner's, win it with the lowest card that will do.
  </say>

  <play id="play-the-king" lead="N" turn-up="D8" played="S3 S6">
    <deal south="K84.J75.T62.Q953"/>
    <say>Diamonds are trumps. Partner opens with a small spade, and you are third to play.</say>
    <line>
      <expect card="SK" principle="third-hand-high">
        <hint>West plays after you. Which of your spades is hardest to beat?</hint>
        <why>Now West needs the ace to win with a spade.</why>
        <mistake card="S8">That beats East's six, but West could win with as little as the nine. Play your highest.</mistake>
        <mistake card="S4">Partner has already played, and East's six is winning. It is up to you to fight for this trick.</mistake>
      </expect>
    </line>
    <why>Even if the king loses, it has driven out the ace. That helps partner's other spades to win.</why>
  </play>

  <play id="east-plays-the-ace" lead="N" turn-up="C7" played="D3 DA">
    <deal south="J962.K84.Q85.T63"/>
    <say>Clubs are trumps, and partner opens diamonds. What do you play?</say>
    <line>
      <expect card="D5" principle="third-hand-high">
        <hint>Look at East's card. Can any of your diamonds win this trick?</hint>
        <why>No diamond beats East's ace, so you give up your lowest and keep the queen.</why>
        <mistake card="DQ">Your queen would fall under East's ace for nothing. When you cannot win, play your lowest.</mistake>
        <mistake card="D8">The eight loses to the ace too. When you cannot win, play your lowest.</mistake>
      </expect>
    </line>
    <why>With the ace gone, only the king is above your queen, and partner may hold it.</why>
  </play>

  <play id="no-half-measures" lead="N" turn-up="S5" played="H2 H7">
    <deal south="T73.AT5.K962.J84"/>
    <say>Spades are trumps, and partner opens hearts. What do you play?</say>
    <line>
      <expect card="HA" principle="third-hand-high">
        <hint>Two of your hearts beat East's. What might West do to each?</hint>
        <why>No heart of West's can beat it, and it clears the way for partner's high hearts.</why>
        <mistake card="HT">That beats East's seven, but West may hold the jack, queen or king. Play your highest.</mistake>
        <mistake card="H5">East's seven is beating partner's two, and partner cannot play again. Fight for the trick.</mistake>
      </expect>
    </line>
    <why>As second hand you could leave the trick to partner. As third hand there is nobody to leave it to.</why>
  </play>

  <play id="partner-leads-a-queen" lead="N" turn-up="H4" played="CQ C5">
    <deal south="Q853.962.J74.K73"/>
    <say>Hearts are trumps. This time partner opens with a queen. What do you play?</say>
    <line>
      <expect card="C3" principle="third-hand-high">
        <hint>Which club could West beat the queen with? Would your best card do any better?</hint>
        <why>You hold the king, so the only club that West could beat the queen with is the ace. That would beat your king too.</why>
        <mistake card="CK">Partner's queen is as good as your king: only the ace beats either. Do not spend both on one trick.</mistake>
        <mistake card="C7">You are right to leave it to partner's queen. When you are not trying to win, play your lowest.</mistake>
      </expect>
    </line>
    <why>The queen wins or drives out the ace, and your side still has the king.</why>
  </play>

  <play id="last-to-play" lead="W" turn-up="C8" played="S5 S3 S9">
    <deal south="KJ4.Q73.T952.A86"/>
    <say>You dealt, and clubs are trumps. West leads. Which spade do you play?</say>
    <line>
      <expect card="SJ" principle="fourth-hand-cheaply">
        <hint>Nobody plays after you. Which card is winning, and how much do you need to beat it?</hint>
        <why>You play last, so the jack is sure to win. You still have the king.</why>
        <mistake card="SK">That wins, but nobody plays after you, so a lower card would win too.</mistake>
        <mistake card="S4">East's nine would take a trick that you can win.</mistake>
      </expect>
    </line>
    <why>Count your place in the trick before you play. Second plays low, third plays high, and fourth plays just high enough.</why>
  </play>
</lesson>
