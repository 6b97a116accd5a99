import type { ReactNode } from 'react';
import type { NameKind } from '../../../shared/dungeon/authoring/scenario/checks/known-names.ts';
import { nameKindWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import { optionsOf } from '../naming.ts';
import { type Bound, ChoiceField, OptionalChoice } from './fields.tsx';

/** Picks one of the draft's doors, tiles, bosses and so on, by what the author calls it. */
export function NameField({ kind, ...bound }: Bound<string> & { kind: NameKind }): ReactNode {
  const words = useWords();
  return (
    <ChoiceField
      label={words.t(nameKindWords[kind])}
      options={optionsOf(useOpenDesk(), kind, words)}
      {...bound}
    />
  );
}

export function OptionalName({
  kind,
  ...rest
}: Bound<string | undefined> & { kind: NameKind; none: string }): ReactNode {
  const words = useWords();
  return (
    <OptionalChoice
      label={words.t(nameKindWords[kind])}
      options={optionsOf(useOpenDesk(), kind, words)}
      {...rest}
    />
  );
}

/** The first name of each kind, for a form to start from. Undefined while the draft has none. */
export function useFirstName(): (kind: NameKind) => string | undefined {
  const words = useWords();
  const desk = useOpenDesk();
  return (kind) => optionsOf(desk, kind, words)[0]?.value;
}
