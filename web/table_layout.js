// Where each card lies: the largest cards for which everything fits the cloth.
/** @import { Card, Edge, Seat, Table } from "./scene" */

/** @typedef {{ x: number, y: number, width: number }} Place The middle of a card, and its width. */
/** @typedef {{ name: Place, cards: Place[] }} Hand */
/**
 * @typedef {object} Layout
 * @property {number} unit
 * @property {Map<Edge, Hand>} hands
 * @property {Record<Edge, Place>} trick
 * @property {Place} stock
 */

export const TALL = 1.4;
export const LARGEST = 104;
const LARGEST_WHEN_OPEN = 84;
const SMALLEST = 22;
const NAME = 26;
const MARGIN = 8;
const FINGER = 38;
/** These are in cards' widths: what must show of a covered card, and of a covered row. */
const CORNER = 0.37;
const ROW = 0.8;
const SUIT_GAP = 0.14;

/** @param {Card[]} cards */
function bySuit(cards) {
  const suits = new Set(cards.map((card) => card.code[0]));
  return [...suits].map((suit) => cards.filter((card) => card.code[0] === suit));
}

/**
 * As many whole suits to a row as have at most `most` cards.
 * @param {Card[]} cards
 * @param {number} most
 */
function rowsOf(cards, most) {
  /** @type {Card[][]} */
  const rows = [];
  for (const suit of bySuit(cards)) {
    const last = rows.at(-1);
    if (last && last.length + suit.length <= most) {
      last.push(...suit);
    } else {
      rows.push(suit);
    }
  }
  return rows;
}

/**
 * Spreads a row about 0, and gives how much shows of each card.
 * @param {Card[]} row
 * @param {number} width Of a card.
 * @param {number} room
 * @param {number} widest
 */
function spread(row, width, room, widest) {
  const gaps = Math.max(bySuit(row).length - 1, 0) * SUIT_GAP * width;
  const step = Math.min(widest, row.length > 1 ? (room - width - gaps) / (row.length - 1) : widest);
  let x = -((row.length - 1) * step + gaps) / 2 - step;
  const xs = row.map(
    (card, i) => (x += step + (i && row[i - 1].code[0] !== card.code[0] ? SUIT_GAP * width : 0)),
  );
  return { xs, step };
}

/** @typedef {{ cards: Place[], height: number, fits: boolean }} Block Its top middle is at 0, 0. */

/**
 * @param {Card[][]} rows
 * @param {number} width
 * @param {number} room
 * @param {number} widest
 * @returns {Block}
 */
function block(rows, width, room, widest) {
  const spreads = rows.map((row) => spread(row, width, room, widest));
  return {
    cards: spreads.flatMap(({ xs }, i) =>
      xs.map((x) => ({ x, y: width * (TALL / 2 + i * ROW), width })),
    ),
    height: width * (TALL + Math.max(rows.length - 1, 0) * ROW),
    fits: width <= room && spreads.every(({ step }) => step >= width * CORNER),
  };
}

/**
 * @param {number} count
 * @param {number} unit
 * @param {number} room
 * @returns {Block}
 */
function backs(count, unit, room) {
  const width = unit * 0.5;
  const step = Math.min(width * 0.17, (room - width) / 12);
  const cards = Array.from({ length: count }, (_, i) => ({
    x: (i - (count - 1) / 2) * step,
    y: (width * TALL) / 2,
    width,
  }));
  return { cards, height: width * TALL, fits: step >= 2 };
}

/**
 * The learner's own hand goes into two rows where one would leave no room for a finger.
 * @param {Seat} seat
 * @param {boolean} isOwn
 * @param {number} unit
 * @param {number} room
 */
function endHand({ cards, count }, isOwn, unit, room) {
  if (!cards) {
    return backs(count, unit, room);
  }
  const width = unit * (isOwn ? 1.12 : 1);
  const crowded = isOwn && width + (cards.length - 1) * Math.min(FINGER, width) > room;
  const half = Math.ceil(cards.length / 2);
  const bySuits = rowsOf(cards, half + 1);
  const two = bySuits.length === 2 ? bySuits : [cards.slice(0, half), cards.slice(half)];
  const liesApart = cards.length * width * (1.05 + SUIT_GAP) <= room * 0.9;
  return block(crowded ? two : [cards], width, room, width * (liesApart ? 1.05 : 0.7));
}

