import type { ReactNode } from 'react';
import {
  type Corrections,
  type Grid,
  MAX_CELL_PIXELS,
  MIN_CELL_PIXELS,
  type Part,
  ROLES,
  type Role,
} from '../../../shared/dungeon/authoring/import/corrections.ts';
import type { Preview } from '../../../shared/routes/library.ts';
import { roleWords, importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { NumberField } from '../fields.tsx';
import { withGrid } from './tools.ts';

function GridFields({
  grid,
  width,
  onChange,
}: {
  grid: Grid;
  width: number;
  onChange(grid: Grid): void;
}): ReactNode {
  const { t } = useWords();
  const { cellPixels, origin } = grid;
  const shift = { min: -MAX_CELL_PIXELS, max: MAX_CELL_PIXELS };
  return (
    <>
      <div className="library-fields">
        <NumberField
          label={t(words.columns)}
          value={Math.round(width / cellPixels)}
          min={Math.ceil(width / MAX_CELL_PIXELS)}
          max={Math.floor(width / MIN_CELL_PIXELS)}
          onChange={(columns) => onChange({ cellPixels: width / columns, origin: [0, 0] })}
        />
        <NumberField
          label={t(words.cellPixels)}
          value={cellPixels}
          min={MIN_CELL_PIXELS}
          max={MAX_CELL_PIXELS}
          step={0.01}
          onChange={(pixels) => onChange({ cellPixels: pixels, origin })}
        />
      </div>
      <div className="library-fields">
        <NumberField
          {...shift}
          label={t(words.shiftRight)}
          value={Math.round(origin[0])}
          onChange={(x) => onChange({ cellPixels, origin: [x, origin[1]] })}
        />
        <NumberField
          {...shift}
          label={t(words.shiftDown)}
          value={Math.round(origin[1])}
          onChange={(y) => onChange({ cellPixels, origin: [origin[0], y] })}
        />
      </div>
    </>
  );
}

function PartField({
  part,
  role,
  onChange,
}: {
  part: Part;
  role: Role;
  onChange(role: Role): void;
}): ReactNode {
  const { t } = useWords();
  const { name, tile, count } = part;
  return (
    <label className="import-part row">
      <span className="grow">
        {tile === null ? name : t(words.tile, { tile })} <small>× {count}</small>
      </span>
      <select value={role} onChange={({ target }) => onChange(target.value as Role)}>
        {ROLES.map((each) => (
          <option key={each} value={each}>
            {t(roleWords[each])}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  preview: Preview;
  corrections: Corrections;
  onChange(changes: Partial<Corrections>): void;
}

/** Asks only about what this file left to be guessed. */
export function ReadingForm({
  preview: { format, picture, plan, scenario, leftOut },
  corrections,
  onChange,
}: Props): ReactNode {
  const { t } = useWords();
  const { roles, windows, double } = corrections;
  // Unasked, a Foundry scene links only some of its areas, and one click is to link the rest.
  const isPartlyLinked = format === 'foundry' && leftOut.length > 0;
  const stairs = corrections.stairs ?? (Boolean(scenario?.stairs.length) && !isPartlyLinked);
  const grid = plan?.grid ?? corrections.grid;
  const outside = plan?.outside ?? null;
  return (
    <>
      {format === 'picture' && grid && picture && (
        <GridFields grid={grid} width={picture.width} onChange={(next) => onChange(withGrid(next))} />
      )}
      {plan?.parts.map((part) => (
        <PartField
          key={part.key}
          part={part}
          role={roles[part.key] ?? part.role}
          onChange={(role) => onChange({ roles: { ...roles, [part.key]: role } })}
        />
      ))}
      {outside !== null && (
        <Toggle label={t(words.outside)} checked={outside} onChange={(next) => onChange({ outside: next })} />
      )}
      {plan && plan.doubts.length > 0 && (
        <Toggle label={t(words.windows)} checked={windows} onChange={(next) => onChange({ windows: next })} />
      )}
      {(leftOut.length > 0 || stairs || corrections.stairs !== null) && (
        <Toggle label={t(words.stairs)} checked={stairs} onChange={(next) => onChange({ stairs: next })} />
      )}
      <Toggle
        label={t(words.double)}
        detail={t(words.doubleDetail)}
        checked={double}
        onChange={(next) => onChange({ double: next })}
      />
    </>
  );
}
