import type { DeviceList, ProfileList } from "../schemas/catalog.js";
import type { LayoutDetail, LayoutList } from "../schemas/layouts.js";
import type { LikelyRequest, LikelyResponse } from "../schemas/likely.js";
import type { Problem } from "../schemas/problem.js";
import type { TypoRequest, TypoResponse } from "../schemas/typo.js";

export type Catalog = DeviceList & ProfileList & LayoutList;

/** A call that gave no result, with the reason in words. The status is 0 when nothing answered. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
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
    const devices = await this.call<DeviceList>("devices");
    const [profiles, layouts] = await Promise.all([
      this.call<ProfileList>("profiles"),
      this.call<LayoutList>("layouts"),
    ]);
    return { ...devices, ...profiles, ...layouts };
  }

  async layout(id: string): Promise<LayoutDetail> {
    const layout = this.layouts.get(id) ?? (await this.call<LayoutDetail>(`layouts/${encodeURIComponent(id)}`));
    this.layouts.set(id, layout);
    return layout;
  }

  /** With evidence, and with offsets that index a JavaScript string. */
  typo(request: TypoRequest): Promise<TypoResponse> {
    return this.call("typo", { ...request, explain: true, offsets: "utf16" });
  }

  likely(request: LikelyRequest): Promise<LikelyResponse> {
    return this.call("likely", request);
  }

  private async call<Answer>(path: string, body?: TypoRequest | LikelyRequest): Promise<Answer> {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(this.key && { authorization: `Bearer ${this.key}` }),
      },
      body: JSON.stringify(body),
    }).catch(() => {
      throw new Refusal("The service did not answer. Check that it is still running.", 0);
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer as Answer;
    const detail = (answer as Partial<Problem> | undefined)?.detail;
    throw new Refusal(detail ?? `The service's answer (status ${response.status}) could not be read.`, response.status);
  }
}
