import { memo, type ReactNode } from 'react';
import type { DungeonView, FigureView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import { cellsBeside, type Edge } from '../../../shared/grid/edge.ts';
import { boardWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { positioned } from '../../ui/positioned.ts';
import type { Camera } from '../camera/camera.ts';
import { type Box, boxOfCells } from '../geometry.ts';
import { doorBox, offerBox } from '../offers/spot.ts';
import type { Ping } from '../props.ts';
import { cellFeatures, conditionsOf, doorFeature, featureLabel } from './features.ts';
import { MirrorLayer, styleOf } from './MirrorLayer.tsx';
import { offerLabel } from './offer-words.ts';

const cellText = (cell: Cell): string => `${xOf(cell)},${yOf(cell)}`;

/** Each edge as the two cells that it parts. */
const edgesText = (edges: Edge[]): string =>
  edges.map((edge) => cellsBeside(edge).map(cellText).join('|')).join(' ');

/** The attributes that every mirrored thing has. */
function mirrored(label: string, box: Box, cell: Cell) {
  return { role: 'img', 'aria-label': label, style: styleOf(box), 'data-x': xOf(cell), 'data-y': yOf(cell) };
}

function MirroredFigure({ figure, view }: { figure: FigureView; view: DungeonView }): ReactNode {
  const words = useWords();
  const isActive = figure.id === view.turn?.figureId;
  const { id, side, name, life, maxLife, armour, rank, done, cells } = figure;
  const label = [
    words.text(name),
    words.t(boardWords.life, { life, maxLife }),
    words.t(boardWords.armour, { armour }),
    ...(isActive ? [words.t(boardWords.active)] : []),
    ...conditionsOf(figure, view.figures, words),
  ].join(', ');
  return (
    <div
      {...mirrored(label, boxOfCells(cells), Math.min(...cells))}
      data-figure={id}
      data-side={side}
      data-life={life}
      data-max-life={maxLife}
      data-rank={rank}
      data-active={isActive}
      data-done={done}
      data-escort={figure.escort}
      data-soaring={figure.soaring}
      data-inside={figure.inside}
    />
  );
}

function MirroredOffer({ offer, view }: { offer: Offer; view: DungeonView }): ReactNode {
  const { command, cells = [], route, needs, figureId, victims } = offer;
  const cell = command.type === 'door' ? command.door >> 1 : Math.min(...cells);
  return (
    <div
      {...mirrored(offerLabel(offer, view, useWords()), offerBox(offer, view), cell)}
      data-offer={command.type}
      data-target={figureId ?? victims?.[0]}
      data-cost={route?.cost ?? 0}
      data-fatigue={route?.fatigue ?? 0}
      data-risky={route?.risky ?? false}
      data-reveals={offer.reveals}
      data-victims={victims?.join(' ')}
      data-area={command.type === 'attack' ? command.area : undefined}
      data-needs={needs?.join(' ')}
      data-open={command.type === 'door' ? command.open : undefined}
      data-order={command.type === 'order' ? command.order : undefined}
    />
  );
}

function MirroredMap({ view }: { view: DungeonView }): ReactNode {
  const { map } = view;
  const words = useWords();
  const floor = map.tiles.flatMap((tile) => tile.cells);
  const names = map.tiles.map((tile) => words.text(tile.name)).join(', ');
  return (
    <>
      <div
        role="img"
        aria-label={words.t(boardWords.floor, { names })}
        style={styleOf(boxOfCells(floor))}
        data-floor
        data-cells={floor.map(cellText).join(' ')}
        data-walls={edgesText(map.walls)}
      />
      {map.doors.map((door) => {
        const feature = doorFeature(door, words);
        return (
          <div
            key={door.id}
            {...mirrored(featureLabel(feature, words), doorBox(door), door.id >> 1)}
            data-feature="door"
            data-open={door.open}
            data-locked={door.lock !== null}
            data-kind={door.kind}
            data-edges={edgesText(door.edges)}
          />
        );
      })}
      {positioned(cellFeatures(view, words)).map(([position, feature]) => (
        <div
          key={position}
          {...mirrored(featureLabel(feature, words), boxOfCells(feature.cells), Math.min(...feature.cells))}
          data-feature={feature.kind}
          data-kind={feature.variety}
          data-hidden={feature.hidden}
          data-leads-to={feature.leadsTo && cellText(feature.leadsTo)}
        />
      ))}
    </>
  );
}

interface MirrorProps {
  view: DungeonView;
  camera: Camera;
  withOffers: boolean;
  /** The latest. */
  ping: Ping | undefined;
}

/** Everything on the canvas again, as unseen elements in the same places, for screen readers. */
export const Mirror = memo(function Mirror({ view, camera, withOffers, ping }: MirrorProps): ReactNode {
  const { t } = useWords();
  const offers = withOffers ? view.offers.filter((offer) => offer.cells?.length && !offer.refusal) : [];
  return (
    <MirrorLayer camera={camera}>
      {view.figures.map((figure) => (
        <MirroredFigure key={figure.id} figure={figure} view={view} />
      ))}
      <MirroredMap view={view} />
      {ping && (
        <div
          {...mirrored([t(boardWords.ping), ping.name].join(' '), boxOfCells([ping.cell]), ping.cell)}
          data-ping={ping.id}
        />
      )}
      {positioned(offers).map(([position, offer]) => (
        <MirroredOffer key={position} offer={offer} view={view} />
      ))}
    </MirrorLayer>
  );
});
