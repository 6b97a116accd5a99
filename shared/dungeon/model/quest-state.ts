import type { LocalText } from '../../core/text.ts';
import type { Cell } from '../../grid/cell.ts';

/** One of the scenario's objects, from when it is first seen. */
export interface FoundObject {
  id: string;
  /** Where it lies, or where it was last seen. A carried one follows its carrier. */
  cell: Cell;
  carrierId: string | null;
  fate: 'whole' | 'broken' | 'gone';
  uses: number;
}

/** A trigger that the overlord fires by hand, from when its conditions first hold. */
export interface OverlordButton {
  trigger: number;
  name: LocalText;
  cost: number;
  /** Its conditions hold, and it is not spent for good. */
  shown: boolean;
  /** The round in which it was last pressed. */
  pressedIn: number | null;
}

/** What a trial game keeps of one trigger. */
export interface TriggerTrace {
  fired: number;
  lastRound: number;
  /** The last time that its moment came and it did not fire. With no `condition`, it was spent. */
  miss: { round: number; condition: number | null } | null;
}

/** Each part is absent until a scenario needs it. A view reads these, and never the triggers, which are secret. */
export interface QuestState {
  /** In the order found, so that a place in the list hints at nothing. So are the buttons. */
  objects?: readonly Readonly<FoundObject>[];
  /** Those that a trigger took away before they were seen. */
  objectsGone?: readonly string[];
  buttons?: readonly Readonly<OverlordButton>[];
  reminders?: readonly Readonly<{ text: LocalText; secret: boolean }>[];
  flags?: readonly string[];
  /** The `conditionsMet` triggers whose conditions held when they were last read. */
  triggersMet?: readonly number[];
  /** What triggers have done since a player last acted, which is bounded. */
  triggerWork?: number;
  /** Only in a trial game. In the order of the scenario's triggers. */
  trace?: readonly Readonly<TriggerTrace>[];
}
