import type { z } from 'zod';
import { reject } from '../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../shared/files/bundle-causes.ts';
import { fileCause } from '../../../shared/files/causes.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES, MEGABYTE } from '../../../shared/files/limits.ts';
import { excerpt, pathText } from '../../../shared/files/problem.ts';
import { isRecord } from '../../../shared/files/schema-walk.ts';
import type { ArchiveKind } from '../../../shared/routes/archive.ts';
import { isZip, openZip, type ZipEntry } from '../../files/zip.ts';
import { hashOf } from '../../pictures/pictures.ts';
import type { Transcript } from '../../store/transcripts.ts';
import { archiveCause } from './causes.ts';
import {
  ARCHIVE_FORMAT_VERSION,
  gamePath,
  MANIFEST,
  manifestHeadSchema,
  picturePath,
  transcriptSchema,
} from './format.ts';

const MAX_ENTRY_BYTES = 64 * MEGABYTE;
/** Parsed, `[[],[],…]` takes thirty times its bytes, so values are counted first. */
const MAX_VALUES = 4_000_000;
const [COMMA, BRACKET, BRACE] = new TextEncoder().encode(',[{');

export function damagedAt(place: string): never {
  return reject(archiveCause('damaged', { place: excerpt(place) }));
}

function valuesIn(bytes: Uint8Array): number {
  let count = 0;
  for (const byte of bytes) if (byte === COMMA || byte === BRACKET || byte === BRACE) count++;
  return count;
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, name: string): Value {
  let result: z.ZodSafeParseResult<Value>;
  try {
    result = schema.safeParse(value);
  } catch {
    // Zod overflows the stack on some hundred thousand faults.
    return damagedAt(name);
  }
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? [];
  return damagedAt(pathText(path) || name);
}

/** A stranger's file, opened. Whatever is wrong with it throws BadFile. */
export class Archive {
  readonly kind: ArchiveKind;
  private readonly entries: Map<string, ZipEntry>;

  constructor(bytes: Uint8Array) {
    if (bytes.length === 0) reject(fileCause('empty'));
    if (bytes.length > MAX_SHARED_BYTES) reject(fileCause('tooLarge', { megabytes: MAX_SHARED_MEGABYTES }));
    if (!isZip(bytes)) reject(archiveCause('notExport'));
    this.entries = openZip(bytes);
    if (!this.entries.has(MANIFEST)) reject(archiveCause('isBundle'));

    const manifest = this.json(MANIFEST);
    const found = isRecord(manifest) ? manifest.formatVersion : undefined;
    if (typeof found === 'number' && found > ARCHIVE_FORMAT_VERSION) {
      reject(fileCause('newerFormat', { found, known: ARCHIVE_FORMAT_VERSION }));
    }
    this.kind = checked(manifestHeadSchema, manifest, MANIFEST).kind;
  }

  transcript(saveId: string): Transcript {
    const name = gamePath(saveId);
    const transcript = this.read(name, transcriptSchema);
    return transcript.id === saveId ? transcript : damagedAt(name);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  read<Value>(name: string, schema: z.ZodType<Value>): Value {
    return checked(schema, this.json(name), name);
  }

  /** Null if the exporter did not have it either. */
  picture(hash: string): Uint8Array | null {
    const name = picturePath(hash);
    const bytes = this.entries.get(name)?.unpack() ?? null;
    return bytes && hashOf(bytes) !== hash ? damagedAt(name) : bytes;
  }

  private json(name: string): unknown {
    const entry = this.entries.get(name) ?? reject(bundleCause('missingEntry', { name }));
    if (entry.size > MAX_ENTRY_BYTES) reject(archiveCause('tooHeavy', { name }));
    const bytes = entry.unpack();
    if (valuesIn(bytes) > MAX_VALUES) reject(archiveCause('tooHeavy', { name }));
    try {
      return JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      return damagedAt(name);
    }
  }
}
