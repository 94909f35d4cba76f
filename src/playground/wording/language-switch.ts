import { byId, checkRadio, onRadioChange } from "../dom.js";
import { firstSpoken, type Language, language, speak } from "./language.js";
import { SPANISH_PAGE } from "./spanish-page.js";

const STORED_AS = "keyslip-language";
const SPOKEN_ATTRIBUTES = ["aria-label", "placeholder", "title"];

/**
 * Puts the page in the language last chosen, or else the browser's, and follows the switch.
 * Call it before a script adds any text, as it takes the page's text to be index.html's English.
 */
export function startLanguageSwitch(): void {
  const group = byId("page-language");
  const texts = fixedTexts().map((node) => ({ node, english: node.nodeValue ?? "" }));
  const use = (chosen: Language) => {
    speak(chosen);
    document.documentElement.lang = chosen;
    checkRadio(group, chosen);
    for (const { node, english } of texts) {
      node.nodeValue = (chosen === "es" && SPANISH_PAGE[english.trim()]) || english;
    }
  };
  use(firstSpoken([withStorage((storage) => storage.getItem(STORED_AS)) ?? "", ...navigator.languages]));
  onRadioChange(group, (chosen) => {
    use(chosen as Language);
    withStorage((storage) => storage.setItem(STORED_AS, language));
  });
}

/** The listener runs once the page has changed language. */
export function onLanguageChange(listener: () => void): void {
  onRadioChange(byId("page-language"), listener);
}

function fixedTexts(): Node[] {
  return [...document.querySelectorAll("*")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text),
    ...SPOKEN_ATTRIBUTES.flatMap((name) => element.getAttributeNode(name) ?? []),
  ]);
}

/** A browser that blocks cookies throws when its storage is touched. The choice then lasts until the page is left. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
