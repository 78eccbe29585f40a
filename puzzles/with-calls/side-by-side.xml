<?xml version="1.0" encoding="UTF-8"?>
<puzzles format="1" title="Solo: partners side by side">
  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->
  <puzzle id="c-3df5255f5f" title="Side by side: take 3 of 3" trump="C" lead="W" partners="NW" goal="3" played="H5 H4 HJ">
    <deal north=".64.J." east="T.QJ.." south=".A98.." west=".K75.."/>
  </puzzle>
  <puzzle id="c-5296284b56" title="Side by side: take 1 of 3" trump="S" lead="E" partners="NW" goal="1" played="H6">
    <deal north=".J.T.6" east=".6.4.3" south="...QT9" west=".8..J8"/>
  </puzzle>
  <puzzle id="c-44589e8953" title="Side by side: take 2 of 3" trump="C" lead="S" partners="NW" goal="2">
    <deal north=".Q96.." east="K.J4.." south="J6..9." west="Q85..."/>
  </puzzle>
  <puzzle id="c-084cc5a796" title="Side by side: take 2 of 3" trump="D" lead="S" partners="ES" goal="2">
    <deal north="...QT9" east="86...5" south=".74..J" west="T97..."/>
  </puzzle>
  <puzzle id="c-8ef60a090f" title="Side by side: take 3 of 3" trump="C" lead="W" partners="SW" goal="3" played="S8 D6 DQ">
    <deal north="..KJ6." east=".JT.Q." south=".96.A." west="83..T."/>
  </puzzle>
  <puzzle id="c-ff594147d3" title="Side by side: take 2 of 3" trump="H" lead="E" partners="ES" goal="2" played="CJ">
    <deal north=".QT7.." east=".4..J8" south=".AJ.Q." west="T98..."/>
  </puzzle>
  <puzzle id="c-87fa7b81ac" title="Side by side: take 2 of 4" trump="C" lead="E" partners="ES" goal="2" played="DT">
    <deal north="Q...AT7" east="..T8.KQ" south="T8...J9" west="7...632"/>
  </puzzle>
  <puzzle id="c-f251c532ed" title="Side by side: take 1 of 4" trump="D" lead="S" partners="NW" goal="1">
    <deal north="Q..8.Q3" east="J5.43.." south=".Q98..K" west="..QT9.8"/>
  </puzzle>
  <puzzle id="c-45552ee7f9" title="Side by side: take 1 of 4" trump="D" lead="S" partners="NE" goal="1">
    <deal north="A...AT2" east="85...K8" south="KJT.2.." west="...J976"/>
  </puzzle>
  <puzzle id="c-88f0e0bd98" title="Side by side: take 2 of 4" trump="H" lead="N" partners="ES" goal="2" played="C6 D8">
    <deal north="...JT76" east="3..QT8." south="..J.K85" west="...AQ93"/>
  </puzzle>
  <puzzle id="c-731d48087e" title="Side by side: take 4 of 4" trump="H" lead="N" partners="ES" goal="4" played="D8 H4">
    <deal north=".T9.87." east=".Q864.." south="932.J.." west="..JT.84"/>
  </puzzle>
  <puzzle id="c-115f526bec" title="Side by side: take 3 of 4" trump="S" lead="S" partners="NW" goal="3">
    <deal north="J...985" east=".986.J." south="A2..98." west="KT..75."/>
  </puzzle>
  <puzzle id="c-3e2ee2bcc6" title="Side by side: take 4 of 5" trump="C" lead="S" partners="SW" goal="4">
    <deal north="97.72..9" east="..KJ63.Q" south="Q..A9.85" west="T..QT7.J"/>
  </puzzle>
  <puzzle id="c-272f03326e" title="Side by side: take 5 of 5" trump="D" lead="E" partners="ES" goal="5" played="D7">
    <deal north=".9.J.J85" east="..Q97.QT" south="Q.J8.A5." west="J..T.K97"/>
  </puzzle>
  <puzzle id="c-bd9b0914f9" title="Side by side: take 4 of 5" trump="D" lead="E" partners="ES" goal="4" played="C2">
    <deal north="..92.KJT" east="..AT.532" south="..K75.A9" west="9.Q.64.6"/>
  </puzzle>
  <puzzle id="c-bd375f1e9f" title="Side by side: take 4 of 5" trump="H" lead="N" partners="NE" goal="4" played="C5 S4">
    <deal north="A7...975" east="KJT94..." south="5.T8..Q6" west="Q8632..."/>
  </puzzle>
  <puzzle id="c-663aafa18f" title="Side by side: take 1 of 5" trump="H" lead="E" partners="NE" goal="1" played="C9">
    <deal north="T.J..K87" east=".75.8.Q9" south="...AT542" west="76..9.J6"/>
  </puzzle>
  <puzzle id="c-921c6549ae" title="Side by side: take 2 of 5" trump="D" lead="S" partners="NW" goal="2">
    <deal north=".KJT5..K" east="9.9..Q62" south="T8.842.." west="76.Q.T.T"/>
  </puzzle>
  <puzzle id="c-76ba6750e5" title="Side by side: take 2 of 6" trump="C" lead="S" partners="SW" goal="2">
    <deal north="Q974..K8." east="AK..AQT9." south="J63.Q8.3." west="85..J742."/>
  </puzzle>
  <puzzle id="c-b27f67df79" title="Side by side: take 3 of 6" trump="C" lead="E" partners="ES" goal="3" played="H2">
    <deal north=".AQ653.8." east="5.742.A.7" south=".KT.QJT9." west="J.J.K632."/>
  </puzzle>
  <puzzle id="c-113845c922" title="Side by side: take 1 of 6" trump="S" lead="S" partners="NE" goal="1">
    <deal north="..4.Q8742" east="..AKQ.AK6" south=".Q.JT9.J3" west=".53.7.T95"/>
  </puzzle>
  <puzzle id="c-08ca950cc7" title="Side by side: take 2 of 6" trump="C" lead="E" partners="NW" goal="2" played="HQ">
    <deal north="J.K9.T.98" east=".QJ74.Q5." south=".AT632.K." west="Q9.85.8.Q"/>
  </puzzle>
  <puzzle id="c-c249d991a7" title="Side by side: take 5 of 6" trump="C" lead="S" partners="SW" goal="5">
    <deal north="76.96.T8." east=".J75.J.76" south="QT952..3." west="KJ.K.9.T8"/>
  </puzzle>
  <puzzle id="c-07ca84ed71" title="Side by side: take 2 of 6" trump="H" lead="E" partners="NW" goal="2" played="C3">
    <deal north="QJ.T74..Q" east="74.Q5..J3" south="..T.A9742" west=".A..KT865"/>
  </puzzle>
</puzzles>
