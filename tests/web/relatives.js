// Whist's relatives in Chromium, on a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../support/chromium.js";
import { Learner, assertAccessible } from "../support/learner.js";

const browser = await launch();
after(() => browser.close());

const LEGAL = "#cards button:not(.barred)";

async function play(t, game) {
  const learner = await Learner.start(t, browser, {
    words: ["web", "--seed", "3"],
    byTouch: true,
    settings: "pace=instant\nlevel=book\ncoach=off",
  });
  await learner.open("Play");
  await learner.open(game);
  return learner;
}

async function playUntil(learner, selector) {
  for (let turn = 0; !(await learner.has(selector)); turn++) {
    assert.ok(turn < 60, await learner.text());
    await learner.choose((await learner.has("#go-on")) ? "#go-on" : LEGAL);
  }
}

test("a deal of Solo is called, played and paid for", async (t) => {
  const learner = await play(t, "Solo Whist: 8");
  assert.match(await learner.text(), /East passes\. What do you call\?/);
  assert.match(await learner.text(), /Solo \(5 alone\)/);
  await assertAccessible(learner.page);
  await learner.choose(`.choice:has-text("Propose")`);
  await learner.reload();
  await learner.choose(`.choice:has-text("Pass")`);
  assert.match(await learner.text("#facts"), /5 tricks/);
  await assertAccessible(learner.page);
  await playUntil(learner, "#offer-review");
  assert.match(await learner.text(), /In all: you [-+]\d+, West/);
});

test("a deal of a drive is set beside the other tables", async (t) => {
  const learner = await play(t, "A whist drive: 8");
  await playUntil(learner, "#offer-review");
  assert.match(await learner.text(), /the other tables took.*by skill/s);
  await assertAccessible(learner.page);
});

test("Crazy Whist shows the rule in force", async (t) => {
  const learner = await play(t, "Crazy Whist");
  await playUntil(learner, '#facts :text("Lowest card wins")');
  assert.match(await learner.text(), /The two is best/);
});
