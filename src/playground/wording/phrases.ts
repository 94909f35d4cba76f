import type { TypoError } from "../../schemas/typo.js";

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function countOfErrors(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "error" : "errors"}`;
}

export function percent(share: number): string {
  return share > 0 && share < 0.0005 ? "<0.1%" : `${(share * 100).toFixed(1)}%`;
}

/** What happened to the text, such as `Substitution: “k” became “j”`. */
export function describeError({ type, original, replacement }: TypoError): string {
  const named = (text: string) => (text === " " ? "a space" : `“${text.replaceAll(" ", "␣")}”`);
  let change = `${named(original)} became ${named(replacement)}`;
  if (original === "") change = `${named(replacement)} was added`;
  if (replacement === "") change = `${named(original)} was left out`;
  return `${capitalized(type)}: ${change}`;
}
