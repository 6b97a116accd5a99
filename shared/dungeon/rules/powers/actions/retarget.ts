import { message } from '../../../model/messages/index.ts';
import type { Choice, DungeonState } from '../../../model/state.ts';
import { hasTrait } from '../../abilities/held.ts';
import { type Aimed, singleShots } from '../../attack/options.ts';
import { Reckoner } from '../../attack/reckoner.ts';
import { type Spend, sensibleSpends, worthOf } from '../../attack/spends.ts';
import { attackUnderWay } from '../../attack/under-way.ts';
import { lookoutOf } from '../../board.ts';
import { rolledDice, rolledTotals } from '../../dice.ts';
import { cellsOf, iconOf, nameOf } from '../../figures/stats.ts';
import { type ActionRules, askOf, resuming } from './rule.ts';

/** The other enemies that the dice on the table would wound, the best first. */
function otherTargets(state: DungeonState): { aimed: Aimed; spend: Spend }[] {
  const underWay = attackUnderWay(state);
  if (!underWay || underWay.attack.area !== null) return [];
  const { attack, attacker, arm } = underWay;
  const lookout = lookoutOf(state, attacker, attack.aimed ? 'aimedAttack' : 'attack');
  return singleShots(state, attacker, { choice: { weapon: null }, arm }, lookout)
    .filter(({ shot, victim }) => !shot.refusal && !attack.victims.includes(victim.id))
    .flatMap((aimed) => {
      const [spend] = sensibleSpends(new Reckoner(state, attacker, aimed.shot), rolledTotals(state));
      return spend && spend.gain > 0 ? { aimed, spend } : [];
    })
    .sort((a, b) => worthOf(b.spend) - worthOf(a.spend));
}

export function bestOtherTarget(state: DungeonState): number {
  const [best] = otherTargets(state);
  return best ? worthOf(best.spend) : 0;
}

export const retargetActions: ActionRules<'retarget'> = {
  retarget: {
    refuse: (_, figure, { state }) =>
      state.attack?.attackerId === figure.id && otherTargets(state).length > 0
        ? null
        : message('refuse.noTarget'),
    each(step, action, figure) {
      const { state } = step;
      const choices = otherTargets(state).map(
        ({ aimed: { victim }, spend }): Choice => ({
          label: message('choice.named', { name: nameOf(state, victim) }),
          detail: message('choice.strike', { wounds: spend.gain, kills: spend.kills }),
          icon: iconOf(state, victim),
          cells: cellsOf(state, victim),
          figureId: victim.id,
          effects: resuming(action, figure, { id: victim.id }),
        }),
      );
      askOf(step, figure, 'retarget', choices);
    },
    resume(step, _, figure, { id }) {
      const { state } = step;
      const { attack, lastRoll } = state;
      const aimed = otherTargets(state).find((other) => other.aimed.victim.id === id)?.aimed;
      if (!attack || !lastRoll || !aimed) return;
      const { victim, choice, shot } = aimed;
      Object.assign(attack, { victims: [victim.id], target: choice.target, range: shot.range });
      const cue = {
        figureId: figure.id,
        type: shot.arm.type,
        from: figure.place.cell,
        to: choice.target,
        area: [],
      };
      step.log(
        'log.attacks',
        { who: nameOf(state, figure), target: nameOf(state, victim) },
        { kind: 'attack', ...cue },
      );
      if (!hasTrait(state, victim, 'stealthy') || rolledDice(state).some(({ die }) => die === 'stealth'))
        return;
      step.queue({
        kind: 'roll',
        request: {
          side: figure.side,
          title: lastRoll.title,
          dice: ['stealth'],
          into: [lastRoll.dice.length],
        },
      });
    },
  },
};
