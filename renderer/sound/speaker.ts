import { SOUNDS, type Sound, type Voice } from './sounds.ts';

const VOLUME = 0.3;
const SILENCE = 0.001;
const STRIKE_S = 0.004;
/** Sounds that come together are played this far apart, and dropped once they would be this late. */
const GAP_S = 0.11;
const LATEST_S = 0.9;
/** A running context keeps the audio device awake, even in silence. */
const REST_AFTER_MS = 3000;

interface Output {
  context: AudioContext;
  noise: AudioBuffer;
}

let output: Output | undefined;
let nextStart = 0;
let rest: ReturnType<typeof setTimeout> | undefined;

function openOutput(): Output {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function voiceAt({ context, noise }: Output, voice: Voice, time: number): void {
  const { wave, pitch, to = pitch, at = 0, length, level, swell = STRIKE_S } = voice;
  const [start, end] = [time + at, time + at + length];
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context, { type: 'bandpass' })) as BiquadFilterNode);
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * VOLUME, start + swell)
    .exponentialRampToValueAtTime(SILENCE, end);
  tuned.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function play(sound: Sound): void {
  // A browser would hold sounds back until the first click, then let them all go at once.
  if (!output && !navigator.userActivation.hasBeenActive) return;
  output ??= openOutput();
  const { context } = output;
  const start = Math.max(context.currentTime, nextStart);
  if (start > context.currentTime + LATEST_S) return;
  nextStart = start + GAP_S;
  for (const voice of SOUNDS[sound]) voiceAt(output, voice, start);

  // With no audio device the game goes on in silence.
  context.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
}
