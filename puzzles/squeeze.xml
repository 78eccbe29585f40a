<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Squeeze">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-99c708b21e" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1010">
    <deal north="4...KT" east=".QJ7.." south="..Q.98" west="J...QJ"/>
  </puzzle>
  <puzzle id="p-35903b9321" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1010">
    <deal north="9.Q..J" east="JT...Q" south="Q4.8.." west="2.JT.."/>
  </puzzle>
  <puzzle id="p-a5965e90ec" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1010">
    <deal north="5..J.7" east="JT...Q" south="Q9..7." west="4..86."/>
  </puzzle>
  <puzzle id="p-a613b04220" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1030">
    <deal north=".KT.9." east="87.6.." south=".87..J" west=".QJ.J."/>
  </puzzle>
  <puzzle id="p-95057313ba" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1050">
    <deal north="..A.T65" east="T..72.4" south="J..J9.A" west="..Q4.J9"/>
  </puzzle>
  <puzzle id="p-87ee379226" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1070">
    <deal north="..K84." east="T5..3." south="J.9.7." west=".J.JT."/>
  </puzzle>
  <puzzle id="p-e261460a83" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1100">
    <deal north="..A96." east="95.T.." south="J.J.J." west=".K.QT."/>
  </puzzle>
  <puzzle id="p-ace2c59625" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1100">
    <deal north=".AT9.." east=".K..42" south="T.Q..7" west=".J7..J"/>
  </puzzle>
  <puzzle id="p-54fd042b8e" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1100">
    <deal north=".A32.." east=".T6.A." south="A.Q.3." west="T.K..5"/>
  </puzzle>
  <puzzle id="p-64cd570b98" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="T.A8.." east="5.7..3" south=".62.Q." west="A.T9.."/>
  </puzzle>
  <puzzle id="p-a33e431fe8" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north=".7..AT" east="J...QJ" south="9.9..6" west=".8..98"/>
  </puzzle>
  <puzzle id="p-84a6bbf7a3" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="9..K6." east="853..." south="..98.T" west="J..JT."/>
  </puzzle>
  <puzzle id="p-16ca73c27b" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="Q.7..7" east="7.5..9" south="T...AT" west=".J..QJ"/>
  </puzzle>
  <puzzle id="p-2c9c96bb61" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north=".AT.Q." east="..J97." south="5.73.." west=".QJ.K."/>
  </puzzle>
  <puzzle id="p-d9cccf9c9a" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="..A6.8" east="..7.64" south="6..J.9" west="Q..QT."/>
  </puzzle>
  <puzzle id="p-d9fbee61f7" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1120">
    <deal north=".A8.Q9." east="5.K..JT" south="6.543.." west=".QJ.J7."/>
  </puzzle>
  <puzzle id="p-32deb68adb" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north=".K9..J" east=".4..87" south=".32.T." west=".QJ..Q"/>
  </puzzle>
  <puzzle id="p-c089a6a4a7" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north=".9.Q.9" east="...J75" south="..J.AQ" west=".J..K4"/>
  </puzzle>
  <puzzle id="p-891738c94d" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="..T.AT" east=".8.5.J" south=".9..97" west="..K.KQ"/>
  </puzzle>
  <puzzle id="p-217a247ae8" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north="J..A53." east="T5.3.Q." south="3.9.J.A" west="A.A.64."/>
  </puzzle>
  <puzzle id="p-6a2bd6391a" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1120">
    <deal north=".A.8.8" east=".J9..T" south=".8..Q7" west="..T.J9"/>
  </puzzle>
  <puzzle id="p-1d12a31864" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1160">
    <deal north="7.A8.." east=".4..A7" south=".T.A.6" west="A.J9.."/>
  </puzzle>
  <puzzle id="p-661bb001f1" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1160">
    <deal north="A8..8." east="Q..7.5" south="T.K.9." west="97..T."/>
  </puzzle>
  <puzzle id="p-a8d23ac0cd" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1160">
    <deal north=".A9.5." east=".Q..A5" south="A.J..8" west=".T2.A."/>
  </puzzle>
  <puzzle id="p-d817e057ed" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north="K8.A5.." east="64.8..6" south=".T42.9." west="JT.K9.."/>
  </puzzle>
  <puzzle id="p-f5e4f193bf" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north=".A5.Q9." east="T754..." south=".T86..J" west=".J9.T6."/>
  </puzzle>
  <puzzle id="p-1b986ac9bc" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north="T8...A5" east="5...942" south="..T.Q87" west="97...KT"/>
  </puzzle>
  <puzzle id="p-31740e5438" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north="QT.A6.." east="97.K.T." south=".985..J" west="J8.JT.."/>
  </puzzle>
  <puzzle id="p-70ec65015d" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north="KT.A8.." east="86.3..9" south=".T97.Q." west="QJ.QJ.."/>
  </puzzle>
  <puzzle id="p-8c059b6b91" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1170">
    <deal north=".K7.A5." east="T8.Q.8." south="K..J43." west=".T5.Q9."/>
  </puzzle>
  <puzzle id="p-bb33719fce" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1180">
    <deal north="7...K7" east="..J8.T" south=".3.6.8" west="9...QJ"/>
  </puzzle>
  <puzzle id="p-7be0ee2b28" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1180">
    <deal north="..Q.AT" east="A8...6" south=".7..Q2" west="..A.KJ"/>
  </puzzle>
  <puzzle id="p-07df202f0b" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1180">
    <deal north="J..A7." east="9..Q.6" south=".8.T3." west="Q..K9."/>
  </puzzle>
  <puzzle id="p-6239a81f19" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1210">
    <deal north=".Q9.K7." east=".3.6.AQ" south="K..J84." west=".T8.Q9."/>
  </puzzle>
  <puzzle id="p-f29ee28928" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1210">
    <deal north=".A6.A3." east="A6.T..6" south=".75.2.K" west=".83.J8."/>
  </puzzle>
  <puzzle id="p-80df78242f" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1210">
    <deal north="A9...KT" east="J65...6" south="Q82..4." west="KT...J8"/>
  </puzzle>
  <puzzle id="p-82502ecb42" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="squeeze" rating="1230">
    <deal north="A6..A6." east="J..J.A2" south="T98.A.." west="K3..K2."/>
  </puzzle>
  <puzzle id="p-af6e2c1efc" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="squeeze" rating="1270">
    <deal north="A7.Q.." east="3.J.Q." south="T..6.6" west="QJ.A.."/>
  </puzzle>
  <puzzle id="p-b070596fd2" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1270">
    <deal north="..T.K2" east="73...7" south="J..9.6" west="..J.J9"/>
  </puzzle>
  <puzzle id="p-4cf016e728" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1270">
    <deal north="8...K9" east="..T8.J" south=".9.5.4" west="J...T5"/>
  </puzzle>
  <puzzle id="p-c54296286c" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1270">
    <deal north=".J.Q3." east=".T..T9" south="8..8.6" west=".Q.J6."/>
  </puzzle>
  <puzzle id="p-f7d75303d0" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1280">
    <deal north=".A8.A4." east="AJ6.7.." south=".T62..Q" west=".K9.Q7."/>
  </puzzle>
  <puzzle id="p-ffc4ba2028" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1280">
    <deal north="Q...AQ7" east="853.6.." south="..7.632" west="K...JT9"/>
  </puzzle>
  <puzzle id="p-ab1e7cacfe" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1280">
    <deal north="A8.Q7.." east=".J.JT8." south="J53...T" west="K9.85.."/>
  </puzzle>
  <puzzle id="p-08718639ab" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1320">
    <deal north=".A7..Q6" east=".J95..2" south="7.Q62.." west=".KT..J8"/>
  </puzzle>
  <puzzle id="p-9cbd0e58d9" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1340">
    <deal north="7..5.A8" east=".JT5..Q" south="..KJ.52" west="T...K94"/>
  </puzzle>
  <puzzle id="p-a09af47dc1" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1340">
    <deal north=".5.9.KJ" east=".6.KQ.9" south="..AT.87" west="..654.T"/>
  </puzzle>
  <puzzle id="p-4580695b28" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1370">
    <deal north="A8...A7" east=".AT72.." south="73.5.5." west="T9...K8"/>
  </puzzle>
  <puzzle id="p-09ad92debf" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1370">
    <deal north=".A5..A2" east="AQ..T.9" south="T5..A.4" west=".82..Q7"/>
  </puzzle>
  <puzzle id="p-e6ca7f5546" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1370">
    <deal north=".A2.A5." east="9.6.T.A" south="K.T..QT" west=".K9.K8."/>
  </puzzle>
  <puzzle id="p-b1569471fb" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1380">
    <deal north="..Q.A9" east=".92..J" south="7.3..T" west="..K.Q6"/>
  </puzzle>
  <puzzle id="p-000f32d529" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="squeeze" rating="1380">
    <deal north="..A4.J" east="AKT..." south="8.2.8." west="..J9.A"/>
  </puzzle>
  <puzzle id="p-882d9a97d2" title="Take 3 of 3" trump="D" lead="S" goal="3" themes="squeeze" rating="1380">
    <deal north="7...A7" east="4.AJ.." south=".5.A.8" west="A...J9"/>
  </puzzle>
  <puzzle id="p-b49a0896fc" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="squeeze" rating="1380">
    <deal north=".T..A4" east=".87..9" south=".6.7.8" west=".Q..76"/>
  </puzzle>
  <puzzle id="p-960fc1cdcb" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="squeeze" rating="1450">
    <deal north=".J.K.A2" east=".A.A.K3" south="4.7..94" west=".2.T6.7"/>
  </puzzle>
  <puzzle id="p-fedcb9e78b" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1480">
    <deal north="A..T9.T" east=".A.KQ.2" south=".J.AJ.9" west=".T864.."/>
  </puzzle>
  <puzzle id="p-685081adb1" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1480">
    <deal north="A..T9.5" east="K.A.QJ." south="7.T.A8." west="8.87..4"/>
  </puzzle>
  <puzzle id="p-4ae12f6167" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1480">
    <deal north="A..9.42" east=".A..Q65" south="T.K..AJ" west="9.9.4.K"/>
  </puzzle>
  <puzzle id="p-c4fff00e28" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1480">
    <deal north="9..98.8" east="KJ4..J." south="AQT...6" west="87..7.7"/>
  </puzzle>
  <puzzle id="p-68b07f19a7" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1520">
    <deal north=".A2.A6." east="AT3..Q." south="82..3.J" west=".43.J7."/>
  </puzzle>
  <puzzle id="p-63b73e5514" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="squeeze" rating="1540">
    <deal north="..A6.T7" east="Q5.J.8." south=".Q2.94." west="..KQ.J9"/>
  </puzzle>
  <puzzle id="p-86d63fad49" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="squeeze" rating="1540">
    <deal north=".Q3.A.6" east=".A..K97" south="..6.AT3" west="A92.5.."/>
  </puzzle>
  <puzzle id="p-aa53368d74" title="Take 4 of 4" trump="C" lead="S" goal="4" themes="squeeze" rating="1540">
    <deal north=".A.84.9" east="A.2.Q6." south="T.8.A5." west="86.3..7"/>
  </puzzle>
  <puzzle id="p-64a983f313" title="Take 4 of 4" trump="S" lead="S" goal="4" themes="squeeze" rating="1590">
    <deal north=".A8.82." east=".9..QJT" south="92.J6.." west="8.QT.T."/>
  </puzzle>
</puzzles>
