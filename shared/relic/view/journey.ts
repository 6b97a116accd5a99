import { FIGURES } from '../content/figures.ts';
import { countOf, spaceUnder } from '../rules/players.ts';
import type { Player, RelicState } from '../state.ts';
import type { Stage } from './schema.ts';

/** The stages between a player and victory, in order (R1.1). */
export function journeyOf(state: RelicState, player: Player): Stage[] {
  if (!player.space) return [];
  if (player.role === 'nemesis') return [{ id: 'infamy', done: player.infamy, of: FIGURES.winningInfamy }];
  const space = spaceUnder(state, player);
  const path = state.pack.spaces.filter(({ tier }) => tier === 'inner');
  const walked = space.tier === 'centre' ? path.length : path.indexOf(space);
  const isInside = walked >= 0;
  const hasRelic = isInside || countOf(state, player, 'relic') > 0;
  // The missions, then the relic that they are traded for.
  const missions = Math.min(player.completed.length, FIGURES.missionsPerRelic);
  const toRelic = FIGURES.missionsPerRelic + 1;
  return [
    { id: 'relic', done: hasRelic ? toRelic : missions, of: toRelic },
    { id: 'middle', done: Number(isInside || space.tier === 'middle'), of: 1 },
    { id: 'guardian', done: Number(isInside), of: 1 },
    { id: 'centre', done: Math.max(0, walked), of: path.length },
    { id: 'confrontation', done: Number(state.result?.winner === player.id), of: 1 },
  ];
}
