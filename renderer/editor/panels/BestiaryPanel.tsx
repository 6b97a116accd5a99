import { type ReactNode, useState } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import { uniqueId } from '../../../shared/dungeon/authoring/editor/names.ts';
import { replaced } from '../../../shared/dungeon/authoring/editor/things.ts';
import { formWords } from '../../locales/editor.ts';
import { contentWords } from '../../locales/editor-content.ts';
import { kitWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';
import { useOpenDesk } from '../desk.ts';
import { type Bound, binder, Choice, SwitchField } from '../forms/fields.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { useWriting } from '../forms/writing.tsx';
import { optionsOf } from '../naming.ts';
import { ItemDialog } from './ItemDialog.tsx';
import { MonsterDialog } from './MonsterDialog.tsx';

interface OwnProps<Card> extends Bound<Card[]> {
  kind: 'monster' | 'item';
  /** The cards that a new one may start as a copy of. */
  models: readonly Card[];
  nameOf(card: Card): LocalText;
  /** A copy of a model, with names in the author's language alone. */
  copyOf(card: Card, rename: (name: LocalText) => LocalText): Card;
  Dialog(props: Bound<Card> & { onClose(): void }): ReactNode;
}

function OwnCards<Card extends { id: string; icon: string }>({
  kind,
  models,
  nameOf,
  copyOf,
  Dialog,
  value,
  onChange,
}: OwnProps<Card>): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const desk = useOpenDesk();
  const language = useWriting();
  const [opened, open] = useState<number | null>(null);
  const card = value[opened ?? -1];
  const add = t(contentWords[kind === 'monster' ? 'newMonster' : 'newItem']);

  function copy(id: string): void {
    const model = models.find((each) => each.id === id);
    if (!model) return;
    const fresh = copyOf(model, (name) => ({ [language]: t(contentWords.copyOf, { name }) }));
    // A hero may carry it into a campaign's other scenarios, so its id must be this one's own.
    onChange([...value, { ...fresh, id: uniqueId(`${desk.scenario.id.slice(0, 40)}-${kind}`) }]);
    open(value.length);
  }

  return (
    <section className="form" data-form={`own-${kind}`}>
      <h2 className="caption">{t(contentWords[kind === 'monster' ? 'ownMonsters' : 'ownItems'])}</h2>
      {positioned(value).map(([index, own]) => (
        <div key={own.id} className="row tight">
          <Button className="grow own-card" icon={own.icon} onClick={() => open(index)}>
            {text(nameOf(own))}
          </Button>
          <CloseButton aria-label={t(formWords.remove)} onClick={() => onChange(value.toSpliced(index, 1))} />
        </div>
      ))}
      <Choice
        label={add}
        options={[{ value: '', label: `+ ${add}` }, ...optionsOf(desk, kind, words)]}
        value=""
        onChange={copy}
      />
      {card && opened !== null && (
        <Dialog
          value={card}
          onChange={(next) => onChange(replaced(value, opened, next))}
          onClose={() => open(null)}
        />
      )}
    </section>
  );
}

/** The wandering monsters, and the scenario's own monsters and items. */
export function BestiaryPanel(): ReactNode {
  const words = useWords();
  const { t } = words;
  const desk = useOpenDesk();
  const { scenario, pack, change } = desk;
  const own = binder({ value: scenario.content, onChange: (content) => change({ content }) });
  const likeliest = scenario.monsters[0]?.kind ?? pack.monsters[0]?.id;
  return (
    <>
      <section className="form" data-form="wanderers">
        <h2 className="caption">{t(contentWords.wanderers)}</h2>
        <small>{t(contentWords.wanderersDetail)}</small>
        <ListEditor
          add={t(contentWords.wanderer)}
          fresh={likeliest ? () => ({ kind: likeliest, master: false }) : null}
          value={scenario.wanderers}
          onChange={(wanderers) => change({ wanderers })}
        >
          {(wanderer) => (
            <div className="row">
              <Choice
                label={t(kitWords.monster)}
                options={optionsOf(desk, 'monster', words)}
                {...binder(wanderer)('kind')}
              />
              <SwitchField label={t(kitWords.master)} {...binder(wanderer)('master')} />
            </div>
          )}
        </ListEditor>
      </section>
      <OwnCards
        kind="monster"
        models={pack.monsters}
        nameOf={({ normal }) => normal.name}
        copyOf={({ normal, master, ...kind }, rename) => ({
          ...kind,
          normal: { ...normal, name: rename(normal.name) },
          master: { ...master, name: rename(master.name) },
        })}
        Dialog={MonsterDialog}
        {...own('monsters')}
      />
      <OwnCards
        kind="item"
        models={pack.items}
        nameOf={({ name }) => name}
        copyOf={({ flavour: _, ...item }, rename) => ({ ...item, name: rename(item.name) })}
        Dialog={ItemDialog}
        {...own('items')}
      />
    </>
  );
}
