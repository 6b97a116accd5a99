import { placeKey } from '../../../grid/footprint.ts';
import { aimAt, rangeOver } from '../../board/aim.ts';
import type { Stand } from '../../board/move-graph.ts';
import { JET_LENGTH } from '../../board/templates.ts';
import type { CommandOf } from '../../model/commands.ts';
import { offersOf } from '../../view/offers-of.ts';
import type { FigureView, Offer } from '../../view/schema.ts';
import type { Scene } from '../chart/scene.ts';
import { type Way, walking } from '../chart/ways.ts';
import { sumOf } from '../choosing.ts';
import { cellOf, figureIn, gap } from '../figures.ts';
import { type Arm, armsOf } from './arms.ts';
import { type Forecast, forecast } from './forecast.ts';

/** An attack that could be made at the end of a way. */
export interface Strike {
  way: Way;
  target: FigureView;
  odds: Forecast;
  /** What it is worth to its side, every victim counted. */
  value: number;
  /** It is a leap, which ends the move. */
  leaps?: boolean;
  command(): CommandOf<'attack'>;
}

/** What such an attack on that figure is worth. It is below 0 for a friend. */
export type Appraise = (target: FigureView, odds: Forecast) => number;

const SURE_SHOT = 0.8;
const LONGEST_SHOT = 14;
/** An attack that is less likely to hit is not worth a look. */
const LEAST_CHANCE = 0.05;

function strikesAt(
  scene: Scene,
  ways: readonly Way[],
  arm: Arm,
  target: FigureView,
  appraise: Appraise,
): Strike[] {
  const { view, actor, ground, lookout } = scene;
  const byRange: { odds: Forecast; value: number }[] = [];
  const weighed = (range: number): { odds: Forecast; value: number } => {
    if (byRange[range]) return byRange[range];
    const odds = forecast(view, arm, target, range);
    byRange[range] = { odds, value: appraise(target, odds) };
    return byRange[range];
  };
  /** Tracing a line is slow, so places that are plainly too far are passed over. */
  const isHopeless = ({ cells, place }: Stand): boolean => {
    if (actor.inside !== null || ground.stairs.has(place.cell) || ground.stairs.has(cellOf(target)))
      return false;
    const apart = gap(cells, target.cells);
    if (apart > (arm.reach ?? LONGEST_SHOT)) return true;
    return weighed(rangeOver(apart, actor, arm, target.soaring)).odds.hit < LEAST_CHANCE;
  };
  const { id, soaring, inside, traits } = actor;
  const strikes: Strike[] = [];
  for (const way of ways) {
    if (isHopeless(way.stand)) continue;
    const attacker = { id, soaring, inside, traits, cells: way.stand.cells };
    const { range, obstacle } = aimAt(ground, lookout, attacker, arm, target);
    if (obstacle) continue;
    const { odds, value } = weighed(range);
    const command = (): CommandOf<'attack'> => ({
      type: 'attack',
      target: cellOf(target),
      ...arm.choice,
      ...walking(way),
    });
    strikes.push({ way, target, odds, value, command });
  }
  return strikes;
}

function offeredStrike(scene: Scene, ways: readonly Way[], offer: Offer, appraise: Appraise): Strike[] {
  const { view, actor } = scene;
  const { command, odds, route } = offer;
  const target = figureIn(view, offer.figureId);
  if (command.type !== 'attack' || !odds || !target) return [];
  const end = placeKey(command.path?.at(-1) ?? scene.here.place);
  const known = ways.find(({ stand }) => placeKey(stand.place) === end);
  const arms = armsOf(view, actor);
  const arm = arms.find(({ choice }) => choice.weapon === command.weapon) ?? arms[0];
  if (!known || !arm || odds.hit < LEAST_CHANCE) return [];
  const others = (offer.victims ?? []).flatMap((id) => (id === target.id ? [] : (figureIn(view, id) ?? [])));
  const own = { ...odds, wounds: Math.min(odds.wounds, target.life) };
  const value =
    appraise(target, own) + sumOf(others, (other) => appraise(other, forecast(view, arm, other, 0)));
  const way = { ...known, cost: route?.cost ?? 0, burns: Math.max(known.burns, route?.risky ? 1 : 0) };
  return [{ way, target, odds: own, value, leaps: offer.landing !== undefined, command: () => command }];
}

/** Offers are slow to work out, so they are read only if a template could do better than one blow. */
function mayCatchMore(arm: Arm, foes: readonly FigureView[], plain: readonly Strike[]): boolean {
  const hasPairWithin = (spaces: number): boolean =>
    foes.some((foe, index) => foes.some((other, at) => at < index && gap(foe.cells, other.cells) <= spaces));
  return arm.areas.some(({ shape, size }) => {
    if (shape === 'burst') return hasPairWithin(2 * size);
    if (shape === 'ring') return plain.length > 0 && hasPairWithin(2 * (arm.reach ?? 1));
    // The others need no range.
    return hasPairWithin(JET_LENGTH) || !plain.some(({ odds }) => odds.hit >= SURE_SHOT);
  });
}

/** Every attack that the active figure could make from these ways. Those on an area are taken from the view's offers. */
export function strikesFrom(
  scene: Scene,
  ways: readonly Way[],
  appraise: Appraise,
  withAreas = true,
): Strike[] {
  const { view, actor, foes } = scene;
  const stride = ways.reduce((most, { cost }) => Math.max(most, cost), 0);
  const near = foes.filter(
    (foe) => scene.ground.stairs.size > 0 || gap(actor.cells, foe.cells) <= 2 * stride + LONGEST_SHOT,
  );
  if (near.length === 0) return [];
  const arms = armsOf(view, actor);
  const plain = arms.flatMap((arm) => near.flatMap((foe) => strikesAt(scene, ways, arm, foe, appraise)));
  const inReach = near.filter((foe) => gap(actor.cells, foe.cells) <= stride + JET_LENGTH);
  if (!withAreas || inReach.length === 0 || !arms.some((arm) => mayCatchMore(arm, inReach, plain)))
    return plain;
  const offers = offersOf(view, 'attack').filter(
    ({ refusal, command }) => !refusal && command.type === 'attack' && command.area,
  );
  return [...plain, ...offers.flatMap((offer) => offeredStrike(scene, ways, offer, appraise))];
}
