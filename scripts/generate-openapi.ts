// Writes openapi/openapi.json from the routes' schemas. Run it with `npm run generate:openapi`.
import { writeFileSync } from "node:fs";
import { pino } from "pino";
import { buildApp } from "../src/app.js";
import { readConfig } from "../src/config.js";

const app = await buildApp(readConfig({}), pino({ level: "silent" }));
await app.ready();
writeFileSync(new URL("../openapi/openapi.json", import.meta.url), `${JSON.stringify(app.swagger(), null, 2)}\n`);
await app.close();
