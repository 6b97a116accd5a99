import type { ReactNode } from 'react';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { paceWords } from '../locales/seats.ts';
import { BotSpeedChoice } from '../seats/BotPace.tsx';
import { Modal } from '../ui/Modal.tsx';
import { ScaleChoice, SoundToggle } from './Comfort.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { useShell } from './shell.ts';

/** `children` are the open game's own options. */
export function SettingsDialog({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useWords();
  const { screen, showDialog } = useShell();
  return (
    <Modal title={t(appWords.settings)} icon="cog" onClose={() => showDialog(null)}>
      <h3 className="caption">{t(appWords.language)}</h3>
      <LanguageSwitch />
      {screen === 'guest' && <SoundToggle />}
      {screen === 'host' && (
        <>
          <ScaleChoice />
          <SoundToggle />
          <h3 className="caption">{t(paceWords.speed)}</h3>
          <BotSpeedChoice />
          {children ?? (
            <>
              <h3 className="caption">{t(appWords.tableOptions)}</h3>
              <p className="muted">{t(appWords.optionsElsewhere)}</p>
            </>
          )}
        </>
      )}
    </Modal>
  );
}
