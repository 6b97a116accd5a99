import { isEpic, MAX_CHAPTERS } from './definition.ts';
import type { Brief, Campaign, Report } from './records.ts';

/** A scenario's place in its campaign. */
export interface Leg {
  chapter: number;
  part: number;
  scenarioId: string;
  epic: boolean;
}

function legAt({ definition }: Campaign, chapter: number, part: number): Leg | null {
  const found = definition.chapters[chapter];
  const scenarioId = found?.scenarios[part];
  return found && scenarioId ? { chapter, part, scenarioId, epic: isEpic(found) } : null;
}

export function legsOf(campaign: Campaign): Leg[] {
  return campaign.definition.chapters.flatMap(({ scenarios }, chapter) =>
    scenarios.flatMap((_, part) => legAt(campaign, chapter, part) ?? []),
  );
}

/** The story goes on after a loss (V9.5), but losing the first half of an epic ends it (V9.10). */
export function legAfter(campaign: Campaign, last: Pick<Report, 'chapter' | 'part' | 'winner'>): Leg | null {
  const secondHalf = last.winner === 'heroes' ? legAt(campaign, last.chapter, last.part + 1) : null;
  return secondHalf ?? legAt(campaign, last.chapter + 1, 0);
}

export const chapterReports = ({ reports }: Campaign): Report[] =>
  reports.filter(({ interlude }) => !interlude);

/** Null once the campaign is over, and while an open-ended one has no next scenario picked. */
export function nextLeg(campaign: Campaign): Leg | null {
  const last = chapterReports(campaign).at(-1);
  return last ? legAfter(campaign, last) : legAt(campaign, campaign.firstChapter ?? 0, 0);
}

/** Whether the party may pick its next scenario, or change its pick. */
export const mayPickNext = (campaign: Campaign): boolean =>
  campaign.openEnded === true && chapterReports(campaign).length < MAX_CHAPTERS;

export const isOver = (campaign: Campaign): boolean => !nextLeg(campaign) && !mayPickNext(campaign);

/** Whether that scenario was the first half of an epic that went on. */
export const leadsToCamp = (
  campaign: Campaign,
  report: Pick<Report, 'chapter' | 'part' | 'winner' | 'interlude'>,
): boolean => !report.interlude && legAfter(campaign, report)?.part === 1;

/** The party is between the two halves of an epic adventure, far from any town. */
export const isCamping = (campaign: Campaign): boolean => nextLeg(campaign)?.part === 1;

export function briefOf(campaign: Campaign, scenarioId: string): Brief {
  const brief = campaign.briefs.find(({ id }) => id === scenarioId);
  if (!brief) throw new Error(`The campaign has no scenario "${scenarioId}"`);
  return brief;
}
