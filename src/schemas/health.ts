import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";

export const Health = Type.Object(
  { status: Type.String({ description: "Always `ok`." }), version: Type.String({ description: "keyslip's release." }) },
  closed("Health", "The service is ready for requests."),
);
export type Health = Static<typeof Health>;
