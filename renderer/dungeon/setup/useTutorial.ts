import { MIN_HEROES, readyParty } from '../../../shared/dungeon/party.ts';
import { DEFAULT_OPTIONS } from '../../../shared/dungeon/setup.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';

/** Starts the tutorial with nothing to choose. Null until the host has said that there is one. */
export function useTutorial(): (() => void) | null {
  const { ask, enter } = useShell();
  const [pack] = useListing('content.get');
  const [scenarios] = useListing('scenarios.list');
  const tutorial = scenarios?.find((card) => card.tutorial && card.shipped);
  if (!pack || !tutorial) return null;
  const party = readyParty(pack, MIN_HEROES);
  const setup = { scenarioId: tutorial.id, level: tutorial.levels.min, party, options: DEFAULT_OPTIONS };
  return () => enter(() => ask('dungeon.create', setup));
}
