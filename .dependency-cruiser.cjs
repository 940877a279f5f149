// The rules for the graph of imports. Lint holds the layers' direction, file by file.
const FEATURE = '^assets/scripts/(core|app|view)/[^/]+$';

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
  ],
  options: {
    includeOnly: '^(assets/scripts|tools)/',
    tsPreCompilationDeps: true,
  },
};
