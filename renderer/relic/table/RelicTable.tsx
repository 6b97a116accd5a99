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
import { useWords } from '../../locales/language.tsx';
import { usePace } from '../../seats/BotPace.tsx';
import { useFinale, useSpeaker } from '../../sound/useSpeaker.ts';
import { Modal } from '../../ui/Modal.tsx';
import { RelicBoard } from '../board/RelicBoard.tsx';
import { RelicScene } from '../board/scene.ts';
import { useCurtainFall } from './Curtain.tsx';
import { Dock } from './Dock.tsx';
import { Log } from './Log.tsx';
import { Picks } from './Picks.tsx';
import { Players } from './Players.tsx';
import { Result } from './Result.tsx';
import { RelicContext, type RelicPlay } from './relic-context.ts';
import { SheetDialog } from './SheetDialog.tsx';
import { Goal, Spotlight } from './Spotlight.tsx';
import { soundsOf } from './sounds.ts';
import { TableDialogs } from './TableDialogs.tsx';
import { TopBar } from './TopBar.tsx';

const FAST_MOTION = 3;

/** Relic's play screen: the board, the panels round it, and what is laid over them. */
export function RelicTable({ opened }: { opened: TableSnapshot }): ReactNode {
  const { language, text } = useWords();
  const table = useTable(opened);
  const { snapshot } = table;
  const view = useMemo(() => relicViewSchema.parse(snapshot.view), [snapshot]);
  const [scene] = useState(() => new RelicScene());
  const [pointed, point] = useState<string | null>(null);
  const [inspected, inspect] = useState<number | null>(null);
  const [isGoalShown, showGoal] = useState(false);
  const [putAsideAt, setPutAsideAt] = useState<number | null>(null);
  const { speed } = usePace();
  const speak = useSpeaker();

  const playOut = useEffectEvent(() => {
    const events = relicEventSchema.array().parse(snapshot.events);
    const cues = events.flatMap(({ cue }) => cue ?? []);
    for (const sound of events.flatMap(soundsOf)) speak(sound);
    scene.show(view, cues, speed === 'fast' ? FAST_MOTION : 1);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each snapshot is played out once.
  useLayoutEffect(() => playOut(), [snapshot]);
  const isSettled = useSyncExternalStore(scene.subscribe, () => scene.subject === view && !scene.isBusy);
  useReady(table, isSettled);
  useFinale(view.result && 'victory', isSettled);
  useHistoryKeys(table);
  useCurtainFall(table, view);

  const play: RelicPlay = {
    view,
    wording: new Wording(view, language),
    choose({ id }) {
      point(null);
      table.send({ type: 'choose', id } satisfies Command);
    },
    pointed,
    point,
    inspect,
  };
  const result = isSettled && putAsideAt !== snapshot.revision ? view.result : null;
  const player = view.players[inspected ?? -1];
  const mayReseat = snapshot.seat === 'table' && !view.result;
  return (
    <RelicContext value={play}>
      <main
        className="relic"
        data-screen={result ? 'result' : 'play'}
        data-winner={result?.side}
        data-seat={snapshot.seat}
        data-revision={snapshot.revision}
        data-asking={view.offers.length > 0 ? view.question?.prompt.key : ''}
        data-pending={table.pending || !isSettled}
      >
        <div className="relic-table" inert={result !== null}>
          <TopBar table={table} scene={scene} onGoal={() => showGoal(true)} />
          <Dock table={table} onShowResult={() => setPutAsideAt(null)} />
          <Players />
          <div className="relic-stage">
            <Picks />
            <RelicBoard scene={scene} />
          </div>
          <aside className="relic-side">
            <Spotlight />
            <Log snapshot={snapshot} />
          </aside>
        </div>
        {result && <Result result={result} onPutAside={() => setPutAsideAt(snapshot.revision)} />}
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
        <TableDialogs table={table} />
      </main>
    </RelicContext>
  );
}
