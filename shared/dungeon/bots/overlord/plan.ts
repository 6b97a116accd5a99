import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { meanWoundsAgainst, woundsAgainst } from '../fight/forecast.ts';
import { figureIn, gap, monstersIn, partyIn } from '../figures.ts';
import { type Sketch, sketchTurn } from './sketch.ts';
import type { Skills } from './skills.ts';
import { isVital } from './targets.ts';

/** The monsters' turns that may be imagined for one decision. It is counted in work, so that a seed repeats. */
export const SKETCHES_PER_PLAN = 48;
/** Only so many monsters, the nearest within so many spaces, are planned for. The others just come closer. */
const FIGHT = { monsters: 8, spaces: 16 };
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
  /** Those in reach wait for those who are coming. */
  masses?: boolean;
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
    const worth =
      ATTACKS_TO_COME * meanWoundsAgainst(view, monster, heroes) + (monster.final ? BOSS_WORTH : 0);
    return { exposure, left: monster.life, perWound: worth / monster.life };
  });
  return sumOf(heroes, ({ id }) => {
    const dealt = (stake: (typeof stakes)[number]): number =>
      Math.min(stake.left, stake.exposure.get(id) ?? 0);
    const [worst] = stakes.toSorted((a, b) => dealt(b) * b.perWound - dealt(a) * a.perWound);
    if (!worst) return 0;
    const wounds = dealt(worst);
    worst.left -= wounds;
    return wounds * worst.perWound;
  });
}

export const skillsUnder = ({ focusId, masses }: Scheme, skills: Skills): Skills => ({
  ...skills,
  focusId,
  holdsBack: masses,
});

function tried(view: DungeonView, scheme: Scheme, skills: Skills, played: readonly Sketch[]): Plan {
  const sketches: Sketch[] = [];
  let board = view;
  for (const { id } of scheme.order) {
    const sketch = sketchTurn(board, id, skillsUnder(scheme, skills));
    if (!sketch) continue;
    sketches.push(sketch);
    board = sketch.after;
  }
  const value = gainOf(view, sketches) - lossOf(view, [...played, ...sketches]);
  return { ...scheme, sketches, value, work: sketches.length };
}

/** Waiting makes sense only for the few, while more are on their way who will be there by the next turn. */
function mayMass(view: DungeonView, { sketches }: Plan): boolean {
  const heroes = partyIn(view).flatMap(({ cells }) => cells);
  const coming = sketches.filter(({ monster, target, after }) => {
    const end = figureIn(after, monster.id)?.cells ?? monster.cells;
    return !target && gap(end, heroes) < gap(monster.cells, heroes) && gap(end, heroes) <= monster.speed + 2;
  });
  const striking = sketches.filter(({ target }) => target).length;
  return striking > 0 && coming.length > striking && view.timers.length === 0;
}

/** The changes to a plan that are worth a try, each made to the best plan so far. */
function* changesTo(view: DungeonView, plan: Plan, isOrderFree: boolean): Generator<Partial<Scheme>> {
  const { order, sketches } = plan;
  if (sketches.every(({ target }) => !target)) return;
  if (mayMass(view, plan)) yield { masses: true };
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
 * Imagines the rest of the overlord's turn in several ways, with the heroes' reply, and gives the best.
 * A monster that is being played stays first. Undefined if no monster that has yet to act is near the heroes.
 */
export function planTurn(view: DungeonView, skills: Skills, budget = SKETCHES_PER_PLAN): Plan | undefined {
  const heroes = view.figures.flatMap(({ side, life, cells }) =>
    side === 'heroes' && life > 0 ? cells : [],
  );
  const near = frontFirst(
    view,
    monstersIn(view).filter(({ cells }) => gap(cells, heroes) <= FIGHT.spaces),
  );
  const active = near.filter(({ id }) => id === view.turn?.figureId);
  const order = [...active, ...near.filter((monster) => !monster.done && !active.includes(monster))];
  if (order.length === 0 || (view.turn && active.length === 0)) return undefined;
  const played = near
    .filter((monster) => !order.includes(monster))
    .slice(0, FIGHT.monsters / 2)
    .flatMap(({ id }) => sketchTurn(view, id, skills) ?? []);
  let best = tried(view, { order: order.slice(0, FIGHT.monsters) }, skills, played);
  let work = played.length + best.work;
  for (const change of changesTo(view, best, active.length === 0)) {
    if (work + best.order.length > budget) break;
    const plan = tried(view, { ...best, ...change }, skills, played);
    work += plan.work;
    if (plan.value > best.value + LEAST_GAIN) best = plan;
  }
  return { ...best, work };
}
