<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="phileas-fogg" title="Phileas Fogg's game"
        recap="Dummy Whist is for three, with the fourth hand face up. Solo Whist adds calling, and Bid Whist bidding. Counting and the endings of Whist serve you at those tables too.">
  <say>
    The best-known Whist player never lived. Phileas Fogg, in Jules Verne's <em>Around the World in
    Eighty Days</em>, has just two pastimes: the newspapers and Whist.

    It is at the card table of the Reform Club, in 1872, that he bets twenty thousand pounds on his
    journey. His friends offer to stop so that he can get ready. He tells them that diamonds are trumps,
    and plays on.
  </say>

  <play id="diamonds-are-trumps" trump="D" lead="S" open="yes" learner="S" goal="3">
    <deal north="43.54.." east="98.98.." south="AQ..9.5" west="K7..6.K"/>
    <say>Verne does not show us that deal, so here is one to play in Fogg's chair. Diamonds are trumps, and you have a train to catch. Take three of the last four tricks.</say>
    <line>
      <expect card="D9">
        <hint>You want West to lead a spade.</hint>
        <hint>If West wins a club now, what else could West lead?</hint>
        <why>That takes away West's one safe lead.</why>
        <mistake card="C5">West wins and gets off lead with <card>D6</card>. You must then open the spades yourself.</mistake>
        <mistake card="SA">West plays low, and keeps the king to beat your queen.</mistake>
        <mistake card="SQ">West wins with the king, and has the best club too.</mistake>
      </expect>
      <auto card="D6 H4 H8"/>
      <expect card="C5">
        <hint>Now give West the lead.</hint>
        <why>West must win, and has only spades left.</why>
        <mistake card="SA">West plays low, and takes the last two tricks.</mistake>
        <mistake card="SQ">West wins with the king, and cashes the club.</mistake>
      </expect>
      <auto card="CK H5 H9"/>
    </line>
    <why>Take away West's safe lead, and then make the <term>throw-in</term>. Fogg would not even have smiled.</why>
  </play>

  <say>
    Whist was old even then. It grew out of a game called trump, played in England in the early 1500s.
    Edmond Hoyle published his <em>Short Treatise</em> on it in 1742. Henry Jones, writing as Cavendish,
    followed in 1862 with the <em>Principles</em> on which this course draws.

    Crossing America by train, Fogg has only two others to play with. So they use a <term>dummy</term>:
    the fourth hand lies face up, and its partner plays both. That is Dummy Whist.
  </say>

  <play id="three-and-a-dummy" trump="D" lead="S" learner="NS" goal="3">
    <deal north=".65..Q3" east=".Q..J97" south=".4..AK5" west="J8.AK.."/>
    <say>Dummy Whist: North is your dummy, so you play both hands. The trumps are gone, and their hearts are all winners. They have three clubs left, headed by the jack. Take three tricks.</say>
    <line>
      <expect card="C5" principle="unblock" exception="The dummy is in view, so the queen is known to be opposite.">
        <hint>You have three top clubs. In what order can you make them all?</hint>
        <hint>Which hand will run out of clubs first?</hint>
        <why>Dummy's queen wins the first club, and the three is left to bring you back.</why>
        <mistake card="CA CK">Either dummy's queen falls under it, or she wins the next low club with no way back to you. If one opponent has all three clubs, that can cost a trick.</mistake>
        <mistake card="H4">That gives them the lead, and they may never lead a club. Your three tricks are there now.</mistake>
      </expect>
      <auto card="S8"/>
      <expect card="CQ" principle="unblock">
        <hint>West has shown out. Who has the jack?</hint>
        <why>The high card from the short hand goes first.</why>
        <mistake card="C3">East has all their clubs, and can beat your five. The queen is sure to win.</mistake>
      </expect>
      <auto card="C7"/>
      <expect card="C3">
        <hint>How do you reach the South hand?</hint>
        <why>Back to your ace and king.</why>
        <mistake card="H6 H5">That gives them the lead while your ace and king are still uncashed.</mistake>
      </expect>
      <auto card="C9"/>
    </line>
    <why>A dummy needs no signals. You can see both hands, so plan the order of their tricks before you play.</why>
  </play>

  <say>
    Solo Whist came to Britain from the Low Countries in the 1800s. It has no fixed partners. Before the
    play, each player may <em>call</em>: that is, offer to reach a target. You can learn Solo in the last
    lessons of the course, and play it from the Play screen.

    A call of <em>solo</em> is to take five tricks alone against the other three. <em>Abundance</em> is
    nine. <em>Misère</em> is to take no tricks at all, with no trumps.
  </say>

  <play id="solo" trump="H" lead="W" open="yes" learner="S" alone="S" goal="2" won="3-7" played="CK C3 HQ">
    <deal north="2..2.3" east=".QJ6.." south=".AT.3." west="K..K.K"/>
    <say>You have called solo, so North is against you too. Hearts are trumps. You have three tricks, and need two more. East ruffs West's club with the queen.</say>
    <line>
      <expect card="D3">
        <hint>If you overtrump, what will happen to your ten?</hint>
        <hint>Who would you like to lead to the next trick?</hint>
        <why>Your diamond was a loser anyway. East must now lead from jack and six into your ace and ten.</why>
        <mistake card="HA">That is four tricks, but East's jack then beats your ten, and there is no fifth.</mistake>
        <mistake card="HT">The ten cannot beat the queen. You throw away a trump, and make only your ace.</mistake>
      </expect>
      <auto card="H6"/>
    </line>
    <why>Five tricks: your solo is made. The endings that you learnt at Whist work just as well without a partner.</why>
  </play>

  <play id="misere" trump="N" lead="W" open="yes" learner="S" won="0-10" played="C8 C3 C6">
    <deal north=".K7..3" east=".Q9..6" south="92..A." west="54...8"/>
    <say>Now you have called misère. There are no trumps, and all three opponents want you to win a trick. You have lost ten so far. Lose the last three as well.</say>
    <line>
      <expect card="S9">
        <hint>Which suit will West lead next, and how many times?</hint>
        <hint>A high card is harmless if nobody can lead its suit.</hint>
        <why>The nine was the danger. Nobody has a diamond to lead, so your ace can never be made to win.</why>
        <mistake card="DA">West leads both spades. You can duck one with the two, but your nine must win the other.</mistake>
        <mistake card="S2">That was your safe spade. West leads another, and your nine must win it.</mistake>
      </expect>
      <auto card="S5 H7 H9"/>
      <expect card="S2">
        <why>Safely under the five.</why>
      </expect>
      <auto card="S4 HK HQ"/>
      <expect card="DA">
        <why>A discard never wins, even an ace.</why>
      </expect>
    </line>
    <why>Not one trick. At misère your low cards are the precious ones, and counting matters as much as ever.</why>
  </play>

  <say>
    Bid Whist is a partnership game with a long tradition among African Americans. It adds two jokers,
    and the highest bidder may name trumps. A bid of <em>uptown</em> means that high cards win, and
    <em>downtown</em> that low cards do.

    Crazy Whist is a party game in which the rules change from deal to deal. They differ from one party
    to the next as well, so ask your host. You can learn it in the last lessons of the course, and play it
    from the Play screen.
  </say>

  <quiz id="which-game">
    <ask>Three of you want to play, keeping as close to ordinary Whist as you can. Which game do you choose?</ask>
    <hint>Remember Fogg on the train.</hint>
    <choice>
      <text>Solo Whist</text>
      <why>One player may stand alone in Solo, but against three others, and it adds calling.</why>
    </choice>
    <choice>
      <text>Bid Whist</text>
      <why>That is for two pairs, and adds jokers and bidding.</why>
    </choice>
    <choice right="yes">
      <text>Dummy Whist</text>
      <why>The fourth hand lies face up, and its partner plays it. Tricks and trumps work as usual.</why>
    </choice>
  </quiz>
</lesson>
