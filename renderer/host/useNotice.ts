import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { Notice, NoticeOf } from '../../shared/protocol.ts';
import { latest, listen } from './notices.ts';

export function useNotice(onNotice: (notice: Notice) => void): void {
  const hear = useEffectEvent(onNotice);
  useEffect(() => listen((notice) => hear(notice)), []);
}

/** The last notice of that kind, however long ago it came. */
export function useLatest<Kind extends Notice['kind']>(
  kind: Kind,
  wanted = true,
): NoticeOf<Kind> | undefined {
  return useSyncExternalStore(listen, () => (wanted ? latest(kind) : undefined));
}
