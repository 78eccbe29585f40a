<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Force">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-5e83e54ff5" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="670">
    <deal north="72..3." east=".874.." south="8...65" west="..K.KQ"/>
  </puzzle>
  <puzzle id="p-c4492284c0" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="670">
    <deal north="7..2.5" east="..T9.9" south=".76.Q." west=".KQ..7"/>
  </puzzle>
  <puzzle id="p-3e686ca744" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north=".2..J6" east=".A.T.5" south="T7...Q" west="AJ..2."/>
  </puzzle>
  <puzzle id="p-cc42fc6a73" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north="73..6." east="KQ.5.." south="T8..9." west=".KT..T"/>
  </puzzle>
  <puzzle id="p-1a6e45cba2" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="670">
    <deal north="T9.6.." east="..T2.A" south="54...J" west="2.2..T"/>
  </puzzle>
  <puzzle id="p-a3d82fb68a" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="670">
    <deal north=".2..94" east="2..6.3" south="Q9..J." west=".KT.Q."/>
  </puzzle>
  <puzzle id="p-d55796248c" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="force" rating="670">
    <deal north="A.5.5." east="T4..T." south=".J..72" west="J8.K.."/>
  </puzzle>
  <puzzle id="p-c88cd97a5a" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="670">
    <deal north="4.9..7" east="K.J.T." south=".2..QT" west="Q.6..9"/>
  </puzzle>
  <puzzle id="p-7391360911" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="force" rating="670">
    <deal north="T.K..5" east=".4.K3." south="3...Q8" west="K..A9."/>
  </puzzle>
  <puzzle id="p-9a09c1a761" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="force" rating="670">
    <deal north="A.4..J" east=".T85.." south="..3.43" west="4.2.7."/>
  </puzzle>
  <puzzle id="p-96a8aa4ac5" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="force" rating="670">
    <deal north="..Q6.A" east="95...J" south="..T8.2" west=".3..K5"/>
  </puzzle>
  <puzzle id="p-5e4ef33a2b" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="670">
    <deal north="Q6..A." east=".Q..82" south=".7.97." west=".2.6.4"/>
  </puzzle>
  <puzzle id="p-eb4f21099b" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="force" rating="670">
    <deal north="A..J.K" east="8..8.2" south=".4..J6" west="6.A.Q."/>
  </puzzle>
  <puzzle id="p-e998686b87" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north=".A4..J" east="8.6..4" south="T.KT.." west="K..7.Q"/>
  </puzzle>
  <puzzle id="p-3ea22a6d89" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north="9.5.A." east="J.Q..K" south="2..86." west="6.J.T."/>
  </puzzle>
  <puzzle id="p-23eea636a9" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="670">
    <deal north=".2.K.8" east=".3..74" south=".AK.A." west="..T6.Q"/>
  </puzzle>
  <puzzle id="p-88e13a9443" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="670">
    <deal north="3.7..7" east=".A2..Q" south="A6..T." west=".8.Q5."/>
  </puzzle>
  <puzzle id="p-63e507380c" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="force" rating="670">
    <deal north=".3.7.K" east="K5.6.." south=".98.6." west="Q2..A."/>
  </puzzle>
  <puzzle id="p-b2f47e3331" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="670">
    <deal north="AQ.6.." east=".T.6.Q" south="J9...8" west="8..J.7"/>
  </puzzle>
  <puzzle id="p-bd855ec12e" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north="5.4.2." east=".QT5.." south=".8.T6." west="Q.A..K"/>
  </puzzle>
  <puzzle id="p-4d087fe9e4" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="670">
    <deal north="K.T..2" east=".J6.5." south=".AQ..6" west="A..6.K"/>
  </puzzle>
  <puzzle id="p-484770f29b" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="670">
    <deal north=".A..J6" east="Q9..J." south=".86.T." west=".T.6.9"/>
  </puzzle>
  <puzzle id="p-57155a7e05" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north="..J52." east=".Q.98." south="2..Q.3" west="4.9..5"/>
  </puzzle>
  <puzzle id="p-f2ca71d39a" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".T.A.3" east="..3.T6" south="7..K.5" west="K.J..9"/>
  </puzzle>
  <puzzle id="p-a31bf63982" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="720">
    <deal north="T..Q9." east="6...63" south=".5.A.7" west="J.T..A"/>
  </puzzle>
  <puzzle id="p-e531b3e9d2" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="720">
    <deal north="9.54.." east="82.9.." south=".Q.7.7" west="T..8.J"/>
  </puzzle>
  <puzzle id="p-dd3d6bb107" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".AT..J" east="..542." south="8.Q..9" west="A..6.A"/>
  </puzzle>
  <puzzle id="p-5f525d6520" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".J64.." east=".2..A7" south="5.K..5" west="6..4.T"/>
  </puzzle>
  <puzzle id="p-808a4b5724" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".9.K2." east=".2..96" south="6..T.5" west="7.K..8"/>
  </puzzle>
  <puzzle id="p-55088c129c" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".2.QT." east="..5.54" south="4..4.6" west="J.T..K"/>
  </puzzle>
  <puzzle id="p-b0dbd22355" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".AT6.." east=".3.A4." south="2.5..4" west="T..J.T"/>
  </puzzle>
  <puzzle id="p-635f07c770" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="720">
    <deal north="..Q4.9" east="73..7." south=".7.J.6" west="J.K..J"/>
  </puzzle>
  <puzzle id="p-79d4547902" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="720">
    <deal north=".K6..J" east="Q...Q8" south=".3.2.9" west="T..6.A"/>
  </puzzle>
  <puzzle id="p-c98d09af40" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".5.K.J" east="7.T..K" south="4..T.Q" west=".K.85."/>
  </puzzle>
  <puzzle id="p-249d1be071" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".J.7.Q" east="Q..9.K" south="7.9..6" west=".3..97"/>
  </puzzle>
  <puzzle id="p-1e37b33218" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="720">
    <deal north="5..8.9" east="9..Q.5" south="3..K3." west=".54..T"/>
  </puzzle>
  <puzzle id="p-726a78be2c" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="720">
    <deal north="Q8...Q" east=".75..T" south="J.3.8." west=".84.9."/>
  </puzzle>
  <puzzle id="p-5baf5ba612" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="720">
    <deal north="53.7.." east=".J9.J." south="2.T..4" west="..QT.J"/>
  </puzzle>
  <puzzle id="p-2502d8d745" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="force" rating="720">
    <deal north=".Q.8.5" east=".86.T." south="..J5.J" west="A...93"/>
  </puzzle>
  <puzzle id="p-34bb00a385" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="720">
    <deal north=".3.7.4" east=".6..QT" south=".92..8" west="2..9.K"/>
  </puzzle>
  <puzzle id="p-bb6c7535b5" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".3.9.K" east="A.6..J" south="T..2.5" west="93..3."/>
  </puzzle>
  <puzzle id="p-4e53ac6abb" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north="..QT3." east="Q.6..A" south="9..J.8" west=".53.5."/>
  </puzzle>
  <puzzle id="p-fbe36e61d3" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="720">
    <deal north="QT...7" east="84..2." south="3.8..8" west=".J.J.T"/>
  </puzzle>
  <puzzle id="p-853285265d" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".A.3.5" east="A..A5." south="9.2.T." west="87.7.."/>
  </puzzle>
  <puzzle id="p-56bbc14b25" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="720">
    <deal north="5..9.3" east="T.A.J." south="..5.J5" west=".6.7.9"/>
  </puzzle>
  <puzzle id="p-9b3055174c" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="720">
    <deal north="5.7.4." east="A9...9" south=".4.6.7" west=".5..32"/>
  </puzzle>
  <puzzle id="p-2363d4f601" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".6.7.9" east="T..5.Q" south="6.3..8" west="..J.73"/>
  </puzzle>
  <puzzle id="p-d88271ec2c" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="720">
    <deal north=".T6.7." east="..T.J7" south="J.9..T" west="Q..J9."/>
  </puzzle>
  <puzzle id="p-5992a14569" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="force" rating="760">
    <deal north="5..A5." east="9.83.." south="..J6.3" west="J4...7"/>
  </puzzle>
  <puzzle id="p-c97109935e" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="760">
    <deal north="K..A.J" east=".9..Q8" south=".4.KJ." west=".A.6.5"/>
  </puzzle>
  <puzzle id="p-493193e768" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="force" rating="760">
    <deal north="2..9.9" east="4.T..6" south="..2.AQ" west="5.6.K."/>
  </puzzle>
  <puzzle id="p-bd13c93b2a" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="force" rating="760">
    <deal north="2..A8." east="5.Q..T" south=".T.62." west="6...76"/>
  </puzzle>
  <puzzle id="p-59b5d3adda" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="780">
    <deal north="J.T.Q." east=".J.98." south="..2.Q3" west=".65..T"/>
  </puzzle>
  <puzzle id="p-fadd0cc8ca" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="force" rating="810">
    <deal north=".5..84" east="J.9..Q" south="..3.K3" west="7.J.K."/>
  </puzzle>
  <puzzle id="p-f620ffeb96" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="810">
    <deal north="5.A4.." east="6...63" south=".8.3.2" west="9.2.T."/>
  </puzzle>
  <puzzle id="p-7afe2e1b31" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="810">
    <deal north="A8.6.." east=".J9..K" south="5..9.J" west="9...T9"/>
  </puzzle>
  <puzzle id="p-8dd4d3d212" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="830">
    <deal north="6..J6." east="4.86.." south=".K.7.2" west="9.A..5"/>
  </puzzle>
  <puzzle id="p-626c9ca526" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="830">
    <deal north=".42..K" east="K8...2" south="9..9.8" west="J.7.A."/>
  </puzzle>
  <puzzle id="p-cf130942b0" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="830">
    <deal north="8.5..3" east="J...74" south=".J..95" west="64.6.."/>
  </puzzle>
  <puzzle id="p-53293d9fca" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="830">
    <deal north="5..QJ." east="6..8.3" south=".6.T.4" west="7.Q..9"/>
  </puzzle>
  <puzzle id="p-299e73ba35" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="830">
    <deal north="3.8.K." east="9.5..7" south="8..T.2" west=".J.J8."/>
  </puzzle>
  <puzzle id="p-f2a024388a" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="830">
    <deal north=".8..K2" east="Q.Q.T." south="6..4.5" west=".K.J9."/>
  </puzzle>
  <puzzle id="p-bf3499e1ce" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="830">
    <deal north="4.2.4." east="3.K.K." south=".4.J.7" west="..76.6"/>
  </puzzle>
  <puzzle id="p-26d6e59a77" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="force" rating="830">
    <deal north="3...QT" east="J.Q4.." south="9..2.2" west="Q.K.T."/>
  </puzzle>
  <puzzle id="p-53816f8831" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="890">
    <deal north="T.T..8" east="Q.3..A" south="..K.96" west=".AQ7.."/>
  </puzzle>
  <puzzle id="p-35148eac9c" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="900">
    <deal north="KT.3.Q." east="8543..." south="2.J.53." west=".K.K.Q7"/>
  </puzzle>
  <puzzle id="p-65f57565e2" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="900">
    <deal north=".A.AT7." east="2.764.." south=".93.Q4." west="Q.JT..9"/>
  </puzzle>
  <puzzle id="p-8f43158267" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="900">
    <deal north=".J8.A.8" east="7..T9.7" south=".T.J54." west=".6.Q6.J"/>
  </puzzle>
  <puzzle id="p-7556577698" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="920">
    <deal north="...A96" east="K..53." south="J.K..T" west="94...J"/>
  </puzzle>
  <puzzle id="p-737d6aac9f" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="force" rating="920">
    <deal north=".QJ9.Q.A" east="..J7.KQJ" south=".T3..T75" west="6..95.62"/>
  </puzzle>
  <puzzle id="p-9d7b5a156c" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="940">
    <deal north=".Q.T.A8" east="4.2.92." south="63...Q5" west="A2..K4."/>
  </puzzle>
  <puzzle id="p-a31b18d33d" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="force" rating="940">
    <deal north="K84.K.." east="65.T5.." south="9.Q73.." west=".J86.T."/>
  </puzzle>
  <puzzle id="p-646eda61ff" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="940">
    <deal north="8.2.9.7" east="QJ6..J." south="KT7.9.." west=".T..J95"/>
  </puzzle>
  <puzzle id="p-bab2982e08" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="940">
    <deal north=".92..9" east="QT...A" south=".83.J." west="..2.42"/>
  </puzzle>
  <puzzle id="p-2b336d6fb4" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="940">
    <deal north="8.4..K3" east="A5...72" south="6..Q7.9" west=".8.A93."/>
  </puzzle>
  <puzzle id="p-8f41a384d2" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="960">
    <deal north=".7..Q3" east=".6..AK" south="A.3.4." west="8..5.T"/>
  </puzzle>
  <puzzle id="p-6ff7a85e88" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="force" rating="970">
    <deal north="5.T4.3.J" east=".J92.K7." south="8..QJ8.T" west="9.K7.A4."/>
  </puzzle>
  <puzzle id="p-861b5e700e" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="990">
    <deal north="8.64..5" east=".2.62.6" south=".5..K93" west="7.QT.9."/>
  </puzzle>
  <puzzle id="p-c6f0043e8f" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="990">
    <deal north="Q.4..43" east="96.Q.7." south="2...KQ6" west="T.A2..7"/>
  </puzzle>
  <puzzle id="p-b801674a4e" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="force" rating="990">
    <deal north="T.4.5.A" east="7.J62.." south=".97.J.6" west="K.QT.Q."/>
  </puzzle>
  <puzzle id="p-ea182e9fae" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="990">
    <deal north="Q..AJT." east="J5..Q7." south="T9.63.." west="..K42.6"/>
  </puzzle>
  <puzzle id="p-ee34c53654" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="990">
    <deal north=".Q.JT8." east="J986..." south="743..9." west="Q.T7..5"/>
  </puzzle>
  <puzzle id="p-2aadb9e5f3" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="990">
    <deal north=".Q76..5" east="AK6...K" south="75.T9.." west=".J8.T8."/>
  </puzzle>
  <puzzle id="p-6b550e5d4b" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="force" rating="1000">
    <deal north="9..J.3" east="4..K.8" south="J.T.9." west="Q3..A."/>
  </puzzle>
  <puzzle id="p-b0a6455aa0" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="force" rating="1010">
    <deal north=".8.AT5.A" east="A.2.84.2" south="93.K.32." west="QT4.A..4"/>
  </puzzle>
  <puzzle id="p-26772e003b" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="force" rating="1010">
    <deal north="9...74" east="T..KJ." south=".J.9.J" west="K6.3.."/>
  </puzzle>
  <puzzle id="p-ecf4cd59af" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1040">
    <deal north="J4.7.3.4" east="KQ3.9.9." south="T.8..K93" west=".2.J76.J"/>
  </puzzle>
  <puzzle id="p-c77d1f2ae5" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="force" rating="1050">
    <deal north="AK7..6." east="QJ6..K." south="93.AQ.." west=".754..8"/>
  </puzzle>
  <puzzle id="p-190c0001d4" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1050">
    <deal north="6.J96.." east="K.Q..J2" south="4..K83." west="3.7.J.5"/>
  </puzzle>
  <puzzle id="p-61ad514fee" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="force" rating="1060">
    <deal north="5.7.4.32" east="Q98.A..8" south=".J..QJ54" west="KT.KQ.T."/>
  </puzzle>
  <puzzle id="p-436fdcf548" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="force" rating="1060">
    <deal north="..QT853." east=".T.J74.T" south=".Q852.A." west="8..K92.5"/>
  </puzzle>
  <puzzle id="p-6327de7a6b" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="force" rating="1060">
    <deal north="2.32.7.5" east="A.74.K5." south="Q...KT74" west="5.5.92.8"/>
  </puzzle>
  <puzzle id="p-85baa6a4a9" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1080">
    <deal north="4.6.7.8" east=".7.QT.J" south="A.JT5.." west="85..6.2"/>
  </puzzle>
  <puzzle id="p-09dd8bc1d4" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="1080">
    <deal north=".K.AT2." east="..5.AJ4" south=".4.8.K8" west="J.95..3"/>
  </puzzle>
  <puzzle id="p-537c513b2f" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1080">
    <deal north="4.T63.." east="875...Q" south="K3.8.3." west="2..2.93"/>
  </puzzle>
  <puzzle id="p-aaf57c819d" title="Take 4 of 6" trump="H" lead="S" goal="4" themes="force" rating="1080">
    <deal north="5.7.KJT.9" east=".A.876.A3" south="KQT6.8..8" west="7.4.2.Q52"/>
  </puzzle>
  <puzzle id="p-ca66f446bf" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="force" rating="1080">
    <deal north="3.4.2.2" east="J.92..J" south="KT9..A." west=".K.KT.K"/>
  </puzzle>
  <puzzle id="p-a8e0f0f610" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1080">
    <deal north="Q.KJ2.." east=".T5.KJ." south="4.9.Q5." west="87...97"/>
  </puzzle>
  <puzzle id="p-6a2d8c7317" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="force" rating="1080">
    <deal north="J.9.9.8" east="..54.J3" south="8.K6.2." west="75..3.6"/>
  </puzzle>
  <puzzle id="p-16d95b7181" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="force" rating="1090">
    <deal north="5.3.5." east="3.T.K." south="9..7.8" west=".9.A.4"/>
  </puzzle>
  <puzzle id="p-20bb3bec65" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="force" rating="1090">
    <deal north="3.6.93.J" east="2.2.T8.8" south="86.Q4..9" west="JT7..5.K"/>
  </puzzle>
  <puzzle id="p-b3481cd5f5" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1100">
    <deal north="7.K3.7." east="K.Q75.." south="..95.94" west="6.6.Q.2"/>
  </puzzle>
  <puzzle id="p-ae61b82a8e" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="force" rating="1100">
    <deal north="QT63...T" east="..A94.87" south="8.96.Q.2" west=".JT.K85."/>
  </puzzle>
  <puzzle id="p-ad05ad390f" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="1100">
    <deal north=".3.J9.5" east="KJ8...3" south=".96.T7." west="T.J7.8."/>
  </puzzle>
  <puzzle id="p-0d4fa49407" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1100">
    <deal north="A.5.4.AJ" east=".42.Q.62" south="863.3..7" west="4.8.KJ5."/>
  </puzzle>
  <puzzle id="p-e063f19463" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1130">
    <deal north="5.9.J.82" east="J7..A7.T" south="T..2.K97" west="K.A.K64."/>
  </puzzle>
  <puzzle id="p-dd6b066b2c" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="force" rating="1130">
    <deal north="7.J.AK5." east="T.Q.J87." south=".9.T63.A" west="..Q942.2"/>
  </puzzle>
  <puzzle id="p-dd2e00103b" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="force" rating="1150">
    <deal north="AJ.8.87." east="T4.5.J.T" south="2..63.K2" west=".Q6..J84"/>
  </puzzle>
  <puzzle id="p-52556673e4" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="force" rating="1160">
    <deal north=".76.8.K" east="..9.AQ6" south="K..5.87" west=".9..JT9"/>
  </puzzle>
  <puzzle id="p-be79908f0d" title="Take 3 of 5" trump="D" lead="S" goal="3" themes="force" rating="1170">
    <deal north="87.84.4." east="..T98.QJ" south=".Q95.KJ." west=".T.6.952"/>
  </puzzle>
  <puzzle id="p-91b89835f3" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="force" rating="1170">
    <deal north="K.J.A.K9" east="T843.6.." south="9..986.6" west=".T5.QJ.2"/>
  </puzzle>
  <puzzle id="p-4fe676f2ab" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="force" rating="1170">
    <deal north="A.96..5" east=".A7.8.A" south="5..A2.J" west="32...92"/>
  </puzzle>
  <puzzle id="p-e46589f33f" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="force" rating="1180">
    <deal north=".QJ8.A5." east="..KJT62." south=".T.Q974." west="T8..83.6"/>
  </puzzle>
  <puzzle id="p-af5223b66a" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="force" rating="1190">
    <deal north=".3.8.94" east="82.T8.." south=".A.K43." west="..T.AJ3"/>
  </puzzle>
  <puzzle id="p-d4b179c072" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="force" rating="1190">
    <deal north="Q7..8.K" east="3..K.73" south=".T.Q.54" west="J.3.54."/>
  </puzzle>
  <puzzle id="p-635d3c10bd" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="force" rating="1220">
    <deal north="K7.Q..87" east="AQ.K7..Q" south="..K5.KT2" west=".42.QJ9."/>
  </puzzle>
  <puzzle id="p-7b4d6bc949" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1230">
    <deal north="J.8..T7" east="Q.9..Q8" south="K..Q93." west="A.J.8.9"/>
  </puzzle>
  <puzzle id="p-3c73f6a377" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1240">
    <deal north=".J..KJ65" east=".T9.QJ7." south=".7.865.T" west="8..K9.Q9"/>
  </puzzle>
  <puzzle id="p-c3c7d11762" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1240">
    <deal north="..2.T865" east="76.T.87." south=".5.94.94" west="KJ9..K6."/>
  </puzzle>
  <puzzle id="p-7db6a728b5" title="Take 4 of 6" trump="C" lead="S" goal="4" themes="force" rating="1240">
    <deal north="9.4.A64.4" east="J86.5.QJ." south="7.KQ92..9" west="T3..K83.Q"/>
  </puzzle>
  <puzzle id="p-3f06ec1b33" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="force" rating="1260">
    <deal north="...QT876" east=".A.KJT9." south="J962.6.." west="5.J.63.4"/>
  </puzzle>
  <puzzle id="p-ff7e4daba0" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="force" rating="1280">
    <deal north="Q.T7.9." east="K.32.J." south="8..T5.A" west="T.J4..7"/>
  </puzzle>
  <puzzle id="p-8d0d72da33" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="force" rating="1290">
    <deal north=".972.A6." east="T7..JT9." south=".K86..Q9" west="96..84.J"/>
  </puzzle>
  <puzzle id="p-067c90fdfd" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="force" rating="1560">
    <deal north="9.Q7.4.T95" east="JT.A5..QJ6" south=".J.QT75.A8" west=".96.J.K742"/>
  </puzzle>
</puzzles>
