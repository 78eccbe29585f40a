<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Unblock">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-9c06f54627" title="Take 3 of 3" trump="D" lead="N" goal="3" played="S7 S8" themes="unblock" rating="760">
    <deal north="JT7..." east="8.JT.." south="A9.7.." west="4.KQ.."/>
  </puzzle>
  <puzzle id="p-d01c2fdf95" title="Take 3 of 3" trump="C" lead="N" goal="3" played="HK D9" themes="unblock" rating="780">
    <deal north=".K.QJ." east="Q..T9." south="T7..A." west=".T87.."/>
  </puzzle>
  <puzzle id="p-6f2cda18c3" title="Take 3 of 3" trump="C" lead="N" goal="3" played="H7 D4" themes="unblock" rating="780">
    <deal north="Q7.7.." east="..874." south="K..65." west="..KQ9."/>
  </puzzle>
  <puzzle id="p-d851b2bea4" title="Take 3 of 3" trump="H" lead="N" goal="3" played="CA S2" themes="unblock" rating="780">
    <deal north="...AJ8" east="752..." south="..3.K6" west="..T9.5"/>
  </puzzle>
  <puzzle id="p-b591094ddc" title="Take 3 of 3" trump="D" lead="N" goal="3" played="CA CT" themes="unblock" rating="780">
    <deal north="...A98" east="94...T" south="3...J4" west="T.T..K"/>
  </puzzle>
  <puzzle id="p-c379a0b869" title="Take 3 of 3" trump="H" lead="E" goal="3" played="C5" themes="unblock" rating="780">
    <deal north="..86.K" east="...T95" south="86..Q." west="JT...J"/>
  </puzzle>
  <puzzle id="p-da0fdd2fa2" title="Take 3 of 3" trump="H" lead="N" goal="3" played="CA S9" themes="unblock" rating="780">
    <deal north="...A87" east="KQ9..." south="8...92" west="..63.4"/>
  </puzzle>
  <puzzle id="p-35080f4917" title="Take 3 of 3" trump="C" lead="N" goal="3" played="DQ ST" themes="unblock" rating="780">
    <deal north="..Q97." east="QT.A.." south=".T.J5." west=".KJ7.."/>
  </puzzle>
  <puzzle id="p-662a075dac" title="Take 3 of 3" trump="S" lead="N" goal="3" played="ST D2" themes="unblock" rating="780">
    <deal north="T.76.." east="..962." south=".9..76" west="9..Q.J"/>
  </puzzle>
  <puzzle id="p-34416036f9" title="Take 3 of 3" trump="S" lead="N" goal="3" played="CA C4" themes="unblock" rating="780">
    <deal north="...AT9" east="..T.84" south="..6.J2" west=".9.Q.7"/>
  </puzzle>
  <puzzle id="p-6b6602ceda" title="Take 3 of 3" trump="C" lead="N" goal="3" played="SA S6" themes="unblock" rating="780">
    <deal north="AJ8..." east="64..Q." south="K7..J." west="Q.4.T."/>
  </puzzle>
  <puzzle id="p-dcd1768e42" title="Take 3 of 3" trump="S" lead="N" goal="3" played="DK D9" themes="unblock" rating="780">
    <deal north="..KT8." east=".5.97." south=".2.Q5." west="...983"/>
  </puzzle>
  <puzzle id="p-96238f0c4c" title="Take 3 of 3" trump="S" lead="N" goal="3" played="CK D5" themes="unblock" rating="780">
    <deal north="...K98" east="..T75." south=".9..T7" west=".T.J9."/>
  </puzzle>
  <puzzle id="p-835404d27e" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H7 S8 C8" themes="unblock" rating="830">
    <deal north="JT8..." east="...QT8" south="A...J9" west="72.7.."/>
  </puzzle>
  <puzzle id="p-7e55d77849" title="Take 3 of 3" trump="C" lead="W" goal="3" played="CQ CK H7" themes="unblock" rating="830">
    <deal north="87...K" east=".87.6." south="T.6.4." west=".Q9..Q"/>
  </puzzle>
  <puzzle id="p-3246cb25c1" title="Take 3 of 3" trump="S" lead="W" goal="3" played="DT S6 H9" themes="unblock" rating="830">
    <deal north="6...65" east=".KQ9.." south=".T4..T" west=".8.T9."/>
  </puzzle>
  <puzzle id="p-771cb34e34" title="Take 3 of 3" trump="S" lead="W" goal="3" played="H8 HQ HT" themes="unblock" rating="830">
    <deal north=".Q..Q8" east=".T.9.4" south="..T8.A" west=".83.Q."/>
  </puzzle>
  <puzzle id="p-d2e74e8800" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HA H8" themes="unblock" rating="850">
    <deal north=".AJT5.." east="KT.8..9" south="4.Q2..6" west=".7..AK8"/>
  </puzzle>
  <puzzle id="p-905af31ae9" title="Take 4 of 4" trump="D" lead="N" goal="4" played="HK S3" themes="unblock" rating="850">
    <deal north=".K987.." east="K983..." south="2.T6..9" west="AJ...T6"/>
  </puzzle>
  <puzzle id="p-b77a8307cd" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA S7" themes="unblock" rating="850">
    <deal north="...AT97" east="Q987..." south="AJ...J4" west="K..842."/>
  </puzzle>
  <puzzle id="p-0888e0b82a" title="Take 3 of 4" trump="C" lead="N" goal="3" played="SQ S3" themes="unblock" rating="850">
    <deal north="QJ..JT." east="863.Q.." south=".976.Q." west="..643.T"/>
  </puzzle>
  <puzzle id="p-35a7c4a34a" title="Take 3 of 4" trump="H" lead="N" goal="3" played="HA HQ" themes="unblock" rating="850">
    <deal north=".A.KQJ." east="A.Q..Q6" south="QT8..A." west=".43.98."/>
  </puzzle>
  <puzzle id="p-529bdfe8a8" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA S7" themes="unblock" rating="850">
    <deal north="AQJT..." east="7.764.." south="K9...76" west="863...J"/>
  </puzzle>
  <puzzle id="p-0b596a4777" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SK S8" themes="unblock" rating="850">
    <deal north="KT97..." east="8...T63" south="J6.K..8" west=".J942.."/>
  </puzzle>
  <puzzle id="p-15cfa0dab5" title="Take 3 of 3" trump="C" lead="N" goal="3" played="SQ S7" themes="unblock" rating="870">
    <deal north="QJT..." east="7..KJ." south="K5..Q." west=".A.T4."/>
  </puzzle>
  <puzzle id="p-d291841c4f" title="Take 3 of 3" trump="S" lead="N" goal="3" played="ST H8" themes="unblock" rating="870">
    <deal north="T.J9.." east=".8.Q.8" south=".Q.T7." west="2.T..7"/>
  </puzzle>
  <puzzle id="p-adb3f6f72e" title="Take 3 of 3" trump="S" lead="W" goal="3" played="H2 HQ C4" themes="unblock" rating="870">
    <deal north=".QJT.." east="...AT4" south=".K8..J" west=".752.."/>
  </puzzle>
  <puzzle id="p-ca26b71ed1" title="Take 3 of 3" trump="H" lead="N" goal="3" played="DA D5" themes="unblock" rating="870">
    <deal north="74..A." east="..T75." south="K...JT" west="6...A5"/>
  </puzzle>
  <puzzle id="p-50c675d598" title="Take 2 of 3" trump="H" lead="E" goal="2" played="CT" themes="unblock" rating="870">
    <deal north="4..KJ." east="..73.T" south="JT..A." west="Q9..T."/>
  </puzzle>
  <puzzle id="p-880dc8e50f" title="Take 3 of 3" trump="D" lead="N" goal="3" played="ST C9" themes="unblock" rating="870">
    <deal north="T...J6" east=".A..T9" south=".KJ..K" west=".T93.."/>
  </puzzle>
  <puzzle id="p-060dba8427" title="Take 3 of 3" trump="D" lead="N" goal="3" played="HQ CJ" themes="unblock" rating="870">
    <deal north=".QT6.." east="T...AJ" south=".J9..K" west="87...9"/>
  </puzzle>
  <puzzle id="p-a74d0794b3" title="Take 3 of 3" trump="C" lead="N" goal="3" played="SK HT" themes="unblock" rating="870">
    <deal north="K96..." east=".AQT.." south="T7..9." west="Q..T5."/>
  </puzzle>
  <puzzle id="p-ba897c22de" title="Take 3 of 3" trump="C" lead="N" goal="3" played="HJ D5" themes="unblock" rating="870">
    <deal north=".J94.." east="..QJ5." south="5.T8.." west="Q..98."/>
  </puzzle>
  <puzzle id="p-01ddd02db5" title="Take 3 of 3" trump="H" lead="N" goal="3" played="SQ D9" themes="unblock" rating="870">
    <deal north="Q..J5." east="..T9.A" south="..K.QJ" west="2...97"/>
  </puzzle>
  <puzzle id="p-75aa07262e" title="Take 4 of 4" trump="C" lead="W" goal="4" played="S9 CJ SJ" themes="unblock" rating="900">
    <deal north=".864..J" east="QJ..KQ." south=".T.A76." west="98..98."/>
  </puzzle>
  <puzzle id="p-f0a3bf0b36" title="Take 4 of 5" trump="H" lead="N" goal="4" played="S5 SK" themes="unblock" rating="920">
    <deal north="JT85..K." east="K7..8.98" south="Q9..T5.T" west="3..QJ.76"/>
  </puzzle>
  <puzzle id="p-133b072deb" title="Take 3 of 5" trump="H" lead="W" goal="3" played="SA S7 D6" themes="unblock" rating="920">
    <deal north="T87.3..A" east="..AQJ6.7" south="J3.4.9.K" west="A42.T..4"/>
  </puzzle>
  <puzzle id="p-1c0d4318c2" title="Take 3 of 3" trump="H" lead="N" goal="3" played="SQ C6" themes="unblock" rating="920">
    <deal north="Q...84" east="..9.76" south="..85.9" west="..QT7."/>
  </puzzle>
  <puzzle id="p-c275a816aa" title="Take 4 of 4" trump="H" lead="N" goal="4" played="DQ DT" themes="unblock" rating="940">
    <deal north="..Q.Q75" east="KT..JT." south="AJ9...K" west="63..9.4"/>
  </puzzle>
  <puzzle id="p-dac420a783" title="Take 2 of 3" trump="C" lead="N" goal="2" played="S5 D6" themes="unblock" rating="980">
    <deal north="5..KJ." east=".AK.6." south=".QJ.A." west="8..Q9."/>
  </puzzle>
  <puzzle id="p-56b5454722" title="Take 3 of 3" trump="S" lead="N" goal="3" played="DK H7" themes="unblock" rating="980">
    <deal north="..KQ9." east=".AT7.." south=".5.A4." west=".Q3.J."/>
  </puzzle>
  <puzzle id="p-f43e391812" title="Take 3 of 3" trump="H" lead="N" goal="3" played="CQ DT" themes="unblock" rating="980">
    <deal north="...KQT" east="..KJT." south="..7.A9" west="74...3"/>
  </puzzle>
  <puzzle id="p-3dc69c15e7" title="Take 2 of 5" trump="C" lead="E" goal="2" played="CQ" themes="unblock" rating="1010">
    <deal north="96.T7..4" east="K.96..QJ" south=".J.T974." west="T87..J.8"/>
  </puzzle>
  <puzzle id="p-c06da16e04" title="Take 3 of 4" trump="C" lead="E" goal="3" played="SA" themes="unblock" rating="1030">
    <deal north="T62.A.." east="A8.K7.." south="K7.Q3.." west=".JT94.."/>
  </puzzle>
  <puzzle id="p-7cf56a83ce" title="Take 3 of 4" trump="C" lead="N" goal="3" played="D6 D8" themes="unblock" rating="1030">
    <deal north="A.T5.6." east="K7.7.8." south="Q96.J.." west="J85..J."/>
  </puzzle>
  <puzzle id="p-3128d8dd10" title="Take 2 of 4" trump="C" lead="W" goal="2" played="S8 HK S7" themes="unblock" rating="1050">
    <deal north=".K.KJ8." east="Q7.Q.T." south=".JT6.A." west="8..76.J"/>
  </puzzle>
  <puzzle id="p-c79da1aaf6" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SA S8" themes="unblock" rating="1050">
    <deal north="AJ9.9.." east="8.7.4.J" south="Q7.6..T" west="T..T95."/>
  </puzzle>
  <puzzle id="p-6ad70a8086" title="Take 4 of 4" trump="D" lead="N" goal="4" played="SA S9" themes="unblock" rating="1050">
    <deal north="AJ85..." east="9...KJ6" south="QT...T7" west=".QJ..Q9"/>
  </puzzle>
  <puzzle id="p-78ee162823" title="Take 3 of 4" trump="H" lead="W" goal="3" played="CA C6 C8" themes="unblock" rating="1050">
    <deal north="..Q.J76" east="Q96...8" south="84...Q9" west="..J9.AT"/>
  </puzzle>
  <puzzle id="p-efc2a75044" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CQ D2" themes="unblock" rating="1050">
    <deal north="...QT62" east="K..Q82." south="J6...J9" west="852..K."/>
  </puzzle>
  <puzzle id="p-7ac1bd9234" title="Take 2 of 4" trump="H" lead="N" goal="2" played="D9 HT" themes="unblock" rating="1050">
    <deal north="9..9.QT" east=".T..943" south="765...K" west="AQJ..T."/>
  </puzzle>
  <puzzle id="p-dd7a030c74" title="Take 4 of 4" trump="D" lead="N" goal="4" played="CQ C5" themes="unblock" rating="1050">
    <deal north="...QT42" east="A9.6..5" south="KJ...J9" west="85...87"/>
  </puzzle>
  <puzzle id="p-bcc47b6bab" title="Take 3 of 4" trump="C" lead="W" goal="3" played="CT CA S7" themes="unblock" rating="1080">
    <deal north="98..2.A" east="7.8.K7." south="J..QT9." west="..J86.T"/>
  </puzzle>
  <puzzle id="p-19fadb7796" title="Take 3 of 4" trump="H" lead="N" goal="3" played="SK D7" themes="unblock" rating="1080">
    <deal north="K96...7" east="..Q987." south="J7...93" west="...QJ42"/>
  </puzzle>
  <puzzle id="p-1bd6c85533" title="Take 4 of 4" trump="C" lead="E" goal="4" played="ST" themes="unblock" rating="1100">
    <deal north="K..J65." east="T9.7.9." south=".AJT.K." west=".K986.."/>
  </puzzle>
  <puzzle id="p-478600a4c2" title="Take 4 of 4" trump="D" lead="W" goal="4" played="C2 CT C7" themes="unblock" rating="1100">
    <deal north=".QJ3..T" east=".T..876" south="A98.K.." west="K65...2"/>
  </puzzle>
  <puzzle id="p-32a90d9143" title="Take 4 of 4" trump="H" lead="N" goal="4" played="HK C8" themes="unblock" rating="1100">
    <deal north=".K..J64" east="J7...98" south="QT8...A" west="6.9.J9."/>
  </puzzle>
  <puzzle id="p-e8a69b8af3" title="Take 3 of 6" trump="H" lead="E" goal="3" played="S9" themes="unblock" rating="1130">
    <deal north="QJ76..T.4" east="954.9..Q2" south="KT..J.KJ8" west="A...AT953"/>
  </puzzle>
  <puzzle id="p-e327eaeb66" title="Take 3 of 4" trump="S" lead="N" goal="3" played="ST C9" themes="unblock" rating="1140">
    <deal north="T.T8.5." east="..Q8.Q9" south=".J..JT6" west="9.9..A8"/>
  </puzzle>
  <puzzle id="p-4ef413def0" title="Take 4 of 4" trump="H" lead="N" goal="4" played="HK H7" themes="unblock" rating="1140">
    <deal north=".K.J94." east="63.7.T." south="..Q.A62" west="5...JT5"/>
  </puzzle>
  <puzzle id="p-f15430672f" title="Take 4 of 4" trump="H" lead="N" goal="4" played="CA C8" themes="unblock" rating="1140">
    <deal north="...AT72" east="J..87.8" south="T...QJ4" west="854...5"/>
  </puzzle>
  <puzzle id="p-df626e9316" title="Take 4 of 4" trump="D" lead="N" goal="4" played="DJ D9" themes="unblock" rating="1140">
    <deal north="..J.984" east=".96.9.7" south=".Q85..Q" west="T65..T."/>
  </puzzle>
  <puzzle id="p-739fe553e8" title="Take 2 of 4" trump="S" lead="N" goal="2" played="S8 D9" themes="unblock" rating="1190">
    <deal north="8...J85" east=".KQ9.9." south=".JT2..T" west="Q..T.94"/>
  </puzzle>
  <puzzle id="p-ba28de867d" title="Take 4 of 4" trump="H" lead="N" goal="4" played="SK S7" themes="unblock" rating="1190">
    <deal north="KT62..." east="97...Q7" south="A8...J6" west="..T983."/>
  </puzzle>
  <puzzle id="p-04ba16348e" title="Take 4 of 4" trump="S" lead="E" goal="4" played="DK" themes="unblock" rating="1190">
    <deal north="..AJT5." east=".6.K.J8" south="..Q7.KT" west=".9.84.Q"/>
  </puzzle>
  <puzzle id="p-10d800bb72" title="Take 3 of 4" trump="H" lead="W" goal="3" played="S8 HQ S4" themes="unblock" rating="1190">
    <deal north=".Q.J.87" east="4..A76." south="..985.Q" west="87..T3."/>
  </puzzle>
  <puzzle id="p-315db3fadd" title="Take 3 of 5" trump="H" lead="E" goal="3" played="H7" themes="unblock" rating="1220">
    <deal north="94.2.A.6" east=".7.J953." south="T..Q6.T8" west="..KT8.J9"/>
  </puzzle>
  <puzzle id="p-d759be2e30" title="Take 2 of 4" trump="S" lead="W" goal="2" played="DQ C4 H8" themes="unblock" rating="1230">
    <deal north="...K984" east=".AQJ8.." south=".K95..J" west="..Q8.T7"/>
  </puzzle>
  <puzzle id="p-5c21018c6a" title="Take 3 of 4" trump="D" lead="W" goal="3" played="SA S7 S2" themes="unblock" rating="1230">
    <deal north="J87...9" east="42.9..J" south="K3...A8" west="A9...QT"/>
  </puzzle>
  <puzzle id="p-6254270a6f" title="Take 3 of 5" trump="D" lead="N" goal="3" played="SA S5" themes="unblock" rating="1240">
    <deal north="AT7.J..8" east="5.98..AJ" south="K9.6..T5" west="J.QT..96"/>
  </puzzle>
  <puzzle id="p-0d14b9aaf1" title="Take 3 of 4" trump="H" lead="N" goal="3" played="HT H9" themes="unblock" rating="1250">
    <deal north=".T.5.J5" east="J8.9.2." south="5..T9.Q" west="T9..K.7"/>
  </puzzle>
  <puzzle id="p-c8a8750768" title="Take 3 of 4" trump="D" lead="N" goal="3" played="SK H4" themes="unblock" rating="1280">
    <deal north="K7.T7.." east=".84..J6" south=".J..Q74" west="T8...AT"/>
  </puzzle>
  <puzzle id="p-fdbf606222" title="Take 5 of 5" trump="H" lead="N" goal="5" played="CA C4" themes="unblock" rating="1320">
    <deal north="...AQJ32" east="7..T.954" south="..964.K8" west="AQ9...T7"/>
  </puzzle>
  <puzzle id="p-ecaa07fb41" title="Take 3 of 5" trump="S" lead="N" goal="3" played="DA D8" themes="unblock" rating="1320">
    <deal north="..AJT.K4" east=".J9.8.AT" south="..Q9.752" west=".84..QJ9"/>
  </puzzle>
  <puzzle id="p-2a2eac15ff" title="Take 3 of 5" trump="S" lead="W" goal="3" played="C4 C9 D5" themes="unblock" rating="1410">
    <deal north=".J..QJ95" east=".AK85.5." south=".76.Q.KT" west="7.Q..764"/>
  </puzzle>
  <puzzle id="p-01d95ab149" title="Take 3 of 6" trump="D" lead="N" goal="3" played="D2 C2" themes="unblock" rating="1440">
    <deal north="9..2.QT73" east="6.J9..982" south=".T8763..A" west="85..8.K64"/>
  </puzzle>
  <puzzle id="p-0a3a90ae23" title="Take 4 of 5" trump="S" lead="N" goal="4" played="CA C7" themes="unblock" rating="1460">
    <deal north="..Q3.AQ5" east="..K65.J7" south="..A72.KT" west=".9.J984."/>
  </puzzle>
  <puzzle id="p-2e9b7f7d8e" title="Take 3 of 5" trump="S" lead="N" goal="3" played="ST H4" themes="unblock" rating="1540">
    <deal north="T.Q3..J5" east=".AK54.T." south=".T86.5.Q" west="7.J97.J."/>
  </puzzle>
  <puzzle id="p-c61ec4e5bd" title="Take 5 of 5" trump="D" lead="E" goal="5" played="CT" themes="unblock" rating="1550">
    <deal north="T9.82..K" east=".JT..T87" south="J.AK97.." west=".Q65..Q6"/>
  </puzzle>
  <puzzle id="p-29e7e21511" title="Take 4 of 7" trump="H" lead="N" goal="4" played="DA S3" themes="unblock" rating="1960">
    <deal north="QT6..A852." east="A543...J86" south="K982..J7.7" west="J7...KQT94"/>
  </puzzle>
</puzzles>
