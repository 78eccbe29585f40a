<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="masters" title="Following the masters" principles="draw-inferences"
        recap="Keep the best card left in each suit in mind, and step down as the high cards fall. A small master is as good as an ace, but either can be ruffed.">
  <say>
    An ace is easy to trust. But once it has been played, the king takes its place, and then the
    queen. The highest card left in a suit is its <term>master</term>, and late in a deal it may be quite a
    small one.

    So do not judge a card by its face. Ask what is left above it.
  </say>

  <play id="nine-before-king" trump="H" lead="S" open="yes" learner="S" goal="2">
    <deal north="5...64" east="Q..8.T" south="K..94." west="A..7.J"/>
    <say>The trumps are gone, and every hand is face up. Take two of the three tricks.</say>
    <line>
      <expect card="D9" principle="draw-inferences">
        <hint>For each of your cards, look for a higher one of its suit.</hint>
        <why>No higher diamond is left, so your nine is as good as an ace.</why>
        <mistake card="SK">It is your biggest card, but West has <card>SA</card>.</mistake>
        <mistake card="D4">East's eight beats it. Lead the diamond that nobody can beat.</mistake>
      </expect>
      <auto card="D7 C4 D8"/>
      <expect card="D4" principle="draw-inferences">
        <hint>Look at the diamonds again. What has changed?</hint>
        <why>The eight and seven have fallen, so now even the four is a master.</why>
        <mistake card="SK">West still has the ace, and will not lead a diamond for you.</mistake>
      </expect>
      <auto card="CJ C6 CT"/>
    </line>
    <why>Two small masters took two tricks. The king was never a master at all.</why>
  </play>

  <play id="partners-ten" trump="S" lead="N" open="yes" learner="S" goal="2" played="CT C7">
    <deal north="..3.T" east="..K.7" south="6..8." west="..A.9"/>
    <say>Spades are trumps, and you have the last one. Partner leads a club, and you have none. Take both tricks.</say>
    <line>
      <expect card="D8" principle="draw-inferences">
        <hint>Can West beat partner's card?</hint>
        <why>Partner's ten is the master club. You throw your loser on it, and keep your trump for the last trick.</why>
        <mistake card="S6">Partner was winning already. Now you must lead your diamond to West's ace.</mistake>
      </expect>
      <auto card="C9"/>
    </line>
    <why>Know partner's masters as well as your own, and you will not waste trumps on them.</why>
  </play>

  <say>
    With hidden hands, keep just one card in mind for each suit. It starts as the ace.

    As a trick ends, read its high cards over once. If the master was among them, step down to the
    next card, passing any that have already gone. Say it to yourself: "Hearts, the jack."

    From now on, play will sometimes stop to ask you.
  </say>

  <play id="ten-of-hearts" lead="W" turn-up="ST" learner="S" played="H6 H3 HA HQ  H8 C6 HJ HK">
    <deal north="86.KT53.K62.AK43" east="J72.A82.953.QJ52" south="AQT954.Q.Q87.986" west="K3.J9764.AJT4.T7"/>
    <say>Spades are trumps. West opens hearts, and you soon have none left. Follow the master heart as it changes, then decide whether to ruff.</say>
    <line>
      <recall kind="masters" suit="H"/>
      <auto card="HT H2"/>
      <expect card="C8 C9" principle="draw-inferences">
        <hint>Four hearts rank above the ten. How many of them have you seen?</hint>
        <why>The ace, king, queen and jack have all gone. Partner's ten is the master, so you can keep your trumps.</why>
        <mistake card="SA SQ ST S9 S5 S4">Partner's ten is the master: all four higher hearts have gone. That spends a trump for nothing.</mistake>
        <mistake card="DQ D8 D7">There is no need to ruff. But your queen may win a trick, and needs both small diamonds to guard her. Throw a club.</mistake>
      </expect>
      <auto card="H4"/>
    </line>
    <why>The ten won, and you still have all six trumps.</why>
  </play>

  <play id="ten-again" lead="N" turn-up="C9" learner="S" played="DK DA D4 D2  S4 S3 SQ SA  DQ D8 D6 D5">
    <deal north="A92.853.KQT3.AT7" east="KT64.KT.A98.QJ52" south="J853.Q9742.64.63" west="Q7.AJ6.J752.K984"/>
    <say>Clubs are trumps. Follow the master in each suit that is led. Partner will lead a ten again: is this one the master?</say>
    <line>
      <recall kind="masters" suit="D"/>
      <auto card="DT D9"/>
      <expect card="C3 C6" principle="draw-inferences">
        <hint>Tick them off: ace, king, queen, jack. Did you see all four?</hint>
        <why>The jack has not gone, and West may have it. Your small trumps have nothing better to do.</why>
        <mistake card="SJ S8 S5 HQ H9 H7 H4 H2">The ace, king and queen have gone, but not the jack. If West has it, that gives away the trick.</mistake>
      </expect>
      <auto card="D7"/>
    </line>
    <why>West had the jack. One high card, remembered or forgotten, was the whole difference between these two tens.</why>
  </play>

  <play id="nine-of-trumps" lead="S" turn-up="HJ" played="H5 H4 HQ HA  CK CA C3 C4  HK H7 HT HJ">
    <deal north="972.QT.J7652.J94" east="AJ4.AJ.T983.KQT2" south="6.K96532.AKQ4.A7" west="KQT853.874..8653"/>
    <say>Hearts are trumps. Watch three tricks, and follow the master in each suit that is led. If you then hold the master trump, draw with it. If not, lead your diamonds.</say>
    <line>
      <recall kind="masters" suit="H"/>
      <expect card="H9" principle="draw-inferences">
        <hint>Which high trumps fell on the first trick? Which on the third?</hint>
        <why>The ace, king, queen, jack and ten have gone. Your nine is the master, and only one trump is out.</why>
        <mistake card="DA DK DQ D4">Every trump above your nine has gone. Draw the last one with it, before a diamond can be ruffed.</mistake>
        <mistake card="H6 H3 H2">Your nine is the master, but <card>H8</card> is still out and beats that card.</mistake>
        <mistake card="S6 C7">That may give up the lead with a trump still out. Your nine is the master, and can draw it now.</mistake>
      </expect>
      <auto card="H8 S2 D3"/>
    </line>
    <why>West's eight fell to your nine. West had no diamonds, and was waiting to ruff one.</why>
  </play>

  <play id="master-is-ruffed" lead="N" turn-up="D9" played="H4 HK HA H2  C3 C2 CA C4  H3 D3">
    <deal north="32.J9643.AT75.AJ" east="QT976.K.K83.T864" south="K84.AQ85.J6.Q753" west="AJ5.T72.Q942.K92"/>
    <say>Diamonds are trumps. You will soon hold the master heart. Watch every card, and decide whether this is the time to use it.</say>
    <line>
      <expect card="H5" principle="draw-inferences">
        <hint>What suit is East's card?</hint>
        <why>East has ruffed, so no heart can win this trick. Your queen will still be the master later.</why>
        <mistake card="HQ">The queen is the best heart, but East has ruffed. You would throw her away.</mistake>
        <mistake card="H8">You are right to keep the queen, but play your lowest. A higher card and then a lower one would be a call for trumps.</mistake>
      </expect>
      <auto card="H7"/>
    </line>
    <why>A master beats only its own suit. Keep it back from a ruff: it can win once the trumps are gone.</why>
  </play>

  <drill id="fresh-deals" kind="masters" count="3"/>
</lesson>
