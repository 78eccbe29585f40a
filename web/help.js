// The list of keys.
/** @import { Scene } from "./scene" */
import { byId, fill, html } from "./dom.js";

const MOVES = [
  { key: "Arrows", help: "Choose a card, an answer or a menu entry" },
  { key: "Enter", help: "Play it, or go on" },
  { key: "/", help: "Type a card (sa, 10h, ace of spades) or a command" },
];

/** @param {Scene} scene */
export function openHelp(scene) {
  const rows = [...MOVES, ...scene.keys].flatMap(({ key, help }) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, help),
  ]);
  fill(byId("keys"), ...rows);
  /** @type {HTMLDialogElement} */ (byId("help")).showModal();
}
