// Linked into the program by Emscripten. The other side is core/text/web_page_web.cpp.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8, _searchlabAskApp, _free */
addToLibrary({
  searchlabAskPage__proxy: "sync",
  searchlabAskPage__sig: "pp",
  searchlabAskPage__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  /** @param {number} request */
  searchlabAskPage: function (request) {
    const [name, argument] = JSON.parse(UTF8ToString(request));
    return stringToNewUTF8(JSON.stringify([Module.answers[name](argument)]));
  },

  $askApp__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  /** @type {App["askApp"]} */
  $askApp: function (name, argument) {
    return JSON.parse(UTF8ToString(_searchlabAskApp(stringToNewUTF8(JSON.stringify([name, argument])))))[0];
  },

  $release__deps: ["free"],
  /** @param {number} address */
  $release: function (address) {
    _free(address);
  },

  // Each thread is a worker, and each may start a Python of its own, which costs more than on a desktop.
  emscripten_num_logical_cores: () => Math.min(navigator.hardwareConcurrency, 4),
});
