// A class, in Chromium: two tablets and the teacher's page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, TABLET, launch, rest } from "../support/chromium.js";
import { Learner, assertAccessible, openPage } from "../support/learner.js";
import { serve } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

async function join(page, code, name, pin) {
  await page.getByLabel("Today's code").fill(code);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your PIN").fill(pin);
  await page.getByRole("button", { name: "Join" }).tap();
}

test("pupils join and work, and the teacher sees the report grow", async (t) => {
  const server = await serve(["web", "--class"]);
  const teacher = await openPage(t, browser, server.address, DESK);
  const ann = new Learner(await openPage(t, browser, server.origin, TABLET), true);
  const bob = new Learner(await openPage(t, browser, server.origin, TABLET), true);
  t.after(server.stop);
  const markup = "<img src=x>Bob";
  assert.equal(await teacher.locator("#code").textContent(), server.code);
  assert.match(await teacher.locator("main").textContent(), /not encrypted/);

  await join(ann.page, "AAAAAA", "Ann", "1234");
  await ann.page.getByText("That is not today's code").waitFor();
  await assertAccessible(ann.page);
  await join(ann.page, server.code.toLowerCase(), "Ann", "1234");
  await join(bob.page, server.code, markup, "4321");
  for (const [pupil, card] of [
    [ann, "S7"],
    [bob, "H3"],
  ]) {
    await pupil.open("Start");
    await pupil.goOn();
    await pupil.play(card);
    await pupil.reload();
  }
  await teacher.locator(".marks tr", { hasText: markup }).getByText("♥").waitFor();
  await teacher.locator(".marks tr", { hasText: "Ann" }).getByText("♠").waitFor();
  assert.equal(await teacher.locator("img").count(), 0);
  await assertAccessible(teacher);

  teacher.on("dialog", (dialog) => dialog.accept());
  await teacher.getByRole("button", { name: /Reset PIN.*Ann/ }).click();
  await teacher.getByText("Chooses a PIN on joining").waitFor();
  await ann.play("D7");
  await join(ann.page, server.code, "ann", "8888");
  await ann.open("Continue");
  assert.equal(await ann.text("#count"), "2 of 7");

  await bob.back();
  assert.equal(await bob.text("#pupil"), markup);
  await bob.open("Quit");
  await bob.page.reload();
  await rest(bob.page);
  assert.equal(await bob.text("h1"), "Join the class");
  await teacher.getByText("Pupils: 1 here").waitFor();
});
