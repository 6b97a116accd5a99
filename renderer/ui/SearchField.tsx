import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange(query: string): void;
}

export function SearchField({ label, onChange, ...input }: Props): ReactNode {
  return (
    <input
      type="search"
      className="search-field"
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
      {...input}
    />
  );
}
