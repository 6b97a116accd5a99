import { type ReactNode, useId } from 'react';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

export interface Bound<Value> {
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export interface Labelled<Value> extends Bound<Value> {
  label: string;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

/** Gives each key of a value as the props of a field. A key set to undefined is left out. */
export function binder<Whole extends object>({
  value,
  onChange,
}: Bound<Whole>): <Key extends keyof Whole>(key: Key) => Bound<Whole[Key]> {
  return (key) => ({
    value: value[key],
    onChange(part) {
      const whole = { ...value, [key]: part };
      if (part === undefined) delete whole[key];
      onChange(whole);
    },
  });
}

export function Field({ label, children }: { label: string; children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface ChoiceProps<Value extends string> extends Bound<Value> {
  id?: string;
  label?: string;
  options: readonly Option<Value>[];
}

/** A list with no label beside it. A value that is not in the list shows as missing. */
export function Choice<Value extends string>({
  id,
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const { t } = useWords();
  return (
    <select
      id={id}
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {!options.some((option) => option.value === value) && (
        <option value={value}>{t(formWords.missing)}</option>
      )}
      {options.map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceField<Value extends string>({
  label,
  ...rest
}: ChoiceProps<Value> & { label: string }): ReactNode {
  return <Field label={label}>{(id) => <Choice id={id} {...rest} />}</Field>;
}

/** `none` is what the list calls leaving it out. */
export function OptionalChoice<Value extends string>({
  none,
  options,
  value,
  onChange,
  label,
}: Labelled<Value | undefined> & { none: string; options: readonly Option<Value>[] }): ReactNode {
  return (
    <ChoiceField<Value | ''>
      label={label}
      options={[{ value: '', label: none }, ...options]}
      value={value ?? ''}
      onChange={(picked) => onChange(picked || undefined)}
    />
  );
}

export function SwitchField({
  label,
  detail,
  value,
  onChange,
}: {
  label: string;
  detail?: string;
  value: boolean | undefined;
  onChange(value: boolean): void;
}): ReactNode {
  return <Toggle label={label} detail={detail} checked={value ?? false} onChange={onChange} />;
}

export function optionsFrom<Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}
