// Table modules as authors would write them. The page's `window.module` names the one to use.
import { Felt, usePicker } from 'decklet/web'

const FILES = [...'abcdefgh']
const SQUARES = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) => FILES.map((file) => file + rank))

const chessboard = (size) =>
  function Board({ view, lit, button }) {
    return (
      <svg viewBox="0 0 8 8" style={{ width: size, height: size }} data-lit-ids={lit.ids}>
        <title>Mine</title>
        {SQUARES.map((id, at) => (
          <g key={id} transform={`translate(${at % 8} ${Math.floor(at / 8)})`} {...button(id)}>
            <rect width={1} height={1} fill={lit.has(id) ? 'gold' : 'tan'} />
            {view.zones[id]?.count > 0 && <circle cx={0.5} cy={0.5} r={0.3} />}
          </g>
        ))}
      </svg>
    )
  }

/** A score sheet of three rows, 150 px wide, whose boxes are buttons if it is the reader's. */
function Sheet({ button, chosen }) {
  const style = { display: 'grid', gridTemplateColumns: 'repeat(5, 30px)', gridAutoRows: '30px' }
  return (
    <div class="sheet" style={style}>
      {Array.from({ length: 15 }, (_, box) => {
        const move = { type: 'CROSS', payload: { box } }
        return (
          <span key={box} {...button?.(move)}>
            {chosen?.has(move) ? '✕' : box}
          </span>
        )
      })}
    </div>
  )
}

export const modules = {
  sheetPlace: {
    Place: ({ playerId, doc, button, chosen, children }) => (
      <>
        {children}
        <Sheet {...(playerId === doc.you && { button, chosen })} />
      </>
    ),
  },
  squares: {
    Board: ({ doc, button }) => (
      <div>
        {doc.legal.map((move, at) => (
          <button key={at} type="button" class="mine" {...button(move)}>
            {at}
          </button>
        ))}
      </div>
    ),
  },
  sheetArea: { Area: ({ button, chosen }) => <Sheet button={button} chosen={chosen} /> },
  board: { Board: chessboard('100cqmin') },
  smallBoard: { Board: chessboard('120px') },
  wrappedBoard: { Board: ({ children }) => children },
  piece: {
    Piece: ({ card, spaceId, children }) =>
      spaceId.endsWith('2') ? <b class="mine">{card.type}</b> : children,
  },
  face: {
    Face: ({ card, words, children }) =>
      card.id === 'drake' ? <i class="mine">{words.card(card)}</i> : children,
  },
  area: {
    Area: ({ zoneIds, drawZone }) => <div class="mine">{zoneIds.map((id) => drawZone(id))}</div>,
  },
  place: {
    Place: ({ playerId, words, children }) => (
      <div class="mine" title={words.value(playerId)}>
        {children}
      </div>
    ),
  },
  controls: {
    Controls: ({ button, children }) => (
      <>
        <button type="button" class="mine" {...button({ type: 'KNOCK' })}>
          ✊
        </button>
        {children}
      </>
    ),
  },
  broken: {
    Controls: () => null,
    Face() {
      throw new Error('no face today')
    },
  },
  hook: {
    Table(props) {
      const { view, doc, words, button, prompt, controls } = usePicker(props)
      return (
        <Felt>
          <small>{prompt}</small>
          {view.zones[`hand:${doc.you}`].cards.map((card) => (
            <button key={card.id} type="button" {...button(card.id)}>
              {words.card(card)}
            </button>
          ))}
          {controls}
        </Felt>
      )
    },
  },
}
