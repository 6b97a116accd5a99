import type { ReactNode } from 'react';
import { formatText } from '../../shared/core/format.ts';
import { type LocalText, textIn } from '../../shared/core/text.ts';
import { uniqueId } from '../../shared/dungeon/authoring/editor/names.ts';
import type { Card } from '../../shared/dungeon/authoring/packs/cards.ts';
import { familyOf } from '../../shared/dungeon/model/families.ts';
import { temperamentOf } from '../../shared/dungeon/model/temperaments.ts';
import { Faults, FaultsContext } from '../editor/forms/faults.tsx';
import { useWriting } from '../editor/forms/writing.tsx';
import { ItemForm } from '../editor/panels/ItemDialog.tsx';
import { MonsterKindForm } from '../editor/panels/MonsterDialog.tsx';
import { contentWords } from '../locales/editor-content.ts';
import { useWords } from '../locales/language.tsx';
import { workshopWords as words } from '../locales/workshop.ts';
import { Button } from '../ui/Button.tsx';
import { FeatForm } from './FeatForm.tsx';
import { HeroForm } from './HeroForm.tsx';
import { MonstersContext } from './power/PartForm.tsx';
import { type Bench, type CardKey, keyOf } from './useBench.ts';

/** Its name is in the author's language alone, so that no stale translation outlives their own. */
function copyOf(card: Card, language: string): Card {
  const renamed = <Named extends { name: LocalText }>(named: Named): Named => ({
    ...named,
    name: { [language]: formatText(contentWords.copyOf, language, { name: textIn(named.name, language) }) },
  });
  const id = uniqueId('own');
  if (card.shelf !== 'monsters') return { ...card, entry: { ...renamed(card.entry), id } } as Card;
  const { entry } = card;
  const ranks = { normal: renamed(entry.normal), master: renamed(entry.master) };
  return {
    ...card,
    entry: { ...entry, ...ranks, id, family: familyOf(entry), temperament: temperamentOf(entry) },
  };
}

function Fields({ bench, card }: { bench: Bench; card: Card }): ReactNode {
  const onChange = (entry: Card['entry']): void => bench.save({ shelf: card.shelf, entry } as Card);
  switch (card.shelf) {
    case 'heroes': {
      const items = bench.cardsOn('items').flatMap((each) => (each.shelf === 'items' ? each.entry : []));
      return <HeroForm items={items} value={card.entry} onChange={onChange} />;
    }
    case 'monsters':
      return <MonsterKindForm value={card.entry} onChange={onChange} />;
    case 'items':
      return <ItemForm value={card.entry} onChange={onChange} />;
    case 'feats':
      return <FeatForm value={card.entry} onChange={onChange} />;
  }
}

interface Props {
  bench: Bench;
  card: Card;
  onOpen(key: CardKey): void;
}

export function CardForm({ bench, card, onOpen }: Props): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const key = keyOf(card);
  const standing = bench.standingOf(key);
  const monsters = bench.cardsOn('monsters').flatMap((each) => (each.shelf === 'monsters' ? each.entry : []));

  function copy(): void {
    const fresh = copyOf(card, language);
    bench.save(fresh);
    onOpen(keyOf(fresh));
  }

  return (
    <section className="workshop-form">
      <div className="row">
        <Button data-copy tone="primary" icon="stack" onClick={copy}>
          {t(words.copy)}
        </Button>
        <small className="muted grow">{standing !== 'new' && t(words.orChange)}</small>
        {standing !== 'untouched' && (
          <Button data-forget tone="quiet" icon="trash-can" onClick={() => bench.forget(key)}>
            {t(standing === 'new' ? words.delete : words.restore)}
          </Button>
        )}
      </div>
      <div key={`${key.shelf} ${key.id}`} className="form scrolls">
        <MonstersContext value={monsters}>
          <FaultsContext value={bench.problemsOf(key)}>
            <Faults keys={[undefined]} />
            <Fields bench={bench} card={card} />
          </FaultsContext>
        </MonstersContext>
      </div>
    </section>
  );
}
