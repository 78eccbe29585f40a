<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Solo: against a misère">
  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->
  <puzzle id="c-f353a5d0c0" title="Against a misère: 3 cards" trump="N" lead="S" misere="W">
    <deal north=".7..95" east="..97.A" south="..AKT." west="2..J.7"/>
  </puzzle>
  <puzzle id="c-cb863f5996" title="Against a misère: 3 cards" trump="N" lead="S" misere="N">
    <deal north="2.98.." east="KJ..K." south=".75.J." west="3...KJ"/>
  </puzzle>
  <puzzle id="c-877ab64f02" title="Against a misère: 3 cards" trump="N" lead="S" misere="W">
    <deal north="75..9." east="8...T8" south="96.9.." west=".T.52."/>
  </puzzle>
  <puzzle id="c-8808e818a5" title="Against a misère: 3 cards" trump="N" lead="S" misere="E">
    <deal north="..AK.8" east="86...J" south="5...64" west="QT.J.."/>
  </puzzle>
  <puzzle id="c-476ee14253" title="Against a misère: 3 cards" trump="N" lead="S" misere="E">
    <deal north=".KT8.." east="..9.76" south=".97.8." west="J.52.."/>
  </puzzle>
  <puzzle id="c-ef01552d52" title="Against a misère: 3 cards" trump="N" lead="S" misere="E">
    <deal north=".A.A.A" east="..3.98" south="QJ...7" west=".Q94.."/>
  </puzzle>
  <puzzle id="c-50b30dfa14" title="Against a misère: 3 cards" trump="N" lead="S" misere="W">
    <deal north="...986" east=".6.3.J" south="J...K7" west=".98.T."/>
  </puzzle>
  <puzzle id="c-cef1127449" title="Against a misère: 3 cards" trump="N" lead="S" misere="N">
    <deal north="...765" east="876..." south="..52.3" west="9..AQ."/>
  </puzzle>
  <puzzle id="c-b5b3115693" title="Against a misère: 3 cards" trump="N" lead="E" misere="W" played="D8">
    <deal north=".T6..4" east=".K9.8." south="J...KT" west="..2.65"/>
  </puzzle>
  <puzzle id="c-bd78c4d3a1" title="Against a misère: 4 cards" trump="N" lead="S" misere="W">
    <deal north="K...865" east="..8.AJT" south="..KT.74" west="8.T9.J."/>
  </puzzle>
  <puzzle id="c-9606695815" title="Against a misère: 4 cards" trump="N" lead="S" misere="N">
    <deal north="9.6..43" east="JT..JT." south="65.85.." west=".7432.."/>
  </puzzle>
  <puzzle id="c-fb64ec86f6" title="Against a misère: 4 cards" trump="N" lead="S" misere="W">
    <deal north="T9..63." east="..AK9.9" south="...KT83" west="..54.65"/>
  </puzzle>
  <puzzle id="c-3c57a7ac23" title="Against a misère: 4 cards" trump="N" lead="S" misere="E">
    <deal north="KQ97..." east="J2...J9" south="65.7..4" west=".Q.J.KT"/>
  </puzzle>
  <puzzle id="c-4b0dd6144f" title="Against a misère: 4 cards" trump="N" lead="S" misere="E">
    <deal north="AK..JT." east="854...8" south="932...5" west="..54.J4"/>
  </puzzle>
  <puzzle id="c-80cf31823e" title="Against a misère: 4 cards" trump="N" lead="S" misere="E">
    <deal north="8.QJ.8." east="76.97.." south="AK95..." west="..9.JT8"/>
  </puzzle>
  <puzzle id="c-c7a3d1f2f8" title="Against a misère: 4 cards" trump="N" lead="S" misere="W">
    <deal north="T965..." east="8..AQ.8" south="7...K75" west="..T9.T6"/>
  </puzzle>
  <puzzle id="c-a40b6b76b4" title="Against a misère: 4 cards" trump="N" lead="S" misere="E">
    <deal north="T32.Q.." east="6..2.32" south="QJ5...T" west=".J.J.KQ"/>
  </puzzle>
  <puzzle id="c-241da8d261" title="Against a misère: 4 cards" trump="N" lead="S" misere="E">
    <deal north="A..K.AK" east=".2.9.J5" south=".T.A87." west="..T654."/>
  </puzzle>
  <puzzle id="c-f5d346bf25" title="Against a misère: 5 cards" trump="N" lead="S" misere="W">
    <deal north="9...K865" east=".T9854.." south="AQ.3.Q3." west="..7.9742"/>
  </puzzle>
  <puzzle id="c-9df4b9e879" title="Against a misère: 5 cards" trump="N" lead="S" misere="E">
    <deal north=".QT65..J" east="43..2.54" south=".8..QT32" west="Q765...9"/>
  </puzzle>
  <puzzle id="c-f0025f181e" title="Against a misère: 5 cards" trump="N" lead="S" misere="N">
    <deal north=".97.T5.5" east=".6.4.864" south="976..87." west="AQT.K..Q"/>
  </puzzle>
  <puzzle id="c-4c32fa677c" title="Against a misère: 5 cards" trump="N" lead="S" misere="E">
    <deal north=".6.A87.K" east="9832..9." south=".5.52.93" west="Q..J4.J7"/>
  </puzzle>
  <puzzle id="c-dc3b5d8c00" title="Against a misère: 5 cards" trump="N" lead="E" misere="N" played="C6">
    <deal north="..876.43" east=".86.AK.6" south="KT...J52" west="J976...T"/>
  </puzzle>
  <puzzle id="c-50da1e2ae7" title="Against a misère: 5 cards" trump="N" lead="S" misere="W">
    <deal north=".KJT7..T" east="...Q8742" south="T..T.963" west=".6.942.5"/>
  </puzzle>
  <puzzle id="c-bf75e3bf0a" title="Against a misère: 5 cards" trump="N" lead="S" misere="E">
    <deal north="J.KQ.QJ." east="96..43.J" south="4...9743" west="T832...2"/>
  </puzzle>
  <puzzle id="c-a67b148950" title="Against a misère: 5 cards" trump="N" lead="N" misere="W" played="C4 C9">
    <deal north="...AKJ84" east=".AK96..9" south="7...T752" west="9.2.6.63"/>
  </puzzle>
  <puzzle id="c-5820f63e1f" title="Against a misère: 5 cards" trump="N" lead="S" misere="N">
    <deal north="T87.64.." east=".9875.4." south="J62..6.J" west="K.AQ.AT."/>
  </puzzle>
  <puzzle id="c-08ddc10f28" title="Against a misère: 6 cards" trump="N" lead="E" misere="N" played="D7">
    <deal north="2..92.T72" east="J..T7.Q95" south="K86...KJ8" west="T97543..."/>
  </puzzle>
  <puzzle id="c-d9c1e6f9a2" title="Against a misère: 6 cards" trump="N" lead="S" misere="E">
    <deal north="Q43.8..AQ" east="T..JT965." south="J87.65..K" west="6.AKT97.."/>
  </puzzle>
  <puzzle id="c-cc2523ee5c" title="Against a misère: 6 cards" trump="N" lead="N" misere="W" played="H7 H4">
    <deal north="A.7..K987" east=".KQ42.87." south="T832.95.." west=".T863..53"/>
  </puzzle>
  <puzzle id="c-dd0474c52e" title="Against a misère: 6 cards" trump="N" lead="E" misere="W" played="D6">
    <deal north="..AKT84.9" east=".K.QJ96.A" south="AT8..753." west="J9.J87.2."/>
  </puzzle>
  <puzzle id="c-5c061a7737" title="Against a misère: 6 cards" trump="N" lead="S" misere="N">
    <deal north=".9543.82." east="9.6.95.76" south="K..KQ73.8" west=".AKQJ..AK"/>
  </puzzle>
  <puzzle id="c-13d113add4" title="Against a misère: 6 cards" trump="N" lead="N" misere="W" played="D7 CK">
    <deal north="9.QJ9.7.A" east="43...KQ97" south="K8.T.K95." west="..86.JT52"/>
  </puzzle>
  <puzzle id="c-eea4ac04ea" title="Against a misère: 6 cards" trump="N" lead="S" misere="W">
    <deal north=".6432.T.4" east=".K.Q7.Q86" south="T.AQJT8.." west=".975.43.J"/>
  </puzzle>
  <puzzle id="c-c9a94256f7" title="Against a misère: 6 cards" trump="N" lead="S" misere="N">
    <deal north="762.75.6." east=".AJT.983." south="..QT742.6" west="KQ..AK5.K"/>
  </puzzle>
  <puzzle id="c-ea18d1c297" title="Against a misère: 6 cards" trump="N" lead="S" misere="N">
    <deal north=".8..T8732" east="..QJ.AKQJ" south=".T63.95.9" west="KQ.QJ7.8."/>
  </puzzle>
</puzzles>
