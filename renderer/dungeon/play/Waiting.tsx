import type { ReactNode } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { Bots } from '../../../shared/dungeon/model/setup.ts';
import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { botWords, waitWords } from '../../locales/table.ts';
import { BotPace, usePace } from '../../seats/BotPace.tsx';
import { AwaitedPlayers } from '../../seats/PlayerTag.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { awaitedRoles } from './awaited-roles.ts';
import { BOT_ICON } from './BotMenu.tsx';
import { colourOf } from './figure-colour.ts';
import { figureIn, usePlay } from './play-context.ts';
import { SIDE_ICONS } from './side-icons.ts';

function figureAwaited(view: DungeonView): FigureView | undefined {
  return [view.question?.figureId, view.turn?.figureId]
    .map((id) => figureIn(view, id))
    .find((figure) => figure?.side === view.waitingFor);
}

/** In place of the action bar: whom the game is waiting for, and why. */
export function Waiting({ why, children }: { why?: ReactNode; children?: ReactNode }): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const side = view.waitingFor ?? view.phase;
  const figure = figureAwaited(view);
  const reason = view.question ? <Said message={view.question.prompt} /> : t(waitWords.elsewhere);
  return (
    <div className="action-bar" data-waiting data-side={side}>
      <div className="turn-status" role="status">
        {figure ? (
          <Portrait icon={figure.icon} picture={figure.picture} colour={colourOf(figure)} size={42} />
        ) : (
          <Icon name={SIDE_ICONS[side]} />
        )}
        <p>
          <b>
            {figure ? text(figure.name) : t(waitWords[side])}
            <AwaitedPlayers roleIds={awaitedRoles(view)} />
          </b>
          <small>{why ?? reason}</small>
        </p>
      </div>
      {children}
    </div>
  );
}

/** The bots without the one that is playing. Null if that would show the table a secret it has not asked for. */
function botsTakenOver(view: DungeonView): Bots | null {
  const { bots, waitingFor, mayPeek } = view;
  if (waitingFor === 'overlord') return mayPeek ? { ...bots, overlord: null } : null;
  const hero = figureAwaited(view);
  return { ...bots, heroes: hero ? bots.heroes.filter((id) => id !== hero.id) : [] };
}

export function BotAtWork({ interject }: { interject(command: Command): void }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const { paused } = usePace();
  const bots = view.hosts ? botsTakenOver(view) : null;
  const why = (
    <span className="bot-at-work" data-paused={paused}>
      <Icon name={BOT_ICON} /> {t(paused ? botWords.paused : botWords.playing)}
    </span>
  );
  return (
    <Waiting why={why}>
      {bots && (
        <Button data-take-over icon="hand" onClick={() => interject({ type: 'setBots', bots })}>
          {t(botWords.takeBack)}
        </Button>
      )}
      <BotPace />
    </Waiting>
  );
}
