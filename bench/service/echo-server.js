// The baseline of bench/http.ts: a bare Fastify echo route that writes keyslip's log line through keyslip's logger.
import Fastify from "fastify";
import { createLogger } from "../../dist/http/monitoring/logger.js";

const log = createLogger("info");
const app = Fastify();
app.addHook("onResponse", ({ id: reqId, method, url: route }, reply, done) => {
  log.info({ reqId, method, route, status: reply.statusCode, ms: Math.round(reply.elapsedTime * 10) / 10 }, "Request");
  done();
});
app.post("/typo", (request) => request.body);
await app.listen({ port: 0, host: "127.0.0.1" });
log.info({ port: app.server.address().port });
