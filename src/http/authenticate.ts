import type { verifyBearerAuth } from "@fastify/bearer-auth";
import type { FastifyInstance } from "fastify";
import { KeyslipError } from "../keyslip-error.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route needs no API key. */
    open?: boolean;
  }
}

const ADVICE = 'Send the header "Authorization: Bearer <API_KEY>". In Swagger UI, enter the key under Authorize.';

/** Asks for the key on every route that is not marked `config: { open: true }`. */
export async function requireApiKey(app: FastifyInstance, apiKey: string): Promise<void> {
  // RFC 6749 takes "bearer" in any case.
  await app.register(import("@fastify/bearer-auth"), { keys: [apiKey], addHook: false, specCompliance: "rfc6749" });
  app.addHook("onRequest", (request, reply, done) => {
    if (request.routeOptions.config.open) return done();
    (app.verifyBearerAuth as verifyBearerAuth)(request, reply, (error) => {
      if (!error) return done();
      const fault = /^Bearer +\S/i.test(request.headers.authorization ?? "")
        ? "The API key is wrong."
        : "This service needs an API key.";
      reply.header("www-authenticate", "Bearer");
      done(new KeyslipError("unauthorized", `${fault} ${ADVICE}`, 401));
    });
  });
}