/**
 * @param {Seat} seat
 * @param {number} unit
 * @param {number} room
 */
function sideHand({ cards, count }, unit, room) {
  if (!cards) {
    return backs(count, unit, room);
  }
  const width = unit * 0.88;
  const most = Math.floor((room - width * (1 + SUIT_GAP * 2)) / (width * 0.42)) + 1;
  const hand = block(rowsOf(cards, most), width, room, width * 0.5);
  // The rows begin under one another, as in a printed diagram.
  const left = Math.min(...hand.cards.map(({ x }) => x));
  const start = (/** @type {number} */ y) => hand.cards.find((card) => card.y === y)?.x ?? 0;
  return { ...hand, cards: hand.cards.map((at) => ({ ...at, x: at.x - start(at.y) + left })) };
}

/**
 * @param {Block} hand
 * @param {number} x
 * @param {number} y
 * @param {number} nameY
 * @returns {Hand}
 */
function placed(hand, x, y, nameY) {
  const cards = hand.cards.map((card) => ({ ...card, x: card.x + x, y: card.y + y }));
  return { name: { x, y: nameY, width: 0 }, cards };
}

/**
 * @param {Table} table
 * @param {number} width
 * @param {number} height
 * @param {number} unit
 */
function attempt(table, width, height, unit) {
  /** @type {Map<Edge, Hand>} */
  const hands = new Map();
  const isAtSide = (/** @type {Seat} */ seat) => seat.edge === "left" || seat.edge === "right";
  const sides = table.seats.filter(isAtSide);
  let [top, bottom, fits] = [MARGIN / 2, height - MARGIN / 2, true];
  for (const seat of table.seats.filter((each) => !isAtSide(each))) {
    const hand = endHand(seat, seat.edge === "bottom" && !table.open, unit, width - 2 * MARGIN);
    fits &&= hand.fits;
    if (seat.edge === "top") {
      hands.set("top", placed(hand, width / 2, top + NAME, top + NAME / 2));
      top += NAME + hand.height + MARGIN;
    } else {
      const y = bottom - NAME - hand.height;
      hands.set("bottom", placed(hand, width / 2, y, bottom - NAME / 2));
      bottom = y - MARGIN - unit * 0.1;
    }
  }
  const [x, y] = [width / 2, (top + bottom) / 2];
  const isPlayed =
    Boolean(table.tally) || table.trick.length > 0 || table.seats.some((seat) => seat.role);
  const isNarrow = width < 520 && sides.some((seat) => seat.cards);
  const played = unit * (isNarrow ? 0.8 : 1);
  const middle = played * (isPlayed ? 3.15 : 0.6);
  const room = Math.min((width - middle) / 2 - 2 * MARGIN, unit * 4.2);
  fits &&= bottom - top >= (isPlayed ? played * TALL * 2.06 : 0);
  for (const seat of sides) {
    const hand = sideHand(seat, unit, room);
    const from = y - (hand.height + NAME) / 2;
    const across = (seat.edge === "left" ? -1 : 1) * (middle / 2 + MARGIN + room / 2);
    hands.set(seat.edge, placed(hand, x + across, from + NAME, from + NAME / 2));
    fits &&= hand.fits && from >= top;
  }
  const at = (/** @type {number} */ across, /** @type {number} */ down) => ({
    x: x + across * played * 1.06,
    y: y + down * played * TALL * 0.52,
    width: played,
  });
  const trick = { top: at(0, -1), right: at(1, 0), bottom: at(0, 1), left: at(-1, 0) };
  return { fits, layout: { unit, hands, trick, stock: at(-1.9, 0) } };
}

/**
 * @param {Table} table
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 * @returns {Layout}
 */
export function layOut(table, width, height, largest) {
  const most = Math.min(largest, table.open ? LARGEST_WHEN_OPEN : LARGEST);
  for (let unit = Math.min(most, Math.floor(width / 5.2)); ; unit--) {
    const { fits, layout } = attempt(table, width, height, unit);
    if (fits || unit <= SMALLEST) {
      return layout;
    }
  }
}
