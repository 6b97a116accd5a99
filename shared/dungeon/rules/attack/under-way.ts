import type { Attack, DungeonState, Figure } from '../../model/state.ts';
import { figureById, isStanding } from '../figures/stats.ts';
import { type Arm, armOf, bashingWith } from './arm.ts';

export interface UnderWay {
  attack: Attack;
  attacker: Figure;
  arm: Arm;
  victims: Figure[];
  range: number;
  aim: Pick<Attack, 'target' | 'area'>;
}

/** The attack in progress. It is null if its attacker has been struck down, or taken off the board. */
export function attackUnderWay(state: DungeonState): UnderWay | null {
  const { attack } = state;
  const attacker = figureById(state, attack?.attackerId);
  if (!attack || !attacker || !isStanding(attacker)) return null;
  const victims = attack.victims
    .map((id) => figureById(state, id))
    .filter((victim): victim is Figure => victim !== undefined && isStanding(victim));
  const arm = armOf(state, attacker, attack.weapon);
  return {
    attack,
    attacker,
    arm: attack.bashing ? bashingWith(arm) : arm,
    victims,
    range: attack.range,
    aim: attack,
  };
}
