// Sends the learner's commands, and shows what follows a beat at a time.
/** @import { Command, Controls, Scene, State, View } from "./scene" */
import { followDepth, onBackButton } from "./back_button.js";
import { Refusal, call } from "./connection.js";
import { all, byId, html, inputById } from "./dom.js";
import { closeLine } from "./footer.js";
import { openHelp } from "./help.js";
import { join } from "./join.js";
import { onKey } from "./keyboard.js";
import { phraseText } from "./prose.js";
import { drawCloth, drawView } from "./screen.js";
import { clearTable } from "./table.js";

const WATCH_MILLISECONDS = 400;
const THINKING_MILLISECONDS = 600;
const LONGEST_GLIDE = 320;

/** @type {State | null} */
let state = null;
/** How far the learner has got through the state's scene. A reload comes back to it. */
let place = { revision: 0, beat: 0, recapping: false };
let warned = false;
let timer = 0;
/** @type {Promise<void> | null} */
let waiting = null;

const isShowing = () => Boolean(state?.scene);

/** @returns {View} */
function view() {
  const scene = /** @type {Scene} */ (state?.scene);
  const settled = place.beat === scene.beats.length - 1;
  return {
    scene,
    beat: scene.beats[place.beat],
    settled,
    recap: place.recapping ? scene.recap : null,
  };
}

/** @param {string} text For a screen reader. */
function announce(text) {
  byId("speech").append(html("p", {}, text));
  all("#speech p")
    .slice(0, -20)
    .forEach((old) => old.remove());
}

/** @param {string | null} text */
function notify(text) {
  byId("notice").textContent = text;
}

/** What the keys selected stays selected, but not what a finger or the mouse pressed. */
function focusToKeep() {
  const focused = document.activeElement;
  const isMenu = state?.scene?.kind !== "step";
  return focused?.id !== "text" && (isMenu || focused?.matches(":focus-visible"))
    ? focused?.id
    : undefined;
}

/** @param {string} [focus] */
function draw(focus) {
  const { scene, beat, settled } = view();
  const pace = state?.pace ?? 0;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  clearTimeout(timer);
  sessionStorage.setItem("place", JSON.stringify({ ...place, address: location.search }));
  drawView(view(), controls, { duration: isStill ? 0 : Math.min(pace, LONGEST_GLIDE), focus });
  const playsItself = settled && scene.forced && !scene.forced.waits;
  const runs = playsItself || (!settled && beat.wait >= 0);
  document.body.dataset.state = runs ? "running" : "ready";
  if (runs) {
    timer = window.setTimeout(goOn, settled ? pace : beat.wait);
  }
}

function announceBeat() {
  const { scene, beat, settled } = view();
  const turn =
    settled && scene.prompt === "card" ? phraseText(beat.status.slice(-1)).split(". ").at(-1) : "";
  announce(`${beat.speech} ${turn}${!settled && beat.wait < 0 ? "Go on when you are ready." : ""}`);
}

/** @param {number} beat */
function advanceTo(beat) {
  while (place.beat < beat) {
    place.beat++;
    announceBeat();
  }
  draw();
}

function goOn() {
  const { scene, settled, recap } = view();
  if (!settled) {
    advanceTo(place.beat + 1);
  } else if (scene.forced) {
    send({ card: scene.forced.code, unasked: true });
  } else if (scene.prompt === "card" || scene.prompt === "choice" || scene.prompt === "answer") {
    notify(scene.prompt === "card" ? "Choose a card first." : "Give an answer first.");
  } else if (scene.recap && !recap) {
    place.recapping = true;
    draw();
    announce(byId("text").innerText);
  } else {
    send({ typed: recap?.hasNext ? "next" : "" });
  }
}

/**
 * @param {string} message
 * @param {boolean} canReopen
 */
function showEnd(message, canReopen) {
  clearTimeout(timer);
  Object.assign(document.body.dataset, { kind: "end", state: "ready" });
  byId("title").textContent = document.title = "Whist";
  byId("end-message").textContent = message;
  byId("reopen").hidden = !canReopen;
  byId(canReopen ? "reopen" : "end-message").focus();
}

/**
 * @param {State} next
 * @param {string} [focus]
 */
function show(next, focus) {
  const kept = JSON.parse(sessionStorage.getItem("place") ?? "{}");
  const resumes = kept.revision === next.revision && kept.address === location.search;
  const isNewPage = next.scene?.newPage || next.depth !== state?.depth;
  state = next;
  place = resumes ? kept : { revision: next.revision, beat: 0, recapping: false };
  document.body.classList.toggle("four-colour", next.fourColour);
  byId("pupil").textContent = next.name;
  followDepth(next.depth);
  notify(next.notice);
  if (!next.scene) {
    showEnd("Your progress is saved. You can close this page.", true);
    return;
  }
  if (isNewPage) {
    clearTable();
    announce(next.scene.title);
  }
  announceBeat();
  draw(isNewPage && !focus?.startsWith("offer-") ? undefined : focus);
}

