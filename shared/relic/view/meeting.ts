import { inEveryLanguage, type LocalText, type Phrase, textIn } from '../../core/text.ts';
import { byId, colourOf, isImperium } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import { COLOURS } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import { cardsOn } from '../rules/decks.ts';
import { cardsFacing } from '../rules/engagement.ts';
import { nameOf } from '../rules/players.ts';
import type { Player, RelicState } from '../state.ts';
import type { Sequel } from './schema.ts';

export const listed = (names: LocalText[]): Phrase =>
  inEveryLanguage((language) => names.map((name) => textIn(name, language)).join(', '));

/** The least that R6.4 would draw there. */
function threatsDue(state: RelicState, space: Space): number {
  const cards = cardsOn(state, space.id);
  const icons = [...space.icons, ...cards.flatMap((card) => card.icons)];
  const shortfalls = COLOURS.map(
    (colour) =>
      icons.filter((icon) => icon === colour).length -
      cards.filter((card) => colourOf(card) === colour).length,
  );
  return shortfalls.reduce((sum, short) => sum + Math.max(0, short), 0);
}

/** What R10.5 would draw there. */
function imperiumDue(state: RelicState, space: Space): number {
  const lying = cardsOn(state, space.id).filter(isImperium).length;
  const tokens = state.tokens[space.id] ?? 0;
  return lying === 0 && tokens > 0 ? tokens : Math.max(0, space.icons.length - lying);
}

/** What a player would meet on ending a move there. */
export function meetingOn(state: RelicState, player: Player, space: Space): Sequel {
  const isNemesis = player.role === 'nemesis';
  const cards = cardsFacing(state, { ...player, space: space.id });
  const others = state.players.filter((other) => other.id !== player.id && other.space === space.id);
  const names = [...others.map((other) => nameOf(state, other)), ...cards.map(({ name }) => name)];
  const n = (isNemesis ? imperiumDue : threatsDue)(state, space);
  const notes = names.length > 0 ? [message('relic.sequel.there', { names: listed(names) })] : [];
  if (n > 0) notes.push(message(isNemesis ? 'relic.sequel.imperium' : 'relic.sequel.threats', { n }));
  if (n > 0 || cards.length > 0) return { effects: [], notes };
  if (isNemesis) return { effects: [{ do: 'gain', what: 'nemesisCard', n: 1 }], notes };
  if (space.tier === 'centre')
    return { effects: byId(state.pack.scenarios, state.scenario).confrontation, notes };
  if (space.tier === 'inner' && space.effects.length === 0) notes.push(message('relic.sequel.threshold'));
  return { effects: space.effects, notes };
}
