import type { ReactNode } from 'react';
import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { boardWords, declareWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import type { Spot } from '../offers/spot.ts';
import { cellFeatures, conditionsOf, doorFeature, type Feature } from './features.ts';
import { OfferSummary } from './OfferSummary.tsx';

function FigureHeading({ figure }: { figure: FigureView }): ReactNode {
  const words = useWords();
  const conditions = conditionsOf(figure, words);
  return (
    <div>
      <div className="row">
        <b className="grow board-name">{words.text(figure.name)}</b>
        <Stat name="life" value={`${figure.life}/${figure.maxLife}`} />
        <Stat name="armour" value={figure.armour} />
      </div>
      {conditions.length > 0 && <small>{conditions.join(' · ')}</small>}
    </div>
  );
}

function FeatureHeading({ feature }: { feature: Feature }): ReactNode {
  const { t } = useWords();
  return (
    <div>
      <b className="board-name">{feature.name}</b>
      {feature.note && <small>{feature.note}</small>}
      {feature.hidden && <small className="board-secret">{t(boardWords.hidden)}</small>}
    </div>
  );
}

/** Says what is at a spot, and what a click there would do. Bare floor gets a word only when `isSpoken`. */
export function Tooltip({
  spot,
  view,
  isSpoken,
}: {
  spot: Spot;
  view: DungeonView;
  isSpoken: boolean;
}): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { cell, figure, door, offers } = spot;
  const [offer] = offers;
  const features = [
    ...(door && !figure && offer?.command.type !== 'move' ? [doorFeature(door, words)] : []),
    ...cellFeatures(view.map, words).filter((feature) => feature.cell === cell),
  ];
  if (!figure && !offer && features.length === 0) {
    const tile = view.map.tiles.find(({ cells }) => cells.includes(cell));
    return (
      isSpoken && <span className="visually-hidden">{tile ? text(tile.name) : t(boardWords.nothing)}</span>
    );
  }
  const [onlyAction, ...otherActions] = offer?.refusal ? [] : (offer?.needs ?? []);
  const others = offers.filter(({ refusal }) => !refusal).length - 1;
  return (
    <div className="board-card board-tip" role="tooltip">
      {figure && <FigureHeading figure={figure} />}
      {features.map((feature) => (
        <FeatureHeading key={`${feature.kind} ${feature.name}`} feature={feature} />
      ))}
      {offer && (
        <div>
          <OfferSummary offer={offer} />
          {onlyAction && otherActions.length === 0 && (
            <small className="board-warning">
              {t(boardWords.declares, { action: t(declareWords[onlyAction].name) })}
            </small>
          )}
          {others > 0 && <small>+ {t(boardWords.others, { count: others })}</small>}
        </div>
      )}
    </div>
  );
}
