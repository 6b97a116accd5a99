import { FIGURES } from '../content/figures.ts';
import { spaceOf } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import type { Player, RelicState } from '../state.ts';
import { countOf, meansOf, spaceUnder } from './players.ts';
import { hasTrait } from './traits.ts';

export interface Route {
  /** Each space entered, the last being where the move ends. */
  path: string[];
  byGateway: boolean;
}

type Exit = NonNullable<Space['exit']>;

export const gatewayPrice = ({ role }: Player): number => (role === 'nemesis' ? 0 : FIGURES.gatewayPrice);

function mayTake(state: RelicState, player: Player, { kind }: Exit): boolean {
  if (kind === 'passage') return true;
  if (kind === 'gateway') return state.options.halls && meansOf(state, player) >= gatewayPrice(player);
  if (player.role === 'nemesis') return false;
  if (kind === 'guardian') return countOf(state, player, 'relic') > 0;
  return player.affiliations.length >= FIGURES.palaceAffiliations;
}

/** Every way to spend exactly that many points, never turning back (R6.1). A box takes at least one. */
function routesOf(state: RelicState, player: Player, points: number): Route[] {
  const routes: Route[] = [];

  function follow(space: Space, ways: number[], left: number, path: string[]): void {
    if (left === 0) {
      routes.push({ path, byGateway: false });
      return;
    }
    const ring = state.pack.spaces.filter(({ tier }) => tier === space.tier);
    for (const way of ways) {
      const next = ring.at((ring.indexOf(space) + way) % ring.length) ?? space;
      follow(next, [way], left - 1, [...path, next.id]);
    }
    const { exit } = space;
    if (!exit || !mayTake(state, player, exit)) return;
    if (exit.kind === 'passage') follow(spaceOf(state, exit.to), [1, -1], left - 1, [...path, exit.to]);
    else routes.push({ path: [...path, exit.to], byGateway: exit.kind === 'gateway' });
  }

  follow(spaceUnder(state, player), [1, -1], points, []);
  return routes;
}

/** The routes that a die allows. Some abilities may add 1 to it. */
export function routesFor(state: RelicState, player: Player, die: number): Route[] {
  const lengths = hasTrait(state, player, ({ is }) => is === 'stride') ? [die, die + 1] : [die];
  return lengths.flatMap((points) => routesOf(state, player, points));
}
