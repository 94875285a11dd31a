// A reader in Chromium, with storage of their own, on the site as a sub-folder of a host.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { serve } from "../../docs/web/serve.js";
import { exercises, launch, require, root } from "./browser.mjs";

export { exercises, require, root };
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "regress-web-"));
export const site = path.join(root, "build/web");

const mount = path.join(scratch, "book");
fs.symlinkSync(site, mount);
const { server, url } = await serve(scratch);
const browser = await launch("chromium");
after(async () => {
  await browser.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

// One tab. An exercise's part is found by a selector within it; `name` is evolve_twice unless given.
class Tab {
  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
    page.setDefaultTimeout(120_000);
    page.on("dialog", (dialog) => dialog.accept());
  }

  async open(address = "book/model.html") {
    await this.page.goto(url + address);
    await this.page.waitForFunction(() => document.querySelector(".workbook") &&
      !document.querySelector("[data-exercise]:not(:has(.answer))"));
    return this;
  }

  async another() { return new Tab(await this.page.browserContext().newPage(), this.downloads).open(); }
  part(selector, name = "evolve_twice") { return `[data-exercise=${name}] ${selector}`; }
  words(selector) { return this.page.$eval(selector, (found) => found.textContent); }
  stored() { return this.page.evaluate(() => ({ ...localStorage })); }

  shows(selector, words) {
    return this.page.waitForFunction((s, w) => document.querySelector(s)?.textContent.includes(w),
      { polling: 50 }, selector, words);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  async push(within, label) {
    await this.page.bringToFront();
    await this.page.$$eval(`${within} button`, (all, text) =>
      all.find((button) => button.textContent.startsWith(text)).click(), label);
  }

  async whileHostIsDown(action) {
    fs.unlinkSync(mount);
    await action().finally(() => fs.symlinkSync(site, mount));
  }

  // Replaces the whole answer, as pasting would.
  async write(text, name) {
    await this.page.bringToFront();
    await this.page.focus(this.part(".cm-content", name));
    await this.press("Control", "a");
    await this.page.keyboard.sendCharacter(text);
  }

  // Resolves to the sidebar's message.
  async load(file) {
    await this.page.$eval(".workbook p", (status) => status.replaceChildren());
    const input = await this.page.$(fs.statSync(file).isDirectory() ? "[webkitdirectory]" : "[accept='.zip']");
    await input.uploadFile(file);
    await this.page.waitForSelector(".workbook p:not(:empty)");
    return this.words(".workbook p");
  }

  // Resolves to the zip's files, a character for each byte.
  async download(within = ".workbook", label = "Download") {
    const file = path.join(this.downloads, "workbook.zip");
    fs.rmSync(file, { force: true });
    await this.push(within, label);
    while (!fs.existsSync(file)) await new Promise((later) => setTimeout(later, 50));
    return Object.fromEntries(Object.entries(require("fflate").unzipSync(fs.readFileSync(file)))
      .filter(([name]) => !name.endsWith("/")).map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]));
  }
}

export async function newReader(test) {
  const downloadPath = fs.mkdtempSync(path.join(scratch, "downloads-"));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  test.after(() => context.close());
  return new Tab(await context.newPage(), downloadPath);
}
