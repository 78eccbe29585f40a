// Draws a view, and decides where the focus and the scroll come to rest.
/** @import { Controls, View } from "./scene" */
import { chartFigure } from "./chart.js";
import { all, byId, fill } from "./dom.js";
import { drawFooter } from "./footer.js";
import { entryElement, logElements, recapElement } from "./log.js";
import { gaugeGroups, homeBanner, menuGroups } from "./menus.js";
import { packGrid } from "./pack.js";
import { labelNodes } from "./prose.js";
import { drawTable } from "./table.js";
import { markers, tableFacts } from "./table_facts.js";

/** @param {View} view */
function drawHeader({ scene }) {
  const isCounted = scene.steps > 1;
  byId("title").textContent = scene.title;
  document.title = scene.kind === "home" ? "Whist" : `${scene.title} · Whist`;
  byId("count").textContent = isCounted ? `${scene.step} of ${scene.steps}` : "";
  byId("progress").style.setProperty("--share", String(isCounted ? scene.step / scene.steps : 0));
}

/**
 * @param {View} view
 * @param {Controls} controls
 */
function textOf(view, controls) {
  const { scene, beat, recap } = view;
  if (recap) {
    return [recapElement(recap)];
  }
  if (scene.kind === "step") {
    return [!beat.table && beat.score && markers(beat.score), ...logElements(view, controls)];
  }
  if (scene.kind === "gauges") {
    return [
      ...scene.log.map((entry) => entryElement(entry, false)),
      ...gaugeGroups(scene, controls),
    ];
  }
  return [scene.kind === "home" && homeBanner(), ...menuGroups(scene, controls)];
}

/**
 * @param {View} view
 * @param {Controls} controls
 */
function packOf({ scene, beat, settled, recap }, controls) {
  if (settled && scene.answer?.cards.length) {
    return packGrid("Cards to choose from", scene.answer.cards, controls);
  }
  return !recap && beat.table?.stillOut && packGrid("Still out", beat.table.stillOut, null);
}

/**
 * A menu has no running text, so its latest reply is shown beneath it.
 * @param {View} view
 */
function replyOf({ scene }) {
  const isMenu = scene.kind === "menu" || scene.kind === "home";
  const fresh = isMenu ? scene.log.filter(({ index }) => index >= scene.fresh) : [];
  return fresh.map((entry) => entryElement(entry, false));
}

/**
 * @param {View} view
 * @param {Controls} controls
 * @param {number} duration
 */
export function drawCloth({ scene, beat, recap }, controls, duration) {
  if (beat.table && !scene.chart && !recap) {
    const focused = document.activeElement?.id;
    drawTable(beat.table, controls, duration);
    if (focused?.startsWith("card-")) {
      document.getElementById(focused)?.focus();
    }
  }
}

/**
 * Rests at the end of the text, unless that would hide the start of what is new.
 * @param {View} view
 */
function scrollText({ scene, recap }) {
  const text = byId("text");
  const isFresh = (/** @type {HTMLElement} */ entry) => Number(entry.dataset.index) >= scene.fresh;
  const fresh = all("#text .entry").find(isFresh);
  const task = all("#text .task").at(-1);
  const pins =
    task && task !== fresh && task.offsetHeight < text.clientHeight / 3 && scene.prompt === "card";
  task?.classList.toggle("pinned", Boolean(pins));
  const top = fresh ? fresh.offsetTop - (pins ? task.offsetHeight : 0) - 12 : text.scrollHeight;
  text.scrollTop = recap || (scene.newPage && !fresh) ? 0 : top;
}

/**
 * Where a choice can be a mistake nothing is selected, so that a spare Enter plays nothing.
 * @param {View} view
 * @param {string | undefined} before The id of what had the focus, if it is to be kept.
 */
function placeFocus({ scene, settled, recap }, before) {
  const only = all("#cards button:not(.barred)");
  const kept = before && document.getElementById(before);
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  if (kept && kept.offsetParent) {
    kept.focus({ preventScroll: true });
  } else if (scene.prompt === "choice" && scene.kind !== "step") {
    document.getElementById(`option-${scene.suggested}`)?.focus({ preventScroll: true });
    document.activeElement?.scrollIntoView({ block: scene.kind === "home" ? "nearest" : "center" });
  } else if (settled && scene.answer && hasKeyboard) {
    byId("line").focus();
  } else {
    (only.length === 1 && !recap && scene.prompt === "card" ? only[0] : byId("text")).focus({
      preventScroll: true,
    });
  }
}

/**
 * @param {View} view
 * @param {Controls} controls
 * @param {{ duration: number, focus?: string }} options
 */
export function drawView(view, controls, { duration, focus }) {
  const { scene, beat, recap } = view;
  const table = recap || scene.chart ? null : beat.table;
  const chart = recap ? null : scene.chart;
  const scrolled = byId("text").scrollTop;
  const isBrief = table && !table.tally && table.seats.length <= 2 && table.trick.length === 0;
  document.body.dataset.kind = scene.isMap ? "map" : scene.kind;
  document.body.dataset.table =
    (isBrief && "brief") || (table && "whole") || (chart && "chart") || "none";
  drawHeader(view);
  fill(byId("text"), ...textOf(view, controls));
  fill(byId("pack"), packOf(view, controls));
  fill(byId("reply"), ...replyOf(view));
  fill(byId("facts"), ...(table ? tableFacts(table, beat.score) : []));
  fill(byId("status"), ...(table ? labelNodes(beat.status) : []));
  fill(byId("chart"), chart && chartFigure(chart));
  fill(byId("cards"));
  drawFooter(view, controls);
  drawCloth(view, controls, duration);
  if (scene.kind === "step") {
    scrollText(view);
  } else {
    byId("text").scrollTop = focus ? scrolled : 0;
  }
  placeFocus(view, focus);
}
