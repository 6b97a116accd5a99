import { replaceEqualDeep } from '@tanstack/query-core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { withMargin } from '../../../shared/dungeon/authoring/editor/motion.ts';
import type { Edit, Selection } from '../../../shared/dungeon/authoring/editor/selection.ts';
import { refTo, thingAt, thingsOf } from '../../../shared/dungeon/authoring/editor/things.ts';
import { editBetween, goesTooFar } from '../../../shared/dungeon/live/difference.ts';
import { valueKey } from '../../../shared/dungeon/live/entries.ts';
import { withStartAt } from '../../../shared/dungeon/live/sheet.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { type Desk, fieldInUse } from '../desk.ts';

export type LiveDungeon = NonNullable<ReplyOf<'live.dungeon'>>;

export interface LiveDesk extends Desk {
  /** Where the first start space lies on the board. It stays there however the map grows. */
  origin: Point;
  /** The dungeon as a new party would find it, on the board's sheet. */
  whole: Scenario;
  /** A change has yet to come back from the host. */
  isBusy: boolean;
}

/** The same thing in the host's lists, if it is still there. A monster that has come into play is not. */
function selectionIn(scenario: Scenario, former: Edit): Selection | null {
  const { selection } = former;
  if (selection?.kind === 'tile') return selection.key in scenario.tiles ? selection : null;
  if (selection?.kind !== 'thing') return selection;
  const wanted = valueKey(thingAt(former.scenario, selection.ref)?.value ?? null);
  const thing = thingsOf(scenario).find(
    ({ list, value }) => list === selection.ref.list && valueKey(value) === wanted,
  );
  return thing ? { kind: 'thing', ref: refTo(thing) } : null;
}

/**
 * The open game as the editor's desk. A change shows at once and is sent as one command. Once none is on its way,
 * the desk takes the host's dungeon, which puts back whatever was refused.
 */
export function useLiveDesk(table: TableControls, first: LiveDungeon, pack: Pack): LiveDesk {
  const { ask, refuse } = useShell();
  const [origin] = useState((): Point => withMargin(first.whole).start[0] ?? [0, 0]);
  const [file, setFile] = useState(first.whole);
  const [whole, setWhole] = useState(() => withStartAt(first.whole, origin));
  const [shown, setShown] = useState<Edit>(() => ({
    scenario: withStartAt(first.standing, origin),
    selection: null,
  }));
  const [isBusy, setBusy] = useState(false);
  const { current: line } = useRef({
    latest: shown.scenario,
    sent: shown.scenario,
    unanswered: 0,
    queue: Promise.resolve(),
  });

  async function refresh(): Promise<void> {
    const dungeon = await ask('live.dungeon', {});
    if (!dungeon || line.unanswered > 0 || line.sent !== line.latest) return;
    const scenario = replaceEqualDeep(line.latest, withStartAt(dungeon.standing, origin));
    line.latest = scenario;
    line.sent = scenario;
    setShown((former) => ({ scenario, selection: selectionIn(scenario, former) }));
    setFile((former) => replaceEqualDeep(former, dungeon.whole));
    setWhole((former) => replaceEqualDeep(former, withStartAt(dungeon.whole, origin)));
    setBusy(false);
  }

  function send(): void {
    const edit = line.sent === line.latest ? null : editBetween(line.sent, line.latest);
    line.sent = line.latest;
    if (!edit) return;
    line.unanswered++;
    setBusy(true);
    line.queue = line.queue.then(async () => {
      await table.interject({ type: 'referee.editMap', edit });
      if (--line.unanswered === 0) await refresh();
    });
  }

  function commit({ scenario, selection }: Edit): void {
    if (goesTooFar(line.latest, scenario)) {
      refuse({ key: 'refuse.edit.fixed' });
      return;
    }
    line.latest = scenario;
    setShown({ scenario, selection });
    // What is typed in a field is one step, made as the field is left.
    if (!fieldInUse()) send();
  }

  const sendTyped = useEffectEvent(send);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('focusout', () => sendTyped(), { signal: listening.signal });
    return () => {
      listening.abort();
      sendTyped();
    };
  }, []);

  const follow = useEffectEvent((_revision: number) => {
    if (line.unanswered === 0) void refresh();
  });
  useEffect(() => follow(table.snapshot.revision), [table.snapshot.revision]);

  return {
    ...shown,
    origin,
    whole,
    file,
    pack,
    isBusy,
    saveState: 'saved',
    losses: [],
    commit,
    change: (changes) => commit({ ...shown, scenario: { ...line.latest, ...changes } }),
    select: (selection) => setShown((former) => ({ ...former, selection })),
    // The table's own undo serves, with its keys.
    undo: null,
    redo: null,
  };
}
