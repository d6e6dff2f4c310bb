// The sounds of wood, made on the spot: a knock is a short burst of noise that rings in two bands.
import { settings } from "../store/settings.js";

/** Each sound's knocks, as [seconds from now, pitch in hertz, seconds of ring]. A long ring is a wooden bar's note. */
const SOUNDS = {
  move: [[0, 420, 0.07]],
  jump: [
    [0, 520, 0.06],
    [0.06, 880, 0.04],
  ],
  refuse: [[0, 170, 0.09]],
  low: [
    [0, 1175, 0.1],
    [0.14, 1175, 0.1],
    [0.28, 1175, 0.1],
  ],
  crown: [
    [0, 620, 0.05],
    [0.09, 784, 0.35],
  ],
  win: [
    [0, 523, 0.4],
    [0.12, 659, 0.4],
    [0.24, 784, 0.4],
    [0.4, 1047, 0.8],
  ],
  end: [
    [0, 392, 0.4],
    [0.18, 330, 0.6],
  ],
};
const BUZZ_MS = 15;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let click;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** WebKit lets sound start only within a tap or a key press, so each one wakes it for the sounds that follow. */
export function wakeSound() {
  if (!settings().sound || !window.AudioContext) return;
  if (!audio) {
    audio = new AudioContext();
    click = audio.createBuffer(1, Math.ceil(audio.sampleRate / 80), audio.sampleRate);
    click.copyToChannel(
      Float32Array.from({ length: click.length }, (_, i) => (Math.random() * 2 - 1) * (1 - i / click.length) ** 3),
      0,
    );
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings().sound || !audio) return;
  if (name === "jump" && !isStill()) navigator.vibrate?.(BUZZ_MS);
  // No two pieces sound quite alike.
  const wood = SOUNDS[name].length > 2 ? 1 : 0.96 + Math.random() * 0.08;
  for (const [delay, pitch, ring] of SOUNDS[name]) knock(audio, audio.currentTime + delay, pitch * wood, ring);
}

/** @type {(audio: AudioContext, at: number, pitch: number, ring: number) => void} */
function knock(audio, at, pitch, ring) {
  const strike = new AudioBufferSourceNode(audio, { buffer: click });
  strike
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch * 4, Q: 1.5 }))
    .connect(new GainNode(audio, { gain: 0.5 }))
    .connect(audio.destination);
  strike.start(at);
  // A bar of wood has its second tone at 2.76 times the first, and that dies sooner.
  for (const [ratio, loudness, length] of [
    [1, 0.22, ring],
    [2.76, 0.08, ring / 3],
  ]) {
    const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
