import type { Message } from '../../../core/message.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import { explainRoll, rolledTotals, type Totals } from '../dice.ts';
import { featWindows } from '../feats/stake.ts';
import { cellsOf, isHero, nameOf } from '../figures/stats.ts';
import { addedTo } from '../powers/presence.ts';
import type { Step } from '../step.ts';
import { type Harm, isPraying, type Purchases, Reckoner, type Reckoning } from './reckoner.ts';
import { listAbilities } from './spending.ts';
import type { UnderWay } from './under-way.ts';

const SURGES_PER_THREAT = 2;

/** V2.2 */
function gainThreat(step: Step, { attacker, arm }: UnderWay, surges: number): void {
  const threat = isPraying(step.state, attacker, arm) ? surges : Math.floor(surges / SURGES_PER_THREAT);
  if (threat === 0) return;
  step.state.threat += threat;
  explainRoll(step, message('log.surgeThreat', { surges, threat }));
}

function explainHarm(step: Step, { attacker }: UnderWay, totals: Totals, harm: Harm): void {
  const { victim, damage, spare, armour, pierce, pastArmour, wounds } = harm;
  const bonus = damage - totals.damage - spare;
  const who = nameOf(step.state, victim);
  explainRoll(
    step,
    message('log.damageSum', { who, rolled: totals.damage, spare, bonus, armour, pierce, pastArmour }),
  );
  if (isHero(victim) && !isHero(attacker) && pastArmour > 0) {
    explainRoll(
      step,
      message(step.state.options.easySteps ? 'log.easySteps' : 'log.steps', { pastArmour, wounds }),
    );
  }
}

function whyItFails({ failure, range, toll }: Reckoning, needed: number): Message {
  if (failure === 'range') return message('log.outOfRange', { range, needed });
  if (failure === 'fear') return message('log.feared', { toll });
  return message(failure === 'blank' ? 'log.bashMisses' : 'log.miss');
}

export function resolveAttack(step: Step, underWay: UnderWay, purchases: Purchases): void {
  const { state } = step;
  const { attack, attacker, victims, range: needed } = underWay;
  const totals = rolledTotals(state);
  const reckoner = new Reckoner(state, attacker, underWay);
  const reckoning = reckoner.reckon(totals, purchases);
  const bought = reckoner.bought(purchases);

  if (reckoning.failure) {
    explainRoll(step, whyItFails(reckoning, needed));
  } else {
    if (reckoning.toll > 0) explainRoll(step, message('log.fearPaid', { toll: reckoning.toll }));
    if (bought.size > 0) explainRoll(step, message('log.surgesBuy', { what: listAbilities(bought) }));
    if (needed > 0) explainRoll(step, message('log.inRange', { range: reckoning.range, needed }));
  }
  for (const victim of reckoning.unseen)
    explainRoll(step, message('log.unseen', { who: nameOf(state, victim) }));
  const missed = reckoning.failure ? victims : reckoning.unseen;
  if (missed.length > 0)
    step.show({ kind: 'miss', cells: missed.flatMap((victim) => cellsOf(state, victim)) });

  const abilities = reckoner.abilitiesWith(purchases);
  const rankOf = (id: AbilityId): number => (underWay.arm.ranks.get(id) ?? 0) + (bought.get(id) ?? 0);
  const [extraToken, shove, drained] = [rankOf('extraToken'), rankOf('shove'), rankOf('threatDrain')];
  const lengthened = { ...(extraToken > 0 && { extraToken }), ...(shove > 0 && { shove }) };
  if (drained > 0 && !reckoning.failure) {
    state.threat = Math.max(0, state.threat - drained);
    step.log('log.threatNow', { threat: state.threat });
  }
  for (const harm of reckoning.harms) {
    explainHarm(step, underWay, totals, harm);
    const { victim, damage, pastArmour } = harm;
    const wounds = Math.max(0, harm.wounds + (damage > 0 ? addedTo(state, victim, 'extraWounds') : 0));
    const blow = {
      attackerId: attacker.id,
      damage,
      pastArmour,
      wounds,
      abilities,
      tokens: attack.tokens,
      ...lengthened,
    };
    const unless: Effect[] = [{ kind: 'blow.offerPotion', figureId: victim.id, blow }];
    const mayReact = isHero(victim) && !isHero(attacker) && wounds > 0;
    step.queue(...featWindows(mayReact ? [victim] : [], 'hit', { unless, instead: [] }));
  }
  if (!isHero(attacker)) gainThreat(step, underWay, reckoning.surgesLeft);
}
