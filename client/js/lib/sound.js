/** Sounds made on the spot with Web Audio. */

import { deviceStore } from './storage.js';

/** @type {Record<string, [start: number, hertz: number, seconds: number][]>} */
const SOUNDS = {
  roll: [
    [0, 420, 0.04],
    [0.07, 610, 0.03],
    [0.16, 380, 0.04],
    [0.22, 540, 0.03],
    [0.33, 460, 0.05],
  ],
  pull: [
    [0, 520, 0.06],
    [0.05, 780, 0.1],
  ],
  place: [[0, 260, 0.09]],
  turn: [
    [0, 660, 0.25],
    [0.15, 880, 0.4],
  ],
  stuck: [
    [0, 392, 0.25],
    [0.18, 330, 0.45],
  ],
  win: [
    [0, 523, 0.3],
    [0.12, 659, 0.3],
    [0.24, 784, 0.3],
    [0.38, 1047, 0.8],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => deviceStore.get('muted', false);

/** @param {boolean} muted */
export const setMuted = (muted) => deviceStore.set('muted', muted);

const resume = () => audio?.resume().catch(() => {});

// Browsers let sound start only from a tap or a key.
addEventListener('click', () => {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  resume();
});

// An iPhone interrupts the sound of a hidden page, and does not restart it.
document.addEventListener('visibilitychange', () => document.hidden || resume());

/** @param {string} name */
export function playSound(name) {
  if (audio?.state !== 'running' || isMuted()) return;
  for (const [start, frequency, seconds] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
