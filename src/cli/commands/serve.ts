import { Type } from "@sinclair/typebox";
import { Command } from "commander";
import { coerceOption } from "../../formats/coerce-option.js";
import { checker } from "../../schemas/checker.js";
import { examples } from "../flags/examples.js";

const Port = Type.Integer({ minimum: 0, maximum: 65_535 });

export function serveCommand(): Command {
  return new Command("serve")
    .summary("Run the HTTP service.")
    .description("Run the HTTP service, with the playground at / and Swagger UI at /docs.")
    .option("-p, --port <port>", "Default: PORT, else 3000. 0 takes any free port.")
    .option("--host <address>", "Default: HOST, else 127.0.0.1.")
    .addHelpText("after", "\nLOG_LEVEL, API_KEY and the other settings are read from the environment.")
    .addHelpText("after", examples("keyslip serve", "API_KEY=secret keyslip serve --host 0.0.0.0 --port 8080"))
    .action(run);
}

async function run(flags: { port?: string; host?: string }): Promise<void> {
  const overrides: { port?: number; host?: string } = {};
  if (flags.port !== undefined) overrides.port = checker(Port)(coerceOption(Port, [flags.port], "--port"), "--port");
  if (flags.host) overrides.host = flags.host;
  // Imported here, so that the other commands never load Fastify.
  const { serve } = await import("../../http/serve.js");
  await serve(overrides);
}
