// The figures to take hold of, by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { newReader, root, scratch } from "./reader.mjs";

const pages = fs.readdirSync(path.join(root, "chapters"))
  .filter((folder) => fs.existsSync(path.join(root, "chapters", folder, "live.cpp"))).map((folder) => folder.slice(3));

const valuesOf = (program, ...words) => JSON.parse(execFileSync(path.join(root, "build/bin", program), [...words, "--json", "--no-figures"]));

async function takeHold(tab, page, k = 0) {
  await tab.open(`book/${page}.html`);
  await tab.page.$$eval(".take-hold button", (all, index) => all[index].click(), k);
  await tab.page.waitForSelector(".live .handle");
  await tab.page.$eval(".panel", (panel) => panel.scrollIntoView({ block: "center" }));
}

async function readout(tab) {
  await tab.page.waitForSelector(".live:not([aria-busy=true])");
  return tab.page.$eval(".live", (live) => live.querySelector(".readout").textContent + live.querySelector(".remark").textContent);
}

const centreOf = async (handle) => {
  const { x, y, width, height } = await handle.boundingBox();
  return [x + width / 2, y + height / 2];
};

// How many pixels each handle is from the nearest marker that gnuplot drew.
const misses = (tab) => tab.page.$$eval(".live .panel:last-child .handle", (handles) => handles.map((handle) => {
  const middle = (thing) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(thing.getBoundingClientRect());
  const [x, y] = middle(handle);
  return Math.min(...[...handle.closest(".panel").querySelectorAll("use")].map(middle).map(([u, v]) => Math.hypot(u - x, v - y)));
}));

for (const page of ["index", ...pages]) {
  test(`${page}: each figure follows a mouse, a finger and the keys, resets, and speaks Chinese`, async (t) => {
    const tab = await (await newReader(t)).open(`book/${page}.html`);
    await tab.page.setViewport({ width: 1200, height: 900, hasTouch: true });
    const count = await tab.page.$$eval(".take-hold", (all) => all.length);
    assert.ok(count > 0);
    for (let k = 0; k < count; ++k) {
      await takeHold(tab, page, k);
      const first = await readout(tab);
      const handle = await tab.page.$(".handle");
      const { mouse, touchscreen } = tab.page;
      const ways = [
        async (x, y) => (await mouse.move(x, y), await mouse.down(), await mouse.move(x + 30, y - 25, { steps: 3 }), mouse.up()),
        async (x, y) => (await touchscreen.touchStart(x, y), await touchscreen.touchMove(x + 30, y - 25), touchscreen.touchEnd()),
        async () => (await handle.focus(), await tab.press("Shift", "ArrowUp"), tab.press("Shift", "ArrowRight")),
      ];
      for (const move of ways) {
        const [x, y] = await centreOf(handle);
        await move(x, y);
        assert.notEqual(await readout(tab), first);
        assert.ok((await centreOf(handle))[1] < y - 10);
        for (const pixels of await misses(tab)) assert.ok(pixels < 2.5, `${pixels} pixels`);
        await tab.push(".live", "Reset");
        assert.equal(await readout(tab), first);
      }
      await tab.push(".is-live", "Back");
      assert.equal(await tab.page.$(".is-live, .live"), null);

      await takeHold(tab, `zh/${page}`, k);
      const said = await tab.page.$$eval(".live > p, .live label, .handle, .picture text",
        (all) => all.map((part) => part.ariaLabel ?? part.textContent).join(" "));
      assert.doesNotMatch(said, /[a-z]{3}/);
    }
  });
}

test("a moved point gives the terminal's errors, and too few points are said to be so", async (t) => {
  const tab = await newReader(t);
  await takeHold(tab, "overfitting");
  await tab.push(".live", "Add");
  await readout(tab);
  await tab.press("Shift", "ArrowDown");
  const shown = await readout(tab);
  const places = await tab.page.$$eval(".handle", (all) => all.map((handle) => handle.ariaLabel.match(/\((.*)\)/)[1]));
  assert.equal(places.length, 11);
  const table = path.join(scratch, "moved.csv");
  fs.writeFileSync(table, ["cp,cp_new", ...places].join("\n"));
  const values = Object.entries(valuesOf("regress-overfitting", "--train", table, "--degree", "3"));
  const errors = ["train", "test"].map((set) => values.find(([key]) => key.endsWith(`${set}.rmse`))[1].toFixed(1));
  assert.equal(shown, `training RMSE ${errors[0]} test RMSE ${errors[1]} `);

  for (let left = places.length; left > 3; --left) {
    assert.match(await readout(tab), /RMSE/);
    await tab.press("Delete");
  }
  assert.match(await readout(tab), /^These points cannot determine the fit/);
  await tab.page.focus(".live input");
  await tab.press("ArrowLeft");
  assert.match(await readout(tab), /^training RMSE 0.0 /);
});

test("one point determines ridge's line only under a penalty", async (t) => {
  const tab = await newReader(t);
  await takeHold(tab, "regularization");
  await tab.page.focus(".handle");
  for (let tries = 0; tries < 12; ++tries) await tab.press("Delete");
  assert.match(await readout(tab), /w 0.000 training RMSE 0.0 /);
  await tab.page.focus(".live input");
  await tab.press("Home");
  assert.match(await readout(tab), /^These points cannot determine the fit/);
});

test("without the download, the drawn figure stays and the button tries again", async (t) => {
  const tab = await (await newReader(t)).open("book/index.html");
  await tab.whileHostIsDown(async () => {
    await tab.push(".take-hold", "Take");
    await tab.shows(".take-hold", "connection");
  });
  assert.ok(await (await tab.page.$("figure img")).isVisible());
  await tab.push(".take-hold", "Take");
  await tab.page.waitForSelector(".live .handle");
});
