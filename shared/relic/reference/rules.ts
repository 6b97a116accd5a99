import type { RuleBook } from '../../core/rule.ts';
import { ruleBookMarkdown } from '../../core/rule-markdown.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic-rules/book.ts';
import * as fr from '../../locales/fr/relic-rules/book.ts';
import { mainBoard, solBoard } from './sections/boards.ts';
import { battles, duels } from './sections/conflict.ts';
import { general, setUp } from './sections/general.ts';
import { nemesisTurn } from './sections/nemesis.ts';
import { readings } from './sections/readings.ts';
import { characterTurn, diceAndCards } from './sections/turn.ts';

const phrases = catalogue({ en, fr });

export const relicRuleBook: RuleBook = {
  game: 'relic',
  title: phrases.relicRuleBook.title,
  sections: [
    general,
    setUp,
    mainBoard,
    solBoard,
    diceAndCards,
    characterTurn,
    battles,
    duels,
    nemesisTurn,
    readings,
  ],
};

const INTRODUCTION = `# The rules of Relic

These are the rules that Oubliette enforces for [Relic](relic.md), with Nemesis and Halls of Terra. The app holds the
same text in French and English, and its log cites these ids. They come from a French player aid and from fan summaries,
not from the printed rulebooks. A **ruling** is Oubliette's own choice or figure, where those are silent.

This page is generated. Edit \`shared/relic/reference/\`, then run \`npm run generate\`.`;

/** The text of docs/relic-rules.md. */
export const relicManual = (): string => ruleBookMarkdown(INTRODUCTION, relicRuleBook.sections);
