import { type ReactNode, useRef } from 'react';
import { z } from 'zod';
import { OPEN_ENDED } from '../../../shared/dungeon/campaign/open-ended.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Source, Tale } from '../../../shared/routes/campaign.ts';
import { sourceSchema } from '../../../shared/routes/campaign.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { usePicture } from '../../library/usePicture.ts';
import { hallWords, musterWords, townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { pickWords } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import type { Destination } from '../destination.ts';
import { ChapterMenu } from './ChapterMenu.tsx';
import { Muster } from './Muster.tsx';
import { type Team, usePaperSheets } from './team.ts';

const COVER_SIDE = 256;
const SECTIONS = { campaign: musterWords.campaigns, scenario: musterWords.adventures };

const OPEN_TALE: Tale = {
  kind: 'open',
  id: OPEN_ENDED.id,
  title: OPEN_ENDED.title,
  summary: OPEN_ENDED.summary,
  author: OPEN_ENDED.author,
  icon: OPEN_ENDED.icon ?? null,
  cover: null,
  scenarios: 0,
  epic: false,
  chapters: [],
};

const sectionOf = ({ kind }: Tale): string => (kind === 'open' ? 'campaign' : kind);

function TaleCard({ tale, chosen, onChoose }: { tale: Tale; chosen: boolean; onChoose(): void }): ReactNode {
  const { t, text } = useWords();
  const cover = usePicture(tale.cover, COVER_SIDE);
  const facts = [
    tale.kind === 'open' ? t(pickWords.openEnded) : t(musterWords.length, { count: tale.scenarios }),
    ...(tale.epic ? [t(townWords.epic)] : []),
    tale.author,
  ];
  return (
    <button
      type="button"
      className="tale card"
      data-tale={tale.id}
      data-tale-kind={tale.kind}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <span className="tale-cover">
        {cover ? <img src={cover} alt="" /> : <Icon name={tale.icon ?? 'village'} />}
      </span>
      <span className="stack tight">
        <strong>{text(tale.title)}</strong>
        <span>{text(tale.summary)}</span>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}

interface Props {
  pack: Pack;
  /** A story that has been picked elsewhere. */
  source: Source | undefined;
  /** Heroes of the roster who are seated from the start. */
  heroIds: string[];
  travel(to: Destination): void;
}

export function NewCampaign({ pack, source, heroIds, travel }: Props): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [overview] = useListing('campaign.list');
  const [picked, pick] = usePlace('new-campaign.tale', sourceSchema.strip().optional(), source);
  const [mustering, setMustering] = usePlace('new-campaign.mustering', z.boolean(), source !== undefined);
  const [firstChapter, setFirstChapter] = usePlace('new-campaign.chapter', z.int(), 0);
  const paper = usePaperSheets();
  const creating = useRef(false);
  if (!overview) return <div className="page masonry" />;

  const tales = [...overview.tales, OPEN_TALE];
  const tale = tales.find(({ kind, id }) => kind === picked?.kind && id === picked.id) ?? tales[0];

  function choose(chosen: Tale): void {
    if (chosen !== tale) setFirstChapter(0);
    pick(chosen);
  }

  async function create({ kind, id }: Source, team: Team): Promise<void> {
    // A double click must not start two campaigns.
    if (creating.current) return;
    creating.current = true;
    const view = await ask('campaign.create', { source: { kind, id }, ...team, firstChapter });
    creating.current = false;
    if (view) travel({ page: 'town', id: view.campaign.id });
  }

  if (mustering && tale) {
    return (
      <Muster
        pack={pack}
        overview={overview}
        campaign={null}
        seated={heroIds.flatMap((heroId) => overview.roster.filter(({ id }) => id === heroId))}
        paper={paper}
        chapterMenu={<ChapterMenu titles={tale.chapters} chapter={firstChapter} onChange={setFirstChapter} />}
        subheading={text(tale.title)}
        back={t(musterWords.stories)}
        verb={t(musterWords.begin)}
        onBack={() => setMustering(false)}
        onDone={(team) => create(tale, team)}
      />
    );
  }
  const footer = (
    <>
      <p className="grow muted">{t(hallWords.emptyText)}</p>
      <Button
        data-next
        tone="primary"
        className="button-large"
        icon="visored-helm"
        onClick={() => setMustering(true)}
      >
        {t(musterWords.next)}
      </Button>
    </>
  );
  return (
    <Page
      screen="new-campaign"
      heading={t(hallWords.newCampaign)}
      back={t(hallWords.heading)}
      onBack={() => travel({ page: 'hall' })}
      footer={footer}
    >
      <div className="stack grow scrolls">
        {Object.entries(SECTIONS).map(([kind, caption]) => (
          <section
            key={kind}
            className="tales"
            data-kind={kind}
            hidden={!tales.some((each) => sectionOf(each) === kind)}
          >
            <h3 className="caption">{t(caption)}</h3>
            {tales
              .filter((each) => sectionOf(each) === kind)
              .map((each) => (
                <TaleCard key={each.id} tale={each} chosen={each === tale} onChoose={() => choose(each)} />
              ))}
          </section>
        ))}
      </div>
    </Page>
  );
}
