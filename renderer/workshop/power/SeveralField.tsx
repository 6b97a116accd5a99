import type { ReactNode } from 'react';
import { Choice, type Labelled, type Option } from '../../editor/forms/fields.tsx';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { powerFormWords } from '../../locales/workshop.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';

interface Props extends Labelled<string[]> {
  options: readonly Option[];
  /** So many must stay. */
  least?: number;
  /** Whether the list could be this long. */
  hasRoom?: boolean;
  mayRepeat?: boolean;
}

/** A few values out of a list, each with a cross that takes it out. */
export function SeveralField(props: Props): ReactNode {
  const { label, options, value, onChange, least = 0, hasRoom = true, mayRepeat = false } = props;
  const { t } = useWords();
  const offered = options.filter((option) => mayRepeat || !value.includes(option.value));
  return (
    <fieldset className="field several">
      <legend>{label}</legend>
      <div className="wrap tight">
        {positioned(value).map(([index, each]) => (
          <span key={index} className="several-chip">
            {options.find((option) => option.value === each)?.label ?? t(formWords.missing)}
            {value.length > least && (
              <CloseButton
                aria-label={t(formWords.remove)}
                onClick={() => onChange(value.toSpliced(index, 1))}
              />
            )}
          </span>
        ))}
        {hasRoom && offered.length > 0 && (
          <Choice
            label={label}
            options={[{ value: '', label: `+ ${t(powerFormWords.add)}` }, ...offered]}
            value=""
            onChange={(picked) => picked && onChange([...value, picked])}
          />
        )}
      </div>
    </fieldset>
  );
}
