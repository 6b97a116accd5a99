import { type ReactNode, useState } from 'react';
import { useShell } from '../app/shell.ts';
import { keepHostKey } from '../host/keys.ts';
import { useWords } from '../locales/language.tsx';
import { hostLinkWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from './CopyButton.tsx';

/** Under `serve`: revokes the host's own link. The new one is not shown, since guests scan the code from this screen. */
export function HostLink({ isKept }: { isKept: boolean }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [link, setLink] = useState<string | null>(null);

  async function revoke(): Promise<void> {
    const reply = await ask('company.renewHostLink', {});
    if (!reply) return;
    keepHostKey(new URLSearchParams(new URL(reply.link).hash.slice(1)).get('host') ?? '');
    setLink(reply.link);
  }

  return (
    <section className="stack tight">
      <h3 className="caption">{t(hostLinkWords.title)}</h3>
      <div className="row">
        <small className="grow" role="status">
          {t(link ? hostLinkWords.renewed : isKept ? hostLinkWords.kept : hostLinkWords.passing)}
        </small>
        {link ? (
          <CopyButton text={link} />
        ) : (
          <Button data-revoke-host icon="cycle" onClick={revoke}>
            {t(hostLinkWords.revoke)}
          </Button>
        )}
      </div>
    </section>
  );
}
