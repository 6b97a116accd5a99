import type { Theme } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { type Random, randomFor } from '../board/art/noise.ts';
import type { Voice } from './synth.ts';

export const LOOP_S = 18;

type Layer = (random: Random) => Voice[];

/** So many of something, one somewhere in each equal part of the loop. */
function scattered(count: number, make: (at: number, random: Random) => Voice[]): Layer {
  return (random) =>
    Array.from({ length: count }, (_, part) => make(((part + random()) / count) * LOOP_S, random)).flat();
}

const wind = (pitch: number, level: number): Layer =>
  scattered(6, (at, random) => {
    const [from, to] = [pitch * random(0.7, 1.3), pitch * random(0.7, 1.3)];
    return [{ wave: 'noise', pitch: from, to, at, length: 8, swell: 4, level, isBreath: true }];
  });

const drone = (pitch: number, level: number): Layer =>
  scattered(3, (at, random) => [
    { wave: 'sine', pitch: pitch * random(0.99, 1.01), at, length: 11, swell: 5, level, isBreath: true },
  ]);

const drips = (count: number): Layer =>
  scattered(count, (at, random) => {
    const pitch = random(700, 1400);
    const drip: Voice = { wave: 'sine', pitch, to: pitch * 1.9, at, length: 0.12, level: 0.8 };
    return [drip, { ...drip, at: at + 0.22, level: 0.2 }];
  });

const bubbles = (count: number): Layer =>
  scattered(count, (at, random) => {
    const pitch = random(140, 320);
    return [{ wave: 'sine', pitch, to: pitch * 2.4, at, length: 0.18, level: 0.6, swell: 0.02 }];
  });

const crackle = (count: number): Layer =>
  scattered(count, (at, random) => [
    { wave: 'noise', pitch: random(1500, 3400), at, length: 0.025, level: random(0.3, 1.2) },
  ]);

/** Calls of several short notes, such as a bird's, a frog's or a creaking beam's. */
const calls = (count: number, note: Voice, notes: number, beat: number): Layer =>
  scattered(count, (at, random) => {
    const key = random(0.85, 1.2);
    const { pitch, to = pitch } = note;
    return Array.from({ length: notes }, (_, index) => ({
      ...note,
      pitch: pitch * key,
      to: to * key,
      at: at + index * beat,
    }));
  });

const birds = (count: number): Layer =>
  calls(count, { wave: 'sine', pitch: 2600, to: 3700, length: 0.12, swell: 0.03, level: 0.4 }, 3, 0.15);
const frogs = calls(6, { wave: 'triangle', pitch: 190, to: 150, length: 0.06, level: 0.7 }, 6, 0.045);
const creaks = calls(3, { wave: 'triangle', pitch: 310, to: 260, length: 0.04, level: 0.45 }, 12, 0.028);
const chimes = calls(4, { wave: 'sine', pitch: 2100, length: 1.6, level: 0.22 }, 2, 0.3);

const LAYERS: Record<Theme, Layer[]> = {
  stone: [wind(150, 0.5), drips(2)],
  crypt: [wind(110, 0.35), drone(73, 0.25), drone(104, 0.15)],
  cave: [wind(95, 0.5), drips(8)],
  moss: [wind(220, 0.4), drips(5)],
  marble: [wind(260, 0.25), drone(131, 0.16), drone(196, 0.12)],
  wood: [wind(180, 0.4), creaks],
  ember: [wind(80, 0.55), crackle(50)],
  sewer: [wind(520, 0.35), bubbles(14), drips(4)],
  frost: [wind(760, 0.4), chimes],
  meadow: [wind(600, 0.35), birds(6)],
  forest: [wind(1300, 0.35), birds(4), creaks],
  marsh: [wind(300, 0.35), frogs, bubbles(6)],
  heath: [wind(420, 0.5), birds(1)],
  snow: [wind(900, 0.35), wind(240, 0.35)],
  ash: [wind(200, 0.45), drone(55, 0.2), crackle(12)],
};

export function ambienceOf(theme: Theme): Voice[] {
  return LAYERS[theme].flatMap((layer, salt) => layer(randomFor(theme.length, salt)));
}
