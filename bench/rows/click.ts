import { once } from '../../shared/core/memo.ts';
import { peerClicks } from '../desktop/clicks.ts';
import { session } from '../desktop/session.ts';
import { SHIPPED } from '../games.ts';
import { atMostTimesPeer, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

const bothSides = once(async () => {
  const { clicks, canvas, display } = await session();
  return { clicks, canvas, display, peers: await peerClicks(clicks.length, canvas, display.renderer) };
});

export const rows: Row[] = [
  {
    name: 'click: to committed and drawn, 95th percentile, against a minimal PixiJS page',
    unit: 'ms',
    target: atMostTimesPeer(2),
    async measure() {
      const { clicks, peers, canvas, display } = await bothSides();
      const [ours, peer] = [percentile(clicks, 0.95), percentile(peers, 0.95)];
      const notes = {
        ratio: ours / peer,
        map: SHIPPED.id,
        ...display,
        canvas: `${Math.round(canvas.width)}×${Math.round(canvas.height)}`,
        clicks: clicks.length,
        median: median(clicks),
        'median of the peer': median(peers),
      };
      return { ours, peer, notes };
    },
  },
  {
    name: 'click: the slowest, against that page’s 95th percentile',
    unit: 'ms',
    target: atMostTimesPeer(4),
    async measure() {
      const { clicks, peers } = await bothSides();
      const [ours, peer] = [Math.max(...clicks), percentile(peers, 0.95)];
      return { ours, peer, notes: { ratio: ours / peer, 'slowest of the peer': Math.max(...peers) } };
    },
  },
];
