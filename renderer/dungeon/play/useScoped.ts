import { useState } from 'react';

/** State that is forgotten, in the very same render, once `scope` is no longer what it was set under. */
export function useScoped<Value>(scope: unknown): [Value | null, (value: Value | null) => void] {
  const [held, setHeld] = useState<{ scope: unknown; value: Value | null } | null>(null);
  if (held && held.scope !== scope) setHeld(null);
  return [held && held.scope === scope ? held.value : null, (value) => setHeld({ scope, value })];
}
