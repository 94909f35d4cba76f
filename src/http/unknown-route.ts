import type { FastifyInstance } from "fastify";
import { KeyslipError } from "../keyslip-error.js";
import { didYouMean, quote } from "../wording.js";

/** Answers 405 for a known path with the wrong method, and 404 with the nearest path otherwise. */
export function refuseUnknownRoutes(app: FastifyInstance): void {
  const paths: string[] = [];
  app.addHook("onRoute", ({ url, schema }) => {
    if (!schema?.hide && !url.includes(":")) paths.push(url);
  });
  app.setNotFoundHandler((request, reply) => {
    const [path] = request.url.split("?", 1);
    const allowed = (["GET", "HEAD", "POST"] as const).filter((method) => app.findRoute({ method, url: path }));
    if (allowed.length === 0 || allowed.some((method) => method === request.method)) {
      const message = `There is no route ${quote(path)}.${didYouMean(path, paths)} /docs lists the routes.`;
      throw new KeyslipError("not-found", message, 404);
    }
    reply.header("allow", allowed.join(", "));
    throw new KeyslipError("method-not-allowed", `${quote(path)} takes ${allowed[0]}, not ${request.method}.`, 405);
  });
}
