// Shows a pushed notice, and opens its table when it is pressed. It caches nothing.

const worker = /** @type {any} */ (self); // tsc is given a page's names, not a worker's

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url } = event.data.json();
  const options = { body, tag: url, renotify: true, icon: "/static/home/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} path */
async function show(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((/** @type {{ url: string }} */ page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});
