import { join } from 'node:path'
import { ts } from './compiler.ts'

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  types: [],
}

/** Types that mean nothing until their parameters are given. They are compared where they are used. */
const UNRESOLVED = ts.TypeFlags.Instantiable

const WIDER = ' can also be '

/** The language's and the packages' declarations, parsed once. */
const libraries = new Map<string, ts.SourceFile | undefined>()

/** Compiles type reports together, as if they were files of this folder. */
function compile(reports: readonly string[]) {
  const files = reports.map((report, index) => {
    const code = /^```ts$(.*)^```$/ms.exec(report)?.[1]
    if (!code) throw new Error('This is no type report: it has no block of code')
    const name = join(import.meta.dirname, `report-${index}.d.ts`).replaceAll('\\', '/')
    return ts.createSourceFile(name, code, ts.ScriptTarget.Latest)
  })
  const host = ts.createCompilerHost(OPTIONS)
  const { getSourceFile } = host
  host.getSourceFile = (name, version) => {
    const report = files.find(({ fileName }) => fileName === name)
    if (!report && !libraries.has(name)) libraries.set(name, getSourceFile(name, version))
    return report ?? libraries.get(name)
  }
  const names = files.map(({ fileName }) => fileName)
  return { files, checker: ts.createProgram(names, OPTIONS, host).getTypeChecker() }
}

const isObject = (type: ts.Type): type is ts.ObjectType => (type.flags & ts.TypeFlags.Object) !== 0
const isReference = (type: ts.Type): type is ts.TypeReference =>
  isObject(type) && (type.objectFlags & ts.ObjectFlags.Reference) !== 0
const isGeneric = ({ flags }: ts.Type) => (flags & UNRESOLVED & ~ts.TypeFlags.TemplateLiteral) !== 0
const choicesOf = (type: ts.Type) => (type.isUnion() ? type.types : [type])

/** Whether a type's keys are whichever a caller gives. Such types are checked by test/types instead. */
function hasGenericKeys(checker: ts.TypeChecker, type: ts.Type): boolean {
  const isMapped = isObject(type) && (type.objectFlags & ts.ObjectFlags.Mapped) !== 0
  const keys = isMapped
    ? (type as ts.Type & { constraintType?: ts.Type }).constraintType
    : undefined
  return (
    keys !== undefined &&
    (keys.flags & UNRESOLVED) !== 0 &&
    checker.getPropertiesOfType(type).length === 0
  )
}

/** Walks a released type and today's side by side, so a type that is not exported may be renamed. */
class Comparison {
  readonly #checker: ts.TypeChecker
  readonly #reports: readonly ts.SourceFile[]
  readonly #compared = new Map<ts.Type, Map<ts.Type, string[]>>()

  constructor(checker: ts.TypeChecker, reports: readonly ts.SourceFile[]) {
    this.#checker = checker
    this.#reports = reports
  }

