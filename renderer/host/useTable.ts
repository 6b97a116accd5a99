import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { EarlyStep } from './early-step.ts';
import { latest } from './notices.ts';
import { sharedLog } from './reader.ts';
import { useNotice } from './useNotice.ts';

export type Consent = Extract<ReplyOf<'table.undo'>, { consent: unknown }>['consent'];

export interface TableControls {
  snapshot: TableSnapshot;
  /** For a board that would show this screen's own steps before the panels do. */
  early: EarlyStep;
  /** A request is in flight. */
  pending: boolean;
  /** Who must agree to the undo that was just asked for. */
  consent: Consent | null;
  send(command: unknown): void;
  /** Sends a command that does not depend on what the bots have just played, without racing them. False if it is refused. */
  interject(command: unknown): Promise<boolean>;
  undo(consented: boolean): void;
  redo(): void;
  withdrawUndo(): void;
  takeSeat(seat: string): void;
}

/** The open game, whichever game it is. */
export function useTable(opened: TableSnapshot): TableControls {
  const { ask, dismissToast } = useShell();
  const [snapshot, setSnapshot] = useState(opened);
  const [inFlight, setInFlight] = useState(0);
  const [consent, setConsent] = useState<Consent | null>(null);
  const [early] = useState(() => new EarlyStep());
  // `newest` has come from the host, and `shown` has been given to the panels.
  const live = useRef({ newest: opened, shown: opened, inFlight: 0 });
  const { revision, botToPlay } = snapshot;

  /** False if it is of another game, or out of date. */
  function receive(next: TableSnapshot): boolean {
    const { newest, shown } = live.current;
    if (next.saveId !== opened.saveId || next.revision < newest.revision) return false;
    // A step that only the board has had must still be heard by the panels.
    if (shown !== newest) flushSync(showNewest);
    live.current.newest = { ...next, log: sharedLog(newest.log, next.log) };
    return true;
  }

  function showNewest(): void {
    live.current.shown = live.current.newest;
    setSnapshot(live.current.newest);
    setConsent(null);
  }

  // Drawn at once, or a second notice could replace it before its events were heard.
  useNotice((notice) => {
    if (notice.kind === 'table' && notice.table && receive(notice.table)) flushSync(showNewest);
  });
  const catchUp = useEffectEvent(() => {
    const missed = latest('table')?.table;
    if (missed && missed.revision > live.current.newest.revision && receive(missed)) showNewest();
  });
  useEffect(() => catchUp(), []);

  async function exchange(request: () => Promise<TableSnapshot | null>): Promise<boolean> {
    setInFlight(++live.current.inFlight);
    setConsent(null);
    const next = await request();
    const before = live.current.newest;
    if (next && receive(next)) {
      // A curtain changes the whole screen at once.
      const isStep = next.seat === before.seat && next.revision > before.revision;
      if (isStep && early.isWatched) await early.show(live.current.newest);
      showNewest();
    }
    if (next) dismissToast();
    setInFlight(--live.current.inFlight);
    return next !== null;
  }

  /** A gesture answers the view that was on screen. If that has been answered already, it is dropped. */
  function gesture(request: () => Promise<TableSnapshot | null>): void {
    const stale = live.current.inFlight > 0 || live.current.newest.revision !== revision;
    if (!stale) void exchange(request);
  }

  /** Once the host has answered this, no step of a bot's is still on its way. */
  async function holdBots(): Promise<number> {
    await ask('table.ready', { revision: null });
    return live.current.newest.revision;
  }

  async function requestUndo(consented: boolean): Promise<TableSnapshot | null> {
    const reply = await ask('table.undo', { revision: botToPlay ? await holdBots() : revision, consented });
    if (reply && 'table' in reply) return reply.table;
    setConsent(reply?.consent ?? null);
    return null;
  }

  return {
    snapshot,
    early,
    pending: inFlight > 0,
    consent,
    send: (command) => gesture(() => ask('table.command', { revision, command })),
    interject: (command) =>
      exchange(async () => ask('table.command', { revision: await holdBots(), command })),
    undo: (consented) => {
      if (snapshot.canUndo) gesture(() => requestUndo(consented));
    },
    redo: () => {
      if (snapshot.canRedo) gesture(() => ask('table.redo', { revision }));
    },
    withdrawUndo: () => setConsent(null),
    // Never dropped: the curtain must fall even while a command is in flight.
    takeSeat: (seat) => void exchange(() => ask('table.seat', { seat })),
  };
}
