import { type ReactNode, useEffect, useState } from 'react';
import { textIn } from '../../../shared/core/text.ts';
import type { MonsterSheet } from '../../../shared/dungeon/model/monster-sheet.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { useShell } from '../../app/shell.ts';
import { AbilitiesField, DicePicker } from '../../editor/forms/card-fields.tsx';
import { type Bound, binder } from '../../editor/forms/fields.tsx';
import { NumberField, TextField } from '../../editor/forms/typed-fields.tsx';
import { WritingContext } from '../../editor/forms/writing.tsx';
import { useListing } from '../../host/useListing.ts';
import { appWords } from '../../locales/app.ts';
import { sheetWords, statWords } from '../../locales/cards.ts';
import { formWords } from '../../locales/editor.ts';
import { contentWords } from '../../locales/editor-content.ts';
import { useWords } from '../../locales/language.tsx';
import { monsterWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { MonstersContext } from '../../workshop/power/PartForm.tsx';
import { PowersField } from '../../workshop/power/PowersField.tsx';
import { useRuling } from './useRuling.ts';

const MAX_NAME_LENGTH = 60;

function SheetForm(sheet: Bound<MonsterSheet>): ReactNode {
  const { t, language } = useWords();
  const [pack] = useListing('live.pack');
  const bind = binder(sheet);
  return (
    <WritingContext value={language}>
      <div className="form">
        {/* A new name is the same in every language, or a phone would still show the old one. */}
        <TextField
          label={t(formWords.name)}
          maxLength={MAX_NAME_LENGTH}
          value={textIn(sheet.value.name, language)}
          onChange={(name) => bind('name').onChange({ [language]: name })}
        />
        <div className="form-columns">
          <NumberField label={t(statWords.life)} min={1} max={99_999} {...bind('life')} />
          <NumberField label={t(statWords.armour)} {...bind('armour')} />
          <NumberField label={t(statWords.speed)} max={99} {...bind('speed')} />
        </div>
        <fieldset className="field">
          <legend>{t(contentWords.dice)}</legend>
          <DicePicker {...bind('dice')} />
        </fieldset>
        <AbilitiesField label={t(sheetWords.abilities)} {...bind('abilities')} />
        <MonstersContext value={pack?.monsters ?? []}>
          <PowersField
            value={sheet.value.powers}
            onChange={(powers = []) => bind('powers').onChange(powers)}
          />
        </MonstersContext>
      </div>
    </WritingContext>
  );
}

/** Rewrites the card of one monster in play. */
export function MonsterSheetDialog({ figure, onClose }: { figure: FigureView; onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [first, setFirst] = useState<MonsterSheet | null>(null);
  const [changed, setChanged] = useState<MonsterSheet | null>(null);
  const rule = useRuling(onClose);
  const figureId = figure.id;
  useEffect(() => void ask('live.monster', { figureId }).then(setFirst), [ask, figureId]);

  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button
        data-confirm
        tone="primary"
        disabled={!changed}
        onClick={() => changed && rule({ type: 'referee.setMonster', figureId, sheet: changed })}
      >
        {t(monsterWords.apply)}
      </Button>
    </>
  );
  return (
    <Modal
      title={text(figure.name)}
      icon={figure.icon}
      className="monster-dialog"
      actions={actions}
      onClose={onClose}
    >
      {first && <SheetForm value={changed ?? first} onChange={setChanged} />}
    </Modal>
  );
}
