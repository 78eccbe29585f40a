<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="The right discard">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-4709e13d4b" title="Take 1 of 2" trump="C" lead="N" goal="1" played="HK HT" themes="discard" rating="600">
    <deal north=".K2.." east="T.T.." south="..2.3" west="..9.8"/>
  </puzzle>
  <puzzle id="p-b23cfc356d" title="Take 1 of 2" trump="D" lead="N" goal="1" played="H4 SQ" themes="discard" rating="710">
    <deal north=".43.." east="Q...Q" south="..8.8" west="..T.7"/>
  </puzzle>
  <puzzle id="p-450bd82c4f" title="Take 1 of 2" trump="H" lead="N" goal="1" played="SJ C3" themes="discard" rating="710">
    <deal north="J...9" east=".4..3" south=".8.J." west=".T.6."/>
  </puzzle>
  <puzzle id="p-1d9d199d5d" title="Take 1 of 2" trump="S" lead="E" goal="1" played="D9" themes="discard" rating="710">
    <deal north=".6.J." east="..9.K" south="3...8" west="9...J"/>
  </puzzle>
  <puzzle id="p-fac51bb105" title="Take 1 of 2" trump="H" lead="N" goal="1" played="CJ C7" themes="discard" rating="710">
    <deal north="...JT" east="...87" south="8.3.." west="T.7.."/>
  </puzzle>
  <puzzle id="p-021a390af5" title="Take 1 of 2" trump="C" lead="E" goal="1" played="D6" themes="discard" rating="710">
    <deal north="9..J." east="..65." south="T...4" west="K...J"/>
  </puzzle>
  <puzzle id="p-f171b6fc14" title="Take 2 of 3" trump="S" lead="N" goal="2" played="DT H3" themes="discard" rating="780">
    <deal north="..T96." east=".953.." south="87.8.." west="J.KT.."/>
  </puzzle>
  <puzzle id="p-344c369e6c" title="Take 3 of 3" trump="H" lead="W" goal="3" played="ST H3 C3" themes="discard" rating="780">
    <deal north=".3..65" east="..K.73" south="..9.98" west="T8..7."/>
  </puzzle>
  <puzzle id="p-ac78cc921f" title="Take 1 of 3" trump="H" lead="W" goal="1" played="D4 S9 S5" themes="discard" rating="780">
    <deal north="9...85" east="Q85..." south="JT...T" west=".9.4.9"/>
  </puzzle>
  <puzzle id="p-a248591a1b" title="Take 2 of 3" trump="S" lead="N" goal="2" played="C9 D9" themes="discard" rating="780">
    <deal north=".92..9" east="3.J.9." south="T6..J." west="J..87."/>
  </puzzle>
  <puzzle id="p-8fd68af02e" title="Take 2 of 3" trump="D" lead="N" goal="2" played="CT C6" themes="discard" rating="780">
    <deal north="...T98" east="4...Q6" south=".5.T9." west="8.J.Q."/>
  </puzzle>
  <puzzle id="p-28abd673a6" title="Take 1 of 3" trump="H" lead="N" goal="1" played="H5 HJ" themes="discard" rating="780">
    <deal north=".5.75." east="Q7.J.." south="J9..Q." west="...865"/>
  </puzzle>
  <puzzle id="p-6699a23b64" title="Take 1 of 3" trump="C" lead="N" goal="1" played="HT DK" themes="discard" rating="780">
    <deal north=".T84.." east="Q8..K." south="T...T9" west="A...KQ"/>
  </puzzle>
  <puzzle id="p-6c019233ca" title="Take 2 of 3" trump="S" lead="E" goal="2" played="SQ" themes="discard" rating="830">
    <deal north="8.9..6" east="Q.T7.." south=".Q.8.9" west="6.J..T"/>
  </puzzle>
  <puzzle id="p-dcd8044ee2" title="Take 2 of 3" trump="H" lead="N" goal="2" played="D9 S5" themes="discard" rating="830">
    <deal north="..973." east="T95..." south=".63..6" west=".5..T8"/>
  </puzzle>
  <puzzle id="p-466be8661a" title="Take 2 of 3" trump="H" lead="N" goal="2" played="S6 C5" themes="discard" rating="830">
    <deal north="6...KT" east="..6.95" south=".Q.K.8" west=".8.T.A"/>
  </puzzle>
  <puzzle id="p-8a0e756be1" title="Take 2 of 3" trump="S" lead="N" goal="2" played="CQ SA" themes="discard" rating="830">
    <deal north="...Q94" east="A9.4.." south="T.T.Q." west=".5.6.T"/>
  </puzzle>
  <puzzle id="p-19c6eb0cc2" title="Take 1 of 3" trump="D" lead="E" goal="1" played="C8" themes="discard" rating="830">
    <deal north="J..J.T" east="..Q.98" south=".8.K5." west=".9.A8."/>
  </puzzle>
  <puzzle id="p-540e9b7998" title="Take 2 of 3" trump="H" lead="E" goal="2" played="H5" themes="discard" rating="830">
    <deal north="..9.J6" east=".5.J4." south="9..Q.T" west="75...Q"/>
  </puzzle>
  <puzzle id="p-91d26819b7" title="Take 1 of 3" trump="S" lead="E" goal="1" played="SK" themes="discard" rating="830">
    <deal north="..J8.9" east="K...K5" south=".T..T7" west="6..96."/>
  </puzzle>
  <puzzle id="p-b04a32a9c0" title="Take 2 of 3" trump="C" lead="W" goal="2" played="CT C6 D3" themes="discard" rating="830">
    <deal north="T.8..6" east="Q8..3." south="9.4.J." west="..T5.T"/>
  </puzzle>
  <puzzle id="p-27ae1b19aa" title="Take 1 of 3" trump="D" lead="E" goal="1" played="H8" themes="discard" rating="830">
    <deal north=".KJ.6." east=".Q98.." south="9..K8." west="J..AJ."/>
  </puzzle>
  <puzzle id="p-986cdd36f4" title="Take 3 of 4" trump="C" lead="E" goal="3" played="S7" themes="discard" rating="850">
    <deal north="A.4..43" east="7643..." south=".J..JT5" west=".Q.98.Q"/>
  </puzzle>
  <puzzle id="p-5774297d7f" title="Take 3 of 4" trump="H" lead="N" goal="3" played="ST S5" themes="discard" rating="850">
    <deal north="T..965." east="J85..T." south=".976..8" west=".Q..QT9"/>
  </puzzle>
  <puzzle id="p-4377d6436d" title="Take 3 of 4" trump="D" lead="N" goal="3" played="CJ C8" themes="discard" rating="850">
    <deal north=".5.QJ.J" east="..7.KT8" south=".7.T98." west="6.KT.K."/>
  </puzzle>
  <puzzle id="p-ded17cb818" title="Take 3 of 4" trump="C" lead="W" goal="3" played="CT C9 CA" themes="discard" rating="900">
    <deal north="7.Q.6.9" east="8..J8.A" south="9..KQT." west=".65.9.T"/>
  </puzzle>
  <puzzle id="p-3f7c30f02d" title="Take 4 of 4" trump="H" lead="W" goal="4" played="HJ HA S2" themes="discard" rating="900">
    <deal north="J97.A.." east="632...6" south="AKT...8" west="Q54.J.."/>
  </puzzle>
  <puzzle id="p-24f3539b80" title="Take 4 of 4" trump="H" lead="N" goal="4" played="HT H5" themes="discard" rating="900">
    <deal north="932.T.." east="Q.5..97" south="A8..Q6." west="J65...Q"/>
  </puzzle>
  <puzzle id="p-a6edbaf6a8" title="Take 3 of 4" trump="S" lead="N" goal="3" played="CJ C7" themes="discard" rating="900">
    <deal north="..QJ9.J" east=".T86..7" south="JT8.4.." west="97.95.."/>
  </puzzle>
  <puzzle id="p-54d83989b6" title="Take 3 of 4" trump="C" lead="E" goal="3" played="HJ" themes="discard" rating="900">
    <deal north=".T9.Q.7" east=".J.J95." south="..T.K62" west="J..A6.Q"/>
  </puzzle>
  <puzzle id="p-2e0ed24e7d" title="Take 2 of 4" trump="S" lead="N" goal="2" played="D8 D5" themes="discard" rating="900">
    <deal north="T.J9.8." east="..AT95." south="87.T..8" west="AQ.5..T"/>
  </puzzle>
  <puzzle id="p-37a9fa0028" title="Take 3 of 4" trump="H" lead="N" goal="3" played="ST SQ" themes="discard" rating="900">
    <deal north="T86...7" east="Q...T86" south=".T83..K" west=".9.8.A5"/>
  </puzzle>
  <puzzle id="p-01154a2bd3" title="Take 2 of 4" trump="C" lead="N" goal="2" played="S7 SQ" themes="discard" rating="900">
    <deal north="97.7..T" east="Q...542" south=".6..KQ6" west=".Q8..AJ"/>
  </puzzle>
  <puzzle id="p-0b3b54be47" title="Take 3 of 4" trump="S" lead="N" goal="3" played="DT DJ" themes="discard" rating="900">
    <deal north="Q8.J.T." east=".98.AJ." south="T64.5.." west="J.A7..4"/>
  </puzzle>
  <puzzle id="p-2bba5320b0" title="Take 2 of 4" trump="S" lead="E" goal="2" played="C9" themes="discard" rating="900">
    <deal north="95..3.J" east="7.J..T9" south="KQT..J." west="AJ.9.Q."/>
  </puzzle>
  <puzzle id="p-9b7109347b" title="Take 2 of 4" trump="D" lead="E" goal="2" played="S8" themes="discard" rating="900">
    <deal north="..86.52" east="8..7.Q4" south=".95.J.T" west=".3.Q.KJ"/>
  </puzzle>
  <puzzle id="p-7d81274253" title="Take 3 of 3" trump="H" lead="N" goal="3" played="HA DA" themes="discard" rating="920">
    <deal north=".A.8.J" east="..A.A9" south="5..Q9." west=".T.T6."/>
  </puzzle>
  <puzzle id="p-c6422e8aec" title="Take 2 of 3" trump="S" lead="N" goal="2" played="C9 C8" themes="discard" rating="920">
    <deal north="76...9" east="Q4...8" south="A2.Q.." west="K.J6.."/>
  </puzzle>
  <puzzle id="p-456a425681" title="Take 1 of 3" trump="C" lead="W" goal="1" played="HJ H7 D5" themes="discard" rating="920">
    <deal north="J.7.9." east="Q7..5." south="T6..8." west="94.J.."/>
  </puzzle>
  <puzzle id="p-23a655238f" title="Take 2 of 3" trump="D" lead="N" goal="2" played="CT H7" themes="discard" rating="920">
    <deal north=".QJ..T" east="T.T7.." south="6.8.9." west="J7..2."/>
  </puzzle>
  <puzzle id="p-1223030769" title="Take 1 of 3" trump="H" lead="E" goal="1" played="H9" themes="discard" rating="920">
    <deal north=".7.J.T" east=".9.K9." south="..T8.J" west="...Q85"/>
  </puzzle>
  <puzzle id="p-43ed06064c" title="Take 1 of 3" trump="H" lead="N" goal="1" played="H9 D5" themes="discard" rating="920">
    <deal north="J6.9.." east="..KT5." south="K..Q6." west="9.T.J."/>
  </puzzle>
  <puzzle id="p-ebeeff889d" title="Take 4 of 5" trump="H" lead="E" goal="4" played="C8" themes="discard" rating="920">
    <deal north="..AT94.K" east="Q.3.J.85" south="7.J874.." west="T.Q.K85."/>
  </puzzle>
  <puzzle id="p-2f24aa0240" title="Take 1 of 3" trump="C" lead="E" goal="1" played="CQ" themes="discard" rating="920">
    <deal north="..J7.9" east="J4...Q" south="63.5.." west="5.K9.."/>
  </puzzle>
  <puzzle id="p-a50b98f7a7" title="Take 2 of 3" trump="S" lead="N" goal="2" played="C9 C8" themes="discard" rating="920">
    <deal north="K..8.9" east="T6...8" south="J7..9." west="Q2..7."/>
  </puzzle>
  <puzzle id="p-58606e3739" title="Take 2 of 5" trump="C" lead="E" goal="2" played="CJ" themes="discard" rating="920">
    <deal north="J7.9.7.7" east="..A863.J" south="AK..QJT." west="QT9..K9."/>
  </puzzle>
  <puzzle id="p-5d91f585ec" title="Take 1 of 3" trump="D" lead="W" goal="1" played="DJ D9 SJ" themes="discard" rating="920">
    <deal north="T..9.9" east="J...J8" south="Q...QT" west="..J.A7"/>
  </puzzle>
  <puzzle id="p-7508a7245c" title="Take 3 of 4" trump="C" lead="N" goal="3" played="HJ H7" themes="discard" rating="940">
    <deal north="Q9.JT.." east="J76.7.." south="K..6.A6" west="T5..J.J"/>
  </puzzle>
  <puzzle id="p-6d361f915b" title="Take 3 of 4" trump="H" lead="N" goal="3" played="S7 D5" themes="discard" rating="940">
    <deal north="74.4.6." east=".8.Q95." south=".AJ7.7." west=".K.KT.8"/>
  </puzzle>
  <puzzle id="p-be4556e956" title="Take 2 of 4" trump="S" lead="W" goal="2" played="C9 D4 CQ" themes="discard" rating="940">
    <deal north=".T.J94." east="..A87.Q" south=".K6.K3." west="..QT6.9"/>
  </puzzle>
  <puzzle id="p-73c80fc695" title="Take 3 of 4" trump="D" lead="N" goal="3" played="H8 H2" themes="discard" rating="940">
    <deal north="9.8.7.7" east="5.A52.." south="J..Q95." west="QT..T.8"/>
  </puzzle>
  <puzzle id="p-1491d2bb05" title="Take 2 of 5" trump="S" lead="E" goal="2" played="C8" themes="discard" rating="970">
    <deal north=".J7..T76" east="A7.9..98" south="8653.2.." west="9.KT.Q9."/>
  </puzzle>
  <puzzle id="p-f8608cc6fd" title="Take 3 of 5" trump="H" lead="N" goal="3" played="S7 SJ" themes="discard" rating="970">
    <deal north="73..Q8.J" east="J.5.AJT." south=".QT6.9.5" west=".A.K43.3"/>
  </puzzle>
  <puzzle id="p-ee27841405" title="Take 2 of 5" trump="H" lead="N" goal="2" played="S9 S3" themes="discard" rating="970">
    <deal north="98.T.9.9" east="73.KQ..5" south=".875.6.8" west=".9..KQ72"/>
  </puzzle>
  <puzzle id="p-a6345798c6" title="Take 2 of 5" trump="C" lead="E" goal="2" played="D3" themes="discard" rating="970">
    <deal north="T.JT9.T." east=".65.3.A9" south="7.8..865" west="98.AQ..K"/>
  </puzzle>
  <puzzle id="p-60da9efba3" title="Take 3 of 5" trump="C" lead="E" goal="3" played="H6" themes="discard" rating="970">
    <deal north=".A9.8.K7" east=".KQJ86.." south="..4.T632" west="..T62.AQ"/>
  </puzzle>
  <puzzle id="p-83f2a36f27" title="Take 3 of 5" trump="S" lead="E" goal="3" played="C5" themes="discard" rating="970">
    <deal north="J...QT96" east="52...J53" south="9864.K.." west="KT.T85.."/>
  </puzzle>
  <puzzle id="p-a31c6bc88f" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CT ST SQ" themes="discard" rating="990">
    <deal north="AKT..T." east="Q65..Q." south="87.8.9." west="J..J.QT"/>
  </puzzle>
  <puzzle id="p-646eceaea4" title="Take 3 of 4" trump="D" lead="W" goal="3" played="SQ D9 S7" themes="discard" rating="990">
    <deal north=".96.T9." east="7.KT7.." south=".J3..T9" west="QJ8.8.."/>
  </puzzle>
  <puzzle id="p-ed5c9dac57" title="Take 2 of 4" trump="D" lead="N" goal="2" played="C7 ST" themes="discard" rating="990">
    <deal north="5..AT.7" east="KT7..J." south="6.KJ.8." west="QJ.5.K."/>
  </puzzle>
  <puzzle id="p-cd034d5de2" title="Take 3 of 4" trump="S" lead="E" goal="3" played="HJ" themes="discard" rating="990">
    <deal north="5.Q..98" east="3.J..J3" south="AJ8...7" west="KQ..J.Q"/>
  </puzzle>
  <puzzle id="p-77cb35a46f" title="Take 3 of 4" trump="C" lead="N" goal="3" played="CA CJ" themes="discard" rating="990">
    <deal north="6.75..A" east="J9.Q..J" south="Q8.J6.." west="..962.6"/>
  </puzzle>
  <puzzle id="p-1973ab32e7" title="Take 3 of 4" trump="H" lead="W" goal="3" played="HK H9 S3" themes="discard" rating="990">
    <deal north="5.9.Q.J" east="T93..9." south="AQJ..8." west="K76.K.."/>
  </puzzle>
  <puzzle id="p-1705d8e901" title="Take 2 of 4" trump="S" lead="N" goal="2" played="DQ D7" themes="discard" rating="990">
    <deal north="A..Q2.J" east="8..T7.A" south="JT.7..Q" west="KQ2...9"/>
  </puzzle>
  <puzzle id="p-c274d2df9c" title="Take 3 of 4" trump="H" lead="W" goal="3" played="S9 SQ D3" themes="discard" rating="990">
    <deal north="Q..975." east=".6.Q3.7" south="..AJT.9" west="KT9..4."/>
  </puzzle>
  <puzzle id="p-801c494c41" title="Take 3 of 4" trump="S" lead="N" goal="3" played="HQ H7" themes="discard" rating="990">
    <deal north=".Q.T54." east=".987..J" south="8..96.7" west="9.4..64"/>
  </puzzle>
  <puzzle id="p-98ed6d8614" title="Take 3 of 4" trump="D" lead="N" goal="3" played="CT CJ" themes="discard" rating="990">
    <deal north="5.7..T8" east=".J.J4.J" south=".2.KQ9." west=".96.T8."/>
  </puzzle>
  <puzzle id="p-2f0c651cd5" title="Take 2 of 4" trump="C" lead="N" goal="2" played="C8 C9" themes="discard" rating="990">
    <deal north="975...8" east="AJ4...9" south="K6..QJ." west="QT8.J.."/>
  </puzzle>
  <puzzle id="p-53e5cde642" title="Take 2 of 4" trump="C" lead="N" goal="2" played="S9 H5" themes="discard" rating="990">
    <deal north="973..T." east=".85.J.J" south=".QT.5.T" west="..Q94.9"/>
  </puzzle>
  <puzzle id="p-a3424b4e0a" title="Take 2 of 5" trump="S" lead="W" goal="2" played="H9 H6 HJ" themes="discard" rating="1010">
    <deal north=".6.J98.8" east=".J..AT42" south="..T7.KQ3" west=".9.Q.J65"/>
  </puzzle>
  <puzzle id="p-305a57d768" title="Take 3 of 5" trump="S" lead="N" goal="3" played="HT H8" themes="discard" rating="1010">
    <deal north=".AT5.T.4" east=".98.8.JT" south="KJT7...8" west="Q98..2.9"/>
  </puzzle>
  <puzzle id="p-1ea55f5968" title="Take 3 of 5" trump="S" lead="W" goal="3" played="SJ S9 H4" themes="discard" rating="1010">
    <deal north="9.T85.3." east=".4.9.975" south=".K7.KJ8." west="J.AQJ9.."/>
  </puzzle>
  <puzzle id="p-3a0c25cba7" title="Take 3 of 5" trump="D" lead="N" goal="3" played="H7 HA" themes="discard" rating="1010">
    <deal north="Q.KQ7..K" east=".AJT..AJ" south="AKJ...Q6" west="T.5..432"/>
  </puzzle>
  <puzzle id="p-069f5049ab" title="Take 2 of 5" trump="C" lead="E" goal="2" played="S9" themes="discard" rating="1010">
    <deal north="A6..9.64" east="T9..7.J7" south=".9..AT95" west=".76..KQ8"/>
  </puzzle>
  <puzzle id="p-5cff3b3b2c" title="Take 2 of 4" trump="S" lead="N" goal="2" played="DJ D9" themes="discard" rating="1030">
    <deal north=".T.J73." east="T.4.9.8" south="2.Q8..7" west="3.5..KJ"/>
  </puzzle>
  <puzzle id="p-eb06c07321" title="Take 4 of 4" trump="D" lead="W" goal="4" played="S5 SJ C3" themes="discard" rating="1030">
    <deal north="J...J94" east=".7..QT3" south=".96..A8" west="A865..."/>
  </puzzle>
  <puzzle id="p-8ffd060cb2" title="Take 3 of 4" trump="H" lead="N" goal="3" played="CK C8" themes="discard" rating="1030">
    <deal north="87...K6" east="9...Q98" south="J6..AT." west="Q..KJ9."/>
  </puzzle>
  <puzzle id="p-d81462ba83" title="Take 2 of 3" trump="D" lead="E" goal="2" played="DK" themes="discard" rating="1030">
    <deal north="..J.63" east=".96.K." south="9.J8.." west="J...T5"/>
  </puzzle>
  <puzzle id="p-dac4705520" title="Take 2 of 4" trump="H" lead="N" goal="2" played="S3 H8" themes="discard" rating="1030">
    <deal north="843...J" east=".8..A97" south=".3.J.K8" west="..Q9.QT"/>
  </puzzle>
  <puzzle id="p-c2cefac97e" title="Take 3 of 4" trump="C" lead="E" goal="3" played="SJ" themes="discard" rating="1030">
    <deal north=".985.J." east="J.QJ.2." south=".AT.Q5." west="T985..."/>
  </puzzle>
  <puzzle id="p-bedf792617" title="Take 4 of 4" trump="D" lead="W" goal="4" played="SQ D9 H8" themes="discard" rating="1050">
    <deal north=".QJ.9.7" east=".KT8..5" south=".9..QJ8" west="QT85..."/>
  </puzzle>
  <puzzle id="p-0398eefc40" title="Take 4 of 4" trump="S" lead="W" goal="4" played="DQ S2 DK" themes="discard" rating="1050">
    <deal north="2.4..42" east="..K.QJ9" south=".Q87..T" west="..QJ87."/>
  </puzzle>
  <puzzle id="p-0aeb946efb" title="Take 3 of 5" trump="S" lead="N" goal="3" played="D9 D8" themes="discard" rating="1060">
    <deal north="54.J.96." east="T73.7.8." south="A986.Q.." west="KQ.K..97"/>
  </puzzle>
  <puzzle id="p-89c138e3ed" title="Take 3 of 5" trump="H" lead="N" goal="3" played="S8 S7" themes="discard" rating="1060">
    <deal north="8...Q854" east="QJT97..." south=".A653..J" west=".K98.J.K"/>
  </puzzle>
  <puzzle id="p-bb23c133bf" title="Take 3 of 5" trump="S" lead="N" goal="3" played="HJ H4" themes="discard" rating="1060">
    <deal north=".J97..K8" east="9.64.Q7." south="KQ82..T." west="T654..6."/>
  </puzzle>
  <puzzle id="p-cae238c2c9" title="Take 2 of 5" trump="H" lead="N" goal="2" played="DJ D9" themes="discard" rating="1060">
    <deal north="98.5.AJ." east="Q.962.9." south="7.Q4..83" west="AJT6.A.."/>
  </puzzle>
  <puzzle id="p-12715da078" title="Take 2 of 5" trump="C" lead="N" goal="2" played="SJ DT" themes="discard" rating="1060">
    <deal north="JT95..3." east=".AJT9.T." south=".KQ7.KJ." west=".863..QT"/>
  </puzzle>
  <puzzle id="p-920c5e4b1e" title="Take 3 of 4" trump="S" lead="E" goal="3" played="D3" themes="discard" rating="1080">
    <deal north="9.T.87." east="..J953." south="AT8.6.." west="J6.J..3"/>
  </puzzle>
  <puzzle id="p-46ab175021" title="Take 3 of 4" trump="S" lead="E" goal="3" played="H4" themes="discard" rating="1080">
    <deal north=".J.KJ8." east="9.84.T." south="T85..4." west="K..AQ7."/>
  </puzzle>
  <puzzle id="p-c446efa460" title="Take 2 of 4" trump="D" lead="N" goal="2" played="DQ D7" themes="discard" rating="1080">
    <deal north="..Q.952" east="..7.843" south=".J..QJ7" west="...AKT6"/>
  </puzzle>
  <puzzle id="p-6d129d7c08" title="Take 3 of 4" trump="S" lead="N" goal="3" played="HJ H4" themes="discard" rating="1080">
    <deal north=".QJ9..J" east="6.4..Q9" south="743..9." west="T..J7.K"/>
  </puzzle>
  <puzzle id="p-f1a442664b" title="Take 3 of 5" trump="D" lead="N" goal="3" played="CA C5" themes="discard" rating="1080">
    <deal north="J.KJ..A4" east="9.87..T5" south="Q7.Q9.Q." west="K8..T7.8"/>
  </puzzle>
  <puzzle id="p-924a1d3773" title="Take 3 of 4" trump="H" lead="N" goal="3" played="ST S8" themes="discard" rating="1080">
    <deal north="T9...86" east="8.9.9.9" south=".AT4.6." west=".J8.T7."/>
  </puzzle>
  <puzzle id="p-93a20975f9" title="Take 3 of 4" trump="C" lead="N" goal="3" played="S9 CT" themes="discard" rating="1080">
    <deal north="9.8.7.A" east=".7.Q9.T" south=".J2.T.5" west="87.5.J."/>
  </puzzle>
  <puzzle id="p-fb1bdc392d" title="Take 3 of 4" trump="C" lead="E" goal="3" played="D5" themes="discard" rating="1080">
    <deal north=".T.KQ7." east="..865.J" south=".J..AQ8" west=".KQ..T4"/>
  </puzzle>
  <puzzle id="p-516739fefa" title="Take 2 of 5" trump="D" lead="W" goal="2" played="S8 H5 SJ" themes="discard" rating="1090">
    <deal north=".Q5..QT6" east="J.A98.4." south=".KJ3..75" west="87.T76.."/>
  </puzzle>
  <puzzle id="p-3b2428c0d0" title="Take 4 of 4" trump="H" lead="N" goal="4" played="H9 H6" themes="discard" rating="1100">
    <deal north=".9.4.43" east="3.6..KJ" south="74..QT." west="..J63.Q"/>
  </puzzle>
  <puzzle id="p-d41d459090" title="Take 6 of 6" trump="H" lead="W" goal="6" played="SQ H6 S5" themes="discard" rating="1110">
    <deal north=".6.7643.9" east="8765..KJ." south=".9.AT.AJ7" west="Q..Q952.8"/>
  </puzzle>
  <puzzle id="p-d33c19e6a5" title="Take 4 of 6" trump="S" lead="N" goal="4" played="CJ C8" themes="discard" rating="1110">
    <deal north="9..T864.J" east="JT8..A7.8" south="AQ643..Q." west="K75.86.5."/>
  </puzzle>
  <puzzle id="p-c72f8976e6" title="Take 3 of 4" trump="H" lead="N" goal="3" played="H9 S5" themes="discard" rating="1120">
    <deal north=".9.98.J" east="JT75..." south="..J6.QT" west="9.8.T.A"/>
  </puzzle>
  <puzzle id="p-e8394b02a6" title="Take 2 of 4" trump="H" lead="N" goal="2" played="DJ DK" themes="discard" rating="1140">
    <deal north="..JT72." east="8..K.KJ" south="97...AQ" west="J4..6.9"/>
  </puzzle>
  <puzzle id="p-7ec26306ab" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CJ D7" themes="discard" rating="1140">
    <deal north="T..9.J9" east="..QJ74." south="Q98..T." west="J..3.T3"/>
  </puzzle>
  <puzzle id="p-c40823490e" title="Take 3 of 5" trump="D" lead="E" goal="3" played="HQ" themes="discard" rating="1150">
    <deal north=".T732..6" east="KJ.Q9.7." south="Q..KT85." west="T42..QJ."/>
  </puzzle>
  <puzzle id="p-88bd6b3910" title="Take 4 of 5" trump="H" lead="E" goal="4" played="S9" themes="discard" rating="1150">
    <deal north="J..874.T" east="9.764..A" south=".AJT8..J" west=".KQ..K86"/>
  </puzzle>
  <puzzle id="p-19cc5aa962" title="Take 4 of 5" trump="D" lead="E" goal="4" played="C8" themes="discard" rating="1150">
    <deal north="T98..5.K" east="QJ.J..98" south="2..A873." west="754..JT."/>
  </puzzle>
  <puzzle id="p-6c814ec7be" title="Take 3 of 5" trump="C" lead="E" goal="3" played="D6" themes="discard" rating="1150">
    <deal north="76..T9.K" east="Q..6.A75" south="4...T943" west="T98...J6"/>
  </puzzle>
  <puzzle id="p-84da13bd6e" title="Take 5 of 7" trump="C" lead="N" goal="5" played="HJ H2" themes="discard" rating="1150">
    <deal north="A.JT.T84.J" east="T.9742.K6." south="K..2.Q9654" west="J974..3.KT"/>
  </puzzle>
  <puzzle id="p-7a0abcd6f0" title="Take 2 of 5" trump="S" lead="E" goal="2" played="HJ" themes="discard" rating="1150">
    <deal north="42.Q6.J." east="K5.J9.7." south="A7..6.JT" west="T98..QT."/>
  </puzzle>
  <puzzle id="p-53374c97f7" title="Take 2 of 5" trump="S" lead="N" goal="2" played="D8 D9" themes="discard" rating="1150">
    <deal north="9..8765." east="QJ7..9.T" south="KT52...9" west="A8.74..7"/>
  </puzzle>
  <puzzle id="p-d32e216371" title="Take 3 of 5" trump="S" lead="E" goal="3" played="HQ" themes="discard" rating="1150">
    <deal north="7.7.8.JT" east="T6.AQ.6." south="AK9..5.8" west="QJ8..J9."/>
  </puzzle>
  <puzzle id="p-f7af9bca2a" title="Take 4 of 4" trump="S" lead="W" goal="4" played="DT DK CT" themes="discard" rating="1160">
    <deal north=".6.K7.7" east=".K98..T" south=".Q..AQ8" west="..T963."/>
  </puzzle>
  <puzzle id="p-15eb312e71" title="Take 4 of 5" trump="C" lead="N" goal="4" played="HA HJ" themes="discard" rating="1170">
    <deal north=".A98.A9." east="98.QJ5.." south="6..4.T32" west="J..Q85.J"/>
  </puzzle>
  <puzzle id="p-0d35b67783" title="Take 4 of 5" trump="C" lead="N" goal="4" played="D9 D3" themes="discard" rating="1170">
    <deal north="T..972.7" east="843..3.9" south="J9.5..KQ" west="K.3.5.86"/>
  </puzzle>
  <puzzle id="p-c02b9da6c5" title="Take 3 of 4" trump="C" lead="E" goal="3" played="HJ" themes="discard" rating="1180">
    <deal north="T7..AT." east="KJ9.J.." south="AQ8..7." west="3..K92."/>
  </puzzle>
  <puzzle id="p-de00cf1431" title="Take 3 of 7" trump="S" lead="N" goal="3" played="H9 HJ" themes="discard" rating="1180">
    <deal north="9.985.852." east="8.J7.J7.Q7" south="QT7432...J" west="AKJ5...T65"/>
  </puzzle>
  <puzzle id="p-41fe913389" title="Take 4 of 7" trump="D" lead="N" goal="4" played="S9 S2" themes="discard" rating="1180">
    <deal north="9.J.83.Q97" east="KQ52.QT8.." south=".K.QT754.J" west=".74.KJ9.K6"/>
  </puzzle>
  <puzzle id="p-55e8914287" title="Take 2 of 5" trump="S" lead="N" goal="2" played="CT C7" themes="discard" rating="1180">
    <deal north="T..T6.T9" east="543...87" south="K972.8.." west="AQJ8.9.."/>
  </puzzle>
  <puzzle id="p-d378945a02" title="Take 2 of 5" trump="C" lead="N" goal="2" played="D8 H5" themes="discard" rating="1190">
    <deal north="Q.A32.8." east=".KJT85.." south="KT6.Q4.." west=".976..J5"/>
  </puzzle>
  <puzzle id="p-06b637a284" title="Take 2 of 5" trump="H" lead="N" goal="2" played="D4 D9" themes="discard" rating="1220">
    <deal north="9..J84.K" east="T6..A9.9" south="4.K8..T8" west="J7.J7..Q"/>
  </puzzle>
  <puzzle id="p-a8636b366a" title="Take 5 of 5" trump="S" lead="N" goal="5" played="SJ CT" themes="discard" rating="1230">
    <deal north="J.Q7..32" east=".KJ96..T" south="..T97.AJ" west="T.T..KQ5"/>
  </puzzle>
  <puzzle id="p-a51a8e5c3c" title="Take 3 of 6" trump="D" lead="N" goal="3" played="CJ C8" themes="discard" rating="1240">
    <deal north="J..J4.J52" east="KT..A6.T8" south="6..Q9852." west="3.J6.KT7."/>
  </puzzle>
  <puzzle id="p-704a3992ad" title="Take 4 of 5" trump="H" lead="W" goal="4" played="S9 H2 SK" themes="discard" rating="1300">
    <deal north=".AQ52.T." east="K.8764.." south=".9.J.KJ9" west="976.K.9."/>
  </puzzle>
  <puzzle id="p-c7125d9b76" title="Take 4 of 4" trump="H" lead="W" goal="4" played="S9 SK S6" themes="discard" rating="1360">
    <deal north="K7..8.T" east="6..95.8" south=".K.AJ.J" west="J9.7..9"/>
  </puzzle>
  <puzzle id="p-c761fe0861" title="Take 4 of 5" trump="H" lead="E" goal="4" played="DK" themes="discard" rating="1410">
    <deal north="T76..Q.8" east=".9.K.T52" south="8.T8..AQ" west="J.76..73"/>
  </puzzle>
  <puzzle id="p-8172f617d7" title="Take 3 of 7" trump="C" lead="N" goal="3" played="HT HQ" themes="discard" rating="1410">
    <deal north=".T75.J5.KJ" east="T7654.Q6.." south="8..T963.84" west="AKQ...QT73"/>
  </puzzle>
  <puzzle id="p-71133343ec" title="Take 2 of 5" trump="H" lead="E" goal="2" played="DK" themes="discard" rating="1410">
    <deal north="7.T9.4.6" east=".Q4.K8.J" south="8.A87..9" west="T.KJ..Q8"/>
  </puzzle>
  <puzzle id="p-236e490cad" title="Take 3 of 6" trump="S" lead="E" goal="3" played="H8" themes="discard" rating="1430">
    <deal north=".K..AJ974" east="6.8..K865" south="QJ82..8.T" west="AK9..6.Q3"/>
  </puzzle>
  <puzzle id="p-7d6efc3940" title="Take 4 of 7" trump="H" lead="N" goal="4" played="S9 S4" themes="discard" rating="1470">
    <deal north="J9.73..853" east="K54.QT8.T." south=".KJ9652..J" west=".A4..QT742"/>
  </puzzle>
  <puzzle id="p-45b964e94e" title="Take 6 of 6" trump="C" lead="E" goal="6" played="HT" themes="discard" rating="1490">
    <deal north="T95.J..KJ" east=".T84.Q9.9" south="6..6.AQ75" west="Q.7.J83.T"/>
  </puzzle>
  <puzzle id="p-9d26067541" title="Take 6 of 7" trump="H" lead="N" goal="6" played="CJ C2" themes="discard" rating="1520">
    <deal north="J8.8.8.J87" east="2.T72.Q.42" south="T.AKJ653.." west="A765.Q94.."/>
  </puzzle>
  <puzzle id="p-16d92fbd6a" title="Take 4 of 5" trump="C" lead="W" goal="4" played="HT H6 C3" themes="discard" rating="1550">
    <deal north="KQT7.6.." east="..KQ.763" south="3..4.T92" west="5.T942.."/>
  </puzzle>
  <puzzle id="p-d86a284b0f" title="Take 5 of 6" trump="D" lead="N" goal="5" played="D8 CJ" themes="discard" rating="1570">
    <deal north=".87.8.A53" east=".K65..KQJ" south="J8.AJT..T" west="63..Q.762"/>
  </puzzle>
  <puzzle id="p-1bafe4ff6d" title="Take 4 of 6" trump="D" lead="N" goal="4" played="S8 S9" themes="discard" rating="1620">
    <deal north="8.87.62.T" east="9.Q4.T8.J" south="..KQJ94.3" west=".2.A75.97"/>
  </puzzle>
  <puzzle id="p-61897a6f2b" title="Take 5 of 6" trump="C" lead="E" goal="5" played="ST" themes="discard" rating="1630">
    <deal north="4..T85.95" east="T.T.K.QT7" south=".6.7.AKJ6" west="..Q942.84"/>
  </puzzle>
  <puzzle id="p-60f639afd2" title="Take 6 of 6" trump="S" lead="N" goal="6" played="H7 H4" themes="discard" rating="1650">
    <deal north=".J7.T64.Q" east=".A94.AK2." south="..8.KJT63" west=".6.J975.8"/>
  </puzzle>
  <puzzle id="p-831ad3d20e" title="Take 5 of 5" trump="S" lead="W" goal="5" played="HQ ST H9" themes="discard" rating="1660">
    <deal north="QT..75.3" east="2.T9.J6." south="..T9.T87" west="9.Q854.."/>
  </puzzle>
  <puzzle id="p-971a06726a" title="Take 3 of 7" trump="S" lead="N" goal="3" played="C4 C5" themes="discard" rating="1660">
    <deal north="..9.Q97432" east=".T7.86.A65" south=".KQ85.KT5." west="..AQJ73.KJ"/>
  </puzzle>
  <puzzle id="p-994733a28f" title="Take 6 of 6" trump="H" lead="N" goal="6" played="CT C7" themes="discard" rating="1680">
    <deal north="T743.9..T" east="65.JT5..7" south="AQ.AKQ.J." west="K98.86..8"/>
  </puzzle>
  <puzzle id="p-586427db0c" title="Take 3 of 6" trump="D" lead="E" goal="3" played="C9" themes="discard" rating="1750">
    <deal north="T.J74.7.K" east="2.T92..96" south="8.KQ86.6." west="J4.A53.8."/>
  </puzzle>
  <puzzle id="p-cff0d131ca" title="Take 7 of 7" trump="C" lead="N" goal="7" played="CQ C5" themes="discard" rating="1790">
    <deal north="A42..J74.Q" east="QJ6.8.95.5" south="K93.Q953.." west="..AKQT862."/>
  </puzzle>
  <puzzle id="p-b936385d88" title="Take 6 of 6" trump="S" lead="N" goal="6" played="DK D4" themes="discard" rating="1790">
    <deal north="A..KT95.3" east="7.862.J4." south=".Q9..QT94" west=".KJ43.8.J"/>
  </puzzle>
  <puzzle id="p-e231005b5e" title="Take 5 of 7" trump="D" lead="N" goal="5" played="C2 C7" themes="discard" rating="1810">
    <deal north=".87.T.T982" east="876.6.83.7" south="J.9.KQJ75." west=".AQJT.A96."/>
  </puzzle>
  <puzzle id="p-4bb95094a8" title="Take 6 of 7" trump="S" lead="W" goal="6" played="DQ S7 D6" themes="discard" rating="1840">
    <deal north="T87.9..KT9" east="A6.J.T76.J" south="KQ93.T..Q5" west="J5.Q6.QJ.6"/>
  </puzzle>
  <puzzle id="p-bdc58e4e6d" title="Take 6 of 6" trump="H" lead="W" goal="6" played="SK H7 S3" themes="discard" rating="2220">
    <deal north=".T97.72.4" east="93.65.A3." south="..QJT.K87" west="K65..K86."/>
  </puzzle>
</puzzles>
