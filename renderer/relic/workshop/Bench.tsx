import type { ReactNode } from 'react';
import { z } from 'zod';
import { formatText } from '../../../shared/core/format.ts';
import { textIn } from '../../../shared/core/text.ts';
import type { Pack } from '../../../shared/relic/content/schema.ts';
import { Wording } from '../../../shared/relic/content/wording.ts';
import { applyRelicPack } from '../../../shared/relic/packs/apply.ts';
import { SHELVES } from '../../../shared/relic/packs/schema.ts';
import { usePlace } from '../../app/place.ts';
import { Faults, FaultsContext } from '../../editor/forms/faults.tsx';
import { useWriting } from '../../editor/forms/writing.tsx';
import { contentWords } from '../../locales/editor-content.ts';
import { useWords } from '../../locales/language.tsx';
import { relicFormWords } from '../../locales/relic-workshop.ts';
import { workshopWords as words } from '../../locales/workshop.ts';
import { Button } from '../../ui/Button.tsx';
import { CardsContext } from '../cards/cards-context.ts';
import { EntryForm, Preview } from './EntryForm.tsx';
import { EntryList } from './EntryList.tsx';
import { type Entry, entriesOn, freshId, standingOf, withEntry, withoutEntry } from './entries.ts';
import { ContentContext } from './useChoices.ts';
import type { Drafting } from './useDraft.ts';

const keySchema = z.object({ shelf: z.enum(SHELVES), id: z.string() });
const STANDINGS = { ...words, removed: relicFormWords.removed };

/** The list of entries, the form of the open one, and its preview. */
export function Bench({
  base,
  drafting: { draft, problems, change },
}: {
  base: Pack;
  drafting: Drafting;
}): ReactNode {
  const { t, language } = useWords();
  const writing = useWriting();
  const [{ shelf, id: wanted }, open] = usePlace('relicEntry', keySchema, { shelf: 'cards', id: '' });
  const entries = entriesOn(shelf, draft, base);
  const entry = entries.find(({ id }) => id === wanted) ?? entries[0];
  if (!entry) return null;
  const standing = standingOf(shelf, entry.id, draft, base);
  const cards = Object.fromEntries([...base.cards, ...draft.cards].map((card) => [card.id, card]));
  const problemsOf = (id: string): Drafting['problems'] =>
    problems.filter(({ path }) => path[0] === shelf && draft[shelf][Number(path[1])]?.id === id);
  const isUnfinished = (id: string): boolean => problemsOf(id).some(({ severity }) => severity === 'error');
  const ofWholePack = problems.filter(({ path }) => typeof path[1] !== 'number');

  function markOf(id: string): ReactNode {
    const mark = standingOf(shelf, id, draft, base);
    if (isUnfinished(id)) return <small className="refused">{t(words.unfinished)}</small>;
    return mark && <small>{t(STANDINGS[mark])}</small>;
  }

  function copy(original: Entry): void {
    const name = {
      [writing]: formatText(contentWords.copyOf, writing, { name: textIn(original.name, writing) }),
    };
    const fresh = { ...original, id: freshId('own'), name };
    change(withEntry(draft, shelf, fresh));
    open({ shelf, id: fresh.id });
  }

  return (
    <ContentContext value={applyRelicPack(base, draft)}>
      <CardsContext value={{ cards, wording: new Wording(base, language) }}>
        <EntryList
          shelf={shelf}
          entries={entries}
          open={entry.id}
          markOf={markOf}
          onOpen={(next, id) => open({ shelf: next, id })}
        />
        <section className="workshop-form">
          <div className="row">
            <Button data-copy tone="primary" icon="stack" onClick={() => copy(entry)}>
              {t(words.copy)}
            </Button>
            <small className="muted grow">
              {standing !== 'new' && standing !== 'removed' && t(words.orChange)}
            </small>
            <Button
              data-forget
              tone="quiet"
              icon="trash-can"
              onClick={() => change(withoutEntry(draft, shelf, entry.id, !standing))}
            >
              {t(standing === 'new' ? words.delete : standing ? words.restore : relicFormWords.remove)}
            </Button>
          </div>
          <div key={`${shelf} ${entry.id}`} className="form scrolls">
            <FaultsContext value={[...ofWholePack, ...problemsOf(entry.id)]}>
              <Faults />
            </FaultsContext>
            {standing === 'removed' ? (
              <p className="muted">{t(relicFormWords.removedText)}</p>
            ) : (
              <EntryForm value={entry} onChange={(next) => change(withEntry(draft, shelf, next), next.id)} />
            )}
          </div>
        </section>
        <aside className="workshop-card stack" aria-label={t(words.preview)} data-live-card>
          {isUnfinished(entry.id) && <p className="refused">{t(words.notInPlay)}</p>}
          <Preview entry={entry} />
        </aside>
      </CardsContext>
    </ContentContext>
  );
}
