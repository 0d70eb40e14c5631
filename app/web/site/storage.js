// Settings, drafts and recovery copies are the desktop's files, mirrored in localStorage. IndexedDB has more
// room, but cannot be written at once while the page closes.
import { filesIn, putFile } from "./disk.js";

const home = "/home/web_user";
const prefix = "searchlab:";

/**
 * As this tab last stored them. Only its own changes are written, so other tabs' files stay.
 * @type {Map<string, string>}
 */
const stored = new Map();

/** @type {Map<string, Promise<boolean>>} */
const claims = new Map();

/**
 * A folder of recovery copies belongs to one tab for as long as that lives.
 * @param {string} path
 * @returns {Promise<boolean>} whether this tab may have the file
 */
async function claim(path) {
  const folder = path.match(/\/recovery\/[^/]+/)?.[0];
  if (folder && !claims.has(folder)) {
    const claimed = new Promise((resolve) => {
      navigator.locks.request(prefix + folder, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      });
    });
    claims.set(folder, claimed);
  }
  return !folder || Boolean(await claims.get(folder));
}

/** @param {Disk} disk */
export async function restoreUserFiles(disk) {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      const path = home + key.slice(prefix.length);
      if (key.startsWith(prefix) && (await claim(path))) {
        putFile(disk, path, text);
        stored.set(path, text);
      }
    }
  } catch {
    // The app complains once it has something to store.
  }
}

/** @param {string} path */
const keyOf = (path) => prefix + path.slice(home.length);

/**
 * @param {string} path
 * @param {string} text
 * @returns {boolean} whether the browser has it now
 */
function store(path, text) {
  try {
    if (stored.get(path) !== text || localStorage.getItem(keyOf(path)) === null) {
      claim(path);
      localStorage.setItem(keyOf(path), text);
      stored.set(path, text);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Disk} disk
 * @returns {boolean} whether all of them are stored
 */
export function keepUserFiles(disk) {
  const paths = filesIn(disk, home).filter((path) => !path.endsWith("/lock"));
  const removed = [...stored].filter(([path]) => !paths.includes(path));
  removed.forEach(([path]) => localStorage.removeItem(keyOf(path)));
  const isComplete = paths.map((path) => store(path, new TextDecoder().decode(disk.readFile(path)))).every(Boolean);
  // A recovered file is the only copy until its successor is stored.
  removed.forEach(([path, text]) => (isComplete ? stored.delete(path) : store(path, text)));
  return isComplete;
}

/** What a tab tells itself across a reload, if the browser lets it. */
export const tabNote = {
  /**
   * @param {string} name
   * @param {string} text
   * @returns {boolean} whether it is stored
   */
  put(name, text) {
    try {
      sessionStorage.setItem(prefix + location.pathname + name, text);
      return true;
    } catch {
      return false;
    }
  },

  /** @param {string} name */
  take(name) {
    try {
      return sessionStorage.getItem(prefix + location.pathname + name);
    } catch {
      return null;
    } finally {
      this.put(name, "");
    }
  },
};
