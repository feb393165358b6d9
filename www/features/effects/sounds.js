// Short tones and vibration, each only if the player has chosen it.

/** @import { Host } from "../../element/host.js" */

/** Each has its notes, in semitones, and its vibration, in milliseconds on and off. */
const CUES = {
  move: { notes: [-12], buzz: [] },
  blocked: { notes: [-22], buzz: [25] },
  merge: { notes: [0], buzz: [8] },
  record: { notes: [0, 7, 12], buzz: [15, 50, 25] },
  win: { notes: [-12, -8, -5, 0, 4, 7, 12], buzz: [30, 60, 30, 60, 90] },
  over: { notes: [-5, -9, -12, -17], buzz: [120] },
};
/** Any two of its notes sound well together. */
const PENTATONIC = [0, 2, 4, 7, 9];
const NOTE_SECONDS = 0.09;
/** Without a gap between tones, fast autoplay would be one long buzz. */
const LEAST_GAP_MS = 45;

export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;
  #playedAt = 0;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {keyof typeof CUES} kind
   * @param {number} [tile] The larger the tile that was made, the higher the pitch.
   */
  play(kind, tile = 4) {
    const { settings } = this.#host.look;
    const [sound, vibration] = [settings.sound === "on", settings.vibration === "on"];
    const { notes, buzz } = CUES[kind];
    if (!sound) this.stop();
    if (notes.length === 1 && performance.now() < this.#playedAt + LEAST_GAP_MS) return;
    this.#playedAt = performance.now();
    if (vibration && buzz.length) navigator.vibrate?.(buzz);
    if (!sound) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    if (audio.state !== "running") audio.resume();
    const step = kind === "over" ? 0 : Math.min(Math.log2(tile) - 2, 10);
    const pitch = 12 * Math.floor(step / 5) + PENTATONIC[step % 5];
    for (const [index, note] of notes.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, {
        type: "triangle",
        frequency: 262 * 2 ** ((pitch + note) / 12),
      });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(kind === "move" ? 0.05 : 0.14, start + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2 * NOTE_SECONDS);
    }
  }

  stop() {
    this.#audio?.close();
    this.#audio = undefined;
  }
}
