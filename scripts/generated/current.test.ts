import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packJsonSchema } from '../../shared/dungeon/authoring/packs/json-schema.ts';
import { scenarioJsonSchema } from '../../shared/dungeon/authoring/scenario/json-schema.ts';
import { rulesManual } from '../../shared/dungeon/reference/manual.ts';
import { relicPackJsonSchema } from '../../shared/relic/packs/read.ts';
import { relicManual } from '../../shared/relic/reference/rules.ts';

const REMEDY = 'Run: node scripts/generate.js';
const doc = (name: string): string => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');

it('has a current docs/rules.md', () => {
  expect(doc('rules.md'), REMEDY).toBe(rulesManual());
});

it('has a current docs/relic-rules.md', () => {
  expect(doc('relic-rules.md'), REMEDY).toBe(relicManual());
});

it('has a current docs/scenario.schema.json', () => {
  expect(JSON.parse(doc('scenario.schema.json')), REMEDY).toEqual(scenarioJsonSchema());
});

it('has a current docs/pack.schema.json', () => {
  expect(JSON.parse(doc('pack.schema.json')), REMEDY).toEqual(packJsonSchema());
});

it('has a current docs/relic-pack.schema.json', () => {
  expect(JSON.parse(doc('relic-pack.schema.json')), REMEDY).toEqual(relicPackJsonSchema());
});
