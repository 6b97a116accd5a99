import type { Page } from '@playwright/test';

export interface Frame {
  seat: string | undefined;
  /** Lit pixels in all, and in TWO_ROOMS' east room while the first hero has not moved. */
  lit: number;
  litInEastRoom: number;
}

/** Looks at the canvas after every animation frame from now on. Gives a way to collect what was seen. */
export async function watchFrames(page: Page): Promise<() => Promise<Frame[]>> {
  const seen = await page.evaluateHandle(() => {
    const frames: Frame[] = [];

    function look(): void {
      const canvas = document.querySelector<HTMLCanvasElement>('.board-surface canvas');
      const hero = document.querySelector('[data-figure]')?.getBoundingClientRect();
      if (!canvas || !hero) return;
      const { left, width, height } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      if (!copy) throw new Error('No 2D canvas');
      copy.drawImage(canvas, 0, 0, width, height);
      const { data, width: row } = copy.getImageData(0, 0, width, height);
      const eastRoom = hero.right + hero.width * 2 - left;
      const seat = document.querySelector<HTMLElement>('[data-seat]')?.dataset.seat;
      const frame = { seat, lit: 0, litInEastRoom: 0 };
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        // The rock behind the walls is darker than this, and any floor is lighter.
        if ((data[pixel * 4] ?? 0) < 40) continue;
        frame.lit++;
        if (pixel % row > eastRoom) frame.litInEastRoom++;
      }
      frames.push(frame);
    }

    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        callback(time);
        look();
      });
    return frames;
  });
  return () => seen.evaluate((frames) => frames.splice(0));
}
