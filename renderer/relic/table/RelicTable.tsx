import {
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { Wording } from '../../../shared/relic/content/wording.ts';
import { type Command, relicEventSchema, relicViewSchema } from '../../../shared/relic/view/schema.ts';
import { useHistoryKeys } from '../../host/useHistoryKeys.ts';
import { useReady } from '../../host/useReady.ts';
import { useTable } from '../../host/useTable.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { usePace } from '../../seats/BotPace.tsx';
import { useFinale, useSpeaker } from '../../sound/useSpeaker.ts';
import { Button } from '../../ui/Button.tsx';
import { HintPanel } from '../../ui/HintPanel.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { laidOut } from '../board/layout.ts';
import { RelicBoard } from '../board/RelicBoard.tsx';
import { RelicScene } from '../board/scene.ts';
import { needsRoom, Question } from '../question/Question.tsx';
import { useReadingTime } from '../question/useReadingTime.ts';
import { RefereeDialog } from '../referee/RefereeDialog.tsx';
import { useRelicTheme } from '../useRelicTheme.ts';
import { useCurtainFall } from './Curtain.tsx';
import { Dock } from './Dock.tsx';
import { type Fall, FallDialog, fallIn } from './Fall.tsx';
import { Goal } from './Journey.tsx';
import { Log } from './Log.tsx';
import { Players } from './Players.tsx';
import { Result } from './Result.tsx';
import { RelicContext, type RelicPlay } from './relic-context.ts';
import { SheetDialog } from './SheetDialog.tsx';
import { soundsOf } from './sounds.ts';
import { TableDialogs } from './TableDialogs.tsx';
import { TopBar } from './TopBar.tsx';
import { useSharedPlay } from './useSharedPlay.tsx';

const FAST_MOTION = 3;

/** Relic's play screen: the board, the panels round it, and what is laid over them. */
export function RelicTable({ opened }: { opened: TableSnapshot }): ReactNode {
  useRelicTheme();
  const { language, t, text } = useWords();
  const table = useTable(opened);
  const { snapshot } = table;
  const view = useMemo(() => {
    const sent = relicViewSchema.parse(snapshot.view);
    return { ...sent, spaces: laidOut(sent.spaces) };
  }, [snapshot]);
  const [scene] = useState(() => new RelicScene());
  const [pointed, point] = useState<string | null>(null);
  const [inspected, inspect] = useState<number | null>(null);
  const [isGoalShown, showGoal] = useState(false);
  const [putAsideAt, setPutAsideAt] = useState<number | null>(null);
  const [fall, setFall] = useState<Fall | null>(null);
  const { speed, paused } = usePace();
  const speak = useSpeaker();

  const playOut = useEffectEvent(() => {
    const events = relicEventSchema.array().parse(snapshot.events);
    const cues = events.flatMap(({ cue }) => cue ?? []);
    for (const sound of events.flatMap(soundsOf)) speak(sound);
    setFall((unread) => fallIn(events, view) ?? (snapshot.cause === 'undo' ? null : unread));
    scene.show(view, cues, speed === 'fast' ? FAST_MOTION : 1);
  });
  // Each snapshot is played out once.
  useLayoutEffect(() => playOut(), [snapshot]);
  const isSettled = useSyncExternalStore(scene.subscribe, () => scene.subject === view && !scene.isBusy);
  const isReading = useReadingTime(view, snapshot.revision);
  useReady(table, isSettled && !isReading && !fall);
  useFinale(view.result && 'victory', isSettled);
  useHistoryKeys(table);
  const sharedPlay = useSharedPlay(view, snapshot.seat, scene);
  useCurtainFall(table, view);

  const isPassing = view.question?.passesByItself === true && !isReading && !paused;
  const play: RelicPlay = {
    view,
    wording: new Wording(view, language),
    choose({ id }) {
      point(null);
      if (!isPassing) table.send({ type: 'choose', id } satisfies Command);
    },
    pointed,
    point,
    inspect,
  };
  const result = isSettled && putAsideAt !== snapshot.revision ? view.result : null;
  const player = view.players[inspected ?? -1];
  const mayReseat = snapshot.seat === 'table' && !view.result;
  const question = view.question && <Question table={table} question={view.question} isPassing={isPassing} />;
  return (
    <RelicContext value={play}>
      <main
        className="relic"
        data-screen={result ? 'result' : 'play'}
        data-winner={result?.side}
        data-seat={snapshot.seat}
        data-revision={snapshot.revision}
        data-asking={view.offers.length > 0 && !snapshot.botToPlay ? view.question?.prompt.key : ''}
        data-pending={table.pending || !isSettled}
      >
        <div className="relic-table" inert={result !== null}>
          <TopBar table={table} scene={scene} onGoal={() => showGoal(true)} />
          <Dock onGoal={() => showGoal(true)} />
          <Players />
          <div className="relic-stage">
            {needsRoom(view) && question}
            <RelicBoard scene={scene} {...sharedPlay} />
          </div>
          <aside className="relic-side">
            {view.lesson && (
              <HintPanel key={view.lesson.text.key}>
                <p>
                  <Said message={view.lesson.text} />
                </p>
              </HintPanel>
            )}
            <Log snapshot={snapshot} />
            {!needsRoom(view) && question}
            {view.result && (
              <Button tone="primary" onClick={() => setPutAsideAt(null)}>
                {t(relicTableWords.seeResult)}
              </Button>
            )}
          </aside>
        </div>
        {result && (
          <Result
            saveId={snapshot.saveId}
            result={result}
            onPutAside={() => setPutAsideAt(snapshot.revision)}
          />
        )}
        {player && (
          <SheetDialog
            player={player}
            onCommand={mayReseat ? table.interject : null}
            onClose={() => inspect(null)}
          />
        )}
        {isGoalShown && (
          <Modal title={text(view.scenario.name)} icon={view.scenario.icon} onClose={() => showGoal(false)}>
            <Goal />
          </Modal>
        )}
        {fall && isSettled && !view.result && <FallDialog fall={fall} onClose={() => setFall(null)} />}
        {view.referee && <RefereeDialog table={table} tools={view.referee} />}
        <TableDialogs table={table} />
      </main>
    </RelicContext>
  );
}
