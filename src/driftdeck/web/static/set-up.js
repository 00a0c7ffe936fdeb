// Each game's form for a new table: its seats, options and pack.

import { openBuilder, setupOf } from "./builder.js";
import { ask, askAndGo, on, openDialog } from "./common.js";
import { optionsOf, showOptions } from "./options.js";
import { UNNAMED, player, remember } from "./player.js";

export const tell = (element) => (message) => {
  element.textContent = message;
  element.scrollIntoView({ block: "nearest" });
};

// For each form, the pack that was uploaded to it: a promise of its content and rules version, which a bad pack rejects.
const packs = new WeakMap();
const group = document.querySelector("[data-group]")?.dataset.group ?? "";
const inLibrary = (form, name) => `/library/${form.dataset.game}?${new URLSearchParams({ name, group })}`;

export function startTable(table, onProblem) {
  askAndGo("/tables", { method: "POST", body: JSON.stringify(table) }, onProblem);
}

function showSeats(form) {
  const players = Number(form.players.value);
  form.querySelectorAll("[data-seat]").forEach((row, seat) => {
    row.hidden = form.first.options[seat].hidden = form.first.options[seat].disabled = seat >= players;
    const [guest, name] = [row.querySelector("select").value === "guest", row.querySelector("input")];
    Object.assign(name, { disabled: guest, placeholder: guest ? "Joins by the link" : "Name (optional)" }, guest && { value: "" });
    row.querySelector("[data-setup]")?.toggleAttribute("hidden", guest);
  });
  const kinds = [...form.querySelectorAll("[data-seat]:not([hidden]) select")].map((kind) => kind.value);
  const online = kinds.includes("guest");
  form.pace.closest("label").hidden = kinds.every((kind) => kind === "human" || kind === "guest");
  form.clock.closest("label").hidden = !online;
  form.start.textContent = online ? "Open the waiting room" : "Start the game";
  form.seed.disabled = form.seed.closest("label").hidden = online || kinds.filter((kind) => kind === "human").length > 1;
  if (form.first.selectedOptions[0].hidden) form.first.value = "0";
}

/** Until a form is changed, it has the seats of Play now. */
function prefill(form) {
  if ("changed" in form.dataset) return;
  form.querySelectorAll("[data-seat] select").forEach((kind, seat) => (kind.value = seat ? player.level : "human"));
  form.querySelector("[data-seat] input").value = player.name;
  form.first.value = "0";
  showSeats(form);
}

const formIn = (dialog) => document.getElementById(dialog).querySelector("form");

on("click", '[data-open^="set-up-"]', ({ dataset }) => prefill(formIn(dataset.open)));
on("click", "[data-build]", (button) => {
  const [{ form }, row] = [button, button.closest("[data-seat]")];
  const whose = row.querySelector("input").value || `Seat ${row.querySelector("b").textContent}`;
  openBuilder(form.dataset.game, row, whose, async () => ({ ...(await packs.get(form)), options: optionsOf(form) }));
});
on("click", "[data-build-first]", (button) => button.closest(".game").querySelector("[data-build]").click());

on("click", "[data-with-friends]", ({ dataset }) => {
  const form = formIn(dataset.withFriends);
  prefill(form);
  form.querySelectorAll("[data-seat] select").forEach((kind, seat) => (kind.value = seat ? "guest" : "human"));
  form.first.value = "lot";
  showSeats(form);
  openDialog(dataset.withFriends);
  form.querySelector("[data-seat] input").focus();
});

on("change", "form[data-game]", (form) => {
  form.dataset.changed = "";
  showSeats(form);
});

