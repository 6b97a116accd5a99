import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../../shared/content/packs/json-schema.ts';
import { rulesManual } from '../../shared/dungeon/reference/manual.ts';
import { relicManual } from '../../shared/relic/reference/rules.ts';
import { scenarioJsonSchema } from '../../shared/scenario/json-schema.ts';

writeFileSync('docs/rules.md', rulesManual());
writeFileSync('docs/relic-rules.md', relicManual());
writeFileSync('docs/scenario.schema.json', JSON.stringify(scenarioJsonSchema()));
writeFileSync('docs/pack.schema.json', JSON.stringify(packJsonSchema()));
