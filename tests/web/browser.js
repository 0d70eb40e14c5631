// The site as a student meets it: from a host that sends no headers, under a sub-path, in Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const zlib = require("node:zlib");
const { chromium } = require("playwright-core");

const root = path.resolve(__dirname, "../..");
const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** Serves a folder on loopback, and lists what it has sent. */
async function host(folder, headers = {}) {
  const sent = [];
  const server = http.createServer((request, response) => {
    const file = path.join(folder, request.url.replace("/course/ai/", "/").replace(/\/$/, "/index.html"));
    if (!request.url.startsWith("/course/ai/") || !fs.existsSync(file)) {
      response.writeHead(404).end();
      return;
    }
    sent.push({ url: request.url, bytes: fs.statSync(file).size });
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream", ...headers });
    fs.createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/course/ai/`, sent, close };
}

function launch() {
  const folders = process.env.PATH.split(path.delimiter);
  const executablePath = process.env.CHROMIUM ?? folders.map((each) => path.join(each, "chromium")).find(fs.existsSync);
  return chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
}

/** The window in one tab. Controls are found by their accessible names or their words. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.waitForFunction(() => window.searchlab?.askApp("isSettled"), null, { polling: 20 });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  widgets() {
    return this.page.evaluate(() => window.searchlab.askApp("widgets"));
  }

  async words() {
    return (await this.widgets()).map((widget) => widget.text).filter(Boolean).join("\n");
  }

  async until(look, complaint, seconds = 30) {
    for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await this.page.waitForTimeout(50)) {
      const found = await look();
      if (found) {
        return found;
      }
    }
    assert.fail(`${complaint}. The window says:\n${await this.words()}`);
  }

  sees(pattern, seconds) {
    return this.until(async () => (await this.words()).match(pattern), `Nothing matches ${pattern}`, seconds);
  }

  find(name) {
    const isIt = (widget) => widget.name === name || widget.text === name;
    return this.until(async () => (await this.widgets()).findLast(isIt), `Nothing is named ${name}`, 15);
  }

  async settle() {
    await this.page.waitForTimeout(100);
    await this.until(() => this.page.evaluate(() => window.searchlab.askApp("isSettled")), "It is still busy");
  }

  async click(...names) {
    for (const name of names) {
      const { x, y, width, height } = await this.find(name);
      await this.page.mouse.click(x + width / 2, y + height / 2);
      await this.page.waitForTimeout(150);
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async paste(text) {
    await this.page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await this.page.keyboard.press("Control+v");
    await this.page.waitForTimeout(200);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async copyLink() {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click("File", "Copy link");
    const link = await this.until(() => this.clipboard(), "No link was copied");
    await this.press("Escape");
    return link;
  }

  /** Answers the dialog that `act` opens. */
  async choose(files, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(files);
    await this.page.waitForTimeout(300);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), act()]);
    return { name: download.suggestedFilename(), buffer: fs.readFileSync(await download.path()) };
  }

  async drop(name, text) {
    await this.page.evaluate(([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.querySelector("#screen").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [name, text]);
    await this.page.waitForTimeout(300);
  }
}

/** A new profile and a new host, which end with the test. */
async function visitor(test, browser, options = {}) {
  const site = await host(path.join(root, "build/web/site"));
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const errors = [];
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(errors, []);
  });
  const open = async (fragment = "") => {
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(site.url + fragment);
    const tab = await new Tab(page).started();
    await tab.settle();
    return tab;
  };
  return { site, context, open };
}

// Links as docs/links.md describes them.
function fragmentOf(scene) {
  const lesson = JSON.stringify({ format: "searchlab-lesson", version: 2, scenes: [scene] });
  return "#lesson=" + zlib.deflateSync(lesson).toString("base64url");
}

function lessonIn(link) {
  return JSON.parse(zlib.inflateSync(Buffer.from(link.split("lesson=")[1], "base64url")));
}

module.exports = { Tab, fragmentOf, host, launch, lessonIn, root, visitor };
