import type { Route } from '../../shared/protocol.ts';
import type { Handlers } from '../rpc/router.ts';
import type { OpenGame } from '../session/open-game.ts';
import type { SettingsKeeper } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import type { Library } from './dungeon/library/library.ts';
import type { Packs } from './dungeon/packs/packs.ts';

/** What the host lends to each of its features. */
export interface Services {
  store: Store;
  openGame: OpenGame;
  library: Library;
  packs: Packs;
  settings: SettingsKeeper;
}

/** The handlers of one file of shared/routes/. */
export type HandlersOf<Routes> = Pick<Handlers, keyof Routes & Route>;
