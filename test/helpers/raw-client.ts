import { connect, type Socket } from "node:net";
import type { TestServer } from "./server.js";

/** A connection to the test server, for what an HTTP library would not do: stall, pipeline, or send nonsense. */
export class RawClient {
  readonly socket: Socket;
  readonly closed: Promise<void>;
  received = "";

  constructor(server: TestServer) {
    this.socket = connect(server.port, "127.0.0.1");
    this.socket.setEncoding("latin1").on("data", (text) => {
      this.received += text;
    });
    this.socket.on("error", () => {});
    this.closed = new Promise((resolve) => this.socket.on("close", () => resolve()));
  }

  /** Resolves when the bytes have left, and rejects when the server has reset the connection. */
  write(data: string | Uint8Array): Promise<void> {
    return new Promise((resolve, reject) => this.socket.write(data, (error) => (error ? reject(error) : resolve())));
  }

  /** The first answer, once the server has closed the connection. */
  async problem() {
    await this.closed;
    const [head, body] = this.received.split("\r\n\r\n");
    return { status: Number(head.split(" ")[1]), type: /content-type: (.*)/i.exec(head)?.[1], json: JSON.parse(body) };
  }
}

/** The start of a JSON POST, up to its body. */
export function postHead(path: string, length: number, ...headers: string[]): string {
  const lines = [`POST ${path} HTTP/1.1`, "Host: test", "Content-Type: application/json", `Content-Length: ${length}`];
  return `${[...lines, ...headers].join("\r\n")}\r\n\r\n`;
}
