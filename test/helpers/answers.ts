import type { Answer, System } from "../../src/runners/system.js";

export async function answersOf(system: System, texts: string[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for await (const answer of system(texts)) answers.push(answer);
  return answers;
}
