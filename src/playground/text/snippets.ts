import type { TypoRequest } from "../../schemas/typo.js";

export interface Call {
  url: string;
  request: TypoRequest;
  /** The snippet then reads the key from the environment, so that it is never copied. */
  needsKey: boolean;
}

/** Programs that make the call. */
export const SNIPPETS = { curl, python, javascript } satisfies Record<string, (call: Call) => string>;
export type SnippetLanguage = keyof typeof SNIPPETS;

// In a quoted here-document the shell expands nothing, and a text is not bound by the limit on an argument's length.
function curl({ url, request, needsKey }: Call): string {
  return `curl '${url.replaceAll("'", "%27")}' \\
  -H 'Content-Type: application/json' \\${needsKey ? '\n  -H "Authorization: Bearer $API_KEY" \\' : ""}
  --data-binary @- <<'JSON'
${literal(request, 2)}
JSON
`;
}

function python({ url, request, needsKey }: Call): string {
  return `import json${needsKey ? "\nimport os" : ""}
from urllib.request import Request, urlopen

body = ${literal(request, 4)}
headers = {"Content-Type": "application/json"${needsKey ? ', "Authorization": "Bearer " + os.environ["API_KEY"]' : ""}}
with urlopen(Request(${literal(url)}, json.dumps(body).encode(), headers)) as response:
    print(json.load(response)["text"])
`;
}

function javascript({ url, request, needsKey }: Call): string {
  return `const body = ${literal(request, 2)};
const response = await fetch(${literal(url)}, {
  method: "POST",
  headers: { "Content-Type": "application/json"${needsKey ? ', Authorization: "Bearer " + process.env.API_KEY' : ""} },
  body: JSON.stringify(body),
});
const answer = await response.json();
if (!response.ok) throw new Error(answer.detail);
console.log(answer.text);
`;
}

/** Characters that a terminal or an editor would act on, hide or change. JSON escapes the other controls itself. */
const INVISIBLE = /[\u007f-\u00a0\u00ad\u061c\u200b-\u200f\u2028-\u202f\u2060-\u2069\ufeff]/g;

/** JSON of strings and numbers is also valid Python and JavaScript. */
function literal(value: string | TypoRequest, indent = 0): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(INVISIBLE, escaped);
}
