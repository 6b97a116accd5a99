import type { ReactNode } from 'react';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { tierAt } from '../../../shared/dungeon/model/cards.ts';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { Wares } from '../../dungeon/setup/Wares.tsx';
import { useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { Guarded } from '../Guarded.tsx';
import { useVisit } from './town-context.ts';
import { useTownActions } from './useTownActions.ts';

export function Stalls({ hero }: { hero: RosterHero }): ReactNode {
  const { t } = useWords();
  const { pack } = useVisit();
  const doing = useTownActions(hero);
  return (
    <section className="stalls town-panel stack grow">
      <Wares
        pack={pack}
        tier={tierAt(hero.level)}
        footer={({ id, price }) => (
          <>
            <Stat name="coins" value={price} />
            <Guarded className="button-small buy" {...doing({ kind: 'buy', item: id })}>
              {t(partyWords.buy)}
            </Guarded>
          </>
        )}
      />
    </section>
  );
}
