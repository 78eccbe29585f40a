<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Refusing to overtrump">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-7780dc4778" title="Take 3 of 4" trump="H" lead="W" goal="3" played="D6 DJ H4" themes="refuse-overtrump" rating="900">
    <deal north="..J.QT8" east="J9.74.." south="KQ7.9.." west="8.8.63."/>
  </puzzle>
  <puzzle id="p-0232a8a625" title="Take 2 of 3" trump="C" lead="W" goal="2" played="DT C6 CT" themes="refuse-overtrump" rating="920">
    <deal north="6.A..6" east="A...T4" south=".K..Q7" west="T..T.8"/>
  </puzzle>
  <puzzle id="p-96a6b19c2a" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S2 D4 H7" themes="refuse-overtrump" rating="920">
    <deal north="..T4.K" east=".97..8" south=".K2.2." west="2.Q..A"/>
  </puzzle>
  <puzzle id="p-bfef17a33f" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S2 S3 H7" themes="refuse-overtrump" rating="920">
    <deal north="43...3" east=".75.Q." south=".Q4..9" west="2.J.8."/>
  </puzzle>
  <puzzle id="p-27888e3867" title="Take 2 of 5" trump="H" lead="W" goal="2" played="D9 D8 H2" themes="refuse-overtrump" rating="920">
    <deal north="J.4.Q8.K" east=".J632..9" south="9754.A.." west=".K.975.J"/>
  </puzzle>
  <puzzle id="p-ac042698db" title="Take 2 of 3" trump="H" lead="W" goal="2" played="D9 D5 H4" themes="refuse-overtrump" rating="920">
    <deal north="..5.52" east="A.94.." south=".A3..K" west="2.Q.9."/>
  </puzzle>
  <puzzle id="p-3c0db4a1eb" title="Take 2 of 3" trump="C" lead="W" goal="2" played="S2 C4 C7" themes="refuse-overtrump" rating="920">
    <deal north=".9..94" east=".T..J7" south="..8.K2" west="2.Q..Q"/>
  </puzzle>
  <puzzle id="p-b900a73944" title="Take 2 of 3" trump="C" lead="W" goal="2" played="SK C4 CT" themes="refuse-overtrump" rating="920">
    <deal north=".7.4.4" east="..9.T2" south=".T..Q6" west="K..2.J"/>
  </puzzle>
  <puzzle id="p-6f2d2bbd88" title="Take 2 of 4" trump="D" lead="W" goal="2" played="HJ D6 DJ" themes="refuse-overtrump" rating="940">
    <deal north="4..6.J7" east="..QJ8.A" south="..K9.83" west=".J94.4."/>
  </puzzle>
  <puzzle id="p-2f1f952b8c" title="Take 2 of 3" trump="D" lead="W" goal="2" played="C5 CK DT" themes="refuse-overtrump" rating="980">
    <deal north="..93.K" east="A..JT." south=".T3.K." west="K..Q.5"/>
  </puzzle>
  <puzzle id="p-7a32ae2299" title="Take 2 of 3" trump="S" lead="W" goal="2" played="D8 H7 S7" themes="refuse-overtrump" rating="980">
    <deal north="2.J7.." east="87.4.." south="A...QT" west="K.8.8."/>
  </puzzle>
  <puzzle id="p-d8c2868c8a" title="Take 2 of 4" trump="H" lead="W" goal="2" played="ST H9 HJ" themes="refuse-overtrump" rating="990">
    <deal north=".9.3.T5" east=".J42.A." south=".Q3.98." west="T98...4"/>
  </puzzle>
  <puzzle id="p-2d7bf97de7" title="Take 2 of 4" trump="D" lead="W" goal="2" played="HJ H7 D4" themes="refuse-overtrump" rating="990">
    <deal north="2.7.2.9" east="4..754." south="..A3.J4" west="7.J4.K."/>
  </puzzle>
  <puzzle id="p-69896730f6" title="Take 2 of 4" trump="H" lead="W" goal="2" played="DT DA H8" themes="refuse-overtrump" rating="990">
    <deal north="..A.Q97" east="K.Q84.." south="J3.A5.." west="..T76.J"/>
  </puzzle>
  <puzzle id="p-a99fc7e683" title="Take 2 of 3" trump="D" lead="W" goal="2" played="SQ C7 D4" themes="refuse-overtrump" rating="1030">
    <deal north=".T8..7" east="..542." south="..73.T" west="Q3...Q"/>
  </puzzle>
  <puzzle id="p-3649815aaa" title="Take 2 of 3" trump="H" lead="W" goal="2" played="DJ DA H8" themes="refuse-overtrump" rating="1030">
    <deal north="..A.73" east=".Q85.." south=".A7..8" west="3..J2."/>
  </puzzle>
  <puzzle id="p-985d2ac9a7" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CT D9 DT" themes="refuse-overtrump" rating="1030">
    <deal north="3.8.9." east="..T53." south=".A.K4." west="...T65"/>
  </puzzle>
  <puzzle id="p-17b1849434" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H9 D8 DQ" themes="refuse-overtrump" rating="1030">
    <deal north="8..8.J" east="..Q62." south="..K3.2" west="4.92.."/>
  </puzzle>
  <puzzle id="p-df76f890d8" title="Take 2 of 3" trump="H" lead="W" goal="2" played="C8 D2 H8" themes="refuse-overtrump" rating="1030">
    <deal north="93..2." east=".Q84.." south=".K6.K." west="..T.85"/>
  </puzzle>
  <puzzle id="p-0183af1018" title="Take 2 of 3" trump="D" lead="W" goal="2" played="HA S5 DT" themes="refuse-overtrump" rating="1030">
    <deal north="QJ5..." east="..JT5." south="9..K6." west=".A.3.6"/>
  </puzzle>
  <puzzle id="p-743ffcba14" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H2 H9 D9" themes="refuse-overtrump" rating="1030">
    <deal north=".9.J.9" east="..K92." south="..A7.T" west=".2.4.K"/>
  </puzzle>
  <puzzle id="p-b194463314" title="Take 2 of 3" trump="D" lead="W" goal="2" played="C7 D6 DJ" themes="refuse-overtrump" rating="1030">
    <deal north="3.J.6." east="..QJ3." south="K..K9." west="J...73"/>
  </puzzle>
  <puzzle id="p-82d75b3a57" title="Take 2 of 3" trump="S" lead="W" goal="2" played="D9 C5 S9" themes="refuse-overtrump" rating="1030">
    <deal north=".85..5" east="Q92..." south="A6.9.." west="..973."/>
  </puzzle>
  <puzzle id="p-5717406c17" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CK C5 D5" themes="refuse-overtrump" rating="1030">
    <deal north="A...A5" east="..852." south="2..A3." west="...KQ8"/>
  </puzzle>
  <puzzle id="p-6cdba0ccb2" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DJ H5 S7" themes="refuse-overtrump" rating="1030">
    <deal north=".5..K8" east="T73..." south="A5...T" west=".J.J.Q"/>
  </puzzle>
  <puzzle id="p-af37779f8d" title="Take 2 of 3" trump="H" lead="W" goal="2" played="CA H7 HQ" themes="refuse-overtrump" rating="1030">
    <deal north=".7.54." east=".Q64.." south="2.K5.." west="K...A8"/>
  </puzzle>
  <puzzle id="p-842f30f30b" title="Take 2 of 3" trump="H" lead="W" goal="2" played="ST H3 HT" themes="refuse-overtrump" rating="1030">
    <deal north=".93..8" east=".JT2.." south=".K4..K" west="T...43"/>
  </puzzle>
  <puzzle id="p-b103233321" title="Take 2 of 3" trump="H" lead="W" goal="2" played="SJ H5 H8" themes="refuse-overtrump" rating="1030">
    <deal north=".5..65" east=".J82.." south=".Q4..7" west="J95..."/>
  </puzzle>
  <puzzle id="p-440aecc0d5" title="Take 2 of 3" trump="D" lead="W" goal="2" played="C8 H4 D5" themes="refuse-overtrump" rating="1030">
    <deal north="5.Q4.." east="..952." south="7..Q3." west=".A..87"/>
  </puzzle>
  <puzzle id="p-7effa39b51" title="Take 2 of 3" trump="H" lead="W" goal="2" played="SA S7 H7" themes="refuse-overtrump" rating="1030">
    <deal north="7..T.2" east=".872.." south=".T5..J" west="AJ6..."/>
  </puzzle>
  <puzzle id="p-07deaad482" title="Take 2 of 3" trump="C" lead="W" goal="2" played="H9 C3 C9" themes="refuse-overtrump" rating="1030">
    <deal north="AQ...3" east="...J92" south="7...K5" west="K.94.."/>
  </puzzle>
  <puzzle id="p-69cfc371c3" title="Take 2 of 3" trump="D" lead="W" goal="2" played="C7 C2 DK" themes="refuse-overtrump" rating="1030">
    <deal north="..32.2" east="..KT5." south=".2.A9." west="..6.75"/>
  </puzzle>
  <puzzle id="p-91bdad7978" title="Take 2 of 3" trump="D" lead="W" goal="2" played="HJ D4 DJ" themes="refuse-overtrump" rating="1030">
    <deal north="..4.T2" east="..QJ3." south="..A7.8" west=".JT8.."/>
  </puzzle>
  <puzzle id="p-a1dfe190e6" title="Take 2 of 3" trump="H" lead="W" goal="2" played="D8 HJ HQ" themes="refuse-overtrump" rating="1030">
    <deal north="A2.J.." east=".Q84.." south="K.K5.." west="..85.7"/>
  </puzzle>
  <puzzle id="p-f5a543ce41" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DT D2 ST" themes="refuse-overtrump" rating="1030">
    <deal north=".A5.2." east="KT2..." south="A5.2.." west=".Q.T7."/>
  </puzzle>
  <puzzle id="p-76ff531d92" title="Take 2 of 3" trump="S" lead="W" goal="2" played="D9 D7 S6" themes="refuse-overtrump" rating="1030">
    <deal north=".4.7.5" east="T63..." south="K4...9" west=".K5.9."/>
  </puzzle>
  <puzzle id="p-6e2911f134" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DT D2 S8" themes="refuse-overtrump" rating="1030">
    <deal north="..32.2" east="982..." south="A4...9" west="..T75."/>
  </puzzle>
  <puzzle id="p-cab68141e5" title="Take 2 of 3" trump="H" lead="W" goal="2" played="DK H4 H9" themes="refuse-overtrump" rating="1030">
    <deal north="A8.4.." east=".K93.." south=".A6..K" west="..KJ2."/>
  </puzzle>
  <puzzle id="p-7fe9a34277" title="Take 2 of 3" trump="S" lead="W" goal="2" played="D9 S8 ST" themes="refuse-overtrump" rating="1030">
    <deal north="84.3.." east="JT5..." south="K9.4.." west="..94.4"/>
  </puzzle>
  <puzzle id="p-6ea125f947" title="Take 2 of 3" trump="H" lead="W" goal="2" played="DJ H6 HJ" themes="refuse-overtrump" rating="1030">
    <deal north="6.6..Q" east=".KJ2.." south="K.A8.." west="..J32."/>
  </puzzle>
  <puzzle id="p-edc4dc7bea" title="Take 2 of 3" trump="D" lead="W" goal="2" played="HJ D6 DT" themes="refuse-overtrump" rating="1030">
    <deal north="..6.85" east="..T72." south="A..A4." west=".J8..T"/>
  </puzzle>
  <puzzle id="p-ee02b55af5" title="Take 2 of 3" trump="H" lead="W" goal="2" played="D4 HT HQ" themes="refuse-overtrump" rating="1030">
    <deal north="3.T..T" east=".Q94.." south="8.K6.." west="5..4.4"/>
  </puzzle>
  <puzzle id="p-70a8c8008d" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CK CA DT" themes="refuse-overtrump" rating="1030">
    <deal north="2.K..A" east="..JT2." south="8..Q9." west="A...K8"/>
  </puzzle>
  <puzzle id="p-905683147b" title="Take 2 of 3" trump="H" lead="W" goal="2" played="DA DJ H8" themes="refuse-overtrump" rating="1030">
    <deal north="Q..J.K" east=".Q82.." south=".A7..3" west="K..A.4"/>
  </puzzle>
  <puzzle id="p-02ee8d078f" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H6 D4 D9" themes="refuse-overtrump" rating="1030">
    <deal north="9..4.J" east="..J95." south="..A7.5" west=".6.6.7"/>
  </puzzle>
  <puzzle id="p-fc60d4ca3e" title="Take 2 of 3" trump="H" lead="W" goal="2" played="D9 D8 H9" themes="refuse-overtrump" rating="1030">
    <deal north="KQ..8." east=".J93.." south="J.K8.." west="..96.K"/>
  </puzzle>
  <puzzle id="p-d8536a5498" title="Take 2 of 3" trump="C" lead="W" goal="2" played="HA C6 CQ" themes="refuse-overtrump" rating="1030">
    <deal north="Q7...6" east="...KQ4" south="K...A7" west=".AK3.."/>
  </puzzle>
  <puzzle id="p-245419a0ee" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S9 D2 H9" themes="refuse-overtrump" rating="1030">
    <deal north="..K2.Q" east=".Q92.." south=".K4.3." west="964..."/>
  </puzzle>
  <puzzle id="p-7b673a2ca8" title="Take 2 of 3" trump="C" lead="W" goal="2" played="S3 C9 CJ" themes="refuse-overtrump" rating="1030">
    <deal north=".6.J.9" east="...QJ3" south=".9..A5" west="32..3."/>
  </puzzle>
  <puzzle id="p-12963a3d71" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H2 H4 DT" themes="refuse-overtrump" rating="1030">
    <deal north=".K4..6" east="..JT7." south="..A8.4" west=".2.2.2"/>
  </puzzle>
  <puzzle id="p-25d1d38601" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DJ S5 S6" themes="refuse-overtrump" rating="1030">
    <deal north="5.Q9.." east="762..." south="A4...T" west="..J3.7"/>
  </puzzle>
  <puzzle id="p-b6cabb9ddb" title="Take 2 of 3" trump="C" lead="W" goal="2" played="SJ CJ CK" themes="refuse-overtrump" rating="1030">
    <deal north="..75.J" east="...K83" south=".Q..A4" west="JT5..."/>
  </puzzle>
  <puzzle id="p-f2e24fdd0c" title="Take 2 of 3" trump="H" lead="W" goal="2" played="C8 H5 H8" themes="refuse-overtrump" rating="1030">
    <deal north="6.5.Q." east=".K82.." south="K.A4.." west="A...87"/>
  </puzzle>
  <puzzle id="p-42a3a98fa1" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H8 HJ D8" themes="refuse-overtrump" rating="1030">
    <deal north=".J..A6" east="..T83." south="6..A7." west=".83..2"/>
  </puzzle>
  <puzzle id="p-2ed2f444db" title="Take 2 of 3" trump="D" lead="W" goal="2" played="H9 D4 DK" themes="refuse-overtrump" rating="1030">
    <deal north="..4.AK" east="..KJ3." south="8..A6." west="7.9..9"/>
  </puzzle>
  <puzzle id="p-2fdf3bf656" title="Take 2 of 4" trump="D" lead="W" goal="2" played="SJ S6 D5" themes="refuse-overtrump" rating="1080">
    <deal north="K6.9..4" east=".J.T75." south=".6.Q3.Q" west="J7.8.J."/>
  </puzzle>
  <puzzle id="p-7da4c5c33c" title="Take 2 of 4" trump="H" lead="W" goal="2" played="D5 D9 H9" themes="refuse-overtrump" rating="1080">
    <deal north="9.6.9.J" east=".QJ9..A" south="4.A4..K" west=".K.52.4"/>
  </puzzle>
  <puzzle id="p-f945ec8580" title="Take 2 of 4" trump="D" lead="W" goal="2" played="SK D6 DT" themes="refuse-overtrump" rating="1080">
    <deal north=".JT.6.T" east="..T82.3" south=".7.A4.6" west="K3..9.Q"/>
  </puzzle>
  <puzzle id="p-2caef0a280" title="Take 2 of 4" trump="H" lead="W" goal="2" played="D7 H9 HK" themes="refuse-overtrump" rating="1080">
    <deal north="73.9..3" east=".K72..Q" south="A.A5..J" west=".8.75.T"/>
  </puzzle>
  <puzzle id="p-81c3e9f52a" title="Take 3 of 4" trump="D" lead="W" goal="3" played="C2 D9 DJ" themes="refuse-overtrump" rating="1100">
    <deal north="9.T.T9." east="..J432." south="A..A76." west=".A6.Q.2"/>
  </puzzle>
  <puzzle id="p-e55ac528db" title="Take 3 of 4" trump="H" lead="W" goal="3" played="SJ HJ HQ" themes="refuse-overtrump" rating="1120">
    <deal north=".J.62.Q" east=".Q85..7" south=".K6.5.3" west="JT3..J."/>
  </puzzle>
  <puzzle id="p-3e8ea05347" title="Take 3 of 4" trump="C" lead="W" goal="3" played="SQ SK CT" themes="refuse-overtrump" rating="1140">
    <deal north="K.AJ..4" east=".Q8..T9" south=".K.3.K8" west="Q.5.A.Q"/>
  </puzzle>
  <puzzle id="p-05cc2648bd" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CT C4 SJ" themes="refuse-overtrump" rating="1190">
    <deal north="...9854" east="J3.JT.." south="A82..Q." west="K.5.A.T"/>
  </puzzle>
  <puzzle id="p-21140aa258" title="Take 2 of 4" trump="S" lead="W" goal="2" played="DJ D5 S5" themes="refuse-overtrump" rating="1190">
    <deal north="7.6.85." east="J85...J" south="A2.32.." west="Q..J2.2"/>
  </puzzle>
  <puzzle id="p-2cd66f6ae4" title="Take 3 of 4" trump="H" lead="W" goal="3" played="S8 H7 HT" themes="refuse-overtrump" rating="1190">
    <deal north=".7.AJ.Q" east=".JT8.5." south=".Q9..K4" west="86..8.9"/>
  </puzzle>
  <puzzle id="p-d321ef60c6" title="Take 4 of 5" trump="D" lead="W" goal="4" played="C9 D6 DT" themes="refuse-overtrump" rating="1190">
    <deal north="K.K3.86." east="4.J.JT4." south=".Q87.K5." west="7.2..985"/>
  </puzzle>
  <puzzle id="p-3f1b52b099" title="Take 3 of 4" trump="C" lead="W" goal="3" played="HA C3 C8" themes="refuse-overtrump" rating="1190">
    <deal north="A5..A.3" east="..Q.Q82" south="63...K4" west=".A3.84."/>
  </puzzle>
  <puzzle id="p-50d251a410" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CJ S9 SK" themes="refuse-overtrump" rating="1210">
    <deal north="942.K.." east="KQ5..6." south="A8.7.8." west=".A.JT.J"/>
  </puzzle>
  <puzzle id="p-5dcc46f41c" title="Take 3 of 5" trump="D" lead="W" goal="3" played="HQ HA D4" themes="refuse-overtrump" rating="1210">
    <deal north="5.A..Q76" east="A..542.4" south="QT4..93." west=".QJ65..3"/>
  </puzzle>
  <puzzle id="p-9015bb8f11" title="Take 3 of 5" trump="C" lead="W" goal="3" played="D3 C6 CT" themes="refuse-overtrump" rating="1240">
    <deal north="84.T5..6" east=".Q2..KT3" south="2.43..A5" west="JT.7.32."/>
  </puzzle>
  <puzzle id="p-66ba97dbb8" title="Take 3 of 4" trump="D" lead="W" goal="3" played="S8 D6 DK" themes="refuse-overtrump" rating="1250">
    <deal north=".T.6.65" east=".5.KT4." south="..A7.KJ" west="853.7.."/>
  </puzzle>
  <puzzle id="p-22bf1a8899" title="Take 3 of 4" trump="C" lead="W" goal="3" played="DA C5 CQ" themes="refuse-overtrump" rating="1250">
    <deal north="AQ5...5" east="J...Q74" south="96...K9" west="K3..A.T"/>
  </puzzle>
  <puzzle id="p-e7e5a0ae69" title="Take 4 of 5" trump="H" lead="W" goal="4" played="S9 SJ HT" themes="refuse-overtrump" rating="1260">
    <deal north="J.3.Q.72" east=".JT7.J5." south=".K9..J64" west="9765..3."/>
  </puzzle>
  <puzzle id="p-cf482e1123" title="Take 4 of 5" trump="S" lead="W" goal="4" played="HJ H4 S4" themes="refuse-overtrump" rating="1260">
    <deal north=".A64..A7" east="54..QJT." south="K2...983" west="8.J98.6."/>
  </puzzle>
  <puzzle id="p-9af89214c7" title="Take 3 of 4" trump="D" lead="W" goal="3" played="ST H2 D3" themes="refuse-overtrump" rating="1280">
    <deal north=".T2..65" east="..63.J8" south=".7.T2.Q" west="T6..7.A"/>
  </puzzle>
  <puzzle id="p-1a3ee0a62f" title="Take 3 of 4" trump="S" lead="W" goal="3" played="DQ S5 ST" themes="refuse-overtrump" rating="1280">
    <deal north="5...QT9" east="JT3...7" south="A6.K3.." west=".9.Q92."/>
  </puzzle>
  <puzzle id="p-422b4215a3" title="Take 3 of 4" trump="D" lead="W" goal="3" played="C9 C6 D6" themes="refuse-overtrump" rating="1280">
    <deal north=".75..86" east="Q9..76." south="T.6.Q5." west="2..9.94"/>
  </puzzle>
  <puzzle id="p-f411b43303" title="Take 3 of 4" trump="H" lead="W" goal="3" played="CA H9 HJ" themes="refuse-overtrump" rating="1280">
    <deal north="Q.9.K9." east="94.J3.." south="8.Q4.A." west="3.7..A9"/>
  </puzzle>
  <puzzle id="p-5ec6a03b25" title="Take 3 of 4" trump="H" lead="W" goal="3" played="S8 SQ H5" themes="refuse-overtrump" rating="1280">
    <deal north="Q...JT3" east=".85..85" south=".A4.T.6" west="86.Q..4"/>
  </puzzle>
  <puzzle id="p-a2cba6c120" title="Take 4 of 5" trump="H" lead="W" goal="4" played="ST S4 H4" themes="refuse-overtrump" rating="1320">
    <deal north="864..J.4" east=".764.K2." south=".AK.A.K3" west="T2.93.9."/>
  </puzzle>
  <puzzle id="p-e9ae964c4f" title="Take 3 of 4" trump="S" lead="W" goal="3" played="HA S5 SQ" themes="refuse-overtrump" rating="1340">
    <deal north="5...964" east="KQ2...7" south="A9..AK." west=".A986.."/>
  </puzzle>
  <puzzle id="p-47814a044a" title="Take 3 of 4" trump="S" lead="W" goal="3" played="HK S4 S9" themes="refuse-overtrump" rating="1340">
    <deal north="4..92.T" east="T92..7." south="K7...87" west=".KJ62.."/>
  </puzzle>
  <puzzle id="p-5d799f9c76" title="Take 3 of 4" trump="C" lead="W" goal="3" played="S8 S3 C5" themes="refuse-overtrump" rating="1340">
    <deal north="63..82." east="..4.J52" south=".72..A4" west="852..7."/>
  </puzzle>
  <puzzle id="p-c781ee90c7" title="Take 3 of 4" trump="S" lead="W" goal="3" played="H4 S6 S9" themes="refuse-overtrump" rating="1370">
    <deal north="63...76" east="T95..T." south="K7..5.5" west=".42.97."/>
  </puzzle>
  <puzzle id="p-828cf6a094" title="Take 3 of 4" trump="S" lead="W" goal="3" played="CA S7 S9" themes="refuse-overtrump" rating="1370">
    <deal north="7.84.4." east="T93.5.." south="Q4.9.T." west=".3..AT8"/>
  </puzzle>
  <puzzle id="p-7bab112bf4" title="Take 4 of 5" trump="H" lead="W" goal="4" played="S8 H2 HT" themes="refuse-overtrump" rating="1430">
    <deal north=".62.6.A6" east=".JT8..74" south=".Q95.9.K" west="83..AJ.2"/>
  </puzzle>
  <puzzle id="p-155d01b363" title="Take 3 of 4" trump="D" lead="W" goal="3" played="CT DT DJ" themes="refuse-overtrump" rating="1430">
    <deal north="K95..T." east="7..QJ7." south=".Q2.K8." west="J.3..T4"/>
  </puzzle>
  <puzzle id="p-c0fce962e7" title="Take 4 of 5" trump="S" lead="W" goal="4" played="CT S5 ST" themes="refuse-overtrump" rating="1470">
    <deal north="5.743.K." east="T3..QJ9." south="J2.J6.T." west="7..4.T42"/>
  </puzzle>
  <puzzle id="p-50b7ac83f0" title="Take 3 of 5" trump="D" lead="W" goal="3" played="CT C2 D7" themes="refuse-overtrump" rating="1580">
    <deal north=".J..6542" east="K.A.J97." south="A4.8.A3." west="6.K2.K.T"/>
  </puzzle>
  <puzzle id="p-2b6fc73a94" title="Take 4 of 5" trump="H" lead="W" goal="4" played="C9 H8 H9" themes="refuse-overtrump" rating="1580">
    <deal north="K6.8.Q4." east=".954.T7." south="Q3.A73.." west=".K.8.974"/>
  </puzzle>
  <puzzle id="p-36d38d5610" title="Take 5 of 6" trump="S" lead="W" goal="5" played="C9 S5 S7" themes="refuse-overtrump" rating="1630">
    <deal north="Q5.J2.43." east="J7.4.J85." south="A2.AK5.T." west="K.9.K.984"/>
  </puzzle>
</puzzles>
