import { relicPack } from '../content/core-pack.ts';
import type { RelicSetup } from '../setup.ts';

/** A table of bots with both expansions and a random scenario. The last seats are the nemeses. */
export function botSetup(seats: number, nemeses: number): RelicSetup {
  return {
    pack: relicPack,
    options: { nemesis: true, halls: true, sanctuary: false },
    scenario: null,
    seats: Array.from({ length: seats }, (_, seat) => ({
      role: seat < seats - nemeses ? 'character' : 'nemesis',
      bot: true,
    })),
  };
}
