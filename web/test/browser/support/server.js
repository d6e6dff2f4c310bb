import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// The solved endings are cached here between runs, and not in the user's own cache.
export const CACHE = fileURLToPath(new URL("../../../../.cache/test", import.meta.url));

// No test may have a server post to a push service.
const NO_PUSH = { CHECKERS_NO_PUSH: "true" };

// The real program, on a free loopback port and a data folder of its own.
export class Server {
  port = 0;
  log = "";
  binary = process.env.CHECKERS_BINARY;

  constructor(...flags) {
    this.flags = flags;
    this.data = mkdtempSync(join(tmpdir(), "checkers-data-"));
  }

  // Starts it, on the same port as before if it has run already.
  async start() {
    const flags = ["--addr", `127.0.0.1:${this.port}`, "--data", this.data, ...this.flags];
    this.process = spawn(this.binary, flags, { env: { ...process.env, XDG_CACHE_HOME: CACHE, ...NO_PUSH } });
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    this.exited = once(this.process, "close");
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), this.exited]);
    if (typeof line !== "string") throw new Error(`the server did not start: ${this.log}`);
    this.url = line.match(/http:\S+/)[0];
    this.port = new URL(this.url).port;
    return this;
  }

  async kill(signal = "SIGKILL") {
    this.process.kill(signal);
    await this.exited;
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
