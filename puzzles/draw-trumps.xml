<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Drawing trumps">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-68ed2b5053" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="...97" east=".76.." south=".J.A." west="..7.Q"/>
  </puzzle>
  <puzzle id="p-73c8ed24ef" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north=".KQ.." east=".86.." south=".T.A." west="9..T."/>
  </puzzle>
  <puzzle id="p-43b663ec29" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="...Q8" east=".7.8." south="Q.8.." west="86..."/>
  </puzzle>
  <puzzle id="p-bd91d8261d" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="8.8.." east=".9..7" south="Q..9." west="T...Q"/>
  </puzzle>
  <puzzle id="p-a88651419d" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="draw-trumps" rating="710">
    <deal north="3.5.." east="8.7.." south="6...T" west="J...5"/>
  </puzzle>
  <puzzle id="p-232df113a5" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north=".Q.T." east=".J.9." south="..6.8" west="8..4."/>
  </puzzle>
  <puzzle id="p-d621d7c0c5" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="T..T." east=".J.6." south="K..4." west="8...8"/>
  </puzzle>
  <puzzle id="p-d10b038153" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="J...K" east="..7.Q" south="5...8" west="9..T."/>
  </puzzle>
  <puzzle id="p-c4f83c131b" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="..T.A" east=".6..9" south=".9.K." west="Q...Q"/>
  </puzzle>
  <puzzle id="p-2bd6083b72" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north=".94.." east="T..4." south="..Q.A" west="Q...T"/>
  </puzzle>
  <puzzle id="p-28240d37e6" title="Take 2 of 2" trump="C" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="..8.J" east=".Q..T" south="..K.8" west="T..J."/>
  </puzzle>
  <puzzle id="p-acf8d9bc9f" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north=".Q..J" east="J.J.." south=".6.6." west=".T..6"/>
  </puzzle>
  <puzzle id="p-ae0dea413f" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="draw-trumps" rating="710">
    <deal north="...86" east="T.9.." south=".2.T." west=".J.6."/>
  </puzzle>
  <puzzle id="p-02ef0cd40d" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="5...J" east=".T.T." south="K.Q.." west="9...T"/>
  </puzzle>
  <puzzle id="p-13b1537285" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="...J9" east=".82.." south="9...Q" west="7..J."/>
  </puzzle>
  <puzzle id="p-d391fcf0b1" title="Take 2 of 2" trump="D" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north=".7.6." east="...97" south="T..K." west=".8.7."/>
  </puzzle>
  <puzzle id="p-a787da8c59" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="draw-trumps" rating="710">
    <deal north="3.T.." east="6..9." south="A.J.." west="7...J"/>
  </puzzle>
  <puzzle id="p-bc03d91126" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north="85..9." east="2.98.." south="KJ..T." west="...T83"/>
  </puzzle>
  <puzzle id="p-c2b3c216f3" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north="9...T7" east="5.76.." south="A..Q9." west=".T..J9"/>
  </puzzle>
  <puzzle id="p-194b0a6b42" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="draw-trumps" rating="780">
    <deal north="..QT9." east=".K..A8" south=".T..K9" west="7.Q..5"/>
  </puzzle>
  <puzzle id="p-fb8dd717d6" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north=".7..K5" east=".T.9.8" south="..AJ.9" west=".J4.8."/>
  </puzzle>
  <puzzle id="p-dd80b0c484" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north=".6.T.T" east="AQ.7.." south=".AK..8" west=".J9..6"/>
  </puzzle>
  <puzzle id="p-9a2def0721" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north="...AT9" east=".76.8." south="..KT.J" west="JT.8.."/>
  </puzzle>
  <puzzle id="p-a913ab8e3a" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north="8.65.." east="..6.J8" south=".8.T9." west="T...QT"/>
  </puzzle>
  <puzzle id="p-12ebcc24e5" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="780">
    <deal north="5.6.3." east="J9..T." south=".AK..7" west="84.T.."/>
  </puzzle>
  <puzzle id="p-c092658b48" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north=".74..A" east="98.J.." south=".AT..J" west="QJ..T."/>
  </puzzle>
  <puzzle id="p-d7dc9cbd12" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="..JT.K" east="87...T" south="T.Q3.." west=".8.98."/>
  </puzzle>
  <puzzle id="p-685c73f117" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="J7.5.." east="T...J8" south="K9.7.." west="Q..T.6"/>
  </puzzle>
  <puzzle id="p-29e48f2ee7" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="9.J..4" east=".T9..J" south="..9.A9" west="52...K"/>
  </puzzle>
  <puzzle id="p-1e579160f5" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="..AQJ." east="65...7" south=".86..J" west="9.7.T."/>
  </puzzle>
  <puzzle id="p-bb3ef2c447" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="draw-trumps" rating="830">
    <deal north="97...8" east="..9.J2" south="..8.96" west="5.J.7."/>
  </puzzle>
  <puzzle id="p-88b0966824" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="T...J7" east="98.T.." south=".K7..9" west="..AQT."/>
  </puzzle>
  <puzzle id="p-212c9dd1ea" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north=".K.AQ." east=".8.87." south="T..KJ." west="5...98"/>
  </puzzle>
  <puzzle id="p-eb367a9f49" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="..3.K9" east="..T.J2" south="8.J.J." west="...T85"/>
  </puzzle>
  <puzzle id="p-28b09030f3" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="draw-trumps" rating="830">
    <deal north="5.T2.." east=".J5.Q." south="Q8.A.." west="T..T9."/>
  </puzzle>
  <puzzle id="p-5590ceb681" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="850">
    <deal north="..AKQ9." east="..T43.7" south=".JT..98" west="J.983.."/>
  </puzzle>
  <puzzle id="p-8499d85a35" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="850">
    <deal north=".3..K64" east="9...AT5" south="KQ.J9.." west="..J.J98"/>
  </puzzle>
  <puzzle id="p-b592ce7ed2" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="870">
    <deal north="..9.Q9" east=".KT..J" south="96...5" west=".A.6.T"/>
  </puzzle>
  <puzzle id="p-5088676d10" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="draw-trumps" rating="900">
    <deal north=".Q987.." east=".J.JT7." south="..K6.A9" west="65.A..7"/>
  </puzzle>
  <puzzle id="p-d6b9f6b142" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="..K65.8" east="..AJT8." south=".T4..KQ" west="986.5.."/>
  </puzzle>
  <puzzle id="p-5e6483949a" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="JT.T9.." east="7.6..T7" south="A43.Q.." west="Q...Q98"/>
  </puzzle>
  <puzzle id="p-347c070c1d" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="draw-trumps" rating="900">
    <deal north="..KQ76." east="9...A97" south="7..943." west="J.9.T5."/>
  </puzzle>
  <puzzle id="p-69e29a942e" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="QJ9..J." east=".T6.T.K" south="T4..93." west="75...T9"/>
  </puzzle>
  <puzzle id="p-0f27cd586c" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="K..T96." east="..K.J87" south=".76.A8." west="...QT63"/>
  </puzzle>
  <puzzle id="p-ee2954cb30" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="73...T7" east="..T.982" south="AJ..J8." west="T.9..K3"/>
  </puzzle>
  <puzzle id="p-2be342cb8e" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north=".K.JT9." east=".Q762.." south="J9.T.2." west="8.J5..6"/>
  </puzzle>
  <puzzle id="p-2249f982f8" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="JT6..Q." east=".T96.T." south="A9..96." west=".KQ84.."/>
  </puzzle>
  <puzzle id="p-04348b23bd" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="KJ.5..A" east="T..9.T4" south=".86.K.K" west="..Q.J63"/>
  </puzzle>
  <puzzle id="p-816c664629" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="..KQJ.K" east="852...8" south=".6.T6.7" west=".KJT9.."/>
  </puzzle>
  <puzzle id="p-c0f594973e" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="5.86..4" east="Q..QT9." south=".7..J96" west="8..A8.T"/>
  </puzzle>
  <puzzle id="p-282e5098b5" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="900">
    <deal north="..J83.9" east="K.Q7.T." south="..A.AT7" west=".T965.."/>
  </puzzle>
  <puzzle id="p-e123533f6f" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="draw-trumps" rating="920">
    <deal north="Q94..." east="8.J..9" south="..KJ.K" west="AJ...A"/>
  </puzzle>
  <puzzle id="p-e60079e1b7" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="920">
    <deal north="K.K9..73" east="T..6542." south="AQ.QJ8.." west="9.T76..4"/>
  </puzzle>
  <puzzle id="p-a7465a0327" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="940">
    <deal north="AJ9..8." east="43..JT." south="K8...Q8" west=".KJ.Q.9"/>
  </puzzle>
  <puzzle id="p-cdbef9343f" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="940">
    <deal north="T.T..JT" east="Q.7.74." south=".QJ..98" west="8432..."/>
  </puzzle>
  <puzzle id="p-cac6f91d76" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="draw-trumps" rating="960">
    <deal north="85.Q..K" east=".J98..A" south="..9.Q73" west=".T.8.J9"/>
  </puzzle>
  <puzzle id="p-ca92d4e118" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="draw-trumps" rating="960">
    <deal north="T4.9..Q" east="K...T98" south="QJ7.6.." west="9.7.AQ."/>
  </puzzle>
  <puzzle id="p-537a60bcff" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="draw-trumps" rating="970">
    <deal north="..J9632." east=".7.Q7.83" south="J.AKQ6.." west="7.5.KT8."/>
  </puzzle>
  <puzzle id="p-b2267b151e" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="980">
    <deal north="..72.4" east="..Q.JT" south=".Q..AK" west="..8.97"/>
  </puzzle>
  <puzzle id="p-1fe4d2c60f" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="980">
    <deal north="..8.Q9" east="4.T8.." south="..6.JT" west=".Q..87"/>
  </puzzle>
  <puzzle id="p-c27c61d567" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="980">
    <deal north="T.82.." east="6.Q9.." south=".AK..K" west=".T5.6."/>
  </puzzle>
  <puzzle id="p-3562335534" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="990">
    <deal north="..Q98.K" east="AQ97..." south="8.8.65." west="T.4..82"/>
  </puzzle>
  <puzzle id="p-1cf5e77cef" title="Take 5 of 6" trump="S" lead="S" goal="5" themes="draw-trumps" rating="990">
    <deal north="JT.92.QJ." east="3.8..Q753" south="A74.JT.9." west=".K764..JT"/>
  </puzzle>
  <puzzle id="p-107af0582a" title="Take 6 of 6" trump="S" lead="S" goal="6" themes="draw-trumps" rating="990">
    <deal north="4.97.8.QT" east="8...AJ976" south="KQJ9..J9." west="7.J.75.54"/>
  </puzzle>
  <puzzle id="p-cc19b39a61" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1010">
    <deal north="94..82.7" east=".8.J7.QT" south=".KQ.Q.85" west=".9..AKJ6"/>
  </puzzle>
  <puzzle id="p-7de26c52d2" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1010">
    <deal north="7.95.6.J" east="..87.Q96" south="K953..Q." west="T.K8..87"/>
  </puzzle>
  <puzzle id="p-4b11b19fed" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1010">
    <deal north="A52.Q.." east="6...KQ6" south="KQ9.T.." west="43...32"/>
  </puzzle>
  <puzzle id="p-ec37317eb3" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="draw-trumps" rating="1030">
    <deal north=".Q97.." east="..Q.J9" south="6..KJ." west=".6.97."/>
  </puzzle>
  <puzzle id="p-5fd6138e10" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1030">
    <deal north=".9.Q9." east=".T8..T" south=".AJ.T." west=".K.5.8"/>
  </puzzle>
  <puzzle id="p-adeedbfc9e" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="draw-trumps" rating="1030">
    <deal north="..T98." east=".J9.K." south="Q..6.T" west="8..Q4."/>
  </puzzle>
  <puzzle id="p-8fa1319c69" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1030">
    <deal north="K..Q.K" east=".KJ..9" south="..J.AT" west=".T..85"/>
  </puzzle>
  <puzzle id="p-a9abbdad06" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1030">
    <deal north="...T98" east="K..Q8." south="9.J..6" west="T8.9.."/>
  </puzzle>
  <puzzle id="p-449dcce887" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1050">
    <deal north=".Q.4.A6" east="9.5..75" south="..98.KQ" west=".J8..T2"/>
  </puzzle>
  <puzzle id="p-609d71f9b5" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1070">
    <deal north="T...A9" east="..7.76" south="9...43" west="7.4..K"/>
  </puzzle>
  <puzzle id="p-b8f5914906" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1070">
    <deal north="J.6..6" east="T.87.." south="7.AQ.." west=".T2.9."/>
  </puzzle>
  <puzzle id="p-90ecfcb15f" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="1080">
    <deal north="..AK98." east="J3.3.T." south="9.5.J7." west="8..Q5.5"/>
  </puzzle>
  <puzzle id="p-d8e7315a16" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1080">
    <deal north=".832..6" east="7.Q.Q.7" south="J8.J..K" west="..AJT.J"/>
  </puzzle>
  <puzzle id="p-be299d9d81" title="Take 6 of 6" trump="C" lead="S" goal="6" themes="draw-trumps" rating="1080">
    <deal north=".KQJ6..72" east="Q6542...4" south=".A942..Q9" west="T9.T75.9."/>
  </puzzle>
  <puzzle id="p-b1efab7b79" title="Take 5 of 6" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1080">
    <deal north="74..Q9.T6" east="5.T8.853." south="AJT...KQ8" west="Q9.9..952"/>
  </puzzle>
  <puzzle id="p-6b0e63f26d" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1100">
    <deal north="T9...T4" east="3..864." south="KJ...J9" west="87.J..6"/>
  </puzzle>
  <puzzle id="p-884a49d9d8" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="draw-trumps" rating="1100">
    <deal north="KJ94..." east=".AQ84.." south=".T9.9.J" west="Q.J5.7."/>
  </puzzle>
  <puzzle id="p-e8ed5d906e" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1100">
    <deal north="T.J.T8." east="8...QT8" south="75.Q5.." west=".973..6"/>
  </puzzle>
  <puzzle id="p-053a97e088" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1100">
    <deal north=".32..JT" east=".QT.6.5" south=".AJ4.7." west=".96..96"/>
  </puzzle>
  <puzzle id="p-9e7ff61fda" title="Take 4 of 6" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1110">
    <deal north="976.5.Q.3" east="KQ.976.K." south="3.T.9.AK6" west="AJ8..74.9"/>
  </puzzle>
  <puzzle id="p-6e1145e422" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="draw-trumps" rating="1110">
    <deal north=".Q9742..4" east="6.JT..K52" south="K4..A.T76" west="8..T98.J8"/>
  </puzzle>
  <puzzle id="p-debf440f5d" title="Take 5 of 6" trump="C" lead="S" goal="5" themes="draw-trumps" rating="1110">
    <deal north="Q87..Q94." east="T..A872.J" south="K.J7.K.Q8" west="..JT653.9"/>
  </puzzle>
  <puzzle id="p-ee79f30367" title="Take 5 of 7" trump="H" lead="S" goal="5" themes="draw-trumps" rating="1110">
    <deal north="Q.A43.J8.A" east="6.KQ5..K84" south=".J987..T96" west="T97.6.T92."/>
  </puzzle>
  <puzzle id="p-ff54995a2a" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1140">
    <deal north="AJT4..J." east="763..5.J" south="KQ8..K9." west="92.Q76.."/>
  </puzzle>
  <puzzle id="p-4e7c3031ed" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="draw-trumps" rating="1160">
    <deal north=".AT.84." east="T9..Q3." south=".J.AK9." west=".9.JT7."/>
  </puzzle>
  <puzzle id="p-f88dde94f7" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1160">
    <deal north="43..KQ." east="8..T96." south="AK..J.8" west="76.95.."/>
  </puzzle>
  <puzzle id="p-6e05da7f47" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="draw-trumps" rating="1160">
    <deal north=".85.96." east=".J9.T7." south=".Q7.AK." west="T9..J8."/>
  </puzzle>
  <puzzle id="p-884c37773b" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1190">
    <deal north=".K.KT8." east=".86..74" south="..J7.AJ" west="..96.Q9"/>
  </puzzle>
  <puzzle id="p-0f85a6c7db" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="draw-trumps" rating="1190">
    <deal north="Q.J..J9" east="8.KT7.." south="9.9..T6" west="6..T52."/>
  </puzzle>
  <puzzle id="p-4943bac74f" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="draw-trumps" rating="1200">
    <deal north="AQT6...A" east="5.9.T.65" south="84.T6..J" west="K7..985."/>
  </puzzle>
  <puzzle id="p-e4b1dc914f" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1230">
    <deal north=".7.A.JT5" east="..J986.K" south=".T986..6" west="..QT7.82"/>
  </puzzle>
  <puzzle id="p-148132a1b1" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="draw-trumps" rating="1240">
    <deal north=".6.A8.643" east="T.8..KQ98" south="7.Q.76.AT" west="6..KQT.J7"/>
  </puzzle>
  <puzzle id="p-c4041b2eff" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="1250">
    <deal north="..54.Q9" east="8.876.." south=".AKT..T" west="J53..K."/>
  </puzzle>
  <puzzle id="p-9a14382caa" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1260">
    <deal north="J864..." east=".T..KQ9" south="9.9.J.2" west="..9.T86"/>
  </puzzle>
  <puzzle id="p-6d136e3c78" title="Take 6 of 6" trump="H" lead="S" goal="6" themes="draw-trumps" rating="1260">
    <deal north="J..A.QJ96" east="..KT2.875" south="T87.A6.7." west=".9.QJ983."/>
  </puzzle>
  <puzzle id="p-fb99a238f0" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="draw-trumps" rating="1260">
    <deal north=".T9432.." east="J984.Q.." south=".J85.5.T" west="Q6.AK..4"/>
  </puzzle>
  <puzzle id="p-60ed6be0f2" title="Take 5 of 5" trump="D" lead="S" goal="5" themes="draw-trumps" rating="1260">
    <deal north="K9..AT4." east=".T.J7.QT" south="Q84..K6." west=".J6.85.9"/>
  </puzzle>
  <puzzle id="p-ca2c26d272" title="Take 5 of 7" trump="D" lead="S" goal="5" themes="draw-trumps" rating="1260">
    <deal north="Q85.T9.5.Q" east="J6.Q874.J." south="432..QT98." west="AKT97...J6"/>
  </puzzle>
  <puzzle id="p-9f2f5b117c" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="draw-trumps" rating="1260">
    <deal north=".J6..J53" east=".Q98..KQ" south="J..K.762" west="..4.AT98"/>
  </puzzle>
  <puzzle id="p-6e59f4aa50" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1290">
    <deal north="J.T.843." east="KT..62.9" south=".9.KJ9.J" west="..AQT75."/>
  </puzzle>
  <puzzle id="p-e7c60a10e2" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="draw-trumps" rating="1290">
    <deal north="4..6.AQ9" east=".5.QT.65" south="T..KJ.J4" west="965...T7"/>
  </puzzle>
  <puzzle id="p-b81c45d34d" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1300">
    <deal north="J6.9..9" east=".652.T." south="9..AK9." west=".8.863."/>
  </puzzle>
  <puzzle id="p-78a79f7b0e" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1300">
    <deal north="..98764." east="J.T97.K." south="7.AK5..J" west="QT..QJ.9"/>
  </puzzle>
  <puzzle id="p-9485770f33" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="draw-trumps" rating="1310">
    <deal north="5.876.A." east="9.952.J." south="J6.Q.T.8" west="2.KJ..AQ"/>
  </puzzle>
  <puzzle id="p-417cf4cbd9" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1310">
    <deal north="AQJ.QJ9.." east="T9.K8..95" south="762.74..J" west="8.AT5.5.8"/>
  </puzzle>
  <puzzle id="p-5741f0dcc9" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1320">
    <deal north="975.J.8." east="8.Q843.." south="AKQ...96" west="JT3..92."/>
  </puzzle>
  <puzzle id="p-24f0c39c90" title="Take 5 of 5" trump="C" lead="S" goal="5" themes="draw-trumps" rating="1330">
    <deal north="5..8.974" east=".JT6..T6" south="6...AQ85" west="..KT95.K"/>
  </puzzle>
  <puzzle id="p-2b62b7739d" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1360">
    <deal north="..2.KT9" east="A..865." south=".T.AK9." west=".7.T3.8"/>
  </puzzle>
  <puzzle id="p-ed17f76151" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1360">
    <deal north="9..AQ7." east="8..J4.4" south="Q..T8.8" west="..K9.Q9"/>
  </puzzle>
  <puzzle id="p-774408455b" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="draw-trumps" rating="1360">
    <deal north=".943..Q" east=".T75..7" south=".AKJ.Q." west=".Q6..98"/>
  </puzzle>
  <puzzle id="p-7634f0fb48" title="Take 5 of 7" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1370">
    <deal north=".AKQ53.A8." east="975.982.4." south="T.T74.Q6.9" west="6.J6..Q875"/>
  </puzzle>
  <puzzle id="p-8108438e28" title="Take 4 of 6" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1370">
    <deal north=".JT4.732." east="9.Q9.KT9." south="..A85.J98" west="QJ.A8..76"/>
  </puzzle>
  <puzzle id="p-91c229324b" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1370">
    <deal north="A9.J.T7." east="J7..985." south="54..AQ6." west="Q8.5.3.8"/>
  </puzzle>
  <puzzle id="p-391d72e6c2" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="draw-trumps" rating="1380">
    <deal north="QT9.A6.." east="AJ.83..4" south="8.75.J.8" west="7.Q94.9."/>
  </puzzle>
  <puzzle id="p-974e4016fb" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="draw-trumps" rating="1390">
    <deal north=".AQ.J.8" east="Q9.T7.." south=".J.863." west="T.K8..9"/>
  </puzzle>
  <puzzle id="p-647ea51425" title="Take 7 of 7" trump="C" lead="S" goal="7" themes="draw-trumps" rating="1430">
    <deal north=".AK4..AJ63" east="J97.96..74" south=".JT872..KT" west="Q85..432.Q"/>
  </puzzle>
  <puzzle id="p-65f66cbee4" title="Take 5 of 6" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1430">
    <deal north=".JT.T865." east="65.95.J9." south="AJ74...K8" west="93..Q7.Q7"/>
  </puzzle>
  <puzzle id="p-460ef4af09" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="draw-trumps" rating="1440">
    <deal north=".AQ..AT3" east="T.8.K3.J" south=".J6.9.87" west=".T4.T72."/>
  </puzzle>
  <puzzle id="p-34fdbf547b" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1460">
    <deal north="8.JT8..A" east="AT9..T.9" south="65.97..8" west="J74..75."/>
  </puzzle>
  <puzzle id="p-e480c1f35d" title="Take 4 of 6" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1460">
    <deal north="Q..4.Q864" east=".T5.T7.T9" south="7..AJ8.J5" west="J.4.9.AK7"/>
  </puzzle>
  <puzzle id="p-7c6e0a7e86" title="Take 5 of 5" trump="H" lead="S" goal="5" themes="draw-trumps" rating="1460">
    <deal north=".J72.Q9." east="5.965..7" south=".AKT8.K." west="KQ.Q4.6."/>
  </puzzle>
  <puzzle id="p-51bf8ede56" title="Take 7 of 8" trump="D" lead="S" goal="7" themes="draw-trumps" rating="1480">
    <deal north="763.K.J963." east="T984.A972.." south="AQ.Q6.AKQT." west=".JT843.74.Q"/>
  </puzzle>
  <puzzle id="p-36b97aa6dc" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1480">
    <deal north=".T.AT.J" east="..J6.65" south=".Q9.K.T" west="Q.87..9"/>
  </puzzle>
  <puzzle id="p-54ca5a05fe" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1500">
    <deal north=".J..AQ9" east="5...743" south=".5.9.JT" west="T8..7.K"/>
  </puzzle>
  <puzzle id="p-618665fbd5" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1520">
    <deal north="Q6..AT.7" east=".KQ4..T9" south="J..QJ74." west="T5.J7.K."/>
  </puzzle>
  <puzzle id="p-426cc52203" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="draw-trumps" rating="1520">
    <deal north="AQ...T52" east="J93.Q..7" south="875...J9" west="KT..Q54."/>
  </puzzle>
  <puzzle id="p-8145afa300" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="draw-trumps" rating="1530">
    <deal north="QT.T.7.T" east="5..K.Q96" south="J9..T.KJ" west=".Q985.Q."/>
  </puzzle>
  <puzzle id="p-96381ab1f3" title="Take 7 of 7" trump="C" lead="S" goal="7" themes="draw-trumps" rating="1570">
    <deal north=".KQ854.A.Q" east="T.6.93.932" south=".973..AJT8" west="..KQJ864.7"/>
  </puzzle>
  <puzzle id="p-f729cf9afd" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="draw-trumps" rating="1620">
    <deal north="..985.976" east="65.T98..A" south="KQ..J.KQ8" west="..T.JT543"/>
  </puzzle>
  <puzzle id="p-0811e2b902" title="Take 7 of 7" trump="H" lead="S" goal="7" themes="draw-trumps" rating="1660">
    <deal north="Q8.62.AT3." east=".T..876432" south=".KQ9.8.AJT" west="T.83.Q954."/>
  </puzzle>
  <puzzle id="p-29dce7ea60" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="draw-trumps" rating="1680">
    <deal north="976.T..3" east="K.QJ.T9." south="T..Q.KQJ" west="QJ...987"/>
  </puzzle>
  <puzzle id="p-2a828712de" title="Take 5 of 5" trump="S" lead="S" goal="5" themes="draw-trumps" rating="1880">
    <deal north="AKJT..9." east="9873.J.." south="6.643.J." west="Q54...Q5"/>
  </puzzle>
  <puzzle id="p-e50db1461f" title="Take 8 of 8" trump="C" lead="S" goal="8" themes="draw-trumps" rating="2040">
    <deal north="87...AQT852" east="2.T9873..J3" south="KQ6..84.964" west="..QJT9765.K"/>
  </puzzle>
</puzzles>
