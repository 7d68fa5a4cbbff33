// What the browser tests share: a real JupyterLab in a scratch folder, and headless Chromium.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const HOME = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const SLIDE = { width: 1280, height: 720 };
export const LARGE_SLIDE = { width: 1920, height: 1080 };
export const LAPTOP = { width: 1366, height: 768 };
const LAUNCHER = path.join(HOME, "plyground");
export const PATIENCE = Number(process.env.PLYGROUND_PATIENCE_MS ?? 120_000);

/** Runs the launcher to its end; throws with its messages if it fails. */
export function plyground(...args) {
  return execFileSync(LAUNCHER, args, { encoding: "utf8", stdio: "pipe" });
}

export function onPath(name) {
  const folders = process.env.PATH.split(path.delimiter);
  return folders.map((folder) => path.join(folder, name)).find(fs.existsSync);
}

/** `./plyground test` finds the browser and names it in PLYGROUND_BROWSER. */
export function startBrowser() {
  return chromium.launch({
    executablePath:
      process.env.PLYGROUND_BROWSER ??
      onPath("chromium") ??
      onPath("google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * A page that can reach loopback only. `page.refused` lists whatever else it asked for, and
 * `page.faults` what its scripts threw or logged as errors.
 */
export async function newPage(browser, options = {}) {
  const page = await browser.newPage({
    viewport: SLIDE,
    reducedMotion: "reduce",
    ...options,
  });
  page.setDefaultTimeout(PATIENCE);
  page.refused = [];
  page.faults = [];
  page.sockets = [];
  page.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()))
      page.refused.push(request.url());
  });
  page.on("websocket", (socket) => page.sockets.push(socket.url()));
  page.on("pageerror", (error) => page.faults.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.type() === "error") page.faults.push(message.text());
  });
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** A scratch kit whose notebooks folder holds setup.jsh and nothing else. */
function scratchKit() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "plyground-"));
  for (const folder of ["notebooks", "lib"]) {
    fs.mkdirSync(path.join(root, folder));
  }
  for (const [from, to] of [
    ["notebooks/setup.jsh", "notebooks/setup.jsh"],
    ["lib/target/plyground.jar", "lib/plyground.jar"],
    ["data", "data"],
  ]) {
    fs.symlinkSync(path.join(HOME, from), path.join(root, to));
  }
  return root;
}

function writeSettings(root, settings) {
  for (const [id, values] of Object.entries(settings)) {
    const file = path.join(root, ".settings", `${id}.jupyterlab-settings`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify(values));
  }
}

/** Starts `./plyground lab` on a scratch kit, with settings and trust of its own. */
export async function startLab({
  dark = false,
  baseUrl = "/",
  brief = false,
} = {}) {
  const root = scratchKit();
  const token = randomUUID();
  writeSettings(root, {
    "@jupyterlab/apputils-extension/themes": {
      theme: `JupyterLab ${dark ? "Dark" : "Light"}`,
    },
    "@jupyterlab/notebook-extension/tracker": { windowingMode: "none" },
  });
  const env = {
    ...process.env,
    JUPYTER_TOKEN: token,
    JUPYTER_DATA_DIR: path.join(root, ".data"),
    JUPYTER_CONFIG_DIR: path.join(root, ".config"),
    JUPYTERLAB_SETTINGS_DIR: path.join(root, ".settings"),
    JUPYTERLAB_WORKSPACES_DIR: path.join(root, ".workspaces"),
    // Halves the work of a kernel that compiles much and computes little.
    ...(brief && {
      JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    }),
  };
  const server = spawn(
    LAUNCHER,
    [
      "lab",
      "--no-browser",
      `--port=${20000 + (process.pid % 10000)}`,
      `--ServerApp.root_dir=${root}`,
      `--ServerApp.base_url=${baseUrl}`,
      "--LabApp.expose_app_in_browser=True",
    ],
    { env, stdio: ["ignore", "ignore", "pipe"] },
  );
  const origin = await new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log += chunk;
      const address = log.match(/(http:\/\/127\.0\.0\.1:\d+\S*?)\/lab\b/);
      if (address) resolve(address[1]);
    });
    server.on("exit", () => reject(new Error(`JupyterLab ended:\n${log}`)));
  });
  return new Lab(root, origin, token, server, env);
}

