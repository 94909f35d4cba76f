import type { FastifyInstance } from "fastify";
import type { Dispatcher } from "../http/dispatcher.js";
import { LikelyRequest, LikelyResponse } from "../schemas/likely.js";
import { answers, jsonBody } from "./describe.js";

const schema = {
  operationId: "likely",
  tags: ["Typos"],
  summary: "List a word's likeliest typos",
  description:
    "Returns the likeliest results of exactly one error, with their probabilities, for synonym lists and typo-tolerance settings.",
  body: {
    content: jsonBody(LikelyRequest, {
      english: { summary: "English", value: { text: "receipt", limit: 10 } },
      spanish: {
        summary: "Spanish on a phone",
        value: { text: "canción", language: "es", device: "phone", limit: 10 },
      },
    }),
  },
  response: answers(LikelyResponse),
};

export function likelyRoute(app: FastifyInstance, dispatcher: Dispatcher): void {
  app.post("/likely", { schema }, dispatcher.handler("likely"));
}
