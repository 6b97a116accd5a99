import type { Cell } from '../../../grid/cell.ts';
import { placeAt } from '../../../grid/footprint.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { TrapSpec } from '../../model/scenario/hazard-schema.ts';
import { withOwnContent } from '../../model/scenario/own-content.ts';
import type { BossSpec, MonsterSpec, Scenario } from '../../model/scenario/schema.ts';
import { partsOf } from '../../model/scenario/trigger-parts.ts';
import { SUBJECTS, type Trigger } from '../../model/scenario/trigger-schema.ts';
import { fits } from '../scenario/checks/placement.ts';
import { BANDS, type Band } from './bands.ts';
import { Chance } from './chance.ts';
import { type Room, Survey } from './survey.ts';
import { tellObjective } from './tale.ts';

export interface StockOptions {
  seed: number;
  level: number;
  pack: Pack;
}

export const LEADER = 'leader';
/** Nothing hostile starts closer to the heroes than this. */
const SAFE_STEPS = 6;

/** For a map of about 400 spaces. Counts grow with the square root of the floor, so that a large map can still be won. */
const USUAL = { floor: 400, monstersForTwo: 9, monstersPerHero: 5, traps: 4, potions: 4 };

class Stocker {
  private readonly survey: Survey;
  private readonly chance: Chance;
  private readonly pack: Pack;
  readonly band: Band;
  /** The rooms that are a safe way from the start, furthest last. */
  private readonly wilds: Room[];

  constructor(scenario: Scenario, pack: Pack, chance: Chance) {
    this.survey = new Survey(scenario);
    this.chance = chance;
    this.pack = pack;
    this.band = chance.pick(BANDS);
    const { rooms, steps } = this.survey;
    const isFar = (cell: Cell): boolean => (steps.get(cell) ?? 0) >= SAFE_STEPS;
    const far = rooms
      .map(({ tile, cells }) => ({ tile, cells: cells.filter(isFar) }))
      .filter(({ cells }) => cells.length > 0);
    const unseen = far.filter(({ tile }) => !tile.cells.some((cell) => steps.get(cell) === 0));
    this.wilds = [unseen, far].find((choice) => choice.length > 0) ?? rooms;
  }

  private scaled(usual: number): number {
    return Math.max(1, Math.round(usual * Math.sqrt(this.survey.steps.size / USUAL.floor)));
  }

  /** The cells of one room after another, in a shuffled order that comes round as often as needed. */
  private tour(count: number, rooms: readonly Room[]): Cell[][] {
    const order = this.chance.shuffled(rooms);
    return Array.from({ length: count }, (_, index) =>
      this.chance.shuffled(order[index % order.length]?.cells ?? []),
    );
  }

  private monster(kind: string, cells: readonly Cell[], minHeroes = 2): MonsterSpec | undefined {
    const size = this.pack.monsters.find(({ id }) => id === kind)?.size;
    const at = size && this.survey.claim(cells, size);
    return at && { kind, master: false, at, turned: false, minHeroes, maxHeroes: 4 };
  }

  /** In the furthest room that is more than a corridor. Where a large base fits nowhere, a master leads. */
  leader(level: number): MonsterSpec | undefined {
    const furthestFirst = this.wilds.toReversed();
    const isRoomy = ({ cells }: Room): boolean =>
      cells.some((cell) => fits(this.survey.layout, [3, 3], placeAt(cell)));
    const lairs = furthestFirst.filter(isRoomy).slice(0, 3);
    const kind = this.band.leaders[Math.floor((level - 1) / 2)] ?? this.band.leaders[0];
    const large = this.monster(
      kind,
      lairs.flatMap(({ cells }) => cells),
    );
    if (large) return { ...large, boss: LEADER };
    const small = this.monster(
      this.chance.pick(this.band.minions),
      furthestFirst.flatMap(({ cells }) => cells),
    );
    return small && { ...small, master: true, boss: LEADER };
  }

  monsters(): MonsterSpec[] {
    const { minions, elites } = this.band;
    const extra = this.scaled(USUAL.monstersPerHero);
    const parties = [
      ...Array(this.scaled(USUAL.monstersForTwo)).fill(2),
      ...Array(extra).fill(3),
      ...Array(extra).fill(4),
    ];
    const inRoom = new Map<string, number>();
    return this.tour(parties.length, this.wilds).flatMap((cells, index) => {
      const kind = this.chance.pick(index % 3 === 2 ? elites : minions);
      const group = `${kind} ${this.survey.layout.tileAt(cells[0] ?? -1)?.key}`;
      const count = (inRoom.get(group) ?? 0) + 1;
      inRoom.set(group, count);
      const figures = this.pack.monsters.find(({ id }) => id === kind)?.normal.figures ?? 0;
      return (count <= figures && this.monster(kind, cells, parties[index])) || [];
    });
  }

