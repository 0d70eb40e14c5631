// The user's files are copied into /files, where the app reads them as on a desktop, and downloaded from there.
import { putFile } from "./disk.js";

/** Each choice gets a folder of its own. Written over a script in use, a file would run before anyone agreed. */
let choices = 0;

/**
 * Tells the app the path of the first, or of the folder that they are in.
 * @param {App} app
 * @param {File[]} files
 * @param {string} event
 */
async function bringIn(app, files, event) {
  const folder = `/files/${++choices}/`;
  try {
    for (const file of files) {
      // One byte too many is enough for the app to refuse it.
      const bytes = await file.slice(0, app.askApp("largestFileBytes") + 1).arrayBuffer();
      putFile(app.FS, folder + (file.webkitRelativePath || file.name), new Uint8Array(bytes));
    }
    app.askApp(event, folder + (files[0].webkitRelativePath.split("/")[0] || files[0].name));
  } catch {
    app.askApp("unreadable", files[0].name);
  }
}

/**
 * @param {App} app
 * @param {{suffix?: string, isFolder?: boolean}} request
 */
export function choose(app, { suffix, isFolder = false }) {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: suffix ? "." + suffix : "", webkitdirectory: isFolder });
  input.onchange = () => input.files?.length && bringIn(app, Array.from(input.files), "chosen");
  input.click();
}

/**
 * Qt is kept from these events: that of version 6.8 writes through a null pointer on a drag from outside.
 * @param {App} app
 */
export function acceptDrops(app) {
  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    const handle = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      const dropped = type === "drop" ? event.dataTransfer : null;
      if (dropped?.files.length) {
        bringIn(app, Array.from(dropped.files), "open");
      } else if (dropped?.getData("text/plain")) {
        app.askApp("paste", dropped.getData("text/plain"));
      }
    };
    addEventListener(type, handle, true);
  }
}

/**
 * @param {Disk} disk
 * @param {string} path
 */
export function download(disk, path) {
  const href = URL.createObjectURL(new Blob([disk.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
