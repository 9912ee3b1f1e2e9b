/** A program with one mechanical change. */
export interface Mutant {
  /** Its line, and what was changed there. */
  readonly change: string;
  readonly source: string;
}

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "==": ["!=", ">="],
  "!=": ["==", ">"],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["%"],
  "%": ["/"],
  "&": ["|"],
  "|": ["&", "^"],
  "^": ["|"],
  "<<": [">>"],
  ">>": ["<<"],
  "+=": ["="],
  "|=": ["="],
  "&=": ["="],
  "++": ["--"],
  "--": ["++"],
  "!": [""],
  "~": [""],
  true: ["false"],
  false: ["true"],
  break: ["continue"],
  continue: ["break"],
};

/** Comments, directives, strings and names come first, so that nothing inside them is taken for an operator. */
const TOKEN =
  /\/\*[\s\S]*?\*\/|\/\/.*|^#.*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\w+|->|<<=?|>>=?|&&|\|\||\+\+|--|[-+*/%&|^<>=!~]=?/gm;

/** A line that is one whole statement inside a function. */
const STATEMENT = /(?<=^ +)(?!return\b)[\w*(+-].*;$/gm;

function replacementsFor(token: string): readonly string[] {
  if (/^\d+$/.test(token)) return [`${Number(token) + 1}`, `(${Number(token) - 1})`];
  return Object.hasOwn(OPERATORS, token) ? (OPERATORS[token] ?? []) : [];
}

/** Each way to change one operator or constant of a C or C++ program, or to drop one statement. Not all compile. */
export function mutantsOf(source: string): Mutant[] {
  const mutant = ({ 0: old, index }: RegExpExecArray, replacement: string): Mutant => {
    const before = source.slice(0, index);
    const place = `${before.split("\n").length}:${index - before.lastIndexOf("\n")}`;
    return {
      change: `${place} ${old} -> ${replacement}`,
      source: before + replacement + source.slice(index + old.length),
    };
  };
  return [
    ...[...source.matchAll(TOKEN)].flatMap((match) =>
      replacementsFor(match[0]).map((to) => mutant(match, to)),
    ),
    ...[...source.matchAll(STATEMENT)].map((match) => mutant(match, ";")),
  ];
}
