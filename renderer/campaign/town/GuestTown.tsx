import { type ReactNode, useEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { isCamping } from '../../../shared/dungeon/campaign/road.ts';
import { packWith } from '../../../shared/dungeon/campaign/roster.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { useLatest } from '../../host/useNotice.ts';
import { townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { proposalWords } from '../../locales/seats.ts';
import { ChatButton } from '../../seats/ChatButton.tsx';
import { PlayerTag } from '../../seats/PlayerTag.tsx';
import { usePropose } from '../../seats/Proposals.tsx';
import { Button } from '../../ui/Button.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { CampArt } from '../art/CampArt.tsx';
import { TownArt } from '../art/TownArt.tsx';
import { Guarded } from '../Guarded.tsx';
import { HeroFace, troubleOf } from '../HeroFace.tsx';
import { HeroPanel } from './HeroPanel.tsx';
import { refuseEntry, signboardOf } from './places.ts';
import { Square } from './Square.tsx';
import { Stalls } from './Stalls.tsx';
import { Temple } from './Temple.tsx';
import { type Place, placeSchema, useVisit, type Visit, VisitContext } from './town-context.ts';
import { Yard } from './Yard.tsx';

const COUNTERS: Partial<Record<Place, typeof Stalls>> = { shop: Stalls, yard: Yard, temple: Temple };
const PLACES: readonly Place[] = ['square', 'shop', 'yard', 'temple'];

function Header({ places, place }: { places: readonly Place[]; place: Place }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { view, change, goTo } = useVisit();
  return (
    <header className="town-header">
      <nav className="row grow" aria-label={t(townWords.places)}>
        {places.map((each) => (
          <Guarded
            key={each}
            data-go={each}
            icon={signboardOf(view, each).icon}
            aria-pressed={each === place}
            refusal={refuseEntry(view, each)}
            onClick={() => goTo(each)}
          >
            <span>{t(signboardOf(view, each).name)}</span>
          </Guarded>
        ))}
      </nav>
      <Guarded
        data-undo
        data-repeats
        icon="anticlockwise-rotation"
        refusal={view.canUndo ? null : { key: 'host.nothingToUndo' }}
        onClick={() => change((at) => ask('campaign.undo', at))}
      >
        <span>{t(townWords.undo)}</span>
      </Guarded>
      <ChatButton />
    </header>
  );
}

interface Props {
  view: CampaignView;
  content: Pack;
  onView(view: CampaignView): void;
}

function Streets({ view, content, onView }: Props): ReactNode {
  const { t } = useWords();
  const { dismissToast } = useShell();
  const propose = usePropose();
  const roles = useLatest('lobby')?.lobby.you?.roles ?? [];
  const [chosenPlace, setPlace] = usePlace('town.place', placeSchema, 'square');
  const [heroId, setHeroId] = usePlace('town.hero', z.string().nullable(), null);
  const inFlight = useRef(false);
  const { campaign, heroes, revision } = view;
  const own = heroes.filter(({ hero }) => roles.includes(hero));
  const hero = own.find(({ id }) => id === heroId) ?? own[0];
  const place = hero ? chosenPlace : 'square';
  const camping = isCamping(campaign);
  const Counter = COUNTERS[place];

  const visit: Visit = {
    view,
    pack: packWith(content, heroes),
    travel() {},
    goTo: setPlace,
    async change(request) {
      if (inFlight.current) return false;
      inFlight.current = true;
      const next = await request({ id: campaign.id, revision });
      inFlight.current = false;
      if (!next) return false;
      onView(next);
      dismissToast();
      return true;
    },
  };

  function call(id: string): void {
    setHeroId(id);
    if (!Counter) setPlace(camping ? 'yard' : 'shop');
  }

  return (
    <VisitContext value={visit}>
      <main className="town guest-town" data-screen="town" data-place={place} data-town-revision={revision}>
        <div className="town-scene">{camping ? <CampArt /> : <TownArt />}</div>
        <Header places={hero ? PLACES : ['square']} place={place} />
        <div className="town-body">
          {place === 'square' && <Square />}
          {Counter && hero && <HeroPanel hero={hero} />}
          {Counter && hero && <Counter hero={hero} />}
        </div>
        <footer className="party-bar">
          {heroes.map((each) => (
            <button
              key={each.id}
              type="button"
              className="party-plate card"
              style={tinted(each.cards.sheet.colour)}
              data-member={each.hero}
              disabled={!own.includes(each)}
              aria-pressed={Counter && each === hero}
              onClick={() => call(each.id)}
            >
              <HeroFace hero={each} trouble={troubleOf(view.absences, each)} />
              <PlayerTag roleId={each.hero} />
            </button>
          ))}
          {hero && (
            <Button
              data-propose="setOut"
              tone="primary"
              className="button-large"
              onClick={() => propose('setOut')}
            >
              {t(proposalWords.ready)}
            </Button>
          )}
        </footer>
      </main>
    </VisitContext>
  );
}

/** The town between two games, for a guest: they deal for their own heroes, and the host leads the party on. */
export function GuestTown(): ReactNode {
  const { ask } = useShell();
  const town = useLatest('town')?.town;
  const [content, readContent] = useListing('content.get');
  const [view, setView] = useState<CampaignView | null>(null);
  // A link that dropped on the way has come back with a new notice.
  const isMissing = content === null;
  useEffect(() => {
    if (!town) return;
    if (isMissing) void readContent();
    void ask('campaign.get', { id: town.id }).then((next) => next && setView(next));
  }, [ask, town, isMissing, readContent]);
  return view && content ? (
    <Streets view={view} content={content} onView={setView} />
  ) : (
    <div className="page masonry" />
  );
}
