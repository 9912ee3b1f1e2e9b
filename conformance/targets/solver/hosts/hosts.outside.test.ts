import { expect, test } from "vitest";
import { callOnce } from "../../../dev/testing/functions.ts";

test.each([
  ["f.py", "lambda s:len(re.findall('[$]',s))\nimport re"],
  ["f.py", "from functools import *\n@lru_cache()\ndef f(s):return 1"],
  ["f.py", "def f(s):return s.count('$')\nprint(f(input()))"],
  ["f.rb", "\uFEFFF=proc{_1.count ?$}\r\n"],
  ["f.rb", "def f(s)=s.count('$')\np f gets.chomp"],
  ["f.rb", "g=->s{s.count ?$}\n->s{p g[s];nil}"],
  ["f.pl", '$f=sub{$\\=$/="x";pop=~y/$//}'],
  ["f.pl", "sub g{1}sub{say g;()}"],
])("%s is called, given %j", async (file, source) => {
  expect(await callOnce(file, source)).toMatchObject({ verdict: "right" });
});

test.each([
  ...[
    "float('inf')",
    "float('nan')",
    "{1}",
    "(n for n in[1])",
    "iter(int,1)",
    "{1:1}",
    "object()",
    "1j",
    "str",
  ].map((value) => ["f.py", `lambda s:${value}`]),
  ...["1/0.0", "(1..)", "loop", "{}", '"\\xff"', "a=[];a<<a"].map((value) => ["f.rb", `->s{${value}}`]),
  ...["9**9**9", "+{}", "sub{}", "$a=[];push@$a,$a;$a"].map((value) => ["f.pl", `sub{${value}}`]),
])("%s gives a wrong answer with %j", async (file, source) => {
  expect(await callOnce(file, source)).toMatchObject({ verdict: "wrong-answer" });
});

test.each([
  ["f.py", `f=lambda s:f(s)#${"x".repeat(3000)}`, "RecursionError"],
  ["f.rb", "f=->s{f[s]}", "SystemStackError"],
  ["f.pl", "sub{1/0}", "Illegal division by zero"],
])("an exception in %s keeps its own line", async (file, source, line) => {
  expect(await callOnce(file, source)).toMatchObject({
    verdict: "crash",
    stderr: expect.stringContaining(line),
  });
});
