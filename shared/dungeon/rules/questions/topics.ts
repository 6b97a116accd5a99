import type { StandingTopic } from '../../model/standing.ts';
import type { Choice } from '../../model/state.ts';
import { figureById } from '../figures/stats.ts';
import { balanceFor, type Forecast, heroesInPeril, isHarmless } from './forecast.ts';
import type { Weighing } from './weighing.ts';

/** When one kind of question is worth asking. Each test reads only what the whole table knows. */
export interface Topic {
  /** The answer that is given for a player who is not asked. It is the first, unless this says otherwise. */
  usual?(weighing: Weighing): Choice | undefined;
  /** Without this, it always matters. */
  matters?(weighing: Weighing): boolean;
  /** The answer could decide whether a figure falls. */
  couldFell?(weighing: Weighing): boolean;
  /** The usual answer never loses a card or a hero, so it may be given for the rest of the game. */
  mayBeLeft?: true;
}

/** A card is worth a pause if it saves this many wounds of a heavy blow on average, or is this likely to slay. */
const WOUNDS_WORTH_A_CARD = 2;
const SLAYING_WORTH_A_CARD = 0.5;
const HEAVY_BLOWS_TO_FELL = 3;
/** Morph may offer dozens of handfuls. They come best first, and only so many are tried. */
export const MOST_TRIED = 6;

const last = ({ choices }: Weighing): Choice | undefined => choices.at(-1);

const imperils = (forecast: Forecast | null, { hero }: Weighing): boolean =>
  !forecast || heroesInPeril(forecast).some(({ id }) => id === hero?.id);

const mayFell = (forecast: Forecast | null): boolean =>
  forecast?.fates.some(({ falls }) => falls > 0) ?? true;

const ownLoss = ({ fates }: Forecast): number =>
  fates.reduce((sum, { figure, loss }) => sum + (figure.side === 'heroes' ? loss : 0), 0);

function featMatters(weighing: Weighing): boolean {
  const plain = weighing.isFeatAgainstAttack ? weighing.plain : null;
  if (!plain || heroesInPeril(plain).length > 0) return true;
  const isHeavy = plain.fates.some(({ figure, loss }) => loss * HEAVY_BLOWS_TO_FELL >= figure.life);
  return weighing.publicChoices().some(({ effects }) => {
    const played = weighing.forecast(effects);
    return (
      !played ||
      (isHeavy && ownLoss(plain) - ownLoss(played) >= WOUNDS_WORTH_A_CARD) ||
      balanceFor('heroes', played, 'falls') >= SLAYING_WORTH_A_CARD
    );
  });
}

/** Some answer is likelier to fell an enemy than this one. */
function hasDeadlierRival(
  weighing: Weighing,
  choice: Choice | undefined,
  rivals: readonly Choice[],
): boolean {
  const { side } = weighing.question;
  const own = weighing.forecast(choice?.effects ?? []);
  return rivals.some(({ effects }) => {
    const rival = weighing.forecast(effects);
    return !own || !rival || balanceFor(side, rival, 'falls') > balanceFor(side, own, 'falls');
  });
}

function mostWounding(weighing: Weighing): Choice | undefined {
  const wounds = ({ effects }: Choice): number => {
    const forecast = weighing.forecast(effects);
    return forecast ? balanceFor(weighing.question.side, forecast, 'loss') : 0;
  };
  return weighing.choices.slice(0, MOST_TRIED).sort((a, b) => wounds(b) - wounds(a))[0];
}

/** Which dice to roll is no decision while the most wounding are also the deadliest. */
const PICKING_DICE: Topic = {
  usual: mostWounding,
  matters(weighing) {
    const tried = weighing.choices.slice(0, MOST_TRIED);
    if (tried.length < weighing.choices.length)
      return tried.some(({ effects }) => mayFell(weighing.forecast(effects)));
    return hasDeadlierRival(weighing, mostWounding(weighing), tried);
  },
};

const SAVING: Topic = {
  usual: last,
  couldFell: (weighing) => imperils(weighing.forecast(last(weighing)?.effects ?? []), weighing),
};

/** A roll is not worth rolling again if it is already the best that the side could hope for. */
function rerollMatters(weighing: Weighing): boolean {
  const { state, question } = weighing;
  const kept = weighing.afterReroll([]);
  if (!kept || question.kind !== 'reroll') return true;
  if (figureById(state, state.attack?.attackerId)?.side !== question.side) return !isHarmless(kept);
  if (kept.fates.some(({ figure }) => figure.side === question.side)) return true;
  if (kept.fates.every(({ falls }) => falls === 1)) return false;
  // A hero's surges may buy more than wounds.
  const afresh = question.side === 'overlord' ? weighing.afterReroll(question.allowed) : null;
  if (!afresh || (afresh.hasSequel && !kept.hasSequel)) return true;
  return afresh.fates.some(({ leastLife }, index) => leastLife < (kept.fates[index]?.mostLife ?? Infinity));
}

export const TOPICS: Record<StandingTopic, Topic> = {
  feat: {
    matters: featMatters,
    couldFell: (weighing) =>
      weighing.isFeatAgainstAttack ? imperils(weighing.plain, weighing) : weighing.moment === 'trap',
  },
  spend: {
    matters: (weighing) =>
      weighing.publicChoices().some((choice, index) => index > 0 && !weighing.changesNothing(choice)),
    couldFell: (weighing) => hasDeadlierRival(weighing, weighing.choices[0], weighing.publicChoices()),
  },
  guard: {
    usual: last,
    couldFell: (weighing) =>
      weighing.choices.slice(0, -1).some(({ effects }) => mayFell(weighing.forecast(effects))),
  },
  power: { usual: last },
  shield: SAVING,
  invulnerable: SAVING,
  reroll: { matters: rerollMatters },
  bossDodge: {
    matters: ({ plain }) => !plain || !isHarmless(plain),
    couldFell: ({ plain }) => mayFell(plain),
  },
  bash: PICKING_DICE,
  morph: PICKING_DICE,
  daze: PICKING_DICE,
  knockback: { mayBeLeft: true },
  swallow: { mayBeLeft: true },
  wanderer: { mayBeLeft: true },
  action: { mayBeLeft: true },
};
