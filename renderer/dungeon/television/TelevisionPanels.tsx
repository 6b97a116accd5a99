import type { CSSProperties, ReactNode } from 'react';
import type { FigureView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords, turnWords } from '../../locales/play.ts';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { Stat } from '../cards/Stat.tsx';
import { colourOf } from '../play/figure-colour.ts';
import { GameMenu } from '../play/GameMenu.tsx';
import { figureIn, usePlay } from '../play/play-context.ts';
import { SIDE_ICONS } from '../play/side-icons.ts';
import type { Television } from './useTelevision.ts';

function WhoseTurn(): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const { turn, phase, result, round, threat } = view;
  const figure = result ? undefined : figureIn(view, turn?.figureId);
  return (
    <div className="tv-turn" data-side={phase} role="status" style={tinted(figure ? colourOf(figure) : null)}>
      <Icon name={figure?.icon ?? SIDE_ICONS[phase]} />
      <p>
        <b>{figure ? text(figure.name) : t(result ? playWords.gameOver : turnWords[phase])}</b>
        <span>
          {t(playWords.round, { round })}{' '}
          <Stat name="threat" value={`${threat.current}/${threat.wandererCost}`} />
        </span>
      </p>
    </div>
  );
}

function LastRoll({ rolling }: { rolling: boolean }): ReactNode {
  const { lastRoll, dieFaces } = usePlay().view;
  if (!lastRoll) return null;
  return (
    <div key={lastRoll.serial} className="tv-roll">
      <p>
        <Said message={lastRoll.title} />
      </p>
      <div className="dice-row">
        {positioned(lastRoll.dice).map(([position, { die, face }]) => (
          <Die
            key={position}
            die={die}
            face={dieFaces[die][face]}
            tumbling={rolling && lastRoll.fresh.includes(position)}
          />
        ))}
      </div>
    </div>
  );
}

function LifePlate({ figure, sheet }: { figure: FigureView; sheet?: SheetView }): ReactNode {
  const { text } = useWords();
  const { view, inspect } = usePlay();
  const share = { '--share': Math.max(0, figure.life) / figure.maxLife } as CSSProperties;
  return (
    <button
      type="button"
      className="tv-plate"
      style={{ ...tinted(colourOf(figure)), ...share }}
      data-plate={figure.id}
      data-playing={view.turn?.figureId === figure.id}
      data-down={figure.life <= 0}
      onClick={() => inspect(figure.id)}
    >
      <span className="tv-name">
        <Icon name={figure.icon} /> <span>{text(figure.name)}</span>
      </span>
      <Stat name="life" value={figure.life} />
      {sheet && <Stat name="fatigue" value={sheet.fatigue} />}
    </button>
  );
}

/** All that a television shows over the board: whose turn it is, the dice, and the life of the party and of a boss. */
export function TelevisionPanels({
  television,
  rolling,
}: {
  television: Television;
  rolling: boolean;
}): ReactNode {
  const { view } = usePlay();
  const boss = view.figures.find(({ rank, hidden }) => rank === 'boss' && !hidden);
  return (
    <div className="tv">
      <div className="tv-head">
        <GameMenu television={television} />
        <WhoseTurn />
        <LastRoll rolling={rolling} />
      </div>
      <div className="tv-party">
        {view.sheets.map((sheet) => {
          const hero = figureIn(view, sheet.figureId);
          return hero && <LifePlate key={hero.id} figure={hero} sheet={sheet} />;
        })}
        {boss && <LifePlate figure={boss} />}
      </div>
    </div>
  );
}
