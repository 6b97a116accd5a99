import { textIn } from '../../../../../shared/core/text.ts';
import { keyLabels } from '../../../../../shared/dungeon/authoring/print/sheet.ts';
import type { Trigger } from '../../../../../shared/dungeon/model/scenario/trigger-schema.ts';
import type { Naming } from '../../../../../shared/dungeon/reference/triggers/naming.ts';
import { actionText, capitalised, leadText } from '../../../../../shared/dungeon/reference/triggers/text.ts';
import type { Subject } from '../subject.ts';
import type { Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

const INSET = 14;

function writeEvent(paper: Paper, trigger: Trigger, naming: Naming): void {
  const lead = leadText(trigger, naming);
  paper.reserve(40);
  paper.write(trigger.name ? paper.t(words.labelled, { label: trigger.name, text: lead }) : lead, {
    font: 'bold',
    paragraphGap: 1,
  });
  for (const action of trigger.then) {
    if (action.kind === 'story') paper.aloud(paper.text(action.text), INSET);
    else
      paper.write(`${capitalised(actionText(action, naming), naming)}.`, { inset: INSET, paragraphGap: 1 });
  }
  paper.space(6);
}

/** A scenario's triggers, with the map's labels and the author's names in place of ids. */
export function writeEvents(paper: Paper, { sheet: { scenario, layout }, pack }: Subject): void {
  if (scenario.triggers.length === 0) return;
  const { language } = paper;
  const labels = new Map(
    [...keyLabels(layout)].map(([{ key, spec }, label]) => [
      key,
      `${label} (${textIn(spec.name, language)})`,
    ]),
  );
  const naming: Naming = { scenario, pack, language, tileLabel: (key) => labels.get(key) ?? key };
  paper.heading(paper.t(words.events));
  for (const trigger of scenario.triggers) writeEvent(paper, trigger, naming);
}
