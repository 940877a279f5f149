import { missingOrClashingMetas } from '../check/metas';
import { warningOf } from '../fault';
import { Project } from '../project/project';
import { refreshMetas } from '../project/refresh-metas';
import { reportWritten } from './report-written';

/** It never says that all is well while the check has something to say of the metas. */
export async function metas(root: string): Promise<void> {
  const written = await refreshMetas(root);
  const left = missingOrClashingMetas(new Project(root));
  if (written.length > 0 || left.length === 0) reportWritten(written);
  for (const fault of left) console.error(warningOf(fault));
}
