<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="whole-deal" title="A first whole deal"
        recap="At each turn, see who is winning the trick, and spend no more than you need. Count the trumps, and notice the aces and kings as they go.">
  <say>
    You are ready for a whole deal: thirteen tricks, with only your own cards in view. You and
    North want seven or more.

    We will play all thirteen together. Before each choice you will be told what to aim for, and after it
    why the card was right or wrong. You can ask for a hint, or to see the last trick, as you go.
  </say>

  <play id="thirteen-tricks" lead="W" learner="S" turn-up="H2" score="0-0">
    <deal north="K873.T74.765.J84" east="QT2.963.A93.T652" south="A54.AKQ82.KQJ.93" west="J96.J5.T842.AKQ7"/>
    <say>You dealt and turned up <card>H2</card>, so hearts are trumps. You have five of them, with the top three. West, on your left, leads.</say>
    <line>
      <auto card="CK"/>
      <auto card="C4"/>
      <auto card="C2"/>
      <expect card="C3">
        <hint>You must follow suit, and you cannot beat the king. Which club can you best spare?</hint>
        <why>You cannot beat the king, so you give up your lowest club.</why>
        <mistake card="C9">The nine loses to the king too. When you cannot win, play your lowest.</mistake>
      </expect>
      <auto card="CQ"/>
      <auto card="C8"/>
      <auto card="C5"/>
      <expect card="C9">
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
        <mistake card="SA S5 S4 DK DQ DJ">That is a discard, and West would take a third trick. You are free to ruff now.</mistake>
      </expect>
      <say>They could ruff your good cards too. Make them use up their trumps: lead one that is sure to win.</say>
      <expect card="HA HK HQ">
        <hint>Which of your hearts can nobody beat?</hint>
        <why>Nobody can beat it, and everyone who has a trump must play one. This is called <term>drawing trumps</term>.</why>
        <mistake card="H8">The right suit, but someone could beat it with the nine, ten or jack. Lead a trump that nobody can beat.</mistake>
        <mistake card="SA S5 S4 DK DQ DJ">That suit can wait. Lead trumps first, so that they have fewer to ruff with.</mistake>
      </expect>
      <auto card="H5"/>
      <auto card="H4"/>
      <auto card="H3"/>
      <say>Time to count. You were dealt five of the thirteen trumps.</say>
      <recall kind="trumps"/>
      <say>Two tricks each. The others still hold five trumps, so go on drawing them, without giving up the lead.</say>
      <expect card="HK HQ">
        <hint>Which of your trumps are still sure to win?</hint>
        <why>No other player has a trump as high, so you keep the lead.</why>
        <mistake card="H8">The nine, ten and jack are still out, and any of them would beat it. Lead a sure winner.</mistake>
        <mistake card="SA S5 S4 DK DQ DJ">That suit can wait. While they have trumps, they may ruff your good cards.</mistake>
      </expect>
      <auto card="HJ H7 H6"/>
      <say>Everyone followed again, so only two trumps are out: the ten and the nine. Draw them both.</say>
      <expect card="HQ">
        <hint>Which of your trumps beats the ten?</hint>
        <why>It beats the ten and the nine, and whoever holds them must follow suit.</why>
        <mistake card="H8">The ten and the nine both beat your eight. You have a higher trump.</mistake>
        <mistake card="SA S5 S4 DK DQ DJ">That leaves two trumps out, and both are higher than your eight. Draw them first.</mistake>
      </expect>
      <auto card="D2 HT H9"/>
      <say>Yours is now the only trump: keep it to win the lead back. Next, make some new winners. Lead a card that only an ace can beat.</say>
      <expect card="DK DQ DJ">
        <hint>In which suit do you hold high cards, but not the ace?</hint>
        <why>Either it wins, or it drives out the ace and makes your other two diamonds the best.</why>
        <mistake card="H8">There are no trumps left to draw. Keep yours to ruff with.</mistake>
        <mistake card="SA">That ace is a winner already. First make winners in the suit where you lack the ace.</mistake>
        <mistake card="S5 S4">Many spades can beat that. Look for the suit where you have three high cards.</mistake>
      </expect>
      <auto card="D4 D5 DA CT"/>
      <say>East took that with the ace, and leads a club. Partner has none left to beat it with. Win the trick.</say>
      <expect card="H8">
        <hint>You have no clubs either. Which of your cards can beat one?</hint>
        <why>This is why you kept it. Nobody else has a trump, so nobody can overtrump.</why>
        <mistake card="SA DQ DJ">Clubs were led, so that would be a discard, and a winner wasted. You can ruff.</mistake>
        <mistake card="S5 S4">That is a discard, and East's ten would win. You can ruff.</mistake>
      </expect>
      <auto card="C7 S3"/>
      <say>Five tricks to you, and no trumps are left, so your sure winners can wait. Give partner a chance to win one, in the suit that nobody has led yet.</say>
      <expect card="S4 S5">
        <hint>Clubs, hearts and diamonds have all been led. Which card of the other suit leaves the trick to partner?</hint>
        <why>Partner may have a high spade. If not, you still have three winners to get the lead back.</why>
        <mistake card="SA">The right suit, but partner cannot win a trick that your ace takes. Keep it, and lead a small one.</mistake>
        <mistake card="DQ DJ">That is a sure winner, but nobody can ruff it, so it can wait. Try the suit that has not been led.</mistake>
      </expect>
      <auto card="S6 SK S2 S8 ST"/>
      <say>Partner's king won your sixth trick: the book. Now partner leads the suit back, and West plays after you. Make sure of the seventh.</say>
      <expect card="SA">
        <hint>East's ten is winning so far. Which of your spades beats it?</hint>
        <why>It beats East's ten, and West cannot beat it. That is the odd trick, and a point.</why>
        <mistake card="S5">East's ten is beating partner's eight, and that card is lower than both.</mistake>
      </expect>
      <auto card="S9"/>
      <say>Each trick is now another point. Lead a card that is sure to win.</say>
      <expect card="DQ DJ">
        <hint>In which suit did you drive out the ace?</hint>
        <why>Nobody has a higher diamond, and nobody can ruff. That makes eight tricks.</why>
        <mistake card="S5">The queen and jack of spades are still out. Think back to the ace that East played.</mistake>
      </expect>
      <auto card="D8 D6 D3"/>
      <say>Two cards are left. Does it matter which you lead first? Make sure of one more trick.</say>
      <expect card="DJ">
        <hint>If you lose this trick, you will not choose the suit for the last one.</hint>
        <why>It is the best diamond left, so you take it while you have the lead. That makes nine.</why>
        <mistake card="S5">That loses the lead. If the last trick is then a spade, your good diamond is only a discard.</mistake>
      </expect>
      <auto card="DT D7 D9"/>
      <expect card="S5">
        <why>You lead your last card to the thirteenth trick. The three other spades are all higher.</why>
      </expect>
      <auto card="SJ S7 SQ"/>
    </line>
    <why>Nine tricks are three by cards: three points. At a table, the player on your left would now deal again.</why>
  </play>

  <say>
    You have played a whole deal of Whist, and you know all the rules that a game needs.

    Next comes a short test of them. Then five short lessons each give you one habit of good play, so that
    you can choose your cards without being told what to aim for.

    After those, you will play your first game.
  </say>
</lesson>
