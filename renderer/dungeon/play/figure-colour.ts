import type { Rank } from '../../../shared/dungeon/model/vocabulary.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';

const RANK_COLOURS: Record<Rank, string> = { normal: '#cfc4ad', master: '#f0574d', boss: '#e8c673' };

export const colourOf = ({ colour, rank }: FigureView): string => colour ?? RANK_COLOURS[rank ?? 'normal'];
