import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import type { Finding } from '../../../shared/dungeon/authoring/editor/findings.ts';
import { type Edit, selectionsAt } from '../../../shared/dungeon/authoring/editor/selection.ts';
import type { Gesture } from '../../../shared/dungeon/authoring/editor/tool.ts';
import { TOOLS } from '../../../shared/dungeon/authoring/editor/tools.ts';
import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { useShell } from '../../app/shell.ts';
import { IVORY, themeColour } from '../../board/art/palette.ts';
import { boxOfCells, cellUnder } from '../../board/geometry.ts';
import { CameraButtons } from '../../board/overlay/CameraButtons.tsx';
import type { Piece } from '../../board/stage/piece.ts';
import { useStage } from '../../board/useStage.ts';
import { boardWords } from '../../locales/board.ts';
import { workshopWords } from '../../locales/editor.ts';
import { placingWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import { useWriting } from '../forms/writing.tsx';
import { selectionName } from '../naming.ts';
import type { Hand } from '../tools/useHand.ts';
import { DraftMirror } from './DraftMirror.tsx';
import type { DraftScene } from './draft-scene.ts';
import { ghostPieces } from './ghost-tile.ts';
import { type Fall, findingPieces, framePiece, heatPieces, outlinePieces, selectionPieces } from './marks.ts';
import { useTrail } from './useTrail.ts';

interface Props {
  scene: DraftScene;
  hand: Hand;
  findings: readonly Finding[];
  falls: readonly Fall[];
  /** Drawn over the draft, and under the tool's marks. */
  pieces?: readonly Piece[];
  onEdit(edit: Edit): void;
}

/** The board, with the author's tools in place of a game's offers. */
export function DraftBoard({ scene, hand, findings, falls, pieces = [], onEdit }: Props): ReactNode {
  const words = useWords();
  const { ask } = useShell();
  const desk = useOpenDesk();
  const { scenario, selection, pack } = desk;
  const language = useWriting();
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const tool = TOOLS[hand.tool];
  const gestureOf = (trail: Point[]): Gesture => ({
    scenario,
    selection,
    pack,
    language,
    kit: hand.kit,
    trail,
  });

  useLayoutEffect(() => {
    scene.photos.load = async (hash) => (await ask('pictures.get', { hash }))?.bytes ?? null;
    scene.show({ scenario, pack, language });
  }, [scene, ask, scenario, pack, language]);
  // Whoever takes up a tool by keyboard goes on with the board's cursor.
  useEffect(() => {
    if (hand.tool) root.current?.focus();
  }, [hand.tool]);
  const drawn = useStage(surface, scene);
  const isMoving = useSyncExternalStore(scene.subscribe, () => scene.isMoving);

  const trail = useTrail({ root, surface }, scene, {
    isPointed: tool.isPointed ?? false,
    onBackOut: () => hand.commands.backOut?.(),
    onGesture(points) {
      const edit = tool.apply(gestureOf(points));
      if (edit) onEdit(edit);
      if (edit && hand.tool === 'paste') hand.take('select');
    },
  });
  const [x, y] = trail?.points.at(-1) ?? [0, 0];
  const touched = trail ? tool.outline(gestureOf(trail.points)) : {};
  const { placing } = touched;

  const lasting = useMemo(
    () => [
      ...heatPieces(falls),
      ...selectionPieces({ scenario, selection }, pack),
      ...findingPieces(findings),
    ],
    [falls, scenario, selection, pack, findings],
  );
  useLayoutEffect(() => {
    const colour = hand.tool === 'erase' ? themeColour('danger') : IVORY;
    const outline = placing ? ghostPieces(scenario, placing) : outlinePieces(touched, colour);
    const cursor = trail?.byKeyboard
      ? [framePiece(boxOfCells([cellUnder({ x, y })]), themeColour('link'))]
      : [];
    scene.mark([...pieces, ...lasting, ...outline, ...cursor]);
  });

  const under = trail
    ? selectionsAt(scenario, [x, y], pack).map((each) => selectionName(desk, each, words))
    : [];
  if (placing)
    under.push(
      words.t(placing.fits ? placingWords.joins : placingWords.noRoom, { count: placing.joints.length }),
    );
  return (
    <div
      ref={root}
      className="board"
      role="application"
      aria-label={words.t(boardWords.board)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is one control, worked by its cursor
      tabIndex={0}
      data-board
      data-busy={isMoving || drawn !== scenario}
    >
      <div ref={surface} className="board-surface" data-cursor={hand.tool === 'select' ? 'none' : 'pick'} />
      <DraftMirror scenario={scenario} pack={pack} camera={scene.camera} />
      <div className="board-notes">
        <p
          className="board-note"
          hidden={under.length === 0}
          aria-live={trail?.byKeyboard ? 'polite' : 'off'}
        >
          {under.join(' · ')}
        </p>
        {trail?.byKeyboard && <p className="board-note">{words.t(workshopWords.keys)}</p>}
      </div>
      <CameraButtons scene={scene} />
    </div>
  );
}
