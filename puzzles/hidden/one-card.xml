<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="One-card problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-7d63a6d1ac" title="One card, at trick 1" trump="C" lead="W" hide="N E W" turn-up="CA" played="H6 H4 H8" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="A92.AJ54.43.KT93" east="KJ43.8.J9865.J84" south="875.KQ2.AT72.A65" west="QT6.T9763.KQ.Q72"/>
    <line>
      <expect card="HQ HK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-51aaa8e274" title="One card, at trick 1" trump="H" lead="W" hide="N E W" turn-up="H7" played="S2 S7 SJ" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="QT7.Q6.AQT54.K54" east="J5.K8.9632.AJT32" south="AK63.AJ74.K7.Q86" west="9842.T9532.J8.97"/>
    <line>
      <expect card="SK SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-489c83ab6a" title="One card, at trick 1" trump="C" lead="W" hide="N E W" turn-up="C4" played="H4 H3 HK" themes="fourth-hand-cheaply one-card" rating="630" allow="worse-card">
    <deal north="93.763.542.AJ976" east="2.KT9.AQT63.QT82" south="AQJ8765.A82.8.K4" west="KT4.QJ54.KJ97.53"/>
    <line>
      <expect card="HA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-2739e51789" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:D6" turn-up="D6" played="SA SJ S3 S8 S6 H4" themes="third-hand-high one-card" rating="670" allow="worse-card">
    <deal north="AQT652.9.92.A653" east="J.A64.AKJ43.QJ72" south="K743.KQJ732.T5.4" west="98.T85.Q876.KT98"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a231d16776" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="H6 H4 HK H2 H3 C2" themes="third-hand-high one-card" rating="700" allow="worse-card">
    <deal north="K84.KJ953.8.AQ87" east="A9632.2.AKQJ4.92" south="QJT.AT86.963.K54" west="75.Q74.T752.JT63"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-92dc1e7306" title="One card, at trick 2" trump="D" lead="S" hide="N E W" facts="E:D6" turn-up="D6" played="H4 HJ HA H2 H7 H5" themes="third-hand-high one-card" rating="710" allow="worse-card">
    <deal north="AJ.A7.QT97.JT642" east="763.T52.AKJ65.K5" south="42.K8643.832.A87" west="KQT985.QJ9.4.Q93"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7f8ee1fbec" title="One card, at trick 3" trump="D" lead="N" hide="N E W" turn-up="D4" played="H8 HQ HK H2 D5 D4 D7 D2 D8 S2" themes="third-hand-high one-card" rating="740" allow="worse-card">
    <deal north="A98.AJ98.87.AT43" east="KQJ7632.Q.2.QJ82" south=".KT7654.AT653.95" west="T54.32.KQJ94.K76"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f3a62063e3" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:HJ" turn-up="HJ" played="D6 D3 DA D4 D2 DK D8 D5 H6 H2" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AJ54.KJ863.K4.T8" east="87.QT92.QJ86.Q62" south="6.A7.953.KJ97543" west="KQT932.54.AT72.A"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a82c726f6f" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:H7" turn-up="H7" played="DA D2 D7 H2 HT HA H8 H5 C7 C4 CT C8 C2 S2" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="T84.65.QJ7.JT532" east="AJ62.KQJT7432..8" south="K3.A.AT8654.AQ97" west="Q975.98.K932.K64"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f40bd06038" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:SJ" turn-up="SJ" played="S4 S3" themes="third-hand-high one-card" rating="750" allow="worse-card">
    <deal north="AK942.Q9.AT64.QT" east="7653.J874.Q9.964" south="Q8.AKT5.32.AJ875" west="JT.632.KJ875.K32"/>
    <line>
      <expect card="SQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8cc40b3f60" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H4" played="CK C2 C7 C3 H3 H2 H8 HQ S6 SK S5 S2 CQ C6 C9" themes="fourth-hand-cheaply one-card" rating="750" allow="worse-card">
    <deal north="985.AT72.A53.J62" east="AJ2.985.QJT6.T97" south="QT7643.Q4.9874.3" west="K.KJ63.K2.AKQ854"/>
    <line>
      <expect card="H4" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-045eb39fb5" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="HJ" played="H4 H5 H7 H8 H2 H3 HK D7 D6 S3 DJ D3" themes="return-partners-suit one-card" rating="770" allow="worse-card">
    <deal north="742.K5.T9864.QJ2" east="AJT83.7.7.AK8643" south="Q9.J9862.AKQJ2.9" west="K65.AQT43.53.T75"/>
    <line>
      <expect card="DQ DA DK D2" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d5878040cf" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:SK" turn-up="SK" played="CA C5 C9 C2 CQ C6 CT C3 D3 D4" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="AQ.976.QJ93.AQJ8" east="5.QJT843.AT84.65" south="T9864.A.K652.KT9" west="KJ732.K52.7.7432"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-788cdde645" title="One card, at trick 2" trump="D" lead="S" hide="N E W" facts="E:DJ" turn-up="DJ" played="S5 S2 ST S3 S4 C6" themes="third-hand-high one-card" rating="770" allow="worse-card">
    <deal north="JT8764.863.6.Q43" east="3.KJ7.AQJ853.AJ6" south="AQ95.Q2.K972.K82" west="K2.AT954.T4.T975"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3123a1b32f" title="One card, at trick 2" trump="H" lead="N" hide="N E W" facts="W:HQ" turn-up="HQ" played="CK C4 C3 C8 C2 C6" themes="third-hand-high one-card" rating="780" allow="worse-card">
    <deal north="KJ753.2.75.KQ952" east="94.K6543.QT64.64" south="862.987.K82.AT73" west="AQT.AQJT.AJ93.J8"/>
    <line>
      <expect card="CA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-43d46d72bc" title="One card, at trick 5" trump="C" lead="N" hide="N E W" facts="W:CT" turn-up="CT" played="HK H4 H3 H2 HA H9 H7 H6 H5 HQ C3 HJ SJ SA S4 S7 D4 D2 DJ" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="Q84.AKT85.KT2.97" east="KT97.Q94.J65.AK2" south="J63.73.Q83.QJ863" west="A52.J62.A974.T54"/>
    <line>
      <expect card="DQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-ba52b899d8" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:C4" turn-up="C4" played="SA S8 H2 S4 H3 H9 H4 H5 DK D2 D6 DA S6 SQ C2 S2 D5 D4 DJ" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="T742.AJ5.64.AK94" east="AJ9653.Q763.AJ.7" south="KQ8.KT9.KQ83.Q83" west=".842.T9752.JT652"/>
    <line>
      <expect card="DQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-957fe1f342" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:C8" turn-up="C8" played="HK HA H5 HT DA D6 D2 D3 DQ DK D4 D7 S3 SQ S4 S9 D8 S8" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="AKQ52.JT.842.983" east="84.KQ973.73.J642" south="T9.A8642.AQJ9.QT" west="J763.5.KT65.AK75"/>
    <line>
      <expect card="DJ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-299a8bf4fd" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H8" played="HK H4 H5 H8 HA C2 H2 HQ DJ D2 D9 DQ CT CQ C3 C5 SJ S3 S2" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="843.4.T872.J8732" east="AQT62.7652.9.AK5" south="K75.Q8.AKQ64.T64" west="J9.AKJT93.J53.Q9"/>
    <line>
      <expect card="SK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-c2f59f47b1" title="One card, at trick 5" trump="D" lead="N" hide="N E W" turn-up="D6" played="D3 D4 DA D6 D5 D9 DQ DJ DK S2 D7 H2 C3 C4 CJ CA S6 S3 ST" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="K73.7.KQ832.9653" east="T542.QJT4.J4.K84" south="Q9.A653.AT75.QJ7" west="AJ86.K982.96.AT2"/>
    <line>
      <expect card="SQ" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-8d206c6c3c" title="One card, at trick 1" trump="D" lead="N" hide="N E W" facts="W:D8" turn-up="D8" played="S4 S8" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="AJ54.J96.Q2.KT72" east="QT8.KT53.AT6.Q94" south="K9732.84.43.AJ63" west="6.AQ72.KJ9875.85"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d50d4a8d0c" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SQ" played="D3 D7 D8 DT H4 H3 HQ HA D9 DK D5 DQ H2 HK H8 H7 DJ HT D4" themes="fourth-hand-cheaply one-card" rating="790" allow="worse-card">
    <deal north="AKT85.QT8.Q7.432" east="32.A7.984.QJT987" south="Q74.J9642.AKT2.A" west="J96.K53.J653.K65"/>
    <line>
      <expect card="DA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-2252bffd9f" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:SJ" turn-up="SJ" played="H3 H4" themes="third-hand-high one-card" rating="790" allow="worse-card">
    <deal north="9532.KJ73.95.T52" east="K6.4.KQT863.A874" south="T874.A952.A.KJ93" west="AQJ.QT86.J742.Q6"/>
    <line>
      <expect card="HA H9" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-997b602848" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S7" played="CA CK C2 C5 CQ S2 C4 C8 S4 SA S6 S8 CJ C9 C3 S3 S5 D4" themes="third-hand-high one-card" rating="800" allow="worse-card">
    <deal north="Q95432.J952.J9.K" east="A.KQ3.QT8764.J42" south="K76.84.K532.T985" west="JT8.AT76.A.AQ763"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-983559f7bd" title="One card, at trick 1" trump="H" lead="S" hide="N E W" facts="E:H9" turn-up="H9" themes="lead-trumps-from-five one-card" rating="800" allow="worse-card">
    <deal north="JT5.862.94.K8632" east="A93.A974.AQJ8.Q4" south="64.KQJT53.32.AJ5" west="KQ872..KT765.T97"/>
    <line>
      <expect card="HT HK HQ HJ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-405be91628" title="One card, at trick 4" trump="H" lead="N" hide="N E W" facts="W:H7" turn-up="H7" played="C3 CQ CA C8 C4 C2 C7 CK H9 H6 H2 HQ H3 D4" themes="third-hand-high one-card" rating="810" allow="worse-card">
    <deal north="A96.AQ43.T3.T973" east="KJ8742.9.654.KQ5" south="Q3.K86.AJ72.AJ64" west="T5.JT752.KQ98.82"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c872234b2e" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:CJ" turn-up="CJ" played="H4 H2 HT HJ CK C4 C3 C2 S8 S3 SQ" themes="fourth-hand-cheaply one-card" rating="820" allow="worse-card">
    <deal north="J53.K954.T5.9874" east="KQT76.Q732.QJ3.3" south="A9.T6.K8762.QT62" west="842.AJ8.A94.AKJ5"/>
    <line>
      <expect card="SA" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-77facbfcfe" title="One card, at trick 2" trump="C" lead="E" hide="N E W" turn-up="CK" played="C7 C2 C3 CK S5 S6" themes="third-hand-high one-card" rating="820" allow="worse-card">
    <deal north="T98532.5.AJ75.K4" east="Q6.AQT.K43.QJ976" south="AJ74.7642.QT.AT2" west="K.KJ983.9862.853"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fad375de1a" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D5" turn-up="D5" played="S2 S6 S7 SK D6 D4" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="K54.Q96.JT865.62" east="AQ32.AT72.4.JT75" south="JT96.K3.K972.984" west="87.J854.AQ3.AKQ3"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fb5a12ebf7" title="One card, at trick 6" trump="S" lead="E" hide="N E W" turn-up="S4" played="CK C2 C5 S4 SQ S3 S8 S5 SA H4 S2 S6 SK D7 ST S9 DK DT D3 D6 D2 H5" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="AKQ74.A82.KQ952." east="3.KQ754.T7.AKT74" south="JT82.T63.A43.932" west="965.J9.J86.QJ865"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1b442c4c0f" title="One card, at trick 6" trump="H" lead="N" hide="N E W" facts="W:H9" turn-up="H9" played="SK S2 S3 S4 SA S5 S8 S7 C3 C5 C6 C8 S9 S6 SQ ST D3 D6 DA D2 D7 D8 DQ" themes="fourth-hand-cheaply one-card" rating="830" allow="worse-card">
    <deal north="AKJ6.A65.82.AT93" east="Q52.KJ2.Q943.Q75" south="T83.Q874.KJT6.64" west="974.T93.A75.KJ82"/>
    <line>
      <expect card="DK" principle="fourth-hand-cheaply" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-0a553710eb" title="One card, at trick 6" trump="H" lead="N" hide="N E W" turn-up="HT" played="HQ H6 H9 H3 HA H8 HJ HT S8 S4 SA S2 CK C6 C2 C5 C4 CT CA D2 C3 D3" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="8.AKQ7542.A7.A32" east="974.86.JT98532.5" south="AJ53.J9.K.KQ9874" west="KQT62.T3.Q64.JT6"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8da8156da1" title="One card, at trick 4" trump="S" lead="N" hide="N E W" facts="W:SQ" turn-up="SQ" played="DK D6 D3 D4 DQ D7 DJ D5 DA DT H3 D8 H2 H4" themes="third-hand-high one-card" rating="830" allow="worse-card">
    <deal north="K32.J872.AKQ92.9" east="J874.Q4.T76.J872" south="6.AT653.J3.AKQ53" west="AQT95.K9.854.T64"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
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
  <puzzle id="h-a9697c4e37" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:DA" turn-up="DA" played="C5 C2 CA CT C7 S2 CK C3 S3 S6" themes="third-hand-high one-card" rating="840" allow="worse-card">
    <deal north="A43.Q32.Q3.K9654" east="J6.J9864.742.Q32" south="KT975.75.98.AJ87" west="Q82.AKT.AKJT65.T"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-41804b047b" title="One card, at trick 2" trump="D" lead="W" hide="N E W" turn-up="DK" played="S2 S3 S6 S7" themes="lead-trumps-from-five one-card" rating="840" allow="worse-card">
    <deal north="AT83.JT732.7.T93" east="6.5.T6432.QJ7542" south="K754.AK8.KQJ85.K" west="QJ92.Q964.A9.A86"/>
    <line>
      <expect card="DJ HA HK DK DQ CK" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6fcfadbfe5" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:HJ" turn-up="HJ" played="C7 C6 CA C3 C5 C8 CK C4 CJ" themes="second-hand-low one-card" rating="850" allow="worse-card">
    <deal north="T986.J75.T532.83" east="KJ3.Q64.A64.KJ97" south="Q7.A9832.Q7.QT64" west="A542.KT.KJ98.A52"/>
    <line>
      <expect card="CQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d7fb206963" title="One card, at trick 6" trump="C" lead="W" hide="N E W" turn-up="C8" played="SA ST S6 S8 S5 SJ SK SQ C9 C2 C7 CQ D8 D6 DQ D3 CA H2 C6 C5" themes="return-partners-suit one-card" rating="850" allow="worse-card">
    <deal north="JT.JT3.KJ9852.Q6" east="K62.A965.6.KJT95" south="Q8.K7.AQT7.A8432" west="A97543.Q842.43.7"/>
    <line>
      <expect card="DA DT D7" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9008387177" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:SQ" turn-up="SQ" played="CJ CA C6 C8 H5 H2 HK HA C3 C5" themes="third-hand-high one-card" rating="850" allow="worse-card">
    <deal north="A95.A.AK92.JT943" east="J763.9765.85.AQ5" south="8.QT82.T7643.K76" west="KQT42.KJ43.QJ.82"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-00991cb74a" title="One card, at trick 1" trump="D" lead="S" hide="N E W" facts="E:D5" turn-up="D5" themes="lead-trumps-from-five one-card" rating="850" allow="worse-card">
    <deal north="T98.Q982.732.Q54" east="K2.T753.T65.A932" south="QJ76.A4.KQJ84.76" west="A543.KJ6.A9.KJT8"/>
    <line>
      <expect card="DJ HA DK DQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-241201e6e6" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D8" turn-up="D8" played="CQ CK C3 C4" themes="lead-long-suit one-card" rating="860" allow="worse-card">
    <deal north="KQT94.KJ8.JT8.64" east="652.A9.AK62.QJT9" south=".T6432.9743.AK52" west="AJ873.Q75.Q5.873"/>
    <line>
      <expect card="H3 HT H6 H4 H2" principle="lead-long-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9f153eae9d" title="One card, at trick 2" trump="D" lead="S" hide="N E W" facts="E:D3" turn-up="D3" played="HK H8 S2 H3" themes="keep-to-your-suit one-card" rating="860" allow="worse-card">
    <deal north="832..AQT765.KQT4" east="J965.9763.K932.8" south="QT7.AKQ542.4.973" west="AK4.JT8.J8.AJ652"/>
    <line>
      <expect card="HQ HA" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5513965a2c" title="One card, at trick 5" trump="H" lead="E" hide="N E W" facts="N:HQ" turn-up="HQ" played="C4 C6 CK C8 C2 CT CQ CA SA S6 D3 S5 S4 SJ H2 S8 D6 D2" themes="third-hand-high one-card" rating="860" allow="worse-card">
    <deal north=".KQ652.T98653.T8" east="985.98743.Q2.Q54" south="AT7432.AJ.K7.AJ6" west="KQJ6.T.AJ4.K9732"/>
    <line>
      <expect card="DK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c5b8b6bf03" title="One card, at trick 1" trump="C" lead="E" hide="N E W" facts="N:C4" turn-up="C4" played="HK" themes="second-hand-low one-card" rating="860" allow="worse-card">
    <deal north="97654.65.QJ.J543" east="AJ.KQT2.T863.AQ8" south="KT.AJ987.K75.K92" west="Q832.43.A942.T76"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b91ecac7ae" title="One card, at trick 5" trump="S" lead="S" hide="N E W" facts="E:S4" turn-up="S4" played="H5 H8 HA H3 HJ HQ HK S2 CA C7 C2 C3 C6 CK C4 C9 D2 D4" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="T753.AJ9.QT2.K87" east="K84.QT43.J54.J42" south="Q9.K7652.A763.93" west="AJ62.8.K98.AQT65"/>
    <line>
      <expect card="DA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-885afd90c0" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="DQ" played="S2 SJ SK S3 S6 S4 SA S7 ST SQ S5 S9 C5 C2" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="QJ7.75.A743.T765" east="K65.T42.K85.QJ32" south="943.AQJ83.QT6.K8" west="AT82.K96.J92.A94"/>
    <line>
      <expect card="CK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-71309b0c91" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:HT" turn-up="HT" played="SK S3 S5 H7 D7 D2 D6 DT" themes="lead-trumps-from-five one-card" rating="870" allow="worse-card">
    <deal north="AKT62.4.432.8432" east="Q973.96.86.JT975" south="J854.KQJ532.AQT." west=".AT87.KJ975.AKQ6"/>
    <line>
      <expect card="HJ HK HQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a256b86e79" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S2" turn-up="S2" played="CK C3 C5 C7 CA C2 CT C4 H6 H2" themes="third-hand-high one-card" rating="870" allow="worse-card">
    <deal north="T8.QJ86.J84.AK96" east="A9743.2.A72.Q832" south="K5.KT543.T63.JT5" west="QJ62.A97.KQ95.74"/>
    <line>
      <expect card="HK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f8ec1bdf60" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:D7" turn-up="D7" played="CK" themes="second-hand-low one-card" rating="880" allow="worse-card">
    <deal north="AQ9763.A76.872.6" east="52.Q32.AQ94.KQT9" south="K84.T4.J6.AJ8543" west="JT.KJ985.KT53.72"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bedf3f7613" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="CJ" played="H7 HQ H6 H5 S5 SQ SK S2 C3 S3 CQ CK CA C5 S4 C7 C9" themes="second-hand-low one-card" rating="880" allow="worse-card">
    <deal north="AT75.KQ4.862.QT7" east="Q.63.AQT9.AK9842" south="K98.AJ5.J53.J653" west="J6432.T9872.K74."/>
    <line>
      <expect card="C6" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-50f5543aa1" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DK" turn-up="DK" played="SA S3 S4 S8 SJ" themes="second-hand-low one-card" rating="880" allow="worse-card">
    <deal north="8.A975.K7.KQT932" east="AQJ52.KQ64.A84.J" south="K63.T2.QT632.765" west="T974.J83.J95.A84"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fd890858a9" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:C4" turn-up="C4" played="SA S5 S2 S3 SJ" themes="second-hand-low one-card" rating="880" allow="worse-card">
    <deal north="73.K987.T643.654" east="AQJ84.A3.95.A873" south="KT5.Q54.Q72.KJT2" west="962.JT62.AKJ8.Q9"/>
    <line>
      <expect card="SK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f23309184e" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:C2" turn-up="C2" played="SK S2 ST S8 SA S5 SJ S9 H7 H8" themes="third-hand-high one-card" rating="880" allow="worse-card">
    <deal north="AK743.KJ974..AQ7" east="Q652.Q8.K7643.85" south="JT.AT32.T92.KJ63" west="98.65.AQJ85.T942"/>
    <line>
      <expect card="HA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f522360f63" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C3" played="H5 H2 HK H8 C9 C2 C5 CJ S3 S8" themes="third-hand-high one-card" rating="880" allow="worse-card">
    <deal north="Q543.7642.KT.J64" east="8.KJ3.J954.AQT98" south="A976.98.A876.K32" west="KJT2.AQT5.Q32.75"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c1ecbcf382" title="One card, at trick 5" trump="H" lead="N" hide="N E W" turn-up="HK" played="DJ D7 D3 DA HK H3 H4 H5 H2 HJ HA H6 C5 H7 C4 C3" themes="return-partners-suit one-card" rating="880" allow="worse-card">
    <deal north="62.J3.KQJ62.AJ83" east="J854.A4.T7.KT752" south="KT973.8765.9843." west="AQ.KQT92.A5.Q964"/>
    <line>
      <expect card="D4 D9 D8" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-862033e0de" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C2" played="S4 S5 SK S6 CA C2 C3 C5 CQ C6 C4 C8 CJ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="75.KT964.T942.85" east="KJ932.A.Q8.AQJ97" south="86.752.J763.KT62" west="AQT4.QJ83.AK5.43"/>
    <line>
      <expect card="CK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-76599e3361" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:CT" turn-up="CT" played="DK D3 D2 DA DJ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="KJ54.A842.952.A6" east="Q8.K6.AJT84.T832" south="T2.J95.KQ76.KQ97" west="A9763.QT73.3.J54"/>
    <line>
      <expect card="DQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1a0953cce9" title="One card, at trick 4" trump="C" lead="N" hide="N E W" turn-up="C5" played="D4 D2 DQ D6 C6 C2 CT CJ CK C7 C5 C8 CQ" themes="second-hand-low one-card" rating="890" allow="worse-card">
    <deal north="AQ86.63.K9543.T8" east="2.J842.J72.KQJ43" south="JT7.Q97.AQT.A976" west="K9543.AKT5.86.52"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ebfca2b495" title="One card, at trick 4" trump="H" lead="S" hide="N E W" turn-up="HA" played="HJ H6 H2 HA H4 HQ H8 S9 HK S2 D2 H7" themes="lead-long-suit one-card" rating="890" allow="worse-card">
    <deal north="AKJ9.2.Q92.AQT32" east="86.AT974.KJT4.J8" south="T.KQJ53.865.K965" west="Q75432.86.A73.74"/>
    <line>
      <expect card="C5 CK C9 C6" principle="lead-long-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b8e82d7d6c" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:ST" turn-up="ST" played="DA D6 D5 D4 D7 D8 DQ DK S6 S5 SK SA C4 C6" themes="third-hand-high one-card" rating="890" allow="worse-card">
    <deal north="A82.K73.Q5.K7543" east="QT963.J6.K43.AT6" south="75.AT2.AT972.Q82" west="KJ4.Q9854.J86.J9"/>
    <line>
      <expect card="CQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-710f81deef" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="CK" played="DK D3 D2 DJ DQ D5 D4 C2" themes="lead-long-suit one-card" rating="900" allow="worse-card">
    <deal north="Q.T43.T98653.QJ7" east="AJT6.A92.42.AT65" south="K74.QJ765.J.K432" west="98532.K8.AKQ7.98"/>
    <line>
      <expect card="H6 HQ HJ H7 H5" principle="lead-long-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a23d406910" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="ST" played="D4 DA D3 D5 CA C2 C4 C7 D2 DK S8 D6" themes="return-partners-suit one-card" rating="900" allow="worse-card">
    <deal north="KJ64.K73.AT872.A" east="752.Q6.KJ3.JT852" south="T8.AJT852.5.K964" west="AQ93.94.Q964.Q73"/>
    <line>
      <expect card="CK HA C9 C6" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-aee0c386d2" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S4" played="C8 C4 CA C2 C6 C5 CQ CK H3 H6 HA H2 S3 S2 SJ S5 S6 S8" themes="third-hand-high one-card" rating="900" allow="worse-card">
    <deal north="QJ96.KJ53.32.K43" east="85.96.AQJT764.A6" south="AT43.A84.K95.J52" west="K72.QT72.8.QT987"/>
    <line>
      <expect card="SA" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9bdd5287cf" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:S3" turn-up="S3" played="D2 DT DQ D3" themes="return-partners-suit one-card" rating="900" allow="worse-card">
    <deal north="A82.JT9.J752.AK3" east="Q964.863.T.J9742" south="KJ.A7.AKQ964.Q65" west="T753.KQ542.83.T8"/>
    <line>
      <expect card="DA HA DK C6 C5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a0a076c574" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:C7" turn-up="C7" played="C8 CJ CK C3 C4 C5" themes="lowest-of-sequence one-card" rating="900" allow="worse-card">
    <deal north="97642.T.AT5.K964" east="J5.KQ94.Q976.753" south="K3.A863.83.AQT82" west="AQT8.J752.KJ42.J"/>
    <line>
      <expect card="CT CA CQ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ffa7383fca" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:D2" turn-up="D2" played="S9 S3 SQ S4" themes="return-partners-suit one-card" rating="910" allow="worse-card">
    <deal north="982.952.8543.986" east="63.QJ876.QJ.QJ42" south="AKQ75.KT3.K9.KT5" west="JT4.A4.AT762.A73"/>
    <line>
      <expect card="SA SK DK D9 C5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-162c2d2aab" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:C8" turn-up="C8" played="C7 C4 C9 CK HA C6 H3 HT CA C5 C2 C3" themes="lead-trumps-from-five one-card" rating="910" allow="worse-card">
    <deal north="AT743.KQT.KJ2.92" east="Q.AJ7652.743.K83" south="KJ862..A96.AQT76" west="95.9843.QT85.J54"/>
    <line>
      <expect card="CQ DA" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ea242b117c" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:D9" turn-up="D9" played="S2 S3 SA S5" themes="return-partners-suit one-card" rating="910" allow="worse-card">
    <deal north="KJ72.J7.AK42.A85" east="QT863.T5.83.JT62" south="A4.KQ62.T75.KQ97" west="95.A9843.QJ96.43"/>
    <line>
      <expect card="S4 D7 D5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b439495bec" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:CT" turn-up="CT" played="D4 DQ D7 D6" themes="lead-trumps-from-five one-card" rating="910" allow="worse-card">
    <deal north="975.T82.AT6.AKT2" east="J64.AJ5.J9543.J8" south="A2.Q93.KQ2.97653" west="KQT83.K764.87.Q4"/>
    <line>
      <expect card="C5 SA C9 C7 C6 C3" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c314674e8f" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:D6" turn-up="D6" played="D5 DT D8 D3 CJ CQ C8 C2" themes="lead-conventional-card one-card" rating="910" allow="worse-card">
    <deal north="3.AQ852.KQ752.A2" east="962.96.JT.JT9765" south="AKQJ7.JT3.8.KQ43" west="T854.K74.A9643.8"/>
    <line>
      <expect card="SK SA SQ SJ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-354bdd452b" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C8" played="S3 S2 SQ SA CJ C2 C3 C4" themes="lead-trumps-from-five one-card" rating="920" allow="worse-card">
    <deal north="862.9643.AK862.3" east="QT7.QJ82.QJ.9764" south="A54.75.T5.AKQJ85" west="KJ93.AKT.9743.T2"/>
    <line>
      <expect card="CQ CA CK" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6dfb23691b" title="One card, at trick 4" trump="S" lead="S" hide="N E W" turn-up="S7" played="S3 S6 SK S7 ST S8 S2 SQ H6 H5 HK HA" themes="lead-trumps-from-five one-card" rating="920" allow="worse-card">
    <deal north="KT.5.Q873.Q98653" east="J87.K842.AT4.AK4" south="95432.AT7.J52.J2" west="AQ6.QJ963.K96.T7"/>
    <line>
      <expect card="S9 S5 S4" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-50532d6dff" title="One card, at trick 6" trump="C" lead="E" hide="N E W" turn-up="C2" played="H8 HK H4 H3 C6 CK C4 C5 D9 D7 DQ DA C3 S5 CQ CA D2 D6 DT C2 S2 H2" themes="third-hand-high one-card" rating="920" allow="worse-card">
    <deal north="Q972.T53.7.QT842" east=".QJ98762.Q832.A5" south="AJ43.AK.A6.J9763" west="KT865.4.KJT954.K"/>
    <line>
      <expect card="SA SJ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-72195dc823" title="One card, at trick 1" trump="D" lead="E" hide="N E W" facts="N:DA" turn-up="DA" played="SK" themes="second-hand-low one-card" rating="920" allow="worse-card">
    <deal north="T3.QJ65.AJT64.65" east="KQ986.T84.Q9.KJT" south="A42.97.K52.97432" west="J75.AK32.873.AQ8"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-426524a58e" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="SK" played="D5 D6 DQ D2 DA D3 D8 DJ H6 H3 H8 HT S4 S6" themes="third-hand-high one-card" rating="930" allow="worse-card">
    <deal north="A7543.KQT5.J6.85" east="Q6.J9762.AQ.AQJ7" south="K9.A43.97432.T32" west="JT82.8.KT85.K964"/>
    <line>
      <expect card="SK" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cb30d7f197" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:S8" turn-up="S8" played="DJ DA DT D2 CK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="A.QJ3.KQJ983.432" east="6.AKT97.A.KQT765" south="KJT94.8542.T.AJ8" west="Q87532.6.76542.9"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b8e438e83c" title="One card, at trick 4" trump="D" lead="E" hide="N E W" turn-up="D2" played="HK S5 H6 H4 S3 S8 SQ S4 D5 D2 DT DJ" themes="lead-conventional-card one-card" rating="930" allow="worse-card">
    <deal north="J4.874.K942.QT85" east="K963.AKQ532.T.97" south="875..QJ83.AKJ632" west="AQT2.JT96.A765.4"/>
    <line>
      <expect card="CK CA" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b7a1e3e39b" title="One card, at trick 1" trump="H" lead="E" hide="N E W" facts="N:HA" turn-up="HA" played="DJ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="J72.A764.954.T65" east="KQ6.K53.KQJ32.82" south="AT4.J.A76.AKJ974" west="9853.QT982.T8.Q3"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4c87fe7eea" title="One card, at trick 1" trump="D" lead="S" hide="N E W" facts="E:DJ" turn-up="DJ" themes="avoid-singleton-lead one-card" rating="930" allow="worse-card">
    <deal north="Q93.A972.A87542." east="5.Q8543.J3.J9543" south="A87642.6.KT9.K62" west="KJT.KJT.Q6.AQT87"/>
    <line>
      <expect card="SA H6 C6 C2" principle="avoid-singleton-lead" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f05cdfbd5f" title="One card, at trick 2" trump="C" lead="E" hide="N E W" facts="N:C7" turn-up="C7" played="H8 HK H5 H2" themes="lead-trumps-from-five one-card" rating="930" allow="worse-card">
    <deal north="QJ75.T432.73.987" east="KT8.QJ987.AT9.T5" south="A4.AK6.Q86.KQJ64" west="9632.5.KJ542.A32"/>
    <line>
      <expect card="CJ CK CQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-dd0212c834" title="One card, at trick 1" trump="D" lead="N" hide="N E W" facts="W:D8" turn-up="D8" played="C3 C5" themes="lowest-of-sequence one-card" rating="930" allow="worse-card">
    <deal north="J42.8.T9643.QJ73" east="A86.KJ63.AK2.985" south="QT75.Q742.J.AKT4" west="K93.AT95.Q875.62"/>
    <line>
      <expect card="CK CA" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d2980f7e2e" title="One card, at trick 2" trump="D" lead="S" hide="N E W" turn-up="D6" played="D8 DQ DA D5 D3 D6" themes="finesse one-card" rating="930" allow="worse-card">
    <deal north="A63.853.A3.AKQ72" east="KT84.K942.J65.T3" south="Q9..KT98742.J865" west="J752.AQJT76.Q.94"/>
    <line>
      <expect card="D7 DT D9" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f8cf23d0fa" title="One card, at trick 4" trump="D" lead="S" hide="N E W" turn-up="D6" played="D4 D5 DK D6 CK C6 C2 C3 C5 CT CA C4" themes="lead-trumps-from-five one-card" rating="930" allow="worse-card">
    <deal north="Q965.874.K.KQ985" east="AJT83.KQ.J76.JT6" south="K2.T53.AQ9432.A2" west="74.AJ962.T85.743"/>
    <line>
      <expect card="DA DQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e8efb7df75" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="ST" played="C3 CA C7 C9 C2 CQ CK C4" themes="lead-trumps-from-five one-card" rating="930" allow="worse-card">
    <deal north="K3.T63.A75.AJT82" east="A72.KQ74.JT42.Q7" south="T9654.AJ5.K86.K9" west="QJ8.982.Q93.6543"/>
    <line>
      <expect card="S5 ST S9 S6 S4" principle="lead-trumps-from-five" exact="yes"/>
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
  <puzzle id="h-0725ac7272" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:SJ" turn-up="SJ" played="D5 D4 DT DK H9 H3 HQ HA" themes="return-partners-suit one-card" rating="930" allow="worse-card">
    <deal north="A54.43.97652.J96" east="T732.Q5.4.KT7542" south="K96.A76.AQJT83.8" west="QJ8.KJT982.K.AQ3"/>
    <line>
      <expect card="DJ DA DQ C8" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-dde1ff2e9d" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H8" played="C3 CA C8 C6 C2 C9 H3 C4 H8 HT H5 H2 CK C7 CJ H4" themes="lead-trumps-from-five one-card" rating="930" allow="worse-card">
    <deal north="964.75.863.AQT72" east="8753.62.Q974.J98" south="QT2.AK9843.JT5.6" west="AKJ.QJT.AK2.K543"/>
    <line>
      <expect card="HA HK" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cde2d56694" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C3" played="S5 SJ SA S3 ST SK S4 D2 H4 H7 HJ HQ DQ D8 D3 D6 HK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="J.J532.9762.Q642" east="AT2.KQT6.QJ4.J98" south="K973.A984.K8.AK3" west="Q8654.7.AT53.T75"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d1e84d6f8c" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D6" turn-up="D6" played="S4 S9 SQ SK H6 H4 HQ HK S8 S2 ST D2" themes="return-partners-suit one-card" rating="930" allow="worse-card">
    <deal north="K7652.6.A865.976" east="AJT4.84.J97.KQ43" south="9.QT9.QT32.AJT85" west="Q83.AKJ7532.K4.2"/>
    <line>
      <expect card="HT H9 CA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5420e2c5a2" title="One card, at trick 1" trump="C" lead="E" hide="N E W" facts="N:C9" turn-up="C9" played="DK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="KQ75.AQJ75.84.T9" east="62.T32.KQT5.Q752" south="AJ8.K94.AJ97.KJ3" west="T943.86.632.A864"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b4144c7d0b" title="One card, at trick 5" trump="S" lead="E" hide="N E W" facts="N:S8" turn-up="S8" played="CJ CA C5 D5 D4 D3 DA ST H2 H5 HJ HQ S5 SJ S6 S4 HK" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="Q87532.QT64.A85." east="AJT.K72..JT98743" south="96.A95.KT942.A62" west="K4.J83.QJ763.KQ5"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cf725f6aca" title="One card, at trick 1" trump="H" lead="S" hide="N E W" facts="E:H7" turn-up="H7" themes="avoid-singleton-lead one-card" rating="930" allow="worse-card">
    <deal north="9632.85432.T9.AK" east="QT84.AJT7.5.JT73" south="KJ.Q96.AKQ6432.9" west="A75.K.J87.Q86542"/>
    <line>
      <expect card="DK H6 DA DQ C9" principle="avoid-singleton-lead" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a1a3169375" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:HJ" turn-up="HJ" played="C6 C7 CQ CA H3 H4 HQ HK" themes="return-partners-suit one-card" rating="930" allow="worse-card">
    <deal north="J8.AT4.AT.KJ8653" east="K3.Q976.Q9873.T7" south="AT97654.K.J2.Q92" west="Q2.J8532.K654.A4"/>
    <line>
      <expect card="C9 SA C2" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-91e4d9b5bd" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:H6" turn-up="H6" played="D5 D3 DK D2 DA D8 D4 D9" themes="return-partners-suit one-card" rating="930" allow="worse-card">
    <deal north="9743.7542.QJ654." east="K82.AQ983.T93.53" south="J5.KT.AK7.AQJ874" west="AQT6.J6.82.KT962"/>
    <line>
      <expect card="D7 SJ S5 CA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-6e8d8aecec" title="One card, at trick 2" trump="C" lead="W" hide="N E W" turn-up="C5" played="H5 H4 HA H2 HJ" themes="second-hand-low one-card" rating="930" allow="worse-card">
    <deal north="974.T94.T843.Q98" east="KQJ52.AJ3.A75.K2" south="T8.K82.J962.A753" west="A63.Q765.KQ.JT64"/>
    <line>
      <expect card="HK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-55d1f298db" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C5" played="HA H2 D5 H3 ST S3 SQ SA" themes="lead-trumps-from-five one-card" rating="930" allow="worse-card">
    <deal north="J63.8542.J432.T2" east="KQ98754..Q75.QJ3" south="A2.KQ3.K86.K8654" west="T.AJT976.AT9.A97"/>
    <line>
      <expect card="C5 C8 C6 C4" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-141791d224" title="One card, at trick 1" trump="C" lead="S" hide="N E W" facts="E:C4" turn-up="C4" themes="avoid-singleton-lead one-card" rating="940" allow="worse-card">
    <deal north="T96.J72.753.QJT6" east="Q85432.T.AQJ4.42" south="7.AKQ543.T98.A93" west="AKJ.986.K62.K875"/>
    <line>
      <expect card="HK S7 HA HQ" principle="avoid-singleton-lead" exact="yes"/>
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
  <puzzle id="h-fc20edeb42" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H2" played="DK D2 D3 D5 DQ D4 D6 D9 DJ D8 D7 H2" themes="lead-long-suit one-card" rating="940" allow="worse-card">
    <deal north="Q954.J.842.A9652" east="KT6.A843.AT763.J" south="AJ8.QT52.95.T873" west="732.K976.KQJ.KQ4"/>
    <line>
      <expect card="C3 CT C8 C7" principle="lead-long-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-738806c806" title="One card, at trick 6" trump="C" lead="W" hide="N E W" turn-up="C6" played="HA H6 HQ H4 H7 HK C2 H5 DK D2 D8 D7 DA D9 DQ DT D6 DJ C3 C5 S3 S2" themes="third-hand-high one-card" rating="940" allow="worse-card">
    <deal north="A983.K63.T7.KQ75" east="T2.Q.AK6543.AT42" south="Q74.T954.J92.J96" west="KJ65.AJ872.Q8.83"/>
    <line>
      <expect card="SQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-38bcdc9428" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S2" played="DK D3 D6 D9 DA D4 DQ S2" themes="lead-trumps-from-five one-card" rating="940" allow="worse-card">
    <deal north="5.K97.T8543.AK53" east="Q973.AJ5.Q6.JT62" south="AKJT842.32.9.874" west="6.QT864.AKJ72.Q9"/>
    <line>
      <expect card="SK SA" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-348935c7c0" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="ST S4 S6 SQ DK" themes="second-hand-low one-card" rating="940" allow="worse-card">
    <deal north="6.Q98762.63.K852" east="Q95.KJ.KQT9.T973" south="KJT32.AT.AJ4.AJ4" west="A874.543.8752.Q6"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7ec1ebe6c6" title="One card, at trick 3" trump="S" lead="S" hide="N E W" turn-up="SA" played="S5 S8 SQ SA C4 CT C2 C7" themes="lead-trumps-from-five one-card" rating="940" allow="worse-card">
    <deal north="Q9.QT9643.3.AK97" east="A743.A.742.J8643" south="KJ652.K85.A96.QT" west="T8.J72.KQJT85.52"/>
    <line>
      <expect card="SK SJ DA CQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-09ca5e1f64" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S6" turn-up="S6" played="D5 D3 DK DA C5 C3 CQ CA" themes="return-partners-suit one-card" rating="940" allow="worse-card">
    <deal north="T93.Q82.JT854.43" east="J542.A4.Q73.QT92" south="AQ87.K976.K9.A87" west="K6.JT53.A62.KJ65"/>
    <line>
      <expect card="D9 C8 C7" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c13ffadc97" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:HQ" turn-up="HQ" played="CA C7 C2 CK CQ C8 C3 H2 S2 S3" themes="lowest-of-sequence one-card" rating="940" allow="worse-card">
    <deal north="J962.KQ842.JT6.K" east="53.JT9.K74.AQ954" south="KQ874.63.92.JT87" west="AT.A75.AQ853.632"/>
    <line>
      <expect card="SQ SK" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-23c632f4eb" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="HK HA H8 H3" themes="lead-top-of-sequence one-card" rating="940" allow="worse-card">
    <deal north="KQ984.32.A94.AJ8" east="2.KQT765.T7.T642" south="AJ7.A4.KQ8653.KQ" west="T653.J98.J2.9753"/>
    <line>
      <expect card="DK H4 DQ CK CQ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bde57b7863" title="One card, at trick 4" trump="S" lead="S" hide="N E W" turn-up="SQ" played="ST S7 SA S3 S4 SQ SK S9 SJ C2 S6 D4" themes="lead-conventional-card one-card" rating="940" allow="worse-card">
    <deal north="A864.J854.J7.KJT" east="Q3.A932.T54.AQ53" south="KJT52..AKQ9863.9" west="97.KQT76.2.87642"/>
    <line>
      <expect card="DK DA DQ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8036aff8b8" title="One card, at trick 1" trump="C" lead="E" hide="N E W" facts="N:C8" turn-up="C8" played="H3" themes="lowest-of-sequence one-card" rating="940" allow="worse-card">
    <deal north="K974..KQ42.A8743" east="AT5.T6432.J65.K6" south="J32.AKQ85.T8.QT9" west="Q86.J97.A973.J52"/>
    <line>
      <expect card="HQ HA HK" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1e0d4fd935" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:C6" turn-up="C6" played="H3 H9 HK HA DK DA D2 D4 HQ C4 H4 H8" themes="return-partners-suit one-card" rating="940" allow="worse-card">
    <deal north="82.AJ8.KQJ7.KQT6" east="A95.QT632.AT.972" south="K7.9.986532.AJ84" west="QJT643.K754.4.53"/>
    <line>
      <expect card="D3 D9 D8 D6 D5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-37ac429793" title="One card, at trick 4" trump="D" lead="S" hide="N E W" turn-up="DK" played="CK C4 C5 CA S2 S3 SQ SK D5 DK D6 D3 SJ" themes="second-hand-low one-card" rating="950" allow="worse-card">
    <deal north="K8.AK.QJ854.JT53" east="JT42.T942.AKT2.A" south="A93.Q865.6.KQ982" west="Q765.J73.973.764"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7e6fc4a99a" title="One card, at trick 2" trump="H" lead="S" hide="N E W" facts="E:H2" turn-up="H2" played="DK D3 DJ D2" themes="keep-to-your-suit one-card" rating="950" allow="worse-card">
    <deal north="965.AJ653.J.T943" east="T4.8742.72.AKQ82" south="AQJ2.9.AKQ54.765" west="K873.KQT.T9863.J"/>
    <line>
      <expect card="DQ H9 DA" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-61ab41022f" title="One card, at trick 1" trump="C" lead="S" hide="N E W" facts="E:C2" turn-up="C2" themes="avoid-singleton-lead one-card" rating="950" allow="worse-card">
    <deal north="872.53.KQ986.K83" east="JT3.Q7.T75.AJ752" south="54.AKJ8642.2.QT4" west="AKQ96.T9.AJ43.96"/>
    <line>
      <expect card="HK HA D2 CT C4" principle="avoid-singleton-lead" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-63ef04f63d" title="One card, at trick 2" trump="H" lead="W" hide="N E W" turn-up="HT" played="CQ CA C6 C3 D5 D9" themes="lowest-of-sequence one-card" rating="950" allow="worse-card">
    <deal north="KQJ5.4.K8752.A92" east="A74.Q8532.A9.K64" south="863.AJT9.QJ64.53" west="T92.K76.T3.QJT87"/>
    <line>
      <expect card="DJ DQ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d2cfa35ef1" title="One card, at trick 2" trump="S" lead="E" hide="N E W" facts="N:ST" turn-up="ST" played="S4 S7 SK SA C4 C8" themes="lowest-of-sequence one-card" rating="950" allow="worse-card">
    <deal north="AT.T97.A4.Q65432" east="Q98432..J9852.T8" south="7.A863.KT63.AK97" west="KJ65.KQJ542.Q7.J"/>
    <line>
      <expect card="CK CA" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-55c298778d" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HK" turn-up="HK" played="C4 CT CA C2 H3 HQ H5 H4 ST S2 SK S4" themes="return-partners-suit one-card" rating="950" allow="worse-card">
    <deal north="T5.KQ7.K93.KJ752" east="Q62.5.A765.Q9643" south="AK983.JT94.Q84.T" west="J74.A8632.JT2.A8"/>
    <line>
      <expect card="SA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3535fe26c0" title="One card, at trick 4" trump="H" lead="N" hide="N E W" turn-up="H6" played="DK D8 D4 D2 H3 H2 HK H5 HJ H6 H9 H4" themes="return-partners-suit one-card" rating="950" allow="worse-card">
    <deal north="A3.AQ93.AKQ63.87" east="KJ76.842.J8.QJ92" south="QT98542.KJ.T94.6" west=".T765.752.AKT543"/>
    <line>
      <expect card="DT D9" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fb73d02e9c" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="CQ" played="D8 D5 DK C3 CA C5 C6 C2" themes="lead-trumps-from-five one-card" rating="950" allow="worse-card">
    <deal north="7532.Q75.65.K964" east="A6.KJ942.AKT42.2" south="KJT98.63..AQJT73" west="Q4.AT8.QJ9873.85"/>
    <line>
      <expect card="CQ CJ CT" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b7a53966f7" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C6" turn-up="C6" played="DK D2 D9 DA S3 S8 SK S6" themes="return-partners-suit one-card" rating="950" allow="worse-card">
    <deal north="J753.J64.AT7.A63" east="AQ8.K92.KQ64.J92" south="KT942.A87.8532.4" west="6.QT53.J9.KQT875"/>
    <line>
      <expect card="S2 ST S9 S4 HA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1b05204f9d" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DQ" turn-up="DQ" played="H4 HA H3 H9" themes="lead-conventional-card one-card" rating="960" allow="worse-card">
    <deal north="KJ642.Q9.Q53.J84" east="95.76542.KT84.52" south="AQ7.A.J6.AKQT976" west="T83.KJT83.A972.3"/>
    <line>
      <expect card="CK DJ D6 CA CQ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-890e3972cd" title="One card, at trick 3" trump="C" lead="S" hide="N E W" turn-up="C9" played="C7 C2 C8 C9 HQ HA H3 H8" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="6532.K98.J7632.8" east="J4.QJT74.T94.Q93" south="AT87.A52.Q.AKT76" west="KQ9.63.AK85.J542"/>
    <line>
      <expect card="CA DQ CK" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-569584aea3" title="One card, at trick 3" trump="D" lead="E" hide="N E W" turn-up="D3" played="H4 HQ H2 H3 DA D5 D3 D4" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="J854.93.3.Q65432" east="AK7.AJT4.K74.KJ8" south="T3.KQ8.AQJT82.T7" west="Q962.7652.965.A9"/>
    <line>
      <expect card="DQ DJ DT" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-295b82cc7f" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D3" played="S3 S7 SQ S5 SA S6 S2 SJ H3 H2 HJ HK D4 D6" themes="third-hand-high one-card" rating="960" allow="worse-card">
    <deal north="J7.AK87.A954.K42" east="AQT8.T653.76.AQ3" south="65.942.Q832.T965" west="K9432.QJ.KJT.J87"/>
    <line>
      <expect card="DQ" principle="third-hand-high" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a62714d107" title="One card, at trick 4" trump="D" lead="S" hide="N E W" facts="E:D6" turn-up="D6" played="D5 D8 DA D4 SA S2 S6 S4 S5 SK D2 SQ" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="A8753.AT2.A.T976" east="KJT92.7543.64.AQ" south="6.KJ86.QJ7532.J3" west="Q4.Q9.KT98.K8542"/>
    <line>
      <expect card="DQ DJ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5f1026e894" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C4" played="H7 H4 H9 HK CA C6 C8 C2" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="KQT752.J4.J953.8" east="J4.962.AT764.532" south="8.AK5.KQ8.AQJT94" west="A963.QT873.2.K76"/>
    <line>
      <expect card="CQ S8 CJ CT C9" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-33506803f2" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D3" played="SK S4 S2 S5 SQ S6 S3 S8 SA S7 SJ D4" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="T764.9.AJ2.QT953" east="J32.KT8764.KT8.6" south="85.AJ.976543.KJ2" west="AKQ9.Q532.Q.A874"/>
    <line>
      <expect card="D5 HA D9 D7 D6 D3" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e9697eab42" title="One card, at trick 2" trump="C" lead="S" hide="N E W" facts="E:C6" turn-up="C6" played="S2 SJ SQ SK DK" themes="second-hand-low one-card" rating="960" allow="worse-card">
    <deal north="QT8543.972.3.AQ2" east="K6.J8.KQT64.J643" south="A972.Q653.A982.9" west="J.AKT4.J75.KT875"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3e354129c9" title="One card, at trick 1" trump="C" lead="N" hide="N E W" facts="W:CA" turn-up="CA" played="H2 H7" themes="no-finesse-in-partners-suit one-card" rating="960" allow="worse-card">
    <deal north="KT3.Q652.763.532" east="QJ8.A7.AKJT.KQJ9" south="A962.KJ843.Q854." west="754.T9.92.AT8764"/>
    <line>
      <expect card="HK HJ" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3877c00ab2" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:CA" turn-up="CA" played="HK H9 H4 H3 HJ HT HA H5" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="T94.KQJ7.AQ7.864" east="Q65.T9.KJ64.K752" south="A73.A842.2.QJT93" west="KJ82.653.T9853.A"/>
    <line>
      <expect card="CQ D2 CJ CT C9" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-259a7f3065" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D2" turn-up="D2" played="SA S3 S7 S2 ST S5 DJ S9 CT C4 C2 CA" themes="lead-trumps-from-five one-card" rating="960" allow="worse-card">
    <deal north="K92.QJ95.A62.964" east="AQJT64.63.54.852" south="853.AT82.T9873.A" west="7.K74.KQJ.KQJT73"/>
    <line>
      <expect card="D7 DT D9 D8 D3" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-71cc2edff4" title="One card, at trick 2" trump="D" lead="N" hide="N E W" facts="W:DA" turn-up="DA" played="H5 H6 H9 H2" themes="lead-conventional-card one-card" rating="970" allow="worse-card">
    <deal north="95.KJ754.43.T842" east="AKJ.AQ86.QJ8.J53" south="Q6432.T9.K5.AKQ7" west="T87.32.AT9762.96"/>
    <line>
      <expect card="CK CA CQ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5cb0165bdf" title="One card, at trick 4" trump="S" lead="N" hide="N E W" turn-up="S5" played="CJ CA C2 C7 S7 S6 SA S3 S5 S4 SQ SK" themes="return-partners-suit one-card" rating="970" allow="worse-card">
    <deal north="J43.AT9.K82.JT96" east="QT972.K64.J4.A43" south="K86.Q52.AT65.852" west="A5.J873.Q973.KQ7"/>
    <line>
      <expect card="C8 S8 C5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c78843f1fa" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S5" turn-up="S5" played="DA D2 D4 DT D6 DK D5 DJ CK" themes="second-hand-low one-card" rating="970" allow="worse-card">
    <deal north="T4.Q753.A8763.98" east="8.KJ92.K92.KQT42" south="K7.AT8.Q54.AJ765" west="AQJ96532.64.JT.3"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ba5c03347a" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C7" played="H8 HK HT H4 S6 S3 SQ SK HQ HA C2 C4" themes="return-partners-suit one-card" rating="970" allow="worse-card">
    <deal north="6.AK7653.A82.J63" east="T83.T.QJ95.KQT52" south="Q97542.4.K73.A74" west="AKJ.QJ982.T64.98"/>
    <line>
      <expect card="S2 S9 S7 S5 S4" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-afd3d97530" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:D3" turn-up="D3" played="C2 CQ C3 C4" themes="lead-top-of-sequence one-card" rating="970" allow="worse-card">
    <deal north="A2.J9864.KQ73.J4" east="J976.75.954.A972" south="KQT54.K2.J6.KQ85" west="83.AQT3.AT82.T63"/>
    <line>
      <expect card="SK SQ C8 C5" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-61c7d1470f" title="One card, at trick 4" trump="C" lead="E" hide="N E W" turn-up="C6" played="S6 S5 SQ SA D3 D2 DA D7 C5 C4 CK C3 C6 CT" themes="lowest-of-sequence one-card" rating="980" allow="worse-card">
    <deal north="AT42.875.Q843.K6" east="KJ76.J42.9652.T3" south="95.A96.AJT.AQ952" west="Q83.KQT3.K7.J874"/>
    <line>
      <expect card="CQ CA" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ceb4a0be8f" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:CJ" turn-up="CJ" played="ST S2 SQ S3 C6 C9 CK C2 SK S5 SA S4" themes="lead-trumps-from-five one-card" rating="980" allow="worse-card">
    <deal north="KJT7.QJ95.A842.K" east="952.K8.KQJ9.Q732" south="AQ.A62.53.AT8654" west="8643.T743.T76.J9"/>
    <line>
      <expect card="CA" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a84bc5aa96" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CQ" turn-up="CQ" played="D7 D5 DT DQ HT HA H9 H2 DK DA D2 S5" themes="return-partners-suit one-card" rating="980" allow="worse-card">
    <deal north="KJ75.KJT64.Q.Q63" east="T92.A.KJ974.KJ74" south="AQ8643.Q9.A5.AT9" west=".87532.T8632.852"/>
    <line>
      <expect card="HQ SA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7899e5eb11" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:S5" turn-up="S5" played="HA H3 H4 H2 HQ H7 H5 HT DA D2 D4 D3 DQ" themes="second-hand-low one-card" rating="980" allow="worse-card">
    <deal north="K987532.T2.T863." east="A6.AQJ8.AQJ9.AK5" south="QJ.973.K72.J8642" west="T4.K654.54.QT973"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-262eee49e6" title="One card, at trick 3" trump="C" lead="S" hide="N E W" facts="E:C9" turn-up="C9" played="HK H7 HT H2 HQ H6 HJ H8" themes="singleton-for-ruff one-card" rating="980" allow="worse-card">
    <deal north="QT94.JT.Q74.8765" east="AK87.82.AT962.K9" south="652.AKQ9543.8.Q2" west="J3.76.KJ53.AJT43"/>
    <line>
      <expect card="D8 S6 S5 S2" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f5c3a94936" title="One card, at trick 2" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="DK D2 D6 D8" themes="keep-to-your-suit one-card" rating="980" allow="worse-card">
    <deal north="AJ7.AQT8.J6.K632" east="K9642.J7532.98.4" south="QT8.K9.AKQT543.A" west="53.64.72.QJT9875"/>
    <line>
      <expect card="DQ DA CA" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-09f62aa9bc" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:H9" turn-up="H9" played="CK C2 C3 H2 HJ H4 C6 HA D4 D3 DJ DQ" themes="keep-the-command one-card" rating="980" allow="worse-card">
    <deal north="QT875.KQJ9652.3." east="J32.T874.J.AKQ94" south="K96..AKQT752.762" west="A4.A3.9864.JT853"/>
    <line>
      <expect card="C7" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e4fd2ad60b" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="DJ" played="S6 SQ SJ S5 CK C9 C3 C4 C5 CT CJ C8" themes="lead-trumps-from-five one-card" rating="980" allow="worse-card">
    <deal north="AKQ73.J5.A.KQ765" east="J.AKQT982.654.T9" south="52.6.QJT932.AJ32" west="T9864.743.K87.84"/>
    <line>
      <expect card="DQ S2 DJ DT D9" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9a6d091d86" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CK" turn-up="CK" played="DA D6 D3 D7 D4 D9 DK DJ H8 H4 HQ H3" themes="return-partners-suit one-card" rating="980" allow="worse-card">
    <deal north="83.875.KT53.J632" east="KQ94.942.J7.KQ98" south="J65.AKQT.AQ842.5" west="AT72.J63.96.AT74"/>
    <line>
      <expect card="HA HK C5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cf464a011e" title="One card, at trick 5" trump="S" lead="S" hide="N E W" turn-up="S8" played="SK S2 SJ S4 SQ S6 SA S8 DA D6 DT D2 D4 DK S3 D9" themes="lead-trumps-from-five one-card" rating="980" allow="worse-card">
    <deal north="AJ.J32.A7543.AJ2" east="84.Q98.K86.QT987" south="KQT53.KT54.T.K43" west="9762.A76.QJ92.65"/>
    <line>
      <expect card="ST" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-62c44c8a5c" title="One card, at trick 5" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="CK C4 C8 C3 CA C5 D2 C7 CJ C6 S2 CQ HT H2 HA H5" themes="return-partners-suit one-card" rating="980" allow="worse-card">
    <deal north="J8532.KJT43.T2.8" east="K94.Q72.AJ83.Q73" south="AQT.A9.54.AKJT92" west="76.865.KQ976.654"/>
    <line>
      <expect card="H9 D5 D4" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-83d4e0f86c" title="One card, at trick 5" trump="H" lead="E" hide="N E W" facts="N:HK" turn-up="HK" played="D7 DK DA D6 D2 DQ D4 CT CA C3 S4 C4 S2 S8 SQ S5" themes="lead-trumps-from-five one-card" rating="980" allow="worse-card">
    <deal north="J632.KT.Q6.AJ982" east="K8.Q8.J9874.K763" south="AQT974.AJ542.K.T" west="5.9763.AT532.Q54"/>
    <line>
      <expect card="H4 H5 H2" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-13a3088b50" title="One card, at trick 2" trump="D" lead="S" hide="N E W" facts="E:DJ" turn-up="DJ" played="SA S6 ST S3" themes="keep-to-your-suit one-card" rating="980" allow="worse-card">
    <deal north="KJT.JT74.T963.75" east="Q83.A652.KJ.J932" south="A7542.Q3.A82.KT6" west="96.K98.Q754.AQ84"/>
    <line>
      <expect card="S4 S7 S5 S2 HQ H3" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f5ccb6971d" title="One card, at trick 6" trump="S" lead="E" hide="N E W" facts="N:S6" turn-up="S6" played="DA D5 DK D2 DJ D6 C2 D4 DQ D7 C9 D9 CQ C7 H2 CK H6 HJ HQ H7" themes="return-partners-suit one-card" rating="990" allow="worse-card">
    <deal north="63.63.T942.AK543" east="5.KJ.AQJ83.QJT86" south="AJ2.AQT954.765.7" west="KQT9874.872.K.92"/>
    <line>
      <expect card="HA" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-63f30f306a" title="One card, at trick 3" trump="C" lead="W" hide="N E W" turn-up="C6" played="SK S2 S8 S4 SA SJ H9 C3" themes="fourth-best one-card" rating="990" allow="worse-card">
    <deal north="QJ2.AKT3.AKQ92.8" east="8.J9.T864.KQ7542" south="4.87652.J75.JT63" west="AKT97653.Q4.3.A9"/>
    <line>
      <expect card="H5 H8 H7 H6 H2" principle="fourth-best" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-934ad6ac97" title="One card, at trick 4" trump="H" lead="E" hide="N E W" turn-up="HJ" played="H3 H5 H9 HJ C4 CK C5 C2 HK HA C3 H4" themes="return-partners-suit one-card" rating="990" allow="worse-card">
    <deal north="Q932.J864.6.A874" east="A7.KQ732.QJ742.K" south="K86.AT5.T98.QJ65" west="JT54.9.AK53.T932"/>
    <line>
      <expect card="CQ CJ C6" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c75e5cb6c5" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:C8" turn-up="C8" played="S5 SJ SA C6 CJ CA CT C4 D8 D2 DA D3 HA H3 H2 H5 H6 HT HK H8" themes="return-partners-suit one-card" rating="990" allow="worse-card">
    <deal north="A72.AJ764.A54.94" east=".QT3.KQ93.KQJ876" south="T9853.K92.8.A532" west="KQJ64.85.JT762.T"/>
    <line>
      <expect card="H9" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8034b6622d" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HA" turn-up="HA" played="CA C3 C7 C2 C5 C9 H7 CT D5 D8 DT DJ" themes="lead-trumps-from-five one-card" rating="990" allow="worse-card">
    <deal north="9763.AK2.A8.KQT2" east="AJ54.83.T6.A8654" south="Q.T9654.QJ43.J93" west="KT82.QJ7.K9752.7"/>
    <line>
      <expect card="H5 HT H9 H6 H4" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1a2bd64666" title="One card, at trick 2" trump="H" lead="S" hide="N E W" facts="E:HJ" turn-up="HJ" played="DA D3 D8 D2" themes="keep-to-your-suit one-card" rating="990" allow="worse-card">
    <deal north="AQ987.K9.K8.AT96" east="J43.J64.Q972.J75" south="K6.AT2.AJT65.K42" west="T52.Q8753.43.Q83"/>
    <line>
      <expect card="D6 H2 DJ DT D5" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1abf2a1e78" title="One card, at trick 3" trump="D" lead="E" hide="N E W" facts="N:DA" turn-up="DA" played="CT C7 CA C3 D6 D4 D3 D8" themes="lead-top-of-sequence one-card" rating="990" allow="worse-card">
    <deal north="83.T873.AJT4.853" east="AJ62.A.3.KQJT642" south="K9754.KQ652.K8.7" west="QT.J94.Q97652.A9"/>
    <line>
      <expect card="HK HQ H6 H5 H2" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-899ec7e64d" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S5" played="CA C4 C3 C2 H8 HQ HA H3 CQ D9 C6 CK C5 S7 SQ C7" themes="lead-trumps-from-five one-card" rating="990" allow="worse-card">
    <deal north="A98.Q.AK6542.K54" east="J7.AJ97654.T3.Q3" south="Q65432.KT32.Q9.2" west="KT.8.J87.AJT9876"/>
    <line>
      <expect card="S3 S6 S5 S4 S2 DQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-878dbc899f" title="One card, at trick 3" trump="D" lead="E" hide="N E W" facts="N:D3" turn-up="D3" played="S7 SA S5 S2 HK H8 H5 H3" themes="keep-to-your-suit one-card" rating="990" allow="worse-card">
    <deal north="986432.J5.A3.KQ7" east="KJ7.T63.J752.J92" south="A.AK972.96.AT854" west="QT5.Q84.KQT84.63"/>
    <line>
      <expect card="HA CA" principle="keep-to-your-suit" exact="yes"/>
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
  <puzzle id="h-6c267da76b" title="One card, at trick 5" trump="D" lead="E" hide="N E W" turn-up="D4" played="HA H4 ST H2 C3 CJ CK CA S4 S7 SJ SA DK D4 D2 DA" themes="return-partners-suit one-card" rating="1000" allow="worse-card">
    <deal north="8654.87652.J4.A9" east="97.AQT93.32.8763" south="KQJ32.KJ4.A97.QJ" west="AT..KQT865.KT542"/>
    <line>
      <expect card="SK SQ D9 D7" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-83e1acb0b3" title="One card, at trick 3" trump="H" lead="W" hide="N E W" turn-up="HA" played="DA D3 D4 D8 D5 D6 DQ HJ" themes="lead-top-of-sequence one-card" rating="1000" allow="worse-card">
    <deal north="AJ3.T752.T763.Q6" east="52.964.KQ4.KJT54" south="KQ974.AKQJ.8.A97" west="T86.83.AJ952.832"/>
    <line>
      <expect card="SK SQ HA HK HQ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-038fecce24" title="One card, at trick 4" trump="S" lead="N" hide="N E W" facts="W:S7" turn-up="S7" played="CA C2 C3 C6 C5 C7 CT CQ S2 ST SQ SA" themes="lead-trumps-from-five one-card" rating="1000" allow="worse-card">
    <deal north="T.AQ8.QJ83.AJ954" east="Q6.JT732.9654.72" south="AJ9843.54.A72.T3" west="K752.K96.KT.KQ86"/>
    <line>
      <expect card="SJ S9 S8" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-151e6249cc" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:D7" turn-up="D7" played="SA S4 S7 SQ S8 S5 ST D5 CA C8 C7 C6 C4 CT C9 CJ" themes="lead-trumps-from-five one-card" rating="1000" allow="worse-card">
    <deal north="AJ9832.T62.A8.T8" east="654.AKJ85.KJ9.97" south="KT7.Q4.T6432.KJ6" west="Q.973.Q75.AQ5432"/>
    <line>
      <expect card="D3 DT D6 D4 D2" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4c0aa06348" title="One card, at trick 3" trump="D" lead="S" hide="N E W" facts="E:DQ" turn-up="DQ" played="SK S5 S2 S6 SA SQ ST SJ" themes="singleton-for-ruff one-card" rating="1000" allow="worse-card">
    <deal north="T2.AJ.T3.AKT8742" east="J6.KQ7.AKQ85.J95" south="AK98743.3.762.Q6" west="Q5.T986542.J94.3"/>
    <line>
      <expect card="H3" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fa4f4cfe88" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:D2" turn-up="D2" played="H5 H6 HQ HK SA S6 S3 S4 S5 H7 SK S8 CA C4 CQ C3" themes="keep-to-your-suit one-card" rating="1000" allow="worse-card">
    <deal north="AJ752.KT83.752.Q" east="6.AJ75.KJ86.K532" south="K3.64.AQ43.AT987" west="QT984.Q92.T9.J64"/>
    <line>
      <expect card="C8 H4 CT C9 C7" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d2e2c29ca1" title="One card, at trick 3" trump="H" lead="S" hide="N E W" facts="E:H7" turn-up="H7" played="D6 D7 D4 S7 CJ C2 C4 CA" themes="lead-top-of-sequence one-card" rating="1000" allow="worse-card">
    <deal north="9862.K654.54.K32" east="T7.JT87..QT98764" south="KQJ5.AQ2.QT963.A" west="A43.93.AKJ872.J5"/>
    <line>
      <expect card="SK SQ SJ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-88a39af2dd" title="One card, at trick 3" trump="H" lead="S" hide="N E W" facts="E:H2" turn-up="H2" played="SK C3 S2 SJ CJ C7 C5 CA SQ" themes="second-hand-low one-card" rating="1000" allow="worse-card">
    <deal north="7642.AT84.5.KT95" east="QJ.Q6532.Q73.A86" south="AKT9853..K82.J42" west=".KJ97.AJT964.Q73"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-32cc863002" title="One card, at trick 5" trump="D" lead="S" hide="N E W" facts="E:D5" turn-up="D5" played="CJ CA C2 C8 HJ H2 H5 HA C3 C6 CK CQ S2 S3 SQ S9" themes="return-partners-suit one-card" rating="1000" allow="worse-card">
    <deal north="7652.642.86.K542" east="K83.T95.AQ953.Q8" south="AQ4.A3.T42.JT973" west="JT9.KQJ87.KJ7.A6"/>
    <line>
      <expect card="SA H3" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-97b23e8791" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:SK" turn-up="SK" played="C3 C2 CJ CQ S6 S9 S2 S8 CK" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north="AK764.KJ43.6.Q84" east="T9.QT87.KJ3.KT73" south="532.A95.T987.A52" west="QJ8.62.AQ542.J96"/>
    <line>
      <expect card="CA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-693b91e5fa" title="One card, at trick 5" trump="H" lead="S" hide="N E W" facts="E:HT" turn-up="HT" played="H7 H2 H3 H8 CA CK C2 C7 CJ S6 C3 C9 CQ H4 C8 D2" themes="lead-trumps-from-five one-card" rating="1010" allow="worse-card">
    <deal north="AK542.3.J9862.97" east="Q7.JT8.K7.AQJ654" south="986.KQ9754.AT4.K" west="JT3.A62.Q53.T832"/>
    <line>
      <expect card="HK HQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-aade0551cd" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:DT" turn-up="DT" played="H4 H5 D4 H3 SK S3 SQ S8 SA S7 H2 S6 SJ ST H7 S9" themes="lead-conventional-card one-card" rating="1010" allow="worse-card">
    <deal north="Q.J8742.972.Q843" east="986.AQ95.AJ83.96" south="AKJ542..Q654.AK5" west="T73.KT63.KT.JT72"/>
    <line>
      <expect card="CK CA" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a48778746a" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CK" turn-up="CK" played="HK H5 H4 H2 HA C5 H7 HJ SK H8 S4 S5" themes="lead-top-of-sequence one-card" rating="1010" allow="worse-card">
    <deal north="Q4.QJ2.T85.AKQ62" east="T765.AK63.74.T74" south="AKJ9832.5.KQ96.5" west=".T9874.AJ32.J983"/>
    <line>
      <expect card="DK SA DQ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7af1c14c7f" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C8" played="HA H5 H4 H7 H3 HJ HT H9 D4 D3 DJ DA H2 HQ C2 C3" themes="lead-trumps-from-five one-card" rating="1010" allow="worse-card">
    <deal north="JT9.KQJ5.K7542.4" east="AQ7.T4.QT983.KJ2" south="K864.97.J.T87653" west="532.A8632.A6.AQ9"/>
    <line>
      <expect card="C6 CT C8 C7 C5" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-dc0b708e2d" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S2" played="H6 H3 HA S2 S9 S6 D5 SK D4 DA D8 DT SA S7 C3 S3" themes="lead-trumps-from-five one-card" rating="1010" allow="worse-card">
    <deal north=".Q53.T5.AQ987653" east="K853.AJT7.KJ4.KJ" south="AJT942..AQ7632.T" west="Q76.K98642.98.42"/>
    <line>
      <expect card="SJ ST" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b15c81f557" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:HK" turn-up="HK" played="S4 ST SK S2 S8 S9 S3 SQ D5 D6 DQ DA" themes="singleton-for-ruff one-card" rating="1010" allow="worse-card">
    <deal north="K8.843.K6.KJ7653" east="J92.AKJ965.Q.AT4" south="76543.T72.AT73.9" west="AQT.Q.J98542.Q82"/>
    <line>
      <expect card="C9 S7 S6 S5" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bb92ddcef1" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:H5" turn-up="H5" played="D6 D5 DK D8 H8 H3 HT S6 DQ" themes="second-hand-low one-card" rating="1010" allow="worse-card">
    <deal north="JT743.KQ53.8.532" east="Q.T64.QJ962.Q987" south="AK986..AT75.AKT4" west="52.AJ9872.K43.J6"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-235e12cb4c" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:SQ" turn-up="SQ" played="H5 H4 HK H3 HJ HQ HA S5" themes="lead-conventional-card one-card" rating="1010" allow="worse-card">
    <deal north="KQ864.QT832.9.K7" east="92.A765.A543.T65" south="T75.4.KQJT87.J84" west="AJ3.KJ9.62.AQ932"/>
    <line>
      <expect card="DT DK DQ DJ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e37d8ef424" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="DA" played="SK S3 S7 S4 SA S6 S8 D3 DK D6 H6 D2" themes="lead-trumps-from-five one-card" rating="1010" allow="worse-card">
    <deal north="QJ63.AK96..Q9643" east="T87.QJT75.Q52.J2" south="4.43.AKJ98743.T8" west="AK952.82.T6.AK75"/>
    <line>
      <expect card="DA" principle="lead-trumps-from-five" exact="yes"/>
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
  <puzzle id="h-f917ae2733" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D6" turn-up="D6" played="H9 H5 H2 HQ C3 S6 CQ C2 SA S3 S2 S8" themes="keep-to-your-suit one-card" rating="1020" allow="worse-card">
    <deal north="742.AQ8.965.J873" east="J986.KJT93.AKT3." south="A5.65.Q8.AKQ9654" west="KQT3.742.J742.T2"/>
    <line>
      <expect card="S5 H6 CA CK" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-da7bd0cc25" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:HK" turn-up="HK" played="S3 SQ SA S2 S5 S7 SK H3 DK" themes="second-hand-low one-card" rating="1020" allow="worse-card">
    <deal north="K643.AT8.8642.AT" east="Q.J943.KQ9753.Q9" south="AJ985.65.AJT.J82" west="T72.KQ72..K76543"/>
    <line>
      <expect card="DA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d3293e28da" title="One card, at trick 6" trump="D" lead="N" hide="N E W" turn-up="D7" played="C6 C2 C8 C5 D6 D5 D9 DT C4 C3 D7 C7 SA S2 S7 SJ S4 S5 S9 SK" themes="lead-trumps-from-five one-card" rating="1020" allow="worse-card">
    <deal north="8652.JT63.9.AQ76" east="97.A8.JT32.KJT42" south="KJ.KQ7.KQ864.983" west="AQT43.9542.A75.5"/>
    <line>
      <expect card="DK HK HQ DQ" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9f795bdf94" title="One card, at trick 3" trump="D" lead="N" hide="N E W" turn-up="D9" played="D3 D4 DT D6 DJ D9 D2 DQ HJ" themes="second-hand-low one-card" rating="1020" allow="worse-card">
    <deal north="KJT96.5.K8732.K5" east="AQ7.J64.AQ54.873" south="42.AQT2.JT.AJT92" west="853.K9873.96.Q64"/>
    <line>
      <expect card="HA HQ" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-cacb02f6dc" title="One card, at trick 5" trump="C" lead="N" hide="N E W" facts="W:CQ" turn-up="CQ" played="H9 H2 H3 HQ D4 D3 DK D7 D5 D9 DT DA HK HA H7 H4 SK" themes="second-hand-low one-card" rating="1020" allow="worse-card">
    <deal north="J72.KJT95.A63.32" east="KQ543.A2.K5.8764" south="AT98.873.Q97.AT9" west="6.Q64.JT842.KQJ5"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d8a72a2f2a" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C8" played="SA S4 S8 S6 S5 SK S2 SJ H2 H7 HQ HA CQ C9 C2 CA" themes="return-partners-suit one-card" rating="1030" allow="worse-card">
    <deal north="K94.K842.JT65.K9" east="T82.J97.A7.JT762" south="J6.QT53.432.A854" west="AQ753.A6.KQ98.Q3"/>
    <line>
      <expect card="H3 HT H5" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8c19a95a32" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H3" played="HK H4 H7 H2 HA H5 S9 H3 HJ HQ D2 H9 ST C3 SA S2" themes="return-partners-suit one-card" rating="1030" allow="worse-card">
    <deal north="KJT764.Q54.J8.AJ" east="9.7.AT72.KQT8763" south="AQ3.T932.KQ96.52" west="852.AKJ86.543.94"/>
    <line>
      <expect card="SQ S3" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e7be38fb36" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="S7" played="D6 D7 D4 D3 HK H2 HJ H5 HA H3 C8 H7 H6 H8 S6 H9" themes="lead-trumps-from-five one-card" rating="1030" allow="worse-card">
    <deal north="Q2.AK64.AT87.J76" east="A4.T832.4.Q95432" south="JT9876.J.K532.T8" west="K53.Q975.QJ96.AK"/>
    <line>
      <expect card="SJ ST S9 S8 S7" principle="lead-trumps-from-five" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-edc4ec3b07" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="SA" played="SQ S5 S7 SK SA S2 D9 C2 CT C7 C3 C8" themes="lead-up-to-weakness one-card" rating="1040" allow="worse-card">
    <deal north="5.KT6.T9.AKQJ643" east="7.AQ83.KQ742.982" south="AK643.J94.A63.T5" west="QJT982.752.J85.7"/>
    <line>
      <expect card="C5" principle="lead-up-to-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c43d122def" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SJ" played="S6 S3 SA S2 S8 S4 S5 S7 C5 C6 CA C2 SQ H3 H6 SK" themes="lead-top-of-sequence one-card" rating="1040" allow="worse-card">
    <deal north="73.A8753.J72.KQ2" east="A8.6.A984.J97543" south="KJ42.KQJ9.K63.T6" west="QT965.T42.QT5.A8"/>
    <line>
      <expect card="HK SJ HQ HJ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ddb3203b61" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="S9" played="CJ C8 CA C2 S8 S3 S4 SK D6 C4 DA D2" themes="lead-up-to-weakness one-card" rating="1040" allow="worse-card">
    <deal north="K75.A964.K8763.8" east="AJT82.KQ832..AT4" south="Q93.J75.AT4.9652" west="64.T.QJ952.KQJ73"/>
    <line>
      <expect card="C5 C9 C6" principle="lead-up-to-weakness" exact="yes"/>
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
  <puzzle id="h-a33ea72560" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D9" played="C7 CQ CA CT C2 CK C3 H2 D7 H5 DJ DA HK" themes="second-hand-low one-card" rating="1040" allow="worse-card">
    <deal north="KT9.T32.KQJ654.Q" east="Q632.KQ74.A.A652" south="J75.A6.T98732.KT" west="A84.J985..J98743"/>
    <line>
      <expect card="HA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a4375632f9" title="One card, at trick 6" trump="S" lead="W" hide="N E W" turn-up="S4" played="CA C7 C6 C5 C4 CK CT CQ H4 H7 HK HA C9 CJ S2 S3 S4 S5 SK SA D7" themes="second-hand-low one-card" rating="1040" allow="worse-card">
    <deal north="KT9.QT54.J96.KJ7" east="AJ2.J87.QT874.T6" south="87643.K62.A32.Q5" west="Q5.A93.K5.A98432"/>
    <line>
      <expect card="D2 D3" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-37b40038c1" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:HT" turn-up="HT" played="D4 DK D3 D5 H3 H5 HJ HQ D2 DA D6 D9" themes="lead-top-of-sequence one-card" rating="1050" allow="worse-card">
    <deal north="86.JT72.95.T9762" east="K5.Q6.J8742.AQ84" south="QJT9732.K943.AK." west="A4.A85.QT63.KJ53"/>
    <line>
      <expect card="SQ SJ ST S9" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-605a2ca54e" title="One card, at trick 6" trump="D" lead="N" hide="N E W" facts="W:D6" turn-up="D6" played="C5 C2 C7 C9 H3 HT HK H7 H9 H8 H2 HQ C6 CA C3 CQ H6 D8 H4 HA" themes="lead-conventional-card one-card" rating="1050" allow="worse-card">
    <deal north="754.AQT.T32.J865" east="982.K96.Q75.AT42" south="AKQJT6.87.KJ8.73" west="3.J5432.A964.KQ9"/>
    <line>
      <expect card="SK SA SQ SJ ST" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d086bfad9d" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C7" played="CK C4 C9 C2 C5 CJ D3 C3 DA D8 D6 D2 D5 S2 DK DJ" themes="lead-up-to-weakness one-card" rating="1050" allow="worse-card">
    <deal north="T765.K.AQ754.AJ4" east="Q92.AQJ9652.83.9" south="K4.T43.KT96.7632" west="AJ83.87.J2.KQT85"/>
    <line>
      <expect card="DT D9" principle="lead-up-to-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-72aef6b6a6" title="One card, at trick 6" trump="D" lead="N" hide="N E W" turn-up="D5" played="S7 S5 SQ SA H6 H8 HJ HA DQ D5 D4 C3 DA D7 D2 H2 DK D8 DT H4" themes="return-partners-suit one-card" rating="1050" allow="worse-card">
    <deal north="K9874.Q98.JT42.8" east="5.J542..KQJT9763" south="QT2.A.AKQ963.542" west="AJ63.KT763.875.A"/>
    <line>
      <expect card="ST S2" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-44b715fe69" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="S2" played="S5 S7 S8 ST DA D8 D4 D2" themes="singleton-for-ruff one-card" rating="1060" allow="worse-card">
    <deal north="A7.965.K64.AT765" east="98.AJ32.72.KJ983" south="QT2.Q.AQJT953.Q4" west="KJ6543.KT874.8.2"/>
    <line>
      <expect card="HQ" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-99d30f26db" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:D6" turn-up="D6" played="SK SA S4 SJ H5 HA H8 H2 HQ H9 C6 HK" themes="singleton-for-ruff one-card" rating="1060" allow="worse-card">
    <deal north="J.98.AT963.A9432" east="KQ8652.2.J.KQ876" south="AT973.K765.K42.T" west="4.AQJT43.Q875.J5"/>
    <line>
      <expect card="CT" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9363bff9c2" title="One card, at trick 3" trump="H" lead="N" hide="N E W" facts="W:HK" turn-up="HK" played="DK D6 D2 D7 DA D8 D3 DQ C3 C4" themes="no-finesse-in-partners-suit one-card" rating="1060" allow="worse-card">
    <deal north="K73.J6.AK95.AT53" east="A98.T54.JT86.Q64" south="QJ65.82.432.KJ72" west="T42.AKQ973.Q7.98"/>
    <line>
      <expect card="CK CJ" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-db673be6b5" title="One card, at trick 3" trump="D" lead="N" hide="N E W" facts="W:D4" turn-up="D4" played="D6 DJ D7 D2 SK SJ S7 S3 S2" themes="doubtful-card one-card" rating="1060" allow="worse-card">
    <deal north="6543.98.KT863.Q8" east="KQ982.74.AJ.9432" south="J.AKQJ2.97.AKT76" west="AT7.T653.Q542.J5"/>
    <line>
      <expect card="D9" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3c9b7244f6" title="One card, at trick 1" trump="S" lead="N" hide="N E W" facts="W:S3" turn-up="S3" played="SQ S7" themes="finesse one-card" rating="1070" allow="worse-card">
    <deal north="QJT654.52.73.KQ2" east="7.QT93.94.JT7653" south="A8.A86.AQJ62.A98" west="K932.KJ74.KT85.4"/>
    <line>
      <expect card="S8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b260d35d36" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:S7" turn-up="S7" played="HA H6 H5 H2 H7 HK HT D4 DJ D3 D5 DA" themes="lead-up-to-weakness one-card" rating="1070" allow="worse-card">
    <deal north="K654.QJT5.63.J52" east="AQT873.2.54.K874" south="J.A98743.AT8.AQT" west="92.K6.KQJ972.963"/>
    <line>
      <expect card="DT SJ D8 CA" principle="lead-up-to-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e9cfbd0e90" title="One card, at trick 6" trump="D" lead="S" hide="N E W" facts="E:D3" turn-up="D3" played="HK H2 H3 H4 HA H9 H7 H5 HJ HQ D4 H8 SK S3 S5 S2 S4 S7 SA S8" themes="return-partners-suit one-card" rating="1070" allow="worse-card">
    <deal north="KQ64.73.J864.QT9" east="73.854.T93.K7542" south="AJ5.AKJT6.Q75.J8" west="T982.Q92.AK2.A63"/>
    <line>
      <expect card="SJ CJ C8" principle="return-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-150d5d25c9" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:C5" turn-up="C5" played="D3 D5 DK DT DA DJ D2 D7 D9 S3 D4 DQ SJ" themes="second-hand-low one-card" rating="1080" allow="worse-card">
    <deal north="5.K963.86432.K32" east="KQJ74.AJ87.Q75.T" south="AT9862.54.AK9.Q6" west="3.QT2.JT.AJ98754"/>
    <line>
      <expect card="SA" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-18490d82f1" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CJ" turn-up="CJ" played="D7 D6 DA DT D4 DK D2 DJ S3 SJ S4 S2" themes="singleton-for-ruff one-card" rating="1080" allow="worse-card">
    <deal north="A862.J842.A4.T84" east="Q953.K65.KT.AJ65" south="KJ.Q.Q987532.Q73" west="T74.AT973.J6.K92"/>
    <line>
      <expect card="HQ SK" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0558237458" title="One card, at trick 5" trump="D" lead="E" hide="N E W" turn-up="D5" played="HK H3 HQ H6 HA H4 C8 H7 HT H5 D3 HJ DJ D5 D2 DA" themes="lead-top-of-sequence one-card" rating="1080" allow="worse-card">
    <deal north="T63.J76.65.A9732" east="KQ7.AKT982.2.J65" south="A52.543.AT8.KQT4" west="J984.Q.KQJ9743.8"/>
    <line>
      <expect card="CK CQ" principle="lead-top-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f2ca5b3500" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:D9" turn-up="D9" played="C7 CQ CA C2 HK H8 H5 H3 HQ HT H7 H6 HA HJ H9 DT" themes="lead-conventional-card one-card" rating="1090" allow="worse-card">
    <deal north="J5.JT8.A942.J652" east="96.975.8753.KT87" south="AKQT8732.63.QT.Q" west="4.AKQ42.KJ6.A943"/>
    <line>
      <expect card="SK SA SQ" principle="lead-conventional-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-eda995e1b6" title="One card, at trick 2" trump="C" lead="S" hide="N E W" turn-up="C3" played="C4 C5 CA C3 C8 CT" themes="finesse one-card" rating="1090" allow="worse-card">
    <deal north="K4.JT98.K753.A86" east="753.AQ7.AQJ2.QT3" south="Q9.K653.94.KJ742" west="AJT862.42.T86.95"/>
    <line>
      <expect card="CJ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-eb1cde24d5" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:HA" turn-up="HA" played="C6 C2 CK C4 CA C9 C3 H6 D6 D3 DK D2 D8 D5 DJ DA" themes="singleton-for-ruff one-card" rating="1090" allow="worse-card">
    <deal north="AT2.Q84.52.QJ763" east="K765.J76.QJ964.2" south="8.532.AT73.AKT85" west="QJ943.AKT9.K8.94"/>
    <line>
      <expect card="S8 DT D7" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b901cdc8c3" title="One card, at trick 5" trump="S" lead="S" hide="N E W" facts="E:SQ" turn-up="SQ" played="DK D6 D2 D4 DA DT D3 D5 DJ DQ D7 H3 C3 C4 C8 CJ" themes="keep-the-command one-card" rating="1100" allow="worse-card">
    <deal north="9875.Q52.732.Q74" east="Q642.873.54.T982" south="KJ3.AK9.AKJ98.AJ" west="AT.JT64.QT6.K653"/>
    <line>
      <expect card="HK HA CA" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-08b0627c0f" title="One card, at trick 6" trump="S" lead="W" hide="N E W" turn-up="S7" played="SK S3 S8 S7 SA SJ ST H2 HQ H4 H3 H5 H6 H8 HA D2 DA D4 DT D3 DQ" themes="second-hand-low one-card" rating="1100" allow="worse-card">
    <deal north="QJ3.KT984.753.A8" east="T8.AJ73.AQJ8.952" south="7.52.K9642.KJT43" west="AK96542.Q6.T.Q76"/>
    <line>
      <expect card="DK" principle="second-hand-low" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e80be3085c" title="One card, at trick 4" trump="C" lead="E" hide="N E W" turn-up="C9" played="C6 C3 CK C9 CT CJ CA C5 C8 H4 C2 CQ H3 H2" themes="no-finesse-in-partners-suit one-card" rating="1100" allow="worse-card">
    <deal north="97.A763.KJ52.QJ9" east="KT32.2.Q83.A8764" south="A865.KJ854.T4.53" west="QJ4.QT9.A976.KT2"/>
    <line>
      <expect card="HK HJ" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ca34adc44b" title="One card, at trick 5" trump="S" lead="N" hide="N E W" facts="W:SQ" turn-up="SQ" played="CA C5 C2 CK D9 DT DK D2 CQ S7 C3 C9 H2 H3 H4 H5" themes="keep-the-command one-card" rating="1100" allow="worse-card">
    <deal north="KJ8.63.9.AT87643" east="T9532.4.AQJT.J95" south="64.AQJT75.K86.Q2" west="AQ7.K982.75432.K"/>
    <line>
      <expect card="D8 D6" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c6f439388f" title="One card, at trick 6" trump="H" lead="E" hide="N E W" facts="N:H3" turn-up="H3" played="S4 S2 SK S6 SJ S3 SA S5 S9 ST H2 S8 CA C6 C2 C3 CQ CK C4 C5 D5 D3" themes="no-finesse-in-partners-suit one-card" rating="1100" allow="worse-card">
    <deal north="863.AKQ3.Q95.K76" east="A974.T97.T63.942" south="QT52.J6.KJ742.53" west="KJ.8542.A8.AQJT8"/>
    <line>
      <expect card="DK DJ" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-183acf235a" title="One card, at trick 5" trump="S" lead="N" hide="N E W" turn-up="S3" played="S4 C2 SA S3 H5 HT HK H3 H2 H9 H4 HJ D3 D4 DJ DQ" themes="keep-the-command one-card" rating="1110" allow="worse-card">
    <deal north="QJ842.K2.64.KQT3" east=".Q93.J97.9876542" south="A975.87654.AQT2." west="KT63.AJT.K853.AJ"/>
    <line>
      <expect card="H6 H8 H7" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-eb0f598460" title="One card, at trick 4" trump="D" lead="E" hide="N E W" facts="N:DQ" turn-up="DQ" played="H7 HK H2 H3 S6 SQ S4 C2 HT H9 H4 HA" themes="singleton-for-ruff one-card" rating="1110" allow="worse-card">
    <deal north="T4.93.KQ932.AKT4" east=".QJ874.J876.8732" south="J87652.AK65.T4.9" west="AKQ93.T2.A5.QJ65"/>
    <line>
      <expect card="C9" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-92d9b92bb8" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:S5" turn-up="S5" played="C3 C5 C9 CA DQ D6 D5 DA C4 C2 CK C7" themes="keep-the-command one-card" rating="1110" allow="worse-card">
    <deal north="7642.J3.AT832.94" east="KT85.Q85.QJ4.A82" south="AQ3.K4.K976.KT63" west="J9.AT9762.5.QJ75"/>
    <line>
      <expect card="CT C6" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-36337cf899" title="One card, at trick 2" trump="D" lead="E" hide="N E W" facts="N:DK" turn-up="DK" played="SA S6 S5 S3 S4" themes="lowest-of-sequence one-card" rating="1120" allow="worse-card">
    <deal north="3.QT74.KJ7.AJ862" east="AT942.AK95.A84.9" south="KQJ86.8.QT62.Q75" west="75.J632.953.KT43"/>
    <line>
      <expect card="SJ SK SQ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-070449599c" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:D9" turn-up="D9" played="C5 CQ C3 C4 H6 H2 HT HA CA C2 C8 C6 C9 CK CT CJ" themes="keep-to-your-suit one-card" rating="1120" allow="worse-card">
    <deal north="J76.JT5.AJ93.J64" east="KT3.A73.Q74.A975" south="Q54.K9864.62.KQ2" west="A982.Q2.KT85.T83"/>
    <line>
      <expect card="HK D6 D2" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-921bb175e6" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CQ" turn-up="CQ" played="HA H4 S7 H2 S3 S4 SK S2 D7 D3 DT DQ" themes="keep-the-command one-card" rating="1120" allow="worse-card">
    <deal north="Q962.K32.43.QT52" east="AJ53.AQJ65.JT.63" south="4.T9874.AQ52.A87" west="KT87..K9876.KJ94"/>
    <line>
      <expect card="H7 HT H9 H8" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d969e3e263" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C7" played="H7 H6 HQ H4 H9 HJ HK HA CJ CA C3 C2 H2" themes="doubtful-card one-card" rating="1130" allow="worse-card">
    <deal north="A4.A6.K872.KQJ86" east="QJT5.Q92.A653.A4" south="98762.J4.QJT4.73" west="K3.KT8753.9.T952"/>
    <line>
      <expect card="C7" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d98b84d2c0" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="S7" played="DA D4 DK D3 D5 DQ ST DJ C9 C7 CA C2 D2 D6 SA" themes="discard-from-weakness one-card" rating="1130" allow="worse-card">
    <deal north="Q9.J2.QT764.8542" east="AT.8754.K.KJT963" south="KJ7643.KT6.J3.Q7" west="852.AQ93.A9852.A"/>
    <line>
      <expect card="CQ" principle="discard-from-weakness" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-1a6a5ca9fb" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="SQ" played="D5 D4 D2 DT HK H4 H9 H2 HA H3 HJ H5" themes="keep-the-command one-card" rating="1130" allow="worse-card">
    <deal north="A96.QJ9.J94.8632" east="T43.752.632.AK54" south="Q82.AKT8.AQT.JT9" west="KJ75.643.K875.Q7"/>
    <line>
      <expect card="HT H8" principle="keep-the-command" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-943d8ca25e" title="One card, at trick 5" trump="S" lead="W" hide="N E W" turn-up="SK" played="C5 C6 CK C4 S5 S3 S9 SA D3 C2 DA D2 SK H2 S6 S2" themes="lead-up-to-weakness one-card" rating="1130" allow="worse-card">
    <deal north="A6.T96.Q843.A986" east="QT752.AK8543..K2" south="KJ843.Q.AJ976.J4" west="9.J72.KT52.QT753"/>
    <line>
      <expect card="CJ HQ" principle="lead-up-to-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-562beb72aa" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:DJ" turn-up="DJ" played="SA S3 S5 S7 S6 SK ST C4 C3 C6 CA C2 C5 C7 CK C8" themes="singleton-for-ruff one-card" rating="1140" allow="worse-card">
    <deal north="7.QJ964.J743.A54" east="AQ862.T3.Q62.J72" south="KJ943.8.KT5.KT93" west="T5.AK752.A98.Q86"/>
    <line>
      <expect card="H8 CT C9" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ade1e5ccf2" title="One card, at trick 2" trump="S" lead="N" hide="N E W" turn-up="S2" played="SJ S3 SA S2" themes="return-trumps one-card" rating="1140" allow="worse-card">
    <deal north="JT9864.6.6.K8764" east="3.AQ8752.A42.AT9" south="A5.KJT94.J98.Q32" west="KQ72.3.KQT753.J5"/>
    <line>
      <expect card="S5" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7c442b38f6" title="One card, at trick 3" trump="C" lead="S" hide="N E W" turn-up="C2" played="HK H5 H2 H4 C6 C3 CJ CQ C2" themes="lowest-of-sequence one-card" rating="1150" allow="worse-card">
    <deal north="872.JT82.532.J98" east="T954.94.KJ9.AQ42" south="K6.AK63.AT6.KT76" west="AQJ3.Q75.Q874.53"/>
    <line>
      <expect card="CT CK" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b269d7fb89" title="One card, at trick 3" trump="C" lead="N" hide="N E W" facts="W:CK" turn-up="CK" played="DA D8 D4 DJ D3 D9 D5 S3 C7" themes="lowest-of-sequence one-card" rating="1150" allow="worse-card">
    <deal north="65.K952.A7632.43" east="A84.7.KQT98.AT87" south="KQT92.AT4.54.QJ2" west="J73.QJ863.J.K965"/>
    <line>
      <expect card="CJ CQ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-93757d9b6b" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:S8" turn-up="S8" played="D6 D5 DK D3 D4 D2 DA DQ H2 HQ HA H7 C7 C5" themes="finesse one-card" rating="1150" allow="worse-card">
    <deal north="QT4.AJ5.KT74.742" east="KJ8752.7.J32.K65" south="96.8632.A986.AQT" west="A3.KQT94.Q5.J983"/>
    <line>
      <expect card="CQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4608aa903d" title="One card, at trick 2" trump="S" lead="W" hide="N E W" turn-up="S3" played="D6 DQ D3 D5 C2 C3" themes="finesse one-card" rating="1150" allow="worse-card">
    <deal north="J4.J54.KQ72.K982" east="76.QT62.J843.643" south="KT853.A73.95.AQJ" west="AQ92.K98.AT6.T75"/>
    <line>
      <expect card="CJ CQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b58c8b9f5d" title="One card, at trick 5" trump="D" lead="E" hide="N E W" facts="N:DA" turn-up="DA" played="D3 D5 S5 D7 S4 SK SA S6 S2 SJ S7 C3 C5 C2 CK CA" themes="singleton-for-ruff one-card" rating="1150" allow="worse-card">
    <deal north="T874.J87.AKJ7.Q2" east="K.AQT32.98432.K3" south="A932.4.QT65.AJ86" west="QJ65.K965..T9754"/>
    <line>
      <expect card="H4 C8 C6" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-59fdd26761" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:C5" turn-up="C5" played="SK S5 S2 S7 C2 C3 CK CA HA H3 H5 H4 H7 HJ HQ H6 HK H8 H2 C4" themes="keep-to-your-suit one-card" rating="1150" allow="worse-card">
    <deal north="Q32.864.J8752.K6" east="T97.AT972.K4.AJ5" south="AKJ864.J3.9.Q842" west="5.KQ5.AQT63.T973"/>
    <line>
      <expect card="SA D9" principle="keep-to-your-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b6e0c62c14" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:S4" turn-up="S4" played="HK H8 H6 H3 HA H5 HQ H7 C5 C7" themes="no-finesse-in-partners-suit one-card" rating="1160" allow="worse-card">
    <deal north="87.AK942.J9.Q965" east="AQ632.J85.654.A7" south="J9.Q6.A32.KJ8432" west="KT54.T73.KQT87.T"/>
    <line>
      <expect card="CK" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-797935ad6a" title="One card, at trick 4" trump="D" lead="S" hide="N E W" facts="E:DK" turn-up="DK" played="CK C3 S2 C2 CA C6 S3 C9 CQ C7 SQ CJ" themes="do-not-force-partner one-card" rating="1170" allow="worse-card">
    <deal north="Q32.JT863.98653." east="AJ87.A42.KT2.J92" south="T94..QJ7.AKQT854" west="K65.KQ975.A4.763"/>
    <line>
      <expect card="ST S9 S4" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e4ba00ce20" title="One card, at trick 2" trump="S" lead="N" hide="N E W" facts="W:S5" turn-up="S5" played="S8 S2 SQ S3" themes="return-trumps one-card" rating="1170" allow="worse-card">
    <deal north="KJ986.QT64.Q4.J9" east="A742.K32.9.AQ652" south="QT.J97.AK8653.K4" west="53.A85.JT72.T873"/>
    <line>
      <expect card="ST DA DK" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-de4fb608cc" title="One card, at trick 6" trump="S" lead="S" hide="N E W" facts="E:S9" turn-up="S9" played="D6 D5 DQ S4 HA H3 H5 H2 HT HK H7 H8 CT CA C2 C9 DJ D2 H6 DA" themes="lead-up-to-weakness one-card" rating="1170" allow="worse-card">
    <deal north="A52.82.KQT9432.2" east="Q9864.AQJT96..K9" south="K73.K43.A876.T75" west="JT.75.J5.AQJ8643"/>
    <line>
      <expect card="H4" principle="lead-up-to-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9e0f842fb2" title="One card, at trick 3" trump="S" lead="E" hide="N E W" facts="N:S8" turn-up="S8" played="S6 ST S4 S3 C2 C8 CQ C4 CT C7" themes="finesse one-card" rating="1170" allow="worse-card">
    <deal north="AQ83.7.KT832.QT6" east="K9765.AK85.65.74" south="JT2.T32.QJ7.K532" west="4.QJ964.A94.AJ98"/>
    <line>
      <expect card="C3 C5" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8c8d3a0ae8" title="One card, at trick 3" trump="S" lead="W" hide="N E W" turn-up="SK" played="D2 D7 DK DT D3 DQ D6 DA S7 H4" themes="no-finesse-in-partners-suit one-card" rating="1180" allow="worse-card">
    <deal north="AQT753.KQ2.A7.KQ" east=".A654.KJ543.A754" south="KJ86.T87.QT.J963" west="942.J93.9862.T82"/>
    <line>
      <expect card="SK" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3f115eb848" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C3" played="C4 CK C8 C3 D5 D8 DK C2 C5 D2 CQ CA S2 S3 SQ S6 ST S7" themes="finesse one-card" rating="1180" allow="worse-card">
    <deal north="QT4.QT6.QJ6542.K" east="J76.853.AT8.QT98" south="K82.K94.K973.A73" west="A953.AJ72..J6542"/>
    <line>
      <expect card="S8" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9bcb7a8802" title="One card, at trick 4" trump="S" lead="E" hide="N E W" facts="N:ST" turn-up="ST" played="HK H2 H6 H5 HA H9 H7 S3 S4 S6 S7 SJ HQ SQ H3" themes="discard-from-weakness one-card" rating="1180" allow="worse-card">
    <deal north="AQT43.5.AQ742.AT" east="K96.AK43.KJT.K94" south="8752.92.53.Q8763" west="J.QJT876.986.J52"/>
    <line>
      <expect card="D3 D5" principle="discard-from-weakness" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-021b47a14a" title="One card, at trick 2" trump="H" lead="E" hide="N E W" facts="N:HA" turn-up="HA" played="C4 C5 CK H3 H7 HJ" themes="draw-inferences one-card" rating="1180" allow="worse-card">
    <deal north="KT853.AQ8753.KT." east="QJ.J.87532.J8642" south="A942.K942.Q.QT75" west="76.T6.AJ964.AK93"/>
    <line>
      <expect card="HK" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2ca8e68a01" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="S8" played="HT H3 HA H6 H2 H7 HJ S2 S7 S6 SQ SK HK S9 H4" themes="discard-from-weakness one-card" rating="1180" allow="worse-card">
    <deal north="AJ972.3.AJ97.T85" east="6.A9842.T6.QJ643" south="Q853.76.KQ854.97" west="KT4.KQJT5.32.AK2"/>
    <line>
      <expect card="C7 C9" principle="discard-from-weakness" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-03bcf93696" title="One card, at trick 4" trump="C" lead="E" hide="N E W" facts="N:CJ" turn-up="CJ" played="SA ST S3 C8 HK H5 HJ H3 HQ H6 HA C7 DA D2 D4" themes="call-for-trumps one-card" rating="1180" allow="worse-card">
    <deal north=".KQT8742.J82.J98" east="A97652.965.T4.Q5" south="QT.AJ.K65.AK6432" west="KJ843.3.AQ973.T7"/>
    <line>
      <expect card="D6 D5" principle="call-for-trumps" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-a780065f93" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:HA" turn-up="HA" played="S6 S7 S9 SK C4 C3 CA C2 HQ H2 H5 HK SQ SA S4 S2 CT" themes="lowest-of-sequence one-card" rating="1180" allow="worse-card">
    <deal north="QJ863.K6.A653.83" east="AT75.QJT4.K4.AT7" south="94.9832.J97.QJ92" west="K2.A75.QT82.K654"/>
    <line>
      <expect card="CJ CQ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e90542f6b7" title="One card, at trick 6" trump="D" lead="S" hide="N E W" facts="E:D7" turn-up="D7" played="HK H5 H2 H3 HQ D4 H6 HJ ST S2 S7 S8 SK SA S9 C7 S6 C4 D2 S3" themes="singleton-for-ruff one-card" rating="1190" allow="worse-card">
    <deal north="A642.T762.J9.632" east="97.J3.AQT73.AQJ4" south="8.AKQ984.8652.97" west="KQJT53.5.K4.KT85"/>
    <line>
      <expect card="C9" principle="singleton-for-ruff" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-925941148f" title="One card, at trick 5" trump="S" lead="E" hide="N E W" facts="N:SK" turn-up="SK" played="D4 D9 D6 D8 H4 H3 H7 HK D2 DT D7 D3 SA S5 S4 S2" themes="return-trumps one-card" rating="1190" allow="worse-card">
    <deal north="KJT4.875.AK83.Q2" east="962.K.QJ542.AJ96" south="A73.JT642.T9.853" west="Q85.AQ93.76.KT74"/>
    <line>
      <expect card="S7 S3" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-82d859c794" title="One card, at trick 5" trump="C" lead="W" hide="N E W" turn-up="C6" played="DK D6 H3 D5 DA D2 H6 DT DQ D9 H7 C4 CA C5 C2 C3" themes="return-trumps one-card" rating="1200" allow="worse-card">
    <deal north="AK7.2.962.KQJT92" east="QJT85432.763..73" south="96.AKT985.T5.A64" west=".QJ4.AKQJ8743.85"/>
    <line>
      <expect card="C6" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3e5babdb8e" title="One card, at trick 4" trump="H" lead="E" hide="N E W" facts="N:H5" turn-up="H5" played="C3 C4 CA C9 H6 H4 H2 H8 S4 SQ SK S5 S6 S8" themes="lowest-of-sequence one-card" rating="1200" allow="worse-card">
    <deal north="K62.AJ54.KQJ5.K9" east="985.2.AT63.QT532" south="JT743.KT8.874.J4" west="AQ.Q9763.92.A876"/>
    <line>
      <expect card="ST SJ" principle="lowest-of-sequence" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7e9e19bce4" title="One card, at trick 3" trump="S" lead="N" hide="N E W" facts="W:SJ" turn-up="SJ" played="CK C6 C2 C9 CA C7 H4 CT CJ SK" themes="discard-from-weakness one-card" rating="1210" allow="worse-card">
    <deal north="98.AJ.K9.AKJ8543" east="K.QT9752.8642.76" south="T632.64.AQJT75.2" west="AQJ754.K83.3.QT9"/>
    <line>
      <expect card="H6" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c0cc7b53bf" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:C3" turn-up="C3" played="C6 C4 CT CK ST D2 S8 SA C8 C2 CQ C7 CA CJ" themes="discard-from-weakness one-card" rating="1220" allow="worse-card">
    <deal north=".A742.K752.AQ965" east="8.KQ8.QJT943.J74" south="A9654.JT953.A.T8" west="KQJT732.6.86.K32"/>
    <line>
      <expect card="S4 S9 S6 S5" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-202b83c8cc" title="One card, at trick 5" trump="S" lead="E" hide="N E W" facts="N:ST" turn-up="ST" played="DK D4 D2 D3 D6 C3 DA D7 CT CJ C6 C8 HJ H4 H6 H2 H3 H8" themes="finesse one-card" rating="1220" allow="worse-card">
    <deal north="JT7.J3.73.AKQJ72" east="6.KT984.KQ986.96" south="KQ954.AQ65.4.843" west="A832.72.AJT52.T5"/>
    <line>
      <expect card="HQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f880b7e1fa" title="One card, at trick 4" trump="D" lead="N" hide="N E W" facts="W:D6" turn-up="D6" played="HK H6 H2 H4 D7 D8 DT DA H5 HA HJ HQ H9 DJ" themes="discard-from-weakness one-card" rating="1220" allow="worse-card">
    <deal north="JT.AK983.KQ97.T5" east="AKQ752.J6.J8.Q97" south="98.Q2.T542.KJ643" west="643.T754.A63.A82"/>
    <line>
      <expect card="S8 S9" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-410d724a62" title="One card, at trick 2" trump="H" lead="S" hide="N E W" facts="E:H9" turn-up="H9" played="HT H5 H7 HA H3" themes="draw-inferences one-card" rating="1220" allow="worse-card">
    <deal north="QT74.7.AQT93.QJ5" east="532.A9643.74.K84" south="AK6.KQJT82.KJ2.A" west="J98.5.865.T97632"/>
    <line>
      <expect card="H8" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e2e5b5165d" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H5" played="SK S6 ST SA HQ H8 H4 HK CK C3 C2 C9 CJ D5 C5 HA DJ D2" themes="unblock one-card" rating="1240" allow="worse-card">
    <deal north="976.A4.KQJ9873.9" east="T.K762.42.AKQJ64" south="AJ8.QJT953.AT5.3" west="KQ5432.8.6.T8752"/>
    <line>
      <expect card="DA" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-eec76ffd88" title="One card, at trick 5" trump="C" lead="S" hide="N E W" turn-up="C7" played="HJ H4 HA H3 CT C7 C2 C4 CK CA C3 C6 D5 D3 DK C5 CQ C9" themes="discard-from-weakness one-card" rating="1240" allow="worse-card">
    <deal north="T9872.A9..KQJT85" east="K5.T83.QJ954.A97" south="A4.KQJ652.763.32" west="QJ63.74.AKT82.64"/>
    <line>
      <expect card="D6 S4 D7" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-79cfe554fa" title="One card, at trick 3" trump="C" lead="E" hide="N E W" facts="N:C2" turn-up="C2" played="S3 S2 S8 SJ C6 C4 CA CQ" themes="return-trumps one-card" rating="1250" allow="worse-card">
    <deal north="J.AT3.J52.J87632" east="K753.87.A83.KT94" south="AQT2.KJ54.QT7.A5" west="9864.Q962.K964.Q"/>
    <line>
      <expect card="C5 SA" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9556d1d85c" title="One card, at trick 5" trump="D" lead="E" hide="N E W" turn-up="D4" played="SJ S5 D2 S2 D5 D4 DQ D8 HK H6 H2 H4 HA H8 H3 D6 C2 C5" themes="no-finesse-in-partners-suit one-card" rating="1250" allow="worse-card">
    <deal north="A9742.4.K764.A42" east="KQJ863.AK95.Q.T5" south="T5.QJT86.J8.KJ97" west=".732.AT9532.Q863"/>
    <line>
      <expect card="CK CJ" principle="no-finesse-in-partners-suit" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2a78ca7b09" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H2" played="C7 C5 CK C6 C9 CJ CQ CA D4 D7 D8 DJ CT HJ C2" themes="discard-from-weakness one-card" rating="1250" allow="worse-card">
    <deal north="QT5.AQJ.KT943.A5" east="KJ9862.K7.A7.K92" south="7.T986542.865.J6" west="A43.3.QJ2.QT8743"/>
    <line>
      <expect card="S7" principle="discard-from-weakness" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-e1809acee5" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:HQ" turn-up="HQ" played="C6 C4 CJ CA DK D5 D3 D4 DA D9 C5 DJ D2" themes="doubtful-card one-card" rating="1260" allow="worse-card">
    <deal north="642.T65.QJ4.QJ83" east="A7.Q94.AKT8762.A" south="QJ.AK72.95.K9762" west="KT9853.J83.3.T54"/>
    <line>
      <expect card="SJ SQ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2cbf96eadc" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:D9" turn-up="D9" played="H4 H6 HA H8 H2 HK H3 H9 C7 CA C4 C6 D3 D2 DA D8" themes="return-trumps one-card" rating="1260" allow="worse-card">
    <deal north="J73.QT543.K543.A" east="AT642.96.Q72.J54" south="985.AJ72.AJ6.QT6" west="KQ.K8.T98.K98732"/>
    <line>
      <expect card="DJ D6" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-84a8756e29" title="One card, at trick 3" trump="D" lead="E" hide="N E W" turn-up="D4" played="S5 S6 ST SK D4 D6 DT D3" themes="return-trumps one-card" rating="1260" allow="worse-card">
    <deal north="K93.T2.K8542.Q54" east="Q8754.43.A76.A86" south="AJ6.J95.QJT.JT93" west="T2.AKQ876.93.K72"/>
    <line>
      <expect card="DQ DJ" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d93887fbe9" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:HK" turn-up="HK" played="H3 H7 H8 HT CA C3 CQ C2 C9 C5 CK C6 D6 DA D8 D3" themes="return-trumps one-card" rating="1270" allow="worse-card">
    <deal north="AK85.A9432.J3.53" east="J976.J7.KT964.KQ" south="Q2.86.AQ752.8762" west="T43.KQT5.8.AJT94"/>
    <line>
      <expect card="H6" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-ea24f3ea6b" title="One card, at trick 4" trump="S" lead="W" hide="N E W" turn-up="S3" played="DK D5 D8 D4 DA D6 D9 D7 C4 C2 CQ C3 DJ" themes="doubtful-card one-card" rating="1270" allow="worse-card">
    <deal north="75.AQ63.Q65.AJ52" east="AKQT.54.JT98.Q96" south="J9832.T982.74.83" west="64.KJ7.AK32.KT74"/>
    <line>
      <expect card="C8" principle="doubtful-card" exact="yes"/>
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
  <puzzle id="h-fc18ef9380" title="One card, at trick 4" trump="H" lead="S" hide="N E W" turn-up="HQ" played="HT H3 C2 HQ D2 D3 DA D6 D5 DT DK D4 D9" themes="doubtful-card one-card" rating="1270" allow="worse-card">
    <deal north="964..QJT86.97532" east="T7.Q987.K972.AT4" south="AJ32.KJT42.43.J8" west="KQ85.A653.A5.KQ6"/>
    <line>
      <expect card="C8 S3 S2 CJ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9a07634c2f" title="One card, at trick 6" trump="C" lead="N" hide="N E W" facts="W:C3" turn-up="C3" played="S3 S4 SA S8 S2 SQ SK S5 ST SJ C9 D2 HA H2 H9 H3 H4 HT C2 HQ D3 D8" themes="finesse one-card" rating="1280" allow="worse-card">
    <deal north="KT3.9.7653.T8742" east="J97654.KQ3.KJ8.Q" south="A2.A8654.AQ.AKJ9" west="Q8.JT72.T942.653"/>
    <line>
      <expect card="DQ" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-4cfddbb723" title="One card, at trick 4" trump="C" lead="N" hide="N E W" facts="W:C6" turn-up="C6" played="H7 H2 HQ HK S3 S4 S7 SQ C7 C4 D7 CT S2" themes="doubtful-card one-card" rating="1280" allow="worse-card">
    <deal north="K4.JT87653.Q987." east="JT9872.A2.K4.AQT" south="Q.Q4.AT2.KJ87532" west="A653.K9.J653.964"/>
    <line>
      <expect card="H4 DT D2" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-03185ce3db" title="One card, at trick 3" trump="D" lead="S" hide="N E W" facts="E:DQ" turn-up="DQ" played="D5 D3 D9 DT HA H3 H2 H9 H7" themes="doubtful-card one-card" rating="1280" allow="worse-card">
    <deal north="A6.KQ9.9.AKJT973" east="98.AT876.QT64.Q4" south="QJ7543.3.AJ852.8" west="KT2.J542.K73.652"/>
    <line>
      <expect card="C8" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-90a9489397" title="One card, at trick 5" trump="C" lead="E" hide="N E W" turn-up="CJ" played="DK DA D4 D2 S6 S4 S8 S9 DQ D3 D9 DJ D5 D7 DT C6 CJ CK" themes="echo one-card" rating="1290" allow="worse-card">
    <deal north="82.AJ5.J2.JT9876" east="AJ95.K76.KQ865.K" south="QT763.4.A73.Q432" west="K4.QT9832.T94.A5"/>
    <line>
      <expect card="C3 C4 C2" principle="echo" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1b42c08586" title="One card, at trick 6" trump="D" lead="N" hide="N E W" facts="W:D5" turn-up="D5" played="CA C4 S6 C2 C3 CK D4 C5 HK H2 S8 H4 HA H3 SJ H7 HQ HT SQ H8" themes="do-not-force-partner one-card" rating="1290" allow="worse-card">
    <deal north="QJ8..K97.AQJ9863" east="KT54.874.AJT6.K4" south="976.AKQJ965.Q84." west="A32.T32.532.T752"/>
    <line>
      <expect card="S9 S7" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-856a8f8db0" title="One card, at trick 5" trump="C" lead="N" hide="N E W" turn-up="C7" played="C5 C4 H3 C7 CT C2 C8 D3 H2 H4 HK H8 S5 S2 ST SA CQ CK" themes="discard-from-weakness one-card" rating="1290" allow="worse-card">
    <deal north="A7.74.JT4.Q96532" east="K9654.KT9.52.K84" south="Q32.QJ83.K98763." west="JT8.A652.AQ.AJT7"/>
    <line>
      <expect card="D6 D9 D8 D7" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-63eb9f0a41" title="One card, at trick 6" trump="S" lead="W" hide="N E W" turn-up="SQ" played="C8 C2 CA C6 C5 C4 CQ CK S3 S6 SK SA D3 D2 DK DA H6 H9 HK H2 S2 S8" themes="finesse one-card" rating="1290" allow="worse-card">
    <deal north="32.AKJT5.Q42.K32" east="J986.872.KJ97.A5" south="KQT4.643.A8.J764" west="A75.Q9.T653.QT98"/>
    <line>
      <expect card="ST" principle="finesse" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2b2bc53b5c" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:SK" turn-up="SK" played="C2 C8 CQ CK H4 H2 HT HJ S7 S3 SQ S4" themes="return-trumps one-card" rating="1300" allow="worse-card">
    <deal north="AJT76.AJ7.J4.QT6" east="K953.K864.7.K754" south="Q2.Q932.AQ9.A932" west="84.T5.KT86532.J8"/>
    <line>
      <expect card="S2" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2a6e3c4861" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:C7" turn-up="C7" played="HJ H7 HA H2 C4 C3 CT CA D3 D2 D7 DQ" themes="return-trumps one-card" rating="1310" allow="worse-card">
    <deal north="Q4.A.J8642.KJ842" east="KT32.T9542.7.Q73" south="A95.KQJ63.AQ5.T5" west="J876.87.KT93.A96"/>
    <line>
      <expect card="C5 HK HQ" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c10c306c04" title="One card, at trick 3" trump="H" lead="E" hide="N E W" facts="N:H3" turn-up="H3" played="DA DT D5 D8 D6 DQ D7 D2" themes="call-for-trumps one-card" rating="1310" allow="worse-card">
    <deal north="975.AQ32.K82.A87" east="A863.4.AJ9643.K9" south="J42.T8765.QT.JT4" west="KQT.KJ9.75.Q6532"/>
    <line>
      <expect card="H5 HT H8 H7 H6" principle="call-for-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-61aa4482e8" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="CA" played="C5 C6 C2 C9 H5 D8 HK HA C3 CK C4 C8" themes="force-the-strong-hand one-card" rating="1310" allow="worse-card">
    <deal north="93.KT8.Q95432.86" east="842.A9642.T76.32" south="QT5.QJ753.A.AKJ9" west="AKJ76..KJ8.QT754"/>
    <line>
      <expect card="HQ HJ DA CA" principle="force-the-strong-hand" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-0a294688ae" title="One card, at trick 4" trump="H" lead="W" hide="N E W" turn-up="H6" played="CA C6 C3 CT C5 C9 CQ CK H6 H4 HQ HA C4" themes="doubtful-card one-card" rating="1310" allow="worse-card">
    <deal north="Q43.Q32.K764.J96" east="A.AJT.AJ8532.Q43" south="KJT7.K8765.Q9.KT" west="98652.94.T.A8752"/>
    <line>
      <expect card="D9 DQ" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c8378748f2" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:H4" turn-up="H4" played="S4 S2 SJ S5 DK D5 D3 D7 DJ D6 D4 H2 CA C6 C2 C4 C7" themes="doubtful-card one-card" rating="1320" allow="worse-card">
    <deal north="AT4.KT87.843.KT4" east="K92.J632.7.AQ975" south="QJ763.5.AKQJT2.6" west="85.AQ94.965.J832"/>
    <line>
      <expect card="H5" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-21f7ea1d7b" title="One card, at trick 6" trump="C" lead="W" hide="N E W" turn-up="C5" played="HJ H6 HA H2 H3 H7 HQ C7 S4 SJ SK S2 S6 S7 SQ SA DJ D5 DA D8 HK CJ H4" themes="discard-from-weakness one-card" rating="1320" allow="worse-card">
    <deal north="Q9543.6.KQ98.KJ7" east="AJ.AT943.J32.Q32" south="KT86.72.75.T9654" west="72.KQJ85.AT64.A8"/>
    <line>
      <expect card="D7" principle="discard-from-weakness" exact="yes"/>
    </line>
  </puzzle>
  <puzzle id="h-aa5e6bcd4a" title="One card, at trick 5" trump="D" lead="N" hide="N E W" facts="W:D3" turn-up="D3" played="CA C2 H4 C6 HK HA H9 H2 H8 HJ H5 H6 D8 D2 D4 DJ H3" themes="doubtful-card one-card" rating="1320" allow="worse-card">
    <deal north="J97.KQT6.4.AT753" east="A8.A83.J5.KJ9842" south="KQT53.J94.KQ987." west="642.752.AT632.Q6"/>
    <line>
      <expect card="S3 ST S5" principle="doubtful-card" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-682277cf89" title="One card, at trick 6" trump="C" lead="N" hide="N E W" facts="W:C9" turn-up="C9" played="S5 S4 SQ S2 S3 S8 ST S9 C3 C4 CJ CQ H5 H3 HQ H2 HA C2 H6 H9" themes="return-trumps one-card" rating="1330" allow="worse-card">
    <deal north="AJT5.JT93.9.A653" east="94.AQ84.JT643.K4" south="KQ763.2.K875.J72" west="82.K765.AQ2.QT98"/>
    <line>
      <expect card="C7" principle="return-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d92551c989" title="One card, at trick 4" trump="S" lead="N" hide="N E W" facts="W:SA" turn-up="SA" played="HK H6 HT H2 H3 H7 HJ S3 S5 S7 SJ SQ" themes="force-the-strong-hand one-card" rating="1330" allow="worse-card">
    <deal north="7.KQ9543.QJT87.3" east="J92.876.964.Q852" south="Q864.AJT.3.AJT94" west="AKT53.2.AK52.K76"/>
    <line>
      <expect card="HA" principle="force-the-strong-hand" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-75d8f1270b" title="One card, at trick 5" trump="H" lead="E" hide="N E W" facts="N:H8" turn-up="H8" played="C2 CT C3 CA DK D2 D7 D4 DA D3 DQ D8 DJ D6 S2 D9 SJ S3" themes="unblock one-card" rating="1340" allow="worse-card">
    <deal north="J75.T865.AKJT5.A" east="943.932.632.9862" south="AT2.AKQ.Q7.KQJT4" west="KQ86.J74.984.753"/>
    <line>
      <expect card="SA" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-c2385090f7" title="One card, at trick 4" trump="S" lead="S" hide="N E W" facts="E:S5" turn-up="S5" played="S3 SK C2 S4 H5 H2 HA HQ H3 C6 HT HJ CJ C8" themes="unblock one-card" rating="1350" allow="worse-card">
    <deal north=".KJ982.964.JT942" east="JT97654.A3.AT8.8" south="AQ832.Q.KQJ3.A76" west="K.T7654.752.KQ53"/>
    <line>
      <expect card="CA" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-2eb5b9613e" title="One card, at trick 4" trump="C" lead="S" hide="N E W" facts="E:CA" turn-up="CA" played="SK SJ S6 S2 SQ C4 S3 S4 DK D8 D2 DA" themes="call-for-trumps one-card" rating="1350" allow="worse-card">
    <deal north="63.AKQ.J8.KQ9832" east="97542.JT.9532.A5" south="AKQT8.975.A4.JT7" west="J.86432.KQT76.64"/>
    <line>
      <expect card="CJ CT C7" principle="call-for-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9752ff6a5d" title="One card, at trick 5" trump="S" lead="N" hide="N E W" facts="W:S7" turn-up="S7" played="H2 H4 H6 H8 D3 D2 DT DK CK C5 C9 C8 CQ C6 CJ CT" themes="do-not-force-partner one-card" rating="1360" allow="worse-card">
    <deal north="AQT8.QJ92.A92.J9" east="KJ42.KT743.JT.T8" south="5.6.K864.AKQ7432" west="9763.A85.Q753.65"/>
    <line>
      <expect card="D4 D8 D6" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d4adbde627" title="One card, at trick 5" trump="C" lead="E" hide="N E W" facts="N:C5" turn-up="C5" played="S4 SA S7 S2 SQ DT S3 SK D2 D6 DA D3 C6 C4 CQ CK" themes="force-the-strong-hand one-card" rating="1360" allow="worse-card">
    <deal north="32.K752.9873.J54" east="K954.T93.K542.Q8" south="AQJT86.J4.Q6.K93" west="7.AQ86.AJT.AT762"/>
    <line>
      <expect card="SJ ST DQ" principle="force-the-strong-hand" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fd23363edf" title="One card, at trick 5" trump="H" lead="S" hide="N E W" facts="E:H4" turn-up="H4" played="DK D3 D6 D4 DQ D7 DJ D9 S5 SK S3 S8 C5 C2 CT CK" themes="do-not-force-partner one-card" rating="1370" allow="worse-card">
    <deal north="Q743.QT75.J6.Q62" east="T98.AJ94.94.T843" south="5.K3.AKQT852.K97" west="AKJ62.862.73.AJ5"/>
    <line>
      <expect card="C9 C7" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a9534ffe2f" title="One card, at trick 5" trump="C" lead="S" hide="N E W" facts="E:CQ" turn-up="CQ" played="DA D5 D3 D8 D6 DJ DQ DK HA H7 H6 H3 H5 HK HT D9" themes="do-not-force-partner one-card" rating="1370" allow="worse-card">
    <deal north="K9842.3.Q93.A642" east="T6.A98542.K8.Q97" south="753.K7.AT7642.J8" west="AQJ.QJT6.J5.KT53"/>
    <line>
      <expect card="S7 S5 S3" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-d90b97553b" title="One card, at trick 5" trump="H" lead="W" hide="N E W" turn-up="H5" played="C7 C5 CJ CA SK S5 S3 S4 SQ S9 D2 S6 SA SJ D4 ST" themes="do-not-force-partner one-card" rating="1380" allow="worse-card">
    <deal north="3.Q9873.7542.KT5" east="T64.AT.KJT96.J64" south="AKQ872.J52.AQ.A3" west="J95.K64.83.Q9872"/>
    <line>
      <expect card="C3 H5 H2" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-893db09698" title="One card, at trick 6" trump="H" lead="W" hide="N E W" turn-up="H2" played="SA S2 S3 H2 H4 H3 HQ H6 H9 H7 HK HJ HA C2 H5 H8 DJ DK DA D5 CJ C4" themes="unblock one-card" rating="1380" allow="worse-card">
    <deal north="Q872.Q95.A84.J87" east="K653.876.Q65.K64" south=".AKT42.JT9732.A9" west="AJT94.J3.K.QT532"/>
    <line>
      <expect card="CA" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3a8bacfc80" title="One card, at trick 5" trump="H" lead="N" hide="N E W" facts="W:H3" turn-up="H3" played="SA S2 SQ S4 S7 SK H4 S6 CK C7 C3 C6 CJ D2 C4 C8" themes="do-not-force-partner one-card" rating="1380" allow="worse-card">
    <deal north="A9875.J7.AJ76.43" east="KT32.Q85.KT98.86" south="Q.94.53.AKQJT952" west="J64.AKT632.Q42.7"/>
    <line>
      <expect card="D5 H9 D3" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-b8e3f6419a" title="One card, at trick 4" trump="S" lead="N" hide="N E W" facts="W:S7" turn-up="S7" played="DK D8 D7 D2 DQ D3 H3 D5 DA DJ H5 D6 DT SQ" themes="discard-from-weakness one-card" rating="1380" allow="worse-card">
    <deal north="JT3.KQ98.AKQT4.2" east="AKQ9.642.J83.A98" south="8652.753.7.KJ765" west="74.AJT.9652.QT43"/>
    <line>
      <expect card="H7 C7 C6 C5" principle="discard-from-weakness" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1c1f47bcdb" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C3" played="HA H4 H3 H5 H6 H7 HK HJ D3 D9 DT DJ SJ SA" themes="call-for-trumps one-card" rating="1390" allow="worse-card">
    <deal north="JT943.74.AKJ8.98" east="A52.KT93.Q653.A7" south="KQ86.J5.9.KJ5432" west="7.AQ862.T742.QT6"/>
    <line>
      <expect card="S8 S6" principle="call-for-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-01aebe014c" title="One card, at trick 6" trump="S" lead="S" hide="N E W" turn-up="S4" played="DA D5 D2 D3 C7 C2 CJ CK S4 S9 SJ SK D6 H3 DJ DK S6 S2 S8 SA" themes="force-the-strong-hand one-card" rating="1400" allow="worse-card">
    <deal north="K72.9852.62.QJ54" east="QT843.K43.3.AKT6" south="A9.AT7.AQJ9874.7" west="J65.QJ6.KT5.9832"/>
    <line>
      <expect card="DQ" principle="force-the-strong-hand" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-e498323f39" title="One card, at trick 6" trump="C" lead="W" hide="N E W" turn-up="CA" played="DJ D2 DA D5 C5 CQ C8 C3 H6 H3 HQ H8 HA C2 H4 H7 CK CA CT C4" themes="force-the-strong-hand one-card" rating="1400" allow="worse-card">
    <deal north="AT.AQ52.K32.9743" east="KJ965.8.A8.KJ652" south="Q872.KJ964.Q5.AQ" west="43.T73.JT9764.T8"/>
    <line>
      <expect card="HK HJ" principle="force-the-strong-hand" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-f8b949b920" title="One card, at trick 6" trump="S" lead="S" hide="N E W" turn-up="S4" played="DQ DK D9 D2 S3 S2 S4 S5 DT DA S6 D3 SA C2 SK S8 H9 HQ HA H4" themes="draw-inferences one-card" rating="1420" allow="worse-card">
    <deal north="AJ9762.965.9.A83" east="4.KQT73.832.T962" south="K5.A82.QJT75.K75" west="QT83.J4.AK64.QJ4"/>
    <line>
      <expect card="DJ" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5a63d7c457" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:CK" turn-up="CK" played="HT H5 HA H4 H3 H6 HJ H8 HK H9 D5 H7 D2 D3 DK DA D8 DQ D4 D6" themes="do-not-force-partner one-card" rating="1420" allow="worse-card">
    <deal north="JT975432.A3.K65." east="K6.764.AJ98.KT74" south="A8.KQJT2.QT2.AJ8" west="Q.985.743.Q96532"/>
    <line>
      <expect card="DT SA S8" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-502a14b647" title="One card, at trick 4" trump="H" lead="S" hide="N E W" facts="E:HJ" turn-up="HJ" played="SA S5 D2 S4 S3 S6 H2 S7 CJ C6 CA CT" themes="draw-inferences one-card" rating="1420" allow="worse-card">
    <deal north=".T82.KJ2.KQJ9542" east="74.KJ53.9764.876" south="AJ932.A97.QT8.A3" west="KQT865.Q64.A53.T"/>
    <line>
      <expect card="S2 SJ S9 C3" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-9552c7395d" title="One card, at trick 6" trump="C" lead="S" hide="N E W" facts="E:C3" turn-up="C3" played="DA D5 D8 D6 D3 D7 DQ D9 DK DJ D2 C2 S5 SK S3 S4 H8 H4 HA H2" themes="do-not-force-partner one-card" rating="1430" allow="worse-card">
    <deal north="AKJT82.8.KQ8.KJT" east="93.KT754.J96.A63" south="4.AJ96.AT432.Q85" west="Q765.Q32.75.9742"/>
    <line>
      <expect card="H6 HJ H9" principle="do-not-force-partner" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-bdb8363e26" title="One card, at trick 6" trump="S" lead="E" hide="N E W" facts="N:S4" turn-up="S4" played="HA H2 H5 H6 H7 HK HT D9 DA D5 DJ D2 D4 D6 S3 DT CA C5 C7 C3 CJ C8" themes="unblock one-card" rating="1430" allow="worse-card">
    <deal north="JT943.6.J9.AQJ92" east="65.A9874.KQT2.85" south="Q.KJ32.A8743.KT7" west="AK872.QT5.65.643"/>
    <line>
      <expect card="CK" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-fec5f5d093" title="One card, at trick 5" trump="S" lead="E" hide="N E W" facts="N:S9" turn-up="S9" played="CQ CA C4 C5 DA D4 D6 D8 D5 D7 DQ DK CT S4 C6 C3" themes="call-for-trumps one-card" rating="1430" allow="worse-card">
    <deal north="AQ97.KJ72.Q63.53" east="KJ6.A6.K8.QJT872" south="54.QT843.AJT52.A" west="T832.95.974.K964"/>
    <line>
      <expect card="S5 H8" principle="call-for-trumps" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-1c1e4eaacc" title="One card, at trick 3" trump="H" lead="S" hide="N E W" turn-up="H6" played="HT H7 HA H6 H5 S6 HJ H8" themes="draw-inferences one-card" rating="1430" allow="worse-card">
    <deal north="T74.A5.AQT4.Q872" east="QJ986.6.K987.K54" south="A53.KQJT432.5.J9" west="K2.987.J632.AT63"/>
    <line>
      <expect card="HK HQ D5" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-3d50b30930" title="One card, at trick 5" trump="H" lead="S" hide="N E W" facts="E:HK" turn-up="HK" played="D4 D6 DA D3 D5 D2 DK D8 DT DJ H4 D9 S5 S9 SA S4" themes="draw-inferences one-card" rating="1470" allow="worse-card">
    <deal north="JT853.Q84.A5.AT7" east="K9.KJT3.Q932.K93" south="A72.9752.KT74.62" west="Q64.A6.J86.QJ854"/>
    <line>
      <expect card="D7" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-a86b8f43a3" title="One card, at trick 6" trump="H" lead="N" hide="N E W" facts="W:H5" turn-up="H5" played="ST S3 SA H6 CK H8 C5 C4 D5 D3 DQ D6 C6 C2 HT C9 D2 D4 DK D9" themes="draw-inferences one-card" rating="1470" allow="worse-card">
    <deal north="KQJT7542.KT8.52." east="93.QJ4.743.AJT95" south="A86.932.AKQ8.864" west=".A765.JT96.KQ732"/>
    <line>
      <expect card="C8 DA" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-5280bb8947" title="One card, at trick 4" trump="D" lead="W" hide="N E W" turn-up="D7" played="S3 S5 SJ S7 SA S8 S4 D2 H6 HT HA H4" themes="draw-inferences one-card" rating="1480" allow="worse-card">
    <deal north="5.QJ862.J6532.KJ" east="AQJ62.KT.QT9.975" south="987.A53.74.QT863" west="KT43.974.AK8.A42"/>
    <line>
      <expect card="S9" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-7570294579" title="One card, at trick 5" trump="D" lead="N" hide="N E W" turn-up="D9" played="SA S7 S5 S3 S6 SK D2 S4 D4 D7 DK D5 D6 D8 DQ D9" themes="draw-inferences one-card" rating="1490" allow="worse-card">
    <deal north="AQ962.KJ2.K6.KQ5" east="KJ87.873.J85.T86" south="5.64.AQT432.7432" west="T43.AQT95.97.AJ9"/>
    <line>
      <expect card="DA" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-abea8a04a9" title="One card, at trick 4" trump="C" lead="W" hide="N E W" turn-up="C4" played="DT D2 DA C4 HK H2 HQ H3 HA H9 S2 H5" themes="draw-inferences one-card" rating="1490" allow="worse-card">
    <deal north="KJT2.Q.Q987652.5" east="A8764.853.A.Q762" south="953.AKJ764..KT94" west="Q.T92.KJT43.AJ83"/>
    <line>
      <expect card="HJ" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-8927f2110f" title="One card, at trick 6" trump="D" lead="S" hide="N E W" facts="E:DA" turn-up="DA" played="SK S3 S6 S4 SA S9 SJ S7 ST DK C2 SQ C6 C5 CJ CA C9 CT CK C7 HJ H2" themes="unblock one-card" rating="1500" allow="worse-card">
    <deal north="J6.JT97.JT63.K52" east="Q74.432.AQ742.J7" south="AKT852.AQ.985.A9" west="93.K865.K.QT8643"/>
    <line>
      <expect card="HA" principle="unblock" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
  <puzzle id="h-456201ea9a" title="One card, at trick 6" trump="D" lead="N" hide="N E W" facts="W:DK" turn-up="DK" played="H5 H8 HA H7 CK C2 C8 C3 CA CJ CT C5 C9 H4 D5 C6 H2 HK D2 HQ" themes="draw-inferences one-card" rating="1530" allow="worse-card">
    <deal north="AT3.JT6532.A5.T8" east="9864.K98.QT.Q653" south="752.A.8762.AK974" west="KQJ.Q74.KJ943.J2"/>
    <line>
      <expect card="C4 C7" principle="draw-inferences" exact="yes"/>
      <free tricks="1"/>
    </line>
  </puzzle>
</puzzles>
