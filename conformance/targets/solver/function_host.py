"""Runs in the user's Python 2 or 3: loads FILE, and calls NAME once for each line of JSON arguments."""
import json
import os
import sys
import traceback
import types


def native(value):
    """JSON gives Python 2 unicode, where a function written for it expects str."""
    if isinstance(value, list):
        return [native(item) for item in value]
    return value if isinstance(value, int) else str(value)


def plain(value):
    if isinstance(value, bytes):
        return value.decode("latin-1")
    if value is None or isinstance(value, (type(u""), int, float)):
        return value if value == value else "nan"
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if hasattr(value, "__iter__"):
        return [plain(item) for item in value]
    return str(value)


def describe():
    """The current exception, without this file's own frame."""
    kind, error, trace = sys.exc_info()
    frames = [frame for frame in traceback.extract_tb(trace) if frame[0] != trace.tb_frame.f_code.co_filename]
    return plain("".join(traceback.format_list(frames[-4:]) + traceback.format_exception_only(kind, error)))


def load(path, name):
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    with open(path, "rb") as source:
        code = compile(source.read().replace(b"\r\n", b"\n") + b"\n", path, "exec")
    exec(code, module.__dict__)
    if not callable(getattr(module, name, None)):
        raise NameError("the file defines no function named " + name)
    return getattr(module, name)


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
            reply(value=plain(solve(*native(json.loads(line)))))
        except Exception:
            reply(error=describe())


sys.dont_write_bytecode = True
serve(*sys.argv[1:])
