import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const go = (...args) => execFileSync("go", args, { cwd: new URL("../../..", import.meta.url), stdio: "inherit" });

// Builds the program in a folder, and returns its path.
export function program(folder, name, ...flags) {
  const path = join(folder, process.platform === "win32" ? `${name}.exe` : name);
  go("build", ...flags, "-o", path, "./cmd/checkers");
  return path;
}

// Builds the programs under test, without the worker and with it, unless these variables name them.
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "checkers-e2e-"));
  process.env.CHECKERS_BINARY ||= program(folder, "plain");
  if (!process.env.CHECKERS_OFFLINE_BINARY) {
    go("run", "./cmd/worker/build");
    process.env.CHECKERS_OFFLINE_BINARY = program(folder, "whole", "-tags", "offline");
  }
  return () => rmSync(folder, { recursive: true });
}
