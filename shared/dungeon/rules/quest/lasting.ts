import type { LocalText } from '../../../core/text.ts';
import { isChange } from '../../model/powers/actions.ts';
import type { Change } from '../../model/powers/changes.ts';
import type { Trigger } from '../../model/scenario/trigger-schema.ts';
import type { Boon, DungeonState, Figure } from '../../model/state.ts';
import { changesText } from '../../reference/triggers/changes.ts';
import { allFigures, isStanding, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { noteFiring } from '../triggers.ts';
import { allHold } from './conditions.ts';
import { triggersAt } from './moments.ts';
import { isAmong } from './targets.ts';

const KEY = 'always/';

interface Wanted {
  key: string;
  name: LocalText;
  changes: Change[];
}

/** The figure stands for whoever acted, so that a condition can be about each figure in turn. */
function wantedBy(state: DungeonState, figure: Figure, index: number, trigger: Trigger): Wanted[] {
  const situation = { state, actor: figure };
  const name = trigger.name ?? state.setup.scenario.title;
  const wanted = trigger.then.flatMap((action, place) =>
    action.kind === 'affect' && isAmong(action.whom, figure, situation)
      ? [{ key: `${KEY}${index}/${place}`, name, changes: action.does.filter(isChange) }]
      : [],
  );
  return wanted.length > 0 && allHold(trigger.if, situation) ? wanted : [];
}

function boonFor(figure: Figure, { key, name, changes }: Wanted): Boon {
  const abilities = Object.assign({}, ...changes.map((each) => (each.kind === 'gain' ? each.abilities : {})));
  const others = changes.filter(({ kind }) => kind !== 'gain');
  return { key, name, abilities, changes: others, lasts: 'game', attacks: null, giverId: figure.id };
}

export const changesOf = ({ abilities, changes = [] }: Boon): Change[] =>
  Object.keys(abilities).length > 0 ? [{ kind: 'gain', abilities }, ...changes] : changes;

function settleFigure(step: Step, figure: Figure): void {
  const { state } = step;
  const held = figure.boons ?? [];
  const wanted = triggersAt(state, 'always').flatMap(([index, trigger]) =>
    wantedBy(state, figure, index, trigger).map((each) => ({ ...each, index })),
  );
  const ended = held.filter(({ key }) => key?.startsWith(KEY) && !wanted.some((each) => each.key === key));
  const begun = wanted.filter(({ key }) => !held.some((boon) => boon.key === key));
  if (ended.length + begun.length === 0) return;
  const who = nameOf(state, figure);
  for (const boon of ended) step.log('log.ruleEnds', { who, changes: changesText(changesOf(boon)) });
  for (const { changes, index } of begun) {
    step.log('log.ruleBegins', { who, changes: changesText(changes) });
    noteFiring(state, index);
  }
  figure.boons = [
    ...held.filter((boon) => !ended.includes(boon)),
    ...begun.map((each) => boonFor(figure, each)),
  ];
}

function settleReminders(state: DungeonState): void {
  const reminders = triggersAt(state, 'always').flatMap(([index, trigger]) => {
    const texts = trigger.then.filter((action) => action.kind === 'remind');
    if (texts.length === 0 || !allHold(trigger.if, { state, actor: null })) return [];
    if (state.trace?.[index]?.fired === 0) noteFiring(state, index);
    return texts.map(({ text, secret = false }) => ({ text, secret }));
  });
  if (JSON.stringify(reminders) !== JSON.stringify(state.reminders ?? [])) state.reminders = reminders;
}

/** Makes the figures and the reminders agree with the `always` triggers whose conditions hold now. */
export function settleLastingRules(step: Step): void {
  if (triggersAt(step.state, 'always').length === 0) return;
  for (const figure of allFigures(step.state).filter(isStanding)) settleFigure(step, figure);
  settleReminders(step.state);
}

/** An `always` trigger changes some figure, or shows a reminder. */
export function isInForce(state: DungeonState, trigger: Trigger, index: number): boolean {
  const reminds =
    trigger.then.some(({ kind }) => kind === 'remind') && allHold(trigger.if, { state, actor: null });
  return reminds || allFigures(state).some((figure) => wantedBy(state, figure, index, trigger).length > 0);
}
