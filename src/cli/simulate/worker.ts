import { answerJobs } from '../threads.ts'
import { recordGame } from './game-record.ts'

await answerJobs(recordGame)
