import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Builds the program under test, unless CHECKERS_BINARY names one.
export default function build() {
  if (process.env.CHECKERS_BINARY) return;
  const folder = mkdtempSync(join(tmpdir(), "checkers-e2e-"));
  process.env.CHECKERS_BINARY = join(folder, process.platform === "win32" ? "checkers.exe" : "checkers");
  execFileSync("go", ["build", "-o", process.env.CHECKERS_BINARY, "./cmd/checkers"], {
    cwd: new URL("../../..", import.meta.url),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
