import assert from "node:assert/strict";

import { cell, symbols } from "./boards.js";
import { pageTest, press, rebuilt, sees, visit } from "./browser.js";

pageTest("a solution can be stepped through", "learn", async (page) => {
  const blanks = async () => (await symbols(page)).filter((symbol) => symbol === "").length;
  await sees(page, "Step 1 of");
  await press(page, "Next step");
  await sees(page, "Step 2 of");
  assert.ok(await page.locator(".board .token").count());
  assert.ok(await blanks());
  await page.getByRole("slider").press("End");
  await sees(page, "Solved in");
  assert.equal(await blanks(), 0);
});

pageTest("the counts are computed in the browser", "counting", async (page) => {
  assert.doesNotMatch(await page.textContent("main"), /288/);
  await press(page, "Reveal");
  await sees(page, "There are 288 grids");
  await press(page, page.getByLabel("Sort into classes"));
  await sees(page, "of its 96 grids");
  await sees(page, "of its 192 grids");
  await cell(page, 0).click();
  await page.keyboard.press("1");
  await sees(page, "72 of the 288");
  await sees(page, "There are 288 grids");
  assert.equal(await page.locator(".gallery > *").count(), 72);

  await visit(page, "counting/bands");
  for (let stage = 0; stage < 7; stage++) {
    await press(page, "Next step");
    const digits = (await symbols(page)).join("");
    assert.notEqual(digits.slice(0, 27), digits.slice(27));
    assert.ok(await page.locator(".band .hinted").count());
  }
  assert.match(
    (await page.locator(".stages b").allTextContents()).join(" ").replaceAll("\u202f", ""),
    /36288 .*416 174 71 44$/,
  );
  await press(page, "Add up their completions");
  assert.equal((await page.textContent(".total.final")).replaceAll("\u202f", ""), "6670903752021072936960");
  await sees(page, /362\s880 renamings × the 72 sortings/);
  await press(page, "Reveal");
  await sees(page, /About 211\s000 years/);

  await visit(page, "counting/diagonals");
  await sees(page, "Diagonal 1 of 4752");
  await page.getByLabel("Find one").fill("214758693");
  await sees(page, ": 214758693");
  await press(page, "Count its grids");
  await sees(page, /It leads to [23]\d\s\d{3}\s\d{3} grids/);
});

pageTest(
  "a symmetry is named only when asked, and keeps the least form",
  "counting/symmetries",
  async (page) => {
    const apply = async (move) => {
      await press(page, move);
      return symbols(page);
    };
    await press(page, "Reveal");
    const start = await symbols(page);
    assert.deepEqual(
      await apply("Rows with columns"),
      start.map((_, i) => start[(i % 9) * 9 + Math.floor(i / 9)]),
    );
    const least = await apply("Least form");
    const before = await apply("Shuffle it all");
    assert.notDeepEqual(before, least);
    assert.deepEqual(
      await apply("Quarter turn"),
      before.map((_, i) => before[(8 - (i % 9)) * 9 + Math.floor(i / 9)]),
    );
    for (const [move, name] of [
      ["Two rows of a band", /Rows \d and \d were swapped. They must share a band/],
      ["Two columns of a stack", /Columns \d and \d were/],
      ["Two bands", /Bands \d and \d were/],
      ["Two stacks", /Stacks \d and \d were/],
      ["Two digits", /The digits \d and \d were/],
    ]) {
      await apply(move);
      assert.doesNotMatch(await page.textContent(".card.riddle"), /swapped/);
      assert.equal(await page.locator(".hinted").count(), 0);
      await apply("Name the move");
      await sees(page, name);
    }
    assert.deepEqual(await apply("Least form"), least);
  },
);

pageTest("a graph is coloured by hand and by methods", "graph", async (page) => {
  assert.doesNotMatch(await page.textContent("main"), /56/);
  await press(page, "Reveal");
  await sees(page, "56 edges");
  for (const vertex of [0, 5]) {
    await page.click(`[data-vertex="${vertex}"]`);
    await page.keyboard.press("3");
  }
  await sees(page, "both ends alike: 1");
  await rebuilt(page, () => press(page, "Empty board"));
  await press(page, "One step");
  await sees(page, "Which colour will it get?");
  assert.equal((await symbols(page)).join(""), "");
  await press(page, "One step");
  await sees(page, "1 of 16");
  await press(page, "Run");
  await sees(page, "Coloured with 4 colours!");
  assert.equal((await symbols(page)).join(""), "1234341221434321");
  assert.ok(await page.getByRole("button", { name: "One step" }).isDisabled());

  await visit(page, "graph/9x9");
  await press(page, "Run");
  await sees(page, "This method is stuck");
  await sees(page, "Tries: 1. Stuck: 1.");

  await visit(page, "graph/4x4");
  await press(page, "Earlier work");
  await rebuilt(page, () => press(page, "Hide all answers"));
  assert.doesNotMatch(await page.textContent("main"), /56/);
  await rebuilt(page, () => press(page, "Bring it back"));
  await visit(page, "graph/4x4");
  await sees(page, "56 edges");
});
