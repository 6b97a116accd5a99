import type { ReactNode } from 'react';
import { SHAPE_NAMES, SHAPES } from '../../../shared/dungeon/authoring/editor/shapes.ts';
import type { ToolName } from '../../../shared/dungeon/authoring/editor/tools.ts';
import {
  DECOR_KINDS,
  DOOR_KINDS,
  INDOOR_THEMES,
  OUTDOOR_THEMES,
} from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { TERRAIN_KINDS } from '../../../shared/dungeon/model/terrain.ts';
import { doorWords, terrainWords, trapWords } from '../../locales/board.ts';
import {
  commandWords,
  decorWords,
  kitWords,
  shapeWords,
  themeWords,
  toolWords,
  treasureWords,
} from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { useOpenDesk } from '../desk.ts';
import { FloorPlan } from '../drafts/FloorPlan.tsx';
import { Choice } from '../forms/fields.tsx';
import { monsterName, optionsOf } from '../naming.ts';
import { BoxTiles } from './BoxTiles.tsx';
import { Chips } from './Chips.tsx';
import { Swatch } from './Swatch.tsx';
import { COMMANDS, type Hand, TURNING_TOOLS } from './useHand.ts';

type Setting = (hand: Hand) => ReactNode;

function Themes({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  const themes = useOpenDesk().scenario.outdoor ? OUTDOOR_THEMES : INDOOR_THEMES;
  return (
    <Chips
      label={t(kitWords.theme)}
      values={themes}
      value={kit.theme}
      name={(theme) => t(themeWords[theme])}
      show={(theme) => <Swatch theme={theme} />}
      onChange={(theme) => adjust({ theme })}
    />
  );
}

function Widths({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Segments
      label={t(kitWords.width)}
      values={[1, 2, 3]}
      value={kit.width}
      show={(count) => t(kitWords.wide, { count })}
      onChange={(width) => adjust({ width })}
    />
  );
}

function Shapes({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Chips
      label={t(kitWords.shape)}
      values={SHAPE_NAMES}
      value={kit.shape}
      name={(shape) => t(shapeWords[shape])}
      show={(shape) => <FloorPlan rows={SHAPES[shape]} />}
      onChange={(shape) => adjust({ shape })}
    />
  );
}

function Doors({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Segments
      label={t(kitWords.kind)}
      values={DOOR_KINDS}
      value={kit.door}
      show={(kind) => t(doorWords[kind])}
      onChange={(door) => adjust({ door })}
    />
  );
}

function Terrains({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Chips
      label={t(kitWords.kind)}
      values={[...TERRAIN_KINDS, null]}
      value={kit.terrain}
      name={(kind) =>
        kind ? `${t(terrainWords[kind].name)}. ${t(terrainWords[kind].effect)}` : t(kitWords.plainGround)
      }
      show={(kind) => <Swatch theme={kit.theme} terrain={kind} />}
      onChange={(terrain) => adjust({ terrain })}
    />
  );
}

function Decors({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Chips
      label={t(kitWords.kind)}
      values={DECOR_KINDS}
      value={kit.decor}
      name={(kind) => t(decorWords[kind])}
      show={(kind) => <Swatch theme={kit.theme} decor={kind} />}
      onChange={(decor) => adjust({ decor })}
    />
  );
}

function Traps({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  const kinds = ['spikedPit', 'caveIn', 'blades', 'darts', 'lava', 'crushingWall'] as const;
  return (
    <Segments
      label={t(kitWords.kind)}
      values={kinds}
      value={kit.trap}
      show={(kind) => t(trapWords[kind].name)}
      onChange={(trap) => adjust({ trap })}
    />
  );
}

function Treasures({ kit, adjust }: Hand): ReactNode {
  const words = useWords();
  const { t } = words;
  const desk = useOpenDesk();
  const kinds = ['gold', 'chest', 'key', 'item'] as const;
  return (
    <>
      <Segments
        label={t(kitWords.kind)}
        values={kinds}
        value={kit.treasure}
        show={(kind) => t(treasureWords[kind])}
        onChange={(treasure) => adjust({ treasure })}
      />
      {kit.treasure === 'item' && (
        <Choice
          label={t(treasureWords.item)}
          options={optionsOf(desk, 'item', words)}
          value={kit.item}
          onChange={(item) => adjust({ item })}
        />
      )}
    </>
  );
}

function Monsters({ kit, adjust }: Hand): ReactNode {
  const words = useWords();
  const { pack } = useOpenDesk();
  return (
    <Chips
      label={words.t(kitWords.monster)}
      values={pack.monsters.map(({ id }) => id)}
      value={kit.monster}
      name={(id) => monsterName(pack, id, false, words)}
      show={(id) => <Icon name={pack.monsters.find((monster) => monster.id === id)?.icon ?? ''} />}
      onChange={(monster) => adjust({ monster })}
    />
  );
}

function Ranks({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Segments
      label={t(kitWords.rank)}
      values={['normal', 'master'] as const}
      value={kit.master ? 'master' : 'normal'}
      show={(rank) => t(kitWords[rank])}
      onChange={(rank) => adjust({ master: rank === 'master' })}
    />
  );
}

function PartySizes({ kit, adjust }: Hand): ReactNode {
  const { t } = useWords();
  return (
    <Segments
      label={t(kitWords.partySize)}
      values={[2, 3, 4]}
      value={kit.minHeroes}
      show={(count) => t(kitWords.fromHeroes, { count })}
      onChange={(minHeroes) => adjust({ minHeroes })}
    />
  );
}

function Commands({ commands, tool }: Hand): ReactNode {
  const { t } = useWords();
  return COMMANDS.filter((command) => tool === 'select' || command === 'turn').map((command) => (
    <Button
      key={command}
      className="button-small"
      data-command={command}
      data-repeats={command === 'turn'}
      disabled={!commands[command]}
      onClick={commands[command] ?? undefined}
    >
      {t(commandWords[command])}
    </Button>
  ));
}

const SETTINGS: Partial<Record<ToolName, Setting[]>> = {
  room: [Themes],
  corridor: [Themes, Widths],
  passage: [Themes],
  floor: [Themes],
  stamp: [Shapes, Themes],
  boxTile: [BoxTiles, Themes],
  zone: [Themes],
  door: [Doors],
  terrain: [Terrains],
  decor: [Decors],
  trap: [Traps],
  treasure: [Treasures],
  monster: [Monsters, Ranks, PartySizes],
  boss: [Monsters],
  ambush: [Monsters, Ranks],
};

/** Says how to use the tool in hand, and holds its settings. */
export function ToolBar({ hand }: { hand: Hand }): ReactNode {
  const { t } = useWords();
  const { tool } = hand;
  return (
    <section className="editor-toolbar" aria-label={t(toolWords[tool].name)}>
      <p>
        <b>{t(toolWords[tool].name)}.</b> {t(toolWords[tool].hint)}
      </p>
      <div className="wrap scrolls">
        {SETTINGS[tool]?.map((Part) => (
          <Part key={Part.name} {...hand} />
        ))}
        {(tool === 'select' || TURNING_TOOLS.includes(tool)) && <Commands {...hand} />}
      </div>
    </section>
  );
}
