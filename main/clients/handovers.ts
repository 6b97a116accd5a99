import type { Role } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { inEveryLanguage, type Language, type LocalText, textIn } from '../../shared/core/text.ts';
import { hostMessage } from '../rpc/refusal.ts';
import type { Guest } from './guests.ts';

/** What to tell people when the host seats a guest. */
export interface Handovers {
  toGuests: Map<string, Message>;
  toHost: Message | null;
}

function inWords(names: (language: Language) => string[]): LocalText {
  return inEveryLanguage((language) => new Intl.ListFormat(language).format(names(language)));
}

/** `seated` are the guests who had a seat at this game before `taker` was given these roles. */
export function handovers(known: Role[], seated: readonly Guest[], taker: Guest, roles: string[]): Handovers {
  const named = (ids: string[]): LocalText =>
    inWords((language) =>
      known.filter(({ id }) => ids.includes(id)).map(({ name }) => textIn(name, language)),
    );
  const takenFrom = (guest: Guest): string[] => guest.roles.filter((role) => roles.includes(role));
  const losers = seated.filter((guest) => guest !== taker && takenFrom(guest).length > 0);
  const to = taker.name;
  const toGuests = new Map(
    losers.map((guest) => [guest.id, hostMessage('host.partTaken', { parts: named(takenFrom(guest)), to })]),
  );
  if (losers.length > 0) {
    const from = inWords(() => losers.map(({ name }) => name));
    const toHost = hostMessage('host.partPassed', { parts: named(losers.flatMap(takenFrom)), from, to });
    return { toGuests: toGuests.set(taker.id, toHost), toHost };
  }
  if (seated.includes(taker)) {
    const lost = taker.roles.filter((role) => !roles.includes(role));
    const gained = roles.filter((role) => !taker.roles.includes(role));
    if (gained.length > 0) toGuests.set(taker.id, hostMessage('host.partsGiven', { parts: named(roles) }));
    else if (lost.length > 0)
      toGuests.set(taker.id, hostMessage('host.partTakenBack', { parts: named(lost) }));
  }
  return { toGuests, toHost: null };
}
