import progress from 'cli-progress'

/** A progress bar that clears itself when stopped. It is drawn on standard error, if that is a terminal. */
export function progressBar(format: string): progress.SingleBar {
  // By default the library turns the terminal's line wrapping off, and Ctrl-C would leave it off.
  return new progress.SingleBar({ format, clearOnComplete: true, linewrap: true })
}
