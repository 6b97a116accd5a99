import type { Route } from '../../shared/protocol.ts';
import type { Library } from '../host/library.ts';
import type { Packs } from '../host/packs.ts';
import type { Room } from '../host/room.ts';
import type { Handlers } from '../host/router.ts';
import type { SettingsKeeper } from '../host/settings.ts';
import type { Store } from '../store/store.ts';

/** What the host lends to each of its features. */
export interface Services {
  store: Store;
  room: Room;
  library: Library;
  packs: Packs;
  settings: SettingsKeeper;
}

/** The handlers of one file of shared/routes/. */
export type HandlersOf<Routes> = Pick<Handlers, keyof Routes & Route>;
