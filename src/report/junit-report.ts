import { markup } from "./markup.js";

export interface Check {
  name: string;
  passed: boolean;
  message: string;
}

/** JUnit XML with a test case for each check. `details` goes with each failure and in the suite's output. */
export function junitReport(suite: string, checks: readonly Check[], details: string): string {
  const cases = checks.map(({ name, passed, message }) => {
    const result = passed
      ? markup`<system-out>${message}</system-out>`
      : markup`<failure message="${message}">${message}\n\n${details}</failure>`;
    return markup`    <testcase classname="${suite}" name="${name}">${result}</testcase>\n`;
  });
  const counts = markup`tests="${checks.length}" failures="${checks.filter(({ passed }) => !passed).length}" errors="0"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="keyslip" ${counts}>
  <testsuite name="${suite}" ${counts}>
${cases}    <system-out>${details}</system-out>
  </testsuite>
</testsuites>
`.source;
}
