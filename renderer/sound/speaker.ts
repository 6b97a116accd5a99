import { SOUNDS, type Sound } from './sounds.ts';
import { renderEffect, SAMPLE_RATE, type Samples } from './synth.ts';

/** Sounds that come together are played this far apart, and dropped once they would be this late. */
const GAP_S = 0.11;
const LATEST_S = 0.9;
const LOOP_FADE_S = 1.5;
/** A loop answers to no gesture, so its output can be filled a few times a second, and costs next to nothing. */
const LOOP_LATENCY_S = 0.2;
/** The device may still be playing what it was last given. */
const REST_AFTER_MS = 1000;

/** An audio context that is suspended whenever nothing plays, as a running one keeps the processor awake even in silence. */
class Output {
  private context: AudioContext | undefined;
  private playing = 0;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly latencyHint: AudioContextOptions['latencyHint']) {}

  /** Undefined before the first click, as a browser would hold sounds back and then let them all go at once. */
  open(): AudioContext | undefined {
    if (navigator.userActivation?.hasBeenActive === false) return undefined;
    this.context ??= new AudioContext({ latencyHint: this.latencyHint });
    return this.context;
  }

  start(source: AudioBufferSourceNode, at: number): void {
    clearTimeout(this.rest);
    // With no audio device the game goes on in silence.
    this.context?.resume().catch(() => {});
    this.playing++;
    source.onended = () => {
      if (--this.playing === 0)
        this.rest = setTimeout(() => this.context?.suspend().catch(() => {}), REST_AFTER_MS);
    };
    source.start(at);
  }
}

const effects = new Output('playback');
const loops = new Output(LOOP_LATENCY_S);
const buffers = new Map<Sound, AudioBuffer>();
let nextStart = 0;

function bufferOf(samples: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** The ear hears a slider's travel as even when the gain follows its square. */
const gainAt = (percent: number): number => (percent / 100) ** 2;

export function play(sound: Sound, percent: number): void {
  const output = effects.open();
  if (!output) return;
  const start = Math.max(output.currentTime, nextStart);
  if (start > output.currentTime + LATEST_S) return;
  nextStart = start + GAP_S;
  const buffer = buffers.get(sound) ?? bufferOf(renderEffect(SOUNDS[sound]));
  buffers.set(sound, buffer);
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(new GainNode(output, { gain: gainAt(percent) })).connect(output.destination);
  effects.start(source, start);
}

/** Fades a loop in. Gives the way to fade it out, or null if nothing may sound yet. */
export function playLoop(samples: Samples, percent: number): (() => void) | null {
  const output = loops.open();
  if (!output) return null;
  const source = new AudioBufferSourceNode(output, { buffer: bufferOf(samples), loop: true });
  const fader = new GainNode(output, { gain: 0 });
  fader.gain.setTargetAtTime(gainAt(percent), output.currentTime, LOOP_FADE_S / 4);
  source.connect(fader).connect(output.destination);
  loops.start(source, 0);
  return () => {
    fader.gain.setTargetAtTime(0, output.currentTime, LOOP_FADE_S / 4);
    source.stop(output.currentTime + LOOP_FADE_S);
  };
}
