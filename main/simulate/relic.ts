import { botSetup } from '../../shared/relic/bots/setup.ts';
import { relicGame } from '../../shared/relic/game.ts';
import type { RelicState } from '../../shared/relic/state.ts';
import { playOut } from './play-out.ts';

export interface RelicTrial {
  /** Every seat, the nemeses' too. */
  players: number;
  nemeses: number;
}

export interface RelicRecord {
  /** Null if it was left unfinished. */
  winner: NonNullable<RelicState['result']>['side'] | null;
  rounds: number;
  decisions: number;
  fault: string | null;
}

export function playRelic({ players, nemeses }: RelicTrial, seed: number): RelicRecord {
  const { state, steps, fault } = playOut(relicGame, botSetup(players, nemeses), seed);
  return { winner: state.result?.side ?? null, rounds: state.round, decisions: steps, fault };
}
