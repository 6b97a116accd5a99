import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import type { Language } from '../../shared/core/text.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import { PROTOCOL_VERSION } from '../../shared/protocol-version.ts';
import { host } from '../host/host.ts';
import { announce } from '../host/notices.ts';
import { useLatest, useNotice } from '../host/useNotice.ts';
import { LanguageContext } from '../locales/language.tsx';
import { LinkNotice } from '../seats/LinkNotice.tsx';
import { ownLanguage } from '../seats/own-language.ts';
import { ownSettings } from '../seats/own-settings.ts';
import { ErrorBoundary, ErrorScreen } from './ErrorScreen.tsx';
import { Screens } from './Screens.tsx';

/** Null if the link was lost on the way. */
async function greetHost(): Promise<ReplyOf<'app.start'> | null> {
  const reply = await host.request('app.start', {});
  if (!reply.ok && reply.refusal.key === 'host.offline') return null;
  if (!reply.ok) throw new Error(reply.refusal.key);
  const { protocol } = reply.value;
  if (protocol !== PROTOCOL_VERSION) throw new Error(`protocol ${protocol} ≠ ${PROTOCOL_VERSION}`);
  announce({ kind: 'table', table: reply.value.table });
  return reply.value;
}

export function App(): ReactNode {
  const [start, setStart] = useState<ReplyOf<'app.start'> | null>(null);
  const [language, setLanguage] = useState<Language>(ownLanguage);
  const [failure, setFailure] = useState<unknown>(null);
  const link = useLatest('link')?.state ?? 'up';

  // A browser greets the host again each time that its link comes back.
  useEffect(() => {
    if (link !== 'up') return;
    greetHost().then((greeting) => {
      if (!greeting) return;
      const { screen, settings } = greeting;
      announce({ kind: 'settings', settings: screen === 'guest' ? ownSettings(settings) : settings });
      setStart(greeting);
    }, setFailure);
  }, [link]);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useNotice((notice) => {
    if (notice.kind === 'settings') setLanguage(notice.settings.language);
  });

  const isCutOff = link === 'refused' || link === 'replaced';
  return (
    <LanguageContext value={language}>
      <Tooltip.Provider delayDuration={300}>
        <ErrorBoundary>
          {failure ? (
            <ErrorScreen error={failure} />
          ) : (
            start && !isCutOff && <Screens start={start} onLanguage={setLanguage} onFailure={setFailure} />
          )}
          {link !== 'up' && <LinkNotice state={link} />}
        </ErrorBoundary>
      </Tooltip.Provider>
    </LanguageContext>
  );
}
