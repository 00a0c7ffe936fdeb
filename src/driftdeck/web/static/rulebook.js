// The rules, on their own page or in a table's dialog: the search, the contents, and links to a rule.

import { on } from "./common.js";

const FEWEST_LETTERS = 2;
const text = document.getElementById("rule-text");
const search = document.getElementById("rule-search");
const count = document.getElementById("rule-count");
const contents = document.querySelector(".rulebook .contents");
const dialog = text.closest("dialog");
const narrow = matchMedia("(max-width: 760px)");

const isHeading = (block) => /^H\d$/.test(block.tagName);
const counted = (number, one, many) => `${number} ${number === 1 ? one : many}`;

/** What the search keeps or hides whole: a list's items, a table's rows, or else the block itself. */
function passagesOf(block) {
  const parts = block.querySelectorAll(":scope > li, :scope > table > tbody > tr");
  return parts.length ? [...parts] : [block];
}

/** Returns how many it marked. */
function markMatches(passage, pattern) {
  const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const pieces = node.data.split(pattern); // every second piece is a match
    const marked = (piece, index) => (index % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece);
    if (pieces.length > 1) node.replaceWith(...pieces.map(marked));
  }
  return passage.querySelectorAll("mark").length;
}

/** The query may be the name of a mark, such as "house ruling". Returns how many the passage has. */
function markSources(passage) {
  const sources = [...passage.querySelectorAll(".source")];
  const query = search.value.trim().toLowerCase();
  return sources.filter((source) => source.classList.toggle("found", source.title.toLowerCase() === query)).length;
}

/** The whole query if the rules have it as a phrase, and otherwise each of its words. */
function wantedPatterns() {
  const query = search.value.trim().replaceAll("’", "'");
  if (query.length < FEWEST_LETTERS) return [];
  const words = query.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const phrase = new RegExp(words.join("\\s+"), "i");
  return phrase.test(text.textContent) ? [phrase] : words.map((word) => new RegExp(word, "i"));
}

/** Keeps the passages that match, under their headings. A heading that matches keeps its whole section. */
function filter() {
  for (const mark of text.querySelectorAll("mark")) mark.replaceWith(mark.textContent);
  text.normalize();
  const wanted = wantedPatterns();
  const any = new RegExp(`(${wanted.map((pattern) => pattern.source).join("|")})`, "i");
  let [matches, heading, wholeSection] = [0, null, false];
  for (const block of text.children) {
    const passages = passagesOf(block);
    for (const passage of passages) {
      const found = wanted.every((pattern) => pattern.test(passage.textContent));
      if (isHeading(block)) [heading, wholeSection] = [block, found];
      const sources = markSources(passage);
      passage.hidden = !(found || sources || wholeSection);
      matches += sources;
      if (found && wanted.length) matches += Math.max(1, markMatches(passage, any));
    }
    block.hidden = passages.every((passage) => passage.hidden);
    if (heading && !block.hidden) heading.hidden = false;
  }
  for (const link of contents?.querySelectorAll("a") ?? []) {
    link.classList.toggle("empty", document.getElementById(link.dataset.rule).hidden);
  }
  count.value = !wanted.length ? "" : matches ? counted(matches, "match", "matches") : "No matches";
}

function find(query) {
  search.value = query;
  filter();
  (dialog ?? window).scrollTo(0, 0);
}

/** Shows a rule or a heading, whatever the search was hiding. */
function cite(id) {
  if (dialog && !dialog.open) dialog.showModal();
  const target = document.getElementById(id);
  if (!text.contains(target)) return;
  if (target.closest("[hidden]")) find("");
  if (contents && narrow.matches) contents.open = false;
  text.querySelector(".cited")?.classList.remove("cited");
  target.classList.toggle("cited", !isHeading(target));
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "start" });
}

search.addEventListener("input", () => find(search.value));
on("click", ".rulebook [data-find]", ({ dataset }) => find(search.value === dataset.find ? "" : dataset.find));
on("click", "[data-to-contents]", () => {
  contents.open = true;
  (dialog ?? window).scrollTo(0, 0);
  contents.querySelector("summary").focus();
});
on("click", "[data-rule]", (link, event) => {
  event.preventDefault();
  if (!dialog) history.pushState(null, "", `#${link.dataset.rule}`); // before scrolling, so that Back returns here
  cite(link.dataset.rule);
});

if (contents) contents.open = !narrow.matches;
if (!dialog) {
  addEventListener("hashchange", () => cite(location.hash.slice(1)));
  cite(location.hash.slice(1));
}
