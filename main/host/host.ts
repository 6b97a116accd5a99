import type { DungeonSetup } from '../../shared/dungeon/setup.ts';
import { PROTOCOL_VERSION, type Settings } from '../../shared/protocol.ts';
import { campaignHandlers } from '../features/campaign/index.ts';
import { editorHandlers } from '../features/editor/index.ts';
import { libraryHandlers } from '../features/library/index.ts';
import { packHandlers } from '../features/packs/index.ts';
import { playtestHandlers } from '../features/playtest/index.ts';
import { OTHER_GAMES, relicHandlers } from '../features/relic/index.ts';
import type { Store } from '../store/store.ts';
import { faultReport } from './fault-report.ts';
import type { HostedGame } from './hosted-game.ts';
import { Library } from './library.ts';
import { Packs } from './packs.ts';
import { refuse } from './refusal.ts';
import { Room } from './room.ts';
import { createRouter, type Handlers, type Router } from './router.ts';
import type { SeedSource } from './seeds.ts';
import type { SettingsKeeper } from './settings.ts';
import { SHIPPED_SCENARIO_FILES } from './shipped-scenarios.ts';

export interface HostParts {
  version: string;
  store: Store;
  settings: SettingsKeeper;
  dungeon: HostedGame<DungeonSetup>;
  seeds: SeedSource;
  onSettings(settings: Settings): void;
  /** Writes the text where the player chooses. False if they choose not to. */
  saveReport(text: string): Promise<boolean>;
}

/** Everything that a window may ask for, with no knowledge of how the request travels. */
export function createHost(parts: HostParts): Router {
  const { version, store, settings, dungeon } = parts;
  const room = new Room(store, [dungeon, ...OTHER_GAMES], parts.seeds);
  const packs = new Packs(store);
  const library = new Library(SHIPPED_SCENARIO_FILES, store, packs);
  const services = { store, room, library, packs, settings };
  let lastReport: object | null = null;

  const handlers: Handlers = {
    ...packHandlers(services),
    ...libraryHandlers(services),
    ...campaignHandlers(services),
    ...editorHandlers(services),
    ...playtestHandlers(services),
    ...relicHandlers(services),
    'app.start': () => ({
      protocol: PROTOCOL_VERSION,
      version,
      settings: settings.get(),
      table: room.resume(),
    }),
    'settings.set': (changes) => {
      const changed = settings.set(changes);
      parts.onSettings(changed);
      return changed;
    },
    'saves.list': () => store.saves.list(),
    'saves.open': ({ id }) => room.open(id),
    'saves.delete': ({ id }) => {
      room.delete(id);
      return {};
    },
    'dungeon.create': ({ scenarioId, ...choices }) =>
      room.create(dungeon, { ...choices, scenario: library.scenario(scenarioId), pack: packs.current }),
    'table.command': ({ revision, command }) =>
      room.sitting.table.command(room.sitting.seat, revision, command),
    'table.undo': ({ revision, consented }) =>
      room.sitting.table.undo(room.sitting.seat, revision, consented),
    'table.redo': ({ revision }) => room.sitting.table.redo(room.sitting.seat, revision),
    'table.seat': ({ seat }) => room.changeSeat(seat),
    'table.log': ({ before }) => room.sitting.table.log(room.sitting.seat, before),
    'table.report': async () => {
      if (!lastReport) refuse('host.noReport');
      const saved = await parts
        .saveReport(JSON.stringify(lastReport, null, 2))
        .catch(() => refuse('host.reportFailed'));
      return { saved };
    },
    'table.close': () => {
      room.close();
      return {};
    },
  };

  return createRouter(handlers, (fault) => {
    console.error(fault.error);
    lastReport = faultReport(fault, version, room.evidence());
  });
}
