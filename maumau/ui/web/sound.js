// Short tones for the table's cues, made in the browser.
/** @import { Cue } from "./protocol.js" */
/** @type {Partial<Record<Cue["kind"], number[]>>} */
const TUNES = {
  open: [330],
  discard: [330],
  draw: [220],
  shout: [587, 784, 587, 784],
  debt: [262, 311, 370],
  foul: [196, 147],
  catch: [784, 392, 196],
  win: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.09;

/** @type {AudioContext} */
let audio;

/** @param {Cue[]} cues */
export function sound(cues) {
  audio ??= new AudioContext();
  audio.resume();
  cues
    .flatMap((cue) => TUNES[cue.kind] ?? [])
    .forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.18, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS * 1.6);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + NOTE_SECONDS * 2);
    });
}
