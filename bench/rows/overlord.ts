import { PAUSE_MS } from '../../main/session/bots.ts';
import { botSetup, playDungeon } from '../../main/simulate/dungeon.ts';
import escrow from '../../maps/campaign-1.scenario.json' with { type: 'json' };
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { scenarioSchema } from '../../shared/dungeon/model/scenario/schema.ts';
import { accepted } from '../games.ts';
import { loadRelease } from '../release.ts';
import { atMostTimesPeer, check, type Measurement, type Row, timesAsFast } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

const TEXT = { en: 'A hall' };
const GAMES = { rounds: 9, inRound: 5 };
const KINDS = ['beastman', 'skeleton', 'baneSpider', 'sorcerer', 'hellHound', 'ferrox', 'razorwing', 'ogre'];

/** The first turn of a fight, in which nothing has been worked out yet. */
async function measureThinking(): Promise<Measurement> {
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

/** Each version plays the same map with the same party. Every round takes new seeds, so that nothing is remembered. */
async function measureGames(): Promise<Measurement> {
  const release = await loadRelease();
  const trial = { level: 1, heroes: corePack.readyParty.slice(0, 4), overlord: 'normal' } as const;
  const ours = { ...trial, scenario: scenarioSchema.parse(escrow), pack: corePack };
  const theirs = { ...trial, scenario: release.readScenario(escrow), pack: release.corePack };
  const rounds = { ours: 0, peer: 0 };
  const lane = (name: keyof typeof rounds, play: (seed: number) => { rounds: number }): (() => number) => {
    let seed = 0;
    const playSome = (): void => {
      for (let game = 0; game < GAMES.inRound; game++) rounds[name] += play(++seed).rounds;
    };
    return () => millisecondsOf(playSome) / GAMES.inRound;
  };
  const times = race(GAMES.rounds, {
    ours: lane('ours', (seed) => playDungeon(ours, seed)),
    peer: lane('peer', (seed) => release.playDungeon(theirs, seed)),
  });
  const games = GAMES.rounds * GAMES.inRound;
  const notes = { 'mean rounds': rounds.ours / games, 'the peer’s': rounds.peer / games };
  return { ...times, notes: { ratio: times.ours / times.peer, ...notes } };
}

export const rows: Row[] = [
  {
    name: 'overlord: Hard’s thinking for eight monsters, against the pauses between their moves at the usual pace',
    unit: 'ms',
    target: timesAsFast(1),
    measure: measureThinking,
  },
  {
    name: 'overlord: a bot game against Normal, beside one of version 0.1.0',
    unit: 'ms',
    target: atMostTimesPeer(2),
    measure: measureGames,
  },
];
