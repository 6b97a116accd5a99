import type { ArchiveKind } from '../../../shared/routes/archive.ts';
import { useShell } from '../../app/shell.ts';
import { saveFile } from '../../host/save-file.ts';

export function useExport(): (kind: ArchiveKind, id: string) => Promise<void> {
  const { ask } = useShell();
  return async (kind, id) => {
    const file = await ask('archive.export', { kind, id });
    if (file) saveFile(file.name, file.bytes);
  };
}
