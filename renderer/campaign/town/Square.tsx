import { type ReactNode, useState } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Campaign } from '../../../shared/dungeon/campaign/records.ts';
import { briefOf, chapterReports, isOver, type Leg, nextLeg } from '../../../shared/dungeon/campaign/road.ts';
import { MAX_HEROES } from '../../../shared/dungeon/rules/party.ts';
import { useShell } from '../../app/shell.ts';
import { placeWords, townWords } from '../../locales/campaign.ts';
import { Said, useWords, type Words } from '../../locales/language.tsx';
import { pickWords } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Guarded } from '../Guarded.tsx';
import { Road } from '../Road.tsx';
import { useVisit } from './town-context.ts';
import { UnconsciousWarning } from './UnconsciousWarning.tsx';
import { useBotShopping } from './useTownActions.ts';

export function legCaption(
  { definition, openEnded }: Campaign,
  { chapter, part, epic }: Pick<Leg, 'chapter' | 'part' | 'epic'>,
  { t }: Words,
): string {
  if (openEnded) return t(pickWords.chapter, { chapter: chapter + 1 });
  if (epic) return t(townWords.epicPart, { part: part + 1 });
  return t(townWords.chapter, { chapter: chapter + 1, count: definition.chapters.length });
}

function headingOf(campaign: Campaign, { chapter, scenarioId }: Leg): LocalText {
  return campaign.definition.chapters[chapter]?.title ?? briefOf(campaign, scenarioId).title;
}

function storyAt(campaign: Campaign, leg: Leg | null): LocalText[] {
  const { story, chapters } = campaign.definition;
  const isFirstDay = chapterReports(campaign).length === 0 && !campaign.firstChapter;
  if (isOver(campaign)) return [story.ending];
  if (!leg) return isFirstDay ? [story.intro, pickWords.unpicked] : [pickWords.unpicked];
  const own = leg.part === 0 ? chapters[leg.chapter]?.story : undefined;
  if (isFirstDay) return own ? [story.intro, own] : [story.intro];
  return [own ?? briefOf(campaign, leg.scenarioId).summary];
}

const NEWS = ['campaign.log.advance', 'campaign.log.buriedElsewhere'];

/** Says where the coins that have just appeared came from, and why a hero is missing. */
function News({ campaign: { chronicle, reports } }: { campaign: Campaign }): ReactNode {
  const lines = positioned(chronicle).filter(
    ([, { stop, line }]) => stop === reports.length && NEWS.includes(line.key),
  );
  return (
    <ul hidden={lines.length === 0}>
      {lines.slice(-MAX_HEROES).map(([position, { line }]) => (
        <li key={position}>
          <Said message={line} />
        </li>
      ))}
    </ul>
  );
}

function GameUnderWay({ gameId }: { gameId: string }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { change } = useVisit();
  const [asking, setAsking] = useState(false);
  const abandon = (): Promise<boolean> =>
    change(async ({ id }) => (await ask('saves.delete', { id: gameId })) && ask('campaign.get', { id }));
  return (
    <>
      <p className="muted">{t(townWords.underWay)}</p>
      <Button data-abandon icon="trash-can" onClick={() => setAsking(true)}>
        {t(townWords.abandon)}
      </Button>
      {asking && (
        <Confirm
          danger
          title={t(townWords.abandonTitle)}
          icon="trash-can"
          verb={t(townWords.abandon)}
          onConfirm={abandon}
          onClose={() => setAsking(false)}
        >
          {t(townWords.abandonText)}
        </Confirm>
      )}
    </>
  );
}

/** Where the story stands. */
export function Square(): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { campaign, heroes, gameId } = useVisit().view;
  const isHost = useShell().screen === 'host';
  const shopping = useBotShopping(heroes);
  const leg = nextLeg(campaign);
  const { title, town } = campaign.definition;
  return (
    <>
      <section className="town-story town-panel stack">
        <h3 className="caption">
          {leg
            ? legCaption(campaign, leg, words)
            : t(isOver(campaign) ? townWords.theEnd : pickWords.openEnded)}
        </h3>
        <h2>{text(leg ? headingOf(campaign, leg) : title)}</h2>
        <div className="town-tale stack scrolls">
          <Paragraphs text={storyAt(campaign, leg).map(text).join('\n')} />
        </div>
        <Road campaign={campaign} />
        {!gameId && <News campaign={campaign} />}
        {!gameId && <UnconsciousWarning />}
        {gameId && <GameUnderWay gameId={gameId} />}
        {isHost && !isOver(campaign) && !gameId && heroes.length > 0 && (
          <Guarded data-shop-for-all icon="gears" {...shopping}>
            {t(townWords.shopForAll)}
          </Guarded>
        )}
      </section>
      <hgroup className="town-name">
        <h1 className="flourished">
          {leg?.part === 1 ? t(placeWords.camp) : town ? text(town) : t(townWords.town)}
        </h1>
        <p>{[text(title), ...(campaign.name ? [campaign.name] : [])].join(' · ')}</p>
      </hgroup>
    </>
  );
}
