import type { ReactNode } from 'react';
import { IconField } from '../../editor/forms/art-fields.tsx';
import { type Bound, binder } from '../../editor/forms/fields.tsx';
import { LocalField } from '../../editor/forms/typed-fields.tsx';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { useCards } from '../cards/cards-context.ts';
import { SheetFace } from '../cards/SheetFace.tsx';
import { CardForm } from './CardForm.tsx';
import type { Entry } from './entries.ts';
import { ScenarioForm, SheetForm } from './SheetForm.tsx';

export function EntryForm({ value, onChange }: Bound<Entry>): ReactNode {
  const { t } = useWords();
  const bind = binder({ value, onChange });
  return (
    <>
      <div className="form-columns">
        <LocalField label={t(formWords.name)} {...bind('name')} />
        <IconField {...bind('icon')} />
      </div>
      {'deck' in value && <CardForm value={value} onChange={onChange} />}
      {'role' in value && <SheetForm value={value} onChange={onChange} />}
      {'confrontation' in value && <ScenarioForm value={value} onChange={onChange} />}
    </>
  );
}

/** The entry as players will see it. */
export function Preview({ entry }: { entry: Entry }): ReactNode {
  const { t, text } = useWords();
  const { wording } = useCards();
  if ('deck' in entry) return <CardFace id={entry.id} />;
  if ('role' in entry) return <SheetFace sheet={entry} />;
  return (
    <>
      <h3>{text(entry.name)}</h3>
      <p className="relic-story">{text(entry.story)}</p>
      <p>{wording.labelled(t(relicTableWords.atCentre), wording.effects(entry.confrontation))}</p>
      {entry.traits.length > 0 && (
        <p>{wording.labelled(t(relicTableWords.forAll), wording.traits(entry.traits))}</p>
      )}
    </>
  );
}
