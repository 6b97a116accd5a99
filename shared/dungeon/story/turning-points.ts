import { type Moment, roundsOf } from '../../core/game-story.ts';
import type { DungeonState } from '../model/state.ts';
import { nameOf } from '../rules/figures/stats.ts';
import type { Played } from './attacks.ts';
import { told } from './words.ts';

const MOST_TOLD = 12;
/** A round counts as the party's worst only if it cost at least this share of their full life. */
const HARD_ROUND = 0.2;

/** When there are too many, those of least weight are left out. */
type Weighed = Moment & { weight: number };

function* pointsAt(steps: Played, step: number): Generator<Pick<Weighed, 'text' | 'weight'>> {
  const { state, events = [] } = steps[step] ?? {};
  const before = steps[step - 1]?.state;
  if (!state || !before) return;
  for (const boss of state.monsters.filter((monster) => monster.boss !== null)) {
    const isKnown = steps
      .slice(0, step)
      .findLast((each) => each.state.monsters.some(({ id }) => id === boss.id));
    if (!isKnown) yield { text: told('bossAppears', { who: nameOf(state, boss) }), weight: 3 };
  }
  for (const id of state.slainBosses.slice(before.slainBosses.length)) {
    yield { text: told('bossSlain', { who: state.setup.scenario.bosses[id]?.name ?? '' }), weight: 5 };
  }
  for (const { key, params } of events) {
    if (key === 'log.falls') yield { text: told('falls', params), weight: 4 };
    if (key === 'log.revives') yield { text: told('revives', params), weight: 2 };
    if (key === 'log.objectiveMet') yield { text: told('objectiveMet', params), weight: 5 };
    if (key === 'log.chest') yield { text: told('chest', params), weight: 1 };
  }
}

const woundsTaken = ({ heroes }: DungeonState): number =>
  heroes.reduce((total, { record }) => total + record.woundsTaken, 0);

function worstRound(steps: Played): Weighed[] {
  const rounds = roundsOf(steps).flatMap(({ round, step }, index, all) => {
    const [first, last] = [steps[step]?.state, (steps[all[index + 1]?.step ?? -1] ?? steps.at(-1))?.state];
    if (!first || !last) return [];
    const fullLife = first.heroes.reduce((total, { maxLife }) => total + maxLife, 0);
    const wounds = woundsTaken(last) - woundsTaken(first);
    return wounds >= fullLife * HARD_ROUND ? { round, step, wounds } : [];
  });
  const [worst] = rounds.sort((a, b) => b.wounds - a.wounds);
  return worst ? [{ step: worst.step, round: worst.round, text: told('worstRound', worst), weight: 4 }] : [];
}

export function turningPoints(steps: Played): Moment[] {
  const points = steps.flatMap((_, step) => {
    // A step may run on into the next round, but what it tells of happened in the one that it began in.
    const round = Math.max(1, steps[step - 1]?.state.round ?? 1);
    return [...pointsAt(steps, step)].map((point) => ({ ...point, step, round }));
  });
  return [...points, ...worstRound(steps)]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TOLD)
    .sort((a, b) => a.step - b.step)
    .map(({ weight: _weight, ...moment }) => moment);
}
