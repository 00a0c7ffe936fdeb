// The waiting room: shows who has sat down, takes a seat, and goes to the table when the game starts.

import { showSwitches } from "./alerts.js";
import { openBuilder, setupOf } from "./builder.js";
import { on } from "./common.js";
import { claim, showCompany } from "./company.js";
import { connect } from "./connection.js";
import { redraw } from "./redraw.js";
import { inTab } from "./storage.js";

const { table, game } = document.querySelector(".waiting").dataset;
const newcomer = document.getElementById("newcomer");
const problem = document.getElementById("problem");

function receive(frame) {
  if (!frame.waiting) {
    inTab.set("driftdeck.started", table);
    return location.reload();
  }
  if ("ack" in frame) problem.textContent = "";
  if (frame.regions.room) redraw(document.getElementById("region-room"), frame.regions.room);
  showCompany(frame);
}

function sit(button) {
  if (!claim(Number(button.dataset.claim), setupOf(newcomer))) problem.textContent = "Give your name first.";
}

on("click", "[data-claim]", sit);
on("keydown", "#name", (_, event) => event.key === "Enter" && document.querySelector("[data-claim]")?.click());
on("click", "[data-build]", () => openBuilder(game, newcomer, "", async () => ({ table })));

showSwitches();
connect(receive, (message) => (problem.textContent = message));
