export type Headers = Record<string, string>;

/** A whole answer. `json` is set when the answer is JSON or a problem document. */
export type Reply = ReturnType<typeof replyOf>;

export function replyOf(status: number, headers: Record<string, unknown>, bytes: Buffer) {
  const text = bytes.toString();
  const isJson = text !== "" && /^application\/(problem\+)?json/.test(String(headers["content-type"]));
  return { status, headers, bytes, text, json: isJson ? JSON.parse(text) : undefined };
}

/** Calls the service, in this process or over a socket. */
export abstract class Client {
  abstract send(method: string, path: string, body?: string | Uint8Array, headers?: Headers): Promise<Reply>;

  get(path: string, headers: Headers = {}): Promise<Reply> {
    return this.send("GET", path, undefined, headers);
  }

  /** Strings and bytes are sent as they are, a form as an upload, and anything else as JSON. */
  async post(path: string, body: unknown, headers: Headers = {}): Promise<Reply> {
    if (body instanceof FormData) {
      const form = new Response(body);
      const type = { "content-type": String(form.headers.get("content-type")) };
      return this.send("POST", path, Buffer.from(await form.arrayBuffer()), { ...type, ...headers });
    }
    const payload = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
    return this.send("POST", path, payload, { "content-type": "application/json", ...headers });
  }

  /** The value of one series, such as `keyslip_workers{lane="heavy"}`. */
  async metric(series: string): Promise<number> {
    const line = (await this.get("/metrics")).text.split("\n").find((entry) => entry.startsWith(`${series} `));
    if (line === undefined) throw new Error(`/metrics has no series ${series}.`);
    return Number(line.slice(series.length));
  }
}
