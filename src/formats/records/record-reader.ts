import { invalidValue, KeyslipError } from "../../keyslip-error.js";
import type { OffsetUnit } from "../../vocabulary.js";
import { didYouMean, quote } from "../../wording.js";
import type { BatchEntry, Frame, Slot } from "../batch/entries.js";
import { EXPECTED, givenField, labelsOf, PERSON, WEIGHT } from "../batch/labels.js";
import type { Options } from "../coerce-option.js";
import { ambiguous, type Sender } from "../source.js";
import { ID_COLUMN, type WantedColumn } from "../table/columns.js";
import { readSpans, SpanFinder, type WrittenSpan } from "./read-spans.js";
import { type ParsedRecord, Selector } from "./selector.js";
import { childOf, holderOf, keyOf, type Node, pathOf, valueAt, valuesIn, valuesOf } from "./tree.js";
import { syntaxIn } from "./yaml.js";

/** A record, in the text that it was parsed from. */
export interface WrittenRecord extends ParsedRecord {
  json: string;
  /** Its place among the records. */
  index: number;
  /** The line of an offset in `json`. */
  lineAt(offset: number): number;
}

/** Something that is looked for beside each text. */
interface Companion {
  selector: Selector;
  /** Whether the user named it, so that it has to be there. */
  isRequired: boolean;
}

const KINDS: Record<string, string> = {
  array: "a list",
  object: "an object",
  null: "null",
  number: "a number",
  alias: "an alias",
};

/** Makes the entries and the frame of each record, as `field` and its companions say. */
export class RecordReader {
  private readonly fields: Selector[];
  private readonly companions: Partial<Record<"id" | "spans" | "person" | "expected" | "weight", Companion>>;
  private readonly manifestKey: string | undefined;
  private readonly skipsMissing: boolean;

  constructor(
    private readonly options: Options,
    private readonly spell: Sender["spell"],
    isLabelled: boolean,
  ) {
    const selector = (option: string, written: string) => new Selector(written, spell(option, quote(written)));
    const companion = (wanted: WantedColumn): Companion | undefined => {
      const given = givenField(options, wanted);
      const written = given ?? wanted.names[0]?.[0];
      const option = wanted.option.replace("Column", "Field");
      return written ? { selector: selector(option, written), isRequired: given !== undefined } : undefined;
    };
    this.fields = (options.field as string[]).map((written) => selector("field", written));
    this.companions = {
      id: companion(ID_COLUMN),
      spans: companion({ option: "spansField", holds: "spans", names: [] }),
      person: companion(PERSON),
      ...(isLabelled && { expected: companion(EXPECTED), weight: companion(WEIGHT) }),
    };
    this.manifestKey = options.manifestField as string | undefined;
    this.skipsMissing = options.skipMissing === true;
  }

  matches(record: ParsedRecord): boolean {
    return this.fields.some((field) => field.select(record).length > 0);
  }

  read(record: WrittenRecord): { entries: BatchEntry[]; frame: Omit<Frame, "after"> } {
    const { node, json } = record;
    const texts = this.textsOf(record);
    const found = (name: keyof RecordReader["companions"]) => this.besideEach(texts, this.companions[name], record);
    const [ids, spans, persons] = [found("id"), found("spans"), found("person")];
    const [expected, weights] = [found("expected"), found("weight")];
    const slots: Slot[] = [];
    const unit = (this.options.offsets ?? "codepoint") as OffsetUnit;
    const finder = this.options.spansField === undefined ? new SpanFinder(node, unit) : undefined;
    const claimed = new Set(texts);
    const textsSeen = new Map<Node | undefined, number>();

    const entries = texts.map((text, item): BatchEntry => {
      const line = record.lineAt(text.offset);
      slots.push({ kind: text.writtenAs ?? "json", item, ...stretchOf(text) });
      // The texts that share an id are told apart by their order, and the first keeps the id as it is.
      const idNode = ids[item]?.find(({ type }) => type === "string" || type === "number");
      const id = idNode ? (valueAt(idNode, json) as string | number) : record.index;
      const order = textsSeen.get(idNode) ?? 0;
      textsSeen.set(idNode, order + 1);
      const value: Options = {
        id: order === 0 && isUsableId(id) ? id : `${id}${order === 0 ? "" : `/${order}`}`,
        text: text.value,
      };

      const written =
        finder?.spansOf(text, (key) => this.refuseOffsets(key, line)) ??
        (spans[item]?.length ? readSpans(spans[item], text.value, unit, `line ${line}`) : []);
      for (const slot of spanSlots(written, item, claimed, line)) slots.push(slot);
      const syntax = text.writtenAs && syntaxIn(text, unit);
      const allSpans = written.map(({ span }) => span).concat(syntax?.spans ?? []);
      if (allSpans.length > 0) value.spans = allSpans;
      if (syntax?.kinds.length)
        value.protect = [...new Set([...((this.options.protect ?? []) as string[]), ...syntax.kinds])];
      const [person, answer, weight] = [persons, expected, weights].map((all) => valuesOf(all[item], json));
      if (person !== undefined && person !== null && person !== "") value.person = person;
      return { value, line, ...labelsOf(answer, weight, `line ${line}`, { options: this.options, spell: this.spell }) };
    });

    if (this.manifestKey !== undefined && texts.length > 0)
      slots.push(this.manifestSlot(record, texts, this.manifestKey));
    for (const slot of slots) [slot.start, slot.end] = [slot.start - node.offset, slot.end - node.offset];
    slots.sort((a, b) => a.start - b.start);
    return {
      entries,
      frame: { text: json.slice(node.offset, node.offset + node.length), slots, items: entries.length },
    };
  }

