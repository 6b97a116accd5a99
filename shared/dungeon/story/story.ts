import { type GameStory, pointsOf, roundAt, roundsOf } from '../../core/game-story.ts';
import { isSameText, type LocalText, type Phrase } from '../../core/text.ts';
import type { DungeonState } from '../model/state.ts';
import { SIDES, type Side } from '../model/vocabulary.ts';
import { cardOf } from '../rules/figures/stats.ts';
import { attacksIn, type PastAttack, type Played } from './attacks.ts';
import { watchedView } from './eyes.ts';
import { luckOf } from './luck.ts';
import { turningPoints } from './turning-points.ts';
import { told } from './words.ts';

type Lines = GameStory['sections'][number]['lines'];

const OVERLORD = { icon: 'crowned-skull', colour: '#b878e8' };
/** With fewer rolls, the normal approximation would be a guess. */
const FEWEST_TO_JUDGE = 8;

function bestBlow(attacks: readonly PastAttack[], side: Side, rounds: GameStory['rounds']): Lines {
  const [best] = attacks
    .filter((attack) => attack.side === side)
    .flatMap(({ who, step, wounds }) => wounds.map(({ whom, amount }) => ({ who, whom, amount, step })))
    .sort((a, b) => b.amount - a.amount);
  if (!best) return [];
  return [{ step: best.step, round: roundAt({ rounds }, best.step - 1), text: told('blow', best) }];
}

function luckLine({ setup }: DungeonState, attacks: readonly PastAttack[], side: Side): Lines {
  const rolls = attacks
    .filter((attack) => attack.side === side && attack.dice.length > 0)
    .map(({ dice }) => dice);
  if (rolls.length === 0) return [];
  const luck = luckOf(setup.pack.dice, rolls);
  const expected = {
    expectedMisses: Math.round(luck.expectedMisses * 10) / 10,
    expectedMarks: Math.round(luck.expectedMarks),
  };
  const share = Math.min(0.99, Math.max(0.01, luck.luckierThan));
  const verdict = rolls.length < FEWEST_TO_JUDGE ? 'none' : share >= 0.5 ? 'lucky' : 'unlucky';
  return [
    { text: told('luck', { ...luck, ...expected, side, verdict, share: share >= 0.5 ? share : 1 - share }) },
  ];
}

/** Told only once the game is over. */
function missedIn(state: DungeonState): Lines {
  const { map, figures } = watchedView(state, true);
  const hidden = <Thing extends { hidden: boolean }>(things: readonly Thing[]): Thing[] =>
    things.filter((thing) => thing.hidden);
  const counts = {
    missedChests: map.treasure.filter(({ kind }) => kind === 'chest').length,
    missedGold: map.treasure.filter(({ kind }) => kind === 'gold').length,
    missedDoors: hidden(map.doors).filter(({ kind }) => kind === 'secret').length,
    missedTraps: hidden(map.traps).length,
    missedMonsters: hidden(figures).length,
  };
  const items = map.treasure.filter(({ kind }) => kind === 'item').map(({ name }) => name);
  const lines: Phrase[] = [
    ...hidden(map.tiles).map(({ name }) => told('missedRoom', { name })),
    ...items.flatMap((name, index) => {
      const isAlike = (other: LocalText): boolean => isSameText(name, other);
      return items.findIndex(isAlike) === index
        ? told('missedItem', { name, count: items.filter(isAlike).length })
        : [];
    }),
    ...(Object.keys(counts) as (keyof typeof counts)[]).flatMap((key) =>
      counts[key] > 0 ? told(key, { count: counts[key] }) : [],
    ),
  ];
  return (lines.length > 0 ? lines : [told('missedNothing')]).map((text) => ({ text }));
}

function tallies(steps: Played, last: DungeonState): GameStory['tallies'] {
  const events = steps.flatMap((step) => step.events);
  const count = (key: string): number => events.filter((event) => event.key === key).length;
  const heroes = last.heroes.map(({ id, record }) => {
    const { name, icon, colour } = cardOf(last, id);
    const rows = (['kills', 'woundsDealt', 'woundsTaken'] as const).map((key) => ({
      label: told(key),
      value: record[key],
    }));
    return { name, icon, colour, rows };
  });
  const rows = [
    {
      label: told('woundsDealt'),
      value: last.heroes.reduce((sum, { record }) => sum + record.woundsTaken, 0),
    },
    { label: told('heroesFelled'), value: count('log.falls') },
    { label: told('trapsSprung'), value: events.filter(({ cue }) => cue?.kind === 'trap').length },
    { label: told('wanderers'), value: count('log.wanderer') },
    { label: told('monstersLost'), value: count('log.slain') },
  ];
  return [...heroes, { name: told('overlord'), ...OVERLORD, rows }];
}

/** `last` is the state of the last of `steps`. */
export function dungeonStory(steps: Played, last: DungeonState): GameStory {
  const { result, round, setup } = last;
  const attacks = attacksIn(steps);
  const rounds = roundsOf(steps);
  const life = last.heroes.map(({ id }) => {
    const { name, colour } = cardOf(last, id);
    return {
      name,
      colour,
      points: pointsOf(steps, ({ heroes }) => heroes.find((hero) => hero.id === id)?.life),
    };
  });
  const threat = {
    name: told('threat'),
    colour: OVERLORD.colour,
    points: pointsOf(steps, (state) => state.threat),
  };
  const sections = [
    { title: told('turningPoints'), lines: turningPoints(steps) },
    { title: told('bestBlows'), lines: SIDES.flatMap((side) => bestBlow(attacks, side, rounds)) },
    { title: told('dice'), lines: SIDES.flatMap((side) => luckLine(last, attacks, side)) },
    { title: told('missed'), lines: result ? missedIn(last) : [] },
  ];
  return {
    title: setup.scenario.title,
    outcome: told('outcome', { winner: result?.winner ?? 'none', round }),
    lastStep: steps.length - 1,
    rounds,
    charts: [
      { title: told('lifeChart'), series: life },
      { title: told('threatChart'), series: [threat] },
    ],
    sections: sections.filter(({ lines }) => lines.length > 0),
    tallies: tallies(steps, last),
  };
}
