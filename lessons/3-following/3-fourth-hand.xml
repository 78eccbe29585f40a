<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="fourth-hand" title="Fourth hand wins cheaply" principles="fourth-hand-cheaply"
        recap="Playing last, win with the lowest card that will do. If the trick is partner's, play your lowest, unless you need the lead.">
  <say>
    When West, on your left, leads, you are <term>fourth hand</term>. It is the best seat at the
    table: you see three cards before you choose, so there is nothing to guess.

    If the trick is theirs, win it with the lowest card that will do. If it is partner's already, or
    you cannot win it, play low.
  </say>

  <play id="just-enough" trump="C" lead="W" open="yes" learner="S" goal="2" played="H4 H3 HT">
    <deal north=".653.." east=".T87.." south=".AJ2.." west=".K94.."/>
    <say>The trumps are gone, and only hearts are left. Three cards are on the table. Take two tricks.</say>
    <line>
      <expect card="HJ" principle="fourth-hand-cheaply">
        <hint>West has the king, but has already played. Which card do you have to beat?</hint>
        <why>The jack beats the ten, and nobody plays after you. The ace is still good for a second trick.</why>
        <mistake card="HA">That is more than the ten was worth. West's king will now beat your jack.</mistake>
        <mistake card="H2">East wins and leads another heart. West's king then plays after your jack, and you make only the ace.</mistake>
      </expect>
    </line>
    <why>A trick counts the same whichever card wins it. Pay as little as you can.</why>
  </play>

  <play id="overtrump-cheaply" trump="H" lead="W" open="yes" learner="S" goal="3" played="SJ S4 H7">
    <deal north="4..6.5" east=".Q7..9" south=".A9.A." west="J..K.J"/>
    <say>Hearts are trumps. West leads a spade, and East ruffs it. You have no spades either. Take all three tricks.</say>
    <line>
      <expect card="H9" principle="fourth-hand-cheaply">
        <hint>East has another trump. What will you need to beat that one?</hint>
        <why>The nine is enough for the seven, and you keep the ace for the queen.</why>
        <mistake card="HA">That wins, but leaves East's queen to beat your nine.</mistake>
        <mistake card="DA">A discard cannot win. East's ruff takes the trick.</mistake>
      </expect>
      <expect card="HA">
        <hint>Has East any diamonds?</hint>
        <why>That draws the queen, so your diamond is safe.</why>
        <mistake card="DA">East has no diamonds, and ruffs with the queen.</mistake>
      </expect>
    </line>
    <why>The rule holds for trumps too: ruff or overtrump with the lowest that wins.</why>
  </play>

  <play id="nine-will-do" lead="W" turn-up="H6" played="S5 S2 S8">
    <deal north="J742.94.Q853.AK4" east="86.AQT3.JT6.J862" south="K93.J86.A742.T53" west="AQT5.K752.K9.Q97"/>
    <say>A full deal, with hearts as trumps. West opens with a small spade.</say>
    <line>
      <expect card="S9" principle="fourth-hand-cheaply">
        <hint>Which card is winning so far? Go up from there.</hint>
        <why>East could manage only the eight, so your nine is as sure to win as your king.</why>
        <mistake card="SK">The king wins, but a much smaller card would too. Then you would still have the king.</mistake>
        <mistake card="S3">That gives the trick to East's eight, when you could win it and keep your king.</mistake>
      </expect>
    </line>
    <why>You have a trick, and your king is still in the way of West's suit.</why>
  </play>

  <play id="partner-has-it" lead="W" turn-up="S7" played="D6 DQ D2">
    <deal north="T963.53.KQ9.Q872" east="A842.AQ94.72.T63" south="Q75.T862.A43.J94" west="KJ.KJ7.JT865.AK5"/>
    <say>Spades are trumps. West opens with a small diamond. See who has played what.</say>
    <line>
      <expect card="D3 D4" principle="fourth-hand-cheaply">
        <hint>Whose card is winning?</hint>
        <why>Partner's queen has won the trick already. Your ace can try for another.</why>
        <mistake card="DA">That queen is partner's. You would spend your ace on a trick that your side has won already.</mistake>
      </expect>
    </line>
    <why>The cheapest way to win a trick is to let partner win it.</why>
  </play>

  <play id="only-the-ace" lead="W" turn-up="D9" played="C6 C4 CJ">
    <deal north="A92.865.AK6.QT54" east="Q74.A932.T843.J8" south="K863.Q74.952.A32" west="JT5.KJT.QJ7.K976"/>
    <say>Diamonds are trumps. West opens with a small club, and again you play last.</say>
    <line>
      <expect card="CA" principle="fourth-hand-cheaply">
        <hint>Partner has played, and is losing. Can you do anything about it?</hint>
        <why>The ace is your only club above the jack, so it is the cheapest that will do.</why>
        <mistake card="C2 C3">East's jack wins. West has long clubs, so somebody is short, and your ace may be ruffed later.</mistake>
      </expect>
    </line>
    <why>Winning cheaply still means winning. Unless you have a plan, take the trick while you can.</why>
  </play>

  <play id="overtake" trump="H" lead="W" open="yes" learner="S" goal="3" played="S7 SK S8">
    <deal north="K..543." east="8..AKQ." south="A4...AK" west="Q7..6.5"/>
    <say>The trumps are gone, and partner is winning this trick. Before you play, look at what partner would have to lead next. Your side needs three tricks.</say>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply">
        <hint>You have two winning clubs. Who is going to lead a club?</hint>
        <why>It costs partner's king, but it gives you the lead, and your clubs are ready to <term>cash</term>.</why>
        <mistake card="S4">Partner wins, and has only diamonds to lead. East takes three of those, and you must throw your winners away.</mistake>
      </expect>
    </line>
    <why>To beat partner's winning card is to <term>overtake</term> it. Pay extra like this when the lead must be in your hand.</why>
  </play>

  <quiz id="what-it-tells" trump="D">
    <ask>You lead a small heart. West plays low, partner plays <card>HT</card>, and East wins with <card>HK</card>. What have you learned about East?</ask>
    <hint>East is fourth hand, and knows this lesson too.</hint>
    <choice>
      <text>East has the queen as well</text>
      <why>With the queen, East would not have needed the king to beat a ten.</why>
    </choice>
    <choice right="yes">
      <text>East has neither the queen nor the jack</text>
      <why>Either would have won more cheaply. A fourth hand's card tells you what is missing below it.</why>
    </choice>
    <choice>
      <text>East has no more hearts</text>
      <why>East may have several small ones. They would not have beaten the ten.</why>
    </choice>
  </quiz>

  <practice id="fresh-deals" principle="fourth-hand-cheaply" count="2"/>
</lesson>
