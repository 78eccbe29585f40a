<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="whole-deal" title="A first whole deal">
  <say>
    You are ready for a whole deal: thirteen tricks, with only your own cards in view. You and
    North want seven or more.

    We will play the first four tricks together, and the rest are up to you. Take your time. You
    can ask for a hint, or to see the last trick, as you go.
  </say>

  <play id="thirteen-tricks" lead="W" learner="S" turn-up="H2" score="0-0">
    <deal north="K853.T74.J76.J84" east="QT2.963.A93.T652" south="A74.AKQ82.KQ5.93" west="J96.J5.T842.AKQ7"/>
    <say>You dealt and turned up <card>H2</card>, so hearts are trumps. You have five of them, with the top three. West, on your left, leads.</say>
    <line>
      <auto card="CK"/>
      <auto card="C4"/>
      <auto card="C2"/>
      <expect card="C3">
        <hint>You must follow suit, and you cannot beat the king. Which club can you best spare?</hint>
        <why>You cannot beat the king, so you give up your lowest club.</why>
        <mistake card="C9">The nine loses to the king too. When you cannot win, make a habit of playing your lowest.</mistake>
      </expect>
      <auto card="CQ"/>
      <auto card="C8"/>
      <auto card="C5"/>
      <expect card="C9">
        <hint>Before you think of ruffing, look for a card of the suit led.</hint>
        <why>You had to follow suit. Now you are void in clubs.</why>
      </expect>
      <auto card="CA"/>
      <auto card="CJ"/>
      <auto card="C6"/>
      <say>A third club. Win this one as cheaply as you can.</say>
      <expect card="H2">
        <hint>You play last, and there is no trump in the trick yet.</hint>
        <why>Your little turn-up ruffs West's ace. The lead is yours.</why>
        <mistake card="HA HK HQ H8">That wins, but so would your smallest trump. Keep the bigger ones.</mistake>
        <mistake card="SA S7 S4 DK DQ D5">That is a discard, and West would take a third trick. You are free to ruff now.</mistake>
      </expect>
      <say>They could ruff your good cards too. Make them use up their trumps: lead one that is sure to win.</say>
      <expect card="HA HK HQ">
        <hint>Which of your hearts can nobody beat?</hint>
        <why>Nobody can beat it, and everyone who has a trump must play one. This is called <term>drawing trumps</term>.</why>
        <mistake card="H8">The right suit, but someone could beat it with the nine, ten or jack. Lead a trump that nobody can beat.</mistake>
        <mistake card="SA S7 S4 DK DQ D5">That suit can wait. Lead trumps first, so that they have fewer to ruff with.</mistake>
      </expect>
      <auto card="H5"/>
      <auto card="H4"/>
      <auto card="H3"/>
      <say>Time to count. You were dealt five of the thirteen trumps.</say>
      <recall kind="trumps"/>
      <say>Two tricks each, and now you are on your own. Any card that the rules allow will do. A good plan: lead your other two top trumps, then try your high cards in the other suits.</say>
      <free/>
    </line>
    <why>You have played a whole deal of Whist. At a table, the player on your left would deal the next.</why>
  </play>

  <say>
    You now know the rules of Whist, and you are ready for a first game. Choose Play on the home
    screen, or run "whist play --level novice" for the gentlest opponents.

    The computer takes the other three seats, and the first side to five points wins. You can ask
    for a hint at any turn, and a coach stops you before a clear mistake. If you leave, the game
    waits for you.

    The coach may give reasons that are new to you. After a short test of the rules, the lessons
    go on to explain them.
  </say>
</lesson>
