import type { Message } from '../../../core/message.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { gapBetween, startCell } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Figure, Hero } from '../../model/state.ts';
import { armourOf, speedOf } from '../../rules/figures/armour-and-speed.ts';
import { packedCount } from '../../rules/figures/equipment.ts';
import { dormantMonster } from '../../rules/figures/spawn.ts';
import {
  activeFigure,
  cellsOf,
  figureById,
  isOnBoard,
  nameOf,
  partyMember,
} from '../../rules/figures/stats.ts';
import { tokenCount } from '../../rules/figures/tokens.ts';
import { MOST_TRIED } from '../../rules/questions/topics.ts';
import { tryOut } from '../../rules/questions/trial.ts';
import type { Weighing } from '../../rules/questions/weighing.ts';
import { BOSS_TRICK_COST, wandererCost } from '../../rules/threat.ts';
import { attackStakes, sayForecast } from './fights.ts';

/** How one kind of question is explained. */
interface Explanation {
  stakes(weighing: Weighing): Message[];
  changes?(weighing: Weighing, choice: Choice): Message[];
}

function lifeOf(state: DungeonState, figure: Figure | undefined): Message[] {
  if (!figure) return [];
  return [
    message('advice.life', {
      who: nameOf(state, figure),
      life: figure.life,
      armour: armourOf(state, figure),
    }),
  ];
}

const concerned = ({ state, question }: Weighing): Figure | undefined => figureById(state, question.figureId);
const lifeOfConcerned = (weighing: Weighing): Message[] => lifeOf(weighing.state, concerned(weighing));
const lifeOfTarget = ({ state }: Weighing, { figureId }: Choice): Message[] =>
  lifeOf(state, figureById(state, figureId));

function forecastChanges(weighing: Weighing, choice: Choice): Message[] {
  const isTried = choice.feat !== undefined || weighing.choices.indexOf(choice) < MOST_TRIED;
  return isTried ? sayForecast(weighing.state, weighing.forecast(choice.effects)) : [];
}

const IN_AN_ATTACK: Explanation = { stakes: ({ state }) => attackStakes(state), changes: forecastChanges };

const numbersOf = (state: DungeonState, hero: Hero): Record<string, number> => ({
  life: hero.life,
  fatigue: hero.fatigue,
  armour: armourOf(state, hero),
  speed: speedOf(state, hero),
  coins: hero.coins,
  pack: packedCount(hero.items),
});

/** The numbers on the hero's sheet that an answer moves, where no die has a say. */
function sheetChanges({ state, hero }: Weighing, { effects }: Choice): Message[] {
  const [ending, another] = tryOut(state, effects) ?? [];
  const later = ending && partyMember(ending.state, hero?.id);
  if (!hero || !later || another) return [];
  const before = numbersOf(state, hero);
  return Object.entries(numbersOf(ending.state, later))
    .filter(([stat, to]) => to !== before[stat])
    .map(([stat, to]) => message('advice.stat', { stat, from: before[stat] ?? 0, to }));
}

function sheetStakes({ state, hero }: Weighing): Message[] {
  return hero ? [message('advice.sheet', { who: nameOf(state, hero), ...numbersOf(state, hero) })] : [];
}

const ON_THE_SHEET: Explanation = { stakes: sheetStakes, changes: sheetChanges };

/** How near the other side a figure of this side would be. */
function distanceChanges(weighing: Weighing, choice: Choice, side: Figure['side']): Message[] {
  const { state } = weighing;
  const figure = concerned(weighing);
  const cells = choice.cells ?? (figure ? cellsOf(state, figure) : []);
  const enemies: Figure[] = side === 'heroes' ? state.monsters : state.heroes;
  const gaps = enemies.filter(isOnBoard).map((enemy) => gapBetween(cells, cellsOf(state, enemy)));
  if (gaps.length === 0 || cells.length === 0) return [];
  const spaces = Math.min(...gaps);
  return [message('advice.distance', { side, spaces, count: gaps.filter((gap) => gap === spaces).length })];
}

const PLACING_A_FIGURE: Explanation = {
  stakes: lifeOfConcerned,
  changes: (weighing, choice) => distanceChanges(weighing, choice, concerned(weighing)?.side ?? 'heroes'),
};

const placingAMonster = (stakes: Message): Explanation => ({
  stakes: () => [stakes],
  changes: (weighing, choice) => distanceChanges(weighing, choice, 'overlord'),
});

