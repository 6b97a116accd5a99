import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../core/text.ts';
import { readScenario } from '../../authoring/scenario/read.ts';
import { scenarioText } from '../../authoring/scenario/write.ts';
import { dungeonGame } from '../../game.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { actionSchema } from '../../model/scenario/trigger-actions.ts';
import { actionsIn } from '../../model/scenario/trigger-parts.ts';
import { DEFAULT_OPTIONS } from '../../model/setup.ts';
import { triggerText } from '../../reference/triggers/text.ts';
import { everyTrigger as scenario } from '../../testing/every-trigger.ts';
import { brokenInvariants } from '../../testing/invariants.ts';
import { shippedScenarios } from '../../testing/shipped.ts';
import { readyParty } from '../party.ts';

const read = (text: string) => readScenario(new TextEncoder().encode(text), corePack);

test('the sample holds each action but three of version 1, and passes the checks', () => {
  const used = scenario.triggers.flatMap(actionsIn).map(({ kind }) => kind);
  const kinds = actionSchema.options.map(({ shape }) => shape.kind.value);
  expect(kinds.filter((kind) => !used.includes(kind))).toEqual(['closeDoor', 'start', 'end']);
  expect(read(scenarioText(scenario))).toEqual({ scenario, problems: [] });
});

test('a file claims version 2 only when it needs it, and is refused if it claims too little', () => {
  const versionOf = (each) => JSON.parse(scenarioText(each)).formatVersion;
  const old = shippedScenarios.find(({ id }) => id === 'drowned-bell');
  expect([
    versionOf({ ...old, formatVersion: 2, objects: [] }),
    versionOf({ ...scenario, formatVersion: 1 }),
  ]).toEqual([1, 2]);
  const [first, ...others] = old.triggers;
  const changes = [
    { doors: old.doors.map((door) => ({ ...door, barred: false })) },
    { triggers: [{ ...first, if: [{ kind: 'round', not: true }] }, ...others] },
    { triggers: [{ ...first, name: { en: 'Named' } }, ...others] },
    { bosses: { lich: { ...scenario.bosses.lich, powers: [] } } },
  ];
  expect(changes.map((change) => versionOf({ ...old, ...change }))).toEqual([2, 2, 2, 2]);
  const { problems } = read(JSON.stringify({ ...scenario, formatVersion: 1 }));
  expect(problems.map(({ path, cause }) => [path, cause.code])).toEqual([[['objects'], 'needsVersion']]);
});

test('each trigger reads as a sentence, with no id and no gap', () => {
  const textsIn = (language) =>
    scenario.triggers.map((each) => triggerText(each, { scenario, pack: corePack, language }));
  expect(textsIn('en')[0]).toBe(
    'The altars’ ward. As long as North altar is not broken or South altar is not broken: The Lich cannot be hurt.',
  );
  expect(textsIn('en')[8]).toBe(
    'Gust. When the overlord presses it, for 2 threat, once a round: push each hero in Porch west, by 1 space.',
  );
  for (const text of LANGUAGES.flatMap(textsIn))
    expect(text).not.toMatch(/false|undefined|\[object|missing|absent|lich/);
});

test.each([1, 2, 3, 4])(
  'bots are never refused, and see the quest through (seed %i)',
  { timeout: 60_000 },
  (seed) => {
    const party = readyParty(corePack, 2 + (seed % 3));
    const bots = {
      overlord: seed % 2 ? 'normal' : 'random',
      heroes: party.map(({ hero }) => hero),
      peeking: false,
    };
    const setup = { scenario, pack: corePack, level: 1, options: DEFAULT_OPTIONS, party, bots };
    let { state } = dungeonGame.start(setup, seed);
    for (let step = 0; !state.result && state.round < 40; step++) {
      const seat = dungeonGame.botSeat(state);
      const command = dungeonGame.botCommand(dungeonGame.glance(state, seat), step);
      const outcome = dungeonGame.apply(state, seat, command);
      expect(outcome.refusal, command.type).toBeUndefined();
      state = outcome.state;
      expect(brokenInvariants(state)).toEqual([]);
    }
    expect(state.result?.winner).toBe('heroes');
    expect(state.buttons[0].pressedIn).not.toBeNull();
  },
);
