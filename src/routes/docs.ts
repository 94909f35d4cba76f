import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";

const CONTENT_SECURITY_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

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
      theme: { title: "keyslip API" },
      uiConfig: { layout: "BaseLayout", displayRequestDuration: true, defaultModelsExpandDepth: 0 },
    });
  });
}
