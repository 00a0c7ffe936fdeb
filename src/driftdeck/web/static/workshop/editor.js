// Changing one row of the pack, with its card drawn again as you type; and giving cards pictures.

import { ask, on, openDialog } from "../common.js";
import { fitText } from "../printing/fit.js";
import { aboutPack, byId, checkSize, game, messageOf, showPack, tell } from "./page.js";

/** @typedef {{ table: string, row: string }} Place */

const PACK = `/workshop/packs/${game}`;
const editor = /** @type {HTMLDialogElement} */ (byId("editor"));
const PAUSE_MS = 200;

/** @type {Place} */
let place = { table: "", row: "" };
let previewing = false;
/** Changes are saved in turn, each to the version that the last one made. */
let saving = Promise.resolve();

/** @type {(button: HTMLElement) => Place} */
const placeOf = ({ dataset }) => ({ table: String(dataset.table), row: String(dataset.row) });
const fields = () => /** @type {HTMLInputElement[]} */ ([...editor.querySelectorAll("[data-cell]")]);

function typed(action = "change") {
  const changed = action === "remove" ? [] : fields().filter((field) => field.value !== field.dataset.was);
  const cells = Object.fromEntries(changed.map((field) => [field.dataset.cell, field.value]));
  return JSON.stringify({ ...place, cells, action });
}

async function fitFace() {
  const crowded = byId("faces") ? await fitText(byId("faces")) : [];
  tell("too-long")(crowded.length ? "This is too much text for its usual size, so it is set smaller." : "");
}

/** @param {{ mistakes: Record<string, string>, html: string | null }} preview */
function showPreview({ mistakes, html }) {
  for (const each of editor.querySelectorAll("[data-mistake]")) {
    each.textContent = mistakes[String(each.getAttribute("data-mistake"))] ?? "";
  }
  for (const field of fields()) field.ariaInvalid = String(String(field.dataset.cell) in mistakes);
  const faces = byId("faces");
  faces?.classList.toggle("outdated", html === null);
  if (faces && html !== null) faces.innerHTML = html;
  fitFace();
}

/** One request at a time, until what is shown is what is typed. */
async function preview() {
  if (previewing) return;
  previewing = true;
  try {
    for (let sent = ""; editor.open && sent !== typed(); ) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      sent = typed();
      const reply = await ask(aboutPack(`${PACK}/preview`, { edit: sent }));
      if (sent === typed()) showPreview(reply);
    }
  } catch (error) {
    if (editor.open) tell("editor-problem")(messageOf(error));
  }
  previewing = false;
}

/**
 * @param {() => Promise<{ name: string, version: number }>} request
 * @param {() => unknown} done
 */
function save(request, done) {
  const problem = tell(editor.open ? "editor-problem" : "cards-problem");
  problem("");
  saving = saving.then(async () => {
    try {
      const { name, version } = await request();
      await showPack(name);
      tell("notices")(`It is kept as ${name}, version ${version}.`);
      done();
    } catch (error) {
      problem(messageOf(error));
      if (!editor.open) byId("cards-problem").scrollIntoView({ block: "center" });
    }
  });
  return saving;
}

/**
 * @param {Place} where
 * @param {File} [file] none takes the picture away
 */
function setPicture(where, file) {
  const send = () => {
    if (file) checkSize(file);
    const address = aboutPack(`${PACK}/picture`, { ...where, file: file?.name ?? "" });
    return ask(address, { method: file ? "PUT" : "DELETE", body: file });
  };
  return save(send, () => {
    byId("no-picture")?.toggleAttribute("hidden", !file);
    preview();
  });
}

on("click", "#cards [data-table]", async (/** @type {HTMLElement} */ button) => {
  tell("cards-problem")("");
  try {
    const { html } = await ask(aboutPack(`${PACK}/row`, placeOf(button)));
    place = placeOf(button);
    editor.innerHTML = html;
    openDialog("editor");
    fitFace();
  } catch (error) {
    tell("cards-problem")(messageOf(error));
    byId("cards-problem").scrollIntoView({ block: "center" });
  }
});

on("input", "[data-cell]", preview);
on("focusin", "[data-cell]", (/** @type {HTMLElement} */ field) =>
  tell("note")(String(byId(`note-${field.dataset.cell}`).textContent)),
);

on("submit", "#row", async (/** @type {HTMLFormElement} */ form, /** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const action = event.submitter?.getAttribute("value") ?? "change";
  const body = typed(action);
  if (action === "change" && fields().every((field) => field.value === field.dataset.was)) return editor.close();
  form.ariaBusy = "true";
  await save(
    () => ask(aboutPack(`${PACK}/row`), { method: "POST", body }),
    () => {
      editor.close();
      const buttons = /** @type {HTMLElement[]} */ ([...byId("cards").querySelectorAll("[data-table]")]);
      buttons.find(({ dataset }) => dataset.table === place.table && dataset.row === place.row)?.focus();
    },
  );
  form.ariaBusy = null;
});

on("change", "#picture", async (/** @type {HTMLInputElement} */ input) => {
  if (input.files?.[0]) await setPicture(place, input.files[0]);
  input.value = "";
});
on("click", "#no-picture", () => setPicture(place));

/** @param {Element | null} target */
function lightTarget(target) {
  for (const each of document.querySelectorAll(".drop-here")) each.classList.remove("drop-here");
  target?.classList.add("drop-here");
}

// A file that is dropped beside a card must not take the page's place.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    const over = /** @type {Element} */ (event.target);
    if (!event.dataTransfer?.types.includes("Files") || over.closest("#upload")) return;
    event.preventDefault();
    const target = over.closest("[data-takes-picture]");
    event.dataTransfer.dropEffect = target ? "copy" : "none";
    lightTarget(type === "drop" ? null : target);
    const [file] = event.dataTransfer.files;
    if (type !== "drop" || !target || !file) return;
    const button = /** @type {HTMLElement | null} */ (target.querySelector("[data-table]"));
    setPicture(button ? placeOf(button) : place, file);
  });
}
document.addEventListener("dragleave", () => lightTarget(null));
