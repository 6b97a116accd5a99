import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import { partyLevel, refuseSheet, refuseTeam } from '../../../shared/dungeon/campaign/company.ts';
import { asOnPaper, paperSheetOf } from '../../../shared/dungeon/campaign/paper-sheet.ts';
import type { Campaign, RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { heroCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { MAX_HEROES, MIN_HEROES } from '../../../shared/dungeon/rules/party.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { HeroRoster } from '../../dungeon/setup/HeroRoster.tsx';
import { musterWords, rosterWords } from '../../locales/campaign.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { formWords } from '../../locales/paper.ts';
import { partyWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { matchesQuery } from '../../ui/plain-search.ts';
import { upTo } from '../../ui/positioned.ts';
import { SearchField } from '../../ui/SearchField.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Guarded } from '../Guarded.tsx';
import { absenceOf } from '../HeroFace.tsx';
import { RosterCard } from '../hall/RosterCard.tsx';
import { asName, NameField } from '../NameField.tsx';
import { SheetDialog } from '../paper/SheetDialog.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { Seats } from './Seats.tsx';
import {
  asMember,
  enteredFor,
  isNewcomer,
  newcomer,
  type PaperSheets,
  seatedSchema,
  type Team,
} from './team.ts';

const PARTY_SIZES = upTo(MAX_HEROES + 1).slice(MIN_HEROES);

interface Props {
  pack: Pack;
  overview: ReplyOf<'campaign.list'>;
  /** Null for a new campaign. */
  campaign: Campaign | null;
  /** The party to start from. */
  seated: RosterHero[];
  paper: [PaperSheets, (sheets: PaperSheets) => void];
  /** The menu of the chapter to start at. */
  chapterMenu?: ReactNode;
  subheading: string;
  back: string;
  verb: string;
  onBack(): void;
  onDone(team: Team): void;
}

/** Makes a party of new heroes and heroes of the roster. */
export function Muster(props: Props): ReactNode {
  const { pack, overview, campaign, seated, paper, chapterMenu, verb, onDone, ...frame } = props;
  const { t } = useWords();
  const { refuse } = useShell();
  const { absences } = overview;
  const veterans = overview.roster.filter(({ fate }) => fate !== 'buried');
  const [sheets, setSheets] = paper;
  const [chosen, setHeroes] = usePlace('muster.heroes', seatedSchema, seated);
  const [enteringId, enter] = usePlace('muster.entering', z.string().nullable(), null);
  const [query, setQuery] = useState('');
  const heroes = chosen.map((hero) => {
    const sheet = enteredFor(sheets, hero);
    return sheet ? asOnPaper(hero, sheet) : hero;
  });
  const entering = heroes.find(({ id }) => id === enteringId);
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
        onClick={() =>
          onDone({ name: asName(name), members: heroes.map((hero) => asMember(sheets, hero)), mixedLevels })
        }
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
        <Seats heroes={heroes} onChange={setHeroes} onEnter={({ id }) => enter(id)} />
      </aside>
      <div className="stack grow">
        <div className="row">
          <Segments<'new' | 'roster'>
            className="grow"
            label={t(partyWords.heading)}
            values={['new', 'roster']}
            value={tab}
            show={(each) =>
              t(each === 'new' ? musterWords.newHeroes : musterWords.fromRoster, { count: veterans.length })
            }
            onChange={setTab}
          />
          {chapterMenu}
        </div>
        {tab === 'roster' && veterans.length > 0 && (
          <SearchField label={t(formWords.findVeteran)} value={query} onChange={setQuery} />
        )}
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
            {veterans
              .filter(({ cards, player }) =>
                matchesQuery(query, [...Object.values(cards.sheet.name), player]),
              )
              .map((hero) => (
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
      {entering && (
        <SheetDialog
          isNew
          pack={pack}
          hero={entering}
          // A sheet on paper shows the coins in hand, with any advance among them.
          sheet={enteredFor(sheets, entering) ?? { ...paperSheetOf(entering), advanceDue: false }}
          onSubmit={(sheet) => {
            setSheets({ ...sheets, [entering.hero]: sheet });
            enter(null);
          }}
          onClose={() => enter(null)}
        />
      )}
    </Page>
  );
}
