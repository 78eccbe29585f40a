<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="voids" title="Who has shown out" principles="draw-inferences"
        recap="A player who fails to follow suit has no more of it. Remember the seat as well as the suit, and above all who has no trumps.">
  <say>
    Most clues at Whist are only likely. One is certain: a player who fails to follow suit has no
    more of it, and never will.

    When someone <term>shows out</term>, say the seat and the suit to yourself: "East, no hearts." Then ask
    what that player can do with the <term>void</term>.
  </say>

  <play id="which-ruff" trump="C" lead="S" open="yes" learner="S" goal="1">
    <deal north="..3.5" east="9...8" south="6.6.." west="K.K.."/>
    <say>Clubs are trumps, and every hand is face up. Partner can ruff either of your cards. Take one of the two tricks.</say>
    <line>
      <expect card="S6" principle="draw-inferences">
        <hint>East plays after partner. Which suit must East follow?</hint>
        <why>East must follow to a spade, so partner's small trump will win.</why>
        <mistake card="H6">East has no hearts either, and can overtrump partner with <card>C8</card>.</mistake>
      </expect>
      <auto card="SK C5 S9"/>
    </line>
    <why>Partner's void is an invitation. An opponent's void in the same suit may spoil it.</why>
  </play>

  <play id="ruff-high" trump="S" lead="E" open="yes" learner="S" goal="3" played="DK">
    <deal north="..4.76" east="..K9.5" south="KQ3..." west="8.J9.."/>
    <say>Spades are trumps. East leads a diamond, and you can ruff it. Take all three tricks.</say>
    <line>
      <expect card="SQ" principle="draw-inferences">
        <hint>West plays after you. Does West have to follow suit?</hint>
        <why>West cannot overtrump that. Your other high trump will draw the eight, and then your three is good.</why>
        <mistake card="S3">West has no diamonds either, and overtrumps with <card>S8</card>.</mistake>
      </expect>
      <auto card="H9 D4"/>
    </line>
    <why>When the player after you is void too, ruff with a high trump if you can spare one.</why>
  </play>

  <play id="west-no-diamonds" lead="E" turn-up="H2" learner="S" played="DK D5 D2 D3  DQ D9 C3 D6  SK S4 S2 S3">
    <deal north="QT3.752.JT63.AQ6" east="AK7.4.AKQ874.T85" south="84.AKQJT3.95.K72" west="J9652.986.2.J943"/>
    <say>Now the hands are hidden. Hearts are trumps, and East has plenty of high cards. Note anyone who does not follow suit, and make sure of winning the fourth trick.</say>
    <line>
      <recall kind="voids" suit="D"/>
      <auto card="DA"/>
      <expect card="HT" principle="draw-inferences">
        <hint>Think back to the second diamond. Did everyone follow?</hint>
        <why>West showed out of diamonds at trick two. With the five best trumps, you can spare one to stop an overtrump.</why>
        <mistake card="H3">West has no diamonds either, and could overtrump with almost any heart.</mistake>
        <mistake card="S8 CK C7 C2">That may let East's ace win, when you have six trumps to ruff it with.</mistake>
      </expect>
      <auto card="C4 DT"/>
    </line>
    <why>West had trumps ready to beat your three, but could only discard.</why>
  </play>

  <play id="choose-the-void" lead="W" turn-up="C2" played="HK H5 C4 H2  DJ DA D2 H7">
    <deal north="AJ7654.875..KJ83" east="32..KQJ98763.764" south="K.AJT632.A5.AT52" west="QT98.KQ94.T42.Q9"/>
    <say>Clubs are trumps. You hold four, so you can afford to <term>force</term> partner. Watch two tricks, and then lead a suit that you know partner can ruff.</say>
    <line>
      <recall kind="voids" suit="D"/>
      <expect card="D5" principle="draw-inferences">
        <hint>Two players failed to follow. Who were they, and in which suits?</hint>
        <why>Partner showed out of diamonds, and both opponents followed.</why>
        <mistake card="HA HJ HT H6 H3">It was East who showed out of hearts. You would be giving the ruff to an opponent.</mistake>
        <mistake card="SK">Nobody has shown out of spades. Partner discarded on a different suit.</mistake>
        <mistake card="CA CT C5 C2">That takes a trump from partner, when it could be winning a trick by ruffing.</mistake>
      </expect>
      <auto card="D4 C3 D3"/>
    </line>
    <why>Remember the seat as well as the suit. One void was worth a trick to you, and the other was a trap.</why>
  </play>

  <play id="just-enough" lead="S" turn-up="S4" learner="S" played="S7 H2 SK S4  DK D2 D4 D3">
    <deal north="K52.AJT6.AKT.Q43" east="JT864.Q7.QJ2.JT6" south="AQ973.K85.74.A92" west=".9432.98653.K875"/>
    <say>Spades are trumps. You lead them, and partner soon returns them. Win that trick as cheaply as you safely can.</say>
    <line>
      <recall kind="voids" suit="S"/>
      <auto card="S5 S6"/>
      <expect card="S9" principle="draw-inferences">
        <hint>Only West plays after you. What did West do on the first trick?</hint>
        <why>West has no trumps, so you need only beat East's six. You keep ace and queen for later.</why>
        <mistake card="SA SQ">West showed out of trumps at once, so a smaller card wins. Keep your high ones for the trumps that are still out.</mistake>
        <mistake card="S3">That lets East's six win. You can beat it cheaply.</mistake>
      </expect>
      <auto card="H3"/>
    </line>
    <why>When the player after you can neither follow nor ruff, you are really playing last.</why>
  </play>

  <play id="no-trumps-to-fear" lead="S" turn-up="C8" learner="S" played="CJ C7 C5 C8  CQ S2 C6 CA  HK H4 H2 H3  HQ H8 S3 H6">
    <deal north="AK86.JT63.T98.65" east=".AKQ975.Q42.AT98" south="Q75.84.A6.KQJ432" west="JT9432.2.KJ753.7"/>
    <say>Clubs are trumps. Once again West will show out of East's suit. Watch every card that West plays, and win the fifth trick as cheaply as is safe.</say>
    <line>
      <recall kind="voids" suit="H"/>
      <auto card="HA"/>
      <expect card="C2" principle="draw-inferences">
        <hint>West failed to follow twice. What was led each time?</hint>
        <why>West has shown out of trumps as well as hearts, so cannot overtrump. Your smallest trump is enough.</why>
        <mistake card="CK">West showed out of trumps at trick two. Keep your king for drawing trumps.</mistake>
        <mistake card="SQ S7 S5 DA D6">That may let East's ace win, when a small trump is sure to beat it.</mistake>
      </expect>
      <auto card="D3 HT"/>
    </line>
    <why>A player with no trumps cannot ruff. So above all, remember who has shown out of trumps.</why>
  </play>

  <drill id="fresh-deals" kind="voids" count="3"/>
</lesson>
