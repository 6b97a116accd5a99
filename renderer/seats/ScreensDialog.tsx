import { type ReactNode, useEffect } from 'react';
import type { Company } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { screenWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { GuestList } from './GuestList.tsx';
import { HostLink } from './HostLink.tsx';
import { Invitation } from './Invitation.tsx';

/** A television or a network may be plugged in while the dialog is open. */
const REFRESH_MS = 3000;

function AudienceChoice({ open, displays }: NonNullable<Company['audience']>): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  if (open) {
    return (
      <Button data-close-audience icon="unplugged" onClick={() => ask('audience.close', {})}>
        {t(screenWords.close)}
      </Button>
    );
  }
  return (
    <div className="wrap">
      {displays.map(({ id, width, height, showsHost }) => (
        <Button
          key={id}
          data-open-audience="display"
          tone={showsHost ? 'plain' : 'primary'}
          icon="tv"
          onClick={() => ask('audience.open', { display: id })}
        >
          {t(showsHost ? screenWords.ownDisplay : screenWords.display, { size: `${width}×${height}` })}
        </Button>
      ))}
      <Button data-open-audience="window" onClick={() => ask('audience.open', { display: null })}>
        {t(screenWords.windowed)}
      </Button>
    </div>
  );
}

/** The host's say over every other screen. */
export function ScreensDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const company = useLatest('company')?.company;
  useEffect(() => {
    const refresh = (): void => void ask('company.refresh', {});
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [ask]);
  if (!company) return null;
  return (
    <Modal className="screens-dialog" icon="smartphone" title={t(screenWords.title)} onClose={onClose}>
      <div className="stack screens-ways scrolls">
        <section className="stack">
          <h3 className="caption">{t(screenWords.audience)}</h3>
          <p className="muted">{t(company.audience ? screenWords.audienceDetail : screenWords.noAudience)}</p>
          {company.audience && <AudienceChoice {...company.audience} />}
        </section>
        <Invitation company={company} />
        {company.hostLink && <HostLink {...company.hostLink} />}
      </div>
      <GuestList company={company} />
    </Modal>
  );
}
