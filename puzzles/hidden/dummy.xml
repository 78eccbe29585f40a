<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Dummy problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-8172076fd9" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="D3" themes="safety-play dummy" rating="870">
    <deal north=".T9.A." east="75..3." south="..J94." west="9..87."/>
  </puzzle>
  <puzzle id="h-a77c91d0b0" title="Make sure of 2 of 3" trump="D" lead="N" goal="2" hide="E W" played="D8 D6" themes="safety-play dummy" rating="870">
    <deal north="..AJ8." east="8..K6." south="..Q52." west=".8.T9."/>
  </puzzle>
  <puzzle id="h-5140dc4e10" title="Make sure of 2 of 3" trump="D" lead="N" goal="2" hide="E W" played="H7 D9" themes="sure-line dummy" rating="870">
    <deal north=".T7.A." east="..K98." south="9..QJ." west="Q.83.."/>
  </puzzle>
  <puzzle id="h-add7cf78a3" title="Make sure of 2 of 3" trump="C" lead="W" goal="2" hide="E W" played="HJ H6 HQ" themes="safety-play dummy" rating="870">
    <deal north=".63..8" east=".KQ9.." south=".AT.8." west=".J.6.6"/>
  </puzzle>
  <puzzle id="h-a62271c8fc" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="870">
    <deal north=".KQ4.." east=".J86.." south="93.T.." west="..964."/>
  </puzzle>
  <puzzle id="h-aab8f4dcaa" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="870">
    <deal north="K.T8.." east="T7...7" south="A..74." west="...KT9"/>
  </puzzle>
  <puzzle id="h-8767a3f845" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="920">
    <deal north=".8.8.9" east=".Q62.." south=".K93.." west="9..9.K"/>
  </puzzle>
  <puzzle id="h-541de13b20" title="Make sure of 2 of 3" trump="C" lead="N" goal="2" hide="E W" played="D8 C6" themes="sure-line dummy" rating="920">
    <deal north=".4.98." east=".Q..86" south=".T..QT" west="..QJ.J"/>
  </puzzle>
  <puzzle id="h-bef6c3a977" title="Make sure of 2 of 3" trump="C" lead="W" goal="2" hide="E W" played="C8 C6 CQ" themes="safety-play dummy" rating="920">
    <deal north="..K.T6" east="..5.Q5" south="...AJ9" west="...K87"/>
  </puzzle>
  <puzzle id="h-1de9e4f7ce" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="920">
    <deal north=".6.A8." east="Q7...6" south="AK..T." west="..KQ.8"/>
  </puzzle>
  <puzzle id="h-5b4cb405b9" title="Make sure of 2 of 3" trump="H" lead="N" goal="2" hide="E W" played="SJ S2" themes="sure-line dummy" rating="920">
    <deal north="J.A..7" east="2..9.9" south=".Q.8.3" west=".T8..T"/>
  </puzzle>
  <puzzle id="h-39eecc8536" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="960">
    <deal north=".7..J7" east="84..J." south="..T9.K" west="Q...AT"/>
  </puzzle>
  <puzzle id="h-350b57a62e" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="980">
    <deal north="K.86.." east="J3...7" south="96.T.." west="...J98"/>
  </puzzle>
  <puzzle id="h-4d25868934" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="74..Q." east="9.8..8" south="A..96." west="K..JT."/>
  </puzzle>
  <puzzle id="h-805a35b571" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="HK" themes="safety-play dummy" rating="980">
    <deal north=".873.." east=".KT4.." south=".AQ..J" west=".5.J8."/>
  </puzzle>
  <puzzle id="h-9275c9f2c0" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" played="CQ" themes="safety-play dummy" rating="980">
    <deal north="...T93" east="...KQ6" south="..T.AJ" west="Q9...8"/>
  </puzzle>
  <puzzle id="h-fb7ce7ad09" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" played="CT" themes="safety-play dummy" rating="980">
    <deal north="...732" east="..3.AT" south="9...Q5" west="T.J.4."/>
  </puzzle>
  <puzzle id="h-9d75b10bf4" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="KQ..T." east="53...Q" south="98.Q.." west="J.8..A"/>
  </puzzle>
  <puzzle id="h-67769cafa7" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north=".AJ9.." east="7.Q6.." south=".T.Q9." west="KJT..."/>
  </puzzle>
  <puzzle id="h-eb5034da71" title="Make sure of 2 of 3" trump="S" lead="N" goal="2" hide="E W" played="CT S9" themes="sure-line dummy" rating="1010">
    <deal north="85...T" east="9.54.." south="AT7..." west="QJ.Q.."/>
  </puzzle>
  <puzzle id="h-59612afd4b" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="S5" themes="sure-throw-in dummy" rating="1010">
    <deal north="9...96" east="854..." south="A73..." west="J.3.8."/>
  </puzzle>
  <puzzle id="h-df29f7586f" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="DJ" themes="sure-throw-in dummy" rating="1010">
    <deal north="5.T6.." east="7..J.J" south=".AQ5.." west=".KJ8.."/>
  </puzzle>
  <puzzle id="h-33265dd7bc" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".T8.8." east=".J2.K." south="..AT.K" west="...QJ5"/>
  </puzzle>
  <puzzle id="h-50a6e529b0" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north=".9.J.T" east="..K76." south="..A83." west="7...J6"/>
  </puzzle>
  <puzzle id="h-f456e5d1ff" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north=".84.J." east="..Q96." south="..AT8." west="J...J8"/>
  </puzzle>
  <puzzle id="h-af96363e2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north=".K9.4." east=".T8.9." south=".43..J" west="..JT.T"/>
  </puzzle>
  <puzzle id="h-0ded024772" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".5.9.A" east="J96..." south="Q.83.." west=".7..J9"/>
  </puzzle>
  <puzzle id="h-21e3ef8f52" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="T..A6." east=".9..97" south=".J.T7." west="..KQ.Q"/>
  </puzzle>
  <puzzle id="h-f8ad97c15e" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="Q8.8.." east=".9.AT." south=".T6..T" west="...975"/>
  </puzzle>
  <puzzle id="h-b863eb8585" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="9..Q5." east="Q86..." south="A.K7.." west=".T.J3."/>
  </puzzle>
  <puzzle id="h-97ed56bd47" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".Q..QJ" east=".J..64" south="A.5.9." west="8...T9"/>
  </puzzle>
  <puzzle id="h-620a5c49e3" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="C8" themes="safety-play dummy" rating="1030">
    <deal north="J.K..J" east="...854" south="...AQ6" west="K...KT"/>
  </puzzle>
  <puzzle id="h-ad4d1b6a5c" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="75.2.." east=".9.Q5." south=".T8..K" west="...J98"/>
  </puzzle>
  <puzzle id="h-9036211ab1" title="Make sure of 3 of 4" trump="S" lead="E" goal="3" hide="E W" played="C3" themes="safety-play dummy" rating="1050">
    <deal north="K8...75" east="6.85..3" south=".A4..AQ" west="...KJ64"/>
  </puzzle>
  <puzzle id="h-50c79b6cad" title="Make sure of 2 of 4" trump="D" lead="E" goal="2" hide="E W" played="DJ" themes="safety-play dummy" rating="1050">
    <deal north="..53.J9" east="6.T.AJ." south=".7.KQ9." west="87.Q.8."/>
  </puzzle>
  <puzzle id="h-32fdc3abb9" title="Make sure of 2 of 4" trump="S" lead="N" goal="2" hide="E W" played="CQ C3" themes="safety-play dummy" rating="1050">
    <deal north="7..3.Q5" east="...J643" south="..5.AT8" west="3.T7..K"/>
  </puzzle>
  <puzzle id="h-fa8b154bcc" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="H8" themes="safety-play dummy" rating="1050">
    <deal north=".5.632." east="53.J8.." south=".96..98" west="JT98..."/>
  </puzzle>
  <puzzle id="h-cd4e0c26f8" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="ST" themes="safety-play dummy" rating="1050">
    <deal north="6.A.K.7" east="T85.8.." south="KQ9.6.." west="J.KQ.T."/>
  </puzzle>
  <puzzle id="h-1db42a5656" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="865...T" east="4.5.87." south="KQ...QJ" west="AT.6.T."/>
  </puzzle>
  <puzzle id="h-df5ce4232b" title="Make sure of 2 of 4" trump="D" lead="E" goal="2" hide="E W" played="SK" themes="safety-play dummy" rating="1050">
    <deal north="9..K5.9" east="K..98.7" south="A86.T.." west="JT5..Q."/>
  </puzzle>
  <puzzle id="h-4211992ed4" title="Make sure of 3 of 4" trump="S" lead="E" goal="3" hide="E W" played="D7" themes="safety-play dummy" rating="1050">
    <deal north=".A765.." east="..K7.75" south="5.4.J6." west="..5.KJT"/>
  </puzzle>
  <puzzle id="h-2c431b8a21" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="DT" themes="safety-play dummy" rating="1050">
    <deal north=".9.985." east="..JT76." south="J..AK2." west="T9..Q.9"/>
  </puzzle>
  <puzzle id="h-7f22960755" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="D6" themes="safety-play dummy" rating="1050">
    <deal north="7..74.7" east="..J965." south=".7.A3.J" west=".9.Q.93"/>
  </puzzle>
  <puzzle id="h-11e9458b1e" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1050">
    <deal north="..A.94" east="7..J7." south="..QT8." west="9.T..J"/>
  </puzzle>
  <puzzle id="h-5a199f099f" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="D2" themes="safety-play dummy" rating="1050">
    <deal north=".T64..A" east="5..532." south=".9.AJ9." west="6..T.65"/>
  </puzzle>
  <puzzle id="h-0d15a18006" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="S8" themes="safety-play dummy" rating="1050">
    <deal north="..T975." east="T985..." south="A76...A" west="J...T95"/>
  </puzzle>
  <puzzle id="h-8afa8a2e41" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="QT.53.." east="6.7..T4" south=".AQ.J6." west="J.J9..K"/>
  </puzzle>
  <puzzle id="h-1921c084d8" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="DK" themes="safety-play dummy" rating="1050">
    <deal north="8..J9.A" east="4..K85." south=".J6.A6." west="7.4..J8"/>
  </puzzle>
  <puzzle id="h-dfe3525207" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="K.A..76" east="AQ.9..8" south="..96.AQ" west=".K.5.J9"/>
  </puzzle>
  <puzzle id="h-cf02bb99da" title="Make sure of 2 of 4" trump="D" lead="E" goal="2" hide="E W" played="H7" themes="safety-play dummy" rating="1050">
    <deal north="4...A63" east=".Q97..7" south="7.T4..Q" west="...KJT9"/>
  </puzzle>
  <puzzle id="h-8cc1cbadc7" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="H2" themes="safety-play dummy" rating="1050">
    <deal north="K.3.K7." east=".9762.." south="7.KT..9" west="85.J..J"/>
  </puzzle>
  <puzzle id="h-cd330e789c" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north=".K97..8" east="9764..." south="KQ..AJ." west=".J5.7.J"/>
  </puzzle>
  <puzzle id="h-47e0641f9e" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north="Q..J8." east="..Q97." south="..5.QT" west="T7...9"/>
  </puzzle>
  <puzzle id="h-5fb2824b4d" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="T..4.T" east=".T..98" south="..J96." west=".J.A8."/>
  </puzzle>
  <puzzle id="h-70695939e7" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north=".J.84." east=".Q8.5." south="...T95" west="..T.Q7"/>
  </puzzle>
  <puzzle id="h-b99a13cee9" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1070">
    <deal north=".T.98." east="86...3" south=".Q..86" west=".J8..J"/>
  </puzzle>
  <puzzle id="h-3a8a5b3cfd" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north=".4.6.K" east="94...T" south=".KQ6.." west=".AJ..A"/>
  </puzzle>
  <puzzle id="h-4d9a12fafa" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="9.T..6" east="83...3" south="..QT6." west="..K9.9"/>
  </puzzle>
  <puzzle id="h-ff4bb98a43" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="HJ" themes="safety-play dummy" rating="1070">
    <deal north="6...J9" east="5.JT.." south=".A9..K" west="8..76."/>
  </puzzle>
  <puzzle id="h-9fcf1c3417" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="J8...J" east=".T..97" south="..972." west=".J.T6."/>
  </puzzle>
  <puzzle id="h-5edc4665f0" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="..7.54" east="J..5.8" south=".T94.." west=".J7.T."/>
  </puzzle>
  <puzzle id="h-eb04333b06" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="SK" themes="safety-play dummy" rating="1070">
    <deal north=".7..74" east="KT..5." south="A8.Q.." west="..T.K8"/>
  </puzzle>
  <puzzle id="h-78540588a7" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="876..." east=".J.5.6" south="KT4..." west="A9.K.."/>
  </puzzle>
  <puzzle id="h-e9cebe9b59" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north="Q9..K." east="AJ..8." south="8...74" west="7..QT."/>
  </puzzle>
  <puzzle id="h-67b2c77907" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="Q.J..6" east="J6.Q.." south="..T85." west=".A.J6."/>
  </puzzle>
  <puzzle id="h-8ce8e66373" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="E:H=0" themes="marked-card dummy" rating="1070">
    <deal north="AQ..9." east="K8..A." south="T..87." west=".73.6."/>
  </puzzle>
  <puzzle id="h-b2276a7998" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="..9.42" east="Q9.8.." south="...JT6" west=".J..Q9"/>
  </puzzle>
  <puzzle id="h-29a7663e35" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north=".87..9" east="2..8.3" south=".KQ6.." west=".AJ.9."/>
  </puzzle>
  <puzzle id="h-b5bcc51756" title="Make sure of 3 of 4" trump="S" lead="N" goal="3" hide="E W" played="HK H7" themes="sure-line dummy" rating="1100">
    <deal north="AK.K..J" east=".9876.." south="T4...98" west="987...K"/>
  </puzzle>
  <puzzle id="h-9e86c21b26" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1100">
    <deal north="..Q7.T" east=".T8..8" south="T5..J." west="..543."/>
  </puzzle>
  <puzzle id="h-187b6ba508" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="..9.973" east="..8.642" south="KQ.5.T." west="J6...KQ"/>
  </puzzle>
  <puzzle id="h-b87917c384" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1100">
    <deal north="J.96..8" east="4.T.8.5" south=".KQ85.." west=".AJ7.J."/>
  </puzzle>
  <puzzle id="h-98d0927da0" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="SJ" themes="safety-play dummy" rating="1100">
    <deal north="T9.J.K." east="AJ.73.." south="K6..3.5" west="3.T9..9"/>
  </puzzle>
  <puzzle id="h-73406051fb" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1100">
    <deal north="KJ.97.." east="Q75..4." south="43...QT" west="T9..QJ."/>
  </puzzle>
  <puzzle id="h-e8935db3d1" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="Q..2.Q5" east="JT98..." south="6..K.J7" west=".853.T."/>
  </puzzle>
  <puzzle id="h-435950e259" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" facts="E:HT" themes="marked-card dummy" rating="1100">
    <deal north="...QT8" east=".T86.." south=".A9.3." west="9...J6"/>
  </puzzle>
  <puzzle id="h-f475901685" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="T94..8." east=".T.QJT." south="6.QJ..J" west="...9653"/>
  </puzzle>
  <puzzle id="h-f8be0e9595" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="1100">
    <deal north="..J82." east="..T5.4" south="..K.97" west=".9.A6."/>
  </puzzle>
  <puzzle id="h-df767dcb7e" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="QJ...Q7" east="7.J7.T." south="..K95.K" west="...JT86"/>
  </puzzle>
  <puzzle id="h-a293fb2284" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="..QJ.JT" east="9..732." south="T7...AK" west="...9876"/>
  </puzzle>
  <puzzle id="h-5d00c244b4" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="H6" themes="safety-play dummy" rating="1100">
    <deal north=".T75..Q" east=".Q986.." south=".AJ2.9." west=".K..T95"/>
  </puzzle>
  <puzzle id="h-8b05279790" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1100">
    <deal north="..8.JT" east="K..T9." south="5..A7." west=".8..K7"/>
  </puzzle>
  <puzzle id="h-7804b7c442" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="Q7...T9" east="8.87.3." south="5...QJ4" west="6.Q9.9."/>
  </puzzle>
  <puzzle id="h-725b716f73" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north=".T..J98" east=".5.985." south="A.Q..43" west="KT8..T."/>
  </puzzle>
  <puzzle id="h-e1b7c6df5a" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" facts="E:HQ" themes="marked-card dummy" rating="1100">
    <deal north="..T97." east=".Q6.Q." south=".KT.8." west="T...98"/>
  </puzzle>
  <puzzle id="h-f47ffa6f8c" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="..QJ42." east="542..K." south=".JT.A.2" west=".Q865.."/>
  </puzzle>
  <puzzle id="h-aac824d363" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north="9.J.T." east=".T65.." south=".K.9.9" west="..K6.7"/>
  </puzzle>
  <puzzle id="h-2c5dad3657" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" played="S6" themes="sure-line dummy" rating="1120">
    <deal north="J8...6" east="6..95." south="..7.K9" west="..J.QT"/>
  </puzzle>
  <puzzle id="h-6cffb1c9a6" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="..654." east="..KJ9." south="..AQ7." west="...986"/>
  </puzzle>
  <puzzle id="h-6ec805cd2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="8..8.7" east="Q95..." south="AJ2..." west="...JT9"/>
  </puzzle>
  <puzzle id="h-5a49df3ecf" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1120">
    <deal north="9.8..K" east=".A97.." south=".J..A9" west=".T..Q8"/>
  </puzzle>
  <puzzle id="h-45c01a96d6" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".J3..Q" east="85.T.." south=".5.J.K" west="T..98."/>
  </puzzle>
  <puzzle id="h-ba48dc22e9" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="KQ..2." east="T98..." south="..AJ8." west="..QT9."/>
  </puzzle>
  <puzzle id="h-1aa694c673" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="9..T.9" east="...865" south=".Q9..A" west="8..QJ."/>
  </puzzle>
  <puzzle id="h-9bedefc8dd" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" played="S8" themes="sure-line dummy" rating="1120">
    <deal north="96...3" east="8..J8." south="..9.Q5" west="..Q.JT"/>
  </puzzle>
  <puzzle id="h-3e48685471" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="..AK7." east=".J6..5" south="..J3.J" west="..QT9."/>
  </puzzle>
  <puzzle id="h-74f1d6b06a" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" facts="W:C=0" played="HT" themes="marked-card dummy" rating="1140">
    <deal north="..7653." east="3.T6..T" south="QT..AK." west=".9.J98."/>
  </puzzle>
  <puzzle id="h-6aabebee19" title="Make sure of 2 of 4" trump="C" lead="N" goal="2" hide="E W" played="S9 S6" themes="sure-line dummy" rating="1140">
    <deal north="9..72.A" east="76..T9." south=".4.83.9" west=".J.QJ.T"/>
  </puzzle>
  <puzzle id="h-e3136b1b6e" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" facts="W:C=0" played="S8" themes="marked-card dummy" rating="1140">
    <deal north="54..J5." east="8.3.8.6" south="AJ...T7" west="QT2..9."/>
  </puzzle>
  <puzzle id="h-085a87d399" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1140">
    <deal north=".9875.." east="7.A.J9." south="9.K64.." west=".JT..QT"/>
  </puzzle>
  <puzzle id="h-a2037fcc90" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north=".9..Q98" east=".JT.T.T" south="T864..." west="J7.Q8.."/>
  </puzzle>
  <puzzle id="h-ebeaad73a4" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="S7" themes="safety-play dummy" rating="1140">
    <deal north="9..9.95" east="73...87" south="AJ..87." west="Q8...QJ"/>
  </puzzle>
  <puzzle id="h-c21423cd87" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north=".9..AK9" east="AT..9.8" south=".AJ..75" west=".T85..Q"/>
  </puzzle>
  <puzzle id="h-599ed66bcd" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north="..QT93." east="J.7.76." south="...JT53" west="..KJ.A8"/>
  </puzzle>
  <puzzle id="h-47e309887a" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north="9..QJ.8" east="Q6..8.T" south=".JT53.." west="K8.A9.."/>
  </puzzle>
  <puzzle id="h-6d5f1d8a1e" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north=".J75.7." east="76.QT.." south="...KQ94" west=".A6..A6"/>
  </puzzle>
  <puzzle id="h-48c2287fbc" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="C5" themes="safety-play dummy" rating="1140">
    <deal north="J..843." east="...9765" south=".9..KJT" west="8.J6..Q"/>
  </puzzle>
  <puzzle id="h-440cb9aaed" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north="96.9..7" east="8.76.Q." south="...JT65" west=".A.K.K8"/>
  </puzzle>
  <puzzle id="h-9cbee01c49" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="7.AQ.T." east="8642..." south="Q9.JT.." west=".7.KQ.T"/>
  </puzzle>
  <puzzle id="h-dfe752f296" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1160">
    <deal north="..Q65." east=".4..75" south=".9.87." west="..T9.T"/>
  </puzzle>
  <puzzle id="h-79d60728ec" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="DQ" themes="safety-play dummy" rating="1160">
    <deal north=".T.KJ." east=".8.Q.T" south="J..AT." west="..987."/>
  </puzzle>
  <puzzle id="h-ace9bc8c14" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1160">
    <deal north="7...K9" east="..T.Q7" south=".A96.." west=".J8..8"/>
  </puzzle>
  <puzzle id="h-40fc5597ec" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1160">
    <deal north=".9.T.86" east="...KQ95" south="...AJ42" west="QJ8.7.."/>
  </puzzle>
  <puzzle id="h-f2abf60935" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="DQ" themes="safety-play dummy" rating="1160">
    <deal north="..AJ.6" east="..Q98." south="..K76." west=".JT.5."/>
  </puzzle>
  <puzzle id="h-119ff65e0d" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1160">
    <deal north="..Q.A8" east="J...T3" south=".QT.7." west=".J98.."/>
  </puzzle>
  <puzzle id="h-d87615a977" title="Make sure of 3 of 5" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="5.AT8..J" east="6..65.T7" south="JT9.97.." west="K.QJ.Q.K"/>
  </puzzle>
  <puzzle id="h-1263a2c099" title="Make sure of 3 of 5" trump="D" lead="E" goal="3" hide="E W" played="S4" themes="safety-play dummy" rating="1170">
    <deal north="J8..QT8." east="4.J7.A6." south="A53..94." west="KQT96..."/>
  </puzzle>
  <puzzle id="h-e51782b208" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="..AKQ.KQ" east="..T98.98" south="AT..74.J" west="9.876.J."/>
  </puzzle>
  <puzzle id="h-aca736e9f4" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1170">
    <deal north="7.J.95.T" east="94..72.8" south=".AQ432.." west=".KT97..Q"/>
  </puzzle>
  <puzzle id="h-c8412a7486" title="Make sure of 4 of 5" trump="C" lead="N" goal="4" hide="E W" played="DA D7" themes="sure-line dummy" rating="1170">
    <deal north="..A.AT98" east="..J975.K" south="742.8..Q" west="J.QT..64"/>
  </puzzle>
  <puzzle id="h-5ece97b15c" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north=".9..97" east=".J.AT." south="..KQ7." west="T.K..T"/>
  </puzzle>
  <puzzle id="h-286c728c1f" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north=".3..K9" east="4..A9." south="..KT4." west="8.QJ.."/>
  </puzzle>
  <puzzle id="h-397ba2307e" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north=".J..Q7" east="T7.K.." south="985..." west=".8..KT"/>
  </puzzle>
  <puzzle id="h-6590576547" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north=".9.A.T" east=".T5.7." south="..8.AQ" west="...J98"/>
  </puzzle>
  <puzzle id="h-0a4afbebd2" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="5..6.Q" east=".T9..9" south=".AJ.J." west="..T7.T"/>
  </puzzle>
  <puzzle id="h-b5e63cd70f" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="7...KJ" east=".96.6." south=".87..3" west=".J..87"/>
  </puzzle>
  <puzzle id="h-a3f4902443" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north="7.6.Q." east="AJ...J" south="KQ6..." west=".KJ..Q"/>
  </puzzle>
  <puzzle id="h-1070cd1db7" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north=".J9..5" east="JT.5.." south="KQ...J" west=".8..T6"/>
  </puzzle>
  <puzzle id="h-4e4f514545" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north=".K.KJ7." east="T53...3" south="..6.987" west="..QT93."/>
  </puzzle>
  <puzzle id="h-e923b9a905" title="Make sure of 3 of 4" trump="H" lead="E" goal="3" hide="E W" played="SQ" themes="safety-play dummy" rating="1190">
    <deal north="J8..J.7" east="KQ5..8." south="AT7.9.." west="9..K.QT"/>
  </puzzle>
  <puzzle id="h-28d5ab8a07" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="E:H=0" themes="marked-card dummy" rating="1190">
    <deal north="K8...K7" east="A..8.98" south="T9...AQ" west="6.T62.."/>
  </puzzle>
  <puzzle id="h-300c32ad77" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="..Q63.K" east="5.2.97." south=".Q..972" west=".5..QJT"/>
  </puzzle>
  <puzzle id="h-b102cdb46a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="9.9.5." east="J..J9." south=".Q..Q7" west=".T73.."/>
  </puzzle>
  <puzzle id="h-6a3b24bd6b" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="DT" themes="safety-play dummy" rating="1190">
    <deal north="8.QT4.." east="4..T96." south=".A.AQ8." west="KJ9...9"/>
  </puzzle>
  <puzzle id="h-2545dcbeee" title="Make sure of 3 of 4" trump="S" lead="E" goal="3" hide="E W" played="C8" themes="safety-play dummy" rating="1190">
    <deal north="K5..7.6" east="7...984" south=".T..AQJ" west="J..2.KT"/>
  </puzzle>
  <puzzle id="h-538134c714" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="H7" themes="safety-play dummy" rating="1190">
    <deal north="K5...JT" east="74.7.8." south="8.AQ.T." west="T9.KJ.."/>
  </puzzle>
  <puzzle id="h-a6f77ff6d2" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north="72...KJ" east=".9.5.Q5" south=".Q..876" west=".T.J8.9"/>
  </puzzle>
  <puzzle id="h-b238bb27e5" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:C9" themes="marked-card dummy" rating="1190">
    <deal north="...Q64" east="...KJ7" south="K...AT" west="Q9...9"/>
  </puzzle>
  <puzzle id="h-7668afdeb3" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="AKJ8..." east="QT72..." south="5.QJ9.." west=".T.J9.5"/>
  </puzzle>
  <puzzle id="h-01389d7c97" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" facts="E:S=0" themes="marked-card dummy" rating="1190">
    <deal north="8..T72." east=".4.A.J9" south="..KQ.T6" west="7.J6.J."/>
  </puzzle>
  <puzzle id="h-68145277d7" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1190">
    <deal north="5.T9.." east="..Q.95" south=".A3.9." west=".QJ8.."/>
  </puzzle>
  <puzzle id="h-0c8ceac5e6" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north="K83..K." east="972.T.." south="Q54.K.." west="AJT...Q"/>
  </puzzle>
  <puzzle id="h-abd13a0ba1" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1200">
    <deal north="K8...KT" east="7532..." south="QT9..J." west=".9.4.J7"/>
  </puzzle>
  <puzzle id="h-3cd1d8b361" title="Make sure of 4 of 5" trump="C" lead="E" goal="4" hide="E W" facts="W:C=0" played="D4" themes="marked-card dummy" rating="1210">
    <deal north=".KJT.J9." east=".873.4.7" south=".A.K2.JT" west=".Q9.QT6."/>
  </puzzle>
  <puzzle id="h-527beb429e" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1210">
    <deal north=".AQ.A4." east=".J86..6" south="..876.9" west="..QJ93."/>
  </puzzle>
  <puzzle id="h-380d26f3cc" title="Make sure of 3 of 5" trump="S" lead="E" goal="3" hide="E W" facts="W:C=0" played="HJ" themes="marked-card dummy" rating="1210">
    <deal north="AJ8.T6.." east="4.QJ3..7" south=".K9.943." west="T965.8.."/>
  </puzzle>
  <puzzle id="h-efa79bd911" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1210">
    <deal north="86...J" east="7..T7." south="T.4..5" west="K...86"/>
  </puzzle>
  <puzzle id="h-78d391beaf" title="Make sure of 3 of 5" trump="H" lead="E" goal="3" hide="E W" facts="W:H=0" played="S9" themes="marked-card dummy" rating="1210">
    <deal north="53.9..J5" east="9.K3..98" south="AQ.JT5.." west="KJ4...AQ"/>
  </puzzle>
  <puzzle id="h-23ca206255" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="E:H=0" themes="marked-card dummy" rating="1210">
    <deal north="AJ8...54" east="QT94...T" south="..9863.A" west=".QJ96..J"/>
  </puzzle>
  <puzzle id="h-5c20673efa" title="Make sure of 3 of 5" trump="C" lead="S" goal="3" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1210">
    <deal north="T9...962" east="AJ8.98.." south="K76...Q5" west="..9754.T"/>
  </puzzle>
  <puzzle id="h-d61154d651" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="AKJ2.T.." east="T9754..." south="63...Q75" west=".QJ9.8.T"/>
  </puzzle>
  <puzzle id="h-d8b997c77c" title="Make sure of 3 of 5" trump="S" lead="E" goal="3" hide="E W" played="C3" themes="safety-play dummy" rating="1210">
    <deal north="K98...J7" east="A5.97..3" south=".Q..AQT4" west="...K9865"/>
  </puzzle>
  <puzzle id="h-22b2d5cc8e" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="..A87.AK" east="QJ..KJ.8" south=".KJT8.9." west=".A654.Q."/>
  </puzzle>
  <puzzle id="h-dc54b80be4" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1210">
    <deal north="..K3.9" east="6..J9." south=".QT6.." west="J.85.."/>
  </puzzle>
  <puzzle id="h-dcb58e602d" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" facts="E:S2" played="HJ" themes="marked-card dummy" rating="1230">
    <deal north="Q...KJT" east="K2.J..8" south="A..753." west="7.T..A9"/>
  </puzzle>
  <puzzle id="h-cc092cb9b2" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1230">
    <deal north=".QT..KT" east="K8.7.4." south="J932..." west=".K9.QJ."/>
  </puzzle>
  <puzzle id="h-76bb13f69c" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1230">
    <deal north="K.QJ..Q" east="T.K6..9" south="J8.3..J" west=".9.A76."/>
  </puzzle>
  <puzzle id="h-6e93ea23d1" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1230">
    <deal north=".K963.." east=".T74.3." south="864.A.." west="..AQJ4."/>
  </puzzle>
  <puzzle id="h-28a6d65b60" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1230">
    <deal north="8.T9.4." east="J2..98." south="A.7.K6." west="K...743"/>
  </puzzle>
  <puzzle id="h-51f07879dd" title="Make sure of 3 of 3" trump="H" lead="W" goal="3" hide="E W" played="DK H3 DT" themes="sure-line dummy" rating="1230">
    <deal north="AT.3.." east="J9..T." south=".A8..8" west=".Q.K8."/>
  </puzzle>
  <puzzle id="h-e9f1c35b0a" title="Make sure of 2 of 4" trump="D" lead="N" goal="2" hide="E W" played="HT DK" themes="sure-throw-in dummy" rating="1230">
    <deal north=".T9.J7." east="..KQT9." south="..A632." west="T96...7"/>
  </puzzle>
  <puzzle id="h-6ed3afda27" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1230">
    <deal north=".T.AK." east="2..JT." south=".7.Q.8" west="96.9.."/>
  </puzzle>
  <puzzle id="h-b4e2ad65bf" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1230">
    <deal north="T...QT5" east=".A..J97" south=".T9.9.4" west=".3.632."/>
  </puzzle>
  <puzzle id="h-9c1d1a06c9" title="Make sure of 5 of 6" trump="S" lead="E" goal="5" hide="E W" played="D5" themes="safety-play dummy" rating="1240">
    <deal north="J65.6.J.4" east="8732..5.7" south="AKQ4..K8." west="T..QT976."/>
  </puzzle>
  <puzzle id="h-5e9e71eec7" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1240">
    <deal north="QT64.9.." east="KJ975..." south="A.J4..KJ" west="..9764.Q"/>
  </puzzle>
  <puzzle id="h-fb53bfb297" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north=".J86.9." east=".QT93.." south=".AK..AJ" west="..J7.54"/>
  </puzzle>
  <puzzle id="h-e8738d2e03" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1250">
    <deal north="5.7.Q.5" east="T.A8.8." south=".KJT4.." west="J..T9.7"/>
  </puzzle>
  <puzzle id="h-8f94765b30" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1250">
    <deal north="...KJ76" east="..6.QT5" south=".987..A" west=".T.A97."/>
  </puzzle>
  <puzzle id="h-9038005136" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north="..Q.KQ8" east="95.T.7." south="KQT...9" west="...J542"/>
  </puzzle>
  <puzzle id="h-65cdac7435" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1250">
    <deal north="..JT8.Q" east="T76.T.." south=".K.AQ9." west=".Q.63.J"/>
  </puzzle>
  <puzzle id="h-e66148770d" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1250">
    <deal north="9..74.J" east="Q..K9.T" south="..QJT8." west="K8.A..9"/>
  </puzzle>
  <puzzle id="h-c922c99361" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1250">
    <deal north="..JT84." east="52..9.K" south=".AJ64.." west=".KQT8.."/>
  </puzzle>
  <puzzle id="h-63019906e3" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1250">
    <deal north="7.84.6." east="T6..A9." south="..JT87." west="J8.T6.."/>
  </puzzle>
  <puzzle id="h-3766a0e09c" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1250">
    <deal north="..9743." east="Q7..T6." south="T986..." west=".Q.KQ.6"/>
  </puzzle>
  <puzzle id="h-207676c71a" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1250">
    <deal north="3.7.Q.6" east="J.A8.T." south=".QT43.." west="K8..7.7"/>
  </puzzle>
  <puzzle id="h-efe355f50a" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north="9.J..K3" east="J3..3.9" south="Q..QJ7." west=".5.65.T"/>
  </puzzle>
  <puzzle id="h-5ed22fc3ec" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north=".J.T.97" east=".T95.8." south=".Q..KQJ" west="..KQ.42"/>
  </puzzle>
  <puzzle id="h-2c21ae8c7f" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" facts="W:DA" themes="marked-card dummy" rating="1250">
    <deal north=".98..T8" east=".T.62.9" south="8..KQ9." west="..AT.KJ"/>
  </puzzle>
  <puzzle id="h-46b68f9f9b" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1260">
    <deal north="K3..J.Q2" east=".9.873.T" south="J5...AK5" west="QT..KT.J"/>
  </puzzle>
  <puzzle id="h-5061677949" title="Make sure of 3 of 5" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1260">
    <deal north="..AT.987" east=".8.K96.6" south="87.JT4.." west="QJ..J7.J"/>
  </puzzle>
  <puzzle id="h-e00a94acba" title="Make sure of 3 of 5" trump="H" lead="E" goal="3" hide="E W" facts="E:S=0" played="C2" themes="marked-card dummy" rating="1260">
    <deal north="J4..T9.7" east=".9.6.632" south="...AKT85" west="T97...QJ"/>
  </puzzle>
  <puzzle id="h-8307f130e6" title="Make sure of 6 of 7" trump="C" lead="E" goal="6" hide="E W" played="DK" themes="safety-play dummy" rating="1260">
    <deal north="..QJ8.AQJ2" east="..K76432.3" south=".Q9.A9.KT7" west="65..T.9854"/>
  </puzzle>
  <puzzle id="h-93ad7aedfa" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="KJ..J6." east="Q9.76.." south=".94..42" west=".AJT8.."/>
  </puzzle>
  <puzzle id="h-31c0d4452e" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="8..T.98" east="T632..." south=".5..T72" west="AJ...KJ"/>
  </puzzle>
  <puzzle id="h-f808f7df58" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1270">
    <deal north="K964..." east="QT.5..J" south="752...A" west="..T94.K"/>
  </puzzle>
  <puzzle id="h-a5e839fb2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north=".A96.." east=".K5..T" south=".QJ.2." west=".T8..J"/>
  </puzzle>
  <puzzle id="h-52daa3092c" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="95..T3." east="6..86.J" south=".T7..A3" west=".QJ9.9."/>
  </puzzle>
  <puzzle id="h-4648cb3633" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1270">
    <deal north="..AQ6." east=".T93.." south=".Q.8.Q" west="..K7.8"/>
  </puzzle>
  <puzzle id="h-d62753aab2" title="Make sure of 4 of 6" trump="C" lead="E" goal="4" hide="E W" played="S5" themes="safety-play dummy" rating="1280">
    <deal north="T4.T9.75." east="95.Q86.3." south="82.A3.8.2" west=".KJ7.QJT."/>
  </puzzle>
  <puzzle id="h-47e8fe8a65" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="CK" themes="safety-play dummy" rating="1280">
    <deal north=".97.6.4" east="4.4..KT" south="..J8.A9" west="T.Q8.9."/>
  </puzzle>
  <puzzle id="h-b43c877683" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1280">
    <deal north="..JT.J9" east=".T.542." south=".Q.Q87." west=".J..QT8"/>
  </puzzle>
  <puzzle id="h-6345654e10" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1280">
    <deal north="..K874." east="6..J95." south=".T84.Q." west="..A.432"/>
  </puzzle>
  <puzzle id="h-4e23a51b69" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1280">
    <deal north=".A.AK4." east="KT.8.9." south="J73.6.." west=".QJ.QJ."/>
  </puzzle>
  <puzzle id="h-85eaecc2ec" title="Make sure of 3 of 6" trump="H" lead="E" goal="3" hide="E W" facts="E:HQ" played="S3" themes="marked-card dummy" rating="1280">
    <deal north="QT7.T86.." east="3.Q32.Q.Q" south="AJ.J975.." west="K9852.A.."/>
  </puzzle>
  <puzzle id="h-23299fb7a4" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1280">
    <deal north="A98.K.." east="QJ5..J." south=".42.T4." west="K.JT7.."/>
  </puzzle>
  <puzzle id="h-6c74d72a1c" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1280">
    <deal north="..J764." east="65.2.K." south="..T8.A5" west="T.AT..T"/>
  </puzzle>
  <puzzle id="h-c081d062c3" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1280">
    <deal north="..K975." east="..JT8.6" south="QT3..A." west=".JT..87"/>
  </puzzle>
  <puzzle id="h-0932b8fc76" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" facts="E:H=0" played="DT" themes="marked-card dummy" rating="1280">
    <deal north="Q.9.J6." east="97..T9." south=".Q.A75." west=".A87.Q."/>
  </puzzle>
  <puzzle id="h-793a1c4dc2" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" facts="E:S=0" played="C4" themes="marked-card dummy" rating="1280">
    <deal north="..J.QJT" east="..KT.A4" south="Q9...K6" west="T8...98"/>
  </puzzle>
  <puzzle id="h-3a83de668c" title="Make sure of 3 of 6" trump="S" lead="E" goal="3" hide="E W" played="SJ" themes="safety-play dummy" rating="1280">
    <deal north="T54.A.J6." east="J98..52.6" south="Q3.Q87.8." west="..AK97.J8"/>
  </puzzle>
  <puzzle id="h-150b79dc39" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1290">
    <deal north="..Q9.T" east=".6.J6." south=".J.84." west="8.T7.."/>
  </puzzle>
  <puzzle id="h-3cccf07bdb" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="KJ.K8.." east="AQ6...8" south="84..4.3" west="T7...T9"/>
  </puzzle>
  <puzzle id="h-656800bd56" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north="KT..85." east="96.32.." south="7..JT.T" west=".6..964"/>
  </puzzle>
  <puzzle id="h-04cb49a9fc" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="T.K76.." east=".A9.T8." south=".J82..T" west=".QT4.Q."/>
  </puzzle>
  <puzzle id="h-03243490a2" title="Make sure of 3 of 3" trump="C" lead="E" goal="3" hide="E W" played="HQ" themes="sure-line dummy" rating="1300">
    <deal north="Q...KJ" east=".Q..Q6" south="..T9.A" west=".T7..9"/>
  </puzzle>
  <puzzle id="h-2d9d182c17" title="Make sure of 4 of 5" trump="S" lead="E" goal="4" hide="E W" played="C9" themes="safety-play dummy" rating="1300">
    <deal north="..JT87.8" east=".7.63.K9" south="9...QJ72" west=".QT.KQ9."/>
  </puzzle>
  <puzzle id="h-f50c4c30fe" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north=".KJ.T8." east=".AQ32.." south="T.975.." west=".864..8"/>
  </puzzle>
  <puzzle id="h-1d1a229f1b" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north=".8.KQT." east="..J92.5" south="..754.J" west="T9...T7"/>
  </puzzle>
  <puzzle id="h-fa9e268368" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1300">
    <deal north="75...76" east="AT...83" south="KJ6.J.." west="..8.QJT"/>
  </puzzle>
  <puzzle id="h-1030207920" title="Make sure of 3 of 5" trump="S" lead="E" goal="3" hide="E W" played="DJ" themes="safety-play dummy" rating="1300">
    <deal north="Q54..Q9." east="KT96..J." south="AJ..AT.6" west="..K8654."/>
  </puzzle>
  <puzzle id="h-9652898396" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north=".J.AQ.7" east=".86.K2." south="T..JT6." west=".KT.98."/>
  </puzzle>
  <puzzle id="h-ebca9488cd" title="Make sure of 3 of 5" trump="S" lead="S" goal="3" hide="E W" facts="W:S8" themes="marked-card dummy" rating="1300">
    <deal north=".T95..93" east="..75432." south="K53..AQ." west="A8..KJT."/>
  </puzzle>
  <puzzle id="h-a214c99a9f" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1300">
    <deal north=".K.QT." east="Q5.8.." south="T7...9" west=".T.J.7"/>
  </puzzle>
  <puzzle id="h-482b164aab" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north=".J9..9" east=".T3..4" south="..JT7." west=".4.83."/>
  </puzzle>
  <puzzle id="h-9320538cba" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="T5..984." east="Q8.65.J." south=".QJ97..Q" west="K...T874"/>
  </puzzle>
  <puzzle id="h-d3b740a29f" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north=".AT..8" east="T.Q5.." south="..J.JT" west="J.9.6."/>
  </puzzle>
  <puzzle id="h-5c4c0b6d07" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="K...QT6" east="J5.5.8." south="86.KT.." west=".8.9.J7"/>
  </puzzle>
  <puzzle id="h-d20df0129a" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north="Q.Q9.." east="8.J6.." south="..J94." west="K..T.2"/>
  </puzzle>
  <puzzle id="h-119cfa2c68" title="Make sure of 4 of 5" trump="H" lead="E" goal="4" hide="E W" played="CQ" themes="safety-play dummy" rating="1320">
    <deal north="5.J8..65" east=".T.JT.Q2" south="T7...AK7" west="...JT984"/>
  </puzzle>
  <puzzle id="h-278006bcd5" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north="...Q764" east="..5.JT8" south=".JT6..A" west="J8..76."/>
  </puzzle>
  <puzzle id="h-72c8f585cf" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="QJ..J94." east="T985..7." south="K...QJ98" west=".9.QT.76"/>
  </puzzle>
  <puzzle id="h-64ddd736d5" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="87.JT.." east="AT.87.." south="QJ9...8" west=".AKQ9.."/>
  </puzzle>
  <puzzle id="h-dbf62e1e26" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1340">
    <deal north="..A743." east=".5.J85." south="T72..K." west="9.KQ7.."/>
  </puzzle>
  <puzzle id="h-da97277035" title="Make sure of 4 of 5" trump="H" lead="E" goal="4" hide="E W" facts="E:C=0" played="SJ" themes="marked-card dummy" rating="1350">
    <deal north="AT.75.K." east="KJ..T87." south=".AKT.J5." west=".QJ9.Q.9"/>
  </puzzle>
  <puzzle id="h-2b610e2a1d" title="Make sure of 6 of 7" trump="C" lead="E" goal="6" hide="E W" facts="E:H=0" played="DQ" themes="marked-card dummy" rating="1350">
    <deal north="T7.6.T.654" east="963..QJ2.8" south="K..K85.AJT" west="QJ4.T9.3.9"/>
  </puzzle>
  <puzzle id="h-97482dca7a" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1350">
    <deal north="K.54.A8." east="96.8..53" south="..T96.QT" west="T.9.QJ.7"/>
  </puzzle>
  <puzzle id="h-391dbe726b" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1350">
    <deal north="8..KQ84." east="..AJ.932" south="KJ.Q.T9." west=".9873..J"/>
  </puzzle>
  <puzzle id="h-09e0f22afd" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".75.4.K" east=".8.763." south="T2.K..3" west="...QJT7"/>
  </puzzle>
  <puzzle id="h-cfc39b4e74" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="9.J8..7" east="764..T." south="J...JT2" west="..QJ.85"/>
  </puzzle>
  <puzzle id="h-09e0443e59" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1360">
    <deal north="Q.Q9..J" east="7.KJ8.." south="AT9.T.." west="J8...94"/>
  </puzzle>
  <puzzle id="h-a3c71d8aff" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".T.543." east="T.8.96." south="Q..AK.K" west="...AQJ5"/>
  </puzzle>
  <puzzle id="h-7c24536bd1" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1360">
    <deal north="QJ.4..T" east="3.A7..7" south=".QT5.T." west="T7...98"/>
  </puzzle>
  <puzzle id="h-365ab74ca3" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="8.94..7" east="J2..75." south=".A.QJ6." west="Q.QT7.."/>
  </puzzle>
  <puzzle id="h-0f1ee1ef91" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1360">
    <deal north=".J..KT9" east=".KQT6.." south=".A843.." west="...J876"/>
  </puzzle>
  <puzzle id="h-5d085904cb" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="873...8" east="T5.84.." south="AQ6..9." west="..J765."/>
  </puzzle>
  <puzzle id="h-93565b8fb7" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north="..K732.5" east="J9.53..9" south=".AKT6.A." west="Q.7.T94."/>
  </puzzle>
  <puzzle id="h-12cd0c1cc5" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" facts="W:S9" themes="marked-card dummy" rating="1370">
    <deal north="AT...A8" east="J7..T8." south="..7.QT7" west="9.5.KJ."/>
  </puzzle>
  <puzzle id="h-50e1c7eea0" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north="3..KT.A3" east="K.96..76" south="..J.JT98" west=".J.Q983."/>
  </puzzle>
  <puzzle id="h-4aa8d590b3" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="W:SJ" themes="marked-card dummy" rating="1370">
    <deal north=".82..Q6" east=".7.3.74" south="T8..KT." west="J..J8.9"/>
  </puzzle>
  <puzzle id="h-9531b858f2" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="W:C5" themes="marked-card dummy" rating="1370">
    <deal north=".7..986" east="..Q4.KQ" south="Q9..J.T" west=".J.T8.5"/>
  </puzzle>
  <puzzle id="h-f295d7dc48" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1370">
    <deal north="..A984." east=".8.JT3." south="..K.942" west="5.T.76."/>
  </puzzle>
  <puzzle id="h-dfc65364d4" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north="AJ..7.A" east="Q9.53.." south="K4..4.9" west=".8..KT7"/>
  </puzzle>
  <puzzle id="h-29cb6f2163" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north=".KJ.T.9" east="K96..8." south="QT4.7.." west="J.98.6."/>
  </puzzle>
  <puzzle id="h-b993b0c69b" title="Make sure of 3 of 6" trump="S" lead="E" goal="3" hide="E W" played="DT" themes="safety-play dummy" rating="1390">
    <deal north="J652..73." east="..KQT542." south=".K6.AJ98." west="AK4.T8.6."/>
  </puzzle>
  <puzzle id="h-ae2fd707d8" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1390">
    <deal north="..AJ4.7" east="95..87." south="..KT5.Q" west="..Q.J62"/>
  </puzzle>
  <puzzle id="h-feb57d4a26" title="Make sure of 6 of 7" trump="D" lead="E" goal="6" hide="E W" played="DT" themes="safety-play dummy" rating="1400">
    <deal north="KJ.AJT6..7" east="42.54.T76." south="Q9.K.A9.T8" west="T86.97..64"/>
  </puzzle>
  <puzzle id="h-e73582f569" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1410">
    <deal north=".T..T8" east="J.98.." south=".62.9." west="K..T.9"/>
  </puzzle>
  <puzzle id="h-3a0ee7262d" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="safety-play dummy" rating="1410">
    <deal north="..QJT.J8" east="T7.8.65." south="98654..." west=".K.K87.6"/>
  </puzzle>
  <puzzle id="h-9c11a2d51d" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="sure-throw-in dummy" rating="1410">
    <deal north="..75.A82" east=".43..T75" south="AQ64...Q" west=".KJT97.."/>
  </puzzle>
  <puzzle id="h-5728f49578" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" facts="E:SA" played="HJ" themes="marked-card dummy" rating="1410">
    <deal north="J.Q9..T" east="A8.J5.." south="T..762." west=".AT86.."/>
  </puzzle>
  <puzzle id="h-08bb7c4c1e" title="Make sure of 5 of 5" trump="D" lead="N" goal="5" hide="E W" played="CQ C8" themes="sure-line dummy" rating="1420">
    <deal north="..KQJ.QT" east="7..32.J8" south="J.7.AT4." west="Q..9876."/>
  </puzzle>
  <puzzle id="h-fd3812d64e" title="Make sure of 3 of 6" trump="S" lead="E" goal="3" hide="E W" facts="W:D=0" played="HQ" themes="marked-card dummy" rating="1420">
    <deal north="A8.3..K86" east=".Q98.Q64." south="K6.AJ5..9" west="QJT95.K.."/>
  </puzzle>
  <puzzle id="h-5963b18f66" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1420">
    <deal north="K98.A6.." east="J..654.J" south=".QT83.K." west=".KJ95.7."/>
  </puzzle>
  <puzzle id="h-fbe86f2da6" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1430">
    <deal north="T.Q8..5" east="7.T2..K" south="..J653." west="J8..9.J"/>
  </puzzle>
  <puzzle id="h-b0baa586bb" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="6...964" east="KT...J8" south=".6..AKQ" west=".QJT3.."/>
  </puzzle>
  <puzzle id="h-8c967db01c" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1430">
    <deal north="..K832." east="..J765." south="..Q.874" west=".63.A.9"/>
  </puzzle>
  <puzzle id="h-451d21f31c" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1430">
    <deal north=".764.92." east="T854...J" south=".AQ53.T." west="Q.KJT9.."/>
  </puzzle>
  <puzzle id="h-033dea1790" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="JT97...5" east="AQ6..87." south="..QT94.K" west="...T9876"/>
  </puzzle>
  <puzzle id="h-975831d39e" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="W:CA" themes="marked-card dummy" rating="1430">
    <deal north="..J.QT6" east=".64.82." south=".QT.9.4" west=".J..AJ8"/>
  </puzzle>
  <puzzle id="h-498219dc17" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1430">
    <deal north="K4..T6." east=".84.8.3" south="98...97" west="QJ7...6"/>
  </puzzle>
  <puzzle id="h-2af71e0529" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1440">
    <deal north=".7.K.A85" east=".6.JT95." south="85...T63" west="...KQJ97"/>
  </puzzle>
  <puzzle id="h-cdb1bd11f5" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="sure-throw-in dummy" rating="1440">
    <deal north="...KT975" east="83...QJ6" south="..Q864.A" west="7.J.T52."/>
  </puzzle>
  <puzzle id="h-4eb9c76f17" title="Make sure of 4 of 6" trump="H" lead="S" goal="4" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="1450">
    <deal north="8.AQ75..K" east=".JT4..J97" south="93.98..Q5" west=".K.Q9864."/>
  </puzzle>
  <puzzle id="h-aca10ee4a0" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1450">
    <deal north=".Q..J32" east=".5..Q76" south="T.2..K4" west="...AT98"/>
  </puzzle>
  <puzzle id="h-2cc2c03dd5" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1450">
    <deal north="A...AQT" east=".J8.76." south="8.9..93" west="..9.765"/>
  </puzzle>
  <puzzle id="h-59aa2df88a" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="SK" themes="safety-play dummy" rating="1450">
    <deal north=".AK63.." east="K.QJ4.." south="A73.9.." west="QJT5..."/>
  </puzzle>
  <puzzle id="h-97e01f5b22" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1450">
    <deal north="..KJ.A8" east="87.J..K" south=".T.65.T" west="T9..T9."/>
  </puzzle>
  <puzzle id="h-c9ae0a41c3" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="D3" themes="sure-line dummy" rating="1450">
    <deal north="..T6.93" east="8.7.3.8" south="..KJ7.7" west=".J8.Q8."/>
  </puzzle>
  <puzzle id="h-829fd5d664" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1460">
    <deal north="...Q862" east="...JT54" south=".J4.J.A" west=".863.5."/>
  </puzzle>
  <puzzle id="h-7907ab9662" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" facts="W:H=0" themes="marked-card dummy" rating="1460">
    <deal north="Q..AT.4" east="J8.Q.J." south="KT.K..K" west="..9.T97"/>
  </puzzle>
  <puzzle id="h-10a0adb35e" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="safety-play dummy" rating="1460">
    <deal north=".Q8.854." east="32..AJ.9" south=".J.KQ63." west="96...J75"/>
  </puzzle>
  <puzzle id="h-957ff98219" title="Make sure of 2 of 4" trump="D" lead="N" goal="2" hide="E W" facts="W:H=0" played="CJ D6" themes="marked-card dummy" rating="1460">
    <deal north="..9.J75" east="6.T.T6." south=".9.AQ2." west="Q..KJ8."/>
  </puzzle>
  <puzzle id="h-8616b5e934" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1480">
    <deal north="8.K..T96" east="2..73.75" south="QT.A.86." west=".QJ75..8"/>
  </puzzle>
  <puzzle id="h-6113249430" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1480">
    <deal north="QT53..." east="J982..." south="A.53.9." west="..JT85."/>
  </puzzle>
  <puzzle id="h-079523c931" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1480">
    <deal north="KJ53..." east="Q72..4." south="A...T74" west="98...J9"/>
  </puzzle>
  <puzzle id="h-05956fd018" title="Make sure of 4 of 5" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1490">
    <deal north="3.53..K9" east="862...T8" south="Q74..6.5" west="AKJT9..."/>
  </puzzle>
  <puzzle id="h-33f41a328e" title="Make sure of 3 of 5" trump="H" lead="E" goal="3" hide="E W" facts="E:HA" played="S9" themes="marked-card dummy" rating="1500">
    <deal north=".K87..QT" east="95.A96.." south=".T.AQ87." west="T8...764"/>
  </puzzle>
  <puzzle id="h-47901ec858" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1520">
    <deal north=".Q5.8.KQ" east="T..JT.76" south=".8.KQ92." west=".JT74..8"/>
  </puzzle>
  <puzzle id="h-516d5052be" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1520">
    <deal north=".Q65..95" east="765...86" south=".97..AKJ" west="8..JT.QT"/>
  </puzzle>
  <puzzle id="h-bc6b3be550" title="Make sure of 5 of 5" trump="C" lead="N" goal="5" hide="E W" facts="W:D=0" played="SK S4" themes="marked-card dummy" rating="1520">
    <deal north="KQT86..." east="4..742.7" south="AJ2...QJ" west="9753.K.."/>
  </puzzle>
  <puzzle id="h-6e6472f683" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" facts="E:SK" themes="marked-card dummy" rating="1530">
    <deal north=".Q83..97" east="K6..86.5" south="T754.T.." west=".J65.JT."/>
  </puzzle>
  <puzzle id="h-14cd426356" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1540">
    <deal north="J8..75." east="T9..86." south="..K.KT7" west="..QJ9.9"/>
  </puzzle>
  <puzzle id="h-59c7967839" title="Make sure of 3 of 4" trump="H" lead="N" goal="3" hide="E W" facts="W:S=0" played="CA C9" themes="marked-card dummy" rating="1540">
    <deal north="...A753" east="96...J9" south="T7..JT." west="..A987."/>
  </puzzle>
  <puzzle id="h-28a24ed289" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1540">
    <deal north="KT7...T" east="J62.3.." south="A..J8.J" west="9.654.."/>
  </puzzle>
  <puzzle id="h-3f23185232" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="sure-throw-in dummy" rating="1540">
    <deal north="J9632..." east="T854.6.." south="AK...J74" west=".JT7.98."/>
  </puzzle>
  <puzzle id="h-ca6945cec2" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1540">
    <deal north="..A86.7" east="5..T92." south=".KT8.J." west="9.J..A8"/>
  </puzzle>
  <puzzle id="h-c0e49d4fda" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1540">
    <deal north="J.J96.." east=".85..Q6" south="2.T.T5." west="T..K76."/>
  </puzzle>
  <puzzle id="h-852a1a7bd6" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1550">
    <deal north=".Q94.6." east="87.J..6" south="QJ.2.Q." west="..942.8"/>
  </puzzle>
  <puzzle id="h-51fab42cce" title="Make sure of 4 of 4" trump="C" lead="E" goal="4" hide="E W" played="DJ" themes="sure-line dummy" rating="1560">
    <deal north="74..Q.9" east=".3.J95." south=".8..AJ6" west=".J96..7"/>
  </puzzle>
  <puzzle id="h-5c41f1fa8c" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1570">
    <deal north="A98.Q.." east="6..86.7" south="74.7.T." west="KQ.98.."/>
  </puzzle>
  <puzzle id="h-4135e6d54b" title="Make sure of 4 of 6" trump="H" lead="S" goal="4" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1580">
    <deal north="K4.QJ8..J" east="63.97.92." south="Q8..T8.T5" west="AJT97...K"/>
  </puzzle>
  <puzzle id="h-1eca88133f" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1590">
    <deal north=".9.A85." east="..J73.8" south="QT5..Q." west="984...T"/>
  </puzzle>
  <puzzle id="h-706505b02e" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1590">
    <deal north=".KJ3.A." east=".76..84" south="9.9.J7." west="Q8..Q.T"/>
  </puzzle>
  <puzzle id="h-cd390ff008" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1600">
    <deal north="..A94.85" east="T..T75.T" south=".T.J.J97" west=".J864.8."/>
  </puzzle>
  <puzzle id="h-0f449e113a" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1610">
    <deal north="...T9642" east="5.987..K" south="..J97.QJ" west="7.QT.84."/>
  </puzzle>
  <puzzle id="h-cc410d38f1" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1630">
    <deal north="..9.KJ9" east="...QT74" south=".8.J4.A" west=".K973.."/>
  </puzzle>
  <puzzle id="h-27165457c7" title="Make sure of 4 of 4" trump="C" lead="N" goal="4" hide="E W" played="HQ H9" themes="sure-line dummy" rating="1650">
    <deal north=".QT.4.6" east=".92.97." south="..8.984" west="7..AK.5"/>
  </puzzle>
  <puzzle id="h-ac6e134077" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1700">
    <deal north=".Q..A86" east="6...JT7" south="..JT8.K" west="J.T.96."/>
  </puzzle>
  <puzzle id="h-cdd57c8952" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1700">
    <deal north="T92.KT.." east="..AT643." south="K6..J75." west="J.J653.."/>
  </puzzle>
  <puzzle id="h-e193f9d3ea" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1700">
    <deal north="KJ8..AT." east="Q9..K95." south="A764...Q" west="T...J854"/>
  </puzzle>
  <puzzle id="h-23ff5ae030" title="Make sure of 6 of 7" trump="C" lead="S" goal="6" hide="E W" themes="safety-play dummy" rating="1700">
    <deal north=".K53.KJT9." east="K4..Q74.Q5" south=".QT74..J92" west="T98.J6.85."/>
  </puzzle>
  <puzzle id="h-b8b8ff2cbd" title="Make sure of 4 of 6" trump="H" lead="S" goal="4" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1720">
    <deal north="QT8...AQ6" east="7.T97..K5" south="A.KQ6..84" west=".J.952.T9"/>
  </puzzle>
  <puzzle id="h-48a5e17bbb" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1740">
    <deal north=".KJ8..8" east=".Q76..Q" south="AK.T.8." west="98.9..K"/>
  </puzzle>
  <puzzle id="h-9f18f03b8b" title="Make sure of 4 of 5" trump="S" lead="N" goal="4" hide="E W" facts="W:D=0" played="HQ HJ" themes="marked-card dummy" rating="1750">
    <deal north="QT.Q..K6" east="42.J9.9." south="AK..QT4." west="J876...J"/>
  </puzzle>
  <puzzle id="h-50120ef446" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1770">
    <deal north="T..QJ7." east="..T9.T6" south="J4.T.A." west="7.43..J"/>
  </puzzle>
  <puzzle id="h-12b4ef736b" title="Make sure of 5 of 5" trump="S" lead="N" goal="5" hide="E W" facts="W:C=0" played="DQ D7" themes="marked-card dummy" rating="1790">
    <deal north="KT4.7.Q." east="..JT7.98" south="Q85...J7" west="763.94.."/>
  </puzzle>
  <puzzle id="h-eb78a52f7f" title="Make sure of 4 of 5" trump="S" lead="E" goal="4" hide="E W" played="C8" themes="sure-throw-in dummy" rating="1790">
    <deal north="QT43...3" east="J876...8" south="AK52..J." west="9..QT93."/>
  </puzzle>
  <puzzle id="h-0cd45172c5" title="Make sure of 6 of 7" trump="H" lead="N" goal="6" hide="E W" facts="W:S=0" played="CJ C9" themes="marked-card dummy" rating="1790">
    <deal north=".KQ5.J7.JT" east="Q.3.62.986" south="86.AT96.4." west=".J87.KT98."/>
  </puzzle>
  <puzzle id="h-c6696a04a3" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" facts="E:H4" themes="marked-card dummy" rating="1810">
    <deal north=".AJT95.." east=".Q64.76." south=".K87..QT" west="95..KJ8."/>
  </puzzle>
  <puzzle id="h-ba4186a065" title="Make sure of 3 of 5" trump="H" lead="E" goal="3" hide="E W" facts="E:HT" played="DT" themes="marked-card dummy" rating="1820">
    <deal north=".9.KQ65." east="7.KT.T3." south=".75..T98" west="QT9..97."/>
  </puzzle>
  <puzzle id="h-141f0b1c90" title="Make sure of 5 of 6" trump="D" lead="S" goal="5" hide="E W" themes="sure-throw-in dummy" rating="1820">
    <deal north=".6.AK764." east=".T9.T985." south="..Q.KQJ53" west="2...T9862"/>
  </puzzle>
  <puzzle id="h-649ecac855" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" facts="E:H=0" themes="marked-card dummy" rating="1850">
    <deal north=".Q7..AT5" east="6...KJ82" south="..J9.Q97" west="T.AJ9.8."/>
  </puzzle>
  <puzzle id="h-c9599838ab" title="Make sure of 4 of 4" trump="H" lead="E" goal="4" hide="E W" played="H9" themes="safety-play dummy" rating="1850">
    <deal north=".Q.T.Q5" east=".98.54." south=".AT.8.8" west="..KQ96."/>
  </puzzle>
  <puzzle id="h-cd703ea564" title="Make sure of 4 of 5" trump="D" lead="E" goal="4" hide="E W" facts="E:S=0" played="H8" themes="marked-card dummy" rating="1860">
    <deal north="2.A752.." east=".JT864.." south=".K93.A8." west="9.Q.Q4.7"/>
  </puzzle>
  <puzzle id="h-16a03c0ab8" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1900">
    <deal north="A.JT86.." east="85.A94.." south="Q6.7..J4" west="KJT9.5.."/>
  </puzzle>
  <puzzle id="h-c30e351bfd" title="Make sure of 4 of 6" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1980">
    <deal north=".Q.7.AQ94" east="4...JT872" south="..T93.K65" west="T9.T87..3"/>
  </puzzle>
  <puzzle id="h-c9ab11cc1e" title="Make sure of 4 of 5" trump="C" lead="E" goal="4" hide="E W" facts="W:C4" played="D9" themes="marked-card dummy" rating="1980">
    <deal north="J...K763" east="T84..Q9." south="A97.T..A" west="K...T942"/>
  </puzzle>
  <puzzle id="h-fb19946fe1" title="Make sure of 7 of 7" trump="H" lead="E" goal="7" hide="E W" played="CT" themes="sure-line dummy" rating="2190">
    <deal north="K.JT92..A3" east=".8.K83.T97" south="T82.K6.74." west="9.75.AT65."/>
  </puzzle>
  <puzzle id="h-926ec57ccf" title="Make sure of 5 of 7" trump="S" lead="S" goal="5" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="2250">
    <deal north="A532...QT8" east="T986...J95" south="KQ.A.942.6" west="J.QT973.Q."/>
  </puzzle>
  <puzzle id="h-d76b794823" title="Make sure of 4 of 7" trump="H" lead="S" goal="4" hide="E W" facts="E:HK" themes="marked-card dummy" rating="2300">
    <deal north="T865.32..7" east=".KQT5..JT4" south="A4.AJ9.87." west="Q7...KQ986"/>
  </puzzle>
</puzzles>
