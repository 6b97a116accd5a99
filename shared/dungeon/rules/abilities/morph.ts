import type { DieId } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice } from '../../model/state.ts';
import { oddsOf } from '../attack/odds.ts';
import { listDice } from '../dice.ts';
import { isHero, nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const COLOURS: readonly DieId[] = ['green', 'yellow', 'red', 'blue', 'white'];

/** Each way to take that many dice from these colours. */
function handfuls(count: number, colours: readonly DieId[]): DieId[][] {
  if (count === 0) return [[]];
  return colours.flatMap((colour, index) =>
    handfuls(count - 1, colours.slice(index)).map((rest) => [colour, ...rest]),
  );
}

/** The first die comes with the type of attack that the command names. The overlord picks the others here. */
export const morph: Ability = {
  beforeRoll(step, underWay, rank) {
    const { state } = step;
    const {
      attack,
      attacker,
      victims: [victim],
    } = underWay;
    if (!victim || isHero(attacker)) return;
    const choices = handfuls(rank - 1, COLOURS)
      .map((picked) => {
        const dice = attack.dice.toSpliced(1, picked.length, ...picked);
        return { picked, dice, odds: oddsOf(state, attacker, { ...underWay, dice }, victim) };
      })
      .sort((a, b) => b.odds.wounds - a.odds.wounds)
      .map(
        ({ picked, dice, odds }): Choice => ({
          label: message('choice.named', { name: listDice(picked) }),
          detail: message('detail.meanWounds', { hit: odds.hit, wounds: odds.wounds }),
          icon: 'rolling-dices',
          effects: [{ kind: 'attack.setDice', dice }],
        }),
      );
    step.ask(
      {
        topic: 'morph',
        side: attacker.side,
        figureId: attacker.id,
        prompt: message('ask.morph', { who: nameOf(state, attacker) }),
      },
      choices,
    );
  },
};
