import type { ReactNode } from 'react';
import { BOT_STRENGTHS } from '../../../shared/core/bot-strength.ts';
import type { TableOptions } from '../../../shared/relic/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { relicSetupWords as words } from '../../locales/relic.ts';
import { optionWords, overlordWords } from '../../locales/setup.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

interface Props {
  options: TableOptions;
  onChange(changes: TableOptions): void;
}

/** The options that can be changed both before a game and during it. */
export function TableOptionsForm({ options, onChange }: Props): ReactNode {
  const { t } = useWords();
  return (
    <>
      <div data-option="physicalDice">
        <Toggle
          label={t(optionWords.physicalDice.label)}
          detail={t(optionWords.physicalDice.detail)}
          checked={options.physicalDice ?? false}
          onChange={(physicalDice) => onChange({ physicalDice })}
        />
      </div>
      <div data-option="autoPass">
        <Toggle
          label={t(words.autoPass)}
          detail={t(words.autoPassDetail)}
          checked={options.autoPass ?? false}
          onChange={(autoPass) => onChange({ autoPass })}
        />
      </div>
    </>
  );
}

export function StrengthChoice({ options, onChange }: Props): ReactNode {
  const { t } = useWords();
  return (
    <div className="row" data-strength>
      <span className="grow">{t(words.strength)}</span>
      <Segments
        label={t(words.strength)}
        values={BOT_STRENGTHS}
        value={options.strength ?? 'normal'}
        show={(strength) => t(overlordWords[strength].label)}
        onChange={(strength) => onChange({ strength })}
      />
    </div>
  );
}
