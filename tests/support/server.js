// The real program as a server on loopback, with its files in a scratch folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const WHIST =
  process.env.WHIST ?? fileURLToPath(new URL("../../build/whist", import.meta.url));

/** An empty folder that is removed when the program ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "whist-web-"));
  folders.push(folder);
  return folder;
}

/** @type {string[]} */
const folders = [];
process.on("exit", () =>
  folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })),
);

/** @param {string} folder */
export const environmentFor = (folder) => ({
  ...process.env,
  XDG_DATA_HOME: folder,
  XDG_CONFIG_HOME: folder,
  XDG_CACHE_HOME: folder,
});

/**
 * @param {string[]} words A command that serves.
 * @param {string} folder
 * @param {{ opensWith?: string }} options A folder whose xdg-open stands in for the browser.
 */
export async function serve(words, folder = scratchFolder(), { opensWith } = {}) {
  const onLoopback = words.includes("--class") ? ["--listen", "127.0.0.1"] : [];
  const opening = opensWith ? [] : ["--no-open"];
  const child = spawn(WHIST, ["--seed", "1", ...words, ...onLoopback, "--port", "0", ...opening], {
    env: { ...environmentFor(folder), PATH: `${opensWith ?? folder}:${process.env.PATH}` },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const lines = [];
  for await (const line of createInterface({ input: child.stdout })) {
    lines.push(line);
    if (line.includes("Ctrl-C")) {
      break;
    }
  }
  return {
    address: lines[0],
    origin: new URL(lines[0]).origin,
    code: lines.join("\n").match(/Join code: (\w+)/)?.[1] ?? "",
    printed: lines.join("\n"),
    folder,
    pid: child.pid,
    /** Resolves to the program's exit status. */
    stop: async () => (child.kill(), (await ended)[0]),
  };
}
