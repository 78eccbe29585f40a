// Cards by suit and rank, each in its own column, so that the gaps show what is missing.
/** @import { Card, Controls } from "./scene" */
import { SUIT_NAMES, suitIcon } from "./card_face.js";
import { button, html } from "./dom.js";

/**
 * @param {string} title
 * @param {Card[]} cards
 * @param {Controls | null} controls If they can be chosen.
 */
export function packGrid(title, cards, controls) {
  const cells = Object.entries(SUIT_NAMES).flatMap(([letter, suit]) => [
    suitIcon(suit),
    ...[..."AKQJT98765432"].map((rank) => {
      const card = cards.find(({ code }) => code === letter + rank);
      const figure = rank === "T" ? "10" : rank;
      const looks = { class: suit, "aria-label": card?.name };
      if (card && controls) {
        const choose = () => controls.send({ card: card.code });
        return button({ ...looks, id: `pack-${card.code}`, "data-pick": letter }, choose, figure);
      }
      return card
        ? html("span", { ...looks, role: "img" }, figure)
        : html("span", { class: "gap" });
    }),
  ]);
  return html(
    "div",
    { class: "pack", role: "group", "aria-label": title },
    html("small", { "aria-hidden": "true" }, title),
    ...cells,
  );
}
