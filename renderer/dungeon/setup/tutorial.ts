import { DEFAULT_OPTIONS } from '../../../shared/dungeon/model/setup.ts';
import { MIN_HEROES, readyParty } from '../../../shared/dungeon/rules/party.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import type { Shell } from '../../app/shell.ts';

/** Starts the tutorial with nothing to choose. */
export async function createTutorial(ask: Shell['ask']): Promise<TableSnapshot | null> {
  const pack = await ask('content.get', {});
  const scenarios = await ask('scenarios.list', {});
  const tutorial = scenarios?.find((card) => card.tutorial && card.shipped);
  if (!pack || !tutorial) return null;
  const party = readyParty(pack, MIN_HEROES);
  const { id, levels } = tutorial;
  return ask('dungeon.create', { scenarioId: id, level: levels.min, party, options: DEFAULT_OPTIONS });
}
