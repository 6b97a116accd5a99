import type { Voice } from './synth.ts';

const clack = (at: number, pitch: number, level: number): Voice => ({
  wave: 'noise',
  pitch,
  at,
  length: 0.04,
  level,
});

/** Notes in turn, of which the last rings on. */
function tune(pitches: number[], beat: number, level: number): Voice[] {
  return pitches.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    at: index * beat,
    length: beat * (index === pitches.length - 1 ? 7 : 3),
    level,
  }));
}

export const SOUNDS = {
  step: [
    { wave: 'sine', pitch: 150, to: 80, length: 0.07, level: 0.35 },
    { wave: 'noise', pitch: 700, length: 0.04, level: 0.25 },
  ],
  dice: [
    clack(0, 2400, 1),
    clack(0.07, 1900, 0.8),
    clack(0.16, 2800, 0.9),
    clack(0.23, 2100, 0.6),
    clack(0.33, 2600, 0.45),
    clack(0.39, 2300, 0.3),
  ],
  swing: [{ wave: 'noise', pitch: 500, to: 2200, length: 0.2, level: 0.5, swell: 0.09 }],
  arrow: [
    { wave: 'triangle', pitch: 260, to: 170, length: 0.14, level: 0.45 },
    { wave: 'noise', pitch: 3200, to: 1400, length: 0.32, level: 0.3, swell: 0.05 },
  ],
  spell: [
    { wave: 'triangle', pitch: 220, to: 880, length: 0.45, level: 0.3, swell: 0.15 },
    { wave: 'sine', pitch: 333, to: 1340, length: 0.45, level: 0.2, swell: 0.15 },
  ],
  fire: [
    { wave: 'noise', pitch: 320, to: 110, length: 1.1, level: 0.7, swell: 0.12 },
    ...[0.2, 0.33, 0.41, 0.58, 0.7].map((at) => clack(at, 2900, 0.3)),
  ],
  hit: [
    { wave: 'sine', pitch: 150, to: 45, length: 0.4, level: 1 },
    { wave: 'noise', pitch: 1100, to: 300, length: 0.12, level: 0.7 },
  ],
  // The partials of struck metal are no whole multiples of one another.
  parry: [
    clack(0, 3400, 0.6),
    ...[820, 1310, 2140, 3070].map(
      (pitch): Voice => ({ wave: 'sine', pitch, length: 650 / pitch, level: 0.16 }),
    ),
  ],
  fall: [
    { wave: 'triangle', pitch: 196, to: 55, length: 0.45, level: 0.5 },
    { wave: 'sine', pitch: 95, to: 40, at: 0.22, length: 0.5, level: 1 },
    { wave: 'noise', pitch: 300, at: 0.22, length: 0.25, level: 0.5 },
  ],
  boss: [
    { wave: 'sine', pitch: 90, to: 38, length: 0.9, level: 1 },
    ...[73, 77.5, 110].map(
      (pitch): Voice => ({ wave: 'triangle', pitch, length: 2.6, level: 0.35, swell: 0.3 }),
    ),
  ],
  heal: tune([523, 784], 0.07, 0.25),
  door: [
    { wave: 'noise', pitch: 260, to: 520, length: 0.26, level: 0.7, swell: 0.12 },
    { wave: 'sine', pitch: 110, to: 65, at: 0.24, length: 0.16, level: 0.7 },
  ],
  reveal: [147, 220, 349].map((pitch) => ({ wave: 'sine', pitch, length: 1, level: 0.2, swell: 0.25 })),
  rumble: [{ wave: 'noise', pitch: 130, length: 0.35, level: 1, swell: 0.06 }],
  trap: [clack(0, 3200, 1), { wave: 'triangle', pitch: 330, to: 110, at: 0.05, length: 0.3, level: 0.5 }],
  coins: tune([1568, 2093], 0.05, 0.15),
  card: [{ wave: 'noise', pitch: 3000, to: 1500, length: 0.1, level: 0.35, swell: 0.03 }],
  yourTurn: tune([659, 988], 0.12, 0.35),
  chat: tune([880], 0.03, 0.2),
  victory: tune([392, 523, 659, 784], 0.16, 0.4),
  defeat: tune([294, 262, 233, 196], 0.24, 0.4),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;
