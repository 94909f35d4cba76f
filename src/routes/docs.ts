import { readFile } from "node:fs/promises";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { swaggerUiPlugin } from "../http/openapi/swagger-ui-plugin.js";

const CONTENT_SECURITY_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";
const STYLE = new URL("../../public/swagger.css", import.meta.url);
const ADD_VIEWPORT = `document.head.insertAdjacentHTML("beforeend", '<meta name="viewport" content="width=device-width, initial-scale=1">');`;

/** The OpenAPI document and Swagger UI. A browser cannot send the API key for a page, so none is asked for. */
export async function docsRoutes(app: FastifyInstance): Promise<void> {
  await app.register(async (docs) => {
    docs.addHook("onRoute", (route) => {
      route.config = { ...route.config, open: true };
    });
    docs.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
    await docs.register(swaggerUi, {
      routePrefix: "/docs",
      staticCSP: CONTENT_SECURITY_POLICY,
      theme: {
        title: "keyslip API",
        css: [{ filename: "keyslip.css", content: await readFile(STYLE, "utf8") }],
        js: [{ filename: "viewport.js", content: ADD_VIEWPORT }],
      },
      uiConfig: {
        layout: "BaseLayout",
        displayRequestDuration: true,
        defaultModelsExpandDepth: 0,
        plugins: [swaggerUiPlugin],
      },
    });
  });
}
