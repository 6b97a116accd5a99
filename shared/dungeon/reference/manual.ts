import { RULE_SECTIONS, RULES, type Rule, type RuleSection } from './rules.ts';
import { UNCONFIRMED } from './unconfirmed.ts';

const INTRODUCTION = `# Rules

These are the rules that Oubliette enforces: La Grosse variante, version 9, played over the first edition of
Descent. The app holds the same text in French and English, and its log cites these ids.

- An id that starts with B is a rule of the base game. One that starts with V is the variant's, and wins where
  the two differ. Gaps in the numbers are rules that Oubliette does not play, such as feats, outdoor maps and
  the campaign.
- A **ruling** is Oubliette's choice where the rules are silent. The overlord's referee tools can overrule it.

This page is generated. Edit \`shared/dungeon/reference/\`, then run \`node scripts/generate.js\`.`;

const SOURCES = `## What is unconfirmed

The base game's rules and figures were taken from fan sites and fan-made data, not from the printed rulebook
and cards. The figures are data, in \`shared/content/core/\`. The copper treasures and the boar spear were made for
Oubliette. These points rest on memory or on a single weak source:`;

function entryOf({ id, title, text, ruling }: Rule): string[] {
  return [`### ${id} ${title.en}`, text.en, ...(ruling ? [`**Ruling.** ${ruling.en}`] : [])];
}

const chapterOf = ({ title, rules }: RuleSection): string[] => [`## ${title.en}`, ...rules.flatMap(entryOf)];

function unconfirmedTable(): string {
  const rows = RULES.filter(({ id }) => id in UNCONFIRMED).map(
    ({ id, title }) => `| ${id} ${title.en} | ${UNCONFIRMED[id]} |`,
  );
  return ['| Rule | Unconfirmed |', '|---|---|', ...rows].join('\n');
}

/** The text of docs/rules.md. */
export function rulesManual(): string {
  const blocks = [INTRODUCTION, ...RULE_SECTIONS.flatMap(chapterOf), SOURCES, unconfirmedTable()];
  return `${blocks.join('\n\n')}\n`;
}
