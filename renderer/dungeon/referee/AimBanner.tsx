import type { ReactNode } from 'react';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { aimWords } from '../../locales/referee.ts';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import type { Aiming } from './useAim.ts';

export function AimBanner({ aiming: { aim, setAim } }: { aiming: Aiming }): ReactNode {
  const { t } = useWords();
  return (
    aim && (
      <div className="banner" role="status" data-aim={aim.id}>
        <Icon name="gavel" />
        {aim.missed && <b className="refused">{t(aimWords.missed)}</b>}
        {t(aimWords[aim.target], { tool: aim.label })}
        <KeyedButton className="button-small" chord="Escape" onClick={() => setAim(null)}>
          {t(appWords.cancel)}
        </KeyedButton>
      </div>
    )
  );
}
