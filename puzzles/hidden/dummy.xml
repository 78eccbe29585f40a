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
  <puzzle id="h-cf599d8522" title="Make sure of 2 of 3" trump="D" lead="E" goal="2" hide="E W" played="D9" themes="safety-play dummy" rating="920">
    <deal north=".9.Q.J" east="..965." south="..K74." west="T7..A."/>
  </puzzle>
  <puzzle id="h-8767a3f845" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="920">
    <deal north=".8.8.9" east=".Q62.." south=".K93.." west="9..9.K"/>
  </puzzle>
  <puzzle id="h-0b00b9a034" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="920">
    <deal north="J.Q5.." east="T8..8." south=".KT..9" west=".A98.."/>
  </puzzle>
  <puzzle id="h-3683ab9228" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="920">
    <deal north=".AQ8.." east="7..54." south="84.T.." west=".J97.."/>
  </puzzle>
  <puzzle id="h-b85aa7ab09" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="S8" themes="sure-line dummy" rating="960">
    <deal north=".QJ.T." east="87...2" south=".65.K." west="9.82.."/>
  </puzzle>
  <puzzle id="h-33d3363e4a" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="960">
    <deal north="..J9.Q" east="95..T." south="8...T8" west="..85.J"/>
  </puzzle>
  <puzzle id="h-12b817fbdf" title="Make sure of 2 of 3" trump="C" lead="N" goal="2" hide="E W" played="H7 D6" themes="sure-line dummy" rating="960">
    <deal north=".74..T" east="J..76." south="...A86" west="..9.K9"/>
  </puzzle>
  <puzzle id="h-89d305737c" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="960">
    <deal north=".Q7..9" east="Q5.6.." south="..8.AJ" west="...874"/>
  </puzzle>
  <puzzle id="h-a0fec29547" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="980">
    <deal north="K6.Q.." east="AQ...K" south="T...AJ" west="...T84"/>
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
  <puzzle id="h-e1e1b17bcb" title="Make sure of 2 of 3" trump="D" lead="E" goal="2" hide="E W" played="SJ" themes="sure-throw-in dummy" rating="1010">
    <deal north="..73.T" east="J.8..J" south="..AQ2." west="..K95."/>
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
  <puzzle id="h-0ed4a3a94e" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="84.A.." east=".8..QT" south=".6.9.9" west="..84.K"/>
  </puzzle>
  <puzzle id="h-724b4e40f5" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".8..T7" east=".6.4.9" south="J8.J.." west="T..J.K"/>
  </puzzle>
  <puzzle id="h-b396c148ba" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north=".QT.K." east=".KJ..5" south="Q.86.." west="J.9..9"/>
  </puzzle>
  <puzzle id="h-fe1771805a" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="J.K..8" east="5.J9.." south="KT..Q." west="97..6."/>
  </puzzle>
  <puzzle id="h-33265dd7bc" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".T8.8." east=".J2.K." south="..AT.K" west="...QJ5"/>
  </puzzle>
  <puzzle id="h-50a6e529b0" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north=".9.J.T" east="..K76." south="..A83." west="7...J6"/>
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
  <puzzle id="h-f8846446e3" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1030">
    <deal north="7...Q5" east="..4.A8" south="..Q.76" west="..9.JT"/>
  </puzzle>
  <puzzle id="h-2e522b2373" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north="98.8.." east=".Q76.." south=".AT3.." west="..6.J6"/>
  </puzzle>
  <puzzle id="h-bf3080afb2" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".J7..Q" east=".84..7" south="7..Q.A" west=".KT.J."/>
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
  <puzzle id="h-85dd04f671" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="9.T.7." east="Q8...6" south=".J.J.T" west=".962.."/>
  </puzzle>
  <puzzle id="h-e877f15a7d" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north="..JT.Q" east="...K87" south="...AT5" west="J3.7.."/>
  </puzzle>
  <puzzle id="h-4da785d3d8" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north=".85.2." east="J6.J.." south=".A.J.8" west=".K..JT"/>
  </puzzle>
  <puzzle id="h-c9fbb2e0b2" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1030">
    <deal north="J.AJ.." east="8..5.8" south=".3.87." west=".Q7.6."/>
  </puzzle>
  <puzzle id="h-1ba40fe4ff" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1030">
    <deal north=".T9..J" east="...K98" south="...AQ5" west="3.4.2."/>
  </puzzle>
  <puzzle id="h-80b44600a9" title="Make sure of 2 of 4" trump="C" lead="N" goal="2" hide="E W" played="D9 D6" themes="sure-line dummy" rating="1050">
    <deal north="87.T.9." east="93.9.6." south=".86..K8" west="6.7..T9"/>
  </puzzle>
  <puzzle id="h-3135e5c32b" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north=".AQ63.." east="8..J8.Q" south="QJ9.J.." west=".9854.."/>
  </puzzle>
  <puzzle id="h-9e5d851edc" title="Make sure of 2 of 4" trump="D" lead="E" goal="2" hide="E W" played="S9" themes="sure-line dummy" rating="1050">
    <deal north=".AKT5.." east="A96.6.." south="KT5..J." west=".J98.T."/>
  </puzzle>
  <puzzle id="h-59db6ca259" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1050">
    <deal north="..5432." east=".K98.T." south="7..AQ.Q" west="T98..K."/>
  </puzzle>
  <puzzle id="h-cd4e0c26f8" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="ST" themes="safety-play dummy" rating="1050">
    <deal north="6.A.K.7" east="T85.8.." south="KQ9.6.." west="J.KQ.T."/>
  </puzzle>
  <puzzle id="h-db21db60b7" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="DT" themes="sure-line dummy" rating="1050">
    <deal north="K8.QT.." east="94.4.T." south=".A.AQ8." west="J..96.9"/>
  </puzzle>
  <puzzle id="h-0274951fb0" title="Make sure of 2 of 4" trump="D" lead="N" goal="2" hide="E W" played="SJ H4" themes="sure-line dummy" rating="1050">
    <deal north="JT.K..J" east=".984..7" south="..J9.Q9" west=".AJ.T7."/>
  </puzzle>
  <puzzle id="h-02171ac749" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1050">
    <deal north="..9.AK6" east="...QT97" south="762...J" west="KJ9..7."/>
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
  <puzzle id="h-5f0202e5f2" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1070">
    <deal north=".3..KQ" east="...J54" south="...AT6" west=".8.QJ."/>
  </puzzle>
  <puzzle id="h-0dc69f8fd2" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1070">
    <deal north="A6...K" east="J.T7.." south="8...97" west="...QJT"/>
  </puzzle>
  <puzzle id="h-74b3a2d49f" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1070">
    <deal north=".7.5.6" east="7.Q9.." south="8..A6." west="9..92."/>
  </puzzle>
  <puzzle id="h-8b3ff4b98a" title="Make sure of 2 of 3" trump="S" lead="N" goal="2" hide="E W" played="ST S5" themes="safety-play dummy" rating="1070">
    <deal north="JT6..." east="95..8." south="K32..." west="A..Q.T"/>
  </puzzle>
  <puzzle id="h-a79d282fe6" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1090">
    <deal north="9.AJ.." east=".Q6.9." south=".84..9" west="6.T9.."/>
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
  <puzzle id="h-416361dcfe" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1100">
    <deal north="..8653." east=".8.9.JT" south="T..AKT." west="5..QJ.Q"/>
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
  <puzzle id="h-cf0c7aebe7" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1100">
    <deal north="..AKQT." east="..J865." south="T75..7." west="9..9.76"/>
  </puzzle>
  <puzzle id="h-e31b77fc6c" title="Make sure of 3 of 5" trump="S" lead="E" goal="3" hide="E W" played="H3" themes="safety-play dummy" rating="1120">
    <deal north="J542.8.." east="K.643..T" south=".KJ9..73" west="A.Q7.5.J"/>
  </puzzle>
  <puzzle id="h-40af4e5f85" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north="..T732.K" east="QJ85...7" south=".Q.9.QJ3" west="K.87..T8"/>
  </puzzle>
  <puzzle id="h-f4e2ce0137" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north="7.9..J" east="..7.K5" south="9.Q..Q" west=".T..T6"/>
  </puzzle>
  <puzzle id="h-6ec805cd2a" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="8..8.7" east="Q95..." south="AJ2..." west="...JT9"/>
  </puzzle>
  <puzzle id="h-76d55190b7" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north="7.A..T" east="4..6.8" south=".T.T7." west=".J98.."/>
  </puzzle>
  <puzzle id="h-2e70acba32" title="Make sure of 2 of 3" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1120">
    <deal north="7.J..9" east="5.94.." south="...A84" west="...KJ7"/>
  </puzzle>
  <puzzle id="h-92cb168fe1" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".K.KQ43." east="76..T7.7" south=".JT32.9." west="QT9..8.T"/>
  </puzzle>
  <puzzle id="h-9aa872168f" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".K.A4." east="T7..K." south="..T.Q6" west="J...94"/>
  </puzzle>
  <puzzle id="h-3fabfd4de0" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="A4.Q.." east=".K..T4" south="T..93." west="K7...Q"/>
  </puzzle>
  <puzzle id="h-b8120d6257" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".3.JT.T9" east="J.8.986." south=".AJ9..QJ" west="...87543"/>
  </puzzle>
  <puzzle id="h-6d2d21d92f" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1120">
    <deal north=".A8.Q." east="98.J.." south=".9.7.3" west="...JT5"/>
  </puzzle>
  <puzzle id="h-b24e308496" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1120">
    <deal north="..7.KJ" east="5...QT" south="A...98" west="J6.7.."/>
  </puzzle>
  <puzzle id="h-b8ba49dfaf" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north=".KQ.6.K" east="A8.8.7." south=".T.9.92" west=".J..Q76"/>
  </puzzle>
  <puzzle id="h-c17f120bae" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="T2..J9." east="...9543" south="6..QT.Q" west="..A752."/>
  </puzzle>
  <puzzle id="h-97cdc89ff9" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="S9" themes="sure-line dummy" rating="1140">
    <deal north="JT.3.6." east="9..97.9" south=".A96.Q." west=".JT8..J"/>
  </puzzle>
  <puzzle id="h-2eefbe4e98" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="KJ.8..Q" east="AQ4..5." south="T..KJ9." west="65..Q.2"/>
  </puzzle>
  <puzzle id="h-6aabebee19" title="Make sure of 2 of 4" trump="C" lead="N" goal="2" hide="E W" played="S9 S6" themes="sure-line dummy" rating="1140">
    <deal north="9..72.A" east="76..T9." south=".4.83.9" west=".J.QJ.T"/>
  </puzzle>
  <puzzle id="h-b080be66f0" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1140">
    <deal north="T9..J." east="85.5.." south="A...J9" west=".JT.9."/>
  </puzzle>
  <puzzle id="h-44bf4ffa2f" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="876..4." east="J..KT.7" south="A9.4..6" west="K.65..Q"/>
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
  <puzzle id="h-25f4c4a01b" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="96..A.T" east="K72.7.." south=".K9.QT." west=".Q.KJ9."/>
  </puzzle>
  <puzzle id="h-a6093369cd" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="T8...Q9" east=".64..87" south="4..J3.2" west=".QJ.9.J"/>
  </puzzle>
  <puzzle id="h-af21f5654a" title="Make sure of 2 of 4" trump="H" lead="E" goal="2" hide="E W" played="C9" themes="sure-line dummy" rating="1140">
    <deal north=".A.Q87." east="J63...9" south="A9...J8" west=".T95..5"/>
  </puzzle>
  <puzzle id="h-2b8fb71ec9" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="J4.T.9." east="T987..." south="K.8..A6" west="..JT7.9"/>
  </puzzle>
  <puzzle id="h-96774a4b58" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1140">
    <deal north="3.J5.8." east="T..J9.K" south=".A.4.AT" west=".QT76.."/>
  </puzzle>
  <puzzle id="h-48c2287fbc" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="C5" themes="safety-play dummy" rating="1140">
    <deal north="J..843." east="...9765" south=".9..KJT" west="8.J6..Q"/>
  </puzzle>
  <puzzle id="h-0d8ccd03bb" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1140">
    <deal north="..Q4.T7" east="AQ..3.9" south="T.85..5" west=".7.T7.Q"/>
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
  <puzzle id="h-45219f4b2c" title="Make sure of 2 of 4" trump="C" lead="E" goal="2" hide="E W" played="HQ" themes="sure-line dummy" rating="1140">
    <deal north="T8...95" east=".QT..87" south="A...AQT" west="Q9...KJ"/>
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
  <puzzle id="h-5d77036d89" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1160">
    <deal north=".A65.." east="8..Q.4" south="9.T8.." west=".KJ..T"/>
  </puzzle>
  <puzzle id="h-f2abf60935" title="Make sure of 3 of 3" trump="D" lead="E" goal="3" hide="E W" played="DQ" themes="safety-play dummy" rating="1160">
    <deal north="..AJ.6" east="..Q98." south="..K76." west=".JT.5."/>
  </puzzle>
  <puzzle id="h-e3d2a02c8f" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1160">
    <deal north="Q9..K9." east="..AQ2.9" south=".K.T76." west=".6.J5.T"/>
  </puzzle>
  <puzzle id="h-6017fcc283" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1160">
    <deal north=".85..K5" east="..T.AQ4" south="Q.4..JT" west="...9876"/>
  </puzzle>
  <puzzle id="h-3a667633c6" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north=".Q..Q984" east="T...KJT7" south="Q965.K.." west=".JT987.."/>
  </puzzle>
  <puzzle id="h-aca736e9f4" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1170">
    <deal north="7.J.95.T" east="94..72.8" south=".AQ432.." west=".KT97..Q"/>
  </puzzle>
  <puzzle id="h-d34bfd1fcb" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="..8.J762" east="43.73.T." south="..K6.AKQ" west="...T9854"/>
  </puzzle>
  <puzzle id="h-b5de91bb16" title="Make sure of 4 of 5" trump="S" lead="E" goal="4" hide="E W" played="D5" themes="sure-line dummy" rating="1170">
    <deal north="KJ..74.Q" east="9.T.5.86" south="Q..AKJ3." west="..Q9.JT9"/>
  </puzzle>
  <puzzle id="h-2041c882c6" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1170">
    <deal north="K.K5..J8" east="976..8.4" south=".T982..6" west="J.QJ7.J."/>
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
  <puzzle id="h-d60e4897d8" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="8.Q.3." east="JT...6" south="AK..T." west="..97.9"/>
  </puzzle>
  <puzzle id="h-b5e63cd70f" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="7...KJ" east=".96.6." south=".87..3" west=".J..87"/>
  </puzzle>
  <puzzle id="h-7f0fe3b903" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="8..K9." east=".T9.4." south=".QJ..A" west="..T.K9"/>
  </puzzle>
  <puzzle id="h-e0be85a6a9" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north="85.9.." east="K9..9." south="A...QJ" west="..Q.T7"/>
  </puzzle>
  <puzzle id="h-9d5f42d435" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north="J9...T" east="743..." south="A65..." west=".2.5.9"/>
  </puzzle>
  <puzzle id="h-a47b787661" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1180">
    <deal north="6...KT" east=".3..Q7" south=".Q..85" west=".T84.."/>
  </puzzle>
  <puzzle id="h-d037583917" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1180">
    <deal north=".Q75.." east="876..." south="K..A9." west=".T.85."/>
  </puzzle>
  <puzzle id="h-2327f738c9" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="safety-play dummy" rating="1180">
    <deal north="65.5.." east="KT...5" south="QJ2..." west="...T96"/>
  </puzzle>
  <puzzle id="h-480ee06a11" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="6...AKT" east="T.4..J4" south="K.85..9" west=".T.92.Q"/>
  </puzzle>
  <puzzle id="h-a6f77ff6d2" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north="72...KJ" east=".9.5.Q5" south=".Q..876" west=".T.J8.9"/>
  </puzzle>
  <puzzle id="h-ff00083cdc" title="Make sure of 2 of 4" trump="S" lead="E" goal="2" hide="E W" played="D5" themes="sure-line dummy" rating="1190">
    <deal north=".9..965" east="..753.8" south=".J.Q9.T" west="..JT.KJ"/>
  </puzzle>
  <puzzle id="h-83b2851877" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1190">
    <deal north=".J..KQ9" east="8.986.." south="J97...8" west=".T..JT5"/>
  </puzzle>
  <puzzle id="h-29974aa087" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="9.Q.52." east="8654..." south="J.9.T.T" west=".T84..8"/>
  </puzzle>
  <puzzle id="h-3a777699b4" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="6..JT8." east="..K42.9" south=".94.Q7." west="7.7.5.Q"/>
  </puzzle>
  <puzzle id="h-2fa0ea7b13" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1190">
    <deal north="J98..Q." east="..964.9" south="7.JT..Q" west=".4.T8.3"/>
  </puzzle>
  <puzzle id="h-a6ca753b37" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1200">
    <deal north="Q6...5" east="KJ..7." south="8.T.9." west="..JT8."/>
  </puzzle>
  <puzzle id="h-d04394e769" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1200">
    <deal north=".Q3..6" east="3.A5.." south="8.9.J." west="J7.J.."/>
  </puzzle>
  <puzzle id="h-1717e45ae6" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1210">
    <deal north="QT.K8.." east="J8..65." south="64...T5" west="9..JT9."/>
  </puzzle>
  <puzzle id="h-629a3c07c6" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="..K7.7" east=".83..J" south="74..9." west=".9.QJ."/>
  </puzzle>
  <puzzle id="h-91314da140" title="Make sure of 3 of 5" trump="S" lead="N" goal="3" hide="E W" played="D8 H3" themes="sure-line dummy" rating="1210">
    <deal north="..842.95" east=".53..A62" south="QJ4.J..Q" west="765...J8"/>
  </puzzle>
  <puzzle id="h-b65398430b" title="Make sure of 3 of 3" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="..97.8" east="J..Q.9" south=".5.K3." west=".QJ8.."/>
  </puzzle>
  <puzzle id="h-d7bc0dae1f" title="Make sure of 3 of 5" trump="S" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1210">
    <deal north="86.K9..Q" east="KT74.7.." south="AQ532..." west=".T8..J98"/>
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
  <puzzle id="h-5951646517" title="Make sure of 3 of 5" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north="..Q87.64" east=".J874..2" south="..T.AKT3" west=".Q..QJ98"/>
  </puzzle>
  <puzzle id="h-172be01a0f" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1210">
    <deal north=".63.2." east="Q.7.3." south=".85..T" west="...K93"/>
  </puzzle>
  <puzzle id="h-e9f1c35b0a" title="Make sure of 2 of 4" trump="D" lead="N" goal="2" hide="E W" played="HT DK" themes="sure-throw-in dummy" rating="1230">
    <deal north=".T9.J7." east="..KQT9." south="..A632." west="T96...7"/>
  </puzzle>
  <puzzle id="h-516f5df091" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1230">
    <deal north="Q...AQ" east=".8..96" south="K..9.7" west="T95..."/>
  </puzzle>
  <puzzle id="h-0b63666724" title="Make sure of 3 of 3" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1230">
    <deal north=".6..AQ" east="..9.K6" south="T...J8" west="..KQ.7"/>
  </puzzle>
  <puzzle id="h-b103563022" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1230">
    <deal north="KQ..Q." east="J5..T." south="3..6.Q" west="...JT6"/>
  </puzzle>
  <puzzle id="h-2dd5bb4aa2" title="Make sure of 3 of 3" trump="H" lead="E" goal="3" hide="E W" played="D8" themes="sure-line dummy" rating="1230">
    <deal north=".A.T9." east="J..84." south="T.T7.." west="A.8..8"/>
  </puzzle>
  <puzzle id="h-a22ece0394" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1230">
    <deal north="..9.A63" east="J.2.J8." south="K...984" west=".6.Q.QJ"/>
  </puzzle>
  <puzzle id="h-1d60bc27ec" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1240">
    <deal north=".7.AKQ.T" east="95.Q..97" south=".K6.T74." west="..J9862."/>
  </puzzle>
  <puzzle id="h-edbdc1411e" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1250">
    <deal north="KT7.8.." east=".A7.3.3" south="J.JT.6." west="..J8.65"/>
  </puzzle>
  <puzzle id="h-d98f81d2e7" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north="T9...A9" east=".43.T6." south=".987..Q" west="...JT83"/>
  </puzzle>
  <puzzle id="h-c922c99361" title="Make sure of 2 of 4" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1250">
    <deal north="..JT84." east="52..9.K" south=".AJ64.." west=".KQT8.."/>
  </puzzle>
  <puzzle id="h-5ed22fc3ec" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north=".J.T.97" east=".T95.8." south=".Q..KQJ" west="..KQ.42"/>
  </puzzle>
  <puzzle id="h-2595f0903c" title="Make sure of 2 of 3" trump="S" lead="E" goal="2" hide="E W" played="SJ" themes="safety-play dummy" rating="1250">
    <deal north="A9.9.." east="J..T4." south="Q8...8" west="KT3..."/>
  </puzzle>
  <puzzle id="h-fe1b490f72" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north=".74.AJ." east="43...T9" south="T98..K." west="..Q987."/>
  </puzzle>
  <puzzle id="h-7011f93259" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1250">
    <deal north="97.8.Q." east="85.54.." south="KJT..K." west=".7.J96."/>
  </puzzle>
  <puzzle id="h-b6bdb656ef" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1260">
    <deal north="KQJ5.T.." east="832..84." south="6.J985.." west="T..J9.95"/>
  </puzzle>
  <puzzle id="h-aebd02a534" title="Make sure of 4 of 5" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1260">
    <deal north=".J..8754" east=".T.9.962" south="J8.83..K" west="7...AQJT"/>
  </puzzle>
  <puzzle id="h-3fbbc3c49f" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1260">
    <deal north="A9.52.J." east="Q7..9.84" south="JT8...QJ" west=".9.QT.T9"/>
  </puzzle>
  <puzzle id="h-52a5ec28ef" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="A.AQ6.." east="7.K97.." south="KJ.4.2." west="QT8.J.."/>
  </puzzle>
  <puzzle id="h-a835f1c0d8" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="..Q7.94" east="9876..." south="J5.J8.." west="QT..J9."/>
  </puzzle>
  <puzzle id="h-4648cb3633" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1270">
    <deal north="..AQ6." east=".T93.." south=".Q.8.Q" west="..K7.8"/>
  </puzzle>
  <puzzle id="h-03d412f878" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1270">
    <deal north="..872.7" east="3.6.94." south="..AKJ.T" west="5.T.QT."/>
  </puzzle>
  <puzzle id="h-8722211663" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1270">
    <deal north="AK7.3.." east="942...3" south="63..65." west="T...KT7"/>
  </puzzle>
  <puzzle id="h-d62753aab2" title="Make sure of 4 of 6" trump="C" lead="E" goal="4" hide="E W" played="S5" themes="safety-play dummy" rating="1280">
    <deal north="T4.T9.75." east="95.Q86.3." south="82.A3.8.2" west=".KJ7.QJT."/>
  </puzzle>
  <puzzle id="h-889bb568ad" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="DQ" themes="sure-line dummy" rating="1280">
    <deal north=".A..K53" east=".8.Q9.6" south="7.J..AT" west=".K..Q97"/>
  </puzzle>
  <puzzle id="h-55f99708de" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1280">
    <deal north="95...A9" east=".A.T96." south=".Q8..54" west="...JT86"/>
  </puzzle>
  <puzzle id="h-956205eb4d" title="Make sure of 2 of 4" trump="H" lead="N" goal="2" hide="E W" played="H8 HT" themes="safety-play dummy" rating="1280">
    <deal north="9.864.." east="T.T9..J" south=".AQ7.J." west=".KJ3..Q"/>
  </puzzle>
  <puzzle id="h-0a82b8f69f" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1290">
    <deal north="9.A2..KT" east="87..3.J9" south=".QJ63.K." west=".KT98.9."/>
  </puzzle>
  <puzzle id="h-27229a66c4" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1290">
    <deal north="J...T86" east="..T.932" south=".7..K74" west="..Q.AQJ"/>
  </puzzle>
  <puzzle id="h-9f3cc17ccf" title="Make sure of 3 of 3" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1290">
    <deal north="T.AQ.." east=".K6..5" south=".84.T." west="..6.JT"/>
  </puzzle>
  <puzzle id="h-656800bd56" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north="KT..85." east="96.32.." south="7..JT.T" west=".6..964"/>
  </puzzle>
  <puzzle id="h-04cb49a9fc" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="T.K76.." east=".A9.T8." south=".J82..T" west=".QT4.Q."/>
  </puzzle>
  <puzzle id="h-e23f98b64b" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north=".T.QJ.5" east="Q.85..4" south="JT8..5." west="7.9.98."/>
  </puzzle>
  <puzzle id="h-5dbf99aa9b" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1300">
    <deal north="87...Q7" east="K9...T8" south="JT2..9." west=".6..AKJ"/>
  </puzzle>
  <puzzle id="h-654e1fdb72" title="Make sure of 4 of 4" trump="C" lead="W" goal="4" hide="E W" played="D5 DK H4" themes="sure-line dummy" rating="1300">
    <deal north="J84..K." east="K7.84.." south="A..AQ.T" west="..J65.7"/>
  </puzzle>
  <puzzle id="h-848259d40f" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north="75...76" east="AT...Q8" south="KJ6.J.." west="..8.JT3"/>
  </puzzle>
  <puzzle id="h-0bba0cb7d0" title="Make sure of 4 of 4" trump="D" lead="N" goal="4" hide="E W" played="CQ C5" themes="sure-line dummy" rating="1300">
    <deal north=".T7..QT" east=".A..J95" south="K8..J8." west="Q.98.7."/>
  </puzzle>
  <puzzle id="h-5a5e13e7fc" title="Make sure of 4 of 4" trump="C" lead="N" goal="4" hide="E W" played="DK D9" themes="sure-line dummy" rating="1300">
    <deal north="T.J.K7." east="..Q95.3" south=".7..985" west="5.T9..4"/>
  </puzzle>
  <puzzle id="h-7fb0a55a71" title="Make sure of 2 of 3" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="..K87." east="98..9." south="Q.8.J." west=".9.QT."/>
  </puzzle>
  <puzzle id="h-c46aee91ac" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north="K8.A9.." east=".QJ.86." south=".762..8" west="..J9.65"/>
  </puzzle>
  <puzzle id="h-dc210eff77" title="Make sure of 3 of 4" trump="C" lead="E" goal="3" hide="E W" played="D8" themes="sure-line dummy" rating="1300">
    <deal north=".Q.A.AJ" east="..J98.Q" south=".94..K6" west="KQ.T..9"/>
  </puzzle>
  <puzzle id="h-e0e1adf50b" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1300">
    <deal north="QJ..T.Q3" east="T.T.652." south="93...876" west="..Q.JT92"/>
  </puzzle>
  <puzzle id="h-440712432d" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1300">
    <deal north=".KJ75.." east="T9.Q9.." south=".43.A8." west=".T.KJ9."/>
  </puzzle>
  <puzzle id="h-99acfd2850" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1320">
    <deal north="T.Q5.T." east="K.T7.K." south="8..Q9.4" west=".J.864."/>
  </puzzle>
  <puzzle id="h-d3b740a29f" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1320">
    <deal north=".AT..8" east="T.Q5.." south="..J.JT" west="J.9.6."/>
  </puzzle>
  <puzzle id="h-ab4c7cddb8" title="Make sure of 2 of 4" trump="C" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1320">
    <deal north="Q7.86.." east="J9.97.." south="64.2.9." west=".AQJT.."/>
  </puzzle>
  <puzzle id="h-5ee3fb0ceb" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1320">
    <deal north="J..K9.9" east="9764..." south="K.5.75." west="..J863."/>
  </puzzle>
  <puzzle id="h-38cffae1be" title="Make sure of 2 of 3" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="8.A5.." east="9..T3." south=".86..J" west=".QJ.J."/>
  </puzzle>
  <puzzle id="h-dd6313ce25" title="Make sure of 5 of 5" trump="D" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="..987.AK" east="T9.9.32." south="..54.JT9" west="Q...8762"/>
  </puzzle>
  <puzzle id="h-8e0435c17f" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north="7..8.AKQ" east="Q.64.65." south=".KQT9..5" west="...T9876"/>
  </puzzle>
  <puzzle id="h-473451a2b3" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1320">
    <deal north=".T5..Q8" east="3.86..A" south="..A5.95" west="J.J9.Q."/>
  </puzzle>
  <puzzle id="h-da95098761" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="sure-line dummy" rating="1330">
    <deal north="A4.K..92" east=".764.9.8" south="8752..J." west="QJ6.QJ.."/>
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
  <puzzle id="h-eca75a425d" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1340">
    <deal north="..K85.K" east="..QT.76" south=".5.J4.8" west="...AQJ9"/>
  </puzzle>
  <puzzle id="h-4b49e11f7c" title="Make sure of 3 of 4" trump="D" lead="E" goal="3" hide="E W" played="HQ" themes="sure-line dummy" rating="1340">
    <deal north="J6..AQ." east=".Q65..9" south=".K9.97." west="..KT5.K"/>
  </puzzle>
  <puzzle id="h-d2a9a6eb53" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="...KT75" east=".Q6..93" south="T.J93.." west="..J.AQJ"/>
  </puzzle>
  <puzzle id="h-b86c800fea" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1340">
    <deal north="..KQ.AJ" east="7.76.8." south=".T85..7" west=".Q9..96"/>
  </puzzle>
  <puzzle id="h-226535569b" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1340">
    <deal north="..QT84." east="T..AJ9." south=".K..984" west="..75.J7"/>
  </puzzle>
  <puzzle id="h-f648e57957" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1340">
    <deal north="9..8.95" east=".QT86.." south="8.5..QJ" west="..QT4.T"/>
  </puzzle>
  <puzzle id="h-d6e662b24b" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1340">
    <deal north=".97.QT." east="T76...9" south="J82..8." west="KQ..94."/>
  </puzzle>
  <puzzle id="h-47b7cdd34c" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1340">
    <deal north="KJ.8..4" east="A96..J." south="Q..T.T5" west="..Q842."/>
  </puzzle>
  <puzzle id="h-e118ad0969" title="Make sure of 2 of 4" trump="H" lead="N" goal="2" hide="E W" facts="W:S=0" played="DQ H6" themes="marked-card dummy" rating="1340">
    <deal north=".Q9.QT." east="9.KT6.." south=".A..853" west=".5.742."/>
  </puzzle>
  <puzzle id="h-97482dca7a" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1350">
    <deal north="K.54.A8." east="96.8..53" south="..T96.QT" west="T.9.QJ.7"/>
  </puzzle>
  <puzzle id="h-391dbe726b" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1350">
    <deal north="8..KQ84." east="..AJ.932" south="KJ.Q.T9." west=".9873..J"/>
  </puzzle>
  <puzzle id="h-200f2acc74" title="Make sure of 3 of 3" trump="C" lead="E" goal="3" hide="E W" played="H6" themes="safety-play dummy" rating="1360">
    <deal north="6.K9.." east=".763.." south=".J5..K" west=".T.6.7"/>
  </puzzle>
  <puzzle id="h-06dd16479d" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".KT84.." east=".Q763.." south="Q.5..85" west="T...JT9"/>
  </puzzle>
  <puzzle id="h-3f5b69d1df" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1360">
    <deal north="8...A87" east=".98.T9." south="..J86.6" west=".K..QJ9"/>
  </puzzle>
  <puzzle id="h-1e491ce90b" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="..T.Q97" east="98.T7.." south="QJ..A.T" west="..J962."/>
  </puzzle>
  <puzzle id="h-e116fa8235" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="J953..." east="T872..." south="Q.QJ.A." west=".82..J9"/>
  </puzzle>
  <puzzle id="h-09e0443e59" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1360">
    <deal north="Q.Q9..J" east="7.KJ8.." south="AT9.T.." west="J8...94"/>
  </puzzle>
  <puzzle id="h-802cee7af7" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".J.JT.9" east=".98..86" south="Q.KQ.K." west="5..5.QJ"/>
  </puzzle>
  <puzzle id="h-0f1ee1ef91" title="Make sure of 2 of 4" trump="D" lead="S" goal="2" hide="E W" themes="sure-throw-in dummy" rating="1360">
    <deal north=".J..KT9" east=".KQT6.." south=".A843.." west="...J876"/>
  </puzzle>
  <puzzle id="h-5d085904cb" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="873...8" east="T5.84.." south="AQ6..9." west="..J765."/>
  </puzzle>
  <puzzle id="h-da373fb0b2" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="J9.5.J." east=".87..87" south="8..K.A9" west="..T876."/>
  </puzzle>
  <puzzle id="h-430c7c4dca" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="T..QJ.7" east="92..98." south=".73.A7." west="QJ...Q8"/>
  </puzzle>
  <puzzle id="h-965f416fbc" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="9.8.A8.A" east="6.J96..J" south="..J97.T8" west=".KQ.QT6."/>
  </puzzle>
  <puzzle id="h-7613f26ea9" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north=".J6.AK." east="83.8..T" south="76.5.8." west="JT..J5."/>
  </puzzle>
  <puzzle id="h-14b5480cb8" title="Make sure of 3 of 3" trump="S" lead="E" goal="3" hide="E W" played="C4" themes="safety-play dummy" rating="1360">
    <deal north=".T..Q9" east="...T84" south="J...A7" west="5..K.J"/>
  </puzzle>
  <puzzle id="h-31bf0795c5" title="Make sure of 3 of 3" trump="C" lead="E" goal="3" hide="E W" played="D8" themes="sure-line dummy" rating="1360">
    <deal north="9...Q7" east="..8.T4" south="J.7..A" west="..J.65"/>
  </puzzle>
  <puzzle id="h-45a4e8ccdd" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="QJ43..." east="..98.43" south="9...JT8" west=".9.Q.96"/>
  </puzzle>
  <puzzle id="h-67f4a6f3f8" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="A.7.Q.86" east=".54..975" south=".AKJ9.9." west=".8.J86.Q"/>
  </puzzle>
  <puzzle id="h-8149c63de6" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1360">
    <deal north="Q...863" east="865.8.." south="T...AK7" west=".Q9..Q5"/>
  </puzzle>
  <puzzle id="h-91d1eea683" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1370">
    <deal north=".AQ8..9" east=".KT7.7." south="Q.94.8." west=".J.JT9."/>
  </puzzle>
  <puzzle id="h-0e61a02987" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1370">
    <deal north=".753.T8." east="65.Q..K9" south="..K.QJT6" west="..QJ976."/>
  </puzzle>
  <puzzle id="h-f7713d8bd2" title="Make sure of 2 of 3" trump="H" lead="S" goal="2" hide="E W" themes="avoid-a-ruff dummy" rating="1380">
    <deal north=".9..K7" east=".6.T5." south="T...J8" west="...QT9"/>
  </puzzle>
  <puzzle id="h-ee6df07410" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1390">
    <deal north="..8.A96" east="3...KQ5" south="J7.9..8" west="AT98..."/>
  </puzzle>
  <puzzle id="h-d786af7817" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north="..AKT.K" east="87..J6." south=".7.85.8" west="QJT...Q"/>
  </puzzle>
  <puzzle id="h-90062870cf" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north=".J2..J8" east="85..2.6" south="AQJ.7.." west="9.98.8."/>
  </puzzle>
  <puzzle id="h-a04bec716d" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1390">
    <deal north="K7.J.4." east="J.972.." south="T8.83.." west=".KT.Q.5"/>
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
  <puzzle id="h-8fe51892fb" title="Make sure of 3 of 4" trump="S" lead="N" goal="3" hide="E W" played="ST S4" themes="safety-play dummy" rating="1410">
    <deal north="KJT8..." east="964.7.." south="Q7..J.J" west="A.T.8.3"/>
  </puzzle>
  <puzzle id="h-aff01a28b9" title="Make sure of 3 of 4" trump="H" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1410">
    <deal north="QJ7.K.." east="AT4..4." south="98...87" west="6..987."/>
  </puzzle>
  <puzzle id="h-707b088643" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1420">
    <deal north=".K95..J9" east="97..5.T7" south=".T8.984." west=".QJ76..Q"/>
  </puzzle>
  <puzzle id="h-f41690588d" title="Make sure of 3 of 4" trump="C" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="Q87.J.." east="A4.9.K." south="K3...AT" west="J9.Q..J"/>
  </puzzle>
  <puzzle id="h-b0baa586bb" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north="6...964" east="KT...J8" south=".6..AKQ" west=".QJT3.."/>
  </puzzle>
  <puzzle id="h-451d21f31c" title="Make sure of 3 of 5" trump="H" lead="S" goal="3" hide="E W" themes="sure-throw-in dummy" rating="1430">
    <deal north=".764.92." east="T854...J" south=".AQ53.T." west="Q.KJT9.."/>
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
  <puzzle id="h-3320ea8154" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1430">
    <deal north=".96..AQ" east="...KJ84" south="6.A3..T" west="5.KQ7.."/>
  </puzzle>
  <puzzle id="h-92bc99a28f" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1450">
    <deal north="K9..A9." east=".T8.86." south="652..2." west="QT84..."/>
  </puzzle>
  <puzzle id="h-852fd966aa" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1450">
    <deal north=".J8.AJ." east="94.9..8" south="6.T.76." west="8..T4.4"/>
  </puzzle>
  <puzzle id="h-97e01f5b22" title="Make sure of 4 of 4" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1450">
    <deal north="..KJ.A8" east="87.J..K" south=".T.65.T" west="T9..T9."/>
  </puzzle>
  <puzzle id="h-9f4adc58b5" title="Make sure of 3 of 3" trump="C" lead="S" goal="3" hide="E W" facts="E:C=0" themes="marked-card dummy" rating="1450">
    <deal north=".AJ..7" east=".932.." south="98.T.." west="..65.6"/>
  </puzzle>
  <puzzle id="h-35cec627dc" title="Make sure of 2 of 4" trump="S" lead="S" goal="2" hide="E W" themes="sure-line dummy" rating="1450">
    <deal north="Q8.QT.." east="AJ5...J" south="KT..9.5" west="...Q983"/>
  </puzzle>
  <puzzle id="h-cf7d3f71c4" title="Make sure of 3 of 4" trump="C" lead="N" goal="3" hide="E W" played="CT D6" themes="sure-line dummy" rating="1450">
    <deal north="9..Q9.T" east="JT..63." south="76..A2." west="..JT7.7"/>
  </puzzle>
  <puzzle id="h-ab85afcbd4" title="Make sure of 4 of 4" trump="H" lead="E" goal="4" hide="E W" played="DJ" themes="safety-play dummy" rating="1450">
    <deal north="Q..A64." east="..JT98." south="T.7.K3." west="85.6.Q."/>
  </puzzle>
  <puzzle id="h-f452cadc18" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="sure-line dummy" rating="1470">
    <deal north="AJ.Q98.." east="K42..85." south="Q95..A.4" west="T86..T.5"/>
  </puzzle>
  <puzzle id="h-58feae1c6a" title="Make sure of 3 of 4" trump="S" lead="E" goal="3" hide="E W" played="D9" themes="safety-play dummy" rating="1480">
    <deal north="..AJ8.4" east="..9762." south="Q..K5.7" west="J.3.Q.K"/>
  </puzzle>
  <puzzle id="h-33d79b801f" title="Make sure of 5 of 6" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north="84.5..QJ4" east="T53..876." south="KQ...A652" west="..QT9.K97"/>
  </puzzle>
  <puzzle id="h-837a79d2ef" title="Make sure of 4 of 4" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north="AK3.K.." east="J8...T9" south="Q.7.KT." west=".8.Q84."/>
  </puzzle>
  <puzzle id="h-2e70c94ae7" title="Make sure of 4 of 4" trump="H" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north="T4.4.A." east="..QT9.2" south="6.Q7..9" west=".8..J53"/>
  </puzzle>
  <puzzle id="h-c65afd4111" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1480">
    <deal north=".5.8.QT" east="..54.J9" south="J8...K8" west="9.J.J7."/>
  </puzzle>
  <puzzle id="h-e37a68cb7f" title="Make sure of 6 of 6" trump="H" lead="S" goal="6" hide="E W" themes="avoid-a-ruff dummy" rating="1490">
    <deal north="J.A87.K.8" east=".K..KJT97" south="9.T65.63." west="..JT9874."/>
  </puzzle>
  <puzzle id="h-703553fd27" title="Make sure of 5 of 5" trump="D" lead="N" goal="5" hide="E W" played="CQ C9" themes="sure-line dummy" rating="1500">
    <deal north="..QJT.QT" east="7..32.J9" south="5.Q8.AK." west="QJ..987."/>
  </puzzle>
  <puzzle id="h-bb86e336a8" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1520">
    <deal north="..73.K98" east="J.64.T8." south=".AQT7..6" west="...QJ543"/>
  </puzzle>
  <puzzle id="h-00f6cd4ede" title="Make sure of 4 of 5" trump="C" lead="S" goal="4" hide="E W" themes="safety-play dummy" rating="1520">
    <deal north=".Q9.QJ7." east="K7.6.84." south="QT86...5" west=".KJ.AT9."/>
  </puzzle>
  <puzzle id="h-68e70c62b5" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1540">
    <deal north="J9.J7.." east="T82.9.." south="7...AK4" west=".QT..QT"/>
  </puzzle>
  <puzzle id="h-9e8e568e54" title="Make sure of 7 of 7" trump="S" lead="E" goal="7" hide="E W" played="CJ" themes="sure-line dummy" rating="1550">
    <deal north="854..KJ8.Q" east="2.42..J743" south="QJ93..T65." west="7.AJ85.97."/>
  </puzzle>
  <puzzle id="h-04ea718955" title="Make sure of 4 of 5" trump="H" lead="N" goal="4" hide="E W" played="DJ D7" themes="sure-line dummy" rating="1550">
    <deal north="Q..J.AQ8" east=".7.7652." south="T7.KJ3.." west="986.T..T"/>
  </puzzle>
  <puzzle id="h-72d502dd33" title="Make sure of 5 of 5" trump="D" lead="E" goal="5" hide="E W" played="C8" themes="sure-line dummy" rating="1550">
    <deal north="..AQJ84." east=".3.T96.8" south="J974..K." west=".85..QJ4"/>
  </puzzle>
  <puzzle id="h-af66de3685" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1560">
    <deal north=".Q.Q.85" east="Q.6..J9" south="K..T.KQ" west="..J987."/>
  </puzzle>
  <puzzle id="h-3121d0d229" title="Make sure of 3 of 4" trump="D" lead="S" goal="3" hide="E W" themes="sure-line dummy" rating="1560">
    <deal north=".4.QT.8" east="9...T94" south="T62.8.." west="..J9.J5"/>
  </puzzle>
  <puzzle id="h-57491a60ba" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1580">
    <deal north=".8.KT75." east="94.T..93" south="AQ85..4." west=".Q.J963."/>
  </puzzle>
  <puzzle id="h-0f449e113a" title="Make sure of 4 of 5" trump="D" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1610">
    <deal north="...T9642" east="5.987..K" south="..J97.QJ" west="7.QT.84."/>
  </puzzle>
  <puzzle id="h-767903e213" title="Make sure of 4 of 5" trump="S" lead="N" goal="4" hide="E W" played="CT CJ" themes="sure-line dummy" rating="1610">
    <deal north=".97..T93" east=".T863..J" south="Q9.A5.T." west="43.KQJ.."/>
  </puzzle>
  <puzzle id="h-191070ffdb" title="Make sure of 6 of 6" trump="C" lead="S" goal="6" hide="E W" themes="avoid-a-ruff dummy" rating="1620">
    <deal north="8.K4.KQ.2" east=".JT75.64." south="T9.98..98" west="3..973.75"/>
  </puzzle>
  <puzzle id="h-b8cd28b133" title="Make sure of 3 of 4" trump="S" lead="S" goal="3" hide="E W" themes="safety-play dummy" rating="1630">
    <deal north="K7..K.T" east="..987.5" south="A85..J." west="9643..."/>
  </puzzle>
  <puzzle id="h-f25a1f0dd5" title="Make sure of 4 of 4" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1630">
    <deal north="6..AJ6." east="T.8.T9." south=".K.7.KT" west="..KQ.86"/>
  </puzzle>
  <puzzle id="h-b7586317e6" title="Make sure of 3 of 5" trump="D" lead="E" goal="3" hide="E W" played="D9" themes="sure-line dummy" rating="1640">
    <deal north=".Q852.Q." east="7..98.83" south=".64.KJ.Q" west="Q.JT..AT"/>
  </puzzle>
  <puzzle id="h-b9867c3ad8" title="Make sure of 5 of 6" trump="D" lead="S" goal="5" hide="E W" themes="sure-line dummy" rating="1690">
    <deal north="J5..AT.KJ" east="T.74..AQ2" south="..984.964" west=".T.7.T875"/>
  </puzzle>
  <puzzle id="h-a7b1fe78a0" title="Make sure of 3 of 5" trump="D" lead="S" goal="3" hide="E W" themes="avoid-a-ruff dummy" rating="1750">
    <deal north=".8..8543" east="Q6...T96" south=".A.QJ.J7" west="..76.AKQ"/>
  </puzzle>
  <puzzle id="h-68d2a96981" title="Make sure of 5 of 5" trump="H" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1770">
    <deal north="9.AKQT.." east=".9432.4." south="6.85.Q9." west="..K7.J92"/>
  </puzzle>
  <puzzle id="h-8d12ba4fde" title="Make sure of 5 of 5" trump="C" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1830">
    <deal north="..T.AKQT" east=".T8..J93" south="T8.Q.8.4" west="A93.AJ.."/>
  </puzzle>
  <puzzle id="h-c9599838ab" title="Make sure of 4 of 4" trump="H" lead="E" goal="4" hide="E W" played="H9" themes="safety-play dummy" rating="1850">
    <deal north=".Q.T.Q5" east=".98.54." south=".AT.8.8" west="..KQ96."/>
  </puzzle>
  <puzzle id="h-c02fb0a08d" title="Make sure of 5 of 5" trump="S" lead="S" goal="5" hide="E W" themes="avoid-a-ruff dummy" rating="1920">
    <deal north="AJ2.J.K." east="843..98." south="KQ97.9.." west="T.T7.JT."/>
  </puzzle>
  <puzzle id="h-c30e351bfd" title="Make sure of 4 of 6" trump="C" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="1980">
    <deal north=".Q.7.AQ94" east="4...JT872" south="..T93.K65" west="T9.T87..3"/>
  </puzzle>
  <puzzle id="h-370526011a" title="Make sure of 4 of 5" trump="S" lead="S" goal="4" hide="E W" themes="avoid-a-ruff dummy" rating="2090">
    <deal north="..AJT7.8" east="Q9.Q8..3" south="KJ6..95." west="..KQ862."/>
  </puzzle>
</puzzles>
