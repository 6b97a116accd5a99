import type { ReactNode } from 'react';
import { BOX_TILE_NAMES, BOX_TILES } from '../../../shared/dungeon/authoring/editor/box-tiles.ts';
import { boxTileWords, kitWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Chips } from './Chips.tsx';
import type { Hand } from './useHand.ts';

const SIDE = 6;

/** All are drawn to one scale, space by space, since several differ only in size. */
function TilePlan({ rows }: { rows: readonly string[] }): ReactNode {
  const [left, top] = [(SIDE - (rows[0]?.length ?? 0)) / 2, (SIDE - rows.length) / 2];
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === '#' ? `M${left + x} ${top + y}h.75v.75h-.75z` : '')),
  );
  return (
    <svg className="floor-plan" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path d={squares.join('')} />
    </svg>
  );
}

export function BoxTiles({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Chips
      label={t(kitWords.shape)}
      values={BOX_TILE_NAMES}
      value={kit.boxTile}
      name={(name) => t(boxTileWords[name])}
      show={(name) => <TilePlan rows={BOX_TILES[name].rows} />}
      onChange={(boxTile) => adjust({ boxTile, turns: 0 })}
    />
  );
}
