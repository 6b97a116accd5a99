import type { ReactNode } from 'react';
import type { DungeonView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { useShell } from '../../app/shell.ts';
import { appWords } from '../../locales/app.ts';
import { statWords } from '../../locales/cards.ts';
import { resultWords, winnerWords } from '../../locales/dialogs.ts';
import { homeWords } from '../../locales/home.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { figureIn, usePlay } from './play-context.ts';
import './result.css';

const EMBLEMS = { heroes: 'laurels-trophy', overlord: 'crowned-skull' };

function HeroRecord({ sheet }: { sheet: SheetView }): ReactNode {
  const { t, text } = useWords();
  const hero = figureIn(usePlay().view, sheet.figureId);
  if (!hero) return null;
  const rows = [
    [resultWords.kills, sheet.record.kills],
    [resultWords.woundsDealt, sheet.record.woundsDealt],
    [resultWords.woundsTaken, sheet.record.woundsTaken],
    [statWords.coins, sheet.coins],
  ] as const;
  return (
    <li className="card" style={tinted(hero.colour)} data-fallen={hero.life === 0}>
      <h2 className="row">
        <Portrait icon={hero.icon} colour={hero.colour} size={44} /> {text(hero.name)}
      </h2>
      {rows.map(([label, value]) => (
        <p key={label.en}>
          <span className="muted">{t(label)}</span> <b>{value}</b>
        </p>
      ))}
    </li>
  );
}

interface Props {
  result: NonNullable<DungeonView['result']>;
  onPutAside(): void;
}

export function Result({ result, onPutAside }: Props): ReactNode {
  const { t, text } = useWords();
  const { go } = useShell();
  const { title, round, sheets } = usePlay().view;
  return (
    <section className="result" data-side={result.winner}>
      <Icon name={EMBLEMS[result.winner]} className="emblem" />
      <h1 className="flourished">{t(winnerWords[result.winner])}</h1>
      <p className="muted">
        {t(resultWords.length, { title, round })} · <Said message={result.reason} />
      </p>
      <div className="result-story stack scrolls">
        <Paragraphs text={text(result.story)} />
      </div>
      <ul className="records">
        {sheets.map((sheet) => (
          <HeroRecord key={sheet.figureId} sheet={sheet} />
        ))}
      </ul>
      <div className="row">
        <Button data-show-board className="button-large" icon="treasure-map" onClick={onPutAside}>
          {t(resultWords.board)}
        </Button>
        <Button data-home className="button-large" icon="dungeon-gate" onClick={() => go('home')}>
          {t(appWords.home)}
        </Button>
        <Button tone="primary" className="button-large" icon="crossed-swords" onClick={() => go('new-game')}>
          {t(homeWords.newGame)}
        </Button>
      </div>
    </section>
  );
}
