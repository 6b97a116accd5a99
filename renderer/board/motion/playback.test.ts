import { expect, test, vi } from 'vitest';
import { diePicture } from '../art/die-faces.ts';
import { Camera } from '../camera/camera.ts';
import { baseCentre, contains, gap } from '../geometry.ts';
import { Tableau } from '../scene/tableau.ts';
import { playedSteps } from '../testing/played-steps.ts';
import { Afterglow } from './afterglow.ts';
import { rollClip } from './dice-clip.ts';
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
      words: { miss: '', text: String },
      camera: new Camera(),
      linger() {},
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
    expect(tableau.remains, story).toEqual(after.remains);
    for (const { kind } of cues) kinds.add(kind);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['step', 'attack', 'life', 'slain', 'appear', 'door', 'reveal']),
  );
});

test('the dice come to rest on the faces that were rolled, in sight and apart from one another', () => {
  let rolls = 0;
  for (const { before, events, after } of playedSteps(3, 100)) {
    const roll = events.find(({ cue }) => cue?.kind === 'roll')?.cue;
    const roller = before.figures.find(({ id }) => id === before.turn?.figureId);
    if (!roll || !roller) continue;
    const camera = new Camera();
    camera.resize(800, 600);
    camera.moveTo({ ...baseCentre(roller.cells), zoom: 40 });
    const afterglow = new Afterglow();
    rollClip(roll, {
      tableau: new Tableau(before),
      next: after,
      camera,
      linger: (clip) => afterglow.add(clip),
    });
    afterglow.advance(1000);

    const dice = afterglow.pieces();
    expect(dice.map(({ picture }) => picture.key)).toEqual(
      roll.dice.map(({ die, face }) => diePicture(die, after.dieFaces[die][face]).key),
    );
    for (const die of dice) {
      expect(contains(camera.sight, die.at)).toBe(true);
      expect(dice.filter(({ at }) => gap(at, die.at) < die.scale)).toEqual([die]);
    }
    afterglow.advance(1500);
    expect(afterglow.isShowing).toBe(false);
    rolls++;
  }
  expect(rolls).toBeGreaterThan(3);
});
