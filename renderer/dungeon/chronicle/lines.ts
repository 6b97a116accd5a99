import { z } from 'zod';
import type { Message } from '../../../shared/core/message.ts';
import { localTextSchema } from '../../../shared/core/text.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';

const storySchema = z.object({
  title: localTextSchema,
  text: localTextSchema.default({}),
  picture: z.string().optional(),
});
export type Story = z.infer<typeof storySchema>;

export function storyOf({ key, params }: Message): Story | null {
  return key.startsWith('story.') ? (storySchema.safeParse(params).data ?? null) : null;
}

export interface Line {
  id: string;
  step: number;
  kind: 'heading' | 'story' | 'log';
  message: Message;
}

const KINDS = ['heading', 'story', 'log'] as const;

/** The events that have words, oldest first. */
export function linesOf(log: TableSnapshot['log']): Line[] {
  return log.flatMap(({ step, events }) =>
    events.flatMap((message, index) => {
      const kind = KINDS.find((prefix) => message.key.startsWith(`${prefix}.`));
      return kind ? [{ id: `${step}:${index}`, step, kind, message }] : [];
    }),
  );
}
