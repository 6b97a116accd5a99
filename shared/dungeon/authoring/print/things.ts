import { formatPhrase, formatText } from '../../../core/format.ts';
import type { LocalText, Phrase } from '../../../core/text.ts';
import { inEveryLanguage, textIn } from '../../../core/text.ts';
import type { Cell } from '../../../grid/cell.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import type { Pack } from '../../model/content/schema.ts';
import { type ObjectSpec, objectsOf } from '../../model/scenario/object-schema.ts';
import type { MonsterSpec, Scenario } from '../../model/scenario/schema.ts';
import { BOULDER_SIDE, type Heading, type Point, type TrapKind } from '../../model/scenario/vocabulary.ts';
import { COLOURS } from './pen.ts';
import type { Sheet } from './sheet.ts';
import { headingWords, mapWords, trapWords } from './words.ts';

/** Whatever stands on the map, for its picture, its legend and its key alike. */
export interface Thing {
  group: 'way' | 'hazard' | 'treasure' | 'figure' | 'monster';
  name: LocalText;
  /** More than the legend needs, for the key. */
  detail?: Phrase;
  icon: string;
  colour: string;
  /** A rectangle, in reading order. */
  cells: Cell[];
  badge?: string;
  heading?: Heading;
  isBoss?: boolean;
}

const TRAP_ICONS: Record<TrapKind, string> = {
  spikedPit: 'wolf-trap',
  caveIn: 'falling-rocks',
  blades: 'circular-sawblade',
  darts: 'dart',
  lava: 'fire',
  crushingWall: 'spiked-fence',
  ambush: 'evil-eyes',
};

export function monsterName(pack: Pack, kind: string, master: boolean): LocalText {
  return pack.monsters.find(({ id }) => id === kind)?.[master ? 'master' : 'normal'].name ?? { en: kind };
}

function partyBadge({ minHeroes: min, maxHeroes: max }: MonsterSpec): string | undefined {
  if (min === max) return String(min);
  if (max < 4) return `${min}–${max}`;
  return min > 2 ? `${min}+` : undefined;
}

function monsters({ scenario, layout }: Sheet, pack: Pack): Thing[] {
  // Monsters for different parties may share a square, and the largest party's is drawn on top.
  return scenario.monsters
    .toSorted((a, b) => a.maxHeroes - b.maxHeroes)
    .map((monster) => {
      const kind = pack.monsters.find(({ id }) => id === monster.kind);
      const boss = monster.boss === undefined ? undefined : scenario.bosses[monster.boss];
      const name = monsterName(pack, monster.kind, monster.master);
      const badge = partyBadge(monster);
      const party = badge && formatPhrase(mapWords.forParty, { sizes: badge });
      return {
        group: 'monster',
        name: boss ? formatPhrase(mapWords.boss, { name: boss.name, kind: name }) : name,
        detail: party || undefined,
        icon: boss?.icon ?? kind?.icon ?? 'evil-eyes',
        colour: monster.master || boss ? COLOURS.master : COLOURS.monster,
        cells: footprint(kind?.size ?? [1, 1], placeAt(layout.cellOf(monster.at), monster.turned)),
        badge,
        isBoss: boss !== undefined,
      };
    });
}

function hazards({ scenario, layout }: Sheet, pack: Pack): Thing[] {
  const hazard = { group: 'hazard', colour: COLOURS.secret } as const;
  const facing = (heading: Heading): Partial<Thing> => ({ heading, detail: headingWords[heading] });
  const square = (at: Point): Cell[] => footprint([BOULDER_SIDE, BOULDER_SIDE], placeAt(layout.cellOf(at)));
  return [
    ...scenario.traps.map((trap) => ({
      ...hazard,
      name: trapWords[trap.kind],
      icon: TRAP_ICONS[trap.kind],
      cells: layout.cellsIn(trap),
      ...(trap.kind === 'crushingWall' && facing(trap.heading)),
      ...(trap.kind === 'ambush' && {
        detail: formatPhrase(mapWords.named, { name: monsterName(pack, trap.monster, trap.master) }),
      }),
    })),
    ...scenario.boulders.map(({ at, heading }) => ({
      ...hazard,
      name: mapWords.boulder,
      icon: 'stone-sphere',
      cells: square(at),
      ...facing(heading),
    })),
    ...scenario.ramps.map(({ at, heading }) => ({
      ...hazard,
      name: mapWords.ramp,
      icon: 'return-arrow',
      cells: square(at),
      ...facing(heading),
    })),
  ];
}

