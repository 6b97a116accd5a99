import stringify from 'json-stringify-pretty-compact';
import type { Scenario } from '../../model/scenario/schema.ts';
import { scenarioText } from '../scenario/write.ts';

/** The bytes of a file that a person can read: a scenario, or a manifest or a campaign. */
export function jsonBytes(value: Scenario | object): Uint8Array {
  return new TextEncoder().encode('floor' in value ? scenarioText(value) : `${stringify(value)}\n`);
}
