import type { CSSProperties, ReactNode } from 'react';
import { isCamping } from '../../../shared/dungeon/campaign/road.ts';
import { useShell } from '../../app/shell.ts';
import { signWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { FRONTS, type Front, SCENE } from '../art/scene.ts';
import { refuseEntry, signboardOf } from './places.ts';
import { BUILDINGS, type Building, useVisit } from './town-context.ts';

const IN_CAMP: readonly Building[] = ['yard', 'gate'];
const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;

function over({ left, width, top }: Front): CSSProperties {
  return {
    left: percent(left, SCENE.width),
    width: percent(width, SCENE.width),
    top: percent(top, SCENE.height),
    bottom: percent(SCENE.height - SCENE.signs, SCENE.height),
  };
}

/** Makes each building of the picture a button, with its sign before it. */
export function Signs(): ReactNode {
  const { t } = useWords();
  const { refuse } = useShell();
  const { view, goTo } = useVisit();
  const camping = isCamping(view.campaign);
  const someoneFell = view.heroes.some(({ fate }) => fate === 'fallen');
  return (camping ? IN_CAMP : BUILDINGS).map((building) => {
    const refusal = refuseEntry(view, building);
    const { icon, name } = signboardOf(view, building);
    return (
      <button
        key={building}
        type="button"
        className="town-sign"
        style={over(FRONTS[building])}
        data-building={building}
        data-urgent={building === 'temple' && someoneFell}
        aria-disabled={refusal !== null}
        onClick={() => (refusal ? refuse(refusal) : goTo(building))}
      >
        <span>
          <Icon name={icon} />
          <b>{t(name)}</b> <small>{t(signWords[building])}</small>
        </span>
      </button>
    );
  });
}
