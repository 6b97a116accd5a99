import type { RollRequest } from '../../model/effects.ts';
import type { DungeonState } from '../../model/state.ts';
import { faceOf, layDice } from '../dice.ts';
import { figureById, heroById } from '../figures/stats.ts';
import { kitOf } from '../powers/kit.ts';
import type { Step } from '../step.ts';

/** A face for each die, or null for one that was not entered. */
type Entry = readonly (number | null)[];

/** The dice that are asked for are the attack's own, and not those of a card or a ward. */
export function isAttackRoll({ pending }: DungeonState): boolean {
  const next = pending.at(-1)?.kind;
  return next === 'attack.offerReroll' || next === 'attack.offerSpend';
}

/** One of its powers could take an X away. */
function hasSecondChance(state: DungeonState, attackerId: string): boolean {
  const attacker = figureById(state, attackerId);
  const clauses = attacker ? kitOf(state, attacker).powers.flatMap(({ power }) => power.clauses ?? []) : [];
  return clauses.some(({ does }) => does.some(({ kind }) => kind === 'reroll' || kind === 'rollAgain'));
}

/** Which of the other physical dice still count once one shows an X. A monster's surges give threat (V2.2). */
export function neededAfterMiss(state: DungeonState): 'all' | 'surges' | 'none' {
  const { attack, pending } = state;
  if (!attack || !isAttackRoll(state)) return 'all';
  const mayRollAgain = attack.aimed && !attack.dodger && pending.at(-1)?.kind === 'attack.offerReroll';
  if (mayRollAgain || hasSecondChance(state, attack.attackerId)) return 'all';
  return heroById(state, attack.attackerId) ? 'none' : 'surges';
}

export function isEnoughEntered(state: DungeonState, { dice }: RollRequest, entry: Entry): boolean {
  if (entry.length !== dice.length) return false;
  const showsX = dice.some((die, index) => {
    const face = entry[index] ?? null;
    return face !== null && die !== 'stealth' && faceOf(state.setup.pack, { die, face }).miss;
  });
  return !entry.includes(null) || (showsX && neededAfterMiss(state) !== 'all');
}

/** A die that was not entered leaves the table, so that no face is made up for it. */
export function layEntered(step: Step, request: RollRequest, entry: Entry): void {
  const { lastRoll } = step.state;
  const isEntered = (_: unknown, index: number): boolean => entry[index] !== null;
  const gone = request.into?.filter((position, index) => !isEntered(position, index)) ?? [];
  if (lastRoll)
    step.state.lastRoll = {
      ...lastRoll,
      dice: lastRoll.dice.filter((_, position) => !gone.includes(position)),
    };
  const closedUp = (position: number): number => position - gone.filter((other) => other < position).length;
  const into = request.into?.filter(isEntered).map(closedUp) ?? null;
  const faces = entry.filter((face) => face !== null);
  layDice(step, { ...request, dice: request.dice.filter(isEntered), into }, faces);
}
