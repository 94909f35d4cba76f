import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";

export const Problem = Type.Object(
  {
    type: Type.String({ description: "Always `about:blank`: `code` tells refusals apart." }),
    title: Type.String({ description: "The name of the HTTP status." }),
    status: Type.Integer(),
    detail: Type.String({ description: "Names the field, item or line, what was wrong and what is allowed." }),
    code: Type.String({ description: "A stable name, such as `unknown-field` or `limit-exceeded`. An open set." }),
  },
  closed("Problem", "A refusal, as RFC 9457 describes it."),
);
export type Problem = Static<typeof Problem>;
