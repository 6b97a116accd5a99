import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Measure, rulerFrom, sightFrom } from '../../../shared/dungeon/view/danger/measure.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { keyOf } from '../../ui/keyboard.ts';
import { useBoardKeys } from '../input/useKeys.ts';
import type { BoardPick } from '../props.ts';
import { type Marks, NO_MARKS } from '../scene/offer-marks.ts';
import { rulerMarks, sightMarks } from './marks.ts';
import { visitorIn } from './outlook.ts';

export const TOOL_KEYS = { sight: 'V', ruler: 'R' } as const;
export type ToolKind = keyof typeof TOOL_KEYS;
export const TOOL_KINDS = Object.keys(TOOL_KEYS) as ToolKind[];

interface Tool {
  kind: ToolKind;
  /** It lasts only while its key is down. */
  isHeld: boolean;
  /** The space that was last picked, or on which the key went down. */
  from: Cell | null;
  /** The ruler's far end, once it is pinned. */
  to: Cell | null;
}

export interface Tools {
  tool: Tool | null;
  setTool(tool: Tool | null): void;
  toggle(kind: ToolKind): void;
  /** While a tool is in hand, a click or a tap measures and plays nothing. */
  onPick: ((pick: BoardPick) => void) | null;
}

/** Which of the two measuring tools is in hand: sight from any space, or the ruler. */
export function useTools(): Tools {
  const [tool, setTool] = useState<Tool | null>(null);
  return {
    tool,
    setTool,
    toggle: (kind) => setTool(tool?.kind === kind ? null : { kind, isHeld: false, from: null, to: null }),
    onPick:
      tool &&
      (({ cell }) => {
        const isSecondEnd = tool.kind === 'ruler' && tool.from !== null && tool.to === null;
        setTool(isSecondEnd ? { ...tool, to: cell } : { ...tool, from: cell, to: null });
      }),
  };
}

export function useToolKeys({ tool, setTool }: Tools, pointed: Cell | undefined): void {
  useBoardKeys(
    (key, { repeat }) => {
      const kind = TOOL_KINDS.find((each) => TOOL_KEYS[each] === key);
      if (!kind || repeat) return undefined;
      return () => setTool({ kind, isHeld: true, from: pointed ?? null, to: null });
    },
    () => setTool(null),
  );
  // A window that loses the focus never hears the key come up.
  const letGo = useEffectEvent((event: Event): void => {
    if (!tool?.isHeld) return;
    if (!(event instanceof KeyboardEvent) || keyOf(event) === TOOL_KEYS[tool.kind]) setTool(null);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keyup', 'blur'])
      window.addEventListener(type, (event) => letGo(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export interface Reading {
  marks: Marks;
  /** The figures in sight, or the ruler's measure. */
  seen?: string[];
  measure?: Measure;
}

/** What the tool shows. Until a space is picked or pointed at, it starts from the figure being played. */
export function useReading(view: DungeonView, tool: Tool | null, pointed: Cell | undefined): Reading | null {
  const visitor = tool ? visitorIn(view) : undefined;
  const kind = tool?.kind;
  const from = (kind === 'sight' ? pointed : undefined) ?? tool?.from ?? visitor?.cells[0];
  const to = kind === 'ruler' ? (tool?.to ?? pointed) : undefined;
  const ruler = useMemo(
    () => (kind === 'ruler' && visitor && from !== undefined ? rulerFrom(view, from, visitor) : null),
    [view, kind, visitor, from],
  );
  return useMemo(() => {
    if (!kind) return null;
    if (!visitor || from === undefined) return { marks: NO_MARKS };
    if (kind === 'ruler') {
      const measure = to === undefined || to === from ? undefined : ruler?.(to);
      return { marks: rulerMarks(from, measure?.line ?? null), measure };
    }
    const cells = sightFrom(view, from, visitor);
    const seen = view.figures.filter(
      (figure) =>
        !figure.hidden && !figure.cells.includes(from) && figure.cells.some((cell) => cells.includes(cell)),
    );
    return { marks: sightMarks(from, cells), seen: seen.map(({ id }) => id) };
  }, [view, kind, visitor, from, to, ruler]);
}
