import { areTouching, placeOf } from '../../board/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import type { Field } from '../chart/field.ts';
import { bestOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { woundsAgainst } from '../fight/forecast.ts';
import { figureIn, gap, isUp, objectsIn, sheetOf } from '../figures.ts';
import { canWalk } from '../turn.ts';
import type { Party } from './party.ts';
import { cellsTouching, frontierOf, lootIn, type Spot, tasksIn, unsearched, usableBy } from './places.ts';

/** What a hero is about, just now. */
export interface Errand {
  kind: 'hunt' | 'revive' | 'loot' | 'travel' | 'finish' | 'defend' | 'search' | 'follow' | 'hold';
  field: Field;
  /** This far from the goal is near enough. */
  slack: number;
  spot?: Spot;
  /** The fallen hero whom this one is to revive. */
  ally?: FigureView;
  /** The monster that a player has sent this hero at. */
  target?: FigureView;
  /** All that a hunt is after. */
  quarry?: readonly FigureView[];
  /** The clock leaves no time for anything else. */
  isRace?: boolean;
}

/** Distances are in movement points. */
const HUNTING = { usual: 8, hurried: 4 };
const LOOTING = { alone: 12, together: 22, hurried: 3 };
const FURTHEST_RESCUE = 40;
const ROOM_TO_KNEEL = 7;
/** So many monsters, or fewer, are not worth turning back for. */
const STRAGGLERS = 2;
/** A party that is strung out over more spaces than this goes back for its last hero. */
const TOGETHER = 6;
/** For what may hold the party up on its run to the finish. */
const SPARE_ROUNDS = 3;
const LAST_HUNT = 30;
const DEFENCE_RADIUS = 6;
const ESCORTING = 3;
/** What is known is seen to before a door is opened, unless it is this much further. */
const EXPLORING_DELAY = 10;
const ROUNDS_PER_PATROL = 10;

const toSpot = (party: Party, kind: Errand['kind'], spot: Spot): Errand => ({
  kind,
  field: party.fieldTo(spot.cells),
  slack: 0,
  spot,
});

export function canBeHurt({ view, heroes }: Party, monster: FigureView): boolean {
  return heroes.some(
    (hero) => (!monster.soaring || isShooter(view, hero)) && woundsAgainst(view, hero, monster) > 0.2,
  );
}

function hunt(party: Party, quarry: readonly FigureView[], limit: number): Errand | undefined {
  if (quarry.length === 0) return undefined;
  const field = party.fieldToFigures(quarry);
  const isInReach = party.distanceOfAny(field, [...party.heroes, ...party.escorts], limit) < Infinity;
  return isInReach ? { kind: 'hunt', field, slack: 1, quarry } : undefined;
}

/** What the heroes must stay with until a siege is over. */
function wardsOf({ view, escorts }: Party): FigureView[] {
  return isBesieged(view) ? escorts.filter(({ speed }) => speed === 0) : [];
}

export function isBesieged({ timers, objectives }: DungeonView): boolean {
  const left = objectives.filter(({ done }) => !done).map(({ kind }) => kind);
  return timers.length > 0 && left.includes('holdOut') && !left.includes('key') && !left.includes('lever');
}

/** Once all that is left is to get somewhere, a party with nobody to escort does not turn back for what is behind it. */
function isInTheWayOf(party: Party): (monster: FigureView) => boolean {
  const finish = party.escorts.length === 0 && !isBesieged(party.view) ? finishOf(party) : undefined;
  if (!finish || party.monsters.length === 0) return () => true;
  const field = party.fieldTo(finish.cells);
  const hindmost = Math.max(...party.heroes.map((hero) => party.distance(field, hero)));
  const isHeld = party.heroes.some((hero) => !canWalk(hero));
  return (monster) => isHeld || party.distance(field, monster) <= hindmost + 1;
}

/** A hero who is held may have no way to strike back, and the party cannot go on without that hero. */
const holdersOf = ({ monsters, heroes }: Party): FigureView[] =>
  monsters.filter(({ id }) => heroes.some(({ heldBy }) => heldBy.includes(id)));

function fight(party: Party): Errand | undefined {
  const wards = wardsOf(party);
  if (party.isLate && wards.length === 0) return hunt(party, holdersOf(party), Infinity);
  const limit = party.isHurried ? HUNTING.hurried : HUNTING.usual;
  const watched = (wards.length > 0 ? wards : [...party.heroes, ...party.escorts]).flatMap(
    ({ cells }) => cells,
  );
  const near = party.monsters.filter(
    (monster) =>
      gap(monster.cells, watched) <= (wards.length > 0 ? DEFENCE_RADIUS : limit) && canBeHurt(party, monster),
  );
  return hunt(party, near.filter(isInTheWayOf(party)), wards.length > 0 ? Infinity : limit);
}

export const hasHealing = (view: DungeonView, hero: FigureView): boolean =>
  sheetOf(view, hero)?.items.some(({ item }) => item.potion === 'healing') ?? false;

/** V4.1: the nearest bot who can supply a potion kneels, and the others stand by. */
function rescue(party: Party, hero: FigureView, isFighting: boolean): Errand | undefined {
  const { view } = party;
  const fallen = view.figures.filter(({ side, escort, life }) => side === 'heroes' && !escort && life === 0);
  const busy: FigureView[] = [];
  let standBy: Errand | undefined;
  for (const ally of fallen) {
    // From beside the body, which may lie on a trap.
    const field = party.fieldTo(ally.cells.flatMap((cell) => cellsTouching(party.roads.ground, cell)));
    const helpers = party.heroes.filter(
      (helper) =>
        party.plays(helper) && !busy.includes(helper) && (hasHealing(view, ally) || hasHealing(view, helper)),
    );
    const helper = bestOf(
      helpers,
      (each) => Number(each.order === 'revive') - party.distance(field, each, FURTHEST_RESCUE),
    );
    const isSafe = party.monsters.every(({ cells }) => gap(cells, ally.cells) > ROOM_TO_KNEEL);
    if (!helper || (isFighting && !isSafe)) continue;
    if (helper === hero) return { kind: 'revive', field, slack: 0, ally };
    busy.push(helper);
    standBy ??= { kind: 'defend', field, slack: 3 };
  }
  return isFighting ? undefined : standBy;
}

/** Loot close by is left to the nearest hero, while the others get on. */
function ownLoot(party: Party, hero: FigureView): Errand | undefined {
  if (party.view.options.solidFriends || party.isLate) return undefined;
  const found = party.nearest(lootIn(party.view), [hero], party.isHurried ? LOOTING.hurried : LOOTING.alone);
  if (!found) return undefined;
  const errand = toSpot(party, 'loot', found.spot);
  const nearest = bestOf(party.heroes, (each) => -party.distance(errand.field, each, found.distance));
  return nearest === hero ? errand : undefined;
}

/** An escort opens no door, so one that is shut out must be fetched. */
function strandedEscort(party: Party): Errand | undefined {
  for (const escort of party.escorts.filter(({ speed }) => speed > 0)) {
    if (party.heroes.some(({ cells }) => areTouching(party.roads.ground, cells, escort.cells))) continue;
    const field = party.fieldToFigures([escort]);
    const doorOf = (hero: FigureView): unknown =>
      field.doorAhead(party.roads.standAt(placeOf(hero)), Infinity);
    if (party.heroes.every(doorOf)) return { kind: 'travel', field, slack: 1 };
  }
  return undefined;
}

/** Where the quest ends, once all that is left to do is to be there. */
export function finishOf(party: Party): Spot | undefined {
  const left = party.view.objectives.filter(({ done, kind }) => !done && kind !== 'holdOut');
  const isJourney = ({ kind, figureId }: (typeof left)[number]): boolean =>
    kind === 'reach' || kind === 'gather' || (kind === 'escort' && figureId !== null);
  if (!left.every(isJourney)) return undefined;
  const goal = left.find(({ kind }) => kind === 'escort') ?? left[0];
  return goal && { cells: goal.cells };
}

function quest(party: Party): Errand | undefined {
  const { view, leaders, isHurried } = party;
  const finish = finishOf(party);
  const end = finish && party.nearest([finish], leaders);
  const loot = party.nearest(lootIn(view), leaders, isHurried ? LOOTING.hurried : LOOTING.together);
  const isShared = loot && (view.options.solidFriends || (loot.distance > LOOTING.alone && !end));
  if (end && !isShared) return toSpot(party, 'finish', end.spot);

  const task = party.nearest(tasksIn(view), leaders);
  const bosses = view.objectives.flatMap(({ kind, done, figureId }) => {
    const boss = kind === 'slay' && !done ? figureIn(view, figureId) : undefined;
    return boss && isUp(boss) && !boss.traits.invulnerable ? boss : [];
  });
  const chase = !task && (hunt(party, party.toBreak, Infinity) ?? hunt(party, bosses, Infinity));
  if (chase) return chase;
  const way = party.nearest(frontierOf(view, party.barred), leaders);
  const options = [
    task,
    isShared ? loot : undefined,
    way && { ...way, distance: way.distance + EXPLORING_DELAY },
  ];
  const next = bestOf(options, (option) => -(option?.distance ?? Infinity));
  return next && toSpot(party, 'travel', next.spot);
}

/** The carrier takes an object where the quest wants it, and the others keep close. */
function deliver(party: Party, hero: FigureView): Errand | undefined {
  const goals = party.view.objectives.filter(
    ({ kind, done, figureId }) => kind === 'bring' && !done && figureId,
  );
  const goal = goals.find(({ figureId }) => figureId === hero.id) ?? goals[0];
  const found = goal && party.nearest([{ cells: goal.cells }], [hero]);
  if (!goal || !found) return undefined;
  const errand = toSpot(party, 'travel', found.spot);
  return goal.figureId === hero.id ? errand : { kind: 'defend', field: errand.field, slack: ESCORTING };
}

/** With no way on, every other spell is spent on the objects that can be used again. */
function tinker(party: Party, hero: FigureView): Errand | undefined {
  const { view } = party;
  const spots = usableBy(view, hero.id);
  const spell = Math.floor(view.round / ROUNDS_PER_PATROL);
  const spot = spell % 2 === 0 ? spots[(spell / 2) % spots.length] : undefined;
  return spot && party.nearest([spot], [hero]) && toSpot(party, 'travel', spot);
}

function holdOut(party: Party): Errand | undefined {
  if (!isBesieged(party.view)) return undefined;
  const wards = wardsOf(party);
  if (wards.length > 0)
    return { kind: 'defend', field: party.fieldTo(wards.flatMap(({ cells }) => cells)), slack: 2 };
  const isAllThatIsLeft = party.view.objectives.every(({ done, kind }) => done || kind === 'holdOut');
  return isAllThatIsLeft
    ? { kind: 'defend', field: party.fieldToFigures(party.leaders.slice(0, 1)), slack: 2 }
    : undefined;
}

/** With no way on, the walls are searched. */
function searchWalls(party: Party, hero: FigureView): Errand | undefined {
  const covered = party.heroes.flatMap(({ order, searchArea }) =>
    order === 'searchPassages' ? searchArea : [],
  );
  const cells = [...unsearched(party.view).searchPassages].filter((cell) => !covered.includes(cell));
  const field = party.fieldTo(cells);
  return party.distance(field, hero) < Infinity ? { kind: 'search', field, slack: 0 } : undefined;
}

/** Last of all, each tile is walked again in case the story waits for someone to stand there. */
function patrol(party: Party): Errand {
  const { map, round } = party.view;
  const tile = map.tiles[Math.floor(round / ROUNDS_PER_PATROL) % map.tiles.length];
  const cells =
    tile?.cells.filter((_cell, index) => index % ROUNDS_PER_PATROL === round % ROUNDS_PER_PATROL) ?? [];
  return toSpot(party, 'travel', { cells });
}

function instructed(party: Party, hero: FigureView): Errand | undefined {
  const instruction = sheetOf(party.view, hero)?.instruction;
  if (!instruction) return undefined;
  if (instruction.kind === 'hold') return { kind: 'hold', field: party.fieldToFigures([hero]), slack: 0 };
  const other = figureIn(party.view, instruction.figureId);
  if (!other) return undefined;
  const field = party.fieldToFigures([other]);
  return instruction.kind === 'follow'
    ? { kind: 'follow', field, slack: 1 }
    : { kind: 'hunt', field, slack: 1, target: other };
}

/** When one deed would win the game and its place is known, nothing else is worth a detour. */
function lastDeed(party: Party): Errand | undefined {
  const { view, leaders } = party;
  const [last, ...others] = view.objectives.filter(({ done }) => !done);
  if (!last || others.length > 0) return undefined;
  const boss = last.kind === 'slay' ? figureIn(view, last.figureId) : undefined;
  if (boss) return canBeHurt(party, boss) ? hunt(party, [boss], LAST_HUNT) : undefined;
  if (last.kind !== 'key' && last.kind !== 'lever') return undefined;
  const spots = tasksIn(view).filter(({ cells }) => cells.some((cell) => last.cells.includes(cell)));
  const found = party.nearest(spots, leaders);
  return found && toSpot(party, 'travel', found.spot);
}

/** What there is to do while no monster needs fighting. */
function journey(party: Party, hero: FigureView): Errand {
  const lastLoot = (): Errand | undefined => {
    const found = party.nearest(lootIn(party.view), party.leaders);
    return found && toSpot(party, 'travel', found.spot);
  };
  return (
    holdOut(party) ??
    lastDeed(party) ??
    ownLoot(party, hero) ??
    strandedEscort(party) ??
    deliver(party, hero) ??
    quest(party) ??
    hunt(party, objectsIn(party.view), Infinity) ??
    tinker(party, hero) ??
    searchWalls(party, hero) ??
    hunt(
      party,
      party.monsters.filter((monster) => canBeHurt(party, monster)),
      Infinity,
    ) ??
    lastLoot() ??
    patrol(party)
  );
}

/** Each round brings more wanderers, so a party of bots does not turn back for a few. It strikes those that catch up. */
function isMerelyFollowed(party: Party, { quarry = [] }: Errand, onward: Errand): boolean {
  const { heroes, leaders, escorts, view } = party;
  if (leaders !== heroes || escorts.length > 0 || isBesieged(view)) return false;
  if (quarry.some(({ rank }) => rank === 'boss') || !heroes.every(canWalk)) return false;
  if (onward.kind !== 'travel' && onward.kind !== 'loot' && onward.kind !== 'finish') return false;
  if (heroes.some((one) => heroes.some((other) => gap(one.cells, other.cells) > TOGETHER))) return false;
  const foremost = party.distanceOfAny(onward.field, heroes);
  return quarry.every((monster) => party.distance(onward.field, monster, foremost) === Infinity);
}

/** Runs for the finish, if the last of the party has no more time than it needs to get there. */
function race(party: Party): Errand | undefined {
  const finish = party.isHurried && party.escorts.length === 0 ? finishOf(party) : undefined;
  if (!finish) return undefined;
  const errand = toSpot(party, 'finish', finish);
  const runs = party.heroes.map((hero) => party.distance(errand.field, hero) / (2 * Math.max(1, hero.speed)));
  const needed = Math.max(...runs) + SPARE_ROUNDS;
  return needed < Infinity && party.hasAtMost(needed) ? { ...errand, isRace: true } : undefined;
}

export function errandFor(party: Party, hero: FigureView): Errand {
  const urgent = instructed(party, hero) ?? race(party);
  if (urgent) return urgent;
  const battle = fight(party);
  const aid = rescue(party, hero, battle !== undefined);
  if (aid) return aid;
  if (battle && (battle.quarry?.length ?? 0) > STRAGGLERS) return battle;
  const onward = journey(party, hero);
  return battle && !isMerelyFollowed(party, battle, onward) ? battle : onward;
}
