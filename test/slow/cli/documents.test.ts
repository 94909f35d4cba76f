// Files that come back in their own shape, through the real command and the service.
import { describe, expect, it } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { startApp } from "../../helpers/app.js";
import { folderWith, runCli } from "../../helpers/cli.js";

const run = (name, content, ...flags) =>
  runCli(["batch", name, "--seed", "1", ...flags], { cwd: folderWith({ [name]: content }) });
async function mistype(...args: Parameters<typeof run>) {
  const { status, stdout, stderr } = await run(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

const MARKDOWN = "Read the whole guide first.\n\n```js\nconst total = items.length;\n```\n";
const CONLL = "Flights O\nto O\nLisbon B-LOC\n";
const word = (id, form) => `${id}\t${form}\t_\t_\t_\t_\t_\t_\t_\t_\n`;
const CONLLU = `# newdoc id = d1\n# sent_id = s1\n# text = Vamos al mercado.\n${word(1, "Vamos")}${word("2-3", "al")}${word(2, "a")}${word(3, "el")}${word(4, "mercado")}${word(5, ".")}\n`;

it("a file's name chooses its format, and an upload comes back in it", async () => {
  const server = await startApp();
  for (const [name, content, kept] of [
    ["d.md", MARKDOWN, /\n```js\nconst total = items.length;\n```\n$/],
    ["t.conll", CONLL, /^\S+ O\n\S+ O\n\S+ B-LOC\n$/],
    ["t.txt", CONLL, /^\S+ O\n\S+ O\n\S+ B-LOC\n$/],
    ["t.conllu", CONLLU, /^# newdoc id = d1\n# sent_id = s1\n# text = .*\n([\d-]+\t\S+(\t_){8}\n){6}\n$/],
  ]) {
    const typed = await mistype(name, content, "--rate", "0.3");
    expect([typed, typed === content]).toEqual([expect.stringMatching(kept), false]);
    const form = new FormData();
    form.set("file", new File([content], name));
    const { text, headers } = await server.post("/batch?seed=1&rate=0.3", form);
    expect(text).toBe(typed);
    if (name !== "t.txt") expect(headers["content-disposition"]).toContain(name.replace(".", "-typos."));
  }
  await server.stop();
});

it("Markdown that was saved on Windows gets the same typos", async () => {
  const withCrlf = (text) => text.replaceAll("\n", "\r\n");
  const page = MARKDOWN.repeat(20);
  expect(await mistype("d.md", withCrlf(page))).toBe(withCrlf(await mistype("d.md", page)));
});

it("strange letters are put down to the encoding, if that was a guess", async () => {
  const polish = Buffer.from("\xbf\xf3\xb3ta \xb3\xf3d\x9f\n", "latin1");
  expect((await run("pl.txt", polish, "--language", "pl")).stderr).toMatch(/left alone\. If your file .* --encoding/);
});

it("both of Rasa's marks hold under --protect markup", async () => {
  const line = 'supper for [two people]{"entity":"guests"} in [Porto](city) please\n';
  const typed = await mistype("in.txt", line, "--protect", "markup", "--rate", "0.3", "--variants", "300");
  expect(typed).toMatch(/^([^[\]]+\[[^[\]]+\]\{"entity":"guests"\}[^[\]]*\[[^[\]]+\]\(city\)[^[\]\n]*\n){300}$/);
  expect(typed.split("[two people]").length).toBeLessThan(200);
});

it("CoNLL-U's variants have ids of their own, a text that follows, and typos in a merged token", async () => {
  const flags = ["--variants", "20", "--rate", "0.3", "--language", "es"];
  for (const model of ["1", "latest"]) {
    const typed = await mistype("t.conllu", CONLLU, ...flags, "--model", model);
    expect(new Set(typed.match(/sent_id = .*/g)).size).toBe(20);
    expect(typed.match(/newdoc/g)).toHaveLength(1);
    const merged = typed
      .trim()
      .split("\n\n")
      .map((sentence) => {
        const [vamos, al, a, el, mercado, stop] = Array.from(sentence.matchAll(/^[\d-]+\t(\S+)/gm), ([, form]) => form);
        expect([/# text = (.*)/.exec(sentence)[1], a, el]).toEqual([`${vamos} ${al} ${mercado}${stop}`, "a", "el"]);
        return al;
      });
    expect(new Set(merged).size > 1).toBe(model === "latest");
  }
});

describe("YAML", () => {
  const EXAMPLES = [
    'a table for [two]{"entity": "guests"} people',
    "supper in [Lisbon](city) please",
    "keep it: simple",
  ];
  const nlu = (examples) =>
    `version: "3.1" # ours\nnlu:\n- intent: book\n  examples: |\n${examples.map((one) => `    - ${one}\n`).join("")}\n- regex: zip\n  examples: |\n    - \\d{5}\n`;

  it("is refused without --field", async () => {
    expect(await run("nlu.yml", nlu(EXAMPLES))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--field"),
    });
  });

  it("of Rasa has each example mistyped, and its entities and all else kept", async () => {
    const many = Array(30).fill(EXAMPLES).flat();
    const typed = await mistype("nlu.yml", nlu(many), "--field", "$.nlu[?@.intent].examples", "--count", "3");
    const examples = parse(typed)
      .nlu[0].examples.trimEnd()
      .split("\n")
      .map((line) => line.slice(2));
    expect(typed).toBe(nlu(examples));
    for (const [at, example] of examples.entries()) {
      expect(example).not.toBe(many[at]);
      expect(example).toMatch(
        [/^[^[\]]+\[[^[\]]+\]\{"entity": "guests"\}[^[\]]+$/, /^[^[\]]+\[[^[\]]+\]\(city\)[^[\]]+$/, /./][at % 3],
      );
    }
  });

  it.each(["\n", "\r\n"])(
    "of promptfoo gives the typos of the same JSON, in each style of string (%j)",
    async (lineBreak) => {
      const styles = [
        "not",
        "where is it # why",
        "'it''s late'",
        '"caf\\u00e9 \\"now\\""',
        "|\n      two short\n\n      lines",
        ">-\n      folded\n      here",
        "plain on\n      two lines",
      ];
      const tests = Array(20)
        .fill(styles.map((style) => `- vars:\n    q: ${style}\n- vars: {q: in a flow, n: 1.50}\n`).join(""))
        .join("");
      const file =
        `# Checks\nprompts: ["Answer {{q}}"]\ntests:\n${tests}---\ntests: [{vars: {q: a second document}}]\n`.replaceAll(
          "\n",
          lineBreak,
        );
      const documents = (text, version = "1.2") => parseAllDocuments(text, { version }).map((one) => one.toJS());
      const flags = ["--field", "$.tests[*].vars.q", "--rate", "0.15", "--model", "2"];
      const typed = await mistype("promptfooconfig.yaml", file, ...flags);
      const expected = JSON.parse(await mistype("in.json", JSON.stringify(documents(file)), ...flags));
      expect(documents(typed)).toEqual(expected);
      const questions = (all) => all.flatMap(({ tests }) => tests.map(({ vars }) => vars.q));
      expect(questions(documents(typed, "1.1"))).toEqual(questions(expected));
      for (const kept of ["# why", "n: 1.50", "q: '", "q: |", "q: >-"])
        expect(typed.split(kept).length, kept).toBeGreaterThan(18);
    },
  );
});

describe("offsets that point into a text move with it", () => {
  const TEXT = "please book the cheapest flights to Lisbon in spring";
  const flags = ["--count", "8", "--weights", "omission:1", "--model", "2"];
  const typed = async (record, ...more) =>
    JSON.parse(await mistype("in.json", JSON.stringify(record), ...flags, ...more));

  it("under any name, and other numbers stay", async () => {
    const record = {
      text: TEXT,
      spans: [{ start: 36, end: 42, text: "Lisbon" }],
      label: [[36, 42, "CITY"]],
      times: [[0, 6]],
      votes: [0, 6],
    };
    const { text, spans, label, times, votes } = await typed(record, "--field", "text");
    const [{ start, end, text: copy }] = spans;
    expect([start < 36, text[start - 1], text.slice(start, end)]).toEqual([true, " ", copy]);
    expect([label, times, votes]).toEqual([[[start, end, "CITY"]], record.times, record.votes]);
  });

  it("in both shapes of SQuAD, but not with its questions", async () => {
    const answer = { text: "Lisbon in spring", answer_start: 36 };
    const nested = { data: [{ paragraphs: [{ context: TEXT, qas: [{ question: "Where to?", answers: [answer] }] }] }] };
    const flat = { context: TEXT, question: "Where to?", answers: { text: [answer.text], answer_start: [36] } };
    const [{ context, qas }] = (await typed(nested, "--field", "$..context")).data[0].paragraphs;
    const [moved] = qas[0].answers;
    expect([moved.answer_start < 36, context.slice(moved.answer_start)]).toEqual([true, moved.text]);
    for (const more of [[], ["--spans-field", "answers"]]) {
      const { context, answers } = await typed(flat, "--field", "context", ...more);
      expect([answers.answer_start[0] < 36, context.slice(answers.answer_start[0])]).toEqual([true, answers.text[0]]);
    }
    expect((await typed(flat, "--field", "question")).answers).toEqual(flat.answers);
  });
});

it("--misspellings reads Solr's synonyms, whatever the file's name", async () => {
  const cwd = folderWith({ "s.csv": "# Ours\nrecieve, receeve => receive\ntv, television\n" });
  const flags = ["--misspellings", "s.csv", "--spelling", "1", "--variants", "40", "--seed", "1", "--model", "2"];
  const { stdout, stderr } = await runCli(["batch", ...flags], { cwd, input: "receive\n" });
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(["recieve", "receeve"]));
  expect(stderr).toContain("Line 3 lists synonyms");
});

it("keyslip likely reads a text a line", async () => {
  const likely = async (input) => (await runCli(["likely", "--plain", "--limit", "3"], { input })).stdout;
  expect(await likely("cat\r\n\ncar\n")).toBe((await likely("cat")) + (await likely("car")));
});
