import { createContext, useContext, useEffect, useMemo, useState } from 'react';
import { unfinishedScenarioSchema } from '../../shared/dungeon/authoring/editor/draft.ts';
import { followed } from '../../shared/dungeon/authoring/editor/following.ts';
import {
  type History,
  historyOf,
  recorded,
  redone,
  undone,
} from '../../shared/dungeon/authoring/editor/history.ts';
import { type Loss, lossesOf } from '../../shared/dungeon/authoring/editor/losses.ts';
import { MarginTrimmer } from '../../shared/dungeon/authoring/editor/margin-trimmer.ts';
import { withMargin } from '../../shared/dungeon/authoring/editor/motion.ts';
import { withIds } from '../../shared/dungeon/authoring/editor/names.ts';
import type { Edit, Selection } from '../../shared/dungeon/authoring/editor/selection.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import { withOwnContent } from '../../shared/dungeon/model/scenario/own-content.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { SaveState } from './outbox.ts';
import { useAutosave } from './useAutosave.ts';

/** The open scenario, and all that can be done to it. */
export interface Desk extends Edit {
  /** As it is saved and published: without the margin that it has on the board. */
  file: Scenario;
  /** With the draft's own monsters and items. */
  pack: Pack;
  saveState: SaveState;
  /** What the last edit took away. */
  losses: Loss[];
  commit(edit: Edit): void;
  change(changes: Partial<Scenario>): void;
  select(selection: Selection | null): void;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

/** The history of the draft last worked on, which a game played from it does not end. */
let kept: { file: Scenario; history: History<Edit> } | null = null;

function resumed(saved: Scenario): History<Edit> {
  return kept && canonical(kept.file) === canonical(saved)
    ? kept.history
    : historyOf({ scenario: withMargin(withIds(saved)), selection: null });
}

/** The host gives keys back in the schema's order. */
function canonical(scenario: Scenario): string {
  return JSON.stringify(unfinishedScenarioSchema.safeParse(scenario).data);
}

/** The field being typed in, if any, so that its letters are undone together. */
export function fieldInUse(): Element | null {
  return document.activeElement?.closest('input, textarea') ?? null;
}

export function useDesk(saved: Scenario, basePack: Pack): Desk {
  const [history, setHistory] = useState(() => resumed(saved));
  const { scenario, selection } = history.present;
  const [trimmer] = useState(() => new MarginTrimmer());
  const file = trimmer.fileOf(scenario);
  const { content } = scenario;
  const pack = useMemo(() => withOwnContent(basePack, { content }), [basePack, content]);
  const saveState = useAutosave(useMemo(() => ({ scenario: file }), [file]));
  useEffect(() => {
    kept = { file, history };
  }, [file, history]);
  const [opened] = useState(scenario);
  const earlier =
    history.future.length === 0 && scenario !== opened ? history.past.at(-1)?.scenario : undefined;
  const losses = useMemo(() => (earlier ? lossesOf(earlier, scenario) : []), [earlier, scenario]);

  function update(editOf: (present: Edit) => Edit): void {
    const source = fieldInUse();
    setHistory((before) => {
      const { scenario: next, selection: selected } = editOf(before.present);
      const { present, past } = before;
      if (next === present.scenario) return { ...before, present: { scenario: next, selection: selected } };
      const origin = source !== null && source === before.source ? past.at(-1) : present;
      const whole = followed(present.scenario, next, origin?.scenario);
      return recorded(before, { scenario: whole, selection: selected }, source);
    });
  }

  return {
    scenario,
    selection,
    file,
    pack,
    saveState,
    losses,
    commit: (edit) => update(() => edit),
    change: (changes) => update((present) => ({ ...present, scenario: { ...present.scenario, ...changes } })),
    select: (selected) => update((present) => ({ ...present, selection: selected })),
    undo: history.past.length > 0 ? () => setHistory(undone) : null,
    redo: history.future.length > 0 ? () => setHistory(redone) : null,
  };
}

export const DeskContext = createContext<Desk | null>(null);

export function useOpenDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('A part of the editor was drawn with no draft open.');
  return desk;
}
