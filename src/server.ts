import { serve } from "./http/serve.js";
import { KeyslipError } from "./keyslip-error.js";

try {
  await serve();
} catch (error) {
  if (!(error instanceof KeyslipError)) throw error;
  console.error(`keyslip: ${error.message}`);
  process.exitCode = 1;
}
