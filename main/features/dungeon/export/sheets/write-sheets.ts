import { formatPhrase } from '../../../../../shared/core/format.ts';
import { type Language, textIn } from '../../../../../shared/core/text.ts';
import { heroCard } from '../../../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../../../shared/dungeon/model/content/schema.ts';
import { fileNameFor } from '../../../../../shared/files/file-name.ts';
import type { Problem } from '../../../../../shared/files/problem.ts';
import type { RequestOf } from '../../../../../shared/protocol.ts';
import { withProgress } from '../../../../jobs/progress.ts';
import { warnOfLostLetters } from '../../../../pictures/fonts.ts';
import { Paper } from '../booklet/paper.ts';
import { faceOf } from './card-faces.ts';
import { pagesOfCards } from './cards.ts';
import { writeHeroSheet } from './hero-sheet.ts';
import { printedWords } from './words.ts';

/** A PDF of hero sheets and cards, all of which the pack must hold. */
export async function writeSheets(
  { heroes, cards }: RequestOf<'print.sheets'>,
  { pack, language, warnings }: { pack: Pack; language: Language; warnings: Problem[] },
): Promise<{ name: string; bytes: Uint8Array }> {
  const name = heroes[0] ? heroCard(pack, heroes[0].hero).name : '';
  const title = formatPhrase(printedWords.fileName, { count: heroes.length, name });
  const lost = new Set<string>();
  const paper = await Paper.open(textIn(title, language), 'Oubliette', language, lost);
  const faces = cards.map((card) => faceOf(paper, pack, card));
  const pages = [
    ...heroes.map((hero) => () => writeHeroSheet(paper, pack, hero)),
    ...pagesOfCards(paper, faces),
  ];
  for (const writePage of withProgress(pages)) writePage();
  warnOfLostLetters(lost, warnings);
  return { name: `${fileNameFor(title, language)}.pdf`, bytes: await paper.close() };
}
