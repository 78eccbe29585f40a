<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="hold-up" title="The hold-up" principles="hold-up" themes="hold-up"
        recap="Keep the master of their long suit until the round that takes the short hand's last card. Do not hold up if it may be ruffed, or if you can take the tricks you need.">
  <say>
    An opponent with a long suit and no <term>entry</term> depends on the other opponent to lead that suit
    back. You can cut the link between them.

    If you have the <term>master</term>, do not take it at once. <term>Duck</term>, which means play low, until the round
    that takes the other opponent's last card in the suit. This is the <term>hold-up</term>.
  </say>

  <play id="wait-one-round" trump="C" lead="W" open="yes" learner="S" goal="3" played="SK S6 S8">
    <deal north="76.43.2." east="98..A76." south="A5..KQJ." west="KQJT..4."/>
    <say>The trumps are gone. West has good spades but no entry. To make your diamonds you must let East in with the ace. Take three of the five tricks.</say>
    <line>
      <expect card="S5" principle="hold-up">
        <hint>When East wins the ace of diamonds, what will East lead?</hint>
        <why>Your ace can wait. The next round of spades will take East's last one.</why>
        <mistake card="SA">East still has <card>S9</card>. East will get in with the ace of diamonds and lead that spade, and West takes the rest.</mistake>
        <branch card="SA">
          <auto card="DK D4 D2 DA S9 S5 ST S7 SQ H3 D6 DJ SJ H4 D7 DQ"/>
          <say>East's second spade was the way to West's hand. You made your ace, and nothing else.</say>
        </branch>
      </expect>
      <auto card="SQ S7 S9"/>
      <expect card="SA">
        <why>Now East has no spade to lead.</why>
      </expect>
      <expect card="DK DQ DJ">
        <why>East can take the ace, but has only diamonds to lead back.</why>
      </expect>
    </line>
    <why>Your ace made its one trick just the same. By waiting, you left East with no way to reach West.</why>
  </play>

  <play id="wait-two-rounds" trump="S" lead="E" open="yes" learner="S" goal="3" played="HK">
    <deal north=".76..KQJT" east=".KQJT9..6" south=".A43..542" west=".852..A87"/>
    <say>The trumps are gone. This time East has the long suit, and West has the ace that stops partner's clubs. How long must you wait? Take three tricks.</say>
    <line>
      <expect card="H3" principle="hold-up">
        <hint>Count West's hearts.</hint>
        <why>That is one of West's three hearts gone.</why>
        <mistake card="HA">West keeps two hearts. After winning the ace of clubs, West leads a heart, and East takes the rest.</mistake>
      </expect>
      <auto card="H2 H6 HQ"/>
      <expect card="H4" principle="hold-up">
        <hint>If you win now, will West still have a heart?</hint>
        <why>West needs three rounds to run out, so you duck again.</why>
        <mistake card="HA">One round too soon. West will get in with the ace of clubs, and still have a heart to lead.</mistake>
      </expect>
      <auto card="H5 H7 HJ"/>
      <expect card="HA">
        <why>This round takes West's last heart.</why>
      </expect>
      <auto card="H8 CT"/>
    </line>
    <why>Count the short hand's cards, and take your master on the round that uses up the last of them.</why>
  </play>

  <play id="count-it-out" trump="H" lead="W" goal="3" played="DT D2 D6">
    <deal north="5432..32." east="A87..876." south="KQJ..A54." west="6..KQJT9."/>
    <say>The trumps are gone, and diamonds have not been played before. West began with five diamonds, and partner with two. West also has a small spade. East has the ace of spades, and no hearts or clubs. Take three tricks.</say>
    <line>
      <expect card="D4" principle="hold-up">
        <hint>How many diamonds does that leave for East?</hint>
        <hint>You must let East in to make your spades.</hint>
        <why>West's five, partner's two and your three make ten, so East began with three diamonds. Your ace must wait for the third round.</why>
        <mistake card="DA">East began with three diamonds. East will get in with the ace of spades and lead a diamond, and West takes the rest.</mistake>
      </expect>
      <auto card="DK D3 D7"/>
      <expect card="D5" principle="hold-up">
        <hint>How many diamonds has East played, and how many are left?</hint>
        <why>East has played two diamonds, and still has one.</why>
        <mistake card="DA">East still has a third diamond, to lead after winning the ace of spades.</mistake>
      </expect>
      <auto card="DQ S2 D8"/>
      <expect card="DA">
        <why>There goes East's last diamond.</why>
      </expect>
      <expect card="SK SQ SJ">
        <why>Now it is safe to drive out the ace.</why>
      </expect>
    </line>
    <why>West was left with two winning diamonds, and never had the lead again.</why>
  </play>

  <play id="suit-returned" trump="D" lead="E" goal="3" played="CT">
    <deal north=".KQJT..6" east=".A85..T4" south=".743..A9" west=".6..QJ83"/>
    <say>The trumps are gone. West opened clubs from five, and has no entry. East won, and now returns the higher of two clubs. East's other cards are hearts, with the ace. Partner has all the other high hearts. Take three tricks.</say>
    <line>
      <expect card="C9" principle="hold-up">
        <hint>You would usually play the master on the second round. What would East have left?</hint>
        <why>East has one more club. Keep your ace to take that one, and the link is cut.</why>
        <mistake card="CA">East will get in with the ace of hearts, and still have a club to lead. West's clubs take the rest.</mistake>
      </expect>
      <auto card="CJ C6 CQ HT C4"/>
      <expect card="CA">
        <why>East is out of clubs now.</why>
      </expect>
      <expect card="H3 H4 H7">
        <why>Partner can drive out the ace of hearts in safety.</why>
      </expect>
    </line>
    <why>The card that an opponent returns tells you how many are left, and so how long to hold up.</why>
  </play>

  <say>
    A hold-up is at its best when the trumps are gone, and you must still lose the lead to the short
    hand.

    Do not hold up when your master might be ruffed on a later round, when you need this very trick
    for the game, or when you can take the rest.
  </say>

  <play id="trumps-about" lead="W" turn-up="S3" played="DK D2 D5">
    <deal north="Q84.A973.T82.A65" east="AJT62.JT4.5.Q874" south="73.K85.A7643.K92" west="K95.Q62.KQJ9.JT3"/>
    <say>A full deal, with spades as trumps. West opens with the king of diamonds, and you have the master. Count the suit before you decide.</say>
    <line>
      <expect card="DA" principle="hold-up">
        <hint>How many diamonds can East and partner have between them?</hint>
        <hint>All thirteen trumps are still in play.</hint>
        <why>You have five diamonds and West should have four or more. East may have no more, so take your ace while it is safe.</why>
        <mistake card="D7 D6 D4 D3">With nine or more diamonds between you and West, East may well ruff the next round. Your ace might never win.</mistake>
      </expect>
    </line>
    <why>East had just one diamond, and five trumps. Had you held up, East could have ruffed the next round.</why>
  </play>

  <play id="nothing-to-fear" trump="C" lead="W" goal="4" played="HK H7 H4">
    <deal north=".7.AKQ." east="A.94.J." south=".A5.63." west=".KQJ.8."/>
    <say>The trumps are gone. West leads a heart from a long suit, and East still has another. Partner's other cards are the three best diamonds. Take as many tricks as you can.</say>
    <line>
      <expect card="HA" principle="hold-up">
        <hint>Count your side's winners. Must you let East in?</hint>
        <why>You never need to lose the lead, so East's other heart does not matter.</why>
        <mistake card="H5">That gives away a trick. Your ace and partner's three diamonds would have won all four.</mistake>
      </expect>
      <expect card="D3 D6">
        <hint>Where are your side's other tricks?</hint>
        <why>Over to partner's winners.</why>
        <mistake card="H5">That lets West's hearts in. Partner's diamonds are waiting.</mistake>
      </expect>
    </line>
    <why>A hold-up guards against what happens after you lose the lead. If you need not lose it, take your tricks.</why>
  </play>

  <practice id="puzzles" theme="hold-up" count="2"/>
</lesson>
