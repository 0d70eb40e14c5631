// Students' code in Pyodide gets the desktop's verdicts, limits and messages.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { fragmentOf, launch, root, visitor } = require("./browser.js");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const example = (name) => fs.readFileSync(path.join(root, "resources", name), "utf8");

async function run(tab, code) {
  await tab.click("Python code");
  await tab.page.keyboard.press("Control+a");
  await tab.paste(code);
  await tab.page.keyboard.press("Control+Enter");
}

test("a heuristic is audited on all boards", async (context) => {
  const scene = { page: "code", runs: [{}], problem: { kind: "tiles", board: "152403786" } };
  const tab = await (await visitor(context, browser)).open(fragmentOf(scene));
  await run(tab, example("heuristics/tiles/reversed_pairs.py"));
  await tab.sees(/overestimates.* 7 of .*181,440 boards/);
});

test("faults are explained, and the next run is unharmed", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Your code");
  for (const [body, message] of [
    ["while True: pass", /line 2: h\('\w+'\) was stopped after 5 s/],
    ["return 1 / 0", /line 2: .* raised ZeroDivisionError/],
    ["return sum(range(10 ** 15))", /was stopped after 5 s/],
    ["return h(city)", /RecursionError/],
    ["return len(bytearray(1100 << 20))", /ran out of memory: it may use 1,024 MB/],
    ["import os; os._exit(3)", /made Python crash \(exit status 3\)/],
    ["import os; os.abort()", /made Python crash \(Aborted\)/],
    ["return int(input())", /Nobody can type here/],
    ["print('é' * 9000, city * 3); return 0", /overestimates none of the 20 cities/],
  ]) {
    await run(tab, `def h(city):\n    ${body}\n`);
    await tab.sees(message);
  }
  await tab.sees(/ééé \w+/);
  await tab.until(() => tab.page.workers().filter((worker) => worker.url().includes("python")).length <= 4, "Workers pile up");
});

test("an endless main part is left out", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Your code");
  await run(tab, "def h(city):\n    return 0\n\nwhile True:\n    pass\n");
  await tab.sees(/overestimates none of the 20 cities/);
});

test("a search is checked, and a problem is solved", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.drop("search.py", example("searches/seen_when_pushed.py"));
  await tab.click("As a &search");
  await tab.sees(/marks a state as seen when it is pushed/);
  await run(tab, "def astar(graph, start, goal, h):\n    list(graph[start])\n    while True: pass\n");
  await tab.sees(/does not end/);
  await tab.drop("count.py", "start, goal = 1, 8\ndef successors(n): return [n + 1, 2 * n] if n < 8 else []\n");
  await tab.click("As a problem in P&ython");
  assert.match((await tab.sees(/(\d+) states/))[1], /^11$/); // 1 to 8, 10, 12 and 14
});

test("a file with the name of one in use does not run unasked", async (context) => {
  const tab = await (await visitor(context, browser)).open();
  await tab.click("Your code");
  await tab.drop("mine.py", "def h(city): return 0");
  await tab.click("As a &heuristic");
  await tab.sees(/overestimates none of the 20 cities/);
  await tab.drop("mine.py", "def h(city): return 1000");
  await tab.click("Cancel");
  await tab.page.waitForTimeout(2500); // files are looked at once a second
  assert.doesNotMatch(await tab.words(), /1,?000/);
});
