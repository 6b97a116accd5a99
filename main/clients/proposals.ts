import type { Company, Matter } from '../../shared/routes/seats.ts';
import { refuse } from '../rpc/refusal.ts';
import { PROGRAM, type TableChange } from '../session/table.ts';
import type { People } from './people.ts';
import type { Venues } from './venue.ts';

const IN_TOWN: readonly Matter[] = ['setOut', 'succeed'];

interface Proposal {
  guestId: string;
  matter: Matter;
  venueId: string;
}

/** What guests have put to the host. It only carries the question: the host's own screen does the deed. */
export class Proposals {
  private waiting: Proposal[] = [];

  constructor(
    private readonly people: People,
    private readonly venues: Venues,
  ) {}

  list(): Company['proposals'] {
    if (this.waiting.length === 0) return [];
    const people = this.people.all;
    const here = this.waiting.filter(({ venueId }) => venueId === this.venues.current?.id);
    return [...new Set(here.map(({ matter }) => matter))].flatMap((matter) => {
      const ids = here.flatMap((each) => (each.matter === matter ? each.guestId : []));
      const names = people.flatMap(({ id, name }) => (name && ids.includes(id) ? name : []));
      return names.length > 0 ? { matter, names } : [];
    });
  }

  put(guestId: string | null, matter: Matter): void {
    const person = this.people.all.find(({ id }) => id === guestId) ?? refuse('host.notSeated');
    const venueId = this.venues.current?.id ?? '';
    const hasSay = matter === 'undo' ? person.roles.length > 0 : person.isInParty;
    if (!hasSay || IN_TOWN.includes(matter) !== (this.venues.town !== null)) refuse('host.notAllowed');
    const others = this.waiting.filter(
      (each) => each.venueId === venueId && (each.guestId !== person.id || each.matter !== matter),
    );
    this.waiting = [...others, { guestId: person.id, matter, venueId }];
  }

  /** Gives the ids of those who asked. */
  settle(matter: Matter): string[] {
    const settled = this.waiting.filter((each) => each.matter === matter);
    this.waiting = this.waiting.filter((each) => !settled.includes(each));
    return settled.map(({ guestId }) => guestId);
  }

  /** Once a person has played on, an undo would take back something else. */
  onChange({ author }: TableChange): void {
    if (author !== PROGRAM) this.settle('undo');
  }
}
