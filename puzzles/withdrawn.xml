<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Out of rotation" optional="yes">
  <!-- No one theme explains these. They are kept so that their ids still open. -->
  <puzzle id="p-4d9227b7e7" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="760">
    <deal north="9.52.." east="4.9..9" south="6...87" west="3..5.6"/>
  </puzzle>
  <puzzle id="p-d237d19341" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="850">
    <deal north="7.9..A" east="..6.Q7" south="J...J8" west="54...3"/>
  </puzzle>
  <puzzle id="p-76a432993c" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="870">
    <deal north=".9.2.7" east="5.3..A" south="2.T..2" west="6.2.4."/>
  </puzzle>
  <puzzle id="p-8bad667ce7" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="900">
    <deal north=".QT.K." east=".9.95." south=".K.Q.6" west=".7.7.J"/>
  </puzzle>
  <puzzle id="p-7f3f38b5d3" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="900">
    <deal north="..54.Q" east=".Q.T.7" south=".5..K3" west="A32..."/>
  </puzzle>
  <puzzle id="p-38930d5444" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="900">
    <deal north="T6.J.." east="K..3.J" south=".Q8..T" west="J.9..Q"/>
  </puzzle>
  <puzzle id="p-b0bd7e46b1" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="940">
    <deal north=".KJ..4" east="5.4.5." south=".9.K7." west="T.6..A"/>
  </puzzle>
  <puzzle id="p-4abd834147" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="940">
    <deal north="..T.QJ" east="...652" south=".76..A" west=".AT..9"/>
  </puzzle>
  <puzzle id="p-019e95b50d" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="940">
    <deal north=".KQ..Q" east="..A8.A" south=".7.64." west="5..97."/>
  </puzzle>
  <puzzle id="p-17d33b2e97" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="960">
    <deal north=".8.K.6" east=".6.JT." south="K.J..Q" west="Q7.Q.."/>
  </puzzle>
  <puzzle id="p-218b7e25ec" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="960">
    <deal north="4..5.7" east="A.J.4." south=".T.Q2." west="3.4..9"/>
  </puzzle>
  <puzzle id="p-fcf7cd705f" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="990">
    <deal north="A4..T." east="T.J.7." south="7.93.." west="3..A5."/>
  </puzzle>
  <puzzle id="p-172d1e909c" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="990">
    <deal north="9..KT6." east=".65.5.Q" south="A.A7..3" west="KQ7...K"/>
  </puzzle>
  <puzzle id="p-7e2153cd8e" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="990">
    <deal north="73.4..8" east="8.T..JT" south="T2..83." west="5.8.QJ."/>
  </puzzle>
  <puzzle id="p-07901dbaeb" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1050">
    <deal north="8.A5.." east=".9..J9" south=".QT.3." west="Q.K.J."/>
  </puzzle>
  <puzzle id="p-a7a7ce29b3" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="1050">
    <deal north=".2.9.2" east=".A..A5" south="Q..Q.9" west="T9...K"/>
  </puzzle>
  <puzzle id="p-4976f93fff" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1050">
    <deal north=".5..J3" east=".A3.K." south="A..Q.2" west="..94.9"/>
  </puzzle>
  <puzzle id="p-4a0f66bc94" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1100">
    <deal north=".J8..7" east="3..Q9." south="2..A.9" west="..3.62"/>
  </puzzle>
  <puzzle id="p-97f5eabc6a" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1140">
    <deal north="T.K.J6." east="8.T6.3." south="7.3..54" west="5.A8.8."/>
  </puzzle>
  <puzzle id="p-d2f5b76d7a" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1150">
    <deal north="7.J8.52." east="A9.43..K" south="KQ2..8.4" west="4.Q2.K.7"/>
  </puzzle>
  <puzzle id="p-f5d1f20508" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1170">
    <deal north="4.832.." east=".K.Q4.4" south="A..A.95" west="8..8.KT"/>
  </puzzle>
  <puzzle id="p-5e11450b08" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1170">
    <deal north=".T32..9" east=".Q.3.AQ" south="82..J.7" west="6.K.T.4"/>
  </puzzle>
  <puzzle id="p-60e1eec14c" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1230">
    <deal north="KJ7...Q" east="94..6.K" south="3.AQ.7." west="..A8.J7"/>
  </puzzle>
  <puzzle id="p-b4471059bc" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1230">
    <deal north="2.A6..K" east="7..3.63" south="5..Q.87" west="6.2.J.A"/>
  </puzzle>
  <puzzle id="p-9b01a2a816" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1250">
    <deal north="QJ.8.Q." east="97.4..K" south="3..2.J3" west="2.9.T6."/>
  </puzzle>
  <puzzle id="p-651c029355" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1260">
    <deal north=".J96.9." east="A.K..A9" south="K4..Q.3" west="T6.4.2."/>
  </puzzle>
  <puzzle id="p-85482f3a22" title="Take 4 of 4" trump="C" lead="N" goal="4" played="S9 S4" rating="1260">
    <deal north="9.T5..5" east="T84.Q.." south=".J.J8.2" west=".2.Q96."/>
  </puzzle>
  <puzzle id="p-2cb6edf1cd" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1280">
    <deal north=".65.T2." east="K.2..A6" south="Q8.AK.." west=".9.A3.8"/>
  </puzzle>
  <puzzle id="p-d64f68ded7" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1300">
    <deal north="J4..QJ.4" east="8.T42.A." south=".6.95.97" west="Q9.7..AJ"/>
  </puzzle>
  <puzzle id="p-fc25eccbd1" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1310">
    <deal north="QJ98.6.87." east="7643..AQ.T" south=".97.JT9.86" west="K5.JT..K97"/>
  </puzzle>
  <puzzle id="p-c50fb9d2f4" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1320">
    <deal north="4.4.K6." east=".KQ.4.J" south=".J9.5.4" west="KT..93."/>
  </puzzle>
  <puzzle id="p-fc75a727f3" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1370">
    <deal north="K...532" east="T.AK6.." south=".95..K7" west="A..Q2.6"/>
  </puzzle>
  <puzzle id="p-f03a2f7c24" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1370">
    <deal north="J84.K.." east="5.A9..A" south="6.J..86" west="2.53.3."/>
  </puzzle>
  <puzzle id="p-0afda64145" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1370">
    <deal north="9652.7.4." east="Q.32.J.Q9" south=".KQ6.86.J" west="J.T98.K.A"/>
  </puzzle>
  <puzzle id="p-1e13b0eebe" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1390">
    <deal north="J98.2..7" east="A.AJ.Q.2" south=".87.T.J5" west="5..K8.AQ"/>
  </puzzle>
  <puzzle id="p-c1a6926ff5" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1400">
    <deal north="3.AT..64" east="K.43.96." south="Q9.8.84." west="J..Q2.95"/>
  </puzzle>
  <puzzle id="p-d2a69b028f" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1410">
    <deal north="82.5.QT94." east="A7.Q..A943" south="T9.T643..T" west="5.82.K.K87"/>
  </puzzle>
  <puzzle id="p-6b4c0b467e" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1420">
    <deal north="86.2.AT." east="3.9.5.J4" south=".A6.J.T6" west="K..K76.5"/>
  </puzzle>
  <puzzle id="p-930c52609d" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1430">
    <deal north="9..3.J7" east="K2.4.6." south="3.3..K6" west="4.A.9.A"/>
  </puzzle>
  <puzzle id="p-843bf58520" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1440">
    <deal north="J62.87.." east="875...98" south="A..853.7" west="KQT...T6"/>
  </puzzle>
  <puzzle id="p-2a1f139994" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1440">
    <deal north="KT.64..J6" east=".A.AK2.T9" south="4..8764.5" west="Q52.JT..8"/>
  </puzzle>
  <puzzle id="p-c618f404ae" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1440">
    <deal north=".953..75" east="T.KQJ7.." south="8.AT.75." west="97.82.T."/>
  </puzzle>
  <puzzle id="p-f3071a7e11" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1450">
    <deal north="2.84.8." east="J3..4.2" south="94.Q..Q" west="K8..K.9"/>
  </puzzle>
  <puzzle id="p-353209f81f" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1460">
    <deal north="KQ97.4.T6." east="A8.K3.K3.J" south="52.T65..86" west="3.8.Q5.743"/>
  </puzzle>
  <puzzle id="p-52fb0ad8b7" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1470">
    <deal north="T8..9.A8" east="J.KT..53" south="73.Q2..J" west="A6.J.J.K"/>
  </puzzle>
  <puzzle id="p-40beb5cf1e" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1500">
    <deal north=".K9.2.2" east="J..J.J3" south="K32.8.." west="8.T6.K."/>
  </puzzle>
  <puzzle id="p-f293977797" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1500">
    <deal north=".Q5.AT." east="..986.7" south="6..KJ.9" west=".9.Q52."/>
  </puzzle>
  <puzzle id="p-e13d345c83" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1540">
    <deal north="84.6..Q8" east="..52.T32" south="A6..K4.J" west="7.9.T.AK"/>
  </puzzle>
  <puzzle id="p-c971d70c13" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1570">
    <deal north="Q3..J8." east="A.2.6.4" south=".6.A.Q2" west=".5.973."/>
  </puzzle>
  <puzzle id="p-a24cb5126b" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1590">
    <deal north="Q987..6." east="A4..7.43" south="2.Q5..A2" west="KT.9.5.J"/>
  </puzzle>
  <puzzle id="p-aec6abe937" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1610">
    <deal north=".KQ.K.K6" east="A4.5..JT" south="Q..J65.Q" west="T.A..432"/>
  </puzzle>
  <puzzle id="p-c031ac9ae7" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1630">
    <deal north="4.J..94" east=".2.4.Q8" south="A9.3.8." west="Q.Q.5.7"/>
  </puzzle>
  <puzzle id="p-56f22bf8ea" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1660">
    <deal north="Q.53.J7." east="84.A.K.J" south=".T.Q32.4" west="K3.K6..Q"/>
  </puzzle>
  <puzzle id="p-83ae52e561" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="1660">
    <deal north=".KQ986.T5.7" east="T9.AJ32..K2" south="J72...A8543" west="K3.T4.743.9"/>
  </puzzle>
  <puzzle id="p-fd4a040e5d" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1690">
    <deal north="K.Q963..Q" east="82..7.AK3" south="9..A8.J65" west="A6.7.K63."/>
  </puzzle>
  <puzzle id="p-1da51aeaa5" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1700">
    <deal north="..JT.K52" east="J6...T97" south="QT73...Q" west="98..K5.A"/>
  </puzzle>
  <puzzle id="p-ba53f08f31" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1700">
    <deal north="T95..7.5" east="7.Q.98.2" south="KQ2.K.Q." west=".7.A2.Q6"/>
  </puzzle>
  <puzzle id="p-160cec78a2" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1710">
    <deal north="Q9..J.JT" east="AJ7.9..5" south="3.T64..9" west="865..K6."/>
  </puzzle>
  <puzzle id="p-7a12df573c" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1710">
    <deal north="J.K32.5." east=".Q7.2.Q7" south="A87.T..6" west="2..A7.T8"/>
  </puzzle>
  <puzzle id="p-c52b58898f" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1710">
    <deal north=".J.Q.T93" east="7.9.96.Q" south="KT42..2." west="98.KQ3.."/>
  </puzzle>
  <puzzle id="p-8d7cc32d39" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1780">
    <deal north="A3..J4.K3" east="2.5.2.AJT" south="Q9.A..965" west=".97.AQ6.8"/>
  </puzzle>
  <puzzle id="p-64bedac307" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="1790">
    <deal north="J.T..KQ96" east="Q92.7.T9." south="KT4..54.4" west="A87.J.J.J"/>
  </puzzle>
  <puzzle id="p-711deca310" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1790">
    <deal north="A985..T.6" east=".7.QJ74.5" south=".9.53.KT8" west="T.A.2.AQ2"/>
  </puzzle>
  <puzzle id="p-042062a55f" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1790">
    <deal north=".Q98.Q87." east="J.AJ432.." south="9.KT7..84" west=".5.95.QJ7"/>
  </puzzle>
  <puzzle id="p-619192fcd8" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1800">
    <deal north="2.74.86." east="K..K5.Q6" south=".AQ.T.98" west="J6...J54"/>
  </puzzle>
  <puzzle id="p-db056b019c" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="1800">
    <deal north="J7.J.T87.J" east="8654..Q.Q6" south="AQ9...K854" west="KT.83.6.T7"/>
  </puzzle>
  <puzzle id="p-7e79c9e85b" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1800">
    <deal north="872.6.4.2" east="A.73.T5.8" south="J.KQ85.9." west="T.J9.Q3.Q"/>
  </puzzle>
  <puzzle id="p-5194544f93" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1810">
    <deal north="85.6.65." east="A6.2.97." south="Q.93..A5" west=".Q.3.Q32"/>
  </puzzle>
  <puzzle id="p-f7c2d2cb1e" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1830">
    <deal north="Q..J97.63" east="K5.T63..4" south="742.J2..7" west=".AQ.5.A92"/>
  </puzzle>
  <puzzle id="p-12aa1bf937" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1850">
    <deal north="J2.53.T94." east="K83.Q4.J.5" south="74.A.6.K32" west="A5.T6..A76"/>
  </puzzle>
  <puzzle id="p-3eb62ba478" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1860">
    <deal north="QT.Q3..8" east="62.4..93" south=".AJ.Q62." west="K4.6.A3."/>
  </puzzle>
  <puzzle id="p-e3e2ea91c6" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1930">
    <deal north="QJ7.Q52.8." east=".JT.976.83" south="T85.K..Q62" west=".A874.KJ.T"/>
  </puzzle>
  <puzzle id="p-f991c71612" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1930">
    <deal north="2.J.KQ3." east=".83.J.T4" south=".76.98.8" west="4..T5.95"/>
  </puzzle>
  <puzzle id="p-60571694fa" title="Take 4 of 9" trump="S" lead="S" goal="4" rating="1940">
    <deal north="KJ86.82..953" east="QT9732..9.Q4" south="54.T764.AT3." west="A.AQ9.J.KT87"/>
  </puzzle>
  <puzzle id="p-cdff4eb526" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="1970">
    <deal north="9.K87.T763." east="K53.3.AK.K2" south="T84..J4.T83" west=".JT42.8.Q94"/>
  </puzzle>
  <puzzle id="p-ccc5a808d9" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1990">
    <deal north=".4.A84.3" east="83..Q75." south="K.Q6..74" west="92.9.6.Q"/>
  </puzzle>
  <puzzle id="p-2faf3a7c69" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="2000">
    <deal north="J8.982..T2" east="93..A85.AQ" south="Q4..T7.986" west="T.JT.96.K4"/>
  </puzzle>
  <puzzle id="p-4208cfe01d" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="2010">
    <deal north="6.6.T.J5" east="75.J.J.6" south="J4.A3..T" west="K.94.7.Q"/>
  </puzzle>
  <puzzle id="p-12b92e92f9" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="2010">
    <deal north="9.32..KJ4" east="K.A.K652." south="52..A4.85" west="T7.7.9.A7"/>
  </puzzle>
  <puzzle id="p-b648568699" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="2060">
    <deal north="AQ..J8.QJT" east="7.QJ.AQ6.6" south="T4.T5.543." west="5.K6.9.AK5"/>
  </puzzle>
  <puzzle id="p-8747a6157a" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="2180">
    <deal north="Q6.QJT5..7" east="J9.763.2.J" south=".98.A7.984" west="T2.K.Q5.53"/>
  </puzzle>
  <puzzle id="p-2e5ece32e8" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="2190">
    <deal north="52.QJ.873." east="3..4.AJ952" south="T98..JT.76" west="A64.92..T8"/>
  </puzzle>
  <puzzle id="p-17b6410423" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2190">
    <deal north="Q.64.T982." east="93..J3.J52" south="52.J73..K8" west="A7.AQ.K.T7"/>
  </puzzle>
  <puzzle id="p-35924763f0" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2210">
    <deal north="J87..65.8" east="A.73.7.95" south="T.86..QT2" west="3.KJ95.Q."/>
  </puzzle>
  <puzzle id="p-4dfbd76b24" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="2210">
    <deal north="732..Q.K6" east=".T6.2.J98" south=".Q7.4.QT4" west="T6.4.JT.7"/>
  </puzzle>
  <puzzle id="p-b3de99a6c3" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="2210">
    <deal north="JT4.7..874" east="A7.A85.Q6." south="853..93.92" west="Q.J.854.AT"/>
  </puzzle>
  <puzzle id="p-564a42a10c" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2230">
    <deal north=".96.KJ8.K4" east="J5.3.9.J93" south="96.QJ8..A6" west="Q.K.AQ3.Q2"/>
  </puzzle>
  <puzzle id="p-f78752916e" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2250">
    <deal north="Q64.K..K73" east="8.AQ.K954." south=".653.T6.64" west="K.J4.A2.A8"/>
  </puzzle>
  <puzzle id="p-f82dd21978" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2250">
    <deal north="T92.J95.3." east=".K63.962.9" south=".QT8..KQ82" west="AJ3.A4.QJ."/>
  </puzzle>
  <puzzle id="p-f3e3c908b5" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="2280">
    <deal north="6..76.QT3" east="4.72.AT5." south="T.T43..A7" west="Q8532...K"/>
  </puzzle>
  <puzzle id="p-59788adf39" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="2280">
    <deal north="J7.6.J.JT" east="K8.T5.T9." south="T6.KJ8..6" west="AQ9.Q9.7."/>
  </puzzle>
  <puzzle id="p-8620df8145" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2410">
    <deal north="64.T6.54." east="J.4.AK.A7" south="QT.92..Q4" west="982.3.7.J"/>
  </puzzle>
  <puzzle id="p-ebc0f9064f" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="2440">
    <deal north="6.9.AK6543." east="A..2.KQJT43" south="985.AT..A95" west="KJT2..QT9.8"/>
  </puzzle>
  <puzzle id="p-10446f7607" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2470">
    <deal north="AQ3.63.874." east=".A9.KQT9.J4" south="95.QJT..K52" west="86.K4.A6.T7"/>
  </puzzle>
  <puzzle id="p-418db0045d" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="2580">
    <deal north="95..T84.T4" east="86.AKJ.72." south=".62.AJ6.Q2" west="T.T5.Q3.K8"/>
  </puzzle>
  <puzzle id="p-b9b3df725b" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="2620">
    <deal north="3..KQ43.6" east="4.T9.AJ5." south="T62.J8..Q" west="J5.4.T7.A"/>
  </puzzle>
  <puzzle id="p-11e35bad2a" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="2650">
    <deal north="Q.QT7.2.854" east="7542.65..Q3" south="83..T83.KT9" west="96.K.9.AJ72"/>
  </puzzle>
  <puzzle id="p-71a3b5887c" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2690">
    <deal north="63..J.AJT85" east="T.6432.K8.4" south="5.75.9543.Q" west=".KJ9.T2.762"/>
  </puzzle>
  <puzzle id="p-5406384db8" title="Take 8 of 9" trump="H" lead="S" goal="8" rating="2700">
    <deal north="63.AT8.J843." east="972.63.9.732" south="AT4.K95..J96" west="KQJ8..K76.QT"/>
  </puzzle>
  <puzzle id="p-bf0e1baf57" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="2720">
    <deal north="Q542..JT6.J" east="AT.T54.3.64" south=".A7.AQ5.853" west="8.K2.742.KQ"/>
  </puzzle>
  <puzzle id="p-e65f261e10" title="Take 6 of 7" trump="S" lead="S" goal="6" rating="2740">
    <deal north="A73.T..T53" east="T54.5.65.Q" south="98.KQ3.J4." west="..A83.AJ84"/>
  </puzzle>
  <puzzle id="p-d446dd3821" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2790">
    <deal north="J7.KJT7.JT." east="AT865..9.76" south="KQ943.3..T9" west=".Q986.Q8.J8"/>
  </puzzle>
  <puzzle id="p-d45f9ba2c0" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="2850">
    <deal north="4..QJT2.K86" east="8.AKT9.84.4" south="7653.J74.9." west="9.Q853.7.J9"/>
  </puzzle>
  <puzzle id="p-93cd7267f2" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="2850">
    <deal north=".753.KJ42.5" east="653.92.AQ7." south="QT97.T4..AK" west="J82.AK.3.J3"/>
  </puzzle>
  <puzzle id="p-59d71ac409" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="2860">
    <deal north=".J2.J965.965" east="K843.Q6.Q.K3" south="95..T8742.QJ" west="A2.K5.K.A874"/>
  </puzzle>
  <puzzle id="p-abb231ebe5" title="Take 6 of 9" trump="D" lead="S" goal="6" rating="2880">
    <deal north="QT8.AQ4.Q64." east="K4.KT.KJ7.Q4" south=".9732.T82.62" west="A962.5..T853"/>
  </puzzle>
  <puzzle id="p-7beb40d02b" title="Take 6 of 8" trump="D" lead="S" goal="6" rating="2890">
    <deal north="AQJ.J.AQ7.9" east="K87432...83" south=".Q82.6.KJ74" west="T.9.KT82.AQ"/>
  </puzzle>
  <puzzle id="p-936519b363" title="Take 8 of 9" trump="S" lead="S" goal="8" rating="2930">
    <deal north="3.A7432.KT6." east="8.T9.AJ753.J" south="AQJ65.J5..84" west="T2.K8.92.T92"/>
  </puzzle>
  <puzzle id="p-03a3e66f1d" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="3000">
    <deal north="T53..74.QT6" east="KJ6.AK.K.J4" south="97.63.QJ32." west="A.42.86.983"/>
  </puzzle>
  <puzzle id="p-dee93e9ea1" title="Take 8 of 9" trump="C" lead="S" goal="8" rating="3000">
    <deal north=".AK87.9.KQ95" east="Q76.432.6.T4" south="92.6.8742.32" west="K5.QT95.K53."/>
  </puzzle>
  <puzzle id="p-400256b000" title="Take 6 of 9" trump="C" lead="S" goal="6" rating="3000">
    <deal north="KQ965.95..A7" east="73.T8.9843.6" south=".KQ64.T52.J8" west="A.AJ73.J6.43"/>
  </puzzle>
  <puzzle id="p-c69510d940" title="Take 9 of 9" trump="S" lead="S" goal="9" rating="3000">
    <deal north="98.Q62.Q973." east="Q2.K3.T6.J92" south="AKJ63..52.43" west="T74.JT5.J.QT"/>
  </puzzle>
  <puzzle id="p-a0d590012d" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="3000">
    <deal north=".AT65.96.97" east="K652..K8.KJ" south="QJ.Q983..Q4" west="73..T42.653"/>
  </puzzle>
  <puzzle id="p-e1334fc7eb" title="Take 1 of 2" trump="H" lead="N" goal="1" played="S6 D6" rating="710">
    <deal north="6...6" east="..96." south=".7.J." west=".J..T"/>
  </puzzle>
  <puzzle id="p-17f2b5d741" title="Take 1 of 2" trump="C" lead="E" goal="1" played="C9" rating="710">
    <deal north="J...7" east=".8..9" south=".J.Q." west=".T.5."/>
  </puzzle>
  <puzzle id="p-38e1a1769c" title="Take 1 of 2" trump="D" lead="N" goal="1" played="D4 D7" rating="710">
    <deal north="..4.Q" east=".9.7." south="T...A" west="7..8."/>
  </puzzle>
  <puzzle id="p-4cef216e62" title="Take 1 of 2" trump="C" lead="W" goal="1" played="S7 D4 H8" rating="710">
    <deal north=".Q.4." east=".T8.." south=".A.Q." west="7..T."/>
  </puzzle>
  <puzzle id="p-478818c40e" title="Take 1 of 2" trump="S" lead="W" goal="1" played="SA ST D6" rating="710">
    <deal north="T...K" east=".J.6." south=".Q.Q." west="A..9."/>
  </puzzle>
  <puzzle id="p-145660649b" title="Take 1 of 2" trump="H" lead="E" goal="1" played="H5" rating="710">
    <deal north="92..." east=".5.8." south="..T.Q" west=".J.9."/>
  </puzzle>
  <puzzle id="p-f0ceb9e21c" title="Take 1 of 3" trump="D" lead="W" goal="1" played="C4 S6 S5" rating="780">
    <deal north="6.T6.." east="5.9.K." south="AK.Q.." west=".J.6.4"/>
  </puzzle>
  <puzzle id="p-4a228aaffb" title="Take 3 of 3" trump="S" lead="N" goal="3" played="SQ SJ" rating="780">
    <deal north="Q..76." east="J..8.4" south=".JT.9." west=".9..Q5"/>
  </puzzle>
  <puzzle id="p-c4b55a7d09" title="Take 2 of 3" trump="S" lead="N" goal="2" played="HQ C9" rating="810">
    <deal north=".Q9..T" east="..J3.9" south="J..Q.J" west="6..5.Q"/>
  </puzzle>
  <puzzle id="p-3cf86b76b3" title="Take 1 of 3" trump="H" lead="N" goal="1" played="CT D9" rating="830">
    <deal north="...T98" east="98..9." south=".T7.T." west="J.K8.."/>
  </puzzle>
  <puzzle id="p-c2906977e3" title="Take 2 of 3" trump="S" lead="E" goal="2" played="D7" rating="870">
    <deal north=".9.Q8." east=".J.75." south="T...T8" west="5.T7.."/>
  </puzzle>
  <puzzle id="p-6ef41d5e3f" title="Take 2 of 4" trump="H" lead="E" goal="2" played="S6" rating="900">
    <deal north="T9..T.4" east="6...J98" south=".6..AT5" west=".3.K9.7"/>
  </puzzle>
  <puzzle id="p-0ab8468369" title="Take 3 of 4" trump="D" lead="E" goal="3" played="H3" rating="900">
    <deal north="93.J4.." east=".53.82." south="J..AKT." west="..J5.Q7"/>
  </puzzle>
  <puzzle id="p-a67270840e" title="Take 2 of 4" trump="H" lead="E" goal="2" played="C7" rating="900">
    <deal north="T83...J" east="..T.AT7" south=".QJ8.8." west="QJ.KT.."/>
  </puzzle>
  <puzzle id="p-7b131b4430" title="Take 2 of 3" trump="H" lead="N" goal="2" played="CJ C9" rating="920">
    <deal north=".32..J" east=".K8..9" south=".AJ.J." west="86.Q.."/>
  </puzzle>
  <puzzle id="p-2e8573ac54" title="Take 3 of 3" trump="S" lead="W" goal="3" played="H9 SQ HQ" rating="920">
    <deal north="Q...63" east=".Q..K9" south="7..7.Q" west=".9.6.T"/>
  </puzzle>
  <puzzle id="p-6cdba58317" title="Take 2 of 3" trump="S" lead="N" goal="2" played="DT HQ" rating="920">
    <deal north="..T93." east="J.Q..8" south="K9...9" west="T8...Q"/>
  </puzzle>
  <puzzle id="p-c619dcc38d" title="Take 2 of 3" trump="D" lead="N" goal="2" played="H9 S8" rating="920">
    <deal north=".987.." east="QT8..." south="9..Q.J" west="J4..J."/>
  </puzzle>
  <puzzle id="p-78820cabea" title="Take 2 of 3" trump="D" lead="E" goal="2" played="H9" rating="920">
    <deal north="AQ9..." east=".Q9.T." south="8..AJ." west="..K95."/>
  </puzzle>
  <puzzle id="p-4c7c11d2c4" title="Take 1 of 3" trump="H" lead="E" goal="1" played="SQ" rating="920">
    <deal north="T9...Q" east="Q4...6" south="..9.J9" west="...AT5"/>
  </puzzle>
  <puzzle id="p-aa918173d7" title="Take 2 of 3" trump="H" lead="N" goal="2" played="DT S8" rating="920">
    <deal north="6.8.T." east="QJ8..." south="9.T..7" west=".J..94"/>
  </puzzle>
  <puzzle id="p-b3d8b766c0" title="Take 1 of 3" trump="S" lead="N" goal="1" played="D5 H7" rating="920">
    <deal north="..53.J" east=".K97.." south="J9.T.." west="KT8..."/>
  </puzzle>
  <puzzle id="p-161b89d327" title="Take 2 of 4" trump="C" lead="N" goal="2" played="S9 D3" rating="940">
    <deal north="93.Q..2" east=".9.93.J" south="..T7.85" west="..86.96"/>
  </puzzle>
  <puzzle id="p-635ee3b170" title="Take 2 of 4" trump="S" lead="N" goal="2" played="D8 DJ" rating="940">
    <deal north="K..843." east="..J.Q86" south="T8.87.." west="AQ...T9"/>
  </puzzle>
  <puzzle id="p-05338f92c9" title="Take 2 of 3" trump="C" lead="E" goal="2" played="HT" rating="960">
    <deal north=".J7..5" east=".T9..Q" south="..Q8.K" west=".K5..J"/>
  </puzzle>
  <puzzle id="p-a413601c02" title="Take 2 of 5" trump="D" lead="N" goal="2" played="ST CT" rating="970">
    <deal north="T9.54..J" east=".QT97..T" south=".86.9.94" west="K87..6.Q"/>
  </puzzle>
  <puzzle id="p-891bc6b55c" title="Take 3 of 4" trump="S" lead="E" goal="3" played="C9" rating="990">
    <deal north="AK.K..K" east="2..9.J9" south="87.5.7." west="J4.84.."/>
  </puzzle>
  <puzzle id="p-7e7a44f749" title="Take 3 of 4" trump="C" lead="N" goal="3" played="D5 D4" rating="990">
    <deal north="..A975." east="..4.T76" south="9...AKJ" west=".8..Q84"/>
  </puzzle>
  <puzzle id="p-7b1eba9a7b" title="Take 2 of 4" trump="H" lead="E" goal="2" played="S6" rating="990">
    <deal north="T98..8." east="76.96.." south=".KJ4.4." west=".AT..JT"/>
  </puzzle>
  <puzzle id="p-04eda8f2f8" title="Take 3 of 5" trump="D" lead="E" goal="3" played="H4" rating="1010">
    <deal north="Q8.95.8." east="6.T4.J2." south="..A974.A" west="95..KT.J"/>
  </puzzle>
  <puzzle id="p-ffda22a143" title="Take 2 of 5" trump="D" lead="N" goal="2" played="S6 H8" rating="1010">
    <deal north="6.3.5.85" east=".QJ8..Q7" south=".T.A.J94" west=".A95.7.K"/>
  </puzzle>
  <puzzle id="p-6ad842bff0" title="Take 2 of 5" trump="S" lead="E" goal="2" played="HJ" rating="1010">
    <deal north="84.53.4." east="5.J86.9." south="KQ2..A8." west="AJT96..."/>
  </puzzle>
  <puzzle id="p-baa2344b30" title="Take 2 of 5" trump="D" lead="E" goal="2" played="HQ" rating="1010">
    <deal north="...JT854" east=".QJ872.." south="Q984..J." west=".96.5.Q9"/>
  </puzzle>
  <puzzle id="p-5478650c84" title="Take 2 of 4" trump="H" lead="E" goal="2" played="HT" rating="1030">
    <deal north="9.95..T" east=".T7..K8" south="..QJ.QJ" west="..A9.74"/>
  </puzzle>
  <puzzle id="p-2db53e794b" title="Take 2 of 4" trump="C" lead="E" goal="2" played="DQ" rating="1030">
    <deal north="9.QJ9.." east=".K8.Q8." south=".732..6" west="..T754."/>
  </puzzle>
  <puzzle id="p-b154aaec80" title="Take 2 of 5" trump="S" lead="E" goal="2" played="C8" rating="1040">
    <deal north="654...KQ" east="KT.J..98" south="J72.Q.K." west="A8.T9.Q."/>
  </puzzle>
  <puzzle id="p-4311aaf14e" title="Take 2 of 4" trump="H" lead="E" goal="2" played="C3" rating="1050">
    <deal north="..T97.J" east="K.82..3" south="T7.KJ.." west="J9.QT.."/>
  </puzzle>
  <puzzle id="p-f7b6d365ea" title="Take 3 of 5" trump="D" lead="N" goal="3" played="H7 ST" rating="1060">
    <deal north="74.732.." east="T...Q876" south="..K6.AT9" west="Q..Q.KJ4"/>
  </puzzle>
  <puzzle id="p-b75761d3e4" title="Take 5 of 5" trump="D" lead="W" goal="5" played="SQ SK ST" rating="1060">
    <deal north="K9.5..J6" east="T.K962.." south=".T..QT98" west="QJ.J3..7"/>
  </puzzle>
  <puzzle id="p-0533191a16" title="Take 4 of 5" trump="H" lead="E" goal="4" played="C3" rating="1060">
    <deal north="8.KJ8..9" east=".4.KT.T3" south="9.Q932.." west="J65.A.8."/>
  </puzzle>
  <puzzle id="p-d854382063" title="Take 2 of 4" trump="S" lead="N" goal="2" played="D4 C6" rating="1080">
    <deal north=".J.43.9" east="...KQJ6" south="T.T65.." west="9.Q8..8"/>
  </puzzle>
  <puzzle id="p-6cb93c1d8b" title="Take 4 of 4" trump="D" lead="E" goal="4" played="HK" rating="1080">
    <deal north="943..8." east="7.K8..7" south="K8...J8" west="QJT...T"/>
  </puzzle>
  <puzzle id="p-4aa6250fee" title="Take 3 of 5" trump="S" lead="E" goal="3" played="D8" rating="1090">
    <deal north="J..T.543" east="K..98.K7" south="AT...A96" west="652.9..T"/>
  </puzzle>
  <puzzle id="p-b0e609a096" title="Take 2 of 4" trump="C" lead="E" goal="2" played="CT" rating="1120">
    <deal north="AK2...6" east="J..KT.T" south=".J9.Q9." west="965.T.."/>
  </puzzle>
  <puzzle id="p-e49f852759" title="Take 2 of 4" trump="H" lead="N" goal="2" played="S9 S8" rating="1140">
    <deal north="9.982.." east="8.JT.7." south=".Q5.8.3" west=".AK.Q.6"/>
  </puzzle>
  <puzzle id="p-0103f3867c" title="Take 2 of 5" trump="C" lead="E" goal="2" played="S6" rating="1150">
    <deal north="T.Q..J63" east="6.6..QT9" south=".9.6.K54" west="..984.A7"/>
  </puzzle>
  <puzzle id="p-dd470fb51c" title="Take 3 of 5" trump="H" lead="N" goal="3" played="CJ C7" rating="1150">
    <deal north="JT.K4..J" east=".98..T87" south="Q.QJ52.." west=".AT3.54."/>
  </puzzle>
  <puzzle id="p-78eb8a1e57" title="Take 2 of 4" trump="D" lead="E" goal="2" played="C8" rating="1170">
    <deal north="..Q86.J" east="9..K9.8" south="T8.K.J." west="J.Q8.A."/>
  </puzzle>
  <puzzle id="p-79bc94b7a6" title="Take 5 of 7" trump="D" lead="E" goal="5" played="C3" rating="1180">
    <deal north="962.2.64.J" east="Q54.T.A.83" south="AK3.K.873." west="JT8.76.QJ."/>
  </puzzle>
  <puzzle id="p-da2482f455" title="Take 2 of 4" trump="S" lead="E" goal="2" played="D8" rating="1190">
    <deal north="KQ4..K." east="A76..8." south="T8.J7.." west="J9...97"/>
  </puzzle>
  <puzzle id="p-721054ae93" title="Take 4 of 6" trump="S" lead="E" goal="4" played="H8" rating="1200">
    <deal north="5.J9.83.Q" east="KJ.8.KJ6." south="A873..A7." west="Q..95.T42"/>
  </puzzle>
  <puzzle id="p-996a8da2a3" title="Take 3 of 6" trump="S" lead="N" goal="3" played="C9 C7" rating="1200">
    <deal north="J2.T..QJ9" east="K8..J9.87" south="QT6.95.Q." west="A97..874."/>
  </puzzle>
  <puzzle id="p-229db3e26a" title="Take 6 of 6" trump="H" lead="N" goal="6" played="SK C8" rating="1220">
    <deal north="K64.8.9.4" east=".9.87.T98" south=".QJ53.Q.Q" west="JT73..K.2"/>
  </puzzle>
  <puzzle id="p-9b87728a0b" title="Take 4 of 5" trump="D" lead="N" goal="4" played="DK CT" rating="1240">
    <deal north=".9765.K." east=".Q84..QT" south="J9.AJT.." west=".K2.7.J7"/>
  </puzzle>
  <puzzle id="p-20f84fabdd" title="Take 3 of 5" trump="C" lead="W" goal="3" played="H9 S5 S4" rating="1240">
    <deal north="T85..AJ." east="Q764...3" south="AJ..95.T" west="K9.9.6.9"/>
  </puzzle>
  <puzzle id="p-608fd2eefd" title="Take 4 of 6" trump="C" lead="N" goal="4" played="HT D2" rating="1240">
    <deal north="T.T.KQ97." east="..JT5432." south="Q98..86.5" west="AJ4.97.A."/>
  </puzzle>
  <puzzle id="p-7217e4211a" title="Take 3 of 4" trump="D" lead="E" goal="3" played="SJ" rating="1260">
    <deal north="Q.3.73." east="J.97.K." south=".Q8.A.6" west="..6.QT9"/>
  </puzzle>
  <puzzle id="p-7727e7aaab" title="Take 3 of 7" trump="C" lead="E" goal="3" played="HQ" rating="1260">
    <deal north="7.KJ.763.T" east="94.Q.T9.J2" south="Q865...K94" west="K..KQ52.A7"/>
  </puzzle>
  <puzzle id="p-f4f383476f" title="Take 2 of 5" trump="C" lead="E" goal="2" played="HA" rating="1260">
    <deal north="98.75.9." east=".AJ.542." south="T7..KT.7" west="KJ6.8..T"/>
  </puzzle>
  <puzzle id="p-9071938977" title="Take 3 of 6" trump="D" lead="N" goal="3" played="H9 H3" rating="1260">
    <deal north="7.9..9762" east="Q8.853..T" south="T..JT754." west="3..K986.Q"/>
  </puzzle>
  <puzzle id="p-852c748010" title="Take 4 of 6" trump="C" lead="E" goal="4" played="C9" rating="1310">
    <deal north="A9..T62.8" east="6.Q.KJ3.9" south=".963.AQ7." west="QT853.T.."/>
  </puzzle>
  <puzzle id="p-0291d30015" title="Take 4 of 6" trump="C" lead="E" goal="4" played="ST" rating="1310">
    <deal north="KQ.9..A76" east="T.74..Q93" south=".5.T.K542" west=".KJ86..JT"/>
  </puzzle>
  <puzzle id="p-22c75a8056" title="Take 2 of 5" trump="D" lead="E" goal="2" played="H8" rating="1320">
    <deal north="T.QJ.Q9." east=".8.AT52." south="..K83.Q4" west="9..J74.T"/>
  </puzzle>
  <puzzle id="p-bafde963f2" title="Take 3 of 5" trump="D" lead="N" goal="3" played="ST S6" rating="1340">
    <deal north="JT7.8..J" east="6.Q9..A7" south=".J4.J83." west="..97.T63"/>
  </puzzle>
  <puzzle id="p-61a6f14607" title="Take 2 of 5" trump="D" lead="E" goal="2" played="S9" rating="1350">
    <deal north="Q.7.QT7." east="9..A983." south="..J52.53" west="..K6.QJ9"/>
  </puzzle>
  <puzzle id="p-99c6ca5eb2" title="Take 4 of 4" trump="H" lead="W" goal="4" played="C6 CK CT" rating="1370">
    <deal north="..J.K75" east="Q.5..QT" south="J.94.6." west="3...J86"/>
  </puzzle>
  <puzzle id="p-9818acd0ec" title="Take 3 of 7" trump="D" lead="E" goal="3" played="H9" rating="1380">
    <deal north=".Q87.6.AJ9" east=".T9.AJ.QT5" south="..QT32.843" west="..K98.K762"/>
  </puzzle>
  <puzzle id="p-e03a928e3b" title="Take 6 of 6" trump="C" lead="W" goal="6" played="SK C2 S8" rating="1380">
    <deal north=".7..KQ742" east="8.JT.KJ.8" south=".6.QT6.T6" west="KJ75.2..J"/>
  </puzzle>
  <puzzle id="p-f41e85a7ab" title="Take 5 of 6" trump="D" lead="E" goal="5" played="H6" rating="1390">
    <deal north="JT732.K.." east="K65.QJ6.." south="Q..AJT6.K" west="A98..K9.8"/>
  </puzzle>
  <puzzle id="p-356f5b6eb2" title="Take 8 of 8" trump="S" lead="W" goal="8" played="HQ S5 HT" rating="1390">
    <deal north="QJ65..K.876" east="9.T.T32.A95" south="AK843..A4.T" west=".QJ95.Q87.K"/>
  </puzzle>
  <puzzle id="p-bac2687e3d" title="Take 2 of 5" trump="D" lead="N" goal="2" played="DK DT" rating="1410">
    <deal north="AK.7.K9." east=".AJ8.JT." south=".Q6..T98" west=".T5.75.J"/>
  </puzzle>
  <puzzle id="p-c3b1c843af" title="Take 3 of 7" trump="D" lead="E" goal="3" played="S5" rating="1420">
    <deal north="T.9.Q9.K75" east="5..J85.AJT" south="..K643.Q92" west="..AT72.864"/>
  </puzzle>
  <puzzle id="p-5207038b7b" title="Take 3 of 6" trump="S" lead="N" goal="3" played="DT D8" rating="1490">
    <deal north="Q8.5.T.76" east="943.T.8.A" south="AT.J742.." west="KJ7...QT9"/>
  </puzzle>
  <puzzle id="p-7845e021bd" title="Take 4 of 5" trump="D" lead="E" goal="4" played="C4" rating="1500">
    <deal north="..5.KT97" east="QT..97.4" south=".J97.AQ." west="A8...AQ8"/>
  </puzzle>
  <puzzle id="p-3da624856f" title="Take 4 of 6" trump="C" lead="E" goal="4" played="D7" rating="1510">
    <deal north="T.T.Q9.QT" east="76..T7.J7" south="KQ42...K8" west="98.Q9..A9"/>
  </puzzle>
  <puzzle id="p-cc3b11d7da" title="Take 3 of 7" trump="S" lead="E" goal="3" played="H7" rating="1520">
    <deal north="QT65.T.3.J" east="7.76.A9.54" south="84..J.K983" west="AKJ9..4.Q7"/>
  </puzzle>
  <puzzle id="p-144eb5be33" title="Take 6 of 8" trump="S" lead="W" goal="6" played="CQ S4 CT" rating="1520">
    <deal north="KQ94.4.843." east="6.AJ7.A6.JT" south="T8532.98.T." west="AJ..K97.Q62"/>
  </puzzle>
  <puzzle id="p-67cd270e10" title="Take 3 of 7" trump="S" lead="N" goal="3" played="CJ C2" rating="1590">
    <deal north="542.87..J7" east="J9.QJ..T92" south="AT76.T.T9." west="KQ8.2.Q73."/>
  </puzzle>
  <puzzle id="p-c41a95fb45" title="Take 5 of 7" trump="H" lead="E" goal="5" played="S8" rating="1600">
    <deal north="Q.Q2..QT54" east="86.754..K8" south=".AT96..A72" west=".KJ8..J963"/>
  </puzzle>
  <puzzle id="p-a86a4f4de7" title="Take 3 of 6" trump="D" lead="E" goal="3" played="C9" rating="1650">
    <deal north="K.T.QJ7.Q" east="764..K.T9" south="T.J.9853." west="AQ..AT64."/>
  </puzzle>
  <puzzle id="p-0ebb2a4c5a" title="Take 5 of 6" trump="D" lead="E" goal="5" played="H8" rating="1660">
    <deal north="K.976..T4" east=".JT85.K7." south="QJ..J86.Q" west="985432..."/>
  </puzzle>
  <puzzle id="p-ec35cc79ec" title="Take 4 of 6" trump="C" lead="N" goal="4" played="HJ S2" rating="1670">
    <deal north="Q4.J2.5.A" east="AJ82..JT." south="K75..7.K9" west="T96..8.J8"/>
  </puzzle>
  <puzzle id="p-edbd6c334b" title="Take 5 of 8" trump="H" lead="E" goal="5" played="SJ" rating="1690">
    <deal north="87.T6.T74.J" east="JT9.87.J3.Q" south=".AKQ94.Q8.9" west=".J32.A9.874"/>
  </puzzle>
  <puzzle id="p-60ef825b20" title="Take 5 of 8" trump="C" lead="N" goal="5" played="S8 SQ" rating="1700">
    <deal north="985.54.KT9." east="Q.96.A86.87" south=".J8.Q52.JT5" west="J.QT7.J43.4"/>
  </puzzle>
  <puzzle id="p-9fb809de56" title="Take 6 of 8" trump="S" lead="W" goal="6" played="H5 H9 C2" rating="1700">
    <deal north="T9.9.K4.Q94" east="..AJT86.A82" south="Q85..Q75.J6" west=".5.92.KT753"/>
  </puzzle>
  <puzzle id="p-3dff250623" title="Take 3 of 7" trump="D" lead="E" goal="3" played="H7" rating="1720">
    <deal north=".9.J7.J864" east=".7.T985.AT" south="..Q432.K95" west="QT..AK.Q72"/>
  </puzzle>
  <puzzle id="p-80f2af66c3" title="Take 5 of 9" trump="S" lead="N" goal="5" played="CA C7" rating="1740">
    <deal north=".QT5.A953.A5" east="T.K8.KQ7.JT7" south="KJ8.A63.JT6." west="AQ.J972.842."/>
  </puzzle>
  <puzzle id="p-3d91a8e932" title="Take 6 of 8" trump="H" lead="N" goal="6" played="SA SJ" rating="1750">
    <deal north="A87.K97.6.Q" east="J.A.JT.K964" south=".QJT64.85.8" west="5.8532..JT5"/>
  </puzzle>
  <puzzle id="p-aa210a6e43" title="Take 4 of 8" trump="S" lead="E" goal="4" played="D4" rating="1760">
    <deal north="43.J.KJ6.JT" east="T5.T62.QT4." south="J986.K75..Q" west="AKQ7.98..K9"/>
  </puzzle>
  <puzzle id="p-54d8feaa2f" title="Take 5 of 7" trump="D" lead="E" goal="5" played="D9" rating="1770">
    <deal north=".864.J8.J2" east=".AK9732.9." south="K876.QT5.." west="J.J..QT765"/>
  </puzzle>
  <puzzle id="p-a1679fa473" title="Take 4 of 7" trump="D" lead="W" goal="4" played="HQ H9 H4" rating="1770">
    <deal north="JT6.J9..87" east="Q75.T4.9.4" south="A983..J.Q2" west="K4.Q86.82."/>
  </puzzle>
  <puzzle id="p-ddc0507f0a" title="Take 5 of 6" trump="H" lead="W" goal="5" played="DQ D8 D6" rating="1780">
    <deal north="52..J8.AJ" east="K8.T.96.6" south="A97.Q..K4" west="Q6..Q.T98"/>
  </puzzle>
  <puzzle id="p-6e7541a85e" title="Take 2 of 5" trump="C" lead="W" goal="2" played="CJ H4 CQ" rating="1790">
    <deal north=".J84.Q9." east=".63.JT.Q" south="T9.Q52.." west=".AKT9..J"/>
  </puzzle>
  <puzzle id="p-116cd62703" title="Take 5 of 5" trump="D" lead="N" goal="5" played="S9 CJ" rating="1810">
    <deal north="96.T2..3" east=".Q653..J" south=".K8..AQ8" west=".AJ97..T"/>
  </puzzle>
  <puzzle id="p-d9c0a426a3" title="Take 6 of 8" trump="S" lead="N" goal="6" played="HQ H7" rating="1840">
    <deal north="AQJ9.Q6..J2" east=".J7.Q.QT643" south="K62..T973.9" west="T8543..J4.5"/>
  </puzzle>
  <puzzle id="p-f18b6a256d" title="Take 5 of 8" trump="C" lead="N" goal="5" played="C9 CQ" rating="1850">
    <deal north="K872.A7..97" east="AT63.K5.4.Q" south="QJ95.JT86.." west="4.Q932.T7.T"/>
  </puzzle>
  <puzzle id="p-7e515e87c7" title="Take 7 of 7" trump="S" lead="N" goal="7" played="DQ D8" rating="1870">
    <deal north="AK97..Q.76" east="T2.KQ9.T8." south="J853.5..KJ" west="Q..5.QT983"/>
  </puzzle>
  <puzzle id="p-52393e0b18" title="Take 4 of 9" trump="C" lead="N" goal="4" played="H8 H5" rating="1910">
    <deal north="Q96.98.8.763" east="A5.JT75.K.J4" south="43..Q97.KQT8" west="KJT87..T.A95"/>
  </puzzle>
  <puzzle id="p-f6ce3ed7e6" title="Take 7 of 9" trump="D" lead="W" goal="7" played="DT ST D8" rating="1910">
    <deal north="AT.KT84..863" east="9876.9762.8." south="K43.A3..QJ75" west="QJ52.QJ5.T7."/>
  </puzzle>
  <puzzle id="p-8d2b9a51f5" title="Take 7 of 9" trump="D" lead="E" goal="7" played="SA" rating="1940">
    <deal north="J97..T4.J743" east="AKT654...QT9" south=".9.AQ972.A62" west=".J732.J5.K85"/>
  </puzzle>
  <puzzle id="p-34e2120302" title="Take 6 of 8" trump="S" lead="W" goal="6" played="HQ HA H6" rating="1950">
    <deal north=".A9743..JT8" east=".K6.AK532.A" south="T9..T8.Q763" west=".QJT8.Q976."/>
  </puzzle>
  <puzzle id="p-fb9e26a33d" title="Take 5 of 8" trump="S" lead="E" goal="5" played="HQ" rating="1950">
    <deal north="7.T6.JT98.5" east="T94.Q987..T" south="AKJ53..7.94" west="Q86...KQ876"/>
  </puzzle>
  <puzzle id="p-d2c8aceb18" title="Take 6 of 8" trump="D" lead="W" goal="6" played="HT HK H2" rating="1970">
    <deal north="9.K.A752.95" east=".J87432.Q.J" south="J..KT63.QT8" west="QT.T9.J984."/>
  </puzzle>
  <puzzle id="p-78f5ab2baa" title="Take 4 of 8" trump="D" lead="N" goal="4" played="CJ C4" rating="2040">
    <deal north="63.T.532.JT" east="2.K.QJ9.874" south="KT9.2.AT74." west="J75.Q73.K8."/>
  </puzzle>
  <puzzle id="p-c058eab545" title="Take 5 of 9" trump="S" lead="E" goal="5" played="D4" rating="2130">
    <deal north="JT.AKQT86.7." east="Q43.J42.84.7" south="765.53..KJ54" west="AK9.97..QT83"/>
  </puzzle>
  <puzzle id="p-a6cfb2f492" title="Take 4 of 6" trump="D" lead="E" goal="4" played="ST" rating="2150">
    <deal north="A6.6.J73." east="T9754...K" south=".98.KQ6.8" west="..AT85.JT"/>
  </puzzle>
  <puzzle id="p-1fe386c6f7" title="Take 5 of 9" trump="S" lead="E" goal="5" played="CK" rating="2150">
    <deal north="QJ..T982.J86" east="K52.QJ5.K.K3" south="A873.KT7.Q4." west="T96..AJ7653."/>
  </puzzle>
  <puzzle id="p-f32b54cb55" title="Take 4 of 6" trump="H" lead="E" goal="4" played="C3" rating="2200">
    <deal north=".K85..KT6" east=".A7..9743" south=".QT3.JT7." west="9.J42.65."/>
  </puzzle>
  <puzzle id="p-5250cdcc6e" title="Take 9 of 9" trump="S" lead="E" goal="9" played="HQ" rating="2220">
    <deal north="AK7..AJT953." east="3.Q7.K74.532" south="T985..86.A96" west="4.J94.Q2.KT8"/>
  </puzzle>
  <puzzle id="p-d7a0f73c65" title="Take 6 of 8" trump="D" lead="E" goal="6" played="S4" rating="2220">
    <deal north="..Q76.K8632" east="4..A932.A54" south=".8.KJ54.Q97" west="JT98.T.T.JT"/>
  </puzzle>
  <puzzle id="p-78417b07e2" title="Take 5 of 7" trump="C" lead="E" goal="5" played="CQ" rating="2320">
    <deal north="6.6.A52.T8" east=".87.QT8.Q7" south="QT.AJT5.3." west="7.Q9.KJ96."/>
  </puzzle>
  <puzzle id="p-42cb60e200" title="Take 6 of 7" trump="D" lead="W" goal="6" played="C3 CQ S7" rating="2330">
    <deal north="4.8542..KQ" east="T87.AKT3.." south="AK95.QJ7.." west="QJ.9..T753"/>
  </puzzle>
  <puzzle id="p-35e18ff54f" title="Take 5 of 8" trump="S" lead="W" goal="5" played="C9 CJ C3" rating="2570">
    <deal north="Q98.643..QJ" east="AT.AQJ97..3" south="J753.KT8.7." west="K642.52..95"/>
  </puzzle>
  <puzzle id="p-be7a3f48b3" title="Take 6 of 8" trump="D" lead="N" goal="6" played="CT C8" rating="2670">
    <deal north=".Q873.A8.T4" east=".952.J52.98" south="8.KT6.QT93." west="7.AJ4.K74.3"/>
  </puzzle>
  <puzzle id="p-ff5ce9d796" title="Take 7 of 7" trump="H" lead="N" goal="7" played="HQ S6" rating="2680">
    <deal north="9.Q..AKT65" east="6..KJ63.J8" south="QT5..A987." west="J.T.T.Q932"/>
  </puzzle>
  <puzzle id="p-7fb412fda2" title="Take 7 of 9" trump="C" lead="W" goal="7" played="D3 DK D4" rating="3000">
    <deal north="KQ.AJ96.AK.5" east="4.5.J874.A96" south="T98.7..KQ874" west=".K43.T53.JT3"/>
  </puzzle>
  <puzzle id="p-8d10b7e77f" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="830">
    <deal north=".76.T." east="T.9..J" south=".K.A.3" west=".AJ.K."/>
  </puzzle>
  <puzzle id="p-782f136ed6" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="870">
    <deal north="8.Q.Q." east="..T.QJ" south="Q..73." west=".J.K8."/>
  </puzzle>
  <puzzle id="p-4f6fce1818" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1010">
    <deal north="6..986.Q" east="A..JT53." south="JT7..K.J" west="K85..7.6"/>
  </puzzle>
  <puzzle id="p-803883f1c2" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1030">
    <deal north="J.T7.J." east=".A85.8." south="6.K.T.9" west="8.9..Q7"/>
  </puzzle>
  <puzzle id="p-e2e061d0bd" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1080">
    <deal north="..QJ85." east="JT.4..3" south="K4..6.J" west="9.KJT.."/>
  </puzzle>
  <puzzle id="p-4bebfc8729" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1100">
    <deal north="T3..QJ8." east=".Q.76.Q9" south="Q98..A5." west=".J.KT9.7"/>
  </puzzle>
  <puzzle id="p-5120587b55" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1100">
    <deal north="8...Q94" east="6..KJ.6" south=".T7.A.J" west="Q.J6.T."/>
  </puzzle>
  <puzzle id="p-0cd12bd7c6" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1100">
    <deal north=".T9.AK8." east="T876.K.." south=".8.5.QT7" west="J9.A.6.J"/>
  </puzzle>
  <puzzle id="p-005f4b458b" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1140">
    <deal north=".T95..Q" east=".J8.7.A" south="AT.AK.." west="9.Q7.Q."/>
  </puzzle>
  <puzzle id="p-720f6af385" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1160">
    <deal north="9..85.T" east="T.973.." south="K..AK2." west="..QJ.AK"/>
  </puzzle>
  <puzzle id="p-c10cd804a7" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1160">
    <deal north=".JT8..Q" east="6...T98" south="8.K..J4" west=".9.875."/>
  </puzzle>
  <puzzle id="p-7bcf5a580f" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1260">
    <deal north="9..J9.T3" east=".3.QT.J9" south="T.J.873." west="8.974.6."/>
  </puzzle>
  <puzzle id="p-82ce431b01" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1270">
    <deal north=".T.J9.QT98" east="T.9.A8742." south="QJ2.87.6.A" west="K9..QT.753"/>
  </puzzle>
  <puzzle id="p-6371ad2420" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1290">
    <deal north="A5.J85.93." east="K.3.5.QJ73" south="T86.9.JT7." west="J97.AT42.."/>
  </puzzle>
  <puzzle id="p-b58ff440fc" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1300">
    <deal north="75..T7.Q" east="..Q95.95" south=".2.AK8.T" west="KJ9..J2."/>
  </puzzle>
  <puzzle id="p-78a2106f0e" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1300">
    <deal north=".J8.T8." east="Q.75.6." south="JT..7.J" west="..93.87"/>
  </puzzle>
  <puzzle id="p-9c4e282394" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1340">
    <deal north="7.A.J5." east=".K75.7." south=".T6..75" west="T65.9.."/>
  </puzzle>
  <puzzle id="p-c205777b5d" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1340">
    <deal north="Q863..." east="9.6.T.T" south="J..J.98" west="AT7.7.."/>
  </puzzle>
  <puzzle id="p-26f33dd332" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1340">
    <deal north=".Q983.82." east="..Q97.T95" south="J9.KJ.T.J" west="T8..AK54."/>
  </puzzle>
  <puzzle id="p-3400481caa" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1370">
    <deal north="..T96.JT" east="K9...764" south="T5.7.J4." west="8.6.A85."/>
  </puzzle>
  <puzzle id="p-5e9e975b78" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1430">
    <deal north="QT43.JT..7" east=".86.2.AK32" south="J..9.QJT94" west="9852.Q9..8"/>
  </puzzle>
  <puzzle id="p-406a4a750f" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="1460">
    <deal north="..K86.K98" east=".JT.AT.64" south="..Q7.QJT7" west="A96.4.J9."/>
  </puzzle>
  <puzzle id="p-ff41102def" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1470">
    <deal north="JT..2.A2" east="Q8..J8.K" south="5.Q3.QT." west=".9.95.87"/>
  </puzzle>
  <puzzle id="p-7c047f3a94" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1470">
    <deal north="...QT875" east=".3.T4.93" south="T.J8..A6" west="J94.T.9."/>
  </puzzle>
  <puzzle id="p-9be147c451" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1490">
    <deal north="T9.J765.." east=".KQT..975" south="7.8..KQT8" west=".A9.T87.J"/>
  </puzzle>
  <puzzle id="p-de2f697004" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1490">
    <deal north="QT94.9.T." east="AJ8..93.5" south="7.T.AJ75." west="K65.3.6.2"/>
  </puzzle>
  <puzzle id="p-9cb2116b71" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1500">
    <deal north=".7653.T3." east="J84.AJ..T" south="Q9..98.75" west="T.T8.5.96"/>
  </puzzle>
  <puzzle id="p-eec9038b8f" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="1500">
    <deal north="A6532...975" east="KJT.9..Q643" south="Q8.JT5.K.KT" west="9..J943.AJ8"/>
  </puzzle>
  <puzzle id="p-6f3353f046" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1520">
    <deal north="6.QJ.5." east=".T9.9.J" south="J5.8.4." west="..J6.97"/>
  </puzzle>
  <puzzle id="p-2bee0c95f4" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1550">
    <deal north=".J7543.." east="J..8.932" south=".Q.T.AQ7" west=".K6..J85"/>
  </puzzle>
  <puzzle id="p-bc1c39430b" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1600">
    <deal north="AK2...QT8" east="QJ98...J9" south="6543..85." west="T7.T954.."/>
  </puzzle>
  <puzzle id="p-b1bcfb82c3" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1610">
    <deal north="K96.T..T" east="J84.5..7" south="AQ.76.9." west="T75.4.4."/>
  </puzzle>
  <puzzle id="p-607652a2bd" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1610">
    <deal north="J32.8.J." east="T7.J..87" south="A5...954" west="Q864..T."/>
  </puzzle>
  <puzzle id="p-52fcb9c950" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1620">
    <deal north="AT7.9..3" east="J63.3..T" south="K5..J75." west="Q9...Q75"/>
  </puzzle>
  <puzzle id="p-2e1f8f5f08" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1630">
    <deal north=".AK7.J.6" east=".T95.94." south=".J2.T.Q8" west=".Q84..J7"/>
  </puzzle>
  <puzzle id="p-be8c59785e" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1670">
    <deal north=".Q7..JT7" east="T42.8.J." south="AQ3..5.9" west="K98..98."/>
  </puzzle>
  <puzzle id="p-49462031f9" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1700">
    <deal north="AJ7...K7" east="9.J92..T" south="5..J7.84" west="KT8.T7.."/>
  </puzzle>
  <puzzle id="p-629fe3e20f" title="Take 4 of 9" trump="S" lead="S" goal="4" rating="1700">
    <deal north=".K6.AK98763." east="AK9.Q73.42.9" south="54.92.QT.AT6" west="6.AJT854.J5."/>
  </puzzle>
  <puzzle id="p-4244d9c9ce" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1710">
    <deal north="K9.AK..J6" east=".Q4.Q5.KQ" south="4.T.J942." west="AJT83.J.."/>
  </puzzle>
  <puzzle id="p-7f28ead228" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1730">
    <deal north="97..9.T32" east=".743.J.86" south="..AQ52.AJ" west="..T6.KQ74"/>
  </puzzle>
  <puzzle id="p-7d90e200ac" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="1770">
    <deal north="AJ96.6.4." east="Q5.7.J.Q9" south="K8..KT85." west="T3.KT9..J"/>
  </puzzle>
  <puzzle id="p-96d7fd2e23" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="1790">
    <deal north="A93..AJT.7" east="T4.J.K8.32" south="J86.9.Q6.A" west=".5.92.KT94"/>
  </puzzle>
  <puzzle id="p-6ffca0d3a9" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="1790">
    <deal north="K986..KT.75" east="72..87.QJ93" south="AQJ5...AT64" west=".AQ763.63.K"/>
  </puzzle>
  <puzzle id="p-5ace0950cd" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="1800">
    <deal north="Q.KT94.Q7.Q" east=".A765.3.T64" south=".832.J54.J8" west="J974.Q.KT6."/>
  </puzzle>
  <puzzle id="p-e726a656db" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1810">
    <deal north="AT8..3.5" east="QJ.J.J7." south="K9..T.J7" west="7..K864."/>
  </puzzle>
  <puzzle id="p-5a9a78a0be" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1830">
    <deal north="KJ98.J..Q8" east="AT4...9432" south="75.QT83..T" west="Q6..J96.A7"/>
  </puzzle>
  <puzzle id="p-c538fb9d24" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1870">
    <deal north="K.97.765.T" east=".J.Q9832.8" south="Q7.T5.AKT." west="T6.A863.J."/>
  </puzzle>
  <puzzle id="p-3527655c7a" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="1870">
    <deal north="AJ3.9.AQ9." east=".QJ5.J86.7" south="9874.87..8" west="KQT5..74.3"/>
  </puzzle>
  <puzzle id="p-50491b1d3d" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="1880">
    <deal north="AJ984..Q95." east="Q65.J8.J76." south="..AKT832.74" west="KT732.Q7..3"/>
  </puzzle>
  <puzzle id="p-1b481ce18a" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1890">
    <deal north="64.Q9.K84." east="A973.T5..T" south="KQJ.K87.J." west="T82.6.T7.9"/>
  </puzzle>
  <puzzle id="p-2ddcbc796f" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1900">
    <deal north=".QJ.Q9." east="9.AT.T." south="J.K.7.K" west=".7..Q87"/>
  </puzzle>
  <puzzle id="p-4d0bbf7056" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1920">
    <deal north=".8.T.KQJ" east="J972...7" south=".Q7.J8.2" west="T8..Q.84"/>
  </puzzle>
  <puzzle id="p-f9b56d6466" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="1930">
    <deal north="K2..9.T876" east="J6.QJT92.." south="Q9754...AK" west=".4.J875.54"/>
  </puzzle>
  <puzzle id="p-96ceff1b6c" title="Take 6 of 7" trump="C" lead="S" goal="6" rating="1960">
    <deal north="QT93.KQ.8." east="J.5.T9.865" south=".432..AJ97" west=".J97.AK.K3"/>
  </puzzle>
  <puzzle id="p-53d1c342c8" title="Take 5 of 7" trump="D" lead="S" goal="5" rating="2060">
    <deal north="Q.A74..T96" east="T.K865..AJ" south="8.32.Q.KQ8" west=".QJT9.J.75"/>
  </puzzle>
  <puzzle id="p-62b17b0c63" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2150">
    <deal north="K43.5.J7." east="J92.Q9.6." south="AQ8..84.T" west="T7..KT93."/>
  </puzzle>
  <puzzle id="p-bc8f35f8ab" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="2150">
    <deal north="KQ7.KQ.Q.AJ" east="JT6..97.K65" south=".2.J53.T987" west=".T98.K84.Q4"/>
  </puzzle>
  <puzzle id="p-1f7bf6a056" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2170">
    <deal north="KQJ.9..JT" east="64..73.Q7" south="A7.JT5.5." west="T95.73..4"/>
  </puzzle>
  <puzzle id="p-7aef3d705c" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="2170">
    <deal north="Q8.A983.8.4" east="AJ9.6.J976." south=".KQJ..KJ753" west="4.T5.AQT42."/>
  </puzzle>
  <puzzle id="p-0ceda92835" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2240">
    <deal north=".T.T76.Q97" east="JT98.83..4" south="653.AK..K5" west=".975.J4.AT"/>
  </puzzle>
  <puzzle id="p-d5db309aaf" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="2260">
    <deal north="87.Q8.6.Q9" east="AT3.97..T7" south="QJ9.J.9.63" west="K64..4.KJ8"/>
  </puzzle>
  <puzzle id="p-84fcc847ce" title="Take 8 of 9" trump="D" lead="S" goal="8" rating="2340">
    <deal north="A.943.95.K94" east="6532...AJ632" south=".QT8.QJ87.T8" west="QJ94..T6.Q75"/>
  </puzzle>
  <puzzle id="p-2d064ea68f" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="2340">
    <deal north="AK5.62.T3.J" east="Q9.KT95.K8." south="T74.Q4.Q95." west="J862.8.J7.9"/>
  </puzzle>
  <puzzle id="p-b56199d12e" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2410">
    <deal north="AT97..JT9.8" east="Q86..6.AKT9" south="K.J85.5.J42" west="J52.9764.7."/>
  </puzzle>
  <puzzle id="p-d8c1d8e58e" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="2410">
    <deal north="K.KJ632..2" east="J54.T7..96" south="98.9..KQ84" west="A73..QT.J7"/>
  </puzzle>
  <puzzle id="p-25cd4fb052" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="2410">
    <deal north="T8.J.8.KT5" east="AQ94.9..97" south=".AQT..A642" west=".863.T632."/>
  </puzzle>
  <puzzle id="p-79bf5556dd" title="Take 6 of 9" trump="H" lead="S" goal="6" rating="2420">
    <deal north="Q8652.A.T94." east="J974.T2.A52." south="A3.J5.87.T97" west="KT..KQJ63.65"/>
  </puzzle>
  <puzzle id="p-8150063abe" title="Take 7 of 9" trump="D" lead="S" goal="7" rating="2580">
    <deal north="J97.KJ65.J.3" east="AQT43.T.8.T9" south="82.A92.976.4" west="K65..T.KQ765"/>
  </puzzle>
  <puzzle id="p-9214460d08" title="Take 7 of 9" trump="S" lead="S" goal="7" rating="2630">
    <deal north="A.8763.T9.KT" east="T542.Q954.Q." south="KQ98.AKJT2.." west="J76..J73.J98"/>
  </puzzle>
  <puzzle id="p-ad82bb90f9" title="Take 7 of 8" trump="C" lead="S" goal="7" rating="2660">
    <deal north="KQ5..J.AKJ6" east=".K6.K98.T73" south="97..T532.Q9" west=".T98.Q.8542"/>
  </puzzle>
  <puzzle id="p-884a22c102" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="2730">
    <deal north="7.AKQ3..AT" east="9.86..QJ95" south="QT54.9.8.7" west="KJ.JT75.3."/>
  </puzzle>
  <puzzle id="p-0dedd075b1" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2730">
    <deal north="KJT.AT..QT5" east=".J9.A.AK932" south=".K8.QT.J874" west="6.Q64.KJ8.6"/>
  </puzzle>
  <puzzle id="p-d9f9509176" title="Take 5 of 9" trump="H" lead="S" goal="5" rating="2770">
    <deal north="AQ2..KJ9.987" east="74.932.AT82." south="T8.KT6.4.QT6" west="KJ9653.J84.."/>
  </puzzle>
  <puzzle id="p-6e999dc863" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="2790">
    <deal north="96..T92.AJ5" east="A542..85.T6" south="KQT8..K6.K7" west="J7.T62.J7.8"/>
  </puzzle>
  <puzzle id="p-e414cdb979" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="2940">
    <deal north="T.5.98.KJ65" east="..QJT752.97" south=".KJ9.A63.AQ" west="8.3.K4.T843"/>
  </puzzle>
  <puzzle id="p-af21841ac5" title="Take 7 of 8" trump="C" lead="S" goal="7" rating="3000">
    <deal north="KT63.JT6..9" east="J98..Q95.J7" south="2.9.J4.AK63" west="Q.Q8754..T8"/>
  </puzzle>
  <puzzle id="p-b2182bf3db" title="Take 8 of 8" trump="D" lead="S" goal="8" rating="3000">
    <deal north=".QJT94.2.J6" east="94.873.J.85" south=".6.KT3.KT93" west="KT6...AQ742"/>
  </puzzle>
  <puzzle id="p-8226bb16b9" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="3000">
    <deal north="KQ6.QT8.T53." east="T9..KQ9764.2" south="5.AJ63.J82.6" west="J7.K9752.A.3"/>
  </puzzle>
  <puzzle id="p-c8576c2717" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="3000">
    <deal north="KT2.KT5..Q97" east="AJ5.J9..JT65" south="986.8.A.AK83" west="Q743..J985.4"/>
  </puzzle>
  <puzzle id="p-848faa9fda" title="Take 2 of 2" trump="D" lead="N" goal="2" played="S7 S8" rating="600">
    <deal north="72..." east="T8..." south="..9.K" west="KQ..."/>
  </puzzle>
  <puzzle id="p-bef944cf8a" title="Take 2 of 2" trump="D" lead="N" goal="2" played="HJ HK" rating="600">
    <deal north=".J7.." east=".KQ.." south="..K.8" west="Q.3.."/>
  </puzzle>
  <puzzle id="p-5f008b230a" title="Take 2 of 2" trump="C" lead="N" goal="2" played="HJ C3" rating="600">
    <deal north=".J8.." east="..7.3" south="..8.T" west=".94.."/>
  </puzzle>
  <puzzle id="p-15aa50a201" title="Take 2 of 2" trump="S" lead="N" goal="2" played="H9 C8" rating="600">
    <deal north=".Q9.." east="...J8" south="6..8." west=".AT.."/>
  </puzzle>
  <puzzle id="p-9d484ce1f3" title="Take 3 of 3" trump="C" lead="N" goal="3" played="S9 HQ" rating="670">
    <deal north="94..K." east=".Q.J9." south=".J9..2" west="KJT..."/>
  </puzzle>
  <puzzle id="p-36637d005f" title="Take 2 of 2" trump="D" lead="S" goal="2" rating="710">
    <deal north=".K.J." east="J..T." south="9..6." west="..4.6"/>
  </puzzle>
  <puzzle id="p-c044f7756a" title="Take 2 of 2" trump="C" lead="S" goal="2" rating="710">
    <deal north="J..A." east=".J.K." south=".9.J." west=".KQ.."/>
  </puzzle>
  <puzzle id="p-6d1ff665b9" title="Take 2 of 2" trump="S" lead="S" goal="2" rating="710">
    <deal north="..Q.9" east=".7..4" south=".6.J." west="..6.7"/>
  </puzzle>
  <puzzle id="p-b84834b657" title="Take 3 of 3" trump="C" lead="N" goal="3" played="SJ S6" rating="720">
    <deal north="JT7..." east="96.7.." south=".T.K.J" west="A2..Q."/>
  </puzzle>
  <puzzle id="p-a7ff1b1aaa" title="Take 3 of 3" trump="D" lead="N" goal="3" played="DA DT" rating="760">
    <deal north=".9.A.9" east="7..T.J" south="JT.K.." west=".JT..T"/>
  </puzzle>
  <puzzle id="p-074367fa30" title="Take 3 of 3" trump="S" lead="W" goal="3" played="ST SA D7" rating="760">
    <deal north="A.7..T" east="..7.QJ" south=".8.T8." west="T...AK"/>
  </puzzle>
  <puzzle id="p-82f744d3d8" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="780">
    <deal north="Q..T8." east="7.J..9" south="6.75.." west="9..6.J"/>
  </puzzle>
  <puzzle id="p-53e523d9d1" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="830">
    <deal north=".T9..A" east="6..8.J" south="5..7.5" west="..Q9.9"/>
  </puzzle>
  <puzzle id="p-61db64bbda" title="Take 3 of 3" trump="H" lead="N" goal="3" played="C7 CJ" rating="850">
    <deal north=".9..75" east="7..Q.J" south="..K.K9" west="..J.Q4"/>
  </puzzle>
  <puzzle id="p-bb2b1d8511" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="870">
    <deal north="Q9.K.." east="J.T5.." south=".7.KJ." west="6.J6.."/>
  </puzzle>
  <puzzle id="p-49b702c7fc" title="Take 3 of 3" trump="H" lead="N" goal="3" played="D7 SJ" rating="900">
    <deal north=".T.72." east="J.9..K" south=".A..A8" west="..98.Q"/>
  </puzzle>
  <puzzle id="p-94515c2127" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="900">
    <deal north=".KQ..T9" east=".J9..74" south="5.7.85." west="KJ..J9."/>
  </puzzle>
  <puzzle id="p-779053922b" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="900">
    <deal north="..KT.J7" east="Q..A6.3" south="T9..Q9." west="K8.8.J."/>
  </puzzle>
  <puzzle id="p-268b88b4e2" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="900">
    <deal north="J..Q98." east="9.7..Q4" south="6.JT..5" west="7.Q96.."/>
  </puzzle>
  <puzzle id="p-77bfc549b9" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="980">
    <deal north="J6.A.." east="...T87" south=".76.6." west=".8.T7."/>
  </puzzle>
  <puzzle id="p-4a28085bae" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="990">
    <deal north="A.K.8.9" east="K94.7.." south="Q...AQT" west="JT6.8.."/>
  </puzzle>
  <puzzle id="p-cade54f0be" title="Take 3 of 3" trump="S" lead="N" goal="3" played="HT H9" rating="1010">
    <deal north="9.QT.." east=".9..98" south="8...J7" west=".KJ.3."/>
  </puzzle>
  <puzzle id="p-8bf5d45987" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1030">
    <deal north=".976..T" east="JT.A8.." south="72.KT.." west="43.Q.8."/>
  </puzzle>
  <puzzle id="p-ddfc37ffc1" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1080">
    <deal north="..QT.Q6" east="J7..9.8" south=".AKQ..J" west="T9..J.7"/>
  </puzzle>
  <puzzle id="p-7463aecb73" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1080">
    <deal north="AQ...KT7" east="964..7.Q" south="8.T743.." west="T72.J..6"/>
  </puzzle>
  <puzzle id="p-edf9b2219f" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1150">
    <deal north="QJ.T8..K" east="5..J.J54" south=".96.93.8" west="9.AJ..Q9"/>
  </puzzle>
  <puzzle id="p-1fc6980cdc" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1190">
    <deal north="JT.4.9." east=".J98..T" south=".T.J65." west=".KQ.8.5"/>
  </puzzle>
  <puzzle id="p-cb1cec8adb" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1190">
    <deal north=".JT.7.9" east=".4.J86." south="..5.J52" west="9.96..7"/>
  </puzzle>
  <puzzle id="p-fb43a23764" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1190">
    <deal north="Q.Q..T4" east=".J4..KQ" south="843...8" west=".9..J76"/>
  </puzzle>
  <puzzle id="p-354adb05ae" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1210">
    <deal north="A5.AQT9.." east="876.875.." south="J...QT875" west="KT2.J6.Q."/>
  </puzzle>
  <puzzle id="p-7ec2d54110" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1210">
    <deal north=".J.K.AJ9" east=".9.J63.7" south="J74..AT." west=".K.Q98.K"/>
  </puzzle>
  <puzzle id="p-aa47b46bd6" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1230">
    <deal north=".QJ.9.K" east=".74..Q6" south="K...A87" west="AQ.T..4"/>
  </puzzle>
  <puzzle id="p-29cba155df" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1250">
    <deal north="..Q97.J" east="JT87..." south="A6..T8." west="Q4..KJ."/>
  </puzzle>
  <puzzle id="p-828d821f2b" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1250">
    <deal north="K...QT8" east="J9..Q.9" south="QT.7.9." west="..J6.J5"/>
  </puzzle>
  <puzzle id="p-ff9f027475" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1260">
    <deal north="J...AJT3" east="4.KQ..K9" south=".J863..6" west="T..862.5"/>
  </puzzle>
  <puzzle id="p-c501e722f8" title="Take 2 of 5" trump="C" lead="N" goal="2" played="HQ S8" rating="1260">
    <deal north=".Q9754.." east="Q98..96." south="K75..4.6" west="T.A.8.T8"/>
  </puzzle>
  <puzzle id="p-ab7471eb63" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1270">
    <deal north="A.8..75" east="J..AJT." south="87..K7." west=".7.985."/>
  </puzzle>
  <puzzle id="p-87c3a9926e" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1280">
    <deal north="9.A7.2." east=".Q.T8.Q" south=".JT8.6." west="5..Q9.2"/>
  </puzzle>
  <puzzle id="p-319f2881fc" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1280">
    <deal north="87.K.A9." east="T9..Q.KT" south="Q.642..6" west=".Q98.T.Q"/>
  </puzzle>
  <puzzle id="p-4693d249a4" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1300">
    <deal north="Q.83.J.6" east="J8..3.J7" south="T.97..52" west="9.T..T98"/>
  </puzzle>
  <puzzle id="p-a0f7f2f7c7" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1300">
    <deal north="J.J.Q.7" east="...KQT8" south=".73..J9" west="3..9.42"/>
  </puzzle>
  <puzzle id="p-67dc923de2" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1320">
    <deal north="6.8.Q.86" east=".92.JT.Q" south="J53...T5" west=".QT..KJ7"/>
  </puzzle>
  <puzzle id="p-dcb57169cd" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1320">
    <deal north="K.7.J.T" east="5.Q..QJ" south="JT.J..5" west=".4.T.87"/>
  </puzzle>
  <puzzle id="p-cbb5a6d207" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1320">
    <deal north="6.3..K7" east=".QJ..JT" south="Q4.7.Q." west="3...Q84"/>
  </puzzle>
  <puzzle id="p-36c49f2795" title="Take 3 of 5" trump="H" lead="N" goal="3" played="C9 C7" rating="1320">
    <deal north=".J76..96" east="..98.K87" south="J.98..AT" west=".AQ2.T.5"/>
  </puzzle>
  <puzzle id="p-138c935b33" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1340">
    <deal north="K.8.97." east="QT.6.8." south="AJ8.T.." west="4.Q..Q7"/>
  </puzzle>
  <puzzle id="p-4fa7f4223d" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1350">
    <deal north="97.T..J7" east="AKQ43..." south="865...32" west="JT.7.K.T"/>
  </puzzle>
  <puzzle id="p-569d1085aa" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1370">
    <deal north="9...QJ64" east="3.J873.." south="QT4.9.8." west="8.T.J96."/>
  </puzzle>
  <puzzle id="p-ded69e64eb" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1390">
    <deal north="QT..J.87" east="J75...J9" south=".Q.Q7.53" west="9..T.QT6"/>
  </puzzle>
  <puzzle id="p-6fa328adb5" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1390">
    <deal north="6.Q8.7." east=".KJ5..7" south=".96.4.9" west="4.AT7.."/>
  </puzzle>
  <puzzle id="p-ebaf567efb" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1390">
    <deal north="QT.Q..Q7" east="74...AT2" south=".J8.7.J6" west="5.K7.92."/>
  </puzzle>
  <puzzle id="p-4a391f811c" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1430">
    <deal north="8..Q.QJ" east=".J..T93" south="42..32." west=".T.KJ9."/>
  </puzzle>
  <puzzle id="p-bf88974dd9" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1440">
    <deal north=".Q.KT96." east="A8.T.J.Q" south="T3..5.87" west="KQJ95..."/>
  </puzzle>
  <puzzle id="p-e36349e1cf" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="1440">
    <deal north="75..6.976" east=".54..AQ52" south="JT84...T8" west=".JT98..KJ"/>
  </puzzle>
  <puzzle id="p-693b69fee9" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1460">
    <deal north="8.96.9.7" east=".QT8.2.K" south="AQ96.5.." west="..7.QJT6"/>
  </puzzle>
  <puzzle id="p-4084522033" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1480">
    <deal north="8..J.JT" east="...Q983" south=".9..K64" west="..9.A75"/>
  </puzzle>
  <puzzle id="p-326be177e5" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1500">
    <deal north="6.J9..A" east="J98...7" south="T7...T3" west=".76.Q6."/>
  </puzzle>
  <puzzle id="p-4df115871a" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="1500">
    <deal north="J.J.J.KQ8" east="..K9.JT95" south="9876..3.6" west=".T9.Q.A72"/>
  </puzzle>
  <puzzle id="p-9655dd9b88" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1510">
    <deal north=".854.K8.86" east="KJ5.A96..Q" south=".KQT.T652." west="7.J7.AJ97."/>
  </puzzle>
  <puzzle id="p-52fbcd63a6" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1530">
    <deal north="32.J.A.74" east="K..K8.AT9" south="98.73..KQ" west="AJ..T9.85"/>
  </puzzle>
  <puzzle id="p-95f98e5e28" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1540">
    <deal north=".6.J8.AK9" east="8.875..Q2" south="Q9..T952." west="73.JT..J6"/>
  </puzzle>
  <puzzle id="p-3d004f2308" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1560">
    <deal north="J2.A3.T9." east="T87.JT.J." south="K9..76.85" west="A543.98.."/>
  </puzzle>
  <puzzle id="p-7d04be0968" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1570">
    <deal north="K94...9" east="8..T7.6" south="A6.Q.9." west=".T953.."/>
  </puzzle>
  <puzzle id="p-aea6fbf942" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1590">
    <deal north=".T7.T2.A" east="..KQ864." south="..9.Q873" west=".5..J965"/>
  </puzzle>
  <puzzle id="p-f4ded44386" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1590">
    <deal north=".T.K.AK8" east="42.6.9.J" south="QT87.9.." west="J9.8.QT."/>
  </puzzle>
  <puzzle id="p-dd30362cd7" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="1610">
    <deal north="42.Q..KJ8" east="J865...QT" south="KT3.KJ.9." west="AQ9.53..6"/>
  </puzzle>
  <puzzle id="p-6b6a87be63" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1630">
    <deal north="Q87..QT.Q" east="JT..76.KJ" south=".87.92.AT" west="9.T43.A5."/>
  </puzzle>
  <puzzle id="p-6dbacee7fa" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1640">
    <deal north="T.T.J.Q3" east=".QJ4.KT." south=".98.Q.96" west=".A.A873."/>
  </puzzle>
  <puzzle id="p-bb14d50e30" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1650">
    <deal north="KT9.J82.." east="Q.A63.Q.9" south=".KT9..QT8" west="5.Q.98.KJ"/>
  </puzzle>
  <puzzle id="p-18b65bd583" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="1660">
    <deal north="98.T76.J.J5" east="AQ.A5.6.742" south="J6.J42..QT9" west="74.KQ983.7."/>
  </puzzle>
  <puzzle id="p-7b2e8948af" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1670">
    <deal north="K5.J54.5." east="Q9.QT98.." south=".7.J962.T" west="T76..Q.76"/>
  </puzzle>
  <puzzle id="p-de095b33a8" title="Take 6 of 7" trump="H" lead="N" goal="6" played="H9 H8" rating="1710">
    <deal north="QJT.9.983." east="A652.87..9" south="K7.J6.Q.KJ" west="983..J.T65"/>
  </puzzle>
  <puzzle id="p-9f56823923" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1740">
    <deal north=".T.JT.Q4" east="...A9732" south="J...KJ86" west=".87.Q.T5"/>
  </puzzle>
  <puzzle id="p-9f4e3719c0" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1760">
    <deal north=".Q2.K9.T9" east="JT.875.5." south="A9.K..872" west="3.T9.8.QJ"/>
  </puzzle>
  <puzzle id="p-8f687905f8" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1760">
    <deal north=".6.AT8.T87" east=".AQ753.J9." south="87.9842.2." west="A.KJT.7.94"/>
  </puzzle>
  <puzzle id="p-d7752fd6cf" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1770">
    <deal north="J.94.5.7" east="..Q986.K" south=".76.J.95" west="T5...JT8"/>
  </puzzle>
  <puzzle id="p-6c1edc4533" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1790">
    <deal north="85..Q8.K" east=".JT.T.98" south="762...J4" west="AJT9...T"/>
  </puzzle>
  <puzzle id="p-01b130c7b6" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="1790">
    <deal north="J98.Q.T.Q4" east="AQ653.T9.." south="KT..J965.3" west="74.4.8.KT8"/>
  </puzzle>
  <puzzle id="p-680b2ffc18" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="1800">
    <deal north=".J3.J973.Q" east=".97.AQ84.J" south="AK..5.T943" west="Q76..KT62."/>
  </puzzle>
  <puzzle id="p-9717d9d8cf" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1810">
    <deal north="K98.A..T" east="Q6.JT8.." south=".Q5.Q7.A" west="T.K72..3"/>
  </puzzle>
  <puzzle id="p-dc33af5235" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="1830">
    <deal north="96.K7.86.6" east="AK75.9..K7" south="QJT3.64..2" west="8.T..QJT98"/>
  </puzzle>
  <puzzle id="p-89403502a5" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="1870">
    <deal north="4..Q7.K95" east=".8.T4.732" south="J.T..JT64" west="Q97..9.AQ"/>
  </puzzle>
  <puzzle id="p-2721b0c81a" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="1870">
    <deal north="42.JT9.7.A" east="KJ3..8.T97" south="T985.52.J." west="AQ7.7.A6.8"/>
  </puzzle>
  <puzzle id="p-37efde4e36" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="1890">
    <deal north="9..9876.8" east=".KJ..KJ96" south="JT4...QT4" west=".Q86543.."/>
  </puzzle>
  <puzzle id="p-4f4fe8c381" title="Take 7 of 8" trump="D" lead="N" goal="7" played="D8 D2" rating="1920">
    <deal north="..AK9853.94" east="KT.9.J2.A75" south="96.T86.QT.T" west=".J3.764.J86"/>
  </puzzle>
  <puzzle id="p-61c4d7a693" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="1930">
    <deal north="Q7.T7.6.T" east="..J9732.2" south="..KT84.98" west="JT8..AQ.7"/>
  </puzzle>
  <puzzle id="p-f5c8773fcc" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1950">
    <deal north="3.T98.J." east="...87532" south="J84..K8." west="Q.732.7."/>
  </puzzle>
  <puzzle id="p-ef61a2666e" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1960">
    <deal north="6.QT..Q2" east=".86.J6.4" south="8..QT.K8" west="K7...T97"/>
  </puzzle>
  <puzzle id="p-02b8b277ce" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1960">
    <deal north="T..J86.8" east=".J6.Q53." south=".T9.K74." west="6.8.AT9."/>
  </puzzle>
  <puzzle id="p-f3ba8c645d" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="1990">
    <deal north="9.A765.AJ.9" east="QT73...AJ64" south="K.Q984..KT7" west=".KT3.K764.2"/>
  </puzzle>
  <puzzle id="p-9665778d86" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2010">
    <deal north="KT9.J.A53." east="J6.8.T9.A9" south=".654.J.K83" west=".QT97.Q87."/>
  </puzzle>
  <puzzle id="p-912ca54d8d" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2030">
    <deal north="AKQ.Q92.Q." east="J.AJ8.9.T4" south=".K75.T853." west="765.T643.."/>
  </puzzle>
  <puzzle id="p-d099d1fd9e" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2080">
    <deal north=".975.KJ.T" east=".Q4.65.76" south="6.JT6..J8" west=".AK832.T."/>
  </puzzle>
  <puzzle id="p-0bf61320fa" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="2100">
    <deal north=".Q.763.J98" east="T72.AT..T7" south="Q.J94.T98." west="95.K852..2"/>
  </puzzle>
  <puzzle id="p-81be8fe19b" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="2110">
    <deal north="AJ64.4.KT85." east="Q975.AKQJ.9." south=".72.AQJ64.75" west="T.T98653.7.J"/>
  </puzzle>
  <puzzle id="p-1d7bfefcef" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="2110">
    <deal north="QT.Q.A5.93" east="J..KJ743.7" south=".8.Q986.T6" west=".T94..AJ84"/>
  </puzzle>
  <puzzle id="p-74c4196fdb" title="Take 8 of 8" trump="S" lead="S" goal="8" rating="2120">
    <deal north="J.QJ85.9.QT" east="8..AQ4.KJ64" south="AKT76..K8.7" west="..JT7652.82"/>
  </puzzle>
  <puzzle id="p-67238ba5cf" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="2120">
    <deal north="K5.6.AK9853." east="QJ6.AKQJ98.." south="AT9873.7..64" west="4.T4.QJT62.J"/>
  </puzzle>
  <puzzle id="p-69d3d34068" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2130">
    <deal north="Q.T.KJT964." east="J865.76.83." south=".J.A752.J63" west="T97.Q9.Q.Q7"/>
  </puzzle>
  <puzzle id="p-3efbd75738" title="Take 6 of 7" trump="H" lead="S" goal="6" rating="2140">
    <deal north="Q9.K98.2.T" east="..87.Q8543" south=".6.AKJ96.9" west="T.A73.QT4."/>
  </puzzle>
  <puzzle id="p-1f5cca3931" title="Take 4 of 9" trump="S" lead="S" goal="4" rating="2160">
    <deal north="K875.Q.5.Q75" east="J.T7.J.AKT82" south="Q93..6.J9643" west="AT64.86.AT9."/>
  </puzzle>
  <puzzle id="p-6c9e34441a" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="2180">
    <deal north="QT.9.J965.6" east="9..K84.AT87" south="K87..AT72.4" west="J.5.Q3.QJ95"/>
  </puzzle>
  <puzzle id="p-b2998c585e" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2190">
    <deal north="T3.QT.Q74." east="A7.8.T32.Q" south="K8..J.J874" west=".96.98.A93"/>
  </puzzle>
  <puzzle id="p-83e518d87c" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="2240">
    <deal north="K8..K9.KQ8" east="..JT65.AJT" south=".K.874.963" west="QJT965...7"/>
  </puzzle>
  <puzzle id="p-ad6c42b315" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2280">
    <deal north="Q874.Q.76.Q" east="T.98.QJT3.A" south="K9..K9852.J" west="52.64.A4.98"/>
  </puzzle>
  <puzzle id="p-04342af36b" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2280">
    <deal north="T76...KJ9" east="A92..JT9." south="KQ85..K7." west="J3.9.Q.QT"/>
  </puzzle>
  <puzzle id="p-db818ba393" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2290">
    <deal north="KT9.A95.8.J" east="AJ52.Q7.7.6" south="Q8763.J..82" west=".T86..AKQ75"/>
  </puzzle>
  <puzzle id="p-cfc3098df5" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2410">
    <deal north="JT76..7.84" east=".QT98..T73" south="..J96.QJ95" west=".J76..AK62"/>
  </puzzle>
  <puzzle id="p-bbcc4930d9" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2430">
    <deal north="T7.K8.53.92" east="AK3.6.JT6.8" south="865.A5.872." west="QJ92.T942.."/>
  </puzzle>
  <puzzle id="p-6a1600486e" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="2460">
    <deal north="T.4.KQ542.Q" east="4.KJ6.JT6.T" south="2.9873.A98." west="J7.QT.7.J54"/>
  </puzzle>
  <puzzle id="p-2929692eab" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="2470">
    <deal north="QJ.K8.KT2." east="87.JT.875." south=".A97.A.975" west="52.6.QJ96."/>
  </puzzle>
  <puzzle id="p-3ac085aacf" title="Take 6 of 8" trump="S" lead="N" goal="6" played="DT D9" rating="2490">
    <deal north="Q762..T75.9" east="95.98.9.AT6" south="AT43.J..843" west="KJ8.T74..Q7"/>
  </puzzle>
  <puzzle id="p-fc617b24f3" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="2620">
    <deal north="QJ5.K98.K.8" east="T.Q63.Q9.Q4" south=".AJ4..KJ976" west="K9.T75.J8.T"/>
  </puzzle>
  <puzzle id="p-c01a7dfffd" title="Take 6 of 9" trump="C" lead="S" goal="6" rating="2710">
    <deal north="QJ8.J8..A632" east="T9.K4.K3.K85" south=".T73.QT9.QJ4" west="4.AQ9652..T9"/>
  </puzzle>
  <puzzle id="p-5c3c8d1285" title="Take 6 of 9" trump="D" lead="S" goal="6" rating="2810">
    <deal north="Q..9542.KQ76" east="762.96.KJT.T" south=".T.876.A9843" west="T9.QJ.AQ.J52"/>
  </puzzle>
  <puzzle id="p-03def2df50" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2830">
    <deal north=".AT.J87.764" east="T.J975.9.Q2" south=".Q84..KJT93" west=".K63.65.A85"/>
  </puzzle>
  <puzzle id="p-d7be86a1f0" title="Take 7 of 9" trump="H" lead="S" goal="7" rating="2830">
    <deal north="QJ5.J74.6.AK" east="AT9.98..T985" south="432.QT65.T7." west="K876..Q8.J64"/>
  </puzzle>
  <puzzle id="p-01fb289df8" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2940">
    <deal north="J4.Q4.JT3.Q" east="A9852.AT3.." south="QT7.K87..T8" west="K63.J965..J"/>
  </puzzle>
  <puzzle id="p-7c38d2c313" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="3000">
    <deal north="J2.AT9.J6.J" east="AQ97..Q53.6" south="K6543.3.82." west="T8.54.97.T9"/>
  </puzzle>
  <puzzle id="p-c7c60b0c24" title="Take 7 of 9" trump="D" lead="S" goal="7" rating="3000">
    <deal north="KJT8.T..AQJ7" east="6.AK963.J.42" south="A954.J72.86." west="Q732.Q.9.T96"/>
  </puzzle>
  <puzzle id="p-4c26e18fe6" title="Take 2 of 2" trump="S" lead="N" goal="2" played="SQ S5" rating="600">
    <deal north="QJ..." east="K5..." south="A9..." west="..T9."/>
  </puzzle>
  <puzzle id="p-01b17a9498" title="Take 2 of 2" trump="S" lead="N" goal="2" played="SQ S8" rating="600">
    <deal north="Q..7." east="K8..." south="A5..." west="T9..."/>
  </puzzle>
  <puzzle id="p-c1b2cfb133" title="Take 2 of 2" trump="S" lead="N" goal="2" played="ST S9" rating="710">
    <deal north="T..9." east="Q9..." south="A5..." west=".8..6"/>
  </puzzle>
  <puzzle id="p-82a438b704" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="940">
    <deal north="AQJ.Q.." east="T8.J.Q." south="54..J9." west="K9.T..9"/>
  </puzzle>
  <puzzle id="p-3bd61ff5fc" title="Take 3 of 3" trump="H" lead="E" goal="3" played="DT" rating="960">
    <deal north="...AQJ" east="3..T2." south=".9..93" west="9...KT"/>
  </puzzle>
  <puzzle id="p-0c3871adac" title="Take 3 of 3" trump="D" lead="N" goal="3" played="D9 D6" rating="1010">
    <deal north=".6.9.T" east=".T4.6." south=".K9..7" west="6...K8"/>
  </puzzle>
  <puzzle id="p-1671546fc1" title="Take 3 of 3" trump="C" lead="E" goal="3" played="CT" rating="1010">
    <deal north="...A65" east="...JT7" south="...K83" west=".63..9"/>
  </puzzle>
  <puzzle id="p-212861f535" title="Take 3 of 4" trump="D" lead="N" goal="3" played="C7 C4" rating="1030">
    <deal north="..A.QT7" east=".4..K84" south="...AJ53" west="..T4.96"/>
  </puzzle>
  <puzzle id="p-4df6bb428c" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="1070">
    <deal north="QT7..." east="K...T5" south="A86..." west="J94..."/>
  </puzzle>
  <puzzle id="p-98a7116af6" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1100">
    <deal north="2.A4..T" east="..7.965" south=".T85..J" west=".K6..Q8"/>
  </puzzle>
  <puzzle id="p-0f3e2411d3" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1100">
    <deal north=".AQ.Q.A" east="9.JT..J" south=".8.T85." west="64.K9.."/>
  </puzzle>
  <puzzle id="p-46b87d0617" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="1120">
    <deal north="..AJT." east="..Q76." south=".5.K9." west="..3.T8"/>
  </puzzle>
  <puzzle id="p-f4908b94cd" title="Take 2 of 5" trump="D" lead="N" goal="2" played="CJ C2" rating="1160">
    <deal north="6.7.T.J5" east="..KJ7.Q2" south="K.T..KT9" west="QT..9.64"/>
  </puzzle>
  <puzzle id="p-8daf419d0c" title="Take 4 of 4" trump="H" lead="E" goal="4" played="DT" rating="1160">
    <deal north="J.52.Q." east=".K9.T7." south=".AQJ..9" west=".T64.6."/>
  </puzzle>
  <puzzle id="p-d7de1d60de" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1180">
    <deal north="7.AJ.." east=".64..6" south=".5..43" west=".K7.9."/>
  </puzzle>
  <puzzle id="p-77879b2f80" title="Take 4 of 5" trump="C" lead="E" goal="4" played="HJ" rating="1240">
    <deal north=".43.Q95." east=".J.82.63" south=".A8.T4.9" west="J.K7.J7."/>
  </puzzle>
  <puzzle id="p-7d27dd390a" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1250">
    <deal north="..K.AQ7" east="82...T5" south="..87.98" west="J...KJ4"/>
  </puzzle>
  <puzzle id="p-c4965796de" title="Take 3 of 4" trump="D" lead="N" goal="3" played="D6 D3" rating="1250">
    <deal north="..9865." east="..Q73.8" south="..KJT4." west=".T.A.KQ"/>
  </puzzle>
  <puzzle id="p-b5d47543f3" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1270">
    <deal north=".7.9.9" east=".96.6." south="9.J8.." west="AK..J."/>
  </puzzle>
  <puzzle id="p-6c1240e766" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1280">
    <deal north="...K542" east="643...J" south="..J.AT9" west=".6..Q86"/>
  </puzzle>
  <puzzle id="p-247b392ead" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1280">
    <deal north="...AQT5" east="T..J.94" south="984...8" west="..87.KJ"/>
  </puzzle>
  <puzzle id="p-15cde675d2" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1280">
    <deal north="AQ94..." east="J6.K..8" south="87..J8." west="KT...95"/>
  </puzzle>
  <puzzle id="p-cc94f1f3bf" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1330">
    <deal north="84...A975" east="AT9732..." south="KJ6...862" west="Q5.T..QT4"/>
  </puzzle>
  <puzzle id="p-c4a892eaa7" title="Take 3 of 5" trump="D" lead="N" goal="3" played="CT C4" rating="1350">
    <deal north="..2.T973" east=".7.6.Q84" south="J.J..KJ5" west=".KQ..A62"/>
  </puzzle>
  <puzzle id="p-f3ea32588c" title="Take 4 of 6" trump="H" lead="N" goal="4" played="C9 C6" rating="1370">
    <deal north="97.A9..97" east="Q6..QT.J6" south="T852...QT" west=".T87..852"/>
  </puzzle>
  <puzzle id="p-c3ec776ca4" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1370">
    <deal north="..AQ86." east="..T974." south=".T.53.Q" west=".K9.KJ."/>
  </puzzle>
  <puzzle id="p-860cce42c7" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1380">
    <deal north="AQ76.K.." east=".T8.KJ6." south="4.97.7.6" west="KT.63..J"/>
  </puzzle>
  <puzzle id="p-63edfffd2c" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1400">
    <deal north="J9.J2.J8." east=".AQT86..Q" south=".953.9.T7" west=".K74.T6.3"/>
  </puzzle>
  <puzzle id="p-14a9f0edb1" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1410">
    <deal north="..AQ7.T" east=".K8.85." south="K..T9.8" west=".QJ.KJ."/>
  </puzzle>
  <puzzle id="p-3008422fcf" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1410">
    <deal north="..KJT6.Q" east=".5.752.T" south=".KJ97.4." west="8..Q9.J9"/>
  </puzzle>
  <puzzle id="p-f08212bc55" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1410">
    <deal north="K7.4..AJ" east="A4.983.." south="JT3...Q4" west="..7.K763"/>
  </puzzle>
  <puzzle id="p-b809350c16" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1460">
    <deal north=".QT8..K3" east=".K5.T87." south=".J6..J84" west="J.97..Q5"/>
  </puzzle>
  <puzzle id="p-f1edcb0ab3" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1470">
    <deal north=".A5.J9.7" east="KQ.Q.Q7." south="J..KT82." west="98765..."/>
  </puzzle>
  <puzzle id="p-f665c56049" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1480">
    <deal north="K976..." east="QT5.T.." south="AJ8...J" west="4..J87."/>
  </puzzle>
  <puzzle id="p-3dd129b9c9" title="Take 6 of 7" trump="H" lead="S" goal="6" rating="1510">
    <deal north=".A754.JT6." east="J.Q83.K9.3" south=".K92.AQ42." west="9.JT6.87.T"/>
  </puzzle>
  <puzzle id="p-58634b6ecb" title="Take 8 of 8" trump="C" lead="N" goal="8" played="DT D3" rating="1520">
    <deal north="T65..T2.T85" east="7.AQJ3.K53." south="KQ.98.AQ97." west="82.T65.J86."/>
  </puzzle>
  <puzzle id="p-7f00dc9b30" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1540">
    <deal north="..AQ.T6" east="J9.7..7" south=".K.8.A5" west="..K9.J9"/>
  </puzzle>
  <puzzle id="p-50eef0b8ed" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1570">
    <deal north=".J.Q.AJ6" east=".T..9875" south="94..2.QT" west="..KJ6.K4"/>
  </puzzle>
  <puzzle id="p-548e0a9eed" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="1570">
    <deal north="J86..K8.J9" east=".KJ7.Q.Q76" south="AKT...AT85" west="9.T42.J63."/>
  </puzzle>
  <puzzle id="p-cb2045f2ad" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1600">
    <deal north=".AQ8.Q7.5" east=".72..JT96" south=".T965..Q7" west=".KJ43..K8"/>
  </puzzle>
  <puzzle id="p-61d699724f" title="Take 4 of 4" trump="S" lead="E" goal="4" played="SJ" rating="1610">
    <deal north="K94..7." east="J86...8" south="AT7.J.." west="Q32...T"/>
  </puzzle>
  <puzzle id="p-f3f74bffc4" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1620">
    <deal north="K9..QT.9" east="QT6..K7." south="..AJ98.4" west="J8..654."/>
  </puzzle>
  <puzzle id="p-8703143f70" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1630">
    <deal north="QJ9...Q7" east="K86...86" south=".J8..T94" west="AT.7..J2"/>
  </puzzle>
  <puzzle id="p-e68c2326fb" title="Take 4 of 4" trump="S" lead="E" goal="4" played="C9" rating="1630">
    <deal north="95.8.T." east="KJ...96" south="AQ7.5.." west=".KQ7..T"/>
  </puzzle>
  <puzzle id="p-69b8f0f7c8" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="1680">
    <deal north="..9.J9876" east=".7.Q8.QT4" south=".J.JT.AK2" west="T6.T932.."/>
  </puzzle>
  <puzzle id="p-ae3a14838e" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1700">
    <deal north="..Q.QT98" east="Q9..98.K" south=".K87..A6" west=".J6..J74"/>
  </puzzle>
  <puzzle id="p-419aac7268" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1750">
    <deal north=".Q74.T9." east="T87.K5.." south="Q.A8..76" west="9.J.KJ8."/>
  </puzzle>
  <puzzle id="p-a546b9226f" title="Take 5 of 5" trump="S" lead="E" goal="5" played="CT" rating="1770">
    <deal north="AK9..J.Q" east="..6.T972" south="T5.976.." west="J74.J..8"/>
  </puzzle>
  <puzzle id="p-9ae34dc9b3" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1770">
    <deal north="T..AQ72." east="..T85.J7" south="J..J.953" west=".98.K96."/>
  </puzzle>
  <puzzle id="p-a08a21e2e6" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1790">
    <deal north=".J982.K74." east=".KT6.QT6.A" south=".AQ743.J8." west="..A953.Q97"/>
  </puzzle>
  <puzzle id="p-3a64955676" title="Take 9 of 9" trump="D" lead="S" goal="9" rating="1820">
    <deal north="J32..KQJ8.T8" east="K54.84.3.KQ6" south="AQ876..AT96." west="T9.976.72.93"/>
  </puzzle>
  <puzzle id="p-c4e650590f" title="Take 6 of 7" trump="D" lead="N" goal="6" played="HJ H6" rating="1840">
    <deal north=".J.94.J972" east="7.K96.K3.4" south="..AQT762.A" west=".75.J85.T3"/>
  </puzzle>
  <puzzle id="p-0df472dd0c" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="1840">
    <deal north=".8.K.AQT5" east="..863.632" south=".KJ9.T7.J" west="987...K98"/>
  </puzzle>
  <puzzle id="p-1446a4084a" title="Take 6 of 7" trump="H" lead="S" goal="6" rating="1840">
    <deal north=".T9.AQT9.8" east="96..65.Q64" south=".5.87.KJT7" west="8..KJ4.A93"/>
  </puzzle>
  <puzzle id="p-d9d1a6b0db" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1850">
    <deal north=".87.K86.T" east="KQT.JT.Q." south="J64.4.A5." west="..942.974"/>
  </puzzle>
  <puzzle id="p-47aa1e237a" title="Take 5 of 6" trump="C" lead="E" goal="5" played="HK" rating="1850">
    <deal north=".8.A.AJ62" east=".KQ7..T97" south="..Q82.K84" west="975..T.Q5"/>
  </puzzle>
  <puzzle id="p-87243fbae4" title="Take 7 of 8" trump="H" lead="S" goal="7" rating="1860">
    <deal north=".AQJ.KT7.AJ" east="J.4.AJ2.943" south=".KT32.Q3.75" west=".9876.98.QT"/>
  </puzzle>
  <puzzle id="p-15a3cd6ea2" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1920">
    <deal north="T.9.JT.Q" east="8..Q84.8" south="Q3..AK7." west="7.Q7.96."/>
  </puzzle>
  <puzzle id="p-ec9996b825" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1930">
    <deal north="..K65.J7" east=".7.Q.KT3" south=".T.J9.AQ" west="A8.4..65"/>
  </puzzle>
  <puzzle id="p-983f1ec7ca" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1930">
    <deal north="J...K965" east="97..83.J" south=".Q98..AT" west=".J7..Q74"/>
  </puzzle>
  <puzzle id="p-dbf4d58824" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1960">
    <deal north="..AT9.AT6" east=".832.QJ4." south="J.T.76.J8" west="K.J.8.K95"/>
  </puzzle>
  <puzzle id="p-a257202f15" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="2020">
    <deal north="AT8.AQ.87." east="95.J82.A.6" south="QJ.KT7..J8" west="K62.9654.."/>
  </puzzle>
  <puzzle id="p-fcc1e1c6d6" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2060">
    <deal north="62.AT.K42." east="AQ98..Q76." south="KJ43.J86.." west="T5.Q5.AJ9."/>
  </puzzle>
  <puzzle id="p-623853b230" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2080">
    <deal north=".T.AQT.8" east=".6.J6.54" south=".7.98.T9" west="T9.Q.K4."/>
  </puzzle>
  <puzzle id="p-4d4055ab2a" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2090">
    <deal north="J5..AQ983.6" east="83.T.J6.QJT" south="Q4.J.54.975" west=".Q82.KT72.8"/>
  </puzzle>
  <puzzle id="p-55c31a72eb" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2100">
    <deal north="AJ4.AJ7.." east=".543..853" south="K6.QT6.6." west="T98.K98.."/>
  </puzzle>
  <puzzle id="p-415fa76026" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="2110">
    <deal north="T9.95..T7" east=".Q7..KJ96" south="4...AQ843" west="87..Q6.52"/>
  </puzzle>
  <puzzle id="p-d13c7436ce" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="2110">
    <deal north="J5.K9.KQ8.J" east="..6.KT97653" south="KQT972.7..4" west="A3.J8..AQ82"/>
  </puzzle>
  <puzzle id="p-819a77e356" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="2130">
    <deal north="A87.7..AJ7" east="4.Q.85.953" south="T95.T8.J.2" west="KQ...KQT86"/>
  </puzzle>
  <puzzle id="p-89f788cba0" title="Take 7 of 9" trump="H" lead="S" goal="7" rating="2140">
    <deal north="J.AJ86..9765" east="AT2.9532.Q5." south="K54.QT4.97.8" west="Q9863.K7.T8."/>
  </puzzle>
  <puzzle id="p-9713309a2f" title="Take 5 of 7" trump="D" lead="N" goal="5" played="D3 D9" rating="2150">
    <deal north="K9.K8.AQ3." east=".A7.T9.K98" south="JT.Q43.KJ." west="Q3.T.8654."/>
  </puzzle>
  <puzzle id="p-e16b7a5d6b" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="2170">
    <deal north="75.6..AJ6" east="A9..J.973" south="T6..T.QT4" west="J8.K..K85"/>
  </puzzle>
  <puzzle id="p-96be74f24a" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="2180">
    <deal north="Q9.7..AJT" east="6.8.J.643" south="T8.J.9.Q7" west=".Q9.T.K98"/>
  </puzzle>
  <puzzle id="p-e0fb042a78" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2190">
    <deal north="QT3.Q..98" east="K64..7.T6" south="AJ95.9.T." west="872...QJ2"/>
  </puzzle>
  <puzzle id="p-d81407f465" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="2220">
    <deal north="KT8.K5.J4." east="74.T9.5.73" south="J2.6.9.KT9" west="Q9.AJ8.T.Q"/>
  </puzzle>
  <puzzle id="p-e6578855b8" title="Take 6 of 7" trump="C" lead="S" goal="6" rating="2260">
    <deal north="..JT84.KQ3" east="..K65.T875" south="T9..AQ7.A2" west=".8.932.J96"/>
  </puzzle>
  <puzzle id="p-3f6aed345a" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2300">
    <deal north="3.QT85..7" east="J95...K98" south="KT8.93..6" west="7.J42.54."/>
  </puzzle>
  <puzzle id="p-643f937e8a" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="2310">
    <deal north=".8.54.KQ6" east=".Q9.KT.T3" south=".7.AQ7.AJ" west="9.J.98.97"/>
  </puzzle>
  <puzzle id="p-a08c371b99" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2350">
    <deal north="97.9.A.AQJ4" east=".AT642.7.97" south="T.QJ75..632" west=".K83.T9.KT8"/>
  </puzzle>
  <puzzle id="p-70be01bc35" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2400">
    <deal north="8.J75..AQJ7" east="KQ9..JT2.95" south="3.QT8.8.T32" west="T762...K864"/>
  </puzzle>
  <puzzle id="p-9e71b2cb92" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="2400">
    <deal north="AT.96.T.KQ" east=".J75.7532." south="7.QT3..973" west="J9.AK84.8."/>
  </puzzle>
  <puzzle id="p-8e3f9398c0" title="Take 8 of 8" trump="S" lead="S" goal="8" rating="2410">
    <deal north="AJ5.JT83.J." east="743..542.85" south="Q986.Q954.." west="KT2.6.7.T97"/>
  </puzzle>
  <puzzle id="p-83bd9f9c9a" title="Take 6 of 9" trump="S" lead="S" goal="6" rating="2430">
    <deal north="AJ5.A74.AJ.7" east="832.KJ9..T92" south="Q.Q6532.96.Q" west="K96.T8.K874."/>
  </puzzle>
  <puzzle id="p-4a44fff978" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="2490">
    <deal north="Q7.AJ932.AQ." east=".T76.KJ864.J" south="AT.Q5.97532." west="KJ62.K84.T.2"/>
  </puzzle>
  <puzzle id="p-2ca82e01a2" title="Take 6 of 8" trump="H" lead="N" goal="6" played="C3 C5" rating="2530">
    <deal north=".AT87..A983" east="8.Q53.9.QT5" south="9.92.T6.KJ4" west="Q7.KJ4..762"/>
  </puzzle>
  <puzzle id="p-958cc17cb7" title="Take 6 of 8" trump="C" lead="N" goal="6" played="H5 H2" rating="2550">
    <deal north=".AT5.J.T963" east="T.QJ982.Q.K" south=".K76.86.AJ4" west="6.43.T.Q875"/>
  </puzzle>
  <puzzle id="p-7bdfc3739c" title="Take 9 of 9" trump="S" lead="S" goal="9" rating="2580">
    <deal north="AKQ6..982.QT" east="T932.97.K7.4" south="J74.4.AQJT4." west="85.JT6.53.73"/>
  </puzzle>
  <puzzle id="p-db1d58b61a" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2610">
    <deal north="KT.AQ2.973." east=".K9.KQT5.76" south="J3.T84.AJ6." west="6.J75.842.9"/>
  </puzzle>
  <puzzle id="p-2f68bf8f0d" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="2620">
    <deal north="AJT.J8.Q9." east="85.65..854" south="Q64..A.972" west="K9.QT.JT7."/>
  </puzzle>
  <puzzle id="p-20bfe435d3" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2630">
    <deal north="T3.AQJ72..9" east="A9..T5.AQ64" south="KJ876.986.." west=".KT53.Q986."/>
  </puzzle>
  <puzzle id="p-824da448c3" title="Take 9 of 9" trump="S" lead="S" goal="9" rating="2640">
    <deal north="AKJ...QT8532" east="976.T96.K.K7" south="532.7.65.AJ9" west="QT8.Q8.JT.64"/>
  </puzzle>
  <puzzle id="p-4ccd80ea24" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2680">
    <deal north="5.42.8.JT85" east="T4.K6.96.Q9" south="Q92.AT7.J.6" west="K87.95.2.A7"/>
  </puzzle>
  <puzzle id="p-b3b94cbd29" title="Take 7 of 8" trump="C" lead="S" goal="7" rating="2680">
    <deal north=".Q8.AQ6.AJ7" east="KJ.53.8.642" south="98.6.K2.K93" west="7..JT5.QT85"/>
  </puzzle>
  <puzzle id="p-92eddffd53" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="2710">
    <deal north=".9.KQ76.T52" east=".QT6.854.K7" south=".AJ2..AQJ43" west="974.7.9.986"/>
  </puzzle>
  <puzzle id="p-6704da0948" title="Take 6 of 8" trump="D" lead="N" goal="6" played="C3 C5" rating="2780">
    <deal north=".T.753.9863" east="K.4.K962.Q5" south="Q6.Q.AQ4.AJ" west="T98.9.JT8.7"/>
  </puzzle>
  <puzzle id="p-91673a9503" title="Take 6 of 9" trump="S" lead="S" goal="6" rating="2890">
    <deal north="AQT5.T.K982." east="863.97.AT76." south="92.K.QJ43.65" west="KJ74.4.5.Q83"/>
  </puzzle>
  <puzzle id="p-8274308be9" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="2950">
    <deal north=".J5.3.KT74" east="9.T92.975." south="..QJ84.986" west="T8.8..Q532"/>
  </puzzle>
  <puzzle id="p-8ffd7efbb9" title="Take 7 of 9" trump="H" lead="S" goal="7" rating="2970">
    <deal north="8.AJT.J942.6" east="J.43.KQ73.J9" south="T3.Q962.A85." west="76.K87.T6.84"/>
  </puzzle>
  <puzzle id="p-3a9a45f11f" title="Take 8 of 8" trump="S" lead="E" goal="8" played="D6" rating="3000">
    <deal north="K96..52.Q87" east="QT8..JT986." south="AJ5.K.AQ.96" west="742.7.K74.2"/>
  </puzzle>
  <puzzle id="p-91d580df4d" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="670">
    <deal north="KJ...2" east="..9.KT" south="86...A" west="T.62.."/>
  </puzzle>
  <puzzle id="p-2488eef4e8" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="720">
    <deal north="2.3..Q" east="Q..73." south="T..Q8." west=".T4..T"/>
  </puzzle>
  <puzzle id="p-682ce09371" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="720">
    <deal north="4.2.T." east=".Q9.A." south="8.5.3." west="6..2.7"/>
  </puzzle>
  <puzzle id="p-3ec42dec68" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="760">
    <deal north="74...Q" east="2.T..5" south="QJ..J." west=".9.75."/>
  </puzzle>
  <puzzle id="p-5129575ced" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="760">
    <deal north=".K.T9." east=".A8.4." south="Q9..8." west="..J6.Q"/>
  </puzzle>
  <puzzle id="p-3de63e810d" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="760">
    <deal north=".53..8" east=".A8..2" south="54..9." west=".Q9.A."/>
  </puzzle>
  <puzzle id="p-20c43ae4b4" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="760">
    <deal north=".Q..K9" east="...J54" south="7.JT.." west="9..T.8"/>
  </puzzle>
  <puzzle id="p-41a90e7c33" title="Take 1 of 3" trump="C" lead="S" goal="1" rating="760">
    <deal north=".986.." east="QJ...Q" south="..T5.T" west="K3...9"/>
  </puzzle>
  <puzzle id="p-31aa9e89a0" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north="..4.AJ" east="7..8.3" south=".9.AK." west="A.Q..8"/>
  </puzzle>
  <puzzle id="p-8ffae780ca" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north=".5.T.A" east="..96.J" south="3...53" west="KT.2.."/>
  </puzzle>
  <puzzle id="p-251d814298" title="Take 1 of 3" trump="S" lead="S" goal="1" rating="760">
    <deal north="4.43.." east="A..96." south="K...AQ" west="9.T.2."/>
  </puzzle>
  <puzzle id="p-ff0a3dcc0d" title="Take 1 of 3" trump="S" lead="S" goal="1" rating="810">
    <deal north="7.4..K" east="A4...4" south=".Q.54." west="6...J6"/>
  </puzzle>
  <puzzle id="p-40de7721d9" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="810">
    <deal north="A.K4.." east="5..T.K" south=".3.J.9" west="..K5.6"/>
  </puzzle>
  <puzzle id="p-83559fc064" title="Take 1 of 3" trump="C" lead="S" goal="1" rating="830">
    <deal north="9.9.J." east="KQJ..." south=".7.8.3" west="5.J..7"/>
  </puzzle>
  <puzzle id="p-c251c5e43c" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="850">
    <deal north="...Q84" east="..75.9" south="KQ.9.." west=".QT..T"/>
  </puzzle>
  <puzzle id="p-e8e4a0ac60" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="870">
    <deal north="..98.9" east="..JT.T" south="J5..5." west=".3..K8"/>
  </puzzle>
  <puzzle id="p-4e2f6f842a" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="870">
    <deal north="Q..6.T" east="..Q.K7" south=".3..Q9" west="K4..2."/>
  </puzzle>
  <puzzle id="p-2baa189e12" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="920">
    <deal north="95...3" east=".84.K." south="2.62.." west=".3.T.K"/>
  </puzzle>
  <puzzle id="p-2aa8874acf" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="940">
    <deal north="A..76.J" east="9..9.73" south="Q..3.92" west="83.AT.."/>
  </puzzle>
  <puzzle id="p-52f5034975" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="960">
    <deal north=".8.T.A" east=".96..8" south="A.Q.7." west="Q8...7"/>
  </puzzle>
  <puzzle id="p-96d369f0ab" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="970">
    <deal north="T.8.QJ.K" east=".7.K764." south="76.T..T5" west="K9.Q.A2."/>
  </puzzle>
  <puzzle id="p-6fd1aa985e" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="990">
    <deal north="T4.K..8" east="A8.A..6" south=".J2.Q.7" west="J5..5.3"/>
  </puzzle>
  <puzzle id="p-74b075b8d7" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="1010">
    <deal north="K.2..6" east="Q.Q5.." south="..Q.54" west=".T8.9."/>
  </puzzle>
  <puzzle id="p-7ea6155b69" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1030">
    <deal north="62..K.A" east="..43.75" south="J.4..K4" west="AQ.5.2."/>
  </puzzle>
  <puzzle id="p-5f5f47ec3d" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1030">
    <deal north="T9..AJ." east="62.J..4" south="8.T4.4." west="J.93..7"/>
  </puzzle>
  <puzzle id="p-1509c65d5b" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1030">
    <deal north=".J.3.AJ" east="7..42.T" south="J2..5.4" west="A9.K.6."/>
  </puzzle>
  <puzzle id="p-e6d6e7a930" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1030">
    <deal north="J8..T2." east=".T7..K9" south="4.86.9." west="..K8.32"/>
  </puzzle>
  <puzzle id="p-c9f6c57a4d" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1030">
    <deal north="4.763.." east=".2.A.72" south=".8.T.96" west="7..KJ3."/>
  </puzzle>
  <puzzle id="p-3743ff20e3" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1050">
    <deal north="2.8..75" east="J.4.8.8" south="T...JT4" west="K.A.52."/>
  </puzzle>
  <puzzle id="p-0fc0ffffd5" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1060">
    <deal north="...Q9852" east=".Q7.5.J3" south="KQ8..2.T" west="T76.KT.."/>
  </puzzle>
  <puzzle id="p-40b3ed1913" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1060">
    <deal north="32.Q..54" east=".6.A3.Q8" south="KQJ7..4." west="9..72.K3"/>
  </puzzle>
  <puzzle id="p-69bed50dff" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1070">
    <deal north=".97.K.6" east=".4.4.87" south="QJ6...9" west="9.2.Q.T"/>
  </puzzle>
  <puzzle id="p-2e8021d5bc" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1080">
    <deal north=".A4.96." east="J4.7..7" south="73.9.8." west="9..A4.Q"/>
  </puzzle>
  <puzzle id="p-83f3563c56" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1080">
    <deal north="T.53.7." east="A.84..4" south="Q6.KJ.." west="4..4.93"/>
  </puzzle>
  <puzzle id="p-0c2a551b71" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1080">
    <deal north=".4.8.65" east="98...Q7" south="32.7.K." west=".3.T4.2"/>
  </puzzle>
  <puzzle id="p-abcf28eb13" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1080">
    <deal north="Q753...K" east="86.T.8.T" south="KJ.AQ8.." west=".KJ.K2.8"/>
  </puzzle>
  <puzzle id="p-59c9e1543e" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1100">
    <deal north="75.T.4.Q" east="J2..KQ3." south="6.A.T65." west="K.9.98.T"/>
  </puzzle>
  <puzzle id="p-4789c8c535" title="Take 1 of 3" trump="C" lead="S" goal="1" rating="1100">
    <deal north="Q8...6" east="T..3.7" south=".32..8" west="..T.K2"/>
  </puzzle>
  <puzzle id="p-f08ec06290" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1120">
    <deal north="..KT2.2" east="K.AQ.4." south="9.4.5.5" west="AJ.T..K"/>
  </puzzle>
  <puzzle id="p-0cd3ce2cdc" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1140">
    <deal north=".A.AJ5.3" east="83.6.8.K" south=".7.T.654" west="764.92.."/>
  </puzzle>
  <puzzle id="p-b648384d5d" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1140">
    <deal north=".KJ6.T9." east=".QT94..T" south="986.8.Q." west="73.7.86."/>
  </puzzle>
  <puzzle id="p-e3647b5b6e" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1150">
    <deal north="T4..T.Q2" east="3.K4.K.5" south="Q.7.42.J" west=".AQ5..A9"/>
  </puzzle>
  <puzzle id="p-68a46bd684" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1150">
    <deal north="AT.2..K3" east="52.Q.Q.A" south="K..85.J5" west=".T73.32."/>
  </puzzle>
  <puzzle id="p-3a6a696dd3" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1150">
    <deal north=".K.J.986" east="J.976..5" south="K753...3" west="AT96..3."/>
  </puzzle>
  <puzzle id="p-18fc70cdea" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1160">
    <deal north="Q7.J2.Q.J" east="3..JT.T52" south="K.Q54..73" west="JT9..A64."/>
  </puzzle>
  <puzzle id="p-63a0e6531e" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1170">
    <deal north="4.T9..4" east="K8.Q..J" south="5.K.Q.6" west="Q9..5.A"/>
  </puzzle>
  <puzzle id="p-7d1da40be7" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1170">
    <deal north=".Q98..J" east="4..T.43" south="97.7..8" west="T.J.J.9"/>
  </puzzle>
  <puzzle id="p-131bc087cc" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1190">
    <deal north="Q9.3.8.9" east="JT73..3." south="2..A96.4" west=".AK8..32"/>
  </puzzle>
  <puzzle id="p-a207724d47" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1190">
    <deal north="86..7.8" east="..6.J62" south="54.97.." west="2.6.A.Q"/>
  </puzzle>
  <puzzle id="p-a2c41e4505" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1190">
    <deal north="A6...AK" east="..KJ5.9" south="..Q4.T8" west="K7.3.6."/>
  </puzzle>
  <puzzle id="p-0293b7cd59" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1190">
    <deal north="87.9..9" east="QJ..A4." south=".J..J65" west="6.Q.J2."/>
  </puzzle>
  <puzzle id="p-ca17b50b55" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1200">
    <deal north="A.82.2.A9" east="K5.93.J.2" south="T.K75.3.6" west="J87.4.Q7."/>
  </puzzle>
  <puzzle id="p-9c72503f13" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1210">
    <deal north=".Q7.T6." east=".T86.3." south=".9.Q.K9" west="J..KJ.T"/>
  </puzzle>
  <puzzle id="p-2fe3ee97fc" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1230">
    <deal north="K.7.K.2" east="5..864." south="7.6.A.8" west="J8.K8.."/>
  </puzzle>
  <puzzle id="p-7d12943bae" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1240">
    <deal north="7.Q.8.Q8" east="A..954.2" south=".J74.QJ." west="K6...J43"/>
  </puzzle>
  <puzzle id="p-60979aa2ec" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1270">
    <deal north="963.6.A4.K" east="872.752..3" south="AQ.Q.762.5" west=".KJT4.5.JT"/>
  </puzzle>
  <puzzle id="p-ed1edafec2" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1300">
    <deal north="J.K5..76" east="T8..J.Q4" south="A64.T..K" west=".87.62.3"/>
  </puzzle>
  <puzzle id="p-5b6df7f69a" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1300">
    <deal north="AJ...T9" east="75...87" south="Q..T6.4" west="T63..Q."/>
  </puzzle>
  <puzzle id="p-316ed96641" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1300">
    <deal north="A76...86" east=".T.Q65.9" south="9..A.QT7" west="K2.Q2.J."/>
  </puzzle>
  <puzzle id="p-61b4b45202" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1330">
    <deal north="A6.J..J4" east="J85.Q7.." south=".3.J.KT9" west="T.T5.83."/>
  </puzzle>
  <puzzle id="p-345f9a69ea" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1340">
    <deal north="7..A3.2" east="9..T9.3" south="4.8..Q9" west="J.6.87."/>
  </puzzle>
  <puzzle id="p-7f17870237" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1340">
    <deal north="83.9.6." east=".T..AQ2" south="J..5.J5" west=".62.K.4"/>
  </puzzle>
  <puzzle id="p-87982a4dd9" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1340">
    <deal north="6..J.Q4" east="Q..8.T6" south=".J65..K" west="75.T.5."/>
  </puzzle>
  <puzzle id="p-c0b032438d" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1350">
    <deal north=".7.3.AT4" east="3..974.9" south=".AKT.KJ." west="A9...KJ7"/>
  </puzzle>
  <puzzle id="p-c2099e434e" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1390">
    <deal north="Q.K.A4.K9" east="J982..62." south="5.T987..Q" west="A74..8.62"/>
  </puzzle>
  <puzzle id="p-07a23b8285" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1390">
    <deal north="6.8.A4.2" east="4.4.87.6" south="9.9..T95" west="T.J5.QT."/>
  </puzzle>
  <puzzle id="p-f4d2822967" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1400">
    <deal north="Q5.JT54.." east="A6.9..976" south="J.Q.6.JT8" west="T984..J9."/>
  </puzzle>
  <puzzle id="p-979dcb56ec" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1410">
    <deal north="Q2.93.KJ4." east="987.8..952" south="T.JT.A9.K7" west=".K762..AQJ"/>
  </puzzle>
  <puzzle id="p-1c88e4b052" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="1420">
    <deal north="K2.J4..QT932" east=".73.J652.876" south="865.96.A3.A5" west="QT.AQ8.Q987."/>
  </puzzle>
  <puzzle id="p-e03bc6d3bd" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1430">
    <deal north="A53.T5..3" east=".964.J2.2" south="4.7.T93.8" west="K87..7.A9"/>
  </puzzle>
  <puzzle id="p-3c1e48aef7" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1440">
    <deal north="3.3.A3.AJ5" east="9.J42.97.2" south="J.T76.Q.94" west="AT.AK9.J5."/>
  </puzzle>
  <puzzle id="p-a6c1a98a57" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1460">
    <deal north="A9.KQ..Q4" east="Q..76.J98" south="3.985.T.A" west="T87..AQ4."/>
  </puzzle>
  <puzzle id="p-35ec0b82f0" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1460">
    <deal north="Q.7.3.Q4" east="9.A.8.J2" south=".Q43.J.7" west="T32..A6."/>
  </puzzle>
  <puzzle id="p-f34f8453d3" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1460">
    <deal north="8.AKJ.K2.6" east="Q64.43.4.K" south="J7.9.J9.72" west="K2..Q65.AT"/>
  </puzzle>
  <puzzle id="p-2d9a4d2cdf" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1520">
    <deal north="J93..52." east=".A.3.KJ9" south=".Q4.6.85" west="652...T2"/>
  </puzzle>
  <puzzle id="p-461e9403ac" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1530">
    <deal north="..QJ9.A84" east=".KJ8..T92" south="J53.96.T." west="8.AQT..76"/>
  </puzzle>
  <puzzle id="p-6389b4883a" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1550">
    <deal north="7654.K.." east="T.T..854" south="J98...Q9" west=".3.8.KJ6"/>
  </puzzle>
  <puzzle id="p-04517ca510" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1550">
    <deal north="A9.9.T2.Q" east="6.76.KJ.J" south="2.KT.95.9" west=".Q2.84.65"/>
  </puzzle>
  <puzzle id="p-22283d9b74" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1560">
    <deal north=".J86.Q.JT9" east="92..T76.A6" south="JT.AKT9..8" west=".Q7.KJ.KQ7"/>
  </puzzle>
  <puzzle id="p-783bf1fb1b" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1570">
    <deal north="KQ65.A.A." east=".Q9.Q95.7" south="A.52.8.K8" west=".T4.3.Q64"/>
  </puzzle>
  <puzzle id="p-574fea2d75" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1590">
    <deal north=".Q5.64.AJ" east="98.4.AJ.9" south="2..Q82.K5" west="A765.T6.."/>
  </puzzle>
  <puzzle id="p-536c20057b" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1610">
    <deal north="K.9.A7.T" east="9.32.6.J" south=".KT.J3.2" west="J5.A..86"/>
  </puzzle>
  <puzzle id="p-3bb2b11f37" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1620">
    <deal north="8..65.543" east="9.8.4.A98" south="K52...KQT" west=".9.QT.J76"/>
  </puzzle>
  <puzzle id="p-ea7d42176a" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1630">
    <deal north="KQT7.A.K." east="4..96.K83" south="A.Q7..752" west=".J82.J82."/>
  </puzzle>
  <puzzle id="p-a740c54deb" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="1630">
    <deal north="986.95.87.K" east="7.J6.6.J632" south="QJT3.Q.93.5" west="..QJT.QT987"/>
  </puzzle>
  <puzzle id="p-69e4273fd9" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1640">
    <deal north="7..KJ72.95" east="T9.6.4.QT3" south="632.QJ.Q5." west="AQJ.983..4"/>
  </puzzle>
  <puzzle id="p-5d034c9387" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="1670">
    <deal north="Q2.KQT.KT8." east="KJ5.7..Q764" south="T873.J943.." west="A964..J43.J"/>
  </puzzle>
  <puzzle id="p-aa283d3061" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1680">
    <deal north="8.74.9.K9" east="A6.2..J32" south="Q7.9.JT.A" west=".K653.A3."/>
  </puzzle>
  <puzzle id="p-3871b113ba" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1690">
    <deal north="42.JT2.4.J" east="7.8.T6.853" south="QJ6..8.962" west="T83.KQ3.J."/>
  </puzzle>
  <puzzle id="p-4d9ba4674b" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1700">
    <deal north="A64.9.QJT." east="5.J8.2.543" south=".T.83.J762" west="Q93.64..Q9"/>
  </puzzle>
  <puzzle id="p-e387469a8d" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1700">
    <deal north="T5.A2.K.AK8" east="A.T.J9.7532" south=".Q75.AQ.JT6" west="Q943.KJ.42."/>
  </puzzle>
  <puzzle id="p-f13674f4a6" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1720">
    <deal north="K5.97..J7" east="63.Q.98.2" south="A.6.KJ6.9" west=".8.AQ2.85"/>
  </puzzle>
  <puzzle id="p-a90515ecad" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1720">
    <deal north="6.2.9.T8" east=".74.7.73" south="2.K5.4.K" west="43.Q3.Q."/>
  </puzzle>
  <puzzle id="p-0be1fc195f" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1740">
    <deal north="KJ62.J.K85." east="T.875.9.965" south="975.QT.6.QJ" west="AQ843..AJ3."/>
  </puzzle>
  <puzzle id="p-57dab7656c" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1770">
    <deal north="K.9..QJ65" east="73..5.982" south="J8.A82..3" west="T5.K73.J."/>
  </puzzle>
  <puzzle id="p-52486d049f" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1790">
    <deal north="KJ6.KT8.9." east="A8.65..QT9" south="Q953.A9..K" west="..63.J6432"/>
  </puzzle>
  <puzzle id="p-544c8869b9" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="1800">
    <deal north="T83.54.3.3" east=".Q8.Q962.6" south="KJ.72..J95" west="962..AK87."/>
  </puzzle>
  <puzzle id="p-a3947d6ae5" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1810">
    <deal north="7.2.9852.4" east="T9.QJ.4.Q3" south="K.K76..AJ8" west="5..AK.9765"/>
  </puzzle>
  <puzzle id="p-c4695feebe" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1880">
    <deal north="7.872.QJ98." east="AT.T.A7.T63" south="85.A94.64.2" west="KQ96.QJ5..8"/>
  </puzzle>
  <puzzle id="p-d9f31da9d1" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1880">
    <deal north="96.J.J7.JT9" east="J8.KT.Q.876" south=".9.A943.Q53" west="KQ742.8.T6."/>
  </puzzle>
  <puzzle id="p-cadcaca0d2" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1890">
    <deal north=".A83.5.8" east="J754..A." south="Q2.J.J.4" west="8.6.94.Q"/>
  </puzzle>
  <puzzle id="p-a5671da052" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="1900">
    <deal north="J3.A4.A.AQ2" east="Q5.K.T5.J74" south="7.J9.872.65" west="84.652.QJ6."/>
  </puzzle>
  <puzzle id="p-95e8604ba9" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="1910">
    <deal north="8.8.AT7.J84" east="T..K98.K963" south=".T9.Q42.QT7" west=".4.J653.A52"/>
  </puzzle>
  <puzzle id="p-508c083ff3" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1920">
    <deal north="86432.K.A." east="75.3.Q32.2" south="K.92.KJ9.A" west=".AJT.76.T3"/>
  </puzzle>
  <puzzle id="p-8b75b9fb8d" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1920">
    <deal north=".4.AT.Q93" east="52.5.K4.8" south="T8.Q.7.A7" west="KQ43.83.."/>
  </puzzle>
  <puzzle id="p-bb91f59033" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="1920">
    <deal north="7632.A.43.5" east="J4..652.AJT" south="AQT5.J8.A.Q" west="8.QT42.T.76"/>
  </puzzle>
  <puzzle id="p-0e3b578746" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="1940">
    <deal north="AQ.A2.KT9.QT" east="KT52.KJ97..9" south="J9.43.8.8765" west=".QT865.J6.K3"/>
  </puzzle>
  <puzzle id="p-4f4d0b531e" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="1970">
    <deal north="96.KQ842..J" east="QT7..K874.7" south="AJ5.T5.AJT." west="8.97.65.T82"/>
  </puzzle>
  <puzzle id="p-1c9551a60f" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="1990">
    <deal north="8..J9.A863" east="KJT...KQT2" south="Q.KJ84..J9" west=".Q93.T7.74"/>
  </puzzle>
  <puzzle id="p-88c50f64fa" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="2020">
    <deal north=".A842.65." east=".KQT3.QT." south="T6.J75..T" west="Q54.96..7"/>
  </puzzle>
  <puzzle id="p-e25f9282b9" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="2040">
    <deal north="Q.Q6.653.Q9" east="82..98.K843" south="54.A.KQJ7.7" west="763.875..A5"/>
  </puzzle>
  <puzzle id="p-5808f3ed9f" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2060">
    <deal north="J942.QJ7..K" east=".K532.9.965" south="6.AT96..842" west="T.8.J4.AQJT"/>
  </puzzle>
  <puzzle id="p-c9d27f65dd" title="Take 4 of 9" trump="S" lead="S" goal="4" rating="2070">
    <deal north="T.2.K2.A9764" east="Q972.T3.JT8." south="K63.K8.A75.8" west="8.AQ65..KJ52"/>
  </puzzle>
  <puzzle id="p-d2da4f1c7e" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2070">
    <deal north="Q9.5.K.K85" east="T8.963.9.2" south=".KQ84.7.J7" west="643...AQ93"/>
  </puzzle>
  <puzzle id="p-fe75c4527e" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2130">
    <deal north="AQ87.T.J3.9" east="KJ95..KQ87." south="6.AJ.954.74" west="T32.Q75.A2."/>
  </puzzle>
  <puzzle id="p-b4ec3c0303" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="2180">
    <deal north="K.K872.AT.7" east="93.54.62.K3" south="QT4.A.Q3.Q9" west="J762...AJ42"/>
  </puzzle>
  <puzzle id="p-c4a6e8fcf7" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="2240">
    <deal north="J73.JT..76" east="KT95..T94." south="Q642.75..T" west="A8.K.Q.984"/>
  </puzzle>
  <puzzle id="p-3765d941e9" title="Take 4 of 9" trump="S" lead="S" goal="4" rating="2280">
    <deal north="75.A3.7.Q965" east="T2.Q652..873" south="J.T7.JT4.AJ4" west="AK96.J.932.2"/>
  </puzzle>
  <puzzle id="p-0e98be5c48" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="2320">
    <deal north=".J75.97.93" east="T.Q63..K75" south=".K4.Q83.AT" west=".AT982.T.J"/>
  </puzzle>
  <puzzle id="p-3315712bb6" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="2470">
    <deal north="QT97.954.K.A" east="53.873.952.5" south="8.K2.J74.742" west=".AQJT6..KQ93"/>
  </puzzle>
  <puzzle id="p-cfa191b56b" title="Take 6 of 9" trump="H" lead="S" goal="6" rating="2520">
    <deal north="Q975.Q43..75" east="8632.2.AT83." south="J.AJ.QJ6.K94" west=".K97.K2.T862"/>
  </puzzle>
  <puzzle id="p-68ee13a030" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="2550">
    <deal north="9.AK3.QJ64.7" east="QT8.T75.5.J3" south="J.982.K32.Q9" west=".QJ64.AT987."/>
  </puzzle>
  <puzzle id="p-86a8ca0d08" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="2580">
    <deal north="QT3.J.Q.Q863" east="A974.6.53.K4" south="865.Q3.AT2.7" west="2.982.KJ964."/>
  </puzzle>
  <puzzle id="p-1d15d68e10" title="Take 5 of 9" trump="H" lead="S" goal="5" rating="2610">
    <deal north="K3.AT6.KT6.Q" east="987.KQ52.Q9." south=".J843.J873.J" west="JT42.97..KT8"/>
  </puzzle>
  <puzzle id="p-bcfdb33742" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2640">
    <deal north="QT2..K7.T73" east="654..J985.J" south=".J.QT6.K865" west=".QT865.A42."/>
  </puzzle>
  <puzzle id="p-4e41a2d513" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2870">
    <deal north="84.98.9.A53" east="A7.62.653.9" south="T.KJ7.A72.J" west="62.QT3..874"/>
  </puzzle>
  <puzzle id="p-24acdcd4a2" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CK CJ" rating="1080">
    <deal north=".5..K64" east=".K43..J" south="6.T92.." west="Q.7.8.T"/>
  </puzzle>
  <puzzle id="p-e6e9bc9e53" title="Take 2 of 4" trump="D" lead="N" goal="2" played="HA HK" rating="1140">
    <deal north="KJ.A7.." east=".K.98.2" south="..J64.9" west=".8.QT7."/>
  </puzzle>
  <puzzle id="p-4a7e3e6061" title="Take 3 of 5" trump="D" lead="N" goal="3" played="CK C3" rating="1150">
    <deal north="A..72.K7" east=".9.Q5.A3" south=".J.JT83." west="3.5.K9.Q"/>
  </puzzle>
  <puzzle id="p-0a4e99c72a" title="Take 3 of 4" trump="D" lead="N" goal="3" played="HK H7" rating="1170">
    <deal north=".KT9.K." east="Q.7.A8." south="8..Q75." west=".J.T64."/>
  </puzzle>
  <puzzle id="p-4566e6ba68" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CA CT" rating="1170">
    <deal north=".9..A42" east="K.AQ..T" south="3.K73.." west=".86.T.5"/>
  </puzzle>
  <puzzle id="p-d6c2e8be5f" title="Take 5 of 6" trump="H" lead="N" goal="5" played="DK D7" rating="1280">
    <deal north="T63.Q.K.K" east=".AT4.A7.2" south=".K9872..Q" west="A95..Q94."/>
  </puzzle>
  <puzzle id="p-053af7ecaf" title="Take 4 of 5" trump="C" lead="N" goal="4" played="DA D8" rating="1330">
    <deal north=".AQ.AT.5" east=".8.8.986" south=".T..A743" west="K95.6.6."/>
  </puzzle>
  <puzzle id="p-73f9317718" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SK S8" rating="1340">
    <deal north="KQ.K5.." east="8.6..A8" south=".Q..973" west="5.2.Q7."/>
  </puzzle>
  <puzzle id="p-7fed2f4d62" title="Take 4 of 4" trump="S" lead="W" goal="4" played="CQ SK C2" rating="1370">
    <deal north="K.T.76." east="97...82" south="Q85.K.." west=".Q..QJ4"/>
  </puzzle>
  <puzzle id="p-175f6190de" title="Take 3 of 4" trump="D" lead="N" goal="3" played="SQ S3" rating="1480">
    <deal north="Q.54.8." east="3..A65." south="..K72.A" west="8.2.J.5"/>
  </puzzle>
  <puzzle id="p-19f19ff1cf" title="Take 5 of 5" trump="D" lead="N" goal="5" played="CA C3" rating="1500">
    <deal north="K.Q.J.AT" east="6..Q72.3" south="3..A985." west="Q.6..K84"/>
  </puzzle>
  <puzzle id="p-70ce4e9eb0" title="Take 5 of 7" trump="C" lead="N" goal="5" played="DK D6" rating="1530">
    <deal north="AK63..KT3." east="Q.T8.6.AK7" south="9.Q..QT652" west="54.965.Q8."/>
  </puzzle>
  <puzzle id="p-94bfd55e7d" title="Take 5 of 5" trump="C" lead="N" goal="5" played="HQ H5" rating="1610">
    <deal north="K2.Q86.." east="Q.5.2.Q7" south="J..Q.K85" west="83.JT7.."/>
  </puzzle>
  <puzzle id="p-dcb9c3e55d" title="Take 4 of 6" trump="D" lead="N" goal="4" played="SQ S7" rating="1660">
    <deal north="QT.J6..K6" east="7.T.AJ8.T" south="..T9765.J" west="J9.9.43.7"/>
  </puzzle>
  <puzzle id="p-09126b4f24" title="Take 4 of 5" trump="S" lead="N" goal="4" played="DQ D3" rating="1680">
    <deal north=".A76.Q5." east="K9.8.3.2" south="Q87.T..J" west="52.2.6.6"/>
  </puzzle>
  <puzzle id="p-258720c6b5" title="Take 5 of 8" trump="D" lead="N" goal="5" played="SK SQ" rating="1700">
    <deal north="K8642.QJ..6" east="Q.74.Q953.Q" south=".62.JT864.K" west="9.K3.A.JT53"/>
  </puzzle>
  <puzzle id="p-a391b73579" title="Take 6 of 7" trump="C" lead="N" goal="6" played="SK ST" rating="1730">
    <deal north="K872..T.87" east="T.QJ.J97.2" south=".K.AK.AJ93" west="3.3.Q8.KT6"/>
  </puzzle>
  <puzzle id="p-ae3790b79c" title="Take 6 of 7" trump="S" lead="N" goal="6" played="HA H4" rating="1730">
    <deal north=".AQT3.AJ4." east="K98.4.2.54" south="AJ653..K.K" west=".J985.QT.2"/>
  </puzzle>
  <puzzle id="p-c14642ce68" title="Take 6 of 6" trump="D" lead="N" goal="6" played="HA H9" rating="1860">
    <deal north="A3.A2..J2" east="J.9.J8.84" south="8..AT64.T" west="QT6.K.5.7"/>
  </puzzle>
  <puzzle id="p-74ef3a9c9c" title="Take 4 of 5" trump="S" lead="N" goal="4" played="HQ H6" rating="1880">
    <deal north=".Q.KJ65." east="A8.K6.T." south="K73..Q.A" west=".8.83.K8"/>
  </puzzle>
  <puzzle id="p-d07acc535e" title="Take 6 of 6" trump="D" lead="N" goal="6" played="HA H7" rating="1900">
    <deal north="8.A84.8.9" east=".7.953.T4" south="..AQ62.K6" west="Q.K3.K.32"/>
  </puzzle>
  <puzzle id="p-c87dc02a63" title="Take 6 of 6" trump="H" lead="N" goal="6" played="DK D5" rating="1910">
    <deal north="A.Q.K96.K" east="9.K92.5.8" south="5.AT64..4" west="KT8..QT.Q"/>
  </puzzle>
  <puzzle id="p-d7e218714c" title="Take 5 of 6" trump="D" lead="N" goal="5" played="HK H3" rating="1910">
    <deal north="84.K8.T.A" east=".3.KQ65.Q" south="..A9743.J" west="A.Q62.2.9"/>
  </puzzle>
  <puzzle id="p-387dec6a10" title="Take 5 of 6" trump="H" lead="N" goal="5" played="SK S4" rating="1940">
    <deal north="KJ..6.QT6" east="4.KT74..4" south=".AQ862..8" west="3..943.J3"/>
  </puzzle>
  <puzzle id="p-49748a3235" title="Take 5 of 6" trump="D" lead="N" goal="5" played="HA H2" rating="1950">
    <deal north="K96.A4..K" east=".2.KJ87.9" south="..AQ964.J" west=".85.3.753"/>
  </puzzle>
  <puzzle id="p-98d06d7300" title="Take 5 of 6" trump="C" lead="N" goal="5" played="DK D6" rating="2040">
    <deal north="QJ.T6.K.5" east="72..6.AQ6" south="98...K732" west=".7.JT972."/>
  </puzzle>
  <puzzle id="p-cb820b5e75" title="Take 5 of 7" trump="C" lead="N" goal="5" played="DA D2" rating="2070">
    <deal north="A..AQ63.87" east="K8.J.2.QJ9" south="2.T3..T432" west="Q3.642.7.6"/>
  </puzzle>
  <puzzle id="p-1d691589a0" title="Take 5 of 6" trump="D" lead="N" goal="5" played="SK S4" rating="2090">
    <deal north="K7.A.6.Q9" east="4.K.Q95.6" south=".8.J842.8" west="2.T9.7.T7"/>
  </puzzle>
  <puzzle id="p-9596b80850" title="Take 6 of 7" trump="C" lead="N" goal="6" played="SA S9" rating="2090">
    <deal north="A2.KJ2.A7." east="T9.T.8.AT7" south=".6.T.KJ853" west="KQ43.Q.93."/>
  </puzzle>
  <puzzle id="p-48824437a9" title="Take 6 of 7" trump="C" lead="N" goal="6" played="DK D2" rating="2090">
    <deal north="Q.AQJ3.K.9" east=".9.AT2.KQ8" south=".65..AJ654" west=".7.Q98764."/>
  </puzzle>
  <puzzle id="p-2bd6cd421e" title="Take 7 of 7" trump="C" lead="N" goal="7" played="HK H9" rating="2220">
    <deal north="K7.K8.K8.J" east="9.Q9.7.Q52" south="8..J.AT984" west="QT2.J4.43."/>
  </puzzle>
  <puzzle id="p-ef0981a0ba" title="Take 7 of 8" trump="C" lead="N" goal="7" played="HQ H8" rating="2270">
    <deal north="KJ7.Q.J72.T" east="2.T8.84.J74" south="3..T.Q86532" west="64.965.65.A"/>
  </puzzle>
  <puzzle id="p-31af76d392" title="Take 8 of 8" trump="C" lead="N" goal="8" played="DA D8" rating="2300">
    <deal north="J82.K97.A9." east="5.2.J8.8652" south="T.3..QJT743" west="3.QT4.KT65."/>
  </puzzle>
  <puzzle id="p-c6e2ea8714" title="Take 7 of 7" trump="H" lead="N" goal="7" played="DQ D6" rating="2380">
    <deal north="AT87.K6.Q." east=".Q974.76.J" south=".AT852..T6" west="42..J953.A"/>
  </puzzle>
  <puzzle id="p-a01e0e7346" title="Take 7 of 7" trump="S" lead="N" goal="7" played="DK D3" rating="2450">
    <deal north="6.K4.K87.A" east="Q53.6.T3.3" south="AJ972.8..6" west=".T75.J42.K"/>
  </puzzle>
  <puzzle id="p-60908b3f70" title="Take 7 of 9" trump="C" lead="N" goal="7" played="HK H2" rating="2480">
    <deal north="AK8.K9.QT9.5" east="T2.Q2.A5.J94" south="Q4..J4.T8632" west="3.T876.763.7"/>
  </puzzle>
  <puzzle id="p-4a850acce2" title="Take 8 of 8" trump="S" lead="N" goal="8" played="HA HQ" rating="2690">
    <deal north="95.AK9..Q43" east="T32.Q.42.K2" south="AQ864..T53." west="K.8743.76.J"/>
  </puzzle>
  <puzzle id="p-89b824fcb4" title="Take 6 of 8" trump="D" lead="N" goal="6" played="CK CQ" rating="2870">
    <deal north="5.KT.6.KJ43" east="T7.A4.QT2.Q" south="Q6.65.KJ93." west="98.98.A7.96"/>
  </puzzle>
  <puzzle id="p-55068660b4" title="Take 7 of 8" trump="H" lead="N" goal="7" played="CA C6" rating="2940">
    <deal north="Q.543.72.A5" east=".J98.K95.J6" south=".AKT72.JT3." west="AK.Q.4.KT84"/>
  </puzzle>
  <puzzle id="p-6cc727e586" title="Take 6 of 9" trump="D" lead="N" goal="6" played="CQ C9" rating="3000">
    <deal north="QT.QJ6.J.QJ7" east="A43.72.AT7.9" south="J65.A4.Q954." west="K92.5.63.543"/>
  </puzzle>
  <puzzle id="p-789b6364fe" title="Take 2 of 3" trump="S" lead="E" goal="2" played="S5" rating="810">
    <deal north="T8.J.." east="K75..." south="AJ3..." west="Q6.9.."/>
  </puzzle>
  <puzzle id="p-dd8b527349" title="Take 3 of 5" trump="C" lead="W" goal="3" played="CK C5 C9" rating="920">
    <deal north="T7..9.75" east="9.5.A.Q9" south="..J74.AT" west=".643.Q.K"/>
  </puzzle>
  <puzzle id="p-24415e108d" title="Take 3 of 4" trump="H" lead="W" goal="3" played="CK D9 C7" rating="990">
    <deal north="..KQT9." east="Q..8.T7" south=".Q..A82" west=".2..K63"/>
  </puzzle>
  <puzzle id="p-d74958b0e7" title="Take 2 of 5" trump="D" lead="W" goal="2" played="SK S5 S2" rating="1010">
    <deal north="65.6.4.Q" east="J32..5.5" south="A8.72..T" west="KQT7..7."/>
  </puzzle>
  <puzzle id="p-7fbf06e410" title="Take 2 of 5" trump="H" lead="W" goal="2" played="HK HJ H2" rating="1030">
    <deal north="9.J..832" east="T.532..7" south=".AT6.A8." west=".KQ8..QT"/>
  </puzzle>
  <puzzle id="p-18b8b177fd" title="Take 3 of 5" trump="H" lead="W" goal="3" played="CQ C7 C5" rating="1060">
    <deal north="4..K83.7" east="T63...J5" south="J5...AT3" west=".3.2.Q84"/>
  </puzzle>
  <puzzle id="p-5d042dc6d8" title="Take 2 of 5" trump="H" lead="W" goal="2" played="DT D5 DK" rating="1060">
    <deal north="2..5.843" east=".J.K92.K" south="A7.9.A6." west=".8.T74.5"/>
  </puzzle>
  <puzzle id="p-9818f986f1" title="Take 2 of 3" trump="D" lead="W" goal="2" played="D9 D7 DT" rating="1070">
    <deal north="..J7.9" east=".5.QT." south="..K4.K" west="T..93."/>
  </puzzle>
  <puzzle id="p-94555a2017" title="Take 2 of 3" trump="C" lead="N" goal="2" played="C4 CJ" rating="1070">
    <deal north=".8..Q4" east="..T.J5" south=".T..A8" west="..7.K7"/>
  </puzzle>
  <puzzle id="p-1d066e9781" title="Take 2 of 4" trump="H" lead="W" goal="2" played="CT C4 C9" rating="1080">
    <deal north="2..T.54" east=".K.8.K9" south=".3..A87" west="..A3.T2"/>
  </puzzle>
  <puzzle id="p-7e38d798d3" title="Take 4 of 7" trump="S" lead="W" goal="4" played="HK H4 H7" rating="1150">
    <deal north="K.4.QT42.2" east=".Q72.76.43" south="QT.AJ6.J.9" west="A72.KT85.."/>
  </puzzle>
  <puzzle id="p-73bc751530" title="Take 2 of 4" trump="D" lead="W" goal="2" played="D5 D4 DT" rating="1190">
    <deal north="8..Q4.3" east=".873.T." south="J9..A8." west="..K75.7"/>
  </puzzle>
  <puzzle id="p-b15135e973" title="Take 4 of 6" trump="H" lead="W" goal="4" played="SK C5 S2" rating="1240">
    <deal north="..JT.AQ85" east="T7632.Q.." south="AJ5.T5..6" west="KQ9..962."/>
  </puzzle>
  <puzzle id="p-62aadabd7c" title="Take 2 of 4" trump="S" lead="W" goal="2" played="CQ C3 C5" rating="1250">
    <deal north=".T3.5.3" east=".7.J2.5" south="..8.A82" west=".A..QJ7"/>
  </puzzle>
  <puzzle id="p-dd8c0d7022" title="Take 4 of 5" trump="S" lead="W" goal="4" played="CK CQ C3" rating="1260">
    <deal north="J..82.Q2" east="9.4.K.T3" south="3..A.A76" west=".2.Q5.K9"/>
  </puzzle>
  <puzzle id="p-8d738ad3cb" title="Take 3 of 7" trump="C" lead="W" goal="3" played="ST S4 SJ" rating="1280">
    <deal north="54.865.8.8" east="KJ2..A96.5" south="A3.A2.T4.9" west="T86.9.32.J"/>
  </puzzle>
  <puzzle id="p-c19d349adc" title="Take 2 of 4" trump="H" lead="W" goal="2" played="D9 D5 DK" rating="1280">
    <deal north="4..5.A6" east="9..K.Q7" south=".2.A42." west="2.7.98."/>
  </puzzle>
  <puzzle id="p-bdd4d3839c" title="Take 2 of 4" trump="H" lead="W" goal="2" played="C4 C2 C9" rating="1300">
    <deal north="Q3..Q.2" east=".8..J96" south="T.4..A7" west=".9.2.43"/>
  </puzzle>
  <puzzle id="p-47868a9b74" title="Take 3 of 5" trump="D" lead="N" goal="3" played="D4 DT" rating="1350">
    <deal north=".T7.Q64." east="..KJT.94" south="T.9.A87." west="98.J8.5."/>
  </puzzle>
  <puzzle id="p-bf039ba536" title="Take 5 of 9" trump="D" lead="W" goal="5" played="DJ D2 D5" rating="1420">
    <deal north="J8.K87.832.T" east="T.65.T5.5432" south=".AQ92.A6.AQ6" west="..KQJ97.KJ98"/>
  </puzzle>
  <puzzle id="p-4c9277b39b" title="Take 2 of 5" trump="H" lead="W" goal="2" played="DQ D8 D6" rating="1440">
    <deal north="..J84.T9" east=".73.K6.A" south="8.T2.A9." west=".AK.Q53."/>
  </puzzle>
  <puzzle id="p-19c7404f1c" title="Take 4 of 5" trump="S" lead="W" goal="4" played="CK C4 CT" rating="1440">
    <deal north=".7.KQ.J4" east=".QJT..QT" south="..T.A976" west="..J.K832"/>
  </puzzle>
  <puzzle id="p-552a440df4" title="Take 4 of 8" trump="S" lead="W" goal="4" played="HJ H4 H5" rating="1450">
    <deal north="JT9.94.86.T" east=".K75.KJ9.63" south="A7.A3.Q4.54" west="Q86.JT8..J2"/>
  </puzzle>
  <puzzle id="p-6627dacc9b" title="Take 4 of 8" trump="D" lead="W" goal="4" played="HQ H3 H9" rating="1450">
    <deal north="QJ6.83.82.J" east="2.T9.J6.974" south="AK.A2.75.T3" west="95.QJ76.T4."/>
  </puzzle>
  <puzzle id="p-6ce8821ba5" title="Take 5 of 8" trump="S" lead="W" goal="5" played="D6 D4 DK" rating="1460">
    <deal north="Q87..54.J96" east="AK9.J8.KT9." south="JT542..AJ.8" west="3.T.Q876.53"/>
  </puzzle>
  <puzzle id="p-8d76773d55" title="Take 4 of 8" trump="S" lead="W" goal="4" played="HQ H4 H2" rating="1470">
    <deal north=".8754..KT43" east="K4.JT2.9.75" south="Q82.A6.5.Q6" west="75.Q3.AQ4.2"/>
  </puzzle>
  <puzzle id="p-cfc155e3f8" title="Take 3 of 6" trump="S" lead="W" goal="3" played="D6 D5 DQ" rating="1510">
    <deal north="K3..85.J4" east=".9.KQ.K52" south="6.3.AJT9." west="AT9..632."/>
  </puzzle>
  <puzzle id="p-349cd6cf9e" title="Take 3 of 5" trump="D" lead="W" goal="3" played="CQ C9 C8" rating="1550">
    <deal north=".85.K.J9" east="4.94..K8" south="7.Q..A43" west="932.K..Q"/>
  </puzzle>
  <puzzle id="p-119d9f78db" title="Take 4 of 5" trump="C" lead="W" goal="4" played="CJ C4 C3" rating="1610">
    <deal north="J..9.K64" east="..QT.Q93" south="..3.AT85" west=".98..J72"/>
  </puzzle>
  <puzzle id="p-befcc736aa" title="Take 4 of 7" trump="D" lead="W" goal="4" played="H9 H8 HK" rating="1610">
    <deal north="Q5.87.87.2" east="2.KJ5.J54." south="T4.A3.Q.K4" west="J7.Q96..97"/>
  </puzzle>
  <puzzle id="p-c890078474" title="Take 4 of 6" trump="C" lead="W" goal="4" played="HQ D3 H5" rating="1620">
    <deal north="J976..T3." east="AT.65.4.6" south="K52.AT..T" west=".QJ9874.."/>
  </puzzle>
  <puzzle id="p-9288e5c72d" title="Take 3 of 6" trump="C" lead="W" goal="3" played="C5 CT CJ" rating="1630">
    <deal north=".Q84.86.T" east="KT543...J" south=".AT6.J.Q9" west="J.K9..A54"/>
  </puzzle>
  <puzzle id="p-7a9f68551f" title="Take 4 of 8" trump="S" lead="W" goal="4" played="CJ C2 CQ" rating="1640">
    <deal north="J.J7.T2.432" east="K87.83..QT6" south="Q2.T92.Q.A7" west="5.5.KJ6.J85"/>
  </puzzle>
  <puzzle id="p-7cb5fcead3" title="Take 5 of 8" trump="S" lead="W" goal="5" played="CJ C5 C4" rating="1650">
    <deal north="K6.63.Q9.65" east="7.J2.763.84" south=".AK5.J8.A32" west="QT4.7.5.JT9"/>
  </puzzle>
  <puzzle id="p-f0e5fea6bf" title="Take 4 of 6" trump="D" lead="W" goal="4" played="SQ SJ S3" rating="1660">
    <deal north="J8..42.85" east="K63..J.76" south="AT9.82.7." west="Q.AJ..K32"/>
  </puzzle>
  <puzzle id="p-205b52adae" title="Take 5 of 7" trump="H" lead="W" goal="5" played="CQ C3 C6" rating="1690">
    <deal north="7.K.QT.743" east="..872.KJ86" south="Q.Q42.5.A2" west=".93.AK6.Q5"/>
  </puzzle>
  <puzzle id="p-c53e6d5121" title="Take 5 of 6" trump="H" lead="W" goal="5" played="CJ C4 C2" rating="1700">
    <deal north="9.A5.K.54" east="AJT..Q.K2" south="6.3.5.AT9" west="..843.J87"/>
  </puzzle>
  <puzzle id="p-e58e3afb03" title="Take 4 of 7" trump="H" lead="W" goal="4" played="CT C2 C6" rating="1700">
    <deal north="Q.4.QJ6.42" east="T.T2.42.65" south="63..A85.A7" west="85.3.9.T98"/>
  </puzzle>
  <puzzle id="p-b2b6d53f40" title="Take 4 of 8" trump="S" lead="W" goal="4" played="CJ C3 CQ" rating="1720">
    <deal north="54.8.KJ2.63" east="Q82.4.3.KQT" south="A7.3.987.A2" west="K.Q2.T.J985"/>
  </puzzle>
  <puzzle id="p-0aa56dab7c" title="Take 4 of 9" trump="C" lead="W" goal="4" played="HQ H2 H5" rating="1730">
    <deal north="T.92.J763.T9" east="52.KT5.8.Q86" south="A8.A6.QT5.74" west="J96.QJ43..52"/>
  </puzzle>
  <puzzle id="p-67258d9bd8" title="Take 6 of 9" trump="C" lead="W" goal="6" played="DQ D6 D8" rating="1740">
    <deal north="87.Q73.J6.AQ" east="Q4.J52.K8.K9" south="KJ.A8.A532.7" west="96.KT.QT9.J5"/>
  </puzzle>
  <puzzle id="p-16b48f7062" title="Take 6 of 8" trump="S" lead="W" goal="6" played="D7 D2 DQ" rating="1740">
    <deal north="952.8.9862." east=".A9.KQ3.J73" south="7.KJT.A4.T9" west="8.742.JT75."/>
  </puzzle>
  <puzzle id="p-ff2cbc44a2" title="Take 4 of 8" trump="H" lead="W" goal="4" played="DQ D8 DT" rating="1750">
    <deal north="A96.K7.98.8" east="3.A2.KJT.KJ" south="JT5.Q.A3.A6" west="Q72.96.Q52."/>
  </puzzle>
  <puzzle id="p-5e47f60b90" title="Take 4 of 5" trump="C" lead="W" goal="4" played="HQ HJ S4" rating="1750">
    <deal north="A7.J.8.K" east="94..65.Q" south=".A953.A." west="J83.Q..6"/>
  </puzzle>
  <puzzle id="p-ce853a2eea" title="Take 4 of 7" trump="C" lead="W" goal="4" played="DQ D7 D6" rating="1760">
    <deal north="AJ3.Q95.7." east="2.8.J65.43" south=".432.A2.AT" west="KT7.AK.Q8."/>
  </puzzle>
  <puzzle id="p-29264a44c1" title="Take 5 of 6" trump="S" lead="W" goal="5" played="CK C3 C2" rating="1790">
    <deal north="K.2.Q2.43" east=".JT.KJ.Q2" south=".A7..A876" west=".KQ63..K5"/>
  </puzzle>
  <puzzle id="p-cd57554dec" title="Take 5 of 7" trump="S" lead="W" goal="5" played="C9 C6 CK" rating="1840">
    <deal north="A.AKT4.7.6" east="3.87.QJ3.K" south=".QJ3.K4.A3" west="QT.6.5.982"/>
  </puzzle>
  <puzzle id="p-789467ea13" title="Take 5 of 7" trump="H" lead="W" goal="5" played="DQ D3 D8" rating="1870">
    <deal north="5.742.93.4" east="AK..JT8.98" south="3.Q.A75.A2" west=".93.KQ2.K5"/>
  </puzzle>
  <puzzle id="p-94bc1b4704" title="Take 3 of 5" trump="S" lead="W" goal="3" played="CK C3 CT" rating="1910">
    <deal north=".4.Q6.J3" east=".T9.8.QT" south="...A9754" west="6..3.K82"/>
  </puzzle>
  <puzzle id="p-4bd60ae8a3" title="Take 4 of 9" trump="D" lead="W" goal="4" played="HQ H3 H4" rating="1980">
    <deal north="Q3.83.Q64.86" east="A84.K4.73.QJ" south="K65.AJ2.J9.T" west="9.Q75.KT.952"/>
  </puzzle>
  <puzzle id="p-7bb21f4b17" title="Take 4 of 8" trump="H" lead="W" goal="4" played="SQ ST S8" rating="2010">
    <deal north="T4.32.K.A93" east="J98.QJ4..QJ" south="A3.KT.Q8.K4" west="KQ7.85.A6.6"/>
  </puzzle>
  <puzzle id="p-cd566e16bb" title="Take 5 of 7" trump="C" lead="W" goal="5" played="D9 D2 DK" rating="2040">
    <deal north="J3.KQJT.2." east=".6432.K.73" south="T.A.A654.K" west="Q52.7.98.5"/>
  </puzzle>
  <puzzle id="p-e9eaccaeae" title="Take 4 of 8" trump="S" lead="W" goal="4" played="C9 CQ CK" rating="2170">
    <deal north="2.9.AJ32.Q8" east="5.763.9.KT6" south="J6.4.Q7.A43" west="Q9.J.T4.972"/>
  </puzzle>
  <puzzle id="p-1e88c10318" title="Take 5 of 8" trump="C" lead="W" goal="5" played="C6 C9 CT" rating="2200">
    <deal north="AQ2.JT74..9" east="K96.5..JT83" south="T83.A9.J.K4" west="J74.832..65"/>
  </puzzle>
  <puzzle id="p-e490828b19" title="Take 6 of 9" trump="H" lead="W" goal="6" played="SK S4 S7" rating="2270">
    <deal north="84.82.JT4.KT" east="Q7.A76.92.32" south="A32.K9.A6.Q9" west="KT9..KQ73.J7"/>
  </puzzle>
  <puzzle id="p-c20c623ce2" title="Take 5 of 8" trump="C" lead="W" goal="5" played="HK H2 H3" rating="2400">
    <deal north="A63.2.75.A6" east="T.Q543..743" south="Q4.AT8.KQ.T" west="KJ97.K6..Q2"/>
  </puzzle>
  <puzzle id="p-d1ac134e3a" title="Take 7 of 9" trump="C" lead="W" goal="7" played="SQ S4 S8" rating="2450">
    <deal north="754.95.A82.K" east="K98.A87.53.6" south="AJ32..T6.AT2" west="Q6.32.KQ4.J4"/>
  </puzzle>
  <puzzle id="p-8852199db0" title="Take 5 of 7" trump="H" lead="W" goal="5" played="CK C7 C9" rating="2460">
    <deal north="76.T3..T87" east="Q9.J.KQ.J9" south="AT4..A8.A5" west=".2.974.KQ2"/>
  </puzzle>
  <puzzle id="p-eb211f0d1e" title="Take 6 of 9" trump="D" lead="W" goal="6" played="HK H2 H9" rating="2760">
    <deal north="6.7642.K4.AQ" east="542.Q9.QT.K5" south=".A3.A76.J873" west="AK87.KT.852."/>
  </puzzle>
  <puzzle id="p-63b249d735" title="Take 6 of 9" trump="H" lead="W" goal="6" played="SQ S2 S9" rating="2920">
    <deal north="32.K94.QJ86." east="J97.J65.A.75" south="A85.T.T3.Q84" west="Q64..K7.JT92"/>
  </puzzle>
  <puzzle id="p-688c3ea699" title="Take 7 of 8" trump="S" lead="W" goal="7" played="D7 D8 DJ" rating="2930">
    <deal north="KT.T6.98.K5" east="84.Q953.J.Q" south="52.A8.A42.A" west="3.J2.K7.J43"/>
  </puzzle>
  <puzzle id="p-71e204c8cf" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="760">
    <deal north="T..T5." east=".T9..J" south=".K.76." west=".A.Q.T"/>
  </puzzle>
  <puzzle id="p-19223171fc" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north="JT.4.." east="Q..K8." south="96..9." west="..Q7.Q"/>
  </puzzle>
  <puzzle id="p-75a70686eb" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north=".6..KJ" east="8..J.A" south="7...98" west="..96.T"/>
  </puzzle>
  <puzzle id="p-3b3214de19" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north="T9.6.." east="Q...K8" south="62..6." west="..74.6"/>
  </puzzle>
  <puzzle id="p-4bf2599985" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="810">
    <deal north=".A.87." east="..KT.7" south="..A.T5" west="84.J.."/>
  </puzzle>
  <puzzle id="p-c5430db4bc" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="830">
    <deal north="A..98." east="QT..Q." south="J..7.6" west="K4...9"/>
  </puzzle>
  <puzzle id="p-623ab85c5e" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="870">
    <deal north="J..J9." east="...743" south=".JT.8." west=".AK.Q."/>
  </puzzle>
  <puzzle id="p-43f05ae83a" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="870">
    <deal north=".86..Q" east="Q6.2.." south="T9.7.." west=".T.J7."/>
  </puzzle>
  <puzzle id="p-4a2ebb0855" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="870">
    <deal north="73...T" east="J.Q7.." south="9..96." west=".AJ.Q."/>
  </puzzle>
  <puzzle id="p-cb3a5f6e6b" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="870">
    <deal north=".94.J." east="8.K..A" south=".8..Q8" west="...K62"/>
  </puzzle>
  <puzzle id="p-214bbeb58b" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="870">
    <deal north="T..96." east="..Q.T8" south=".JT.J." west=".KQ.4."/>
  </puzzle>
  <puzzle id="p-978870f86f" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="900">
    <deal north="..98.JT" east="..Q.A87" south="Q..7.65" west="AJT...2"/>
  </puzzle>
  <puzzle id="p-35642f9866" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="920">
    <deal north="T..87." east=".T8.K." south=".97.T." west=".5..QJ"/>
  </puzzle>
  <puzzle id="p-1df17d988e" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="920">
    <deal north=".T7..T" east="8.Q.K." south=".9.J6." west="..QT8."/>
  </puzzle>
  <puzzle id="p-24a6468241" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="920">
    <deal north="J...75" east=".J.A.J" south=".5.K.9" west=".QT7.."/>
  </puzzle>
  <puzzle id="p-998dfa0571" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="920">
    <deal north="8..JT." east=".J94.." south=".T.7.7" west="..Q.J9"/>
  </puzzle>
  <puzzle id="p-7159aae889" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="920">
    <deal north=".T..T9" east="..972." south="9..Q.3" west="T..K.Q"/>
  </puzzle>
  <puzzle id="p-ab4c2cbb41" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="990">
    <deal north=".J5.2.6" east="T.Q.T9." south="985.7.." west="7.9.AK."/>
  </puzzle>
  <puzzle id="p-1e199a2b07" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="990">
    <deal north=".4.9.QJ" east=".K6.J.4" south="6.Q87.." west=".9.T.96"/>
  </puzzle>
  <puzzle id="p-b7bd797e3f" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="1010">
    <deal north="T6..8." east="J.J..K" south="Q.83.." west="9..Q5."/>
  </puzzle>
  <puzzle id="p-3ac7d7ae49" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="1010">
    <deal north="7.J..6" east=".8.9.8" south="..43.K" west=".K..95"/>
  </puzzle>
  <puzzle id="p-c6869e66b6" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1030">
    <deal north=".J9.8.T" east="T5.T.5." south="3.6.T6." west=".K.AQJ."/>
  </puzzle>
  <puzzle id="p-74958c1637" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1030">
    <deal north="8...T86" east=".8.832." south=".J94..9" west=".KT5..Q"/>
  </puzzle>
  <puzzle id="p-8a12666d3d" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1030">
    <deal north=".J.9.97" east="QJ8..J." south="T5.T..5" west=".863..T"/>
  </puzzle>
  <puzzle id="p-e329a32b86" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1030">
    <deal north="9.86..4" east="4.5.J9." south=".9.T8.J" west=".T.7.85"/>
  </puzzle>
  <puzzle id="p-90a6517802" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1050">
    <deal north="753..T." east=".3..A95" south="Q96...T" west="K8.94.."/>
  </puzzle>
  <puzzle id="p-cfa7b6ec72" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1080">
    <deal north=".T6.4.Q" east="9.Q.QJ." south="75.7..9" west="KT.8..T"/>
  </puzzle>
  <puzzle id="p-bc2128e552" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1130">
    <deal north=".Q98.5.J" east="8.A65..T" south="93.7..Q8" west=".JT.7.K7"/>
  </puzzle>
  <puzzle id="p-b30d47184a" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1150">
    <deal north=".984.6.J" east=".A75.K8." south="T.KJT6.." west=".Q.942.9"/>
  </puzzle>
  <puzzle id="p-565a524d1c" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1150">
    <deal north="42..5.87" east="QT9..T.J" south=".J..QT54" west="AKJ...K9"/>
  </puzzle>
  <puzzle id="p-4f223c30aa" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1160">
    <deal north="J.J.97." east="9..K.AJ" south="..8.T96" west="A43...7"/>
  </puzzle>
  <puzzle id="p-f75e31241f" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1170">
    <deal north="K...Q43" east=".3.Q.98" south="..JT7.K" west=".K87..A"/>
  </puzzle>
  <puzzle id="p-db193ea1c0" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1170">
    <deal north="J9873..7." east="K.A6..KT5" south="65.Q..J86" west=".JT875..9"/>
  </puzzle>
  <puzzle id="p-e7f3fbdbeb" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1170">
    <deal north="..Q87.9" east="J2..53." south=".87.JT." west="8.T9.K."/>
  </puzzle>
  <puzzle id="p-36af473ce8" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1170">
    <deal north="6..Q9.8" east="7.J9.A." south=".T6.8.7" west="KQ98..."/>
  </puzzle>
  <puzzle id="p-c46e6b65de" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1190">
    <deal north="6.8..65" east="..J.AQJ" south=".T9.93." west="...KT93"/>
  </puzzle>
  <puzzle id="p-7f036812a5" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1250">
    <deal north="9...QT6" east="..AK9.A" south="..Q6.82" west=".8.T.J7"/>
  </puzzle>
  <puzzle id="p-fb8b31f545" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1250">
    <deal north="65.Q9.." east=".T65..T" south="2.43.J." west="Q...J98"/>
  </puzzle>
  <puzzle id="p-e38e965d96" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1260">
    <deal north="KQ...J65" east=".KJ.Q85." south=".QT8..73" west="J..KJ7.Q"/>
  </puzzle>
  <puzzle id="p-b20d1b9f3d" title="Take 4 of 5" trump="S" lead="E" goal="4" played="H2" rating="1260">
    <deal north="7.7..763" east=".J62.6.8" south=".A9..Q95" west=".KQ.T9.A"/>
  </puzzle>
  <puzzle id="p-5e614a42b3" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1300">
    <deal north="T.QJ5..9" east="J.A9.K8." south=".T.QT9.7" west="Q74.74.."/>
  </puzzle>
  <puzzle id="p-40b14fcea3" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1300">
    <deal north=".KQ..J6" east="9.J65.." south="8.A87.." west=".T2.Q.T"/>
  </puzzle>
  <puzzle id="p-f90ae89b5f" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1300">
    <deal north="9.T5.63." east=".Q.KJ7.7" south=".9.T85.9" west=".J.Q.Q65"/>
  </puzzle>
  <puzzle id="p-7129be747d" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1310">
    <deal north="95.K8.A5." east=".AT9.KJT." south="7.7.873.9" west="A.J6.Q96."/>
  </puzzle>
  <puzzle id="p-3f25ce3067" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1320">
    <deal north=".965..Q4" east="..KT.KJ8" south="7..QJ85." west=".J.94.AT"/>
  </puzzle>
  <puzzle id="p-416be88571" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1350">
    <deal north=".8..T754" east="76..J.KQ" south="5..32.AJ" west="J2..8.93"/>
  </puzzle>
  <puzzle id="p-895d75965a" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="1350">
    <deal north=".4.J8653.73" east="K76.J87.AQ." south="J8.KT95.92." west="T953.AQ62.."/>
  </puzzle>
  <puzzle id="p-9a2af75da8" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1400">
    <deal north="T.J.65.98" east="Q9.A83.9." south="5.QT94.3." west=".K765.T.6"/>
  </puzzle>
  <puzzle id="p-970b81dfc6" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1400">
    <deal north="9654.4.8." east="AK87.K7.." south="Q.T962..T" west="JT.85.T9."/>
  </puzzle>
  <puzzle id="p-c9fb9d1aa0" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1410">
    <deal north="..A6.QJ9" east="..KT953." south=".7.Q4.85" west="..J872.A"/>
  </puzzle>
  <puzzle id="p-b43e0755ac" title="Take 3 of 5" trump="S" lead="E" goal="3" played="C3" rating="1410">
    <deal north="4..98.J6" east="K...T953" south=".87.T.A8" west=".QT4.J.K"/>
  </puzzle>
  <puzzle id="p-667b07f1d8" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1450">
    <deal north="T8.7.98.7" east="AJ72...K8" south="K653..3.9" west="Q94..Q.T6"/>
  </puzzle>
  <puzzle id="p-e7de701706" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1460">
    <deal north=".6.Q8.T9" east="..A972.J" south="T..JT.72" west="9..K654."/>
  </puzzle>
  <puzzle id="p-76c533417f" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1470">
    <deal north="9.74.Q852." east="T75..A9.J4" south="QJ63..JT.T" west="AK84.5..65"/>
  </puzzle>
  <puzzle id="p-c64f6f9bd2" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1480">
    <deal north="94..6.Q" east="J7.4..9" south="A6.96.." west="KQT.Q.."/>
  </puzzle>
  <puzzle id="p-8107de1b7d" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="1480">
    <deal north=".KT62..T983" east="K6.A53.T.K6" south=".9874.J96.5" west="T98.QJ.8.QJ"/>
  </puzzle>
  <puzzle id="p-a5e6eff7d9" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1480">
    <deal north=".T9.64." east="..Q97.J" south="..AT.T8" west="..KJ83."/>
  </puzzle>
  <puzzle id="p-b55b9b3f3f" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1490">
    <deal north="..9.QJ53" east=".AQJ9..A" south=".42.4.72" west=".K763..T"/>
  </puzzle>
  <puzzle id="p-86b5f9947a" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1500">
    <deal north="T4.AJ.T." east="6.QT.9.9" south="Q.64.A8." west="A5.97..6"/>
  </puzzle>
  <puzzle id="p-e1aca6a11f" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="1500">
    <deal north="6.98753.." east=".Q4.JT5.9" south="AT...KJ63" west=".KT.9.AQ4"/>
  </puzzle>
  <puzzle id="p-5f89c8d1d1" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1500">
    <deal north="J9.T.5.7" east="T..Q8.Q6" south="5.Q.KT9." west="Q.86.J7."/>
  </puzzle>
  <puzzle id="p-cf4bcab2d4" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1520">
    <deal north=".J8.J6.A" east="KJ.QT..3" south="..T9.KJT" west=".K5.Q.Q9"/>
  </puzzle>
  <puzzle id="p-01ad211270" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="1540">
    <deal north="KJ97.76..Q" east="AQ5...A965" south="8.9..J8432" west="T..QJ9.KT7"/>
  </puzzle>
  <puzzle id="p-6b7dc38f04" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1550">
    <deal north="QT75.J.3." east="A..AQ92.T" south="9..JT876." west="J3..K5.85"/>
  </puzzle>
  <puzzle id="p-de6e7504d1" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1560">
    <deal north="T.AJ95..A" east="97.KT2..3" south=".Q7.8.QT9" west="Q4...KJ84"/>
  </puzzle>
  <puzzle id="p-1177195e14" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1590">
    <deal north="J.7..K6" east="K87.J.." south="A9..73." west="QT5..9."/>
  </puzzle>
  <puzzle id="p-13fb995d72" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1590">
    <deal north=".9.KT.92" east="6.Q..QJ7" south=".JT.9.A8" west="7.K.6.T4"/>
  </puzzle>
  <puzzle id="p-76fb92cdf3" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1640">
    <deal north=".2.86.74" east="9.J863.." south="T7...JT8" west="K...Q963"/>
  </puzzle>
  <puzzle id="p-6e09968411" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1640">
    <deal north="A.T8.98." east="QT983..." south="K75.5..6" west="J4.J.J4."/>
  </puzzle>
  <puzzle id="p-d41666da57" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1680">
    <deal north="J..J965." east="T.JT98.." south="93..K.J8" west="K8.7.T.Q"/>
  </puzzle>
  <puzzle id="p-1d9522985f" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1710">
    <deal north="T3..QJ9.653" east="K7..A6.AKJ9" south=".T2.87.QT84" west="J985..T4.72"/>
  </puzzle>
  <puzzle id="p-e1d35fb1d2" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1710">
    <deal north="AT..843.4" east="KQ.T86..Q" south="984..J.T5" west="62.QJ9..9"/>
  </puzzle>
  <puzzle id="p-e79df08d8d" title="Take 8 of 9" trump="H" lead="S" goal="8" rating="1750">
    <deal north="98.74.KQ8.KT" east=".J.6.QJ98654" south="Q.AK82.J732." west="JT.QT.A.A732"/>
  </puzzle>
  <puzzle id="p-b434cf207c" title="Take 6 of 7" trump="S" lead="S" goal="6" rating="1750">
    <deal north="AJT7...865" east="K5.J.T987." south="Q63.T6.53." west="984.A82..J"/>
  </puzzle>
  <puzzle id="p-ff6f8dfafc" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1790">
    <deal north="..2.AK642" east="..K63.QT7" south="..AJ5.853" west="..QT9874."/>
  </puzzle>
  <puzzle id="p-6843764e0f" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="1800">
    <deal north="J98532.QT.." east="AQT4..T6.76" south="7.KJ92.983." west="K6.A86..QT9"/>
  </puzzle>
  <puzzle id="p-c1f61b2281" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1820">
    <deal north=".KJ5..AK76" east=".AQ.K9.QJ8" south=".7.QJ875.5" west=".9.AT.T942"/>
  </puzzle>
  <puzzle id="p-76fa266585" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1840">
    <deal north="AJ84.962.." east="KT76..Q9.9" south="Q9.7.7654." west="2.Q.KT8.QJ"/>
  </puzzle>
  <puzzle id="p-f0ad840c43" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="1840">
    <deal north="QJT.7.87.4" east="A98..AQ6.9" south="K542..T.Q7" west="73.9.K32.T"/>
  </puzzle>
  <puzzle id="p-0c8daa26a9" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1870">
    <deal north="6..64.QJ7" east=".QT9.Q.92" south="9.5..A854" west="2.6.98.KT"/>
  </puzzle>
  <puzzle id="p-0a67ec3e76" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="1890">
    <deal north="6..KT.432" east="J9.Q.J64." south="Q7.96.87." west="T843..95."/>
  </puzzle>
  <puzzle id="p-33eb3fd62e" title="Take 6 of 6" trump="D" lead="N" goal="6" played="ST S7" rating="1890">
    <deal north="T84.98.8." east="K7...Q653" south=".JT.JT64." west=".Q76543.."/>
  </puzzle>
  <puzzle id="p-b1342bac45" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="1910">
    <deal north="J8.85.72.9" east="T76..96.AQ" south="A93..T.T63" west="KQ542...K8"/>
  </puzzle>
  <puzzle id="p-145da62476" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1920">
    <deal north=".T6.K87." east=".7.QT9.T" south=".9.52.97" west="..AJ43.8"/>
  </puzzle>
  <puzzle id="p-cfb1ca3a38" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1930">
    <deal north="8.KT9.5." east=".QJ6.Q.4" south="J.A2..97" west="T.874..T"/>
  </puzzle>
  <puzzle id="p-f4df14408f" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="1930">
    <deal north="KT8..8.874" east="A5.KQ7..A5" south="Q76.86.T7." west="J.T9432..T"/>
  </puzzle>
  <puzzle id="p-c5ca751236" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1960">
    <deal north="87.J.765." east="Q..KT2.Q5" south="J.Q96.A4." west="..QJ98.J3"/>
  </puzzle>
  <puzzle id="p-edbd6d69b4" title="Take 6 of 8" trump="D" lead="S" goal="6" rating="1970">
    <deal north="64..T7.AQ65" east="AQ.JT86..KT" south="KT95..5.983" west="J872.5.6.J4"/>
  </puzzle>
  <puzzle id="p-82a7ff8f4b" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2060">
    <deal north="976..JT97." east="843.AT7.6." south=".K983.Q8.J" west="AQJT.65.A."/>
  </puzzle>
  <puzzle id="p-434b8f5d22" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2080">
    <deal north=".86.QT743.T" east="QT3..A92.Q5" south="KJ754.J.J.6" west="A9862..K6.9"/>
  </puzzle>
  <puzzle id="p-f865a67cd3" title="Take 6 of 8" trump="D" lead="S" goal="6" rating="2090">
    <deal north=".KJT6.8.A52" east="QJ5.A.9.QJT" south=".Q.74.K8764" west="93.974.2.93"/>
  </puzzle>
  <puzzle id="p-4723dae3af" title="Take 6 of 7" trump="S" lead="S" goal="6" rating="2130">
    <deal north=".AK9.KQ65." east=".J432.A9.J" south="86.765.T8." west=".QT.J73.T7"/>
  </puzzle>
  <puzzle id="p-5b9b87345b" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="2150">
    <deal north="Q64.87.." east="K.K..QT5" south="J9...K97" west="8...J864"/>
  </puzzle>
  <puzzle id="p-85bcbf5eec" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="2180">
    <deal north="T84.QT.J52." east="Q65..T97.KJ" south="J93.7.A.Q75" west="AK7..KQ863."/>
  </puzzle>
  <puzzle id="p-4531251a4d" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="2180">
    <deal north="943.2..KJT" east="82.KJ6..96" south=".Q53.5.A74" west=".A984..Q85"/>
  </puzzle>
  <puzzle id="p-49aee57aa9" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2180">
    <deal north="J98.K3.T3.4" east="A7.AQT92..9" south="KT.J6..A862" west="65.875.Q74."/>
  </puzzle>
  <puzzle id="p-9e6d4cb248" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2190">
    <deal north="QJ..53.93" east="97.Q..JT4" south="AKT3...Q6" west="52.6.7.A8"/>
  </puzzle>
  <puzzle id="p-a839a49fd5" title="Take 6 of 7" trump="C" lead="S" goal="6" rating="2210">
    <deal north="JT642..7.Q" east="5.KT4.JT8." south="AQ.Q98..K5" west="K9.AJ763.."/>
  </puzzle>
  <puzzle id="p-1ab1dd947b" title="Take 6 of 9" trump="S" lead="S" goal="6" rating="2290">
    <deal north="KQJ73.K986.." east="842.Q72.842." south="6.T54..J8642" west="AT9.AJ.JT76."/>
  </puzzle>
  <puzzle id="p-4034836f93" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="2330">
    <deal north=".Q.KJ95.AQT" east="T942..A.J53" south=".A652..K864" west="Q75.KJ94..9"/>
  </puzzle>
  <puzzle id="p-67589c5c92" title="Take 6 of 7" trump="S" lead="S" goal="6" rating="2470">
    <deal north="AT6.T542.." east="2.K9.8.J95" south="Q9.8.J96.7" west="K8.J7.A4.Q"/>
  </puzzle>
  <puzzle id="p-7a9cbcf063" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2490">
    <deal north="Q65.Q.J7." east="J.KJ96..T" south="..A65.863" west=".7.QT98.J"/>
  </puzzle>
  <puzzle id="p-a9535bcf4f" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="2510">
    <deal north="AJT.K.985.Q" east="4.QJ.AQ.743" south="6.T6432..A6" west=".A9875..JT9"/>
  </puzzle>
  <puzzle id="p-8e8cfeebc9" title="Take 7 of 8" trump="C" lead="S" goal="7" rating="2540">
    <deal north="Q32..A9.K98" east="J98.J.JT76." south="K65.T6.K3.7" west="AT74..Q82.J"/>
  </puzzle>
  <puzzle id="p-534159aa5b" title="Take 4 of 9" trump="D" lead="S" goal="4" rating="2550">
    <deal north="9.QJ9.65.832" east="Q6.AK4.9.A95" south="A54.8532..KQ" west="JT.T6.T.JT76"/>
  </puzzle>
  <puzzle id="p-db4ff8d7fb" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="2550">
    <deal north="T97.7.972.94" east="AQJ.962..KT7" south="K543.KJT84.." west="8.AQ53.KQJ.5"/>
  </puzzle>
  <puzzle id="p-777738179d" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2630">
    <deal north="J98.J8.6." east="7.A5.J.T8" south="..AT8.J93" west=".96.K93.Q"/>
  </puzzle>
  <puzzle id="p-6c5bb6be56" title="Take 6 of 7" trump="S" lead="S" goal="6" rating="2640">
    <deal north="Q97.9..765" east=".J7.JT.AT2" south=".Q.A85.K43" west="J8.T.6.QJ9"/>
  </puzzle>
  <puzzle id="p-4416005afa" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="2670">
    <deal north="3.QT9.Q.Q6" east="A8..T643.J" south="KJT...K875" west="Q975.J8.J."/>
  </puzzle>
  <puzzle id="p-64a70138fe" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2680">
    <deal north="KQT4.J952.." east="J98.KT3..JT" south="A7.A86.974." west="532.Q74.T8."/>
  </puzzle>
  <puzzle id="p-3ff5dde84e" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="2710">
    <deal north="J7.K54.64.3" east="96.876..QT9" south=".AQJ9..K865" west="Q.T2.KQ85.J"/>
  </puzzle>
  <puzzle id="p-4a95573c77" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="2840">
    <deal north=".Q.AJT92.AK" east="Q765.4.Q87." south="JT984.8.K.7" west=".JT.6543.T8"/>
  </puzzle>
  <puzzle id="p-f1f8160ced" title="Take 5 of 8" trump="S" lead="S" goal="5" rating="2890">
    <deal north="QT52.T3.65." east="J3.AQ2.J.64" south="K97.J965..9" west="A86.K87..T3"/>
  </puzzle>
  <puzzle id="p-382a50a114" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="2950">
    <deal north=".6.AJ743.QT9" east="A.AT43.T5.84" south="95.QJ98..AKJ" west=".K75.Q98.753"/>
  </puzzle>
  <puzzle id="p-aba5cbf01c" title="Take 7 of 9" trump="H" lead="S" goal="7" rating="2970">
    <deal north="83.KJ6.3.T73" east="J65.9.J.J964" south="A9.84.KT82.K" west="T..AQ6.AQ852"/>
  </puzzle>
  <puzzle id="p-a90beba9b1" title="Take 6 of 9" trump="D" lead="S" goal="6" rating="3000">
    <deal north="84.K762.T.Q6" east="J75.A8..J754" south="T2.Q9.65.A83" west="AKQ963...KT9"/>
  </puzzle>
  <puzzle id="p-ff27f80466" title="Take 8 of 9" trump="D" lead="E" goal="8" played="C3" rating="3000">
    <deal north="J9.A93.93.42" east="T876.K7..A73" south="A3.T.J.KQJ95" west="KQ54.5.T.T86"/>
  </puzzle>
  <puzzle id="p-616266d950" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="3000">
    <deal north="KJ8.862..J" east="T9.K53.J7." south=".A97.K54.7" west=".QJT4.Q.98"/>
  </puzzle>
  <puzzle id="p-13cd50f1cc" title="Take 2 of 3" trump="C" lead="W" goal="2" played="DT S3 C6" rating="920">
    <deal north="53.3.." east=".Q..86" south="K...K4" west="..T8.3"/>
  </puzzle>
  <puzzle id="p-1339cedd86" title="Take 2 of 3" trump="S" lead="W" goal="2" played="C8 S6 S9" rating="920">
    <deal north="6.82.." east="T9.A.." south="J5.4.." west="2...84"/>
  </puzzle>
  <puzzle id="p-8684ef22cd" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S8 S2 H6" rating="920">
    <deal north="72...5" east=".Q6.A." south=".K3.Q." west="84...9"/>
  </puzzle>
  <puzzle id="p-da711ee4d0" title="Take 2 of 3" trump="D" lead="W" goal="2" played="HT H6 D8" rating="920">
    <deal north="Q9.6.." east="T..T8." south="6..J5." west="A.T.6."/>
  </puzzle>
  <puzzle id="p-47152faddb" title="Take 2 of 3" trump="D" lead="W" goal="2" played="ST H2 D4" rating="920">
    <deal north=".42..T" east=".T.74." south=".3.T2." west="T4.9.."/>
  </puzzle>
  <puzzle id="p-a437b90114" title="Take 2 of 3" trump="C" lead="W" goal="2" played="D4 D8 C6" rating="920">
    <deal north="3.3.8." east=".8..T6" south=".6..A2" west="A8..4."/>
  </puzzle>
  <puzzle id="p-934c824e17" title="Take 2 of 3" trump="H" lead="W" goal="2" played="C8 CQ H6" rating="920">
    <deal north="..K2.Q" east="Q.86.." south=".A5.7." west=".2..83"/>
  </puzzle>
  <puzzle id="p-baefa5d1da" title="Take 2 of 3" trump="C" lead="W" goal="2" played="S9 SQ C8" rating="920">
    <deal north="Q.T6.." east="..Q.T8" south="..8.Q5" west="9.2..2"/>
  </puzzle>
  <puzzle id="p-a69644997b" title="Take 2 of 3" trump="S" lead="W" goal="2" played="HQ HK S6" rating="920">
    <deal north=".K.73." east="86...A" south="T4...T" west=".QJ..2"/>
  </puzzle>
  <puzzle id="p-eb9f3276cd" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DA S4 ST" rating="920">
    <deal north="4...K2" east="JT.K.." south="A2.4.." west="..AT9."/>
  </puzzle>
  <puzzle id="p-2f685c50fe" title="Take 2 of 3" trump="D" lead="W" goal="2" played="C8 C3 D5" rating="920">
    <deal north="84...3" east=".9.75." south="K..J4." west=".4.3.8"/>
  </puzzle>
  <puzzle id="p-83afadc41f" title="Take 2 of 3" trump="C" lead="W" goal="2" played="SA C3 CT" rating="920">
    <deal north=".T.6.3" east="..Q.QT" south="..9.K9" west="A.5.3."/>
  </puzzle>
  <puzzle id="p-4f4e2d97f3" title="Take 2 of 3" trump="S" lead="W" goal="2" played="H9 H5 S3" rating="920">
    <deal north=".5.J3." east="43...5" south="82...8" west=".97..A"/>
  </puzzle>
  <puzzle id="p-42a835844a" title="Take 2 of 3" trump="S" lead="W" goal="2" played="H3 HK S7" rating="920">
    <deal north=".K.8.5" east="Q7..T." south="K4..2." west=".3.J.3"/>
  </puzzle>
  <puzzle id="p-6f295fdbbd" title="Take 2 of 3" trump="D" lead="W" goal="2" played="S4 D3 D7" rating="920">
    <deal north=".2.83." east=".7.Q7." south=".4.A6." west="42.8.."/>
  </puzzle>
  <puzzle id="p-06077233cf" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S8 S3 HK" rating="920">
    <deal north="3..4.5" east=".KT..A" south=".A9..7" west="876..."/>
  </puzzle>
  <puzzle id="p-7a4e230ba9" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CJ D7 D9" rating="920">
    <deal north=".8.76." east="K..K9." south=".3.A3." west=".T..J5"/>
  </puzzle>
  <puzzle id="p-307df0781a" title="Take 2 of 3" trump="S" lead="W" goal="2" played="CT S7 SQ" rating="920">
    <deal north="7.4.A." east="Q3.Q.." south="K2.T.." west="...T42"/>
  </puzzle>
  <puzzle id="p-2b103b6c3c" title="Take 2 of 4" trump="H" lead="W" goal="2" played="SA H5 H7" rating="960">
    <deal north=".5..A65" east=".742.6." south=".83..J9" west="AT3..8."/>
  </puzzle>
  <puzzle id="p-c2396d74f2" title="Take 2 of 4" trump="H" lead="W" goal="2" played="SQ SA H4" rating="990">
    <deal north="A.3.9.Q" east=".KJ4.J." south=".A2..A6" west="QJ2..K."/>
  </puzzle>
  <puzzle id="p-352699c6bf" title="Take 2 of 4" trump="D" lead="W" goal="2" played="H8 H5 D3" rating="990">
    <deal north="J.5..82" east="..763.Q" south="A9..K2." west=".8764.."/>
  </puzzle>
  <puzzle id="p-9651fdfde8" title="Take 2 of 4" trump="C" lead="W" goal="2" played="H7 HJ C6" rating="990">
    <deal north="2.J.87." east="Q...986" south="..Q5.K4" west="7.754.."/>
  </puzzle>
  <puzzle id="p-577fcbd5f9" title="Take 2 of 4" trump="D" lead="W" goal="2" played="CQ D7 D8" rating="990">
    <deal north="T.7.T7." east=".J.K86." south="A4..A3." west=".K.Q.Q8"/>
  </puzzle>
  <puzzle id="p-7941165399" title="Take 2 of 5" trump="H" lead="W" goal="2" played="D9 H7 H8" rating="1050">
    <deal north="QJ8.T7.." east=".A985..5" south="K5.K64.." west="..95.K83"/>
  </puzzle>
  <puzzle id="p-0d4767bd5a" title="Take 2 of 4" trump="H" lead="W" goal="2" played="C3 C6 H5" rating="1050">
    <deal north="95..6.6" east="J.95.A." south=".Q2.Q2." west="T..K.32"/>
  </puzzle>
  <puzzle id="p-9e0e01eef8" title="Take 2 of 4" trump="H" lead="W" goal="2" played="S9 SA H5" rating="1050">
    <deal north="A..T.J2" east=".765.K." south=".J3..53" west="953..J."/>
  </puzzle>
  <puzzle id="p-d7a3f1c6b7" title="Take 2 of 4" trump="C" lead="W" goal="2" played="HJ HK C6" rating="1050">
    <deal north="T3.KT.." east="8...J96" south="..65.K5" west="J.J32.."/>
  </puzzle>
  <puzzle id="p-62426d1e06" title="Take 2 of 5" trump="D" lead="W" goal="2" played="C7 C5 D9" rating="1060">
    <deal north="J.94..65" east="7.6.KJ9." south="42..A32." west="Q5.7..72"/>
  </puzzle>
  <puzzle id="p-9d532642af" title="Take 3 of 5" trump="C" lead="W" goal="3" played="H8 H4 C6" rating="1060">
    <deal north=".K4.KQ3." east="Q...T976" south="K...AJ53" west="A4.86.6."/>
  </puzzle>
  <puzzle id="p-7488c50d94" title="Take 2 of 4" trump="S" lead="W" goal="2" played="C8 C4 S8" rating="1080">
    <deal north="2.6.Q.4" east="Q98..A." south="A6.4.7." west="..T.872"/>
  </puzzle>
  <puzzle id="p-5a4e021262" title="Take 3 of 4" trump="C" lead="W" goal="3" played="SJ S5 C9" rating="1080">
    <deal north="K53.4.." east=".T.7.T9" south=".2.8.J2" west="JT4.A.."/>
  </puzzle>
  <puzzle id="p-ccf4fd6e09" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CJ CT S5" rating="1080">
    <deal north="7..J5.T" east="85.4.A." south="K2.7.2." west="..K.J94"/>
  </puzzle>
  <puzzle id="p-ebd2ecacc2" title="Take 2 of 4" trump="S" lead="W" goal="2" played="CA S4 S5" rating="1100">
    <deal north="4.Q5.J." east="T5.K.Q." south="K2..52." west=".4..A54"/>
  </puzzle>
  <puzzle id="p-d13ee33455" title="Take 4 of 5" trump="D" lead="W" goal="4" played="HJ H2 D5" rating="1100">
    <deal north="K.2.4.K9" east="T2..975." south="Q..AK3.6" west=".JT9..A3"/>
  </puzzle>
  <puzzle id="p-7f87304905" title="Take 3 of 4" trump="H" lead="W" goal="3" played="D3 D7 HT" rating="1100">
    <deal north="5..72.8" east=".T9..K5" south=".K54..Q" west="7.32.3."/>
  </puzzle>
  <puzzle id="p-9b736e9084" title="Take 3 of 5" trump="D" lead="W" goal="3" played="SJ S7 D6" rating="1100">
    <deal north="A97...83" east=".J.J76.T" south=".5.K43.A" west="J84...74"/>
  </puzzle>
  <puzzle id="p-8d81ae2f02" title="Take 3 of 4" trump="C" lead="W" goal="3" played="SJ ST C8" rating="1100">
    <deal north="T.53.4." east="..AT.T8" south="..8.A63" west="J3.K9.."/>
  </puzzle>
  <puzzle id="p-15c9fedd8e" title="Take 3 of 4" trump="S" lead="W" goal="3" played="DT DQ ST" rating="1100">
    <deal north=".7.Q7.3" east="JT.6..8" south="Q86...5" west=".T.T3.A"/>
  </puzzle>
  <puzzle id="p-0758503cb6" title="Take 2 of 4" trump="H" lead="W" goal="2" played="C7 C8 H4" rating="1100">
    <deal north="JT...K8" east="9.64.A." south=".Q2.74." west="K..K.76"/>
  </puzzle>
  <puzzle id="p-dd1ff78346" title="Take 2 of 4" trump="C" lead="W" goal="2" played="S6 S8 C3" rating="1100">
    <deal north="8.8.KJ." east=".A.A.43" south=".Q9..J2" west="6.5.2.5"/>
  </puzzle>
  <puzzle id="p-d4587fb93d" title="Take 2 of 5" trump="D" lead="W" goal="2" played="CJ C7 D7" rating="1130">
    <deal north="42.J4..7" east=".95.QT7." south="T.Q3.A4." west="A..J.J85"/>
  </puzzle>
  <puzzle id="p-573cc71280" title="Take 2 of 4" trump="H" lead="W" goal="2" played="S9 SJ H9" rating="1140">
    <deal north="J.T.Q8." east=".QJ9..6" south=".K8.J7." west="97.7.9."/>
  </puzzle>
  <puzzle id="p-935dfdf8ed" title="Take 3 of 4" trump="S" lead="W" goal="3" played="HA S3 S8" rating="1140">
    <deal north="3...873" east="Q8..3.5" south="K62..6." west=".AK.T4."/>
  </puzzle>
  <puzzle id="p-1282713f90" title="Take 3 of 5" trump="H" lead="W" goal="3" played="S8 H9 HT" rating="1150">
    <deal north=".9.Q.752" east=".QT83..K" south=".AK6.5.Q" west="82..T2.9"/>
  </puzzle>
  <puzzle id="p-3eefeac39e" title="Take 3 of 5" trump="C" lead="W" goal="3" played="DJ D5 C4" rating="1150">
    <deal north="9.63.5.3" east="6...8654" south="5.4..AJ2" west="T.5.JT8."/>
  </puzzle>
  <puzzle id="p-f2169a4668" title="Take 4 of 5" trump="C" lead="W" goal="4" played="H7 H5 C9" rating="1170">
    <deal north="K.85.42." east="A4..3.J9" south="Q...A864" west=".7643.K."/>
  </puzzle>
  <puzzle id="p-c30887eba7" title="Take 3 of 4" trump="D" lead="W" goal="3" played="CT C7 D6" rating="1190">
    <deal north="6.4.5.7" east="82..86." south=".83.Q2." west="T..4.T9"/>
  </puzzle>
  <puzzle id="p-09dcd6c15b" title="Take 2 of 4" trump="H" lead="W" goal="2" played="SJ S5 H8" rating="1190">
    <deal north="Q5..4.6" east=".J85..7" south=".Q72..9" west="JT.A..T"/>
  </puzzle>
  <puzzle id="p-5c09e1d2d1" title="Take 2 of 4" trump="H" lead="W" goal="2" played="DJ D9 HT" rating="1190">
    <deal north=".7.9.43" east="J.AT3.." south=".K94..5" west="K.J.J.8"/>
  </puzzle>
  <puzzle id="p-5e969a01db" title="Take 2 of 4" trump="H" lead="W" goal="2" played="C3 C2 H3" rating="1190">
    <deal north="5..2.T2" east="Q6.J3.." south="2.Q5.Q." west="4.K.6.3"/>
  </puzzle>
  <puzzle id="p-c7894393d6" title="Take 4 of 5" trump="H" lead="W" goal="4" played="SJ S3 HT" rating="1210">
    <deal north="93..K2.K" east=".QT.AQT." south=".K83.7.A" west="JT82...J"/>
  </puzzle>
  <puzzle id="p-372d4033a1" title="Take 4 of 5" trump="S" lead="W" goal="4" played="C8 ST SQ" rating="1210">
    <deal north="T.KQ.72." east="Q9.63.J." south="A65.2.K." west=".A9..872"/>
  </puzzle>
  <puzzle id="p-8a6fb97812" title="Take 2 of 5" trump="S" lead="W" goal="2" played="D7 DJ S4" rating="1240">
    <deal north="..AKQJ.3" east="84...QJ9" south="A3.QJ..8" west="J7..762."/>
  </puzzle>
  <puzzle id="p-0718fa0dcd" title="Take 3 of 6" trump="H" lead="W" goal="3" played="C9 C3 H7" rating="1260">
    <deal north="743.9..A3" east="K8.J87.2." south="T.T54.T9." west="65.Q..972"/>
  </puzzle>
  <puzzle id="p-7d9de37b0d" title="Take 4 of 7" trump="D" lead="W" goal="4" played="CJ C5 D6" rating="1260">
    <deal north="5.A.875.A5" east="632..KQ96." south=".9753.A43." west=".Q..J86432"/>
  </puzzle>
  <puzzle id="p-3b56f75d7d" title="Take 4 of 5" trump="D" lead="W" goal="4" played="HQ HA D9" rating="1270">
    <deal north="Q.A.Q.83" east="7..J9.K9" south="J5..A8.5" west=".Q765..4"/>
  </puzzle>
  <puzzle id="p-76ea6cd609" title="Take 3 of 6" trump="C" lead="W" goal="3" played="HJ C2 C6" rating="1280">
    <deal north="J96...J92" east="A7..A.QT6" south="4..QT3.A4" west="Q.J874..7"/>
  </puzzle>
  <puzzle id="p-b4e9cd71cd" title="Take 3 of 4" trump="H" lead="W" goal="3" played="C7 C9 H4" rating="1280">
    <deal north="7..8.93" east="QT.54.." south="5.Q3.J." west="A.8.3.7"/>
  </puzzle>
  <puzzle id="p-bd4f996ae4" title="Take 3 of 5" trump="C" lead="W" goal="3" played="D2 S3 C8" rating="1300">
    <deal north="K3.J6..T" east="6.3..A98" south="4.2..Q52" west="7.Q5.2.6"/>
  </puzzle>
  <puzzle id="p-8bcba367b4" title="Take 3 of 7" trump="H" lead="W" goal="3" played="S7 S2 H6" rating="1310">
    <deal north="82.T..T873" east=".J86.T7.64" south=".93.2.Q952" west="73.Q.AK93."/>
  </puzzle>
  <puzzle id="p-74c4559a58" title="Take 3 of 6" trump="C" lead="W" goal="3" played="DA C5 CT" rating="1310">
    <deal north="73.J7..J5" east="AQ6...KT3" south="K98.8..A6" west=".A.AKJ97."/>
  </puzzle>
  <puzzle id="p-49d049b450" title="Take 3 of 5" trump="H" lead="W" goal="3" played="ST C4 H6" rating="1350">
    <deal north="..KQ.KJ4" east=".J76.J3." south=".9853.5." west="T4.2.AT."/>
  </puzzle>
  <puzzle id="p-bd1ceb43da" title="Take 5 of 6" trump="D" lead="W" goal="5" played="H9 H6 DJ" rating="1360">
    <deal north="T.Q6.9.T2" east="K85..QJ.5" south="9..KT76.K" west="43.9743.."/>
  </puzzle>
  <puzzle id="p-3967ba4e29" title="Take 3 of 7" trump="C" lead="W" goal="3" played="DJ DA C7" rating="1360">
    <deal north="T652.3.A4." east="A.JT..T975" south="Q7.84..AQ4" west="8.KQ.J82.J"/>
  </puzzle>
  <puzzle id="p-c6726f3953" title="Take 4 of 8" trump="C" lead="W" goal="4" played="D8 D3 C6" rating="1390">
    <deal north="84.6.AK63.T" east="K92.J5..J86" south="3.T97..9542" west="AJ6..8752.3"/>
  </puzzle>
  <puzzle id="p-ee48b431cc" title="Take 4 of 6" trump="C" lead="W" goal="4" played="SJ C5 CT" rating="1390">
    <deal north=".Q86.Q.65" east=".A2.A6.JT" south=".93.9.A72" west="J9754..3."/>
  </puzzle>
  <puzzle id="p-f5a15caccb" title="Take 4 of 6" trump="H" lead="W" goal="4" played="D8 D6 H2" rating="1400">
    <deal north="6.9.QJT6." east="KJ5.542.." south="AT2.AT..A" west=".63.875.6"/>
  </puzzle>
  <puzzle id="p-fe5d0ed3c6" title="Take 2 of 5" trump="D" lead="W" goal="2" played="H7 HA D5" rating="1400">
    <deal north="J7.A..KJ" east="Q6..765." south="93..84.T" west="K85.7.3."/>
  </puzzle>
  <puzzle id="p-8a4274fe2c" title="Take 3 of 6" trump="S" lead="W" goal="3" played="H6 HT S8" rating="1420">
    <deal north=".AJT.98.T" east="KT8..AT.A" south="A73...K53" west="Q.64.J2.7"/>
  </puzzle>
  <puzzle id="p-d527da4b6d" title="Take 4 of 6" trump="S" lead="W" goal="4" played="D8 D9 S7" rating="1420">
    <deal north=".2.AQ9.43" east="T87.K..QT" south="KQ54.83.." west=".Q9.864.7"/>
  </puzzle>
  <puzzle id="p-cbbdbb9480" title="Take 2 of 5" trump="D" lead="W" goal="2" played="HJ D9 DT" rating="1430">
    <deal north="QJ3..9.5" east="..AJT3.T" south="K..K42.6" west="52.J94.."/>
  </puzzle>
  <puzzle id="p-729f4241e6" title="Take 3 of 7" trump="S" lead="W" goal="3" played="DT DA S9" rating="1440">
    <deal north="6.984.A.K8" east="T9.KJ..763" south="Q73.63..J9" west="A2.5.T642."/>
  </puzzle>
  <puzzle id="p-44ebdf3ac7" title="Take 3 of 5" trump="S" lead="W" goal="3" played="D9 D3 S6" rating="1450">
    <deal north=".J4.Q83." east="J96...AT" south="AT3.5..8" west=".K.964.Q"/>
  </puzzle>
  <puzzle id="p-87d15e06aa" title="Take 4 of 9" trump="C" lead="W" goal="4" played="SJ S2 C2" rating="1450">
    <deal north="T2.Q62.62.K8" east=".KJ8.Q9.J932" south=".95.JT87.A76" west="J8653.T3.K4."/>
  </puzzle>
  <puzzle id="p-66f53dbc04" title="Take 6 of 9" trump="C" lead="W" goal="6" played="H9 H2 C8" rating="1450">
    <deal north="432.AKQ2.6.5" east="KJ75..87.JT8" south="AT..JT93.K72" west="86.97653.A.9"/>
  </puzzle>
  <puzzle id="p-13b7c4466c" title="Take 3 of 5" trump="C" lead="W" goal="3" played="HT H2 C6" rating="1450">
    <deal north="J.J2.T9." east="65...K76" south="2..3.A94" west="Q.T86.Q."/>
  </puzzle>
  <puzzle id="p-5df1850814" title="Take 4 of 6" trump="H" lead="W" goal="4" played="D9 D6 H9" rating="1460">
    <deal north="J.J2.T6.3" east="87.KT93.." south="A3.A6..82" west="..9753.K4"/>
  </puzzle>
  <puzzle id="p-3789866d25" title="Take 5 of 9" trump="S" lead="W" goal="5" played="C8 C2 SQ" rating="1490">
    <deal north="76.732.8.Q32" east="KQ.KQ9.AJ75." south="AJ84.T86.Q3." west=".AJ4.42.8764"/>
  </puzzle>
  <puzzle id="p-f46ac79012" title="Take 5 of 6" trump="H" lead="W" goal="5" played="D9 DT H8" rating="1490">
    <deal north="J4.42.T.6" east="532.QT8.." south="A6.AK3..9" west="9.9.943.A"/>
  </puzzle>
  <puzzle id="p-601a15f20f" title="Take 4 of 7" trump="H" lead="W" goal="4" played="D9 D4 H7" rating="1520">
    <deal north="3.AT8.4.K7" east="A86.Q73..A" south="QT9.K6..T6" west="K.J5.98.J4"/>
  </puzzle>
  <puzzle id="p-58a1e4c20d" title="Take 4 of 5" trump="C" lead="W" goal="4" played="D6 C5 C6" rating="1550">
    <deal north="Q985...5" east="AK...876" south="7.8..T94" west="43.74.6."/>
  </puzzle>
  <puzzle id="p-68575141d2" title="Take 4 of 5" trump="C" lead="W" goal="4" played="SJ S2 C7" rating="1550">
    <deal north="AQ872..." east="..J2.T74" south=".K.5.AJ5" west="J94..Q7."/>
  </puzzle>
  <puzzle id="p-27ef6d68c6" title="Take 4 of 6" trump="S" lead="W" goal="4" played="C3 CJ SQ" rating="1560">
    <deal north="7.Q3.2.QJ" east="KQ.A.Q75." south="A65.5.K3." west=".K96.A.32"/>
  </puzzle>
  <puzzle id="p-790383533c" title="Take 3 of 5" trump="H" lead="W" goal="3" played="C9 H6 H7" rating="1560">
    <deal north="T4.6.JT." east="Q.K754.." south="9.AJ3.6." west="3..4.972"/>
  </puzzle>
  <puzzle id="p-c221611ff6" title="Take 4 of 5" trump="H" lead="W" goal="4" played="CQ H7 HT" rating="1580">
    <deal north="KQ5.73.." east=".T64.43." south=".Q8.K62." west=".J.Q.Q52"/>
  </puzzle>
  <puzzle id="p-4c61776586" title="Take 4 of 5" trump="H" lead="W" goal="4" played="S9 H8 HQ" rating="1580">
    <deal north=".8.J65.5" east=".Q75.K3." south=".K92.7.A" west="9754..A."/>
  </puzzle>
  <puzzle id="p-0b0c2d73dd" title="Take 5 of 8" trump="S" lead="W" goal="5" played="D8 D9 S5" rating="1620">
    <deal north="J9.4.AKQ9.J" east="Q875.865..Q" south="AK432.32..T" west=".J7.8643.A8"/>
  </puzzle>
  <puzzle id="p-ed31fb4828" title="Take 5 of 8" trump="D" lead="W" goal="5" played="S8 SA D4" rating="1620">
    <deal north="A.984.3.QJ2" east=".T75.J964.9" south=".KJ.KQ2.874" west="8432..75.T5"/>
  </puzzle>
  <puzzle id="p-392636bf8e" title="Take 4 of 7" trump="D" lead="W" goal="4" played="S8 S7 DT" rating="1640">
    <deal north="K97.8.J8.6" east=".T53.AT7.J" south=".QJ7.K63.T" west="864.A.4.73"/>
  </puzzle>
  <puzzle id="p-c3354667be" title="Take 5 of 7" trump="C" lead="W" goal="5" played="DK C4 C5" rating="1660">
    <deal north="87.J54..74" east="6.32..K965" south="T.76..AQ32" west="A5.T.KQ73."/>
  </puzzle>
  <puzzle id="p-834895682c" title="Take 5 of 6" trump="H" lead="W" goal="5" played="ST H5 H8" rating="1720">
    <deal north=".75.AJ6.6" east=".983.Q5.2" south=".AT.T3.84" west="T863..K8."/>
  </puzzle>
  <puzzle id="p-a8c45e167e" title="Take 4 of 6" trump="D" lead="W" goal="4" played="HT D9 DT" rating="1770">
    <deal north="..Q92.T98" east="QT..T.QJ2" south="KJ..A8.K6" west="A5.T9.54."/>
  </puzzle>
  <puzzle id="p-ff70f3a1b7" title="Take 4 of 8" trump="C" lead="W" goal="4" played="HT HJ C6" rating="1780">
    <deal north="A983.AJ.8.2" east="76..Q5.A876" south="KT4..9.KT53" west=".T843.74.J9"/>
  </puzzle>
  <puzzle id="p-82847e8a5c" title="Take 3 of 7" trump="S" lead="W" goal="3" played="HT H3 ST" rating="1790">
    <deal north="4.Q73.72.T" east="AT..K3.J92" south="KQ6..JT4.4" west="92.T65.6.6"/>
  </puzzle>
  <puzzle id="p-742e6c0ffe" title="Take 5 of 6" trump="S" lead="W" goal="5" played="HQ HK S4" rating="1790">
    <deal north="5.K.942.T" east="T64...A98" south="AQ3..73.J" west=".Q987..Q5"/>
  </puzzle>
  <puzzle id="p-60ca7d2e76" title="Take 6 of 7" trump="H" lead="W" goal="6" played="DA H3 HQ" rating="1830">
    <deal north="KJ.J843..T" east="5.KQ2..753" south="974.A75..4" west="T6..AKT5.Q"/>
  </puzzle>
  <puzzle id="p-1bebb448e0" title="Take 4 of 7" trump="H" lead="W" goal="4" played="CJ C2 H7" rating="1870">
    <deal north="QJ2..K.T52" east="T.T87.T54." south="K963.A64.." west=".K3.76.J83"/>
  </puzzle>
  <puzzle id="p-267a3870c1" title="Take 5 of 7" trump="C" lead="W" goal="5" played="DT DQ C9" rating="1890">
    <deal north="976.J.Q.64" east="2.T98..AJ9" south="A8.Q..K732" west=".K2.T8754."/>
  </puzzle>
  <puzzle id="p-47aec04dc3" title="Take 4 of 8" trump="S" lead="W" goal="4" played="DJ D9 S2" rating="1890">
    <deal north=".T54.K9.763" east="QJT2.J6..T4" south="A985.9..QJ9" west="3.AQ8.JT7.A"/>
  </puzzle>
  <puzzle id="p-23bd64b7bb" title="Take 3 of 7" trump="C" lead="W" goal="3" played="S9 S2 C9" rating="1900">
    <deal north="A82.2.J7.6" east=".AJT..QJ95" south=".7.954.A42" west="97543..2.T"/>
  </puzzle>
  <puzzle id="p-7be784bbcf" title="Take 5 of 9" trump="D" lead="W" goal="5" played="HJ H2 D8" rating="1930">
    <deal north="T94.KQ42.Q.7" east="Q52..KT98.K2" south="A7..AJ74.Q86" west="8.J976.6.AJ5"/>
  </puzzle>
  <puzzle id="p-94bd06b994" title="Take 5 of 6" trump="C" lead="W" goal="5" played="DA C6 CJ" rating="1950">
    <deal north="J5.943..6" east="986.A..QJ" south="A32...A92" west="4..A983.7"/>
  </puzzle>
  <puzzle id="p-f9c4a0a48a" title="Take 4 of 8" trump="C" lead="W" goal="4" played="ST S4 C4" rating="1980">
    <deal north="K4.T3.642.8" east=".KQ764..JT4" south=".8.AQ85.976" west="T9765.2.K.5"/>
  </puzzle>
  <puzzle id="p-2809e9b7c5" title="Take 4 of 6" trump="C" lead="W" goal="4" played="DT D2 C6" rating="1990">
    <deal north="5..J532.Q" east="87.KJ..76" south="AKQ.4..92" west=".7.T84.54"/>
  </puzzle>
  <puzzle id="p-f0a8145685" title="Take 4 of 8" trump="D" lead="W" goal="4" played="CJ C8 D6" rating="2000">
    <deal north="J7.954.T7.8" east="AQ6.QT3.86." south="984.8.K543." west="T5.A2.Q9.J9"/>
  </puzzle>
  <puzzle id="p-3673dfa57d" title="Take 4 of 7" trump="H" lead="W" goal="4" played="CK H7 H8" rating="2000">
    <deal north="Q.7.Q9853." east="2.KQ862.4." south="K965.A43.." west="J3..7.K872"/>
  </puzzle>
  <puzzle id="p-d7035feb03" title="Take 4 of 7" trump="S" lead="W" goal="4" played="HJ H7 S2" rating="2010">
    <deal north="4.987.5.AK" east="A92..AK43." south="JT8..92.73" west=".J432.86.2"/>
  </puzzle>
  <puzzle id="p-3f67082142" title="Take 7 of 9" trump="H" lead="W" goal="7" played="CJ C8 H3" rating="2020">
    <deal north="T732.K5.4.T8" east="AQ54.983.QT." south="9.J7642.KJ3." west="8.AQ.87.J654"/>
  </puzzle>
  <puzzle id="p-5970dc3ae5" title="Take 4 of 8" trump="H" lead="W" goal="4" played="ST S7 H4" rating="2050">
    <deal north="97.A.Q32.32" east=".KQ74.K765." south=".T82.4.KQT5" west="T8653.6.A9."/>
  </puzzle>
  <puzzle id="p-9266090f6a" title="Take 4 of 8" trump="D" lead="W" goal="4" played="SJ S8 D7" rating="2070">
    <deal north="Q8.A62.T.72" east=".QT7.K875.Q" south=".J8.A43.865" west="JT973.53.9."/>
  </puzzle>
  <puzzle id="p-90f922f03a" title="Take 5 of 7" trump="H" lead="W" goal="5" played="S7 S4 H4" rating="2080">
    <deal north="JT84.8.73." east=".T74.Q2.Q9" south=".KQ2.4.KT6" west="732.J6.T.A"/>
  </puzzle>
  <puzzle id="p-216625b441" title="Take 5 of 9" trump="C" lead="W" goal="5" played="S8 S7 C5" rating="2110">
    <deal north="A97.AT72.J.2" east="..KT98.KQ765" south=".K965.7.AJT3" west="86543..653.4"/>
  </puzzle>
  <puzzle id="p-560fd87948" title="Take 5 of 8" trump="H" lead="W" goal="5" played="CQ H3 HQ" rating="2150">
    <deal north="54.3.Q9653." east="973.AQ2.KT." south="AKQ86.K74.." west="2.T.A2.Q753"/>
  </puzzle>
  <puzzle id="p-f5b19a55c0" title="Take 5 of 9" trump="S" lead="W" goal="5" played="H5 H9 S9" rating="2220">
    <deal north="K86.T9.63.T7" east="AJT9..J.J983" south="Q73..KQ92.A5" west="54.75.A854.K"/>
  </puzzle>
  <puzzle id="p-c4cd4399c5" title="Take 5 of 9" trump="H" lead="W" goal="5" played="CT C2 HT" rating="2250">
    <deal north="T976.3.K.842" east="Q.T97.87654." south="AKJ85.KJ.Q2." west=".Q5.A9.T7653"/>
  </puzzle>
  <puzzle id="p-6e0008475c" title="Take 6 of 8" trump="S" lead="W" goal="6" played="DT D9 S6" rating="2310">
    <deal north=".86.K9.T985" east="QT76.JT75.." south="AK542.Q..Q3" west="9.K.T87432."/>
  </puzzle>
  <puzzle id="p-c53a50d7b6" title="Take 6 of 8" trump="D" lead="W" goal="6" played="HT H4 D2" rating="2310">
    <deal north="JT.KQ54..94" east="7..642.QT32" south="K654..AT9.J" west="3.T962.Q8.7"/>
  </puzzle>
  <puzzle id="p-ac597b5441" title="Take 6 of 8" trump="S" lead="W" goal="6" played="D9 D4 S5" rating="2410">
    <deal north="Q3.A74.4.K2" east="75.KJ..QJ86" south="KT2.952..T4" west="986..975.53"/>
  </puzzle>
  <puzzle id="p-f9abba7077" title="Take 5 of 8" trump="S" lead="W" goal="5" played="HJ H6 S7" rating="2440">
    <deal north="6.Q6.J72.63" east="A97..AKT.A5" south="KT43..4.KQ2" west=".J874.98.94"/>
  </puzzle>
  <puzzle id="p-6bf3d3df6e" title="Take 6 of 7" trump="S" lead="W" goal="6" played="DJ D9 S7" rating="2450">
    <deal north="95.T4.T9.3" east="Q7.Q3..852" south="A63.A85..K" west=".K76.J62.4"/>
  </puzzle>
  <puzzle id="p-f5bf6c4c3e" title="Take 6 of 9" trump="H" lead="W" goal="6" played="SJ S4 H4" rating="2620">
    <deal north="T984.5.K987." east=".Q9743..J962" south=".KT.Q65.KQ87" west="J76532..2.T5"/>
  </puzzle>
  <puzzle id="p-2729d0a4e1" title="Take 6 of 8" trump="C" lead="W" goal="6" played="H7 H8 C5" rating="2650">
    <deal north="T5.8.T42.K2" east="A6..987.A95" south="8..KQ63.J86" west="Q9.7543.J.4"/>
  </puzzle>
  <puzzle id="p-acd03ff69b" title="Take 5 of 8" trump="D" lead="W" goal="5" played="S8 S3 D4" rating="2660">
    <deal north="QJ63.J.A9.T" east=".AK83.K84.6" south=".7.Q73.AK83" west="875.Q2.J65."/>
  </puzzle>
  <puzzle id="p-24f38fd11b" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="760">
    <deal north="8..T3." east="...AT9" south="AK.J.." west="7.A..6"/>
  </puzzle>
  <puzzle id="p-0b54571684" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="760">
    <deal north="KT.T.." east="6.5.T." south=".A.96." west="8.87.."/>
  </puzzle>
  <puzzle id="p-e4c9798dc6" title="Take 1 of 2" trump="S" lead="S" goal="1" rating="800">
    <deal north="8..7." east="Q...8" south=".J..T" west="J...J"/>
  </puzzle>
  <puzzle id="p-902db6af2b" title="Take 1 of 2" trump="C" lead="S" goal="1" rating="800">
    <deal north="8...6" east="J..Q." south="7..9." west="..7.8"/>
  </puzzle>
  <puzzle id="p-1291a9ee11" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="810">
    <deal north="K...AJ" east=".8.K.T" south="J.5..9" west="T96..."/>
  </puzzle>
  <puzzle id="p-310f0d81b5" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="810">
    <deal north=".9..JT" east="..J.Q8" south="9.T6.." west="T..9.9"/>
  </puzzle>
  <puzzle id="p-61a28538a8" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="870">
    <deal north="Q7...J" east="T.J..A" south=".8.Q.Q" west="9...T9"/>
  </puzzle>
  <puzzle id="p-4eab2cde8e" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="900">
    <deal north=".QJ.7." east="J.K5.." south="T.72.." west="Q..Q.7"/>
  </puzzle>
  <puzzle id="p-5bf1cab029" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="920">
    <deal north="7.KJ.." east="53...Q" south="K.A..8" west="Q4...T"/>
  </puzzle>
  <puzzle id="p-53d9e62610" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="990">
    <deal north=".87..A7" east=".JT95.." south="86..T9." west="..J.QT9"/>
  </puzzle>
  <puzzle id="p-a8c4346371" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1030">
    <deal north=".9..QJT" east="7.54..7" south=".J.6.93" west=".T.A.K6"/>
  </puzzle>
  <puzzle id="p-1b29fedff9" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1050">
    <deal north="Q.KQ..7" east="..KT.AQ" south="A..8.J9" west="J4...K8"/>
  </puzzle>
  <puzzle id="p-08c6d17c46" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1050">
    <deal north="T.A..87" east=".J.K.J9" south="5.KQ.9." west="J.T93.."/>
  </puzzle>
  <puzzle id="p-8b97e5bea7" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1080">
    <deal north="AQ.Q..9" east=".987..8" south="T.A.5.7" west=".KT6.6."/>
  </puzzle>
  <puzzle id="p-83c6752440" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="1100">
    <deal north="K.9..5" east="..J7.9" south="Q..98." west=".6.K4."/>
  </puzzle>
  <puzzle id="p-9f222997aa" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1120">
    <deal north="J..9.KJ" east="T.5.A8." south="9.4.T.T" west="...Q865"/>
  </puzzle>
  <puzzle id="p-fa93b52863" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1120">
    <deal north="T8..7.6" east=".7.K95." south="93.T.A." west="J.J.J8."/>
  </puzzle>
  <puzzle id="p-e0afede1c5" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1140">
    <deal north="...AJ65" east="..96.K7" south="Q..7.T9" west=".J..Q83"/>
  </puzzle>
  <puzzle id="p-0fbda207c7" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1140">
    <deal north="4.8..JT" east="AK..6.9" south=".T.8.54" west="J8..T.6"/>
  </puzzle>
  <puzzle id="p-f7d7fa4693" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1140">
    <deal north="9.9.QJ." east="Q.Q.6.J" south="T6.A..9" west=".2.T74."/>
  </puzzle>
  <puzzle id="p-8bd09f0f8d" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1150">
    <deal north=".J8.J.T9" east="Q...KJ65" south="J5...A87" west="9.AQ5.T."/>
  </puzzle>
  <puzzle id="p-8570322ba0" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1160">
    <deal north=".J6.83.T6" east="T7.AK4.Q." south="8.T9872.." west="J9.Q53.5."/>
  </puzzle>
  <puzzle id="p-4858e46d94" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1170">
    <deal north=".JT9.4.82" east="Q..K.T954" south="8.Q5..KQJ" west="7..AQT.A6"/>
  </puzzle>
  <puzzle id="p-bc6f107cfb" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1170">
    <deal north=".8.K6.J" east="..T9.63" south="T.T5..8" west="Q..Q.AK"/>
  </puzzle>
  <puzzle id="p-6ea109ed2c" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1170">
    <deal north="..9.J82" east=".J..QT7" south="QJ.84.." west="93.Q.5."/>
  </puzzle>
  <puzzle id="p-1c04242553" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1180">
    <deal north="6.QT9..T" east="..J.KQJ3" south=".7.T.A72" west="..7.9854"/>
  </puzzle>
  <puzzle id="p-c6e8aedfeb" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1180">
    <deal north="A...7632" east="Q9..Q9.4" south="K..6.K85" west="...AQJT9"/>
  </puzzle>
  <puzzle id="p-2c04693340" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1180">
    <deal north="T873...K" east=".9..8653" south="K5..T.AQ" west=".K.K8.T7"/>
  </puzzle>
  <puzzle id="p-e1961c2bd6" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1180">
    <deal north="532..4.Q" east=".J8.J.A4" south="Q.4..K73" west="T.9763.."/>
  </puzzle>
  <puzzle id="p-cf0fb6f5ba" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1180">
    <deal north="9654...4" east="QJ..QJ.Q" south="T8..9.A9" west=".8.74.J6"/>
  </puzzle>
  <puzzle id="p-d371113973" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1190">
    <deal north="T4.T.8." east="..T6.65" south=".Q9..KQ" west="3...AJ8"/>
  </puzzle>
  <puzzle id="p-cee6c1d637" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1210">
    <deal north="Q.T5..8" east=".A7.T8." south="7.K8.2." west=".Q9.95."/>
  </puzzle>
  <puzzle id="p-6ee4ec041c" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1230">
    <deal north="..9.K94" east="9...AQJ" south="5.KT..5" west="Q...T76"/>
  </puzzle>
  <puzzle id="p-2994c0bea8" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1230">
    <deal north=".4..QJ9" east="..J.T76" south="T6..8.K" west=".7..A85"/>
  </puzzle>
  <puzzle id="p-f49520f7fe" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1240">
    <deal north="J6.6..AK8" east="QT..K.QJ4" south="..95.6532" west="7.K.JT.T9"/>
  </puzzle>
  <puzzle id="p-92b2d3989f" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1250">
    <deal north=".AQT3.." east=".KJ7..7" south=".8.J7.T" west="96.9..K"/>
  </puzzle>
  <puzzle id="p-b839f6c5e3" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1270">
    <deal north="J.A.7." east="..9.J6" south=".7.4.8" west="..86.Q"/>
  </puzzle>
  <puzzle id="p-5fa9507d9c" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1310">
    <deal north="JT843..6." east=".9653.AK." south=".8.JT974." west=".7.Q85.QJ"/>
  </puzzle>
  <puzzle id="p-40ade4b2cf" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1320">
    <deal north="9..7.Q6" east=".T8.T.T" south="2.3.98." west="K7...J9"/>
  </puzzle>
  <puzzle id="p-290870f1a1" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1320">
    <deal north="T6.765.." east="Q97.T..9" south="J8.KJ..5" west=".AQ32..8"/>
  </puzzle>
  <puzzle id="p-e482790457" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1340">
    <deal north="A.9874..8" east="J74.Q.Q.J" south="KT.J3.J9." west="82.AT.6.Q"/>
  </puzzle>
  <puzzle id="p-cbd8e33caa" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1340">
    <deal north=".8..QT3" east="7..83.K" south=".Q.6.87" west="...AJ54"/>
  </puzzle>
  <puzzle id="p-ff24d83dc8" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1340">
    <deal north=".32.T.Q" east="872.8.." south="9.T6.8." west="J.AJ7.."/>
  </puzzle>
  <puzzle id="p-abaf7e8429" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1360">
    <deal north="A.T76..J" east="98.K82.." south="Q3.J9.3." west="K764..T."/>
  </puzzle>
  <puzzle id="p-68f3e49a58" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1370">
    <deal north="T.732.." east="6.T..T7" south="Q7..J.9" west="AJ5...8"/>
  </puzzle>
  <puzzle id="p-f9f3c678ba" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1400">
    <deal north=".J7.8.J8" east="J.65.T.Q" south="7.92.Q9." west=".Q83.5.K"/>
  </puzzle>
  <puzzle id="p-4b4fe86393" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1410">
    <deal north=".63.K6.T" east="QJ..JT7." south="98..952." west="T..8.K52"/>
  </puzzle>
  <puzzle id="p-6e65b6207b" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1430">
    <deal north="Q..A8.K764" east=".5.K5.T932" south=".T4.QJ32.J" west=".QJ.9.AQ85"/>
  </puzzle>
  <puzzle id="p-14d7029b44" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1430">
    <deal north=".8.T95.A86" east="6.KQ4.J.Q9" south="9.A962..T4" west="J.JT73..J7"/>
  </puzzle>
  <puzzle id="p-c7446eea06" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1430">
    <deal north="65.7..QJ" east="Q.K5.8.6" south="4..5.K95" west="JT..6.A8"/>
  </puzzle>
  <puzzle id="p-8fb1032ffe" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1430">
    <deal north="3.A5..97" east=".Q9.J.QT" south=".J6.T.84" west="8.73.98."/>
  </puzzle>
  <puzzle id="p-dd3e85c5c2" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1440">
    <deal north=".7.J765." east="QJ98...7" south=".KQ..T64" west="7.85..J5"/>
  </puzzle>
  <puzzle id="p-866f8cdc3b" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1440">
    <deal north=".QJ87..J" east=".5.9.AK7" south="Q..T.986" west=".4.KJ8.4"/>
  </puzzle>
  <puzzle id="p-b04a90ca90" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1490">
    <deal north="6.9865.KQ." east="7.T73.865." south=".J4.J974.T" west=".AKQ.AT.Q5"/>
  </puzzle>
  <puzzle id="p-5bf71f3a0b" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1500">
    <deal north="74.7.9." east="5..JT7." south="93.K..6" west="8.6.K.K"/>
  </puzzle>
  <puzzle id="p-783b2ecefb" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1550">
    <deal north="J98.T4..Q7" east="AQ54..9.94" south="K763.K6.J." west="T.AQ97.Q.J"/>
  </puzzle>
  <puzzle id="p-b2da6349b6" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1570">
    <deal north="..AJ63." east=".3.Q9.9" south="9.4.T5." west=".5.K87."/>
  </puzzle>
  <puzzle id="p-54ecc9938e" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1570">
    <deal north=".Q3.Q.73" east="T.KJT.A." south="9.85.J7." west="8.9.T5.T"/>
  </puzzle>
  <puzzle id="p-75e26d944e" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1570">
    <deal north=".AJ73.Q." east="4.T85..4" south="J..98.75" west=".94.T5.Q"/>
  </puzzle>
  <puzzle id="p-e4d7105fde" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1610">
    <deal north="K98.A7..75" east="J.QJ832.J." south="T62.95.9.8" west="Q7.KT.8.T9"/>
  </puzzle>
  <puzzle id="p-94c050c6da" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1610">
    <deal north="7.T.984." east=".87.Q.J9" south="T..632.T" west="..AKJT7."/>
  </puzzle>
  <puzzle id="p-ee9f48bb09" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1630">
    <deal north=".J.T95." east=".9.7.Q5" south="6.A6..J" west="QJ.Q..9"/>
  </puzzle>
  <puzzle id="p-1dc83e36d5" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1630">
    <deal north="7..KJT.J" east=".873.AQ." south="86.9.93." west=".JT.875."/>
  </puzzle>
  <puzzle id="p-bee69cd8b2" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1640">
    <deal north=".6.K4.T87" east="J.9.Q975." south="T.QJT.J6." west="Q7..AT8.Q"/>
  </puzzle>
  <puzzle id="p-1691460c78" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1650">
    <deal north="654..98.5" east="QT9.T98.." south="83.7..J94" west=".J..QT863"/>
  </puzzle>
  <puzzle id="p-5639d3d2c4" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1650">
    <deal north="AQ8..T.A" east="J97.T..4" south="T5.6..96" west="K32.9..Q"/>
  </puzzle>
  <puzzle id="p-82ac2a7903" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="1660">
    <deal north=".T42.K9.Q96" east="J..T65.AT52" south="8..Q84.J874" west=".QJ9.AJ2.K3"/>
  </puzzle>
  <puzzle id="p-7e8652e474" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1670">
    <deal north="A82.T.A532." east="KQJT3..Q86." south="764.9.J94.6" west="9.5.KT7.KJT"/>
  </puzzle>
  <puzzle id="p-0b6337b55a" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1690">
    <deal north="J64.KT3.J5." east="97.AQ..Q984" south="AT82.964..7" west="KQ53.8.Q97."/>
  </puzzle>
  <puzzle id="p-089fa92070" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="1690">
    <deal north="..762.AJT" east=".JT7..K76" south="87.K96.J." west="Q9..K9.98"/>
  </puzzle>
  <puzzle id="p-5e858b8490" title="Take 4 of 7" trump="S" lead="S" goal="4" rating="1710">
    <deal north="K9..9.AKT7" east="82.A..J965" south="QJ.9.T.843" west="AT4.J.J.Q2"/>
  </puzzle>
  <puzzle id="p-29f77d3d78" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1730">
    <deal north="T8.AKJ..T97" east="5.Q874.J94." south="32.T95.5.K8" west="QJ96.32.T8."/>
  </puzzle>
  <puzzle id="p-99cca38cd3" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1730">
    <deal north=".KJ5.QT2.9" east="QT8.987..J" south="J6.Q..AT82" west=".AT6432.J."/>
  </puzzle>
  <puzzle id="p-41c37899f7" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1730">
    <deal north="872.9.J." east="93.6.T.J" south="T6..9.T8" west="AQ...742"/>
  </puzzle>
  <puzzle id="p-752edc3bbf" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1740">
    <deal north="85.T.KT9." east="K.7.Q8.JT" south="J73.J9..9" west="AQT..J.84"/>
  </puzzle>
  <puzzle id="p-20a0b3284b" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1750">
    <deal north="Q..5.KJ653" east="9.QT.T92.A" south="J.76.J.Q84" west="6.4.4.T972"/>
  </puzzle>
  <puzzle id="p-9cc3a8fc9b" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1760">
    <deal north=".T.T3.K6" east="KQ...Q97" south="8.J.K.53" west="JT7.9.7."/>
  </puzzle>
  <puzzle id="p-3d2713dfae" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1770">
    <deal north=".Q5.32.A7" east="..AQ9875." south="JT984..J." west="A65...T98"/>
  </puzzle>
  <puzzle id="p-61f17ed21f" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1830">
    <deal north="JT85..7." east="KQ7.8..9" south="A3.T..Q5" west="9.K96.4."/>
  </puzzle>
  <puzzle id="p-9c04200618" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1850">
    <deal north="..T9865.K8" east="QT8.T5.Q7." south="4..K43.653" west="9.6.AJ.Q94"/>
  </puzzle>
  <puzzle id="p-5b0887318d" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1860">
    <deal north="A7.J86.6." east="T6..84.97" south="53.7.9.T6" west="KJ8.A.5.Q"/>
  </puzzle>
  <puzzle id="p-4bc176f485" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="1860">
    <deal north="8..AQ876.Q98" east="953.7.J432.6" south="Q.4.T95.J432" west=".QT9.K.AKT75"/>
  </puzzle>
  <puzzle id="p-aa4872f0ef" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1860">
    <deal north="A86.Q8.Q." east="T5.J9.K.9" south="K7.7.T6.2" west="94.6.J.QJ"/>
  </puzzle>
  <puzzle id="p-7034b1fb31" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1870">
    <deal north="J.AT9..J6" east=".KQJ.KT.8" south="..Q7.AT43" west=".32..KQ97"/>
  </puzzle>
  <puzzle id="p-1a8965ae07" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1870">
    <deal north="Q62.7.AT7." east="T5..K6.QT2" south="9743.8.J.8" west="AKJ8.QJ..K"/>
  </puzzle>
  <puzzle id="p-c244d8b97a" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1920">
    <deal north="Q3.T987.Q8." east="KJ5..T32.J8" south="T96..J76.63" west="A87.52.4.T9"/>
  </puzzle>
  <puzzle id="p-2325b039d6" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="1950">
    <deal north="T93..T.KT" east=".T.8.Q973" south="Q7.J..J52" west="A.Q.97.A8"/>
  </puzzle>
  <puzzle id="p-6444f64405" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1960">
    <deal north="6.JT3.2." east="..K965.9" south="7..J84.5" west="..AQT7.T"/>
  </puzzle>
  <puzzle id="p-fc7925f54f" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="1980">
    <deal north="Q.K9..T953" east="4.6.T63.64" south="T32..5.AJ2" west=".87.9.KQ87"/>
  </puzzle>
  <puzzle id="p-15f516a1fb" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="1990">
    <deal north="..AQT.AJ73" east=".Q.J7.K864" south="87653.6..Q" west="J..K98.952"/>
  </puzzle>
  <puzzle id="p-d5deff510d" title="Take 8 of 8" trump="D" lead="S" goal="8" rating="2010">
    <deal north="Q..7.T98764" east="T8.KQ9.T.QJ" south=".A2.KQ954.2" west="J75.JT753.."/>
  </puzzle>
  <puzzle id="p-c7df4fdbcb" title="Take 5 of 8" trump="S" lead="S" goal="5" rating="2010">
    <deal north="T.A6..QJT95" east="3.QJ95.K43." south="AQ97.83.8.8" west="KJ654.T.J9."/>
  </puzzle>
  <puzzle id="p-b003da2ef7" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="2010">
    <deal north="K876.9..9" east="AJ32..4.Q" south="Q4.QT.T6." west="T9.63.K8."/>
  </puzzle>
  <puzzle id="p-6d0bd1e034" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="2010">
    <deal north="QT4..AK4." east="7.T985.8." south="9.7.Q963." west=".Q.JT72.Q"/>
  </puzzle>
  <puzzle id="p-baeab68ed7" title="Take 6 of 9" trump="D" lead="S" goal="6" rating="2040">
    <deal north=".JT96.73.A72" east="K6.K.94.JT53" south="QT3..KQT86.8" west="J952..AJ52.Q"/>
  </puzzle>
  <puzzle id="p-764ba07ccb" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="2060">
    <deal north="8.Q432.." east=".A7.9.86" south=".KT6..J7" west="9.J85..4"/>
  </puzzle>
  <puzzle id="p-222849fa54" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2090">
    <deal north="T842.Q74.3." east="K5.T965..87" south="Q.A82.QT.J6" west=".KJ3.AJ97.Q"/>
  </puzzle>
  <puzzle id="p-a6e9f8484f" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="2130">
    <deal north="QJ4.3.642." east="T8.K75.Q.Q" south="965.AT8..8" west="K.J9.KT5.J"/>
  </puzzle>
  <puzzle id="p-dee76a71ec" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="2180">
    <deal north="J65..J42.T8" east="Q.Q4.T8.KQ4" south=".J3.K97.A96" west=".87.Q.J7532"/>
  </puzzle>
  <puzzle id="p-b7e60179c3" title="Take 4 of 7" trump="C" lead="S" goal="4" rating="2190">
    <deal north="..Q54.AK93" east="T3.3..QJ82" south="KJ76.QT9.." west="A98..K.T76"/>
  </puzzle>
  <puzzle id="p-71c9366772" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="2230">
    <deal north="AKJ94.7.Q." east="Q62.Q.83.J" south="753..9.T65" west="T8..KT74.Q"/>
  </puzzle>
  <puzzle id="p-eada328c7b" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="2230">
    <deal north="Q5..QJ84.J5" east="8.Q98532..3" south="97.J.5.T872" west=".AT7.9.AK96"/>
  </puzzle>
  <puzzle id="p-43c0263158" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="2310">
    <deal north=".8.53.JT9853" east="KT.AJ97.K2.7" south="Q.KT65.J7.K4" west="J93.Q43.T98."/>
  </puzzle>
  <puzzle id="p-8c80002ca9" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="2330">
    <deal north="KQJ4.94..Q65" east="632..K8.K732" south="97.A7.74.J84" west="AT85.T.6.AT9"/>
  </puzzle>
  <puzzle id="p-6060cc7a13" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2350">
    <deal north="8.T76..986" east="T76.K.954." south=".QJ95.K.A7" west=".A843.A87."/>
  </puzzle>
  <puzzle id="p-6a84587aa3" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="2370">
    <deal north="J8..J.Q65" east=".Q42.53.7" south="7.8.Q8.92" west="T.9.K9.T3"/>
  </puzzle>
  <puzzle id="p-a4181a2eb8" title="Take 5 of 8" trump="H" lead="S" goal="5" rating="2400">
    <deal north="AJ.J765.K8." east="K653.Q.7.96" south="T8.8.9653.3" west="9.A9.JT.KT8"/>
  </puzzle>
  <puzzle id="p-c22a01dfc6" title="Take 6 of 7" trump="C" lead="S" goal="6" rating="2420">
    <deal north="T963.T..QJ" east=".987.J4.K3" south=".Q.T.AT964" west="8..Q9.8752"/>
  </puzzle>
  <puzzle id="p-633187953e" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="2450">
    <deal north=".KQ3.K9.KT52" east="5.AJ95.872.6" south="Q76.8642.Q.8" west="9.T7.AT5.QJ9"/>
  </puzzle>
  <puzzle id="p-f7d5b665a8" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="2500">
    <deal north="J96..982.JT9" east="42.K4.Q.AQ87" south="A53.JT6.T.K2" west="KQT87.Q..653"/>
  </puzzle>
  <puzzle id="p-5b7078976f" title="Take 6 of 8" trump="D" lead="S" goal="6" rating="2510">
    <deal north=".QT74.74.43" east="AJ.J9.985.8" south="Q..AKT6.KQ5" west="765..QJ.A97"/>
  </puzzle>
  <puzzle id="p-fd05c59ddc" title="Take 6 of 8" trump="C" lead="S" goal="6" rating="2550">
    <deal north=".J2.K732.J2" east="9..AQ94.T96" south="J..J6.AK754" west="QT3..T85.Q8"/>
  </puzzle>
  <puzzle id="p-3ce37fbaa0" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2670">
    <deal north="8642.AT9.Q." east="AQJ.QJ..AQ3" south="T53..J52.T8" west="K97.865.T.9"/>
  </puzzle>
  <puzzle id="p-35b54c4325" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="2790">
    <deal north="T86.5..AT87" east="KJ75.KT.KJ." south="AQ.J9.Q.J95" west="9432..65.Q6"/>
  </puzzle>
  <puzzle id="p-e7e1da5f36" title="Take 5 of 9" trump="H" lead="S" goal="5" rating="2820">
    <deal north="75.Q92..Q542" east="Q.4.J7.KJT93" south="J6.KT8.86.A8" west=".AJ7653.Q.76"/>
  </puzzle>
  <puzzle id="p-c7d185bb38" title="Take 6 of 8" trump="S" lead="S" goal="6" rating="2830">
    <deal north="T.Q753..A62" east=".AJT86.3.KT" south="9.K9.T4.Q87" west=".42.A9.J953"/>
  </puzzle>
  <puzzle id="p-8379113fca" title="Take 7 of 9" trump="C" lead="S" goal="7" rating="3000">
    <deal north="Q97..T9.QT86" east="AJT.9.762.A5" south=".76.AQJ5.K94" west=".QJT8.K84.J7"/>
  </puzzle>
  <puzzle id="p-d77ebe32ed" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="1010">
    <deal north="T.5.6." east="K3.6.." south="A2..4." west="5..5.2"/>
  </puzzle>
  <puzzle id="p-69ee00808a" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1160">
    <deal north="8.Q9.." east=".J8.J." south=".T.T.T" west="T9..5."/>
  </puzzle>
  <puzzle id="p-58afcc8ef6" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1180">
    <deal north=".AT4.." east="J.3.7." south=".8.9.J" west=".QJ.T."/>
  </puzzle>
  <puzzle id="p-0390d6ad82" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1210">
    <deal north="K98..." east="QJ..T." south="T..9.Q" west=".JT..T"/>
  </puzzle>
  <puzzle id="p-d636649395" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1270">
    <deal north=".J.4.7" east="..A.J6" south="4...A5" west="A2...4"/>
  </puzzle>
  <puzzle id="p-c29cac8e95" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="1270">
    <deal north=".K5..T" east="..7.93" south=".J.T.Q" west=".QT..K"/>
  </puzzle>
  <puzzle id="p-2343a117d6" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1270">
    <deal north="A5..K." east="T.AJ.." south="9.4..A" west="76..A."/>
  </puzzle>
  <puzzle id="p-fe096517fc" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1280">
    <deal north="JT..96." east=".A.QT.7" south="6..A2.6" west=".QT87.."/>
  </puzzle>
  <puzzle id="p-389cbf2b3e" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1370">
    <deal north="K.96.6." east=".2.985." south="J5.Q..8" west="Q9.T8.."/>
  </puzzle>
  <puzzle id="p-26a1208417" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1370">
    <deal north="Q.A5..6" east="J.Q3.A." south="A.4.5.4" west="54..4.5"/>
  </puzzle>
  <puzzle id="p-9d182f1779" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1370">
    <deal north="AKJT..." east="Q97..K." south="3..Q3.8" west="2.J86.."/>
  </puzzle>
  <puzzle id="p-a916c9f443" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1380">
    <deal north=".Q5.T." east=".92.8." south=".T7..J" west=".J8.Q."/>
  </puzzle>
  <puzzle id="p-833cff201f" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1460">
    <deal north="J6..Q.A" east=".4.J85." south="A4.6..5" west="K8..A4."/>
  </puzzle>
  <puzzle id="p-defca1fcda" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1480">
    <deal north="A.2.8.J" east="..A7.K8" south="7.K..A5" west="KT8.J.."/>
  </puzzle>
  <puzzle id="p-bc767b885c" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1480">
    <deal north="K98..8." east="...T932" south="4.T8.9." west="QT..Q.8"/>
  </puzzle>
  <puzzle id="p-3a7352511c" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1520">
    <deal north="T.KJ4.." east=".Q6.J9." south=".3.T.JT" west="J.T8.7."/>
  </puzzle>
  <puzzle id="p-d41b4301ff" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1530">
    <deal north="A98..9." east="T.Q.87." south="5..J.J8" west="KJ6..K."/>
  </puzzle>
  <puzzle id="p-1e05d7a2e5" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1540">
    <deal north="8.QJ.6." east=".T5.T.J" south=".8.A87." west="T6..Q9."/>
  </puzzle>
  <puzzle id="p-314a817c63" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1550">
    <deal north=".2..K65" east="..Q.T97" south="4..7.Q8" west="T9...32"/>
  </puzzle>
  <puzzle id="p-bc460476df" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1570">
    <deal north=".4.A9.T" east=".A5.7.7" south="82..54." west=".2.KJ.A"/>
  </puzzle>
  <puzzle id="p-77369609c3" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1590">
    <deal north=".2.2.AJ" east="6.A..Q2" south=".T.T9.4" west="A4.8..9"/>
  </puzzle>
  <puzzle id="p-70d907cf25" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1610">
    <deal north=".A.T.A2" east=".63..KQ" south="T.J2..J" west="6..A5.6"/>
  </puzzle>
  <puzzle id="p-4bc4a75503" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1630">
    <deal north="6.95..9" east="J5...K8" south="A4.3..Q" west="..JT97."/>
  </puzzle>
  <puzzle id="p-521f65c31d" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1640">
    <deal north="7...AT6" east="A..A.J3" south="5.AJ..5" west="2..95.Q"/>
  </puzzle>
  <puzzle id="p-49d24b778b" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1650">
    <deal north=".A5.A2.T" east=".6.T.976" south="95..84.K" west=".94.95.A"/>
  </puzzle>
  <puzzle id="p-6c45df5826" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1700">
    <deal north="AK..Q.64" east="2.8.J42." south="Q4.9..A7" west="J.4.A.K9"/>
  </puzzle>
  <puzzle id="p-3c730d612d" title="Take 4 of 4" trump="S" lead="S" goal="4" rating="1740">
    <deal north="8.A.8.2" east="..A.KQ6" south=".4.T.A3" west="5.K2..8"/>
  </puzzle>
  <puzzle id="p-f995aed1ef" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1790">
    <deal north="..95.A7" east="..K.QJT" south=".98.J.8" west="J5..8.9"/>
  </puzzle>
  <puzzle id="p-94bbf5d4e1" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1790">
    <deal north=".K.A9.J5" east="A..J3.K4" south="Q5.85..A" west="2.T..T82"/>
  </puzzle>
  <puzzle id="p-80fdd71bef" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1810">
    <deal north="A97.2.4." east="8..AT98." south="4.7..QJ3" west="KQJ.AT.."/>
  </puzzle>
  <puzzle id="p-9dc75967cf" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1820">
    <deal north="AJ.J5.A." east="KQ3.Q9.." south=".A72.5.7" west="94.T.96."/>
  </puzzle>
  <puzzle id="p-a241116683" title="Take 6 of 6" trump="C" lead="N" goal="6" played="CQ C9" rating="1870">
    <deal north=".K98.Q.QJ" east="J6.652..9" south=".A743.93." west=".QJT.J7.8"/>
  </puzzle>
  <puzzle id="p-7e27da65bf" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1920">
    <deal north=".T2.T.2" east="Q4.4.9." south="A..A7.8" west="5..J4.T"/>
  </puzzle>
  <puzzle id="p-faf48d7e21" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1930">
    <deal north=".82.A5.T" east=".QT5.QJ." south="A.A94..7" west="QT3..T.9"/>
  </puzzle>
  <puzzle id="p-f472017af3" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1960">
    <deal north="K8.93..9" east="Q.8.8.64" south="5.T.942." west="J9.J..Q7"/>
  </puzzle>
  <puzzle id="p-73e4bee9b4" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="1990">
    <deal north=".A75..T8" east=".QJ3..J9" south="T9.KT6.." west=".9842.4."/>
  </puzzle>
  <puzzle id="p-3358526409" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1990">
    <deal north="...AJT85" east="T86.5..Q" south=".8.A73.9" west=".J.T.K76"/>
  </puzzle>
  <puzzle id="p-239dde7616" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="1990">
    <deal north=".6.5.AT6" east="J..Q.J87" south="..AJ.KQ2" west=".Q9.KT7."/>
  </puzzle>
  <puzzle id="p-57e1064443" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2020">
    <deal north="65.3.2.A" east="Q4.K9..3" south=".A7.A.65" west="A.52..J2"/>
  </puzzle>
  <puzzle id="p-a4adee700d" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2030">
    <deal north="QT.7.A6.7" east="K7.K.K.92" south="42.A.3.AT" west=".9.JT2.J5"/>
  </puzzle>
  <puzzle id="p-9c40421dd5" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="2040">
    <deal north="7.7.A4.J" east="AQ3.6.5." south=".KT4.7.5" west="5..K8.A4"/>
  </puzzle>
  <puzzle id="p-8a76680a52" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="2050">
    <deal north="943.K9.." east="..98743." south=".J4..T96" west="QT6.QT.."/>
  </puzzle>
  <puzzle id="p-8906c37ec0" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2060">
    <deal north="A9.A64.3." east="64.9..AQ8" south="872..AK4." west="QJ.JT3..3"/>
  </puzzle>
  <puzzle id="p-d2f9eb7cec" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2080">
    <deal north="6..Q.A62" east="J5.3..Q7" south="A3.A6.J." west="T.KQ7.T."/>
  </puzzle>
  <puzzle id="p-c31bb45a5a" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2080">
    <deal north="3.A5.J.A7" east="QT9..8.53" south="A7.T2.53." west="K.KJ3..KJ"/>
  </puzzle>
  <puzzle id="p-d41c436e2f" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="2100">
    <deal north="A8..53.Q2" east="K9..JT98." south="Q3..A.AT4" west="5.AK986.."/>
  </puzzle>
  <puzzle id="p-c7368ac176" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2150">
    <deal north="Q.65.A.64" east="7.T.T92.T" south="94.A.6.A5" west=".K2..KJ92"/>
  </puzzle>
  <puzzle id="p-6970ecdbaa" title="Take 5 of 5" trump="C" lead="S" goal="5" rating="2150">
    <deal north="K.A5.J.K" east="A.Q6.A.6" south="8.9..Q85" west="65.7.43."/>
  </puzzle>
  <puzzle id="p-65ed48e3be" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="2190">
    <deal north="Q7.J9.T." east="KJ8...QT" south="A4..9.96" west="T96..8.J"/>
  </puzzle>
  <puzzle id="p-23526db7d8" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2210">
    <deal north="AK7.J.9.A" east="9.64..953" south=".A87..864" west=".KT9.Q.QT"/>
  </puzzle>
  <puzzle id="p-0f49add28a" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2210">
    <deal north="T.A.7.A8" east="A3.8..K7" south="K.7.94.5" west="Q2.KQ..3"/>
  </puzzle>
  <puzzle id="p-82888fa7a1" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="2220">
    <deal north="8.K4.K8." east="Q9.9.A.4" south="A6.2.9.A" west="K..6.JT5"/>
  </puzzle>
  <puzzle id="p-1fac042e02" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2220">
    <deal north="6..8.A96" east="Q8...QJ8" south="A4.A9..7" west="7.T4.5.3"/>
  </puzzle>
  <puzzle id="p-a510a85dea" title="Take 6 of 6" trump="S" lead="S" goal="6" rating="2240">
    <deal north=".AT73.A.7" east=".9.KQ73.Q" south="72..JT.AT" west=".K2.6.K92"/>
  </puzzle>
  <puzzle id="p-36010fb326" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="2250">
    <deal north=".KT2.A.3" east=".Q85.J5." south="63..3.A5" west=".A.K9.Q4"/>
  </puzzle>
  <puzzle id="p-ab3eb6c034" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2260">
    <deal north="T.T6.A.Q7" east="82.5.3.T6" south="AK5.K.T.2" west="J973..6.A"/>
  </puzzle>
  <puzzle id="p-e59e600419" title="Take 6 of 6" trump="C" lead="S" goal="6" rating="2280">
    <deal north="A6.8.AT8." east=".K4.KJ76." south="Q7.A9..76" west="KT32.Q.Q."/>
  </puzzle>
  <puzzle id="p-0f55e0ef13" title="Take 5 of 5" trump="S" lead="S" goal="5" rating="2290">
    <deal north=".QT6.Q8." east=".KJ9.J9." south="876.7.T." west=".5.7.T85"/>
  </puzzle>
  <puzzle id="p-51b7187d33" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2330">
    <deal north="97...K76" east=".J75..J8" south=".8.752.4" west="J6...Q93"/>
  </puzzle>
  <puzzle id="p-3a555614c7" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2360">
    <deal north="A.86.K.T6" east="Q9753.T.." south="T..Q82.A3" west="K.A9..J75"/>
  </puzzle>
  <puzzle id="p-188b83969c" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="2390">
    <deal north="A3.2.A2.Q" east=".976.3.J9" south=".AQ5.7.84" west="Q5.K3.T9."/>
  </puzzle>
  <puzzle id="p-6d2bd0ed62" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2390">
    <deal north="QJ...AKT85" east="K95..9.Q96" south="A..Q64.J73" west="764.T84..2"/>
  </puzzle>
  <puzzle id="p-6e226fd4a7" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2530">
    <deal north="9.AT9..T8" east="5.74.72.J" south="T.8.AKT6." west="A7.QJ.Q8."/>
  </puzzle>
  <puzzle id="p-9c8e3ce9a8" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2540">
    <deal north="AQ87..AKJ." east=".7.T98.J76" south="KT.J8.765." west="J962.K.Q2."/>
  </puzzle>
  <puzzle id="p-d2dd707509" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2630">
    <deal north="AT7.K..73" east="Q5.5..JT8" south="84..A75.A" west="9.A2.2.64"/>
  </puzzle>
  <puzzle id="p-8eb81c8e3d" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="2790">
    <deal north="J94.T.A5.6" east="62..432.J5" south=".732.86.A4" west="AT..KQJ.T8"/>
  </puzzle>
  <puzzle id="p-561d9ac929" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="2850">
    <deal north="Q4.A.A8.85" east=".32.KJ75.K" south="J6.84.6.A9" west=".QT.QT4.Q4"/>
  </puzzle>
  <puzzle id="p-2ee38b407a" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2880">
    <deal north="Q53..A8.A" east="A8..QJ9.7" south="J.A65.6.K" west="9..4.QJ95"/>
  </puzzle>
  <puzzle id="p-1cfda6292a" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="2880">
    <deal north="T7.A.A7.QJ" east="QJ4.J9.K8." south="A2..T9.A73" west="98.T864.6."/>
  </puzzle>
  <puzzle id="p-835eb83aaa" title="Take 6 of 6" trump="D" lead="S" goal="6" rating="2880">
    <deal north="2.7.754.3" east="A85.Q8..9" south="K6.A3.6.A" west="943.2..T2"/>
  </puzzle>
  <puzzle id="p-f2f55456dd" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="2890">
    <deal north="A.AK3.J.K2" east=".Q.T7.QT54" south="T87.5.A.J3" west=".T972.32.A"/>
  </puzzle>
  <puzzle id="p-2ed9a89f9e" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="2900">
    <deal north="A2..T94.AT" east="KJ98.J.8.8" south=".KQT.A76.9" west="4..Q3.KJ63"/>
  </puzzle>
  <puzzle id="p-e3243f09e4" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2910">
    <deal north="AT.J.KQ.J4" east="72.2.9.KQ8" south="83.A3.52.A" west="KQ.KT9..96"/>
  </puzzle>
  <puzzle id="p-010af83033" title="Take 7 of 7" trump="C" lead="S" goal="7" rating="2930">
    <deal north="A.A5.86.84" east="73.K84.KQ." south=".93.A7.Q32" west="KT6.2.54.T"/>
  </puzzle>
  <puzzle id="p-e9119d9348" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="2960">
    <deal north="KJ.3.52.A4" east="A.A9..KQ92" south="8.Q.AK83.T" west="Q6.J765..J"/>
  </puzzle>
  <puzzle id="p-20d2580354" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="3000">
    <deal north="A7..AJ75.A" east="2.42.6.J85" south="J8.Q6.3.K6" west="QT..QT2.T2"/>
  </puzzle>
  <puzzle id="p-2a4a346f50" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="3000">
    <deal north="AQ.T7.63.A" east="KJT43.8..Q" south="5.AJ.A5.52" west="2.K9..T986"/>
  </puzzle>
  <puzzle id="p-fe361f6497" title="Take 9 of 9" trump="D" lead="S" goal="9" rating="3000">
    <deal north="AJ2.AQ5.9.73" east="K.J43.3.KQ84" south="83..J862.AJ5" west="Q976.T76..92"/>
  </puzzle>
  <puzzle id="p-abde3ee645" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="3000">
    <deal north="7.A63.J9.A5" east="Q4..K5.QT83" south="A9.J9.A8.J7" west="K.8.T742.42"/>
  </puzzle>
  <puzzle id="p-8530f30eaa" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="3000">
    <deal north="K.AJ3.974.7" east="83.T86.AJT." south="A2.4.Q5.AT3" west="J94.Q.832.2"/>
  </puzzle>
  <puzzle id="p-94cea4f59e" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="3000">
    <deal north="A8.KQ6.T4.4" east="T9.J98.AK9." south="J6..Q2.A953" west="Q7..J87653."/>
  </puzzle>
  <puzzle id="p-3c29cfe2b6" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="3000">
    <deal north="AT.K3.AK5.K" east="J5.6.Q4.QJ6" south="Q.QT8.6.T32" west="8..JT73.A85"/>
  </puzzle>
  <puzzle id="p-5ade7a692e" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="3000">
    <deal north="T62.J.A5.9" east=".542.962.7" south="97.KT.3.A4" west="8.A8.Q.T63"/>
  </puzzle>
  <puzzle id="p-6f2193f625" title="Take 8 of 8" trump="S" lead="S" goal="8" rating="3000">
    <deal north="J.AT.Q7.AQ6" east=".954.6.KT87" south="K873..A93.4" west=".KJ7.KT84.5"/>
  </puzzle>
  <puzzle id="p-82044489c8" title="Take 7 of 7" trump="S" lead="S" goal="7" rating="3000">
    <deal north="K.Q3.A5.AJ" east=".A7.KT8.72" south="AT5.T9.9.Q" west=".54.J.T964"/>
  </puzzle>
  <puzzle id="p-369c4657f2" title="Take 8 of 8" trump="C" lead="S" goal="8" rating="3000">
    <deal north="AK7.K.A.K63" east="653.QT85.K." south="2.J9.T6.J95" west="QJ8.A.Q432."/>
  </puzzle>
  <puzzle id="p-755ec7d511" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="3000">
    <deal north="A3.75.A2.8" east="6..QJ93.93" south="Q7.K2.6.AT" west="K98.T.5.Q7"/>
  </puzzle>
  <puzzle id="p-2183ee2b77" title="Take 8 of 8" trump="D" lead="S" goal="8" rating="3000">
    <deal north="A.J7.KT7.A2" east="75.83..QJ53" south="984.A6.42.7" west="KQ3.KT4..K8"/>
  </puzzle>
  <puzzle id="p-e72a84c146" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="3000">
    <deal north="AT9.5.4.A7" east="73.9.7.Q65" south=".A2.Q95.42" west="KJ2.J83..3"/>
  </puzzle>
  <puzzle id="p-2701a00239" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="3000">
    <deal north="A.AJ4.Q2.A8" east="652..K3.K95" south=".K875.A.732" west="97..98765.4"/>
  </puzzle>
  <puzzle id="p-4f877aeb46" title="Take 8 of 8" trump="D" lead="S" goal="8" rating="3000">
    <deal north="AK9.J85.K4." east="76.KQ.9.K85" south="J.A2..AQT72" west="Q542.94.7.J"/>
  </puzzle>
  <puzzle id="p-691ffa5aaf" title="Take 9 of 9" trump="D" lead="S" goal="9" rating="3000">
    <deal north="A95.9.Q4.862" east="KJ3.QT54..JT" south="Q6.AKJ2.K3.A" west="T7.83.6.KQ75"/>
  </puzzle>
  <puzzle id="p-b8773b5d6f" title="Take 8 of 8" trump="S" lead="S" goal="8" rating="3000">
    <deal north="A.AQ95.A.74" east=".76.Q7.KJ62" south="K975..T9.AT" west="J4.KT4.86.Q"/>
  </puzzle>
  <puzzle id="p-8366f0eb75" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="780">
    <deal north="K.J9.." east="T.Q7.." south=".T.74." west="4.85.."/>
  </puzzle>
  <puzzle id="p-15988668d1" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="810">
    <deal north="Q73..." east="K..J9." south="9..T7." west=".A.5.6"/>
  </puzzle>
  <puzzle id="p-1392d2268b" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="810">
    <deal north=".J.AQ." east="..K93." south=".6.J.K" west="T.T.T."/>
  </puzzle>
  <puzzle id="p-6253baa2a5" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="810">
    <deal north=".T.5.7" east=".K.T8." south="..96.6" west=".Q5..8"/>
  </puzzle>
  <puzzle id="p-0ce2458f89" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="810">
    <deal north="762..." east=".T.Q8." south=".8..AJ" west="...QT5"/>
  </puzzle>
  <puzzle id="p-79dcd8eb9f" title="Take 1 of 3" trump="S" lead="S" goal="1" rating="830">
    <deal north=".6.Q.J" east="T8...5" south="9.54.." west="7.T..6"/>
  </puzzle>
  <puzzle id="p-e9c2d841cb" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="850">
    <deal north="..8643." east=".KT.T9." south="..Q.T76" west=".J6.AK."/>
  </puzzle>
  <puzzle id="p-80bf71a3c0" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="870">
    <deal north="..Q.JT" east="9.7.J." south="4...96" west="8.8.T."/>
  </puzzle>
  <puzzle id="p-a4d1c6708e" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="870">
    <deal north="T...K9" east="..97.J" south="6.J3.." west="Q..8.Q"/>
  </puzzle>
  <puzzle id="p-8c6123cb1a" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="900">
    <deal north="...T952" east="..J8.KQ" south="K.93..J" west="9..5.A6"/>
  </puzzle>
  <puzzle id="p-c2d15e6cd2" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="920">
    <deal north="T9.8.." east="..Q98." south=".7.AJ." west=".9..KQ"/>
  </puzzle>
  <puzzle id="p-490d99f46e" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="920">
    <deal north=".QT..6" east="..K85." south="..7.Q4" west=".8..T7"/>
  </puzzle>
  <puzzle id="p-317a2b94a7" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="940">
    <deal north=".J.J7.Q" east=".9.T4.9" south=".AQ..K8" west="6.KT5.."/>
  </puzzle>
  <puzzle id="p-f8b00978bd" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="960">
    <deal north="...KQ3" east="..T.AJ" south="97...8" west=".43..7"/>
  </puzzle>
  <puzzle id="p-cf2d315e48" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="960">
    <deal north="K.K7.." east=".A.J.9" south=".J82.." west=".Q65.."/>
  </puzzle>
  <puzzle id="p-4a71039804" title="Take 2 of 3" trump="H" lead="E" goal="2" played="CK" rating="980">
    <deal north="J...96" east="3...KT" south="..6.A8" west="..T8.5"/>
  </puzzle>
  <puzzle id="p-48581ca6cd" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="990">
    <deal north="9..J.T4" east="8..8.A6" south=".Q42..Q" west=".KJ8..9"/>
  </puzzle>
  <puzzle id="p-7aadb225fc" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1040">
    <deal north="T.87..AQ" east="...KT542" south="J4.93..8" west=".T.QT.J3"/>
  </puzzle>
  <puzzle id="p-bbec40d3bf" title="Take 2 of 3" trump="S" lead="S" goal="2" rating="1050">
    <deal north="J9.3.." east="T8...9" south="A6...4" west="KQ7..."/>
  </puzzle>
  <puzzle id="p-e766a0e8e0" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1060">
    <deal north="3..K64.4" east="T982.7.." south="J6...975" west="K75..Q.K"/>
  </puzzle>
  <puzzle id="p-524ad599ae" title="Take 1 of 3" trump="D" lead="S" goal="1" rating="1070">
    <deal north="..J5.9" east="J8..A." south="..76.A" west="..QT8."/>
  </puzzle>
  <puzzle id="p-bc1a95a9d5" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="1100">
    <deal north="K..T6." east="..Q85." south=".9.97." west="98.J.."/>
  </puzzle>
  <puzzle id="p-a4e9baa8dc" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1120">
    <deal north=".4..K954" east="J.Q..AQ8" south=".9.743.7" west="6.653..J"/>
  </puzzle>
  <puzzle id="p-d55e7dae0f" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1170">
    <deal north="KJ8...9" east=".J985.." south="..3.AT3" west="..Q9.J6"/>
  </puzzle>
  <puzzle id="p-81353ee4e6" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1170">
    <deal north="93.KQ.T." east="AQJ8.8.." south="K76..QJ." west="T5.T9..4"/>
  </puzzle>
  <puzzle id="p-c9b78bc1ae" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="1180">
    <deal north="...Q95" east="..K.T6" south="T.7.6." west="KJ.T.."/>
  </puzzle>
  <puzzle id="p-913487fb58" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1190">
    <deal north=".AQJ.Q." east=".65..K8" south="J94...6" west=".KT..AQ"/>
  </puzzle>
  <puzzle id="p-f75c1d54d6" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1190">
    <deal north="T.832.." east="Q9.J.Q." south="J7.AT.." west=".Q.8.96"/>
  </puzzle>
  <puzzle id="p-8f13a8191b" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1190">
    <deal north="Q873..." east="..K975." south="..AQ.Q9" west="T..J8.A"/>
  </puzzle>
  <puzzle id="p-a3d8df8a19" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1230">
    <deal north="974...73" east="J862...6" south="AT3.J..8" west="KQ5..2.J"/>
  </puzzle>
  <puzzle id="p-66e6abdeac" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1230">
    <deal north="T3..5.Q" east=".T85.J." south="Q9.9.8." west="J54.K.."/>
  </puzzle>
  <puzzle id="p-20966d3e3f" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1240">
    <deal north=".JT.T754." east=".A765.J9." south="K762.K.A." west=".94.Q82.9"/>
  </puzzle>
  <puzzle id="p-1418bffb31" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1260">
    <deal north="..J952.J" east=".K.A6.Q5" south="..87.987" west="Q87.8.Q."/>
  </puzzle>
  <puzzle id="p-0ac833efb7" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1280">
    <deal north="..87.K6" east="95...87" south="73.T6.." west=".7..T94"/>
  </puzzle>
  <puzzle id="p-8b58416cad" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1280">
    <deal north="Q96.5.." east="J84.J.." south="7.K3..9" west=".9.Q9.J"/>
  </puzzle>
  <puzzle id="p-25306b6c47" title="Take 2 of 5" trump="C" lead="E" goal="2" played="C9" rating="1330">
    <deal north=".J9.Q98." east="J.A..AJ9" south="5...QT72" west=".875..K6"/>
  </puzzle>
  <puzzle id="p-884090211f" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1340">
    <deal north="65..T8." east="T.6.K6." south="..A97.J" west=".T..K96"/>
  </puzzle>
  <puzzle id="p-47aea99cd5" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1340">
    <deal north="QJ86..." east="AT7.5.." south="K5...86" west="94.T.8."/>
  </puzzle>
  <puzzle id="p-981547ed44" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1350">
    <deal north="972.K.J." east=".8.75.Q9" south="6.J.KT9." west=".QT76.A."/>
  </puzzle>
  <puzzle id="p-d5dcf44f0d" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1370">
    <deal north=".Q65.62." east="84.J.Q7." south=".AK.T54." west=".8.K.Q96"/>
  </puzzle>
  <puzzle id="p-dbac70dc04" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1370">
    <deal north="K.K85.." east=".AQT..J" south="7.J92.." west="T9..7.6"/>
  </puzzle>
  <puzzle id="p-ce2eb128b7" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1370">
    <deal north="QJ6...Q" east="KT..T2." south="9.T..85" west="4..9.97"/>
  </puzzle>
  <puzzle id="p-5a2eb7a5a1" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1370">
    <deal north="765.7.7.KJ" east="KQT3.A.Q.9" south="AJ8.KJT2.." west="942.Q84.9."/>
  </puzzle>
  <puzzle id="p-3cb4d4e220" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1390">
    <deal north="8.87.7." east="54..6.Q" south=".K93..T" west=".AJT..9"/>
  </puzzle>
  <puzzle id="p-0f4596531e" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1400">
    <deal north="T.T5..K5" east=".J..J964" south=".7.KT.83" west=".K.J76.Q"/>
  </puzzle>
  <puzzle id="p-737084e1f8" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1410">
    <deal north=".5.7.T65" east="J6...K94" south=".9.6.AJ7" west=".QT..Q82"/>
  </puzzle>
  <puzzle id="p-453a2ce97e" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1430">
    <deal north="Q.52.K.8" east="K.J73.Q." south="T.AK..76" west=".T8.T8.Q"/>
  </puzzle>
  <puzzle id="p-7769dd8f42" title="Take 3 of 4" trump="C" lead="S" goal="3" rating="1430">
    <deal north="KJT.8.." east="Q8..QT." south="95..J.Q" west="74.T.5."/>
  </puzzle>
  <puzzle id="p-dfd298cd59" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1450">
    <deal north=".87.JT7." east="T6.J.62." south="5.K..AQ7" west=".A.9.KT9"/>
  </puzzle>
  <puzzle id="p-14def55bd8" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1450">
    <deal north=".J7.T.73" east="T.K..KJ5" south="9.T..AQT" west=".A.9.964"/>
  </puzzle>
  <puzzle id="p-0def69e709" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1450">
    <deal north=".T5.4.T" east="6...KQ9" south="8...AJ4" west="5..J7.2"/>
  </puzzle>
  <puzzle id="p-6c7d0e66c6" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1460">
    <deal north="64.6.T8.4" east="..KQJ.AJ7" south="9.9..K952" west=".J..QT863"/>
  </puzzle>
  <puzzle id="p-87d3aa02d2" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1480">
    <deal north="QJ.3..J" east="..986.A" south="T.7..T7" west="K...986"/>
  </puzzle>
  <puzzle id="p-6e86926c2a" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1480">
    <deal north="5..5.K53" east="Q.QJ2..9" south="T..J9.86" west="J7.8.KT."/>
  </puzzle>
  <puzzle id="p-6ac5a2e593" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="1500">
    <deal north="T.T.Q65.KJ65" east="J.KQ62..AT43" south=".7.T9872.Q92" west="9.985.AKJ.87"/>
  </puzzle>
  <puzzle id="p-e42d6a4f89" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1500">
    <deal north="T.9.A3.53" east="..94.AJ94" south="8..K.K862" west=".8.65.QT7"/>
  </puzzle>
  <puzzle id="p-845d1007eb" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1540">
    <deal north="K..J54." east="AQ..T8." south="J98...4" west="T7...76"/>
  </puzzle>
  <puzzle id="p-2a3ba26d54" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1550">
    <deal north="97.4.T." east="J.JT8.." south=".Q5.8.5" west="8.A7..J"/>
  </puzzle>
  <puzzle id="p-be3f79265c" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1560">
    <deal north="...AQT75" east="..8.J983" south=".T872..K" west="54.J..64"/>
  </puzzle>
  <puzzle id="p-21490db673" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1570">
    <deal north="..5.QT7" east="..J6.K5" south="4..T.A3" west="..8.J96"/>
  </puzzle>
  <puzzle id="p-ebf3e64348" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1610">
    <deal north="T6..T3.Q" east=".74..JT6" south="5..75.A9" west="..KQ8.85"/>
  </puzzle>
  <puzzle id="p-51367f72da" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1610">
    <deal north=".763.K8." east="Q.QT8.9." south="87.J95.." west="..AQ764."/>
  </puzzle>
  <puzzle id="p-00336c8f91" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1610">
    <deal north="9..T75." east="84.Q.Q." south="6.8..Q9" west=".K..T75"/>
  </puzzle>
  <puzzle id="p-06eb9db3c3" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1630">
    <deal north=".T6..82" east="9654..." south=".KJ8.9." west=".AQ9.J."/>
  </puzzle>
  <puzzle id="p-72938458de" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1640">
    <deal north="AQ4.Q..Q" east="KJT6..6." south="9732.8.." west="8...JT96"/>
  </puzzle>
  <puzzle id="p-308f70e9a1" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="1640">
    <deal north="QJ.94.AQ7.7" east="8.T87.T65.9" south="952.K632..J" west=".AQJ.J983.5"/>
  </puzzle>
  <puzzle id="p-702c20b2e3" title="Take 4 of 6" trump="D" lead="S" goal="4" rating="1640">
    <deal north="T..J986.T" east="K85..K5.9" south="J7..Q72.3" west=".Q943.A.4"/>
  </puzzle>
  <puzzle id="p-c2b4c5bc81" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1640">
    <deal north="8.9.8.QJ42" east=".AQ754..KT" south="9.KT62.J.7" west=".J83..A863"/>
  </puzzle>
  <puzzle id="p-4d3a435fc1" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1660">
    <deal north=".J74.Q8." east="2..T973." south="4..J.QT8" west=".98.A.J9"/>
  </puzzle>
  <puzzle id="p-c708b4a72e" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1720">
    <deal north=".6.KJT.765" east=".AQJ5.97.J" south=".KT984.3.4" west="J8.73.62.9"/>
  </puzzle>
  <puzzle id="p-51d681734a" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1720">
    <deal north=".K.8.AQ6" east="7.2.J9.T" south=".T973..7" west=".A8..KJ3"/>
  </puzzle>
  <puzzle id="p-e2eada58c4" title="Take 5 of 6" trump="C" lead="S" goal="5" rating="1720">
    <deal north=".AJT9.K.T" east="74..752.J" south="Q5.6.9.97" west="T9.Q4.Q.Q"/>
  </puzzle>
  <puzzle id="p-2a5dc677e6" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1720">
    <deal north="J54.T76.9." east="K76.93.J7." south="A9.8.QT83." west="T.AQ.A2.JT"/>
  </puzzle>
  <puzzle id="p-e91b38fd7f" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1720">
    <deal north="Q7.A8..8" east="KJ4.Q6.." south="AT83..T." west="965.7..T"/>
  </puzzle>
  <puzzle id="p-f9440bb8b9" title="Take 3 of 4" trump="H" lead="E" goal="3" played="CT" rating="1740">
    <deal north="J7..J7." east="6..T.T9" south=".7.Q.Q8" west=".J.96.2"/>
  </puzzle>
  <puzzle id="p-bf7cb76475" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1750">
    <deal north="J873..J.76" east=".9.986.T32" south="A..A7.AQ85" west=".5.QT.KJ94"/>
  </puzzle>
  <puzzle id="p-30966bc804" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1770">
    <deal north="KQ7.864.2." east="T86.95.J.J" south="J.AJ73.T9." west="A5.KQT2..T"/>
  </puzzle>
  <puzzle id="p-d012c01850" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1770">
    <deal north="J.AQ.9.K6" east="Q.KJ2.7.J" south="83.T76..7" west="T.983.J.T"/>
  </puzzle>
  <puzzle id="p-dde03aad86" title="Take 4 of 5" trump="C" lead="S" goal="4" rating="1790">
    <deal north="9.KJ.AK." east="J.Q6.86." south="T75..JT." west="K864..9."/>
  </puzzle>
  <puzzle id="p-5b34a53cd0" title="Take 3 of 5" trump="C" lead="S" goal="3" rating="1790">
    <deal north="8.K5.J7." east=".J963..K" south="9.8.96.T" west="J.QT.T8."/>
  </puzzle>
  <puzzle id="p-8be7f2afb1" title="Take 3 of 6" trump="C" lead="E" goal="3" played="H4" rating="1810">
    <deal north="T642.Q.T." east="93.4.J8.9" south="KQ..Q97.2" west="AJ875...8"/>
  </puzzle>
  <puzzle id="p-70524a4b5c" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1840">
    <deal north="Q65..J.96" east="T.83.92.8" south="J8...KQJ7" west="K9.T..AT2"/>
  </puzzle>
  <puzzle id="p-f0fb3d6474" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="1840">
    <deal north="QJ7..92.T7" east="943.J8.7.8" south="T8..KJ.Q63" west="A.K53.8.J9"/>
  </puzzle>
  <puzzle id="p-6a1745994f" title="Take 5 of 6" trump="H" lead="N" goal="5" played="C9 CJ" rating="1840">
    <deal north=".J97.J5.9" east=".T864.Q.J" south=".AK53.K8." west="QT.Q.T76."/>
  </puzzle>
  <puzzle id="p-ad715052b1" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1840">
    <deal north="KT9.A.76." east="J2.JT9.A." south="76.6.KJ8." west=".Q8743.3."/>
  </puzzle>
  <puzzle id="p-369b5e1342" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="1860">
    <deal north="A432.K.86.9" east="96.98..QJ84" south="KJ87.74.AJ." west="QT..QT975.7"/>
  </puzzle>
  <puzzle id="p-e78799bbc0" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="1930">
    <deal north="4.742.T.Q84" east="J.AQJ53..KJ" south=".KT86..AT93" west="QT5.9.62.52"/>
  </puzzle>
  <puzzle id="p-6ad2c28255" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="1930">
    <deal north="AQ54..K7." east="J63.642.." south="K..J2.T95" west="T98..T.QJ"/>
  </puzzle>
  <puzzle id="p-2988633f16" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1950">
    <deal north="T874..K.54" east="KQ9.KT84.." south="AJ53.Q2..J" west="2.963.J6.K"/>
  </puzzle>
  <puzzle id="p-8493cff249" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1980">
    <deal north=".J843.AQ." east=".95.K97.J" south="873.KT.2." west=".AQ7.543."/>
  </puzzle>
  <puzzle id="p-b3f4027024" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1990">
    <deal north="K952.JT8.." east="AT6.2.865." south="Q...J96532" west="J73.K975.."/>
  </puzzle>
  <puzzle id="p-c44ff308a0" title="Take 7 of 8" trump="D" lead="S" goal="7" rating="2010">
    <deal north="K..JT6.T652" east=".A986432..K" south="QJT..AQ82.8" west="A74..97.J97"/>
  </puzzle>
  <puzzle id="p-d75dc3add6" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="2050">
    <deal north="9..Q2.KJT" east=".T.AT74.9" south="T7.9.KJ9." west="J6..865.Q"/>
  </puzzle>
  <puzzle id="p-6b368ecfe4" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2070">
    <deal north="QJ8.JT..T6" east=".KQ3.J6.K7" south=".A854..Q83" west="T63.976..9"/>
  </puzzle>
  <puzzle id="p-948c8b45a3" title="Take 7 of 8" trump="H" lead="S" goal="7" rating="2090">
    <deal north="5.AKJ82.8.2" east=".43.K.KJ865" south="Q.Q965.T97." west="KJ8.T7..QT7"/>
  </puzzle>
  <puzzle id="p-937da130e2" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="2090">
    <deal north="KT5.5.J9." east="AJ76...87" south="Q92..T.J9" west="84.9.Q5.T"/>
  </puzzle>
  <puzzle id="p-5b592f532e" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2150">
    <deal north="Q42..Q86.32" east="AJT.4.K97.K" south="K98..AT5.T5" west="..J432.Q876"/>
  </puzzle>
  <puzzle id="p-e04c1ac8c8" title="Take 4 of 9" trump="C" lead="S" goal="4" rating="2150">
    <deal north="8.J86.KJ764." east="AJ.K32.53.KT" south="9.Q74.AQT.Q4" west="Q6.AT95.98.8"/>
  </puzzle>
  <puzzle id="p-cea4b8c2f9" title="Take 5 of 7" trump="D" lead="S" goal="5" rating="2200">
    <deal north="86..K.8742" east="T.6.J765.K" south="..AT432.JT" west="K97.KT.98."/>
  </puzzle>
  <puzzle id="p-88829bacd3" title="Take 4 of 8" trump="H" lead="E" goal="4" played="C7" rating="2210">
    <deal north="K86.75.K.84" east=".AK2.AT96.7" south="T.Q984.4.Q9" west="Q.JT6.J87.J"/>
  </puzzle>
  <puzzle id="p-f6c7b2e9d3" title="Take 6 of 7" trump="D" lead="E" goal="6" played="C5" rating="2210">
    <deal north="J75.Q..T62" east="T94...J875" south="K..87.AK93" west="A8.JT74..Q"/>
  </puzzle>
  <puzzle id="p-344f9fc76f" title="Take 5 of 7" trump="D" lead="S" goal="5" rating="2300">
    <deal north="KQ2.6.64.5" east="875.9..T76" south="T63.A82.5." west="AJ94.QJ.K."/>
  </puzzle>
  <puzzle id="p-809db60cfc" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="2320">
    <deal north="8.6.J.A43" east=".4.76.T92" south=".Q75..KJ6" west="..AT.Q875"/>
  </puzzle>
  <puzzle id="p-907ceb1a6e" title="Take 6 of 7" trump="C" lead="S" goal="6" rating="2330">
    <deal north="AK76.7..A9" east="Q84..JT7.K" south="J95.5.K.84" west="T32..86.T6"/>
  </puzzle>
  <puzzle id="p-b4f556faff" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="2350">
    <deal north="8654..AQ.A" east="T.Q53..Q86" south="Q93.J..JT9" west="AKJ7.9..53"/>
  </puzzle>
  <puzzle id="p-191a89acc1" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="2360">
    <deal north="AQ.Q5..AQ42" east="..Q875.KJ73" south="95.862.K9.5" west="8.JT73..T98"/>
  </puzzle>
  <puzzle id="p-55368b04f6" title="Take 4 of 9" trump="D" lead="S" goal="4" rating="2370">
    <deal north="965.Q98..763" east="KQ72..JT7.T2" south="AJT..985.AQ4" west="8.J53..KJ985"/>
  </puzzle>
  <puzzle id="p-18c1021e68" title="Take 7 of 8" trump="C" lead="S" goal="7" rating="2380">
    <deal north="75..J4.T873" east="Q.JT97..942" south="JT8..T.AKJ6" west="K96.43.53.Q"/>
  </puzzle>
  <puzzle id="p-00842f8892" title="Take 7 of 8" trump="H" lead="S" goal="7" rating="2380">
    <deal north="9.J.AT9.T97" east="T8.6..AJ652" south="4.AQ842.Q3." west="J.T9.KJ74.8"/>
  </puzzle>
  <puzzle id="p-ec5218eea0" title="Take 6 of 8" trump="C" lead="N" goal="6" played="DJ D5" rating="2380">
    <deal north="K84.75.J.A3" east="T752.T.5.T5" south="Q63.Q..QJ94" west="AJ9..T.K876"/>
  </puzzle>
  <puzzle id="p-3802942b99" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="2390">
    <deal north="84..Q82.AJ" east=".86.J.T972" south="96.Q..K864" west="T.K9.9.Q53"/>
  </puzzle>
  <puzzle id="p-0508537840" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2420">
    <deal north="9.AK.AKT." east="QT82..84." south="AJ7..6.K9" west="..QJ9.JT6"/>
  </puzzle>
  <puzzle id="p-2e15320994" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="2450">
    <deal north="97.J7..QT5" east=".KQ654..J6" south="T8.AT9.82." west="AQJ53.8..9"/>
  </puzzle>
  <puzzle id="p-38cb7d469e" title="Take 7 of 8" trump="S" lead="E" goal="7" played="HQ" rating="2460">
    <deal north="KQJ32.T85.." east="854.Q.K762." south="A.AJ4..AQ84" west="T96.K6.T9.T"/>
  </puzzle>
  <puzzle id="p-6f8cc835aa" title="Take 6 of 8" trump="H" lead="S" goal="6" rating="2530">
    <deal north=".KQ.AJT52.4" east="A86.7.K74.J" south="KQ53..63.Q8" west="97.T9.Q98.9"/>
  </puzzle>
  <puzzle id="p-71e8cbfa5c" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="2650">
    <deal north="JT97.T.JT7.5" east="KQ83.J95..K8" south="A5.6.43.AQ42" west="642...JT9763"/>
  </puzzle>
  <puzzle id="p-c8c28c945e" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="2780">
    <deal north="7.A8.KT75.A5" east="A952..86.QT9" south="QJ63.J9.A.J3" west="KT84.T4.2.87"/>
  </puzzle>
  <puzzle id="p-9f19942f5c" title="Take 7 of 9" trump="H" lead="S" goal="7" rating="2840">
    <deal north="A9.JT86..A53" east="J.Q752..T842" south="65.AK93..J97" west="Q87.4.T9.KQ6"/>
  </puzzle>
  <puzzle id="p-0007293c8c" title="Take 7 of 8" trump="H" lead="S" goal="7" rating="3000">
    <deal north=".KJ652.QJ8." east="T.T984.95.7" south="2.Q73.A73.9" west="Q6.A.KT62.8"/>
  </puzzle>
  <puzzle id="p-2e9b9a6beb" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="3000">
    <deal north="A65.9.6.QJ6" east="742.T42.Q9." south="QT3.7.T8.KT" west="KJ98...9872"/>
  </puzzle>
  <puzzle id="p-5efa492251" title="Take 7 of 9" trump="S" lead="S" goal="7" rating="3000">
    <deal north="J975.6.A64.4" east="A.82.KQT9.A6" south=".T9.J52.K873" west="..873.QJT952"/>
  </puzzle>
  <puzzle id="p-babe08e3d1" title="Take 7 of 8" trump="S" lead="S" goal="7" rating="3000">
    <deal north="QJ9..AQ5.Q7" east="8..KT962.K6" south=".T.J87.JT98" west="T.K964.43.4"/>
  </puzzle>
  <puzzle id="p-5feb9950e7" title="Take 7 of 9" trump="D" lead="S" goal="7" rating="3000">
    <deal north="753.A.QT9.A3" east="Q642.K87.8.Q" south="KJ98.Q..J972" west="AT..6.KT8654"/>
  </puzzle>
  <puzzle id="p-9856f9b15c" title="Take 1 of 2" trump="C" lead="S" goal="1" rating="690">
    <deal north=".8..T" east="J..K." south="2.9.." west="...Q3"/>
  </puzzle>
  <puzzle id="p-b98e3bf0c1" title="Take 1 of 2" trump="C" lead="S" goal="1" rating="800">
    <deal north=".5..8" east="8.T.." south=".9.T." west="...Q4"/>
  </puzzle>
  <puzzle id="p-cf333e2708" title="Take 1 of 2" trump="C" lead="S" goal="1" rating="800">
    <deal north="Q...6" east=".Q5.." south="2.K.." west="...J5"/>
  </puzzle>
  <puzzle id="p-51ca965a7f" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="810">
    <deal north="Q..5.3" east=".A9.Q." south=".5..65" west="8..9.T"/>
  </puzzle>
  <puzzle id="p-c1f21e020d" title="Take 1 of 3" trump="S" lead="S" goal="1" rating="810">
    <deal north="J..7.8" east=".K8.A." south="8.53.." west="A96..."/>
  </puzzle>
  <puzzle id="p-6ba788a8c6" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="900">
    <deal north=".Q7..Q" east="62..J." south=".A.K.2" west=".9..K6"/>
  </puzzle>
  <puzzle id="p-065b6ba6a2" title="Take 2 of 3" trump="H" lead="S" goal="2" rating="960">
    <deal north="9.4..8" east="..Q4.9" south="A..A5." west=".8..KJ"/>
  </puzzle>
  <puzzle id="p-d37c74d0af" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="980">
    <deal north="T..9.J" east="Q.T7.." south="5.A..Q" west="..Q3.K"/>
  </puzzle>
  <puzzle id="p-f27bc3ad17" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="1010">
    <deal north="J3...5" east=".A.52." south=".54.8." west="5...64"/>
  </puzzle>
  <puzzle id="p-db28865475" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="1010">
    <deal north="K.7..4" east="Q.K.7." south="T9..J." west=".Q3..T"/>
  </puzzle>
  <puzzle id="p-1f9bec0187" title="Take 2 of 4" trump="C" lead="E" goal="2" played="C2" rating="1030">
    <deal north="..63.JT" east="...6432" south="86...K8" west=".J..Q95"/>
  </puzzle>
  <puzzle id="p-2961d9a031" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1050">
    <deal north=".86..Q2" east="3..74.J" south=".3.J83." west="K.KQ..3"/>
  </puzzle>
  <puzzle id="p-af550ea7c2" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1060">
    <deal north="A3..3.32" east="86.KJ8.." south="Q.752.5." west="2..A4.84"/>
  </puzzle>
  <puzzle id="p-baa8b00df0" title="Take 2 of 3" trump="D" lead="S" goal="2" rating="1070">
    <deal north="T.6.J." east="J.3.A." south="Q..9.T" west=".A8.3."/>
  </puzzle>
  <puzzle id="p-d19c8736cb" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1080">
    <deal north=".7.8.J3" east="KQ8.8.." south="5.3.5.A" west=".9.Q2.8"/>
  </puzzle>
  <puzzle id="p-6626db2bc7" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1080">
    <deal north="K.8..87" east=".Q5.Q5." south="J2..A8." west="3.K..Q9"/>
  </puzzle>
  <puzzle id="p-12266274b8" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1080">
    <deal north=".T..A32" east="..T.KT9" south="T3.9.J." west="J5.J2.."/>
  </puzzle>
  <puzzle id="p-44de7bca49" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1080">
    <deal north="A.2..54" east=".Q7.AK." south=".A.84.7" west=".9..962"/>
  </puzzle>
  <puzzle id="p-a1fd54031e" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1080">
    <deal north=".5.74.5" east="JT..A3." south="Q8.Q..7" west=".T2..92"/>
  </puzzle>
  <puzzle id="p-f4f13fe878" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CJ S3 CQ" rating="1140">
    <deal north="K83.6.." east="A54...Q" south="Q.8.86." west="7...J92"/>
  </puzzle>
  <puzzle id="p-6c2127e44b" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1140">
    <deal north="3..96.8" east=".AQ..94" south=".T.3.KJ" west="65..JT."/>
  </puzzle>
  <puzzle id="p-74486f50dd" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1140">
    <deal north="T7.7..T" east="..Q5.76" south=".J.3.85" west="6.62..Q"/>
  </puzzle>
  <puzzle id="p-073af3f3f4" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1150">
    <deal north="T6.8.65." east=".T.T.A65" south="3.K65..J" west="A.92.J2."/>
  </puzzle>
  <puzzle id="p-3e6c55630c" title="Take 3 of 4" trump="H" lead="S" goal="3" rating="1170">
    <deal north="7.6.J8." east="K98...T" south="J4...J3" west="QT5.J.."/>
  </puzzle>
  <puzzle id="p-e25935f85e" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1170">
    <deal north="9..T.J3" east=".84.Q.2" south="J.7.J6." west="..K3.76"/>
  </puzzle>
  <puzzle id="p-0f65237f5c" title="Take 2 of 4" trump="C" lead="S" goal="2" rating="1190">
    <deal north=".Q98..8" east="Q.6..A3" south="84.3..9" west=".2.Q.65"/>
  </puzzle>
  <puzzle id="p-6be5bf6d57" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1220">
    <deal north="53.94..J" east="..AKJ5.4" south="T.7.9.A9" west=".A..KT75"/>
  </puzzle>
  <puzzle id="p-f3fe05af91" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1230">
    <deal north="K4.5..4" east="..A6.Q5" south="Q..K7.2" west="5.J4..K"/>
  </puzzle>
  <puzzle id="p-2ebfb2219e" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1230">
    <deal north="Q.K..A3" east="85..Q4." south="94.A.J." west=".3..Q98"/>
  </puzzle>
  <puzzle id="p-f2fa1a198b" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1240">
    <deal north="74.K.52." east="2.74..AK" south="T.9..T43" west="6.A.KT4."/>
  </puzzle>
  <puzzle id="p-47b4700437" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1260">
    <deal north="Q.QT.42." east=".J3.T.T5" south=".5.63.QJ" west="A7.2.J5."/>
  </puzzle>
  <puzzle id="p-685ce21c96" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1270">
    <deal north="9.73.A3." east="J43.5..J" south="A7..2.Q2" west=".AK.J54."/>
  </puzzle>
  <puzzle id="p-8270c21c48" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1270">
    <deal north="J9.4.62." east=".2..KJT8" south="8.K.9.94" west=".Q.Q754."/>
  </puzzle>
  <puzzle id="p-c64f096a70" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1280">
    <deal north="Q4..5.7" east=".J.T.T8" south=".QT7.6." west="2.6.2.K"/>
  </puzzle>
  <puzzle id="p-3bf4939f6e" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1300">
    <deal north=".7.A874.9" east="98764.J.." south="QJT52.9.." west="AK3...QJ7"/>
  </puzzle>
  <puzzle id="p-109d245282" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1310">
    <deal north="86.4..JT7" east="92.Q.9.43" south="AK.963.6." west="JT73.AK.."/>
  </puzzle>
  <puzzle id="p-7fc79abdfd" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1320">
    <deal north=".J.8.73" east="QT7.8.." south="3.A5.7." west="..J2.82"/>
  </puzzle>
  <puzzle id="p-8f07577bbd" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1340">
    <deal north="72.J.9." east="J.86.J." south="96..QT." west=".K.8.T5"/>
  </puzzle>
  <puzzle id="p-f4fc504004" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1350">
    <deal north=".KT.J.86" east="83.8.9.T" south="Q76.AJ.." west=".7.A.J97"/>
  </puzzle>
  <puzzle id="p-8b4b4fbc3d" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1360">
    <deal north="T.QT.A.T" east="AK63..T." south="Q2..Q.Q8" west="J9.8.8.J"/>
  </puzzle>
  <puzzle id="p-d9a98d9a58" title="Take 3 of 4" trump="S" lead="S" goal="3" rating="1370">
    <deal north="6.A2.9." east="..AK.52" south="..52.86" west="8.T.QT."/>
  </puzzle>
  <puzzle id="p-f1e7cefc99" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1390">
    <deal north="3.J5.Q.8" east=".94.A.Q9" south=".32.J.75" west="62.7.2.3"/>
  </puzzle>
  <puzzle id="p-8a9cf76a1a" title="Take 4 of 5" trump="D" lead="S" goal="4" rating="1400">
    <deal north="A..8.973" east="7.Q4.2.2" south="Q5.5.A3." west="J..J9.A8"/>
  </puzzle>
  <puzzle id="p-700ad7ea74" title="Take 3 of 5" trump="D" lead="S" goal="3" rating="1410">
    <deal north="QT.Q.76." east="963.97.." south=".T..J942" west="J..QT3.8"/>
  </puzzle>
  <puzzle id="p-9812ec97d8" title="Take 2 of 5" trump="D" lead="S" goal="2" rating="1410">
    <deal north="Q..9.T97" east=".Q54.2.8" south="J6.8..K3" west="K..T54.4"/>
  </puzzle>
  <puzzle id="p-e098ab98db" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1430">
    <deal north="K64...7" east="J.J76.." south="A9.8.8." west="85...JT"/>
  </puzzle>
  <puzzle id="p-859f8eb7f0" title="Take 2 of 4" trump="S" lead="S" goal="2" rating="1430">
    <deal north="T..52.3" east=".64.73." south="54.83.." west="QJ..6.9"/>
  </puzzle>
  <puzzle id="p-f329385551" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1450">
    <deal north="4.4..JT3" east=".Q6.Q97." south="A.K3.K5." west="5.AJ..A6"/>
  </puzzle>
  <puzzle id="p-0a627102d0" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1460">
    <deal north="5.J54..J432" east="3.Q.QJ4.K96" south="KQ98.83.32." west="JT72.A..875"/>
  </puzzle>
  <puzzle id="p-13dde5b162" title="Take 2 of 5" trump="S" lead="S" goal="2" rating="1470">
    <deal north="7..JT7.Q" east=".93.Q.K7" south=".T62.9.3" west="K.4.AK4."/>
  </puzzle>
  <puzzle id="p-733170f939" title="Take 2 of 5" trump="H" lead="S" goal="2" rating="1480">
    <deal north="Q.J..QT2" east="86.T6.7." south="A7.2.AK." west=".Q53.Q.3"/>
  </puzzle>
  <puzzle id="p-e58c2f97b7" title="Take 2 of 4" trump="H" lead="S" goal="2" rating="1480">
    <deal north="7.64..A" east="T.A.82." south="..Q96.J" west="95.JT.."/>
  </puzzle>
  <puzzle id="p-a7f41dd2a0" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1500">
    <deal north="AQ.J.Q64." east=".53.J.Q52" south="K93.T9..J" west="4.A42.83."/>
  </puzzle>
  <puzzle id="p-50a5eac627" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1510">
    <deal north="5.Q74..J" east=".9.KJ53." south="KT..A2.6" west="Q62...A4"/>
  </puzzle>
  <puzzle id="p-d6f095f957" title="Take 3 of 5" trump="H" lead="S" goal="3" rating="1540">
    <deal north="96.2.A2." east="4.A.J.J7" south=".K3.K.A9" west="A52.J4.."/>
  </puzzle>
  <puzzle id="p-c1acf18349" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1550">
    <deal north="A942.2..9" east="6..JT5.KJ" south=".T.AK74.A" west="J7.QJ..53"/>
  </puzzle>
  <puzzle id="p-e7293a6d84" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1560">
    <deal north="5.A98.J." east=".3.3.J62" south="4..72.Q8" west="82.54..7"/>
  </puzzle>
  <puzzle id="p-056c5a4895" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1560">
    <deal north=".964.964." east=".A5.T.Q54" south="Q3..7.J62" west="J7.Q2.K2."/>
  </puzzle>
  <puzzle id="p-8616cf3e45" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1560">
    <deal north="7.Q96.3." east="K3.2..K5" south="6.5.2.92" west="4.4.K76."/>
  </puzzle>
  <puzzle id="p-0785f37cae" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1600">
    <deal north="86.K3..9" east=".64.K53." south="2.8.J2.7" west="7...K632"/>
  </puzzle>
  <puzzle id="p-7e68c1d94f" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1630">
    <deal north="QT9..64.Q6" east=".Q96543..8" south="A4.8.T83.9" west="7..A97.AK7"/>
  </puzzle>
  <puzzle id="p-db9d2a2787" title="Take 4 of 8" trump="S" lead="S" goal="4" rating="1640">
    <deal north="2..J4.AT932" east="5.KT.532.65" south="A8.J6.K.Q84" west="KQ963..T98."/>
  </puzzle>
  <puzzle id="p-bba1a7302e" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1640">
    <deal north=".K.AQT8.65" east="KT7.84.9.T" south="AQ64.7..Q4" west=".AQJ93.5.9"/>
  </puzzle>
  <puzzle id="p-c41f8dcfac" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1680">
    <deal north=".JT.62.AK6" east="QT752.4.8." south="8..K7.Q954" west=".K53.AJ3.8"/>
  </puzzle>
  <puzzle id="p-0a7fabff05" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1680">
    <deal north="Q87..9.82" east="6.Q43.J.J" south=".KT.KQ64." west="95..73.KQ"/>
  </puzzle>
  <puzzle id="p-3bad5e7d23" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1690">
    <deal north="A82.92..Q5" east="94.4.AQ8.7" south="J6.QJ.J3.4" west="QT.AK6..AJ"/>
  </puzzle>
  <puzzle id="p-383e48dd72" title="Take 3 of 7" trump="H" lead="S" goal="3" rating="1710">
    <deal north="63.93.J85." east="J5.2.Q.QJ6" south="K.86.74.K8" west="72.QJ5.AT."/>
  </puzzle>
  <puzzle id="p-93e0d2bb89" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="1710">
    <deal north=".7.AJ43.Q" east="J42...K75" south="AKQ.J.76." west=".96.2.843"/>
  </puzzle>
  <puzzle id="p-ec842d5110" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="1720">
    <deal north="86.742..3" east="4.Q.A82.2" south="A3..K5.T7" west="QJ9.A9..8"/>
  </puzzle>
  <puzzle id="p-7e2689d1a4" title="Take 2 of 5" trump="C" lead="S" goal="2" rating="1730">
    <deal north="JT...T54" east="5.9..982" south="6.T..Q76" west="..T.AKJ3"/>
  </puzzle>
  <puzzle id="p-afb8a4cc7d" title="Take 4 of 9" trump="D" lead="S" goal="4" rating="1740">
    <deal north="T3.J9.T65.QJ" east=".86.AKJ9.AT5" south=".KT4.73.K872" west="A.75.Q84.963"/>
  </puzzle>
  <puzzle id="p-4ffa07d63b" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="1770">
    <deal north="AT2.63.5." east="4..KJ.KJ7" south="6.52.AQ.T" west="QJ9.KT7.."/>
  </puzzle>
  <puzzle id="p-0ce3c8c49e" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1790">
    <deal north=".J4.9653.6" east="J92.87..J4" south="43.T.A2.K9" west=".5.Q7.QT52"/>
  </puzzle>
  <puzzle id="p-5e734141a9" title="Take 4 of 7" trump="D" lead="S" goal="4" rating="1810">
    <deal north="AKJ5.J9.J." east="T6.T.T64.9" south=".A62..A743" west="742.5.A83."/>
  </puzzle>
  <puzzle id="p-4b58c7cfeb" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="1820">
    <deal north=".932.A863.T6" east="QJ82.54.K.Q5" south="AKT74...9843" west=".KJ7.T52.AK7"/>
  </puzzle>
  <puzzle id="p-435f8520e3" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="1830">
    <deal north="982.T9..5" east="K5.62.Q6." south=".J.AT.T83" west="A4.4..A94"/>
  </puzzle>
  <puzzle id="p-681f1e3404" title="Take 4 of 6" trump="H" lead="S" goal="4" rating="1860">
    <deal north=".87.5.K82" east="J7..Q.AQ9" south="A5.A64..T" west=".KJ3.632."/>
  </puzzle>
  <puzzle id="p-73898a5804" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="1860">
    <deal north="AT7..A7.875" east="98.J985.K.2" south="QJ65.AQ.4.9" west="..QT92.AQT3"/>
  </puzzle>
  <puzzle id="p-561382f0cd" title="Take 3 of 7" trump="D" lead="S" goal="3" rating="1860">
    <deal north="AJ53..6.43" east="8.KQJ72.7." south="T7.AT6..A5" west="2..852.976"/>
  </puzzle>
  <puzzle id="p-7e192a7826" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="1880">
    <deal north="9763.T.AJ4." east="Q8.5.KT865." south=".Q9873.32.6" west=".AKJ64.Q97."/>
  </puzzle>
  <puzzle id="p-193ae7aa2d" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="1880">
    <deal north="T..J962.T5" east=".AQJT73..6" south="K642.4..J8" west="Q75..AK54."/>
  </puzzle>
  <puzzle id="p-b8710ffdf0" title="Take 3 of 5" trump="S" lead="S" goal="3" rating="1880">
    <deal north="4.Q2..T8" east=".J8.93.K" south="A..A87.6" west="5.K5..J9"/>
  </puzzle>
  <puzzle id="p-6dc83bdc11" title="Take 3 of 7" trump="C" lead="S" goal="3" rating="1950">
    <deal north="63..853.T9" east="84.Q72.K.7" south="92.AK.4.43" west="QT75..6.AQ"/>
  </puzzle>
  <puzzle id="p-94ae30c8ad" title="Take 4 of 7" trump="H" lead="S" goal="4" rating="1950">
    <deal north="Q8.QJ.AJ6." east="T.3.3.9765" south="9.64.Q4.QT" west="3.AKT5.52."/>
  </puzzle>
  <puzzle id="p-3f3b1a3450" title="Take 3 of 6" trump="S" lead="S" goal="3" rating="1950">
    <deal north="74.5..Q96" east="5.6.QT9.2" south="J.AT.K8.7" west="AQ3.QJ8.."/>
  </puzzle>
  <puzzle id="p-de92f1a872" title="Take 3 of 7" trump="S" lead="S" goal="3" rating="1990">
    <deal north="94.74..A43" east="AQ.JT2.54." south="J2.Q986..7" west="T..AKQT.T2"/>
  </puzzle>
  <puzzle id="p-51f801dcc2" title="Take 4 of 6" trump="S" lead="S" goal="4" rating="2000">
    <deal north="4.KT5.T5." east="K6.8.9.Q8" south="Q.43.K.J5" west="9.J976.Q."/>
  </puzzle>
  <puzzle id="p-6fb79ea342" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2040">
    <deal north="K98..T986.6" east="2.3.KQ7.A52" south="6.72.J.QJ94" west="J3.QT54.A5."/>
  </puzzle>
  <puzzle id="p-7d3f347385" title="Take 3 of 6" trump="H" lead="S" goal="3" rating="2060">
    <deal north="8.5..KT98" east="QT3.6.9.6" south="J74.JT.7." west="62.AQ..QJ"/>
  </puzzle>
  <puzzle id="p-e197d8514f" title="Take 5 of 6" trump="S" lead="S" goal="5" rating="2060">
    <deal north="73.76.95." east="5.K2.3.Q5" south="AQ.5..A87" west="J8..AJ42."/>
  </puzzle>
  <puzzle id="p-149f4e41d6" title="Take 5 of 7" trump="S" lead="S" goal="5" rating="2070">
    <deal north="942.983..6" east="7.74.Q873." south="AK.5.A9.K4" west="QT3.J2..A2"/>
  </puzzle>
  <puzzle id="p-c982711c7a" title="Take 3 of 6" trump="C" lead="S" goal="3" rating="2080">
    <deal north=".Q43.Q4.5" east="Q6..A765." south="4.5.T9.A2" west=".K982..T7"/>
  </puzzle>
  <puzzle id="p-8255d24d0e" title="Take 5 of 8" trump="S" lead="S" goal="5" rating="2110">
    <deal north="975.7.7.AQ2" east="QJ.AQJ62..7" south="6.T9.T982.T" west=".K854..K983"/>
  </puzzle>
  <puzzle id="p-8b099fea0b" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="2110">
    <deal north="J65.J8.J642." east="T9..A.JT8643" south="A.K6.Q3.Q975" west="7.AQ73.K985."/>
  </puzzle>
  <puzzle id="p-c39cf185ad" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="2110">
    <deal north="982.97.A763." east="T.Q82.T.T852" south="A.T5.K4.KQJ3" west="KQJ53.63.Q2."/>
  </puzzle>
  <puzzle id="p-f753fe7df7" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2170">
    <deal north="Q85..T8.Q65" east="K63.942.5.J" south="2.QT85.4.A3" west="..KJ9.KT987"/>
  </puzzle>
  <puzzle id="p-05a2c9f12c" title="Take 5 of 7" trump="D" lead="S" goal="5" rating="2190">
    <deal north=".QJ.65.642" east="T986..K.QT" south="7.873.AT7." west="..Q93.AK75"/>
  </puzzle>
  <puzzle id="p-7ba9697d87" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2200">
    <deal north="A75.A976..8" east="9.QJT52..KT" south="4.843.85.J9" west="KJ86.K.KJ7."/>
  </puzzle>
  <puzzle id="p-71b2089598" title="Take 5 of 8" trump="S" lead="S" goal="5" rating="2230">
    <deal north="74..AT9.KT6" east="8.A983.J65." south="A95.754..QJ" west="KJT..872.A8"/>
  </puzzle>
  <puzzle id="p-13e2fc0445" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="2360">
    <deal north=".96.JT2.A" east="96.QJ4.8." south="QJ72.3.7." west=".87.3.654"/>
  </puzzle>
  <puzzle id="p-cf9f009c59" title="Take 5 of 8" trump="C" lead="W" goal="5" played="C6 C7 C3" rating="2370">
    <deal north=".QT93.J6.J7" east="T65.J.Q7.T3" south="8.54.T.AQ82" west=".7.A95.K964"/>
  </puzzle>
  <puzzle id="p-8da5bec95d" title="Take 4 of 9" trump="D" lead="S" goal="4" rating="2390">
    <deal north="QT2.AK5.T73." east=".Q.A4.AK9875" south="96.9.9.JT632" west="J.T643.QJ85."/>
  </puzzle>
  <puzzle id="p-a8b49cca42" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="2390">
    <deal north="96..JT8.T976" east=".KQ762.AK2.2" south="875.T985.4.A" west="AK2..Q96.543"/>
  </puzzle>
  <puzzle id="p-3e41909a94" title="Take 5 of 7" trump="D" lead="S" goal="5" rating="2410">
    <deal north=".A.43.9875" east="KJ42..7.63" south="QT3.T9.J2." west=".KQ8.65.K4"/>
  </puzzle>
  <puzzle id="p-53febcf6df" title="Take 4 of 8" trump="D" lead="S" goal="4" rating="2450">
    <deal north="8763..64.42" east="9.Q762.5.K7" south="AT42.K95..A" west="KQJ..T8.Q63"/>
  </puzzle>
  <puzzle id="p-bc5417f3fb" title="Take 6 of 7" trump="D" lead="S" goal="6" rating="2460">
    <deal north="AJ6.KT7.8." east="9.Q8.7.765" south="3.A.T.J982" west="KT852..Q6."/>
  </puzzle>
  <puzzle id="p-2f3175b283" title="Take 5 of 8" trump="D" lead="S" goal="5" rating="2490">
    <deal north=".Q9.J4.AKJT" east="KQT643.K..8" south="A975.J.T52." west="..KQ96.Q932"/>
  </puzzle>
  <puzzle id="p-33f38fda00" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="2530">
    <deal north="QT64..T63.T" east="J7.KT97.2.4" south="A2.64.K5.J5" west="K9..Q87.KQ3"/>
  </puzzle>
  <puzzle id="p-20af0f55c6" title="Take 5 of 9" trump="C" lead="S" goal="5" rating="2550">
    <deal north="5..AK876.862" east="9.975.QT94.9" south="QT83.QT4.2.3" west="J742..J.KQJ7"/>
  </puzzle>
  <puzzle id="p-b4901df951" title="Take 4 of 8" trump="C" lead="S" goal="4" rating="2650">
    <deal north="T2.A954..85" east="J.63.AT62.7" south=".K72.95.T93" west="A53.8..AJ62"/>
  </puzzle>
  <puzzle id="p-f0b73ac5cc" title="Take 4 of 8" trump="H" lead="S" goal="4" rating="2710">
    <deal north="QJ963.K..64" east="7.42.T842.8" south="K.97.KJ6.J5" west="T8.A65..Q32"/>
  </puzzle>
  <puzzle id="p-f27765b3a7" title="Take 4 of 9" trump="H" lead="S" goal="4" rating="2820">
    <deal north="K864.4.AQ43." east="3.T5.5.JT874" south="952.Q9.J.A62" west=".A632.KT872."/>
  </puzzle>
  <puzzle id="p-7b1ba2d4f7" title="Take 5 of 8" trump="C" lead="S" goal="5" rating="3000">
    <deal north="Q52..KJ.A32" east="9.AJ94..987" south="8.Q72.T87.6" west="73.K.Q92.K4"/>
  </puzzle>
  <puzzle id="p-3f151793f3" title="Take 5 of 9" trump="S" lead="S" goal="5" rating="3000">
    <deal north="74.632.KT85." east="T83.5.7.K972" south="Q96.AQJ.2.85" west="AK52.K97.93."/>
  </puzzle>
  <puzzle id="p-0d38b7fc63" title="Take 1 of 3" trump="C" lead="N" goal="1" played="C8 C5" rating="670">
    <deal north="...JT8" east="...Q75" south=".7..K4" west="7...A9"/>
  </puzzle>
  <puzzle id="p-7194070900" title="Take 1 of 3" trump="C" lead="E" goal="1" played="CJ" rating="780">
    <deal north="...T93" east="..85.J" south="...Q75" west="...AK8"/>
  </puzzle>
  <puzzle id="p-f9997e2e06" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="830">
    <deal north=".J9.9." east="J.T7.." south="Q..85." west="974..."/>
  </puzzle>
  <puzzle id="p-378db6f6ab" title="Take 1 of 3" trump="H" lead="S" goal="1" rating="850">
    <deal north=".K9..7" east=".AQ8.." south=".J65.." west="Q.T.5."/>
  </puzzle>
  <puzzle id="p-378ec2c9e7" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="870">
    <deal north="T5.6.." east="Q.98.." south="A98..." west="J..93."/>
  </puzzle>
  <puzzle id="p-9cad881900" title="Take 3 of 3" trump="H" lead="E" goal="3" played="D7" rating="920">
    <deal north="T...T8" east="..T87." south="98.4.." west="...KJ9"/>
  </puzzle>
  <puzzle id="p-fb8f8d8209" title="Take 3 of 3" trump="H" lead="N" goal="3" played="C9 S4" rating="960">
    <deal north="...983" east="T4..K." south="7...K6" west="K5...7"/>
  </puzzle>
  <puzzle id="p-1eb274061f" title="Take 3 of 3" trump="D" lead="N" goal="3" played="H2 H5" rating="960">
    <deal north=".J92.." east="J.85.." south="9.QT.." west="T7.7.."/>
  </puzzle>
  <puzzle id="p-a94586667d" title="Take 1 of 3" trump="D" lead="E" goal="1" played="HQ" rating="960">
    <deal north="T.J3.." east="6.QT.." south=".K9..9" west=".A7..J"/>
  </puzzle>
  <puzzle id="p-c818e77a60" title="Take 3 of 3" trump="D" lead="S" goal="3" rating="980">
    <deal north="9...64" east="..6.J9" south="87..K." west=".K5.Q."/>
  </puzzle>
  <puzzle id="p-9da2d0b0b7" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="980">
    <deal north=".87..T" east="..954." south="A...87" west="J.T..5"/>
  </puzzle>
  <puzzle id="p-2be43eab79" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="980">
    <deal north=".96.T." east="T.K..8" south="K..64." west="9.J..J"/>
  </puzzle>
  <puzzle id="p-f1df41a6b5" title="Take 4 of 4" trump="C" lead="E" goal="4" played="H9" rating="990">
    <deal north="986...8" east=".97.87." south="T..T42." west="..KQ95."/>
  </puzzle>
  <puzzle id="p-543ebe8c01" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1030">
    <deal north="T.J.6." east="J8..8." south=".T9..K" west="6.8..J"/>
  </puzzle>
  <puzzle id="p-c0f0857972" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1030">
    <deal north=".J.J9." east=".873.." south="J.T9.." west="..QT7."/>
  </puzzle>
  <puzzle id="p-7d4c9a888a" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1030">
    <deal north="Q3..J." east="J..4.5" south="..T9.Q" west="KT..8."/>
  </puzzle>
  <puzzle id="p-f0984a5250" title="Take 3 of 3" trump="S" lead="S" goal="3" rating="1030">
    <deal north=".K.8.T" east=".7.Q.Q" south="9.T9.." west="3.8..J"/>
  </puzzle>
  <puzzle id="p-26ceb83a95" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1030">
    <deal north="T..T8." east="..AKQ." south="72.Q.." west="..J93."/>
  </puzzle>
  <puzzle id="p-969feb1ab4" title="Take 3 of 3" trump="C" lead="S" goal="3" rating="1050">
    <deal north="AQ.7.." east=".QT6.." south="K98..." west=".854.."/>
  </puzzle>
  <puzzle id="p-9c953c103e" title="Take 4 of 4" trump="D" lead="N" goal="4" played="DA DT" rating="1050">
    <deal north="..AQ.T7" east=".98.JT." south="J.7.K8." west="72..96."/>
  </puzzle>
  <puzzle id="p-8ad48abe1f" title="Take 4 of 4" trump="D" lead="N" goal="4" played="DA H6" rating="1050">
    <deal north="85..AJ." east=".T976.." south="..K9.86" west="..73.K7"/>
  </puzzle>
  <puzzle id="p-fcf3ca9d9e" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HA S3" rating="1050">
    <deal north=".AJ64.." east="3...765" south="Q8.Q8.." west="KJT9..."/>
  </puzzle>
  <puzzle id="p-b40919c4e4" title="Take 3 of 4" trump="H" lead="E" goal="3" played="HQ" rating="1050">
    <deal north=".JT84.." east="9.Q7..8" south="J.K6..7" west=".A9.73."/>
  </puzzle>
  <puzzle id="p-32e73dbbae" title="Take 3 of 3" trump="C" lead="N" goal="3" played="D8 D6" rating="1070">
    <deal north="..KT8." east="87..6." south="T..AQ." west="J.T.J."/>
  </puzzle>
  <puzzle id="p-ab0faf0de2" title="Take 3 of 4" trump="H" lead="N" goal="3" played="SK DT" rating="1080">
    <deal north="KT2.9.." east="..AJT.K" south="A3..5.J" west=".K.6.95"/>
  </puzzle>
  <puzzle id="p-a46ed759f8" title="Take 3 of 4" trump="H" lead="E" goal="3" played="HQ" rating="1100">
    <deal north=".J984.." east=".Q.J.T9" south="8.K5.A." west=".AT.T8."/>
  </puzzle>
  <puzzle id="p-cab8ecd59b" title="Take 3 of 4" trump="D" lead="S" goal="3" rating="1100">
    <deal north="K.62..J" east="3.Q.8.T" south="QJ9..5." west="842..T."/>
  </puzzle>
  <puzzle id="p-422a22a914" title="Take 4 of 5" trump="D" lead="N" goal="4" played="DQ DK" rating="1100">
    <deal north="..Q8.987" east="T42.Q.K." south="Q9.98..J" west=".J65.J.4"/>
  </puzzle>
  <puzzle id="p-1a37ecc230" title="Take 2 of 5" trump="D" lead="W" goal="2" played="HK H2 C9" rating="1120">
    <deal north=".T982..T" east="T95...J9" south="3.Q7..43" west=".KJ54.T."/>
  </puzzle>
  <puzzle id="p-cb323455b3" title="Take 2 of 4" trump="D" lead="S" goal="2" rating="1140">
    <deal north="..Q.K75" east="Q...AQ4" south="..2.T93" west="6...J86"/>
  </puzzle>
  <puzzle id="p-ee4d33db97" title="Take 2 of 3" trump="C" lead="S" goal="2" rating="1180">
    <deal north=".9.T3." east=".6.A9." south="7.K7.." west=".J4..T"/>
  </puzzle>
  <puzzle id="p-7aa64aa069" title="Take 4 of 5" trump="D" lead="E" goal="4" played="DK" rating="1210">
    <deal north="K..J95.Q" east="2..KT.J8" south=".KQJ4..K" west="T8.T9..7"/>
  </puzzle>
  <puzzle id="p-27164dff2a" title="Take 3 of 6" trump="D" lead="S" goal="3" rating="1220">
    <deal north="92.7..QT5" east=".AKJ..KJ8" south="J.9.7.A97" west=".2.8.6432"/>
  </puzzle>
  <puzzle id="p-4ba82eb58e" title="Take 5 of 8" trump="S" lead="N" goal="5" played="CK D2" rating="1220">
    <deal north="64.T..KJ543" east="Q.J.QJ9862." south="J.Q8.KT7.Q8" west="98.K9765.5."/>
  </puzzle>
  <puzzle id="p-f3cd7a3e63" title="Take 3 of 5" trump="S" lead="E" goal="3" played="CJ" rating="1240">
    <deal north="9.A..T65" east="5.K4..J9" south=".T.98.K7" west="J.98.JT."/>
  </puzzle>
  <puzzle id="p-03f2050c23" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1250">
    <deal north="J.J5.J." east="K7...J9" south="Q..96.Q" west="T...T87"/>
  </puzzle>
  <puzzle id="p-bf681b4582" title="Take 4 of 4" trump="D" lead="N" goal="4" played="DA D3" rating="1250">
    <deal north=".T.AJT." east=".96.93." south=".Q.Q7.6" west="..542.Q"/>
  </puzzle>
  <puzzle id="p-34a5295249" title="Take 3 of 4" trump="D" lead="N" goal="3" played="DT D8" rating="1280">
    <deal north="8..T.63" east=".JT4.8." south="2.93..J" west="T93...5"/>
  </puzzle>
  <puzzle id="p-aa76a4b6a1" title="Take 3 of 3" trump="H" lead="S" goal="3" rating="1290">
    <deal north="Q.2..J" east="KJ8..." south="..9.T6" west="T...87"/>
  </puzzle>
  <puzzle id="p-2d725b0f7e" title="Take 7 of 7" trump="D" lead="E" goal="7" played="CJ" rating="1290">
    <deal north="..AKQ3.AT9" east="K..T98.J72" south=".J.J72.Q63" west=".87.65.K84"/>
  </puzzle>
  <puzzle id="p-76d76caf39" title="Take 4 of 4" trump="C" lead="E" goal="4" played="DT" rating="1300">
    <deal north=".J.A9.T" east="73..T5." south=".5.J4.K" west="J..K8.8"/>
  </puzzle>
  <puzzle id="p-9998a9784f" title="Take 4 of 8" trump="C" lead="E" goal="4" played="SA" rating="1380">
    <deal north="Q98.AKT93.." east="A7.4..T9543" south="K2.Q6.42.Q8" west="JT63.J875.."/>
  </puzzle>
  <puzzle id="p-6b236888d6" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1390">
    <deal north=".AT.T.K" east=".83..J7" south=".KQJ.8." west="T.765.."/>
  </puzzle>
  <puzzle id="p-6cbbf335fd" title="Take 4 of 4" trump="C" lead="S" goal="4" rating="1390">
    <deal north="T..J.A7" east=".Q.T97." south="..K.KJT" west=".7..653"/>
  </puzzle>
  <puzzle id="p-40df8c6f9d" title="Take 5 of 5" trump="H" lead="S" goal="5" rating="1410">
    <deal north="J94.A7.." east=".9.T9.T5" south="AQ.KQJ.." west=".T64.J7."/>
  </puzzle>
  <puzzle id="p-fdf8d14dc2" title="Take 4 of 5" trump="C" lead="E" goal="4" played="C9" rating="1440">
    <deal north="QT6..Q.K" east="J.J.J5.9" south="K.6.986." west="8.T.AT4."/>
  </puzzle>
  <puzzle id="p-86ec7a2b0d" title="Take 4 of 6" trump="D" lead="E" goal="4" played="S6" rating="1460">
    <deal north="9.J.T8.T9" east="76.T.Q65." south=".Q8.K972." west=".754.AJ.4"/>
  </puzzle>
  <puzzle id="p-7848e17a12" title="Take 6 of 7" trump="D" lead="W" goal="6" played="H9 HJ D6" rating="1470">
    <deal north="KT.QJ874.." east="J9765..96." south="Q.K6.J8.A6" west=".9..KQJT97"/>
  </puzzle>
  <puzzle id="p-1b45ee0fb2" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DA D9" rating="1480">
    <deal north=".J.AT6." east="KT.5.9." south="Q3.Q..5" west="5.9.K.8"/>
  </puzzle>
  <puzzle id="p-9f25e918f3" title="Take 4 of 4" trump="D" lead="W" goal="4" played="D3 D5 S3" rating="1500">
    <deal north="..KT5.4" east="7543..." south=".7.J7.T" west=".Q.Q32."/>
  </puzzle>
  <puzzle id="p-13ca468122" title="Take 5 of 6" trump="D" lead="W" goal="5" played="S7 S3 S4" rating="1510">
    <deal north="QJ963..8." east="4.K..T954" south="K8.T..K87" west="AT7.974.."/>
  </puzzle>
  <puzzle id="p-b0dd747a0a" title="Take 4 of 5" trump="H" lead="W" goal="4" played="SJ SQ C5" rating="1520">
    <deal north="Q..T96.A" east="...KT875" south=".6.J.J64" west="JT86.8.."/>
  </puzzle>
  <puzzle id="p-098bea9c29" title="Take 5 of 5" trump="D" lead="N" goal="5" played="CQ C7" rating="1520">
    <deal north=".Q5..QJT" east=".KT82..7" south=".A6.9.A5" west="82.7..86"/>
  </puzzle>
  <puzzle id="p-f8dd3c3a0c" title="Take 3 of 4" trump="C" lead="W" goal="3" played="DK C3 D8" rating="1540">
    <deal north="97.7..3" east="4.6.Q8." south="T.T9..9" west="8.J.K.J"/>
  </puzzle>
  <puzzle id="p-4b48b776b3" title="Take 5 of 5" trump="C" lead="W" goal="5" played="C7 C9 C2" rating="1570">
    <deal north="..J4.AJ9" east="K.QJ..42" south="J73...K8" west="Q9...QT7"/>
  </puzzle>
  <puzzle id="p-43fef810fd" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1590">
    <deal north="T.A2..8" east=".65.7.6" south=".KQJ..4" west=".874.9."/>
  </puzzle>
  <puzzle id="p-138b055f74" title="Take 4 of 9" trump="C" lead="E" goal="4" played="DA" rating="1620">
    <deal north=".8.QJT83.652" east="6.K6.A4.AKJ7" south="8.AQ9.K2.QT9" west=".J7.9765.843"/>
  </puzzle>
  <puzzle id="p-304045cac5" title="Take 5 of 6" trump="H" lead="E" goal="5" played="D8" rating="1620">
    <deal north=".KQ.JT9.Q" east="JT8.J9.8." south="7.A65.K7." west=".T32..J63"/>
  </puzzle>
  <puzzle id="p-4966857948" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="1650">
    <deal north=".A..AJ85" east="A8762..." south=".KQJ.A.2" west="..6.Q976"/>
  </puzzle>
  <puzzle id="p-16c7fe22d7" title="Take 4 of 6" trump="D" lead="E" goal="4" played="CQ" rating="1660">
    <deal north=".9.J5.J73" east="A95.5..Q9" south=".7.A6.KT5" west="..Q42.A42"/>
  </puzzle>
  <puzzle id="p-0957f0d60e" title="Take 7 of 8" trump="H" lead="W" goal="7" played="C4 C9 C3" rating="1670">
    <deal north="QJ652...QJ9" east="AT83..KT9.3" south="97.Q965..K8" west="K4..Q52.T74"/>
  </puzzle>
  <puzzle id="p-d4f09b10c0" title="Take 5 of 5" trump="H" lead="N" goal="5" played="DQ D3" rating="1680">
    <deal north="T4.J.QT." east=".5.43.QT" south="K.T8..J9" west="9..J86.4"/>
  </puzzle>
  <puzzle id="p-cda2a5890b" title="Take 3 of 5" trump="D" lead="W" goal="3" played="C8 C2 CQ" rating="1720">
    <deal north=".8.A.T62" east=".T6.8.Q7" south=".Q74..J5" west=".A3.J.98"/>
  </puzzle>
  <puzzle id="p-085560b86b" title="Take 4 of 4" trump="D" lead="S" goal="4" rating="1740">
    <deal north="Q..6.T5" east=".8..KQ7" south="96.9..J" west="...A986"/>
  </puzzle>
  <puzzle id="p-4e5e4cd8eb" title="Take 5 of 5" trump="S" lead="W" goal="5" played="CQ CK C3" rating="1740">
    <deal north="...KJ976" east=".T.AK.53" south="T9.9..A4" west="5..7.QT8"/>
  </puzzle>
  <puzzle id="p-6fa2679427" title="Take 3 of 5" trump="S" lead="E" goal="3" played="H6" rating="1750">
    <deal north=".K54.82." east=".6..T632" south="2.AJ.JT." west="5.T.Q9.J"/>
  </puzzle>
  <puzzle id="p-ee6b31647b" title="Take 5 of 8" trump="S" lead="E" goal="5" played="SA" rating="1770">
    <deal north="T9.KQ5.8.AJ" east="A74.2.7.Q98" south="Q5..T9.6542" west="8.T7.4.KT73"/>
  </puzzle>
  <puzzle id="p-1f84a88396" title="Take 4 of 5" trump="H" lead="E" goal="4" played="HT" rating="1770">
    <deal north="A9.Q97.." east="5.T5.J6." south="QT.K64.." west="6.AJ8.7."/>
  </puzzle>
  <puzzle id="p-bcf1e48515" title="Take 3 of 6" trump="S" lead="E" goal="3" played="C3" rating="1820">
    <deal north="..J6.KJ95" east="86...T873" south=".95.K9.AQ" west=".T.AQ7.64"/>
  </puzzle>
  <puzzle id="p-0c918023e6" title="Take 4 of 4" trump="H" lead="S" goal="4" rating="1830">
    <deal north="K.Q..JT" east="...9863" south="J5..95." west="8..87.K"/>
  </puzzle>
  <puzzle id="p-bf62057b12" title="Take 4 of 7" trump="C" lead="E" goal="4" played="ST" rating="1840">
    <deal north="96..765.K6" east="T.96.A.A52" south="J8..K.QJT8" west="..JT9.9743"/>
  </puzzle>
  <puzzle id="p-f79a8365f2" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1860">
    <deal north=".QT7.75." east="72.K85.." south=".A94.JT." west="98.J..J9"/>
  </puzzle>
  <puzzle id="p-25e609088e" title="Take 6 of 8" trump="H" lead="N" goal="6" played="CA C7" rating="1880">
    <deal north="63..873.AJ4" east="5.K87.KJ.87" south=".JT6.AQ4.QT" west="QJT..T965.6"/>
  </puzzle>
  <puzzle id="p-f57a8f2bec" title="Take 4 of 5" trump="H" lead="S" goal="4" rating="1900">
    <deal north=".T7.T.JT" east="9...KQ53" south="K..975.6" west="T.J.8.98"/>
  </puzzle>
  <puzzle id="p-e848637626" title="Take 4 of 5" trump="S" lead="S" goal="4" rating="1930">
    <deal north=".A643..J" east=".JT87..6" south="7.9.7.T9" west="3.KQ.AT."/>
  </puzzle>
  <puzzle id="p-d1b00ab0f7" title="Take 4 of 7" trump="S" lead="W" goal="4" played="D3 D6 DA" rating="1930">
    <deal north="T76.Q9.Q6." east="K53.K.A54." south="AJ8.T6.K8." west="Q9..JT973."/>
  </puzzle>
  <puzzle id="p-3480a5ddb4" title="Take 5 of 6" trump="D" lead="S" goal="5" rating="1950">
    <deal north="Q864..A8." east="J75.8.54." south="..KT9.AQ5" west=".6.QJ7.76"/>
  </puzzle>
  <puzzle id="p-3f1635facb" title="Take 7 of 7" trump="C" lead="W" goal="7" played="HK C3 H6" rating="2030">
    <deal north="J98...KQ63" east=".986.J8.J7" south="AK..97.A94" west="6.KQ.6.T82"/>
  </puzzle>
  <puzzle id="p-5a14a0b50d" title="Take 5 of 8" trump="S" lead="W" goal="5" played="D2 DQ D8" rating="2050">
    <deal north="A975.8.QT4." east="KJ8.AQJ.98." south="T43.T4.J6.T" west="Q6..2.Q8742"/>
  </puzzle>
  <puzzle id="p-ddd6f335c2" title="Take 5 of 6" trump="H" lead="S" goal="5" rating="2060">
    <deal north=".AQ.K97.8" east=".T832..65" south=".KJ9.5.T9" west="7.765.T8."/>
  </puzzle>
  <puzzle id="p-2d0365e70a" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2070">
    <deal north=".A3.Q87.9" east="T976.75.." south=".KQT.963." west="K8.J86..J"/>
  </puzzle>
  <puzzle id="p-1dff8d005d" title="Take 5 of 8" trump="S" lead="W" goal="5" played="C3 C4 CK" rating="2100">
    <deal north="T.T872..AT4" east="6.AQ.Q.K865" south="K94.J6.J.Q9" west=".3.T93.J732"/>
  </puzzle>
  <puzzle id="p-5b214f3e1c" title="Take 6 of 8" trump="S" lead="N" goal="6" played="HA D5" rating="2120">
    <deal north="7.AJ75.4.43" east="..J975.JT76" south="J9.Q8.T.K92" west=".6.A82.AQ85"/>
  </puzzle>
  <puzzle id="p-f040262c6f" title="Take 5 of 7" trump="C" lead="W" goal="5" played="DJ DQ D4" rating="2150">
    <deal north="86.Q.QT75." east="J.K87.864." south="K.T94.AK3." west="T752..J9.7"/>
  </puzzle>
  <puzzle id="p-c2beefaf03" title="Take 5 of 6" trump="D" lead="E" goal="5" played="SA" rating="2150">
    <deal north="J6.97.J.4" east="A872.T.8." south="QT..Q.K76" west="4.Q642..T"/>
  </puzzle>
  <puzzle id="p-c108f0d140" title="Take 5 of 5" trump="D" lead="S" goal="5" rating="2170">
    <deal north="K9..65.K" east="T7.97..6" south="86.J..T8" west="AJ5.86.."/>
  </puzzle>
  <puzzle id="p-653357d8b3" title="Take 6 of 7" trump="H" lead="E" goal="6" played="D4" rating="2170">
    <deal north="J976.A3..Q" east=".KT8.4.943" south=".QJ4.J73.J" west="T5.965.6.8"/>
  </puzzle>
  <puzzle id="p-b9017063c1" title="Take 6 of 7" trump="H" lead="S" goal="6" rating="2200">
    <deal north="K75.KQ5..T" east="Q.876..Q86" south="J63.JT9.K." west="84.A.J7.97"/>
  </puzzle>
  <puzzle id="p-24c4f15983" title="Take 5 of 7" trump="H" lead="S" goal="5" rating="2240">
    <deal north="8.AJ.J7.T8" east="JT.T75.98." south=".KQ4..KQ65" west=".98.T4.AJ9"/>
  </puzzle>
  <puzzle id="p-249ef241f8" title="Take 7 of 8" trump="D" lead="N" goal="7" played="HA H8" rating="2250">
    <deal north=".AQJT76..T5" east="T9.98..AJ83" south=".K5.AK7.K74" west=".432.9.Q962"/>
  </puzzle>
  <puzzle id="p-83e7d8115a" title="Take 4 of 8" trump="H" lead="N" goal="4" played="SA S3" rating="2280">
    <deal north="AQT94.Q42.." east="753.AK753.." south="K8.98.T6.96" west="J62.J.J975."/>
  </puzzle>
  <puzzle id="p-fca307b748" title="Take 4 of 6" trump="C" lead="S" goal="4" rating="2310">
    <deal north="KT.9.K.J5" east="Q9..8.KT8" south="8...A9743" west="6.86..Q62"/>
  </puzzle>
  <puzzle id="p-0547221b6a" title="Take 7 of 9" trump="C" lead="E" goal="7" played="S5" rating="2330">
    <deal north="A863..Q3.AK3" east="542.T43..T97" south="QJT7.J9.T.52" west="K9.Q.984.QJ8"/>
  </puzzle>
  <puzzle id="p-170990c0a2" title="Take 6 of 8" trump="H" lead="N" goal="6" played="CA S2" rating="2340">
    <deal north="7.5.65.A983" east="T98542..AT." south="K..Q974.KJ7" west="Q.3.KJ832.6"/>
  </puzzle>
  <puzzle id="p-7fb2035675" title="Take 5 of 7" trump="S" lead="W" goal="5" played="DA DQ D4" rating="2350">
    <deal north="Q86.7.Q9.J" east="AT..864.T8" south="K972.J.T7." west="J54..A2.Q9"/>
  </puzzle>
  <puzzle id="p-b0b6584f2b" title="Take 4 of 6" trump="D" lead="W" goal="4" played="C2 CQ DJ" rating="2380">
    <deal north="..9.KQ976" east="654.QJ.J." south=".K75..AT8" west="J..T.J542"/>
  </puzzle>
  <puzzle id="p-400a42010e" title="Take 7 of 8" trump="D" lead="N" goal="7" played="HK D3" rating="2380">
    <deal north=".KJ8762.J9." east="J976..K73.7" south=".Q4.AQ8.J98" west="QT3.9.T4.K4"/>
  </puzzle>
  <puzzle id="p-4605ff9a2c" title="Take 4 of 9" trump="D" lead="W" goal="4" played="CA C9 C7" rating="2380">
    <deal north="Q.3.T6543.J9" east="7.K8.J872.74" south="94.AQJ97..K6" west=".T652.Q9.AT8"/>
  </puzzle>
  <puzzle id="p-b5c6672de0" title="Take 7 of 7" trump="S" lead="N" goal="7" played="CA C6" rating="2470">
    <deal north=".82.976.A8" east=".JT7..JT96" south="JT8.KQ9.J." west=".A6543..75"/>
  </puzzle>
  <puzzle id="p-da7bb551dd" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2490">
    <deal north="K.QT..AK94" east="T.J983..76" south="QJ96..9.J5" west=".K74.8.QT8"/>
  </puzzle>
  <puzzle id="p-1a48db1268" title="Take 5 of 7" trump="C" lead="S" goal="5" rating="2550">
    <deal north="A..T6.QT72" east="32.8.9.K98" south="QT65.Q63.." west="98.7.J72.6"/>
  </puzzle>
  <puzzle id="p-97fbb61b21" title="Take 6 of 6" trump="H" lead="S" goal="6" rating="2570">
    <deal north="QJ.9.2.AQ" east="8.6.Q6.64" south="..KT8.K95" west="..AJ9753."/>
  </puzzle>
  <puzzle id="p-5c1c90666b" title="Take 7 of 9" trump="S" lead="E" goal="7" played="DJ" rating="2650">
    <deal north="KJT3.J.KQ4.J" east="A754..J53.72" south="92.74.AT976." west="Q86.96.82.T9"/>
  </puzzle>
  <puzzle id="p-8b025b6df7" title="Take 5 of 8" trump="H" lead="W" goal="5" played="D5 DK D7" rating="2680">
    <deal north="J8.85.AKT.T" east="6.QJ2.874.A" south="T93.KT6.Q3." west=".A97.J9652."/>
  </puzzle>
  <puzzle id="p-d0851d5ead" title="Take 5 of 9" trump="H" lead="S" goal="5" rating="2730">
    <deal north="QT76.AT..642" east="J9854.54..K9" south="3.KQJ8..JT83" west="AK2.97632..Q"/>
  </puzzle>
  <puzzle id="p-63376edc58" title="Take 7 of 7" trump="H" lead="W" goal="7" played="D8 D9 D4" rating="2750">
    <deal north=".J5.QT95.9" east=".964.64.64" south="95.AT.KJ.7" west="J64.8.8.85"/>
  </puzzle>
  <puzzle id="p-71141fef56" title="Take 7 of 7" trump="H" lead="S" goal="7" rating="2790">
    <deal north="J5..A.KJ72" east=".9.T75.965" south=".T.KQJ86.8" west="KQ98..94.Q"/>
  </puzzle>
  <puzzle id="p-ac28b41637" title="Take 7 of 7" trump="D" lead="S" goal="7" rating="2810">
    <deal north=".K965.82.A" east="86.AJ..642" south="K.4..KQJT5" west="T9.T..9873"/>
  </puzzle>
  <puzzle id="p-a472c3a5f0" title="Take 6 of 8" trump="C" lead="E" goal="6" played="D5" rating="2820">
    <deal north="J9.92.QJ4.K" east="5.84.T7653." south="6.AQT7.K98." west=".KJ65.A2.T8"/>
  </puzzle>
  <puzzle id="p-71b7e3fc05" title="Take 7 of 8" trump="D" lead="W" goal="7" played="H6 H8 H4" rating="2830">
    <deal north="K8.QT8.8.K9" east="AT5.54.53.T" south="976.A7.KQJ." west=".KJ9632..75"/>
  </puzzle>
  <puzzle id="p-4609283b9c" title="Take 5 of 8" trump="D" lead="N" goal="5" played="DK D5" rating="2840">
    <deal north="KQJ54..KQ9." east="8.T97.A65.T" south="A.64..A9753" west="973..J4.QJ4"/>
  </puzzle>
  <puzzle id="p-41947badc6" title="Take 7 of 9" trump="C" lead="N" goal="7" played="SA S2" rating="2880">
    <deal north="AQJ543.T.3.J" east="2.987.Q7.T97" south="K7.63.T.AK52" west="T986..J9.Q86"/>
  </puzzle>
  <puzzle id="p-d297677479" title="Take 6 of 9" trump="H" lead="N" goal="6" played="SK S6" rating="2880">
    <deal north="KQT93..J8.J8" east="62..T653.T76" south="A7.942.K74.5" west="J85.KT5..A93"/>
  </puzzle>
  <puzzle id="p-f29c75df5b" title="Take 7 of 9" trump="S" lead="S" goal="7" rating="2930">
    <deal north="AT.K63.K5.JT" east="2.AQ8.98632." south="KQJ4.T9752.." west="9876.J4.JT7."/>
  </puzzle>
  <puzzle id="p-12a4f9ba7a" title="Take 8 of 8" trump="H" lead="S" goal="8" rating="2970">
    <deal north="A9.Q.KQ5.A5" east="Q2..T987.64" south="KJ54.K..KQ7" west="T876.63..93"/>
  </puzzle>
</puzzles>
