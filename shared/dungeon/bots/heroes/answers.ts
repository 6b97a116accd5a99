import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView, Offer, SheetView } from '../../view/schema.ts';
import { figureIn, sheetOf } from '../figures.ts';
import { powerAnswer } from '../powers/choices.ts';
import { bestPlacing } from '../throwing.ts';
import { type ChoiceQuestion, firstAnswer, openOffers, questAnswer } from '../turn.ts';
import { featAnswer } from './feats.ts';
import { keepOrCash, leastUseful } from './gear.ts';
import { bestLanding } from './powers.ts';
import { telekinesisAnswer } from './telekinesis.ts';

/** One point of fatigue is kept for the step that turns an Advance into a Battle. */
const FATIGUE_KEPT = 1;

/** A bought die adds about half a point, so the last point of fatigue goes only where that would tell. */
function wantsDie(view: DungeonView, sheet: SheetView, best: Offer | undefined): boolean {
  const { wounds = 0, range = 0, needed = 0 } = (best?.label.params ?? {}) as Record<string, number>;
  if (best?.label.key === 'choice.fallShort')
    return needed - range <= Math.min(2, sheet.fatigue - 1) + Number(sheet.fatigue === 1);
  const victims = (view.attack?.victims ?? []).flatMap(
    (id): FigureView | never[] => figureIn(view, id) ?? [],
  );
  const [victim] = victims.filter(({ side }) => side === 'overlord');
  if (!victim || wounds === 0) return false;
  const lacking = victim.life - wounds;
  if (lacking <= 0) return false;
  if (lacking === 1 || (lacking === 2 && sheet.fatigue > 2)) return true;
  return sheet.fatigue > FATIGUE_KEPT;
}

function preferred(
  view: DungeonView,
  { topic, figureId, item }: ChoiceQuestion,
  answers: Offer[],
): Offer | undefined {
  if (topic === 'quest') return questAnswer(view, answers);
  const figure = figureIn(view, figureId);
  const sheet = figure && sheetOf(view, figure);
  if (figure && (topic === 'knockback' || topic === 'place')) {
    // A monster that is only pushed away must then be walked up to.
    const useful = answers.filter(
      ({ label }) => figure.side === 'heroes' || label.key !== 'choice.knockHere',
    );
    return bestPlacing(view, figure, useful);
  }
  if (!sheet) return undefined;
  if (figure && topic === 'teleport') return bestLanding(view, figure, answers);
  if (figure && topic === 'telekinesis') return telekinesisAnswer(view, figure, answers);
  if (item && (topic === 'treasure' || topic === 'receive')) return keepOrCash(view, sheet, item, answers);
  if (topic === 'packFull') return leastUseful(view, sheet, answers);
  const die = answers.find(({ label }) => label.key === 'choice.fatigueDie');
  return die &&
    wantsDie(
      view,
      sheet,
      answers.find(({ feat }) => !feat),
    )
    ? die
    : undefined;
}

export function heroAnswer(view: DungeonView, question: ChoiceQuestion): Command {
  const answers = openOffers(view, 'choose');
  return (
    (powerAnswer(view, question, answers) ?? featAnswer(view, answers) ?? preferred(view, question, answers))
      ?.command ?? firstAnswer(answers)
  );
}
