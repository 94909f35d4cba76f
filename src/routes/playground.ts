import { readFile } from "node:fs/promises";
import type { FastifyInstance, FastifyReply } from "fastify";
import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";

const PUBLIC = new URL("../../public/", import.meta.url);
const SCRIPTS = new URL("../../dist/playground/", import.meta.url);

const ASSETS = [
  { name: /^([a-z]{1,20}\/)?[a-z-]{1,40}\.js$/, folder: SCRIPTS, type: "text/javascript" },
  { name: /^[a-z-]{1,40}\.css$/, folder: PUBLIC, type: "text/css" },
  { name: /^[a-z-]{1,40}\.svg$/, folder: PUBLIC, type: "image/svg+xml" },
];

const HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

/** The playground's files. A browser cannot send the API key for a page, so the page asks for it instead. */
export function playgroundRoutes(app: FastifyInstance): void {
  const options = { schema: { hide: true }, config: { open: true } };
  app.get("/", options, async (_, reply) => send(reply, "text/html", await readFile(new URL("index.html", PUBLIC))));
  app.get<{ Params: { "*": string } }>("/playground/*", options, async ({ params: { "*": file } }, reply) => {
    const asset = ASSETS.find(({ name }) => name.test(file));
    const content = asset && (await readFile(new URL(file, asset.folder)).catch(ignoreMissing));
    if (!content) throw new KeyslipError("not-found", `The playground has no file ${quote(file)}.`, 404);
    return send(reply, asset.type, content);
  });
}

function send(reply: FastifyReply, type: string, content: Buffer): FastifyReply {
  return reply.headers(HEADERS).type(`${type}; charset=utf-8`).send(content);
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}
