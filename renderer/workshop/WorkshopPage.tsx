import { type ReactNode, useEffect, useState } from 'react';
import { z } from 'zod';
import { SHELVES } from '../../shared/dungeon/authoring/packs/schema.ts';
import { MAX_LEVEL } from '../../shared/dungeon/model/prices.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import { usePlace } from '../app/place.ts';
import { useShell } from '../app/shell.ts';
import { WritingContext, WritingSwitch } from '../editor/forms/writing.tsx';
import { saveFile } from '../host/save-file.ts';
import { useHistoryKeys } from '../host/useHistoryKeys.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { playWords } from '../locales/play.ts';
import { workshopWords as words } from '../locales/workshop.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { upTo } from '../ui/positioned.ts';
import { Segments } from '../ui/Segments.tsx';
import { CardForm } from './CardForm.tsx';
import { CardList } from './CardList.tsx';
import { LiveCard } from './LiveCard.tsx';
import { OddsPanel, strikingOf } from './OddsPanel.tsx';
import { PackDialog } from './PackDialog.tsx';
import { type CardKey, keyOf, useBench } from './useBench.ts';

const cardKeySchema = z.object({ shelf: z.enum(SHELVES), id: z.string() });
const LEVELS = upTo(MAX_LEVEL).map((index) => index + 1);

interface Props {
  opened: ReplyOf<'workshop.open'>;
  onSwitch(packId: string): void;
}

function OpenPack({ opened, onSwitch }: Props): ReactNode {
  const { t, text, language } = useWords();
  const { ask, go } = useShell();
  const bench = useBench(opened);
  const { pack, undo, redo } = bench;
  const [wanted, open] = usePlace<CardKey>('workshopCard', cardKeySchema, { shelf: 'heroes', id: '' });
  const [writing, setWriting] = useState(language);
  const [level, setLevel] = useState(1);
  const [isNaming, setNaming] = useState(false);
  const history = { undo: () => undo && open(undo()), redo: () => redo && open(redo()) };
  useHistoryKeys(history);

  const cards = bench.cardsOn(wanted.shelf);
  const card = cards.find(({ entry }) => entry.id === wanted.id) ?? cards[0];
  if (!card) return null;
  const isUnfinished = bench.problemsOf(keyOf(card)).some(({ severity }) => severity === 'error');
  const striking = !isUnfinished && strikingOf(card);

  async function share(): Promise<void> {
    const file = await ask('workshop.export', { packId: pack.id });
    if (file) saveFile(file.name, file.bytes);
  }

  const footer = (
    <>
      <Button data-pack-title icon="open-chest" onClick={() => setNaming(true)}>
        {text(pack.name)}
      </Button>
      <small className="muted grow">{t(words.kept, { count: pack.cards.length })}</small>
      <WritingSwitch title={pack.name} onChange={setWriting} />
      <Button
        data-undo
        data-repeats
        icon="anticlockwise-rotation"
        disabled={!undo}
        aria-label={t(playWords.undo)}
        title={t(playWords.undo)}
        onClick={history.undo}
      />
      <Button
        data-redo
        data-repeats
        icon="clockwise-rotation"
        disabled={!redo}
        aria-label={t(playWords.redo)}
        title={t(playWords.redo)}
        onClick={history.redo}
      />
      <Button data-share icon="envelope" disabled={pack.cards.length === 0 || bench.isSaving} onClick={share}>
        {t(words.share)}
      </Button>
    </>
  );
  return (
    <WritingContext value={writing}>
      <Page
        screen="workshop"
        data-saving={bench.isSaving}
        heading={t(words.title)}
        back={t(appWords.home)}
        onBack={() => go('home')}
        footer={footer}
      >
        <CardList bench={bench} open={keyOf(card)} onOpen={open} />
        <CardForm bench={bench} card={card} onOpen={open} />
        <aside
          className="workshop-card stack scrolls"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control
          tabIndex={0}
          aria-label={t(words.preview)}
          data-live-card
        >
          {isUnfinished && <p className="refused">{t(words.notInPlay)}</p>}
          <LiveCard card={card} level={level} />
          {card.shelf !== 'feats' && (
            <div className="row">
              <small className="muted grow">{t(words.level)}</small>
              <Segments
                label={t(words.level)}
                values={LEVELS}
                value={level}
                show={String}
                onChange={setLevel}
              />
            </div>
          )}
          {striking && <OddsPanel bench={bench} card={card} striking={striking} level={level} />}
        </aside>
        {isNaming && <PackDialog bench={bench} onSwitch={onSwitch} onClose={() => setNaming(false)} />}
      </Page>
    </WritingContext>
  );
}

/** Where heroes, monsters, items and feats are made and changed, into a pack. */
export function WorkshopPage(): ReactNode {
  const { ask, go } = useShell();
  const [packId, setPackId] = usePlace('workshopPack', z.string().nullable(), null);
  const [opened, setOpened] = useState<ReplyOf<'workshop.open'> | null>(null);
  // A pack is opened once, or changes not yet saved would be lost.
  useEffect(() => {
    void ask('workshop.open', { packId }).then((reply) => (reply ? setOpened(reply) : go('home')));
  }, [packId]);
  if (!opened) return <div className="page masonry" />;
  return <OpenPack key={opened.pack.id} opened={opened} onSwitch={setPackId} />;
}
