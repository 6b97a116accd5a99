import { type ReactNode, useState } from 'react';
import type { Company } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { inviteWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { QrCode } from './QrCode.tsx';
import { RouteChoice } from './RouteChoice.tsx';

type Open = NonNullable<Company['invitation']>;

function Safety({ route, link, direct }: Open): ReactNode {
  const { t } = useWords();
  const isEncrypted = link.startsWith('https:');
  if (route === 'private') return <small>{t(inviteWords.privateTrust)}</small>;
  return (
    <small>
      {route === 'proxy' && <span data-proxy-target>{t(inviteWords.pointProxy, { target: direct })} </span>}
      {t(isEncrypted ? inviteWords.proxyTrust : inviteWords.trust)}
    </small>
  );
}

function OpenInvitation(invitation: Open): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { address, front, namedLink } = invitation;
  const [isNamed, setNamed] = useState(false);
  const link = (isNamed && namedLink) || invitation.link;
  return (
    <>
      <div className="invitation">
        <QrCode text={link} label={t(inviteWords.code)} />
        <div className="stack grow">
          <p>{t(inviteWords.scan)}</p>
          <code data-link>{link}</code>
          <div className="wrap">
            <CopyButton key={link} text={link} />
            <Button
              data-renew
              icon="cycle"
              title={t(inviteWords.renewDetail)}
              onClick={() => ask('company.invite', { address, front })}
            >
              {t(inviteWords.renew)}
            </Button>
            <Button data-stop-inviting icon="unplugged" onClick={() => ask('company.close', {})}>
              {t(inviteWords.stop)}
            </Button>
          </div>
          {namedLink && (
            <button type="button" data-named-link className="rule-link" onClick={() => setNamed(!isNamed)}>
              {t(isNamed ? inviteWords.byAddress : inviteWords.byName)}
            </button>
          )}
        </div>
      </div>
      <Safety {...invitation} />
    </>
  );
}

export function Invitation({ company }: { company: Company }): ReactNode {
  const { t } = useWords();
  return (
    <section className="stack">
      <h3 className="caption">{t(inviteWords.title)}</h3>
      {company.invitation ? <OpenInvitation {...company.invitation} /> : <RouteChoice {...company} />}
    </section>
  );
}
