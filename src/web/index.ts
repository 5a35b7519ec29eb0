export type { SiteColor, SiteColors } from './site/colors.ts'
export type { GamePage, TableDocument, TableProps } from './site/game-page.ts'
export type { SiteSettings } from './site/mount.tsx'
export { mountSite } from './site/mount.tsx'
export type { OwnPages, SiteLink } from './site/own-pages.ts'
export type {
  AreaProps,
  BoardProps,
  ControlsProps,
  FaceProps,
  PartProps,
  Picker,
  PieceProps,
  PlaceProps,
  TableWords,
} from './table/own/part-props.ts'
export type { ButtonProps, Thing, Things } from './table/own/things.ts'
export { type TablePicker, usePicker } from './table/own/use-picker.tsx'
export { Hand } from './table/parts/hand.tsx'
export { type Hint, useHint } from './table/parts/hint.tsx'
export type { PlayingCardProps } from './table/parts/playing-card.tsx'
export { PlayingCard } from './table/parts/playing-card.tsx'
export type { FeltProps, SeatProps } from './table/parts/seat.tsx'
export { Felt, Seat } from './table/parts/seat.tsx'
export { seatsAround } from './table/parts/seats-around.ts'
export type { Acting } from './table/parts/use-act.ts'
export { useAct } from './table/parts/use-act.ts'
export type { Ghost } from './table/scene.ts'
export { type Language, type Messages, t } from './text/language.ts'
