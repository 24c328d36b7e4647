// Guns and splashes, made of noise.

import { settings } from "../shared/storage.js";

/** A sound that the browser held back for longer is dropped. */
const LATE_MILLISECONDS = 300;

/** A filter sweeps between two frequencies while the noise dies away. */
const SOUNDS = {
    gun: { filter: "lowpass", from: 900, to: 90, seconds: 0.35, volume: 0.7 },
    miss: { filter: "bandpass", from: 700, to: 2600, seconds: 0.6, volume: 0.4 },
    hit: { filter: "lowpass", from: 2200, to: 70, seconds: 0.9, volume: 1 },
    sunk: { filter: "lowpass", from: 1600, to: 40, seconds: 2, volume: 1.4 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof SOUNDS} name Silent until the reader asks for sound. */
export async function playSound(name) {
    if (!settings().sound) {
        return;
    }
    audio ??= new AudioContext();
    const asked = performance.now();
    await audio.resume();
    if (performance.now() - asked > LATE_MILLISECONDS) {
        return;
    }
    const { filter, from, to, seconds, volume } = SOUNDS[name];
    const buffer = audio.createBuffer(1, Math.round(audio.sampleRate * seconds), audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) {
        samples[i] = (Math.random() * 2 - 1) * volume * (1 - i / samples.length) ** 2;
    }
    const sweep = new BiquadFilterNode(audio, { type: /** @type {BiquadFilterType} */ (filter) });
    sweep.frequency.setValueAtTime(from, audio.currentTime);
    sweep.frequency.exponentialRampToValueAtTime(to, audio.currentTime + seconds);
    const noise = new AudioBufferSourceNode(audio, { buffer });
    noise.connect(sweep).connect(audio.destination);
    noise.start();
}
