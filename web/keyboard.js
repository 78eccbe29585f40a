// The terminal's keys. What is selected is what has the focus, so Enter on it is a click.
/** @import { Controls, View } from "./scene" */
import { all, byId, inputById } from "./dom.js";
import { closeLine, openLine } from "./footer.js";
import { openHelp } from "./help.js";

const NAME_MILLISECONDS = 1000;
const PAGE = 8;

/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: -Infinity,
  End: Infinity,
};

let name = { typed: "", until: 0 };

const selected = () => /** @type {HTMLElement} */ (document.activeElement);

/**
 * Among cards, up and down go by suits.
 * @param {HTMLElement[]} picks
 * @param {string} key
 */
function move(picks, key) {
  const step = STEPS[key];
  const suit = selected().dataset.pick;
  if (!picks.includes(selected())) {
    return picks.find((pick) => !pick.matches(".barred"));
  }
  const bySuit = suit && (key === "ArrowUp" || key === "ArrowDown");
  const stops = bySuit
    ? picks.filter((pick, i) => pick.dataset.pick !== picks[i - 1]?.dataset.pick)
    : picks;
  const place = bySuit
    ? stops.findIndex((pick) => pick.dataset.pick === suit)
    : stops.indexOf(selected());
  return Math.abs(step) === 1
    ? stops.at((place + step) % stops.length)
    : stops[Math.max(0, Math.min(place + step, stops.length - 1))];
}

/**
 * @param {string} key
 * @param {View} view
 * @param {Controls} controls
 */
function onMove(key, { scene, settled }, controls) {
  const picks = all(
    "#pack [data-pick], #cards [data-pick], #text [data-pick], #keypad [data-pick]",
  );
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const scrolls = picks.length === 0 || (scene.kind === "step" && Math.abs(STEPS[key]) > 1);
  if (isSideways && scene.turnsPages && settled) {
    controls.send({ typed: key === "ArrowLeft" ? "undo" : "" });
  } else if (scrolls) {
    const lines = Math.max(-1e4, Math.min(STEPS[key], 1e4));
    byId("text").scrollBy({ top: lines * Math.min(32, byId("text").clientHeight / (PAGE + 2)) });
  } else if (key === "ArrowRight" && scene.kind === "menu" && !scene.isMap) {
    selected().click();
  } else {
    move(picks, key)?.focus();
  }
}

/**
 * Selects the next entry of a menu that starts with what is being typed.
 * @param {string} letter
 * @param {boolean} goesOn Whether the letter must go on with a name that has been begun.
 */
function selectByName(letter, goesOn) {
  const typed = (goesOn ? name.typed : "") + letter.toLowerCase();
  const picks = all("[data-name]");
  const from = picks.indexOf(selected()) + (goesOn ? 0 : 1);
  const found = [...picks.slice(from), ...picks].find((pick) =>
    pick.dataset.name?.toLowerCase().startsWith(typed),
  );
  if (!found || (goesOn && performance.now() > name.until)) {
    return false;
  }
  name = { typed, until: performance.now() + NAME_MILLISECONDS };
  found.focus();
  return true;
}

/**
 * A letter is a command's key, the number of a choice, or the start of something typed.
 * @param {string} letter
 * @param {View} view
 * @param {Controls} controls
 */
function onLetter(letter, { scene }, controls) {
  const isMenu = scene.kind === "home" || scene.kind === "menu";
  const usable = scene.takesText ? scene.offers : scene.keys;
  const command = (isMenu ? [] : usable).find(({ key }) => key === letter);
  const isNumbered = scene.options.length < 10 || scene.kind !== "menu";
  const numbered =
    /^[1-9]$/.test(letter) && isNumbered && all(`#option-${Number(letter) - 1}:enabled`)[0];
  if (scene.answer || letter === "/") {
    openLine(letter === "/" ? "" : letter);
  } else if (isMenu && selectByName(letter, true)) {
    // The letter went on with a name.
  } else if (command || letter === "q") {
    controls.send({ typed: command?.word ?? "back" });
  } else if (numbered) {
    numbered.click();
  } else if (scene.prompt === "card") {
    openLine(letter);
  } else if (isMenu) {
    selectByName(letter, false);
  }
}

/**
 * Whether the key is the typed line's own.
 * @param {string} key
 * @param {View} view
 */
function isTyping(key, { scene }) {
  const isEmpty = inputById("line").value === "";
  if (selected() !== byId("line") || (isEmpty && scene.answer && (key === "?" || key in STEPS))) {
    return false;
  }
  if (key === "Escape" && scene.answer) {
    return false;
  }
  if (key === "Escape" || (key === "Backspace" && isEmpty && !scene.answer)) {
    closeLine();
    byId("text").focus();
  }
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {() => View} view
 * @param {Controls} controls
 */
export function onKey(event, view, controls) {
  const { key } = event;
  const isInName = key === " " && view().scene.kind === "menu" && selectByName(key, true);
  const confirms = !isInName && (key === "Enter" || key === " ");
  if (isTyping(key, view()) || (confirms && !event.repeat && selected().matches("button, a"))) {
    return;
  }
  if (confirms) {
    if (!event.repeat) {
      controls.goOn();
    }
  } else if (key === "?") {
    openHelp(view().scene);
  } else if (key === "Escape") {
    if (view().scene.kind !== "home") {
      controls.send({ typed: "back" });
    }
  } else if (key in STEPS) {
    onMove(key, view(), controls);
  } else if ([...key].length !== 1) {
    return;
  } else if (!isInName) {
    controls.settle();
    onLetter(key, view(), controls);
  }
  event.preventDefault();
}
