<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="on-to-bridge" title="On to bridge"
        recap="Bridge adds bidding and a dummy. There, high then low asks for the same suit, honours are usually covered, and a singleton is a favourite lead against a trump contract.">
  <say>
    Bridge grew out of Whist, and you already know how its tricks are played. Two big things are new.

    There is no turn-up. The players <em>bid</em>, and the highest bid is the <em>contract</em>: a
    promise to take so many tricks, with a chosen suit as trumps or with none.

    One player of that side, the <em>declarer</em>, plays both its hands. After the first lead,
    declarer's partner lays down a <term>dummy</term> for all to see. The other two <em>defend</em>.
    Seeing the dummy changes some of your habits.
  </say>

  <play id="finesse-against-dummy" trump="N" lead="N" open="yes" learner="S" goal="3" played="S4 S5">
    <deal north="A84..." east="Q75..." south="KJ3..." west="T96..."/>
    <say>You are defending at bridge, with no trumps. East is the dummy. Partner leads low, and dummy plays low. At Whist you would put up your king. Find the bridge card, and take all three tricks.</say>
    <line>
      <expect card="SJ">
        <hint>At Whist, you fear that West has the queen. Where is she?</hint>
        <why>The queen is in dummy, and dummy has played. Your jack is as good as the king on this trick.</why>
        <mistake card="SK">That wins, but dummy's queen still has a guard against partner's ace, and will take a trick.</mistake>
        <mistake card="S3">West wins cheaply with a middling spade.</mistake>
      </expect>
      <auto card="S6"/>
      <expect card="SK">
        <hint>Your side has both top spades. Can you make them on separate tricks?</hint>
        <why>Cash the king next, and keep the three to reach partner.</why>
      </expect>
      <auto card="S9 S8 S7"/>
    </line>
    <why>At Whist, king and jack are no finesse in partner's suit. At bridge, when you can see the queen on your right, play the jack.</why>
  </play>

  <play id="cover-an-honour" trump="N" lead="E" open="yes" learner="S" goal="1" played="DQ">
    <deal north="..T92." east="..Q64." south="..K73." west="..AJ5."/>
    <say>Bridge again, with no trumps. East, the dummy, leads a queen. At Whist you would play low, having neither the ace nor a <term>fourchette</term>. Find the bridge card, and win one trick for your side.</say>
    <line>
      <expect card="DK">
        <hint>If you play low, the queen wins. What happens to your king on the next lead?</hint>
        <hint>Look at partner's diamonds.</hint>
        <why>West must spend the ace to win, so your king costs them two honours. Only the jack is then above partner's ten.</why>
        <mistake card="D7 D3">The queen wins. Dummy leads again, and West takes two more tricks with the ace and jack over your king.</mistake>
      </expect>
      <auto card="DA D2"/>
    </line>
    <why>Bridge players usually <term>cover</term> an honour with an honour, hoping to make a lower card good for their side.</why>
  </play>

  <play id="the-bridge-lead" trump="S" lead="S">
    <deal north="84.J92.A9753.J92" east="AKJ96.KQ.KJ4.T76" south="752.A8643.8.Q853" west="QT3.T75.QT62.AK4"/>
    <say>East has a contract of ten tricks, with spades as trumps, so four tricks will beat it. You lead before dummy appears. Choose the bridge lead, one that could make use of your small trumps.</say>
    <line>
      <expect card="D8" exception="At bridge a singleton is led for a ruff, since a long suit is seldom brought in against a trump contract.">
        <hint>Declarer chose these trumps. Will your long suit ever be brought in?</hint>
        <hint>In which suit could you soon be ruffing?</hint>
        <why>If partner can win and return a diamond, you will ruff with a trump that had no other future.</why>
        <mistake card="H8 H6 H4 H3">At Whist you would lead hearts. But against a trump contract, bridge players avoid leading low from an ace: it may be ruffed later.</mistake>
        <mistake card="HA">That may set up their king, and it brings your ruff no nearer.</mistake>
        <mistake card="CQ C8 C5 C3">You have four clubs, so this will not lead to a ruff.</mistake>
        <mistake card="S7 S5 S2">That helps declarer to draw the trumps that you hope to ruff with.</mistake>
      </expect>
      <auto card="D2 DA D4 D5 DJ"/>
      <expect card="S2 S5 S7">
        <hint>You have no diamonds left.</hint>
        <why>Partner read your lead, and here is your ruff.</why>
        <mistake card="HA H8 H6 H4 H3 CQ C8 C5 C3">A discard wastes the ruff that you led for.</mistake>
      </expect>
      <auto card="D6"/>
    </line>
    <why>At Whist an opening <term>singleton</term> misleads partner about your long suit. At bridge it is a favourite lead against a trump contract.</why>
  </play>

  <play id="high-then-low" trump="H" lead="N" played="CA C4">
    <deal north="J95.82.Q864.AK73" east="KQ4.QT9.K73.QJ64" south="T8762.643.JT5.82" west="A3.AKJ75.A92.T95"/>
    <say>Bridge, with hearts as trumps and the dummy not shown. Partner leads <card>CA</card>, promising the king. At bridge, high then low asks for <em>the same suit</em> again. Give the bridge signal that suits your hand.</say>
    <line>
      <expect card="C8" exception="At bridge, high then low asks for the same suit.">
        <hint>What could you do on a third round of clubs?</hint>
        <why>You want clubs to go on, because you can ruff the third round.</why>
        <mistake card="C2">A low card tells a bridge partner that you have no interest in clubs. Partner may switch, and your ruff is lost.</mistake>
      </expect>
      <auto card="C5 CK C6"/>
      <expect card="C2">
        <why>The lower card completes the signal.</why>
      </expect>
      <auto card="C9 C3 CJ"/>
      <expect card="H3 H4 H6">
        <hint>This is the round that you were waiting for.</hint>
        <why>Partner did as you asked.</why>
        <mistake card="ST S8 S7 S6 S2 DJ DT D5">East's jack is beating partner's club. Ruff it.</mistake>
      </expect>
      <auto card="CT"/>
    </line>
    <why>At Whist those same two cards are the <term>call for trumps</term>. When you sit down to bridge, change this habit first.</why>
  </play>

  <play id="what-stays-the-same" trump="N" lead="S">
    <deal north="Q83.J973.J85.K62" east="A6.AK52.AT4.QJ83" south="KJ752.84.Q63.974" west="T94.QT6.K972.AT5"/>
    <say>Not everything changes. East has a bridge contract of nine tricks with no trumps, and nobody has bid a suit. Make your opening lead.</say>
    <line>
      <expect card="S5" principle="fourth-best" exact="yes">
        <hint>Nobody can ruff. How can small cards win tricks?</hint>
        <hint>Take your longest suit, and count down from the top.</hint>
        <why>The <term>fourth best</term> of your long suit, just as at Whist. With no trumps, nobody can ruff it once it is established.</why>
        <mistake card="SK SJ">The right suit, but king and jack are not a sequence. Lead your fourth best.</mistake>
        <mistake card="S7 S2">The right suit. Count again: king, jack, seven, and then the next.</mistake>
        <mistake card="H8 H4 DQ D6 D3 C9 C7 C4">A short suit will give you no long cards. Start on your five spades.</mistake>
      </expect>
      <auto card="S4 SQ SA"/>
    </line>
    <why>The ace has gone, and your spades are established. Long suits, entries, finesses and counting all go with you to the bridge table.</why>
  </play>

  <quiz id="read-the-signal">
    <ask>Back at the Whist table, partner plays a needless eight and then the two under your top clubs. What should you lead next?</ask>
    <hint>Which game are you playing now?</hint>
    <choice>
      <text>Another club</text>
      <why>That is what a bridge partner would be asking for.</why>
    </choice>
    <choice right="yes">
      <text>A trump</text>
      <why>At Whist, high then low is the call for trumps. The same cards speak a different language in each game.</why>
    </choice>
    <choice>
      <text>Your other long suit</text>
      <why>Partner went out of the way to play high and then low. That asks for one particular suit.</why>
    </choice>
  </quiz>
</lesson>
