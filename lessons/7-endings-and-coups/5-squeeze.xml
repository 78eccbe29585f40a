<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="squeeze" title="The squeeze" principles="draw-inferences" themes="squeeze"
        recap="When one opponent guards two suits, lead your last winner in another suit and watch the discard. Keep two threats, and an entry to whichever comes good.">
  <say>
    Everyone must play to every trick, even a player who needs every card. If one opponent is guarding
    two suits, lead your last winner in another suit, and something has to go. That is a
    <term>squeeze</term>.

    A card that the opponent is guarding against is called a <term>threat</term>. You need two threats,
    and an <term>entry</term> to reach whichever one comes good.
  </say>

  <play id="something-must-go" trump="C" lead="S" open="yes" goal="3">
    <deal north="AJ..K." east="87..9." south="4..3.5" west="KQ..A."/>
    <say>Clubs are trumps, and you have the last one. You have two sure tricks. North's <card>SJ</card> and <card>DK</card> are threats, and West guards against both. Play both hands, and take all three tricks.</say>
    <line>
      <expect card="C5">
        <hint>Which lead makes West discard?</hint>
        <why>West has three cards and needs them all.</why>
        <mistake card="S4">North's ace wins, but that was the only entry. West will make a trick.</mistake>
        <mistake card="D3">West wins with <card>DA</card>.</mistake>
      </expect>
      <auto card="SQ">
        <branch card="DA">
          <expect card="SJ">
            <hint>Which threat has West stopped guarding against?</hint>
            <why><card>DA</card> has gone, so North's king is good. West still guards the spades, and the jack can go.</why>
            <mistake card="DK">That was the threat that had come good. West has kept both spades, and will beat the jack.</mistake>
            <mistake card="SA">That is a winner, and West would then have the best spade.</mistake>
          </expect>
          <auto card="S7"/>
        </branch>
      </auto>
      <expect card="DK">
        <hint>West has chosen first. Which threat has come good?</hint>
        <why>West kept <card>DA</card>, so the king is no use. But West's <card>SK</card> is now alone.</why>
        <mistake card="SJ">That was the threat that had come good. West still has <card>DA</card> to beat the king.</mistake>
        <mistake card="SA">West's <card>SK</card> would then win a trick.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="S4">
        <hint>How do you reach North?</hint>
        <why>North's ace will catch the king.</why>
        <mistake card="D3">West wins with <card>DA</card>.</mistake>
      </expect>
      <auto card="SK"/>
      <expect card="SA">
        <hint>West has played the king.</hint>
        <why>The king falls, and the jack is good.</why>
        <mistake card="SJ">West's king wins.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>West had to discard before North. If West throws the ace of diamonds, North keeps the king. If West throws a spade, North keeps the jack.</why>
  </play>

  <play id="one-more-winner" trump="S" lead="S" open="yes" goal="4">
    <deal north=".AT.54." east=".KQ.K.9" south="87.3.Q." west=".98.T.J"/>
    <say>Spades are trumps, and you have the last two. East guards the hearts against North's ten, and the diamonds against your queen. Play both hands, and take all four tricks.</say>
    <line>
      <expect card="S8">
        <hint>How many cards can East throw without harm?</hint>
        <why>East can spare one card, but only one.</why>
        <mistake card="DQ">East wins with <card>DK</card>.</mistake>
        <mistake card="H3">That spends North's entry. With no way back to the ten, the squeeze is gone.</mistake>
      </expect>
      <auto card="CJ"/>
      <expect card="D4 D5">
        <hint>Which two cards does North need?</hint>
        <why>North keeps the ace as an entry, and the ten as a threat.</why>
        <mistake card="HT">The ten is a threat. Without it, East can throw a heart safely.</mistake>
        <mistake card="HA">That is a winner, and North's only entry.</mistake>
      </expect>
      <auto card="C9"/>
      <expect card="S7">
        <hint>East is down to three cards, and needs them all.</hint>
        <why>This is the one that hurts. It feels rash to part with your last trump, but East now has nothing to spare.</why>
        <mistake card="DQ">East wins with <card>DK</card>.</mistake>
        <mistake card="H3">That spends the entry before East has been squeezed. East will make a trick.</mistake>
      </expect>
      <auto card="H8"/>
      <expect card="D5">
        <hint>North needs the same two cards as before.</hint>
        <why>North still has the entry and the threat.</why>
        <mistake card="HT HA">North needs both hearts, or East can throw one safely.</mistake>
      </expect>
      <auto card="DK">
        <branch card="HQ">
          <expect card="H3">
            <hint>East kept the diamond this time. What did that cost?</hint>
            <why>East has only one heart left. North's ace will catch it, and the ten is good.</why>
            <mistake card="DQ">East still has <card>DK</card>.</mistake>
          </expect>
          <auto card="H9"/>
          <expect card="HA">
            <why>The king must fall.</why>
            <mistake card="HT">East's king wins.</mistake>
          </expect>
          <auto card="HK"/>
        </branch>
      </auto>
      <expect card="DQ">
        <hint>What did East just throw?</hint>
        <why>East has thrown the king, so your queen is good.</why>
        <mistake card="H3">North wins the ace but loses the ten. Take your new winner first.</mistake>
      </expect>
      <auto card="DT"/>
      <expect card="HT">
        <hint>North needs only one more trick.</hint>
        <why>The ace takes the last trick.</why>
        <mistake card="HA">East would win the last trick.</mistake>
      </expect>
      <auto card="HQ"/>
    </line>
    <why>A squeeze bites when the opponent has no spare cards left. Lead your winners to the very last, and keep the entry.</why>
  </play>

  <play id="watch-the-discard" trump="H" lead="N" played="H6 DT">
    <deal north="43.6.2." east="..QJT.T" south="..AK4.9" west="98...65"/>
    <say>Partner leads the last trump, and will lead a diamond next. East came to this trick with three diamonds and <card>CT</card>, the only club that beats yours. West has no diamonds. Look at East's discard, and win the rest.</say>
    <line>
      <expect card="C9" principle="draw-inferences">
        <hint>Your threats are the small diamond and the club. Which has East stopped guarding?</hint>
        <why>East is down to two diamonds. Your ace and king will draw them, and the four will be a <term>long card</term>.</why>
        <mistake card="D4">East still has <card>CT</card> to beat your nine. It was the diamonds that East let go.</mistake>
        <mistake card="DA DK">That is a sure winner. Throw the threat that has failed.</mistake>
      </expect>
      <auto card="C5 D2 DJ"/>
      <expect card="DA">
        <hint>Draw East's diamonds from the top.</hint>
        <why>East has one diamond left.</why>
        <mistake card="D4">East's jack wins. The four must wait until last.</mistake>
      </expect>
      <auto card="C6"/>
      <expect card="DK">
        <hint>East still has a diamond.</hint>
        <why>That draws the last of them.</why>
        <mistake card="D4">East still has one diamond, and it beats the four.</mistake>
      </expect>
      <auto card="S8 S3 DQ"/>
    </line>
    <why>Your four takes the last trick. Any card can be a threat, if only one opponent can guard against it.</why>
  </play>

  <play id="one-card-to-watch" trump="H" lead="S">
    <deal north="..AJ.3" east="..8.J9" south="7.9.4." west="T..KQ."/>
    <say>You have the last trump. Partner holds <card>DA</card>, <card>DJ</card> and a losing club. West has <card>DK</card>, <card>DQ</card> and <card>ST</card>, the only spade besides yours. Take all three tricks.</say>
    <line>
      <expect card="H9" exception="The last trump squeezes West, who cannot keep both the spade and the diamonds">
        <hint>West needs all three cards. Can you make West part with one?</hint>
        <why>West must throw the spade, or leave one diamond on its own.</why>
        <mistake card="S7">West wins with <card>ST</card>.</mistake>
        <mistake card="D4">That spends partner's entry before West has had to discard. West will make a trick.</mistake>
      </expect>
      <auto card="ST">
        <branch card="DQ">
          <auto card="C3 C9"/>
          <expect card="D4" exception="West kept the best spade, so has only one diamond left">
            <hint>Has <card>ST</card> appeared?</hint>
            <why>West kept the spade, so has only one diamond. Partner's ace will catch it.</why>
            <mistake card="S7">West still has <card>ST</card>, and wins with it.</mistake>
          </expect>
          <auto card="DK DA D8"/>
        </branch>
      </auto>
      <auto card="C3 C9"/>
      <expect card="S7" principle="draw-inferences">
        <hint>There was one card to watch for. Did you see it?</hint>
        <why>The ten has gone, so your seven is the last spade.</why>
        <mistake card="D4">Partner wins the ace but loses the jack, and your good spade is stranded.</mistake>
      </expect>
      <auto card="DQ DJ CJ"/>
    </line>
    <why>Partner takes the last trick with a diamond. You need watch for only one card: if it appears, take your new winner. If not, try the other suit.</why>
  </play>

  <play id="two-guards-two-hands" trump="S" lead="S" open="yes" goal="4">
    <deal north=".AQJ..4" east=".6.KJ.9" south="5.32.7." west=".K87..T"/>
    <say>You have the last trump. This time West guards the hearts and East guards the diamonds. Will leading your trump hurt anyone? Play both hands, and take all four tricks.</say>
    <line>
      <expect card="H3" principle="finesse">
        <hint>West guards only one suit, and can spare the club.</hint>
        <hint>You need to lead hearts twice from your hand. How will you get back?</hint>
        <why>Nobody can be squeezed, so take the <term>finesse</term>. You will need your trump as an entry, to take it again.</why>
        <mistake card="S5">West throws the club and feels no pain. You can finesse once, but have no way back to do it again.</mistake>
        <mistake card="D7">East wins it.</mistake>
      </expect>
      <auto card="H7"/>
      <expect card="HJ">
        <hint>West has kept the king back.</hint>
        <why>That is enough to win.</why>
        <mistake card="HA">West's king will now take a trick.</mistake>
      </expect>
      <auto card="H6"/>
      <expect card="C4">
        <hint>The next heart must come from South too.</hint>
        <why>You can ruff this, and lead another heart.</why>
        <mistake card="HA">West plays the eight, and keeps the king to beat <card>HQ</card>.</mistake>
        <mistake card="HQ">West wins with the king.</mistake>
      </expect>
      <auto card="C9"/>
      <expect card="S5">
        <hint>South must win this trick.</hint>
        <why>Your trump wins a trick, and puts you where you need to be.</why>
        <mistake card="H2 D7">The opponents win the club.</mistake>
      </expect>
      <auto card="CT"/>
    </line>
    <why>A simple squeeze needs one opponent who guards both suits. When the work is shared, look for another plan.</why>
  </play>

  <quiz id="which-card-to-keep">
    <ask>You are about to squeeze West. Partner holds an ace, with a threat beside it. You have one small card of that suit. When do you lead it?</ask>
    <hint>How will you reach partner's threat if it comes good?</hint>
    <choice>
      <text>First, to make sure of the ace</text>
      <why>Then you have no way to reach the threat, and West can stop guarding it.</why>
    </choice>
    <choice right="yes">
      <text>After my last winner</text>
      <why>The ace is the entry. Keep it until West has had to let something go.</why>
    </choice>
    <choice>
      <text>Never: I should discard it</text>
      <why>Without it you can reach neither the ace nor the threat.</why>
    </choice>
  </quiz>

  <practice id="puzzles" theme="squeeze" count="2"/>
</lesson>
