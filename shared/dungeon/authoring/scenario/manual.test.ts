import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { read } from '../../model/scenario/testing/sample.ts';
import { actionSchema } from '../../model/scenario/trigger-actions.ts';
import { conditionSchema } from '../../model/scenario/trigger-conditions.ts';
import { MOMENTS } from '../../model/scenario/trigger-schema.ts';
import { whomSchema } from '../../model/scenario/trigger-targets.ts';
import { DOOR_KINDS, THEMES, TRAP_KINDS } from '../../model/scenario/vocabulary.ts';

const manual = ['scenarios', 'triggers'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('\n');

it('has an example that reads clean', () => {
  const [, example = ''] = manual.match(/```jsonc\n(.*?)```/s) ?? [];
  expect(read(example).problems).toEqual([]);
});

it('names every key, moment, theme and kind', () => {
  const monsters = corePack.monsters.map(({ id }) => id);
  const names = [...Object.keys(scenarioSchema.shape), ...MOMENTS, ...THEMES, ...DOOR_KINDS, ...TRAP_KINDS];
  const kinds = [actionSchema, conditionSchema, whomSchema].flatMap(({ options }) =>
    options.map(({ shape }) => shape.kind.value),
  );
  const isNamed = (name: string): boolean => manual.includes(`\`${name}\``) || manual.includes(`"${name}"`);
  expect([...names, ...kinds, ...monsters].filter((name) => !isNamed(name))).toEqual([]);
});
