// A chart, as bars.
/** @import { Chart } from "./scene" */
import { html, svg } from "./dom.js";

const [LEFT, TOP, WIDTH, HEIGHT] = [26, 18, 364, 190];

/** @param {Chart} chart */
export function chartFigure({ title, bars }) {
  const ceilings = bars.map((bar) => Math.ceil(bar.value));
  const least = Math.max(Math.min(...ceilings) - 2, 0);
  const range = Math.max(Math.max(...ceilings) - least, 1);
  const yOf = (/** @type {number} */ value) => TOP + HEIGHT * (1 - (value - least) / range);
  const step = WIDTH / Math.max(bars.length, 7);
  const rules = Array.from({ length: range + 1 }, (_, i) => [
    svg("path", { class: "rule", d: `M${LEFT} ${yOf(least + i)}h${WIDTH}` }),
    svg("text", { x: LEFT / 2, y: yOf(least + i) + 4 }, String(least + i)),
  ]);
  const columns = bars.map(({ value, marked }, i) => {
    const x = LEFT + (i + 0.5) * step;
    // Even nothing gets a sliver, to show that it was measured.
    const y = Math.min(yOf(value), TOP + HEIGHT - 2);
    const shape = { x: x - step * 0.36, y, width: step * 0.72, height: TOP + HEIGHT - y, rx: 2 };
    return [
      svg("rect", { class: marked ? "bar marked" : "bar", ...shape }),
      svg("text", { x, y: TOP + HEIGHT + 16 }, String(i + 1)),
      marked && svg("text", { class: "marked", x, y: y - 5 }, "▼"),
    ];
  });
  const told = bars.map(
    ({ value, marked }, i) => `${i + 1}: ${value.toFixed(1)}${marked ? ", marked" : ""}`,
  );
  const picture = { viewBox: "0 0 396 232", role: "img", "aria-label": told.join("; ") };
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", {}, title),
    svg("svg", picture, ...rules.flat(), ...columns.flat()),
  );
}
