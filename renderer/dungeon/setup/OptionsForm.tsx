import type { ReactNode } from 'react';
import { type Options, optionsSchema } from '../../../shared/dungeon/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { optionWords } from '../../locales/setup.ts';
import { Toggle } from '../../ui/Toggle.tsx';

interface Props {
  options: Options;
  onChange(options: Options): void;
}

export function OptionsForm({ options, onChange }: Props): ReactNode {
  const { t } = useWords();
  return optionsSchema.keyof().options.map((name) => (
    <div key={name} data-option={name}>
      <Toggle
        label={t(optionWords[name].label)}
        detail={t(optionWords[name].detail)}
        checked={options[name]}
        onChange={(checked) => onChange({ ...options, [name]: checked })}
      />
    </div>
  ));
}
