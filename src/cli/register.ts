// `node --import decklet/register script.ts` lets a script load a game that imports a CSV file.
import module from 'node:module'
import { extname } from 'node:path'
import { load } from './csv-hook.ts'

// Before 22.15, Node takes hooks only as a module, which it runs in another thread.
if (typeof module.registerHooks === 'function') module.registerHooks({ load })
else module.register(`./csv-hook${extname(import.meta.url)}`, import.meta.url)
