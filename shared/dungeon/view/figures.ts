import { ABILITY_IDS, TOKEN_KINDS } from '../../content/vocabulary.ts';
import { armOf } from '../attack/arm.ts';
import { isTileExplored, layoutIn } from '../board/ground.ts';
import { heroCard, itemCard } from '../content.ts';
import { monstersWaitingOn } from '../explore/reveal.ts';
import { isSearch, searchArea } from '../explore/search.ts';
import {
  allFigures,
  armourOf,
  cellsOf,
  iconOf,
  isHero,
  maxFatigueOf,
  nameOf,
  ranksOf,
  speedOf,
} from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import type { DungeonState, Figure, Hero, Monster } from '../state.ts';
import { conquestOf } from '../threat.ts';
import type { FigureView, SheetView } from './schema.ts';

type BySide = Pick<FigureView, 'colour' | 'rank' | 'number' | 'attack' | 'order' | 'searchArea'>;

function heroParts(state: DungeonState, hero: Hero): BySide {
  return {
    colour: heroCard(state.setup.pack, hero.id).colour,
    rank: null,
    number: null,
    attack: null,
    order: hero.order?.kind ?? null,
    searchArea: isSearch(hero.order?.kind) ? searchArea(state, hero) : [],
  };
}

function monsterParts(state: DungeonState, monster: Monster): BySide {
  const { type, dice } = armOf(state, monster, null);
  const rank = monster.master ? 'master' : 'normal';
  return {
    colour: null,
    rank: monster.boss === null ? rank : 'boss',
    number: monster.number === 0 ? null : monster.number,
    attack: { type, dice },
    order: monster.aiming ? 'aim' : null,
    searchArea: [],
  };
}

function figureView(state: DungeonState, figure: Figure, hidden: boolean): FigureView {
  const ranks = ranksOf(state, figure);
  return {
    id: figure.id,
    side: figure.side,
    name: nameOf(state, figure),
    icon: iconOf(state, figure),
    ...(isHero(figure) ? heroParts(state, figure) : monsterParts(state, figure)),
    cells: cellsOf(state, figure),
    life: figure.life,
    maxLife: figure.maxLife,
    armour: armourOf(state, figure),
    speed: speedOf(state, figure),
    tokens: TOKEN_KINDS.map((kind) => ({ kind, count: tokenCount(figure, kind) })).filter(
      ({ count }) => count > 0,
    ),
    abilities: ABILITY_IDS.map((id) => ({ id, rank: ranks.get(id) ?? 0 })).filter(({ rank }) => rank > 0),
    done: figure.done,
    hidden,
  };
}

export function figureViews(state: DungeonState, seesSecrets: boolean): FigureView[] {
  const unexplored = seesSecrets ? layoutIn(state).tiles.filter((tile) => !isTileExplored(state, tile)) : [];
  return [
    ...allFigures(state).map((figure) => figureView(state, figure, false)),
    ...unexplored
      .flatMap((tile) => monstersWaitingOn(state, tile))
      .map((monster) => figureView(state, monster, true)),
  ];
}

export function sheetView(state: DungeonState, hero: Hero): SheetView {
  return {
    figureId: hero.id,
    fatigue: hero.fatigue,
    maxFatigue: maxFatigueOf(state, hero),
    coins: hero.coins,
    conquest: conquestOf(state, hero),
    traits: hero.traits,
    items: hero.items.map(({ id, equipped, exhausted }) => ({
      item: itemCard(state.setup.pack, id),
      equipped,
      exhausted,
    })),
    guardMode: hero.guardMode,
    record: hero.record,
  };
}
