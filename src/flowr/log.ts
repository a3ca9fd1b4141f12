import { log } from '@eagleoutice/flowr/util/log.js';

const FATAL_ONLY = 6;

/** flowR logs to standard output, where the results go. */
export function silenceFlowr(): void {
  log.updateSettings(({ settings }) => Object.assign(settings, { minLevel: FATAL_ONLY, type: 'hidden' }));
}
