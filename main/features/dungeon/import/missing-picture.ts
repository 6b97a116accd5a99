import { bundleCause } from '../../../../shared/files/bundle-causes.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';

export const missingPicture = (hash: string): Problem =>
  warningAt([], bundleCause('missingPicture', { name: `${hash.slice(0, 12)}…` }));
