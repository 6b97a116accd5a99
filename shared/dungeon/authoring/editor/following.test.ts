import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { generateScenario } from '../generator/generate.ts';
import { stock } from '../generator/stock.ts';
import { isGenerated } from '../generator/tale.ts';
import { followed } from './following.ts';
import { renameRegion } from './names.ts';
import { removed } from './selection.ts';
import { hasStock } from './stocking.ts';
import { twoRooms } from './testing/bench.ts';
import { withActions } from './things.ts';

const generated = generateScenario({ seed: 4, size: 30, outdoor: false, level: 1 }, corePack);
const oldName = generated.bosses.leader.name;
const named = (scenario, name) => ({ ...scenario, bosses: { leader: { ...scenario.bosses.leader, name } } });
const aimedAt = (scenario, boss) => ({
  ...scenario,
  objectives: [{ ...scenario.objectives[0], goal: { kind: 'slay', boss } }],
});

test('the objective and the story follow a boss’s name in both languages, letter by letter', () => {
  const typed = ['t', 'the', 'the $& King'].reduce(
    (before, en) => followed(before, named(before, { en }), generated),
    generated,
  );
  expect(typed.objectives[0].text).toEqual({ en: 'Defeat the $& King', fr: 'Vaincre the $& King' });
  expect(typed.summary.en).toBe('Find the $& King, and put an end to the trouble.');
  expect(JSON.stringify(typed)).not.toContain(oldName.fr);
});

test('the story follows a boss that is restocked', () => {
  const restocked = followed(generated, stock(generated, { seed: 9, level: 1, pack: corePack }));
  const { name } = restocked.bosses.leader;
  expect(name).not.toEqual(oldName);
  expect(restocked.summary.fr).toBe(`Trouvez ${name.fr}, et mettez fin au désordre.`);
  expect(restocked.objectives[0].text.en).toBe(`Defeat ${name.en}`);
});

test('an objective that is turned on another boss names it, even if the first is gone', () => {
  const bench = twoRooms().use('boss', [8, 1]).use('boss', [9, 3]);
  const second = bench.scenario.monsters[1].boss;
  const both = bench.scenario;
  const alone = removed(bench.use('select', [8, 1]), corePack).scenario;
  for (const before of [both, alone])
    expect(followed(before, aimedAt(before, second)).objectives[0].text).toEqual({ en: 'Slay Boss 2' });
});

test('whatever waits for a timer follows it to its new name', () => {
  const timed = (timer) => ({
    ...generated,
    objectives: [{ text: { en: 'Wait' }, goal: { kind: 'holdOut', timer: 'clock' } }],
    triggers: [
      withActions({ when: 'timerEnded', of: 'clock', if: [], repeat: false }, [
        { kind: 'timer', timer, rounds: 2 },
      ]),
    ],
  });
  expect(followed(timed('clock'), timed('dawn'))).toMatchObject({
    objectives: [{ goal: { timer: 'dawn' } }],
    triggers: [{ of: 'dawn' }],
  });
});

test('a region cannot be renamed into the place of one that was deleted', () => {
  const objectives = [{ text: { en: 'Meet' }, goal: { kind: 'gather', region: 'Region' } }];
  const scenario = { ...twoRooms().use('region', [7, 0]).scenario, objectives };
  expect(renameRegion(scenario, 'Region-1', 'Region')).toBe(scenario);
});

test('the generator’s words are told from an author’s translation', () => {
  const { title, summary, story, objectives } = generated;
  const texts = [title, summary, ...Object.values(story), oldName, objectives[0].text];
  expect(texts.filter((text) => !isGenerated(text))).toEqual([]);
  expect(texts.filter((text) => isGenerated({ ...text, fr: 'Mes mots' }))).toEqual([]);
});

test('a trap or a treasure alone is stock that would be replaced, and a key is not', () => {
  expect(hasStock(twoRooms().use('trap', [8, 1]).scenario)).toBe(true);
  expect(hasStock(twoRooms().use('treasure', [8, 1]).scenario)).toBe(true);
  expect(hasStock(twoRooms().with({ treasure: 'key' }).use('treasure', [8, 1]).scenario)).toBe(false);
});
