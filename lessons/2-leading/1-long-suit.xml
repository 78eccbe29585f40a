<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="long-suit" title="The long suit" principles="lead-long-suit" themes="long-suit"
        recap="Small cards win once the others have run out of the suit. Establish your long suit early, while you can still win the lead back.">
  <say>
    Your first habit was to open your <term>long suit</term>. This lesson shows how that wins tricks, and
    when to start with a high card.

    Keep leading the suit, and the others may run out before you do. Each one that you have left is then a
    <term>long card</term>. Once the trumps are gone as well, it wins when you lead it.

    Anyone can win a trick with an ace. First, with the hands face up, win some with twos and threes.
  </say>

  <play id="a-long-card" trump="C" lead="S" open="yes" learner="S" goal="2">
    <deal north="4.65.." east="8.T9.." south="K..32." west="A.QJ.."/>
    <say>The trumps are gone, and every hand is face up. Take two of the last three tricks.</say>
    <line>
      <expect card="D3 D2" principle="lead-long-suit">
        <hint>For each of your cards, see who can follow suit, and with what.</hint>
        <why>Nobody else has a diamond, and nobody can ruff. Both your diamonds are long cards.</why>
        <mistake card="SK">West wins with <card>SA</card> and leads hearts. Your diamonds would only be discards.</mistake>
      </expect>
      <auto card="HJ H5 H9"/>
      <expect card="D2">
        <hint>Has anything changed?</hint>
        <why>You still have the lead, so this one wins too.</why>
        <mistake card="SK">West still has <card>SA</card>, and would take the last trick with a heart.</mistake>
      </expect>
      <auto card="HQ H6 HT"/>
    </line>
    <why>A long card wins only if you lead it, so take it while you have the lead.</why>
  </play>

  <play id="lose-one-first" trump="S" lead="S" open="yes" learner="S" goal="2">
    <deal north=".64..2" east=".98..T" south=".A..63" west=".KJ..Q"/>
    <say>The trumps are gone again. You have no long card yet, but you can make one. Take two of the last three tricks.</say>
    <line>
      <expect card="C3 C6" principle="lead-long-suit">
        <hint>The others have one club each. How many will they have after one round?</hint>
        <hint>You must lose a trick. Lose it while you can still win the lead back.</hint>
        <why>That loses, but it takes everyone else's last club. Your other club is then a long card.</why>
        <mistake card="HA">That wins now. But West takes the next club and then a heart, and you never get the lead again.</mistake>
      </expect>
      <auto card="CQ C2 CT HK H4 H8"/>
      <expect card="HA">
        <why>West had only hearts to lead, and your ace wins the lead back.</why>
      </expect>
      <expect card="C6">
        <why>Nobody else has a club, so this one wins.</why>
      </expect>
      <auto card="HJ H6 H9"/>
    </line>
    <why>You lost one trick to set up another. The ace could wait, but the clubs could not.</why>
  </play>

  <play id="drive-out-the-ace" trump="H" lead="S" open="yes" learner="S" goal="4">
    <deal north="643..65." east="T98..JT." south="A..KQ32." west="KQJ..A9."/>
    <say>Now the same plan with more cards. The trumps are gone. Take four of the last five tricks. You will have to lose one, so think about when.</say>
    <line>
      <expect card="DK" principle="lead-long-suit">
        <hint>Count the diamonds in the other hands. When will your small ones be winners?</hint>
        <hint>Make West spend the ace while you still have a way to win the lead back.</hint>
        <why>It takes West's ace to beat that, and you still have <card>SA</card> to win the lead back.</why>
        <mistake card="SA">That wins now, but it was your way back in. After winning with <card>DA</card>, West can take two spades as well.</mistake>
        <mistake card="D3 D2">The suit is right, but East wins cheaply, and West still has <card>DA</card> for a second trick.</mistake>
      </expect>
      <auto card="DA D5 DT SK S3 S8"/>
      <expect card="SA">
        <why>You have the lead again. That is why you saved the ace.</why>
      </expect>
      <expect card="DQ">
        <hint>Each of the others still has one diamond.</hint>
        <why>With the ace gone, <card>DQ</card> is the <term>master</term>: the highest card left in its suit. It takes everyone's last diamond.</why>
        <mistake card="D3 D2">Too soon: East still has <card>DJ</card>. Clear it away first.</mistake>
      </expect>
      <auto card="D9 D6 DJ"/>
    </line>
    <why>Your three and two both took tricks. A suit is <term>established</term> when the other side has nothing left to beat it. Work on it while you can still win the lead back.</why>
  </play>

  <play id="small-card-first" trump="D" lead="S" open="yes" learner="S" goal="4">
    <deal north=".A73..86" east=".K98..QT" south=".5..A432" west=".QJT..KJ"/>
    <say>The trumps are gone again, and you need four tricks. This time you have no high card outside your long suit. Partner will lead that suit back to you when the chance comes.</say>
    <line>
      <expect card="C2" principle="lead-long-suit">
        <hint>You must lose one club. Should it be the first or the second?</hint>
        <hint>You want to be on lead just when the others run out of clubs.</hint>
        <why>You give up the club that you had to lose anyway. The ace stays behind to win the lead back.</why>
        <mistake card="CA">They win the next club. Your small ones are then established, but you can never get the lead to play them.</mistake>
        <mistake card="H5">That uses up partner's <card>HA</card>. When you lose a club, they will take their hearts.</mistake>
      </expect>
      <auto card="CJ C6 CT HQ HA H8"/>
      <expect card="H5">
        <why>Partner's ace wins, and partner has a club left to lead to you.</why>
      </expect>
      <auto card="C8 CQ"/>
      <expect card="CA">
        <hint>West's last club is the king.</hint>
        <why>The queen and king both fall under your ace. Now <term>cash</term> your long cards: just lead them, for they are sure to win.</why>
        <mistake card="C4 C3">West wins with <card>CK</card>, and that is one lost trick too many.</mistake>
      </expect>
      <auto card="CK"/>
    </line>
    <why>Starting with a small card keeps your high one for later, when it can win the lead for the rest of the suit.</why>
  </play>

  <say>
    In a real deal you see only your own cards, but the plan is the same. Open your longest plain
    suit. Save the high cards in your short suits to win the lead back.

    As a rule, start with a small card, and keep your good ones for later. But when the suit is headed
    by king and queen, lead one of those to drive out the ace.

    In this lesson, any small card will do. The next three lessons show exactly which to pick.
  </say>

  <play id="open-fourth-best" lead="S" turn-up="H6">
    <deal south="AK4.85.963.Q9752"/>
    <say>A full deal, with the other hands hidden. Hearts are trumps. Choose the first lead.</say>
    <line>
      <expect card="C5 C2 C7 C9" principle="lead-long-suit" exact="yes">
        <hint>Which suit might you still hold when the others have run out?</hint>
        <why>You start on your five clubs, and keep two top spades to win the lead back.</why>
        <mistake card="SA SK">That will probably win, but it does nothing for your long suit. Keep it to win the lead back later.</mistake>
        <mistake card="CQ">The right suit, but the ace or king may take your queen, and you have no jack to follow. Start with a small one.</mistake>
        <mistake card="S4 D9 D6 D3">You have only three cards there. It may well be an opponent's long suit, and you would be helping to establish it.</mistake>
        <mistake card="H8 H5">With two small trumps, you have no reason to think that leading them helps your side. Start on your long suit.</mistake>
      </expect>
    </line>
    <why>Length comes before high cards. The ace and king can wait, but the clubs need an early start.</why>
  </play>

  <quiz id="read-the-two">
    <ask>Partner makes the first lead of the deal: <card>D2</card>. Spades are trumps. What is the likeliest reason?</ask>
    <hint>Partner has the same plan as you. Why did you lead a small club just now?</hint>
    <choice>
      <text>Partner has no good cards at all</text>
      <why>A small card does not mean a poor hand. You led one just now while holding an ace and king.</why>
    </choice>
    <choice right="yes">
      <text>Diamonds are partner's long suit</text>
      <why>Partner is starting to establish them. So remember the suit of that first lead: it is where your side hopes for tricks.</why>
    </choice>
    <choice>
      <text>Partner wants to be rid of diamonds</text>
      <why>A player's first lead is normally from length. Partner hopes to have diamonds left when the others have none.</why>
    </choice>
  </quiz>

  <play id="from-ace-queen" lead="S" turn-up="C8">
    <deal south="J94.AQ63.K7.J742"/>
    <say>Clubs are trumps this time. What do you lead?</say>
    <line>
      <expect card="H3 H6" principle="lead-long-suit">
        <hint>Leave the trumps aside. Which suit is longest?</hint>
        <hint>Good cards at the top need not change your plan. Keep them for later.</hint>
        <why>Hearts are your only long plain suit. Partner may win this trick, and you still have the ace and queen.</why>
        <mistake card="HA">Your ace would probably catch nothing but small cards. Start low, and keep it for later.</mistake>
        <mistake card="HQ">If an opponent has the king, your queen is gone at once. Start with a small one.</mistake>
        <mistake card="SJ S9 S4 DK D7">Partner would take that for your long suit and lead it back. You have a longer and better one.</mistake>
        <mistake card="CJ C7 C4 C2">Clubs are trumps. With only four of them, establish a plain suit first.</mistake>
      </expect>
    </line>
    <why>Do not be shy of leading low from good cards. They are the reason that the suit is worth establishing.</why>
  </play>

  <play id="king-from-king-queen" lead="S" turn-up="D5">
    <deal south="KQ863.A72.J4.T95"/>
    <say>Diamonds are trumps. Find your suit, then look at the top of it before you choose a card.</say>
    <line>
      <expect card="SK" principle="lead-long-suit">
        <hint>You held a king and queen in one of the face-up endings. How did you get rid of West's ace?</hint>
        <why>Only the ace can beat that in spades. If it does, you hold the master spade, and <card>HA</card> may win you the lead back.</why>
        <mistake card="S8 S6 S3">The right suit, but a small card could lose to the jack or ten. With king and queen, make them spend the ace.</mistake>
        <mistake card="HA">Keep that ace. It is your way back in once the spades are established.</mistake>
        <mistake card="H7 H2 CT C9 C5 DJ D4">You have five good spades. Start on those, not on a short suit.</mistake>
      </expect>
    </line>
    <why>It is the lead that you found with the hands face up: drive out the ace while you can still win the lead back.</why>
  </play>

  <play id="one-trump-out" trump="H" lead="S" goal="4">
    <deal north="86..J9." east="QT..K7." south=".Q..973" west="J.8.AQ."/>
    <say>Four tricks are left, and hearts are trumps. Your plan has worked: nobody else has a club. But an opponent still holds one trump, smaller than yours. Take all four tricks.</say>
    <line>
      <expect card="HQ" principle="lead-long-suit">
        <hint>What can a player with no clubs do to a club?</hint>
        <why>That draws the last trump. Now nothing can stop your clubs.</why>
        <mistake card="C9 C7 C3">Nobody can follow suit, so the opponent with the small trump can ruff it. Deal with that trump first.</mistake>
      </expect>
      <auto card="H8 S6 ST"/>
    </line>
    <why>To <term>bring in</term> a long suit is to cash it at last. That takes three things: establish it, get their trumps out, and have the lead.</why>
  </play>

  <play id="four-tiny-cards" lead="S" turn-up="S7">
    <deal south="963.5432.QJT.K84"/>
    <say>Spades are trumps. One more first lead, and a warning: four tiny cards are hardly worth establishing if you have a strong suit of three.</say>
    <line>
      <expect card="DQ" principle="lead-long-suit">
        <hint>Compare your hearts with your suits of three. Where do your cards work together?</hint>
        <why>Two of your diamonds can drive out the ace and king, leaving the third as the master.</why>
        <mistake card="H5 H4 H3 H2">That is your longest suit, but every other heart in the pack beats all four of yours. You have a much stronger suit of three.</mistake>
        <mistake card="CK C8 C4">Your king has no high cards to back it up. Another suit has three that work together.</mistake>
        <mistake card="S9 S6 S3">Three small trumps are no reason to lead them. Look for a strong plain suit.</mistake>
      </expect>
    </line>
    <why>Such hands are the exception. Most of the time, open your longest plain suit.</why>
  </play>

  <practice id="fresh-deals" principle="lead-long-suit" count="2"/>
</lesson>
