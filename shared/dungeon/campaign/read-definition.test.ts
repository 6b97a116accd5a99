import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeProblem } from '../../files/problem.ts';
import { shippedScenarios } from '../testing/shipped.ts';
import { readCampaign } from './read-definition.ts';

const words = { en: 'Words' };
const CAMPAIGN = {
  formatVersion: 1,
  id: 'saga',
  version: '1',
  title: words,
  author: 'Someone',
  licence: 'CC0',
  summary: words,
  story: { intro: words, ending: words },
  chapters: [{ scenarios: ['cellar'] }, { scenarios: ['tower', 'cellar'] }],
};

function read(changes: object) {
  const bytes = new TextEncoder().encode(JSON.stringify({ ...CAMPAIGN, ...changes }));
  const { campaign, problems } = readCampaign(bytes, ['cellar', 'tower']);
  return campaign ?? problems.map((problem) => describeProblem(problem, 'en')).join('\n');
}

test('a campaign is read as written', () => {
  expect(read({})).toEqual(CAMPAIGN);
});

test.each([
  [{ chapters: [{ scenarios: ['celar'] }] }, 'There is no scenario “celar”. Did you mean “cellar”?'],
  [{ chapters: [{ scenarios: ['cellar', 'tower', 'cellar'] }] }, 'at most 2 entries'],
  [{ chapters: [] }, 'at least 1 entry'],
  [{ formatVersion: 2 }, 'Update Oubliette'],
])('%j is refused with its cause', (changes, cause) => {
  expect(read(changes)).toContain(cause);
});

test('the manual’s example is a campaign', () => {
  const manual = readFileSync(new URL('../../../docs/campaign.md', import.meta.url), 'utf8');
  const example = new TextEncoder().encode(/```json\n(.*?)```/s.exec(manual)?.[1]);
  const shipped = shippedScenarios.map(({ id }) => id);
  expect(readCampaign(example, shipped)).toMatchObject({ campaign: { id: 'salt-road' }, problems: [] });
});
