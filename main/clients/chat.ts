import { z } from 'zod';
import type { RequestOf } from '../../shared/protocol.ts';
import { CHANNELS, type ChatLine, chatLineSchema } from '../../shared/routes/presence.ts';
import { refuse } from '../rpc/refusal.ts';
import type { Preferences } from '../store/preferences.ts';
import type { Listener, People, Person } from './people.ts';
import type { Venues } from './venue.ts';

const CHAT = 'chat.v1';
/** For each channel, so that one does not push the other's lines out. */
export const KEPT_LINES = 100;

/** `readers` are those who were in the party when it was said, or null for everyone. */
const storedLineSchema = chatLineSchema
  .omit({ isYours: true })
  .extend({ from: z.string(), readers: z.array(z.string()).nullable() });
type StoredLine = z.infer<typeof storedLineSchema>;

/** `room` is the campaign or the single game at which the lines were said. */
const storedSchema = z.strictObject({ room: z.string(), lines: z.array(storedLineSchema) });

function linesFor({ id, isInParty }: Person, lines: readonly StoredLine[]): ChatLine[] {
  return lines
    .filter(({ readers }) => readers === null || (isInParty && readers.includes(id)))
    .map(({ from, readers: _readers, ...line }) => ({ ...line, isYours: from === id }));
}

/** What the players write to one another. It outlasts a restart, for those who take their turns on different days. */
export class Chat {
  private stored: z.infer<typeof storedSchema> | null;
  /** On what terms each screen was last sent the lines. One that is not here has none. */
  private readonly terms = new WeakMap<Listener, string>();

  constructor(
    private readonly people: People,
    private readonly venues: Venues,
    private readonly preferences: Preferences,
  ) {
    this.stored = preferences.get(CHAT, storedSchema);
  }

  say(fromId: string | null, { channel, text }: RequestOf<'chat.say'>): void {
    const people = this.people.all;
    const { id, name, colour, isInParty } =
      people.find(({ id }) => id === fromId) ?? refuse('host.notSeated');
    if (channel === 'heroes' && !isInParty) refuse('host.noSuchChannel');
    const readers =
      channel === 'all' ? null : people.flatMap((person) => (person.isInParty ? person.id : []));
    const line = { at: Date.now(), channel, text, name, colour, from: id, readers };

    const lines = [...this.lines, line];
    const kept = CHANNELS.flatMap((each) => lines.filter((said) => said.channel === each).slice(-KEPT_LINES));
    const stored = { room: this.room, lines: lines.filter((said) => kept.includes(said)) };
    this.preferences.set(CHAT, stored);
    this.stored = stored;
    for (const listener of this.people.listeners) {
      const person = people.find((each) => each.id === listener.id());
      const told = person ? linesFor(person, [line]) : [];
      if (!person || told.length === 0) continue;
      listener.send({ kind: 'chat', lines: told, isWhole: false });
      this.terms.set(listener, this.termsOf(person));
    }
  }

  /** Sends all that they may read to whoever has arrived or changed sides, and nothing to the rest. */
  update(): void {
    if (!this.stored) return;
    const people = this.people.all;
    for (const listener of this.people.listeners) {
      const person = people.find(({ id }) => id === listener.id());
      const lines = person ? linesFor(person, this.lines) : [];
      const terms = person && lines.length > 0 ? this.termsOf(person) : '';
      if (terms === (this.terms.get(listener) ?? '')) continue;
      this.terms.set(listener, terms);
      listener.send({ kind: 'chat', lines, isWhole: true });
    }
  }

  /** Its page has been loaded afresh. */
  forget(listener: Listener): void {
    this.terms.delete(listener);
  }

  private termsOf({ id, isInParty }: Person): string {
    return [this.room, id, isInParty].join();
  }

  private get room(): string {
    const venue = this.venues.current;
    return venue?.campaignId ?? venue?.id ?? '';
  }

  private get lines(): StoredLine[] {
    return this.stored?.room === this.room ? this.stored.lines : [];
  }
}
