import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Wording } from '../../shared/relic/content/wording.ts';
import { relicEventSchema, relicViewSchema } from '../../shared/relic/view/schema.ts';
import { useWords } from '../locales/language.tsx';
import type { ReplayBoardProps } from '../replay/board-props.ts';
import { laidOut } from './board/layout.ts';
import { RelicBoard } from './board/RelicBoard.tsx';
import { RelicScene } from './board/scene.ts';
import { RelicContext } from './table/relic-context.ts';
import { useRelicTheme } from './useRelicTheme.ts';

function ignore(): void {}

export function ReplayBoard({ view: sent, events, onBusy }: ReplayBoardProps): ReactNode {
  useRelicTheme();
  const { language } = useWords();
  const [scene] = useState(() => new RelicScene());
  const [pointed, point] = useState<string | null>(null);
  const view = useMemo(() => {
    const read = relicViewSchema.parse(sent);
    return { ...read, spaces: laidOut(read.spaces), offers: [] };
  }, [sent]);
  useLayoutEffect(() => {
    const cues = relicEventSchema
      .array()
      .parse(events)
      .flatMap(({ cue }) => cue ?? []);
    scene.show(view, cues, 1);
  }, [scene, view, events]);
  const isBusy = useSyncExternalStore(scene.subscribe, () => scene.isBusy);
  useEffect(() => onBusy(isBusy), [onBusy, isBusy]);
  const play = {
    view,
    wording: new Wording(view, language),
    choose: ignore,
    inspect: ignore,
    pointed,
    point,
  };
  return (
    <RelicContext value={play}>
      <div className="relic">
        <RelicBoard scene={scene} onPoint={ignore} pointers={null} />
      </div>
    </RelicContext>
  );
}
