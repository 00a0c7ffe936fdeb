import { ask, askAndGo, on, openDialog, optionsOf } from "./common.js";
import { openBuilder, setupOf } from "./builder.js";

const NAME_KEY = "driftdeck.name";

const tell = (element) => (message) => {
  element.textContent = message;
  element.scrollIntoView({ block: "nearest" });
};
const tellLobby = tell(document.getElementById("problem"));

// For each form, the pack that was uploaded to it: a promise of its content, which a bad pack rejects.
const packs = new WeakMap();

function startTable(table, onProblem) {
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
  const online = [...form.querySelectorAll("[data-seat]:not([hidden]) select")].some((kind) => kind.value === "guest");
  form.start.textContent = online ? "Open the waiting room" : "Start the game";
  form.seed.disabled = online;
  if (form.first.selectedOptions[0].hidden) form.first.value = "0";
}

on("click", "[data-build]", (button) => {
  const [{ form }, row] = [button, button.closest("[data-seat]")];
  const whose = row.querySelector("input").value || `Seat ${row.querySelector("b").textContent}`;
  openBuilder(form.dataset.game, row, whose, async () => ({ options: optionsOf(form), pack: await packs.get(form) }));
});
on("click", "[data-build-first]", (button) => button.closest(".game").querySelector("[data-build]").click());

on("click", "[data-with-friends]", ({ dataset }) => {
  const form = document.getElementById(dataset.withFriends).querySelector("form");
  form.querySelectorAll("[data-seat] select").forEach((kind, seat) => (kind.value = seat ? "guest" : "human"));
  form.first.value = "lot";
  showSeats(form);
  openDialog(dataset.withFriends);
  const name = form.querySelector("[data-seat] input");
  name.value ||= localStorage.getItem(NAME_KEY) ?? "";
  name.focus();
});

document.querySelectorAll("form[data-game]").forEach(showSeats);
on("change", "form[data-game]", showSeats);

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
    pack,
    pace: form.pace.value,
    seed: form.seed.disabled ? "" : form.seed.value,
  };
  if (form.seed.disabled && seats[0].kind === "human" && seats[0].name) localStorage.setItem(NAME_KEY, seats[0].name);
  startTable(table, onProblem);
});

function showPack(form, name, lines) {
  form.querySelector("[data-pack-name]").value = name ?? "The bundled pack";
  form.querySelector("[data-drop-pack]").hidden = name === null;
  form.querySelector("[data-changes]").textContent = lines.join("\n");
  form.querySelector("[data-problem]").textContent = "";
}

async function uploadPack(input, file) {
  const { form } = input;
  showPack(form, file.name, ["Checking…"]);
  try {
    if (file.size > Number(input.dataset.mostBytes)) throw new Error(input.dataset.tooBig);
    const { content, changes, notices } = await ask(`/packs/${form.dataset.game}`, { method: "POST", body: file });
    showPack(form, file.name, [...notices, ...(changes.length ? changes : ["It is the same as the bundled pack."])]);
    return content;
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

on("click", "[data-named-pack]", ({ form, dataset }) => {
  const content = ask(`/packs/${form.dataset.game}/${dataset.namedPack}`).then(({ content, changes }) => {
    showPack(form, `The ${dataset.namedPack} pack`, changes);
    return content;
  });
  content.catch((error) => showPack(form, `The ${dataset.namedPack} pack`, [error.message]));
  packs.set(form, content);
});

on("click", "[data-drop-pack]", ({ form }) => {
  packs.delete(form);
  showPack(form, null, []);
});

// A shared deal: /?game=NAME&deal=NUMBER opens that game's form with the number filled in.
const shared = new URLSearchParams(location.search);
const sharedForm = document.getElementById(`set-up-${shared.get("game")}`)?.querySelector("form");
if (sharedForm) {
  sharedForm.seed.value = shared.get("deal") ?? "";
  openDialog(sharedForm.parentElement.id);
}

on("click", "[data-play-now]", (button) => {
  const seats = Array.from({ length: Number(button.dataset.players) }, (_, seat) => ({ kind: seat ? "greedy" : "human" }));
  startTable({ game: button.dataset.playNow, seats }, tellLobby);
});

on("click", "[data-delete]", (button) => {
  const question = `Delete this game for good${"forEveryone" in button.dataset ? ", for everyone at its table" : ""}?`;
  if (confirm(question)) askAndGo(button.dataset.delete, { method: "DELETE" }, tellLobby);
});

on("change", "#record", async (input) => {
  const [file] = input.files;
  if (!file) return;
  const onProblem = (message) => tell(document.getElementById("record-problem"))(`${file.name}: ${message}`);
  if (file.size > Number(input.dataset.mostBytes)) onProblem(input.dataset.tooBig);
  else await askAndGo("/records", { method: "POST", body: file }, onProblem);
  input.value = "";
});
