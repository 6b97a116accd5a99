import { placeOf } from '../../board/board.ts';
import type { Stand } from '../../board/move-graph.ts';
import { groundSeenIn } from '../../view/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { roadsOf } from '../chart/roads.ts';
import { Scene } from '../chart/scene.ts';
import { isHarmless, waysWithin } from '../chart/ways.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { foesOf, gap, monstersIn, partyIn } from '../figures.ts';
import { perObject } from '../memo.ts';
import { meansOf } from './means.ts';
import { fieldToward } from './moves.ts';
import { isSafeOn, prospectsOf } from './prospects.ts';

/** Only so many monsters, the nearest within so many spaces, are counted on. The others just come closer. */
const COUNTED = { monsters: 16, spaces: 30 };
/** A fight is reckoned for so many turns, in each of which there is room for so many to attack. */
const FIGHT = { turns: 9, attackers: 8 };
/** The attacks that a hero makes in a round of a melee, and on monsters that are still coming. */
const HERO_ATTACKS = { engaged: 1.3, coming: 0.7 };
/** The wounds that a hero's fall takes, with potions and the blows that go to others. */
const FALL = { perLife: 1.3, more: 2.6 };
/** How much of the blow that slays a monster is more than was needed. */
const WASTED = 0.4;
const DELAYS = [0, 1, 2];
const PER_TURN_OF_DELAY = 0.97;
/** A wanderer holds out for a fight in which it would attack this many times. Alone, it would about once. */
const ATTACKS_HOPED_FOR = 3.5;
const LARGEST_PACK = 8;
/** With so few rounds of a siege left, there is no time to wait. */
const LAST_ROUNDS = 4;
/** Once a hero has this much life or less, every monster presses on. */
const REELING = 4;

interface Fighter {
  monster: FigureView;
  punch: number;
  /** The attacks that each hero must make to slay it. */
  toughness: number;
  /** The turn in which it could first strike. This one is 0. */
  arrival: number;
  /** It can keep out of the heroes' reach. */
  isFree: boolean;
  /** The turn in which it could first strike, if it kept out of reach in this one. */
  comeback: number;
}

/** Which monsters strike now, and which keep out of reach until there are enough of them. */
export interface Muster {
  /** Those who could strike in this turn, nearest first. */
  ready: FigureView[];
  waiting: Set<string>;
}

function fighterOf(view: DungeonView, monster: FigureView): Fighter {
  const { punch, range, volley } = prospectsOf(view, monster);
  const { movement, attacks } = meansOf(view, monster);
  const field = fieldToward(view, monster, foesOf(view, monster));
  const stepsFrom = (stand: Stand): number => field.at(stand, 2 * COUNTED.spaces) - range;
  const turnsFor = (steps: number): number => Math.ceil(steps / Math.max(1, monster.speed));
  const here = roadsOf(view, monster).standAt(placeOf(monster));
  const arrival = Math.max(attacks > 0 ? 0 : 1, turnsFor(stepsFrom(here) - movement));
  const isSafe = ({ cells }: Stand): boolean => isSafeOn(view, monster, cells);
  const refuge = isSafe(here)
    ? here
    : waysWithin(new Scene(view, monster), movement).find((way) => isHarmless(way) && isSafe(way.stand))
        ?.stand;
  const comeback = refuge ? Math.max(1, turnsFor(stepsFrom(refuge))) : arrival;
  const toughness = monster.life / Math.max(1, volley) + WASTED / partyIn(view).length;
  return { monster, punch, toughness, arrival, isFree: refuge !== undefined, comeback };
}

