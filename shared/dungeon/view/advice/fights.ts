import type { Message } from '../../../core/message.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState } from '../../model/state.ts';
import { attackUnderWay } from '../../rules/attack/under-way.ts';
import { armourOf } from '../../rules/figures/armour-and-speed.ts';
import { nameOf } from '../../rules/figures/stats.ts';
import type { Fate, Forecast } from '../../rules/questions/forecast.ts';

/** Neither 0% nor 100% is ever said of what is not certain. */
const toPercent = (chance: number): number =>
  chance === 0 || chance === 1 ? chance : Math.min(0.99, Math.max(0.01, Math.round(chance * 100) / 100));

function sayFate(state: DungeonState, fate: Fate, isNamed: boolean): Message {
  const { figure, loss, leastLife, mostLife, falls } = fate;
  const about = { who: nameOf(state, figure), named: String(isNamed), side: figure.side };
  if (loss === 0) return message('advice.unharmed', about);
  if (mostLife === 0) return message('advice.falls', about);
  if (leastLife === mostLife) return message('advice.leaves', { ...about, life: leastLife });
  const wounds = Math.max(0.1, Math.round(loss * 10) / 10);
  return message(falls > 0 ? 'advice.mayFall' : 'advice.expect', {
    ...about,
    wounds,
    chance: toPercent(falls),
  });
}

export function sayForecast(state: DungeonState, forecast: Forecast | null): Message[] {
  const fates = forecast?.fates ?? [];
  return fates.map((fate) => sayFate(state, fate, fates.length > 1));
}

/** Who strikes whom, and what each victim has left. */
export function attackStakes(state: DungeonState): Message[] {
  const underWay = attackUnderWay(state);
  if (!underWay) return [];
  return underWay.victims.map((victim, index) =>
    message(index === 0 ? 'advice.target' : 'advice.life', {
      attacker: nameOf(state, underWay.attacker),
      who: nameOf(state, victim),
      life: victim.life,
      armour: armourOf(state, victim),
    }),
  );
}

const MOST_DICE_COMBINED = 4;

/** The sets of dice whose re-roll is worked out: all of them, or with many dice the likeliest. */
export function rerollSets(
  allowed: readonly number[],
  suggested: readonly number[],
  limit: number,
): number[][] {
  const everySet = (): number[][] =>
    allowed.reduce<number[][]>((sets, die) => sets.flatMap((set) => [set, [...set, die]]), [[]]);
  const sets =
    allowed.length <= MOST_DICE_COMBINED
      ? everySet()
      : [[], ...allowed.map((die) => [die]), ...(suggested.length > 1 ? [[...suggested]] : [])];
  return sets.filter(({ length }) => length <= limit).map((set) => set.toSorted((a, b) => a - b));
}
