<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Establishing a long suit">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-d2fd097551" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north=".T9..J" east="..JT7." south=".72.6." west=".J..T5"/>
  </puzzle>
  <puzzle id="p-6cadad2e2a" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north="..J9.A" east="...K95" south="..86.3" west="..A.J7"/>
  </puzzle>
  <puzzle id="p-9f48a24b18" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north=".JT.Q." east=".Q.J5." south=".87.T." west="...963"/>
  </puzzle>
  <puzzle id="p-9ebf52a095" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north="..K8.A" east="..A.KJ" south="..QJ.9" west="..9.76"/>
  </puzzle>
  <puzzle id="p-e93e6e1568" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north=".Q8..A" east="...T87" south=".73..9" west=".K..KJ"/>
  </puzzle>
  <puzzle id="p-04c5fe7175" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north="K...Q9" east=".T9..3" south="9...JT" west="JT...K"/>
  </puzzle>
  <puzzle id="p-c018d67856" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="long-suit" rating="670">
    <deal north="J9.J.." east="Q.T8.." south="85..8." west="..QJ9."/>
  </puzzle>
  <puzzle id="p-f81cd76b25" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="long-suit" rating="720">
    <deal north="86..Q." east="T.QT.." south="5.9.6." west="J..J5."/>
  </puzzle>
  <puzzle id="p-ec9e01c94d" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north="K.KQ.." east="T5.A.." south="98.2.." west="J7.9.."/>
  </puzzle>
  <puzzle id="p-2adbd23c00" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north=".J9..A" east="T42..." south=".T..98" west=".Q..J6"/>
  </puzzle>
  <puzzle id="p-1472a76450" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north=".A..JT" east=".KJ..Q" south=".53..8" west=".QT8.."/>
  </puzzle>
  <puzzle id="p-1b1abdb0ce" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north=".K..98" east="JT...6" south=".J9..5" west=".Q8..T"/>
  </puzzle>
  <puzzle id="p-b13435bc17" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north="..K.JT" east="743..." south="..T7.8" west="..QJ.Q"/>
  </puzzle>
  <puzzle id="p-76bfa08d8a" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="long-suit" rating="780">
    <deal north=".A.87." east=".Q8.T." south=".T9.4." west=".K4..6"/>
  </puzzle>
  <puzzle id="p-64b8240cfe" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north="JT...A" east="K...K6" south="7...72" west="9...95"/>
  </puzzle>
  <puzzle id="p-ae63ab939d" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north="9.T8.." east="86.K.." south="4.7.T." west=".2.Q5."/>
  </puzzle>
  <puzzle id="p-686388f776" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north=".A..86" east="KT9..." south="J.J..3" west=".87..Q"/>
  </puzzle>
  <puzzle id="p-f15c250708" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north="A.J2.." east="KJ.Q.." south="95.T.." west="Q6.8.."/>
  </puzzle>
  <puzzle id="p-e2f9d3712b" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north=".T8..K" east="8...98" south=".9..J6" west=".K..QT"/>
  </puzzle>
  <puzzle id="p-17326b5178" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north=".A..J9" east=".K8..K" south=".T2..T" west=".QJ6.."/>
  </puzzle>
  <puzzle id="p-7d4417aceb" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="long-suit" rating="830">
    <deal north="A...J6" east="K9...Q" south="T.6..9" west=".87..T"/>
  </puzzle>
  <puzzle id="p-5c06351b99" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="850">
    <deal north=".J3..J6" east="432.T.." south="QT...84" west="J98...Q"/>
  </puzzle>
  <puzzle id="p-2d34a09aaf" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="900">
    <deal north="..Q92.A" east="..K.Q86" south="..J.952" west="..A.KJT"/>
  </puzzle>
  <puzzle id="p-9af37f078e" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="long-suit" rating="900">
    <deal north="64.A..Q" east="7.J9.7." south="8.52..9" west="9...865"/>
  </puzzle>
  <puzzle id="p-c72654f94d" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="long-suit" rating="900">
    <deal north=".A.QT.8" east=".J7..T9" south=".T96.K." west=".Q8.A.Q"/>
  </puzzle>
  <puzzle id="p-4fbf946d0e" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="900">
    <deal north="..A.T83" east=".3.K62." south="..T87.5" west="..QJ9.Q"/>
  </puzzle>
  <puzzle id="p-f295e338fe" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="900">
    <deal north="A...KQ8" east="J93...A" south="T75...6" west="Q.JT..J"/>
  </puzzle>
  <puzzle id="p-c2673116ff" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="900">
    <deal north=".K..T98" east=".84..K7" south=".75..65" west=".Q96.8."/>
  </puzzle>
  <puzzle id="p-84e927538f" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="940">
    <deal north="A...743" east="9..QJ6." south="J5..T.5" west="KQT...T"/>
  </puzzle>
  <puzzle id="p-798f3420c1" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="940">
    <deal north="JT98..." east="A64..Q." south="K2..95." west="Q5.J.8."/>
  </puzzle>
  <puzzle id="p-e7c6acb995" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="long-suit" rating="940">
    <deal north=".T..QJ9" east=".AJ8.Q." south=".Q7.T3." west="..6.T63"/>
  </puzzle>
  <puzzle id="p-f9b5cae897" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="long-suit" rating="940">
    <deal north="976..Q." east="AT84..." south="KJ..K3." west="Q53..A."/>
  </puzzle>
  <puzzle id="p-7f252282ea" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="940">
    <deal north="T.J9.6." east="987..8." south="K4..T4." west="AJ5..J."/>
  </puzzle>
  <puzzle id="p-06836c4889" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="940">
    <deal north="..T96.Q" east="QJ64..." south="..8.T84" west="..Q.J97"/>
  </puzzle>
  <puzzle id="p-11e5875f60" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="long-suit" rating="940">
    <deal north="8.K95.." east="AQ6.A.." south="KT.Q8.." west="J97.4.."/>
  </puzzle>
  <puzzle id="p-a5e33fe404" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="990">
    <deal north="QJ7...A" east="A6...K2" south="8...963" west="T9.6..Q"/>
  </puzzle>
  <puzzle id="p-c416e08d17" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="990">
    <deal north="K9.K2.." east="A.AQJ.." south="Q.T84.." west="6.753.."/>
  </puzzle>
  <puzzle id="p-2339e50e44" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="long-suit" rating="990">
    <deal north="Q8...K9" east="..K.Q86" south="9...JT2" west="K...A53"/>
  </puzzle>
  <puzzle id="p-67ebceb3ba" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="long-suit" rating="990">
    <deal north="..T2.A9" east="J..Q.T5" south="..7.864" west="..9.KQJ"/>
  </puzzle>
  <puzzle id="p-33114ad318" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="990">
    <deal north=".K..KQ9" east="..K98.8" south="..J4.J6" west=".J9..AT"/>
  </puzzle>
  <puzzle id="p-961e28f498" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="990">
    <deal north="A...T98" east="J..98.J" south="T8..Q.3" west="Q6..J6."/>
  </puzzle>
  <puzzle id="p-6e3334399c" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="1030">
    <deal north=".K.J98." east=".8.Q.T9" south=".T6.6.J" west=".J94.T."/>
  </puzzle>
  <puzzle id="p-006bf08f41" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="long-suit" rating="1030">
    <deal north=".97.A.J" east="..KT.Q8" south=".4.642." west=".Q.953."/>
  </puzzle>
  <puzzle id="p-20080495a7" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="long-suit" rating="1030">
    <deal north="QT.95.." east="982..K." south="K3..T6." west="5.QT.9."/>
  </puzzle>
  <puzzle id="p-7c6110a8e3" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="long-suit" rating="1040">
    <deal north="A.J95.J." east="K96.8.T." south="QT85.Q.." west="J432.K.."/>
  </puzzle>
  <puzzle id="p-a05ed3d88e" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="1050">
    <deal north="A.9.72." east="Q9.A.Q." south=".KQJ.8." west="64.7.6."/>
  </puzzle>
  <puzzle id="p-d0ca57ec5f" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="long-suit" rating="1050">
    <deal north="97...A6" east="K.95..J" south="T...982" west="J.J..K7"/>
  </puzzle>
  <puzzle id="p-0ffa120f20" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1050">
    <deal north="A.J85.." east="8.96..T" south="32.QT.." west="JT.A3.."/>
  </puzzle>
  <puzzle id="p-a9c503b0eb" title="Take 3 of 6" trump="H" lead="S" goal="3" themes="long-suit" rating="1080">
    <deal north="J..8.A975" east="A8765..Q." south="T42..973." west="...KQJ642"/>
  </puzzle>
  <puzzle id="p-f5656b2f90" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1080">
    <deal north="K...964" east=".AT5..2" south="98...J8" west="JT3...A"/>
  </puzzle>
  <puzzle id="p-8e7aa14c56" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="1080">
    <deal north=".8..JT7" east="T7...K9" south="84...65" west="2..53.8"/>
  </puzzle>
  <puzzle id="p-15c0c46588" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".6..T87" east=".Q7.Q.9" south="6.J85.." west="..98.64"/>
  </puzzle>
  <puzzle id="p-cd78e66343" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north="86..T.A8" east="T..Q.J32" south="QJ5.T.7." west="K9..K85."/>
  </puzzle>
  <puzzle id="p-06b9bd696d" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north="53...86" east="Q8..32." south="J96..Q." west="..J7.Q9"/>
  </puzzle>
  <puzzle id="p-117c3dc3db" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".7.Q93." east="KT.K.5." south="QJ8...T" west="6.J.KJ."/>
  </puzzle>
  <puzzle id="p-0e13dc7107" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north="...K765" east="A6...QT" south="J83..9." west=".KT97.."/>
  </puzzle>
  <puzzle id="p-c75af8f729" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north="74.T..A" east="Q.95..9" south="9.87.5." west="6..643."/>
  </puzzle>
  <puzzle id="p-214ac4a9f6" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".6..542" east=".AT.J.J" south="J.KQ3.." west=".7.98.T"/>
  </puzzle>
  <puzzle id="p-1d81591627" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="1100">
    <deal north="A8.85.." east="KQ76..." south="J9.96.." west="T4.J.9."/>
  </puzzle>
  <puzzle id="p-d22e34c60a" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".T..T93" east="Q8.K..5" south="J97..J." west=".92..A8"/>
  </puzzle>
  <puzzle id="p-a0efb45264" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".T852.." east="A9.9..6" south="KJ4..7." west="8.QJ..8"/>
  </puzzle>
  <puzzle id="p-3699d1a139" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".7..JT4" east="K4.5..7" south="T93..8." west=".9..KQ6"/>
  </puzzle>
  <puzzle id="p-0e0659d605" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".T97..8" east="A9.A..T" south="QT7..T." west=".QJ..97"/>
  </puzzle>
  <puzzle id="p-97f72e274c" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".973.J." east="AT.J.T." south="KQ9...9" west="6.QT.9."/>
  </puzzle>
  <puzzle id="p-51647ce510" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="1100">
    <deal north="A6..87." east="QJT..K." south="4.86.4." west=".QJT.T."/>
  </puzzle>
  <puzzle id="p-de6fe1e3e7" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1100">
    <deal north=".K.9.T7" east=".QJ3..Q" south=".984..8" west="7.5.5.J"/>
  </puzzle>
  <puzzle id="p-b8b0f9c29d" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="long-suit" rating="1140">
    <deal north=".A.8.KT" east=".K9.9.J" south=".T8.6.Q" west=".75.J.A"/>
  </puzzle>
  <puzzle id="p-9dc3c4f5c9" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="long-suit" rating="1140">
    <deal north="A.8..T7" east="J95...9" south="T63...8" west="KQ.Q..J"/>
  </puzzle>
  <puzzle id="p-72baebbf23" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="long-suit" rating="1140">
    <deal north=".A.8.95" east=".KT97.." south=".J82..8" west=".Q4.4.T"/>
  </puzzle>
  <puzzle id="p-d94263a8f9" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="1160">
    <deal north=".985..J" east=".AJ..75" south=".KQT4.." west=".3.7.T8"/>
  </puzzle>
  <puzzle id="p-46c4c26f4a" title="Take 4 of 5" trump="H" lead="S" goal="4" themes="long-suit" rating="1170">
    <deal north="8..Q86.5" east="..J94.K9" south=".5..QJ87" west="QJT..5.6"/>
  </puzzle>
  <puzzle id="p-b5dcfc3ad0" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="long-suit" rating="1190">
    <deal north="..J.942" east="98..7.T" south=".6..J75" west="QJ...Q8"/>
  </puzzle>
  <puzzle id="p-28c20fa64c" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="long-suit" rating="1190">
    <deal north="T8..96." east="7..7.J7" south=".KQ6.5." west=".97.T.T"/>
  </puzzle>
  <puzzle id="p-b7b87a0249" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="long-suit" rating="1190">
    <deal north="A5..Q97." east="932.Q9.." south="T64..JT." west="KQJ8..K."/>
  </puzzle>
  <puzzle id="p-83fc60e0eb" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="long-suit" rating="1190">
    <deal north="T8..Q9." east=".Q6.63." south="9.JT3.." west="Q..KJT."/>
  </puzzle>
  <puzzle id="p-7db9029f03" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="long-suit" rating="1210">
    <deal north="4.K..T87" east="8.Q5.A.9" south=".4.QT.62" west=".76.74.K"/>
  </puzzle>
  <puzzle id="p-5b5ecb3db9" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="long-suit" rating="1230">
    <deal north="QT...AJ2" east="K.8..QT8" south="54...763" west="J.9..K95"/>
  </puzzle>
  <puzzle id="p-1ea5fe320b" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="long-suit" rating="1240">
    <deal north="5.63.94." east="A7.QJ.A." south="Q96.2..K" west="T.AT98.."/>
  </puzzle>
  <puzzle id="p-7d4a1f00e4" title="Take 4 of 6" trump="H" lead="S" goal="4" themes="long-suit" rating="1240">
    <deal north="J96.J75.." east="A8..AJ5.J" south="Q4..K963." west="K5.T.T7.T"/>
  </puzzle>
  <puzzle id="p-02b69ab1cb" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="long-suit" rating="1250">
    <deal north=".A7..T6" east="J84.K.." south=".J2..74" west=".Q98..Q"/>
  </puzzle>
  <puzzle id="p-9c912d1659" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="long-suit" rating="1250">
    <deal north=".AJ..83" east=".K2.97." south=".754..9" west=".QT9..K"/>
  </puzzle>
  <puzzle id="p-af3c93ab3b" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="long-suit" rating="1300">
    <deal north="AT...QT8" east="K76...96" south="Q54...J5" west="J98..7.K"/>
  </puzzle>
  <puzzle id="p-2e0c54750b" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="long-suit" rating="1340">
    <deal north="98.8.42." east="KJ..KQJ." south=".T7.A97." west=".J.T865."/>
  </puzzle>
  <puzzle id="p-1431c6d69f" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="long-suit" rating="1370">
    <deal north=".KJ9.J7." east=".Q.KT95." south=".74..KJT" west=".A..AQ43"/>
  </puzzle>
  <puzzle id="p-dfcdb41b7f" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="long-suit" rating="1400">
    <deal north=".T5.A52." east="53.Q.73." south=".7.J96.6" west="4..KQT8."/>
  </puzzle>
</puzzles>
