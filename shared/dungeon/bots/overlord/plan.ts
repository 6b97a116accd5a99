import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { woundsAgainst } from '../fight/forecast.ts';
import { gap, partyIn } from '../figures.ts';
import { prospectsOf } from './prospects.ts';
import { type Sketch, sketchTurn } from './sketch.ts';
import type { Skills } from './skills.ts';
import { isVital } from './targets.ts';

/** The monsters' turns that may be imagined for one decision. It is counted in work, so that a seed repeats. */
export const SKETCHES_PER_PLAN = 48;
/** Only so many monsters, the nearest, are planned for. */
const PLANNED = 8;
/** Worths are in wounds to the heroes, roughly. */
const HERO_WORTH = 12;
/** How much of a hero's worth lies in its fall, and not in the wounds on the way there. */
const FALL_SHARE = 0.4;
/** A monster that lives goes on to attack about this many times. */
const ATTACKS_TO_COME = 2;
const BOSS_WORTH = 15;
/** Another plan is taken only if it is this much better, so that the overlord does not dither. */
const LEAST_GAIN = 0.05;

/** How the side means to play the rest of its turn. */
interface Scheme {
  order: FigureView[];
  /** The hero on whom the monsters gang up. */
  focusId?: string | undefined;
}

export interface Plan extends Scheme {
  sketches: Sketch[];
  value: number;
  /** The sketches that it took to choose it. */
  work: number;
}

/** Those in front go first, so that they are out of the others' way. */
export function frontFirst(view: DungeonView, monsters: readonly FigureView[]): FigureView[] {
  const heroes = partyIn(view).flatMap(({ cells }) => cells);
  const gaps = new Map(monsters.map((monster) => [monster, Math.min(gap(monster.cells, heroes), 9999)]));
  return monsters.toSorted((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
}

/** What the wounds are worth. They count for more as they come near to felling someone. */
function gainOf(view: DungeonView, sketches: readonly Sketch[]): number {
  const victims = view.figures.filter(({ side, life }) => side === 'heroes' && life > 0);
  return sumOf(victims, (victim) => {
    const blows = sketches.filter(({ target }) => target?.id === victim.id);
    const [first] = blows;
    if (!first) return 0;
    const share = Math.min(1, sumOf(blows, ({ wounds }) => wounds) / victim.life);
    const heroWorth = HERO_WORTH + woundsAgainst(view, victim, first.monster);
    const worth = victim.escort ? HERO_WORTH * (isVital(view, victim) ? 4 : 0.25) : heroWorth;
    return worth * ((1 - FALL_SHARE) * share + FALL_SHARE * share ** 2);
  });
}

/** Each hero in turn strikes where it would hurt most, so hiding one monster is no use while another is exposed. */
function lossOf(view: DungeonView, sketches: readonly Sketch[]): number {
  const heroes = partyIn(view);
  const stakes = sketches.map(({ monster, exposure }) => {
    const worth = ATTACKS_TO_COME * prospectsOf(view, monster).punch + (monster.final ? BOSS_WORTH : 0);
    return { exposure, left: monster.life, perWound: worth / monster.life };
  });
  return sumOf([...heroes.keys()], (hero) => {
    const dealt = (stake: (typeof stakes)[number]): number => Math.min(stake.left, stake.exposure[hero] ?? 0);
    const [worst] = stakes.toSorted((a, b) => dealt(b) * b.perWound - dealt(a) * a.perWound);
    if (!worst) return 0;
    const wounds = dealt(worst);
    worst.left -= wounds;
    return wounds * worst.perWound;
  });
}

function tried(view: DungeonView, scheme: Scheme, skills: Skills): Plan {
  const sketches: Sketch[] = [];
  let board = view;
  for (const { id } of scheme.order) {
    const sketch = sketchTurn(board, id, { ...skills, focusId: scheme.focusId });
    if (!sketch) continue;
    sketches.push(sketch);
    board = sketch.after;
  }
  const value = gainOf(view, sketches) - lossOf(view, sketches);
  return { ...scheme, sketches, value, work: sketches.length };
}

/** The changes to a plan that are worth a try, each made to the best plan so far. */
function* changesTo(view: DungeonView, plan: Plan, isOrderFree: boolean): Generator<Partial<Scheme>> {
  const { order, sketches } = plan;
  if (sketches.every(({ target }) => !target)) return;
  if (order.length < 2) return;
  const frailty = (hero: FigureView): number =>
    sumOf(order, (each) => woundsAgainst(view, each, hero)) / hero.life;
  const isOnlyTarget = ({ id }: FigureView): boolean =>
    sketches.every(({ target }) => !target || target.id === id);
  const others = partyIn(view).filter((hero) => !isOnlyTarget(hero));
  for (const { id } of others.sort((a, b) => frailty(b) - frailty(a)).slice(0, 2)) yield { focusId: id };
  if (!isOrderFree) return;
  const shooters = order.filter((monster) => isShooter(view, monster));
  const fighters = order.filter((monster) => !shooters.includes(monster));
  // Shooters fire before the others step into their line, or else after those have made room.
  const orders = [[...shooters, ...fighters], [...fighters, ...shooters], order.toReversed()];
  for (const other of orders) {
    if (other.some((monster, index) => monster !== order[index])) yield { order: other };
  }
}

/**
 * Imagines these monsters' turns in several ways, with the heroes' reply, and gives the best.
 * A monster that is being played stays first.
 */
export function planTurn(
  view: DungeonView,
  monsters: readonly FigureView[],
  skills: Skills,
  budget = SKETCHES_PER_PLAN,
): Plan {
  const active = monsters.filter(({ id }) => id === view.turn?.figureId);
  const order = [...active, ...monsters.filter((monster) => !active.includes(monster))].slice(0, PLANNED);
  let best = tried(view, { order }, skills);
  let { work } = best;
  for (const change of changesTo(view, best, active.length === 0)) {
    if (work + best.order.length > budget) break;
    const plan = tried(view, { ...best, ...change }, skills);
    work += plan.work;
    if (plan.value > best.value + LEAST_GAIN) best = plan;
  }
  return { ...best, work };
}
