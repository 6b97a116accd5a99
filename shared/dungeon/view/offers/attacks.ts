import { footprint } from '../../../grid/footprint.ts';
import { pointAlong } from '../../../grid/sight.ts';
import type { Way } from '../../board/routes.ts';
import { armsOf, type Wielded } from '../../rules/attack/arm.ts';
import {
  type Aimed,
  type AttackOption,
  areaShots,
  describeShot,
  singleShots,
  weighShot,
} from '../../rules/attack/options.ts';
import { aimsByItself, isAiming, lookoutFor, targetsOf } from '../../rules/attack/targeting.ts';
import { lookoutOf } from '../../rules/board.ts';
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
  const termsOf = ({ cost }: Way): string => JSON.stringify(planner.fund({ attacks: 1, movement: cost }));
  const rivals = shots.filter(
    ({ shot, way }) =>
      !shot.refusal && !way.risky && way !== nearest.way && termsOf(way) === termsOf(nearest.way),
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
  for (const placed of shots.filter(({ shot }) => !shot.refusal)) {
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
  const placeShots = (shotsOf: typeof singleShots): Placed[] =>
    ways.flatMap((way) =>
      shotsOf(state, planner.actorAt(way), wielded, way.path.length > 0 ? walking : standing).map(
        (aimed) => ({ ...aimed, way }),
      ),
    );
  const singles = placeShots(singleShots);
  const areas = placeShots(areaShots);
  return singleShots(state, planner.actor, wielded, standing).flatMap((fromHere) => {
    const isAtVictim = ({ victim }: Aimed): boolean => victim.id === fromHere.victim.id;
    const wide = bestAreaShots(planner, areas.filter(isAtVictim));
    const single = bestSingleShots(planner, singles.filter(isAtVictim));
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
