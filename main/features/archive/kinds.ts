import type { Message } from '../../../shared/core/message.ts';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Affected, ArchiveKind, OnClash } from '../../../shared/routes/archive.ts';
import type { Transcript } from '../../store/transcripts.ts';
import type { Archive } from './archive.ts';

/** What an export holds. */
export interface Contents {
  title: LocalText;
  /** JSON, by the name of its entry. The manifest is one of them. */
  entries: Record<string, object>;
  saveIds: string[];
  /** Beside those that its games name. */
  pictures: string[];
}

/** What a file brings. */
export interface Arrival {
  /** The title of what is there already under one of its ids, if anything is. */
  clash: LocalText | null;
  /** All that is here already, and which side is newer. */
  affected: Affected[];
  cannotReplace: Message | null;
  /** What else keeping the newer would do. */
  caveat?: Message | null;
  /** To be run in a transaction. A copy takes new ids throughout. */
  store(choice: OnClash): { id: string; title: LocalText };
}

/** How one kind of thing is exported and taken in. */
export interface KindHandler {
  contents(id: string): Contents;
  arrival(archive: Archive): Arrival;
}

export type KindHandlers = Record<ArchiveKind, KindHandler>;

/** The hold that something larger, such as a campaign, has on saved games. */
export interface GameClaims {
  isClaimed(saveId: string): boolean;
  refuseReplacing(transcript: Transcript): Message | null;
}

/** What other features add to the export of saved games. */
export interface ArchiveExtension {
  kinds: Omit<KindHandlers, 'game'>;
  claims: GameClaims;
}

/** Whether the file's side takes the place of something that is here. In doubt, the newer is the one here. */
export const takes = (choice: OnClash, affected: Affected | undefined): boolean =>
  choice !== 'newer' || affected?.newer === 'file';
