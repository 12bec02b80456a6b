// The service worker. The build's sw.js sets `site`, which lists one build's files and pages.
// A build takes over only once it has every file, and the player's own data is never touched.

const ROOT = registration.scope;
const store = new Store(ROOT);

addEventListener("install", (event) => event.waitUntil(keepAll()));

addEventListener("activate", (event) => {
  event.waitUntil(store.keepOnly(Object.values(site.files)).then(() => clients.claim()));
});

// The page sends this when the player accepts an update.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (!request.url.startsWith(ROOT)) return;
  const path = (url.origin + url.pathname).slice(ROOT.length).replace(/index\.html$/, "");
  if (request.method === "POST" && path === "share") {
    event.respondWith(receiveShare(request));
  } else if (Object.hasOwn(site.files, path)) {
    event.respondWith(file(path));
  } else if (Object.hasOwn(site.pages, path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(site.pages[path], { headers }));
  } else if (Object.hasOwn(site.pages, `${path}/`)) {
    event.respondWith(Response.redirect(`${ROOT}${path}/${url.search}`));
  }
});

async function keepAll() {
  // Each file that arrives is kept, even if another fails, so that the next try has less to do.
  const outcomes = await Promise.allSettled(
    Object.entries(site.files).map(async ([path, facts]) => {
      if (!(await store.find(facts))) await store.keep(facts, await store.download(ROOT + path, facts));
    }),
  );
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function file(path) {
  const facts = site.files[path];
  const kept = await store.find(facts);
  if (kept) return kept;
  // The browser has cleared some of its storage.
  const response = await store.download(ROOT + path, facts);
  await store.keep(facts, response.clone()).catch(() => {});
  return response;
}

/** Hold what another app has shared, for `takeShared` in offline.js. */
async function receiveShare(request) {
  const form = await request.formData().catch(() => new FormData());
  // A chat's export comes with a line of text about it, which is of no use.
  const kind = ["picture", "chat"].find((name) => form.get(name)?.size) ?? "text";
  const inbox = await caches.open("tilewise shared");
  const shared = form.get(kind) ?? "";
  const headers = kind === "text" ? {} : { "File-Name": encodeURIComponent(shared.name) };
  await inbox.put(ROOT, new Response(shared, { headers }));
  const screen = kind === "chat" ? "v=1&screen=friends&" : "";
  return Response.redirect(`${ROOT}?${screen}shared=1`, 303);
}
