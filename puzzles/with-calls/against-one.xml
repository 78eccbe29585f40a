<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Solo: three against one">
  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->
  <puzzle id="c-e290a2e8d6" title="Against one: take 3 of 3" trump="D" lead="S" alone="E" goal="3">
    <deal north="K7...K" east=".T7.J." south="J..K9." west="Q8...Q"/>
  </puzzle>
  <puzzle id="c-0d144ca6b0" title="Against one: take 2 of 3" trump="H" lead="N" alone="N" goal="2" played="DT H3">
    <deal north=".AJ.T." east=".763.." south=".KQ5.." west="9.94.."/>
  </puzzle>
  <puzzle id="c-0f47867f75" title="Against one: take 3 of 3" trump="D" lead="E" alone="E" goal="3" played="CQ">
    <deal north="A95..." east="..J.Q6" south="..K64." west="..973."/>
  </puzzle>
  <puzzle id="c-6c28fec196" title="Against one: take 2 of 3" trump="S" lead="E" alone="E" goal="2" played="CJ">
    <deal north="4...98" east="A8...J" south="J65..." west="7.97.."/>
  </puzzle>
  <puzzle id="c-be91f0a9dd" title="Against one: take 1 of 3" trump="S" lead="N" alone="N" goal="1" played="SQ HT">
    <deal north="QT8..." east=".T.Q.Q" south="J6.Q.." west="93...J"/>
  </puzzle>
  <puzzle id="c-4671bfeb2a" title="Against one: take 2 of 3" trump="H" lead="N" alone="N" goal="2" played="CT D5">
    <deal north=".AT..T" east="..765." south=".J42.." west=".986.."/>
  </puzzle>
  <puzzle id="c-240dea83e7" title="Against one: take 1 of 3" trump="H" lead="W" alone="W" goal="1" played="HT H8 H9">
    <deal north="QJ.8.." east=".9..54" south="...KJT" west=".T6..Q"/>
  </puzzle>
  <puzzle id="c-0a8af810ee" title="Against one: take 2 of 3" trump="D" lead="E" alone="W" goal="2" played="S8">
    <deal north=".J97.." east="8.Q8.." south="..K98." west="..QJ.5"/>
  </puzzle>
  <puzzle id="c-474eebd9df" title="Against one: take 4 of 4" trump="C" lead="S" alone="E" goal="4">
    <deal north="..T7.K3" east=".73..QJ" south="..K3.74" west="..J.AT2"/>
  </puzzle>
  <puzzle id="c-a7379e0c80" title="Against one: take 4 of 4" trump="C" lead="S" alone="W" goal="4">
    <deal north="T.Q9.Q." east=".K..AQJ" south=".T3.T6." west="8...T98"/>
  </puzzle>
  <puzzle id="c-90d0b4e2f2" title="Against one: take 3 of 4" trump="S" lead="N" alone="N" goal="3" played="S9 C3">
    <deal north="QJ9.T.." east="..KJ.T3" south="A532..." west="K...J97"/>
  </puzzle>
  <puzzle id="c-e426b19668" title="Against one: take 2 of 4" trump="C" lead="S" alone="E" goal="2">
    <deal north="K..T7.6" east="..K9.AK" south="..Q85.J" west="..AJ.84"/>
  </puzzle>
  <puzzle id="c-ea5f4d0e32" title="Against one: take 4 of 4" trump="H" lead="S" alone="W" goal="4">
    <deal north=".K3.A.T" east=".J8..87" south=".T.J.J9" west="87.Q9.."/>
  </puzzle>
  <puzzle id="c-17d000b489" title="Against one: take 4 of 4" trump="S" lead="E" alone="N" goal="4" played="CQ">
    <deal north="T54..4." east="Q9...QT" south="K8.T6.." west="AJ.Q..J"/>
  </puzzle>
  <puzzle id="c-e0aabc3b5c" title="Against one: take 4 of 4" trump="H" lead="S" alone="W" goal="4">
    <deal north="6.9.Q.J" east="...KT87" south=".KT76.." west=".Q..Q62"/>
  </puzzle>
  <puzzle id="c-022ab867d5" title="Against one: take 3 of 4" trump="D" lead="E" alone="W" goal="3" played="CJ">
    <deal north=".5.J87." east="JT9...J" south=".T98.A." west="..QT9.T"/>
  </puzzle>
  <puzzle id="c-a0136b6367" title="Against one: take 3 of 5" trump="S" lead="E" alone="W" goal="3" played="H6">
    <deal north="Q53...KQ" east="T9.6..J7" south="J84...96" west="AK6..J4."/>
  </puzzle>
  <puzzle id="c-979efbb713" title="Against one: take 4 of 5" trump="S" lead="E" alone="N" goal="4" played="C9">
    <deal north="876..4.T" east="T9...986" south="..8.K543" west=".KQ875.."/>
  </puzzle>
  <puzzle id="c-a2ec56649a" title="Against one: take 4 of 5" trump="C" lead="N" alone="W" goal="4" played="SJ D6">
    <deal north="J..T9.75" east=".A.J86.8" south=".K96..KQ" west="54...J96"/>
  </puzzle>
  <puzzle id="c-a82f503efe" title="Against one: take 2 of 5" trump="C" lead="N" alone="N" goal="2" played="H4 S6">
    <deal north=".94..Q87" east="Q96..Q9." south="K.T8.J7." west="JT875..."/>
  </puzzle>
  <puzzle id="c-7c2fbc4b61" title="Against one: take 3 of 5" trump="S" lead="S" alone="W" goal="3">
    <deal north="JT94..K." east="532..65." south=".J8.Q97." west="AQ8...J8"/>
  </puzzle>
  <puzzle id="c-8957496560" title="Against one: take 2 of 5" trump="C" lead="N" alone="N" goal="2" played="C9 CJ">
    <deal north="..KQ.QT9" east="K.9.T7.J" south="QT6...K7" west="A9.6.J9."/>
  </puzzle>
  <puzzle id="c-4395e53262" title="Against one: take 3 of 5" trump="C" lead="S" alone="W" goal="3">
    <deal north="J93.6..A" east="AK.Q..K5" south="T.75.53." west="..8.QJT7"/>
  </puzzle>
  <puzzle id="c-297dd9ea56" title="Against one: take 4 of 5" trump="D" lead="N" alone="E" goal="4" played="HT H9">
    <deal north="J632.T.." east=".9.Q975." south=".K87.T.T" west="..KJ8.KQ"/>
  </puzzle>
  <puzzle id="c-351e2a3707" title="Against one: take 5 of 6" trump="C" lead="S" alone="N" goal="5">
    <deal north="8.KQ..A98" east=".JT96..K7" south="7.8.75.QJ" west=".7.T.T643"/>
  </puzzle>
  <puzzle id="c-48ec0cf19d" title="Against one: take 5 of 6" trump="H" lead="N" alone="W" goal="5" played="ST S9">
    <deal north="T.KJT93.." east="J9..AJ95." south=".Q86.QT7." west=".A742.K.5"/>
  </puzzle>
  <puzzle id="c-026b4772b4" title="Against one: take 3 of 6" trump="H" lead="E" alone="E" goal="3" played="HQ">
    <deal north=".T64..J53" east=".QJ97..T9" south="T7..T83.A" west="986.8..Q8"/>
  </puzzle>
  <puzzle id="c-6c21345acd" title="Against one: take 4 of 6" trump="D" lead="S" alone="N" goal="4">
    <deal north="KJ9..AK4." east="8..962.J8" south=".7.JT8.T4" west="QT7..Q5.Q"/>
  </puzzle>
  <puzzle id="c-c60a1b89b3" title="Against one: take 5 of 6" trump="S" lead="E" alone="W" goal="5" played="HT">
    <deal north="KT54.63.." east="9872.T..T" south="6.AJ9.J.8" west="AQ.Q87.6."/>
  </puzzle>
  <puzzle id="c-e09c45b9be" title="Against one: take 5 of 6" trump="S" lead="E" alone="E" goal="5" played="SK">
    <deal north="98753...T" east="KQ64.8..8" south="AJ.T9.J.J" west="..Q974.Q7"/>
  </puzzle>
  <puzzle id="c-dd8e30a198" title="Against one: take 4 of 6" trump="D" lead="S" alone="E" goal="4">
    <deal north="QT.T86.8." east="..JT953.J" south="K6.AJ..Q5" west="9..KQ6.87"/>
  </puzzle>
  <puzzle id="c-db5c2e4d64" title="Against one: take 4 of 6" trump="C" lead="S" alone="W" goal="4">
    <deal north=".J.Q.J873" east=".A9..Q542" south=".QT862..9" west="..J64.AKT"/>
  </puzzle>
</puzzles>
