import { formatText } from '../../../shared/core/format.ts';
import { inEveryLanguage, type Phrase } from '../../../shared/core/text.ts';
import { heroCard, tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { Item, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { isDeckCard } from '../../../shared/dungeon/model/content/treasure-decks.ts';
import { levelToEquip } from '../../../shared/dungeon/model/prices.ts';
import { heroPowerTexts } from '../../../shared/dungeon/reference/card-text.ts';
import { isWithdrawn } from '../../../shared/dungeon/rules/explore/withdrawn.ts';
import type { PrintedCard, PrintedHero } from '../../../shared/routes/print.ts';
import { sourceWords } from '../../locales/cards.ts';
import { printWords } from '../../locales/paper.ts';
import { upTo } from '../../ui/positioned.ts';

export interface Deck {
  id: string;
  name: Phrase;
  cards: PrintedCard[];
}

/** The card of a hero's powers, and one for each item carried. */
export function cardsOf(pack: Pack, { hero, level, items }: PrintedHero): PrintedCard[] {
  const hasPowers = heroPowerTexts(heroCard(pack, hero), tierAt(level), 'en').length > 0;
  const carried = items.map(({ id }): PrintedCard => ({ kind: 'item', id, level }));
  return hasPowers ? [{ kind: 'powers', id: hero, level }, ...carried] : carried;
}

/** The decks of the content in use, as a party of that level would hold them. */
export function decksIn(pack: Pack, level: number): Deck[] {
  const inUse = pack.items.filter((item) => !isWithdrawn(item));
  const deckOf = (items: Item[]): PrintedCard[] =>
    items.flatMap((item) =>
      upTo(item.copies ?? 1).map(
        (): PrintedCard => ({ kind: 'item', id: item.id, level: Math.max(level, levelToEquip(item)) }),
      ),
    );
  const items = Object.entries(sourceWords).flatMap(([source, name]) => {
    const ofSource = inUse.filter((item) => item.source === source);
    const isBoxTreasure = (item: Item): boolean => isDeckCard(item) && item.box !== undefined;
    return [
      { id: source, name, cards: deckOf(ofSource.filter((item) => !isBoxTreasure(item))) },
      {
        id: `box-${source}`,
        name: inEveryLanguage((language) => formatText(printWords.ofTheBox, language, { deck: name })),
        cards: deckOf(ofSource.filter(isBoxTreasure)),
      },
    ];
  });
  const feats = pack.feats.flatMap(({ id, copies }) =>
    upTo(copies).map((): PrintedCard => ({ kind: 'feat', id, level })),
  );
  return [...items, { id: 'feats', name: printWords.feats, cards: feats }].filter(
    ({ cards }) => cards.length > 0,
  );
}
