import { type ReactNode, useState } from 'react';
import { isPath } from '../../../shared/relic/content/lookup.ts';
import { isInUse, mayLie } from '../../../shared/relic/referee/limits.ts';
import { useWords } from '../../locales/language.tsx';
import { relicRefereeWords as words } from '../../locales/relic.ts';
import { CatalogueMenu } from '../../ui/CatalogueMenu.tsx';
import { useRelic } from '../table/relic-context.ts';
import { type Tools, useAlphabet } from './tools.ts';

/** Lays cards on a space, or takes them off. */
export function SpaceTools({ firstSpace, tools }: { firstSpace: string | null; tools: Tools }): ReactNode {
  const { t, text } = useWords();
  const { view } = useRelic();
  const sorted = useAlphabet();
  const [chosen, choose] = useState(firstSpace);
  const spaces = sorted(view.spaces.filter((space) => isInUse(view.options, space) && !isPath(space)));
  const space = spaces.find(({ id }) => id === chosen) ?? spaces[0];
  if (!space) return null;
  const lying = [...new Set(view.lying[space.id])].flatMap((id) => view.cards[id] ?? []);
  return (
    <>
      <h3 className="caption">{t(words.onSpace)}</h3>
      <div className="tools">
        <CatalogueMenu
          id="space"
          label={text(space.name)}
          icon={space.icon}
          entries={spaces}
          onChoose={({ id }) => choose(id)}
        />
        <CatalogueMenu
          id="lay"
          label={t(words.lay)}
          entries={sorted(tools.cards.filter(mayLie))}
          onChoose={({ id }) => tools.rule({ type: 'referee.lay', space: space.id, card: id })}
        />
        <CatalogueMenu
          id="lift"
          label={t(words.take)}
          entries={tools.isCalm ? lying : []}
          onChoose={({ id }) => tools.rule({ type: 'referee.lift', space: space.id, card: id })}
        />
      </div>
    </>
  );
}
