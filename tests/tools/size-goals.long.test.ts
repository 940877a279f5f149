// The project's own goals, which leave room for an owner's additions. `npm run check` holds the hosts' limits.
import { HOST_NAMES } from '../../tools/build/hosts';
import { estimateCreatorBuild } from '../../tools/check/size/estimate';
import { Project } from '../../tools/project/project';
import { MOST_BEFORE_TITLE_KB, MOST_MAIN_PACKAGE_KB } from '../support/budgets';
import { ROOT } from '../support/paths';

test.each(HOST_NAMES)("Creator's build for %s leaves the owner room, and its title is soon there", async (host) => {
  const { mainPackageKb, beforeTitleKb } = await estimateCreatorBuild(new Project(ROOT), host);
  expect(mainPackageKb).toBeLessThanOrEqual(MOST_MAIN_PACKAGE_KB);
  expect(beforeTitleKb).toBeLessThanOrEqual(MOST_BEFORE_TITLE_KB);
});
