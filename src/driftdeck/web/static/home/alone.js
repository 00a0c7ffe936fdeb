// Opens a designer's own challenge.

import { ask, on } from "../common.js";
import { attempt, leaveFor } from "./requests.js";

on("change", "#challenge-file", (/** @type {HTMLInputElement} */ input) =>
  attempt(input, async () => {
    const body = input.files?.[0];
    const sent = ask("/alone/challenges", { method: "POST", body });
    input.value = ""; // so that the same file can be chosen again, once it is mended
    await leaveFor((await sent).url);
  }),
);
