// Dragging, for games whose server follows the selection. A drag is two picks: the `data-drag` of what is taken, and
// the `data-drop` of where it is let go. Meanwhile the page's `<template data-carried>` follows the pointer, at the
// size of the first `data-drop`. Pointing at a `data-preview` marks the picks that it lists as `previewed`.

import { on } from "./common.js";

const SLACK_PX = 7; // a pointer that moves less has clicked

let send = () => {};
let press = null;
let ghost = null;
let pointer = null;
let droppedAt = -1;

export function onDrag(handler) {
  send = handler;
}

/** Call it after each frame, which may have changed what is carried and what lies under the pointer. */
export function followPointer() {
  if (ghost) {
    const { width, height } = document.querySelector("[data-drop]")?.getBoundingClientRect() ?? {};
    Object.assign(ghost.style, { width: `${width}px`, height: `${height}px` });
    ghost.innerHTML = document.querySelector("template[data-carried]")?.innerHTML ?? "";
  }
  preview();
}

const under = (selector) => pointer && document.elementFromPoint(pointer.x, pointer.y)?.closest(selector);

function preview() {
  for (const element of document.querySelectorAll(".previewed")) element.classList.remove("previewed");
  if (!document.querySelector("[data-preview]")) return;
  for (const pick of under(ghost ? "[data-preview]" : ":is(.lit, .button)[data-preview]")?.dataset.preview.split(" ") ?? []) {
    document.querySelector(`[data-pick="${CSS.escape(pick)}"]`)?.classList.add("previewed");
  }
}

function release(event) {
  if (event.pointerId !== press?.id) return;
  if (ghost) {
    const target = event.type === "pointerup" && under("[data-drop]");
    ghost.remove();
    droppedAt = event.timeStamp;
    send(target ? target.dataset.drop : "cancel");
  }
  press = ghost = pointer = null;
  preview();
}

on("pointerdown", "[data-drag]", (element, event) => {
  if (event.button === 0 && !ghost) press = { id: event.pointerId, x: event.clientX, y: event.clientY, pick: element.dataset.drag };
});

document.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  pointer = { x: event.clientX, y: event.clientY };
  if (press && !ghost && Math.hypot(pointer.x - press.x, pointer.y - press.y) > SLACK_PX) {
    // A touch that may yet become a scroll is left to the browser.
    if (event.pointerType === "touch" && getComputedStyle(event.target).touchAction !== "none") return void (press = null);
    ghost = Object.assign(document.createElement("div"), { className: "ghost", ariaHidden: "true" });
    document.body.append(ghost);
    document.body.setPointerCapture(event.pointerId); // the piece itself is about to be redrawn
    send(press.pick);
  }
  if (ghost) ghost.style.transform = `translate(${pointer.x}px, ${pointer.y}px) translate(-50%, -50%)`;
  preview();
});
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
addEventListener("click", (event) => event.timeStamp === droppedAt && event.stopImmediatePropagation(), { capture: true });
