import { expect, it } from 'vitest';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { SAMPLE, trigger } from '../../model/scenario/testing/sample.ts';
import { shippedScenarios } from '../../testing/shipped.ts';
import { scenarioText } from './write.ts';

it.each(shippedScenarios)('writes $id so that it reads back the same', (scenario) => {
  expect(scenarioSchema.parse(JSON.parse(scenarioText(scenario)))).toEqual(scenario);
});

it('leaves out defaults, and keeps a short entry on one line', () => {
  const written = {
    ...SAMPLE,
    triggers: [trigger({ when: 'heroFell' }, { kind: 'count', counter: 'falls' })],
  };
  const text = scenarioText(scenarioSchema.parse(written));
  expect(JSON.parse(text)).toEqual(written);
  expect(text).toContain('{"id": "gate", "from": [4, 1], "to": [4, 2]}');
});
