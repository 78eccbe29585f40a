// How the page behaves: history, lost connections, stopping, settings, layout, and authors' files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESK, PHONE, TABLET, launch, rest } from "../support/chromium.js";
import { Learner, assertAccessible } from "../support/learner.js";
import { scratchFolder } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const titled = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

test("the back button leaves one activity, also after a reload and the page's own Back", async (t) => {
  const learner = await Learner.start(t, browser, {});
  const { page } = learner;
  await learner.open("Learn");
  await learner.open("The pack");
  await learner.press("g");
  await learner.reload();
  await page.goBack();
  await titled(page, "The pack and its ranks");
  await rest(page);
  await learner.back();
  await page.waitForFunction(() => history.state.depth === 2);
  await page.evaluate(() => history.forward());
  await page.waitForTimeout(300);
  await titled(page, "The course");
  await page.goBack();
  await titled(page, "Whist");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a command is carried out once, whether it or its reply is lost", async (t) => {
  const learner = await Learner.start(t, browser, { words: ["learn", "pack", "--web"] });
  const { page } = learner;
  const faults = [(route) => route.abort(), (route) => route.fetch().then(() => route.abort())];
  await page.route("**/api/command", (route) =>
    (faults.shift() ?? (() => route.continue()))(route),
  );
  await page.keyboard.press("Enter");
  await page.locator("#offline").waitFor();
  await page.locator("#offline").waitFor({ state: "hidden" });
  await rest(page);
  assert.equal(faults.length, 0);
  assert.equal(await learner.text("#count"), "2 of 7");
  assert.ok(!(await learner.has("#notice:not(:empty), .entry.note")));
});

test("a long search can be stopped", async (t) => {
  const freak = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962 N W";
  const learner = await Learner.start(t, browser, { words: ["analyse", freak, "--web"] });
  await learner.page.keyboard.press("=");
  await learner.page.getByRole("button", { name: "Stop and go back" }).click();
  await rest(learner.page);
  assert.equal(await learner.text("h1"), "Analysis");
  await learner.play("SK");
  assert.match(await learner.text("#status"), /North to play/);
});

test("cards glide to the trick and are gathered, unless motion is to be reduced", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const device = { ...DESK, reducedMotion };
    const learner = await Learner.start(t, browser, { device, settings: "pace = fast" });
    await learner.open("Memory");
    await learner.open("Trumps still out");
    await learner.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.moved = new Set();
      Element.prototype.animate = function (...given) {
        window.moved.add(this.parentElement.id);
        return animate.apply(this, given);
      };
    });
    await learner.press("Enter", "Enter");
    const moved = await learner.page.evaluate(() => [...window.moved].filter(Boolean).sort());
    assert.deepEqual(moved, reducedMotion === "reduce" ? [] : ["gathered", "trick"]);
  }
});

test("the page follows the settings, and has the terminal's other keys", async (t) => {
  const learner = await Learner.start(t, browser, {});
  await learner.press(..."se", "Enter", "Enter", "Enter", "ArrowDown", "Enter");
  assert.match(await learner.text("#reply"), /Four-colour pack: now yes/);
  await assertAccessible(learner.page);
  await learner.press("q", "1");
  assert.match(await learner.text(), /S5/);
  await learner.page.locator(".term").first().click();
  assert.match(await learner.text("#notice"), /^Pack: /);
  await learner.press("?");
  await assertAccessible(learner.page);
  await learner.press("Escape", "Enter", "Enter");
  assert.equal(await learner.text("#notice"), "Choose a card first.");
  const colours = await learner.page
    .locator("#cards .face")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  assert.equal(new Set(colours).size, 4);
  await learner.press(..."d7", "Enter");
  assert.match(await learner.text(), /Good\./);
  await learner.press(..."/quit", "Enter");
  await assertAccessible(learner.page);
  assert.match(await learner.text("#end"), /Your progress is saved/);
  await learner.press("Enter");
  assert.ok(await learner.has(".banner"));
});

test("a whole deal fits the table at every size, with each corner in view", async (t) => {
  const deal = "N:AKQJT98.43.2.432 765.AKQJT9.43.65 43.876.AKQJT9.87 2.52.8765.AKQJT9 H W CA C2 C5";
  for (const device of [PHONE, TABLET, DESK, { viewport: { width: 844, height: 390 } }]) {
    const { page } = await Learner.start(t, browser, { words: ["analyse", deal, "--web"], device });
    const covered = await page.locator("#cards .card").evaluateAll((cards) =>
      cards.map((card) => {
        const { x, y, width, height } = card.querySelector(".rank").getBoundingClientRect();
        return (
          document.elementFromPoint(x + width * 0.8, y + height / 2)?.closest(".card") !== card
        );
      }),
    );
    assert.deepEqual(covered, Array(52).fill(false));
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      device.viewport.width,
    );
  }
});

test("a watched lesson is shown again when it is saved, and its markup stays text", async (t) => {
  const path = `${scratchFolder()}/mine.xml`;
  const markup = "<img src=x onerror=alert(1)>";
  const escaped = markup.replace("<", "&lt;");
  const save = (body) =>
    writeFileSync(path, `<lesson format="1" id="mine" title="${escaped}">${body}</lesson>`);
  save(`<say>${escaped} <em>${escaped}</em></say>`);
  const learner = await Learner.start(t, browser, { words: ["learn", path, "--watch", "--web"] });
  assert.equal(await learner.text("h1"), markup);
  assert.equal(await learner.text(".entry"), `${markup} ${markup}`);
  assert.ok(!(await learner.has("img")));
  save("<sya>Second thoughts.</sya>");
  await learner.page.locator(".entry.bad", { hasText: "mine.xml:1: error: <sya>" }).waitFor();
  save("<say>Second thoughts.</say>");
  await learner.page.locator(".entry.plain", { hasText: "Second thoughts." }).waitFor();
});
