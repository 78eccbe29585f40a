<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Trump promotion">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-eba0adde70" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north="9.8.." east="..T7." south=".3..6" west=".9.A."/>
  </puzzle>
  <puzzle id="p-9d5aabffe6" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north=".Q..4" east="6..J." south="7.8.." west=".K.9."/>
  </puzzle>
  <puzzle id="p-4309865d7e" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north=".5.T." east="..93." south="6.4.." west=".6..A"/>
  </puzzle>
  <puzzle id="p-58ef509fb7" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north=".3.4." east="..6.3" south=".2..9" west=".T.7."/>
  </puzzle>
  <puzzle id="p-fab268288f" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north=".4.4." east="6...9" south="..2.T" west="T..J."/>
  </puzzle>
  <puzzle id="p-497c9e6c0b" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north="Q.2.." east="6..3." south="T..7." west="A.K.."/>
  </puzzle>
  <puzzle id="p-48f08df3af" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="trump-promotion" rating="600">
    <deal north=".5..9" east="73..." south="K...3" west=".A..A"/>
  </puzzle>
  <puzzle id="p-7edbdc6c1f" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="trump-promotion" rating="670">
    <deal north="6..4.8" east=".64.K." south="T.AK.." west="J..73."/>
  </puzzle>
  <puzzle id="p-b6eecd726e" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="J.8.." east="...Q2" south="9...9" west="A..K."/>
  </puzzle>
  <puzzle id="p-6e484eef6d" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="8.9.." east=".2.K." south="4..9." west="J.J.."/>
  </puzzle>
  <puzzle id="p-edcf209fc7" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="..K.4" east=".4..2" south="A..2." west="..8.5"/>
  </puzzle>
  <puzzle id="p-b9c3837b27" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="..K.K" east="..94." south="6...8" west=".J.A."/>
  </puzzle>
  <puzzle id="p-3514a56d08" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="4.T.." east="..K.K" south="3..T." west="A...J"/>
  </puzzle>
  <puzzle id="p-1c6335cb5a" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north=".5..9" east="7.3.." south="2...J" west="...Q6"/>
  </puzzle>
  <puzzle id="p-4b03b4b329" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north=".9.4." east="9...5" south=".5..3" west=".K.T."/>
  </puzzle>
  <puzzle id="p-cb9081e405" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north=".3..J" east=".8..K" south="..4.9" west="...82"/>
  </puzzle>
  <puzzle id="p-476abd4dae" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="J...8" east="9..9." south="..T.J" west="K...4"/>
  </puzzle>
  <puzzle id="p-a2fed4b9a4" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="T..7." east="93..." south="5...Q" west="A.J.."/>
  </puzzle>
  <puzzle id="p-6998fb31d3" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="trump-promotion" rating="690">
    <deal north="J...7" east="75..." south="T..7." west="Q.T.."/>
  </puzzle>
  <puzzle id="p-a085562fe6" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="720">
    <deal north="3.2..Q" east="7..7.9" south=".4.K9." west=".83..K"/>
  </puzzle>
  <puzzle id="p-4a4701ad63" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="720">
    <deal north="8..2.4" east="..A5.8" south=".K8.Q." west="A..8.5"/>
  </puzzle>
  <puzzle id="p-cc7dbc4f0e" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="720">
    <deal north="3.6.9." east="T5.2.." south="..3.62" west=".T.86."/>
  </puzzle>
  <puzzle id="p-6c067c81b4" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="720">
    <deal north=".K.8.K" east="K..3.A" south="Q5.9.." west=".86.K."/>
  </puzzle>
  <puzzle id="p-d4255610f6" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="720">
    <deal north="3..5.5" east="9.5.8." south=".AT..3" west="..7.K4"/>
  </puzzle>
  <puzzle id="p-948f22bd29" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="760">
    <deal north=".QT.9." east=".52..8" south="K6.7.." west="..Q5.3"/>
  </puzzle>
  <puzzle id="p-f5d5d336f9" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="trump-promotion" rating="760">
    <deal north="4..4.7" east=".5.J9." south="3.KT.." west="7...K6"/>
  </puzzle>
  <puzzle id="p-adcbc0142e" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="trump-promotion" rating="760">
    <deal north="3...A8" east=".AJ.3." south="K.93.." west="J..A.7"/>
  </puzzle>
  <puzzle id="p-f0554c3ccb" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="trump-promotion" rating="800">
    <deal north="9...7" east="..9.6" south="5.8.." west="..A.A"/>
  </puzzle>
  <puzzle id="p-4aac118012" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="2..9.J" east="KJ...3" south="T.Q2.." west="..A6.Q"/>
  </puzzle>
  <puzzle id="p-97e6550c9d" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="5.9..A" east="..Q83." south="J7..2." west="AQ3..."/>
  </puzzle>
  <puzzle id="p-e7f7112786" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="K..J.J" east="A.2..2" south="3.K4.." west="..2.K4"/>
  </puzzle>
  <puzzle id="p-1b3bff1ab2" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="6.8..Q" east="..85.2" south=".4.JT." west=".T..K3"/>
  </puzzle>
  <puzzle id="p-caf958ff2a" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north=".7.T.K" east=".T..J2" south="K9...7" west=".4.Q8."/>
  </puzzle>
  <puzzle id="p-fc32660ab5" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="J..J.A" east=".5.43." south="T.J7.." west="..AT.3"/>
  </puzzle>
  <puzzle id="p-f7eeccc0c9" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="Q..2.J" east="T7.2.." south="4.K9.." west="..6.Q6"/>
  </puzzle>
  <puzzle id="p-aa1b1443d7" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north="T.J..T" east="92.Q.." south="..J5.3" west="Q6...7"/>
  </puzzle>
  <puzzle id="p-e52d11dc3f" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="810">
    <deal north=".T.5.T" east="74...9" south="KJ.9.." west=".K..J6"/>
  </puzzle>
  <puzzle id="p-9439322e41" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="870">
    <deal north=".J6..Q" east="4.8.3." south="3.A..T" west="..Q.K8"/>
  </puzzle>
  <puzzle id="p-5692294700" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="870">
    <deal north=".5.T.Q" east=".7.54." south="J.6..J" west="..A7.3"/>
  </puzzle>
  <puzzle id="p-6070133b8f" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="870">
    <deal north=".9.9.Q" east="8.6.6." south="3.Q..T" west="..K7.3"/>
  </puzzle>
  <puzzle id="p-5cb3003d1d" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="870">
    <deal north="K..6.3" east="J.K..4" south="5.8.3." west="AQ..Q."/>
  </puzzle>
  <puzzle id="p-bebe8ee928" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="870">
    <deal north=".7.J.Q" east=".8.42." south="8.A..4" west="..Q5.K"/>
  </puzzle>
  <puzzle id="p-ed785846e0" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="890">
    <deal north="2.7.3." east="6.Q..4" south="8.4..T" west="J.2.J."/>
  </puzzle>
  <puzzle id="p-e8d00ceb9c" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="890">
    <deal north="6.9..8" east="J...Q9" south="..T.T2" west=".T..K6"/>
  </puzzle>
  <puzzle id="p-e63782b866" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="920">
    <deal north="T..A8." east=".85..8" south=".Q.QJ." west="K3...3"/>
  </puzzle>
  <puzzle id="p-49adf19584" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="920">
    <deal north="2.6.6." east="...Q65" south="87...T" west=".83.9."/>
  </puzzle>
  <puzzle id="p-0cee829b44" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="920">
    <deal north="3.K..2" east="A..A4." south="..3.KQ" west="T.A4.."/>
  </puzzle>
  <puzzle id="p-2fba5b32c3" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="920">
    <deal north=".5.K.3" east=".Q.4.9" south="AK..7." west="..A8.8"/>
  </puzzle>
  <puzzle id="p-4eb87bdc33" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="960">
    <deal north="T.4..9" east="7.6..J" south=".2.4.4" west="J.Q..5"/>
  </puzzle>
  <puzzle id="p-2bb32a2544" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="J.6.9." east="9..7.Q" south=".T.4.J" west="K4.3.."/>
  </puzzle>
  <puzzle id="p-76573e33ab" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="9.A.Q." east="7.4..A" south=".3.8.T" west="Q5..3."/>
  </puzzle>
  <puzzle id="p-b2c710f7c4" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="3.9..Q" east="T.J8.." south=".QT.K." west="4...K8"/>
  </puzzle>
  <puzzle id="p-799080a6d7" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="T...T6" east=".Q.A5." south="..J.A9" west="A5.9.."/>
  </puzzle>
  <puzzle id="p-c6c3834405" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="8..72." east="T..J.K" south=".6.4.J" west="J..KT."/>
  </puzzle>
  <puzzle id="p-4f4309b835" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="9..3.8" east="Q.Q.8." south="5.J.K." west="4...A3"/>
  </puzzle>
  <puzzle id="p-0bc846fa95" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north="8..3.4" east="76...A" south="K.8..Q" west=".J..96"/>
  </puzzle>
  <puzzle id="p-47e1d93603" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="trump-promotion" rating="980">
    <deal north=".T..J8" east="..2.T3" south="Q...K6" west=".K3.5."/>
  </puzzle>
  <puzzle id="p-0db7635315" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1050">
    <deal north="84.8..A" east="Q.6.4.T" south=".75.T5." west="KJ.A..J"/>
  </puzzle>
  <puzzle id="p-f1469ebe73" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1050">
    <deal north="92.K.7." east="K.8.T.2" south=".62..94" west="AT.3.J."/>
  </puzzle>
  <puzzle id="p-33c75c3585" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1050">
    <deal north="8..AK.9" east="J5.3.T." south="742.8.." west="A..5.J7"/>
  </puzzle>
  <puzzle id="p-c446b10170" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1050">
    <deal north="8.6.54." east="T..Q8.9" south=".32.7.4" west="53.A4.."/>
  </puzzle>
  <puzzle id="p-9dd19b9976" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1050">
    <deal north="K.7.KQ." east="T.3.8.7" south="A7...K8" west=".865.6."/>
  </puzzle>
  <puzzle id="p-b0c7bb572a" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1070">
    <deal north="Q.Q.J." east="4.J..J" south="6..6.A" west="A9.8.."/>
  </puzzle>
  <puzzle id="p-05ad938af9" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="T.6.AJ." east="..83.82" south=".T2.2.T" west="J6.K.7."/>
  </puzzle>
  <puzzle id="p-1404262792" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="8.9..92" east="..J54.5" south="QJ.7.T." west="A4.Q..A"/>
  </puzzle>
  <puzzle id="p-e21f37d4ee" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="4.A..64" east="3.T.3.T" south="Q2.3.6." west="K.5..J8"/>
  </puzzle>
  <puzzle id="p-b2bf1c65c3" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="J6.T.2." east="8.3..T5" south=".4.Q9.A" west="9.A6.K."/>
  </puzzle>
  <puzzle id="p-8308dca971" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="6.A9.T." east="K.5.3.4" south=".4.AJ.7" west="..KQ92."/>
  </puzzle>
  <puzzle id="p-983f83e058" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="7.7..76" east="6..AK3." south="J2..9.Q" west=".Q..JT4"/>
  </puzzle>
  <puzzle id="p-f9bbb6e6d7" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="9.J4..Q" east="J.8.7.5" south="7..4.76" west=".Q6..K8"/>
  </puzzle>
  <puzzle id="p-ceb9283b9d" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north="53.K.T." east="2.2..83" south="J.7.4.A" west="Q.3.J6."/>
  </puzzle>
  <puzzle id="p-172b26864a" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1080">
    <deal north=".K.76.T" east="T2..94." south="Q.J4.5." west=".T.K.J3"/>
  </puzzle>
  <puzzle id="p-bddda4ac4c" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1090">
    <deal north="Q9.K..95" east="T6.4.9.7" south="4.J6.QJ." west="K.Q..AJ2"/>
  </puzzle>
  <puzzle id="p-b2a2d209be" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1100">
    <deal north="4.KQ6..6" east="32..65.9" south="A.T8.T2." west="K65...AQ"/>
  </puzzle>
  <puzzle id="p-8389354f0e" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1120">
    <deal north="J.9.K7." east="..3.T76" south="7.Q7..K" west="QT9..8."/>
  </puzzle>
  <puzzle id="p-b4d31e871a" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1120">
    <deal north=".Q.Q.73" east="5.9.J6." south="J.K4..2" west="..8.KT4"/>
  </puzzle>
  <puzzle id="p-c5c965e137" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="trump-promotion" rating="1120">
    <deal north="J87...8" east="6.8.A8." south="5..7.K4" west=".94..93"/>
  </puzzle>
  <puzzle id="p-412896e084" title="Take 3 of 5" trump="D" lead="S" goal="3" themes="trump-promotion" rating="1120">
    <deal north=".A.87.A9" east="6.Q632.." south="QJ...742" west=".9.KT6.5"/>
  </puzzle>
  <puzzle id="p-4c346ed052" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1130">
    <deal north="9.Q3.53." east="7.92.9.6" south="85.6..75" west=".T7.K62."/>
  </puzzle>
  <puzzle id="p-ebf62c5e23" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1130">
    <deal north="T.72..J6" east="3..742.7" south="Q72..T.4" west="A.T8..T8"/>
  </puzzle>
  <puzzle id="p-4aaef65b85" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1130">
    <deal north="K5.K2..Q" east="6.Q6.Q5." south="8.J7.K7." west=".53..A65"/>
  </puzzle>
  <puzzle id="p-1d2d621b4c" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1140">
    <deal north=".86.7.A" east="T9.4..6" south="5.T9.T." west=".J5.A.T"/>
  </puzzle>
  <puzzle id="p-41e5957c0d" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1140">
    <deal north="KQ5.5.." east="9.J..J3" south=".3.94.7" west="JT.8.K."/>
  </puzzle>
  <puzzle id="p-52f3ab2816" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1140">
    <deal north="6.J.J8." east="...9842" south="A9..4.A" west=".QT.A7."/>
  </puzzle>
  <puzzle id="p-88a643754e" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1140">
    <deal north="T.K.96." east=".T73.4." south="3.65..Q" west="J97.J.."/>
  </puzzle>
  <puzzle id="p-3d7c792e16" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1140">
    <deal north="J.T..63" east=".7.43.7" south=".5.T.K8" west="QT3.4.."/>
  </puzzle>
  <puzzle id="p-d2bf6cb6c3" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1160">
    <deal north="K.2..9" east="..43.6" south=".Q.T.8" west="8...K7"/>
  </puzzle>
  <puzzle id="p-403bfa00a9" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1160">
    <deal north="T...J7" east="..9.T9" south=".7.6.K" west=".9..A6"/>
  </puzzle>
  <puzzle id="p-3703442823" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1170">
    <deal north="T4..4.8" east=".J7.3.2" south=".4.T5.4" west="87...A6"/>
  </puzzle>
  <puzzle id="p-b92810871e" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1170">
    <deal north="A..K6.J" east="9.J8.J." south="85.A.A." west="Q...K32"/>
  </puzzle>
  <puzzle id="p-7271a68f01" title="Take 3 of 5" trump="D" lead="S" goal="3" themes="trump-promotion" rating="1190">
    <deal north="9..T874." east="A..K3.AJ" south="KQ.K4.J." west=".93.952."/>
  </puzzle>
  <puzzle id="p-8e0be4b322" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1190">
    <deal north="QT.K7..K" east=".82.642." south=".J3.T9.3" west="2...AQ84"/>
  </puzzle>
  <puzzle id="p-49115ab758" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1210">
    <deal north="A..T82.7" east="T3.3.K7." south="K6.JT..5" west="..J63.J4"/>
  </puzzle>
  <puzzle id="p-b032829186" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1220">
    <deal north="975.Q..A" east=".5.J.982" south="62.7.K.5" west="T.KT4..Q"/>
  </puzzle>
  <puzzle id="p-9f805d381e" title="Take 4 of 6" trump="S" lead="S" goal="4" themes="trump-promotion" rating="1220">
    <deal north="5.J9843.." east="Q..AJ4.T5" south="KT98.5.9." west="A3.A..642"/>
  </puzzle>
  <puzzle id="p-16020319cf" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1220">
    <deal north="9..K.J86" east="Q..64.QT" south=".9.T9.97" west="J7..AQ.A"/>
  </puzzle>
  <puzzle id="p-79b6fb1e05" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1220">
    <deal north="4.AJ8.8." east="J.Q42..J" south=".9653..8" west=".KT7.T2."/>
  </puzzle>
  <puzzle id="p-d4fdf91cb8" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1220">
    <deal north="J.J7.87." east="K96.9..8" south="T85..T.3" west="AQ2.T5.."/>
  </puzzle>
  <puzzle id="p-accd8118f1" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1230">
    <deal north=".87..Q6" east="T9...JT" south="8..75.K" west=".K..A54"/>
  </puzzle>
  <puzzle id="p-b3229012d8" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1230">
    <deal north="8..T7.T" east=".AQ.Q.7" south="62.8..8" west="..93.A6"/>
  </puzzle>
  <puzzle id="p-d317c56d55" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1230">
    <deal north="85..J9." east="AQT...Q" south="K.64..8" west="76..T4."/>
  </puzzle>
  <puzzle id="p-6f3faa88c4" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1230">
    <deal north="8..43.A" east="7.94..7" south="T.A..95" west="A2..65."/>
  </puzzle>
  <puzzle id="p-c0055eb34d" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1240">
    <deal north=".T2.K.KQ" east="K8..T5.A" south="J3..943." west=".QJ5.Q2."/>
  </puzzle>
  <puzzle id="p-5bb993a38f" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1240">
    <deal north="7.J2..Q3" east=".6.AJ3.T" south="43.8.KQ." west=".AQ9..95"/>
  </puzzle>
  <puzzle id="p-3f22f8152c" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1240">
    <deal north="96..8.J8" east="7.J74.2." south="AKJ.K.7." west="..J43.A3"/>
  </puzzle>
  <puzzle id="p-f0784e5a15" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1250">
    <deal north="J.T5..T4" east="5.K8.Q3." south="3..K.J93" west="A4...AK6"/>
  </puzzle>
  <puzzle id="p-82628fb467" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1250">
    <deal north="JT..T.J" east=".J..KQT" south=".9.5.98" west="9..J.A6"/>
  </puzzle>
  <puzzle id="p-75c4591634" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1260">
    <deal north="Q.T.74." east=".3.63.3" south="A3.8..7" west=".Q9.QT."/>
  </puzzle>
  <puzzle id="p-666095ddda" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1260">
    <deal north="A8.9..4" east=".2.732." south=".7.8.62" west="Q.K3..J"/>
  </puzzle>
  <puzzle id="p-f2e6a700d4" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1260">
    <deal north="4.5..95" east="87.8.4." south="T.J.7.8" west="AK.A..K"/>
  </puzzle>
  <puzzle id="p-db6971bb66" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1270">
    <deal north="J.73.J9." east=".4.T64.Q" south="5.T98..8" west="Q.KQ6.7."/>
  </puzzle>
  <puzzle id="p-4956d8dc9c" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1280">
    <deal north="A.87..T" east="6..762." south="5.4.Q.6" west=".Q3..Q4"/>
  </puzzle>
  <puzzle id="p-3fcce6109d" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1280">
    <deal north="J.QJ4.A." east="5.A6..82" south="9.K9..KT" west="A63.2.Q."/>
  </puzzle>
  <puzzle id="p-58a8583876" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="trump-promotion" rating="1300">
    <deal north="82.7..A642" east="4..KQ86.K7" south="A.QT4.AJ5." west="T9653...Q8"/>
  </puzzle>
  <puzzle id="p-dfa9fc0a6d" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1340">
    <deal north="3..AJ.Q" east=".JT8.7." south=".6.65.J" west="K7...A4"/>
  </puzzle>
  <puzzle id="p-e4a4143021" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="trump-promotion" rating="1350">
    <deal north="A..T.J4" east="6.7.Q.T" south="K.Q.K6." west="..A5.A8"/>
  </puzzle>
  <puzzle id="p-78d0bd3ebf" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1350">
    <deal north="A.QJ4.2." east="K8..K.T8" south="3.75.J.9" west="62.A8.7."/>
  </puzzle>
  <puzzle id="p-3a21ef2d3e" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1350">
    <deal north="K.T95..6" east="95.7.32." south="T.43.87." west="A.AK..98"/>
  </puzzle>
  <puzzle id="p-2e74c39e34" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1390">
    <deal north="6.KQ.62." east="3.8.Q.KQ" south="5..J54.6" west="8.3.AK9."/>
  </puzzle>
  <puzzle id="p-a42f719c95" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1420">
    <deal north="K.J..J86" east="876..94." south="A3.T9.5." west=".AK5..Q9"/>
  </puzzle>
  <puzzle id="p-cd0434ad6d" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1420">
    <deal north="T74.2.5." east=".J.9.KT3" south=".9.Q8.87" west="K93.8.A."/>
  </puzzle>
  <puzzle id="p-b2757c1ed3" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1430">
    <deal north=".4.6.74" east="J3.A..5" south="9..4.J8" west=".8.7.K3"/>
  </puzzle>
  <puzzle id="p-de27bfa033" title="Take 3 of 7" trump="H" lead="S" goal="3" themes="trump-promotion" rating="1430">
    <deal north="Q5.Q3.A75." east="AT6..8.KQ9" south="9.T754.6.7" west="J87.AK62.."/>
  </puzzle>
  <puzzle id="p-3635bbda51" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1430">
    <deal north="8.8..QJ" east="..Q93.5" south=".5.6.73" west="K9.T6.."/>
  </puzzle>
  <puzzle id="p-59e8ff9825" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1430">
    <deal north="T.A7.J." east=".4..AT4" south=".Q9.T.J" west="A8..A4."/>
  </puzzle>
  <puzzle id="p-99181f997f" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1450">
    <deal north="A..83.3" east=".K.5.T8" south="7.4.JT." west="Q..AQ.5"/>
  </puzzle>
  <puzzle id="p-efbf643fd7" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="trump-promotion" rating="1470">
    <deal north="5.Q..Q76" east="A.7.73.J" south="92..8.T3" west="J.K64..8"/>
  </puzzle>
  <puzzle id="p-1612376bce" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1490">
    <deal north="7.95..83" east="Q.6.QT.6" south="642..J.9" west="9.K2..AT"/>
  </puzzle>
  <puzzle id="p-4a63751271" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="trump-promotion" rating="1520">
    <deal north="3.8..Q4" east="..JT5.5" south="72..2.J" west=".K..AT3"/>
  </puzzle>
  <puzzle id="p-2c37a8594d" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="trump-promotion" rating="1520">
    <deal north="T..74.9" east=".T3.3.T" south="9.2.95." west="J7...52"/>
  </puzzle>
  <puzzle id="p-c8826449a7" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="trump-promotion" rating="1520">
    <deal north="Q8.5.8." east="K...843" south="95..9.7" west="AJ.K.Q."/>
  </puzzle>
  <puzzle id="p-6ff2087d2a" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="trump-promotion" rating="1600">
    <deal north="Q8.J..K5" east="6..63.A4" south="J32.A.A." west="AKT...J9"/>
  </puzzle>
  <puzzle id="p-bcd7450fb7" title="Take 3 of 7" trump="C" lead="S" goal="3" themes="trump-promotion" rating="1760">
    <deal north="KQ6.J6..32" east=".A4.A75.Q9" south="T54..83.K6" west=".9832..J87"/>
  </puzzle>
</puzzles>
