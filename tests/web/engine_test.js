// The command line, compiled as the site is, gives the desktop's counts at nearly its speed.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { host, launch, root } = require("./browser.js");

let browser, site, page, folder;

before(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "searchlab-"));
  for (const name of fs.readdirSync(path.join(root, "build/web/bin")).filter((each) => each.startsWith("searchlab-cli"))) {
    fs.copyFileSync(path.join(root, "build/web/bin", name), path.join(folder, name));
  }
  fs.writeFileSync(path.join(folder, "index.html"), '<script src="searchlab-cli.js"></script>');
  site = await host(folder, { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" });
  browser = await launch();
  page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(async () => {
    window.program = await window.searchlab_cli_entry({ noInitialRun: true, print: (line) => window.lines.push(line) });
  });
});

after(async () => {
  await browser.close();
  site.close();
  fs.rmSync(folder, { recursive: true });
});

const wordsOf = (command) => [...command.split(" "), "--format", "json"];

function inBrowser(command) {
  return page.evaluate((words) => {
    window.lines = [];
    window.program.callMain(words);
    return JSON.parse(window.lines.join("\n"));
  }, wordsOf(command));
}

const onDesktop = (command) => JSON.parse(execFileSync(path.join(root, "build/bin/searchlab-cli"), wordsOf(command)));

test("the reference counts hold", async () => {
  const rows = fs.readFileSync(path.join(root, "tests/data/counts.tsv"), "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 40);
  for (const [words, ...expected] of rows.map((row) => row.split("\t"))) {
    const { cost, expanded, generated, frontier, max_frontier } = await inBrowser("solve " + words);
    const found = [cost, expanded, generated, frontier, max_frontier].map((each, at) => (expected[at] === "-" ? "-" : String(each)));
    assert.deepEqual(found, expected, words);
  }
});

test("a seed gives the same board and the same grid as on the desktop", async () => {
  for (const command of ["scramble tiles 4x4 --seed 7", "scramble twiddle 3x3 --seed 3 --depth 6"]) {
    assert.deepEqual(await inBrowser(command), onDesktop(command));
  }
  for (const command of ["solve grid maze 31x21 5", "solve grid city 64x48 9 --moves 8"]) {
    assert.deepEqual({ ...(await inBrowser(command)), seconds: 0 }, { ...onDesktop(command), seconds: 0 });
  }
});

// This only reports: a time is no ground for failing.
test("A* on the 8-puzzle is timed beside the desktop", async (context) => {
  for (const heuristic of ["hamming", "manhattan"]) {
    const command = "solve tiles 867254301 --heuristic " + heuristic;
    const ratios = [];
    for (let round = 0; round < 21; ++round) {
      const [there, here] = [await inBrowser(command), onDesktop(command)];
      assert.equal(there.cost, 31); // Reinefeld, 1993
      ratios.push(there.seconds / here.seconds);
    }
    context.diagnostic(`${heuristic}: ${ratios.sort((a, b) => a - b)[10].toFixed(2)} times the desktop's time`);
  }
});
