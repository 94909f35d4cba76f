import { HABIT_CAUSE } from "./person/habit-stage.js";
import { FAMILIES } from "./spelling/families.js";
import { LISTED_CAUSE } from "./spelling/listed-target.js";
import { WRONG_LAYOUT_CAUSE } from "./wrong-layout/wrong-layout-stage.js";

/** The causes of the errors that stages make, whatever the device. */
export const STAGE_CAUSES: ReadonlySet<string> = new Set([
  ...FAMILIES.map(({ cause }) => cause),
  HABIT_CAUSE,
  LISTED_CAUSE,
  WRONG_LAYOUT_CAUSE,
]);
