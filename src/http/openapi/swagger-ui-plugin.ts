// Swagger UI mangles NDJSON, forgets examples and misnames downloads. This plugin mends that.

interface SwaggerSystem {
  React: { createElement(type: unknown, props: object | null, ...children: unknown[]): unknown };
  fn: { getSampleSchema(schema: unknown, type: unknown, config: unknown, example: unknown): unknown };
  getComponent(name: string, isConnected: boolean): unknown;
}

interface ResponseProps {
  content: unknown;
  contentType: string;
  url: string;
  headers: Record<string, unknown>;
}

/** Its source is sent to the browser, so it can use nothing else of this file. */
export function swaggerUiPlugin({ React, fn, getComponent }: SwaggerSystem): object {
  const sampleOf = fn.getSampleSchema;
  return {
    fn: {
      // Any type with "json" in its name would have its example quoted as one string.
      getSampleSchema: (schema: unknown, type: unknown, config: unknown, example: unknown) =>
        sampleOf(schema, String(type).includes("ndjson") ? "text/plain" : type, config, example),
    },
    wrapComponents: {
      responseBody: (Original: unknown) => (props: ResponseProps) => {
        const { content, contentType, url, headers } = props;
        const named = String(headers["content-disposition"] ?? "");
        if (!named || /^inline.*\.json/.test(named)) return React.createElement(Original, props);
        // Reading an answer as text takes its byte-order mark off.
        const hadMark = /[?&]bom=true/.test(url) && /^text\/(csv|tab)/.test(contentType);
        const link = React.createElement(Original, {
          ...props,
          content: hadMark ? `\ufeff${content}` : content,
          headers: { ...headers, "content-disposition": named.replace(/^inline/, "attachment") },
        });
        const isShown = typeof content === "string" && !contentType.startsWith("text/html");
        const shown = isShown && React.createElement(getComponent("HighlightCode", true), { canCopy: true }, content);
        return React.createElement("div", null, link, shown);
      },
    },
  };
}
