import type { Services } from '../feature.ts';
import type { Library } from './library/library.ts';
import type { Packs } from './packs/packs.ts';

/** What the dungeon's features share, beside what the host lends them. */
export interface DungeonServices extends Services {
  library: Library;
  packs: Packs;
}
