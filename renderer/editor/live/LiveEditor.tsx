import { type ReactNode, useMemo, useState } from 'react';
import type { Finding } from '../../../shared/dungeon/authoring/editor/findings.ts';
import type { ToolName } from '../../../shared/dungeon/authoring/editor/tools.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { usePlay } from '../../dungeon/play/play-context.ts';
import { useListing } from '../../host/useListing.ts';
import type { TableControls } from '../../host/useTable.ts';
import { useWords } from '../../locales/language.tsx';
import { liveWords } from '../../locales/referee.ts';
import { DraftBoard } from '../board/DraftBoard.tsx';
import { DraftScene } from '../board/draft-scene.ts';
import type { Fall } from '../board/marks.ts';
import { DeskContext } from '../desk.ts';
import { WritingContext } from '../forms/writing.tsx';
import { Checks } from '../panels/Checks.tsx';
import { MapPanel } from '../panels/MapPanel.tsx';
import { Palette } from '../tools/Palette.tsx';
import { ToolBar } from '../tools/ToolBar.tsx';
import { useCommandKeys } from '../tools/useCommandKeys.ts';
import { useHand } from '../tools/useHand.ts';
import { type Findings, useFindings } from '../useFindings.ts';
import { LiveBar } from './LiveBar.tsx';
import { playPieces } from './play-marks.ts';
import { type LiveDesk, type LiveDungeon, useLiveDesk } from './useLiveDesk.ts';

/** The tools whose work a game in progress can take in. */
const LIVE_TOOLS: readonly ToolName[] = [
  ...(['select', 'erase', 'room', 'corridor', 'passage', 'floor', 'stamp', 'boxTile', 'zone'] as const),
  ...(['wall', 'door', 'stairs', 'terrain', 'decor', 'monster', 'boss', 'trap', 'ambush'] as const),
  ...(['boulder', 'ramp', 'treasure', 'lever', 'object', 'escort'] as const),
];

const NO_FALLS: Fall[] = [];

interface Props {
  table: TableControls;
  /** The game's chronicle, in which each change shows. */
  chronicle: ReactNode;
  onClose(): void;
}

/** The checks read the whole dungeon, whose lists are not the desk's, so only a tile can be picked from them. */
function useLiveFindings(desk: LiveDesk): Findings {
  const findings = useFindings({ ...desk, scenario: desk.whole });
  const list = useMemo(
    () =>
      findings.list
        .filter(({ at }) => at !== null)
        .map((finding) => (finding.selection?.kind === 'tile' ? finding : { ...finding, selection: null })),
    [findings.list],
  );
  return { ...findings, list };
}

function Bench({
  table,
  chronicle,
  onClose,
  first,
  pack,
}: Props & { first: LiveDungeon; pack: Pack }): ReactNode {
  const { t, language } = useWords();
  const { map, figures } = usePlay().view;
  const desk = useLiveDesk(table, first, pack);
  const hand = useHand(desk);
  const findings = useLiveFindings(desk);
  const [scene] = useState(() => new DraftScene({ scenario: desk.scenario, pack, language }));
  const pieces = useMemo(() => playPieces({ map, figures }, desk.origin), [map, figures, desk.origin]);
  useCommandKeys(desk, hand);

  function visit({ at, selection }: Finding): void {
    desk.select(selection);
    if (at) scene.lookAt(at);
  }

  return (
    <DeskContext value={desk}>
      <WritingContext value={language}>
        <div className="editor editor-live" data-live-editor data-busy={desk.isBusy}>
          <LiveBar desk={desk} table={table} onClose={onClose} />
          <Palette hand={hand} outdoor={desk.scenario.outdoor} only={LIVE_TOOLS} />
          <div className="editor-stage">
            <DraftBoard
              scene={scene}
              hand={hand}
              findings={findings.list}
              falls={NO_FALLS}
              pieces={pieces}
              onEdit={desk.commit}
            />
            <ToolBar hand={hand} />
          </div>
          <aside className="editor-side">
            <div className="editor-forms scrolls">
              {desk.selection ? <MapPanel /> : <p className="muted">{t(liveWords.hint)}</p>}
            </div>
            {chronicle}
            <Checks findings={findings} onVisit={visit} />
          </aside>
        </div>
      </WritingContext>
    </DeskContext>
  );
}

/** The editor's tools, palette and forms on the open game, behind the curtain. */
export function LiveEditor(props: Props): ReactNode {
  const [first] = useListing('live.dungeon');
  const [pack] = useListing('live.pack');
  return first && pack && <Bench {...props} first={first} pack={pack} />;
}
