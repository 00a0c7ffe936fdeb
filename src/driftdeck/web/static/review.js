// Asks for a review until it is ready, and shows how far it has come.

import { ask, on } from "./common.js";

const POLL_MS = 400;

const review = document.getElementById("review");

function showProblem(message) {
  review.querySelector(".warning").textContent = message;
  document.getElementById("again").hidden = !message;
  document.getElementById("working").hidden = Boolean(message);
}

async function poll() {
  try {
    const { done, html } = await ask(review.dataset.source, { method: "POST" });
    if (html) return void (review.innerHTML = html);
    if (done) review.querySelector("progress").value = done;
    review.querySelector("output").value = `${Math.round(100 * done)}%`;
    setTimeout(poll, POLL_MS);
  } catch (error) {
    showProblem(error.message);
  }
}

on("click", "#again", () => {
  showProblem("");
  poll();
});
poll();
