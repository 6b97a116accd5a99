import { select, selectFrom } from '../../select.ts';
import { basisNames, units } from './terms.ts';

/** The attribute named by the parameter `on`. */
export const ON = select('on', basisNames);

/** `n` of `what`. */
export const AMOUNT = selectFrom(
  'what',
  units,
  ([one, several]) => `{n, plural, one {# ${one}} other {# ${several}}}`,
);

/** One of `what`. */
export const UNIT = selectFrom('what', units, ([one]) => one);
