import { figureById, isStanding } from '../figures/stats.ts';
import type { Attack, DungeonState, Figure } from '../state.ts';
import { type Arm, armOf } from './arm.ts';

export interface UnderWay {
  attack: Attack;
  attacker: Figure;
  arm: Arm;
  victims: Figure[];
  range: number;
}

/** The attack in progress. It is null if the referee has taken its attacker off the board. */
export function attackUnderWay(state: DungeonState): UnderWay | null {
  const { attack } = state;
  const attacker = figureById(state, attack?.attackerId);
  if (!attack || !attacker) return null;
  const victims = attack.victims.flatMap((id) => figureById(state, id) ?? []).filter(isStanding);
  return { attack, attacker, arm: armOf(state, attacker, attack.weapon), victims, range: attack.range };
}
