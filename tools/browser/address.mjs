// The address at which a live control looks for its kernel, under each setting of a hub.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import vm from "node:vm";
import { HOME } from "./support.mjs";

const SCRIPT = fs.readFileSync(
  path.join(HOME, "lib/src/main/resources/plyground/live/internal/kernel.js"),
  "utf8",
);
const OWN = "wss://hub.example/user/ann/api/kernels/k/channels";
const OTHER = "wss://sockets.example/ann/api/kernels/k/channels";
const wsUrl = "wss://sockets.example/ann/";

describe("the kernel's address", () => {
  const page = {
    URL,
    location: { href: "https://hub.example/user/ann/lab?reset" },
  };
  vm.runInNewContext(SCRIPT, page);

  for (const [settings, address] of [
    [{}, OWN],
    [{ wsUrl: "", appendToken: "" }, OWN],
    [{ appendToken: true }, `${OWN}?token=a%26b`],
    [{ appendToken: "True" }, `${OWN}?token=a%26b`],
    [{ appendToken: true, token: "" }, OWN],
    [{ wsUrl }, `${OTHER}?token=a%26b`],
    [{ wsUrl, appendToken: false }, OTHER],
    [
      { wsUrl: "wss://hub.example:8443" },
      "wss://hub.example:8443/api/kernels/k/channels",
    ],
  ]) {
    test(JSON.stringify(settings), () => {
      const config = { baseUrl: "/user/ann/", token: "a&b", ...settings };
      assert.equal(page.channelsOf("k", config).href, address);
    });
  }
});
