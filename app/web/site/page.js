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
  tabNote.put("place", place ?? "");
  return isSafe;
}

/**
 * Runs the app's `main`.
 * @param {App} app
 */
export function connect(app) {
  app.answers = {
    site,
    setFullScreen,
    setTitle: (title) => (document.title = title),
    prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
    choose: (request) => choose(app, request),
    download: (path) => download(app.FS, path),
    keepUserFiles: () => keepUserFiles(app.FS),
    startPython: (launch) => startPython(app, launch),
    endPython: (address) => endPython(app, address),
  };
  app.callMain([]);
  const place = tabNote.take("place");
  if (place && !location.hash) {
    app.askApp("resume", place);
  }
  followLink(app);
  acceptDrops(app);
  addEventListener("hashchange", () => followLink(app));
  addEventListener("fullscreenchange", () => document.fullscreenElement || app.askApp("leftFullScreen"));
  addEventListener("beforeunload", (event) => prepareToLeave(app) || event.preventDefault());
  addEventListener("pagehide", () => prepareToLeave(app)); // a tablet may not ask first
}
