import { expect, test } from 'vitest';
import { FeedReader, FeedWriter } from './window-feed.ts';

const MAP = { walls: Array.from({ length: 500 }, (_, edge) => edge) };
const tableAt = (revision) => ({
  revision,
  view: { map: MAP, figures: [{ id: 'a' }, { id: 'b', life: revision }] },
});
const reply = (revision) => ({ ok: true, value: tableAt(revision) });
const notice = (revision) => ({ kind: 'table', table: tableAt(revision) });

function page() {
  const reader = new FeedReader();
  const heard = [];
  return { heard, hear: (sent) => reader.unpack(structuredClone(sent), (frame) => heard.push(frame)) };
}

test('what has not changed is not sent again, and stays the very same value on the page', () => {
  const [host, { heard, hear }] = [new FeedWriter(), page()];
  hear(host.pack(reply(1)));
  const second = host.pack(notice(2));
  hear(second);
  expect(heard).toEqual([reply(1), notice(2)]);
  expect(JSON.stringify(second)).not.toContain('walls');
  expect(heard[1].table.view.map).toBe(heard[0].value.view.map);
  expect(heard[1].table.view.figures[0]).toBe(heard[0].value.view.figures[0]);
});

test('a notice that overtakes a reply waits for it', () => {
  const [host, { heard, hear }] = [new FeedWriter(), page()];
  const [first, second, third] = [reply(1), reply(2), notice(3)].map((frame) => host.pack(frame));
  for (const sent of [first, third, second]) hear(sent);
  expect(heard).toEqual([reply(1), reply(2), notice(3)]);
});

test('a page that is loaded again passes over what was meant for the one before', () => {
  const [host, { heard, hear }] = [new FeedWriter(), page()];
  host.pack(reply(1));
  hear(host.pack(notice(2)));
  host.restart();
  hear(host.pack(reply(2)));
  hear(host.pack(notice(3)));
  expect(heard).toEqual([reply(2), notice(3)]);
});

test('a frame with no table crosses as it is', () => {
  const [host, { heard, hear }] = [new FeedWriter(), page()];
  const frames = [
    { ok: true, value: { bytes: Uint8Array.of(1, 2) } },
    { kind: 'table', table: null },
  ];
  for (const frame of frames) hear(host.pack(frame));
  expect(heard).toEqual(frames);
});
