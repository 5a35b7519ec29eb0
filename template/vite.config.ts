import { decklet } from 'decklet/vite'
import { defineConfig } from 'vite'

export default defineConfig({ plugins: [decklet()] })
