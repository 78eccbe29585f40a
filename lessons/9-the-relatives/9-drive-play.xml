<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="drive-play" title="A whist drive: every trick counts" optional="yes"
        recap="At a drive, play for the most tricks on average. With a stranger, do not rely on signals: take your winners, spare partner a guess, and trust what is certain, such as who has shown out.">
  <say>
    In Short Whist, one trick may make or save the game. It can be worth giving up another to be sure of
    it.

    At a <term>Whist drive</term> there is no game to make or save. Your seventh trick adds one to your
    card, and so does your third or your tenth.

    So choose the play that takes <em>the most tricks on average</em>. Give up no trick just to be sure of
    a number. A <term>safety play</term> that usually costs a trick, and seldom saves one, is a bad bargain
    here.
  </say>

  <play id="no-safety-play" trump="S" lead="N" learner="S" hide="E W" won="3-5" played="D6 D9">
    <deal north="..76.A54" east="..Q9.KJ8" south="..AK532." west="..J.QT97"/>
    <say>A drive, with partner's hand shown to help you. Trumps are gone. Besides East's nine, the queen and jack of diamonds are out. Their other cards are clubs. Play for the most tricks on average.</say>
    <line>
      <expect card="DK DA">
        <hint>If you lose this trick, you are sure of the other four. What if you win it?</hint>
        <hint>How often will East hold all three of their diamonds?</hint>
        <why>Unless East began with all three diamonds, your ace and king clear the suit and you take five tricks. If East did, you take three.</why>
        <mistake card="D5 D3 D2">That makes sure of four tricks. It gains one if East has all three diamonds, but loses one whenever West has a diamond, which is far more likely.</mistake>
      </expect>
      <auto card="DJ"/>
      <expect card="DA">
        <hint>How many diamonds have they left?</hint>
        <why>Only the queen is out, so she must fall.</why>
        <mistake card="D5 D3 D2">That lets the queen win. She is their only diamond, and your top card would drop her.</mistake>
      </expect>
      <auto card="C7 D7 DQ"/>
    </line>
    <why>Your three small diamonds are winners, so you write 8. If seven tricks were game, you would lose the first diamond to make sure of them. Here that would cost a trick far more often than it saved one.</why>
  </play>

  <quiz id="on-average">
    <ask>One play makes sure of seven tricks. Another takes nine if West has a certain king, and only six if East has it. The chances are even. Which is better at a drive?</ask>
    <hint>Suppose that you meet this deal twice, with the king once on each side.</hint>
    <choice>
      <text>The sure seven</text>
      <why>Two such deals bring you 14 tricks. The other play brings 15, and winning a deal earns nothing extra.</why>
    </choice>
    <choice>
      <text>There is nothing to choose</text>
      <why>The chances are even, but the stakes are not. You risk one trick to gain two.</why>
    </choice>
    <choice right="yes">
      <text>Playing for nine</text>
      <why>Nine and six average seven and a half. If you risked two tricks to gain one, the sure play would be better.</why>
    </choice>
  </quiz>

  <say>
    You also know less at a drive. There is no <term>turn-up</term> to place one trump for you.

    And partner is a stranger, who may never have heard of <term>fourth best</term> or the <term>call for
    trumps</term>. A high card and then a low one may mean nothing at all. Do not read signals into partner's
    cards, and do not rely on yours being seen.

    Instead, <em>take your winners</em> while you can. Do not leave one behind in the hope that partner will
    lead back to it.
  </say>

  <quiz id="no-turn-up">
    <ask>At a drive, East deals and clubs are trumps. You hold four small clubs. Before the first lead, what do you know about East's trumps?</ask>
    <hint>How were trumps chosen?</hint>
    <choice>
      <text>East has at least one</text>
      <why>That is so when the dealer's last card names trumps. Here the suit was fixed before the deal.</why>
    </choice>
    <choice right="yes">
      <text>Nothing that you do not know about West's</text>
      <why>No card was turned up. Each of the other nine trumps is as likely to be in one hidden hand as in another.</why>
    </choice>
    <choice>
      <text>East is strong in them</text>
      <why>The dealer does not choose trumps. It was simply the turn of clubs.</why>
    </choice>
  </quiz>

  <play id="not-a-call" trump="S" lead="S" learner="S" hide="N E W" goal="1" won="4-5" played="CK C6 C8 C5 CA CQ C3 CJ">
    <deal north=".7.5.83" east=".K.Q.J5" south="4.A..AK" west="9..K.Q6"/>
    <say>Spades are trumps, and only the nine is out. You cash two clubs, and your new partner plays high and then low. Make sure of one more trick.</say>
    <line>
      <expect card="HA">
        <hint>Suppose that partner's clubs meant nothing, and an opponent has the nine.</hint>
        <hint>If your winner is ruffed, who has the last trump?</hint>
        <why>Either your ace wins, or the nine ruffs it and your four is the last trump. You need no help from partner.</why>
        <mistake card="S4">That trusts a stranger's call for trumps. If an opponent has the nine and a diamond, you lose both tricks.</mistake>
      </expect>
      <auto card="S9 H7 HK DK D5 DQ"/>
    </line>
    <why>Partner had no trump at all, and had just played any club. A trump lead would have given West both tricks.</why>
  </play>

  <say>
    A regular partner might work out which suit you want. A stranger will have to guess.

    So <em>make partner's choice easy</em>. If you can see the winning line, and can carry it out yourself
    at no cost, take the lead and do so. That may mean beating a card of partner's that would have won.
  </say>

  <play id="spare-the-guess" trump="C" lead="N" learner="S" hide="N E W" goal="3" won="5-5" played="SK S8">
    <deal north="K.4.5." east="8.Q.K." south="A3.A.." west=".J.AQ."/>
    <say>Trumps are gone. Partner leads the king of spades, and East follows with the only other spade that was out. Make sure of all three tricks.</say>
    <line>
      <expect card="SA">
        <hint>If the king wins, what might partner lead next?</hint>
        <hint>After this trick, who else will have a spade?</hint>
        <why>You <term>overtake</term> and have the lead. Your three is the last spade, so it is as good as the ace.</why>
        <mistake card="S3">The king wins, but partner may then lead a diamond. You have none, and both your aces could go to waste.</mistake>
      </expect>
      <auto card="DQ"/>
    </line>
    <why>Partner had a heart and a losing diamond, and would have had to guess. You left nothing to get wrong.</why>
  </play>

  <play id="what-is-certain" trump="D" lead="N" learner="S" hide="N E W" goal="2" won="4-6" played="CK C7 C3 H6 C5 C8">
    <deal north="4...K5" east="...Q87" south="...AJ3" west="QJ.6.."/>
    <say>Signals may mislead, but everyone must follow suit. Trumps are gone, and the queen of clubs is still out. Partner leads two rounds of clubs. Take the last two tricks.</say>
    <line>
      <recall kind="voids" suit="clubs"/>
      <expect card="CJ">
        <hint>Only West plays after you. What did West play to the last trick?</hint>
        <why>West has <term>shown out</term> of clubs and has no trump, so your jack is sure to win. The ace takes the last trick.</why>
        <mistake card="CA">If East has the queen, it will beat your jack at the last trick. West has no club, so the jack would win now.</mistake>
      </expect>
      <auto card="SJ"/>
    </line>
    <why>East had the queen. Who has shown out, and which cards have gone, are facts with any partner. Build your play on those.</why>
  </play>

  <say>
    The rest of your Whist still holds. Lead from your long suit, play low in second hand and high in
    third, and count the trumps. None of that needs a signal.

    In the program's drive, you are told before each deal whether your partner knows the conventions. If
    so, use them. In a real room nobody will tell you, so trust only what is certain until you know the
    player.

    To try it, choose Play on the home screen, and then the drive.
  </say>
</lesson>
