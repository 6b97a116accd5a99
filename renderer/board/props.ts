import type { ReactNode } from 'react';
import type { Message } from '../../shared/core/message.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import type { Cue, DungeonEvent } from '../../shared/dungeon/model/events.ts';
import type { DungeonView, Offer } from '../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../shared/grid/cell.ts';
import type { PictureLoader } from './art/photos.ts';
import type { Camera } from './camera/camera.ts';
import type { ShownTrail } from './scene/trails.ts';
import type { BoardShortcuts } from './shortcuts.ts';

/** What lies under a click, for the referee's tools. */
export interface BoardPick {
  cell: Cell;
  figureId: string | null;
  doorId: number | null;
}

/** A space that a player points out to the others. */
export interface Ping {
  id: number | string;
  cell: Cell;
  colour?: string;
  name?: string;
}

export interface BoardProps {
  view: DungeonView;
  /** What led to this view. Each new array is played out once; an empty one snaps to the view. */
  events: readonly DungeonEvent[];
  /** The panels round the board still show the step before. */
  isAhead?: boolean;
  /** For a screen seen from across the room: the camera keeps close, and centres on whatever happens. */
  isCloseUp?: boolean;
  /** Where the heroes have walked, for a replay. */
  trails?: readonly ShownTrail[];
  /** An offer that a panel is pointing at: the board paints its area, cells and line. */
  highlight: Offer | null;
  /** A figure that a panel is pointing at. */
  highlightFigureId: string | null;
  /** Set while a story is read: the room that it tells of, or no cell if it tells of none. */
  storyCells?: readonly Cell[] | null;
  /** While set, clicks go here and the board makes no offers. */
  onPick: ((pick: BoardPick) => void) | null;
  shortcuts?: BoardShortcuts;
  onCommand(command: Command): void;
  /** The player clicked something that cannot be done. */
  onRefusal(refusal: Message): void;
  /** The player asked for a figure's card: a right click, or a click where nothing is offered. */
  onInspect(figureId: string): void;
  /** True while events are being played out, so that stories and results can wait for them. */
  onBusy(busy: boolean): void;
  /** A cue's moment has come. Without motion, all of a step's come at once. */
  onCue?(cue: Cue): void;
  /** A long press, or a click with Alt. */
  onPing?(cell: Cell): void;
  /** Each new id is shown once, and brought into view. */
  pings?: readonly Ping[];
  /** The player has moved to another place, or off the board. `offer` is what a click there would take. */
  onPoint?(cell: Cell | null, offer: Offer | null): void;
  /** Drawn over the map, under its cards. */
  overlay?(camera: Camera): ReactNode;
  /** Fetches the pictures that tiles and figures name. */
  loadPicture?: PictureLoader;
}
