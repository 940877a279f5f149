// The rules for the graph of imports. Lint holds the layers' direction, file by file.
const { readdirSync } = require('node:fs');

const FEATURE = '^assets/scripts/(core|app|view)/[^/]+$';

const MISSIONS = readdirSync('assets/scripts/app/missions', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ name, path: `/${name}(/|\\.ts$)` }));

module.exports = {
  forbidden: [
    {
      name: 'no-cycle',
      comment: 'No file may need itself through others, even if only for a type.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'no-cycle-of-features',
      comment: 'No folder of core, app or view may need itself through others.',
      severity: 'error',
      scope: 'folder',
      from: { path: FEATURE },
      to: { circular: true },
    },
    ...MISSIONS.map(({ name, path }) => ({
      name: `${name}-can-be-deleted`,
      comment: 'Only its own files and the list of missions may import a side mission.',
      severity: 'error',
      from: { pathNot: [path, '/all-missions\\.ts$'] },
      to: { path },
    })),
  ],
  options: {
    includeOnly: '^(assets/scripts|tools)/',
    tsPreCompilationDeps: true,
  },
};
