<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Solo: playing a misère">
  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->
  <puzzle id="c-56f648e809" title="Misère: 3 cards" trump="N" lead="W" misere="S" played="C8 CT DQ">
    <deal north="...T54" east="AT..Q." south="..8.63" west=".94..8"/>
  </puzzle>
  <puzzle id="c-223dbd5639" title="Misère: 3 cards" trump="N" lead="N" misere="S" played="C5 C6">
    <deal north="..K.85" east=".KJ..6" south="9...92" west="..T5.7"/>
  </puzzle>
  <puzzle id="c-e99f8f2721" title="Misère: 3 cards" trump="N" lead="E" misere="S" played="C8">
    <deal north=".T8..4" east="...KJ8" south="..2.T7" west="87...3"/>
  </puzzle>
  <puzzle id="c-7950afc269" title="Misère: 3 cards" trump="N" lead="N" misere="S" played="HT HK">
    <deal north="Q.T..Q" east=".K.K.8" south="...JT5" west="..J.76"/>
  </puzzle>
  <puzzle id="c-db62a25811" title="Misère: 3 cards" trump="N" lead="N" misere="S" played="HQ D2">
    <deal north="JT.Q.." east="K8..2." south="..T93." west="Q9..7."/>
  </puzzle>
  <puzzle id="c-f24aa82d97" title="Misère: 3 cards" trump="N" lead="E" misere="S" played="HQ">
    <deal north=".KJ..8" east=".QT.9." south="2...97" west="...T65"/>
  </puzzle>
  <puzzle id="c-6b23651cb6" title="Misère: 3 cards" trump="N" lead="N" misere="S" played="C5 S9">
    <deal north="...Q95" east="976..." south="...872" west="...643"/>
  </puzzle>
  <puzzle id="c-0a7230d2f9" title="Misère: 3 cards" trump="N" lead="W" misere="S" played="H6 D9 D7">
    <deal north="..98.T" east="..763." south=".754.." west=".96.T."/>
  </puzzle>
  <puzzle id="c-a79b8b09b4" title="Misère: 3 cards" trump="N" lead="W" misere="S" played="S3 S7 DK">
    <deal north="7..J.7" east=".KQ.K." south="..92.J" west="863..."/>
  </puzzle>
  <puzzle id="c-0d4be00967" title="Misère: 4 cards" trump="N" lead="N" misere="S" played="S6 DA">
    <deal north="J6..T.A" east=".KQ9.A." south="754...4" west="...JT93"/>
  </puzzle>
  <puzzle id="c-67f528d7d0" title="Misère: 4 cards" trump="N" lead="N" misere="S" played="D8 SK">
    <deal north="..KQ98." east="KJ76..." south="..T643." west=".T9..J7"/>
  </puzzle>
  <puzzle id="c-19925d7c2d" title="Misère: 4 cards" trump="N" lead="W" misere="S" played="S6 S5 CA">
    <deal north="5...Q97" east=".A.7.AK" south="74.T.J." west="AT96..."/>
  </puzzle>
  <puzzle id="c-07f8639083" title="Misère: 4 cards" trump="N" lead="E" misere="S" played="D9">
    <deal north="..K53.9" east=".Q.AQ9." south="4..T4.8" west="93.K8.."/>
  </puzzle>
  <puzzle id="c-92c8f7ef3c" title="Misère: 4 cards" trump="N" lead="N" misere="S" played="H4 HK">
    <deal north="62.4.5." east="AK.K.K." south=".T932.." west=".AQ86.."/>
  </puzzle>
  <puzzle id="c-75386e19f3" title="Misère: 4 cards" trump="N" lead="N" misere="S" played="C7 HT">
    <deal north=".Q..AQ7" east=".T98.J." south=".54..82" west=".A.Q.J5"/>
  </puzzle>
  <puzzle id="c-702080e28b" title="Misère: 4 cards" trump="N" lead="E" misere="S" played="SA">
    <deal north="K752..." east="AQT8..." south="J63.3.." west="94..6.6"/>
  </puzzle>
  <puzzle id="c-5f159ec374" title="Misère: 4 cards" trump="N" lead="E" misere="S" played="HQ">
    <deal north="T964..." east="K7.Q..A" south=".75..93" west="2.KT6.."/>
  </puzzle>
  <puzzle id="c-6a851f692e" title="Misère: 4 cards" trump="N" lead="E" misere="S" played="DA">
    <deal north="..9842." east=".T.AT7." south="...8764" west="..Q53.5"/>
  </puzzle>
  <puzzle id="c-e29669e558" title="Misère: 5 cards" trump="N" lead="N" misere="S" played="H3 H5">
    <deal north="JT.JT3.." east=".K65..QT" south="654.97.." west="AQ9.8.T."/>
  </puzzle>
  <puzzle id="c-ad4041e4ba" title="Misère: 5 cards" trump="N" lead="W" misere="S" played="H8 DA HQ">
    <deal north="..AQ865." east="Q.Q.K97." south="..T.J643" west="94.8..97"/>
  </puzzle>
  <puzzle id="c-107403540e" title="Misère: 5 cards" trump="N" lead="W" misere="S" played="DQ DK HQ">
    <deal north="..KJT93." east=".QJ965.." south="..742.86" west="JT5..Q.J"/>
  </puzzle>
  <puzzle id="c-c8f794d7a1" title="Misère: 5 cards" trump="N" lead="E" misere="S" played="C7">
    <deal north=".T..KQ85" east="KQ..Q.97" south="6...T432" west="87..97.6"/>
  </puzzle>
  <puzzle id="c-9054aa76a6" title="Misère: 5 cards" trump="N" lead="N" misere="S" played="H9 C6">
    <deal north=".KQ9..T9" east="A...6432" south=".J54.7.5" west="J7..J.Q7"/>
  </puzzle>
  <puzzle id="c-fb82bca150" title="Misère: 5 cards" trump="N" lead="N" misere="S" played="S6 CJ">
    <deal north="KT6...A6" east=".8..J975" south="752..82." west="..4.QT82"/>
  </puzzle>
  <puzzle id="c-867d556597" title="Misère: 5 cards" trump="N" lead="E" misere="S" played="C6">
    <deal north="JT865..." east=".QJT8..6" south="...T8432" west=".A94..75"/>
  </puzzle>
  <puzzle id="c-a587c62583" title="Misère: 5 cards" trump="N" lead="E" misere="S" played="CA">
    <deal north="AK7...65" east="..K.AKQ9" south="984...J3" west="...T8742"/>
  </puzzle>
  <puzzle id="c-b765181089" title="Misère: 5 cards" trump="N" lead="E" misere="S" played="H6">
    <deal north=".QJ3.K9." east=".A76..76" south=".T542.5." west="5.K98.T."/>
  </puzzle>
  <puzzle id="c-40d9bd516b" title="Misère: 6 cards" trump="N" lead="N" misere="S" played="H3 DA">
    <deal north="J.KT43.7." east="9..AK95.A" south=".9652.64." west=".AQJ87..8"/>
  </puzzle>
  <puzzle id="c-cc507bed31" title="Misère: 6 cards" trump="N" lead="E" misere="S" played="CA">
    <deal north="753...Q64" east="AKQ.9..A9" south=".8.974.J8" west="..K.T7532"/>
  </puzzle>
  <puzzle id="c-e3db6654fb" title="Misère: 6 cards" trump="N" lead="E" misere="S" played="HT">
    <deal north=".KQ.K86.A" east=".T.T42.KJ" south="..7.T9843" west="..AQJ953."/>
  </puzzle>
  <puzzle id="c-a792970e95" title="Misère: 6 cards" trump="N" lead="W" misere="S" played="C7 CJ CK">
    <deal north=".KJ97.J.J" east=".Q32..KQ2" south="5.64.9.94" west=".T85..T87"/>
  </puzzle>
  <puzzle id="c-239becf2ff" title="Misère: 6 cards" trump="N" lead="N" misere="S" played="H7 H8">
    <deal north="AQ.Q7..JT" east=".98..AK93" south="T9.T6..54" west="KJ743...Q"/>
  </puzzle>
  <puzzle id="c-bfbffa5f9f" title="Misère: 6 cards" trump="N" lead="E" misere="S" played="C9">
    <deal north=".J96..T54" east=".KT.KQ.J9" south="..J32.762" west="J9.7..AQ3"/>
  </puzzle>
  <puzzle id="c-78c56409dc" title="Misère: 6 cards" trump="N" lead="W" misere="S" played="HT HA SJ">
    <deal north="KQ.AQ..98" east="JT832..6." south="97654...T" west=".T..QJ765"/>
  </puzzle>
  <puzzle id="c-309f8a7c69" title="Misère: 6 cards" trump="N" lead="N" misere="S" played="H6 DA">
    <deal north="9.J86.9.K" east="..AJT6.Q5" south="T732.75.." west="..Q87432."/>
  </puzzle>
  <puzzle id="c-f1ee42c19a" title="Misère: 6 cards" trump="N" lead="E" misere="S" played="H9">
    <deal north="..JT.AJ98" east=".AQ9.AK.K" south=".T32.6.T5" west="...Q76432"/>
  </puzzle>
</puzzles>
