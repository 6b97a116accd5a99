import { memo, type ReactNode } from 'react';
import type { Face } from '../../../shared/dungeon/model/content/schema.ts';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { DIE_MARKS } from '../../../shared/dungeon/reference/card-icons.ts';
import { dieWords, faceWords } from '../../locales/cards.ts';
import { useWords, type Words } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';

const BOLT = 'M7 0L0 10h4l-2 8l8-11H6l3-7z';
const HEART = 'M5 9.5C-3 4 1-2 5 2C9-2 13 4 5 9.5z';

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

/** Laid out as on the cardboard game's dice: range as a number, damage as hearts, surges as bolts. */
function Markings({ face }: { face: Face }): ReactNode {
  const { miss, range = 0, damage = 0, surges = 0, enhancements = 0 } = face;
  if (miss)
    return <path d="M13 13l22 22M35 13L13 35" stroke="currentColor" strokeWidth="6" strokeLinecap="round" />;
  if (enhancements > 0) {
    return (
      <text x="24" y="32" textAnchor="middle">
        +{enhancements}
      </text>
    );
  }
  if (range + damage === 0) {
    return upTo(surges).map((bolt) => (
      <path key={bolt} d={BOLT} transform={`translate(${24 - surges * 7 + bolt * 14} 11) scale(1.4)`} />
    ));
  }
  return (
    <>
      <text x="8" y="23">
        {range}
      </text>
      {upTo(surges).map((bolt) => (
        <path key={bolt} d={BOLT} transform={`translate(${31 - bolt * 9} 6)`} />
      ))}
      {upTo(damage).map((heart) => (
        <path key={heart} d={HEART} transform={`translate(${24 - damage * 5.25 + heart * 10.5} 30)`} />
      ))}
    </>
  );
}

interface DieProps {
  die: DieId;
  face: Face | undefined;
  tumbling?: boolean;
}

export const Die = memo(function Die({ die, face = {}, tumbling = false }: DieProps): ReactNode {
  const words = useWords();
  const label = words.t(faceWords.named, { die: dieWords[die], face: describeFace(face, words) });
  return (
    <span className="die" data-die={die} data-tumbling={tumbling} role="img" aria-label={label} title={label}>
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
