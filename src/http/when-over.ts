import type { ServerResponse } from "node:http";
import { KeyslipError } from "../keyslip-error.js";

/** Ends the work for a client that has gone. The status is the one that nginx logs for that. */
export const CLIENT_GONE = new KeyslipError("client-gone", "The client closed the connection.", 499);

/** Calls back once, when the answer has been sent or the client has gone. */
export function whenOver(response: ServerResponse, callback: () => void): void {
  const { socket } = response.req;
  if (socket.destroyed) {
    queueMicrotask(callback);
  } else if (response.socket) {
    response.once("close", callback);
  } else {
    // A pipelined answer that still waits for its turn is not told when the connection closes.
    const over = (): void => {
      socket.off("close", over);
      response.off("close", over);
      callback();
    };
    socket.setMaxListeners(0).on("close", over);
    response.on("close", over);
  }
}

/** A signal that aborts when nobody waits for the answer any more. */
export function overSignal(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  whenOver(response, () => controller.abort(CLIENT_GONE));
  return controller.signal;
}
