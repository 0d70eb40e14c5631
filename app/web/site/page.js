// What the app asks of the page, and what the page tells it. core/text/web_page.hpp is the other side.
import { acceptDrops, choose, download } from "./files.js";
import { endPython, startPython } from "./python.js";
import { keepUserFiles, tabNote } from "./storage.js";

const site = () => location.href.split("#")[0];

/** @param {boolean} isOn */
function setFullScreen(isOn) {
  if (isOn !== Boolean(document.fullscreenElement)) {
    // Where that is refused, the slides fill the page.
    (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  }
}

/**
 * The fragment then leaves the address, which would soon show another step than the window.
 * @param {App} app
 */
function followLink(app) {
  if (location.hash) {
    app.askApp("follow", location.href);
    history.replaceState(null, "", site());
  }
}

/**
 * @param {App} app
 * @returns {boolean} whether nothing is lost by it
 */
function prepareToLeave(app) {
  const { isSafe, place } = app.askApp("leave") ?? {};
  tabNote.put("place", JSON.stringify(place ?? null));
  return isSafe;
}

/**
 * Qt hears keys only through its own elements, and loses the focus when one of them goes.
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function routeKey(app, event) {
  app.askApp("expectKey");
  const canvas = document.querySelector("#screen > div")?.shadowRoot?.querySelector("canvas");
  if (event.target === document.body && canvas) {
    canvas.focus();
    if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) {
      event.preventDefault();
    }
  }
}

/**
 * Runs the app's `main`.
 * @param {App} app
 */
export function connect(app) {
  app.answers = {
    site,
    setFullScreen,
    place: () => (location.hash ? null : JSON.parse(tabNote.take("place") || "null")),
    setTitle: (title) => (document.title = title),
    prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
    choose: (request) => choose(app, request),
    download: (path) => download(app.FS, path),
    keepUserFiles: () => keepUserFiles(app.FS),
    startPython: (launch) => startPython(app, launch),
    endPython: (address) => endPython(app, address),
  };
  app.callMain([]);
  followLink(app);
  acceptDrops(app);
  addEventListener("keydown", (event) => routeKey(app, event), true);
  addEventListener("hashchange", () => followLink(app));
  addEventListener("fullscreenchange", () => document.fullscreenElement || app.askApp("leftFullScreen"));
  addEventListener("beforeunload", (event) => prepareToLeave(app) || event.preventDefault());
  addEventListener("pagehide", () => prepareToLeave(app)); // a tablet may not ask first
}
