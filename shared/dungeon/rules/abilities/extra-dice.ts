import { areAdjacent } from '../../board/ground.ts';
import { blackDice } from '../../model/cards.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, Figure } from '../../model/state.ts';
import { bashingWith, roomForPowerDice } from '../attack/arm.ts';
import { oddsOf } from '../attack/odds.ts';
import { cellsOf, nameOf, standingFigures } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const withBlackDice = (dice: readonly DieId[], count: number): DieId[] => [
  ...dice,
  ...blackDice(Math.min(count, roomForPowerDice(dice))),
];

export const swarm: Ability = {
  addDice(dice, { state, owner }, [victim]) {
    const isBeside = (friend: Figure): boolean =>
      friend.id !== owner.id &&
      friend.side === owner.side &&
      victim !== undefined &&
      areAdjacent(state, cellsOf(state, friend), cellsOf(state, victim));
    return withBlackDice(dice, standingFigures(state).filter(isBeside).length);
  },
};

/** Dice are added while there is room, and then the weakest are upgraded. */
export const berserk: Ability = {
  addDice(dice, { owner, rank }) {
    if (owner.life === owner.maxLife) return [...dice];
    const pool = withBlackDice(dice, rank);
    for (let upgrades = rank - (pool.length - dice.length); upgrades > 0; upgrades--) {
      if (pool.includes('black')) pool[pool.indexOf('black')] = 'silver';
      else if (pool.includes('silver')) pool[pool.indexOf('silver')] = 'gold';
    }
    return pool;
  },
};

export const bash: Ability = {
  beforeRoll(step, underWay) {
    const { state } = step;
    const {
      attack,
      attacker,
      victims: [victim],
    } = underWay;
    if (!victim) return;
    const options = Array.from({ length: roomForPowerDice(attack.dice) + 1 }, (_, count) => {
      const dice = withBlackDice(attack.dice, count);
      const arm = count > 0 ? bashingWith(underWay.arm) : underWay.arm;
      return { count, dice, odds: oddsOf(state, attacker, { ...underWay, arm, dice }, victim) };
    });
    const choices = options
      .sort((a, b) => b.odds.wounds - a.odds.wounds)
      .map(
        ({ count, dice, odds }): Choice => ({
          label: message('choice.bash', { count }),
          detail: message('detail.meanWounds', { hit: odds.hit, wounds: odds.wounds }),
          icon: 'wood-club',
          effects: count > 0 ? [{ kind: 'attack.setDice', dice, bashing: true }] : [],
        }),
      );
    step.ask(
      {
        topic: 'bash',
        side: attacker.side,
        figureId: attacker.id,
        prompt: message('ask.bash', { who: nameOf(state, attacker) }),
      },
      choices,
    );
  },
};
