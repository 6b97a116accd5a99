import { derived } from '../../../core/memo.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { ABILITY_ROWS } from '../../model/powers/abilities.ts';
import type { PowerCondition } from '../../model/powers/conditions.ts';
import { durationOf, type EventMoment } from '../../model/powers/schema.ts';
import type { Cast } from '../../model/powers/use.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { CODED_ABILITIES } from '../abilities/index.ts';
import { lookoutOf } from '../board.ts';
import { cellsOf, enemiesOf, figureById, isHero } from '../figures/stats.ts';
import type { Occasion, Reactor, Step } from '../step.ts';
import { actAtOnce, castOf, contextOf } from './act.ts';
import { allHold } from './conditions.ts';
import { familiarsOf, settleFamiliars } from './familiars.ts';
import { abilityClauses, type Kit, kitOf } from './kit.ts';
import { conditionsHold, usesAt } from './use.ts';

const readsWatchers = (condition: PowerCondition): boolean =>
  condition.kind === 'unseen' || (condition.kind === 'any' && condition.among.some(readsWatchers));

function watchersOf(state: DungeonState, owner: Figure): string[] {
  const sees = (enemy: Figure): boolean =>
    lookoutOf(state, enemy, 'attack').sees(cellsOf(state, enemy), owner.place.cell);
  return enemiesOf(state, owner)
    .filter(sees)
    .map(({ id }) => id);
}

/** The moments that a kit's clauses wait for, and whether any of them asks who saw its owner. */
const wantsOf = derived(({ ranks, powers }: Kit) => {
  const clauses = [
    ...abilityClauses(ranks).map(({ clause }) => clause),
    ...powers.flatMap(({ power }) => power.clauses ?? []),
  ];
  return {
    moments: new Set(clauses.map(({ when }) => when)),
    readsWatchers: clauses.some((clause) => clause.if?.some(readsWatchers)),
  };
});

/** V7.9: who sees the figure as a turn begins is noted only where a clause will ask. */
function noteWatchers(state: DungeonState, figure: Figure, moment: EventMoment): void {
  if (moment !== 'turnStarts' && moment !== 'overlordTurnStarts') return;
  if (!wantsOf(kitOf(state, figure)).readsWatchers) return;
  if (moment === 'turnStarts' && state.turn) state.turn.seenBy = watchersOf(state, figure);
  else if (isHero(figure)) figure.seenBy = watchersOf(state, figure);
}

/** An ability acts at once, and with no word of its own in the log. */
function reactByAbility(step: Step, id: AbilityId, rank: number, moment: EventMoment, cast: Cast): void {
  for (const clause of ABILITY_ROWS[id].clauses) {
    if (clause.when !== moment) continue;
    const context = { ...contextOf(step.state, cast), rank };
    const loan = { key: null, lasts: durationOf(clause), attacks: null };
    if (allHold(clause.if, context)) actAtOnce(step, clause, context, loan);
  }
}

function reactByCode(
  step: Step,
  id: AbilityId,
  moment: EventMoment,
  figure: Figure,
  { other, lost = 0, shove = 0 }: Occasion,
): void {
  const ability = CODED_ABILITIES[id];
  if (moment === 'hits' && other) ability?.hit?.(step, figure, other, lost, shove);
  if (moment === 'turnEnds') ability?.turnEnding?.(step, figure);
  if (moment === 'beforeRoll' && ability?.beforeRoll) step.queue({ kind: 'attack.beforeRoll', ability: id });
}

/** Sets off a figure's abilities and powers. A power's conditions are read now, and the rest of it is queued. */
export const react: Reactor = (step, moment, figure, occasion) => {
  const { state } = step;
  const { ranks, powers } = kitOf(state, figure);
  const abilities = occasion.abilities ?? [...ranks.keys()];
  if (moment === 'dying') {
    const killer = occasion.other ?? null;
    const lent: AbilityId[] = killer && hasTrait(state, killer, 'raisesSlain') ? ['undying'] : [];
    for (const id of new Set([...abilities, ...lent])) CODED_ABILITIES[id]?.dying?.(step, figure, killer);
    return;
  }
  const { other = null, lost = 0 } = occasion;
  const gone = [figure, other].find((each) => each && !figureById(state, each.id));
  const cast: Cast = castOf(figure, other);
  cast.lost = lost;
  if (gone && !isHero(gone)) cast.gone = { ...gone };
  noteWatchers(state, figure, moment);
  if (moment === 'turnStarts') settleFamiliars(state, figure);
  for (const id of abilities) {
    reactByAbility(step, id, ranks.get(id) ?? 1, moment, cast);
    reactByCode(step, id, moment, figure, occasion);
  }
  if (powers.length === 0) return;
  if (moment === 'turnEnds') {
    for (const { key } of familiarsOf(state, figure))
      step.queue({ kind: 'familiar.offer', figureId: figure.id, key });
  }
  if (!wantsOf(kitOf(state, figure)).moments.has(moment)) return;
  for (const use of usesAt(state, figure, moment, cast)) {
    if (conditionsHold(state, use)) step.queue({ kind: 'power.offer', use });
  }
};
