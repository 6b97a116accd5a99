import { expect, test } from 'vitest';
import { blankScenario, draftSchema } from '../../shared/dungeon/authoring/editor/draft.ts';
import { withChanges } from '../../shared/dungeon/authoring/editor/draft-change.ts';
import { Outbox } from './outbox.ts';

const titled = (en: string) =>
  draftSchema.parse({ scenario: { ...blankScenario('a', false, 'en'), title: { en } } });

/** A host that holds one draft, and a browser whose pages share their storage. */
function setUp() {
  const host = { isUp: false, savedAt: 0, drafts: [titled('Old')] };
  const routes = {
    'editor.list': () => [{ id: 'a', savedAt: host.savedAt }],
    'editor.get': () => host.drafts[0],
    'editor.save': (draft) => {
      host.drafts[0] = draft;
      return { revision: 'whole' };
    },
    'editor.change': ({ change }) => {
      host.drafts[0] = { scenario: withChanges(host.drafts[0].scenario, [change]) };
    },
    'editor.create': (draft) => host.drafts.push(draft),
  };
  const request = async (route, payload) =>
    host.isUp ? { ok: true, value: routes[route](payload) } : { ok: false, refusal: { key: 'host.offline' } };
  const stored = new Map();
  const shelf = () => ({
    length: stored.size,
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  const titles = () => host.drafts.map(({ scenario }) => scenario.title.en);
  return { host, stored, titles, request, page: () => new Outbox({ request }, shelf) };
}

test.each(['the same page', 'a reloaded page'])(
  'work done with the link down is sent by %s',
  async (which) => {
    const { host, stored, titles, page } = setUp();
    const first = page();
    await first.post(titled('New'));
    await first.post(titled('Newer'));
    expect(first.stateOf('a')).toBe('failed');
    const next = which === 'the same page' ? first : page();
    await next.flush();
    host.isUp = true;
    await next.flush();
    expect([titles(), next.stateOf('a'), stored.size]).toEqual([['Newer'], 'saved', 0]);
  },
);

test('left-over work never overwrites a later change, and comes back once as a draft of its own', async () => {
  const { host, titles, page } = setUp();
  await page().post(titled('New'));
  Object.assign(host, { isUp: true, savedAt: Date.now() + 1000, drafts: [titled('Elsewhere')] });
  const next = page();
  await Promise.all([next.flush(), next.flush()]);
  expect(titles()).toEqual(['Elsewhere', 'New']);
});

test('with no storage, work is held in memory and known to be at risk', async () => {
  const { host, titles, request } = setUp();
  const outbox = new Outbox({ request }, () => {
    throw new Error('forbidden');
  });
  await outbox.post(titled('New'));
  expect(outbox.isAtRisk).toBe(true);
  host.isUp = true;
  await outbox.flush();
  expect([titles(), outbox.isAtRisk]).toEqual([['New'], false]);
});

test('after one whole save only changes are sent, and a draft goes whole again if the host is out of step', async () => {
  const { host, stored, titles, request } = setUp();
  const routes = [];
  let isInStep = true;
  async function watched(route, payload) {
    routes.push(route);
    return route === 'editor.change' && !isInStep ? { ok: false, refusal: {} } : request(route, payload);
  }
  const outbox = new Outbox({ request: watched }, () => ({
    setItem: stored.set.bind(stored),
    removeItem: stored.delete.bind(stored),
  }));
  host.isUp = true;
  for (const title of ['One', 'Two']) await outbox.post(titled(title));
  expect([titles(), routes.splice(0)]).toEqual([['Two'], ['editor.save', 'editor.change']]);

  isInStep = false;
  await Promise.all(['Three', 'Four'].map((title) => outbox.post(titled(title))));
  expect([titles(), routes, outbox.stateOf('a')]).toEqual([
    ['Four'],
    ['editor.change', 'editor.change', 'editor.save'],
    'saved',
  ]);
});

test('a change that has had no answer when the page goes is sent by the next page', async () => {
  const { host, titles, page } = setUp();
  const first = page();
  host.isUp = true;
  await first.post(titled('New'));
  host.isUp = false;
  void first.post(titled('Newer'));
  first.shelveAll();
  expect(first.isAtRisk).toBe(false);
  await new Promise(setImmediate);
  host.isUp = true;
  await page().flush();
  expect(titles()).toEqual(['Newer']);
});