  /** V9.4. Hidden rooms get potions and a gold pile, but never a chest, which the party needs. */
  treasure(): Scenario['treasure'] {
    const { rooms, hiddenRooms } = this.survey;
    const potion = (item: string) => ({ kind: 'item', item }) as const;
    const [gold, chest] = [{ kind: 'gold' } as const, { kind: 'chest' } as const];
    const lying = [
      chest,
      chest,
      gold,
      gold,
      ...Array.from({ length: this.scaled(USUAL.potions) }, () => potion('healingPotion')),
    ];
    const rarities = ['healingPotion', 'powerPotion', 'vitalityPotion', 'invulnerabilityPotion'];
    const hidden = [
      gold,
      ...hiddenRooms.slice(0, this.scaled(2)).map(() => potion(this.chance.pick(rarities))),
    ];
    const anywhere = rooms.toReversed().flatMap(({ cells }) => cells);
    const spots = [...this.tour(lying.length, this.wilds), ...this.tour(hidden.length, hiddenRooms)];
    return [...lying, ...hidden].flatMap((treasure, index) => {
      const at = this.survey.claim(spots[index] ?? []) ?? this.survey.claim(anywhere);
      return at ? { ...treasure, at } : [];
    });
  }

  private indoorTrap(cells: readonly Cell[]): TrapSpec | undefined {
    const kind = this.chance.pick(['spikedPit', 'spikedPit', 'caveIn', 'blades', 'darts'] as const);
    // A cave-in takes the middle of a clear square, so its rubble cuts nothing off (V5).
    const size = ({ spikedPit: [1, 1], caveIn: [3, 3], blades: [2, 1], darts: [3, 2] } as const)[kind];
    const at = this.survey.claim(cells, size);
    if (!at) return undefined;
    const [x, y] = at;
    if (kind === 'spikedPit') return { kind, at };
    return kind === 'caveIn'
      ? { kind, at: [x + 1, y + 1] }
      : { kind, at, to: [x + size[0] - 1, y + size[1] - 1] };
  }

  private ambush(cells: readonly Cell[]): TrapSpec | undefined {
    const at = this.survey.claim(cells);
    return at && { kind: 'ambush', at, monster: this.chance.pick(this.band.minions), master: false };
  }

  traps(outdoor: boolean): TrapSpec[] {
    // An ambush is a monster too, so there are fewer.
    const sites = this.tour(this.scaled(outdoor ? USUAL.traps / 2 : USUAL.traps), this.wilds);
    return sites.flatMap((cells) => (outdoor ? this.ambush(cells) : this.indoorTrap(cells)) ?? []);
  }
}

/** Triggers about the bosses and crushing walls that stocking takes away go with them. */
function namesOldStock(scenario: Scenario, trigger: Trigger): boolean {
  const { when, of } = trigger;
  const isBoulder = (hazard: string): boolean => scenario.boulders.some(({ id }) => id === hazard);
  if (SUBJECTS[when] === 'victim' && of !== undefined && Object.hasOwn(scenario.bosses, of)) return true;
  return partsOf(trigger).some(
    ({ value }) =>
      ('boss' in value && value.boss !== undefined) || (value.kind === 'start' && !isBoulder(value.hazard)),
  );
}

/**
 * Replaces a map's monsters, traps, treasure and objectives, and keeps its keys. It uses only floor that heroes can reach.
 * A map with no room even for a boss comes back as it was.
 */
export function stock(scenario: Scenario, { seed, level, pack }: StockOptions): Scenario {
  const bare: Scenario = {
    ...scenario,
    levels: { min: level, max: level },
    monsters: [],
    bosses: {},
    traps: [],
    treasure: scenario.treasure.filter(({ kind }) => kind === 'key'),
    triggers: scenario.triggers.filter((trigger) => !namesOldStock(scenario, trigger)),
  };
  const chance = new Chance(seed);
  const stocker = new Stocker(bare, withOwnContent(pack, scenario), chance);
  const leader = stocker.leader(level);
  if (!leader) return scenario;
  const name = chance.pick(stocker.band.leaderNames);
  const boss: BossSpec = {
    name,
    final: true,
    extraLife: 0,
    extraLifePerHero: 2,
    extraArmour: 0,
    abilities: {},
  };
  return {
    ...bare,
    treasure: [...bare.treasure, ...stocker.treasure()],
    monsters: [leader, ...stocker.monsters()],
    traps: stocker.traps(scenario.outdoor),
    bosses: { [LEADER]: boss },
    wanderers: stocker.band.minions.map((kind) => ({ kind, master: false })),
    objectives: [{ text: tellObjective(name), goal: { kind: 'slay', boss: LEADER } }],
  };
}
