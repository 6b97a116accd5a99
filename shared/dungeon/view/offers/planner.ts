import type { Message } from '../../../core/message.ts';
import { type Cell, distance } from '../../../grid/cell.ts';
import { footprint, type Size } from '../../../grid/footprint.ts';
import { type Way, waysWithin } from '../../board/routes.ts';
import type { Deed } from '../../model/commands.ts';
import { firstActionFor } from '../../model/standing.ts';
import type { Allowance, DungeonState, Figure } from '../../model/state.ts';
import type { Action } from '../../model/vocabulary.ts';
import { moverOf } from '../../rules/board.ts';
import { afterWalking, priceOf, refuseOnTheSpot } from '../../rules/deeds/attempt.ts';
import type { Doer } from '../../rules/deeds/rule.ts';
import { sizeOf } from '../../rules/figures/stats.ts';
import { askingOf } from '../../rules/questions/standing.ts';
import {
  actionAllowance,
  afterPaying,
  movementIn,
  type Price,
  purseWith,
  refusePrice,
} from '../../rules/turns/allowance.ts';
import type { Offer } from '../schema.ts';

/** How the active figure could pay a price: by which actions if it has yet to declare, and for what fatigue. */
interface Funding {
  actions: Action[];
  fatigue: number;
}

export type Terms = Pick<Offer, 'command' | 'needs' | 'route' | 'refusal'>;

const FOR_WALKING: readonly Action[] = ['advance', 'run', 'ready', 'battle'];
const FOR_FIGHTING: readonly Action[] = ['battle', 'advance', 'ready', 'run'];

/** Further than a screen shows. A door, a chest or a lever beyond it has no offer, not even a refused one. */
const OFFERED_WITHIN = 32;
/** From the corner of the largest base to the far side of what it stands beside. */
export const BESIDE = 8;

/** Works out where the active figure can go, and on what terms it can do a deed from there. */
export class Planner {
  readonly state: DungeonState;
  readonly actor: Figure;

  readonly here: Way;
  readonly seesSecrets: boolean;
  readonly size: Size;
  private knownWays: Way[] | undefined;
  private knownFurthest: number | undefined;
  private readonly declared: Allowance | null;
  private readonly takesFirstAction: boolean;
  private readonly fundings = new Map<number, Funding | null>();

  constructor({ state, actor, seesSecrets }: Doer) {
    this.state = state;
    this.actor = actor;
    this.seesSecrets = seesSecrets;
    this.size = sizeOf(state, actor);
    this.declared = state.turn?.allowance ?? null;
    this.takesFirstAction = askingOf(state, firstActionFor(actor.id)) === 'never';
    this.here = { place: actor.place, path: [], cost: 0, risky: false };
  }

  /** Safe before risky, then cheapest first. The first is to stay put. */
  get ways(): Way[] {
    const { state, actor } = this;
    this.knownWays ??= waysWithin(
      moverOf(state, actor),
      movementIn(purseWith(actor, this.declared ?? actionAllowance(state, actor, 'run'))),
    )
      .filter((way) => this.fund({ movement: way.cost }))
      .sort((a, b) => Number(a.risky) - Number(b.risky) || a.cost - b.cost);
    return this.knownWays;
  }

  /** How many spaces away its longest way ends, which by stairs may be anywhere. */
  get furthest(): number {
    const { cell } = this.here.place;
    this.knownFurthest ??= this.ways.reduce(
      (most, { place }) => Math.max(most, distance(cell, place.cell)),
      0,
    );
    return this.knownFurthest;
  }

  /** Offers stop somewhere, so that a step costs no more for all the rooms that lie behind. */
  isNear(cell: Cell): boolean {
    const isWithin = ({ place }: Way, spaces: number): boolean => distance(place.cell, cell) <= spaces;
    if (isWithin(this.here, OFFERED_WITHIN)) return true;
    return isWithin(this.here, this.furthest + BESIDE) && this.ways.some((way) => isWithin(way, BESIDE));
  }

  actorAt(way: Way): Figure {
    return afterWalking(this.actor, way.path);
  }

  fund(price: Price): Funding | null {
    const key = ((price.movement ?? 0) * 16 + (price.attacks ?? 0)) * 16 + (price.orders ?? 0);
    if (!this.fundings.has(key)) this.fundings.set(key, this.findFunding(price));
    return this.fundings.get(key) ?? null;
  }

  private findFunding(price: Price): Funding | null {
    if (this.declared) {
      const fatigue = this.fatigueFor(this.declared, price);
      return fatigue === null ? null : { actions: [], fatigue };
    }
    const fundings = (price.attacks ? FOR_FIGHTING : FOR_WALKING)
      .flatMap((action) => {
        const fatigue = this.fatigueFor(actionAllowance(this.state, this.actor, action), price);
        return fatigue === null ? [] : [{ action, fatigue }];
      })
      .sort((a, b) => a.fatigue - b.fatigue);
    return fundings[0]
      ? { actions: fundings.map(({ action }) => action), fatigue: fundings[0].fatigue }
      : null;
  }

  /** The terms of a deed at the end of a way. The caller has checked that it can be done there. */
  terms(deed: Deed, way: Way): Terms {
    const price = priceOf(deed, way.cost);
    const funding = this.fund(price);
    if (!funding) return { command: deed, ...this.refusalOf(price) };
    const terms: Terms = { command: way.path.length > 0 ? { ...deed, path: way.path } : deed };
    const isSettled = this.takesFirstAction && funding.fatigue === 0;
    if (!this.declared) terms.needs = isSettled ? funding.actions.slice(0, 1) : funding.actions;
    if (way.path.length > 0 || funding.fatigue > 0) {
      const steps = way.path.map((place) => footprint(this.size, place));
      terms.route = { steps, cost: price.movement ?? 0, fatigue: funding.fatigue, risky: way.risky };
    }
    return terms;
  }

  /** The terms of a deed with no walk first. */
  onTheSpot(deed: Deed): Terms {
    const refusal = this.refuseAt(this.here, deed);
    return refusal ? { command: deed, refusal } : this.terms(deed, this.here);
  }

  /** The terms of a deed from the nearest of the wanted places where it can be done. */
  approach(deed: Deed, isWanted: (way: Way) => boolean): Terms {
    const candidates = this.ways.filter(isWanted);
    const possible = candidates.filter((way) => !this.refuseAt(way, deed));
    const way = possible.find(({ cost }) => this.fund(priceOf(deed, cost))) ?? possible[0];
    return way ? this.terms(deed, way) : this.onTheSpot(deed);
  }

  private refuseAt(way: Way, deed: Deed): Message | null {
    return refuseOnTheSpot(
      { state: this.state, actor: this.actorAt(way), seesSecrets: this.seesSecrets },
      deed,
    );
  }

  private refusalOf(price: Price): Pick<Offer, 'refusal'> {
    const allowance =
      this.declared ?? actionAllowance(this.state, this.actor, price.orders ? 'ready' : 'advance');
    const refusal = refusePrice(this.state, this.actor, allowance, price);
    return refusal ? { refusal } : {};
  }

  private fatigueFor(allowance: Allowance, price: Price): number | null {
    if (refusePrice(this.state, this.actor, allowance, price)) return null;
    const purse = purseWith(this.actor, allowance);
    const left = afterPaying(purse, price);
    return typeof left === 'string' ? null : purse.fatigue - left.fatigue;
  }
}
