import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { appWords } from '../../locales/app.ts';
import { hallWords, rosterWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { ImportBar } from '../archive/ImportBar.tsx';
import { TownArt } from '../art/TownArt.tsx';
import type { Destination } from '../destination.ts';
import { absenceOf } from '../HeroFace.tsx';
import { CampaignCard } from './CampaignCard.tsx';
import { HeroDialog } from './HeroDialog.tsx';
import { RosterCard } from './RosterCard.tsx';

function NoCampaign(): ReactNode {
  const { t } = useWords();
  return (
    <div className="no-campaign card">
      <TownArt />
      <div className="stack">
        <h2>{t(hallWords.emptyTitle)}</h2>
        <p>{t(hallWords.emptyText)}</p>
      </div>
    </div>
  );
}

/** The campaigns under way, and the roster. */
export function Hall({ pack, travel }: { pack: Pack; travel(to: Destination): void }): ReactNode {
  const { t } = useWords();
  const { go } = useShell();
  const [overview, refresh] = useListing('campaign.list');
  const [shownId, show] = useState<string | null>(null);
  if (!overview) return <div className="page masonry" />;

  const { campaigns, roster, absences } = overview;
  const shown = roster.find(({ id }) => id === shownId);
  const footer = (
    <>
      <ImportBar onImported={refresh} />
      <Button
        data-new-campaign
        tone="primary"
        className="button-large"
        icon="village"
        onClick={() => travel({ page: 'new' })}
      >
        {t(hallWords.newCampaign)}
      </Button>
    </>
  );
  return (
    <Page
      screen="campaigns"
      heading={t(hallWords.heading)}
      back={t(appWords.home)}
      onBack={() => go('home')}
      footer={footer}
    >
      <section className="stack grow">
        <h3 className="caption">{t(hallWords.underWay)}</h3>
        {campaigns.length === 0 && <NoCampaign />}
        <ul className="campaign-list stack scrolls">
          {campaigns.map((view) => (
            <CampaignCard
              key={view.campaign.id}
              view={view}
              onOpen={() => travel({ page: 'town', id: view.campaign.id })}
              onDeleted={refresh}
            />
          ))}
        </ul>
      </section>
      <section className="hall-roster stack" hidden={roster.length + campaigns.length === 0}>
        <h3 className="caption">{t(rosterWords.roster)}</h3>
        {roster.length === 0 && <p className="muted">{t(rosterWords.empty)}</p>}
        <div className="stack scrolls">
          {roster.map((hero) => (
            <RosterCard key={hero.id} hero={hero} absences={absences} onClick={() => show(hero.id)} />
          ))}
        </div>
      </section>
      {shown && (
        <HeroDialog
          pack={pack}
          hero={shown}
          absence={absenceOf(absences, shown)}
          onChanged={refresh}
          onClose={() => show(null)}
        />
      )}
    </Page>
  );
}
