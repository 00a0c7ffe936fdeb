// Calls a player to their turn with a sound or a notification, if they have asked for one in this browser.

import { on } from "./common.js";

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.16;

let audio = null;
let shown = null;

const canNotify = () => isSecureContext && "Notification" in window;
const wants = (kind) => localStorage.getItem(`driftdeck.${kind}`) === "on";

/** Sets the page's switches, which the server draws without knowing them. */
export function showSwitches() {
  for (const box of document.querySelectorAll("[data-alert]")) {
    box.checked = wants(box.dataset.alert);
    if (box.dataset.alert === "notification") box.closest("label").hidden = !canNotify();
  }
}

export function callPlayer(title, body) {
  if (wants("sound")) chime();
  if (!wants("notification") || !canNotify() || Notification.permission !== "granted" || document.hasFocus()) return;
  try {
    shown = new Notification(title, { body, icon: "/static/icon.svg", tag: location.pathname });
    shown.onclick = () => focus();
  } catch {
    // Some phones allow notifications only from a service worker.
  }
}

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  CHIME_HERTZ.forEach((frequency, step) => {
    const start = audio.currentTime + step * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}

on("change", "[data-alert]", async (box) => {
  const kind = box.dataset.alert;
  if (box.checked && kind === "notification") box.checked = (await Notification.requestPermission()) === "granted";
  if (box.checked && kind === "sound") chime();
  localStorage.setItem(`driftdeck.${kind}`, box.checked ? "on" : "off");
});

addEventListener("focus", () => shown?.close());
