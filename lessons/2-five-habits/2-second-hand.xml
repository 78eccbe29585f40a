<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="habit-second-hand" title="Habit 2: second hand low" principles="second-hand-low"
        recap="When you play second to a trick, play your lowest card. But if an honour is led and you hold the ace, take it.">
  <say>
    When East leads, you are <term>second hand</term>: the second to play. West comes after you, and
    may beat any high card that you try. Partner comes last, and can win the trick as cheaply as the
    cards allow.

    So play the <em>lowest</em> card that you have in the suit, and keep your high ones.

    Learn one exception. If East leads a king, queen or jack, and you hold the ace of that suit, play
    the ace. It has an <term>honour</term> to catch.
  </say>

  <play id="keep-the-king" lead="E" turn-up="C6" played="D4">
    <deal south="Q95.J742.K83.T94"/>
    <say>Clubs are trumps. East leads a small diamond, and you are second to play.</say>
    <line>
      <expect card="D3" principle="second-hand-low">
        <hint>Two players come after you, and the last is your partner. Need you try to win?</hint>
        <why>You keep your king, and partner still has a chance to win the trick.</why>
        <mistake card="DK">West plays after you, and may take your king with the ace. Keep it, and play low.</mistake>
        <mistake card="D8">The eight is too small to stop West. When you are not trying to win, play your lowest.</mistake>
      </expect>
    </line>
    <why>If East leads the ace later, you can follow with the eight. Your king will then be the best diamond.</why>
  </play>

  <play id="a-queen-is-led" lead="E" turn-up="H5" played="SQ">
    <deal south="A72.T83.J964.K85"/>
    <say>Hearts are trumps. Look at East's card before you choose your own.</say>
    <line>
      <expect card="SA" principle="second-hand-low">
        <hint>Is East's card a small one, or one worth catching?</hint>
        <why>East led an honour, so your ace takes one of their high cards with it.</why>
        <mistake card="S7 S2">East's queen may then win the trick. It is an honour, and you hold the card to catch it.</mistake>
      </expect>
    </line>
    <why>With their queen gone, any high spade that partner holds is a step nearer to winning.</why>
  </play>

  <play id="keep-the-ace" lead="E" turn-up="S8" played="C3">
    <deal south="J64.Q852.K73.A95"/>
    <say>Spades are trumps, and East opens clubs. What do you play?</say>
    <line>
      <expect card="C5" principle="second-hand-low">
        <hint>What would your highest club catch in this trick?</hint>
        <why>Partner may win this trick, and your ace can wait for a bigger card than the three.</why>
        <mistake card="CA">That would probably win, but catch only small cards. Any high clubs that East has would then be free to win.</mistake>
        <mistake card="C9">The nine is too small to stop West. When you are not trying to win, play your lowest.</mistake>
      </expect>
    </line>
    <why>Holding the ace is not enough for the exception. The card led must be an honour.</why>
  </play>

  <play id="a-jack-is-led" lead="E" turn-up="D7" played="HJ">
    <deal south="T853.K742.Q6.A84"/>
    <say>Diamonds are trumps, and East leads a jack. What do you play?</say>
    <line>
      <expect card="H2" principle="second-hand-low">
        <hint>The exception needs two things: an honour led, and one certain card in your hand.</hint>
        <why>An honour was led, but you do not hold the ace of hearts. So you play low, and keep your king.</why>
        <mistake card="HK">That beats the jack, but West plays next and may have the ace. Keep your king for a later round.</mistake>
        <mistake card="H7 H4">That cannot beat the jack. When you are not trying to win, play your lowest.</mistake>
      </expect>
    </line>
    <why>No heart can beat an ace, but a king can be caught. That is why the exception is for the ace.</why>
  </play>

  <play id="two-habits" lead="E" turn-up="H9" played="DK">
    <deal south="Q7.J64.A83.K8652"/>
    <say>Hearts are trumps. Play to East's lead. If you win the trick, lead to the next.</say>
    <line>
      <expect card="DA" principle="second-hand-low">
        <hint>If you play low, can any diamond of partner's beat East's card?</hint>
        <why>A king is the best card that your ace can ever catch.</why>
        <mistake card="D8 D3">East's king would then win, for only your ace is higher. Take it.</mistake>
      </expect>
      <auto card="D2 D5"/>
      <expect card="C5 C2 C6 C8" principle="lead-long-suit">
        <hint>Remember the first habit.</hint>
        <why>Clubs are your longest plain suit, and you keep the king for later.</why>
        <mistake card="CK">The right suit, but an opponent may take your king with the ace. Start with a small one.</mistake>
        <mistake card="D8 D3">East opened diamonds, so they are probably East's long suit. Start on your own.</mistake>
        <mistake card="SQ S7">You have only two spades, so you will soon run out. Look for a longer suit.</mistake>
        <mistake card="HJ H6 H4">Hearts are trumps, and you have only three. Look for your longest plain suit.</mistake>
      </expect>
    </line>
    <why>Your ace did two jobs. It caught a king, and it won you the lead for your own suit.</why>
  </play>
</lesson>
