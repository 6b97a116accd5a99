import type { Scenario } from '../../shared/scenario/schema.ts';
import type { Shell } from '../app/shell.ts';

export async function edit(shell: Shell, _scenario: Scenario): Promise<void> {
  shell.go('editor');
}
