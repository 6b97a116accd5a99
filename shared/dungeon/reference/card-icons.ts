import type { DieId } from '../model/content/vocabulary.ts';
import type { statWords } from './card-words.ts';

/** Tells the dice apart without their colour. */
export const DIE_MARKS: Record<DieId, string> = {
  red: 'broadsword',
  blue: 'bow-arrow',
  white: 'magic-swirl',
  green: 'fist',
  yellow: 'targeting',
  black: 'round-star',
  silver: 'moon',
  gold: 'crown',
  stealth: 'invisible',
};

export type StatName = keyof typeof statWords;

export const STAT_ICONS: Record<StatName, string> = {
  life: 'hearts',
  fatigue: 'water-drop',
  armour: 'checked-shield',
  speed: 'walking-boot',
  coins: 'two-coins',
  conquest: 'laurel-crown',
  threat: 'daemon-skull',
};