  /** What a module or a namespace has lost. */
  exports(old: ts.Symbol, now: ts.Symbol, prefix: string): string[] {
    const kept = this.#checker.getExportsOfModule(now)
    return this.#checker.getExportsOfModule(old).flatMap((each) => {
      const match = kept.find(({ name }) => name === each.name)
      const path = prefix + each.name
      if (!match) return `${path} is not exported`
      return this.#export(this.#resolve(each), this.#resolve(match), path)
    })
  }

  #resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.#checker.getAliasedSymbol(symbol) : symbol
  }

  #export(old: ts.Symbol, now: ts.Symbol, path: string): string[] {
    if (old.flags & ts.SymbolFlags.Module) return this.exports(old, now, `${path}.`)
    const meanings = [
      ['type', ts.SymbolFlags.Type, this.#checker.getDeclaredTypeOfSymbol],
      ['value', ts.SymbolFlags.Value, this.#checker.getTypeOfSymbol],
    ] as const
    return meanings.flatMap(([meaning, flag, typeOf]) => {
      if (!(old.flags & flag)) return []
      if (!(now.flags & flag)) return `${path} is not exported as a ${meaning}`
      return this.#readable(typeOf(old), typeOf(now), path)
    })
  }

  /** A program can read a value of this type, so the type must not gain a choice either. */
  #readable(old: ts.Type, now: ts.Type, path: string): string[] {
    const released = choicesOf(old)
    if (released.some(isGeneric)) return this.#types(old, now, path)
    const isNew = (choice: ts.Type) => !released.some((each) => this.#isSameKind(choice, each))
    const gained = choicesOf(now)
      .filter((choice) => !isGeneric(choice) && isNew(choice))
      .map((choice) => `${path}${WIDER}${this.#checker.typeToString(choice)}`)
    return [...this.#types(old, now, path), ...gained]
  }

  #types(old: ts.Type, now: ts.Type, path: string): string[] {
    if (old === now) return []
    // What was one type may now be generic. It must then allow all that the one did.
    const widest =
      now.flags & UNRESOLVED &&
      !(old.flags & UNRESOLVED) &&
      this.#checker.getBaseConstraintOfType(now)
    if (widest && widest !== now) return this.#types(old, widest, path)
    const known = this.#compared.get(old) ?? new Map<ts.Type, string[]>()
    this.#compared.set(old, known)
    const earlier = known.get(now)
    if (earlier) return earlier
    // A type that contains itself meets this entry, and goes no deeper.
    known.set(now, [])
    const name = old.isClassOrInterface() ? old.symbol.name : path
    const breaks = [...new Set(this.#choices(old, now, name))]
    known.set(now, breaks)
    return breaks
  }

  /** Each choice of a union needs one of today's that has lost nothing of it. */
  #choices(old: ts.Type, now: ts.Type, path: string): string[] {
    if (!old.isUnion() && !now.isUnion()) return this.#single(old, now, path)
    return choicesOf(old).flatMap((choice) => {
      const tries = choicesOf(now)
        .flatMap((each) => (choice.flags & UNRESOLVED ? each : this.#widest(each)))
        .filter((each) => this.#isSameKind(choice, each))
        .map((each) => this.#types(choice, each, path))
      const [closest] = tries.sort((a, b) => a.length - b.length)
      return closest ?? `${path} cannot be ${this.#checker.typeToString(choice)}`
    })
  }

  /** The choices that a generic type may come to. */
  #widest(type: ts.Type): readonly ts.Type[] {
    const constraint = type.flags & UNRESOLVED && this.#checker.getBaseConstraintOfType(type)
    return constraint ? choicesOf(constraint) : [type]
  }

  #isSameKind(old: ts.Type, now: ts.Type): boolean {
    if (old.flags & UNRESOLVED) return (now.flags & UNRESOLVED) !== 0
    const hasMembers = (type: ts.Type) => isObject(type) || type.isIntersection()
    return (hasMembers(old) && hasMembers(now)) || this.#checker.isTypeAssignableTo(old, now)
  }

  #single(old: ts.Type, now: ts.Type, path: string): string[] {
    const checker = this.#checker
    const changed = () => [
      `${path} was ${checker.typeToString(old)}, and is ${checker.typeToString(now)}`,
    ]
    if (!this.#isSameKind(old, now)) return changed()
    if (!isObject(old) && !old.isIntersection()) return []
    if (!isReference(old) || !isReference(now)) return this.#members(old, now, path)

    const isOurs = old.symbol?.declarations?.some((each) =>
      this.#reports.includes(each.getSourceFile()),
    )
    if (isOurs && (old === old.target || old.symbol.name !== now.symbol?.name)) {
      return this.#members(old, now, path)
    }
    // A generic type is compared once, and then only its arguments, or the walk would never end.
    if (!isOurs && old.symbol !== now.symbol) return changed()
    const given = checker.getTypeArguments(now)
    return [
      ...(isOurs ? this.#types(old.target, now.target, path) : []),
      ...checker.getTypeArguments(old).flatMap((each, index) => {
        const match = given[index]
        return match ? this.#readable(each, match, path) : changed()
      }),
    ]
  }

  #members(old: ts.Type, now: ts.Type, path: string): string[] {
    const checker = this.#checker
    const kept = checker.getPropertiesOfType(now)
    const properties = checker.getPropertiesOfType(old).flatMap((each) => {
      // A member that is keyed by a symbol has a number of its own in each report.
      if (each.name.startsWith('__@')) return []
      const match = kept.find(({ name }) => name === each.name)
      const member = `${path}.${each.name}`
      if (!match) return `${member} is gone`
      if (each.flags & ~match.flags & ts.SymbolFlags.Optional) return `${member} is required`
      return this.#readable(checker.getTypeOfSymbol(each), checker.getTypeOfSymbol(match), member)
    })
    const indexes = checker.getIndexInfosOfType(old).flatMap(({ keyType, type }) => {
      const match = checker.getIndexInfosOfType(now).find((each) => each.keyType === keyType)
      if (match) return this.#readable(type, match.type, `${path}[]`)
      return hasGenericKeys(checker, now) ? [] : `${path}[] is gone`
    })
    const signatures = [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(old, kind).flatMap((each) => {
        const overloads = checker.getSignaturesOfType(now, kind)
        const tries = overloads.map((match) => this.#signature(each, match, path))
        return tries.sort((a, b) => a.length - b.length)[0] ?? `${path} cannot be called`
      }),
    )
    return [...properties, ...indexes, ...signatures]
  }

  #signature(old: ts.Signature, now: ts.Signature, path: string): string[] {
    const checker = this.#checker
    const isRequired = ({ valueDeclaration: node }: ts.Symbol) =>
      node && ts.isParameter(node) && !node.questionToken && !node.dotDotDotToken
    const isCallback = old.declaration && ts.isFunctionTypeNode(old.declaration)
    const parameters = old.parameters.flatMap((each, index) => {
      const match = now.parameters[index]
      const parameter = `${path}(${each.name})`
      if (!match) return `${parameter} is gone`
      const [was, is] = [checker.getTypeOfSymbol(each), checker.getTypeOfSymbol(match)]
      if (isCallback) return this.#readable(was, is, parameter)
      // What is only passed in may accept more. A named type in it reports under its own name.
      const isWiderInput = (line: string) => line.startsWith(parameter) && line.includes(WIDER)
      return this.#types(was, is, parameter).filter((line) => !isWiderInput(line))
    })
    // A callback may be given more than it was, since a function may ignore its last arguments.
    const added = now.parameters.filter(isRequired).slice(old.parameters.filter(isRequired).length)
    const returned = old.getReturnType()
    return [
      ...parameters,
      ...(isCallback ? [] : added.map(({ name }) => `${path}(${name}) is required`)),
      ...(returned.flags & ts.TypeFlags.Void
        ? []
        : this.#readable(returned, now.getReturnType(), `${path}()`)),
    ]
  }
}

/**
 * The exports, members, parameters and choices of a released type report that today's lacks,
 * and the choices that a type which programs read has gained.
 */
export function typeBreaks(released: string, today: string): string[] {
  const { files, checker } = compile([released, today])
  const [old, now] = files.map((file) => checker.getSymbolAtLocation(file))
  if (!old || !now) throw new Error('A type report exports nothing')
  return [...new Set(new Comparison(checker, files).exports(old, now, ''))]
}
