// Playing the mods' sounds. A browser allows that only after a click or a key.

import { addressOf } from "./art.js";
import { preference } from "./preferences.js";

/** @type {AudioContext?} */
let audio = null;
/** @type {Map<string, Promise<AudioBuffer?>>} */
const sounds = new Map();
/** @type {Map<string, number>} */
const lastPlayed = new Map();

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

/** @param {string} name `mod:path` */
export async function play(name) {
  const SAME_MOMENT_MS = 60;
  const [context, address, volume] = [audio, addressOf(name), Number(preference("volume"))];
  if (!context || volume === 0 || performance.now() - (lastPlayed.get(name) ?? 0) < SAME_MOMENT_MS) return;
  lastPlayed.set(name, performance.now());
  if (!sounds.has(address)) {
    const bytes = fetch(address).then((response) => response.arrayBuffer());
    sounds.set(
      address,
      bytes.then((data) => context.decodeAudioData(data)).catch(() => null),
    );
  }
  const buffer = await sounds.get(address);
  if (!buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}
