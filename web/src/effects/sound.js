// Quiet synthesised sounds: no audio file is downloaded.
import { state } from "../state.js";

/** @type {Record<string, number[]>} The pitch of each brush of a card, in hertz. */
const BRUSHES = {
  draw: [2200],
  take: [2600],
  discard: [1300],
  meld: [1500, 1900, 2300],
  layoff: [1900],
  deal: [2200, 2000, 2300, 2100, 2400],
};
/** @type {Record<string, number[]>} */
const TUNES = { win: [523, 659, 784, 1047], refusal: [196] };

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let audio;

/** @param {string | null} name */
export function playSound(name) {
  // Browsers allow no sound before the first tap.
  if (!name || !state.settings.sound || !navigator.userActivation?.hasBeenActive) return;
  // Opening the audio device is slow, so it gets a task of its own, after the frame.
  setTimeout(play, 0, name);
}

/** @param {string} name */
function play(name) {
  audio ??= openAudio();
  const { context, noise } = audio;
  context.resume();
  BRUSHES[name]?.forEach((frequency, index) => {
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
    sound(source, source.connect(filter), index * 0.06, 0.08, 0.14);
  });
  TUNES[name]?.forEach((frequency, index) => {
    const source = new OscillatorNode(context, { type: "triangle", frequency });
    sound(source, source, index * 0.11, name === "win" ? 0.5 : 0.15, 0.06);
  });
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

/** @type {(source: AudioScheduledSourceNode, output: AudioNode, delay: number, seconds: number, gain: number) => void} */
function sound(source, output, delay, seconds, gain) {
  const begins = source.context.currentTime + delay;
  const fade = new GainNode(source.context, { gain });
  fade.gain.setValueAtTime(gain, begins).exponentialRampToValueAtTime(0.001, begins + seconds);
  output.connect(fade).connect(source.context.destination);
  source.start(begins);
  source.stop(begins + seconds);
}
