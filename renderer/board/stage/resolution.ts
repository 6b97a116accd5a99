const MAX_RESOLUTION = 2;
const MAX_CANVAS_PIXELS = 5_000_000;

/** Canvas pixels for each CSS pixel. Past these caps a laptop pays in heat for detail that nobody sees. */
export function resolutionFor(width: number, height: number, pixelRatio: number): number {
  return Math.min(pixelRatio, MAX_RESOLUTION, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
}

/** Calls back whenever the window moves to a screen of another density. */
export function watchPixelRatio(onChange: () => void, signal: AbortSignal): void {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const rewatch = (): void => {
    watchPixelRatio(onChange, signal);
    onChange();
  };
  query.addEventListener('change', rewatch, { once: true, signal });
}
