// What lies along the top of the table: trumps, the turn-up, the tricks and the markers.
/** @import { Score, Table } from "./scene" */
/** @import { Child } from "./dom.js" */
import { faceOf, suitIcon } from "./card_face.js";
import { capitalised, html, svg } from "./dom.js";

/**
 * @param {string} label
 * @param {Child[]} children
 */
const fact = (label, ...children) =>
  html("div", { class: "fact" }, html("small", {}, label), html("span", {}, ...children));

/**
 * A Whist marker: a wooden slab with a flap to turn up for each point.
 * @param {string} side
 * @param {number} points
 * @param {number} to
 */
function marker(side, points, to) {
  const width = 8 + to * 11;
  const flaps = Array.from({ length: to }, (_, i) => {
    const shape =
      i < points ? { class: "flap up", y: 1, height: 15 } : { class: "flap", y: 12, height: 7 };
    return svg("rect", { ...shape, x: 5.5 + i * 11, width: 8, rx: 2 });
  });
  const picture = svg(
    "svg",
    { class: "marker", viewBox: `0 0 ${width} 24`, role: "img", "aria-label": `game to ${to}` },
    svg("rect", { class: "slab", y: 8, width, height: 15, rx: 4 }),
    ...flaps,
  );
  return fact(`${side} ${points}`, picture);
}

/** @param {Score} score */
export const markers = ({ points, to }) =>
  html("div", { class: "markers" }, marker("We", points[0], to), marker("They", points[1], to));

/**
 * @param {Table} table
 * @param {Score | null} score
 */
export function tableFacts({ trumps, terms, turnUp, tally, needed, caption }, score) {
  const suit = trumps && trumps !== "none" && html("span", { class: "disc" }, suitIcon(trumps));
  const turned = { class: "card", role: "img", "aria-label": turnUp?.card.name };
  return [
    trumps && fact("Trumps", suit, suit ? capitalised(trumps) : "No trumps"),
    turnUp &&
      html(
        "div",
        { class: "turn-up" },
        html("div", turned, faceOf(turnUp.card, true)),
        fact("Turn-up", turnUp.dealer),
      ),
    terms && fact("This deal", terms),
    tally && fact(tally.label, `We ${tally.won[0]} · They ${tally.won[1]}`),
    typeof needed === "number" && fact("Goal", needed ? `${needed} more` : "Made"),
    score && markers(score),
    caption && html("p", { class: "caption" }, caption),
  ];
}
