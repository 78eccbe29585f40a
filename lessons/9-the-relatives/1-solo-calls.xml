<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="solo-calls" title="Solo: the calls" optional="yes"
        recap="The highest call decides the deal. Prop and cop needs eight tricks between two players. Alone, a solo needs five, an abundance nine, and a misère none.">
  <say>
    Solo Whist is Whist with no fixed partners. You have thirteen cards each, and the dealer's last
    card shows trumps. You follow suit and win tricks just as before.

    But first, each player may make a <em>call</em>: a promise about tricks. The highest call stands,
    and the other players join forces to defeat it.

    The game is named after one of its calls. A <term>solo</term> is a promise to take five tricks
    alone.
  </say>

  <play id="five-alone" trump="H" lead="S" open="yes" alone="S" goal="2" won="3-7">
    <deal north=".Q.K8." east="65..9." south="A.K.4." west="43..7."/>
    <say>You called solo, and have three tricks. Hearts are trumps. All three players are against you, even North. Take two more.</say>
    <line>
      <expect card="HK">
        <hint>What would North do if you led a spade?</hint>
        <why>That draws North's queen, the only trump against you. Now nobody can ruff <card>SA</card>.</why>
        <mistake card="SA">North is not your partner now. North has no spades, and ruffs your ace.</mistake>
        <mistake card="D4">North wins and leads another diamond, and you make only one trick.</mistake>
      </expect>
      <auto card="S3 HQ S5"/>
    </line>
    <why>Three tricks and two more make five. Your solo is made.</why>
  </play>

  <say>
    There are seven calls. From lowest to highest:
    <list numbered="yes">
      <item><term>Prop and cop</term>: one player proposes and another accepts. They need eight tricks between them.</item>
      <item>Solo: five tricks. This and the rest are played alone.</item>
      <item><term>Misère</term>: no trick at all, with no trumps.</item>
      <item><term>Abundance</term>: nine tricks. You name trumps when the calling is over.</item>
      <item>Abundance in trumps: nine, with the turn-up's suit.</item>
      <item>Misère ouverte: a misère with your cards face up after the first trick.</item>
      <item>Abundance declared: all thirteen, with no trumps here.</item>
    </list>
    In the first two, the turn-up's suit is trumps.
  </say>

  <play id="eight-together" trump="H" lead="S" open="yes" partners="S E" learner="S" goal="3" won="5-5">
    <deal north="..AK.6" east="...AK7" south="..4.43" west="..98.5"/>
    <say>You proposed and East accepted. Nobody changes seats. You have five tricks between you, and trumps are gone. Your side needs all three.</say>
    <line>
      <expect card="C3 C4">
        <hint>Who is your partner in this deal? Lead to that player's winners.</hint>
        <why>East is your partner, and has three winning clubs.</why>
        <mistake card="D4">North is an opponent in this deal, and takes two diamonds.</mistake>
      </expect>
      <auto card="C5 C6 CK"/>
    </line>
    <why>East's tricks count with yours. Five and three make the eight that you promised.</why>
  </play>

  <play id="none-at-all" trump="N" lead="W" open="yes" misere="S" played="HT H5 HK">
    <deal north=".5.K8." east=".K6..5" south=".Q4.2." west=".T7.9."/>
    <say>You called misère, so there are no trumps and you must lose every trick. A misère ends as soon as the caller takes one. Three tricks are left.</say>
    <line>
      <expect card="HQ">
        <hint>Both your hearts lose to the king. Which would you rather keep?</hint>
        <why>The king covers your queen. You keep <card>H4</card>, which is lower than both the hearts still out.</why>
        <mistake card="H4">East leads <card>H6</card> next. Your queen is the only heart you have left, and it wins.</mistake>
      </expect>
      <auto card="H6"/>
    </line>
    <why>In a misère, get rid of a high card while a higher one covers it.</why>
  </play>

  <say>
    The <term>eldest hand</term>, on the dealer's left, speaks first. Going clockwise, each player
    passes, accepts a <term>proposal</term>, or makes a higher call than any so far.
    <list>
      <item>A pass is final. But the eldest hand, having passed, may still accept a proposal.</item>
      <item>If someone calls higher than you, you may raise your call when your turn comes again.</item>
      <item>If nobody accepts your proposal, you may raise it to solo or more, or throw the deal in.</item>
      <item>If all four pass, the next dealer deals.</item>
    </list>
    The eldest hand leads to the first trick, whoever called. Only in an abundance declared does the
    caller lead.
  </say>

  <quiz id="second-chance">
    <ask>East deals, and you pass. West proposes. North and East pass. What may you do now?</ask>
    <hint>You sit on the dealer's left.</hint>
    <choice>
      <text>Nothing: you have passed</text>
      <why>That is so for the other seats. But you are the eldest hand, who has one more chance.</why>
    </choice>
    <choice right="yes">
      <text>Accept, or pass again</text>
      <why>You are the eldest hand, so you may still accept. You and West would need eight tricks.</why>
    </choice>
    <choice>
      <text>Accept, or call solo</text>
      <why>After your pass, you may make no call of your own. You may only accept, or pass again.</why>
    </choice>
  </quiz>

  <quiz id="who-leads">
    <ask>West deals. North passes and East proposes. You call solo, and nobody goes higher. Who plays the first card?</ask>
    <hint>Who spoke first?</hint>
    <choice>
      <text>You</text>
      <why>Calling solo does not give you the lead. Only an abundance declared does that.</why>
    </choice>
    <choice>
      <text>West</text>
      <why>West is on your left, but it is the player on the dealer's left who leads.</why>
    </choice>
    <choice right="yes">
      <text>North</text>
      <why>North is on the dealer's left. The eldest hand leads, even after passing.</why>
    </choice>
  </quiz>

  <say>
    You settle up after each deal. This program counts six points to a unit.
    <list>
      <item>Prop and cop, or solo: one unit, 6 points.</item>
      <item>Misère: two units, 12 points.</item>
      <item>Either abundance of nine: three units, 18 points.</item>
      <item>Misère ouverte: four units, 24 points.</item>
      <item>Abundance declared: six units, 36 points.</item>
    </list>
    A lone caller wins that from each of the three, or pays it to each. In prop and cop, each partner
    settles with one opponent.

    Where the call is for five, eight or nine tricks, each trick over or under adds a point. So a solo
    with six tricks wins 7 from each player.
  </say>

  <quiz id="one-short">
    <ask>You call solo and take four tricks. How many points do you pay in all?</ask>
    <hint>Work out what one opponent gets. How many opponents have you?</hint>
    <choice>
      <text>7</text>
      <why>That is what each opponent gets, and you have three.</why>
    </choice>
    <choice>
      <text>18</text>
      <why>You were one trick short, which adds a point for each opponent.</why>
    </choice>
    <choice right="yes">
      <text>21</text>
      <why>Six for the solo and one for the missing trick make 7. You pay that to each of the three.</why>
    </choice>
  </quiz>
</lesson>
