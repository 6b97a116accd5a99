import type { ReactNode } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import { heroCard } from '../../../shared/dungeon/model/cards.ts';
import type { Item, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Tier } from '../../../shared/dungeon/model/content/vocabulary.ts';
import type { Recruit } from '../../../shared/dungeon/model/setup.ts';
import { outfit, refusePurchase, STARTING_COINS } from '../../../shared/dungeon/rules/party.ts';
import { useShell } from '../../app/shell.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Tip } from '../../ui/Tip.tsx';
import { Stat } from '../cards/Stat.tsx';
import { PrintedTraits } from './HeroRoster.tsx';
import { Wares } from './Wares.tsx';

interface Props {
  pack: Pack;
  tier: Tier;
  recruit: Recruit;
  onChange(items: string[]): void;
}

function Basket({ pack, recruit, onChange }: Props): ReactNode {
  const { t, text } = useWords();
  const hero = heroCard(pack, recruit.hero);
  const { coins, items } = outfit(pack, recruit);
  return (
    <section className="basket card">
      <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={54} />
      <div className="stack tight grow">
        <div className="row">
          <h2>{text(hero.name)}</h2>
          <PrintedTraits hero={hero} />
          <b className="purse">{t(partyWords.purse, { coins, total: STARTING_COINS })}</b>
        </div>
        <ul className="wrap">
          {items.length === 0 && <li className="muted">{t(partyWords.nothingBought)}</li>}
          {positioned(items).map(([slot, { item, equipped }]) => (
            <li key={slot} className="chip">
              <Icon name={item.icon} /> {text(item.name)}
              {!equipped && <small>({t(partyWords.inPack)})</small>}
              <CloseButton
                aria-label={t(partyWords.giveBack, { item: item.name })}
                onClick={() => onChange(recruit.items.toSpliced(slot, 1))}
              />
            </li>
          ))}
        </ul>
      </div>
      <div className="stack tight">
        <Button className="button-small" onClick={() => onChange([...hero.kit])}>
          {t(partyWords.kit)}
        </Button>
        <Button className="button-small" disabled={items.length === 0} onClick={() => onChange([])}>
          {t(partyWords.returnAll)}
        </Button>
      </div>
    </section>
  );
}

function Price({ item, refusal, onBuy }: { item: Item; refusal: Message | null; onBuy(): void }): ReactNode {
  const { t } = useWords();
  const { refuse } = useShell();
  return (
    <>
      <Stat name="coins" value={item.price} />
      <Tip content={refusal && <Said message={refusal} />}>
        <Button
          className="button-small buy"
          aria-disabled={refusal !== null}
          onClick={() => (refusal ? refuse(refusal) : onBuy())}
        >
          {t(partyWords.buy)}
        </Button>
      </Tip>
    </>
  );
}

export function Shop(props: Props): ReactNode {
  const { pack, tier, recruit, onChange } = props;
  return (
    <>
      <Basket {...props} />
      <Wares
        pack={pack}
        tier={tier}
        footer={(item) => (
          <Price
            item={item}
            refusal={refusePurchase(pack, recruit, item.id)}
            onBuy={() => onChange([...recruit.items, item.id])}
          />
        )}
      />
    </>
  );
}
