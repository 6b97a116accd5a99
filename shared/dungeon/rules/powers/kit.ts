import { derived } from '../../../core/memo.ts';
import { heroCard, itemCard, type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { ABILITY_ROWS } from '../../model/powers/abilities.ts';
import type { Change, NumberId, PowerTrait } from '../../model/powers/changes.ts';
import {
  type Clause,
  isCompanion,
  isLasting,
  type LastingMoment,
  type Power,
} from '../../model/powers/schema.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import type { Traits } from '../../model/traits.ts';
import { bossOf, isEscort, isHero, monsterCard } from '../figures/stats.ts';
import { allHold } from './conditions.ts';
import { contextFor } from './context.ts';

export interface HeldPower {
  /** Tells it from its owner's other powers. */
  key: string;
  power: Power;
  item: string | null;
}

export interface HeldClause {
  clause: Clause;
  rank: number;
  item: string | null;
}

/** Lasting clauses by their moment. */
export interface Lasting extends Record<LastingMoment, readonly HeldClause[]> {
  /** The numbers that those of `always` may add to. */
  numbers: readonly NumberId[];
}

export interface Nature {
  traits: Readonly<Partial<Record<PowerTrait, number>>>;
  immunities: ReadonlySet<AbilityId>;
  /** What the board knows of both. */
  onBoard: Traits;
}

/** All that a figure's cards, gear, potion and boons give it. It is the same object for as long as they are. */
export interface Kit {
  ranks: Ranks;
  powers: readonly HeldPower[];
  /** The lasting clauses of its powers and boons. Those of its abilities follow from `ranks`. */
  lasting: readonly HeldClause[];
  /** Noted here by `lastingIn` and `natureOf` when they first work them out. */
  sorted: { own: Lasting; radiant: Lasting | null } | undefined;
  steadyNature: Nature | undefined;
}

/** A card, an item or a boon. */
export interface Source {
  abilities?: AbilityRanks | undefined;
  powers?: readonly Power[] | undefined;
  changes?: Change[] | undefined;
}

/** Kits are read at every turn of the rules, so each is kept under the one that it adds to. */
interface Known extends Kit {
  with: WeakMap<Source, Known>;
  /** The clauses that give abilities for as long as their conditions hold. */
  gains: readonly HeldClause[];
}

export const isOwn = ({ whom }: Clause): boolean => whom === undefined || whom.kind === 'self';

export const abilityClauses = derived((ranks: Ranks): readonly HeldClause[] =>
  [...ranks].flatMap(([id, rank]) =>
    ABILITY_ROWS[id].clauses.map((clause) => ({ clause, rank, item: null })),
  ),
);

function extended(known: Known, level: number, source: Source, name: string, item: string | null): Known {
  const { abilities, powers = [], changes = [] } = source;
  const lent: Clause[] = changes.length > 0 ? [{ when: 'always', does: changes }] : [];
  const lasting = [...powers.flatMap(({ clauses = [] }) => clauses), ...lent]
    .filter(({ when }) => isLasting(when))
    .map((clause) => ({ clause, rank: 1, item }));
  const gains = lasting.filter(
    ({ clause }) =>
      clause.when === 'always' && isOwn(clause) && clause.does.some(({ kind }) => kind === 'gain'),
  );
  return {
    ranks: abilities ? ranksAt(level, Object.fromEntries(known.ranks), abilities) : known.ranks,
    powers: [...known.powers, ...powers.map((power, index) => ({ key: `${name}/${index}`, power, item }))],
    lasting: [...known.lasting, ...lasting],
    gains: [...known.gains, ...gains],
    with: new WeakMap(),
    sorted: undefined,
    steadyNature: undefined,
  };
}

function adding(known: Known, level: number, source: Source, name = '', item: string | null = null): Known {
  let next = known.with.get(source);
  if (!next) {
    next = extended(known, level, source, name, item);
    known.with.set(source, next);
  }
  return next;
}

const blankFor = derived(
  (_setup: DungeonState['setup']): Known => ({
    ranks: new Map(),
    powers: [],
    lasting: [],
    gains: [],
    with: new WeakMap(),
    sorted: undefined,
    steadyNature: undefined,
  }),
);

/** A companion counts for whoever carries it. */
const withoutCompanions = derived(
  ({ abilities, powers }: Source): Source => ({
    abilities,
    powers: powers?.filter((power) => !isCompanion(power)),
  }),
);
const alone = derived((power: Power): Source => ({ powers: [power] }));

function withGear({ setup }: DungeonState, hero: Hero): Known {
  const { level, pack } = setup;
  let known = blankFor(setup);
  if (!isEscort(hero)) known = adding(known, level, withoutCompanions(heroCard(pack, hero.id)), 'card');
  for (const { id, equipped } of hero.items) {
    const item = itemCard(pack, id);
    if (equipped && (item.abilities || item.powers)) known = adding(known, level, item, `item/${id}`, id);
  }
  return known;
}

const INVISIBLE: Source = { abilities: { stealth: 1 } };

function printedKit(state: DungeonState, figure: Figure): Known {
  const { level } = state.setup;
  if (isHero(figure)) {
    let known = withGear(state, figure);
    if (figure.companions) {
      for (const { ownerId, index } of figure.companions) {
        const power = heroCard(state.setup.pack, ownerId).powers?.[index];
        if (power) known = adding(known, level, alone(power), `companion/${ownerId}/${index}`);
      }
    }
    return figure.potion === 'invisibility' ? adding(known, level, INVISIBLE) : known;
  }
  const known = adding(blankFor(state.setup), level, monsterCard(state, figure), 'card');
  const boss = bossOf(state, figure);
  return boss ? adding(known, level, boss, 'boss') : known;
}

/** The abilities that are lent for one attack count in that attack alone, as a weapon's do. */
const changesAlone = derived(({ changes }: Source): Source => ({ changes }));

function withBoons(state: DungeonState, figure: Figure): Known {
  let known = printedKit(state, figure);
  for (const boon of figure.boons ?? [])
    known = adding(known, state.setup.level, boon.lasts === 'attack' ? changesAlone(boon) : boon);
  return known;
}

/** All of a figure that `withBoons` reads is the same in both. */
function isFittedAlike(one: Figure, other: Figure): boolean {
  if (one.boons !== other.boons) return false;
  if (one.side === 'heroes' && other.side === 'heroes')
    return one.items === other.items && one.potion === other.potion && one.companions === other.companions;
  if (one.side === 'heroes' || other.side === 'heroes') return false;
  return (
    one.kind === other.kind &&
    one.master === other.master &&
    one.boss === other.boss &&
    one.card === other.card
  );
}

/** Each figure's latest kit, with a copy of the figure as it was then. */
const latestKits = derived(
  (_setup: DungeonState['setup']) => new Map<string, { figure: Figure; known: Known }>(),
);

export function kitOf(state: DungeonState, figure: Figure): Kit {
  const kits = latestKits(state.setup);
  let latest = kits.get(figure.id);
  if (!latest || !isFittedAlike(latest.figure, figure)) {
    latest = { figure: { ...figure }, known: withBoons(state, figure) };
    kits.set(figure.id, latest);
  }
  return latest.known.gains.length === 0 ? latest.known : withGains(state, figure, latest.known);
}

function withGains(state: DungeonState, figure: Figure, base: Known): Known {
  const { level } = state.setup;
  let known = base;
  for (const { clause, item } of base.gains) {
    if (!allHold(clause.if, { ...contextFor(state, figure), item })) continue;
    for (const action of clause.does) {
      if (action.kind === 'gain') known = adding(known, level, action);
    }
  }
  return known;
}
