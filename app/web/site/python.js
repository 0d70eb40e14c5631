// Starts and ends a worker for each Python that the app wants. They then talk without the page.
import { filesIn } from "./disk.js";
import { Mailbox, Stage } from "./mailbox.js";

/**
 * @typedef {object} Launch
 * @property {number} address of the mailbox
 * @property {string} code
 * @property {Record<string, string>} variables
 * @property {string} folder
 * @property {number} megabytes
 */

/** @type {Map<number, {worker: Worker, lock: string}>} */
const running = new Map();

/**
 * The memory of a Python that has just started, which makes the next start several times as quick.
 * @type {Uint8Array | undefined}
 */
let snapshot;

/**
 * @param {App} app
 * @param {Launch} launch
 */
export function startPython(app, launch) {
  const memory = app.wasmMemory.buffer;
  const worker = new Worker(new URL("python_worker.js", import.meta.url), { type: "module" });
  const lock = crypto.randomUUID();
  const paths = launch.folder.startsWith("/") ? filesIn(app.FS, launch.folder) : [];
  running.set(launch.address, { worker, lock });
  worker.onmessage = (event) => (snapshot ??= event.data);
  worker.onerror = () => {
    const box = new Mailbox(memory, launch.address);
    box.enter(box.stage === Stage.starting ? Stage.missing : Stage.crashed);
  };
  worker.postMessage({ launch, memory, lock, snapshot, files: paths.map((path) => [path, app.FS.readFile(path)]) });
}

/**
 * A busy worker runs on for up to two seconds, and may write to its mailbox until its lock comes free.
 * @param {App} app
 * @param {number} address
 */
export function endPython(app, address) {
  const python = running.get(address);
  if (python) {
    running.delete(address);
    python.worker.onerror = null;
    python.worker.terminate();
    navigator.locks.request(python.lock, () => app.release(address));
  }
}
