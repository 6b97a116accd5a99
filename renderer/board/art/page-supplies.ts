import { iconPaths } from '../../ui/icon-paths.ts';
import { supply } from './supplies.ts';

supply({
  canvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
  colour: (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim(),
  iconPaths,
});
