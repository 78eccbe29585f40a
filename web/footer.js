// What can be done now: the buttons, the keypad, and the line to type in.
/** @import { Answer, Controls, Offer, View } from "./scene" */
import { button, byId, capitalised, fill, html, inputById } from "./dom.js";

/** @param {string} key */
const keyHint = (key) => html("kbd", { "aria-hidden": "true" }, key);

/**
 * @param {Offer} offer
 * @param {Controls} controls
 * @param {boolean} hasKey
 */
function offerButton({ word, key, label, help }, controls, hasKey) {
  const send = () => controls.send({ typed: word });
  return button(
    { id: `offer-${word}`, title: help },
    send,
    capitalised(label),
    hasKey && keyHint(key),
  );
}

/**
 * Null if there is something to choose first.
 * @param {View} view
 */
function goingOn({ scene, settled, recap }) {
  if (recap) {
    return recap.goingOn ?? "go on";
  }
  if (!settled || scene.forced) {
    return "go on";
  }
  return scene.prompt === "continue" || scene.prompt === "end" ? (scene.goingOn ?? "go on") : null;
}

/**
 * @param {Answer} answer
 * @param {Controls} controls
 */
function keypad({ keypad: words, takesSeveral }, controls) {
  const line = inputById("line");
  return (words?.split(" ") ?? []).map((word) => {
    const press = () => {
      if (takesSeveral && word !== "none") {
        line.value = `${line.value} ${word}`.trim();
      } else {
        controls.send({ typed: word });
      }
    };
    return button({ id: `key-${word}`, "data-pick": true }, press, capitalised(word));
  });
}

/** @param {string} start */
export function openLine(start) {
  byId("typing").hidden = false;
  inputById("line").value += start;
  byId("line").focus();
}

export function closeLine() {
  byId("typing").hidden = true;
  inputById("line").value = "";
}

/**
 * @param {View} view
 * @param {Controls} controls
 */
export function drawFooter(view, controls) {
  const { scene, settled, recap } = view;
  const answer = settled ? scene.answer : null;
  const offers = settled ? [...(recap ?? scene).offers] : [];
  if (answer && offers.some(({ word }) => word === "hint")) {
    offers.push(...scene.keys.filter(({ word }) => word === "show" || word === "last"));
  }
  const label = goingOn(view);
  fill(
    byId("offers"),
    ...offers.map((offer) => offerButton(offer, controls, !answer)),
    settled &&
      scene.takesText &&
      button({ id: "offer-type" }, () => openLine(""), "Type", keyHint("/")),
    label &&
      button({ id: "go-on", class: "primary" }, controls.goOn, capitalised(label), keyHint("↵")),
  );
  fill(byId("keypad"), ...(answer ? keypad(answer, controls) : []));
  const wanted = `Type ${answer?.help ?? (scene.kind === "step" ? "a card or a command" : "a name")}`;
  byId("line").setAttribute("aria-label", wanted);
  inputById("line").placeholder = wanted;
  byId("typing").hidden = !answer && document.activeElement !== byId("line");
  byId("typing").classList.toggle("spare", Boolean(answer?.keypad && !answer.takesSeveral));
}
