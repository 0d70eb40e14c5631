// What Emscripten and Qt give, as far as the page uses it.

interface Disk {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array | string): void;
  unlink(path: string): void;
}

interface App {
  FS: Disk;
  wasmMemory: WebAssembly.Memory;
  answers: Record<string, (argument: any) => unknown>;
  callMain(words: string[]): void;
  /** The names are those that app/gui/main_web.cpp answers to. */
  askApp(name: string, argument?: unknown): any;
  release(address: number): void;
}

interface Window {
  searchlab?: App;
}

declare function qtLoad(settings: object): Promise<App>;
declare function searchlab_entry(settings: object): Promise<App>;

declare const Module: App;
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function _searchlabAskApp(request: number): number;
declare function _free(address: number): void;
