import type { Company } from '../../shared/routes/seats.ts';
import { inUrl, isWildcard, LOOPBACK, localName } from './addresses.ts';
import { type Front, settingsOf } from './front.ts';

/** Joining is on: at this address of the computer, for whoever has this key. */
export interface Invitation {
  address: string;
  key: string;
  front: Front | null;
}

export function describeInvitation(
  { address, key, front }: Invitation,
  port: number,
  addresses: Company['addresses'],
): NonNullable<Company['invitation']> {
  const direct = `http://${inUrl(isWildcard(address) ? LOOPBACK : address)}:${port}`;
  const found = addresses.find((own) => own.address === address);
  const isPrivate = found?.isPrivateNetwork ?? false;
  const isNearby = !front && !isPrivate && Boolean(found?.network);
  return {
    address,
    link: `${front?.url.href ?? `${direct}/`}#join=${key}`,
    namedLink: isNearby ? `http://${localName()}:${port}/#join=${key}` : null,
    route: front ? 'proxy' : isPrivate ? 'private' : 'local',
    front: front && settingsOf(front),
    direct,
  };
}
