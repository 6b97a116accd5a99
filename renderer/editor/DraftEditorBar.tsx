import { type ReactNode, useState } from 'react';
import type { Language } from '../../shared/core/text.ts';
import { pointOf, rectangleRound } from '../../shared/dungeon/authoring/editor/layers.ts';
import { middleOf, withoutMargin } from '../../shared/dungeon/authoring/editor/motion.ts';
import { contentsOf } from '../../shared/dungeon/authoring/editor/selection.ts';
import { startNear } from '../../shared/dungeon/authoring/editor/stocking.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { PublishDialog } from '../library/PublishDialog.tsx';
import { appWords } from '../locales/app.ts';
import { draftWords, playWords, saveWords, workshopWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { Tip } from '../ui/Tip.tsx';
import { type Desk, useOpenDesk } from './desk.ts';
import { WritingSwitch } from './forms/writing.tsx';
import { selectionName } from './naming.ts';
import { PlayDialog } from './PlayDialog.tsx';
import { TitlePage } from './panels/TitlePage.tsx';
import { useLeaving } from './useLeaving.tsx';

interface Props {
  isPlayable: boolean;
  onWriting(language: Language): void;
}

function startingAtSelection(desk: Desk): Scenario {
  const { scenario, pack } = desk;
  const middle = middleOf(rectangleRound(contentsOf(desk, pack).cells.map(pointOf)));
  return withoutMargin({ ...scenario, start: startNear(scenario, middle, pack) });
}

/** A last look at what friends will see of it, so that nothing goes out unnamed or unsigned. */
function SigningDialog({ onNext, onClose }: { onNext(): void; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { scenario, selection, commit } = useOpenDesk();
  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.close)}</Button>
      <Button tone="primary" data-next data-autofocus onClick={onNext}>
        {t(workshopWords.next)}
      </Button>
    </>
  );
  return (
    <Modal title={t(workshopWords.publish)} icon="wax-seal" actions={actions} onClose={onClose}>
      <div className="form">
        <TitlePage value={scenario} onChange={(signed) => commit({ scenario: signed, selection })} />
        <small>{t(workshopWords.versionDetail)}</small>
      </div>
    </Modal>
  );
}

export function DraftEditorBar({ isPlayable, onWriting }: Props): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const desk = useOpenDesk();
  const { file, selection, pack, saveState } = desk;
  const [dialog, show] = useState<'play' | 'publish' | 'formats' | null>(null);
  const [leave, leaving] = useLeaving(saveState);
  const close = (): void => show(null);
  const gated = (
    name: 'play' | 'publish',
    button: { label: string; icon: string; tone?: 'primary' },
  ): ReactNode => (
    <Tip side="bottom" content={!isPlayable && t(workshopWords.mendFirst)}>
      <Button
        data-action={name}
        tone={button.tone}
        icon={button.icon}
        aria-disabled={!isPlayable}
        onClick={() => isPlayable && show(name)}
      >
        {button.label}
      </Button>
    </Tip>
  );
  return (
    <header className="editor-bar">
      <Button tone="quiet" icon="return-arrow" data-close-draft onClick={leave}>
        {t(draftWords.drafts)}
      </Button>
      <h1>{text(file.title)}</h1>
      <small className="grow" data-save={saveState}>
        {t(saveWords[saveState])}
      </small>
      <WritingSwitch title={desk.scenario.title} onChange={onWriting} />
      {(['undo', 'redo'] as const).map((step) => (
        <Button
          key={step}
          data-action={step}
          data-repeats
          icon={step === 'undo' ? 'anticlockwise-rotation' : 'clockwise-rotation'}
          aria-label={t(workshopWords[step])}
          title={t(workshopWords[step])}
          disabled={!desk[step]}
          onClick={desk[step] ?? undefined}
        />
      ))}
      {gated('play', {
        label: t(selection ? playWords.playFromHere : playWords.play),
        icon: 'crossed-swords',
      })}
      {gated('publish', { label: t(workshopWords.publish), icon: 'wax-seal', tone: 'primary' })}
      {dialog === 'play' && (
        <PlayDialog
          scenario={file}
          here={
            selection && { scenario: startingAtSelection(desk), name: selectionName(desk, selection, words) }
          }
          pack={pack}
          onClose={close}
        />
      )}
      {dialog === 'publish' && <SigningDialog onNext={() => show('formats')} onClose={close} />}
      {dialog === 'formats' && <PublishDialog source={{ scenario: file }} onClose={close} />}
      {leaving}
    </header>
  );
}
