import { type LocalText, languagesOf, textIn } from '../../../core/text.ts';
import type { Objective, Scenario } from '../../model/scenario/schema.ts';
import { OBJECTIVE } from '../generator/tale.ts';
import { actionsOf } from '../scenario/checks/known-names.ts';
import { redirected } from './references.ts';
import { SLAY } from './stocking.ts';

/** How the editor and the generator open an objective about a boss, before its name. */
const SLAYING = [SLAY, OBJECTIVE].flatMap((pattern) =>
  languagesOf(pattern).map((language) => textIn(pattern, language).split('{')[0]),
);

function withName(text: LocalText, from: LocalText, to: LocalText): LocalText {
  const result = { ...text };
  for (const language of languagesOf(text)) {
    const name = textIn(from, language).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const wholeWords = new RegExp(`(?<![\\p{L}\\p{N}])${name}(?![\\p{L}\\p{N}])`, 'gu');
    const written = text[language];
    if (written) result[language] = written.replace(wholeWords, () => textIn(to, language));
  }
  return result;
}

/** With its former boss gone, only the usual wording shows where the name stands. */
function withSlain(text: LocalText, name: LocalText): LocalText {
  const result = { ...text };
  for (const language of languagesOf(text)) {
    const opening = SLAYING.find((each) => each && text[language]?.startsWith(each));
    if (opening) result[language] = `${opening}${textIn(name, language)}`;
  }
  return result;
}

const bossOf = (objective?: Objective): string =>
  objective?.goal.kind === 'slay' ? objective.goal.boss : '';

/** An objective that is turned on another boss names that one. */
function withTargetsNamed(before: Scenario, after: Scenario): Scenario {
  const objectives = after.objectives.map((objective, index) => {
    const earlier = before.objectives[index];
    const [from, to] = [before.bosses[bossOf(earlier)], after.bosses[bossOf(objective)]];
    const isTurned = objective.text === earlier?.text && bossOf(earlier) !== bossOf(objective);
    if (!to || !isTurned || !bossOf(earlier)) return objective;
    const text = from ? withName(objective.text, from.name, to.name) : withSlain(objective.text, to.name);
    return { ...objective, text };
  });
  return objectives.every((each, index) => each === after.objectives[index])
    ? after
    : { ...after, objectives };
}

/** The objectives, the summary and the story call a boss by its new name, or by that of the one stocked in its place. */
function withBossesNamed(origin: Scenario, before: Scenario, after: Scenario): Scenario {
  const nameIn = ({ bosses, objectives }: Scenario, id: string): LocalText | undefined =>
    (bosses[id] ?? (id === bossOf(before.objectives[0]) ? bosses[bossOf(objectives[0])] : undefined))?.name;
  const id = Object.keys(before.bosses).find((each) => {
    const name = nameIn(after, each);
    return name && name !== before.bosses[each]?.name;
  });
  const [from, to] = [origin.bosses[id ?? '']?.name, nameIn(after, id ?? '')];
  if (!from || !to) return after;
  const named = (text: LocalText): LocalText => withName(text, from, to);
  const { intro, victory, defeat } = origin.story;
  return {
    ...after,
    summary: named(origin.summary),
    story: { intro: named(intro), victory: named(victory), defeat: named(defeat) },
    objectives:
      after.objectives === before.objectives
        ? origin.objectives.map((objective) => ({ ...objective, text: named(objective.text) }))
        : after.objectives,
  };
}

/** A counter or a timer has no entry of its own: it is renamed in the last action that sets it. */
function withTalliesFollowed(before: Scenario, after: Scenario): Scenario {
  const namesIn = ({ triggers }: Scenario) => ({
    counter: actionsOf(triggers, 'count').map(({ counter }) => counter),
    timer: actionsOf(triggers, 'timer').map(({ timer }) => timer),
  });
  const [had, has] = [namesIn(before), namesIn(after)];
  return (['counter', 'timer'] as const).reduce((result, kind) => {
    const from = had[kind].find((name) => !has[kind].includes(name));
    const to = has[kind].find((name) => !had[kind].includes(name));
    return from && to ? redirected(result, kind, from, to) : result;
  }, after);
}

/**
 * Brings along whatever names a thing that an edit has renamed. `origin` is the scenario before the first letter
 * was typed, so that a half-typed name is never looked for in the story.
 */
export function followed(before: Scenario, after: Scenario, origin = before): Scenario {
  const renamed = withBossesNamed(origin, before, after);
  return withTalliesFollowed(before, renamed === after ? withTargetsNamed(before, after) : renamed);
}
