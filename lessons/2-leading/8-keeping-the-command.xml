<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="keeping-the-command" title="Keeping the command" principles="keep-the-command"
        recap="Keep the master of an opponent's suit, and get rid of the master of partner's. After five tricks, or when few of the suit are left, take your master before it is ruffed.">
  <play id="stop-their-suit" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="5..432." east="76..65." south="A4..KQ." west="KQJ..A."/>
    <say>The trumps are gone, and every hand is face up. West opened spades earlier, and you hold the <term>master</term>. Need you hurry to lead it? Take two tricks.</say>
    <line>
      <expect card="DK" principle="keep-the-command">
        <hint>West will win a diamond sooner or later. What will West lead then?</hint>
        <hint>Make West spend that winner while you can still stop the spades.</hint>
        <why>That drives out West's ace of diamonds, while you can still stop the spades.</why>
        <mistake card="SA">That wins, but it makes West's other spades good. West gets in with <card>DA</card> and takes them both.</mistake>
        <mistake card="S4">West wins and leads another spade, and your ace must fall. West takes the rest.</mistake>
        <branch card="SA">
          <auto card="SJ S5 S6 DK DA D2 D5 SK D3 S7 S4 SQ D4 D6 DQ"/>
          <say>With your ace gone, nothing stopped the spades, and you had to throw away your good diamond.</say>
        </branch>
      </expect>
      <auto card="DA D2 D5 SK S5 S6"/>
      <expect card="SA">
        <hint>This is what you kept it for.</hint>
        <why>You stop the spades, and you have the lead for your good diamond.</why>
      </expect>
    </line>
    <why>Your ace was worth a trick either way. By waiting, it also stopped West's suit, and let you make a diamond.</why>
  </play>

  <say>
    To hold the best card of a suit is to have the <term>command</term> of it.

    An opponent who opens a <term>plain</term> suit wants to <term>establish</term> it, and your master
    is in the way. Lead it out early, and you do that work for them. Keep it, and it stops their suit.
    It also gives you the lead when you need it.
  </say>

  <play id="the-way-back" trump="H" lead="S" open="yes" learner="S" goal="4">
    <deal north="5..432.4" east="KQJ...A9" south="A...KQ32" west="76..5.65"/>
    <say>The trumps are gone. Spades are East's suit, and clubs are yours. You must lose the lead once, so think how you will get it back. Take four of the five tricks.</say>
    <line>
      <expect card="CK" principle="keep-the-command">
        <hint>When East wins a club, which of your cards can stop the spades?</hint>
        <hint>Work on your own suit, and do not let East win cheaply.</hint>
        <why>You establish your own suit first, and keep the command of East's.</why>
        <mistake card="SA">Now nothing stops the spades. East wins a club with the ace and takes two spades, and your small clubs never win.</mistake>
        <mistake card="C3 C2">The right suit, but East wins with the nine and still has the ace.</mistake>
      </expect>
      <auto card="C5 C4 CA SK"/>
      <expect card="SA">
        <why>East has to give you the lead. Now your queen can take their last two clubs.</why>
      </expect>
      <auto card="S6 S5"/>
    </line>
    <why>The master of their suit was your way back to your own. It let you <term>bring in</term> two small clubs.</why>
  </play>

  <play id="open-your-own" lead="W" turn-up="H5" played="S4 S5 SJ SK">
    <deal north="65.KT84.AT3.KJ65" east="J92.AQ92.K8.AT92" south="AK7.753.QJ642.83" west="QT843.J6.975.Q74"/>
    <say>Now the other hands are hidden, and hearts are trumps. West opens, and you win the first trick. What do you lead?</say>
    <line>
      <expect card="D4" principle="keep-the-command" exact="yes">
        <hint>Whose <term>long suit</term> is spades? Who gains if the top spades go?</hint>
        <hint>Open your own long suit with the usual card.</hint>
        <why>You open your own suit with the <term>fourth best</term>. Your ace of spades stays behind to stop West's.</why>
        <mistake card="SA">That will probably win, but it clears the way for West's spades. It is also your best card for getting the lead back.</mistake>
        <mistake card="S7">Spades are West's suit, and each round helps to establish them. You have a long suit of your own.</mistake>
        <mistake card="DQ DJ D6 D2">The right suit. Count down four from the top, so that partner can read it.</mistake>
        <mistake card="C8 C3">Two small clubs are no suit to open. You have five diamonds.</mistake>
        <mistake card="H7 H5 H3">Three small trumps are no reason to lead them. Open your long suit.</mistake>
      </expect>
    </line>
    <why>West began with five spades. Your ace was the only spade left that could beat West's queen.</why>
  </play>

  <play id="two-masters" lead="E" turn-up="C5" played="S3 S4 SQ SK D4 D8 DK D2">
    <deal north="K5.J84.QT743.K95" east="J9632.KQ7.J8.QJ4" south="A74.9652.AK5.863" west="QT8.AT3.962.AT72"/>
    <say>Clubs are trumps. East opens one suit, and partner opens another. You will hold the master of both. Should you treat them alike?</say>
    <line>
      <expect card="DA" principle="return-partners-suit" exact="yes">
        <hint>Each master stands in the way of someone's long suit. Whose?</hint>
        <why>You <term>return</term> partner's suit, and get your ace out of its way. The other ace stays in East's way.</why>
        <mistake card="SA">East opened spades, and would be glad to see that ace go. Help partner's suit instead.</mistake>
        <mistake card="S7">That helps to establish East's suit. Help partner's instead.</mistake>
        <mistake card="D5">The right suit, but your ace would be left alone, in the way of partner's diamonds. Lead the master.</mistake>
        <mistake card="H9 H6 H5 H2">Your four hearts are too weak to be worth opening. Partner has shown you a suit.</mistake>
        <mistake card="C8 C6 C3">Three small trumps are no reason to lead them. Partner has shown you a suit.</mistake>
      </expect>
    </line>
    <why>Keep the command of their suit. Get rid of the command of partner's.</why>
  </play>

  <say>
    There is a limit. A master kept too long may be ruffed. So once five tricks have gone, or when few
    cards of the suit are left, take it.

    What you gain by waiting is control of their suit, not a certain trick: in trial deals between
    computer players, keeping the master for the first five tricks took very slightly fewer tricks on
    average (about one trick in two hundred deals), because it is sometimes ruffed.
  </say>

  <play id="time-to-take-it" lead="W" turn-up="S5" played="H4 H5 HJ HK D3 D5 DA D8 CK C4 C3 C7 CA C9 C8 CQ D9 DT DK DJ">
    <deal north="KT8.65.A97.AK652" east="AQ942.J9.T8.JT94" south="753.AK7.K6432.83" west="J6.QT8432.QJ5.Q7"/>
    <say>Spades are trumps. West opens hearts, and again you keep the master and start on your own suit. Count the tricks as they go. Is it still right to wait?</say>
    <line>
      <expect card="HA" principle="keep-the-command">
        <hint>How many tricks have gone? Has anyone drawn the trumps?</hint>
        <hint>If East runs out of diamonds, what might East throw away?</hint>
        <why>Five tricks have gone, and no trump has been played. Take your master while both opponents are still likely to follow.</why>
        <mistake card="D6 D4 D2">The queen is still out. An opponent with no diamonds may throw a heart, and ruff your ace later.</mistake>
        <mistake card="H7">That may lose, and your ace would have to risk a ruff on the third round.</mistake>
        <mistake card="S7 S5 S3">Three small trumps are no reason to lead them. You have a winner that has waited long enough.</mistake>
      </expect>
      <auto card="H2 H6 H9"/>
    </line>
    <why>That was East's last heart. On a third diamond East could have thrown it away, ready to ruff your ace.</why>
  </play>

  <quiz id="which-to-keep">
    <ask>You are on lead, and hold the master of a plain suit. When should you keep it back?</ask>
    <choice><text>Partner opened the suit, and two tricks have gone</text><why>There your master is in partner's way. Lead it.</why></choice>
    <choice right="yes"><text>An opponent opened the suit, and two tricks have gone</text><why>It is early, and your master stops their suit. Lead something else.</why></choice>
    <choice><text>An opponent opened the suit, and seven tricks have gone</text><why>That is late. Wait any longer, and it may be ruffed.</why></choice>
  </quiz>

  <practice id="practice" principle="keep-the-command" count="2"/>
</lesson>
