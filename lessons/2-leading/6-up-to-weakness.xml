<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="up-to-weakness" title="Leading up to weakness" principles="lead-up-to-weakness"
        recap="With no good suit to lead or return, choose one in which the player on your right is weak. A player who can ruff a suit is not weak in it.">
  <say>
    Sometimes you have no good suit of your own to lead, and none of partner's to <term>return</term>.
    Then think about who plays last.

    When you lead, that is East, on your right. If East is strong in the suit, East sees partner's card
    and beats it. If East is weak, partner can win cheaply. So lead <em>up to</em> weakness: choose a
    suit in which the player on your right is weak.
  </say>

  <play id="two-suits" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="AQ..K5." east="6..AQJ." south="43..43." west="K9..98."/>
    <say>The trumps are gone, and every hand is face up. Your own cards are worthless, but your lead decides what partner's are worth. Take two tricks.</say>
    <line>
      <expect card="S4" principle="lead-up-to-weakness">
        <hint>East plays last. In which suit can East do no harm?</hint>
        <why>West must play before partner, and East's six is no threat. Partner's ace and queen will both win.</why>
        <mistake card="D4 D3">East sees partner's card and beats it. East takes three diamonds, and partner is left with one trick.</mistake>
      </expect>
      <auto card="S9 SQ S6"/>
    </line>
    <why>West had the king, but had to play before partner. With East weak in spades, the queen was as good as the ace.</why>
  </play>

  <play id="spare-your-king" trump="S" lead="S" open="yes" goal="3">
    <deal north=".KJ..65" east=".65..AQ" south=".43..K4" west=".QT..98"/>
    <say>The trumps are gone. This time you have a king of your own to look after. Play both South and North, and take three of the four tricks.</say>
    <line>
      <expect card="H4" principle="lead-up-to-weakness">
        <hint>What happens to your king if East plays after you in clubs?</hint>
        <why>East has nothing in hearts, so North need only beat West's card.</why>
        <mistake card="CK">East takes it with the ace, and the queen wins too.</mistake>
        <mistake card="C4">East wins with the queen, and the ace then catches your king.</mistake>
      </expect>
      <auto card="HT"/>
      <expect card="HJ">
        <hint>East plays last. How high can East go?</hint>
        <why>The jack is enough. Now a club lead from North would make East play before your king.</why>
        <mistake card="HK">That leaves West's queen to beat the jack. East is weak, so win cheaply.</mistake>
      </expect>
      <auto card="H5"/>
    </line>
    <why>East was weak in hearts and strong in clubs. So you led hearts, and left North to lead the clubs.</why>
  </play>

  <say>
    With hidden hands you need a clue, and there are two good ones.

    A player's first discard is usually from the weakest suit. (It is different when that player's
    opponents have shown great strength in trumps.)

    And when West leads a small card, East tries to win the trick. If East can manage only a middling
    card, East has nothing much higher.
  </say>

  <play id="first-discard" lead="W" turn-up="H7" played="CK C2 C6 C3 CQ C5 CT C8 CA C7 D2 H2">
    <deal north="K83.A6.AQT.J9752" east="AQ96.KT4.7542.T6" south="J74.97532.J83.83" west="T52.QJ8.K96.AKQ4"/>
    <say>Hearts are trumps. West leads three top clubs, and you ruff the third. Your trumps are too poor to lead, so you must open spades or diamonds. Watch East.</say>
    <line>
      <expect card="DJ" principle="lead-up-to-weakness" exact="yes">
        <hint>What did East play to the third club?</hint>
        <hint>A player discards from the suit that matters least.</hint>
        <why>East threw a diamond, and so should be weak in them. From three headed by the jack, you lead the top.</why>
        <mistake card="D8 D3">The right suit. From three cards headed by the jack, lead the top, or partner may take it for a <term>long suit</term>.</mistake>
        <mistake card="SJ S7 S4">East kept spades and threw a diamond. If East has high spades, they are waiting for partner's.</mistake>
        <mistake card="H9 H7 H5 H3">You have no high trump, and no good suit to protect. Choose between spades and diamonds.</mistake>
      </expect>
    </line>
    <why>East had four small diamonds, and the ace and queen of spades. Your two suits looked alike, but one discard told them apart.</why>
  </play>

  <play id="cheap-trick" lead="W" turn-up="C2" played="S4 S5 S8 ST">
    <deal north="KJ5.Q862.Q97.A74" east="982.AT3.AJ42.QT5" south="T63.K74.K85.J962" west="AQ74.J95.T63.K83"/>
    <say>Clubs are trumps, and you have no long plain suit. West opens, and you win the trick with a surprisingly small card. What has that told you?</say>
    <line>
      <expect card="S6" principle="lead-up-to-weakness" exact="yes">
        <hint>East was trying to win that trick. How good are East's spades?</hint>
        <hint>With two cards left in a suit, lead the higher.</hint>
        <why>East could play only the eight, so has no spade honour. Partner plays after West, with little to fear from East.</why>
        <mistake card="S3">The right suit. With two left, lead the higher, so that partner can count your hand.</mistake>
        <mistake card="HK H7 H4 DK D8 D5">You know nothing of that suit, and East may be strong in it. Opening it could cost you your king.</mistake>
        <mistake card="CJ C9 C6 C2">You have four trumps, and no long suit to protect. There is a suit in which you know that East is weak.</mistake>
      </expect>
    </line>
    <why>Partner held the king and jack, safe from East. Such a lead may help to <term>establish</term> West's suit, so keep it for hands with no good suit of your own.</why>
  </play>

  <play id="left-or-right" trump="D" lead="S">
    <deal north="7.K6..AJ" east=".AQJT..3" south=".952..95" west="8.73..KT"/>
    <say>Five tricks are left, and the trumps are gone. Earlier, West's first discard was a heart, and East's was a club. Your own cards are poor, so lead the suit that gives partner's the best chance.</say>
    <line>
      <expect card="C9 C5" principle="lead-up-to-weakness" exception="East's first discard, made before this ending, showed weakness in clubs">
        <hint>Both opponents have shown a weakness. Which of them plays after partner?</hint>
        <why>East plays last and should be weak in clubs. West may have high clubs, but has to choose a card before partner does.</why>
        <mistake card="H9 H5 H2">That is West's weak suit, so their high hearts are probably with East, who plays after partner.</mistake>
      </expect>
    </line>
    <why>It is weakness on your <em>right</em> that helps. Partner's ace and jack of clubs sat safely after West's king.</why>
  </play>

  <play id="void-is-not-weak" lead="S" turn-up="H7" played="DK D2 D6 D8 DA D4 D9 H2 SK SA S3 S2">
    <deal north="9742.KJ5.Q96.K85" east="KQJ5.Q762.8.A973" south="A6.83.AK753.QJT4" west="T83.AT94.JT42.62"/>
    <say>Hearts are trumps. You start with your top diamonds, and soon have the lead again. East runs out of diamonds. Is that the kind of weakness to lead up to?</say>
    <line>
      <expect card="CQ" principle="lead-long-suit" exact="yes">
        <hint>What did East do to your ace? East may be able to do it again.</hint>
        <hint>You have another long suit. Look at its top cards.</hint>
        <why>East would be glad to ruff another diamond. You have a second long suit, and lead the top of its <term>sequence</term>.</why>
        <mistake card="D7 D5 D3">East has no diamonds, but plays last and may well have more trumps. Even if partner has the queen, East may ruff her.</mistake>
        <mistake card="CJ CT">The right suit. Lead the top of the sequence, so that partner knows you hold the queen.</mistake>
        <mistake card="C4">The right suit, but from queen, jack and ten you should make them spend a high card.</mistake>
        <mistake card="S6">East opened spades with the king. That would be leading up to strength.</mistake>
        <mistake card="H8 H3">Two small trumps are no reason to lead them. You have a good suit still to open.</mistake>
      </expect>
    </line>
    <why>A player who can ruff a suit is not weak in it. And a good suit of your own comes before a lead up to weakness.</why>
  </play>

  <practice id="fresh-deals" principle="lead-up-to-weakness" count="2"/>
</lesson>
