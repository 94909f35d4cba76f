import { readConfig } from "../config.js";
import { LIMIT_SETTINGS, type Limits } from "../limits.js";

/** The limits of a command: none on a batch, and on one text or pair the service's, with the same settings. */
export function commandLimits(): Limits {
  const settings = [LIMIT_SETTINGS.textCharacters.setting, LIMIT_SETTINGS.pairCharacters.setting];
  const { limits } = readConfig(Object.fromEntries(settings.map((name) => [name, process.env[name]])));
  return { ...limits, bodyBytes: Infinity, batchResults: Infinity, batchCharacters: Infinity, batchErrors: Infinity };
}
