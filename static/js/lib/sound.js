import { settings } from "../store/settings.js";

/** The pitch of each sound's notes in hertz. One note is a knock; more are a chime. */
const SOUNDS = { move: [210], jump: [300], refuse: [110], crown: [660, 880], win: [523, 659, 784], end: [392, 330] };

/** @type {AudioContext | undefined} */
let audio;

/** WebKit lets sound start only within a tap or a key press, so each one wakes it for the sounds that follow. */
export function wakeSound() {
  if (!settings().sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings().sound || !audio) return;
  const notes = SOUNDS[name];
  const length = notes.length > 1 ? 0.3 : 0.08;
  for (const [i, frequency] of notes.entries()) {
    const at = audio.currentTime + i * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
