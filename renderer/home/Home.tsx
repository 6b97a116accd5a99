import type { ReactNode } from 'react';
import { FEATURES } from '../app/features.ts';
import { LanguageSwitch } from '../app/LanguageSwitch.tsx';
import { useFetchAhead } from '../app/later.tsx';
import { type Page, pageSchema, useShell } from '../app/shell.ts';
import { headFor } from '../campaign/head-for.ts';
import { whereabouts } from '../campaign/whereabouts.ts';
import { useListing } from '../host/useListing.ts';
import { appWords } from '../locales/app.ts';
import { homeWords } from '../locales/home.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { latestResumption, type Resumption } from './resumption.ts';
import { TitleArt } from './TitleArt.tsx';
import { useFirstPaint } from './useFirstPaint.ts';
import { useWakeHost } from './useWakeHost.ts';

interface EntryProps {
  name: string;
  icon: string;
  label: string;
  detail: string;
  onClick(): void;
}

function Entry({ name, icon, label, detail, onClick }: EntryProps): ReactNode {
  return (
    <button type="button" className="home-entry" data-entry={name} onClick={onClick}>
      <Icon name={icon} />
      <span>
        <strong>{label}</strong> <small>{detail}</small>
      </span>
    </button>
  );
}

function Continue({ resumption }: { resumption: Resumption }): ReactNode {
  const words = useWords();
  const { ask, enter, go } = useShell();
  const entry = { name: 'continue', icon: 'torch', label: words.t(homeWords.continue) };
  if ('campaign' in resumption) {
    const goToTown = (): void => {
      headFor({ page: 'town', id: resumption.campaign.id });
      go('campaign');
    };
    return <Entry {...entry} detail={whereabouts(resumption, words)} onClick={goToTown} />;
  }
  const { title, round, ending } = resumption.summary;
  return (
    <Entry
      {...entry}
      detail={words.t(ending ? homeWords.confirmDetail : homeWords.continueDetail, { title, round })}
      onClick={() => enter(() => ask('saves.open', { id: resumption.id }))}
    />
  );
}

const MAIN_PAGES: readonly Page[] = ['campaign'];
const LESSER_PAGES = pageSchema.options.filter((page) => !MAIN_PAGES.includes(page));

function FeatureEntries({ pages }: { pages: readonly Page[] }): ReactNode {
  const { t } = useWords();
  const { go } = useShell();
  const entries = FEATURES.flatMap(({ homeEntry }) => homeEntry ?? []);
  return pages
    .flatMap((page) => entries.filter((entry) => entry.page === page))
    .map(({ page, icon, label, detail }) => (
      <Entry
        key={page}
        name={page}
        icon={icon}
        label={t(label)}
        detail={t(detail)}
        onClick={() => go(page)}
      />
    ));
}

/** Nothing here is needed to use the home screen, so it all waits for that to be painted. */
function Afterwards(): ReactNode {
  useWakeHost();
  useFetchAhead();
  return <TitleArt />;
}

export function Home(): ReactNode {
  const { t } = useWords();
  const { ask, enter, go, showDialog } = useShell();
  const startTutorial = (): void =>
    enter(async () => (await import('../dungeon/setup/tutorial.ts')).createTutorial(ask));
  const [saves] = useListing('saves.list');
  const [campaigns] = useListing('campaign.begun');
  const isPainted = useFirstPaint();
  // Continue must not arrive late, and push the other entries from under the pointer.
  if (saves === undefined || campaigns === undefined) return null;
  const resumption = latestResumption(saves ?? [], campaigns ?? []);
  return (
    <main className="home" data-screen="home">
      {isPainted && <Afterwards />}
      <div className="home-language">
        <LanguageSwitch />
      </div>
      <div className="home-column">
        <h1>Oubliette</h1>
        <p className="home-tagline">{t(homeWords.tagline)}</p>
        <nav className="home-entries">
          {resumption && <Continue resumption={resumption} />}
          <Entry
            name="new-game"
            icon="crossed-swords"
            label={t(homeWords.newGame)}
            detail={t(homeWords.newGameDetail)}
            onClick={() => go('new-game')}
          />
          <Entry
            name="tutorial"
            icon="old-lantern"
            label={t(homeWords.tutorial)}
            detail={t(homeWords.tutorialDetail)}
            onClick={startTutorial}
          />
          <FeatureEntries pages={MAIN_PAGES} />
        </nav>
        <nav className="home-entries home-lesser">
          <Entry
            name="saves"
            icon="scroll-quill"
            label={t(homeWords.savedGames)}
            detail={t(homeWords.savedCount, { count: saves?.length ?? 0 })}
            onClick={() => go('saves')}
          />
          <FeatureEntries pages={LESSER_PAGES} />
        </nav>
        <div className="row">
          <Button tone="quiet" icon="open-book" onClick={() => showDialog('rules')}>
            {t(appWords.rules)}
          </Button>
          <Button tone="quiet" icon="cog" onClick={() => showDialog('settings')}>
            {t(appWords.settings)}
          </Button>
          <Button tone="quiet" icon="quill-ink" onClick={() => showDialog('credits')}>
            {t(appWords.credits)}
          </Button>
        </div>
      </div>
      <small className="home-notice">{t(homeWords.fanTool)}</small>
    </main>
  );
}
