import { type ReactNode, useEffect, useState } from 'react';
import { type Card, cardName } from '../../shared/dungeon/authoring/packs/cards.ts';
import { type Duel, LONGEST_DUEL_RANGE } from '../../shared/dungeon/authoring/packs/duel-schema.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { oddsOf } from '../board/overlay/offer-words.ts';
import { ChoiceField, type Option, SwitchField } from '../editor/forms/fields.tsx';
import { NumberField } from '../editor/forms/typed-fields.tsx';
import { useWords } from '../locales/language.tsx';
import { oddsWords as words } from '../locales/workshop.ts';
import type { Bench } from './useBench.ts';

type Striking = Pick<Duel, 'striker'> & Partial<Duel>;

/** The side of a duel that a card takes. Null if it makes no attack. */
export function strikingOf({ shelf, entry }: Card): Striking | null {
  if (shelf === 'monsters') return { striker: 'monster', monster: entry.id };
  if (shelf === 'heroes') return { striker: 'hero', hero: entry.id };
  return shelf === 'items' && entry.weapon ? { striker: 'hero', weapon: entry.id } : null;
}

const isMelee = ({ shelf, entry }: Card): boolean =>
  (shelf === 'monsters' && entry.attack === 'melee') || (shelf === 'items' && entry.weapon?.type === 'melee');

interface Props {
  bench: Bench;
  card: Card;
  striking: Striking;
  level: number;
}

export function OddsPanel({ bench, card, striking, level }: Props): ReactNode {
  const wording = useWords();
  const { t, text } = wording;
  const { ask } = useShell();
  const optionsOn = (shelf: Card['shelf']): Option[] =>
    bench.cardsOn(shelf).map((each) => ({ value: each.entry.id, label: text(cardName(each)) }));
  const [chosen, setChosen] = useState({
    hero: bench.base.readyParty[0] ?? '',
    monster: bench.base.monsters[0]?.id ?? '',
    master: false,
    range: 3,
  });
  const choose = (change: Partial<typeof chosen>): void => setChosen({ ...chosen, ...change });
  const [odds, setOdds] = useState<ReplyOf<'workshop.odds'>['odds']>(null);

  const { pack } = bench;
  const duel = JSON.stringify({ weapon: null, ...chosen, level, ...striking } satisfies Duel);
  useEffect(() => {
    let isWanted = true;
    void ask('workshop.odds', { packId: pack.id, duel: JSON.parse(duel) }).then(
      (reply) => isWanted && setOdds(reply?.odds ?? null),
    );
    return () => {
      isWanted = false;
    };
  }, [ask, pack, duel]);

  return (
    <section className="form workshop-odds" data-odds>
      <h2 className="caption">{t(card.shelf === 'heroes' ? words.withKit : words.odds)}</h2>
      <div className="board-odds" role="status">
        {oddsOf({ odds: odds ?? undefined }, wording).map(({ value, name }) => (
          <span key={name}>
            <b>{value}</b> <small>{name}</small>
          </span>
        ))}
      </div>
      {!striking.hero && (
        <ChoiceField
          label={t(striking.weapon ? words.wielder : words.foe)}
          options={optionsOn('heroes')}
          value={chosen.hero}
          onChange={(hero) => choose({ hero })}
        />
      )}
      {!striking.monster && (
        <ChoiceField
          label={t(words.foe)}
          options={optionsOn('monsters')}
          value={chosen.monster}
          onChange={(monster) => choose({ monster })}
        />
      )}
      <div className="form-columns">
        <SwitchField
          label={t(words.master)}
          value={chosen.master}
          onChange={(master) => choose({ master })}
        />
        {!isMelee(card) && (
          <NumberField
            label={t(words.range)}
            min={1}
            max={LONGEST_DUEL_RANGE}
            value={chosen.range}
            onChange={(range) => choose({ range })}
          />
        )}
      </div>
    </section>
  );
}
