// The system's Chromium, or the one that CHROMIUM names.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1440, height: 900 } };

export function launch() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found() });
}

/**
 * Waits until the page waits for the learner.
 * @param {import("playwright-core").Page} page
 */
export const rest = (page) =>
  page.locator('body[data-state="ready"]').waitFor({ state: "attached" });
