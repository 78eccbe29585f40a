// Takes the README's picture of the page: node tools/page_picture.js OUT.png
import { DESK, launch, rest } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";

const server = await serve(["learn", "finesse", "--web"]);
const browser = await launch();
try {
  const page = await browser.newPage({ ...DESK, deviceScaleFactor: 0.75, reducedMotion: "reduce" });
  await page.goto(server.address);
  for (const key of [..."nnnnnnca", "Enter"]) {
    await rest(page);
    await page.keyboard.press(key);
  }
  await page.locator(".entry.bad").waitFor();
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await server.stop();
}
