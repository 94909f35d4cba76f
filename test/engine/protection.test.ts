import fc from "fast-check";
import { splitGraphemes } from "unicode-segmenter/grapheme";
import { describe, expect, it } from "vitest";
import { Protector } from "../../src/engine/protection/protector.js";
import { PROTECTIONS, type Protection } from "../../src/vocabulary.js";

/** The text with each protected stretch between ⟦ and ⟧. */
function marked(text: string, kinds: readonly Protection[], keep: string[] = []) {
  const covered = new Uint8Array(text.length + 1);
  for (const { start, end } of new Protector(kinds, keep).find(text)) covered.fill(1, start, end);
  const edge = (index: number) => (covered[index] === (covered[index - 1] ?? 0) ? "" : "⟧⟦"[covered[index]]);
  return Array.from(covered, (_, index) => edge(index) + (text[index] ?? "")).join("");
}

function expectMarks(expected: string, kinds: Protection[], keep: string[] = []) {
  for (const form of ["NFC", "NFD"]) {
    expect(marked(expected.replace(/[⟦⟧]/g, "").normalize(form), kinds, keep)).toBe(expected.normalize(form));
  }
}

const EXAMPLES = {
  urls: [
    "see ⟦http://a.example⟧ 👍 today",
    "Go to ⟦https://user:pw@example.com:8080/a/b?q=1&r=%20#top⟧, then stop.",
    "(see ⟦https://en.wikipedia.org/wiki/Rust_(film)⟧).",
    "¿Viste ⟦https://es.wikipedia.org/wiki/España⟧? «⟦www.niño.es/año⟧»",
    "⟦HTTP://EXAMPLE.COM/A⟧ ⟦EXAMPLE.ES⟧ ⟦Amazon.Com⟧ ⟦WWW.any.thing⟧",
    "⟦bbc.co.uk/news⟧! ⟦example.com⟧? ⟦example.com⟧-style ⟦example.com⟧.Then",
    "⟦localhost:3000/docs⟧ ⟦192.168.0.1:80/x⟧ ⟦http://[::1]/⟧ ⟦пример.рф/путь⟧ ⟦https://例え.jp/東京⟧。",
    '<a href="⟦https://a.example/x⟧">[⟦http://b.example⟧](⟦ftp://c.example/d⟧)',
    "⟦mailto:ana@example.com⟧ ⟦git+ssh://host/repo⟧ see.⟦http://a.example⟧ wait...⟦example.org⟧",
    "⟦example.com⟧.⟦http://a.example⟧ and ⟦localhost://x⟧",
    "done.It works, e.g. file.txt, 3.50, data: none, http:// and wait...no",
  ],
  emails: [
    "Write to ⟦ana.o'neil+tag@mail.example.co.uk⟧.",
    "<⟦josé@españa.es⟧>, '⟦a@b.co⟧',⟦c@d.org⟧",
    "hola amig@s, @ana, meet @ 5",
  ],
  numbers: [
    "pay ⟦3.50⟧, or ⟦1,000⟧.",
    "⟦1/2/3⟧ at ⟦12:30⟧ on ⟦2024-01-05T10:00+01:00⟧",
    "⟦-5⟧ ⟦+3⟧ ⟦9%⟧ ⟦9 %⟧ ⟦-$4.99⟧ ⟦1.234,56 €⟧ ⟦.5⟧ ⟦1e-9⟧ ⟦#42⟧ ⟦1.º⟧ ⟦1\u202f000⟧",
    "COVID-⟦19⟧ ended.⟦5⟧ mp⟦3⟧ - $ %",
  ],
  placeholders: [
    "track ⟦{order_id}⟧ for ⟦%s⟧ at ⟦{{shop}}⟧",
    "⟦{0}⟧ ⟦{}⟧ ⟦{0:.2f}⟧ ⟦{x!r}⟧ ⟦{user.name}⟧ ⟦{año}⟧ ⟦{first name}⟧ ⟦{0,-8}⟧",
    "⟦{{ x | upper }}⟧ ⟦{{{raw}}}⟧ ⟦{% if a > b %}⟧ yes ⟦{% endif %}⟧ ⟦<%= x %>⟧",
    "⟦$\u007ba + b}⟧ ⟦$VAR⟧ ⟦$(CC)⟧ ⟦%{x}⟧ ⟦#{x}⟧ ⟦%NAME%⟧ ⟦%name%⟧ ⟦:name⟧ /users/⟦:id⟧",
    "⟦%1$s⟧ ⟦%.2f⟧ ⟦%(name)s⟧ ⟦%-5d⟧ ⟦%05ld⟧ ⟦%@⟧ ⟦%d%%⟧ ⟦%s%d⟧ ⟦%s⟧_⟦%d⟧ ⟦%d⟧px ⟦%1⟧",
    "Hello ⟦%name%⟧. ⟦%s%.2f⟧ ⟦%s%(n)d⟧",
    "You have ⟦{n, plural, one {# new item} other {# items for {who}}}⟧ today",
    "100% sure, 50%de descuento, 5% off 10% done, $5, note:this at 12:30, a::b",
    '{this is just a sentence} {"greeting": "hello ⟦{name}⟧"} { unclosed',
  ],
  markup: [
    '⟦<a href="x>y" class=\'b\' id=c>⟧a link⟦</a><br/>⟧ and ⟦<input disabled>⟧ ⟦<x:año\n  n="1" />⟧',
    '⟦<?xml version="1.0"?><!DOCTYPE html><!-- a > b -->⟧text⟦<![CDATA[ x ]]>⟧',
    "fish ⟦&amp;⟧ chips⟦&#233;&#xE9;⟧ R&D is not & this",
    "⟦<script>let a = 1</script>⟧ run ⟦<code>npm test</code>⟧ ⟦<0>⟧now⟦</0>⟧",
    "a < b and c > d, x<y and y>z, 2 * 3, snake_case, I <3 you, [sic] (really)",
    "run ⟦`npm test`⟧ or ⟦``a ` b``⟧ but ` not\n\nthis `",
    "a\n⟦```js\nlet a = `b\n```⟧\nprose ⟦`c`⟧\n⟦~~~\nunclosed⟧",
    "⟦```\r\ncode\r\n```⟧\r\nprose ⟦```inline```⟧ prose",
    '⟦[⟧the docs⟦](http://a.example/x_(y) "Title")⟧ ⟦![⟧alt⟦](a.png)⟧ ⟦[⟧text⟦][ref]⟧\n⟦[ref]: /target⟧',
    "⟦## ⟧Title\n⟦- **⟧bold⟦**⟧ ⟦_⟧así⟦_⟧ ⟦~~⟧gone⟦~~⟧ ⟦<https://a.example>⟧",
  ],
} satisfies Partial<Record<Protection, string[]>>;

