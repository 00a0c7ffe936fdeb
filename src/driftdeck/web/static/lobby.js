import { askAndGo, on } from "./common.js";

const tell = (element) => (message) => {
  element.textContent = message;
  element.scrollIntoView({ block: "nearest" });
};
const tellLobby = tell(document.getElementById("problem"));

function startTable(table, onProblem) {
  askAndGo("/tables", { method: "POST", body: JSON.stringify(table) }, onProblem);
}

function showSeats(form) {
  const players = Number(form.players.value);
  form.querySelectorAll("[data-seat]").forEach((row, seat) => {
    row.hidden = form.first.options[seat].hidden = form.first.options[seat].disabled = seat >= players;
  });
  if (form.first.selectedOptions[0].hidden) form.first.value = "0";
}

function optionValue(field) {
  if (field.type === "checkbox") return field.checked;
  return field.type === "number" ? field.valueAsNumber : JSON.parse(field.value);
}

document.querySelectorAll("form[data-game]").forEach(showSeats);
on("change", "form[data-game]", showSeats);

on("submit", "form[data-game]", (form, event) => {
  event.preventDefault();
  const seats = [...form.querySelectorAll("[data-seat]:not([hidden])")].map((row) => ({
    kind: row.querySelector("select").value,
    name: row.querySelector("input").value,
  }));
  const options = [...form.querySelectorAll("[data-option]")].map((field) => [field.dataset.option, optionValue(field)]);
  const table = {
    game: form.dataset.game,
    seats,
    first: form.first.value === "lot" ? null : Number(form.first.value),
    options: Object.fromEntries(options),
    pace: form.pace.value,
    seed: form.seed.value,
  };
  startTable(table, tell(form.querySelector("[data-problem]")));
});

on("click", "[data-play-now]", (button) => {
  const seats = Array.from({ length: Number(button.dataset.players) }, (_, seat) => ({ kind: seat ? "greedy" : "human" }));
  startTable({ game: button.dataset.playNow, seats }, tellLobby);
});

on("click", "[data-delete]", (button) => {
  if (confirm("Delete this game for good?")) askAndGo(button.dataset.delete, { method: "DELETE" }, tellLobby);
});

on("change", "#record", async (input) => {
  const [file] = input.files;
  if (!file) return;
  const onProblem = (message) => tell(document.getElementById("record-problem"))(`${file.name}: ${message}`);
  if (file.size > Number(input.dataset.mostBytes)) onProblem(input.dataset.tooBig);
  else await askAndGo("/records", { method: "POST", body: file }, onProblem);
  input.value = "";
});
