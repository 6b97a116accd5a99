import iconNames from 'virtual:icon-names';
import { causesFrom, errorAt, excerpt, type Path, type Problem, warningAt } from '../../files/problem.ts';
import { withSuggestion } from '../../files/suggest.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/files/relic-pack.ts';
import * as fr from '../../locales/fr/files/relic-pack.ts';
import { flattened, IS_PLAYABLE } from '../content/check.ts';
import { FIGURES } from '../content/figures.ts';
import { isPath } from '../content/lookup.ts';
import type { Card, Pack, Scenario, Sheet } from '../content/schema.ts';
import type { Effect, Trait } from '../content/vocabulary.ts';
import { decksIn, sharedDeck, typesIn } from './decks.ts';
import { type RelicPackFile, SHELVES } from './schema.ts';

const cause = causesFrom(catalogue({ en, fr }).causes);

/** A full table deals two sheets a seat, and may deal again those that were declined (R2.2). */
const FEWEST_SHEETS = { character: 7, nemesis: 3 };

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

function* unknown(
  path: Path,
  kind: string,
  cited: (string | undefined)[],
  known: string[],
): Generator<Problem> {
  for (const id of cited) {
    if (id === undefined || known.includes(id)) continue;
    yield errorAt(path, withSuggestion(cause('unknown', { kind, name: excerpt(id) }), id, known));
  }
}

function* effectProblems(pack: Pack, path: Path, effects: Effect[]): Generator<Problem> {
  for (const effect of flattened(effects)) {
    if (effect.do === 'goTo') yield* unknown(path, 'space', [effect.space], idsOf(pack.spaces));
    if (effect.do === 'join') yield* unknown(path, 'affiliation', effect.among, idsOf(pack.affiliations));
    if (effect.do === 'fight' && path[0] !== 'scenarios') yield errorAt(path, cause('fightOutsideScenario'));
  }
}

const triggered = (traits: Trait[]): Effect[] =>
  traits.flatMap((trait) => ('effects' in trait ? trait.effects : []));

function* cardProblems(pack: Pack, card: Card, path: Path): Generator<Problem> {
  const { deck, type, goal, affiliation } = card;
  yield* unknown([...path, 'deck'], 'deck', [deck], decksIn(pack));
  if (!typesIn(deck).includes(type))
    yield errorAt([...path, 'type'], cause('wrongDeck', { types: typesIn(deck).join(', ') }));
  else if (!IS_PLAYABLE[type](card)) yield errorAt(path, cause('unplayable', { type }));
  yield* unknown([...path, 'affiliation'], 'affiliation', [affiliation], idsOf(pack.affiliations));
  if (goal?.to === 'visit') yield* unknown([...path, 'goal'], 'space', goal.spaces, idsOf(pack.spaces));
  for (const part of ['effects', 'reward', 'penalty'] as const)
    yield* effectProblems(pack, [...path, part], card[part]);
  for (const part of ['traits', 'boost'] as const)
    yield* effectProblems(pack, [...path, part], triggered(card[part]));
}

function* sheetProblems(pack: Pack, sheet: Sheet, path: Path): Generator<Problem> {
  const values = Object.values(sheet.attributes);
  const held = values.filter((value) => value > 0).length;
  if (held !== (sheet.role === 'nemesis' ? 1 : values.length) || Math.max(...values) > FIGURES.trackLimit) {
    yield errorAt([...path, 'attributes'], cause('attributes', { role: sheet.role }));
  }
  if (sharedDeck(sheet.id)) yield errorAt([...path, 'id'], cause('reserved', { name: sheet.id }));
  const starts = pack.spaces.filter((space) => !isPath(space) && space.tier !== 'sol');
  yield* unknown([...path, 'start'], 'start', [sheet.start], idsOf(starts));
  yield* unknown(
    [...path, 'items'],
    'asset',
    sheet.items,
    idsOf(pack.cards.filter(({ type }) => type === 'asset')),
  );
  yield* unknown([...path, 'affiliation'], 'affiliation', [sheet.affiliation], idsOf(pack.affiliations));
  yield* effectProblems(pack, path, [...sheet.bounty, ...sheet.track.flat(), ...triggered(sheet.traits)]);
}

function* scenarioProblems(pack: Pack, { confrontation, traits }: Scenario, path: Path): Generator<Problem> {
  yield* effectProblems(pack, path, [...confrontation, ...triggered(traits)]);
  if (!flattened(confrontation).some((effect) => effect.do === 'win')) {
    yield errorAt([...path, 'confrontation'], cause('noWin'));
  }
}

/** What the pack leaves of the rest must still make a game. */
function* wholeProblems(pack: Pack, file: RelicPackFile): Generator<Problem> {
  for (const [role, least] of Object.entries(FEWEST_SHEETS)) {
    const count = pack.sheets.filter((sheet) => sheet.role === role).length;
    if (count < least) yield errorAt(['remove', 'sheets'], cause('fewSheets', { role, least }));
  }
  if (pack.scenarios.length === 0) yield errorAt(['remove', 'scenarios'], cause('noScenario'));
  if (!pack.cards.some(({ deck, set }) => deck === 'relic' && set === 'base'))
    yield errorAt(['remove', 'cards'], cause('noRelic'));
  const assets = idsOf(pack.cards.filter(({ type }) => type === 'asset'));
  for (const { id, name, items } of pack.sheets) {
    const lost = items.find((item) => !assets.includes(item));
    if (lost && !idsOf(file.sheets).includes(id)) yield errorAt([], cause('itemGone', { name, item: lost }));
  }
}

/** `pack` is `base` with the file laid over it. */
export function* relicPackProblems(file: RelicPackFile, base: Pack, pack: Pack): Generator<Problem> {
  for (const shelf of SHELVES) {
    const ids = idsOf(file[shelf]);
    for (const [index, { id, icon }] of file[shelf].entries()) {
      const path = [shelf, index, 'id'];
      if (ids.indexOf(id) < index) yield errorAt(path, cause('twice', { name: id }));
      if (id in Object.prototype) yield errorAt(path, cause('reserved', { name: id }));
      if (iconNames.includes(icon)) continue;
      yield warningAt(
        [shelf, index, 'icon'],
        withSuggestion(cause('unknownIcon', { name: excerpt(icon) }), icon, iconNames),
      );
    }
    yield* unknown(['remove', shelf], shelf, file.remove[shelf], idsOf(base[shelf]));
  }
  for (const [index, card] of file.cards.entries()) yield* cardProblems(pack, card, ['cards', index]);
  for (const [index, sheet] of file.sheets.entries()) yield* sheetProblems(pack, sheet, ['sheets', index]);
  for (const [index, scenario] of file.scenarios.entries())
    yield* scenarioProblems(pack, scenario, ['scenarios', index]);
  yield* wholeProblems(pack, file);
}
