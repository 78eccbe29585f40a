<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Counting problems">
  <!-- Found by `whist mine`. Goals are proved; ratings are computed estimates. -->
  <puzzle id="h-ab996e00f3" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SA" played="HK HA H6 H4 S5 S7 SQ SK HQ H8 HT H3 D2 D4 DJ DK SA S2 S3 C2 DA D6 D9 D3 HJ H2 C6 C3 H5 H7 S4 C4 C8 C9 CK C5 CA CQ C7 CT CJ H9" themes="count-trumps counting" rating="1050">
    <deal north="AQ96.J543.AK.AKJ" east="K2.KQ972.QT62.Q5" south="JT8543.A8.94.876" west="7.T6.J8753.T9432"/>
  </puzzle>
  <puzzle id="h-85df03e939" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S5" played="HK H3 H2 S2 S5 S6 SA S4 S7 ST SJ SQ HA H4 HQ S3 SK S9 C4 D3 D2 D4 DQ DA CK C3 C2 CJ CQ C5 C6 D8 CA CT C8 D9 DJ D6 H6 H5 D5" themes="count-a-suit counting" rating="1050">
    <deal north="A7.J97543.Q98.J4" east="T4.Q2.AJT53.AKQ7" south="KJ8532..K762.T53" west="Q96.AKT86.4.9862"/>
  </puzzle>
  <puzzle id="h-a36cf6c487" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CQ" played="HK H3 H8 H4 HJ H7 HT H6 S8 S2 SQ S3 SA S4 S7 S9 D5 DT DK D2 D4 D7 DA DJ ST SJ C9 SK D3 DQ D6 S6 D8 D9 C2 H2 C3 H5 CT CK C7" themes="count-trumps counting" rating="1050">
    <deal north="K92.73.Q872.JT64" east="AQT5.T8.A965.K75" south="J643.64.JT.AQ832" west="87.AKQJ952.K43.9"/>
  </puzzle>
  <puzzle id="h-65269c5f4b" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" facts="E:HT" turn-up="HT" played="C3 C6 CK C7 CJ CQ CA C9 CT HK C2 C4 ST S4 SA S5 C8 C5 D3 H2 D2 DA D7 DJ H4 H6 S6 H5 D8 DQ D4 S2 DK D5 S3 D9 SK S8 H3 S9 H7" themes="count-trumps counting" rating="1050">
    <deal north="84.9852.6542.KJ2" east="A32.QT743.A.Q874" south="95.AJ6.T987.AT53" west="KQJT76.K.KQJ3.96"/>
  </puzzle>
  <puzzle id="h-0575abcca2" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="C6" played="DK DA D2 D3 HK H2 H5 H3 HA HJ HQ H6 H9 S2 C6 H7 S5 S8 SA S6 H4 S9 CK HT SK C5 S3 SJ DQ D7 SQ D8 D4 DJ C2 D9 C3 S4 CJ CA C7" themes="count-trumps counting" rating="1050">
    <deal north="8.T763.KQ654.J95" east="A3.AK984.AJ7.A74" south="QJ962.J2.2.QT832" west="KT754.Q5.T983.K6"/>
  </puzzle>
  <puzzle id="h-4857ae56c2" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DK" played="CJ C5 CA C3 C9 C4 CQ CT CK D8 D9 C7 S5 S4 SK SA S2 SQ S9 S3 H2 H9 HA H3 H6 HK H4 HJ SJ S7 D2 D6 HT H5 H8 D3 D4 C2 DJ D5 S6 ST" themes="count-trumps counting" rating="1050">
    <deal north="AJ862.K53.QJ8.T5" east="QT75.Q842.975.A9" south="94.J9.AKT432.743" west="K3.AT76.6.KQJ862"/>
  </puzzle>
  <puzzle id="h-03c3871a00" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S6" played="CK C7 C5 C3 SK S5 S4 S3 CQ C9 C2 C8 S8 S7 SJ S6 SA H3 ST S9 CT D2 CA CJ C4 H2 D9 H6 C6 H4 DK D7 D3 D5 S2 D8 H5 HT SQ H9 D4" themes="count-a-suit counting" rating="1050">
    <deal north="63.KJT63.Q872.83" east="KQT8..T643.AKQ64" south="975.A942.AJ5.J97" west="AJ42.Q875.K9.T52"/>
  </puzzle>
  <puzzle id="h-69bf01165f" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D7" played="SA S2 S6 S4 S9 SK S8 H3 H7 HJ H6 H2 D2 D4 D8 DK S5 D3 D6 S3 DA D9 C4 D5 DJ DT C9 DQ HA H9 H4 H8 CA C6 C3 CT CQ C7 H5 S7 C2" themes="count-a-suit counting" rating="1050">
    <deal north="KJ752.QT87.K.T94" east="86.AJ.Q532.AQJ52" south="4.963.AJ764.K876" west="AQT93.K542.T98.3"/>
  </puzzle>
  <puzzle id="h-04e973240b" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D6" played="C6 C2 CA C4 D4 D6 DJ DQ SK SA S2 S7 DA D7 D2 DT D9 DK D8 H3 CK C8 C3 C5 S3 S9 SJ ST SQ D3 S4 H6 H2 H5 HQ HK HA H8 C7 H7 H4" themes="count-a-suit counting" rating="1050">
    <deal north="97.QT76.J82.QJ86" east="KQJ5.AK43.QT.932" south="AT.J982.A9543.A5" west="86432.5.K76.KT74"/>
  </puzzle>
  <puzzle id="h-c08a374366" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D6" played="C3 CT C2 C4 D5 D2 D6 DQ C8 CQ C5 C7 D4 D3 H3 DK H5 H2 H7 H8 CA C9 S2 C6 CJ CK D7 D9 S5 S6 S9 ST DT DJ H6 DA HA H4 S4 HT H9" themes="count-a-suit counting" rating="1050">
    <deal north="AQ6.QT863.6.AJ74" east="973.A95.AKQ.K983" south="T2.KJ42.T8754.QT" west="KJ854.7.J932.652"/>
  </puzzle>
  <puzzle id="h-d4e5366de6" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" facts="E:C8" turn-up="C8" played="S5 S7 ST S6 S2 H7 SA S8 D3 DK D6 D2 H6 H5 HJ HQ D4 C4 D7 D5 SK S3 DQ S9 SJ S4 C2 SQ DA D9 H2 D8 C5 CQ H3 C7 DJ H4 DT C3 C6" themes="count-trumps counting" rating="1050">
    <deal north="T432.A85.T876.J7" east="6.J7.AQ52.986532" south="AQ95.Q.J943.AKQT" west="KJ87.KT96432.K.4"/>
  </puzzle>
  <puzzle id="h-9b7583b2b1" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" turn-up="HT" played="DA D2 D6 D3 DJ D4 DK DT H4 H2 HK H6 HA H9 H3 HT H8 C4 H5 S4 DQ D5 C9 C3 D9 D7 S3 C5 D8 S2 S7 C6 C2 C7 HJ CT S9 S5 H7 SK C8" themes="count-a-suit counting" rating="1050">
    <deal north="J8654.T2.T3.T653" east=".AK87.AQJ98.KJ82" south="AK2.96.7542.AQ74" west="QT973.QJ543.K6.9"/>
  </puzzle>
  <puzzle id="h-b2bac3eb69" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S5" played="SA S2 S8 S4 SQ S7 D3 SK C3 CQ CT C2 SJ S9 D7 S5 S6 ST H4 H2 D6 DT DQ DA H8 H7 HT H3 H6 H5 HA HK H9 D2 HJ D4 C5 CA C8 D5 C4" themes="count-a-suit counting" rating="1050">
    <deal north="8.QJT64.T73.J652" east="K54.532.Q84.A743" south="AQJ63.A98.A.KQ98" west="T972.K7.KJ9652.T"/>
  </puzzle>
  <puzzle id="h-c88049e49f" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="CT C5 C2 H2 HQ H7 H3 H4 HA H8 H6 S4 HK HJ H9 C4 S3 SJ SA S5 CA C7 D4 C3 DK D3 D9 D2 DA D6 S2 DT D8 D7 H5 DJ S7 C6 ST SK S6" themes="count-a-suit counting" rating="1050">
    <deal north="AT.963.AK85.AQ95" east="K9654.4.Q763.742" south="Q8732.AKQT52.94." west="J.J87.JT2.KJT863"/>
  </puzzle>
  <puzzle id="h-7de5afec0d" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D2" played="SA S8 S4 S6 S3 C3 SQ SK S5 S2 D4 S9 H3 H6 HA H5 D3 DJ DA D6 DT D7 D2 C4 H2 HK H4 HT C9 CT CA CQ C5 CK C2 C6 HQ H7 CJ C7 H8 HJ" themes="count-trumps counting" rating="1050">
    <deal north="8.Q9832.AT54.KQ3" east="QT94.KJ76.976.92" south="K65.A4.KQ832.JT6" west="AJ732.T5.J.A8754"/>
  </puzzle>
  <puzzle id="h-3cbbcbd876" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H2" played="DK D3 D9 D2 DA D6 DQ D4 DJ H3 H5 D5 SA S9 S4 S3 S5 C5 SK S6 D7 C8 H8 DT CQ C6 C2 CK SQ S2 CJ H7 C3 CA C9 H2 H6 C4 HK HT S7 S8" themes="count-trumps counting" rating="1050">
    <deal north="QT763.K43.63.AK8" east="AJ852.JT85.Q9.Q9" south="9.AQ962.T542.J65" west="K4.7.AKJ87.T7432"/>
  </puzzle>
  <puzzle id="h-63c30aa4e4" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="CK C5 C6 C4 CA CT C8 C3 D3 DA D4 H3 SK S2 S3 SA C2 CJ S5 CQ DK S7 D2 D5 SQ S4 ST S9 SJ S6 H6 H2 H4 D6 HJ HQ HA H5 D9 H7 H8" themes="count-a-suit counting" rating="1050">
    <deal north="KT.J76.AJ875.JT5" east="952.AQT82.KQ4.86" south="QJ873.K9543..Q43" west="A64..T9632.AK972"/>
  </puzzle>
  <puzzle id="h-712d9d60eb" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HK" played="CJ CA C8 C6 SA S8 S5 SJ D2 D3 DA D4 H2 H3 H8 HT H4 HK H5 H9 SK D6 S2 S9 C2 CQ C4 ST CK C7 D5 C9 C3 S3 H7 CT HQ HA C5 S4 D8 DJ S6" themes="count-trumps counting" rating="1050">
    <deal north="J.53.QJ964.KQJ53" east="AQ76432.98.2.A74" south="T98.QJT74.KT53.8" west="K5.AK62.A87.T962"/>
  </puzzle>
  <puzzle id="h-58fe6a0577" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SQ" played="C5 C2 CQ S7 DA D4 D6 D2 D7 H4 DK DT CT C3 SQ C4 H6 H5 HA H2 CJ C8 H3 C6 CK CA D3 C7 DJ DQ S5 D9 HK H8 S3 H7 S8 D5 ST S2 C9 S4" themes="count-trumps counting" rating="1050">
    <deal north="JT65.K54.4.97654" east="42.AJ98.K96.KJT2" south="AK983.2.JT2.AQ83" west="Q7.QT763.AQ8753."/>
  </puzzle>
  <puzzle id="h-d44b30be19" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D7" played="D3 DJ DA D5 D8 D6 DT S2 SA S5 S3 S8 S7 S6 SK SQ C7 CQ D2 C3 SJ C6 S4 D9 DK D4 H2 H5 CA DQ H7 C2 H3 H8 H9 H6 CJ C5 S9 HT C4" themes="count-a-suit counting" rating="1050">
    <deal north="652.AQJT872.J.63" east="K43.95.A8.JT8742" south="Q8.6.K9765.AKQ95" west="AJT97.K43.QT432."/>
  </puzzle>
  <puzzle id="h-84034c3988" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C9" played="DA D4 DT D9 D5 D6 C4 DJ HK H3 H5 H2 HQ HJ S4 H4 HA C3 CT H6 D2 D7 C5 DK H7 S3 CQ H9 S9 S2 SQ SA C6 D3 CJ CK SK S8 S5 S7 HT" themes="count-trumps counting" rating="1050">
    <deal north="JT72.9642.764.J2" east="KQ.AKQT87.T.K854" south="A83.J3.KJ9.A9763" west="9654.5.AQ8532.QT"/>
  </puzzle>
  <puzzle id="h-b3846da6e6" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H5" played="D8 DK H3 D2 CA C5 CQ C2 C7 C9 HQ C4 D6 D3 H6 D4 C3 D5 D7 CJ S2 S5 ST SJ D9 DA H9 DJ C6 S7 S3 CK SA SQ H7 S4 H5 S6 H2 HT CT" themes="count-trumps counting" rating="1050">
    <deal north="A982.42.AK3.KJ42" east="Q5.JT963..AT8763" south="T7.AK875.J542.95" west="KJ643.Q.QT9876.Q"/>
  </puzzle>
  <puzzle id="h-49d9dc742f" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DK" played="HA H2 H3 H8 H7 HJ H5 H4 D2 S4 DA D4 DK D6 D8 S5 SK S2 S3 ST SA SJ S7 H9 HK H6 C4 C2 S9 D7 S8 C5 C8 CQ CK C7 C9 D3 C3 SQ S6 C6" themes="count-trumps counting" rating="1050">
    <deal north="AK96.K84.AKT53.7" east="J2.AQT76.764.863" south="Q873.J2.QJ982.Q4" west="T54.953..AKJT952"/>
  </puzzle>
  <puzzle id="h-25d6472d4e" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D9" played="H2 H9 HA H4 DT D9 D4 DA SA SJ S3 S4 S6 SQ SK S2 S7 S9 ST D2 DK C4 D3 D7 H6 HK H3 HJ CA C2 C3 C8 H5 HT C6 H7 CK CT H8 C5 HQ S5" themes="count-trumps counting" rating="1050">
    <deal north="942.QT32.8543.K2" east="AT865.J9.A7.JT63" south="QJ.A876.KQJT62.8" west="K73.K54.9.AQ9754"/>
  </puzzle>
  <puzzle id="h-f428d84789" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S2" played="DQ D9 D5 DK CJ C3 C2 CQ S3 S2 SA S7 SJ S9 S5 S6 S4 ST SQ S8 CA C4 H2 C5 D8 DA D2 H4 D7 DT C8 D3 H9 HK H3 HT HA H5 C6 H7 H6" themes="count-a-suit counting" rating="1050">
    <deal north="AJ4.972.QJT642.3" east="T97.AKJ64.9.K852" south="KQ53.Q853.853.AQ" west="862.T.AK7.JT9764"/>
  </puzzle>
  <puzzle id="h-85347c20b6" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="CK" played="D3 D5 C3 D6 HJ H5 H7 HA H2 HQ C9 H8 SJ S2 SA S8 H3 H6 CT S4 S7 S9 S5 SQ C5 CK C6 C2 DA D2 D9 C7 CQ CA D7 C4 S3 S6 C8 SK H4" themes="count-a-suit counting" rating="1050">
    <deal north="T9642.87.KT732.6" east="A5.AT432.Q95.842" south="KQ8.KQJ96..QJ753" west="J73.5.AJ864.AKT9"/>
  </puzzle>
  <puzzle id="h-824d67dd99" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H2" played="HJ H3 H6 H2 HQ D2 H4 H5 S2 SK S3 S4 DA D5 D4 DT D3 DK D7 C4 S5 S8 SQ SA C6 C5 CA CT DQ H7 D6 CJ S7 C8 ST S9 CK C2 S6 C9 SJ D8" themes="count-trumps counting" rating="1050">
    <deal north="JT53.T964.K5.KJ5" east="984.52.Q874.A732" south="Q762.AKQJ87.T.T4" west="AK.3.AJ9632.Q986"/>
  </puzzle>
  <puzzle id="h-fafbdc5748" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D2" played="CK C5 C6 C4 C2 C7 CA C3 HK H2 H4 H6 HA H5 HT H3 CJ H8 C9 C8 SA S8 S2 S5 S3 SK S6 H9 DJ D4 D3 D5 D2 D7 DQ S4 CT H7 D8 CQ HJ HQ" themes="count-trumps counting" rating="1050">
    <deal north="K8.J852.JT982.43" east="JT62.QT4.74.KQ92" south="5.963.AKQ63.T875" west="AQ9743.AK7.5.AJ6"/>
  </puzzle>
  <puzzle id="h-72e99d9792" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DT" played="S3 S6 SQ SA DT D5 D2 DA CK S5 C2 C3 CA D4 C5 C4 DK D9 D3 D7 DJ DQ S7 H2 SK S8 S9 ST SJ H7 C6 D6 H4 HJ HK HA HQ H5 C9 H8 H3" themes="count-a-suit counting" rating="1050">
    <deal north="876.K987.32.QJ43" east="Q9.AQ32.A7.AK876" south="AT5.T654.KJT864." west="KJ432.J.Q95.T952"/>
  </puzzle>
  <puzzle id="h-be63a06d5c" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="CA" played="CT S3 C2 CQ H3 H5 H9 HQ S4 S5 S2 S6 H4 H6 HJ H7 HA HT H2 HK D7 D2 DQ D5 SK SA C4 C6 D6 D4 D9 DJ DA D3 DK DT CA C3 S7 C5 H8" themes="count-trumps counting" rating="1050">
    <deal north="AJT4.KQ6.T95.952" east="5.AJ83.AJ87.AQ74" south="2.T75.632.KJT863" west="KQ98763.942.KQ4."/>
  </puzzle>
  <puzzle id="h-4bd593e81b" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="CA C5 C2 C3 C7 CJ C6 D4 S6 S4 SQ H5 D3 D5 DK D9 DA H4 D6 D7 HK HA S3 H2 DQ DJ D2 H6 HQ H7 S7 H3 HT H8 ST HJ SA S2 C4 SJ S5" themes="count-a-suit counting" rating="1050">
    <deal north="JT763..J75.KQJ85" east="A954.J32.AK82.62" south="KQ82.KQT964.94.3" west=".A875.QT63.AT974"/>
  </puzzle>
  <puzzle id="h-d054dd0625" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="ST" played="DA D6 D5 D9 D4 D7 DK DJ DT H3 D2 S5 HK H6 H5 H2 HQ H8 C3 S7 CA C2 C5 C7 C4 CQ S2 C8 H9 CJ D3 HA CK S6 ST C6 S3 D8 S9 SA HJ" themes="count-trumps counting" rating="1050">
    <deal north="J95.AKQ74.76.KQ2" east="A862.JT986.KT5.5" south="KQT43.53.J9.J873" west="7.2.AQ8432.AT964"/>
  </puzzle>
  <puzzle id="h-d0903ba779" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D8" played="DA D2 D7 D4 DQ D5 DK D8 SA S3 S6 SJ S5 SQ S8 C2 CK C5 C7 C3 SK DT C8 S2 DJ D6 H8 D9 H4 HA H9 HJ H2 HK HQ H3 CJ CA C6 H5 C4" themes="count-a-suit counting" rating="1050">
    <deal north="AT9542.K98.K7.J3" east="KQ73.QJ.984.AKT4" south="86.43.AQJT3.Q965" west="J.AT7652.652.872"/>
  </puzzle>
  <puzzle id="h-db0fb56ebb" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C7" played="C3 CJ C8 C4 SA S2 S3 S6 ST SK C7 CK C2 S4 C9 CQ H5 H7 HQ HA D3 D7 DK D2 D9 D4 DQ DA CA C5 D6 CT HK H8 S5 H2 DJ D8 S7 D5 H3" themes="count-a-suit counting" rating="1050">
    <deal north="K92.A42.QT53.T98" east="3.KT653.AJ7.AQ74" south="6.J987.K98.K6532" west="AQJT8754.Q.642.J"/>
  </puzzle>
  <puzzle id="h-53d2ae69bd" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="SA S2 SJ S7 S8 SK H2 S4 DA D8 D4 D3 D7 DQ H4 D6 S3 S5 H5 SQ D2 DK H9 DT ST S6 D5 H6 H8 C2 HQ H7 CA CJ C7 C5 C3 CK C8 C6 DJ" themes="count-trumps counting" rating="1050">
    <deal north="K652.Q3.T63.AT43" east="J.J752.AJ9752.KJ" south="Q74.AKT86.KQ8.87" west="AT983.94.4.Q9652"/>
  </puzzle>
  <puzzle id="h-a25d7d0f53" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D9" played="HJ HA H4 H2 CA C5 C3 C8 C4 CQ C6 CJ SK S5 S4 S2 SA SQ S6 S3 CK D4 D6 C2 HK H9 H6 H5 SJ ST S7 D8 D9 H3 DK D3 CT C7 HT H7 C9 D5" themes="count-trumps counting" rating="1050">
    <deal north="T32.A9.KJ2.AT942" east="AK97.64.753.KQ75" south="Q5.T52.AQT984.63" west="J864.KQJ873.6.J8"/>
  </puzzle>
  <puzzle id="h-9b435b6ce3" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SA" played="D4 D7 DA D2 H6 H2 HK H3 HA S5 H5 H4 SK S2 S4 S3 S6 S8 SA S9 H7 C8 S7 H9 SQ SJ D5 D3 C6 C3 CQ CK CA C2 C4 C7 DK D8 C5 DT D6" themes="count-a-suit counting" rating="1050">
    <deal north="A4.J8742.T52.QT7" east="93.AK.KJ643.AK98" south="KQT765.3.Q987.62" west="J82.QT965.A.J543"/>
  </puzzle>
  <puzzle id="h-3bb9a9ce69" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S4" played="S8 S5 SJ S4 SQ S9 S2 S7 S6 C4 S3 H3 HK H4 H2 H5 HA HJ H6 H7 D5 D9 DT DA HT H8 HQ ST C2 C6 CA C5 DQ DK SK D3 CQ D4 C3 CK C7" themes="count-a-suit counting" rating="1050">
    <deal north="QJ6.AK8.QJ752.A3" east="94.QJ4.K9.KT8754" south="AKT832.62.T.QJ92" west="75.T9753.A8643.6"/>
  </puzzle>
  <puzzle id="h-c27b27cd94" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SQ" played="D6 H4 DA D2 C2 CQ S9 C6 H2 H6 HA H9 C4 C3 SK C9 DK S3 D8 DJ H8 HJ HK H3 HT HQ H7 C7 D3 S7 DT C5 SJ S4 S2 D4 CA C8 CK D5 CT S5" themes="count-trumps counting" rating="1050">
    <deal north="JT73.8764..AJT96" east="654.AJ.AQT8.8742" south="AQ82.KT9.J2.KQ53" west="K9.Q532.K976543."/>
  </puzzle>
  <puzzle id="h-10ec0adcf8" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="C2" played="HK HQ H5 H2 HA C5 H7 H3 CQ CA C2 C3 DA D9 DT D2 DJ H6 DK D4 H9 S3 S4 HT CK C4 C6 S5 HJ H4 SJ S6 SQ S2 D6 ST SA S8 D7 D3 SK S9" themes="count-trumps counting" rating="1050">
    <deal north="AKQ7.JT8632.9.K2" east="982.AK94.KT.9743" south="J3.Q.7642.QJT865" west="T654.75.AQJ853.A"/>
  </puzzle>
  <puzzle id="h-29755c53bf" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DA" played="SK S6 SJ S2 D2 D4 DQ DA S3 SA S7 SQ C6 C2 CK CA ST S4 H2 C3 CT CQ C4 C5 S8 H3 H4 S9 HJ HA HQ H6 C9 CJ C8 H5 DJ H7 D7 DK D5" themes="count-trumps counting" rating="1050">
    <deal north="T9532.J85.A87.AT" east="AK84.A.K532.Q976" south="76.Q32.JT964.J42" west="QJ.KT9764.Q.K853"/>
  </puzzle>
  <puzzle id="h-7bde3e6320" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="C6" played="S6 S2 SQ SA H2 H3 HK HA C5 CK C8 C2 H7 HQ H4 D2 CQ C3 C4 CA D8 D3 DQ DA CT C6 CJ H6 SK SJ D4 S4 S3 H8 C7 S5 D5 H9 DJ DK D6" themes="count-a-suit counting" rating="1050">
    <deal north="K8763.Q53.J3.QJ8" east="J2.KJ864.KQ96.32" south="Q.A.AT7542.T9754" west="AT954.T972.8.AK6"/>
  </puzzle>
  <puzzle id="h-4a691f043a" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S2" played="HK H2 H7 H3 HQ H9 D7 H4 HA SJ SK H5 S5 S2 SQ D4 DK D5 C3 D2 DA D9 C6 D3 DQ DT C7 D8 HT C4 S4 HJ SA S3 C2 C5 CK CT CJ CA CQ C9" themes="count-trumps counting" rating="1050">
    <deal north="J.92.JT954.AQ854" east="AK8754.7.7.K9763" south="T9632.J543.832.T" west="Q.AKQT86.AKQ6.J2"/>
  </puzzle>
  <puzzle id="h-f44cd2d2e9" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HT" played="H6 HQ H3 H4 S5 SK S7 S9 HJ H5 HA HK H8 C3 C4 H9 SJ H2 S3 S2 C7 CT C9 C2 DK D4 DQ D2 DA D5 S8 D3 D6 D8 HT DT CK C8 D7 S4 C5" themes="count-a-suit counting" rating="1050">
    <deal north="AK42.J3.J9854.94" east="J87.T954.Q.KQ652" south="9.A8762.T32.AJ87" west="QT653.KQ.AK76.T3"/>
  </puzzle>
  <puzzle id="h-c008235949" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="CJ" played="C6 D3 CA C3 S3 S2 S6 SQ HK H6 H3 H4 HQ H2 H7 H5 HA H9 D5 C2 S7 SK SA S4 D8 DJ DA D4 D2 DQ C5 C9 SJ C7 D6 S5 DT DK CT CJ C4" themes="count-trumps counting" rating="1050">
    <deal north="AT53.J962.8.AQT5" east="J9842.73.J5.J943" south="76.54.AT92.K8762" west="KQ.AKQT8.KQ7643."/>
  </puzzle>
  <puzzle id="h-af55e8c826" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H2" played="C6 CQ CA C7 CJ S5 C3 CK S4 S2 S9 SJ H4 H6 HK H2 HJ HQ HA S3 HT D2 H7 H3 D7 D3 DT DK H9 H5 C4 C2 D6 C8 D9 DJ SA S6 SQ S7 D4" themes="count-a-suit counting" rating="1050">
    <deal north="T8743.6.932.KQ54" east="A2.KJ7.QJT54.AJ2" south="965.Q9832.AK86.7" west="KQJ.AT54.7.T9863"/>
  </puzzle>
  <puzzle id="h-8271fed9a0" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H7" played="S2 S3 SQ S5 DK D2 D9 D8 H2 H5 HJ H4 HQ H9 H3 H6 H8 HT HK H7 DA D4 DQ C2 D3 D5 C4 C3 S9 SJ SA S7 CA C8 D6 C6 CK C9 D7 C7 C5" themes="count-a-suit counting" rating="1050">
    <deal north="KJ42.QJ8.Q9.J764" east="AT63.T94.8.AK532" south="Q7.AK32.AK3.QT98" west="985.765.JT76542."/>
  </puzzle>
  <puzzle id="h-badd626b12" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S2" played="DA D5 D2 D8 D6 DT SJ D9 HK H9 H5 H7 HA HQ D4 H2 CT CJ CK CA S4 SA S2 S5 C4 C9 C3 C2 SQ S6 S3 H3 DK D7 D3 H4 CQ C6 DJ H6 C5 C8" themes="count-trumps counting" rating="1050">
    <deal north="Q72.Q9.K98.QJ975" east="965.5.AQ764.K863" south="KT843.72.JT53.A2" west="AJ.AKJT8643.2.T4"/>
  </puzzle>
  <puzzle id="h-33534dd62e" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S3" played="C3 C8 CK C6 C5 S3 C2 CT DA D2 D5 D8 D6 D9 D3 DT H5 H4 HA H2 H9 HQ H3 H6 CA C4 D4 C7 CQ S4 S9 C9 ST SK S2 H7 SA S5 H8 D7 CJ" themes="count-trumps counting" rating="1050">
    <deal north="T93.KJ64.AQ764.6" east="AK86.A9.92.J9732" south="QJ752.Q2.53.AQT8" west="4.T8753.KJT8.K54"/>
  </puzzle>
  <puzzle id="h-3c91645904" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SJ" played="HA H6 H7 H5 H3 HK HT HJ C9 C4 CJ C3 CQ C6 C5 CT C8 S6 C7 D3 H2 H8 HQ SJ DQ DA D2 D4 D9 DK D8 D5 D6 S2 DT D7 S5 C2 SQ SA S3" themes="count-trumps counting" rating="1050">
    <deal north="Q76.A9432.A97.63" east="A943.K86.K62.975" south="KT852.QT7.843.T4" west="J.J5.QJT5.AKQJ82"/>
  </puzzle>
  <puzzle id="h-98619ab1bf" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="CT" played="C4 C3 CK C9 C7 CT CQ C5 CA C8 D3 CJ DQ D9 D4 DK H5 H6 HQ HK SK H3 S8 S2 SA H7 SJ S3 HT HJ C2 H2 SQ S5 S4 D2 DJ H4 D6 DA D5" themes="count-a-suit counting" rating="1050">
    <deal north="AK964.KT8.643.K7" east=".J9753.AK852.JT9" south="QJ8.6.QJT7.AQ642" west="T7532.AQ42.9.853"/>
  </puzzle>
  <puzzle id="h-1e9175b76e" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C9" played="D8 D4 DK D7 DA D6 D2 C2 CT CQ CK CA H2 H3 HK HA CJ C4 C7 C3 C9 C5 H5 H4 S8 S5 SJ SQ DT C6 D3 S2 H8 D9 HQ H6 S3 SK S7 ST H7" themes="count-a-suit counting" rating="1050">
    <deal north="J96432.Q53.4.T72" east="KQ.KT764.AKT5.Q3" south="87.AJ98.76.KJ986" west="AT5.2.QJ9832.A54"/>
  </puzzle>
  <puzzle id="h-135c5b89e1" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="CA" played="C6 C7 CT CQ H4 H3 H8 H9 C3 C9 CJ S4 D7 D4 DA D3 SQ SK S2 S5 DK D9 H2 D2 H7 HQ H5 HJ DQ H6 D5 DJ DT S6 D6 CA HK S3 S7 HA D8 ST" themes="count-trumps counting" rating="1050">
    <deal north="Q.AJ9.A8652.T543" east="KJT.KT74.KJ3.AQ9" south="32.Q3.QT97.KJ862" west="A987654.8652.4.7"/>
  </puzzle>
  <puzzle id="h-7d03ff6e93" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C7" played="C4 H5 CA C7 D6 D7 C3 D2 S6 S2 SA S5 D4 DJ C5 D3 SK S8 S3 SQ SJ ST S7 C8 CK CT D5 C2 CJ CQ H6 C6 HA H7 H9 H3 HT HJ HK H4 D8" themes="count-a-suit counting" rating="1050">
    <deal north="T82.QJ8765.9532." east="A73.K9.KT864.A62" south="Q5.43.AQJ7.KJ987" west="KJ964.AT2..QT543"/>
  </puzzle>
  <puzzle id="h-f488e9597e" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CJ" played="HT H6 H9 HA DK D8 D2 DA HQ H3 H2 H8 D3 DQ C9 D5 HK C4 C5 H5 DJ D6 H4 D7 D4 S8 CA D9 S2 S5 SA SJ S9 SK S3 S7 C3 S4 CK C2 DT C6" themes="count-trumps counting" rating="1050">
    <deal north="T75.86.T9752.KT4" east="A96.Q9.AJ43.8652" south="KJ8.A53.KQ6.QJ73" west="Q432.KJT742.8.A9"/>
  </puzzle>
  <puzzle id="h-a02deef92a" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H6" played="D5 DA D2 D6 HJ C4 H6 H7 HQ D3 H5 H9 SJ SQ SK S6 SA S7 S3 S4 DK D4 S5 D8 DJ DQ H2 C5 CK CA CT C2 ST S2 S9 H3 C3 C6 CQ C8 D9 DT" themes="count-trumps counting" rating="1050">
    <deal north="AK2.T865.KJ96.QT" east="976.97.QT754.J82" south="J53.AKQJ432.A.K3" west="QT84..832.A97654"/>
  </puzzle>
  <puzzle id="h-69b186d843" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DQ" played="S6 S8 SQ S4 SA SJ S7 S2 CK C8 C3 C2 CA C4 C5 CJ H2 HJ HK HA D7 DT DQ DA SK D4 S3 H5 DK H7 D2 D5 H8 H9 HQ H4 CQ C6 H3 C9 CT C7" themes="count-trumps counting" rating="1050">
    <deal north="J4.QJ5.Q832.QT84" east="KT76.K64.A5.7653" south="82.A83.KJ9764.J2" west="AQ953.T972.T.AK9"/>
  </puzzle>
  <puzzle id="h-3ae1d795af" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D8" played="ST SA S2 H2 S3 S7 D5 S6 CK C8 C3 C2 CQ D2 C4 C6 HK H5 H4 H3 HA H8 C7 H6 HQ HT CT H7 SK S4 CJ D8 C5 S8 D4 D6 D3 H9 DA D7 SQ S5" themes="count-trumps counting" rating="1050">
    <deal north="KQJT86.AKQ.AJ2.8" east="A9543.T85.T74.43" south="72.4.KQ963.JT762" west=".J97632.85.AKQ95"/>
  </puzzle>
  <puzzle id="h-53077d4a09" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="CA CT C5 C2 C6 CK C8 S3 SQ SA SK S4 D3 D4 DK DA SJ S2 D7 S7 ST S5 D8 H6 DT D2 H3 DJ S8 DQ HJ S6 D6 D9 H7 H8 H2 C3 HK H9 D5 S9" themes="count-trumps counting" rating="1050">
    <deal north="QJT6.KT5.A952.KT" east="A9852.973.3.Q985" south="K3.AQ842.QJ874.2" west="74.J6.KT6.AJ7643"/>
  </puzzle>
  <puzzle id="h-e7916c9ccf" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D7" played="C3 C5 CA C7 SK S3 S8 S4 SJ S9 S2 S6 DA D4 D5 D3 D2 D7 DT DQ HJ HA H3 H7 SA D9 ST S7 HK DJ C6 H2 DK D6 S5 H4 CK C9 H5 C8 C2" themes="count-a-suit counting" rating="1050">
    <deal north="93.KQT643.974.87" east="T82.7.KJT5.KJ432" south="764.J.Q863.QT965" west="AKQJ5.A9852.A2.A"/>
  </puzzle>
  <puzzle id="h-762400964d" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DJ" played="CJ C2 CA C5 C8 CQ C4 C3 D8 D2 D4 DQ C7 SQ C6 CK HK H5 H3 HQ HA H6 H4 D3 S3 SA S5 H7 S2 S6 D5 S9 DA D6 H2 D7 DJ D9 S4 DK H8" themes="count-a-suit counting" rating="1050">
    <deal north="AT8742.AK2.4.K32" east="J65.T865.KQ7.A87" south="Q.J9743.AJT85.Q5" west="K93.Q.9632.JT964"/>
  </puzzle>
  <puzzle id="h-ed3dbc11f5" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="H7 H2 HQ H8 S2 S4 SA D2 HK H4 HT S6 SQ S7 H6 SK CK C2 C9 CA DK D3 D8 DA DJ DQ D6 DT D9 S3 S9 D4 SJ S8 C3 S5 C5 H3 CJ CQ C4" themes="count-a-suit counting" rating="1050">
    <deal north=".642.KQ9752.AJ83" east="K532.AQT.63.KQ64" south="QJT964.8.T8.T752" west="A87.KJ9753.AJ4.9"/>
  </puzzle>
  <puzzle id="h-242dba575d" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S8" played="C2 C8 C3 C4 S7 S5 S9 SJ C9 C7 C6 CQ S8 S2 SK S6 SA SQ DT S4 DA D3 C5 D9 CT D6 CA CJ HA H2 D2 H4 H6 H3 S3 H5 ST D7 H7 DJ D4" themes="count-a-suit counting" rating="1050">
    <deal north="J42.Q932.J9.KJ92" east="AKT73..AQ542.T87" south="Q65.K54.K8763.63" west="98.AJT876.T.AQ54"/>
  </puzzle>
  <puzzle id="h-d5563b7492" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CQ" played="S6 S2 SK S4 SA ST S3 S8 S5 D6 SJ S9 D3 DA D4 D9 D2 DQ C4 D5 C7 C3 CK C2 CT C5 CA C6 CQ CJ H2 C8 H8 H3 H4 HJ HA H9 S7 H7 H5" themes="count-a-suit counting" rating="1050">
    <deal north="982.742.AT872.KT" east="AK5.AQJ65.Q4.852" south="T4.KT98.96.AQ974" west="QJ763.3.KJ53.J63"/>
  </puzzle>
  <puzzle id="h-ebe7303943" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H8" played="C3 CQ C2 C5 DJ DA D5 D6 SK S3 S2 S4 SA S5 S9 SQ C4 C9 CJ CK DK D2 CT D3 DQ DT SJ D8 C8 H2 H3 CA H7 H4 D4 HA S8 H6 ST C6 H8" themes="count-trumps counting" rating="1050">
    <deal north="AK876.A52.AT2.42" east="J53.JT8763.5.T95" south="T92.KQ94.863.AJ3" west="Q4..KQJ974.KQ876"/>
  </puzzle>
  <puzzle id="h-0383f0deb1" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DQ" played="C4 C7 CJ CA SA S2 S3 S5 S8 S6 SK D2 HJ H9 H5 HA D7 D6 DQ D4 D8 C2 DJ DA HK HT H6 D5 DK DT D3 H7 S9 H2 SQ SJ C8 CK C5 H3 C3" themes="count-a-suit counting" rating="1050">
    <deal north="AQT874.T9.Q83.A8" east="J62.765.4.KT6432" south="K93.A.KJ975.Q975" west="5.KQJ8432.AT62.J"/>
  </puzzle>
  <puzzle id="h-22f6ce89c8" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="CJ" played="S3 SQ S9 S4 H2 HJ H8 H3 CQ C3 C2 C8 CA C5 C4 C9 CK CJ H4 CT DQ D3 DK D2 DA D4 D8 D6 S2 SA C6 S5 DJ D9 H6 D5 HK S7 H9 HA H5" themes="count-a-suit counting" rating="1050">
    <deal north="K8632.9643.AK.42" east="AQ.AT52.7542.T98" south="9.KQJ7.QJ8.AKQ76" west="JT754.8.T963.J53"/>
  </puzzle>
  <puzzle id="h-ef91a95060" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H2" played="SK S6 S5 SA H4 H6 HJ HA SJ DT S2 S9 C2 C6 C3 C4 H2 HT H5 H3 HK D3 H7 H8 SQ ST D2 H9 DK D6 D5 D4 DQ D9 D7 D8 C9 S3 CJ CA C5" themes="count-a-suit counting" rating="1050">
    <deal north="T96.J5.A753.QJ74" east="J5.A73.J842.A852" south="A.Q9842.KQT.KT96" west="KQ87432.KT6.96.3"/>
  </puzzle>
  <puzzle id="h-1555b8680f" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C2" played="S9 S5 SQ S6 C5 C2 CA C8 C7 H4 CQ CK H3 H2 HK H6 H7 D2 HJ HA SK S8 S2 S7 SJ D8 S3 C3 HQ H5 H8 C4 S4 D4 D3 D9 ST D6 D5 DT SA D7" themes="count-trumps counting" rating="1100">
    <deal north="AQT432.6.2.QT654" east="76.QJ93.J764.K32" south="KJ9.A52.A53.AJ97" west="85.KT874.KQT98.8"/>
  </puzzle>
  <puzzle id="h-e502253ae6" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S6" played="DJ D2 DA DT D4 C5 DQ D5 H4 H7 HA H2 C3 C9 C2 C6 S4 S2 SQ SA CA CJ C4 C7 CQ H3 S7 CT HK H8 H6 HT DK D8 D6 S3 S6 H5 SK S5 CK C8" themes="count-trumps counting" rating="1100">
    <deal north="KQT8.87.852.KT76" east="A5.AJ6.A964.AQ83" south="J9643.QT32.T.J95" west="72.K954.KQJ73.42"/>
  </puzzle>
  <puzzle id="h-4fbbfd45a0" title="Count, and take 1 of 3" trump="S" lead="E" goal="1" hide="N E W" turn-up="S9" played="DK D2 D3 D9 S4 S6 SA S9 S2 SJ SK S7 DA D4 D7 DT C6 C4 CK CA CQ C7 C5 S3 S5 H2 S8 SQ H6 H3 HK ST CJ C8 H7 C2 D5 H8 DQ C3 D8 H4 D6" themes="count-a-suit counting" rating="1100">
    <deal north="J9.AK542.T9.AQ32" east="KT84..AKJ65.J976" south="Q76.QT86.42.T854" west="A532.J973.Q873.K"/>
  </puzzle>
  <puzzle id="h-c7037e7e05" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" turn-up="D2" played="H9 H4 HQ HA S8 S3 SK SA DK D2 D3 DA S6 SJ SQ D4 D9 D5 DT DJ H2 H7 H6 H5 HK D6 D7 S2 C6 C8 CA C2 C4 CK C9 S4 C3" themes="count-a-suit counting" rating="1120">
    <deal north="3.KJT9873.943.A4" east="K6.64.A65.KJ7532" south="AJ.Q5.KQT87.QT96" west="QT987542.A2.J2.8"/>
  </puzzle>
  <puzzle id="h-d896bb0401" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D9" played="HQ HA H4 H2 SK S2 S3 SA HT H6 HK H3 H9 C5 H5 D7 SQ S4 S6 S7 C4 CJ C7 C2 ST SJ DJ S5 C3 CA CQ D3 D6 H7 DK DA S9" themes="count-trumps counting" rating="1120">
    <deal north="KQ85.A6.K87.A984" east="T942.K94.A42.KQJ" south="J63.32.QT9653.75" west="A7.QJT875.J.T632"/>
  </puzzle>
  <puzzle id="h-58a76b052e" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="H8" played="H5 H2 H7 H8 CK C2 CT CA DA D8 DK D6 D4 DQ H3 DT HA H6 D2 HJ HK H9 S5 HQ SA S2 S7 S8 SK S3 S9 C3 C5 S4 CJ CQ C4" themes="count-a-suit counting" rating="1120">
    <deal north="T975.7.A75432.AJ" east="8.QJ8.Q98.KQ8643" south="AK.AKT543.K.9752" west="QJ6432.962.JT6.T"/>
  </puzzle>
  <puzzle id="h-679e4b3e82" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="C2" played="SA S3 S8 S7 S5 SK SJ H5 HK H4 H8 H2 HA H6 D4 H3 ST D2 C2 S2 C8 D3 CT CJ CA C4 D8 H7 D6 D5 DJ DK DA D9 D7 H9 DT DQ" themes="count-trumps counting" rating="1120">
    <deal north="KT943.AKT7.AKT.T" east="J8.64.Q962.AJ763" south="7.85.754.KQ98542" west="AQ652.QJ932.J83."/>
  </puzzle>
  <puzzle id="h-c5edcf7689" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="SK" played="HA H6 HJ H4 D9 D5 DQ D3 DA D4 C7 D7 D2 H7 S2 D8 CA C3 C5 C2 H8 HK S7 SQ S3 S4 SA ST S8 SJ SK S9 C6 H2 C9 CJ C8" themes="count-a-suit counting" rating="1120">
    <deal north="A8.KT6.KJ875.943" east="JT7.J.AQT62.QJ85" south="KQ653.74.43.KT62" west="942.AQ98532.9.A7"/>
  </puzzle>
  <puzzle id="h-7e5d97bc4a" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HQ" played="DJ D4 DA DQ D2 C7 D9 DK SA S2 S6 H5 C2 C3 C8 CA HT H7 H3 H2 HK HA S3 H4 DT C6 D6 H6 HQ H9 S7 S4 S5 D3 ST SK S8" themes="count-a-suit counting" rating="1120">
    <deal north="AJT73.3.K4.KJT63" east="K842.42.A862.985" south="Q965.KQJT86.Q.A7" west=".A975.JT9753.Q42"/>
  </puzzle>
  <puzzle id="h-898378a5a9" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" turn-up="DJ" played="CA C7 C5 C8 C4 CK CQ C9 H2 HJ HQ HA CJ CT S8 DJ H6 H9 H3 HK D9 S2 D4 DQ H5 S9 H7 HT SJ S3 SQ SA H8 D6 H4 SK C2 D2" themes="count-trumps counting" rating="1120">
    <deal north="J.AT9.864.AJ6432" east="T3.5432.Q532.KT7" south="KQ98.KJ.AKT97.Q5" west="A76542.Q876.J.98"/>
  </puzzle>
  <puzzle id="h-6566b51349" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D4" played="SK ST S7 S5 SJ D7 S8 S2 DK DA D2 H2 H4 HJ H3 H5 C5 C3 CK C2 HA H7 C9 C4 H6 HT D4 C7 CQ CA C8 C6 SA DQ S9 CJ HQ HK" themes="count-trumps counting" rating="1120">
    <deal north="T.AQ9865.KQ7.KT8" east="987.KT74.A853.62" south="52.J.JT9642.QJ95" west="AKQJ643.32..A743"/>
  </puzzle>
  <puzzle id="h-5148109d32" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="C6" played="H8 H2 HK H3 HA C4 H5 D2 C6 C2 C3 C9 DK DA CT D3 ST SK S6 SQ C7 CJ CQ CA S5 SA S9 D5 S8 SJ C5 S4 D6 H6 DJ DQ D4" themes="count-a-suit counting" rating="1120">
    <deal north="AK8732.2.J932.73" east="J96.AKJ4.KQ74.J9" south="Q.3.AT865.KQ8654" west="T54.QT98765..AT2"/>
  </puzzle>
  <puzzle id="h-eecca696a1" title="Count, and take 4 of 4" trump="C" lead="E" goal="4" hide="N E W" turn-up="CK" played="S3 S2 S9 SK D6 DQ D4 D3 S5 SJ C9 S4 H4 H2 HK H7 ST D5 CJ S6 HA H8 H3 H9 DA C2 D2 D8 HJ HT HQ H5 C5 D7 CK C3 SA SQ" themes="count-trumps counting" rating="1120">
    <deal north="AK8764.J82.6.K72" east="QT53.KT3.KQ2.863" south="J2.Q97.854.AQT54" west="9.A654.AJT973.J9"/>
  </puzzle>
  <puzzle id="h-3b201aa6f5" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="HJ" played="H7 H6 H2 HJ CA C9 C6 C7 C4 CK C8 D3 HA HT H4 D4 HK HQ H8 C2 D2 DK D6 D7 SK SA S5 S9 SJ C3 H3 S3 D5 S4 DJ DA D8" themes="count-a-suit counting" rating="1120">
    <deal north="AJT872.842.J63.7" east="5.J.AT874.AJ5432" south="9.AK9753.Q952.K9" west="KQ643.QT6.K.QT86"/>
  </puzzle>
  <puzzle id="h-5d7c3a75ee" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SJ" played="D3 DT DQ DK CK C4 C6 CA D5 D2 DJ DA S5 S2 SJ SQ H5 H3 HJ HA S7 S3 ST S8 SA H4 H2 S6 SK CT D4 S9 HK H8 C2 C5 S4 D7 C3 D6 H6" themes="count-a-suit counting" rating="1140">
    <deal north="Q963.5.J863.J754" east="AKT54.KT763.AT.6" south="82.QJ984.Q975.AT" west="J7.A2.K42.KQ9832"/>
  </puzzle>
  <puzzle id="h-b32a17bba0" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="CK CA C8 C6 S4 S2 SJ SK CQ CT C5 CJ S5 S3 ST D2 SA H2 C2 S7 C9 H3 C3 S9 HK S6 H5 H6 DA D3 DK SQ H4 S8 D4 H9 DQ D7 HJ H7 D5" themes="count-a-suit counting" rating="1140">
    <deal north="Q9743.KQT874..AT" east="AT862..AQ965.985" south="J.532.JT87432.J6" west="K5.AJ96.K.KQ7432"/>
  </puzzle>
  <puzzle id="h-3dcfd2d9de" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" facts="E:D7" turn-up="D7" played="S2 S5 SK S3 S4 S9 SA D8 HQ H8 H2 HK H9 HT D3 HA C6 C2 CK C3 H6 H7 D4 D6 SQ S8 C4 S6 C5 CT CJ CA C8 C9 D2 DJ HJ DQ DA ST CQ" themes="count-a-suit counting" rating="1140">
    <deal north="KJ764.8.Q43.A876" east="Q93.A2.A976.Q952" south="AT82.K96.KT52.KT" west="5.QJT7543.J8.J43"/>
  </puzzle>
  <puzzle id="h-cbac8696eb" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DJ" played="H4 H2 HA H6 CA C4 C8 CQ C3 CT D5 D7 S3 S6 SK S8 S5 S7 ST SA DA D4 D8 D3 D2 D6 DQ H5 DK H8 D9 DJ SQ S2 S9 C6 HQ H9 DT HK C2" themes="count-a-suit counting" rating="1140">
    <deal north="JT432.T9852.73.Q" east="A96.A.AT92.A9532" south="K5.K6.J64.KJT764" west="Q87.QJ743.KQ85.8"/>
  </puzzle>
  <puzzle id="h-45d3c7fd9a" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="ST" played="DK D6 D5 D2 DA D7 C8 S2 S5 D3 SK S3 C2 CQ CA C4 SA D4 S6 S7 SQ H5 S8 SJ ST HT S9 H3 C3 C6 C7 CT CK S4 CJ C5 H2 HA H7 H4 D8" themes="count-a-suit counting" rating="1140">
    <deal north="AQT542.QJ62.2.A3" east=".AT5.AKJ9843.J64" south="K986.7.QT76.9752" west="J73.K9843.5.KQT8"/>
  </puzzle>
  <puzzle id="h-4dace37cf2" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="CJ" played="DA D3 DK D2 D8 DQ C6 D4 H8 HJ HQ HA S3 S2 SJ S5 S8 S9 SQ SK HK C7 H6 H2 S4 ST SA S7 H7 H9 C9 D7 CJ C3 C2 CK HT CT D9 S6 DT DJ" themes="count-a-suit counting" rating="1140">
    <deal north="J84.J.T6542.JT97" east="T95.Q6.AJ987.853" south="AQ63.A72.Q3.AQ42" west="K72.KT98543.K.K6"/>
  </puzzle>
  <puzzle id="h-32963145c9" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D8" played="D3 DJ DQ D6 DK D7 D2 H2 CT C3 CA C5 DA H4 S2 D8 S7 S3 S6 SQ DT D4 H5 HJ D9 D5 H6 C2 S4 SA S5 C4 H8 H7 HA H3 CK C7 S9 H9 C6" themes="count-a-suit counting" rating="1140">
    <deal north="KJ853.976542.J.5" east="62.AJ.KQ.KJT8642" south="Q4.K3.T9876.Q973" west="AT97.QT8.A5432.A"/>
  </puzzle>
  <puzzle id="h-46c3540c87" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" facts="E:S7" turn-up="S7" played="H3 S4 H2 H4 CA CT C3 CK C8 S2 C4 H7 DK D2 D3 D5 DA D6 D4 DJ D7 DQ D8 C2 H8 H9 S8 H5 CJ S9 CQ HJ HA HQ DT SJ C9 SQ SA S3 D9" themes="count-a-suit counting" rating="1140">
    <deal north="Q92.AKT652.AK7.T" east="A76.Q84.Q962.Q43" south="KT53.J973.T843.K" west="J84..J5.AJ987652"/>
  </puzzle>
  <puzzle id="h-5acd9740ed" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H6" played="DT DA D4 D6 C5 C2 CJ CK DK D3 S2 H2 C3 CA C8 S3 SK S4 S5 SA SJ SQ H4 S6 D7 H3 H6 D2 C4 H9 CT S7 HA H7 H5 HT HK HQ H8 HJ D5" themes="count-a-suit counting" rating="1140">
    <deal north="AJ.JT62.6.J97643" east="KQ.AK9.KJT852.AK" south="4.Q74.AQ973.QT85" west="T9876532.853.4.2"/>
  </puzzle>
  <puzzle id="h-68addbe3c7" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" facts="E:H6" turn-up="H6" played="C3 C8 CJ CK D4 D6 DQ D8 D2 H2 D5 S5 CA H4 C2 S4 S7 S6 SA S2 ST S3 S8 SK CT H3 C4 DJ DK H8 DA C7 SJ SQ H5 HQ DT HT HA C9 S9" themes="count-a-suit counting" rating="1140">
    <deal north="J32.T82.8.AQJ654" east="Q987.A964.AJ54.K" south="K65.KJ75.6.T9732" west="AT4.Q3.KQT9732.8"/>
  </puzzle>
  <puzzle id="h-f332e3fd4d" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D6" played="C7 C6 CJ CQ D6 D9 DA D3 D4 DJ DQ DT DK C3 D5 C2 H5 H2 HQ HA SK D2 SQ S2 CA C5 CT H9 H3 HT HK S3 S4 S5 D7 H4 H8 HJ D8 S7 S6" themes="count-a-suit counting" rating="1140">
    <deal north="Q.JT42.T9.K98753" east="T8642.KQ.A854.T6" south="AKJ9753.A9.J3.J2" west=".87653.KQ762.AQ4"/>
  </puzzle>
  <puzzle id="h-1ff7ee4608" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="DA" played="C4 C2 C7 CJ D7 D2 DK DQ DJ C3 D3 D5 H2 HA H4 H3 SK SJ S7 S3 SA D8 S8 S5 DA D6 D4 S2 DT D9 C8 S4 HK HT H5 H6 CA C9 S9 S6 C5" themes="count-a-suit counting" rating="1140">
    <deal north="AK642.AJ876.Q.73" east="J.K4.AT873.AQJ65" south="Q87.T3.9652.KT94" west="T953.Q952.KJ4.82"/>
  </puzzle>
  <puzzle id="h-53c56b3461" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="CQ" played="S7 S8 S3 S5 D7 D8 DQ DA S4 S6 C2 C3 CA C6 C5 C4 CK C8 D2 C7 CQ CJ H3 C9 DK D6 D4 D3 D5 H6 H4 D9 DT CT H8 H5 H9 HQ S2 H2 S9" themes="count-a-suit counting" rating="1140">
    <deal north="5.KJT9.KQ5.AKQT3" east="QT974.Q86.A6.J86" south="AKJ862.543.742.5" west="3.A72.JT983.9742"/>
  </puzzle>
  <puzzle id="h-0aee97d75d" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C8" played="S7 S2 S3 SA DK D2 D5 D4 C7 C2 CQ C5 C4 CT CK CA S4 S5 C6 C9 DA D7 D6 D8 H3 H6 HQ HK CJ C8 C3 H2 DQ D3 D9 H5 HJ H7 S8 S6 H4" themes="count-a-suit counting" rating="1140">
    <deal north="KJT652.Q52.65.Q4" east="3.KJT84.Q84.JT65" south="A.A973.AKJ3.K987" west="Q9874.6.T972.A32"/>
  </puzzle>
  <puzzle id="h-c7cdd79b99" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="CQ" played="DK D8 H3 D2 DA C3 C9 D3 SK S8 S6 S2 SA C5 S7 S3 CJ C7 C4 C2 CA C8 S4 H6 CK CT H2 H9 DQ D4 H5 S5 CQ H4 H7 HT C6 H8 ST S9 D5" themes="count-a-suit counting" rating="1140">
    <deal north="AKJ95.KJT963..92" east="8..Q96532.AKQJ65" south="76.84.AKJT74.T87" west="QT432.AQ752.8.43"/>
  </puzzle>
  <puzzle id="h-d4a28667ba" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="DA" played="H2 H6 HK H8 HA H9 H3 D2 ST S2 S4 SA S6 S8 S7 C3 CJ CQ CA C2 HQ HT S3 H4 C4 C5 D9 C7 SK D4 D5 D7 HJ DQ H5 C6 SQ DT DA C8 C9" themes="count-a-suit counting" rating="1140">
    <deal north="72.AK754.T4.KQT7" east="4.Q98.A865.A9643" south="A6.JT32.KJ73.852" west="KQJT9853.6.Q92.J"/>
  </puzzle>
  <puzzle id="h-c37390e5c8" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SK" played="D2 DT DK D5 D4 D6 D8 DQ S6 S4 SK S2 S3 S7 SQ ST SA D3 S5 S9 DA H2 D7 D9 CA C2 C4 C8 HT H6 H4 HJ CT CQ CK SJ H5 H3 S8 H7 C3" themes="count-a-suit counting" rating="1140">
    <deal north="972.KJ3.J982.T98" east="AQ86.T.AQT.AQ653" south="T4.A762.K43.KJ72" west="KJ53.Q9854.765.4"/>
  </puzzle>
  <puzzle id="h-f2d29a795c" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S5" played="CK C2 C8 CJ SK S2 S6 S3 CA C4 H6 S5 H5 H9 H4 H7 D5 D3 DK D4 S8 S9 SJ SQ DA D2 D7 S4 HQ ST HT H2 C6 D6 H3 C7 SA D9 S7 DT C3" themes="count-a-suit counting" rating="1140">
    <deal north="953.KJ8532.T74.J" east="AKJ4.Q9.5.AKT753" south="QT2.4.AQ93.Q9642" west="876.AT76.KJ862.8"/>
  </puzzle>
  <puzzle id="h-e6eb7760f0" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" facts="E:D2" turn-up="D2" played="C6 C5 CK C2 C3 C7 CQ CA HJ H7 HA H3 H6 H8 HQ D3 CJ CT C8 DT HK D4 D5 HT S6 S8 SA S3 ST S4 SK SQ S9 C9 DJ S5 H9 D6 DA D7 S2" themes="count-a-suit counting" rating="1140">
    <deal north="J543.7.9643.KJ43" east="K9762.A6.A52.T72" south="Q8.T83.KQ87.Q986" west="AT.KQJ9542.JT.A5"/>
  </puzzle>
  <puzzle id="h-2c72c840fd" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S6" played="S9 S4 SJ S3 S2 S6 SK D6 SA D7 S5 C5 DK D8 D5 DA CK S7 C8 C2 DQ CJ DJ D3 H3 HK HQ H4 HA S8 C6 H7 C3 C7 ST H2 H8 H9 SQ D4 C4" themes="count-a-suit counting" rating="1140">
    <deal north="4.AKJ9652.876.J8" east="QJ852.Q.J5.Q9432" south="63.4.AT43.AKT765" west="AKT97.T873.KQ92."/>
  </puzzle>
  <puzzle id="h-4931e5b86e" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="HA H8 HJ H2 H7 CJ HQ H4 S5 S2 SA S7 S9 SJ SK S4 ST C4 H3 SQ DK S3 D2 D3 CK C5 D6 CQ CA C6 H6 S8 DA S6 D7 D8 HK H5 H9 D4 C2" themes="count-a-suit counting" rating="1140">
    <deal north="QJ87.8.AKQT54.QJ" east="KT653.KQJ..AK832" south="42.542.72.T97654" west="A9.AT9763.J9863."/>
  </puzzle>
  <puzzle id="h-1f462c022a" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" facts="E:D7" turn-up="D7" played="S8 S6 SJ S2 S3 S5 SA SK S9 D2 S4 ST CA CT C7 C4 C5 CK C8 C9 H2 H3 HK H4 D5 D8 DJ DQ HA H7 HQ H6 H8 HJ DA H9 CJ D3 D4 CQ H5" themes="count-a-suit counting" rating="1140">
    <deal north="QJ743.T962.J3.KT" east="T52.A853.Q974.87" south="A98.KJ7.KT65.Q94" west="K6.Q4.A82.AJ6532"/>
  </puzzle>
  <puzzle id="h-6e5fb4c42f" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" facts="E:H9" turn-up="H9" played="DQ D3 D2 D4 DJ H3 D6 D7 CK C4 C6 C5 CA CQ C8 H6 S5 S4 SK S9 SA SJ S6 S8 S2 D8 SQ H8 CJ H5 CT D5 DA D9 DT HK C9 HJ H2 S7 ST H4" themes="count-a-suit counting" rating="1140">
    <deal north="AKT32.J5.AK62.Q4" east="J9.T942.9874.T86" south="Q765.AQ76.QJT5.5" west="84.K83.3.AKJ9732"/>
  </puzzle>
  <puzzle id="h-9616f1f760" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C5" played="H7 H9 HQ HA DA C4 D3 D4 HK C8 HT H3 SA S6 S2 S4 S9 S7 SK S5 D5 C9 D7 D8 HJ CJ D9 D2 SJ SQ C2 CA H8 CK DJ D6 ST S8 DQ H2 S3 C3" themes="count-a-suit counting" rating="1140">
    <deal north="AJT93.9.KT73.KJ8" east="Q876.QT.J984.763" south="K2.A3.AQ652.QT52" west="54.KJ876542..A94"/>
  </puzzle>
  <puzzle id="h-5832da6bfd" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H3" played="CA C7 C3 C4 DQ D6 D3 DK D2 H5 D7 D5 C9 CJ H2 C5 DA D4 S3 DJ D9 DT H8 HT ST S2 S5 SA C2 H7 HQ CK S4 S9 HK S7 CQ HJ S6 D8 SK SQ" themes="count-a-suit counting" rating="1140">
    <deal north="KJT87.JT7.J76.J7" east="Q642.Q642.A953.3" south="95.A93.KT842.K54" west="A3.K85.Q.AQT9862"/>
  </puzzle>
  <puzzle id="h-b72ddb9765" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C6" played="D3 DK D5 D4 S8 S5 SK SA D6 D7 C5 C6 S3 SQ C3 S6 D2 C8 CA D8 SJ S2 H3 S9 S4 DQ C7 ST H7 H2 HA H8 H4 H9 CQ H6 D9 C9 H5 HQ HK HT" themes="count-a-suit counting" rating="1140">
    <deal north="T965.KJ62.5.T985" east="KJ743.AT54.4.A64" south="AQ2.Q98.Q863.KJ2" west="8.73.AKJT972.Q73"/>
  </puzzle>
  <puzzle id="h-586deffd18" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S6" played="S5 S2 SA S6 DA D5 D7 S4 S8 D2 S9 SJ SK ST H4 D6 H2 H8 HT HQ DK D9 HK D3 DQ DT C2 D4 D8 CJ SQ DJ CA C4 C3 S3 HJ C5 H5 HA H3" themes="count-a-suit counting" rating="1140">
    <deal north="A.T754.AJ432.Q64" east="96.AQ3.KQ865.T93" south="KJ753.J962.T97.J" west="QT842.K8..AK8752"/>
  </puzzle>
  <puzzle id="h-c4f03e0d20" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S5" played="C7 C5 C4 CK HJ S3 HA H2 C2 CJ S6 C3 DJ DQ DK DA SA S9 S5 S4 D3 D9 DT D2 SK SQ S2 ST S8 C6 S7 SJ HK H4 D4 D6 HQ H6 D5 D7 H3" themes="count-a-suit counting" rating="1140">
    <deal north="A72.A.A8763.AQJ5" east="JT96.KQ8532.J9.4" south="K85.JT9764.QT.K3" west="Q43..K542.T98762"/>
  </puzzle>
  <puzzle id="h-34505cb80a" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CK" played="H5 H9 HT HA D5 D4 DJ DK H8 S6 HK HQ S4 S5 SQ SK CK C2 C3 C5 DT D9 D3 D2 DA C4 D6 D7 HJ CJ H6 S9 SA S2 SJ C6 H7 CA S3 DQ S8 ST" themes="count-a-suit counting" rating="1140">
    <deal north="A875.Q9.J863.AJ3" east="QT32.T86.K72.985" south="KJ96.A.AQT5.KQT7" west="4.KJ75432.94.642"/>
  </puzzle>
  <puzzle id="h-1d0f215184" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H4" played="HT H5 HQ H4 HA H7 H2 H8 H6 S2 HJ H9 DK D4 S7 DJ DA D5 S8 S4 SA SJ ST S5 S3 SQ SK S6 CA C2 D2 C9 C4 C3 H3 CQ HK D6 C6 C5 D3" themes="count-a-suit counting" rating="1140">
    <deal north="96542.74.J.K7532" east="A3.KJT32.AK9732." south="QJ.985.QT8654.Q9" west="KT87.AQ6..AJT864"/>
  </puzzle>
  <puzzle id="h-4edfed54c8" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="HK H7 H4 HA C4 C2 C5 C6 S5 ST SA S3 S2 S7 SQ SJ SK D2 C3 S8 CA C8 D3 S9 DA S4 D6 D4 HT HJ HQ H8 DK D5 C7 D9 DJ DQ S6 H5 C9" themes="count-a-suit counting" rating="1140">
    <deal north="9873.87.AQT875.5" east="KQ654.T4..AQT976" south="JT.AJ95.962.KJ84" west="A2.KQ632.KJ43.32"/>
  </puzzle>
  <puzzle id="h-608ef5e5c6" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H4" played="HJ HK H7 H4 C8 C7 CK CA H2 H5 HQ H6 H8 S2 H3 HA CQ D2 C2 C5 SK S7 S4 S3 SA S8 S6 H9 D6 C3 DJ D3 SQ ST C6 S5 DK D7 D8 C4 D4 D9" themes="count-a-suit counting" rating="1160">
    <deal north="Q87.Q87.KQJ542.7" east="JT642.64.973.KJ2" south="3.JT932.AT86.A65" west="AK95.AK5..QT9843"/>
  </puzzle>
  <puzzle id="h-8e5a500ade" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D7" played="CJ CA C5 C2 H2 H4 H9 HQ CK D3 C6 H7 HA H5 HT D4 S4 S3 SA S2 HK D2 S7 H3 D5 S8 DJ DK HJ D7 S9 H8 SQ C3 S6 D8 H6 DT C4 ST" themes="count-a-suit counting" rating="1160">
    <deal north="KT63.A832.QJ63.A" east="A.KJ654.K98.T765" south="QJ52.T97.AT752.2" west="9874.Q.4.KQJ9843"/>
  </puzzle>
  <puzzle id="h-0e8ed6bf1a" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="DJ DK DA D6 DQ H2 D2 S3 C3 H3 C4 CJ S6 SJ S5 S2 CK CA C2 S4 S9 SK S7 C5 SA ST C6 S8 C7 H8 C9 D3 SQ H5 H9 HK HA D5 H6 H4" themes="count-a-suit counting" rating="1160">
    <deal north="J3.T765.K.KQ9654" east="985.J94.AQ843.AJ" south="AK2.AKQ2.6.T8732" west="QT764.83.JT9752."/>
  </puzzle>
  <puzzle id="h-1fa7ff0901" title="Count, and take 2 of 3" trump="D" lead="S" goal="2" hide="N E W" facts="E:DT" turn-up="DT" played="C6 C5 CK C4 C8 C3 CQ CA D6 D3 DJ DK CT CJ C2 H4 C9 D4 D8 C7 S3 S9 SQ S2 S4 D5 S5 SJ HT H7 H9 H2 H3 HA HQ H6 DQ D2 H8 DA H5 ST" themes="count-a-suit counting" rating="1160">
    <deal north="2.KJT53.A543.K82" east="AT53.A74.QJT8.43" south="KJ9.Q9.K972.QT76" west="Q8764.862.6.AJ95"/>
  </puzzle>
  <puzzle id="h-1c7c0f6e7a" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D3" played="SK SJ S3 S8 C4 C2 CJ CA HK HJ H6 H2 D3 S2 DQ DA SA S4 S6 D2 HT H7 HA HQ H9 C5 C8 H8 H5 C7 C9 D7 C3 H3 CK CT SQ D4 S5 H4 D5 D8" themes="count-trumps counting" rating="1160">
    <deal north="J.T6.QT6542.T982" east="A53.872.A87.QJ63" south="84.AK9543.KJ93.A" west="KQT9762.QJ..K754"/>
  </puzzle>
  <puzzle id="h-a08269728c" title="Count, and take 2 of 3" trump="H" lead="S" goal="2" hide="N E W" facts="E:HK" turn-up="HK" played="H6 H8 H9 HT C4 C2 CA H3 H5 H4 HQ S2 HA D2 D6 HJ SQ S3 S4 ST CK C3 S6 C8 DQ D3 D7 D5 S8 S5 SK SJ DA D9 D8 D4 DK DJ C7 DT S7 CJ" themes="count-a-suit counting" rating="1160">
    <deal north="AK9764.953.AK76." east="JT.KJT4.J95.QJ84" south="Q8.AQ762.Q8.K972" west="532.8.T432.AT653"/>
  </puzzle>
  <puzzle id="h-4191046ce5" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S3" played="HA H3 H5 H8 HJ D5 HK H9 C4 CQ CA C3 C2 C5 S9 C6 DQ DA D2 D7 D8 D9 DK D4 C7 H4 CK S4 DT C9 DJ D3 ST S3 S6 S2 SK SA D6 S5" themes="count-a-suit counting" rating="1160">
    <deal north="8752.3.K75.J9753" east="KJT9.KT654.QJ4.4" south="AQ3.98.A83.KQT86" west="64.AQJ72.T962.A2"/>
  </puzzle>
  <puzzle id="h-9a9e421b89" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C7" played="C4 C2 CQ C6 CT CJ CK C5 CA H2 S5 C7 HK H3 H6 HT HA H5 H9 C9 S3 SQ SK S6 HQ D2 D3 H4 HJ D6 D4 H8 SA SJ S7 C3 D8 S2 DQ D5 D7 DT" themes="count-a-suit counting" rating="1160">
    <deal north="J65.96.KQ9762.QT" east="T973.T.T543.J976" south="Q.AK84.AJ8.AK843" west="AK842.QJ7532..52"/>
  </puzzle>
  <puzzle id="h-2114736271" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C7" played="S3 S6 SK SA DJ DQ D7 D3 SJ D6 S2 SQ C7 C2 CK CA CQ C6 H2 C3 CT S4 H3 CJ C9 C4 D4 H7 D8 DK D9 D2 C8 H8 HT C5 DA H9 D5 H4 S7 S5" themes="count-a-suit counting" rating="1160">
    <deal north="K72.Q5.AK3.AQT84" east="AQ954.A98.J94.76" south="JT83.T732.QT52.2" west="6.KJ64.876.KJ953"/>
  </puzzle>
  <puzzle id="h-6ddec9dc03" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D6" played="HJ H4 H3 HA CK C8 C4 C7 CA D3 CT C3 D9 D2 DK D6 H5 H9 HQ D8 DA D4 C2 D7 DQ D5 S7 S2 S6 SQ SJ S3 DJ C5 S5 DT CQ C6 H6 S4 H2 H7" themes="count-a-suit counting" rating="1160">
    <deal north="KQ.532.KJ54.Q973" east="J7.AT97.6.AKJ652" south="A532.KQJ86.973.8" west="T9864.4.AQT82.T4"/>
  </puzzle>
  <puzzle id="h-e206c4882b" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D5" played="H6 HK H3 H2 C5 C2 CQ C6 D8 D2 DA D6 D4 D7 DQ DK HQ HA H5 S3 D3 H7 D9 DJ HJ HT H8 DT C4 S2 CJ CA S4 S6 SJ SK SA ST S9 S5 C8 C3" themes="count-a-suit counting" rating="1160">
    <deal north="AK8.AKT.A43.J875" east="QT4.8753.76.AT32" south="963.2.QT985.KQ94" west="J752.QJ964.KJ2.6"/>
  </puzzle>
  <puzzle id="h-3bd99e6239" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S6" played="CA C3 C7 C2 CT C4 CK C6 C9 C8 CJ C5 S2 S4 ST SQ HK H2 H3 HA SJ S6 S3 SA HJ H4 H6 S5 SK S8 S7 S9 CQ D2 D4 H8 D3 DJ D7 D8 H5 H7" themes="count-a-suit counting" rating="1160">
    <deal north="A84.J53.QJ52.543" east="JT7.AT74.974.K97" south="Q96.KQ986.A8.862" west="K532.2.KT63.AQJT"/>
  </puzzle>
  <puzzle id="h-1cba6e107d" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D8" played="SA S3 S5 S2 ST S4 SK S8 HA H2 H5 H6 H4 H9 HJ HK HT HQ D4 DA SQ S6 H3 S9 CK C4 C3 C5 C2 CT CA C7 H7 D5 S7 H8 D8 SJ DK D2 D3 D6" themes="count-trumps counting" rating="1160">
    <deal north="643.KT86.KT73.T4" east="K5.AQ743.62.AJ83" south="982.92.QJ9854.75" west="AQJT7.J5.A.KQ962"/>
  </puzzle>
  <puzzle id="h-5f83b61ad7" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D9" played="D6 D2 D8 D9 HA D4 H3 H7 DA D3 C5 D5 DK DT C6 DJ D7 S6 C7 DQ H4 C2 HQ HK S2 ST SA S9 S3 SQ S7 C9 CA CT CQ C3 SK S8 H2 S4 H6 H8" themes="count-a-suit counting" rating="1160">
    <deal north="KQ96.Q653.T32.A8" east="J872.KT87.8.T765" south="T.AJ942.QJ95.KQ9" west="A543..AK764.J432"/>
  </puzzle>
  <puzzle id="h-d750b510a7" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HT" played="D2 DK D7 D6 C2 CA C4 C3 H3 H4 HA H7 H5 HQ H2 H9 C7 D9 CK C6 DT DQ DA H6 HJ HT D3 HK DJ H8 D8 D4 SA S9 S3 S2 S5 SK S4 SQ C5 C8" themes="count-a-suit counting" rating="1160">
    <deal north="K9.T94.T86.KJ954" east="J643.A5.Q432.863" south="Q2.KQ7.AKJ5.QT72" west="AT875.J8632.97.A"/>
  </puzzle>
  <puzzle id="h-2c3c73a217" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" facts="N:HT" turn-up="HT" played="D4 D7 DK D3 D5 D2 DA D6 C3 C2 CA C8 S8 S6 SQ S7 CK C5 C4 C9 D9 DQ H9 DJ S2 SA S5 SJ HQ H2 H6 S3 CT CJ CQ C6 DT S4 H4 D8 H7 H3" themes="count-trumps counting" rating="1160">
    <deal north="A6.QJT74.J32.T98" east="Q5.532.A984.KJ73" south="J7.AK86.QT76.Q52" west="KT98432.9.K5.A64"/>
  </puzzle>
  <puzzle id="h-9210b7047b" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SA" played="C4 CK C3 C7 DK D3 D2 DA C2 CA C6 C9 DJ D5 D4 ST CQ CT D7 S7 DT SQ D6 H4 H5 H2 HQ HK HT HJ S4 H6 CJ S2 SJ C5 SA C8 S6 S3" themes="count-a-suit counting" rating="1160">
    <deal north="9864.2.KQJ6.AKJT" east="532.AQ964.753.63" south="AKJ7.KT.T9842.97" west="QT.J8753.A.Q8542"/>
  </puzzle>
  <puzzle id="h-fc0a81440f" title="Count, and take 2 of 3" trump="H" lead="E" goal="2" hide="N E W" turn-up="H3" played="C8 C4 CQ C5 CA C6 C3 CJ C2 H3 C7 SJ SK S2 D4 SA D2 D3 H2 D5 CK H4 H5 HT SQ S3 DJ S6 S5 S4 H6 S7 H9 HQ HA H7 S8 ST HJ S9" themes="count-a-suit counting" rating="1160">
    <deal north="KQ85.AT3.A873.65" east="T432.872..KT9873" south="J.KJ964.KQJ54.J4" west="A976.Q5.T962.AQ2"/>
  </puzzle>
  <puzzle id="h-e7a60cb872" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DJ" played="SK S6 S4 SQ SA S9 S5 D4 C2 CJ CQ C4 CA C6 C3 DQ HJ HA H3 H2 SJ S8 H5 S2 D3 D2 D9 DK H8 D6 H6 H9 D8 D5 DT DA H4 D7 H7 HQ C5 C8" themes="count-a-suit counting" rating="1160">
    <deal north="J96.A.8763.AQT75" east="854.KT763.52.864" south="Q.Q952.JT94.K932" west="AKT732.J84.AKQ.J"/>
  </puzzle>
  <puzzle id="h-0cf8241b7a" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D2" played="CJ C2 C3 D2 HK HT H3 H5 HA HQ H4 D5 S2 S3 SK S7 S9 ST SQ S6 SA S8 S4 D4 D6 C6 DJ DK C4 D8 C7 H2 H9 S5 H7 D3 C5 DT C8 SJ" themes="count-a-suit counting" rating="1160">
    <deal north="J863.AKJ72.QJ72." east="K94.QT.K93.JT954" south="T7.98643.AT864.2" west="AQ52.5.5.AKQ8763"/>
  </puzzle>
  <puzzle id="h-0cf860b8a5" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D2" played="S3 SK ST S4 C8 C2 CK C3 CA CQ C6 C4 H7 H2 HJ H3 HA H4 H5 H6 SA SQ S8 S5 S2 CT D2 S7 HK H9 HQ D4 D9 H8 DQ D3 SJ S6 CJ C5 D5 D8" themes="count-trumps counting" rating="1160">
    <deal north="J753.962.Q765.Q3" east="AK962.AQJ.J83.86" south="QT.43.AKT94.JT42" west="84.KT875.2.AK975"/>
  </puzzle>
  <puzzle id="h-62fbd37f87" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H4" played="D4 D3 DK DA H4 H5 HQ HA DJ D7 D2 DQ H2 H7 HJ H6 HK H8 D6 S5 S3 S2 C3 S6 SK SA S7 C5 CQ CT C6 C2 C4 SJ CJ C7 DT C9 S4 D5 C8 S8" themes="count-a-suit counting" rating="1160">
    <deal north=".Q2.QT63.AKJ8653" east="KQ9865.A7.KJ.972" south="AT43.KJ943.A7.Q4" west="J72.T865.98542.T"/>
  </puzzle>
  <puzzle id="h-ef0dd6b9d2" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S6" played="HK H2 HT H8 HA H4 C3 HQ HJ H6 C8 S6 CK C4 C5 S3 D4 D2 DQ DA C6 D3 CQ H3 DJ D5 C7 DK S5 SQ H5 S2 CA H7 C9 S8 ST SK H9 S4" themes="count-a-suit counting" rating="1160">
    <deal north="J742.642.A.J9765" east="T9853.T.K9643.83" south="AKQ6.Q8.J2.AKQT2" west=".AKJ9753.QT875.4"/>
  </puzzle>
  <puzzle id="h-81f68c56dc" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" turn-up="C4" played="C7 C2 CA C4 C8 D2 CQ C3 CK CT H2 D4 S2 ST S9 S3 H7 H3 HA HQ H9 C5 H4 H5 SA S6 H6 S7 DK DT D3 D7 D5 SJ DJ D8 HK D9 S4 H8 D6 S8" themes="count-a-suit counting" rating="1160">
    <deal north="9.K6532.AQJ63.A8" east="KQ873.A9.98742.4" south="A542.Q.K5.KQ9765" west="JT6.JT874.T.JT32"/>
  </puzzle>
  <puzzle id="h-59b3667205" title="Count, and take 2 of 3" trump="D" lead="S" goal="2" hide="N E W" facts="E:DK" turn-up="DK" played="SK S5 SJ S2 SQ S6 H2 S3 SA ST H3 S4 C9 D4 C3 C2 HA H4 HT HK HQ D2 HJ S7 D5 D8 DQ DT D7 DJ DA D9 C4 C5 CT H5 S8 H6 D6 S9 C8 C6" themes="count-a-suit counting" rating="1160">
    <deal north="J.432.A652.KJ843" east="9432.JT.K98.7652" south="AKQ87.K.Q73.AQT9" west="T65.AQ98765.JT4."/>
  </puzzle>
  <puzzle id="h-b2c7cee954" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S7" played="C6 C8 C5 C3 HT HQ HA H9 S7 S3 S2 SJ DK D2 D8 D3 D4 DJ DA D5 C4 C9 S6 S8 S5 S4 H4 SK SA S9 ST H6 HK H2 C7 D7 H3" themes="count-a-suit counting" rating="1170">
    <deal north="2.T64.753.AKQ982" east="AKJ6.KQ83.KQ64.5" south="Q9875.AJ752.J2.3" west="T43.9.AT98.JT764"/>
  </puzzle>
  <puzzle id="h-e636eabf2b" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" turn-up="S4" played="D7 D2 DA D6 CA C4 C9 C2 CK C3 CJ C6 D8 C5 DK D3 HJ H2 H3 HK S6 S2 SA S3 DQ D5 H6 D9 DT H4 S5 DJ S4 S9 H9 ST H5 CQ HQ C7" themes="count-trumps counting" rating="1190">
    <deal north="T3.T87543.A85.AK" east="Q87654.K6.6.Q543" south="KJ92.AQJ.KJ97.J9" west="A.92.QT432.T8762"/>
  </puzzle>
  <puzzle id="h-b4359ba0d2" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="CK" played="S6 S5 ST S3 CA C5 C8 C3 CJ CQ D2 H2 H3 H9 HQ H4 HA H6 H5 HT SA C2 S8 S2 DJ D6 D4 DQ DA D3 D7 D5 HK C4 H7 HJ D9 DT S4 D8" themes="count-trumps counting" rating="1190">
    <deal north="AQ95.AKQ2.AKQ8.3" east="T.64.J93.AJT7642" south="83.8753.T76.KQ95" west="KJ7642.JT9.542.8"/>
  </puzzle>
  <puzzle id="h-8d7a9b3a31" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" turn-up="D9" played="H3 H4 HT H5 D3 D9 D2 D4 CK C3 C8 C9 CA C5 CT D5 HA H6 H2 H8 S4 S7 SQ SK S2 S9 DT S5 CJ CQ D7 DJ HQ C2 H7 D8 S3 S6 DA SA C7 D6 DK" themes="count-a-suit counting" rating="1190">
    <deal north="AQ5.K9732.62.Q53" east="KJ832.84.K874.T8" south="T964.AQJT.QJ53.9" west="7.65.AT9.AKJ7642"/>
  </puzzle>
  <puzzle id="h-14baf775ce" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="HJ" played="DQ H3 D2 DA S5 S9 ST SK C2 CA CT C7 S3 D5 SJ SA CK C3 D6 CJ DT C5 DK H2 H7 HK HA H4 S8 D7 S2 D3 C9 D9 CQ C4 HQ D4 S4 H5" themes="count-trumps counting" rating="1190">
    <deal north="876543.A3..A9653" east="9.T8654.K97652.T" south="QJT2.QJ972.A.QJ7" west="AK.K.QJT843.K842"/>
  </puzzle>
  <puzzle id="h-51beeed652" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="C4" played="SK S2 S5 S3 SQ S6 SJ S7 SA S9 H3 S8 H4 HK H8 H2 DK DA D4 D2 C5 C4 CK CA DQ D8 D5 D3 HA C2 H7 H5 CJ C7 H9 D7 DT C8 D6 D9" themes="count-trumps counting" rating="1190">
    <deal north="T962.AKJ6.KQ97.A" east="J5.83.AT8.JT6532" south="873.Q72.54.Q9874" west="AKQ4.T954.J632.K"/>
  </puzzle>
  <puzzle id="h-784ad97f64" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D7" played="ST SA S7 S2 HA H2 HJ H3 S4 DJ S5 S3 C6 C3 CT CQ D4 H5 DT DK SK S8 C4 D2 HQ H4 C2 HK CK C7 C5 CA SQ H7 C9 S6 S9 C8 D3 SJ D7 D6" themes="count-trumps counting" rating="1210">
    <deal north="52.QJ.QT8732.973" east="KJT63.T643.K6.T5" south="AQ984.A.A954.AQ2" west="7.K98752.J.KJ864"/>
  </puzzle>
  <puzzle id="h-f7a1118f81" title="Count, and take 1 of 3" trump="D" lead="W" goal="1" hide="N E W" turn-up="D4" played="S7 S5 SA S2 DA D4 D9 D5 DQ DJ DT H3 H5 H2 DK H4 S3 SK D2 S6 C6 CQ CA C3 SQ C5 C2 S8 ST C7 D3 SJ D8 H6 C4 CT D7 C8 C9 H8 D6" themes="count-a-suit counting" rating="1210">
    <deal north="K5.AT9843.5.T753" east="A.Q75.AQ87632.62" south="J862.KJ62.J4.KQ8" west="QT9743..KT9.AJ94"/>
  </puzzle>
  <puzzle id="h-2305e52bf1" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D4" played="H5 S3 HJ HK D2 D9 DK D5 DA D6 D4 S2 S5 S4 SQ ST SA SJ S7 SK HA H2 C9 H3 H7 H6 D3 H4 S9 D7 S6 C3 C6 C2 C5 CQ CA CJ C4 C7 S8 H8" themes="count-trumps counting" rating="1210">
    <deal north="98753..AKJ83.AQ9" east="K4.QJ843.765.KJ6" south="AQ6.AK7.QT42.T42" west="JT2.T9652.9.8753"/>
  </puzzle>
  <puzzle id="h-d1cf78ae5b" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HQ" played="DA DJ D3 D5 D7 H3 D2 D8 CK C5 C3 C2 CJ S9 C4 C9 CA H4 C6 D6 H5 H7 HA HK H2 S2 HJ HQ S5 SQ S3 SK DK S8 D9 S4 DQ C7 DT S6 D4 C8" themes="count-trumps counting" rating="1210">
    <deal north="K9.J9654.KQ432.5" east="JT85.Q7.85.87643" south="AQ.AT82.AT976.92" west="76432.K3.J.AKQJT"/>
  </puzzle>
  <puzzle id="h-b3f72c0017" title="Count, and take 3 of 4" trump="D" lead="S" goal="3" hide="N E W" turn-up="DT" played="HQ HA HK CJ H4 SJ D2 H2 SK S6 S4 D8 CA CK C5 C9 C6 D4 C8 S7 SQ ST S8 DJ DA DT D6 D3 DK DQ H3 D5 CT S2 CQ D7 D9 C2 S3" themes="count-a-suit counting" rating="1210">
    <deal north="J.K.AKJ8.AT76432" east="AKQ9532..QT42.KJ" south="T6.QJT9632.6.Q85" west="874.A8754.9753.9"/>
  </puzzle>
  <puzzle id="h-e6c2bd855b" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="C5" played="DQ DA D2 D8 CT H4 C7 CA DJ D3 D4 DK HK H2 HJ H5 HA H8 HQ H6 DT D5 D6 D7 SQ S4 S5 SA H9 H3 HT C2 SK S3 S2 S9 S8 S6 SJ ST C5 C3" themes="count-trumps counting" rating="1210">
    <deal north="QJ2.AK3.KT8.Q975" east="T94.T82.QJ5.A863" south="K85.QJ.A63.KJT42" west="A763.97654.9742."/>
  </puzzle>
  <puzzle id="h-eafceb1945" title="Count, and take 4 of 4" trump="S" lead="N" goal="4" hide="N E W" turn-up="S4" played="DK D3 D5 DT DA D4 D8 S4 CK C2 C7 C3 CJ CT C9 C4 H2 H3 HA H4 D6 DQ S7 D2 C5 D7 S3 S5 S6 C6 ST S9 HK H5 H8 H9 D9 DJ" themes="count-trumps counting" rating="1210">
    <deal north="QJT.KJ3.AK972.T2" east="93.AT765.J643.97" south="AK8652.84.Q85.43" west="74.Q92.T.AKQJ865"/>
  </puzzle>
  <puzzle id="h-7fc1a51d67" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S9" played="CA C2 C3 C5 C8 CQ CK C6 CT H3 C4 S2 HA H2 D4 H6 HJ H5 D5 HT H4 H8 S3 S5 D2 DK D3 D9 DA D8 S4 D6 S7 C7 SQ S8 H7 H9" themes="count-trumps counting" rating="1210">
    <deal north="QT2.AQJ74.AKJ.Q2" east="J8.K9852.T83.KT3" south="AK97643.3.954.65" west="5.T6.Q762.AJ9874"/>
  </puzzle>
  <puzzle id="h-e1093a42d4" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H6" played="S6 S3 S8 ST H6 H5 HJ HQ DA DJ D3 D8 D6 S4 DK DT S2 S9 H9 S5 DQ H3 D4 SK HK C2 H2 HA C9 C3 C5 CT CA C4 C8 C6 CK C7 CQ S7 CJ D2" themes="count-trumps counting" rating="1210">
    <deal north="K93.J842.T8.AKJT" east="8.AQ9.AQ7652.974" south="AT54.KT763.J.Q83" west="QJ762.5.K943.652"/>
  </puzzle>
  <puzzle id="h-b2772caa48" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H2" played="SK S3 S4 S2 H7 HT HA H2 H4 H3 HQ D2 SA S5 S6 S8 CK C5 C3 C2 CA S7 C4 C6 DK DA D5 C7 D3 D9 H6 D4 CQ C8 D6 C9 SQ S9 ST H5 CJ CT" themes="count-trumps counting" rating="1210">
    <deal north="64.AJ54.J95.J943" east="QJ82.8632..QT762" south="AK9.KQ97.KQ4.AK8" west="T753.T.AT87632.5"/>
  </puzzle>
  <puzzle id="h-5d2229bdd2" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="CJ" played="CK C2 C8 CJ CQ C3 C5 H5 DK D2 D6 DA HA H3 H2 H4 H6 HT HK H9 D5 D8 D4 D3 SA S4 S2 S6 S5 SQ S7 S9 SK C4 ST S3 DQ D9 S8 D7 DJ DT" themes="count-trumps counting" rating="1210">
    <deal north="72.T3.KQJ3.KQT74" east="T96.KJ2.T952.632" south="AJ853.94.86.A985" west="KQ4.AQ8765.A74.J"/>
  </puzzle>
  <puzzle id="h-d96b0169c9" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="CJ" played="DK D6 D2 D8 DJ D7 D5 D4 DA C2 DT D9 CA C3 C6 C5 C9 C4 CQ CT H7 H4 HA H2 C8 CK C7 S3 HK H8 S4 H3 SQ S8 S5 SA H9 H5" themes="count-a-suit counting" rating="1230">
    <deal north="AJT9.A93.76.A982" east="Q2.KJ652.T52.K43" south="K8.QT87.984.QJ76" west="76543.4.AKQJ3.T5"/>
  </puzzle>
  <puzzle id="h-e7bca2205f" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D8" played="CT C2 CA C6 C3 S4 CJ C7 SK S3 S2 S6 SA SJ S5 ST H3 HT HK HA D8 H5 DQ DK H4 HQ H6 C8 H2 H8 D2 H7 SQ S9 H9 S7 D4 D3" themes="count-trumps counting" rating="1230">
    <deal north="QJ3.T.Q97642.872" east="952.KJ74.K3.A953" south="T64.AQ92.AJT85.6" west="AK87.8653..KQJT4"/>
  </puzzle>
  <puzzle id="h-b675a79f56" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" facts="W:DJ" turn-up="DJ" played="CK D4 C3 C9 ST SQ S4 SA H6 H2 H5 HT CT C5 D7 C2 SK D2 S5 H7 DA D8 D6 H3 CA D9 C6 H8 HQ HA H9 C4 HJ HK D5 H4" themes="count-a-suit counting" rating="1230">
    <deal north="A.AJ76.QT63.KQ65" east="KJT632.K9832.74." south="Q.5.AK52.AJ87432" west="98754.QT4.J98.T9"/>
  </puzzle>
  <puzzle id="h-d61da42c9e" title="Count, and take 4 of 4" trump="C" lead="S" goal="4" hide="N E W" facts="E:CT" turn-up="CT" played="H4 HK H3 H2 DA D2 D7 D4 DJ H5 DK DT SK S3 S4 S5 SA S2 SJ S6 S9 SQ C5 S7 HA H7 H9 H6 DQ C3 D8 HJ CQ C2 C9 D3 ST S8" themes="count-trumps counting" rating="1230">
    <deal north="T765.8753.2.Q843" east="AK98.92.K87.T762" south="Q32.QJ64.T4.AKJ9" west="J4.AKT.AQJ9653.5"/>
  </puzzle>
  <puzzle id="h-9a486fa4c6" title="Count, and take 1 of 3" trump="C" lead="S" goal="1" hide="N E W" turn-up="CT" played="D8 D6 DJ D2 DA D4 D5 C5 SK S5 S2 SA H7 HK H4 H2 SQ S9 H3 S6 S3 C7 CT ST H5 C4 H6 H9 CA C8 C9 C2 DK CQ D3 H8 S4 CJ HT SJ HQ HJ" themes="count-a-suit counting" rating="1230">
    <deal north="95.Q94.AQJ73.J97" east="2.JT8532.42.KT32" south="AJT6.7.KT985.A64" west="KQ8743.AK6.6.Q85"/>
  </puzzle>
  <puzzle id="h-050a6bb99f" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H7" played="C9 C4 CQ CA H7 H4 C8 H9 C2 C7 CT S3 CK S4 C3 H2 SK S2 S7 H3 D3 D9 DJ DK DA D6 DT D4 D8 DQ H8 D5 HA H5 D2 H6 S5 S8 S9 HJ" themes="count-a-suit counting" rating="1250">
    <deal north="J82.54.J54.KJT95" east="AT9743..AK872.84" south=".KQJ963.Q63.Q632" west="KQ65.AT872.T9.A7"/>
  </puzzle>
  <puzzle id="h-e6b70c399d" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HT" played="SA S6 S2 S3 ST C6 SK S8 C5 C2 CA C9 C4 CT CJ CQ DQ H6 D3 D6 SQ H2 S4 C3 HJ H3 HA H9 HT HQ H5 H4 C8 D5 CK D2 DA D4 S5 D7" themes="count-a-suit counting" rating="1250">
    <deal north="AQJT75.Q96..A874" east="6.J752.K8753.T96" south="K942.K843.A6.KJ5" west="83.AT.QJT942.Q32"/>
  </puzzle>
  <puzzle id="h-8e39f0a5f5" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D7" played="SA S4 S7 D2 D7 DK D4 D3 HK H3 H2 H4 HQ H8 H5 H6 CT CA C5 C3 D8 DT DJ S2 CK C9 C2 C7 CQ S3 C4 DA HA H9 HJ HT SK D6 S5 S9" themes="count-a-suit counting" rating="1250">
    <deal north="94.T83.854.AJ642" east="KT87.A752.AT3.75" south=".964.QJ9762.KQ83" west="AQJ6532.KQJ.K.T9"/>
  </puzzle>
  <puzzle id="h-c78821271e" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H5" played="HK H3 H7 H5 HA S3 H4 H6 CA C2 C5 C6 C3 S4 CK CJ S5 S2 SA S6 CQ D5 C7 HQ DA D8 DJ D3 D6 S8 DQ D4 SK H8 ST C4 DT D2 H2 DK" themes="count-a-suit counting" rating="1250">
    <deal north="5.9874.T43.KT875" east="QT2.Q65.A9762.J6" south="A8.AKJT2.8.AQ943" west="KJ97643.3.KQJ5.2"/>
  </puzzle>
  <puzzle id="h-0533533ff1" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D4" played="S5 S7 ST SA CK C7 C3 D3 SQ S4 S2 S9 HK H3 H2 HA C2 D5 C6 CJ HQ H5 H4 H9 HT D4 HJ C4 DQ D7 D2 D6 CA D8 C5 H6 SK D9 S3 C8" themes="count-a-suit counting" rating="1250">
    <deal north="A4.53.QJ4.AKQ986" east="K8652.J42.T87.J7" south="97.A9.AK92.T5432" west="QJT3.KQT876.653."/>
  </puzzle>
  <puzzle id="h-94d8f02d52" title="Count, and take 1 of 3" trump="H" lead="S" goal="1" hide="N E W" turn-up="HK" played="DA D8 D2 D6 D7 S3 D4 D9 H4 H5 HJ H2 HQ H3 H7 H8 CA C3 C5 H9 S5 S9 SA S6 C4 CK S2 C2 DK D5 C7 H6 C6 S7 S8 C8 SQ S4 HA SJ HK" themes="count-a-suit counting" rating="1250">
    <deal north="A4.T632.42.J9643" east="76.AK74.KQ963.K5" south="KJ852.985.AJT75." west="QT93.QJ.8.AQT872"/>
  </puzzle>
  <puzzle id="h-8f639733b3" title="Count, and take 2 of 3" trump="S" lead="E" goal="2" hide="N E W" turn-up="SA" played="H4 H2 H7 HJ S7 S3 SK S2 S4 ST SJ S9 D3 D5 DJ DK C7 CT CQ CK S6 SQ SA H3 HA H6 H8 D4 D2 DA S5 D8 C2 CJ S8 C3 DQ C5 C4 D9 H5 H9" themes="count-a-suit counting" rating="1250">
    <deal north="AJ87.AJ5.Q7632.T" east="93.Q9643.A5.Q953" south="K654.KT82.J.K642" west="QT2.7.KT984.AJ87"/>
  </puzzle>
  <puzzle id="h-2c0504ec27" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SA" played="DA D5 D2 DJ D8 DT D6 DK HA H3 H6 H2 H7 HK H8 H5 DQ S2 D7 H4 S8 S3 SK D3 C3 CK S5 C2 HQ S4 HT D4 SJ SA C5 S6 CQ CA S9 C4" themes="count-a-suit counting" rating="1250">
    <deal north="AK.AJT74.KJ.QJ73" east=".K3.AQ9843.AKT95" south="QT98652.Q986.T5." west="J743.52.762.8642"/>
  </puzzle>
  <puzzle id="h-20e20bce8e" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DA" played="SK S9 S4 S5 S3 ST SA SJ D4 DK D7 D5 C3 CT CA C5 C2 CK C7 S7 C8 CJ D8 C4 DQ H3 D2 DA HQ HA H5 H4 SQ H7 S2 D3 CQ H6 C6 D6" themes="count-a-suit counting" rating="1250">
    <deal north="KQ873.AT86.Q87.T" east="T9.K9753.5.A9642" south="A642.4.JT642.K85" west="J5.QJ2.AK93.QJ73"/>
  </puzzle>
  <puzzle id="h-617f536ea4" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" facts="E:CQ" turn-up="CQ" played="S3 S9 SK S4 S2 S5 SQ C4 H8 HJ H2 H6 D4 D6 DA D2 C3 CK C5 C2 DK D3 H4 DJ D5 D7 C6 C7 CA H3 CT C9 HA H9 S6 H5 HQ HK CJ H7 S8 S7" themes="count-a-suit counting" rating="1250">
    <deal north="K862.J.Q9743.JT5" east="J754.7542.6.Q962" south="AQT3.AQ6.AJ.A873" west="9.KT983.KT852.K4"/>
  </puzzle>
  <puzzle id="h-dee3e3d227" title="Count, and take 1 of 3" trump="H" lead="N" goal="1" hide="N E W" turn-up="H7" played="D5 DK D4 DQ C9 C2 CT CK D6 DA D8 S4 C6 C8 H3 C7 SA S6 S3 S2 SQ SK S8 DT S7 H6 H8 S5 CQ H4 CA C4 SJ H2 H9 HJ CJ H7 HT HK D2" themes="count-a-suit counting" rating="1250">
    <deal north="K76.T52.J965.AK7" east="83.K96.AK732.964" south="2.QJ8.T84.QJ8532" west="AQJT954.A743.Q.T"/>
  </puzzle>
  <puzzle id="h-68eeb2fdba" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D5" played="C4 C5 CQ C3 D8 DJ DK D3 D2 H3 DA D5 CA C6 C2 C7 CK DQ C8 S4 SK S2 S5 S3 SJ S9 SA S8 HK HT H4 H2 H7 HJ HA D6 ST S6 D4 S7" themes="count-a-suit counting" rating="1250">
    <deal north="T92.2.K762.J9842" east="A654.KQ9873.3.75" south="83.JT.AT984.AKQT" west="KQJ7.A654.QJ5.63"/>
  </puzzle>
  <puzzle id="h-3c22ca9595" title="Count, and take 2 of 3" trump="S" lead="W" goal="2" hide="N E W" turn-up="S4" played="HK HA HT H2 CK C7 C2 C5 CA CT C6 C8 H5 HJ S2 H3 S7 ST S5 S3 CQ C3 CJ S4 SA SQ H6 S6 SJ D7 H7 SK D2 D6 DT DQ DA D3 D8 H4 D5 D4" themes="count-a-suit counting" rating="1250">
    <deal north="5.A8765.AQ5.AK43" east="K963.JT.J432.JT7" south="AJ8742.2.K986.62" west="QT.KQ943.T7.Q985"/>
  </puzzle>
  <puzzle id="h-41cfea7ed7" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H3" played="CA C6 C2 CQ C7 C8 C9 CK H3 D2 HT HA H5 HQ S3 HJ HK S4 S7 H6 SK SA S8 S2 CJ D3 C3 H2 SQ S6 S9 S5 DT D6 DK D8 DA H7 D4 D9" themes="count-a-suit counting" rating="1250">
    <deal north="A643..Q962.AJT74" east="J987.JT.AKJ73.86" south="52.A98765.8.9532" west="KQT.KQ432.T54.KQ"/>
  </puzzle>
  <puzzle id="h-9fdbdb83c1" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="CJ" played="C7 CT C5 C3 HK H2 H3 HA CA D4 C6 C4 CK D8 S8 C9 S5 S2 SA S9 DA D3 D6 DT D5 DK C2 H4 H6 HQ H5 HJ SK H7 ST S3 H9 HT CQ S6" themes="count-a-suit counting" rating="1250">
    <deal north="KJ42.KQ984.T84.T" east="A8.T752.AQ752.65" south="T9.J3.KJ93.QJ943" west="Q7653.A6.6.AK872"/>
  </puzzle>
  <puzzle id="h-8a65849b2b" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S9" played="D6 D5 DJ DA S8 ST SA S4 S6 S7 SJ D3 H3 H8 HJ H2 HA H4 H5 H9 DK D2 D7 D4 D8 H7 S3 D9 HK C9 H6 SK C5 C7 CK C2 CA C4 C3 S5" themes="count-a-suit counting" rating="1250">
    <deal north="A62.AQJ6.K85.642" east="K74.742.J2.QT853" south="QJ9853.KT53.A7.7" west="T.98.QT9643.AKJ9"/>
  </puzzle>
  <puzzle id="h-adc009e165" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D5" played="C6 C4 C9 CT S4 S2 SK S9 S3 H5 SQ SA CA CJ C2 CK CQ DT C3 H4 H7 HA H9 H3 D6 D2 D8 DA H2 C5 HK H6 DK D9 H8 D3 D5 S5 S6 D7" themes="count-a-suit counting" rating="1250">
    <deal north="AJ52.Q63.98.AQ86" east="K863.JT872.AT.J4" south="9.A5.QJ763.97532" west="QT74.K94.K542.KT"/>
  </puzzle>
  <puzzle id="h-cd54b70b3d" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H2" played="DT S3 DA DQ C7 CK C3 C4 S5 S8 S4 S9 C2 CA CT C8 S2 ST S7 SQ SA S6 D2 H3 HJ H6 H4 H8 HQ H7 H2 D4 CQ H9 C5 D5 D3 SJ D6 H5" themes="count-a-suit counting" rating="1250">
    <deal north="KJ652.42.Q.AKJ65" east="T8.8.KJT86542.T3" south="743.AKQJ53..Q984" west="AQ9.T976.A973.72"/>
  </puzzle>
  <puzzle id="h-b46ac49e4f" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SJ" played="HJ HA H3 H6 S9 S2 SJ SK H2 D4 HQ H7 HK S7 H8 C2 C8 CA C3 CQ DJ C5 D7 DA CK S4 C6 H4 D3 C7 DQ D2 DK D5 D9 S3 ST S5 D6 S6" themes="count-a-suit counting" rating="1250">
    <deal north="J7.76.A652.KJ984" east="K64.JT982.JT93.A" south="AQT93.A.4.T76532" west="852.KQ543.KQ87.Q"/>
  </puzzle>
  <puzzle id="h-7dd319b382" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SQ" played="CQ C3 C4 S2 HA H7 H5 H3 H6 H8 HK H4 CK CA SQ C2 HQ S3 HJ HT DJ DQ D2 D3 DK D5 D4 S9 CJ S5 C7 H2 ST S4 SA SJ DA C5 D6 S6" themes="count-a-suit counting" rating="1250">
    <deal north="J93.87.J.QJT8652" east="T75.KJ5.KQT76.K3" south="K864.T43.52.A974" west="AQ2.AQ962.A9843."/>
  </puzzle>
  <puzzle id="h-736793f8d5" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D3" played="HJ H2 HA HT CK C4 S3 C9 CQ C7 S6 CJ CA C8 S8 D4 SK SJ S2 SQ SA C2 S5 D2 HK H7 H3 D3 DT D5 DA C3 H9 H6 D6 H4 DK D8 D7 C5" themes="count-a-suit counting" rating="1250">
    <deal north="AKT74.972.A74.J9" east="J.A863..AKQT6532" south="952.T.KQJT63.874" west="Q863.KQJ54.9852."/>
  </puzzle>
  <puzzle id="h-46489a6895" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="HJ H3 H9 HA SQ SA S5 S2 HK H6 HT H4 HQ H7 C4 S4 SJ S3 SK S6 CK C9 C2 C5 CQ CJ C3 C8 CA S7 C6 D3 DA D2 D4 D6 D7 DQ D5 D9" themes="count-a-suit counting" rating="1250">
    <deal north="K5.8763.K96.AKQT" east="8762.T9.AT87.J94" south="QJT94.A4.Q2.7632" west="A3.KQJ52.J543.85"/>
  </puzzle>
  <puzzle id="h-172fdc33c8" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SK" played="H6 H5 HQ H4 H3 HT HJ HA DK DA D5 D3 C4 CJ C2 C3 D6 D7 DQ DJ SJ SA S5 S2 H8 S4 H2 D2 SK SQ S8 S3 DT C5 D4 S7 C6 C9 C7 CA" themes="count-a-suit counting" rating="1250">
    <deal north="K654.T4.T965.QJ9" east="Q2.KJ962.73.8752" south="JT98.A5.KQ842.A3" west="A73.Q873.AJ.KT64"/>
  </puzzle>
  <puzzle id="h-c80183fbb5" title="Count, and take 1 of 3" trump="S" lead="S" goal="1" hide="N E W" turn-up="SA" played="C4 C3 CQ CA H2 H3 S3 H4 DA DQ D9 D2 D7 S6 DK D3 C7 C8 CJ CK DJ S9 ST D4 H8 S2 S4 H5 D5 H6 S5 D8 SA S8 SJ H7 CT C2 C9 H9 HT" themes="count-a-suit counting" rating="1250">
    <deal north="96.AKQ97654.Q.Q7" east="AT75.JT82.K9.AT8" south="Q82.3.8432.J6542" west="KJ43..AJT765.K93"/>
  </puzzle>
  <puzzle id="h-b4e21d5e50" title="Count, and take 2 of 3" trump="S" lead="E" goal="2" hide="N E W" turn-up="S5" played="DT D5 DQ D8 CK C4 C5 C7 CJ D9 C6 C8 HJ H2 H4 HA CT CQ S3 SJ DK DA S6 S8 HK H8 H7 S7 C2 S5 D2 H9 SA S2 S4 S9 HT HQ SQ C3" themes="count-a-suit counting" rating="1250">
    <deal north="A853.KT6532.98.4" east="J2.Q84.KJT432.65" south="KQ4.A97.A765.T87" west="T976.J.Q.AKQJ932"/>
  </puzzle>
  <puzzle id="h-e8bb865679" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="C8 CA C2 CQ DA D3 D2 D8 D9 D6 DJ DK H3 H8 H2 H6 DQ H4 D4 S3 SK S5 S7 S4 SJ S6 S9 HQ C3 C7 H9 C9 S8 H5 C4 S2 HJ C5 ST HK" themes="count-a-suit counting" rating="1250">
    <deal north="4.Q8.AQT95.A6543" east="AKQJT2.42.63.J72" south="865.AKT96.J742.Q" west="973.J753.K8.KT98"/>
  </puzzle>
  <puzzle id="h-9a9275da09" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D8" played="S5 SQ S4 S6 C4 C7 CK C5 D6 DT D2 D7 S2 S7 S9 SA C2 C6 CA CQ D4 DQ DA D5 CJ DJ C9 H4 SJ SK DK C3 H7 H2 H9 HA H5 HJ HK HT" themes="count-a-suit counting" rating="1250">
    <deal north="KQ7.A53.432.AT94" east="94.QJ8764.KQ7.Q7" south="A6.K2.A986.KJ832" west="JT8532.T9.JT5.65"/>
  </puzzle>
  <puzzle id="h-9a8ea0c692" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D3" played="HA H4 H5 H8 H7 HJ HK H9 D5 D2 DA DT DJ C2 D4 D3 HQ S8 H2 D6 S6 S2 SA S3 ST S4 S5 SK CT CA CQ C6 C3 CK D7 C8 SQ S9 C4 D9" themes="count-a-suit counting" rating="1250">
    <deal north="K92.AQT73.AJ.T98" east="AT8.J4.T.AJ75432" south="43.K652.KQ954.KQ" west="QJ765.98.87632.6"/>
  </puzzle>
  <puzzle id="h-87ebeac942" title="Count, and take 1 of 3" trump="H" lead="E" goal="1" hide="N E W" turn-up="HT" played="CK C6 C5 C3 C2 C7 CA HJ SA SK S8 S2 SJ D5 ST S3 D4 D8 DK DA S9 SQ H2 H4 C8 H5 HQ C4 S7 H3 H7 H8 DQ HT DJ D9 HA H6 H9 D2 S4 HK" themes="count-a-suit counting" rating="1250">
    <deal north="AQJ7654.AQJT.4.3" east="K.K632.J85.KQ942" south="T8.974.KT9.JT876" west="932.85.AQ7632.A5"/>
  </puzzle>
  <puzzle id="h-eb5ad2fb80" title="Count, and take 1 of 3" trump="S" lead="S" goal="1" hide="N E W" turn-up="SK" played="D7 D6 DQ D2 DK S6 D4 D9 H6 HA H4 H3 C9 C2 CQ CK H2 S4 S5 H8 DA D3 C4 D5 CJ CA C8 C3 SA S7 ST S2 HK H5 C5 S3 CT S8 SK D8 H7" themes="count-a-suit counting" rating="1250">
    <deal north="AQ8.KQ983.KQ3.AQ" east="K76.JT7652.2.K84" south="JT4.A.JT8754.953" west="9532.4.A96.JT762"/>
  </puzzle>
  <puzzle id="h-ecbb2f2a19" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HQ" played="C5 C2 CA CJ HJ HA H4 H3 S7 S2 SK S9 SA ST S3 H2 H8 HK H6 HQ CK C3 CQ C4 DA D3 D2 D6 D4 DT DJ DK CT S4 C7 D8 D7 D9 H7 S6" themes="count-a-suit counting" rating="1250">
    <deal north="2.8542.K76.T9654" east="AK54.K3.AQ954.K2" south="T9.JT976.T3.A873" west="QJ8763.AQ.J82.QJ"/>
  </puzzle>
  <puzzle id="h-e974a0afbd" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S9" played="DA DK D3 D9 D5 H2 DQ S3 H6 H8 HQ H7 H3 C2 HK HA CJ CA CT C5 C3 D7 CK C6 HT HJ S4 S5 SA S9 S8 S6 SQ SK C7 S7 H9 D2 C4 S2" themes="count-a-suit counting" rating="1250">
    <deal north="8.AJ8.AJ6542.J76" east="T764.Q32.K.AQ843" south="AQJ52.7.QT873.T2" west="K93.KT9654.9.K95"/>
  </puzzle>
  <puzzle id="h-30ccd36322" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HT" played="D5 D7 DQ DA CA C3 C5 CQ C6 C7 CJ H9 D2 DT DJ DK H4 HA H3 H6 SA S9 S2 SJ S3 SQ S4 C4 HT HJ HK D3 CK S6 C2 HQ D9 H2 D4 C8" themes="count-a-suit counting" rating="1250">
    <deal north="KQ9.T53.AT.AT862" east="T542.QJ6.J965.73" south="J.K8742.K7.KJ954" west="A8763.A9.Q8432.Q"/>
  </puzzle>
  <puzzle id="h-f1c78e6cb4" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="C6 C4 C9 C8 C2 C3 CQ CK H9 H3 HT HA CA H7 C5 S2 H8 H5 HJ H2 D6 D3 DJ D5 D2 DT DA DK D9 H4 D4 S3 SJ S6 SA S7 S8 SQ S4 S9" themes="count-a-suit counting" rating="1250">
    <deal north="K96.987.QJ742.K4" east="A853.53.T5.JT952" south="Q72.KQJT.A986.83" west="JT4.A642.K3.AQ76"/>
  </puzzle>
  <puzzle id="h-4414ec3848" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DK" played="H7 HJ HQ H6 H2 S4 H9 HA CA C4 C3 C2 C8 DT C6 C5 S3 S8 SK SA D2 DA D4 D6 H4 D3 H3 C7 DK D7 D9 S2 CK D8 CT H5 S7 SQ S5 ST" themes="count-a-suit counting" rating="1250">
    <deal north="T84.6.K543.KQ963" east="K76.KT973.876.52" south="AQ.AJ.QJ92.AJT87" west="J9532.Q8542.AT.4"/>
  </puzzle>
  <puzzle id="h-c905de1367" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="D7 D3 DK D5 DA DQ D2 H4 CK C5 C8 C2 CQ C9 C3 H2 DT H5 DJ S3 HK HA H3 H8 S6 S7 SK S5 SJ SQ S4 SA CJ D4 C4 H6 ST H7 S2 C6" themes="count-a-suit counting" rating="1250">
    <deal north="Q5.K954.3.AKQ764" east="T9864.AT6.AKJ.95" south="A73.QJ73.Q5.JT83" west="KJ2.82.T987642.2"/>
  </puzzle>
  <puzzle id="h-57efe49284" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HQ" played="CK C3 C7 C2 C4 H2 CT D6 S5 S2 SA S6 S3 SK S4 SQ D8 D2 DK D9 H3 H8 H5 H7 SJ H6 S7 D3 D4 DQ D5 DT DA H4 DJ C5 HK HA C6 H9" themes="count-a-suit counting" rating="1250">
    <deal north="T8754.972.AQ72.3" east="Q2.KT43.K53.AJT7" south="AJ93.AQJ8.JT96.2" west="K6.65.84.KQ98654"/>
  </puzzle>
  <puzzle id="h-9d6330a7ed" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S5" played="HK H4 H8 H3 H5 S3 H2 HT CK C8 C3 C5 C2 D9 CA C6 D2 D6 D8 DQ S6 S5 SQ ST SK D3 S4 S7 H6 D5 HA S9 DA D7 DT DK D4 H7 DJ S8" themes="count-a-suit counting" rating="1250">
    <deal north="KQ2.KQ9765.76.65" east="T3.4.JT853.KQT72" south="AJ864.AJ82.KQ9.8" west="975.T3.A42.AJ943"/>
  </puzzle>
  <puzzle id="h-f7d8cd5cad" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D5" played="S2 ST SK S7 S3 H2 SQ SA HA H3 HT H6 HJ HK D3 H9 CA C8 C2 CJ C5 C9 CT CK SJ D5 S5 H4 C7 CQ D4 D9 H5 D8 DT H7 DA D6 D2 DJ" themes="count-a-suit counting" rating="1250">
    <deal north="KJ9643.K53.92.KJ" east="7.T2.J853.A76543" south="Q852.96.AKQT.Q98" west="AT.AQJ874.764.T2"/>
  </puzzle>
  <puzzle id="h-e3c056a6a3" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="HT H8 H4 HA D5 D7 DQ D9 DA S2 D8 C2 CK C5 C3 C6 SK S3 S7 S6 S4 S5 S8 S9 HQ H2 H5 HK HJ H9 C4 H7 C7 D2 CJ CT SQ SA C8 D3" themes="count-a-suit counting" rating="1250">
    <deal north="96.Q98.AKQ6432.6" east="KQT42.42.9.AKQJ4" south="AJ53.A75.JT85.T5" west="87.KJT63.7.98732"/>
  </puzzle>
  <puzzle id="h-f67af37771" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H7" played="DK D2 D5 DA SK S8 S2 S6 SA SQ S3 ST SJ H3 S5 D6 DQ D3 D7 D9 C5 C4 CQ C7 CA CJ C6 C9 DJ DT D4 H6 H9 H5 HA H4 H7 HQ HK H8" themes="count-a-suit counting" rating="1250">
    <deal north="AKJ94.A72.AT9.J7" east="Q8.Q43.KQ84.K865" south="7532.KJT96.32.94" west="T6.85.J765.AQT32"/>
  </puzzle>
  <puzzle id="h-a39ceb6c62" title="Count, and take 2 of 3" trump="S" lead="N" goal="2" hide="N E W" turn-up="SK" played="DK D5 D7 D3 DJ H2 D4 D9 S4 S3 SA SK H7 HK S7 HJ ST SQ S2 H3 CA C8 C2 C3 CJ CK C4 C6 H8 H4 S8 S9 CQ CT DT D2 C9 S5 H5 D6" themes="count-a-suit counting" rating="1250">
    <deal north="T874..AKQJ862.63" east="Q963.J2.5.AQJ975" south="AJ52.QT87.74.KT8" west="K.AK96543.T93.42"/>
  </puzzle>
  <puzzle id="h-3bbff5cba9" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SK" played="H6 H8 HA H2 H4 H7 HK HQ D6 D7 DA D2 HJ SQ H3 DJ CT C3 CA C2 S6 S2 SA S8 SK ST S7 S3 CK C6 C4 C5 CQ D8 C7 S4 D4 D5 DT DK" themes="count-a-suit counting" rating="1250">
    <deal north="AKQ.72.952.KQJT8" east="T8.KT963.QT86.63" south="J976.Q8.KJ7.A974" west="5432.AJ54.A43.52"/>
  </puzzle>
  <puzzle id="h-f0da55d0f2" title="Count, and take 2 of 3" trump="H" lead="W" goal="2" hide="N E W" turn-up="H8" played="SK S3 S7 S2 H2 H7 HK H3 HJ H4 H6 H9 HT H5 HQ D2 SA C9 S8 S5 C2 CT CQ C5 CA C8 C3 CJ SQ ST S4 D3 DQ D6 C4 DA CK C6 D9 C7 D4 D7" themes="count-a-suit counting" rating="1250">
    <deal north="3.97.A85432.KJT9" east="Q987.KJT.QJ7.AQ6" south="T52.8543.KT96.85" west="AKJ64.AQ62..7432"/>
  </puzzle>
  <puzzle id="h-02b5f8ece6" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="S7" played="D4 D2 DQ D6 SA S3 S5 S2 DA DJ D3 D7 DK S7 D5 HT HK HA S4 H3 CK C2 CJ C4 CA C3 H2 CT C5 CQ S9 SK H9 S6 HJ H4 C9 ST H5 H7" themes="count-a-suit counting" rating="1250">
    <deal north="K85.A97.T8543.T4" east="642.T.72.AK98765" south="AQJT.J3.AKQ9.Q32" west="973.KQ86542.J6.J"/>
  </puzzle>
  <puzzle id="h-ec956d8ca3" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D2" played="D5 D7 DK DA HJ HA H5 H2 DQ S2 D6 D2 SJ S4 S3 SQ HK H4 C2 H6 DJ D4 C3 DT SA S8 S6 H8 HQ HT C6 H9 C7 C5 CJ CQ C4 S5 CA S7" themes="count-a-suit counting" rating="1250">
    <deal north="3.9862.KT6.KQ984" east="AQ5.KQJ73.AJ32.7" south="J8.AT4.Q9854.AT5" west="KT97642.5.7.J632"/>
  </puzzle>
  <puzzle id="h-32eadf9dc7" title="Count, and take 2 of 3" trump="C" lead="S" goal="2" hide="N E W" facts="E:C2" turn-up="C2" played="D4 D8 DA D3 DT DQ DK DJ SQ S7 S2 SK S8 SJ ST S3 HJ HK H4 H2 HA H5 HQ H7 HT C3 C5 CJ D2 C7 CQ D6 SA S6 D5 C9 H9 C6 C8 CK" themes="count-a-suit counting" rating="1280">
    <deal north="A95432.54.AT.Q63" east="K86.Q2.Q963.T852" south="QJ.J7.K7542.AKJ4" west="T7.AKT9863.J8.97"/>
  </puzzle>
  <puzzle id="h-1a4e130573" title="Count, and take 3 of 3" trump="S" lead="N" goal="3" hide="N E W" turn-up="SJ" played="CJ CA C2 H5 C3 C9 S4 C4 D7 DT D5 DA HA S7 H4 H7 DQ DK D8 H2 HK H9 H3 SJ DJ S6 S8 ST HJ D2 H8 HQ C5 S3 SA C6 D9 SK C8 H6 CK CT" themes="count-a-suit counting" rating="1280">
    <deal north="K6.K84.KT.KQJ764" east="982.Q97.85.AT853" south="QT53.AJT632.A.92" west="AJ74.5.QJ976432."/>
  </puzzle>
  <puzzle id="h-2712764eac" title="Count, and take 4 of 4" trump="D" lead="S" goal="4" hide="N E W" turn-up="DT" played="CK CJ C3 C4 CQ D4 C2 C8 H7 H2 HA HT C9 C7 DK C5 H4 HJ H3 HK D6 S5 DA DT CA DQ CT H6 S4 S7 SQ SJ HQ D2 H5 S2 C6 S3" themes="count-trumps counting" rating="1280">
    <deal north="J.J2.A8532.A6532" east="KT943.A53.QT.984" south="A72.KT.J976.KQT7" west="Q865.Q98764.K4.J"/>
  </puzzle>
  <puzzle id="h-ee1c001c3f" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="DA" played="C4 CK C2 CA DQ D2 D3 DJ DA D5 D8 C5 DK D6 D9 S2 S7 S3 SA S6 H2 HK H5 H6 HA H7 HT H4 CQ D4 C3 S4 HJ C6 H9 H3 SQ SK S5 H8" themes="count-a-suit counting" rating="1300">
    <deal north="62.AK83.J.QJ9852" east="QJ97.J75.AKQ74.A" south="K3.T6.T652.T7643" west="AT854.Q942.983.K"/>
  </puzzle>
  <puzzle id="h-cd305f1319" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S7" played="H6 H4 HK H3 HA H7 H2 HJ H9 C2 H5 S8 CA C4 C5 CJ C8 C9 CK SK DK D2 D7 S2 S5 D3 SQ S3 CQ S6 C6 H8 DA S4 D4 D5 SA HT D6 S9" themes="count-a-suit counting" rating="1300">
    <deal north="Q8.J4.J652.AQT83" east="T963.AK9.A987.94" south="AJ7542.73..K7652" west="K.QT8652.KQT43.J"/>
  </puzzle>
  <puzzle id="h-a561a126c1" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HT" played="DA D9 D5 D3 D6 DK D4 DQ C3 C2 CK C8 C5 CQ C4 CA H5 H2 HK H7 SA S7 S4 S6 S2 ST SJ SK CJ D2 C7 H3 HA H4 S3 H8 H9 HT S5 HJ" themes="count-a-suit counting" rating="1300">
    <deal north="K86.T42.Q3.KJT65" east="A9532.K.AT762.Q8" south="QT7.QJ87.K9.9743" west="J4.A9653.J854.A2"/>
  </puzzle>
  <puzzle id="h-8c30ec68d2" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D3" played="DJ D2 D6 D3 DQ H4 D5 D7 DA C2 D8 D9 C6 C4 CA C5 HQ H2 H3 HA S2 S7 SK S6 CK C8 C7 C3 S4 S8 SA S9 H6 HJ H5 HK CQ S3 C9 S5" themes="count-a-suit counting" rating="1300">
    <deal north="Q97.QJ.T865.AJ93" east="KT54.9752.973.K5" south="86.K3.AKQJ4.QT86" west="AJ32.AT864.2.742"/>
  </puzzle>
  <puzzle id="h-22fcfc2314" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S7" played="DJ D6 D2 DA H5 H3 HK H4 S2 S4 SQ ST SK D3 S3 S5 H2 HJ HA HQ DK D8 H8 D4 H7 S6 H9 C2 C9 CQ C5 C6 C7 CT CJ C3 SA S8 S7 D5" themes="count-a-suit counting" rating="1300">
    <deal north="KQ7.T9852.A.KQ87" east="T.J3.JT97543.T52" south="AJ32.AK76.K6.AJ6" west="98654.Q4.Q82.943"/>
  </puzzle>
  <puzzle id="h-23e503befd" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SK" played="HA H8 H5 HQ H4 H9 HK S4 DA D9 D7 D4 D3 S3 D5 D8 C4 DT CA C8 CQ C2 C5 S6 HJ H6 C9 H2 S8 S2 SK S7 D2 H3 DK C3 SA C6 S5 SQ" themes="count-a-suit counting" rating="1300">
    <deal north="KT54.Q.AQ632.982" east="Q73.AT7432.9.K54" south="AJ986.J98.KJT75." west="2.K65.84.AQJT763"/>
  </puzzle>
  <puzzle id="h-d5c346d6dd" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" facts="N:C8" turn-up="C8" played="HA H2 H8 H3 H5 SQ HK H6 S4 S5 SA SK S9 D2 SJ ST DJ D3 D8 DQ CT C2 C6 CA HQ C7 HT H7 DA DT D5 DK D9 C9 D6 S6 S8 C5 H4 D4 HJ H9" themes="count-a-suit counting" rating="1300">
    <deal north="T5.J763.653.Q865" east="A96.AQ954.K8.A43" south="KQ.2.AQ9742.KJT7" west="J87432.KT8.JT.92"/>
  </puzzle>
  <puzzle id="h-d00eb6b276" title="Count, and take 3 of 3" trump="C" lead="S" goal="3" hide="N E W" turn-up="C2" played="ST S2 S4 S5 S7 SA SQ S3 C7 CK C3 C5 H4 H3 HJ HA DA D2 D4 D9 S8 C9 S9 SJ HQ HK H2 H5 C2 C8 H7 CA HT C4 H6 D3 CJ CQ D5 D6" themes="count-a-suit counting" rating="1300">
    <deal north="Q4.QT94.QT62.AK9" east="953.K3.K74.J6432" south="KJT7.J862.9.QT85" west="A862.A75.AJ853.7"/>
  </puzzle>
  <puzzle id="h-77e3ae2097" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SK" played="HK H9 H4 S3 DK D3 D6 S2 S4 S6 S8 S9 HQ H5 C9 HA C3 C4 CK CJ S7 SK C7 S5 DA H2 D7 SJ C2 D2 CA CT HJ ST HT D4 CQ C5 D5 H3" themes="count-a-suit counting" rating="1300">
    <deal north="K63..AKQT9542.J9" east="8.AKJ87632.3.A73" south="AT95.Q9.J876.QT4" west="QJ742.T54..K8652"/>
  </puzzle>
  <puzzle id="h-f9117938b4" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HJ" played="CK C4 C7 C5 CA C2 CT C9 DA D2 D5 D6 D3 DQ DK D9 HK H9 H2 HA H3 H4 HJ S9 SQ SA S2 S8 DJ H6 D4 S3 SK H5 S6 C3 HQ S7 C6 H7" themes="count-a-suit counting" rating="1300">
    <deal north="A9.2.AJT73.AK863" east="K542.A8763.Q2.42" south="8.KQT54.K854.QT7" west="QJT763.J9.96.J95"/>
  </puzzle>
  <puzzle id="h-43005f353a" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="H6 H7 HA H3 HJ HQ HK S4 D7 D2 DK D9 S7 S3 SK SA C4 CQ C8 C7 CA CT CJ C2 DA S6 D5 H8 HT S5 SQ D3 C9 S8 S9 CK H9 D6 C3 ST" themes="count-a-suit counting" rating="1300">
    <deal north="K54.7.QT8765.KJ7" east="AQ2.AJ8.2.965432" south="JT87.Q3.AKJ43.AQ" west="963.KT96542.9.T8"/>
  </puzzle>
  <puzzle id="h-f91bd5e7dc" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H9" played="CT C4 CA C6 H7 H4 HJ HQ D6 D8 DJ DA H2 H6 HT HA D5 D2 DK H3 HK H5 D3 C5 C7 S5 C9 C8 SK SA S2 S9 D4 C2 DQ C3 SQ S4 S3 S6" themes="count-a-suit counting" rating="1300">
    <deal north="A83.Q6.KT764.854" east="T762.KT873.8.A72" south="QJ95.A954.QJ95.6" west="K4.J2.A32.KQJT93"/>
  </puzzle>
  <puzzle id="h-67694b0814" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D8" played="D3 DJ DA D7 D6 DT DK C2 SK S9 S4 S2 SA SJ S5 D8 HK H7 H3 H4 H2 HT HA H5 CA CQ C6 CT C3 CK C7 S3 SQ DQ S7 H6 HQ D2 H9 HJ" themes="count-a-suit counting" rating="1300">
    <deal north="QT654.J54.A65.KQ" east="2.KQ82.QT87.J976" south="AK873.T7.K9432.T" west="J9.A963.J.A85432"/>
  </puzzle>
  <puzzle id="h-e48bf346f0" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S4" played="H2 H4 HJ H7 HA S5 H8 C3 D5 D7 DA DJ D4 S6 D2 DQ CK C5 C2 C4 CA C7 C6 CJ CT C8 C9 CQ S2 S9 SQ S3 DK S8 D6 H3 SJ SK H5 S4" themes="count-a-suit counting" rating="1300">
    <deal north="Q54.7.KT8532.875" east="JT83.KT82.Q7.962" south="AK72.4.A964.QJ43" west="96.AQJ9653.J.AKT"/>
  </puzzle>
  <puzzle id="h-fd6ecca57a" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H7" played="DK D4 D8 D3 DQ D2 DJ D5 DA D9 S4 H2 HQ H3 H4 H8 H7 H5 HK H9 S3 S8 SA S9 S2 D6 SQ SK C7 CJ C3 CT SJ HJ S6 C6 C5 CA C8 C2" themes="count-a-suit counting" rating="1300">
    <deal north="AJT52.Q72.53.QJ2" east="9.J53.AKQT76.543" south="Q763.AK64.942.AT" west="K84.T98.J8.K9876"/>
  </puzzle>
  <puzzle id="h-639d3449ed" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SK" played="D3 D2 DA D8 D4 D9 DK DQ DT H3 D5 S9 HK H9 H4 H2 HJ HT HA H8 CA C3 C4 C2 S4 S8 SA S2 SK S3 S6 SQ HQ S5 H5 C7 CQ CK C9 C6" themes="count-a-suit counting" rating="1300">
    <deal north="AK9.KQJ7.98.T864" east="T532.T9.KT73.Q52" south="J764.A6543.Q2.AK" west="Q8.82.AJ654.J973"/>
  </puzzle>
  <puzzle id="h-3c539734d5" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D2" played="HK H4 H3 HA S5 S6 S9 ST H6 H9 HQ HJ D3 D6 DQ D2 D4 D5 DJ DK CK C2 C3 C4 CQ CJ C6 C8 CA D8 C9 H2 HT DT H5 S2 S7 SA S3 SJ" themes="count-a-suit counting" rating="1300">
    <deal north="KJT.T863.Q984.J2" east="Q875.A9.T52.T963" south="A6.KQ752.AJ73.84" west="9432.J4.K6.AKQ75"/>
  </puzzle>
  <puzzle id="h-7441cf0640" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="C3" played="H8 H7 HT HK SK S2 SJ S5 S3 S4 SA S7 C6 C2 C3 C7 HQ D3 H4 HA SQ C9 CJ S9 C5 C4 H3 CK HJ C8 H5 D2 DA DJ D5 D4 DK CT DT D7" themes="count-a-suit counting" rating="1300">
    <deal north="42.QJ982.874.K97" east="AJ.7.AK963.QJ865" south="T975.T654.J.AT42" west="KQ863.AK3.QT52.3"/>
  </puzzle>
  <puzzle id="h-faf89b1be9" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S5" played="DK D6 D3 D4 D2 S4 D5 H7 H4 H8 HA H5 H9 H3 HK HT C2 C5 CA C4 C3 CQ C7 D8 CK C9 D9 C6 S3 S8 SJ S2 HQ S6 S9 H2 SA SQ S7 S5" themes="count-a-suit counting" rating="1300">
    <deal north="J7.QT8.AJT9853.5" east="T652.A97.4.AT863" south="AK93.53.KQ72.KQ4" west="Q84.KJ642.6.J972"/>
  </puzzle>
  <puzzle id="h-7761820b8b" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S3" played="SK S6 D5 S2 SA S7 D6 S3 SJ SQ D9 S4 C3 C5 CQ C2 C4 C8 C9 CJ CA CT D8 C6 HK H3 H5 H2 HA HT H6 H7 H4 D2 HQ S8 D4 DT DJ DA" themes="count-a-suit counting" rating="1300">
    <deal north=".AKJ84.KT965.AJ5" east="9432.T3.J32.KQT4" south="AKJT5.Q965.A8.82" west="Q876.72.Q74.9763"/>
  </puzzle>
  <puzzle id="h-85bfb8c227" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DJ" played="C5 C2 C9 CJ S6 S5 SA SQ SJ C3 S8 S7 H4 H3 HQ HA C4 CA D3 C6 D5 D7 D2 D9 H5 HT DQ H6 SK D4 S2 H2 CQ H7 D8 C7 DK DA D6 H9" themes="count-a-suit counting" rating="1300">
    <deal north="AJT432.9754.9.A2" east="Q.KJT32.KT853.93" south="K986.Q.AQJ7.KJ76" west="75.A86.642.QT854"/>
  </puzzle>
  <puzzle id="h-94192b680a" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H5" played="DT D2 DA D6 D7 D4 D9 D3 DK H4 HA D8 S4 S6 SA ST S9 SQ S2 C6 H9 H2 HT HQ C9 C5 C3 CQ CA C2 C4 C7 HK H7 H6 H3 CK D5 CT S3" themes="count-a-suit counting" rating="1300">
    <deal north="KQT.9864.32.JT54" east="J75432.A32.A7.73" south="6.KJT5.864.AKQ86" west="A98.Q7.KQJT95.92"/>
  </puzzle>
  <puzzle id="h-1a5e090f1b" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="SJ" played="H8 H2 HK HA C7 C6 CA C3 C4 D4 CK CQ D9 D2 DQ DK H3 H7 H9 H6 S3 S2 SQ ST SA SJ S5 S6 S9 C2 S8 S7 DJ D7 D3 D5 H4 D8 HQ D6" themes="count-a-suit counting" rating="1300">
    <deal north="AQ94.KJ543.KJ4.3" east="JT.A7.987.KJ9752" south="K853.QT98.A32.Q6" west="762.62.QT65.AT84"/>
  </puzzle>
  <puzzle id="h-2b282b2f13" title="Count, and take 3 of 3" trump="D" lead="S" goal="3" hide="N E W" turn-up="D5" played="DA D9 D2 D5 DQ S3 H5 D6 C2 C7 CJ CA DK D3 C8 S4 HJ H3 H4 HK CK CT C3 C9 CQ D8 C4 S7 H9 H7 HT H6 HA S5 H2 H8 HQ S8 S2 D4" themes="count-a-suit counting" rating="1300">
    <deal north="AQ854.K65.2.KQJ6" east="J62.J92.KT865.AT" south=".873.AQJ743.5432" west="KT973.AQT4.9.987"/>
  </puzzle>
  <puzzle id="h-692e935dbd" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H9" played="S8 S5 SQ S7 H4 HK H8 H3 HA C5 C2 H2 C4 C6 CJ C3 CK C9 C8 D2 SA S3 DJ S2 S6 S4 H5 S9 CA D3 C7 H7 HQ H6 D4 ST D5 DK D6 D8" themes="count-a-suit counting" rating="1300">
    <deal north="AT65.3.AT8.KQJ72" east="Q43.QT742.Q95.93" south="7.AKJ965.KJ.AT84" west="KJ982.8.76432.65"/>
  </puzzle>
  <puzzle id="h-f780990ab1" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S4" played="HK HT H3 H4 H5 HJ HA H2 CT CJ C5 C2 CK S2 C3 C7 HQ S6 H6 D2 SA S7 S3 S5 S8 S9 SQ D5 CQ D6 C4 ST D4 D3 DQ D7 D9 DT DJ DA" themes="count-a-suit counting" rating="1300">
    <deal north="A86.JT.T7.A86432" east="JT97.A963.KJ4.T7" south="KQ43.42.A32.KQJ9" west="52.KQ875.Q9865.5"/>
  </puzzle>
  <puzzle id="h-932aef5129" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H2" played="SK H4 S3 S4 D6 D7 D9 DK CJ C3 C2 CQ SJ S2 C5 SA C9 CK HT C6 DA D2 DT H3 H2 HJ H8 H5 SQ D5 S5 H6 HA D3 D8 H7 CA D4 C7 H9" themes="count-a-suit counting" rating="1300">
    <deal north="KQT872.JT.AK43.J" east=".84.QJ8652.T7653" south="A9653.K975.T7.92" west="J4.AQ632.9.AKQ84"/>
  </puzzle>
  <puzzle id="h-7456aa45fb" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D8" played="S5 SA S2 S6 C5 CT CQ CA SK D2 S8 ST CK CJ C2 C7 C9 D6 C3 HJ H4 H8 HA H6 S3 D3 SJ SQ H9 HT HK D9 S9 D4 D7 DT DA DJ D5 H2" themes="count-a-suit counting" rating="1300">
    <deal north="A.976.5432.K9854" east="J82.QT5432.76.JT" south="QT6.K8.AKT8.Q632" west="K97543.AJ.QJ9.A7"/>
  </puzzle>
  <puzzle id="h-fd14375616" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DJ" played="S5 SA S4 SJ CJ C5 C3 C4 C2 H3 CQ C6 H4 H9 HQ H7 H2 H8 HT HA S2 D5 S6 SQ HK D2 H5 S3 D3 D7 DK D8 S7 H6 SK DJ HJ D6 DQ DA" themes="count-a-suit counting" rating="1300">
    <deal north="T87532.A9.K96.64" east="A.KQ62.Q85.JT972" south="K964.873.AT432.5" west="QJ.JT54.J7.AKQ83"/>
  </puzzle>
  <puzzle id="h-af6bec9b00" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D8" played="SA S4 S3 S7 S9 C4 SQ SK CA C6 CJ C3 C7 CT CK CQ D5 D2 D9 DQ SJ D3 S6 C2 DK D7 D8 D4 DJ DA C5 H5 H2 H3 HQ HA H7 HJ H4 H9" themes="count-a-suit counting" rating="1300">
    <deal north="AJT952.Q95.Q4.T6" east="4.AT87.KJ653.KJ4" south="Q863.KJ2.AT72.Q3" west="K7.643.98.A98752"/>
  </puzzle>
  <puzzle id="h-e4a7c9b06a" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H9" played="H5 H2 D3 H7 DA D4 D2 D5 D9 C8 DJ DK SK S5 S2 S6 SQ C6 S3 HJ CA C2 C7 CJ C4 CT H4 CK DQ H3 D7 S7 H6 HA S8 H8 C3 CQ H9 HT" themes="count-a-suit counting" rating="1300">
    <deal north="AKQT987..K53.QT2" east="5.Q9874.AQT96.76" south="J432.KT653.4.KJ8" west="6.AJ2.J872.A9543"/>
  </puzzle>
  <puzzle id="h-950be30b22" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S5" played="H6 H4 HK HA D3 D4 DT DK H2 HT HQ H9 H8 C4 H3 S2 D5 D2 S4 D6 C8 C2 C3 CJ S3 S7 ST SJ D7 DQ S8 D8 C6 CQ C5 CA SA S9 H5 S5" themes="count-a-suit counting" rating="1300">
    <deal north="T.KJ532.AK986.Q2" east="QJ52.AT.J753.753" south="AK63.Q876.Q42.AJ" west="9874.94.T.KT9864"/>
  </puzzle>
  <puzzle id="h-a6d53eeb32" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="HA" played="C3 C9 CK C5 H6 H7 H2 H5 S3 S6 SK S4 S2 SJ SA H3 H4 HQ HK HA CQ C2 CT CA SQ S5 D2 S7 C8 H9 C4 D6 D8 DQ D9 D5 DK DT DA D3" themes="count-a-suit counting" rating="1300">
    <deal north="6.432.KQ72.J6432" east="KT972.Q5.JT96.T9" south="QJ4.KJ86.A5.AK87" west="A853.AT97.843.Q5"/>
  </puzzle>
  <puzzle id="h-9b0eb363fe" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H3" played="DK D2 D6 D7 DA D5 D8 H2 H4 HA H7 H6 SA S4 S2 S5 SQ SK S3 ST H9 HT HJ D3 C6 C3 CA C7 C2 CJ CK CQ CT S6 C4 HK DQ H5 D4 S7" themes="count-a-suit counting" rating="1300">
    <deal north="K74.987.52.A9542" east="9832.KT6.QJ86.J7" south="T5.QJ5432.7.KT86" west="AQJ6.A.AKT943.Q3"/>
  </puzzle>
  <puzzle id="h-879e3f8ff6" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HK" played="CK C2 C6 C3 CA CJ C8 C7 C5 H3 C9 D5 SK S9 S3 S8 SQ HT S4 SJ DT D6 D3 DA SA D2 S5 H2 D9 D8 D7 H5 HQ H7 H4 DJ HA H8 HJ CT" themes="count-a-suit counting" rating="1300">
    <deal north="AKQT62.J43.A8.J2" east="9.T.KQJT72.QT986" south="7543.AKQ65.65.73" west="J8.9872.943.AK54"/>
  </puzzle>
  <puzzle id="h-7cf5543066" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H4" played="C7 C6 CK C9 CA CT C2 H2 SK S4 S6 S5 SJ C3 S8 S7 SA H5 S9 C8 D6 D2 DK D5 CQ H6 C4 DT DQ DA H4 D3 HQ H3 HJ H7 HA D4 D8 H9" themes="count-a-suit counting" rating="1300">
    <deal north="AKQJ32.J62.Q85.6" east="4.T975.A96.AK543" south="T986.AKQ84.T2.T9" west="75.3.KJ743.QJ872"/>
  </puzzle>
  <puzzle id="h-b3ec4c9fd0" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" turn-up="S2" played="H5 H2 HJ HQ D9 D3 DT D4 DA D8 D5 DK C9 C5 CA C3 CJ CQ C2 C6 S3 D2 SQ SA HA H6 H9 S4 SK S2 S5 D6 CT C7 CK C4 H7 HK S6 H3 C8 ST" themes="count-trumps counting" rating="1300">
    <deal north="KQ9764.J.84.T865" east="AT2.AQ843.95.AJ7" south="J853.T765.K3.KQ3" west=".K92.AQJT762.942"/>
  </puzzle>
  <puzzle id="h-b4376256f6" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H8" played="DK D2 D4 D3 DJ D5 D6 D9 DA HJ D7 C5 S8 SJ SA S2 H5 H7 HQ H2 HA H4 H3 C2 SQ SK S3 S5 CJ CQ CK CA ST H9 S6 C3 CT H6 C6 C4" themes="count-a-suit counting" rating="1300">
    <deal north="QT984.AQJ.52.A74" east="KJ.T942.T764.JT8" south="A763.K8653.93.Q5" west="52.7.AKQJ8.K9632"/>
  </puzzle>
  <puzzle id="h-e4fcb0612a" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D2" played="H3 H6 HA H2 H4 HQ H8 ST C3 C2 CJ CA S3 S4 SJ SQ D9 DJ D4 D3 SK S6 S2 SA DA H5 D2 D8 DK C6 D5 DQ CK C9 C4 C5 CQ S5 C7 H9" themes="count-a-suit counting" rating="1300">
    <deal north="64.KQ2.7542.T743" east="J872.T983.Q83.52" south="AQT.6.AKT96.KQJ8" west="K953.AJ754.J.A96"/>
  </puzzle>
  <puzzle id="h-7a7f960818" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D2" played="HQ H2 S3 HA D5 H8 C6 D6 DA D2 S2 C8 CK C2 C5 CJ CQ C3 C7 ST CT D4 C9 H3 DK S7 H4 D3 S9 S8 SJ S5 HK D8 H6 H9 DQ D7 HT H5" themes="count-a-suit counting" rating="1300">
    <deal north="A872.QJT98..A975" east="KQJT.K75432..J86" south="53..AQJ9863.KQT4" west="964.A6.KT7542.32"/>
  </puzzle>
  <puzzle id="h-29fcb29d6a" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D3" played="CT CA C2 C9 D7 D8 D3 DT CK D5 C5 H6 DA H4 D2 DJ DK S4 D4 DQ S5 S6 SA SJ HT H2 HQ HK H5 H7 C3 H3 S2 SQ SK S8 ST C6 S3 C4" themes="count-a-suit counting" rating="1300">
    <deal north="A932.T976.6432.9" east="QJ.2.QJT.KQJT743" south="KT75.AQ3.AK975.A" west="864.KJ854.8.8652"/>
  </puzzle>
  <puzzle id="h-6c88772221" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H8" played="S6 S7 SK S4 H5 H2 HT HK DK D3 D2 D9 DA D6 D4 H3 S2 H9 S5 S8 CK C7 C4 CA S3 C2 SA H6 C6 C8 CQ H4 DQ D5 C9 D8 HA H8 S9 C3" themes="count-a-suit counting" rating="1300">
    <deal north="QT9632.T3.9.AJ98" east="7.K9.AKJT8.KQT32" south="AKJ5.AQ754.Q63.7" west="84.J862.7542.654"/>
  </puzzle>
  <puzzle id="h-2393e72d52" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C5" played="H4 H2 HQ HA S7 S4 SA S3 S2 SQ SK S5 SJ C4 S6 H8 H3 HK C3 H7 CK C2 C6 C8 CA C5 CQ D3 CJ C7 D5 D7 DA D4 D6 D8 DQ DK D9 DT" themes="count-a-suit counting" rating="1300">
    <deal north="AT862.K52.T873.8" east="Q3.Q8.AQJ2.AKJ93" south="KJ97.AJ7.K4.T752" west="54.T9643.965.Q64"/>
  </puzzle>
  <puzzle id="h-d54dd9b70a" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H5" played="SA S2 S5 SQ S6 SK S7 C5 D6 D4 DQ DK C9 C3 CQ CK H5 H6 HQ H4 HA C4 H2 H9 D8 DJ D2 DA SJ H3 S9 D3 DT C6 D5 HK C2 C7 CA H7" themes="count-a-suit counting" rating="1300">
    <deal north="K2.AQT3.T986.J73" east="T975.4.J4.AQT864" south="Q.J8752.Q7532.K5" west="AJ8643.K96.AK.92"/>
  </puzzle>
  <puzzle id="h-97a5bf3fa7" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="H5" played="C7 C5 CJ CK S9 S3 SQ SA DK D5 DT D8 DA H2 DQ D7 H9 HJ HK H7 HA D2 H5 H6 CA CQ C2 C4 S2 S7 ST S6 SK HQ S5 D3 CT H3 D4 C3" themes="count-a-suit counting" rating="1300">
    <deal north="KJT94.9852.5.K32" east="63.QJ6.QT.T98764" south="Q852.AKT43.87.A5" west="A7.7.AKJ96432.QJ"/>
  </puzzle>
  <puzzle id="h-72cc7300f3" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="HT" played="C3 C2 CT CK S5 ST S2 S9 C4 C9 CJ H4 S3 SQ S4 SA DA D3 D6 D2 DK D4 D8 D7 CA HT C5 S7 DQ D9 DT H6 HJ HK HA H3 HQ H5 H7 D5" themes="count-a-suit counting" rating="1300">
    <deal north="A9.J76.AK.AQJT76" east="KJ653.KT4.Q543.K" south="QT.AQ92.986.8543" west="8742.853.JT72.92"/>
  </puzzle>
  <puzzle id="h-1085f11ab8" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DA" played="HJ H6 HA HT H8 S3 H2 D6 CK C4 C2 C8 CJ C9 C3 D5 S5 SK S2 S4 SA S8 S6 D8 HK D9 H3 C5 CA D4 C7 H4 SQ D2 DJ S7 HQ DT DK DA" themes="count-a-suit counting" rating="1300">
    <deal north="AKJ7.6.T96.AKQJ6" east="QT982.A83.K74.94" south="643.T.AQ32.T7532" west="5.KQJ97542.J85.8"/>
  </puzzle>
  <puzzle id="h-8c4a287567" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DA" played="H7 HA H4 H3 CK C4 C2 C5 DQ D2 D7 D3 CJ C6 C3 C8 CA D6 C7 S2 HK H6 H2 D5 SQ SK S9 S4 SA D4 S6 ST HQ H8 C9 H5 DA D8 DT S3" themes="count-a-suit counting" rating="1300">
    <deal north="QJT.A.QJT5.AKQJ9" east="AK853.K954.62.64" south="9.Q63.AK974.T732" west="7642.JT872.83.85"/>
  </puzzle>
  <puzzle id="h-a9a1714ff5" title="Count, and take 2 of 3" trump="S" lead="S" goal="2" hide="N E W" turn-up="S3" played="D7 D3 DQ D2 SK S3 S6 S8 SA S4 S5 H4 HA H3 H2 H6 HK H5 HJ H7 D5 D4 DA DJ DT DK D6 C2 CK C9 C6 C3 CA CJ C7 C5 HT S2 H8 D8 D9 ST" themes="count-trumps counting" rating="1300">
    <deal north="AKJ72.AK.Q965.J9" east="T43.Q853.42.T762" south="Q965.J2.AT87.Q53" west="8.T9764.KJ3.AK84"/>
  </puzzle>
  <puzzle id="h-adf579a9f3" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="SA" played="D9 H2 DK D5 H4 H7 HQ H3 H5 HT HA HK HJ S9 H6 C4 CA CJ C5 C6 DQ DA S2 D2 S5 SK SA S3 ST S4 S7 D3 C7 H8 CK D4 SQ D6 C2 S6" themes="count-a-suit counting" rating="1300">
    <deal north="AT9.K7.Q5.AQ9732" east="8643.Q865.AJT9.J" south="QJ752.T32..KT854" west="K.AJ94.K876432.6"/>
  </puzzle>
  <puzzle id="h-11b154b2a3" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DJ" played="ST S4 S3 SQ D7 D3 DQ DA D4 DJ C3 C5 DK C4 C6 D5 S6 SJ SA S2 HA H8 H7 H5 H4 HQ H9 HT DT D2 S5 H2 S9 D6 S7 C7 C2 C8 C9 CJ" themes="count-a-suit counting" rating="1300">
    <deal north="KJT75.KT5.3.K843" east="A4.AJ6432.Q.9765" south="9832.Q8.AT954.AJ" west="Q6.97.KJ8762.QT2"/>
  </puzzle>
  <puzzle id="h-0addbcc9f7" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S6" played="CK C5 C2 C7 SK S3 S8 S2 CA S4 C4 H5 DK D8 D4 D2 DA DJ D6 D3 H4 H3 HJ HQ H6 HT HA H9 SA S6 S5 D5 CQ S7 C3 H2 SJ SQ D9 H8" themes="count-a-suit counting" rating="1300">
    <deal north="A8.A83.J8.QJ9642" east="J9762.J95.Q764.7" south="KQT5.Q6.32.AKT83" west="43.KT742.AKT95.5"/>
  </puzzle>
  <puzzle id="h-5946eae881" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="HA" played="D7 D2 DA DQ D5 DK D3 D4 H4 H8 H6 H2 DJ H7 D6 S5 C5 CQ C6 C3 CA C8 C4 C2 SK S6 S3 SA CK H9 C9 S4 SQ H3 SJ S7 HA HT C7 HJ" themes="count-a-suit counting" rating="1300">
    <deal north="AT87.76.42.KJ752" east="KQ92.J92.A965.AQ" south="65.AK543.KQ.T986" west="J43.QT8.JT873.43"/>
  </puzzle>
  <puzzle id="h-b46e3e5027" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="DA" played="H7 H4 H2 HA SK S7 S4 S5 S2 D9 S6 S8 HQ HK D2 H3 CK C6 C7 C2 CJ D6 C8 H8 DA DJ D4 D5 S3 C9 SA DT CA D8 CT HT H5 H6 D3 C3" themes="count-a-suit counting" rating="1300">
    <deal north="KQT932.A53.A86.6" east="7.QJ976.QJ9.T987" south="AJ64.KT84.K743.2" west="85.2.T52.AKQJ543"/>
  </puzzle>
  <puzzle id="h-21acb29ff7" title="Count, and take 3 of 3" trump="C" lead="N" goal="3" hide="N E W" turn-up="CJ" played="DK S3 D3 D2 S5 S4 SQ S2 SA S8 S6 S9 ST C6 SJ H4 H3 H6 HA H2 C4 C2 CJ CA DA C3 D4 D5 CK C5 C7 D6 CQ C8 D7 HJ H5 HK H7 D9" themes="count-a-suit counting" rating="1300">
    <deal north="KJ65.J6.AKJT96.A" east="943.AT954..KQ943" south="AQT7.K2.Q43.T852" west="82.Q873.8752.J76"/>
  </puzzle>
  <puzzle id="h-a524d3c318" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DJ" played="CK C2 C5 CJ CA CQ C6 D2 HA H8 H3 H6 HJ S2 H4 HK C9 D4 C3 H7 HQ D3 HT S5 S9 SA S6 S8 S3 C7 SK S7 H9 D6 D9 DQ DA DJ D8 D5" themes="count-a-suit counting" rating="1300">
    <deal north="972.8.T863.AKT43" east="AQT43.T743.95.Q2" south="65.K6.AKQ7.98765" west="KJ8.AQJ952.J42.J"/>
  </puzzle>
  <puzzle id="h-4e59e6ab90" title="Count, and take 1 of 3" trump="C" lead="E" goal="1" hide="N E W" turn-up="CQ" played="S2 S4 S9 ST SK SA C8 C9 HA H8 H5 H4 H7 HJ C4 H6 S5 CJ D5 S3 D6 D8 C2 D4 SQ SJ D2 C7 H2 C3 C5 HQ CA D3 CT C6 D9 D7 DA CQ S8 CK" themes="count-a-suit counting" rating="1300">
    <deal north="KQT8763.J8..Q632" east="AJ52.5.KJ94.AK54" south="4.KQ64.QT7632.J8" west="9.AT9732.A85.T97"/>
  </puzzle>
  <puzzle id="h-a957b149db" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SK" played="CJ C9 CA C8 C2 C7 CQ S2 SJ S5 S4 SA H8 H5 HK H6 H2 HT H4 H9 DK D3 D6 DA H3 D2 S3 HQ D5 D4 D9 DT SK S6 S8 S7 DQ C3 D7 C5" themes="count-a-suit counting" rating="1300">
    <deal north="JT82.AQ95.J764.9" east="75.KJ732.A9.AT52" south="KQ94.T6.KQT82.87" west="A63.84.53.KQJ643"/>
  </puzzle>
  <puzzle id="h-b4ea9545f0" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D9" played="D6 D5 S7 D8 S2 SQ SK SJ HT HQ HJ H5 CK C2 C4 CA H2 H3 D2 H7 SA D4 S3 H4 DA DT C3 D3 DK S4 H6 D9 C8 C6 CQ CJ CT DJ C7 C9" themes="count-a-suit counting" rating="1300">
    <deal north="KT8543.T2.T5.A96" east="J7.KQ8643..KQT53" south="A962.J.QJ9832.J2" west="Q.A975.AK764.874"/>
  </puzzle>
  <puzzle id="h-13c19aff86" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H2" played="S2 S7 SA S9 S3 SQ S4 SK CA C3 C6 C2 C8 CQ H3 CJ DK D2 D3 DT DA D8 D6 H5 SJ H2 S5 C4 HA H4 H7 HJ D4 D9 DQ HK CK H6 H8 C7" themes="count-a-suit counting" rating="1300">
    <deal north="AJT63.KJ5.T.KQ53" east="Q9.A632.AKJ754.6" south="8542.Q984.982.J2" west="K7.T7.Q63.AT9874"/>
  </puzzle>
  <puzzle id="h-2befa9c7bc" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S3" played="C3 C7 CQ C6 C2 S3 C9 C8 HK H7 H3 H4 HA H2 CT H9 H5 H8 S9 HQ DT DA D4 D3 S2 S7 SJ SA DK S4 D6 D5 C4 D8 CA D2 SK D7 S6 ST" themes="count-a-suit counting" rating="1300">
    <deal north="8642.Q94.A.KQ542" east="T73.AKJT65.864.6" south="KQJ5.872.53.AJ93" west="A9.3.KQJT972.T87"/>
  </puzzle>
  <puzzle id="h-edb67ab343" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="CQ" played="HK HQ H2 H8 HT C2 H3 H9 SQ S8 S4 S2 ST S9 SK S6 C7 C9 C4 C3 D4 D3 DQ DA SA CK S3 D2 D6 DK C5 D9 CA C8 D7 C6 H4 CT H6 D5" themes="count-a-suit counting" rating="1300">
    <deal north="QJT53.Q.KT53.642" east="98.75432.Q2.AJ53" south="AK74.98.AJ9.QT87" west="62.AKJT6.8764.K9"/>
  </puzzle>
  <puzzle id="h-cf60c4c386" title="Count, and take 2 of 3" trump="C" lead="W" goal="2" hide="N E W" turn-up="C3" played="SA S3 S4 S9 S7 SJ SK SQ S6 H4 S2 C2 H2 H6 HT HJ D6 DJ D4 D7 CQ CA C6 C9 HQ H7 HA H5 H3 HK H9 DT CJ C5 C3 S5 DA D5 DQ D2 H8 C8" themes="count-trumps counting" rating="1300">
    <deal north="J3.K852.AJ.QJT42" east="K64.Q96.9854.A85" south="Q9.T74.KQT7.K763" west="AT8752.AJ3.632.9"/>
  </puzzle>
  <puzzle id="h-021dd537e0" title="Count, and take 3 of 3" trump="C" lead="W" goal="3" hide="N E W" turn-up="C8" played="HK H5 H2 H7 HQ C3 H3 H9 S7 ST SA S6 HT H8 CT H4 SQ D2 S3 SK D6 D4 DQ DK DA D3 D5 C2 C4 C8 C5 CK SJ C6 S5 D8 CQ CA C7 D7" themes="count-a-suit counting" rating="1300">
    <deal north="QJ9742.5.754.KT3" east="T.J6432.Q2.Q9642" south="A853.T97.AKJ.AJ8" west="K6.AKQ8.T9863.75"/>
  </puzzle>
  <puzzle id="h-0ba4b80a56" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S3" played="C4 C3 CK C8 C2 C7 CQ C9 CA S9 C5 D5 SJ S5 S2 SA D2 D3 DK DA H7 H2 HJ HA H3 HK H4 H5 HT S4 H6 D8 D6 DQ S7 DT ST SQ S6 D4" themes="count-a-suit counting" rating="1300">
    <deal north="J9.QJ865.Q743.93" east="T875.A3.K8.KJT52" south="KQ32.KT97.AT5.87" west="A64.42.J962.AQ64"/>
  </puzzle>
  <puzzle id="h-76cc3795d0" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D2" played="HK H9 H4 H3 H2 D7 H5 H7 CA CT C2 C5 C4 CQ CK CJ DK D3 DJ D8 DQ D5 DA S5 S2 S8 S6 S3 SJ S7 SQ SA C3 S9 C9 D6 SK S4 H6 D4" themes="count-a-suit counting" rating="1300">
    <deal north="AT42.9.AJ7.A8643" east="J985.AJT654.8.QT" south="76.73.KQT42.K972" west="KQ3.KQ82.9653.J5"/>
  </puzzle>
  <puzzle id="h-1e4f88f0fe" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D6" played="SK S2 S4 S6 SQ S9 S5 S8 SA ST H6 D4 C6 C3 C8 CK H9 H3 HK H2 HA H4 H7 H5 C5 SJ CA C9 D2 D5 DJ DQ HQ D7 H8 C7 DT D6 D8 DK" themes="count-a-suit counting" rating="1300">
    <deal north="86.J853.654.QJ96" east="AKQ73.AK.J8.T753" south="JT92.QT42.AKQ3.8" west="54.976.T972.AK42"/>
  </puzzle>
  <puzzle id="h-7b1d022ba0" title="Count, and take 3 of 3" trump="H" lead="W" goal="3" hide="N E W" turn-up="H3" played="CK C3 C7 C8 C2 H4 C9 CJ S8 SK SA S5 H6 H2 H9 HT DA D3 D4 D2 D9 D7 DK D5 DJ H5 D6 S2 SQ HK S4 C4 DQ H3 H7 S3 C5 S6 CA H8" themes="count-a-suit counting" rating="1300">
    <deal north="QJ98763.954.52.3" east="K.KT.AQT986.AT97" south="AT42.AJ863.73.J8" west="5.Q72.KJ4.KQ6542"/>
  </puzzle>
  <puzzle id="h-44a6fd22e7" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="DA" played="D3 DK S3 D4 SJ SA S2 S6 CA C3 C8 C6 CJ CK C9 H4 C7 CT D6 C2 SK ST S4 D2 D5 D9 C4 D7 SQ H3 S7 D8 H2 H6 HQ HJ HK DT H5 H8" themes="count-a-suit counting" rating="1300">
    <deal north="KQJ95.A864.K96.6" east="AT3.KQ73..AQJ542" south="8742.J.AJT74.K73" west="6.T952.Q8532.T98"/>
  </puzzle>
  <puzzle id="h-d219a6f3d0" title="Count, and take 3 of 3" trump="H" lead="E" goal="3" hide="N E W" turn-up="HQ" played="S4 SQ S3 S5 CK C2 C5 C3 H2 H3 HQ H8 H6 H9 HK H5 CA H7 C6 C4 DK D6 D4 D2 DA DT D8 D3 S9 SA S2 S8 CQ HJ C9 D5 DQ HT D7 C7" themes="count-a-suit counting" rating="1300">
    <deal north="A5.Q64.T6.QJ8765" east="JT642.J98.Q84.43" south="KQ8.AKT2.32.AKT9" west="973.753.AKJ975.2"/>
  </puzzle>
  <puzzle id="h-7a8da513f0" title="Count, and take 2 of 3" trump="D" lead="N" goal="2" hide="N E W" facts="W:DJ" turn-up="DJ" played="HJ H3 HA H6 SK S8 S3 S2 DQ D3 D2 D8 SA D5 S4 S5 D6 D9 DT DK H7 HT HQ H5 C3 CQ C2 C4 SQ S6 C5 S9 S7 SJ D7 H2 C7 H4 CK C6 ST" themes="count-a-suit counting" rating="1300">
    <deal north="943.KQJ9842.92.3" east="QT752.53.T8.AKQ8" south="AKJ6.A7.AKQ4.J62" west="8.T6.J7653.T9754"/>
  </puzzle>
  <puzzle id="h-54eb135fbd" title="Count, and take 3 of 3" trump="H" lead="N" goal="3" hide="N E W" turn-up="H8" played="CA C3 C4 C2 CT CK C6 C5 D6 D2 DQ DA CQ H4 C8 D5 DK D4 D8 D3 S7 SJ SQ SA D9 D7 DJ H9 SK S3 S2 H2 HK H8 H3 H5 HA HQ C7 H6" themes="count-a-suit counting" rating="1300">
    <deal north="AT93.3.A93.AQJT7" east="742.T654.KT76.K3" south="J.AKJ72.J42.9864" west="KQ865.Q98.Q85.52"/>
  </puzzle>
  <puzzle id="h-a1a3956ba1" title="Count, and take 3 of 3" trump="D" lead="E" goal="3" hide="N E W" turn-up="D5" played="HA H9 H5 HT H4 C7 H6 HQ S7 ST SJ S2 D2 D3 DT D6 DJ D8 DQ DK CA CK C2 CJ C6 D5 C4 CQ HK H2 S4 H7 S3 C9 SA D7 CT S6 H3 D4" themes="count-a-suit counting" rating="1300">
    <deal north="K98763.KQT.JT5.K" east="T.AJ8432.986.942" south="AQJ54.9.AQ42.QJ7" west="2.765.K73.AT8653"/>
  </puzzle>
  <puzzle id="h-e9202e45b8" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SQ" played="DK DJ D3 D2 DA S7 D4 DT CK C2 C6 C3 C4 C7 CJ CT S4 S2 SA S3 ST SJ SQ S6 DQ D5 C5 D6 CA D7 C8 SK HA H6 H7 H2 H4 HK H8 HT" themes="count-a-suit counting" rating="1300">
    <deal north="AT87.QT2.J.KQ854" east="KJ3.AJ543.643.72" south="Q954.K6.QT2.AJ96" west="62.987.AK9875.T3"/>
  </puzzle>
  <puzzle id="h-5446e1d348" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S4" played="DK D4 D3 D8 DA D7 D5 DT C6 C5 CK CA H8 H3 H6 H9 DJ S4 D2 DQ CQ C7 C9 C2 CJ C8 S2 S9 HJ H4 H5 S3 S7 H2 SQ SA CT" themes="count-trumps counting" rating="1320">
    <deal north="QT4.874.T8.AQJ43" east="A5.T53.AK62.T876" south="KJ87632.6.Q74.95" west="9.AKQJ92.J953.K2"/>
  </puzzle>
  <puzzle id="h-1a06cc8dc7" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="SA" played="CT C7 C2 CA HK H2 H6 S3 C3 S2 C6 C9 D3 D9 DA D2 ST D4 SA S4 HJ H8 H4 C4 HA S7 H7 C5 CK S5 D5 DT SK D6 S6 S8" themes="count-a-suit counting" rating="1320">
    <deal north="A62.AKQJ53.QT3.A" east="9874.82.9.KQJT86" south="KQJT5.T9764.A.97" west="3..KJ876542.5432"/>
  </puzzle>
  <puzzle id="h-17b9c1275b" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="CJ" played="H5 H3 HK HA D6 DA D5 D4 HQ C2 H7 D2 D7 DJ DK C3 S3 S2 S7 S8 SA S9 S4 C4 CK CJ C8 C5 CQ D3 CA C7 SQ SK C6 S6" themes="count-a-suit counting" rating="1320">
    <deal north="Q93.QJ6542.A.A83" east="K542.3.Q975.9752" south="7.KT987.J4.KQT64" west="AJT86.A.KT8632.J"/>
  </puzzle>
  <puzzle id="h-531489407b" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="C3" played="SA S8 S2 SJ S6 D3 SQ SK C5 CA C8 C7 D4 D5 DQ DA C3 H5 CK CQ DK D2 DJ D7 HK H2 H6 H8 HA H3 H9 HJ HQ S4 HT S3 H4 S5" themes="count-trumps counting" rating="1320">
    <deal north="8.AKQ74.K53.K982" east="Q7542.32.QT62.Q7" south="KJ.T96.AJ.JT6543" west="AT963.J85.9874.A"/>
  </puzzle>
  <puzzle id="h-5a13d14f98" title="Count, and take 4 of 4" trump="D" lead="N" goal="4" hide="N E W" turn-up="D6" played="CK C2 C4 C7 CQ D8 C3 S7 S4 ST SJ S9 SQ D2 S2 SA DQ H6 D3 D4 HJ H7 HT HA H3 H2 H8 HK DT D5 D9 S3 DA D6 C5 S5" themes="count-a-suit counting" rating="1320">
    <deal north="9.J2.Q92.AKQ9865" east="K65432.Q9876.8.2" south="AT.KT.AKJT3.JT43" west="QJ87.A543.7654.7"/>
  </puzzle>
  <puzzle id="h-edd1271454" title="Count, and take 1 of 3" trump="H" lead="N" goal="1" hide="N E W" turn-up="HA" played="DT DA D9 S4 D2 H9 HJ D3 CK H2 C8 C3 S2 S5 SK S6 C5 C2 H4 CT SQ SA S3 S9 D4 C7 H6 D6 HA H7 H3 HT CA S8 S7 C9 C4 D7 H5 CQ D5" themes="count-a-suit counting" rating="1340">
    <deal north="Q82.742.KJT8763." east="A75.K53.AQ542.T8" south="KJT3.QT9.9.Q9753" west="964.AJ86..AKJ642"/>
  </puzzle>
  <puzzle id="h-43afed8b9b" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S9" played="CA CQ C2 S9 DJ D5 DA D3 ST S5 SQ S3 SA S4 S2 H2 DK S6 D6 C5 H8 H5 HJ HA HT H6 H9 HQ HK H4 C3 S7 CK C6 D2 C4" themes="count-a-suit counting" rating="1370">
    <deal north="AQ9.AT4.KQJ9842." east="8643.86.5.AJ9743" south="KJT72.95.AT76.KQ" west="5.KQJ732.3.T8652"/>
  </puzzle>
  <puzzle id="h-f2c30d9c44" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="SJ" played="C6 C3 CQ CT CA CJ C4 SQ HK H2 H7 H8 H3 S8 H6 HT D7 D9 S2 D2 CK SA C2 DQ H4 D4 HA S5 S9 H5 D5 ST SK S6 D3 D6" themes="count-a-suit counting" rating="1370">
    <deal north="AQ.KQ9543.AK32.3" east="8.2.JT87654.AQ72" south="KJT43.AJ76.Q9.JT" west="97652.T8..K98654"/>
  </puzzle>
  <puzzle id="h-2466d89185" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S9" played="D3 DA D5 D6 S4 S2 SA ST S6 SQ SK C2 HA HT H2 H5 H3 HK H6 HJ DK DT D2 S3 C7 C3 C9 CT DQ S5 D7 C5 H4 C4 HQ CJ" themes="count-a-suit counting" rating="1370">
    <deal north="K8543.A9743.A.76" east="2.KT.K9875.A8432" south="AJ976.Q862.T6.95" west="QT.J5.QJ432.KQJT"/>
  </puzzle>
  <puzzle id="h-069f26ca52" title="Count, and take 4 of 4" trump="C" lead="S" goal="4" hide="N E W" turn-up="CT" played="CQ C5 C6 CT CA CJ C3 S3 HK H3 H4 H5 HA HJ H6 S6 HQ D3 H7 ST D9 D6 D4 DJ DQ D8 DT C7 SJ SQ C2 S4 HT S5 H8 D2" themes="count-a-suit counting" rating="1370">
    <deal north="J82.98764.4.8763" east="QT63.5.AKQJ752.T" south=".AKQT2.98.AKQ942" west="AK9754.J3.T63.J5"/>
  </puzzle>
  <puzzle id="h-4c10886a5c" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S9" played="D5 D8 DQ S2 CK C2 C3 C4 C5 C7 CJ CT S4 S6 ST SJ HJ H3 HA H4 DA S3 D2 H6 S9 S7 S8 SA H2 HK H5 H8 C6 D3 CA H7" themes="count-a-suit counting" rating="1370">
    <deal north="T9532.KT4..KQ865" east="J7.J5.J975432.72" south="KQ84.Q863.8.AJ93" west="A6.A972.AKQT6.T4"/>
  </puzzle>
  <puzzle id="h-d9c101aba8" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="CT" played="HK H7 H5 H6 HA H9 H3 HT CA C3 C2 C7 CJ CK C4 CT SJ SK SA S4 SQ C9 S6 D3 D2 D4 D8 DJ DQ DA D9 D5 H2 S7 HQ S2" themes="count-a-suit counting" rating="1370">
    <deal north="4.AKJ42.AT62.AJ9" east="JT976.97.K94.K63" south="K.Q853.853.Q8542" west="AQ8532.T6.QJ7.T7"/>
  </puzzle>
  <puzzle id="h-d13d27c77e" title="Count, and take 4 of 4" trump="S" lead="N" goal="4" hide="N E W" turn-up="SK" played="HJ H2 HA H7 S7 S2 SQ S9 SA H6 S5 S3 HK C8 H3 SK CA C2 CJ C5 C6 C4 CK C7 DK D8 D4 D2 DJ H4 D7 S4 CT D3 S8 C3" themes="count-a-suit counting" rating="1370">
    <deal north="AQ64.KQJ98.2.T42" east="9.62.AKQJ653.KJ8" south="JT875.AT543.8.75" west="K32.7.T974.AQ963"/>
  </puzzle>
  <puzzle id="h-82fceb1561" title="Count, and take 4 of 4" trump="D" lead="E" goal="4" hide="N E W" turn-up="DQ" played="SA S8 SQ S2 S5 SJ D4 S4 HA HQ HT H6 H7 C2 HJ HK H4 H5 D2 D6 S3 C3 D5 S9 C7 C6 C4 CJ D8 H2 DQ D7 SK S6 CQ H3 ST S7" themes="count-trumps counting" rating="1370">
    <deal north="KT942.Q.Q932.962" east="A7653.JT.J76.854" south="J8.K64.AKT8.AQJ3" west="Q.A987532.54.KT7"/>
  </puzzle>
  <puzzle id="h-44d08803a5" title="Count, and take 4 of 4" trump="C" lead="N" goal="4" hide="N E W" turn-up="C8" played="SA S3 S7 S9 SJ S4 SK C3 DA C2 D5 DJ H4 H9 HK H7 C6 C8 C4 C7 HT HJ CT H2 S6 S5 CQ S2 D6 C5 D8 H6 H3 ST HA D2" themes="count-a-suit counting" rating="1370">
    <deal north="AQJ82.QJ543..542" east="T643.9.KT985.KT7" south="K75.AK862.J.AJ96" west="9.T7.AQ76432.Q83"/>
  </puzzle>
  <puzzle id="h-b5b4d68f78" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="S4" played="S5 S3 S8 SK DK D8 D2 D6 DJ DT D4 D9 DA S2 D5 C2 S7 SJ C5 S4 H5 HK H2 H7 HA H9 H8 H6 H3 S6 S9 HJ CA C4 C7 C3 CK SQ C8 C6" themes="count-a-suit counting" rating="1390">
    <deal north="K64.92.AKQJ3.Q63" east="T9752.87.T8.AKJT" south="AQJ3.QJ65.7542.4" west="8.AKT43.96.98752"/>
  </puzzle>
  <puzzle id="h-3fa06efb7b" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" turn-up="CT" played="S3 S6 C2 S5 DA D2 D3 D8 D9 DJ D4 DK HK H2 H5 H4 HJ H3 H9 H7 HT H8 C8 CJ S2 SK C3 S9 DQ CQ CK CA H6 C5 CT S4 ST S7 HQ D5 SJ S8" themes="count-a-suit counting" rating="1390">
    <deal north="AQJT95.95.J2.QT8" east="87432.74.43.KJ74" south="K6.AKQJT6.K8.A96" west=".832.AQT9765.532"/>
  </puzzle>
  <puzzle id="h-2e11657510" title="Count, and take 1 of 3" trump="S" lead="S" goal="1" hide="N E W" turn-up="SK" played="CK CJ D6 C2 CA S2 S6 C4 HK D4 H7 H2 HQ DT HT H3 DQ C6 D3 DK H5 H4 S4 HJ CQ C3 H8 ST H6 C7 S5 S7 D2 DJ S8 D7 SA S9 S3 SJ SK" themes="count-a-suit counting" rating="1390">
    <deal north="QJT6.AKQ964.QJ6." east="AK84..T4.QT87642" south="95.JT7.A73.AK953" west="732.8532.K9852.J"/>
  </puzzle>
  <puzzle id="h-e99bd8f544" title="Count, and take 1 of 3" trump="S" lead="E" goal="1" hide="N E W" turn-up="SQ" played="CK C2 C9 C6 CA C3 CQ S5 DK D2 D5 DA H2 HK HQ H3 DQ D4 H4 D6 D3 D9 S2 D7 CJ S4 S9 C4 D8 DJ S3 S7 H8 HA S6 H7 SA SJ S8 SQ SK" themes="count-a-suit counting" rating="1390">
    <deal north="Q95.AK65.KQT83.6" east="AK6.Q.J942.AKT74" south="J32.J743.5.J8532" west="T874.T982.A76.Q9"/>
  </puzzle>
  <puzzle id="h-ef80efab5c" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H7" played="ST S2 SA S4 DK D4 D5 D3 DA DT D6 DQ S7 S5 SK S8 DJ H3 D2 C3 SQ H5 H7 S3 H2 H6 HT H8 CA C6 C4 C2 S9 CT H4 S6 HK HA C5 H9" themes="count-a-suit counting" rating="1390">
    <deal north="A7.985.AK972.KT6" east="54.KJ742.T4.J943" south="KJT63.AQ6.J865.2" west="Q982.T3.Q3.AQ875"/>
  </puzzle>
  <puzzle id="h-d43642a7bd" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SJ" played="S6 S3 S8 S9 CK C7 C2 C3 CA CT C4 C6 D2 D6 DJ DK S4 SJ SK S5 ST H4 C8 SQ H9 HJ HA H3 CQ D4 C5 S2 DA D5 D9 D3 D8 H6 DT DQ" themes="count-a-suit counting" rating="1390">
    <deal north="53.AT764.J5.QJ42" east="84.K853.KT94.863" south="AQJ9.9.Q732.AK95" west="KT762.QJ2.A86.T7"/>
  </puzzle>
  <puzzle id="h-b93c6bf5a4" title="Count, and take 1 of 3" trump="D" lead="S" goal="1" hide="N E W" turn-up="D8" played="S6 SA S8 S2 D5 D2 D8 DT SK D3 D4 S4 D6 H7 DJ DQ DA D7 C3 S3 H2 H4 HA H3 C5 C8 CK C2 CA C4 C6 CJ H6 H8 C7 H5 DK S9 S5 D9 CT CQ" themes="count-a-suit counting" rating="1390">
    <deal north="8.Q984.K7642.T42" east="QT942.A7.8.Q7653" south="KJ7653.K53.JT.J8" west="A.JT62.AQ953.AK9"/>
  </puzzle>
  <puzzle id="h-3916feeec6" title="Count, and take 1 of 3" trump="D" lead="E" goal="1" hide="N E W" turn-up="DA" played="S3 SQ S5 S9 H2 H3 HK HT H4 C9 HQ HA SJ C6 S2 SK C3 C2 CA CJ D3 DK D9 D5 CQ CK C4 C7 DQ D6 D7 D2 SA DJ DA S6 DT D4 H8 C5 HJ D8" themes="count-a-suit counting" rating="1390">
    <deal north="9.KJ654.AT73.A76" east="T7632.T.K842.QJ9" south="AKQ84.Q82.Q9.KT3" west="J5.A973.J65.8542"/>
  </puzzle>
  <puzzle id="h-eac7cc3a84" title="Count, and take 2 of 3" trump="D" lead="W" goal="2" hide="N E W" turn-up="DA" played="SA S7 S4 SK S5 S9 D2 D5 H2 H4 HJ HK H3 HQ D3 H8 C6 CK C3 C8 CA CT C7 C2 D7 D8 DA D4 CQ D6 C4 H5 S2 ST DT DJ HA DQ C5 H6 S3 SJ DK" themes="count-a-suit counting" rating="1390">
    <deal north="QJT97.J8.7.AKJ54" east="4.KT7653.KT82.T3" south="K.AQ92.AJ95.Q987" west="A86532.4.Q643.62"/>
  </puzzle>
  <puzzle id="h-da85f8bc57" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="SQ" played="S3 S9 SJ SQ S4 S2 ST H2 CT C7 CQ C4 CA C6 C3 C9 H5 H7 HK H4 CK D3 C2 S5 SA D4 D5 S6 HA H3 H6 H8 DK DA D6 C5 D9 D8 S7 D2" themes="count-a-suit counting" rating="1390">
    <deal north="T9.KT3.AJ94.KJT3" east="J.J9642.T8653.97" south="KQ764.Q85..AQ852" west="A8532.A7.KQ72.64"/>
  </puzzle>
  <puzzle id="h-93f6805171" title="Count, and take 1 of 3" trump="H" lead="E" goal="1" hide="N E W" turn-up="HJ" played="S3 SA ST S9 C5 C3 CK C2 H5 H7 HQ HK H3 HT H9 H2 CA C4 C6 H4 SK H6 S2 S4 DK D6 D2 DA D3 D8 DJ H8 S5 D4 HJ S6 C7 D7 CJ HA DT C8 DQ" themes="count-a-suit counting" rating="1390">
    <deal north="9.JT65.K8.AKT987" east="Q8632.97.QJ76.42" south="AJ754.Q82.2.QJ65" west="KT.AK43.AT9543.3"/>
  </puzzle>
  <puzzle id="h-ed36b52e16" title="Count, and take 3 of 3" trump="S" lead="S" goal="3" hide="N E W" turn-up="S6" played="CA C3 C2 CT C5 C7 CJ S6 D3 D6 D4 D5 HT HQ H4 H5 C8 CQ S9 C4 D2 DQ S2 D8 HA S3 HJ H3 CK ST C6 H2 D7 S7 SA D9 HK S4 SJ H9 DT" themes="count-a-suit counting" rating="1390">
    <deal north="543.4.AK985.KQJ2" east="QJT96.J5.JT732.T" south="K87.T93.Q6.A9654" west="A2.AKQ8762.4.873"/>
  </puzzle>
  <puzzle id="h-1c8eab9515" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="DT" played="HQ H2 H6 HA SK S4 S7 S2 SJ S8 C3 S3 CA C5 C9 C2 H4 H8 HK D6 C4 D9 C8 CT S5 D2 D3 D7 DK DT D4 DA CK C6 S6 CQ H3 C7 S9 H9 HJ H5" themes="count-a-suit counting" rating="1390">
    <deal north="84.QJT98.542.Q85" east="7.K7532.AJ3.KT93" south="32.6.KQ876.J7642" west="AKQJT965.A4.T9.A"/>
  </puzzle>
  <puzzle id="h-a50db8a729" title="Count, and take 3 of 3" trump="S" lead="E" goal="3" hide="N E W" turn-up="ST" played="DJ DQ D3 D5 C8 C5 CJ C9 CQ H8 C4 C6 H7 HJ HA H2 HT HQ ST HK DA D2 D7 S2 CT CK S4 C7 D4 D8 S3 D6 H6 SQ D9 H9 SA S5 S6 S7 C2 DT" themes="count-a-suit counting" rating="1390">
    <deal north="AQT.7.A65.AKQJ32" east="J854.KJ8.JT942.9" south="K96.AT9.KQ87.874" west="732.Q65432.3.T65"/>
  </puzzle>
  <puzzle id="h-2eb9212083" title="Count, and take 4 of 4" trump="H" lead="W" goal="4" hide="N E W" turn-up="HJ" played="S7 SJ SQ SA HQ S2 H4 HK H2 H5 D3 HA DA DK D4 D8 DQ H3 D5 DT CK C4 C7 C3 CA C8 CQ C5 S8 S5 S3 D2 C9 D6 S4 CT CJ C2" themes="count-trumps counting" rating="1410">
    <deal north="J.A4.AQ972.JT653" east="Q86.K9632.K.AK92" south="A5.QJT875.654.84" west="KT97432..JT83.Q7"/>
  </puzzle>
  <puzzle id="h-4a1368719a" title="Count, and take 4 of 4" trump="S" lead="N" goal="4" hide="N E W" turn-up="S2" played="HA S6 H3 H9 C6 C7 CQ S8 D5 D4 DQ DK HT H4 D6 HQ S4 S2 SK C2 H5 C3 HK S7 DA D2 D7 S3 CA C4 D3 C5 SA SJ S9 C8" themes="count-a-suit counting" rating="1410">
    <deal north="KT98.AJ7654.532." east="6..JT764.JT86532" south="AQ543.KQ832.Q.A7" west="J72.T9.AK98.KQ94"/>
  </puzzle>
  <puzzle id="h-854333bfa0" title="Count, and take 3 of 3" trump="C" lead="E" goal="3" hide="N E W" facts="N:CT" turn-up="CT" played="D9 D3 D2 DA C5 C2 CK D5 D4 D8 D6 DJ DK DT H4 D7 HJ H7 H8 HK S6 S5 S8 S9 HA H2 H5 H3 SJ S2 S7 S4 HQ HT H6 H9 SQ C3 ST DQ C7 C4" themes="count-trumps counting" rating="1410">
    <deal north="62.KT2.A76.T8753" east="T75.J65.KJ9.Q942" south="84.973.QT43.AKJ6" west="AKQJ93.AQ84.852."/>
  </puzzle>
  <puzzle id="h-23d68290b8" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="S3" played="C4 C6 CT C5 C8 H7 CK CA HA H3 HJ H4 H8 HQ S2 S9 D4 D3 DK D2 H5 D8 ST H2 D5 DA D7 DQ CQ C7 S3 C2 SJ C3 SA S4 H6 HK" themes="count-trumps counting" rating="1410">
    <deal north="A.AT9862.AJ3.AQ6" east="874.KQ53.K97.T87" south="KQJ6532.J7.Q82.5" west="T9.4.T654.KJ9432"/>
  </puzzle>
  <puzzle id="h-e3e881cb69" title="Count, and take 4 of 4" trump="S" lead="S" goal="4" hide="N E W" turn-up="S2" played="C4 C9 CQ C8 C2 CJ CK CA H3 H4 HK HA S9 S4 S5 SA HT HQ H2 H7 C3 S8 C7 H9 HJ S6 D3 H8 S7 S2 ST SQ D7 D2 DT DK" themes="count-a-suit counting" rating="1410">
    <deal north="765.74.A852.QT72" east="A32.KT9.JT643.J8" south="KJT9.AQ8.K.K6543" west="Q84.J6532.Q97.A9"/>
  </puzzle>
  <puzzle id="h-635397b3ef" title="Count, and take 4 of 4" trump="C" lead="W" goal="4" hide="N E W" turn-up="CK" played="DK D7 D4 D2 DJ C3 D5 S2 HK H7 H5 H6 H3 S3 HA C2 S6 S4 SJ SQ C7 CA C6 C5 SK SA S5 H2 S9 C8 C9 S7 CK D3 H4 CT" themes="count-a-suit counting" rating="1410">
    <deal north="A984.KQT843.7.63" east="J53.7.T9654.JT85" south="Q2.AJ952.2.KQ974" west="KT76.6.AKQJ83.A2"/>
  </puzzle>
  <puzzle id="h-85afca686a" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="S5" played="DA D2 D3 S2 HK H5 H4 HJ HA S7 H3 HQ C9 CA C2 C7 S6 SJ S5 S9 CK C4 C5 S3 SA SK S4 D6 DK D4 C8 D7 H6 D5 H2 C6" themes="count-a-suit counting" rating="1430">
    <deal north="8542.AKT82..T874" east="97.5.AQJ9876.965" south="AQT63.97643.K2.A" west="KJ.QJ.T543.KQJ32"/>
  </puzzle>
  <puzzle id="h-50b403f9c1" title="Count, and take 4 of 4" trump="S" lead="W" goal="4" hide="N E W" turn-up="ST" played="DK C4 D4 D7 C5 CK C2 C6 H7 H2 HK H3 SQ SA S3 S4 DJ S2 D5 CJ S6 SK S8 S7 C3 CQ S9 C9 H9 HJ D6 H4 H5 D8 HA D2" themes="count-a-suit counting" rating="1430">
    <deal north="6532.QJ875..AK94" east="K4.2.98654.T8732" south="QJT8.AKT64.7.QJ6" west="A97.93.AKQJT32.5"/>
  </puzzle>
  <puzzle id="h-b029dd1246" title="Count, and take 5 of 5" trump="H" lead="N" goal="5" hide="N E W" turn-up="HK" played="D4 S3 DK DA CA C6 C5 CK C3 H3 C7 D7 S4 SJ S2 S8 SK S5 S9 SA SQ H4 S6 C2 H9 H2 HK HJ D5 D2 H6 H7" themes="count-a-suit counting" rating="1440">
    <deal north="AQT4.J3.QT6432.6" east="KJ3.9864..QJT875" south="7652.AQT752.K7.K" west="98.K.AJ985.A9432"/>
  </puzzle>
  <puzzle id="h-83f38b9c11" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S9" played="H6 HJ HQ H4 HA H5 H3 SQ CA CK C3 CQ CJ S5 C4 D2 DA D8 D5 D3 DQ C6 DK D4 HK C2 H2 S6 S9 S2 C5 SJ DJ S8 H7 D9 ST S3 C7 D6" themes="count-a-suit counting" rating="1450">
    <deal north="Q.J.T943.AJT8752" east="J5.AQ982.AQJ76.K" south="AKT986.54.8.9643" west="7432.KT763.K52.Q"/>
  </puzzle>
  <puzzle id="h-e65b6bfbc0" title="Count, and take 3 of 3" trump="H" lead="S" goal="3" hide="N E W" turn-up="H7" played="S5 S3 SJ H5 CA C8 C4 C2 CJ D2 CK H9 SQ H8 S4 C5 D3 D4 DA D6 D5 D8 DQ DK HK H3 HA H7 DJ D9 S8 D7 SA C3 S9 H4 DT S2 C6 H2" themes="count-a-suit counting" rating="1450">
    <deal north="AKQJ762.A9.J86.2" east=".875.Q93.AQJ9763" south="T9854.KQJ2.K42.8" west="3.T643.AT75.KT54"/>
  </puzzle>
  <puzzle id="h-34bd56a475" title="Count, and take 2 of 4" trump="C" lead="E" goal="2" hide="N E W" turn-up="C4" played="S6 S2 SQ S8 SA C5 S4 S3 DA D5 D3 D6 D4 DK D8 DJ C3 C2 CA C4 CJ H2 C6 CK DT C8 D2 H4 HK H5 S5 H8 HA H6 S7 H9 H3 HJ CT" themes="count-a-suit counting" rating="1460">
    <deal north="8.QJ652.AQ742.54" east="KJ7654.4.K5.QT63" south="932.98.T983.K972" west="AQT.AKT73.J6.AJ8"/>
  </puzzle>
  <puzzle id="h-5221ecf6a6" title="Count, and take 4 of 4" trump="S" lead="N" goal="4" hide="N E W" turn-up="S4" played="CT H3 CA C2 HK H5 H7 H4 S3 S4 SQ S2 H8 D3 HQ H6 HA S7 HT D6 C6 C3 S5 C5 S6 S8 SK C4 C7 C8 ST D9 DQ DA D2 D4" themes="count-a-suit counting" rating="1460">
    <deal north="Q.JT87.K4.KJT843" east="JT652.43.QJT863." south="A983.AKQ92.A9.A5" west="K74.65.752.Q9762"/>
  </puzzle>
  <puzzle id="h-1b33e86ac5" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="H7" played="DK D2 D6 D5 H3 H2 HQ H5 H9 H7 HK H6 DA D7 D9 DT S9 S3 SJ SK C7 C6 CQ H4 SA S8 C9 S5 DQ C2 D3 H8 C4 S2 C8 CA" themes="count-a-suit counting" rating="1460">
    <deal north="AQJ642.Q94.QJ96." east="KT8.75.T5.JT8732" south="9.AKT3.AK843.A96" west="753.J862.72.KQ54"/>
  </puzzle>
  <puzzle id="h-2099dc963f" title="Count, and take 3 of 4" trump="C" lead="W" goal="3" hide="N E W" turn-up="CK" played="HA HT H2 H9 H6 HQ H3 HK CK C3 CQ C2 CT C5 S2 C4 CA C6 S3 C8 CJ H4 S4 C9 S8 S5 D3 ST HJ C7 H5 D4 D2 S6 DQ D6 D5 D7" themes="count-a-suit counting" rating="1480">
    <deal north="432.QT.KQT9543.Q" east="QJT.J32.876.9842" south="A98.K9.AJ2.AKJT7" west="K765.A87654..653"/>
  </puzzle>
  <puzzle id="h-3626c587d3" title="Count, and take 2 of 4" trump="D" lead="S" goal="2" hide="N E W" turn-up="D4" played="CK C4 H6 C2 CA C6 H7 C3 H3 H2 HQ H5 S7 S4 SQ SA HK H9 D2 H4 D3 D9 DJ D5 DQ D7 D6 DA C5 S2 DT C8 SK D4 S8 S5 DK" themes="count-a-suit counting" rating="1500">
    <deal north="KJ9763.Q976.T75." east="4.5.K6432.QT9832" south="Q8.AT43.A9.AKJ75" west="AT52.KJ82.QJ8.64"/>
  </puzzle>
  <puzzle id="h-47d1450a52" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="D7" played="HK HT H7 H4 HA D4 D5 HJ DJ D3 DA S5 C3 C8 CJ C2 CK C4 S4 CA SK S2 S9 S7 SA S3 SJ D8 H9 S6 D2 HQ CQ C7 H2 C9 C5" themes="count-a-suit counting" rating="1500">
    <deal north="AKQT865.T.4.AT98" east="32.7.JT952.KQJ65" south="J9.QJ4.KQ763.742" west="74.AK986532.A8.3"/>
  </puzzle>
  <puzzle id="h-582106b4aa" title="Count, and take 3 of 3" trump="D" lead="N" goal="3" hide="N E W" turn-up="D5" played="SK S2 S4 S6 S5 ST SJ S7 D7 D2 DJ DQ CT S3 CA C6 HK H6 H2 H3 HQ H9 H8 H5 HA D3 D8 HT CK DT C2 C5 DA D5 D4 D9 SA C3 S9 C4" themes="count-a-suit counting" rating="1500">
    <deal north="KQ95.96.J643.965" east="T2.82.Q98.KQJT84" south="AJ843.JT53.AKT7." west="76.AKQ74.52.A732"/>
  </puzzle>
  <puzzle id="h-105e8ca255" title="Count, and take 3 of 3" trump="S" lead="W" goal="3" hide="N E W" turn-up="S8" played="S5 S4 S7 S8 S2 SK S6 D2 SA C3 D3 S9 HA H8 H4 H2 H3 HK H5 HQ DK D5 D7 DA HJ HT H7 SJ DJ D4 D6 C2 DT S3 D8 C5 CT C4 C7 CJ" themes="count-a-suit counting" rating="1500">
    <deal north="64.KT8.KQ86.K643" east="7.754.532.Q98752" south="QJ982.Q2.JT97.AJ" west="AKT53.AJ963.A4.T"/>
  </puzzle>
  <puzzle id="h-34dec1e78d" title="Count, and take 4 of 4" trump="S" lead="N" goal="4" hide="N E W" turn-up="SQ" played="C2 C3 C5 CT HK HJ H3 H2 HA S3 H4 D8 C4 CK C6 CA DK D2 D6 DA S5 SQ SA S2 ST SJ SK H6 C7 D4 CJ S9 DT S4 D5 D3" themes="count-a-suit counting" rating="1500">
    <deal north="AT63.J.J932.QJ42" east="J92.Q9543.T76.K3" south="K8754.2.A8.98765" west="Q.AKT876.KQ54.AT"/>
  </puzzle>
  <puzzle id="h-236ed7281e" title="Count, and take 4 of 4" trump="D" lead="W" goal="4" hide="N E W" turn-up="DT" played="SK SJ S6 S5 SA D8 SQ S8 HK H3 H4 HJ HQ H5 H7 D2 C3 C2 C6 CT C4 D5 CJ C7 ST D9 DA H9 H8 C5 DK H2 S9 DJ C8 CK CA C9" themes="count-a-suit counting" rating="1500">
    <deal north="J.AKQ62.J98.AQJ2" east="Q6.T853.A76.9876" south="85.974.QT43.KT54" west="AKT97432.J.K52.3"/>
  </puzzle>
  <puzzle id="h-cf438c5910" title="Count, and take 2 of 3" trump="D" lead="E" goal="2" hide="N E W" turn-up="D8" played="SK S2 S7 SA CA C5 C9 C2 C7 C6 CQ C3 D4 D5 D7 DA SQ SJ ST S3 S9 D9 DT S4 HQ H8 H2 HK CK D6 C4 S5 HT D2 H5 H4 D8 S6 DQ DJ" themes="count-a-suit counting" rating="1500">
    <deal north="A43.8.8732.AJ874" east="KQ9865.A952.A.65" south="J2.K74.KQ94.KQT9" west="T7.QJT63.JT65.32"/>
  </puzzle>
  <puzzle id="h-2f86442287" title="Count, and take 4 of 4" trump="H" lead="S" goal="4" hide="N E W" turn-up="HK" played="D5 D4 DT DJ CK C6 C8 C2 CA CT C9 H2 D3 DQ DK DA H3 H9 HK HA D9 H7 D7 ST S2 S3 H4 SQ H6 H5 HJ S4 S7 S5 C3 SA" themes="count-a-suit counting" rating="1500">
    <deal north="J86543.92.T873.2" east="T.K64.QJ.AKJ7543" south="AQ.AQT5.K9652.T6" west="K972.J873.A4.Q98"/>
  </puzzle>
  <puzzle id="h-a253478b0c" title="Count, and take 3 of 3" trump="D" lead="W" goal="3" hide="N E W" turn-up="D8" played="D4 D5 DK D7 D2 D8 DJ D6 DA C2 H2 DT HK H3 H8 H5 HA H9 HJ H7 HT HQ S5 S2 SK SJ S3 S4 SQ C4 S6 S7 SA C6 S8 D3 C5 C3 CK CA" themes="count-a-suit counting" rating="1500">
    <deal north="AKQT.Q93.65.T832" east="J5.J82.K2.KJ9764" south="98632.75.QT87.AQ" west="74.AKT64.AJ943.5"/>
  </puzzle>
  <puzzle id="h-880f81b667" title="Count, and take 4 of 4" trump="S" lead="E" goal="4" hide="N E W" turn-up="SK" played="DK D7 D2 D9 DA D4 D5 S5 SK S2 S3 S7 S9 ST SJ S8 HK H5 H3 H6 HA H8 H4 HT H2 C2 HJ SQ C8 C6 CJ CA C3 C7 CK C4" themes="count-a-suit counting" rating="1550">
    <deal north="K965.QJ43.9.AT53" east="QT2.T6.AKJT63.87" south="AJ43.AK972.74.K6" west="87.85.Q852.QJ942"/>
  </puzzle>
</puzzles>
