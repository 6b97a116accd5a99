import type { Notice, NoticeOf } from '../../shared/protocol.ts';
import { host } from './host.ts';

const listeners = new Set<(notice: Notice) => void>();
/** Kept from the page's first moment, for whatever is drawn later. */
const latestByKind = new Map<Notice['kind'], Notice>();

export function announce(notice: Notice): void {
  latestByKind.set(notice.kind, notice);
  for (const listener of [...listeners]) listener(notice);
}

export function latest<Kind extends Notice['kind']>(kind: Kind): NoticeOf<Kind> | undefined {
  return latestByKind.get(kind) as NoticeOf<Kind> | undefined;
}

/** Returns the function that stops listening. */
export function listen(listener: (notice: Notice) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

host.listen((notice) => {
  announce(notice);
  // The end of a job is not heard over a lost link. One that goes on is told of again.
  if (notice.kind === 'link' && notice.state !== 'up') announce({ kind: 'job', job: null });
});
