import type { ReactNode } from 'react';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import type { Selection } from '../../../shared/dungeon/authoring/editor/selection.ts';
import { withActions } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { Trigger } from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { triggerText } from '../../../shared/dungeon/reference/triggers/text.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { MonstersContext } from '../../workshop/power/PartForm.tsx';
import { useOpenDesk } from '../desk.ts';
import { ListEditor } from '../forms/ListEditor.tsx';
import { useWriting } from '../forms/writing.tsx';
import { RecipeMenu } from './RecipeMenu.tsx';
import { TriggerForm } from './TriggerForm.tsx';

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'start' });

interface Props {
  unfolded: number | null;
  onUnfold(index: number | null): void;
  onShow(selection: Selection): void;
}

/** One trigger is unfolded at a time, as a scenario may have dozens. */
export function Triggers({ unfolded, onUnfold, onShow }: Props): ReactNode {
  const { t, language: reading } = useWords();
  const language = useWriting();
  const { scenario, pack, change } = useOpenDesk();

  function fresh(): Trigger {
    onUnfold(scenario.triggers.length);
    const text = inLanguage(questWords.freshStory, language);
    return withActions({ when: 'tileEntered', if: [], repeat: false }, [{ kind: 'story', text }]);
  }

  function changeAll(triggers: Trigger[]): void {
    const open = scenario.triggers[unfolded ?? -1];
    if (open && triggers.length < scenario.triggers.length)
      onUnfold(triggers.includes(open) ? triggers.indexOf(open) : null);
    change({ triggers });
  }

  return (
    <section className="form" data-form="triggers">
      <h2 className="caption">{t(questWords.triggers)}</h2>
      <small>{t(questWords.triggersDetail)}</small>
      <MonstersContext value={pack.monsters}>
        <ListEditor
          className="card"
          add={t(questWords.trigger)}
          fresh={fresh}
          value={scenario.triggers}
          onChange={changeAll}
        >
          {(trigger, index) => (
            <>
              <button
                type="button"
                className="trigger-summary"
                aria-expanded={index === unfolded}
                ref={index === unfolded ? bringIntoView : undefined}
                onClick={() => onUnfold(index === unfolded ? null : index)}
              >
                {triggerText(trigger.value, { scenario, pack, language: reading, isBrief: true })}
              </button>
              {index === unfolded && (
                <TriggerForm
                  onShowSpawn={(part) => onShow({ kind: 'thing', ref: { list: 'triggers', index, part } })}
                  {...trigger}
                />
              )}
            </>
          )}
        </ListEditor>
      </MonstersContext>
      <RecipeMenu onAdded={() => onUnfold(null)} />
    </section>
  );
}
