/** Resolves on Ctrl-C or SIGTERM, or when the process that started this one is gone. */
export function stopRequested() {
  return new Promise<void>((resolve) => {
    // These stay on: a terminal's Ctrl-C arrives twice, directly and through the launcher.
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect'])
      process.on(event, () => resolve());
    if (process.connected === false) resolve();
  });
}

/** Gives up on `work` when a stop is requested, so that the caller can clean up and exit. */
export function unlessInterrupted<T>(work: Promise<T>) {
  const interrupted = stopRequested().then(() => Promise.reject(new Error('Interrupted.')));
  return Promise.race([work, interrupted]);
}
