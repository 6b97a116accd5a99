import { randomFor } from '../board/art/noise.ts';

/** A tone or a burst of filtered noise, which swells and dies away. Times are in seconds and pitches in hertz. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'noise';
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  /** From 0 to 1. */
  level: number;
  /** How long it takes to swell. It is struck at once by default. */
  swell?: number;
  /** It fades as gently as it swells, as a gust does. */
  isBreath?: boolean;
}

export type Samples = Float32Array<ArrayBuffer>;

export const SAMPLE_RATE = 24_000;

const STRIKE_S = 0.003;
/** What is left of a struck voice at its end, which is 60 dB down. */
const DYING_LEVEL = 0.001;
const NOISE_DAMPING = 0.9;
/** A narrow band of noise is faint, so it is raised to be about as loud as a tone at any pitch. */
const noiseGain = (pitch: number): number => Math.sqrt(SAMPLE_RATE / (pitch * 6));

/** Gives one sample at a time, at whatever pitch it is asked for. */
function oscillator({ wave, pitch: first }: Voice, salt: number): (pitch: number) => number {
  if (wave === 'noise') {
    const random = randomFor(salt, first);
    const gain = noiseGain(first);
    let [low, band] = [0, 0];
    // A state-variable filter, of which the band-pass is heard.
    return (pitch) => {
      const tuning = Math.min(1, (2 * Math.PI * pitch) / SAMPLE_RATE);
      low += tuning * band;
      band += tuning * (random(-1, 1) - low - NOISE_DAMPING * band);
      return band * gain;
    };
  }
  let phase = 0;
  return (pitch) => {
    phase = (phase + pitch / SAMPLE_RATE) % 1;
    return wave === 'sine' ? Math.sin(phase * 2 * Math.PI) : 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1;
  };
}

/** Whatever runs past the end goes on at the start, which is what makes a loop seamless. */
function mixIn(samples: Samples, voice: Voice, salt: number): void {
  const { pitch, to = pitch, at = 0, length, level, swell = STRIKE_S, isBreath = false } = voice;
  const next = oscillator(voice, salt);
  const start = Math.round(at * SAMPLE_RATE);
  const count = Math.round(length * SAMPLE_RATE);
  const rising = Math.round(swell * SAMPLE_RATE);
  const slide = (to / pitch) ** (1 / count);
  const decay = DYING_LEVEL ** (1 / (count - rising));
  let [tuned, dying] = [pitch, 1];
  for (let index = 0; index < count; index++) {
    if (index >= rising) dying = isBreath ? (count - index) / (count - rising) : dying * decay;
    const place = (start + index) % samples.length;
    samples[place] = (samples[place] ?? 0) + next(tuned) * level * Math.min(index / rising, dying);
    tuned *= slide;
  }
}

/** Echoes from walls at these distances in time, which share no beat, with how much of each comes back. */
const ECHOES = [
  [0.031, 0.3],
  [0.047, 0.24],
  [0.073, 0.2],
] as const;
const ECHO_TAIL_S = 0.4;

function addEchoes(samples: Samples): void {
  for (const [delay, share] of ECHOES) {
    const lag = Math.round(delay * SAMPLE_RATE);
    for (let index = lag; index < samples.length; index++) {
      samples[index] = (samples[index] ?? 0) + (samples[index - lag] ?? 0) * share;
    }
  }
}

function mixed(voices: readonly Voice[], seconds: number): Samples {
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const [salt, voice] of voices.entries()) mixIn(samples, voice, salt);
  return samples;
}

/** Leaves room for two effects and the ambience to sound at once. */
const LOUDEST_EFFECT = 0.45;

/** A sound in a stone room. Its peaks are rounded off, which gives a low thud overtones that a laptop can play. */
export function renderEffect(voices: readonly Voice[]): Samples {
  const samples = mixed(voices, Math.max(...voices.map(({ at = 0, length }) => at + length)) + ECHO_TAIL_S);
  addEchoes(samples);
  return samples.map((sample) => Math.tanh(sample * 1.4) * LOUDEST_EFFECT);
}

const AMBIENCE_GAIN = 0.07;
const SECONDS_AT_ONCE = 4;

/** A whole loop takes several frames to make, so it lets other work in between its voices. */
export async function renderLoop(voices: readonly Voice[], seconds: number): Promise<Samples> {
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  let secondsMixed = 0;
  for (const [salt, voice] of voices.entries()) {
    mixIn(samples, { ...voice, level: voice.level * AMBIENCE_GAIN }, salt);
    secondsMixed += voice.length;
    if (secondsMixed < SECONDS_AT_ONCE) continue;
    secondsMixed = 0;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return samples;
}
