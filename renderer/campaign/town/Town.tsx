import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { z } from 'zod';
import { isCamping } from '../../../shared/dungeon/campaign/road.ts';
import { packWith } from '../../../shared/dungeon/campaign/roster.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { Proposals } from '../../seats/Proposals.tsx';
import { CampArt } from '../art/CampArt.tsx';
import { TownArt } from '../art/TownArt.tsx';
import type { Destination } from '../destination.ts';
import { CampaignChronicle } from '../report/CampaignChronicle.tsx';
import { Gate } from './Gate.tsx';
import { HeroPanel } from './HeroPanel.tsx';
import { PartyBar } from './PartyBar.tsx';
import { Signs } from './Signs.tsx';
import { Square } from './Square.tsx';
import { Stalls } from './Stalls.tsx';
import { Tavern } from './Tavern.tsx';
import { Temple } from './Temple.tsx';
import { TownHeader } from './TownHeader.tsx';
import { type Place, placeSchema, type Visit, VisitContext } from './town-context.ts';
import { useDeparture } from './useDeparture.ts';
import { useTownGuests } from './useTownGuests.ts';
import { Yard } from './Yard.tsx';

const COUNTERS = { shop: Stalls, yard: Yard, temple: Temple };
const isCounter = (place: Place): place is keyof typeof COUNTERS => place in COUNTERS;

interface StreetsProps {
  opened: CampaignView;
  content: Pack;
  travel(to: Destination): void;
}

function Streets({ opened, content, travel }: StreetsProps): ReactNode {
  const { dismissToast } = useShell();
  const [view, setView] = useState(opened);
  const [place, setPlace] = usePlace('town.place', placeSchema, 'square');
  const [heroId, setHeroId] = usePlace('town.hero', z.string().nullable(), null);
  const inFlight = useRef(false);
  const { campaign, heroes, revision } = view;
  const pack = packWith(content, heroes);
  const departure = useDeparture(view, pack);
  useTownGuests(view, setView);
  const camping = isCamping(campaign);
  const hero = heroes.find(({ id }) => id === heroId) ?? heroes[0];

  const visit: Visit = {
    view,
    pack,
    travel,
    async change(request) {
      if (inFlight.current) return false;
      inFlight.current = true;
      const next = await request({ id: campaign.id, revision });
      inFlight.current = false;
      if (!next) return false;
      setView(next);
      dismissToast();
      return true;
    },
    goTo(next) {
      const fallen = heroes.find(({ fate }) => fate === 'fallen');
      if (next === 'temple' && fallen && hero?.fate === 'alive') setHeroId(fallen.id);
      setPlace(next);
    },
  };

  function call(id: string): void {
    setHeroId(id);
    const isFallen = heroes.some((each) => each.id === id && each.fate === 'fallen');
    if (!isCounter(place)) setPlace(isFallen ? 'temple' : camping ? 'yard' : 'shop');
  }

  const Counter = isCounter(place) && COUNTERS[place];
  return (
    <VisitContext value={visit}>
      {place === 'tavern' ? (
        <Tavern content={content} />
      ) : (
        <main
          className="town"
          data-screen="town"
          data-place={place}
          data-camping={camping}
          data-town-revision={revision}
        >
          <div className="town-scene">
            {camping ? <CampArt /> : <TownArt />}
            {place === 'square' && <Signs />}
          </div>
          <TownHeader place={place} />
          <div className="town-body">
            {place === 'square' && <Square />}
            {Counter && hero && <HeroPanel hero={hero} />}
            {Counter && hero && <Counter hero={hero} />}
            {place === 'gate' && <Gate departure={departure} />}
            {place === 'chronicle' && <CampaignChronicle />}
          </div>
          <PartyBar
            place={place}
            calledId={Counter ? hero?.id : undefined}
            departure={departure}
            onCall={call}
          />
          <Proposals deeds={{ setOut: () => visit.goTo('gate'), succeed: () => visit.goTo('temple') }} />
        </main>
      )}
    </VisitContext>
  );
}

/** Where a campaign is played between two games: its town, or its camp in the midst of an epic. */
export function Town({
  id,
  pack,
  travel,
}: {
  id: string;
  pack: Pack;
  travel(to: Destination): void;
}): ReactNode {
  const { ask } = useShell();
  const [opened, setOpened] = useState<CampaignView | null>(null);
  const arrive = useEffectEvent((view: CampaignView | null): void =>
    view ? setOpened(view) : travel({ page: 'hall' }),
  );
  useEffect(() => void ask('campaign.get', { id }).then((view) => arrive(view)), [ask, id]);
  return opened ? (
    <Streets opened={opened} content={pack} travel={travel} />
  ) : (
    <div className="page masonry" />
  );
}
