<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Grand coup">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-8fb198bee3" title="Take 3 of 4" trump="C" lead="N" goal="3" played="HA HT" themes="grand-coup" rating="1080">
    <deal north="KQ.A9.." east="4.T..A5" south="8...742" west="2.Q5..3"/>
  </puzzle>
  <puzzle id="p-92a4339a3f" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CK C8" themes="grand-coup" rating="1080">
    <deal north="A..93.K" east="Q.K7..8" south="4.J62.." west="KT.4..Q"/>
  </puzzle>
  <puzzle id="p-b3a02dbd24" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SK SJ" themes="grand-coup" rating="1140">
    <deal north="K..K.64" east="J.J3.5." south=".QT4.3." west="..T764."/>
  </puzzle>
  <puzzle id="p-792dcc59e1" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SA S9" themes="grand-coup" rating="1140">
    <deal north="AK.T.2." east="9.3..QT" south=".4..J76" west="J.6.Q5."/>
  </puzzle>
  <puzzle id="p-a3a132955c" title="Take 3 of 4" trump="C" lead="N" goal="3" played="HA H3" themes="grand-coup" rating="1140">
    <deal north="K.AJ.3." east="Q.3..KT" south="6...J86" west="9532..."/>
  </puzzle>
  <puzzle id="p-aa4f153540" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HQ H9" themes="grand-coup" rating="1140">
    <deal north=".QJ6..A" east=".9.83.6" south="..Q54.7" west="8.T..52"/>
  </puzzle>
  <puzzle id="p-8b88551825" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CQ CT" themes="grand-coup" rating="1140">
    <deal north="K..K.Q3" east="7.KJ..T" south="3.Q52.." west="..85.98"/>
  </puzzle>
  <puzzle id="p-7a0ad8f476" title="Take 3 of 4" trump="C" lead="N" goal="3" played="DK DQ" themes="grand-coup" rating="1140">
    <deal north="T.A.K7." east=".4.Q.AJ" south=".5..KT8" west="A.T.8.6"/>
  </puzzle>
  <puzzle id="p-4d459d207b" title="Take 4 of 4" trump="C" lead="N" goal="4" played="SK SQ" themes="grand-coup" rating="1140">
    <deal north="K.K.Q5." east="Q.3..J2" south=".8..A76" west="J86.Q.."/>
  </puzzle>
  <puzzle id="p-ac4ff2ae56" title="Take 3 of 4" trump="H" lead="N" goal="3" played="DQ D8" themes="grand-coup" rating="1140">
    <deal north="9..Q5.7" east="7.A7.8." south="2.Q53.." west="54..4.Q"/>
  </puzzle>
  <puzzle id="p-ffb570bea9" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DK DQ" themes="grand-coup" rating="1140">
    <deal north="..KT9.A" east="J8..Q.5" south="T75...T" west="4..2.63"/>
  </puzzle>
  <puzzle id="p-6225cf81c5" title="Take 4 of 4" trump="S" lead="N" goal="4" played="CA CJ" themes="grand-coup" rating="1140">
    <deal north=".7.Q.A5" east="Q4..7.J" south="AT8..J." west=".9..432"/>
  </puzzle>
  <puzzle id="p-f15bc41fa1" title="Take 3 of 4" trump="H" lead="N" goal="3" played="SA S7" themes="grand-coup" rating="1140">
    <deal north="AQ..K.7" east="7.K7.4." south=".T43.Q." west="963...3"/>
  </puzzle>
  <puzzle id="p-7127d12ce6" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HK HJ" themes="grand-coup" rating="1140">
    <deal north=".K.KQ.T" east="96.J.9." south="T87..8." west=".84.J.4"/>
  </puzzle>
  <puzzle id="p-5f4e69a853" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DA D4" themes="grand-coup" rating="1140">
    <deal north="..AJ6.T" east="J7..4.3" south="865...5" west=".A97..7"/>
  </puzzle>
  <puzzle id="p-f57b9e8914" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DA D6" themes="grand-coup" rating="1140">
    <deal north=".2.A2.Q" east="K8..6.T" south="Q65...6" west=".KT7..8"/>
  </puzzle>
  <puzzle id="p-fb42556a01" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SA S2" themes="grand-coup" rating="1140">
    <deal north="A5.T.9." east="2..4.A8" south="..5.Q62" west="K87.6.."/>
  </puzzle>
  <puzzle id="p-85c1af4a03" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DQ D2" themes="grand-coup" rating="1140">
    <deal north=".K.Q5.J" east="Q9..2.8" south="T82...6" west="..J94.T"/>
  </puzzle>
  <puzzle id="p-266fc242de" title="Take 4 of 4" trump="D" lead="N" goal="4" played="CA C7" themes="grand-coup" rating="1140">
    <deal north="6.A..AK" east=".8.Q3.7" south=".K.AJ8." west="9.Q..Q5"/>
  </puzzle>
  <puzzle id="p-5b0f422376" title="Take 3 of 4" trump="D" lead="N" goal="3" played="SQ S7" themes="grand-coup" rating="1140">
    <deal north="Q5.K9.." east="7.3.K8." south=".4.Q42." west="642...T"/>
  </puzzle>
  <puzzle id="p-86b179005d" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SA S4" themes="grand-coup" rating="1140">
    <deal north="A8.3.K." east="4..J.A6" south="..2.T54" west="K.A6.6."/>
  </puzzle>
  <puzzle id="p-2a5649ef3d" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CA CQ" themes="grand-coup" rating="1140">
    <deal north="A..3.A2" east="2.Q7..Q" south="3.862.." west="..Q85.8"/>
  </puzzle>
  <puzzle id="p-99033c2425" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HQ H5" themes="grand-coup" rating="1140">
    <deal north=".Q63..9" east="J3.5..8" south="A65...5" west="..JT4.6"/>
  </puzzle>
  <puzzle id="p-e4a7fb2ed0" title="Take 4 of 4" trump="C" lead="N" goal="4" played="DQ D7" themes="grand-coup" rating="1140">
    <deal north="Q.AK.Q." east="6..7.83" south="3...975" west="4.Q3.9."/>
  </puzzle>
  <puzzle id="p-7fd0772a89" title="Take 3 of 4" trump="D" lead="N" goal="3" played="CK CJ" themes="grand-coup" rating="1140">
    <deal north="A.7..KQ" east=".4.J8.J" south=".6.962." west="K.2..95"/>
  </puzzle>
  <puzzle id="p-3adb06158f" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DA D4" themes="grand-coup" rating="1140">
    <deal north=".9.A6.K" east="J4..4.9" south="932...4" west=".K2.J.2"/>
  </puzzle>
  <puzzle id="p-51ecfbe52a" title="Take 3 of 4" trump="H" lead="N" goal="3" played="DK D6" themes="grand-coup" rating="1140">
    <deal north="A..K.A9" east="9.K9.6." south="6.J75.." west="42...82"/>
  </puzzle>
  <puzzle id="p-ccd1f8ff40" title="Take 4 of 4" trump="S" lead="N" goal="4" played="DA D5" themes="grand-coup" rating="1140">
    <deal north=".9.AQ4." east="J5.7.5." south="K87.5.." west="..T3.K5"/>
  </puzzle>
  <puzzle id="p-6e9dedd869" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HA H4" themes="grand-coup" rating="1140">
    <deal north=".A8.6.J" east="94.4..5" south="A85...4" west=".72.9.2"/>
  </puzzle>
  <puzzle id="p-cb9a5aaf8c" title="Take 4 of 4" trump="C" lead="N" goal="4" played="DK DT" themes="grand-coup" rating="1140">
    <deal north=".Q.KQ2." east=".5.T.T2" south=".J..K86" west="JT3.8.."/>
  </puzzle>
  <puzzle id="p-7b82e0b344" title="Take 3 of 4" trump="D" lead="N" goal="3" played="SK S7" themes="grand-coup" rating="1140">
    <deal north="K.A..52" east="7.5.K8." south=".8.Q72." west="984.Q.."/>
  </puzzle>
  <puzzle id="p-8541088d93" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SK S3" themes="grand-coup" rating="1140">
    <deal north="K7...65" east="3..Q2.2" south="..KJ5.4" west="Q4.K8.."/>
  </puzzle>
  <puzzle id="p-63398e8d59" title="Take 3 of 4" trump="D" lead="N" goal="3" played="CQ C7" themes="grand-coup" rating="1140">
    <deal north="7.K..Q3" east=".3.AJ.7" south=".9.K74." west="8.6.T.4"/>
  </puzzle>
  <puzzle id="p-a08c8d9008" title="Take 5 of 5" trump="S" lead="N" goal="5" played="DA D9" themes="grand-coup" rating="1150">
    <deal north=".82.A7.K" east="T43..9.J" south="AJ72...2" west="6.5.43.7"/>
  </puzzle>
  <puzzle id="p-ffaa08f859" title="Take 5 of 5" trump="C" lead="N" goal="5" played="HQ H6" themes="grand-coup" rating="1150">
    <deal north="A.QJ5.J." east="Q.6..862" south="2...A974" west="3.T832.."/>
  </puzzle>
  <puzzle id="p-adafc1bc64" title="Take 5 of 5" trump="C" lead="N" goal="5" played="SA S3" themes="grand-coup" rating="1150">
    <deal north="A.A.AK6." east="3.K..T86" south=".5..KJ92" west="Q4.4.J5."/>
  </puzzle>
  <puzzle id="p-8d17e5226c" title="Take 5 of 5" trump="S" lead="N" goal="5" played="CK C6" themes="grand-coup" rating="1150">
    <deal north=".A.8.KT8" east="972.T..6" south="KJ83.4.." west="T.J.7.J9"/>
  </puzzle>
  <puzzle id="p-83bddec019" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HA H6" themes="grand-coup" rating="1170">
    <deal north=".A8.Q.6" east="75.6.7." south="A63..5." west=".4.J.92"/>
  </puzzle>
  <puzzle id="p-fffd551f6e" title="Take 4 of 4" trump="S" lead="N" goal="4" played="CK C5" themes="grand-coup" rating="1170">
    <deal north=".Q.8.K3" east="Q3.6..5" south="A42.9.." west=".7.J.Q7"/>
  </puzzle>
  <puzzle id="p-6e0bb21fc8" title="Take 4 of 4" trump="D" lead="N" goal="4" played="CA CJ" themes="grand-coup" rating="1170">
    <deal north="7.9..A5" east=".6.85.J" south=".2.A74." west="2...QT6"/>
  </puzzle>
  <puzzle id="p-9350ebffa8" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA C4" themes="grand-coup" rating="1170">
    <deal north="2..T9.A" east=".J7.8.4" south=".Q94.5." west="Q5...T6"/>
  </puzzle>
  <puzzle id="p-733986f575" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA S6" themes="grand-coup" rating="1170">
    <deal north="AJ.A..2" east="6.T.J3." south=".5.K52." west="Q.2..T5"/>
  </puzzle>
  <puzzle id="p-5965e7adb2" title="Take 4 of 4" trump="S" lead="N" goal="4" played="CA CK" themes="grand-coup" rating="1170">
    <deal north=".4.8.A8" east="K3..6.K" south="A97..2." west="8.A.7.5"/>
  </puzzle>
  <puzzle id="p-77a3a13ecd" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HK HT" themes="grand-coup" rating="1170">
    <deal north=".K.J4.K" east="94.T..J" south="A63...3" west=".8.72.Q"/>
  </puzzle>
  <puzzle id="p-acd2591452" title="Take 4 of 4" trump="C" lead="N" goal="4" played="HK H9" themes="grand-coup" rating="1170">
    <deal north="T.K.T2." east="8.9..92" south="6...A85" west="2.T5..7"/>
  </puzzle>
  <puzzle id="p-6dbeb7b3d1" title="Take 4 of 4" trump="C" lead="N" goal="4" played="DA D8" themes="grand-coup" rating="1170">
    <deal north="K.75.A." east="8..8.T5" south="5...K96" west="7.A.K.8"/>
  </puzzle>
  <puzzle id="p-4a1556e78b" title="Take 4 of 4" trump="C" lead="N" goal="4" played="HA HK" themes="grand-coup" rating="1170">
    <deal north="3.A9.A." east=".K.7.Q8" south="..4.KT7" west="4.J3.6."/>
  </puzzle>
  <puzzle id="p-822cc30575" title="Take 4 of 4" trump="C" lead="N" goal="4" played="DQ D9" themes="grand-coup" rating="1170">
    <deal north="A.5.QJ." east="T..9.73" south="5...942" west="83.32.."/>
  </puzzle>
  <puzzle id="p-b0027a8856" title="Take 4 of 4" trump="S" lead="N" goal="4" played="DK D4" themes="grand-coup" rating="1170">
    <deal north=".J.KQ.5" east="T8.3.4." south="K96.8.." west="7.T.7.Q"/>
  </puzzle>
  <puzzle id="p-89345b19cd" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CQ CJ" themes="grand-coup" rating="1170">
    <deal north="J..87.Q" east="8.K2..J" south="5.AQ9.." west="6.T3..T"/>
  </puzzle>
  <puzzle id="p-7dadcd9bb6" title="Take 4 of 4" trump="S" lead="N" goal="4" played="DA D4" themes="grand-coup" rating="1170">
    <deal north="..AT6.A" east="T3..4.4" south="K52...J" west="4.9.K.3"/>
  </puzzle>
  <puzzle id="p-4474ce28fe" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA S5" themes="grand-coup" rating="1170">
    <deal north="A7...J9" east="5..Q7.7" south="..KT8.3" west="4..93.6"/>
  </puzzle>
  <puzzle id="p-93a0cfd3a5" title="Take 4 of 4" trump="S" lead="N" goal="4" played="DA DT" themes="grand-coup" rating="1170">
    <deal north=".J.A4.9" east="QT.9.T." south="KJ6.5.." west="..87.Q3"/>
  </puzzle>
  <puzzle id="p-9de9d08346" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA CJ" themes="grand-coup" rating="1170">
    <deal north="K..J.A6" east=".J7.9.J" south=".Q95.7." west="7..5.T2"/>
  </puzzle>
  <puzzle id="p-24488fbed6" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HK H9" themes="grand-coup" rating="1170">
    <deal north=".K..KJ6" east="J6.9..5" south="Q94...4" west=".J2.J3."/>
  </puzzle>
  <puzzle id="p-4f65949013" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HA H2" themes="grand-coup" rating="1170">
    <deal north="K.AK..4" east="3.2.QT." south="T..KJ2." west="84.5.9."/>
  </puzzle>
  <puzzle id="p-50c283483c" title="Take 4 of 4" trump="C" lead="N" goal="4" played="SK S8" themes="grand-coup" rating="1170">
    <deal north="KJ7..K." east="8..Q.Q7" south="..J.A92" west="4.Q.3.8"/>
  </puzzle>
  <puzzle id="p-b035900968" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SK S7" themes="grand-coup" rating="1170">
    <deal north="KT..6.8" east="7.Q6..7" south=".A73..2" west="63..J9."/>
  </puzzle>
  <puzzle id="p-17e7e73d1a" title="Take 4 of 4" trump="S" lead="N" goal="4" played="DA DJ" themes="grand-coup" rating="1170">
    <deal north=".92.A.A" east="85..J.6" south="J63...3" west=".65..J2"/>
  </puzzle>
  <puzzle id="p-49d38c7c2a" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CK C5" themes="grand-coup" rating="1170">
    <deal north="A..K.K6" east="2.Q7..5" south="T.KJ5.." west="Q8...T7"/>
  </puzzle>
  <puzzle id="p-d9e0804003" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HK H3" themes="grand-coup" rating="1170">
    <deal north="Q.K5..A" east="5.3.96." south="9..J82." west="3.6.4.5"/>
  </puzzle>
  <puzzle id="p-06842175a5" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SQ S4" themes="grand-coup" rating="1170">
    <deal north="Q7.K..Q" east="4..J7.8" south="..K82.9" west="J93...5"/>
  </puzzle>
  <puzzle id="p-fa738e1033" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SQ ST" themes="grand-coup" rating="1170">
    <deal north="Q9.K..9" east="T.6.J7." south=".7.QT5." west="3.4.83."/>
  </puzzle>
  <puzzle id="p-f4656e7166" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HK H9" themes="grand-coup" rating="1170">
    <deal north="AQ.K7.." east="6.9.Q5." south="9..AJ8." west="J.8.T2."/>
  </puzzle>
  <puzzle id="p-fee8f38cc5" title="Take 4 of 4" trump="C" lead="N" goal="4" played="HK H3" themes="grand-coup" rating="1170">
    <deal north="9.KT.8." east="5.3..J7" south="8...QT5" west="6.62.2."/>
  </puzzle>
  <puzzle id="p-27433e56e7" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HQ H8" themes="grand-coup" rating="1170">
    <deal north=".Q.K.T3" east="K9.8.J." south="AQ8..6." west=".J3.83."/>
  </puzzle>
  <puzzle id="p-e703d3c755" title="Take 4 of 4" trump="S" lead="N" goal="4" played="CQ CT" themes="grand-coup" rating="1170">
    <deal north=".K.4.Q7" east="Q9.2..T" south="AT8.9.." west="..Q.J52"/>
  </puzzle>
  <puzzle id="p-9601dfa27e" title="Take 4 of 4" trump="D" lead="N" goal="4" played="CA C6" themes="grand-coup" rating="1170">
    <deal north="J...AQ9" east="9..97.6" south="4..Q83." west=".T3..T7"/>
  </puzzle>
  <puzzle id="p-a4fb0d7b40" title="Take 3 of 4" trump="D" lead="N" goal="3" played="CA C4" themes="grand-coup" rating="1230">
    <deal north="Q9...A8" east="7..A7.4" south="2..T42." west="J.T7..2"/>
  </puzzle>
  <puzzle id="p-a968e02311" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SQ S3" themes="grand-coup" rating="1230">
    <deal north="Q..A4.6" east="3.J2.3." south=".A64.5." west="..2.JT2"/>
  </puzzle>
  <puzzle id="p-9935de03e0" title="Take 3 of 4" trump="D" lead="N" goal="3" played="HA H9" themes="grand-coup" rating="1230">
    <deal north="Q9.A2.." east="J.9.A7." south="7..862." west="...KQ85"/>
  </puzzle>
  <puzzle id="p-2def3c021e" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CQ C6" themes="grand-coup" rating="1230">
    <deal north="..K3.Q4" east=".97.Q.6" south=".852.5." west="KQ4...7"/>
  </puzzle>
  <puzzle id="p-233d232b11" title="Take 3 of 4" trump="H" lead="N" goal="3" played="DA DT" themes="grand-coup" rating="1230">
    <deal north="K3..A4." east="4.KJ.T." south="5.Q64.." west="JT..7.J"/>
  </puzzle>
  <puzzle id="p-d368e7f176" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HK H6" themes="grand-coup" rating="1230">
    <deal north=".K.5.K2" east="82.6..Q" south="K76...J" west=".7.3.73"/>
  </puzzle>
  <puzzle id="p-007fc2c30d" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SK S2" themes="grand-coup" rating="1230">
    <deal north="K.K4.Q." east="2.T..Q5" south=".5..732" west="4.7.6.4"/>
  </puzzle>
  <puzzle id="p-ea6990e068" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HK H4" themes="grand-coup" rating="1230">
    <deal north=".K.K6.Q" east="Q2.4.4." south="K75..5." west=".J7.83."/>
  </puzzle>
  <puzzle id="p-9b24456427" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA SQ" themes="grand-coup" rating="1230">
    <deal north="A7.A7.." east="Q.J.T2." south=".4.K73." west="93.K..4"/>
  </puzzle>
  <puzzle id="p-2fb6ce2c66" title="Take 3 of 5" trump="D" lead="N" goal="3" played="CA C2" themes="grand-coup" rating="1240">
    <deal north="A...AJ84" east="T..AKT.2" south="6..Q862." west="4.6.7.Q7"/>
  </puzzle>
  <puzzle id="p-17fa3b7ee3" title="Take 4 of 4" trump="C" lead="N" goal="4" played="HA H9" themes="grand-coup" rating="1260">
    <deal north="A7.A4.." east="9.9..KJ" south="8...AQ4" west="5.8.J.9"/>
  </puzzle>
  <puzzle id="p-de36d0612b" title="Take 4 of 4" trump="H" lead="N" goal="4" played="DA D2" themes="grand-coup" rating="1260">
    <deal north="9..A.92" east=".KT.2.8" south=".AJ3..7" west="Q..K5.6"/>
  </puzzle>
  <puzzle id="p-9cfda3a1a5" title="Take 4 of 4" trump="D" lead="N" goal="4" played="CQ C7" themes="grand-coup" rating="1260">
    <deal north="AJ4...Q" east="2..Q5.7" south="9..A72." west=".AQ5..4"/>
  </puzzle>
  <puzzle id="p-90d51e5bd8" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HA H4" themes="grand-coup" rating="1260">
    <deal north=".A.7.A6" east="K9.4..2" south="AT3...T" west="6.K.T.Q"/>
  </puzzle>
  <puzzle id="p-eb4fa04ba9" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA C7" themes="grand-coup" rating="1260">
    <deal north="..QT.AT" east=".Q7.3.7" south=".KJ6.J." west="86...64"/>
  </puzzle>
  <puzzle id="p-0ff69fc045" title="Take 4 of 4" trump="H" lead="N" goal="4" played="DA D8" themes="grand-coup" rating="1260">
    <deal north="J..A.KT" east=".75.8.J" south=".T64..3" west="..QT4.6"/>
  </puzzle>
  <puzzle id="p-2513485ace" title="Take 4 of 4" trump="C" lead="N" goal="4" played="DA DJ" themes="grand-coup" rating="1260">
    <deal north=".Q4.AK." east=".3.J.J8" south=".2..K96" west="K.J9.4."/>
  </puzzle>
  <puzzle id="p-4411f6351d" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SK S3" themes="grand-coup" rating="1260">
    <deal north="K7..A6." east="3.84.Q." south=".T73.J." west="J4...97"/>
  </puzzle>
  <puzzle id="p-5a3580fd70" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HA HJ" themes="grand-coup" rating="1260">
    <deal north="Q4.A..A" east="6.J.Q7." south="5..K92." west="7.4.6.2"/>
  </puzzle>
  <puzzle id="p-1565a508d3" title="Take 4 of 4" trump="S" lead="N" goal="4" played="HA H5" themes="grand-coup" rating="1260">
    <deal north=".A.Q9.9" east="J6.5.3." south="AT2..T." west=".9.2.AJ"/>
  </puzzle>
  <puzzle id="p-26f1eb623e" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA ST" themes="grand-coup" rating="1260">
    <deal north="A.KT..8" east="T.Q.75." south=".4.J63." west="5.J6..7"/>
  </puzzle>
  <puzzle id="p-f8c8d0a00b" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SA S8" themes="grand-coup" rating="1280">
    <deal north="A...K72" east="8.K3..T" south=".A65..6" west="..QT.J4"/>
  </puzzle>
  <puzzle id="p-8b5783ad9a" title="Take 3 of 5" trump="S" lead="N" goal="3" played="HA HT" themes="grand-coup" rating="1330">
    <deal north="2.A3.T3." east="QJ9.T..J" south="T764...3" west="5.76.5.K"/>
  </puzzle>
  <puzzle id="p-95db3b3f3b" title="Take 4 of 4" trump="C" lead="N" goal="4" played="HA H7" themes="grand-coup" rating="1340">
    <deal north="AT7.A.." east="6.7..Q2" south="K...KT9" west="5.8..74"/>
  </puzzle>
  <puzzle id="p-d20e4fa014" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SK S8" themes="grand-coup" rating="1340">
    <deal north="K..8.A9" east="8.73..J" south=".A64..Q" west="..5.K72"/>
  </puzzle>
  <puzzle id="p-fe4da2b3db" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA C5" themes="grand-coup" rating="1340">
    <deal north="A96...A" east="5.K3..5" south="Q.AJ6.." west="2..852."/>
  </puzzle>
  <puzzle id="p-60c7349bbf" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CK C7" themes="grand-coup" rating="1340">
    <deal north="AK7...K" east="T.92..7" south="Q.T73.." west="...QT84"/>
  </puzzle>
  <puzzle id="p-da77cd0271" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CK C8" themes="grand-coup" rating="1370">
    <deal north="K7...K4" east="5.Q4..8" south="Q.AT2.." west="J3.3..3"/>
  </puzzle>
  <puzzle id="p-2c5ad3609f" title="Take 4 of 5" trump="S" lead="N" goal="4" played="DA DJ" themes="grand-coup" rating="1410">
    <deal north=".KQ.AK6." east="K6.T.J.K" south="9853.4.." west="72.J7.5."/>
  </puzzle>
  <puzzle id="p-e00ccd4dd1" title="Take 5 of 5" trump="S" lead="N" goal="5" played="CQ CT" themes="grand-coup" rating="1550">
    <deal north=".8.A.Q76" east="T63..K.T" south="AK82..Q." west="J.T75..2"/>
  </puzzle>
  <puzzle id="p-17884a7063" title="Take 5 of 7" trump="D" lead="N" goal="5" played="CA C9" themes="grand-coup" rating="1590">
    <deal north="9.75.Q.AK7" east=".Q2.K64.93" south=".843.7532." west="A752.6.8.2"/>
  </puzzle>
</puzzles>
