import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { ControlsProps } from '../../../web/index.ts'
import { makeNumber, parseNumber } from '../../../web/text/numbers.ts'
import { formatChips } from './chips.tsx'
import { type Game, priceOfCall } from './position.ts'
import { t } from './text.ts'

/** The buttons of your turn, with the price of a call and the usual sizes of a bet. */
export function Controls({ doc, words, play, isBusy, hint }: ControlsProps<Game>): JSX.Element {
  const hinted = hint.move
  const [typed, setTyped] = useState<{ seq: number; text: string }>()
  const choose = (to: number | string) =>
    setTyped({ seq: doc.seq, text: typeof to === 'number' ? makeNumber(to) : to })
  useEffect(() => {
    if (hinted?.type === 'RAISE') choose(hinted.payload.to)
  }, [hinted])
  if (doc.legal.length === 0) return <div class="poker-controls" />

  const range = doc.legal.find(({ type }) => type === 'RAISE')?.range
  const { min = 0, max = 0 } = range ?? {}
  const text = typed?.seq === doc.seq ? typed.text : makeNumber(min)
  const { value: to = min, problem } = parseNumber(text, { isWhole: true })
  const isInRange = problem === undefined && to >= min && to <= max
  const { currentBet } = doc.view.variables
  const { owed, isAllIn, pot } = priceOfCall(doc)
  const presets = [
    [t('Min'), min],
    [t('½ pot'), currentBet + Math.round(pot / 2)],
    [t('Pot'), currentBet + pot],
    [t('All-in'), max],
  ] as const
  const stay = doc.legal.some(({ type }) => type === 'CHECK') ? 'CHECK' : 'CALL'
  const sized = { chips: formatChips(to) }
  const raising =
    to === max
      ? t('All-in {chips}', sized)
      : currentBet === 0
        ? t('Bet {chips}', sized)
        : words.message('action', 'RAISE', { to: sized.chips })
  const calling = t('Call {chips}{allIn, select, true {, all-in} other {}}', {
    chips: formatChips(owed),
    allIn: isAllIn,
  })
  const amount = { onInput: (event: Event) => choose(typedInto(event)) }
  const raise = () => play({ type: 'RAISE', payload: { to } })
  const marks = (type: string) => ({ disabled: isBusy, 'data-hinted': hinted?.type === type })

  return (
    <div class="poker-controls">
      {range && (
        <div class="poker-sizes">
          {presets.map(([name, size]) => (
            <button
              key={name}
              type="button"
              onClick={() => choose(Math.max(min, Math.min(size, max)))}
            >
              {name}
            </button>
          ))}
          <input
            type="range"
            aria-label={t('Size of the bet')}
            min={min}
            max={max}
            value={to}
            {...amount}
          />
          <input
            inputMode="numeric"
            autocomplete="off"
            aria-label={words.label('to')}
            aria-invalid={!isInRange}
            value={text}
            onKeyDown={({ key }) => key === 'Enter' && isInRange && raise()}
            {...amount}
          />
        </div>
      )}
      <div class="poker-actions">
        <button type="button" {...marks('FOLD')} onClick={() => play({ type: 'FOLD' })}>
          {words.message('action', 'FOLD')}
        </button>
        <button type="button" data-next-move {...marks(stay)} onClick={() => play({ type: stay })}>
          {stay === 'CHECK' ? words.message('action', 'CHECK') : calling}
        </button>
        {range && (
          <button
            type="button"
            class="poker-raise"
            {...marks('RAISE')}
            disabled={isBusy || !isInRange}
            onClick={raise}
          >
            {isInRange
              ? raising
              : t('{min} to {max}', { min: formatChips(min), max: formatChips(max) })}
          </button>
        )}
        {hint.button}
      </div>
      <p class="poker-advice" role="status">
        {(text && problem) ||
          (hinted &&
            t('Hint: {move}', { move: words.message('action', hinted.type, hinted.payload) }))}
      </p>
    </div>
  )
}

function typedInto({ target }: Event): string {
  return target instanceof HTMLInputElement ? target.value : ''
}
