// Fetches the program and starts it, or says why that cannot be done.
import { connect } from "./page.js";
import { restoreUserFiles, tabNote } from "./storage.js";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;
const bar = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} sentence */
function giveUp(sentence) {
  bar.hidden = true;
  element("#welcome").hidden = false;
  element("#message").textContent = sentence;
}

/**
 * Threads need two headers, which the service worker adds once the page has come through it.
 * @returns {Promise<boolean>} whether the page is being loaded again for that
 */
async function goThroughServiceWorker() {
  const hasTried = tabNote.take("reloaded");
  try {
    const workers = navigator.serviceWorker;
    const registered = workers.register("service_worker.js");
    if (workers.controller || hasTried) {
      registered.catch(() => {}); // only an update has failed
      return false;
    }
    await registered;
    await workers.ready;
    const mayReload = tabNote.put("reloaded", "yes"); // or it might do so for ever
    if (mayReload) {
      location.reload();
    }
    return mayReload;
  } catch {
    return false; // the host may send the headers itself
  }
}

/** It is gzipped, since many hosts would not compress it. */
async function fetchProgram() {
  const response = await fetch(beside("program.bin"));
  if (!response.ok || !response.body) {
    throw new Error(`the site answered ${response.status}`);
  }
  bar.max = Number(document.body.dataset.programBytes);
  const counter = new TransformStream({
    transform(piece, stream) {
      bar.value += piece.length;
      stream.enqueue(piece);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} name */
function loadScript(name) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${name} did not arrive`));
    document.head.append(Object.assign(document.createElement("script"), { src: beside(name), onload, onerror }));
  });
}

async function start() {
  if (await goThroughServiceWorker()) {
    return;
  }
  if (!crossOriginIsolated) {
    giveUp("Search Lab cannot run in this window. Open it in a tab of its own, and let the site store data.");
    return;
  }
  const [module] = await Promise.all([fetchProgram(), loadScript("searchlab.js"), loadScript("qtloader.js")]);
  const onExit = () => giveUp("Search Lab has stopped. Load the page again, and it will offer any unsaved work.");
  const app = await qtLoad({
    noInitialRun: true,
    qt: { entryFunction: searchlab_entry, containerElements: [element("#screen")], module, onExit },
  });
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && onExit());
  await restoreUserFiles(app.FS);
  connect(app);
  window.searchlab = app;
  element("#welcome").hidden = true;
  navigator.serviceWorker?.controller?.postMessage(beside("."));
}

if (!bar.hidden) {
  start().catch((error) => giveUp(`Search Lab could not be loaded (${error.message}). Please try again.`));
}
