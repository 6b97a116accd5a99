import { accept } from '../../../files/bad-file.ts';
import type { Problem } from '../../../files/problem.ts';
import { readJsonFile } from '../../../files/read-file.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/files/scenario.ts';
import * as fr from '../../../locales/fr/files/scenario.ts';
import type { Pack } from '../../model/content/schema.ts';
import { withOwnContent } from '../../model/scenario/own-content.ts';
import { SCENARIO_FORMAT_VERSION, type Scenario, scenarioSchema } from '../../model/scenario/schema.ts';
import { checkScenario } from './checks/check-scenario.ts';
import { checkVersion } from './versions.ts';

const phrases = catalogue({ en, fr });

export { describeProblem, type Problem } from '../../../files/problem.ts';

const FORMAT = { name: phrases.readScenario.name, version: SCENARIO_FORMAT_VERSION, schema: scenarioSchema };

/** The scenario is null when any problem is an error. Warnings leave it playable. */
export function readScenario(
  bytes: Uint8Array,
  pack: Pack,
): { scenario: Scenario | null; problems: Problem[] } {
  const { value, problems } = readJsonFile(bytes, {
    ...FORMAT,
    *check(scenario) {
      yield* checkVersion(scenario);
      yield* checkScenario(scenario, withOwnContent(pack, scenario));
    },
  });
  return { scenario: value, problems };
}

/** For a file that has already passed `readScenario`. */
export function rereadScenario(bytes: Uint8Array): Scenario {
  return accept(readJsonFile(bytes, { ...FORMAT, check: () => [] }), []);
}
