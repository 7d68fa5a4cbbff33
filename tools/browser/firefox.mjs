// A stepper and a live control, as a slide in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { control } from "./controls.mjs";
import { lab } from "./shared.mjs";
import { faultsOf, measure, turnTo } from "./slides.mjs";
import { keys, onPath, SLIDE } from "./support.mjs";

const executablePath = onPath("firefox-esr") ?? onPath("firefox");
const skip =
  !executablePath &&
  !process.env.PLYGROUND_REQUIRE_ALL &&
  "SKIPPED: found no Firefox";

test("in Firefox, a stepper steps and a tree is edited", {
  skip,
}, async (t) => {
  assert.ok(executablePath, "Found no Firefox, and its test is required.");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
  });
  t.after(() => browser.close().then(() => lab.stopKernels()));
  lab.write("firefox.ipynb", [
    `Tree tree = Tree.parse("max(min(3, 12, 8), min(X = 2, 4, 6))");
Stepper.of(AlphaBeta.solve(tree))`,
    "Live.edit(tree, t -> AlphaBeta.solve(t))",
  ]);
  const page = await browser.newPage({
    viewport: SLIDE,
    // An ordinary Firefox cannot pretend to have other settings.
    colorScheme: null,
    contrast: null,
    forcedColors: null,
    reducedMotion: null,
  });
  page.setDefaultTimeout(120_000);
  await lab.open(page, "firefox.ipynb");
  await lab.runAll(page);
  await page.evaluate(() => jupyterapp.commands.execute("docmanager:save"));
  await lab.present(page, "firefox.ipynb");

  await turnTo(page, 1);
  await page.locator(".reason").first().click();
  await keys(page, "ArrowRight", "ArrowRight");
  await page.getByText("Step 2 of").waitFor();
  assert.deepEqual(faultsOf(await measure(page)), []);

  await keys(page, "Escape");
  await turnTo(page, 2);
  await control(page).type("Leaf X", "7");
  await control(page).says("note", "value 4");
  assert.deepEqual(faultsOf(await measure(page)), []);
});
