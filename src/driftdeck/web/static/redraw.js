/** Replaces a list's markup, and keeps the keyboard's place: on the same button, or else in the same row. */
export function redraw(region, html) {
  const focused = document.activeElement;
  const row = [...region.querySelectorAll("li")].findIndex((each) => each.contains(focused));
  region.innerHTML = html;
  const buttons = [...(region.querySelectorAll("li")[row]?.querySelectorAll(".button") ?? [])];
  (buttons.find((button) => button.isEqualNode(focused)) ?? buttons[0])?.focus({ preventScroll: true });
}
