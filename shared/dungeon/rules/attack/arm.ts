import { memo } from '../../../core/memo.ts';
import type { Delivery } from '../../board/aim.ts';
import { blackDice, itemCard, type Ranks, ranksAt, tierIndexAt } from '../../model/cards.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import type { Item, SurgeOption } from '../../model/content/schema.ts';
import { ATTACK_TYPES, type AttackType, type DieId, POWER_DICE } from '../../model/content/vocabulary.ts';
import type { AttackChoice } from '../../model/effects.ts';
import { greatWeaponOf } from '../../model/powers/gear.ts';
import type { Boon, DungeonState, Figure, Hero, Monster } from '../../model/state.ts';
import { handling, roomForPowerDice } from '../../model/wielding.ts';
import { hasTrait, sumOfRanks } from '../abilities/held.ts';
import { soars } from '../figures/footing.ts';
import { ranksOf } from '../figures/ranks.ts';
import { cardOf, isHero, isSwallowed, kindIn, monsterCard, wornBy } from '../figures/stats.ts';
import { contextFor } from '../powers/context.ts';
import { isOwn, kitOf } from '../powers/kit.ts';
import { inForce } from '../powers/lasting.ts';

const DIE_OF_TYPE: Record<AttackType, DieId> = { melee: 'red', ranged: 'blue', magic: 'white' };
const BASH_OPTION: SurgeOption = { cost: 1, gives: { damage: 5, pierce: 2 } };
const NO_OPTIONS: readonly SurgeOption[] = [];

/** What a figure attacks with. */
export interface Arm {
  /** As `Attack.weapon` names it. */
  id: string | null;
  /** Null for bare hands and monsters. */
  item: Item | null;
  type: AttackType;
  dice: DieId[];
  ranks: Ranks;
  surgeOptions: readonly SurgeOption[];
  /** A soaring attacker comes down for it. */
  swoops: boolean;
  /** A blank on a power die is a miss. */
  bashing: boolean;
}

export { roomForPowerDice };

export const withBlackDice = (dice: readonly DieId[], count: number): DieId[] => [
  ...dice,
  ...blackDice(Math.max(0, Math.min(count, roomForPowerDice(dice)))),
];

export const reachOf = (arm: Arm): number =>
  arm.type === 'melee' ? 1 + (arm.ranks.get('reach') ?? 0) : Infinity;

export const deliveryOf = (arm: Arm): Delivery => ({
  type: arm.type,
  reach: arm.type === 'melee' ? reachOf(arm) : null,
  swoops: arm.swoops,
  ...(arm.ranks.has('unerring') && { unerring: true }),
});

export const bashingWith = (arm: Arm): Arm => ({
  ...arm,
  bashing: true,
  surgeOptions: [...arm.surgeOptions, BASH_OPTION],
});

export const isForAttack = ({ lasts, attacks }: Boon, type: AttackType): boolean =>
  lasts === 'attack' && (attacks?.includes(type) ?? true);

function heroArm(state: DungeonState, hero: Hero, id: string | null): Arm {
  const worn = wornBy(state, hero);
  const item = worn.find((each) => each.id === id) ?? null;
  const weapon = item?.weapon;
  const { type, dice, offHand } = handling(
    hero.traits,
    worn,
    item,
    greatWeaponOf(cardOf(state, hero.id), worn),
  );
  // V6.20
  if (hero.potion === 'power') dice.push(...blackDice(roomForPowerDice(dice)));
  const own = Object.fromEntries(ranksOf(state, hero));
  const ranks = ranksAt(state.setup.level, own, weapon?.abilities, offHand);
  return {
    id: item?.id ?? null,
    item,
    type,
    dice,
    ranks,
    surgeOptions: (!hasTrait(state, hero, 'spendsNoSurges') && weapon?.surges) || NO_OPTIONS,
    swoops: false,
    bashing: false,
  };
}

/** Until the overlord has picked Morph's dice, all but the first count as green. */
function monsterArm(state: DungeonState, monster: Monster, id: string | null): Arm {
  const picks = sumOfRanks(state, monster, 'picksDice');
  const type = ATTACK_TYPES.find((each) => each === id) ?? kindIn(state, monster.kind).attack;
  const picked = picks > 0 ? [DIE_OF_TYPE[type], ...new Array<DieId>(picks - 1).fill('green')] : [];
  const dice = [...picked, ...monsterCard(state, monster).dice[tierIndexAt(state.setup.level)]];
  const swoops = type === 'melee' && soars(state, monster);
  return {
    id,
    item: null,
    type,
    dice,
    ranks: ranksOf(state, monster),
    surgeOptions: NO_OPTIONS,
    swoops,
    bashing: false,
  };
}

const heroArms = memo<Map<string | null, Arm>>();

