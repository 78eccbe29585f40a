<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Ruff">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-3ad777ccbf" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="690">
    <deal north=".9..T" east="T...Q" south="8...9" west="J3..."/>
  </puzzle>
  <puzzle id="p-1d78820f70" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="J...9" east="...86" south=".J..K" west=".K..A"/>
  </puzzle>
  <puzzle id="p-c5c46c8776" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="..8.J" east=".9..8" south="7...Q" west="8...A"/>
  </puzzle>
  <puzzle id="p-d9f4b40200" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="..9.8" east=".T.Q." south=".9.6." west=".8.T."/>
  </puzzle>
  <puzzle id="p-e6ebff8f77" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="Q...Q" east="A.Q.." south="2.9.." west="JT..."/>
  </puzzle>
  <puzzle id="p-d973ad73bd" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="8...6" east="JT..." south=".8..5" west=".9..8"/>
  </puzzle>
  <puzzle id="p-c6f13ef516" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="ruff" rating="690">
    <deal north=".3..Q" east="Q.2.." south="9...J" west="4.T.."/>
  </puzzle>
  <puzzle id="p-7bf573847c" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="ruff" rating="690">
    <deal north=".9.T." east="J..9." south="7.T.." west="6..J."/>
  </puzzle>
  <puzzle id="p-a94f9c0d07" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="T...9" east="9...Q" south=".4..T" west="K.K.."/>
  </puzzle>
  <puzzle id="p-fcf392537d" title="Take 1 of 2" trump="H" lead="S" goal="1" themes="ruff" rating="690">
    <deal north=".J..9" east=".75.." south="..K.6" west=".A.A."/>
  </puzzle>
  <puzzle id="p-2042231b61" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="..9.9" east=".Q.T." south=".7.2." west=".K..6"/>
  </puzzle>
  <puzzle id="p-30683b9df4" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="ruff" rating="690">
    <deal north="J...J" east="7.8.." south="8..4." west="Q..5."/>
  </puzzle>
  <puzzle id="p-963eeb2261" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="ruff" rating="720">
    <deal north=".Q8.T." east="T.J4.." south="97..9." west="Q.AK.."/>
  </puzzle>
  <puzzle id="p-5dc914d361" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="ruff" rating="760">
    <deal north="T9.8.." east=".T5..T" south="..7.97" west="..J.KQ"/>
  </puzzle>
  <puzzle id="p-7763ceee2b" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="ruff" rating="760">
    <deal north=".73.7." east="T...Q7" south=".A..98" west="..T2.J"/>
  </puzzle>
  <puzzle id="p-2517fcf7bf" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="760">
    <deal north="..6.KJ" east="Q8.5.." south="J..QT." west="T7..K."/>
  </puzzle>
  <puzzle id="p-a6d2fcd260" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="800">
    <deal north="..T.T" east=".8..J" south="7.4.." west="QJ..."/>
  </puzzle>
  <puzzle id="p-0d57f210c2" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="ruff" rating="800">
    <deal north="..J.A" east=".J.A." south="9.7.." west="..6.T"/>
  </puzzle>
  <puzzle id="p-fbd9352fd1" title="Take 1 of 2" trump="D" lead="S" goal="1" themes="ruff" rating="800">
    <deal north=".6.J." east="..Q.A" south="6...J" west="9...T"/>
  </puzzle>
  <puzzle id="p-afa2de2bbe" title="Take 1 of 2" trump="S" lead="S" goal="1" themes="ruff" rating="800">
    <deal north="Q.J.." east="6..Q." south=".K..T" west="K...J"/>
  </puzzle>
  <puzzle id="p-7fe122c49f" title="Take 1 of 2" trump="C" lead="S" goal="1" themes="ruff" rating="800">
    <deal north="..4.4" east=".J..J" south="9.8.." west="T..J."/>
  </puzzle>
  <puzzle id="p-e815f8114a" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="810">
    <deal north="4.4.9." east="K...J7" south="..87.9" west="..T.A8"/>
  </puzzle>
  <puzzle id="p-f7889c85a1" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="ruff" rating="810">
    <deal north=".86.9." east="T.K7.." south="..T.94" west="K..Q.T"/>
  </puzzle>
  <puzzle id="p-66309112b2" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="810">
    <deal north=".9.Q9." east="..J6.K" south=".T..86" west="QJ..5."/>
  </puzzle>
  <puzzle id="p-285b486027" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="ruff" rating="810">
    <deal north=".J7.5." east=".Q.K.J" south=".5..53" west=".T..Q7"/>
  </puzzle>
  <puzzle id="p-012daad893" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="ruff" rating="810">
    <deal north="42..6." east="8..J.T" south="..Q9.5" west="..AT.9"/>
  </puzzle>
  <puzzle id="p-f501a74f94" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="ruff" rating="850">
    <deal north=".7..K9" east=".Q6.J." south=".J.95." west=".4..52"/>
  </puzzle>
  <puzzle id="p-458279e860" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="ruff" rating="870">
    <deal north=".J.7.Q" east="Q.AK.." south="8.Q9.." west=".654.."/>
  </puzzle>
  <puzzle id="p-2b45e7053e" title="Take 1 of 3" trump="D" lead="S" goal="1" themes="ruff" rating="870">
    <deal north="..Q.AT" east="T..A8." south="2.8..Q" west="J..9.J"/>
  </puzzle>
  <puzzle id="p-8abc693234" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="870">
    <deal north="T.J.8." east="9..32." south="..J7.7" west="..Q6.K"/>
  </puzzle>
  <puzzle id="p-b182e0e3df" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="ruff" rating="870">
    <deal north="9..KJ." east="J.7.9." south=".K.75." west="Q8.A.."/>
  </puzzle>
  <puzzle id="p-f999dccef6" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="ruff" rating="870">
    <deal north="K..8.8" east="T96..." south="72.T.." west="A.K..5"/>
  </puzzle>
  <puzzle id="p-104656c821" title="Take 1 of 3" trump="H" lead="S" goal="1" themes="ruff" rating="870">
    <deal north="7.82.." east=".KQ..Q" south=".75..J" west="T.63.."/>
  </puzzle>
  <puzzle id="p-994fcda3b3" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="ruff" rating="870">
    <deal north="8.J8.." east="QT...J" south=".KQ..8" west="..T.QT"/>
  </puzzle>
  <puzzle id="p-4068c9dfcd" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="ruff" rating="900">
    <deal north=".T.T.J" east="9.Q8.." south="74.J.." west="J8.9.."/>
  </puzzle>
  <puzzle id="p-eb368c2c7d" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="ruff" rating="900">
    <deal north=".9854.." east=".Q.J.QT" south="T8...94" west="93.T..3"/>
  </puzzle>
  <puzzle id="p-69de86ead0" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="900">
    <deal north="..9.94" east=".T.Q8." south=".8.J5." west=".4.T4."/>
  </puzzle>
  <puzzle id="p-5ddc79d47f" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="ruff" rating="900">
    <deal north="..4.QT" east="A.6.8." south="T5..3." west=".QT..J"/>
  </puzzle>
  <puzzle id="p-d3820dbddd" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="ruff" rating="920">
    <deal north="5.5..9" east="A..JT." south="..8.53" west=".9..JT"/>
  </puzzle>
  <puzzle id="p-0c72724fff" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="ruff" rating="940">
    <deal north="..7.54" east="Q...K9" south="T9...Q" west=".QJ.J."/>
  </puzzle>
  <puzzle id="p-92c8038cd9" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="ruff" rating="960">
    <deal north="5..2.A" east="KT.7.." south="J6.J.." west=".Q.QJ."/>
  </puzzle>
  <puzzle id="p-8488b85ce3" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="ruff" rating="980">
    <deal north=".Q3..5" east="A.T..K" south="8.A9.." west="K..T.Q"/>
  </puzzle>
  <puzzle id="p-3dac6e451e" title="Take 1 of 3" trump="S" lead="S" goal="1" themes="ruff" rating="980">
    <deal north="7..7.J" east=".T.J.T" south=".3.QT." west="9.Q.K."/>
  </puzzle>
  <puzzle id="p-fa99c852cb" title="Take 1 of 3" trump="C" lead="S" goal="1" themes="ruff" rating="980">
    <deal north="..74.7" east=".Q.Q8." south=".6.J6." west="T.3..9"/>
  </puzzle>
  <puzzle id="p-fbb49ffdbf" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="ruff" rating="990">
    <deal north="6...K97" east="..T9.J6" south="J94..8." west="..5.QT8"/>
  </puzzle>
  <puzzle id="p-43a7154b60" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="ruff" rating="990">
    <deal north="J87...T" east=".9.8.QJ" south="A.7..98" west="Q..QJ5."/>
  </puzzle>
  <puzzle id="p-e40d46105b" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="990">
    <deal north=".8.KQJ." east="..9754." south="Q3.7..J" west=".AJ.3.K"/>
  </puzzle>
  <puzzle id="p-5c6f6176e7" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="ruff" rating="1010">
    <deal north="7.6.T." east=".AT..K" south=".K..Q9" west="...876"/>
  </puzzle>
  <puzzle id="p-591cc671c6" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1010">
    <deal north="AQJT...9" east="7.T9.98." south="54.75..J" west="6.6.6.Q5"/>
  </puzzle>
  <puzzle id="p-f540b9858a" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="ruff" rating="1050">
    <deal north=".T9.K6." east="6.J.T.T" south=".62.5.7" west="..QJ8.J"/>
  </puzzle>
  <puzzle id="p-62841948ed" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1080">
    <deal north="J8.7..9" east="A4.8.J." south="KT9..6." west="..T75.3"/>
  </puzzle>
  <puzzle id="p-1c21d26aec" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="ruff" rating="1080">
    <deal north="..JT9.6" east=".9..KJ5" south="J.8..AQ" west="9.K.6.T"/>
  </puzzle>
  <puzzle id="p-2293f7e288" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1080">
    <deal north=".T.T43." east="J.K87.." south="8.Q..QT" west="975.2.."/>
  </puzzle>
  <puzzle id="p-9ba2e12118" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="ruff" rating="1090">
    <deal north="4.A72..Q" east=".KJT.9.K" south="97.64.T." west=".Q98.KJ."/>
  </puzzle>
  <puzzle id="p-c30fdc0ea0" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1100">
    <deal north="J.Q..A86" east="..J.QJ95" south=".JT86.6." west="7..852.T"/>
  </puzzle>
  <puzzle id="p-d2cad95061" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="ruff" rating="1100">
    <deal north="9.K53.4." east="JT.2.9.2" south="..873.75" west=".876..J6"/>
  </puzzle>
  <puzzle id="p-04a931fcd5" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1120">
    <deal north=".K98..AQ" east="4..J7.K9" south=".75.9.63" west="...JT872"/>
  </puzzle>
  <puzzle id="p-76744e01db" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="ruff" rating="1120">
    <deal north=".J8.6.T8" east="JT74.7.." south="3...KJ73" west="K.K5.JT."/>
  </puzzle>
  <puzzle id="p-766247334d" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="ruff" rating="1120">
    <deal north=".86..96" east="9..8.87" south=".J74.9." west=".KQ.QJ."/>
  </puzzle>
  <puzzle id="p-057e15ae79" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="ruff" rating="1130">
    <deal north="...QJ7432" east="8.J76..AT" south=".T9.J986." west="9.K..K986"/>
  </puzzle>
  <puzzle id="p-2c2a3ed1e1" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="ruff" rating="1140">
    <deal north=".965..8" east="..T8.95" south="3..7.T6" west="QJ.8.5."/>
  </puzzle>
  <puzzle id="p-ec976c697f" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="ruff" rating="1150">
    <deal north=".KQ6.AJ." east="Q..KQ98." south="6.T975.." west="..T76.Q8"/>
  </puzzle>
  <puzzle id="p-5a44aee955" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north="5.6.J9." east="QJ4..K." south=".97.7.9" west=".T84..J"/>
  </puzzle>
  <puzzle id="p-f7edb9c9f5" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north="Q84.T.." east="AJ..98." south="K.Q7..J" west=".AJ8..Q"/>
  </puzzle>
  <puzzle id="p-a591635143" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north="Q9..8.T" east=".A7..82" south="T5.JT.." west=".K.T6.6"/>
  </puzzle>
  <puzzle id="p-56f1f43275" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north="6.K62.." east="A98..J." south="KT.3.5." west="Q4.5.A."/>
  </puzzle>
  <puzzle id="p-8239ccd1e2" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north=".A94.3." east=".65..KJ" south=".T7..Q8" west=".J.94.T"/>
  </puzzle>
  <puzzle id="p-176f7ec664" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north=".95.J.T" east="9..943." south="8.87.7." west="Q..6.J5"/>
  </puzzle>
  <puzzle id="p-70cf7ffc57" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1170">
    <deal north="876.J.." east=".A9..J9" south=".K.96.T" west="..8.KQ7"/>
  </puzzle>
  <puzzle id="p-d01cb3a92b" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="ruff" rating="1180">
    <deal north="..9.T964" east="7.86.K.J" south="8.7.T3.7" west=".A92.J8."/>
  </puzzle>
  <puzzle id="p-70fd3ff977" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1190">
    <deal north="965.A..9" east="Q.5.T.J6" south="7.T3.93." west=".QJ9.QJ."/>
  </puzzle>
  <puzzle id="p-678140053b" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="ruff" rating="1190">
    <deal north="..5.873" east="4.T8..Q" south="6..QJ9." west="T9...T6"/>
  </puzzle>
  <puzzle id="p-0943683a85" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1210">
    <deal north="9..AQJ.Q" east=".85.7.KT" south="AT.6.64." west="7.Q73.T."/>
  </puzzle>
  <puzzle id="p-550a8ec11b" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="ruff" rating="1210">
    <deal north="9.Q9.T." east="J8..9.6" south="6.KJ..9" west=".86.8.J"/>
  </puzzle>
  <puzzle id="p-7aa33942dd" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="ruff" rating="1220">
    <deal north="8.KJ.A6." east=".Q8.98.J" south=".2.Q32.T" west=".T96.KJ."/>
  </puzzle>
  <puzzle id="p-68719784f3" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="ruff" rating="1220">
    <deal north="T.AT75.." east="K.Q8..JT" south="42.93..7" west=".6.Q5.K8"/>
  </puzzle>
  <puzzle id="p-3443ddc58d" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="ruff" rating="1230">
    <deal north=".8.96.A" east="Q3.K..Q" south="9.Q..87" west="7.97.5."/>
  </puzzle>
  <puzzle id="p-95a1ab1a69" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="ruff" rating="1250">
    <deal north=".A6.J92." east=".85..K85" south=".J.KT7.9" west=".KQT7..Q"/>
  </puzzle>
  <puzzle id="p-a2338bfd71" title="Take 3 of 4" trump="H" lead="S" goal="3" themes="ruff" rating="1250">
    <deal north="76.7.9." east="5.52..Q" south=".9.KT.7" west="..7.AT9"/>
  </puzzle>
  <puzzle id="p-1810ad4870" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="ruff" rating="1280">
    <deal north="T.T6..86" east=".AJ7.9.J" south=".KQ4.8.9" west="J.98.2.K"/>
  </puzzle>
  <puzzle id="p-046ec73c94" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="ruff" rating="1340">
    <deal north="8.J83.J4." east="2.K9542.." south="T93.7.7.9" west="K..Q8.JT8"/>
  </puzzle>
  <puzzle id="p-e2bdf53a80" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1380">
    <deal north=".K53..93" east="8..8.KJ5" south=".T.6.QT8" west=".6.75.A7"/>
  </puzzle>
  <puzzle id="p-d9d3c5a913" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="ruff" rating="1380">
    <deal north="Q6.86..7" east="K.KJ.KT." south="4.QT7.8." west=".5.Q94.J"/>
  </puzzle>
  <puzzle id="p-3e34b6252a" title="Take 3 of 7" trump="H" lead="S" goal="3" themes="ruff" rating="1380">
    <deal north="T87.5..KQ6" east="Q.2.J9852." south="9.QT764.3." west=".KJ9.AKT6."/>
  </puzzle>
  <puzzle id="p-dec9bd80c8" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="ruff" rating="1390">
    <deal north="86.KJ..9" east="..T6.J85" south=".84.8.74" west="973..QJ."/>
  </puzzle>
  <puzzle id="p-064792d92a" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="ruff" rating="1390">
    <deal north="T9.6.Q8." east=".A9..Q85" south=".J.KJT.6" west="5..74.KT"/>
  </puzzle>
  <puzzle id="p-bf8daa99ad" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="ruff" rating="1430">
    <deal north=".K.9.T5" east="98..K.K" south="5..J.98" west=".J.65.4"/>
  </puzzle>
  <puzzle id="p-bd8446228f" title="Take 4 of 5" trump="D" lead="S" goal="4" themes="ruff" rating="1430">
    <deal north="..QJT74." east="9..K98.4" south="87.KJ8.." west="Q.T54.6."/>
  </puzzle>
  <puzzle id="p-949b1f6df8" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="ruff" rating="1430">
    <deal north="J.98.Q." east="..AK7.Q" south=".Q.J2.9" west="..5.J63"/>
  </puzzle>
  <puzzle id="p-cabde9e3ae" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="ruff" rating="1450">
    <deal north="76..3.T" east="A.KQ6.." south="9.8.86." west="5.7..64"/>
  </puzzle>
  <puzzle id="p-7f9e9bfdc5" title="Take 4 of 4" trump="H" lead="S" goal="4" themes="ruff" rating="1450">
    <deal north="T9.8.J." east="Q...982" south="7.QT..4" west="6..9.JT"/>
  </puzzle>
  <puzzle id="p-68590f589f" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="ruff" rating="1450">
    <deal north="J.T52.3." east=".A9.64.T" south=".Q8.95.5" west=".4.K2.J6"/>
  </puzzle>
  <puzzle id="p-4a38636655" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="ruff" rating="1460">
    <deal north="75..8.J8" east=".Q987.A." south="J9.63.T." west="Q..76.95"/>
  </puzzle>
  <puzzle id="p-9db5b0a501" title="Take 3 of 4" trump="D" lead="S" goal="3" themes="ruff" rating="1540">
    <deal north="93.T.9." east="KT...QT" south="7..84.8" west="QJ..A.9"/>
  </puzzle>
  <puzzle id="p-a6ce876e6a" title="Take 4 of 4" trump="D" lead="S" goal="4" themes="ruff" rating="1540">
    <deal north="J8.J.7." east="T95...Q" south="7..KJ.T" west="Q6...J5"/>
  </puzzle>
  <puzzle id="p-a4f7a1834e" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="ruff" rating="1590">
    <deal north="T54..9.9" east="AJ6.QJ.." south="Q9.54..A" west="8.9.6.K8"/>
  </puzzle>
  <puzzle id="p-d8d3961353" title="Take 4 of 7" trump="D" lead="S" goal="4" themes="ruff" rating="1620">
    <deal north="J7.JT87.Q." east=".Q5.943.QT" south=".K942.AK.9" west=".A63.JT86."/>
  </puzzle>
  <puzzle id="p-4b8d71c4b2" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="ruff" rating="1670">
    <deal north="5.95..T952" east="T9.J2.A6.A" south="A63.64.97." west="KJ4.T8.K.Q"/>
  </puzzle>
  <puzzle id="p-5da35b347a" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="ruff" rating="1770">
    <deal north="K..J986.J" east=".9..KQ854" south=".J.AT5.AT" west="J.Q73..76"/>
  </puzzle>
  <puzzle id="p-053bc9ea89" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="ruff" rating="2170">
    <deal north="T94.Q..97" east="KQ..Q94.J" south="863..JT.8" west="AJ52.T8.."/>
  </puzzle>
</puzzles>
