import { doorState, exploredTiles, layoutIn } from '../../board/ground.ts';
import type { Condition, ConditionOf } from '../../model/scenario/trigger-conditions.ts';
import type { Whom } from '../../model/scenario/trigger-targets.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { isHero, isObject } from '../figures/stats.ts';
import { conditionHolds, isBetween } from '../powers/conditions.ts';
import { contextFor } from '../powers/context.ts';
import { carries, figuresAmong, isAmong, type Situation, standsIn } from './targets.ts';

type Test<Part> = (condition: Part, situation: Situation) => boolean;

export const counterValue = (state: DungeonState, name: string): number =>
  state.counters.find((counter) => counter.name === name)?.value ?? 0;

export const isBroken = (state: DungeonState, object: string): boolean =>
  state.objects?.some(({ id, fate }) => id === object && fate === 'broken') ?? false;

const ofFigures =
  <Part extends { whom: Whom; every?: boolean | undefined }>(
    test: (condition: Part, figure: Figure, situation: Situation) => boolean,
  ): Test<Part> =>
  (condition, situation) => {
    const answers = figuresAmong(condition.whom, situation).map((figure) =>
      test(condition, figure, situation),
    );
    return answers.includes(true) && !(condition.every && answers.includes(false));
  };

const TESTS: { [Kind in Condition['kind']]: Test<ConditionOf<Kind>> } = {
  round: (bounds, { state }) => isBetween(state.round, bounds),
  heroes: (bounds, { state }) => isBetween(state.heroes.length, bounds),
  monsters: (bounds, { state }) => isBetween(state.monsters.filter((each) => !isObject(each)).length, bounds),
  counter: (condition, { state }) => isBetween(counterValue(state, condition.counter), condition),
  revealed: ({ tile, is }, { state }) => exploredTiles(state).some(({ key }) => key === tile) === is,
  broken: ({ object }, { state }) => isBroken(state, object),
  pulled: ({ lever }, { state }) => state.leversPulled.includes(lever),
  open: ({ door }, { state }) =>
    layoutIn(state).doors.some((each) => each.spec.id === door && doorState(state, each).open),
  slain: ({ boss }, { state }) => state.slainBosses.includes(boss),
  hasKey: ({ key }, { state }) => state.keys.includes(key),
  flag: ({ flag }, { state }) => state.flags?.includes(flag) ?? false,
  threat: (bounds, { state }) => isBetween(state.threat, bounds),
  phase: ({ side }, { state }) => state.phase === side,
  acted: ({ whom }, situation) => situation.actor !== null && isAmong(whom, situation.actor, situation),
  present: (condition, situation) => isBetween(figuresAmong(condition.whom, situation).length, condition),
  stands: ofFigures(({ region }, figure, { state }) => standsIn(state, figure, { region })),
  holds: ofFigures(({ item }, figure) => isHero(figure) && figure.items.some(({ id }) => id === item)),
  carries: ofFigures(({ object }, figure, { state }) => carries(state, figure, object)),
  coins: ofFigures((bounds, figure) => isHero(figure) && isBetween(figure.coins, bounds)),
  life: ofFigures((bounds, { life, maxLife }) =>
    isBetween(bounds.percent ? (100 * life) / maxLife : life, bounds),
  ),
  figure: ofFigures(({ test }, figure, { state, actor }) =>
    conditionHolds(test, { ...contextFor(state, figure), other: actor }),
  ),
  all: ({ among }, situation) => allHold(among, situation),
  any: ({ among }, situation) => among.some((condition) => holds(condition, situation)),
};

export const holds = (condition: Condition, situation: Situation): boolean =>
  (TESTS[condition.kind] as Test<Condition>)(condition, situation) !== (condition.not === true);

export const allHold = (conditions: readonly Condition[], situation: Situation): boolean =>
  conditions.every((condition) => holds(condition, situation));
