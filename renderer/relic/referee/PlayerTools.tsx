import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import type { Sheet } from '../../../shared/relic/content/schema.ts';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import { countsOf, isInUse, mayHold, mayStand, rangeOf } from '../../../shared/relic/referee/limits.ts';
import type { PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { relicCardWords, relicSheetWords, relicRefereeWords as words } from '../../locales/relic.ts';
import { CatalogueMenu, type Entry } from '../../ui/CatalogueMenu.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { STATS } from '../look.ts';
import { useRelic } from '../table/relic-context.ts';
import { type Tools, useAlphabet } from './tools.ts';

const COUNT_NAMES = { ...relicSheetWords, ...BASIS_NAMES };
const GIFTS = ['asset', 'power', 'mission', 'corruption', 'champion', 'enemy', 'agent'] as const;

/** What a player holds. A hidden card is listed by its kind alone. */
function heldBy({ cards }: RelicView, player: PlayerView): Entry[] {
  const { assets, trophies, champions, corruption, mission, handSize } = player;
  const faceUp = [...assets.map(({ card }) => card), ...trophies, ...champions, ...corruption, mission?.card];
  return [
    ...[...new Set(faceUp)].flatMap((id) => cards[id ?? ''] ?? []),
    ...(handSize > 0 ? [{ id: 'hidden:power', name: words.hiddenPower, icon: STATS.power.icon }] : []),
    ...(corruption.includes(null)
      ? [{ id: 'hidden:corruption', name: words.hiddenCorruption, icon: STATS.corruption.icon }]
      : []),
  ];
}

export function PlayerTools({
  player,
  sheet,
  tools,
}: {
  player: PlayerView;
  sheet: Sheet;
  tools: Tools;
}): ReactNode {
  const { t } = useWords();
  const { view } = useRelic();
  const sorted = useAlphabet();
  const { rule, isCalm, cards } = tools;
  const who = player.id;
  const values = { ...player, ...player.attributes };
  const spaces = view.spaces.filter((space) => isInUse(view.options, space) && mayStand(sheet, space));
  const affiliations = view.options.halls && player.role === 'character' ? view.affiliations : [];
  return (
    <>
      <div className="relic-steppers">
        {countsOf(sheet).map((what) => {
          const range = rangeOf(sheet, what);
          return (
            <Stepper
              key={what}
              id={what}
              name={t(COUNT_NAMES[what])}
              icon={STATS[what].icon}
              value={values[what]}
              listed={Math.min(range.most, FIGURES.winningInfamy)}
              {...range}
              onChange={(value) => rule({ type: 'referee.set', who, what, value })}
            />
          );
        })}
      </div>
      <div className="tools">
        <CatalogueMenu
          id="move"
          label={t(refereeWords.move)}
          entries={isCalm ? sorted(spaces) : []}
          onChoose={({ id }) => rule({ type: 'referee.move', who, space: id })}
        />
        <CatalogueMenu
          id="take"
          label={t(words.take)}
          entries={isCalm ? heldBy(view, player) : []}
          onChoose={({ id }) => rule({ type: 'referee.take', who, card: id })}
        />
        {(affiliations.length > 0 ? [true, false] : []).map((held) => (
          <CatalogueMenu
            key={String(held)}
            id={held ? 'join' : 'leave'}
            label={t(held ? words.join : words.leave)}
            entries={affiliations.filter(({ id }) => isCalm && player.affiliations.includes(id) !== held)}
            onChoose={({ id }) => rule({ type: 'referee.affiliate', who, affiliation: id, held })}
          />
        ))}
      </div>
      <h3 className="caption">{t(words.give)}</h3>
      <div className="tools">
        {GIFTS.map((type) => {
          const entries = cards.filter((card) => card.type === type && mayHold(sheet, card));
          return (
            entries.length > 0 && (
              <CatalogueMenu
                key={type}
                id={`give-${type}`}
                label={t(type === 'enemy' || type === 'agent' ? words.trophy : relicCardWords[type])}
                entries={sorted(entries)}
                onChoose={({ id }) => rule({ type: 'referee.give', who, card: id })}
              />
            )
          );
        })}
      </div>
    </>
  );
}
