<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="second-hand" title="Second hand plays low" principles="second-hand-low"
        recap="Second hand plays low, because partner plays last. But cover an honour with the ace or a fourchette, and play the master on the second round of a plain suit.">
  <say>
    You know what to lead. But most of the time somebody else leads, and then the right card
    depends on whether you play second, third or fourth.

    When East, on your right, leads, you are <term>second hand</term>. There is no hurry to win:
    your partner plays last, and will have seen all three cards.
  </say>

  <play id="leave-it-to-partner" trump="H" lead="E" open="yes" learner="S" goal="2" played="S4">
    <deal north="Q65..." east="AJ4..." south="K32..." west="T87..."/>
    <say>The trumps are gone, and everyone has three spades. East leads a small one. Your side needs two of the three tricks.</say>
    <line>
      <expect card="S2 S3" principle="second-hand-low">
        <hint>If you do not win this trick, who will?</hint>
        <why>Partner's queen can beat anything that West has. Your king waits, and will play after East's ace and jack.</why>
        <mistake card="SK">The king wins, but then East's ace and jack both play after partner's queen. She never takes a trick.</mistake>
        <branch card="SK">
          <auto card="S7 S5 S2 S8 SQ SA SJ S3 ST S6"/>
          <say>Your king beat only small cards, and East's ace was left to catch the queen.</say>
        </branch>
      </expect>
      <auto card="S7 SQ S5 SA"/>
      <expect card="S3">
        <hint>Can you beat the ace?</hint>
        <why>East's ace catches only a small card, and your king is now the best spade.</why>
        <mistake card="SK">The ace takes your king, and East's jack wins the last trick.</mistake>
      </expect>
      <auto card="S8"/>
    </line>
    <why>By playing low you made a trick with the queen and another with the king.</why>
  </play>

  <play id="ace-can-wait" trump="S" lead="E" open="yes" learner="S" goal="3" played="D4">
    <deal north="..952.A" east="..KT4.8" south="..AJ3.4" west="..Q86.9"/>
    <say>Again the trumps are gone. This time you have the ace, and could win at once. Take three of the four tricks.</say>
    <line>
      <expect card="D3" principle="second-hand-low">
        <hint>What must West play to beat partner's nine, if you keep out of it?</hint>
        <why>West must spend the queen or let partner's nine win. Your ace and jack are still there, to play after East.</why>
        <mistake card="DA">Your ace collects only small cards. Their king and queen both survive, and your jack never wins.</mistake>
        <mistake card="DJ">West's queen takes your jack, and East still has the king and ten. Your side makes only its two aces.</mistake>
      </expect>
      <auto card="DQ D2"/>
    </line>
    <why>Once the queen had gone, East had to play before your ace and jack. Keep your high cards to beat <em>their</em> high cards.</why>
  </play>

  <play id="king-unseen" lead="E" turn-up="H8" played="C5">
    <deal north="Q765.KJ87.JT.Q72" east="A92.AQ94.85.AJ95" south="J84.T53.Q962.K43" west="KT3.62.AK743.T86"/>
    <say>Now a full deal, with the other hands hidden. Hearts are trumps, and East opens with a small club.</say>
    <line>
      <expect card="C3 C4" principle="second-hand-low">
        <hint>East has led from a <term>long suit</term>. Who plays last to this trick?</hint>
        <why>Partner still has a chance to win the trick, and your king stays to deal with one of East's high clubs.</why>
        <mistake card="CK">If West has the ace, your king is lost. If East has it, partner might have won this trick with a lower card.</mistake>
      </expect>
      <auto card="CT CQ"/>
    </line>
    <why>Partner won with the queen, and you still have the king.</why>
  </play>

  <play id="two-honours-unseen" lead="E" turn-up="C9" played="S4">
    <deal north="J85.T8.K943.K976" east="K9742.K7.T8.Q542" south="AQ3.9642.J75.T83" west="T6.AQJ53.AQ62.AJ"/>
    <say>Clubs are trumps. East opens with a small spade, and you have two high ones.</say>
    <line>
      <expect card="S3" principle="second-hand-low">
        <hint>East probably has a high spade or two. Which of your cards would you like to keep for them?</hint>
        <why>Partner may win cheaply. If not, you still have both your high cards, and they play after East's.</why>
        <mistake card="SA">The ace will probably catch only small cards. If East has the king, you have just made it the best spade.</mistake>
        <mistake card="SQ">If West has the king, your queen is lost. If not, partner might have won this trick, and you would still have both high cards.</mistake>
      </expect>
      <auto card="ST SJ"/>
    </line>
    <why>Partner's jack was enough. East has the king, and your ace and queen are still waiting for it.</why>
  </play>

  <say>
    Things change when the card led is an honour. To put a higher honour on it is to <term>cover</term>.

    Cover with the ace: catching an honour is what you kept it for. Cover too with a
    <term>fourchette</term>, the cards just above and just below the one led, such as king and jack
    when the queen is led. And if a ten is led when you have just the queen and one small card, play the queen.

    Otherwise, still play low.
  </say>

  <play id="fourchette" trump="D" lead="E" open="yes" learner="S" goal="1" played="HJ">
    <deal north=".652.." east=".J87.." south=".QT3.." west=".AK4.."/>
    <say>The trumps are gone. East leads the jack of hearts, and West has the ace and king. Find one trick.</say>
    <line>
      <expect card="HQ" principle="second-hand-low">
        <hint>If the jack is allowed to win, how many more tricks does West need?</hint>
        <why>West must spend a top heart to beat your queen. With the jack gone too, your ten will be second best.</why>
        <mistake card="H3">West plays the four and the jack wins. The ace and king then take your ten and queen.</mistake>
        <mistake card="HT">The ten does not beat the jack, so West plays the four. The ace and king take the other two tricks.</mistake>
      </expect>
      <auto card="HK H2"/>
    </line>
    <why>Covering made them spend two honours on one trick. With a fourchette, the card that you keep is as good as the one that you give up.</why>
  </play>

  <play id="ace-on-an-honour" lead="E" turn-up="S7" played="DQ">
    <deal north="A75.A6.982.AK863" east="K83.Q43.QJT6.QT9" south="964.K852.A43.J72" west="QJT2.JT97.K75.54"/>
    <say>Spades are trumps. East opens with the queen of diamonds.</say>
    <line>
      <expect card="DA" principle="second-hand-low">
        <hint>What were you saving your high cards for?</hint>
        <why>Your ace takes an honour with it. It may not get a better chance.</why>
        <mistake card="D3 D4">If West has the king, the queen wins this trick. Your ace may be ruffed if it waits too long, so use it on an honour.</mistake>
      </expect>
      <auto card="D5 D2"/>
    </line>
    <why>Play low on a small card, but put the ace on an honour.</why>
  </play>

  <play id="no-fourchette" lead="E" turn-up="D5" played="HQ">
    <deal north="T94.A8.A9543.Q83" east="A5.QJT7.KQ2.T762" south="Q73.K432.J86.954" west="KJ862.965.T7.AKJ"/>
    <say>Diamonds are trumps. East opens with a queen again, and again you could beat her.</say>
    <line>
      <expect card="H2 H3 H4" principle="second-hand-low">
        <hint>This lead shows the jack and ten as well. If your king is taken, whose hearts become good?</hint>
        <why>You have neither the ace nor a fourchette. With three small hearts, you can keep the king back for a long time.</why>
        <mistake card="HK">If West has the ace, it takes your king and East's jack and ten are good. If partner has it, your king is not needed yet.</mistake>
      </expect>
      <auto card="H5 HA"/>
    </line>
    <why>Partner's ace took the queen, and your king is now the best heart. Covering would have gained nothing.</why>
  </play>

  <quiz id="second-round" trump="C">
    <ask>West led a small spade, and East won with the ace. East now leads a small spade back. Clubs are trumps. You have <card>SK</card> and <card>S6</card> left. Which do you play?</ask>
    <hint>West has long spades. How likely is it that everyone can follow to a third round?</hint>
    <choice>
      <text>The six, as second hand plays low</text>
      <why>That is for the first round. Your king is the best spade now, and a third round may well be ruffed.</why>
    </choice>
    <choice right="yes">
      <text>The king</text>
      <why>On the second round of a plain suit, play the <term>master</term> if you have it. By the third, somebody can often ruff.</why>
    </choice>
  </quiz>

  <practice id="fresh-deals" principle="second-hand-low" count="2"/>
</lesson>
