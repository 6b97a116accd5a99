import { expect, test } from 'vitest';
import { createTransport } from './transport.ts';

const answering = (request) => createTransport({ request, listen: () => () => {} });
const french = {
  ok: true,
  value: { language: 'fr', scale: 100, sound: true, effectsVolume: 80, ambienceVolume: 40 },
};

test('a reply that breaks the protocol is rejected, and the next request still goes out', async () => {
  const replies = [{ ok: true, value: { language: 'de' } }, french];
  const transport = answering(async () => replies.shift());
  await expect(transport.request('settings.set', {})).rejects.toThrow(/language/);
  await expect(transport.request('settings.set', {})).resolves.toEqual(french);
});

test('a feature’s reply is checked too, though its schema is loaded late', async () => {
  const transport = answering(async () => ({ ok: true, value: [{ id: 7 }] }));
  await expect(transport.request('campaign.begun', {})).rejects.toThrow(/campaign/);
});

test('a refusal comes back as a value', async () => {
  const refused = { ok: false, refusal: { key: 'host.fault' } };
  await expect(answering(async () => refused).request('table.close', {})).resolves.toEqual(refused);
});

test('a request waits for the reply to the one before', async () => {
  const order = [];
  const transport = answering(async (_route, { language }) => {
    order.push(`sent ${language}`);
    await new Promise((resolve) => setImmediate(resolve));
    order.push(`answered ${language}`);
    return french;
  });
  await Promise.all(['en', 'fr'].map((language) => transport.request('settings.set', { language })));
  expect(order).toEqual(['sent en', 'answered en', 'sent fr', 'answered fr']);
});

test('a notice that breaks the protocol never reaches the listener', () => {
  let deliver = (_notice: unknown): void => {};
  const heard = [];
  const listen = (onNotice) => {
    deliver = onNotice;
    return () => {};
  };
  createTransport({ request: async () => french, listen }).listen((notice) => heard.push(notice));
  expect(() => deliver({ kind: 'menu', action: 'unknown' })).toThrow();
  deliver({ kind: 'menu', action: 'undo' });
  expect(heard).toEqual([{ kind: 'menu', action: 'undo' }]);
});
