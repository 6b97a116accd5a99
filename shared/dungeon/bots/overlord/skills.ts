import type { Strength } from '../../model/vocabulary.ts';

/** What the automatic overlord knows how to do. */
export interface Skills {
  /** Otherwise each monster goes for the nearest hero. */
  focuses: boolean;
  usesAreas: boolean;
  /** Which monsters spend what is left of their move on getting out of harm's way. */
  withdraws: 'none' | 'shooters' | 'all';
  /** Picks where to strike from with an eye to where it can go next. */
  plansEscape: boolean;
  /** Prefers a hero whose order a wound would break, and counts what the other monsters can add. */
  coordinates: boolean;
  /** A monster that cannot strike yet stops short, where the heroes can do it least harm. */
  stalks: boolean;
  closesDoors: boolean;
  /** Throws heroes into hazards, and calls the strongest wanderer. */
  isSpiteful: boolean;
  bossAims: boolean;
  bossDodges: boolean;
  /** Each kind of monster picks its target and its place by its temperament. */
  heedsTemperament: boolean;
  /** Musters its monsters, and imagines the whole turn in several ways before each acts. See hard.ts. */
  plans: boolean;
  /** The hero on whom the plan has the monsters gang up. */
  focusId?: string | undefined;
  /** The one figure that a person has sent the monster at. */
  quarryId?: string | undefined;
}

export type Level = Exclude<Strength, 'random'>;

const EASY: Skills = {
  focuses: false,
  usesAreas: false,
  withdraws: 'none',
  plansEscape: false,
  coordinates: false,
  stalks: false,
  closesDoors: false,
  isSpiteful: false,
  bossAims: false,
  bossDodges: false,
  heedsTemperament: false,
  plans: false,
};
const NORMAL: Skills = {
  ...EASY,
  focuses: true,
  usesAreas: true,
  withdraws: 'shooters',
  isSpiteful: true,
  bossAims: true,
  heedsTemperament: true,
};
const CLASSIC: Skills = {
  ...NORMAL,
  withdraws: 'all',
  plansEscape: true,
  coordinates: true,
  stalks: true,
  closesDoors: true,
  bossDodges: true,
  heedsTemperament: false,
};
const HARD: Skills = { ...CLASSIC, heedsTemperament: true, plans: true };

export const SKILLS: Record<Level, Skills> = { easy: EASY, normal: NORMAL, hard: HARD, classic: CLASSIC };
