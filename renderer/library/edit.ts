import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Shell } from '../app/shell.ts';
import { openDraft } from '../editor/open-draft.ts';

/** Opens a copy in the editor, as a new draft. */
export async function edit(shell: Shell, scenario: Scenario): Promise<void> {
  const draft = await shell.ask('editor.create', { scenario });
  if (draft) openDraft(shell, draft.id);
}
