import { createHash, timingSafeEqual } from "node:crypto";
import type { onRequestHookHandler } from "fastify";
import { KeyslipError } from "../keyslip-error.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route needs no API key. */
    open?: boolean;
  }
}

/** A hook that asks for the key on every route that is not marked `config: { open: true }`. */
export function authenticate(apiKey: string): onRequestHookHandler {
  const expected = digest(apiKey);
  return (request, reply, done) => {
    if (request.routeOptions.config.open) return done();
    const given = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return done();
    const fault = given === undefined ? "This service needs an API key." : "The API key is wrong.";
    reply.header("www-authenticate", "Bearer");
    done(new KeyslipError("unauthorized", `${fault} Send the header "Authorization: Bearer <API_KEY>".`, 401));
  };
}

// Digests have one length, so the comparison does not reveal the key's.
function digest(key: string): Buffer {
  return createHash("sha256").update(key).digest();
}
