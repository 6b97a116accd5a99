import { message } from '../../model/messages/index.ts';
import type { Choice } from '../../model/state.ts';
import { bashingWith, roomForPowerDice, withBlackDice } from '../attack/arm.ts';
import { oddsOf } from '../attack/odds.ts';
import { nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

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
