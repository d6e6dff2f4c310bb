import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CACHE } from "./server.js";

const go = (...args) => execFileSync("go", args, { cwd: new URL("../../../..", import.meta.url), stdio: "inherit" });

// Builds the program in a folder, and returns its path.
export function program(folder, ...flags) {
  const path = join(folder, process.platform === "win32" ? "checkers.exe" : "checkers");
  go("build", "-tags", "offline", ...flags, "-o", path, "./cmd/checkers");
  return path;
}

// Each server would otherwise solve them for itself, in the middle of some test.
function solveEndings() {
  execFileSync(process.env.CHECKERS_BINARY, ["endings", "--pieces", "5"], {
    env: { ...process.env, XDG_CACHE_HOME: CACHE },
  });
}

// Builds the program under test as `make run` does, unless CHECKERS_BINARY names one.
export default function build() {
  if (process.env.CHECKERS_BINARY) return solveEndings();
  const folder = mkdtempSync(join(tmpdir(), "checkers-test-"));
  go("run", "./cmd/worker/build");
  process.env.CHECKERS_BINARY = program(folder);
  solveEndings();
  return () => rmSync(folder, { recursive: true });
}
