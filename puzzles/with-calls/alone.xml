<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Solo: alone against three">
  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->
  <puzzle id="c-9a1933ff9a" title="Alone: take 2 of 3" trump="H" lead="W" alone="S" goal="2" played="C8 DJ CJ">
    <deal north=".T6.J." east="Q9...J" south=".J9.7." west="...T98"/>
  </puzzle>
  <puzzle id="c-af6d5bd0c1" title="Alone: take 2 of 3" trump="D" lead="E" alone="S" goal="2" played="DA">
    <deal north="8.8.J." east="..AQ5." south="..KT9." west="..842."/>
  </puzzle>
  <puzzle id="c-3117a08049" title="Alone: take 1 of 3" trump="S" lead="N" alone="S" goal="1" played="DJ H8">
    <deal north="Q..KJ." east=".Q8..Q" south="J...T9" west="..AQ7."/>
  </puzzle>
  <puzzle id="c-d235b85ae9" title="Alone: take 1 of 3" trump="H" lead="N" alone="S" goal="1" played="S7 H5">
    <deal north="7.A8.." east=".K75.." south=".QJ.5." west="...987"/>
  </puzzle>
  <puzzle id="c-a5dda5b0cc" title="Alone: take 2 of 3" trump="S" lead="E" alone="S" goal="2" played="DA">
    <deal north="..953." east="A..A.T" south="QT.T.." west="...974"/>
  </puzzle>
  <puzzle id="c-8e302d2374" title="Alone: take 2 of 3" trump="S" lead="W" alone="S" goal="2" played="HJ DJ S6">
    <deal north="74..J." east="KQ6..." south="AJ..3." west="85.J.."/>
  </puzzle>
  <puzzle id="c-433d5f30b4" title="Alone: take 3 of 3" trump="C" lead="W" alone="S" goal="3" played="SJ C9 SQ">
    <deal north=".86..9" east="Q.T.T." south="...Q85" west="J.97.."/>
  </puzzle>
  <puzzle id="c-4df608d0e4" title="Alone: take 3 of 3" trump="S" lead="W" alone="S" goal="3" played="C7 CJ CK">
    <deal north="J...QJ" east=".T8..K" south="QT8..." west="...T97"/>
  </puzzle>
  <puzzle id="c-d3e60d01a6" title="Alone: take 2 of 3" trump="C" lead="W" alone="S" goal="2" played="HJ H7 H5">
    <deal north=".Q7..9" east="T.T5.." south="..J.Q5" west=".J..JT"/>
  </puzzle>
  <puzzle id="c-4b2087287a" title="Alone: take 3 of 3" trump="C" lead="W" alone="S" goal="3" played="DK C2 D8">
    <deal north="...952" east="..8.JT" south="...AQ8" west="..KQ.3"/>
  </puzzle>
  <puzzle id="c-fd637b37e6" title="Alone: take 1 of 4" trump="S" lead="S" alone="S" goal="1">
    <deal north="T.QT..J" east=".J6.A.K" south="65..7.7" west="J.9..QT"/>
  </puzzle>
  <puzzle id="c-296c16ed2b" title="Alone: take 4 of 4" trump="H" lead="E" alone="S" goal="4" played="H3">
    <deal north="A.J..95" east=".9643.." south=".AKQT.." west="T.87..J"/>
  </puzzle>
  <puzzle id="c-5e7627f1ee" title="Alone: take 3 of 4" trump="D" lead="E" alone="S" goal="3" played="S3">
    <deal north="5.83..T" east="3..J87." south="..QT95." west=".Q9.64."/>
  </puzzle>
  <puzzle id="c-319a3f40b3" title="Alone: take 2 of 4" trump="H" lead="S" alone="S" goal="2">
    <deal north="..AK6.8" east=".J9..QT" south=".65..KJ" west="..73.94"/>
  </puzzle>
  <puzzle id="c-a5b216934d" title="Alone: take 2 of 4" trump="C" lead="N" alone="S" goal="2" played="C2 C9">
    <deal north="...Q632" east="K..K.J9" south=".9..KT8" west="..QJ65."/>
  </puzzle>
  <puzzle id="c-814fd8fa74" title="Alone: take 4 of 4" trump="S" lead="S" alone="S" goal="4">
    <deal north="...Q987" east=".T.K.AK" south="J876..." west="T..987."/>
  </puzzle>
  <puzzle id="c-5f17915779" title="Alone: take 1 of 4" trump="S" lead="S" alone="S" goal="1">
    <deal north="..QJ.AJ" east=".98..98" south=".Q76.3." west="...QT75"/>
  </puzzle>
  <puzzle id="c-549b992e5c" title="Alone: take 4 of 4" trump="C" lead="S" alone="S" goal="4">
    <deal north=".9.542." east="8.AJT.." south="...JT76" west=".K76..8"/>
  </puzzle>
  <puzzle id="c-094d700c25" title="Alone: take 4 of 4" trump="S" lead="S" alone="S" goal="4">
    <deal north="7.KT4.." east="8.Q..JT" south="QJT..T." west=".976.9."/>
  </puzzle>
  <puzzle id="c-f45d88d34f" title="Alone: take 4 of 4" trump="H" lead="S" alone="S" goal="4">
    <deal north=".J..J96" east=".T.JT8." south=".KQ72.." west="6.9..82"/>
  </puzzle>
  <puzzle id="c-76c67746f9" title="Alone: take 2 of 5" trump="D" lead="S" alone="S" goal="2">
    <deal north="Q94.7..4" east="K65...T9" south="JT8.KQ.." west="A7.JT9.."/>
  </puzzle>
  <puzzle id="c-29933e017d" title="Alone: take 2 of 5" trump="S" lead="S" alone="S" goal="2">
    <deal north=".Q.T.A63" east="..A.QT98" south=".K9..K54" west=".J.Q.J72"/>
  </puzzle>
  <puzzle id="c-e0fa1e1b35" title="Alone: take 5 of 5" trump="D" lead="S" alone="S" goal="5">
    <deal north=".Q53.J.K" east=".T97..95" south="..Q9763." west="643...T2"/>
  </puzzle>
  <puzzle id="c-eb5be3f715" title="Alone: take 5 of 5" trump="S" lead="S" alone="S" goal="5">
    <deal north=".Q8..QT8" east="7...J943" south="J985..K." west="..JT876."/>
  </puzzle>
  <puzzle id="c-5eaa318171" title="Alone: take 4 of 5" trump="D" lead="S" alone="S" goal="4">
    <deal north="T75..93." east=".J654..J" south=".K7.QJ6." west=".QT.8.T5"/>
  </puzzle>
  <puzzle id="c-88cdc97d26" title="Alone: take 5 of 5" trump="D" lead="S" alone="S" goal="5">
    <deal north=".T7.J98." east=".Q9.754." south="Q..AKQT." west="T7.K.3.7"/>
  </puzzle>
  <puzzle id="c-1f4ca43737" title="Alone: take 3 of 5" trump="H" lead="S" alone="S" goal="3">
    <deal north="87.8.87." east="K.9..987" south="T3.T75.." west="Q94..9.6"/>
  </puzzle>
  <puzzle id="c-091084b87e" title="Alone: take 3 of 5" trump="D" lead="S" alone="S" goal="3">
    <deal north="8.Q85..8" east=".J.87.97" south="Q76..J9." west="JT.K..QT"/>
  </puzzle>
  <puzzle id="c-75e499e37b" title="Alone: take 5 of 5" trump="D" lead="S" alone="S" goal="5">
    <deal north=".KJ8..KT" east=".T.5.Q85" south="JT..987." west=".5..J964"/>
  </puzzle>
  <puzzle id="c-cae34b9c55" title="Alone: take 2 of 5" trump="C" lead="E" alone="S" goal="2" played="HQ">
    <deal north=".T85.Q.Q" east="QJ.Q9.9." south="..T5.T76" west="KT98...9"/>
  </puzzle>
  <puzzle id="c-faa069a11e" title="Alone: take 3 of 6" trump="C" lead="E" alone="S" goal="3" played="S6">
    <deal north="..JT643.8" east="J6.T.A.95" south="..KQ7.JT7" west="QT97..98."/>
  </puzzle>
  <puzzle id="c-ee73990f0b" title="Alone: take 3 of 6" trump="C" lead="S" alone="S" goal="3">
    <deal north=".J87.76.T" east="KT7.Q.QT." south=".95.9.J74" west="J98653..."/>
  </puzzle>
  <puzzle id="c-658172a771" title="Alone: take 5 of 6" trump="D" lead="S" alone="S" goal="5">
    <deal north="JT7..K.Q9" east="9.653..T4" south=".J9.T987." west="..54.KJ76"/>
  </puzzle>
  <puzzle id="c-5c768b5724" title="Alone: take 1 of 6" trump="C" lead="S" alone="S" goal="1">
    <deal north="KT863.T.." east="AJ.KQJ.J." south="95..K842." west="Q74..Q97."/>
  </puzzle>
  <puzzle id="c-61a8d27498" title="Alone: take 3 of 6" trump="H" lead="S" alone="S" goal="3">
    <deal north="876.98..9" east="AK.5.A65." south="5.KJT.JT." west=".Q.Q832.T"/>
  </puzzle>
  <puzzle id="c-5a3db7b36d" title="Alone: take 1 of 6" trump="C" lead="S" alone="S" goal="1">
    <deal north=".97.QJ85." east=".K.KT2.JT" south="..976.743" west="T5.8.A4.9"/>
  </puzzle>
  <puzzle id="c-eca9c517e8" title="Alone: take 5 of 6" trump="C" lead="S" alone="S" goal="5">
    <deal north=".J.KQT.Q9" east="9.42.75.J" south="...KT8543" west=".Q9.J864."/>
  </puzzle>
  <puzzle id="c-91a2663ff0" title="Alone: take 3 of 6" trump="D" lead="S" alone="S" goal="3">
    <deal north="T63..9.A8" east="QJ.QJ..QJ" south="..J76.T64" west="7.9..K732"/>
  </puzzle>
  <puzzle id="c-2b7ebe78d1" title="Alone: take 5 of 6" trump="S" lead="S" alone="S" goal="5">
    <deal north="9.9.85.J2" east="..AQ7.KT9" south="QT842..T." west="J.QJ.J94."/>
  </puzzle>
  <puzzle id="c-63a0eebcee" title="Alone: take 2 of 6" trump="S" lead="E" alone="S" goal="2" played="C5">
    <deal north="Q..K.T976" east="K5.65..85" south="J973..87." west="T.Q98.T3."/>
  </puzzle>
</puzzles>
