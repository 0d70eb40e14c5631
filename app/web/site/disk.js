// Emscripten's file system, which is in memory. The app has one, and each Python another.

/**
 * @param {Disk} disk
 * @param {string} folder
 * @returns {string[]} the paths of all files in it and below
 */
export function filesIn(disk, folder) {
  return (disk.analyzePath(folder).exists ? disk.readdir(folder) : [])
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (disk.isDir(disk.stat(path).mode) ? filesIn(disk, path) : [path]));
}

/**
 * @param {Disk} disk
 * @param {string} path
 * @param {Uint8Array | string} content
 */
export function putFile(disk, path, content) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, content);
}
