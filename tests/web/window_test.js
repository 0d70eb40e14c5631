// The pages, and the ways in and out that a browser has in place of a desktop's.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { fragmentOf, launch, lessonIn, visitor } = require("./browser.js");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const tiles = (board, more) => fragmentOf({ runs: [{}], problem: { kind: "tiles", board }, ...more });
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function boardOf(tab) {
  return lessonIn(await tab.copyLink()).scenes[0].problem.board.replace(/\D/g, "");
}

/** The middles of the first two tiles. */
async function firstTiles(tab) {
  const { x, y, width, height } = await tab.find("Start board");
  const side = Math.min(width, height) / 3;
  return [-1, 0].map((column) => ({ x: x + width / 2 + column * side, y: y + height / 2 - side }));
}

test("a clicker steps through Romania, and presents on the full screen", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.press("PageDown", "PageDown", "PageDown", "PageUp");
  await tab.sees(/Step 2 of 6/);
  await tab.sees(/Sibiu.*393/);
  const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await tab.press("F5");
  await tab.until(isFull, "It is not on the full screen");
  assert.doesNotMatch(await tab.words(), /^File$/m);
  await tab.press("End");
  await tab.sees(/418/);
  await tab.page.evaluate(() => document.exitFullscreen()); // as Escape does, which the page never sees
  await tab.sees(/^File$/m);
});

test("the keys go on working after a window or a menu has closed", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("File", "New lesson");
  await tab.press("F6", "F6", "PageDown", "Escape");
  await tab.sees(/Step 1 of 6/);
  const { x, y } = await tab.find("Scenes");
  await tab.page.mouse.click(x + 20, y + 10, { button: "right" });
  await tab.press("Escape", "ArrowRight");
  await tab.sees(/Step 2 of 6/);
  await tab.press("Control+s");
  await tab.page.mouse.click(5, 500);
  await tab.page.keyboard.type("week3");
  assert.equal((await tab.download(() => tab.page.keyboard.press("Enter"))).name, "week3.searchlab");
});

test("a tile is dragged with the mouse", async (context) => {
  const tab = await (await visitor(context, browser)).open(tiles("152403786"));
  const [from, to] = await firstTiles(tab);
  await tab.page.mouse.move(from.x, from.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(to.x, to.y, { steps: 8 });
  await tab.page.mouse.up();
  assert.equal(await boardOf(tab), "512403786");
});

test("a tile is dragged with a finger", async (context) => {
  const visit = await visitor(context, browser, { hasTouch: true });
  const tab = await visit.open(tiles("152403786"));
  const [from, to] = await firstTiles(tab);
  const session = await visit.context.newCDPSession(tab.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= 8; ++step) {
    const touchPoints = [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await boardOf(tab), "512403786");
});

test("a board is pasted and copied", async (context) => {
  const tab = await (await visitor(context, browser)).open(tiles("152403786"));
  await tab.paste("724506831");
  await tab.settle();
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await tab.press("Control+c");
  assert.equal((await tab.until(() => tab.clipboard(), "Nothing was copied")).replace(/\D/g, ""), "724506831");
});

test("Compare has the reference counts, and its exports download", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Compare");
  await tab.press("End");
  await tab.sees(/418.*expanded 5, generated 15/);
  await tab.sees(/418.*expanded 12, generated 30/);
  const table = await tab.download(() => tab.click("Export", "Table", "Save as CSV…", "Download"));
  assert.match(table.name, /\.csv$/);
  assert.match(table.buffer.toString(), /418/);
  const picture = await tab.download(() => tab.click("Export", "Window", "Save as PNG picture…", "Download"));
  assert.equal(picture.buffer.toString("latin1", 1, 4), "PNG");
});

test("Heuristics and Practice work", async (context) => {
  const tab = await (await visitor(context, browser)).open(tiles("152403786"));
  await tab.click("Heuristics");
  await tab.sees(/overestimates none of the 181,440 boards/);
  await tab.click("Romania", "Practice", "Show answer");
  await tab.sees(/Answer/);
});

test("a lesson is saved and opened again", async (context) => {
  const visit = await visitor(context, browser);
  const tab = await visit.open(tiles("724506831"));
  await tab.press("ArrowRight", "Control+s");
  await tab.page.keyboard.type("Übung 3");
  const saved = await tab.download(() => tab.page.keyboard.press("Enter"));
  assert.equal(saved.name, "Übung 3.searchlab");
  await tab.press("ArrowRight");
  const again = await tab.download(() => tab.page.keyboard.press("Control+s"));

  const other = await visit.open();
  await other.choose(file(again.name, again.buffer), () => other.page.keyboard.press("Control+o"));
  await other.sees(/Step 2 of/);
  assert.equal(await boardOf(other), "724506831");
  await other.reload();
  await other.sees(/Step 2 of/);
  await other.paste("152403786");
  await other.settle();
  assert.equal(await other.page.title(), "Übung 3.searchlab* – Search Lab");
});

test("a dropped file opens, and a bad one says where it is wrong", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.drop("roads.csv", "from,to,cost\nS,A,2\nA,G,3\nS,G,9\n");
  await tab.sees(/Step 0 of 3/);
  await tab.drop("bad.csv", "from,to,cost\nS,A,2\nA,G,-3\n");
  await tab.sees(/bad\.csv.*[Ll]ine 3/);
});

test("the memory limit is an ordinary outcome", async (context) => {
  const board = "14 13 15 7 / 11 12 9 5 / 6 0 2 1 / 4 8 10 3"; // Korf's first
  const problem = { kind: "tiles", board, goal: "blank-first" };
  const tab = await (await visitor(context, browser)).open(fragmentOf({ runs: [{ algorithm: "bfs" }], problem }));
  await tab.page.keyboard.press("End");
  await tab.sees(/Stopped at the memory limit/, 240);
  await tab.click("Romania");
  await tab.press("End");
  await tab.sees(/418/);
});

test("homework is handed out as a zip, and a folder of heuristics is marked", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Assess", "Hand out to a class…");
  await tab.choose(file("roster.csv", "id\ns1\ns2\n"), () => tab.click("Choose: Roster"));
  const homework = await tab.download(() => tab.click("Write the homework"));
  assert.equal(homework.name, "homework.zip");
  assert.match(homework.buffer.toString("latin1"), /homework\/questions\/s2\.pdf/);

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "class-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, "s1.py"), "def h(city): return 0");
  fs.writeFileSync(path.join(folder, "s2.py"), "def h(city): return 0 if city == 'Bucharest' else 1000");
  await tab.click("Assess", "Mark heuristics…");
  await tab.choose(folder, () => tab.click("Choose: Folder of submissions"));
  await tab.click("Mark", "Run them all the same");
  await tab.sees(/^2 students/m);
  const marks = (await tab.download(() => tab.click("Save the marks…", "Download"))).buffer.toString();
  assert.match(marks, /^s1,.*,yes,yes,/m);
  assert.match(marks, /^s2,.*,no,no,/m);
});
