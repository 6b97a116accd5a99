import type { Place, Size } from '../../grid/footprint.ts';
import { isCollapsing } from '../model/scenario/vocabulary.ts';
import { areTouching, type Board, isAfoot, type Piece, placeOf, sizeOfPiece } from './board.ts';
import { soarsOver } from './footing.ts';
import { isHeld, readyToGrab } from './grips.ts';
import { climbsOut, graphOn, type MoveGraph, type Stand, type Stride } from './move-graph.ts';
import { type Occupancy, occupancyOf } from './occupancy.ts';

const NO_STRIDES: readonly Stride[] = [];

/** How one figure may move over the board as it now stands. It knows nothing that the heroes do not. */
export class Mover {
  readonly size: Size;
  readonly graph: MoveGraph;
  readonly here: Stand;
  private readonly occupancy: Occupancy;
  private readonly isHeld: boolean;
  private knownScorchers: Piece[] | undefined;
  private knownGrapplers: Piece[] | undefined;

  constructor(
    readonly board: Board,
    readonly piece: Piece,
  ) {
    this.size = sizeOfPiece(piece);
    this.graph = graphOn(board.ground, this.size, piece.traits);
    this.here = this.graph.standAt(placeOf(piece));
    this.isHeld = isHeld(board, piece);
    this.occupancy = occupancyOf(board.pieces);
  }

  /** The unconscious count. */
  private readonly takesRoom = ({ id, inside }: Piece): boolean => id !== this.piece.id && inside === null;
  private readonly bars = (other: Piece): boolean => this.takesRoom(other) && this.isBarredBy(other);

  private get grapplers(): Piece[] {
    this.knownGrapplers ??= readyToGrab(this.board, this.piece);
    return this.knownGrapplers;
  }

  private get scorchers(): Piece[] {
    const { side, traits } = this.piece;
    this.knownScorchers ??= traits.resistsScorching
      ? []
      : this.board.pieces.filter((other) => other.side !== side && other.traits.scorches && isAfoot(other));
    return this.knownScorchers;
  }

  isFree({ firm, cells }: Stand): boolean {
    return firm && !this.hasAny(cells, this.takesRoom);
  }

  canStop(place: Place): boolean {
    return this.isFree(this.graph.standAt(place));
  }

  /** A known pit or cave-in, which harms only a hero who stops on it (V5.3). */
  isOnKnownTrap({ cell }: Place): boolean {
    const trap = this.piece.side === 'heroes' ? this.board.ground.knownTrapAt(cell) : undefined;
    return trap !== undefined && (trap === 'marker' || isCollapsing(trap));
  }

  /** An enemy would take hold of it there (V6.12). */
  isCaughtAt(place: Place): boolean {
    if (this.grapplers.length === 0) return false;
    const stand = this.graph.standAt(place);
    const isBeside = (enemy: Piece): boolean => areTouching(this.board.ground, enemy.cells, stand.cells);
    return this.grapplers.some(isBeside) && this.isFree(stand);
  }

  /** The wounds that enemies' auras deal for stepping there. */
  burnsAt({ cells }: Stand): number {
    let wounds = 0;
    for (const enemy of this.scorchers) {
      if (areTouching(this.board.ground, enemy.cells, cells)) wounds += enemy.traits.scorches ?? 0;
    }
    return wounds;
  }

  /** The strides that the ground allows. `allows` says which of them the figures and doors do. */
  stridesFrom(from: Stand): readonly Stride[] {
    return this.isHeld ? NO_STRIDES : this.graph.stridesFrom(from);
  }

  allows(from: Stand, { to, door, over }: Stride): boolean {
    if (door !== undefined || this.isBarred(to)) return false;
    if (over.length > 0 && over.some((stand) => this.isBarred(stand))) return false;
    return !climbsOut(from, to) || this.isFree(to);
  }

  strideTo(from: Place, to: Place): Stride | undefined {
    const stand = this.graph.standAt(from);
    return this.isHeld
      ? undefined
      : this.graph.strideBetween(stand, to, (stride) => this.allows(stand, stride));
  }

  private isBarred({ cells }: Stand): boolean {
    return this.hasAny(cells, this.bars);
  }

  private hasAny(cells: Stand['cells'], counts: (piece: Piece) => boolean): boolean {
    for (const cell of cells) {
      if (this.occupancy.find(cell, counts)) return true;
    }
    return false;
  }

  /** V1.7, V6.14 */
  private isBarredBy(other: Piece): boolean {
    const { board, piece } = this;
    if (piece.traits.flies || other.life <= 0 || soarsOver(board.ground, other)) return false;
    return other.side === piece.side ? board.options.solidFriends : !other.traits.givesWay;
  }
}
