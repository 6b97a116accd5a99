import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import { featCard, heroCard, itemCard, tierAt } from '../../../../../shared/dungeon/model/cards.ts';
import type { Feat } from '../../../../../shared/dungeon/model/content/feat-schema.ts';
import type {
  AbilityRanks,
  HeroCard,
  Item,
  Pack,
} from '../../../../../shared/dungeon/model/content/schema.ts';
import type { DieId, Tier } from '../../../../../shared/dungeon/model/content/vocabulary.ts';
import { levelToEquip } from '../../../../../shared/dungeon/model/prices.ts';
import {
  describeAbility,
  heroPowerTexts,
  itemEffectTexts,
  itemKindText,
  type NamedText,
  printedAt,
} from '../../../../../shared/dungeon/reference/card-text.ts';
import { faceWords, itemWords, sourceWords } from '../../../../../shared/dungeon/reference/card-words.ts';
import { deckNames } from '../../../../../shared/dungeon/reference/glossary.ts';
import type { PrintedCard } from '../../../../../shared/routes/print.ts';
import { ACCENT, MUTED, type Paper } from '../booklet/paper.ts';
import type { Passage } from './drawing.ts';
import { printedWords as words } from './words.ts';

/** What is printed on one card. */
export interface CardFace {
  name: string;
  kind: string;
  icon: string;
  colour: string;
  dice: readonly DieId[];
  passages: Passage[];
  foot: string;
}

const SOURCE_COLOURS: Partial<Record<Item['source'], string>> = {
  copper: '#a85a28',
  silver: '#66707f',
  gold: COLOURS.gold,
};

export const powerPassages = (powers: NamedText[]): Passage[] =>
  powers.flatMap(({ name, description }): Passage[] => [
    { text: name, font: 'bold', isHeading: true },
    { text: description },
  ]);

/** An item's lines, and the abilities that they name, which the screen explains under the pointer. */
export function itemLines(paper: Paper, item: Item, tier: Tier): { lines: string[]; named: NamedText[] } {
  const named = new Map<string, NamedText>();
  function line(ranks: AbilityRanks | undefined, lead = ''): string[] {
    const abilities = printedAt(tier, ranks).map((ability) => describeAbility(ability, paper.language));
    for (const ability of abilities) named.set(ability.name, ability);
    return abilities.length > 0 ? [`${lead} ${abilities.map(({ name }) => name).join(', ')}`.trim()] : [];
  }
  const { weapon } = item;
  const lines = [
    ...line(weapon?.abilities),
    ...(weapon?.surges ?? []).flatMap(({ cost, gives }) =>
      line(gives, paper.t(words.surges, { surges: paper.t(faceWords.surges, { count: cost }) })),
    ),
    ...line(weapon?.offHand, paper.t(itemWords.offHand)),
    ...itemEffectTexts(item, paper.language),
    ...line(item.abilities),
    ...(item.cursed ? [paper.t(itemWords.cursed)] : []),
  ];
  // A name such as "+2 damage" says it all.
  return { lines, named: [...named.values()].filter(({ name }) => !name.startsWith('+')) };
}

function itemFace(paper: Paper, item: Item, tier: Tier): CardFace {
  const { lines, named } = itemLines(paper, item, tier);
  const level = levelToEquip(item);
  const foot = [
    paper.t(sourceWords[item.source]),
    ...(item.price === undefined ? [] : [paper.t(words.price, { coins: item.price })]),
    ...(level > 1 ? [paper.t(words.fromLevel, { level })] : []),
  ];
  return {
    name: paper.text(item.name),
    kind: itemKindText(item, paper.language),
    icon: item.icon,
    colour: SOURCE_COLOURS[item.source] ?? COLOURS.ink,
    dice: item.weapon?.dice ?? [],
    passages: [
      ...lines.map((text): Passage => ({ text, font: 'bold' })),
      ...named.map(({ name, description }) => ({ text: `${name}. ${description}`, colour: MUTED })),
      ...(item.flavour ? [{ text: paper.text(item.flavour), font: 'italic' as const, colour: MUTED }] : []),
    ],
    foot: foot.join(' · '),
  };
}

function featFace(paper: Paper, { name, text, icon, deck }: Feat): CardFace {
  return {
    name: paper.text(name),
    kind: paper.t(deckNames[deck]),
    icon,
    colour: COLOURS.mechanism,
    dice: [],
    passages: [{ text: paper.text(text) }],
    foot: '',
  };
}

function powersFace(paper: Paper, hero: HeroCard, tier: Tier): CardFace {
  return {
    name: paper.text(hero.name),
    kind: paper.t(words.heroCard),
    icon: hero.icon,
    colour: ACCENT,
    dice: [],
    passages: powerPassages(heroPowerTexts(hero, tier, paper.language)),
    foot: '',
  };
}

export function faceOf(paper: Paper, pack: Pack, { kind, id, level }: PrintedCard): CardFace {
  if (kind === 'feat') return featFace(paper, featCard(pack, id));
  if (kind === 'powers') return powersFace(paper, heroCard(pack, id), tierAt(level));
  return itemFace(paper, itemCard(pack, id), tierAt(level));
}
