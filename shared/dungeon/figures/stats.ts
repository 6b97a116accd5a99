import type { Item, MonsterKind } from '../../content/schema.ts';
import { LANGUAGES, type LocalText, textIn } from '../../core/text.ts';
import type { Cell } from '../../grid/cell.ts';
import { footprint, type Size } from '../../grid/footprint.ts';
import type { BossSpec } from '../../scenario/schema.ts';
import { armourTierAt, heroCard, monsterKind, type Ranks, ranksAt, tierIndexAt } from '../content.ts';
import type { DungeonState, Figure, Hero, Monster } from '../state.ts';
import { armourWith, equippedItems, speedWith } from './equipment.ts';

const ONE_SPACE: Size = [1, 1];

export const isHero = (figure: Figure): figure is Hero => figure.side === 'heroes';
export const isStanding = (figure: Figure): boolean => figure.life > 0;
export const allFigures = (state: DungeonState): Figure[] => [...state.heroes, ...state.monsters];
export const standingFigures = (state: DungeonState): Figure[] => allFigures(state).filter(isStanding);

export function enemiesOf(state: DungeonState, figure: Figure): Figure[] {
  const enemies: Figure[] = isHero(figure) ? state.monsters : state.heroes;
  return enemies.filter(isStanding);
}

export const heroById = (state: DungeonState, id: string | null | undefined): Hero | undefined =>
  state.heroes.find((hero) => hero.id === id);

export function figureById(state: DungeonState, id: string | null | undefined): Figure | undefined {
  return heroById(state, id) ?? state.monsters.find((monster) => monster.id === id);
}

export const activeFigure = (state: DungeonState): Figure | undefined =>
  figureById(state, state.turn?.figureId);

export function monsterCard(
  state: DungeonState,
  monster: Pick<Monster, 'kind' | 'master'>,
): MonsterKind['normal'] {
  return monsterKind(state.setup.pack, monster.kind)[monster.master ? 'master' : 'normal'];
}

export function bossOf(state: DungeonState, figure: Figure): BossSpec | undefined {
  return isHero(figure) || figure.boss === null ? undefined : state.setup.scenario.bosses[figure.boss];
}

export const wornBy = (state: DungeonState, hero: Hero): Item[] =>
  equippedItems(state.setup.pack, hero.items);

export function sizeOf(state: DungeonState, figure: Figure): Size {
  return isHero(figure) ? ONE_SPACE : monsterKind(state.setup.pack, figure.kind).size;
}

export const cellsOf = (state: DungeonState, figure: Figure): Cell[] =>
  footprint(sizeOf(state, figure), figure.place);

export function nameOf(state: DungeonState, figure: Figure): LocalText {
  if (isHero(figure)) return heroCard(state.setup.pack, figure.id).name;
  const boss = bossOf(state, figure);
  if (boss) return boss.name;
  const { name } = monsterCard(state, figure);
  if (figure.number === 0) return name;
  return Object.fromEntries(
    LANGUAGES.map((language) => [language, `${textIn(name, language)} ${figure.number}`]),
  );
}

export function iconOf(state: DungeonState, figure: Figure): string {
  if (isHero(figure)) return heroCard(state.setup.pack, figure.id).icon;
  return bossOf(state, figure)?.icon ?? monsterKind(state.setup.pack, figure.kind).icon;
}

export function armourOf(state: DungeonState, figure: Figure): number {
  if (isHero(figure)) return armourWith(heroCard(state.setup.pack, figure.id), wornBy(state, figure));
  const printed = monsterCard(state, figure).armour[armourTierAt(state.setup.level)];
  return printed + (bossOf(state, figure)?.extraArmour ?? 0);
}

export function speedOf(state: DungeonState, figure: Figure): number {
  if (isHero(figure)) return speedWith(heroCard(state.setup.pack, figure.id), wornBy(state, figure));
  return monsterCard(state, figure).speed[tierIndexAt(state.setup.level)];
}

export const maxFatigueOf = (state: DungeonState, hero: Hero): number =>
  heroCard(state.setup.pack, hero.id).fatigue;

/** A figure's own abilities and those of its gear. A weapon's count only in its attacks. */
export function ranksOf(state: DungeonState, figure: Figure): Ranks {
  const { pack, level } = state.setup;
  if (!isHero(figure))
    return ranksAt(level, monsterCard(state, figure).abilities, bossOf(state, figure)?.abilities);
  return ranksAt(
    level,
    heroCard(pack, figure.id).abilities,
    ...wornBy(state, figure).map((item) => item.abilities),
  );
}
