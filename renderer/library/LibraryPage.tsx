import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import type { RequestOf } from '../../shared/protocol.ts';
import type { WorkCard } from '../../shared/routes/library.ts';
import { usePlace } from '../app/place.ts';
import { useShell } from '../app/shell.ts';
import { useListing } from '../host/useListing.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { generateWords, libraryWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Page } from '../ui/Page.tsx';
import { Cover, useFacts } from './Cover.tsx';
import { GenerateDialog } from './GenerateDialog.tsx';
import { OpenFileButton } from './OpenFileButton.tsx';
import { useInstalled } from './opening.ts';
import { WaitingMap } from './WaitingMap.tsx';
import { WorkPanel } from './WorkPanel.tsx';
import { isCampaign, kindOf } from './work-kind.ts';

const keyOf = (card: WorkCard): string => `${kindOf(card)}:${card.id}`;

function Spine({
  card,
  isChosen,
  onChoose,
}: {
  card: WorkCard;
  isChosen: boolean;
  onChoose(): void;
}): ReactNode {
  const { t, text } = useWords();
  const facts = [...useFacts(card), ...(card.shipped ? [] : [t(words.version, { version: card.version })])];
  return (
    <button
      type="button"
      className="work card"
      data-work={card.id}
      aria-pressed={isChosen}
      onClick={onChoose}
    >
      <Cover card={card} />
      <span className="stack tight">
        <strong>{text(card.title)}</strong>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}

export function LibraryPage(): ReactNode {
  const { t } = useWords();
  const { ask, go } = useShell();
  const [listing, readListing] = useListing('library.list');
  const [chosenKey, setChosenKey] = usePlace('library.chosen', z.string().nullable(), null);
  const [isGenerating, setGenerating] = useState(false);
  useInstalled((kind, id) => void readListing().then(() => setChosenKey(`${kind}:${id}`)));
  if (!listing) return <div className="page masonry" />;

  const cards = [...listing.campaigns, ...listing.scenarios];
  const [own, shipped] = [cards.filter((card) => !card.shipped), cards.filter((card) => card.shipped)];
  const chosen = cards.find((card) => keyOf(card) === chosenKey) ?? own[0] ?? shipped[0];
  const partOf = listing.campaigns.find(
    ({ scenarioIds }) => chosen && !isCampaign(chosen) && scenarioIds.includes(chosen.id),
  );
  const remove = (entry: RequestOf<'library.remove'>): void =>
    void ask('library.remove', entry).then(readListing);
  const shelf = (works: WorkCard[]): ReactNode => (
    <div className="shelf">
      {works.map((card) => (
        <Spine
          key={keyOf(card)}
          card={card}
          isChosen={card === chosen}
          onChoose={() => setChosenKey(keyOf(card))}
        />
      ))}
    </div>
  );

  const footer = (
    <>
      <OpenFileButton data-open>{t(words.open)}</OpenFileButton>
      <small className="grow">{t(words.openDetail)}</small>
      <Button data-generate icon="rolling-dices" onClick={() => setGenerating(true)}>
        {t(generateWords.title)}
      </Button>
    </>
  );
  return (
    <Page
      screen="library"
      heading={t(words.heading)}
      back={t(appWords.home)}
      onBack={() => go('home')}
      footer={footer}
    >
      <div className="shelves stack grow scrolls">
        <WaitingMap />
        <h3 className="caption">{t(words.own)}</h3>
        {own.length > 0 && shelf(own)}
        {own.length + listing.unplayable.length === 0 && (
          <p className="shelf-note muted">
            <Icon name="bookshelf" /> {t(words.noneOwn)}
          </p>
        )}
        {listing.unplayable.map(({ kind, id, title, problems }) => (
          <div key={`${kind}:${id}`} className="shelf-note">
            <Icon name="hazard-sign" />
            <p className="grow">
              {t(words.unplayable, { title })}{' '}
              <small>{problems.find(({ severity }) => severity === 'error')?.message}</small>
            </p>
            <Button onClick={() => remove({ kind, id })}>{t(words.remove)}</Button>
          </div>
        ))}
        <h3 className="caption">{t(words.shipped)}</h3>
        {shelf(shipped)}
      </div>
      {chosen && (
        <WorkPanel
          key={keyOf(chosen)}
          card={chosen}
          partOf={partOf}
          onRemove={() => remove({ kind: kindOf(chosen), id: chosen.id })}
        />
      )}
      {isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}
    </Page>
  );
}
