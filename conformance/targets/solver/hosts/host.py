"""Runs in the user's Python 2 or 3: loads FILE, and calls its function once for each line of input."""
import ast
import itertools
import json
import os
import re
import sys
import traceback
import types

READS_INPUT = br"stdin|argv|input\(|open\(0"


def native(value):
    """JSON gives Python 2 unicode, where a function written for it expects str."""
    if isinstance(value, list):
        return [native(item) for item in value]
    return value if isinstance(value, int) else str(value)


def plain(value, longest, depth=0):
    """The value as JSON can hold it. What is no number, text or grid becomes words, and so a wrong answer."""
    if isinstance(value, (bytes, bytearray)):
        return value.decode("latin-1")
    if isinstance(value, float) and value - value != 0:
        return repr(value)
    if value is None or isinstance(value, (type(u""), int, float)):
        return value
    if depth > 3 or isinstance(value, (set, frozenset, dict, type)):
        return "<%s>" % type(value).__name__
    if hasattr(value, "tolist"):
        return plain(value.tolist(), longest, depth)
    if hasattr(value, "__iter__"):
        return [plain(item, longest, depth + 1) for item in itertools.islice(value, longest)]
    return re.sub(" at 0x[0-9a-fA-F]+", "", str(value))


def describe():
    """The current exception, without this file's own frames."""
    kind, error, trace = sys.exc_info()
    frames = [frame for frame in traceback.extract_tb(trace) if frame[0] != trace.tb_frame.f_code.co_filename]
    return plain("".join(traceback.format_list(frames[-4:]) + traceback.format_exception_only(kind, error)), 0)


def with_lambda_named(tree):
    """A lambda that stands alone, or an expression that ends the file, is kept as `_anonymous`."""
    bare = [node for node in tree.body if isinstance(node, ast.Expr)]
    chosen = [node for node in bare if isinstance(node.value, ast.Lambda)] or [n for n in bare if n is tree.body[-1]]
    for node in chosen[-1:]:
        assignment = ast.Assign(targets=[ast.Name(id="_anonymous", ctx=ast.Store())], value=node.value)
        tree.body[tree.body.index(node)] = ast.copy_location(assignment, node)
    return ast.fix_missing_locations(tree)


def choose(scope, name, path):
    if callable(scope.get(name or "_anonymous")):
        return scope[name or "_anonymous"]
    if name:
        raise NameError("the file defines no function named " + name)
    unwrapped = dict((key, getattr(value, "__wrapped__", value)) for key, value in scope.items())
    own = sorted(k for k, f in unwrapped.items() if isinstance(f, types.FunctionType) and f.__code__.co_filename == path)
    if len(own) != 1:
        raise NameError("the file defines %s" % (", ".join(own) + "; choose one with FILE:NAME" if own else "no function"))
    return scope[own[0]]


def load(path, name):
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    with open(path, "rb") as file:
        source = file.read().replace(b"\r\n", b"\n") + b"\n"
    code = compile(with_lambda_named(compile(source, path, "exec", ast.PyCF_ONLY_AST)), path, "exec")
    try:
        exec(code, module.__dict__)
    except (Exception, SystemExit):
        # A file that is a program too finds no input, but has defined its function by then.
        if not re.search(READS_INPUT, source) or not any(map(callable, module.__dict__.values())):
            raise
    return choose(module.__dict__, name, path)


def serve(path, name, marker):
    # The function gets an empty stdin, so that it cannot swallow a request.
    requests = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    replies = os.fdopen(os.dup(1), "w")

    def reply(**message):
        for stream in (sys.stdout, sys.__stdout__):
            if not getattr(stream, "closed", False):
                stream.flush()
        replies.write(marker + json.dumps(message) + "\n")
        replies.flush()

    try:
        solve = load(path, name)
    except Exception:
        return reply(error=describe())
    reply()
    for line in iter(requests.readline, ""):
        try:
            value = solve
            for arguments in native(json.loads(line)):
                value = value(*arguments)
            reply(value=plain(value, longest=1000 + 4 * len(line)))
        except Exception:
            reply(error=describe())


sys.dont_write_bytecode = True
serve(*sys.argv[1:])
