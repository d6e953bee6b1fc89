# Checks a solver's syntax, in Python 2 or 3. Prints the interpreter's own path, since a version
# manager's shim can take longer to start than the solver takes to play.
import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
print(sys.executable)
