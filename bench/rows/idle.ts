import { session } from '../desktop/session.ts';
import { atMost, type Row, under } from '../row.ts';

export const rows: Row[] = [
  {
    name: 'idle: frames drawn in 5 seconds untouched',
    unit: 'frames',
    target: atMost(0),
    measure: async () => ({ ours: (await session()).idle.frames }),
  },
  {
    name: 'idle: processor time of all processes in those 5 seconds',
    unit: '% of a core',
    target: under(1),
    async measure() {
      const { idle, idleLater } = await session();
      return {
        ours: idle.share * 100,
        notes: { 'from 13 seconds after the last click': idleLater.share * 100 },
      };
    },
  },
];
