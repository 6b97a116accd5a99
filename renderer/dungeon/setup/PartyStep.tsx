import { type ReactNode, useContext, useState } from 'react';
import { tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { HeroCard, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { isVeteran, type Recruit } from '../../../shared/dungeon/model/setup.ts';
import {
  MAX_HEROES,
  MIN_HEROES,
  readyParty,
  refuseParty,
  STARTING_COINS,
} from '../../../shared/dungeon/rules/party.ts';
import { partyIncome } from '../../../shared/dungeon/rules/threat.ts';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { RuleContext, Said, useWords } from '../../locales/language.tsx';
import { partyWords, scenarioWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { STAT_ICONS } from '../cards/Stat.tsx';
import { PrintButton } from '../print/PrintButton.tsx';
import type { Draft } from './draft.ts';
import { HeroRoster } from './HeroRoster.tsx';
import { LevelGear } from './LevelGear.tsx';
import { hasLevelGear, type Member, printedMember, useMembers } from './members.ts';
import { PartySeats } from './PartySeats.tsx';
import { Shop } from './Shop.tsx';

const PARTY_SIZES = upTo(MAX_HEROES + 1).slice(MIN_HEROES);
const INCOME_RULE = 'V2.1';

interface Props {
  pack: Pack;
  scenario: ScenarioCard;
  draft: Draft;
  /** The button that opens the player's own packs. */
  packs: ReactNode;
  onChange(change: Partial<Draft>): void;
  onBack(): void;
  onBegin(party: Member[]): void;
}

function Departure({ pack, draft, packs, members, onBegin }: Props & { members: Member[] }): ReactNode {
  const { t } = useWords();
  const openRule = useContext(RuleContext);
  const refusal = refuseParty(pack, members);
  return (
    <>
      {packs}
      <PrintButton tone="quiet" pack={pack} heroes={members.map((member) => printedMember(pack, member))} />
      {refusal ? (
        <p className="departure muted grow">
          <Said message={refusal} />
        </p>
      ) : (
        <p className="departure grow">
          <Icon name={STAT_ICONS.threat} /> {t(partyWords.income, { income: partyIncome(pack, draft.party) })}{' '}
          <button type="button" className="rule-link" onClick={() => openRule(INCOME_RULE)}>
            {t(partyWords.why)}
          </button>
        </p>
      )}
      <Button
        data-begin
        tone="primary"
        className="button-large"
        icon="dungeon-gate"
        disabled={refusal !== null}
        onClick={() => onBegin(members)}
      >
        {t(partyWords.begin)}
      </Button>
    </>
  );
}

function GearChoice({ draft: { gear, level }, onChange }: Props): ReactNode {
  const { t } = useWords();
  return (
    <Segments<Draft['gear']>
      className="gear-choice"
      label={t(partyWords.gear)}
      values={['level', 'bought']}
      value={gear}
      show={(each) => t(partyWords[`${each}Gear`], { level, coins: STARTING_COINS })}
      onChange={(chosen) => onChange({ gear: chosen })}
    />
  );
}

export function PartyStep(props: Props): ReactNode {
  const { pack, scenario, draft, onChange, onBack } = props;
  const { party } = draft;
  const { t, text } = useWords();
  const { refuse } = useShell();
  const [shopperId, setShopperId] = useState<string | null>(null);
  const members = useMembers(pack, draft);
  const shopper = members.find((member) => member.hero === shopperId);
  const tier = tierAt(draft.level);
  const setParty = (changed: Recruit[]): void => onChange({ party: changed });

  const dismiss = (heroId: string): void => setParty(party.filter((recruit) => recruit.hero !== heroId));
  const equip = (items: string[]): void =>
    setParty(party.map((recruit) => (recruit.hero === shopperId ? { ...recruit, items } : recruit)));

  function toggle(hero: HeroCard): void {
    const joined = [...party, { hero: hero.id, items: [...hero.kit] }];
    const refusal = joined.length > MAX_HEROES ? refuseParty(pack, joined) : null;
    if (party.some((recruit) => recruit.hero === hero.id)) dismiss(hero.id);
    else if (refusal) refuse(refusal);
    else setParty(joined);
  }

  function openTab(tab: 'heroes' | 'shop'): void {
    const refusal = tab === 'shop' && party.length === 0 ? refuseParty(pack, party) : null;
    if (refusal) refuse(refusal);
    setShopperId(tab === 'shop' ? (party[0]?.hero ?? null) : null);
  }

  return (
    <Page
      screen="party"
      heading={t(partyWords.heading)}
      subheading={`${text(scenario.title)} · ${t(scenarioWords.step, { step: 2 })}`}
      back={t(partyWords.back)}
      onBack={onBack}
      footer={<Departure {...props} members={members} />}
    >
      <aside className="muster stack">
        <h3 className="caption">{t(partyWords.readyParty)}</h3>
        <div className="row">
          {PARTY_SIZES.map((size) => (
            <Button
              key={size}
              data-ready-party={size}
              tone={party.length === 0 ? 'primary' : 'plain'}
              onClick={() => setParty(readyParty(pack, size))}
            >
              {t(partyWords.heroCount, { count: size })}
            </Button>
          ))}
        </div>
        <h3 className="caption">{t(partyWords.party)}</h3>
        <PartySeats
          pack={pack}
          party={members}
          bots={draft.bots}
          shopper={shopper}
          onBots={(bots) => onChange({ bots })}
          onShop={setShopperId}
          onDismiss={dismiss}
          onRecruit={() => setShopperId(null)}
        />
      </aside>
      <div className="stack grow">
        <div className="row">
          <Segments<'heroes' | 'shop'>
            className="grow"
            label={t(partyWords.heading)}
            values={['heroes', 'shop']}
            value={shopper ? 'shop' : 'heroes'}
            show={(tab) => (
              <>
                <Icon name={tab === 'shop' ? 'swap-bag' : 'visored-helm'} />{' '}
                {t(partyWords[tab === 'shop' && hasLevelGear(draft) ? 'gear' : tab])}
              </>
            )}
            onChange={openTab}
          />
          {draft.level > 1 && <GearChoice {...props} />}
        </div>
        {!shopper && <HeroRoster pack={pack} tier={tier} party={party} onToggle={toggle} />}
        {shopper &&
          (isVeteran(shopper) ? (
            <LevelGear pack={pack} veteran={shopper} />
          ) : (
            <Shop pack={pack} tier={tier} recruit={shopper} onChange={equip} />
          ))}
      </div>
    </Page>
  );
}
