import type { LayoutDetail } from "../../schemas/layouts.js";
import type { TypoResponse } from "../../schemas/typo.js";
import { type Api, Refusal } from "../api.js";
import { EvidencePanel } from "../board/evidence-panel.js";
import { byId } from "../dom.js";
import { Latest } from "../latest.js";
import { showRefusal, showWarnings } from "../notices.js";
import { fragmentOf, LONGEST_TEXT_IN_ADDRESS, requestOf, type Settings } from "../settings/settings.js";
import { excerptOf, intendedOf } from "./excerpt.js";
import { LikelyPanel } from "./likely-panel.js";
import { SnippetPanel } from "./snippet-panel.js";
import { Tooltip } from "./tooltip.js";
import { type Choice, TypedText } from "./typed-text.js";

interface Answers {
  human: TypoResponse;
  random: TypoResponse;
  layout: LayoutDetail;
}

/** Everything that follows from the settings: the address, and the panels below the text box. */
export class Results {
  private readonly element = byId("results");
  private readonly latest = new Latest();
  private readonly tooltip = new Tooltip();
  private readonly human = new TypedText("human", this.tooltip, (choice) => this.showChoice(choice));
  private readonly random = new TypedText("random", this.tooltip, (choice) => this.showChoice(choice));
  private readonly evidence = new EvidencePanel();
  private readonly snippet = new SnippetPanel();
  private readonly likely: LikelyPanel;

  constructor(private readonly api: Api) {
    this.likely = new LikelyPanel(api);
  }

  update(settings: Settings, delayMs: number): void {
    this.element.ariaBusy = "true";
    this.latest.run(
      delayMs,
      () => this.ask(settings),
      (answers) => this.show(settings, answers),
      (error) => this.refuse(settings, error),
    );
  }

  private async ask(settings: Settings): Promise<Answers> {
    history.replaceState(null, "", fragmentOf(settings));
    const request = requestOf(settings);
    const human = await this.api.typo(request);
    const [random, layout] = await Promise.all([
      this.api.typo({ ...request, rate: undefined, mode: "random", count: human.errors.length }),
      this.api.layout(human.layout),
    ]);
    return { human, random, layout };
  }

  private show(settings: Settings, answers: Answers): void {
    const { human, random, layout } = answers;
    this.element.hidden = false;
    this.element.ariaBusy = "false";
    showWarnings(warningsOf(answers));
    this.human.show(human);
    this.random.show(random);
    this.evidence.useBoard(layout, human.device);
    this.likely.useTypist(human);
    if (!this.human.chooseClearest()) this.evidence.show(undefined);
    const url = new URL("typo", location.href).href;
    this.snippet.show({ url, request: requestOf(settings), needsKey: this.api.key !== undefined });
  }

  private showChoice(choice: Choice): void {
    const { answer, index, isAutomatic } = choice;
    this.evidence.show(choice);
    this.likely.useWord(intendedOf(excerptOf(answer.original, answer.errors[index])).trim(), isAutomatic);
  }

  private refuse(settings: Settings, error: Error): void {
    this.element.hidden = true;
    this.element.ariaBusy = "false";
    this.tooltip.hide();
    const status = error instanceof Refusal ? error.status : 0;
    const mayPass = status === 0 || status >= 500;
    // The key has changed since the page was loaded, and loading it again asks for the new one.
    if (status === 401) showRefusal(error.message, () => location.reload());
    else showRefusal(error.message, mayPass ? () => this.update(settings, 0) : undefined);
  }
}

function warningsOf({ human, random }: Answers): string[] {
  // An empty box has no room for an error, which needs no saying.
  if (human.original === "") return [];
  const warnings = human.warnings.map(({ message }) => message);
  for (const { message } of random.warnings)
    if (!warnings.includes(message)) warnings.push(`Random mutation: ${message}`);
  if (human.original.length > LONGEST_TEXT_IN_ADDRESS) {
    warnings.push("The text is too long for the address, which holds only the settings.");
  }
  return warnings;
}
