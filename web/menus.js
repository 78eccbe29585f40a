// The home screen, the lists, the map of the course, and the gauges.
/** @import { Controls, Option, Scene } from "./scene" */
import { cardFace } from "./card_face.js";
import { button, classes, html, spoken, unspoken } from "./dom.js";
import { labelNodes, phraseText } from "./prose.js";

const MOST_STARS = 3;

/** @param {number} stars */
export function starRow(stars) {
  const each = Array.from({ length: MOST_STARS }, (_, i) =>
    html("i", { class: i < stars && "earned" }),
  );
  const name = `${stars} of ${MOST_STARS} stars`;
  return html("span", { class: "stars", role: "img", "aria-label": name }, ...each);
}

/**
 * @param {Option["label"]} phrase
 * @param {string} name
 */
const part = (phrase, name) =>
  phrase.length > 0 && html("span", { class: name }, ...labelNodes(phrase), spoken(" "));

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {Controls} controls
 */
function optionButton(scene, index, controls) {
  const { label, detail, value, status, stars } = scene.options[index];
  const attributes = {
    id: `option-${index}`,
    class: classes("option", status, index === scene.suggested && "suggested"),
    "data-pick": true,
    "data-name": phraseText(label),
    title: scene.isMap && phraseText(detail),
  };
  return button(
    attributes,
    () => controls.send({ choice: index }),
    status && html("span", { class: "station" }),
    part(label, "label"),
    part(value, "value"),
    status && status !== "new" && html("span", { class: "status" }, status, spoken(" ")),
    (stars > 0 || scene.isMap) && starRow(stars),
    !scene.isMap && part(detail, "detail"),
  );
}

/**
 * @param {Scene} scene
 * @param {(index: number) => HTMLElement} draw
 */
function groups(scene, draw) {
  const starts = scene.options.flatMap(({ heading }, i) => (heading || i === 0 ? [i] : []));
  return starts.map((first, place) => {
    const options = scene.options.slice(first, starts[place + 1]);
    const done = options.filter(({ status }) => status === "done").length;
    const heading = options[0].heading;
    const count = scene.isMap && html("small", {}, spoken(", "), `${done} of ${options.length}`);
    return html(
      "section",
      { class: "group" },
      heading && html("h2", {}, heading, count),
      html("ul", {}, ...options.map((_, i) => html("li", {}, draw(first + i)))),
    );
  });
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
export const menuGroups = (scene, controls) =>
  groups(scene, (index) => optionButton(scene, index, controls));

export function homeBanner() {
  const suits = ["spades", "hearts", "clubs", "diamonds", "spades"];
  const cards = [..."whist"].map((letter, i) =>
    html("div", { class: "card" }, cardFace(letter, suits[i], false)),
  );
  return html(
    "div",
    { class: "banner baize" },
    html("div", { class: "fan" }, ...cards),
    html("p", {}, "Learn the game, one trick at a time"),
  );
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
export function gaugeGroups(scene, controls) {
  return groups(scene, (index) => {
    const { label, detail, value, share, shortcut } = scene.options[index];
    const bar = html("span", { class: "bar" }, html("i"));
    bar.style.setProperty("--share", String(share));
    const parts = [part(label, "label"), part(detail, "value"), bar, part(value, "detail")];
    if (!shortcut) {
      return html("div", { class: "gauge" }, ...parts);
    }
    const attributes = { id: `option-${index}`, class: "gauge option", "data-pick": true };
    const prompt = html("span", { class: "prompt" }, "Work on it", unspoken(" ›"));
    return button(attributes, () => controls.send({ choice: index }), ...parts, prompt);
  });
}
