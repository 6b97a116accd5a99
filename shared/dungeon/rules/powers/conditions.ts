import { areAdjacent, gapBetween } from '../../board/ground.ts';
import { tierAt } from '../../model/cards.ts';
import type { ConditionOf, PowerCondition } from '../../model/powers/conditions.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { cellsOf, isHero, isSwallowed } from '../figures/stats.ts';
import type { Context } from './context.ts';

type Test<Condition> = (condition: Condition, context: Context) => boolean;

export const isBetween = (
  value: number,
  { atLeast = -Infinity, atMost = Infinity }: { atLeast?: number | undefined; atMost?: number | undefined },
): boolean => value >= atLeast && value <= atMost;

/** A test of the figure that `of` names. */
export const ofSubject =
  <Condition extends { of?: 'self' | 'target' | undefined }>(
    test: (condition: Condition, figure: Figure, state: DungeonState) => boolean,
  ): Test<Condition> =>
  (condition, { state, self, other }) => {
    const figure = condition.of === 'target' ? other : self;
    return figure !== null && test(condition, figure, state);
  };

const ofBoth =
  <Condition>(
    test: (condition: Condition, self: Figure, other: Figure, state: DungeonState) => boolean,
  ): Test<Condition> =>
  (condition, { state, self, other }) =>
    self !== null && other !== null && test(condition, self, other, state);

/** Those who saw the figure as the turn began: its own, or the overlord's for a hero who strikes in it. */
function seenAtTurnStart(state: DungeonState, owner: Figure): readonly string[] | undefined {
  if (isHero(owner) && state.phase === 'overlord') return owner.seenBy;
  return [state.turn, ...state.suspended].find((turn) => turn?.figureId === owner.id)?.seenBy;
}

/** No test may read a figure's abilities, its traits or its sight, as those are worked out from these. */
const TESTS: { [Kind in PowerCondition['kind']]: Test<ConditionOf<Kind>> } = {
  attackType: ({ types }, { attack }) => attack !== null && types.includes(attack.type),
  thisWeapon: (_, { attack, item }) => item !== null && attack?.weapon === item,
  adjacent: ofBoth((_, self, other, state) =>
    areAdjacent(state, cellsOf(state, self), cellsOf(state, other)),
  ),
  distance: ofBoth((bounds, self, other, state) =>
    isBetween(gapBetween(cellsOf(state, self), cellsOf(state, other)), bounds),
  ),
  enemy: ofBoth((_, self, other) => self.side !== other.side),
  unseen: ofBoth(
    (_, self, other, state) =>
      !isSwallowed(self) && seenAtTurnStart(state, self)?.includes(other.id) === false,
  ),
  lifeLost: (bounds, { lost }) => isBetween(lost, bounds),
  life: ofSubject((bounds, { life }) => isBetween(life, bounds)),
  wounded: ofSubject((_, { life, maxLife }) => life < maxLife),
  hasToken: ofSubject(({ token }, { tokens }) => (tokens[token] ?? 0) > 0),
  size: ofSubject((bounds, figure, state) => isBetween(cellsOf(state, figure).length, bounds)),
  monster: ofSubject(({ kinds }, figure) => !isHero(figure) && kinds.includes(figure.kind)),
  rank: ofSubject(({ ranks }, figure) => {
    if (isHero(figure)) return false;
    return ranks.includes(figure.boss !== null ? 'boss' : figure.master ? 'master' : 'normal');
  }),
  tier: ({ tiers }, { state }) => tiers.includes(tierAt(state.setup.level)),
  action: ({ actions }, { state: { turn }, self }) =>
    turn?.figureId === self?.id && actions.some((action) => action === turn?.action),
  movedStraight: (_, { state: { turn }, self }) => turn?.figureId === self?.id && Boolean(turn?.heading),
  area: ({ areas }, { attack }) => areas.some((area) => area === attack?.area),
  undeclared: (_, { state: { turn }, self }) => turn?.figureId === self?.id && !turn?.paid && !turn?.moved,
  phase: ({ side }, { state }) => state.phase === side,
  any: ({ among }, context) => among.some((condition) => conditionHolds(condition, context)),
};

export const conditionHolds = (condition: PowerCondition, context: Context): boolean =>
  (TESTS[condition.kind] as Test<PowerCondition>)(condition, context) !== (condition.not === true);

export const allHold = (conditions: readonly PowerCondition[] | undefined, context: Context): boolean =>
  conditions === undefined || conditions.every((condition) => conditionHolds(condition, context));
