import type { ReactNode } from 'react';
import { replaced } from '../../../shared/dungeon/authoring/editor/things.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';
import type { Bound } from './fields.tsx';

interface Props<Entry> extends Bound<Entry[]> {
  /** The words of the button that adds one. */
  add: string;
  /** Null while none can be added. */
  fresh: (() => NoInfer<Entry>) | null;
  /** So many must stay. */
  least?: number;
  className?: string;
  children(entry: Bound<Entry>, index: number): ReactNode;
}

/** A form for each entry of a list, each with a cross that removes it. */
export function ListEditor<Entry>({
  value,
  onChange,
  add,
  fresh,
  least = 0,
  className = '',
  children,
}: Props<Entry>): ReactNode {
  const { t } = useWords();
  return (
    <div className="form-list">
      {positioned(value).map(([index, entry]) => (
        <div key={index} className={`form-entry ${className}`}>
          <div className="form grow">
            {children({ value: entry, onChange: (next) => onChange(replaced(value, index, next)) }, index)}
          </div>
          {value.length > least && (
            <CloseButton
              aria-label={t(formWords.remove)}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <Button
        className="button-small"
        disabled={!fresh}
        onClick={() => fresh && onChange([...value, fresh()])}
      >
        + {add}
      </Button>
    </div>
  );
}
