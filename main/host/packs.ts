import { corePack } from '../../shared/content/core-pack.ts';
import type { Pack } from '../../shared/content/schema.ts';
import type { Store } from '../store/store.ts';

/** The content that new games are played with. */
export class Packs {
  constructor(readonly store: Store) {}

  get current(): Pack {
    return corePack;
  }
}
