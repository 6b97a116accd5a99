import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { mapFormatWords, toolWords, importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { libraryWords } from '../../locales/library.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { LevelField, randomSeed, SeedField } from '../fields.tsx';
import { useInstalled, useSignal } from '../opening.ts';
import { ImportFooter } from './ImportFooter.tsx';
import { PreviewMap } from './PreviewMap.tsx';
import { paintingOf } from './paint-preview.ts';
import { ReadingForm } from './ReadingForm.tsx';
import { SceneFields } from './SceneFields.tsx';
import { changesBy, TOOL_ICONS, type Tool } from './tools.ts';
import { usePreview } from './usePreview.ts';

const TOOLS = Object.keys(TOOL_ICONS) as Tool[];

function Importer({ hash }: { hash: string }): ReactNode {
  const { t, text } = useWords();
  const { go } = useShell();
  const [pack] = useListing('content.get');
  const { corrections, preview, isCurrent, isResumed, background, change, undo } = usePreview(hash);
  const [tool, setTool] = useState<Tool>('move');
  const [showsStock, setShowsStock] = useState(false);
  const painting = useMemo(
    () => preview && pack && paintingOf(preview, pack, showsStock),
    [preview, pack, showsStock],
  );
  useInstalled((kind) => kind === 'scenario' && go('library'));
  if (!preview || !painting) return <div className="page masonry" />;

  const { format, scenario, losses } = preview;
  const problems = preview.problems.slice(losses);
  const { stock } = corrections;
  return (
    <Page
      screen="import"
      aria-busy={!isCurrent}
      heading={t(words.heading)}
      subheading={t(mapFormatWords[format])}
      back={t(libraryWords.heading)}
      onBack={() => go('library')}
      footer={<ImportFooter scenario={scenario} isCurrent={isCurrent} />}
    >
      <div className="import-desk stack grow">
        <div className="row">
          <Segments<Tool>
            className="import-tools grow"
            label={t(words.tools)}
            values={TOOLS.filter((each) => each !== 'grid' || format === 'picture')}
            value={tool}
            show={(each) => (
              <>
                <Icon name={TOOL_ICONS[each]} /> {t(toolWords[each].name)}
              </>
            )}
            onChange={setTool}
          />
          <Button
            data-repeats
            icon="anticlockwise-rotation"
            aria-label={t(words.undo)}
            title={t(words.undo)}
            disabled={!undo}
            onClick={() => undo?.()}
          />
        </div>
        <PreviewMap
          painting={painting}
          background={background}
          tool={tool}
          onPaint={(box) => change(changesBy(tool, box, corrections, preview.plan?.grid ?? null))}
        />
        <small>{t(toolWords[tool].hint)}</small>
      </div>
      <aside className="import-panel card stack scrolls">
        <SceneFields preview={preview} />
        {preview.problems.slice(0, losses).map(({ message }) => (
          <p key={message} className="import-loss" role="alert">
            <Icon name="hazard-sign" /> {message}
          </p>
        ))}
        {isResumed && <small data-resumed>{t(words.resumed)}</small>}
        <label className="library-field">
          <small>{t(words.title)}</small>
          <input
            maxLength={200}
            value={corrections.title ?? (scenario ? text(scenario.title) : '')}
            onChange={({ target }) => change({ title: target.value })}
          />
        </label>
        <h3 className="caption">{t(words.contents)}</h3>
        <Toggle
          label={t(words.stock)}
          detail={t(words.stockDetail)}
          checked={stock !== null}
          onChange={(isOn) => change({ stock: isOn ? { seed: randomSeed(), level: 1 } : null })}
        />
        {stock && (
          <>
            <LevelField value={stock.level} onChange={(level) => change({ stock: { ...stock, level } })} />
            <SeedField value={stock.seed} onChange={(seed) => change({ stock: { ...stock, seed } })} />
            <Toggle label={t(words.showStock)} checked={showsStock} onChange={setShowsStock} />
          </>
        )}
        <h3 className="caption">{t(words.reading)}</h3>
        <ReadingForm preview={preview} corrections={corrections} onChange={change} />
        {problems.length > 0 && <h3 className="caption">{t(words.toCheck)}</h3>}
        <ul className="import-notes stack" aria-live="polite">
          {positioned(problems).map(([position, { severity, message }]) => (
            <li key={position} data-severity={severity}>
              <Icon name={severity === 'error' ? 'hazard-sign' : 'magnifying-glass'} /> {message}
            </li>
          ))}
        </ul>
      </aside>
    </Page>
  );
}

function WaitingImport(): ReactNode {
  const { go } = useShell();
  const [waiting] = useListing('import.waiting');
  const isGone = waiting?.map === null;
  useEffect(() => {
    if (isGone) go('library');
  }, [isGone, go]);
  return waiting?.map ? <Importer hash={waiting.map.hash} /> : <div className="page masonry" />;
}

/** Starts afresh when another map is dropped on it. */
export function ImportPage(): ReactNode {
  const [mapsOpened, setMapsOpened] = useState(0);
  useSignal('mapOpened', () => setMapsOpened((count) => count + 1));
  return <WaitingImport key={mapsOpened} />;
}
