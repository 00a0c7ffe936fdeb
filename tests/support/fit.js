// Lists what does not fit on the table as it now stands, with each of its sheets opened in turn.
async () => {
  const SLACK = 1.5;
  const UNREAD = ".unseen, .skip, .sprites, .ghost, .marks, .moment, #log, #recap, #tip, dialog, option, script, style";
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);

  const faults = new Set();
  const board = document.querySelector(".board");
  const isDrawn = (each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const drawn = (selector, within = document) => [...within.querySelectorAll(selector)].filter(isDrawn);
  const named = (each) => each.dataset.pick ?? `${each.localName}.${each.getAttribute("class") ?? each.id}`;
  const openSheet = () => board.querySelector("[data-sheet][open]");
  const layerOf = (each) => each.closest("[data-sheet][open], [data-viewport]");
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const within = (a, b) => Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= SLACK;

  /** What shows of a box inside this element, and whether the rest is lost. Maps, sheets and the note may scroll. */
  function shown(box, element) {
    let [lost, scrolls] = [false, false];
    for (let each = element; each !== document.documentElement; each = each.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(each);
      if ((overflowX === "visible" && overflowY === "visible") || display === "contents") continue;
      const frame = each.getBoundingClientRect();
      scrolls ||= each.matches("[data-viewport], [data-viewport] > *, .name, .note, .asides, .story");
      scrolls ||= Boolean(each.closest("[data-sheet][open]")) && /auto|scroll/.test(overflowX + overflowY);
      lost ||= !scrolls && !within(box, frame);
      box = common(box, frame);
    }
    return { box, lost: lost || (!scrolls && !within(box, screen)) };
  }

  /** Some of it takes a press. */
  function isUncovered(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const points = [0.5, 0.15, 0.85].flatMap((x) => [0.5, 0.15, 0.85].map((y) => [left + x * width, top + y * height]));
    const passive = getComputedStyle(element).pointerEvents === "none";
    return points.some((point) => {
      const hit = document.elementFromPoint(...point);
      return hit && (element.contains(hit) || (passive && hit.closest("[data-sheet][open]") === element.closest("[data-sheet][open]")));
    });
  }

  function checkInSight(selector, what, root) {
    for (const each of drawn(selector, root)) {
      if (each.closest("[data-viewport]")) continue;
      if (each.closest("[data-sheet][open]")) each.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (shown(each.getBoundingClientRect(), each.parentElement).lost) faults.add(`${what} is cut off: ${named(each)}`);
      else if (!isUncovered(each)) faults.add(`${what} is covered: ${named(each)}`);
    }
  }

  function checkText(root) {
    const [walker, range, lines] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode()) {
      const [node, words] = [walker.currentNode, walker.currentNode.data.trim().slice(0, 40)];
      const parent = node.parentElement;
      if (!words || parent.closest(`${UNREAD}, .top h1`) || !isDrawn(parent)) continue;
      range.selectNode(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const { box, lost } = shown({ left, right, top: top + height / 4, bottom: bottom - height / 4 }, parent);
        if (lost) faults.add(`text is clipped: "${words}" in ${named(parent)}`);
        if (hasArea(box) && !parent.closest("[data-stacked]")) lines.push({ box, node, words, layer: layerOf(parent) });
      }
    }
    lines.forEach((one, index) => {
      const meets = (other) => other.node !== one.node && other.layer === one.layer && hasArea(common(one.box, other.box));
      const other = lines.slice(index + 1).find(meets);
      if (other) faults.add(`text overlaps: "${one.words}" and "${other.words}"`);
    });
  }

  for (const [name, each] of Object.entries({ page: document.documentElement, board })) {
    const beyond = Math.max(each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight);
    if (beyond > 1) faults.add(`the ${name} scrolls`);
  }
  for (const space of board.querySelectorAll("[data-space]")) {
    const { width, height } = space.getBoundingClientRect();
    if (width && Math.min(width, height) < 23.5) faults.add("the board opens with spaces under 24 pixels");
  }
  document.body.classList.toggle("log-open");
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.add("the page scrolls with the log open");
  document.body.classList.toggle("log-open");
  checkInSight("[data-subject]", "the subject");
  if (board.querySelector("[data-subject]") && !drawn("[data-subject]").length) faults.add("the subject is hidden");

  const wasOpen = openSheet();
  wasOpen?.removeAttribute("open");
  checkInSight(".prompt, .status .button, .top .button:not(.skip), [data-vital], [data-opens]", "a vital thing");
  checkInSight(".lit[data-pick]", "a lit pick");
  checkText(document.body);
  const unseen = new Set([...board.querySelectorAll(".lit[data-pick]")].map(named));
  for (const each of drawn(".lit[data-pick]")) unseen.delete(named(each));

  for (const name of new Set(drawn("[data-opens]").map((button) => button.dataset.opens))) {
    const sheet = board.querySelector(`[data-sheet="${name}"]`);
    if (!sheet || isDrawn(sheet)) continue;
    sheet.setAttribute("open", "");
    checkText(sheet);
    checkInSight(".lit[data-pick], [data-shuts]", "a pick in a sheet", sheet);
    for (const each of drawn(".lit[data-pick]", sheet)) unseen.delete(named(each));
    sheet.removeAttribute("open");
  }
  wasOpen?.setAttribute("open", "");
  for (const pick of unseen) faults.add(`no labelled press leads to a lit pick: ${pick}`);
  return [...faults];
}
