import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  show(value: Value): ReactNode;
  onChange(value: Value): void;
  className?: string;
}

/** A row of choices, of which one is always picked. */
export function Segments<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, values, value, show, onChange, className = '' } = props;
  function pick(text: string): void {
    const picked = values.find((each) => String(each) === text);
    if (picked !== undefined) onChange(picked);
  }
  return (
    <RadioGroup.Root
      className={`segments ${className}`}
      aria-label={label}
      value={String(value)}
      onValueChange={pick}
    >
      {values.map((each) => (
        <RadioGroup.Item key={each} value={String(each)} data-value={each}>
          {show(each)}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
