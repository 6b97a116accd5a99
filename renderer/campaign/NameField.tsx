import type { ComponentProps, ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../shared/dungeon/campaign/records.ts';

/** A name as the host takes it: none at all in place of a blank one. */
export const asName = (typed: string): string | null => typed.trim() || null;

export function NameField({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <input
      className="name-field"
      aria-label={label}
      placeholder={label}
      maxLength={MAX_NAME_LENGTH}
      spellCheck={false}
      {...input}
    />
  );
}
