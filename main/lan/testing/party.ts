import { dungeonGame } from '../../../shared/dungeon/game.ts';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Company } from '../../../shared/routes/seats.ts';
import { WISHES } from '../../../shared/wire.ts';
import type { TestHost } from '../../testing/test-host.ts';
import { LOOPBACK } from '../addresses.ts';
import { Browser } from './browser.ts';

export function companyOf({ notices }: TestHost): Company {
  const notice = notices.findLast((each) => each.kind === 'company');
  if (!notice) throw new Error('The host has not been told of its company.');
  return notice.company;
}

/** Turns joining on, on loopback, and gives the link. */
export async function invite(host: TestHost): Promise<string> {
  await host.ask('company.invite', { address: LOOPBACK });
  return companyOf(host).invitation?.link ?? '';
}

export const guestId = (host: TestHost, name: string): string =>
  companyOf(host).guests.find((guest) => guest.name === name)?.id ?? '';

/** With this at the end of its link, a browser asks for all that the page does. */
export const AS_THE_PAGE = `&wants=${WISHES.join()}`;

/** A browser that has asked for these roles, and has been accepted. */
export async function seatGuest(
  host: TestHost,
  name: string,
  roles: string[],
  wishes = '',
): Promise<Browser> {
  const link = companyOf(host).invitation?.link ?? (await invite(host));
  const browser = await Browser.open(link + wishes);
  browser.token = (await browser.ask('guest.ask', { name, roles })).token;
  await host.ask('company.seat', { id: guestId(host, name), roles });
  await browser.catchUp();
  return browser;
}

export const viewAt = ({ table }: Browser): DungeonView => table?.view as DungeonView;

function hasMove(browser: Browser): boolean {
  const { mayAct, phase, question, turn, offers } = viewAt(browser);
  const mayStart =
    phase === 'overlord' || offers.some(({ command, refusal }) => command.type === 'activate' && !refusal);
  return mayAct && (question !== null || turn !== null || mayStart);
}

/** The guest whom the game waits for, and what a bot would play from the view that it was sent. */
export function nextMove(guests: readonly Browser[], seed: number): { guest: Browser; command: Command } {
  const guest = guests.find(hasMove);
  if (!guest) throw new Error('No guest has a move.');
  const view = viewAt(guest);
  const heroes = view.seat.startsWith('hero:') ? view.seat.slice('hero:'.length).split('+') : [];
  const asBot: DungeonView = { ...view, strength: 'normal', bots: { ...view.bots, heroes } };
  return { guest, command: dungeonGame.botCommand(asBot, seed) };
}
