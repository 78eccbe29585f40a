<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="what-to-call" title="Solo: what to call" optional="yes"
        recap="Count your likely tricks. With about four, propose or accept. With five that you can rely on, call solo. For a misère, look at the lowest cards of every suit.">
  <say>
    Before you call, count your likely tricks.
    <list>
      <item>An ace is one. So is a king with its ace.</item>
      <item>Any other king is about half, if it has a <term>guard</term>.</item>
      <item>In trumps, a guarded king is nearly one, and a guarded queen about half. Add one for each trump after the third.</item>
      <item>Count little for the third round of a <term>plain suit</term>, or any later one. It will often be ruffed.</item>
    </list>
    With three or fewer, usually pass. With about four, propose or accept. With three and a half, do so
    if you have some help in trumps.

    Call <term>solo</term> with five that you can rely on. For an <term>abundance</term> you need about
    nine, with your best suit as trumps.
  </say>

  <play id="half-a-trick" trump="S" lead="S" open="yes" alone="S" goal="1" won="4-6">
    <deal north=".87..5" east=".5.2.6" south=".K4..3" west=".AQ..K"/>
    <say>Why is a king only half a trick? You called solo and have four tricks. Trumps are gone. Find the fifth.</say>
    <line>
      <expect card="C3">
        <hint>West has the ace and queen of hearts. Who should lead that suit?</hint>
        <why>West must win the club, and has only hearts to lead. You will play last.</why>
        <mistake card="HK">West takes it with the ace, and has two more winners.</mistake>
        <mistake card="H4">West wins with the queen, and the ace then drops your king.</mistake>
      </expect>
      <auto card="CK C5 C6 HA H7 H5"/>
      <expect card="H4">
        <hint>Your small heart is there to guard the king.</hint>
        <why>The ace has gone, and your king is the best heart.</why>
        <mistake card="HK">The ace takes your king, and the queen then beats your four.</mistake>
      </expect>
    </line>
    <why>With the ace on your left, your king won only because West had to lead hearts. You cannot count on that when you call.</why>
  </play>

  <play id="long-trump" trump="S" lead="S" open="yes" alone="S" goal="3" won="2-7">
    <deal north="J7..86." east="8..KQ.7" south="AK3..4." west="Q9..5.8"/>
    <say>Why count a small trump? Spades are trumps, and you have more than anyone else. Your solo needs three more tricks.</say>
    <line>
      <expect card="SA SK">
        <hint>How many rounds will it take to draw all their trumps?</hint>
        <why>Nobody else has more than two trumps, so your ace and king will draw them all.</why>
        <mistake card="S3">Any of their trumps beats the three now. That leaves you only the ace and king.</mistake>
        <mistake card="D4">East wins and leads another diamond. West plays after you, and can overtrump your three.</mistake>
      </expect>
      <auto card="S9 S7 S8"/>
      <expect card="SK">
        <hint>The queen and jack are still out.</hint>
        <why>The queen and jack fall together, and your three is the last trump.</why>
        <mistake card="S3">The queen or jack wins it. Your king would have drawn them both.</mistake>
        <mistake card="D4">East wins and leads another diamond. West's queen then beats your three, now or later.</mistake>
      </expect>
      <auto card="SQ SJ C7"/>
    </line>
    <why>Once the others have no trumps, your smallest is a sure trick. That is why length in trumps counts.</why>
  </play>

  <quiz id="long-plain-suit" trump="S">
    <deal south="K73.76.AJ.AKJ632"/>
    <ask>Spades are trumps. East deals, and you speak first. What do you call?</ask>
    <hint>How many rounds of clubs will go by before someone ruffs?</hint>
    <choice>
      <text>Pass</text>
      <why>Two aces and two good kings are about four tricks: your half of eight.</why>
    </choice>
    <choice right="yes">
      <text>Propose</text>
      <why>Count <card>DA</card>, one or two clubs, and one or two trumps. About four tricks need a partner.</why>
    </choice>
    <choice>
      <text>Solo</text>
      <why>The others have ten trumps and only seven clubs. Your long clubs will probably be ruffed.</why>
    </choice>
  </quiz>

  <quiz id="east-proposes" trump="S">
    <deal south="KQ6.KQJ74.KQ62.8"/>
    <ask>Spades are trumps. North deals, and East proposes. What do you say?</ask>
    <hint>Count a suit at a time. East should have about four tricks.</hint>
    <choice right="yes">
      <text>Accept</text>
      <why>Count two in trumps and one in each red suit. East should bring about four more.</why>
    </choice>
    <choice>
      <text>Solo</text>
      <why>You have no ace and only three trumps. Your red winners may be ruffed before you can take five.</why>
    </choice>
    <choice>
      <text>Pass</text>
      <why>Three suits headed by king and queen are about four tricks: just what East needs.</why>
    </choice>
  </quiz>

  <quiz id="five-good-trumps" trump="C">
    <deal south="AQ82.8.K83.AKQ87"/>
    <ask>Clubs are trumps. North deals, and East passes. What do you call?</ask>
    <hint>Count the trumps first, and then the other suits.</hint>
    <choice>
      <text>Propose</text>
      <why>You have about six tricks without help. Alone, you are paid by three players, not one.</why>
    </choice>
    <choice right="yes">
      <text>Solo</text>
      <why>Four or five trump tricks and <card>SA</card> should be enough. <card>SQ</card> or <card>DK</card> may add another.</why>
    </choice>
    <choice>
      <text>Abundance in trumps</text>
      <why>Five trumps, <card>SA</card>, <card>SQ</card> and <card>DK</card> are only eight tricks, even if they all win.</why>
    </choice>
  </quiz>

  <say>
    A weak hand is not always a <term>misère</term> hand. The others will lead their small cards, and
    you must be able to get under them.

    So look at the <em>lowest</em> cards of each suit. The 2, 4 and 6 can get under any three leads.
    The 7, 8 and 9 may be caught at once.

    A high card is fairly safe with three or four very low ones below it. The others usually run out of
    the suit before you must play it.

    A <term>void</term> helps, since it lets you throw a dangerous card away. But one bad suit is
    enough to defeat you.
  </say>

  <play id="ace-or-eight" trump="N" lead="W" open="yes" misere="S" played="CK C5 C7">
    <deal north=".QT.6.5" east=".J.53.7" south=".A32.8." west=".K9.4.K"/>
    <say>You called misère. You have no clubs, so you may throw any card. Which one is the danger?</say>
    <line>
      <expect card="D8">
        <hint>Which suit could they lead that you cannot get under?</hint>
        <hint>How many rounds of hearts can they lead?</hint>
        <why>The eight beats all their diamonds. Your ace is safe: they can lead hearts only twice, and you have the three and the two.</why>
        <mistake card="HA">West leads <card>D4</card>, and nobody can beat your eight. The ace had two low cards to protect it.</mistake>
        <mistake card="H3 H2">You needed that low heart. And West can lead <card>D4</card> at once, which your eight must win.</mistake>
      </expect>
      <auto card="H9 HT HJ"/>
      <expect card="H3 H2">
        <hint>Stay under East's jack.</hint>
        <why>You still have a low heart for the next round. If they lead another suit instead, throw the ace.</why>
        <mistake card="HA">The ace wins the trick, and your misère is lost.</mistake>
      </expect>
    </line>
    <why>An ace with low cards below it was safer than an eight on its own.</why>
  </play>

  <quiz id="no-aces" trump="D">
    <deal south="J987.T87.J98.Q97"/>
    <ask>Diamonds are trumps. East deals, and you speak first. What do you call?</ask>
    <hint>What is your lowest card in each suit?</hint>
    <choice>
      <text>Misère</text>
      <why>You have nothing below a seven. In every suit they hold at least five cards under your lowest.</why>
    </choice>
    <choice>
      <text>Propose</text>
      <why>With no ace or king, and only three trumps, you are far short of four tricks.</why>
    </choice>
    <choice right="yes">
      <text>Pass</text>
      <why>These cards are too low to win many tricks, and too high to lose them all.</why>
    </choice>
  </quiz>

  <quiz id="one-ace" trump="C">
    <deal south="642.A6432.32.542"/>
    <ask>Clubs are trumps. North deals, and East passes. What do you call?</ask>
    <hint>How many hearts could you play before the ace?</hint>
    <choice>
      <text>Pass</text>
      <why>Do not fear the ace. You have four low hearts to play before it, and every other suit is low.</why>
    </choice>
    <choice right="yes">
      <text>Misère</text>
      <why>You have all four twos, with low cards to follow. Four small hearts protect the ace.</why>
    </choice>
    <choice>
      <text>Propose</text>
      <why>One ace and three tiny trumps are far short of four tricks.</why>
    </choice>
  </quiz>

  <drill id="fresh-hands" kind="calls" count="4"/>
</lesson>
