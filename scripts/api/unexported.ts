// The names that public signatures reach, and that no entry point exports. A `_2` is API Extractor's
// mark on a name that is taken.

/** Steps of inference. A program names what they produce: `TypesOf`, `PayloadsOf`, `LegalOf`, `EventOf`, `MoveOf`. */
const INFERENCE = `
  ActionsOf AllEvents AllPayloads AnswerOf AnswersOf AnyAnswer Brought Dealer DeepReadonly Emitter EventArguments EventName EventType IfUndeclared Inferred
  IsEmpty IsUndeclared LastArgument MoveOf_2 NameIn NamesIn Nothing OwnRules Parts PayloadsFrom PublicIn TypedArguments
  CardIn GoodsChange KindsAt KindsOf Named OneOrMore ShownGoods ToldTerms TradingLimits Typed TypesIn WithOptionalBounds`

/** Values that appear only after `typeof`. The type that is made from each is exported. */
const VALUES = `
  BOT_LEVELS ERROR_STATUS HAND_CATEGORIES HEX_STEPS PATTERNS PHASES REASONS SQUARE_SIDES SQUARE_STEPS STRATEGIES answers change
  diplomacyOptions doudizhuOptions playPayload pokerOptions sparesRocket unoOptions game game_2 game_10 reportAnswers`

/** One-line aliases that are private to their file, and made of types that can be imported. */
const ALIASES = `
  AnyCard Arguments Awaitable ChainKind Details FailureCode HeaderRecord Labels Layout OnTable Parts_2 Path Phase_2 Place PlayRule Ranks_2 Seating
  NoBots Paging ReportAnswer Street TeamsAndRoles`

/** The engine's and the room's own bookkeeping, which may change in any release. */
const INTERNAL =
  'Bank CellNames Change Declarations Doubt Doubts GoodsState Hidden ListPart Passage Sixths Tiling Trail Transaction TransactionSettings WholeValues'

/** What the one-file games keep to themselves. A program names their moves and views from the game: `MoveOf<typeof chess>`. */
const ONE_FILE_GAMES = `
  Bid COLORS Clue Color DEEDS DeedName Draw Move_2 NAMES Name PROMOTIONS Piece PieceType ROLES Role Role_2 TYPES
  ByPlayer Identity Team_2 GOODS Good Kind Part Payment Piece_2 Piece_3 Plan SUPPLY Special TILES Tile TileType Tile_2 Title`

const namesIn = (list: string) => list.trim().split(/\s+/)

const ALLOWED = [INFERENCE, VALUES, ALIASES, INTERNAL, ONE_FILE_GAMES].flatMap(namesIn)

/** What is wrong with a list of unexported names, a line for each. */
export function exportProblems(unexported: readonly string[]): string[] {
  return [
    ...unexported
      .filter((name) => !ALLOWED.includes(name))
      .map((name) => `${name} is in a public signature, and no entry point exports it`),
    ...ALLOWED.filter((name) => !unexported.includes(name)).map(
      (name) => `${name} is listed as unexported, and no longer needs to be`,
    ),
  ]
}
