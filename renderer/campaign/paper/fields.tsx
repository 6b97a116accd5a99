import { type ReactNode, useId } from 'react';
import { useWords } from '../../locales/language.tsx';
import { formWords } from '../../locales/paper.ts';
import { type Bounds, readAmount } from './typed-amount.ts';

/** Why the field beside it is refused. While one shows, the form is not sent. */
export function FieldFault({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className="field-fault refused" role="alert" tabIndex={-1}>
      {children}
    </p>
  );
}

interface TextProps {
  name: string;
  label: string;
  value: string;
  fault: string | null;
  maxLength: number;
  inputMode?: 'numeric';
  onChange(typed: string): void;
}

export function TextField({ label, fault, onChange, ...input }: TextProps): ReactNode {
  const faultId = useId();
  return (
    <div className="paper-field" data-field={input.name}>
      <label className="row">
        <span>{label}</span>
        <input
          {...input}
          className="name-field"
          spellCheck={false}
          aria-invalid={fault !== null}
          aria-describedby={fault ? faultId : undefined}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      {fault && <FieldFault id={faultId}>{fault}</FieldFault>}
    </div>
  );
}

const LONGEST_AMOUNT = 12;

type AmountProps = Pick<TextProps, 'name' | 'label' | 'value' | 'onChange'> & { bounds: Bounds };

/** Keeps what was typed, where a number box would put the nearest number in its place. */
export function AmountField({ bounds, ...field }: AmountProps): ReactNode {
  const { t } = useWords();
  const fault = readAmount(field.value, bounds) === null ? t(formWords.wholeNumber, { ...bounds }) : null;
  return <TextField {...field} inputMode="numeric" maxLength={LONGEST_AMOUNT} fault={fault} />;
}
