# Compiles $1 into $2/solver.js. Only errors of syntax count, TS1000 to TS1999: the types of
# readline() and of Node are not declared, and tsc before 5.6 has no --noCheck.
tsc --target es2022 --module commonjs --esModuleInterop --inlineSourceMap --pretty false --outDir "$2/tsc" "$1" |
  grep -E 'error TS1[0-9]{3}:' && exit 1
ln -s "$(find "$2/tsc" -name "$(basename "$1" .ts).js")" "$2/solver.js"
