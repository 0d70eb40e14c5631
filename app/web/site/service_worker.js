// Adds the headers that threads need, which a static host does not send, and keeps the files for use offline.
// All but the page itself are in a folder named after their content, so what is kept is never out of date.
const worker = /** @type {any} */ (self);
const scope = String(worker.registration.scope);
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Content-Security-Policy": "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'",
};
const patienceMs = 3000;

/** @param {string} address */
const isPage = (address) => [scope, scope + "index.html"].includes(address.split(/[?#]/)[0]);
/** @param {string} address */
const isOurs = (address) => isPage(address) || address.startsWith(scope + "app-");
const openCache = () => caches.open("searchlab:" + scope);

/**
 * The page comes from the network if that answers in time, since it names the newest folder.
 * @param {{request: Request, waitUntil(work: Promise<unknown>): void}} event
 */
async function find(event) {
  const { request } = event;
  const cache = await openCache().catch(() => undefined);
  const key = isPage(request.url) ? scope : request.url;
  const kept = await cache?.match(key, { ignoreVary: true });
  if (kept && key !== scope) {
    return kept;
  }
  const fetched = fetch(request, { cache: "no-cache" }).then((response) => {
    if (response.ok && cache && key !== scope) {
      event.waitUntil(cache.put(key, response.clone()).catch(() => {})); // without room, it still works online
    }
    return response;
  });
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  return kept ? Promise.race([late, fetched.then((response) => (response.status < 500 ? response : kept), () => kept)]) : fetched;
}

/** @param {Response} response */
function withHeaders(response) {
  if (response.status === 0) {
    return response; // a redirect, which cannot be read
  }
  const copy = new Response(response.body, response);
  Object.entries(headers).forEach(([name, value]) => copy.headers.set(name, value));
  return copy;
}

/**
 * Only now is the page kept, so that the one for use offline never names a folder that is not all there.
 * @param {string} folder the one that a page has just started from
 */
async function settleOn(folder) {
  const cache = await openCache();
  const page = await fetch(scope, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(folder.slice(scope.length))) {
    return;
  }
  await cache.put(scope, page);
  if ((await worker.clients.matchAll()).length === 1) {
    const old = (await cache.keys()).filter(({ url }) => url !== scope && !url.startsWith(folder));
    await Promise.all(old.map((request) => cache.delete(request)));
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(settleOn(event.data).catch(() => {})));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && isOurs(event.request.url)) {
    event.respondWith(find(event).then(withHeaders));
  }
});
