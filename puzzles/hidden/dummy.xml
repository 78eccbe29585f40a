<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Dummy problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-37f09888a0" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="870">
    <deal north=".K3.J." east="6...Q7" south="87.6.." west=".QJ..K"/>
  </puzzle>
  <puzzle id="h-d01807c915" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="D9" themes="safety-play dummy" rating="870">
    <deal north="Q..K.5" east="..954." south="..AJT." west="..Q7.8"/>
  </puzzle>
  <puzzle id="h-86878721c9" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="CT" themes="safety-play dummy" rating="870">
    <deal north=".J9..J" east="9...T5" south="..7.A2" west="K.85.."/>
  </puzzle>
  <puzzle id="h-8172076fd9" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="D3" themes="safety-play dummy" rating="870">
    <deal north=".T9.A." east="75..3." south="..J94." west="9..87."/>
  </puzzle>
  <puzzle id="h-a62271c8fc" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="870">
    <deal north=".KQ4.." east=".J86.." south="93.T.." west="..964."/>
  </puzzle>
  <puzzle id="h-aab8f4dcaa" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="870">
    <deal north="K.T8.." east="T7...7" south="A..74." west="...KT9"/>
  </puzzle>
  <puzzle id="h-27e0f29ea7" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="870">
    <deal north=".K8..J" east="7..98." south="T8.J.." west=".Q9.J."/>
  </puzzle>
  <puzzle id="h-6f5fd48ed7" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="870">
    <deal north="..AT7." east="96..9." south="8...JT" west="..J.75"/>
  </puzzle>
  <puzzle id="h-2281d5b437" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="870">
    <deal north=".96..6" east="5..5.Q" south=".JT.T." west=".A73.."/>
  </puzzle>
  <puzzle id="h-945e9a8572" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" played="C3" themes="safety-play dummy" rating="870">
    <deal north=".8.J.J" east="...983" south="...Q65" west="94...T"/>
  </puzzle>
  <puzzle id="h-cf599d8522" title="Make sure of 2 of 3" trump="D" lead="E" goal="2" hide="E W" played="D9" themes="safety-play dummy" rating="920">
    <deal north=".9.Q.J" east="..965." south="..K74." west="T7..A."/>
  </puzzle>
  <puzzle id="h-0b00b9a034" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="920">
    <deal north="J.Q5.." east="T8..8." south=".KT..9" west=".A98.."/>
  </puzzle>
  <puzzle id="h-3683ab9228" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="920">
    <deal north=".AQ8.." east="7..54." south="84.T.." west=".J97.."/>
  </puzzle>
  <puzzle id="h-1de9e4f7ce" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="920">
    <deal north=".6.A8." east="Q7...6" south="AK..T." west="..KQ.8"/>
  </puzzle>
  <puzzle id="h-aee0562820" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="S9" themes="safety-play dummy" rating="920">
    <deal north="Q..96." east="976..." south="K85..." west="A.T8.."/>
  </puzzle>
  <puzzle id="h-12b817fbdf" title="Make sure of 2 of 3" trump="C" lead="N" goal="2" hide="E W" played="H7 D6" themes="sure-line dummy" rating="960">
    <deal north=".74..T" east="J..76." south="...A86" west="..9.K9"/>
  </puzzle>
  <puzzle id="h-89d305737c" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="960">
    <deal north=".Q7..9" east="Q5.6.." south="..8.AJ" west="...874"/>
  </puzzle>
  <puzzle id="h-5472ff77fa" title="Make sure of 2 of 3" trump="H" lead="E" goal="2" hide="E W" played="SJ" themes="sure-throw-in dummy" rating="960">
    <deal north="Q..Q8." east="J5..T." south="A98..." west="KT6..."/>
  </puzzle>
  <puzzle id="h-ca804c689f" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="..9.T4" east="9.T.5." south="QJ...K" west="T...QJ"/>
  </puzzle>
  <puzzle id="h-d6be39e09d" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="A..5.J" east="QJT..." south="8..KJ." west=".Q.2.9"/>
  </puzzle>
  <puzzle id="h-824afb7cbd" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="T.T..6" east="87..8." south="9..AT." west=".2.9.T"/>
  </puzzle>
  <puzzle id="h-5e4a10ceef" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="7.T.6." east="4..8.6" south=".AQ..7" west=".952.."/>
  </puzzle>
  <puzzle id="h-21c3341ceb" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north=".2.T8." east="5.K..8" south=".J9.K." west="T..J.9"/>
  </puzzle>
  <puzzle id="h-f7d2cf738b" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="C3" themes="sure-line dummy" rating="980">
    <deal north="..T.T6" east="...873" south="7..87." west="..A9.5"/>
  </puzzle>
  <puzzle id="h-e54e76b001" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="Q4.8.." east=".J4..2" south="..J.QJ" west="..T7.9"/>
  </puzzle>
  <puzzle id="h-520b004fa8" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="..T97." east="5.9..7" south="QT..A." west="9..KJ."/>
  </puzzle>
  <puzzle id="h-c9c8d1a305" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="HT" themes="sure-line dummy" rating="980">
    <deal north="42.Q.." east="K3.T.." south="A..52." west=".763.."/>
  </puzzle>
  <puzzle id="h-f7ef9e3e12" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="ST" themes="sure-line dummy" rating="980">
    <deal north="..Q74." east="T5..9." south=".86.J." west="87...9"/>
  </puzzle>
  <puzzle id="h-a4c2fa9bad" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="980">
    <deal north="74...Q" east="6.97.." south="...AT9" west=".Q..J7"/>
  </puzzle>
  <puzzle id="h-ec56fd4bef" title="Make sure of 2 of 3" trump="S" lead="N" goal="2" hide="E W" played="S8 S5" themes="safety-play dummy" rating="980">
    <deal north="A84..." east="75...4" south="Q6..5." west="K.A..T"/>
  </puzzle>
  <puzzle id="h-2c05768c6d" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north=".J..J9" east="6.T.6." south=".85..7" west="9..7.K"/>
  </puzzle>
  <puzzle id="h-e1681169ea" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="A8.J.." east="J..9.8" south="T9.8.." west="5..T.9"/>
  </puzzle>
  <puzzle id="h-e10918a809" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="85...K" east="A..2.8" south=".4.Q8." west=".32.4."/>
  </puzzle>
  <puzzle id="h-bf52571268" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="3.72.." east="7.J6.." south="J9.Q.." west="8..3.8"/>
  </puzzle>
  <puzzle id="h-1bf0e2d907" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="980">
    <deal north="..J.J9" east="94...7" south="..A32." west="K..96."/>
  </puzzle>
  <puzzle id="h-64e25e016f" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="980">
    <deal north="K7...9" east="T...87" south="8...QT" west="6..J5."/>
  </puzzle>
  <puzzle id="h-5af8258c4e" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1010">
    <deal north="965..." east="T82..." south="J7..Q." west="..972."/>
  </puzzle>
  <puzzle id="h-a8185e864b" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north="..7.AQ" east="5.96.." south="9..J8." west="T..T3."/>
  </puzzle>
  <puzzle id="h-46a6ddd335" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north=".92.J." east="8..3.T" south="..Q9.J" west="..874."/>
  </puzzle>
  <puzzle id="h-59612afd4b" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="S5" themes="sure-throw-in dummy" rating="1010">
    <deal north="9...96" east="854..." south="A73..." west="J.3.8."/>
  </puzzle>
  <puzzle id="h-c8cd7754f4" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north="..K.98" east=".875.." south="J..AQ." west="..874."/>
  </puzzle>
  <puzzle id="h-b5756066ea" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north=".J.95." east=".764.." south="7.QT.." west=".8.J7."/>
  </puzzle>
  <puzzle id="h-394f57c77a" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north="86..9." east=".T.K3." south=".7.A8." west=".J..JT"/>
  </puzzle>
  <puzzle id="h-c56dbb0ad2" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north="..7.T7" east="J.J5.." south=".7.K9." west=".Q.QJ."/>
  </puzzle>
  <puzzle id="h-67769cafa7" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1010">
    <deal north=".AJ9.." east="7.Q6.." south=".T.Q9." west="KJT..."/>
  </puzzle>
  <puzzle id="h-7f40320201" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1010">
    <deal north="...T85" east=".976.." south=".T82.." west="..J87."/>
  </puzzle>
  <puzzle id="h-fe1771805a" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="J.K..8" east="5.J9.." south="KT..Q." west="97..6."/>
  </puzzle>
  <puzzle id="h-33265dd7bc" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".T8.8." east=".J2.K." south="..AT.K" west="...QJ5"/>
  </puzzle>
  <puzzle id="h-aa1fad564f" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="...KJ8" east="..3.Q9" south="T...32" west="..KJ4."/>
  </puzzle>
  <puzzle id="h-46aa6b13cf" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".3.8.2" east="6..6.T" south=".J..Q6" west=".876.."/>
  </puzzle>
  <puzzle id="h-b863eb8585" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="9..Q5." east="Q86..." south="A.K7.." west=".T.J3."/>
  </puzzle>
  <puzzle id="h-061b90b460" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".Q.8.8" east=".K8.Q." south="..AJ.J" west="...T76"/>
  </puzzle>
  <puzzle id="h-88bfd67f4a" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="..T.AT" east="6.5..Q" south="8..54." west=".8..98"/>
  </puzzle>
  <puzzle id="h-157ac43b5a" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="9.98.." east="873..." south="T.Q..5" west=".J.73."/>
  </puzzle>
  <puzzle id="h-2554201f21" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="JT.T.." east=".976.." south="A.Q.J." west="..9.K7"/>
  </puzzle>
  <puzzle id="h-6a76139a01" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="6..6.T" east="Q.QT.." south="KJ..K." west="..QT3."/>
  </puzzle>
  <puzzle id="h-683c182665" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="..Q.KT" east="9...Q7" south=".T7..J" west="T.5..8"/>
  </puzzle>
  <puzzle id="h-af96363e2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north=".K9.4." east=".T8.9." south=".43..J" west="..JT.T"/>
  </puzzle>
  <puzzle id="h-21e3ef8f52" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="T..A6." east=".9..97" south=".J.T7." west="..KQ.Q"/>
  </puzzle>
  <puzzle id="h-bf1b44de70" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".8.T7." east="T9...9" south="..K.A7" west="..Q98."/>
  </puzzle>
  <puzzle id="h-1d49cb281f" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="J2...9" east="987..." south="Q.J.8." west=".T.T.8"/>
  </puzzle>
  <puzzle id="h-0ac9e2f2a3" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="6..7.7" east="987..." south="T...K5" west=".A.6.J"/>
  </puzzle>
  <puzzle id="h-3135e5c32b" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north=".AQ63.." east="8..J8.Q" south="QJ9.J.." west=".9854.."/>
  </puzzle>
  <puzzle id="h-59db6ca259" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="..5432." east=".K98.T." south="7..AQ.Q" west="T98..K."/>
  </puzzle>
  <puzzle id="h-711dcb9091" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1050">
    <deal north=".KJ9.." east=".Q5..9" south="J9.2.." west=".7..QT"/>
  </puzzle>
  <puzzle id="h-8afa8a2e41" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="QT.53.." east="6.7..T4" south=".AQ.J6." west="J.J9..K"/>
  </puzzle>
  <puzzle id="h-dfe3525207" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="K.A..76" east="AQ.9..8" south="..96.AQ" west=".K.5.J9"/>
  </puzzle>
  <puzzle id="h-6605d93784" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="T8.52.." east=".6.765." south=".KQ..QJ" west=".T8..62"/>
  </puzzle>
  <puzzle id="h-385629f46b" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="KT...JT" east="Q5..2.4" south=".JT.KJ." west=".942.3."/>
  </puzzle>
  <puzzle id="h-19c11d2cd1" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="K9..97." east="J.6.T8." south="854..6." west="Q.8..T7"/>
  </puzzle>
  <puzzle id="h-7d5ed93c0c" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="H5" themes="sure-line dummy" rating="1050">
    <deal north="9754..." east="T82.5.." south="KQ..65." west="A...T94"/>
  </puzzle>
  <puzzle id="h-cd2e16ddc6" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1050">
    <deal north="QT...65" east="976...T" south=".98..KJ" west="J.JT5.."/>
  </puzzle>
  <puzzle id="h-6aa14516d6" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="J65.5.." east="T983..." south="AKQ..Q." west=".T86.9."/>
  </puzzle>
  <puzzle id="h-8c47586055" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="9.9.K.9" east="Q.8..J8" south=".743.A." west="..QT98."/>
  </puzzle>
  <puzzle id="h-385e1abd48" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="K6.98.." east="7..64.9" south=".AKQ..J" west=".JT54.."/>
  </puzzle>
  <puzzle id="h-37e4dcb450" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="D7" themes="sure-line dummy" rating="1050">
    <deal north="KT9..9." east="..75.Q5" south=".94..J8" west="J762..."/>
  </puzzle>
  <puzzle id="h-9216212c90" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north=".75..76" east="7..74.5" south=".T9..AK" west="T..T.Q9"/>
  </puzzle>
  <puzzle id="h-74b3a2d49f" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north=".7.5.6" east="7.Q9.." south="8..A6." west="9..92."/>
  </puzzle>
  <puzzle id="h-8b3ff4b98a" title="Make sure of 2 of 3" trump="S" lead="N" goal="2" hide="E W" played="ST S5" themes="safety-play dummy" rating="1070">
    <deal north="JT6..." east="95..8." south="K32..." west="A..Q.T"/>
  </puzzle>
  <puzzle id="h-47e0641f9e" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north="Q..J8." east="..Q97." south="..5.QT" west="T7...9"/>
  </puzzle>
  <puzzle id="h-e9cebe9b59" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north="Q9..K." east="AJ..8." south="8...74" west="7..QT."/>
  </puzzle>
  <puzzle id="h-b2276a7998" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north="..9.42" east="Q9.8.." south="...JT6" west=".J..Q9"/>
  </puzzle>
  <puzzle id="h-86d4ebbb67" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="8763..." east="T.6.AQ." south="AK.J..J" west="Q...987"/>
  </puzzle>
  <puzzle id="h-7edad592fd" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="Q62.7.." east="984..Q." south=".T9.K9." west=".8653.."/>
  </puzzle>
  <puzzle id="h-b87917c384" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1100">
    <deal north="J.96..8" east="4.T.8.5" south=".KQ85.." west=".AJ7.J."/>
  </puzzle>
  <puzzle id="h-7051db231e" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="7.Q.94." east="K.86..T" south="A9..KQ." west="..J875."/>
  </puzzle>
  <puzzle id="h-b568efc588" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="DT" themes="sure-line dummy" rating="1100">
    <deal north="T8...65" east="Q9..T7." south="K.T86.." west="7..QJ8."/>
  </puzzle>
  <puzzle id="h-24fd1dd647" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="752...9" east="8.QT.7." south="QJ...J8" west="A9.K.9."/>
  </puzzle>
  <puzzle id="h-a293fb2284" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="..QJ.JT" east="9..732." south="T7...AK" west="...9876"/>
  </puzzle>
  <puzzle id="h-145ea0e23f" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="...KJ87" east="9.6.T7." south=".K84..A" west="...9543"/>
  </puzzle>
  <puzzle id="h-ea6a93430c" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="T.K8.J." east=".T975.." south=".QJ..J6" west="..QT4.T"/>
  </puzzle>
  <puzzle id="h-02b3dbe1d9" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north=".9.T75." east="T2..9.6" south=".J.AK8." west=".753.J."/>
  </puzzle>
  <puzzle id="h-fe1550b654" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="QT9...6" east="8.87..T" south="..Q.Q98" west="..J742."/>
  </puzzle>
  <puzzle id="h-873b4e7b3c" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north=".JT7.T." east="8...KT6" south="96.AQ.." west=".9853.."/>
  </puzzle>
  <puzzle id="h-792033b477" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1100">
    <deal north="873.K.." east="9.Q.6.4" south="KQT5..." west="AJ6..7."/>
  </puzzle>
  <puzzle id="h-26da1acb52" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1100">
    <deal north="A.T.Q9." east="QT97..." south="J53.7.." west=".KJ4.8."/>
  </puzzle>
  <puzzle id="h-9e86c21b26" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1100">
    <deal north="..Q7.T" east=".T8..8" south="T5..J." west="..543."/>
  </puzzle>
  <puzzle id="h-f8be0e9595" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="1100">
    <deal north="..J82." east="..T5.4" south="..K.97" west=".9.A6."/>
  </puzzle>
  <puzzle id="h-8b05279790" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1100">
    <deal north="..8.JT" east="K..T9." south="5..A7." west=".8..K7"/>
  </puzzle>
  <puzzle id="h-944af51d2e" title="Make sure of 4 of 4" trump="S" lead="W" goal="4" hide="E W" played="CT CJ H3" themes="sure-line dummy" rating="1100">
    <deal north=".KQ9..J" east=".53.T4." south=".A.J98." west=".86..T7"/>
  </puzzle>
  <puzzle id="h-c198c54027" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="E:CQ" themes="marked-card dummy" rating="1100">
    <deal north="8...87" east="...QT6" south="J...AJ" west="..T94."/>
  </puzzle>
  <puzzle id="h-34f0e27bd5" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north=".9.642." east=".T..T97" south=".J84.A." west="..KT75."/>
  </puzzle>
  <puzzle id="h-83c04d6d5d" title="Make sure of 2 of 3" trump="C" lead="E" goal="2" hide="E W" facts="E:CJ" played="CQ" themes="marked-card dummy" rating="1100">
    <deal north="..QJ9." east="...QJ8" south="...A97" west="8..7.4"/>
  </puzzle>
  <puzzle id="h-0f263327cc" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" facts="E:HJ" themes="marked-card dummy" rating="1100">
    <deal north="K..Q.6" east=".J85.." south=".K9..7" west="T96..."/>
  </puzzle>
  <puzzle id="h-a2cd96ed37" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="7..J.KJ" east="..964.Q" south="8..A.T9" west=".J87..6"/>
  </puzzle>
  <puzzle id="h-29b29b84a5" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="8..T.T5" east="J62.7.." south="K.JT5.." west=".8.K.QJ"/>
  </puzzle>
  <puzzle id="h-6ec805cd2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="8..8.7" east="Q95..." south="AJ2..." west="...JT9"/>
  </puzzle>
  <puzzle id="h-2e70acba32" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="7.J..9" east="5.94.." south="...A84" west="...KJ7"/>
  </puzzle>
  <puzzle id="h-92cb168fe1" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".K.KQ43." east="76..T7.7" south=".JT32.9." west="QT9..8.T"/>
  </puzzle>
  <puzzle id="h-b8120d6257" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".3.JT.T9" east="J.8.986." south=".AJ9..QJ" west="...87543"/>
  </puzzle>
  <puzzle id="h-b24e308496" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="..7.KJ" east="5...QT" south="A...98" west="J6.7.."/>
  </puzzle>
  <puzzle id="h-6836aa6e21" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" facts="E:HQ" themes="marked-card dummy" rating="1120">
    <deal north="QT...6" east="J.Q.T." south=".7..98" west="9.2.K."/>
  </puzzle>
  <puzzle id="h-6cffb1c9a6" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="..654." east="..KJ9." south="..AQ7." west="...986"/>
  </puzzle>
  <puzzle id="h-5a49df3ecf" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1120">
    <deal north="9.8..K" east=".A97.." south=".J..A9" west=".T..Q8"/>
  </puzzle>
  <puzzle id="h-ba48dc22e9" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="KQ..2." east="T98..." south="..AJ8." west="..QT9."/>
  </puzzle>
  <puzzle id="h-3e48685471" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="..AK7." east=".J6..5" south="..J3.J" west="..QT9."/>
  </puzzle>
  <puzzle id="h-15fb73679c" title="Make sure of 2 of 3" trump="S" lead="N" goal="2" hide="E W" played="HA H7" themes="sure-line dummy" rating="1120">
    <deal north=".AK8.." east=".T97.." south="5..8.T" west="J...Q9"/>
  </puzzle>
  <puzzle id="h-ad8069f3dd" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".T2.A." east="5.J6.." south="J.9..9" west="76...8"/>
  </puzzle>
  <puzzle id="h-869ed39af3" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north="8..9743." east=".T5.6.86" south="AQ..AKQ." west="93..JT8."/>
  </puzzle>
  <puzzle id="h-c63b76b6c1" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north=".854.." east="962..." south="..AJ7." west="..QT9."/>
  </puzzle>
  <puzzle id="h-a305ac8020" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="Q..97." east="..KJ8." south="..AQ4." west=".KT7.."/>
  </puzzle>
  <puzzle id="h-b8ba49dfaf" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north=".KQ.6.K" east="A8.8.7." south=".T.9.92" west=".J..Q76"/>
  </puzzle>
  <puzzle id="h-c17f120bae" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="T2..J9." east="...9543" south="6..QT.Q" west="..A752."/>
  </puzzle>
  <puzzle id="h-b080be66f0" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="T9..J." east="85.5.." south="A...J9" west=".JT.9."/>
  </puzzle>
  <puzzle id="h-93aa27e531" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="986..T." east="JT7.9.." south=".J5.A.9" west="..Q985."/>
  </puzzle>
  <puzzle id="h-e212c2ae74" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="97..9.9" east="K8.9.T." south="T.T5..A" west="...QT85"/>
  </puzzle>
  <puzzle id="h-c21423cd87" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north=".9..AK9" east="AT..9.8" south=".AJ..75" west=".T85..Q"/>
  </puzzle>
  <puzzle id="h-05eefe0ccb" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="AT...KQ" east="Q.4..J9" south="98...74" west="K.T6.T."/>
  </puzzle>
  <puzzle id="h-a6093369cd" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="T8...Q9" east=".64..87" south="4..J3.2" west=".QJ.9.J"/>
  </puzzle>
  <puzzle id="h-2b8fb71ec9" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="J4.T.9." east="T987..." south="K.8..A6" west="..JT7.9"/>
  </puzzle>
  <puzzle id="h-96774a4b58" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="3.J5.8." east="T..J9.K" south=".A.4.AT" west=".QT76.."/>
  </puzzle>
  <puzzle id="h-5cc3fd3b53" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="...AK65" east="97..Q.3" south="..95.JT" west="...Q987"/>
  </puzzle>
  <puzzle id="h-27daae0591" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north=".962.A." east=".QT.J3." south="..654.K" west="..Q.Q86"/>
  </puzzle>
  <puzzle id="h-080e20e0de" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north=".6.KT8." east="T9..9.9" south=".KJT.4." west=".8754.."/>
  </puzzle>
  <puzzle id="h-99ce703ff4" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1140">
    <deal north=".T5.J9." east="9..Q.96" south=".K9.T3." west=".AQ..QT"/>
  </puzzle>
  <puzzle id="h-9d9d676437" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" facts="W:H=0" themes="marked-card dummy" rating="1140">
    <deal north="A..KQ9." east="6.K75.." south="Q7.J.8." west="KT..43."/>
  </puzzle>
  <puzzle id="h-a64c6f4e89" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="...Q973" east="T876..." south="Q.J8..K" west=".9.T76."/>
  </puzzle>
  <puzzle id="h-fbf7af7b40" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="AK9..K." east="J852..." south="Q.J.J.8" west=".8.964."/>
  </puzzle>
  <puzzle id="h-8e387310f7" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1140">
    <deal north="97..76." east=".62..85" south="..QJ42." west=".J.A8.K"/>
  </puzzle>
  <puzzle id="h-897b907481" title="Make sure of 4 of 5" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1150">
    <deal north="A8.K..J8" east="743.T.J." south="92.J8..5" west="QT..Q.T9"/>
  </puzzle>
  <puzzle id="h-af4d9920e2" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="H2" themes="sure-line dummy" rating="1160">
    <deal north="7.K.K9." east="6.82..J" south="K..65.Q" west="J.Q.J7."/>
  </puzzle>
  <puzzle id="h-1ac9e6b778" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="H4" themes="safety-play dummy" rating="1160">
    <deal north=".Q97.." east=".JT4.." south=".K3..Q" west="..T97."/>
  </puzzle>
  <puzzle id="h-79d60728ec" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="DQ" themes="safety-play dummy" rating="1160">
    <deal north=".T.KJ." east=".8.Q.T" south="J..AT." west="..987."/>
  </puzzle>
  <puzzle id="h-f2abf60935" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="DQ" themes="safety-play dummy" rating="1160">
    <deal north="..AJ.6" east="..Q98." south="..K76." west=".JT.5."/>
  </puzzle>
  <puzzle id="h-6b263bb488" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1160">
    <deal north="KT9..." east="QJ7..." south="8.QJ.." west=".8.87."/>
  </puzzle>
  <puzzle id="h-5f22bd44f2" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:DQ" themes="marked-card dummy" rating="1160">
    <deal north=".QT.J." east=".J.6.6" south="..A5.9" west="..Q98."/>
  </puzzle>
  <puzzle id="h-95bc312737" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:S=0" themes="marked-card dummy" rating="1160">
    <deal north="..J9.T" east="7..Q8." south="6.5.T." west=".8..K9"/>
  </puzzle>
  <puzzle id="h-4e36293d90" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1160">
    <deal north="..AKJ9." east=".4.Q64." south=".J.5.K7" west=".5.T.54"/>
  </puzzle>
  <puzzle id="h-0668e71d31" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="D8" themes="safety-play dummy" rating="1160">
    <deal north="J.T.T." east="3..87." south=".9.Q4." west="9...T9"/>
  </puzzle>
  <puzzle id="h-3a667633c6" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north=".Q..Q984" east="T...KJT7" south="Q965.K.." west=".JT987.."/>
  </puzzle>
  <puzzle id="h-d34bfd1fcb" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="..8.J762" east="43.73.T." south="..K6.AKQ" west="...T9854"/>
  </puzzle>
  <puzzle id="h-2041c882c6" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="K.K5..J8" east="976..8.4" south=".T982..6" west="J.QJ7.J."/>
  </puzzle>
  <puzzle id="h-d87615a977" title="Make sure of 3 of 5" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="5.AT8..J" east="6..65.T7" south="JT9.97.." west="K.QJ.Q.K"/>
  </puzzle>
  <puzzle id="h-3e6a771862" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="...AJ4" east="..Q64." south="..AJ.T" west="9...KQ"/>
  </puzzle>
  <puzzle id="h-0c3d1e0f68" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="AJ...A" east="K8.8.." south="T7.K.." west="9.T9.."/>
  </puzzle>
  <puzzle id="h-b3e9f37c7e" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="K9..8." east="J5.6.." south="T8...K" west="76.T.."/>
  </puzzle>
  <puzzle id="h-a47b787661" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="6...KT" east=".3..Q7" south=".Q..85" west=".T84.."/>
  </puzzle>
  <puzzle id="h-2327f738c9" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north="65.5.." east="KT...5" south="QJ2..." west="...T96"/>
  </puzzle>
  <puzzle id="h-59fde847ab" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="7.A8.." east=".QJ..6" south=".3.K.8" west="...QJT"/>
  </puzzle>
  <puzzle id="h-0d170d10eb" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="Q8...K" east="A95..." south="KJ.8.." west="..T75."/>
  </puzzle>
  <puzzle id="h-2ed96c077b" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="C3" themes="safety-play dummy" rating="1190">
    <deal north=".9..T76" east="9...543" south="..T.KQ8" west="J..J.AJ"/>
  </puzzle>
  <puzzle id="h-0a86993b46" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1190">
    <deal north=".KQJ9.." east=".T87.9." south="4...874" west=".A.Q.Q6"/>
  </puzzle>
  <puzzle id="h-82cb0c1882" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1190">
    <deal north=".J7.T.7" east=".K.642." south="T...QJ5" west="..Q9.AT"/>
  </puzzle>
  <puzzle id="h-b238bb27e5" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:C9" themes="marked-card dummy" rating="1190">
    <deal north="...Q64" east="...KJ7" south="K...AT" west="Q9...9"/>
  </puzzle>
  <puzzle id="h-68145277d7" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1190">
    <deal north="5.T9.." east="..Q.95" south=".A3.9." west=".QJ8.."/>
  </puzzle>
  <puzzle id="h-1c44aad434" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" facts="W:SK" themes="marked-card dummy" rating="1190">
    <deal north="AQ..A.8" east="..976.2" south="7..QT.J" west="KT8...T"/>
  </puzzle>
  <puzzle id="h-002682138e" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="6.8.53." east="..8.854" south="J98..A." west="QT...JT"/>
  </puzzle>
  <puzzle id="h-b14b2e687b" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north="T.5.J9." east="6.J.73." south=".6..T96" west="..AT.J8"/>
  </puzzle>
  <puzzle id="h-7f2c3f4363" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1190">
    <deal north="J7.96.." east="T8.T7.." south="..8.T95" west="Q.J..Q6"/>
  </puzzle>
  <puzzle id="h-75cd00f98c" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north="J.Q98.." east="A5..9.4" south="98.6..8" west="..Q.AT9"/>
  </puzzle>
  <puzzle id="h-de0a48aaf6" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north=".K6.J6." east=".J75..8" south="KT.8.Q." west="Q.Q..T9"/>
  </puzzle>
  <puzzle id="h-1f67dade21" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1200">
    <deal north="8.Q85..8" east="T7..5.J5" south=".97.KT9." west="Q.JT63.."/>
  </puzzle>
  <puzzle id="h-892cf16782" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" facts="E:H=0" themes="marked-card dummy" rating="1210">
    <deal north=".K8.Q." east="..J9.8" south="5..65." west=".T..J9"/>
  </puzzle>
  <puzzle id="h-8500b26fdf" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1210">
    <deal north="A9...T" east="T3.8.." south="..J8.9" west="8.9.5."/>
  </puzzle>
  <puzzle id="h-6cfd098006" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1210">
    <deal north=".Q..KT" east=".98.5." south="98...J" west=".K..97"/>
  </puzzle>
  <puzzle id="h-d61154d651" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="AKJ2.T.." east="T9754..." south="63...Q75" west=".QJ9.8.T"/>
  </puzzle>
  <puzzle id="h-22b2d5cc8e" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="..A87.AK" east="QJ..KJ.8" south=".KJT8.9." west=".A654.Q."/>
  </puzzle>
  <puzzle id="h-acfaae306e" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="H8" themes="safety-play dummy" rating="1210">
    <deal north=".KJ5.." east=".Q83.." south="T.A7.." west=".T96.."/>
  </puzzle>
  <puzzle id="h-0437983c7d" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="E:CJ" themes="marked-card dummy" rating="1210">
    <deal north="6.8..2" east="...J75" south="...A96" west=".54..8"/>
  </puzzle>
  <puzzle id="h-0b63666724" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1230">
    <deal north=".6..AQ" east="..9.K6" south="T...J8" west="..KQ.7"/>
  </puzzle>
  <puzzle id="h-8656c0f5a5" title="Make sure of 4 of 4" trump="H" lead="E" goal="4" hide="E W" facts="E:HJ" played="CA" themes="marked-card dummy" rating="1230">
    <deal north=".T98.T." east=".J54..A" south="8.AKQ.." west=".76.K4."/>
  </puzzle>
  <puzzle id="h-dcb58e602d" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" facts="E:S2" played="HJ" themes="marked-card dummy" rating="1230">
    <deal north="Q...KJT" east="K2.J..8" south="A..753." west="7.T..A9"/>
  </puzzle>
  <puzzle id="h-7fc85478f6" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1230">
    <deal north="KJ.K.." east="84..2." south="7.6..8" west=".7.T.T"/>
  </puzzle>
  <puzzle id="h-9ece032302" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1230">
    <deal north=".T.A8." east="..K3.4" south="..QJ.J" west="..6.T7"/>
  </puzzle>
  <puzzle id="h-1d60bc27ec" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1240">
    <deal north=".7.AKQ.T" east="95.Q..97" south=".K6.T74." west="..J9862."/>
  </puzzle>
  <puzzle id="h-5e9e71eec7" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1240">
    <deal north="QT64.9.." east="KJ975..." south="A.J4..KJ" west="..9764.Q"/>
  </puzzle>
  <puzzle id="h-edbdc1411e" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1250">
    <deal north="KT7.8.." east=".A7.3.3" south="J.JT.6." west="..J8.65"/>
  </puzzle>
  <puzzle id="h-2c21ae8c7f" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" facts="W:DA" themes="marked-card dummy" rating="1250">
    <deal north=".98..T8" east=".T.62.9" south="8..KQ9." west="..AT.KJ"/>
  </puzzle>
  <puzzle id="h-b6bdb656ef" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1260">
    <deal north="KQJ5.T.." east="832..84." south="6.J985.." west="T..J9.95"/>
  </puzzle>
  <puzzle id="h-46b68f9f9b" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1260">
    <deal north="K3..J.Q2" east=".9.873.T" south="J5...AK5" west="QT..KT.J"/>
  </puzzle>
  <puzzle id="h-a5e839fb2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north=".A96.." east=".K5..T" south=".QJ.2." west=".T8..J"/>
  </puzzle>
  <puzzle id="h-a218ec0247" title="Make sure of 3 of 4" trump="S" lead="W" goal="3" hide="E W" facts="E:C=0" played="H9 S8 SJ" themes="marked-card dummy" rating="1280">
    <deal north="KT8...T" east="QJ2..6." south="A97...7" west="64.9..J"/>
  </puzzle>
  <puzzle id="h-e26b806191" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1280">
    <deal north="...QT62" east="7...AJ9" south="K..652." west="T9..QT."/>
  </puzzle>
  <puzzle id="h-c83b156dbd" title="Make sure of 5 of 6" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1280">
    <deal north="A.Q72.A6." east="9654.9..9" south="8.AK.875." west="KT..KQJ9."/>
  </puzzle>
  <puzzle id="h-ac2ccc6513" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1280">
    <deal north=".K6.T8." east=".Q5.Q.6" south="J7..J9." west="8.A..T7"/>
  </puzzle>
  <puzzle id="h-375dbcac13" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" facts="W:DQ" themes="marked-card dummy" rating="1280">
    <deal north="..KT9.J" east="2.AT..9" south="A.K6.8." west="K..Q54."/>
  </puzzle>
  <puzzle id="h-42f5ecafa0" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="W:CA" themes="marked-card dummy" rating="1280">
    <deal north=".5..KT8" east="76...76" south=".T..542" west="98...AJ"/>
  </puzzle>
  <puzzle id="h-3b5248057a" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1280">
    <deal north="9.AT.A7." east="T6.J8..6" south=".94.Q.Q8" west="Q.K.KJ9."/>
  </puzzle>
  <puzzle id="h-0a82b8f69f" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1290">
    <deal north="9.A2..KT" east="87..3.J9" south=".QJ63.K." west=".KT98.9."/>
  </puzzle>
  <puzzle id="h-9f3cc17ccf" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1290">
    <deal north="T.AQ.." east=".K6..5" south=".84.T." west="..6.JT"/>
  </puzzle>
  <puzzle id="h-b079ba3351" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1290">
    <deal north=".K9..4" east="6.Q5.." south=".82.7." west="QT8..."/>
  </puzzle>
  <puzzle id="h-5dbf99aa9b" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1300">
    <deal north="87...Q7" east="K9...T8" south="JT2..9." west=".6..AKJ"/>
  </puzzle>
  <puzzle id="h-7fb0a55a71" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="..K87." east="98..9." south="Q.8.J." west=".9.QT."/>
  </puzzle>
  <puzzle id="h-e0e1adf50b" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north="QJ..T.Q3" east="T.T.652." south="93...876" west="..Q.JT92"/>
  </puzzle>
  <puzzle id="h-440712432d" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north=".KJ75.." east="T9.Q9.." south=".43.A8." west=".T.KJ9."/>
  </puzzle>
  <puzzle id="h-adea5b5823" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1300">
    <deal north="75.9.5." east="KT..87." south="QJ8...Q" west=".T.AKJ."/>
  </puzzle>
  <puzzle id="h-6a4dfb49c5" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1300">
    <deal north="..KT.QJ" east="7..73.8" south="64.95.." west=".J8.98."/>
  </puzzle>
  <puzzle id="h-03243490a2" title="Make sure of 3 of 3" trump="C" lead="E" goal="3" hide="E W" played="HQ" themes="sure-line dummy" rating="1300">
    <deal north="Q...KJ" east=".Q..Q6" south="..T9.A" west=".T7..9"/>
  </puzzle>
  <puzzle id="h-d3b740a29f" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north=".AT..8" east="T.Q5.." south="..J.JT" west="J.9.6."/>
  </puzzle>
  <puzzle id="h-dd6313ce25" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="..987.AK" east="T9.9.32." south="..54.JT9" west="Q...8762"/>
  </puzzle>
  <puzzle id="h-8e0435c17f" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="7..8.AKQ" east="Q.64.65." south=".KQT9..5" west="...T9876"/>
  </puzzle>
  <puzzle id="h-9320538cba" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="T5..984." east="Q8.65.J." south=".QJ97..Q" west="K...T874"/>
  </puzzle>
  <puzzle id="h-72c8f585cf" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="QJ..J94." east="T985..7." south="K...QJ98" west=".9.QT.76"/>
  </puzzle>
  <puzzle id="h-8d21c797d5" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" facts="W:SK" themes="marked-card dummy" rating="1320">
    <deal north="AQT.K.." east="7642..." south="J.965.." west="K.AJ..9"/>
  </puzzle>
  <puzzle id="h-f693415a3d" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="8.K5.74." east="T5.87..7" south=".JT9.QJ." west="..8653.J"/>
  </puzzle>
  <puzzle id="h-7db77f8db5" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="65..J.K8" east="42.8.T6." south="AKQ...QT" west="..Q.9765"/>
  </puzzle>
  <puzzle id="h-ad01625e5f" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1330">
    <deal north=".96.A94." east="765.8..Q" south="..76.J98" west="J9..QJT."/>
  </puzzle>
  <puzzle id="h-e4ad471487" title="Make sure of 5 of 6" trump="S" lead="S" goal="5" hide="E W" themes="safety-play dummy" rating="1330">
    <deal north=".T.Q763.7" east=".J92.985." south="8...JT965" west=".AQ.AK.K8"/>
  </puzzle>
  <puzzle id="h-64ddd736d5" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="87.JT.." east="AT.87.." south="QJ9...8" west=".AKQ9.."/>
  </puzzle>
  <puzzle id="h-d2a9a6eb53" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="...KT75" east=".Q6..93" south="T.J93.." west="..J.AQJ"/>
  </puzzle>
  <puzzle id="h-226535569b" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="..QT84." east="T..AJ9." south=".K..984" west="..75.J7"/>
  </puzzle>
  <puzzle id="h-47b7cdd34c" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1340">
    <deal north="KJ.8..4" east="A96..J." south="Q..T.T5" west="..Q842."/>
  </puzzle>
  <puzzle id="h-e118ad0969" title="Make sure of 2 of 4" trump="H" lead="N" goal="2" hide="E W" facts="W:S=0" played="DQ H6" themes="marked-card dummy" rating="1340">
    <deal north=".Q9.QT." east="9.KT6.." south=".A..853" west=".5.742."/>
  </puzzle>
  <puzzle id="h-0a1c49575e" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north=".98.J.J" east=".KT..64" south="K.QJ6.." west="..K.Q98"/>
  </puzzle>
  <puzzle id="h-d061d1c54d" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north=".6..JT7" east="KT...85" south="QJ3..5." west=".T..KQ9"/>
  </puzzle>
  <puzzle id="h-d9b6e0cdaa" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1340">
    <deal north="87.A9.." east="J96...6" south=".86..K5" west="K.KJ7.."/>
  </puzzle>
  <puzzle id="h-17526647ef" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north=".9..JT8" east="KT.6..4" south="QJ8..3." west=".QJ..K9"/>
  </puzzle>
  <puzzle id="h-391dbe726b" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1350">
    <deal north="8..KQ84." east="..AJ.932" south="KJ.Q.T9." west=".9873..J"/>
  </puzzle>
  <puzzle id="h-54d0ea1a96" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" facts="E:DJ" themes="marked-card dummy" rating="1350">
    <deal north="KJ.QJ9.." east="..J6.865" south="87..87.J" west="943...T9"/>
  </puzzle>
  <puzzle id="h-965f416fbc" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="9.8.A8.A" east="6.J96..J" south="..J97.T8" west=".KQ.QT6."/>
  </puzzle>
  <puzzle id="h-31bf0795c5" title="Make sure of 3 of 3" trump="C" lead="E" goal="3" hide="E W" played="D8" themes="sure-line dummy" rating="1360">
    <deal north="9...Q7" east="..8.T4" south="J.7..A" west="..J.65"/>
  </puzzle>
  <puzzle id="h-67f4a6f3f8" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="A.7.Q.86" east=".54..975" south=".AKJ9.9." west=".8.J86.Q"/>
  </puzzle>
  <puzzle id="h-42ce4b1ad3" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" facts="W:HK" themes="marked-card dummy" rating="1360">
    <deal north="J.AQ.." east="AT.7.." south="Q.98.." west=".KJT.."/>
  </puzzle>
  <puzzle id="h-7c24536bd1" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1360">
    <deal north="QJ.4..T" east="3.A7..7" south=".QT5.T." west="T7...98"/>
  </puzzle>
  <puzzle id="h-70530cd9a4" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" facts="W:SQ" themes="marked-card dummy" rating="1360">
    <deal north="AJT..." east="..8.AK" south="65..T." west="Q97..."/>
  </puzzle>
  <puzzle id="h-b56af4c7cf" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="63...A5" east="JT..83." south="AK.3..Q" west="...J976"/>
  </puzzle>
  <puzzle id="h-ff197c303c" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:CJ" themes="marked-card dummy" rating="1360">
    <deal north="...T76" east="..T87." south="2...43" west="Q...J9"/>
  </puzzle>
  <puzzle id="h-6f4640d60d" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".A9.4.3" east="76..5.7" south="98.Q..8" west=".JT64.."/>
  </puzzle>
  <puzzle id="h-0e61a02987" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north=".753.T8." east="65.Q..K9" south="..K.QJT6" west="..QJ976."/>
  </puzzle>
  <puzzle id="h-ec65743c41" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" facts="W:DA" themes="marked-card dummy" rating="1370">
    <deal north="96..KT." east="K3..J.3" south="AT..87." west="87..AQ."/>
  </puzzle>
  <puzzle id="h-93565b8fb7" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north="..K732.5" east="J9.53..9" south=".AKT6.A." west="Q.7.T94."/>
  </puzzle>
  <puzzle id="h-50e1c7eea0" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north="3..KT.A3" east="K.96..76" south="..J.JT98" west=".J.Q983."/>
  </puzzle>
  <puzzle id="h-4aa8d590b3" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="W:SJ" themes="marked-card dummy" rating="1370">
    <deal north=".82..Q6" east=".7.3.74" south="T8..KT." west="J..J8.9"/>
  </puzzle>
  <puzzle id="h-431608bc47" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1390">
    <deal north="97.Q..8" east="62.T5.." south="K8.A8.." west="AQJT..."/>
  </puzzle>
  <puzzle id="h-f73c1938dc" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north="..AK.KT9" east=".64.75.5" south="A8.8.9.8" west="9.KQJ.Q."/>
  </puzzle>
  <puzzle id="h-7326e98322" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1390">
    <deal north="..9.Q92" east="...KJT8" south="...A754" west="7.Q4..3"/>
  </puzzle>
  <puzzle id="h-60359c2f9a" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" facts="E:D=0" themes="marked-card dummy" rating="1390">
    <deal north="J..8.AK" east="9.9..32" south="..Q.T86" west="..T4.Q4"/>
  </puzzle>
  <puzzle id="h-9038c797a1" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" facts="W:CQ" themes="marked-card dummy" rating="1390">
    <deal north="75...K9" east="8.J.98." south="Q...JT4" west="..Q.Q87"/>
  </puzzle>
  <puzzle id="h-821759cca1" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1390">
    <deal north="Q7.Q9..A" east="8..JT86." south="AJ64...8" west="KT..Q.JT"/>
  </puzzle>
  <puzzle id="h-8fe51892fb" title="Make sure of 3 of 4" trump="S" lead="N" goal="3" hide="E W" played="ST S4" themes="safety-play dummy" rating="1410">
    <deal north="KJT8..." east="964.7.." south="Q7..J.J" west="A.T.8.3"/>
  </puzzle>
  <puzzle id="h-800b89941e" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="W:CK" themes="marked-card dummy" rating="1410">
    <deal north="...QT7" east="T.95.." south="7.7..6" west=".J..KJ"/>
  </puzzle>
  <puzzle id="h-707b088643" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1420">
    <deal north=".K95..J9" east="97..5.T7" south=".T8.984." west=".QJ76..Q"/>
  </puzzle>
  <puzzle id="h-70e639ea24" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="T8.8.T.6" east=".QT7.5.2" south=".A..AKT4" west="..J96.97"/>
  </puzzle>
  <puzzle id="h-9d910571d7" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="T97..84." east="85.9..T7" south="..QJ.KJ2" west="..T9753."/>
  </puzzle>
  <puzzle id="h-7464dcbcc0" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="97.8.98." east="QT62..5." south="A.KQ..97" west=".J6.T76."/>
  </puzzle>
  <puzzle id="h-033dea1790" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="JT97...5" east="AQ6..87." south="..QT94.K" west="...T9876"/>
  </puzzle>
  <puzzle id="h-335c1a4232" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="8.62.96." east=".Q7.J84." south=".AKJ8..A" west="..Q.QT97"/>
  </puzzle>
  <puzzle id="h-2af71e0529" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1440">
    <deal north=".7.K.A85" east=".6.JT95." south="85...T63" west="...KQJ97"/>
  </puzzle>
  <puzzle id="h-9f4adc58b5" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1450">
    <deal north=".AJ..7" east=".932.." south="98.T.." west="..65.6"/>
  </puzzle>
  <puzzle id="h-cf7d3f71c4" title="Make sure of 3 of 4" trump="C" lead="N" goal="3" hide="E W" played="CT D6" themes="sure-line dummy" rating="1450">
    <deal north="9..Q9.T" east="JT..63." south="76..A2." west="..JT7.7"/>
  </puzzle>
  <puzzle id="h-9f13804703" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" facts="E:HQ" themes="marked-card dummy" rating="1450">
    <deal north="..T3.3" east=".Q9..J" south="T.6..T" west="J.J.9."/>
  </puzzle>
  <puzzle id="h-aca10ee4a0" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1450">
    <deal north=".Q..J32" east=".5..Q76" south="T.2..K4" west="...AT98"/>
  </puzzle>
  <puzzle id="h-7907ab9662" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" facts="W:H=0" themes="marked-card dummy" rating="1460">
    <deal north="Q..AT.4" east="J8.Q.J." south="KT.K..K" west="..9.T97"/>
  </puzzle>
  <puzzle id="h-b5e284b7e5" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1460">
    <deal north="QJ.7.T.4" east="98765..." south="A.AQT4.." west=".J6.8.97"/>
  </puzzle>
  <puzzle id="h-33d79b801f" title="Make sure of 5 of 6" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north="84.5..QJ4" east="T53..876." south="KQ...A652" west="..QT9.K97"/>
  </puzzle>
  <puzzle id="h-f5966c914b" title="Make sure of 5 of 6" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north="KQ8..T6.T" east="543..J93." south="..AK.AJ98" west="JT9...Q74"/>
  </puzzle>
  <puzzle id="h-8616b5e934" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="W:D=0" themes="marked-card dummy" rating="1480">
    <deal north="8.K..T96" east="2..73.75" south="QT.A.86." west=".QJ75..8"/>
  </puzzle>
  <puzzle id="h-e1bc136691" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="E:HJ" themes="marked-card dummy" rating="1480">
    <deal north="K7.Q8.." east="A53.J.." south="T84.T.." west="QJ9.9.."/>
  </puzzle>
  <puzzle id="h-e37a68cb7f" title="Make sure of 6 of 6" trump="H" lead="S" goal="6" hide="E W" themes="avoid-a-ruff dummy" rating="1490">
    <deal north="J.A87.K.8" east=".K..KJT97" south="9.T65.63." west="..JT9874."/>
  </puzzle>
  <puzzle id="h-fceb540a85" title="Make sure of 3 of 5" trump="C" lead="S" goal="3" hide="E W" facts="E:DA" themes="marked-card dummy" rating="1490">
    <deal north="5.A63.7." east=".87.A53." south="..QT8.J7" west=".K9.J9.9"/>
  </puzzle>
  <puzzle id="h-e5e42d619f" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" facts="W:DJ" themes="marked-card dummy" rating="1500">
    <deal north="Q.9.KQ9." east="92..75.4" south="8.T.T42." west="J.863.J."/>
  </puzzle>
  <puzzle id="h-a5627ab6a9" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" facts="E:SA" themes="marked-card dummy" rating="1500">
    <deal north="654..J9." east="A9..5.98" south="KJ.932.." west=".QJT.7.J"/>
  </puzzle>
  <puzzle id="h-33f41a328e" title="Make sure of 3 of 5" trump="H" lead="E" goal="3" hide="E W" facts="E:HA" played="S9" themes="marked-card dummy" rating="1500">
    <deal north=".K87..QT" east="95.A96.." south=".T.AQ87." west="T8...764"/>
  </puzzle>
  <puzzle id="h-eba7d79d43" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1500">
    <deal north="A64.76.." east="73.Q8.8." south=".AKT.T.A" west="Q...9742"/>
  </puzzle>
  <puzzle id="h-e6effae4d6" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" facts="W:SA" themes="marked-card dummy" rating="1500">
    <deal north="KT93...8" east=".97.765." south="J7..4.AT" west="AQ.T.T9."/>
  </puzzle>
  <puzzle id="h-534042474d" title="Make sure of 4 of 6" trump="S" lead="S" goal="4" hide="E W" facts="E:S=0" themes="marked-card dummy" rating="1510">
    <deal north="AQ..AT53." east=".Q.KQJ7.5" south="J65..942." west="KT.A.8.Q7"/>
  </puzzle>
  <puzzle id="h-bb86e336a8" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1520">
    <deal north="..73.K98" east="J.64.T8." south=".AQT7..6" west="...QJ543"/>
  </puzzle>
  <puzzle id="h-00f6cd4ede" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="safety-play dummy" rating="1520">
    <deal north=".Q9.QJ7." east="K7.6.84." south="QT86...5" west=".KJ.AT9."/>
  </puzzle>
  <puzzle id="h-4310cea665" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" facts="W:SK" themes="marked-card dummy" rating="1520">
    <deal north="AQ.6.J." east=".J8.9.6" south="7.94..J" west="KT8...T"/>
  </puzzle>
  <puzzle id="h-47901ec858" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1520">
    <deal north=".Q5.8.KQ" east="T..JT.76" south=".8.KQ92." west=".JT74..8"/>
  </puzzle>
  <puzzle id="h-db800b6b15" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="W:SA" themes="marked-card dummy" rating="1530">
    <deal north="Q2.J.9.6" east="7.8.J8.8" south="T65...Q7" west="AJ9.T.K."/>
  </puzzle>
  <puzzle id="h-6f0c8422e0" title="Make sure of 5 of 6" trump="S" lead="S" goal="5" hide="E W" facts="W:HJ" themes="marked-card dummy" rating="1530">
    <deal north="T.AKT..KJ" east=".83.Q7.Q9" south=".9..T7543" west=".J64.JT6."/>
  </puzzle>
  <puzzle id="h-4f5109dd96" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" facts="W:SQ" themes="marked-card dummy" rating="1530">
    <deal north="AJ..T.T8" east=".74.76.9" south="T5..3.Q4" west="Q8.T9.9."/>
  </puzzle>
  <puzzle id="h-e771f275bf" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="E:SJ" themes="marked-card dummy" rating="1540">
    <deal north=".9.T8.T" east="J.T65.." south="T7.J..7" west="6...965"/>
  </puzzle>
  <puzzle id="h-72d502dd33" title="Make sure of 5 of 5" trump="D" lead="E" goal="5" hide="E W" played="C8" themes="sure-line dummy" rating="1550">
    <deal north="..AQJ84." east=".3.T96.8" south="J974..K." west=".85..QJ4"/>
  </puzzle>
  <puzzle id="h-57491a60ba" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1580">
    <deal north=".8.KT75." east="94.T..93" south="AQ85..4." west=".Q.J963."/>
  </puzzle>
  <puzzle id="h-36dce14825" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" facts="E:SQ" themes="marked-card dummy" rating="1610">
    <deal north="...JT72" east="Q7...K8" south="T.QT.9." west="J8.J7.."/>
  </puzzle>
  <puzzle id="h-191070ffdb" title="Make sure of 6 of 6" trump="C" lead="S" goal="6" hide="E W" themes="avoid-a-ruff dummy" rating="1620">
    <deal north="8.K4.KQ.2" east=".JT75.64." south="T9.98..98" west="3..973.75"/>
  </puzzle>
  <puzzle id="h-ceabb936f3" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1630">
    <deal north="K.Q9.7.7" east="T874..3." south="9.4..KQ9" west=".J.J4.T8"/>
  </puzzle>
  <puzzle id="h-dcfce58d4e" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" facts="W:CQ" themes="marked-card dummy" rating="1650">
    <deal north="T6...AJ" east="KQ7...3" south="84...87" west="9...Q96"/>
  </puzzle>
  <puzzle id="h-49a55f9733" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1650">
    <deal north="..T6.AQ" east="JT..Q8." south="..J5.T9" west="..9.KJ5"/>
  </puzzle>
  <puzzle id="h-463469b65a" title="Make sure of 5 of 7" trump="C" lead="S" goal="5" hide="E W" facts="W:DK" themes="marked-card dummy" rating="1660">
    <deal north="JT.7.AQ4.J" east="A853.T9..8" south="64..T3.QT6" west="K..KJ9876."/>
  </puzzle>
  <puzzle id="h-54ea5f646a" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" facts="W:SQ" themes="marked-card dummy" rating="1680">
    <deal north="KJ.Q.T." east=".J94.9." south="8.T7.J." west="QT97..."/>
  </puzzle>
  <puzzle id="h-cdd57c8952" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1700">
    <deal north="T92.KT.." east="..AT643." south="K6..J75." west="J.J653.."/>
  </puzzle>
  <puzzle id="h-5e391c0887" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" facts="W:HK" themes="marked-card dummy" rating="1720">
    <deal north=".AQ43.." east="Q.7..J6" south="A.962.." west=".KJT8.."/>
  </puzzle>
  <puzzle id="h-0cd45172c5" title="Make sure of 6 of 7" trump="H" lead="N" goal="6" hide="E W" facts="W:S=0" played="CJ C9" themes="marked-card dummy" rating="1790">
    <deal north=".KQ5.J7.JT" east="Q.3.62.986" south="86.AT96.4." west=".J87.KT98."/>
  </puzzle>
  <puzzle id="h-49b1bc833b" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" facts="W:HT" themes="marked-card dummy" rating="1860">
    <deal north="J.AJ9.K." east="T73..9.9" south="K98.3.A." west=".T8654.."/>
  </puzzle>
  <puzzle id="h-1f263cd9a3" title="Make sure of 7 of 7" trump="D" lead="S" goal="7" hide="E W" facts="W:S9" themes="marked-card dummy" rating="1900">
    <deal north="Q7.6.5.AK7" east=".JT9.2.432" south="8..T9.QT96" west="92.AQ..J85"/>
  </puzzle>
  <puzzle id="h-f9b1a89f4b" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="1930">
    <deal north=".KQJ..64" east="J8..4.T7" south="62.T..Q9" west="9.964.9."/>
  </puzzle>
  <puzzle id="h-c30e351bfd" title="Make sure of 4 of 6" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1980">
    <deal north=".Q.7.AQ94" east="4...JT872" south="..T93.K65" west="T9.T87..3"/>
  </puzzle>
  <puzzle id="h-c9ab11cc1e" title="Make sure of 4 of 5" trump="C" lead="E" goal="4" hide="E W" facts="W:C4" played="D9" themes="marked-card dummy" rating="1980">
    <deal north="J...K763" east="T84..Q9." south="A97.T..A" west="K...T942"/>
  </puzzle>
  <puzzle id="h-14b8d21937" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="2010">
    <deal north="..AKJ7.9" east="J9..953." south=".9.Q.J42" west=".JT82..5"/>
  </puzzle>
  <puzzle id="h-4e72d80a67" title="Make sure of 6 of 6" trump="C" lead="S" goal="6" hide="E W" facts="W:DQ" themes="marked-card dummy" rating="2050">
    <deal north=".A.KJ72.T" east="87.8543.." south=".J976.8.2" west=".KQT.QT6."/>
  </puzzle>
  <puzzle id="h-279273f1b3" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" facts="W:ST" themes="marked-card dummy" rating="2060">
    <deal north="KQ9.84.." east=".5.974.T" south="63.96.6." west="T72..8.Q"/>
  </puzzle>
  <puzzle id="h-b877433cf2" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" facts="W:C=0" themes="marked-card dummy" rating="2080">
    <deal north="QJ.T7.J." east="T..6.KJ9" south="94.Q..T7" west=".K9.AQT."/>
  </puzzle>
  <puzzle id="h-a3b15706fd" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="2150">
    <deal north="T.T.8.QT" east="J.65.T9." south="9..QJ.94" west="K.J9..J7"/>
  </puzzle>
  <puzzle id="h-caddc1e48d" title="Make sure of 3 of 5" trump="C" lead="S" goal="3" hide="E W" facts="W:SK" themes="marked-card dummy" rating="2430">
    <deal north="Q8.J7..9" east="T62.86.." south="75..74.7" west="KJ.T.J.J"/>
  </puzzle>
  <puzzle id="h-531839dee6" title="Make sure of 5 of 6" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="2670">
    <deal north="..AQ2.943" east="T6..K75.7" south=".72.J986." west="98.J.T43."/>
  </puzzle>
</puzzles>
