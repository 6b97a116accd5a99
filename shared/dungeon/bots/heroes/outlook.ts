import type { Stand } from '../../board/move-graph.ts';
import type { FigureView, SheetView } from '../../view/schema.ts';
import { DETOUR_PER_WOUND } from '../chart/field.ts';
import { Scene } from '../chart/scene.ts';
import type { Way } from '../chart/ways.ts';
import { isShooter } from '../fight/arms.ts';
import { dangerTo } from '../fight/danger.ts';
import { meanWoundsAgainst, shareOfKill } from '../fight/forecast.ts';
import type { Appraise } from '../fight/strikes.ts';
import { gap } from '../figures.ts';
import { type Errand, hasHealing } from './errands.ts';
import type { Party } from './party.ts';

/** Worths are in wounds to the party, roughly. A monster left alive would attack about this many times more. */
const ATTACKS_SPARED = 3;
const ANY_MONSTER = 2;
const QUARRY = 12;
const LAST_QUARRY = 30;
const FRIEND = -20;
const STEP = { usual: 0.1, hurried: 0.2, desperate: 0.6 };
const LAST_ROUNDS = 5;
/** How far a hero may get ahead of the last of the party. */
const LEAD = 3;
const SHOOTING_DISTANCE = 3;
const RASH_REVEAL = 0.8;
/** The last step onto a key or a pile of gold is worth revealing a zone for. */
const ARRIVAL = 1;
const VICTORY = 5;
/** A hero with this much life or less is frail, unless that is still a third of it. */
const FRAIL = 4;
/** The party needs every attack, so a hero leaves the fight only when the next blow would likely fell it. */
const FALLING_BACK = { life: 2, caution: 3, leastDanger: 0.6 };
/** For standing next to a frail friend, on the side of the nearest monster. */
const SHIELDING = 0.3;
/** How much more, or less, a monster is worth to a hero who has been sent at one. */
const SENT_AT = { target: 10, other: 0.05 };
/** How far from its leader a follower will go to strike. */
const LEASH = 2;

const isFrail = ({ life, maxLife }: FigureView): boolean => life <= FRAIL && life * 3 <= maxLife;

function stepWorthTo(party: Party): number {
  const { isLate, isHurried, isChased } = party;
  if (isLate || (isHurried && party.hasAtMost(LAST_ROUNDS))) return STEP.desperate;
  return isHurried || isChased ? STEP.hurried : STEP.usual;
}

/** How one hero rates the places to go and the monsters to strike. */
export class Outlook {
  readonly party: Party;
  readonly hero: FigureView;
  readonly sheet: SheetView;
  readonly scene: Scene;
  readonly errand: Errand;
  readonly danger: (stand: Stand) => number;
  readonly caution: number;
  /** It is frail, has no potion, and leaves the fight to friends who are not. */
  readonly isFallingBack: boolean;
  /** How far the hero is from the errand's goal. */
  readonly distance: number;
  /** There is no merit in getting nearer to the goal than this. */
  readonly floor: number;
  /** Escorts and frail friends. */
  private readonly wards: FigureView[];
  private readonly stepWorth: number;
  private readonly worths = new Map<FigureView, number>();
  private readonly ratings = new Map<Way, number>();

  constructor(party: Party, hero: FigureView, sheet: SheetView, errand: Errand) {
    const { view } = party;
    this.party = party;
    this.hero = hero;
    this.sheet = sheet;
    this.errand = errand;
    this.scene = new Scene(view, hero);
    this.danger = dangerTo(this.scene);
    const friends = party.heroes.filter((other) => other !== hero);
    this.wards = [...party.escorts, ...(isFrail(hero) ? [] : friends.filter(isFrail))];
    this.isFallingBack =
      errand.kind === 'hunt' &&
      !errand.target &&
      !party.isImpatient &&
      isFrail(hero) &&
      hero.life <= FALLING_BACK.life &&
      !hasHealing(view, hero) &&
      friends.some((other) => !isFrail(other)) &&
      this.danger(this.scene.here) >= FALLING_BACK.leastDanger * hero.life;
    const caution = party.isImpatient ? 0 : Math.min(0.35, 1 / hero.life);
    this.caution = this.isFallingBack ? FALLING_BACK.caution : caution;
    this.distance = party.distance(errand.field, hero);
    this.floor = Math.max(errand.slack, this.wantedDistance());
    this.stepWorth =
      errand.kind === 'hunt' && !errand.target
        ? STEP.usual
        : sheet.instruction || errand.isRace
          ? STEP.desperate
          : stepWorthTo(party);
  }

  readonly appraise: Appraise = (target, odds) => {
    const worth = this.worths.get(target) ?? this.worthOf(target);
    this.worths.set(target, worth);
    return worth * shareOfKill(odds, target);
  };

