// This device's subscription to Web Push, which calls its player when no page is open.

import { ask } from "../common.js";

const canPush = () => isSecureContext && "serviceWorker" in navigator && "PushManager" in window;

/** @param {string} text in the Base64 of URLs */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** @param {boolean} wanted */
export async function setPush(wanted) {
  if (!canPush()) return;
  const { key, on } = await ask("/profile/push");
  if (on && !wanted) await ask("/profile/push", { method: "DELETE" });
  if (!key || !wanted) return;
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!on) await (await pushManager.getSubscription())?.unsubscribe(); // it may be gone, or be for another key
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
  await ask("/profile/push", { method: "POST", body: JSON.stringify(subscription) });
}

/** Whether this device is subscribed, and what its player can expect, in words. */
export async function pushState() {
  const { key, on } = await ask("/profile/push");
  let words = "One notice a turn, even when Driftdeck is closed, and none while you have the table open.";
  if (!isSecureContext) words = "Browsers allow notices only over HTTPS, which this server does not have.";
  else if (!canPush())
    words = "This browser gives no notices here. On an iPhone, first add Driftdeck to the Home Screen.";
  else if (!key) words = "This server sends no notices, so you are called only while the table is open in a tab.";
  else if (Notification.permission === "denied") words = "This site's notices are blocked in the browser's settings.";
  return { on, words };
}
