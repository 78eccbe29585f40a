<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="test-hidden-hands" title="Test: Hidden hands" pass="70">
  <say>
    Here are six endings and two questions on the odds, in no special order. Nothing tells you which
    idea each one needs.

    In every ending there is a line that cannot fail. Before you play a card, ask how the hidden
    hands might lie to beat it.
  </say>

  <play id="one" trump="S" lead="S" hide="E W" goal="3" played="D3 D8" facts="W:H=0 W:C=2" revisit="finesse-or-drop">
    <deal north="..AQ4." east=".J9.K." south="..63.5" west="..8.QT"/>
    <say>The trumps are gone. West has two clubs and no hearts. You have led a diamond, and West has followed. Take all three tricks.</say>
    <line>
      <expect card="DA">
        <hint>How many cards has West left, and what are they?</hint>
        <why>West's last two cards are clubs. So East has the king, and it is the only diamond still out.</why>
        <mistake card="DQ D4">West has only two clubs left, so the king is East's. It wins, and East has two good hearts.</mistake>
      </expect>
      <auto card="DK"/>
    </line>
    <why>The count showed that the finesse must lose, and that the king must drop.</why>
  </play>

  <quiz id="two" revisit="splits">
    <deal north="..AK876." south="..5432."/>
    <ask>Early in a deal, how likely is this suit to win all five rounds?</ask>
    <hint>How must the missing cards split?</hint>
    <choice right="yes"><text>About 41%</text><why>Four are out, and you need 2-2. That is less likely than 3-1.</why></choice>
    <choice><text>About 50%</text><why>That is the chance of 3-1. You need 2-2.</why></choice>
    <choice><text>About 68%</text><why>That is for five cards splitting 3-2. Here four are out.</why></choice>
    <choice><text>About 90%</text><why>That counts 3-1 too, but then you lose a trick.</why></choice>
  </quiz>

  <play id="three" trump="C" lead="S" hide="E W" goal="2" facts="W:D=1 E:D=1" revisit="avoiding-a-guess">
    <deal north="Q52.3.4." east="K94.9.8." south="J63.5.A." west="AT87..9."/>
    <say>The trumps are gone, and each opponent has one diamond. Make sure of two tricks.</say>
    <line>
      <expect card="DA">
        <hint>Your second trick must be a spade. Which side should lead that suit first?</hint>
        <why>That takes away both their diamonds, which were their safe leads.</why>
        <mistake card="H5">The winner can give you back the lead with a diamond. Then you must open the spades yourself.</mistake>
        <mistake card="SJ S6 S3">If you open the spades, one top card may take your jack and the other dummy's queen.</mistake>
      </expect>
      <auto card="D9"/>
      <expect card="D4"/>
      <auto card="D8"/>
      <expect card="H5" principle="throw-in">
        <hint>They have one heart between them. What else is left?</hint>
        <why>Whoever wins this has only spades to lead.</why>
        <mistake card="SJ S6 S3">If you open the spades, one top card may take your jack and the other dummy's queen.</mistake>
      </expect>
      <auto card="S7"/>
      <expect card="H3"/>
      <auto card="H9 S4"/>
      <expect card="S3">
        <hint>Dummy plays last to this trick.</hint>
        <why>West must spend the ace or king, or dummy's queen wins. Their other top card cannot take both the queen and the jack.</why>
        <mistake card="SJ">West may take that with one top card, and then lead through dummy's queen to the other.</mistake>
      </expect>
    </line>
    <why>A <term>throw-in</term> made them open the spades, so it did not matter where the ace and king were.</why>
  </play>

  <play id="four" trump="S" lead="N" learner="S" hide="N E" goal="3" played="C2 C5" revisit="dummy-whist">
    <deal north=".32.3.2" east="...Q985" south="...AKJ7" west=".K..T64"/>
    <say>This time West is the <term>dummy</term>, and partner's hand is hidden. The trumps are gone. Partner leads a club, and East plays low. Take three of the four tricks.</say>
    <line>
      <expect card="CJ">
        <hint>Only one player is still to play, and you can see that hand.</hint>
        <why>Dummy's best club is the ten, so the jack is sure to win. Your ace and king make three.</why>
        <mistake card="CA CK">That is higher than you need, since dummy cannot beat the jack. If East has the queen well guarded, your jack may now never win.</mistake>
        <mistake card="C7">Dummy wins with the ten, and has the best heart to cash.</mistake>
      </expect>
      <auto card="C4"/>
    </line>
    <why>When dummy plays last, third hand need go only just high enough.</why>
  </play>

  <play id="five" trump="H" lead="S" hide="E W" goal="5" revisit="safety-plays">
    <deal north="..52.AKQJ" east="KQJ.Q.K.9" south=".65.A43.4" west="..QJT.T87"/>
    <say>Hearts are trumps, and one is still out. Make sure of five of the six tricks.</say>
    <line>
      <expect card="H6">
        <hint>Their trump must win a trick. When would that hurt you most?</hint>
        <hint>How many times can you reach dummy?</hint>
        <why>They make their trump now, while you can win any lead that comes back. Then nobody can ruff dummy's clubs.</why>
        <mistake card="C4">An opponent may ruff the first or second club. You have no other way to dummy, and would be left with a losing diamond.</mistake>
        <mistake card="DA">That may be ruffed. If not, they may have diamonds to cash when they win their trump.</mistake>
        <mistake card="D4 D3">That can lose a diamond, and their trump is sure to win a trick as well.</mistake>
      </expect>
      <auto card="DT"/>
    </line>
    <why>You had to lose to their trump anyway. Losing to it first kept dummy's suit safe from a <term>ruff</term>.</why>
  </play>

  <quiz id="six" revisit="finesse-or-drop">
    <deal north="...AKJ" south="...752"/>
    <ask>Early in a deal, you need three clubs and have entries. Which line is best?</ask>
    <hint>How many clubs are out?</hint>
    <choice><text>Ace, then king</text><why>Seven are out. The queen drops only one time in ten.</why></choice>
    <choice right="yes"><text>Ace, then finesse</text><why>That wins about half the time. The drop wins one time in ten.</why></choice>
    <choice><text>They are about equal</text><why>With nine cards they are close. Here you have six.</why></choice>
  </quiz>

  <play id="seven" trump="S" lead="N" hide="E W" goal="4" facts="W:H=2 W:C>=2" revisit="two-chances">
    <deal north="..54.K65" east="..Q987.8" south=".3.KJ.A4" west=".KQ..JT9"/>
    <say>The trumps are gone, and dummy is on lead. West has two hearts and at least two clubs. Your king is the best diamond. Make sure of four tricks.</say>
    <line>
      <expect card="C5">
        <hint>A fourth trick may come from either of dummy's suits. Which can you try without losing the lead?</hint>
        <hint>Which hand should win the second club?</hint>
        <why>You test the clubs, with the ace first, so that the second round leaves you in dummy.</why>
        <mistake card="CK">Then your ace wins the second club. You cannot get back to dummy, either for a third club or to lead a diamond.</mistake>
        <mistake card="D5 D4">Too soon. If East plays low you must guess, for West may have the queen. The clubs can be tried at no risk.</mistake>
      </expect>
      <auto card="C8"/>
      <expect card="CA">
        <hint>Can you afford to lose the lead?</hint>
        <why>Your four is left to lead to dummy's king.</why>
        <mistake card="C4">West wins, and has two hearts to cash.</mistake>
      </expect>
      <auto card="C9"/>
      <expect card="C4">
        <hint>Finish one test before you start another.</hint>
        <why>Now you will see whether the clubs split.</why>
        <mistake card="DK DJ">If the clubs split badly, you will need a diamond finesse, and that must be led from dummy.</mistake>
        <mistake card="H3">West takes two hearts.</mistake>
      </expect>
      <auto card="CT"/>
      <expect card="CK"/>
      <auto card="D7"/>
      <expect card="D4">
        <hint>East has shown out. Name West's last three cards.</hint>
        <why>West has the last club and two hearts, so the queen of diamonds is marked with East.</why>
        <mistake card="C6">East showed out, so West has the best club, and then two hearts.</mistake>
      </expect>
      <auto card="D8"/>
      <expect card="DJ">
        <hint>Can West have a diamond?</hint>
        <why>West has no diamond, so the jack wins.</why>
        <mistake card="DK">West has no room for a diamond. East's queen is still guarded, and will beat your jack.</mistake>
      </expect>
    </line>
    <why>You tried first the chance that kept the lead, and ended in the hand that the second chance needed.</why>
  </play>

  <play id="eight" lead="W" turn-up="ST" hide="N E W" goal="3" revisit="counting-out" played="C3 C5 CJ CK  S4 S8 SA S2  SJ S3 S6 H6  HA H2 H8 H9  H3 HK HQ HT  CQ CA C2 H4  CT C7 D5 C4  C6 C8 S5 S9  D2 D3 DJ DQ  HJ H5 DT D6  H7 D4">
    <deal north="AJ5.AJ743.KQ95.5" east="Q9732.K52.42.QJ4" south="KT64.Q8.AT3.AKT6" west="8.T96.J876.98732"/>
    <say>Spades are trumps, and you see only your own hand. Keep track of the trumps and the hearts. Then make sure of the last three tricks.</say>
    <line>
      <expect card="DA" principle="draw-inferences">
        <hint>Partner's heart is the last one. Can West ruff it?</hint>
        <hint>The queen and seven of trumps are out. If East has both, who should lead to the next trick?</hint>
        <why>West showed out of trumps at trick three, so partner's heart wins. Partner leads again, and your king and ten play after East.</why>
        <mistake card="SK ST">West has no trumps, so partner's heart was winning. Now you must lead, and if East has both the missing trumps, one of them will win.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>You threw away an ace to leave partner on lead. West's early discard had told you that it was safe.</why>
  </play>
</lesson>
