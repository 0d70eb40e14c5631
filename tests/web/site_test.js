// Loading, hosting and storage.
const assert = require("node:assert/strict");
const { after, before, test } = require("node:test");
const { fragmentOf, launch, visitor } = require("./browser.js");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const roads = "from,to,cost\nS,A,2\nA,G,3\nS,G,9\n";

async function nameAScene(tab, title) {
  await tab.click("File", "New lesson");
  await tab.press("Control+e");
  await tab.page.keyboard.type(title);
  await tab.click("OK");
}

function fillTheStore(tab, lettersLeft) {
  return tab.page.evaluate((left) => {
    localStorage.setItem("gap", "x".repeat(left));
    for (let size = 1 << 22, key = 0; size >= 1; ++key) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    localStorage.setItem("gap", "");
  }, lettersLeft);
}

test("the first visit fetches at most 8 MB, all from the site, and no Python", async (context) => {
  const { site, context: profile, open } = await visitor(context, browser);
  const addresses = [];
  profile.on("request", (request) => addresses.push(request.url()));
  const began = Date.now();
  const tab = await open();
  await tab.page.keyboard.press("ArrowRight");
  await tab.sees(/Step 1 of 6/);
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  context.diagnostic(`${(bytes / 1e6).toFixed(2)} MB, and the first step after ${Date.now() - began} ms`);
  assert.ok(bytes <= 8e6, `${bytes} bytes`);
  assert.deepEqual(addresses.filter((address) => !address.startsWith(site.url) && !/^(data|blob):/.test(address)), []);
  assert.ok(!site.sent.some((file) => file.url.includes("pyodide")));
  const bar = await tab.page.locator("progress").evaluate((each) => [each.value, each.max]);
  assert.ok(bar[0] > 1e6 && bar[0] === bar[1]);
});

test("it works offline after one visit, and says that Python has yet to be fetched", async (context) => {
  const { site, open } = await visitor(context, browser);
  const first = await open();
  await first.until(() => first.page.evaluate(async () => Boolean(await caches.match("./"))), "The page is not kept");
  await first.page.close();
  site.close();
  const tab = await open();
  await tab.press("End");
  await tab.sees(/418/);
  await tab.press("Control+5", "Control+Enter");
  await tab.sees(/Python could not be fetched/);
});

test("Python works offline once it has been used", async (context) => {
  const { site, open } = await visitor(context, browser);
  const first = await open();
  await first.press("Control+5", "Control+Enter");
  await first.sees(/overestimates none of the 20 cities/);
  await first.page.close();
  site.close();
  const second = await open();
  await second.press("Control+5", "Control+Enter");
  await second.sees(/overestimates none of the 20 cities/);
});

test("a browser that cannot run it gets a sentence", async (context) => {
  for (const [missing, sentence] of [
    ["delete window.WebAssembly", /This browser cannot run Search Lab/],
    ["delete Navigator.prototype.serviceWorker", /cannot run in this window/],
  ]) {
    const { site, context: profile } = await visitor(context, browser);
    const page = await profile.newPage();
    await page.addInitScript(missing);
    await page.goto(site.url);
    await page.getByText(sentence).waitFor();
    assert.ok(await page.locator("progress").isHidden());
  }
});

test("a reload comes back to the same step, and to the same theme", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.drop("roads.csv", roads);
  await tab.press("ArrowRight", "ArrowRight", "Control+d");
  await tab.reload();
  await tab.sees(/Step 2 of 3/);
  assert.match(await tab.page.evaluate(() => Object.values(localStorage).join()), /"appearance\/dark": true/);
});

test("unsaved work survives a reload, and another tab leaves it alone", async (context) => {
  const { open } = await visitor(context, browser);
  const tab = await open();
  await nameAScene(tab, "Week three");
  await tab.until(() => tab.page.evaluate(() => Object.values(localStorage).join().includes("Week three")), "No copy");
  const other = await open();
  await other.press("Control+d");
  assert.doesNotMatch(await other.words(), /Recover them/);
  await other.page.close();

  await tab.press("Control+m"); // too late for the timer
  await tab.reload();
  await tab.sees(/unsaved changes to “New lesson”/);
  await tab.click("&Recover");
  const { scenes } = JSON.parse((await tab.download(() => tab.click("File", "Save", "Download"))).buffer);
  assert.deepEqual(scenes.map((scene) => scene.title), ["Week three", undefined]);
  await tab.reload();
  await tab.settle();
  assert.doesNotMatch(await tab.words(), /Recover them/);
});

test("work that is not on show is recovered with one question", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Your graph");
  await tab.page.mouse.dblclick(120, 520); // a new node
  await tab.press("Enter");
  await tab.click("Sliding tiles");
  await tab.reload();
  await tab.find("Start board");
  await tab.click("&Recover");
  await tab.settle();
  assert.doesNotMatch(await tab.words(), /Save the changes/);
});

test("work that fills most of the store can be recovered and edited", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await nameAScene(tab, "Week three");
  await tab.reload();
  await fillTheStore(tab, 100);
  await tab.click("&Recover");
  await tab.settle();
  assert.doesNotMatch(await tab.words(), /no room/);
});

test("when the browser's store is full, it says so and asks before leaving", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await fillTheStore(tab, 0);
  await nameAScene(tab, "Week three");
  await tab.sees(/The browser has no room left/);
  const [question] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
});

test("a link leads to its step, and nothing of it reaches the server", async (context) => {
  const { site, open } = await visitor(context, browser);
  const tab = await open();
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
  const link = await tab.copyLink();
  assert.ok(link.startsWith(site.url + "#scene=1&step=3&lesson="));

  const stranger = await visitor(context, browser);
  const followed = await stranger.open(link.slice(site.url.length));
  await followed.sees(/Step 3 of 6/);
  assert.ok(!stranger.site.sent.some((file) => file.url.includes("lesson")));
  await followed.page.goto(stranger.site.url + link.slice(site.url.length, -10));
  await followed.sees(/This link is broken/);
  await followed.page.goto(stranger.site.url + fragmentOf({ notes: " ".repeat(65 << 20) }));
  await followed.sees(/more than the limit of 64 MB/);
  await followed.sees(/Step 3 of 6/);
});

test("code in a link runs only after the user agrees", async (context) => {
  const { site, open } = await visitor(context, browser);
  const script = { name: "mine.py", source: ["def h(city): return 0"] };
  const tab = await open(fragmentOf({ runs: [{ script }], problem: { kind: "romania" } }));
  await tab.sees(/contains Python code/);
  await tab.click("Do not run it");
  await tab.reload();
  await tab.find("Run this code");
  assert.ok(!site.sent.some((file) => file.url.includes("pyodide")));
  await tab.click("Run this code");
  await tab.sees(/Step 0 of 13/); // as uniform-cost search: twelve cities and the goal
  await tab.press("ArrowRight");
  await tab.reload(); // asks no second time
  await tab.sees(/Step 1 of 13/);
});
