import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { FAMILY_LOOKS } from '../../board/art/families.ts';

const RANK_COLOURS = { master: '#f0574d', boss: '#e8c673' };

export function colourOf({ colour, rank, family }: FigureView): string {
  if (colour) return colour;
  return rank && rank !== 'normal' ? RANK_COLOURS[rank] : FAMILY_LOOKS[family ?? 'brute'].colour;
}
