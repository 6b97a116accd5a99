import { expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../../shared/protocol.ts';
import { rememberSave } from '../store/open-save.ts';
import { Records } from '../store/records.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { openStore } from '../store/store.ts';
import { earlyRouter } from './early-answers.ts';

const HOME_ROUTES = ['app.start', 'app.takeFiles', 'saves.list', 'campaign.begun'];

function launch() {
  const store = openStore(':memory:');
  onTestFinished(() => store.close());
  const hostHeard = [];
  const request = earlyRouter({
    version: '1.2.3',
    store,
    settings: new SettingsKeeper(store.preferences, { language: 'fr' }),
    takeFiles: () => [],
    async startHost() {
      hostHeard.push('started');
      return async (route) => {
        hostHeard.push(route);
        return { ok: true, value: 'from the host' };
      };
    },
  });
  return { store, request, hostHeard };
}

test('the home screen is answered as the protocol says, without the host', async () => {
  const { request, hostHeard } = launch();
  for (const route of HOME_ROUTES) {
    const { value } = await request(route, {});
    expect(ROUTES[route].reply.parse(value)).toEqual(value);
  }
  expect(hostHeard).toEqual([]);
});

test('any other request starts the host once, which is greeted and then gets them all', async () => {
  const { request, hostHeard } = launch();
  await request('app.start', {});
  await Promise.all([request('content.get', {}), request('saves.list', {})]);
  expect(hostHeard).toEqual(['started', 'app.start', 'content.get', 'saves.list']);
});

test.each([
  ['an open game', (store) => rememberSave(store.preferences, 'a-save')],
  ['a campaign', (store) => new Records(store.database, 'campaigns').put(1, { id: 'a-campaign' })],
  ['saves that cannot be read', (store) => store.database.exec('ALTER TABLE saves RENAME TO lost')],
])('with %s, the host answers', async (_, prepare) => {
  const { store, request } = launch();
  prepare(store);
  expect(await request('saves.list', {})).toEqual({ ok: true, value: 'from the host' });
});
