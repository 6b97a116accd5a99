import { session } from '../desktop/session.ts';
import { SHIPPED } from '../games.ts';
import { atMost, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

export const rows: Row[] = [
  {
    name: 'click: to committed and the frame submitted, 95th percentile',
    unit: 'ms',
    target: atMost(50),
    async measure() {
      const { clicks, display } = await session();
      const spread = { clicks: clicks.length, median: median(clicks), slowest: Math.max(...clicks) };
      return { ours: percentile(clicks, 0.95), notes: { map: SHIPPED.id, ...display, ...spread } };
    },
  },
];
