import { useState } from 'react';
import { BOX_TILE_TURNS } from '../../../shared/dungeon/authoring/editor/box-tiles.ts';
import { copied, cut } from '../../../shared/dungeon/authoring/editor/clipboard.ts';
import { readLayer } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { removed, turned } from '../../../shared/dungeon/authoring/editor/selection.ts';
import { type Kit, startingKit } from '../../../shared/dungeon/authoring/editor/tool.ts';
import type { ToolName } from '../../../shared/dungeon/authoring/editor/tools.ts';
import type { Desk } from '../desk.ts';

export const COMMANDS = ['copy', 'cut', 'paste', 'turn', 'remove'] as const;
export type Command = (typeof COMMANDS)[number] | 'selectAll' | 'backOut';

/** The tool in the author's hand, and what they can do to the selection. A command that cannot be given is null. */
export interface Hand {
  tool: ToolName;
  kit: Kit;
  take(tool: ToolName): void;
  adjust(changes: Partial<Kit>): void;
  commands: Record<Command, (() => void) | null>;
}

/** These put down something that can be turned first. */
export const TURNING_TOOLS: readonly ToolName[] = [
  'stamp',
  'boxTile',
  'paste',
  'corridor',
  'passage',
  'monster',
  'boss',
  'boulder',
  'ramp',
  'trap',
];

/** It outlives a draft, so that a room can be copied from one to another. */
let clipboard: Kit['clip'] = null;

export function useHand(desk: Desk): Hand {
  const { scenario, selection, pack, commit, select } = desk;
  const firstTool = scenario.outdoor ? 'zone' : 'room';
  const [tool, setTool] = useState<ToolName>(scenario.floor.length === 0 ? firstTool : 'select');
  const [kit, setKit] = useState<Kit>(() => ({ ...startingKit(scenario, pack), clip: clipboard }));
  const adjust = (changes: Partial<Kit>): void => setKit((before) => ({ ...before, ...changes }));
  const onSelection = (action: () => void): (() => void) | null => (selection ? action : null);
  const remove = (): void => commit(removed(desk, pack));

  function take(next: ToolName): void {
    setTool(next);
    adjust({ turns: 0 });
  }

  function copy(): Kit['clip'] {
    const clip = copied(desk, pack);
    clipboard = clip ?? clipboard;
    adjust({ clip: clipboard });
    return clip;
  }

  return {
    tool,
    kit,
    take,
    adjust,
    commands: {
      copy: onSelection(copy),
      cut: onSelection(() => {
        const clip = copy();
        if (clip) commit(cut(desk, clip, pack));
      }),
      paste: kit.clip && (() => take('paste')),
      remove: onSelection(remove),
      turn: TURNING_TOOLS.includes(tool)
        ? () => adjust({ turns: (kit.turns + 1) % (tool === 'boxTile' ? BOX_TILE_TURNS : 4) })
        : onSelection(() => commit(turned(desk, pack))),
      selectAll: () => select({ kind: 'area', cells: [...readLayer(scenario.floor).keys()] }),
      backOut: () => (tool === 'select' ? select(null) : take('select')),
    },
  };
}
