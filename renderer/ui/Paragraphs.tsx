import type { ReactNode } from 'react';
import { positioned } from './positioned.ts';

/** An author's text, a paragraph for each of its lines. */
export function Paragraphs({ text }: { text: string }): ReactNode {
  return positioned(text.split(/\n+/)).map(([position, line]) => <p key={position}>{line}</p>);
}
