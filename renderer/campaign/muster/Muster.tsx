import { type ReactNode, useState } from 'react';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import { partyLevel, refuseSheet, refuseTeam } from '../../../shared/dungeon/campaign/company.ts';
import type { Campaign, RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { heroCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { MAX_HEROES, MIN_HEROES } from '../../../shared/dungeon/model/party.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { HeroRoster } from '../../dungeon/setup/HeroRoster.tsx';
import { musterWords, rosterWords } from '../../locales/campaign.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Guarded } from '../Guarded.tsx';
import { absenceOf } from '../HeroFace.tsx';
import { RosterCard } from '../hall/RosterCard.tsx';
import { asName, NameField } from '../NameField.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { Seats } from './Seats.tsx';
import { asMember, isNewcomer, newcomer, type Team } from './team.ts';

const PARTY_SIZES = upTo(MAX_HEROES + 1).slice(MIN_HEROES);

interface Props {
  pack: Pack;
  overview: ReplyOf<'campaign.list'>;
  /** Null for a new campaign. */
  campaign: Campaign | null;
  /** The party to start from. */
  seated: RosterHero[];
  subheading: string;
  back: string;
  verb: string;
  onBack(): void;
  onDone(team: Team): void;
}

/** Makes a party of new heroes and heroes of the roster. */
export function Muster({ pack, overview, campaign, seated, verb, onDone, ...frame }: Props): ReactNode {
  const { t } = useWords();
  const { refuse } = useShell();
  const { absences } = overview;
  const veterans = overview.roster.filter(({ fate }) => fate !== 'buried');
  const [heroes, setHeroes] = useState(seated);
  const [name, setName] = useState(campaign?.name ?? '');
  const [mixedLevels, setMixedLevels] = useState(campaign?.mixedLevels ?? false);
  const [tab, setTab] = useState<'new' | 'roster'>(seated.length > 0 ? 'roster' : 'new');
  const isSeated = (hero: RosterHero): boolean => heroes.some(({ id }) => id === hero.id);
  const refusal = refuseTeam(heroes, mixedLevels);

  function toggle(hero: RosterHero): void {
    const noRoom = heroes.length < MAX_HEROES ? null : campaignMessage('campaign.partySize');
    const objection = absenceOf(absences, hero) ?? refuseSheet(heroes, hero.cards.sheet) ?? noRoom;
    if (isSeated(hero)) setHeroes(heroes.filter(({ id }) => id !== hero.id));
    else if (objection) refuse(objection);
    else setHeroes([...heroes, hero]);
  }

  const footer = (
    <>
      <NameField
        label={t(musterWords.partyName)}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <div data-mixed-levels>
        <Toggle
          label={t(musterWords.mixedLevels)}
          detail={t(musterWords.mixedDetail)}
          checked={mixedLevels}
          onChange={setMixedLevels}
        />
      </div>
      <p className="muster-verdict grow">
        {refusal ? (
          <Said message={refusal} />
        ) : (
          t(musterWords.partyLevel, { level: partyLevel(heroes, mixedLevels) })
        )}
        {!refusal && <RuleLink rule={mixedLevels ? 'V9.7' : 'V9.6'} />}
      </p>
      <Guarded
        data-begin
        tone="primary"
        className="button-large"
        icon="village"
        refusal={refusal}
        onClick={() => onDone({ name: asName(name), members: heroes.map(asMember), mixedLevels })}
      >
        {verb}
      </Guarded>
    </>
  );
  return (
    <Page screen="muster" heading={t(partyWords.heading)} footer={footer} {...frame}>
      <aside className="muster stack">
        {!campaign && <h3 className="caption">{t(partyWords.readyParty)}</h3>}
        {!campaign && (
          <div className="row">
            {PARTY_SIZES.map((size) => (
              <Button
                key={size}
                data-ready-party={size}
                tone={heroes.length === 0 ? 'primary' : 'plain'}
                onClick={() =>
                  setHeroes(pack.readyParty.slice(0, size).map((id) => newcomer(heroCard(pack, id))))
                }
              >
                {t(partyWords.heroCount, { count: size })}
              </Button>
            ))}
          </div>
        )}
        <h3 className="caption">{t(partyWords.party)}</h3>
        <Seats heroes={heroes} onChange={setHeroes} />
      </aside>
      <div className="stack grow">
        <Segments<'new' | 'roster'>
          label={t(partyWords.heading)}
          values={['new', 'roster']}
          value={tab}
          show={(each) =>
            t(each === 'new' ? musterWords.newHeroes : musterWords.fromRoster, { count: veterans.length })
          }
          onChange={setTab}
        />
        {tab === 'new' ? (
          <HeroRoster
            pack={pack}
            tier="copper"
            party={heroes.filter(isNewcomer).map(({ hero }) => ({ hero, items: [] }))}
            onToggle={(sheet) => toggle(newcomer(sheet))}
          />
        ) : (
          <div className="veterans scrolls">
            {veterans.length === 0 && <p className="muted">{t(rosterWords.empty)}</p>}
            {veterans.map((hero) => (
              <RosterCard
                key={hero.id}
                hero={hero}
                absences={absences}
                aria-pressed={isSeated(hero)}
                onClick={() => toggle(hero)}
              />
            ))}
          </div>
        )}
      </div>
    </Page>
  );
}
