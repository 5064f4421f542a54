// What the site asks of the device: to stay awake, to keep the evening, and to work offline.

let wanted = false;
let lock = null;

export function keepAwake(atTable) {
  wanted = atTable;
  renew();
}

function renew() {
  if (wanted && !lock && !document.hidden && navigator.wakeLock) {
    const asked = (lock = navigator.wakeLock.request("screen"));
    const forget = () => lock === asked && (lock = null);
    // A low battery is reason to refuse, and hiding the page ends the lock.
    asked.then((held) => held.addEventListener("release", forget), forget);
  } else if (!wanted && lock) {
    lock.then((held) => held.release()).catch(() => {});
    lock = null;
  }
}

document.addEventListener("visibilitychange", renew);
// Safari grants the lock only on a tap.
addEventListener("click", renew);

let askedToKeep = false;

export function keepStorage() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

// Has the service worker fetch whatever its cache lacks, and tells whether the cache is then whole.
// Browsers allow a service worker only over HTTPS and on localhost.
export async function worksOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage("fill", [port2]);
    port1.start();
    return (await next(port1, "message")).data;
  } catch {
    return false;
  }
}

// Fetches any newer version of the site, and tells whether a reload would run another than this
// one. It throws if there is no connection.
export async function hasNewerVersion() {
  if (navigator.serviceWorker?.controller) {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("The new version did not arrive.");
      await next(worker, "statechange");
    }
  }
  const folder = import.meta.url.split("/").at(-3);
  const page = await fetch("./", { cache: "no-cache" });
  return page.ok && !(await page.text()).includes(folder);
}
