import type { Attribute, Effect, Loss } from './content/vocabulary.ts';

export const PHASES = ['movement', 'exploration', 'engagement', 'experience'] as const;
export type Phase = (typeof PHASES)[number];

/** One of several sets of effects that fall due together. */
export interface Due {
  card?: string;
  /** The sheet or scenario that they come from, if no card. */
  source?: string;
  effects: Effect[];
}

/** An effect that remembers its card, among those of several. */
export type Penalty = Effect & { source?: string };

/** The rules' own work, beside what content can ask for. Saves hold these names. */
type Chore =
  | { do: 'sheet.offer' }
  | { do: 'sheet.take'; sheet: string; declined: string[] }
  | { do: 'sheet.replace' }
  | { do: 'headStart' }
  | { do: 'order'; due: Due[] }
  | { do: 'pay'; n: number }
  | { do: 'spend'; n: number }
  | { do: 'cash'; affiliation: string; n: number }
  | { do: 'give'; what: Loss; id: string }
  | { do: 'enlist'; affiliation: string }
  | { do: 'take'; card: string }
  | { do: 'shop' }
  | { do: 'clearOffer'; shuffle: boolean }
  | { do: 'keepMission'; card: string }
  | { do: 'use'; card: string }
  | { do: 'skipTo'; phase: Phase }
  | { do: 'move.ask' }
  | { do: 'move.roll'; card?: string }
  | { do: 'move.walk'; path: string[] }
  | { do: 'move.arrive' }
  | { do: 'move.descend'; paid: boolean }
  | { do: 'explore' }
  | { do: 'resolve'; card: string }
  | { do: 'evade'; cards: string[] }
  | { do: 'battle.cards'; cards: string[] }
  | { do: 'battle.player'; foe: number }
  | { do: 'battle.trophies'; cards: string[] }
  | { do: 'battle.won'; foe: 'enemies' | 'agents' | 'player'; beaten: number }
  | { do: 'battle.lost'; penalty: Penalty[] }
  | { do: 'battle.tied'; cards: string[] }
  | { do: 'contest.declare'; side: number; rolls: boolean }
  | { do: 'contest.boost'; side: number; card: string }
  | { do: 'contest.dice'; side: number }
  | { do: 'contest.roll'; side: number; card?: string }
  | { do: 'contest.offerReroll'; side: number }
  | { do: 'contest.reroll'; side: number }
  | { do: 'contest.settle' }
  | { do: 'duel.challenge'; foe: number }
  | { do: 'duel.open'; foe: number; attribute: Attribute }
  | { do: 'duel.defend'; foe: number; attribute: Attribute }
  | { do: 'duel.spoils'; foe: number; attribute: Attribute }
  | { do: 'duel.offerAssets'; foe: number; apostate: boolean }
  | { do: 'duel.steal'; foe: number; card?: string }
  | { do: 'experience.trophies' }
  | { do: 'experience.spend'; cards: string[] }
  | { do: 'experience.relics' }
  | { do: 'experience.reveal' }
  | { do: 'experience.mission' }
  | { do: 'experience.limits' }
  | { do: 'experience.close' };

export type Work = Effect | Chore;

/** Work still to do, for one player. `source` is what asked for it, and `faces` are the physical dice entered for it. */
export type Task = Work & { who: number; source?: string; faces?: number[] };
export type TaskOf<Name extends Task['do']> = Extract<Task, { do: Name }>;

export type Resolvers<Step, Name extends Task['do']> = {
  [Each in Name]: (step: Step, task: TaskOf<Each>) => void;
};

export const tasksFor = (who: number, work: readonly Work[], source?: string): Task[] =>
  work.map((each) => (source ? { ...each, who, source } : { ...each, who }));
