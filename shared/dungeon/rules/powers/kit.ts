import { derived } from '../../../core/memo.ts';
import { heroCard, itemCard, type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import { ABILITY_ROWS } from '../../model/powers/abilities.ts';
import type { Change } from '../../model/powers/changes.ts';
import { type Clause, isCompanion, isLasting, type Power } from '../../model/powers/schema.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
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

/** All that a figure's cards, gear, potion and boons give it. It is the same object for as long as they are. */
export interface Kit {
  ranks: Ranks;
  powers: readonly HeldPower[];
  /** The lasting clauses of its powers and boons. Those of its abilities follow from `ranks`. */
  lasting: readonly HeldClause[];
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
  }),
);

/** By a hero's list of items, which is replaced whenever it changes. */
const knownByGear = new WeakMap<
  Hero['items'],
  { setup: DungeonState['setup']; heroId: string; known: Known }
>();

/** A companion counts for whoever carries it. */
const withoutCompanions = derived(
  ({ abilities, powers }: Source): Source => ({
    abilities,
    powers: powers?.filter((power) => !isCompanion(power)),
  }),
);
const alone = derived((power: Power): Source => ({ powers: [power] }));

function withGear({ setup }: DungeonState, hero: Hero): Known {
  const kept = knownByGear.get(hero.items);
  if (kept?.setup === setup && kept.heroId === hero.id) return kept.known;
  const { level, pack } = setup;
  let known = blankFor(setup);
  if (!isEscort(hero)) known = adding(known, level, withoutCompanions(heroCard(pack, hero.id)), 'card');
  for (const { id, equipped } of hero.items) {
    const item = itemCard(pack, id);
    if (equipped && (item.abilities || item.powers)) known = adding(known, level, item, `item/${id}`, id);
  }
  knownByGear.set(hero.items, { setup, heroId: hero.id, known });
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

export function kitOf(state: DungeonState, figure: Figure): Kit {
  const { level } = state.setup;
  let known = printedKit(state, figure);
  if (figure.boons) {
    for (const boon of figure.boons)
      known = adding(known, level, boon.lasts === 'attack' ? changesAlone(boon) : boon);
  }
  for (const { clause, item } of known.gains) {
    if (!allHold(clause.if, { ...contextFor(state, figure), item })) continue;
    for (const action of clause.does) {
      if (action.kind === 'gain') known = adding(known, level, action);
    }
  }
  return known;
}
