import { markup } from "./markup.js";

export interface Check {
  name: string;
  passed: boolean;
  message: string;
}

/** JUnit XML with a test case for each check. `details` goes with each failure and in the suite's output. */
export function junitReport(suite: string, checks: readonly Check[], details: string): string {
  // Jenkins shows what follows the last dot as the class, and GitLab merges cases of one class and name.
  const className = `keyslip.${suite.replaceAll(".", "_")}`;
  const cases = checks.map(({ name, passed, message }) => {
    const result = passed
      ? markup`<system-out>${message}</system-out>`
      : markup`<failure message="${message}">${message}\n\n${details}</failure>`;
    return markup`    <testcase classname="${className}" name="${name}">${result}</testcase>\n`;
  });
  const counts = markup`tests="${checks.length}" failures="${checks.filter(({ passed }) => !passed).length}" errors="0"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="keyslip" ${counts}>
  <testsuite name="keyslip ${suite}" ${counts}>
${cases}    <system-out>${details}</system-out>
  </testsuite>
</testsuites>
`.source;
}
