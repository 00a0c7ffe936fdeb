// Quiet sounds, for a player who has turned them on. They are made here, so there are no files to load.

import { inBrowser } from "./storage.js";

const SOUNDS = {
  move: { hertz: [330], seconds: 0.03, volume: 0.05 },
  turn: { hertz: [660, 880], seconds: 0.16, volume: 0.12 },
  end: { hertz: [440, 554, 659, 880], seconds: 0.14, volume: 0.1 },
};

let audio = null;

export function sound(name) {
  // A browser holds back sounds until the page has been touched, and would then play them all at once.
  if (inBrowser.get("driftdeck.sound") !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  const { hertz, seconds, volume } = SOUNDS[name];
  audio ??= new AudioContext();
  audio.resume();
  hertz.forEach((frequency, step) => {
    const start = audio.currentTime + step * seconds;
    const [tone, fade] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + 3 * seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * seconds);
  });
}
