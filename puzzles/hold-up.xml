<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Hold-up or duck">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-9809625987" title="Take 2 of 3" trump="S" lead="E" goal="2" played="ST" themes="hold-up" rating="720">
    <deal north="Q.T.Q." east="T84..." south="AJ2..." west="K97..."/>
  </puzzle>
  <puzzle id="p-919e3576d9" title="Take 2 of 3" trump="H" lead="E" goal="2" played="HT" themes="hold-up" rating="720">
    <deal north=".Q.8.9" east=".T85.." south=".A94.." west=".K72.."/>
  </puzzle>
  <puzzle id="p-35e373b786" title="Take 2 of 3" trump="S" lead="E" goal="2" played="S8" themes="hold-up" rating="720">
    <deal north="5..3.8" east="8.6..K" south="KJ7..." west="QT9..."/>
  </puzzle>
  <puzzle id="p-3dfc776de0" title="Take 2 of 3" trump="C" lead="E" goal="2" played="C6" themes="hold-up" rating="810">
    <deal north=".9.T8." east="...K76" south="...AT5" west="T9...Q"/>
  </puzzle>
  <puzzle id="p-2803969a6c" title="Take 2 of 3" trump="D" lead="E" goal="2" played="D7" themes="hold-up" rating="810">
    <deal north="J8..6." east="..T87." south="..K95." west=".8.J.5"/>
  </puzzle>
  <puzzle id="p-4cad718c80" title="Take 2 of 4" trump="D" lead="W" goal="2" played="SJ S2 S3" themes="hold-up" rating="850">
    <deal north="2.5..Q8" east="53..2.4" south="A8.43.." west="JT97..."/>
  </puzzle>
  <puzzle id="p-95a1a319b4" title="Take 2 of 4" trump="C" lead="N" goal="2" played="CQ CK" themes="hold-up" rating="850">
    <deal north="T...Q97" east="..9.KJ2" south="Q9...A8" west=".97..T3"/>
  </puzzle>
  <puzzle id="p-3220d4c361" title="Take 2 of 4" trump="C" lead="W" goal="2" played="SJ S2 S5" themes="hold-up" rating="850">
    <deal north="2.A.43." east="85..2.4" south="A7.KQ.." west="J93.T.."/>
  </puzzle>
  <puzzle id="p-3b0fb69ce2" title="Take 2 of 4" trump="H" lead="W" goal="2" played="C7 C8 CQ" themes="hold-up" rating="850">
    <deal north="..86.J8" east=".6.5.Q3" south="K5...A4" west="4...K72"/>
  </puzzle>
  <puzzle id="p-2f0f2c7e27" title="Take 2 of 4" trump="S" lead="W" goal="2" played="HK C2 H2" themes="hold-up" rating="850">
    <deal north="..4.T52" east=".52.A.6" south=".A8.K6." west=".KJ4.7."/>
  </puzzle>
  <puzzle id="p-08b16b33c3" title="Take 2 of 4" trump="D" lead="W" goal="2" played="H5 C4 HT" themes="hold-up" rating="850">
    <deal north="...JT94" east="KT.JT.." south="QJ.K6.." west=".Q975.."/>
  </puzzle>
  <puzzle id="p-dcb23b12c0" title="Take 2 of 3" trump="S" lead="W" goal="2" played="DJ D5 C9" themes="hold-up" rating="920">
    <deal north=".K.5.4" east=".J..A9" south="..A82." west="..JT7."/>
  </puzzle>
  <puzzle id="p-d95b754955" title="Take 2 of 3" trump="D" lead="E" goal="2" played="DK" themes="hold-up" rating="920">
    <deal north="..8.43" east="..KQT." south="..AJ3." west="..976."/>
  </puzzle>
  <puzzle id="p-b16543d30b" title="Take 2 of 3" trump="S" lead="W" goal="2" played="CK DJ D4" themes="hold-up" rating="920">
    <deal north="..AKJ." east=".8.T4." south="...A62" west="...KQ3"/>
  </puzzle>
  <puzzle id="p-a7594e520d" title="Take 2 of 3" trump="H" lead="E" goal="2" played="HT" themes="hold-up" rating="920">
    <deal north="J5...4" east=".T97.." south=".J86.." west="4.5..T"/>
  </puzzle>
  <puzzle id="p-deed0957c9" title="Take 2 of 3" trump="S" lead="E" goal="2" played="SQ" themes="hold-up" rating="920">
    <deal north="52.T.." east="KQ8..." south="AJ4..." west="T96..."/>
  </puzzle>
  <puzzle id="p-2b7270719c" title="Take 2 of 3" trump="S" lead="W" goal="2" played="CK C2 D3" themes="hold-up" rating="920">
    <deal north=".J2..2" east="..873." south="...AT4" west="...KJ5"/>
  </puzzle>
  <puzzle id="p-f6c737a54e" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CQ S3 H6" themes="hold-up" rating="920">
    <deal north="K3.5.." east=".Q96.." south="...AT3" west="...QJ7"/>
  </puzzle>
  <puzzle id="p-67a8697c13" title="Take 2 of 3" trump="C" lead="E" goal="2" played="DQ" themes="hold-up" rating="920">
    <deal north=".Q8.5." east="..QJ7." south="..K83." west="T.5.T."/>
  </puzzle>
  <puzzle id="p-d2e5c17bcc" title="Take 2 of 5" trump="S" lead="W" goal="2" played="S6 S4 SK" themes="hold-up" rating="920">
    <deal north="954.J.8." east="KQJ..J9." south="AT.96.7." west="76..5.T9"/>
  </puzzle>
  <puzzle id="p-22fd72d714" title="Take 2 of 3" trump="H" lead="E" goal="2" played="DJ" themes="hold-up" rating="920">
    <deal north="8..42." east="..J97." south="..K83." west="Q...T6"/>
  </puzzle>
  <puzzle id="p-96639c5b8b" title="Take 2 of 3" trump="C" lead="W" goal="2" played="SJ ST S6" themes="hold-up" rating="920">
    <deal north="T.3.5." east="6..A3." south="A83..." west="J95..."/>
  </puzzle>
  <puzzle id="p-6df8ced5c7" title="Take 2 of 3" trump="D" lead="W" goal="2" played="SJ S8 H4" themes="hold-up" rating="920">
    <deal north="8.9..3" east=".T4..A" south="A62..." west="J94..."/>
  </puzzle>
  <puzzle id="p-37dc7ef196" title="Take 2 of 3" trump="D" lead="E" goal="2" played="DT" themes="hold-up" rating="920">
    <deal north="...865" east="..T97." south="..J85." west="AJ8..."/>
  </puzzle>
  <puzzle id="p-1d76aeb9b1" title="Take 2 of 3" trump="C" lead="E" goal="2" played="CK" themes="hold-up" rating="920">
    <deal north="8.9..J" east="...KQ5" south="...A92" west="5...87"/>
  </puzzle>
  <puzzle id="p-d838ea274f" title="Take 2 of 3" trump="C" lead="W" goal="2" played="CJ C5 C7" themes="hold-up" rating="920">
    <deal north=".K8..5" east="...Q97" south="...AT6" west="...J84"/>
  </puzzle>
  <puzzle id="p-e3dfccd3e6" title="Take 2 of 3" trump="C" lead="W" goal="2" played="HK H2 DK" themes="hold-up" rating="920">
    <deal north="A.32.." east="..AK9." south=".AT6.." west=".KQ7.."/>
  </puzzle>
  <puzzle id="p-6f68959807" title="Take 2 of 3" trump="C" lead="W" goal="2" played="SK D8 H2" themes="hold-up" rating="920">
    <deal north=".Q9.8." east=".62.7." south="A52..." west="KJ4..."/>
  </puzzle>
  <puzzle id="p-81a5985a91" title="Take 2 of 3" trump="C" lead="W" goal="2" played="ST H4 H5" themes="hold-up" rating="920">
    <deal north=".A4.8." east=".5.A7." south="A83..." west="JT5..."/>
  </puzzle>
  <puzzle id="p-ea48894073" title="Take 2 of 3" trump="D" lead="W" goal="2" played="CK S2 CT" themes="hold-up" rating="920">
    <deal north="J62..." east="Q.8..T" south="...AJ3" west="...KQ4"/>
  </puzzle>
  <puzzle id="p-1b69059ec1" title="Take 2 of 5" trump="S" lead="W" goal="2" played="C8 C9 CJ" themes="hold-up" rating="920">
    <deal north=".65.J5.9" east=".A.A2.J7" south=".7.K9.A3" west=".3..T854"/>
  </puzzle>
  <puzzle id="p-9dc1cee88a" title="Take 2 of 4" trump="S" lead="W" goal="2" played="CK CJ C4" themes="hold-up" rating="940">
    <deal north=".97.A.J" east=".A.Q.T4" south=".QT..A3" west=".6..KQ7"/>
  </puzzle>
  <puzzle id="p-b29ec159ff" title="Take 2 of 5" trump="S" lead="W" goal="2" played="HK C2 H2" themes="hold-up" rating="970">
    <deal north="..T9.832" east=".T32.3.4" south=".A7.7.Q5" west="7.K6.J5."/>
  </puzzle>
  <puzzle id="p-88e271ce6c" title="Take 2 of 3" trump="H" lead="W" goal="2" played="S9 D2 SQ" themes="hold-up" rating="980">
    <deal north="..A42." east="Q2..6." south="A53..." west="J9...8"/>
  </puzzle>
  <puzzle id="p-a525b712f2" title="Take 2 of 4" trump="D" lead="W" goal="2" played="CT H4 C2" themes="hold-up" rating="990">
    <deal north=".Q984.." east="T6...K2" south=".3..A86" west="..6.T75"/>
  </puzzle>
  <puzzle id="p-2d1e82700c" title="Take 2 of 4" trump="C" lead="W" goal="2" played="CT C7 C8" themes="hold-up" rating="990">
    <deal north=".86.J.7" east="T9...Q8" south="..T.A52" west="5...KJT"/>
  </puzzle>
  <puzzle id="p-9671c6675f" title="Take 3 of 5" trump="D" lead="W" goal="3" played="H9 S4 H8" themes="hold-up" rating="1010">
    <deal north="T8764..." east="K5.KT8.." south="QJ.A3..K" west=".9..Q962"/>
  </puzzle>
  <puzzle id="p-fd1fd4ee68" title="Take 2 of 5" trump="H" lead="W" goal="2" played="DK D4 D2" themes="hold-up" rating="1010">
    <deal north="76..J4.8" east="9..Q82.7" south="432..A9." west="A.2.K3.4"/>
  </puzzle>
  <puzzle id="p-ea03b3f33f" title="Take 2 of 3" trump="D" lead="W" goal="2" played="S7 S4 SJ" themes="hold-up" rating="1030">
    <deal north="4.2..2" east="QJ5..." south="A82..." west="7.K4.."/>
  </puzzle>
  <puzzle id="p-b9bc78480c" title="Take 2 of 3" trump="S" lead="W" goal="2" played="ST H9 SQ" themes="hold-up" rating="1030">
    <deal north=".9..65" east="KQ6..." south="A92..." west="T7..6."/>
  </puzzle>
  <puzzle id="p-f8cb14ce95" title="Take 2 of 3" trump="S" lead="N" goal="2" played="ST SJ" themes="hold-up" rating="1030">
    <deal north="T...Q8" east="J96..." south="K75..." west=".65.9."/>
  </puzzle>
  <puzzle id="p-b829949553" title="Take 2 of 3" trump="H" lead="W" goal="2" played="CT C7 CK" themes="hold-up" rating="1030">
    <deal north="83...7" east="...K93" south="...A82" west="K6...T"/>
  </puzzle>
  <puzzle id="p-239dfabbf4" title="Take 2 of 4" trump="H" lead="W" goal="2" played="HQ H7 H5" themes="hold-up" rating="1050">
    <deal north="65.7..4" east=".T85..7" south=".AJ2.J." west="9.KQ9.."/>
  </puzzle>
  <puzzle id="p-d052d2af58" title="Take 2 of 4" trump="S" lead="W" goal="2" played="DK DQ D3" themes="hold-up" rating="1050">
    <deal north=".A.Q.96" east="9..93.7" south="2..A7.Q" west="5..KT5."/>
  </puzzle>
  <puzzle id="p-117b9453ca" title="Take 2 of 4" trump="H" lead="W" goal="2" played="S7 ST SQ" themes="hold-up" rating="1050">
    <deal north="T..5.72" east="Q95.T.." south="A6.4..K" west="74.Q..5"/>
  </puzzle>
  <puzzle id="p-ad15eab788" title="Take 2 of 4" trump="H" lead="W" goal="2" played="HK HJ H2" themes="hold-up" rating="1050">
    <deal north="87.J.8." east=".8432.." south="9.AT7.." west=".KQ9..8"/>
  </puzzle>
  <puzzle id="p-90302afc26" title="Take 2 of 4" trump="C" lead="W" goal="2" played="S7 S4 S9" themes="hold-up" rating="1050">
    <deal north="54.2..7" east="J92...8" south="A8.J..6" west="73.9..J"/>
  </puzzle>
  <puzzle id="p-a5a91e6a25" title="Take 2 of 4" trump="H" lead="N" goal="2" played="H4 H6" themes="hold-up" rating="1050">
    <deal north=".8754.." east=".KJ96.." south=".AT3..A" west="7.Q.72."/>
  </puzzle>
  <puzzle id="p-370fe433aa" title="Take 3 of 5" trump="H" lead="W" goal="3" played="SK S6 S4" themes="hold-up" rating="1060">
    <deal north="T6..87.K" east="Q4...964" south="AJ7.Q7.." west="K85.A6.."/>
  </puzzle>
  <puzzle id="p-a866f60dbd" title="Take 3 of 5" trump="H" lead="W" goal="3" played="CK C2 C5" themes="hold-up" rating="1060">
    <deal north="J63...32" east="KQ..2.Q5" south=".9.8.AJ7" west=".5.K.K96"/>
  </puzzle>
  <puzzle id="p-e3b3efe59e" title="Take 2 of 5" trump="S" lead="W" goal="2" played="CQ C2 C5" themes="hold-up" rating="1060">
    <deal north=".3.KJ5.2" east="T...J985" south="9..T9.AT" west="K.J.2.Q6"/>
  </puzzle>
  <puzzle id="p-f9de956edf" title="Take 2 of 5" trump="C" lead="W" goal="2" played="HK H9 HJ" themes="hold-up" rating="1060">
    <deal north="J8.9.98." east="93.QJ.J." south="65.AT5.." west="A.K84..Q"/>
  </puzzle>
  <puzzle id="p-524b583574" title="Take 2 of 3" trump="S" lead="N" goal="2" played="S4 SJ" themes="hold-up" rating="1070">
    <deal north="T4...8" east="KJ..7." south="A9...T" west="87.J.."/>
  </puzzle>
  <puzzle id="p-9a0bb61404" title="Take 2 of 5" trump="S" lead="W" goal="2" played="CQ C6 C7" themes="hold-up" rating="1120">
    <deal north=".AK.T.86" east="8..4.KT7" south="2.T7..A9" west="J.Q.Q.Q4"/>
  </puzzle>
  <puzzle id="p-b6077f9a5b" title="Take 2 of 4" trump="D" lead="W" goal="2" played="DJ D4 D2" themes="hold-up" rating="1120">
    <deal north=".7.654." east="..KQ32." south="..AT9.6" west="JT..J8."/>
  </puzzle>
  <puzzle id="p-767cbcd92f" title="Take 2 of 4" trump="S" lead="N" goal="2" played="S2 SJ" themes="hold-up" rating="1140">
    <deal north="92.4.J." east="QJ..Q.7" south="A7.9.9." west="86..T8."/>
  </puzzle>
  <puzzle id="p-049757df46" title="Take 3 of 4" trump="D" lead="W" goal="3" played="D7 D2 D8" themes="hold-up" rating="1140">
    <deal north=".95.32." east="..JT8.8" south="9..AK6." west="..Q97.7"/>
  </puzzle>
  <puzzle id="p-f1e64a8d9f" title="Take 2 of 4" trump="C" lead="W" goal="2" played="HT D9 S8" themes="hold-up" rating="1140">
    <deal north="JT..J9." east="Q8..QT." south=".Q643.." west=".T85..T"/>
  </puzzle>
  <puzzle id="p-61a053d625" title="Take 3 of 4" trump="C" lead="W" goal="3" played="HQ S3 H8" themes="hold-up" rating="1190">
    <deal north="AQ73..." east=".J8.T.7" south=".A74..Q" west=".Q632.."/>
  </puzzle>
  <puzzle id="p-9f5e9dfe25" title="Take 2 of 4" trump="D" lead="W" goal="2" played="DQ D9 DT" themes="hold-up" rating="1190">
    <deal north=".85.9.9" east="..KJT.T" south="..A84.6" west="962..Q."/>
  </puzzle>
  <puzzle id="p-01029cdb3f" title="Take 3 of 4" trump="C" lead="W" goal="3" played="HQ H2 H8" themes="hold-up" rating="1190">
    <deal north=".652.K." east="T.J8..9" south=".AT4..J" west=".Q93..2"/>
  </puzzle>
  <puzzle id="p-6b83b0eb34" title="Take 2 of 4" trump="H" lead="W" goal="2" played="S9 S7 SK" themes="hold-up" rating="1190">
    <deal north="7..7.J5" east="K85.2.." south="A3.8..6" west="92.J..T"/>
  </puzzle>
  <puzzle id="p-a959aabcb8" title="Take 2 of 4" trump="H" lead="W" goal="2" played="S9 D2 SJ" themes="hold-up" rating="1190">
    <deal north="..32.A4" east="KJ7.T.." south="A3.J.A." west="95.A..Q"/>
  </puzzle>
  <puzzle id="p-b554e78ff6" title="Take 3 of 6" trump="H" lead="W" goal="3" played="C9 C5 CJ" themes="hold-up" rating="1230">
    <deal north="A6..K6.T5" east=".7..KJ764" south="KJ7.Q..A8" west="2.AT.Q.92"/>
  </puzzle>
  <puzzle id="p-80ff6c5b70" title="Take 4 of 7" trump="H" lead="W" goal="4" played="CK C5 C3" themes="hold-up" rating="1240">
    <deal north="T.T.AJ2.65" east="3.75.7.J43" south="72.J.T8.AT" west="AQ85..9.K8"/>
  </puzzle>
  <puzzle id="p-c5e03a9515" title="Take 2 of 4" trump="C" lead="W" goal="2" played="S8 SJ SQ" themes="hold-up" rating="1250">
    <deal north="J..Q86." east="KQ6...J" south="A954..." west="82..AK."/>
  </puzzle>
  <puzzle id="p-5372edec34" title="Take 2 of 4" trump="D" lead="W" goal="2" played="CK CT C4" themes="hold-up" rating="1250">
    <deal north="T6.J..T" east="4..A.64" south="2..5.A2" west="..T.KJ8"/>
  </puzzle>
  <puzzle id="p-7758855c72" title="Take 2 of 5" trump="D" lead="W" goal="2" played="SK ST S2" themes="hold-up" rating="1260">
    <deal north="T.J92..Q" east="82..AJ.9" south="A4..87.5" west="K97.4.4."/>
  </puzzle>
  <puzzle id="p-2816dacdac" title="Take 4 of 7" trump="H" lead="W" goal="4" played="DQ D6 D3" themes="hold-up" rating="1260">
    <deal north="52.AK.96.3" east="4.6.T83.76" south="T8..A4.KQ8" west="J.J7.Q2.A9"/>
  </puzzle>
  <puzzle id="p-38100be9d4" title="Take 3 of 4" trump="C" lead="W" goal="3" played="CQ C5 C8" themes="hold-up" rating="1280">
    <deal north=".9.5.65" east="T...K98" south="..T.AJ7" west="J4.7..Q"/>
  </puzzle>
  <puzzle id="p-87875a1105" title="Take 5 of 7" trump="C" lead="W" goal="5" played="SQ S5 S2" themes="hold-up" rating="1280">
    <deal north="75..AT.985" east="K32.AT3.2." south="AJT..7.JT4" west="Q6.K96..A3"/>
  </puzzle>
  <puzzle id="p-a883061e73" title="Take 3 of 4" trump="H" lead="N" goal="3" played="HJ HQ" themes="hold-up" rating="1300">
    <deal north="7.J85.." east=".KQ9.T." south=".AT3..9" west="J.62.J."/>
  </puzzle>
  <puzzle id="p-15bac266c8" title="Take 3 of 4" trump="S" lead="W" goal="3" played="S8 S7 SK" themes="hold-up" rating="1340">
    <deal north="J7.T.3." east="KQ3...A" south="AT9.9.." west="86...Q8"/>
  </puzzle>
  <puzzle id="p-48df83cee5" title="Take 5 of 6" trump="C" lead="W" goal="5" played="HJ D4 HK" themes="hold-up" rating="1390">
    <deal north="QJ..A974." east=".KQ82.JT." south=".AT6..AJ2" west="A2.J4.K.4"/>
  </puzzle>
  <puzzle id="p-1399f911be" title="Take 4 of 5" trump="C" lead="W" goal="4" played="CJ S3 C8" themes="hold-up" rating="1410">
    <deal north="QJ973..." east=".J.AQ.Q8" south="...KT542" west="..T9.J73"/>
  </puzzle>
  <puzzle id="p-15cfa37439" title="Take 3 of 6" trump="C" lead="W" goal="3" played="HT H6 HK" themes="hold-up" rating="1440">
    <deal north=".96.QJ6.2" east="Q4.KQJ..4" south=".A4.72.76" west="5.T7.T.Q3"/>
  </puzzle>
  <puzzle id="p-e13a4126ca" title="Take 5 of 7" trump="S" lead="W" goal="5" played="CK C6 C3" themes="hold-up" rating="1440">
    <deal north="Q4.K2.K.96" east="..843.Q843" south="2.5.JT9.A2" west="9.AT3..KT5"/>
  </puzzle>
  <puzzle id="p-28f8acfb90" title="Take 4 of 5" trump="C" lead="W" goal="4" played="HK H8 D4" themes="hold-up" rating="1460">
    <deal north="A.98.J9." east="83..KT4." south="7.A43..Q" west="T4.KT..4"/>
  </puzzle>
  <puzzle id="p-d7cd6c95d7" title="Take 5 of 8" trump="H" lead="W" goal="5" played="CJ C6 CQ" themes="hold-up" rating="2070">
    <deal north="T.543.9.T76" east="9.J.J84.KQ8" south="43.AK.7.A43" west="K.72.KT5.J5"/>
  </puzzle>
</puzzles>
