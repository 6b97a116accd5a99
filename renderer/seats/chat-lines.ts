import { useSyncExternalStore } from 'react';
import type { ChatLine } from '../../shared/routes/presence.ts';
import { listen } from '../host/notices.ts';

/** Gathered from the page's first moment, as the host sends each line once. */
let lines: readonly ChatLine[] = [];

listen((notice) => {
  if (notice.kind === 'chat') lines = notice.isWhole ? notice.lines : [...lines, ...notice.lines];
});

export const useChatLines = (): readonly ChatLine[] => useSyncExternalStore(listen, () => lines);
