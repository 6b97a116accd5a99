import type { ReactNode } from 'react';
import type { Phrase } from '../../../shared/core/text.ts';
import { useWords } from '../../locales/language.tsx';
import { type Bound, Choice } from './fields.tsx';

/** A fresh entry of each kind, or nothing where the draft lacks what it would name. */
export type Starters<Entry extends { kind: string }> = Record<Entry['kind'], Entry | undefined | ''>;

interface Props<Entry extends { kind: string }> extends Bound<Entry> {
  label: string;
  starters: Starters<Entry>;
  names: Record<Entry['kind'], Phrase>;
}

/** Changes an entry for a fresh one of another kind. */
export function KindField<Entry extends { kind: string }>({
  label,
  starters,
  names,
  value,
  onChange,
}: Props<Entry>): ReactNode {
  const { t } = useWords();
  const kinds = Object.keys(names) as Entry['kind'][];
  const options = kinds.map((kind) => ({ value: kind, label: t(names[kind]), disabled: !starters[kind] }));
  function pick(kind: Entry['kind']): void {
    const starter: Entry | undefined | '' = starters[kind];
    if (starter) onChange(starter);
  }
  return <Choice<Entry['kind']> label={label} options={options} value={value.kind} onChange={pick} />;
}
