// Drives each live control in JupyterLab. One page and one kernel serve all of these tests.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { pipeline } from "node:stream";
import { after, before, describe, test } from "node:test";
import { control } from "./controls.mjs";
import { browser, lab } from "./shared.mjs";
import { keys, newPage } from "./support.mjs";

const IMG = "<img src=x onerror=hit=1>";
const CELLS = [
  `Tree tree = Tree.parse("max(a: min(3, 12, 8), b: min(X = 2, Y = 4, 6), c: min(14, 5, 2))");
var random = new Random(7);
var running = new java.util.concurrent.atomic.AtomicInteger();
int deep(int n) { return deep(n + 1); }
Live.edit(tree, t -> AlphaBeta.solve(t))`,
  "Live.quiz(tree)",
  "Live.play(ConnectK.empty(6, 7, 4), Agent.alphaBeta(6))",
  `Live.play(Earthquake.after("44").withQuakeProbability(1), Agent.deepeningStar(5, -1, 1), random)`,
  `Live.slider("sideways", 0, 20).and("restarts", 0, 20).show((sideways, restarts) ->
    Batch.run(200, 42, r -> HillClimbing.steepest().sideways(sideways).restarts(restarts).run(Sudoku.random(2, 5, r), r)))`,
  `Live.slider("n", 0, 100).and("way", List.of("${IMG}", "throw", "recurse", "slow", "nested")).show((n, way) -> {
  if (way.equals("throw")) return n / 0;
  if (way.equals("recurse")) return deep(0);
  if (way.equals("nested")) return Live.play(TicTacTwist.plain(), Agent.alphaBeta());
  running.incrementAndGet();
  try {
    int runs = way.equals("slow") ? 1_000_000 : 1 + n % 2 * 40;
    Batch.run(runs, 1, r -> { java.util.concurrent.locks.LockSupport.parkNanos(5_000_000); return Trial.of(true, 0); });
  } finally { running.decrementAndGet(); }
  return n + " " + way;
})`,
  `Live.edit(Tree.parse("max(safe: 5, bold: chance(10, 2))"), t -> Stepper.of(Expectiminimax.solve(t)))`,
  `Live.edit(Graph.parse("start S; goal G; S -> A: 1, A -> G: 1, S -> G: 3"), g -> PathSearch.uniformCost().solve(g))`,
  `Live.edit(Maze.parse("S..\\n...\\nG.."), m -> PathSearch.aStar().solve(m))`,
];

