import { type TypoError, typo } from "../../../src/index.js";
import { generateRequests } from "../generate-requests.js";
import { type Cases, digest, each, seeded } from "../pin.js";

const GROUPS = 100;
const REQUESTS_IN_GROUP = 50;

const evidenceOf = ({ evidence }: TypoError) =>
  evidence && [evidence.intendedKeys, evidence.pressedKeys, evidence.page, evidence.tap, evidence.stroke];

export const cases: Cases = each([...Array(GROUPS).keys()], (group) => {
  const requests = generateRequests(group, REQUESTS_IN_GROUP);
  const { device, profile, language, layout = "default" } = requests[0];
  return {
    [`${group}: ${device} ${profile} ${language} ${layout}`]: () => {
      const answers = requests.map((request) => typo(request));
      return {
        requests: digest(requests),
        answers: digest(answers.map(seeded)),
        evidence: digest(answers.map(({ errors }) => errors.map(evidenceOf))),
      };
    },
  };
});
