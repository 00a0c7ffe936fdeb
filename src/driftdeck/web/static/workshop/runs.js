// Trying the pack: runs of the lab, with their progress, and tables.

import { ask, askAndGo, on } from "../common.js";
import { optionsOf } from "../options.js";
import { player, UNNAMED } from "../player.js";
import { redraw } from "../redraw.js";
import { aboutPack, byId, game, messageOf, shownPack, tell } from "./page.js";

const POLL_MS = 500;

const form = /** @type {HTMLFormElement} */ (byId("run"));
const botFields = /** @type {HTMLSelectElement[]} */ ([...form.querySelectorAll("[data-bot]")]);
const bots = () => botFields.filter((select) => !select.hidden).map((select) => select.value);

let listed = "";
let timer = 0;

function showBots() {
  for (const [seat, select] of botFields.entries()) select.hidden = seat >= Number(form.players.value);
}

/** @param {{ stage: string, done: number, total: number } | null} job */
function showJob(job) {
  byId("job").hidden = !job;
  if (!job) return;
  const count = job.total ? `: ${job.done.toLocaleString("en")} of ${job.total.toLocaleString("en")} games` : "…";
  tell("stage")(job.stage + count);
  if (job.total) Object.assign(byId("progress"), { max: job.total, value: job.done });
  else byId("progress").removeAttribute("value");
}

async function refresh() {
  try {
    const { html, job } = await ask(`/workshop/runs?game=${game}`);
    if (html !== listed) redraw(byId("runs"), html); // so that a poll takes no button from under a finger
    listed = html;
    showJob(job);
    clearTimeout(timer);
    if (job) timer = setTimeout(refresh, POLL_MS);
  } catch (error) {
    showJob(null);
    tell("runs-problem")(messageOf(error));
  }
}

/**
 * Asks once, however often the button is pressed meanwhile.
 * @param {HTMLElement} button
 * @param {string} url
 * @param {RequestInit} options
 * @param {string} place where a refusal is shown
 */
async function act(button, url, options, place) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  tell(place)("");
  await ask(url, options).catch((error) => tell(place)(error.message));
  await refresh();
  button.ariaBusy = null;
}

on("change", "[name=players]", showBots);

on("submit", "#run", async (/** @type {Element} */ _, /** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  const [kind, { name, version }] = [button.value, shownPack()];
  const body = JSON.stringify({
    game,
    kind,
    name,
    version: Number(version) || null,
    against: Number(form.against?.value) || null,
    options: optionsOf(form),
    seats: kind === "matchups" ? ["greedy", "greedy"] : bots(),
    games: ["audit", "matchups"].includes(kind) ? null : form.games.valueAsNumber,
    quick: form.quick.checked,
  });
  await act(button, "/workshop/runs", { method: "POST", body }, "problem");
  if (!byId("problem").textContent) byId("job").scrollIntoView({ block: "nearest" });
});

on("click", "[data-play]", async (/** @type {HTMLElement} */ { dataset }) => {
  const rivals = dataset.play === "friend" ? ["guest", ...bots().slice(2)] : bots().slice(1);
  const seats = [{ kind: "human", name: player.name || UNNAMED }, ...rivals.map((kind) => ({ kind }))];
  try {
    const { content, rules_version } = shownPack().name ? await ask(aboutPack(`/library/${game}`)) : {};
    const body = JSON.stringify({ game, pack: content, rules_version, options: optionsOf(form), seats });
    askAndGo("/tables", { method: "POST", body }, tell("problem"));
  } catch (error) {
    tell("problem")(messageOf(error));
  }
});

on("click", "[data-sit]", (/** @type {HTMLElement} */ { dataset }) =>
  askAndGo(dataset.sit, { method: "POST" }, tell("runs-problem")),
);
on("click", "[data-ask]", (/** @type {HTMLElement} */ button) => {
  const { ask: url = "", method = "POST" } = button.dataset;
  if (method === "POST" || confirm("Delete this run, its games and its report for good?")) {
    act(button, url, { method }, "runs-problem");
  }
});

showBots();
addEventListener("pageshow", refresh);
