import { expect, test, vi } from 'vitest';
import { baseCentre, gap } from '../geometry.ts';
import { Tableau } from '../scene/tableau.ts';
import { playedSteps } from '../testing/played-steps.ts';
import { Playback } from './playback.ts';

vi.mock('../art/palette.ts', async (original) => ({
  ...(await original<object>()),
  themeColour: () => 'red',
}));

test('cues leave figures and doors as the next view has them, so that nothing jumps at the end', () => {
  const kinds = new Set<string>();
  for (const { before, events, after } of playedSteps(3, 400)) {
    const cues = events.flatMap(({ cue }) => cue ?? []);
    const tableau = new Tableau(before);
    const playback = new Playback(cues, {
      tableau,
      next: after,
      words: { miss: '' },
      watch() {},
      widen() {},
    });
    while (!playback.isOver) playback.advance(50);

    const story = events.map(({ key }) => key).join(' ');
    for (const { id, cells, life } of after.figures) {
      const actor = tableau.actors.get(id);
      expect(actor, story).toMatchObject({ life, alpha: expect.closeTo(1) });
      expect(actor && gap(actor.at, baseCentre(cells)), story).toBeCloseTo(0);
    }
    const visible = [...tableau.actors.values()].filter(({ alpha }) => alpha > 0);
    expect(visible, story).toHaveLength(after.figures.length);
    for (const { id, open } of tableau.index.map.doors) {
      expect(tableau.swings.get(id) ?? Number(open), story).toBe(
        Number(after.map.doors.find((door) => door.id === id)?.open),
      );
    }
    for (const { kind } of cues) kinds.add(kind);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['step', 'attack', 'life', 'slain', 'appear', 'door', 'reveal']),
  );
});
