import type { Command } from '../model/commands.ts';
import type { DungeonState } from '../model/state.ts';
import type { Side, Strength } from '../model/vocabulary.ts';
import { activeFigure } from './figures/stats.ts';
import { heroSeatName, heroToPlay, seatNamed, sideToPlay } from './seats.ts';
import { figuresYetToAct } from './turns/yet-to-act.ts';

const isBot = (state: DungeonState, heroId: string): boolean => state.bots.heroes.includes(heroId);

export function hasOnlyBots(state: DungeonState, side: Side): boolean {
  return side === 'overlord'
    ? state.bots.overlord !== null
    : state.heroes.every(({ id }) => isBot(state, id));
}

/** How well the program plays the overlord's side just now, or null while a person does. */
export const overlordStrength = ({ bots, lent }: DungeonState): Strength | null =>
  bots.overlord ?? lent?.strength ?? null;

/** Bots let the people play first, unless one of those starts a bot's turn. */
function botsPlayHeroes(state: DungeonState): boolean {
  const hero = heroToPlay(state);
  if (hero) return isBot(state, hero.id);
  if (hasOnlyBots(state, 'heroes')) return true;
  if (state.question || activeFigure(state)) return false;
  return figuresYetToAct(state).every(({ id }) => isBot(state, id));
}

export const botsPlay = (state: DungeonState, side: Side): boolean =>
  side === 'overlord'
    ? overlordStrength(state) !== null
    : state.bots.heroes.length > 0 && botsPlayHeroes(state);

export function botSeat(state: DungeonState): string | null {
  const side = sideToPlay(state);
  if (state.result || !botsPlay(state, side)) return null;
  return side === 'overlord' ? 'overlord' : heroSeatName(state.bots.heroes);
}

/** People take over from bots, and sides that sit apart keep their feats secret. */
export function commandForSeats(state: DungeonState, names: readonly string[]): Command | null {
  if (state.result) return null;
  const { bots, options } = state;
  const seats = names.map(seatNamed);
  const heroes = bots.heroes.filter((id) => !seats.some((seat) => seat.heroes?.includes(id)));
  const overlord = seats.some(({ seesSecrets }) => seesSecrets) ? null : bots.overlord;
  if (heroes.length < bots.heroes.length || overlord !== bots.overlord)
    return { type: 'setBots', bots: { ...bots, heroes, overlord } };
  const sitApart = overlord === null && seats.some(({ sides }) => sides.length > 0);
  return sitApart && !options.secretFeats
    ? { type: 'setOptions', options: { ...options, secretFeats: true } }
    : null;
}
