import type { Effect } from '../../model/effects.ts';
import { NO_BOTS } from '../../model/setup.ts';
import type { DungeonState, Question } from '../../model/state.ts';
import { layDice } from '../dice.ts';
import { react } from '../powers/react.ts';
import { resolve } from '../resolvers.ts';
import { Step, workingCopy } from '../step.ts';
import { distinctFalls } from './rolls.ts';

/** One way for things to turn out. */
export interface Ending {
  state: DungeonState;
  chance: number;
  /** What would follow that a trial does not play out, such as a knockback. */
  sequels: readonly string[];
}

/** The effects that read nothing secret, by the start of their names. A trial runs no other. */
const FORESEEN = [
  'roll',
  'attack.',
  'blow.',
  'wound.',
  'feat.window',
  'feat.play',
  'feat.resolve',
  'feat.strike',
  'guard.strike',
  'monster.slay',
  'ability',
  'power.offer',
  'power.use',
  'power.act',
  'power.shed',
  'loot.keep',
  'loot.cash',
  'pack.drop',
  'power.offer',
  'power.use',
  'power.resume',
];

/** A power's actions are on its card for all to read, while a trigger's are not. */
const isForeseen = (effect: Effect): boolean =>
  effect.kind === 'power.act'
    ? effect.key.startsWith(`${effect.cast.selfId}/`)
    : FORESEEN.some((start) => effect.kind.startsWith(start));
const MOST_ENDINGS = 1500;
/** A hero may keep these for later, so a trial does not count on them. */
const SAVINGS = ['invulnerable', 'shield', 'power'];
const SEQUELS = ['knockback', 'swallow'];
/** Among the sequels, it marks that the overlord could have answered a question otherwise. */
export const OVERLORDS_CHOICE = 'choice';

/** The game with no hand in it, and with every roll left to whoever holds it, so that no die is drawn. */
function publicCopy(state: DungeonState): DungeonState {
  const copy = workingCopy(state);
  for (const hero of copy.heroes) hero.feats = [];
  const options = { ...state.options, physicalDice: true, secretFeats: false };
  return { ...copy, options, bots: NO_BOTS, lent: null, question: null };
}

/** What follows the advised answer. */
function plainAnswer(question: Extract<Question, { kind: 'choice' }>): Effect[] {
  const declines = question.side === 'heroes' && SAVINGS.includes(question.topic);
  return question.choices.at(declines ? -1 : 0)?.effects ?? [];
}

class Trial {
  readonly endings: Ending[] = [];

  /** `floor` is how much is still pending once the trial is over. */
  constructor(private readonly floor: number) {}

  /** Gives false if there are too many ways for it to end. */
  follow(step: Step, chance: number, earlier: readonly string[]): boolean {
    const { state } = step;
    const sequels = [...earlier];
    for (step.flushQueue(); state.question || state.pending.length > this.floor; step.flushQueue()) {
      const { question } = state;
      state.question = null;
      if (question?.kind === 'faces') return this.branch(state, question, chance, sequels);
      if (question) this.answer(step, question, sequels);
      else this.runNext(step, sequels);
    }
    this.endings.push({ state, chance, sequels });
    return this.endings.length <= MOST_ENDINGS;
  }

  /** Dice are not rolled again. */
  private answer(step: Step, question: Question, sequels: string[]): void {
    if (question.kind !== 'choice') return;
    if (SEQUELS.includes(question.topic)) {
      sequels.push(question.topic);
      return;
    }
    if (question.side === 'overlord') sequels.push(OVERLORDS_CHOICE);
    step.queue(...plainAnswer(question));
  }

  private runNext(step: Step, sequels: string[]): void {
    const { state } = step;
    const effect = state.pending.pop();
    // Even to know that a trigger would fire is a secret.
    if (!effect || effect.kind === 'trigger') return;
    const { threat } = state;
    if (isForeseen(effect)) resolve(step, effect);
    else sequels.push(effect.kind);
    // Falls that wound alike are tried as one, whatever threat their surges would bring.
    if (effect.kind === 'attack.resolve') state.threat = threat;
  }

  private branch(
    state: DungeonState,
    { roll }: Extract<Question, { kind: 'faces' }>,
    chance: number,
    sequels: readonly string[],
  ): boolean {
    const falls = distinctFalls(state, roll);
    if (!falls) return false;
    return falls.every((fall) => {
      const step = new Step(workingCopy(state), react);
      layDice(step, roll, fall.faces);
      return this.follow(step, chance * fall.chance, sequels);
    });
  }
}

/**
 * Plays these effects on a copy, in place of an answer to the open question, and then the rest of the attack that is
 * under way. It reads only what the whole table knows. Gives every ending, or null if there are too many.
 */
export function tryOut(state: DungeonState, effects: readonly Effect[]): Ending[] | null {
  const attackEnd = state.pending.findLastIndex(({ kind }) => kind === 'attack.end');
  const trial = new Trial(attackEnd < 0 ? state.pending.length : attackEnd);
  const step = new Step(publicCopy(state), react);
  step.queue(...effects);
  return trial.follow(step, 1, []) ? trial.endings : null;
}
