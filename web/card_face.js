// The faces of the cards, each drawn in a box of 100 by 140.
import { svg } from "./dom.js";

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, string>} Each is 20 across, about the origin. */
const SUIT_SHAPES = {
  spades:
    "M0-10C3-6 9-2.5 9 2C9 7 3 8 .9 4.3C1.2 7 2 9 3.8 10H-3.8C-2 9-1.2 7-.9 4.3C-3 8-9 7-9 2C-9-2.5-3-6 0-10Z",
  hearts:
    "M0 10C-3 5.5-9.5 1.5-9.5-3.8C-9.5-10.8-1.5-11.2 0-4.8C1.5-11.2 9.5-10.8 9.5-3.8C9.5 1.5 3 5.5 0 10Z",
  diamonds: "M0-10.5Q3.6-4.6 8.2 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.2 0Q-3.6-4.6 0-10.5Z",
  clubs:
    "M0-10a4.5 4.5 0 1 0 .01 0ZM-5.3-2a4.5 4.5 0 1 0 .01 0ZM5.3-2a4.5 4.5 0 1 0 .01 0ZM-1.4-2C-1 5-2 9-3.8 10H3.8C2 9 1 5 1.4-2Z",
};

/**
 * Strokes in a box of 10 by 14, so that a card looks the same whatever fonts there are. The small
 * letters are for a card with no rank, and for the name of the game.
 * @type {Record<string, string>}
 */
const RANK_SHAPES = {
  A: "M0 14L5 0l5 14M2 9.8h6",
  K: "M1 0v14M9.5 0L1 8.5M4 5.8L10 14",
  Q: "M5 0C1.5 0 .3 3 .3 7S1.5 14 5 14s4.7-3 4.7-7S8.5 0 5 0ZM5.5 10l4.7 4.8",
  J: "M4.5 0H8v10c0 5.3-7 5.3-7 0",
  T: "M-1.3 1.8L.7 0v14M8 0C5.5 0 4.8 3 4.8 7s.7 7 3.2 7 3.2-3 3.2-7S10.5 0 8 0Z",
  9: "M1.5 12.8C6 16 9.5 12 9.5 5.5c0-7.3-9-7.3-9-1 0 5.2 8 5.5 9 .7",
  8: "M5 0C-.2 0-.2 6.3 5 6.3S10.2 0 5 0ZM5 6.3C-1 6.3-1 14 5 14s6-7.7 0-7.7Z",
  7: "M.5 0h9Q4.5 6.5 4 14",
  6: "M8.5 1.2C4-2 .5 2 .5 8.5c0 7.3 9 7.3 9 1 0-5.2-8-5.5-9-.7",
  5: "M9 0H2l-.8 6.3C5 4 9.5 5.5 9.5 9.5c0 5.5-7 5.7-8.8 2.3",
  4: "M7.3 14V0L0 10h10.3",
  3: "M1 0h8L4.5 5.5C11 5 11 14 4.8 14Q2 14 .6 11.8",
  2: "M.8 3.5C1-1.2 9.2-1.2 9.2 3.8 9.2 7.5.8 10.5.8 14h8.7",
  x: "M1 5l8 9M9 5l-8 9",
  w: "M-1 0l3 14 3-10 3 10 3-14",
  h: "M1 0v14M9 0v14M1 7h8",
  i: "M5 0v14M2.5 0h5M2.5 14h5",
  s: "M9 2.5C7.5-1.5 1-.5 1 3.5 1 8 9.2 6 9.2 10.5 9.2 15 2 15.2.7 11.3",
  t: "M0 0h10M5 0v14",
};

/** @type {Record<string, [number[], number[]]>} The heights of the pairs of pips, and of the single ones. */
const PIPS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[27, 56, 84, 113], [70]],
  T: [
    [27, 56, 84, 113],
    [41, 99],
  ],
};

const ROBE = "M29 70C29 58 37 53 50 53S71 58 71 70Z";
const HEAD = "M42.5 37h15v7.5a7.5 8 0 0 1-15 0Z";
const FEATURES = "M45.2 41.8h2.6M52.2 41.8h2.6M50 42.5v3M48.2 48h3.6";

