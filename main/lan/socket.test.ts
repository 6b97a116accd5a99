import { expect, test } from 'vitest';
import { MAX_SHARED_BYTES } from '../../shared/files/limits.ts';
import { encodeFrame } from '../../shared/wire.ts';
import { LARGEST_HOST_MESSAGE } from './socket.ts';

test('the largest file that may be opened fits in one message from the host’s browser', () => {
  const lengthWith = (size: number): number => {
    const payload = { name: 'x'.repeat(255), bytes: new Uint8Array(size) };
    return encodeFrame({ id: 1, route: 'library.open', payload }).length;
  };
  const growth = (lengthWith(3000) - lengthWith(0)) / 3000;
  expect(lengthWith(0) + growth * MAX_SHARED_BYTES).toBeLessThan(LARGEST_HOST_MESSAGE);
});
