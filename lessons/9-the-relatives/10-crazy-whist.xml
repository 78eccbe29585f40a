<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="crazy-whist" title="Crazy Whist" optional="yes"
        recap="In Crazy Whist, read the rule before each deal, and ask which cards it makes strong. When the lowest card wins, twos are your aces. To lose tricks, shed high cards safely. Before a pass, spend your best cards.">
  <say>
    Crazy Whist is a party game. The score sheet gives a rule for each deal, and the side with the higher
    total wins. Every host has a different sheet, so ask. The program's own has six deals:

    <list numbered="yes">
      <item>Plain Whist, with a point for each trick.</item>
      <item>Lowest card wins.</item>
      <item>No trumps.</item>
      <item>Fewest tricks.</item>
      <item>Dummy exposed.</item>
      <item>Pass hands left, after the fourth trick.</item>
    </list>

    You must always follow suit. Except at no trumps, the dealer turns up a trump as usual.
  </say>

  <play id="upside-down" trump="S" wins="low" lead="W" open="yes" learner="S" goal="3" played="H9 HK H7">
    <deal north=".K.QJ." east=".7..43" south=".A62.." west=".93.5."/>
    <say>Lowest card wins. The two is the best card of a suit, and the ace is the worst. Trumps are gone, and East's seven is winning so far. Take all three tricks.</say>
    <line>
      <expect card="H6">
        <hint>Which of your hearts are lower than the seven?</hint>
        <hint>Win as cheaply as you can. Which card will you need against West's three?</hint>
        <why>The six is low enough to beat the seven. You keep the two, the only card that beats West's three.</why>
        <mistake card="H2">That wins, but spends your best card. West's three then beats your six or your ace.</mistake>
        <mistake card="HA">The ace is the highest heart, so it loses. East's seven wins, and East cashes two clubs.</mistake>
      </expect>
      <expect card="H2">
        <hint>Only West has a heart left. Which of yours beats it?</hint>
        <why>West's three must fall to your two. Your ace will be the only heart left.</why>
        <mistake card="HA">West's three beats your ace, and West's five of diamonds takes the last trick.</mistake>
      </expect>
      <auto card="H3 DQ C4"/>
      <expect card="HA">
        <why>Nobody can follow suit or ruff, so even an ace wins.</why>
      </expect>
    </line>
    <why>Win as cheaply as you can, just as in plain Whist. Here the cheapest winner is the highest card that is low enough.</why>
  </play>

  <say>
    When the lowest card wins, turn each suit upside down in your mind. The two is your ace, the three your
    king, and the four your queen. Aces and kings are the cards to throw away.

    Then play ordinary Whist. Second hand plays a poor card, which is now a high one. Third hand tries to
    win, with a low one.

    Trumps are still trumps. Any trump beats every card of a <term>plain suit</term>. If two or more are
    played to a trick, <em>the lowest trump</em> takes it.
  </say>

  <play id="ruff-with-the-king" trump="C" wins="low" lead="W" open="yes" learner="S" goal="3" played="D3 D9 DJ">
    <deal north="Q9..9." east="J7..J." south="4...K2" west="..43.5"/>
    <say>Lowest card wins, and clubs are trumps. West's three of diamonds is winning, and you have no diamond. Take all three tricks.</say>
    <line>
      <expect card="CK">
        <hint>Either trump would win this trick. Which is your worse one?</hint>
        <hint>Which of your trumps can draw West's five?</hint>
        <why>You play last, so your worse trump is enough. The two is kept to draw West's five.</why>
        <mistake card="C2">That is your best trump. West's five now beats your king, and must take a trick.</mistake>
        <mistake card="S4">A discard cannot win, however low it is. West's three takes the trick.</mistake>
      </expect>
      <expect card="C2">
        <hint>Your spade is the lowest left. Can West follow to it?</hint>
        <why>The two beats West's five, the only other trump. Now nobody can ruff your spade.</why>
        <mistake card="S4">West has no spade, and ruffs with the five. Draw that trump first.</mistake>
      </expect>
      <auto card="C5 SQ SJ"/>
      <expect card="S4">
        <why>The four is lower than East's seven and partner's nine.</why>
      </expect>
    </line>
    <why>Ruff with a poor trump, draw theirs with a good one, and then cash your winner. Only the order of the cards has changed.</why>
  </play>

  <say>
    At <em>no trumps</em>, high cards win again, and nothing can be ruffed. So the deal is a race to set up
    a <term>long suit</term>. Drive out their high cards in yours early. Keep your other aces to stop their
    suit and win back the lead.

    With <em>dummy exposed</em>, one hand lies face up, and its partner plays both. If the
    <term>dummy</term> is yours, plan the two hands together. If it is theirs, look at it before you lead.
    When dummy plays last to the trick, choose a suit in which it is weak.
  </say>

  <play id="win-the-race" trump="N" lead="S" open="yes" learner="S" goal="3">
    <deal north=".4.765." east=".65..98" south="A.KQJ.." west="KQJ.A.."/>
    <say>No trumps, and the highest card wins. You and West each have a suit to set up, and it is your lead. Take three of the four tricks.</say>
    <line>
      <expect card="HK HQ HJ">
        <hint>You must lose to the ace of hearts. How will you get the lead back?</hint>
        <why>That drives out the ace of hearts while you can still stop the spades.</why>
        <mistake card="SA">That sets up West's spades. West wins your first heart and cashes two of them, so you take only one trick.</mistake>
      </expect>
      <auto card="HA H4 H5 SK D5 C8"/>
      <expect card="SA">
        <why>You have the lead again, and both your hearts are winners.</why>
      </expect>
    </line>
    <why>Set up your suit first, and keep your ace as an <term>entry</term>. With no trumps, nobody can ruff the winners that you have made.</why>
  </play>

  <say>
    At <em>fewest tricks</em>, high cards win as usual, but you score the tricks that the other side takes.
    High cards and trumps are now the danger.

    <list>
      <item>When an opponent is winning, play your highest card that stays under.</item>
      <item>When your side must take the trick anyway, be rid of a high card on it.</item>
      <item>When you cannot follow suit, throw a card that might win later.</item>
      <item>Keep your low cards, to lose tricks with at the end.</item>
    </list>
  </say>

  <quiz id="stay-under">
    <ask>Fewest tricks. West leads the nine of hearts, partner plays the four, and East the jack. Your hearts are the queen, ten and three. Which do you play?</ask>
    <hint>Two of them lose this trick. Which would you rather still hold in the next round?</hint>
    <choice>
      <text>The queen</text>
      <why>That beats the jack, and takes a trick that you could have left to East.</why>
    </choice>
    <choice right="yes">
      <text>The ten</text>
      <why>It goes safely under the jack. You keep the three, to lose the next round of hearts with.</why>
    </choice>
    <choice>
      <text>The three</text>
      <why>That loses this trick, but leaves you the queen and ten. Either might have to win the next round.</why>
    </choice>
  </quiz>

  <say>
    In the last deal, everyone <em>passes their cards to the left</em> after the fourth trick. West gets
    your nine cards, and you get East's. The winner of the fourth trick still leads, and each side keeps the
    tricks that it has won.

    Whatever you save goes to an opponent. So cash your aces at once, ruff when you can, and do not work to
    set up a long suit.

    Look hard at your cards before you part with them. You will then know the whole of West's hand.
  </say>

  <quiz id="before-the-pass">
    <ask>It is the fourth trick, and the hands are about to be passed. You play last, and East's nine of clubs is winning. You hold <card>CA</card>, <card>CT</card> and <card>C2</card>. Which do you play?</ask>
    <hint>Who will hold the two clubs that you do not play?</hint>
    <choice right="yes">
      <text>The ace</text>
      <why>You take the trick, and West gets only the ten and two.</why>
    </choice>
    <choice>
      <text>The ten</text>
      <why>That is right in plain Whist. Here it takes the same trick, and hands your ace to West.</why>
    </choice>
    <choice>
      <text>The two</text>
      <why>That gives East the trick, and West your ace and ten.</why>
    </choice>
  </quiz>

  <say>
    The coach can judge your cards in three of the six deals: plain Whist, no trumps and dummy exposed.

    It cannot judge them when the lowest card wins, at fewest tricks, or when the hands are passed. It says
    so as the deal begins. In those deals its silence is not praise, and a hint is only the card that the
    computer would play.

    To try the game, choose Play on the home screen, and then Crazy Whist. Whatever the rule, ask first
    which of your cards it makes strong.
  </say>
</lesson>
