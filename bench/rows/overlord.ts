import { PAUSE_MS } from '../../main/session/bots.ts';
import { botSetup } from '../../main/simulate/dungeon.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { scenarioSchema } from '../../shared/dungeon/model/scenario/schema.ts';
import { accepted } from '../games.ts';
import { check, type Measurement, type Row, timesAsFast } from '../row.ts';

const TEXT = { en: 'A hall' };
const KINDS = ['beastman', 'skeleton', 'baneSpider', 'sorcerer', 'hellHound', 'ferrox', 'razorwing', 'ogre'];

/** The first turn of a fight, in which nothing has been worked out yet. */
async function measure(): Promise<Measurement> {
  const scenario = scenarioSchema.parse({
    formatVersion: 1,
    id: 'hall',
    version: '1',
    title: TEXT,
    author: 'Oubliette',
    licence: 'MIT',
    levels: { min: 1, max: 1 },
    summary: TEXT,
    story: { intro: TEXT, victory: TEXT, defeat: TEXT },
    feats: false,
    objectives: [{ text: TEXT, goal: { kind: 'counter', counter: 'never' } }],
    tiles: { a: { name: TEXT } },
    floor: new Array(12).fill('a'.repeat(14)),
    start: [4, 5, 6, 7].map((y) => [1, y]),
    monsters: KINDS.map((kind, index) => ({ kind, at: [5 + 3 * (index % 2), 3 * Math.floor(index / 2)] })),
  });
  const setup = botSetup({ scenario, pack: corePack, level: 1, heroes: 4, overlord: 'hard' }, 1);
  let { state } = accepted(dungeonGame.start(setup, 1));
  // The heroes pass.
  while (state.phase === 'heroes') {
    const figureId = state.heroes.find(({ done }) => !done)?.id ?? '';
    const next: Command = state.turn ? { type: 'endTurn' } : { type: 'activate', figureId };
    const command: Command = state.question ? { type: 'choose', choice: 0 } : next;
    state = accepted(dungeonGame.apply(state, 'heroes', command)).state;
  }
  let [thinking, pauses, attacks] = [0, 0, 0];
  for (let step = 0; state.phase === 'overlord' && !state.result; step++) {
    const seat = dungeonGame.botSeat(state) ?? 'overlord';
    const started = performance.now();
    const command = dungeonGame.botCommand((dungeonGame.glance ?? dungeonGame.view)(state, seat), step);
    const elapsed = performance.now() - started;
    const outcome = accepted(dungeonGame.apply(state, seat, command));
    state = outcome.state;
    if (seat !== 'overlord') continue;
    thinking += elapsed;
    pauses += PAUSE_MS.normal / (outcome.events.length > 0 ? 1 : 3);
    attacks += Number(command.type === 'attack');
  }
  check(attacks >= KINDS.length / 2, `Only ${attacks} monsters attacked.`);
  return { ours: thinking, peer: pauses, notes: { attacks } };
}

export const rows: Row[] = [
  {
    name: 'overlord: Hard’s thinking for eight monsters, against the pauses between their moves at the usual pace',
    unit: 'ms',
    target: timesAsFast(1),
    measure,
  },
];