describe.each(Object.entries(EXAMPLES))("%s", (kind, examples) => {
  it.each(examples)("%j", (example) => expectMarks(example, [kind as Protection]));

  it("is kept apart from its neighbours, unless it is markup", () => {
    const ranges = new Protector([kind as Protection], []).find(examples[0].replace(/[⟦⟧]/g, ""));
    expect(new Set(ranges.map(({ apart }) => apart))).toEqual(new Set([kind !== "markup"]));
  });
});

describe("keep", () => {
  it.each([
    [["cat"], "a ⟦cat⟧, ⟦CAT⟧'s concatenate cats cat9 caté"],
    [["New York", "York City"], "⟦new york city⟧ New Yorker"],
    [["a b c", "b"], "a ⟦b⟧ d"],
    [["C++", ".NET", "a.*"], "⟦c++⟧17 ASP⟦.net⟧ abc++ ⟦a.*⟧ abc"],
    [["Peña", "cafe"], "⟦PEÑA⟧ pena café"],
    [["Pen\u0303a"], "⟦peña⟧"],
    [["Київ", "οδός", "Łódź", "Straße", "İzmir"], "⟦КИЇВ⟧ ⟦ΟΔΌΣ⟧ ⟦łÓDŹ⟧ ⟦STRASSE⟧ ⟦izmir⟧"],
    [["iPhone", "👩"], "新しい⟦iPhone⟧を ⟦👩⟧ 👩‍👩‍👧"],
    [["a\r\nb"], "⟦a\r\nb⟧ 👍"],
  ])("%j", (keep, example) => expectMarks(example, [], keep));

  it("agrees with a search for each phrase in turn", () => {
    const words = (maxLength: number) => fc.string({ unit: fc.constantFrom(..."aAb -"), minLength: 1, maxLength });
    const isInsideWord = (text: string, index: number) => index > 0 && /^\w\w/.test(text.slice(index - 1));
    const property = fc.property(words(30), fc.array(words(4), { maxLength: 6 }), (text, keep) => {
      const [expected, actual] = [new Uint8Array(text.length), new Uint8Array(text.length)];
      for (const phrase of keep) {
        for (let start = 0; start < text.length; start++) {
          const end = start + phrase.length;
          if (!text.toLowerCase().startsWith(phrase.toLowerCase(), start)) continue;
          if (!isInsideWord(text, start) && !isInsideWord(text, end)) expected.fill(1, start, end);
        }
      }
      for (const { start, end, apart } of new Protector([], keep).find(text)) actual.fill(Number(apart), start, end);
      expect(actual).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("merges phrases that overlap", () => {
    const keep = Array.from({ length: 200 }, (_, index) => `${"a ".repeat(index)}a`);
    const text = `${"a ".repeat(5000)}a`;
    expect(new Protector([], keep).find(text)).toEqual([{ start: 0, end: text.length, apart: true }]);
  });
});

describe("any text", () => {
  const PHRASES = ["é", "a a", "한"];
  const everything = new Protector(PROTECTIONS, PHRASES);

  function inGraphemes(text: string) {
    const indexes = new Map([[0, 0]]);
    let offset = 0;
    for (const grapheme of splitGraphemes(text)) {
      offset += grapheme.length;
      indexes.set(offset, indexes.size);
    }
    return everything.find(text).map(({ start, end }) => [indexes.get(start), indexes.get(end)]);
  }

  it("has the same ranges, of whole graphemes, composed or decomposed", () => {
    const pieces = [..."aesñé≠≮한が1 \n%$:@.{}<>`*_\u0301\u037e\u212a👍", "http://", ".com", "www.", "%s", "\r\n"];
    const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 25 }), (text) => {
      const ranges = inGraphemes(text);
      expect(ranges.flat()).not.toContain(undefined);
      expect(inGraphemes(text.normalize("NFC"))).toEqual(ranges);
      expect(inGraphemes(text.normalize("NFD"))).toEqual(ranges);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it("treats every composed character as it does its parts", () => {
    const differing = Array.from({ length: 0x3100 }, (_, code) => String.fromCharCode(code))
      .filter((character) => character !== character.normalize("NFD"))
      .map((character) => `%${character} $a${character} a.com/${character} ${character}-1 {${character}}`)
      .filter((text) => String(inGraphemes(text)) !== String(inGraphemes(text.normalize("NFD"))));
    expect(differing).toEqual([]);
  });

  it.each(["{", "{{a}}", "%", "<", "<a b='", "a@", "a.", "a", "`a``", "](", "http:/", "1,", "\u0301\u0323", "a "])(
    "has ranges no longer in all than twice a run of %j",
    (unit) => {
      const text = unit.repeat(4000) + "}".repeat(4000);
      // A whole document's syntax lies over what the other kinds find.
      for (const kinds of [PROTECTIONS.filter((kind) => kind !== "markdown"), ["markdown"]]) {
        const ranges = new Protector(kinds, PHRASES).find(text);
        expect(ranges.reduce((sum, { start, end }) => sum + end - start, 0)).toBeLessThanOrEqual(2 * text.length);
      }
    },
  );

  it("is left alone when nothing is asked for", () => {
    expect(new Protector(["first-letters"], []).find("see http://a.example")).toEqual([]);
  });
});
