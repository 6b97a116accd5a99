import { type ReactNode, useMemo, useState } from 'react';
import { z } from 'zod';
import type { Finding } from '../../shared/dungeon/authoring/editor/findings.ts';
import { pointOf } from '../../shared/dungeon/authoring/editor/layers.ts';
import { contentsOf, type Edit, type Selection } from '../../shared/dungeon/authoring/editor/selection.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { usePlace } from '../app/place.ts';
import { tabWords, workshopWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { PlaytestPanel } from '../playtest/PlaytestPanel.tsx';
import { Segments } from '../ui/Segments.tsx';
import { DraftBoard } from './board/DraftBoard.tsx';
import { DraftScene } from './board/draft-scene.ts';
import type { Fall } from './board/marks.ts';
import { DraftEditorBar } from './DraftEditorBar.tsx';
import { DeskContext, useDesk } from './desk.ts';
import { firstWriting, WritingContext } from './forms/writing.tsx';
import { LossNote } from './LossNote.tsx';
import { BestiaryPanel } from './panels/BestiaryPanel.tsx';
import { Checks } from './panels/Checks.tsx';
import { MapPanel } from './panels/MapPanel.tsx';
import { Objectives } from './panels/Objectives.tsx';
import { StoryPanel } from './panels/StoryPanel.tsx';
import { Palette } from './tools/Palette.tsx';
import { ToolBar } from './tools/ToolBar.tsx';
import { useCommandKeys } from './tools/useCommandKeys.ts';
import { useHand } from './tools/useHand.ts';
import { linkPieces } from './triggers/link-marks.ts';
import { Triggers } from './triggers/Triggers.tsx';
import { useFindings } from './useFindings.ts';

const TABS = ['map', 'story', 'quest', 'bestiary', 'playtest'] as const;
type Tab = (typeof TABS)[number];

/** Where the parts of a scenario that are not on the map are edited. */
const TAB_BY_LIST: Record<string, Tab> = {
  objectives: 'quest',
  triggers: 'quest',
  wanderers: 'bestiary',
  content: 'bestiary',
  levels: 'story',
};

const NO_FALLS: Fall[] = [];

/** One scenario on the bench: the tools, the board, the forms and the checks. */
export function DraftEditor({ saved, pack }: { saved: Scenario; pack: Pack }): ReactNode {
  const { t, language } = useWords();
  const desk = useDesk(saved, pack);
  const hand = useHand(desk);
  const findings = useFindings(desk);
  const [writing, setWriting] = useState(firstWriting(desk.scenario.title, language));
  const [scene] = useState(() => new DraftScene({ scenario: desk.scenario, pack: desk.pack, language }));
  const [tab, setTab] = usePlace('editor.tab', z.enum(TABS), 'map');
  const [openTrigger, setOpenTrigger] = useState<number | null>(null);
  const [falls, setFalls] = useState(NO_FALLS);
  const links = useMemo(
    () => (tab === 'quest' ? linkPieces(desk.scenario, desk.pack, openTrigger) : []),
    [tab, desk.scenario, desk.pack, openTrigger],
  );
  useCommandKeys(desk, hand);

  function show(selection: Selection): void {
    const [cell] = contentsOf({ ...desk, selection }, desk.pack).cells;
    desk.select(selection);
    hand.take('select');
    if (cell !== undefined) scene.lookAt(pointOf(cell));
  }

  function visit({ at, selection, path: [list = '', index] }: Finding): void {
    if (selection) show(selection);
    if (at) scene.lookAt(at);
    setTab(TAB_BY_LIST[list] ?? 'map');
    setOpenTrigger(list === 'triggers' ? Number(index) : null);
  }

  /** Picking something on the map brings up its form, but for a trigger's monster, which is placed from its own. */
  function onEdit(edit: Edit): void {
    const isSpawn = edit.selection?.kind === 'thing' && edit.selection.ref.list === 'triggers';
    desk.commit(edit);
    if (edit.selection && !isSpawn) setTab('map');
  }

  return (
    <DeskContext value={desk}>
      <WritingContext value={writing}>
        <main className="editor" data-screen="workshop">
          <DraftEditorBar isPlayable={!findings.hasErrors} onWriting={setWriting} />
          <Palette hand={hand} outdoor={desk.scenario.outdoor} />
          <div className="editor-stage">
            <DraftBoard
              scene={scene}
              hand={hand}
              findings={findings.list}
              falls={tab === 'playtest' && !findings.hasErrors ? falls : NO_FALLS}
              pieces={links}
              onEdit={onEdit}
            />
            <LossNote />
            <ToolBar hand={hand} />
          </div>
          <aside className="editor-side">
            <Segments<Tab>
              className="editor-tabs"
              label={t(workshopWords.forms)}
              values={TABS}
              value={tab}
              show={(each) => t(tabWords[each])}
              onChange={setTab}
            />
            <div className="editor-forms scrolls" data-tab={tab}>
              {tab === 'map' && <MapPanel />}
              {tab === 'story' && <StoryPanel />}
              {tab === 'quest' && <Objectives />}
              {tab === 'quest' && <Triggers unfolded={openTrigger} onUnfold={setOpenTrigger} onShow={show} />}
              {tab === 'bestiary' && <BestiaryPanel />}
              {/* It stays, so that a playtest runs on behind another tab. */}
              <div hidden={tab !== 'playtest'}>
                {findings.hasErrors ? (
                  <p className="muted">{t(workshopWords.mendFirst)}</p>
                ) : (
                  <PlaytestPanel scenario={desk.scenario} onFalls={setFalls} />
                )}
              </div>
            </div>
            <Checks findings={findings} onVisit={visit} />
          </aside>
        </main>
      </WritingContext>
    </DeskContext>
  );
}
