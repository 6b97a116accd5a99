import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import type { Language } from '../../shared/core/text.ts';
import { PROTOCOL_VERSION, type ReplyOf } from '../../shared/protocol.ts';
import { host } from '../host/host.ts';
import { useNotice } from '../host/useNotice.ts';
import { LanguageContext } from '../locales/language.tsx';
import { ErrorBoundary, ErrorScreen } from './ErrorScreen.tsx';
import { Screens } from './Screens.tsx';
import './app.css';

async function greetHost(): Promise<ReplyOf<'app.start'>> {
  const reply = await host.request('app.start', {});
  if (!reply.ok) throw new Error(reply.refusal.key);
  const { protocol } = reply.value;
  if (protocol !== PROTOCOL_VERSION) throw new Error(`protocol ${protocol} ≠ ${PROTOCOL_VERSION}`);
  return reply.value;
}

export function App(): ReactNode {
  const [start, setStart] = useState<ReplyOf<'app.start'> | null>(null);
  const [language, setLanguage] = useState<Language>(navigator.language.startsWith('fr') ? 'fr' : 'en');
  const [failure, setFailure] = useState<unknown>(null);

  useEffect(() => {
    greetHost().then((greeting) => {
      setLanguage(greeting.settings.language);
      setStart(greeting);
    }, setFailure);
  }, []);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useNotice((notice) => {
    if (notice.kind === 'settings') setLanguage(notice.settings.language);
  });

  return (
    <LanguageContext value={language}>
      <Tooltip.Provider delayDuration={300}>
        <ErrorBoundary>
          {failure ? (
            <ErrorScreen error={failure} />
          ) : (
            start && <Screens start={start} onLanguage={setLanguage} onFailure={setFailure} />
          )}
        </ErrorBoundary>
      </Tooltip.Provider>
    </LanguageContext>
  );
}
