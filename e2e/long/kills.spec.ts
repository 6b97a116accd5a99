import { soak } from '../support/kills.ts';
import { test } from '../support/served.ts';

test('200 kills at random moments lose no step that was shown', ({ serve }) => soak(serve, 200));
