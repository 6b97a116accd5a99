import { type ReactNode, useState } from 'react';
import type { HeroCard, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import {
  type DieId,
  FEAT_DECKS,
  type FeatDeck,
  type Tier,
} from '../../../shared/dungeon/model/content/vocabulary.ts';
import type { Recruit } from '../../../shared/dungeon/model/setup.ts';
import { heroPowerTexts } from '../../../shared/dungeon/reference/card-text.ts';
import { deckNames } from '../../../shared/dungeon/reference/glossary.ts';
import { armourWith } from '../../../shared/dungeon/rules/figures/equipment.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords } from '../../locales/paper.ts';
import { heroFilterWords, partyWords } from '../../locales/setup.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { matchesQuery } from '../../ui/plain-search.ts';
import { positioned } from '../../ui/positioned.ts';
import { SearchField } from '../../ui/SearchField.tsx';
import { AbilityTexts, printedAt } from '../cards/Abilities.tsx';
import { PowerTexts } from '../cards/Powers.tsx';
import { Stat, Traits } from '../cards/Stat.tsx';
import { ANY_HERO, HeroFilters, passes } from './HeroFilters.tsx';

const blackDice = (count: number): DieId[] => Array<DieId>(count).fill('black');

export function PrintedTraits({ hero }: { hero: HeroCard }): ReactNode {
  const { melee, ranged, magic } = hero.traits;
  return <Traits traits={{ melee: blackDice(melee), ranged: blackDice(ranged), magic: blackDice(magic) }} />;
}

const DECK_ICONS: Record<FeatDeck, string> = {
  fighting: 'crossed-swords',
  subterfuge: 'domino-mask',
  wizardry: 'pointy-hat',
};

/** A small card for each feat that the hero draws. */
function FeatDraw({ hero }: { hero: HeroCard }): ReactNode {
  const { t } = useWords();
  const decks = FEAT_DECKS.flatMap((deck) => Array<FeatDeck>(hero.skills[deck]).fill(deck));
  return (
    <span className="roster-feats">
      {positioned(decks).map(([position, deck]) => (
        <span key={position} role="img" aria-label={t(deckNames[deck])} title={t(deckNames[deck])}>
          <Icon name={DECK_ICONS[deck]} />
        </span>
      ))}
    </span>
  );
}

export function HeroCardFace({ hero, tier }: { hero: HeroCard; tier: Tier }): ReactNode {
  const { text } = useWords();
  return (
    <>
      {' '}
      <span className="row">
        <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={46} />
        <span className="stack tight grow">
          <strong>{text(hero.name)}</strong>
          <FeatDraw hero={hero} />
        </span>
      </span>
      <span className="roster-stats">
        {(['life', 'fatigue', 'armour', 'speed', 'conquest'] as const).map((name) => (
          <Stat key={name} name={name} value={name === 'armour' ? armourWith(hero, []) : hero[name]} />
        ))}
      </span>
      <PrintedTraits hero={hero} />
      <AbilityTexts abilities={printedAt(tier, hero.abilities)} />
      <PowerTexts powers={hero.powers} />
      <i>{text(hero.blurb)}</i>
    </>
  );
}

interface Props {
  pack: Pack;
  tier: Tier;
  party: Recruit[];
  onToggle(hero: HeroCard): void;
}

export function HeroRoster({ pack, tier, party, onToggle }: Props): ReactNode {
  const { t, language } = useWords();
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState(ANY_HERO);
  const found = pack.heroes.filter(
    (hero) =>
      passes(hero, filter) &&
      matchesQuery(query, [
        ...Object.values(hero.name),
        ...heroPowerTexts(hero, tier, language).flatMap(Object.values),
      ]),
  );
  return (
    <>
      <div className="roster-filters">
        <SearchField data-find-hero label={t(formWords.findHero)} value={query} onChange={setQuery} />
        <HeroFilters heroes={pack.heroes} value={filter} onChange={setFilter} />
      </div>
      <div className="roster scrolls">
        {found.length === 0 && (
          <p className="muted">{query ? t(formWords.noMatch, { query }) : t(heroFilterWords.none)}</p>
        )}
        {found.map((hero) => (
          <button
            key={hero.id}
            type="button"
            className="roster-card card"
            style={tinted(hero.colour)}
            data-hero={hero.id}
            aria-pressed={party.some((recruit) => recruit.hero === hero.id)}
            onClick={() => onToggle(hero)}
          >
            <HeroCardFace hero={hero} tier={tier} />
            <span className="roster-tick" title={t(partyWords.inParty)}>
              <Icon name="check-mark" />
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
