<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Cross-ruff">
  <!-- Found by `whist mine`. Goals and themes are proved; ratings are computed estimates. -->
  <puzzle id="p-afa7aa502f" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north=".5.2.4" east="KJ.4.." south="97..4." west="5.8..Q"/>
  </puzzle>
  <puzzle id="p-49c9bfe932" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north=".3..82" east="K9..T." south="63.4.." west="..A.T6"/>
  </puzzle>
  <puzzle id="p-b6ddcde73b" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="7.2.6." east="..9.T9" south="8...64" west=".A6.T."/>
  </puzzle>
  <puzzle id="p-12b76d6e19" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="4.6.K." east="82..4." south="..5.97" west="A.A2.."/>
  </puzzle>
  <puzzle id="p-3cdea97fb4" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north=".3.Q.2" east="6..4.6" south="QJ..8." west=".8.2.7"/>
  </puzzle>
  <puzzle id="p-86350cba06" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="Q.2..Q" east="..KQ.K" south="7..J7." west=".53.2."/>
  </puzzle>
  <puzzle id="p-3c4391308d" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="..J.J8" east=".J.6.K" south="J5..8." west=".7.2.5"/>
  </puzzle>
  <puzzle id="p-66d9d71c47" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="..K.65" east="..3.43" south="98..6." west=".93..8"/>
  </puzzle>
  <puzzle id="p-83572110c6" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="..J.Q3" east="..7.K7" south="54..9." west=".K8..J"/>
  </puzzle>
  <puzzle id="p-b8bb3788ac" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="670">
    <deal north="T.5.J." east="7...AT" south="..2.32" west="J.T..4"/>
  </puzzle>
  <puzzle id="p-1971a71c8e" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="cross-ruff" rating="690">
    <deal north=".5..J" east="..T8." south="7.8.." west="AQ..."/>
  </puzzle>
  <puzzle id="p-54d6a1d4d8" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="cross-ruff" rating="690">
    <deal north="2..6." east="...K8" south="7...9" west="..8.6"/>
  </puzzle>
  <puzzle id="p-92b94a1960" title="Take 2 of 2" trump="H" lead="S" goal="2" themes="cross-ruff" rating="690">
    <deal north=".6..9" east="K9..." south="T.T.." west="..Q.2"/>
  </puzzle>
  <puzzle id="p-58dc8203e1" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="cross-ruff" rating="690">
    <deal north="8...K" east=".KQ.." south="T.7.." west=".T..7"/>
  </puzzle>
  <puzzle id="p-5af8f42f2d" title="Take 2 of 2" trump="S" lead="S" goal="2" themes="cross-ruff" rating="690">
    <deal north="J..8." east=".T7.." south="K.8.." west="...KT"/>
  </puzzle>
  <puzzle id="p-efda334d06" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="720">
    <deal north="3.7.6." east="T.8..T" south=".9..84" west="..AT.9"/>
  </puzzle>
  <puzzle id="p-310219b0e3" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north=".Q7.5." east="..6.J9" south="..A.82" west="K.K..Q"/>
  </puzzle>
  <puzzle id="p-6a68ab61ba" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north="Q7...J" east=".K..KQ" south=".J8..A" west="..J.54"/>
  </puzzle>
  <puzzle id="p-1739950185" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north="T...J6" east="J..Q.Q" south="98..5." west=".754.."/>
  </puzzle>
  <puzzle id="p-72db38b0dc" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north="J9.K.." east=".J96.." south=".Q..T8" west="K.7.T."/>
  </puzzle>
  <puzzle id="p-85af6cc204" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north="7...T9" east="8.7.7." south="KQ.8.." west="A.T..4"/>
  </puzzle>
  <puzzle id="p-5149723cdd" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="760">
    <deal north="..82.T" east="K.K7.." south=".98..K" west="J.Q..J"/>
  </puzzle>
  <puzzle id="p-95ea2c0dc0" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="810">
    <deal north="..Q.72" east=".AJ..4" south=".63.A." west="9.K.3."/>
  </puzzle>
  <puzzle id="p-b4d251b898" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="810">
    <deal north=".A5.8." east=".J9..5" south="..T9.T" west=".Q.Q.Q"/>
  </puzzle>
  <puzzle id="p-6ab568d8ae" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="810">
    <deal north=".5.7.7" east="7.7.T." south="43.K.." west="J.9..Q"/>
  </puzzle>
  <puzzle id="p-c1334dd3a8" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="810">
    <deal north="T..K.8" east="3.K..A" south=".2..72" west="82..4."/>
  </puzzle>
  <puzzle id="p-e0122f665c" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="810">
    <deal north="J..J.2" east="3.32.." south=".5.84." west="K.Q.Q."/>
  </puzzle>
  <puzzle id="p-9bd1301800" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="850">
    <deal north="..74.7" east="5..J.Q" south="43...J" west="...643"/>
  </puzzle>
  <puzzle id="p-717d84f24a" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="850">
    <deal north=".43.5." east="K7.7.." south="..8.86" west=".J.T.K"/>
  </puzzle>
  <puzzle id="p-999580ce22" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="870">
    <deal north="3.5.4." east="J.4..6" south=".J2..9" west="4.K..T"/>
  </puzzle>
  <puzzle id="p-87f355b7da" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="900">
    <deal north="2..Q.3" east="4.AK.." south="J.74.." west="Q.8.T."/>
  </puzzle>
  <puzzle id="p-39b66fd246" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="cross-ruff" rating="900">
    <deal north=".9..94" east=".Q3.6." south=".KT.3." west="T..T5."/>
  </puzzle>
  <puzzle id="p-3b76afa418" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="900">
    <deal north=".J2.5." east=".8.Q.4" south=".5..A7" west=".74.8."/>
  </puzzle>
  <puzzle id="p-d59466aa27" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="900">
    <deal north="5.8.9." east="4..Q.2" south="..43.8" west="J..K.9"/>
  </puzzle>
  <puzzle id="p-73b9b67847" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="cross-ruff" rating="900">
    <deal north=".4.K9." east="2.Q3.." south="5.AJ.." west="Q8...5"/>
  </puzzle>
  <puzzle id="p-a60139ffba" title="Take 3 of 3" trump="C" lead="S" goal="3" themes="cross-ruff" rating="900">
    <deal north="..T9.K" east="...Q98" south=".Q..AT" west="...742"/>
  </puzzle>
  <puzzle id="p-cc327b7bbb" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="920">
    <deal north="97.9.." east=".J..A6" south=".A.5.5" west=".84.Q."/>
  </puzzle>
  <puzzle id="p-5e11948667" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="920">
    <deal north=".32..5" east=".T.4.6" south="3..T.J" west="5..KQ."/>
  </puzzle>
  <puzzle id="p-cfe84e6b97" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="cross-ruff" rating="960">
    <deal north="6..A.3" east="9.9.2." south="K8.T.." west=".Q.K7."/>
  </puzzle>
  <puzzle id="p-67f227cf4e" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="cross-ruff" rating="960">
    <deal north="8.4..7" east="T5..K." south="Q6..9." west="3...A6"/>
  </puzzle>
  <puzzle id="p-1f8ce84f32" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="980">
    <deal north="63...5" east="5..3.A" south=".T.8.7" west=".K9.9."/>
  </puzzle>
  <puzzle id="p-6aa2f609be" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="cross-ruff" rating="990">
    <deal north="K4...J" east="8..J4." south="9..97." west="2...K9"/>
  </puzzle>
  <puzzle id="p-8e5a67c2da" title="Take 2 of 3" trump="C" lead="S" goal="2" themes="cross-ruff" rating="990">
    <deal north="3..K.4" east="9.7..A" south=".62..3" west="K.Q..9"/>
  </puzzle>
  <puzzle id="p-89a44784a5" title="Take 3 of 3" trump="S" lead="S" goal="3" themes="cross-ruff" rating="990">
    <deal north="Q3...Q" east=".5.A.A" south="5.86.." west="42.Q.."/>
  </puzzle>
  <puzzle id="p-d92353e040" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1010">
    <deal north=".3.J9." east=".Q.6.A" south="9.T..2" west="J.6..5"/>
  </puzzle>
  <puzzle id="p-16b2ca9e92" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1010">
    <deal north=".7..A9" east="A.K..3" south="2.8.6." west="JT.3.."/>
  </puzzle>
  <puzzle id="p-c10c61d413" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1010">
    <deal north="3...83" east="K..8.J" south="4.4.4." west=".AJ.K."/>
  </puzzle>
  <puzzle id="p-faef61de6e" title="Take 2 of 3" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1010">
    <deal north="T.7.Q." east=".K.8.A" south=".62..2" west=".Q.A.9"/>
  </puzzle>
  <puzzle id="p-96437f230e" title="Take 2 of 3" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north="9..8.J" east="3.T9.." south="Q.4..8" west="K.8.5."/>
  </puzzle>
  <puzzle id="p-b5853e0e1e" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north="Q.6.42." east="..T95.3" south="94.4..K" west="A.8.A.A"/>
  </puzzle>
  <puzzle id="p-c94a20d24b" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north=".7.9.K" east="4.Q.4." south="2..5.3" west="8.5.A."/>
  </puzzle>
  <puzzle id="p-ced91ce866" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north="2..752." east=".73.A.9" south="K8.4..7" west="A6..3.K"/>
  </puzzle>
  <puzzle id="p-a9bc094c1f" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north=".5.7.T6" east="4.6.3.K" south="J..A8.9" west=".T7..74"/>
  </puzzle>
  <puzzle id="p-5509a3f15f" title="Take 3 of 4" trump="C" lead="S" goal="3" themes="cross-ruff" rating="1050">
    <deal north="T.92..6" east="8..K.J5" south="K..4.QT" west=".T.JT.2"/>
  </puzzle>
  <puzzle id="p-cdbd008fd4" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1050">
    <deal north="5..8.42" east="8.7.K.T" south="3.T.QT." west="4.A2.7."/>
  </puzzle>
  <puzzle id="p-d59bc9f5c4" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1060">
    <deal north="3...KQT9" east="4..AJ6.A" south="K6.62.5." west="A.QT.4.4"/>
  </puzzle>
  <puzzle id="p-b76f73be78" title="Take 3 of 3" trump="H" lead="S" goal="3" themes="cross-ruff" rating="1070">
    <deal north=".Q.8.6" east=".832.." south="K.A7.." west="QJ7..."/>
  </puzzle>
  <puzzle id="p-3843224572" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1080">
    <deal north="7.74.T." east="J6.2..9" south="85..J.7" west=".J.K.64"/>
  </puzzle>
  <puzzle id="p-17f832db92" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1080">
    <deal north="2.4.J4." east="7.A.T.A" south="4.96..4" west="5..K7.J"/>
  </puzzle>
  <puzzle id="p-e65b0e41e9" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1080">
    <deal north="8.76.J." east="J.3.7.J" south="T7..Q.6" west="5..A53."/>
  </puzzle>
  <puzzle id="p-2928ab5b48" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1080">
    <deal north="T7.7.Q." east=".K.K6.3" south=".T5.2.7" west="Q.4.5.J"/>
  </puzzle>
  <puzzle id="p-735f6dc756" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1100">
    <deal north=".2..AK7" east=".K6.A4." south="Q.97.K." west=".3.753."/>
  </puzzle>
  <puzzle id="p-3eae708a53" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1100">
    <deal north="J...KQ98" east="AKT..J.4" south="Q97.8.8." west="6.JT96.."/>
  </puzzle>
  <puzzle id="p-ffa908af9d" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1100">
    <deal north="K..2.8" east="AT...7" south=".75.7." west=".A.T.A"/>
  </puzzle>
  <puzzle id="p-1bf51ed382" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1120">
    <deal north="J6.9.6." east=".QT2.3." south=".J.T5.2" west="9..A.A6"/>
  </puzzle>
  <puzzle id="p-961e3d6f3c" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1140">
    <deal north="7..J98." east="AJ..Q.9" south="9.75..4" west="8..T.J8"/>
  </puzzle>
  <puzzle id="p-5e5c174420" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1180">
    <deal north="62.82..2" east="J.A.2.J4" south=".T.8.876" west="T5.5.K.K"/>
  </puzzle>
  <puzzle id="p-8fdd34a2d5" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1190">
    <deal north="..T.K87" east=".T.AK.A" south="J4.Q.Q." west=".2.53.6"/>
  </puzzle>
  <puzzle id="p-2c06e68b51" title="Take 3 of 5" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1190">
    <deal north="8.J8.93." east="2.6.7.K2" south="KJ7..A.7" west="AT5.K..6"/>
  </puzzle>
  <puzzle id="p-ee724957ab" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1230">
    <deal north=".9.T4.9" east="Q7.A.7." south="5.7..85" west="4.42..A"/>
  </puzzle>
  <puzzle id="p-bc0c1b8bcf" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1230">
    <deal north="4.2..J4" east="9.9.7.K" south="6.87.3." west=".5.J4.3"/>
  </puzzle>
  <puzzle id="p-2bd977f6d6" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1230">
    <deal north="8.J..42" east="A..Q2.K" south="Q.32.4." west="9.A8.T."/>
  </puzzle>
  <puzzle id="p-5619979e6c" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1230">
    <deal north="2.J..T6" east=".Q.KJ.A" south="4.T2.7." west="K.A.9.J"/>
  </puzzle>
  <puzzle id="p-2b7526c4b6" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1240">
    <deal north=".T874..9" east=".AJ9.5.8" south="62.K.K6." west="T.Q63.T."/>
  </puzzle>
  <puzzle id="p-c3a17aa7dd" title="Take 3 of 5" trump="C" lead="S" goal="3" themes="cross-ruff" rating="1270">
    <deal north="J76.5..3" east=".T7.J5.8" south=".6.6.T72" west="T8.K.K.A"/>
  </puzzle>
  <puzzle id="p-3d421ef7f8" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1270">
    <deal north="Q6..4.83" east="A.K8..J4" south=".T.QJT.6" west="K73.5..K"/>
  </puzzle>
  <puzzle id="p-bc4b79141a" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1300">
    <deal north="54.T9.8." east="63..96.4" south=".AQ.Q.A2" west="QT..A7.K"/>
  </puzzle>
  <puzzle id="p-b638c3fd04" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1300">
    <deal north="T.QJ32.." east="A2.6..94" south="J..AJ3.3" west="73..85.7"/>
  </puzzle>
  <puzzle id="p-a880709883" title="Take 3 of 5" trump="H" lead="S" goal="3" themes="cross-ruff" rating="1310">
    <deal north="J6.QT8.." east="A.K2..QJ" south=".4.K8.95" west="Q9..64.K"/>
  </puzzle>
  <puzzle id="p-018e4b6649" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1320">
    <deal north="8.T..74" east="94...93" south="K6.6.3." west=".A9.8.A"/>
  </puzzle>
  <puzzle id="p-0a61565a8e" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1320">
    <deal north="8..4.75" east=".93.J.8" south=".5.62.9" west="K.8..K6"/>
  </puzzle>
  <puzzle id="p-66c15d90a8" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1320">
    <deal north="T5.5.J." east=".62..Q9" south=".7.A6.J" west="9.A..62"/>
  </puzzle>
  <puzzle id="p-bd4f0e959c" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1330">
    <deal north="JT.9..AQ" east=".8.A42.2" south=".J.5.K54" west="K3.A2.T."/>
  </puzzle>
  <puzzle id="p-9ce4882a8e" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north=".2.T9.6" east="A4...43" south="K.J3..J" west="Q..K6.Q"/>
  </puzzle>
  <puzzle id="p-669a817072" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="96.5..2" east="T..T63." south=".KJ.Q.5" west="K..8.97"/>
  </puzzle>
  <puzzle id="p-1530d8ce74" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="J.J.53." east="K2.Q..7" south="Q..T9.5" west="8.2..Q3"/>
  </puzzle>
  <puzzle id="p-330642028d" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="J82.4.." east="5.Q8.7." south=".7.A.K4" west="K7...82"/>
  </puzzle>
  <puzzle id="p-5aa3e1a6d8" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="2...J65" east="97.J..7" south="8.A.A7." west="54.7.9."/>
  </puzzle>
  <puzzle id="p-4bd52f49d0" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="9..AQ.J" east="T.6..AT" south=".3.98.5" west=".Q7..42"/>
  </puzzle>
  <puzzle id="p-9806f8aab2" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north="9.3..52" east="4..84.T" south="Q..2.76" west="A.62.3."/>
  </puzzle>
  <puzzle id="p-a017070ddc" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1340">
    <deal north=".6.9.43" east="T.A.A.6" south="Q.7.74." west="9.T2..J"/>
  </puzzle>
  <puzzle id="p-32af5f8c4a" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1350">
    <deal north="Q84.64.." east="T.J9.A.8" south=".52.Q.Q9" west="K.T8.65."/>
  </puzzle>
  <puzzle id="p-17ad23b1a9" title="Take 2 of 3" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1380">
    <deal north="K..5.T" east=".4.92." south="T.K.Q." west=".3.K.K"/>
  </puzzle>
  <puzzle id="p-9d06fd65f7" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1390">
    <deal north="65.9.4." east="J.7.9.A" south="2.52..6" west="4.J.K8."/>
  </puzzle>
  <puzzle id="p-cb7cbdbd10" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1390">
    <deal north="7..2.94" east="T.K.J.K" south="32.4..3" west="4.QT9.."/>
  </puzzle>
  <puzzle id="p-9ed73a4880" title="Take 6 of 8" trump="H" lead="S" goal="6" themes="cross-ruff" rating="1390">
    <deal north="T87.3..T843" east="K65.A.AJ7.5" south="4.KQJ854.5." west="Q9.2.432.K6"/>
  </puzzle>
  <puzzle id="p-c42d6e8c21" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1390">
    <deal north=".9.J75.J" east=".KJ765.." south="7.84..86" west="8..A9.QT"/>
  </puzzle>
  <puzzle id="p-fc0461dbfd" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1390">
    <deal north="JT..Q.K" east="A9.Q.T." south="K.8..98" west="43.T9.."/>
  </puzzle>
  <puzzle id="p-aad3e346c5" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1390">
    <deal north="87..Q.5" east="J3.T..6" south="2.8.J9." west=".96.A.K"/>
  </puzzle>
  <puzzle id="p-ebbf700a23" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="cross-ruff" rating="1410">
    <deal north=".T4.J.764" east="A2.A6.7.K" south="K3..A53.5" west="JT.K8..92"/>
  </puzzle>
  <puzzle id="p-ae4076e6b6" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1410">
    <deal north="K2.7..Q" east="853..8." south="T..7.K6" west="Q.83.4."/>
  </puzzle>
  <puzzle id="p-668a9d2e04" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1420">
    <deal north="Q.4.T65." east=".Q7.4.AJ" south="K4.T..T8" west="875..Q7."/>
  </puzzle>
  <puzzle id="p-c1709e6365" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1420">
    <deal north="3.3..KT7" east="9.A.92.2" south="52.9.76." west="J.875.4."/>
  </puzzle>
  <puzzle id="p-a50b949b9f" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1420">
    <deal north="52.76..3" east="64..A.AJ" south=".Q5.85.Q" west="8.8.Q4.T"/>
  </puzzle>
  <puzzle id="p-cb2c6bb672" title="Take 2 of 4" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1430">
    <deal north="9.74..2" east="4..4.K5" south="Q6.6.3." west=".J5.8.T"/>
  </puzzle>
  <puzzle id="p-9341a3487b" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1430">
    <deal north="7.5..85" east="AJ.6.8." south="Q..T.94" west="6.K..AT"/>
  </puzzle>
  <puzzle id="p-12384f6068" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1430">
    <deal north="4.32.2." east="J..QT.2" south=".A5.6.6" west="9.Q87.."/>
  </puzzle>
  <puzzle id="p-6734862439" title="Take 3 of 4" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1430">
    <deal north="Q2.A.4." east=".64.5.J" south="J.K8..6" west="T83...7"/>
  </puzzle>
  <puzzle id="p-5226bb08b9" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1430">
    <deal north="T..5.T9" east="4.7.K2." south=".6.7.J5" west="A.84.T."/>
  </puzzle>
  <puzzle id="p-4f5a2c399c" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1430">
    <deal north=".T.73.5" east="J5.A8.." south="4..A2.2" west="A.K..AJ"/>
  </puzzle>
  <puzzle id="p-40a1630095" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1440">
    <deal north="K9.52..7" east="T.87.K6." south=".96.8.QJ" west="A.KQ.Q.4"/>
  </puzzle>
  <puzzle id="p-6ad4a374b7" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1440">
    <deal north="6.65.K4." east="Q.T.7.K6" south="T..QJ.32" west="J4.3.A.J"/>
  </puzzle>
  <puzzle id="p-788150164d" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1440">
    <deal north="4.9.QT9." east="A3.5.A.5" south="K..J86.2" west=".QT..AJ9"/>
  </puzzle>
  <puzzle id="p-68ddff2c38" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1440">
    <deal north="3..5.KQ6" east="6.J4.43." south="Q7.6..J8" west="K9.9.T8."/>
  </puzzle>
  <puzzle id="p-4e0c4fbc9a" title="Take 3 of 5" trump="D" lead="S" goal="3" themes="cross-ruff" rating="1460">
    <deal north="2..432.8" east=".K.QT.94" south="T9.J3.8." west="8.5..QT2"/>
  </puzzle>
  <puzzle id="p-b8d7f63426" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1460">
    <deal north="Q763.73.J." east="852.J9..Q4" south="K..963.T85" west="AJ9.Q4.T.A"/>
  </puzzle>
  <puzzle id="p-68b3a820aa" title="Take 3 of 6" trump="D" lead="S" goal="3" themes="cross-ruff" rating="1470">
    <deal north=".QT7.K8.8" east="A.6.A7.A5" south="75..9.JT4" west="4.A83..76"/>
  </puzzle>
  <puzzle id="p-c30b130ace" title="Take 2 of 5" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1500">
    <deal north="K3.4..T9" east="84..K9.A" south="T..6.K62" west="A.J.J72."/>
  </puzzle>
  <puzzle id="p-d761ce2d65" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1500">
    <deal north=".5.43.75" east="K8.Q4..6" south="9.T.KT9." west="J72..Q.J"/>
  </puzzle>
  <puzzle id="p-2c4c1a43e4" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1520">
    <deal north="K4.5.9." east=".K.J5.4" south="83..T.A" west="52.8.3."/>
  </puzzle>
  <puzzle id="p-8ea2ced80e" title="Take 2 of 4" trump="S" lead="S" goal="2" themes="cross-ruff" rating="1520">
    <deal north="Q.82.5." east="62.7..3" south="T.Q3..8" west="K5..8.A"/>
  </puzzle>
  <puzzle id="p-d4ddf67b1f" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1520">
    <deal north=".94.Q.8" east="2..K7.5" south="5.J8.3." west="9.7.6.A"/>
  </puzzle>
  <puzzle id="p-6f7d9c83a2" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1520">
    <deal north="T7.7..8" east="J.A.A.9" south="95..3.7" west="A4..K2."/>
  </puzzle>
  <puzzle id="p-bc0e6ea31e" title="Take 2 of 4" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1520">
    <deal north=".2.4.A3" east="86..7.8" south="4..9.K2" west="2.5.T8."/>
  </puzzle>
  <puzzle id="p-000015dd38" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1540">
    <deal north="9..K.Q7" east="Q8...J9" south="42.9..K" west=".K.3.A6"/>
  </puzzle>
  <puzzle id="p-a453d5d658" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1550">
    <deal north="A5..76.7" east=".4.KJ.64" south="T7.65..2" west="2.82.2.Q"/>
  </puzzle>
  <puzzle id="p-1aa96b9fb8" title="Take 6 of 8" trump="D" lead="S" goal="6" themes="cross-ruff" rating="1560">
    <deal north="QT93..83.T7" east=".AK764..AJ3" south=".QT9.J7654." west="A864.82.Q.5"/>
  </puzzle>
  <puzzle id="p-3c7e726b2b" title="Take 4 of 6" trump="H" lead="S" goal="4" themes="cross-ruff" rating="1600">
    <deal north=".K.T632.T" east="T.AT.8.76" south="4.Q9532.." west="J7.J8..Q8"/>
  </puzzle>
  <puzzle id="p-c6d2d4f480" title="Take 5 of 7" trump="C" lead="S" goal="5" themes="cross-ruff" rating="1600">
    <deal north="952..754.2" east="A.J95..KJ7" south=".Q2..A8654" west="8.A.KQ32.Q"/>
  </puzzle>
  <puzzle id="p-5d0883b143" title="Take 6 of 6" trump="S" lead="S" goal="6" themes="cross-ruff" rating="1600">
    <deal north="6.K742.7." east="...AKJ643" south="AQT85...T" west="J7.3.4.Q8"/>
  </puzzle>
  <puzzle id="p-123576d548" title="Take 2 of 4" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1630">
    <deal north="7.J6..4" east="J3.8.7." south=".Q2.Q.7" west="T.K.5.9"/>
  </puzzle>
  <puzzle id="p-81b392b4db" title="Take 3 of 7" trump="H" lead="S" goal="3" themes="cross-ruff" rating="1630">
    <deal north="QJ.T872.4." east="6.954.T7.A" south="T873.K..T3" west=".AQJ.J98.9"/>
  </puzzle>
  <puzzle id="p-47115f5155" title="Take 2 of 5" trump="D" lead="S" goal="2" themes="cross-ruff" rating="1650">
    <deal north="8..T.AT4" east="KJ.A3.4." south=".6.76.K5" west="7.T4.K9."/>
  </puzzle>
  <puzzle id="p-7f96e59528" title="Take 2 of 5" trump="C" lead="S" goal="2" themes="cross-ruff" rating="1650">
    <deal north="7.865..4" east=".J.Q52.2" south=".974.T.7" west="985..3.A"/>
  </puzzle>
  <puzzle id="p-2a7f155900" title="Take 3 of 6" trump="H" lead="S" goal="3" themes="cross-ruff" rating="1670">
    <deal north="A.5.KJ92." east=".J2.A76.A" south="J9.Q94..2" west="Q6.K7.3.4"/>
  </puzzle>
  <puzzle id="p-3ceb991937" title="Take 6 of 6" trump="S" lead="S" goal="6" themes="cross-ruff" rating="1680">
    <deal north="8.J92.65." east="K.73.A8.A" south="A976...K5" west="J.Q8.9.J3"/>
  </puzzle>
  <puzzle id="p-f744670ef1" title="Take 2 of 5" trump="H" lead="S" goal="2" themes="cross-ruff" rating="1720">
    <deal north="4.5..KJ2" east="J6.Q.T.8" south=".J.3.Q93" west="85.63.2."/>
  </puzzle>
  <puzzle id="p-c7e03ec45e" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1760">
    <deal north="KJ7..Q9.J" east="A5.2.7.AT" south="4.3.T842." west="3.AT7.K5."/>
  </puzzle>
  <puzzle id="p-348f134ba5" title="Take 3 of 6" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1780">
    <deal north="K32..2.73" east="7.84.95.K" south="8.6..JT92" west="A64.5.T.A"/>
  </puzzle>
  <puzzle id="p-c551dcd54a" title="Take 3 of 7" trump="C" lead="S" goal="3" themes="cross-ruff" rating="1780">
    <deal north="J53.9..KQ9" east="4.Q.J.A832" south="QT87..T4.J" west="AK96.J.9.T"/>
  </puzzle>
  <puzzle id="p-f1f8c1c759" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="cross-ruff" rating="1800">
    <deal north="J.975..Q97" east="7653..KT7." south="AQ9..Q.AJ6" west="KT4.2.9.53"/>
  </puzzle>
  <puzzle id="p-c237670aee" title="Take 3 of 6" trump="H" lead="S" goal="3" themes="cross-ruff" rating="1830">
    <deal north="J54.64..2" east="3.3.K6.J5" south=".8.93.K97" west="K.975.74."/>
  </puzzle>
  <puzzle id="p-364f9bc20e" title="Take 4 of 6" trump="H" lead="S" goal="4" themes="cross-ruff" rating="1860">
    <deal north="J.5..Q853" east=".8.J85.AK" south="K42.K6.3." west="3.T93.T.9"/>
  </puzzle>
  <puzzle id="p-fea7b9ed92" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="cross-ruff" rating="1860">
    <deal north="J87.7..Q9" east="2.93.Q6.8" south=".JT8.82.3" west="T.Q.J.K75"/>
  </puzzle>
  <puzzle id="p-fb6785a2ca" title="Take 3 of 7" trump="D" lead="S" goal="3" themes="cross-ruff" rating="1960">
    <deal north="7..62.AQT7" east="J.A98.AK.6" south="T93.J52.5." west="Q.KQT.3.K3"/>
  </puzzle>
  <puzzle id="p-813bbb4e84" title="Take 3 of 7" trump="S" lead="S" goal="3" themes="cross-ruff" rating="2090">
    <deal north="742.52..43" east="6.A97.53.6" south="T.QJ3.KJT." west="AQ.K8.A.72"/>
  </puzzle>
  <puzzle id="p-2fb61f0a3e" title="Take 3 of 6" trump="H" lead="S" goal="3" themes="cross-ruff" rating="2100">
    <deal north="A8.98..A7" east="4.JT5.AJ." south=".4.T3.J96" west="76.6.98.K"/>
  </puzzle>
  <puzzle id="p-519f880134" title="Take 3 of 6" trump="H" lead="S" goal="3" themes="cross-ruff" rating="2130">
    <deal north=".85.Q7.K6" east="A8.QJ2..J" south="32.T.J65." west="KT.43.T.A"/>
  </puzzle>
  <puzzle id="p-924b8c28bb" title="Take 3 of 6" trump="C" lead="S" goal="3" themes="cross-ruff" rating="2150">
    <deal north="6..843.KJ" east="8.AT873.." south=".Q2.T72.3" west="T2.J..AT9"/>
  </puzzle>
  <puzzle id="p-2fa0532db8" title="Take 3 of 7" trump="H" lead="S" goal="3" themes="cross-ruff" rating="2260">
    <deal north="T7.KJ3.76." east=".AQ4.5.QT4" south="J85.95..J6" west=".T876.AQ8."/>
  </puzzle>
  <puzzle id="p-303fb7d56c" title="Take 4 of 8" trump="C" lead="S" goal="4" themes="cross-ruff" rating="2500">
    <deal north=".T84.KT9.98" east="K6.K93..KQ4" south="98..A873.J6" west="Q.A.QJ654.7"/>
  </puzzle>
</puzzles>
