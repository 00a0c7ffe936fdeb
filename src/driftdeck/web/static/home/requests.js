// Buttons and forms that make one request, given as `data-request="METHOD URL"`; and the buttons that copy a link.

import { ask, on } from "../common.js";

const COPIED_MS = 1500;

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * Does a control's work once at a time, after its `data-check`, and says beside it what went wrong.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
export async function attempt(control, work) {
  const { check } = control.dataset;
  if (busy.has(control) || (check && !confirm(check))) return;
  const refusal = control.closest(":has([data-refusal])")?.querySelector("[data-refusal]");
  refusal?.replaceChildren();
  busy.add(control);
  try {
    await work();
  } catch (error) {
    refusal?.replaceChildren(/** @type {Error} */ (error).message);
    refusal?.scrollIntoView({ block: "nearest" });
  } finally {
    busy.delete(control);
  }
}

/**
 * Calls `handler` when such a button is pressed, or such a form is sent, with the form's fields as JSON.
 * @param {string} selector
 * @param {(control: HTMLElement, body?: string) => Promise<unknown>} handler
 */
export function onUse(selector, handler) {
  on("click", `button${selector}`, (/** @type {HTMLElement} */ button) => attempt(button, () => handler(button)));
  on("submit", `form${selector}`, (/** @type {HTMLFormElement} */ form, /** @type {Event} */ event) => {
    event.preventDefault();
    attempt(form, () => handler(form, JSON.stringify(Object.fromEntries(new FormData(form)))));
  });
}

/**
 * Resolves only if Back returns to this page, so that its control stays busy meanwhile.
 * @param {string} [url] by default, this page again
 */
export function leaveFor(url = location.pathname) {
  if (url === location.pathname) location.reload();
  else location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

onUse("[data-request]", async (control, body) => {
  const [method, url] = String(control.dataset.request).split(" ");
  const reply = await ask(url, { method, body });
  await leaveFor(url.startsWith("/t/") ? undefined : reply.url); // a deleted table's list is this page
});

on("click", "[data-copy]", async (/** @type {HTMLElement} */ button) => {
  const field = /** @type {HTMLElement} */ (document.getElementById(String(button.dataset.copy)));
  if (field instanceof HTMLInputElement) field.select();
  else getSelection()?.selectAllChildren(field);
  const text = field instanceof HTMLInputElement ? field.value : String(field.textContent);
  // The clipboard's own interface is only for secure pages, which those on a home network are not.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!copied && !document.execCommand("copy")) return;
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy"), COPIED_MS);
});