function wandererChanges({ state }: Weighing, { effects: [effect] }: Choice): Message[] {
  if (effect?.kind !== 'wanderer.pay') return [];
  const breed = { kind: effect.monster, master: effect.master };
  const monster = dormantMonster(state, '', breed, placeAt(startCell(state)));
  const numbers = { life: monster.life, armour: armourOf(state, monster), speed: speedOf(state, monster) };
  return [message('advice.monster', numbers)];
}

function shedChanges(weighing: Weighing, { effects: [effect] }: Choice): Message[] {
  const figure = concerned(weighing);
  if (!figure || effect?.kind !== 'power.shed') return [];
  return [message('advice.tokensLeft', { count: tokenCount(figure, effect.token) - 1 })];
}

const FEAT: Explanation = {
  stakes: (weighing) =>
    weighing.isFeatAgainstAttack ? attackStakes(weighing.state) : lifeOfConcerned(weighing),
  changes(weighing, choice) {
    if (weighing.isFeatAgainstAttack) return forecastChanges(weighing, choice);
    return choice.feat === undefined ? [message('advice.unopposed', { moment: weighing.moment ?? '' })] : [];
  },
};

/** Where an answer's own label and detail say what it changes, nothing is added to them. */
export const EXPLANATIONS: Record<string, Explanation> = {
  /** What a quest's own question leads to is the author's secret. */
  quest: { stakes: () => [] },
  feat: FEAT,
  spend: IN_AN_ATTACK,
  shield: IN_AN_ATTACK,
  retarget: { stakes: ({ state }) => attackStakes(state), changes: lifeOfTarget },

  teleport: PLACING_A_FIGURE,
  guardMove: PLACING_A_FIGURE,
  invulnerable: IN_AN_ATTACK,
  bash: IN_AN_ATTACK,
  morph: IN_AN_ATTACK,
  daze: IN_AN_ATTACK,
  reroll: IN_AN_ATTACK,
  bossDodge: {
    stakes: ({ state }) => attackStakes(state),
    changes: (weighing, choice) =>
      choice.effects.length > 0
        ? [message('advice.bossDodge', { threat: weighing.state.threat - BOSS_TRICK_COST })]
        : forecastChanges(weighing, choice),
  },
  guard: {
    stakes: (weighing) => [
      ...lifeOf(weighing.state, activeFigure(weighing.state)),
      ...lifeOfConcerned(weighing),
    ],
    changes: (weighing, choice) =>
      choice.effects.length > 0
        ? lifeOfTarget(weighing, choice)
        : [message(choice.label.key === 'choice.holdGuard' ? 'advice.guardKept' : 'advice.guardUnused')],
  },
  strike: { stakes: lifeOfConcerned, changes: lifeOfTarget },
  swallow: {
    stakes: ({ state }) => attackStakes(state),
    changes: (_weighing, { effects }) => [
      message(effects.length > 0 ? 'advice.swallowed' : 'advice.notSwallowed'),
    ],
  },
  knockback: PLACING_A_FIGURE,
  place: PLACING_A_FIGURE,
  ambush: placingAMonster(message('advice.ambush')),
  ambushFound: placingAMonster(message('advice.ambushFound')),
  reclaim: { stakes: () => [message('advice.reclaim')], changes: lifeOfTarget },
  wanderer: {
    stakes: ({ state }) => [
      message('advice.wanderer', { threat: Math.max(0, state.threat - wandererCost(state)) }),
    ],
    changes: wandererChanges,
  },
  treasure: ON_THE_SHEET,
  receive: ON_THE_SHEET,
  packFull: ON_THE_SHEET,
  bloodTrade: ON_THE_SHEET,
  power: {
    stakes: (weighing) => (weighing.state.attack ? attackStakes(weighing.state) : lifeOfConcerned(weighing)),
    changes: (weighing, choice) => [
      ...forecastChanges(weighing, choice),
      ...(weighing.state.attack ? [] : sheetChanges(weighing, choice)),
    ],
  },
  shed: { stakes: lifeOfConcerned, changes: shedChanges },
  telekinesis: { stakes: sheetStakes },
  pickFeat: { stakes: ({ hero }) => [message('advice.pickFeat', { count: hero?.feats.length ?? 0 })] },
  tradeFeat: { stakes: () => [message('advice.tradeFeat')] },
  familiarMove: { stakes: () => [message('advice.familiarMove')] },
  zone: { stakes: () => [message('advice.zone')] },
  familiar: { stakes: () => [message('advice.familiar')] },
};
