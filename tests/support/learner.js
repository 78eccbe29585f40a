// A learner at the page, who uses either touch or the keys and nothing else.
import axe from "axe-core";
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { DESK, PHONE, rest } from "./chromium.js";
import { scratchFolder, serve } from "./server.js";

export function folderWith(settings) {
  const folder = scratchFolder();
  mkdirSync(`${folder}/whist`);
  writeFileSync(`${folder}/whist/settings.ini`, settings);
  return folder;
}

/** The test fails if the page throws, breaks its own policy, or asks anything of another site. */
export async function openPage(t, browser, address, device) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60000));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (line) => /Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) {
      faults.push(request.url());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** In the light theme and the dark. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    const found = violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
    assert.deepEqual(found, []);
    assert.ok(passes.length > 10);
  }
}

export class Learner {
  constructor(page, byTouch) {
    Object.assign(this, { page, byTouch });
  }

  static async start(
    t,
    browser,
    { words = ["web"], byTouch = false, settings = "pace = instant", device },
  ) {
    const server = await serve(words, folderWith(settings));
    const page = await openPage(t, browser, server.address, device ?? (byTouch ? PHONE : DESK));
    t.after(async () => assert.equal(await server.stop(), 0));
    await rest(page);
    return Object.assign(new Learner(page, byTouch), { server });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await rest(this.page);
    }
  }

  /** Near the top left, which shows even of a card that is covered. */
  async tap(selector) {
    await this.page
      .locator(selector)
      .first()
      .tap({ position: { x: 9, y: 12 } });
    await rest(this.page);
  }

  async choose(selector) {
    if (this.byTouch) {
      return this.tap(selector);
    }
    const arrow = (await this.has("#cards button")) ? "ArrowRight" : "ArrowDown";
    const isSelected = () =>
      this.page
        .locator(selector)
        .first()
        .evaluate((it) => it.matches(":focus"));
    for (let presses = 0; !(await isSelected()); presses++) {
      assert.ok(presses < 100, `the arrows do not reach ${selector}`);
      await this.page.keyboard.press(arrow);
    }
    await this.press("Enter");
  }

  open(name) {
    return this.choose(`[data-name^="${name}"]`);
  }

  play(code) {
    return this.choose(`#card-${code}`);
  }

  goOn() {
    return this.byTouch ? this.tap("#go-on") : this.press("Enter");
  }

  async goOnUntil(selector) {
    for (let presses = 0; !(await this.has(selector)); presses++) {
      assert.ok(presses < 60, `${selector} never comes`);
      await this.goOn();
    }
  }

  command(word, key) {
    return this.byTouch ? this.tap(`#offer-${word}`) : this.press(key);
  }

  back() {
    return this.byTouch ? this.tap("#back") : this.press("Escape");
  }

  async has(selector) {
    return (await this.page.locator(selector).count()) > 0;
  }

  text(selector = "#text") {
    return this.page.locator(selector).last().textContent();
  }

  /** Nothing that can be seen or done may differ afterwards. */
  async reload() {
    const look = () => this.page.locator("header, #play").allInnerTexts();
    const [before, cards] = [await look(), await this.cards()];
    await this.page.reload();
    await rest(this.page);
    assert.deepEqual(await look(), before);
    assert.deepEqual(await this.cards(), cards);
  }

  cards() {
    return this.page
      .locator("#cards [data-card]")
      .evaluateAll((all) => all.map((it) => it.ariaLabel));
  }
}
