import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Box } from '../../../shared/dungeon/authoring/import/flood.ts';
import type { Spot } from '../../../shared/dungeon/authoring/import/lines.ts';
import { Camera } from '../../board/camera/camera.ts';
import type { Point } from '../../board/geometry.ts';
import { useSurface } from '../../board/input/useSurface.ts';
import { importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { buttonOf, LEFT_BUTTON } from '../../ui/mouse.ts';
import { type PreviewPainting, paintPreview } from './paint-preview.ts';
import { boxOfDrag, type Tool } from './tools.ts';
import { useFraming } from './useFraming.ts';

const ZOOM_STEP = 1.5;
const NO_MAP = { width: 1, height: 1 };

interface Props {
  painting: PreviewPainting;
  background: ImageBitmap | null;
  tool: Tool;
  onPaint(box: Box): void;
}

export function PreviewMap({ painting, background, tool, onPaint }: Props): ReactNode {
  const { t } = useWords();
  const { plan, leftOut } = painting.preview;
  const size = plan ?? NO_MAP;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [camera] = useState(() => new Camera());
  const { sight, zoom: pixels, showAll } = useFraming(canvas, camera, size);
  const [pressedAt, setPressedAt] = useState<Spot | null>(null);
  const [pointer, setPointer] = useState<Spot | null>(null);
  const { x, y } = sight;

  useEffect(() => {
    if (!canvas.current) return;
    canvas.current.width = camera.width * devicePixelRatio;
    canvas.current.height = camera.height * devicePixelRatio;
    paintPreview(canvas.current, painting, sight, background);
  }, [painting, background, camera, sight]);

  function onPointer(event: PointerEvent, at: Point): void {
    const { type } = event;
    if (type === 'pointerdown') {
      if (buttonOf(event) === LEFT_BUTTON && tool !== 'move') setPressedAt(camera.toMap(at));
    } else if (type === 'pointermove') {
      if (event.buttons !== 0 && !pressedAt) camera.pan(-event.movementX, -event.movementY);
      setPointer(camera.toMap(at));
    } else if (type === 'pointerleave') {
      setPointer(null);
    } else {
      if (type === 'pointerup' && pressedAt)
        onPaint(boxOfDrag(tool, { from: pressedAt, to: camera.toMap(at) }, size));
      setPressedAt(null);
    }
  }
  useSurface(canvas, camera, { onPointer, onPinch: () => setPressedAt(null) });

  const box =
    pointer && tool !== 'move' ? boxOfDrag(tool, { from: pressedAt ?? pointer, to: pointer }, size) : null;
  return (
    <div className="import-map card" data-tool={tool}>
      <canvas ref={canvas} role="img" aria-label={t(words.preview)} data-view={[x, y, pixels].join()} />
      {box && (
        <div
          className="import-cursor"
          style={{
            left: (box.x - x) * pixels,
            top: (box.y - y) * pixels,
            width: box.width * pixels,
            height: box.height * pixels,
          }}
        />
      )}
      <div className="import-legend row">
        {leftOut.length > 0 && <span data-sign="left-out">{t(words.leftOut)}</span>}
        {plan && plan.doubts.length > 0 && <span data-sign="doubt">{t(words.doubt)}</span>}
      </div>
      <div className="import-zoom row tight">
        <Button data-repeats aria-label={t(words.zoomOut)} onClick={() => camera.zoomBy(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button data-repeats aria-label={t(words.zoomIn)} onClick={() => camera.zoomBy(ZOOM_STEP)}>
          +
        </Button>
        <Button icon="expand" aria-label={t(words.fit)} onClick={showAll} />
      </div>
    </div>
  );
}
