// What a learner does, in Chromium: on a phone by touch, and at a desk by the keys alone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { launch } from "../support/chromium.js";
import { Learner, assertAccessible } from "../support/learner.js";
import { WHIST, environmentFor } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const LEGAL = "#cards button:not(.barred)";

/** The card that the tutor shows when it is asked. */
async function shownCard(learner) {
  const [, suit, rank] = (await learner.text(".entry.hint")).match(/([♠♥♦♣])\uFE0E(10|\w)/);
  return "SHDC"["♠♥♦♣".indexOf(suit)] + rank.replace("10", "T");
}

for (const byTouch of [true, false]) {
  const how = byTouch ? "by touch" : "by keys";

  test(`a lesson with a wrong card, ${how}`, async (t) => {
    const learner = await Learner.start(t, browser, { byTouch });
    await assertAccessible(learner.page);
    await learner.open("Learn");
    await assertAccessible(learner.page);
    await learner.open("The pack");
    await learner.goOn();
    await learner.play("S7");
    assert.match(await learner.text(".entry.bad"), /^Mistake\./);
    assert.match(await learner.text("#speech"), /Mistake\..*South to lead/s);
    await assertAccessible(learner.page);
    await learner.reload();
    await learner.play("D7");
    assert.match(await learner.text(), /Good\./);
    for (let turn = 0; !(await learner.has(".recap")); turn++) {
      assert.ok(turn < 60);
      if (await learner.has("#go-on")) {
        await learner.goOn();
      } else if (await learner.has(".choice")) {
        await assertAccessible(learner.page);
        await learner.choose(".choice:not(.wrong)");
      } else {
        const codes = await learner.page
          .locator(LEGAL)
          .evaluateAll((all) => all.map((it) => it.dataset.card));
        await learner.play(codes[turn % codes.length]);
      }
    }
    await learner.reload();
    await assertAccessible(learner.page);
    await learner.goOn();
    assert.equal(await learner.text("h1"), "Partners, cutting and dealing");
    await learner.back();
    assert.match(await learner.text(".option.done"), /The pack/);
    const env = environmentFor(learner.server.folder);
    assert.match(
      execFileSync(WHIST, ["list", "lessons"], { env, encoding: "utf8" }),
      /^pack\tdone/,
    );
  });

  test(`a puzzle, ${how}`, async (t) => {
    const learner = await Learner.start(t, browser, {
      byTouch,
      settings: "pace=instant\nkeep-to-lessons=no",
    });
    await learner.open("Puzzles");
    await learner.open("At your level");
    await learner.command("hint", "h");
    assert.match(await learner.text("#notice"), /counts as a loss/);
    assert.ok(!(await learner.has(".entry.hint")));
    await assertAccessible(learner.page);
    for (let turn = 0; !(await learner.has("#offer-explore")); turn++) {
      assert.ok(turn < 60, await learner.text());
      const hint =
        (await learner.has(".entry.hint:last-child")) && (await learner.text(".entry.hint"));
      if (await learner.has("#go-on")) {
        await learner.goOn();
      } else if (hint && /(: Play|: Lead|so play|so lead) [♠♥♦♣]/.test(hint)) {
        await learner.reload();
        await learner.play(await shownCard(learner));
      } else {
        await learner.command("hint", "h");
      }
    }
    assert.match(await learner.text(), /Solved\./);
  });

  test(`a drill, ${how}`, async (t) => {
    const learner = await Learner.start(t, browser, { byTouch });
    await learner.open("Memory");
    await learner.open("Trumps still out");
    const trumps = (await learner.text("#facts .fact:first-child > span")).toLowerCase();
    const seen = new Set();
    for (let trick = 0; !(await learner.has("#keypad button")); trick++) {
      for (const name of await learner.cards()) {
        seen.add(name.match(new RegExp(`\\w+ of ${trumps}`))?.[0]);
      }
      await learner.reload();
      await learner.goOn();
    }
    seen.delete(undefined);
    await assertAccessible(learner.page);
    const answer = (number) =>
      byTouch ? learner.tap(`#key-${number}`) : learner.press(...String(number), "Enter");
    await answer(13);
    assert.match(await learner.text(".entry.bad"), /^Mistake\./);
    assert.equal(await learner.text(".caption"), "Replay");
    await learner.goOnUntil("#keypad button");
    await answer(13 - seen.size);
    assert.match(await learner.text(".entry.good"), /^Good\./);
  });

  test(`a whole deal and its review, ${how}`, async (t) => {
    const learner = await Learner.start(t, browser, {
      byTouch,
      settings: "pace=instant\nlevel=book\ncoach=off",
    });
    await learner.open("Play");
    await assertAccessible(learner.page);
    await learner.open("Whist");
    await learner.goOnUntil(LEGAL);
    await learner.command("track", "m");
    await assertAccessible(learner.page);
    await learner.choose("#cards .barred");
    assert.match(await learner.text(".entry.bad"), /^Not allowed\./);
    for (let turn = 0; !(await learner.has("#offer-review")); turn++) {
      assert.ok(turn < 60);
      await (turn === 5 && learner.reload());
      await ((await learner.has("#go-on")) ? learner.goOn() : learner.choose(LEGAL));
    }
    const [, we, they] = (await learner.text("#facts")).match(/We (\d+) · They (\d+)/);
    assert.equal(Number(we) + Number(they), 13);
    await learner.command("review", "e");
    assert.equal(await learner.page.locator(".chart .bar").count(), 13);
    await assertAccessible(learner.page);
    await learner.goOn();
    await learner.reload();
    await assertAccessible(learner.page);
    assert.ok(!(await learner.has(".card.back")));
    while ((await learner.text("h1")).startsWith("Review")) {
      await learner.goOn();
    }
    await learner.back();
    await learner.back();
    await learner.open("Progress");
    await assertAccessible(learner.page);
  });
}
