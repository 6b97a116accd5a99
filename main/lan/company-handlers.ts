import { isDeepStrictEqual } from 'node:util';
import type { Company } from '../../shared/routes/seats.ts';
import type { Gathering } from '../clients/gathering.ts';
import type { GuestConnections } from '../clients/guest-connections.ts';
import type { Screens } from '../clients/screens.ts';
import type { Send } from '../clients/viewer.ts';
import { hostMessage, refuse } from '../rpc/refusal.ts';
import type { Handlers } from '../rpc/router.ts';
import { HOST } from '../session/table.ts';
import type { Network } from './network.ts';

/** The shell's second window. */
export interface SecondWindow {
  describe(): NonNullable<Company['audience']>;
  open(display: number | null): void;
  close(): void;
}

interface Parts {
  screens: Screens;
  gathering: Gathering;
  connections: GuestConnections;
  network: Network;
  secondWindow: SecondWindow | undefined;
  notify: Send;
  keepAwake: ((wanted: boolean) => void) | undefined;
}

type CompanyRoute = Extract<
  keyof Handlers,
  `company.${string}` | `audience.${string}` | 'party.answer' | 'chat.say'
>;

/** The host's say over the other screens. Its window is told whenever anything about them changes. */
export function companyHandlers(parts: Parts): Pick<Handlers, CompanyRoute> {
  const { screens, gathering, connections, network, secondWindow } = parts;
  let told: Company | null = null;

  function tell(): Record<string, never> {
    const company: Company = {
      invitation: network.invitation,
      addresses: network.addresses,
      proxy: network.proxy,
      hostLink: network.doorway && { isKept: network.doorway.isLinkKept },
      roles: connections.roles(),
      guests: connections.list(),
      proposals: gathering.proposals.list(),
      audience: secondWindow?.describe() ?? null,
    };
    if (isDeepStrictEqual(company, told)) return {};
    told = company;
    parts.keepAwake?.(company.invitation !== null || company.audience?.open === true);
    parts.notify({ kind: 'company', company });
    return {};
  }
  screens.listen(() => tell());

  return {
    'company.refresh': () => {
      network.findAddresses();
      told = null;
      return tell();
    },
    'company.invite': ({ address, front }) => network.invite(address, front).then(tell),
    'company.renewHostLink': () => ({ link: (network.doorway ?? refuse('host.notAllowed')).renewLink() }),
    'company.close': () => {
      network.stopInviting();
      return tell();
    },
    'company.seat': ({ id, roles }) => {
      const refusal = connections.seat(id, roles);
      if (refusal) parts.notify({ kind: 'trouble', refusal });
      return {};
    },
    'company.remove': ({ id }) => {
      connections.revoke(id);
      return {};
    },
    'company.town': ({ id }) => {
      gathering.venues.openTown(id);
      gathering.refreshTown();
      return {};
    },
    'party.answer': ({ matter, agreed }) => {
      const answer = hostMessage(agreed ? 'host.proposalAgreed' : 'host.proposalDeclined');
      connections.tell(gathering.proposals.settle(matter), answer);
      return {};
    },
    'chat.say': (request) => {
      gathering.chat.say(HOST, request);
      return {};
    },
    'audience.open': ({ display }) => {
      (secondWindow ?? refuse('host.notAllowed')).open(display);
      return tell();
    },
    'audience.close': () => {
      secondWindow?.close();
      return tell();
    },
  };
}
