import type { Hero } from '../model/state.ts';

// A hero's items are replaced and never changed in place, in tests too: the rules remember what each list gives.

export function give(hero: Hero, ids: string[], equipped = false): void {
  hero.items = [...hero.items, ...ids.map((id) => ({ id, equipped, exhausted: false }))];
}

export function putAway(hero: Hero, isPutAway: (slot: number) => boolean): void {
  hero.items = hero.items.map((held, slot) => (isPutAway(slot) ? { ...held, equipped: false } : held));
}
