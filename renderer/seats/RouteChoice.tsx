import { type FormEvent, type ReactNode, useState } from 'react';
import type { Company, FrontSettings } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { inviteWords, routeWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Segments.tsx';

const ROUTES = ['local', 'private', 'proxy'] as const;
const LOOPBACK = '127.0.0.1';

function StartButton({ disabled = false }: { disabled?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <Button data-invite type="submit" tone="primary" icon="wifi-router" disabled={disabled}>
      {t(inviteWords.start)}
    </Button>
  );
}

function useInvite(address: string, front: FrontSettings | null): (event: FormEvent) => void {
  const { ask } = useShell();
  return (event) => {
    event.preventDefault();
    void ask('company.invite', { address, front });
  };
}

function AddressForm({ addresses }: Pick<Company, 'addresses'>): ReactNode {
  const { t } = useWords();
  const [picked, pick] = useState<string | null>(null);
  const values = addresses.map((each) => each.address);
  const address = values.find((each) => each === picked) ?? values[0] ?? '';
  const networkOf = (value: string): string =>
    addresses.find((each) => each.address === value)?.network ?? t(inviteWords.thisComputer);
  return (
    <form className="stack" onSubmit={useInvite(address, null)}>
      <Segments<string>
        className="listed"
        label={t(inviteWords.address)}
        values={values}
        value={address}
        show={(value) => (
          <>
            {networkOf(value)} <small>{value}</small>
          </>
        )}
        onChange={pick}
      />
      <StartButton />
    </form>
  );
}

function ProxyForm({ addresses, proxy }: Pick<Company, 'addresses' | 'proxy'>): ReactNode {
  const { t } = useWords();
  const [front, setFront] = useState(proxy.front ?? { url: '', proxies: LOOPBACK });
  const [address, setAddress] = useState(proxy.address ?? LOOPBACK);
  const listenable = new Set([proxy.address ?? LOOPBACK, ...addresses.map((each) => each.address)]);
  const field = (name: keyof FrontSettings) => ({
    name,
    value: front[name],
    maxLength: 300,
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) => setFront({ ...front, [name]: target.value }),
  });
  return (
    <form className="proxy-form" onSubmit={useInvite(address, front)}>
      <label className="stack tight">
        <small>{t(routeWords.publicUrl)}</small>
        <input {...field('url')} inputMode="url" placeholder="https://table.example/path" />
      </label>
      <label className="stack tight">
        <small>{t(routeWords.target)}</small>
        <select value={address} onChange={({ target }) => setAddress(target.value)}>
          {[...listenable].map((each) => (
            <option key={each} value={each}>
              {each}:{proxy.port}
            </option>
          ))}
        </select>
      </label>
      <label className="stack tight" title={t(routeWords.proxiesDetail)}>
        <small>{t(routeWords.proxies)}</small>
        <input {...field('proxies')} />
      </label>
      <StartButton disabled={!front.url.trim()} />
    </form>
  );
}

/** How guests are to reach the table: on its own network, on a private one, or through a proxy. */
export function RouteChoice({ addresses, proxy }: Pick<Company, 'addresses' | 'proxy'>): ReactNode {
  const { t } = useWords();
  const [route, setRoute] = useState<(typeof ROUTES)[number]>(proxy.isGiven ? 'proxy' : 'local');
  const recognised = addresses.filter(({ isPrivateNetwork }) => isPrivateNetwork);
  const others = addresses.filter(({ isPrivateNetwork }) => !isPrivateNetwork);
  // A tunnel may have any name, so the rest are offered where none is recognised.
  const tunnels = recognised.length > 0 ? recognised : others.filter(({ network }) => network !== null);
  return (
    <>
      <Segments<(typeof ROUTES)[number]>
        className="routes"
        label={t(routeWords.label)}
        values={ROUTES}
        value={route}
        show={(each) => t(routeWords[each])}
        onChange={setRoute}
      />
      {route === 'local' && (
        <>
          <p className="muted">{t(inviteWords.detail)}</p>
          <AddressForm addresses={others} />
          <small>{t(inviteWords.trust)}</small>
        </>
      )}
      {route === 'private' && (
        <>
          <p className="muted">{t(routeWords.privateDetail)}</p>
          {recognised.length === 0 && <p data-no-private-network>{t(routeWords.noPrivate)}</p>}
          {tunnels.length > 0 && <AddressForm addresses={tunnels} />}
        </>
      )}
      {route === 'proxy' && (
        <>
          <p className="muted">{t(routeWords.proxyDetail)}</p>
          <ProxyForm addresses={addresses} proxy={proxy} />
        </>
      )}
    </>
  );
}
