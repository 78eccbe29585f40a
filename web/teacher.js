// The teacher's page: how to join, who is here, and the class report as it grows.
/** @import { Pupil, Report, Summary, TaskSet } from "./report" */
/** @import { Child } from "./dom.js" */
import { Refusal, call } from "./connection.js";
import { button, byId, fill, html, spoken } from "./dom.js";
import { labelNodes } from "./prose.js";

const REFRESH_MILLISECONDS = 2000;

/** @type {Map<string, string>} What each section was last drawn from. */
const drawn = new Map();

/**
 * A section is left alone until it changes, so that it keeps its focus and its scroll.
 * @template Facts
 * @param {string} id
 * @param {Facts} facts
 * @param {(facts: Facts) => Child[]} draw
 */
function update(id, facts, draw) {
  const text = JSON.stringify(facts);
  if (drawn.get(id) !== text) {
    const focused = document.activeElement?.id;
    drawn.set(id, text);
    fill(byId(id), ...draw(facts));
    document.getElementById(focused ?? "")?.focus({ preventScroll: true });
  }
}

/** @param {Pick<Report, "addresses" | "code">} facts */
function joining({ addresses, code }) {
  const shown = addresses.length > 0 ? addresses : ["This machine is on no network"];
  return [
    html("p", {}, "Pupils open", ...shown.map((address) => html("strong", {}, address))),
    html("p", {}, "Today's code", html("strong", { id: "code" }, code)),
  ];
}

/**
 * @param {string} label
 * @param {string} route
 * @param {string} name
 * @param {string} question
 */
function action(label, route, name, question) {
  const act = () => confirm(question) && refresh(route, { name });
  return button({ id: `${label}-${name}`.replaceAll(" ", "-") }, act, label, spoken(`: ${name}`));
}

/** @param {Pupil} pupil */
function pupilRow({ name, hasPin, place, idleMinutes }) {
  const idle = idleMinutes ? ` (idle for ${idleMinutes} min)` : "";
  const away = hasPin ? "Not here" : "Chooses a PIN on joining";
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, name),
    html(
      "td",
      { class: place === undefined && "faint" },
      place === undefined ? away : place + idle,
    ),
    html(
      "td",
      {},
      action("Reset PIN", "reset-pin", name, `Whoever next joins as ${name} will choose the PIN.`),
      action("Remove", "remove-pupil", name, `Take ${name} off the list? The results are kept.`),
    ),
  );
}

/** @param {string[]} titles */
const headRow = (titles) =>
  html("thead", {}, html("tr", {}, ...titles.map((title) => html("th", { scope: "col" }, title))));

/** @param {Pick<Report, "pupils" | "otherProfiles">} facts */
function pupilList({ pupils, otherProfiles }) {
  const here = pupils.filter(({ place }) => place !== undefined).length;
  const others = otherProfiles.map((name) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html("td", { class: "faint" }, "Has progress on this machine, but is not in the class"),
      html(
        "td",
        {},
        action(
          "Admit",
          "reset-pin",
          name,
          `Whoever next joins as ${name} will have this progress.`,
        ),
      ),
    ),
  );
  const rows = [...pupils.map(pupilRow), ...others];
  return [
    html("h2", {}, `Pupils: ${here} here`),
    rows.length > 0
      ? html("table", {}, headRow(["Name", "Where", "Changes"]), html("tbody", {}, ...rows))
      : html("p", {}, "Nobody has joined yet."),
  ];
}

/** @param {Summary[]} summaries */
function summaryList(summaries) {
  const items = summaries.map(({ title, summary }) =>
    html("li", {}, html("strong", {}, ...labelNodes(title), ": "), ...labelNodes(summary)),
  );
  return html("ol", {}, ...items);
}

/** @param {TaskSet} set */
function setSection({ title, tasks, rows }) {
  const marks = rows.map(({ name, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map(({ mark, slipped }) =>
        html("td", { class: slipped && "slipped" }, ...labelNodes(mark)),
      ),
    ),
  );
  const head = headRow(["Name", ...tasks.map((_, i) => String(i + 1))]);
  const table = html("table", { class: "marks" }, head, html("tbody", {}, ...marks));
  const scrolls = { class: "scrolls", tabindex: 0, role: "group", "aria-label": title };
  return [html("h3", {}, title), html("div", scrolls, table), summaryList(tasks)];
}

/** @param {Report["results"]} results */
function resultList({ legend, hardest, sets }) {
  return [
    hardest.length > 0 && html("h2", {}, "The hardest principles"),
    hardest.length > 0 && summaryList(hardest),
    html("h2", {}, "Results"),
    html(
      "p",
      { class: "faint" },
      sets.length > 0 ? legend : "They appear here as pupils work on lessons and puzzles.",
    ),
    ...sets.flatMap(setSection),
  ];
}

/**
 * @param {string} route
 * @param {object} [body]
 */
async function refresh(route, body) {
  try {
    const { addresses, code, pupils, otherProfiles, results, trouble } = /** @type {Report} */ (
      await call(route, body)
    );
    update("joining", { addresses, code }, joining);
    update("pupils", { pupils, otherProfiles }, pupilList);
    update("results", results, resultList);
    if (trouble) {
      byId("trouble").textContent = trouble;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    byId("trouble").textContent = error.message;
  }
}

async function follow() {
  await refresh("report");
  setTimeout(follow, REFRESH_MILLISECONDS);
}

follow();
