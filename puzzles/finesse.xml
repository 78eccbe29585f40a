<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Finesse">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-dea0b994d9" title="Take 2 of 2" trump="D" lead="N" goal="2" played="H9 H6" themes="finesse" rating="710">
    <deal north=".97.." east=".K6.." south=".AT.." west="7...J"/>
  </puzzle>
  <puzzle id="p-b24f00bb23" title="Take 2 of 2" trump="D" lead="N" goal="2" played="C5 C7" themes="finesse" rating="710">
    <deal north="...52" east="...K7" south="...AT" west=".85.."/>
  </puzzle>
  <puzzle id="p-d25da4df48" title="Take 2 of 2" trump="H" lead="N" goal="2" played="H7 HJ" themes="finesse" rating="710">
    <deal north=".7..T" east=".KJ.." south=".AQ.." west=".98.."/>
  </puzzle>
  <puzzle id="p-fd57e819fb" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="finesse" rating="760">
    <deal north="AQJ..." east="86.T.." south="32.5.." west="K9...4"/>
  </puzzle>
  <puzzle id="p-114784593b" title="Take 3 of 3" trump="D" lead="N" goal="3" played="S6 S9" themes="finesse" rating="780">
    <deal north="6.87.." east="Q9.J.." south="KJ..K." west="85..7."/>
  </puzzle>
  <puzzle id="p-177fb04eaa" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="finesse" rating="800">
    <deal north=".J7.." east="..Q9." south=".4.3." west=".83.."/>
  </puzzle>
  <puzzle id="p-f96ce1a2ec" title="Take 4 of 4" trump="D" lead="N" goal="4" played="S2 S7" themes="finesse" rating="850">
    <deal north="2...Q95" east="J7.8..J" south="KT...AK" west="984.3.."/>
  </puzzle>
  <puzzle id="p-34b0a9e2bb" title="Take 4 of 4" trump="D" lead="N" goal="4" played="C9 CT" themes="finesse" rating="850">
    <deal north="J..8.Q9" east=".Q7..KT" south="8..5.AJ" west="4.9..65"/>
  </puzzle>
  <puzzle id="p-462a74e44f" title="Take 4 of 4" trump="H" lead="N" goal="4" played="C3 C6" themes="finesse" rating="850">
    <deal north="...9853" east="J..4.K6" south="..J8.AQ" west="...JT74"/>
  </puzzle>
  <puzzle id="p-b1e9cbf84d" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="...AJT" east=".5.QT." south="..43.5" west="..J.Q7"/>
  </puzzle>
  <puzzle id="p-b3280734fe" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="...AJT" east="Q...72" south=".9..98" west="7...K3"/>
  </puzzle>
  <puzzle id="p-c2e710a60d" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="870">
    <deal north=".8..AT" east="7...72" south="T...65" west="J...K8"/>
  </puzzle>
  <puzzle id="p-42b7b817a9" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="9..AT." east=".J.97." south=".7.65." west=".K.J8."/>
  </puzzle>
  <puzzle id="p-d90948fa34" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="AQJ..." east="986..." south="T.J9.." west="K3..5."/>
  </puzzle>
  <puzzle id="p-1871626f31" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="QT9..." east="..954." south="3.86.." west="J7...6"/>
  </puzzle>
  <puzzle id="p-076ffadde8" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="870">
    <deal north="..AQJ." east="..84.6" south="98..T." west="Q..K3."/>
  </puzzle>
  <puzzle id="p-f84f1a0684" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="870">
    <deal north=".K86.." east="..532." south=".J..T9" west=".Q5..J"/>
  </puzzle>
  <puzzle id="p-b827aaaacc" title="Take 5 of 5" trump="H" lead="N" goal="5" played="S2 S8" themes="finesse" rating="920">
    <deal north="T652...6" east="Q98...73" south="KJ..T.AJ" west="..9.T854"/>
  </puzzle>
  <puzzle id="p-e7fb8d640f" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="920">
    <deal north=".Q98.." east="..J64." south=".7.T.Q" west="9.J6.."/>
  </puzzle>
  <puzzle id="p-b5eeb03a2f" title="Take 3 of 5" trump="S" lead="N" goal="3" played="D5 DT" themes="finesse" rating="920">
    <deal north=".K.5.T62" east="K.T.KT.J" south="9..AJ.98" west="8.7.764."/>
  </puzzle>
  <puzzle id="p-f2e7b44b3a" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="940">
    <deal north="...A754" east="T832..." south=".97..QJ" west="K..T.K9"/>
  </puzzle>
  <puzzle id="p-26d1dcece2" title="Take 2 of 4" trump="C" lead="N" goal="2" played="D3 D9" themes="finesse" rating="940">
    <deal north="J..543." east="..Q9.T8" south=".JT.AJ." west=".87.87."/>
  </puzzle>
  <puzzle id="p-15740ca49c" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="940">
    <deal north="AJT9..." east="..74.75" south="8.Q76.." west="K6...86"/>
  </puzzle>
  <puzzle id="p-443bd6ca04" title="Take 4 of 4" trump="S" lead="N" goal="4" played="S3 S2" themes="finesse" rating="940">
    <deal north="9873..." east="K2..J.J" south="AQJT..." west="654...T"/>
  </puzzle>
  <puzzle id="p-952e1091d5" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="finesse" rating="940">
    <deal north=".QT9.9." east="J7.64.." south="86.83.." west=".J5..86"/>
  </puzzle>
  <puzzle id="p-5dcb666652" title="Take 3 of 4" trump="C" lead="N" goal="3" played="C5 C3" themes="finesse" rating="940">
    <deal north="7...A75" east="...QJ43" south="T..T.KT" west=".T9.2.9"/>
  </puzzle>
  <puzzle id="p-2238e250c1" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="940">
    <deal north="..AJT9." east=".8.763." south="T..85.T" west=".Q7.K2."/>
  </puzzle>
  <puzzle id="p-e10712e413" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="960">
    <deal north="K54..." east="..Q9.J" south="983..." west="T7.T.."/>
  </puzzle>
  <puzzle id="p-2eb20189e2" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="960">
    <deal north="..A5.A" east=".Q.87." south=".J.Q9." west="..K6.T"/>
  </puzzle>
  <puzzle id="p-33e626e469" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="980">
    <deal north="AQ...7" east=".962.." south="8..T6." west="KJ..J."/>
  </puzzle>
  <puzzle id="p-afae704822" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="finesse" rating="980">
    <deal north=".AJ.K." east=".84.J." south="J8.6.." west=".KT.8."/>
  </puzzle>
  <puzzle id="p-bfc66b5d70" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="finesse" rating="980">
    <deal north="..K4.8" east=".6.97." south="..JT2." west="9..Q8."/>
  </puzzle>
  <puzzle id="p-861cef632d" title="Take 6 of 6" trump="H" lead="N" goal="6" played="S2 S7" themes="finesse" rating="990">
    <deal north="T98432..." east="Q7..T.AJ9" south="AJ.Q98.J." west="...T76543"/>
  </puzzle>
  <puzzle id="p-69c9d01c0e" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="990">
    <deal north="QT7.Q.." east=".T4..Q8" south="4.98..T" west="J2...J2"/>
  </puzzle>
  <puzzle id="p-a29bee9a65" title="Take 3 of 6" trump="D" lead="N" goal="3" played="H9 HJ" themes="finesse" rating="990">
    <deal north="K3.986..8" east="J5.KJ3.T." south="AQT.AQ..Q" west="9.T5.97.T"/>
  </puzzle>
  <puzzle id="p-7eacce2d93" title="Take 4 of 6" trump="H" lead="N" goal="4" played="D3 D5" themes="finesse" rating="990">
    <deal north="6..JT732." east=".AJ.K5.T9" south=".K985.AQ." west="JT.Q.98.7"/>
  </puzzle>
  <puzzle id="p-6aa93e4759" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="990">
    <deal north=".K962.." east="J94...T" south=".JT.J9." west=".Q54..9"/>
  </puzzle>
  <puzzle id="p-af0f5d805c" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="990">
    <deal north=".72.A.7" east=".J6.T6." south=".K98.5." west="J..KJ8."/>
  </puzzle>
  <puzzle id="p-55b5852f73" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="finesse" rating="1010">
    <deal north="AQ9...AQ" east="3...JT76" south="..Q94.98" west="7.83..K5"/>
  </puzzle>
  <puzzle id="p-3a03282d1c" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="1010">
    <deal north="J8..9." east="...AT8" south="9..3.9" west="T3..7."/>
  </puzzle>
  <puzzle id="p-322c7bf6ea" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1010">
    <deal north="...AT6" east=".T96.." south="J8...J" west=".Q..K8"/>
  </puzzle>
  <puzzle id="p-1413267187" title="Take 3 of 5" trump="S" lead="N" goal="3" played="H9 H5" themes="finesse" rating="1010">
    <deal north=".9..8752" east="9.Q85.6." south="A6.KJ..J" west="KT7.T7.."/>
  </puzzle>
  <puzzle id="p-8c00311ad9" title="Take 4 of 4" trump="S" lead="N" goal="4" played="S2 S9" themes="finesse" rating="1010">
    <deal north="8762..." east="K9..7.J" south="AT.K..9" west=".QJ.98."/>
  </puzzle>
  <puzzle id="p-d7be2c1dce" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1030">
    <deal north="QT..Q." east="..T86." south="9..J7." west="J5.5.."/>
  </puzzle>
  <puzzle id="p-841edcb295" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1030">
    <deal north="..AQ75." east=".K9.98." south="T6..JT." west=".T.K63."/>
  </puzzle>
  <puzzle id="p-d49f679f13" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1050">
    <deal north="..JT.KJ" east="T9.96.." south="843...6" west="...Q975"/>
  </puzzle>
  <puzzle id="p-328a257151" title="Take 2 of 4" trump="H" lead="N" goal="2" played="S5 S3" themes="finesse" rating="1050">
    <deal north="Q65.Q.." east="KT3.K.." south="AJ..97." west="98.A7.."/>
  </puzzle>
  <puzzle id="p-ee74988cea" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1050">
    <deal north="AQ..97." east=".T93..J" south="5...T98" west="KJ94..."/>
  </puzzle>
  <puzzle id="p-9085d8460e" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="finesse" rating="1050">
    <deal north="Q86...Q" east=".4.9.A5" south="7...J87" west="J4...T9"/>
  </puzzle>
  <puzzle id="p-0cfc1c2820" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1050">
    <deal north="A.J..AT" east="JT93..." south=".76..32" west="Q7...K9"/>
  </puzzle>
  <puzzle id="p-32c6dbc4ee" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="finesse" rating="1060">
    <deal north="AQJ..J.K" east="953..7.6" south="87.8..T8" west="KT64...7"/>
  </puzzle>
  <puzzle id="p-b45072dc59" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="finesse" rating="1060">
    <deal north="KQ...QT9" east=".J9843.." south="T9..75.7" west="76..J.J6"/>
  </puzzle>
  <puzzle id="p-9442d42cc7" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="1070">
    <deal north=".AT6.." east="3.82.." south=".9.4.6" west=".K7.6."/>
  </puzzle>
  <puzzle id="p-acb763ab7c" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="1080">
    <deal north="QT.J..T" east="K9..64." south="AJ7...6" west="86.T4.."/>
  </puzzle>
  <puzzle id="p-53aa5fcabd" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1080">
    <deal north=".AQ74.." east="J..Q.K5" south="9.JT.J." west=".K63.T."/>
  </puzzle>
  <puzzle id="p-f60685757b" title="Take 4 of 4" trump="H" lead="N" goal="4" played="H2 H6" themes="finesse" rating="1100">
    <deal north=".T72..J" east=".J6.87." south="5.K9..7" west="..JT32."/>
  </puzzle>
  <puzzle id="p-41c1490cd0" title="Take 4 of 5" trump="H" lead="S" goal="4" themes="finesse" rating="1100">
    <deal north=".KT9..A7" east="...KT843" south=".54..Q96" west=".J3.9.J2"/>
  </puzzle>
  <puzzle id="p-3765caecbb" title="Take 4 of 5" trump="H" lead="N" goal="4" played="H7 H4" themes="finesse" rating="1100">
    <deal north=".765..T9" east="9.K4.Q9." south="7.AQJ..J" west=".T98.T6."/>
  </puzzle>
  <puzzle id="p-da060f3ca8" title="Take 4 of 4" trump="C" lead="N" goal="4" played="C8 C7" themes="finesse" rating="1100">
    <deal north="..7.863" east="Q.T..K7" south="..T.AQJ" west=".76..T9"/>
  </puzzle>
  <puzzle id="p-53190870fc" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="1100">
    <deal north=".AK.K7." east=".943..9" south=".Q.T94." west=".5.J86."/>
  </puzzle>
  <puzzle id="p-f2c55307ae" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1100">
    <deal north="..JT6.A" east="..Q85.Q" south="..A9.97" west="QT9...K"/>
  </puzzle>
  <puzzle id="p-295f5abbda" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="AQ3..." east="92.Q.." south="87.7.." west="KT.9.."/>
  </puzzle>
  <puzzle id="p-a30c9144cd" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="..AQ9." east="K5..T." south=".93.J." west="..K54."/>
  </puzzle>
  <puzzle id="p-9aafff8884" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1120">
    <deal north="..AJ82." east=".9632.." south="..T965." west="T..K73."/>
  </puzzle>
  <puzzle id="p-1a8e307203" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="...K94" east="...T65" south="...A87" west="KQT..."/>
  </puzzle>
  <puzzle id="p-52cf6b49ca" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="finesse" rating="1120">
    <deal north="T7..J54." east="..K9.T86" south="943..AT." west=".Q87..KQ"/>
  </puzzle>
  <puzzle id="p-049f3f11bb" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="AT6..." east="875..." south="QJ.7.." west="K3.T.."/>
  </puzzle>
  <puzzle id="p-934f2805bc" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="..K86." east="..QT5." south="..AJ9." west=".J..T9"/>
  </puzzle>
  <puzzle id="p-26fa3ddab6" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="finesse" rating="1120">
    <deal north="KJ7.A5.." east=".432.4.3" south=".QJT96.." west=".K8.T.97"/>
  </puzzle>
  <puzzle id="p-8b235f9624" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="1120">
    <deal north="AQ6..." east="JT.3.." south="98...Q" west="K3...8"/>
  </puzzle>
  <puzzle id="p-09d51c1521" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1140">
    <deal north="74.A.8." east="J6.9..5" south="AT.4.3." west="95.5..Q"/>
  </puzzle>
  <puzzle id="p-139717c4be" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="finesse" rating="1140">
    <deal north="AJ..A3." east="9..75.6" south="..QT96." west="Q..K82."/>
  </puzzle>
  <puzzle id="p-ac71a1d88a" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1140">
    <deal north="KT.T.A." east="..JT9.9" south="6..K85." west="J98..7."/>
  </puzzle>
  <puzzle id="p-8624caf112" title="Take 4 of 5" trump="H" lead="S" goal="4" themes="finesse" rating="1150">
    <deal north=".AQT9.7." east=".64.J.J3" south=".J.T8.98" west="9.K73.9."/>
  </puzzle>
  <puzzle id="p-32925aefd9" title="Take 5 of 5" trump="D" lead="S" goal="5" themes="finesse" rating="1170">
    <deal north="6..A5.93" east="T..98.JT" south="..QJT74." west="K98..K6."/>
  </puzzle>
  <puzzle id="p-514759cbaa" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="finesse" rating="1170">
    <deal north=".T8.A5.6" east=".Q4.63.4" south="..QJ974." west=".K9.K8.J"/>
  </puzzle>
  <puzzle id="p-f5cf8a06ca" title="Take 5 of 5" trump="C" lead="N" goal="5" played="C5 C2" themes="finesse" rating="1170">
    <deal north="...QJ754" east=".T94..K2" south="J7..3.AT" west=".J7.T.98"/>
  </puzzle>
  <puzzle id="p-1fa5bcffc0" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1180">
    <deal north="9...KT" east=".9.T8." south="...A65" west="...J94"/>
  </puzzle>
  <puzzle id="p-d33ccd8260" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1180">
    <deal north="...AQ8" east=".4.Q9." south="9..T.9" west="...K64"/>
  </puzzle>
  <puzzle id="p-f01c2c111b" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="1180">
    <deal north="J.AT.." east="...T98" south=".6..73" west=".J4.T."/>
  </puzzle>
  <puzzle id="p-deb837b8f5" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="finesse" rating="1180">
    <deal north=".AQ..3" east=".J2.Q." south=".T6.6." west=".K4.T."/>
  </puzzle>
  <puzzle id="p-2ca260191e" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="finesse" rating="1180">
    <deal north="KT97...7" east="..Q872.Q" south="8..J5.J6" west="J6..KT.K"/>
  </puzzle>
  <puzzle id="p-2dffefb35b" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1190">
    <deal north="..AJ76." east="..85.97" south=".9.Q9.T" west=".85.KT."/>
  </puzzle>
  <puzzle id="p-78a32ebaf3" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="finesse" rating="1200">
    <deal north="..AQT84." east="J.J986.." south=".Q.76.JT" west=".T.KJ9.9"/>
  </puzzle>
  <puzzle id="p-d527e96195" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="finesse" rating="1210">
    <deal north="J6..J.A6" east=".T.87.T7" south="..Q9.QJ8" west="T9...K95"/>
  </puzzle>
  <puzzle id="p-b9ce628e58" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="finesse" rating="1230">
    <deal north="AJ...8" east=".Q93.." south="5.T.5." west="Q9..J."/>
  </puzzle>
  <puzzle id="p-f1bfa38f4e" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="finesse" rating="1230">
    <deal north="A...AJ" east="..5.83" south="9.J..6" west=".6..Q7"/>
  </puzzle>
  <puzzle id="p-cd10f076e0" title="Take 4 of 6" trump="D" lead="S" goal="4" themes="finesse" rating="1240">
    <deal north="AJ..984.K" east="T6..T.984" south="94..Q.T73" west="K3..KJ.Q6"/>
  </puzzle>
  <puzzle id="p-a4019f75cd" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north="...AJT8" east="QT...54" south="87..6.Q" west=".T7..K9"/>
  </puzzle>
  <puzzle id="p-5d231858d2" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north=".KT94.." east="QT9.Q.." south=".A85..T" west=".J76.6."/>
  </puzzle>
  <puzzle id="p-79fe24095d" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north="AJ95..." east=".8.T8.Q" south="6.6..T7" west="Q7.J.5."/>
  </puzzle>
  <puzzle id="p-d09aa448d6" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north="..AQJ2." east="..T3.QT" south=".82.9.K" west="T..K7.J"/>
  </puzzle>
  <puzzle id="p-0e737894f8" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north="..AQT8." east="97.97.." south=".T.5.J8" west="8.J.KJ."/>
  </puzzle>
  <puzzle id="p-aa020cca94" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="1250">
    <deal north="AKJ9..." east=".JT..92" south="T87..Q." west="Q543..."/>
  </puzzle>
  <puzzle id="p-c67f703648" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="1260">
    <deal north="...AJT5" east=".9..864" south="Q7.Q..Q" west="T..Q.K7"/>
  </puzzle>
  <puzzle id="p-ced7019df8" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="finesse" rating="1270">
    <deal north="..T.A64" east="6..Q.85" south=".T9..QJ" west="..J7.K7"/>
  </puzzle>
  <puzzle id="p-5c256de8fb" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="1280">
    <deal north="AQJ5..." east="742...5" south="9..QJ9." west="KT.4.5."/>
  </puzzle>
  <puzzle id="p-45810d4e84" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="finesse" rating="1280">
    <deal north="A872..." east=".94..T8" south="3.8..J7" west="96.K6.."/>
  </puzzle>
  <puzzle id="p-7e2c213083" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="finesse" rating="1280">
    <deal north=".QT72..Q" east="..Q73.J8" south=".85.T.96" west="652.J6.."/>
  </puzzle>
  <puzzle id="p-4809ec2371" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="finesse" rating="1280">
    <deal north="..A973." east="Q8...T8" south=".Q5.6.7" west="9..Q8.6"/>
  </puzzle>
  <puzzle id="p-4e6f6daccf" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="finesse" rating="1300">
    <deal north="8.KJ.9." east="K.T6.7." south=".5..962" west="T7.Q8.."/>
  </puzzle>
  <puzzle id="p-fa90a886b1" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="finesse" rating="1300">
    <deal north="..7.AJ9" east=".Q9.Q9." south=".JT.3.5" west="..8.QT3"/>
  </puzzle>
  <puzzle id="p-1520229b3a" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="finesse" rating="1330">
    <deal north="AJT...T9" east="93..T8.2" south="Q85...85" west="K76...63"/>
  </puzzle>
  <puzzle id="p-a29c40932d" title="Take 6 of 7" trump="H" lead="S" goal="6" themes="finesse" rating="1340">
    <deal north="K.2.AK.AQ2" east="T..T73.J85" south="J93..J.763" west="..Q965.KT9"/>
  </puzzle>
  <puzzle id="p-3dbb7bebba" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="finesse" rating="1340">
    <deal north="A8.Q.9.T" east="T5.J7..8" south="QJ6..QT." west="K7..876."/>
  </puzzle>
  <puzzle id="p-782a3b8382" title="Take 5 of 5" trump="H" lead="E" goal="5" played="S4" themes="finesse" rating="1350">
    <deal north="AJ.Q4.5." east="K94.K5.." south=".AJT2.J." west="875.98.."/>
  </puzzle>
  <puzzle id="p-62e1ed6012" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="finesse" rating="1350">
    <deal north=".AKJ6..K" east="Q.853..T" south=".T9.J.Q6" west=".Q74.Q.8"/>
  </puzzle>
  <puzzle id="p-8b1081a851" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="finesse" rating="1350">
    <deal north="8.Q..AQT" east="75..652." south=".T.K87.8" west="..AT9.K7"/>
  </puzzle>
  <puzzle id="p-f0165f410b" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="finesse" rating="1360">
    <deal north=".7..AQT" east="J.Q..J5" south="..975.9" west="Q..K.K7"/>
  </puzzle>
  <puzzle id="p-0d9c7de235" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1370">
    <deal north=".AQT3.." east=".975..6" south="8.42.J." west=".KJ.6.7"/>
  </puzzle>
  <puzzle id="p-ed87eca5ba" title="Take 3 of 5" trump="D" lead="N" goal="3" played="S8 S6" themes="finesse" rating="1370">
    <deal north="873.9..5" east="KJ6.AK.." south="AQ9.T8.." west=".Q3..987"/>
  </puzzle>
  <puzzle id="p-7fc543496a" title="Take 5 of 5" trump="H" lead="E" goal="5" played="S5" themes="finesse" rating="1370">
    <deal north="T9.854.." east="85.J97.." south=".AQT.Q7." west="..T5.J95"/>
  </puzzle>
  <puzzle id="p-ef09b42834" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="finesse" rating="1370">
    <deal north="Q9..7.AT" east="AK3..QJ." south="862...74" west=".87..K86"/>
  </puzzle>
  <puzzle id="p-192b0284ba" title="Take 3 of 7" trump="H" lead="S" goal="3" themes="finesse" rating="1380">
    <deal north="J74.J.A4.9" east="KT83...QT3" south="5..QT953.7" west="AQ96..K6.6"/>
  </puzzle>
  <puzzle id="p-790e72bd0c" title="Take 5 of 7" trump="S" lead="S" goal="5" themes="finesse" rating="1380">
    <deal north="65.KQJ.KT." east=".98..AT654" south=".T76.4.QJ9" west="J.A543.J7."/>
  </puzzle>
  <puzzle id="p-d2f46b95cd" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="1390">
    <deal north="7.T8..J" east="J8..T.8" south="QT.A..T" west=".97.J4."/>
  </puzzle>
  <puzzle id="p-f5460f15e0" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="finesse" rating="1390">
    <deal north=".AKT42.." east="73...985" south=".98..J73" west=".Q53.98."/>
  </puzzle>
  <puzzle id="p-4544911927" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="finesse" rating="1410">
    <deal north="4..KT32." east="K.J974.." south="87.T5.7." west="92..J9.T"/>
  </puzzle>
  <puzzle id="p-56ab987769" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="finesse" rating="1430">
    <deal north=".Q8.5.T6" east="..9732.Q" south=".T9..J98" west=".J2.AJ6."/>
  </puzzle>
  <puzzle id="p-619a8ebb5e" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="finesse" rating="1450">
    <deal north="Q.5..A8" east=".Q86.T." south=".72..63" west=".KT..K2"/>
  </puzzle>
  <puzzle id="p-992da525a1" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1450">
    <deal north="K.AT4.." east="J.J.6.J" south=".Q975.." west=".K82..6"/>
  </puzzle>
  <puzzle id="p-2f06b3eae9" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="finesse" rating="1450">
    <deal north="AQ87..9." east="T3...J87" south="J5.95.3." west="K9.Q73.."/>
  </puzzle>
  <puzzle id="p-4a2b685035" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="finesse" rating="1450">
    <deal north="..Q.AT3" east="6.98..Q" south="..2.K76" west="..T.J95"/>
  </puzzle>
  <puzzle id="p-975663075d" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1450">
    <deal north=".5..AQT" east="J643..." south=".4..J87" west="...K962"/>
  </puzzle>
  <puzzle id="p-822eb624bd" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1450">
    <deal north=".AT92.." east="KT...98" south="8.J7..7" west=".Q43..T"/>
  </puzzle>
  <puzzle id="p-b80b42b50f" title="Take 6 of 7" trump="D" lead="S" goal="6" themes="finesse" rating="1460">
    <deal north=".A9.AQJ6.9" east="Q.KJ5.754." south="T7.763.T8." west=".QT842.K9."/>
  </puzzle>
  <puzzle id="p-18c9cc449f" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="finesse" rating="1460">
    <deal north=".AQ62.." east=".T9.Q.3" south="6.J85.." west="9.K74.."/>
  </puzzle>
  <puzzle id="p-9a263eec07" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="finesse" rating="1470">
    <deal north="AQT9..8." east="53.K7..J" south="J862...7" west="K74.J6.."/>
  </puzzle>
  <puzzle id="p-e5c590616a" title="Take 4 of 4" trump="S" lead="E" goal="4" played="D6" themes="finesse" rating="1480">
    <deal north="42..97." east="Q7..86." south="AJ6...J" west="...Q832"/>
  </puzzle>
  <puzzle id="p-42d6190ebf" title="Take 6 of 6" trump="H" lead="S" goal="6" themes="finesse" rating="1490">
    <deal north=".AQT765.." east="3.J8.42.6" south=".9.Q873.T" west="87.K3.T6."/>
  </puzzle>
  <puzzle id="p-df76da7c89" title="Take 6 of 6" trump="C" lead="S" goal="6" themes="finesse" rating="1500">
    <deal north="..J7.AQT9" east="T.K.98.43" south=".T.AQT6.J" west="K85.9..K5"/>
  </puzzle>
  <puzzle id="p-5eb7418ff7" title="Take 6 of 6" trump="S" lead="S" goal="6" themes="finesse" rating="1500">
    <deal north="AQ43..T8." east="87.7653.." south="T96..J.62" west="KJ.AKT.7."/>
  </puzzle>
  <puzzle id="p-077b6ea801" title="Take 5 of 7" trump="D" lead="N" goal="5" played="S6 S4" themes="finesse" rating="1550">
    <deal north="6.82.85.82" east="KJ94...654" south="AQ...KQJT9" west="75.QJT..A3"/>
  </puzzle>
  <puzzle id="p-ede9b40831" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="finesse" rating="1550">
    <deal north=".AJ8..T5" east=".T7.Q98." south=".Q3.7.AK" west=".K9..982"/>
  </puzzle>
  <puzzle id="p-e99210a3d4" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="finesse" rating="1550">
    <deal north="K9.AQT.." east="AQ..KQ9." south="J872.9.." west="T6.KJ5.."/>
  </puzzle>
  <puzzle id="p-958d99651a" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="finesse" rating="1560">
    <deal north="8.J..AQ" east="KQ..JT." south="92...94" west="65...KJ"/>
  </puzzle>
  <puzzle id="p-dca1a3db0d" title="Take 6 of 6" trump="D" lead="S" goal="6" themes="finesse" rating="1560">
    <deal north=".K6.AQ54." east="7.T.T3.J6" south="2.Q43.92." west="QT3..KJ.7"/>
  </puzzle>
  <puzzle id="p-100fc5ec4e" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="finesse" rating="1590">
    <deal north="...AT962" east=".75.9.75" south="JT8.3..Q" west="Q9...KJ8"/>
  </puzzle>
  <puzzle id="p-454e7bdf00" title="Take 6 of 6" trump="H" lead="S" goal="6" themes="finesse" rating="1600">
    <deal north=".AQ83.K9." east="T86.97..T" south="J74.T65.." west="K95.KJ..7"/>
  </puzzle>
  <puzzle id="p-084c41d3c2" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="finesse" rating="1610">
    <deal north="AQT.J..J" east="987..8.6" south="J65.7..8" west="K42..T.7"/>
  </puzzle>
  <puzzle id="p-adf51d30ea" title="Take 6 of 6" trump="C" lead="S" goal="6" themes="finesse" rating="1620">
    <deal north="A..T987.6" east=".742.K53." south="..AQJ.Q72" west="KJ9..642."/>
  </puzzle>
  <puzzle id="p-1b491a3c04" title="Take 5 of 6" trump="D" lead="S" goal="5" themes="finesse" rating="1640">
    <deal north=".4.AQJT7." east=".K8652.5." south=".QT97.98." west="..K64.863"/>
  </puzzle>
  <puzzle id="p-2434ed2aa0" title="Take 7 of 7" trump="H" lead="S" goal="7" themes="finesse" rating="1640">
    <deal north=".AQJ862.5." east="86.T9.987." south="7.74.T.985" west="T5.K5..JT7"/>
  </puzzle>
  <puzzle id="p-3da17b8f15" title="Take 7 of 7" trump="S" lead="S" goal="7" themes="finesse" rating="1660">
    <deal north="AQJ984.A.." east=".T986..T94" south="65.Q2.T84." west="K7.J7.Q.Q8"/>
  </puzzle>
  <puzzle id="p-5305a3c732" title="Take 6 of 6" trump="D" lead="S" goal="6" themes="finesse" rating="1700">
    <deal north=".Q.KT95.A" east="..76.Q853" south="9.JT4.8.T" west="3.9.Q4.74"/>
  </puzzle>
  <puzzle id="p-aef014a937" title="Take 3 of 7" trump="C" lead="S" goal="3" themes="finesse" rating="1720">
    <deal north="9.AQJ542.." east=".T3.JT32.7" south="T642.86..J" west=".K97.9.QT9"/>
  </puzzle>
  <puzzle id="p-a8dc12934d" title="Take 4 of 6" trump="C" lead="S" goal="4" themes="finesse" rating="1770">
    <deal north="T83..73.K" east="7..T52.QT" south="J..AJ98.7" west="Q64.T9..9"/>
  </puzzle>
  <puzzle id="p-c84dba81d9" title="Take 6 of 6" trump="S" lead="S" goal="6" themes="finesse" rating="1770">
    <deal north="KT..7.Q87" east="Q92..KJ8." south="AJ8765..." west="4.4.9.JT5"/>
  </puzzle>
  <puzzle id="p-645c62d8ab" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="finesse" rating="1900">
    <deal north=".QT..AQ954" east="74.K6..632" south=".8.97654.J" west=".AJ975..KT"/>
  </puzzle>
  <puzzle id="p-3489340bc5" title="Take 6 of 6" trump="C" lead="S" goal="6" themes="finesse" rating="1910">
    <deal north=".Q.Q.AKJ5" east="J9.J..983" south="T..9742.4" west="64..6.QT6"/>
  </puzzle>
  <puzzle id="p-6907521891" title="Take 5 of 6" trump="H" lead="S" goal="5" themes="finesse" rating="1910">
    <deal north="6.AKJT.9." east="KJ.864..6" south="Q9.9.T.94" west=".Q52.5.KT"/>
  </puzzle>
  <puzzle id="p-45455f9d0f" title="Take 7 of 7" trump="D" lead="S" goal="7" themes="finesse" rating="1920">
    <deal north=".QT93.3.QT" east="T7.A4.J9.7" south="..QT.AKJ84" west=".KJ76..653"/>
  </puzzle>
  <puzzle id="p-27087d94e0" title="Take 7 of 7" trump="C" lead="S" goal="7" themes="finesse" rating="1940">
    <deal north="J76..A32.T" east=".7.T965.Q8" south="..J.KJ9643" west="94.862.KQ."/>
  </puzzle>
  <puzzle id="p-4834749379" title="Take 6 of 6" trump="H" lead="S" goal="6" themes="finesse" rating="1990">
    <deal north="AQ5.83.8." east="K763.K6.." south="9.AQJT2.." west="J.975..87"/>
  </puzzle>
  <puzzle id="p-642b9142a8" title="Take 6 of 6" trump="C" lead="S" goal="6" themes="finesse" rating="2050">
    <deal north=".AJT..QJ9" east="9.87..K64" south=".2.Q9.AT8" west="T.653..52"/>
  </puzzle>
  <puzzle id="p-308fdfa888" title="Take 5 of 7" trump="D" lead="S" goal="5" themes="finesse" rating="2290">
    <deal north="T9..AKJ.96" east=".QJ.T65.Q7" south="8.9.732.T2" west=".8.Q98.A84"/>
  </puzzle>
</puzzles>
