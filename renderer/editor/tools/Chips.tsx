import type { ReactNode } from 'react';
import { Tip } from '../../ui/Tip.tsx';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  name(value: Value): string;
  show(value: Value): ReactNode;
  onChange(value: Value): void;
}

/** A row of small pictures, of which one is picked. */
export function Chips<Value extends string | null>({
  label,
  values,
  value,
  name,
  show,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <fieldset className="editor-chips" aria-label={label}>
      {values.map((each) => (
        <Tip key={each} content={name(each)}>
          <button
            type="button"
            data-chip={each ?? 'none'}
            aria-label={name(each)}
            aria-pressed={each === value}
            onClick={() => onChange(each)}
          >
            {show(each)}
          </button>
        </Tip>
      ))}
    </fieldset>
  );
}
