import type { Model, WholeModel } from "../../src/schemas/model.js";
import { fitPeople } from "./fit-people.js";
import { fitSpelling } from "./fit-spelling.js";
import { setRates } from "./set-rates.js";
import type { Writers } from "./sources.js";

/** A copy of a model of format 2 with its `writings`, `people` and `spelling` fitted afresh, on top of its fingers. */
export function fitWritings(fingers: Model, folder: string, writers: Writers): WholeModel {
  const model = structuredClone(fingers) as WholeModel;
  setRates(model, folder, writers);
  fitPeople(model, folder, writers);
  fitSpelling(model, folder, writers);
  return model;
}
