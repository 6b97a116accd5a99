const MOST_UNDOS = 200;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  /** What made the present state, if further changes from the same source should be undone with it. */
  source: unknown;
}

export const historyOf = <State>(present: State): History<State> => ({
  past: [],
  present,
  future: [],
  source: null,
});

/** Changes in a row from one source, such as the letters typed in a field, are one step. */
export function recorded<State>(
  history: History<State>,
  present: State,
  source: unknown = null,
): History<State> {
  const continues = source !== null && source === history.source;
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  return { past, present, future: [], source };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const before = past.at(-1);
  return before === undefined
    ? history
    : { past: past.slice(0, -1), present: before, future: [present, ...future], source: null };
}

export function redone<State>(history: History<State>): History<State> {
  const [after, ...future] = history.future;
  return after === undefined
    ? history
    : { past: [...history.past, history.present], present: after, future, source: null };
}
