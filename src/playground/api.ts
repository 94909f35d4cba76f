import type { BatchResponse } from "../schemas/batch.js";
import type { ModelList, ProfileList } from "../schemas/catalog.js";
import type { KeystrokesResponse } from "../schemas/keystrokes.js";
import type { LayoutDetail, LayoutList } from "../schemas/layouts.js";
import type { LikelyRequest, LikelyResponse } from "../schemas/likely.js";
import type { Problem } from "../schemas/problem.js";
import type { TypoRequest, TypoResponse } from "../schemas/typo.js";

export type Catalog = LayoutList & ModelList & ProfileList;
export type Preview = BatchResponse & {
  input: { columns?: string[]; column?: number; sheets?: string[]; sheet?: string };
};

/** A call that gave no result. The message is the service's own. The status is 0 when nothing answered. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code = "",
    message = "",
  ) {
    super(message);
  }
}

/** The service that served the page. Paths are relative, so that it also works under a proxy's prefix. */
export class Api {
  key: string | undefined;
  private readonly layouts = new Map<string, LayoutDetail>();

  async catalog(): Promise<Catalog> {
    // The first call goes alone, as it finds out whether a key is needed.
    const models = await this.json<ModelList>("models");
    const [layouts, profiles] = await Promise.all([
      this.json<LayoutList>("layouts"),
      this.json<ProfileList>("profiles"),
    ]);
    return { ...models, ...layouts, ...profiles };
  }

  /** The boards that an answer was typed on. */
  async layout({ layout: id, model, language }: TypoResponse): Promise<LayoutDetail> {
    const path = `layouts/${encodeURIComponent(id)}?${new URLSearchParams({ model, language })}`;
    const layout = this.layouts.get(path) ?? (await this.json<LayoutDetail>(path));
    this.layouts.set(path, layout);
    return layout;
  }

  /** With evidence, and with offsets that index a JavaScript string. */
  typo(request: TypoRequest): Promise<TypoResponse> {
    return this.json("typo", { ...request, explain: true, offsets: "utf16" });
  }

  likely(request: LikelyRequest): Promise<LikelyResponse> {
    return this.json("likely", request);
  }

  keystrokes(request: TypoRequest): Promise<KeystrokesResponse> {
    return this.json("keystrokes", request);
  }

  /** The first rows of a file, with offsets that index a JavaScript string. */
  preview(form: FormData): Promise<Preview> {
    form.set("offsets", "utf16");
    return this.json("batch", form);
  }

  async download(form: FormData): Promise<Blob> {
    const response = await this.send("batch", form);
    return response.blob().catch(noAnswer);
  }

  private async json<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await this.send(path, body);
    return response.json().catch(noAnswer);
  }

  private async send(path: string, body?: object): Promise<Response> {
    const isForm = body instanceof FormData;
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        accept: "application/json",
        ...(body && !isForm && { "content-type": "application/json" }),
        ...(this.key && { authorization: `Bearer ${this.key}` }),
      },
      body: isForm ? body : JSON.stringify(body),
    }).catch(noAnswer);
    if (response.ok) return response;
    // A proxy's refusal may be a page, and not a problem document.
    const problem: Partial<Problem> | undefined = await response.json().catch(() => undefined);
    throw new Refusal(response.status, problem?.code, problem?.detail);
  }
}

function noAnswer(): never {
  throw new Refusal(0);
}
