<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Counting problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-ab996e00f3" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SA" played="HK HA H6 H4 S5 S7 SQ SK HQ H8 HT H3 D2 D4 DJ DK SA S2 S3 C2 DA D6 D9 D3 HJ H2 C6 C3 H5 H7 S4 C4 C8 C9 CK C5 CA CQ C7 CT CJ H9" themes="count-trumps counting" rating="1050">
    <deal north="AQ96.J543.AK.AKJ" east="K2.KQ972.QT62.Q5" south="JT8543.A8.94.876" west="7.T6.J8753.T9432"/>
  </puzzle>
  <puzzle id="h-04124ec61c" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HA" played="D3 H9 D2 D7 CK C8 C2 C7 CQ C9 CT C5 CA H5 H6 CJ D8 D4 HT D5 S8 S5 SJ S3 D9 DQ S6 D6 H3 C3 HK HA S2 S4 SK SA DK H2 DA C4 SQ" themes="count-trumps counting" rating="1050">
    <deal north="A5.K85.KJT652.98" east="QJ72.A762.987.T2" south="43.QJ43.AQ43.J75" west="KT986.T9..AKQ643"/>
  </puzzle>
  <puzzle id="h-c7f4ee45cf" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C3" played="HK H4 H9 H2 HA H8 HQ HT S3 S8 SA S7 DA D6 D3 D2 D7 DQ D5 D8 C4 H3 CA CT DK D4 S2 DT HJ CJ CK H5 SK S4 S9 S6 C2 S5 C9 CQ ST" themes="count-trumps counting" rating="1050">
    <deal north="J98.J84.K82.A965" east="AT6.Q9.AJ974.QJT" south="K72.T2.Q6.K87432" west="Q543.AK7653.T53."/>
  </puzzle>
  <puzzle id="h-415f58d031" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D6" played="CK C3 CQ C2 CA C5 S3 C4 CT C7 D5 C6 DJ D6 D7 D2 DQ S2 D3 D4 HQ H3 H4 HA H2 HT H8 H7 S7 S9 SK S6 HK H5 HJ C8 SJ SQ S5 ST S8" themes="count-trumps counting" rating="1050">
    <deal north="KJ4.K74.T973.AKT" east="Q86.A9652.42.753" south="753.QJT.AKQJ85.Q" west="AT92.83.6.J98642"/>
  </puzzle>
  <puzzle id="h-4857ae56c2" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DK" played="CJ C5 CA C3 C9 C4 CQ CT CK D8 D9 C7 S5 S4 SK SA S2 SQ S9 S3 H2 H9 HA H3 H6 HK H4 HJ SJ S7 D2 D6 HT H5 H8 D3 D4 C2 DJ D5 S6 ST" themes="count-trumps counting" rating="1050">
    <deal north="AJ862.K53.QJ8.T5" east="QT75.Q842.975.A9" south="94.J9.AKT432.743" west="K3.AT76.6.KQJ862"/>
  </puzzle>
  <puzzle id="h-a263c36e04" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="SK" played="S3 SJ SA S8 S4 SK S2 D3 H7 H3 HA H6 CK C3 C4 S6 SQ H5 S5 CJ DA D6 D8 D7 D2 D9 S9 DJ C5 H2 S7 C2 D4 HT ST DQ HJ HK H4 C8" themes="count-a-suit counting" rating="1050">
    <deal north="J.AT5.963.AKQT82" east="AT954.J6.8.97653" south="K8.K9872.KQJ7.J4" west="Q7632.Q43.AT542."/>
  </puzzle>
  <puzzle id="h-75d70290dd" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SQ" played="C7 C4 CK CA D3 D2 D6 D7 H2 H5 HA H3 CQ CJ H9 C2 H6 H7 HK HQ DT DA D4 H8 D8 D5 S3 DJ S7 S2 SQ SA C3 HJ S5 C5 HT S9 H4 S4 D9 DK" themes="count-a-suit counting" rating="1050">
    <deal north="Q9.Q5.A983.AT652" east="A.A64.K542.Q9873" south="KJ8743.J873.6.J4" west="T652.KT92.QJT7.K"/>
  </puzzle>
  <puzzle id="h-8d179a9aad" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="S4" played="HA H6 H2 H4 H7 HT HK H3 S6 S4 D3 S7 CK C2 C3 C6 CA C9 C5 C7 C4 D2 CQ CJ HQ H5 D6 H8 D5 D4 DK D7 C8 S2 S5 H9 DA D9 D8 S3 S8" themes="count-trumps counting" rating="1050">
    <deal north="QT7.T6.K86.AKT84" east="K98632.K82.72.92" south="AJ54.Q43.AQ5.Q53" west=".AJ975.JT943.J76"/>
  </puzzle>
  <puzzle id="h-d31a6fdaa7" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C5" played="C3 C7 CT CA DA D5 D4 DJ D6 DK D9 S5 D8 DT C4 D2 CJ C5 C2 S2 HA HT H3 H8 S9 SJ SK SA SQ S6 D3 ST H9 H2 HQ H4 HK H6 S3 H5 DQ" themes="count-trumps counting" rating="1050">
    <deal north="965.AJ752.J.JT64" east="J.KQT.AQ7632.A95" south="KT.643.K85.KQ832" west="AQ87432.98.T94.7"/>
  </puzzle>
  <puzzle id="h-34cdad60bf" title="Count, and take 1 of 3" trump="H" lead="W" goal="1" hide="N E W" turn-up="HQ" played="C3 C6 C9 CA C2 CK CQ CT CJ H5 H7 C4 SA ST S3 S5 S4 SQ S6 SK DA D5 DT D3 D4 DK DJ D6 SJ H2 S7 D2 C8 C5 D8 H3 D9 C7 D7 DQ H8 H9" themes="count-a-suit counting" rating="1050">
    <deal north="K5.AT85.AQ842.Q6" east="AJ942.973.K95.T9" south="QT.Q642.JT.A8742" west="8763.KJ.763.KJ53"/>
  </puzzle>
  <puzzle id="h-25311de999" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" facts="N:H9" turn-up="H9" played="S3 S2 SA S4 CK C5 C7 C3 CA C8 CQ CT S6 SJ SQ SK H5 C2 HT HQ ST H3 S7 D2 D6 D5 DT DJ DA D8 DQ D3 D4 D9 C4 D7 DK C6 CJ H4 H7" themes="count-trumps counting" rating="1050">
    <deal north="J4.JT92.T732.J85" east="QT53.Q764.AJ4.Q7" south="K2.AK853.K986.T3" west="A9876..Q5.AK9642"/>
  </puzzle>
  <puzzle id="h-f61ba668c3" title="Count, and take 1 of 3" trump="S" lead="W" goal="1" hide="N E W" turn-up="S8" played="DA D5 DT D4 DJ DK S4 D7 S5 S2 H4 S7 HK H2 H3 H8 H5 H9 HA HJ C2 C4 CQ CK CJ CA C5 D2 CT C6 D6 C3 C9 C7 H7 S9 HT D8 D3 HQ S3 ST" themes="count-trumps counting" rating="1050">
    <deal north="KJ73.KQ75.K652.Q" east="AT954.T962.T.KJ3" south="Q862.A3.874.AT92" west=".J84.AQJ93.87654"/>
  </puzzle>
  <puzzle id="h-c88049e49f" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="CT C5 C2 H2 HQ H7 H3 H4 HA H8 H6 S4 HK HJ H9 C4 S3 SJ SA S5 CA C7 D4 C3 DK D3 D9 D2 DA D6 S2 DT D8 D7 H5 DJ S7 C6 ST SK S6" themes="count-a-suit counting" rating="1050">
    <deal north="AT.963.AK85.AQ95" east="K9654.4.Q763.742" south="Q8732.AKQT52.94." west="J.J87.JT2.KJT863"/>
  </puzzle>
  <puzzle id="h-ebae6fae1c" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D8" played="S3 S8 SK SA C2 C9 CA C5 C4 CJ CK CT S4 SQ S2 S7 H3 HQ H2 H4 C8 H7 C3 CQ H6 H5 HT HJ D8 D2 DK D3 HK D5 HA H8 DQ S6 D4 DA C6" themes="count-trumps counting" rating="1050">
    <deal north="QT53.9863.42.QT9" east="82.KQ5.AK96.A864" south="K7.T72.QJT753.J5" west="AJ964.AJ4.8.K732"/>
  </puzzle>
  <puzzle id="h-625393f87e" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D8" played="CA C6 CT C4 C5 CK CJ C3 D6 D3 DQ DA CQ C7 H6 C9 S6 S2 SK D2 D5 D4 H2 DJ SA D7 S4 ST DT D9 H3 DK S3 D8 S8 SQ H4 C2 HT HK" themes="count-a-suit counting" rating="1050">
    <deal north="J9864..A94.AQ852" east="QT2.QJT532.6.K76" south="AK753.K96.KJ3.JT" west=".A874.QT8752.943"/>
  </puzzle>
  <puzzle id="h-b9bdeb3a40" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" facts="E:ST" turn-up="ST" played="DK D9 D6 D4 D2 DT DA D7 D5 H3 DQ DJ S2 C3 SQ S4 C9 C5 C2 CQ CA CJ C6 C8 HK H7 H4 H8 HA H6 H9 HT HQ HJ CT S6 D8 H2 CK S5 S7" themes="count-trumps counting" rating="1050">
    <deal north="KQ83.J76.A65.KJ9" east="T9754.943.74.T65" south="AJ62.T8.KQ832.82" west=".AKQ52.JT9.AQ743"/>
  </puzzle>
  <puzzle id="h-3cbbcbd876" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H2" played="DK D3 D9 D2 DA D6 DQ D4 DJ H3 H5 D5 SA S9 S4 S3 S5 C5 SK S6 D7 C8 H8 DT CQ C6 C2 CK SQ S2 CJ H7 C3 CA C9 H2 H6 C4 HK HT S7 S8" themes="count-trumps counting" rating="1050">
    <deal north="QT763.K43.63.AK8" east="AJ852.JT85.Q9.Q9" south="9.AQ962.T542.J65" west="K4.7.AKJ87.T7432"/>
  </puzzle>
  <puzzle id="h-745bea7db9" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D4" played="SK S3 S2 S5 SQ S8 C4 S6 SA D3 DA S9 H6 HA H8 H5 CK C2 C5 C6 CA CT H7 C8 C3 CJ D5 CQ DQ H2 D4 D2 HQ HK DK S4 SJ S7 HT H3 ST D6" themes="count-trumps counting" rating="1050">
    <deal north="JT965.A.K4.AK973" east="AKQ74.8.9762.JT2" south="83.QT75.QJT853.5" west="2.KJ96432.A.Q864"/>
  </puzzle>
  <puzzle id="h-a54c4e5a18" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HT" played="DA H4 D2 D5 C6 C8 CA C3 DJ D4 S7 DK SK S2 S5 SA CK CQ C5 C7 SQ S4 S3 S6 SJ H7 S8 ST H9 H2 HA HQ DQ HK D3 S9 CT H8 CJ D6 DT" themes="count-a-suit counting" rating="1050">
    <deal north="AQJ7.KQ4..KT9642" east="K4.987.KT8732.Q8" south="9832.JT32.J5.AJ5" west="T65.A65.AQ964.73"/>
  </puzzle>
  <puzzle id="h-38b0e85c18" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SQ" played="S3 S5 SK S4 ST SQ SA S9 S8 SJ D5 S6 CT C3 C2 S2 DA D3 DJ D8 D2 D6 C4 DQ DK D4 D7 H4 C5 S7 C6 CA DT H5 H6 C7 D9 H9 HT H7 H8 C8" themes="count-a-suit counting" rating="1050">
    <deal north="A8732.832.AT942." east="J95.95.763.KJT86" south="KT.AQJT64.J5.A43" west="Q64.K7.KQ8.Q9752"/>
  </puzzle>
  <puzzle id="h-e7b19f3587" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H2" played="SK S6 S3 H2 DJ DA D4 D5 H3 H7 D6 H4 S2 S4 H5 S7 D2 D8 DK D7 SJ S5 HK S9 CK C6 C4 CA C2 CQ C9 CJ CT H6 H8 C3 SQ S8 D3 SA DQ" themes="count-trumps counting" rating="1050">
    <deal north=".K542.JT932.KQT8" east="AK97.JT63.AQ8.96" south="QJ62.AQ987.K4.J4" west="T8543..765.A7532"/>
  </puzzle>
  <puzzle id="h-308016db25" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="D5" played="H6 H9 HA HJ H2 ST HK HT S3 S5 SA SJ CQ C4 C2 C6 CJ CK CA C5 S2 SQ S4 SK D3 DQ DA D2 HQ H3 C8 H5 DJ D6 D5 S6 C7 C3 C9 S7" themes="count-trumps counting" rating="1100">
    <deal north="Q5.QT9.AJT74.765" east="A94.A432.862.QJ3" south="KJT.J.K953.KT984" west="87632.K8765.Q.A2"/>
  </puzzle>
  <puzzle id="h-837efb87c6" title="Count, and take 1 of 3" trump="D" lead="N" goal="1" hide="N E W" facts="W:DJ" turn-up="DJ" played="HA H9 H8 H5 H4 D5 HK H2 D9 D4 DQ DK S3 S7 SK S4 CJ C6 CA C2 SA S9 S2 D3 HQ H3 C7 D8 DA D6 D2 D7 C4 CK C5 C8 HT HJ CT S5 H6 CQ" themes="count-a-suit counting" rating="1100">
    <deal north="A863.AJ643.K2.A5" east="QJ97.9.975.QT872" south="KT52.K8.AT84.J43" west="4.QT752.QJ63.K96"/>
  </puzzle>
  <puzzle id="h-fa27c7e520" title="Count, and take 2 of 3" trump="C" lead="N" goal="2" hide="N E W" turn-up="CA" played="C6 H2 CJ CA SA S3 S4 S8 S5 S7 D2 S6 CK D3 C3 C7 HJ HA H5 HQ H4 H9 HK H3 D6 D8 DK D5 D7 DJ DQ D9 DA C2 D4 SQ ST H6 SK S2" themes="count-trumps counting" rating="1100">
    <deal north="T73.J3.98.KT8652" east="4.AT87642.K7432." south="KQ86.95.J5.QJ943" west="AJ952.KQ.AQT6.A7"/>
  </puzzle>
  <puzzle id="h-6dd2454806" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="SA" played="HK H5 H2 H3 H4 H6 HA H9 DK D2 D7 DA C4 C7 CJ CA HQ S2 H7 D4 C3 CK C8 C2 DQ D6 DT D3 D9 CQ S4 D8 CT C5 D5 S3 S7 S6 S5 S9 SK" themes="count-a-suit counting" rating="1100">
    <deal north="52.65.AJ83.96543" east="KT9.AJ72.KQ95.K7" south="AJ873.93.642.QJ8" west="Q64.KQT84.T7.AT2"/>
  </puzzle>
  <puzzle id="h-540dce913e" title="Count, and take 2 of 3" trump="D" lead="E" goal="2" hide="N E W" turn-up="D5" played="SJ SK S3 S5 D2 DT DK D3 D5 D4 DQ H2 C3 C5 CQ C4 CA CT C2 C7 H3 H4 HK H6 SA S4 S2 S7 C6 CK D6 D8 H5 H8 H9 HQ HA HT C8 C9 H7 HJ" themes="count-trumps counting" rating="1100">
    <deal north="52.AQ73.KJ965.AQ" east="JT97.JT54.843.T4" south="AK.K8.AQ72.J8632" west="Q8643.962.T.K975"/>
  </puzzle>
  <puzzle id="h-ac03f7d06a" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="SA" played="C4 CT CQ CA D2 D7 DA D6 D3 DK D5 DT C6 C3 CK CJ C9 S5 C7 H6 HQ H3 H7 HK H2 H5 H8 HA S7 S4 SK S2 HJ H9 DJ H4 D9 S3 DQ HT SJ" themes="count-a-suit counting" rating="1100">
    <deal north="K95.QJ5.A9843.JT" east="J632.983.K6.Q876" south="AT87.A76.QJ52.A3" west="Q4.KT42.T7.K9542"/>
  </puzzle>
  <puzzle id="h-1555b8680f" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C2" played="S9 S5 SQ S6 C5 C2 CA C8 C7 H4 CQ CK H3 H2 HK H6 H7 D2 HJ HA SK S8 S2 S7 SJ D8 S3 C3 HQ H5 H8 C4 S4 D4 D3 D9 ST D6 D5 DT SA D7" themes="count-trumps counting" rating="1100">
    <deal north="AQT432.6.2.QT654" east="76.QJ93.J764.K32" south="KJ9.A52.A53.AJ97" west="85.KT874.KQT98.8"/>
  </puzzle>
  <puzzle id="h-e20b4872e9" title="Count, and take 2 of 3" trump="D" lead="E" goal="2" hide="N E W" turn-up="D9" played="H2 H5 HK H7 HA HQ H8 H3 SJ S8 SA S2 HT HJ H4 C7 S4 SQ D2 S6 D7 D3 DK D6 S5 S3 D9 S7 DQ D4 D8 C3 CA C4 C2 C5 C9 C8 CK C6" themes="count-trumps counting" rating="1100">
    <deal north="8.Q7.QJ972.AQT97" east="A76.T982.543.J84" south="T542.J53.AKT8.K2" west="KQJ93.AK64.6.653"/>
  </puzzle>
  <puzzle id="h-efffcc1e3d" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="H6" played="CK C3 C2 C7 H7 C4 HA H2 CT H4 C9 C5 S4 S2 SJ ST C8 C6 H6 CA S3 SA S8 D5 S6 SQ H3 S5 DQ D2 D6 DA SK H5 S7 D8 DJ D4 DK D3" themes="count-trumps counting" rating="1100">
    <deal north="T.AT953.QJ75.T62" east="97543.Q642.942.7" south="A62.KJ87.K86.AK9" west="KQJ8..AT3.QJ8543"/>
  </puzzle>
  <puzzle id="h-be583151f3" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" turn-up="H4" played="CK C7 C6 C2 CA CT C9 H4 HK H2 H8 HT HA H5 H3 S7 DK D2 D3 D5 DA D6 D8 DT D7 H7 D9 DJ SA S4 S8 S2 S5 S6 S9 SK D4 C3 DQ ST" themes="count-trumps counting" rating="1100">
    <deal north="K32.AKJ64.AK74.2" east="A5.752.62.AK8543" south="64.Q983.Q983.JT7" west="QJT987.T.JT5.Q96"/>
  </puzzle>
  <puzzle id="h-4e94e81bc3" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H3" played="D4 D2 DQ DA DJ D6 D3 H7 C8 C6 CJ CK C5 C7 CA H2 D7 D5 HA D8 CQ C2 DT C4 S3 S9 SQ SK DK C3 ST H5 S7 S2 S4 SA HK H6 H4 C9" themes="count-trumps counting" rating="1100">
    <deal north="K62.J4.K9532.K54" east="J843.A7.Q.QT9873" south="AT9.KQT3.AJ8.A62" west="Q75.98652.T764.J"/>
  </puzzle>
  <puzzle id="h-2fa73d33ac" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="CK" played="H5 HQ HA H6 DK D8 D5 D2 DA D3 D7 D9 H2 HK H8 S2 H4 H9 C4 H3 CJ CA C2 C5 S9 S3 SA S4 DT DJ D4 S7 DQ D6 SK C6 S5 ST S8 C3" themes="count-a-suit counting" rating="1100">
    <deal north="QJT642.Q.QJ92.J4" east="98.AT732.AK64.AQ" south="K73.K64.83.KT732" west="A5.J985.T75.9865"/>
  </puzzle>
  <puzzle id="h-f3459bad85" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="ST" played="CK C6 C2 C7 CQ C8 C5 C4 CA CJ D2 C9 D4 D7 D9 DT DK DA D3 D5 H7 H9 HQ HK D8 D6 DQ S7 HA H4 H5 HJ HT H8 C3 S3 S4 SK SA S8" themes="count-a-suit counting" rating="1100">
    <deal north="96543.J9.Q73.J86" east="K7.AQT632.952.52" south="AQT2.K84.KT8.974" west="J8.75.AJ64.AKQT3"/>
  </puzzle>
  <puzzle id="h-8cf0bb5dca" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" turn-up="C5" played="C4 D3 CJ CK SK S5 S2 ST SA C3 S3 SJ HK H5 H6 H7 HA H8 H2 H9 HQ HJ DT C6 D7 D2 D4 DQ SQ S6 H3 S4 DA D5 H4 D6 DK C5 C8 D8" themes="count-trumps counting" rating="1100">
    <deal north="QJT.62.AKQT.QJ72" east="AK976.97.75.K965" south="5.AKQT43.2.AT843" west="8432.J85.J98643."/>
  </puzzle>
  <puzzle id="h-f3c5fdc618" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" facts="N:H5" turn-up="H5" played="S5 S6 SA S4 S7 S9 ST SK D7 DT DK D3 H4 H3 HQ H9 H7 C2 HA H6 SQ S8 S2 S3 D6 D5 DA D4 D9 DJ D2 DQ CA C7 C3 C8 CT CK C4 CQ" themes="count-trumps counting" rating="1100">
    <deal north="Q94.A8542.K62.Q8" east="JT85.J63.Q53.AT6" south="K62.KQT7.A987.K7" west="A73.9.JT4.J95432"/>
  </puzzle>
  <puzzle id="h-77c7f8edd9" title="Count, and take 2 of 3" trump="C" lead="E" goal="2" hide="N E W" turn-up="CA" played="DK D3 D2 D7 D5 D4 DA D9 SK S6 S2 S3 SQ SJ S5 S9 SA C5 S7 D6 H4 H3 HQ HA H2 HK H6 H8 DT DQ C2 DJ C4 CT CA CJ HT HJ C3 H7" themes="count-a-suit counting" rating="1100">
    <deal north="J6.KT54.T97.A875" east="8752.J63.KQ85.QJ" south="93.Q8.643.K96432" west="AKQT4.A972.AJ2.T"/>
  </puzzle>
  <puzzle id="h-92c27f91fd" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" facts="E:S6" turn-up="S6" played="S8 D3 SA S3 CA C4 C2 C3 CK C6 C5 C7 D2 D6 DT DJ DA D8 H3 S4 CJ CT S2 C8 DK S7 S9 D4 H5 H4 HT HQ HA H6 HJ H2 H9 HK D5 H8" themes="count-trumps counting" rating="1100">
    <deal north="AQT52.T82.K82.AK" east="763.AQ93.6.Q9864" south="KJ984.K765.T.J52" west=".J4.AQJ97543.T73"/>
  </puzzle>
  <puzzle id="h-c7037e7e05" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" turn-up="D2" played="H9 H4 HQ HA S8 S3 SK SA DK D2 D3 DA S6 SJ SQ D4 D9 D5 DT DJ H2 H7 H6 H5 HK D6 D7 S2 C6 C8 CA C2 C4 CK C9 S4 C3" themes="count-a-suit counting" rating="1120">
    <deal north="3.KJT9873.943.A4" east="K6.64.A65.KJ7532" south="AJ.Q5.KQT87.QT96" west="QT987542.A2.J2.8"/>
  </puzzle>
  <puzzle id="h-3487ee33c2" title="Count, and take 4 of 4" trump="C" lead="S" goal="4" hide="N E W" turn-up="C2" played="CA S6 C4 C2 D2 DQ D7 D5 SA S8 S5 S2 SQ SK C7 S3 H6 H4 HK H3 SJ S7 H5 S4 S9 ST CK D4 HQ D6 H2 H9 D9 D8 DK C3 HT H7" themes="count-trumps counting" rating="1120">
    <deal north="KT87.T93.7.96543" east="5.QJ765.JT95.K72" south="432.4.8642.AQJT8" west="AQJ96.AK82.AKQ3."/>
  </puzzle>
  <puzzle id="h-d896bb0401" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D9" played="HQ HA H4 H2 SK S2 S3 SA HT H6 HK H3 H9 C5 H5 D7 SQ S4 S6 S7 C4 CJ C7 C2 ST SJ DJ S5 C3 CA CQ D3 D6 H7 DK DA S9" themes="count-trumps counting" rating="1120">
    <deal north="KQ85.A6.K87.A984" east="T942.K94.A42.KQJ" south="J63.32.QT9653.75" west="A7.QJT875.J.T632"/>
  </puzzle>
  <puzzle id="h-14aff92e86" title="Count, and take 4 of 4" trump="C" lead="E" goal="4" hide="N E W" facts="N:C8" turn-up="C8" played="S3 S8 SK SQ SA C2 S2 S9 D2 D8 DJ DQ HA H2 H8 H9 D7 DA DT D3 D5 DK D9 D6 HK HT H4 H3 HJ ST H5 H6 CA C4 C5 C3 SJ" themes="count-a-suit counting" rating="1120">
    <deal north="Q.632.A542.T9832" east="J6432.KJ8.KT8.A6" south="T98.T9.J93.KQJ74" west="AK75.AQ754.Q76.5"/>
  </puzzle>
  <puzzle id="h-95688ea9fa" title="Count, and take 4 of 4" trump="H" lead="E" goal="4" hide="N E W" facts="N:H7" turn-up="H7" played="DA D6 D2 D3 D7 DQ H4 D5 C8 C7 CA C4 D4 DK HA D8 CQ CT C2 CK H9 C3 H5 HQ S3 S7 S9 SK SA ST S8 S2 DJ D9 SJ C5 S6 SQ" themes="count-trumps counting" rating="1120">
    <deal north="AK65.875.J853.T7" east="QT3.Q62.AT974.A2" south="J87.KJT93.KQ6.K4" west="942.A4.2.QJ98653"/>
  </puzzle>
  <puzzle id="h-1db8b1fb8c" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CJ" played="HA HQ H4 H8 H6 HK H9 D9 DK D2 DT D4 D3 C7 DJ D5 SJ SK C2 S6 D8 D6 C9 DA S3 S2 CQ SQ HT C3 HJ S7 DQ S4 SA CK H7 C5 S5 C4 D7 S8" themes="count-a-suit counting" rating="1140">
    <deal north="Q6.KQ.KQ763.T653" east="JT98543.J94.2.97" south="AK72.8.AJT9.AJ84" west=".AT76532.854.KQ2"/>
  </puzzle>
  <puzzle id="h-8e25261c7d" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D2" played="D4 DQ D6 D2 CA C8 H3 C2 C3 CQ D5 C4 SA S4 S2 S6 S7 ST S5 SQ DT DJ DA DK D8 C5 D9 H4 CK S3 CJ C6 SK S9 H9 S8 H2 HJ HA H8 HT C7" themes="count-trumps counting" rating="1140">
    <deal north="T4.AT9.A8743.J42" east="852.8.KQ.AT97653" south="KQ6.K762.T96.KQ8" west="AJ973.QJ543.J52."/>
  </puzzle>
  <puzzle id="h-b32a17bba0" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="CK CA C8 C6 S4 S2 SJ SK CQ CT C5 CJ S5 S3 ST D2 SA H2 C2 S7 C9 H3 C3 S9 HK S6 H5 H6 DA D3 DK SQ H4 S8 D4 H9 DQ D7 HJ H7 D5" themes="count-a-suit counting" rating="1140">
    <deal north="Q9743.KQT874..AT" east="AT862..AQ965.985" south="J.532.JT87432.J6" west="K5.AJ96.K.KQ7432"/>
  </puzzle>
  <puzzle id="h-f42c0a603c" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DQ" played="SA S7 S9 S8 C3 C6 CJ D3 D4 D7 DK D6 DJ D8 D5 DT D2 D9 DA S3 SK S4 ST C2 HA C7 H3 H9 H2 C8 H6 HK CA DQ CT CK HQ S5 H7 C4" themes="count-a-suit counting" rating="1140">
    <deal north="T7.JT8763.KJ2.K6" east="9.K9.986.AQJ9542" south="K82.AQ542.AQ543." west="AQJ6543..T7.T873"/>
  </puzzle>
  <puzzle id="h-32ed228ec2" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="CQ" played="HA H4 H6 H5 H3 H7 HQ HK S5 S3 SJ SQ DA D9 D4 D6 DJ DK D5 D8 HJ H2 HT C6 DQ C2 C5 DT SA S8 S2 S4 S6 C3 S9 S7 C4 C7 CQ CA H9" themes="count-a-suit counting" rating="1140">
    <deal north="KT754.KJ5.K9.QT2" east="A63.A9832.54.A85" south="J8.T74.T86.KJ943" west="Q92.Q6.AQJ732.76"/>
  </puzzle>
  <puzzle id="h-8aec4ccbf6" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="CK" played="C6 CQ C7 C2 S5 S3 SA S7 S9 D4 SQ SK CJ CK CA H4 CT D2 C9 C4 C8 D3 D5 C5 H3 H7 HK HJ HA D6 H2 H8 SJ S4 D7 S2 DK DA C3 S6 H5" themes="count-a-suit counting" rating="1140">
    <deal north="A94.J.AJ986.K542" east="7.T6532.74.AT863" south="QT652.Q9874.32.Q" west="KJ83.AK.KQT5.J97"/>
  </puzzle>
  <puzzle id="h-81e43d9d87" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="CQ" played="CT C6 C4 CQ S6 S3 SQ S4 SA S8 S2 S5 ST SJ SK C2 CK C7 H2 C3 CJ CA H3 C5 DA D7 D3 D4 H9 H4 H7 HT C8 C9 H5 D5 D2 DK D8 H8" themes="count-a-suit counting" rating="1140">
    <deal north="53.AKQT8.4.KJT82" east="AQT.9.AQ962.A976" south="J84.J65432.KJ7.4" west="K9762.7.T853.Q53"/>
  </puzzle>
  <puzzle id="h-d3fa91c17d" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HT" played="H4 H5 HK H7 H2 HT HA HQ H9 C2 S4 HJ S3 ST SJ SK D7 D3 DK D8 DA S2 D2 DJ CJ C3 C6 CQ H8 H3 C5 S6 CA C4 C8 S9 SA H6 S5 D5" themes="count-a-suit counting" rating="1140">
    <deal north="K964.K2.QT9752.6" east="A873.JT87.J3.AQ9" south="T.A9643.AK64.J74" west="QJ52.Q5.8.KT8532"/>
  </puzzle>
  <puzzle id="h-b7b025f3b4" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="D2 D4 D5 D6 H2 H5 HA H3 SQ S2 S4 SA DA D3 H9 D8 D7 D9 SK DQ CK C3 C2 S5 SJ HT S6 S3 ST HJ S9 C4 DK C5 C8 DJ DT C7 CT C6 H8 C9" themes="count-trumps counting" rating="1140">
    <deal north="QJT875.A8.KT943." east="K2.JT93.5.AKQ975" south="964.K642.Q86.T83" west="A3.Q75.AJ72.J642"/>
  </puzzle>
  <puzzle id="h-0f1520aa5e" title="Count, and take 1 of 3" trump="H" lead="E" goal="1" hide="N E W" turn-up="H5" played="SA S6 S3 S4 S5 SK H9 S7 DK D4 D2 D3 DA D7 D5 D9 CK C3 C8 C5 CA C6 CJ C9 CT D8 H3 CQ SQ SJ C2 S8 ST H2 HJ S9 DJ H5 DT DQ H7 HT" themes="count-a-suit counting" rating="1140">
    <deal north="9874.K875.874.63" east="AQT52.AT3.T52.J8" south="KJ6.Q642.Q93.Q95" west="3.J9.AKJ6.AKT742"/>
  </puzzle>
  <puzzle id="h-df4381426f" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CK" played="S3 S4 SA S5 S6 SK S2 H8 HK H4 HJ H2 HA HQ D6 H6 H5 C2 C3 H7 C6 C8 CK C7 C5 CT CJ CQ HT H3 D3 C9 CA D2 C4 DT D7 DQ DA DJ" themes="count-a-suit counting" rating="1140">
    <deal north="4.J8.K9876.AJ963" east="AJ96.T9762.Q2.Q8" south="KT5.AK53.A54.K54" west="Q8732.Q4.JT3.T72"/>
  </puzzle>
  <puzzle id="h-c80e9c182d" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DJ" played="D9 D2 D6 DJ SK S5 ST S2 SA D7 SJ S7 DA D5 H6 D3 DQ DK HJ D4 H4 HQ H8 H2 SQ S3 C5 C3 CK C2 CQ C8 CA D8 DT C9 HK H7 C4 S4 H3" themes="count-a-suit counting" rating="1140">
    <deal north="AK98643.8.J843.2" east="5.KT532.AQT97.Q5" south="JT.A974.K52.J983" west="Q72.QJ6.6.AKT764"/>
  </puzzle>
  <puzzle id="h-f2bc337eab" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" turn-up="C3" played="HK HA H5 H2 H3 C6 HJ H4 D9 D4 DQ D2 HQ H7 S3 C3 C5 C2 CA C8 C7 CK C9 C4 DK DA D3 D6 CQ CJ S2 D7 S4 S5 ST SJ DJ CT D5 S8 S6" themes="count-a-suit counting" rating="1140">
    <deal north="KJ3.5.KJT987.K86" east="Q764.J2.A4.QT953" south="A95.KQ64.Q53.J42" west="T82.AT9873.62.A7"/>
  </puzzle>
  <puzzle id="h-68529a834a" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="HT" played="CA C6 C5 C4 C3 S2 CQ CK S3 S5 S8 S9 H4 HT H9 H2 C8 C2 H8 C7 DA D8 D7 D2 D6 S4 DK D5 C9 CT HQ HA H7 H5 D9 HK DJ H3 HJ DQ S6" themes="count-a-suit counting" rating="1140">
    <deal north="J974.A7643.8.Q75" east="KT63.JT5.K7.K984" south="AQ5.9.Q952.AJT32" west="82.KQ82.AJT643.6"/>
  </puzzle>
  <puzzle id="h-d442c96a49" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C7" played="H7 H4 HK HA C5 CQ C2 C4 H2 HQ H5 H3 CT CJ CA CK C8 S5 D3 C9 H6 HJ H8 D4 C7 S6 D6 C6 ST SA S2 S7 HT S3 D2 C3 DK D5 S9 D8" themes="count-a-suit counting" rating="1140">
    <deal north="KQJ932.Q4.643.T2" east="7.K65.AJ982.J964" south="T84.AJ3.KT.A8753" west="A65.T9872.Q75.KQ"/>
  </puzzle>
  <puzzle id="h-cd2bdc48c1" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D3" played="HK H4 H6 H2 HA H8 HJ H7 C4 H9 CA C6 SQ SK S7 S3 D7 D2 DQ D5 DA D6 D3 D8 D9 DT C8 DK HT D4 DJ HQ S4 SA C5 S5 CK C7 S6 C2" themes="count-a-suit counting" rating="1140">
    <deal north="JT9653.984.AQ94." east="Q4.J6.JT65.AJT32" south="AK82.Q72.73.K986" west="7.AKT53.K82.Q754"/>
  </puzzle>
  <puzzle id="h-45d3c7fd9a" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="ST" played="DK D6 D5 D2 DA D7 C8 S2 S5 D3 SK S3 C2 CQ CA C4 SA D4 S6 S7 SQ H5 S8 SJ ST HT S9 H3 C3 C6 C7 CT CK S4 CJ C5 H2 HA H7 H4 D8" themes="count-a-suit counting" rating="1140">
    <deal north="AQT542.QJ62.2.A3" east=".AT5.AKJ9843.J64" south="K986.7.QT76.9752" west="J73.K9843.5.KQT8"/>
  </puzzle>
  <puzzle id="h-c3d9c20fbb" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C6" played="SA S8 S4 S5 S6 C9 S9 S3 CA C2 C5 C4 CK C3 C7 D2 HK H4 H3 H5 HA H7 D6 H8 D3 H9 DA D7 CJ S2 D4 CQ SK C6 S7 D5 CT HJ DT C8 D8" themes="count-a-suit counting" rating="1140">
    <deal north="KJT94.Q974..Q832" east="53.3.AQ986.JT765" south="AQ762.J85.KJ72.4" west="8.AKT62.T543.AK9"/>
  </puzzle>
  <puzzle id="h-134423a286" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H5" played="CK CA C4 C2 DK D5 D2 D3 DQ D7 S4 D6 DA DJ S7 D8 CT H3 C3 C6 SA H6 S2 S8 H5 H2 H8 H9 ST HT S6 S9 HA H7 D4 H4 HK HJ C5 S3 C7" themes="count-a-suit counting" rating="1140">
    <deal north="AQJT53.943.J75.4" east="74.AKT65.2.J8732" south="62.QJ72.863.KQ96" west="K98.8.AKQT94.AT5"/>
  </puzzle>
  <puzzle id="h-608ef5e5c6" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H4" played="HJ HK H7 H4 C8 C7 CK CA H2 H5 HQ H6 H8 S2 H3 HA CQ D2 C2 C5 SK S7 S4 S3 SA S8 S6 H9 D6 C3 DJ D3 SQ ST C6 S5 DK D7 D8 C4 D4 D9" themes="count-a-suit counting" rating="1160">
    <deal north="Q87.Q87.KQJ542.7" east="JT642.64.973.KJ2" south="3.JT932.AT86.A65" west="AK95.AK5..QT9843"/>
  </puzzle>
  <puzzle id="h-724ad053bc" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" facts="E:C9" turn-up="C9" played="DK D8 D4 D3 DQ CQ DT D5 SA S3 S5 S7 S9 S4 S8 SK DA CA DJ D6 H2 H7 HQ HK H6 H5 HA H3 C6 C2 CJ S2 D9 S6 SQ D7 H4 HJ C3 H8 C7 C5" themes="count-trumps counting" rating="1160">
    <deal north="Q43.A7.JT4.T8763" east="85.QT83.7653.952" south="K7.K64.AKQ92.KJ4" west="AJT962.J952.8.AQ"/>
  </puzzle>
  <puzzle id="h-e36ea2cdd5" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" facts="E:HK" turn-up="HK" played="S4 S9 SK S3 HQ H2 H8 D2 S6 S7 SJ ST SA D3 S2 S8 C2 CQ C7 C3 D9 D7 DA D5 SQ S5 D6 H3 DQ D4 H6 D8 CA CT CJ C6 C5 CK H4 C8 H5 H7" themes="count-trumps counting" rating="1160">
    <deal north="K62.QJT543.Q7.J7" east="Q873.K72.A4.9863" south="AJ54.A986.5.A542" west="T9..KJT98632.KQT"/>
  </puzzle>
  <puzzle id="h-e545cf38d3" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="C3" played="CK C4 C5 C2 CA CQ S4 C3 CJ D3 S8 C6 D5 D4 DQ DJ DA C8 D2 D9 S3 S7 SJ SA HK H3 H8 H2 HA H4 SQ H9 H5 HT C7 HJ DT S2 D6 CT SK C9 S6" themes="count-a-suit counting" rating="1160">
    <deal north="Q7.8.T8752.AKJ97" east="J962.QJ92.943.Q4" south="A84.AK765.AKQ6.5" west="KT53.T43.J.T8632"/>
  </puzzle>
  <puzzle id="h-98122e4d40" title="Count, and take 2 of 3" trump="H" lead="N" goal="2" hide="N E W" turn-up="H8" played="S3 SJ S2 S7 SK S8 S9 SA ST SQ H4 H6 D6 DJ DK D2 S4 D3 H8 S6 D4 DA DT D9 CJ C3 C2 C4 H3 H2 HK D5 C5 C6 CQ C7 CA CT C9 C8 H7 H5" themes="count-trumps counting" rating="1160">
    <deal north="AT63.Q973.AJ.AQJ" east="KQJ54.J52.KT.T73" south="82.AKT4.932.K952" west="97.86.Q87654.864"/>
  </puzzle>
  <puzzle id="h-c1d4116b80" title="Count, and take 1 of 3" trump="D" lead="W" goal="1" hide="N E W" turn-up="DJ" played="CK C6 C3 C4 C2 C7 CA CJ C9 H2 C5 D2 SK S3 S2 S4 SQ SJ S5 S8 SA D8 S7 H6 HK H4 HT HA HJ HQ D4 D7 CQ D3 DT DJ D6 DQ D9 DK H3" themes="count-a-suit counting" rating="1160">
    <deal north="AKQ6.AJ98.932.76" east="J3.KQ753.KT8.A93" south="T9752.42.J654.J4" west="84.T6.AQ7.KQT852"/>
  </puzzle>
  <puzzle id="h-f47bd29995" title="Count, and take 1 of 3" trump="C" lead="S" goal="1" hide="N E W" turn-up="C7" played="C3 C4 CJ CK DJ D3 D4 DQ C6 C7 C8 CQ HK S3 H5 H2 DK DA D2 D9 SK S4 ST S2 D8 D5 C2 DT H4 H3 S5 H6 S8 SA SJ S7 H7 H8 D6 HQ S6" themes="count-a-suit counting" rating="1160">
    <deal north="KQ9753..AQ876.J6" east="864.Q65.J52.AKT7" south="AT.J742.93.98532" west="J2.AKT983.KT4.Q4"/>
  </puzzle>
  <puzzle id="h-9cf1fd79f6" title="Count, and take 1 of 3" trump="S" lead="E" goal="1" hide="N E W" facts="N:S9" turn-up="S9" played="D7 D5 DQ DA HK HQ H2 H3 S3 S4 SJ SA C7 S6 C2 C9 HA SK H7 H4 DK D8 C4 D3 D2 S2 S7 D4 HJ H5 C3 H8 HT H6 C5 H9 C8 D6 CA CT D9" themes="count-a-suit counting" rating="1160">
    <deal north="Q963.AK65.AJ643." east="K4.Q.KT972.A6532" south="J852.9872.85.QT9" west="AT7.JT43.Q.KJ874"/>
  </puzzle>
  <puzzle id="h-a08269728c" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" facts="E:HK" turn-up="HK" played="H6 H8 H9 HT C4 C2 CA H3 H5 H4 HQ S2 HA D2 D6 HJ SQ S3 S4 ST CK C3 S6 C8 DQ D3 D7 D5 S8 S5 SK SJ DA D9 D8 D4 DK DJ C7 DT S7 CJ" themes="count-a-suit counting" rating="1160">
    <deal north="AK9764.953.AK76." east="JT.KJT4.J95.QJ84" south="Q8.AQ762.Q8.K972" west="532.8.T432.AT653"/>
  </puzzle>
  <puzzle id="h-4191046ce5" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S3" played="HA H3 H5 H8 HJ D5 HK H9 C4 CQ CA C3 C2 C5 S9 C6 DQ DA D2 D7 D8 D9 DK D4 C7 H4 CK S4 DT C9 DJ D3 ST S3 S6 S2 SK SA D6 S5" themes="count-a-suit counting" rating="1160">
    <deal north="8752.3.K75.J9753" east="KJT9.KT654.QJ4.4" south="AQ3.98.A83.KQT86" west="64.AQJ72.T962.A2"/>
  </puzzle>
  <puzzle id="h-5fe2befcc3" title="Count, and take 2 of 4" trump="H" lead="S" goal="2" hide="N E W" facts="E:HJ" turn-up="HJ" played="C6 C5 CJ CQ S8 SQ SK S4 S2 S5 ST H2 CK CA C8 C3 DJ D8 D7 DA CT S3 C9 C4 D6 DQ H3 DT S6 SJ H6 S7 D3 D4 H4 H5 SA" themes="count-a-suit counting" rating="1170">
    <deal north="9654.KQ843.8.J98" east="AJT8.JT75.T7.Q43" south="Q.A962.A63.KT762" west="K732..KQJ9542.A5"/>
  </puzzle>
  <puzzle id="h-871f68acb9" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D7" played="H6 H3 HJ H5 HQ H8 H2 HA C4 CJ C2 C6 SK S3 S4 S7 CQ C3 CA C5 SA S8 S2 S5 HK H7 C8 D2 D7 H4 DK DA SQ SJ S6 ST D3" themes="count-trumps counting" rating="1170">
    <deal north="T87.A73.K65.K754" east="KQ92.QJ.AT83.QJ8" south="J53.85.QJ9742.32" west="A64.KT9642..AT96"/>
  </puzzle>
  <puzzle id="h-61ecfde966" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HA" played="CA C3 CT C5 C7 C9 CK CQ D2 D7 DQ D3 DA D5 D4 DJ S3 SA S4 ST DT D6 DK H5 S2 S5 S9 SJ H3 HJ HK H2 S6 D8 SQ C2 HA C4 HT H4" themes="count-trumps counting" rating="1190">
    <deal north="A8765.KT.T953.93" east="94.97642.8642.KT" south="KQJT.AQ83.KJ7.Q5" west="32.J5.AQ.AJ87642"/>
  </puzzle>
  <puzzle id="h-9df89fcd9d" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HT" played="D3 DQ D2 D4 S2 S5 SA S9 H6 HQ H4 HA D7 S3 DA D5 C3 C7 CJ CQ HJ HK H2 C8 SJ SQ SK S6 ST H3 H9 S4 C5 C2 C9 CT CA C6 S7 D8" themes="count-a-suit counting" rating="1190">
    <deal north="Q742.8542.KQ5.72" east="KT85.A.J9872.J98" south="A63.JT763.4.AQT4" west="J9.KQ9.AT63.K653"/>
  </puzzle>
  <puzzle id="h-8f13848df7" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CT" played="SA S5 S2 S7 S6 C3 S9 ST HJ HA H8 H3 C6 C4 D5 C7 HK H7 H2 H6 HQ C2 C9 H9 SK S3 D7 C5 CA CT D8 D9 DA D4 DT DJ D3 D6 S4 DQ DK D2" themes="count-trumps counting" rating="1190">
    <deal north="5.KQJ54.KQJ97.73" east="92.A7.A32.AQ8652" south="KJT7.82.64.KJT94" west="AQ8643.T963.T85."/>
  </puzzle>
  <puzzle id="h-b6a996066a" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="D4" played="HA H3 HQ H4 H7 H5 HK H9 SK SA D2 S3 CK C2 C6 C4 CA C3 C9 C8 HT D3 D5 HJ SQ S2 C5 S6 SJ S4 C7 S7 S8 S5 D6 S9 H8 D9 DK DA" themes="count-a-suit counting" rating="1190">
    <deal north="T9763.53.J93.Q32" east="KQJ8.KQ.K85.JT96" south="A542.J94.AQT4.84" west=".AT8762.762.AK75"/>
  </puzzle>
  <puzzle id="h-7398368ea4" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HK" played="SA S6 S7 S3 ST D2 S9 SK S2 S5 H4 C6 C4 C8 CJ C2 HT H2 HA D4 CA C9 C3 C5 CQ CK H5 H9 SQ H6 D6 S4 D3 D7 DT DJ DA D5 D8 H8" themes="count-a-suit counting" rating="1190">
    <deal north="6.A764.K532.AQ74" east="97..Q98764.KT986" south="K8432.KJT85.T.J3" west="AQJT5.Q932.AJ.52"/>
  </puzzle>
  <puzzle id="h-b0dd1075ee" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H8" played="SA S9 S2 S4 S7 H2 SQ S3 H7 H4 HK H3 ST S5 H6 SK DA D4 D7 D2 DQ D5 D8 D6 DJ C4 DK C2 C6 C5 CK C7 CJ CT C8 CA C9 C3 H5 CQ HQ" themes="count-a-suit counting" rating="1190">
    <deal north="9.762.AQJT93.KJ3" east="KQ2.QJ954.54.T74" south="T43.AKT8.K87.Q86" west="AJ8765.3.62.A952"/>
  </puzzle>
  <puzzle id="h-a8d16eeb6a" title="Count, and take 2 of 3" trump="D" lead="S" goal="2" hide="N E W" turn-up="D5" played="S3 SK S5 S2 CK C6 C3 C5 CQ C8 C7 CJ CA D8 C9 H2 HK H6 H7 H5 HQ H9 HT H8 HA HJ S6 DQ SA S8 D3 S7 D5 D2 DA H3 S4 S9 D4 ST DJ" themes="count-a-suit counting" rating="1190">
    <deal north="QJ985.AKQ43.8.86" east="2.J96.JT7543.973" south="T763.T72.K962.J5" west="AK4.85.AQ.AKQT42"/>
  </puzzle>
  <puzzle id="h-297a1acdbc" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D2" played="S4 S3 SA S2 S5 SK S7 S6 D3 D8 DQ D5 D4 DJ DK DA C3 CQ C2 C5 D7 H2 D2 H4 CA C4 ST C7 CK C6 H3 C8 SQ H5 HT S9 H7 H8 HK H6 HJ H9" themes="count-trumps counting" rating="1190">
    <deal north="KT2.KJT3.KT932.5" east="J974.964.A8.T873" south="Q863.7.Q764.AKQ9" west="A5.AQ852.J5.J642"/>
  </puzzle>
  <puzzle id="h-4e87e6a694" title="Count, and take 2 of 3" trump="C" lead="E" goal="2" hide="N E W" turn-up="C3" played="C6 C7 C8 C2 H5 H3 H7 HJ S5 S3 S8 SQ C5 CT D2 C3 SA S4 S2 S7 HA H2 HQ H4 ST SJ S6 D7 HK C4 H8 S9 DA DT D6 D5 D4 H9 DQ D9" themes="count-trumps counting" rating="1190">
    <deal north="862.Q3.AJ843.432" east="Q7.9874.T7.KJ965" south="AT95.AJ.KQ6.AQT7" west="KJ43.KT652.952.8"/>
  </puzzle>
  <puzzle id="h-00677039e6" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H6" played="S7 H9 SJ S3 DK D2 D6 DQ DA D5 D8 H4 CQ CK C3 C8 DJ D9 DT H8 C9 CA C4 CT C2 C7 CJ HA S2 D3 SA S6 H2 H3 S4 HK D4 H5 H6 S5" themes="count-trumps counting" rating="1190">
    <deal north=".K9.AKJ743.AK652" east="AQJ.J752.952.743" south="863.QT63.T86.JT8" west="KT97542.A84.Q.Q9"/>
  </puzzle>
  <puzzle id="h-b15dc84112" title="Count, and take 2 of 3" trump="D" lead="E" goal="2" hide="N E W" turn-up="DT" played="HJ HA H3 S9 H4 H5 D2 H2 C6 C2 CQ C8 H6 H7 D8 HT CK C5 CT D5 SA SQ S3 S2 S7 SK S5 S6 DQ DA D3 S4 S8 HQ ST DT C3 C9 CA H8" themes="count-trumps counting" rating="1190">
    <deal north="KQ9..QT82.KJ7643" east="853.JT2.AJ76.952" south="62.AQ64.K943.AQT" west="AJT74.K98753.5.8"/>
  </puzzle>
  <puzzle id="h-082d9a0b7a" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HK" played="C3 C2 CT CK HK H5 H2 H4 HA HQ H3 H9 HJ S3 H6 D5 DK D2 D4 D8 CA C9 C6 C4 DA D7 D6 DT D9 DJ C7 DQ C8 H7 CJ S6 D3 S4 S8 S2 SJ S5" themes="count-trumps counting" rating="1190">
    <deal north="J.AKJT87.AK93.AK" east="9543.Q5.J72.QJ93" south="AQT86.632.64.762" west="K72.94.QT85.T854"/>
  </puzzle>
  <puzzle id="h-f0c3dac3f8" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="CA" played="D5 DQ D6 D2 SK S4 S7 S2 SQ S8 SJ S5 SA ST DT S9 HJ H8 HA H5 C8 C3 CK C2 HK H9 H2 H6 HQ HT H4 CQ D3 DK D9 DA CA D4 S3 C4" themes="count-trumps counting" rating="1190">
    <deal north="AKQ63.KQJ73.KQ.K" east="T84.T98.96.T7642" south="J7.A42.AT2.AJ985" west="952.65.J87543.Q3"/>
  </puzzle>
  <puzzle id="h-5937083b85" title="Count, and take 1 of 3" trump="C" lead="E" goal="1" hide="N E W" facts="N:C8" turn-up="C8" played="DK DA D3 DJ D2 D6 C6 D4 ST S2 S9 S7 S4 SA SQ S8 S6 C3 C5 S5 HT H8 H5 H3 HK HA H6 H4 H9 C4 H7 H2 S3 D5 C2 SJ HQ CK D9 D7 SK CT" themes="count-a-suit counting" rating="1190">
    <deal north="KJT54.A98.J.AK86" east="A632.65.KQ94.JT4" south="Q9.743.A8752.Q73" west="87.KQJT2.T63.952"/>
  </puzzle>
  <puzzle id="h-cb29bf5d29" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" facts="W:DQ" turn-up="DQ" played="CA C8 C7 C2 C5 CK CJ C4 S4 S9 SK S5 HK H2 H5 H9 HA D2 H6 HJ CQ C9 SJ CT SQ S6 SA S2 HQ H3 S7 H7 D5 D6 DJ D3 C6 DT DK S3" themes="count-a-suit counting" rating="1210">
    <deal north="Q75.2.J872.AQ653" east="T864.8765.T3.K98" south="AJ9.QJ9.AK954.J7" west="K32.AKT43.Q6.T42"/>
  </puzzle>
  <puzzle id="h-dcd07c9dba" title="Count, and take 2 of 3" trump="H" lead="N" goal="2" hide="N E W" turn-up="H3" played="D6 DK D5 D2 C6 C7 CA C2 C5 C8 CK C3 S4 S3 SK S6 D9 D3 DA DJ C4 CQ H3 CT S2 D8 SQ SA S5 S7 H6 S8 HK H7 H2 H5 DQ D7 H4 D4" themes="count-a-suit counting" rating="1210">
    <deal north="6.KQT6.QT863.T82" east="QT84.7.AK7.KJ964" south="A53.AJ842.J5.Q73" west="KJ972.953.942.A5"/>
  </puzzle>
  <puzzle id="h-a82d705766" title="Count, and take 2 of 4" trump="S" lead="N" goal="2" hide="N E W" facts="W:ST" turn-up="ST" played="HA H3 H2 H4 H9 HK H5 DQ D5 D2 S3 DJ C5 C6 CQ C2 D4 D3 S5 DK C3 CJ CA S2 D9 S8 DA D6 CT CK C7 D7 HQ S4 H6 C4 DT" themes="count-a-suit counting" rating="1210">
    <deal north="6.AQT987.AKJ.KJ6" east="K94.K3.T8654.AQ7" south="AQ72.J652.9732.2" west="JT853.4.Q.T98543"/>
  </puzzle>
  <puzzle id="h-0183ce7d9c" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="D7" played="SJ SA S3 S2 C7 C5 CQ DK SK S8 C6 S4 SQ ST H5 D2 D6 H3 DQ D3 CK CA C2 S5 HT H2 H4 HQ HA H7 H9 H6 CJ C8 CT S6 C3 D4 D5 S7" themes="count-trumps counting" rating="1210">
    <deal north="AT8.AQ.Q9.KJ9743" east="3.T875.J843.A865" south="42.92.AT7652.QT2" west="KQJ9765.KJ643.K."/>
  </puzzle>
  <puzzle id="h-de525773f2" title="Count, and take 2 of 3" trump="C" lead="N" goal="2" hide="N E W" facts="W:C7" turn-up="C7" played="H2 H3 H8 HJ DA D5 D2 DQ D6 D7 C8 DK SK S2 S5 S8 SA S7 S9 C6 HA H6 H4 HQ HT HK H5 D3 H7 SQ C3 H9 DJ D8 S3 C2 CK C4 C9 S4" themes="count-a-suit counting" rating="1210">
    <deal north="8.AT92.T875.QT96" east="AKJT643.K763.2.8" south="Q72.854.KQ.AKJ52" west="95.QJ.AJ9643.743"/>
  </puzzle>
  <puzzle id="h-f2fdae4ceb" title="Count, and take 3 of 4" trump="H" lead="E" goal="3" hide="N E W" turn-up="HJ" played="HK HA H3 H4 SA S6 S5 S2 S8 SQ SK S4 SJ S7 S3 H2 H8 H9 HT C2 HQ D4 H7 HJ CA C3 CT C5 C4 C8 CK D3 D5 DA H5 D7 C6" themes="count-a-suit counting" rating="1210">
    <deal north="KJ5.J94.AQT983.5" east="742.KQT65..AJ764" south="AT983.A.74.Q9832" west="Q6.8732.KJ652.KT"/>
  </puzzle>
  <puzzle id="h-bc9af104fa" title="Count, and take 3 of 4" trump="H" lead="N" goal="3" hide="N E W" turn-up="H2" played="CA C3 C2 CJ C8 CK C5 D2 D6 D5 D9 DQ S9 S2 S3 SA HK H6 H4 HA SK S4 C4 H7 H9 H3 HT HJ DA D3 C6 H5 HQ D7 C9 H8 H2 C7 D4" themes="count-a-suit counting" rating="1210">
    <deal north="9.J6.AKQ7.AQT874" east="2.974.JT8643.K93" south="KQJT53.A83.5.652" west="A8764.KQT52.92.J"/>
  </puzzle>
  <puzzle id="h-eca043acee" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="CQ" played="D4 DK D2 D6 CJ C2 C6 D3 S3 S2 S5 S7 D8 DA D7 D9 SA S4 S6 S9 D5 C3 DQ DT SJ H2 SQ ST H3 H8 HA H6 S8 H4 SK C4 HK H5 C5 H7" themes="count-trumps counting" rating="1210">
    <deal north="AT3.KT8.AK5.JT94" east="J842.AJ5.72.K732" south="65.642.Q96.AQ865" west="KQ97.Q973.JT843."/>
  </puzzle>
  <puzzle id="h-1dad71dd0f" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="CA" played="H5 HT HK H3 HA H9 H2 C4 D3 DA D7 D9 SA S6 S4 S7 D4 D2 CT D5 HQ C5 H8 DJ CK C6 C2 S5 DK D8 S3 H4 S2 C7 SK S8 DQ" themes="count-trumps counting" rating="1210">
    <deal north="QT72.T.K653.KJ54" east="A.AKJ8.AQT84.976" south="K63.93.J72.AQ832" west="J9854.Q76542.9.T"/>
  </puzzle>
  <puzzle id="h-c497ffc276" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="C6" played="H5 H2 HK H4 C3 C2 C9 CQ SA S9 S2 S3 S7 C4 S4 SQ HA HT H8 H3 D3 D5 D8 DQ DA D4 D7 D2 SJ C5 S8 SK DK DJ D9 D6 H6 C7 H9 S5" themes="count-a-suit counting" rating="1210">
    <deal north="AJT765.32.AQ6.Q8" east="9.AKJ76.K43.K543" south="842.T4.J75.AJ762" west="KQ3.Q985.T982.T9"/>
  </puzzle>
  <puzzle id="h-f9132bce70" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" turn-up="H8" played="SA S7 C2 S2 S4 S9 H4 S3 DK D3 D6 D2 DQ H5 D7 DT C4 C5 CA C3 DJ DA H8 D9 CK H3 C6 C8 S5 SQ H6 S8 CQ C9 S6 C7 CT CJ H7 HT" themes="count-a-suit counting" rating="1210">
    <deal north="KJ832.J85.3.KJ94" east="AT654.K973.976.5" south="Q97.AQT2.JT2.A76" west=".64.AKQ854.QT832"/>
  </puzzle>
  <puzzle id="h-387cab0a5b" title="Count, and take 2 of 3" trump="H" lead="N" goal="2" hide="N E W" turn-up="H3" played="DK D5 D3 H3 SJ S9 S3 SA ST SQ H6 S7 C4 CK C5 C3 D6 D4 H8 D2 SK H9 C2 S6 C8 CA C7 C6 D7 D9 HK D8 CJ CQ H4 C9 DT DA S2 DQ" themes="count-a-suit counting" rating="1210">
    <deal north="9.QT96.KQ82.QT84" east="73.754.JT765.AK2" south="AT6.AJ2.A943.975" west="KQJ8542.K83..J63"/>
  </puzzle>
  <puzzle id="h-62e869d609" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="S3" played="HT H7 H2 H4 H3 HA H9 H5 CQ CA C3 C2 DJ D5 D2 DK SQ SA S3 H6 D4 D7 DQ DA CJ C4 CT CK C9 C5 C6 S2 DT D6 D9 D3 D8 C7 HQ S6 S8" themes="count-trumps counting" rating="1210">
    <deal north="QJT4.AQ7.AK9.QJ5" east="A876.92.J43.A864" south="K9532.54.T875.T3" west=".KJT863.Q62.K972"/>
  </puzzle>
  <puzzle id="h-e3b86e6dcf" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="H4" played="HT H3 HA H2 H5 H4 HJ D2 HK S2 H6 H9 HQ S5 H7 D3 DK D5 D4 D6 DA D7 C2 D9 CT C6 C8 CQ CA C3 C7 CJ C5 H8 C9 S3 S4 S9 ST" themes="count-a-suit counting" rating="1210">
    <deal north="952.3.JT752.K976" east="JT873.A765.4.J82" south="AQ.942.Q963.AQ54" west="K64.KQJT8.AK8.T3"/>
  </puzzle>
  <puzzle id="h-6d30951e5c" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="CA" played="DK D2 S2 C4 HK H9 D8 H2 HA HT D9 H3 HQ D3 DT H6 H4 D4 C5 H8 SA S8 S4 S5 S7 ST SQ SK D5 C7 C9 CJ HJ D6 S3 C2 C3" themes="count-a-suit counting" rating="1210">
    <deal north="AJ9763..T982.875" east="T82.8632..KT9632" south="Q4.AKQJ754..AQJ4" west="K5.T9.AKQJ76543."/>
  </puzzle>
  <puzzle id="h-eee17159ce" title="Count, and take 2 of 4" trump="H" lead="S" goal="2" hide="N E W" turn-up="H5" played="H7 D3 HK H5 C4 C7 C9 CT DA H2 D2 D5 C2 CA C3 C5 SK S6 S4 S5 SA S8 ST S3 SJ S9 SQ S7 CQ CK HT HJ DK D8 C8 D4" themes="count-trumps counting" rating="1210">
    <deal north="753.K9642..KJ842" east="AKJ2.QT5.J742.A7" south="986.AJ873.K65.93" west="QT4..AQT983.QT65"/>
  </puzzle>
  <puzzle id="h-73c4b524d8" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H4" played="S2 S7 SK SA CJ C2 C4 CK S3 S9 SQ H7 CQ CA C3 C9 DK D2 D3 DA CT C6 C8 H3 D5 D4 DQ D7 H9 H4 HK HT D8 DJ H2 DT S4 SJ S5 C5" themes="count-a-suit counting" rating="1210">
    <deal north="7.QT7.AJ94.QT754" east="K8643.982.KQ.AK6" south="AJ9.AJ54.T72.J83" west="QT52.K63.8653.92"/>
  </puzzle>
  <puzzle id="h-a46bceb047" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H8" played="SA S3 S2 S7 S8 S9 SK SJ S6 C3 S4 H7 CK C4 C5 C8 CQ C7 C6 CT CA CJ D4 H3 D9 D2 DA D5 DT DQ D3 D8 D7 H9 DJ D6 HQ HT H2 HK" themes="count-a-suit counting" rating="1210">
    <deal north="93.T7.KJ82.AKQ92" east="K652.652.AT6.J74" south="J7.AK84.Q754.653" west="AQT84.QJ93.93.T8"/>
  </puzzle>
  <puzzle id="h-3a4a13529e" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D2" played="SQ S3 S2 S7 ST S4 SK D2 D9 D3 DQ H7 HA HJ H3 H8 H6 HQ H5 C4 HK D6 DK H2 CJ C2 C9 C3 C7 C6 CQ C5 CA C8 S6 CT SA" themes="count-a-suit counting" rating="1210">
    <deal north="43.AT9642.Q8.T62" east="AK952.KQJ7..AKQ9" south="7.53.AJT9762.853" west="QJT86.8.K543.J74"/>
  </puzzle>
  <puzzle id="h-639950f096" title="Count, and take 2 of 4" trump="D" lead="S" goal="2" hide="N E W" turn-up="D3" played="C7 C4 CA C8 C2 CJ CK CQ DK D5 D6 D2 CT D8 C5 S3 H7 H3 HA HQ HJ D4 H4 H6 SK S4 S2 S8 SQ S6 S7 SJ S5 ST SA D3 H2" themes="count-a-suit counting" rating="1230">
    <deal north="A972.63.Q76.A652" east="J83.AJT52.T32.J8" south="KQ5.Q.AKJ4.KT973" west="T64.K9874.985.Q4"/>
  </puzzle>
  <puzzle id="h-bf956138a7" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HT" played="HA H4 HK H2 HQ D2 C8 H3 HJ D3 D7 H5 C4 CK CT C6 S9 S3 S2 S5 SA S4 S6 S8 CA D8 CQ C2 SQ SK H7 H9 CJ C3 S7 H8 HT H6 D9 DT D4 D6" themes="count-a-suit counting" rating="1230">
    <deal north="62.T87532.K54.Q6" east="85.AQJ96.6.J7542" south="AQ9.4.AQ932.AK93" west="KJT743.K.JT87.T8"/>
  </puzzle>
  <puzzle id="h-3d9ceb16d2" title="Count, and take 3 of 4" trump="D" lead="N" goal="3" hide="N E W" facts="W:DJ" turn-up="DJ" played="SK S2 S6 S5 S3 ST SA D7 HA H4 H2 H3 H7 C3 HJ H6 S7 D2 D9 S4 C9 C8 CK CA CQ C4 S8 D3 SJ C2 DQ S9 C6 SQ D4 C5 HK" themes="count-a-suit counting" rating="1230">
    <deal north="KQ9843.4.KT86.83" east="JT72.KQJ92.543.K" south="A6.63.A2.AQJT752" west="5.AT875.QJ97.964"/>
  </puzzle>
  <puzzle id="h-9440db1a8d" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HA" played="C9 C2 C3 CJ HJ H4 H2 H3 HQ H6 H9 H5 HA H7 HT S3 DT D4 D2 D3 SA S2 S7 S9 S6 S4 SQ SK SJ H8 S5 CT D6 D5 DA D8 DQ C5 HK DK C4" themes="count-a-suit counting" rating="1230">
    <deal north="KJT93.53.83.7653" east="A6.AKQJ8.T6.KJ84" south="8542.764.K54.AQ9" west="Q7.T92.AQJ972.T2"/>
  </puzzle>
  <puzzle id="h-6c53ad26f2" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DA" played="C3 CK C2 CJ D3 D6 DK D2 DA D7 D5 D8 D4 DQ D9 DT C6 CA C4 S5 S3 SQ S9 S4 S2 H7 SA S7 H6 H4 H3 H8 HJ H2 HT C5 H9 H5 C9 S6 HQ S8" themes="count-a-suit counting" rating="1230">
    <deal north="95.AKQJ987.AK4.J" east="A84.652.Q72.T863" south="JT73.T4.J953.AK9" west="KQ62.3.T86.Q7542"/>
  </puzzle>
  <puzzle id="h-b62c559b61" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="H4" played="H6 D2 HA H4 C3 C2 C8 CT DK D8 D5 H2 HK S4 H8 H5 C4 CQ CK CA SA S6 S8 S3 SJ S7 SK ST DA D9 C7 H3 C6 D3 C9 H7 SQ S9 D4 HQ DJ S2" themes="count-a-suit counting" rating="1230">
    <deal north="T3.AQ8.JT98.KJ93" east="AQJ52.J754.5.A72" south="976.KT9632..8654" west="K84..AKQ76432.QT"/>
  </puzzle>
  <puzzle id="h-dac18b27de" title="Count, and take 2 of 4" trump="H" lead="N" goal="2" hide="N E W" facts="W:H8" turn-up="H8" played="SJ S4 S3 SA S7 SQ S5 S9 SK ST D8 S6 D3 D4 DQ DA D9 DJ D7 C5 DK DT C8 D6 C2 C4 CK C3 H4 H3 HT HK C6 CA CT S2" themes="count-a-suit counting" rating="1230">
    <deal north="KQJ82.T7.KJ532.2" east="T54.K5.T74.Q9764" south="93.A9642.Q8.AK85" west="A76.QJ83.A96.JT3"/>
  </puzzle>
  <puzzle id="h-b9647b0256" title="Count, and take 3 of 4" trump="C" lead="S" goal="3" hide="N E W" turn-up="CJ" played="C7 C8 CA C2 C6 C4 CQ CT CK S4 C3 CJ SA S6 SJ S7 S2 SQ H3 D3 S8 H5 D4 ST DT D8 D5 DK HQ H2 H4 HK D9 D6 D2 H7 DJ D7" themes="count-a-suit counting" rating="1230">
    <deal north="J.K953.AQJ95.A63" east="7.QJT6.K7643.J42" south="AT532.2.T2.KQ975" west="KQ9864.A874.8.T8"/>
  </puzzle>
  <puzzle id="h-d96b0169c9" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="CJ" played="DK D6 D2 D8 DJ D7 D5 D4 DA C2 DT D9 CA C3 C6 C5 C9 C4 CQ CT H7 H4 HA H2 C8 CK C7 S3 HK H8 S4 H3 SQ S8 S5 SA H9 H5" themes="count-a-suit counting" rating="1230">
    <deal north="AJT9.A93.76.A982" east="Q2.KJ652.T52.K43" south="K8.QT87.984.QJ76" west="76543.4.AKQJ3.T5"/>
  </puzzle>
  <puzzle id="h-0ac4dde81c" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="H7" played="CA C6 C7 CJ D2 D5 DA D3 CQ CK C2 S5 D6 H2 D4 S3 C9 S6 CT H3 HA HT H9 H4 H7 C3 HJ H5 HK H6 D7 C4 HQ H8 S4 S2 DK S8" themes="count-a-suit counting" rating="1230">
    <deal north="65.KQJ9.KJT954.6" east="QJ983.8654.A.QT7" south="AT4.A73.Q8763.KJ" west="K72.T2.2.A985432"/>
  </puzzle>
  <puzzle id="h-2f2940e3f1" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="H8" played="C4 C5 H3 C3 DK D6 D2 D4 H4 H8 H6 H2 S5 SK S7 S6 H7 H5 HK HT HJ HQ D5 HA SJ SQ S3 S2 DA DJ D7 D8 D3 S4 C2 D9 DT H9 C8" themes="count-a-suit counting" rating="1230">
    <deal north="QT986.KJ943.AK3." east="543.QT8.J6.AKJ83" south="AK2.76.752.T9742" west="J7.A52.QT984.Q65"/>
  </puzzle>
  <puzzle id="h-208d626caa" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HQ" played="H5 H3 HK H2 HT HJ HA C4 SK S2 ST S4 SA S6 SJ S7 S5 S9 CT S8 C7 D2 CK C2 HQ H4 D3 D4 CA C5 C6 D8 C9 H6 C8 D9 D7 DQ DK D5 DT" themes="count-a-suit counting" rating="1230">
    <deal north="Q962.3.Q3.QJ8764" east="JT.KT.AKJT9842.T" south="874.QJ872.5.AK93" west="AK53.A9654.76.52"/>
  </puzzle>
  <puzzle id="h-c3ca41c15f" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DQ" played="DK D4 D2 D9 DA D7 D3 DT DJ D8 H3 DQ HK H7 H5 HJ HA HQ H6 S2 HT D5 H8 S3 C4 C6 C7 CT CA C2 C9 S4 H2 D6 S7 S5 SA S9 S6 SK C5" themes="count-a-suit counting" rating="1230">
    <deal north="K.AKT942.QT9.AT3" east="A.Q7.AKJ65.Q8542" south="Q97.865.874.KJ96" west="JT865432.J3.32.7"/>
  </puzzle>
  <puzzle id="h-4d1abd99ce" title="Count, and take 2 of 4" trump="D" lead="N" goal="2" hide="N E W" turn-up="D5" played="CK D8 C3 C2 SK ST S2 S3 SA D3 S5 H3 HA HJ H6 H2 H7 D5 H9 H4 C4 C7 DT CJ HT H5 DJ HK C5 C9 DQ CQ S4 D4 SJ CT" themes="count-a-suit counting" rating="1230">
    <deal north="3.K963.972.AKT97" east="AK98764.T42.QT8." south="T.AQ875.A643.QJ3" west="QJ52.J.KJ5.86542"/>
  </puzzle>
  <puzzle id="h-5b83a467a6" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S7" played="HK S2 H2 H4 CA C6 C5 C2 C7 CQ CJ C8 S6 S3 ST SQ D3 D4 DQ S4 SJ S9 S5 S7 CK C3 HT D2 HJ C4 S8 H7 SA H8 H3 D6 SK H9 H5 DT D5" themes="count-a-suit counting" rating="1230">
    <deal north="Q92..JT63.AT9743" east="AK865.T2.9754.Q6" south="73.9874.AKQ82.J5" west="JT4.AKQJ653..K82"/>
  </puzzle>
  <puzzle id="h-7edc09ee73" title="Count, and take 3 of 4" trump="D" lead="E" goal="3" hide="N E W" turn-up="D8" played="S3 S8 SQ S6 CK C3 C5 C8 CQ C6 C7 CJ CA D4 CT H5 HJ HA D2 H2 DQ DK D7 D5 HK H3 H4 D3 DJ C2 D8 DA SA S2 S7 SJ S5" themes="count-trumps counting" rating="1230">
    <deal north="J6.JT9873.874.63" east="A543.A64.A65.T75" south="K982.5.QJT932.J8" west="QT7.KQ2.K.AKQ942"/>
  </puzzle>
  <puzzle id="h-e37cf1d7a2" title="Count, and take 3 of 5" trump="D" lead="S" goal="3" hide="N E W" facts="E:D8" turn-up="D8" played="D6 S4 DJ D2 S3 S2 S6 S8 CK C8 C2 C4 C3 C7 CA C9 C5 CT CQ CJ H2 H4 HA H8 S7 H9 SK SA SQ S5 HQ ST S9 H3" themes="count-trumps counting" rating="1240">
    <deal north="AQ93.64.KQJ7.J87" east="752.A53.8542.A52" south="6.KQ98.AT963.T94" west="KJT84.JT72..KQ63"/>
  </puzzle>
  <puzzle id="h-98c8164c0f" title="Count, and take 2 of 5" trump="C" lead="N" goal="2" hide="N E W" turn-up="CK" played="DK D2 D3 DT DA DQ D6 DJ D9 C2 D8 S8 H4 HQ HA C6 ST S3 S2 SQ S9 SJ SA S5 C4 C8 CA C7 CK C9 C5 CT CJ D4 CQ" themes="count-a-suit counting" rating="1240">
    <deal north="KJT4..AK9754.976" east="A3.J8642.Q2.Q542" south="7652.KQT9.863.T8" west="Q98.A753.JT.AKJ3"/>
  </puzzle>
  <puzzle id="h-7bdb4a427b" title="Count, and take 1 of 3" trump="H" lead="S" goal="1" hide="N E W" turn-up="HQ" played="C5 CT C6 C4 S6 S2 SK S5 H3 H2 HK H5 HA H6 H9 S8 SQ SA S3 S9 D3 DA D4 D6 CA C3 CK H8 D2 ST DK D8 CQ H4 HT C2 DQ HJ D5 DT HQ" themes="count-a-suit counting" rating="1250">
    <deal north="A42.T865.Q9732.6" east="KT3.QJ93.A.AJ742" south="985.2.KJ54.Q9853" west="QJ76.AK74.T86.KT"/>
  </puzzle>
  <puzzle id="h-9debed7a09" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S8" played="H5 H3 HK S4 C7 C4 CK C3 H7 H2 S7 H8 C2 CA C5 CJ D3 D2 DQ D7 DA DT D4 D5 H4 S9 HQ D6 CQ S2 C6 D9 DK S6 H6 DJ SQ S3 S8 S5" themes="count-a-suit counting" rating="1250">
    <deal north="J9874..JT7.QT872" east="T52.AQ85.K843.A4" south="AKQ6.73.652.K965" west="3.KJT9642.AQ9.J3"/>
  </puzzle>
  <puzzle id="h-20714badf1" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D5" played="H7 H9 HK D5 SK S2 S7 S6 DJ D4 DK D6 DA D7 D8 H4 S3 ST SQ SJ C8 C3 CA C4 HA H2 S4 H6 HT H3 D9 H8 S5 C5 D2 DQ CK DT CT C2 S8 CJ" themes="count-a-suit counting" rating="1250">
    <deal north="AKQ9854..JT985.8" east="J2.QJ8764.4.JT53" south="73.AT9.AK32.A972" west="T6.K532.Q76.KQ64"/>
  </puzzle>
  <puzzle id="h-4ab8cb7640" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C5" played="HK H2 H3 C2 SK S2 S5 S6 SA S3 SQ ST SJ C6 CT CJ DJ D4 D2 DQ H8 H5 C5 H4 S9 C7 CQ D6 H9 H6 C9 H7 DK D3 D5 DT D7 C8 D8 HJ" themes="count-a-suit counting" rating="1250">
    <deal north="T6.AJ653.JT6.J43" east="AKJ9874..K74.952" south="32.KQT74.32.A876" west="Q5.982.AQ985.KQT"/>
  </puzzle>
  <puzzle id="h-5d2eb181e0" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" facts="N:ST" turn-up="ST" played="D7 D4 DK DA H4 H7 HA S7 D2 C2 DJ S6 CJ CA C7 C4 C3 CK C5 C6 HQ HK H2 C8 HT H5 SK H3 CQ S2 S4 CT SA S8 D3 S3 DQ S9 D6 H9" themes="count-a-suit counting" rating="1250">
    <deal north="JT32.QJ943.A.K72" east="A54.KT7.QJ875.54" south="Q986.A8652.4.JT6" west="K7..KT9632.AQ983"/>
  </puzzle>
  <puzzle id="h-9443ac744b" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H3" played="CA CQ C4 CK C6 H2 C3 S3 DJ DQ DA D2 SK S6 S4 S9 SA S2 S5 H4 H7 H3 HK HT HA D4 H8 H9 C2 D6 C8 D3 DK D5 C5 D7 CJ D8 C7 D9" themes="count-a-suit counting" rating="1250">
    <deal north="62.AK65.2.AT7652" east="JT54.T2.JT9764.Q" south="9.QJ874.KQ.J9843" west="AKQ873.93.A853.K"/>
  </puzzle>
  <puzzle id="h-eb94fb05f5" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DT" played="D8 D2 DQ D4 D5 DT DJ DA HK H5 H4 H2 HA H8 H9 H7 C2 C3 CK D6 DK S2 D3 C6 HJ H3 HQ S4 CA C8 S7 C5 S8 S5 SJ S3 HT H6 C4 CT SQ S6" themes="count-trumps counting" rating="1250">
    <deal north="QJ7.JT72.KJ9876." east="632.AK63.A2.Q952" south="A98.Q85.Q53.A743" west="KT54.94.T4.KJT86"/>
  </puzzle>
  <puzzle id="h-0e881e5b82" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" facts="N:HT" turn-up="HT" played="DJ DA D2 D7 C5 C7 C2 C6 SK S2 S9 S3 SQ ST CQ S4 SA SJ D4 S6 S8 H2 H8 S7 CA C8 CJ C3 DK D6 D3 H4 H6 HA H7 H3 DQ HJ DT C4" themes="count-a-suit counting" rating="1250">
    <deal north="JT2.QT9642.7.432" east="9.A8.KQJ9854.AQ6" south="7643.KJ7.A6.T985" west="AKQ85.53.T32.KJ7"/>
  </puzzle>
  <puzzle id="h-51f4b51188" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D7" played="D6 DQ DA D2 D9 D5 D3 DK CK C5 C4 C8 CA C6 C9 D8 DJ C2 D4 D7 S5 S3 SA S2 HT H3 HQ H6 HA H9 H2 H5 S8 S6 CT SQ CQ DT C3 H7" themes="count-a-suit counting" rating="1250">
    <deal north="A.KJT872.A94.T65" east="KQ742.53.752.Q94" south="JT85.AQ4.JT863.8" west="963.96.KQ.AKJ732"/>
  </puzzle>
  <puzzle id="h-0533533ff1" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D4" played="S5 S7 ST SA CK C7 C3 D3 SQ S4 S2 S9 HK H3 H2 HA C2 D5 C6 CJ HQ H5 H4 H9 HT D4 HJ C4 DQ D7 D2 D6 CA D8 C5 H6 SK D9 S3 C8" themes="count-a-suit counting" rating="1250">
    <deal north="A4.53.QJ4.AKQ986" east="K8652.J42.T87.J7" south="97.A9.AK92.T5432" west="QJT3.KQT876.653."/>
  </puzzle>
  <puzzle id="h-810bd37386" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D7" played="S5 S6 SJ S4 D2 D6 DT DA C2 D3 C3 CK SQ D7 S3 S9 CA DJ C7 S2 DQ D4 D5 C4 H7 H2 HK H9 DK HT S7 D8 SA C5 S8 D9 CJ H3 C6 ST" themes="count-a-suit counting" rating="1250">
    <deal north="4.T9.76.AQT96543" east="T8753.AQ87.QJT.K" south="96.652.A984.J872" west="AKQJ2.KJ43.K532."/>
  </puzzle>
  <puzzle id="h-bdf2a66489" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HA" played="DJ D3 DA D8 D4 S2 DQ D5 SJ S4 SA S8 DT C2 D2 H2 H4 H3 HK H9 HA D6 H7 H5 C9 CJ C3 C7 S7 SK S3 S6 HQ H6 H8 C8 HJ S5 HT CQ C4 CA CT" themes="count-a-suit counting" rating="1250">
    <deal north="A53.653.AT974.A7" east="Q862.AKT8.8.KT92" south="JT97.9.KQJ62.QJ8" west="K4.QJ742.53.6543"/>
  </puzzle>
  <puzzle id="h-ee66c85a81" title="Count, and take 1 of 3" trump="D" lead="E" goal="1" hide="N E W" turn-up="D3" played="ST S4 S3 S2 H8 H2 HK H4 HA H7 C5 H3 H5 D3 D8 H6 CJ C3 C2 CK C4 D9 C7 C8 SK SA D2 S5 CA C6 S7 D4 HQ HT S6 DK SQ D5 D6 D7 C9 S8" themes="count-a-suit counting" rating="1250">
    <deal north="652.74.Q73.KT964" east="KQJT987.8.K98.J5" south="A4.Q9632.JT54.73" west="3.AKJT5.A62.AQ82"/>
  </puzzle>
  <puzzle id="h-d0afab2d15" title="Count, and take 2 of 3" trump="D" lead="E" goal="2" hide="N E W" turn-up="D3" played="H3 H2 H7 HJ D6 DQ D5 C2 H4 H8 S3 H5 CT CQ C4 C9 S7 S5 SA S4 HK HT S8 HA HQ H9 C5 S9 H6 DK C8 C3 S6 ST SK SJ CA D3 CJ SQ D8 D4" themes="count-trumps counting" rating="1250">
    <deal north="J5.AQJ65.T9863.4" east="A62.K943.AKQ4.J9" south="QT4.T82.J752.T85" west="K9873.7..AKQ7632"/>
  </puzzle>
  <puzzle id="h-3970a6e5d2" title="Count, and take 2 of 3" trump="C" lead="E" goal="2" hide="N E W" turn-up="CT" played="D6 DA D2 D4 HJ H6 H9 HA DK C2 D3 D9 HK H8 DT H4 HQ HT S4 H7 S7 ST SJ S2 SQ S3 S5 C3 C4 C5 CQ CK H5 C6 CT S6 CA S9 C8 C7 S8 D5" themes="count-a-suit counting" rating="1250">
    <deal north="AKQJ84.9.T94.AT5" east="9632.A74.KJ765.Q" south="75.KQJ532.A.K982" west="T.T86.Q832.J7643"/>
  </puzzle>
  <puzzle id="h-58be58718a" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C3" played="C9 C2 C5 CJ DK DA D8 D2 CA C4 H6 C3 CK C6 S3 C7 CT H2 S4 CQ DQ D4 D9 D3 DJ D6 H3 D5 H4 C8 H8 H7 S2 H9 S9 SK HA D7 HT S5" themes="count-a-suit counting" rating="1250">
    <deal north=".KQJT9832.98.642" east="JT9543.76.T532.5" south="K87.A54.KQJ.QJ73" west="AQ62..A764.AKT98"/>
  </puzzle>
  <puzzle id="h-394d1a32fd" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C5" played="H2 H8 HA H3 C7 C5 CQ CK DK D8 D6 D5 DA DT D7 DJ D9 DQ C6 CA C3 C9 CT S3 CJ S6 C2 D2 H4 H5 HK HT S5 S2 S9 ST HQ H7 D3 H6 S7" themes="count-trumps counting" rating="1250">
    <deal north="9.AJ64.QT8.JT874" east="JT8763.Q53.76.65" south="AQ5.K972.J5.AQ32" west="K42.T8.AK9432.K9"/>
  </puzzle>
  <puzzle id="h-617f536ea4" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" facts="E:CQ" turn-up="CQ" played="S3 S9 SK S4 S2 S5 SQ C4 H8 HJ H2 H6 D4 D6 DA D2 C3 CK C5 C2 DK D3 H4 DJ D5 D7 C6 C7 CA H3 CT C9 HA H9 S6 H5 HQ HK CJ H7 S8 S7" themes="count-a-suit counting" rating="1250">
    <deal north="K862.J.Q9743.JT5" east="J754.7542.6.Q962" south="AQT3.AQ6.AJ.A873" west="9.KT983.KT852.K4"/>
  </puzzle>
  <puzzle id="h-b8fc07be36" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H9" played="CA C4 C5 CQ C7 C6 C9 CK S4 ST SQ SA DK D5 D2 D6 DQ D9 D3 DT DA H3 D4 C8 SK HQ S5 S2 CJ H2 H4 H9 SJ HA S9 S6 CT H5 HT HJ" themes="count-a-suit counting" rating="1250">
    <deal north="Q95.87652.T6.864" east="A862.T4.AKQ87.95" south="KJ743.KJ93.95.KQ" west="T.AQ.J432.AJT732"/>
  </puzzle>
  <puzzle id="h-5773f2a1a4" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="CA" played="H6 H2 HK H4 H8 S5 HQ HA H5 HT C2 H3 C4 C5 C7 CK HJ C6 H7 D2 DK D8 D3 D4 DA CT D9 D6 S2 ST S3 S6 SA S7 D5 S4 SQ S8" themes="count-a-suit counting" rating="1260">
    <deal north="AQT.A52.932.9873" east="9873.KJT8.Q764.K" south="65.4.AKJT5.AJ642" west="KJ42.Q9763.8.QT5"/>
  </puzzle>
  <puzzle id="h-7485261683" title="Count, and take 3 of 4" trump="S" lead="E" goal="3" hide="N E W" turn-up="S5" played="DK D4 D9 D2 S2 S8 S3 S5 CK CJ C3 C2 CQ S6 C7 C5 HK H2 C6 S9 CA DJ C9 CT C8 H4 D5 S4 SA ST H5 S7 SK SQ H6 SJ DA" themes="count-a-suit counting" rating="1260">
    <deal north="J75.J8732.52.973" east="AK42..AKT73.T652" south="QT98..Q864.AKQ84" west="63.AKQT9654.J9.J"/>
  </puzzle>
  <puzzle id="h-79d89676b4" title="Count, and take 2 of 4" trump="H" lead="W" goal="2" hide="N E W" turn-up="HK" played="D4 D5 DQ DJ DA H3 D2 S8 S3 S5 SK SQ SA H2 S2 S6 C4 C6 CQ CA C2 C7 CK H5 SJ ST C8 S4 DT H6 D6 C9 H9 HT HA H8" themes="count-a-suit counting" rating="1260">
    <deal north="AKT8.976.5.AJ532" east="Q.QT2.AKQ86.T874" south="97432.AK43.J.K96" west="J65.J85.T97432.Q"/>
  </puzzle>
  <puzzle id="h-c3a63dbb77" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" facts="E:C7" turn-up="C7" played="C8 CJ C4 C2 SJ SA S8 S3 DA D6 D3 D5 D8 D9 DK CA SK S9 ST S5 HK HA H3 H2 H5 H6 H9 HJ HQ H4 H8 H7 SQ D2 DQ C5 CK S2 D4 C3" themes="count-a-suit counting" rating="1280">
    <deal north="A9.A54.AJT8742.4" east="T8.863.Q96.T7632" south="53.T972.K3.KQ985" west="KQJ7642.KQJ.5.AJ"/>
  </puzzle>
  <puzzle id="h-58a7018a8d" title="Count, and take 4 of 5" trump="C" lead="S" goal="4" hide="N E W" turn-up="C3" played="C7 S3 CK C3 HA H6 H2 HQ H5 C4 H3 HK SK D4 S5 S4 S2 D5 SA C5 HJ C8 H7 S6 D2 D8 DJ DQ DA DT H8 D6 D3 DK" themes="count-a-suit counting" rating="1280">
    <deal north="4.AJT54.AQ3.KJ65" east="KQT92.6.KT2.T843" south=".98732.854.AQ972" west="AJ87653.KQ.J976."/>
  </puzzle>
  <puzzle id="h-8e10f7b918" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="H7" played="S2 SA S3 ST C4 C2 CQ C5 CK CJ C6 CA S9 SJ SK S4 S7 S8 H6 H7 C3 S5 CT C7 D9 DQ DA D3 D4 D8 H9 D2 SQ HK D6 DJ C9 H2 H3 C8" themes="count-a-suit counting" rating="1280">
    <deal north="93.K6.KQ752.A972" east="JT.7542.AT64.KQ3" south="K752.AJ83.J83.J5" west="AQ864.QT9.9.T864"/>
  </puzzle>
  <puzzle id="h-18f659f447" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D9" played="CK C3 C7 C2 D3 D2 D7 D9 H4 H3 D6 H5 DT D4 D5 DQ CA C4 C9 C6 S9 S2 SA S4 S3 SQ D8 S6 C5 CQ S5 CJ DK S8 H2 DA CT DJ H6" themes="count-a-suit counting" rating="1280">
    <deal north="JT762..KJT62.Q43" east="A853.AT965.74.97" south="KQ4.QJ842.95.J62" west="9.K73.AQ83.AKT85"/>
  </puzzle>
  <puzzle id="h-7cf7909e01" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" turn-up="DA" played="S4 S7 S9 SJ C8 C6 CA C4 C5 CT CK C7 CJ D2 C3 CQ S2 SA ST S8 H3 H4 HJ HQ HA H2 H9 H6 SQ D3 D5 SK DK DA D9 D7 C9 S3 H5 D8" themes="count-a-suit counting" rating="1280">
    <deal north="Q65432.AQT.92.76" east="A7.87532.J73.A53" south="T9.K94.KQT85.QT4" west="KJ8.J6.A64.KJ982"/>
  </puzzle>
  <puzzle id="h-1cbce03767" title="Count, and take 3 of 4" trump="C" lead="N" goal="3" hide="N E W" turn-up="C6" played="D3 DQ D7 D2 H3 H4 HJ H6 HA HT H5 H7 S5 S2 SA S9 HK H8 H2 C2 D4 DK D8 D5 DA C3 C6 DT S3 S6 ST SK C8 S4 CK C4 DJ D6" themes="count-trumps counting" rating="1280">
    <deal north="J62.T6.JT43.KT72" east="AT.K953.AKQ96.Q4" south="K9.874.87.AJ9853" west="Q87543.AQJ2.52.6"/>
  </puzzle>
  <puzzle id="h-e009346d58" title="Count, and take 3 of 4" trump="D" lead="E" goal="3" hide="N E W" turn-up="D5" played="SA S4 H3 S6 H4 H2 HK D4 D5 D2 DQ DA HA D6 H5 H6 C9 C5 CQ CA C2 CK D3 C7 S2 S8 D8 S5 CJ CT H7 C8 C6 DT DJ S9 S3" themes="count-a-suit counting" rating="1280">
    <deal north="KJT65..KT654.KT9" east="AQ732.T754.J32.5" south="984.Q962.Q97.Q87" west=".AKJ83.A8.AJ6432"/>
  </puzzle>
  <puzzle id="h-56169eba54" title="Count, and take 3 of 4" trump="D" lead="N" goal="3" hide="N E W" turn-up="DJ" played="S7 ST S5 S2 SQ C6 SA S4 CK CJ C4 C8 CA D5 C9 CT SK SJ H5 S3 S9 D4 D6 DJ C7 D8 CQ HJ S8 D7 DQ C2 D2 H3 DT DA H7" themes="count-a-suit counting" rating="1280">
    <deal north="K98764.K86.T85.J" east="QJT.742.A974.Q94" south="5.AQJ5.KQ632.T86" west="A32.T93.J.AK7532"/>
  </puzzle>
  <puzzle id="h-9e1e22cbfc" title="Count, and take 2 of 3" trump="S" lead="E" goal="2" hide="N E W" turn-up="SJ" played="DK D4 D3 S2 HK H4 H9 H3 S3 SK S4 S5 DA D6 D5 S9 HA H6 HQ H7 CJ C9 C2 CQ CA SQ D2 C4 HJ ST D7 D8 SA S7 S6 SJ DQ S8 C3 H2" themes="count-a-suit counting" rating="1280">
    <deal north="QJ932.AKJT852..J" east="AKT.64.AKQJT92.9" south="874.Q9.764.K8542" west="65.73.853.AQT763"/>
  </puzzle>
  <puzzle id="h-1d961001e6" title="Count, and take 2 of 3" trump="D" lead="S" goal="2" hide="N E W" turn-up="DT" played="D6 D8 DA D4 D5 D9 DQ DJ DK H2 D3 DT H5 HJ HA H4 CA C8 CJ C2 S3 S4 ST SQ CK C4 C9 D2 HQ C3 S5 HK SJ S7 S2 S6 CT D7 CQ C5" themes="count-a-suit counting" rating="1280">
    <deal north="8653.A.A53.A7654" east="J4.K9764.T94.T98" south="T7.QT853.KQ762.J" west="AKQ92.J2.J8.KQ32"/>
  </puzzle>
  <puzzle id="h-66e46c1d70" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="DT" played="H3 H4 HA H7 H8 HT HK HQ CK C2 C8 C4 CA C6 CQ C3 CJ C9 H6 C7 C5 S3 D2 CT S5 S6 SA S4 H9 D5 D9 HJ S2 SK D3 S9 H5 D6 S7 D7" themes="count-a-suit counting" rating="1280">
    <deal north="JT943.Q4.865.962" east="Q8752.A86.942.Q8" south="K6.JT7.AQT7.T743" west="A.K9532.KJ3.AKJ5"/>
  </puzzle>
  <puzzle id="h-63bb3a7922" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" turn-up="D7" played="S6 S3 ST SQ HA H6 H9 H8 H5 HQ HK D3 CK C7 C3 C6 CQ C9 C5 C8 CA D5 CJ CT SA S2 S5 S4 HJ D6 HT S8 SK S7 C2 D7 H7 D8 D9 DJ" themes="count-a-suit counting" rating="1280">
    <deal north="KJ962.Q6.T86.J53" east="753.KT9.K942.T86" south="T84.8.AQJ3.AKQ42" west="AQ.AJ75432.75.97"/>
  </puzzle>
  <puzzle id="h-b62eb4b792" title="Count, and take 5 of 5" trump="H" lead="E" goal="5" hide="N E W" facts="N:H2" turn-up="H2" played="DA D3 D4 D7 DJ DK H8 DT CK C6 C9 C5 CA C8 S3 C7 C2 CQ H3 CJ DQ D6 C3 H4 HQ S4 H5 H9 HA S5 HT S8 SJ S7" themes="count-trumps counting" rating="1280">
    <deal north="J.AKQ7642.T7.Q86" east="T7543.3.AQJ952.9" south="A62.JT5.K863.J75" west="KQ98.98.4.AKT432"/>
  </puzzle>
  <puzzle id="h-17e26a5ebd" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" turn-up="D7" played="HA H6 H2 H5 H8 H9 HJ HK CK C2 C9 C5 CA C3 CQ C6 CJ C7 S2 D2 S3 S8 S5 S6 SJ D9 S7 S4 HQ D5 H3 S9 DA D4 D3 DQ SK SA D7 DK CT D8" themes="count-a-suit counting" rating="1280">
    <deal north="5.AQT87.KQ9.T732" east="KQT762.96.A85.Q9" south="A43.J432.J642.65" west="J98.K5.T73.AKJ84"/>
  </puzzle>
  <puzzle id="h-d35201c75e" title="Count, and take 2 of 3" trump="C" lead="N" goal="2" hide="N E W" turn-up="CA" played="HA H3 H6 C7 DA D8 D2 D3 DT C6 DK D4 S6 S3 SK S4 D6 D5 S2 C2 H5 H8 CA H2 D7 H4 C3 D9 HT HQ S5 H7 SA S7 S9 C4 C5 CQ DJ H9" themes="count-a-suit counting" rating="1280">
    <deal north="QT962.AJ9742.8.6" east="3.T53.K2.J985432" south="AK.KQ86.9643.KQT" west="J8754..AQJT75.A7"/>
  </puzzle>
  <puzzle id="h-a2508a8294" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" turn-up="S3" played="HK H2 H3 HA S4 S2 ST SJ HJ H5 H4 H7 H8 H6 H9 HT CA CT C2 CQ C7 CK C4 D4 D3 D6 DQ DA D7 DJ D8 D9 DK S3 DT C3 S7 S8 C5 S5" themes="count-trumps counting" rating="1300">
    <deal north="J65.J83.KJ532.KT" east="K9743.A65.86.942" south="AQ82.KQ94.QT94.Q" west="T.T72.A7.AJ87653"/>
  </puzzle>
  <puzzle id="h-ffef6e5629" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" facts="E:SJ" turn-up="SJ" played="H4 HQ H2 H5 CK C6 C3 C5 CA S2 CQ C7 H3 H9 HJ S6 D6 D2 DJ D5 HK HA SK H7 DA D3 D4 S4 CJ C2 D7 S9 SA S5 D8 S3 DK ST DT H8" themes="count-a-suit counting" rating="1300">
    <deal north="8732.T8732.732.6" east="AJ9.K95.KQJ94.Q3" south="QT54.AJ64.5.JT75" west="K6.Q.AT86.AK9842"/>
  </puzzle>
  <puzzle id="h-cd305f1319" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S7" played="H6 H4 HK H3 HA H7 H2 HJ H9 C2 H5 S8 CA C4 C5 CJ C8 C9 CK SK DK D2 D7 S2 S5 D3 SQ S3 CQ S6 C6 H8 DA S4 D4 D5 SA HT D6 S9" themes="count-a-suit counting" rating="1300">
    <deal north="Q8.J4.J652.AQT83" east="T963.AK9.A987.94" south="AJ7542.73..K7652" west="K.QT8652.KQT43.J"/>
  </puzzle>
  <puzzle id="h-7e358e8f2e" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="HK" played="SK S9 S2 S4 H4 H5 HQ HK SQ SA HT S7 CK C5 C4 C6 C2 C7 CA CJ SJ S3 D3 S8 S5 S6 D4 ST H3 H6 HJ D5 D9 D8 DA D6 DJ D7 DK DQ" themes="count-trumps counting" rating="1300">
    <deal north="T872.Q32.AJ2.875" east="QJ54.K976.76.AT4" south="AK63.AJ84.KT9.J6" west="9.T5.Q8543.KQ932"/>
  </puzzle>
  <puzzle id="h-1f780dc4dd" title="Count, and take 2 of 4" trump="S" lead="W" goal="2" hide="N E W" turn-up="S3" played="HJ H7 H4 HQ D2 D5 DK DA SA S3 S5 S7 SQ S6 S9 S8 SJ C6 SK ST CK C3 C2 C7 CA C4 C8 CJ CQ C5 H3 D4 H2 D3 S2 H5 D6" themes="count-a-suit counting" rating="1300">
    <deal north="T87.7.KJ73.T9543" east="AQJ42.43.A986.82" south="63.AKQ5.QT42.J76" west="K95.JT9862.5.AKQ"/>
  </puzzle>
  <puzzle id="h-25c9f93d7d" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S8" played="SK S2 S3 S4 SA D2 SQ S5 SJ C2 D8 S7 H2 HT HQ HK ST S6 C5 D9 DK DJ D4 DT DQ H3 D5 C6 H5 H8 C7 H6 S9 CT H7 S8 C3 CJ CK CA" themes="count-a-suit counting" rating="1300">
    <deal north="2.T.A76542.JT752" east="Q3.AQ976.T98.K86" south="T8754.K54.KQ3.A9" west="AKJ96.J832.J.Q43"/>
  </puzzle>
  <puzzle id="h-441d695852" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HJ" played="C7 C2 H5 C3 DK S2 D6 DA D4 D2 H2 D7 S9 SQ SA S5 D5 D3 H4 D8 S7 SK S6 ST C6 CT H9 C4 SJ S3 S4 H7 DJ DQ H6 C8 CA C9 CQ HT DT HJ S8" themes="count-a-suit counting" rating="1300">
    <deal north="9732.J642..AJ543" east="KQ84.3.876.K9876" south="A6.AQ87.AJ54.QT2" west="JT5.KT95.KQT932."/>
  </puzzle>
  <puzzle id="h-3bd3b5c050" title="Count, and take 3 of 4" trump="D" lead="E" goal="3" hide="N E W" turn-up="DK" played="DA D4 D5 D9 DQ D7 D6 DK S5 H2 SQ SK D8 S4 D2 S3 HT HK HJ H4 HA D3 H7 H3 CA C2 C4 C3 C5 CJ C9 CK SJ DT S6 S2 C6" themes="count-a-suit counting" rating="1300">
    <deal north="JT854.AK65.K9.K3" east=".J2.AQJT32.AT765" south="Q63.Q974.74.QJ82" west="AK972.T83.865.94"/>
  </puzzle>
  <puzzle id="h-1159edf6b9" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="H5" played="S2 S4 SK S6 S8 D2 SA S7 DK DA D5 D8 D4 DJ D7 D3 C4 C2 C7 C8 SQ ST C9 S3 S9 SJ H3 S5 H4 H6 HJ HK C5 CA C3 C6 H5 H9 D6 H2" themes="count-trumps counting" rating="1300">
    <deal north="KJT8.K72.J5.JT54" east="6.Q8543.872.AQ92" south="A532.AT96.KQ3.73" west="Q974.J.AT964.K86"/>
  </puzzle>
  <puzzle id="h-76d06858e2" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="C8 C6 C2 CT H2 H5 HT HQ C5 CK C3 C7 S9 S4 SJ SK D5 D7 DA DT SA S2 D2 ST S7 S3 H9 SQ DQ DK D6 S5 CA C9 S6 HA DJ H7 D9 S8" themes="count-a-suit counting" rating="1300">
    <deal north="J86532.JT43.T.76" east="K.AQ9.QJ85432.52" south="QT9.K872.K7.AKT4" west="A74.65.A96.QJ983"/>
  </puzzle>
  <puzzle id="h-11639b155c" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C4" played="S2 S7 SQ SK C4 C2 CT CJ SA S3 S4 C6 HK H4 H8 H5 HA H6 HQ H7 DA D7 D2 D4 H2 HT C3 C5 SJ D3 S5 C7 CK C8 D6 CA HJ C9 CQ H3" themes="count-a-suit counting" rating="1300">
    <deal north="AQT985.JT64.7.AJ" east="K3.Q8.KJT2.K9743" south="J642.75.954.Q852" west="7.AK932.AQ863.T6"/>
  </puzzle>
  <puzzle id="h-fcd262b02f" title="Count, and take 1 of 3" trump="S" lead="N" goal="1" hide="N E W" turn-up="S2" played="SQ S5 ST S2 SA S7 D7 S4 SK C3 DT S6 DK D4 C2 D2 DA D5 C6 DJ H3 HA HT HJ DQ C7 C4 D3 D9 C8 C5 D6 D8 C9 CT S3 H4 H2 HQ S8 SJ S9 H5" themes="count-a-suit counting" rating="1300">
    <deal north="AKQ93.7643.AK63." east="75.A9852.Q9854.3" south="T.KQT.T7.KJ98762" west="J8642.J.J2.AQT54"/>
  </puzzle>
  <puzzle id="h-22f9246707" title="Count, and take 4 of 5" trump="C" lead="W" goal="4" hide="N E W" turn-up="CK" played="SA S7 S4 S6 S8 SJ C7 SK D6 D2 C2 D7 S2 SQ CT CK C5 C3 CQ CA D3 D4 CJ DJ ST C4 H5 H4 H2 HT H9 H7 D8" themes="count-a-suit counting" rating="1300">
    <deal north="QJ7.Q632.AKJ7.Q4" east="4.AJT5.T9863.AT7" south="K6.94.Q542.K9865" west="AT98532.K87..J32"/>
  </puzzle>
  <puzzle id="h-6b700c52f1" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S2" played="HK H3 H2 H5 S4 S8 SJ SQ C3 C6 CA C2 DK D7 D2 D5 DA DQ D3 D6 DJ S3 DT C9 S7 S2 SK S9 HA H8 H6 HJ H9 D4 H7 S5 C4 CJ C7 CT" themes="count-a-suit counting" rating="1300">
    <deal north="J73.QT762.Q7.KT2" east="QT52.J5.T32.Q543" south="AK64.AK94.65.J96" west="98.83.AKJ984.A87"/>
  </puzzle>
  <puzzle id="h-71d05e07f5" title="Count, and take 2 of 3" trump="H" lead="N" goal="2" hide="N E W" facts="W:HT" turn-up="HT" played="SK S7 SJ S8 S2 S9 SA S4 H7 H8 C4 C3 D7 D5 DK D3 DA DQ D6 D9 DJ H4 H6 C7 CA CT C5 C2 C6 CK C8 C9 SQ ST CQ H2 H3 S3 D2 H5" themes="count-trumps counting" rating="1300">
    <deal north="KQ6532..95.KJT74" east="T97..AKJT842.853" south="AJ.AQ9754.Q3.Q92" west="84.KJT8632.76.A6"/>
  </puzzle>
  <puzzle id="h-d5c346d6dd" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" facts="N:C8" turn-up="C8" played="HA H2 H8 H3 H5 SQ HK H6 S4 S5 SA SK S9 D2 SJ ST DJ D3 D8 DQ CT C2 C6 CA HQ C7 HT H7 DA DT D5 DK D9 C9 D6 S6 S8 C5 H4 D4 HJ H9" themes="count-a-suit counting" rating="1300">
    <deal north="T5.J763.653.Q865" east="A96.AQ954.K8.A43" south="KQ.2.AQ9742.KJT7" west="J87432.KT8.JT.92"/>
  </puzzle>
  <puzzle id="h-edbaa69871" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="DQ" played="H2 H3 HK HA CK C6 C2 C4 D5 D4 D2 DT H4 HT HQ HJ H9 D6 H6 S8 CQ D3 C3 C8 SJ S9 SA S2 C9 C7 DK C5 ST D7 S7 S4 CA CJ S5 DA S3" themes="count-a-suit counting" rating="1300">
    <deal north="KQ6542.J3.62.Q72" east="JT3.K8764.AKT3.4" south="98.AT.Q875.AKT53" west="A7.Q952.J94.J986"/>
  </puzzle>
  <puzzle id="h-24723f3fa2" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C2" played="H4 HJ HA H5 H2 H6 H9 HK SK S9 S3 S4 C4 C6 CQ C5 C3 CT CK CA D3 D6 DJ D5 DK D9 D2 DA C2 H3 C7 C9 DT S5 D7 C8 SA ST S6 SQ SJ CJ S8" themes="count-a-suit counting" rating="1300">
    <deal north="T9.A2.T8432.AJ96" east="8653.Q865.A6.Q32" south="Q4.T9743.KQJ7.T5" west="AKJ72.KJ.95.K874"/>
  </puzzle>
  <puzzle id="h-1d7746369b" title="Count, and take 2 of 4" trump="H" lead="S" goal="2" hide="N E W" facts="E:H5" turn-up="H5" played="CK H2 C6 C3 DA D4 D3 D8 DT DK D9 C5 S3 S9 SJ SA S7 S4 ST SQ SK H3 S5 C4 DQ H7 HA S2 C7 C8 H8 C2 DJ H9 C9 S6 S8 H4" themes="count-a-suit counting" rating="1300">
    <deal north="8543.QJ97.K4.J62" east="T9.A654.93.Q9743" south="KQJ62.KT.8.AKT85" west="A7.832.AQJT7652."/>
  </puzzle>
  <puzzle id="h-60528b2834" title="Count, and take 3 of 4" trump="S" lead="N" goal="3" hide="N E W" turn-up="S9" played="HK H3 H2 H4 HA H6 H5 HQ H8 HJ H7 C4 C3 CK CQ C9 HT S6 S8 H9 D3 D6 DQ DK SK S2 ST S4 SQ S3 SA S7 C2 CJ SJ CT S9 S5 C5" themes="count-a-suit counting" rating="1300">
    <deal north="8532.AK8.8543.T9" east="AT.J963.J6.87532" south="74.T752.AQT.AKJ6" west="KQJ96.Q4.K972.Q4"/>
  </puzzle>
  <puzzle id="h-f065fe2441" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H8" played="DK D4 D5 D2 DA D6 D8 D9 C2 C4 CA C9 DT CT D3 DQ D7 C3 H3 DJ H8 HQ H4 H2 CQ CK C5 SJ HJ S3 H5 HA CJ C6 C7 H6 HK S2 H7 S5 SQ S4" themes="count-trumps counting" rating="1300">
    <deal north="QJ.KT98653.92.T9" east="842.AQ.AKJ3.QJ82" south="AT6.J74.Q764.K64" west="K9753.2.T85.A753"/>
  </puzzle>
  <puzzle id="h-225bfe6883" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DA" played="S3 ST SA S5 S4 S6 S9 SK HA H4 H8 H5 H3 H6 HK HJ C2 CQ CA C3 D3 D2 DA D9 DJ DQ DK D4 HQ D8 H9 C6 CJ C4 CK C5 DT D5 S7 D6 SQ D7 S8" themes="count-a-suit counting" rating="1300">
    <deal north="KT.AQ732.K753.A5" east="A874.64.842.JT83" south="65.KT98.AJ6.9742" west="QJ932.J5.QT9.KQ6"/>
  </puzzle>
  <puzzle id="h-f9117938b4" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HJ" played="CK C4 C7 C5 CA C2 CT C9 DA D2 D5 D6 D3 DQ DK D9 HK H9 H2 HA H3 H4 HJ S9 SQ SA S2 S8 DJ H6 D4 S3 SK H5 S6 C3 HQ S7 C6 H7" themes="count-a-suit counting" rating="1300">
    <deal north="A9.2.AJT73.AK863" east="K542.A8763.Q2.42" south="8.KQT54.K854.QT7" west="QJT763.J9.96.J95"/>
  </puzzle>
  <puzzle id="h-82c2528939" title="Count, and take 1 of 3" trump="D" lead="N" goal="1" hide="N E W" turn-up="D2" played="S6 SA S4 S2 D5 DQ D2 D9 SK S3 S5 D4 DA D3 D6 DT DJ DK D7 C3 C4 C2 CJ CA C5 CK CQ C9 HJ HK H3 H4 SQ S7 H8 ST HA HT H9 H5 H7 HQ D8" themes="count-a-suit counting" rating="1300">
    <deal north="98765.QT3.T9.J93" east="A.984.AJ854.AT75" south="KJT4.J5.KQ3.K864" west="Q32.AK762.762.Q2"/>
  </puzzle>
  <puzzle id="h-6692bb4655" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="C6" played="C8 C2 CT CA H6 H2 HT HK C4 C6 CQ C7 CK H4 C5 D3 DT DJ DQ DA HA H5 H8 H3 HQ HJ S3 H7 D6 D2 D8 D5 DK CJ D4 D7 S5 S2 SJ SA S7" themes="count-trumps counting" rating="1300">
    <deal north="J9.J52.T72.KQ983" east="A763.T84.KJ98.72" south="KT85.K73.Q5.JT54" west="Q42.AQ96.A643.A6"/>
  </puzzle>
  <puzzle id="h-43005f353a" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="H6 H7 HA H3 HJ HQ HK S4 D7 D2 DK D9 S7 S3 SK SA C4 CQ C8 C7 CA CT CJ C2 DA S6 D5 H8 HT S5 SQ D3 C9 S8 S9 CK H9 D6 C3 ST" themes="count-a-suit counting" rating="1300">
    <deal north="K54.7.QT8765.KJ7" east="AQ2.AJ8.2.965432" south="JT87.Q3.AKJ43.AQ" west="963.KT96542.9.T8"/>
  </puzzle>
  <puzzle id="h-8aeb18bb72" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="HJ" played="CA C9 S3 C6 C4 CT H4 C8 H7 H2 HK H3 H6 H5 HA H9 HT HJ S5 HQ S6 S4 ST S9 SA C2 S2 H8 D7 D4 DQ D5 DA DJ D3 DK" themes="count-a-suit counting" rating="1320">
    <deal north="43.AT874.T98763." east="AQJT.J92.K4.KQ86" south="95.K6.AQ2.A75432" west="K8762.Q53.J5.JT9"/>
  </puzzle>
  <puzzle id="h-90e57a5dfd" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="CJ" played="H5 HA H2 H6 DK D2 D6 DA H3 C5 H4 H7 DQ D9 D7 D8 DT DJ C2 C8 S9 SK S4 S2 SA S7 S3 S5 S8 SQ ST S6 CA C3 C9 CT C7" themes="count-a-suit counting" rating="1320">
    <deal north="AK8.A.KQT543.QT5" east="Q74.QT42.J92.A76" south="JT32.K76.76.J432" west="965.J9853.A8.K98"/>
  </puzzle>
  <puzzle id="h-1d5efa4e20" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="DA" played="CK C6 C5 C2 CJ C7 C8 C9 CA CT S2 D5 HA H8 H2 D2 S7 S8 SK SJ HT H4 D6 H3 SQ D9 S3 H7 H5 D4 HQ S4 CQ D3 DT DJ" themes="count-a-suit counting" rating="1320">
    <deal north="J.KQ742.Q873.T76" east="QT97642..KT62.85" south="8.AJ9653.AJ95.92" west="AK53.T8.4.AKQJ43"/>
  </puzzle>
  <puzzle id="h-758fa87b53" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="HA" played="H3 HK H7 H8 DA DT D2 D4 D5 C7 DQ H2 H4 H6 HJ HA SA S2 S9 S3 CK C4 C3 CA SK HT S6 ST CQ CT C5 C8 C2 CJ C6 C9" themes="count-a-suit counting" rating="1320">
    <deal north="KJ8543.J7.T.A987" east="A.AT8.KQ9862.KQ2" south="Q762.Q5432.4.JT4" west="T9.K96.AJ753.653"/>
  </puzzle>
  <puzzle id="h-2f83e9f2d7" title="Count, and take 3 of 4" trump="S" lead="W" goal="3" hide="N E W" turn-up="S5" played="CK D3 C2 CA C4 CT S7 C3 HK HQ H4 H2 SQ S2 S5 SK CQ S9 C6 C5 H9 S6 H6 H5 CJ C7 H7 ST HT D6 H8 S3 D2 DA D8 D9 H3 DT" themes="count-a-suit counting" rating="1320">
    <deal north="QJT97.AKJT93.A3." east="62.Q.QJT86.J9632" south="A85.864.K9.A8754" west="K43.752.7542.KQT"/>
  </puzzle>
  <puzzle id="h-47d4aafce9" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="SQ" played="DK D7 D2 D4 DQ S4 D3 C7 C5 CK C8 H6 HQ HA H8 H3 SK SA S8 S3 HK H4 H2 H5 S9 H7 SJ SQ ST S6 C2 S7 CT D6 C4 CA C3" themes="count-a-suit counting" rating="1320">
    <deal north="84.J743.7.QJ6542" east="J73.Q2.J532.AK93" south="KQT52.AT95.4.T87" west="A96.K86.AKQT986."/>
  </puzzle>
  <puzzle id="h-c26432daaa" title="Count, and take 2 of 4" trump="D" lead="W" goal="2" hide="N E W" turn-up="DA" played="C6 C5 CQ C4 CA C9 C3 D2 SA S5 S4 ST S7 SK S3 H6 S9 CJ D7 S2 HQ HA H7 H2 DQ D4 D3 DT H3 D5 H4 H8 SJ DK HJ S6" themes="count-a-suit counting" rating="1320">
    <deal north="AQ8762.A953.Q2.5" east="KJ95.7.9854.AQT2" south="43.KT42.AK63.J94" west="T.QJ86.JT7.K8763"/>
  </puzzle>
  <puzzle id="h-f79b7d43ab" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="HA" played="SK S4 S7 SA DK D3 D4 D5 DA D7 D6 DQ C4 C8 CK C9 CA CJ C3 H2 SQ H4 S3 S5 DJ H3 D2 S2 H5 HA H8 H7 CQ H6 C2 ST" themes="count-a-suit counting" rating="1320">
    <deal north="JT73.QJ953.Q5.J9" east="A5.A.AKT92.Q6543" south="KQ9862.K862.73.8" west="4.T74.J864.AKT72"/>
  </puzzle>
  <puzzle id="h-8d7646d4f1" title="Count, and take 2 of 4" trump="H" lead="W" goal="2" hide="N E W" turn-up="HQ" played="C8 C5 CA H3 D3 DA D4 D5 SQ SA S7 S8 CQ C2 S4 CK CJ H8 C6 S9 DK D6 D2 H2 SJ S2 H4 SK D9 D8 H5 D7 H9 S3 HK HA" themes="count-a-suit counting" rating="1320">
    <deal north="AT6532.8.KT74.Q5" east="7.KJT4.965.AT762" south="K984.AQ63.QJ832." west="QJ.9752.A.KJ9843"/>
  </puzzle>
  <puzzle id="h-eaa0f88f8f" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="C3" played="HA C4 H5 H2 DA D4 D5 DJ D8 D6 DK C6 S3 S9 SJ S2 D9 S7 H4 DT SK S5 H3 SA HQ C8 C9 H7 SQ C2 S4 D2 HK H6 D3 C7 CQ" themes="count-a-suit counting" rating="1320">
    <deal north="K9..AQT8732.AT84" east="QJ865.5.964.QJ97" south="72.KT732.K5.K532" west="AT43.AQJ9864.J.6"/>
  </puzzle>
  <puzzle id="h-5446e1d348" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S4" played="DK D4 D3 D8 DA D7 D5 DT C6 C5 CK CA H8 H3 H6 H9 DJ S4 D2 DQ CQ C7 C9 C2 CJ C8 S2 S9 HJ H4 H5 S3 S7 H2 SQ SA CT" themes="count-trumps counting" rating="1320">
    <deal north="QT4.874.T8.AQJ43" east="A5.T53.AK62.T876" south="KJ87632.6.Q74.95" west="9.AKQJ92.J953.K2"/>
  </puzzle>
  <puzzle id="h-db5a837912" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="SQ" played="CQ C2 C6 CA D5 DQ DK S9 CK C5 C3 C4 HT H2 HA H7 CJ S2 C7 H9 D2 ST D3 DA HK SK H3 D7 DT S7 D8 H4 SJ S3 H6 SQ" themes="count-a-suit counting" rating="1320">
    <deal north="65432.7.KJ872.42" east="T9.KQJT864..K976" south="AKQ.92.T96543.A5" west="J87.A53.AQ.QJT83"/>
  </puzzle>
  <puzzle id="h-2be46b51c2" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="C9" played="S7 S9 SK C4 DA C5 D2 DK HT H2 H8 HK H5 H6 HJ H3 C3 C2 C9 CK CA C6 C8 D4 SQ C7 S5 H4 HA H9 D5 H7 HQ CJ D6 S2" themes="count-a-suit counting" rating="1320">
    <deal north="QJ87432.T76..AK5" east="9.AQJ2.J932.T763" south="AKT65.983.K.QJ82" west=".K54.AQT87654.94"/>
  </puzzle>
  <puzzle id="h-e0d40e4abf" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HT" played="CK H5 C3 S6 SA S9 S8 S5 S3 SJ SK S7 HJ H4 H6 HA DA D2 D7 D4 DK D3 C2 D5 SQ H3 HQ S2 CA HK C5 D9 ST H2 H9 C4" themes="count-a-suit counting" rating="1320">
    <deal north="AT432.K65.J8654." east="QJ9.A82.AK.Q8753" south="K86.JT973.QT932." west="75.Q4.7.AKJT9642"/>
  </puzzle>
  <puzzle id="h-09de4dc917" title="Count, and take 2 of 4" trump="S" lead="E" goal="2" hide="N E W" facts="N:S4" turn-up="S4" played="D4 DK D3 D5 C5 C9 CK C2 C3 CJ CQ CT CA S3 C4 H8 DQ D8 D2 DA H4 H3 HA H9 H7 HQ HK H5 HJ H6 H2 S5 DJ D9 D7 S2 S6 S8" themes="count-a-suit counting" rating="1340">
    <deal north="642.A72.85.K8643" east="J85.Q98.JT642.J2" south="AQ9.KJ4.AK9.AQ75" west="KT73.T653.Q73.T9"/>
  </puzzle>
  <puzzle id="h-e4592d19da" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D7" played="D8 D3 D2 D9 S3 S5 SJ SQ D6 D7 DQ D5 DA DJ HQ DK HT HJ S2 H3 HA S7 H5 H2 HK ST H8 D4 SA C2 C3 S4 CK C5 C4 C7 CT C8 CQ CJ C6 S6" themes="count-a-suit counting" rating="1340">
    <deal north="QT72.Q.62.AQ9643" east="K643.9853.K97.J7" south="A985.T2.AQT84.KT" west="J.AKJ764.J53.852"/>
  </puzzle>
  <puzzle id="h-aab2dec8e7" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HJ" played="H8 H2 HT HJ S3 S2 S7 SK H5 H7 HK H6 HA S4 H4 HQ D6 D3 D5 D7 SA SJ S5 S6 SQ H3 S8 C2 DA D4 C3 D2 CQ C5 C4 C7 C9 CJ CK C8 C6 D9" themes="count-a-suit counting" rating="1340">
    <deal north="K6.T54.5.AKT6432" east="AQT3.QJ7.K972.87" south="J2.AK983.AT86.Q9" west="98754.62.QJ43.J5"/>
  </puzzle>
  <puzzle id="h-205ad743eb" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D5" played="C2 CK CA C5 CQ D5 C6 S7 H3 H4 HT H2 D3 D2 DA D4 D9 DT DQ C3 HA H9 H5 H8 HQ C4 H7 D8 S3 S8 SQ S2 SA S4 S6 SJ ST S5 SK D6" themes="count-a-suit counting" rating="1340">
    <deal north="9542.K753.A975.5" east="K63.84.JT84.9762" south="J87.AQJT6.KQ63.K" west="AQT.92.2.AQJT843"/>
  </puzzle>
  <puzzle id="h-6e7a9e69fb" title="Count, and take 4 of 4" trump="H" lead="N" goal="4" hide="N E W" turn-up="HQ" played="H3 H5 HA H6 ST S9 SA S3 H2 HJ C3 H8 CK C8 C6 C7 CA CT D3 C9 C2 CQ H9 HT H7 C4 S4 HQ HK H4 D7 S5 DQ DA S7 D2 S2 S8" themes="count-a-suit counting" rating="1340">
    <deal north="A2.T7432.A965.97" east="Q873.J5.7.AKJ542" south="KJT654.A.K2.QT83" west="9.KQ986.QJT843.6"/>
  </puzzle>
  <puzzle id="h-bc229527a7" title="Count, and take 1 of 3" trump="C" lead="W" goal="1" hide="N E W" turn-up="C2" played="DA D2 DT D3 D5 D6 C8 DQ SK S8 S2 S3 SA ST SQ SJ HK H3 H4 HA H7 S4 HJ HQ HT H8 S5 H2 H5 H9 CT CJ C2 C4 C9 CK S9 C3 H6 D7" themes="count-a-suit counting" rating="1340">
    <deal north="J3.A987.9762.Q95" east="AK97654.K.T.AKT8" south="T8.J32.KQ3.J7632" west="Q2.QT654.AJ854.4"/>
  </puzzle>
  <puzzle id="h-38322c76a9" title="Count, and take 4 of 4" trump="H" lead="N" goal="4" hide="N E W" turn-up="H8" played="D8 D3 DA D5 H9 H2 HQ HK ST SA S5 S6 HT H3 H6 H5 HA H7 S8 S3 HJ H8 D2 D4 DT DK D6 D7 C5 C8 CK C9 SK S2 C2 D9 S7" themes="count-a-suit counting" rating="1340">
    <deal north="86.Q6.QJ9862.AQ8" east="KJT73.K5.743.K74" south="AQ942.AJT94.AT.9" west="5.8732.K5.JT6532"/>
  </puzzle>
  <puzzle id="h-71ff77acd8" title="Count, and take 2 of 4" trump="C" lead="N" goal="2" hide="N E W" turn-up="C8" played="DA D6 D3 DK DQ DJ D4 C4 S2 S8 SQ S5 SA S6 S3 C5 H4 HQ H7 H3 HA HJ H6 H5 HK C3 H9 H8 SJ S7 C6 S4 HT H2 D8 C8 CK D2 C2" themes="count-a-suit counting" rating="1340">
    <deal north="8.T854.AQT752.65" east="AKQ94.AKQ2.J6.72" south="J65.J7.9843.AJ93" west="T732.963.K.KQT84"/>
  </puzzle>
  <puzzle id="h-3fbdcb8e80" title="Count, and take 2 of 4" trump="S" lead="W" goal="2" hide="N E W" turn-up="S5" played="HA H4 H5 H8 H6 HQ HK HT HJ S5 H2 D5 CK H3 C2 C4 DT D6 DA D2 ST S2 SA S6 SJ SQ S4 S3 SK S7 S8 C6 H9 C3 D4 D3 H7 C5 D7" themes="count-a-suit counting" rating="1340">
    <deal north="T74.Q4.A5.J97532" east="832.KJ5.9742.T84" south="AJ5.T8.KJT3.AKQ6" west="KQ96.A97632.Q86."/>
  </puzzle>
  <puzzle id="h-23e9ec2cfb" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DA" played="C4 C2 CA C7 C5 CJ CQ CK HA H4 H5 H6 H8 H7 HK HJ SK S2 S9 S6 DQ D3 D4 D5 SA S4 C3 S7 S3 S5 D2 ST HQ H9 H3 D6 C9 D8 C6 S8 HT D7" themes="count-a-suit counting" rating="1340">
    <deal north="9.AQT82.9842.K32" east="QT76.974.75.AT65" south="AK83.K53.AKQT.J7" west="J542.J6.J63.Q984"/>
  </puzzle>
  <puzzle id="h-fb9bcc86b5" title="Count, and take 2 of 4" trump="H" lead="N" goal="2" hide="N E W" facts="W:H9" turn-up="H9" played="D7 D9 D4 S5 CQ CA C7 C2 H6 H2 HJ HK C9 C4 C8 C3 S4 S2 SQ S6 SA HQ S8 S3 C6 H4 H7 CT S7 ST C5 SK DA HT CJ D5" themes="count-a-suit counting" rating="1350">
    <deal north="6.QJ.JT8765.6532" east="K84.K4.AKQ932.Q9" south="J9732.AT763.4.A4" west="AQT5.9852..KJT87"/>
  </puzzle>
  <puzzle id="h-bc9c56ccb7" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D9" played="S4 S6 S7 ST H2 S2 H7 HJ D2 D7 DA D3 D4 DQ D8 D9 CT C3 C5 CA D6 C4 DT DK SA S5 S9 DJ HA H5 C2 H8 HK H9 C6 SJ HQ HT C7 CJ H3 C8" themes="count-a-suit counting" rating="1360">
    <deal north="7.AKQJ643.JT82.3" east="AT3.T952.K97.985" south="Q8542..A654.A762" west="KJ96.87.Q3.KQJT4"/>
  </puzzle>
  <puzzle id="h-86ceaa1e45" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="C6" played="DA D5 D7 D8 D3 D6 DJ DK H3 H2 H9 HQ CA C6 C3 C5 CQ C7 CT S3 DQ C8 D2 H5 HA CK H6 H8 S5 S4 S2 S8 H7 D4 HT HK" themes="count-a-suit counting" rating="1370">
    <deal north="AJ75.2.AT432.KT3" east="QT643.JT965.65.5" south="2.KQ8.QJ97.AQJ42" west="K98.A743.K8.9876"/>
  </puzzle>
  <puzzle id="h-55043f2415" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" turn-up="D2" played="CK C3 C7 D2 S6 D4 S3 S8 HA H3 H6 H9 H2 H8 HK HJ ST S2 H4 SK C8 C2 D8 C4 HQ H5 CT D6 DK DT H7 D3 DA DQ HT D5" themes="count-a-suit counting" rating="1370">
    <deal north=".AT7542.4.AKQ654" east="AK953.83.953.T83" south="T8.K6.AKJ76.J972" west="QJ7642.QJ9.QT82."/>
  </puzzle>
  <puzzle id="h-a72acaed1b" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="D8" played="D6 S2 DQ DK SK S6 S4 SA CK CA C4 C6 SQ D4 S5 ST C5 CT CQ C7 H9 H2 HK HA HQ D3 H7 H4 C9 D2 D7 CJ H5 H3 D5 H8 C2 S3 D9 S7 H6 HJ DT" themes="count-a-suit counting" rating="1370">
    <deal north="J87542.AQJ3..JT6" east="AT.9.QT53.KQ9832" south="KQ93.872.AK82.A7" west="6.KT654.J9764.54"/>
  </puzzle>
  <puzzle id="h-c6b835664a" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="CT" played="DK D4 DT D8 DA D5 DQ C4 S2 S5 SA S3 SJ SK S4 SQ ST S7 H5 C6 DJ C2 C9 D2 S9 C5 C7 S6 HA H2 H6 C8 D9 H4 S8 CT" themes="count-a-suit counting" rating="1370">
    <deal north="AJ.AT9874.J54.76" east="KT863.Q32.QT.A32" south="9742.KJ6.8.KQT94" west="Q5.5.AK97632.J85"/>
  </puzzle>
  <puzzle id="h-5564ed4d63" title="Count, and take 5 of 5" trump="C" lead="E" goal="5" hide="N E W" facts="N:C7" turn-up="C7" played="H4 H2 HQ H6 H5 D2 HA H3 D3 DT DQ DA C6 C3 CQ CK DK C2 D4 D6 C4 C8 CT CA SJ SK S5 S3 CJ S6 C5 S4 SA S8" themes="count-a-suit counting" rating="1370">
    <deal north="AK72.6.A2.J97642" east="865.AT84.9743.83" south="Q93.KJ32.JT6.QT5" west="JT4.Q975.KQ85.AK"/>
  </puzzle>
  <puzzle id="h-4a5ac542a1" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="CJ" played="SA SJ S2 S6 S5 C2 S4 S9 HA H3 H4 H6 H9 S7 HK HJ C6 C8 CQ C4 CA C5 C3 D3 HQ C9 H2 D4 DJ D7 D8 DK D5 D6 C7 DQ" themes="count-a-suit counting" rating="1370">
    <deal north="J.AQT987.K52.AQ2" east="T742.3.JT96.T954" south="K96.K542.7.KJ763" west="AQ853.J6.AQ843.8"/>
  </puzzle>
  <puzzle id="h-8c18dad06f" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="DT" played="SK S9 S6 S5 SQ DJ S7 S3 DK D4 D2 D3 CK CJ C3 CT C2 D5 C4 S2 H6 H8 HA H2 H4 HK H3 S8 H7 H9 D6 H5 DT D8 C5 D7" themes="count-a-suit counting" rating="1370">
    <deal north="9.K72.KJ.KQ87652" east="JT76.QT963.754.J" south="853.8.AQT62.A943" west="AKQ42.AJ54.983.T"/>
  </puzzle>
  <puzzle id="h-f2c30d9c44" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="SJ" played="C6 C3 CQ CT CA CJ C4 SQ HK H2 H7 H8 H3 S8 H6 HT D7 D9 S2 D2 CK SA C2 DQ H4 D4 HA S5 S9 H5 D5 ST SK S6 D3 D6" themes="count-a-suit counting" rating="1370">
    <deal north="AQ.KQ9543.AK32.3" east="8.2.JT87654.AQ72" south="KJT43.AJ76.Q9.JT" west="97652.T8..K98654"/>
  </puzzle>
  <puzzle id="h-b59c54f65e" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S6" played="CQ C8 C5 C3 CT D9 CK C4 DK D3 D2 DJ DQ D4 D7 S2 HA HT H7 H2 H5 HK H8 H6 DA D5 D8 S4 HJ S3 S7 HQ DT SQ SK D6 H9 S8" themes="count-a-suit counting" rating="1370">
    <deal north="K542.AJ9543.J9.8" east="T83.KT.AKQ6.AK65" south="AJ976.87.T543.43" west="Q.Q62.872.QJT972"/>
  </puzzle>
  <puzzle id="h-0178d6ba3d" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="C2" played="DA DJ D7 D6 D5 H6 D9 DT S5 S8 SK SQ C3 C4 C6 CK HA H7 H3 H9 DQ C7 D4 DK SA C5 S2 H2 CQ C2 D2 CA H8 HK HQ H4" themes="count-a-suit counting" rating="1370">
    <deal north="8.AJ542.AQ8532.K" east="AKT73.876.J.A973" south="Q.KT3.974.QJT854" west="J96542.Q9.KT6.62"/>
  </puzzle>
  <puzzle id="h-2cccb691d9" title="Count, and take 2 of 4" trump="H" lead="W" goal="2" hide="N E W" turn-up="HK" played="DQ DK D3 D7 S6 SK S4 S2 D6 S5 D9 DA S7 SA SJ S3 C3 CK C2 C9 H3 H2 HQ HA ST H4 SQ S8 CA CJ CT C6 C4 H6 H7 C8 D5 D4" themes="count-a-suit counting" rating="1370">
    <deal north="9876.Q75.AK85.T9" east="AKT.AJ9.643.Q863" south="J54.KT43.7.AK754" west="Q32.862.QJT92.J2"/>
  </puzzle>
  <puzzle id="h-e5c8d59db0" title="Count, and take 4 of 4" trump="C" lead="E" goal="4" hide="N E W" turn-up="C8" played="DK D5 D4 D2 DA C5 D7 D6 CA C2 C6 CT CQ C3 C8 S2 H2 HK HA H6 CK D3 C7 C4 HQ S7 H3 C9 DQ S4 D8 CJ HJ S5 H4 S8" themes="count-a-suit counting" rating="1370">
    <deal north="4.AQT9874.62.K86" east="QJ872.6.AKT983.T" south="K63.J532.5.AQJ75" west="AT95.K.QJ74.9432"/>
  </puzzle>
  <puzzle id="h-61c055be93" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S6" played="CA C9 C4 S2 H7 H6 HK H5 SK S7 S6 SA DK D5 D2 D6 DA DT D4 D3 DQ S4 DJ D7 SQ SJ S3 C2 HA H8 H3 C3 HJ C6 H4 C5" themes="count-a-suit counting" rating="1370">
    <deal north="8632.QT9743.763." east="A.6.AKQ98.AQ7532" south="KQT954.AKJ2.T5.9" west="J7.85.J42.KJT864"/>
  </puzzle>
  <puzzle id="h-33e2fe84fa" title="Count, and take 2 of 4" trump="S" lead="W" goal="2" hide="N E W" turn-up="S3" played="S5 ST S4 S3 H2 HQ H7 H5 D4 D3 DQ DA HA H3 H8 HJ C2 C3 CK C5 S8 S2 SJ C4 C7 C9 CA C6 DK D7 D2 D6 DT S6 SQ D8 CT H6" themes="count-trumps counting" rating="1370">
    <deal north="QJT.AT42.A2.T872" east="4.KQ963.J864.943" south="A983.87.KT953.AK" west="K7652.J5.Q7.QJ65"/>
  </puzzle>
  <puzzle id="h-782dd82111" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S8" played="H3 HK HA H9 H2 HQ H4 C4 SK S2 S3 S6 S8 S4 SA C2 DK H5 D3 D2 DA C6 D4 D6 D5 C7 DQ S5 HJ S7 H6 D7 CQ C8 CA C3" themes="count-a-suit counting" rating="1370">
    <deal north="A73.K.AKJ985.QT4" east="6.AT8652..J98762" south="KQT98.Q9.QT743.A" west="J542.J743.62.K53"/>
  </puzzle>
  <puzzle id="h-069f26ca52" title="Count, and take 4 of 4" trump="C" lead="S" goal="4" hide="N E W" turn-up="CT" played="CQ C5 C6 CT CA CJ C3 S3 HK H3 H4 H5 HA HJ H6 S6 HQ D3 H7 ST D9 D6 D4 DJ DQ D8 DT C7 SJ SQ C2 S4 HT S5 H8 D2" themes="count-a-suit counting" rating="1370">
    <deal north="J82.98764.4.8763" east="QT63.5.AKQJ752.T" south=".AKQT2.98.AKQ942" west="AK9754.J3.T63.J5"/>
  </puzzle>
  <puzzle id="h-d2d1c51f7b" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" turn-up="C6" played="CJ C2 C8 CA D4 D8 D5 D3 CK C3 H2 C5 CQ H4 S2 C6 HJ HQ H3 HT HA H5 S7 H9 HK H7 S9 C4 S5 SQ S3 SA D2 D9 D7 DA SJ D6 C7 S6" themes="count-a-suit counting" rating="1390">
    <deal north="JT8432.7532.A3.8" east="A97.T.QT642.AT65" south="5.J9.KJ98.KQJ974" west="KQ6.AKQ864.75.32"/>
  </puzzle>
  <puzzle id="h-96110910f3" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" turn-up="H7" played="DA D2 D8 D3 DJ D7 S5 DK S7 S6 SK S8 S2 C5 S3 ST DQ H4 H5 D5 HQ H7 H3 HA C3 C6 CJ CA H9 H6 H2 HK DT D4 S9 HT HJ C2 H8 SJ CQ C7 D6" themes="count-a-suit counting" rating="1390">
    <deal north="743.K7.KT953.J72" east="AQT6.983.AQJ64.A" south="KJ92.A64.72.K943" west="85.QJT52.8.QT865"/>
  </puzzle>
  <puzzle id="h-b5b72cfba4" title="Count, and take 2 of 3" trump="S" lead="E" goal="2" hide="N E W" turn-up="S8" played="S4 S6 SK S8 SA SJ S2 S7 ST D3 S5 H2 H5 H7 H4 H9 DK S3 D4 D5 C2 C4 C5 C9 CT CK CA C6 HA S9 HJ H3 SQ C3 C7 D8 D6 D7 C8 HT" themes="count-a-suit counting" rating="1390">
    <deal north="J8.AQT7.843.AQJ4" east="Q9542.4.QT965.65" south="76.J92.AKJ72.T93" west="AKT3.K8653..K872"/>
  </puzzle>
  <puzzle id="h-4129f04d76" title="Count, and take 2 of 3" trump="C" lead="N" goal="2" hide="N E W" turn-up="C2" played="H2 H4 HQ HK C6 C7 CK C3 DK D3 DT D5 DA D7 H8 D6 D2 D9 C4 D8 CA C8 S2 C5 CT CJ S3 CQ H6 C9 H9 H5 S8 S4 SA S5 DJ H3 C2 DQ SQ S6 H7" themes="count-a-suit counting" rating="1390">
    <deal north="64.AJ92.Q865.J87" east="A32.T754.AKJ42.K" south="KT75.Q63.973.Q53" west="QJ98.K8.T.AT9642"/>
  </puzzle>
  <puzzle id="h-c5cf8d8dc7" title="Count, and take 3 of 4" trump="H" lead="N" goal="3" hide="N E W" turn-up="H9" played="C5 C3 CA C7 H7 H9 H3 HJ S3 S5 SK S6 S2 SJ SA SQ ST H4 S4 C8 HA HQ H2 HK C9 CT CK C4 H6 D4 H8 D3 C2 DT H5 C6 D2 D6" themes="count-a-suit counting" rating="1390">
    <deal north="J6.6532.8752.K85" east="AT93.KJ.64.QJ643" south="Q5.AT874.KQ9.A92" west="K8742.Q9.AJT3.T7"/>
  </puzzle>
  <puzzle id="h-54dfd1fe34" title="Count, and take 2 of 3" trump="C" lead="E" goal="2" hide="N E W" turn-up="CT" played="D3 DK CK D2 ST S3 S4 SA S2 SJ C5 S7 H5 H4 H8 H9 SK C8 CQ S6 D7 D4 CA D5 S5 C9 HT S9 HA HQ H6 H2 HJ C2 C3 H3 CJ H7 CT C4" themes="count-a-suit counting" rating="1390">
    <deal north="3.AJ5.98652.T985" east="74.QT4.QT73.Q742" south="A962.86.AKJ4.J63" west="KQJT85.K9732..AK"/>
  </puzzle>
  <puzzle id="h-19dd0dd59e" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S5" played="HK HA H3 H5 HJ H4 CJ HQ C2 S9 C3 CK HT S8 SJ H8 S2 S4 SA C4 DT D5 DK D2 DA D4 D3 D9 D6 DQ D8 C5 SK ST C6 S3 SQ H2 C7 S5" themes="count-a-suit counting" rating="1390">
    <deal north="8.43.95.AT876543" east="J6532.5.AKJ76.KJ" south="KQ74.KQ8.Q42.Q92" west="AT9.AJT9762.T83."/>
  </puzzle>
  <puzzle id="h-c9c5ca7ec9" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="SA" played="D3 D6 D2 D7 HK HA S4 H4 C8 C5 C4 CK D4 DA S7 D8 HJ HQ H2 DJ H3 H9 S6 H5 CQ CA S2 C2 H6 D5 ST H7 CJ C6 D9 S3 DK SJ SQ DT CT" themes="count-a-suit counting" rating="1390">
    <deal north="JT64..AJ6.QJ9873" east="Q7.JT8754.2.AT65" south="A92.KQ63.QT987.4" west="K853.A92.K543.K2"/>
  </puzzle>
  <puzzle id="h-2e11657510" title="Count, and take 1 of 3" trump="S" lead="S" goal="1" hide="N E W" turn-up="SK" played="CK CJ D6 C2 CA S2 S6 C4 HK D4 H7 H2 HQ DT HT H3 DQ C6 D3 DK H5 H4 S4 HJ CQ C3 H8 ST H6 C7 S5 S7 D2 DJ S8 D7 SA S9 S3 SJ SK" themes="count-a-suit counting" rating="1390">
    <deal north="QJT6.AKQ964.QJ6." east="AK84..T4.QT87642" south="95.JT7.A73.AK953" west="732.8532.K9852.J"/>
  </puzzle>
  <puzzle id="h-813211e12b" title="Count, and take 2 of 3" trump="C" lead="E" goal="2" hide="N E W" turn-up="C3" played="SK S9 S5 SA DK D5 D3 D6 DA DQ D4 DJ D2 H2 D9 CT HK H5 S2 H3 HA HT S4 HJ H4 C3 C4 HQ SQ C5 S7 S3 C7 H6 CK C2 ST S6 C8 SJ" themes="count-a-suit counting" rating="1390">
    <deal north="AT3.T5.AK872.K63" east="KQ8642.2.Q5.Q942" south="9.QJ3.T943.AJ875" west="J75.AK98764.J6.T"/>
  </puzzle>
  <puzzle id="h-dbcfdc06b2" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" turn-up="HA" played="S6 S5 ST SJ D2 D5 DA D4 H7 H6 HA H2 DK D7 C6 D6 C2 C5 CA C3 HQ HK S3 H3 CK C4 D9 H4 HJ C7 S4 H8 S2 D8 S7 S9 HT H5 DT D3" themes="count-a-suit counting" rating="1390">
    <deal north="T.K6.T864.KQT873" east="J743.A.KJ32.J942" south="AQ96.T832.Q975.5" west="K852.QJ9754.A.A6"/>
  </puzzle>
  <puzzle id="h-0b3bbb5b86" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" turn-up="S4" played="H3 HQ HA H6 HJ HT H4 HK SA S2 S4 S3 SQ S8 S7 ST SJ D4 SK C2 CA C6 D2 C4 CT C7 S5 CK H2 D6 DT H8 D9 DA D7 C3 S9 D8 C5 D3 S6 DJ C8" themes="count-a-suit counting" rating="1390">
    <deal north="82.AJ.KQJ8764.K4" east="K74.T6.T.AQJT853" south="T3.9843.953.9762" west="AQJ965.KQ752.A2."/>
  </puzzle>
  <puzzle id="h-8d98a72d08" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HK" played="S7 S6 SJ SK D6 C7 DQ DA S4 SA S2 SQ C2 CJ CA C3 H5 H4 HK HA CK C9 C4 H6 H7 H2 H9 H8 CT CQ S5 S3 D2 D3 H3 D5 ST HT C5 D4" themes="count-a-suit counting" rating="1390">
    <deal north="AK5.K76.JT8643.2" east="T98732.AJ32..KJ7" south="Q6.QT95.KQ75.AT9" west="J4.84.A92.Q86543"/>
  </puzzle>
  <puzzle id="h-acf7c2d552" title="Count, and take 3 of 4" trump="C" lead="N" goal="3" hide="N E W" turn-up="C2" played="DA DJ D2 DT D6 DK D4 H7 HK H3 HT H4 C4 C6 CA C7 C2 D3 CQ C9 CK CT C3 S2 HQ H9 S6 H5 HA HJ S7 H6 H2 S5 C8 S3 CJ S9 C5" themes="count-a-suit counting" rating="1390">
    <deal north="932.654.A98653.7" east="K4.AKQ82.KJ.KQ54" south="AQ5.J93.Q742.T96" west="JT876.T7.T.AJ832"/>
  </puzzle>
  <puzzle id="h-8fceb8109d" title="Count, and take 2 of 5" trump="S" lead="W" goal="2" hide="N E W" turn-up="S8" played="CK C6 D6 CA HQ H3 H7 HK S6 S3 SK S9 S7 D2 SA S4 H2 HT H5 H9 HJ DT HA H4 D4 D8 DK DJ D5 DQ DA S2 H6" themes="count-a-suit counting" rating="1400">
    <deal north="9.A97.A9742.J876" east="AJT652.K8642.86." south="Q843.QJT.K53.A53" west="K7.53.QJT.KQT942"/>
  </puzzle>
  <puzzle id="h-d8b8fa85b8" title="Count, and take 2 of 4" trump="C" lead="N" goal="2" hide="N E W" facts="W:C4" turn-up="C4" played="DQ C7 D2 D6 HK S2 H6 H4 S4 S3 SJ SK H5 H3 C6 H2 S8 S5 C5 ST HJ H7 C8 CQ DK D4 SQ DA S7 S6 CJ SA DJ C9 D3 S9 HA" themes="count-a-suit counting" rating="1410">
    <deal north="K.QJ54.QJT974.J5" east="AQT4.AKT9873..97" south="8732..A8532.AT86" west="J965.62.K6.KQ432"/>
  </puzzle>
  <puzzle id="h-93abcbf740" title="Count, and take 2 of 4" trump="H" lead="N" goal="2" hide="N E W" turn-up="H3" played="DA D5 D3 D2 D8 C2 DJ DK CA C3 CQ C7 C5 CT H4 CK HK HA H3 H6 S3 S2 ST SJ HQ H2 HJ S5 HT H7 S7 S8 H9 H8 S9 D6 S4" themes="count-a-suit counting" rating="1410">
    <deal north="T85.6.AQT86.JT83" east="KJ64.KQT954.5.Q2" south="AQ3.A872.J743.K7" west="972.J3.K92.A9654"/>
  </puzzle>
  <puzzle id="h-e140d1366e" title="Count, and take 2 of 4" trump="H" lead="W" goal="2" hide="N E W" turn-up="H9" played="C7 S8 C9 CT S3 S5 SQ SK H4 H9 HA H3 H5 HJ H2 D2 HK H7 S4 D8 HQ H8 S6 DT SA S2 S7 S9 DK DA DJ C2 HT C3 ST H6 C4" themes="count-a-suit counting" rating="1410">
    <deal north="AQ8.KQJ63.KQ964." east="K2.T8742.A753.94" south="7643.9.J2.AQT653" west="JT95.A5.T8.KJ872"/>
  </puzzle>
  <puzzle id="h-57a30a460c" title="Count, and take 4 of 4" trump="H" lead="E" goal="4" hide="N E W" turn-up="H3" played="D8 D2 DQ D4 DA DT D6 D5 D3 H4 D7 C6 SK S2 S7 S6 SA H5 S8 C2 CK S9 C3 CA CJ CQ H7 C4 HQ H2 H3 H9 HA H6 HJ D9" themes="count-a-suit counting" rating="1410">
    <deal north="AKJ543.J43.T4.AJ" east="2.95.KJ9876.KQ98" south="QT987.AKQ87.52.6" west="6.T62.AQ3.T75432"/>
  </puzzle>
  <puzzle id="h-a0ffee8b4f" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SA" played="HK H3 H4 H8 HQ H5 H6 H9 HA HT HJ S3 S7 C2 SK S4 DQ D6 D9 DA D2 D5 DK DT D8 S9 D3 DJ C3 C5 CJ C9 CA CT C4 C6 CQ S6 C7 C8 D7" themes="count-trumps counting" rating="1410">
    <deal north="KT52.T53.QJ5.AQJ" east="Q864.J64.K876.T9" south="AJ973.98.T9.K743" west=".AKQ72.A432.8652"/>
  </puzzle>
  <puzzle id="h-ac5357a409" title="Count, and take 2 of 3" trump="S" lead="E" goal="2" hide="N E W" turn-up="S2" played="H2 H6 HQ H4 HA H9 H3 H7 HK HJ H5 H8 CJ C9 CA C3 S6 S3 SQ S2 SK S4 S7 S5 CK S9 C8 C6 DJ DA D5 D2 DT D8 D7 DQ DK S8 D9 C2 HT" themes="count-a-suit counting" rating="1410">
    <deal north="942.J94.KQJ643.9" east="J876.T532.AT.AT8" south="AT53.876.985.763" west="KQ.AKQ.72.KQJ542"/>
  </puzzle>
  <puzzle id="h-14e60bb148" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HT" played="DT D3 DA D8 D2 C6 DJ H4 S5 ST SK S9 HJ H3 H7 HA C5 C9 CT CJ HK H5 H2 HQ CA C7 CQ C2 SQ H6 S2 D4 CK H9 C4 C3" themes="count-a-suit counting" rating="1410">
    <deal north="QJ7543.K74.3.AJ3" east="T.A865.A9762.K75" south="AK862.JT92.8.Q96" west="9.Q3.KQJT54.T842"/>
  </puzzle>
  <puzzle id="h-a4c9a75ccb" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D2" played="S6 S2 SJ S5 SQ H8 S4 S3 HA HK H6 H5 CA C6 CJ C3 H2 C2 H9 HQ DA D6 D2 D3 DK D7 D4 D9 C4 H3 CQ DQ HJ S8 H4 D5" themes="count-a-suit counting" rating="1410">
    <deal north="832.Q5.AK.T98543" east="AKQJ.A7432.T76.A" south="5.K8.J8542.KQ762" west="T9764.JT96.Q93.J"/>
  </puzzle>
  <puzzle id="h-c001e70473" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="H8" played="S4 SQ SK S3 S2 ST SJ H7 CK C2 C7 C8 CA C6 D2 C5 C3 CQ H2 CJ DJ D3 DA D4 DT H3 D5 D7 HQ H8 H5 HA CT H4 HT HJ" themes="count-a-suit counting" rating="1410">
    <deal north="K98652.Q43.4.Q62" east="T3.T82.KQJ9652.7" south="AJ74.KJ65.73.J85" west="Q.A97.AT8.AKT943"/>
  </puzzle>
  <puzzle id="h-d9f2c5bc83" title="Count, and take 3 of 4" trump="C" lead="W" goal="3" hide="N E W" turn-up="C6" played="DK D4 D7 D6 DA D9 DT D2 ST S2 SA S4 C7 C3 S3 CT HA H7 H9 H6 H4 HT HJ HQ SK S7 S6 SQ HK H2 S9 C6 DQ D3 S8 C2 C4" themes="count-trumps counting" rating="1410">
    <deal north="872.A85432.94.T5" east="A96.T7.T7.KJ8742" south="Q4.J9.QJ62.AQ963" west="KJT53.KQ6.AK853."/>
  </puzzle>
  <puzzle id="h-88e059f813" title="Count, and take 3 of 4" trump="C" lead="E" goal="3" hide="N E W" turn-up="C7" played="HK H8 H4 HA S6 S3 SQ S2 D5 DK D8 D4 S5 SA S4 H5 CK C3 C5 C8 C7 C4 CJ CQ DA DQ S8 D3 D2 C2 C9 D6 HQ HJ S7 H2 H3" themes="count-a-suit counting" rating="1410">
    <deal north="AJT6.AT92.Q8.K72" east="K843.KQ763.4.943" south="Q.J85.J7653.AJ65" west="9752.4.AKT92.QT8"/>
  </puzzle>
  <puzzle id="h-e04e20beb1" title="Count, and take 4 of 4" trump="C" lead="E" goal="4" hide="N E W" turn-up="C3" played="C5 CT CQ CK S8 S3 SQ SA C9 C3 CA CJ C7 H3 H2 C8 SK S5 S2 D2 SJ C2 S7 D3 C6 D9 H4 C4 H8 H6 HA H5 DK D6 D5 DJ D4 DA DT" themes="count-a-suit counting" rating="1410">
    <deal north="KJ9864.5.A6.K843" east="53.KJ98.T5.A7652" south="QT72.QT763.J9.JT" west="A.A42.KQ87432.Q9"/>
  </puzzle>
  <puzzle id="h-2eb9212083" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HJ" played="S7 SJ SQ SA HQ S2 H4 HK H2 H5 D3 HA DA DK D4 D8 DQ H3 D5 DT CK C4 C7 C3 CA C8 CQ C5 S8 S5 S3 D2 C9 D6 S4 CT CJ C2" themes="count-trumps counting" rating="1410">
    <deal north="J.A4.AQ972.JT653" east="Q86.K9632.K.AK92" south="A5.QJT875.654.84" west="KT97432..JT83.Q7"/>
  </puzzle>
  <puzzle id="h-4268b0ff06" title="Count, and take 4 of 4" trump="C" lead="E" goal="4" hide="N E W" turn-up="C8" played="SQ S4 S2 SA HK H6 H5 H8 HA C2 H2 S3 SJ SK S7 S5 C4 C7 CQ C3 C9 C5 CJ CK DK D3 D6 DQ DA C8 D9 S9 S8 ST C6 D2" themes="count-a-suit counting" rating="1410">
    <deal north="A85.AKJ943.3.Q98" east="QJT6.6.JT96.T532" south="K94.QT752.Q.AJ64" west="732.8.AK87542.K7"/>
  </puzzle>
  <puzzle id="h-d9efbd5a88" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="SQ" played="C6 C5 CK C9 S3 S6 S8 SK S2 S4 SQ S9 HK H6 H5 H2 HA H7 HJ H4 D4 D2 DQ DK CA ST C2 D6 D3 H8 DA S7 HQ H3 H9 S5" themes="count-a-suit counting" rating="1410">
    <deal north="QT6.AKT3.J7543.9" east="98.9876.2.QJ7642" south="AK52.J5.AQT986.5" west="J743.Q42.K.AKT83"/>
  </puzzle>
  <puzzle id="h-db68000483" title="Count, and take 4 of 4" trump="D" lead="S" goal="4" hide="N E W" turn-up="DJ" played="HK H2 H3 H8 H4 C8 HA DJ SJ S8 S2 SA CK CA C5 CT SK S5 S3 D3 DT DK DA D2 CQ CJ C2 C3 DQ D4 D8 C4 D9 D5 H5 S6" themes="count-a-suit counting" rating="1410">
    <deal north="A.AJ97653.T83.K2" east="KQJ96.8.KJ.A7643" south="85.KQT4.AQ97.Q95" west="T7432.2.6542.JT8"/>
  </puzzle>
  <puzzle id="h-a1a8278f27" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HA" played="CA H5 C2 C6 SA S2 S4 SJ S8 H7 S5 C3 D5 DT DJ DQ D4 D6 DA D2 CK C7 D7 C4 H6 H2 HQ HK DK H9 D3 D8 HA H3 H8 HJ" themes="count-a-suit counting" rating="1410">
    <deal north="AQ9863.Q85.Q874." east="2.KJ7.K65.QT8542" south="KT754.AT96.AT.K6" west="J.432.J932.AJ973"/>
  </puzzle>
  <puzzle id="h-5f8eb0930c" title="Count, and take 4 of 4" trump="H" lead="E" goal="4" hide="N E W" turn-up="H8" played="D7 D6 DA DK D2 CT DJ DT C2 C4 CQ H5 H8 H2 HK H4 H3 H7 HQ H6 HA HT C5 HJ SA S6 S4 S2 S3 S8 SQ C3 C6 C7 H9 CJ SJ D4" themes="count-a-suit counting" rating="1410">
    <deal north="AJT973.AQ985.K.T" east="86.T62.QJ874.AJ2" south="KQ54.K3.T6.98654" west="2.J74.A9532.KQ73"/>
  </puzzle>
  <puzzle id="h-bcc922a1cd" title="Count, and take 2 of 4" trump="S" lead="E" goal="2" hide="N E W" turn-up="S2" played="D5 DK D4 D3 S6 S4 SJ S5 S2 D2 SQ SA DQ D7 D6 DA H2 HQ H3 H4 CJ C6 C4 CA HA HK H7 H5 H9 S7 HT H6 C2 S3 C7 C3 DT DJ" themes="count-a-suit counting" rating="1410">
    <deal north="J932.JT73.T973.6" east="5.654.J8652.KQ74" south="KQ86.A982.AK.A53" west="AT74.KQ.Q4.JT982"/>
  </puzzle>
  <puzzle id="h-cfafd0bbfb" title="Count, and take 2 of 4" trump="S" lead="E" goal="2" hide="N E W" turn-up="SK" played="S7 S4 S8 SK C5 C2 CJ CQ H7 S2 HQ H2 C3 C9 C4 CT DT DQ D2 D4 C6 CK SJ CA H5 H3 S3 HA C8 S5 SA D6 H9 H4 S6 S9 D7" themes="count-a-suit counting" rating="1440">
    <deal north="K632..KQ83.87653" east="QT975.AQ.752.K92" south="AJ4.J952.AJ94.J4" west="8.KT87643.T6.AQT"/>
  </puzzle>
  <puzzle id="h-ab09b899b2" title="Count, and take 3 of 4" trump="D" lead="W" goal="3" hide="N E W" turn-up="D7" played="SK S2 S8 S3 SQ S5 S7 ST D8 D4 DK D2 DA D6 H3 H5 H4 H2 HJ HK HA H7 H6 C3 H9 HQ HT C5 CQ C2 C7 CK CA C9 C6 CT H8 D3" themes="count-trumps counting" rating="1440">
    <deal north="J952.AK985.4.AK4" east="87.Q74.AKJ953.Q9" south="T3.T62.QT762.862" west="AKQ64.J3.8.JT753"/>
  </puzzle>
  <puzzle id="h-1873f89e48" title="Count, and take 2 of 4" trump="S" lead="N" goal="2" hide="N E W" turn-up="SK" played="D5 DT D6 D4 S5 S2 SK SA D2 DA D9 D8 S3 S4 SJ H5 HA HJ H3 H2 CJ CQ CK C4 CA C6 DQ C2 C5 C7 S8 C3 H9 D3 H7 HK" themes="count-a-suit counting" rating="1460">
    <deal north="A.J5.KJ7532.QT32" east="T9753.873.AT.AK5" south="Q642.K2.96.98764" west="KJ8.AQT964.Q84.J"/>
  </puzzle>
  <puzzle id="h-49e05871bf" title="Count, and take 2 of 4" trump="D" lead="S" goal="2" hide="N E W" facts="E:DK" turn-up="DK" played="S2 S3 SA ST HA HT H3 H4 H6 C2 HK H7 SQ S4 C3 SK DJ D2 D5 D8 DQ D3 D6 DT DA D7 D9 C7 C5 CT C4 C8 SJ S5 CJ D4 C6" themes="count-a-suit counting" rating="1460">
    <deal north="A.AQ9652.T8.J873" east="KT.T.AKQJ4.K9652" south="QJ72.KJ3.732.AQT" west="986543.874.965.4"/>
  </puzzle>
  <puzzle id="h-aaa2681f4e" title="Count, and take 3 of 4" trump="D" lead="S" goal="3" hide="N E W" turn-up="DT" played="D5 DJ D3 D6 S8 SK S3 S6 D8 DT DA S2 C2 C8 CK CT H6 H3 HA H2 CA S4 C4 CJ CQ S7 C5 DQ ST D2 S9 S5 HT HK D4 H4 SA DK" themes="count-a-suit counting" rating="1460">
    <deal north="AK5.6.843.K97654" east="T3.Q9843.KQT6.JT" south="6.AT7.A9752.AQ32" west="QJ98742.KJ52.J.8"/>
  </puzzle>
  <puzzle id="h-900741e3bc" title="Count, and take 3 of 4" trump="S" lead="N" goal="3" hide="N E W" turn-up="SK" played="HA H7 H8 H3 H5 HK HQ H6 CA C5 C7 C3 C4 CK S3 C6 D5 S4 D6 D4 HJ S8 SJ H9 D8 D2 S7 DJ HT S9 SQ SK D3 H2 DA D9 C2" themes="count-a-suit counting" rating="1460">
    <deal north="74.AJT542..QJ863" east="T98.K7.AJ6.AT942" south="AQJ52.Q8.Q984.K5" west="K63.963.KT7532.7"/>
  </puzzle>
  <puzzle id="h-6e17912865" title="Count, and take 2 of 4" trump="C" lead="W" goal="2" hide="N E W" turn-up="C7" played="H2 H8 H5 H6 D4 D2 DJ DQ HA H9 H7 H4 S7 S5 S4 SJ C7 C2 D8 C8 DT D5 DA D9 SA S6 D3 S2 S8 ST C3 S3 C5 CK S9 SQ" themes="count-trumps counting" rating="1460">
    <deal north="QT65.KJT98.K984." east="4.75.T32.QJ98653" south="KJ32.64.J5.AKT74" west="A987.AQ32.AQ76.2"/>
  </puzzle>
  <puzzle id="h-0bf5a2d523" title="Count, and take 3 of 4" trump="S" lead="S" goal="3" hide="N E W" facts="E:ST" turn-up="ST" played="H3 H2 S3 H6 CK C6 C4 C2 CA CQ C3 C5 S8 S2 SQ SK D4 D5 DK DA HA H4 C7 HT H9 H5 S5 HJ DQ D3 D2 S7 CT CJ S4 C9 D6" themes="count-a-suit counting" rating="1460">
    <deal north="853..QJT75.AKJ87" east="T42.JT6.K9863.Q6" south="AQ96.AQ93.A2.943" west="KJ7.K87542.4.T52"/>
  </puzzle>
  <puzzle id="h-af8ddddea7" title="Count, and take 2 of 4" trump="S" lead="E" goal="2" hide="N E W" turn-up="S9" played="S6 S3 SA S9 S4 SJ S5 SQ C3 C5 CK C6 C2 H4 CA C8 D3 D8 D5 D2 S2 SK S7 C7 H3 H7 HA H6 H9 HT HK S8 DA D6 DJ D7 D4" themes="count-a-suit counting" rating="1460">
    <deal north="KJ9.K853.75.K942" east="T8765.74.AQ942.6" south="Q3.A92.KT63.AT73" west="A42.QJT6.J8.QJ85"/>
  </puzzle>
  <puzzle id="h-dbe36c6403" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HK" played="S2 S5 ST SK H9 H4 H3 HQ HA H6 H7 C4 S4 SA S7 S8 HK D2 C5 H2 HJ D3 C7 H5 HT D5 D4 H8 S6 S9 SQ C2 DA DQ D9 D6 DJ C3 DK C8" themes="count-a-suit counting" rating="1480">
    <deal north="Q85.3.AJT874.754" east="T4.AQ852.Q.J9632" south="AK63.KJT96.K9.AQ" west="J972.74.6532.KT8"/>
  </puzzle>
  <puzzle id="h-2db5765360" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H2" played="CK C3 C7 C2 CA C6 C5 CQ HJ HA H3 H2 DK H6 D7 D4 CT S2 C4 C9 ST S6 SA S5 S4 S8 S9 H4 HT S3 H5 HQ HK H7 D6 D2 SK H8 C8 D3 D9 DT" themes="count-a-suit counting" rating="1480">
    <deal north="62.T98742.987.Q2" east="A43.J.QT64.AKJ84" south="85.A5.AKJ532.963" west="KQJT97.KQ63..T75"/>
  </puzzle>
  <puzzle id="h-9b57442bf5" title="Count, and take 3 of 5" trump="D" lead="E" goal="3" hide="N E W" turn-up="DJ" played="H3 H2 HQ H6 HA H7 H4 HT C5 CQ CK C7 CA C8 C2 D5 SA S2 S3 D4 CT DJ DQ CJ S8 S5 DT S4 H8 H9 HJ D2" themes="count-a-suit counting" rating="1480">
    <deal north="AQ9764.976.AJ5.Q" east="JT82.KJ43.KQ3.AK" south="K53.T2.98762.J87" west=".AQ85.T4.T965432"/>
  </puzzle>
  <puzzle id="h-d60bf94d91" title="Count, and take 5 of 5" trump="C" lead="W" goal="5" hide="N E W" turn-up="CJ" played="S4 SA S5 SJ H6 H7 HA HK CJ CA C5 C3 SK CT S6 SQ HQ C4 H2 S2 DT D7 DQ D3 DA D5 D8 C2 CK D2 D9 C8" themes="count-a-suit counting" rating="1480">
    <deal north="A.QJ96543.953.T5" east="T865.7.KJT8.9843" south="QJ.AT82.7.KQJ762" west="K97432.K.AQ642.A"/>
  </puzzle>
  <puzzle id="h-0548d20c4b" title="Count, and take 2 of 5" trump="D" lead="N" goal="2" hide="N E W" facts="W:DT" turn-up="DT" played="HA H9 H2 H4 HJ HK H5 HT C6 C4 CQ CK HQ D5 H6 S4 CJ H8 C7 C3 S3 S2 SA S8 S5 S9 SK S7 SJ SQ D2 D4 C5 C2" themes="count-a-suit counting" rating="1490">
    <deal north="98.AQJ73.A74.K53" east="KJ63.K9.Q5.JT862" south="QT72.8652.KJ83.4" west="A54.T4.T962.AQ97"/>
  </puzzle>
  <puzzle id="h-3626c587d3" title="Count, and take 2 of 4" trump="D" lead="S" goal="2" hide="N E W" turn-up="D4" played="CK C4 H6 C2 CA C6 H7 C3 H3 H2 HQ H5 S7 S4 SQ SA HK H9 D2 H4 D3 D9 DJ D5 DQ D7 D6 DA C5 S2 DT C8 SK D4 S8 S5 DK" themes="count-a-suit counting" rating="1500">
    <deal north="KJ9763.Q976.T75." east="4.5.K6432.QT9832" south="Q8.AT43.A9.AKJ75" west="AT52.KJ82.QJ8.64"/>
  </puzzle>
  <puzzle id="h-588fb44907" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D5" played="SA S5 S9 S4 S7 S6 SK S2 ST H3 SQ SJ HA H8 H2 H4 H5 C2 HQ D4 D7 D2 DA D3 C7 CT CA D6 S8 C3 CQ D8 DK DT C5 D9" themes="count-a-suit counting" rating="1500">
    <deal north="J65.8.A.KJ976532" east="KT9.KQT62.J93.QT" south="42.43.KQ8754.A84" west="AQ873.AJ975.T62."/>
  </puzzle>
  <puzzle id="h-3228c8c825" title="Count, and take 2 of 4" trump="D" lead="E" goal="2" hide="N E W" turn-up="D3" played="D7 D2 D6 D9 S7 H2 SA S2 CA C5 C6 C2 C4 CK D3 C7 SK D4 S9 S3 D8 D5 H3 DK HK H5 H4 H6 HA H9 HT H7 HQ DT DJ H8" themes="count-a-suit counting" rating="1500">
    <deal north="KJ8765.AKQ.K93.6" east=".952.QT874.QT872" south="A9.T4.AJ52.AJ943" west="QT432.J8763.6.K5"/>
  </puzzle>
  <puzzle id="h-3069f2f0ae" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S3" played="DK S5 D7 D2 CK C7 CA C4 D8 D3 SJ D4 CQ C5 D9 CJ CT C8 DJ S6 S9 SA S4 S2 H5 HJ HA H2 H3 H9 HQ HK SK S3 H7 C2 DQ S8 D5 C3 H6 HT H8" themes="count-a-suit counting" rating="1500">
    <deal north="96.T972.AK653.J4" east="AJ5.Q85..KQT9632" south="KQ74.KJ.QT74.875" west="T832.A643.J982.A"/>
  </puzzle>
  <puzzle id="h-cd899e67d8" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="HA H7 H2 H3 HT H8 H6 HK D3 D4 DK DA C7 CA C5 C2 S4 S2 ST SJ D5 DJ DT D6 DQ S6 D7 D2 HQ S3 C3 H5 CK C4 H9 CT CJ CQ S5 SQ HJ S7 C6" themes="count-a-suit counting" rating="1500">
    <deal north="T873.87.K876.KJ2" east="J.62.A52.Q987643" south="A954.K953.QJ93.A" west="KQ62.AQJT4.T4.T5"/>
  </puzzle>
  <puzzle id="h-582106b4aa" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D5" played="SK S2 S4 S6 S5 ST SJ S7 D7 D2 DJ DQ CT S3 CA C6 HK H6 H2 H3 HQ H9 H8 H5 HA D3 D8 HT CK DT C2 C5 DA D5 D4 D9 SA C3 S9 C4" themes="count-a-suit counting" rating="1500">
    <deal north="KQ95.96.J643.965" east="T2.82.Q98.KQJT84" south="AJ843.JT53.AKT7." west="76.AKQ74.52.A732"/>
  </puzzle>
  <puzzle id="h-6d04631a4d" title="Count, and take 5 of 5" trump="C" lead="W" goal="5" hide="N E W" turn-up="CT" played="HK H2 H3 HJ DK S2 D2 D5 HQ S3 H5 C4 D3 D4 C2 D6 C6 CJ CK H4 S8 S4 SK S5 ST S7 SQ H6 SA H7 S6 SJ" themes="count-a-suit counting" rating="1510">
    <deal north="KT632.2..9876532" east="J75.A853.T762.QJ" south="AQ98.J.Q953.AKT4" west="4.KQT9764.AKJ84."/>
  </puzzle>
  <puzzle id="h-78cc09d8f5" title="Count, and take 3 of 4" trump="C" lead="N" goal="3" hide="N E W" facts="W:C4" turn-up="C4" played="D7 D6 DA D2 D8 DK D3 H8 H4 H2 HJ HK H3 HA HQ H9 HT C6 CQ H5 SK SA S3 S2 S9 SJ S5 S4 D5 D4 C2 C8 S6 C5 C7 S7 D9 C3" themes="count-a-suit counting" rating="1520">
    <deal north="52.Q2.QT9743.976" east="KQT874.J98.6.Q32" south="A96.K653.A8.AKT8" west="J3.AT74.KJ52.J54"/>
  </puzzle>
  <puzzle id="h-2061fa2c50" title="Count, and take 3 of 4" trump="S" lead="W" goal="3" hide="N E W" turn-up="SA" played="D8 D3 DQ D5 DA D4 D9 S6 ST S4 SQ S3 DT DJ S7 D2 H7 H4 HK H6 HA HT H5 HQ H3 S5 H8 C2 C3 C4 CJ CA C5 CT CK C7 C9 S8" themes="count-a-suit counting" rating="1520">
    <deal north="T76.J9875.3.K964" east="J84.Q4.AQ762.J72" south="AKQ2.AK32.T54.A5" west="953.T6.KJ98.QT83"/>
  </puzzle>
  <puzzle id="h-b7b8903594" title="Count, and take 4 of 4" trump="D" lead="E" goal="4" hide="N E W" facts="N:DT" turn-up="DT" played="S3 S5 SK S4 SA S6 S2 ST CK C7 C4 C9 CA CJ C5 CT HJ HK H4 H3 D6 H5 DJ DA C2 H2 C8 D2 H6 D5 H7 H8 SJ HA S8 D4" themes="count-a-suit counting" rating="1520">
    <deal north="64.AK72.T9863.J7" east="Q9832.Q854..Q854" south="T5.T963.KQJ42.T9" west="AKJ7.J.A75.AK632"/>
  </puzzle>
  <puzzle id="h-117f6efd1a" title="Count, and take 4 of 5" trump="S" lead="S" goal="4" hide="N E W" facts="E:SQ" turn-up="SQ" played="CT CA C3 C2 D2 D3 DA D8 H9 H4 HQ H3 H8 H5 H2 HA S7 C4 SA S3 D5 S5 DJ D4 HK H7 D9 S2 D6 S6 DK DT C9" themes="count-a-suit counting" rating="1530">
    <deal north="AJT42.53.Q7653.3" east="Q653.KJT962.A.92" south="K987.A74.KJ8.KJT" west=".Q8.T942.AQ87654"/>
  </puzzle>
  <puzzle id="h-8b786775fc" title="Count, and take 2 of 5" trump="S" lead="E" goal="2" hide="N E W" turn-up="S9" played="DK D3 D2 D4 DJ D5 HT D9 DT D8 S5 S9 HA H3 H2 HJ H6 H4 H7 HK S6 SQ S2 S3 HQ H8 C4 S8 C6 C2 C3 C9" themes="count-a-suit counting" rating="1530">
    <deal north="AQ9.AQ965.94.T52" east="2.843.AKQJT76.73" south="T743.72.853.AQ94" west="KJ865.KJT.2.KJ86"/>
  </puzzle>
  <puzzle id="h-c7ac980ef2" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S5" played="CK C8 C7 CT CA C6 C9 CQ D3 DT DJ DK S8 SQ S6 S3 DA DQ D2 D6 D7 H7 D4 S2 S5 C2 S7 SK SA H3 H6 S9 CJ H4 C3 ST" themes="count-a-suit counting" rating="1550">
    <deal north="852.QT8543.K6.QT" east="Q.96.A753.AK5432" south="JT976.AKJ7.QT.86" west="AK43.2.J9842.J97"/>
  </puzzle>
  <puzzle id="h-a6cd9cb9a4" title="Count, and take 2 of 4" trump="S" lead="N" goal="2" hide="N E W" turn-up="S5" played="C6 CA C2 CT D5 D2 DA D3 S5 SJ SK SA CK S2 C4 C3 SQ H4 S6 S3 ST H8 H6 S8 D4 DQ D8 D7 DK D9 DT S4 HK HJ H9 HA" themes="count-a-suit counting" rating="1550">
    <deal north="J.J84.KQ63.Q8764" east="K6.96.J985.AJ953" south="A983.AT32.T72.K2" west="QT7542.KQ75.A4.T"/>
  </puzzle>
  <puzzle id="h-e51315a5ac" title="Count, and take 2 of 4" trump="S" lead="N" goal="2" hide="N E W" turn-up="S8" played="CK H7 C3 C2 CJ H8 C5 C7 C9 HT C8 S2 HK H2 D2 HJ HQ H9 S4 S5 DT D6 D9 DA ST S3 S9 S6 SK SA S8 C4 DK H3 DQ D3" themes="count-a-suit counting" rating="1550">
    <deal north="6.92.Q9.AKQJT964" east="KQJT4.T87.A8432." south="A753.J.KJT75.853" west="982.AKQ6543.6.72"/>
  </puzzle>
  <puzzle id="h-21f9a53516" title="Count, and take 2 of 4" trump="C" lead="S" goal="2" hide="N E W" turn-up="CK" played="S3 S5 SQ SA SJ SK S6 S4 D2 D3 DT DA C4 C7 CQ C2 C9 C5 CK CA DK D4 D6 D5 D9 C3 D7 H4 HA H5 H8 HK H2 HJ C6 CT" themes="count-a-suit counting" rating="1570">
    <deal north="Q4.QJ95.QJT76.52" east="AJT92.84.A5.K864" south="K873.K.K982.AJT7" west="65.AT7632.43.Q93"/>
  </puzzle>
  <puzzle id="h-91e1302929" title="Count, and take 5 of 5" trump="D" lead="W" goal="5" hide="N E W" turn-up="DA" played="SA S6 S2 S7 S8 C4 SQ D5 D6 S4 D9 D3 HT HQ HA H8 H2 H9 H5 HK CK C5 C2 C9 CQ C7 C6 CT CA D8 C8 H7" themes="count-a-suit counting" rating="1590">
    <deal north="6.T75.QJT972.T94" east="KQT32.KQ.43.AKQ3" south="7.A6432.AK865.75" west="AJ9854.J98..J862"/>
  </puzzle>
  <puzzle id="h-3c57234ee7" title="Count, and take 5 of 5" trump="C" lead="N" goal="5" hide="N E W" turn-up="CJ" played="C6 CT CA C3 C4 C5 CQ D2 CK DJ C8 CJ DK S4 D3 D8 DQ S6 D4 H2 H9 HA H6 H3 H4 HQ HK C2 S5 S8 SQ S3" themes="count-a-suit counting" rating="1600">
    <deal north="52.9.KQT76.KQ762" east="KJ864.AJ874.J2.T" south="AQ.Q6.A9543.A984" west="T973.KT532.8.J53"/>
  </puzzle>
  <puzzle id="h-789a308d39" title="Count, and take 2 of 4" trump="C" lead="N" goal="2" hide="N E W" turn-up="C5" played="SA S6 S3 SQ S8 H3 ST SK C6 C3 CQ C2 CA C4 C5 CJ CT C7 C8 S2 D6 D8 D9 DJ SJ D2 S5 C9 HA H2 H7 H4 H8 HK D3 H5 D4 D5" themes="count-a-suit counting" rating="1610">
    <deal north="AJ98742.K2.J4.J3" east="6.73.KT76532.AQT" south="T53.Q654.AQ8.742" west="KQ.AJT98.9.K9865"/>
  </puzzle>
  <puzzle id="h-7125c37373" title="Count, and take 3 of 4" trump="C" lead="N" goal="3" hide="N E W" turn-up="CT" played="S6 S5 SJ S2 S4 C2 S3 SA HK H4 H3 H6 HA HQ H8 HT D6 D2 D3 DT CQ C5 C7 C3 DA D8 D4 D5 S8 CT S7 D7 H2 C8 H9 S9 DK C6" themes="count-a-suit counting" rating="1610">
    <deal north="KT763.Q4.K942.87" east="A5.J983.753.J963" south="QJ984.T6.AT.AKQ4" west="2.AK752.QJ86.T52"/>
  </puzzle>
  <puzzle id="h-fed522defd" title="Count, and take 4 of 4" trump="H" lead="E" goal="4" hide="N E W" facts="N:HJ" turn-up="HJ" played="S5 ST SK S2 CK C7 C2 C4 CQ S4 H3 C5 S3 SA H4 S6 C3 S7 H6 C8 SQ SJ D2 H8 HA H7 H5 D4 D3 D5 DA D6 DJ D9 D8 DK DT" themes="count-a-suit counting" rating="1610">
    <deal north="7642.AQJT8.Q83.7" east="Q9853.763.KT75.2" south="AJT.K952.AJ.J854" west="K.4.9642.AKQT963"/>
  </puzzle>
  <puzzle id="h-f376611d76" title="Count, and take 2 of 4" trump="S" lead="W" goal="2" hide="N E W" turn-up="ST" played="DK D7 D2 D4 DQ D9 D8 D3 DA DJ C5 DT H5 HA S4 HK C7 CK CJ C2 S3 S2 SJ SQ S6 ST S5 S7 SA H3 H2 S8 SK H7 H4 S9" themes="count-a-suit counting" rating="1630">
    <deal north="J7.AJT9642.J97.2" east="Q9864..82.QT8765" south="AKT3.K.T43.AK943" west="52.Q8753.AKQ65.J"/>
  </puzzle>
  <puzzle id="h-789fe6ae19" title="Count, and take 2 of 4" trump="H" lead="N" goal="2" hide="N E W" turn-up="H5" played="CQ CA C2 C3 H8 H2 HK HA CT C6 CK C4 C7 H3 C5 S8 H5 H4 HJ D2 HQ S4 D3 HT D5 D6 DK D8 ST S3 H6 S7 D7 DQ D4 C8" themes="count-a-suit counting" rating="1640">
    <deal north="953.AT4.8.QJT985" east="8.QJ9876.J975.A6" south="AQ74.2.AQT62.K72" west="KJT62.K53.K43.43"/>
  </puzzle>
  <puzzle id="h-c9c4602453" title="Count, and take 2 of 5" trump="D" lead="N" goal="2" hide="N E W" facts="W:D7" turn-up="D7" played="C6 C7 CQ CA HK H4 H3 H7 HA H9 H5 D5 CK C2 C8 CJ C4 C3 C9 D3 SK S2 ST S9 SA S4 C5 SQ S3 S5 D2 D4 HT H6" themes="count-a-suit counting" rating="1680">
    <deal north="Q9.T94.A984.T986" east="AK763.Q653.J3.J7" south="J8542.7.KQ65.KQ4" west="T.AKJ82.T72.A532"/>
  </puzzle>
  <puzzle id="h-86d487f6c5" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" facts="W:D7" turn-up="D7" played="C8 C3 CK CA D8 DT C4 D2 CQ C6 C5 D4 DA H2 H7 D3 DK S2 H9 D5 H3 H4 HA HQ SK S5 S8 S7 SA S6 SQ SJ ST D6 D9 H8 H5 HK HT" themes="count-a-suit counting" rating="1720">
    <deal north="J72.K842.T.QT982" east="AKT943.AT97..643" south="65.Q.QJ6532.KJ75" west="Q8.J653.AK9874.A"/>
  </puzzle>
  <puzzle id="h-25fd16279b" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S2" played="DT D6 D9 DA HA HJ H4 HK H8 HQ H6 C2 DK D7 C4 S2 C3 C7 C8 CJ S3 SQ SA S4 S6 S5 SK H2 CA CT D2 C9 CK CQ D3 S7" themes="count-a-suit counting" rating="1720">
    <deal north="Q2.AT98532.A.QT3" east="A6.QJ.KJT85432.7" south="JT754.764.Q76.98" west="K983.K.9.AKJ6542"/>
  </puzzle>
  <puzzle id="h-bbb960fa46" title="Count, and take 2 of 4" trump="S" lead="N" goal="2" hide="N E W" turn-up="S3" played="DT D4 D2 DQ S5 SK SJ S2 DK DA D7 H7 H4 HK H9 H6 C2 C4 CJ CA H2 HA S4 HQ S3 ST C6 S8 SA D6 SQ S6 DJ C7 D9 S7 CQ C9 H3" themes="count-a-suit counting" rating="1720">
    <deal north="AKT.Q6.KJT853.J9" east="J.JT5432.A64.A76" south="Q82.AK8.972.K832" west="976543.97.Q.QT54"/>
  </puzzle>
  <puzzle id="h-5c8bcd12da" title="Count, and take 4 of 5" trump="D" lead="W" goal="4" hide="N E W" turn-up="D7" played="HK H7 H6 HA C2 C3 CQ C5 CK C6 C7 C4 CT CJ CA C8 D2 D5 DJ D4 DA S2 D6 D8 SA S3 S8 D9 HQ D3 H8 H5 S4 S9" themes="count-a-suit counting" rating="1730">
    <deal north="AQ764.7.AQJ3.KQT" east="T9532.JT86.4.J65" south="KJ8.A5.K762.A972" west=".KQ9432.T985.843"/>
  </puzzle>
  <puzzle id="h-4c3bbed7f4" title="Count, and take 2 of 4" trump="S" lead="W" goal="2" hide="N E W" turn-up="SK" played="S6 S3 SQ SK SJ SA S9 H6 S8 C3 D4 S4 C9 CA C8 CT H8 H7 H3 HT HQ HK HA H4 CK S5 C2 C4 D3 D2 C5 D5 CQ ST C7 C6" themes="count-a-suit counting" rating="1730">
    <deal north="93.KJ982..AJ6543" east="Q.A76.J97654.KQ8" south="KJT54.543.AQT3.T" west="A8762.QT.K82.972"/>
  </puzzle>
  <puzzle id="h-8c06d47248" title="Count, and take 5 of 5" trump="D" lead="W" goal="5" hide="N E W" turn-up="D2" played="HK D6 H8 H4 S8 S3 SJ D7 C9 C4 CQ CA D5 DT DJ DQ S7 S4 DA S2 C3 CJ C6 C2 CK C8 S6 H2 C7 CT D8 H3" themes="count-a-suit counting" rating="1770">
    <deal north="KT9852..J6.KJ754" east="73.AJT8.Q43.QT86" south="AQJ64.4.K9852.A2" west=".KQ976532.AT7.93"/>
  </puzzle>
  <puzzle id="h-464b530346" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D2" played="HA H7 H2 H8 C8 C5 CJ CK S8 S9 SK S2 D7 D5 DJ DK H6 HQ HT HK D8 D4 D3 D6 D2 DA D9 S3 SA SJ S4 ST HJ DT S5 C2 C4 C9" themes="count-a-suit counting" rating="1810">
    <deal north="KJ.Q7.QT973.7654" east="765432.T2.65.QJ9" south="QT8.K8.J82.AKT32" west="A9.AJ96543.AK4.8"/>
  </puzzle>
  <puzzle id="h-e43391cdfb" title="Count, and take 3 of 5" trump="C" lead="N" goal="3" hide="N E W" turn-up="C8" played="S6 SK SA S2 CK C8 C4 C2 C6 S8 C5 C7 CA C9 H2 H3 D3 D4 DK DJ DA DQ D2 CT S4 H4 SJ C3 D9 S7 D5 H7 H9" themes="count-a-suit counting" rating="2080">
    <deal north="QJ9653.T73.QJ.54" east="K.96.98732.AJ732" south="AT74.AQ5.4.KQT96" west="82.KJ842.AKT65.8"/>
  </puzzle>
</puzzles>