describe("live controls", () => {
  let page;
  let edit, quiz, connect, quake, sudoku, odd, dice, graph, maze;

  /** Runs some code on the notebook's kernel, and gives its value. */
  const evaluate = (code) =>
    page.evaluate(async (code) => {
      const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
      const request = kernel.requestExecute({ code });
      let value;
      request.onIOPub = ({ content }) => {
        value = content.data?.["text/plain"] ?? value;
      };
      await request.done;
      return value;
    }, code);
  const choose = (label) =>
    odd.host.getByRole("combobox").selectOption({ label });
  const runCell = (index) =>
    page.evaluate((index) => {
      jupyterapp.shell.currentWidget.content.activeCellIndex = index;
      return jupyterapp.commands.execute("notebook:run-cell").then(() => {});
    }, index);

  before(async () => {
    lab.write("live.ipynb", CELLS);
    page = await newPage(browser, { viewport: { width: 1300, height: 900 } });
    await lab.open(page, "live.ipynb");
    await lab.runAll(page);
    [edit, quiz, connect, quake, sudoku, odd, dice, graph, maze] = CELLS.map(
      (_, n) => control(page, n),
    );
    await maze.awake();
  });

  after(async () => {
    await page.close();
    await lab.stopKernels();
  });

  test("a typed leaf changes the derivation, its steps and the notation", async () => {
    const steps = edit.host.locator(".plyground-stepper");
    await steps.getByRole("button", { name: "Last" }).click();
    await edit.type("Leaf X", "7");
    await edit.says("note", "value 4, best move b");
    await steps
      .locator(".reason", { hasText: "value 4, best move b" })
      .waitFor();
    assert.match(await edit.copied("Notation"), /b: min\(X = 7, Y = 4, 6\)/);
    assert.equal(await edit.still.isVisible(), false);
  });

  test("bad input is explained, and the buttons change the tree's shape", async () => {
    await edit.type("Leaf Y", "four");
    await edit.says("error", '"four" is not a number');
    assert.match(await edit.copied("Notation"), /Y = 4/);
    await edit.button("MIN at c").click();
    await edit.button("Move left").click();
    await edit.button("△ MAX").click();
    await edit.says("text", "c: max(14, 5, 2), b:");
    await edit.button("Undo").click();
    await edit.says("text", "c: min(14, 5, 2), b:");
    await edit.host
      .getByRole("textbox", { name: "Notation" })
      .fill(`max("${IMG}": min(1, 2), 0)`);
    await keys(page, "Enter");
    await edit.says("note", `value 1, best move ${IMG}`);
  });

  test("the keyboard is enough, and its keys do not reach the notebook", async () => {
    await dice.button("MAX at the root").focus();
    await keys(page, "ArrowDown", "5", "0", "Enter");
    await dice.says("text", "safe: 50");
    await dice.type("Probability of bold → 1", "25%");
    await dice.says("text", "chance(1/4: 10, 3/4: 2)");
    await dice.result.locator("svg text", { hasText: "3/4" }).waitFor();
    await keys(page, "d", "d", "m", "b", "x");
    assert.equal(await page.locator(".jp-CodeCell").count(), CELLS.length + 1);
    await edit.says("note", "value 1");
  });

  test("the quiz gives the check's verdict, and a text that the check accepts", async () => {
    for (const [node, value] of Object.entries({
      a: "3",
      b: "2",
      c: "5",
      "the root": "5",
    }))
      await quiz.type(`Value of ${node}`, value);
    await quiz.button("Check the values").click();
    await quiz.result.getByText("Partly right").waitFor();
    await quiz.button("Prune the branch to Y").click();
    await quiz.button("Prune the branch to b → 3").click();
    await quiz.button("Check the pruning").click();
    await quiz.result.getByText("Correct").waitFor();
    const answer = JSON.stringify(await quiz.copied("Pruned nodes"));
    assert.match(await evaluate(`Check.pruned(tree, ${answer})`), /Correct/);
  });

  test("a game answers a click, gives values, and goes back", async () => {
    await connect.button("Play 4").click();
    await connect.says("note", /The computer played \d\. Your move/);
    await connect.button("Play 4").dispatchEvent("click", { detail: 2 });
    await connect.button("Show values").click();
    await connect.button(/Play 7, value/).waitFor();
    await connect.says("note", /Moves so far: 4, \d\./);
    await connect.button("Undo").click();
    await connect
      .button("Undo")
      .and(page.locator("[aria-disabled=true]"))
      .waitFor();
    await quake.button("Play 4").click();
    await quake.says("note", "Earthquake!");
    await quake.says("board", "Before the quake");
    assert.doesNotMatch(
      await connect.part("note").textContent(),
      /Moves so far/,
    );
  });

  test("sliders drive a batch", async () => {
    const before = await sudoku.result.textContent();
    await sudoku.host.getByRole("slider", { name: "sideways" }).focus();
    await keys(page, "End", "Tab", "End");
    await sudoku.result.getByText("100%").first().waitFor();
    assert.notEqual(await sudoku.result.textContent(), before);
  });

  test("in a fast drag no older answer follows a newer one, and the last wins", async () => {
    await odd.result.evaluate((result) => {
      window.answers = [];
      new MutationObserver(() =>
        answers.push(Number.parseInt(result.textContent, 10)),
      ).observe(result, { childList: true });
    });
    const slider = odd.host.getByRole("slider");
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    await page.mouse.move(box.x + 5, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width + 5, box.y + box.height / 2, {
      steps: 30,
    });
    await page.mouse.up();
    await odd.result.getByText(`100 ${IMG}`).waitFor();
    const answers = await page.evaluate(() => answers);
    assert.deepEqual(
      answers,
      answers.toSorted((a, b) => a - b),
    );
    assert.equal(await slider.inputValue(), "100");
  });

  test("what a lambda throws is shown, and does the kernel no harm", async () => {
    await choose("throw");
    await odd.says("error", "ArithmeticException: / by zero");
    await choose("recurse");
    await odd.says("error", "deep() calls itself without end");
    assert.equal(await evaluate("6 * 7"), "42");
  });

  test("a search follows a new cost, and a new wall", async () => {
    await graph.type(/Cost of A.*G/, "7");
    await graph.result.getByAltText("that costs 3.").waitFor();
    await maze.result.getByAltText("that costs 2.").waitFor();
    await maze.button("Row 2, column 1: open").click();
    await maze.result.getByAltText("that costs 4.").waitFor();
  });

  test("a lambda may return another control", async () => {
    await choose("nested");
    await odd.result.getByRole("button", { name: "Play A1" }).click();
    await odd.result.getByText("The computer played B2").waitFor();
  });

  test("after a reload each control is as it was left", async () => {
    await page.evaluate(() => jupyterapp.commands.execute("docmanager:save"));
    await lab.open(page, "live.ipynb");
    await edit.says("note", "value 1");
    await quake.says("note", "Earthquake!");
    assert.equal(await odd.host.getByRole("slider").inputValue(), "100");
    await edit.button("Undo").click();
    await edit.says("note", "value 4");
  });

  test("a hub may serve the sockets elsewhere, and ask for the token", async (t) => {
    const { port, pathname } = new URL(lab.origin);
    const relay = net.createServer((from) =>
      pipeline(from, net.connect(port, "127.0.0.1"), from, () => {}),
    );
    await once(relay.listen(0, "127.0.0.1"), "listening");
    const wsUrl = `ws://127.0.0.1:${relay.address().port}${pathname}`;
    const hub = await newPage(browser);
    t.after(() => hub.close().then(() => relay.close()));
    await hub.addInitScript(
      (settings) => {
        new MutationObserver((_, observer) => {
          const config = document.getElementById("jupyter-config-data");
          if (!config?.nextSibling) return;
          config.textContent = JSON.stringify({
            ...JSON.parse(config.textContent),
            ...settings,
          });
          observer.disconnect();
        }).observe(document, { childList: true, subtree: true });
      },
      { wsUrl, appendToken: true },
    );
    await lab.open(hub, "live.ipynb");
    await control(hub).says("note", "value 4");
    assert.deepEqual(
      hub.sockets.filter(
        (url) => !(url.startsWith(wsUrl) && url.includes(lab.token)),
      ),
      [],
    );
  });

  test("long work shows progress, blocks no cell, and ends when its cell runs again", async () => {
    await choose("slow");
    await odd.says("busy", "of 1,000,000");
    assert.equal(await evaluate("running.get()"), "1");
    await runCell(6);
    await odd.result.getByText(`0 ${IMG}`).waitFor();
    assert.equal(await evaluate("running.get()"), "0");
  });

  test("a restart leaves each control as it last was, and running the cells wakes them", async () => {
    await page.evaluate(() =>
      jupyterapp.shell.currentWidget.sessionContext.restartKernel(),
    );
    for (const one of [edit, quiz, connect, sudoku])
      await one.still.getByText("run the cells").waitFor();
    assert.ok(await sudoku.result.isVisible());
    assert.ok(
      await edit.part("board").getByText("7", { exact: true }).isVisible(),
    );
    assert.equal(await edit.host.locator("img:visible").count(), 0);
    assert.match(await edit.copied("Notation"), /X = 7/);
    await runCell(0);
    await runCell(1);
    await edit.type("Leaf X", "9");
    await edit.says("note", "value 4");
    assert.ok(await quiz.still.isVisible());
  });

  test("one press of Stop ends Run All, and leaves one message", async () => {
    await page.evaluate(() => {
      const { content } = jupyterapp.shell.currentWidget;
      content.model.cells
        .get(2)
        .sharedModel.setSource(
          'System.out.println("asleep"); Thread.sleep(600_000);',
        );
      content.activeCellIndex = 2;
      jupyterapp.commands.execute("notebook:run-all-below");
    });
    await page
      .locator(".jp-OutputArea")
      .getByText("asleep", { exact: true })
      .waitFor();
    await page.locator("[data-command='notebook:interrupt-kernel']").click();
    await page
      .locator(".jp-InputPrompt", { hasText: "*" })
      .last()
      .waitFor({ state: "detached" });
    const errors = page.locator(
      "[data-mime-type='application/vnd.jupyter.stderr']",
    );
    await errors.waitFor();
    assert.deepEqual(await errors.allTextContents(), [
      "Stopped: you interrupted the kernel. The cells that were waiting did not run.",
    ]);
  });

  test("labels were text, no script failed, and only this server was asked", async () => {
    assert.equal(await page.evaluate(() => window.hit), undefined);
    assert.equal(await page.locator("img[src=x]").count(), 0);
    assert.deepEqual(
      page.faults.filter((fault) => /NaN|TypeError|ReferenceError/.test(fault)),
      [],
    );
    assert.deepEqual(page.refused, []);
    const own = `${lab.origin.replace("http", "ws")}/api/`;
    assert.deepEqual(
      page.sockets.filter((url) => !url.startsWith(own)),
      [],
    );
  });
});
