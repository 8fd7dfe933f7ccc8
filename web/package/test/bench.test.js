/* The benchmark's peers are not installed for the tests, so this runs Kilim alone. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { ROOT, asset } from "./support.js";

test("the benchmark checks its pictures, and times each case", () => {
  const options = ["--engines=kilim", "--size=96x64", "--frames=4", asset("village.tmx")];
  const output = execFileSync("node", [path.join(ROOT, "web/bench/run.js"), ...options], { encoding: "utf8" });
  assert.match(output, /^\| kilim, WebGL2( \| [\d.]+ ms){4}( \| [1-9]\d* KB){2} \|$/m);
});
