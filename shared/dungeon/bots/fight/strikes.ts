import { placeKey } from '../../../grid/footprint.ts';
import type { CommandOf } from '../../model/commands.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { offersOf } from '../../view/offers-of.ts';
import type { FigureView, Offer } from '../../view/schema.ts';
import type { Stand } from '../chart/gait.ts';
import type { Scene } from '../chart/scene.ts';
import { type Way, walking } from '../chart/ways.ts';
import { sumOf } from '../choosing.ts';
import { cellOf, figureIn, gap, rankOf } from '../figures.ts';
import type { Arm } from './arm.ts';
import { armsOf, type Wielded } from './arms.ts';
import { type Forecast, forecast, SOARING_RANGE } from './forecast.ts';

/** An attack that could be made at the end of a way. */
export interface Strike {
  way: Way;
  target: FigureView;
  odds: Forecast;
  /** What it is worth to its side, every victim counted. */
  value: number;
  command(): CommandOf<'attack'>;
}

/** What such an attack on that figure is worth. It is below 0 for a friend. */
export type Appraise = (target: FigureView, odds: Forecast) => number;

/** Templates that need no range. */
const FAR_REACHING: readonly AbilityId[] = ['bolt', 'breath', 'leap'];
const LONGEST_TEMPLATE = 8;
const SURE_SHOT = 0.8;
const LONGEST_SHOT = 14;
/** An attack that is less likely to hit is not worth a look. */
const LEAST_CHANCE = 0.05;

function isCloaked({ ground }: Scene, target: FigureView): boolean {
  return (
    rankOf(target, 'shadowcloak') > 0 || target.cells.some((cell) => ground.terrain.get(cell) === 'tree')
  );
}

/** The nearest and furthest that this arm can strike that target from. */
function spanOf(scene: Scene, arm: Arm, target: FigureView): [least: number, most: number] {
  const isMelee = arm.type === 'melee';
  const furthest = isMelee ? 1 + arm.rank('reach') : LONGEST_SHOT;
  const most = isCloaked(scene, target) ? 1 : furthest;
  if (isMelee && target.soaring) return [1, 0];
  return [isMelee && rankOf(target, 'ghost') > 0 ? 2 : 1, most];
}

function strikesAt(
  scene: Scene,
  ways: readonly Way[],
  wielded: Wielded,
  target: FigureView,
  appraise: Appraise,
): Strike[] {
  const { arm, weapon } = wielded;
  const [least, most] = spanOf(scene, arm, target);
  const byRange: { odds: Forecast; value: number }[] = [];
  const weigh = (range: number): { odds: Forecast; value: number } => {
    const needed = arm.type === 'melee' ? 0 : range + (scene.actor.soaring ? SOARING_RANGE : 0);
    const odds = forecast(scene.view, arm, target, needed);
    return { odds, value: appraise(target, odds) };
  };
  const strikes: Strike[] = [];
  for (const way of ways) {
    const apart =
      scene.ground.stairs.get(way.stand.place.cell) === cellOf(target)
        ? 1
        : gap(way.stand.cells, target.cells);
    if (apart < least || apart > most) continue;
    byRange[apart] ??= weigh(apart);
    if (byRange[apart].odds.hit < LEAST_CHANCE) continue;
    const range = scene.rangeTo(way.stand, target);
    if (range === null || range > most || (most === 1 && !isBeside(scene, way.stand, target))) continue;
    byRange[range] ??= weigh(range);
    const { odds, value } = byRange[range];
    const command = (): CommandOf<'attack'> => ({
      type: 'attack',
      target: cellOf(target),
      weapon,
      ...walking(way),
    });
    strikes.push({ way, target, odds, value, command });
  }
  return strikes;
}

const isBeside = ({ ground }: Scene, stand: Stand, target: FigureView): boolean =>
  ground.areAdjacent(stand.cells, target.cells);

function offeredStrike(scene: Scene, ways: readonly Way[], offer: Offer, appraise: Appraise): Strike[] {
  const { view, actor } = scene;
  const { command, odds, route } = offer;
  const target = figureIn(view, offer.figureId);
  if (command.type !== 'attack' || !odds || !target) return [];
  const end = placeKey(command.path?.at(-1) ?? scene.here.place);
  const known = ways.find(({ stand }) => placeKey(stand.place) === end);
  const arms = armsOf(view, actor);
  const wielded = arms.find(({ weapon }) => weapon === command.weapon) ?? arms[0];
  if (!known || !wielded || odds.hit < LEAST_CHANCE) return [];
  const others = (offer.victims ?? []).flatMap((id) => (id === target.id ? [] : (figureIn(view, id) ?? [])));
  const own = { ...odds, wounds: Math.min(odds.wounds, target.life) };
  const value =
    appraise(target, own) + sumOf(others, (other) => appraise(other, forecast(view, wielded.arm, other, 0)));
  const way = { ...known, cost: route?.cost ?? 0, burns: Math.max(known.burns, route?.risky ? 1 : 0) };
  return [{ way, target, odds: own, value, command: () => command }];
}

const isAreaOf = ({ arm }: Wielded, ability: AbilityId): boolean =>
  arm.rank(ability) > 0 || arm.spec.surges.some(({ gives }) => gives[ability]);

/** Offers are slow to work out, so they are read only if a template could do better than one blow. */
function mayCatchMore(wielded: Wielded, foes: readonly FigureView[], plain: readonly Strike[]): boolean {
  const hasPairWithin = (spaces: number): boolean =>
    foes.some((foe, index) => foes.some((other, at) => at < index && gap(foe.cells, other.cells) <= spaces));
  if (isAreaOf(wielded, 'blast')) return hasPairWithin(2 * Math.max(1, wielded.arm.rank('blast')));
  if (isAreaOf(wielded, 'sweep')) return plain.length > 0 && hasPairWithin(2 + 2 * wielded.arm.rank('reach'));
  if (!FAR_REACHING.some((ability) => isAreaOf(wielded, ability))) return false;
  return hasPairWithin(LONGEST_TEMPLATE) || !plain.some(({ odds }) => odds.hit >= SURE_SHOT);
}

/**
 * Every attack that the active figure could make from these ways. Plain ones are worked out here.
 * Templates, swoops, morphs and blows from inside a monster are taken from the view's offers.
 */
export function strikesFrom(
  scene: Scene,
  ways: readonly Way[],
  appraise: Appraise,
  withAreas = true,
): Strike[] {
  const { view, actor, foes } = scene;
  const arms = armsOf(view, actor);
  const stride = ways.reduce((most, { cost }) => Math.max(most, cost), 0);
  const near = foes.filter(
    (foe) => scene.ground.stairs.size > 0 || gap(actor.cells, foe.cells) <= 2 * stride + LONGEST_SHOT,
  );
  if (near.length === 0) return [];
  const isUnusual = actor.inside !== null || actor.soaring || rankOf(actor, 'morph') > 0;
  const plain = isUnusual
    ? []
    : arms.flatMap((wielded) => near.flatMap((foe) => strikesAt(scene, ways, wielded, foe, appraise)));
  const inReach = near.filter((foe) => gap(actor.cells, foe.cells) <= stride + LONGEST_TEMPLATE);
  const isWorthAsking = isUnusual || (withAreas && arms.some((arm) => mayCatchMore(arm, inReach, plain)));
  if (inReach.length === 0 || !isWorthAsking) return plain;
  const offers = offersOf(view, 'attack').filter(
    ({ refusal, command }) => !refusal && (isUnusual || (command.type === 'attack' && command.area)),
  );
  return [...plain, ...offers.flatMap((offer) => offeredStrike(scene, ways, offer, appraise))];
}