  /** The chosen strings, each once, in the order that they are written. */
  private textsOf(record: WrittenRecord): Node[] {
    const texts = new Set<Node>();
    for (const field of this.fields) {
      const matches = field.select(record);
      if (matches.length === 0 && !this.skipsMissing) throw this.noMatch(field, record, record.node, true);
      for (const match of matches) {
        if (match.examples || match.type === "string") for (const text of match.examples ?? [match]) texts.add(text);
        else if (!this.skipsMissing) throw this.notAString(field, match, record);
      }
    }
    return [...texts].sort((a, b) => a.offset - b.offset);
  }

  private besideEach(texts: Node[], companion: Companion | undefined, record: WrittenRecord): Node[][] {
    if (!companion) return [];
    const found = texts.map(companion.selector.beside(record));
    // A path through a list rightly finds nothing in an empty one, and not every message of a chat has spans.
    const mustMatch = companion.isRequired && companion.selector.isSingular && !this.skipsMissing;
    if (mustMatch && texts.length > 0 && found.every(({ length }) => length === 0)) {
      throw this.noMatch(
        companion.selector,
        record,
        texts[0] === record.node ? record.node : holderOf(texts[0]),
        false,
      );
    }
    return found;
  }

  private refuseOffsets(key: string, line: number): never {
    const [move, leave] = [key, ""].map((value) => this.spell("spansField", value));
    const advice = `Set ${move} to move them with it, and ${this.spell("offsets", "UNIT")} if they count otherwise, or ${leave} to leave them.`;
    throw ambiguous(`Line ${line} has offsets under ${quote(key)} that do not plainly fit the text. ${advice}`);
  }

  private manifestSlot({ node, lineAt }: WrittenRecord, texts: Node[], key: string): Slot {
    const last = node.children?.at(-1);
    if (node.type !== "object" || !last || childOf(node, key)) {
      const fault = node.type === "object" ? "already has that key" : "is not an object";
      const message = `${this.spell("manifestField", quote(key))} cannot be added: the record on line ${lineAt(node.offset)} ${fault}.`;
      throw invalidValue(message);
    }
    // The shape follows from the options alone, so that it is the same in every record.
    const isSingle = this.fields.length === 1 && this.fields[0].isSingular;
    const end = last.offset + last.length;
    return {
      kind: "manifest",
      key,
      paths: isSingle ? undefined : texts.map((text) => pathOf(text, node)),
      start: end,
      end,
    };
  }

  private noMatch(selector: Selector, record: WrittenRecord, within: Node, isText: boolean): KeyslipError {
    const keys = within.type === "object" ? valuesIn(within).map(keyOf) : [];
    const shown = keys.slice(0, 20);
    let hint = selector.isKey
      ? didYouMean(
          selector.written,
          shown.map((key) => quote(key).slice(1, -1)),
        )
      : "";
    if (selector.isKey && /[.[]/.test(selector.written))
      hint = ` A path starts with $, as in ${quote(`$.${selector.written}`)}.`;
    const holds = (node: Node): boolean => valuesIn(node).some((one) => keyOf(one) === selector.written || holds(one));
    if (selector.isKey && holds(within)) hint = ` For that key at any depth, write ${quote(`$..${selector.written}`)}.`;
    const listing = keys.length > 0 ? ` Its keys are ${shown.map(quote).join(", ")}.` : "";
    const advice = `To ${isText ? "leave such records as they are" : "do without it there"}, set ${this.spell("skipMissing", true)}.`;
    const message = `${selector.option} matches nothing in the record on line ${record.lineAt(within.offset)}.${hint}${listing} ${advice}`;
    return new KeyslipError("no-match", message);
  }

  private notAString(field: Selector, match: Node, { node, lineAt }: WrittenRecord): KeyslipError {
    const path = pathOf(match, node);
    const advice =
      match.type === "array"
        ? `For the strings in it, write ${quote(`${path}[*]`)}. If they are tokens, also set ${this.spell("minErrors", "0")}, or every one gets a typo.`
        : `To leave such values as they are, set ${this.spell("skipMissing", true)}.`;
    const message = `${field.option} matches ${KINDS[match.type] ?? match.value} on line ${lineAt(match.offset)}, at ${quote(path)}, and not a string. ${advice}`;
    return new KeyslipError("wrong-type", message);
  }
}

function stretchOf({ offset, length }: Node): { start: number; end: number } {
  return { start: offset, end: offset + length };
}

/** `claimed` holds what the record's other slots rewrite. */
function* spanSlots(spans: WrittenSpan[], item: number, claimed: Set<Node>, line: number): Generator<Slot> {
  for (const [span, written] of spans.entries()) {
    if (claimed.has(written.start)) {
      throw ambiguous(
        `line ${line}: the same spans stand beside two texts. Pick one text, or give each its own spans.`,
      );
    }
    claimed.add(written.start);
    for (const part of ["start", "end", "copy"] as const) {
      const node = written[part];
      if (!node || (part === "copy" && claimed.has(node))) continue;
      yield { kind: "span", item, span, part: (part === "end" && written.endAs) || part, ...stretchOf(node) };
    }
  }
}

function isUsableId(id: string | number): boolean {
  return typeof id === "string" || Number.isInteger(id);
}
