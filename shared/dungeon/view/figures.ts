import { memo } from '../../core/memo.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/figures.ts';
import * as fr from '../../locales/fr/dungeon/figures.ts';
import { isExplored, layoutIn } from '../board/ground.ts';
import { featCard, itemCard, monsterKind, type Ranks } from '../model/cards.ts';
import { ABILITY_IDS, TOKEN_KINDS } from '../model/content/vocabulary.ts';
import { familyOf } from '../model/families.ts';
import type { Tile } from '../model/scenario/layout.ts';
import type { DungeonState, Figure, Hero, Monster } from '../model/state.ts';
import { temperamentOf } from '../model/temperaments.ts';
import type { Action } from '../model/vocabulary.ts';
import { armOf } from '../rules/attack/arm.ts';
import { boardOf, pieceOf } from '../rules/board.ts';
import { monstersWaitingOn } from '../rules/explore/reveal.ts';
import { isSearch, searchArea } from '../rules/explore/search.ts';
import { armourOf, speedOf } from '../rules/figures/armour-and-speed.ts';
import { holdsOn } from '../rules/figures/holds.ts';
import { ranksOf } from '../rules/figures/ranks.ts';
import {
  allFigures,
  bossOf,
  cardOf,
  cellsOf,
  iconOf,
  isEscort,
  isHero,
  isObject,
  kindIn,
  maxFatigueOf,
  nameOf,
} from '../rules/figures/stats.ts';
import { tokenCount } from '../rules/figures/tokens.ts';
import { instructionOf } from '../rules/handlers/instruct.ts';
import { familiarsOf } from '../rules/powers/familiars.ts';
import { kitOf } from '../rules/powers/kit.ts';
import { isSpent } from '../rules/powers/spent.ts';
import { changesOf } from '../rules/quest/lasting.ts';
import { playsFigure, type Seat, seesHand } from '../rules/seats.ts';
import { conquestOf } from '../rules/threat.ts';
import { actionAllowance, buyableMovement, purseWith } from '../rules/turns/allowance.ts';
import { portraitOf } from './portraits.ts';
import type { DungeonView, FigureView, SheetView } from './schema.ts';

const phrases = catalogue({ en, fr });

type BySide = Pick<
  FigureView,
  | 'colour'
  | 'rank'
  | 'family'
  | 'temperament'
  | 'number'
  | 'attack'
  | 'order'
  | 'searchArea'
  | 'picture'
  | 'inside'
>;

function heroParts(state: DungeonState, hero: Hero): BySide {
  return {
    colour: cardOf(state, hero.id).colour,
    picture: cardOf(state, hero.id).picture ?? null,
    inside: hero.inside,
    rank: null,
    family: null,
    temperament: null,
    number: null,
    attack: null,
    order: hero.order?.kind ?? null,
    searchArea: [],
  };
}

function monsterParts(state: DungeonState, monster: Monster): BySide {
  const { type, dice } = armOf(state, monster, null);
  const rank = monster.master ? 'master' : 'normal';
  return {
    colour: null,
    picture: bossOf(state, monster)?.picture ?? kindIn(state, monster.kind).picture ?? null,
    inside: null,
    rank: monster.boss === null ? rank : 'boss',
    family: familyOf(kindIn(state, monster.kind)),
    temperament: temperamentOf(kindIn(state, monster.kind)),
    number: monster.number === 0 ? null : monster.number,
    attack: isObject(monster) ? null : { type, dice },
    order: monster.aiming ? 'aim' : null,
    searchArea: [],
  };
}

const abilitiesMemo = memo<FigureView['abilities']>();

const listed = (ranks: Ranks): FigureView['abilities'] =>
  abilitiesMemo(ranks, [], () =>
    ABILITY_IDS.filter((id) => ranks.has(id)).map((id) => ({ id, rank: ranks.get(id) ?? 0 })),
  );

function powerViews(state: DungeonState, figure: Figure): FigureView['powers'] {
  return kitOf(state, figure)
    .powers.filter((held, place, all) => all.findIndex(({ key }) => key === held.key) === place)
    .map((held) => ({ ...held, used: isSpent(state, figure.id, held.key) }));
}

/** What a quest's lasting rules do to it reads as a power on its card. */
function questRuleViews({ boons = [] }: Figure): FigureView['powers'] {
  return boons
    .flatMap((boon) => (boon.name ? [{ name: boon.name, does: changesOf(boon) }] : []))
    .map(({ name, does }, place) => ({
      key: `quest/${place}`,
      power: { name, icon: 'evil-book', clauses: [{ when: 'always', does }] },
      item: null,
      used: false,
    }));
}

