import { once } from '../../../core/memo.ts';
import { woundsBySteps } from '../../board/steps.ts';
import type { Effect } from '../../model/effects.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { allFigures, figureById, isStanding } from '../figures/stats.ts';
import { type Ending, OVERLORDS_CHOICE, tryOut } from './trial.ts';

/** What may become of one figure. */
export interface Fate {
  figure: Figure;
  /** The life that it loses on average. */
  loss: number;
  leastLife: number;
  mostLife: number;
  /** The chance that it is slain, or falls unconscious. */
  falls: number;
}

export interface Forecast {
  /** Those of the attack's victims, and of any other figure that may lose life. */
  fates: Fate[];
  /** More may follow than wounds, such as a knockback. */
  hasSequel: boolean;
  /** The overlord has yet to choose, as with Bash, and is taken to follow the advice. */
  isOpen: boolean;
  /** It is the same text for two answers that differ in nothing but the card that they use up. */
  summary(): string;
}

/** Sums of chances are rounded, so that two ways of adding them up agree. */
const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

function fateOf(figure: Figure, endings: readonly Ending[]): Fate {
  const fate = { figure, loss: 0, leastLife: Infinity, mostLife: 0, falls: 0 };
  for (const { state, chance } of endings) {
    const life = figureById(state, figure.id)?.life ?? 0;
    fate.loss += chance * Math.max(0, figure.life - life);
    fate.leastLife = Math.min(fate.leastLife, life);
    fate.mostLife = Math.max(fate.mostLife, life);
    if (life === 0) fate.falls += chance;
  }
  return { ...fate, loss: rounded(fate.loss), falls: rounded(fate.falls) };
}

function summaryOf(endings: readonly Ending[]): string {
  const chances = new Map<string, number>();
  for (const { state, chance, sequels } of endings) {
    const figures = allFigures(state).map((figure) => ({ ...figure, featPlayed: null }));
    const key = JSON.stringify([figures, state.threat, state.turn, sequels]);
    chances.set(key, (chances.get(key) ?? 0) + chance);
  }
  return [...chances]
    .map(([key, chance]) => key + rounded(chance))
    .sort()
    .join();
}

const gainsTokens = (figure: Figure, { state }: Ending): boolean =>
  JSON.stringify(figureById(state, figure.id)?.tokens ?? figure.tokens) !== JSON.stringify(figure.tokens);

/** The exact odds of what follows these effects, before any re-roll that they do not hold. Null if it cannot be told. */
export function forecastOf(state: DungeonState, effects: readonly Effect[]): Forecast | null {
  const endings = tryOut(state, effects);
  if (!endings) return null;
  const fates = allFigures(state)
    .filter(isStanding)
    .map((figure) => fateOf(figure, endings))
    .filter(({ figure, loss }) => loss > 0 || state.attack?.victims.includes(figure.id));
  const hasSequel = endings.some(
    (ending) => ending.sequels.length > 0 || fates.some(({ figure }) => gainsTokens(figure, ending)),
  );
  const isOpen = endings.some(({ sequels }) => sequels.includes(OVERLORDS_CHOICE));
  return { fates, hasSequel, isOpen, summary: once(() => summaryOf(endings)) };
}

/** What a side stands to gain: its enemies' share of a figure, less its own. */
export const balanceFor = (side: Figure['side'], { fates }: Forecast, part: 'loss' | 'falls'): number =>
  fates.reduce((sum, fate) => sum + (fate.figure.side === side ? -fate[part] : fate[part]), 0);

export const isHarmless = ({ fates, hasSequel }: Forecast): boolean =>
  !hasSequel && fates.every(({ loss }) => loss === 0);

/** A knockback into lava, or a burn, may take the last of a hero's life. */
const SEQUEL_MARGIN = 2;

const HEAVIEST_BLOW = woundsBySteps(Infinity, false);

/** The heroes who could be down once it is all over, whatever the overlord chooses. */
export function heroesInPeril({ fates, hasSequel, isOpen }: Forecast): Figure[] {
  const couldFall = ({ figure, leastLife }: Fate): boolean =>
    leastLife <= (hasSequel ? SEQUEL_MARGIN : 0) || (isOpen && figure.life <= HEAVIEST_BLOW);
  return fates.filter((fate) => fate.figure.side === 'heroes' && couldFall(fate)).map(({ figure }) => figure);
}