/** Each stage of an attack asks again, and so does each offer. */
function knownHeroArm(state: DungeonState, hero: Hero, id: string | null): Arm {
  const { items, traits, potion } = hero;
  const arms = heroArms(items, [state.setup, hero.id, traits, potion, ranksOf(state, hero)], () => new Map());
  const arm = arms.get(id) ?? heroArm(state, hero, id);
  arms.set(id, arm);
  return arm;
}

/** The abilities that a figure's boons and powers give to this attack alone. */
function gainedFor(state: DungeonState, attacker: Figure, { type, id }: Arm): AbilityRanks[] {
  const boons = (attacker.boons ?? []).filter((boon) => isForAttack(boon, type));
  const clauses = kitOf(state, attacker).lasting.filter(
    ({ clause }) => clause.when === 'attacking' && isOwn(clause),
  );
  if (boons.length + clauses.length === 0) return [];
  const changes = inForce(clauses, { ...contextFor(state, attacker), attack: { type, weapon: id } });
  return [...boons, ...changes.flatMap(({ change }) => (change.kind === 'gain' ? change : []))].map(
    ({ abilities }) => abilities,
  );
}

/** An arm's id names a power's own dice after this, which no item's id can hold. */
const OWN_DICE = '#';

function plainArm(state: DungeonState, attacker: Figure, id: string | null): Arm {
  if (!id?.startsWith(OWN_DICE))
    return isHero(attacker) ? knownHeroArm(state, attacker, id) : monsterArm(state, attacker, id);
  const bare = plainArm(state, attacker, null);
  const dice = id.slice(OWN_DICE.length).split(',') as DieId[];
  const powerDice = bare.dice.filter((die) => POWER_DICE.includes(die)).slice(0, roomForPowerDice(dice));
  return { ...bare, id, type: 'melee', dice: [...dice, ...powerDice] };
}

export function armOf(state: DungeonState, attacker: Figure, id: string | null): Arm {
  const arm = plainArm(state, attacker, id);
  const gained = gainedFor(state, attacker, arm);
  if (gained.length === 0) return arm;
  return { ...arm, ranks: ranksAt(state.setup.level, Object.fromEntries(arm.ranks), ...gained) };
}

/** The arm that a command names, or null if the figure has no such thing to attack with. */
export function armFor(
  state: DungeonState,
  attacker: Figure,
  { weapon, swoop, dice }: Omit<AttackChoice, 'target'>,
): Arm | null {
  if (dice) return armOf(state, attacker, OWN_DICE + dice.join());
  const arm = armInSlot(state, attacker, weapon);
  if (!arm || !swoop) return arm;
  return soars(state, attacker) ? { ...arm, swoops: true } : null;
}

function armInSlot(state: DungeonState, attacker: Figure, slot: number | null): Arm | null {
  if (slot === null) return armOf(state, attacker, null);
  if (!isHero(attacker)) {
    const type = ATTACK_TYPES[slot];
    return type && hasTrait(state, attacker, 'picksDice') ? armOf(state, attacker, type) : null;
  }
  const held = attacker.items[slot];
  const item = held?.equipped ? itemCard(state.setup.pack, held.id) : undefined;
  if (item?.weapon?.type === 'magic' && hasTrait(state, attacker, 'castsNothing')) return null;
  const isInOneHand = (): boolean =>
    item?.slot === 'oneHand' || item === greatWeaponOf(cardOf(state, attacker.id), wornBy(state, attacker));
  const canWield = item?.weapon && (!isSwallowed(attacker) || isInOneHand());
  return canWield ? armOf(state, attacker, item.id) : null;
}

export interface Wielded {
  choice: Pick<AttackChoice, 'weapon' | 'swoop' | 'dice'>;
  arm: Arm;
}

function weaponSlots(state: DungeonState, attacker: Figure): number[] {
  if (!isHero(attacker)) return hasTrait(state, attacker, 'picksDice') ? [...ATTACK_TYPES.keys()] : [];
  const { items } = attacker;
  return [...items.keys()].filter(
    (slot) => items.findIndex(({ id, equipped }) => id === items[slot]?.id && equipped) === slot,
  );
}

/** Each different way that a figure can arm itself. Bare hands count only if it holds no weapon. */
export function armsOf(state: DungeonState, attacker: Figure): Wielded[] {
  const held = weaponSlots(state, attacker).flatMap((weapon): Wielded[] => {
    const arm = armInSlot(state, attacker, weapon);
    return arm ? [{ choice: { weapon }, arm }] : [];
  });
  const arms = held.length > 0 ? held : [{ choice: { weapon: null }, arm: armOf(state, attacker, null) }];
  const swooping = arms
    .filter(({ arm }) => !arm.swoops && soars(state, attacker))
    .map(
      ({ choice, arm }): Wielded => ({ choice: { ...choice, swoop: true }, arm: { ...arm, swoops: true } }),
    );
  return [...arms, ...swooping];
}
