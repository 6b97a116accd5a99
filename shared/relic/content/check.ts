import { type Card, type Pack, packShape, SHARED_DECKS } from './schema.ts';
import { branchesOf, type Effect } from './vocabulary.ts';

export const flattened = (effects: readonly Effect[]): Effect[] =>
  effects.flatMap((effect) => [effect, ...branchesOf(effect).flatMap(flattened)]);

/** What each type of card needs if the engine is to carry it out. */
export const IS_PLAYABLE: Record<Card['type'], (card: Card) => boolean> = {
  enemy: ({ attribute, value }) => attribute !== undefined && value > 0,
  agent: ({ value }) => value > 0,
  event: ({ effects }) => effects.length > 0,
  encounter: ({ effects }) => effects.length > 0,
  asset: ({ traits, charges, boost, effects }) =>
    charges > 0
      ? boost.length + effects.length > 0
      : traits.length > 0 && boost.length + effects.length === 0,
  power: ({ value, boost, effects }) => value >= 1 && value <= 6 && boost.length + effects.length > 0,
  corruption: ({ value, traits, effects }) => value > 0 && traits.length + effects.length > 0,
  mission: ({ goal, reward }) => goal !== undefined && reward.length > 0,
  champion: ({ affiliation, traits }) => affiliation !== undefined && traits.length > 0,
};

function faultsOf({ affiliations, spaces, sheets, scenarios, cards }: Pack): string[] {
  const effects = flattened([
    ...cards.flatMap((card) => [...card.effects, ...card.reward, ...card.penalty]),
    ...spaces.flatMap((space) => space.effects),
    ...scenarios.flatMap((scenario) => scenario.confrontation),
  ]);
  const check = (kind: string, known: { id: string }[], cited: (string | undefined)[]): string[] => {
    const ids = known.map(({ id }) => id);
    return [
      ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `Two ${kind}s are called "${id}"`),
      ...cited.filter((id) => id && !ids.includes(id)).map((id) => `There is no ${kind} "${id}"`),
    ];
  };
  return [
    ...check('space', spaces, [
      ...spaces.flatMap(({ next, crossing, exit }) => [...next, crossing, exit?.to]),
      ...sheets.map(({ start }) => start),
      ...cards.flatMap(({ goal }) => (goal?.to === 'visit' ? goal.spaces : [])),
      ...effects.flatMap((effect) => (effect.do === 'goTo' ? effect.space : [])),
    ]),
    ...check('affiliation', affiliations, [
      ...[...sheets, ...cards].map(({ affiliation }) => affiliation),
      ...effects.flatMap((effect) => (effect.do === 'join' ? effect.among : [])),
    ]),
    ...check(
      'card',
      cards,
      sheets.flatMap(({ items }) => items),
    ),
    ...check(
      'deck',
      [...SHARED_DECKS.map((id) => ({ id })), ...sheets],
      cards.map(({ deck }) => deck),
    ),
    ...cards.filter((card) => !IS_PLAYABLE[card.type](card)).map(({ id }) => `"${id}" cannot be played`),
  ];
}

export const packSchema = packShape.superRefine((pack, context) => {
  for (const message of faultsOf(pack)) context.addIssue({ code: 'custom', message });
});
