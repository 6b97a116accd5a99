import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Box } from '../../../shared/dungeon/authoring/import/flood.ts';
import type { Spot } from '../../../shared/dungeon/authoring/import/lines.ts';
import { importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { buttonOf, LEFT_BUTTON } from '../../ui/mouse.ts';
import { paintPreview, type Scene } from './paint-preview.ts';
import { boxOfDrag, type Tool } from './tools.ts';
import { useCamera } from './useCamera.ts';

const ZOOM_STEP = 1.5;
const NO_MAP = { width: 1, height: 1 };

interface Props {
  scene: Scene;
  background: ImageBitmap | null;
  tool: Tool;
  onPaint(box: Box): void;
}

export function PreviewMap({ scene, background, tool, onPaint }: Props): ReactNode {
  const { t } = useWords();
  const { plan, leftOut } = scene.preview;
  const size = plan ?? NO_MAP;
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useCamera(canvas, size);
  const [pressedAt, setPressedAt] = useState<Spot | null>(null);
  const [pointer, setPointer] = useState<Spot | null>(null);
  const { view, pixels, frame } = camera;

  const { x, y, width, height } = view;
  useEffect(() => {
    if (!canvas.current) return;
    canvas.current.width = frame.width * devicePixelRatio;
    canvas.current.height = frame.height * devicePixelRatio;
    paintPreview(canvas.current, scene, { x, y, width, height }, background);
  }, [scene, background, frame, x, y, width, height]);

  function press(event: PointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    if (buttonOf(event) === LEFT_BUTTON && tool !== 'move') setPressedAt(camera.spotAt(event));
  }
  function move(event: PointerEvent): void {
    if (event.buttons !== 0 && !pressedAt) camera.pan(-event.movementX, -event.movementY);
    setPointer(camera.spotAt(event));
  }
  function release(event: PointerEvent): void {
    if (pressedAt) onPaint(boxOfDrag(tool, { from: pressedAt, to: camera.spotAt(event) }, size));
    setPressedAt(null);
  }

  const box =
    pointer && tool !== 'move' ? boxOfDrag(tool, { from: pressedAt ?? pointer, to: pointer }, size) : null;
  return (
    <div className="import-map card" data-tool={tool}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t(words.preview)}
        data-view={[x, y, pixels].join()}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerLeave={() => setPointer(null)}
      />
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
        <Button data-repeats aria-label={t(words.zoomOut)} onClick={() => camera.zoom(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button data-repeats aria-label={t(words.zoomIn)} onClick={() => camera.zoom(ZOOM_STEP)}>
          +
        </Button>
        <Button icon="expand" aria-label={t(words.fit)} onClick={camera.fit} />
      </div>
    </div>
  );
}
