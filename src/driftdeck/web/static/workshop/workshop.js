// The Workshop's packs: choosing, uploading, copying, deleting and printing one.

import { ask, on } from "../common.js";
import "./editor.js";
import {
  aboutPack,
  byId,
  checkSize,
  filterCards,
  fitCards,
  game,
  messageOf,
  shownPack,
  showPack,
  tell,
} from "./page.js";
import "./runs.js";

const LIBRARY = `/library/${game}`;
const LONGEST_NAME = 40;

/**
 * The pack is marked busy meanwhile, so that nothing is run with the one before it.
 * @param {() => Promise<string[] | void>} work which may give notices
 */
async function change(work) {
  tell("mistakes")("");
  tell("notices")("Checking…");
  byId("run").inert = true;
  try {
    tell("notices")(((await work()) ?? []).join("\n"));
  } catch (error) {
    tell("notices")("");
    tell("mistakes")(messageOf(error));
  }
  byId("run").inert = false;
}

/**
 * @param {string} name
 * @param {{ content: object, rules_version: number }} pack
 */
async function keep(name, { content, rules_version }) {
  const body = JSON.stringify({ pack: content, rules_version });
  const saved = await ask(`${LIBRARY}?${new URLSearchParams({ name })}`, { method: "PUT", body });
  await showPack(saved.name);
  return `It is kept as ${saved.name}, version ${saved.version}.`;
}

/** @param {string} name */
function mayKeepAs(name) {
  const taken = [...byId("pack-name").querySelectorAll("option")].some(({ value }) => value === name);
  return !taken || confirm(`You have a pack called ${name}. Make this its latest version?`);
}

on("change", "#pack-name", (/** @type {HTMLSelectElement} */ select) => change(() => showPack(select.value)));
on("change", "#pack-version", (/** @type {HTMLSelectElement} */ select) =>
  change(() => showPack(String(shownPack().name), select.value)),
);

on("change", "#upload", (/** @type {HTMLInputElement} */ input) => {
  const file = input.files?.[0];
  if (!file) return;
  change(async () => {
    checkSize(file);
    const name = shownPack().name ?? [...file.name.replace(/(?<=.)\.\w+$/, "")].slice(0, LONGEST_NAME).join("");
    const read = await ask(`/packs/${game}?${new URLSearchParams({ file: file.name })}`, {
      method: "POST",
      body: file,
    });
    return [
      await keep(name, read),
      ...read.notices.filter((/** @type {string} */ each) => !each.startsWith("This pack plays")),
    ];
  }).then(() => Object.assign(input, { value: "" }));
});

on("click", "[data-named-pack]", (/** @type {HTMLElement} */ { dataset }) => {
  const name = String(dataset.namedPack);
  if (mayKeepAs(`My ${name}`)) change(async () => [await keep(`My ${name}`, await ask(`/packs/${game}/${name}`))]);
});

on("click", "[data-keep-as]", (/** @type {HTMLElement} */ { dataset }) => {
  const name = dataset.keepAs || prompt("What is the copy called?", `${shownPack().name} 2`)?.trim();
  if (name && (dataset.keepAs || mayKeepAs(name)))
    change(async () => [await keep(name, await ask(aboutPack(LIBRARY)))]);
});

on("click", "#delete-pack", () => {
  if (!confirm(`Delete ${shownPack().name}, with all its versions, for good?`)) return;
  change(() => ask(aboutPack(LIBRARY), { method: "DELETE" }).then(() => showPack("")));
});

on("submit", "#printing form", async (/** @type {HTMLFormElement} */ form, /** @type {Event} */ event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const choices = [...new FormData(form)].map(([key, value]) => [key, String(value)]).filter(([, value]) => value);
  tell("printing-problem")("");
  form.ariaBusy = "true";
  try {
    const reply = await fetch(`${form.action}?${new URLSearchParams(choices)}`);
    if (!reply.ok) throw new Error((await reply.json()).error);
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: `${game}-print.html` }).click();
    form.closest("dialog")?.close();
  } catch (error) {
    tell("printing-problem")(messageOf(error));
  }
  form.ariaBusy = null;
});

on("input", "#find", filterCards);
fitCards();
