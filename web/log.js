// The running text of a step, with the choices of its question.
/** @import { Controls, LogEntry, Recap, View } from "./scene" */
import { button, classes, html, spoken, unspoken } from "./dom.js";
import { starRow } from "./menus.js";
import { labelNodes, phraseText, proseNodes } from "./prose.js";

/**
 * @param {LogEntry} entry
 * @param {boolean} isPast
 */
export function entryElement({ index, mood, label, text }, isPast) {
  const blocks = proseNodes(text);
  if (label && blocks[0]?.tagName !== "P") {
    blocks.unshift(html("p"));
  }
  if (label) {
    blocks[0].prepend(html("b", {}, label), " ");
  }
  return html(
    "div",
    { class: classes("entry", mood, isPast && "past"), "data-index": index },
    ...blocks,
  );
}

/**
 * @param {View} view
 * @param {Controls} controls
 */
function choices({ scene }, controls) {
  const items = scene.options.map(({ label, value, right, wrong }, index) => {
    const verdict = (right && "right") || (wrong && "wrong");
    const attributes = {
      id: `option-${index}`,
      class: classes("choice", verdict),
      "data-pick": scene.prompt === "choice",
      disabled: scene.prompt !== "choice",
    };
    const sign = unspoken((right && "✓") || (wrong && "✗") || String(index + 1));
    const text = html(
      "span",
      {},
      ...labelNodes(label),
      value.length > 0 && ` (${phraseText(value)})`,
      verdict && spoken(`, ${verdict}`),
    );
    return html(
      "li",
      {},
      button(attributes, () => controls.send({ choice: index }), sign, text),
    );
  });
  return html("ol", { class: "choices" }, ...items);
}

/**
 * A question keeps its choices in view, and under them only the latest reply.
 * @param {View} view
 * @param {Controls} controls
 */
export function logElements(view, controls) {
  const { scene, beat } = view;
  const task = scene.log.findLast(({ mood, index }) => mood === "task" && index < beat.end);
  const isPast = (/** @type {LogEntry} */ entry) => entry.index < beat.present && entry !== task;
  // A bare "Good." is of no use once it is past.
  const entries = scene.log.filter(
    (entry) =>
      entry.index >= beat.first &&
      entry.index < beat.end &&
      (entry.text.length > 0 || !isPast(entry)),
  );
  const draw = (/** @type {LogEntry} */ entry) => entryElement(entry, isPast(entry));
  if (!view.settled || scene.options.length === 0) {
    return entries.map(draw);
  }
  const latest = Math.max(Math.min(scene.fresh, entries.at(-1)?.index ?? 0), scene.question + 1);
  return [
    ...entries.filter(({ index }) => index <= scene.question).map(draw),
    choices(view, controls),
    ...entries.filter(({ index }) => index >= latest).map(draw),
  ];
}

/** @param {Recap} recap */
export const recapElement = ({ stars, text }) =>
  html("div", { class: "recap" }, stars !== null && starRow(stars), ...proseNodes(text));
