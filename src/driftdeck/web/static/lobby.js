// The lobby: who is playing, the quick ways into a game, saved games and records.

import { askAndGo, on } from "./common.js";
import { onLearn } from "./guides/learn.js";
import "./home/live.js";
import "./home/requests.js";
import { UNNAMED, player, remember } from "./player.js";
import { openForm, startTable, tell } from "./set-up.js";

const you = document.getElementById("you");
const tellBeside = (button) => tell(button.closest(".game, section").querySelector("[data-refusal]"));

you.nickname.placeholder = UNNAMED;
you.nickname.value = player.name;
you.level.value = player.level;
player.level = you.level.value; // the form's own, if the browser kept one that is not offered
on("input", "#you", () => {
  remember("name", you.nickname.value.trim());
  remember("level", you.level.value);
});
on("submit", "#you", (_, event) => event.preventDefault());

on("click", "[data-play-now]", (button) => {
  const rivals = Array.from({ length: button.dataset.players - 1 }, () => ({ kind: player.level }));
  const seats = [{ kind: "human", name: player.name || UNNAMED }, ...rivals];
  startTable({ game: button.dataset.playNow, seats, named_pack: button.dataset.withPack }, tellBeside(button));
});

onLearn(tellBeside);

on("change", "#record", async (input) => {
  const [file] = input.files;
  if (!file) return;
  const onProblem = (message) => tell(document.getElementById("record-problem"))(`${file.name}: ${message}`);
  if (file.size > Number(input.dataset.mostBytes)) onProblem(input.dataset.tooBig);
  else await askAndGo("/records", { method: "POST", body: file }, onProblem);
  input.value = "";
});

on("click", '[data-open="new-group"]', () => (document.querySelector("#new-group [name=member]").value ||= player.name));

const shared = new URLSearchParams(location.search);
openForm(shared.get("game"), shared, false);

// Back shows a stored copy of this page, which lacks the game that was just begun.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") location.reload();
});
