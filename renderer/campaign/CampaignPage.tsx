import { type ReactNode, useState } from 'react';
import { useListing } from '../host/useListing.ts';
import { currentDestination, type Destination } from './destination.ts';
import { Hall } from './hall/Hall.tsx';
import { headFor } from './head-for.ts';
import { NewCampaign } from './muster/NewCampaign.tsx';
import { Town } from './town/Town.tsx';

export function CampaignPage(): ReactNode {
  const [pack] = useListing('content.get');
  const [destination, setDestination] = useState(currentDestination);

  function travel(next: Destination): void {
    headFor(next);
    setDestination(next);
  }

  if (!pack) return <div className="page masonry" />;
  switch (destination.page) {
    case 'hall':
      return <Hall pack={pack} travel={travel} />;
    case 'new':
      return (
        <NewCampaign
          pack={pack}
          source={destination.source}
          heroIds={destination.heroIds ?? []}
          travel={travel}
        />
      );
    case 'town':
      return <Town key={destination.id} id={destination.id} pack={pack} travel={travel} />;
  }
}
