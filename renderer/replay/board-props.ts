import type { Message } from '../../shared/core/message.ts';

/** What a game's own board is given in a replay. */
export interface ReplayBoardProps {
  view: unknown;
  /** What led to this view. Empty after a jump, which is not played out. */
  events: readonly Message[];
  /** Given at the last step only. */
  trails: unknown;
  /** True while the events are being played out. */
  onBusy(isBusy: boolean): void;
  loadPicture(id: string): Promise<Uint8Array | null>;
}
