import type { Message } from '../../../core/message.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import { isChange, type PowerAction } from '../../model/powers/actions.ts';
import type { Change } from '../../model/powers/changes.ts';
import type { Duration } from '../../model/powers/schema.ts';
import { SELF, type Target } from '../../model/powers/targets.ts';
import type { Cast } from '../../model/powers/use.ts';
import type { Boon, DungeonState, Figure } from '../../model/state.ts';
import { attackUnderWay } from '../attack/under-way.ts';
import { lookoutOf } from '../board.ts';
import { allFigures, cellsOf, figureById, isOnBoard, isStanding } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { ruleOf } from './actions/index.ts';
import type { AttackFacts, Context } from './context.ts';
import { isAmong } from './targets.ts';

/** The attack under way, if the figure makes it or suffers it. */
function attackOf(state: DungeonState, figureId: string | null): AttackFacts | null {
  const { attack } = state;
  const isConcerned =
    attack && figureId !== null && [attack.attackerId, ...attack.victims].includes(figureId);
  const arm = isConcerned ? attackUnderWay(state)?.arm : undefined;
  return arm ? { type: arm.type, weapon: arm.id, area: attack?.area } : null;
}

export const castOf = (self: Figure | null, other: Figure | null = null): Cast => ({
  selfId: self?.id ?? null,
  otherId: other?.id ?? null,
  item: null,
  lost: 0,
});

export function contextOf(state: DungeonState, { selfId, otherId, item, lost, gone }: Cast): Context {
  const find = (id: string | null): Figure | null => figureById(state, id) ?? (gone?.id === id ? gone : null);
  return {
    state,
    self: find(selfId),
    other: find(otherId),
    attack: attackOf(state, selfId),
    item,
    lost,
    rank: 1,
  };
}

/** The figures that a clause is about. A group holds none that is swallowed. */
export function figuresFor(whom: Target | undefined, context: Context): Figure[] {
  const { state, self } = context;
  const isGroup = whom?.kind === 'group';
  const figures = allFigures(state).filter(
    (figure) => (isGroup ? isOnBoard(figure) : isStanding(figure)) && isAmong(whom ?? SELF, figure, context),
  );
  if (!isGroup || !whom.inSight || !self) return figures;
  const lookout = lookoutOf(state, self, 'attack');
  return figures.filter((figure) =>
    cellsOf(state, figure).some((cell) => lookout.sees(cellsOf(state, self), cell)),
  );
}

const isDoneOnce = (action: PowerAction): boolean => !isChange(action) && 'once' in ruleOf(action);

function refuseAction(action: PowerAction, figures: readonly Figure[], context: Context): Message | null {
  const nobody = figures.length === 0 ? message('refuse.nobodyConcerned') : null;
  if (isChange(action)) return nobody;
  const rule = ruleOf(action);
  if ('once' in rule) return rule.refuseOnce?.(action, context) ?? null;
  return nobody ?? ifAll(figures.map((figure) => rule.refuse?.(action, figure, context) ?? null));
}

/** The first refusal, if nothing else is left. */
const ifAll = (refusals: readonly (Message | null)[]): Message | null =>
  refusals.includes(null) ? null : (refusals[0] ?? null);

/** Why none of these actions would be of any use now. */
export const refuseActions = (
  does: readonly PowerAction[],
  figures: readonly Figure[],
  context: Context,
): Message | null => ifAll(does.map((action) => refuseAction(action, figures, context)));

/** How a change is lent. Those of one `key` do not pile up on a figure. */
export interface Loan {
  key: string | null;
  lasts: Duration;
  attacks: AttackType[] | null;
}

function lend(figure: Figure, change: Change, { key, lasts, attacks }: Loan, { self }: Context): void {
  const boon: Boon = {
    abilities: change.kind === 'gain' ? change.abilities : {},
    lasts,
    attacks,
    giverId: (self ?? figure).id,
    ...(change.kind !== 'gain' && { changes: [change] }),
    ...(key !== null && { key }),
  };
  const others = (figure.boons ?? []).filter((held) => key === null || held.key !== key);
  figure.boons = [...others, boon];
}

/** Does one action to one figure, or with null an action that concerns none. */
export function act(
  step: Step,
  action: PowerAction,
  figure: Figure | null,
  context: Context,
  loan: Loan,
): void {
  if (isChange(action)) {
    if (figure) lend(figure, action, loan, context);
    return;
  }
  const rule = ruleOf(action);
  if ('once' in rule) rule.once(step, action, context);
  else if (figure && isStanding(figure)) rule.each(step, action, figure, context);
}

/** Does a clause with no pause, which suits only actions that ask nothing of more than one figure. */
export function actAtOnce(
  step: Step,
  { whom, does }: { whom?: Target | undefined; does: readonly PowerAction[] },
  context: Context,
  loan: Loan,
): void {
  const figures = figuresFor(whom, context);
  for (const action of does) {
    for (const figure of isDoneOnce(action) ? [null] : figures) act(step, action, figure, context, loan);
  }
}

/** The effects that do these actions, one after the other, to each figure. */
export function actEffects(
  does: readonly PowerAction[],
  figures: readonly Figure[],
  cast: Cast,
  { key, lasts }: { key: string; lasts: Duration },
): Effect[] {
  return does.flatMap((action, index) =>
    (isDoneOnce(action) ? [null] : figures).map(
      (figure): Effect => ({
        kind: 'power.act',
        action,
        cast,
        targetId: figure?.id ?? null,
        key: `${key}/${index}`,
        lasts,
      }),
    ),
  );
}

export function resolveAct(step: Step, { action, cast, targetId, key, lasts }: EffectOf<'power.act'>): void {
  const { state } = step;
  act(step, action, figureById(state, targetId) ?? null, contextOf(state, cast), {
    key,
    lasts,
    attacks: null,
  });
}

export function resumeAct(step: Step, figure: Figure, { action, answer }: EffectOf<'power.resume'>): void {
  const rule = ruleOf(action);
  if ('resume' in rule) rule.resume?.(step, action, figure, answer);
}
