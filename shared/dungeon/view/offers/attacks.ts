import { isEqualJson } from '../../../core/json-equality.ts';
import { footprint } from '../../../grid/footprint.ts';
import { pointAlong } from '../../../grid/sight.ts';
import { aimAt } from '../../board/aim.ts';
import { gapBetween, type Piece } from '../../board/board.ts';
import type { Way } from '../../board/routes.ts';
import type { Lookout } from '../../board/sight.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { armsOf, deliveryOf, type Wielded } from '../../rules/attack/arm.ts';
import {
  type Aimed,
  type AttackOption,
  areaShots,
  describeShot,
  singleShots,
  weighShot,
} from '../../rules/attack/options.ts';
import { aimsByItself, isAiming, lookoutFor, targetsOf } from '../../rules/attack/targeting.ts';
import { lookoutOf, pieceOf } from '../../rules/board.ts';
import { botsPlay } from '../../rules/control.ts';
import { isEscort, isHero } from '../../rules/figures/stats.ts';
import type { Offer } from '../schema.ts';
import type { Planner } from './planner.ts';
import { woundsRiskedAt } from './safety.ts';

/** Walking closer is offered beside a long shot only if it adds this much to the chance of a hit. */
const WORTHWHILE_GAIN = 0.15;
/** A longer walk is not proposed for less than this. */
const NEGLIGIBLE_GAIN = 0.05;

/** Odds this close are equally good. */
const SAME_ODDS = { hit: 0.005, wounds: 0.05 };
/** A longer walk is not proposed to be spared fewer wounds than this. */
const NEGLIGIBLE_SAFETY = 0.1;

/** On one enemy, from where the attacker stands. */
const MOST_AREA_OFFERS = 4;

type Placed<Kind extends Aimed = Aimed> = Kind & { way: Way };

function offerOf(
  planner: Planner,
  option: Placed<Omit<AttackOption, 'odds'> & Partial<AttackOption>>,
): Offer {
  const { label, icon, cells, victim, shot, choice, odds, way } = option;
  const deed = { type: 'attack', ...choice } as const;
  const terms = planner.terms(deed, way);
  const offer: Offer = {
    label,
    icon,
    cells,
    figureId: victim.id,
    victims: shot.victims.map(({ id }) => id),
    ...terms,
  };
  if (shot.refusal && !terms.refusal)
    return withLine(
      { label, icon, cells, figureId: victim.id, command: deed, refusal: shot.refusal },
      option,
    );
  if (odds && !terms.refusal) offer.odds = odds;
  if (shot.template) offer.area = shot.template.cells;
  if (shot.template?.landing) offer.landing = footprint(planner.size, shot.template.landing);
  return withLine(offer, option);
}

function withLine(offer: Offer, { shot: { line } }: Aimed): Offer {
  if (!line) return offer;
  const blockedAt = line.blockedAt === null ? null : pointAlong(line.from, line.to, line.blockedAt);
  return { ...offer, line: { ...line, blockedAt } };
}

const fatigueFor = (planner: Planner, { cost }: Way): number =>
  planner.fund({ attacks: 1, movement: cost })?.fatigue ?? Infinity;

/** Of the places that are as good to attack from as this one, and leave the same actions open, the safest. */
function safestLike(
  planner: Planner,
  nearest: Placed<AttackOption>,
  shots: readonly Placed[],
): Placed<AttackOption> {
  const { state, actor } = planner;
  // A bot weighs danger in its own way.
  if (nearest.way.path.length === 0 || botsPlay(state, actor.side)) return nearest;
  const fundingOf = ({ cost }: Way): unknown => planner.fund({ attacks: 1, movement: cost });
  const rivals = shots.filter(
    ({ way }) => !way.risky && way !== nearest.way && isEqualJson(fundingOf(way), fundingOf(nearest.way)),
  );
  let safest = nearest;
  for (const rival of rivals) {
    const { way } = rival;
    if (woundsRiskedAt(planner, way) > woundsRiskedAt(planner, safest.way) - NEGLIGIBLE_SAFETY) continue;
    const option = { ...weighShot(state, rival), way };
    const isAsGood =
      option.odds.hit >= nearest.odds.hit - SAME_ODDS.hit &&
      option.odds.wounds >= nearest.odds.wounds - SAME_ODDS.wounds;
    if (isAsGood) safest = option;
  }
  return safest;
}

/** From where it stands, and from the safest of the near places that give about the best chance. */
function bestSingleShots(planner: Planner, shots: readonly Placed[]): Placed<AttackOption>[] {
  const nearestByRange = new Map<number, Placed<AttackOption>>();
  for (const placed of shots) {
    if (nearestByRange.has(placed.shot.range)) continue;
    nearestByRange.set(placed.shot.range, { ...weighShot(planner.state, placed), way: placed.way });
  }
  const options = [...nearestByRange.values()];
  const isFree = ({ way }: Placed): boolean => !way.risky && fatigueFor(planner, way) === 0;
  const candidates = options.some((option) => isFree(option) && option.odds.hit > 0)
    ? options.filter(isFree)
    : options;
  const bestChance = Math.max(...candidates.map(({ odds }) => odds.hit));
  const best = candidates.find(({ odds }) => odds.hit >= bestChance - NEGLIGIBLE_GAIN);
  const standing = options.find(({ way }) => way.path.length === 0);
  if (!best || !standing) return best ? [safestLike(planner, best, shots)] : [];
  if (best.odds.hit < standing.odds.hit + WORTHWHILE_GAIN) return [standing];
  const closer = safestLike(planner, best, shots);
  return standing.odds.hit > 0 ? [closer, standing] : [closer];
}

