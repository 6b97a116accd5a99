import type { Effect } from '../../model/effects.ts';
import { isChange } from '../../model/powers/actions.ts';
import { type Clause, durationOf } from '../../model/powers/schema.ts';
import type { Choice, DungeonState, Figure } from '../../model/state.ts';
import { Reckoner } from '../attack/reckoner.ts';
import { sensibleSpends, worthOf } from '../attack/spends.ts';
import type { UnderWay } from '../attack/under-way.ts';
import { rolledTotals } from '../dice.ts';
import { castOf } from './act.ts';
import { bestOtherTarget } from './actions/retarget.ts';
import { isOwn } from './kit.ts';
import { conditionsHold, powerChoice, refuseUse, usesAt } from './use.ts';

const SPARE_SURGES = 0.4;

function worthWith(state: DungeonState, underWay: UnderWay, attacker: Figure): number {
  const [best] = sensibleSpends(new Reckoner(state, attacker, underWay), rolledTotals(state));
  return best ? worthOf(best) : 0;
}

const changesTheSums = (clause: Clause): boolean =>
  isOwn(clause) &&
  durationOf(clause) === 'attack' &&
  clause.does.every(
    (action) => action.kind === 'add' || (action.kind === 'trait' && action.trait === 'rangeToDamage'),
  );

/** About how many more wounds the attack would deal, where that can be told. A kill counts for several. */
function gainFrom(state: DungeonState, underWay: UnderWay, clause: Clause): number | undefined {
  const { attacker } = underWay;
  const now = (): number => worthWith(state, underWay, attacker);
  if (clause.cost?.surges) {
    const attack = {
      ...underWay.attack,
      surgesSpent: (underWay.attack.surgesSpent ?? 0) + clause.cost.surges,
    };
    // What the surges would have bought is lost, and a spare one is worth using.
    return worthWith({ ...state, attack }, underWay, attacker) - now() + SPARE_SURGES;
  }
  if (clause.does.every(({ kind }) => kind === 'retarget')) return bestOtherTarget(state) - now();
  // A miss is worth rolling again, and a hit seldom is.
  if (clause.does.every(({ kind }) => kind === 'rollAgain')) return now() > 0 ? 0 : 2;
  if (!changesTheSums(clause)) return undefined;
  const changes = clause.does.filter(isChange);
  const boon = { abilities: {}, changes, lasts: 'attack', attacks: null, giverId: attacker.id } as const;
  return worthWith(state, underWay, { ...attacker, boons: [...(attacker.boons ?? []), boon] }) - now();
}

/** The powers that the attacker may use now that its dice are down. `next` asks again what to do with them. */
export function rolledChoices(state: DungeonState, underWay: UnderWay, next: Effect): Choice[] {
  const { attacker, victims } = underWay;
  return usesAt(state, attacker, 'rolled', castOf(attacker, victims[0]))
    .filter((use) => conditionsHold(state, use) && !refuseUse(state, use))
    .flatMap((use) => {
      const choice = powerChoice(use, [{ kind: 'power.offer', use }, next]);
      const gain = gainFrom(state, underWay, use.clause);
      if (gain === undefined) return choice;
      return gain <= 0 && changesTheSums(use.clause) ? [] : { ...choice, gain };
    });
}
