import { derived, memo } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { type Ground, gapBetween, isAfoot, isWalkable } from '../../board/board.ts';
import { chancesOf, type Odds, oddsIn, type Spread } from '../../board/odds.ts';
import { defenceOf, woundsFelt } from '../../board/sums.ts';
import { JET_LENGTH } from '../../board/templates.ts';
import { boardSeenIn, floorOf, type SeenBoard, shown } from '../board.ts';
import type { ArmView, DungeonView, FigureView } from '../schema.ts';
import { Menace } from './menace.ts';

/** All that danger is worked out from. It is part of a seat's view, so danger can tell that seat no secret. */
export type SeenFight = SeenBoard & Pick<DungeonView, 'arms' | 'nextTurns' | 'dieFaces'>;

/** The worst that one enemy could do to a figure in its next turn. The odds are those of each attack. */
export interface Peril {
  attacker: FigureView;
  attacks: number;
  odds: Odds;
  /** The most wounds that one attack could deal. */
  most: number;
  spread: Spread;
}

export interface Danger {
  /** The worst first. */
  perils: Peril[];
  /** If all of them went for this figure: the mean wounds, and the chance that it would fall. */
  wounds: number;
  fall: number;
}

/** A shot that is less likely to hit is no danger. */
const LEAST_CHANCE = 0.01;
const LONGEST_SHOT = 24;

function felt(spread: Spread, { traits }: FigureView): Spread {
  const after: number[] = spread.map(() => 0);
  for (const [dealt, chance] of spread.entries()) {
    const wounds = woundsFelt(dealt, traits);
    after[wounds] = (after[wounds] ?? 0) + chance;
  }
  return after;
}

const woundsIn = (perils: readonly Peril[]): number =>
  perils.reduce((sum, { attacks, odds }) => sum + attacks * odds.wounds, 0);

/** The chance that these attacks together deal at least so many wounds. */
function chanceOfFalling(perils: readonly Peril[], life: number): number {
  /** The chance of having taken each number of wounds, and being still on one's feet. */
  let standing: number[] = [1];
  for (const { spread } of perils.flatMap((peril) => new Array<Peril>(peril.attacks).fill(peril))) {
    const miss = 1 - spread.reduce((sum, chance) => sum + chance, 0);
    const next = standing.map((chance) => chance * miss);
    for (const [before, chance] of standing.entries()) {
      for (let wounds = 0; wounds < spread.length && before + wounds < life; wounds++)
        next[before + wounds] = (next[before + wounds] ?? 0) + chance * (spread[wounds] ?? 0);
    }
    standing = next;
  }
  const fall = 1 - standing.reduce((sum, chance) => sum + chance, 0);
  return Math.max(0, Math.round(fall * 1000) / 1000);
}

const stairsOf = derived((ground: Ground) => [...ground.stairs.keys()]);

/** One enemy's menace to one victim, with the ranges that have been asked of it. */
interface Threat {
  menace: Menace;
  ranges: Map<ArmView, Map<string, number | null>>;
}

const threatMemo = memo<Map<number, Threat>>();

interface Attacker {
  figure: FigureView;
  movement: number;
  attacks: number;
  /** Spaces to the nearest stairs, by which it could strike anywhere. */
  toStairs: number;
  arms: { arm: ArmView; spreadAt(range: number): Spread; longest: number }[];
  threat?: Threat;
}

/**
 * What its enemies could do to one figure, wherever it might stand. They are taken to get out of each other's way,
 * and to shake off webs and holds.
 */
export class DangerMap {
  private readonly attackers = new Map<FigureView, Attacker[]>();
  private readonly known = new Map<string, Danger>();
  private readonly knownWounds = new Map<string, number>();

  constructor(
    private readonly view: SeenFight,
    private readonly victim: FigureView,
  ) {}

  at(cells: readonly Cell[]): Danger {
    const key = String(cells);
    const danger = this.known.get(key) ?? this.dangerAt(cells);
    this.known.set(key, danger);
    return danger;
  }

  /** Where one enemy could end a move, and its chance of hitting on each space that it could strike. */
  from(enemy: FigureView): { reach: Cell[]; strikes: [cell: Cell, hit: number][] } {
    const { ground } = boardSeenIn(this.view);
    const reach = new Set(
      this.attackersOf(enemy).flatMap((attacker) => this.threatOf(attacker).menace.reach),
    );
    const strikes = floorOf(this.view.map).flatMap((cell): [Cell, number][] => {
      const peril = isWalkable(ground, cell) && !enemy.cells.includes(cell) && this.perilFrom(enemy, [cell]);
      return peril ? [[cell, peril.odds.hit]] : [];
    });
    return { reach: [...reach], strikes };
  }

  /** The mean wounds alone, which take less working out. */
  woundsAt(cells: readonly Cell[]): number {
    const key = String(cells);
    const wounds = this.knownWounds.get(key) ?? woundsIn(this.perilsAt(cells));
    this.knownWounds.set(key, wounds);
    return wounds;
  }