export function figureView(state: DungeonState, figure: Figure, hidden: boolean): FigureView {
  const { traits, soaring } = pieceOf(state, figure);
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
    tokens: TOKEN_KINDS.filter((kind) => figure.tokens[kind]).map((kind) => ({
      kind,
      count: tokenCount(figure, kind),
    })),
    abilities: listed(ranksOf(state, figure)),
    powers: [...powerViews(state, figure), ...questRuleViews(figure)],
    traits,
    turned: figure.place.turned === true,
    escort: isEscort(figure),
    ...(isObject(figure) && { object: true }),
    ...(!isHero(figure) && figure.wanderer && { wanderer: true }),
    final: bossOf(state, figure)?.final ?? false,
    soaring,
    heldBy: holdsOn(state, figure).map(({ holderId }) => holderId),
    done: figure.done,
    hidden,
  };
}

const searchingMemo = memo<FigureView>();

function inPlayView(state: DungeonState, figure: Figure): FigureView {
  const portrait = portraitOf(state, figure);
  portrait.figure ??= figureView(state, figure, false);
  const view = portrait.figure;
  if (!isHero(figure) || !isSearch(figure.order?.kind)) return view;
  return searchingMemo(view, [boardOf(state)], () => ({ ...view, searchArea: searchArea(state, figure) }));
}

const unexploredMemo = memo<FigureView[]>();

function waitingOn(state: DungeonState, tile: Tile): FigureView[] {
  const make = (): FigureView[] =>
    monstersWaitingOn(state, tile).map((monster) => figureView(alone(state), monster, true));
  if (state.tiles[tile.index] !== 'unexplored') return make();
  return unexploredMemo(tile, [state.setup, state.heroes.length], make);
}

/** Nothing that happens in play bears on a monster that is not in play. */
export const alone = (state: DungeonState): DungeonState => ({
  ...state,
  heroes: [],
  monsters: [],
  holds: [],
  spent: [],
  swooperId: null,
  turn: null,
  phase: 'overlord',
});

const waitingMemo = memo<FigureView[]>();

export function figureViews(state: DungeonState, seesSecrets: boolean): FigureView[] {
  const inPlay = allFigures(state).map((figure) => inPlayView(state, figure));
  if (!seesSecrets) return inPlay;
  return inPlay.concat(
    waitingMemo(state.setup, [state.tiles, state.stowed, state.heroes.length], () =>
      layoutIn(state).tiles.flatMap((tile) => waitingOn(state, tile)),
    ),
  );
}

const FAMILIAR = { name: phrases.familiar.name, icon: 'hawk-emblem' };

export function familiarViews(state: DungeonState): DungeonView['familiars'] {
  return state.heroes.flatMap((hero) => {
    const owned = { ownerId: hero.id, colour: cardOf(state, hero.id).colour };
    return [
      ...(hero.familiar === null ? [] : [{ id: hero.id, ...owned, ...FAMILIAR, cell: hero.familiar }]),
      ...familiarsOf(state, hero).map(({ key, power: { name, icon = FAMILIAR.icon }, cell }) => ({
        id: `${hero.id}/${key}`,
        ...owned,
        name,
        icon,
        cell,
      })),
    ];
  });
}

const remainsMemo = memo<DungeonView['remains']>();

/** The referee may have covered a tile again. */
export function remainsViews(state: DungeonState): DungeonView['remains'] {
  return remainsMemo(state.setup, [state.remains, state.tiles, state.sealed], () =>
    (state.remains ?? [])
      .filter(({ cells }) => cells.every((cell) => isExplored(state, cell)))
      .map(({ kind, cells }) => {
        const card = monsterKind(state.setup.pack, kind);
        return { family: familyOf(card), icon: card.icon, cells: [...cells] };
      }),
  );
}

function movesOf(state: DungeonState, hero: Hero): SheetView['moves'] {
  const under = (action: Action): SheetView['moves'][Action] => {
    const allowance = actionAllowance(state, hero, action);
    return {
      movement: allowance.movement + allowance.bought,
      buyable: buyableMovement(purseWith(hero, allowance)),
    };
  };
  return { advance: under('advance'), battle: under('battle'), run: under('run'), ready: under('ready') };
}

export function sheetView(state: DungeonState, seat: Seat, hero: Hero): SheetView {
  const portrait = portraitOf(state, hero);
  portrait.moves ??= movesOf(state, hero);
  const hand = hero.feats.map((id) => featCard(state.setup.pack, id));
  return {
    figureId: hero.id,
    played: seat.sides.includes('heroes') && playsFigure(state, seat, hero.id),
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
    level: hero.level,
    potion: hero.potion,
    feats: {
      hand: seesHand(state, seat, hero.id) ? hand : null,
      backs: hand.map(({ deck }) => deck).sort(),
      asked: hero.featsAsked,
    },
    moves: portrait.moves,
    instruction: instructionOf(state, hero),
    guardMode: hero.guardMode,
    record: hero.record,
  };
}
