<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-following" title="Test: following" principles="second-hand-low third-hand-high fourth-hand-cheaply lowest-of-sequence finesse no-finesse-in-partners-suit discard-from-weakness" pass="70">
  <say>
    Eight problems, in no special order. This time nobody tells you which rule applies.

    Before each card, ask who led, who is winning, and who is still to play.
  </say>

  <play id="one" lead="N" turn-up="S4" played="D6 D2" revisit="lowest-of-equals">
    <deal north="J82.KJ9.J9763.QT" east="K5.T75.T82.KJ764" south="T73.A864.KQ5.952" west="AQ964.Q32.A4.A83"/>
    <say>Spades are trumps. Partner opens with a small diamond.</say>
    <line>
      <expect card="DQ" principle="lowest-of-sequence" exact="yes">
        <hint>Think about the trick, and then about what partner will learn.</hint>
        <why>The queen is as strong as your king, and lets partner hope that you have both.</why>
        <mistake card="DK">High enough, but it tells partner that you have no queen.</mistake>
        <mistake card="D5">You are the last of your side to play, and West could win cheaply.</mistake>
      </expect>
      <auto card="DA"/>
    </line>
    <why>Third hand plays high, with the lowest of <term>equals</term>.</why>
  </play>

  <play id="two" lead="E" turn-up="D7" played="H6" revisit="second-hand">
    <deal north="T976.A94.Q974.A6" east="KQ3.QT86.KJ8.Q93" south="A85.KJ32.T62.874" west="J42.75.A53.KJT52"/>
    <say>Diamonds are trumps. East opens with a small heart.</say>
    <line>
      <expect card="H2 H3" principle="second-hand-low">
        <hint>Who will have the last word on this trick?</hint>
        <why>Partner is still to play, and your king and jack stay to play after East's high hearts.</why>
        <mistake card="HK HJ">West may beat that, or partner might have won without it. Your king and jack are not equals, so keep both.</mistake>
      </expect>
      <auto card="H7 H9"/>
    </line>
    <why>Second hand plays low. Partner's nine was enough.</why>
  </play>

  <play id="three" trump="S" lead="N" open="yes" learner="S" goal="4" played="H4 H7" revisit="finesse">
    <deal north=".54.A.2" east=".K87.9." south=".AQJ.3." west=".6.K.AK"/>
    <say>The trumps are gone, and partner leads a heart. Take all four tricks.</say>
    <line>
      <expect card="HJ HQ" principle="finesse">
        <hint>Which hearts can still be played to this trick?</hint>
        <why>East has kept the king back, and West's only heart is too small to beat yours.</why>
        <mistake card="HA">East's king is now the best heart, and you must lose a trick.</mistake>
      </expect>
      <auto card="H6"/>
      <expect card="D3" principle="finesse">
        <hint>East still has two hearts. Where would you like the next one to be led from?</hint>
        <why>Partner wins, and can lead another heart, so that East has to play before you again.</why>
        <mistake card="HA">East plays the eight, and keeps the king for your last heart.</mistake>
        <mistake card="HQ">East plays after you now, and wins with the king.</mistake>
      </expect>
      <auto card="DK DA D9 H5 H8"/>
      <expect card="HQ" principle="finesse">
        <hint>What has East kept?</hint>
        <why>It wins, and your ace will take the king.</why>
        <mistake card="HA">East's king takes the last trick.</mistake>
      </expect>
    </line>
    <why>A <term>finesse</term> can be taken twice, if you can give partner the lead in between.</why>
  </play>

  <play id="four" lead="W" turn-up="H5" played="C6 C3 CT" revisit="fourth-hand">
    <deal north="A7.AJT3.KQJ62.43" east="KQT84.Q7.AT5.T75" south="J62.K95.873.AQ92" west="953.8642.94.KJ86"/>
    <say>Hearts are trumps. West opens with a small club.</say>
    <line>
      <expect card="CQ" principle="fourth-hand-cheaply">
        <hint>Which card is winning, and can anyone play after you?</hint>
        <why>The queen is your lowest club above the ten, and you keep the ace.</why>
        <mistake card="CA">You play last, so the king cannot hurt you on this trick. A lower card would win.</mistake>
        <mistake card="C9 C2">That does not beat East's ten.</mistake>
      </expect>
    </line>
    <why>Fourth hand wins as cheaply as it can.</why>
  </play>

  <play id="five" lead="N" turn-up="C3" played="S4 S2" revisit="no-finesse">
    <deal north="K974.AK.T753.KT4" east="T862.Q542.AKJ.AQ" south="AJ5.T73.Q842.J96" west="Q3.J986.96.87532"/>
    <say>Clubs are trumps. Partner opens with a small spade.</say>
    <line>
      <expect card="SA" principle="no-finesse-in-partners-suit">
        <hint>What does partner's lead tell you, and what does partner want from you?</hint>
        <why>It is partner's suit, so play your best and clear the way.</why>
        <mistake card="SJ">That loses if West has either the king or the queen. When partner leads low, finesse only with ace and queen.</mistake>
        <mistake card="S5">West could win with quite a small spade.</mistake>
      </expect>
      <auto card="S3"/>
    </line>
    <why>Do not finesse the jack in partner's suit. West had the queen, and partner's king can now catch her.</why>
  </play>

  <play id="six" lead="N" turn-up="H3" played="HQ H2 H7 H3 HA H8" revisit="discarding">
    <deal north="32.AKQ64.Q97.A83" east="JT5.T82.AKJ.T976" south="KQ964.7.8653.K42" west="A87.J953.T42.QJ5"/>
    <say>Hearts are trumps, and partner leads them twice.</say>
    <line>
      <expect card="D3" principle="discard-from-weakness">
        <hint>Which of your cards will you miss least, and what will partner make of it?</hint>
        <why>Diamonds are your weakest suit, and now partner knows it.</why>
        <mistake card="C2 C4">Your king would still have a <term>guard</term>, but partner would take clubs for your weakest suit. You have a weaker one.</mistake>
        <mistake card="CK">That king may well win a trick. You have a suit with no honour at all.</mistake>
        <mistake card="SK SQ S9 S6 S4">Spades are your best suit. Once partner has drawn trumps, every one of them may count.</mistake>
        <mistake card="D5 D6 D8">The right suit, but play your lowest. A higher card and then a lower one is a signal, which you will meet later.</mistake>
      </expect>
      <auto card="H5"/>
    </line>
    <why>When your side is strong in trumps, discard from your weakest suit.</why>
  </play>

  <play id="seven" lead="W" turn-up="S8" played="D7 D2 DA D4 DT" revisit="second-hand">
    <deal north="T976.KJT9.82.AJ6" east="AK32.842.AT3.K43" south="J84.Q653.K64.T72" west="Q5.A7.QJ975.Q985"/>
    <say>Spades are trumps. West opens diamonds, and East wins and leads them back.</say>
    <line>
      <expect card="DK" principle="second-hand-low">
        <hint>Which is the best diamond now? How many more rounds will everyone follow to?</hint>
        <why>Your king is the <term>master</term>, and a third round may well be ruffed.</why>
        <mistake card="D6">They will probably win this trick, and somebody is likely to ruff the next diamond. Your king may never take a trick.</mistake>
      </expect>
      <auto card="D5 D8"/>
    </line>
    <why>Second hand plays low at first. On the second round of a plain suit, play the master.</why>
  </play>

  <play id="eight" lead="S" turn-up="CK" played="H6 H2 HA H5 C4 C2" revisit="finesse">
    <deal north="AT7.A83.Q8.J9743" east="K4.JT5.97642.K82" south="962.K9764.J5.AQ5" west="QJ853.Q2.AKT3.T6"/>
    <say>East dealt, and turned up the king of clubs. You open hearts. Partner wins, and leads a small trump.</say>
    <line>
      <expect card="CQ" principle="finesse">
        <hint>You have seen one of East's cards. Can it still be played to this trick?</hint>
        <why>The king is on your right, and East has played. Your queen is certain to win.</why>
        <mistake card="CA">That makes East's king the best trump, when you had a cheaper card that was certain to win.</mistake>
        <mistake card="C5">West could win with a small trump, when you could win and still keep the ace.</mistake>
      </expect>
      <auto card="C6"/>
    </line>
    <why>With the king turned up on your right, the finesse is no gamble at all.</why>
  </play>

  <say>
    That is the end of the unit. You now have a plan for every seat at the table.

    Here are two puzzles on the finesse to finish with.
  </say>

  <practice id="puzzles" theme="finesse" count="2"/>
</lesson>
