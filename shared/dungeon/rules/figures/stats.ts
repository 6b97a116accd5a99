import { derived } from '../../../core/memo.ts';
import { inEveryLanguage, type LocalText, textIn } from '../../../core/text.ts';
import type { Cell } from '../../../grid/cell.ts';
import { footprint, type Size } from '../../../grid/footprint.ts';
import { areAdjacent } from '../../board/ground.ts';
import { heroCard, monsterKind } from '../../model/cards.ts';
import type { HeroCard, Item, MonsterKind } from '../../model/content/schema.ts';
import { objectCards, objectsOf } from '../../model/scenario/object-schema.ts';
import type { BossSpec } from '../../model/scenario/schema.ts';
import type { DungeonState, Figure, Hero, Monster } from '../../model/state.ts';
import { equippedItems } from './equipment.ts';

const ONE_SPACE: Size = [1, 1];

export const isHero = (figure: Figure): figure is Hero => figure.side === 'heroes';
export const isStanding = (figure: Figure): boolean => figure.life > 0;
export const isSwallowed = (figure: Figure): boolean => isHero(figure) && figure.inside !== null;

/** A power has taken it off the map. The rules treat it as they do a swallowed hero, whom nothing reaches. */
export const isAway = (hero: Hero): boolean => hero.inside === hero.id;

/** Standing, and not in a monster's belly. */
export const isOnBoard = (figure: Figure): boolean => figure.life > 0 && !isSwallowed(figure);

export const heroesSide = (state: DungeonState): Hero[] =>
  state.escorts.length > 0 ? [...state.heroes, ...state.escorts] : state.heroes;

export const allFigures = (state: DungeonState): Figure[] =>
  (heroesSide(state) as Figure[]).concat(state.monsters);

export function standingFigures(state: DungeonState): Figure[] {
  const figures = allFigures(state);
  return figures.every(isOnBoard) ? figures : figures.filter(isOnBoard);
}

export function enemiesOf(state: DungeonState, figure: Figure): Figure[] {
  const enemies: Figure[] = isHero(figure) ? state.monsters : heroesSide(state);
  return enemies.filter(isOnBoard);
}

function withId<Kind extends Figure>(
  figures: readonly Kind[],
  id: string | null | undefined,
): Kind | undefined {
  if (id === null || id === undefined) return undefined;
  for (const figure of figures) {
    if (figure.id === id) return figure;
  }
  return undefined;
}

export const partyMember = (state: DungeonState, id: string | null | undefined): Hero | undefined =>
  withId(state.heroes, id);

/** A member of the party, or an escorted figure. */
export const heroById = (state: DungeonState, id: string | null | undefined): Hero | undefined =>
  withId(state.heroes, id) ?? withId(state.escorts, id);

/** No hero's id can hold "#". */
export const escortId = (specId: string): string => `e#${specId}`;

export const isEscort = ({ id }: Pick<Figure, 'id'>): boolean => id[1] === '#' && id[0] === 'e';

/** No monster's kind can hold "#". */
export const objectKind = (specId: string): string => `o#${specId}`;

const isObjectKind = (kind: string): boolean => kind[1] === '#';

export const isObject = (figure: Figure): boolean => !isHero(figure) && isObjectKind(figure.kind);

/** A monster's cards, or those that stand in for an object's. */
export function kindIn({ setup }: DungeonState, kind: string): MonsterKind {
  const object = isObjectKind(kind) && objectsOf(setup.scenario).find(({ id }) => objectKind(id) === kind);
  return object ? objectCards(object) : monsterKind(setup.pack, kind);
}

const ESCORT_COLOUR = '#d9d2c0';

export function cardOf(state: DungeonState, id: string): HeroCard {
  const escort = isEscort({ id }) && state.setup.scenario.escorts.find((spec) => escortId(spec.id) === id);
  if (!escort) return heroCard(state.setup.pack, id);
  const { name, icon, life, armour, speed } = escort;
  return {
    id,
    name,
    blurb: name,
    icon,
    colour: ESCORT_COLOUR,
    conquest: 0,
    life,
    fatigue: 0,
    armour,
    speed,
    traits: { melee: 0, ranged: 0, magic: 0 },
    skills: { fighting: 0, subterfuge: 0, wizardry: 0 },
    abilities: {},
    kit: [],
  };
}

export function figureById(state: DungeonState, id: string | null | undefined): Figure | undefined {
  return heroById(state, id) ?? withId(state.monsters, id);
}

export const activeFigure = (state: DungeonState): Figure | undefined =>
  figureById(state, state.turn?.figureId);

export function monsterCard(
  state: DungeonState,
  monster: Pick<Monster, 'kind' | 'master' | 'card'>,
): MonsterKind['normal'] {
  return monster.card ?? kindIn(state, monster.kind)[monster.master ? 'master' : 'normal'];
}

const withoutBonuses = derived((boss: BossSpec) => ({ ...boss, extraArmour: 0, abilities: {}, powers: [] }));

export function bossOf(state: DungeonState, figure: Figure): BossSpec | undefined {
  if (isHero(figure) || figure.boss === null) return undefined;
  const boss = state.setup.scenario.bosses[figure.boss];
  return boss && figure.card ? withoutBonuses(boss) : boss;
}

export const wornBy = (state: DungeonState, hero: Hero): Item[] =>
  equippedItems(state.setup.pack, hero.items);

export function sizeOf(state: DungeonState, figure: Figure): Size {
  return isHero(figure) ? ONE_SPACE : kindIn(state, figure.kind).size;
}

export const cellsOf = (state: DungeonState, figure: Figure): Cell[] =>
  footprint(sizeOf(state, figure), figure.place);

const numberedNames = derived((_name: LocalText): LocalText[] => []);

export function nameOf(state: DungeonState, figure: Figure): LocalText {
  if (isHero(figure)) return cardOf(state, figure.id).name;
  if (figure.card) return figure.card.name;
  const boss = bossOf(state, figure);
  if (boss) return boss.name;
  const { name } = monsterCard(state, figure);
  if (figure.number === 0) return name;
  const names = numberedNames(name);
  const numbered =
    names[figure.number] ?? inEveryLanguage((language) => `${textIn(name, language)} ${figure.number}`);
  names[figure.number] = numbered;
  return numbered;
}

export function iconOf(state: DungeonState, figure: Figure): string {
  if (isHero(figure)) return cardOf(state, figure.id).icon;
  return bossOf(state, figure)?.icon ?? kindIn(state, figure.kind).icon;
}

export function isUnderWing(state: DungeonState, monster: Monster, familiar: Cell): boolean {
  const base = cellsOf(state, monster);
  return base.includes(familiar) || areAdjacent(state, base, [familiar]);
}

/** V7.11: it is on or next to the space of a standing hero's familiar. */
export const isHarried = (state: DungeonState, monster: Monster): boolean =>
  state.heroes.some(
    ({ familiar, life }) => familiar !== null && life > 0 && isUnderWing(state, monster, familiar),
  );

export const maxFatigueOf = (state: DungeonState, hero: Hero): number => cardOf(state, hero.id).fatigue;

export const heroInside = (state: DungeonState, monster: Figure): Hero | undefined =>
  state.heroes.find(({ inside }) => inside === monster.id);
