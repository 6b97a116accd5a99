import type { ReactNode } from 'react';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { MAX_HEROES, MIN_HEROES } from '../../../shared/dungeon/rules/party.ts';
import { rosterWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { sheetFormWords } from '../../locales/paper.ts';
import { partyWords } from '../../locales/setup.ts';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { upTo } from '../../ui/positioned.ts';
import { HeroFace, troubleOf } from '../HeroFace.tsx';
import { NameField } from '../NameField.tsx';
import { isNewcomer } from './team.ts';

interface Props {
  heroes: RosterHero[];
  onChange(heroes: RosterHero[]): void;
  /** Opens the form of a new hero's paper sheet. */
  onEnter(hero: RosterHero): void;
}

export function Seats({ heroes, onChange, onEnter }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ul className="muster-seats">
      {upTo(MAX_HEROES).map((seat) => {
        const hero = heroes[seat];
        if (!hero) {
          return (
            <li key={seat} className="muster-vacancy muted">
              {t(seat < MIN_HEROES ? partyWords.seatNeeded : partyWords.seatOptional)}
            </li>
          );
        }
        const isNew = isNewcomer(hero);
        return (
          <li key={hero.id} className="card" style={tinted(hero.cards.sheet.colour)} data-seated={hero.hero}>
            <HeroFace
              hero={isNew ? { ...hero, player: null } : hero}
              trouble={troubleOf({}, hero)}
              size={40}
            />
            <CloseButton
              aria-label={t(partyWords.dismiss, { name: hero.cards.sheet.name })}
              onClick={() => onChange(heroes.toSpliced(seat, 1))}
            />
            {isNew && (
              <div className="row">
                <NameField
                  label={t(rosterWords.player)}
                  value={hero.player ?? ''}
                  onChange={({ target }) => onChange(heroes.with(seat, { ...hero, player: target.value }))}
                />
                <Button
                  data-enter-sheet
                  className="button-small"
                  icon="quill-ink"
                  title={t(sheetFormWords.enterHint)}
                  onClick={() => onEnter(hero)}
                >
                  {t(sheetFormWords.enter)}
                </Button>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
