import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useSyncExternalStore } from 'react';
import type { DungeonView } from '../../shared/dungeon/view/schema.ts';
import { boardWords } from '../locales/board.ts';
import { dangerWords } from '../locales/danger.ts';
import { useWords } from '../locales/language.tsx';
import { useAfterPaint } from '../ui/useAfterPaint.ts';
import { Exposed } from './danger/Exposed.tsx';
import { ToolButtons, ToolNote } from './danger/Tools.tsx';
import { useDanger } from './danger/useDanger.ts';
import { useReading, useToolKeys, useTools } from './danger/useTools.ts';
import { type Box, boxOfCells } from './geometry.ts';
import { useControls } from './input/useControls.ts';
import { useKeys } from './input/useKeys.ts';
import { usePointer } from './input/usePointer.ts';
import type { Spot } from './offers/spot.ts';
import { Anchored } from './overlay/Anchored.tsx';
import { CameraButtons } from './overlay/CameraButtons.tsx';
import { Legend, MonsterLegend } from './overlay/Legend.tsx';
import { Mirror } from './overlay/Mirror.tsx';
import { OfferMenu } from './overlay/OfferMenu.tsx';
import { Pins } from './overlay/Pins.tsx';
import { StopAsking } from './overlay/StopAsking.tsx';
import { FigureHeading, Tooltip } from './overlay/Tooltip.tsx';
import type { BoardProps } from './props.ts';
import { useMarks } from './useMarks.ts';
import { useScene } from './useScene.ts';
import { useSpotlight } from './useSpotlight.ts';
import { useStage } from './useStage.ts';

/** Covering a figure that would be struck is so many times worse than covering anything else. */
const VICTIM_WEIGHT = 20;

/** What a card about a spot should not cover: the preview of its offer, and every figure. */
function sightsOf({ offers: [offer] }: Spot, { figures }: DungeonView): Box[] {
  const { route, area = [], landing = [], line } = offer ?? {};
  const previewed = [...(route?.steps ?? []), area, landing, line ? [line.from, line.to] : []];
  const bases = figures.map(({ cells }) => cells);
  const struck = figures.filter(({ id }) => offer?.victims?.includes(id)).map(({ cells }) => cells);
  const weighted = Array.from({ length: VICTIM_WEIGHT }, () => struck).flat();
  return [...previewed, ...bases, ...weighted].filter((cells) => cells.length > 0).map(boxOfCells);
}

/** The map and the figures, and every offer that has a place on them. It fills its parent. */
export function Board(given: BoardProps): ReactNode {
  const tools = useTools();
  const props = { ...given, onPick: tools.onPick ?? given.onPick };
  const { view, onPick } = props;
  const { t } = useWords();
  const keysId = useId();
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);

  const scene = useScene(props);
  const drawn = useStage(surface, scene);
  const isPlaying = useSyncExternalStore(scene.subscribe, () => scene.isPlaying);
  const isMoving = useSyncExternalStore(scene.subscribe, () => scene.isMoving);
  const isLingering = useSyncExternalStore(scene.subscribe, () => scene.isLingering);
  // Nobody sees the mirror, so it follows a step one frame late. A curtain hides its secrets at once.
  const painted = useAfterPaint(view);
  const mirrored = painted?.seat === view.seat ? painted : view;
  const controls = useControls(props);
  const danger = useDanger(props, controls);
  const reading = useReading(view, tools.tool, controls.spot?.cell);
  useToolKeys(tools, controls.spot?.cell);
  useMarks(scene, props, controls, reading?.marks ?? danger.marks);
  useSpotlight(root, scene, props, isPlaying);
  usePointer(surface, scene, controls);
  useKeys(root, scene, view, controls, props.shortcuts);

  const { camera } = scene;
  const { aim, menu } = controls;
  const spot = isPlaying || menu || reading ? null : controls.spot;
  // Only a new aim is told. One that outlasts a curtain was taken behind it.
  const tellAim = useEffectEvent(() =>
    props.onPoint?.(controls.spot?.cell ?? null, controls.spot?.offers[0] ?? null),
  );
  // It is told each time that the aim changes.
  useEffect(() => tellAim(), [aim]);
  const byKeyboard = aim?.byKeyboard ?? false;
  const isClickable = spot?.offers.some(({ refusal }) => !refusal);
  const beside = (place: Spot) => ({ camera, anchor: place.box, keepClear: sightsOf(place, view) });

  return (
    <div
      ref={root}
      className="board"
      role="application"
      aria-label={t(boardWords.board)}
      aria-describedby={keysId}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is one control, worked by its cursor
      tabIndex={0}
      data-board
      data-busy={isMoving || drawn !== view || mirrored !== view}
      data-lingering={isLingering}
      data-mirror-late={mirrored !== view}
    >
      <div
        ref={surface}
        className="board-surface"
        // A second click confirms the menu that the first has opened.
        data-repeats={menu !== null}
        data-cursor={onPick ? 'pick' : isClickable ? 'act' : 'none'}
      />
      {props.overlay?.(camera)}
      <Mirror view={mirrored} camera={camera} withOffers={!onPick} ping={props.pings?.at(-1)} />
      <Pins pins={view.pins} camera={camera} />
      <div className="board-notes">
        <ToolNote tools={tools} reading={reading} view={view} />
        {danger.showsReach && !isPlaying && <MonsterLegend />}
        {!onPick && <Legend offers={view.offers} />}
        <p id={keysId} className="board-note" hidden={!byKeyboard}>
          {t(boardWords.keys)} {t(boardWords.cardKey)} {t(dangerWords.keys)}
        </p>
      </div>
      <CameraButtons scene={scene}>
        <ToolButtons tools={tools} />
      </CameraButtons>
      <div aria-live={byKeyboard ? 'polite' : 'off'}>
        {spot && (
          <Anchored {...beside(spot)}>
            <Tooltip
              spot={spot}
              view={view}
              isSpoken={byKeyboard}
              byTouch={aim?.byTouch ?? false}
              exposure={danger.exposure}
            />
          </Anchored>
        )}
      </div>
      {menu && (
        <Anchored {...beside(menu.spot)}>
          <OfferMenu
            offers={menu.spot.offers}
            view={view}
            heading={
              menu.spot.figure?.attack && <FigureHeading figure={menu.spot.figure} view={view} isBrief />
            }
            footing={
              <>
                {danger.exposure && <Exposed exposure={danger.exposure} />}
                <StopAsking offers={menu.spot.offers} view={view} onCommand={props.onCommand} />
              </>
            }
            onPreview={controls.preview}
            onChoose={(choice) => {
              controls.choose(choice);
              root.current?.focus();
            }}
            onClose={() => {
              controls.closeMenu();
              root.current?.focus();
            }}
          />
        </Anchored>
      )}
    </div>
  );
}
