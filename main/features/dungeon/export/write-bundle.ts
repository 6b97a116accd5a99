import { type Zippable, zipSync } from 'fflate';
import {
  BUNDLE_FORMAT_VERSION,
  type Bundle,
  campaignPath,
  headOf,
  MANIFEST_PATH,
  scenarioPath,
} from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import { pictureKindOf } from '../../../pictures/header.ts';

/** A fixed date, so that the same work always gives the same bytes. */
const WRITTEN_AT = new Date(2000, 0, 1);

export function writeBundle(bundle: Bundle): Uint8Array {
  const { campaign, scenarios, pictures } = bundle;
  const manifest = {
    formatVersion: BUNDLE_FORMAT_VERSION,
    kind: campaign ? 'campaign' : 'scenario',
    id: headOf(bundle).id,
  };
  const files: Zippable = { [MANIFEST_PATH]: jsonBytes(manifest) };
  if (campaign) files[campaignPath(campaign.id)] = jsonBytes(campaign);
  for (const scenario of scenarios) files[scenarioPath(scenario.id)] = jsonBytes(scenario);
  for (const [hash, bytes] of pictures)
    files[`pictures/${hash}.${pictureKindOf(bytes)}`] = [bytes, { level: 0 }];
  return zipSync(files, { mtime: WRITTEN_AT });
}
