import { type ComponentProps, type ReactNode, useState } from 'react';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { type NumberRange, nearestNumber } from './typed-number.ts';

/** A fraction comes back rounded to hundredths. */
const ROUNDING = 0.01;

interface Props
  extends NumberRange,
    Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-label' | 'step'> {
  value: number | undefined;
  onChange(value: number): void;
  /** Without it, an emptied field goes back to what it held on being entered. */
  onEmpty?(): void;
}

/** A number out of range counts as the nearest in range. The field says so, and shows that one once it is left. */
export function NumberBox({ value, isWhole, onChange, onEmpty, ...input }: Props): ReactNode {
  const { t } = useWords();
  const { min, max } = input;
  const [onEntry, setOnEntry] = useState(value);
  const [typed, setTyped] = useState<{ text: string; number: number | undefined } | null>(null);
  // An undo changes the value under the cursor.
  const isCurrent =
    typed && (typed.number === value || Math.abs(Number(typed.number) - Number(value)) < ROUNDING);
  const text = isCurrent ? typed.text : String(value ?? '');

  function type(field: HTMLInputElement): void {
    const nearest = nearestNumber(field.value, { min, max, isWhole });
    const number = nearest ?? (onEmpty ? undefined : onEntry);
    setTyped({ text: field.value, number });
    if (number === undefined) onEmpty?.();
    else if (number !== value) onChange(number);
    const isOutOfRange = field.valueAsNumber < min || field.valueAsNumber > max;
    field.setCustomValidity(isOutOfRange ? t(appWords.range, { min, max }) : '');
    if (isOutOfRange) field.reportValidity();
  }

  return (
    <input
      {...input}
      type="number"
      value={text}
      aria-invalid={text !== '' && (Number(text) < min || Number(text) > max)}
      onFocus={() => setOnEntry(value)}
      onChange={({ target }) => type(target)}
      onBlur={({ target }) => {
        target.setCustomValidity('');
        setTyped(null);
      }}
    />
  );
}
