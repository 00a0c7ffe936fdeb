// The switches for sounds and notifications, which this browser keeps, and the notification of a turn.

import { on } from "./common.js";
import { setPush } from "./home/push.js";
import { sound } from "./sounds.js";
import { inBrowser } from "./storage.js";

let shown = null;

const canNotify = () => isSecureContext && "Notification" in window;
const wants = (kind) => inBrowser.get(`driftdeck.${kind}`) === "on";

/** Sets the page's switches, which the server draws without knowing them. */
export function showSwitches() {
  for (const box of document.querySelectorAll("[data-alert]")) {
    box.checked = wants(box.dataset.alert);
    if (box.dataset.alert === "notification") box.closest("label").hidden = !canNotify();
  }
}

export function callPlayer(title, body) {
  if (!wants("notification") || !canNotify() || Notification.permission !== "granted" || document.hasFocus()) return;
  try {
    shown = new Notification(title, { body, icon: "/static/icon.svg", tag: location.pathname });
    shown.onclick = () => focus();
  } catch {
    // Some phones allow notifications only from a service worker.
  }
}

on("change", "[data-alert]", async (box) => {
  const kind = box.dataset.alert;
  if (box.checked && kind === "notification") box.checked = (await Notification.requestPermission()) === "granted";
  inBrowser.set(`driftdeck.${kind}`, box.checked ? "on" : "off");
  if (kind === "sound") sound("turn");
  if (kind === "notification") setPush(box.checked).catch((error) => alert(`Notices to a closed page could not be switched. ${error.message}`));
});

addEventListener("focus", () => shown?.close());
