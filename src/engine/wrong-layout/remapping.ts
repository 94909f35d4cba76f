import type { KeyOutput, Layout } from "../../layouts/types.js";

/** What the keys of one layout give while another is switched on. */
export class Remapping {
  private readonly outputs = new Map<string, KeyOutput[]>();

  constructor(
    layout: Layout,
    private readonly active: Layout,
  ) {
    const levels = new Map(active.keyboard.keys.map((key) => [key.id, key.levels]));
    for (const [character, plan] of layout.keyboard.plans) {
      this.outputs.set(
        character,
        plan.flatMap(({ key, level }) => levels.get(key)?.[level] ?? []),
      );
    }
  }

  /** What appears for a text in NFC. A character that no key types stays as it is. */
  of(text: string): string {
    let typed = "";
    let accent = "";
    for (const character of text) {
      for (const output of this.outputs.get(character) ?? [{ character }]) {
        const joined = accent && !output.dead ? this.joined(accent, output.character) : undefined;
        typed += joined ?? accent + (output.dead ? "" : output.character);
        accent = output.dead ? output.character : "";
      }
    }
    return typed + accent;
  }

  /** Whether the text's last key is a dead one, which waits for the next. */
  endsOnDeadKey(text: string): boolean {
    return this.outputs.get(text.slice(-1))?.at(-1)?.dead === true;
  }

  private joined(accent: string, character: string): string | undefined {
    return character === " " ? accent : this.active.keyboard.compositions[accent]?.[character];
  }
}
