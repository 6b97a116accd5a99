import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { textIn } from '../../shared/core/text.ts';
import { fileCause } from '../../shared/files/causes.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES } from '../../shared/files/limits.ts';
import type { Outcome } from '../../shared/routes/library.ts';
import { useShell } from '../app/shell.ts';
import { useLatest, useNotice } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { inboxWords as words } from '../locales/library.ts';
import { Icon } from '../ui/Icon.tsx';
import type { Problems } from './InboxDialogs.tsx';
import { ClashDialog, InstalledDialog, PackDialog, RefusedDialog } from './later-dialogs.ts';
import { type Arrival, signal, useSignal } from './opening.ts';
import { useDrop } from './useDrop.ts';
import { kindOf } from './work-kind.ts';

type Result = Exclude<Outcome, { outcome: 'pack' }> | { outcome: 'packAdded'; problems: Problems };

const nameOf = (arrival: Arrival): string => ('file' in arrival ? arrival.file.name : arrival.name);
const refusal = (message: string): Result => ({
  outcome: 'refused',
  problems: [{ severity: 'error', message }],
});

/** Deals with whatever arrives, one at a time, over any screen. */
export function Inbox(): ReactNode {
  const shell = useShell();
  const { t, language } = useWords();
  const [queue, setQueue] = useState<Arrival[]>([]);
  const [result, setResult] = useState<Result | null>(null);
  const started = useRef<Arrival | undefined>(undefined);
  const hovering = useDrop();
  const isProgressShown = Boolean(useLatest('job')?.job);
  const [current] = queue;

  function finish(): void {
    setResult(null);
    setQueue((waiting) => waiting.slice(1));
  }

  async function open(name: string, bytes: Uint8Array | null): Promise<Result | null> {
    if (!bytes) return refusal(t(words.unreadable));
    const opened = await shell.ask('library.open', {
      name: name.slice(-255),
      bytes,
      besideMap: shell.page === 'import',
    });
    if (opened?.outcome !== 'pack') return opened;
    const reply = await shell.ask(opened.game ? 'relic.packs.add' : 'packs.add', {
      bytes: new Uint8Array(bytes),
    });
    return reply && { outcome: reply.added ? 'packAdded' : 'refused', problems: reply.problems };
  }

  async function receive(arrival: Arrival): Promise<Result | null> {
    if ('source' in arrival)
      return (await shell.ask('library.install', { source: arrival.source })) as Result | null;
    if ('bytes' in arrival) return open(arrival.name, arrival.bytes);
    const { file } = arrival;
    if (file.size > MAX_SHARED_BYTES) {
      return refusal(textIn(fileCause('tooLarge', { megabytes: MAX_SHARED_MEGABYTES }).text, language));
    }
    const contents = await file.arrayBuffer().catch(() => null);
    return open(file.name, contents && new Uint8Array(contents));
  }

  /** Acts on a result, and says whether the player still has to be told of it. */
  function actOn(outcome: Result): boolean {
    if (outcome.outcome === 'map') {
      signal('mapOpened', null);
      shell.go('import');
      return false;
    }
    if (outcome.outcome === 'packAdded') signal('installed', { kind: 'pack', id: '' });
    if (!('card' in outcome)) return true;
    signal('installed', { kind: kindOf(outcome.card), id: outcome.card.id });
    const playAtOnce = current !== undefined && 'playAtOnce' in current && current.playAtOnce;
    if (playAtOnce) void import('./play.ts').then(({ play }) => play(shell, outcome.card));
    return !playAtOnce;
  }

  function settle(outcome: Result | null): void {
    if (outcome && actOn(outcome)) setResult(outcome);
    else finish();
  }

  const begin = useEffectEvent((arrival: Arrival): void => void receive(arrival).then(settle));
  useEffect(() => {
    if (!current || started.current === current) return;
    started.current = current;
    begin(current);
  }, [current]);

  async function takeFiles(): Promise<void> {
    for (const file of (await shell.ask('app.takeFiles', {})) ?? []) signal('arrived', file);
  }
  const takeFirstFiles = useEffectEvent(takeFiles);
  useSignal('arrived', (arrival) => setQueue((waiting) => [...waiting, arrival]));
  useEffect(() => void takeFirstFiles(), []);
  useNotice((notice) => notice.kind === 'files' && void takeFiles());

  async function confirm(keepBoth: boolean): Promise<void> {
    setResult(null);
    settle((await shell.ask('library.confirm', { keepBoth })) as Result | null);
  }

  const name = current ? nameOf(current) : '';
  return (
    <>
      {hovering && (
        <div className="drop-veil">
          <Icon name="treasure-map" className="emblem" />
          <h2>{t(words.dropTitle)}</h2>
          <p>{t(words.dropText)}</p>
        </div>
      )}
      {current && !result && !isProgressShown && (
        <p className="inbox-busy card" role="status">
          <Icon name="hourglass" /> {t(words.reading, { name })}
        </p>
      )}
      {result?.outcome === 'refused' && (
        <RefusedDialog name={name} problems={result.problems} onClose={finish} />
      )}
      {result?.outcome === 'packAdded' && (
        <PackDialog name={name} problems={result.problems} onClose={finish} />
      )}
      {result?.outcome === 'clash' && <ClashDialog {...result} onConfirm={confirm} onClose={finish} />}
      {result && 'card' in result && <InstalledDialog {...result} onClose={finish} />}
    </>
  );
}
