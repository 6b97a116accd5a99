import { explainRoll, rolledTotals, type Totals } from '../dice.ts';
import { cellsOf, isHero, nameOf } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { Step } from '../step.ts';
import { type Harm, type Purchases, Reckoner, type Reckoning } from './reckoner.ts';
import { listAbilities } from './spending.ts';
import type { UnderWay } from './under-way.ts';

const SURGES_PER_THREAT = 2;

/** V2.2 */
function gainThreat(step: Step, surges: number): void {
  const threat = Math.floor(surges / SURGES_PER_THREAT);
  if (threat === 0) return;
  step.state.threat += threat;
  explainRoll(step, message('log.surgeThreat', { surges, threat }));
}

function explainHarm(
  step: Step,
  { attacker }: UnderWay,
  totals: Totals,
  { spare }: Reckoning,
  harm: Harm,
): void {
  const { victim, damage, armour, pierce, pastArmour, wounds } = harm;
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

export function resolveAttack(step: Step, underWay: UnderWay, purchases: Purchases): void {
  const { state } = step;
  const { attacker, victims, range: needed } = underWay;
  const totals = rolledTotals(state);
  const reckoner = new Reckoner(state, attacker, underWay);
  const reckoning = reckoner.reckon(totals, purchases);
  const bought = reckoner.bought(purchases);
  if (reckoning.hits) {
    if (bought.size > 0) explainRoll(step, message('log.surgesBuy', { what: listAbilities(bought) }));
    if (needed > 0) explainRoll(step, message('log.inRange', { range: reckoning.range, needed }));
  } else {
    explainRoll(
      step,
      totals.miss ? message('log.miss') : message('log.outOfRange', { range: reckoning.range, needed }),
    );
    step.show({ kind: 'miss', cells: victims.flatMap((victim) => cellsOf(state, victim)) });
  }
  for (const harm of reckoning.harms) {
    explainHarm(step, underWay, totals, reckoning, harm);
    const { damage, wounds } = harm;
    const blow = { attackerId: attacker.id, damage, wounds, abilities: reckoner.abilitiesWith(purchases) };
    step.queue({ kind: 'blow.ward', figureId: harm.victim.id, blow, rolled: false });
  }
  if (!isHero(attacker)) gainThreat(step, reckoner.surgesIn(totals));
}
