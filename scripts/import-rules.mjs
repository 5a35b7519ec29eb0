// What src/ may import, as rules for dependency-cruiser. `npm run lint` checks them.

/** What each part of src/ may import besides itself: folders end in a slash, and the rest are files. */
const MAY_IMPORT = {
  'engine/': [],
  'plugins/': ['engine/'],
  'ai/': ['engine/'],
  'games/': ['index.ts', 'ai/index.ts'],
  'protocol/': ['engine/utils/'],
  'room/': ['engine/', 'ai/', 'protocol/'],
  'server/': ['engine/', 'ai/', 'protocol/', 'room/'],
  'client/': ['protocol/'],
  'local/': ['engine/', 'ai/', 'protocol/', 'room/', 'client/'],
  'testing/': ['index.ts', 'engine/', 'plugins/', 'ai/', 'protocol/'],
  'cli/': ['index.ts', 'engine/', 'ai/', 'games/', 'protocol/', 'client/', 'local/', 'testing/'],
  'web/': ['index.ts', 'engine/', 'ai/', 'protocol/', 'client/', 'local/', 'testing/arrange.ts'],
  'index.ts': ['engine/', 'plugins/'],
  'worker.ts': ['server/', 'games/hosted.ts'],
}
/** A game's table and its entry for the page run only in a browser, so they have a list of their own. */
const TABLE = '^src/games/[^/]+/(table/|page\\.ts)'
const TABLES_MAY_IMPORT = ['index.ts', 'engine/', 'ai/index.ts', 'client/index.ts', 'web/']
/** Types cost nothing at run time, so these may take them from anywhere. */
const MAY_IMPORT_ANY_TYPE = ['client/', 'protocol/', 'web/']
/** The engine's folders, lowest floor first. Each may import only those on a lower floor. */
const ENGINE_FLOORS = [
  ['utils'],
  ['state'],
  ['board', 'combination', 'knowledge'],
  ['rules', 'undo'],
  ['run'],
  ['details', 'replay', 'sample/values'],
  ['sample'],
]
/** The files of protocol/ that load zod or the engine, and so are not for the client. */
const SERVER_PROTOCOL = '^src/protocol/(.*schemas|make-patch)\\.ts$'
const ONE_FILE_GAME = '^src/games/[^/]+/game\\.ts$'

const paths = (parts) => parts.map((part) => `^src/${part}${part.endsWith('/') ? '' : '$'}`)
const engineFolder = (folder) => `^src/engine/${folder}/[^/]+$`
const npm = (name) => `(^|node_modules/)${name}(/|$)`
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })
const FILES = { dependencyTypes: ['local'] }
const PACKAGES = { dependencyTypesNot: ['local'] }
// This also passes `import { type A }`, which still loads the module. Biome refuses that form.
const LOADED = { dependencyTypesNot: ['type-only', 'type-import'] }

const directions = [
  ...Object.entries(MAY_IMPORT).map(([part, allowed]) =>
    forbid(
      `${part} may import ${allowed.join(', ') || 'no other folder'}`,
      { path: paths([part]), pathNot: TABLE },
      {
        ...FILES,
        ...(MAY_IMPORT_ANY_TYPE.includes(part) && LOADED),
        pathNot: paths([part, ...allowed]),
      },
    ),
  ),
  {
    name: 'every part of src/ is listed in MAY_IMPORT',
    severity: 'error',
    from: {},
    // A rule on a file itself needs a count, and this is the highest that is allowed.
    module: {
      path: '^src/',
      pathNot: paths(Object.keys(MAY_IMPORT)),
      numberOfDependentsLessThan: 100,
    },
  },
  forbid('no circle of imports, even of types', {}, { circular: true }),
]

const floors = [
  ...ENGINE_FLOORS.flatMap((floor, height) =>
    floor.map((folder) =>
      forbid(
        `engine/${folder} may import only the floors below it`,
        { path: engineFolder(folder) },
        {
          path: '^src/engine/',
          pathNot: [folder, ...ENGINE_FLOORS.slice(0, height).flat()].map(engineFolder),
        },
      ),
    ),
  ),
  forbid(
    'every folder of the engine is listed in ENGINE_FLOORS',
    { path: '^src/engine/.+/', pathNot: ENGINE_FLOORS.flat().map(engineFolder) },
    { path: '^src/engine/' },
  ),
]

const games = [
  forbid(
    `a table may import its game, ${TABLES_MAY_IMPORT.join(', ')}`,
    { path: TABLE },
    { ...FILES, pathNot: paths(['games/', ...TABLES_MAY_IMPORT]) },
  ),
  forbid(
    "a game's rules never import its table",
    { path: '^src/games/', pathNot: TABLE },
    { path: TABLE },
  ),
  forbid(
    'a game never imports another game',
    { path: '^src/games/([^/]+)', pathNot: paths(['games/hosted.ts']) },
    { path: '^src/games/', pathNot: paths(['games/$1/', 'games/translated-rules.ts']) },
  ),
  forbid(
    "a game's only package is zod",
    { path: '^src/games/', pathNot: [TABLE, '/phh/'] },
    { ...PACKAGES, pathNot: ['zod', 'decklet'].map(npm) },
  ),
  forbid(
    "a reader of a file format may add only its parser to a game's packages",
    { path: '^src/games/.*/phh/' },
    { ...PACKAGES, pathNot: ['zod', 'smol-toml'].map(npm) },
  ),
  // An author can copy a one-file game as it is.
  forbid(
    'a one-file game may import decklet and decklet/ai by name',
    { path: ONE_FILE_GAME },
    { ...PACKAGES, path: '^decklet/(?!ai$)' },
  ),
]

const packages = [
  forbid(
    'src/ imports itself by relative paths',
    { pathNot: ONE_FILE_GAME },
    { path: npm('decklet'), ...PACKAGES },
  ),
  forbid('the engine takes any Standard Schema', { path: '^src/engine/' }, { path: npm('zod') }),
  forbid('only cli/ may count on Node', { pathNot: '^src/cli/' }, { dependencyTypes: ['core'] }),
  forbid(
    'only a Durable Object class may import cloudflare:workers',
    { pathNot: '^src/server/.*-object\\.ts$' },
    { path: '^cloudflare:workers$' },
  ),
  forbid(
    'the client loads no package and no engine, at any depth',
    { path: paths(['client/', 'protocol/']), pathNot: SERVER_PROTOCOL },
    { ...LOADED, path: ['^(?!src/(client|protocol)/)', SERVER_PROTOCOL] },
  ),
]

export default {
  forbidden: [...directions, ...floors, ...games, ...packages],
  options: {
    exclude: '^package\\.json$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
}
