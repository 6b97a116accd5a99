import { formatPhrase } from '../../core/format.ts';
import type { LocalText } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/players.ts';
import * as fr from '../../locales/fr/relic/players.ts';
import { FIGURES } from '../content/figures.ts';
import { cardOf, isRelic, sheetOf, spaceOf } from '../content/lookup.ts';
import type { Card, Sheet, Space } from '../content/schema.ts';
import { ATTRIBUTES, type Attribute, type Count, type Ranked } from '../content/vocabulary.ts';
import type { Player, RelicState } from '../state.ts';

const phrases = catalogue({ en, fr });

export function playerAt(state: RelicState, who: number): Player {
  const player = state.players[who];
  if (!player) throw new Error(`Nobody sits at place ${who}`);
  return player;
}

export const ownSheet = (state: RelicState, player: Player): Sheet => sheetOf(state, player.sheet ?? '');
export const spaceUnder = (state: RelicState, player: Player): Space => spaceOf(state, player.space ?? '');

export function nameOf(state: RelicState, player: Player): LocalText {
  if (player.sheet) return ownSheet(state, player).name;
  return formatPhrase(phrases.seat, { number: player.id + 1 });
}

const NEMESIS_COLOURS = ['#ff4d5e', '#aab0c0'];
const UNCHOSEN_COLOUR = '#7f8ba3';

/** The first nemesis takes red and the second black, drawn as steel to show against space (R2.4). */
export function colourOfPlayer(state: RelicState, player: Player): string {
  if (player.role === 'character') return player.sheet ? ownSheet(state, player).colour : UNCHOSEN_COLOUR;
  const rank = state.players.filter(({ role, id }) => role === 'nemesis' && id < player.id).length;
  return NEMESIS_COLOURS[rank] ?? UNCHOSEN_COLOUR;
}

export const inPlay = (state: RelicState, role: Player['role']): Player[] =>
  state.players.filter((player) => player.role === role && player.space !== null);

export const assetCards = (state: RelicState, player: Player): Card[] =>
  player.assets.map(({ card }) => cardOf(state, card));

export const isApostate = (state: RelicState, player: Player): boolean =>
  player.assets.some(({ card }) => cardOf(state, card).apostate);

export const pointsOf = (state: RelicState, cards: readonly string[]): number =>
  cards.reduce((sum, card) => sum + cardOf(state, card).value, 0);

/** Among equals, the first on the sheet. */
export function attributeNamed({ attributes }: Player, ranked: Ranked): Attribute {
  if (ranked !== 'best' && ranked !== 'worst') return ranked;
  const sign = ranked === 'best' ? 1 : -1;
  return ATTRIBUTES.reduce((kept, next) => (sign * (attributes[next] - attributes[kept]) > 0 ? next : kept));
}

const COUNTERS: Record<Count, (player: Player, state: RelicState) => number> = {
  life: ({ life }) => life,
  influence: ({ influence }) => influence,
  level: ({ level }) => level,
  seal: ({ seals }) => seals,
  power: ({ hand }) => hand.length,
  corruption: ({ corruption }) => corruption.length,
  asset: ({ assets }) => assets.length,
  affiliation: ({ affiliations }) => affiliations.length,
  trophy: ({ trophies }, state) => pointsOf(state, trophies),
  relic: (player, state) => assetCards(state, player).filter(isRelic).length,
};

export const countOf = (state: RelicState, player: Player, what: Count): number =>
  COUNTERS[what](player, state);

/** The tokens that no Champion holds in place (R4.8). */
export const looseAffiliations = (state: RelicState, { affiliations, champions }: Player): string[] =>
  affiliations.filter((id) => !champions.some((card) => cardOf(state, card).affiliation === id));

/** What a player could spend, counting the affiliations that can be cashed (R4.7). */
export const meansOf = (state: RelicState, player: Player): number =>
  player.influence + looseAffiliations(state, player).length * FIGURES.affiliationWorth;

export function removeOne<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index < 0) throw new Error(`${JSON.stringify(item)} is not there to be removed`);
  items.splice(index, 1);
}
