<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="three-against-one" title="Solo: three against one" optional="yes"
        recap="Ask whether the caller is still to play. Lead through the caller, and play high when only the caller comes after you. Once the caller has played, win cheaply or leave the trick to a partner.">
  <say>
    Against a <term>solo</term> or an <term>abundance</term> you have two partners. Your tricks all count
    together. It takes nine to beat a solo, and five to beat an abundance.

    The Whist habits of second hand low and third hand high are no guide here. Ask one thing instead:
    <em>who is still to play?</em>

    The caller would like to play last. You would like the caller to play second, with two of your side
    still to come. That is leading <em>through</em> the caller.
  </say>

  <play id="lead-through" title="Lead through the caller" trump="H" lead="S" alone="W" open="yes" goal="3">
    <deal north="A6..A." east="Q7..8." south="32..4." west="KJ..9."/>
    <say>West has called solo, so North and East are both your partners. Trumps are gone. Your side needs all three tricks.</say>
    <line>
      <expect card="S3 S2">
        <hint>Who should have to choose a spade first, West or your partners?</hint>
        <why>West must choose first. North's ace waits for the king, and East's queen for the jack.</why>
        <mistake card="D4">North wins and must lead a spade. West then plays last, and is sure to make one.</mistake>
      </expect>
      <auto card="SJ S6 SQ"/>
    </line>
    <why>With the caller on your left, every lead of yours goes through. It is the best seat to lead from.</why>
  </play>

  <play id="not-up-to" title="Give the lead to the right partner" trump="H" lead="S" alone="E" open="yes" goal="4">
    <deal north="65..A.5" east="KJ..9.9" south="32..4.4" west="AQ...A7"/>
    <say>Now East is the caller, and plays last when you lead. You are leading <em>up to</em> the caller. Trumps are gone, and your side needs all four tricks.</say>
    <line>
      <expect card="D4">
        <hint>West's queen can win only if East plays before West.</hint>
        <hint>Which partner leads through East? How can you give that partner the lead?</hint>
        <why>North wins, and can lead a spade through East. West's ace and queen then play after the king.</why>
        <mistake card="S3 S2">West must play before East. The king beats the queen now, or wins later if West plays the ace.</mistake>
        <mistake card="C4">That puts the wrong partner in. West must lead spades in the end, and East's king makes.</mistake>
      </expect>
      <auto card="C7 DA D9 S6 SJ"/>
    </line>
    <why>Do not lead up to the caller's guarded high cards. Give the lead to the partner on the caller's right, who can lead through them.</why>
  </play>

  <play id="last-before" title="Last before the caller" trump="H" lead="N" alone="W" learner="S" open="yes" goal="1" played="S5 S9">
    <deal north="J5..6." east="96..7." south="K83..." west="AT.7.."/>
    <say>West is the caller, and has the last trump, a heart. East's nine is winning so far. Your side needs one of these three tricks.</say>
    <line>
      <expect card="SK">
        <hint>Both partners have played. What will West need to beat the nine?</hint>
        <why>Only the ace beats your king. Once the ace has gone, North's jack beats the ten.</why>
        <mistake card="S8 S3">West wins cheaply with the ten, and still has the ace and a trump.</mistake>
      </expect>
      <auto card="SA H7 D6 D7"/>
    </line>
    <why>When you are the last of your side before the caller, play high. Nobody else can stop a cheap trick.</why>
  </play>

  <play id="leave-it" title="Leave it to a partner" trump="C" lead="E" alone="E" learner="S" open="yes" goal="3" played="SQ">
    <deal north="65..8." east="QJ..9." south="A4..A." west="K..73."/>
    <say>East is the caller, and leads <card>SQ</card>. Trumps are gone. Your side needs all three tricks.</say>
    <line>
      <expect card="S4">
        <hint>The caller has played. Who is still to come, and with what?</hint>
        <why>West wins with the king, and you keep the ace for East's jack.</why>
        <mistake card="SA">West's lone king falls under your ace. That makes East's jack the best spade.</mistake>
      </expect>
      <auto card="SK S5"/>
    </line>
    <why>Once the caller has played, win as cheaply as your side can. Do not spend two high cards on one trick.</why>
  </play>

  <play id="already-ours" title="The trick is already yours" turn-up="H2" lead="N" alone="N" learner="S" played="SJ SQ">
    <deal north="JT94.AKQ74.A5.83" east="Q62.J8.KJ83.QT74" south="K83.T53.Q974.K62" west="A75.962.T62.AJ95"/>
    <say>A full deal, with hearts as trumps. North has called solo, and leads <card>SJ</card>. East covers it with the queen.</say>
    <line>
      <expect card="S3">
        <hint>Whose side is East on? And West?</hint>
        <why>East has beaten the caller, and only West is to come. The trick is your side's already, so play your lowest.</why>
        <mistake card="SK">East is your partner in this deal. Your king would beat a queen that has already beaten the caller.</mistake>
        <mistake card="S8">Leaving it to East is right, but the three will do. The eight may matter later.</mistake>
      </expect>
      <auto card="S5"/>
    </line>
    <why>Your king and West's ace are both still there for North's other spades.</why>
  </play>

  <say>
    A caller usually has long trumps, and hopes to draw yours with them. You have two ways to spoil that.

    <list>
      <item><term>Force</term> the caller. Lead a suit that the caller must <term>ruff</term>, until one of you has the longer trumps.</item>
      <item>Lead a suit in which a partner is <term>void</term>. If the caller is void too, you want that partner to play later, and <term>overtrump</term>.</item>
    </list>

    Force with care. If the caller has trumps to spare, a ruff may be just the way to make a small one.
  </say>

  <play id="force" title="Force the caller" trump="H" lead="S" alone="W" open="yes" goal="1">
    <deal north="8..9.87" east="9..T.T9" south="Q.65..4" west=".AK..AK"/>
    <say>West has called abundance, with hearts as trumps, and holds four top cards. One more trick for your side will beat the call.</say>
    <line>
      <expect card="SQ">
        <hint>You have two trumps, and so has West. How can you come to have more?</hint>
        <why>West must ruff, or lose this trick. That leaves West one trump to your two.</why>
        <mistake card="C4">West wins, draws both your trumps, and makes the other club.</mistake>
        <mistake card="H6 H5">That does West's work. West draws your other trump and makes both clubs.</mistake>
      </expect>
      <auto card="HK S8 S9 HA D9 DT"/>
    </line>
    <why>After the force, West could draw only one of your trumps. The other was sure of a trick.</why>
  </play>

  <play id="overtrump" title="Give a partner an overtrump" trump="H" lead="S" alone="W" open="yes" goal="1">
    <deal north="5..9.9" east="8.K..T" south="A..7.4" west=".AQJ.."/>
    <say>Hearts are trumps, and West, the caller, has nothing else left. Your side needs one of the three tricks.</say>
    <line>
      <expect card="D7">
        <hint>East's king will fall if West leads the ace. Can East play it sooner?</hint>
        <hint>Which suit has East run out of?</hint>
        <why>East has no diamonds either. If West ruffs low, East overtrumps. If West uses the ace, the king is the best trump.</why>
        <mistake card="SA">West ruffs low, and East must follow suit. The ace of trumps then drops the king.</mistake>
        <mistake card="C4">East has a club, and must follow. West ruffs low, and then drops the king with the ace.</mistake>
      </expect>
      <auto card="HJ D9 HK"/>
    </line>
    <why>Watch your partners' voids as well as the caller's. A small card in the right suit did more than your ace.</why>
  </play>

  <quiz id="best-leader">
    <ask>North has called solo. Which of you is best placed to open a new suit?</ask>
    <hint>Play goes North, East, South, West. Whose lead makes North play second?</hint>
    <choice>
      <text>East</text>
      <why>East leads up to North, who plays last and can win as cheaply as possible.</why>
    </choice>
    <choice>
      <text>You, South</text>
      <why>North would play third, with only East to come. One of you can do better.</why>
    </choice>
    <choice right="yes">
      <text>West</text>
      <why>West leads through North, who must choose a card before East and you.</why>
    </choice>
  </quiz>
</lesson>
