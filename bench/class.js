// Thirty pupils at lessons and puzzles while three more play the expert, against a server on loopback.
// node bench/class.js [SECONDS] [MILLISECONDS]: how long, and a pupil's mean pause between commands.
/** @import { Command, Scene, State } from "../web/scene" */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { WHIST, environmentFor, serve } from "../tests/support/server.js";

const [PUPILS, PLAYERS] = [30, 3];
const seconds = Number(process.argv[2] ?? 120);
const pause = Number(process.argv[3] ?? 1000);
const server = await serve(["web", "--class"]);
const end = Date.now() + seconds * 1000;

/** @type {Record<string, number[]>} */
const waits = { lesson: [], puzzle: [], game: [], report: [] };

/**
 * @param {string} route
 * @param {string} key
 * @param {object} [body]
 */
async function call(route, key, body) {
  const response = await fetch(`${server.origin}/api/${route}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${key}` },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) {
    throw new Error(`${route}: ${await response.text()}`);
  }
  return response.json();
}

/**
 * @param {number} seed
 * @returns {() => number} From 0 to 1.
 */
const chance = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/**
 * Any legal answer, with now and then a hint.
 * @param {Scene} scene
 * @param {() => number} random
 * @param {boolean} isGame
 * @returns {Command}
 */
function move(scene, random, isGame) {
  const pick = (/** @type {number} */ count) => Math.floor(random() * count);
  if (scene.prompt === "card") {
    const seats = scene.beats.at(-1)?.table?.seats ?? [];
    const legal = seats.flatMap(({ cards }) => cards ?? []).filter((card) => card.legal);
    return !isGame && random() < 0.1 ? { typed: "hint" } : { card: legal[pick(legal.length)].code };
  }
  if (scene.prompt === "choice") {
    return { choice: pick(scene.options.length) };
  }
  return { typed: scene.prompt === "answer" ? "show" : "" };
}

/**
 * Returns the pupil's name, and the number of cards that were called mistakes.
 * @param {number} number
 */
async function attend(number) {
  const name = `Pupil ${number}`;
  const random = chance(number * 2654435761);
  const { key } = await call("join", "", { code: server.code, name, pin: "1234" });
  /** @type {State} */
  let state = await call("scene", key);
  let mistakes = 0;
  const send = async (/** @type {Command} */ command, /** @type {string} */ kind) => {
    await setTimeout(kind === "game" ? 0 : pause * 2 * random());
    const began = performance.now();
    state = await call("command", key, { revision: state.revision, ...command });
    waits[kind].push(performance.now() - began);
    return /** @type {Scene} */ (state.scene);
  };
  const kind = number >= PUPILS ? "game" : number % 2 ? "lesson" : "puzzle";
  let scene = await send({ typed: "Settings" }, kind);
  await send({ choice: scene.options.length - 1 }, kind);
  await send({ typed: "back" }, kind);
  scene = await send({ typed: { game: "Play", lesson: "Learn", puzzle: "Puzzles" }[kind] }, kind);
  while (Date.now() < end) {
    const opening = { game: 4, lesson: Math.floor(random() * scene.options.length), puzzle: 0 }[
      kind
    ];
    const command = state.depth === 2 ? { choice: opening } : move(scene, random, kind === "game");
    scene = await send(command, kind);
    const fresh = scene.log.filter(({ index }) => index >= scene.fresh);
    mistakes += Number("card" in command && fresh.some(({ label }) => label === "Mistake."));
  }
  return { name, kind, mistakes };
}

async function teach() {
  const key = new URL(server.address).searchParams.get("key") ?? "";
  while (Date.now() < end) {
    const began = performance.now();
    await call("report", key);
    waits.report.push(performance.now() - began);
    await setTimeout(2000);
  }
}

/** @param {string} name The mistakes with a card that the store has. */
function storedMistakes(name) {
  const env = environmentFor(server.folder);
  const csv = execFileSync(WHIST, ["stats", "--csv", "--profile", name], { env, encoding: "utf8" });
  return csv.split("\n").filter((row) => /,mistake,.*,[SHDC][2-9TJQKA],/.test(row)).length;
}

const teaching = teach();
const pupils = await Promise.all(Array.from({ length: PUPILS + PLAYERS }, (_, i) => attend(i)));
await teaching;
const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
const status = await server.stop();

for (const [kind, times] of Object.entries(waits)) {
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.ceil(times.length * share) - 1].toFixed(0);
  console.log(
    `${kind}: ${times.length} replies; median ${at(0.5)} ms, 95% ${at(0.95)} ms, longest ${at(1)} ms`,
  );
}
const counted = pupils.filter(({ kind }) => kind !== "game");
const made = counted.reduce((sum, { mistakes }) => sum + mistakes, 0);
const astray = counted.filter(({ name, mistakes }) => storedMistakes(name) !== mistakes);
console.log(`${made} wrong cards; pupils whose stored count differs: ${astray.length}`);
console.log(`peak memory: ${Math.round(Number(peak) / 1024)} MB`);
process.exitCode = astray.length > 0 || status !== 0 ? 1 : 0;
