// The real server over loopback: where it listens, its headers, its limits, and how it ends.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { WHIST, environmentFor, scratchFolder, serve } from "../support/server.js";

async function start(t, words = ["web"]) {
  const server = await serve(words);
  const url = new URL(server.address);
  t.after(async () => assert.equal(await server.stop(), 0));
  return { ...server, port: Number(url.port), key: url.searchParams.get("key") };
}

/** All that comes back for these bytes, until the server hangs up. */
function exchange({ port }, head, { host = `127.0.0.1:${port}`, body = "" } = {}) {
  return new Promise((resolve) => {
    let reply = "";
    const socket = connect(port, "127.0.0.1");
    socket.write(`${head}\r\nHost: ${host}\r\nConnection: close\r\n\r\n${body}`);
    socket.on("data", (piece) => (reply += piece));
    socket.on("error", () => {}).on("close", () => resolve(reply));
  });
}

const status = (reply) => Number(reply.split(" ")[1]);

test("the first line is an address on loopback, with a key that is new each time", async (t) => {
  const [server, other] = [await start(t), await start(t)];
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+\/\?key=[0-9a-f]{32}$/);
  assert.notEqual(server.key, other.key);
  const port = server.port.toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").matchAll(
    RegExp(`(\\w+):${port} 0+:0+ 0A`, "g"),
  );
  assert.deepEqual(
    [...listening].map((found) => found[1]),
    ["0100007F"],
  );
  assert.equal((await fetch(server.address)).status, 200);
  assert.equal((await fetch(server.origin)).status, 403);
  assert.equal((await fetch(`${server.origin}/?key=${other.key}`)).status, 403);
});

test("every reply carries the policy, and Host and Origin are checked", async (t) => {
  const server = await start(t);
  const scene = `GET /api/scene HTTP/1.1\r\nAuthorization: Bearer ${server.key}`;
  const replies = [
    await exchange(server, scene),
    await exchange(server, scene, { host: `evil.example:${server.port}` }),
    await exchange(server, `${scene}\r\nOrigin: http://evil.example`),
    await exchange(server, "GET /%2e%2e/meson.build HTTP/1.1"),
    await exchange(server, "GET /../meson.build HTTP/1.1"),
    await exchange(server, "OPTIONS /api/command HTTP/1.1"),
  ];
  assert.deepEqual(replies.map(status), [200, 403, 403, 404, 404, 405]);
  for (const reply of replies) {
    assert.match(reply, /Content-Security-Policy: default-src 'none'; script-src 'self';/);
    assert.match(reply, /X-Content-Type-Options: nosniff/);
    assert.doesNotMatch(reply, /unsafe-|Access-Control/);
  }
});

test("a large request is refused before it has come, and the server goes on", async (t) => {
  const server = await start(t);
  const post = `POST /api/command HTTP/1.1\r\nAuthorization: Bearer ${server.key}`;
  const chunks = `800\r\n${" ".repeat(0x800)}\r\n`.repeat(3);
  assert.equal(status(await exchange(server, `${post}\r\nContent-Length: 9999999999`)), 413);
  assert.equal(
    await exchange(server, `${post}\r\nTransfer-Encoding: chunked`, { body: chunks }),
    "",
  );
  assert.doesNotMatch(
    await exchange(server, `${post}\r\nPadding: ${"x".repeat(100000)}`),
    /^HTTP\S+ (200|400)/,
  );
  assert.equal((await fetch(server.address)).status, 200);
});

test("a class has a code, and says that it is not encrypted", async (t) => {
  const server = await start(t, ["web", "--class"]);
  const join = (code) =>
    fetch(`${server.origin}/api/join`, {
      method: "POST",
      body: JSON.stringify({ code, name: "Ann", pin: "1234" }),
    });
  assert.match(server.printed, RegExp(`Pupils open: ${server.origin}/\\n.*not encrypted`, "s"));
  assert.equal((await join(server.code)).status, 200);
  const tries = await Promise.all(Array.from({ length: 8 }, () => join("AAAAAA")));
  assert.deepEqual(
    tries.map((reply) => reply.status).sort(),
    [403, 403, 403, 403, 403, 429, 429, 429],
  );
});

test("a port or an address that cannot be had is refused, with the cause", async (t) => {
  const { port, folder } = await start(t);
  const refusals = [
    [["--port", String(port)], 1, /cannot listen on 127.0.0.1, port \d+: .*--port 0/],
    [["--port", "65536"], 2, /from 0 to 65535/],
    [["--listen", "127.0.0.1"], 2, /--listen needs --class/],
    [["--class", "--listen", "laptop"], 1, /'laptop' is not an address/],
  ];
  for (const [words, wanted, cause] of refusals) {
    const run = spawnSync(WHIST, ["web", "--no-open", ...words], {
      env: environmentFor(folder),
      timeout: 60000,
    });
    assert.equal(run.status, wanted);
    assert.match(String(run.stderr), cause);
  }
});

test("the browser is opened on the address", async (t) => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/xdg-open`, `#!/bin/sh\necho "$1" >"$0.new" && mv "$0.new" "$0.asked"`);
  chmodSync(`${folder}/xdg-open`, 0o755);
  const server = await serve(["web"], folder, { opensWith: folder });
  t.after(server.stop);
  for (let waits = 0; waits < 600 && !existsSync(`${folder}/xdg-open.asked`); waits++) {
    await setTimeout(50);
  }
  assert.equal(readFileSync(`${folder}/xdg-open.asked`, "utf8").trim(), server.address);
});
