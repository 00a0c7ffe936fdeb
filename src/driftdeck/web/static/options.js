// A game's options in a form, as `option_fields` draws them: their values, their presets, and which of them apply.

import { on } from "./common.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @type {(form: Element, selector: string) => Field[]} */
const fieldsIn = (form, selector) => /** @type {Field[]} */ ([...form.querySelectorAll(selector)]);

/** @param {Field} field */
function valueIn(field) {
  if (field instanceof HTMLSelectElement) return JSON.parse(field.value);
  return field.type === "checkbox" ? field.checked : field.valueAsNumber;
}

/** @param {Element} form */
export function optionsOf(form) {
  const fields = fieldsIn(form, "[data-option]:enabled");
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueIn(field)]));
}

/**
 * Leaves only the options, and the values, that a pack and its version of the rules know.
 * @param {Element} form
 * @param {Record<string, { enum?: unknown[], default?: unknown }>} [known] Their schemas. Without them, all are shown.
 */
export function showOptions(form, known) {
  for (const field of fieldsIn(form, "[data-option]")) {
    const schema = known ? known[String(field.dataset.option)] : {};
    field.disabled = !schema;
    field.closest("label")?.toggleAttribute("hidden", !schema);
    if (field instanceof HTMLSelectElement && schema) {
      for (const value of schema.enum ?? []) {
        if ([...field.options].some((choice) => choice.value === JSON.stringify(value))) continue;
        field.add(Object.assign(new Option(String(value), JSON.stringify(value)), { className: "from-pack" }));
      }
      for (const choice of field.options) {
        const isKnown = schema.enum?.includes(JSON.parse(choice.value)) ?? choice.className !== "from-pack";
        choice.hidden = choice.disabled = !isKnown;
      }
      if (field.selectedOptions[0].disabled) {
        field.value = JSON.stringify(schema.default) ?? [...field.options].find((each) => each.defaultSelected)?.value;
      }
    }
  }
  showPresets(form);
}

/**
 * A preset is lit while every ruling has its value.
 * @param {Element} form
 */
function showPresets(form) {
  const rulings = fieldsIn(form, "[data-printed]:enabled");
  form.querySelector("[data-presets]")?.toggleAttribute("hidden", !rulings.length);
  for (const button of form.querySelectorAll("[data-preset]")) {
    const preset = String(button.getAttribute("data-preset"));
    button.ariaPressed = String(rulings.every((field) => JSON.stringify(valueIn(field)) === field.dataset[preset]));
  }
}

on("click", "[data-preset]", (/** @type {HTMLButtonElement} */ button) => {
  for (const field of fieldsIn(/** @type {Element} */ (button.form), "[data-printed]:enabled")) {
    const value = String(field.dataset[String(button.dataset.preset)]);
    if (field.type === "checkbox") field.checked = JSON.parse(value);
    else field.value = value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

on("change", "form:has([data-presets])", showPresets);