/** @type {Record<string, [string, string][]>} The upper half of each figure: a paint and a path. */
const COURTS = {
  K: [
    ["steel", "M66.5 62V27l1.8-4 1.8 4v35Z"],
    ["hair", "M39.5 36h21c2 6 2 12-1 16h-19c-3-4-3-10-1-16Z"],
    ["suit", ROBE],
    ["gold", "M38 55l12 15 12-15-5-1.5L50 63l-7-9.5ZM63.5 56h9.5v2.4h-9.5Z"],
    ["skin", HEAD],
    ["hair", "M42.5 45q3 2 7.5 1.5 4.5.5 7.5-1.5-.5 10-7.5 14-7-4-7.5-14Z"],
    ["gold", "M40.5 38l-2.5-14 6.5 6L50 21l5.5 9 6.5-6-2.5 14Z"],
  ],
  Q: [
    ["gold", "M41 35h18c4 7 2 14 6 21H35c4-7 2-14 6-21Z"],
    ["suit", ROBE],
    ["skin", "M46.5 50h7v3l4.5 1q-8 13-16 0l4.5-1Z"],
    ["skin", HEAD],
    ["suit", "M41.5 37.5l-1.5-9q4 0 5.5 3.5 1-5 4.5-7.5 3.5 2.5 4.5 7.5 1.5-3.5 5.5-3.5l-1.5 9Z"],
    ["gold", "M41.2 35.6h17.6v2.4H41.2ZM50 62l3.2 4-3.2 4-3.2-4Z"],
    ["line", "M68 62q-1.5-9 0-17"],
    ["suit", "M68 46q-5-2-4-8l2.4 1.8L68 36l1.6 3.8L72 38q1 6-4 8Z"],
  ],
  J: [
    ["line", "M68 64V26"],
    ["steel", "M68 21l2.6 8L68 33l-2.6-4Z"],
    ["hair", "M40.5 36h19l2 13q-3 2-5 0h-13q-2 2-5 0Z"],
    ["suit", ROBE],
    ["gold", "M36 56.5l4.5-2.3L62 70h-9Z"],
    ["steel", "M42.5 52h15l-2 5.5L50 55l-5.5 2.5Z"],
    ["skin", HEAD],
    ["gold", "M45 32q-9-1-12-10 11 0 15 8Z"],
    ["suit", "M39 38q-1-10 12-10 13 1 10 10Z"],
  ],
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {boolean} upsideDown
 */
function pip(suit, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${((upsideDown ? -1 : 1) * size) / 20})`;
  return svg("path", { class: "suit", d: SUIT_SHAPES[suit], transform });
}

/** @param {() => Element} draw */
const bothWays = (draw) => [draw(), svg("g", { transform: "rotate(180 50 70)" }, draw())];

/**
 * @param {string} rank
 * @param {string} suit
 * @param {number} size
 * @param {number} pipSize
 */
function corner(rank, suit, size, pipSize) {
  const x = size * 0.45 + 3.5;
  const transform = `translate(${x} 7.5) scale(${size / 20}) translate(-5 0)`;
  return svg(
    "g",
    {},
    svg("path", { class: "rank", d: RANK_SHAPES[rank], transform }),
    pip(suit, x, size * 0.75 + 11 + pipSize / 2, pipSize),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank in COURTS) {
    const paths = () => COURTS[rank].map(([paint, d]) => svg("path", { class: paint, d }));
    return [
      svg("rect", { class: "frame", x: 27, y: 17, width: 46, height: 106, rx: 3 }),
      ...bothWays(() =>
        svg("g", { class: "court" }, ...paths(), svg("path", { class: "line", d: FEATURES })),
      ),
    ];
  }
  if (!(rank in PIPS)) {
    return [pip(suit, 50, 70, 44)];
  }
  const [pairs, singles] = PIPS[rank];
  return [
    ...pairs.flatMap((y) => [37, 63].map((x) => pip(suit, x, y, 20, y > 70))),
    ...singles.map((y) => pip(suit, 50, y, 20, y > 70)),
  ];
}

/**
 * @param {string} rank One letter.
 * @param {string} suit
 * @param {boolean} small Then it has a large corner and one pip, which can still be read.
 */
export function cardFace(rank, suit, small) {
  const marks = small
    ? [corner(rank, suit, 38, 27), pip(suit, 64, 102, 52)]
    : [...bothWays(() => corner(rank, suit, 24, 14)), ...middle(rank, suit)];
  return svg(
    "svg",
    { class: `face ${suit}`, viewBox: "0 0 100 140", "aria-hidden": "true" },
    ...marks,
  );
}

/** @param {string} suit */
export function suitIcon(suit) {
  const attributes = { class: `icon ${suit}`, viewBox: "0 0 22 22", "aria-hidden": "true" };
  return svg("svg", attributes, pip(suit, 11, 11, 20));
}

/**
 * @param {import("./scene").Card} card
 * @param {boolean} small
 */
export const faceOf = (card, small) =>
  cardFace(card.unranked ? "x" : card.code[1], SUIT_NAMES[card.code[0]], small);
