import { describe, expect, test } from 'vitest';
import { THEMES } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { ambienceOf, LOOP_S } from './ambiences.ts';
import { SOUNDS } from './sounds.ts';
import { renderEffect, renderLoop, SAMPLE_RATE } from './synth.ts';

const decibels = (level) => 20 * Math.log10(level);
const peakOf = (samples) => decibels(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
const loudnessOf = (samples) =>
  decibels(Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length));

/** The share of the energy that passes a one-pole low-pass filter at 250 Hz. */
function bassShareOf(samples) {
  const pull = 1 - Math.exp((-2 * Math.PI * 250) / SAMPLE_RATE);
  let low = 0;
  const bass = samples.map((sample) => {
    low += pull * (sample - low);
    return low;
  });
  return 10 ** ((loudnessOf(bass) - loudnessOf(samples)) / 10);
}

test('a tone of 440 Hz crosses zero 880 times a second', async () => {
  const samples = await renderLoop([{ wave: 'sine', pitch: 440, length: 1, level: 1, isBreath: true }], 1);
  const crossings = samples.filter((sample, index) => sample * (samples[index - 1] ?? 0) < 0).length;
  expect(Math.abs(crossings - 880)).toBeLessThanOrEqual(2);
});

describe('effects', () => {
  test.each(Object.keys(SOUNDS))(
    '%s can be heard, leaves headroom, and starts and ends with no click',
    (name) => {
      const samples = renderEffect(SOUNDS[name]);
      expect(peakOf(samples)).toBeGreaterThan(-22);
      expect(peakOf(samples)).toBeLessThan(-6);
      expect(Math.abs(samples[0])).toBeLessThan(0.001);
      expect(peakOf(samples.subarray(-SAMPLE_RATE / 100))).toBeLessThan(-60);
    },
  );

  test('a blow and a fall lie mostly in the bass, where armour and coins ring above it', () => {
    const bass = (name) => bassShareOf(renderEffect(SOUNDS[name]));
    for (const heavy of ['hit', 'fall', 'boss']) expect(bass(heavy), heavy).toBeGreaterThan(0.5);
    for (const bright of ['parry', 'coins']) expect(bass(bright), bright).toBeLessThan(0.2);
  });
});

test.each(THEMES)('the ambience of %s is quiet, never drops out, and loops with no click', async (theme) => {
  const samples = await renderLoop(ambienceOf(theme), LOOP_S);
  expect(peakOf(samples)).toBeLessThan(-16);
  expect(loudnessOf(samples)).toBeLessThan(-32);
  for (let start = 0; start < samples.length; start += SAMPLE_RATE) {
    expect(loudnessOf(samples.subarray(start, start + SAMPLE_RATE))).toBeGreaterThan(-52);
  }
  const jumps = samples.slice(1, SAMPLE_RATE).map((sample, index) => sample - samples[index]);
  expect(decibels(Math.abs(samples[0] - samples.at(-1)))).toBeLessThan(peakOf(jumps));
});
