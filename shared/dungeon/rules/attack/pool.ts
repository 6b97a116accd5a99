import type { DieId } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Figure } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { listDice } from '../dice.ts';
import { nameOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import { addedBy } from '../powers/lasting.ts';
import type { Step } from '../step.ts';
import { type Arm, withBlackDice } from './arm.ts';
import { attackChanges } from './bonus.ts';
import type { UnderWay } from './under-way.ts';

/** The dice that a Daze token may take away, the least missed first. */
const droppable = (needsRange: boolean): DieId[] =>
  needsRange ? ['black', 'yellow', 'green'] : ['yellow', 'black', 'green'];

const without = (dice: readonly DieId[], die: DieId): DieId[] => dice.toSpliced(dice.lastIndexOf(die), 1);

/** Dice are added while there is room, and then the weakest are upgraded. */
function withSteps(dice: readonly DieId[], steps: number): DieId[] {
  const pool = withBlackDice(dice, steps);
  for (let upgrades = steps - (pool.length - dice.length); upgrades > 0; upgrades--) {
    if (pool.includes('black')) pool[pool.indexOf('black')] = 'silver';
    else if (pool.includes('silver')) pool[pool.indexOf('silver')] = 'gold';
  }
  return pool;
}

/** The arm's dice, and those that abilities and powers add. */
export function gatheredDice(
  state: DungeonState,
  owner: Figure,
  arm: Arm,
  victims: readonly Figure[],
): DieId[] {
  const engagement = { attacker: owner, type: arm.type, weapon: arm.id, victim: victims[0] ?? null };
  const changes = attackChanges(state, arm.ranks, engagement);
  return withSteps(withBlackDice(arm.dice, addedBy(changes, 'powerDice')), addedBy(changes, 'diceSteps'));
}

export function withStealth(
  state: DungeonState,
  dice: readonly DieId[],
  victims: readonly Figure[],
): DieId[] {
  return victims.some((victim) => hasTrait(state, victim, 'stealthy')) ? [...dice, 'stealth'] : [...dice];
}

/** What is left once each Daze token has taken the die that is least missed. */
export function afterDaze(attacker: Figure, dice: DieId[], needsRange: boolean): DieId[] {
  let left = dice;
  for (let tokens = tokenCount(attacker, 'daze'); tokens > 0; tokens--) {
    const die = droppable(needsRange).find((colour) => left.includes(colour));
    if (die) left = without(left, die);
  }
  return left;
}

/** Asks all that must be settled before the roll. */
export function gatherDice(step: Step, { attacker, arm, victims }: UnderWay): void {
  step.react('beforeRoll', attacker, { other: victims[0], abilities: [...arm.ranks.keys()] });
  step.queue({ kind: 'attack.offerDaze', tokens: tokenCount(attacker, 'daze') });
}

export function offerDaze(step: Step, { attack, attacker }: UnderWay, tokens: number): void {
  if (tokens === 0) return;
  const colours = droppable(attack.range > 0);
  const present = colours.filter((colour) => attack.dice.includes(colour));
  const losesAll = attack.dice.filter((die) => colours.includes(die)).length <= tokens;
  const choices = (losesAll ? present.slice(0, 1) : present).map(
    (die): Choice => ({
      label: message('choice.dropDie', { die: listDice([die]) }),
      icon: 'rolling-dices',
      effects: [
        { kind: 'attack.setDice', dice: without(attack.dice, die) },
        { kind: 'attack.offerDaze', tokens: tokens - 1 },
      ],
    }),
  );
  const prompt = message('ask.daze', { who: nameOf(step.state, attacker) });
  step.ask({ topic: 'daze', side: attacker.side, figureId: attacker.id, prompt }, choices);
}
