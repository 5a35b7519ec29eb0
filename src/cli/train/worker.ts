import { doJob } from '../../ai/learn/trainer.ts'
import { answerJobs } from '../threads.ts'

await answerJobs(doJob)
