import iconNames from 'virtual:icon-names';
import { errorAt, excerpt, type Path, type Problem, warningAt } from '../../../files/problem.ts';
import { withAdvice, withSuggestion } from '../../../files/suggest.ts';
import { FEAT_MOMENTS, type Feat, type FeatMoment } from '../../model/content/feat-schema.ts';
import { checkNumbers } from '../../model/content/number-limits.ts';
import type { HeroCard, Item, MonsterKind, Pack } from '../../model/content/schema.ts';
import { type DieId, POWER_DICE } from '../../model/content/vocabulary.ts';
import { FEAT_EVENTS, featClause } from '../../model/powers/feats.ts';
import { isWithdrawn } from '../../rules/explore/withdrawn.ts';
import { packCause } from './causes.ts';
import { checkClause, checkPowers } from './power-checks.ts';
import { type PackFile, SHELVES, type Shelf } from './schema.ts';

const MOST_POWER_DICE = 5;

function* checkDice(dice: readonly DieId[], path: Path, mayBeEmpty = false): Generator<Problem> {
  if (dice.length === 0 && !mayBeEmpty) yield errorAt(path, packCause('noDice'));
  if (dice.includes('stealth')) yield errorAt([...path, dice.indexOf('stealth')], packCause('stealthDie'));
  if (dice.filter((die) => POWER_DICE.includes(die)).length > MOST_POWER_DICE) {
    yield errorAt(path, packCause('powerDice', { limit: MOST_POWER_DICE }));
  }
}

function* checkHero({ kit, powers }: HeroCard, path: Path, { items }: Pack): Generator<Problem> {
  yield* checkPowers(powers, path);
  const known = items.map(({ id }) => id);
  for (const [index, name] of kit.entries()) {
    if (known.includes(name)) continue;
    const cause = packCause('unknownEntry', { shelf: 'items', name });
    yield errorAt([...path, 'kit', index], withAdvice(cause, name, known));
  }
}

function* checkMonster(monster: MonsterKind, path: Path): Generator<Problem> {
  for (const rank of ['normal', 'master'] as const) {
    const { dice, abilities, powers } = monster[rank];
    yield* checkPowers(powers, [...path, rank]);
    for (const [tier, pool] of dice.entries()) {
      const morph = Array.isArray(abilities.morph)
        ? abilities.morph.slice(0, tier + 1).at(-1)
        : abilities.morph;
      yield* checkDice(pool, [...path, rank, 'dice', tier], Boolean(morph));
    }
  }
}

function* checkItem(item: Item, path: Path): Generator<Problem> {
  const { source, price, slot, potion, weapon } = item;
  yield* checkPowers(item.powers, path, true);
  if (source === 'shop' && price === undefined) yield errorAt(path, packCause('noPrice'), 'key');
  if ((slot === 'potion') !== (potion !== undefined))
    yield errorAt([...path, 'slot'], packCause('potionSlot'));
  if (!item.withdrawn && isWithdrawn(item))
    yield warningAt([...path, 'name'], packCause('banned', { item: item.name }));
  if (!weapon) return;
  if (slot !== 'oneHand' && slot !== 'twoHands') yield errorAt([...path, 'slot'], packCause('weaponSlot'));
  yield* checkDice(weapon.dice, [...path, 'weapon', 'dice']);
}

/** The moments at which a feat's effect has something to act on. */
function momentsFor({ does }: Feat): FeatMoment[] {
  switch (does.kind) {
    case 'clause':
      return [...FEAT_MOMENTS];
    case 'gain':
      if (does.lasts === 'defence') return ['attacked'];
      return does.lasts === 'round' ? ['turnStart', 'turn', 'attacked'] : ['turnStart', 'turn', 'rolled'];
    case 'strike':
      return ['turn', 'attacked'];
    case 'tokens':
    case 'setDice':
      return ['rolled'];
    case 'movement':
      return ['turn'];
    case 'cancel':
      return ['hit', 'trap', 'wanderer'];
    case 'rest':
    case 'drainThreat':
      return ['turnStart', 'turn'];
  }
}

function* checkFeat(feat: Feat, path: Path): Generator<Problem> {
  if (feat.does.kind === 'clause')
    yield* checkClause({ ...featClause(feat), when: FEAT_EVENTS[feat.when] }, [...path, 'does'], false);
  const moments = momentsFor(feat);
  if (moments.includes(feat.when)) return;
  yield errorAt([...path, 'when'], withAdvice(packCause('featMoment', { when: feat.when }), '', moments));
}

const CHECKS: { [Name in Shelf]: (entry: Pack[Name][number], path: Path, pack: Pack) => Iterable<Problem> } =
  {
    heroes: checkHero,
    monsters: checkMonster,
    items: checkItem,
    feats: checkFeat,
  };

function* checkShelf<Name extends Shelf>(shelf: Name, file: PackFile, pack: Pack): Generator<Problem> {
  const entries: readonly Pack[Name][number][] = pack[shelf];
  for (const entry of entries.filter(({ id }) => Object.hasOwn(file[shelf], id))) {
    const path = [shelf, entry.id];
    yield* checkNumbers(entry, path);
    yield* CHECKS[shelf](entry, path, pack);
    if (iconNames.includes(entry.icon)) continue;
    const cause = packCause('unknownIcon', { name: excerpt(entry.icon) });
    yield warningAt([...path, 'icon'], withSuggestion(cause, entry.icon, iconNames));
  }
}

/** What the schemas cannot say about the entries that a file touches, as they stand in `pack` after it. */
export function* checkEntries(file: PackFile, pack: Pack): Generator<Problem> {
  yield* checkNumbers(file.dice, ['dice']);
  for (const shelf of SHELVES) yield* checkShelf(shelf, file, pack);
}