/** The wounds that these monsters would deal before the last of them fell, if those that can waited so many turns. */
function woundsBy(fighters: readonly Fighter[], delay: number, lives: readonly number[]): number {
  const army = fighters
    .map(({ punch, toughness, arrival, isFree, comeback }) => ({
      isFree,
      punch,
      left: toughness,
      arrival: isFree && arrival < delay ? Math.max(comeback, delay) : arrival,
    }))
    .sort((a, b) => b.punch / b.left - a.punch / a.left);
  let wounds = 0;
  for (let turn = 0; turn < FIGHT.turns; turn++) {
    const engaged = army.filter(({ left, arrival }) => left > 0 && arrival <= turn);
    const coming = army.filter(({ left, arrival }) => left > 0 && arrival === turn + 1);
    wounds += sumOf(engaged.slice(0, FIGHT.attackers), ({ punch }) => punch);
    const standing = lives.filter((lifeUpTo) => lifeUpTo > wounds).length / lives.length;
    const caught = army.filter(({ left, arrival, isFree }) => left > 0 && (arrival <= turn || !isFree));
    let blows = standing * (caught.length > 0 ? HERO_ATTACKS.engaged : HERO_ATTACKS.coming);
    for (const fighter of caught.length > 0 ? caught : coming) {
      const dealt = Math.min(blows, fighter.left);
      fighter.left -= dealt;
      blows -= dealt;
    }
  }
  return wounds * PER_TURN_OF_DELAY ** delay;
}

/** The heroes know where to do all that is left, or a siege is nearly over, so no better fight will come. */
function isLastChance(view: DungeonView): boolean {
  const isSiege = view.objectives.some(({ kind }) => kind === 'holdOut');
  if (isSiege && view.timers.some(({ rounds }) => rounds <= LAST_ROUNDS)) return true;
  const { isExplored } = groundSeenIn(view);
  return view.objectives.every(
    ({ done, cells, figureId, kind }) =>
      done || (kind === 'escort' ? figureId !== null : figureId !== null || cells.some(isExplored)),
  );
}

function workOut(view: DungeonView): Muster {
  const heroes = partyIn(view);
  const cells = view.figures.flatMap(({ side, life, cells }) => (side === 'heroes' && life > 0 ? cells : []));
  const fighters = monstersIn(view)
    .map((monster) => ({ monster, apart: gap(monster.cells, cells) }))
    .filter(({ apart }) => apart <= COUNTED.spaces)
    .sort((a, b) => a.apart - b.apart)
    .slice(0, COUNTED.monsters)
    .map(({ monster }) => fighterOf(view, monster));

  // The wounds that it takes to fell one hero, then two, and so on, the frailest first.
  const lives = heroes.map(({ life }) => life).sort((a, b) => a - b);
  const totals = lives.map((_life, count) =>
    sumOf(lives.slice(0, count + 1), (life) => FALL.perLife * life + FALL.more),
  );
  const pack = fighters.filter(({ monster, isFree, arrival }) => monster.wanderer && isFree && arrival > 0);
  const mayGrow = pack.length < LARGEST_PACK && view.threat.current < view.threat.wandererCost;
  const reserves = mayGrow && !isLastChance(view) ? [[], pack] : [[]];
  const isReeling = view.figures.some(
    ({ side, escort, life }) => side === 'heroes' && !escort && life <= REELING,
  );
  const choices = isReeling
    ? []
    : reserves.flatMap((reserve: Fighter[]) => DELAYS.map((delay) => ({ reserve, delay })));
  const choice = bestOf(choices, ({ reserve, delay }) => {
    const others = fighters.filter((fighter) => !reserve.includes(fighter));
    return woundsBy(others, delay, totals) + ATTACKS_HOPED_FOR * sumOf(reserve, ({ punch }) => punch);
  });
  const waits = (fighter: Fighter): boolean =>
    choice !== undefined &&
    (choice.reserve.includes(fighter) || (fighter.isFree && fighter.arrival < choice.delay));
  return {
    ready: fighters.filter((each) => each.arrival === 0 && !waits(each)).map(({ monster }) => monster),
    waiting: new Set(fighters.filter(waits).map(({ monster }) => monster.id)),
  };
}

/** The heroes slay only so many in a round, so monsters that come together each strike more often. */
export const musterIn: (view: DungeonView) => Muster = perObject(workOut);
