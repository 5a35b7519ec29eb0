export type { Board, BoardSettings, Point } from './board/board.ts'
export type { BoardLook, Callout } from './board/board-look.ts'
export { type GraphSettings, graph } from './board/graph.ts'
export { type Grid, type GridSettings, hexGrid, squareGrid } from './board/grids.ts'
export type { SpaceSort } from './board/lattice.ts'
export type { HexDirection, SquareDirection, SquareSide } from './board/tilings.ts'
export { track } from './board/track.ts'
export { CardQuery, type CombinationFilter, Detector } from './combination/card-query.ts'
export type {
  Combination,
  CombinationRules,
  Kickers,
  Pattern,
  Ranks,
  Shape,
} from './combination/combination.ts'
export { Comparator } from './combination/combination.ts'
export { HiddenCardError } from './knowledge/hidden-cards.ts'
export type { View, ZoneView } from './knowledge/view.ts'
export { type GoodsView, type KnownGoods, knownGoods } from './knowledge/visible-goods.ts'
export type { Replay, ReplayAction, SavedFairness, SavedSeat } from './replay/replay.ts'
export { ReplayEngine } from './replay/replay-engine.ts'
export { type Verification, verifyReplay } from './replay/verify-replay.ts'
export {
  type ActionDefinition,
  defineAction,
  type InternalActionDefinition,
} from './rules/action-definition.ts'
export {
  ActionExecutor,
  type ActionHandler,
  DuplicateActionHandlerError,
  UnknownActionError,
} from './rules/action-executor.ts'
export { ActionQueue, ActionQueueOverflowError } from './rules/action-queue.ts'
export {
  type Bot,
  type BotInput,
  type BotLevel,
  type Bots,
  botFor,
  type Seat,
} from './rules/bot.ts'
export type { Absence, Resignation } from './rules/built-in-actions.ts'
export {
  type CardChoice,
  type CardsChoice,
  type ChoiceSettings,
  chooseCard,
  chooseCards,
  chooseNumber,
  chooseOne,
  choosePlayer,
  type ValueChoice,
} from './rules/choose.ts'
export { chooseGoods, type GoodsChoice } from './rules/choose-goods.ts'
export {
  declareGame,
  defineGame,
  definePlugin,
  type LegalIn,
  type TypedPlugin,
} from './rules/define-game.ts'
export { GameContext } from './rules/game-context.ts'
export type {
  GameDefinition,
  GameTraits,
  LegalOf,
  PayloadsOf,
  SampledValues,
  TypesOf,
} from './rules/game-definition.ts'
export type { GameReader } from './rules/game-reader.ts'
export { type GoodsVariable, goods } from './rules/goods.ts'
export type { HandlersOf, PayloadsIn } from './rules/inference.ts'
export type { AnyPlugin, EventHandler, GamePlugin, PluginBehaviour } from './rules/plugin.ts'
export {
  privateVariable,
  publicVariable,
  secretVariable,
  type Variable,
  type Variables,
} from './rules/plugin.ts'
export {
  DuplicatePluginError,
  PluginManager,
  PluginNotFoundError,
} from './rules/plugin-manager.ts'
export {
  DuplicateRuleError,
  deny,
  ok,
  type Rule,
  type RuleContext,
  RuleEngine,
  type RuleResult,
  ruleApplies,
} from './rules/rule.ts'
export {
  type Answer,
  type AnswerDefinition,
  type Asking,
  ask,
  type QuestionSettings,
  type Script,
  type ScriptFunction,
  type ScriptRequest,
  step,
} from './rules/script.ts'
export type {
  Area,
  CardLook,
  ChosenBy,
  Counted,
  Table,
  ValueLook,
  ZoneLook,
} from './rules/table.ts'
export type { RoleLimits } from './rules/teams-and-roles.ts'
export { type Words, type WordsByLanguage, withWords } from './rules/words.ts'
export { ActionHistory, type HistoryEntry } from './run/action-history.ts'
export type { EngineSettings, GameConfig } from './run/game-config.ts'
export { EngineDestroyedError, GameEngine } from './run/game-engine.ts'
export { EventBus, type EventListener } from './run/listeners.ts'
export { resumeGame, type StartSettings, startGame } from './run/start-game.ts'
export { sampleState } from './sample/sample-state.ts'
export type {
  Action,
  ActionInput,
  LegalAction,
  LegalActionOf,
  Move,
  PlayerAction,
  ProcessedAction,
} from './state/action.ts'
export type { Audience, Team, Teams } from './state/audience.ts'
export { addBundles, type Bundle, covers, entriesOf, totalOf } from './state/bundle.ts'
export type { Card, CardPosition, NewFace } from './state/card.ts'
export {
  type CardZone,
  handZoneId,
  type ZoneDeclaration,
  type ZoneVisibility,
} from './state/card.ts'
export { compareStates, type StateDifference } from './state/compare-states.ts'
export { Deck } from './state/deck.ts'
export {
  type EventPayload,
  eventsFor,
  type GameEvent,
  type PrivatePart,
  type SeenEvent,
} from './state/event.ts'
export {
  type BuiltInEvents,
  type EventOf,
  type EventWith,
  type Fields,
  fields,
} from './state/event-types.ts'
export type { TurnSettings } from './state/game-changes.ts'
export type {
  GameResult,
  GameState,
  GameStatus,
  Place,
  Player,
  PlayerInput,
  Progress,
  Visibility,
} from './state/game-state.ts'
export type { GameTypes, InternalActionOf, PhaseOf, RoleOf, Untyped } from './state/game-types.ts'
export type { Holder, Holding } from './state/holder.ts'
export type {
  Fact,
  Knowledge,
  KnowledgeView,
  Remembered,
  Told,
  Traits,
} from './state/knowledge.ts'
export {
  type CountsField,
  type GroupsField,
  type OpenField,
  type Openings,
  openFields,
  type PickField,
  type RangeField,
  type TextField,
  type Variation,
} from './state/open-fields.ts'
export type { Outcome, Standings } from './state/results.ts'
export {
  type JournalEntry,
  type Question,
  type ScriptCall,
  ScriptError,
  type ScriptProgress,
  type ScriptState,
} from './state/script-state.ts'
export type { GameSnapshot } from './state/snapshot.ts'
/** Pure functions that read a `GameState`, or return a changed copy of it. */
export * as stateUtils from './state/state-utils.ts'
export type { Lot } from './state/trade.ts'
export type { TurnClock } from './state/turn-clock.ts'
export type { Reversal, UndoStack } from './state/undo-stack.ts'
export {
  type StateCheck,
  StateValidationError,
  StateValidator,
  type Violation,
} from './state/validator.ts'
export { createIdGenerator } from './utils/id.ts'
export {
  MathRandomProvider,
  RandomProvider,
  type RandomState,
  type Seed,
  SeededRandomProvider,
} from './utils/random.ts'
export type { Schema } from './utils/schema.ts'
