import type { Stand } from '../../board/move-graph.ts';
import type { FigureView } from '../../view/schema.ts';
import type { Field } from '../chart/field.ts';
import type { Scene } from '../chart/scene.ts';
import type { Way } from '../chart/ways.ts';
import { sumOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import type { Strike } from '../fight/strikes.ts';
import { gap, monstersIn } from '../figures.ts';
import { fieldToFoes } from './moves.ts';
import { dangerOn, isSafeOn, type Prospects, prospectsOf } from './prospects.ts';
import type { Skills } from './skills.ts';
import { strayingFrom, wardOf } from './temperament.ts';

/** Worths are in wounds to the heroes, roughly. A monster that lives attacks again, and holds the heroes up while wanderers come. */
const ATTACKS_TO_COME = 8;
/** A quarry is a boss whom the heroes must slay to win. */
const BOSS_WORTH = { any: 25, quarry: 100 };
/** How much of a hero's attack counts against a monster, when that hero has another monster to strike anyway. */
const SHARED = 0.2;
/** Heroes whose blows would slay a monster go on to the next, so they count a little beyond its life. */
const PER_WOUND_DRAWN = 0.03;
/** Of its punch, for each turn that it would be too far off to strike. */
const LOST_TURN = 0.4;
/** A guard who has not struck by the end of the turn strikes at whatever is in sight. Most have by then. */
const LAST_CALL = 0.4;
const OUT_OF_PLACE = 50;
const PER_STEP_AWAY = 0.05;
export const PER_STEP_TAKEN = 0.002;
/** For taking a space from which another monster could strike. */
const IN_THE_WAY = 0.15;
/** For ending next to a hero, if it has Grapple. */
const HOLDING = 4;
const PER_STEP_FROM_WARD = 0.5;
const FURTHEST = 1000;

export interface Refuge {
  stand: Stand;
  merit: number;
}

function bossWorthOf({ view, actor }: Scene): number {
  if (actor.rank !== 'boss') return 0;
  const isQuarry = view.objectives.some(({ kind, figureId }) => kind === 'slay' && figureId === actor.id);
  return isQuarry ? BOSS_WORTH.quarry : BOSS_WORTH.any;
}

/** How one monster rates the places where it could end its turn, given where the others have ended theirs. */
export class Positions {
  private readonly prospects: Prospects;
  private readonly field: Field;
  private readonly worth: number;
  /** For each hero, the wounds that it could deal to the monsters that have played, or that will close in anyway. */
  private readonly drawn: number[];
  private readonly hasFriendsToPlay: boolean;
  private readonly ward: FigureView | undefined;
  private readonly merits = new Map<Stand, number>();
  private readonly refuges: Map<Stand, Refuge>[] = [];

  constructor(
    private readonly scene: Scene,
    skills: Skills,
    private readonly waits: boolean,
  ) {
    const { view, actor } = scene;
    this.prospects = prospectsOf(view, actor);
    this.field = fieldToFoes(scene, skills);
    this.worth = ATTACKS_TO_COME * this.prospects.punch + bossWorthOf(scene);
    const friends = monstersIn(view).filter(
      ({ id, cells }) => id !== actor.id && gap(cells, actor.cells) <= 16,
    );
    const exposed = friends.filter((other) => other.done || !isShooter(view, other));
    this.drawn = this.prospects.replies.map((_reply, hero) =>
      Math.max(
        0,
        ...exposed.map((other) => prospectsOf(view, other).replies[hero]?.inTurn(other.cells) ?? 0),
      ),
    );
    this.hasFriendsToPlay = friends.some(({ done }) => !done);
    this.ward = wardOf(scene);
  }

  /** With no way to the heroes, one place is as near as another, so it lies in wait and does not pace about. */
  stepsFrom(stand: Stand): number {
    return Math.min(this.field.at(stand), FURTHEST);
  }

  /** The turns that it would lose before it could strike from there. A part of one still counts for half. */
  turnsLostOn(stand: Stand): number {
    const speed = Math.max(1, this.scene.actor.speed);
    const short = this.stepsFrom(stand) - speed - this.prospects.range;
    return short > 0 ? 0.5 + short / speed : 0;
  }

  /** What a strike loses to the guards who would see it coming, and strike first. */
  tollOn({ way, value }: Strike): number {
    const share =
      sumOf(this.prospects.replies, (reply) => reply.onGuard(way.stand.cells)) / this.scene.actor.life;
    return this.worth * (1 - Math.exp(-share)) + value * Math.min(0.8, share ** 2 / 2);
  }

  /** What the lava, pits and Auras on that way cost it. */
  injuryOn({ harm, burns }: Way): number {
    return (this.worth * (harm + burns)) / this.scene.actor.life;
  }

  meritOf(stand: Stand): number {
    const merit = this.merits.get(stand) ?? this.workOut(stand);
    this.merits.set(stand, merit);
    return merit;
  }

  /** The best place that it could get to from there with so much movement. */
  refugeFrom(stand: Stand, movement: number): Refuge {
    const { mover, here } = this.scene;
    this.refuges[movement] ??= new Map();
    const known = this.refuges[movement].get(stand);
    if (known) return known;
    let best = { stand, merit: stand === here || mover.isFree(stand) ? this.meritOf(stand) : -Infinity };
    for (const stride of movement === 0 || mover.isCaughtAt(stand.place) ? [] : mover.stridesFrom(stand)) {
      if (stride.cost > movement || stride.harm > 0 || !mover.allows(stand, stride)) continue;
      const next = this.refugeFrom(stride.to, movement - stride.cost);
      if (next.merit - PER_STEP_TAKEN > best.merit)
        best = { stand: next.stand, merit: next.merit - PER_STEP_TAKEN };
    }
    this.refuges[movement].set(stand, best);
    return best;
  }

  private workOut(stand: Stand): number {
    const { scene, prospects, drawn, ward } = this;
    const { view, actor, foes } = scene;
    let wounds = scene.perilAt(stand);
    for (const [hero, reply] of prospects.replies.entries()) {
      const dealt = reply.inTurn(stand.cells);
      wounds += LAST_CALL * reply.onGuard(stand.cells);
      wounds += dealt - (1 - SHARED) * Math.min(dealt, drawn[hero] ?? 0);
    }
    const loss = this.worth * (1 - Math.exp(-wounds / actor.life)) + PER_WOUND_DRAWN * wounds;
    const steps = this.stepsFrom(stand);
    if (this.waits) {
      const exposed = isSafeOn(view, actor, stand.cells)
        ? 0
        : OUT_OF_PLACE + dangerOn(prospects, stand.cells);
      return -exposed - loss - steps;
    }
    const beside = sumOf(foes, ({ cells }) => Number(gap(cells, stand.cells) <= 1));
    const clings =
      (actor.traits.scorches ?? 0) * beside + (actor.traits.grapples && beside > 0 ? HOLDING : 0);
    return (
      clings -
      loss -
      LOST_TURN * prospects.punch * this.turnsLostOn(stand) -
      (beside > 0 && this.hasFriendsToPlay ? IN_THE_WAY : 0) -
      (ward ? PER_STEP_FROM_WARD * strayingFrom(ward, stand.cells) : 0) -
      PER_STEP_AWAY * steps
    );
  }
}