on("submit", "form[data-game]", async (form, event) => {
  event.preventDefault();
  const onProblem = tell(form.querySelector("[data-problem]"));
  let pack;
  try {
    pack = await packs.get(form);
  } catch (error) {
    return onProblem(`${error.message}\nUpload it again, or remove it.`);
  }
  const seats = [...form.querySelectorAll("[data-seat]:not([hidden])")].map((row) => ({
    kind: row.querySelector("select").value,
    name: row.querySelector("input").value,
    setup: setupOf(row),
  }));
  const table = {
    game: form.dataset.game,
    seats,
    first: form.first.value === "lot" ? null : Number(form.first.value),
    options: optionsOf(form),
    ...pack,
    pace: form.pace.value,
    clock: seats.some((seat) => seat.kind === "guest") ? JSON.parse(form.clock.value) : null,
    group,
    seed: form.seed.disabled ? "" : form.seed.value,
  };
  const here = seats.filter((seat) => seat.kind === "human");
  if (here.length === 1 && here[0].name.trim()) group || remember("name", here[0].name.trim());
  else if (here.length === 1 && !seats.some((seat) => seat.name.trim().toLowerCase() === UNNAMED.toLowerCase())) here[0].name = UNNAMED;
  startTable(table, onProblem);
});

function showPack(form, name, lines, options) {
  showOptions(form, options);
  form.querySelector("[data-pack-name]").value = name ?? "The bundled pack";
  form.querySelector("[data-drop-pack]").hidden = name === null;
  form.querySelector("[data-keep-pack]").hidden = true;
  form.querySelector("[data-changes]").textContent = lines.join("\n");
  form.querySelector("[data-problem]").textContent = "";
}

async function uploadPack(input, file) {
  const { form } = input;
  showPack(form, file.name, ["Checking…"]);
  try {
    if (file.size > Number(input.dataset.mostBytes)) throw new Error(input.dataset.tooBig);
    const { content, rules_version, changes, notices, options } = await ask(`/packs/${form.dataset.game}?file=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    showPack(form, file.name, [...notices, ...(changes.length ? changes : ["It is the same as the bundled pack."])], options);
    form.querySelector("[data-keep-pack]").hidden = false;
    return { pack: content, rules_version };
  } catch (error) {
    showPack(form, file.name, []);
    tell(form.querySelector("[data-problem]"))(error.message);
    throw error;
  } finally {
    input.value = "";
  }
}

on("change", "[data-pack]", (input) => {
  if (!input.files.length) return;
  const content = uploadPack(input, input.files[0]);
  content.catch(() => {}); // shown already, and again if the game is started with it
  packs.set(input.form, content);
});

function fetchPack(form, name, url) {
  const content = ask(url).then(({ content, rules_version, changes, notices, options }) => {
    showPack(form, name, [...notices, ...changes], options);
    return { pack: content, rules_version };
  });
  content.catch((error) => showPack(form, name, [error.message]));
  packs.set(form, content);
}

on("click", "[data-named-pack]", ({ form, dataset }) => fetchPack(form, `The ${dataset.namedPack} pack`, `/packs/${form.dataset.game}/${dataset.namedPack}`));

on("change", "[data-saved-pack]", (select) => {
  if (select.value) fetchPack(select.form, select.value, inLibrary(select.form, select.value));
  select.value = "";
});

on("click", "[data-keep-pack]", async (button) => {
  const [{ form }, shown] = [button, button.form.querySelector("[data-pack-name]")];
  const name = prompt("Save this pack as… (a name that is taken gets a new version)", shown.value.replace(/\.\w+$/, "").slice(0, 40));
  if (!name) return;
  try {
    const saved = await ask(inLibrary(form, name), { method: "PUT", body: JSON.stringify(await packs.get(form)) });
    const select = form.querySelector("[data-saved-pack]");
    if (![...select.options].some(({ value }) => value === saved.name)) select.add(new Option(saved.name, saved.name));
    [shown.value, button.hidden, select.hidden] = [`${saved.name}, saved as version ${saved.version}`, true, false];
  } catch (error) {
    tell(form.querySelector("[data-problem]"))(error.message);
  }
});

on("click", "[data-drop-pack]", ({ form }) => {
  packs.delete(form);
  showPack(form, null, []);
});

/** For a link to a game's form, whose query may give a `deal` number or a saved `pack`. */
export function openForm(game, query, withFriends) {
  const form = document.getElementById(`set-up-${game}`)?.querySelector("form");
  if (!form) return;
  prefill(form);
  form.seed.value = query.get("deal") ?? "";
  if (query.has("pack")) fetchPack(form, query.get("pack"), inLibrary(form, query.get("pack")));
  if (withFriends) document.querySelector(`[data-with-friends="set-up-${game}"]`).click();
  openDialog(form.parentElement.id);
}
