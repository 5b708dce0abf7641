// Firefox and WebKitGTK, each driven by its own protocol. A browser has go(address), stop(), and
// run(script), whose last argument is the function to call with its result.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { newFolder } from "./one-file.mjs";

const SCRIPT_MILLISECONDS = 180000;

async function whenReady(attempt) {
  for (let tries = 300; ; tries--)
    try {
      return await attempt();
    } catch (error) {
      if (!tries) throw error;
      await pause(200);
    }
}

function start(program, words, more = {}) {
  const env = { ...process.env, HOME: newFolder(), ...more };
  const child = spawn(program, words, { env, stdio: "ignore", detached: true });
  return () => process.kill(-child.pid);
}

/** By Marionette, whose messages are each a length, a colon and JSON. */
export async function firefox() {
  const profile = newFolder();
  writeFileSync(join(profile, "user.js"), 'user_pref("marionette.port", 0);');
  const stop = start("firefox-esr", ["--headless", "--marionette", "--profile", profile]);
  const socket = await whenReady(async () => {
    const made = connect(
      Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8")),
      "127.0.0.1",
    );
    await once(made, "connect");
    return made;
  });
  const pieces = socket[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const from = held.indexOf(":") + 1;
      const to = from + Number(held.subarray(0, from - 1));
      if (from && held.length >= to) {
        const message = JSON.parse(held.subarray(from, to));
        held = held.subarray(to);
        return message;
      }
      held = Buffer.concat([held, (await pieces.next()).value]);
    }
  }
  async function send(command, details) {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, details]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send("NewSession", {});
  await send("SetTimeouts", { script: SCRIPT_MILLISECONDS });
  return {
    go: (url) => send("Navigate", { url }),
    run: (script) => send("ExecuteAsyncScript", { script, args: [] }),
    stop: () => (socket.destroy(), stop()),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** By WebDriver, on a screen of its own. */
export async function webkit() {
  const port = await freePort();
  const stop = start("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`]);
  async function post(path, body) {
    const options = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  const capabilities = { alwaysMatch: { timeouts: { script: SCRIPT_MILLISECONDS } } };
  const { sessionId } = await whenReady(() => post("", { capabilities }));
  return {
    go: (url) => post(`/${sessionId}/url`, { url }),
    run: (script) => post(`/${sessionId}/execute/async`, { script, args: [] }),
    stop,
  };
}
