import { builtInModel } from "../../src/models/built-in.js";
import type { WholeModel } from "../../src/schemas/model.js";
import { startingModel } from "../model/starting-model.js";
import { EVERYONE } from "../model/typing-data.js";
import { fitFingers } from "./fingers/fit.js";
import { fitPeople } from "./fit-people.js";
import { fitSpelling } from "./writing/fit-spelling.js";
import { setRates } from "./writing/set-rates.js";

/** Model "2", fitted afresh to the given people. Its keystrokes have a fit of their own, and stay as they are. */
export function fitModel2(folder: string, people = EVERYONE): WholeModel {
  const model = structuredClone({ ...builtInModel("2"), ...startingModel(), format: 2 }) as WholeModel;
  // People come first: errors cluster in a careless person's texts, and the fingers' bursts are only the rest.
  fitPeople(model, folder, people);
  fitFingers(model, folder, people);
  setRates(model, folder, people);
  fitSpelling(model, folder, people);
  return model;
}