function lookOf(
  treasure: Scenario['treasure'][number],
  scenario: Scenario,
  pack: Pack,
): Pick<Thing, 'name' | 'icon'> & Partial<Thing> {
  switch (treasure.kind) {
    case 'gold':
      return { name: mapWords.gold, icon: 'two-coins' };
    case 'chest':
      return { name: mapWords.chest, icon: 'chest' };
    case 'key': {
      const key = scenario.keys.find(({ id }) => id === treasure.key);
      return { name: key?.name ?? { en: treasure.key }, icon: 'key', colour: key?.colour ?? COLOURS.gold };
    }
    case 'item': {
      const item = pack.items.find(({ id }) => id === treasure.item);
      return { name: item?.name ?? { en: treasure.item }, icon: item?.icon ?? 'swap-bag' };
    }
  }
}

function ways({ scenario, layout, cells, audience }: Sheet): Thing[] {
  const way = (at: Point, name: Phrase, icon: string, colour: string): Thing => ({
    group: 'way',
    name,
    icon,
    colour,
    cells: [layout.cellOf(at)],
  });
  const shown = scenario.stairs.filter(({ from, to }) =>
    [from, to].some((at) => cells.has(layout.cellOf(at))),
  );
  return [
    ...(audience === 'ground'
      ? []
      : scenario.start.map((at) => way(at, mapWords.start, 'boot-prints', COLOURS.start))),
    ...shown.flatMap(({ from, to }, index) =>
      [from, to].map((at) => ({
        ...way(at, mapWords.stairs, 'stairs', COLOURS.ink),
        badge: String(index + 1),
      })),
    ),
  ];
}

function objectDetail({ life, lifePerHero = 0, armour = 0, portable, use }: ObjectSpec): Phrase {
  return inEveryLanguage((language) =>
    [
      life && formatText(mapWords.objectLife, language, { life, lifePerHero, armour }),
      portable && textIn(mapWords.objectPortable, language),
      use && formatText(mapWords.objectUse, language, { times: use.times ?? 0 }),
      !life && !portable && !use && textIn(mapWords.objectInert, language),
    ]
      .filter(Boolean)
      .join(', '),
  );
}

/** From the bottom up. The pack already holds the scenario's own content. */
export function thingsOn(sheet: Sheet, pack: Pack): Thing[] {
  const { scenario, layout, audience } = sheet;
  if (audience !== 'overlord') return ways(sheet).filter(({ cells }) => sheet.cells.has(cells[0] ?? 0));
  const figure = ({ name, icon, at }: { name: LocalText; icon: string; at: Point }): Thing => ({
    group: 'figure',
    name,
    icon,
    colour: COLOURS.mechanism,
    cells: [layout.cellOf(at)],
  });
  return [
    ...ways(sheet),
    ...hazards(sheet, pack),
    ...scenario.treasure.map(
      (treasure): Thing => ({
        group: 'treasure',
        colour: COLOURS.gold,
        cells: [layout.cellOf(treasure.at)],
        ...lookOf(treasure, scenario, pack),
      }),
    ),
    ...[...scenario.levers, ...scenario.escorts].map(figure),
    ...objectsOf(scenario).map((object) => ({ ...figure(object), detail: objectDetail(object) })),
    ...monsters(sheet, pack),
  ];
}
