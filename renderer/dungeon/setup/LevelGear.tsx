import type { ReactNode } from 'react';
import { heroCard, tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Veteran } from '../../../shared/dungeon/model/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { ItemCard } from '../cards/ItemCard.tsx';
import { Traits } from '../cards/Stat.tsx';
import { outfitOf } from './members.ts';

/** What a hero is given for a game above level 1, in place of the shop. */
export function LevelGear({ pack, veteran }: { pack: Pack; veteran: Veteran }): ReactNode {
  const { t, text } = useWords();
  const { name, icon, picture, colour } = heroCard(pack, veteran.hero);
  return (
    <>
      <section className="basket card">
        <Portrait icon={icon} picture={picture} colour={colour} size={54} />
        <div className="stack tight grow">
          <div className="row">
            <h2>{text(name)}</h2>
            <Traits traits={veteran.traits} />
          </div>
          <p className="muted">{t(partyWords.levelGearText, { level: veteran.level })}</p>
        </div>
      </section>
      <div className="wares scrolls">
        {positioned(outfitOf(pack, veteran).items).map(([slot, { item }]) => (
          <ItemCard key={slot} item={item} tier={tierAt(veteran.level)} />
        ))}
      </div>
    </>
  );
}
