import { SOUNDS, type Sound } from './sounds.ts';
import { renderEffect, SAMPLE_RATE, type Samples } from './synth.ts';

/** Sounds that come together are played this far apart, and dropped once they would be this late. */
const GAP_S = 0.11;
const LATEST_S = 0.9;
/** A running context keeps the audio device awake, even in silence. */
const REST_AFTER_MS = 4000;
const LOOP_FADE_S = 1.5;

let context: AudioContext | undefined;
const buffers = new Map<string, AudioBuffer>();
let nextStart = 0;
let loopsPlaying = 0;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Undefined before the first click, as a browser would hold sounds back and then let them all go at once. */
function openContext(): AudioContext | undefined {
  if (navigator.userActivation?.hasBeenActive === false) return context;
  context ??= new AudioContext({ latencyHint: 'playback' });
  // With no audio device the game goes on in silence.
  context.resume().catch(() => {});
  restSoon();
  return context;
}

function restSoon(): void {
  clearTimeout(rest);
  rest = setTimeout(() => loopsPlaying === 0 && context?.suspend().catch(() => {}), REST_AFTER_MS);
}

function bufferOf(name: string, render: () => Samples): AudioBuffer {
  const known = buffers.get(name);
  if (known) return known;
  const samples = render();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}

/** The ear hears a slider's travel as even when the gain follows its square. */
const gainAt = (percent: number): number => (percent / 100) ** 2;

export function play(sound: Sound, percent: number): void {
  const output = openContext();
  if (!output) return;
  const start = Math.max(output.currentTime, nextStart);
  if (start > output.currentTime + LATEST_S) return;
  nextStart = start + GAP_S;
  const buffer = bufferOf(sound, () => renderEffect(SOUNDS[sound]));
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(new GainNode(output, { gain: gainAt(percent) })).connect(output.destination);
  source.start(start);
}

/** Fades a loop in. Gives the way to fade it out, or null if nothing may sound yet. */
export function playLoop(name: string, render: () => Samples, percent: number): (() => void) | null {
  const output = openContext();
  if (!output) return null;
  const source = new AudioBufferSourceNode(output, { buffer: bufferOf(`loop ${name}`, render), loop: true });
  const fader = new GainNode(output, { gain: 0 });
  fader.gain.setTargetAtTime(gainAt(percent), output.currentTime, LOOP_FADE_S / 4);
  source.connect(fader).connect(output.destination);
  source.start();
  loopsPlaying++;
  return () => {
    fader.gain.setTargetAtTime(0, output.currentTime, LOOP_FADE_S / 4);
    source.stop(output.currentTime + LOOP_FADE_S);
    loopsPlaying--;
    restSoon();
  };
}
