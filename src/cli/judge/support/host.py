# Plays one game after another, each in a forked copy of this interpreter. warm.rs has the protocol.
import os
import sys

# These take longer to import than a game takes to play, and importing them does nothing else.
SLOW_MODULES = """
    bisect collections copy dataclasses decimal enum fractions functools heapq itertools logging math
    operator pprint queue random re statistics string typing
""".split()


def import_slow_modules(path: str) -> None:
    """Imports those that the solver names, unless a file of its own could stand for a standard one."""
    folder = os.path.dirname(path)
    own_modules = {name.split(".")[0] for name in os.listdir(folder)}
    if own_modules & getattr(sys, "stdlib_module_names", {*SLOW_MODULES, "keyword", "numbers", "types"}):
        return
    with open(path, "rb") as source:
        words = source.read().replace(b",", b" ").replace(b";", b" ").split()
    for module in SLOW_MODULES:
        if module.encode() in words:
            __import__(module)


def compile_solver(path: str) -> object:
    """None if the solver has a syntax error."""
    try:
        with open(path, "rb") as source:
            return compile(source.read(), path, "exec")
    except (SyntaxError, ValueError):
        return None


def serve(name: str, requests_path: str, replies_path: str) -> tuple:
    """Returns only in a forked copy, with the path and the code of the solver that it must run."""
    requests = open(requests_path, "rb")
    replies = open(replies_path, "wb", buffering=0)
    path = code = None
    for request in requests:
        folder, *variables = os.fsdecode(request).rstrip("\n").split("\t")
        wanted = os.path.join(folder, "src", name)
        if wanted != path:
            path = wanted
            code = compile_solver(path)
            import_slow_modules(path)
        if code is None:
            replies.write(b"started\nexited 1\n")
            continue
        child = os.fork()
        if child == 0:
            os.setsid()
            replies.write(b"started %d\n" % os.getpid())
            requests.close()
            replies.close()
            os.environ.update(variable.split("=", 1) for variable in variables)
            return path, code
        _, status = os.waitpid(child, 0)
        if os.WIFSIGNALED(status):
            replies.write(b"killed %d\n" % os.WTERMSIG(status))
        else:
            replies.write(b"exited %d\n" % os.WEXITSTATUS(status))
    sys.exit()


path, code = serve(*sys.argv[1:4])
sys.argv[:4] = [path]
sys.path[0] = os.path.dirname(path)
solver = type(sys)("__main__")
solver.__file__ = path
solver.__builtins__ = __builtins__
host = sys.modules["__main__"]  # This keeps the host's own globals alive.
sys.modules["__main__"] = solver
exec(code, vars(solver))
