import { afterEach, expect, test, vi } from 'vitest';
import { loadPicture } from './pictures.ts';

const { request } = vi.hoisted(() => ({ request: vi.fn() }));
vi.mock('./host.ts', () => ({ host: { request } }));
vi.stubGlobal('window', {});

const slice = (size: number, ...bytes: number[]) => ({
  ok: true,
  value: { size, bytes: new Uint8Array(bytes) },
});
const refused = (key: string) => ({ ok: false, refusal: { key } });

async function loadFrom(...replies: object[]) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  request.mockReset().mockImplementation(async () => replies.shift());
  const loading = loadPicture('room');
  await vi.runAllTimersAsync();
  const blob = await loading;
  const asked = request.mock.calls.map(([, { from }]) => from);
  return { asked, bytes: blob && [...new Uint8Array(await blob.arrayBuffer())] };
}

afterEach(() => void vi.useRealTimers());

test('a picture goes on where it stopped, after a drop or a wait', async () => {
  const replies = [slice(3, 1, 2), refused('host.offline'), refused('host.tooFast'), slice(3, 3)];
  expect(await loadFrom(...replies)).toEqual({ asked: [0, 2, 2, 2], bytes: [1, 2, 3] });
});

test('one whose cut changes on the way starts again, and one that is refused is given up', async () => {
  expect((await loadFrom(slice(2, 1), slice(3, 8), slice(3, 7, 8, 9))).bytes).toEqual([7, 8, 9]);
  expect(await loadFrom(refused('host.noSuchPicture'))).toEqual({ asked: [0], bytes: null });
});
