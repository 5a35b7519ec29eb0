import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { GameInfo, TimeBank } from '../../client/index.ts'
import type { BotLevel } from '../../engine/index.ts'
import { detailsOf } from '../site/game-details.ts'
import { useGameDetails } from '../site/use-game-details.ts'
import { t } from '../text/language.ts'
import { CountField, Problem } from '../ui/fields.tsx'
import { useModal } from '../ui/use-modal.ts'
import { useTask } from '../ui/use-task.ts'
import { ClockFields } from './clock-fields.tsx'
import { GameArt } from './game-art.tsx'
import { LevelField } from './level-field.tsx'
import { OptionField } from './option-field.tsx'
import { optionsOf } from './options.ts'
import { readOptions } from './read-options.ts'
import { type NewRoom, usualSeats } from './settings.ts'

interface RoomFormProps {
  game: GameInfo
  botLevel: BotLevel
  onBotLevel(level: BotLevel): void
  onCreate(request: NewRoom): Promise<void>
  onClose(): void
}

/** A dialog that sets up a room: its seats, bots and clock, and the game's own options. */
export function RoomForm({ game, botLevel, onBotLevel, onCreate, onClose }: RoomFormProps): VNode {
  const [seats, setSeats] = useState(game.takesLatePlayers ? game.seats.max : usualSeats(game))
  const [wantedBots, setBots] = useState(0)
  const [turnSeconds, setTurnSeconds] = useState<number>()
  const [timeBank, setTimeBank] = useState<TimeBank>()
  const [wantsListing, setWantsListing] = useState(false)
  const creating = useTask()
  const heading = useId()
  const { dialog, close } = useModal()

  const isSolo = game.seats.max === 1
  const bots = Math.min(wantedBots, seats - 1)
  const hasGuests = seats - bots > 1
  useGameDetails(game.id)
  const options = optionsOf(game.options, detailsOf(game.id)?.words)
  const create = (form: FormData) =>
    onCreate({
      game: game.id,
      seats,
      bots,
      botLevel,
      turnSeconds,
      timeBank,
      listed: hasGuests && wantsListing,
      options: readOptions(options, form),
    })

  return (
    <dialog class="home-setup" ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          const form = new FormData(event.currentTarget)
          creating.run(() => create(form))
        }}
      >
        <header>
          <GameArt gameId={game.id} />
          <h2 id={heading}>{t('Set up {game}', { game: game.name })}</h2>
        </header>
        <div class="home-setup-fields">
          {!isSolo && (
            <div class="home-pair">
              <CountField label={t('Seats')} value={seats} {...game.seats} onChange={setSeats} />
              {game.bots !== false && (
                <CountField
                  label={t('Bots')}
                  value={bots}
                  min={0}
                  max={seats - 1}
                  onChange={setBots}
                />
              )}
            </div>
          )}
          {bots > 0 && <LevelField level={botLevel} onChange={onBotLevel} />}
          <ClockFields
            timeBank={timeBank}
            onTurnSeconds={setTurnSeconds}
            onTimeBank={setTimeBank}
          />
          {hasGuests && (
            <label class="field switch">
              <span>{t('List in open rooms')}</span>
              <input
                type="checkbox"
                checked={wantsListing}
                onChange={(event) => setWantsListing(event.currentTarget.checked)}
              />
              <small>{t('Anyone may join. Otherwise, only those with your link or code.')}</small>
            </label>
          )}
          {options.length > 0 && <h3>{t('Game options')}</h3>}
          {options.map((option) => (
            <OptionField key={option.key} option={option} />
          ))}
        </div>
        <footer>
          <Problem text={creating.error} />
          <button type="button" onClick={close}>
            {t('Cancel')}
          </button>
          <button type="submit" class="primary" aria-busy={creating.isBusy}>
            {hasGuests ? t('Create room') : t('Start')}
          </button>
        </footer>
      </form>
    </dialog>
  )
}
