import { type ReactNode, useState } from 'react';
import type { Company } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { inviteWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Segments.tsx';
import { QrCode } from './QrCode.tsx';

function AddressChoice({ addresses }: Pick<Company, 'addresses'>): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [picked, pick] = useState<string | null>(null);
  const values = addresses.map((each) => each.address);
  const address = values.find((each) => each === picked) ?? values[0] ?? '';
  const networkOf = (value: string): string =>
    addresses.find((each) => each.address === value)?.network ?? t(inviteWords.thisComputer);
  return (
    <>
      <p className="muted">{t(inviteWords.detail)}</p>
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
      <Button
        data-invite
        tone="primary"
        icon="wifi-router"
        onClick={() => ask('company.invite', { address })}
      >
        {t(inviteWords.start)}
      </Button>
    </>
  );
}

function OpenInvitation({ link, address }: NonNullable<Company['invitation']>): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  return (
    <div className="invitation">
      <QrCode text={link} label={t(inviteWords.code)} />
      <div className="stack grow">
        <p>{t(inviteWords.scan)}</p>
        <code data-link>{link}</code>
        <div className="wrap">
          <Button
            data-renew
            icon="cycle"
            title={t(inviteWords.renewDetail)}
            onClick={() => ask('company.invite', { address })}
          >
            {t(inviteWords.renew)}
          </Button>
          <Button data-stop-inviting icon="unplugged" onClick={() => ask('company.close', {})}>
            {t(inviteWords.stop)}
          </Button>
        </div>
      </div>
    </div>
  );
}

export function Invitation({ company: { invitation, addresses } }: { company: Company }): ReactNode {
  const { t } = useWords();
  return (
    <section className="stack">
      <h3 className="caption">{t(inviteWords.title)}</h3>
      {invitation ? <OpenInvitation {...invitation} /> : <AddressChoice addresses={addresses} />}
      <small>{t(inviteWords.trust)}</small>
    </section>
  );
}