/** @param {unknown} error */
async function onRefusal(error) {
  if (!(error instanceof Refusal)) {
    throw error;
  }
  if (error.status === 401) {
    state = null;
    clearTimeout(timer);
    sessionStorage.removeItem("place");
    document.body.dataset.state = "ready";
    join().then(() => exchange("scene"));
  } else if (error.status === 403) {
    state = null;
    showEnd(error.message, false);
  } else {
    document.body.dataset.state = "ready";
    notify(error.message);
  }
}

/**
 * Only one runs at a time.
 * @param {string} route
 * @param {object} [body]
 * @param {string} [focus]
 */
function exchange(route, body, focus) {
  const thinking = setTimeout(() => (byId("thinking").hidden = false), THINKING_MILLISECONDS);
  const run = async () => {
    let next = /** @type {State} */ (await call(route, body));
    while (next.busy) {
      next = /** @type {State} */ (await call("scene"));
    }
    // A pupil who has left is no longer known, and is asked to join.
    next = next.scene || !next.name ? next : /** @type {State} */ (await call("scene"));
    show(next, focus);
  };
  clearTimeout(timer);
  document.body.dataset.state = "waiting";
  return (waiting = run()
    .catch(onRefusal)
    .finally(() => {
      clearTimeout(thinking);
      byId("thinking").hidden = true;
      waiting = null;
    }));
}

/** @param {Command} command */
async function send(command) {
  const word = "typed" in command ? command.typed.trim().toLowerCase() : "";
  const cost = state?.scene?.helpCosts;
  if (waiting) {
    return word === "back" ? stop() : undefined;
  }
  if (cost && (word === "hint" || word === "show") && !warned) {
    warned = true;
    notify(cost);
    return;
  }
  const focus = focusToKeep();
  const isMove =
    "card" in command
      ? !state?.scene?.answer
      : "choice" in command && state?.scene?.kind === "step";
  const nextInPack = all("#pack button").find(
    (_, i, cards) => cards[i - 1] === document.activeElement,
  );
  warned = false;
  closeLine();
  await exchange(
    "command",
    { revision: state?.revision ?? 0, ...command },
    isMove ? undefined : focus,
  );
  if (focus && nextInPack) {
    document.getElementById(nextInPack.id)?.focus();
  }
}

async function stop() {
  await call("stop", {}).catch(() => null);
  await waiting;
}

/** Catches up with a file that was saved, or with what was done in another window. */
async function refresh() {
  const next = /** @type {State | null} */ (
    state && !waiting ? await call("scene").catch(() => null) : null
  );
  if (next && state && !waiting && !next.busy && next.revision > state.revision) {
    show(next);
  }
}

async function watch() {
  if (state?.watching) {
    await refresh();
  }
  setTimeout(watch, WATCH_MILLISECONDS);
}

/** @type {Controls} */
const controls = {
  send,
  stop,
  goOn: () => waiting || goOn(),
  settle: () => view().settled || advanceTo(view().scene.beats.length - 1),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  if (!byId("thinking").hidden && (event.key === "q" || event.key === "Escape")) {
    stop();
  } else if (isShowing() && !waiting) {
    onKey(event, view, controls);
  }
});

byId("typing").onsubmit = (event) => {
  event.preventDefault();
  const typed = inputById("line").value;
  if (typed.trim()) {
    send({ typed });
  }
};

byId("text").onclick = (event) => {
  const term = /** @type {HTMLElement} */ (event.target).dataset.term;
  if (term) {
    event.preventDefault();
    notify(state?.definitions[term] ?? "The glossary does not have that word.");
    byId("text").focus({ preventScroll: true });
  }
};

// A card's own click comes first, and leaves a command waiting.
byId("table").onclick = () => isShowing() && !waiting && !view().settled && goOn();
byId("back").onclick = () => send({ typed: "back" });
byId("glossary").onclick = () => send({ typed: "glossary" });
byId("open-help").onclick = () => isShowing() && openHelp(view().scene);
byId("reopen").onclick = () => send({ typed: "" });
byId("stop").onclick = stop;
document.onvisibilitychange = () => document.hidden || refresh();
new ResizeObserver(() => isShowing() && drawCloth(view(), controls, 0)).observe(byId("cloth"));
onBackButton(() => send({ typed: "back" }));
exchange("scene");
watch();
