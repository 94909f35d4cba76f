import { findDelimited, findMatches } from "./patterns.js";
import type { ProtectedRange } from "./protector.js";

// Each part stops at the next mark that could open it, or at the end of its line, so that the search takes linear time.
const SYNTAX = new RegExp(
  [
    /\{[{%#.:][^{}]*\}/, // {{< shortcode >}}, {% tag %}, {#anchor} and {: .class}
    /^[ \t]*(?::::|!!! |\?\?\?\+? ).*/, // the line that opens an admonition
    /^(?:import .*["'];?|export (?:const|default|function) .*)$/, // MDX
    /\$\$[^$`]*\$\$|\$(?![ \t])[^$`\r\n]+(?<![ \t])\$(?!\d)/, // mathematics, but not "$5 or $6"
    /\[\[[^[\]\r\n]+\]\]/, // [[a wiki's page]]
    /(?<![\w:]):[a-z][\w+-]*:/, // :emoji:
  ]
    .map((part) => part.source)
    .join("|"),
  "gm",
);

/** What site generators, such as Hugo, Jekyll, MkDocs and Docusaurus, read as syntax where CommonMark sees prose. */
export function findSiteSyntax(text: string): ProtectedRange[] {
  return [
    ...findMatches(text, SYNTAX),
    ...findDelimited(text, "{{< highlight ", "/highlight"),
    ...findDelimited(text, "{% highlight ", "endhighlight"),
  ].map(([start, end]) => ({ start, end, apart: true }));
}
