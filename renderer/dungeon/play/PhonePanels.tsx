import type { ReactNode } from 'react';
import type { DungeonView, FigureView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { tabWords } from '../../locales/table.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { Stat } from '../cards/Stat.tsx';
import { Hand } from '../feats/Hand.tsx';
import { StandingList } from '../questions/StandingList.tsx';
import { figureIn, usePlay } from './play-context.ts';
import type { Phone, Tab } from './usePhone.ts';

const TAB_ICONS = {
  board: 'treasure-map',
  party: 'swords-emblem',
  sheet: 'knapsack',
  feats: 'poker-hand',
  dice: 'rolling-dices',
};

interface OwnHero {
  hero: FigureView;
  sheet: SheetView;
}

function ownHeroes(view: DungeonView): OwnHero[] {
  return view.sheets.flatMap((sheet) => {
    const hero = figureIn(view, sheet.figureId);
    return hero && sheet.played ? { hero, sheet } : [];
  });
}

/** Of the seat's heroes, the one who is playing, or else the first. */
function foremostHero(view: DungeonView): OwnHero | undefined {
  const own = ownHeroes(view);
  return own.find(({ hero }) => hero.id === view.turn?.figureId) ?? own[0];
}

/** Over the board: the player's own hero and the last roll, which a wider screen shows at its sides. */
export function Glance({ rolling, showTab }: Phone & { rolling: boolean }): ReactNode {
  const { t } = useWords();
  const { view, inspect } = usePlay();
  const { lastRoll, dieFaces } = view;
  const own = foremostHero(view);
  return (
    <div className="glance">
      {own && (
        <button type="button" data-own-hero onClick={() => inspect(own.hero.id)}>
          <Portrait icon={own.hero.icon} picture={own.hero.picture} colour={own.hero.colour} size={30} />
          <Stat name="life" value={`${own.hero.life}/${own.hero.maxLife}`} />
          <Stat name="fatigue" value={`${own.sheet.fatigue}/${own.sheet.maxFatigue}`} />
        </button>
      )}
      {lastRoll && (
        <button
          key={lastRoll.serial}
          type="button"
          title={t(playWords.lastRoll)}
          onClick={() => showTab('dice')}
        >
          {positioned(lastRoll.dice).map(([position, { die, face }]) => (
            <Die
              key={position}
              die={die}
              face={dieFaces[die][face]}
              tumbling={rolling && lastRoll.fresh.includes(position)}
            />
          ))}
        </button>
      )}
    </div>
  );
}

function OwnFeats({ own }: { own: OwnHero[] }): ReactNode {
  const { t, text } = useWords();
  return (
    <section className="side side-feats scrolls">
      <StandingList />
      {own.map(({ hero, sheet }) => (
        <div key={hero.id} className="stack">
          <h2 className="row">
            <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={36} />{' '}
            {text(hero.name)}
          </h2>
          {sheet.feats.backs.length > 0 ? (
            <Hand sheet={sheet} />
          ) : (
            <p className="muted">{t(tabWords.noFeats)}</p>
          )}
        </div>
      ))}
    </section>
  );
}

/** A phone shows one panel at a time. */
export function PhoneTabs({ tab, showTab }: Phone): ReactNode {
  const { t } = useWords();
  const { view, inspect } = usePlay();
  const foremost = foremostHero(view);
  const tabs: (Tab | 'sheet')[] = foremost
    ? ['board', 'party', 'sheet', 'feats', 'dice']
    : ['board', 'party', 'dice'];
  return (
    <>
      {tab === 'feats' && <OwnFeats own={ownHeroes(view)} />}
      <nav className="phone-tabs" aria-label={t(tabWords.label)}>
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            data-tab={each}
            aria-current={each === tab}
            onClick={() => (each === 'sheet' ? foremost && inspect(foremost.hero.id) : showTab(each))}
          >
            <Icon name={TAB_ICONS[each]} />
            {t(tabWords[each])}
          </button>
        ))}
      </nav>
    </>
  );
}
