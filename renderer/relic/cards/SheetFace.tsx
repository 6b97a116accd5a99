import type { ReactNode } from 'react';
import type { Sheet } from '../../../shared/relic/content/schema.ts';
import { ATTRIBUTES } from '../../../shared/relic/content/vocabulary.ts';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import { useWords } from '../../locales/language.tsx';
import { relicSheetWords } from '../../locales/relic.ts';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { useCards } from './cards-context.ts';
import { Stat } from './Stat.tsx';

export function Attributes({
  of: { attributes, life },
  isNamed = false,
}: {
  of: Pick<Sheet, 'attributes' | 'life'>;
  isNamed?: boolean;
}): ReactNode {
  const { t, text } = useWords();
  return (
    <>
      {ATTRIBUTES.filter((name) => attributes[name] > 0).map((name) => (
        <Stat key={name} name={name} label={text(BASIS_NAMES[name])} isNamed={isNamed}>
          {attributes[name]}
        </Stat>
      ))}
      <Stat name="life" label={t(relicSheetWords.life)} isNamed={isNamed}>
        {life}
      </Stat>
    </>
  );
}

export function Abilities({ sheet: { story, traits, bounty } }: { sheet: Sheet }): ReactNode {
  const { t, text } = useWords();
  const { wording } = useCards();
  return (
    <>
      <p className="relic-story">{text(story)}</p>
      <p>{wording.traits(traits)}</p>
      {bounty.length > 0 && <p>{wording.labelled(t(relicSheetWords.bounty), wording.effects(bounty))}</p>}
    </>
  );
}

/** A sheet as it is dealt. */
export function SheetFace({ sheet, children }: { sheet: Sheet; children?: ReactNode }): ReactNode {
  const { t, text } = useWords();
  const { cards } = useCards();
  const { name, icon, colour, role, items, powerLimit, assetLimit } = sheet;
  return (
    <article className="relic-sheet-face" style={tinted(colour)}>
      <Portrait icon={icon} colour={colour} size={96} />
      <h3>{text(name)}</h3>
      <div className="relic-plate-stats">
        <Attributes of={sheet} isNamed />
      </div>
      <Abilities sheet={sheet} />
      {items.map((id) => (
        <p key={id}>{t(relicSheetWords.startsWith, { name: cards[id]?.name ?? id })}</p>
      ))}
      {role === 'character' && (
        <small>{t(relicSheetWords.limits, { power: powerLimit, assets: assetLimit })}</small>
      )}
      <footer>{children}</footer>
    </article>
  );
}
