import { ts } from './compiler.ts'
import type { EntryPoint } from './entry-points.ts'

/** Something that the package declares. There is one object for it, however often it is exported. */
export type Declaration = {
  name: string
  kind: 'function' | 'class' | 'constant' | 'type'
  /** Its doc comment as Markdown, or '' if it has none. */
  comment: string
  /** Its signature, with the comments of its members. */
  code: string
  /** The package's other declarations that the signature names. */
  uses: Declaration[]
}

/** What an entry point exports, by the name that it is exported under. */
export type Module = { name: string; exports: Map<string, Declaration> }

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  types: [],
}

/** Reads each entry point's exports from the declaration files beside its built code. */
export function readModules(entryPoints: readonly EntryPoint[]): Module[] {
  const typesOf = ({ file }: EntryPoint) => file.replace(/\.js$/, '.d.ts')
  const program = ts.createProgram(entryPoints.map(typesOf), OPTIONS)
  const checker = program.getTypeChecker()
  const declarations = new Map<ts.Symbol, Declaration>()

  const original = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol

  /** The statements of this package that declare a symbol. Overloads have one each. */
  const statementsOf = (symbol: ts.Symbol) =>
    (symbol.declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter((node) => node.parent && ts.isSourceFile(node.parent))
      .filter((node) => !node.getSourceFile().fileName.includes('node_modules/'))

  function symbolsIn(node: ts.Node): ts.Symbol[] {
    if (!ts.isIdentifier(node)) return ts.isJSDoc(node) ? [] : node.getChildren().flatMap(symbolsIn)
    const symbol = checker.getSymbolAtLocation(node)
    return symbol ? [original(symbol)] : []
  }

  function declarationOf(symbol: ts.Symbol): Declaration {
    const known = declarations.get(symbol)
    if (known) return known
    const statements = statementsOf(symbol)
    const [first] = statements
    if (!first) throw new Error(`${symbol.name} is exported, but the package does not declare it`)
    // Each overload keeps its own comment. The first one's is shown above the code.
    const texts = statements.map((node) => (node === first ? node.getText() : node.getFullText()))
    const declaration: Declaration = {
      name: symbol.name,
      kind: kindOf(first),
      comment: commentOf(first),
      code: withoutBuildDetails(texts.join('')),
      uses: [],
    }
    // Stored before its uses are read, since types may refer to each other in a circle.
    declarations.set(symbol, declaration)
    declaration.uses = [...new Set(statements.flatMap(symbolsIn))]
      .filter((used) => used !== symbol && statementsOf(used).length > 0)
      .map(declarationOf)
    return declaration
  }

  /** An `export * as name`, shown as one namespace with all that its module exports. */
  function namespaceOf(node: ts.NamespaceExport, module: ts.Symbol): Declaration {
    const name = node.name.text
    const members = checker.getExportsOfModule(module).map(original)
    const body = members.flatMap(statementsOf).map((statement) => statement.getFullText())
    const uses = members.flatMap((member) => declarationOf(member).uses)
    return {
      name,
      kind: 'constant',
      comment: commentOf(node.parent),
      code: `namespace ${name} {\n${withoutBuildDetails(body.join('\n'))}\n}`,
      uses: [...new Set(uses)],
    }
  }

  function exported(symbol: ts.Symbol): Declaration {
    const namespace = symbol.declarations?.find(ts.isNamespaceExport)
    return namespace ? namespaceOf(namespace, original(symbol)) : declarationOf(original(symbol))
  }

  return entryPoints.map((entryPoint) => {
    const source = program.getSourceFile(typesOf(entryPoint))
    const module = source && checker.getSymbolAtLocation(source)
    if (!module) throw new Error(`${typesOf(entryPoint)} is missing: run \`npm run build\``)
    const exports = checker
      .getExportsOfModule(module)
      .map((symbol) => [symbol.name, exported(symbol)] as const)
    return { name: entryPoint.name, exports: new Map(exports) }
  })
}

function kindOf(statement: ts.Node): Declaration['kind'] {
  if (ts.isFunctionDeclaration(statement)) return 'function'
  if (ts.isClassDeclaration(statement)) return 'class'
  if (!ts.isVariableStatement(statement)) return 'type'
  const type = statement.declarationList.declarations[0]?.type
  return type && ts.isFunctionTypeNode(type) ? 'function' : 'constant'
}

function commentOf(statement: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(statement).findLast(ts.isJSDoc)?.getText() ?? ''
  return comment.replace(/^\/\*\*|\*\/$|^ *\* ?(?!\/)/gm, '').trim()
}

/** Drops `export declare`, the paths of inferred types, and private members with their comments. */
function withoutBuildDetails(code: string): string {
  return code
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/import\(["'][^"']+["']\)\./g, '')
    .replace(/^( *\/\*\*((?!\*\/)[\s\S])*\*\/\n)? *(#private|private (?!constructor).*);\n/gm, '')
}
