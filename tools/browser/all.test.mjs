// The browser tests run in one process, so that they share a server and a browser.
// To run a part: node --test --test-name-pattern="live controls" tools/browser/all.test.mjs
import "./address.mjs";
import "./live.mjs";
import "./stepper.mjs";
import "./lecture.mjs";
import "./notebooks.mjs";
import "./firefox.mjs";
