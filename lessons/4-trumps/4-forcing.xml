<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="forcing" title="Forcing the strong hand" principles="force-the-strong-hand" themes="force"
        recap="Lead winners that the opponent with strong trumps must ruff. Do not force the weak hand, or lead a suit that both opponents can ruff.">
  <say>
    An opponent with strong trumps plans to draw yours, and then <term>cash</term> a long suit in
    peace.

    You can spoil that plan. Lead a winner in a suit that the strong hand lacks. That player must
    give you the trick or spend a trump, while your side spends none. That is a <term>force</term>.
  </say>

  <play id="one-trump-short" trump="S" lead="S" goal="2" open="yes" learner="S">
    <deal north=".87.65.9" east="AK..AKQ." south="65.AK.4." west=".QJ9.7.J"/>
    <say>Spades are trumps. East has two top trumps, ready to draw yours, and three top diamonds. Find a way to take two tricks.</say>
    <line>
      <expect card="HA HK" principle="force-the-strong-hand">
        <hint>You and East have two trumps each. Can you change that?</hint>
        <why>If East ruffs, you have two trumps to East's one. If not, your heart wins.</why>
        <mistake card="S6 S5">That does East's work. East draws your trumps and cashes the diamonds.</mistake>
        <mistake card="D4">East wins, draws both your trumps, and takes the rest.</mistake>
      </expect>
      <auto card="H9 H7 SK">
        <branch card="DQ">
          <expect card="HK">
            <hint>East would not ruff, and your heart won. Can you ask again?</hint>
            <why>East has the same choice again: ruff and be a trump short, or give you a second heart trick.</why>
            <mistake card="S6 S5">East draws both your trumps, and cashes the diamonds.</mistake>
            <mistake card="D4">East wins, draws both your trumps, and takes the rest.</mistake>
          </expect>
        </branch>
      </auto>
    </line>
    <why>Offering your winners to be ruffed gained you two tricks. East could not both stop your hearts and draw your trumps.</why>
  </play>

  <play id="which-opponent" trump="D" lead="S" goal="2" open="yes" learner="S">
    <deal north="87.6..43" east="4.432.3." south=".AK.76.Q" west="AK..AK.5"/>
    <say>Diamonds are trumps. West is strong in them, and East has one small one. Each can ruff one of your suits. Take two tricks.</say>
    <line>
      <expect card="HA HK" principle="force-the-strong-hand">
        <hint>Whose trumps are a danger to yours?</hint>
        <hint>Which suit does that player lack?</hint>
        <why>West must let that win, or ruff with a trump that was meant for drawing yours.</why>
        <mistake card="CQ">East ruffs with a small trump that had no other use. You lose a winner, and West still has both top trumps.</mistake>
        <mistake card="D7 D6">West wins, draws your other trump, and cashes two spades.</mistake>
      </expect>
      <auto card="DK H6 H2"/>
    </line>
    <why>Force the strong hand, never the weak one. A ruff hurts long or high trumps, but it is a gift to short, small ones.</why>
  </play>

  <say>
    With hidden hands, you need two clues. Who is strong in trumps? Usually the player who chose to
    lead them, or who passed a <term>doubtful card</term>. And in which suit has that player
    <term>shown out</term>?

    Force with a <term>master</term> if you can. A small card may let the strong hand discard, and
    leave the trick to the other opponent.
  </say>

  <play id="force-again" lead="S" turn-up="S8" played="HK H7 H5 H2 HJ S2 H6 H3 S6 S3 SQ SA">
    <deal north="T743.865.JT9.T86" east="Q8.T932.K752.A94" south="A5.AKQJ4.863.Q72" west="KJ962.7.AQ4.KJ53"/>
    <say>A full deal, with spades as trumps. You start on your hearts. Watch what West does about them, and what West leads next.</say>
    <line>
      <expect card="HA HQ" principle="force-the-strong-hand" exception="With open hands a trump does a little better, but the task is to force">
        <hint>Who wants trumps drawn?</hint>
        <hint>What did that player do on the second trick?</hint>
        <why>West led trumps, so is strong in them, and has no hearts. Make West ruff again.</why>
        <mistake card="H4">The right suit, but East may beat the four, and then West need not ruff. Lead a master.</mistake>
        <mistake card="S5">West wants trumps drawn. Do not help.</mistake>
        <mistake card="D8 D6 D3 CQ C7 C2">That lets West off. A ruffed heart is not wasted when it costs the strong hand a trump.</mistake>
      </expect>
      <auto card="S9 H8 H9"/>
    </line>
    <why>West began with five trumps and is down to two. Partner has three, and is now the longer.</why>
  </play>

  <play id="will-not-ruff" lead="E" turn-up="H4" played="H6 H2 HK HA C4 D5 CQ C3">
    <deal north="K5.AJ94.62.J8642" east="AQ84.QT863.KJ75." south="J732.2.QT43.AKQ5" west="T96.K75.A98.T973"/>
    <say>Hearts are trumps, and East opens with one. Partner wins and leads a club. Watch East's card, then lead to the third trick.</say>
    <line>
      <expect card="CA CK" principle="force-the-strong-hand">
        <hint>Why did East not ruff?</hint>
        <hint>Which card would give East no cheap way out?</hint>
        <why>East led trumps and would not ruff a small club. Against a master, East must spend a trump or lose the trick.</why>
        <mistake card="C5">The right suit, but West may beat the five, and East can discard again. Lead a master.</mistake>
        <mistake card="DQ DT D4 D3 SJ S7 S3 S2">East is saving trumps to draw partner's. You hold a card that East can beat only by spending one.</mistake>
      </expect>
      <auto card="C7 C2 H3"/>
    </line>
    <why>East is down to three trumps, no more than partner has. When an opponent is unwilling to ruff, insist.</why>
  </play>

  <play id="the-weak-hand" lead="S" turn-up="C6" played="SK S3 S2 S8 SQ S5 S7 C3 H5 H3 HA H4 C7 C2 CT CA">
    <deal north="972.KT84.T82.Q82" east="8.Q9652.9764.T63" south="AKQ64.73.KQJ3.A5" west="JT53.AJ.A5.KJ974"/>
    <say>Clubs are trumps, and East turned up the six. Your spades get ruffed. Watch four tricks: who ruffs, and who leads trumps?</say>
    <line>
      <expect card="DK" principle="force-the-strong-hand" exact="yes">
        <hint>Is the player who ruffed the one who led trumps?</hint>
        <hint>You have another good suit.</hint>
        <why>West is the strong hand, but it is East who ruffs spades. Leave them, and start on your diamond <term>sequence</term>.</why>
        <mistake card="SA S6 S4">East would be glad to ruff with the six. That costs West, the strong hand, nothing.</mistake>
        <mistake card="DQ DJ D3">The right suit. From king, queen, jack and one more, lead the king.</mistake>
        <mistake card="C5">West led trumps and wants them drawn. Do not help.</mistake>
        <mistake card="H7">That is the suit East chose, and West won it. You have a good suit of your own.</mistake>
      </expect>
      <auto card="DA D2 D4"/>
    </line>
    <why>A void is not enough. Before you force, make sure that it belongs to the hand that is strong in trumps.</why>
  </play>

  <play id="both-void" trump="H" lead="S" goal="1" open="yes" learner="S">
    <deal north="5...A9" east=".5..87" south="AK...4" west=".KQ..6"/>
    <say>Hearts are trumps, and West is the strong hand. West has no spades, but look at East too. Take one trick.</say>
    <line>
      <expect card="C4" principle="force-the-strong-hand">
        <hint>If West does not ruff a spade, who else can?</hint>
        <why>Both opponents have to follow, so partner's ace wins.</why>
        <mistake card="SA SK">West throws the losing club while East ruffs. Then West has only trumps, and partner's ace never wins.</mistake>
      </expect>
      <auto card="C6 CA C7"/>
    </line>
    <why>Do not lead a suit that both opponents can ruff. The weak hand takes the trick, and the strong hand throws a loser.</why>
  </play>

  <practice id="fresh-deals" principle="force-the-strong-hand" count="2"/>
</lesson>
