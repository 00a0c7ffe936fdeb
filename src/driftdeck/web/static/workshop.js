import { ask, askAndGo, on } from "./common.js";
import { optionsOf, showOptions } from "./options.js";
import { redraw } from "./redraw.js";

const POLL_MS = 400;

const byId = (id) => document.getElementById(id);
const tell = (id) => (message) => (byId(id).textContent = message);
const form = byId("run");
const { game } = form.dataset;

let pack = null; // a promise of the chosen pack's content and rules version, which a bad pack rejects
let listed = null;
let timer;

const bots = () => [...form.querySelectorAll("[data-bot]:not([hidden])")].map((select) => select.value);

function showBots() {
  form.querySelectorAll("[data-bot]").forEach((select, seat) => (select.hidden = seat >= Number(form.players.value)));
}

function showPack(name, lines, mistakes = "", options = undefined) {
  showOptions(form, options);
  tell("pack-name")(name ?? "The bundled pack");
  tell("changes")(lines.join("\n"));
  tell("mistakes")(mistakes.replaceAll("\n  ", "\n• "));
  tell("problem")("");
  byId("drop-pack").hidden = name === null;
}

function choosePack(name, reply) {
  showPack(name, ["Checking…"]);
  const chosen = (pack = reply.then(({ content, rules_version }) => ({ pack: content, rules_version })));
  chosen.catch(() => {});
  reply.then(
    ({ changes, notices, options }) => pack === chosen && showPack(name, [...notices, ...(changes.length ? changes : ["It is the same as the bundled pack."])], "", options),
    (error) => pack === chosen && showPack(name, [], error.message),
  );
}

async function upload(input, file) {
  if (file.size > Number(input.dataset.mostBytes)) throw new Error(input.dataset.tooBig);
  return ask(`/packs/${game}?file=${encodeURIComponent(file.name)}`, { method: "POST", body: file }).finally(() => (input.value = ""));
}

/** The request for a run or a table, or null once the user has been told why there is none. */
async function request(more) {
  tell("problem")("");
  try {
    return { method: "POST", body: JSON.stringify({ game, ...(await pack), options: optionsOf(form), ...more }) };
  } catch {
    tell("problem")("The pack has mistakes. Mend it and upload it again, or remove it.");
    return null;
  }
}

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
    if (html !== listed) redraw(byId("runs"), (listed = html)); // so that a poll takes no button from under a finger
    showJob(job);
    clearTimeout(timer);
    if (job) timer = setTimeout(refresh, POLL_MS);
  } catch (error) {
    showJob(null);
    tell("runs-problem")(error.message);
  }
}

/** Asks once, however often the button is pressed meanwhile. */
async function act(button, url, options, onProblem) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  tell("runs-problem")("");
  await ask(url, options).catch((error) => onProblem(error.message));
  await refresh();
  button.ariaBusy = null;
}

on("change", "#upload", (input) => input.files.length && choosePack(input.files[0].name, upload(input, input.files[0])));
on("click", "[data-named-pack]", ({ dataset }) => choosePack(`The ${dataset.namedPack} pack`, ask(`/packs/${game}/${dataset.namedPack}`)));
on("click", "#drop-pack", () => showPack((pack = null), []));
on("change", "[name=players]", showBots);

on("submit", "#run", async (_, event) => {
  event.preventDefault();
  const options = await request({ seats: bots(), games: form.games.valueAsNumber });
  if (options) await act(form.start, "/workshop/runs", options, tell("problem"));
  if (!byId("problem").textContent) byId("job").scrollIntoView({ block: "center" });
});

on("click", "#play", async () => {
  const options = await request({ seats: ["human", ...bots().slice(1)].map((kind) => ({ kind })) });
  if (options) askAndGo("/tables", options, tell("problem"));
});

on("click", "[data-sit]", ({ dataset }) => askAndGo(dataset.sit, { method: "POST" }, tell("runs-problem")));
on("click", "[data-ask]", (button) => {
  const { ask: url, method = "POST" } = button.dataset;
  if (method === "POST" || confirm("Delete this run, its games and its report for good?")) act(button, url, { method }, tell("runs-problem"));
});

showBots();
addEventListener("pageshow", refresh);
