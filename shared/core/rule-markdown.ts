import { type Rule, type RuleSection, termsInOrder } from './rule.ts';

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}

function entryOf({ id, title, text, ruling }: Rule): string[] {
  return [`### ${id} ${title.en}`, ...text.en.split('\n'), ...(ruling ? [`**Ruling.** ${ruling.en}`] : [])];
}

function chapterOf(section: RuleSection): string[] {
  const rows = termsInOrder(section, 'en').map(({ title, text, rule }) => [title.en, text.en, rule]);
  const terms = rows.length > 0 ? [table(['Name', 'Effect', 'Rule'], rows)] : [];
  return [`## ${section.title.en}`, ...section.rules.flatMap(entryOf), ...terms];
}

function unconfirmedIn(sections: readonly RuleSection[]): string[] {
  const rows = sections
    .flatMap((section) => section.rules)
    .flatMap(({ id, title, unconfirmed }) => (unconfirmed ? [[`${id} ${title.en}`, unconfirmed.en]] : []));
  return rows.length > 0 ? ['## What is unconfirmed', table(['Rule', 'Unconfirmed'], rows)] : [];
}

/** A game's rules as a page of the manual, in English. */
export function ruleBookMarkdown(introduction: string, sections: readonly RuleSection[]): string {
  return `${[introduction, ...sections.flatMap(chapterOf), ...unconfirmedIn(sections)].join('\n\n')}\n`;
}
