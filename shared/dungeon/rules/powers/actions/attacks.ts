import type { DieId } from '../../../model/content/vocabulary.ts';
import type { Effect } from '../../../model/effects.ts';
import type { RolledDie } from '../../../model/events.ts';
import { message } from '../../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../../model/state.ts';
import { armFor } from '../../attack/arm.ts';
import { type Aimed, possibleShots, strikeChoice, weighShots } from '../../attack/options.ts';
import { Reckoner } from '../../attack/reckoner.ts';
import { offerOneDie, rerollDice } from '../../attack/reroll.ts';
import { sensibleSpends, worthOf } from '../../attack/spends.ts';
import { attackUnderWay } from '../../attack/under-way.ts';
import { FACES_PER_DIE, layDice, rolledDice, totalsOf } from '../../dice.ts';
import { isOnBoard, nameOf } from '../../figures/stats.ts';
import type { Step } from '../../step.ts';
import { amountOf } from '../amounts.ts';
import type { ActionRules } from './rule.ts';
import { askOf } from './rule.ts';

/** An attacker may be answered with any weapon. An attack of one's own accord is in melee. */
function strikeShots(state: DungeonState, striker: Figure, victimId: string | null): Aimed[] {
  return possibleShots(state, striker).filter(({ shot, victim }) =>
    victimId === null ? shot.arm.type === 'melee' : victim.id === victimId,
  );
}

function shotsWith(state: DungeonState, striker: Figure, dice: DieId[]): Aimed[] {
  const choice = { weapon: null, dice };
  const arm = isOnBoard(striker) && armFor(state, striker, choice);
  return arm ? possibleShots(state, striker, [{ choice, arm }]) : [];
}

/** The enemy whose attack the figure is answering, if any. */
const assailantId = ({ attack }: DungeonState, striker: Figure): string | null =>
  attack && attack.attackerId !== striker.id ? attack.attackerId : null;

/** Turns each die but the red to the face that does most, one after the other. */
function setBestFaces(step: Step): void {
  const { state } = step;
  const underWay = attackUnderWay(state);
  if (!underWay || !state.lastRoll) return;
  const reckoner = new Reckoner(state, underWay.attacker, underWay);
  const worth = (dice: RolledDie[]): number => {
    const totals = totalsOf(state.setup.pack, dice);
    const [best] = sensibleSpends(reckoner, totals);
    // Between equal results, more damage and then more surges leave the most room for the next die.
    return (
      (best ? worthOf(best) : 0) +
      totals.damage / 100 +
      (totals.enhancements + totals.surges / 2) / 1000 -
      Number(totals.unseen)
    );
  };
  let { dice } = state.lastRoll;
  const into = [...dice.keys()].filter((index) => dice[index]?.die !== 'red');
  for (const index of into) {
    const die = dice[index]?.die ?? 'black';
    const turned = Array.from({ length: FACES_PER_DIE }, (_, face) => dice.with(index, { die, face }));
    dice = turned.reduce((best, other) => (worth(other) > worth(best) ? other : best), dice);
  }
  const set = into.flatMap((index) => dice[index] ?? []);
  layDice(
    step,
    { side: underWay.attacker.side, title: state.lastRoll.title, dice: set.map(({ die }) => die), into },
    set.map(({ face }) => face),
  );
}

export function offerStrike(step: Step, striker: Figure, victimId: string | null): void {
  const { state } = step;
  if (!isOnBoard(striker)) return;
  const choices = weighShots(state, strikeShots(state, striker, victimId)).map((option) =>
    strikeChoice(option, [{ kind: 'attack.begin', figureId: striker.id, choice: option.choice }]),
  );
  step.ask(
    {
      topic: 'strike',
      side: 'heroes',
      figureId: striker.id,
      prompt: message('ask.strike', { who: nameOf(state, striker) }),
    },
    choices,
  );
}

export const attackActions: ActionRules<'rollAgain' | 'strike' | 'strikeWith' | 'tokensOnHit' | 'bestFaces'> =
  {
    strike: {
      refuse: (_, figure, { state }) =>
        strikeShots(state, figure, assailantId(state, figure)).length > 0
          ? null
          : message('refuse.noMeleeTarget'),
      each(step, { after }, figure) {
        const { state } = step;
        const strike: Effect = {
          kind: 'feat.strike',
          figureId: figure.id,
          victimId: assailantId(state, figure),
        };
        const end = state.pending.findLastIndex(({ kind }) => kind === 'attack.end');
        if (after && end >= 0) state.pending.splice(end, 0, strike);
        else step.queue(strike);
      },
    },
    strikeWith: {
      refuse: ({ dice }, figure, { state }) =>
        shotsWith(state, figure, dice).length > 0 ? null : message('refuse.noMeleeTarget'),
      each(step, { dice }, figure) {
        const choices = weighShots(step.state, shotsWith(step.state, figure, dice)).map((option) =>
          strikeChoice(option, [{ kind: 'attack.begin', figureId: figure.id, choice: option.choice }]),
        );
        askOf(step, figure, 'strike', choices);
      },
    },
    rollAgain: {
      refuse({ one }, figure, { state: { attack } }) {
        const isRerolled = attack?.aimed || attack?.dodger || attack?.rerolled;
        return attack?.attackerId === figure.id && !(one && isRerolled) ? null : message('refuse.noChange');
      },
      each(step, { one }, figure) {
        if (step.state.attack?.attackerId !== figure.id) return;
        if (one) offerOneDie(step.state, figure);
        else rerollDice(step, figure.side, [...rolledDice(step.state).keys()]);
      },
    },
    tokensOnHit: {
      once({ state: { attack } }, { token, amount }, context) {
        if (attack) attack.tokens = { ...attack.tokens, [token]: Math.max(0, amountOf(amount, context)) };
      },
    },
    bestFaces: { once: setBestFaces },
  };
