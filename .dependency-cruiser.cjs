// The layers of each slice. A layer may import only from the lines above its own, types included.
// A slice may import from the slices before it.
const SLICES = {
  core: [
    ['base', 'stats'],
    ['tables', 'catalog', 'names', 'profile'],
    ['model'],
    ['findings'],
    ['readers'],
    ['method'],
    ['decision'],
    ['words'],
  ],
  trial: [
    ['attempts', 'migrations'],
    ['agents'],
    ['plan'],
    ['journal', 'findings'],
    ['grading'],
    ['tasks'],
    ['importers'],
    ['review'],
    ['rules'],
    ['schedule'],
    ['results'],
    ['words'],
    ['drafts'],
  ],
  report: [
    ['model'],
    ['recommendation'],
    ['results'],
    ['brief'],
    ['migrations'],
    ['file'],
    ['sharing'],
    ['edits'],
  ],
};

const LINES = Object.entries(SLICES).flatMap(([slice, lines]) =>
  lines.map((line) => line.map((layer) => `${slice}/${layer}`)),
);
const IN_A_SLICE = `^app/(${Object.keys(SLICES).join('|')})/`;
const inLayers = (layers) => `^app/(${layers.join('|')})/`;

const directions = LINES.flatMap((line, index) =>
  line.map((layer) => ({
    name: `${layer}-imports-only-earlier-layers`,
    severity: 'error',
    from: { path: inLayers([layer]) },
    to: { path: '^app/', pathNot: inLayers([layer, ...LINES.slice(0, index).flat()]) },
  })),
);

// The rule on cycles among folders counts a folder as a part of its parent, so it misses a cycle between the two.
// These rules leave no room for one, at each depth.
const upwards = [1, 2, 3, 4].map((depth) => ({
  name: 'no-import-from-a-parent-folder',
  comment: 'Move what both need into a folder of its own, beside the one that imports it.',
  severity: 'error',
  from: { path: `^((?:app|electron)${'/[^/]+'.repeat(depth)})/[^/]+/` },
  to: { path: '^$1/[^/]+$' },
}));

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'unresolved',
      comment: 'An import that cannot be followed would escape every other rule.',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true },
    },
    ...directions,
    ...upwards,
    {
      name: 'file-outside-a-layer',
      severity: 'error',
      from: {},
      to: { path: IN_A_SLICE, pathNot: inLayers(LINES.flat()) },
    },
    {
      name: 'no-cycle-among-files',
      severity: 'error',
      from: { path: '^(app|electron)/' },
      to: { circular: true },
    },
    {
      name: 'no-cycle-among-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^(app|electron)/' },
      to: { circular: true },
    },
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
