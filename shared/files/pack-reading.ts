import type { Problem } from './problem.ts';
import { type FileFormat, readJsonFile } from './read-file.ts';

/** A pack file of either game, read over the content that it changes. */
export interface PackReading<File, Content> {
  /** Known as soon as the file is well formed, whatever it lacks. */
  id: string | null;
  /** Both are null when any problem is an error. */
  file: File | null;
  /** The content with this pack laid over it. */
  pack: Content | null;
  problems: Problem[];
}

export function readPackFile<File extends { id: string }, Content>(
  bytes: Uint8Array,
  format: Omit<FileFormat<File>, 'check'>,
  apply: (file: File) => { pack: Content | null; problems: Iterable<Problem> },
): PackReading<File, Content> {
  let id: string | null = null;
  let pack: Content | null = null;
  const { value: file, problems } = readJsonFile(bytes, {
    ...format,
    check(found) {
      const applied = apply(found);
      id = found.id;
      pack = applied.pack;
      return applied.problems;
    },
  });
  return { id, file, pack: file && pack, problems };
}
