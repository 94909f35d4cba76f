import { KeyslipError } from "../keyslip-error.js";
import { resolveLayout } from "../layouts/defaults.js";
import { type CompiledLayout, compileLayout } from "../layouts/own-layout.js";
import type { OwnWords } from "../lexicon/own-words.js";
import type { Limits } from "../limits.js";
import type { TypoOptions } from "../schemas/options.js";
import { type ResolvedMisspellings, resolveMisspellings } from "./resolve-misspellings.js";
import { resolveVocabulary } from "./resolve-vocabulary.js";

/** What a user brought, compiled. Each `id` is `custom:` and a hash of the content. */
export interface Own {
  vocabulary?: OwnWords;
  misspellings?: ResolvedMisspellings;
  layout?: CompiledLayout;
  activeLayout?: CompiledLayout;
}

/** `known` saves hashing again what an item has from its batch. The options must already fit their schema. */
export function resolveOwn(options: TypoOptions, limits: Limits, known: Own = {}): Own {
  const layoutIn = (option: "layout" | "activeLayout"): CompiledLayout | undefined => {
    const given = options[option];
    return typeof given === "object" ? (known[option] ?? compileLayout[option](given)) : undefined;
  };
  return {
    vocabulary: known.vocabulary ?? resolveVocabulary(options.vocabulary, limits),
    misspellings: known.misspellings ?? (options.misspellings && resolveMisspellings(options.misspellings, limits)),
    layout: layoutIn("layout"),
    activeLayout: layoutIn("activeLayout"),
  };
}

/** What an item with these overrides still has from its batch. */
export function ownBesides(own: Own, overrides: TypoOptions): Own {
  return Object.fromEntries(Object.entries(own).filter(([option]) => !(option in overrides)));
}

/** The id of the built-in layout that `activeLayout` names. */
export function activeLayoutId(name: string, language: string): string {
  try {
    return resolveLayout(name, language).layout;
  } catch (error) {
    if (!(error instanceof KeyslipError)) throw error;
    throw new KeyslipError(error.code, `activeLayout: ${error.message}`, error.status);
  }
}