class Lab {
  constructor(root, origin, token, server, env) {
    Object.assign(this, { root, origin, token, server, env });
  }

  path(name) {
    return path.join(this.root, "notebooks", name);
  }

  /** Writes a notebook of set-up and then these code cells, one a slide. Returns its path. */
  write(name, sources, setUpSlide = "slide") {
    const cells = ["%load setup.jsh", ...sources].map((source, i) => ({
      cell_type: "code",
      metadata: { slideshow: { slide_type: i === 0 ? setUpSlide : "slide" } },
      source,
      execution_count: null,
      outputs: [],
    }));
    return this.writeCells(name, cells);
  }

  writeCells(name, cells, metadata = {}) {
    const kernelspec = { name: "java", display_name: "Java", language: "java" };
    const notebook = {
      cells: cells.map((cell, i) => ({ ...cell, id: `cell-${i}` })),
      metadata: { kernelspec, ...metadata },
      nbformat: 4,
      nbformat_minor: 5,
    };
    fs.writeFileSync(this.path(name), JSON.stringify(notebook));
    return this.path(name);
  }

  /** Copies a notebook in, untrusted as in a fresh clone. Returns its name. */
  add(file) {
    fs.copyFileSync(file, this.path(path.basename(file)));
    return path.basename(file);
  }

  /** Marks saved outputs as the user's own, which lets their scripts run. */
  trust(...names) {
    const python = path.join(process.env.CONDA_PREFIX, "bin", "python");
    const files = names.map((name) => this.path(name));
    execFileSync(python, ["-m", "nbformat.sign", ...files], { env: this.env });
  }

  async open(page, name) {
    await page.goto(
      `${this.origin}/lab/tree/notebooks/${name}?reset&token=${this.token}`,
    );
    await page.waitForSelector(".jp-Notebook .jp-CodeCell .cm-content");
    await page.waitForSelector("#jupyterlab-splash", { state: "detached" });
  }

  /** Runs all cells of the open notebook, as the Run menu does, and waits for the last. */
  async runAll(page) {
    await page.evaluate(async () => {
      await window.jupyterapp.shell.currentWidget.sessionContext.ready;
      await window.jupyterapp.commands.execute("notebook:run-all-cells");
    });
  }

  /** Opens the notebook as RISE slides. */
  async present(page, name) {
    await page.goto(
      `${this.origin}/rise/notebooks/${name}?token=${this.token}`,
    );
    await page.waitForSelector(".reveal.ready section.present");
  }

  /** The same, and waits for the kernel. Until it answers, a key that runs cells is lost. */
  async presentLive(page, name) {
    const answers = page
      .waitForEvent("websocket", (socket) => socket.url().includes("/kernels/"))
      .then((socket) => socket.waitForEvent("framereceived"));
    await Promise.all([answers, this.present(page, name)]);
  }

  /** Waits until a page has connected to a kernel that is ready. */
  async kernelIsConnected() {
    const address = `${this.origin}/api/kernels?token=${this.token}`;
    const isReady = (one) =>
      one.connections > 0 && one.execution_state === "idle";
    while (!(await (await fetch(address)).json()).some(isReady))
      await setTimeout(200);
  }

  async stopKernels() {
    const headers = { Authorization: `token ${this.token}` };
    const sessions = `${this.origin}/api/sessions`;
    for (const { id } of await (await fetch(sessions, { headers })).json()) {
      await fetch(`${sessions}/${id}`, { method: "DELETE", headers });
    }
  }

  async stop() {
    this.server.kill();
    await once(this.server, "exit");
    fs.rmSync(this.root, { recursive: true });
  }
}
