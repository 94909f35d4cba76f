function typeOf(original, replacement) {
  if (/\s/.test(original + replacement)) return "spacing";
  if (original === "") return "insertion";
  if (replacement === "") return "omission";
  if (original.toLowerCase() === replacement.toLowerCase()) return "case";
  return original.length === 2 ? "transposition" : "substitution";
}

/** An item to evaluate, from a text whose errors are written `[original>replacement]`. */
export function marked(template, corrected) {
  const item = { original: "", text: "", errors: [], corrected };
  let [position, outputPosition] = [0, 0];
  for (const [, clean, original, replacement] of template.matchAll(/([^[]+)|\[(.*?)>(.*?)\]/g)) {
    if (clean === undefined) {
      const type = typeOf(original, replacement);
      item.errors.push({ type, cause: "test", position, outputPosition, original, replacement });
    }
    item.original += clean ?? original;
    item.text += clean ?? replacement;
    position += [...(clean ?? original)].length;
    outputPosition += [...(clean ?? replacement)].length;
  }
  return item;
}
