# Checks a solver's syntax, in Python 2 or 3. Prints the interpreter's own path, since a version
# manager's shim can take longer to start than the solver takes to play.
import ast
import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    text = source.read()
compile(text, sys.argv[1], "exec")

# CodinGame's Python 2 may compile as Python 3. One that is meant for both defines a name, or uses input().
nodes = list(ast.walk(ast.parse(text)))
names = [getattr(node, field, None) for node in nodes for field in ("id", "name", "asname")]
calls = [getattr(node.func, "id", None) for node in nodes if isinstance(node, ast.Call)]
if sys.version_info[0] > 2 and "input" not in names and 0 < calls.count("raw_input") == names.count("raw_input"):
    sys.exit("It calls raw_input(), which only Python 2 has.")
print(sys.executable)
