import { type Language, type LocalText, textIn } from '../../../../../shared/core/text.ts';
import { type Bundle, headOf } from '../../../../../shared/dungeon/authoring/bundle/bundle.ts';
import type { CampaignDefinition } from '../../../../../shared/dungeon/campaign/definition.ts';
import type { Pack } from '../../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import { withProgress } from '../../../../jobs/progress.ts';
import { type Subject, subjectOf } from '../subject.ts';
import { writeCover } from './cover.ts';
import { writeEvents } from './events.ts';
import { writeKey } from './key.ts';
import { writeMaps } from './maps.ts';
import { writeMonsters } from './monsters.ts';
import { MUTED, Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

const TITLE_SIZE = 20;

function writeAloud(paper: Paper, heading: string, text: LocalText, size?: number): void {
  paper.heading(heading, size);
  paper.aloud(paper.text(text));
}

function writeContents(paper: Paper, { chapters }: CampaignDefinition, scenarios: readonly Scenario[]): void {
  paper.heading(paper.t(words.contents));
  for (const [index, chapter] of chapters.entries()) {
    for (const { title, summary } of scenarios.filter(({ id }) => chapter.scenarios.includes(id))) {
      paper.reserve(50);
      paper.write(`${index + 1}. ${paper.text(title)}`, { font: 'title' });
      paper.write(paper.text(summary), { inset: 14, paragraphGap: 8 });
    }
  }
}

async function writeOverlordsPages(paper: Paper, subject: Subject): Promise<void> {
  const { title, story, objectives, notes } = subject.sheet.scenario;
  writeAloud(paper, paper.text(title), story.intro, TITLE_SIZE);
  paper.heading(paper.t(words.objectives));
  for (const { text } of objectives) paper.write(`•  ${paper.text(text)}`);
  if (notes) {
    paper.heading(paper.t(words.briefing));
    paper.write(paper.text(notes));
  }
  writeMonsters(paper, subject);
  await writeMaps(paper, subject);
  writeKey(paper, subject);
  writeEvents(paper, subject);
  writeAloud(paper, paper.t(words.victory), story.victory);
  writeAloud(paper, paper.t(words.defeat), story.defeat);
}

async function writeScenario(paper: Paper, bundle: Bundle, scenario: Scenario, pack: Pack): Promise<void> {
  for (const audience of withProgress(['overlord', 'heroes'] as const)) {
    const subject = await subjectOf(bundle, scenario, audience, pack);
    await (audience === 'overlord' ? writeOverlordsPages : writeMaps)(paper, subject);
  }
}

/** A cover, then for each scenario its story, its keyed map, its events, and a map to hand to the heroes. */
export async function writeBooklet(
  bundle: Bundle,
  pack: Pack,
  language: Language,
  lost: Set<string>,
): Promise<Uint8Array> {
  const { campaign, scenarios } = bundle;
  const head = headOf(bundle);
  const title = textIn(head.title, language);
  const paper = await Paper.open(title, head.author, language, lost);
  await writeCover(paper, bundle);
  if (campaign) {
    paper.newPage();
    writeAloud(paper, title, campaign.story.intro, TITLE_SIZE);
    writeContents(paper, campaign, scenarios);
  }
  for (const scenario of withProgress(scenarios)) {
    paper.newPage();
    const index = campaign?.chapters.findIndex((chapter) => chapter.scenarios.includes(scenario.id)) ?? -1;
    const chapter = campaign?.chapters[index];
    if (chapter) paper.write(paper.t(words.chapter, { number: index + 1 }), { font: 'title', colour: MUTED });
    if (chapter?.story && chapter.scenarios[0] === scenario.id) paper.aloud(paper.text(chapter.story));
    await writeScenario(paper, bundle, scenario, pack);
  }
  if (campaign) {
    paper.newPage();
    writeAloud(paper, paper.t(words.epilogue), campaign.story.ending, TITLE_SIZE);
  }
  return paper.finish(title);
}
