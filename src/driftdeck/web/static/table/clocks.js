// Counts the seats' banks down between the frames that give them.

const TICK_MS = 250;
const LOW_SECONDS = 20;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @type {{ left: number[], running: number[] }} */
let banks = { left: [], running: [] };
let heardAt = 0;

/** @param {{ clocks?: typeof banks }} frame */
export function followClocks(frame) {
  if (frame.clocks && !heardAt) setInterval(tick, TICK_MS);
  if (frame.clocks) [banks, heardAt] = [frame.clocks, Date.now()];
  tick();
}

/** While the connection is down they stand still, as they do on a server that is down. */
function tick() {
  if (document.body.matches(".disconnected")) return;
  for (const [seat, bank] of banks.left.entries()) {
    const running = banks.running.includes(seat);
    const seconds = Math.ceil(Math.max(0, bank - (running ? (Date.now() - heardAt) / 1000 : 0)));
    for (const face of document.querySelectorAll(`[data-clock="${seat}"]`)) {
      if (face.textContent !== written(seconds)) face.textContent = written(seconds);
      face.classList.toggle("running", running);
      face.classList.toggle("low", seconds <= LOW_SECONDS);
    }
  }
}

/** @param {number} seconds */
function written(seconds) {
  const count = (/** @type {number} */ unit, within = Infinity) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${count(HOUR)} h ${count(MINUTE, HOUR)} min`;
  return `${count(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
