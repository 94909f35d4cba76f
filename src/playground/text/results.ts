import type { LayoutDetail } from "../../schemas/layouts.js";
import type { TypoResponse } from "../../schemas/typo.js";
import type { Api, Catalog } from "../api.js";
import { BoardView } from "../board/board-view.js";
import { EvidencePanel } from "../board/evidence-panel.js";
import { Replay } from "../board/replay.js";
import { byId } from "../dom.js";
import { Latest } from "../latest.js";
import { type Notice, showNotices } from "../notices/notices.js";
import { explainRefusal } from "../notices/refusals.js";
import { explainWarnings, linkWarnings, warning } from "../notices/warnings.js";
import { LONGEST_TEXT_IN_ADDRESS } from "../settings/link.js";
import { requestOf, type Settings } from "../settings/settings.js";
import type { SettingsStore } from "../settings/store.js";
import { words } from "../wording/language.js";
import { layoutName } from "../wording/phrases.js";
import { excerptOf } from "./excerpt.js";
import { LikelyPanel } from "./likely-panel.js";
import { SnippetPanel } from "./snippet-panel.js";
import { Tooltip } from "./tooltip.js";
import { type Choice, TypedText } from "./typed-text.js";

interface Answers {
  human: TypoResponse;
  random: TypoResponse;
  layout: LayoutDetail;
}

/** The panels below the text box. */
export class Results {
  private readonly element = byId("results");
  private readonly latest = new Latest();
  private readonly tooltip = new Tooltip();
  private readonly human = new TypedText("human", this.tooltip, (choice) => this.showChoice(choice));
  private readonly random = new TypedText("random", this.tooltip, (choice) => this.showChoice(choice));
  private readonly board = new BoardView();
  private readonly evidence = new EvidencePanel(this.board);
  private readonly snippet = new SnippetPanel();
  private readonly likely: LikelyPanel;
  private readonly replay: Replay;

  constructor(
    private readonly api: Api,
    private readonly store: SettingsStore,
    private readonly catalog: Catalog,
  ) {
    this.likely = new LikelyPanel(api);
    this.replay = new Replay(api, this.board, () => this.evidence.redraw());
  }

  update(delayMs: number): void {
    const { settings } = this.store;
    this.element.ariaBusy = "true";
    this.latest.run(
      delayMs,
      () => this.ask(settings),
      (answers) => this.show(settings, answers),
      (error) => {
        this.hide();
        showNotices([
          ...linkWarnings(this.store),
          explainRefusal(error, this.store, this.catalog, () => this.update(0)),
        ]);
      },
    );
  }

  hide(): void {
    this.latest.cancel();
    this.replay.close();
    this.tooltip.hide();
    this.element.hidden = true;
    this.element.ariaBusy = "false";
  }

  private async ask(settings: Settings): Promise<Answers> {
    const request = requestOf(settings);
    const human = await this.api.typo(request);
    const { text, model, device, profile, layout: id, seed } = request;
    const [random, layout] = await Promise.all([
      this.api.typo({ text, model, device, profile, layout: id, seed, mode: "random", count: human.errors.length }),
      this.api.layout(human),
    ]);
    return { human, random, layout };
  }

  private show(settings: Settings, answers: Answers): void {
    const { human, random, layout } = answers;
    const request = requestOf(settings);
    this.element.hidden = false;
    this.element.ariaBusy = "false";
    showNotices([...linkWarnings(this.store), ...this.warningsOf(answers)]);
    this.human.show(human);
    this.random.show(random);
    this.replay.use(request);
    this.board.use(layout[human.device], human.device, layoutName(this.catalog, human.layout));
    this.likely.useSettings(settings);
    if (!this.human.chooseClearest()) this.evidence.show(undefined);
    this.snippet.show({ url: new URL("typo", location.href).href, request, needsKey: this.api.key !== undefined });
  }

  private showChoice(choice: Choice): void {
    this.replay.close();
    this.evidence.show(choice);
    this.likely.offerWord(excerptOf(choice.answer, choice.index).original.trim());
  }

  private warningsOf({ human, random }: Answers): Notice[] {
    // An empty box has no room for an error, which needs no saying.
    if (human.original.trim() === "") return [];
    const notices = explainWarnings(human.warnings, this.store, this.catalog);
    if (notices.length === 0 && random.errors.length < human.errors.length) {
      notices.push(warning(words.warnings.fewerRandom));
    }
    if (human.original.length > LONGEST_TEXT_IN_ADDRESS) notices.push(warning(words.warnings.notInAddress));
    return notices;
  }
}
