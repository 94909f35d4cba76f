import { digestOfData } from "../format-3/others.js";

// The two models run the same code, so model 3's other cases pin the rest.
export const cases = { data: () => digestOfData("3-open") };
