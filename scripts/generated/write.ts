import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../../shared/dungeon/authoring/packs/json-schema.ts';
import { scenarioJsonSchema } from '../../shared/dungeon/authoring/scenario/json-schema.ts';
import { rulesManual } from '../../shared/dungeon/reference/manual.ts';
import { relicPackJsonSchema } from '../../shared/relic/packs/read.ts';
import { relicManual } from '../../shared/relic/reference/rules.ts';

writeFileSync('docs/rules.md', rulesManual());
writeFileSync('docs/relic-rules.md', relicManual());
writeFileSync('docs/scenario.schema.json', JSON.stringify(scenarioJsonSchema()));
writeFileSync('docs/pack.schema.json', JSON.stringify(packJsonSchema()));
writeFileSync('docs/relic-pack.schema.json', JSON.stringify(relicPackJsonSchema()));
