// A profile's page: the links, codes and tokens that are shown once, and the switch for notices.

import { showSwitches } from "../alerts.js";
import { ask, openDialog } from "../common.js";
import { inBrowser } from "../storage.js";
import "./live.js";
import { pushState } from "./push.js";
import { onUse } from "./requests.js";

onUse("[data-secret]", async (control, body) => {
  const { secret, shownIn } = control.dataset;
  const made = await ask(secret, { method: "POST", body });
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById(String(shownIn)));
  /** @type {HTMLInputElement} */ (dialog.querySelector("input")).value = made.link ?? made.token ?? made.code;
  dialog.querySelector('[data-shows="code"]')?.replaceChildren(made.code);
  for (const picture of dialog.querySelectorAll('[data-shows="qr"]')) picture.innerHTML = made.qr;
  dialog.onclose = () => location.reload();
  control.closest("dialog")?.close();
  openDialog(shownIn);
});

showSwitches();
const { on, words } = await pushState();
document.querySelector("[data-push-state]")?.replaceChildren(words);
if (on) inBrowser.set("driftdeck.notification", "on"); // the browser may have cleared its storage since
showSwitches();