  /** The merit of ending up there, but for the ground gained. */
  comfort(way: Way): number {
    const { scene, party } = this;
    const { stand } = way;
    const wounds = way.burns + scene.perilAt(stand) + (stand.terrain.burns?.wounds ?? 0);
    const isRash = !party.isImpatient && party.view.map.lookouts.includes(stand.place.cell);
    const dread = party.isImpatient ? 0.05 : 0.6;
    return (
      this.shielding(stand) -
      this.caution * this.danger(stand) -
      dread * wounds -
      (isRash ? RASH_REVEAL : 0) -
      way.cost / 500
    );
  }

  progress(way: Way): number {
    if (this.distance === Infinity) return -way.harm;
    const left = this.errand.field.at(way.stand, this.distance + 2 * way.cost + 20);
    const gained =
      Math.max(this.distance, this.floor) - Math.max(Math.min(left, this.distance + 20), this.floor);
    return this.stepWorth * (gained - way.harm * DETOUR_PER_WOUND) + (left === 0 ? this.arrival(way) : 0);
  }

  rate(way: Way): number {
    const rating = this.ratings.get(way) ?? this.comfort(way) + this.progress(way);
    this.ratings.set(way, rating);
    return rating;
  }

  /** Whether what it has been told lets it end a walk there. A boulder is stepped away from all the same. */
  mayGo({ stand, from }: Way): boolean {
    const { errand, scene } = this;
    if (!from || scene.perilAt(scene.here) > 0) return true;
    if (errand.kind === 'hold') return false;
    return errand.kind !== 'follow' || errand.field.at(stand) <= Math.max(LEASH, this.distance - 1);
  }

  private shielding({ cells }: Stand): number {
    const { wards, errand, party } = this;
    if (errand.kind !== 'hunt' || wards.length === 0) return 0;
    const monsters = party.monsters.flatMap((monster) => monster.cells);
    const isCovered = (ward: FigureView): boolean =>
      gap(cells, ward.cells) === 1 && gap(cells, monsters) < gap(ward.cells, monsters);
    return wards.some(isCovered) ? SHIELDING : 0;
  }

  /** At the finish, the first to arrive move along so that the others can get in. */
  private arrival({ stand }: Way): number {
    const { party, errand } = this;
    if (errand.kind !== 'finish') return errand.spot && !errand.spot.deed && this.floor <= 0 ? ARRIVAL : 0;
    const outside = [...party.heroes, ...party.escorts].filter(
      (each) => party.distance(errand.field, each) > 0,
    );
    const cells = outside.flatMap((each) => (each === this.hero ? [] : each.cells));
    return cells.length === 0 ? VICTORY : ARRIVAL + gap(stand.cells, cells) / 50;
  }

  private wantedDistance(): number {
    const { party, errand, hero } = this;
    if (errand.kind === 'hunt') {
      const hasShot =
        party.view.turn?.declares !== true &&
        party.view.turn?.action !== 'run' &&
        party.view.turn?.attacks === 0;
      return hasShot && isShooter(party.view, hero) ? SHOOTING_DISTANCE : 0;
    }
    if (party.isImpatient || (errand.kind !== 'travel' && errand.kind !== 'finish')) return 0;
    if (party.isChased || errand.isRace) return 0;
    const others = [...party.heroes, ...party.escorts].filter((other) => other !== hero && other.speed > 0);
    const behind = others.map((other) => {
      const distance = party.distance(errand.field, other);
      const stride = other.done ? 0 : other.speed * (other.escort ? 1 : 2);
      return distance === Infinity ? 0 : distance - stride;
    });
    return Math.max(0, ...behind) - LEAD;
  }

  private worthOf(target: FigureView): number {
    const { view, heroes } = this.party;
    if (target.side === 'heroes') return FRIEND;
    if (target.object) {
      const isWanted = this.party.toBreak.includes(target) || this.errand.quarry?.includes(target);
      return isWanted ? QUARRY : 0;
    }
    const left = view.objectives.filter(({ done }) => !done);
    const isQuarry = left.some(({ figureId }) => figureId === target.id);
    const bounty = isQuarry ? (left.length === 1 ? LAST_QUARRY : QUARRY) : ANY_MONSTER;
    const threatensWard = this.wards.some(({ cells }) => gap(cells, target.cells) <= target.speed + 1);
    const worth =
      bounty + ATTACKS_SPARED * meanWoundsAgainst(view, target, heroes) * (threatensWard ? 1.5 : 1);
    const sentAt = this.errand.target;
    return sentAt ? worth * (target === sentAt ? SENT_AT.target : SENT_AT.other) : worth;
  }
}
