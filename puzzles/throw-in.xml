<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Throw-in">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-5a5a01f968" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="760">
    <deal north="9..K8." east="J..J7." south="87..9." west=".QJ..4"/>
  </puzzle>
  <puzzle id="p-38d07f9766" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="760">
    <deal north="92...Q" east="QJ8..." south="64.8.." west="K...98"/>
  </puzzle>
  <puzzle id="p-dae3198687" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="780">
    <deal north="AJ9..." east="8.Q7.." south=".T9.9." west="T7..T."/>
  </puzzle>
  <puzzle id="p-21f7dac029" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="780">
    <deal north="..T8.9" east="..Q.87" south="87..6." west="Q94..."/>
  </puzzle>
  <puzzle id="p-8a005caff9" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="810">
    <deal north="..J.QJ" east="9.5..T" south="AQ.6.." west="KT.8.."/>
  </puzzle>
  <puzzle id="p-1ae32b04aa" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="810">
    <deal north="T6...2" east=".Q..K6" south=".2..AQ" west="...J85"/>
  </puzzle>
  <puzzle id="p-1249b1c1fb" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="810">
    <deal north="8.Q.8." east="7..J.9" south="6.J.6." west="Q...86"/>
  </puzzle>
  <puzzle id="p-cfd32db38e" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="810">
    <deal north=".T8.T." east="9.K9.." south="...K83" west="...Q76"/>
  </puzzle>
  <puzzle id="p-a98e71b6ce" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="810">
    <deal north="52..6." east="9..98." south="T..AJ." west="Q..Q7."/>
  </puzzle>
  <puzzle id="p-4982e80432" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="throw-in" rating="830">
    <deal north=".K.J9." east="K.T8.." south="3..75." west="T..KT."/>
  </puzzle>
  <puzzle id="p-3696dbe11f" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="830">
    <deal north="..T97." east="T..83." south="8...J9" west="...KT4"/>
  </puzzle>
  <puzzle id="p-17e0dd4f78" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="870">
    <deal north="..Q.87" east="5.9..K" south="..K.QJ" west=".Q.AT."/>
  </puzzle>
  <puzzle id="p-f6524e7d8d" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="throw-in" rating="900">
    <deal north="8.K8.8." east="KJ.97.." south="9..QJ9." west="..K.T96"/>
  </puzzle>
  <puzzle id="p-5d221f9cca" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="900">
    <deal north=".85.J." east="Q.9.T." south="5.A7.." west="8.KT.."/>
  </puzzle>
  <puzzle id="p-4a373568e3" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north=".T.J9." east="6.8.7." south=".KJ..5" west=".Q4..Q"/>
  </puzzle>
  <puzzle id="p-0a40f1113e" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="7.9..T" east="QT9..." south="A4.8.." west="J.K..9"/>
  </puzzle>
  <puzzle id="p-22fd27e3f1" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="J..3.9" east="QT...8" south="8..8.2" west=".T8..Q"/>
  </puzzle>
  <puzzle id="p-31739d8eab" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="9.6..8" east="QT..9." south="...AQ7" west="...KJT"/>
  </puzzle>
  <puzzle id="p-55381d4e1c" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="...T74" east="K..KJ." south="Q..AQ." west="987..."/>
  </puzzle>
  <puzzle id="p-74ed94b61d" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="9...QJ" east="6...T8" south=".Q9..6" west=".T8.7."/>
  </puzzle>
  <puzzle id="p-7ee8c20402" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north=".4.Q.9" east=".7.K.7" south=".KT.8." west=".Q8.J."/>
  </puzzle>
  <puzzle id="p-239ec47fac" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north=".65..9" east=".K7..J" south=".AQ..7" west=".9.J.T"/>
  </puzzle>
  <puzzle id="p-cb44b18b10" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north=".9..J9" east=".T6.9." south="K.8.8." west="7.J..7"/>
  </puzzle>
  <puzzle id="p-948d6af1b4" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="72...7" east="QJ8..." south=".K.Q7." west=".A.96."/>
  </puzzle>
  <puzzle id="p-d8f3707194" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="920">
    <deal north="..T87." east="8.4..8" south="AT.J.." west="J3.A.."/>
  </puzzle>
  <puzzle id="p-3cf44023b0" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="960">
    <deal north="...AT8" east="Q...K7" south="7...QJ" west="J4..T."/>
  </puzzle>
  <puzzle id="p-735d4d29ed" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="980">
    <deal north="J6..T." east=".Q9..4" south=".J7..3" west="T9...9"/>
  </puzzle>
  <puzzle id="p-765605decf" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="throw-in" rating="990">
    <deal north="Q87...3" east="K65...K" south="AJ...JT" west="T9..JT."/>
  </puzzle>
  <puzzle id="p-cfb2536ed2" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="990">
    <deal north="AJ.86.." east="QT4.J.." south="87.T..T" west="6...QJ8"/>
  </puzzle>
  <puzzle id="p-42e0b2577c" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="throw-in" rating="990">
    <deal north=".J..T94" east=".A98.T." south="T8.Q..6" west="97..J.K"/>
  </puzzle>
  <puzzle id="p-a7b3ffe6a1" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="throw-in" rating="990">
    <deal north="..7643." east="Q863..." south="..AJ82." west="..KQT9."/>
  </puzzle>
  <puzzle id="p-a869d944f6" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="throw-in" rating="990">
    <deal north="76..85." east="T.Q97.." south=".8.2.KJ" west="..QJ.Q9"/>
  </puzzle>
  <puzzle id="p-5e8cd0b47c" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="990">
    <deal north="72..T9." east="Q96...A" south="KT...Q6" west="5.5.J7."/>
  </puzzle>
  <puzzle id="p-d7f5a06eb6" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="990">
    <deal north=".7.96.K" east="6..K8.9" south="..AQ.JT" west="..J32.A"/>
  </puzzle>
  <puzzle id="p-1d90bfc148" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="throw-in" rating="990">
    <deal north=".7.T9.6" east="987...9" south=".8.83.5" west="6.9.J.4"/>
  </puzzle>
  <puzzle id="p-9178d29fc6" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="throw-in" rating="990">
    <deal north="J..96.3" east="...KQ97" south="...AT85" west="AT8...J"/>
  </puzzle>
  <puzzle id="p-d6d930ab48" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="throw-in" rating="1010">
    <deal north="8.9.95.5" east="J.65.T.K" south="9..8.T83" west="Q.KQJT.."/>
  </puzzle>
  <puzzle id="p-c4ebcbe4bd" title="Take 4 of 5" trump="H" lead="S" goal="4" themes="throw-in" rating="1010">
    <deal north=".AKQ8.6." east=".975.J.9" south="J85..97." west=".J63.Q.7"/>
  </puzzle>
  <puzzle id="p-50d0e55d8e" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="1010">
    <deal north=".Q.5.T" east=".9..QJ" south="5..A.7" west="9.6.K."/>
  </puzzle>
  <puzzle id="p-5e9ec3c84f" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="875..." east=".J..J5" south=".6..Q9" west="A.T9.."/>
  </puzzle>
  <puzzle id="p-5c02efce61" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="QJ9..." east="..8.J6" south="..5.KT" west="T.T7.."/>
  </puzzle>
  <puzzle id="p-d6578aa28f" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="J9...J" east=".J5.K." south=".QT.Q." west="...K98"/>
  </puzzle>
  <puzzle id="p-237a5b4b29" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="5...T9" east=".Q2..A" south=".K9..J" west="K9.3.."/>
  </puzzle>
  <puzzle id="p-76d1278b41" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="6..AK." east="KT7..." south="AQ5..." west="J9.6.."/>
  </puzzle>
  <puzzle id="p-807af580a9" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north=".983.." east="J2...J" south="K8...9" west="7..A9."/>
  </puzzle>
  <puzzle id="p-b619960b05" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="throw-in" rating="1030">
    <deal north="QT9...T" east="K.T.65." south="65...98" west="8.95..K"/>
  </puzzle>
  <puzzle id="p-c149463890" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north=".K.64." east="..QT9." south="..AJ8." west="Q6..7."/>
  </puzzle>
  <puzzle id="p-116ec0b9a0" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="..J9.5" east=".T.7.7" south="4.9..A" west="95...J"/>
  </puzzle>
  <puzzle id="p-19641471df" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north=".9.9.6" east=".QT8.." south=".AJ3.." west="Q.7.7."/>
  </puzzle>
  <puzzle id="p-d569724dd6" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="1030">
    <deal north="98.9.." east="Q6..J." south="KT..9." west=".85.8."/>
  </puzzle>
  <puzzle id="p-e91a2b9b91" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="throw-in" rating="1050">
    <deal north=".KT8..9" east=".QJ9..A" south="T9.6..8" west=".4.4.Q2"/>
  </puzzle>
  <puzzle id="p-06905c962f" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="throw-in" rating="1080">
    <deal north="9..5.T8" east=".J963.." south="..J.KJ5" west="..A.Q96"/>
  </puzzle>
  <puzzle id="p-b87911442c" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="throw-in" rating="1080">
    <deal north=".762.4." east="..JT86." south=".T.A97." west="7..Q.76"/>
  </puzzle>
  <puzzle id="p-49965fe08d" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="throw-in" rating="1080">
    <deal north="J7..8.7" east=".65.9.T" south="T.AJ..5" west=".K9.4.Q"/>
  </puzzle>
  <puzzle id="p-fe557d1d1a" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="throw-in" rating="1100">
    <deal north=".AJ.A5.9" east="9..J9.J7" south=".T9.7.AQ" west="8...KT53"/>
  </puzzle>
  <puzzle id="p-22e1cb9ca9" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="throw-in" rating="1120">
    <deal north="JT93.8.." east="Q876...K" south=".T9.5.QJ" west="K.J7.9.T"/>
  </puzzle>
  <puzzle id="p-400ca0f9bc" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="throw-in" rating="1120">
    <deal north="...QT4" east=".J6.K." south=".AT..6" west="JT...7"/>
  </puzzle>
  <puzzle id="p-23c6f4fc8f" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="throw-in" rating="1120">
    <deal north="..Q95." east="...Q73" south=".6..JT" west=".T.T8."/>
  </puzzle>
  <puzzle id="p-3478bcc6e4" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1140">
    <deal north="J9.T..5" east="T...T63" south="8...KQ7" west="Q.Q6..J"/>
  </puzzle>
  <puzzle id="p-d9f5cda15e" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="1140">
    <deal north="7..QT.8" east="9.7..KT" south="8..87.Q" west="J.J6.9."/>
  </puzzle>
  <puzzle id="p-01466d42bd" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1140">
    <deal north=".JT8.7." east="T9..QT." south="J..84.3" west="2.76..8"/>
  </puzzle>
  <puzzle id="p-dc278fbbe6" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="throw-in" rating="1140">
    <deal north=".AJ83.." east=".Q97.T." south="64..8.J" west="J.T..Q3"/>
  </puzzle>
  <puzzle id="p-1a4469a1c4" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="throw-in" rating="1150">
    <deal north="..K864.T" east="T92.6.A." south="..J95.J8" west="J.J..Q97"/>
  </puzzle>
  <puzzle id="p-6256915397" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="throw-in" rating="1160">
    <deal north="65..Q3." east=".KQT9.." south=".AJ54.." west="7.87.8."/>
  </puzzle>
  <puzzle id="p-3c1c29e2a6" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="throw-in" rating="1170">
    <deal north="A87.JT.." east="9..8.642" south=".7.T532." west="J.Q..T98"/>
  </puzzle>
  <puzzle id="p-3d8b59a405" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="throw-in" rating="1170">
    <deal north=".T92..QJ" east="Q.Q6..96" south="T92.A8.." west=".4.632.7"/>
  </puzzle>
  <puzzle id="p-f889c0012d" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="throw-in" rating="1170">
    <deal north="..KJ.T8" east=".Q7.6.J" south=".KJ.2.Q" west="..A94.9"/>
  </puzzle>
  <puzzle id="p-730e2c9fc6" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="throw-in" rating="1180">
    <deal north="9.43.8.8" east="Q7.85..9" south=".AJ6.Q.6" west=".KQ972.."/>
  </puzzle>
  <puzzle id="p-42309ba303" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="throw-in" rating="1190">
    <deal north=".Q.9.T8" east=".T84..9" south="9..A87." west="7..QJ5."/>
  </puzzle>
  <puzzle id="p-d170313a10" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1190">
    <deal north=".T8.5.T" east="..KQJT." south=".Q.7.KJ" west=".K4.9.7"/>
  </puzzle>
  <puzzle id="p-2de24d2411" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="throw-in" rating="1210">
    <deal north="T6.T.J7." east="A..K984." south="KQ9..AQ." west="J7.Q8.3."/>
  </puzzle>
  <puzzle id="p-3152e00266" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="throw-in" rating="1210">
    <deal north="J.Q9.." east="..K98." south="..A6.9" west="T..4.K"/>
  </puzzle>
  <puzzle id="p-3262796618" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1250">
    <deal north="Q.AJ.K." east="6.KT.A." south="9..QJ3." west=".4.T75."/>
  </puzzle>
  <puzzle id="p-ec6b65dd7a" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="throw-in" rating="1250">
    <deal north="J..QJ.9" east=".8.KT7." south=".3.A96." west="9..85.7"/>
  </puzzle>
  <puzzle id="p-63174bf548" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="1250">
    <deal north=".QT.J.K" east=".K.6.T8" south="942.8.." west=".J6.9.Q"/>
  </puzzle>
  <puzzle id="p-e5c972068d" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="throw-in" rating="1250">
    <deal north="A98...9" east="..QT97." south=".J.J.T7" west="J6.9..K"/>
  </puzzle>
  <puzzle id="p-6c5024fd40" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="1280">
    <deal north=".6..T54" east="9.8.9.8" south=".9.Q.A3" west="..K.Q96"/>
  </puzzle>
  <puzzle id="p-c52b6f8727" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="throw-in" rating="1280">
    <deal north=".J6..QJ" east=".T7..93" south="K.9.J5." west="8.A.T4."/>
  </puzzle>
  <puzzle id="p-1ef7053b75" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1280">
    <deal north="..A54.9" east="..T96.T" south="T6.J.7." west="75..J.J"/>
  </puzzle>
  <puzzle id="p-20295392ac" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="throw-in" rating="1320">
    <deal north="AQ.K.JT." east="KT9.6.Q." south="76.2.74." west="J82.QT.."/>
  </puzzle>
  <puzzle id="p-b83eb130e0" title="Take 4 of 5" trump="C" lead="S" goal="4" themes="throw-in" rating="1330">
    <deal north="J.QT8.7." east=".K765.A." south=".AJ42.4." west="T9.93.9."/>
  </puzzle>
  <puzzle id="p-0064ec314c" title="Take 4 of 5" trump="S" lead="S" goal="4" themes="throw-in" rating="1370">
    <deal north=".K6.863." east="A.Q987.." south="8.J2.T5." west="3.4..732"/>
  </puzzle>
  <puzzle id="p-8c22e64454" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="1390">
    <deal north="6.T87.." east="Q7..6.A" south="KJ..9.Q" west="8.J..98"/>
  </puzzle>
  <puzzle id="p-d697d9299d" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="throw-in" rating="1390">
    <deal north=".QJ87.." east=".A.T8.6" south=".T.K9.J" west=".K965.."/>
  </puzzle>
  <puzzle id="p-6a34b55812" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="throw-in" rating="1410">
    <deal north="J.AJ9.9." east="7.T6.K.9" south="6..QT85." west="93.Q54.."/>
  </puzzle>
  <puzzle id="p-31f705a670" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="throw-in" rating="1430">
    <deal north=".6..J86" east=".Q8.6.A" south="8.K9..Q" west="..KT.95"/>
  </puzzle>
  <puzzle id="p-adc3979e5d" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="throw-in" rating="1470">
    <deal north="973..T9." east="85..6.83" south="AQT..5.9" west="KJ6..Q.7"/>
  </puzzle>
  <puzzle id="p-b3efd55139" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="throw-in" rating="1480">
    <deal north="..8.AT5" east="..T.Q64" south="95.T..7" west="8.7.K.8"/>
  </puzzle>
  <puzzle id="p-7276498dcc" title="Take 5 of 6" trump="C" lead="S" goal="5" themes="throw-in" rating="1500">
    <deal north="..9.KJ874" east="T94..A.95" south=".9654.KJ." west=".K8.8653."/>
  </puzzle>
  <puzzle id="p-b672dd1afe" title="Take 3 of 5" trump="D" lead="S" goal="3" themes="throw-in" rating="1500">
    <deal north="8.Q65.A." east="T.87.KT." south=".AJT9.8." west="J.K32.6."/>
  </puzzle>
  <puzzle id="p-32de3bfebf" title="Take 3 of 7" trump="D" lead="S" goal="3" themes="throw-in" rating="1600">
    <deal north="Q9.863.6.6" east="A.A75..AJT" south="74.KJT9.K." west=".Q42.A.Q97"/>
  </puzzle>
  <puzzle id="p-2bc4133feb" title="Take 5 of 6" trump="H" lead="S" goal="5" themes="throw-in" rating="1610">
    <deal north="T9.9875.." east="Q.KJ..854" south="6.AQT.T8." west="J.62..AT9"/>
  </puzzle>
  <puzzle id="p-4f32ef7ccb" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="throw-in" rating="1670">
    <deal north="5.AT.8.J" east="6.K95..9" south="4.Q73..A" west=".J8..T87"/>
  </puzzle>
  <puzzle id="p-77461b580c" title="Take 3 of 6" trump="D" lead="S" goal="3" themes="throw-in" rating="1710">
    <deal north="A853.6..7" east="K96.9.K.A" south="QJT4.Q..9" west="72.J.52.4"/>
  </puzzle>
  <puzzle id="p-9c935ab26b" title="Take 5 of 6" trump="S" lead="S" goal="5" themes="throw-in" rating="1710">
    <deal north="T.KT8..J8" east="Q.Q9..K54" south="754...AQ6" west="8..J.T973"/>
  </puzzle>
  <puzzle id="p-30802bdc48" title="Take 5 of 6" trump="S" lead="S" goal="5" themes="throw-in" rating="1770">
    <deal north="JT.T.9.A8" east="K2..J7.JT" south="A987.K.5." west="543..T.94"/>
  </puzzle>
</puzzles>
