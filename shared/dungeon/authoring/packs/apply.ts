import type { z } from 'zod';
import { errorAt, isError, type Path, type Problem, warningAt } from '../../../files/problem.ts';
import { schemaProblems } from '../../../files/schema-problems.ts';
import { valueAt } from '../../../files/schema-walk.ts';
import { withAdvice, withSuggestion } from '../../../files/suggest.ts';
import { itemCard } from '../../model/cards.ts';
import type { HeroCard, Pack } from '../../model/content/schema.ts';
import { refusePurchase } from '../../rules/party.ts';
import { packCause } from './causes.ts';
import { withChanges } from './changes.ts';
import { checkEntries } from './entry-checks.ts';
import { ENTRY_SCHEMAS, type PackFile, SHELVES, type Shelf } from './schema.ts';
import { checkVersion, mayBeOwnEntry } from './versions.ts';

type Entry = Pack[Shelf][number];

/** A misspelt id would otherwise be answered with a message for every key that it lacks. */
function incomplete(path: Path, id: string, missing: string[], known: string[]): Problem {
  const cause = packCause('incomplete', { name: id, keys: missing.join(', ') });
  return errorAt(path, withSuggestion(cause, id, known), 'key');
}

function changedEntry(
  shelf: Shelf,
  id: string,
  file: PackFile,
  entries: Map<string, Entry>,
): Entry | Problem[] {
  const path = [shelf, id];
  const { like, ...changes } = file[shelf][id] ?? {};
  const original = entries.get(like ?? id);
  if (like !== undefined && !original) {
    const cause = packCause('unknownEntry', { shelf, name: like });
    return [errorAt([...path, 'like'], withAdvice(cause, like, [...entries.keys()]))];
  }
  const schema: z.ZodType<Entry> = ENTRY_SCHEMAS[shelf];
  if (like === undefined && mayBeOwnEntry(file, shelf, id)) {
    const own = schema.safeParse(withChanges(schema, undefined, { ...changes, id }));
    if (own.success) return own.data;
  }
  // A variation is its author's, and came in no box.
  const copied =
    original && like !== undefined && 'box' in original
      ? withChanges(schema, original, { box: null })
      : original;
  const changed = withChanges(schema, copied, { ...changes, id });
  const { data, error } = schema.safeParse(changed);
  if (!error) return data;

  const missing = error.issues
    .filter((issue) => issue.path.length === 1)
    .map((issue) => String(issue.path[0]))
    .filter((key) => valueAt(changed, [key]) === undefined);
  if (missing.length > 0) return [incomplete(path, id, missing, [...entries.keys()])];
  const problems = [...schemaProblems(schema, changed, error.issues)];
  return problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

function changedShelf<Name extends Shelf>(
  shelf: Name,
  file: PackFile,
  base: Pack,
  problems: Problem[],
): Pack[Name] {
  const entries = new Map<string, Entry>(base[shelf].map((entry) => [entry.id, entry]));
  for (const id of Object.keys(file[shelf])) {
    const result = changedEntry(shelf, id, file, entries);
    if (Array.isArray(result)) problems.push(...result);
    else entries.set(id, result);
  }
  return [...entries.values()] as Pack[Name];
}

/** A new price can put anyone's kit out of reach, and a ready party must always be able to set out. */
function withAffordableKit(hero: HeroCard, file: PackFile, pack: Pack, problems: Problem[]): HeroCard {
  const kit: string[] = [];
  for (const id of hero.kit) {
    if (refusePurchase(pack, { hero: hero.id, items: kit }, id) === null) {
      kit.push(id);
      continue;
    }
    const path = Object.hasOwn(file.heroes, hero.id) ? ['heroes', hero.id, 'kit'] : ['items'];
    problems.push(
      warningAt(path, packCause('kitTrimmed', { hero: hero.name, item: itemCard(pack, id).name })),
    );
  }
  return { ...hero, kit };
}

/** The content as a pack file leaves it. It is null when any problem is an error. */
export function applyPack(base: Pack, file: PackFile): { pack: Pack | null; problems: Problem[] } {
  const problems = checkVersion(file);
  const pack: Pack = {
    ...base,
    dice: { ...base.dice, ...file.dice },
    heroes: changedShelf('heroes', file, base, problems),
    monsters: changedShelf('monsters', file, base, problems),
    items: changedShelf('items', file, base, problems),
    feats: changedShelf('feats', file, base, problems),
  };
  // An entry that failed is absent, and whatever names it would be blamed too.
  if (problems.length > 0) return { pack: null, problems };
  for (const problem of checkEntries(file, pack)) problems.push(problem);
  if (problems.some(isError)) return { pack: null, problems };

  const isEmpty = [...SHELVES, 'dice' as const].every((part) => Object.keys(file[part]).length === 0);
  if (isEmpty) problems.push(warningAt([], packCause('nothingInside')));
  const heroes = pack.heroes.map((hero) => withAffordableKit(hero, file, pack, problems));
  return { pack: { ...pack, heroes }, problems };
}
