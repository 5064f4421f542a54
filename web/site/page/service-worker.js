// Keeps one version of the site for playing offline. The build puts these constants above.
/* global VERSION, PAGE, FILES */

// Other sites of Squares may share this origin, as on GitHub Pages.
const PREFIX = `squares ${registration.scope} `;

const NOT_KEPT = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Squares</title><h1>Squares needs a connection</h1><p>This browser has cleared its copy of the
game. Open Squares once with a connection, and it works offline again.</p>`;

// Another app on this origin can clear the cache at any time.
async function missing() {
  const kept = await (await caches.open(PREFIX + VERSION)).keys();
  const addresses = new Set(kept.map(({ url }) => url));
  return FILES.filter((file) => !addresses.has(new URL(file, location.href).href));
}

const fill = async () => (await caches.open(PREFIX + VERSION)).addAll(await missing());

async function install() {
  await fill().catch(async (error) => {
    await caches.delete(PREFIX + VERSION);
    throw error;
  });
  await skipWaiting();
}

async function activate() {
  const isOlder = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  // The last of them stays, for a page of that version that is still open.
  const needless = (await caches.keys()).filter(isOlder).slice(0, -1);
  await Promise.all(needless.map((name) => caches.delete(name)));
  await clients.claim();
}

const html = (text) => new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  // The page is part of this script, so it always names the files that this version has kept.
  if ([registration.scope, `${registration.scope}index.html`].includes(origin + pathname)) {
    if (!(await missing()).length) return html(PAGE);
    // The server may by now have only a newer version's files.
    return fetch(request).catch(() => html(NOT_KEPT));
  }
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
addEventListener("message", (event) => {
  const answer = (whole) => () => event.ports[0].postMessage(whole);
  event.waitUntil(fill().then(answer(true), answer(false)));
});
