import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Face } from '../../../shared/dungeon/model/content/schema.ts';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { DIE_MARKS } from '../../../shared/dungeon/reference/card-icons.ts';
import { dieWords, faceWords } from '../../locales/cards.ts';
import { useWords, type Words } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { positioned } from '../../ui/positioned.ts';
import { BOLT, CROSS, DIE_COLOURS, markingsOf } from './die-markings.ts';

/** From the middle of a digit to its baseline. */
const DIGIT_DROP = 8;

export function Surge(): ReactNode {
  return (
    <svg className="surge" viewBox="0 0 10 18" aria-hidden="true">
      <path d={BOLT} />
    </svg>
  );
}

function describeFace(face: Face, { t }: Words): string {
  if (face.miss) return t(faceWords.miss);
  const parts = (['range', 'damage', 'surges', 'enhancements'] as const)
    .filter((part) => face[part])
    .map((part) => t(faceWords[part], { count: face[part] ?? 0 }));
  return parts.length > 0 ? parts.join(', ') : t(faceWords.blank);
}

function Markings({ face }: { face: Face }): ReactNode {
  if (face.miss)
    return <path d={CROSS.path} stroke="currentColor" strokeWidth={CROSS.width} strokeLinecap="round" />;
  const { number, signs } = markingsOf(face);
  return (
    <>
      {number && (
        <text x={number.x} y={number.y + DIGIT_DROP} textAnchor="middle">
          {number.text}
        </text>
      )}
      {positioned(signs).map(([position, { path, x, y, scale }]) => (
        <path key={position} d={path} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </>
  );
}

const colouring = (die: DieId): CSSProperties =>
  ({ '--die': DIE_COLOURS[die].body, color: DIE_COLOURS[die].ink }) as CSSProperties;

interface DieProps {
  die: DieId;
  face: Face | undefined;
  tumbling?: boolean;
}

export const Die = memo(function Die({ die, face = {}, tumbling = false }: DieProps): ReactNode {
  const words = useWords();
  const label = words.t(faceWords.named, { die: dieWords[die], face: describeFace(face, words) });
  return (
    <span
      className="die"
      data-die={die}
      style={colouring(die)}
      data-tumbling={tumbling}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon name={DIE_MARKS[die]} />
      <svg className="die-markings" viewBox="0 0 48 48" aria-hidden="true">
        <Markings face={face} />
      </svg>
    </span>
  );
});

/** Dice yet to be rolled. */
export function DicePool({ dice }: { dice: readonly DieId[] }): ReactNode {
  const { t } = useWords();
  return (
    <span className="dice-pool">
      {positioned(dice).map(([position, die]) => (
        <span
          key={position}
          className="die"
          data-die={die}
          style={colouring(die)}
          role="img"
          aria-label={t(dieWords[die])}
          title={t(dieWords[die])}
        >
          <Icon name={DIE_MARKS[die]} />
        </span>
      ))}
    </span>
  );
}
