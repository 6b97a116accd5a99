import type { MouseEvent, ReactNode } from 'react';
import { isUnconscious, refuseHeroDeparture } from '../../../shared/dungeon/campaign/departure.ts';
import type { Campaign, RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { isOver } from '../../../shared/dungeon/campaign/road.ts';
import { heldBy } from '../../../shared/dungeon/campaign/town/gear.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { equippedItems } from '../../../shared/dungeon/rules/figures/equipment.ts';
import { useShell } from '../../app/shell.ts';
import { townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { PlayerTag } from '../../seats/PlayerTag.tsx';
import { Button } from '../../ui/Button.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { Guarded } from '../Guarded.tsx';
import { HeroFace, type Trouble, troubleOf } from '../HeroFace.tsx';
import { type Place, useVisit } from './town-context.ts';
import type { Departure } from './useDeparture.ts';

export const isArmed = (pack: Pack, hero: RosterHero): boolean =>
  equippedItems(pack, heldBy(hero)).some(({ weapon }) => weapon);

function roadTrouble(pack: Pack, campaign: Campaign, hero: RosterHero): Trouble | null {
  if (refuseHeroDeparture(hero)) return 'overloaded';
  if (isUnconscious(campaign, hero)) return 'unconscious';
  return isArmed(pack, hero) ? null : 'unarmed';
}

interface Props {
  place: Place;
  /** The hero who is at the counter. */
  calledId: string | undefined;
  departure: Departure;
  onCall(heroId: string): void;
}

function Onward({ place, departure }: Props): ReactNode {
  const { t } = useWords();
  const { ask, enter } = useShell();
  const { view, goTo, travel } = useVisit();
  const { gameId, campaign } = view;
  const look = { tone: 'primary', className: 'button-large' } as const;

  /** This button takes the place of "Set out", whose double click must not go through the gate. */
  function begin({ detail }: MouseEvent): void {
    if (detail < 2) departure.setOut();
  }

  if (gameId) {
    return (
      <Button
        data-resume
        {...look}
        icon="torch"
        onClick={() => enter(() => ask('saves.open', { id: gameId }))}
      >
        {t(townWords.resume)}
      </Button>
    );
  }
  if (isOver(campaign)) {
    return (
      <Button
        data-new-campaign
        {...look}
        icon="village"
        onClick={() => travel({ page: 'new', heroIds: campaign.party })}
      >
        {t(townWords.sequel)}
      </Button>
    );
  }
  return place === 'gate' ? (
    <Guarded data-begin {...look} icon="dungeon-gate" refusal={departure.refusal} onClick={begin}>
      {t(partyWords.begin)}
    </Guarded>
  ) : (
    <Button data-set-out {...look} icon="medieval-gate" onClick={() => goTo('gate')}>
      {t(townWords.setOut)}
    </Button>
  );
}

export function PartyBar(props: Props): ReactNode {
  const { view, pack } = useVisit();
  return (
    <footer className="party-bar">
      {view.heroes.map((hero) => (
        <button
          key={hero.id}
          type="button"
          className="party-plate card"
          style={tinted(hero.cards.sheet.colour)}
          data-member={hero.hero}
          aria-pressed={hero.id === props.calledId}
          onClick={() => props.onCall(hero.id)}
        >
          <HeroFace
            hero={hero}
            trouble={troubleOf(view.absences, hero) ?? roadTrouble(pack, view.campaign, hero)}
          />
          <PlayerTag roleId={hero.hero} />
        </button>
      ))}
      <Onward {...props} />
    </footer>
  );
}
