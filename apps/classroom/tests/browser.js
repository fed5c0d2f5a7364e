// Opens the page from file:// in Chromium. Any console error, uncaught error or request fails the test.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const built = fileURLToPath(new URL("../../../build/classroom/classroom.html", import.meta.url));
export const address = pathToFileURL(process.env.NONET_PAGE ?? built).href;
export const patience = Number(process.env.NONET_PATIENCE_SECONDS ?? 120) * 1000;
const lag = Number(process.env.NONET_LAG_MILLISECONDS ?? 50);
let launched;

after(async () => (await launched)?.close());

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const screens = {
  phone,
  projector: { viewport: { width: 1024, height: 768 } },
  "full HD": { viewport: { width: 1920, height: 1080 } },
};

export function sample(name) {
  return fileURLToPath(new URL(`../../../tests/samples/${name}`, import.meta.url));
}

/**
 * Runs in the page. It counts each worker's open questions, and delays them, so that a test which
 * forgets to wait for an answer fails on a fast machine too.
 */
function watchWorkers(milliseconds) {
  const running = new Set();
  window.allAnswered = () => [...running].every((worker) => worker.unanswered === 0);
  window.Worker = class extends Worker {
    unanswered = 0;

    constructor(url) {
      super(url);
      running.add(this);
      this.addEventListener("message", () => this.unanswered--);
    }

    postMessage(message) {
      // Only text is a question: the WebAssembly that starts a worker gets no answer.
      if (typeof message === "string") this.unanswered++;
      setTimeout(() => super.postMessage(message), milliseconds);
    }

    terminate() {
      running.delete(this);
      super.terminate();
    }
  };
}

/** Waits until every worker has answered, since an answer may redraw a control or move the focus. */
export function answered(page) {
  return page.waitForFunction(() => window.allAnswered());
}

export function idle(page) {
  return page.waitForFunction(
    () =>
      window.allAnswered() &&
      document.querySelector("main > *") &&
      !document.querySelector("[aria-busy=true]"),
  );
}

export async function visit(page, place) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        if (location.hash === hash) resolve();
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }),
    `#${place}`,
  );
  await idle(page);
}

/** `settings` are Playwright's, and `before` is a script that runs before the page's own. */
export function pageTest(name, place, body, { before, ...settings } = {}) {
  test(name, async () => {
    // An emulated graphics processor would take more time than the page does.
    const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
    launched ??= chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const usual = { viewport: { width: 1280, height: 720 }, locale: "en", reducedMotion: "reduce" };
    const context = await (await launched).newContext({ ...usual, ...settings });
    const page = await context.newPage();
    const faults = [];
    context.setDefaultTimeout(patience);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    context.on("request", (request) => {
      if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url()))
        faults.push(request.url());
    });
    try {
      await context.addInitScript(watchWorkers, lag);
      if (before) await page.addInitScript(before);
      await page.goto(`${address}#${place}`);
      await idle(page);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Does what makes the page build its view again, and waits for the new one. */
export async function rebuilt(page, action) {
  const old = await page.$("main > *");
  await action();
  await page.waitForFunction((view) => !view.isConnected, old);
  await idle(page);
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

export async function otherTab(page, place) {
  const tab = await page.context().newPage();
  await tab.goto(`${address}#${place}`);
  await idle(tab);
  return tab;
}

/** getByRole() would work out the role of every cell of a board, at each press. */
export function button(page, name) {
  const named = `@aria-label="${name}" or (not(@aria-label) and normalize-space()="${name}")`;
  return page.locator(`//button[${named}]`).filter({ visible: true }).last();
}

/** By the keyboard, since a click that comes as fast as a test's may count as a stray second tap. */
export async function press(page, target) {
  const control = typeof target === "string" ? button(page, target) : target;
  await answered(page);
  await control.and(page.locator(":enabled")).press("Space");
}

export function choose(page, label, value) {
  return rebuilt(page, () => page.getByLabel(label, { exact: true }).selectOption(value));
}

/**
 * Keeps the page's next question of this name from its worker. The page then waits until it is
 * cancelled, however fast the processor is.
 */
export function withhold(page, name) {
  return page.evaluate((wanted) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (typeof message === "string" && message.includes(wanted)) Worker.prototype.postMessage = post;
      else post.call(this, message);
    };
  }, `"ask":"${name}"`);
}

export async function startFrom(page, position) {
  await page.getByLabel("Starting position").fill(position);
  await rebuilt(page, () => press(page, "Restart"));
}

export async function stored(page, key) {
  await answered(page);
  return page.evaluate((name) => JSON.parse(localStorage.getItem(name)), `nonet.${key}`);
}

/** Fails unless each selector's first match lies whole on the screen, clear of a phone's bar of sections. */
export async function inView(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).first().waitFor();
  await answered(page);
  const hidden = await page.evaluate((all) => {
    const bar = document.querySelector(".sections").getBoundingClientRect();
    const floor = bar.top > innerHeight / 2 ? bar.top : innerHeight;
    return all.filter((selector) => {
      const element = document.querySelector(selector);
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const spills = element instanceof HTMLElement && element.scrollWidth > element.clientWidth + 1;
      return left < -1 || top < -1 || right > innerWidth + 1 || bottom > floor + 1 || spills;
    });
  }, selectors);
  assert.deepEqual(hidden, [], `out of view at ${page.url().split("#")[1]}`);
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}
