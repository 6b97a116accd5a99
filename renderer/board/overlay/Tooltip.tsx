import type { ReactNode } from 'react';
import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { boardWords, declareWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { Exposed } from '../danger/Exposed.tsx';
import { MonsterCard } from '../danger/MonsterCard.tsx';
import type { Exposure } from '../danger/outlook.ts';
import type { Spot } from '../offers/spot.ts';
import { cellFeatures, conditionsOf, doorFeature, type Feature } from './features.ts';
import { OfferSummary } from './OfferSummary.tsx';

interface FigureHeadingProps {
  figure: FigureView;
  view: DungeonView;
  isBrief: boolean;
}

export function FigureHeading({ figure, view, isBrief }: FigureHeadingProps): ReactNode {
  const words = useWords();
  const conditions = conditionsOf(figure, view.figures, words);
  return (
    <div className="board-heading">
      <div className="row">
        <b className="grow board-name">{words.text(figure.name)}</b>
        <Stat name="life" value={`${figure.life}/${figure.maxLife}`} />
        <Stat name="armour" value={figure.armour} />
      </div>
      {conditions.length > 0 && <small>{conditions.join(' · ')}</small>}
      <MonsterCard figure={figure} isBrief={isBrief} />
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

/** Says what is at a spot, and what a click there would do. Bare floor that nobody could hit gets a word only when `isSpoken`. */
export function Tooltip({
  spot,
  view,
  isSpoken,
  byTouch,
  exposure,
}: {
  spot: Spot;
  view: DungeonView;
  isSpoken: boolean;
  byTouch: boolean;
  exposure: Exposure | null;
}): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { cell, figure, door, offers } = spot;
  const [offer] = offers;
  const features = [
    ...(door && !figure && offer?.command.type !== 'move' ? [doorFeature(door, words)] : []),
    ...cellFeatures(view, words).filter(
      ({ cells, kind }) => cells.includes(cell) && !(kind === 'lookout' && offer?.reveals),
    ),
  ].filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
  const swallowed = view.figures.filter(({ inside }) => inside !== null && inside === figure?.id);
  if (!figure && !offer && features.length === 0 && !exposure?.perils.length) {
    const tile = view.map.tiles.find(({ cells }) => cells.includes(cell));
    return (
      isSpoken && <span className="visually-hidden">{tile ? text(tile.name) : t(boardWords.nothing)}</span>
    );
  }
  const [onlyAction, ...otherActions] = offer?.refusal ? [] : (offer?.needs ?? []);
  const others = offers.filter(({ refusal }) => !refusal).length - 1;
  return (
    <div className="board-card board-tip" role="tooltip">
      {[...(figure ? [figure] : []), ...swallowed].map((each) => (
        <FigureHeading key={each.id} figure={each} view={view} isBrief={offer?.odds !== undefined} />
      ))}
      {features.map((feature) => (
        <FeatureHeading key={`${feature.kind} ${feature.name}`} feature={feature} />
      ))}
      {offer && (
        <div>
          <OfferSummary offer={offer} view={view} />
          {onlyAction && otherActions.length === 0 && (
            <small className="board-warning">
              {t(boardWords.declares, { action: t(declareWords[onlyAction].name) })}
            </small>
          )}
          {others > 0 && <small>+ {t(boardWords.others, { count: others })}</small>}
          {byTouch && !offer.refusal && <small className="board-confirm">{t(boardWords.tapAgain)}</small>}
        </div>
      )}
      {exposure && <Exposed exposure={exposure} />}
    </div>
  );
}
