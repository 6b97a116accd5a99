import { chancesOf, type Odds, oddsIn } from '../../board/odds.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { afterDaze, gatheredDice } from './pool.ts';
import { type Laid, Reckoner } from './reckoner.ts';

export type { Odds };

/** The exact odds against one victim, with surges spent for the most wounds. `dice` stand in for the arm's own. */
export function oddsOf(
  state: DungeonState,
  attacker: Figure,
  shot: Laid & { dice?: DieId[] },
  victim: Figure,
): Odds {
  const { arm, range } = shot;
  const gathered = shot.dice ?? gatheredDice(state, attacker, arm, shot.victims);
  const reckoner = new Reckoner(state, attacker, { arm, range, victims: [] });
  const { bonus, defence, lethal } = reckoner.targetOf(victim);
  const { terms } = reckoner;
  const chances = chancesOf(state.setup.pack.dice, afterDaze(attacker, gathered, range > 0), {
    ...terms,
    bonus: { ...terms.bonus, damage: bonus.damage, pierce: bonus.pierce },
  });
  return oddsIn(chances.against(defence)(range), lethal);
}