/** Each group that can be caught from where it stands, and a better one if a walk finds it. */
function bestAreaShots(planner: Planner, shots: readonly Placed[]): Placed<AttackOption>[] {
  const score = ({ shot, attacker }: Aimed): number =>
    shot.victims.reduce((sum, { side }) => sum + (side === attacker.side ? -1 : 1), 0);
  const best = shots
    .filter(({ way }) => !way.risky)
    .sort(
      (a, b) =>
        score(b) - score(a) ||
        fatigueFor(planner, a.way) - fatigueFor(planner, b.way) ||
        a.shot.range - b.shot.range,
    )[0];
  const chosen = new Set([
    ...(best ? [best] : []),
    ...shots
      .filter(({ way }) => way.path.length === 0)
      .sort((a, b) => score(b) - score(a))
      .slice(0, MOST_AREA_OFFERS),
  ]);
  return [...chosen].map((placed) => ({ ...weighShot(planner.state, placed), way: placed.way }));
}

/** The end of a way, with the attacker as it would be there. */
interface Post {
  way: Way;
  attacker: Figure;
  piece: Piece;
  lookout: Lookout;
}

/** The plain attacks that can be made on one figure, in the order of the ways. */
function clearShots(
  state: DungeonState,
  posts: readonly Post[],
  { arm, choice }: Wielded,
  victim: Figure,
): Placed[] {
  const ground = groundOf(state);
  const target = pieceOf(state, victim);
  const delivery = deliveryOf(arm);
  const isOnStairs = ({ cells }: Piece): boolean => cells.some((cell) => ground.stairs.has(cell));
  const reach = (isOnStairs(target) ? null : delivery.reach) ?? Infinity;
  const shots: Placed[] = [];
  for (const { way, attacker, piece, lookout } of posts) {
    if (piece.inside === null && gapBetween(piece.cells, target.cells) > reach && !isOnStairs(piece))
      continue;
    const { range, line, obstacle } = aimAt(ground, lookout, piece, delivery, target);
    if (obstacle) continue;
    const shot = { arm, victims: [victim], range, line, template: null, refusal: null };
    shots.push({ attacker, victim, choice: { ...choice, target: line?.to ?? victim.place.cell }, shot, way });
  }
  return shots;
}

function offersWith(planner: Planner, wielded: Wielded): Offer[] {
  const { state } = planner;
  const ways = planner.ways.filter(({ cost }) => planner.fund({ attacks: 1, movement: cost }));
  // Aim, and the sight that it gives, is lost by walking.
  const standing = lookoutFor(state, planner.actor, wielded.arm);
  const walking = lookoutOf(
    state,
    planner.actor,
    aimsByItself(state, planner.actor, wielded.arm) || (!isHero(planner.actor) && isAiming(planner.actor))
      ? 'aimedAttack'
      : 'attack',
  );
  const posts = ways.map((way): Post => {
    const attacker = planner.actorAt(way);
    return {
      way,
      attacker,
      piece: pieceOf(state, attacker),
      lookout: way.path.length > 0 ? walking : standing,
    };
  });
  const areas = new Map<string, Placed[]>();
  for (const { way, attacker, lookout } of posts) {
    for (const aimed of areaShots(state, attacker, wielded, lookout)) {
      const others = areas.get(aimed.victim.id) ?? [];
      others.push({ ...aimed, way });
      areas.set(aimed.victim.id, others);
    }
  }
  return singleShots(state, planner.actor, wielded, standing).flatMap((fromHere) => {
    const wide = bestAreaShots(planner, areas.get(fromHere.victim.id) ?? []);
    const single = bestSingleShots(planner, clearShots(state, posts, wielded, fromHere.victim));
    // An area attack comes first only if it does better than one blow.
    const isBetter = ({ shot, attacker }: Aimed): boolean =>
      shot.victims.every(({ side }) => side !== attacker.side) &&
      (shot.victims.length > 1 || shot.range === 0);
    const options = [...wide.filter(isBetter), ...single, ...wide.filter((option) => !isBetter(option))];
    if (options.length === 0)
      return [offerOf(planner, { ...describeShot(state, fromHere), way: planner.here })];
    return options.map((option) => offerOf(planner, option));
  });
}

export function attackOffers(planner: Planner): Offer[] {
  if (isEscort(planner.actor) || targetsOf(planner.state, planner.actor).length === 0) return [];
  const offers = armsOf(planner.state, planner.actor).flatMap((wielded) => offersWith(planner, wielded));
  // A click takes the first, so those that cost fatigue come last.
  return [...offers.filter(({ route }) => !route?.fatigue), ...offers.filter(({ route }) => route?.fatigue)];
}
