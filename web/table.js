// The cards on the cloth. Their places are kept from one beat to the next, so that they can glide.
/** @import { Card, Controls, Edge, PlayedCard, Seat, Table } from "./scene" */
/** @import { Layout, Place } from "./table_layout.js" */
import { faceOf } from "./card_face.js";
import { byId, classes, fill, html, spoken } from "./dom.js";
import { LARGEST, TALL, layOut } from "./table_layout.js";

const SMALL_FACE = 68;

/** @typedef {{ element: HTMLElement, place: Place, inTrick: boolean }} Drawn */

/** @type {Map<string, Drawn>} */
let drawn = new Map();
/** @type {Edge | undefined} */
let winner;
/** Within a page the cards may shrink but never grow, so that the table stays still. */
let sizing = { unit: LARGEST, width: 0, height: 0 };

export function clearTable() {
  drawn = new Map();
  sizing = { unit: LARGEST, width: 0, height: 0 };
}

/**
 * @param {HTMLElement} element
 * @param {Place} place
 */
function put(element, { x, y, width }) {
  element.style.left = `${x - width / 2}px`;
  element.style.top = `${y - (width * TALL) / 2}px`;
  element.style.setProperty("--card", `${width}px`);
  return element;
}

/**
 * What makes a card at `place` appear at `other`.
 * @param {Place} place
 * @param {Place} other
 */
const movedTo = (place, other) =>
  `translate(${other.x - place.x}px, ${other.y - place.y}px) scale(${other.width / place.width})`;

/**
 * @param {Card} card
 * @param {Place} place
 * @param {Controls | null} controls If it can be chosen.
 * @param {string} name
 */
function cardElement(card, place, controls, name) {
  const element = controls
    ? html("button", { type: "button", "data-pick": card.code[0], id: `card-${card.code}` })
    : html("div", { role: "img" });
  element.className = classes("card", card.trump && "trump", controls && !card.legal && "barred");
  element.setAttribute("aria-label", name);
  element.dataset.card = card.code;
  element.onclick = controls && (() => controls.send({ card: card.code }));
  return put(fill(element, faceOf(card, sizing.unit < SMALL_FACE)), place);
}

/**
 * @param {Seat} seat
 * @param {Layout} layout
 * @param {Controls} controls
 * @param {Map<string, Drawn>} cards
 */
function seatGroup(seat, layout, controls, cards) {
  const hand = /** @type {import("./table_layout.js").Hand} */ (layout.hands.get(seat.edge));
  const label = html(
    "p",
    { id: `seat-${seat.edge}`, class: classes("seat-name", seat.toPlay && "to-play") },
    seat.name,
    seat.role && html("small", {}, ` ${seat.role}`),
    spoken(`${seat.cards ? "" : `, ${seat.count} cards`}${seat.toPlay ? ", to play" : ""}`),
  );
  const elements = hand.cards.map((place, i) => {
    const card = seat.cards?.[i];
    const name = [
      card?.name,
      card?.trump && "trump",
      seat.choosing && !card?.legal && "not playable",
    ];
    const element = card
      ? cardElement(card, place, seat.choosing ? controls : null, name.filter(Boolean).join(", "))
      : put(html("div", { class: "card back" }), place);
    cards.set(card?.code ?? `${seat.edge}-${i}`, { element, place, inTrick: false });
    return element;
  });
  const group = { role: "group", "aria-labelledby": label.id, class: seat.supposed && "supposed" };
  return html("div", group, put(label, hand.name), ...elements);
}

/**
 * @param {PlayedCard} card
 * @param {Layout} layout
 * @param {Map<string, Drawn>} cards
 */
function playedCard(card, layout, cards) {
  const place = layout.trick[card.edge];
  const tags = [card.led && "led", card.winning].filter(Boolean).join(" · ");
  const name = [`${card.seat}: ${card.name}`, tags, card.marked && "marked"].filter(Boolean);
  const element = cardElement(card, place, null, name.join(", "));
  element.classList.toggle("bright", Boolean(card.winning || card.marked));
  element.append(tags && html("span", { class: "tag" }, tags));
  cards.set(card.code, { element, place, inTrick: true });
  return element;
}

/**
 * @param {NonNullable<Table["stock"]>} stock
 * @param {Place} place
 * @param {Map<string, Drawn>} cards
 */
function stockGroup({ card, count }, place, cards) {
  const element = cardElement(card, place, null, `Faced: ${card.name}`);
  const caption = html("p", { class: "seat-name" }, "Stock", html("small", {}, ` ${count}`));
  cards.set(card.code, { element, place, inTrick: false });
  return html(
    "div",
    {},
    put(caption, { x: place.x, y: place.y - (place.width * TALL) / 2 - 14, width: 0 }),
    put(html("div", { class: "card back" }), { ...place, x: place.x - 5, y: place.y + 4 }),
    element,
  );
}

/**
 * Cards come from where they were, or from their hand; a trick that has gone goes to its winner.
 * @param {Table} table
 * @param {Layout} layout
 * @param {Map<string, Drawn>} cards
 * @param {number} duration
 */
function glide(table, layout, cards, duration) {
  const timing = { duration, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
  const seatAt = (/** @type {Edge | undefined} */ edge) => {
    const hand = edge && layout.hands.get(edge);
    return hand && (hand.cards[hand.cards.length >> 1] ?? { ...hand.name, width: layout.unit / 2 });
  };
  for (const [key, { element, place }] of cards) {
    const from =
      drawn.get(key)?.place ?? seatAt(table.trick.find(({ code }) => code === key)?.edge);
    if (from && (from.x !== place.x || from.y !== place.y)) {
      element.animate({ transform: [movedTo(place, from), "none"] }, timing);
    }
  }
  for (const [key, { element, place, inTrick }] of drawn) {
    if (inTrick && !cards.has(key)) {
      const gone = { transform: movedTo(place, seatAt(winner) ?? place), opacity: 0 };
      element.setAttribute("aria-hidden", "true");
      element.removeAttribute("data-card");
      byId("gathered").append(element);
      element.animate([{}, gone], { duration: duration * 1.3, easing: "ease-in" }).onfinish = () =>
        element.remove();
    }
  }
}

/**
 * @param {Table} table
 * @param {Controls} controls
 * @param {number} duration Of a card's movement; 0 for none.
 */
export function drawTable(table, controls, duration) {
  const { clientWidth: width, clientHeight: height } = byId("cloth");
  const resized = width !== sizing.width || height !== sizing.height;
  const layout = layOut(table, width, height, resized ? LARGEST : sizing.unit);
  sizing = { unit: layout.unit, width, height };
  /** @type {Map<string, Drawn>} */
  const cards = new Map();
  const trick = table.trick.map((card) => playedCard(card, layout, cards));
  fill(
    byId("cards"),
    ...table.seats.map((seat) => seatGroup(seat, layout, controls, cards)),
    table.stock && stockGroup(table.stock, layout.stock, cards),
    trick.length > 0 &&
      html("div", { role: "group", "aria-label": "The trick", id: "trick" }, ...trick),
  );
  if (duration) {
    glide(table, layout, cards, duration);
  }
  drawn = cards;
  winner = table.trick.find((card) => card.winning === "won")?.edge;
}
