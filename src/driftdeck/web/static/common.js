// What every page's script needs.

/** Calls `handler(element, event)` for events inside any element that matches, now or later. */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

/** The server's JSON reply. Throws an Error whose message is fit to show. */
export async function ask(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Error("The server cannot be reached. Is Driftdeck still running?");
  }
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.error ?? `The server answered with status ${response.status}.`);
  return reply;
}

let leaving = false;
addEventListener("pageshow", () => (leaving = false));

/** Makes a request and goes to the page that it names. A second call meanwhile is dropped: a double click acts once. */
export async function askAndGo(url, options, onProblem) {
  if (leaving) return;
  leaving = true;
  try {
    location.assign((await ask(url, options)).url);
  } catch (error) {
    leaving = false;
    onProblem(error.message);
  }
}

/** Whether a key is free to be a shortcut: it is not being typed, nor meant for a dialog or the browser. */
export function isShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !event.target.matches("input, select, textarea") && !document.querySelector("dialog[open]");
}

export function openDialog(id) {
  const dialog = document.getElementById(id);
  if (!dialog.open) dialog.showModal();
}

on("click", "[data-open]", (button) => openDialog(button.dataset.open));
on("click", "[data-close]", (button) => button.closest("dialog").close());
