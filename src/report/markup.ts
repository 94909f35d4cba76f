/** Markup that is already safe. Only the `markup` tag makes it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const CONTROL_PICTURES = 0x2400;

/** A template tag for HTML and XML that escapes every value put into it, unless that is itself markup. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}

/** Shows control characters as symbols: XML cannot hold them, even escaped. */
function withControlsShown(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, (control) => {
    if (control === "\n" || control === "\t") return control;
    return control < " " ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : "\ufffd";
  });
}

function render(value: Content): string {
  if (value instanceof Markup) return value.source;
  if (value === false || value === undefined) return "";
  if (typeof value === "object") return value.map(render).join("");
  return withControlsShown(String(value)).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
