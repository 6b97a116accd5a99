import { Fragment, type ReactNode } from 'react';
import type { ToolName } from '../../../shared/dungeon/authoring/editor/tools.ts';
import { groupWords, toolWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Hand } from './useHand.ts';

export const TOOL_ICONS: Record<ToolName, string> = {
  select: 'arrow-cursor',
  erase: 'broom',
  paste: 'files',
  room: 'square',
  corridor: 'stone-path',
  passage: 'secret-door',
  floor: 'paint-brush',
  stamp: 'stamper',
  boxTile: 'puzzle',
  zone: 'forest',
  wall: 'brick-wall',
  door: 'wooden-door',
  stairs: 'stairs',
  terrain: 'stone-pile',
  decor: 'candle-light',
  monster: 'goblin-head',
  boss: 'crowned-skull',
  trap: 'wolf-trap',
  ambush: 'evil-eyes',
  boulder: 'stone-sphere',
  ramp: 'fast-arrow',
  start: 'flying-flag',
  treasure: 'chest',
  lever: 'lever',
  object: 'star-altar',
  escort: 'prisoner',
  region: 'select',
};

function groupsFor(outdoor: boolean): [keyof typeof groupWords | null, ToolName[]][] {
  const digging: ToolName[] = outdoor
    ? ['zone']
    : ['room', 'corridor', 'passage', 'floor', 'stamp', 'boxTile'];
  return [
    [null, ['select', 'erase']],
    ['ground', [...digging, 'wall', 'door', 'stairs', 'terrain', 'decor']],
    ['dangers', ['monster', 'boss', outdoor ? 'ambush' : 'trap', 'boulder', 'ramp']],
    ['quest', ['start', 'treasure', 'lever', 'object', 'escort', 'region']],
  ];
}

interface Props {
  hand: Hand;
  outdoor: boolean;
  /** The tools to offer, if not all. */
  only?: readonly ToolName[];
}

export function Palette({ hand, outdoor, only }: Props): ReactNode {
  const { t } = useWords();
  return (
    <nav className="editor-palette scrolls" aria-label={t(groupWords.tools)}>
      {groupsFor(outdoor).map(([group, tools]) => (
        <Fragment key={group}>
          {group && <h2 className="caption">{t(groupWords[group])}</h2>}
          {tools
            .filter((tool) => only?.includes(tool) ?? true)
            .map((tool) => (
              <button
                key={tool}
                type="button"
                data-tool={tool}
                aria-pressed={tool === hand.tool}
                onClick={() => hand.take(tool)}
              >
                <Icon name={TOOL_ICONS[tool]} />
                {t(toolWords[tool].name)}
              </button>
            ))}
        </Fragment>
      ))}
    </nav>
  );
}
