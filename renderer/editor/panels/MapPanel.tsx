import type { ReactNode } from 'react';
import { extentOf, MARGIN } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { tileKeysOf } from '../../../shared/dungeon/authoring/editor/plan.ts';
import { thingAt } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { THEMES } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { formWords, mapWords } from '../../locales/editor.ts';
import { kitWords, themeWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { useOpenDesk } from '../desk.ts';
import { PictureField } from '../forms/art-fields.tsx';
import { binder, ChoiceField, optionsFrom, SwitchField } from '../forms/fields.tsx';
import { LocalField, NumberField, OptionalText } from '../forms/typed-fields.tsx';
import { selectionName } from '../naming.ts';
import { StockButton } from './StockButton.tsx';
import { ThingForm } from './ThingForm.tsx';

/** What most battle maps are drawn at. */
const USUAL_CELL_PIXELS = 70;

function TileForm({ tileKey }: { tileKey: string }): ReactNode {
  const { t } = useWords();
  const { scenario, change } = useOpenDesk();
  const value = scenario.tiles[tileKey];
  if (!value) return null;
  const bind = binder({
    value,
    onChange: (tile) => change({ tiles: { ...scenario.tiles, [tileKey]: tile } }),
  });
  return (
    <>
      <LocalField label={t(formWords.name)} {...bind('name')} />
      <ChoiceField
        label={t(kitWords.theme)}
        options={optionsFrom(THEMES, (theme) => t(themeWords[theme]))}
        {...bind('theme')}
      />
      <OptionalText label={t(mapWords.tileStory)} lines={3} {...bind('story')} />
      <OptionalText label={t(mapWords.notes)} lines={2} {...bind('notes')} />
      {!scenario.outdoor && (
        <SwitchField label={t(mapWords.secret)} detail={t(mapWords.secretDetail)} {...bind('secret')} />
      )}
    </>
  );
}

/** The picture is placed by where its corner lies from the map's, in spaces. */
function BackgroundForm(): ReactNode {
  const { t } = useWords();
  const { scenario, commit } = useOpenDesk();
  const { background, ...bare } = scenario;
  const extent = extentOf(scenario);
  const [left, top] = extent?.at ?? [MARGIN, MARGIN];
  const lay = (picture: string, cellPixels: number, [right, down]: number[]): void => {
    const origin: [number, number] = [-(left + (right ?? 0)) * cellPixels, -(top + (down ?? 0)) * cellPixels];
    commit({ scenario: { ...bare, background: { picture, cellPixels, origin } }, selection: null });
  };
  function choose(picture: string | undefined, width = 0): void {
    const fitted = extent
      ? Math.min(4096, Math.max(1, width / (extent.to[0] - left + 1)))
      : USUAL_CELL_PIXELS;
    if (picture) lay(picture, fitted, [0, 0]);
    else commit({ scenario: bare, selection: null });
  }
  const placement = ({ picture, cellPixels, origin }: NonNullable<Scenario['background']>): ReactNode => {
    const rounded = (number: number): number => Math.round(number * 100) / 100 + 0;
    const [right, down] = [-origin[0] / cellPixels - left, -origin[1] / cellPixels - top];
    return (
      <div className="form-columns">
        <NumberField
          label={t(mapWords.cellPixels)}
          min={1}
          max={4096}
          step={1}
          value={rounded(cellPixels)}
          onChange={(pixels) => lay(picture, pixels, [right, down])}
        />
        <NumberField
          label={t(mapWords.shiftRight)}
          min={-512}
          max={512}
          step={0.1}
          value={rounded(right)}
          onChange={(by) => lay(picture, cellPixels, [by, down])}
        />
        <NumberField
          label={t(mapWords.shiftDown)}
          min={-512}
          max={512}
          step={0.1}
          value={rounded(down)}
          onChange={(by) => lay(picture, cellPixels, [right, by])}
        />
      </div>
    );
  };
  return (
    <>
      <PictureField label={t(mapWords.background)} value={background?.picture} onChange={choose} />
      {background ? placement(background) : <small>{t(mapWords.backgroundDetail)}</small>}
    </>
  );
}

function WholeMap(): ReactNode {
  const { t } = useWords();
  const { scenario } = useOpenDesk();
  const treasures = (kind: string): number => scenario.treasure.filter((found) => found.kind === kind).length;
  const monstersFor = (heroes: number): number =>
    scenario.monsters.filter(({ minHeroes, maxHeroes }) => minHeroes <= heroes && heroes <= maxHeroes).length;
  return (
    <section className="form">
      <h2 className="caption">{t(mapWords.wholeMap)}</h2>
      <p className="muted">{t(mapWords.selectHint)}</p>
      <ul className="editor-tally">
        <li>{t(mapWords.tiles, { count: tileKeysOf(scenario.tiles).length })}</li>
        <li>{t(mapWords.monsters, { two: monstersFor(2), three: monstersFor(3), four: monstersFor(4) })}</li>
        <li>{t(mapWords.treasure, { goldPiles: treasures('gold'), chests: treasures('chest') })}</li>
      </ul>
      <StockButton />
      <BackgroundForm />
    </section>
  );
}

/** The form of whatever is selected, or else that of the whole map. */
export function MapPanel(): ReactNode {
  const words = useWords();
  const desk = useOpenDesk();
  const { scenario, selection, select } = desk;
  if (!selection) return <WholeMap />;
  const thing = selection.kind === 'thing' ? thingAt(scenario, selection.ref) : undefined;
  return (
    <section
      key={JSON.stringify(selection.kind === 'area' || selection)}
      className="form"
      data-form="selection"
    >
      <div className="row">
        <h2 className="editor-subject grow">{selectionName(desk, selection, words)}</h2>
        <Button tone="quiet" className="button-small" data-deselect onClick={() => select(null)}>
          {words.t(mapWords.wholeMap)}
        </Button>
      </div>
      {selection.kind === 'tile' && <TileForm tileKey={selection.key} />}
      {selection.kind === 'area' && <p className="muted">{words.t(mapWords.areaHint)}</p>}
      {thing && <ThingForm thing={thing} />}
    </section>
  );
}