  private dangerAt(cells: readonly Cell[]): Danger {
    const perils = this.perilsAt(cells);
    return { perils, wounds: woundsIn(perils), fall: chanceOfFalling(perils, this.victim.life) };
  }

  private perilsAt(cells: readonly Cell[]): Peril[] {
    const { view, victim } = this;
    return shown(view.figures)
      .filter((figure) => figure.side !== victim.side && isAfoot(figure))
      .flatMap((enemy) => this.perilFrom(enemy, cells) ?? [])
      .sort((a, b) => b.attacks * b.odds.wounds - a.attacks * a.odds.wounds);
  }

  private perilFrom(enemy: FigureView, cells: readonly Cell[]): Peril | undefined {
    const { victim } = this;
    const apart = gapBetween(enemy.cells, cells);
    let worst: Peril | undefined;
    for (const attacker of this.attackersOf(enemy)) {
      const { movement, attacks } = attacker;
      for (const { arm, spreadAt, longest } of attacks > 0 ? attacker.arms : []) {
        // A leap goes two spaces for each point of movement, and no walk goes further.
        const furthest =
          2 * movement + longest + Math.max(0, ...arm.areas.map(({ size }) => JET_LENGTH + size));
        if (Math.min(apart, attacker.toStairs) > furthest) continue;
        const range = this.rangeTo(attacker, arm, cells, longest);
        if (range === null) continue;
        const spread = felt(spreadAt(range), victim);
        const odds = oddsIn(spread, victim.life);
        if (odds.hit < LEAST_CHANCE || (worst && attacks * odds.wounds <= worst.attacks * worst.odds.wounds))
          continue;
        const most = spread.findLastIndex((chance) => chance > 0);
        worst = { attacker: enemy, attacks, odds, most, spread };
      }
    }
    return worst;
  }

  private attackersOf(figure: FigureView): Attacker[] {
    const { view, victim } = this;
    const known = this.attackers.get(figure);
    if (known) return known;
    const defence = defenceOf(victim, victim.armour, figure.side, view.options);
    const arms = view.arms
      .filter(({ figureId }) => figureId === figure.id)
      .map((arm) => {
        const spreadAt = chancesOf(view.dieFaces, arm.dice, arm.terms).against(defence);
        return { arm, spreadAt, longest: arm.reach ?? longestShot(spreadAt) };
      });
    const toStairs = gapBetween(figure.cells, stairsOf(boardSeenIn(view).ground));
    const attackers = view.nextTurns
      .filter(({ figureId }) => figureId === figure.id)
      .map(({ movement, attacks }) => ({ figure, movement, attacks, toStairs, arms }));
    this.attackers.set(figure, attackers);
    return attackers;
  }

  private rangeTo(attacker: Attacker, arm: ArmView, cells: readonly Cell[], longest: number): number | null {
    const { menace, ranges } = this.threatOf(attacker);
    const known = ranges.get(arm) ?? new Map<string, number | null>();
    ranges.set(arm, known);
    const key = `${cells};${longest}`;
    if (!known.has(key)) known.set(key, menace.rangeTo(arm, { ...this.victim, cells }, longest));
    return known.get(key) ?? null;
  }

  /** It is kept from step to step, as an enemy threatens the same spaces for as long as only the victim moves. */
  private threatOf(attacker: Attacker): Threat {
    if (attacker.threat) return attacker.threat;
    const { view, victim } = this;
    const { map, outdoor } = view;
    const { figure, movement } = attacker;
    const board = boardSeenIn(view);
    const pieces = board.pieces.filter(({ side, id }) => side === victim.side && id !== victim.id);
    const sources = [
      board.ground,
      map.doors,
      view.options,
      victim.id,
      victim.traits,
      victim.soaring,
      ...pieces,
    ];
    const byMovement = threatMemo(figure, sources, () => new Map());
    attacker.threat = byMovement.get(movement) ?? {
      menace: new Menace({ map, outdoor }, { ...board, pieces, holds: [] }, figure, movement),
      ranges: new Map(),
    };
    byMovement.set(movement, attacker.threat);
    return attacker.threat;
  }
}

function longestShot(spreadAt: (range: number) => Spread): number {
  let range = 1;
  while (range < LONGEST_SHOT && oddsIn(spreadAt(range + 1), 1).hit >= LEAST_CHANCE) range++;
  return range;
}

const mapsIn = derived((_view: SeenFight) => new Map<string, DangerMap>());

/** Kept for as long as the view is. */
export function dangerMapFor(view: SeenFight, victim: FigureView): DangerMap {
  const maps = mapsIn(view);
  const map = maps.get(victim.id) ?? new DangerMap(view, victim);
  maps.set(victim.id, map);
  return map;
}
