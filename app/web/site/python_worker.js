// Runs resources/python/host.py in Pyodide. Its side of this is searchlab_host/systems/browser.py.
import { putFile } from "./disk.js";
import { Mailbox, Stage } from "./mailbox.js";

/**
 * @typedef {object} Order
 * @property {import("./python.js").Launch} launch
 * @property {SharedArrayBuffer} memory
 * @property {string} lock
 * @property {Uint8Array} [snapshot]
 * @property {[string, Uint8Array][]} files
 */

// Pyodide compiles each module from its source, so those that are always needed go into the snapshot.
const usualImports = "import array, ast, collections, copy, dataclasses, dis, heapq, json, math, queue, re, signal, typing";

/**
 * Python gets a MemoryError where its memory cannot grow.
 * @param {number} megabytes
 */
function limitMemory(megabytes) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 2 ** 20) {
      throw new RangeError("over the limit");
    }
    return grow.call(this, pages);
  };
}

/** @param {Order} order */
async function loadPython({ launch, snapshot }) {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide/pyodide.js", import.meta.url).href);
  const python = await loadPyodide({ env: launch.variables, _loadSnapshot: snapshot, _makeSnapshot: !snapshot });
  if (!snapshot) {
    python.runPython(`exec("${usualImports}", {})`);
    postMessage(python.makeMemorySnapshot());
  }
  return python;
}

/**
 * @param {Order} order
 * @param {Mailbox} box
 */
async function serve(order, box) {
  const python = await loadPython(order);
  limitMemory(order.launch.megabytes);
  for (const [path, bytes] of order.files) {
    putFile(/** @type {any} */ (python.FS), path, bytes);
  }
  python.setStdin({ read: (target) => box.read(target) });
  python.setStdout({ write: (source) => box.write(box.printed, source) });
  python.setStderr({ write: (source) => box.write(box.replies, source) });
  python.registerJsModule("searchlab_worker", {
    progress: box.progress,
    isInterrupted: () => box.isInterrupted,
    startTicking: () => python.setInterruptBuffer(box.signal),
  });
  box.enter(Stage.running);
  python.runPython(`import sys; sys.argv = ["host", "0"]\n${order.launch.code}`);
}

onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) =>
  navigator.locks.request(order.lock, async () => {
    const box = new Mailbox(order.memory, order.launch.address);
    try {
      await serve(order, box);
    } catch (/** @type {any} */ error) {
      const hasExited = typeof error?.status === "number";
      box.enter(box.stage === Stage.starting ? Stage.missing : hasExited ? Stage.exited : Stage.crashed, error?.status);
    }
  });
