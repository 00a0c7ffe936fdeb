// Builds a seat's private set-up. The draft is plain text, which the server edits, checks and draws.

import { ask, on } from "./common.js";
import { readLists, saveList } from "./home/lists.js";

const MOST_FILE_BYTES = 100_000;
const TYPING_MS = 250;

const setups = new WeakMap(); // by a seat's row in the form: its set-up, which is never written into the page
const drafts = new WeakMap(); // likewise: the list and name that Escape left unfinished
let open = null; // the dialog, the row and game that it is for, and its ready set-ups
let queue = Promise.resolve();
let typing;

const part = (name) => open.dialog.querySelector(`[data-${name}]`);

export const setupOf = (row) => setups.get(row) ?? null;

/** `table()` promises the options and pack that the set-up is for. */
export function openBuilder(game, row, whose, table) {
  const dialog = document.getElementById(`builder-${game}`);
  open = { dialog, game, row, table, presets: {}, saved: new Map() };
  const draft = drafts.get(row);
  drafts.delete(row);
  dialog.onclose = forgetDraft;
  dialog.oncancel = putAside;
  part("whose").textContent = whose;
  dialog.showModal();
  part("text").value = draft?.text ?? setupOf(row) ?? "";
  part("name").value = draft?.name ?? "";
  queue = queue.then(() => readLists(game)).then(
    ({ lists, problem }) => ([open.saved, part("saved").textContent] = [lists, problem ?? "Saved lists are kept in your profile."]),
    (error) => (part("saved").textContent = error.message),
  );
  review({ opening: true });
}

/** Escape keeps the draft for its seat, with the clicks that are still on their way. A second Escape does not wait. */
function putAside(event) {
  const { dialog, row } = open;
  const keep = () => dialog.open && drafts.set(row, { text: part("text").value, name: part("name").value });
  keep();
  event.preventDefault();
  queue.then(() => keep() && dialog.close());
}

/** So that the next person at this screen finds nothing. */
function forgetDraft() {
  clearTimeout(typing);
  part("text").value = part("name").value = "";
  for (const name of ["catalogue", "summary", "problems", "saved"]) part(name).replaceChildren();
}

/** Requests run in turn, each on the text that the one before left, so no quick click is lost. */
function review(request = {}) {
  const { dialog } = open;
  queue = queue.then(async () => {
    if (!dialog.open) return null;
    try {
      const draft = { ...(await open.table()), text: part("text").value, ...request };
      const reply = await ask(`/setups/${open.game}`, { method: "POST", body: JSON.stringify(draft) });
      if (dialog.open) show(reply, "text" in request || "item" in request);
      return reply;
    } catch (error) {
      part("problems").textContent = error.message;
      return null;
    }
  });
  return queue;
}

function show(reply, rewritten) {
  if (reply.catalogue) {
    part("catalogue").innerHTML = reply.catalogue;
    open.presets = reply.presets;
    listSources();
  }
  if (rewritten) part("text").value = reply.text;
  const { item, change } = part("summary").contains(document.activeElement) ? document.activeElement.dataset : {};
  part("summary").innerHTML = reply.summary;
  if (item) part("summary").querySelector(`[data-item="${CSS.escape(item)}"][data-change="${change}"]`)?.focus();
  part("problems").textContent = reply.text.trim() ? reply.problems.join("\n") : "";
  part("use").classList.toggle("primary", !reply.problems.length);
  for (const counter of part("catalogue").querySelectorAll("[data-count]")) {
    counter.textContent = reply.counts[counter.dataset.count] ?? 0;
    counter.closest("[data-tags]").classList.toggle("chosen", counter.textContent !== "0");
  }
}

function listSources() {
  const group = (label, names) => {
    const options = Object.assign(document.createElement("optgroup"), { label });
    options.append(...names.map((name) => new Option(name)));
    return names.length ? [options] : [];
  };
  const groups = [...group("Ready", Object.keys(open.presets)), ...group("Saved", [...open.saved.keys()])];
  part("load").replaceChildren(new Option("Start from…", ""), ...groups);
}

function choose(text, caption) {
  setups.set(open.row, text);
  open.row.querySelector("[data-setup] output").value = caption;
  open.dialog.close();
}

/** Waits for the clicks that are on their way, and asks before a saved list is lost. */
async function changeShelf(change, news) {
  await queue;
  if (!open.dialog.open) return;
  const name = part("name").value.trim();
  const saved = new Map(open.saved);
  if (!name) return (part("saved").textContent = "Give it a name first.");
  const earlier = saved.get(name);
  if (!change(saved, name)) return (part("saved").textContent = `Nothing is saved as ${name}.`);
  const question = saved.has(name) ? `Replace the list that is saved as ${name}?` : `Delete ${name} for good?`;
  if (earlier !== undefined && earlier !== saved.get(name) && !confirm(question)) return (part("saved").textContent = `${name} is as it was.`);
  try {
    open.saved = await saveList(open.game, name, saved.get(name) ?? null);
  } catch (error) {
    return (part("saved").textContent = error.message);
  }
  listSources();
  part("saved").textContent = `${news} ${name}.`;
}

on("click", ".builder [data-item]", ({ dataset }) => review({ item: dataset.item, change: Number(dataset.change) }));
on("click", ".builder [data-clear]", () => review({ text: "" }));
on("click", ".builder [data-use-default]", () => choose(null, open.dialog.dataset.default));
on("click", ".builder [data-save]", () => changeShelf((saved, name) => saved.set(name, part("text").value), "Saved"));
on("click", ".builder [data-forget]", () => changeShelf((saved, name) => saved.delete(name), "Deleted"));

on("click", ".builder [data-use]", async () => {
  const reply = await review();
  if (reply?.problems.length === 0) return choose(reply.text, reply.caption);
  if (reply) part("problems").textContent = reply.problems.join("\n");
  part("problems").scrollIntoView({ block: "center" });
});

on("input", ".builder [data-text]", () => {
  clearTimeout(typing);
  typing = setTimeout(review, TYPING_MS);
});

on("change", ".builder [data-load]", (select) => {
  const name = select.value;
  const saved = select.selectedOptions[0].parentElement.label === "Saved";
  if (!name) return;
  part("name").value = saved ? name : "";
  review({ text: saved ? open.saved.get(name) : open.presets[name] });
  select.value = "";
});

on("change", ".builder [data-import]", async (input) => {
  const [file] = input.files;
  if (file?.size > MOST_FILE_BYTES) part("problems").textContent = `${file.name} is too big to be a list.`;
  else if (file) {
    const text = await file.text();
    if (/[\0\uFFFD]/.test(text)) part("problems").textContent = `${file.name} is not a text file in UTF-8. Save it as UTF-8.`;
    else review({ text });
  }
  input.value = "";
});

on("click", ".builder [data-export]", async () => {
  await queue;
  const href = URL.createObjectURL(new Blob([part("text").value], { type: "text/plain" }));
  const download = `${part("name").value.trim() || open.dialog.dataset.noun}.txt`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
});

// An item shows while its `data-tags` hold the text of every `data-filter`.
on("input", ".builder [data-filter]", () => {
  const wanted = [...part("catalogue").querySelectorAll("[data-filter]")].map((field) => field.value.trim().toLowerCase());
  for (const item of part("catalogue").querySelectorAll("[data-tags]")) {
    item.hidden = !wanted.every((text) => item.dataset.tags.toLowerCase().includes(text));
  }
});
