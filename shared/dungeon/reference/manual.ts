import { ruleBookMarkdown } from '../../core/rule-markdown.ts';
import { dungeonRuleBook } from './rules.ts';

const INTRODUCTION = `# Rules

These are the rules that Oubliette enforces: La Grosse variante, version 9, played over the first edition of
Descent. The app holds the same text in French and English, and its log cites these ids.

- An id that starts with B is a rule of the base game. One that starts with V is the variant's, and wins where
  the two differ.
- A **ruling** is Oubliette's choice where the rules are silent. The overlord's referee tools can overrule it.
- The base game's rules and figures come from fan sites and fan-made data, not from the printed rulebook and cards.
  [What is unconfirmed](#what-is-unconfirmed) lists the points that rest on memory or on one weak source.
  A [pack](packs.md) can correct the figures of any card.
- The treasures, most of the shop and the names of most feats were made for Oubliette.
- Where a figure must be placed or halted and its space will not do, it takes the nearest free explored space that fits.

This page is generated. Edit \`shared/dungeon/reference/\`, then run \`npm run generate\`.`;

/** The text of docs/rules.md. */
export const rulesManual = (): string => ruleBookMarkdown(INTRODUCTION, dungeonRuleBook.sections);
