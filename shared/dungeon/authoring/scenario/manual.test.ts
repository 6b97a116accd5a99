import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { read } from '../../model/scenario/testing/sample.ts';
import { MOMENTS } from '../../model/scenario/trigger-schema.ts';
import { DOOR_KINDS, THEMES, TRAP_KINDS } from '../../model/scenario/vocabulary.ts';

const manual = readFileSync(new URL('../../../../docs/scenarios.md', import.meta.url), 'utf8');

it('has an example that reads clean', () => {
  const [, example = ''] = manual.match(/```jsonc\n(.*?)```/s) ?? [];
  expect(read(example).problems).toEqual([]);
});

it('names every key, moment, theme and kind', () => {
  const monsters = corePack.monsters.map(({ id }) => id);
  const names = [...Object.keys(scenarioSchema.shape), ...MOMENTS, ...THEMES, ...DOOR_KINDS, ...TRAP_KINDS];
  const isNamed = (name: string): boolean => manual.includes(`\`${name}\``) || manual.includes(`"${name}"`);
  expect([...names, ...monsters].filter((name) => !isNamed(name))).toEqual([]);
});
