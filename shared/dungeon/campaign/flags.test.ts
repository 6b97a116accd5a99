import { expect, test } from 'vitest';
import { campaignSchema } from './records.ts';
import { Saga } from './testing/saga.ts';

test('a flag that one chapter sets is there in each later one, until a chapter clears it', () => {
  const saga = new Saga();
  expect(saga.start().flags).toBeUndefined();
  saga.finish({ ...saga.start(), flags: ['oath'] }, 'heroes');
  saga.play('heroes');
  saga.company = { ...saga.company, campaign: campaignSchema.parse(saga.company.campaign) };
  expect(saga.start().flags).toEqual(['oath']);
  saga.finish({ ...saga.start(), flags: [] }, 'heroes');
  expect(saga.start().flags).toEqual([]);
});
