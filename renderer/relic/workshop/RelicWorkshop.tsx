import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { fileNameFor } from '../../../shared/files/file-name.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import {
  packFileBytes,
  RELIC_PACK_VERSION,
  relicPackFileSchema,
} from '../../../shared/relic/packs/schema.ts';
import { useShell } from '../../app/shell.ts';
import { LocalField } from '../../editor/forms/typed-fields.tsx';
import { WritingContext, WritingSwitch } from '../../editor/forms/writing.tsx';
import { saveFile } from '../../host/save-file.ts';
import { useHistoryKeys } from '../../host/useHistoryKeys.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { relicSetupWords } from '../../locales/relic.ts';
import { relicFormWords } from '../../locales/relic-workshop.ts';
import { workshopWords as words } from '../../locales/workshop.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRelicTheme } from '../useRelicTheme.ts';
import { Bench } from './Bench.tsx';
import { useDraft } from './useDraft.ts';

interface Props {
  id: string;
  onBack(): void;
}

function OpenPack({ id, opened, onBack }: Props & { opened: ReplyOf<'relic.workshop.open'> }): ReactNode {
  useRelicTheme();
  const { t, language } = useWords();
  const empty = {
    formatVersion: RELIC_PACK_VERSION,
    game: 'relic',
    id,
    name: { [language]: t(relicFormWords.firstName) },
  };
  const drafting = useDraft(opened.draft ?? relicPackFileSchema.parse(empty), opened.problems);
  const { draft, problems, isSaving, change, undo, redo } = drafting;
  const [writing, setWriting] = useState(language);
  useHistoryKeys({ undo: () => undo?.(), redo: () => redo?.() });
  const count = [draft.cards, draft.sheets, draft.scenarios, ...Object.values(draft.remove)].flat().length;
  const isSound = problems.every(({ severity }) => severity !== 'error');
  const share = (): void =>
    saveFile(`${fileNameFor(draft.name, language)}.relic-pack.json`, packFileBytes(draft));

  const footer = (
    <>
      <LocalField
        label={t(words.pack)}
        value={draft.name}
        onChange={(name) => change({ ...draft, name }, 'name')}
      />
      <small className="muted grow">{t(words.kept, { count })}</small>
      <WritingSwitch title={draft.name} onChange={setWriting} />
      <Button
        data-undo
        data-repeats
        icon="anticlockwise-rotation"
        disabled={!undo}
        aria-label={t(playWords.undo)}
        title={t(playWords.undo)}
        onClick={() => undo?.()}
      />
      <Button
        data-redo
        data-repeats
        icon="clockwise-rotation"
        disabled={!redo}
        aria-label={t(playWords.redo)}
        title={t(playWords.redo)}
        onClick={() => redo?.()}
      />
      <Button data-share icon="envelope" disabled={count === 0 || isSaving || !isSound} onClick={share}>
        {t(words.share)}
      </Button>
    </>
  );
  return (
    <WritingContext value={writing}>
      <Page
        className="page relic relic-stars"
        screen="relic-workshop"
        data-saving={isSaving}
        heading={t(words.title)}
        back={t(relicSetupWords.title)}
        onBack={onBack}
        footer={footer}
      >
        <Bench base={opened.base} drafting={drafting} />
      </Page>
    </WritingContext>
  );
}

/** Where Relic's cards, sheets and scenarios are made and changed, into the pack of that id. */
export function RelicWorkshop(props: Props): ReactNode {
  const { ask } = useShell();
  const [opened, setOpened] = useState<ReplyOf<'relic.workshop.open'> | null>(null);
  const load = useEffectEvent(async () => {
    const reply = await ask('relic.workshop.open', { id: props.id });
    if (reply) setOpened(reply);
    else props.onBack();
  });
  useEffect(() => void load(), []);
  return opened && <OpenPack opened={opened} {...props} />;
}
