import { expect, test } from "vitest";
import { errorLine, withoutValues } from "./error-line.ts";

test.each([
  [
    "Python",
    'Traceback (most recent call last):\n  File "a.py", line 3, in f\n    raise ValueError(x)\nKeyError: (1, 2)\n',
    "KeyError: (1, 2)",
  ],
  [
    "Python, in a handler",
    'Traceback:\n  File "a.py"\nIndexError: x\n\nDuring handling:\n\nTraceback:\n  File "a.py"\nNameError: d\n',
    "NameError: d",
  ],
  [
    "Node",
    "a.js:1\nError = rows[9].length\n               ^\n\nTypeError: Cannot read x\n    at f (a.js:1)\n\nNode.js v20\n",
    "TypeError: Cannot read x",
  ],
  [
    "Java",
    'reading\nException in thread "main" java.lang.StackOverflowError\n\tat Main.fill(Main.java:9)\n',
    'Exception in thread "main" java.lang.StackOverflowError',
  ],
  [
    "Ruby",
    "a.rb:2:in `f': undefined method `[]' for nil (NoMethodError)\n\tfrom a.rb:4\n",
    "a.rb:2:in `f': undefined method `[]' for nil (NoMethodError)",
  ],
  [
    "Rust",
    "\nthread 'main' panicked at a.rs:4:9:\nindex out of bounds\nnote: run with\n",
    "thread 'main' panicked at a.rs:4:9: index out of bounds",
  ],
  [
    "Go",
    "panic: runtime error: index out of range [3]\n\ngoroutine 1 [running]:\n",
    "panic: runtime error: index out of range [3]",
  ],
  [
    "C++",
    "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector\n",
    "terminate called after throwing an instance of 'std::out_of_range' what():  vector",
  ],
  ["Perl", "Illegal division by zero at a.pl line 7.\n", "Illegal division by zero at a.pl line 7."],
  ["a program that was only debugging", "queue 3\nqueue 4\n", undefined],
])("the error's own line is found for %s", (_language, stderr, line) => {
  expect(errorLine(stderr)).toBe(line);
});

test.each([
  ["KeyError: (1, -2)", "KeyError: 'a'", true],
  ["Index 5 out of bounds for length 5", "Index -1 out of bounds for length 12", true],
  [
    "TypeError: Cannot read properties of undefined (reading '0')",
    "TypeError: Cannot read properties of undefined (reading '-1')",
    true,
  ],
  ["KeyError: 1", "IndexError: 1", false],
  ["IndexError: list index out of range", "IndexError: string index out of range", false],
])("%s and %s are one error: %s", (first, second, isOne) => {
  expect(withoutValues(first) === withoutValues(second)).toBe(isOne);
});
