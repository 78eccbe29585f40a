<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Entry">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-e4e8a6260c" title="Take 2 of 2" trump="C" lead="S" goal="2" themes="entry" rating="600">
    <deal north="K.Q.." east="..T9." south="Q..7." west="..AK."/>
  </puzzle>
  <puzzle id="p-9098eb31cc" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="600">
    <deal north=".T.J." east="..8.8" south="..T.6" west=".98.."/>
  </puzzle>
  <puzzle id="p-0baa88abb8" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="600">
    <deal north=".J.8." east=".T..J" south=".9..T" west=".84.."/>
  </puzzle>
  <puzzle id="p-6bf476b43f" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="670">
    <deal north="..J.QT" east="...984" south="Q..94." west="K7..2."/>
  </puzzle>
  <puzzle id="p-23ff6ce560" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="670">
    <deal north="JT..J." east="...KQ7" south="..T9.T" west="65...3"/>
  </puzzle>
  <puzzle id="p-bc5dc2437d" title="Take 2 of 2" trump="C" lead="S" goal="2" themes="entry" rating="710">
    <deal north=".Q.9." east="A.J.." south="Q.T.." west="J.5.."/>
  </puzzle>
  <puzzle id="p-c767971bf3" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..J.K" east="..43." south="K...Q" west="A...T"/>
  </puzzle>
  <puzzle id="p-35e6babc78" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="entry" rating="710">
    <deal north=".Q..K" east=".54.." south="6...T" west="7...Q"/>
  </puzzle>
  <puzzle id="p-81ac11bac4" title="Take 2 of 2" trump="C" lead="S" goal="2" themes="entry" rating="710">
    <deal north="6..9." east=".J.4." south=".8.8." west="4..5."/>
  </puzzle>
  <puzzle id="p-ebbd735c47" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="entry" rating="710">
    <deal north="T...Q" east="97..." south="..J.7" west="..AT."/>
  </puzzle>
  <puzzle id="p-eb0d089804" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="entry" rating="710">
    <deal north=".J..Q" east="K9..." south="J...8" west="6.8.."/>
  </puzzle>
  <puzzle id="p-3cf27f6a4a" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..8.A" east=".Q9.." south=".7.3." west=".J..K"/>
  </puzzle>
  <puzzle id="p-fc72388716" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..8.J" east=".Q.7." south=".T..T" west=".K2.."/>
  </puzzle>
  <puzzle id="p-c8c16e8539" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..K.Q" east=".JT.." south=".9..T" west=".5.J."/>
  </puzzle>
  <puzzle id="p-fd72606965" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="entry" rating="710">
    <deal north=".A..8" east="Q.Q.." south="4.9.." west="T.6.."/>
  </puzzle>
  <puzzle id="p-f6780bd071" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north=".8..9" east="..A.6" south="..3.8" west="..T6."/>
  </puzzle>
  <puzzle id="p-64707a2046" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..T.Q" east="..8.7" south=".J..J" west=".Q9.."/>
  </puzzle>
  <puzzle id="p-c470673ca1" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="entry" rating="710">
    <deal north="..Q.A" east=".Q..K" south=".7..9" west="...JT"/>
  </puzzle>
  <puzzle id="p-b3ae06b5cb" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="780">
    <deal north="A..J8." east="8.K..A" south="3...T9" west="T.T7.."/>
  </puzzle>
  <puzzle id="p-f14fb0a960" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="780">
    <deal north=".K2..K" east="...QT5" south="...A32" west="...J64"/>
  </puzzle>
  <puzzle id="p-3dfb6ebee2" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="780">
    <deal north="J.T9.." east="T8...2" south="3...96" west="9...QJ"/>
  </puzzle>
  <puzzle id="p-edbb39c71a" title="Take 3 of 3" trump="H" lead="N" goal="3" played="HK HT" themes="entry" rating="780">
    <deal north="J.K..5" east=".T.8.7" south=".AJ.9." west=".82.6."/>
  </puzzle>
  <puzzle id="p-efb40b39fa" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="780">
    <deal north="A..QJ." east="98...J" south="K...98" west="Q75..."/>
  </puzzle>
  <puzzle id="p-5511b496dd" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="780">
    <deal north=".K..98" east="KJ.T.." south="T8.8.." west="7.J9.."/>
  </puzzle>
  <puzzle id="p-784ac2acdd" title="Take 3 of 3" trump="D" lead="N" goal="3" played="C5 CT" themes="entry" rating="850">
    <deal north="...A54" east=".T4..T" south=".J..KJ" west="...Q92"/>
  </puzzle>
  <puzzle id="p-99e1c2c7e9" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="entry" rating="870">
    <deal north="..Q9.J" east=".9.8.8" south="KJ.5.." west=".T.6.Q"/>
  </puzzle>
  <puzzle id="p-f372f695ea" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="960">
    <deal north="6..K.8" east=".Q..K7" south="54...Q" west=".3..AT"/>
  </puzzle>
  <puzzle id="p-945e2c90f8" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1030">
    <deal north=".7.K.KQ" east="Q76.5.." south=".8.943." west="4.9.Q.9"/>
  </puzzle>
  <puzzle id="p-914c372a61" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="entry" rating="1030">
    <deal north=".T9..A4" east="6.3..Q9" south="..T9.65" west=".6.K.JT"/>
  </puzzle>
  <puzzle id="p-5a32593cf2" title="Take 4 of 4" trump="S" lead="N" goal="4" played="CQ CT" themes="entry" rating="1050">
    <deal north="..T.Q86" east=".J.Q9.T" south="Q94.K.." west="J.76..J"/>
  </puzzle>
  <puzzle id="p-3e29b38b32" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="J.J.7." east="...J95" south=".83.Q." west="..K.Q8"/>
  </puzzle>
  <puzzle id="p-74f2ab3db3" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="K.J.J." east="7..K6." south="T9..7." west="8..AQ."/>
  </puzzle>
  <puzzle id="p-45760ba300" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="J.A..7" east=".4..T9" south=".T6..3" west=".J.T.8"/>
  </puzzle>
  <puzzle id="p-a903bf3646" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="7.Q..4" east="2.9.T." south=".JT..J" west="..Q9.Q"/>
  </puzzle>
  <puzzle id="p-6399320e43" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="Q..J.K" east="6..K.9" south="T8..6." west=".9.T.Q"/>
  </puzzle>
  <puzzle id="p-1f658ea92f" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="8.Q.Q." east="...742" south="9..T6." west="A.84.."/>
  </puzzle>
  <puzzle id="p-8b8336e304" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="9..8.J" east="8..T.5" south="..7.T7" west=".J.K9."/>
  </puzzle>
  <puzzle id="p-bd3b4fb583" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1070">
    <deal north="8.9.Q." east="..8.KQ" south="T.64.." west="KQJ..."/>
  </puzzle>
  <puzzle id="p-0949ac512b" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1080">
    <deal north="A.Q.9.8" east="JT...QJ" south=".JT6..T" west="..JT.K9"/>
  </puzzle>
  <puzzle id="p-fb0ab62bf7" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="entry" rating="1080">
    <deal north=".86.Q.K" east="..A8.J9" south="..95.87" west="..JT.QT"/>
  </puzzle>
  <puzzle id="p-d792c39bab" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1080">
    <deal north=".7.J.K7" east="T9.82.." south=".T.T98." west="Q.Q..98"/>
  </puzzle>
  <puzzle id="p-b0406809ae" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1080">
    <deal north="A7..9.5" east="KJ.87.." south="..743.T" west="QT6...Q"/>
  </puzzle>
  <puzzle id="p-8f02587f45" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1100">
    <deal north=".Q..KT9" east="..J976." south=".9.KQ4." west="..AT8.Q"/>
  </puzzle>
  <puzzle id="p-18dfbf469d" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1100">
    <deal north="..Q84.Q" east=".872.T." south=".KJ..76" west=".AQ..J4"/>
  </puzzle>
  <puzzle id="p-2303e4b6ca" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1120">
    <deal north="J.8..9" east="..T75." south=".J5..Q" west="...K74"/>
  </puzzle>
  <puzzle id="p-140b6378ab" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1120">
    <deal north="8.8..7" east="54...8" south=".T7..T" west="..9.J9"/>
  </puzzle>
  <puzzle id="p-93ba9a7ffb" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1120">
    <deal north="9.3.K." east=".A6.8." south=".9.A7." west=".QJ5.."/>
  </puzzle>
  <puzzle id="p-c64b6d750a" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1120">
    <deal north="9.K.K." east="5.9.T." south="J.A4.." west="K..5.9"/>
  </puzzle>
  <puzzle id="p-f52e0e2ab8" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="entry" rating="1120">
    <deal north=".J.J.8" east="9..K.6" south="..T.J4" west=".86.4."/>
  </puzzle>
  <puzzle id="p-4c439e479e" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1120">
    <deal north=".J.J.Q" east="9.Q5.." south=".9.Q9." west="87...J"/>
  </puzzle>
  <puzzle id="p-fcd0dd39be" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="entry" rating="1120">
    <deal north=".T.7.J" east="..T86." south="..Q.KT" west="..A95."/>
  </puzzle>
  <puzzle id="p-da38d512f2" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1120">
    <deal north=".J.T.8" east="J...T9" south="..A8.7" west=".9.6.Q"/>
  </puzzle>
  <puzzle id="p-cb1a8d7ea8" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1140">
    <deal north="Q..J.A9" east="..Q9.KT" south="KT5..8." west=".J8.T5."/>
  </puzzle>
  <puzzle id="p-b7cc258b8d" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="entry" rating="1150">
    <deal north="QT.Q.9.T" east="964.9.7." south=".AJ64.4." west="..J.J765"/>
  </puzzle>
  <puzzle id="p-a7aba6c537" title="Take 5 of 5" trump="D" lead="S" goal="5" themes="entry" rating="1150">
    <deal north="AK9..Q.J" east=".74.T.98" south="..A874.2" west=".Q98.J.Q"/>
  </puzzle>
  <puzzle id="p-a7d7aab628" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="entry" rating="1160">
    <deal north="T.J.Q.T" east="75..T.8" south="6.95.J." west=".Q.K85."/>
  </puzzle>
  <puzzle id="p-9f6e928efa" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="entry" rating="1160">
    <deal north="K.Q.T6." east=".973.2." south="Q..753." west="T..KJ9."/>
  </puzzle>
  <puzzle id="p-4186ca3a6a" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="entry" rating="1170">
    <deal north="KQ98..Q." east="4.6.J.QJ" south="AJT6.5.." west="75.T98.."/>
  </puzzle>
  <puzzle id="p-43483184fd" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="1180">
    <deal north="T..8.T" east=".QT.J." south="76..T." west=".J5.5."/>
  </puzzle>
  <puzzle id="p-77e654551c" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="1180">
    <deal north="J.6..J" east=".9.JT." south="T2.8.." west=".J.8.7"/>
  </puzzle>
  <puzzle id="p-7df99bd7c6" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1180">
    <deal north="6.J.8." east="KT4..." south="9.97.." west="...853"/>
  </puzzle>
  <puzzle id="p-62be2ffe6e" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1180">
    <deal north="J.T.9." east="AKQ..." south="8..84." west="T...J9"/>
  </puzzle>
  <puzzle id="p-70be40caf2" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1190">
    <deal north="7.7.98." east="J8...J6" south="5.K93.." west="T..5.QT"/>
  </puzzle>
  <puzzle id="p-9e4866e0bb" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1190">
    <deal north="T4..J.K" east=".T.Q8.T" south="..T.A86" west=".K7.9.J"/>
  </puzzle>
  <puzzle id="p-589b9473ec" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1190">
    <deal north="T.Q.9.J" east="4.J.T.Q" south=".T73..9" west="8..K7.5"/>
  </puzzle>
  <puzzle id="p-8c0908837a" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1190">
    <deal north=".97.9.K" east="J.A..Q7" south=".J.QJ8." west=".Q6..T9"/>
  </puzzle>
  <puzzle id="p-571e08e0d8" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1190">
    <deal north="Q.8.9.A" east=".974.8." south="JT9..7." west=".AQ.Q.3"/>
  </puzzle>
  <puzzle id="p-1ebf863764" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="entry" rating="1190">
    <deal north="K.7.Q.8" east="Q4..8.7" south="875...6" west="T.9.6.J"/>
  </puzzle>
  <puzzle id="p-29f177e493" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="entry" rating="1190">
    <deal north=".Q.Q.T8" east="..AT7.3" south=".9.842." west=".8.KJ9."/>
  </puzzle>
  <puzzle id="p-67acc6a6e4" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1190">
    <deal north="K.4.Q.8" east="..95.63" south="A95...5" west="7..KJ.J"/>
  </puzzle>
  <puzzle id="p-53c0dfad08" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="entry" rating="1210">
    <deal north="T.6.T.6" east="97...T2" south=".42.8.9" west="..J.KQ8"/>
  </puzzle>
  <puzzle id="p-ee4457ec48" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="entry" rating="1210">
    <deal north="J.9.A.T" east=".K.K3.J" south="T8.J..6" west=".86.98."/>
  </puzzle>
  <puzzle id="p-b5e7a94bf7" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="entry" rating="1230">
    <deal north="K..T.J" east="A.5..T" south="T..J8." west=".Q98.."/>
  </puzzle>
  <puzzle id="p-8770019b71" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="entry" rating="1230">
    <deal north="9..Q.8" east=".JT8.." south="T7..3." west="..KT7."/>
  </puzzle>
  <puzzle id="p-228ed9f96b" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="entry" rating="1230">
    <deal north="J.9..J" east="QT..T." south="7...K8" west="K6..J."/>
  </puzzle>
  <puzzle id="p-2519177534" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1230">
    <deal north="J.9.4." east="AT9..." south="Q.T7.." west="85...T"/>
  </puzzle>
  <puzzle id="p-edf2acf4f6" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="entry" rating="1230">
    <deal north=".J.T.J" east="J..J.8" south=".K6.9." west="9..Q.T"/>
  </puzzle>
  <puzzle id="p-ae8ff5c028" title="Take 5 of 5" trump="D" lead="S" goal="5" themes="entry" rating="1240">
    <deal north="J.Q7.9.T" east="876.6..9" south="..QJ87.J" west="K9.JT..Q"/>
  </puzzle>
  <puzzle id="p-caadef00c3" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1250">
    <deal north="9.6.T.9" east=".AJ72.." south="..AK8.8" west="3.9..T7"/>
  </puzzle>
  <puzzle id="p-565d9318ce" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1250">
    <deal north="Q.7.Q7." east="7..K.Q9" south=".KQ5.5." west="..JT98."/>
  </puzzle>
  <puzzle id="p-d6550cf564" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="entry" rating="1250">
    <deal north="T.Q.Q.7" east=".J86.7." south="3..A2.J" west="J..5.K8"/>
  </puzzle>
  <puzzle id="p-a89630b844" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1250">
    <deal north="T.J7..6" east="KJ..AT." south="9...943" west="Q.9.J4."/>
  </puzzle>
  <puzzle id="p-0a0e4c6e78" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1250">
    <deal north=".J8.7.J" east=".A.65.6" south=".K..K84" west="QJ8.7.."/>
  </puzzle>
  <puzzle id="p-1d4040dcb1" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1250">
    <deal north="9..Q.J9" east=".87..A8" south="J76...K" west=".9.J.T5"/>
  </puzzle>
  <puzzle id="p-90ad8ca425" title="Take 5 of 5" trump="D" lead="S" goal="5" themes="entry" rating="1260">
    <deal north=".94.K.Q6" east="JT85.T.." south=".3.J975." west="Q97...J9"/>
  </puzzle>
  <puzzle id="p-0915254fd9" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="entry" rating="1260">
    <deal north="8..K.865" east=".T8.874." south="K954...3" west=".J9.96.J"/>
  </puzzle>
  <puzzle id="p-16974998c1" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="entry" rating="1270">
    <deal north=".75.J.T" east=".JT9.9." south=".84.T4." west=".62.8.6"/>
  </puzzle>
  <puzzle id="p-40cc55b3ac" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="entry" rating="1280">
    <deal north="QJ95...8" east=".Q.KQJ5." south="T4..A87." west="83..T92."/>
  </puzzle>
  <puzzle id="p-e7dfe4e2d7" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1300">
    <deal north="85..7.J" east="J7.QT.." south="6...853" west="Q.AJ6.."/>
  </puzzle>
  <puzzle id="p-2ea7c5f23d" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="entry" rating="1300">
    <deal north="T..6.T9" east=".K..KJ3" south="KJ8...Q" west="9...865"/>
  </puzzle>
  <puzzle id="p-ef4dbe7021" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1300">
    <deal north="J6..8.A" east="T.J.7.9" south="7...QJT" west="Q9.T..7"/>
  </puzzle>
  <puzzle id="p-e9cb48f379" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1300">
    <deal north=".Q.7.Q3" east="T.7.65." south=".T98..7" west="J76...K"/>
  </puzzle>
  <puzzle id="p-30a250fe94" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="entry" rating="1300">
    <deal north=".54.7.K" east=".AQJ..J" south=".T3..A4" west=".97.5.8"/>
  </puzzle>
  <puzzle id="p-11143d1afa" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="entry" rating="1320">
    <deal north="7.Q.62.4" east=".T765..T" south="982..9.9" west="..Q874.J"/>
  </puzzle>
  <puzzle id="p-47a79ee9b4" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="entry" rating="1320">
    <deal north="JT3.Q..8" east=".J8.974." south="7...J963" west="Q.T6.QT."/>
  </puzzle>
  <puzzle id="p-bd35ead935" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="entry" rating="1320">
    <deal north="85.K.3.T" east="9.J8.T8." south="..2.J987" west="J.975.J."/>
  </puzzle>
  <puzzle id="p-bca973ed4b" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="entry" rating="1340">
    <deal north="K.J.Q.83" east=".T7.J75." south="QJ.8..T4" west=".K6.T.QJ"/>
  </puzzle>
  <puzzle id="p-73f8f28837" title="Take 4 of 5" trump="H" lead="S" goal="4" themes="entry" rating="1350">
    <deal north="..K.KT84" east="..986.95" south="5.943.T." west="8.T.J5.Q"/>
  </puzzle>
  <puzzle id="p-27128b1b42" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="entry" rating="1350">
    <deal north="Q.9.96.8" east="T743.Q.." south=".4..QJ64" west=".JT.T85."/>
  </puzzle>
  <puzzle id="p-61281726c8" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="entry" rating="1350">
    <deal north="7..9.J43" east="AJT94..." south="86...AK6" west="K.95.8.T"/>
  </puzzle>
  <puzzle id="p-bd5b14b703" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1360">
    <deal north="5.J.3.8" east=".T.96.5" south="T.A76.." west="K9..JT."/>
  </puzzle>
  <puzzle id="p-a441f6e228" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="entry" rating="1360">
    <deal north="8.Q2..9" east=".K86.Q." south=".T..QT7" west="5.973.."/>
  </puzzle>
  <puzzle id="p-4a409dcd00" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="entry" rating="1360">
    <deal north="5.T.6.T" east="T9.K..9" south="8..JT5." west="J2.85.."/>
  </puzzle>
  <puzzle id="p-c688d53cdd" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1360">
    <deal north="T.8.9.9" east="Q7.6.6." south=".AQ5..J" west="J...K73"/>
  </puzzle>
  <puzzle id="p-07437c77b8" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="entry" rating="1360">
    <deal north="3.7.6.J" east="Q..KJ8." south="9.T6.5." west="J7...T9"/>
  </puzzle>
  <puzzle id="p-2dfb778295" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="entry" rating="1370">
    <deal north="K..T.Q42" east="..8.JT93" south="9843...K" west=".KT7..A8"/>
  </puzzle>
  <puzzle id="p-9548f4fb07" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="entry" rating="1390">
    <deal north="A..J.J7" east="54..T.T" south="Q9...98" west="K8.K.9."/>
  </puzzle>
  <puzzle id="p-80e6e739b8" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="entry" rating="1410">
    <deal north="J9.6.Q.Q" east="Q..KT98." south="6...T987" west="T.5.J54."/>
  </puzzle>
  <puzzle id="p-705b70f744" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="entry" rating="1430">
    <deal north=".J76.5.J" east="Q.4.KQ.T" south="J87..8.2" west=".T9.9.74"/>
  </puzzle>
  <puzzle id="p-19ed134e16" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="entry" rating="1430">
    <deal north="T6.J.J." east="K5...T9" south="AQ2.6.." west="J987..."/>
  </puzzle>
  <puzzle id="p-667127ca2f" title="Take 4 of 4" trump="C" lead="N" goal="4" played="SJ H5" themes="entry" rating="1560">
    <deal north="J.J.T.Q" east=".A85..9" south=".Q..AK6" west=".T6.6.8"/>
  </puzzle>
  <puzzle id="p-0cd2f6433e" title="Take 7 of 7" trump="H" lead="S" goal="7" themes="entry" rating="1690">
    <deal north="Q.J.K8.QT6" east="..T9753.K7" south=".AK8642..9" west="9.T9.AJ.J8"/>
  </puzzle>
  <puzzle id="p-50236d6106" title="Take 7 of 8" trump="S" lead="S" goal="7" themes="entry" rating="1780">
    <deal north="3.9.AQ8.KJ8" east="8765.T2.9.5" south="KQJT92.8..3" west="A.Q.T6.T974"/>
  </puzzle>
</puzzles>
