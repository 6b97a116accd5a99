import { type ReactNode, useState } from 'react';
import { partyLevel } from '../../../shared/dungeon/campaign/company.ts';
import { briefOf, type Leg, mayPickNext, nextLeg } from '../../../shared/dungeon/campaign/road.ts';
import { OptionsForm } from '../../dungeon/setup/OptionsForm.tsx';
import { PlayersForm } from '../../dungeon/setup/PlayersForm.tsx';
import { musterWords, townWords } from '../../locales/campaign.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { pickWords } from '../../locales/paper.ts';
import { playerWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { CardboardButton } from '../paper/CardboardButton.tsx';
import { Road } from '../Road.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { isArmed } from './PartyBar.tsx';
import { ScenarioPicker } from './ScenarioPicker.tsx';
import { legCaption } from './Square.tsx';
import { useVisit } from './town-context.ts';
import { UnconsciousWarning } from './UnconsciousWarning.tsx';
import type { Departure } from './useDeparture.ts';

interface BriefingProps {
  leg: Leg;
  departure: Departure;
  onPickAnother(): void;
}

function Briefing({ leg, departure, onPickAnother }: BriefingProps): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { view, pack } = useVisit();
  const { campaign, heroes } = view;
  const { title, summary, icon, outdoor, levels } = briefOf(campaign, leg.scenarioId);
  const level = partyLevel(heroes, campaign.mixedLevels);
  const willShop = (sheet: string): boolean => departure.botsShop && departure.bots.heroes.includes(sheet);
  const unarmed = heroes.filter((hero) => !isArmed(pack, hero) && !willShop(hero.hero));
  return (
    <section className="briefing-panel town-panel stack scrolls">
      <h3 className="caption">{legCaption(campaign, leg, words)}</h3>
      <h2 className="row">
        <Icon name={icon ?? 'dungeon-gate'} /> {text(title)}
      </h2>
      <p className="town-tale">{text(summary)}</p>
      <p>
        {t(musterWords.partyLevel, { level })}
        <RuleLink rule={campaign.mixedLevels ? 'V9.7' : 'V9.6'} />
      </p>
      {outdoor && (
        <p>
          {t(townWords.outdoors)}
          <RuleLink rule="V8.3" />
        </p>
      )}
      {leg.epic && (
        <p>
          {t(leg.part === 0 ? townWords.doubleLife : townWords.carriedOn)}
          <RuleLink rule={leg.part === 0 ? 'V9.9' : 'V9.10'} />
        </p>
      )}
      <UnconsciousWarning />
      {(level < levels.min || level > levels.max) && (
        <p className="warning">{t(townWords.writtenFor, { ...levels, span: levels.max - levels.min })}</p>
      )}
      {unarmed.length > 0 && (
        <p className="warning">
          {t(townWords.unarmed, { names: unarmed.map(({ cards }) => text(cards.sheet.name)).join(', ') })}
        </p>
      )}
      {departure.refusal && (
        <p className="refused">
          <Said message={departure.refusal} />
        </p>
      )}
      <div className="wrap">
        <CardboardButton />
        {mayPickNext(campaign) && (
          <Button data-pick-another onClick={onPickAnother}>
            {t(pickWords.change)}
          </Button>
        )}
      </div>
    </section>
  );
}

/** The road ahead, and how its next scenario is to be played. */
export function Gate({ departure }: { departure: Departure }): ReactNode {
  const { t } = useWords();
  const { campaign, heroes } = useVisit().view;
  const { options, bots, botsShop, choose } = departure;
  const leg = nextLeg(campaign);
  const [picking, setPicking] = useState(false);
  return (
    <div className="gate grow">
      <div className="gate-road town-panel" hidden={campaign.definition.chapters.length === 0}>
        <Road campaign={campaign} titled />
      </div>
      {leg && !picking ? (
        <Briefing leg={leg} departure={departure} onPickAnother={() => setPicking(true)} />
      ) : (
        <ScenarioPicker onPicked={() => setPicking(false)}>{!leg && <CardboardButton />}</ScenarioPicker>
      )}
      <section className="town-panel stack scrolls">
        <h3 className="caption">{t(playerWords.heading)}</h3>
        <PlayersForm
          heroes={heroes.map(({ cards }) => cards.sheet)}
          bots={bots}
          onChange={(chosen) => choose({ bots: chosen })}
        />
        {heroes.some(({ hero }) => bots.heroes.includes(hero)) && (
          <Toggle
            label={t(townWords.botsShop)}
            checked={botsShop}
            onChange={(checked) => choose({ botsShop: checked })}
          />
        )}
      </section>
      <section className="town-panel stack scrolls">
        <OptionsForm options={options} onChange={(chosen) => choose({ options: chosen })} />
      </section>
    </div>
  );
}
