import { type ReactNode, useState } from 'react';
import {
  lowestLevel,
  refuseSuccession,
  refuseUnlessShort,
} from '../../../shared/dungeon/campaign/company.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { HeroCard } from '../../../shared/dungeon/model/content/schema.ts';
import { ATTACK_TYPES } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { DIE_RESALE, resurrectionPrice, TRAINED_DICE } from '../../../shared/dungeon/model/prices.ts';
import { useShell } from '../../app/shell.ts';
import { DicePool } from '../../dungeon/cards/Die.tsx';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { HeroRoster } from '../../dungeon/setup/HeroRoster.tsx';
import { appWords } from '../../locales/app.ts';
import { templeWords } from '../../locales/campaign.ts';
import { attackWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { usePropose } from '../../seats/Proposals.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Guarded } from '../Guarded.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useVisit } from './town-context.ts';
import { useTownActions } from './useTownActions.ts';

function SuccessionDialog({ fallen, onClose }: { fallen: RosterHero; onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const { view, pack, change } = useVisit();
  const [heir, setHeir] = useState<HeroCard>(fallen.cards.sheet);
  const { name } = fallen.cards.sheet;
  const parties = view.otherParties[fallen.id] ?? [];
  const level = lowestLevel(view.heroes);
  const heroes = pack.heroes.filter((sheet) => !refuseSuccession(view, fallen, sheet));
  const succeed = (): Promise<void> =>
    change((at) => ask('campaign.succeed', { ...at, heroId: fallen.id, sheet: heir.id })).then(onClose);
  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button data-confirm tone="danger" icon="tombstone" onClick={succeed}>
        {t(templeWords.bury, { name })}
      </Button>
    </>
  );
  return (
    <Modal
      title={t(templeWords.succeedTitle, { name })}
      icon="tombstone"
      className="succession"
      actions={actions}
      onClose={onClose}
    >
      <p>{t(templeWords.succeedText, { name, level })}</p>
      {parties.length > 0 && (
        <p className="warning" data-other-parties>
          {t(templeWords.leavesOthers, { name, titles: parties.map(text).join(', ') })}
        </p>
      )}
      <HeroRoster
        pack={{ ...pack, heroes }}
        tier={tierAt(level)}
        party={[{ hero: heir.id, items: [] }]}
        onToggle={setHeir}
      />
    </Modal>
  );
}

function Shortfall({ hero, coins }: { hero: RosterHero; coins: number }): ReactNode {
  const { t } = useWords();
  const doing = useTownActions(hero);
  const held = ATTACK_TYPES.flatMap((type) =>
    TRAINED_DICE.filter((die) => hero.traits[type].includes(die)).map((die) => ({ type, die })),
  );
  return (
    <div className="shortfall card stack">
      <p>
        <b className="refused">{t(templeWords.short, { coins })}.</b> {t(templeWords.shortText)}
      </p>
      <div className="wrap">
        {held.map(({ type, die }) => (
          <Guarded
            key={`${type}:${die}`}
            data-sell-die={type}
            className="die-deal"
            {...doing({ kind: 'sellDie', type, die })}
          >
            <DicePool dice={[die]} /> {t(attackWords[type])}{' '}
            <Stat name="coins" value={`+${DIE_RESALE[die]}`} />
          </Guarded>
        ))}
      </div>
    </div>
  );
}

export function Temple({ hero }: { hero: RosterHero }): ReactNode {
  const { t } = useWords();
  const doing = useTownActions(hero);
  const isHost = useShell().screen === 'host';
  const propose = usePropose();
  const [succeeding, setSucceeding] = useState(false);
  const { name, conquest } = hero.cards.sheet;
  const price = resurrectionPrice(hero.cards.sheet);
  const isFallen = hero.fate === 'fallen';
  return (
    <section className="counter temple town-panel stack grow" data-fallen={isFallen}>
      <h1 className="flourished">{t(templeWords.heading)}</h1>
      <Icon name={isFallen ? 'angel-wings' : 'candles'} className="emblem" />
      <p>
        {t(isFallen ? templeWords.price : templeWords.alive, { name, conquest, price })}
        <RuleLink rule="V9.8" />
      </p>
      {isFallen && hero.coins < price && <Shortfall hero={hero} coins={price - hero.coins} />}
      {isFallen && (
        <div className="row">
          <Guarded
            data-succeed
            className="button-large"
            icon="tombstone"
            refusal={refuseUnlessShort(hero)}
            onClick={() => (isHost ? setSucceeding(true) : propose('succeed'))}
          >
            {t(templeWords.succeed)}
          </Guarded>
          <Guarded
            data-resurrect
            tone="primary"
            className="button-large"
            icon="angel-wings"
            {...doing({ kind: 'resurrect' })}
          >
            {t(templeWords.pay, { price })}
          </Guarded>
        </div>
      )}
      {succeeding && <SuccessionDialog fallen={hero} onClose={() => setSucceeding(false)} />}
    </section>
  );
}
