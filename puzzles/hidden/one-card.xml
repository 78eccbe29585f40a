<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="One-card problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-2c1b470a1c" title="One card, at trick 1" trump="D" lead="W" hide="N E W" turn-up="D8" played="S5 S3 SJ" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="763.AT82.A7.A975" east="J2.Q4.QT942.8632" south="AKT.J97.J865.KQJ" west="Q9854.K653.K3.T4"/>
    <line>
      <expect card="SK SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-f442e5e4f2" title="One card, at trick 1" trump="S" lead="W" hide="N E W" turn-up="SK" played="C3 C9 CK" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="53.AKQ86.J83.QT9" east="7642.J74.942.KJ8" south="AKQJ9.T.AQT65.A4" west="T8.9532.K7.76532"/>
    <line>
      <expect card="CA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-bd170475dd" title="One card, at trick 1" trump="C" lead="W" hide="N E W" turn-up="CK" played="S3 S2 SK" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="T62.AKQJ92.J7.A2" east="K87.76.AT96.QT53" south="AQJ.543.8543.KJ6" west="9543.T8.KQ2.9874"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-1315fecdb4" title="One card, at trick 1" trump="S" lead="W" hide="N E W" turn-up="SQ" played="C4 C8 CT" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="KT732.KJ973.A.A8" east="86.A42.KT2.JT532" south="AQ5.865.QJ863.Q6" west="J94.QT.9754.K974"/>
    <line>
      <expect card="CQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-7a1f7769e3" title="One card, at trick 1" trump="S" lead="W" hide="N E W" turn-up="S3" played="S6 S4 ST" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="9754.KQ2.A62.J72" east="T.J965.85.AK9863" south="QJ3.873.KQ73.QT4" west="AK862.AT4.JT94.5"/>
    <line>
      <expect card="SJ SQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-0c44ecfc8a" title="One card, at trick 1" trump="C" lead="N" hide="N E W" facts="W:C8" turn-up="C8" played="S2 S3" themes="third-hand-high one-card" rating="630" allow="worse-card">
    <deal north="AJ62.Q4.K93.Q754" east="QT9853.T6.42.632" south="K4.98532.J8.AKJT" west="7.AKJ7.AQT765.98"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4f82e69564" title="One card, at trick 2" trump="S" lead="W" hide="N E W" turn-up="SK" played="HA H2 HT H8 HJ H5 C3" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="A.9752.AQT75.A42" east="T972.T.J986.9853" south="KJ64.K86.K4.KQT7" west="Q853.AQJ43.32.J6"/>
    <line>
      <expect card="HK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-df00123181" title="One card, at trick 2" trump="C" lead="N" hide="N E W" facts="W:CK" turn-up="CK" played="H5 H2 HJ HA S4 S2 ST" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="J72.K875.T874.Q6" east="T.QT932.KJ62.732" south="AK96.J.A953.A985" west="Q8543.A64.Q.KJT4"/>
    <line>
      <expect card="SK SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-27419013de" title="One card, at trick 2" trump="H" lead="N" hide="N E W" facts="W:H7" turn-up="H7" played="C2 C8 CQ CK D6 D3 DJ" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="A64.654.743.J932" east="KQ875.AKJT9.J5.8" south="J3.Q83.AKT2.AQ54" west="T92.72.Q986.KT76"/>
    <line>
      <expect card="DK DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-e2a0be965f" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:CT" turn-up="CT" played="D6 DT DJ D3 D4 S4 DK" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="764.QJ876.3.QT85" east="AK5.T42.K9762.93" south="QT2.AK93.AQT.AK2" west="J983.5.J854.J764"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-b8cc69c8d2" title="One card, at trick 1" trump="C" lead="W" hide="N E W" turn-up="CQ" played="S7 S3 SQ" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="43.97.AK84.98542" east="Q852.QJT63.765.6" south="AJ6.K52.JT9.AKQ7" west="KT97.A84.Q32.JT3"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-a02a4dbc83" title="One card, at trick 2" trump="D" lead="W" hide="N E W" turn-up="DK" played="CA C2 C3 C9 C6 C5 CQ" themes="fourth-hand-cheaply one-card" rating="670" allow="worse-card">
    <deal north="J97.J8532.T2.T52" east="Q654.AK4.J873.Q3" south="K82.976.AKQ6.KJ9" west="AT3.QT.954.A8764"/>
    <line>
      <expect card="CK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-37cb539bc9" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S5" turn-up="S5" played="C6 C8 CA C3 C2 C7" themes="third-hand-high one-card" rating="670" allow="worse-card">
    <deal north="742.K54.Q9876.A2" east="K95.AJ932.K4.Q73" south="QJ8.QT.T5.KT9654" west="AT63.876.AJ32.J8"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f12e617630" title="One card, at trick 1" trump="C" lead="N" hide="N E W" facts="W:CA" turn-up="CA" played="D3 D5" themes="third-hand-high one-card" rating="700" allow="worse-card">
    <deal north="K5.K42.KT432.KT3" east="A82.AQ73.J975.42" south="QJT9743.J9.A6.J7" west="6.T865.Q8.AQ9865"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b0ed7381e4" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:CJ" turn-up="CJ" played="H2 HQ H9 H6 S2 S8 SQ S7 SK S9 S4" themes="fourth-hand-cheaply one-card" rating="710" allow="worse-card">
    <deal north="T97.T832.75.A632" east="6542.AKQ54.T96.4" south="AJ8.J9.AK82.KQT5" west="KQ3.76.QJ43.J987"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-8daeb5c147" title="One card, at trick 3" trump="D" lead="S" hide="N E W" facts="E:DA" turn-up="DA" played="HA H3 H4 HQ H5 HK H6 C4 C2 C8 CQ" themes="fourth-hand-cheaply one-card" rating="710" allow="worse-card">
    <deal north="Q.J764.T86532.A8" east="KT98643.Q.AJ.Q54" south="A2.AT952.74.KT63" west="J75.K83.KQ9.J972"/>
    <line>
      <expect card="CK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-7236786590" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C7" played="S4 S2 SQ C2 HK HA H3 HJ H9 H4 D5" themes="fourth-hand-cheaply one-card" rating="710" allow="worse-card">
    <deal north="T832.643.98643.6" east="AQ975.J.AQ5.JT95" south=".KQT752.T2.87432" west="KJ64.A98.KJ7.AKQ"/>
    <line>
      <expect card="HT HQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-debdf5994e" title="One card, at trick 3" trump="S" lead="N" hide="N E W" turn-up="S4" played="D5 D4 DK D8 D2 S4 D7 D9 H4 H9 HT" themes="fourth-hand-cheaply one-card" rating="710" allow="worse-card">
    <deal north="K75.K9.AQ75.J532" east="T832.T86.T94.T98" south="AQ9.A5.KJ632.AQ6" west="J64.QJ7432.8.K74"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-662a7a1b83" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C7" played="DK D6 D5 D4 DQ D7 D2 D9 C5 C2 CQ" themes="fourth-hand-cheaply one-card" rating="710" allow="worse-card">
    <deal north="T3.9754.J76.AJ42" east="AK42.6.52.QT9863" south="J765.KJT2.T94.K7" west="Q98.AQ83.AKQ83.5"/>
    <line>
      <expect card="CK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-224bddaab8" title="One card, at trick 3" trump="D" lead="E" hide="N E W" facts="N:D9" turn-up="D9" played="D4 D6 DQ DK CA C2 C3 C7 C6 SQ" themes="third-hand-high one-card" rating="710" allow="worse-card">
    <deal north="A73.A9.K95.AQ865" east="Q.KQ842.JT7432.2" south="K654.J65.86.KT43" west="JT982.T73.AQ.J97"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3dbe1082c3" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:ST" turn-up="ST" played="H3 H4" themes="third-hand-high one-card" rating="710" allow="worse-card">
    <deal north="AKJ6.Q753.A74.75" east="87.JT94.KQT32.K9" south="952.K6.J96.QJT86" west="QT43.A82.85.A432"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9c0c866797" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:CJ" turn-up="CJ" played="H7 H5 H8 HK D2 D3" themes="third-hand-high one-card" rating="720" allow="worse-card">
    <deal north="KT94.K642.AQ82.J" east="J65.QJ973.73.754" south="872.AT5.K4.AQT62" west="AQ3.8.JT965.K983"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4656d5a132" title="One card, at trick 3" trump="H" lead="S" hide="N E W" facts="E:H4" turn-up="H4" played="D2 D6 DJ DA H8 H5 H2 HT D5 D4" themes="third-hand-high one-card" rating="720" allow="worse-card">
    <deal north="AT54.AT3.QJ95.AQ" east="2.KJ9864.A84.654" south="KJ7.Q75.K732.JT3" west="Q9863.2.T6.K9872"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a97251a78b" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DQ" turn-up="DQ" played="C2 C4 C9 CJ D6 D4" themes="third-hand-high one-card" rating="730" allow="worse-card">
    <deal north="T52.75.Q9765.J63" east="8763.QT3.A4.AQ82" south="A4.A642.K8.KT754" west="KQJ9.KJ98.JT32.9"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1b2f5818de" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="D8 D6 DA D2 D5 D3 DJ" themes="fourth-hand-cheaply one-card" rating="730" allow="worse-card">
    <deal north="A6.AKQJT3.32.KJ7" east="J74.86.QJ987.AQ5" south="KQT92.42.KT6.T86" west="853.975.A54.9432"/>
    <line>
      <expect card="DK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-62b8e6bb3b" title="One card, at trick 1" trump="H" lead="W" hide="N E W" turn-up="H2" played="D5 D2 DK" themes="fourth-hand-cheaply one-card" rating="740" allow="worse-card">
    <deal north="832.Q5.9832.A832" east="KQJT95.A9.K4.974" south="7.J8632.AT6.KJT6" west="A64.KT74.QJ75.Q5"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-293da40326" title="One card, at trick 1" trump="S" lead="W" hide="N E W" turn-up="ST" played="H5 H7 HT" themes="fourth-hand-cheaply one-card" rating="740" allow="worse-card">
    <deal north="K72.Q7.KT8.A8762" east="AQ9864.T83.QJ6.J" south="JT5.A94.7542.KT5" west="3.KJ652.A93.Q943"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-8b3cc29feb" title="One card, at trick 1" trump="S" lead="W" hide="N E W" turn-up="SQ" played="H5 H3 HQ" themes="fourth-hand-cheaply one-card" rating="740" allow="worse-card">
    <deal north="JT.73.AJ5.AKJ986" east="K876542.Q.QT2.75" south="Q93.AT862.94.T42" west="A.KJ954.K8763.Q3"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-3f575ac39f" title="One card, at trick 3" trump="H" lead="W" hide="N E W" turn-up="H2" played="SJ S4 S6 SK H2 HK H7 H4 S2 S5 SQ" themes="fourth-hand-cheaply one-card" rating="740" allow="worse-card">
    <deal north="754.J976.K752.87" east="Q6.QT84.QJT.KT54" south="AK8.A532.864.A63" west="JT932.K.A93.QJ92"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-2bee9a15b2" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D4" turn-up="D4" played="HQ H4 H2 HA D5 D3" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AT3.A3.AJ754.K94" east="QJ64.QJT6.Q3.765" south="K.98754.K986.QJ3" west="98752.K2.T2.AT82"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fc8860cde6" title="One card, at trick 4" trump="D" lead="S" hide="N E W" facts="E:D7" turn-up="D7" played="SK S3 S8 S2 SQ ST S9 S4 SA D3 SJ H3 D6 D2 D9" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="J98.AKT6.QT42.95" east="42.Q983.97.A7632" south="AKQ765.54.K5.KT4" west="T3.J72.AJ863.QJ8"/>
    <line>
      <expect card="DK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-1b992e4c3f" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:S7" turn-up="S7" played="H3 HQ HA H5 CK C4 C3 C9 CA C5 C6 CT H9 HT HJ" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="T752.T5.A965.754" east="9.J6432.KT3.Q863" south="KQ8643.KQ87.Q.T9" west="AJ.A9.J8742.AKJ2"/>
    <line>
      <expect card="HK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-d80f43b0c0" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:S7" turn-up="S7" played="S5 S3 ST SK H4 H3 HQ HA SQ SA S2 H2 H5 D2" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AK7.J954.AQ6.J43" east="98652.3.852.AQ95" south="3.KQ8762.K743.62" west="QJT4.AT.JT9.KT87"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-67e37d67f4" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:S6" turn-up="S6" played="DJ DK D6 D4 CK D7 C6 C2 HT HA H4 H6 DQ H2 D2" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="KQ63.K742.4.A764" east="AT.J6.JT932.J952" south="984.T5.AK5.KQT83" west="J752.AQ983.Q876."/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-b61f9f77d7" title="One card, at trick 4" trump="D" lead="S" hide="N E W" facts="E:D5" turn-up="D5" played="HK H5 H3 H7 H6 H2 HA D2 D9 D4 DQ D7 C2 C6 CJ" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="65.AJ9843.JT7.A6" east="T9873.7.9652.J53" south="AQ2.KQT6.84.QT84" west="KJ4.52.AKQ3.K972"/>
    <line>
      <expect card="CQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-6b78990374" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:C3" turn-up="C3" played="H5 H9 HQ H4 SK S3 S9 S2 SA S6 H7 S5 H2 H6" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AKJ874.KQ32.Q7.A" east="QT63.64.AK32.863" south="9.A875.T864.K952" west="52.JT9.J95.QJT74"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0676b940f7" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H7" played="CK C2 C5 CA HJ HA H2 H3 CQ C6 C7 C3 D5 D7 DQ" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="AQ865.T52.T7.962" east="JT942.93.Q63.J75" south=".KQJ87.AKJ982.A3" west="K73.A64.54.KQT84"/>
    <line>
      <expect card="DK DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-7ce1fafa27" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C7" played="D7 D2 DA D5 D4 DK D3 S8 SK SA SJ S5 S9 H3 S6" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="J8.98743.2.Q8653" east="T65.KJ65.AJ84.K9" south="KQ432.QT.K65.A74" west="A97.A2.QT973.JT2"/>
    <line>
      <expect card="SQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-973a2b9386" title="One card, at trick 3" trump="D" lead="S" hide="N E W" facts="E:D3" turn-up="D3" played="CK CA C3 C2 H2 HK H5 H3 C4 C6" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="A853.AK.AQ5.J943" east="KQJ4.T95.K632.62" south="T92.Q873.84.KQ87" west="76.J642.JT97.AT5"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-08b03dde4f" title="One card, at trick 2" trump="H" lead="S" hide="N E W" facts="E:H9" turn-up="H9" played="S3 SK S5 S2 C7 C5 CK" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="875.76.AJ8632.85" east="Q2.AQJ9542.T4.K4" south="JT43.KT8.KQ5.AT6" west="AK96.3.97.QJ9732"/>
    <line>
      <expect card="CA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-745ccbe1d3" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="CT" played="D6 D4 DA D3 D5 DQ DK D8 S2 SA S7 S6 S4 H3" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AQ854.A72.84.764" east="7.8643.AJT5.AK93" south="KT6.KQJT.Q3.T852" west="J932.95.K9762.QJ"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3a797d476d" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CA" turn-up="CA" played="H2 H4 HK H3 SK S6 S5 S3 CT C3 C5 CQ H7 H8 H9" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="AK842.K8.94.KJT4" east="6.963.KQT82.A873" south="JT75.AQ52.J53.65" west="Q93.JT74.A76.Q92"/>
    <line>
      <expect card="HQ HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-7eabe4d1e6" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:DK" turn-up="DK" played="H3 H8 H7 H5 C5 C2 C4 CQ H2 HA D5 H6 CK C6 C3" themes="fourth-hand-cheaply one-card" rating="760" allow="worse-card">
    <deal north="AJ7543.Q65.K6.64" east="KQ.K9432.AJ43.Q3" south="T2.AJT8.T72.A985" west="986.7.Q985.KJT72"/>
    <line>
      <expect card="CA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-dea00b1c4c" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:C5" turn-up="C5" played="S3 S2 SQ S8 S5 C2 ST S4 D5 D6 DQ" themes="fourth-hand-cheaply one-card" rating="760" allow="worse-card">
    <deal north="AJT3.QJ3.T76.A97" east="42.AK42.Q83.Q863" south="KQ9765.7.A2.KJT4" west="8.T9865.KJ954.52"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-639b0db7b5" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:CK" turn-up="CK" played="S4 S6 SK SA CQ C5 C6 C4 D3 D4" themes="third-hand-high one-card" rating="760" allow="worse-card">
    <deal north="AQ2.7.J9832.AKQ3" east="J9543.9.A654.JT5" south="86.KJ843.K7.8762" west="KT7.AQT652.QT.94"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-dd27d39aef" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H7" turn-up="H7" played="D4 D3" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="A7.AQT3.AJ94.T85" east="J9532.984.873.QJ" south="T6.K52.Q65.AK943" west="KQ84.J76.KT2.762"/>
    <line>
      <expect card="DQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-89ad030df7" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:DQ" turn-up="DQ" played="HK HA H2 C2 HJ H4 C4 HQ S2 S3" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="T852.KQ93.A2.KT6" east="J93.AJT75.T75.85" south="K6.8642.K86.A973" west="AQ74..QJ943.QJ42"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fe37a8fb3a" title="One card, at trick 3" trump="H" lead="W" hide="N E W" turn-up="HQ" played="D8 D2 D5 DJ D7 D4 DA D6 C4 C2" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="9862.T6.AQ2.AQ74" east="J753.AKJ87.65.82" south="AKT.Q953.J73.K65" west="Q4.42.KT984.JT93"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-38da99839f" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S2" played="CK C7 C4 C2 CA S4 C6 C3 H5 H3" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="KJ54.J87542.KT.7" east="A3.KT3.AJ864.964" south="Q92.A6.Q732.Q832" west="T876.Q9.95.AKJT5"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0b8f5426de" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:S2" turn-up="S2" played="C7 C2" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="976.T3.9873.QJ87" east="Q3.K974.Q64.T532" south="AKJT4.QJ5.JT.K94" west="852.A862.AK52.A6"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3c80c6d34d" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:S7" turn-up="S7" played="HJ H8 H4 HA C2 C4" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="J7.A53.T854.QT82" east="T852.J96.J96.954" south="AQ63.82.AKQ2.K73" west="K94.KQT74.73.AJ6"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b1047bc8a2" title="One card, at trick 1" trump="D" lead="N" hide="N E W" facts="W:D9" turn-up="D9" played="C2 C5" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="K8.985.JT53.KT62" east="76543.T3.K84.875" south="Q2.AKQJ2.A72.A94" west="AJT9.764.Q96.QJ3"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0e7a520816" title="One card, at trick 3" trump="D" lead="S" hide="N E W" facts="E:DQ" turn-up="DQ" played="S6 S2 SQ SK H8 H3 HJ HQ S8 S3" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="Q8.KQT974.K63.T8" east="KJ43.85.AQJ8.Q62" south="A976.A63.97.KJ54" west="T52.J2.T542.A973"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-53a6883d68" title="One card, at trick 2" trump="H" lead="N" hide="N E W" facts="W:HK" turn-up="HK" played="CK C4 C3 C5 C2 C9" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="KT9.AT53.K2.KQ72" east="AJ65.Q86.T86.J94" south="42.J97.A93.AT863" west="Q873.K42.QJ754.5"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fd8dfd9464" title="One card, at trick 3" trump="C" lead="S" hide="N E W" turn-up="C6" played="C8 C3 C2 CQ S8 S6 SQ SK C4 C6" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="K53.AQ94.KT96.42" east="AJ98.82.J52.KQ76" south="T76.T3.Q87.AT985" west="Q42.KJ765.A43.J3"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-df21681d2b" title="One card, at trick 3" trump="H" lead="S" hide="N E W" facts="E:HJ" turn-up="HJ" played="S5 S8 SK S4 S3 D9 SQ SA D4 D3 DK" themes="fourth-hand-cheaply one-card" rating="770" allow="worse-card">
    <deal north="KJT63.9.Q863.KT7" east="4.AKJT43.K9.Q954" south="Q9752.Q87.A7.J82" west="A8.652.JT542.A63"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-6727f35628" title="One card, at trick 1" trump="D" lead="N" hide="N E W" facts="W:D8" turn-up="D8" played="H3 H2" themes="third-hand-high one-card" rating="780" allow="worse-card">
    <deal north="K3.A543.AK7.9873" east="J864.T982.T9542." south="AT92.Q76.J6.AQT2" west="Q75.KJ.Q83.KJ654"/>
    <line>
      <expect card="HQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2fa17933dc" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HQ" turn-up="HQ" played="C2 CA C4 CQ D6 D2 DJ DK CK C3 C6 H2 D8 D3" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="QJ742.KQJ52.J8.Q" east="AT9.8764.K3.K982" south="63.93.AT96.AT753" west="K85.AT.Q7542.J64"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f9b9a18337" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="CK" played="H3 HJ HK H4 C5" themes="second-hand-low one-card" rating="790" allow="worse-card">
    <deal north="AT9873.QJ.542.76" east="4.AK7.KJT8.AQ953" south="J62.854.AQ76.K42" west="KQ5.T9632.93.JT8"/>
    <line>
      <expect card="C2 C4" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8d206c6c3c" title="One card, at trick 1" trump="D" lead="N" hide="N E W" facts="W:D8" turn-up="D8" played="S4 S8" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="AJ54.J96.Q2.KT72" east="QT8.KT53.AT6.Q94" south="K9732.84.43.AJ63" west="6.AQ72.KJ9875.85"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-69edf7773e" title="One card, at trick 5" trump="D" lead="S" hide="N E W" facts="E:D7" turn-up="D7" played="C5 C4 CJ C9 C2 H3 CK CA S7 S2 SK S6 D4 D9 DQ DA H2 H7" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="Q52.T542.AT.J732" east="KT43.Q73.87543.9" south="986.A96.KJ9.KT65" west="AJ7.KJ8.Q62.AQ84"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8720058157" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:H7" turn-up="H7" played="DK D3 D4 D2 DQ D6 D5 D8 DJ D9 D7 H5 H8" themes="second-hand-low one-card" rating="790" allow="worse-card">
    <deal north="AJT9.J.AT754.AQ2" east="854.AK9875.82.J6" south="K63.Q643.KQJ.T43" west="Q72.T2.963.K9875"/>
    <line>
      <expect card="H3 H6 H4" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-598ccea779" title="One card, at trick 4" trump="C" lead="S" hide="N E W" turn-up="C2" played="C5 CJ C6 C2 HA HT H3 H2 H8 C9 H4 HK S6 S4" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="T97632.T.K963.96" east="QJ54.J643.Q87.T2" south="A8.K2.T52.A87543" west="K.AQ9875.AJ4.KQJ"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1ddaf05621" title="One card, at trick 5" trump="D" lead="S" hide="N E W" facts="E:D5" turn-up="D5" played="SA S4 S9 S3 S5 SK D4 S6 CA C9 CT C5 C6 CQ CJ CK H6 H4 HK" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="9.J4.KJ4.A876432" east="763.KT82.7652.Q9" south="AQ852.AQ97.AT.JT" west="KJT4.653.Q983.K5"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-a8dba09870" title="One card, at trick 5" trump="C" lead="N" hide="N E W" facts="W:C4" turn-up="C4" played="D4 D2 DA D3 D9 DK D6 D7 S4 S5 SK S2 SJ S7 SA S9 H2 HT HJ" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="Q95.AT.QT64.AT53" east="KJ3.J95.J72.9872" south="T72.Q876.A95.KJ6" west="A864.K432.K83.Q4"/>
    <line>
      <expect card="HQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-95c3f1c150" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H7" turn-up="H7" played="C3 C5" themes="third-hand-high one-card" rating="800" allow="worse-card">
    <deal north="QJ75.J62.5.97632" east="K2.KQ985.KQJ76.5" south="AT63.T43.A832.Q8" west="984.A7.T94.AKJT4"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ac314e20a9" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="C9" played="C7 CJ C4 C2 H6 H4" themes="third-hand-high one-card" rating="800" allow="worse-card">
    <deal north="543.QJ862.Q53.AJ" east="K72.A4.KJT42.654" south="AJ986.K75.A8.K92" west="QT.T93.976.QT873"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-429e20dd96" title="One card, at trick 3" trump="D" lead="E" hide="N E W" facts="N:D6" turn-up="D6" played="C2 CA CT CJ C4 CK CQ C3 S6 S5 S9" themes="fourth-hand-cheaply one-card" rating="810" allow="worse-card">
    <deal north="Q5.AJT65.KJ96.QJ" east="973.K82.Q83.9532" south="AJ2.Q4.754.A8764" west="KT864.973.AT2.KT"/>
    <line>
      <expect card="SJ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-e4dbd474c9" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:C5" turn-up="C5" played="H6 H2 H8 HJ HK" themes="second-hand-low one-card" rating="810" allow="worse-card">
    <deal north="KT5.98.A964.Q943" east="A94.KJ5.KJ7.KT52" south="QJ73.AQ76.QT85.J" west="862.T432.32.A876"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f902cc6859" title="One card, at trick 2" trump="H" lead="S" hide="N E W" facts="E:H2" turn-up="H2" played="D3 D6 DQ DA DJ" themes="second-hand-low one-card" rating="810" allow="worse-card">
    <deal north="74.QJ854.Q74.Q65" east="Q98.A762.AJ5.AK9" south="KT52.T9.KT832.J7" west="AJ63.K3.96.T8432"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0deed4666c" title="One card, at trick 4" trump="D" lead="E" hide="N E W" turn-up="D3" played="H2 H3 HQ HK D3 DQ D4 D8 H4 H8 HA H5 S6 S2 S8" themes="fourth-hand-cheaply one-card" rating="810" allow="worse-card">
    <deal north="K2.KJ65.T6532.T7" east="853.T742.KQ7.Q83" south="AT7.983.J94.KJ62" west="QJ964.AQ.A8.A954"/>
    <line>
      <expect card="ST" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-869cc37e4d" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S2" played="S9 S5 S4 SJ C6 C2 C9 CK S7" themes="second-hand-low one-card" rating="810" allow="worse-card">
    <deal north="85.J9832.AT76.94" east="74.KT4.K54.AK853" south="KJ62.76.J32.QJ76" west="AQT93.AQ5.Q98.T2"/>
    <line>
      <expect card="S2 S6" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d5319e7c8e" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="CK" played="C5 C7 CA C3 CQ" themes="second-hand-low one-card" rating="810" allow="worse-card">
    <deal north="K82.98.AQT9753.7" east="AJT543.T.K862.AQ" south="7.AQ7543.J4.KJ93" west="Q96.KJ62..T86542"/>
    <line>
      <expect card="CK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9198d2ef88" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CQ" turn-up="CQ" played="H3 HK HA H4 HQ HT H2 C2 SQ SA SK S2 D2 D3 DQ" themes="fourth-hand-cheaply one-card" rating="820" allow="worse-card">
    <deal north="K.T4.KT763.AQJ85" east="97432.J8632.Q.K7" south="QJT8.K.AJ5.T9642" west="A65.AQ975.9842.3"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-06a70d40db" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H4" turn-up="H4" played="S2 S6" themes="third-hand-high one-card" rating="820" allow="worse-card">
    <deal north="QT52.832.9653.A6" east="A86.Q9.K87.KT843" south="K9743.KT.QJ4.QJ7" west="J.AJ7654.AT2.952"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bc13bda39c" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:H5" turn-up="H5" played="SK S3 S6 S5 SA S7 SJ S9 D2 D3" themes="third-hand-high one-card" rating="820" allow="worse-card">
    <deal north="AK842.84.Q752.52" east="T73.K32.A643.T76" south="QJ6.JT976.K8.K94" west="95.AQ5.JT9.AQJ83"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-77facbfcfe" title="One card, at trick 2" trump="C" lead="E" hide="N E W" turn-up="CK" played="C7 C2 C3 CK S5 S6" themes="third-hand-high one-card" rating="820" allow="worse-card">
    <deal north="T98532.5.AJ75.K4" east="Q6.AQT.K43.QJ976" south="AJ74.7642.QT.AT2" west="K.KJ983.9862.853"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-21f35d79a3" title="One card, at trick 6" trump="D" lead="N" hide="N E W" facts="W:D9" turn-up="D9" played="S6 S4 SA S2 S7 SK S3 H5 S5 S8 D2 DK CA C2 C3 C7 H2 HJ H3 H9 HQ H4 HK" themes="fourth-hand-cheaply one-card" rating="830" allow="worse-card">
    <deal north="QJ863.T43.AQ6.43" east="4.K95.JT7532.K97" south="A7.A762.K.AQT865" west="KT952.QJ8.984.J2"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-fdbb690fd1" title="One card, at trick 6" trump="C" lead="E" hide="N E W" facts="N:C2" turn-up="C2" played="S8 S3 S6 SJ H6 D4 HK H5 DJ DQ DA D6 D8 DT D3 D2 S4 S5 S2 SA H2 S7" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="AJ.Q976432.A85.2" east="QT9874..T64.T965" south="K53.AKT8.J73.AQ8" west="62.J5.KQ92.KJ743"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-03158ff45a" title="One card, at trick 3" trump="D" lead="W" hide="N E W" turn-up="DT" played="H9 H3 HA H5 D7 D2 D5 DJ C6 C3" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="T982.743.J4.AQ96" east="KJ4.A62.AK973.83" south="Q76.Q5.QT2.KT542" west="A53.KJT98.865.J7"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-77b8e16576" title="One card, at trick 2" trump="C" lead="N" hide="N E W" facts="W:C5" turn-up="C5" played="SA S4 S8 S2 S5 S7" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="AJ653.5.K43.QJ86" east="974.Q643.T765.A4" south="KT8.AJ9.QJ982.T9" west="Q2.KT872.A.K7532"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-734d687334" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:D7" turn-up="D7" played="S6 SA S5 S4 C6" themes="second-hand-low one-card" rating="840" allow="worse-card">
    <deal north="KJ6.K84.K864.T92" east="AT732.T2.2.QJ765" south="Q85.Q976.AJ5.K43" west="94.AJ53.QT973.A8"/>
    <line>
      <expect card="C3 C4" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-af0a70b688" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:CT" turn-up="CT" played="SK S5 S2 S3 C7" themes="second-hand-low one-card" rating="840" allow="worse-card">
    <deal north="Q3.AJT7.T52.KT84" east="AKT.9543.43.AJ97" south="J75.Q2.AKQJ8.Q53" west="98642.K86.976.62"/>
    <line>
      <expect card="C3 C5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c5e38b2ef0" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S4" turn-up="S4" played="C2 C5 CQ C3 S5 S2" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="A985.JT5.QT73.AQ" east="K642.Q4.9642.T43" south="Q73.A92.A85.J862" west="JT.K8763.KJ.K975"/>
    <line>
      <expect card="SQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-570b43b828" title="One card, at trick 3" trump="D" lead="W" hide="N E W" turn-up="D7" played="S7 SJ SA S6 S2 S5 SQ SK D3 D5" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="KJ.AT8642.KJT3.9" east="AT432.K.5.AT8432" south="65.J97.A7642.KJ5" west="Q987.Q53.Q98.Q76"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-22c17d8aa2" title="One card, at trick 6" trump="S" lead="S" hide="N E W" turn-up="SK" played="CK C2 CT C4 CA C6 H2 C5 H3 H7 HA H4 S7 SK S3 S4 D4 D6 D9 DQ S2 C7" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="J98762.A82.AQ7.T" east="K.QT54.KJ84.Q754" south="Q53.J963.6.AKJ83" west="AT4.K7.T9532.962"/>
    <line>
      <expect card="SQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6e54a6f630" title="One card, at trick 4" trump="H" lead="E" hide="N E W" turn-up="H6" played="DA D9 D5 D3 DT H2 D6 D4 S7 S3 SA S9 H6 H4" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="A62.JT76.K743.K6" east="K9.Q94.AQJT2.JT7" south="QJ8754.A82.9.A53" west="T3.K53.865.Q9842"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c41f77fb4f" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="CA" played="H7 S2 HK HA H2 H4 C5 H5 D3 D5" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="K432..A973.QJ985" east="A97.KJ85.J85.K62" south="Q65.A632.K62.A43" west="JT8.QT974.QT4.T7"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ce2a1c235d" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S8" turn-up="S8" played="C6 C3 C2 C8 DJ D3 DA D4 DQ" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="AT97.952.63.A976" east="QJ63.QJT74.AQ.J3" south="52.AK863.K854.52" west="K84..JT972.KQT84"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5cc3368b81" title="One card, at trick 3" trump="S" lead="N" hide="N E W" turn-up="S5" played="S7 SJ SQ S3 S8 S5 S2 SA CK" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="KT9742.42.Q84.54" east="AJ.9.AJ932.KQ982" south="Q8.AKQT8.65.AJ73" west="653.J7653.KT7.T6"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-80e68b3a84" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:C7" turn-up="C7" played="DK DA DJ D3 D6 C9 D9 D2 S4 S3 SQ S6 DQ D7 S2 C4 C5" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="T7542.AT76.J.KT9" east="KJ3.Q53.93.A7654" south="AQ.984.KQ542.J32" west="986.KJ2.AT876.Q8"/>
    <line>
      <expect card="C2 C3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-33ebf9149d" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:HJ" turn-up="HJ" played="CK CA C4 CT DK D6 D8 DA CQ C2 C5 H4 H6" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="Q964.K7.J96.8754" east="KJT75.AJ864.84.T" south="A82.Q53.A53.KQ63" west="3.T92.KQT72.AJ92"/>
    <line>
      <expect card="H3 H5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0d0b6e07f2" title="One card, at trick 3" trump="S" lead="S" hide="N E W" facts="E:ST" turn-up="ST" played="HJ H4 H5 HK CK C3 C4 C5 S6" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="A9.985.QJT862.85" east="JT76.KT32..AKJT2" south="K54.AQJ.AK3.9763" west="Q832.764.9754.Q4"/>
    <line>
      <expect card="S4 S5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b5358d45cf" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:C2" turn-up="C2" played="HK C3 H2 H6 SK S5 S7 C6 D4 D3" themes="third-hand-high one-card" rating="850" allow="worse-card">
    <deal north=".AKJ943.K854.JT6" east="AKT86432..Q93.43" south="QJ5.QT52.AT7.KQ9" west="97.876.J62.A8752"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9d4de46d80" title="One card, at trick 3" trump="H" lead="E" hide="N E W" turn-up="H5" played="HK H7 H4 H3 HA H9 S2 H5 HJ" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="K83.53.876.KJ754" east="AT9.AKJ862.Q3.A3" south="QJ6.QT97.T5.T962" west="7542.4.AKJ942.Q8"/>
    <line>
      <expect card="HQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1516fe25e0" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:S5" turn-up="S5" played="H2 H4 H6 HJ S6 S2" themes="third-hand-high one-card" rating="860" allow="worse-card">
    <deal north="KJ7653.AJ.K962.4" east="42.Q982.AJ8.J983" south="A8.KT754.QT.Q765" west="QT9.63.7543.AKT2"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-083c2974a9" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:D2" turn-up="D2" played="CK" themes="second-hand-low one-card" rating="860" allow="worse-card">
    <deal north="KJ62.J54.432.T93" east="QT.QT92.5.KQ7542" south="A98.7.AKQJ976.A6" west="7543.AK863.T8.J8"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-34f3d34d45" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:CT" turn-up="CT" played="S6 S4 SK SA C8" themes="second-hand-low one-card" rating="860" allow="worse-card">
    <deal north="KJ.KJ82.QT62.963" east="AT.Q53.53.AKT874" south="987632.AT.87.Q52" west="Q54.9764.AKJ94.J"/>
    <line>
      <expect card="C2 C5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-310213ba3b" title="One card, at trick 1" trump="S" lead="E" hide="N E W" facts="N:SK" turn-up="SK" played="DK" themes="second-hand-low one-card" rating="860" allow="worse-card">
    <deal north="KT9754.AT.2.JT97" east="J62.J9.KQT86.K43" south="Q8.Q542.AJ94.Q82" west="A3.K8763.753.A65"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0e42cbe77e" title="One card, at trick 2" trump="H" lead="W" hide="N E W" turn-up="H9" played="S6 S4 SA S8 DK" themes="second-hand-low one-card" rating="860" allow="worse-card">
    <deal north="J754.87653.63.73" east="A.KJT2.KQT4.A542" south="Q8.9.AJ9875.QJ86" west="KT9632.AQ4.2.KT9"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1d44c63436" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="HA" played="CK C6 C7 C4 CA H6 CT C9 S6 SK S4 S3 H5" themes="second-hand-low one-card" rating="870" allow="worse-card">
    <deal north="J9865.Q96.A986.6" east="AK2.KJ853.T5.JT7" south="QT74.A42.J73.Q94" west="3.T7.KQ42.AK8532"/>
    <line>
      <expect card="H2 H4" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-663a50e210" title="One card, at trick 3" trump="S" lead="N" hide="N E W" turn-up="S5" played="D6 DQ D5 D2 H2 H8 HT H3 S5 S2 S8" themes="fourth-hand-cheaply one-card" rating="870" allow="worse-card">
    <deal north="2.53.T8764.76532" east="86.9642.AKQ3.K98" south="AKT743.K8.J5.AT4" west="QJ95.AQJT7.92.QJ"/>
    <line>
      <expect card="ST" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-1511028ee4" title="One card, at trick 3" trump="D" lead="W" hide="N E W" turn-up="D7" played="S8 S3 SA S5 S2 SQ SK D3 H6 H3" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="3.J97652.QJ53.Q3" east="AJ742.A43.T964.7" south="Q5.KT.A87.AT9842" west="KT986.Q8.K2.KJ65"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f550127e91" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:DA" turn-up="DA" played="S5 SK S2 S6 D5" themes="second-hand-low one-card" rating="870" allow="worse-card">
    <deal north="Q9854.J543.6.J84" east="K.T2.J98543.QT32" south="JT732.K7.K2.K975" west="A6.AQ986.AQT7.A6"/>
    <line>
      <expect card="D2" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-046359a423" title="One card, at trick 6" trump="S" lead="N" hide="N E W" turn-up="SK" played="S6 S5 SQ SK SA S2 C3 ST S8 S9 C6 D4 SJ H2 H4 S3 S7 H5 C4 S4 D2 D3" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="J9762.76.J982.A2" east="5.A952.Q73.Q8763" south="QT.KQ84.K64.KJ94" west="AK843.JT3.AT5.T5"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-801ea07768" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:CQ" turn-up="CQ" played="D2 D6 DK DT D7 DJ D3 D8 S7 S2" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="Q987.A74.JT.QJ64" east="62.K95.9532.T975" south="KT543.T8.AQ86.K8" west="AJ.QJ632.K74.A32"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8af504d2c4" title="One card, at trick 6" trump="D" lead="E" hide="N E W" turn-up="D9" played="S5 SK S3 SQ D2 D7 DQ D4 D9 D8 DK DA ST D3 S2 S4 CT C3 C2 C4 H3 H2" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="Q.K863.Q93.KQJT8" east="J8652.T42.T84.A3" south="AK74.A7.K652.972" west="T93.QJ95.AJ7.654"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-27d46f9666" title="One card, at trick 2" trump="D" lead="W" hide="N E W" turn-up="D5" played="SJ SA S3 S5 D4 D3" themes="third-hand-high one-card" rating="880" allow="worse-card">
    <deal north="A842.86.K8642.A5" east="3.AQJ3.AQJ73.K97" south="KQ65.T52.T5.QJ82" west="JT97.K974.9.T643"/>
    <line>
      <expect card="DT" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fa70e6022e" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="D3 D2 DA D5 D4 DK D8 D7 HT H3 H8 HA C4 C7 CT" themes="fourth-hand-cheaply one-card" rating="880" allow="worse-card">
    <deal north="QT96.KQJT.KJ65.7" east="852.953.QT83.JT6" south="K743.8.972.AQ532" west="AJ.A7642.A4.K984"/>
    <line>
      <expect card="CQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-f522360f63" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C3" played="H5 H2 HK H8 C9 C2 C5 CJ S3 S8" themes="third-hand-high one-card" rating="880" allow="worse-card">
    <deal north="Q543.7642.KT.J64" east="8.KJ3.J954.AQT98" south="A976.98.A876.K32" west="KJT2.AQT5.Q32.75"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7042ecedd8" title="One card, at trick 5" trump="D" lead="E" hide="N E W" turn-up="D3" played="CK C3 C6 CA C4 CQ C7 S2 S6 S3 ST S5 H5 HK H3 H2 D3 D4" themes="third-hand-high one-card" rating="880" allow="worse-card">
    <deal north="54.K.KQ53.AJ9854" east="A986.T93.J4.KQT2" south="K73.AQ742.A72.73" west="QJT2.J865.T986.6"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7a15f4dbc6" title="One card, at trick 4" trump="D" lead="S" hide="N E W" turn-up="DA" played="H8 H4 HA HQ H3 D4 H9 H2 DA D3 D2 D6 D9" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="J5.AT753.76.K952" east="QT7642.Q.A94.A83" south="A3.KJ98.Q853.JT6" west="K98.642.KJT2.Q74"/>
    <line>
      <expect card="D5 D8" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c98e1ac0bf" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:S3" turn-up="S3" played="S6 S4 C2 S7 C4 C9 CA C3 C6 C5 CJ CQ SK" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="T9753.QJ.KQ.KJ74" east="KQ862.T432.4.QT9" south="AJ4.965.J8652.A6" west=".AK87.AT973.8532"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-73d71f7ec2" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:D5" turn-up="D5" played="HK" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="AK6.T.QT6542.KQ5" east="QT875.KQ732..972" south="J93.AJ65.AK98.T3" west="42.984.J73.AJ864"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fb81cf4e13" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="HA H2 H3 H8 HQ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="Q.8.AJ873.KJ9854" east="9863.AQJ5.KQ6.AT" south="AJT742.K42.T52.6" west="K5.T9763.94.Q732"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-05e5ad11f9" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DJ" turn-up="DJ" played="SA S2 S8 S5 SJ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="T95.KJ4.J8.QJT86" east="AQJ643.T5.K43.A5" south="K72.A32.QT96.K43" west="8.Q9876.A752.972"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6ff02d9360" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="H6 H5 HJ HA S7 S9 S4 S3 HQ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="AQ872.A.AK952.74" east="JT9.QT763.Q4.962" south="64.K985.JT83.JT8" west="K53.J42.76.AKQ53"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2dc4491c2f" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:C9" turn-up="C9" played="SA S7 S4 S2 ST C2 S5 S9 H5 HJ HK H6 C3 C5" themes="third-hand-high one-card" rating="890" allow="worse-card">
    <deal north="K92.AK72.KJ.J963" east="AQJT83.6.AT94.A5" south="7.T9854.Q853.K82" west="654.QJ3.762.QT74"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-346670bf4f" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C5" turn-up="C5" played="HK H2 HJ H3 HA H5 D2 C2 C6 C4" themes="third-hand-high one-card" rating="890" allow="worse-card">
    <deal north="JT87.3.97.K87652" east=".AK9764.KT53.AT4" south="6.QT852.AQ86.Q93" west="AKQ95432.J.J42.J"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d9292dcfbd" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="CQ" played="DK DA D5 D2 C3 C4" themes="third-hand-high one-card" rating="890" allow="worse-card">
    <deal north="653.952.A6.JT532" east="KQ42.KJ8.JT95.A4" south="J7.AQT7.742.Q876" west="AT98.643.KQ83.K9"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a4aa78c002" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D9" turn-up="D9" played="D4 D2 DT DK HK H5 HT H4 HA H9 HQ H6 S5 S8" themes="third-hand-high one-card" rating="890" allow="worse-card">
    <deal north="9765.AK32.K95.73" east="Q8.J95.Q7643.A82" south="AJT32.QT.A2.T654" west="K4.8764.JT8.KQJ9"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bb700281f4" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:ST" turn-up="ST" played="H2 HJ H4 HT CK" themes="second-hand-low one-card" rating="900" allow="worse-card">
    <deal north="KJ7.A982.AT2.865" east="52.KQJ7653..KQJ3" south="AQ94.4.J843.AT97" west="T863.T.KQ9765.42"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3621443266" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:H3" turn-up="H3" played="SA S4 S6 S9 SJ S7 S8 SK C3 C2" themes="third-hand-high one-card" rating="900" allow="worse-card">
    <deal north="K9.AQ32.952.J873" east="AQJ532.T7.A8.Q62" south="74.J864.743.K954" west="T86.K95.KQJT6.AT"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-04623b6c54" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:D6" turn-up="D6" played="H5 H7 HA H2 H9 HT HK D5 D8" themes="second-hand-low one-card" rating="900" allow="worse-card">
    <deal north="A984.K8653.KJ2.7" east="QT2.7.AT985.5432" south="K73.A9.Q74.AQJT6" west="J65.QJT42.63.K98"/>
    <line>
      <expect card="D4 D7" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3d90ffb4da" title="One card, at trick 3" trump="H" lead="W" hide="N E W" turn-up="H5" played="S4 S3 ST S6 S2 S9 SK SA C4 C8" themes="third-hand-high one-card" rating="900" allow="worse-card">
    <deal north="AQ3.6.AKJT.K7643" east="JT72.AK3.9654.T8" south="96.J8754.8.AJ952" west="K854.QT92.Q732.Q"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8de5431f05" title="One card, at trick 1" trump="C" lead="E" hide="N E W" facts="N:CK" turn-up="CK" played="DK" themes="second-hand-low one-card" rating="900" allow="worse-card">
    <deal north="AJ76.9.J872.AK54" east="Q95.K6.KQT43.Q62" south="T3.AJ8432.A65.J9" west="K842.QT75.9.T873"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f0067669cd" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="H5 H3 HT HJ CK C5 C2 C3 S2 S3" themes="third-hand-high one-card" rating="900" allow="worse-card">
    <deal north="QJ92.KJ9.9.AKT87" east="T53.AQ85.T53.J65" south="A84.743.K62.Q942" west="K76.T62.AQJ874.3"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-062043c5d4" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S4" turn-up="S4" played="H6 H2 HJ HA CK" themes="second-hand-low one-card" rating="900" allow="worse-card">
    <deal north="T985.QJ3.AJ85.62" east="AK4.A875.K9.KQJ3" south="J72.KT96.Q2.AT74" west="Q63.42.T7643.985"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-34ee614a01" title="One card, at trick 1" trump="S" lead="E" hide="N E W" facts="N:SJ" turn-up="SJ" played="SK" themes="second-hand-low one-card" rating="900" allow="worse-card">
    <deal north="J.T6532.T82.K953" east="KQ97652.J97.KJ.7" south="A3.AKQ.Q9754.A42" west="T84.84.A63.QJT86"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e7f58dcc7f" title="One card, at trick 4" trump="H" lead="N" hide="N E W" facts="W:H4" turn-up="H4" played="SK S3 S5 S4 SQ S8 ST S6 SA SJ C6 S9 C4 C5" themes="third-hand-high one-card" rating="900" allow="worse-card">
    <deal north="AKQ72.A76.A.KJ94" east="J83.QT32.K93.T85" south="T5.KJ9.Q8654.A76" west="964.854.JT72.Q32"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f1bc514642" title="One card, at trick 3" trump="D" lead="S" hide="N E W" turn-up="DQ" played="SQ S2 S6 SA DA D5 D7 D3 DQ" themes="second-hand-low one-card" rating="910" allow="worse-card">
    <deal north="6.J2.T83.AQ98652" east="A5.983.AQJ942.74" south="QJT8743.765.K65." west="K92.AKQT4.7.KJT3"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f52d9b2985" title="One card, at trick 3" trump="H" lead="W" hide="N E W" turn-up="H5" played="CK D4 C3 C5 D3 D5 DK D2 SK" themes="second-hand-low one-card" rating="910" allow="worse-card">
    <deal north="J7543.QJT83.Q54." east="KQ986.K72.KT7.J3" south="AT2.A54.J82.QT95" west=".96.A963.AK87642"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a8597b951c" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:D3" turn-up="D3" played="SK S2 S7 S5 SQ ST S4 S6 DT DK D5 D2 H4 H8 HA H3 H2 H7" themes="third-hand-high one-card" rating="910" allow="worse-card">
    <deal north="J965.A652.J32.A7" east="AKQ83.J73.T4.KT8" south="T2.KT94.AK8.9532" west="74.Q8.Q9765.QJ64"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c3cf1f6e9e" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:C5" turn-up="C5" played="D3 D7 DT DA S6 SK S3 S2 C4 C2 C7 CJ SQ" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="8742.K94.QJT54.7" east="QJ96.QT63.A2.QJ5" south="AK5.A5.K963.KT64" west="T3.J872.87.A9832"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a22f76336e" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:DT" turn-up="DT" played="HK" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="KJ984.T642.KT2.8" east="Q62.KQ8753.7.JT9" south="AT7.AJ9.Q5.A7432" west="53..AJ98643.KQ65"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1191f67997" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:S4" turn-up="S4" played="DJ DK DQ D4 HK" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="7532.T73.JT7.432" east="A.KQ85.AK98652.8" south="96.AJ942.Q.KJT96" west="KQJT84.6.43.AQ75"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b5e41e973d" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="HT" played="C7 C4 CQ CA C2 CJ H2 C3 SK S5 S2 S9 SA S6 S4 SJ D4 D2" themes="third-hand-high one-card" rating="920" allow="worse-card">
    <deal north="AKT3.Q762.T754.4" east="765.J85.9632.QT3" south="842.KT4.Q8.A8652" west="QJ9.A93.AKJ.KJ97"/>
    <line>
      <expect card="DQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f732707189" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:D3" turn-up="D3" played="HK" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="KQ.T97.T87653.A4" east="853.KQ63.QJ2.K73" south="JT964.AJ4.4.QT92" west="A72.852.AK9.J865"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9969789db4" title="One card, at trick 1" trump="S" lead="E" hide="N E W" facts="N:S3" turn-up="S3" played="HK" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="KJ3.82.T9754.653" east="854.KQ764.AQ.A98" south="72.AJ95.832.T742" west="AQT96.T3.KJ6.KQJ"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a4a32b292f" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="C4 C3 CK CA HK H2 H5 H3 HQ HT H8 H7 HA C2 HJ S9 CJ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="T85.AKQ964.94.A7" east="AKQJ73.T2..JT542" south="642.J85.AKJ3.Q93" west="9.73.QT87652.K86"/>
    <line>
      <expect card="CQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fb5f74411e" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:DJ" turn-up="DJ" played="S7 H2 SQ SA CA C5 C3 C6 C8 D6 C2 S3 SK D4 S4 S5 HK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="K98762.JT63.T6.5" east=".K72.AKQ4.KQ9432" south="Q43.AQ954.8752.6" west="AJT5.8.J93.AJT87"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9e4af17b06" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S4" played="C5 C4 C6 C9 S4 S6 SA S2 H4 H7" themes="third-hand-high one-card" rating="930" allow="worse-card">
    <deal north="A.J8542.9862.AJ4" east="KJ92.K7.AT743.76" south="87543.AT96.KJ.K9" west="QT6.Q3.Q5.QT8532"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-aa7f693ff2" title="One card, at trick 5" trump="H" lead="S" hide="N E W" turn-up="H7" played="CK C2 C3 C4 C6 C5 CA CJ C7 DJ CT C8 D8 D2 DQ DK H7" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="T86.A64.AQ95.A73" east="AK42.QT872.KJ.J4" south="J73.K53.863.KQT6" west="Q95.J9.T742.9852"/>
    <line>
      <expect card="H3 H5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-56a2dfb4e7" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SA" played="D4 D6 DJ D9 S6 S3 ST S4 D2 S7 DQ DT H7 HA H2 HT SK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="74.J98765.6.K853" east="KJ9652.A.AKQJ.96" south="AQ83.432.T9.QT72" west="T.KQT.875432.AJ4"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e26386dfb0" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:CT" turn-up="CT" played="HJ HA H3 H4 D6 D2 DQ DA C2 C3 C6 C9 CK C5 S4 C7 CQ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="AK962.3.9542.876" east="J5.764.Q83.KQT94" south="83.KQJ92.AJ.AJ52" west="QT74.AT85.KT76.3"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9b41d0791e" title="One card, at trick 6" trump="C" lead="E" hide="N E W" turn-up="CA" played="HK H7 H3 HJ C3 C2 CK CA SK S2 S3 S6 SA ST S4 CJ H5 C5 H2 HT D4 D2" themes="third-hand-high one-card" rating="930" allow="worse-card">
    <deal north="AKJ975.J.Q864.A5" east="QT2.AK42.T2.Q843" south="843.QT7.A9.T9762" west="6.98653.KJ753.KJ"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-36d4db6309" title="One card, at trick 5" trump="C" lead="N" hide="N E W" facts="W:CA" turn-up="CA" played="DQ D7 D2 DA SA C4 S4 S5 DT DK D8 D3 HA H4 H6 H2 HQ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north=".T532.QJT64.KQJ4" east="J974.AQJ7.K97.98" south="K865.K84.82.7652" west="AQT32.96.A53.AT3"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-250fc88650" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="S9" played="S4 S3 ST S8 CK C6 C3 C2 CA C7 CT C4 HK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="KQJ73..Q87632.42" east="T.KQ762.JT9.AK95" south="98.AJT954.K.J876" west="A6542.83.A54.QT3"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e614992e18" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SQ" played="CK CT C6 C4 CA CJ H7 C7 C2 CQ S2 C9 ST S3 S6 S5 SK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="95.AK9654.QJ.QJT" east="KJT8742.7.K642.6" south="AQ3.J83.AT75.974" west="6.QT2.983.AK8532"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f19bfdbc25" title="One card, at trick 5" trump="D" lead="W" hide="N E W" turn-up="DQ" played="S4 S3 D4 S7 C7 C5 CT CK D3 DT DQ DA S2 S6 D7 S8 CQ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="AJ63.T72.K653.K8" east=".A95.JT74.QJ9743" south="Q987.KQ64.Q9.A65" west="KT542.J83.A82.T2"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9dfbf760f3" title="One card, at trick 4" trump="H" lead="N" hide="N E W" turn-up="H2" played="D7 D3 DJ DA D8 DK DQ D2 H3 HK H9 H2 S7" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="J3.JT63.KT97.A83" east="Q987.AK84.Q3.952" south="A654.9.J542.KQT4" west="KT2.Q752.A86.J76"/>
    <line>
      <expect card="S4 S6 S5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-aad7d0cb9f" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:D9" turn-up="D9" played="H8 H3 HQ D3 CT C4 CQ C5 CA C9 C3 C8 C2 H2 C6 D2 SK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="974..A973.KJT763" east="K5.KT9875.652.84" south="AQJ86.AJ43.K.AQ2" west="T32.Q62.QJT84.95"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-601dbb4f54" title="One card, at trick 5" trump="H" lead="E" hide="N E W" turn-up="H5" played="H4 H2 HJ H5 SK S4 S5 S3 S2 S6 SA S9 HA H6 D3 H8 HQ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="J64.985.JT.KQ764" east="AT5.AQ743.98652." south="93.KT62.AKQ7.T83" west="KQ872.J.43.AJ952"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-293c492966" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HJ" turn-up="HJ" played="S4 S5 SQ S2 H5 H4 HK HA C3 C5 CQ CK H8" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="T9832.J4.T976.Q4" east="AJ74.K87.J83.KJ6" south="5.AT2.KQ42.98732" west="KQ6.Q9653.A5.AT5"/>
    <line>
      <expect card="H2" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f9a05e7ec6" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="DT D6 D2 D8 DK" themes="second-hand-low one-card" rating="940" allow="worse-card">
    <deal north="Q8754.KQ4.8.KQ83" east="J.J62.KQJT43.JT9" south="T962.A97.A76.654" west="AK3.T853.952.A72"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fe3317e0ee" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:D6" turn-up="D6" played="HK" themes="second-hand-low one-card" rating="940" allow="worse-card">
    <deal north="QT62.T64.8653.JT" east="K9.KQ32.AT9.9732" south="J7.AJ5.QJ42.AKQ8" west="A8543.987.K7.654"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-80e2bc7fc6" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H2" turn-up="H2" played="HQ H3" themes="finesse one-card" rating="940" allow="worse-card">
    <deal north="K74.QJT984.K8.T4" east="8.K53.J972.AKJ98" south="AJ965.A76.T3.Q53" west="QT32.2.AQ654.762"/>
    <line>
      <expect card="H6 H7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8c5a64af4d" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H5" played="S4 S5 S6 ST CA C6 C8 C3 C7 CK H2 C5 H4 H3" themes="third-hand-high one-card" rating="940" allow="worse-card">
    <deal north="Q85.AQ842.7642.8" east="7632.93.AK5.QJ53" south="AT.KT5.Q3.AT9742" west="KJ94.J76.JT98.K6"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bfa34b2a92" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H2" played="DK DA H3 D5 H6 HQ HA H4 DQ D2 C4 D6 D3 D7 H5 DJ H7" themes="second-hand-low one-card" rating="940" allow="worse-card">
    <deal north="Q64.J94.AT72.T87" east="K752.T87653..AQ4" south="AT9.KQ2.J65.K932" west="J83.A.KQ9843.J65"/>
    <line>
      <expect card="H2" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fc104a8024" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:S8" turn-up="S8" played="DA D2 D6 D4 DJ" themes="second-hand-low one-card" rating="940" allow="worse-card">
    <deal north="KQ86.QT4.94.8654" east="A4.A62.AQJ75.KQT" south="7532.93.K832.973" west="JT9.KJ875.T6.AJ2"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6a174a0819" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="HT" played="S4 ST SQ S3 SA S6 S7 H3 D4 D2 DQ DK D6 DT D8 D7 C3 C2" themes="third-hand-high one-card" rating="940" allow="worse-card">
    <deal north="T.A83.JT543.JT73" east="AKQ52.Q62.982.K2" south="J63.JT4.AQ7.Q865" west="9874.K975.K6.A94"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bac396d8ec" title="One card, at trick 6" trump="C" lead="W" hide="N E W" turn-up="C2" played="D4 D5 DQ D2 D8 D3 DK DA HA H5 H3 HT H7 H6 HK HJ H9 D6 H2 C5 S6" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="8.AQ8742.AJT5.Q3" east="QJ765.65.Q8.9765" south="K432.K93.732.K42" west="AT9.JT.K964.AJT8"/>
    <line>
      <expect card="S2 S4 S3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c1051d12d5" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="CK" played="H2 H7 HJ HK S5 S4 SK S3 SA ST S7 S9 DK DA D3 D2 C6" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="AK62.QT7.KQ8.J72" east="QT3.J53.AJ4.Q986" south="J875.AK6.T93.K53" west="94.9842.7652.AT4"/>
    <line>
      <expect card="C3 C5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4cc99dd5b5" title="One card, at trick 1" trump="C" lead="N" hide="N E W" facts="W:C4" turn-up="C4" played="CJ C3" themes="finesse one-card" rating="950" allow="worse-card">
    <deal north="9.Q6.T9865.JT952" east="J765.KJT.QJ2.Q83" south="Q2.A9753.K73.K76" west="AKT843.842.A4.A4"/>
    <line>
      <expect card="C6 C7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5febe71e89" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:DK" turn-up="DK" played="C4 C2 CJ CQ D9 D2 DQ D5 D4 D6 D8 DA CA C3 C6 C8 H2 HT" themes="third-hand-high one-card" rating="950" allow="worse-card">
    <deal north="A6.Q742.A72.AT54" east="KQ7.KT.Q43.K9732" south="853.AJ9853.65.J6" west="JT942.6.KJT98.Q8"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ef66c7ea9c" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:CA" turn-up="CA" played="DA D4 D2 D3 D7 DJ DK DT H5 HK H9 H7 ST S3 S4 S5 SK" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="95.QJ65432.K2.K6" east="KQJT82.K.T3.AJ94" south="A73.9.A98765.QT7" west="64.AT87.QJ4.8532"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c11fe47455" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:CQ" turn-up="CQ" played="HK H4 H8 H2 HA H6 H9 H5 D5 D9 D2 D3 C5" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="Q53.AK73.AQ75.T6" east="94.QJ64.JT9.A985" south="AKJT6.T98.62.J43" west="872.52.K843.KQ72"/>
    <line>
      <expect card="C3 C4" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ad01be84e9" title="One card, at trick 4" trump="D" lead="N" hide="N E W" facts="W:D9" turn-up="D9" played="HA H6 H7 H4 H8 HQ H3 HK ST S2 SA S5 D6" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="82.AT9852..AKJ86" east="A76.Q6.AQT654.74" south="Q95.J73.KJ32.Q32" west="KJT43.K4.987.T95"/>
    <line>
      <expect card="D2 D3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-913703759b" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="DK" played="H7 H4 H9 HT H5 H2 HA D2 D4 D3 D7 D9 S2 S3" themes="third-hand-high one-card" rating="950" allow="worse-card">
    <deal north="KT92.A4.Q96.T432" east="J63.9.AT542.AKJ9" south="Q87.QT65.KJ3.875" west="A54.KJ8732.87.Q6"/>
    <line>
      <expect card="SQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-67326f7e43" title="One card, at trick 1" trump="C" lead="E" hide="N E W" facts="N:C2" turn-up="C2" played="HK" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="A954.97.J763.KT2" east="KT2.KQ852.42.A93" south="7.AJ64.AKQ85.J85" west="QJ863.T3.T9.Q764"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3569354ae2" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H3" played="S4 S9 SJ SQ DJ D6 D4 DK H2 H3 HK H6 H7 H9 HQ H4 S7" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="A9.T96.Q754.QJ95" east="J72.AQ52.AK.K632" south="QT53.43.JT932.AT" west="K864.KJ87.86.874"/>
    <line>
      <expect card="S3 S5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8516612523" title="One card, at trick 5" trump="C" lead="E" hide="N E W" turn-up="C6" played="D3 D4 DA C2 C6 C8 CK C4 CA CT C5 CQ C3 D2 C7 S5 H7 H2" themes="third-hand-high one-card" rating="950" allow="worse-card">
    <deal north="4.KT9743..J97652" east="T965.J62.KJ83.Q8" south="AK72.A8.QT64.AK3" west="QJ83.Q5.A9752.T4"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e44d4aa047" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D5" played="C5 C6 CJ CK H3 S5 HJ HQ S3 S4 ST SK D2 D6" themes="third-hand-high one-card" rating="950" allow="worse-card">
    <deal north="AK72.J94.AQ92.Q6" east="QJ83.AQT652.T6.J" south="94.K873.K75.AK94" west="T65..J843.T87532"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-489cc09e45" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:C8" turn-up="C8" played="S3 S6 SK SA HK HA H3 H2 CK C2 C7 CA HQ H5 H9 H6 SJ" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="KT94.862.AT964.7" east="AJ.KQT74.J5.A843" south="Q8532.A5.87.KQT5" west="76.J93.KQ32.J962"/>
    <line>
      <expect card="SQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2cf39a018b" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:D3" turn-up="D3" played="SA S4 SJ S5 S6 SK SQ S2 DK" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="A9863.A7642..KQ6" east="KT4.K.K64.AT9873" south="QJ.T93.AT9852.52" west="752.QJ85.QJ73.J4"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-779bc86c43" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S5" played="HA H5 H9 HQ H4 HT S6 HK DK" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="KJT84.JT65.63.T5" east="A6.9.KQ954.K8762" south="7532.KQ.AJT72.AJ" west="Q9.A87432.8.Q943"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7b0457117e" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="CT" played="DA D3 D2 D7 D9 DK C4 DJ SA S4 S3 S6 SQ" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="86.AJ32.K8643.76" east="AQJ2.T864.2.K984" south="KT74.KQ75.J7.QT2" west="953.9.AQT95.AJ53"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6097424b2b" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SK" played="H6 H3 HJ H4 HQ D5 H2 HA C9 C5 CK CA DT DJ DK D7 S5" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="864.AT83.AQJ.984" east="Q975.QJ.K862.Q75" south="KJ32.4.975.KT632" west="AT.K97652.T43.AJ"/>
    <line>
      <expect card="S2 S3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-82c8b83c3d" title="One card, at trick 5" trump="D" lead="S" hide="N E W" facts="E:D6" turn-up="D6" played="S6 S5 SA S2 S8 S4 SK SQ S3 H8 ST D5 H5 H4 H9 HQ C2 C8" themes="third-hand-high one-card" rating="960" allow="worse-card">
    <deal north="AJT8.Q63.AJ.QT42" east="42.KJ752.T65.AJ8" south="K9763.A4.9874.K9" west="Q5.T98.KQ32.7653"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-da109d56b5" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="SK" played="DA D2 D6 DK D8 D4 DQ S4 C2 C3 CQ CA CJ" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="Q63.QT92.542.Q84" east="AJT.854.Q976.AJT" south="K9874.KJ6.K.K752" west="52.A73.AJT83.963"/>
    <line>
      <expect card="CK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-71919517fd" title="One card, at trick 6" trump="H" lead="S" hide="N E W" facts="E:H6" turn-up="H6" played="S4 S2 SA S3 S7 SK S6 S5 C4 C2 CJ CA D5 DJ DA D3 H2 H4 H8 HK CQ" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="A7.JT98.T8754.A7" east="K83.K6.QJ2.QT843" south="JT64.A732.A6.K92" west="Q952.Q54.K93.J65"/>
    <line>
      <expect card="CK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4d82693ea7" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C4" turn-up="C4" played="SK S7 S2 S3 C5 C2 CT CK C3 C6" themes="finesse one-card" rating="970" allow="worse-card">
    <deal north="93.AKT32.9.K9743" east="AK54.Q.AT32.Q865" south="Q7.954.KQ864.AJ2" west="JT862.J876.J75.T"/>
    <line>
      <expect card="CJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9f270a98b6" title="One card, at trick 6" trump="D" lead="S" hide="N E W" facts="E:D2" turn-up="D2" played="C6 C5 CJ CK DK C2 D6 D3 DA C4 D7 D9 H8 HA H4 H7 CQ CA C3 H3 S8 S2 SK" themes="fourth-hand-cheaply one-card" rating="970" allow="worse-card">
    <deal north="T42.KQ7.Q93.J973" east="K3.83.AKJT8542.K" south="A7.AT962..QT8642" west="QJ9865.J54.76.A5"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-e2de3c6086" title="One card, at trick 6" trump="S" lead="S" hide="N E W" facts="E:SK" turn-up="SK" played="C6 C9 CK C3 C2 C7 CA CT CJ CQ C4 H3 H2 H5 HK H4 DK D3 D4 D2 S6" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="Q832.T75.92.K542" east="K976.KJ3.AKJ8.73" south="A54.Q64.753.AJ86" west="JT.A982.QT64.QT9"/>
    <line>
      <expect card="S4 S5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f7e425a7c8" title="One card, at trick 5" trump="D" lead="W" hide="N E W" turn-up="D3" played="DA D9 DQ D2 DJ H2 DK D3 SK S2 SJ S3 SA S6 H7 S5 HK" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="T953.T982.9.AKQ9" east="AK84.KQ6543.KQ.5" south="Q762.AJ.832.T764" west="J.7.AJT7654.J832"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ac488dffd1" title="One card, at trick 6" trump="H" lead="W" hide="N E W" turn-up="H2" played="S3 SJ S2 S9 DA D7 D2 D4 D5 D8 D6 DT S4 C2 S6 ST C6 C4 C8 CT CK" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="J.T764.AQ953.832" east="8762.QJ3.J87.KT7" south="AKT9.952.62.AQ96" west="Q543.AK8.KT4.J54"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-66a5189148" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H2" turn-up="H2" played="HJ H4" themes="finesse one-card" rating="970" allow="worse-card">
    <deal north="AKT32.JT983..872" east="QJ7.Q4.Q98742.T3" south="654.K65.AKJT3.Q6" west="98.A72.65.AKJ954"/>
    <line>
      <expect card="H5 H6" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-672a2073e5" title="One card, at trick 2" trump="S" lead="W" hide="N E W" turn-up="S3" played="S6 S2 ST S3 DK" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="KJ82.K2.94.KT642" east="T.A75.KQT832.Q98" south="93.QT84.AJ6.J753" west="AQ7654.J963.75.A"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6fc58c9458" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="H3 H6 H8 HQ S3 S5 SK S2 S8 SQ SA S7 SJ S9 S6 C3 DK D4 D5" themes="fourth-hand-cheaply one-card" rating="970" allow="worse-card">
    <deal north="AJ43.KQ75.J4.A74" east="T975.AT43.T85.62" south="K86.J962.A2.QJ85" west="Q2.8.KQ9763.KT93"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-11bf9a7d1f" title="One card, at trick 4" trump="C" lead="S" hide="N E W" turn-up="C2" played="DA D7 D6 D3 D8 DJ DT D4 S6 SQ S4 S3 C5 C2" themes="third-hand-high one-card" rating="970" allow="worse-card">
    <deal north="AQ.KJ64.T6.K9853" east="8754.Q852.K543.2" south="T3.93.AQ982.AJ74" west="KJ962.AT7.J7.QT6"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fdf961ecfe" title="One card, at trick 6" trump="S" lead="S" hide="N E W" facts="E:S6" turn-up="S6" played="HK H6 HQ H2 HA HJ D2 H4 C2 C5 CQ CK C3 ST C8 C6 DK D5 D3 DA DJ" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="Q742.Q.6432.AQ96" east="A63.42.AJ9.KT743" south="T.AKT98753.KQT.2" west="KJ985.J6.875.J85"/>
    <line>
      <expect card="DQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0fed0fbcc4" title="One card, at trick 6" trump="H" lead="N" hide="N E W" facts="W:H8" turn-up="H8" played="D4 D2 DJ DK CA C2 C8 C7 C4 C6 H5 CJ S5 S3 SA S2 C3 C9 H6 CK SQ" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="72.T2.Q9843.T962" east="Q95.KQ965.T752.8" south="KJT863.A43.J.KJ7" west="A4.J87.AK6.AQ543"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-59c9ffd0c7" title="One card, at trick 3" trump="S" lead="E" hide="N E W" turn-up="S2" played="HK H5 H4 H2 S5 S7 ST SK S2 S6" themes="finesse one-card" rating="970" allow="worse-card">
    <deal north="K8432.Q82.JT42.2" east="Q965.AK93.A6.AT9" south="AJ7.75.K75.KQ543" west="T.JT64.Q983.J876"/>
    <line>
      <expect card="SJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3b5d68a1df" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:C6" turn-up="C6" played="HK H2 H4 H8 HQ C5 H5 H6 CQ C3 C2 CA SJ SA S6 S5 C8 C7 CJ CT HJ" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="T976.954.J87.973" east="K5.J86.KQ6.KJ642" south="J83.AKQT73.52.AT" west="AQ42.2.AT943.Q85"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bbe4621355" title="One card, at trick 1" trump="H" lead="N" hide="N E W" facts="W:H9" turn-up="H9" played="HQ H2" themes="finesse one-card" rating="970" allow="worse-card">
    <deal north="98.QJT653.764.QT" east="J3.82.KT532.J752" south="QT72.A74.A98.A93" west="AK654.K9.QJ.K864"/>
    <line>
      <expect card="H4 H7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-281a06ca55" title="One card, at trick 3" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="HK H2 HA H5 S4 S6 D5 S5 HJ" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="KT7432.A.AJ4.A73" east="A96.JT75.732.J82" south=".KQ9864.Q985.KQ6" west="QJ85.32.KT6.T954"/>
    <line>
      <expect card="HQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-82ca0aa53c" title="One card, at trick 6" trump="D" lead="E" hide="N E W" turn-up="D6" played="D3 D5 DT DQ D6 D2 DJ D4 CK C2 C3 C6 C5 CT CA D7 DK H3 H8 DA H4 H2" themes="third-hand-high one-card" rating="980" allow="worse-card">
    <deal north="A98.K64.AQ96.A73" east="QT6.QJ92.K8732.6" south="K.AT753.J5.KQ985" west="J75432.8.T4.JT42"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-afa3ed5663" title="One card, at trick 6" trump="S" lead="W" hide="N E W" turn-up="S2" played="DT D3 D2 DA D7 DK D4 H2 H6 H5 HT HK H4 HA H7 HJ H9 S3 HQ H3 C3 C2" themes="third-hand-high one-card" rating="980" allow="worse-card">
    <deal north="753.75.Q543.T973" east="AKJ9.QJT2.2.K852" south="862.K43.A987.Q64" west="QT4.A986.KJT6.AJ"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-24a845cd9e" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S6" played="DK DJ D4 D2 S5 S3 SQ S2 S4 S6 SJ SA H4 HK H6 H2 D8" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="AT93.Q9543.J.J43" east="Q4.AK8.T984.A986" south="762.J6.Q6532.T52" west="KJ85.T72.AK7.KQ7"/>
    <line>
      <expect card="D3 D6 D5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7487770117" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C3" turn-up="C3" played="D6 D2 DQ DK C6 CK C2 C5 DJ" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="KT.Q98.K98.Q8763" east="J87.T4.JT76.AK94" south="A964.AJ32.A42.T2" west="Q532.K765.Q53.J5"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7400fa3ad6" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CK" turn-up="CK" played="DK DA D8 D6 S6 S3 SQ ST SK H5 S8 S4 DJ" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="97543.KJ642.8.J7" east="KQ2.973.JT6.AK92" south="T.AQ5.KQ932.QT85" west="AJ86.T8.A754.643"/>
    <line>
      <expect card="DQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-090ddcf2d4" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:CA" turn-up="CA" played="D6 DT DA D5 D2 D8 DK DQ DJ C4 D3 S2 SK S8 S4 S3 SA ST S7 S5 H5 H9 HK" themes="fourth-hand-cheaply one-card" rating="980" allow="worse-card">
    <deal north="QT8.Q9.A7432.532" east="742.K432.85.AJT6" south="653.A87.KJ96.K98" west="AKJ9.JT65.QT.Q74"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-917b0a4591" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:CT" turn-up="CT" played="SA S2 S3 C2 C7 CK C6 C9 HJ H2 H7 HQ C5 C3 S7 CJ SK C8 S4 S8 CQ" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="KT9653.K87.92.J9" east=".AQ543.53.QT8752" south="AQJ4.JT6.A4.AK43" west="872.92.KQJT876.6"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3ebfde0994" title="One card, at trick 1" trump="C" lead="N" hide="N E W" facts="W:C5" turn-up="C5" played="CQ C2" themes="finesse one-card" rating="990" allow="worse-card">
    <deal north="KQ84.32.A9.QJT93" east="AJ.J75.JT652.872" south="9762.AKQ.K73.A64" west="T53.T9864.Q84.K5"/>
    <line>
      <expect card="C4 C6" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ab2ce65bfe" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="CQ" played="S5 S9 SA S7 SJ" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="9.AT3.AKQT9762.K" east="AJ2.J854.53.A953" south="K76.KQ76.J.QT742" west="QT8543.92.84.J86"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-245db55581" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:H8" turn-up="H8" played="D7 D5 DQ DK C6 C2 CK C5 C3 CJ C7 CA DJ" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="53.KQT8.K93.T976" east="K762.63.JT874.A2" south="AJ84.A7.A65.K843" west="QT9.J9542.Q2.QJ5"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cb8e48834f" title="One card, at trick 4" trump="H" lead="S" hide="N E W" turn-up="HK" played="D2 DK DT D5 S2 S6 S9 SK H3 H8 HQ HK SQ" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="86.Q642.T.A87532" east="QJT9.KJ7.J865.K6" south="AK7.AT53.Q972.T4" west="5432.98.AK43.QJ9"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-074f195b0e" title="One card, at trick 3" trump="H" lead="N" hide="N E W" turn-up="H3" played="H4 H7 H9 HT H3 H2 HA D3 DK" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="K82.KQ842.T7.QJ9" east="JT73.A7.KQ54.765" south="Q94.9.A863.AKT82" west="A65.JT653.J92.43"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8a83c585e6" title="One card, at trick 5" trump="D" lead="N" hide="N E W" turn-up="D7" played="C6 C9 CA C2 D5 D7 D9 DT DA D2 DJ S5 DK D6 S2 S6 SK" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="65.AKT8.9.K87654" east="KQJ4.J7.AKT43.Q9" south="AT.9543.Q8652.AT" west="98732.Q62.J7.J32"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3f8c338c74" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H9" played="D4 D3 D2 D8 C5 C4 C8 CK H4 H2 HA HT H8 HQ HK H5 SK" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="T753.QT.KT763.83" east="KQ42.KJ74.2.AK72" south="A9.9652.A98.QT95" west="J86.A83.QJ54.J64"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-41cc37271a" title="One card, at trick 5" trump="D" lead="S" hide="N E W" turn-up="DK" played="HA H4 H8 H7 H6 H5 D5 HK DA D4 D2 D3 DQ DK D8 D7 S7" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="KT5.8.AQJT5.T876" east="Q9874.K7.K964.KQ" south="A63.AJT632.82.94" west="J2.Q954.73.AJ532"/>
    <line>
      <expect card="S3 S6" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b1c796f722" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:S4" turn-up="S4" played="DK DA D9 D6 CK" themes="second-hand-low one-card" rating="990" allow="worse-card">
    <deal north="65.Q6.KQ75432.86" east="J873.832.A.KQ754" south="AKT9.AK9.J9.AT92" west="Q42.JT754.T86.J3"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6d84ad8afe" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:CT" turn-up="CT" played="DK DJ D4 D2 DA C2 D7 D6 SK" themes="second-hand-low one-card" rating="1000" allow="worse-card">
    <deal north=".AT985.AK853.Q94" east="KQ832.J743.J.J62" south="AT75.6.QT74.K873" west="J964.KQ2.962.AT5"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-06b60eebd8" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HJ" turn-up="HJ" played="S2 S4 S7 ST SQ SK SA S3 DJ DQ DK DA CK" themes="second-hand-low one-card" rating="1000" allow="worse-card">
    <deal north="QJT.KJ97.K95.874" east="K962.AQ85.A2.KQ5" south="A84.T643.J76.AJ3" west="753.2.QT843.T962"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e20ed18335" title="One card, at trick 6" trump="S" lead="N" hide="N E W" turn-up="S7" played="H3 H5 HT H2 H8 S3 H6 H4 S9 S2 SQ SK D2 D6 D3 D9 H9 H7 S7 HQ C3 C2 CT" themes="fourth-hand-cheaply one-card" rating="1000" allow="worse-card">
    <deal north="T52.AQ63.53.KJ72" east="AQ64.KJ954.A9.T6" south="KJ8.T87.Q742.AQ8" west="973.2.KJT86.9543"/>
    <line>
      <expect card="CQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-2b7106a572" title="One card, at trick 5" trump="H" lead="E" hide="N E W" facts="N:H2" turn-up="H2" played="SK ST S6 S5 SA SQ S3 S2 CK C6 C4 C2 DJ D6 D4 DQ H6 S4" themes="third-hand-high one-card" rating="1000" allow="worse-card">
    <deal north="52.Q9862.AKQ2.92" east="AKJ9874..J3.KQ73" south="QT.KT73.T9765.J6" west="63.AJ54.84.AT854"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e9fcc86d39" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:DT" turn-up="DT" played="SK S2 S4 SJ SA S3 S6 D2 C2 CQ C8 C3 CK CT C4 CA H3 H2" themes="third-hand-high one-card" rating="1000" allow="worse-card">
    <deal north="J.J943.AJT2.A752" east="AKT5.A62.8543.KQ" south="832.K85.KQ976.T8" west="Q9764.QT7..J9643"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d85ff19716" title="One card, at trick 5" trump="S" lead="S" hide="N E W" facts="E:S5" turn-up="S5" played="HA H3 H4 H8 H6 HQ HK S6 CT C4 C2 CA C3 CK C7 C8 D4" themes="second-hand-low one-card" rating="1000" allow="worse-card">
    <deal north="AT8.KJ74.T7.A963" east="J765.8.A654.KJT5" south="Q3.AT9652.K32.74" west="K942.Q3.QJ98.Q82"/>
    <line>
      <expect card="D2 D3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2f0be512ff" title="One card, at trick 5" trump="C" lead="E" hide="N E W" turn-up="C9" played="C4 C3 CT C6 C7 C9 CK CA S4 S3 SA S9 ST C2 S2 S6 CJ" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north="AT.92.KT96532.96" east="9.K854.J84.KJ842" south="K8542.AJ3.Q.AQ53" west="QJ763.QT76.A7.T7"/>
    <line>
      <expect card="CQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-52a62cae3d" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:H6" turn-up="H6" played="S2 S4 SQ S3 SA S6 S8 S5 SK S7 ST S9 D7 D3 DQ DA DJ" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north="JT82.J732.Q6.T63" east="954.A95.AJT2.A74" south="AKQ.K84.K987.K85" west="763.QT6.543.QJ92"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f08f4d816d" title="One card, at trick 6" trump="S" lead="E" hide="N E W" turn-up="SK" played="C7 CT C2 C8 S6 SJ SK S2 S3 S7 SQ H3 SA C4 S4 ST D4 D6 DK D3 H2 H5" themes="third-hand-high one-card" rating="1010" allow="worse-card">
    <deal north="K943.KT42.KJ2.K8" east="T72.J5.853.QJ973" south="AQ865.A6.AQT4.AT" west="J.Q9873.976.6542"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b49d152620" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CQ" turn-up="CQ" played="H6 H2 H5 H9 S2 S5 SQ C2 C6 CJ C3 C7 HQ" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north=".5.AQJT97.T98652" east="JT62.QJ9.K86.QJ4" south="K875.AT76.5432.3" west="AQ943.K8432..AK7"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-78847e6131" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CJ" turn-up="CJ" played="HQ H4 H8 HA S2 S9 SA S3 S8 SJ S5 SK HJ" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north="T752.A52.92.QJT6" east="K9.QJT3.KQ8.9743" south="A86.K764.AJ76.85" west="QJ43.98.T543.AK2"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b0bd9f6cda" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:CQ" turn-up="CQ" played="SK S2 S3 S5 SQ" themes="doubtful-card one-card" rating="1020" allow="worse-card">
    <deal north="9854.K8.Q6.KQJ65" east="AKQ7.JT92.43.T98" south="2.A6543.JT752.43" west="JT63.Q7.AK98.A72"/>
    <line>
      <expect card="C3 C4" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-033010cbff" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:S6" turn-up="S6" played="SQ S2" themes="finesse one-card" rating="1020" allow="worse-card">
    <deal north="QJT973.3.542.AK3" east="K2.Q96.AKQ3.QJT4" south="A85.KT72.T7.9872" west="64.AJ854.J986.65"/>
    <line>
      <expect card="S5 S8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8ad47b5ddb" title="One card, at trick 6" trump="D" lead="S" hide="N E W" facts="E:D3" turn-up="D3" played="CA C6 C2 C7 CQ CK C4 H3 HK H2 H6 H8 HA H4 S2 H9 C9 C5 D2 C3 D6" themes="second-hand-low one-card" rating="1020" allow="worse-card">
    <deal north="9754.Q542.T.T542" east="KQ32.63.Q97632.7" south="A86.T98.AJ5.AQJ3" west="JT.AKJ7.K84.K986"/>
    <line>
      <expect card="D5" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-49c471f18f" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:C6" turn-up="C6" played="S5 S2 SA S7 ST SJ SQ SK DK" themes="second-hand-low one-card" rating="1020" allow="worse-card">
    <deal north="Q865.AJ9.83.AJT7" east="K42.T62.KQT96.K2" south="AT3.KQ43.AJ7.Q93" west="J97.875.542.8654"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e32b05732a" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="SK SJ S7 S4 S2" themes="doubtful-card one-card" rating="1020" allow="worse-card">
    <deal north="T6543.Q6.Q.KQT74" east="KQ982.4.A8742.A3" south="J.AT87.KJT953.65" west="A7.KJ9532.6.J982"/>
    <line>
      <expect card="C5 C6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ca4a8e7b3e" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:S8" turn-up="S8" played="HK H6 H9 H3 HQ" themes="doubtful-card one-card" rating="1020" allow="worse-card">
    <deal north="AT853.T743.632.3" east="J2.AKQ852.AK7.65" south="7.6.JT985.KQJT97" west="KQ964.J9.Q4.A842"/>
    <line>
      <expect card="S7" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6e9637f54e" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:SK" turn-up="SK" played="H9 H6 H3 HQ CK" themes="doubtful-card one-card" rating="1020" allow="worse-card">
    <deal north="AT864.743.97.Q52" east="KQJ5.Q.K43.AK964" south="7.KJT9852.T8652." west="932.A6.AQJ.JT873"/>
    <line>
      <expect card="S7" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ed935e9bcb" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S8" played="HA H4 HK H2 H6 H5 S3 H8 DK" themes="second-hand-low one-card" rating="1030" allow="worse-card">
    <deal north="K975.54.JT4.Q752" east="QT3.K.KQ9872.A96" south="82.QT982.A63.JT3" west="AJ64.AJ763.5.K84"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-71d9bb1824" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D7" played="D6 D4 DQ D7 DA DT D2 D9 D5 C4 D3 S2 SK" themes="second-hand-low one-card" rating="1030" allow="worse-card">
    <deal north="7542.T32.94.T763" east="KQJ6.K965.AQ5.95" south="A983.A8.T7.AKQ84" west="T.QJ74.KJ8632.J2"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a5abba4f47" title="One card, at trick 2" trump="C" lead="N" hide="N E W" facts="W:C2" turn-up="C2" played="H5 HA H3 H7 SK" themes="second-hand-low one-card" rating="1030" allow="worse-card">
    <deal north="76543.KT654.A6.9" east="KQJ9.AQJ82.2.T83" south="AT2.3.T9853.AQJ6" west="8.97.KQJ74.K7542"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0bf267034a" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D5" turn-up="D5" played="HJ H8 H4 HA DQ D4" themes="finesse one-card" rating="1030" allow="worse-card">
    <deal north=".A76.QJT865.7532" east="8762.KQJ532.74.6" south="KJT53.T8.A32.QT4" west="AQ94.94.K9.AKJ98"/>
    <line>
      <expect card="D2 D3" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1f3b5bcfad" title="One card, at trick 2" trump="H" lead="E" hide="N E W" facts="N:H5" turn-up="H5" played="CK CQ C7 C3 C9" themes="doubtful-card one-card" rating="1030" allow="worse-card">
    <deal north="A73.7653.T86.843" east="6.AJT.53.AKJT965" south="KQT9854.98.Q72.Q" west="J2.KQ42.AKJ94.72"/>
    <line>
      <expect card="H8 H9" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-47a5b9b594" title="One card, at trick 3" trump="H" lead="S" hide="N E W" facts="E:HT" turn-up="HT" played="S2 S5 SQ SJ SA H7 S3 S6 DK" themes="second-hand-low one-card" rating="1040" allow="worse-card">
    <deal north="AQ9874.J52.6.QT8" east="J.QT7.KQ7532.K94" south="KT32.A984.AJ4.J5" west="65.K63.T98.A7632"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5e95470170" title="One card, at trick 6" trump="H" lead="N" hide="N E W" facts="W:HK" turn-up="HK" played="CQ CA C2 C7 DK D5 D3 D7 DA D9 D4 D8 S4 S7 ST SK CT H2 C3 C9 SQ" themes="second-hand-low one-card" rating="1040" allow="worse-card">
    <deal north="K5.T987.87.QJT85" east="QJ943.J2.AKJ62.A" south="A87.54.Q95.K6432" west="T62.AKQ63.T43.97"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9ce325b359" title="One card, at trick 6" trump="S" lead="E" hide="N E W" facts="N:S6" turn-up="S6" played="D7 D3 DK D8 D2 D5 DQ DA SQ S7 S2 S5 S8 H2 SK S9 SA SJ S4 H3 H5 H4" themes="third-hand-high one-card" rating="1040" allow="worse-card">
    <deal north="AKT632.KJ5.85.32" east="J95.T94.QT97.A97" south="Q84.A8.A3.QJT854" west="7.Q7632.KJ642.K6"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8d184592e7" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D2" played="S8 ST SK S4 D4 D2 DT D5 SQ SA S7 S2 D7 D3" themes="finesse one-card" rating="1040" allow="worse-card">
    <deal north="AT.KQJT2.765.A32" east="K7.6.K9843.KJ854" south="542.A9874.AQJ2.T" west="QJ9863.53.T.Q976"/>
    <line>
      <expect card="DJ DQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-08cbc3763b" title="One card, at trick 5" trump="S" lead="N" hide="N E W" turn-up="S5" played="HK HA H8 H9 CT C8 C2 CQ HQ H5 H2 HT SQ S7 S3 S5 S4 S8" themes="finesse one-card" rating="1050" allow="worse-card">
    <deal north="Q42.KQ43.J732.KQ" east="K87.A765.AK6.T54" south="AJT3.J82.95.A987" west="965.T9.QT84.J632"/>
    <line>
      <expect card="ST SJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-314a489886" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:DT" turn-up="DT" played="H5 H2 HA H6 H3 HT HK D4 CK" themes="second-hand-low one-card" rating="1050" allow="worse-card">
    <deal north="K854.KJ95.K83.82" east="AQJ3.2.A64.KQT94" south="T6.A8743.J97.AJ5" west="972.QT6.QT52.763"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c574282487" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:CK" turn-up="CK" played="H3 HK H2 H6 S3 S2 SK S7 C3 C2 CT CQ D8 D7 DT D3 HQ" themes="second-hand-low one-card" rating="1050" allow="worse-card">
    <deal north="AKT.764.AQ7.KJ53" east="Q7.QJ93.T52.A642" south="J943.AKT85.3.T87" west="8652.2.KJ9864.Q9"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fcd22bfac3" title="One card, at trick 3" trump="C" lead="N" hide="N E W" turn-up="C8" played="CA C2 C4 C3 CQ CK C7 C8 SK" themes="second-hand-low one-card" rating="1050" allow="worse-card">
    <deal north="JT86.KQ.AT.AQJ65" east="KQ94.A87.K73.KT2" south="A5.JT9542.642.74" west="732.63.QJ985.983"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1afd10ad0c" title="One card, at trick 5" trump="D" lead="E" hide="N E W" turn-up="DA" played="CK C2 C5 C4 CA C3 CT D8 S4 S3 SA S5 D2 D6 DA D3 DT H4" themes="finesse one-card" rating="1050" allow="worse-card">
    <deal north="K7642.AT7.AT98.4" east="QJ83.9864.3.AK96" south="AT9.3.Q542.Q8732" west="5.KQJ52.KJ76.JT5"/>
    <line>
      <expect card="D4 D5" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-804b40f141" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="CQ" played="S3 S2 SQ ST SK" themes="doubtful-card one-card" rating="1050" allow="worse-card">
    <deal north="987542.A9.7.K974" east="KQ.KJ765.92.AT82" south="T.83.AKQJT865.QJ" west="AJ63.QT42.43.653"/>
    <line>
      <expect card="CJ CQ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f451babffc" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:C8" turn-up="C8" played="C5 CT C2 C3 HK HJ H2 H3 HQ" themes="doubtful-card one-card" rating="1060" allow="worse-card">
    <deal north="J4.763.QJ7.Q9754" east="6532.KQT9.A96.KT" south="AKQ87.J.T8543.62" west="T9.A8542.K2.AJ83"/>
    <line>
      <expect card="C6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3b393bf81a" title="One card, at trick 2" trump="H" lead="E" hide="N E W" turn-up="HJ" played="S6 S3 ST SA HJ H2" themes="finesse one-card" rating="1060" allow="worse-card">
    <deal north="A.JT9854.T5.9764" east="987642.2.A73.Q83" south="K53.K73.J942.KJ2" west="QJT.AQ6.KQ86.AT5"/>
    <line>
      <expect card="H3 H7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-efeebda077" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C3" played="SK S2 S5 C4 H4 H3 HK H5 S8 S3 C3 S4 H2 H8 HA C2 DK" themes="second-hand-low one-card" rating="1060" allow="worse-card">
    <deal north="82.AKJ6.J9865.98" east="Q97653.5.KQ.AJT2" south=".Q9742.AT72.KQ43" west="AKJT4.T83.43.765"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2463c0e9a1" title="One card, at trick 4" trump="D" lead="N" hide="N E W" facts="W:D4" turn-up="D4" played="HJ H3 H6 HA SA S7 S3 S2 S5 S8 D5 S6 CK" themes="second-hand-low one-card" rating="1080" allow="worse-card">
    <deal north="987.KQJ842.K83.J" east="3.T93.T95.KQ9852" south="KQ62.6.J72.AT764" west="AJT54.A75.AQ64.3"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ba228e3afe" title="One card, at trick 4" trump="D" lead="E" hide="N E W" turn-up="D6" played="DJ D2 D3 D6 DT D5 D7 D8 DA D9 H3 S3 SK" themes="second-hand-low one-card" rating="1080" allow="worse-card">
    <deal north="98653.AQ.86.KT32" east="KQ72.K8.AKQJT4.9" south="AJ4.JT72.952.AQ4" west="T.96543.73.J8765"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-16c751dfa2" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:C8" turn-up="C8" played="D7 D3 DK D5 D2 D4 DQ D6 DA D8 H2 C9 CA C7 C3 C2 CQ" themes="second-hand-low one-card" rating="1080" allow="worse-card">
    <deal north="KJ65.J9742.K2.62" east="QT974.Q.54.AQJ98" south="A832.53.AQ97.KT7" west=".AKT86.JT863.543"/>
    <line>
      <expect card="CK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bb0b15012a" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:DJ" turn-up="DJ" played="S5 S2 SK S3 S6 SQ SA S4 H3 H4 HT H7 SJ D3 S7 C4 H6 H5" themes="finesse one-card" rating="1080" allow="worse-card">
    <deal north="Q3.9876.KJ543.AT" east="A975.KJ53.T2.K63" south="42.AQ4.9876.8754" west="KJT86.T2.AQ.QJ92"/>
    <line>
      <expect card="HQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e81209f1fd" title="One card, at trick 6" trump="H" lead="E" hide="N E W" turn-up="H4" played="C6 CK C4 C9 D3 DA D8 D9 H7 H4 HQ H2 HK H3 H6 HT H9 H5 H8 S2 CQ" themes="second-hand-low one-card" rating="1090" allow="worse-card">
    <deal north="AJT942.T4.JT8.T9" east="653.KQ9.9.QJ7632" south="KQ.532.K653.AK85" west="87.AJ876.AQ742.4"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c30af834c4" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:S5" turn-up="S5" played="CA S6 C7 C3 H7 H8 HT HQ CJ" themes="doubtful-card one-card" rating="1090" allow="worse-card">
    <deal north="A5.T3.T5432.K953" east="J73.AQ.98.AQJ842" south="986.KJ97642.QJ6." west="KQT42.85.AK7.T76"/>
    <line>
      <expect card="S8 S9" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1f12234ab6" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:SQ" turn-up="SQ" played="C3 C5 CQ C4 CT C2" themes="finesse one-card" rating="1090" allow="worse-card">
    <deal north="K6.Q9852.AQT7.QT" east="QJ7532.A76.8.642" south="AT8.KJ4.J64.K873" west="94.T3.K9532.AJ95"/>
    <line>
      <expect card="C7 C8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0710443b86" title="One card, at trick 4" trump="S" lead="S" hide="N E W" turn-up="SQ" played="DK D3 D2 D8 S5 S2 S8 SQ CK C9 C2 CA S9 S3" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="986.Q4.T542.AJ75" east="Q3.AT96.8.KQ8643" south="AJT5.J82.AKJ6.T9" west="K742.K753.Q973.2"/>
    <line>
      <expect card="ST SJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b247b249ee" title="One card, at trick 4" trump="H" lead="N" hide="N E W" turn-up="H9" played="H4 H6 HQ HA SK SA S3 S2 H2 HJ H3 H9 SJ" themes="doubtful-card one-card" rating="1100" allow="worse-card">
    <deal north="A5.T7542.K82.KJ3" east="JT863.KJ6.5.A762" south="2.Q83.A97643.T84" west="KQ974.A9.QJT.Q95"/>
    <line>
      <expect card="H8" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6650b66a21" title="One card, at trick 3" trump="C" lead="S" hide="N E W" facts="E:CT" turn-up="CT" played="CJ S2 C4 CA C2 C5 D2 C8 DQ D3" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="Q98.J82.QJT9.984" east="T.AKT64.53.AT632" south="A643.3.A76.KQJ75" west="KJ752.Q975.K842."/>
    <line>
      <expect card="D6 D7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-dfac013211" title="One card, at trick 2" trump="H" lead="E" hide="N E W" facts="N:H6" turn-up="H6" played="S7 S2 S9 SJ S6 S3" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="J64.9862.K43.QT7" east="KT873.AT.Q8.A984" south="AQ2.KQJ43.52.652" west="95.75.AJT976.KJ3"/>
    <line>
      <expect card="SQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-37dd0dfa97" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D2" turn-up="D2" played="H3 H7 HT HJ H2 H6" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="954.J852.T932.A6" east="J7.K963.864.T974" south="KT863.AQ7.AQ75.Q" west="AQ2.T4.KJ.KJ8532"/>
    <line>
      <expect card="HQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b6232e85e2" title="One card, at trick 5" trump="S" lead="S" hide="N E W" turn-up="S8" played="SQ H2 S6 S2 SA H3 S3 S8 SK C3 S7 S9 CT C8 C6 CA HQ" themes="second-hand-low one-card" rating="1100" allow="worse-card">
    <deal north="T763.8.AJT7.QJ76" east="J982.QJ5.653.A92" south="AKQ54.A94.42.T54" west=".KT7632.KQ98.K83"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5850129e5a" title="One card, at trick 3" trump="C" lead="E" hide="N E W" turn-up="CT" played="H2 HQ H3 H4 C6 C3 CQ C4 CT C8" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="JT4.94.T9863.QT2" east="953.AJ82.542.J84" south="86.KQT65.J.K9765" west="AKQ72.73.AKQ7.A3"/>
    <line>
      <expect card="C5 C9 C7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f9076673ed" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C3" played="SQ S5 S3 SK C3 C6 CQ C4 CT C7" themes="finesse one-card" rating="1100" allow="worse-card">
    <deal north="85.JT6432.AQ.QT9" east="43.9875.J962.J74" south="AK9.KQ.K74.K8532" west="QJT762.A.T853.A6"/>
    <line>
      <expect card="C2 C8 C5" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a0aae1b2fc" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="SA S6 D4 S2 D6 D9 DT DK D3 D5" themes="finesse one-card" rating="1110" allow="worse-card">
    <deal north="KJ952.AT.K32.752" east="AT843.Q.Q8765.Q9" south="Q76.J73.AJ9.KT84" west=".K986542.T4.AJ63"/>
    <line>
      <expect card="DJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0f411fe0e8" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:SA" turn-up="SA" played="H2 H7 HQ H6 HT H3" themes="finesse one-card" rating="1110" allow="worse-card">
    <deal north="973.QT9.842.AQT9" east="AK82.J63.KT.6432" south="J64.K542.Q973.J5" west="QT5.A87.AJ65.K87"/>
    <line>
      <expect card="H4 H5" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-67a77cd206" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S8" turn-up="S8" played="S3 ST S4 S5 DK D6 D4 D2 DJ" themes="doubtful-card one-card" rating="1110" allow="worse-card">
    <deal north="K9632.Q3.T32.J97" east="QT.T9.AKQJ9875.5" south="74.KJ874.6.KT632" west="AJ85.A652.4.AQ84"/>
    <line>
      <expect card="S7" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e42173e051" title="One card, at trick 2" trump="H" lead="E" hide="N E W" facts="N:H3" turn-up="H3" played="S4 S7 ST SJ S2 S3" themes="finesse one-card" rating="1110" allow="worse-card">
    <deal north="J852.9732.A32.63" east="K9643.6.KQJ.A842" south="AQ7.KJT84.864.J5" west="T.AQ5.T975.KQT97"/>
    <line>
      <expect card="SQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-438c7f03ef" title="One card, at trick 6" trump="D" lead="N" hide="N E W" turn-up="D5" played="H5 H3 HK H2 H4 HT HQ H9 D4 D7 DK D5 D3 DT DA D9 HA DJ H6 C5 CK" themes="second-hand-low one-card" rating="1120" allow="worse-card">
    <deal north="A4.AQ75.A864.T32" east="KT6.93.J97.KQ764" south="QJ.KJ864.K32.AJ8" west="987532.T2.QT5.95"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-aab1c78df6" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:C6" turn-up="C6" played="D9 D7 D2 DK D3 DT" themes="finesse one-card" rating="1130" allow="worse-card">
    <deal north="A85.K8.K8643.KQ6" east="732.Q92.QT9.T953" south="JT9.J63.AJ7.AJ84" west="KQ64.AT754.52.72"/>
    <line>
      <expect card="DJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7d69fa34d9" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HJ" turn-up="HJ" played="D2 D4 D9 DJ S2 S3 SK S4 S5 SJ SA S8 D7 D6" themes="finesse one-card" rating="1130" allow="worse-card">
    <deal north="AT62.QJ97.J75.AT" east="983.T52.K862.KJ8" south="K5.8643.AQT4.762" west="QJ74.AK.93.Q9543"/>
    <line>
      <expect card="DT DQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f62b1fc324" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:C5" turn-up="C5" played="S2 S9 SQ S3 ST S4" themes="finesse one-card" rating="1130" allow="worse-card">
    <deal north="QT8.KT9.AT983.A8" east="J743..J764.QJT95" south="K652.7542.KQ.K62" west="A9.AQJ863.52.743"/>
    <line>
      <expect card="S5 S6" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ad11a48ae3" title="One card, at trick 6" trump="S" lead="E" hide="N E W" facts="N:ST" turn-up="ST" played="H2 H4 H7 H8 SJ S6 SQ S2 SA S3 S4 C4 D2 D3 D7 DQ HA H6 H3 HK HJ" themes="second-hand-low one-card" rating="1140" allow="worse-card">
    <deal north="JT954.K8.74.A952" east="6.AJT2.KQ65.Q864" south="AKQ.Q964.J982.K7" west="8732.753.AT3.JT3"/>
    <line>
      <expect card="HQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0d3c62b63f" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DQ" turn-up="DQ" played="HA HJ H7 H6 H5" themes="doubtful-card one-card" rating="1140" allow="worse-card">
    <deal north="Q9.KQ64.KQ53.T74" east="KT73.AT953.42.K3" south="J652.J.876.Q9865" west="A84.872.AJT9.AJ2"/>
    <line>
      <expect card="D6 D8 D7" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5e04a8c4c9" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:S8" turn-up="S8" played="CQ C3 C4 CK SQ SA S5 S7 CT" themes="doubtful-card one-card" rating="1140" allow="worse-card">
    <deal north="QJT9843.T.2.AK76" east="A2.4.KT74.QJT852" south="65.J9632.A8653.3" west="K7.AKQ875.QJ9.94"/>
    <line>
      <expect card="S6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2b91b089ee" title="One card, at trick 5" trump="H" lead="S" hide="N E W" facts="E:HQ" turn-up="HQ" played="DK D3 D5 H4 CK H2 C7 C2 SK SA S5 S6 DT D6 HT D2 CJ" themes="doubtful-card one-card" rating="1140" allow="worse-card">
    <deal north="875.J73.865.9532" east="J62.AQT4..AKQJ64" south="KQ93.62.AKJ9742." west="AT4.K985.QT3.T87"/>
    <line>
      <expect card="H6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8556897e56" title="One card, at trick 5" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="DK D6 D3 D2 D4 S5 D8 DT CQ CA C8 C7 C2 CK S3 C3 D5" themes="doubtful-card one-card" rating="1140" allow="worse-card">
    <deal north="QT7.QJT92.T2.K98" east="AJ63.A7.KQ9754.7" south="985.8653.6.QJT43" west="K42.K4.AJ83.A652"/>
    <line>
      <expect card="S8 S9" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9b3fb14e4c" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="HT" played="CA C7 C9 C5 C8 C2 CQ C6 H2 H3 HJ HA H4 H5" themes="finesse one-card" rating="1140" allow="worse-card">
    <deal north="AK72.A9764.T5.72" east="T86.Q852.862.KQ9" south="J543.KT3.Q743.65" west="Q9.J.AKJ9.AJT843"/>
    <line>
      <expect card="HT" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b6c29bd3f7" title="One card, at trick 4" trump="D" lead="S" hide="N E W" facts="E:D4" turn-up="D4" played="H3 H2 HA H8 H4 HQ H7 H6 C5 C2 CT CA C4 C6" themes="finesse one-card" rating="1150" allow="worse-card">
    <deal north="K64.A954.85.A974" east="T85.KQ8.432.Q865" south="A3.JT73.QJT6.KJ2" west="QJ972.62.AK97.T3"/>
    <line>
      <expect card="CJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-995b88fc1c" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HA" turn-up="HA" played="S7 SK S9 S3 CK C3 C4 C2 C8 C7 CA C5 DJ D3" themes="finesse one-card" rating="1150" allow="worse-card">
    <deal north="43.AQJ.JT94.A964" east="752.T9842.763.52" south="AK86.75.K82.KQT8" west="QJT9.K63.AQ5.J73"/>
    <line>
      <expect card="D2 D8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9e56a160c5" title="One card, at trick 3" trump="S" lead="S" hide="N E W" turn-up="S8" played="S4 S2 S7 S8 H8 H6 H2 HT DJ D2" themes="finesse one-card" rating="1150" allow="worse-card">
    <deal north="7.AQT543.JT4.Q92" east="A8.KJ987.32.KJ86" south="QT643.6.K96.7543" west="KJ952.2.AQ875.AT"/>
    <line>
      <expect card="D6 D9" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-33a79e1803" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:HA" turn-up="HA" played="SK S6 S3 S2 SA S8 SQ H6 C8 C2 C3 CT DJ D7" themes="finesse one-card" rating="1160" allow="worse-card">
    <deal north="Q3.J98.JT2.AQT54" east="2.AKT6.975.KJ987" south="AKT9754.Q4.K43.2" west="J86.7532.AQ86.63"/>
    <line>
      <expect card="D3 D4" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b9b21680e6" title="One card, at trick 6" trump="D" lead="N" hide="N E W" facts="W:D2" turn-up="D2" played="SA S5 SK S3 S8 S6 D3 S4 H7 H3 H2 HT C5 C6 CA CT C2 CQ C7 C4 DJ D5" themes="finesse one-card" rating="1170" allow="worse-card">
    <deal north="AT9872.62.JT6.QT" east="65.AKT54.Q5.9875" south="K.QJ97.K9873.K64" west="QJ43.83.A42.AJ32"/>
    <line>
      <expect card="D7 D9 D8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-56b7f0e071" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:DK" turn-up="DK" played="SA D5 S2 SQ CA C6 C7 C5 C8" themes="doubtful-card one-card" rating="1170" allow="worse-card">
    <deal north="AJ753..9872.KQJ5" east=".QJ9.AJ5.AT98432" south="KT98642.K843.4.6" west="Q.AT7652.KQT63.7"/>
    <line>
      <expect card="D4" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9a0695060a" title="One card, at trick 4" trump="H" lead="N" hide="N E W" turn-up="H8" played="HQ HT H4 H3 HA S2 H2 H7 HK S3 H9 H8 DJ D5" themes="finesse one-card" rating="1170" allow="worse-card">
    <deal north="J95.AKQ65.JT983." east="KQ732.T.Q65.AQ62" south="84.J942.K74.K987" west="AT6.873.A2.JT543"/>
    <line>
      <expect card="D4 D7" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-62d2204a0a" title="One card, at trick 6" trump="S" lead="N" hide="N E W" facts="W:SK" turn-up="SK" played="C3 CT CQ CA HK HA H2 H8 CK S5 C2 C4 HJ S4 H5 H3 D6 D4 DJ DK HT" themes="doubtful-card one-card" rating="1180" allow="worse-card">
    <deal north="T982.A3.J53.K963" east="J75.JT97642.K7.T" south="Q4.8.T9862.Q8752" west="AK63.KQ5.AQ4.AJ4"/>
    <line>
      <expect card="SQ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1a97ea6894" title="One card, at trick 3" trump="S" lead="S" hide="N E W" facts="E:ST" turn-up="ST" played="D7 DQ D4 D5 C7 C2 CA C5 C3" themes="doubtful-card one-card" rating="1180" allow="worse-card">
    <deal north="K9652.KQ4.J42.K2" east="AT7.96.T5.AT8643" south="43.JT52.K98763.5" west="QJ8.A873.AQ.QJ97"/>
    <line>
      <expect card="S3 S4" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-702439b7ae" title="One card, at trick 4" trump="D" lead="N" hide="N E W" facts="W:D3" turn-up="D3" played="C5 C2 C9 CJ S2 S7 SK D4 D8 D2 DK D7 D6 D9" themes="finesse one-card" rating="1180" allow="worse-card">
    <deal north="QJ87.A5.K65.AQT5" east="AKT95.742.Q97.82" south=".KJ863.AJT84.976" west="6432.QT9.32.KJ43"/>
    <line>
      <expect card="DT DJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fa40e26b11" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="C9" played="D7 DJ DA DT D2" themes="doubtful-card one-card" rating="1190" allow="worse-card">
    <deal north="AJ4.Q6.QJ.KQ7654" east="K63.KT832.A642.2" south="QT9852.AJ95.T.98" west="7.74.K98753.AJT3"/>
    <line>
      <expect card="C8 C9" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-449cdcf315" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D8" turn-up="D8" played="CA C8 C6 C5 C3 D2 CJ C7 H4 H8 HK HA C2" themes="doubtful-card one-card" rating="1200" allow="worse-card">
    <deal north="942.KT5.983.KT75" east="AQJ.AJ62.7.A9432" south="KT63.Q9743.542.8" west="875.8.AKQJT6.QJ6"/>
    <line>
      <expect card="D4 D5" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-60ac210c43" title="One card, at trick 3" trump="D" lead="W" hide="N E W" turn-up="DJ" played="SK S3 S2 S6 S4 S7 SA S9 S8" themes="doubtful-card one-card" rating="1200" allow="worse-card">
    <deal north="J73.A6.AK6.QT872" east="A852.53.9832.965" south="96.KT9872.QJT.AK" west="KQT4.QJ4.754.J43"/>
    <line>
      <expect card="DT DQ DJ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c0a1a28385" title="One card, at trick 6" trump="C" lead="N" hide="N E W" turn-up="C6" played="H3 HK H5 HQ D2 D3 DK D8 D5 D9 DQ DA HJ C6 H4 H2 D4 DT D7 D6 SJ S2" themes="finesse one-card" rating="1210" allow="worse-card">
    <deal north="JT.T743.T98.T542" east="Q2.AK962.Q72.K93" south="K63.J85.AJ63.Q87" west="A98754.Q.K54.AJ6"/>
    <line>
      <expect card="S3 S6" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8c950d7661" title="One card, at trick 6" trump="S" lead="S" hide="N E W" facts="E:S4" turn-up="S4" played="HA H2 H5 H4 H7 HK H8 H9 CA C2 C3 C7 CJ C5 C6 CK HQ H6 D4 S3 C8" themes="doubtful-card one-card" rating="1210" allow="worse-card">
    <deal north="AJT972.85.64.T52" east="KQ43.94.KT82.863" south="6.AQT73.QJ975.K7" west="85.KJ62.A3.AQJ94"/>
    <line>
      <expect card="S6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-383ede6045" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:DJ" turn-up="DJ" played="CA C2 C7 C3 C5 C8 CK CJ CT S5 C4 D3 S2 S3 ST SK S6 S8" themes="finesse one-card" rating="1210" allow="worse-card">
    <deal north="K64.KT2.74.AQ654" east="Q982.J865.Q53.82" south="AJ3.A4.A986.KT97" west="T75.Q973.KJT2.J3"/>
    <line>
      <expect card="SJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-241faf6ffc" title="One card, at trick 2" trump="H" lead="W" hide="N E W" turn-up="H9" played="S6 S4 SA ST S5" themes="doubtful-card one-card" rating="1220" allow="worse-card">
    <deal north="K43.QJ652.97.K92" east="A975.KT43.T2.A84" south="T.987.KQ543.QT53" west="QJ862.A.AJ86.J76"/>
    <line>
      <expect card="H7 H9 H8" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-56d9c7c486" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:C6" turn-up="C6" played="DQ D4 D2 DK S2 S7 ST SQ D6 DA D3 S4 SA SK S8 S6 S5" themes="doubtful-card one-card" rating="1220" allow="worse-card">
    <deal north="Q96.975.9762.Q92" east="A532.J82.AK.T764" south="K7.T643.QJT853.K" west="JT84.AKQ.4.AJ853"/>
    <line>
      <expect card="CK" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-89b1079bd8" title="One card, at trick 6" trump="C" lead="N" hide="N E W" facts="W:C6" turn-up="C6" played="S3 S7 S9 SJ C4 C2 C9 CT HK H6 H3 H2 HQ H9 H4 C7 DK D6 D2 D3 DJ" themes="doubtful-card one-card" rating="1230" allow="worse-card">
    <deal north="AQ3.J43.853.QJ82" east="87.2.AKQJT974.97" south="T942.AKQ875.6.KT" west="KJ65.T96.2.A6543"/>
    <line>
      <expect card="CK" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-06d829a1c3" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:C6" turn-up="C6" played="SA S3 S4 ST S5 S7 SK SJ S6 H4 SQ S9 H2 H5 HQ H8 DQ D3" themes="finesse one-card" rating="1240" allow="worse-card">
    <deal north="K64.Q96.QJT2.AJ4" east="JT.J84.K73.T8763" south="AQ852.AT32.A85.K" west="973.K75.964.Q952"/>
    <line>
      <expect card="D5 D8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-408cec1629" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="CJ" played="D7 D3 DQ D5 D8 DT DJ DA SJ SA S2 S4 D6" themes="doubtful-card one-card" rating="1250" allow="worse-card">
    <deal north="JT95.A4.A43.A983" east="AQ6.JT6.Q86.KQ76" south="K732.K9753.T5.JT" west="84.Q82.KJ972.542"/>
    <line>
      <expect card="CT CJ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ecb37d2545" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:C9" turn-up="C9" played="D2 DK D3 D6 S3 C3 S7 S8 D5 D7 DA C6 S2" themes="doubtful-card one-card" rating="1250" allow="worse-card">
    <deal north="K98.K74.A842.AQJ" east="65432.J53.K.T876" south=".QT982.JT953.543" west="AQJT7.A6.Q76.K92"/>
    <line>
      <expect card="C4 C5" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6ae506fdf4" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S4" played="CK C2 C5 C7 CJ C3 D7 C6 CA C9 D9 S4 S8 S6 SK S3 S9 S5" themes="finesse one-card" rating="1260" allow="worse-card">
    <deal north="K92.Q873.J85.932" east="753.AT642.QT97.5" south="AJT84.K95.AK2.76" west="Q6.J.643.AKQJT84"/>
    <line>
      <expect card="ST SJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-61a2a90d3c" title="One card, at trick 4" trump="C" lead="E" hide="N E W" turn-up="C2" played="DQ D6 D4 DK C6 C3 C9 C5 CJ H3 C2 CA DT" themes="doubtful-card one-card" rating="1270" allow="worse-card">
    <deal north="K65.T5.K53.KQ762" east="72.84.QJT92.A843" south="QJT83.KJ72.6.JT9" west="A94.AQ963.A874.5"/>
    <line>
      <expect card="CT" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-622bc35925" title="One card, at trick 4" trump="D" lead="N" hide="N E W" turn-up="D9" played="DJ DA D2 D9 SK S2 S4 S6 SA S8 S7 S9 S5" themes="doubtful-card one-card" rating="1270" allow="worse-card">
    <deal north="J96..KQJ84.K5432" east="AK53.972.A73.T98" south="82.AQ643.652.AJ6" west="QT74.KJT85.T9.Q7"/>
    <line>
      <expect card="D5 D6" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d356136ada" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:S3" turn-up="S3" played="DK D2 DT D4 D5 D3 DA S2 CA CK C3 C2 C8" themes="doubtful-card one-card" rating="1280" allow="worse-card">
    <deal north="AKQ74.Q6.AT.7642" east="8632.843.4.AJ985" south="T9.KT975.KQ765.K" west="J5.AJ2.J9832.QT3"/>
    <line>
      <expect card="S9 ST" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-249b68dd69" title="One card, at trick 6" trump="C" lead="E" hide="N E W" facts="N:C3" turn-up="C3" played="S5 SJ SQ S2 S9 S3 SA SK H3 H8 H2 H4 DA D4 D6 D9 D5 DJ D7 DK S7" themes="doubtful-card one-card" rating="1290" allow="worse-card">
    <deal north="T8432.4.76.QJT73" east="A765.KJ93.K9.A82" south="KJ.AQT8.AT8532.5" west="Q9.7652.QJ4.K964"/>
    <line>
      <expect card="C5" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-24e6a7a60f" title="One card, at trick 6" trump="D" lead="E" hide="N E W" facts="N:D5" turn-up="D5" played="C2 CQ CA C5 C4 C8 C9 CT D3 D9 DT DQ C7 CK C6 HT H2 HQ HA H5 D4 D2" themes="finesse one-card" rating="1290" allow="worse-card">
    <deal north="A962.AJT.T654.85" east="875.765.Q72.9732" south="J3.9432.AJ83.KQT" west="KQT4.KQ8.K9.AJ64"/>
    <line>
      <expect card="D8 DJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
</puzzles>
